"""The parts that all of a table's pages have in common. They are drawn once, from a spectator's view."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from whodunnit.drawing.geometry import Spot
from whodunnit.engine.events import (
    Asked,
    Found,
    Landed,
    Moved,
    OutOfRolls,
    Peeked,
    Rolled,
    SteppedAside,
    Stuck,
    Summoned,
    TookPassage,
    Waited,
)
from whodunnit.engine.view import View
from whodunnit.presenter.stage import (
    Claim,
    Drawn,
    dice_on_the_table,
    last_words,
    latest_claim,
    latest_twist,
    latest_walk,
)
from whodunnit.screens.web.pages.art import macro
from whodunnit.screens.web.pages.doubt_chart import chart_of
from whodunnit.screens.web.pages.painter import Part
from whodunnit.screens.web.pages.visit import Kind, Public, Visit
from whodunnit.wording.hosting import announced, waiting_for
from whodunnit.wording.narration import (
    accusation_words,
    narrate,
    opening_rolls,
    suggestion_words,
    turn_heading,
)

_STEPS = (
    Rolled,
    Moved,
    Stuck,
    TookPassage,
    Summoned,
    SteppedAside,
    Landed,
    Found,
    Peeked,
    Asked,
    OutOfRolls,
    Waited,
)
# About two turns.
_EVENTS_AN_ANNOUNCEMENT_STAYS = 12
_LATEST_ANNOUNCEMENTS = 2


def public_of(visit: Visit) -> Public:
    known, poster, sight = visit.commons.public, visit.poster, visit.outlook.spectators
    assert sight
    if known is None or known.poster != poster:
        known = None
    elif known.revision == sight.revision:
        return known
    view, names, before = sight.view, visit.names, known.parts if known else {}
    parts, claim = {}, latest_claim(view)
    for name, key, draw in _parts(visit, view, claim):
        parts[name] = old if (old := before.get(name)) and old.key == key else Part(name, key, _kept(draw()))
    to_act = view.now.to_act
    waiting = waiting_for(view.now, not sight.players[to_act].is_present, names) if to_act else ""
    visit.commons.public = public = Public(
        poster, sight.revision, parts, *turn_heading(view, names), waiting, claim, {}
    )
    return public


def _kept(markup: Markup) -> Callable[[], Markup]:
    return lambda: markup


def _parts(
    visit: Visit, view: View, claim: Claim | None
) -> Iterator[tuple[str, object, Callable[[], Markup]]]:
    now, began = view.now, view.turn_began()
    if plan := visit.art.plan:
        # Hidden cards lie among a room's pieces. No id has a full stop.
        piles = {f"hidden.{place}": place for place in now.hidden}
        spots = plan.spots(now.positions | piles)
        for pile, place in piles.items():
            lying = (pile, now.hidden[place], *spots.pop(pile))
            yield f"piece-{pile}", lying, partial(visit.art.once, "board", "pile", *lying)
        for piece, spot in reversed(spots.items()):
            yield f"piece-{piece}", (spot, piece == now.turn), partial(_piece, visit, view, piece, spot)
    drawn = latest_twist(view, claim)
    yield (
        "stage",
        drawn or claim,
        partial(_twist, visit, view, drawn) if drawn else partial(_stage, visit, claim),
    )
    # A turn that ended by itself would take its last step away before anyone had read it.
    began = view.turn_began(began - 1) if began and began == len(view.events) - 1 else began
    steps = [index for index in range(began, len(view.events)) if isinstance(view.events[index], _STEPS)]
    steps = [index for index in steps if not (drawn and index == drawn.outcome)]
    until_the_step = view._replace(events=view.events[began : steps[-1] + 1]) if steps else None
    is_later = bool(steps) and (drawn.event < steps[-1] if drawn else claim is None or claim.event < began)
    is_opening = len(view.events) == 1
    yield (
        "latest-step",
        (steps[-1:], is_opening, is_later),
        partial(_latest_step, visit, until_the_step, began, is_opening, is_later),
    )
    seats = (tuple(visit.poster.players.items()), now.turn, now.out, now.waiting)
    yield "seats", seats, partial(visit.art.once, "stage", "seats", *seats)
    fresh = recent_announcements(visit, len(view.events))
    yield "announcements", fresh, partial(macro("stage", "announcements"), fresh)


def _piece(visit: Visit, view: View, piece: str, spot: Spot) -> Markup:
    plan, now = visit.art.plan, view.now
    assert plan
    walk = " ".join(f"{x},{y}" for x, y, _scale in map(plan.middle, latest_walk(view, piece)))
    is_idle = piece in now.pawns and piece not in now.seats
    return visit.art.once("board", "placed", piece, *spot, piece == now.turn, is_idle, walk)


def _stage(visit: Visit, claim: Claim | None) -> Markup:
    words = claim and (accusation_words if claim.is_accusation else suggestion_words)(
        claim.cards, visit.names
    )
    return macro("stage", "stage")(visit, claim, words)


def _twist(visit: Visit, view: View, drawn: Drawn) -> Markup:
    outcome = next(narrate(view, visit.names, drawn.outcome)).text if drawn.outcome else ""
    return macro("stage", "drawn")(visit, drawn, outcome)


def _latest_step(
    visit: Visit, until_the_step: View | None, turn: int, is_opening: bool, is_later: bool
) -> Markup:
    if until_the_step is None:
        lines = opening_rolls(list(visit.poster.opening_rolls), visit.names)[-1:] if is_opening else []
        return macro("stage", "latest_step")(visit.art, lines, (), turn, False)
    lines = [line.text for line in narrate(until_the_step, visit.names, len(until_the_step.events) - 1)]
    return macro("stage", "latest_step")(visit.art, lines, dice_on_the_table(until_the_step), turn, is_later)


def recent_announcements(visit: Visit, events: int) -> list[str]:
    """The log has them all. That the seed was chosen stands for as long as it is true."""
    told = visit.poster.announcements
    recent = [news for news in told if news.seat and events - news.events < _EVENTS_AN_ANNOUNCEMENT_STAYS]
    # "Is back" replaces "a bot plays", but nothing hides that another device has the seat.
    recent = list(
        {(news.seat, news.kind in ("bot_stands_in", "came_back")): news for news in recent}.values()
    )
    lasting = [news for news in told[:1] if not news.seat]
    return [announced(news, visit.names) for news in (*lasting, *recent[-_LATEST_ANNOUNCEMENTS:])]


def ending_of(visit: Visit, view: View) -> dict[str, object]:
    """For a page's template."""
    if not visit.outlook.ending:
        return {"over": None}
    over = visit.outlook.ending(view.seat)
    graph = over.review.graph
    return {
        # A line must not break between a name and its wins.
        "over": replace(over, score=re.sub(r" (?=\d)", "\u00a0", over.score)),
        "last_words": last_words(view, visit.names),
        "chart": chart_of(graph, visit.kind is Kind.SCREEN) if graph.curves else None,
    }
