"""The device of all who sit at one terminal, and the one place that says whose cards may be on its screen.

With one person it is personal. With more, the table is public: a hand opens only after a hand-over, when its
owner asks or must choose cards, and closes when their turn ends or another is needed.
"""

from collections.abc import Callable
from dataclasses import replace
from threading import RLock

from whodunnit.bots.roster import NORMAL
from whodunnit.engine.actions import SHOW, Action, Refusal
from whodunnit.i18n import _
from whodunnit.presenter.absence import Absence
from whodunnit.presenter.device import Device
from whodunnit.presenter.ending import over_for_the_players, people_at
from whodunnit.presenter.flow import framed
from whodunnit.presenter.looks import seen_of_my_hand, unseen_setback
from whodunnit.presenter.presenter import Presenter
from whodunnit.presenter.prompts import Choose, Errand, Frame, HandOver, Look, Over, Wait, is_private
from whodunnit.table.company import remember_company
from whodunnit.table.handle import Handle
from whodunnit.table.notes import Notes


class Keyboard(Device):
    """`_seat` is the one whose cards are open."""

    def __init__(self, presenter: Presenter) -> None:
        super().__init__(presenter, None)
        self._table, self._public = presenter.table, presenter.handle(None)
        self._absence = Absence(self._public.sight())
        self._opened_on = 0
        # A screen may fetch its frames on another thread.
        self._opening = RLock()
        # The revision at which the person to act asked to see their cards.
        self._asked_at: int | None = None

    @property
    def _people(self) -> list[str]:
        return [seat for seat, player in self._table.players.items() if player.is_present]

    @property
    def is_shared(self) -> bool:
        return len(self._people) > 1

    @property
    def has_people(self) -> bool:
        return bool(self._people)

    @property
    def has_company(self) -> bool:
        """Whether anyone else has a seat in the game, here or away, and so might see the screen."""
        return sum(player.name is not None for player in self._table.players.values()) > 1

    @property
    def _acting(self) -> Handle:
        seat = self._table.now.to_act
        return self._presenter.handle(seat if seat in self._people else None)

    def _needed(self) -> str | None:
        """The person whom the game is waiting for."""
        for seat in self._people:
            if self._has_a_setback(seat):
                return seat
        view, _revision, _players, notes = self._sight_of(self._acting)
        return None if view.shows and notes.shows_for_me else view.seat

    def _has_a_setback(self, seat: str) -> bool:
        sight = self._table.sight(seat)
        return unseen_setback(sight.view, sight.notes, self.is_shared) is not None

    def _open_seat(self, needed: str | None) -> str | None:
        seat, now, people = self._seat, self._table.now, self._people
        if not self.has_company:
            return people[0] if people else None
        if seat is None or seat not in people or needed not in (None, seat):
            return None
        is_their_moment = now.number == self._opened_on and seat in (now.turn, needed)
        return seat if not self.is_shared or is_their_moment or self._has_a_setback(seat) else None

    def frame(self) -> Frame:
        with self._opening:
            return self._frame()

    def _frame(self) -> Frame:
        public, needed = self._public.sight(), self._needed()
        self._seat = self._open_seat(needed)
        if public.view.ending:
            return self._frame_of(self._shown)
        if away := self._absence.seat_to_offer(public):
            self._seat = None
            return framed(public, self._absence.offer(away, public, self.names), self.names)
        if self._seat:
            frame = self._frame_of(self._shown)
            return self._for_one_pair_of_eyes(frame, self._seat) if self.is_shared else frame
        prompt = self._frame_of(self._presenter.handle(needed)).prompt
        wants_cards = self._asked_at == public.revision or not self.is_shared
        if needed and (is_private(prompt) or (wants_cards and not isinstance(prompt, Wait))):
            prompt = self._hand_over(needed, isinstance(prompt, Look))
        return framed(public, prompt, self.names)

    def _ending(self) -> Over:
        people = people_at(self._table)
        return over_for_the_players(self._table, self.names, people[0] if len(people) == 1 else None, people)

    def _for_one_pair_of_eyes(self, frame: Frame, seat: str) -> Frame:
        """Someone who opens their cards on their turn is first told which of them others have seen."""
        prompt = frame.prompt
        if isinstance(prompt, Choose) and (
            asides := seen_of_my_hand(frame.view, frame.notes, self.names, True)
        ):
            prompt = Look((), asides, ())
        heading = _("For the eyes of {player} only", player=self.names.player(seat))
        return replace(frame, heading=heading, pawn=seat, prompt=prompt)

    def _hand_over(self, seat: str, only_to_look: bool) -> HandOver:
        errand = _("You have a card to show.") if self._table.now.owed == SHOW else _("It is your turn.")
        return HandOver(
            seat,
            _("Hand over to {player}", player=self.names.heading(seat)),
            (_("There is something for you to see.") if only_to_look else errand)
            + " "
            + _("Everyone else: look away."),
            _("It's me: show my cards"),
        )

    def ask_for_cards(self) -> None:
        """The person to act wants to see their hand and notepad. The next prompt is the hand-over."""
        self._asked_at = self._public.sight().revision

    def hand_over(self, frame: Frame) -> None:
        """The person that the frame's `HandOver` names has said that it is they."""
        with self._opening:
            if isinstance(frame.prompt, HandOver) and frame.prompt.seat == self._needed():
                self._seat, self._opened_on, self._asked_at = frame.prompt.seat, self._table.now.number, None

    def hide_cards(self) -> None:
        with self._opening:
            self._seat = None if self.is_shared else self._seat

    def cancel(self) -> None:
        """Gives up picking cards, or asking to see them."""
        super().cancel()
        self._asked_at = None

    def answer(self, action: Action | Errand, revision: int) -> Refusal | None:
        if isinstance(action, Action):
            return super().answer(action, revision)
        public = self._public.sight()
        if revision == public.revision and (seat := self._absence.seat_to_offer(public)):
            self._absence.answered(seat, action, public)
            if action is Errand.TAKE_THE_SEAT_BACK:
                self.change_seat(seat)
        return None

    def _change_habits(self, change: Callable[[Notes], Notes]) -> None:
        """They hold for the next evening too."""
        super()._change_habits(change)
        remember_company(self._table)

    def change_seat(self, seat: str) -> None:
        """A bot takes over from the person, or hands the seat back. Any open cards are put away."""
        player = self._table.players[seat]
        with self._opening:
            if player.name is not None:
                self._table.hand_to_bot(seat, NORMAL if player.is_present else None)
                self._seat = None
