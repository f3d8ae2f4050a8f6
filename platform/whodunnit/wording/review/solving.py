"""How the winner could know; or, without a sure winner, how far they had come."""

from collections.abc import Iterator

from whodunnit.engine.view import View
from whodunnit.i18n import _, ngettext
from whodunnit.i18n.formats import all_of, capitalized, number
from whodunnit.table.review import Solving
from whodunnit.wording.names import Names
from whodunnit.wording.review.parts import Chapter, Passage
from whodunnit.wording.review.steps import Teller, passes_behind

_MOST_LISTED = 5


def how_it_was_solved(solving: Solving, view: View, names: Names, reader: str | None) -> Chapter:
    is_mine, player, left = solving.seat == reader, names.player(solving.seat), solving.left.envelopes
    if left == 1:
        heading = _("How you could know") if is_mine else _("How {player} could know", player=player)
    else:
        heading = _("What you could know") if is_mine else _("What {player} could know", player=player)
    passages = tuple(_passages(solving, names, reader))
    return Chapter(heading, capitalized(_lead(view, player, is_mine, left)), passages)


def _lead(view: View, player: str, is_mine: bool, left: int) -> str:
    if view.is_solved and left == 1:
        return ""
    if view.is_solved:
        opening = _("You took a chance, and were right.")
        opening = opening if is_mine else _("{player} took a chance, and was right.", player=player)
    elif view.now.winner:
        opening = _("You won without solving the case.")
        opening = opening if is_mine else _("{player} won without solving the case.", player=player)
    else:
        opening = _("Nobody came closer than you.")
        opening = opening if is_mine else _("Nobody came closer than {player}.", player=player)
    if left == 1:
        return f"{opening} {_('The clues were all there.')}"
    return f"{opening} {still_possible(left)}"


def still_possible(left: int) -> str:
    return ngettext(
        "{number} solution was still possible.",
        "{number} solutions were still possible.",
        left,
        number=number(left),
    )


def _passages(solving: Solving, names: Names, reader: str | None) -> Iterator[Passage]:
    teller, done = Teller(solving.case, names, reader), set[int]()
    passes = [passes_behind(step) if step else None for step in solving.proofs]
    for category, (cards, step) in enumerate(zip(solving.left.candidates, solving.proofs, strict=True)):
        if category in done:
            continue
        alike = {i: own for i, own in enumerate(solving.proofs) if own and passes[i] == passes[category]}
        title = f"{names.category(category)}: {names.name(cards[0])}"
        if len(cards) > 1:
            yield Passage(names.category(category), _still_open(cards, names))
        elif step is None:
            yield Passage(title, _("This followed too, but by a way that is too long to tell here."))
        elif passes[category] and len(alike) > 1:
            done |= set(alike)
            title = all_of(names.name(own.cards[0]) for own in alike.values())
            yield Passage(title, steps=(teller.all_passed(list(alike.values())),))
        else:
            yield Passage(title, steps=tuple(teller.chain(step)))


def _still_open(cards: tuple[str, ...], names: Names) -> str:
    if len(cards) <= _MOST_LISTED:
        return _("It could still be {card}.", card=names.any_noun(cards))
    return ngettext("{count} card was still possible.", "{count} cards were still possible.", len(cards))
