"""Posts in the voice of a character or an NPC."""

from bot.campaign.common.services.players import Players, playable
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.common.tables import CharacterRecord
from bot.campaign.npcs.services import npcs as cast
from bot.campaign.posts.services import answers
from bot.campaign.posts.services.keeping import post_slot, roll_inside, store
from bot.campaign.posts.stored import Post
from bot.campaign.posts.views import Posted, VoiceForm
from bot.campaign.scenes.services import rounds
from bot.campaign.scenes.services.whereabouts import require_in_play
from bot.campaign.scenes.tables import SceneRow
from bot.core.services.words import prose
from bot.core.views import Suggestion
from rules.core.refusal import Refusal
from rules.core.text import fold


def form(
    work: CampaignWork,
    who: str | None,
    portrait: str,
    scene_id: int = 0,
    answer: str = "",
    upload: str = "",
) -> VoiceForm:
    answered = answers.message_id(answer, _channel(work, scene_id))
    if row := _character(work, who):
        return VoiceForm(row.id, scene=scene_id, answers=answered, upload=upload)
    return VoiceForm(npc=who or "", portrait=portrait, answers=answered, upload=upload)


def say(
    work: CampaignWork,
    who: str | None,
    text: str,
    portrait: str = "",
    scene_id: int = 0,
    answer: str = "",
    image: str = "",
) -> Posted:
    """Speak as one's character, or as a GM in any other name."""
    channel_id = _channel(work, scene_id)
    if row := _character(work, who):
        name, portrait = row.body.name, row.body.portrait
        rounds.join_cast(work, channel_id, row.id)
    elif who:
        npc = cast.speak(work, who, portrait)
        name, portrait = npc.name, npc.portrait
    else:
        raise Refusal("say-as-whom")
    post = Post(
        speaker=name,
        portrait=portrait,
        text=prose(text),
        at=work.caller.at,
        images=(image,) if image else (),
        answers=answers.answer(work, answer, channel_id),
    )
    stored = store(work, post, row, channel_id)
    work.post(answers.letter(work, stored.body, channel_id), channel_id, slot=post_slot(stored.id))
    work.effects.vouches = True
    roll_inside(work, stored, post.text)
    return Posted(stored.id)


def npcs(work: CampaignWork) -> list[Post]:
    """Each of the GMs' voices as a post with no words, the latest first."""
    return [
        Post(speaker=one.body.name, portrait=one.body.portrait, text="", at=one.spoke_at)
        for one in cast.known(work)
        if one.spoke_at
    ]


def speakers(work: CampaignWork, typed: str) -> list[Suggestion]:
    return playable(work, typed) + (cast.suggest(work, typed, or_new=True) if work.is_gm else [])


def _channel(work: CampaignWork, scene_id: int) -> int:
    """Here, unless a button on a desk names the scene."""
    channel_id = work.fetch(SceneRow, scene_id).thread_id if scene_id else work.here
    require_in_play(work, channel_id)
    return channel_id


def _character(work: CampaignWork, who: str | None) -> CharacterRecord | None:
    """A GM who names anybody but a character of their own speaks as an NPC."""
    roster = Players[CharacterRecord].load(work)
    if not work.is_gm or (not who and roster.controlled()):
        return roster.acting(who)
    for row in roster.controlled():
        if who and fold(who) in (f"character:{row.id}", fold(row.body.name)):
            return row
    return None
