"""What beaten foes carried."""

from collections.abc import Iterable

from bot.core.cards.card import MENU_LENGTH, Button, Card, Choice, Menu
from bot.core.cards.markup import bold, lines, shorten
from bot.core.cards.routes import Action, Route
from bot.kolmogorov.common.cards.speech import Speech
from bot.kolmogorov.spoils.views import Spoils
from rules.kolmogorov.changes import Afflicted, Change, Harmed


def spoils_button(t: Speech) -> Button:
    return Button(t.plain("spoils"), Route(Action.SPOILS), emoji="🎒")


def beats_a_foe(t: Speech, changes: Iterable[Change]) -> bool:
    def beats(change: Change) -> bool:
        if isinstance(change, Afflicted) and change.subject.kind == "foe":
            return t.book.afflictions[change.affliction].downs and not change.cleared
        return isinstance(change, Harmed) and change.felled

    return any(map(beats, changes))


def spoils_card(t: Speech, view: Spoils) -> Card:
    if not view.foes:
        return Card(t("spoils.none"))
    listed = (
        t(
            "spoils.of",
            foe=bold(shorten(foe.name, 40)),
            gear=[t.book.gear(key).name for key in gear],
        )
        for foe, gear in view.foes
    )
    choices = [
        Choice(f"{foe.id}:{key}", t.book.gear(key).name[t.language], foe.name)
        for foe, gear in view.foes
        for key in gear
    ]
    menu = Menu(t.plain("spoils.take"), Route(Action.LOOT), choices[:MENU_LENGTH], any_number=True)
    return Card(lines(f"### 🎒 {t('spoils')}", *listed), rows=[menu])
