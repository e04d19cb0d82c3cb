"""The character and mech builder: a page a step, and a review."""

from collections.abc import Callable, Collection, Iterable

from bot.core.cards.card import Button, Card, Choice, Colour, Field, Form, Menu, Row
from bot.core.cards.markup import Markup, lines, paragraphs, quote, signed
from bot.core.cards.prose import opening, quoted
from bot.core.cards.routes import Action, Route
from bot.kolmogorov.common.cards.gear import gear_line, penetration_line
from bot.kolmogorov.common.cards.speech import Speech, value_name
from bot.kolmogorov.sheets.cards import sheets
from bot.kolmogorov.sheets.views import Builder, DiscardQuestion, WordsForm
from rules.core.words import WORD_LIMITS
from rules.kolmogorov import creation, hangar
from rules.kolmogorov.content import Pick
from rules.kolmogorov.dossier import Step
from rules.kolmogorov.rulebook import offered
from rules.kolmogorov.terms import Stat

Page = tuple[Markup, list[Row]]
_EXCERPT = 200


def builder_card(t: Speech, view: Builder) -> Card:
    if view.step is None:
        return _review(t, view)
    steps = view.dossier.steps(t.book)
    text, rows = _PAGES[view.step](t, view)
    place = steps.index(view.step)
    following = steps[place + 1] if place + 1 < len(steps) else None
    done = view.step not in view.dossier.unfinished(t.book)
    onward = t.plain("builder.next" if following else "builder.review")
    buttons = [
        Button(t.plain("builder.back"), _go(view, steps[place - 1]), disabled=place == 0),
        Button(onward, _go(view, following), "primary" if done else "secondary"),
        *_random_button(t, view),
    ]
    if view.step in (Step.MECH, Step.WORDS):
        rows.append([_words_button(t, view, view.step)])
    warning = f"⚠️ {t(f'refusal-{view.warning}')}" if view.warning else ""
    warning = lines(warning, f"⚠️ {t('review.withdrawn')}" if view.withdrawn else "")
    return Card(
        paragraphs(
            lines(f"### {t(f'step.{view.step}')}", t(f"step-help.{view.step}")), text, warning
        ),
        footer=t.plain("builder.progress", step=place + 1, steps=len(steps)),
        rows=[*rows, buttons],
    )


def words_form(t: Speech, view: WordsForm) -> Form:
    route = Route(Action.WORDS, view.draft, argument=view.step)
    if view.step is Step.MECH:
        name = Field("name", t.plain("words.mech"), WORD_LIMITS["name"], view.dossier.mech.name)
        return Form(t.plain("step.mech"), route, [name])
    fields = [
        Field(
            key,
            t.plain(f"words.{key}"),
            limit,
            value=getattr(view.dossier.character, key),
            hint=t.plain(f"words-hint.{key}"),
            long=key in ("personality", "history"),
            required=key in ("name", "personality"),
        )
        for key, limit in WORD_LIMITS.items()
    ]
    return Form(t.plain("step.words"), route, fields)


def discard_card(t: Speech, view: DiscardQuestion) -> Card:
    buttons = [
        Button(t.plain("discard.keep"), Route(Action.STEP, view.draft)),
        Button(t.plain("discard.confirm"), Route(Action.DISCARD, view.draft), "danger"),
    ]
    return Card(t("discard"), colour=Colour.MIXED, rows=[buttons])


def _archetypes(t: Speech, view: Builder) -> Page:
    character, table = view.dossier.character, t.book.archetypes
    offers = {"primary": creation.legal_primaries(view.taken, t.book)}
    if character.primary:
        offers["secondary"] = creation.legal_secondaries(character.primary, view.taken, t.book)
    rows: list[Row] = [
        _menu(t, view, name, name, (table[key] for key in legal), [getattr(character, name)])
        for name, legal in offers.items()
    ]
    return sheets.explained(t, (table[key] for key in character.archetypes)), rows


def _stats(t: Speech, view: Builder) -> Page:
    stats, values = view.dossier.character.stats, t.book.values
    rows: list[Row] = []
    for score in creation.SINGLE_SCORES:
        choices = [
            Choice(
                stat,
                f"{values[stat].name[t.language]} {signed(score)}",
                values[stat].text[t.language],
                stats.get(stat) == score,
            )
            for stat in Stat
        ]
        placeholder = t.plain("menu.score", score=signed(score))
        rows.append(Menu(placeholder, _choosing(view, f"score={score}"), choices))
    listed = (
        f"{value_name(t, stat)} **{signed(stats[stat]) if stat in stats else '?'}**"
        for stat in Stat
    )
    return lines(*listed), rows


def _traits(t: Speech, view: Builder) -> Page:
    character, book = view.dossier.character, t.book
    if len(character.archetypes) < 2:
        return Markup(f"⚠️ {t('builder.archetypes-first')}"), []
    core, slots = creation.core_traits(character, book), creation.core_slots(character)
    offered = (book.traits[key] for key in creation.legal_core_traits(character, book))
    rows: list[Row] = [_menu(t, view, "core", "core", offered, core, slots)]
    if len(core) == slots:
        offered = (book.traits[key] for key in creation.legal_free_traits(character, book))
        free, spare = creation.free_traits(character, book), creation.trait_slots(character) - slots
        rows.append(_menu(t, view, "free", "free", offered, free, spare))
    return sheets.explained(t, (book.traits[key] for key in character.traits)), rows


def _items(t: Speech, view: Builder) -> Page:
    carried, table = view.dossier.character.items, t.book.items
    items = offered(table).values()
    rows: list[Row] = [
        _menu(t, view, f"item={slot}", f"item-{slot}", items, carried[slot : slot + 1])
        for slot in range(min(len(carried) + 1, creation.ITEMS))
    ]
    described = (
        lines(gear_line(t, table[key]), penetration_line(t, table[key].attack)) for key in carried
    )
    return paragraphs(*described), rows


def _mech(t: Speech, view: Builder) -> Page:
    mech, systems = view.dossier.mech, t.book.systems
    legal = (systems[key] for key in hangar.legal_systems(mech, t.book))
    fitted = [systems[key] for key in dict.fromkeys(mech.systems)]
    rows: list[Row] = [
        _menu(t, view, "fit", "fit", legal),
        _menu(t, view, "strip", "strip", fitted),
        _menu(t, view, "frame", "frame", t.book.frames.values(), [mech.frame]),
    ]
    latest = systems[mech.systems[-1]] if mech.systems else None
    text = paragraphs(
        sheets.mech_text(t, mech),
        lines(sheets.explained(t, [latest]), penetration_line(t, latest.attack)) if latest else "",
        t("builder.slots", used=len(mech.systems), slots=hangar.SYSTEM_SLOTS),
    )
    return text, rows


def _words(t: Speech, view: Builder) -> Page:
    character = view.dossier.character
    written = (
        f"**{t(f'words.{key}')}:** {opening(getattr(character, key), _EXCERPT) or '—'}"
        for key in WORD_LIMITS
    )
    return lines(*written), []


_PAGES: dict[Step, Callable[[Speech, Builder], Page]] = {
    Step.ARCHETYPES: _archetypes,
    Step.STATS: _stats,
    Step.TRAITS: _traits,
    Step.ITEMS: _items,
    Step.MECH: _mech,
    Step.WORDS: _words,
}


def _review(t: Speech, view: Builder) -> Card:
    dossier, character = view.dossier, view.dossier.character
    unfinished = dossier.unfinished(t.book)
    if unfinished:
        status = f"⚠️ {t('review.unfinished', steps=[t(f'step.{step}') for step in unfinished])}"
    else:
        status = t(
            f"review.{'submitted' if view.submitted else 'revision' if view.revision else 'ready'}"
        )
    body = paragraphs(
        f"⚠️ {t('review.withdrawn')}" if view.withdrawn else "",
        lines(t("review.returned"), quoted(view.note)) if view.note else "",
        quote(opening(character.personality, _EXCERPT)),
        sheets.dossier_text(t, dossier),
        status,
    )
    steps = [Choice(step, t.plain(f"step.{step}")) for step in dossier.steps(t.book)]
    send = Button(
        t.plain("review.save" if view.revision else "review.submit"),
        Route(Action.SUBMIT, view.draft, view.version),
        "success",
        disabled=bool(unfinished) or view.submitted,
    )
    drop = t.plain("review.revert" if view.revision else "review.discard")
    discard = Button(drop, Route(Action.DISCARD_QUESTION, view.draft))
    rows: list[Row] = [
        Menu(t.plain("review.change"), Route(Action.STEP, view.draft, argument="menu"), steps),
        [send, _words_button(t, view, Step.WORDS), *_random_button(t, view), discard],
    ]
    author = character.name or t.plain("review.nameless")
    return Card(body, author, t.plain("review.footer"), portrait=character.portrait, rows=rows)


def _menu(
    t: Speech,
    view: Builder,
    menu: str,
    label: str,
    entries: Iterable[Pick],
    selected: Collection[str] = (),
    picks: int = 1,
) -> Menu:
    choices = [sheets.choice(t, entry, selected=entry.id in selected) for entry in entries]
    return Menu(t.plain(f"menu.{label}", count=picks), _choosing(view, menu), choices, picks)


def _random_button(t: Speech, view: Builder) -> list[Button]:
    """Chance fills gaps in any draft, but replaces only a character who has never played."""
    gaps = view.dossier.unfinished(t.book)
    if not gaps and (view.step or view.revision or view.imported):
        return []
    label = t.plain("builder.random" if gaps else "builder.reroll")
    return [Button(label, Route(Action.RANDOM, view.draft, view.version), emoji="🎲")]


def _words_button(t: Speech, view: Builder, step: Step) -> Button:
    route = Route(Action.WORDS_FORM, view.draft, argument=step)
    urgent = view.step is Step.WORDS and not view.dossier.character.name
    return Button(t.plain(f"builder.{step}"), route, "primary" if urgent else "secondary", "✏️")


def _go(view: Builder, step: Step | None) -> Route:
    return Route(Action.STEP, view.draft, argument=step or "")


def _choosing(view: Builder, menu: str) -> Route:
    return Route(Action.CHOOSE, view.draft, view.version, f"{view.step}:{menu}")
