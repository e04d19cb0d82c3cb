"""Characters and mechs, to be read at a glance on a phone."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

from bot.campaign.items.cards import counted, items_button
from bot.core.cards import kit
from bot.core.cards.card import Button, Card, Choice, Colour, Menu, Picture, Row
from bot.core.cards.markup import Markup, bold, dotted, lines, paragraphs, signed
from bot.core.cards.prose import prose
from bot.core.cards.routes import Action, Route
from bot.kolmogorov.common.cards.changes import modifier
from bot.kolmogorov.common.cards.gear import gear_line, gear_list, penetration_line
from bot.kolmogorov.common.cards.speech import Speech, value_name
from bot.kolmogorov.sheets.cards import picture
from bot.kolmogorov.sheets.views import Details, Retirement, SheetView, TraitOffer
from bot.kolmogorov.turns.cards import acting
from rules.core.belongings import Belonging
from rules.kolmogorov import creation
from rules.kolmogorov.content import Entry, Pick
from rules.kolmogorov.dossier import Dossier
from rules.kolmogorov.sheets import REACTIONS, Character, Mech, Sheet
from rules.kolmogorov.terms import ARMOUR, CHARGES, Stat, Track

_MOST_THINGS = 12


def sheet_card(t: Speech, view: SheetView) -> Card:
    character, playing = view.character, view.own and not view.retired
    acts = playing or view.borrowed
    deeds = acting.buttons(t, fighting=view.fighting, character=view.id) if acts else []
    buttons = [
        items_button(t, view.id),
        Button(t.plain("sheet.details"), Route(Action.DETAILS, view.id), emoji="📖"),
    ]
    if playing:
        buttons.append(Button(t.plain("sheet.edit"), Route(Action.EDIT, view.id), emoji="✏️"))
        if creation.legal_new_traits(character, t.book):
            deeds.insert(0, trait_button(t))
    body = paragraphs(
        character_text(t, character, _state(t, view), view.belongings),
        mech_text(t, view.mech) if view.mech else "",
    )
    fitted = view.mech.systems if view.mech else ()
    gear = [*map(t.book.gear, character.carried), *(t.book.systems[key] for key in fitted)]
    pierces = any(one.attack and one.attack.piercing for one in gear)
    painter = partial(picture.paint, t, view, class_name(t, character))
    return Card(
        body,
        character.name,
        dotted(t.plain("sheet.player", name=view.player), t.plain("piercing-means") * pierces),
        portrait=character.portrait,
        rows=[deeds, buttons, _reaction_menu(t, view) if playing else []],
        picture=Picture("sheet.png", painter, t.plain("sheet-picture", name=character.name)),
    )


def _reaction_menu(t: Speech, view: SheetView) -> Menu:
    choices = [
        Choice(
            one,
            t.plain(f"reaction.{one}"),
            t.plain(f"reaction-means.{one}"),
            selected=one == view.character.reaction,
        )
        for one in REACTIONS
    ]
    return Menu(t.plain("reaction"), Route(Action.REACTION, view.id), choices)


def trait_button(t: Speech) -> Button:
    return Button(t.plain("sheet.choose-trait"), Route(Action.OFFER_TRAITS), "success", "⭐")


def dossier_text(t: Speech, dossier: Dossier) -> Markup:
    has_mech = dossier.character.gets_mech(t.book) and dossier.mech.systems
    return paragraphs(
        character_text(t, dossier.character, things=dossier.belongings or ()),
        mech_text(t, dossier.mech) if has_mech else "",
    )


def character_text(
    t: Speech, character: Character, state: str = "", things: Sequence[Belonging] = ()
) -> Markup:
    """Whatever of a character has been chosen. The details are a button away."""
    calling = dotted(bold(class_name(t, character)), t("sheet.level", level=character.level))
    traits = [t.book.traits[key].name for key in character.traits]
    return paragraphs(
        lines(calling, state) if character.primary else "",
        vitals(t, character) if creation.has_stats(character) else "",
        lines(
            t("sheet.traits", names=traits) if traits else "",
            *(f"- {gear_line(t, t.book.gear(key), n)}" for key, n in character.carried.items()),
            _belongings(t, things),
        ),
    )


def class_name(t: Speech, character: Character) -> str:
    """`Poet-marauder`, as §4 writes it."""
    names = (t.book.archetypes[key].name[t.language] for key in character.archetypes)
    return "-".join(names).capitalize()


def vitals(t: Speech, character: Character) -> Markup:
    stats = (
        f"{value_name(t, stat)}\u00a0**{signed(character.rating(stat, t.book))}**" for stat in Stat
    )
    return paragraphs(
        dotted(*stats), _tracks(t, character, (Track.BREATH, Track.BODY), (Track.LUCK,))
    )


def mech_text(t: Speech, mech: Mech) -> Markup:
    frame = t.book.frames[mech.frame].name
    charges = (track for track in CHARGES if mech.rating(track, t.book))
    systems = [t.book.systems[key] for key in mech.systems]
    fitted = Counter(t.of(system.name) for system in systems if not system.attack)
    upgrades = [Markup(f"{name}\u00a0×{n}" if n > 1 else name) for name, n in fitted.items()]
    return lines(
        f"### {t('mech.named' if mech.name else 'mech.nameless', frame=frame, name=mech.name)}",
        f"🔥 {t('mech.wrecked')}" if not mech.left(Track.HULL, t.book) else "",
        _afflictions(t, mech),
        _tracks(t, mech, (Track.HULL,), (Track.FUEL, Track.AMMO, *charges)),
        f"-# {t('mech.upgrades', names=upgrades)}" if upgrades else "",
        gear_list(t, [system for system in systems if system.attack]) or f"⚠️ {t('mech.unarmed')}",
    )


def choice(t: Speech, entry: Pick, *, selected: bool = False) -> Choice:
    return Choice(entry.id, entry.name[t.language], entry.summary[t.language], selected)


def details_card(t: Speech, view: Details) -> Card:
    character, book = view.dossier.character, t.book
    traits = (book.traits[key] for key in character.traits)
    gear = [book.gear(key) for key in character.carried]
    if character.gets_mech(book):
        gear += [book.systems[key] for key in dict.fromkeys(view.dossier.mech.weapons(book))]
    body = lines(
        f"### {t('step.traits')}",
        explained(t, traits),
        f"### {t('step.items')}",
        paragraphs(*(lines(gear_line(t, one), penetration_line(t, one.attack)) for one in gear)),
        f"### {t('words.personality')}",
        prose(character.personality),
        lines(f"### {t('words.history')}", prose(character.history)) if character.history else "",
    )
    return Card(body, character.name, portrait=character.portrait)


def explained(t: Speech, entries: Iterable[Entry]) -> Markup:
    return paragraphs(*(f"{bold(t.of(entry.name))}. {t.of(entry.text)}" for entry in entries))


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


def _belongings(t: Speech, things: Sequence[Belonging]) -> str:
    """Gear comes first, so that a GM who is shown a file sees all that would work."""
    ordered = sorted(things, key=lambda one: not one.gear)
    most = _MOST_THINGS + sum(bool(one.gear) for one in things)
    named = [counted(t, one, 30) for one in ordered[:most]] + [Markup("…")] * bool(things[most:])
    return t("sheet-belongings", things=named) if named else ""


def _tracks(t: Speech, sheet: Sheet, vital: tuple[Track, ...], minor: tuple[Track, ...]) -> Markup:
    """The tracks that wounds take get a line and pips each; Armour and the rest share one."""

    def figure(track: Track) -> str:
        left, most = sheet.left(track, t.book), sheet.rating(track, t.book)
        return f"{value_name(t, track)}\u00a0**{left}**/{most}"

    def pips(track: Track) -> str:
        return f" {kit.pips(sheet.left(track, t.book), sheet.rating(track, t.book))}".rstrip()

    armour = f"{value_name(t, ARMOUR)}\u00a0**{sheet.rating(ARMOUR, t.book)}**"
    return lines(*(figure(one) + pips(one) for one in vital), dotted(armour, *map(figure, minor)))


def _afflictions(t: Speech, sheet: Sheet) -> Markup:
    return lines(*(f"🩹 {t.of(t.book.afflictions[key].name)}" for key in sheet.afflictions))


def _state(t: Speech, view: SheetView) -> Markup:
    character = view.character
    if view.retired:
        return t("state.retired")
    forward = [modifier(t, one) for one in character.forward[:8]]
    return lines(
        t("state.aboard", mech=view.aboard) if view.aboard else t("state.on-foot"),
        f"💀 {t('state.dying')}" if not character.left(Track.BODY, t.book) else "",
        f"⚡ {t('state.shaken')}" if character.shaken_by else "",
        _afflictions(t, character),
        f"❗ {t('state.shake-up')}" if character.shake_ups else "",
        f"🎲 {t('state.forward', modifiers=forward)}" if forward else "",
        f"⭐ {t('state.trait-owed')}" if creation.legal_new_traits(character, t.book) else "",
    )
