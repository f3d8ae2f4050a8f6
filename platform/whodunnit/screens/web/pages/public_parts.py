"""The parts of a game that a phone and the big screen have in common. They hold nothing private."""

from collections.abc import Iterator

from markupsafe import Markup

from whodunnit.engine.events import Accused, Moved, Rolled, SteppedAside, Stuck, Summoned, TookPassage
from whodunnit.engine.view import View
from whodunnit.presenter.stage import dice_on_the_table, latest_claim, latest_walk, turn_began
from whodunnit.screens.web.pages.art import macro
from whodunnit.screens.web.pages.painter import Part
from whodunnit.screens.web.pages.visit import Visit
from whodunnit.wording.hosting import announced
from whodunnit.wording.narration import accusation_words, narrate, opening_rolls, suggestion_words

_MOVEMENTS = (Rolled, Moved, Stuck, TookPassage, Summoned, SteppedAside)
# About a round.
_EVENTS_AN_ANNOUNCEMENT_STAYS = 24
_LATEST_ANNOUNCEMENTS = 3


def public_parts(visit: Visit, view: View) -> Iterator[Part]:
    art, now, names = visit.art, view.now, visit.names
    if art.plan:
        yield Part("pieces", (now.pawns, now.weapons, now.turn), lambda: pieces(visit, view), True)
    claim = latest_claim(view)

    def stage() -> Markup:
        words = claim and (accusation_words if claim.is_accusation else suggestion_words)(claim.cards, names)
        is_wrong = claim and isinstance(event := view.events[claim.event], Accused) and not event.correct
        return macro("stage", "stage")(visit, claim, words, is_wrong)

    yield Part("stage", claim, stage, True)
    began = turn_began(view)
    # A turn that ended by itself would take its last step away before anyone had read it.
    began = turn_began(view, began - 1) if began and began == len(view.events) - 1 else began
    steps = [index for index in range(began, len(view.events)) if isinstance(view.events[index], _MOVEMENTS)]

    def latest_step() -> Markup:
        turn = view._replace(events=view.events[began : steps[-1] + 1] if steps else ())
        lines = [line.text for line in narrate(turn, names, len(turn.events) - 1)]
        if not began and not claim and not steps:
            lines = opening_rolls(list(visit.poster.opening_rolls), names)[-1:]
        return macro("stage", "latest_step")(lines, dice_on_the_table(turn) if steps else (), began)

    yield Part("latest-step", (steps[-1:], claim is None), latest_step, True)
    yield Part("seats", (now.turn, now.to_act, now.out), lambda: macro("stage", "seats")(visit, now), True)
    fresh = tuple(recent_announcements(visit, len(view.events)))
    yield Part("announcements", fresh, lambda: macro("stage", "announcements")(fresh))


def recent_announcements(visit: Visit, events: int) -> list[str]:
    """The log has them all. That the seed was chosen stands for as long as it is true."""
    told = visit.poster.announcements
    recent = [news for news in told if news.seat and events - news.events < _EVENTS_AN_ANNOUNCEMENT_STAYS]
    lasting = [news for news in told[:1] if not news.seat]
    return [announced(news, visit.names) for news in (*lasting, *recent[-_LATEST_ANNOUNCEMENTS:])]


def pieces(visit: Visit, view: View) -> Markup:
    plan, now = visit.art.plan, view.now
    assert plan
    walker, squares = latest_walk(view) or (None, ())
    walk = " ".join(f"{x},{y}" for x, y, _scale in map(plan.middle, squares))
    return macro("board", "pieces")(visit.art, plan.spots(now.positions), now, walker, walk)


def ending_of(visit: Visit, view: View) -> dict[str, object]:
    """For a page's template. Every game ends with an accusation, which is told before the envelope opens."""
    if not (visit.outlook.ending and (claim := latest_claim(view))):
        return {"over": None}
    return {
        "over": visit.outlook.ending(),
        "last_words": (claim.seat, accusation_words(claim.cards, visit.names)),
    }
