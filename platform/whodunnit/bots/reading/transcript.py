"""What has been said and done at the table, as the rivals' minds took it in."""

from typing import NamedTuple

from whodunnit.bots.sleuth import place_to_accuse
from whodunnit.deduction.facts import Facts
from whodunnit.edition.model import ROOM
from whodunnit.engine.events import Accused, Asked, Found, Passed, Peeked, Showed, Suggested, TurnBegan
from whodunnit.engine.view import View

# Keeps a very long game quick. What is older still counts as plain fact.
_LATEST_QUESTIONS = 36


class Moment(NamedTuple):
    """A rival's mind at one time. Holders go by their index in the facts."""

    seat: int
    # How many sightings there have been.
    sightings: int
    # What all know: the cards that each holder lacks, and those that are placed.
    lacks: tuple[int, ...]
    placed: int


class Question(NamedTuple):
    moment: Moment
    cards: tuple[int, ...]
    # The asker's own question before this one, and those that it has heard in the last round, latest last.
    before: tuple[int, ...]
    heard: tuple[tuple[int, ...], ...]


class Sighting(NamedTuple):
    """The seat saw one of these cards with the holder; or, in a hiding place, all of them."""

    seat: int
    holder: int
    cards: int
    # The card, if I know which.
    card: int = 0
    is_search: bool = False


class Transcript:
    def __init__(self, view: View, facts: Facts) -> None:
        assert view.seat
        self.facts, self.me = facts, facts.seat[view.seat]
        self.players = len(view.seats)
        self.face_up = facts.deck.mask(view.face_up)
        # On a board, the room named is where the dice led.
        self.walks = view.edition.board is not None
        self.questions: list[Question] = []
        self.sightings: list[Sighting] = []
        # Unrefuted suggestions whose asker could have accused at once, and did not.
        self.passed_up: list[int] = []
        self.accusations: list[tuple[int, int]] = []
        self._lacks, self._placed = [0] * facts.holders, self.face_up
        self._read(view)
        del self.questions[:-_LATEST_QUESTIONS]
        self.rivals = [facts.seat[seat] for seat in view.seats if seat not in (view.seat, *view.now.out)]
        self.now = [self._moment(seat) for seat in self.rivals]

    def _moment(self, seat: int) -> Moment:
        return Moment(seat, len(self.sightings), tuple(self._lacks), self._placed)

    def _read(self, view: View) -> None:
        seat_of, deck = self.facts.seat, self.facts.deck
        asked: list[tuple[int, tuple[int, ...]]] = []
        named = could_win = 0
        for event in view.events:
            if type(event) is TurnBegan:
                self.passed_up += [could_win] if could_win else []
                could_win = 0
            elif type(event) is Passed:
                self._lacks[seat_of[event.seat]] |= named
            elif type(event) is Showed:
                card = deck.bit[event.card] if event.card else 0
                self.sightings.append(Sighting(seat_of[event.to], seat_of[event.seat], named, card))
                could_win = 0
            elif type(event) is Suggested:
                seat, cards = seat_of[event.seat], tuple([deck.bit[card] for card in event.cards])
                named = sum(cards)
                if seat != self.me:
                    before = next((own for by, own in reversed(asked) if by == seat), (0,) * len(cards))
                    heard = tuple([own for by, own in asked[-self.players :] if by != seat])
                    self.questions.append(Question(self._moment(seat), cards, before, heard))
                    room = event.cards[ROOM]
                    could_win = (
                        named if place_to_accuse(view, room) in (None, room) and not view.hidden else 0
                    )
                asked.append((seat, cards))
            elif type(event) is Accused:
                self.accusations.append((seat_of[event.seat], deck.mask(event.cards)))
                could_win = 0
            elif type(event) is Found:
                search = Sighting(seat_of[event.seat], seat_of[event.place], self.facts.cards, 0, True)
                self.sightings += [] if search in self.sightings else [search]
            elif type(event) is Peeked:
                card = deck.bit[event.card] if event.card else 0
                self.sightings.append(
                    Sighting(seat_of[event.seat], seat_of[event.at], self.facts.cards, card)
                )
            elif type(event) is Asked and event.holder:
                self._placed |= deck.bit[event.card]
            elif type(event) is Asked:
                for player in range(self.players):
                    self._lacks[player] |= deck.bit[event.card]
