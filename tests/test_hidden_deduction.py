"""The detective with hidden cards, peeks and asks, held against brute force and real games."""

from functools import cache
from itertools import combinations, product
from random import Random

import pytest

from helpers import HUSET, act, edition, family, random_action, view_of
from hidden_cases import UNHELD, finds, kari_knows
from whodunnit.deduction.case import ANY_HAND, HIDDEN, Accusation, Answer, Case, Note, Source, Suggestion
from whodunnit.deduction.logician import Logician
from whodunnit.deduction.notepad import Help, columns_of, notepad_of, with_odds
from whodunnit.deduction.odds import Budget, count_envelopes, odds_of
from whodunnit.deduction.reasons import Reasoner, chain
from whodunnit.deduction.smallest import clashing_entries, forcing_entries
from whodunnit.deduction.witness import case_of
from whodunnit.i18n import set_language
from whodunnit.table.game import Game
from whodunnit.table.notes import Notes
from whodunnit.table.players import Wish
from whodunnit.table.store import Store
from whodunnit.table.table import Table
from whodunnit.wording.names import Names
from whodunnit.wording.reasons import explain_cell


def with_unions(case, hands, envelope):
    held = {card for player in case.players for card in hands[player]}
    hidden = {card for place in case.hidden for card in hands[place]}
    return {**hands, None: set(envelope), ANY_HAND: held, HIDDEN: hidden}


def is_true(entry, deal):
    if isinstance(entry, Accusation):
        return (set(entry.cards) == deal[None]) == entry.correct
    answers = [(entry.player, entry.holds, None)] if isinstance(entry, Note) else entry.answers
    return all(
        bool(deal[who] & set([shown] if shown else entry.cards)) == holds for who, holds, shown in answers
    )


def all_deals(case):
    sizes = {**case.hand_sizes, **case.hidden}

    def dealt(cards, holders):
        if not holders:
            yield {}
            return
        for hand in map(set, combinations(sorted(cards), sizes[holders[0]])):
            if holders[0] != case.me or hand == set(case.hand):
                yield from ({holders[0]: hand, **rest} for rest in dealt(cards - hand, holders[1:]))

    cards = {card for own in case.deck for card in own} - set(case.face_up)
    for envelope in product(*(sorted(cards & set(own)) for own in case.deck)):
        yield from (with_unions(case, hands, envelope) for hands in dealt(cards - set(envelope), list(sizes)))


def fitting(deals, entries):
    return [deal for deal in deals if all(is_true(entry, deal) for entry in entries)]


def true_entries(rng, case, deal):
    by, cards = rng.choice(case.players), tuple(map(rng.choice, case.deck))
    place, other, card = rng.choice(list(case.hidden)), rng.choice(case.after(by)), rng.choice(cards)
    answers = []
    for player in case.after(by):
        held = sorted(deal[player] & set(cards))
        answers.append(Answer(player, bool(held), rng.choice(held) if held and case.me == by else None))
        if held:
            break
    holder = next((player for player in case.players if card in deal[player]), ANY_HAND)
    return rng.choice(
        [
            *[[Suggestion(by, cards, tuple(answers))]] * 3,
            [Accusation(by, cards, set(cards) == deal[None])],
            [Note(place, cards[:2], bool(deal[place] & set(cards[:2])))],
            [Note(place, (own,), True, None, Source.FOUND, by) for own in sorted(deal[place])],
            [Note(other, (own,), True, None, Source.PEEKED, by) for own in sorted(deal[other])[:1]],
            *[[Note(holder, (card,), holder != ANY_HAND, None, Source.ASKED, by)]] * 2,
        ]
    )


@cache
def small_case(seed, lies=0):
    """Gives all its deals too, whether they fit or not. The first place has a card's name."""
    rng = Random(seed)
    sizes = rng.choice([(3, 3, 3), (2, 3, 4), (4, 4), (2, 2, 2, 3)])
    deck = tuple(tuple(f"{kind}{n}" for n in range(size)) for kind, size in zip("swrm", sizes, strict=False))
    envelope = tuple(map(rng.choice, deck))
    rest = [card for cards in deck for card in cards if card not in envelope]
    rng.shuffle(rest)
    hidden = dict(
        zip(["w0", "attic", "shed"], rng.choice([(1,), (2,), (1, 1), (2, 1), (1, 1, 1)]), strict=False)
    )
    hands = {place: {rest.pop() for _ in range(count)} for place, count in hidden.items()}
    face_up = (rest.pop(),) if rng.random() < 0.2 else ()
    players = tuple("ABC"[: rng.randint(2, 3)])
    hands |= {player: set(rest[index :: len(players)]) for index, player in enumerate(players)}
    me = rng.choice([*players, *players, None])
    hand = tuple(sorted(hands.get(me, ())))
    case = Case(deck, players, {p: len(hands[p]) for p in players}, me, hand, face_up, (), hidden)
    deal = with_unions(case, hands, envelope)
    log = [entry for _ in range(rng.randint(1, 7)) for entry in true_entries(rng, case, deal)]
    for _ in range(lies):
        holder, card = rng.choice([*hidden, ANY_HAND]), rng.choice(rng.choice(deck))
        log.append(Note(holder, (card,), holder != ANY_HAND))
    return case._replace(log=tuple(log)), list(all_deals(case))


def check_counts(seed):
    case, deals = small_case(seed)
    deals, odds = fitting(deals, case.log), odds_of(case)
    assert (odds.deals, odds.exact) == (len(deals), True)
    assert count_envelopes(case, odds) == (len({frozenset(deal[None]) for deal in deals}), True)
    notepad, plain = with_odds(case, odds), notepad_of(case, Help.FACTS)
    sampled = with_odds(case, odds_of(case, Budget(0, 0)))
    for card, owner in product(odds.envelope, (*case.holders, HIDDEN, None)):
        holding = sum(card in deal[owner] for deal in deals)
        assert notepad.chance(card, owner) == pytest.approx(holding / len(deals))
        assert notepad.known.get((card, owner)) == {0: False, len(deals): True}.get(holding)
    assert plain.known.items() <= notepad.known.items() == sampled.known.items()
    assert Logician().in_doubt(case) == tuple(tuple(c for c in own if odds.envelope[c]) for own in case.deck)


def check_reasons(seed):
    case, deals = small_case(seed)
    reasoner, notepad = Reasoner(case), with_odds(case, odds_of(case))
    left_by = cache(lambda entries: fitting(deals, [case.log[index] for index in entries]))
    for (card, owner), holds in notepad.known.items():
        steps = chain(reasoner.why(card, owner, holds))
        assert (steps[-1].cards, steps[-1].player, steps[-1].holds) == ((card,), owner, holds)
        for step in (step for step in steps if len(step.cards) == 1):
            cited = frozenset(entry for link in chain(step) for entry in link.entries)
            assert all((step.cards[0] in deal[step.player]) == step.holds for deal in left_by(cited))
    names = Names(None, {player: player for player in case.players})
    for cell in Random(seed).sample(list(product(notepad.odds.envelope, (*case.holders, HIDDEN, None))), 6):
        told = " ".join(explain_cell(notepad, *cell, names))
        assert HIDDEN not in told and "any hand" not in told
        assert all(told.count(f"“{place}”") == told.count(f"at “{place}”") for place in ("attic", "shed"))


def check_clash(seed):
    case, deals = small_case(seed, lies=3)
    clash = clashing_entries(case)
    assert (clash is None) == bool(fitting(deals, case.log))
    if clash:
        assert not fitting(deals, case.with_only(clash).log)
        assert all(fitting(deals, fewer) for fewer in combinations(case.log, len(clash) - 1))


@pytest.mark.parametrize("seed", range(40))
def test_counts_chances_and_certain_cells_equal_brute_force(seed):
    check_counts(seed)


@pytest.mark.parametrize("seed", range(25))
def test_every_step_of_a_reason_follows_from_the_entries_that_it_cites(seed):
    check_reasons(seed)


@pytest.mark.parametrize("seed", range(12))
def test_a_clash_names_the_fewest_entries(seed):
    check_clash(seed)


def check_game(seed):
    pack, rng = edition(str(HUSET)), Random(seed)
    rules = pack.rules.model_copy(update={"hidden_cards": (0, 2, 4, 5)[seed % 4], "accusations": 3})
    seated = {
        pawn: Wish(own, pawn, Notes()) for pawn, own in zip(pack.suspects, family(2 + seed % 3), strict=False)
    }
    game = Game.deal(pack, rules, seated, seed)
    table, dealt, cases = Table(game, Store()), game.match.state.deal, []
    while table.now.to_act and len(table.actions) < 240:
        if len(table.actions) % 60 == 59:
            cases += [case_of(view_of(table, seat)) for seat in (None, *table.now.seats)]
        act(table, random_action(view_of(table, table.now.to_act), rng))
    for case in cases:
        deal = with_unions(case, {**dealt.hands, **dealt.hidden}, dealt.envelope)
        for level in Help:
            known = notepad_of(case, level).known
            assert all((card in deal[owner]) == holds for (card, owner), holds in known.items())
    return {entry.source for case in cases for entry in case.log if isinstance(entry, Note)}


def test_no_notepad_in_a_real_game_rules_out_the_true_deal():
    assert set().union(*map(check_game, range(4))) == {Source.FOUND, Source.PEEKED, Source.ASKED}


UNREFUTED = Suggestion("Ola", ("plum", "wrench", "hall"), (Answer("Per", False), Answer("Kari", False)), 2)


@pytest.mark.parametrize(
    ("log", "cell", "told"),
    [
        (finds("study", "hall"), ("hall", HIDDEN), "You found the hall hidden in the study (turn 3)."),
        (
            [Note("Ola", ("plum",), True, 4, Source.PEEKED, "Kari")],
            ("plum", None),
            "You peeked, and saw that Ola holds Professor Plum (turn 4). "
            "So Professor Plum is not in the envelope.",
        ),
        (
            finds("study", "green", "hall"),
            ("plum", "study"),
            "You found Mr. Green and the hall hidden in the study (turn 3). "
            "Only 2 cards are hidden in the study. So Professor Plum is not hidden in the study.",
        ),
        (
            [*finds("study", "green", "hall"), *finds("hall", "wrench"), UNHELD],
            ("plum", None),
            "Per asked who holds Professor Plum, and no hand does (turn 5). "
            "You found Mr. Green and the hall hidden in the study (turn 3). "
            "You found the wrench hidden in the hall (turn 3). Only 3 cards are hidden. "
            "So Professor Plum is not hidden. There is nowhere else that Professor Plum can be. "
            "So Professor Plum is in the envelope.",
        ),
        (
            [UNHELD, Note(None, ("green",), True, 6)],
            ("plum", HIDDEN),
            "So Professor Plum lies hidden. The card is in the study or in the hall.",
        ),
        (
            [UNHELD, *finds("hall", "wrench")],
            ("plum", None),
            "That is still open. No hand has Professor Plum, but the card may lie hidden in the study. In ",
        ),
        (
            [UNREFUTED],
            ("plum", None),
            "Nobody could show Professor Plum (turn 2), but the card may lie hidden in the study or in the",
        ),
    ],
)
def test_a_reason_tells_of_finds_peeks_and_asks(log, cell, told):
    case, names = kari_knows(*log)
    assert told in " ".join(explain_cell(notepad_of(case, Help.FULL), *cell, names))


def test_a_full_hiding_place_is_explained_in_norwegian():
    set_language("nb")
    case, names = kari_knows(*finds("hall", "wrench"))
    assert explain_cell(notepad_of(case, Help.FACTS), "plum", "hall", names) == [
        "Du fant skiftenøkkelen gjemt i hallen (tur 3).",
        "Bare 1 kort er gjemt i hallen.",
        "Altså er ikke kortet med professor Plum gjemt i hallen.",
    ]


def test_the_plain_facts_close_the_hidden_column_once_every_place_is_seen():
    half = notepad_of(kari_knows(*finds("study", "green", "hall"))[0], Help.FACTS)
    whole = notepad_of(kari_knows(*half.case.log, *finds("hall", "wrench"))[0], Help.FACTS)
    assert columns_of(half.case) == ("Kari", "Ola", "Per", HIDDEN, None)
    assert (half.holder("green"), half.known["green", HIDDEN], half.known["green", None]) == (
        "study",
        True,
        False,
    )
    assert ("plum", HIDDEN) not in half.known and whole.known["plum", HIDDEN] is False
    assert notepad_of(whole.case, Help.MANUAL).holder("green") is None


def test_one_card_of_two_does_not_close_a_place():
    assert ("plum", "study") not in notepad_of(kari_knows(*finds("study", "green"))[0], Help.FACTS).known


def test_a_card_can_be_known_to_lie_hidden_before_it_is_known_where():
    case, _names = kari_knows(UNHELD, Note(None, ("green",), True))
    assert forcing_entries(case, "plum", HIDDEN, True) == [0, 1]
    assert Reasoner(case).why("plum", "study", True) is None
