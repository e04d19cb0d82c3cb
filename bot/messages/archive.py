"""The file that a campaign is exported as. Its rows mirror the tables, less Discord's channels."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from pydantic import AwareDatetime, Field, ValidationError

from bot.messages.events import AnyEvent
from bot.messages.prompts import AnyPrompt
from bot.messages.table import Campaign, Clock, Draft, Post, Presence, Scene
from rules.core.files import decode
from rules.core.model import Model
from rules.core.refusal import Refusal
from rules.kolmogorov.house import HouseRules
from rules.kolmogorov.sheets import Character, Foe, Mech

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
    id: Id


class ArchivedCharacter(ArchivedRecord):
    user_id: UserId
    user_name: Name
    retired: bool
    presence: Presence
    body: Character


class ArchivedMech(ArchivedRecord):
    retired: bool
    body: Mech


class ArchivedFoe(ArchivedRecord):
    scene: int
    retired: bool
    body: Foe


class ArchivedDraft(ArchivedRecord):
    user_id: UserId
    user_name: Name
    submitted_as: Id | None
    body: Draft


class ArchivedScene(ArchivedRecord):
    open: bool
    body: Scene


class ArchivedClock(ArchivedRecord):
    body: Clock


class ArchivedPrompt(ArchivedRecord):
    scene: int
    character_id: Id | None
    pending: bool
    body: AnyPrompt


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


class Archive(Model):
    format: Literal["kolmogorov-campaign"] = "kolmogorov-campaign"
    version: Literal[1] = 1
    campaign: Campaign
    house_rules: HouseRules = HouseRules()
    characters: list[ArchivedCharacter]
    mechs: list[ArchivedMech]
    foes: list[ArchivedFoe]
    drafts: list[ArchivedDraft]
    scenes: list[ArchivedScene]
    clocks: list[ArchivedClock]
    prompts: list[ArchivedPrompt]
    journal: list[ArchivedEntry]
    posts: list[ArchivedPost]

    @classmethod
    def row_type(cls, table: str) -> type[ArchivedRow]:
        shape: type[ArchivedRow] = get_args(cls.model_fields[table].annotation)[0]
        return shape

    @property
    def last_id(self) -> int:
        tables = (rows for name, rows in self if isinstance(rows, list) and name != "prompts")
        return max((getattr(row, "id", 0) for rows in tables for row in rows), default=0)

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
        mechs = {mech.id for mech in self.mechs}
        running = {mech.id for mech in self.mechs if not mech.retired}
        playing = [row for row in self.characters if not row.retired]
        if len({row.user_id for row in playing}) < len(playing) or len(playing) > 10:
            yield "characters"
        for at, row in enumerate(self.characters):
            if not {row.body.mech, row.body.aboard} <= {None, *(mechs if row.retired else running)}:
                yield f"characters.{at}.body.mech"
        if len({draft.user_id for draft in self.drafts}) < len(self.drafts):
            yield "drafts"
        characters, numbers = (
            {row.id for row in self.characters},
            {one.number for one in self.journal},
        )
        for at, prompt in enumerate(self.prompts):
            known = prompt.id in numbers and prompt.character_id in {None, *characters}
            if not known or prompt.body.number != prompt.id:
                yield f"prompts.{at}"


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal("archive-too-large", megabytes=MAX_BYTES >> 20)


def read(data: bytes) -> Archive:
    check_size(len(data))
    try:
        archive = Archive.model_validate_json(decode(data))
    except ValidationError as error:
        faults = {".".join(map(str, fault["loc"])): fault for fault in error.errors()}
        if "" in faults:
            raise Refusal("archive-not-json", why=faults[""]["msg"]) from None
        if "format" in faults or "campaign" in faults:
            raise Refusal("archive-other-file") from None
        raise Refusal(
            "file-newer" if "version" in faults else "archive-damaged", field=next(iter(faults))
        ) from None
    for field in archive.faults():
        raise Refusal("archive-damaged", field=field)
    return archive
