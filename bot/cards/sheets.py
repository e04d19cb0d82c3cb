"""Characters and mechs, to be read at a glance on a phone."""

import re

from bot.cards.card import Button, Card, Choice, Colour, Menu, Row
from bot.cards.changes import modifier
from bot.cards.gear import gear_list
from bot.cards.markup import Markup, bold, dotted, escape, lines, paragraphs, signed
from bot.cards.routes import Action, Route
from bot.cards.speech import Speech
from bot.messages.views import Retirement, SheetFile, SheetView, Story, TraitOffer
from rules.kolmogorov import creation
from rules.kolmogorov.content import Pick
from rules.kolmogorov.dossier import Dossier
from rules.kolmogorov.sheets import Character, Mech, Sheet
from rules.kolmogorov.terms import ARMOUR, CHARACTER_TRACKS, CHARGES, MECH_TRACKS, Stat, Track

_MOST_PIPS = 8


def sheet_card(t: Speech, view: SheetView) -> Card:
    character = view.character
    buttons = [Button(t.plain("sheet.story"), Route(Action.STORY, view.id), emoji="📖")]
    if view.own and not view.retired:
        buttons.append(Button(t.plain("sheet.edit"), Route(Action.EDIT), emoji="✏️"))
        if creation.legal_new_traits(character, t.book):
            buttons.insert(0, trait_button(t))
    body = paragraphs(
        character_text(t, character, _state(t, view)), mech_text(t, view.mech) if view.mech else ""
    )
    footer = t.plain("sheet.player", name=view.player)
    return Card(body, character.name, footer, portrait=character.portrait, rows=[buttons])


def trait_button(t: Speech) -> Button:
    return Button(t.plain("sheet.choose-trait"), Route(Action.OFFER_TRAITS), "success", "⭐")


def dossier_text(t: Speech, dossier: Dossier) -> Markup:
    has_mech = dossier.character.gets_mech(t.book) and dossier.mech.systems
    return paragraphs(
        character_text(t, dossier.character), mech_text(t, dossier.mech) if has_mech else ""
    )


def character_text(t: Speech, character: Character, state: str = "") -> Markup:
    """Whatever of a character has been chosen."""
    traits = [f"- {pick_line(t, t.book.traits[key])}" for key in character.traits]
    items = gear_list(t, [t.book.items[key] for key in character.items])
    return paragraphs(
        lines(
            dotted(bold(class_name(t, character)), t("sheet.level", level=character.level)), state
        )
        if character.primary
        else "",
        vitals(t, character) if creation.has_stats(character) else "",
        lines(t("sheet.traits"), *traits) if traits else "",
        lines(t("sheet.items"), items) if items else "",
    )


def class_name(t: Speech, character: Character) -> str:
    """`Poet-marauder`, as §4 writes it."""
    names = (t.book.archetypes[key].name[t.language] for key in character.archetypes)
    return "-".join(names).capitalize()


def vitals(t: Speech, character: Character) -> Markup:
    stats = (f"{t.value(stat)}\u00a0**{signed(character.rating(stat, t.book))}**" for stat in Stat)
    return paragraphs(dotted(*stats), _tracks(t, character, CHARACTER_TRACKS))


def mech_text(t: Speech, mech: Mech) -> Markup:
    frame = t.book.frames[mech.frame].name
    heading = t("mech.named", frame=frame, name=mech.name) if mech.name else t.of(frame)
    charges = tuple(track for track in CHARGES if mech.rating(track, t.book))
    return lines(
        f"### {heading}",
        f"🔥 {t('mech.wrecked')}" if not mech.left(Track.HULL, t.book) else "",
        _tracks(t, mech, (*MECH_TRACKS, *charges)),
        gear_list(t, [t.book.systems[key] for key in mech.systems]),
        f"⚠️ {t('mech.unarmed')}" if not mech.weapons(t.book) else "",
    )


def pick_line(t: Speech, entry: Pick) -> Markup:
    return Markup(f"{bold(t.of(entry.name))} — {t.of(entry.summary)}")


def choice(t: Speech, entry: Pick, *, selected: bool = False) -> Choice:
    return Choice(entry.id, entry.name[t.language], entry.summary[t.language], selected)


def story_card(t: Speech, view: Story) -> Card:
    character = view.character
    body = lines(
        f"### {t('story.personality')}",
        escape(character.personality),
        lines(f"### {t('story.history')}", escape(character.history)) if character.history else "",
    )
    return Card(body, character.name, portrait=character.portrait)


def file_card(t: Speech, view: SheetFile) -> Card:
    stem = "-".join(re.findall(r"[^\W_]+", view.name))[:60] or "sheet"
    return Card(t("sheet.exported", name=view.name), file=(f"{stem}.json", view.data))


def retirement_card(t: Speech, view: Retirement) -> Card:
    confirm = Button(t.plain("retire.confirm"), Route(Action.RETIRE, view.character.id), "danger")
    return Card(t("retire", name=view.character.name), colour=Colour.MIXED, rows=[[confirm]])


def trait_offer_card(t: Speech, view: TraitOffer) -> Card:
    legal = [t.book.traits[key] for key in creation.legal_new_traits(view.character, t.book)]
    choices = [choice(t, trait, selected=trait.id == view.chosen) for trait in legal]
    rows: list[Row] = [Menu(t.plain("trait-offer.menu"), Route(Action.OFFER_TRAITS), choices)]
    body = t("trait-offer", level=view.character.level)
    if view.chosen:
        trait = t.book.traits[view.chosen]
        body = lines(body, f"### {t.of(trait.name)}", t.of(trait.text))
        route = Route(Action.TAKE_TRAIT, view.id, argument=trait.id)
        rows.append([Button(t.plain("trait-offer.take"), route, "success")])
    return Card(body, view.character.name, rows=rows)


def _tracks(t: Speech, sheet: Sheet, tracks: tuple[Track, ...]) -> Markup:
    def line(track: Track) -> str:
        left, maximum = sheet.left(track, t.book), sheet.rating(track, t.book)
        pips = "●" * left + "○" * (maximum - left) if maximum <= _MOST_PIPS else ""
        return f"{t.value(track)} **{left}**/{maximum} {pips}".rstrip()

    return lines(*map(line, tracks), f"{t.value(ARMOUR)} **{sheet.rating(ARMOUR, t.book)}**")


def _state(t: Speech, view: SheetView) -> Markup:
    character = view.character
    if view.retired:
        return t("state.retired")
    forward = [modifier(t, one) for one in character.forward[:8]]
    return lines(
        t("state.aboard", mech=view.aboard) if view.aboard else t("state.on-foot"),
        f"💀 {t('state.dying')}" if not character.left(Track.BODY, t.book) else "",
        f"⚡ {t('state.shaken')}" if character.shaken_by else "",
        f"❗ {t('state.shake-up')}" if character.shake_ups else "",
        f"🎲 {t('state.forward', modifiers=forward)}" if forward else "",
        f"⭐ {t('state.trait-owed')}" if creation.legal_new_traits(character, t.book) else "",
    )
