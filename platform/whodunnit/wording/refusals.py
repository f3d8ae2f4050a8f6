"""The rule that an action breaks, in words."""

from whodunnit.engine.actions import VERBS, Refusal, Rule
from whodunnit.i18n import _, ngettext
from whodunnit.i18n.formats import capitalized, one_of
from whodunnit.wording.names import Names


def explain_refusal(refusal: Refusal, names: Names) -> str:
    rule, ids, number = refusal
    # An id that the edition doesn't know is someone else's text, and is not repeated.
    about = names.all_nouns(known for known in ids if known in names.cards)
    sentences = {
        Rule.GAME_OVER: _("The game is over."),
        Rule.UNKNOWN_VERB: _("An action begins with {verbs}.", verbs=one_of(VERBS)),
        Rule.MALFORMED: _("The action has too many or too few words."),
        Rule.NO_BOARD: _("This edition has no board, so nobody rolls or moves."),
        Rule.CARD_OWED: _("A card must be shown first."),
        Rule.NO_CARD_OWED: _("A card is shown only to refute a suggestion."),
        Rule.MUST_MOVE: _("After a roll, the pawn must move."),
        Rule.MUST_ROLL: _("Roll the dice before you move."),
        Rule.ALREADY_MOVED: _("A pawn moves once, at the start of its turn."),
        Rule.WRONG_DICE: ngettext(
            "A roll is {count} die, from 1 to 6.", "A roll is {count} dice, each from 1 to 6.", number
        ),
        Rule.NO_SUCH_POSITION: _("That is neither a room nor a corridor square."),
        Rule.SQUARE_TAKEN: _("The square is taken by {pawn}.", pawn=about),
        Rule.SAME_ROOM: _("A walk that leaves a room can't enter it again."),
        Rule.DOOR_BLOCKED: _("The door is blocked by {pawn}.", pawn=about),
        Rule.WAY_BLOCKED: _("Other pawns or walls bar the way."),
        Rule.TOO_FAR: _("That is {steps} steps away, which is more than the roll.", steps=number),
        Rule.WHOLE_ROLL: _(
            "A walk takes the whole roll of {roll}, and visits no square twice. None ends there.", roll=number
        ),
        Rule.NO_PASSAGE: _("No secret passage leads there from here."),
        Rule.NOT_IN_A_ROOM: _("A suggestion is made in a room."),
        Rule.NOT_JUST_ENTERED: _("You must enter a room anew to make a suggestion there."),
        Rule.ONE_SUGGESTION: _("You get one suggestion a turn."),
        Rule.SUGGEST_THIS_ROOM: _("A suggestion names the room where you stand: {room}.", room=about),
        Rule.ONE_OF_EACH: _("Name one card of each category, in the edition's order."),
        Rule.NOT_SUGGESTED: _("The card shown must be one of those suggested."),
        Rule.NOT_HELD: _("You can only show a card from your own hand."),
        Rule.ACCUSE_IN_ROOM: _("To accuse, you must stand in the room that you name."),
        Rule.ACCUSE_IN_SPACE: _("To accuse, you must go to {place}.", place=about),
        Rule.ACCUSE_AFTER_REFUTED: _("You can't accuse in the turn in which your suggestion was refuted."),
        Rule.MUST_SUGGEST: _("Whoever enters a room must suggest or accuse."),
        Rule.MUST_OPEN: _("You can't end the turn before you have done something."),
    }
    return capitalized(sentences[rule])
