"""An entry's posted card, `/log`, `/recap` and the chronicle agree on it."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import partial

from bot.campaign.records.services import log, story
from bot.core.cards.entries import entry_card, entry_line
from bot.core.cards.speech import Speech
from bot.core.events import Entry
from bot.kolmogorov.moves.cards.prompts import prompt_card
from bot.kolmogorov.moves.stored.events import Opening
from rules.core.refusal import Refusal
from rules.core.text import LANGUAGES
from tests.walk.checks.reading import Reader, parting, plain, speech
from tests.walk.fault import Fault

# All that an entry's reading depends on.
_STATE = """SELECT number, voided_by, event, prompts.body, drafts.id, sent.pending, sent.body
    FROM journal
    LEFT JOIN prompts AS sent ON sent.campaign_id = journal.campaign_id AND sent.id = number
        AND sent.kind IN ('application', 'call')
    LEFT JOIN prompts ON prompts.campaign_id = journal.campaign_id
        AND prompts.id = coalesce(event ->> '$.body.prompt.number', event ->> '$.body.card.number')
    LEFT JOIN drafts ON drafts.campaign_id = journal.campaign_id AND submitted_as = number
    WHERE journal.campaign_id = ?"""
_REVISIONS = ("corrected", "pbta_correction", "luck_spent", "undone", "redone")
_MOST_UNTOLD = 12
_TOTAL = re.compile(r"(?:✅|⚠️|❌) \S+ —")


class Entries(Reader):
    follows = "PRAGMA data_version"

    def __init__(self, world):
        super().__init__(world)
        self._known, self._setting = {}, None
        self._untold = defaultdict(dict)
        """By channel and number: what `/log` has said, and the long views have not been asked."""

    async def check(self):
        world, campaign = self.world, self.world.campaign
        if not self.has_changed():
            return
        before, setting = self._known, self._setting
        self._known = {
            row[0]: row for row in world.records.connection.execute(_STATE, [campaign.id])
        }
        self._setting = (campaign.id, len(world.erased), campaign.body["language"], campaign.rules)
        if setting != self._setting:
            self._untold.clear()
        # An erasure leaves Discord's messages as they are, and an import posts none.
        if not setting or setting[:2] != self._setting[:2]:
            return
        changed = (number for number, row in self._known.items() if row != before.get(number))
        rows = [world.records.entry(campaign, number) for number in changed]
        # A masterpost's card changes with whatever went out on it.
        hosts = {row.event["rides"] or row.event.get("prompt", {}).get("rides") for row in rows}
        hosts -= {None, *(row.number for row in rows)}
        rows += [world.records.entry(campaign, number) for number in sorted(hosts)]
        made = [row.kind for row in rows if row.number not in before]
        # An edit is the one revision that makes no entry.
        revised = not made or made[0] in _REVISIONS
        for channel in dict.fromkeys(row.channel_id for row in rows):
            here = [row for row in rows if row.channel_id == channel]
            await self.ask(partial(self._compare, rows=here, revised=revised), channel=channel)

    def _compare(self, work, rows, revised):
        t, untold = speech(work), self._untold[work.here]
        for row in rows:
            shown = log.show(work, row.number)
            line = entry_line(t, log.page(work, before=row.number + 1).entries[0])
            card = _card(t, shown)
            if not all(total in card for total in _TOTAL.findall(line)):
                raise Fault(f"/log's line and card of {row.kind} differ", f"{line}\n{card}")
            if row.audience != "secret":
                self._compare_posted(work, row, shown, card)
            untold[row.number] = row, line, card
        # These read a whole scene, so entries wait for them unless one has just been revised.
        if revised or len(untold) >= _MOST_UNTOLD:
            for view, entries in _stories(work).items():
                for row, line, card in (untold[key] for key in untold if key in entries):
                    _agree(view, row, entry_line(t, entries[row.number]), line)
                    _agree(view, row, plain(entry_card(t, entries[row.number]).body), card)
            untold.clear()

    def _compare_posted(self, work, row, shown, card):
        posted = self.posted(f"entry:{row.number}", row.channel_id)
        # It may have been posted before the campaign changed its language.
        cards = (_card(Speech(one, work.book), shown) for one in LANGUAGES)
        if posted and posted != card and posted not in cards:
            _agree("the posted card", row, posted, card)


def _card(t, shown):
    """`/log`'s card, without the undone or original words that it alone adds."""
    live = shown.prompt and isinstance(shown.entry.event, Opening)
    return plain((prompt_card(t, shown.prompt) if live else entry_card(t, shown.entry)).body)


def _stories(work):
    # A GM who has never posted is told the latest of everything.
    newcomer = replace(work.caller, user=work.caller.user.but(id=-1))
    recap = [told.item for told in story.recap(replace(work, caller=newcomer)).told]
    try:
        chapters = story.chronicle(work, whole=False, for_gm=True).chapters
    except Refusal:
        chapters = []
    chronicle = [item for chapter in chapters for item in chapter.told]
    return {
        name: {item.number: item for item in items if isinstance(item, Entry)}
        for name, items in (("/recap", recap), ("the chronicle", chronicle))
    }


def _agree(view, row, its, logs):
    if its != logs:
        raise Fault(f"{view} and /log differ on {row.kind}", f"#{row.number}\n{parting(its, logs)}")
