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
from bot.core.parts import Label, check_file, is_packed
from bot.core.services.long_jobs import LongJob
from bot.core.views import Notice
from rules.core.refusal import Refusal

KEPT = timedelta(hours=1)
_MOST_KEPT = 1000

_Key = tuple[int, str]
"""A person and an export, so that a stray part of another export costs them no others."""


@dataclass
class _Pile:
    until: datetime
    parts: dict[int, discord.Attachment] = field(default_factory=dict)


async def gather(
    job: LongJob, attached: list[discord.Attachment], piles: dict[_Key, _Pile]
) -> list[IO[bytes]] | Notice:
    """All the files, or else which are still wanted."""
    for one in attached:
        check_size(one.size)
    job.report("fetching", 0, 0)
    files = [await _fetch(job, one) for one in attached]
    if len(files) == 1 and not is_packed(files[0]):
        return files
    labels = [(await job.compute(partial(part_of, one))).label for one in files]
    user, count = job.caller.user.id, labels[0].parts
    pile = _pile(job, piles, labels)
    fresh = {label.part: one for label, one in zip(labels, attached, strict=True)}
    stray = not pile.parts and sum(person == user for person, _ in piles) > 1
    pile.parts |= fresh
    if lacking := missing(pile.parts, count):
        code = "archive-parts-stray" if stray else "archive-parts-wanted"
        return Notice(code, {"missing": lacking, "count": count})
    for number in sorted(pile.parts.keys() - fresh.keys()):
        job.report("fetching", len(files), count)
        try:
            files.append(await _fetch(job, pile.parts[number]))
        except Refusal:
            del pile.parts[number]
    if lacking := missing(pile.parts, count):
        return Notice("archive-parts-wanted", {"missing": lacking, "count": count})
    for key in [key for key in piles if key[0] == user]:
        del piles[key]
    return files


def _pile(job: LongJob, piles: dict[_Key, _Pile], labels: list[Label]) -> _Pile:
    now, first = job.caller.at, labels[0]
    if any((one.export, one.parts) != (first.export, first.parts) for one in labels):
        raise Refusal("archive-mixed")
    if first.parts > MOST_PARTS:
        raise Refusal("archive-many-parts", limit=MOST_PARTS)
    for key in [*piles][: -_MOST_KEPT + 1] + [key for key in piles if piles[key].until < now]:
        piles.pop(key, None)
    own = (job.caller.user.id, first.export)
    pile = piles[own] = piles.pop(own, _Pile(now))
    pile.until = now + KEPT
    return pile


async def _fetch(job: LongJob, attachment: discord.Attachment) -> IO[bytes]:
    file = job.spool.file()
    await job.compute(partial(file.write, await download(attachment)))
    check_file(attachment.filename, file)
    return file
