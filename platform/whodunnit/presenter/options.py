"""The choices that all may watch. They follow from the public situation, and can hold nothing else."""

from collections.abc import Callable
from typing import NamedTuple

from whodunnit.engine.actions import ACCUSE, END, MOVE, PASSAGE, ROLL, SUGGEST, Action
from whodunnit.engine.situation import Situation
from whodunnit.engine.verbs import legal_verbs, refusal
from whodunnit.i18n import _, ngettext, pgettext
from whodunnit.presenter.prompts import Choose, Option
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
        elif refused := refusal(now, (), Action(verb)):
            objections |= dict.fromkeys((verb, word), explain_refusal(refused, names))
    return Choose(
        _("What do you do?"),
        tuple(options),
        " ".join(blocked_doors(now, names)) if ROLL in legal else "",
        default=0 if len(options) == 1 else None,
        objections=objections,
    )


def where_to_go(now: Situation, names: Names) -> Choose:
    """The places in reach, and then the best square on the way to each of the others."""
    board = now.edition.board
    assert board
    reached, onward = [], []
    for place in now.edition.places:
        words = tuple(names.spellings(place))
        if place in now.moves:
            label = names.name(place)
            if place == now.rules.accuse_from and place not in now.edition.rooms:
                label = _("{place} (only for accusing)", place=label)
            reached.append(Option(label, Action(MOVE, (place,)), place, words))
        elif best := best_square_toward(now, place):
            left = board.steps_to(place)[best]
            label = ngettext(
                "Toward {room} ({count} step left)",
                "Toward {room} ({count} steps left)",
                left,
                room=names.noun(place),
                steps=left,
            )
            onward.append(((place == now.here, left), Option(label, Action(MOVE, (best,)), best, words)))
    options = (*reached, *(option for _rank, option in sorted(onward, key=lambda pair: pair[0])))
    remark = " ".join(blocked_doors(now, names))
    return Choose(_("Where do you go?"), options, remark, reach=now.moves, dice=now.dice)


def best_square_toward(now: Situation, place: str) -> str | None:
    board = now.edition.board
    assert board
    steps = board.steps_to(place)
    squares = (move for move in now.moves if move in board.corridor and move in steps)
    return min(squares, key=steps.__getitem__, default=None)
