"""The bot attached to simcord, with the gaps in simcord that matter to it filled."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from datetime import datetime
from functools import partial
from random import Random
from typing import Any

import simcord
from simcord import _dpy_internals
from simcord.backend import Backend
from simcord.backend.cdn import CDN_BASE
from simcord.http import router

from bot.app.client import Kolmogorov
from bot.delivery import dice_faces
from bot.delivery.alarm import Alarm
from bot.operations.storage import migrate
from rules.core.text import Language

_LOCALES = {"ru": "ru", "en": "en-US"}
_dispatch = router.dispatch
_is_wait = _dpy_internals.is_intentional_wait_wakeup


def _dispatch_to_threads(backend: Backend, method: str, path: str, **request: Any) -> Any:  # noqa: ANN401
    """simcord ignores a webhook's `thread_id`, so the webhook moves there for the one call."""
    thread = (request.get("params") or {}).get("thread_id")
    webhook = backend.webhooks.get(int(path.split("/")[2])) if thread else None
    if webhook is None:
        return _dispatch(backend, method, path, **request)
    home, webhook.channel_id = webhook.channel_id, int(thread or 0)
    try:
        return _dispatch(backend, method, path, **request)
    finally:
        webhook.channel_id = home


def _is_no_work(bot: Any, callback: Any, *rest: Any) -> bool:  # noqa: ANN401
    """simcord would sit out an alarm that is seconds away, before it let anything else happen."""
    return isinstance(getattr(callback, "__self__", None), Alarm) or _is_wait(bot, callback, *rest)


vars(router).update(dispatch=_dispatch_to_threads)
vars(_dpy_internals).update(is_intentional_wait_wakeup=_is_no_work)


class Simulator:
    def __init__(self, env: simcord.Env, new_bot: Callable[[], Kolmogorov]) -> None:
        self.env = env
        self.languages: dict[int, Language] = {}
        """The language of each user's app. simcord alone knows only English."""
        self._new_bot = new_bot
        emit = env.backend.emit

        def localised(event: str, payload: Mapping[str, Any]) -> None:
            if event == "INTERACTION_CREATE":
                user = int(payload.get("member", payload)["user"]["id"])
                payload = {**payload, "locale": _LOCALES[self.languages.get(user, "en")]}
            emit(event, payload)

        env.backend.emit = localised  # type: ignore[method-assign]
        # It would otherwise nap for 50 ms after most interactions.
        for name in ("settle", "_settle_internal"):
            vars(env)[name] = partial(getattr(env, name), idle=0.002)

    @property
    def bot(self) -> Kolmogorov:
        assert isinstance(self.env.bot, Kolmogorov)
        return self.env.bot

    async def restart(self, *, cleanly: bool = True) -> None:
        """A new bot that shares nothing with the old one but the database file."""
        stopped = self.bot
        if cleanly:
            await self.sign_off()
        await self.env.restart_bot(self._new_bot())
        await stopped.store.database.close()

    async def sign_off(self) -> None:
        """What the bot does on being stopped, since simcord never calls its `close`."""
        with self.env.time_context():
            await self.bot.chores.attendance.note()

    async def draw_dice(self) -> None:
        """simcord throws away an emoji's picture."""
        await dice_faces.install(self.bot)
        for key, emoji in self.env.backend.application_emojis.items():
            picture = dice_faces.paint(int(emoji.name[-1]))
            self.env.backend.cdn._blobs[f"{CDN_BASE}/emojis/{key}.png"] = picture

    def describe_commands_in(self, language: Language) -> None:
        """Discord shows each user the descriptions in their language; simcord, only the default."""

        def describe(node: dict[str, Any], field: str) -> None:
            translations = node.get(f"{field}_localizations") or {}
            translations.setdefault(_LOCALES["en"], node[field])
            node[field] = translations.get(_LOCALES[language], node[field])
            for option in node.get("options") or ():
                describe(option, "description")
            for choice in node.get("choices") or ():
                describe(choice, "name")

        for command in self.env.backend.commands[None].values():
            describe(command, "description")

    async def advance_to(self, moment: datetime) -> None:
        await self.env.advance_time(max(0, (moment - self.env.now()).total_seconds()))


@asynccontextmanager
async def simulate(
    database_url: str, rng: Random | None = None, *, message_content: bool = False
) -> AsyncIterator[Simulator]:
    await migrate.upgrade(database_url)
    new_bot = partial(Kolmogorov, database_url, rng, message_content=message_content)
    # The time-out is generous for slow machines; it only bounds a bot that hangs.
    env = simcord.Env(new_bot(), settle_timeout=30, shard_count=1)
    # Not `simcord.run`, which must be left in the task that entered it; a test's fixture is not.
    await env.start()
    simulator = Simulator(env, new_bot)
    try:
        yield simulator
    finally:
        await env.shutdown()
        await simulator.bot.store.database.close()
    env.raise_errors()
