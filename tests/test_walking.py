"""Where a roll can go, held against trying every walk."""

from itertools import pairwise
from random import Random

import pytest

import plain_walks
from helpers import HUSET, edition, random_rules
from whodunnit.edition.board import Board
from whodunnit.engine.walking import Walker


def crowded_position(seed):
    rng = Random(seed)
    pack = edition(["villa-storslatt", "boddy-mansion", "nordlysekspressen"][seed % 3])
    board = pack.board
    focus = board.steps_to(room := rng.choice(pack.places))
    near = sorted(board.corridor, key=lambda square: focus[square] + 4 * rng.random())[:12]
    pawns = dict(zip(pack.suspects, rng.sample(near, len(pack.suspects)), strict=True))
    pawn = pack.suspects[0]
    return board, random_rules(rng, pack), pawns | ({pawn: room} if rng.random() < 0.4 else {}), pawn, rng


@pytest.mark.parametrize("batch", range(10))
def test_fast_moves_equal_a_plain_enumeration_of_walks(batch):
    for seed in range(60 * batch, 60 * batch + 60):
        board, rules, pawns, pawn, rng = crowded_position(seed)
        roll = rng.randint(1, 9)
        assert Walker(board, rules, pawns, pawn).destinations(roll) == plain_walks.destinations(
            board, rules, pawns, pawn, roll
        )


@pytest.mark.parametrize("batch", range(4))
def test_the_path_shown_is_a_walk_to_the_destination(batch):
    for seed in range(30 * batch, 30 * batch + 30):
        board, rules, pawns, pawn, rng = (position_with_stairs if batch % 2 else crowded_position)(seed)
        walker, roll = Walker(board, rules, pawns, pawn), rng.randint(1, 12)
        for to in walker.destinations(roll):
            path = walker.path(to, roll)
            whole = [pawns[pawn], *path, *([] if to in board.corridor else [to])]
            assert whole[-1] == to and len(set(whole)) == len(whole) <= roll + 1
            links = board.neighbours | {
                own: steps + board.next_door[own] for own, steps in board.doorsteps.items()
            }
            assert all(b in links[a] or a in links[b] for a, b in pairwise(whole))


def position_with_stairs(seed):
    """Stairs anywhere, so that loops of odd length are common, on a floor with inner doors."""
    rng = Random(seed)
    house = edition(str(HUSET))
    marks = {house.cards[place].mark: place for place in house.places}
    rows = [*house.grid, *["".join(rng.choices(".#", [4, 1], k=16)) for _ in range(rng.randint(0, 3))]]
    squares = sorted(Board(rows, marks).corridor)
    stairs = [tuple(rng.sample(squares, 2)) for _ in range(rng.randint(1, 4))]
    board = Board(rows, marks, (), [("stue", "terrasse"), ("stue", "kjokken")], stairs)
    near = [*{end for ends in stairs for end in ends}, *squares]
    spots = list(dict.fromkeys(rng.choices(sorted(near), k=3) + rng.sample(squares, 4)))
    pawns = dict(zip(house.suspects, spots, strict=False))
    pawns |= {"mor": rng.choice(house.places)} if rng.random() < 0.3 else {}
    return board, random_rules(rng, house), pawns, "mor", rng


@pytest.mark.parametrize("batch", range(4))
def test_with_stairs_too_fast_moves_equal_a_plain_enumeration(batch):
    for seed in range(150 * batch, 150 * batch + 150):
        board, rules, pawns, pawn, rng = position_with_stairs(seed)
        roll = rng.randint(1, 10)
        expected = plain_walks.destinations(board, rules, pawns, pawn, roll)
        assert Walker(board, rules, pawns, pawn).destinations(roll) == expected


def test_the_founding_boards_have_the_known_counts():
    for pack in map(edition, ["villa-storslatt", "boddy-mansion"]):
        board = pack.board
        assert (board.width, board.height, len(board.doors), len(board.corridor)) == (24, 25, 17, 188)
        starts = [pack.cards[pawn].start for pawn in pack.suspects]
        assert [min(board.steps_to(room)[start] for room in pack.rooms) for start in starts] == [
            8,
            8,
            8,
            8,
            7,
            8,
        ]
