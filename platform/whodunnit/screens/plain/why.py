"""The command `why`."""

from whodunnit.deduction.notepad import Notepad
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.screens.plain.output import say
from whodunnit.screens.plain.prompter import pick
from whodunnit.wording.names import Names
from whodunnit.wording.reasons import explain_cell


def explain_card(notepad: Notepad, words: str, names: Names) -> None:
    """`words` is a card, and perhaps a player after it. Alone, it asks where the card is."""
    case = notepad.case
    cards = {card: names.spellings(card) for own in case.deck for card in own}
    if not words:
        raise UserError(_("Name a card too."))
    try:
        card = pick(words, cards, names.name)
        player = notepad.holder(card)
    except UserError as unknown:
        head, _space, last = words.rpartition(" ")
        try:
            card = pick(head, cards, names.name)
            player = pick(last, {seat: [names.heading(seat)] for seat in case.players}, names.heading)
        except UserError:
            raise unknown from None
    say(*explain_cell(notepad, card, player, names), indent=2)
