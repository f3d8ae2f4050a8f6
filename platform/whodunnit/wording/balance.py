"""What many bot games say of an edition's balance."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from whodunnit.edition.effects import Effect
from whodunnit.edition.rules import SWITCHES
from whodunnit.i18n import _, translated
from whodunnit.i18n.formats import number
from whodunnit.simulation.balance import ENOUGH_GAMES, Findings, fair_share, findings
from whodunnit.simulation.games import Plan
from whodunnit.simulation.totals import Totals
from whodunnit.wording.names import Names, local

_FIRST_PAWN = "first-pawn"
Part = Literal["cards", "board", "rules", "twists", ""]


class Verdict(NamedTuple):
    sentence: str
    # For the workshop, which has no keys or flags; and the part of the edition where it is mended.
    plainly: str
    mended_in: Part
    # One that several verdicts may share. The others have theirs in their words.
    mend: str = ""


def fine_percent(share: float) -> str:
    return _("{number}%", number=number(100 * share, 1))


def verdicts(plan: Plan, totals: Totals, names: Names) -> list[str]:
    return [own.sentence for own in judged(plan, totals, names)] or [_("Nothing is clearly out of balance.")]


def judged(plan: Plan, totals: Totals, names: Names) -> list[Verdict]:
    found = findings(plan, totals)
    listed = [*_of_winners(plan, totals, found, names), *_of_the_house(plan, found, names)]
    if found.long_games:
        sentence = _("The games are long. Use fewer cards, more dice, or a smaller board.")
        plainly = sentence if plan.edition.board else _("The games are long. Use fewer cards.")
        listed.append(Verdict(sentence, plainly, "cards"))
    if totals.games < ENOUGH_GAMES:
        sentence = _("That is too few games to judge by. Play at least {count}.", count=ENOUGH_GAMES)
        listed.append(Verdict(sentence, _("That is too few games to judge by."), ""))
    return listed


def _label(switch: str) -> str:
    return translated(SWITCHES[switch].label)


def _of_winners(plan: Plan, totals: Totals, found: Findings, names: Names) -> Iterator[Verdict]:
    fair = fine_percent(1 / len(plan.bots))
    for seat, share in found.seats.items():
        facts = {"number": seat + 1, "share": fine_percent(share.value), "fair": fair}
        yield Verdict(
            _("Seat {number} wins {share} of the games, where {fair} would be fair.", **facts),
            _(
                "Whoever is number {number} in the turn order wins {share} of the games, "
                "where {fair} would be fair.",
                **facts,
            ),
            *_for_the_turn_order(plan),
        )
    for pawn, share in found.pawns.items():
        sentence = _(
            "{pawn} wins {share} of the games, where {fair} would be fair.",
            pawn=names.noun(pawn),
            share=fine_percent(share.value),
            fair=fair,
        )
        # A pawn's turn is then much the same in every game, and may be the whole cause.
        if plan.rules.first == _FIRST_PAWN and (found.seats or not plan.edition.board):
            yield Verdict(sentence, sentence, *_for_the_turn_order(plan))
        elif not plan.edition.board:
            yield Verdict(sentence, sentence, "")
        elif share.value > fair_share(plan, totals):
            yield Verdict(sentence, f"{sentence} {_('Move that start further from the doors.')}", "board")
        else:
            yield Verdict(sentence, f"{sentence} {_('Move that start nearer to a door.')}", "board")


def _for_the_turn_order(plan: Plan) -> tuple[Part, str]:
    if plan.rules.first == _FIRST_PAWN:
        return "rules", _(
            "Leave “{rule}” to chance, so that everyone has the same chance of a good place in the turn "
            "order.",
            rule=_label("first"),
        )
    if _are_hands_uneven(plan):
        return "rules", _(
            "Some get more cards than others. The rule “{rule}” can fix that.", rule=_label("leftovers")
        )
    return "", _("Chance decides who begins, so it evens out over time.")


def _are_hands_uneven(plan: Plan) -> bool:
    dealt = len(plan.edition.category_of) - len(plan.edition.deck) - plan.rules.hidden_cards
    return plan.rules.leftovers == "deal" and dealt % len(plan.bots) > 0


def _of_the_house(plan: Plan, found: Findings, names: Names) -> Iterator[Verdict]:
    edition = plan.edition
    for room in found.quiet_rooms if edition.board else ():
        sentence = _(
            "Players rarely visit {room}. A nearer door or a secret passage would help.",
            room=names.noun(room),
        )
        yield Verdict(sentence, sentence, "board")
    twists = edition.twists if Effect.DRAW in edition.effects else ()
    has_a_lone_clock = sum(own.count for own in twists if own.effect is Effect.CLOCK) == 1
    for own in edition.squares:
        if own.id in found.idle_squares and own.effect not in (
            Effect.WAIT,
            *[Effect.DRAW] * has_a_lone_clock,
        ):
            sentence = _(
                "Players rarely land on “{name}”. "
                "Put more such squares where people walk, or choose a better effect.",
                name=local(own.name),
            )
            yield Verdict(sentence, sentence, "board")
    if has_a_lone_clock:
        yield Verdict(
            _("The only clock is also the last, so the bots avoid the twists. Give it count = 3."),
            _("The only clock is also the last, so the bots avoid the twists. Put three copies in the deck."),
            "twists",
        )
    for place in map(names.phrase, found.idle_hiding_places):
        yield Verdict(
            _(
                "Players rarely find the cards that are hidden {in_room}. Choose another place in hidden_in.",
                in_room=place,
            ),
            _(
                "Players rarely find the cards that are hidden {in_room}. Hide them somewhere else.",
                in_room=place,
            ),
            "rules",
        )
    if found.harsh_clock:
        sentence = _("The last clock often puts a player out. Add clocks, or have fewer squares that draw.")
        yield Verdict(sentence, sentence, "twists")
    if found.often_blocked:
        yield Verdict(
            _("Doors are often blocked. Add doors, or set door_blocking = false."),
            _(
                "Doors are often blocked. Add doors, or turn off the rule “{rule}”.",
                rule=_label("door_blocking"),
            ),
            "board",
        )


def trend(change: float, margin: float) -> str:
    return (
        _("no clear change")
        if abs(change) <= margin
        else _("clearly up")
        if change > 0
        else _("clearly down")
    )
