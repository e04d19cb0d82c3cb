"""The file that a campaign is exported as. Its rows mirror the tables, less Discord's channels."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from datetime import UTC
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, Self, get_args

from pydantic import AwareDatetime, Base64Bytes, Field, ValidationError

from bot.campaign.codex.stored import Heading, Page
from bot.campaign.desks.stored import Presence
from bot.campaign.items.stored import PARTY, Holding
from bot.campaign.npcs.stored import Npc
from bot.campaign.posts.stored import Post
from bot.campaign.scenes.stored.bodies import Clock, Scene
from bot.campaign.setup.stored import Campaign
from bot.core.events import AnyEvent
from bot.core.spool import MAX_BYTES
from rules.core.belongings import MOST_OF_A_KIND
from rules.core.files import decode, version_refusal
from rules.core.model import Model
from rules.core.refusal import Refusal
from rules.core.text import fold

HOME = 0
"""In place of a scene: the campaign's own channel."""
ELSEWHERE = -1
"""A thread that is no scene, or is one no longer. Early exports have `HOME` for those too."""

Id = Annotated[int, Field(gt=0, lt=10**8)]
UserId = Annotated[int, Field(ge=0, lt=2**63)]
Name = Annotated[str, Field(max_length=100)]


class ArchivedRow(Model):
    long: ClassVar[bool] = False
    """Its table grows with the story, so an import reads and checks it a batch at a time."""

    @classmethod
    def of(cls, columns: dict[str, Any]) -> Self:
        return cls.model_validate(columns)

    def derived(self) -> dict[str, object]:
        """Columns that only repeat part of a body, for looking it up."""
        body = getattr(self, "event", None) or getattr(self, "body", None)
        kind = getattr(body, "kind", None)
        return {"kind": kind} if kind else {}

    def identity(self) -> object:
        """What no other row of its table may have, if anything."""
        return getattr(self, "id", None) or getattr(self, "number", None)


class ArchivedRecord(ArchivedRow):
    numbered_as_entry: ClassVar[bool] = False
    """Its id is an entry's number, and not one that the campaign gave it."""

    id: Id


class ArchivedCharacter(ArchivedRecord):
    user_id: UserId
    user_name: Name
    retired: bool
    presence: Presence
    body: Any
    """A game narrows it to its sheet."""


class ArchivedScene(ArchivedRecord):
    open: bool
    body: Scene


class ArchivedClock(ArchivedRecord):
    body: Clock


class ArchivedHolding(ArchivedRecord):
    owner: Annotated[int, Field(ge=0, lt=10**8)]
    key: Annotated[str, Field(max_length=2000)]
    count: Annotated[int, Field(ge=0, le=MOST_OF_A_KIND)]
    body: Holding


class ArchivedPage(ArchivedRecord):
    long = True

    head: Heading
    body: Page


class ArchivedNote(ArchivedPage):
    user_id: UserId
    user_name: Name


class ArchivedEntry(ArchivedRow):
    long = True

    number: Id
    scene: int
    at: AwareDatetime
    user_id: UserId
    user_name: Name
    audience: Literal["table", "thread", "secret"]
    confidant_id: UserId | None
    character_id: Id | None
    voided_by: Id | None
    void_reason: str
    event: AnyEvent


class ArchivedPost(ArchivedRow):
    long = True

    scene: int
    after: Annotated[int, Field(ge=0, lt=10**8)]
    user_id: UserId
    character_id: Id | None
    body: Post


class ArchivedNpc(ArchivedRow):
    user_id: UserId
    spoke_at: AwareDatetime | None
    body: Npc

    def derived(self) -> dict[str, object]:
        return {"key": self.identity()}

    def identity(self) -> object:
        return fold(self.body.name)


class ArchivedPicture(ArchivedRow):
    long = True

    name: Annotated[str, Field(pattern=r"^(SPOILER_)?[0-9]{1,20}\.webp$")]
    user_id: UserId
    at: AwareDatetime
    description: Annotated[str, Field(max_length=1024)]
    link: Annotated[str, Field(max_length=500)]
    data: Base64Bytes

    @classmethod
    def of(cls, columns: dict[str, Any]) -> Self:
        return super().of(columns | {"data": b64encode(columns["data"])})

    def derived(self) -> dict[str, object]:
        return {"size": len(self.data)}

    def identity(self) -> object:
        return self.name


class Archive(Model):
    """A game's subclass has a list for each of its tables, under that table's name.

    Its characters are under `characters`, whatever their table is called.
    """

    one_each: ClassVar[bool] = True
    """A player has one character in play at most."""
    most_playing: ClassVar[int] = 10

    format: Literal["kolmogorov-campaign"] = "kolmogorov-campaign"
    version: Literal[1] = 1
    campaign: Campaign
    characters: Sequence[ArchivedCharacter]
    scenes: list[ArchivedScene]
    clocks: list[ArchivedClock]
    holdings: list[ArchivedHolding] = Field(default_factory=list)
    pages: list[ArchivedPage] = Field(default_factory=list)
    notes: list[ArchivedNote] = Field(default_factory=list)
    journal: list[ArchivedEntry]
    posts: list[ArchivedPost]
    npcs: list[ArchivedNpc] | None = None
    """Early exports have none, and their NPCs are known by their posts."""
    pictures: list[ArchivedPicture] = Field(default_factory=list)

    @classmethod
    def tables(cls) -> list[str]:
        return [*_row_types(cls)]

    @classmethod
    def row_type(cls, table: str) -> type[ArchivedRow]:
        return _row_types(cls)[table]

    @property
    def last_id(self) -> int:
        rows = (row for _, rows in self if isinstance(rows, list) for row in rows)
        records = (row for row in rows if isinstance(row, ArchivedRecord))
        return max((row.id for row in records if not row.numbered_as_entry), default=0)

    def known_npcs(self) -> list[ArchivedNpc]:
        if self.npcs is not None:
            return self.npcs
        found: dict[str, ArchivedNpc] = {}
        for row in (one for one in self.posts if one.body.voiced and not one.character_id):
            post = row.body
            known = found.get(fold(post.speaker))
            same = known if known and post.portrait in ("", known.body.portrait) else None
            found[fold(post.speaker)] = ArchivedNpc(
                user_id=(same or row).user_id,
                spoke_at=post.at.astimezone(UTC),
                body=Npc(name=post.speaker, portrait=(same.body if same else post).portrait),
            )
        return list(found.values())

    def book(self) -> object:
        """The rules that it is played by. It refuses any that are damaged."""
        return None

    def faults(self) -> Iterator[str]:
        """The places where its parts do not fit together.

        It may hold only one batch of one `long` table, and nothing of the others.
        """
        scenes = {HOME, ELSEWHERE, *(scene.id for scene in self.scenes)}
        for name in self.tables():
            rows = getattr(self, name) or ()
            keys = [key for row in rows if (key := row.identity()) is not None]
            if len(set(keys)) < len(keys) or any(
                getattr(row, "scene", HOME) not in scenes for row in rows
            ):
                yield name
        owners = {PARTY.id, *(row.id for row in self.characters)}
        held = {(row.owner, row.key) for row in self.holdings if row.owner in owners}
        if len(held) < len(self.holdings):
            yield "holdings"
        playing = [row for row in self.characters if not row.retired]
        shared = self.one_each and len({row.user_id for row in playing}) < len(playing)
        if shared or len(playing) > self.most_playing:
            yield "characters"


@cache
def _row_types(shape: type[Archive]) -> dict[str, type[ArchivedRow]]:
    def within(annotation: object) -> list[object]:
        return [annotation, *(one for part in get_args(annotation) for one in within(part))]

    return {
        name: kind
        for name, field in shape.model_fields.items()
        for kind in within(field.annotation)
        if isinstance(kind, type) and issubclass(kind, ArchivedRow)
    }


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal("archive-too-large", megabytes=MAX_BYTES >> 20)


def read(data: bytes, shape: type[Archive]) -> Archive:
    """One JSON file, as exports were before they had parts."""
    check_size(len(data))
    return parse(decode(data), shape)


def parse(text: str | bytes, shape: type[Archive]) -> Archive:
    try:
        archive = shape.model_validate_json(text)
    except ValidationError as error:
        faults = {".".join(map(str, fault["loc"])): fault for fault in error.errors()}
        if "" in faults:
            raise Refusal("archive-not-json", why=faults[""]["msg"]) from None
        if "format" in faults or "campaign" in faults:
            raise Refusal("archive-other-file") from None
        if "version" in faults:
            ours = shape.model_fields["version"].default
            raise version_refusal(faults["version"]["input"], ours) from None
        raise Refusal("archive-damaged", field=next(iter(faults))) from None
    for field in archive.faults():
        raise Refusal("archive-damaged", field=field)
    return archive
