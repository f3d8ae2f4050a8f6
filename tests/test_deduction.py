from itertools import combinations, product
from math import factorial
from random import Random

import pytest

from helpers import LANGUAGES, bot_table, edition, play_bots, view_of
from whodunnit.deduction.case import Accusation, Answer, Case, Note, Suggestion
from whodunnit.deduction.logician import Logician
from whodunnit.deduction.notepad import Help, notepad_of, with_odds
from whodunnit.deduction.odds import Budget, ClashError, count_envelopes, odds_of
from whodunnit.deduction.reasons import Reasoner, chain
from whodunnit.deduction.smallest import clashing_entries
from whodunnit.deduction.witness import case_of
from whodunnit.i18n import set_language
from whodunnit.wording.names import Names
from whodunnit.wording.reasons import explain_cell


def is_true(entry, envelope, hands):
    if isinstance(entry, Accusation):
        return (set(entry.cards) == set(envelope)) == entry.correct
    answers = [(entry.player, entry.holds, None)] if isinstance(entry, Note) else entry.answers
    return all(
        bool(hands[who] & set([shown] if shown else entry.cards)) == holds for who, holds, shown in answers
    )


def fitting_deals(case):
    def dealt(cards, players):
        if not players:
            yield {}
            return
        for hand in map(set, combinations(sorted(cards), case.hand_sizes[players[0]])):
            if players[0] != case.me or hand == set(case.hand):
                yield from ({players[0]: hand, **rest} for rest in dealt(cards - hand, players[1:]))

    cards = {card for own in case.deck for card in own} - set(case.face_up)
    for envelope in product(*(sorted(cards & set(own)) for own in case.deck)):
        for hands in dealt(cards - set(envelope), case.players):
            if all(is_true(entry, envelope, hands) for entry in case.log):
                yield envelope, hands


def small_case(seed, lies=0):
    """A few cards, dealt for real; then entries of every kind, of which `lies` are drawn blindly."""
    rng = Random(seed)
    sizes = rng.choice([(3, 3, 3), (2, 3, 4), (4, 4), (2, 2, 3, 3)])
    deck = tuple(tuple(f"{kind}{n}" for n in range(size)) for kind, size in zip("swrm", sizes, strict=False))
    envelope = tuple(map(rng.choice, deck))
    rest = [card for cards in deck for card in cards if card not in envelope]
    rng.shuffle(rest)
    face_up = (rest.pop(),) if rng.random() < 0.3 else ()
    players = tuple("ABCD"[: rng.randint(2, 4)])
    hands = {player: set(rest[index :: len(players)]) for index, player in enumerate(players)}
    me = rng.choice([*players, None])
    case = Case(
        deck, players, {p: len(hands[p]) for p in players}, me, tuple(sorted(hands.get(me, ()))), face_up
    )
    log, all_refute = [], rng.random() < 0.3
    for _ in range(rng.randint(0, 7)):
        by, cards, answers = rng.choice(players), tuple(map(rng.choice, deck)), []
        for player in case.after(by):
            held = sorted(hands[player] & set(cards))
            answers.append(
                Answer(player, bool(held), rng.choice(held) if held and me in (by, player) else None)
            )
            if held and not all_refute:
                break
        note = Note(by, cards[:2], bool(hands[by] & set(cards[:2])))
        log.append(
            rng.choice(
                [*[Suggestion(by, cards, tuple(answers))] * 4, Accusation(by, cards, cards == envelope), note]
            )
        )
    log += [Note(rng.choice(players), tuple(rng.sample(rest, 2)), rng.random() < 0.5) for _ in range(lies)]
    return case._replace(log=tuple(log))


@pytest.mark.parametrize("seed", range(120))
def test_counts_and_chances_equal_brute_force(seed):
    case = small_case(seed)
    deals, odds = list(fitting_deals(case)), odds_of(case)
    assert (odds.deals, odds.exact) == (len(deals), True)
    assert count_envelopes(case, odds) == (len({envelope for envelope, _hands in deals}), True)
    for card, player in product(odds.envelope, (*case.players, None)):
        holding = sum(card in (hands[player] if player else envelope) for envelope, hands in deals)
        assert odds.chance(card, player) == pytest.approx(holding / len(deals))
        assert (odds.certain(card, player) is not None) == (holding in (0, len(deals)))
    assert Logician().in_doubt(case) == tuple(
        tuple(c for c in cards if odds.envelope[c]) for cards in case.deck
    )


@pytest.mark.parametrize("seed", range(40))
def test_the_entries_cited_really_force_the_cell(seed):
    case = small_case(seed)
    reasoner = Reasoner(case)
    for (card, player), holds in with_odds(case, odds_of(case)).known.items():
        cited = case.with_only(
            {entry for step in chain(reasoner.why(card, player, holds)) for entry in step.entries}
        )
        assert odds_of(cited).certain(card, player) is holds


@pytest.mark.parametrize("seed", range(30))
def test_a_clash_names_the_fewest_entries(seed):
    case = small_case(seed, lies=4)
    clash = clashing_entries(case)
    assert (clash is None) == any(fitting_deals(case))
    if clash:
        with pytest.raises(ClashError):
            odds_of(case.with_only(clash))
        assert all(
            odds_of(case.with_only(fewer)).deals
            for fewer in combinations(range(len(case.log)), len(clash) - 1)
        )


def test_a_count_is_an_exact_integer_however_large():
    deck = tuple(tuple(f"{kind}{n}" for n in range(11)) for kind in "swr")
    players = tuple("ABCDEFGHIJ")
    assert (
        odds_of(Case(deck, players, dict.fromkeys(players, 3), None, ())).deals
        == 11**3 * factorial(30) // 6**10
    )


@pytest.mark.parametrize("seed", range(6))
def test_the_true_deal_is_never_ruled_out_even_when_sampling(seed):
    table = play_bots(
        bot_table(edition(["boddy-mansion", "nordlysekspressen"][seed % 2]), ["normal"] * 6, seed)
    )
    ending = view_of(table, None).ending
    for seat in (None, table.now.seats[0]):
        case = case_of(view_of(table, seat))
        for length in (len(case.log) // 3, len(case.log) - 1):
            odds = odds_of(case._replace(log=case.log[:length]), Budget(50, 300))
            assert all(odds.envelope[card] for card in ending.envelope)
            assert all(odds.holders[card][player] for player, hand in ending.hands.items() for card in hand)


def test_a_sample_says_so_and_comes_close():
    case = case_of(view_of(play_bots(bot_table(edition("boddy-mansion"), ["normal"] * 6, 3), 45), None))
    exact, sampled = odds_of(case), odds_of(case, Budget(100, 3000), seed=1)
    assert exact.exact and not sampled.exact and sampled == odds_of(case, Budget(100, 3000), seed=1)
    assert sampled.envelope == pytest.approx(exact.envelope, abs=0.06)
    assert all(exact.certain(*cell) is holds for cell, holds in with_odds(case, sampled).known.items())


@pytest.mark.parametrize(
    ("language", "sentences"),
    [
        (
            "en",
            [
                "Per showed Ola either Professor Plum, the rope or the hall (turn 7).",
                "You hold the rope.",
                "Per passed on the hall (turn 4).",
                "So Per has Professor Plum.",
            ],
        ),
        (
            "nb",
            [
                "Per viste Ola et kort: enten professor Plum, repet eller hallen (tur 7).",
                "Du har repet.",
                "Per hadde ikke hallen (tur 4).",
                "Altså er det Per som har professor Plum.",
            ],
        ),
    ],
)
def test_a_reason_is_a_chain_of_whole_sentences(language, sentences):
    set_language(language)
    pack, players = edition("boddy-mansion"), ("Kari", "Ola", "Per")
    log = (
        Suggestion(
            "Ola", ("green", "knife", "hall"), (Answer("Per", False), Answer("Kari", True, "knife")), 4
        ),
        Suggestion("Ola", ("plum", "rope", "hall"), (Answer("Per", True),), 7),
    )
    case = Case(
        pack.deck,
        players,
        dict.fromkeys(players, 6),
        "Kari",
        ("white", "knife", "rope", "pipe", "study", "dining"),
        (),
        log,
    )
    names = Names(pack, {player: player for player in players})
    assert explain_cell(notepad_of(case, Help.FULL), "plum", "Per", names) == sentences


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cell_of_a_real_game_can_say_why(language):
    set_language(language)
    table = play_bots(bot_table(edition("villa-storslatt"), ["normal"] * 4, 2))
    notepad = notepad_of(case_of(view_of(table, "multe")), Help.FULL)
    for cell in product(notepad.odds.envelope, (*table.players, None)):
        sentences = explain_cell(notepad, *cell, Names(table.now.edition))
        assert sentences and all(sentence[0].isupper() and sentence.endswith(".") for sentence in sentences)


def test_each_level_of_help_fills_in_more():
    case = case_of(view_of(play_bots(bot_table(edition("villa-storslatt"), ["normal"] * 3, 1), 70), "rose"))
    by_hand, facts, full = (notepad_of(case, level).known.items() for level in Help)
    assert by_hand < facts < full


def test_a_deck_too_large_for_floats_is_sampled_too():
    rng = Random(0)
    deck = tuple(tuple(f"{kind}{n}" for n in range(61)) for kind in "swrmx")
    players = tuple(f"p{n}" for n in range(20))
    log = tuple(Note(rng.choice(players), tuple(map(rng.choice, deck)), True) for _ in range(4))
    odds = odds_of(
        Case(deck, players, dict.fromkeys(players, 15), None, (), (), log), Budget(50, 50), prove=False
    )
    assert not odds.exact and odds.deals > 10**308
    assert all(0 < chance < 1 for chance in odds.envelope.values())
