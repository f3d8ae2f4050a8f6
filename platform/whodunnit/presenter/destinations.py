"""Where a pawn may go, as choices. They follow from the public situation, and can hold nothing else."""

from whodunnit.edition.effects import Effect
from whodunnit.engine.actions import MOVE, Action
from whodunnit.engine.situation import Situation
from whodunnit.i18n import _, ngettext
from whodunnit.presenter.prompts import Choose, Option
from whodunnit.wording.causes import about_the_cause, square_label, twist_behind
from whodunnit.wording.names import Names
from whodunnit.wording.whereabouts import blocked_doors


def where_to_go(now: Situation, names: Names) -> Choose:
    """The places in reach, the special squares, and then the best square on the way to each other place.

    What can only harm, or leads to nothing, comes last.
    """
    options = [*_places_in_reach(now, names), *_special_squares(now, names), *_toward_the_rest(now, names)]
    options.sort(key=lambda option: _is_poor(option.place, now))
    remark = about_the_cause(now, names) or " ".join(blocked_doors(now, names))
    return Choose(
        _("Where will you go?"),
        tuple(options),
        remark,
        reach=now.moves,
        dice=now.dice,
        twist=twist_behind(now),
    )


def _is_poor(position: str, now: Situation) -> bool:
    if special := now.edition.special_at.get(position):
        return special.effect is Effect.WAIT or now.risks_the_last_clock(position)
    return position in now.edition.space_ids and position not in (*now.hidden, now.rules.accuse_from)


def _places_in_reach(now: Situation, names: Names) -> list[Option]:
    options = []
    for place in (place for place in now.edition.places if place in now.moves):
        label = names.name(place)
        if place in now.hidden:
            label = ngettext(
                "{place} ({count} hidden card)",
                "{place} ({count} hidden cards)",
                now.hidden[place],
                place=label,
            )
        elif place == now.rules.accuse_from and place not in now.edition.rooms:
            label = _("{place} (only for accusing)", place=label)
        options.append(Option(label, Action(MOVE, (place,)), place, tuple(names.spellings(place))))
    return options


def _special_squares(now: Situation, names: Names) -> list[Option]:
    """Of each kind, the one that is nearest to another room."""
    board, options = now.edition.board, []
    assert board

    def steps_on(square: str) -> int:
        walks = (board.steps_to(room).get(square) for room in now.edition.rooms if room != now.here)
        return min(filter(None, walks), default=0)

    for special in now.edition.squares:
        if best := min((own for own in special.at if own in now.moves), key=steps_on, default=None):
            options.append(
                Option(square_label(best, now, names), Action(MOVE, (best,)), best, (names.special(best),))
            )
    return options


def _toward_the_rest(now: Situation, names: Names) -> list[Option]:
    board, ranked = now.edition.board, []
    assert board
    for place in now.edition.places:
        if place not in now.moves and (best := best_square_toward(now, place)):
            left = board.steps_to(place)[best]
            label = ngettext(
                "Toward {room} ({count} step left)",
                "Toward {room} ({count} steps left)",
                left,
                room=names.noun(place),
                steps=left,
            )
            option = Option(label, Action(MOVE, (best,)), best, tuple(names.spellings(place)))
            ranked.append(((place == now.here, left), option))
    return [option for _rank, option in sorted(ranked, key=lambda pair: pair[0])]


def best_square_toward(now: Situation, place: str) -> str | None:
    """Never a special one: nobody is to land there without having chosen it."""
    board = now.edition.board
    assert board
    steps, specials = board.steps_to(place), now.edition.special_at
    squares = (
        move for move in now.moves if move in board.corridor and move in steps and move not in specials
    )
    return min(squares, key=steps.__getitem__, default=None)
