"""The board, the nudges, `/todo` and the desk agree on who is awaited."""

from bot.campaign.desks.services import desks
from bot.campaign.scenes.services import rounds
from bot.campaign.scenes.stored.board import Nudge
from bot.core.cards.drawing import draw
from tests.walk.checks.reading import Reader, parting, plain, speech
from tests.walk.fault import Fault

_DEBTS = ("pick", "roll", "threat")


class Awaited(Reader):
    follows = """SELECT max(id) FROM journal WHERE patches != '[]' OR character_id
        UNION ALL SELECT group_concat(character_id || length(body)) FROM posts
        UNION ALL SELECT body FROM upkeep
        UNION ALL SELECT group_concat(user_id) FROM characters"""

    def __init__(self, world):
        super().__init__(world)
        self._boards = {}
        self._lots = {}

    async def check(self):
        if not self.has_changed(self.world.env.now()):
            return
        before, self._boards = self._boards, {}
        for scene in self.world.stored("scenes", "open"):
            self._boards[scene.thread_id] = await self._board(scene)
        self._check_nudges(before)
        # The desks are slow to read, so only those that should have changed are.
        were, self._lots = self._lots, self._lots_of_players()
        if _awaited(self._boards) != _awaited(before):
            await self._check_desk()
        for user in (user for user, lot in self._lots.items() if lot != were.get(user)):
            await self._check_todo(user)

    async def _board(self, scene):
        def read(work):
            view = rounds.show_board(work)
            return view.board, plain(draw(speech(work), view).body)

        board, drawn = await self.ask(read, channel=scene.thread_id)
        posted = self.posted(f"board:{scene.body['since']}", scene.thread_id)
        if posted != drawn:
            raise Fault("the posted board is not /scene board", parting(posted, drawn))
        return board

    def _lots_of_players(self):
        lots = {}
        for thread, board in self._boards.items():
            for one in board.cast:
                lot = (thread, one.subject.id, one.standing, one.posted, one.owes)
                lots.setdefault(one.user_id, []).append(lot)
        return lots

    def _check_nudges(self, before):
        """Somebody may have come back while the hours passed, so either board will do."""
        for sent in self.world.step.letters:
            nudge, thread = sent.letter, sent.channel_id
            boards = [one[thread] for one in (before, self._boards) if thread in one]
            if not (isinstance(nudge, Nudge) and thread in self._boards):
                continue
            awaited = [member for board in boards for member in board.awaited]
            if nudge.reason in ("turn", "gms-turn"):
                # While hours pass, absences end, and the turn may move more than once.
                up = {one.name for board in boards if board.turn for one in board.turn.up}
                true = up.issuperset(nudge.names) or any(
                    "hours" in one for one in self.world.step.notes
                )
            elif nudge.reason not in ("deadline", "overdue", "resumed"):
                true = any(not board.awaited for board in boards)
            else:
                true = {one.subject.name for one in awaited}.issuperset(nudge.names)
            if nudge.reason == "deadline":
                true &= {one.user_id for one in awaited}.issuperset(nudge.notify)
            if not true:
                raise Fault(f"a nudge ({nudge.reason}) disagrees with the board", nudge)

    async def _check_desk(self):
        desk = await self.ask(desks.gm_desk)
        listed = sorted((one.scene, name) for one in desk.awaited for name in one.names)
        late = {task.record for task in desk.tasks if task.kind == "overdue"}
        awaited = [(board, one) for board in self._boards.values() for one in board.awaited]
        expected = sorted((board.title, one.subject.name) for board, one in awaited)
        if listed != expected or late - {one.subject.id for _, one in awaited}:
            raise Fault("the desk disagrees with the board", f"{listed}, {late}\n{expected}")

    async def _check_todo(self, user):
        tasks = await self.ask(desks.player_tasks, user=user)
        threads = {row.id: row.thread_id for row in self.world.stored("scenes")}
        debts = self.world.game.debts if self.world.game else _DEBTS
        pending = {row.id: row.channel_id for row in self.world.stored("prompts", "pending")}
        for thread, board in self._boards.items():
            own = [one for one in board.awaited if one.user_id == user]
            posts = {t.record for t in tasks if t.kind == "post" and threads[t.scene] == thread}
            cards = {t.record for t in tasks if t.kind in debts and pending[t.record] == thread}
            if (
                bool(own) != bool(posts or cards)
                or posts != {one.subject.id for one in own if not (one.posted or one.absent)}
                or cards != {number for one in own for number in one.owes}
            ):
                awaited = [(one.subject.id, one.posted, one.owes) for one in own]
                raise Fault("/todo disagrees with the board", f"{posts}, {cards}\n{awaited}")


def _awaited(boards):
    return {thread: [one.subject for one in board.awaited] for thread, board in boards.items()}
