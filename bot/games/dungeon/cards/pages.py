"""The private pages: the heroes' sheets, and the whole map with what the party has learnt."""

from bot.core.cards.card import Card
from bot.core.cards.markup import Markup, bold, dotted, escape, lines, paragraphs
from bot.core.cards.speech import Speech
from bot.games.dungeon.cards import company, words
from bot.games.dungeon.cards.board import map_picture
from bot.games.dungeon.cards.words import DungeonBoard, Sign
from rules.core.refusal import Refusal
from rules.dungeon import lore, sight
from rules.dungeon.content import tome
from rules.dungeon.heroes import Hero
from rules.dungeon.maze import COLUMNS, ROWS, Cell
from rules.dungeon.state import Delve
from rules.dungeon.terms import PACK_SIZE, PARAMETERS

_MARKS: dict[Sign, str] = {
    "loot": "*",
    "monsters": "M",
    "guardian": "G",
    "inscription": "i",
    "shop": "$",
    "fixture": "?",
    "obstacle": "+",
    "vault": "=",
    "stairs": ">",
    "wall": "%",
}


def page_card(t: Speech, board: DungeonBoard, name: str) -> Card:
    state = board.state
    if name == "notes":
        return Card(_notes(t, state), picture=map_picture(t, state, whole=True))
    if name != "party":
        raise Refusal("not-offered")
    owners = [company.owner(t, board, at) for at in range(len(state.heroes))]
    return Card(paragraphs(*(_sheet(t, *pair) for pair in zip(state.heroes, owners, strict=True))))


def _sheet(t: Speech, hero: Hero, owner: str) -> Markup:
    emoji = "🪦" if hero.dead else words.CALLINGS[hero.calling_id]
    rank = t("dungeon-sheet.rank", calling=hero.calling.name, level=hero.level)
    scores = [
        f"{t(f'dungeon-parameter.{one}')}\u00a0**{hero.score(one)}**{'↑' * (one in hero.boosts)}"
        for one in PARAMETERS
    ]
    pack = [
        words.item_name(t, item) + (f" [{words.item_merit(t, item)}]" if item in hero.worn else "")
        for item in hero.pack
    ]
    learnt = [(tome().spells.get(key) or tome().courses[key]).name for key in hero.learnt]
    experience = t("dungeon-sheet.experience", experience=hero.experience)
    ready = t("dungeon-sheet.ready", level=hero.earned_level) * (hero.earned_level > hero.level)
    return lines(
        f"{emoji} {bold(hero.name[t.language])}, {rank}",
        dotted(*scores, escape(words.slots(t, hero))),
        t("dungeon-sheet.pack", taken=len(pack), size=PACK_SIZE, items=pack),
        t("dungeon-sheet.learnt", learnt=learnt) if learnt else "",
        f"-# {dotted(experience, ready, escape(owner))}",
    )


def _notes(t: Speech, state: Delve) -> Markup:
    view = sight.look(state)
    marks: dict[Cell, str] = dict.fromkeys(sight.seen_walls(state, view), "#")
    marks |= dict.fromkeys(view.corridors, ".")
    marks |= {place.cell: _MARKS.get(words.sign(place.encounter), "*") for place in view.places}
    listed = [
        f"`{marks[place.cell]}` {place.cell} {escape(words.spot_name(t, place.encounter))}"
        for place in view.places
    ]
    marks[state.at] = "@"
    grid = [f"{row} {' '.join(marks.get(column + row, ' ') for column in COLUMNS)}" for row in ROWS]
    facts = [f"- {escape(words.fact_text(t, fact))}" for fact in lore.still_true(state)]
    return paragraphs(
        lines(
            f"### {t.of(tome().themes[state.zone.theme].name)}",
            lines("```", f"  {' '.join(COLUMNS)}", *grid, "```"),
            f"`@` {t('dungeon.here', cell=state.at)}",
            *listed,
        ),
        lines(t("dungeon-sheet.known"), *facts) if facts else t("dungeon-sheet.ignorant"),
    )
