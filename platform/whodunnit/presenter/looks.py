"""What a seat has yet to take in: the answer to its suggestion, the envelope, the cards shown for it."""

from whodunnit.engine.actions import END
from whodunnit.engine.events import Accused, Showed, Suggested, Summoned
from whodunnit.engine.view import View
from whodunnit.i18n import _
from whodunnit.i18n.formats import capitalized
from whodunnit.presenter.prompts import Look
from whodunnit.table.notes import Notes
from whodunnit.wording.names import Names
from whodunnit.wording.narration import narrate, since_last_turn


def unseen_envelope(view: View, notes: Notes) -> int | None:
    """The number of the event in which the seat accused wrongly, until that has been looked at."""
    if view.seat not in view.now.out or view.ending:
        return None
    unseen = enumerate(view.events[notes.looked :], notes.looked)
    return next((i for i, event in unseen if isinstance(event, Accused) and event.envelope), None)


def at_the_envelope(view: View, notes: Notes, names: Names) -> tuple[View, Look] | None:
    """The view ends with the accusation, so that no later player's name stands over the envelope."""
    if (index := unseen_envelope(view, notes)) is None:
        return None
    accused, until_then = view.events[index], view._replace(events=view.events[: index + 1], legal=())
    assert isinstance(accused, Accused) and accused.envelope
    return until_then, Look((next(narrate(until_then, names, index)).text,), (), accused.envelope)


def before_the_turn_ends(view: View, notes: Notes, names: Names) -> Look | None:
    """It can wait until here, so that a shared keyboard is handed over for it once a turn at most."""
    if END not in view.legal:
        return None
    unseen = list(narrate(view, names, max(view.turn_began(), notes.looked)))
    has_asked = any(isinstance(line.event, Suggested) for line in unseen)
    lines = [line for line in unseen if has_asked and line.cards and not isinstance(line.event, Summoned)]
    cards = tuple(line.event.card for line in lines if isinstance(line.event, Showed) and line.event.card)
    asides = shown_for_me(view, notes, names)
    return Look(tuple(line.text for line in lines), asides, cards) if lines or asides else None


def shown_for_me(view: View, notes: Notes, names: Names) -> tuple[str, ...]:
    return tuple(
        capitalized(
            _(
                "{player} was shown {card} from your hand.",
                card=names.noun(event.card),
                player=names.player(event.to),
            )
        )
        for event in view.events[max(notes.looked, since_last_turn(view)) :]
        if notes.shows_for_me and isinstance(event, Showed) and event.seat == view.seat and event.card
    )


def just_shown(view: View, names: Names) -> str:
    """What the seat has shown in this turn, for a screen that has no log in view."""
    for index in range(view.turn_began(), len(view.events)):
        if type(event := view.events[index]) is Showed and event.seat == view.seat:
            return next(narrate(view, names, index)).text
    return ""
