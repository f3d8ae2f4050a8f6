"""What the review says of a finished game, held against brute force and the engine."""

import re
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import count, pairwise, product
from math import log2
from random import Random

import pytest

from helpers import LANGUAGES, VARIED, act, edition, random_rules, view_of
from reviews import CAKE, case_after_turn, finished, play_at_random, solve, table_with
from test_hidden_deduction import all_deals, fitting
from whodunnit.deduction import doubt
from whodunnit.deduction.asking import Judged
from whodunnit.deduction.clues import Slip
from whodunnit.deduction.reasons import chain
from whodunnit.engine.actions import Action
from whodunnit.engine.match import Match
from whodunnit.i18n import set_language
from whodunnit.presenter.replay import Replay
from whodunnit.table.review import review_of
from whodunnit.wording.review.lessons import lesson_for
from whodunnit.wording.review.parts import Passage

VARIANTS = [{}, {"refuters": "all"}, {"hidden_cards": 2}, {"accusations": 2, "accusing": 0.1}]
GAMES = [dict(own, seed=seed) for seed, own in product(range(3), VARIANTS)]
_fitting = {}


def whole_review(table):
    return review_of(table, table.now.seats)


def deals_of(case, entries=None):
    log = case.log[:entries]
    if (key := (repr(case._replace(log=())), log)) not in _fitting:
        _fitting[key] = fitting(deals_of(case, len(log) - 1), log[-1:]) if log else list(all_deals(case))
    return _fitting[key]


def envelopes(deals):
    return len({frozenset(deal[None]) for deal in deals})


def replies(case, deal, cards, all_refute):
    """Every way in which this deal can answer."""
    choices = []
    for player in case.after(case.me):
        choices.append([(player, card) for card in cards if card in deal[player]] or [(player, None)])
        if choices[-1][0][1] and not all_refute:
            break
    return list(product(*choices))


def doubt_to_expect(case, deals, cards, all_refute):
    """In bits, about the envelope, once the question has been answered."""
    weights = defaultdict(Counter)
    for deal in deals:
        for reply in (ways := replies(case, deal, cards, all_refute)):
            weights[reply][frozenset(deal[None])] += 1 / len(ways) / len(deals)
    return -sum(own * log2(own / by.total()) for by in weights.values() for own in by.values())


def holds_in(deals, step):
    return all(bool(deal[step.player] & set(step.cards)) == step.holds for deal in deals)


def told(table, seat=None):
    return Replay(table).ending(seat).review


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_each_curve_counts_the_envelopes_that_fit_after_each_turn(game):
    table = finished(**game)
    review = whole_review(table)
    assert (
        review.is_whole and review.is_exact and [own.seat for own in review.curves] == list(table.now.seats)
    )
    for curve in review.curves:
        # The turn that puts a seat out shows it the envelope.
        for turn in range(curve.last_turn + (not curve.is_out)):
            assert curve.at(turn) == envelopes(deals_of(case_after_turn(table, curve.seat, turn)))


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_the_winners_reasons_follow_from_what_the_winner_had_seen(game):
    solving = whole_review(finished(**game)).solving
    deals = deals_of(solving.case)
    assert solving.left.envelopes == envelopes(deals)
    for kind, proof in zip(solving.case.deck, solving.proofs, strict=True):
        assert bool(proof) == (len({card for deal in deals for card in kind if card in deal[None]}) == 1)
        links = [own for own in chain(proof) if own.holds or len(own.cards) == 1] if proof else []
        assert all(holds_in(deals, own) for own in links)


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_the_best_question_ruled_out_the_largest_share_and_the_weakest_the_smallest(game):
    for lesson in whole_review(finished(**game)).lessons.values():
        for own in lesson.questions:
            assert (own.before, own.after) == tuple(envelopes(deals_of(lesson.case, n)) for n in own[:2])
        shares = [own.after / own.before for own in lesson.questions] or [1]
        assert (lesson.best.share_left if lesson.best else 1) == min(shares)
        assert not lesson.questions or lesson.weakest[0].question.share_left == max(shares)


def test_a_better_question_promised_more_at_the_time_and_would_have_given_more():
    tried = 0
    for game in GAMES:
        table = finished(**game)
        hands, all_refute = view_of(table, None).ending.hands, table.now.rules.refuters == "all"
        for lesson in whole_review(table).lessons.values():
            for question, better, _was_sound in (own for own in lesson.weakest if own.better):
                case, deals = lesson.case, deals_of(lesson.case, question.start)
                instead, asked = (
                    doubt_to_expect(case, deals, own.cards, all_refute)
                    for own in (better, question.suggestion)
                )
                assert instead < asked
                deals = fitting(deals, case.log[question.start + 1 : question.end])
                left = [
                    envelopes(own for own in deals if reply in replies(case, own, better.cards, all_refute))
                    for reply in replies(case, hands, better.cards, all_refute)
                ]
                assert better.after == max(left) <= 0.9 * question.after
                tried += 1
    assert tried >= 10


def test_a_better_question_is_clearly_better_also_among_many_solutions():
    gains = [
        own.better.after / own.question.after
        for seed in range(4)
        for lesson in whole_review(finished("villa-storslatt", 4, seed, 60)).lessons.values()
        for own in lesson.weakest
        if own.better
    ]
    assert gains and max(gains) <= 0.9


def test_the_weakest_question_has_a_better_one_beside_it_or_says_why_not():
    reasons = set()
    for game in GAMES:
        for lesson in told(finished(**game)).lessons:
            for own, following in pairwise((*lesson.passages, Passage(""))):
                if own.title == "The question that told you least":
                    excuse = re.search("much better|more promising", own.text)
                    assert excuse or following.title.startswith("A better question")
                    reasons.add(excuse and excuse[0])
    assert reasons == {None, "much better", "more promising"}


def test_a_clue_was_there_to_be_seen_in_time():
    slips = set()
    for game in GAMES:
        table = finished(**game)
        for seat, lesson in whole_review(table).lessons.items():
            if clue := lesson.clue:
                before = clue.turn - (clue.slip is Slip.ASKED)
                assert holds_in(deals_of(case_after_turn(table, seat, before)), clue.proof)
                assert clue.proof.cards == (clue.card,)
                slips.add(clue.slip)
    assert slips == set(Slip)


def is_legal_instead(table, seat, turn, cards):
    match = Match(table._game.match.opening)
    for action in table.actions:
        if action.verb == "suggest" and (match.state.now.to_act, match.state.now.number) == (seat, turn):
            return match.play(Action("suggest", cards)) is None
        match.play(action)
    return False


@pytest.mark.parametrize("seed", range(len(VARIED)))
def test_any_edition_under_any_rules_is_reviewed_in_both_languages(seed):
    rng, pack = Random(seed), edition(VARIED[seed % len(VARIED)])
    switches = random_rules(rng, pack).model_dump() | {"accuse_from": "anywhere"}
    table = table_with(pack, rng.randint(2, 4), seed, **switches)
    solve(play_at_random(table, rng, 40 if pack.board else 10, accusing=0.004))
    review, hands = whole_review(table), view_of(table, None).ending.hands
    for curve in review.curves:
        turns, left = zip(*curve.falls, strict=True)
        assert list(turns) == sorted(set(turns)) and list(left) == sorted(set(left), reverse=True)
    for seat, lesson in review.lessons.items():
        for question, better, _was_sound in (own for own in lesson.weakest if own.better):
            assert is_legal_instead(table, seat, question.suggestion.turn, better.cards)
            assert all(own.shown in hands[own.player] for own in better.answers if own.refuted)
    texts = []
    for language in LANGUAGES:
        set_language(language)
        own = told(table)
        assert len(own.lessons) == len(own.graph.in_words) == len(table.players)
        assert all(chapter.lead or chapter.passages for chapter in (*own.lessons, own.solving, own.knowing))
        texts.append({point.text for chapter in own.lessons for point in chapter.passages})
    assert texts[0].isdisjoint(texts[1])


def accuse_wrongly(table):
    envelope = table._game.match.state.deal.envelope
    wrong = next(card for card in table.now.edition.suspects if card not in envelope)
    assert act(table, Action("accuse", (wrong, *envelope[1:]))) is None


def test_a_lucky_guess_is_called_one():
    table = solve(table_with(CAKE, 3, 1))
    left = whole_review(table).curves[0].at(0)
    assert (
        told(table).solving.lead
        == f"Kari took a chance, and was right. {left} solutions were still possible."
    )
    assert told(table, table.now.winner).solving.heading == "What you could know"
    assert [own.text for own in told(table).knowing.passages] == ["Nobody saw enough to be sure."]


@pytest.mark.parametrize(
    ("last_wins", "lead"), [(True, "Ola won without solving"), (False, "Nobody came closer")]
)
def test_an_unsolved_case_is_not_told_as_solved_and_a_look_in_the_envelope_is_no_knowledge(last_wins, lead):
    table = table_with(CAKE, 2, 1, last_standing_wins=last_wins, accusations=1)
    while table.now.to_act:
        accuse_wrongly(table)
    review = told(table)
    assert review.solving.lead.startswith(lead) and review.graph.curves[0].is_out
    assert not any(curve.certain_on for curve in review.graph.curves)


def test_those_whom_one_event_told_are_named_together_with_the_event():
    table = table_with(CAKE, 3, 1)
    envelope = table._game.match.state.deal.envelope
    while table.now.number <= 2:
        legal = table.glance(table.now.to_act).legal
        assert act(table, Action("suggest", tuple(envelope)) if "suggest" in legal else "end") is None
    first, second = (own.text for own in told(solve(table)).knowing.passages)
    assert first == "Kari had seen enough on turn 1."
    assert second.startswith("Ola and Per could have known on turn 2. This gave it away: Ola suggested")


def test_a_wrong_accusation_is_told_with_the_card_that_was_wrong():
    table = table_with(CAKE, 3, 1)
    seat = table.now.to_act
    accuse_wrongly(table)
    wrong, review = table.actions[-1].args[0], told(solve(table), seat)
    assert review.lessons[0].passages[0].text == (
        f"On turn 1 you accused, and were wrong about {Replay(table).names.noun(wrong)}. "
        f"{review.graph.curves[0].at(0)} solutions were still possible."
    )


def test_who_had_seen_enough_but_never_got_to_accuse_is_told_so():
    table = table_with(CAKE, 3, 1)
    naming_it = Action("suggest", tuple(table._game.match.state.deal.envelope))
    assert [act(table, action) for action in (naming_it, "end", naming_it)] == [None] * 3
    firsts = [lesson.passages[0].text if lesson.passages else "" for lesson in told(solve(table)).lessons]
    # Kari let her chance go by, and Ola took his.
    assert ["never got" in own for own in firsts] == [False, False, True] and "on turn 2," in firsts[2]


@pytest.mark.parametrize(("after", "is_told"), [(1, False), (2, True)])
def test_a_question_that_gave_the_solution_is_not_called_the_weakest(after, is_told):
    lesson = next(iter(whole_review(table := finished()).lessons.values()))
    first, *_, last = lesson.questions
    weakest = Judged(last._replace(before=4, after=after), None, True)
    lesson = lesson._replace(best=first._replace(before=40, after=4), weakest=(weakest,))
    titles = [own.title for own in lesson_for(lesson, Replay(table).names, by_name=False).passages]
    assert ("The question that told you least" in titles) == is_told


def test_there_is_no_review_before_the_end():
    table = play_at_random(table_with(CAKE, 3, 1), Random(1), 3)
    assert Replay(table).ending(None) is None
    with pytest.raises(AssertionError, match="give away"):
        review_of(table)


def test_readers_who_come_together_share_one_count(monkeypatch):
    counted, counting = [], doubt.count
    monkeypatch.setattr(doubt, "count", lambda case, *rest: counted.append(case) or counting(case, *rest))
    table = finished.__wrapped__()
    with ThreadPoolExecutor(4) as threads:
        reviews = list(threads.map(lambda _: whole_review(table), range(4)))
    assert all(own is reviews[0] for own in reviews)
    assert len({(case.me, case.log) for case in counted}) == len(counted) > 0


@pytest.mark.parametrize("checks", [0.5, 1.5, 4, 8, 16])
def test_when_time_runs_out_the_review_says_so_and_what_it_has_is_true(checks, monkeypatch):
    whole = {curve.seat: curve for curve in whole_review(finished()).curves}
    monkeypatch.setattr(doubt.time, "thread_time", count().__next__)
    monkeypatch.setattr("whodunnit.table.review.SECONDS", checks)
    graph = told(finished.__wrapped__()).graph
    assert "too big" in graph.caveat
    assert all(whole[own.seat].at(turn) <= left for own in graph.curves for turn, left in own.falls)
    assert all(own.certain_on == whole[own.seat].certain_on for own in graph.curves)


def test_a_count_that_overruns_is_not_begun_again_for_every_seat(monkeypatch):
    counted, counting, table = [], doubt.count, finished.__wrapped__()
    monkeypatch.setattr(doubt.time, "thread_time", lambda: 60 * len(counted))
    monkeypatch.setattr(doubt, "count", lambda *given: (counting(*given), counted.append(given))[0])
    review_of(table)
    before = len(counted)
    assert not any(lesson.is_whole for lesson in whole_review(table).lessons.values())
    assert len(counted) == before + 1
