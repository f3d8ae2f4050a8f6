"""Small random packs that the loader accepts, and games of bots on them. A seed decides everything."""

from itertools import product
from random import Random
from string import ascii_uppercase

from helpers import table_of
from whodunnit.bots.roster import LEVELS
from whodunnit.edition.board import Square
from whodunnit.edition.effects import SQUARE_EFFECTS, TWIST_EFFECTS
from whodunnit.edition.rules import SWITCHES
from whodunnit.packs.loader import open_pack
from whodunnit.table.players import Player


def random_table(seed, folder):
    """Any pawns may be played; half of the tables have only two, which leaves the most in the way."""
    rng = Random(seed)
    pack = random_pack(rng, folder)
    pawns = rng.sample(pack.suspects, rng.choice([2, rng.randint(2, pack.max_seats)]))
    levels = rng.choice([LEVELS, LEVELS, *([level] for level in LEVELS)])
    return table_of(pack, {pawn: Player(bot=rng.choice(levels)) for pawn in pawns}, seed)


def random_pack(rng, folder, is_house=None):
    """Half of them are houses, with stairs, inner doors, shared starts, special squares and twists."""
    is_house = rng.random() < 0.5 if is_house is None else is_house
    folder.mkdir(exist_ok=True)
    suspects, rooms, spaces = rng.randint(2, 8), rng.randint(1, 7), rng.choice([0, 0, 1, 1, 2])
    draw = rng.choices([_scattered, _burrowed, None], [5, 8, 1])[0]
    while True:
        if draw is None:
            pack = _loaded(folder, _manifest(rng, [None] * suspects, rooms, 0), None)
        else:
            pack = _with_board(rng, folder, draw(rng), suspects, rooms, spaces, is_house)
        if pack and pack.rules.hidden_cards <= pack.most_hidden_cards(suspects):
            return pack


def _with_board(rng, folder, cells, suspects, rooms, spaces, is_house):
    places, doors = dict(zip(ascii_uppercase, _places(rooms, spaces), strict=False)), {}
    if not all(
        (is_house and rng.random() < 0.3 and _add_inner_place(rng, cells, mark, places, doors))
        or _add_place(rng, cells, mark)
        for mark in places
    ):
        return None
    corridor = [square.name for square, symbol in cells.items() if symbol in ".+"]
    if len(corridor) < suspects:
        return None
    starts = rng.sample(corridor, suspects)
    if is_house and rng.random() < 0.4:
        starts = [rng.choice([start, *places.values()]) for start in starts]
    features = _features(rng, corridor) if is_house else ""
    return _loaded(folder, _manifest(rng, starts, rooms, spaces, doors) + features, cells)


def _add_inner_place(rng, cells, mark, places, doors):
    """One square of wall, which opens only into a place beside it."""
    sites = [
        (square, cells[near])
        for square in cells
        for near in square.beside()
        if cells[square] == "#" and cells.get(near) in places
    ]
    if not sites:
        return False
    site, beside = rng.choice(sites)
    cells[site], doors[places[mark]] = mark, places[beside]
    return True


def _features(rng, corridor):
    lines, free = [""], rng.sample(corridor, len(corridor))
    for n in range(rng.randint(0, 3)):
        lines += [f"[stairs.stairs-{n}]", f"between = {rng.sample(corridor, 2)}"]
    for effect in rng.sample(SQUARE_EFFECTS, rng.randint(0, 4)):
        at, free = free[: (count := rng.randint(1, 4))], free[count:]
        lines += [f"[squares.{effect}]", f'name = "{effect}"', f'effect = "{effect}"', f"at = {at}"]
    for effect in rng.sample(TWIST_EFFECTS, rng.randint(1, 6)):
        lines += [
            f"[twists.{effect}]",
            f'name = "{effect}"',
            f'effect = "{effect}"',
            f"count = {rng.randint(1, 3)}",
        ]
    return "\n".join(lines)


def _places(rooms, spaces):
    return [f"room-{n}" for n in range(rooms)] + [f"space-{n}" for n in range(spaces)]


def _walls(width, height):
    return {Square(column, row): "#" for row, column in product(range(height), range(width))}


def _scattered(rng):
    """A cramped hall with walls here and there."""
    walls = rng.uniform(0.15, 0.45)
    squares = _walls(rng.randint(4, 10), rng.randint(2, 6))
    return {square: "#" if rng.random() < walls else "." for square in squares}


def _burrowed(rng):
    """Corridors one square wide, with dead ends and now and then a ring."""
    cells = _walls(rng.randint(5, 24), rng.randint(3, 9))
    dug = [rng.choice(list(cells))]
    cells[dug[0]] = "."
    for _ in range(2 * len(cells)):
        square = rng.choice(list(rng.choice(dug[-2:] if rng.random() < 0.8 else dug).beside()))
        joins = sum(cells.get(near) == "." for near in square.beside())
        if cells.get(square) == "#" and (joins == 1 or rng.random() < 0.03):
            cells[square] = "."
            dug.append(square)
    return cells


def _add_place(rng, cells, mark):
    """One square of wall, with a door or two."""
    sites = {
        square: steps
        for square, symbol in cells.items()
        if symbol == "#" and (steps := [near for near in square.beside() if cells.get(near) in (".", "+")])
    }
    if not sites:
        return False
    site = rng.choice(list(sites))
    cells[site] = mark
    cells.update(dict.fromkeys(rng.choices(sites[site], k=rng.choice([1, 1, 2])), "+"))
    return True


def _manifest(rng, starts, rooms, spaces, doors=()):
    has_board = None not in starts
    places = _places(rooms, spaces)
    space_ids = places[rooms:]
    lines = ['title = "Random"', 'language = "en"', *([] if has_board else ["board = false"]), "[rules]"]
    for name, switch in SWITCHES.items():
        value = rng.choice([0, 0, 0, 1, 2, 4, 7] if name == "hidden_cards" else switch.choices(space_ids))
        lines.append(f'{name} = "{value}"' if isinstance(value, str) else f"{name} = {value}".lower())
    for n, start in enumerate(starts):
        lines += [f"[suspects.pawn-{n}]", f'name = "Pawn {n}"', f'start = "{start}"' if start else ""]
    for n in range(rng.randint(1, 9)):
        lines += [f"[weapons.weapon-{n}]", f'name = "Weapon {n}"']
    for place, mark in zip(places, ascii_uppercase, strict=False):
        lines += [f"[{'spaces' if place in space_ids else 'rooms'}.{place}]", f'name = "Place {mark}"']
        if has_board:
            lines += [f'doors = ["{doors[place]}"]'] if place in doors else []
            end = rng.choice(places)
            lines += [f'mark = "{mark}"', f'passage = "{end}"' if end != place and rng.random() < 0.3 else ""]
    for extra in ("motives", "hours")[: rng.choice([0, 0, 0, 1, 2])]:
        lines += [f"[categories.{extra}]", f'name = "{extra}"']
        for n in range(rng.randint(1, 4)):
            lines += [f"[{extra}.{extra}-{n}]", f'name = "{extra} {n}"']
    return "\n".join(lines)


def _loaded(folder, manifest, cells):
    """None if the loader refuses it."""
    (folder / "edition.toml").write_text(manifest, "utf-8")
    (folder / "board.txt").unlink(missing_ok=True)
    if cells:
        rows = {}
        for square, symbol in cells.items():
            rows[square.row] = rows.get(square.row, "") + symbol
        (folder / "board.txt").write_text("\n".join(rows.values()), "utf-8")
    return open_pack(folder).edition
