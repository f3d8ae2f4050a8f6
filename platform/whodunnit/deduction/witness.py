"""Takes down a seat's view as a case."""

from whodunnit.deduction.case import Accusation, Answer, Case, Entry, Suggestion
from whodunnit.engine.events import Accused, Passed, Showed, Suggested, TurnBegan
from whodunnit.engine.view import View


class Witness:
    """Follows one seat through one game, reading each event once."""

    def __init__(self) -> None:
        self._read = 0
        self._turn = 0
        self._log: list[Entry] = []

    def case(self, view: View) -> Case:
        log = self._log
        for event in view.events[self._read :]:
            if type(event) is TurnBegan:
                self._turn = event.number
            elif type(event) is Suggested:
                log.append(Suggestion(event.seat, event.cards, (), self._turn))
            elif type(event) is Passed:
                self._answer(Answer(event.seat, False))
            elif type(event) is Showed:
                self._answer(Answer(event.seat, True, event.card))
            elif type(event) is Accused:
                log.append(Accusation(event.seat, event.cards, event.correct, self._turn))
        self._read = len(view.events)
        return Case(view.deck, view.seats, view.hand_sizes, view.seat, view.hand, view.face_up, tuple(log))

    def _answer(self, answer: Answer) -> None:
        last = self._log[-1]
        assert isinstance(last, Suggestion)
        self._log[-1] = Suggestion(last.by, last.cards, (*last.answers, answer), last.turn)


def case_of(view: View) -> Case:
    return Witness().case(view)
