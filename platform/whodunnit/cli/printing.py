"""`print`."""

import os
from typing import NamedTuple

from whodunnit.cli.flags import read_path, read_rules
from whodunnit.drawing.board_svg import board_svg
from whodunnit.drawing.order import PAPERS, PARTS, USUAL_PARTS, Order
from whodunnit.drawing.print_pictures import PrintPictures, print_pictures
from whodunnit.drawing.printing import advice_on, check_hands, check_typst
from whodunnit.edition.model import MIN_SEATS, Edition
from whodunnit.errors import UsageError, UserError
from whodunnit.i18n import _
from whodunnit.i18n.matching import did_you_mean, same_case
from whodunnit.i18n.safe_text import excerpt
from whodunnit.screens.plain.editions import read_pack
from whodunnit.screens.plain.output import notice, say
from whodunnit.screens.plain.progress import pictures_progress, spinner
from whodunnit.screens.plain.prompter import allow_replacing
from whodunnit.storage.files import write_atomically
from whodunnit.table.setup import house_rules
from whodunnit.wording.story import lacking_language


class Wishes(NamedTuple):
    """As they were typed."""

    parts: str | None
    paper: str
    ink_saver: bool
    players: int | None
    rules: list[str] | None


def print_edition(name: str, out: str, wishes: Wishes, force: bool) -> None:
    path = read_path(out)
    if (kind := path.suffix.lower()) not in (".pdf", ".svg"):
        raise UsageError(_("The name after --out must end in .pdf, or in .svg for the board alone."))
    parts = [_one_of(part, PARTS, "--parts") for part in (wishes.parts or "").replace(",", " ").split()]
    paper = _one_of(wishes.paper, tuple(PAPERS), "--paper")
    pack = read_pack(name)
    edition = pack.playable()
    parts = ["poster"] if kind == ".svg" else parts or list(USUAL_PARTS)
    _check_fit(edition, parts, wishes.players)
    order = Order(
        edition,
        house_rules(edition, read_rules(wishes.rules)),
        parts,
        paper,
        wishes.ink_saver,
        wishes.players,
    )
    check_hands(order)
    if kind == ".pdf":
        check_typst()
    if os.path.lexists(path):
        allow_replacing(path, force)
    assert pack.draft
    with pictures_progress() as progress:
        pictures = print_pictures(order, pack.draft.pictures, progress)
    for fault in pictures.faults.values():
        notice(_("Warning: {problem}", problem=fault.message))
    content = _pdf(order, pictures) if kind == ".pdf" else board_svg(order, pictures.coverings).encode()
    write_atomically(path, content)
    if lacking := lacking_language(edition):
        notice(lacking)
    say(_("Saved {file}. Print it at 100%, not scaled to fit.", file=path))
    for sentence in advice_on(order):
        say(sentence)


def _check_fit(edition: Edition, parts: list[str], players: int | None) -> None:
    if edition.board is None and set(parts) <= {"board", "poster"}:
        raise UserError(_("This edition has no board to print."))
    if players is not None and not MIN_SEATS <= players <= edition.max_seats:
        message = _(
            "--players must be from {least} to {most}, since this edition has {most} suspects.",
            least=MIN_SEATS,
            most=edition.max_seats,
        )
        raise UsageError(message)


def _one_of(typed: str, known: tuple[str, ...], option: str) -> str:
    if same_case(typed) not in known:
        cause = _("{option} can't be “{value}”.", option=option, value=excerpt(typed))
        raise UsageError(f"{cause} {did_you_mean(typed, known)}")
    return same_case(typed)


def _pdf(order: Order, pictures: PrintPictures) -> bytes:
    from whodunnit.drawing.pdf import typeset

    with spinner(_("Laying out the pages …")), typeset(order, pictures) as kit:
        printed = kit.printed()
    for warning in printed.warnings:
        notice(_("Warning: {problem}", problem=warning))
    return printed.pdf
