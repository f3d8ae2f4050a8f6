"""What a seat has yet to take in: an answer, a find, a setback, and what others have seen of its hand."""

from whodunnit.engine.actions import END
from whodunnit.engine.events import (
    Accused,
    Asked,
    ClockStruck,
    Drew,
    Event,
    Found,
    Peeked,
    Showed,
    Suggested,
    Summoned,
    TurnBegan,
    cards_seen_in,
)
from whodunnit.engine.view import View
from whodunnit.i18n import _
from whodunnit.i18n.formats import capitalized
from whodunnit.presenter.prompts import Look
from whodunnit.table.notes import Notes
from whodunnit.wording.causes import about_the_cause, only_happens, twist_behind
from whodunnit.wording.names import Names
from whodunnit.wording.narration import Line, narrate, since_last_turn


def unseen_setback(view: View, notes: Notes, secrets_only: bool = False) -> int | None:
    """The number of the event in which the seat accused wrongly or drew the last clock, until it is seen.

    Only the envelope is a secret. Those who share a screen have all seen the rest.
    """
    if view.ending or not (view.seat in view.now.out or view.seat in view.now.wrongly_accused):
        return None

    def is_setback(event: Event) -> bool:
        if isinstance(event, Accused):
            return bool(event.envelope) or (event.seat == view.seat and not secrets_only)
        return event == ClockStruck(str(view.seat), 0) and not secrets_only

    unseen = enumerate(view.events[notes.looked :], notes.looked)
    return next((index for index, event in unseen if is_setback(event)), None)


def at_the_setback(view: View, index: int, notes: Notes, names: Names) -> tuple[View, Look]:
    """The view ends with it, so that no later player's name stands over the envelope."""
    event, first, last = view.events[index], index, index
    cards, twist = tuple[str, ...](), ""
    if isinstance(event, Accused) and event.envelope:
        heading, cards = _("Wrong! You are out."), event.envelope
    elif isinstance(event, Accused):
        heading, last = _("Wrong! But you may try again."), index + 1
    else:
        drew = view.events[first := index - 1]
        assert isinstance(drew, Drew)
        heading, twist = _("The last clock! You are out."), drew.twist
    until_then = view._replace(events=view.events[: last + 1], legal=())
    lines = tuple(line.text for line in narrate(until_then, names, first))
    asides = () if view.seat in view.now.out else seen_of_my_hand(until_then, notes, names)
    return until_then, Look(lines, asides, cards, heading, twist, is_setback=True)


def on_own_turn(view: View, notes: Notes, names: Names, is_shared: bool = False) -> Look | None:
    """What is found is told before the next choice. All else waits for the turn's end, so that a shared
    keyboard is handed over for it once a turn at most.
    """
    if not view.legal or view.seat != view.now.turn:
        return None
    finds = _fresh_finds(view, notes, names) if view.hidden else []
    if not (finds or END in view.legal):
        return None
    answers = _answers(view, notes, names) if END in view.legal else []
    lines, asides = (
        [*(find for find in finds if find not in answers), *answers],
        seen_of_my_hand(view, notes, names, is_shared),
    )
    if not (lines or asides):
        return None
    if only_happens(view.now) and not lines:
        return Look(
            (about_the_cause(view.now, names),), asides, (), twist=twist_behind(view.now), leads_on=True
        )
    cards = tuple(card for line in lines for card in _cards_to_lay_out(line.event))
    return Look(
        tuple(line.text for line in lines),
        asides,
        cards,
        _heading(lines),
        leads_on=bool(answers) or not finds,
    )


def _answers(view: View, notes: Notes, names: Names) -> list[Line]:
    unseen = list(narrate(view, names, max(view.turn_began(), notes.looked)))
    start = next(
        (i for i, line in enumerate(unseen) if isinstance(line.event, Suggested | Peeked | Asked)), None
    )
    return (
        []
        if start is None
        else [own for own in unseen[start:] if own.cards and not isinstance(own.event, Summoned)]
    )


def _fresh_finds(view: View, notes: Notes, names: Names) -> list[Line]:
    """Cards that the seat has seen for the first time since its last turn ended."""
    since, searched, finds = notes.looked, set[str](), []
    has_the_turn = False
    for index, event in enumerate(view.events):
        if type(event) is TurnBegan:
            since, has_the_turn = max(since, index) if has_the_turn else since, event.seat == view.seat
        elif type(event) is Found and event.cards and event.place not in searched:
            searched.add(event.place)
            finds.append(index)
    return [next(narrate(view, names, index)) for index in finds if index >= since]


def _cards_to_lay_out(event: Event) -> tuple[str, ...]:
    if isinstance(event, Showed | Asked):
        return (event.card,) if event.card else ()
    return cards_seen_in(event)


def _heading(lines: list[Line]) -> str:
    kinds = {type(line.event) for line in lines}
    if Showed in kinds:
        return _("What you are shown")
    if Suggested in kinds:
        return _("Nobody can refute it.")
    if Asked in kinds:
        return _("The answer")
    if Peeked in kinds:
        return _("What you see")
    return _("What you find") if lines else ""


def seen_of_my_hand(view: View, notes: Notes, names: Names, is_shared: bool = False) -> tuple[str, ...]:
    """The cards that were shown for the seat; and at a shared keyboard, those that were peeked at."""
    # A turn that ends with a wrong accusation has no end at which to tell of them.
    earliest = 0 if view.seat in view.now.wrongly_accused else since_last_turn(view)
    start, told = max(notes.looked, earliest), []
    for event in view.events[start:]:
        if notes.shows_for_me and type(event) is Showed and event.seat == view.seat and event.card:
            shown = _(
                "{player} was shown {card} from your hand.",
                card=names.noun(event.card),
                player=names.player(event.to),
            )
            told.append(capitalized(shown))
        elif is_shared and type(event) is Peeked and event.at == view.seat and event.card:
            seen = _(
                "{player} has peeked, and seen that you hold {card}.",
                card=names.noun(event.card),
                player=names.player(event.seat),
            )
            told.append(capitalized(seen))
    return tuple(told)


def just_for_me(view: View, names: Names) -> str:
    """What the seat has shown, found or had peeked at in another's turn, for a screen with no log in view."""
    events, began = view.events, view.turn_began()
    mine = [
        index
        for index, event in enumerate(events[began:], began)
        if isinstance(event, Showed | Found) and event.seat == view.seat != view.now.turn
    ]
    # A turn ends right after a peek, which would take the news away before anyone had read it.
    earlier = view.turn_began(began - 1) if view.edition.squares else len(events)
    mine += [
        i for i, own in enumerate(events[earlier:], earlier) if type(own) is Peeked and own.at == view.seat
    ]
    return " ".join(next(narrate(view, names, index)).text for index in sorted(mine))
