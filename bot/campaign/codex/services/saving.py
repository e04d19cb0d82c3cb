"""Saving a post as a page. Its words stay their author's."""

from bot.campaign.codex.services import writing
from bot.campaign.codex.stored import PART_LENGTH
from bot.campaign.codex.views import SavePostForm
from bot.campaign.common.services import links
from bot.campaign.common.services.players import require_seat
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.posts.services import clippings
from bot.core.views import Notice, View


def form(work: CampaignWork, message: int) -> SavePostForm:
    require_seat(work)
    return SavePostForm(message, clippings.said(work, message).npc)


def save(work: CampaignWork, message: int, title: str) -> View:
    said = clippings.said(work, message)
    clippings.release(work)
    there = work.in_thread(said.channel_id) if said.channel_id != work.here else work
    new = writing.Addition(
        title,
        said.words.but(text=said.words.text[:PART_LENGTH]),
        topic="person" if said.npc == title else None,
        image=said.image,
        source=f"{links.to_channel(work, said.channel_id)}/{message}",
    )
    return writing.add(there, new) or Notice("post-saved")
