"""The file that a campaign is exported as. Its rows mirror the tables, less Discord's channels."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, ClassVar, Literal, get_args

from pydantic import AwareDatetime, Base64Bytes, Field, ValidationError

from bot.campaign.codex.stored import Heading, Page
from bot.campaign.desks.stored import Presence
from bot.campaign.items.stored import PARTY, Holding
from bot.campaign.npcs.stored import Npc
from bot.campaign.posts.stored import Post
from bot.campaign.scenes.stored.bodies import Clock, Scene
from bot.campaign.setup.stored import Campaign
from bot.core.events import AnyEvent
from rules.core.belongings import MOST_OF_A_KIND
from rules.core.files import decode, version_refusal
from rules.core.model import Model
from rules.core.refusal import Refusal
from rules.core.text import fold

MAX_BYTES = 10 * 1024 * 1024  # The most that Discord lets the bot attach.
HOME = 0
"""In place of a scene: the campaign's own channel."""
ELSEWHERE = -1
"""A thread that is no scene, or is one no longer. Early exports have `HOME` for those too."""

Id = Annotated[int, Field(gt=0, lt=10**8)]
UserId = Annotated[int, Field(ge=0, lt=2**63)]
Name = Annotated[str, Field(max_length=100)]


class ArchivedRow(Model):
    pass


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
    head: Heading
    body: Page


class ArchivedNote(ArchivedPage):
    user_id: UserId
    user_name: Name


class ArchivedEntry(ArchivedRow):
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
    scene: int
    after: Annotated[int, Field(ge=0, lt=10**8)]
    user_id: UserId
    character_id: Id | None
    body: Post


class ArchivedNpc(ArchivedRow):
    user_id: UserId
    spoke_at: AwareDatetime | None
    body: Npc


class ArchivedPicture(ArchivedRow):
    name: Annotated[str, Field(pattern=r"^(SPOILER_)?[0-9]{1,20}\.webp$")]
    user_id: UserId
    at: AwareDatetime
    description: Annotated[str, Field(max_length=1024)]
    link: Annotated[str, Field(max_length=500)]
    data: Base64Bytes


class Archive(Model):
    """A game's subclass has a list for each of its tables, under that table's name."""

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
    def row_type(cls, table: str) -> type[ArchivedRow]:
        shape: type[ArchivedRow] = get_args(cls.model_fields[table].annotation)[0]
        return shape

    @property
    def last_id(self) -> int:
        rows = (row for _, rows in self if isinstance(rows, list) for row in rows)
        records = (row for row in rows if isinstance(row, ArchivedRecord))
        return max((row.id for row in records if not row.numbered_as_entry), default=0)

    def book(self) -> object:
        """The rules that it is played by. It refuses any that are damaged."""
        return None

    def faults(self) -> Iterator[str]:
        """The places where its parts do not fit together."""
        scenes = {HOME, ELSEWHERE, *(scene.id for scene in self.scenes)}
        for name, rows in ((name, rows) for name, rows in self if isinstance(rows, list)):
            keys = [
                getattr(row, "id", None) or getattr(row, "number", -at)
                for at, row in enumerate(rows)
            ]
            if len(set(keys)) < len(keys) or any(
                getattr(row, "scene", HOME) not in scenes for row in rows
            ):
                yield name
        if len({fold(row.body.name) for row in self.npcs or ()}) < len(self.npcs or ()):
            yield "npcs"
        if len({row.name for row in self.pictures}) < len(self.pictures):
            yield "pictures"
        owners = {PARTY.id, *(row.id for row in self.characters)}
        held = {(row.owner, row.key) for row in self.holdings if row.owner in owners}
        if len(held) < len(self.holdings):
            yield "holdings"
        playing = [row for row in self.characters if not row.retired]
        if len({row.user_id for row in playing}) < len(playing) or len(playing) > 10:
            yield "characters"


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal("archive-too-large", megabytes=MAX_BYTES >> 20)


def read(data: bytes, shape: type[Archive]) -> Archive:
    check_size(len(data))
    try:
        archive = shape.model_validate_json(decode(data))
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
