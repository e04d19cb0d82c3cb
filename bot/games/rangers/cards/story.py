"""What happened in a turn: in full, or in a line or two."""

from collections.abc import Iterable, Sequence

from bot.core.cards.kit import BAD, GOOD, d6
from bot.core.cards.markup import Markup, bold, dotted, lines, quote, signed
from bot.games.rangers.cards.words import QUEST_MARKS, SERIES_MARKS, Teller
from rules.rangers import events as ev
from rules.rangers.content import box
from rules.rangers.fights import Fight, Fighter, Volley, guns

LONGEST_FIGHT = 12
"""In rounds. Ties can drag one out to hundreds, and the logbook then puts them into a file."""

_CARD_MARKS = {"mishap": "💥", "find": "✨", "pirate": "🏴‍☠️", "call": "🆘"}
_RESULT_MARKS = {"won": "🏆", "lost": "💀", "drawn": "🤝"}


def in_full(tell: Teller, events: Iterable[ev.Event], *, flips: bool = False) -> Markup:
    """With `flips`, a fight says which guns hit, and has its tied rounds."""
    return lines(*(_told(tell, event, flips=flips) for event in events))


def in_short(tell: Teller, events: Iterable[ev.Event]) -> Markup:
    """All that happened, without the dice and the volleys."""
    return lines(*(_outcome(tell, event) for event in events))


def in_brief(tell: Teller, events: Sequence[ev.Event]) -> Markup:
    """Only what the others need to know. It follows the ranger's name."""
    stakes = (_stakes(tell, event) for event in events if isinstance(event, ev.Duelled))
    return lines(dotted(*(_headline(tell, event) for event in events)), *stakes)


def flips_files(tell: Teller, events: Iterable[ev.Event]) -> tuple[tuple[str, bytes], ...]:
    """Every round of the fights that were too long for the logbook."""
    fights = [event.fight for event in events if isinstance(event, ev.Fought | ev.Duelled)]
    long = [fight for fight in fights if len(fight.rounds) > LONGEST_FIGHT]
    text = "\n\n".join(_rounds(tell, fight, fight.rounds, flips=True) for fight in long)
    return (("flips.txt", text.replace("-# ", "").replace("*", "").encode()),) if long else ()


def _outcome(tell: Teller, event: ev.Event) -> str:
    if isinstance(event, ev.Flew):
        return f"🚀 {_headline(tell, event)}"
    if isinstance(event, ev.Fought | ev.Duelled):
        return lines(_headline(tell, event), _stakes(tell, event))
    return _told(tell, event, flips=False)


def _told(tell: Teller, event: ev.Event, *, flips: bool) -> str:
    t = tell.t
    match event:
        case ev.Flew(faces=faces, boost=boost):
            dots = t("rangers.dots", dots=max(sum(faces) + boost, 1))
            dice = d6(faces) + (f" {signed(boost)}" if boost else "")
            roll = t("rangers-event.rolled", dice=Markup(dice), dots=dots)
            return lines(f"🚀 {_headline(tell, event)}", f"-# {roll}")
        case ev.Drew():
            card = box().information[event.card]
            wind = t("rangers-event.wind", wind=signed(card.wind)) if card.wind else ""
            # Without the empty line, Markdown would carry the quotation on.
            return (
                quote(f"{_CARD_MARKS[card.kind]} {card.text[t.language]}")
                + "\n"
                + (wind and f"\n{wind}")
            )
        case ev.Rewarded():
            key = "salvage" if event.salvage else "rewarded"
            return t(f"rangers-event.{key}", reward=tell.reward(event.reward))
        case ev.Paid():
            return t(f"rangers-paid.{event.reason}", credits=tell.credits(event.credits))
        case ev.Fought() | ev.Duelled():
            fought = _fight(tell, event.fight, flips=flips)
            return lines(_headline(tell, event), fought, _stakes(tell, event))
        case ev.Avoided():
            return (
                t("rangers-event.avoided", foe=tell.foe(event.foe))
                if event.foe
                else t("rangers-event.ignored")
            )
        case ev.Traded():
            key = "bought" if event.credits < 0 else "no-room" if event.forced else "sold"
            price = tell.credits(abs(event.credits))
            return t(f"rangers-event.{key}", item=tell.item(event.item), credits=price)
        case ev.QuestNews():
            return _quest_news(tell, event)
        case _:
            return _headline(tell, event)


def _headline(tell: Teller, event: ev.Event) -> str:
    t = tell.t
    match event:
        case ev.Flew():
            return t("rangers-event.flew", system=tell.system(event.target), left=event.left)
        case ev.Stayed():
            return t("rangers-event.stayed", system=tell.system(event.system))
        case ev.Fought():
            return _result(tell, event.fight, bold(tell.foe(event.foe)))
        case ev.Duelled():
            return _result(tell, event.fight, tell.ranger(event.rival))
        case ev.QuestNews(news="taken" | "done" | "failed"):
            return _quest_news(tell, event)
        case ev.Liberated():
            return t("rangers-event.liberated", system=tell.system(event.system), glory=event.glory)
        case ev.Captured():
            series, system = t(f"rangers-series.{event.series}"), tell.system(event.system)
            news = t("rangers-event.captured", series=series, system=system)
            return f"{SERIES_MARKS[event.series]} {news}"
        case _:
            return ""


def _quest_news(tell: Teller, event: ev.QuestNews) -> str:
    card = box().quests[event.quest]
    return f"{QUEST_MARKS[card.kind]}\u00a0{tell.t(f'rangers-quest.{event.news}', quest=card.name)}"


def _result(tell: Teller, fight: Fight, foe: Markup) -> str:
    won, lost = fight.score
    said = tell.t(f"rangers-fight.{fight.result}", foe=foe, won=won, lost=lost)
    return f"{_RESULT_MARKS[fight.result]}\u00a0{said}"


def _stakes(tell: Teller, event: ev.Fought | ev.Duelled) -> str:
    if isinstance(event, ev.Fought) or event.fight.result == "drawn":
        return ""
    winner = tell.ranger(event.seat if event.fight.result == "won" else event.rival)
    purse = tell.credits(event.credits)
    return tell.t("rangers-fight.stakes", name=winner, credits=purse, glory=event.glory)


def _fight(tell: Teller, fight: Fight, *, flips: bool) -> Markup:
    t, rounds = tell.t, fight.rounds
    if not flips or len(rounds) > LONGEST_FIGHT:
        rounds = tuple((ours, theirs) for ours, theirs in rounds if ours.score != theirs.score)
    ties = len(fight.rounds) - len(rounds)
    key = t(
        "rangers-fight.modifiers",
        ours=signed(fight.ours.bonus - fight.theirs.armour),
        theirs=signed(fight.theirs.bonus - fight.ours.armour),
    )
    return lines(
        _rounds(tell, fight, rounds, flips=flips),
        f"-# {t('rangers-fight.ties', ties=ties)}" if ties else "",
        f"-# {key}" if flips and rounds and tell.state.settings.rules == "revised" else "",
    )


def _rounds(
    tell: Teller, fight: Fight, rounds: Iterable[tuple[Volley, Volley]], *, flips: bool
) -> Markup:
    t, rules = tell.t, tell.state.settings.rules

    def hits(volley: Volley, shooter: Fighter, target: Fighter) -> list[int] | Markup:
        firing = zip(guns(shooter, target, rules), volley.hits, strict=True)
        return [gun for gun, hit in firing if hit] or t("rangers-fight.none")

    def told(ours: Volley, theirs: Volley) -> Markup:
        lead = ours.score - theirs.score
        mark = GOOD.mark if lead > 0 else BAD.mark if lead < 0 else "🔁"
        scores = t(f"rangers-fight.{rules}", ours=ours.score, theirs=theirs.score)
        which = t(
            "rangers-fight.flips",
            ours=hits(ours, fight.ours, fight.theirs),
            theirs=hits(theirs, fight.theirs, fight.ours),
        )
        return lines(f"{mark} {scores}", f"-# {which}" if flips else "")

    return lines(*(told(*volleys) for volleys in rounds))
