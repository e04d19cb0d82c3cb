"""The files that a release exported still import, with nothing lost."""

import json
import tomllib

from rules.kolmogorov.house import KINDS
from tests.release.pinned import losses, unpacked
from tests.release.play import HOUSE_RULES
from tests.support.reading import text


async def test_its_campaign_imports_and_plays_on(release, server):
    file = unpacked(release, "campaign.json")
    await server.gm.slash("campaign import", file=("campaign.json", file))
    old, new = (
        json.loads(file),
        json.loads(server.download(await server.gm.slash("campaign export"))),
    )
    assert new["journal"].pop()["event"]["kind"] == "campaign_imported"
    del old["version"], old["campaign"]["gms"]  # Whoever imports a campaign runs it.
    assert list(losses(old, new)) == []

    [scene] = (one for one in server.channel.threads if one.name == "Relay 14")
    assert "Цапля" in text(await server.gm.at(scene).slash("field"))


async def test_its_sheet_imports(release, server):
    old = json.loads(unpacked(release, "sheet.json"))
    await server.gm.slash("campaign start", name="Later")
    await server.enlist(server.pyotr, unpacked(release, "sheet.json"))
    del old["version"]
    assert list(losses(old, json.loads(await server.pyotr.export()))) == []


async def test_its_house_rules_import_and_are_played(release, table):
    file = unpacked(release, "house-rules.toml")
    standard = table.download(await table.gm.slash("house export"))
    await table.gm.slash("house upload", file=("rules.toml", file))
    again = table.download(await table.gm.slash("house export"))
    old, standard, new = (tomllib.loads(one.decode()) for one in (file, standard, again))
    own = tomllib.loads(HOUSE_RULES)
    for kind in KINDS:  # The standard entries may have been revised since.
        old[kind] |= {
            key: one for key, one in standard[kind].items() if key not in own.get(kind, ())
        }
    assert list(losses(old, new)) == []

    table.dice.load(6, 6)
    assert "They drink to it." in text(await table.anna.slash("move", move="Поднять тост"))
