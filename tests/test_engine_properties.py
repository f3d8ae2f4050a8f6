from collections import Counter
from itertools import chain, pairwise, product
from random import Random

import pytest

import plain_walks
from helpers import SHIPPED, act, edition, random_action, random_rules, table_of, view_of
from whodunnit.engine.actions import Action
from whodunnit.engine.events import Accused, GameOver, Showed
from whodunnit.engine.verbs import VERBS
from whodunnit.engine.walking import Walker
from whodunnit.table.players import Player
from whodunnit.table.saves import open_game
from whodunnit.table.store import FileStore


def random_game(seed):
    """The table after each action of a game with random seats, switches and choices."""
    rng = Random(seed)
    pack = edition(SHIPPED[seed % len(SHIPPED)])
    pawns = rng.sample(pack.suspects, rng.randint(2, pack.max_seats))
    table = table_of(pack, {pawn: Player(name=pawn) for pawn in pawns}, seed, random_rules(rng, pack))
    while table.now.to_act and len(table.actions) < 150:
        yield table, rng
        assert act(table, random_action(view_of(table, table.now.to_act), rng, accusing=0.15)) is None
    yield table, rng


@pytest.mark.parametrize("seed", range(30))
def test_cards_are_conserved_and_pawns_keep_apart(seed):
    opening = None
    for table, _rng in random_game(seed):
        # The table shows its envelope to nobody, so the test must look inside.
        now, deal = table._game.match.state
        pack, spectator = now.edition, view_of(table, None)
        hands = {seat: view_of(table, seat).hand for seat in table.players}
        opening = opening or (deal.envelope, hands, spectator.face_up)
        assert (deal.envelope, hands, spectator.face_up) == opening
        cards = [*deal.envelope, *chain(*hands.values()), *spectator.face_up]
        assert Counter(cards) == Counter(list(pack.category_of))
        if ending := spectator.ending:
            assert (ending.envelope, ending.hands) == (deal.envelope, hands)
        squares = [position for position in now.pawns.values() if position not in pack.places]
        assert len(squares) == len(set(squares))


@pytest.mark.parametrize("seed", range(30))
def test_nothing_is_accepted_that_is_not_offered(seed):
    for table, rng in random_game(seed):
        view = view_of(table, table.now.to_act)
        pack = view.edition
        places = [*pack.places, *rng.sample(sorted(pack.board.corridor), 3)] if pack.board else ["a1"]
        cards = tuple(rng.choice(cards) for cards in pack.deck)
        offered = {"move": view.moves, "show": view.shows, "passage": view.passages}
        tries = [Action(verb) for verb in VERBS if verb not in view.legal]
        for verb, word in product(offered, [*rng.sample(places, 1), *cards, *view.hand]):
            tries += [Action(verb, (word,))] if verb not in view.legal or word not in offered[verb] else []
        for verb in ("suggest", "accuse"):
            allowed = verb in view.legal and view.room_for(verb) in (None, cards[2])
            tries += [Action(verb, cards[::-1]), *([] if allowed else [Action(verb, cards)])]
        assert all(act(table, action) is not None for action in tries)


@pytest.mark.parametrize("seed", range(30))
def test_a_seat_sees_no_card_that_it_may_not_know(seed):
    *_earlier, (table, _rng) = random_game(seed)
    for seat in (*table.players, None):
        view = view_of(table, seat)
        assert set(view._fields) == {"seat", "hand", "hand_sizes", "face_up", "events", "legal", "now"}
        assert len(view.hand) == view.hand_sizes.get(seat, 0)
        for event in view.events:
            if isinstance(event, Showed):
                assert (event.card is not None) == (seat in (event.seat, event.to))
            if isinstance(event, Accused):
                assert (event.envelope is not None) == (seat == event.seat)
            assert not isinstance(event, GameOver) or view.now.to_act is None


@pytest.mark.parametrize("seed", range(15))
def test_a_saved_game_replays_to_the_same_state(seed, tmp_path):
    *_earlier, (table, _rng) = random_game(seed)
    table.store = FileStore(tmp_path / "game.json")
    table.save()
    again = open_game(table.store.path)
    assert all(view_of(again, seat) == view_of(table, seat) for seat in table.players)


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
        board, rules, pawns, pawn, rng = crowded_position(seed)
        walker, roll = Walker(board, rules, pawns, pawn), rng.randint(1, 12)
        for to in walker.destinations(roll):
            path = walker.path(to, roll)
            whole = [pawns[pawn], *path, *([] if to in board.corridor else [to])]
            assert whole[-1] == to and len(set(whole)) == len(whole) <= roll + 1
            links = board.neighbours | board.doorsteps
            assert all(b in links[a] or a in links[b] for a, b in pairwise(whole))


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
