"""Checks of squares, twists and hidden cards that need to know only whether there is a board."""

from whodunnit.edition.effects import Effect
from whodunnit.edition.model import MIN_SEATS, ROOMS
from whodunnit.i18n import _
from whodunnit.i18n.safe_text import excerpt
from whodunnit.packs.draft import FEATURES, SQUARES, TWISTS, Draft
from whodunnit.packs.problems import Report, Spot


def check_features(draft: Draft, has_board: bool, report: Report) -> None:
    if has_board:
        _check_drawing(draft, report)
    else:
        drop_what_needs_a_board(draft, report)
    _check_hiding_places(draft, has_board, report)
    _check_hidden_count(draft, report)


def drop_what_needs_a_board(draft: Draft, report: Report) -> None:
    """What is inherited goes without a word, as passages do."""
    for group in FEATURES:
        if own := next((own for own in draft.features[group] if draft.is_own(group, own)), None):
            message = _(
                "[{heading}] needs a board. Remove it, or draw a board and remove board = false.",
                heading=group,
            )
            report.error("needs-board", draft.document.spot(group, own), message)
        for feature in draft.features[group].values():
            draft.forget_texts(feature)
        draft.features[group].clear()


def _check_drawing(draft: Draft, report: Report) -> None:
    squares, twists = draft.features[SQUARES].values(), draft.features[TWISTS]
    drawing = [square for square in squares if square.effect is Effect.DRAW]
    if draft.spoilt & {SQUARES, TWISTS}:
        return
    if drawing and not twists:
        message = _(
            "“{name}” draws a twist, but there are none. Add [twists.new] with a name and an effect, or give "
            "the square another effect.",
            name=draft.label(drawing[0]),
        )
        report.error(
            "no-twists",
            _own_spot(draft, SQUARES, drawing[0].id, "effect"),
            message,
            plainly=_(
                "“{name}” draws a twist, but there are none. Add one under Twists, "
                "or give the square another effect.",
                name=draft.label(drawing[0]),
            ),
        )
    elif twists and not drawing and all(square.effect for square in squares):
        message = _('The twists are never drawn. Add a special square with effect = "draw".')
        report.warning(
            "idle-twists",
            _own_spot(draft, TWISTS if draft.is_own(TWISTS) else SQUARES),
            message,
            plainly=_("The twists are never drawn. Under Board, paint a special square that draws one."),
        )
    clocks = [twist for twist in twists.values() if twist.effect is Effect.CLOCK]
    if drawing and sum(clock.count for clock in clocks) == 1 and "count" not in clocks[0].spoilt:
        message = _(
            "“{name}” is the only clock, and so the last: the very first twist can put a player out, and "
            "nobody will dare to draw. Give it count = 3.",
            name=draft.label(clocks[0]),
        )
        report.warning(
            "lone-clock",
            _own_spot(draft, TWISTS, clocks[0].id),
            message,
            plainly=_(
                "A lone clock is the last from the start, so the very first twist can put a player out. "
                "Give it three copies."
            ),
        )


def _own_spot(draft: Draft, *keys: str) -> Spot:
    return draft.document.spot(*keys) if draft.is_own(*keys) else draft.spot_of_loss()


def _check_hiding_places(draft: Draft, has_board: bool, report: Report) -> None:
    places = [place.id for place in draft.places]
    within_reach = places if has_board else [room.id for room in draft.group(ROOMS)]
    for place in dict.fromkeys(draft.hidden_in) if draft.is_own("hidden_in") else ():
        if place not in places:
            cause = _("Cards can't be hidden in “{id}”, which is not a room.", id=excerpt(place))
            mend = draft.id_meant_by(place, within_reach)
            report.error("unknown-id", draft.document.spot("hidden_in"), cause, mend)
        elif place not in within_reach:
            message = _(
                "Without a board, nobody can come to “{name}” and find the cards there. Name a room instead.",
                name=draft.label(draft.cards[place]),
            )
            report.error("out-of-reach", draft.document.spot("hidden_in"), message)
    draft.hidden_in = [place for place in draft.hidden_in if place in within_reach]


def _check_hidden_count(draft: Draft, report: Report) -> None:
    hidden, seats = draft.rules.get("hidden_cards", 0), len(draft.suspects)
    cards = sum(len(draft.group(category)) - 1 for category in draft.categories)
    spot = _own_spot(draft, "rules", "hidden_cards")
    if not hidden or cards < seats:
        return
    plainly = _("Too few cards are left to deal. Hide at most {most}, or add cards.", most=cards - seats)
    if cards - hidden < MIN_SEATS:
        message = _(
            "With hidden_cards = {number}, too few cards are left to deal even two players one each. "
            "Lower it to {most} or less, or add cards.",
            number=hidden,
            most=cards - seats,
        )
        report.error("too-many-hidden", spot, message, plainly=plainly)
    elif cards - hidden < seats:
        message = _(
            "With hidden_cards = {number}, there are cards for only {count} of the {seats} seats. "
            "Lower it to {most} or less, or add cards.",
            number=hidden,
            count=cards - hidden,
            seats=seats,
            most=cards - seats,
        )
        report.warning("too-many-hidden", spot, message, plainly=plainly)
