"""Headings, paragraphs and bullets, with Rich."""

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from whodunnit.wording.blocks import BULLET, HEADING, NOTE, TITLE, Block, gap_between

_STYLES = {TITLE: "bold", HEADING: "bold underline", NOTE: "italic"}


def as_rich(blocks: list[Block], accent: str = "") -> RenderableType:
    parts: list[RenderableType] = []
    for before, block in zip([None, *blocks], blocks, strict=False):
        parts += [Text()] if gap_between(before, block) else []
        if block.kind == BULLET:
            item = Table.grid(padding=(0, 1))
            item.add_row(Text("•", accent), Text(block.text))
            parts.append(item)
        else:
            color = accent if block.kind in (TITLE, HEADING) else ""
            parts.append(Text(block.text, f"{_STYLES.get(block.kind, '')} {color}".strip()))
    return Group(*parts)
