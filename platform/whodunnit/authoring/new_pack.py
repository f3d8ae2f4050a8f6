"""Writes a commented pack that plays at once."""

import json
import os
import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from whodunnit.authoring import storeys
from whodunnit.authoring.floor_plan import MAX_ROOMS, MAX_SUSPECTS, ROOMS_FOR_ONE_DIE, lay_out
from whodunnit.authoring.house_examples import examples_on
from whodunnit.authoring.schema import SCHEMA_FILE, pack_schema
from whodunnit.edition import limits
from whodunnit.edition.board import Board
from whodunnit.edition.colors import NAMED
from whodunnit.edition.model import MIN_SEATS, ROOMS, SUSPECTS, Edition
from whodunnit.edition.rules import Rules, switches_for
from whodunnit.edition.switch import as_typed
from whodunnit.errors import UsageError, UserError
from whodunnit.i18n import _, speaking, translated
from whodunnit.i18n.matching import fold
from whodunnit.i18n.templates import render_template
from whodunnit.packs.draft import FEATURES
from whodunnit.packs.merge import is_reserved
from whodunnit.packs.pack_files import MANIFEST
from whodunnit.packs.pictures.finding import example_drawing
from whodunnit.packs.room_cells import free_mark
from whodunnit.storage.files import check_name, write_atomically

# The keys of a card, as they are written.
Table = dict[str, Any]


class Cards(NamedTuple):
    suspects: list[Table]
    weapons: list[Table]
    rooms: list[Table]
    spaces: list[Table]


class Outline(NamedTuple):
    title: str
    language: str
    victim: str = ""
    suspects: Sequence[str] = ()
    weapons: Sequence[str] = ()
    rooms: Sequence[str] = ()
    board: bool = True
    seed: int = 0
    floors: int = 1

    @property
    def has_board(self) -> bool:
        fits_one_floor = len(self.rooms) <= MAX_ROOMS and len(self.suspects) <= MAX_SUSPECTS
        return self.board and (self.floors > 1 or fits_one_floor)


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


def read_floors(text: str) -> int:
    if text.strip() not in map(str, range(1, storeys.MAX_FLOORS + 1)):
        raise UsageError(_("Give a number of floors from 1 to {most}.", most=storeys.MAX_FLOORS))
    return int(text)


def check_floors(floors: int, rooms: Sequence[str]) -> None:
    if len(rooms) < floors:
        raise UsageError(_("Each floor needs a room. Name more rooms, or have fewer floors."))


def check_folder(folder: Path) -> None:
    check_name(folder)
    if os.path.lexists(folder) and not (folder.is_dir() and not any(folder.iterdir())):
        raise UserError(_("{folder} already exists. Choose a new name for the folder.", folder=folder))


def write_new_pack(folder: Path, outline: Outline) -> None:
    entrance = entrance_table([*outline.suspects, *outline.weapons, *outline.rooms], outline.language)
    lists = [outline.suspects, outline.weapons, outline.rooms, [entrance["name"]] * (outline.floors > 1)]
    ids = ids_for([name for names in lists for name in names])
    suspects, weapons, rooms, spaces = (
        [{"id": ids[name], "name": name} for name in names] for names in lists
    )
    for suspect, color in zip(suspects, NAMED, strict=False):
        suspect["color"] = color
    board = None
    if outline.has_board:
        for place, mark in zip(rooms + spaces, marks_for([*lists[2], *lists[3]]), strict=True):
            place["mark"] = mark
        board = (
            _house(outline, suspects, rooms, spaces[0]) if spaces else _one_floor(outline, suspects, rooms)
        )
    for space in spaces:
        space |= entrance
    one_die = board and has_one_die(len(rooms), outline.floors)
    cards = Cards(suspects, weapons, rooms, spaces)
    write_files(folder, files_of_pack(outline, cards, board, {"dice": 1} if one_die else {}))


def files_of_pack(outline: Outline, cards: Cards, board: Board | None, rules: Table) -> dict[str, str]:
    """By name. `rules` has the switches that are set; the others are there as comments."""
    room_ids = [room["id"] for room in cards.rooms]
    stairs = board.stairs if board else ()
    return ({"board.txt": "\n".join(board.rows) + "\n"} if board else {}) | _rendered(
        outline,
        "new/edition.toml.j2",
        has_board=board is not None,
        switches=lambda: _switches(board is not None),
        rules=rules,
        **cards._asdict(),
        stairs=stairs,
        hiding_places=room_ids[:2],
        examples=board and examples_on(board, room_ids, [end for pair in stairs for end in pair]),
    )


def has_one_die(rooms: int, floors: int) -> bool:
    return rooms <= (storeys.ROOMS_FOR_ONE_DIE if floors > 1 else ROOMS_FOR_ONE_DIE)


def entrance_names(language: str) -> list[str]:
    with speaking(language):
        return split_names(_("Entrance, Porch, Front Door"))


def entrance_table(cards: Collection[str], language: str) -> Table:
    """With a name that none of the cards has."""
    taken, names = set(map(fold, cards)), entrance_names(language)
    numbered = (f"{names[0]} {number}" for number in range(2, len(taken) + 3))
    if (name := next(own for own in (*names, *numbered) if fold(own) not in taken)) != names[0]:
        return {"name": name}
    with speaking(language):
        return {"name": name, "phrase": _("in the entrance"), "noun": _("the entrance")}


def _one_floor(outline: Outline, suspects: list[Table], rooms: list[Table]) -> Board:
    """Also writes what the plan needs into the tables, as `_house` does."""
    ids = {room["mark"]: room["id"] for room in rooms}
    plan = lay_out(list(ids), len(suspects), outline.seed)
    for suspect, start in list(zip(suspects, plan.starts, strict=True))[9:]:
        suspect["start"] = start
    for room in rooms:
        if room["mark"] in plan.passages:
            room["passage"] = ids[plan.passages[room["mark"]]]
    return Board(plan.rows, ids)


def _house(outline: Outline, suspects: list[Table], rooms: list[Table], entrance: Table) -> Board:
    ids = {room["mark"]: room["id"] for room in rooms}
    house = storeys.lay_out_house(list(ids), entrance["mark"], outline.floors, outline.seed)
    for suspect in suspects:
        suspect["start"] = entrance["id"]
    for room in rooms:
        if room["mark"] in house.passages:
            room["passage"] = ids[house.passages[room["mark"]]]
    return Board(house.rows, ids, stairs=house.stairs)


def write_extension(folder: Path, outline: Outline, parent: Edition) -> None:
    # Under a category of such a name, the examples would be cards.
    board = (
        parent.board if outline.board and not any(own.id in FEATURES for own in parent.categories) else None
    )
    files = _rendered(
        outline,
        "new/extension.toml.j2",
        parent=parent,
        hiding_places=parent.rooms[:2],
        # The examples also remove a card and add one, which leaves as many.
        hidden_cards=min(4, parent.most_hidden_cards(parent.max_seats)),
        examples=board and examples_on(board, parent.rooms, parent.special_at),
    )
    write_files(folder, files)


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


def _rendered(outline: Outline, template: str, **values: object) -> dict[str, str]:
    files = {}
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
    return files


def write_files(folder: Path, files: Mapping[str, str | bytes]) -> None:
    """Into a new or empty folder: all of them, or none."""
    check_folder(folder)
    folders = {own for name in files for own in (folder / name).parents}
    new_folders = sorted((own for own in folders if not os.path.lexists(own)), reverse=True)
    try:
        for name, content in files.items():
            write_atomically(folder / name, content.encode() if isinstance(content, str) else content)
    except BaseException:
        for remove in (*((folder / name).unlink for name in files), *(own.rmdir for own in new_folders)):
            with suppress(OSError):
                remove()
        raise


def ids_for(names: Sequence[str], taken: Collection[str] = ()) -> dict[str, str]:
    """An id for each name: none twice, and none of those that are taken."""
    ids: dict[str, str] = {}
    for name in names:
        stem = "-".join(re.findall("[a-z0-9]+", fold(name)))[:40] or "card"
        stem = stem if stem[0].isalpha() and not is_reserved(stem) else f"card-{stem}"
        candidates = (stem, *(f"{stem}-{number}" for number in range(2, len(names) + len(taken) + 2)))
        ids[name] = next(own for own in candidates if own not in taken and own not in ids.values())
    return ids


def marks_for(rooms: Sequence[str]) -> list[str]:
    marks: list[str] = []
    for room in rooms:
        marks.append(free_mark(room, marks))
    return marks
