"""Which planted words are secret, and who may read each. It never asks the bot who may."""

import re
from dataclasses import dataclass, field

from tests.walk.options import HIDDEN_BODIES
from tests.walk.records import gms_of, played_by
from tests.walk.words import PLANTED

_HEALTH = re.compile(rf"(?<=\d)/(?:{'|'.join(map(str, HIDDEN_BODIES))})\b")
# What these set belongs to the whole campaign, wherever it is typed.
_CAMPAIGN_WIDE = ("/campaign start", "/campaign edit", "/clock new", "/away")
_KEPT_IN = """SELECT channel_id FROM journal WHERE instr(event, :word)
    UNION SELECT channel_id FROM posts WHERE instr(body, :word)"""
_SHOWINGS = """SELECT audience, channel_id, event FROM journal
    WHERE kind LIKE 'item_%' OR kind = 'sheet_submitted' ORDER BY id DESC LIMIT 5"""


@dataclass
class Secret:
    kind: str
    campaign: int
    readers: set
    """The GMs are added as they come. Whoever has once been entitled stays so."""
    threads: set = field(default_factory=set)
    """The members of these private threads may read it too."""


class Secrets:
    def __init__(self, world):
        self.world = world
        self._secrets = {}
        self._seen = set()
        self._threads = {}

    def update(self):
        known = set(self._seen)
        for deed in self.world.step.deeds:
            if not deed.refusal:
                self._plant(deed)
                self._reveal(deed)
        self._follow_foes()
        self._follow_entrances()
        self._follow_pages(self._seen - known)
        self._follow_items()
        self._follow_moves()
        for campaign in self.world.records.campaigns():
            # A later campaign may be an import of the secret's own.
            for secret in self._secrets.values():
                if secret.campaign <= campaign.id:
                    secret.readers.update(gms_of(campaign))

    def found_in(self, text):
        marks = {*PLANTED.findall(text), *_HEALTH.findall(text)}
        return [(mark, self._secrets[mark]) for mark in sorted(marks & self._secrets.keys())]

    def entitles(self, secret, person):
        return person.id in secret.readers or any(
            self.world.admits(thread, person) or person.id in self._owners_in(thread)
            for thread in secret.threads
        )

    def _owners_in(self, thread):
        """By design a player knows what their character does: on loan, or in a deleted thread."""
        rows = self.world.records.rows
        return {
            row.user_id
            for scene in rows("SELECT * FROM scenes")
            if self._threads.get((scene.campaign_id, scene.id)) == thread
            for row in rows("SELECT * FROM characters WHERE campaign_id = ?", scene.campaign_id)
            if row.id in scene.body["cast"]
        }

    def _plant(self, deed):
        given = (value for key, value in deed.given.items() if key != "on")  # A menu's message.
        typed = " ".join(value for value in given if isinstance(value, str))
        campaign = self._campaign_of(deed)
        for word in set(PLANTED.findall(typed)) - self._seen:
            self._seen.add(word)
            if campaign and (secret := self._secret(deed, campaign, word)):
                self._secrets[word] = secret
        if deed.name == "/campaign import":
            self._follow_import(campaign)

    def _secret(self, deed, campaign, word):
        author = {deed.person.id}
        if deed.name in ("/whisper", "form whisper"):
            return Secret("a whisper", campaign.id, author | self._addressees(deed, campaign))
        if deed.name == "/gm note":
            return Secret("a note", campaign.id, author)
        if deed.name == "form name_encounter" or word == deed.given.get("encounter"):
            return Secret("an encounter's name", campaign.id, author)
        if deed.name == "/foe prepare":
            return Secret("an encounter's foe", campaign.id, author)
        if deed.given.get("secret"):
            return Secret(f"a secret {deed.name}", campaign.id, author)
        if deed.name in _CAMPAIGN_WIDE or (deed.name == "form write_page" and deed.route.record):
            return None
        # Words belong where they are aimed: a desk's form may be sent from anywhere.
        kept = self.world.records.connection.execute(_KEPT_IN, {"word": word})
        if threads := {key for (key,) in kept if self.world.is_private(key)}:
            return Secret(f"a private thread's {deed.name}", campaign.id, author, threads)
        return None

    def _addressees(self, deed, campaign):
        records = self.world.records
        if deed.route:
            answered = records.entry(campaign, deed.route.record)
            return {answered.user_id, answered.confidant_id}
        to = deed.given.get("to")
        return {
            played_by(row)
            for row in records.of(campaign, "characters", "NOT retired")
            if to and (to == f"character:{row.id}" or to in row.body["name"])
        }

    def _reveal(self, deed):
        aside = self.world.is_private(deed.channel.id)
        if (speaker := deed.given.get("speaker")) in self._secrets:  # A GM has given them a voice.
            self._secrets[speaker].threads.add(deed.channel.id)
            if not aside:
                del self._secrets[speaker]
        if deed.name == "/codex add" and not (deed.given.get("secret") or aside):
            title = deed.given["title"]  # Somebody who knew it has chosen to publish it.
            if title in self._secrets and self.entitles(self._secrets[title], deed.person):
                del self._secrets[title]
        if deed.name == "/clock tick" and deed.given.get("reveal"):
            self._secrets.pop(deed.given["name"], None)

    def _follow_foes(self):
        """A hidden foe's Body is secret until some foe with as much has been in plain sight."""
        for row in self.world.records.rows("SELECT campaign_id, body FROM foes"):
            mark = f"/{row.body['build']['body']}"
            if not row.body["hidden"]:
                self._secrets.pop(mark, None)
            elif mark not in self._seen:
                self._secrets[mark] = Secret("a hidden foe's Body", row.campaign_id, set())
            self._seen.add(mark)

    def _follow_entrances(self):
        """A foe's name is known wherever a GM has brought it on."""
        for row in self.world.records.rows("SELECT * FROM journal WHERE kind = 'foes_entered'"):
            for word in self._secrets.keys() & PLANTED.findall(str(row.event["foes"])):
                if self._secrets[word].kind != "an encounter's name":
                    self._secrets[word].threads.add(row.channel_id)
                    if row.audience == "table":
                        del self._secrets[word]

    def _follow_pages(self, fresh):
        """A page's words are out only once a GM has revealed it, whatever its row may say."""
        records = self.world.records
        reveals = records.rows("SELECT * FROM journal WHERE kind = 'page_revealed'")
        out = {(row.campaign_id, row.event["page"]) for row in reveals if not row.event["to"]}
        for row in records.rows("SELECT * FROM notes"):
            for word in fresh.intersection(PLANTED.findall(f"{row.head}{row.body}")):
                self._secrets[word] = Secret("a private note", row.campaign_id, {row.user_id})
        for row in records.rows("SELECT * FROM pages"):
            told = PLANTED.findall(f"{row.head}{row.body['parts']}")
            closed = PLANTED.findall(str(row.body["gm_parts"])) + told * row.head["secret"]
            for word in fresh.intersection(closed):
                self._secrets.setdefault(word, Secret("a page", row.campaign_id, set()))
            for word in self._secrets.keys() & told:
                self._secrets[word].readers |= self._players(row.campaign_id, row.head["known_to"])
                if (row.campaign_id, row.id) in out and not row.head["secret"]:
                    del self._secrets[word]

    def _follow_items(self):
        """A thing from a private scene is its owner's secret, until shown or the party's."""
        records = self.world.records
        for row in records.rows("SELECT * FROM holdings"):
            for word in self._secrets.keys() & PLANTED.findall(str(row.body)):
                self._secrets[word].readers |= self._players(row.campaign_id, [row.owner])
                if not row.owner:
                    del self._secrets[word]
        for row in records.rows(_SHOWINGS):
            shown = str(row.event)
            if row.audience == "table" and row.event.get("target") and row.event["source"]:
                # Its note goes with a thing that is handed over in the open.
                held = records.rows("SELECT body FROM holdings WHERE NOT body ->> '$.body.secret'")
                shown += str(
                    [one for one in held if one.body["name"] == row.event["thing"]["name"]]
                )
            for word in self._secrets.keys() & PLANTED.findall(shown):
                self._secrets[word].threads.add(row.channel_id)
                if row.audience == "table":
                    del self._secrets[word]

    def _players(self, campaign, characters):
        rows = self.world.records.rows("SELECT * FROM characters WHERE campaign_id = ?", campaign)
        return {
            one for row in rows if row.id in characters for one in (row.user_id, played_by(row))
        }

    def _follow_moves(self):
        """A private scene that is given a new thread takes its past there."""
        for row in self.world.records.rows("SELECT * FROM scenes WHERE thread_id > 0"):
            old = self._threads.get(key := (row.campaign_id, row.id), row.thread_id)
            self._threads[key] = row.thread_id
            for secret in self._secrets.values() if old != row.thread_id else ():
                if old in secret.threads and self.world.is_private(row.thread_id):
                    secret.threads.add(row.thread_id)

    def _follow_import(self, campaign):
        """A private scene goes on in a new thread, whose members may read its past."""
        records = self.world.records
        new = {row.id: row.thread_id for row in records.of(campaign, "scenes")}
        for (_, key), thread in [*self._threads.items()]:
            if new.get(key, 0) < 0:  # It has lost its thread, and may yet be given one here.
                self._threads[campaign.id, key] = thread
        for old in records.rows("SELECT id, thread_id FROM scenes"):
            for secret in self._secrets.values():
                if old.thread_id in secret.threads and self.world.is_private(new.get(old.id)):
                    secret.threads.add(new[old.id])

    def _campaign_of(self, deed):
        named = deed.route.campaign if deed.route else 0
        homes = (deed.channel.id, self.world.backend.get_channel(deed.channel.id).parent_id)
        found = self.world.records.campaigns()
        return next(
            (one for one in found if (one.id == named if named else one.home_id in homes)), None
        )
