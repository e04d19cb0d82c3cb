"""Every transaction of a walk, kept so that it can be run again on another database.

It then runs the same service for the same caller, and each entry is given the same dice.
"""

import sqlite3
from contextlib import ExitStack
from dataclasses import dataclass, field
from unittest.mock import patch

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.posts.services import inline
from bot.campaign.scenes.services import rounds
from bot.core.services.store import Store
from bot.core.views import Refused
from bot.db.base import Record
from bot.kolmogorov.fights.services import entrances
from bot.kolmogorov.moves.services import limits, moves
from bot.kolmogorov.rounds.services import scenes
from bot.kolmogorov.turns.services import foes, sheet
from rules.kolmogorov import attacks

# By design, no action depends on what these read: whether its maker had moved in that round or was
# in a fight, who was in the cast, which foe needed no naming, that nothing had called for the move,
# what a scene's close left unfinished, and what seemed sensible for a foe. So a second run is given
# their first answers.
_PINNED = (
    (limits, "has_moved"), (limits, "is_fighting"), (rounds, "anybody_here"),
    (attacks, "only_foe"), (moves, "open_call"), (scenes, "loose_ends"), (foes, "turns"),
    (sheet, "has_changed"),
)  # fmt: skip


@dataclass
class Write:
    caller: object
    service: object
    seed: str
    before: sqlite3.Connection
    """The database as it found it."""
    pins: dict = field(default_factory=dict)
    entries: list = field(default_factory=list)


class Tape(ExitStack):
    def __init__(self, records, dice, seed, pinned=()):
        super().__init__()
        self._pinned = (*_PINNED, *pinned)
        self.writes = []
        """Those that were committed."""
        self.replayable_from = 0
        self._records, self._dice, self._seed = records, dice, seed
        self._write = Store.write
        self._running, self._again = None, False

    def __enter__(self):
        def write(store, caller, service, **options):
            return self._record(store, caller, service, options)

        self.enter_context(patch.object(Store, "write", write))
        self.enter_context(
            patch.object(CampaignWork, "record", self._reseeding(CampaignWork.record))
        )
        for module, name in self._pinned:
            self.enter_context(patch.object(module, name, self._pinning(getattr(module, name))))
        self.enter_context(patch.object(inline, "_attempt", self._as_refused(inline._attempt)))
        numbered = self._as_numbered(entrances.free_names)
        self.enter_context(patch.object(entrances, "free_names", numbered))
        return self

    def cut(self):
        """What the bot does unasked about a deletion is not on the tape."""
        self.replayable_from = len(self.writes)

    async def run_again(self, store, write):
        """Returns the code of its refusal, if it meets one."""
        service = self._staged(write, _with_same_leave(write), again=True)
        reply = await self._write(store, write.caller, service)
        return reply.view.code if isinstance(reply.view, Refused) else None

    async def _record(self, store, caller, service, options):
        write = Write(caller, service, f"{self._seed}:{len(self.writes)}", self._records.copy())
        self.callback(write.before.close)
        last = self._records.value("SELECT coalesce(max(id), 0) FROM journal")
        reply = await self._write(store, caller, self._staged(write, service), **options)
        if isinstance(reply.view, Refused):
            write.before.close()
        else:
            made = self._records.rows("SELECT * FROM journal WHERE id > ?", last)
            imported = made and made[-1].kind == "campaign_imported"
            write.entries = made[-1:] if imported else made
            self.writes.append(write)
        return reply

    def _staged(self, write, service, *, again=False):
        def staged(work):
            self._dice.seed(write.seed)
            self._running, self._again = write, again
            try:
                return service(work)
            finally:
                self._running = None

        return staged

    def _reseeding(self, record):
        """However many dice one entry takes, the next one's stay the same."""

        def reseeding(*args, **more):
            recorded = record(*args, **more)
            if self._running:
                self._dice.seed(f"{self._running.seed}:{recorded.entry.number}")
            return recorded

        return reseeding

    def _as_numbered(self, free_names):
        """Bandit 2 keeps its number when Bandit's entrance is undone."""

        def numbered(roster, squads):
            pins = self._running.pins if self._running else {}
            key = roster.work.next_number(), *((one.name, one.count) for one in squads)
            return pins.setdefault(key, free_names(roster, squads))

        return numbered

    def _as_refused(self, attempt):
        """A roll in a post that was refused made no entry, so no undoing could bring it about."""

        def attempted(work, phrase, speaker):
            pins = self._running.pins if self._running else {}
            if self._again and pins.get(phrase) is False:
                return False
            made = attempt(work, phrase, speaker)
            if not self._again:
                pins[phrase] = made or pins.get(phrase, False)
            return made

        return attempted

    def _pinning(self, function):
        def pinned(*args, **more):
            pins = self._running.pins if self._running else {}
            if self._again and function in pins:
                return _still_there(pins[function], *args)
            answer = function(*args, **more)
            if not (self._again or isinstance(answer, Record)):
                pins.setdefault(function, answer)
            return answer

        return pinned


def _still_there(answer, roster, *_):
    """A pinned cast may hold somebody whose approval the replay leaves out."""
    is_cast = type(answer) is list and hasattr(roster, "characters")
    return [key for key in answer if key in roster.characters] if is_cast else answer


def _with_same_leave(write):
    """The one-move-a-round rule is also a campaign's setting."""
    kind = write.entries[0].kind if write.entries else None
    if kind not in ("move_made", "leave_asked"):
        return write.service

    def service(work):
        campaign = work.require_campaign()
        settings, campaign.body = campaign.body, campaign.body.but(free_moves=kind == "move_made")
        view = write.service(work)
        campaign.body = settings
        return view

    return service
