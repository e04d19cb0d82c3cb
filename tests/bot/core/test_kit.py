"""What every card's design shares."""

from io import BytesIO

import pytest
from PIL import Image

from bot.core.cards import kit
from bot.delivery import dice_faces
from tests.support.reading import markdown


@pytest.fixture
async def with_faces(table):
    await table.simulator.draw_dice()
    return table


def test_a_track_has_its_figures_and_its_pips_while_they_can_be_counted():
    assert kit.track("Body", 2, 3).split() == ["Body", "2/3", "●●○"]
    assert kit.track("Body", 12, 30).split() == ["Body", "12/30"]
    assert (kit.pips(-1, 2), kit.pips(5, 2)) == ("○○", "●●")


@pytest.mark.parametrize(
    ("face", "rows"),
    list(
        enumerate(
            [
                "... .o. ...",
                "..o ... o..",
                "..o .o. o..",
                "o.o ... o.o",
                "o.o .o. o.o",
                "o.o o.o o.o",
            ],
            1,
        )
    ),
)
def test_a_face_has_the_pips_of_a_real_die(face, rows):
    die, places = Image.open(BytesIO(dice_faces.paint(face))).convert("L"), (33, 64, 95)
    seen = ["".join(".o"[die.getpixel((x, y)) < 128] for x in places) for y in places]
    assert seen == rows.split()


async def test_dice_are_faces_on_a_card_and_numerals_in_the_book(with_faces):
    table = with_faces
    table.dice.load(6, 5)
    assert kit.DIE.findall(markdown(await table.anna.slash("move", move="avoid_danger"))) == [
        "6",
        "5",
    ]
    assert "`6` `5`" in await table.chronicle()
    assert not kit.DIE.search(markdown(await table.anna.slash("roll", dice="2d8")))
    assert not kit.DIE.search(markdown(await table.anna.slash("roll", dice="21d6")))


async def test_a_second_start_uploads_no_face_again(with_faces):
    await with_faces.simulator.restart()
    await with_faces.simulator.draw_dice()
    assert len(with_faces.env.backend.application_emojis) == 6
