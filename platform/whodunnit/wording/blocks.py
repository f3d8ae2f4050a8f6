"""Running text as headings, paragraphs and bullets, for the terminal and for print alike."""

from typing import NamedTuple

from whodunnit.i18n.templates import render_template

TITLE, HEADING, NOTE, PARAGRAPH, BULLET = "=", "#", "~", ">", "-"


class Block(NamedTuple):
    kind: str
    text: str


def blocks_from(template: str, **values: object) -> list[Block]:
    """Each line of the template begins with its kind, so that no pack's text can choose one."""

    def paragraphs(text: str) -> list[str]:
        return [" ".join(paragraph.split()) for paragraph in text.split("\n\n") if paragraph.strip()]

    lines = render_template(template, paragraphs=paragraphs, **values).split("\n")
    return [Block(line[0], line[2:]) for line in lines if line[2:].strip()]


def in_sections(blocks: list[Block]) -> list[list[Block]]:
    sections: list[list[Block]] = [[]]
    for block in blocks:
        sections += [[]] if block.kind == HEADING else []
        sections[-1].append(block)
    return sections


def as_lines(blocks: list[Block]) -> list[str]:
    lines: list[str] = []
    for before, block in zip([None, *blocks], blocks, strict=False):
        lines += [""] if gap_between(before, block) else []
        lines.append(f"- {block.text}" if block.kind == BULLET else block.text)
    return lines


def gap_between(before: Block | None, block: Block) -> bool:
    if before is None or block.kind == NOTE:
        return False
    return block.kind in (TITLE, HEADING) or (
        before.kind != HEADING and not before.kind == block.kind == BULLET
    )
