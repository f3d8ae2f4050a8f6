"""How near each rival is to winning, judged by imagining deals that fit this seat's own view."""

from math import prod
from random import Random

from whodunnit.bots.recollection import unsearched
from whodunnit.bots.routes import chance_to_reach
from whodunnit.bots.sleuth import place_to_accuse
from whodunnit.deduction.case import Answer, Case, Entry, Note, Source, Suggestion
from whodunnit.deduction.facts import Facts, bits
from whodunnit.deduction.odds import Odds
from whodunnit.deduction.search import Search, TooHardError, narrowed
from whodunnit.edition.model import ROOM
from whodunnit.engine.events import Peeked
from whodunnit.engine.view import View

_IMAGINED_DEALS = 4


class Rivals:
    def __init__(self, view: View, case: Case, odds: Odds) -> None:
        self.view, self.odds = view, odds
        self.seats = [seat for seat in view.seats if seat != view.seat and seat not in view.now.out]
        # The chance that each rival could name the envelope on their next turn, if standing well.
        self.readiness = dict.fromkeys(self.seats, 0.0)
        rng = Random(len(case.log))
        self._unsearched = {seat: unsearched(view, seat) for seat in self.seats}
        peeks = [event for event in view.events if type(event) is Peeked] if view.edition.squares else []
        for hands in _imagined_hands(case, odds, rng):
            for seat in self.seats:
                theirs = _through_the_eyes_of(seat, case, hands, rng)
                found = [(place, hands[place]) for place in case.hidden if not self.would_find(seat, place)]
                found += [(at, (card or rng.choice(hands[at]),)) for by, at, card in peeks if by == seat]
                notes = [Note(holder, (card,), True) for holder, cards in found for card in cards]
                theirs = theirs._replace(log=(*theirs.log, *notes)) if notes else theirs
                self.readiness[seat] += self._readiness(theirs) / _IMAGINED_DEALS

    def would_find(self, seat: str, place: str) -> bool:
        """Whether the pawn is a rival's who has yet to see what is hidden there."""
        return place in self._unsearched.get(seat, ())

    def _readiness(self, case: Case) -> float:
        facts = Facts(case)
        known = narrowed(facts)
        envelopes = prod(cards.bit_count() for cards in known.allowed[facts.holders :]) if known else 1000
        return min(1.0, (2 if self.view.rules.accuse_after_refuted else 1) / envelopes)

    def threat(self, view: View, seat: str, dragged_to: str | None = None) -> float:
        """The chance that the rival wins on their next turn."""
        board = view.edition.board
        if seat in view.now.waiting:
            return 0.0
        if board is None:
            return self.readiness[seat]
        position, reach = dragged_to or view.now.pawns[seat], 0.0
        for room in view.deck[ROOM]:
            if chance := self.odds.envelope[room]:
                place = place_to_accuse(view, room)
                if place in (None, position) or place in board.passages.get(position, ()):
                    reach += chance
                else:
                    reach += chance * chance_to_reach(
                        board.steps_to(str(place)).get(position), view.rules.dice
                    )
        return self.readiness[seat] * reach

    def danger(self, view: View) -> float:
        """The chance that someone wins before this seat's next turn."""
        return 1 - prod(1 - self.threat(view, seat) for seat in self.seats)


def _imagined_hands(case: Case, odds: Odds, rng: Random) -> list[dict[str, tuple[str, ...]]]:
    facts = Facts(case)
    known, imagined = narrowed(facts), []
    for _ in range(_IMAGINED_DEALS):
        near = [0] * len(facts.sizes)
        cards = list(bits(facts.cards))
        rng.shuffle(cards)
        for bit in cards:
            card = facts.deck.card[bit]
            owners = [*range(facts.holders), facts.slot_of(bit)]
            owner = rng.choices(owners, [*odds.holders[card].values(), odds.envelope[card]])[0]
            if near[owner].bit_count() < facts.sizes[owner]:
                near[owner] |= bit
        try:
            if deal := Search(facts, 200).deal(known, near):
                imagined.append({player: facts.deck.cards(deal[seat]) for player, seat in facts.seat.items()})
        except TooHardError:
            continue
    return imagined


def _through_the_eyes_of(seat: str, case: Case, hands: dict[str, tuple[str, ...]], rng: Random) -> Case:
    def seen(entry: Suggestion, answer: Answer) -> Answer:
        if not answer.refuted or entry.by != seat:
            return Answer(answer.player, answer.refuted) if answer.shown else answer
        shown = answer.shown or rng.choice([card for card in entry.cards if card in hands[answer.player]])
        return Answer(answer.player, True, shown)

    def retold(entry: Entry) -> Entry:
        if not isinstance(entry, Suggestion):
            return entry
        return Suggestion(entry.by, entry.cards, tuple([seen(entry, answer) for answer in entry.answers]))

    public = (entry for entry in case.log if not isinstance(entry, Note) or entry.source is Source.ASKED)
    return case._replace(me=seat, hand=hands[seat], log=tuple(map(retold, public)))
