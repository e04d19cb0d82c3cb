"""Help for whoever asks, and how to play on one screen."""

from bot.core.cards.card import Button, Card
from bot.core.cards.markup import lines, paragraphs
from bot.core.cards.routes import Action, Route
from bot.kolmogorov.common.cards.speech import Speech
from bot.kolmogorov.help.views import Help, Primer

_STEPS = {
    "start": Action.QUICK_START,
    "recruit": Action.RECRUITS,
    "create": Action.CREATE,
    "draft": Action.EDIT,
    "todo": Action.TODO,
    "fight": Action.FIELD,
    "recap": Action.RECAP,
    "desk": Action.DESK,
    "adventure": Action.BRIEFING,
}


def help_card(t: Speech, view: Help) -> Card:
    brief = view.role in ("newcomer", "player", "gm") and not view.whole
    body = paragraphs(
        lines(f"### {t('help')}", f"👉 {t(f'next-step.{view.step}', count=view.count)}"),
        t(f"help.{view.role}-first" if brief else f"help.{view.role}"),
        "" if brief else t("help.anywhere"),
    )
    buttons = [Button(t.plain("match.help"), Route(Action.PRIMER))]
    if brief:
        buttons.append(Button(t.plain("help.more"), Route(Action.MORE_HELP)))
    if action := _STEPS.get(view.step):
        buttons.insert(0, Button(t.plain(f"next-button.{view.step}"), Route(action), "primary"))
    return Card(body, rows=[buttons], gist=t("help.blank"))


def primer_card(t: Speech, _: Primer) -> Card:
    return Card(lines(f"### {t('help')}", t("primer")))
