"""A region's circle, joining it, and news of seats won and lost."""

from itertools import groupby

from bot.core.cards.card import MENU_LENGTH, Button, Card, Choice, Colour, Menu, Row
from bot.core.cards.markup import Markup, bold, dotted, escape, lines, paragraphs
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.games.priests.cards.sheets import hit_points, progress
from bot.games.priests.cards.trials import trial_card
from bot.games.priests.cards.words import boons, grouped, rank, standing
from bot.games.priests.stored import CircleLetter
from bot.games.priests.views import CirclePage, CircleRules, LateStart
from rules.adnd import circle, trials
from rules.adnd.priest import Priest
from rules.adnd.tables import experience_for
from rules.adnd.terms import GRAND_DRUID, HIEROPHANT, INITIATE
from rules.adnd.world import SEATS, World

__all__ = ["circle_card", "late_start_card", "news_card", "rules_card", "trial_card"]

_UNSEATED_SHOWN = 10


def circle_card(t: Speech, view: CirclePage) -> Card:
    heading = f"### 🌳 {t('circle')}"
    if view.region not in view.world.regions:
        body, footer = lines(heading, t("circle.unfounded")), ""
    else:
        seats = (_seats(t, view, level) for level in reversed(SEATS))
        hierophants, initiates = _unseated(t, view, HIEROPHANT), _unseated(t, view, INITIATE)
        body = lines(heading, hierophants, *seats, initiates)
        footer = t.plain("circle.source")
    own = _own_lines(t, view, view.own) if view.own else ""
    return Card(paragraphs(body, own), footer=footer, rows=_controls(t, view))


def rules_card(t: Speech, view: CircleRules) -> Card:
    heading = f"### 🌳 {t('circle')}"
    if view.seats:
        return Card(lines(heading, t("circle-rules.seats")))
    more = [
        Button(t.plain("circle-rules.seats-button"), _route("rules:seats")),
        Button(t.plain("circle-rules.duels-button"), Route(Action.HOW_TO_PLAY, argument="duel")),
    ]
    body = lines(heading, t("circle-rules.basics"))
    return Card(body, footer=t.plain("circle-rules.source"), rows=[more])


def late_start_card(t: Speech, view: LateStart) -> Card:
    druid, level = view.druid, circle.NEWCOMER_LEVEL
    experience = experience_for("druid", level)
    body = t(
        "circle-start",
        name=druid.name,
        level=druid.level,
        slow=trials.days_to_challenge(druid.experience),
        better=level,
        quick=trials.days_to_challenge(experience),
        experience=grouped(t, experience),
    )
    raised, as_is = (Route(Action.CIRCLE, view.id, 0, f"enter:{how}") for how in ("raised", "now"))
    buttons = [
        Button(t.plain("circle-start.raised", level=level), raised, "success"),
        Button(t.plain("circle-start.now", level=druid.level), as_is),
    ]
    return Card(lines(f"### 🌳 {t('circle')}", body), rows=[buttons])


def news_card(t: Speech, letter: CircleLetter) -> Card:
    told = (
        t(
            f"circle-news.{news.what}",
            name=Markup(f"🌲\u00a0{t.of(news.name)}") if news.key < 0 else news.name,
            actor=letter.actor,
            rank=rank(t, news.level),
            level=news.level,
            experience=grouped(t, news.experience),
        )
        for news in letter.news
    )
    return Card(lines(*told), t.plain("circle"), colour=Colour.GOOD, notify=letter.notify)


def _seats(t: Speech, view: CirclePage, level: int) -> Markup:
    world = view.world
    vacant = world.vacant(view.region, level)
    return lines(
        f"**{t(f'circle-seats.level-{level}')}**",
        *(
            " ".join(_elder(t, view, key) for key in keys)
            if elders
            else lines(*(_druid(t, view, key) for key in keys))
            for elders, keys in groupby(world.holders(view.region, level), lambda key: key < 0)
        ),
        t("circle.vacant", count=vacant) if vacant else "",
    )


def _unseated(t: Speech, view: CirclePage, level: int) -> Markup:
    """The region's initiates, or its hierophants."""
    world = view.world
    keys = [
        key
        for key, druid in world.sheets.items()
        if world.standings[key].region == view.region
        and (druid.level >= level if level == HIEROPHANT else druid.level <= level)
    ]
    keys.sort(key=lambda key: -world.sheets[key].experience)
    rest = len(keys) - _UNSEATED_SHOWN
    return lines(
        f"**{t(f'circle-seats.level-{level}')}**" if keys else "",
        *(_druid(t, view, key) for key in keys[:_UNSEATED_SHOWN]),
        t("circle.more", count=rest) if rest > 0 else "",
    )


def _elder(t: Speech, view: CirclePage, key: int) -> str:
    """The computer's druids share lines, so that the circle fits a phone."""
    fighting = "\u00a0⚔️" if view.world.standings[key].duelling else ""
    return f"🌲\u00a0{t.of(view.world.name(key))}{fighting}"


def _druid(t: Speech, view: CirclePage, key: int) -> str:
    world = view.world
    name, player = t.of(world.name(key)), escape(view.players.get(key, ""))
    who = f"👤 {bold(name)}{f' ({player})' if player != name else ''}"
    fighting = " ⚔️" if world.standings[key].duelling else ""
    return dotted(who, grouped(t, world.sheets[key].experience)) + fighting


def _own_lines(t: Speech, view: CirclePage, key: int) -> Markup:
    world = view.world
    druid, own, retinue = world.sheets[key], world.standings[key], circle.attendants(world, key)
    if own.region != view.region:
        return t("circle.elsewhere", name=druid.name, channel=own.region)
    served = ""
    if retinue:
        bonus = trials.help_of_attendants(world, key)
        served = t("circle.attendants", count=retinue.count, level=retinue.level or 0, bonus=bonus)
    fall = grouped(t, experience_for("druid", druid.level))
    return lines(
        f"👉 {dotted(bold(druid.name), standing(t, druid.faith, druid.level))}",
        hit_points(t, druid),
        t("circle.ready", level=level) if (level := circle.sought(druid)) else progress(t, druid),
        served,
        boons(t, own.insight, own.favours),
        t(
            "circle.far",
            days=trials.days_to_challenge(druid.experience),
            level=circle.NEWCOMER_LEVEL,
        )
        if druid.level < circle.NEWCOMER_LEVEL
        else "",
        t("circle.unarmed") if "weapon" not in druid.gear else "",
        t("circle.unprepared") if any(druid.free_slots) else "",
        t("circle.duelling") if own.duelling else "",
        _not_yet(t, druid),
        t("circle.stakes", experience=fall) if _rivals(world, key) else "",
        t("circle.tried", dawn=world.next_dawn) if own.tried_on == world.day else "",
    )


def _not_yet(t: Speech, druid: Priest) -> str:
    """`/duel` shows an initiate this card, and it must say why there is nobody to challenge."""
    if druid.level > INITIATE or circle.sought(druid):
        return ""
    return t("circle.not-yet", experience=grouped(t, experience_for("druid", INITIATE + 1)))


def _controls(t: Speech, view: CirclePage) -> list[Row]:
    world, key = view.world, view.own
    rules = Button(t.plain("circle.rules"), _route("rules"))
    if key is None:
        return [[Button(t.plain("circle.join"), _route("join"), "success"), rules]]
    druid, own = world.sheets[key], world.standings[key]
    if own.region != view.region:
        return [[rules]]
    tried = own.tried_on == world.day
    buttons = [Button(t.plain("circle.trial"), _route("trial"), "primary", disabled=tried)]
    if circle.can_claim(world, key) and not own.duelling:
        buttons.append(
            Button(t.plain("circle.claim"), _route(f"claim:{druid.level + 1}"), "success")
        )
    retiring = druid.level == GRAND_DRUID and circle.sought(druid)
    heirs = circle.successors(world) if retiring else []
    return [
        Menu(
            t.plain("circle.challenge"),
            _route("challenge"),
            _choices(t, view, _rivals(world, key)),
        ),
        Menu(t.plain("circle.handover"), _route("handover"), _choices(t, view, heirs)),
        [*buttons, Button(t.plain("prayers"), Route(Action.PRAYERS, key)), rules],
    ]


def _rivals(world: World, key: int) -> list[int]:
    """Those who can be challenged right now."""
    own = world.standings[key]
    barred = own.duelling or own.challenged_on == world.day or circle.can_claim(world, key)
    return [] if barred else circle.rivals(world, key)


def _choices(t: Speech, view: CirclePage, keys: list[int]) -> list[Choice]:
    choices = []
    for key in keys[:MENU_LENGTH]:
        druid, name = circle.champion(view.world, key), view.world.name(key)
        whose = f"👤 {view.players[key]}" if key > 0 else f"🌲 {t.plain('circle.computer')}"
        most = druid.most_hit_points + druid.temporary
        about = dotted(whose, t.plain("circle.rival", most=most, wisdom=druid.wisdom))
        choices.append(Choice(f"#{key}", view.labels.get(f"#{key}", name)[t.language], about))
    return choices


def _route(argument: str) -> Route:
    return Route(Action.CIRCLE, argument=argument)
