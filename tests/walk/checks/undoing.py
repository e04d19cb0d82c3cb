"""Undoing an action gives the state of the same walk without it and its dependants.

The bot says which entries it has undone. The walk is then played again without them, on a copy of
the database, so a dependant that the bot has missed comes out differently or is refused.

Not compared, by design: casts, rounds, drafts, and whether an attack that has not landed is aimed
at a pilot or at their mech. `tape` says which choices are pinned.
"""

from tests.walk.fault import Fault
from tests.walk.records import read
from tests.walk.replay import CannotReplay

_REVERSALS = ("undone", "redone")
_GONE = """SELECT id, voided_by FROM journal
    WHERE voided_by OR kind IN ('undone', 'redone') OR event ->> '$.body.after_undo'"""
_TABLES = (
    "characters", "mechs", "foes", "kept_foes", "encounters", "clocks", "scenes", "prompts",
    "pages",
)  # fmt: skip
_HITS = ("shaken_by", "shake_ups")
_CARD = (
    "play.move", "play.target.id", "play.roll", "play.picked", "play.blow.weapon", "play.damage",
    "hit.target.id", "hit.damage", "threat.stage", "rolled",
)  # fmt: skip


class Undoing:
    def __init__(self, world):
        self.world = world
        self._read = 0

    async def check(self):
        writes, campaigns = self.world.tape.writes, self.world.records.campaigns()
        fresh, self._read = writes[self._read :], len(writes)
        for write in fresh:
            for entry in (entry for entry in write.entries if entry.kind in _REVERSALS):
                [campaign] = [one for one in campaigns if one.id == entry.campaign_id]
                await self._replay(campaign, self._since(write))

    def _since(self, reversal):
        """The writes from the first that it reverses, or that any reversal among those does."""
        writes, wanted, at = self.world.tape.writes, set(), len(self.world.tape.writes)
        while wanted or not any(write is reversal for write in writes[at:]):
            at -= 1
            for entry in reversed(writes[at].entries):
                wanted.discard((entry.campaign_id, entry.number))
                if entry.kind in _REVERSALS:
                    wanted |= {(entry.campaign_id, number) for number in entry.event["numbers"]}
        return writes[at:]

    async def _replay(self, campaign, writes):
        world = self.world
        gone = {row.id for row in world.records.rows(_GONE)}
        try:
            if len(world.tape.writes) - len(writes) < world.tape.replayable_from:
                raise CannotReplay
            first_numbers = _landed_again(world.records, writes)
            gone -= {world.records.entry(campaign, number).id for number in first_numbers.values()}
            refused = await world.replay.play(writes, without=gone)
        except CannotReplay:
            world.step.notes.append("not replayed")
            return
        world.step.notes.append("replayed")
        replayed = _game(world.replay.database, campaign.id, {}, world.game)
        actual = _game(world.records.connection, campaign.id, first_numbers, world.game)
        differing = [key for key in actual | replayed if actual.get(key) != replayed.get(key)]
        if any(one.kind == "cast_set" and one.id in gone for w in writes for one in w.entries):
            # Those who were in a private scene have read its pages, whatever its cast is now.
            differing = [key for key in differing if key[2] != "known_to"]
        if differing:
            raise _fault(writes[-1], refused, differing, actual, replayed)


def _landed_again(records, writes):
    """The first numbers of the hits that this undoing has taken back only to land them again.

    They are no dependants, so they stay in the replay where they first fell. Once play has gone on
    under their new numbers, it cannot.
    """
    earlier = [entry for write in writes[:-1] for entry in write.entries]
    undoing, *again = writes[-1].entries
    voided = {row.id: row.voided_by for row in records.rows(_GONE)}
    taken = [entry for entry in earlier if voided.get(entry.id) == undoing.number]
    if any(one.event.get("after_undo") and (again or not voided[one.id]) for one in earlier):
        raise CannotReplay
    numbers = {}
    for hit in (entry for entry in again if entry.event.get("after_undo")):
        alike = [one for one in taken if _blow(one) == _blow(hit)]
        taken.remove(first := max(alike, key=lambda one: _target(one) == _target(hit)))
        numbers[hit.number] = first.number
    return numbers


def _blow(entry):
    return [_at(entry.event, f"prompt.{path}") for path in ("host", "cause", "hit.damage.faces")]


def _target(entry):
    return _at(entry.event, "prompt.hit.target.id")


def _game(database, campaign, renumbered, game):
    """Every fact of the game, by its table, record and field."""
    facts = {}
    for table in _TABLES:
        for row in read(database, f"SELECT * FROM {table} WHERE campaign_id = ?", campaign):
            key = renumbered.get(row.id, row.id) if table == "prompts" else row.id
            own = _others_facts(game, table, row) if game else _facts(table, row, renumbered)
            facts |= {(table, key, name): value for name, value in own.items()}
    for row in read(database, "SELECT * FROM holdings WHERE campaign_id = ? AND count", campaign):
        facts["holdings", row.owner, row.key] = row.count, row.body
    for row in read(database, "SELECT body FROM campaigns WHERE id = ?", campaign):
        facts |= {("campaigns", campaign, name): value for name, value in row.body.items()}
    return facts


def _others_facts(game, table, row):
    if table == "characters":
        return row.body | row.presence | {"retired": row.retired}
    return game.facts(row) if table == "prompts" else _facts(table, row, {})


def _facts(table, row, renumbered):
    body = row.body
    if table == "prompts":
        due = [(one["character"]["id"], one["move"]) for one in body["due"]]
        return {"pending": row.pending, "due": due} | {path: _at(body, path) for path in _CARD}
    if table == "scenes":
        return {"open": row.open, "title": body["title"], "beat": body["beat"]} | {
            name: body[name] for name in ("pace", "summary")
        }
    if table == "pages":
        return row.head | body
    if table in ("kept_foes", "encounters"):
        return body
    if table == "clocks":
        return body | {"rested": None}  # It names a round.
    if table == "foes":
        body = body | {"fight": None}  # It names an entry, and the earliest of them is used.
    if table == "characters":
        hits = {name: sorted(renumbered.get(hit, hit) for hit in body[name]) for name in _HITS}
        body = body | row.presence | hits
    return body | {"retired": row.retired}


def _at(node, path):
    for name in path.split("."):
        node = node.get(name) if node else None
    return node


def _fault(reversal, refused, differing, actual, replayed):
    entry, (table, _, name) = reversal.entries[0], differing[0]
    lines = [f"#{entry.number} has {entry.kind} {entry.event['numbers']}"]
    lines += [
        f"#{write.entries[0].number} ({write.entries[0].kind}) stands, but is refused: {code}"
        for write, code in refused
        if write.entries
    ]
    lines += [
        f"{key}: {actual.get(key)}, but {replayed.get(key)} in the replay" for key in differing[:6]
    ]
    why = next((f"{w.entries[0].kind} is {code}" for w, code in refused if w.entries), None)
    return Fault(f"after an undo, {why or f'{table}.{name} differs'}", "\n".join(lines))
