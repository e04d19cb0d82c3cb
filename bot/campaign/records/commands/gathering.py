"""Collecting the parts of an export, which may come with several commands.

Only Discord's links are kept meanwhile. If they are lost, those parts are named as missing again.
"""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial
from typing import IO

import discord

from bot.campaign.records.stored.archive import check_size
from bot.campaign.records.stored.source import MOST_PARTS, missing, part_of
from bot.core.commands.dispatch import download
from bot.core.parts import Label, is_packed
from bot.core.services.long_jobs import LongJob
from bot.core.views import Notice
from rules.core.refusal import Refusal

KEPT = timedelta(hours=1)
_MOST_KEPT = 1000


@dataclass
class _Pile:
    export: str
    until: datetime
    parts: dict[int, discord.Attachment] = field(default_factory=dict)


async def gather(
    job: LongJob, attached: list[discord.Attachment], piles: dict[int, _Pile]
) -> list[IO[bytes]] | Notice:
    """All the files, or else which are still wanted. `piles` is by person."""
    for one in attached:
        check_size(one.size)
    job.report("fetching", 0, 0)
    files = [await _fetch(job, one) for one in attached]
    if len(files) == 1 and not is_packed(files[0]):
        return files
    labels = [(await job.compute(partial(part_of, one))).label for one in files]
    pile, count = _pile(job, piles, labels), labels[0].parts
    fresh = {label.part: one for label, one in zip(labels, attached, strict=True)}
    pile.parts |= fresh
    if lacking := missing(pile.parts, count):
        return Notice("archive-parts-wanted", {"missing": lacking, "count": count})
    for number in sorted(pile.parts.keys() - fresh.keys()):
        job.report("fetching", len(files), count)
        try:
            files.append(await _fetch(job, pile.parts[number]))
        except Refusal:
            del pile.parts[number]
    if lacking := missing(pile.parts, count):
        return Notice("archive-parts-wanted", {"missing": lacking, "count": count})
    piles.pop(job.caller.user.id, None)
    return files


def _pile(job: LongJob, piles: dict[int, _Pile], labels: list[Label]) -> _Pile:
    """A part of another export begins a new pile."""
    now, user, first = job.caller.at, job.caller.user.id, labels[0]
    if any((one.export, one.parts) != (first.export, first.parts) for one in labels):
        raise Refusal("archive-mixed")
    if first.parts > MOST_PARTS:
        raise Refusal("archive-many-parts", limit=MOST_PARTS)
    pile = piles.pop(user, None)
    if pile is None or pile.export != first.export or pile.until < now:
        pile = _Pile(first.export, now)
    pile.until = now + KEPT
    for key in [*piles][: -_MOST_KEPT + 1] + [key for key in piles if piles[key].until < now]:
        piles.pop(key, None)
    piles[user] = pile
    return pile


async def _fetch(job: LongJob, attachment: discord.Attachment) -> IO[bytes]:
    file = job.spool.file()
    await job.compute(partial(file.write, await download(attachment)))
    return file
