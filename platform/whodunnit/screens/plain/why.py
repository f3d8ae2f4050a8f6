"""The command `why`."""

from whodunnit.deduction.case import HIDDEN
from whodunnit.deduction.notepad import Notepad
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.screens.plain.output import say
from whodunnit.screens.plain.prompter import command_words, pick
from whodunnit.wording.names import Names
from whodunnit.wording.reasons import explain_cell
from whodunnit.wording.sightings import place_spellings
from whodunnit.wording.signs import column_name


def explain_card(notepad: Notepad, words: str, names: Names) -> None:
    """`words` is a card, and perhaps a player or a place after it. Alone, it asks where the card is."""
    case = notepad.case
    cards = {card: names.spellings(card) for own in case.deck for card in own}
    owners = {seat: [names.heading(seat)] for seat in case.players}
    owners |= {place: place_spellings(place, names) for place in case.hidden}
    owners |= {HIDDEN: [command_words()["hidden"]]} if case.hidden else {}
    if not words:
        raise UserError(_("Name a card too."))
    try:
        card = pick(words, cards, names.name)
        player = notepad.holder(card) or (HIDDEN if notepad.known.get((card, HIDDEN)) else None)
    except UserError as unknown:
        head, _space, last = words.rpartition(" ")
        try:
            card = pick(head, cards, names.name)
            player = pick(last, owners, lambda owner: column_name(owner, names))
        except UserError:
            raise unknown from None
    say(*explain_cell(notepad, card, player, names), indent=2)
