"""The story so far, on one page: what has happened, what is unfinished, who, and where now."""

from bot.campaign.codex.cards.pages import MARKS, page_menu, title_line
from bot.campaign.game_cards import cards_of
from bot.campaign.story.stored import SUMMARY_LENGTH, SceneSummed
from bot.campaign.story.views import OpenScene, Story, SummaryForm
from bot.core.cards.card import Button, Card, Choice, Colour, Field, Form, Menu, Row
from bot.core.cards.entries import EntryDrawers, excerpt
from bot.core.cards.markup import Markup, bold, dotted, escape, lines, moment, paragraphs, shorten
from bot.core.cards.prose import opening, prose
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.core.events import Entry

drawers = EntryDrawers()

_MOST_UNFINISHED = 10


def story_button(t: Speech) -> Button:
    return Button(t.plain("story"), Route(Action.STORY), emoji="📜")


def story_card(t: Speech, view: Story) -> Card:
    told = [lines(bold(one.title), prose(one.text)) for one in view.summaries]
    unfinished = view.unfinished[:_MOST_UNFINISHED]
    goals = [f"{MARKS[one.head.topic]} {title_line(one)}" for one in unfinished]
    more = len(view.unfinished) - len(unfinished)
    party = [
        dotted(bold(shorten(sheet.name, 40)), escape(cards_of(t).calling(t, sheet)))
        + f" ({excerpt(player)})"
        for player, sheet in view.party
    ]
    outside = view.playing and view.scenes and not any(one.joined for one in view.scenes)
    body = lines(
        _section(t, "story", paragraphs(prose(view.pitch), *told) or t("story.unwritten")),
        _section(t, "story.unfinished", *goals, t("story.more", count=more) if more else ""),
        _section(t, "campaign.party", *party),
        _section(t, "story.now", paragraphs(*(_scene(t, one) for one in view.scenes))),
        f"-# {t('story.outside')}" if outside else "",
    )
    buttons = [Button(t.plain("codex"), Route(Action.CODEX), emoji="📖")]
    if view.earlier:
        earlier = Route(Action.STORY, view.summaries[0].scene)
        buttons.insert(0, Button(t.plain("story.earlier", count=view.earlier), earlier))
    if not (view.playing or view.gm):
        buttons.append(Button(t.plain("agreement.join"), Route(Action.JOIN), "primary"))
    summable = [Choice(str(one.scene), one.title) for one in view.summaries if view.gm]
    rows: list[Row] = [
        page_menu(t, unfinished),
        Menu(t.plain("summary.menu"), Route(Action.SUMMARY_FORM), summable),
        buttons,
    ]
    return Card(body, view.campaign, rows=rows)


def summary_form(t: Speech, view: SummaryForm) -> Form:
    one, label, hint = view.summary, t.plain("summary"), t.plain("summary.hint")
    text = Field("text", label, SUMMARY_LENGTH, one.text, hint, long=True, required=False)
    return Form(one.title, Route(Action.SUMMARY, one.scene), [text])


@drawers.card
def _(event: SceneSummed, t: Speech, entry: Entry) -> Card:
    heading = f"**📜 {t('summary.of', title=event.title)}**"
    return Card(lines(heading, prose(event.text)), colour=Colour.GM)


@drawers.line
def _(event: SceneSummed, t: Speech) -> str:
    return f"📜 {t('summary.of', title=excerpt(event.title))}"


def _section(t: Speech, key: str, *parts: str) -> str:
    return lines(f"### {t(key)}", *parts) if any(parts) else ""


def _scene(t: Speech, scene: OpenScene) -> Markup:
    board, words = scene.board, opening(scene.words, 300)
    awaited = [shorten(one.subject.name, 24) for one in board.awaited]
    facts = dotted(
        t("board", round=board.round),
        t("pause.paused") if board.pause else "",
        t("board.awaited", names=awaited) if awaited else "",
        moment(board.deadline, "R") if awaited and board.deadline else "",
    )
    heading = dotted(f"🎬 {bold(shorten(board.title, 60))}", f"[{t('story.go')} ↗]({scene.link})")
    return lines(heading, words and f"> {words}", f"-# {facts}")
