"""What many bot games say of an edition's balance."""

from whodunnit.edition.effects import Effect
from whodunnit.i18n import _
from whodunnit.i18n.formats import number
from whodunnit.simulation.balance import ENOUGH_GAMES, findings
from whodunnit.simulation.games import Plan
from whodunnit.simulation.totals import Totals
from whodunnit.wording.names import Names, local


def fine_percent(share: float) -> str:
    return _("{number}%", number=number(100 * share, 1))


def verdicts(plan: Plan, totals: Totals, names: Names) -> list[str]:
    found, fair = findings(plan, totals), fine_percent(1 / len(plan.bots))
    sentences = [
        _(
            "Seat {number} wins {share} of the games, where {fair} would be fair.",
            number=i + 1,
            share=fine_percent(s.value),
            fair=fair,
        )
        for i, s in found.seats.items()
    ]
    sentences += [
        _(
            "{pawn} wins {share} of the games, where {fair} would be fair.",
            pawn=names.noun(p),
            share=fine_percent(s.value),
            fair=fair,
        )
        for p, s in found.pawns.items()
    ]
    sentences += [
        _("Few come to {room}. A nearer door or a secret passage would help.", room=names.noun(room))
        for room in (found.quiet_rooms if plan.edition.board else ())
    ]
    twists = plan.edition.twists if Effect.DRAW in plan.edition.effects else ()
    has_a_lone_clock = sum(own.count for own in twists if own.effect is Effect.CLOCK) == 1
    sentences += [
        _(
            "Few land on “{name}”. Put more such squares where people walk, or choose a better effect.",
            name=local(own.name),
        )
        for own in plan.edition.squares
        if own.id in found.idle_squares and own.effect not in (Effect.WAIT, *[Effect.DRAW] * has_a_lone_clock)
    ]
    if has_a_lone_clock:
        sentences.append(
            _("The only clock is also the last, so the bots shun the twists. Give it count = 3.")
        )
    sentences += [
        _(
            "Few find the cards that are hidden {in_room}. Choose another place in hidden_in.",
            in_room=names.phrase(place),
        )
        for place in found.idle_hiding_places
    ]
    if found.harsh_clock:
        sentences.append(
            _("The last clock often puts a player out. Add clocks, or have fewer squares that draw.")
        )
    if found.often_blocked:
        sentences.append(_("Doors are often blocked. Add doors, or set door_blocking = false."))
    if found.long_games:
        sentences.append(_("The games are long. Use fewer cards, more dice, or a smaller board."))
    if totals.games < ENOUGH_GAMES:
        sentences.append(_("That is too few games to judge by. Play at least {count}.", count=ENOUGH_GAMES))
    return sentences or [_("Nothing is clearly out of balance.")]


def trend(change: float, margin: float) -> str:
    return (
        _("no clear change")
        if abs(change) <= margin
        else _("clearly up")
        if change > 0
        else _("clearly down")
    )
