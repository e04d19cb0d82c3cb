"""Kolmogorov World's part in a campaign's rounds."""

from collections.abc import Sequence
from typing import Literal

from bot.campaign.desks.views import Task
from bot.campaign.game import Announce, Debt, Rounds
from bot.campaign.scenes.stored.board import Board
from bot.campaign.scenes.tables import SceneRow
from bot.core.views import View
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.moves.services import prompts
from bot.kolmogorov.moves.stored.prompts import MovePrompt
from bot.kolmogorov.rounds.services import desk, scenes
from bot.kolmogorov.rounds.stored import FieldBoard, FieldBoardLetter, Hussar
from bot.kolmogorov.rounds.views import LooseEnds
from bot.kolmogorov.sheets.tables import CharacterRow
from rules.kolmogorov import field
from rules.kolmogorov.changes import Change
from rules.kolmogorov.terms import Track

_NO_WORDS = {"personality": "", "history": "", "portrait": ""}


class HussarRounds(Rounds):
    def board_letter(self, work: Work, scene: SceneRow, board: Board) -> FieldBoardLetter:
        party, cast = Roster.load(work, scene.thread_id).party, []
        for member in board.cast:
            sheet = party.characters[member.subject.id]
            mech = None if sheet.aboard is None else party.mechs[sheet.aboard]
            cast.append(Hussar(**dict(member), character=sheet.but(**_NO_WORDS), mech=mech))
        foes = tuple(field.sight(party, key) for key in (*party.standing, *party.allies))
        return FieldBoardLetter(board=FieldBoard(**dict(board, cast=tuple(cast)), foes=foes))

    def debts(self, work: Work) -> list[Debt]:
        # The maker of a move was there to see its picks, and needs no more time for them.
        return [
            Debt(key, row.channel_id, row.body, called=not isinstance(row.body, MovePrompt))
            for row in prompts.pending(work)
            for key in prompts.owed_by(row.body)
        ]

    def tasks(
        self, work: Work, whose: Literal["gm", "player"], channels: list[int]
    ) -> tuple[list[Task], list[Task]]:
        return desk.for_gm(work, channels) if whose == "gm" else desk.for_player(work)

    def is_dying(self, work: Work, character: int) -> bool:
        return not work.fetch(CharacterRow, character).body.left(Track.BODY, work.book)

    def open_scene(
        self, work: Work, thread_id: int, cast: Sequence[int], posture: str | None
    ) -> tuple[Change, ...]:
        return scenes.seat(work, thread_id, cast, posture)

    def end_round(self, work: Work, channel_id: int, announce: Announce) -> View | None:
        return scenes.end_round(work, channel_id, announce)

    def loose_ends(self, work: Work, scene: SceneRow) -> LooseEnds | None:
        return scenes.loose_ends(work, scene)

    def close_scene(
        self, work: Work, scene: SceneRow, answer: str, announce: Announce
    ) -> View | None:
        return scenes.close(work, scene, answer, announce)
