"""A file given to the wrong command is told what it is, and where it goes."""

from tests.support.files import members
from tests.support.pbta import MOVES, OLDER
from tests.support.pictures import picture
from tests.support.reading import refused


async def test_every_command_that_takes_a_file_names_the_right_one(table):
    gm, empty = table.gm, table.guild.create_text_channel("empty")
    [(_, export)] = table.attachments(await gm.slash("campaign export"))
    files = {
        "campaign import": (export, "a campaign's export, or a part"),
        "character import": (await table.anna.export(), "a character's sheet"),
        "house upload": (table.download(await gm.slash("house export")), "are house rules"),
        "npc import": (b'{"tuppers": [{"name": "Ivan"}]}', "Tupperbox"),
        "character portrait": (picture()[1], "is a picture"),
        "campaign start": (OLDER.encode("utf-16"), "rules of a PbtA game"),
    }
    givers = {
        "campaign import": (gm.at(empty), "file"),
        "character import": (table.stranger, "file"),
        "house upload": (gm, "file"),
        "npc import": (gm, "file"),
        "character portrait": (table.anna, "image"),
    }
    for command, (person, option) in givers.items():
        for home, (data, what) in files.items():
            if home != command:
                told = refused(await person.slash(command, **{option: ("file.bin", data)}))
                assert what in told, (command, home)
                assert f"/{home}" in told
        await table.wait(0.1)

    async def told(command, data):
        return refused(await givers[command][0].slash(command, file=("file", data)))

    assert "ZIP files themselves" in await told("campaign import", members(export)["part.json"])
    assert "a JSON file, and not one" in await told("house upload", b'{"name": "Ada"}')
    assert "a TOML file, and not one" in await told("character import", b'name = "Ada"')
    assert "/house upload" in await told("character import", MOVES.encode())
    own = table.download(await table.anna.slash("mydata export"))
    assert "your own copy" in await told("campaign import", own)
    assert "curly" in await told("house upload", "name = “Ada”".encode())
