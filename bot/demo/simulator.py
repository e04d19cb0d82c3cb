"""The bot attached to simcord, with the gaps in simcord that matter to it filled."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from datetime import datetime
from random import Random
from typing import Any

import simcord

from bot.client import Kolmogorov
from bot.db import migrate
from rules.core.text import Language

_LOCALES = {"ru": "ru", "en": "en-US"}


class Simulator:
    def __init__(self, env: simcord.Env, database_url: str, rng: Random | None) -> None:
        self.env = env
        self.languages: dict[int, Language] = {}
        """The language of each user's app. simcord alone knows only English."""
        self._database_url = database_url
        self._rng = rng
        emit = env.backend.emit

        def localised(event: str, payload: Mapping[str, Any]) -> None:
            if event == "INTERACTION_CREATE":
                user = int(payload.get("member", payload)["user"]["id"])
                payload = {**payload, "locale": _LOCALES[self.languages.get(user, "en")]}
            emit(event, payload)

        env.backend.emit = localised  # type: ignore[method-assign]

    @property
    def bot(self) -> Kolmogorov:
        assert isinstance(self.env.bot, Kolmogorov)
        return self.env.bot

    async def restart(self) -> None:
        """A new bot that shares nothing with the old one but the database file."""
        stopped = self.bot
        await self.env.restart_bot(Kolmogorov(self._database_url, self._rng))
        await stopped.store.database.close()

    async def advance_to(self, moment: datetime) -> None:
        await self.env.advance_time(max(0, (moment - self.env.now()).total_seconds()))


@asynccontextmanager
async def simulate(database_url: str, rng: Random | None = None) -> AsyncIterator[Simulator]:
    await migrate.upgrade(database_url)
    # The time-out is generous for slow machines; it only bounds a bot that hangs.
    async with simcord.run(Kolmogorov(database_url, rng), settle_timeout=30) as env:
        simulator = Simulator(env, database_url, rng)
        try:
            yield simulator
        finally:
            simulator.bot.courier.stop()
            await simulator.bot.store.database.close()
