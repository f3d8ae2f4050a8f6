"""Reads a turn at a real table from one line, with names as people type them."""

from contextlib import suppress

from whodunnit.deduction.case import ANY_HAND, Accusation, Answer, Entry, Note, Suggestion
from whodunnit.deduction.case_checks import check_entry, check_refuter
from whodunnit.deduction.case_file import Notebook
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.safe_text import excerpt
from whodunnit.screens.plain.entry_sightings import held, hiding_place, read_sighting
from whodunnit.screens.plain.entry_words import SIGHTINGS, Words
from whodunnit.wording.names import Names


def read_entries(line: str, notebook: Notebook, names: Names) -> tuple[list[Entry], bool]:
    """The line's entries, and whether it is a suggestion whose answer is still to be asked for."""
    words = Words(line, notebook, names)
    if not any(map(words.has_had, SIGHTINGS)):
        return _read(words, notebook)
    try:
        return read_sighting(words), False
    except UserError:
        # The word may be the start of a card's name, such as "ask" of "askebeger".
        with suppress(UserError):
            return _read(Words(line, notebook, names), notebook)
        raise


def _read(words: Words, notebook: Notebook) -> tuple[list[Entry], bool]:
    if words.ends_with("envelope") and not (words.has_had("not") or words.has_had("or")):
        return [Note(None, (card,), True) for card in _some_cards(words)], False
    if notebook.case.hidden and (entries := _about_a_place(words)):
        return entries, False
    if (player := words.holder()) is None:
        # What nobody has may lie hidden.
        is_unheld = bool(notebook.case.hidden) and not words.has_had("envelope")
        if is_unheld and words.keyword("has") and not words.has_had("not"):
            return [Note(ANY_HAND, (card,), False) for card in _some_cards(words)], False
        if is_unheld:
            raise UserError(_("To note that no hand has a card, begin with “nobody has”."))
        if not words.keyword("has") or words.keyword("not"):
            raise UserError(_("To note that a card is in the envelope, begin with “nobody has”."))
        return [Note(None, (card,), True) for card in _some_cards(words)], False
    if (passes := words.keyword("passes")) and not words.has_more():
        raise UserError(
            _(
                "A pass needs no entry. Type the whole turn: "
                "all who are asked before the one who shows a card have passed."
            )
        )
    if passes or words.keyword("lacks"):
        return [Note(player, (card,), False) for card in _some_cards(words)], False
    if words.keyword("has"):
        return _what_is_held(words, player), False
    if words.keyword("accuses"):
        accusation = Accusation(player, words.one_of_each(), words.keyword("right"))
        if words.has_more():
            raise UserError(
                _("The line goes on after the accusation, with “{text}”.", text=excerpt(words.left[0]))
            )
        return [accusation], False
    cards = words.one_of_each()
    if not words.has_more():
        return [Suggestion(player, cards, ())], True
    shown, yet_to_answer = _answers(words, player, cards, notebook.all_refute)
    return [suggestion(notebook, player, cards, shown)], bool(yet_to_answer and not shown)


def _some_cards(words: Words) -> tuple[str, ...]:
    if not (cards := words.cards()):
        raise UserError(_("Name a card too."))
    return cards


def _what_is_held(words: Words, holder: str) -> list[Entry]:
    return held(words, holder, not words.keyword("not"), _some_cards(words))


def _about_a_place(words: Words) -> list[Entry]:
    """A line such as "the study has the rope". Any other is left as it was."""
    before = words.left[:]
    if not words.begins_with(lambda: words.holder() or "-") and words.begins_with(words.place):
        place = words.place()
        if words.keyword("lacks"):
            return held(words, hiding_place(words, place), False, _some_cards(words))
        if words.keyword("has"):
            return _what_is_held(words, hiding_place(words, place))
    words.left = before
    return []


def _answers(
    words: Words, by: str, cards: tuple[str, ...], several: bool
) -> tuple[dict[str, str | None], set[str]]:
    """Each refuter, with the card if it was seen; and those who are not said to have passed."""
    shown: dict[str, str | None] = {}
    left = set(words.case.after(by))
    while words.has_more():
        if words.keyword("nobody"):
            if other := words.player_further_on():
                raise UserError(
                    _(
                        "The line has both “nobody” and “{text}”. Name only who showed a card.",
                        text=excerpt(other),
                    )
                )
            return shown, set()
        refuter = words.player()
        if words.keyword("passes"):
            left.discard(refuter)
            continue
        words.skip_fillers()
        if by == words.case.me:  # "Per showed me the rope"
            words.keyword("me")
        another = words.begins_with(words.player)
        if words.begins_with(lambda: words.card(cards)) and not (several and another):
            shown[refuter] = words.card(cards)
        else:
            shown[refuter] = words.card() if words.has_more() and not another else None
    return shown, left


def suggestion(
    notebook: Notebook, by: str, cards: tuple[str, ...], shown: dict[str, str | None]
) -> Suggestion:
    """`shown` has each refuter, with the card if it was seen."""
    case = notebook.case
    for refuter, card in shown.items():
        check_refuter(by, refuter, card)
    if notebook.all_refute:
        answers = tuple(Answer(player, player in shown, shown.get(player)) for player in case.after(by))
    elif len(shown) > 1:
        raise UserError(_("Only the first player who holds one of the cards shows a card."))
    else:
        answers = case.answers_until(by, *next(iter(shown.items()), (None, None)))
    entry = Suggestion(by, cards, answers)
    check_entry(case, entry)
    return entry
