"""The parts that the expert's reading is made of, each against something exact."""

from itertools import product

import numpy as np
import pytest

from readings import NO_BOARD, VILLA, positions
from whodunnit.bots.reading.belief import belief_of
from whodunnit.bots.reading.deals import Dealer
from whodunnit.bots.reading.minds import doubt_in, minds_at
from whodunnit.bots.reading.styles import STYLES, Styles
from whodunnit.bots.reading.transcript import Transcript
from whodunnit.bots.sleuth import Normal
from whodunnit.deduction.facts import Facts
from whodunnit.deduction.odds import odds_of
from whodunnit.deduction.search import narrowed
from whodunnit.engine.events import Showed

TABLES = [(NO_BOARD, 3), (VILLA, 6)]


def some_positions(table, seats):
    return positions("Mixed", table, seats, games=4)


def true_deal(position, deck):
    hands = [*(view.hand for view in position.views), position.envelope]
    return np.array([[deck.mask(hand)] for hand in hands], np.uint32)


@pytest.mark.parametrize(("table", "seats"), TABLES)
def test_without_their_favour_the_deals_give_the_exact_odds(table, seats):
    rng, gaps = np.random.default_rng(1), []
    for position in some_positions(table, seats)[::2]:
        facts, exact = Facts(position.case), odds_of(position.case)
        dealer = Dealer(facts, narrowed(facts), rng)
        # Holders lean hard towards every other card, so a favour that is not divided out would show.
        leanings = [2.0 ** np.bitwise_count(own.masks & 0x55555555) for own in dealer.choices]
        deals, favour = dealer.deal(leanings, 1500)
        assert (deals.sum(0) == facts.cards).all()
        for (card, bit), owner in product(facts.deck.bit.items(), range(seats + 1)):
            chance = exact.chance(card, [*position.view.seats, None][owner])
            share = np.average(deals[owner] & bit != 0, weights=1 / favour)
            if chance in (0, 1):
                assert share == pytest.approx(chance)
            else:
                gaps.append(abs(share - chance))
    assert len(gaps) > 100 and np.mean(gaps) < 0.03


@pytest.mark.parametrize(("table", "seats"), TABLES)
def test_in_the_true_deal_an_imagined_rival_knows_nearly_all_that_the_real_one_does_and_no_more(table, seats):
    same = []
    for position in some_positions(table, seats):
        facts = Facts(position.case)
        heard, deal = Transcript(position.view, facts), true_deal(position, facts.deck)
        for at, sighting in enumerate(heard.sightings):
            shown = [event for event in position.views[sighting.seat].events if type(event) is Showed]
            heard.sightings[at] = sighting._replace(card=facts.deck.bit[shown[at].card])
        known = minds_at(heard.now, heard, deal, np.random.default_rng(1)).known
        doubts = doubt_in(known, deal[-1], np.array(facts.deck.categories, deal.dtype)).sum(0)
        for seat, (imagined,) in zip(heard.rivals, doubts.tolist(), strict=True):
            real = facts.deck.mask(card for own in Normal().in_doubt(position.views[seat]) for card in own)
            assert real & ~imagined == 0
            same.append(real == imagined)
    assert np.mean(same) > 0.75


@pytest.mark.parametrize(("table", "seats"), TABLES)
def test_each_style_spreads_the_same_chance_over_all_that_could_be_asked(table, seats):
    for position in some_positions(table, seats)[1::3]:
        heard, deals, *_rest = belief_of(position.view, position.case)
        latest, deck, deals = heard.questions[-1], heard.facts.deck, deals[:, :20]
        every = product(*([deck.bit[card] for card in cards] for cards in position.view.deck))
        heard.questions = [latest._replace(cards=cards) for cards in every]
        styles = Styles(heard, deals.dtype)
        known = minds_at([latest.moment], heard, deals, np.random.default_rng(1)).known
        doubt = doubt_in(known.repeat(len(heard.questions), 0), deals[-1], styles.categories)
        fits = styles.of(deals[styles.seats], doubt)
        assert len(fits) == len(STYLES) and fits.min() > 0
        # On a board, the room's lure and the choice of what to test are not quite independent.
        assert fits.mean(1) == pytest.approx(1, abs=0.25 if heard.walks else 1e-3)
