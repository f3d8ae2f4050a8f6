"""Writes a commented pack that plays at once."""

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from whodunnit.authoring.floor_plan import MAX_ROOMS, MAX_SUSPECTS, ROOMS_FOR_ONE_DIE, lay_out
from whodunnit.authoring.schema import SCHEMA_FILE, pack_schema
from whodunnit.edition import limits
from whodunnit.edition.colors import NAMED
from whodunnit.edition.model import MIN_SEATS, ROOMS, SUSPECTS, Edition
from whodunnit.edition.rules import Rules, switches_for
from whodunnit.edition.switch import as_typed
from whodunnit.errors import UsageError, UserError
from whodunnit.i18n import _, speaking, translated
from whodunnit.i18n.matching import fold
from whodunnit.i18n.templates import render_template
from whodunnit.packs.merge import is_reserved
from whodunnit.packs.pack_files import MANIFEST
from whodunnit.packs.pictures.finding import example_drawing
from whodunnit.packs.room_cells import free_mark
from whodunnit.storage.files import check_name, write_atomically


class Outline(NamedTuple):
    title: str
    language: str
    victim: str = ""
    suspects: Sequence[str] = ()
    weapons: Sequence[str] = ()
    rooms: Sequence[str] = ()
    board: bool = True
    seed: int = 0

    @property
    def has_board(self) -> bool:
        return self.board and len(self.rooms) <= MAX_ROOMS and len(self.suspects) <= MAX_SUSPECTS


def example_names(category: str) -> list[str]:
    if category == SUSPECTS:
        return split_names(_("The Butler, The Cook, The Gardener, The Neighbour"))
    if category == ROOMS:
        return split_names(_("Attic, Cellar, Garage, Bathroom, Bedroom, Veranda"))
    return split_names(_("Frying Pan, Umbrella, Rolling Pin, Flowerpot"))


def split_names(text: str) -> list[str]:
    return [name for name in map(str.strip, re.split("[,;]", text)) if name]


def check_length(text: str) -> None:
    if len(text) > limits.NAME_LENGTH:
        raise UsageError(
            _(
                "“{key}” is too long: the limit is {limit}. Shorten it.",
                key=text[:30] + "…",
                limit=limits.NAME_LENGTH,
            )
        )


def check_names(names: Sequence[str], earlier: Sequence[str]) -> None:
    if not MIN_SEATS <= len(names) <= limits.CARDS_IN_CATEGORY:
        message = _(
            "Give from {least} to {most} names, with commas between them. You gave {count}.",
            least=MIN_SEATS,
            most=limits.CARDS_IN_CATEGORY,
            count=len(names),
        )
        raise UsageError(message)
    seen = set(map(fold, earlier))
    for name in names:
        check_length(name)
        if fold(name) in seen:
            raise UsageError(_("Two cards are called “{name}”. Give each a name of its own.", name=name))
        seen.add(fold(name))


def check_folder(folder: Path) -> None:
    check_name(folder)
    if os.path.lexists(folder) and not (folder.is_dir() and not any(folder.iterdir())):
        raise UserError(_("{folder} exists already. Choose a new name for the folder.", folder=folder))


def write_new_pack(folder: Path, outline: Outline) -> None:
    ids = _ids([*outline.suspects, *outline.weapons, *outline.rooms])
    suspects, weapons, rooms = (
        [{"id": ids[name], "name": name} for name in names]
        for names in (outline.suspects, outline.weapons, outline.rooms)
    )
    for suspect, color in zip(suspects, NAMED, strict=False):
        suspect["color"] = color
    files = {}
    if outline.has_board:
        marks = _marks(outline.rooms)
        plan = lay_out(marks, len(suspects), outline.seed)
        files["board.txt"] = "\n".join(plan.rows) + "\n"
        for suspect, start in list(zip(suspects, plan.starts, strict=True))[9:]:
            suspect["start"] = start
        for room, mark in zip(rooms, marks, strict=True):
            room["mark"] = mark
            if mark in plan.passages:
                room["passage"] = rooms[marks.index(plan.passages[mark])]["id"]
    small = len(rooms) <= ROOMS_FOR_ONE_DIE
    groups = {"suspects": suspects, "weapons": weapons, "rooms": rooms}
    _write(
        folder,
        outline,
        files,
        "new/edition.toml.j2",
        switches=lambda: _switches(outline.has_board),
        one_die=small and outline.has_board,
        **groups,
    )


def write_extension(folder: Path, outline: Outline, parent: Edition) -> None:
    _write(folder, outline, {}, "new/extension.toml.j2", parent=parent)


def _switches(has_board: bool) -> list[tuple[str, str, str, str]]:
    def literal(value: object) -> str:
        return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else as_typed(value)

    return [
        (
            name,
            translated(switch.label),
            literal(getattr(Rules(), name)),
            " | ".join(map(literal, switch.values)),
        )
        for name, switch in switches_for(has_board).items()
    ]


def _write(folder: Path, outline: Outline, files: dict[str, str], template: str, **values: object) -> None:
    check_folder(folder)
    with speaking(outline.language):
        files[SCHEMA_FILE] = json.dumps(pack_schema(), indent=1, ensure_ascii=False) + "\n"
        files[MANIFEST] = render_template(
            template,
            pack=outline,
            schema=SCHEMA_FILE,
            drawing=example_drawing(),
            toml=lambda text: json.dumps(text, ensure_ascii=False),
            key=lambda text: text if text.isascii() else json.dumps(text, ensure_ascii=False),
            **values,
        )
    for name, text in files.items():
        write_atomically(folder / name, text.encode())


def _ids(names: Sequence[str]) -> dict[str, str]:
    ids: dict[str, str] = {}
    for name in names:
        stem = "-".join(re.findall("[a-z0-9]+", fold(name)))[:40] or "card"
        stem = stem if stem[0].isalpha() and not is_reserved(stem) else f"card-{stem}"
        candidates = (stem, *(f"{stem}-{number}" for number in range(2, len(names) + 2)))
        ids[name] = next(candidate for candidate in candidates if candidate not in ids.values())
    return ids


def _marks(rooms: Sequence[str]) -> list[str]:
    marks: list[str] = []
    for room in rooms:
        marks.append(free_mark(room, marks))
    return marks
