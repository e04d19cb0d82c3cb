"""All that can be looked up in a game: its own pages, and the terms that it is played in."""

from rules.core.text import Text, fold
from rules.pbta.content import NOTHING, Effect, Entry, Move
from rules.pbta.rulebook import Rulebook, offered
from rules.pbta.sheets import FORWARD, HOLD, NAMES, ONGOING

COUNTED = {FORWARD: NAMES[FORWARD], ONGOING: NAMES[ONGOING], "hold": NAMES[HOLD]}
"""What the bot counts in every game, by the effect that gives it."""

_DICE = Text(en="Dice and advantage", ru="Кости и преимущество")
_ALIASES = {
    FORWARD: ("take +1 forward", "форвард", "вперёд", "+1 вперёд"),
    ONGOING: ("take +1 ongoing", "онгоинг", "постоянно", "постоянный бонус"),
    "hold": ("spend hold", "холд", "удержание"),
    "dice": ("plain roll", "disadvantage", "простой бросок", "бросок", "помеха"),
}
_TONES = {
    "miss": ("miss", "failure", "провал", "промах", "неудача"),
    "partial": ("partial success", "weak hit", "mixed success", "частичный успех", "слабый успех"),
    "full": ("success", "full success", "strong hit", "успех", "полный успех", "сильный успех"),
}


def topics(book: Rulebook) -> dict[str, Entry]:
    """Under such keys as `stats:wits`. Of namesakes, a move or a playbook comes first."""
    own = {key: one for key, one in book.pages.items() if not key.startswith("attributes:")}
    return own | terms(book)


def terms(book: Rulebook) -> dict[str, Entry]:
    named = COUNTED | {"dice": _DICE} | ({"toggle": book.toggle.name} if book.toggle else {})
    found = {f"terms:{key}": _term(name, *_ALIASES.get(key, ())) for key, name in named.items()}
    for key, name in book.stats.items():
        found[f"stats:{key}"] = _term(name, key)
    for band in book.bands:
        found[f"bands:{band.id}"] = _term(band.name, band.id, band.span, *_TONES[band.tone])
    for key, one in book.attributes.items():
        also = ("experience", "xp", "опыт") if one.type == "Xp" else ()
        found[f"attributes:{key}"] = _term(one.label, key, *also).but(text=one.description)
    return found


def rolling(book: Rulebook, key: str) -> dict[str, Move]:
    """The moves that name this stat or number as what they add."""
    return {name: move for name, move in offered(book.moves).items() if key in move.stat}


def changing(book: Rulebook, topic: str) -> dict[str, Move]:
    """The moves with an effect on it."""
    kind, _, key = topic.partition(":")
    places = {"stats": ("stat",), "attributes": ("track", "mark")}.get(kind, ())

    def touches(effect: Effect) -> bool:
        if effect.do in COUNTED:
            return topic == f"terms:{effect.do}"
        place, name, *_ = (book.track(effect.track) or ":").split(":")
        return place in places and name == key

    return {k: move for k, move in offered(book.moves).items() if any(map(touches, move.effects))}


def _term(name: Text, *aliases: str) -> Entry:
    # One that repeats the name would match more exactly than a move's name does.
    others = tuple(one for one in aliases if one not in map(fold, name.both))
    return Entry.model_construct(name=name, text=NOTHING, aliases=others)
