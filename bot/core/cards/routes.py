"""What a button, a menu or a form stands for. All of it is in the id, so it outlives a restart."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

_ID = re.compile(r"k1:(\w+):(\d{1,9})(?:@(\d{1,9}))?:(\d{1,9})(?:~([\da-f]{1,16}))?:(.*)")


class Action(StrEnum):
    """The values are in messages already posted: add to them, but never change one."""

    PICK = "pick"
    LUCK = "luck"
    ANSWER_CALL = "call"
    ANSWER_FORM = "answer_form"
    ANSWER = "answer"
    MASTERPOST_FORM = "masterpost_form"
    MASTERPOST = "masterpost"
    END_ROUND = "end_round"
    ROUND = "round"
    ROUND_FORM = "round_form"
    ROUND_WORDS = "round_words"
    ROUND_ORDER = "round_order"
    SEND_ROUND = "send_round"
    MOVE_FORM = "move_form"
    MOVE = "move"
    STRIKE_FORM = "strike_form"
    STRIKE = "strike"
    OWN_SHEET = "own_sheet"
    REACTION = "reaction"
    WHISPER_HEARD = "whisper_heard"
    LEAVE = "leave"
    CAST = "cast"
    CLOSE_SCENE = "close_scene"
    COVERED = "covered"
    LOST_SCENE = "lost_scene"
    REOPEN_SCENE = "reopen_scene"
    END_SCENE = "end_scene"
    LOOK_AGAIN = "look_again"
    MOVE_CAMPAIGN = "move_campaign"

    QUICK_START = "quick_start"
    RECRUITS = "recruits"
    RECRUIT = "recruit"
    QUICK_MOVE = "quick_move"
    BRIEFING = "briefing"
    BEAT_FORM = "beat_form"
    BEAT = "beat"
    PRIMER = "primer"
    MORE_HELP = "morehelp"

    FIELD = "field"
    ODDS = "odds"
    ATTACK_FORM = "attack_form"
    ATTACK = "attack"
    MANOEUVRE = "manoeuvre"
    FOE_ATTACK = "foe_attack"
    ALLY_ATTACK = "ally_attack"
    STRIKE_BACK = "strike_back"
    SPLASH = "splash"
    TRAVEL = "travel"
    EDIT_MOVE = "edit_move"
    ADOPT_RULES = "adopt_rules"

    FOE_LIST = "foe_list"
    KEPT_FOE = "kept_foe"
    KEEP_FOE = "keep_foe"
    TEND_FOE = "tend_foe"
    BRING_FOE = "bring_foe"
    FORGET_FOE = "forget_foe"
    ENCOUNTER = "encounter"
    NAME_ENCOUNTER_FORM = "name_encounter_form"
    NAME_ENCOUNTER = "name_encounter"
    REINFORCE = "reinforce"
    RECOUNT = "recount"
    BRING_ON_FORM = "bring_on_form"
    BRING_ON = "bring_on"
    DISCARD_ENCOUNTER = "discard_encounter"
    DANGER = "danger"

    DESK = "desk"
    TODO = "todo"
    RECAP = "recap"
    PLAYER = "player"
    MEASURE = "measure"
    LEND = "lend"
    SETTLE = "settle"
    SETTLE_PICK = "settle_pick"
    SETTLE_CALL = "settle_call"
    CLOCK_DONE = "clock_done"
    UNDO_FORM = "undo_form"
    UNDO = "undo"
    DELETE_CAMPAIGN = "delete_campaign"
    ERASE_DATA = "erase_data"

    SAY_FORM = "say_form"
    SAY = "say"
    EDIT_POST_FORM = "edit_post_form"
    EDIT_POST = "edit_post"
    EDIT_ENTRY = "edit_entry"
    DELETE_POST_QUESTION = "delete_post_question"
    DELETE_POST = "delete_post"
    WHISPER_FORM = "whisper_form"
    WHISPER = "whisper"

    ITEMS = "items"
    ITEM = "item"
    ITEM_FORM = "item_form"
    MOVE_ITEM = "move_item"
    SPOILS = "spoils"
    LOOT = "loot"

    CODEX = "codex"
    CODEX_PAGE = "codex_page"
    PAGE_FORM = "page_form"
    WRITE_PAGE = "write_page"
    PAGE_TOPIC = "page_topic"
    REVEAL = "reveal"
    SETTLE_PAGE = "settle_page"
    REWARD = "reward"
    REMOVE_PAGE_QUESTION = "remove_page_question"
    REMOVE_PAGE = "remove_page"
    SAVE_POST_FORM = "save_post_form"
    SAVE_POST = "save_post"
    MARK_POST = "mark_post"

    SEARCH = "search"
    STORY = "story"
    SUMMARY_FORM = "summary_form"
    SUMMARY = "summary"
    JOIN = "join"
    AGREEMENT_FORM = "agreement_form"
    AGREEMENT = "agreement"
    X_CARD = "x_card"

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

    SHEET_FORM = "sheet_form"
    WRITE_SHEET = "write_sheet"
    SHOW_SHEET = "show_sheet"
    PLAY_AS = "play_as"
    RETIRE_SHEET = "retire_sheet"
    ADMIT = "admit"
    DECLINE_FORM = "decline_form"
    DECLINE = "decline"
    WITHDRAW_SHEET = "withdraw_sheet"
    SAVED_ROLL = "saved_roll"
    DICE_FORM = "dice_form"
    DICE = "dice"
    CALLED_ROLL = "called_roll"
    CALLED_FORM = "called_form"
    CALLED_DICE = "called_dice"
    WAIVE_CALL = "waive_call"
    END_TURN = "end_turn"

    PRIEST_TABLE = "priest_table"
    SPHERE = "sphere"
    PRIEST_SHEET = "priest"
    PRAYERS = "prayers"
    PREPARE = "prepare"
    DELETE_PRIEST = "delete_priest"
    FAITH_PART = "faith_part"
    FAITH_PICK = "faith_pick"
    FAITH_FORM = "faith_form"
    FAITH_WORDS = "faith_words"
    FOUND_FAITH = "found_faith"
    DELETE_FAITH = "delete_faith"
    CIRCLE = "circle"
    TRIAL = "trial"

    PBTA_PICK = "pbta_pick"
    PBTA_CALL = "pbta_call"
    PBTA_HOLD = "pbta_hold"
    PBTA_SPEND = "pbta_spend"
    PBTA_MOVE_FORM = "pbta_move_form"
    PBTA_MOVE = "pbta_move"
    PBTA_ANSWER_FORM = "pbta_answer_form"
    PBTA_ANSWER = "pbta_answer"
    PBTA_SHEET = "pbta_sheet"
    PBTA_PART = "pbta_part"
    PBTA_WRITE_PART = "pbta_write_part"
    PBTA_TICK = "pbta_tick"
    PBTA_RULE = "pbta_rule"
    PBTA_RULE_FORM = "pbta_rule_form"
    PBTA_WRITE_RULE = "pbta_write_rule"
    PBTA_WITHDRAW = "pbta_withdraw"
    PBTA_EXPERIENCE = "pbta_experience"

    UNDELIVERED = "undelivered"
    RESEND = "resend"
    GIVE_UP = "give_up"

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
    campaign: int = 0
    """Needed only outside the campaign's channel."""
    opening: int = 0
    """The interaction that opened a form. Phones keep a form's text by its id, so each differs."""

    def __str__(self) -> str:
        record = f"{self.record}@{self.campaign}" if self.campaign else self.record
        version = f"{self.version}~{self.opening:x}" if self.opening else self.version
        return f"k1:{self.action}:{record}:{version}:{self.argument}"

    @classmethod
    def parse(cls, custom_id: str) -> Self | None:
        found = _ID.fullmatch(custom_id)
        if not found or found[1] not in list(Action):
            return None
        action, record, campaign, version, opening, argument = found.groups("0")
        return cls(
            Action(action), int(record), int(version), argument, int(campaign), int(opening, 16)
        )
