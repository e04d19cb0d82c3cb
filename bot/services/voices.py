"""Posts: words in a character's voice, and ordinary messages in a scene."""

from sqlalchemy import delete, select

from bot.db.campaigns import CharacterRow, PostRow, SceneRow
from bot.db.ledger import MessageRow
from bot.messages.desks import Posted, VoiceForm
from bot.messages.letters import PostLetter
from bot.messages.table import Post
from bot.services import rounds
from bot.services.roster import Roster
from bot.services.stage import require_stage, scene_in
from bot.services.words import one_line, prose
from bot.services.work import Work
from rules.core.refusal import Refusal
from rules.core.text import fold
from rules.kolmogorov.dossier import with_words
from rules.kolmogorov.sheets import Character


def post_slot(post_id: int) -> str:
    return f"post:{post_id}"


def form(work: Work, who: str | None, portrait: str, scene_id: int = 0) -> VoiceForm:
    _channel(work, scene_id)
    if row := _character(work, who):
        return VoiceForm(row.id, scene=scene_id)
    return VoiceForm(npc=who or "", portrait=portrait)


def say(work: Work, who: str | None, text: str, portrait: str = "", scene_id: int = 0) -> Posted:
    """Speak as one's character, or as a GM in any other name."""
    channel_id = _channel(work, scene_id)
    if row := _character(work, who):
        voice = row.body
        rounds.join_cast(work, channel_id, row.id)
    elif who:
        voice = with_words(Character(), name=one_line(who), portrait=portrait)
        known = (one for one in npcs(work) if fold(one.speaker) == fold(voice.name))
        voice = voice.but(portrait=voice.portrait or next((one.portrait for one in known), ""))
    else:
        raise Refusal("say-as-whom")
    post = Post(speaker=voice.name, portrait=voice.portrait, text=prose(text), at=work.caller.at)
    stored = _store(work, post, row, channel_id)
    work.post(PostLetter(post=stored.body), channel_id, slot=post_slot(stored.id))
    return Posted(stored.id)


def npcs(work: Work) -> list[Post]:
    """The latest post of each of the GMs' recent voices."""
    query = select(PostRow.body).filter_by(campaign_id=work.require_gm().id, character_id=None)
    recent = work.session.scalars(
        query.order_by(PostRow.after.desc(), PostRow.id.desc()).limit(300)
    )
    voices: dict[str, Post] = {}
    for post in recent:
        if post.voiced:
            voices.setdefault(fold(post.speaker), post)
    return list(voices.values())


def hears(work: Work) -> bool:
    """Whether an ordinary message here is a post: from a player or a GM, in an open scene."""
    scene = scene_in(work, work.here) if work.campaign else None
    return bool(scene and scene.open and (work.is_gm or Roster.load(work).controlled()))


def hear(work: Work, text: str) -> None:
    """An ordinary message. Its id stands in the caller's place for an interaction's."""
    scene, roster = scene_in(work, work.here), Roster.load(work)
    playing = [row for row in roster.controlled() if scene and row.id in scene.body.cast]
    row = next(iter(playing), None)
    speaker = row.body.name if row else work.caller.user.name
    post = Post(speaker=speaker, text=text, at=work.caller.at, voiced=False)
    stored = _store(work, post, row, work.here)
    slot = post_slot(stored.id)
    work.session.add(
        MessageRow(id=work.caller.interaction_id, campaign_id=stored.campaign_id, slot=slot, part=0)
    )


def ordinary_post(work: Work, message_id: int) -> PostRow | None:
    shown = work.session.get(MessageRow, message_id)
    kind, _, key = shown.slot.partition(":") if shown else ("", "", "")
    row = work.session.get(PostRow, int(key)) if kind == "post" else None
    return row if row and not row.body.voiced else None


def hear_change(work: Work, message_id: int, text: str | None) -> None:
    """An ordinary message was edited, or with no `text` deleted, and the chronicle follows."""
    row = ordinary_post(work, message_id)
    if row and text is not None:
        row.body = row.body.but(text=text, edited=row.body.edited or text != row.body.text)
    elif row:
        work.session.delete(row)
        work.session.execute(delete(MessageRow).filter_by(id=message_id))
        work.stir()


def _channel(work: Work, scene_id: int) -> int:
    """Here, unless a button on a desk names the scene."""
    channel_id = work.fetch(SceneRow, scene_id).thread_id if scene_id else work.here
    require_stage(work, channel_id)
    return channel_id


def _character(work: Work, who: str | None) -> CharacterRow | None:
    """A GM who names anybody but a character of their own speaks as an NPC."""
    roster = Roster.load(work)
    if not work.is_gm:
        return roster.acting(who)
    for row in roster.controlled():
        if not who or fold(who) in (f"character:{row.id}", fold(row.body.name)):
            return row
    return None


def _store(work: Work, post: Post, row: CharacterRow | None, channel_id: int) -> PostRow:
    stored = PostRow(
        campaign_id=work.require_campaign().id,
        channel_id=channel_id,
        after=work.next_number() - 1,
        user_id=work.caller.user.id,
        character_id=row.id if row else None,
        body=post.but(private=work.audience(channel_id) == "thread"),
    )
    work.session.add(stored)
    work.session.flush()
    work.stir()
    return stored
