"""Take the README's pictures from the demo: python -m scripts.screenshots"""

from pathlib import Path

from bot.locales import translate
from rules.core.text import Language
from rules.kolmogorov import standard_rulebook
from scripts.browser import Visitor, visit

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
_WORDS = {"en": "Let's see how he likes being woken up.", "ru": "Посмотрим, каков он спросонья."}


def begin_fight(demo: Visitor, language: Language) -> None:
    demo.click(translate(language, "briefing.beat", {"label": ""}).strip())
    demo.submit()


def photograph(language: Language) -> None:
    """The dice are real, so it may take Luck to land a blow."""
    options = standard_rulebook().moves["ranged_attack"].options
    picks = [options[key].label[language] for key in ("foe_answers", "extra_die")]
    with visit(language) as demo:
        begin_fight(demo, language)
        demo.switch("member", 1)
        demo.slash(
            "attack",
            target=standard_rulebook().foes["picket"].name[language],
            text=_WORDS[language],
        )
        if not any(map(demo.offers, picks)):
            demo.click(translate(language, "move.luck"))
        demo.click(next(filter(demo.offers, picks)))
        demo.photograph(PICTURES / f"attack-{language}.png")
        demo.slash("scene board")
        demo.photograph(PICTURES / f"board-{language}.png")
        demo.slash("sheet")
        demo.photograph(PICTURES / f"sheet-{language}.png")


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    photograph("en")
    photograph("ru")
