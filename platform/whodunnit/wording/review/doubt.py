"""How each player's doubt fell, and who could have known when."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from whodunnit.deduction.case import Case, Suggestion
from whodunnit.deduction.witness import case_of
from whodunnit.engine.view import View
from whodunnit.i18n import _
from whodunnit.i18n.formats import all_of, capitalized, number
from whodunnit.table.review import Curve, Review
from whodunnit.wording.names import Names
from whodunnit.wording.reasons import describe_entry
from whodunnit.wording.review.parts import Chapter, Graph, Passage
from whodunnit.wording.review.steps import names_beside

_MOST_SPOKEN_FALLS = 5


def _spread(items: Sequence[tuple[int, int]], most: int) -> list[tuple[int, int]]:
    """The first, the last, and others evenly between them."""
    if len(items) <= most:
        return list(items)
    return [items[round(index * (len(items) - 1) / (most - 1))] for index in range(most)]


def graph(review: Review, names: Names, reader: str | None, pupils: Sequence[str]) -> Graph:
    cited = {seat: review.lessons[seat].turns for seat in pupils}
    labels = {curve.seat: names.heading(curve.seat) for curve in review.curves}
    caveats = [
        *([] if review.is_exact else [_("With so many cards, some of the numbers are estimates.")]),
        *(
            []
            if review.is_whole
            else [_("The game was too big to count in full, so some of it is left out.")]
        ),
    ]
    return Graph(
        _("How the doubt fell"),
        _(
            "How many solutions were still possible for each player. "
            "At 1, the player had seen enough to be sure."
        ),
        review.curves,
        labels,
        {
            curve.seat: _in_words(curve, labels[curve.seat], cited.get(curve.seat, set()))
            for curve in review.curves
        },
        " ".join(caveats),
        reader,
        set[int]().union(*cited.values()),
    )


def _in_words(curve: Curve, player: str, cited: set[int]) -> str:
    spoken = _spread(curve.falls, _MOST_SPOKEN_FALLS)
    falls = all_of(
        _("{number} after turn {turn}", number=number(left), turn=turn)
        if turn
        else _("{number} at the start", number=number(left))
        for turn, left in curve.falls
        if (turn, left) in spoken or turn in cited
    )
    if curve.is_out:
        return _("{player}: {falls}. Out on turn {turn}.", player=player, falls=falls, turn=curve.last_turn)
    return _("{player}: {falls}.", player=player, falls=falls)


def who_could_have_known(review: Review, view: View, names: Names, reader: str | None) -> Chapter:
    sentences = map(capitalized, _knowing(review.curves, case_of(view), names, reader))
    return Chapter(_("Who could have known, and when"), "", tuple(Passage("", text) for text in sentences))


def _knowing(curves: Sequence[Curve], public: Case, names: Names, reader: str | None) -> Iterator[str]:
    """Those whom the same event told are named together."""
    groups: dict[object, list[Curve]] = defaultdict(list)
    for curve in sorted((own for own in curves if own.certain_on is not None), key=lambda own: own.falls[-1]):
        entry = curve.giveaway
        groups[entry._replace(answers=()) if isinstance(entry, Suggestion) else entry or curve.seat].append(
            curve
        )
    for first, *others in groups.values():
        player, turn, entry = names.player(first.seat), first.certain_on, first.giveaway
        if entry is None:
            yield _("{player} could have known from the deal.", player=player)
        elif not others and first.seat == reader:
            yield _("You had seen enough on turn {turn}.", turn=turn)
        elif not others:
            yield _("{player} had seen enough on turn {turn}.", player=player, turn=turn)
        else:
            if isinstance(entry, Suggestion):
                entry = entry._replace(answers=tuple(own._replace(shown=None) for own in entry.answers))
            told = describe_entry(public._replace(log=(entry,)), 0, names_beside(entry.cards, public, names))
            players = all_of(names.player(own.seat) for own in (first, *others))
            who = _("{players} could have known on turn {turn}.", players=players, turn=turn)
            if len(others) + 1 == len(public.players):
                who = _("Everyone could have known on turn {turn}.", turn=turn)
            yield f"{who} {_('This gave it away: {entry}', entry=told)}"
    unsure = [names.player(curve.seat) for curve in curves if curve.certain_on is None]
    if len(unsure) == len(public.players):
        yield _("Nobody saw enough to be sure.")
    elif len(unsure) == 1:
        yield _("{player} never saw enough to be sure.", player=unsure[0])
    elif unsure and len(curves) == len(public.players):
        yield _("The others never saw enough to be sure.")
