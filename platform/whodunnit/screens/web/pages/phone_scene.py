"""A game on a phone: a player's, or a spectator's."""

from collections.abc import Iterator

from markupsafe import Markup

from whodunnit.engine.view import View
from whodunnit.i18n import _
from whodunnit.presenter.guidance import guidance, guidance_while_waiting
from whodunnit.presenter.looks import just_for_me
from whodunnit.presenter.phone import PhoneFrame, question_for, with_habits
from whodunnit.presenter.prompts import Choose, Look, PickCards
from whodunnit.screens.web.pages.art import macro
from whodunnit.screens.web.pages.log_parts import LogParts
from whodunnit.screens.web.pages.notepad_parts import NotepadParts
from whodunnit.screens.web.pages.painter import Part, Scene
from whodunnit.screens.web.pages.public_parts import ending_of, public_of
from whodunnit.screens.web.pages.shell import shell
from whodunnit.screens.web.pages.visit import Visit
from whodunnit.wording.narration import as_spoken
from whodunnit.wording.seats import showing_explained


class PhoneScene:
    def __init__(self) -> None:
        self._notepad, self._log = NotepadParts(), LogParts()

    def __call__(self, visit: Visit) -> Scene:
        sight, public = visit.outlook.sight, public_of(visit)
        assert sight
        view, is_over = sight.view, visit.outlook.ending is not None
        asked = None if is_over else question_for(sight, visit.names, visit.outlook.picks)
        is_awaited = is_over and view.seat in visit.poster.rematch_awaits
        call = _call(asked) if asked else _("Another game?") if is_awaited else ""
        status = call or (_("The game is over.") if is_over else public.heading)
        shows_for_me = bool(with_habits(sight).notes.shows_for_me)
        parts = [
            Part(
                "status",
                (status, public.pawn),
                lambda: visit.art.once("prompts", "status", public.pawn, status, bool(call)),
            ),
            Part(
                "showing",
                shows_for_me,
                lambda: macro("menu", "showing")(shows_for_me, showing_explained(shows_for_me)),
            ),
            *public.parts.values(),
            *(() if is_over else _asking(visit, asked) if asked else _waiting(visit, view, public.waiting)),
            *self._notepad.of(visit, sight, public.claim),
            *self._log.of(visit, view, public.lines),
        ]

        def draw(drawn: dict[str, Markup]) -> str:
            return shell("phone", visit, parts=drawn, view=view, **ending_of(visit, view))

        return Scene(f"● {call}" if call else f"{status} · {visit.art.title}", draw, parts)


def _call(asked: PhoneFrame) -> str:
    """What the seat is wanted for."""
    if not asked.frame.view.legal:
        return _("For your eyes only")
    return _("Show a card") if asked.frame.view.shows else _("Your turn")


def _waiting(visit: Visit, view: View, text: str) -> Iterator[Part]:
    seat = view.now.to_act
    if seat and seat == view.seat and visit.poster.players[seat].is_present:
        text = _("One moment …")
    lines = (seat, text, just_for_me(view, visit.names), guidance_while_waiting(view))
    yield Part("prompt", lines, lambda: visit.art.once("prompts", "wait", *lines))
    yield from _reach(visit, (), None)


def _asking(visit: Visit, asked: PhoneFrame) -> Iterator[Part]:
    frame, picking, onward = asked
    prompt, line = frame.prompt, guidance(frame)

    def draw() -> Markup:
        match prompt:
            case Choose():
                return macro("prompts", "choose")(visit, frame, line)
            case PickCards() if picking:
                sentence = as_spoken(prompt.verb, picking.cards, visit.names)
                return macro("prompts", "pick")(visit, frame, picking, sentence, onward, line)
            case Look():
                return macro("prompts", "look")(visit, frame, onward, line)
        raise AssertionError("a phone is asked nothing else")

    yield Part("prompt", (prompt, picking, frame.revision), draw)
    yield from _reach(visit, prompt.reach if isinstance(prompt, Choose) else (), frame.revision)


def _reach(visit: Visit, reach: tuple[str, ...], revision: int | None) -> Iterator[Part]:
    if visit.art.plan:
        yield Part("reach", revision if reach else None, lambda: visit.art.reach(reach, revision))
