"""A server's circle during one transaction."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from sqlalchemy import select

from bot.core.services.work import Work
from bot.games.common.services.channels import require_games_allowed, require_server
from bot.games.priests.stored import CircleLetter
from bot.games.priests.tables import CircleRow, PriestRow
from rules.adnd.circle import News
from rules.adnd.world import DAY, World, pass_time
from rules.core.refusal import Refusal
from rules.core.text import Language


def today(work: Work) -> int:
    """Dawn is at midnight UTC."""
    return int(work.caller.at.timestamp()) // DAY


def region_here(work: Work) -> int:
    """A thread lies in its channel's region."""
    return work.caller.parent_id or work.caller.channel_id


@dataclass
class LoadedCircle:
    work: Work
    world: World
    members: dict[int, PriestRow]

    @classmethod
    def read(cls, work: Work) -> Self:
        """As it was last stored."""
        guild_id = require_server(work)
        row = work.session.get(CircleRow, guild_id)
        query = select(PriestRow).filter_by(guild_id=guild_id, in_circle=True)
        members = {one.id: one for one in work.session.scalars(query)}
        world = row.body if row else World(day=today(work))
        sheets = world.sheets | {key: one.body for key, one in members.items()}
        return cls(work, world.but(sheets=sheets), members)

    @classmethod
    def load(cls, work: Work) -> Self:
        """Brought up to today. Time passes when somebody looks, so the circle needs no alarm."""
        server_circle = cls.read(work)
        if server_circle.world.day < today(work):
            server_circle.save(pass_time(server_circle.world, today(work), work.rng))
        return server_circle

    @property
    def own(self) -> int | None:
        user_id = self.work.caller.user.id
        return next((key for key, row in self.members.items() if row.user_id == user_id), None)

    def require_own(self) -> int:
        if self.own is None:
            raise Refusal("circle-not-member")
        return self.own

    def require_at_home(self) -> int:
        """The caller's druid, who acts only in their own region, where their rivals can see."""
        require_games_allowed(self.work)
        region = self.world.standings[self.require_own()].region
        if region != region_here(self.work):
            raise Refusal("circle-elsewhere", channel=region)
        return self.require_own()

    def save(
        self,
        world: World,
        news: Sequence[News] = (),
        actor: int | None = None,
        language: Language | None = None,
    ) -> None:
        """Store the world, and tell the channel and whoever the news concerns."""
        work = self.work
        if news:
            people = {self.members[one.key].user_id for one in news if one.key > 0}
            notify = tuple(sorted(people - {work.caller.user.id}))
            name = world.name(actor) if actor else news[0].name
            letter = CircleLetter(actor=name, news=tuple(news), notify=notify)
            work.post(letter, language=language)
        for key, row in self.members.items():
            row.in_circle = key in world.sheets
            row.write(world.sheets.get(key, row.body))
        elders = {key: sheet for key, sheet in world.sheets.items() if key < 0}
        stored = CircleRow(guild_id=require_server(work), body=world.but(sheets=elders))
        work.session.merge(stored)
        self.world = world
