"""What Kolmogorov World adds to a campaign's cards."""

from bot.campaign.desks.views import Task
from bot.campaign.game_cards import Drawings, GameCards, Vitals
from bot.campaign.scenes.stored.board import Board, Member
from bot.core.cards import kit
from bot.core.cards.card import Button, Row
from bot.core.cards.markup import dotted
from bot.core.cards.routes import Action, Route
from bot.core.events import Entry
from bot.kolmogorov.common.cards.changes import change_lines
from bot.kolmogorov.common.cards.gear import gear_facts
from bot.kolmogorov.common.cards.speech import Speech, value_name
from bot.kolmogorov.fights.cards.foes import field_button, foe_list, sighting_lines
from bot.kolmogorov.moves.cards.moves import MARKS
from bot.kolmogorov.records.cards import drawings
from bot.kolmogorov.records.stored import HussarArchive
from bot.kolmogorov.rounds.stored import FieldBoard, Hussar
from bot.kolmogorov.sheets.cards.sheets import class_name
from bot.kolmogorov.starter.cards import recruit_button
from bot.kolmogorov.turns.cards import acting
from bot.kolmogorov.turns.cards.foes import riders
from rules.kolmogorov.changes import Change
from rules.kolmogorov.field import sight_alone
from rules.kolmogorov.sheets import Character, Foe, Sheet
from rules.kolmogorov.terms import CHARACTER_TRACKS, Outcome, Stat, Track


class HussarCards(GameCards):
    title = "Kolmogorov World"

    def changes(self, t: Speech, changes: tuple[Change, ...]) -> str:
        return change_lines(t, changes)

    def calling(self, t: Speech, sheet: Character) -> str:
        return class_name(t, sheet).lower()

    def value_name(self, t: Speech, value: str) -> str:
        return t.book.values[Stat(value)].name[t.language]

    def in_party(self, t: Speech, sheet: Character) -> Vitals:
        tracks = (_track(t, sheet, track) for track in CHARACTER_TRACKS)
        return Vitals(" ⚡" if sheet.shaken_by else "", dotted(*tracks))

    def on_board(self, t: Speech, member: Member) -> Vitals:
        assert isinstance(member, Hussar)
        character, fighter = member.character, member.mech or member.character
        vital = Track.HULL if member.mech else Track.BODY
        left, most = fighter.left(vital, t.book), fighter.rating(vital, t.book)
        details = dotted(
            _track(t, character, Track.BREATH),
            kit.track(value_name(t, vital), left, most),
            f"🔥\u00a0{t('mech.wrecked')}" if member.mech and not left else "",
            _track(t, fighter, Track.AMMO) if member.mech else "",
            *(t.of(t.book.afflictions[key].name) for key in fighter.afflictions),
        )
        return Vitals(f"⚡\u00a0{t('standing.shaken')}" if character.shaken_by else "", details)

    def field(self, t: Speech, board: Board) -> tuple[str, list[Button]]:
        assert isinstance(board, FieldBoard)
        return foe_list(t, board.foes), [field_button(t)] if board.foes else []

    def deeds(self, t: Speech, board: Board) -> list[Button]:
        assert isinstance(board, FieldBoard)
        sheet = Button(t.plain("deed.sheet"), Route(Action.OWN_SHEET), emoji="📋")
        fighting = not all(one.ally for one in board.foes)
        return [*acting.buttons(t, fighting=fighting), sheet]

    def stand_in(self, t: Speech, character: int, scene: int) -> list[Button]:
        return acting.buttons(t, fighting=True, character=character, scene=scene)

    def round_route(self, scene: int) -> Route:
        return Route(Action.ROUND, scene)

    def riders(self, t: Speech, entries: list[Entry]) -> tuple[str, list[Row]]:
        return riders(t, entries)

    def ways_in(self, t: Speech, *, starter: bool) -> list[Button]:
        label, route = t.plain("campaign.join"), Route(Action.CREATE)
        if starter:
            return [recruit_button(t), Button(label, route, "secondary")]
        return [Button(label, route, "primary")]

    def gear_name(self, t: Speech, gear: str) -> str:
        return t.book.gear(gear).name[t.language]

    def gear_facts(self, t: Speech, gear: str) -> str:
        return gear_facts(t, t.book.gear(gear))

    def known_as(self, t: Speech, known: Foe) -> str:
        return sighting_lines(t, sight_alone(known, t.book))

    def reward(self, t: Speech) -> str:
        return t.plain("goal-reward")

    def verdict(self, t: Speech, task: Task) -> str:
        if not task.outcome:
            return ""
        return f"{MARKS[Outcome(task.outcome)]}\u00a0{t(f'outcome.{task.outcome}')}"

    def route(self, task: Task) -> Route | None:
        if task.debtor:
            return Route(Action.SETTLE, task.debtor, task.record)
        return {
            "answer": Route(Action.ANSWER_FORM, task.record),
            "dying": Route(Action.PLAYER, task.record),
            "covered": Route(Action.COVERED, task.record),
            "trait": Route(Action.OFFER_TRAITS),
            "draft": Route(Action.EDIT),
        }.get(task.kind)

    def drawings(self, t: Speech, archive: HussarArchive) -> Drawings:
        return drawings(t, archive)


def _track(t: Speech, sheet: Sheet, track: Track) -> str:
    return f"{value_name(t, track)}\u00a0{sheet.left(track, t.book)}/{sheet.rating(track, t.book)}"
