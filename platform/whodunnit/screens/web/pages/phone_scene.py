"""A game on a phone: a player's, or a spectator's."""

from collections.abc import Iterator

from markupsafe import Markup

from whodunnit.i18n import _
from whodunnit.presenter.guidance import guidance
from whodunnit.presenter.phone import PhoneFrame, phone_frame, with_habits
from whodunnit.presenter.prompts import Choose, Look, PickCards, Wait
from whodunnit.screens.web.pages.art import macro
from whodunnit.screens.web.pages.log_parts import log_parts
from whodunnit.screens.web.pages.notepad_parts import notepad_parts
from whodunnit.screens.web.pages.painter import Part, Scene
from whodunnit.screens.web.pages.public_parts import ending_of, public_parts
from whodunnit.screens.web.pages.shell import scene_key, shell
from whodunnit.screens.web.pages.visit import Visit
from whodunnit.table.sight import Sight
from whodunnit.wording.hosting import waiting_for
from whodunnit.wording.narration import as_spoken, turn_heading
from whodunnit.wording.seats import showing_explained


def phone_scene(visit: Visit, sight: Sight) -> Scene:
    view, names, ending = sight.view, visit.names, visit.outlook.ending
    asked = None if ending else phone_frame(sight, names, visit.outlook.picks)
    call = _call(asked) if asked else ""
    status = call or (asked.frame.heading if asked else _("The game is over."))
    shows_for_me = bool(with_habits(sight).notes.shows_for_me)

    def parts(sent: dict[str, object]) -> Iterator[Part]:
        pawn = view.seat if call and view.seat else turn_heading(view, names)[0]
        yield Part("status", (status, pawn), lambda: macro("prompts", "status")(visit, pawn, status, call))
        yield Part(
            "showing",
            shows_for_me,
            lambda: macro("menu", "showing")(shows_for_me, showing_explained(shows_for_me)),
        )
        yield from public_parts(visit, view)
        if asked:
            yield from _prompt_parts(visit, asked)
        yield from notepad_parts(visit, sight, sent)
        yield from log_parts(visit, view, sent)

    def draw(drawn: dict[str, Markup]) -> str:
        return shell("phone", visit, parts=drawn, view=view, **ending_of(visit, view))

    title = f"● {call}" if call else f"{status} · {visit.art.title}"
    return Scene(title, scene_key(visit), draw, parts)


def _call(asked: PhoneFrame) -> str:
    """What the seat is wanted for, if it is."""
    frame = asked.frame
    if isinstance(frame.prompt, Wait):
        return ""
    if not frame.view.legal:
        return _("For your eyes only")
    return _("Show a card") if frame.view.shows else _("Your turn")


def _prompt_parts(visit: Visit, asked: PhoneFrame) -> Iterator[Part]:
    frame, picking, onward = asked
    prompt, now, line = frame.prompt, frame.view.now, guidance(frame)

    def draw() -> Markup:
        match prompt:
            case Wait():
                is_a_bot = not frame.players[prompt.seat].is_present
                own = prompt.seat == frame.view.seat and not is_a_bot
                text = _("One moment …") if own else waiting_for(now, is_a_bot, visit.names)
                return macro("prompts", "wait")(visit, prompt.seat, text, line)
            case Choose():
                return macro("prompts", "choose")(visit, frame, line)
            case PickCards() if picking:
                sentence = as_spoken(prompt.verb, picking.cards, visit.names)
                return macro("prompts", "pick")(visit, frame, picking, sentence, onward, line)
            case Look():
                return macro("prompts", "look")(visit, frame, onward, line)
        raise AssertionError("a phone is asked nothing else")

    # Only a question carries the revision, so that a waiting phone is not drawn anew at every step.
    moment = now.owed if isinstance(prompt, Wait) else frame.revision
    yield Part("prompt", (prompt, picking, moment, line), draw)
    if visit.art.plan:
        reach = prompt.reach if isinstance(prompt, Choose) else ()
        key = (reach, frame.revision) if reach else None
        yield Part("reach", key, lambda: macro("board", "reach")(visit.art, reach, frame.revision))
