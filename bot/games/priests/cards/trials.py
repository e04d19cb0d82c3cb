"""The day's trial."""

from bot.core.cards.card import Button, Card
from bot.core.cards.markup import Markup, lines, paragraphs
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.games.priests.cards.sheets import hit_points, progress
from bot.games.priests.cards.words import INSIGHT_PERCENT, boons, grouped, next_level
from bot.games.priests.views import TrialPage
from rules.adnd import trials
from rules.adnd.circle import FAVOUR_HIT_POINTS
from rules.adnd.content import Trial
from rules.adnd.handbook import handbook


def trial_card(t: Speech, view: TrialPage) -> Card:
    world, key, spheres = view.world, view.own, handbook().spheres
    trial, offers, druid = trials.trial_of(world, key), trials.offers(world, key), world.sheets[key]
    ways: list[str] = [_offer(t, view, trial, offer) for offer in offers]
    if offers[-1].way != "rite":
        ways.append(f"-# {t('trial.no-rite', sphere=spheres[trial.sphere].name)}")
    buttons = [
        Button(
            t.plain(f"trial-way.{one.way}"), Route(Action.TRIAL, key, world.day, one.way), "primary"
        )
        for one in offers
    ]
    standing, coming = world.standings[key], trials.trial_on(world.day + 1, key)
    odds = trials.daring(world, key, coming).percent
    body = paragraphs(
        lines(f"### 🌿 {t.of(trial.name)}", t.of(trial.story)),
        *ways,
        lines(
            boons(t, standing.insight, standing.favours),
            hit_points(t, druid),
            next_level(t, druid.faith, druid.level, druid.experience) or progress(t, druid),
            f"-# {t('trial.tomorrow', percent=odds, sphere=spheres[coming.sphere].name)}",
        ),
    )
    return Card(body, druid.name, t.plain("trial.source"), rows=[buttons])


def _offer(t: Speech, view: TrialPage, trial: Trial, offer: trials.Offer) -> Markup:
    book, standing = handbook(), view.world.standings[view.own]
    stakes = t(
        f"trial-stakes.{offer.way}",
        percent=offer.percent,
        reward=grouped(t, offer.reward),
        consolation=grouped(t, offer.consolation),
        harm=offer.harm,
        ability=book.abilities[trial.ability].name,
        help=trials.help_of_attendants(view.world, view.own),
        spell=book.spells[offer.spell].title if offer.spell else "",
    )
    carries_over = {
        "patience": standing.insight < trials.MOST_INSIGHT,
        "daring": standing.insight > 0,
        "rite": standing.favours < trials.MOST_FAVOURS,
    }
    later = t(f"trial-later.{offer.way}", bonus=INSIGHT_PERCENT, points=FAVOUR_HIT_POINTS)
    return lines(
        f"**{t(f'trial-way.{offer.way}')}.** {t.of(getattr(trial, offer.way))}",
        stakes,
        f"-# {later}" if carries_over[offer.way] else "",
    )
