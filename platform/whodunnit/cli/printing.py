"""`print`."""

import os
import sys
from contextlib import AbstractContextManager, nullcontext
from importlib.util import find_spec

from whodunnit.cli.flags import read_path, read_rules
from whodunnit.drawing.board_svg import board_svg
from whodunnit.drawing.kit import CARDS_ON_A_SHEET, PAPERS, PARTS, Order
from whodunnit.errors import UsageError, UserError
from whodunnit.i18n import _
from whodunnit.i18n.matching import did_you_mean, same_case
from whodunnit.i18n.safe_text import excerpt
from whodunnit.packs.loader import Pack
from whodunnit.screens.plain.editions import read_pack
from whodunnit.screens.plain.output import console, notice, say
from whodunnit.screens.plain.prompter import allow_replacing
from whodunnit.storage.files import write_atomically
from whodunnit.table.setup import house_rules


def print_edition(
    name: str, out: str, parts: str | None, paper: str, ink_saver: bool, rules: list[str] | None, force: bool
) -> None:
    path = read_path(out)
    if (kind := path.suffix.lower()) not in (".pdf", ".svg"):
        raise UsageError(_("The name after --out must end in .pdf, or in .svg for the board alone."))
    wanted = [_one_of(part, PARTS, "--parts") for part in parts.replace(",", " ").split()] if parts else []
    size = _one_of(paper, tuple(PAPERS), "--paper")
    pack = read_pack(name)
    edition = pack.playable()
    order = Order(edition, house_rules(edition, read_rules(rules)), wanted or PARTS, size, ink_saver)
    if edition.board is None and (kind == ".svg" or set(wanted) == {"board"}):
        raise UserError(_("This edition has no board to print."))
    if os.path.lexists(path):
        allow_replacing(path, force)
    write_atomically(path, board_svg(edition, ink_saver).encode() if kind == ".svg" else _pdf(pack, order))
    say(_("{file} is written. Print it at 100%, not scaled to fit.", file=path))
    if kind == ".pdf" and "cards" in order.parts:
        pages = 2 * -(-len(edition.category_of) // CARDS_ON_A_SHEET)
        say(_("Pages 1–{last} are the cards: print them on both sides of stiff paper.", last=pages))


def _one_of(typed: str, known: tuple[str, ...], option: str) -> str:
    if same_case(typed) not in known:
        cause = _("{option} can't be “{value}”.", option=option, value=excerpt(typed))
        raise UsageError(f"{cause} {did_you_mean(typed, known)}")
    return same_case(typed)


def _pdf(pack: Pack, order: Order) -> bytes:
    if find_spec("typst") is None:
        raise UserError(
            _(
                "Printing needs the extra “print”. Add it with: {command}",
                command=f'"{sys.executable}" -m pip install "typst>=0.15,<0.16"',
            )
            + "\n"
            + _("With pipx or uv, install Whodunnit anew as: {command}", command='"whodunnit[print] @ PATH"')
        )
    from whodunnit.drawing.pdf import kit_pdf

    assert pack.draft
    pictures = {card.id: card.picture for card in pack.draft.cards.values() if card.picture}
    with _progress():
        pdf, warnings = kit_pdf(order, pictures)
    for warning in warnings:
        notice(_("Warning: {problem}", problem=warning))
    return pdf


def _progress() -> AbstractContextManager[object]:
    return (
        console(stderr=True).status(_("Setting the pages …"), spinner="line")
        if sys.stderr.isatty()
        else nullcontext()
    )
