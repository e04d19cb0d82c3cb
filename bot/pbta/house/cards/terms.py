"""What the bot does with a game's stats, tracks and results, as `/rules` explains it."""

from bot.core.cards.markup import Markup, lines, paragraphs, signed
from bot.pbta.common.cards.values import Speech, brief
from bot.pbta.moves.cards.moves import LOOKS
from rules.core.text import fold
from rules.pbta import terms
from rules.pbta.content import LISTS, NOTES, NUMBERS, Band


def band_mark(band: Band) -> str:
    span = band.span
    return f"{LOOKS[band.tone].mark} **{span[:-1].replace('-', '–')}{span[-1].replace('-', '−')}**"


def explanation(t: Speech, topic: str) -> tuple[Markup, list[str]]:
    """With the pages of the moves that it names."""
    kind, _, key = topic.partition(":")
    explain = {"terms": _term, "stats": _stat, "bands": _band, "attributes": _attribute}[kind]
    named = {
        "rolled-by": terms.rolling(t.book, key) if kind in ("stats", "attributes") else {},
        "given-by" if kind == "terms" else "changed-by": terms.changing(t.book, topic),
    }
    lists = (
        t(f"pbta-term.{how}", names=[brief(t, one.name) for one in moves.values()])
        for how, moves in named.items()
        if moves
    )
    pages = [f"moves:{one}" for moves in named.values() for one in moves]
    return paragraphs(explain(t, key), lines(*lists)), pages


def _term(t: Speech, key: str) -> Markup:
    book = t.book
    if key == "toggle":
        return _toggle(t)
    if key == "dice":
        bounds = {"least": book.min_mod, "most": book.max_mod}.items()
        return lines(
            t("pbta-term.dice", dice=book.formula),
            *(t(f"pbta-term.{end}", amount=signed(n)) for end, n in bounds if n is not None),
            t("pbta-term.edge"),
        )
    names = set(map(fold, terms.COUNTED[key].both))
    doubled = any(
        one.type in NUMBERS and fold(one.label.en) in names for one in book.attributes.values()
    )
    return paragraphs(
        t(f"pbta-term.{key}"),
        t("pbta-term.doubled") if doubled else t("pbta-term.by-hand"),
    )


def _toggle(t: Speech) -> Markup:
    if not (toggle := t.book.toggle):
        return Markup()
    return lines(
        t("pbta-term.toggle", name=brief(t, toggle.name)),
        t("pbta-term.toggle-adds", amount=signed(toggle.amount)) if toggle.amount else "",
        t("pbta-term.toggle-edge", how=t("pbta-edge", edge=toggle.edge)) if toggle.edge else "",
        "" if toggle.amount or toggle.edge else t("pbta-term.toggle-idle"),
    )


def _stat(t: Speech, _: str) -> Markup:
    return paragraphs(t("pbta-term.stat", dice=t.book.formula), _toggle(t), t("pbta-term.by-hand"))


def _band(t: Speech, key: str) -> Markup:
    book = t.book
    at = [one.id for one in book.bands].index(key)
    band, below = book.bands[at], book.bands[max(0, at - 1)]
    inherits = below is not band and below.tone == band.tone
    xp = book.attributes.get(book.xp_on_miss) if band.tone == "miss" else None
    return paragraphs(
        t("pbta-term.band", span=Markup(band_mark(band)), dice=book.formula),
        lines(
            t("pbta-term.inherits", name=brief(t, below.name)) if inherits else "",
            t("pbta-page.xp", track=brief(t, xp.label)) if xp else "",
            t("pbta-term.settled" if band.tone == "full" else "pbta-term.for-gm"),
        ),
    )


def _attribute(t: Speech, key: str) -> Markup:
    book, one = t.book, t.book.attributes[key]
    kind = "Number" if one.type == "Track" else "Text" if one.type == "LongText" else one.type
    runs = one.max and one.type in NUMBERS and kind not in ("Xp", "Checkbox")
    playbooks = book.playbook_names() if one.playbook else {}
    owners = dict.fromkeys(playbooks[name] for name in one.playbook if name in playbooks)
    return paragraphs(
        lines(*(f"- {t.of(line.name)}" for line in one.options.values())),
        lines(
            t(f"pbta-attribute.{kind.lower()}"),
            t("pbta-term.up-to", most=one.max) if runs else "",
            t("pbta-page.xp", track=brief(t, one.label)) if key == book.xp_on_miss else "",
            t("pbta-term.condition") if one.condition and one.type in LISTS else "",
        ),
        "" if one.type in NOTES else t("pbta-term.by-hand"),
        f"-# {t('pbta-page.of', names=[brief(t, book.playbooks[k].name) for k in owners])}"
        if owners
        else "",
    )
