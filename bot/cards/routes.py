"""What a button, a menu or a form stands for. All of it is in the id, so it outlives a restart."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

_ID = re.compile(r"k1:(\w+):(\d{1,9}):(\d{1,9}):(.*)")


class Action(StrEnum):
    """The values are in messages already posted: add to them, but never change one."""

    PICK = "pick"
    LUCK = "luck"
    ANSWER_CALL = "call"
    ANSWER_FORM = "answer_form"
    ANSWER = "answer"
    MASTERPOST = "masterpost"

    CREATE = "create"
    EDIT = "edit"
    STEP = "step"
    CHOOSE = "choose"
    WORDS_FORM = "words_form"
    WORDS = "words"
    RANDOM = "random"
    DISCARD_QUESTION = "discard_question"
    DISCARD = "discard"
    SUBMIT = "submit"

    APPROVE = "approve"
    RETURN_FORM = "return_form"
    RETURN = "return"
    SUBMITTED_DETAILS = "submitted_details"
    DETAILS = "details"
    RETIRE = "retire"
    OFFER_TRAITS = "traits"
    TAKE_TRAIT = "trait"

    LOG = "log"
    ENTRY = "entry"
    RULE = "rule"

    LOBBY = "lobby"
    MATCH_MOVE = "play"
    MATCH_PAGE = "page"
    GAME_BUTTON = "game"
    HOW_TO_PLAY = "how_to_play"
    RESIGN_QUESTION = "resign_question"
    RESIGN = "resign"
    COME_BACK = "come_back"
    RESUME = "resume"


@dataclass(frozen=True)
class Route:
    action: Action
    record: int = 0
    version: int = 0
    argument: str = ""

    def __str__(self) -> str:
        return f"k1:{self.action}:{self.record}:{self.version}:{self.argument}"

    @classmethod
    def parse(cls, custom_id: str) -> Self | None:
        found = _ID.fullmatch(custom_id)
        if not found or found[1] not in list(Action):
            return None
        return cls(Action(found[1]), int(found[2]), int(found[3]), found[4])
