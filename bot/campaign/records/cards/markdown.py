"""A volume as Markdown: the words alone, with the cast at the head."""

import re
from typing import IO

from bot.campaign.records.cards import passages
from bot.campaign.records.cards.passages import Passage
from bot.campaign.records.cards.volumes import Binding, Leaf, Volume
from bot.core.cards.markup import escape

_BREAK = re.compile(r"\n(?<=\S\n)(?=\S)")
_ENTITY = re.compile(r"&(?=#?\w+;)")


class Markdown(Binding):
    has_cast_at_back = False

    def leaf(self, passage: Passage) -> Leaf:
        facts = " · ".join(filter(None, (passage.when, escape(passage.note))))
        text = _blocks(
            "" if passage.kind == "figure" else f"**{escape(passage.author)}** · {facts}",
            _BREAK.sub("  \n", passage.markdown),
            *(f"*🖼️ {self.t('chronicle.picture')}*" for _ in passage.pictures),
        )
        return Leaf(text, len(text))

    def write(self, file: IO[bytes], volume: Volume) -> None:
        cast = passages.cast(self.t, self.view).passages if volume.number == 1 else ()
        head = _blocks(
            f"# {escape(self.view.campaign)}",
            *(f"*{one}*" for one in self.subtitles(volume)),
            *(_member(one.author, one.note) for one in cast),
        )
        file.write(head.lstrip())
        for run in volume.runs:
            file.write(_blocks(f"## {escape(run.title)}"))
            file.writelines(leaf.text for leaf in run.leaves)
        last = self.last_line(volume)
        file.write(_blocks(last and f"*{last}*") + b"\n")


def _blocks(*blocks: str) -> bytes:
    # An entity would be decoded by whatever shows the file.
    return _ENTITY.sub(r"\\&", "".join(f"\n\n{one}" for one in blocks if one)).encode()


def _member(name: str, note: str) -> str:
    """Where characters have no calling, the note is only the player's name in brackets."""
    return f"- **{escape(name)}**{'' if note.startswith('(') else ','} {escape(note)}"
