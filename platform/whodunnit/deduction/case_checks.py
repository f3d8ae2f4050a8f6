"""Refuses what can't have happened at any table, whoever holds what."""

from collections import Counter
from collections.abc import Collection, Iterable

from whodunnit.deduction.case import HIDDEN, Case, Entry, Note, Source, Suggestion
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.matching import same_case


def check_total(held: int, dealt: int) -> None:
    if held != dealt:
        raise UserError(
            _(
                "The hands add up to {held} cards, but {dealt} are dealt. Fix the sizes.",
                held=held,
                dealt=dealt,
            )
        )


def check_refuter(by: str, refuter: str | None, shown: str | None) -> None:
    if refuter == by:
        raise UserError(_("Nobody answers their own suggestion."))
    if shown is not None and refuter is None:
        raise UserError(_("A card is shown only to refute a suggestion."))


def check_places(players: Iterable[str], places: Collection[str]) -> None:
    check_once(map(same_case, places))
    taken = {*map(same_case, players)}
    for place in (*places, HIDDEN) if places else ():
        if same_case(place) in taken:
            raise UserError(
                _("“{name}” is both a player and a hiding place. Give the player another name.", name=place)
            )
        taken.add(same_case(place))


def check_hands(case: Case) -> None:
    dealt = sum(map(len, case.deck)) - len(case.deck) - len(case.face_up)
    held, hidden = sum(case.hand_sizes.values()), sum(case.hidden.values())
    if hidden and held + hidden != dealt:
        raise UserError(
            _(
                "The hands ({held}) and the hiding places ({count}) must have {total} cards in all. "
                "Fix “hand_sizes” or “hidden”.",
                held=held,
                count=hidden,
                total=dealt,
            )
        )
    check_total(held, dealt - hidden)
    if len(case.hand) != (size := case.hand_sizes[case.me] if case.me is not None else 0):
        raise UserError(
            _(
                "Your hand's size is {size}, but it lists {held}. Fix one of them.",
                size=size,
                held=len(case.hand),
            )
        )
    check_once([*case.hand, *case.face_up])
    if any(set(cards) <= {*case.hand, *case.face_up} for cards in case.deck):
        raise UserError(_("The envelope must hold one card of each category."))


def check_entry(case: Case, entry: Entry) -> None:
    if isinstance(entry, Note):
        _check_source(case, entry)
        return
    if any(len(set(cards) & set(entry.cards)) != 1 for cards in case.deck) or len(entry.cards) != len(
        case.deck
    ):
        raise UserError(_("Name one card of each category."))
    if isinstance(entry, Suggestion):
        check_once([answer.player for answer in entry.answers])
        for player, refuted, shown in entry.answers:
            check_refuter(entry.by, player, None)
            check_refuter(entry.by, player if refuted else None, shown)
            if shown and shown not in entry.cards:
                raise UserError(_("The card shown must be one of those suggested."))


def _check_source(case: Case, note: Note) -> None:
    if note.source is Source.FOUND and note.player not in case.hidden:
        raise UserError(_("A card is found only in a hiding place. Name one of those."))
    if note.source in (Source.PEEKED, Source.ASKED) and note.holds and note.player not in case.players:
        raise UserError(_("A peek or an ask shows only what a hand holds. Name a player."))
    if note.source is Source.PEEKED and note.player == note.by:
        raise UserError(_("Nobody peeks at their own cards."))


def check_once(names: Iterable[str]) -> None:
    for name, times in Counter(names).items():
        if times > 1:
            raise UserError(_("“{name}” is listed twice. Remove one.", name=name))
