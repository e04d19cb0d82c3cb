"""Every feature of the bot. Importing this installs them."""

from bot.campaign.agreement import feature as agreement
from bot.campaign.codex import feature as codex
from bot.campaign.common import feature as campaign
from bot.campaign.desks import feature as desks
from bot.campaign.items import feature as items
from bot.campaign.npcs import feature as npcs
from bot.campaign.pictures import feature as pictures
from bot.campaign.places import feature as places
from bot.campaign.posts import feature as posts
from bot.campaign.records import feature as records
from bot.campaign.scenes import feature as scenes
from bot.campaign.search import feature as search
from bot.campaign.setup import feature as setup
from bot.campaign.story import feature as story
from bot.campaign.undo import feature as undo
from bot.core import feature as core
from bot.core.permissions import feature as permissions
from bot.core.personal import feature as personal
from bot.core.registration import Feature
from bot.freeform.calls import feature as calls
from bot.freeform.common import feature as freeform
from bot.freeform.turns import feature as turn_order
from bot.games.common import feature as matches
from bot.games.duel import feature as duel
from bot.games.dungeon import feature as dungeon
from bot.games.priests import feature as priests
from bot.games.rangers import feature as rangers
from bot.games.teleport import feature as teleport
from bot.kolmogorov.common import feature as kolmogorov
from bot.kolmogorov.corrections import feature as corrections
from bot.kolmogorov.dice import feature as dice
from bot.kolmogorov.encounters import feature as encounters
from bot.kolmogorov.fights import feature as fights
from bot.kolmogorov.help import feature as guidance
from bot.kolmogorov.house import feature as house
from bot.kolmogorov.moves import feature as moves
from bot.kolmogorov.orders import feature as orders
from bot.kolmogorov.rounds import feature as rounds
from bot.kolmogorov.sheets import feature as sheets
from bot.kolmogorov.spoils import feature as spoils
from bot.kolmogorov.starter import feature as starter
from bot.kolmogorov.turns import feature as turns
from bot.pbta.common import feature as pbta
from bot.pbta.house import feature as pbta_house
from bot.pbta.moves import feature as pbta_moves
from bot.pbta.sheets import feature as pbta_sheets
from bot.tabletop.characters import feature as characters
from bot.tabletop.common import feature as tabletop
from bot.tabletop.help import feature as table_help
from bot.tabletop.rolls import feature as rolls

KOLMOGOROV: list[Feature] = [
    kolmogorov.FEATURE,
    dice.FEATURE,
    sheets.FEATURE,
    moves.FEATURE,
    fights.FEATURE,
    encounters.FEATURE,
    spoils.FEATURE,
    orders.FEATURE,
    corrections.FEATURE,
    rounds.FEATURE,
    turns.FEATURE,
    house.FEATURE,
    starter.FEATURE,
    guidance.FEATURE,
]
TABLETOP: list[Feature] = [tabletop.FEATURE, characters.FEATURE, rolls.FEATURE, table_help.FEATURE]
FREEFORM: list[Feature] = [freeform.FEATURE, freeform.SHEETS, calls.FEATURE, turn_order.FEATURE]
PBTA: list[Feature] = [pbta.FEATURE, pbta_sheets.FEATURE, pbta_moves.FEATURE, pbta_house.FEATURE]

# An erasure goes in this order, and the priests find their duels by seats that `matches` empties.
FEATURES: list[Feature] = [
    core.FEATURE,
    personal.FEATURE,
    permissions.FEATURE,
    campaign.FEATURE,
    setup.FEATURE,
    scenes.FEATURE,
    posts.FEATURE,
    npcs.FEATURE,
    pictures.FEATURE,
    desks.FEATURE,
    items.FEATURE,
    codex.FEATURE,
    search.FEATURE,
    story.FEATURE,
    agreement.FEATURE,
    places.FEATURE,
    undo.FEATURE,
    records.FEATURE,
    *KOLMOGOROV,
    *TABLETOP,
    *FREEFORM,
    *PBTA,
    priests.FEATURE,
    matches.FEATURE,
    duel.FEATURE,
    teleport.FEATURE,
    rangers.FEATURE,
    dungeon.FEATURE,
]

for _feature in FEATURES:
    _feature.install()

kolmogorov.FEATURE.claim(*KOLMOGOROV)
freeform.FEATURE.claim(*TABLETOP, *FREEFORM)
pbta.FEATURE.claim(*TABLETOP, *PBTA)
