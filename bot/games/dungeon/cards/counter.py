"""A shop's offers, and what spells are said to do."""

from bot.core.cards.card import Choice
from bot.core.cards.markup import Markup, dotted, escape, lines
from bot.core.cards.speech import Speech
from bot.games.dungeon.cards import words
from rules.adnd.handbook import handbook
from rules.dungeon import shops
from rules.dungeon.content import Spell, tome
from rules.dungeon.state import Delve


def price_list(t: Speech, state: Delve) -> Markup:
    """Each thing once, whoever it may be for."""
    listed = {
        f"- {escape(_title(t, state, offer))}: **{price_tag(offer)}**": None
        for offer in shops.offers(state)
    }
    shop = state.encounter
    return lines(*listed) or t("dungeon-offer.nothing", trade=getattr(shop, "trade", ""))


def offer_choices(t: Speech, state: Delve) -> list[Choice]:
    def choice(offer: shops.Offer) -> Choice:
        dear = "🔒 " if offer.price > state.gold else ""
        about = dotted(price_tag(offer), _about(t, state, offer))
        return Choice(offer.action, dear + offer_label(t, state, offer), about)

    return [choice(offer) for offer in shops.offers(state)]


def offer_label(t: Speech, state: Delve, offer: shops.Offer) -> str:
    personal = offer.hero is not None and offer.service in ("buy", "course")
    owner = f" → {state.heroes[offer.hero or 0].name[t.language]}" if personal else ""
    return _title(t, state, offer) + owner


def spell_effect(t: Speech, spell: Spell) -> str:
    healing = handbook().spells[spell.id].healing if spell.priestly else None
    effect = t.plain(
        f"dungeon-spell.{spell.effect}",
        dice=(healing.dice if healing else spell.dice) or "",
        targets=spell.targets,
        power=spell.power,
        topic=spell.topics[0] if spell.topics else "",
    )
    families = [t.plain(f"dungeon-family.{family}") for family in spell.against]
    return f"{effect} ({', '.join(families)})" if families else effect


def price_tag(offer: shops.Offer) -> str:
    return f"{'+' * (offer.price < 0)}{abs(offer.price)}\u00a0💰"


def _title(t: Speech, state: Delve, offer: shops.Offer) -> str:
    if offer.item:
        return words.capital(words.item_name(t, offer.item))
    if offer.subject:
        return (tome().spells.get(offer.subject) or tome().courses[offer.subject]).name[t.language]
    hero = state.heroes[offer.hero or 0].name
    return t.plain(f"dungeon-offer.{offer.service}", hero=hero, count=offer.count)


def _about(t: Speech, state: Delve, offer: shops.Offer) -> str:
    if offer.item:
        use = words.use_to(t, state.heroes[offer.hero or 0], offer.item)
        return dotted(words.item_merit(t, offer.item), use)
    if offer.service == "spell":
        return spell_effect(t, tome().spells[offer.subject])
    if offer.service == "course":
        return tome().courses[offer.subject].look[t.language]
    return t.plain(f"dungeon-offer-about.{offer.service}")
