"""The choices that all may watch. They follow from the public situation, and can hold nothing else."""

from collections.abc import Callable
from typing import NamedTuple

from whodunnit.edition.effects import Effect
from whodunnit.engine.actions import ACCUSE, DRAW, END, PASSAGE, PEEK, ROLL, SUGGEST, Action
from whodunnit.engine.situation import Situation
from whodunnit.engine.verbs import legal_verbs, refusal
from whodunnit.i18n import _, ngettext, pgettext
from whodunnit.presenter.prompts import Choose, Option
from whodunnit.wording.causes import about_the_cause, only_happens, twist_behind
from whodunnit.wording.names import Names
from whodunnit.wording.refusals import explain_refusal
from whodunnit.wording.whereabouts import blocked_doors


class _Offer(NamedTuple):
    word: str
    # The labels, each with the words of its action.
    labels: Callable[[], dict[str, tuple[str, ...]]]


def _offers(now: Situation, names: Names) -> dict[str, _Offer]:
    """The accusation comes last, so that it is never chosen by habit."""
    return {
        SUGGEST: _Offer(pgettext("verb", "suggest"), lambda: {_("Make a suggestion"): ()}),
        ROLL: _Offer(
            pgettext("verb", "roll"), lambda: {ngettext("Roll the die", "Roll the dice", now.rules.dice): ()}
        ),
        PASSAGE: _Offer(
            pgettext("verb", "passage"),
            lambda: {
                _("Take the secret passage to {room}", room=names.noun(to)): (to,) for to in now.passages
            },
        ),
        DRAW: _Offer(pgettext("verb", "draw"), lambda: {_("Draw a twist"): ()}),
        END: _Offer(pgettext("verb", "end"), lambda: {_("End the turn"): ()}),
        ACCUSE: _Offer(pgettext("verb", "accuse"), lambda: {_("Accuse"): ()}),
    }


def what_to_do(now: Situation, names: Names) -> Choose:
    legal, offers = legal_verbs(now), _offers(now, names)
    assert offers.keys() >= set(legal), "every verb has its label here, or a prompt of its own"
    options, objections = list[Option](), dict[str, str]()
    for verb, (word, labels) in offers.items():
        if verb in legal:
            options += [Option(label, Action(verb, to), words=(verb, word)) for label, to in labels().items()]
        elif (verb != DRAW or now.edition.twists) and (refused := refusal(now, (), Action(verb))):
            objections |= dict.fromkeys((verb, word), explain_refusal(refused, names))
    return Choose(
        _("What will you do?"),
        tuple(options),
        about_the_cause(now, names) or (" ".join(blocked_doors(now, names)) if ROLL in legal else ""),
        default=0 if len(options) == 1 else None,
        objections=objections,
        twist=twist_behind(now),
        adds_to_the_twist=bool(now.cause and only_happens(now) and now.cause.effect is not Effect.WAIT),
    )


def whose_card(now: Situation, names: Names) -> Choose:
    options = tuple(
        Option(names.heading(seat), Action(PEEK, (seat,)), words=tuple(names.spellings(seat)))
        for seat in now.after(now.turn)
    )
    return Choose(
        _("Whose card do you peek at?"),
        options,
        about_the_cause(now, names),
        default=0 if len(options) == 1 else None,
        twist=twist_behind(now),
    )
