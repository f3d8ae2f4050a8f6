from collections import Counter
from itertools import chain, pairwise, product
from random import Random

import pytest

from helpers import VARIED, act, edition, random_action, random_rules, table_of, view_of, words_offered
from whodunnit.engine.actions import Action
from whodunnit.engine.events import Accused, Found, GameOver, Peeked, Showed, Spared
from whodunnit.engine.verbs import VERBS
from whodunnit.table.players import Player
from whodunnit.table.saves import open_game
from whodunnit.table.store import FileStore


def random_game(seed):
    """The table after each action of a game with random seats, switches and choices."""
    rng = Random(seed)
    pack = edition(VARIED[seed % len(VARIED)])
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
        cards = [*deal.envelope, *chain(*hands.values()), *spectator.face_up, *chain(*deal.hidden.values())]
        assert spectator.hidden == {place: len(own) for place, own in deal.hidden.items()}
        assert spectator.hidden == pack.hidden_counts(now.rules.hidden_cards)
        assert Counter(now.drawn) <= Counter(pack.twist_deck)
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
        offered = words_offered(view) if view.seat else dict.fromkeys(VERBS, ())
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
        for event, following in pairwise([*view.events, None]):
            if isinstance(event, Showed):
                assert (event.card is not None) == (seat in (event.seat, event.to))
            if isinstance(event, Accused):
                assert (event.envelope is not None) == (
                    seat == event.seat and not isinstance(following, Spared)
                )
            if isinstance(event, Found):
                assert (event.cards is not None) == (seat == event.seat)
            if isinstance(event, Peeked):
                assert (event.card is not None) == (seat in (event.seat, event.at))
            assert not isinstance(event, GameOver) or view.now.to_act is None


@pytest.mark.parametrize("seed", range(15))
def test_a_saved_game_replays_to_the_same_state(seed, tmp_path):
    *_earlier, (table, _rng) = random_game(seed)
    table.store = FileStore(tmp_path / "game.json")
    table.save()
    again = open_game(table.store.path)
    assert all(view_of(again, seat) == view_of(table, seat) for seat in table.players)
