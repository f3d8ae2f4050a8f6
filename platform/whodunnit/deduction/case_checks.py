"""Refuses what can't have happened at any table, whoever holds what."""

from collections import Counter
from collections.abc import Iterable

from whodunnit.deduction.case import Case, Entry, Note, Suggestion
from whodunnit.errors import UserError
from whodunnit.i18n import _


def check_total(held: int, dealt: int) -> None:
    if held != dealt:
        raise UserError(
            _(
                "The hands add up to {held} cards, but {dealt} are dealt. Mend the sizes.",
                held=held,
                dealt=dealt,
            )
        )


def check_refuter(by: str, refuter: str | None, shown: str | None) -> None:
    if refuter == by:
        raise UserError(_("Nobody answers their own suggestion."))
    if shown is not None and refuter is None:
        raise UserError(_("A card is shown only to refute a suggestion."))


def check_hands(case: Case) -> None:
    dealt = sum(map(len, case.deck)) - len(case.deck) - len(case.face_up)
    check_total(sum(case.hand_sizes.values()), dealt)
    if len(case.hand) != (size := case.hand_sizes[case.me] if case.me is not None else 0):
        raise UserError(
            _(
                "Your hand's size is {size}, but it lists {held}. Mend one of them.",
                size=size,
                held=len(case.hand),
            )
        )
    check_once([*case.hand, *case.face_up])
    if any(set(cards) <= {*case.hand, *case.face_up} for cards in case.deck):
        raise UserError(_("The envelope must hold one card of each category."))


def check_entry(case: Case, entry: Entry) -> None:
    if isinstance(entry, Note):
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


def check_once(names: Iterable[str]) -> None:
    for name, times in Counter(names).items():
        if times > 1:
            raise UserError(_("“{name}” is listed twice. Remove one.", name=name))
