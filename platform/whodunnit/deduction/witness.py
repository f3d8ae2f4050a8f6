"""Takes down a seat's view as a case."""

from whodunnit.deduction.case import ANY_HAND, Accusation, Answer, Case, Entry, Note, Source, Suggestion
from whodunnit.engine.events import Accused, Asked, Found, Passed, Peeked, Showed, Suggested, TurnBegan
from whodunnit.engine.view import View


class Witness:
    """Follows one seat through one game, reading each event once."""

    def __init__(self) -> None:
        self._read = 0
        self._turn = 0
        self._log: list[Entry] = []
        # Where the latest suggestion is in the log. Hidden cards may be found before it is answered.
        self._suggestion = 0
        self._searched: set[str] = set()

    def case(self, view: View) -> Case:
        log = self._log
        for event in view.events[self._read :]:
            if type(event) is TurnBegan:
                self._turn = event.number
            elif type(event) is Suggested:
                self._suggestion = len(log)
                log.append(Suggestion(event.seat, event.cards, (), self._turn))
            elif type(event) is Passed:
                self._answer(Answer(event.seat, False))
            elif type(event) is Showed:
                self._answer(Answer(event.seat, True, event.card))
            elif type(event) is Accused:
                log.append(Accusation(event.seat, event.cards, event.correct, self._turn))
            elif type(event) is Found:
                self._find(event)
            elif type(event) is Peeked and event.card:
                log.append(Note(event.at, (event.card,), True, self._turn, Source.PEEKED, event.seat))
            elif type(event) is Asked:
                self._ask(event)
        self._read = len(view.events)
        return Case(
            view.deck,
            view.seats,
            view.hand_sizes,
            view.seat,
            view.hand,
            view.face_up,
            tuple(log),
            view.hidden,
        )

    def _answer(self, answer: Answer) -> None:
        last = self._log[self._suggestion]
        assert isinstance(last, Suggestion)
        self._log[self._suggestion] = Suggestion(last.by, last.cards, (*last.answers, answer), last.turn)

    def _find(self, found: Found) -> None:
        if found.cards and found.place not in self._searched:
            self._searched.add(found.place)
            self._log += [
                Note(found.place, (card,), True, self._turn, Source.FOUND, found.seat) for card in found.cards
            ]

    def _ask(self, asked: Asked) -> None:
        holder, is_held = asked.holder or ANY_HAND, asked.holder is not None
        self._log.append(Note(holder, (asked.card,), is_held, self._turn, Source.ASKED, asked.seat))


def case_of(view: View) -> Case:
    return Witness().case(view)
