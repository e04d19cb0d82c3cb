"""Every file that a user brings says the same about a `version` that cannot be read."""

import json

import pytest

from tests.support.reading import refused
from tests.support.sheets import ANNA

NEWER = {"en": "newer than this bot", "ru": "более новой версии бота"}
NO_NUMBER = {"en": "must be a whole number", "ru": "должна быть целым числом"}


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_only_a_greater_whole_number_is_called_newer(table, language):
    export = json.loads(table.download(await table.gm.slash("campaign export")))
    elsewhere = table.gm.at(table.guild.create_text_channel("free"))
    for version in (2, "2", "one", "", 1.5, [1], False):
        files = (
            (elsewhere, "campaign import", json.dumps({**export, "version": version})),
            (table.gm, "character import", json.dumps({**ANNA, "version": version})),
            (table.gm, "house upload", f"version = {json.dumps(version)}"),
        )
        for user, command, file in files:
            said = refused(await user.slash(command, file=("file", file.encode())))
            assert (NEWER if version == 2 else NO_NUMBER)[language] in said, (command, version)
