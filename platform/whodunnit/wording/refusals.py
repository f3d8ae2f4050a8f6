"""The rule that an action breaks, in words."""

from collections.abc import Callable

from whodunnit.engine.actions import Breach, Refusal
from whodunnit.engine.verbs import VERBS
from whodunnit.i18n import _, ngettext
from whodunnit.i18n.formats import capitalized, one_of
from whodunnit.wording.names import Names


def explain_refusal(refusal: Refusal, names: Names) -> str:
    breach, ids, number = refusal
    # An id that the edition doesn't know is someone else's text, and is not repeated.
    about = names.all_nouns(known for known in ids if known in names.cards)
    sentences: dict[Breach, Callable[[], str]] = {
        Breach.TOO_LATE: lambda: _("The game has moved on since that was chosen."),
        Breach.NOT_TO_ACT: lambda: _("It is not your move."),
        Breach.GAME_OVER: lambda: _("The game is over."),
        Breach.UNKNOWN_VERB: lambda: _("An action begins with {verbs}.", verbs=one_of(VERBS)),
        Breach.MALFORMED: lambda: _("The action has too many or too few words."),
        Breach.NO_BOARD: lambda: _("This edition has no board, so nobody rolls or moves."),
        Breach.CARD_OWED: lambda: _("A card must be shown first."),
        Breach.NO_CARD_OWED: lambda: _("A card is shown only to refute a suggestion."),
        Breach.MUST_MOVE: lambda: _("After a roll, the pawn must move."),
        Breach.MUST_ROLL: lambda: _("Roll the dice before you move."),
        Breach.ALREADY_MOVED: lambda: _("A pawn moves once, at the start of its turn."),
        Breach.WRONG_DICE: lambda: ngettext(
            "A roll is {count} die, from 1 to 6.", "A roll is {count} dice, each from 1 to 6.", number
        ),
        Breach.NO_SUCH_POSITION: lambda: _("That is neither a room nor a corridor square."),
        Breach.SQUARE_TAKEN: lambda: _("The square is taken by {pawn}.", pawn=about),
        Breach.SAME_ROOM: lambda: _("A walk that leaves a room can't enter it again."),
        Breach.DOOR_BLOCKED: lambda: _("The door is blocked by {pawn}.", pawn=about),
        Breach.WAY_BLOCKED: lambda: _("Other pawns or walls bar the way."),
        Breach.TOO_FAR: lambda: _("That is {steps} steps away, which is more than the roll.", steps=number),
        Breach.WHOLE_ROLL: lambda: _(
            "A walk takes the whole roll of {roll}, and visits no square twice. None ends there.", roll=number
        ),
        Breach.ONE_ROOM_AT_A_TIME: lambda: _("You get there only by way of another room, one room a turn."),
        Breach.NO_PASSAGE: lambda: _("No secret passage leads there from here."),
        Breach.NOT_IN_A_ROOM: lambda: _("A suggestion is made in a room."),
        Breach.NOT_JUST_ENTERED: lambda: _(
            "You must leave the room and come back before you can suggest there."
        ),
        Breach.ONE_SUGGESTION: lambda: _("You get one suggestion a turn."),
        Breach.SUGGEST_THIS_ROOM: lambda: _(
            "A suggestion names the room where you stand: {room}.", room=about
        ),
        Breach.ONE_OF_EACH: lambda: _("Name one card of each category, in the edition's order."),
        Breach.NOT_SUGGESTED: lambda: _("The card shown must be one of those suggested."),
        Breach.NOT_HELD: lambda: _("You can only show a card from your own hand."),
        Breach.ACCUSE_IN_ROOM: lambda: _("To accuse, you must stand in the room that you name."),
        Breach.ACCUSE_IN_SPACE: lambda: _("To accuse, you must go to {place}.", place=about),
        Breach.ACCUSE_AFTER_REFUTED: lambda: _(
            "You can't accuse in the turn in which your suggestion was refuted."
        ),
        Breach.MUST_SUGGEST: lambda: _("Whoever enters a room must suggest or accuse."),
        Breach.MUST_OPEN: lambda: _("You can't end the turn before you have done something."),
        Breach.MUST_DRAW: lambda: _("A twist must be drawn first."),
        Breach.MUST_PEEK: lambda: _("First choose whose card to peek at."),
        Breach.MUST_ASK: lambda: _("First name a card to ask about."),
        Breach.MUST_ROLL_AGAIN: lambda: _("You must roll again first."),
        Breach.GO_TO_A_ROOM: lambda: _("You must go straight to a room. Any room that is a card will do."),
        Breach.NO_EFFECT: lambda: _("That is done only when a special square or a twist calls for it."),
        Breach.NOT_IN_THE_DECK: lambda: _("That twist is not in the deck."),
        Breach.PEEK_AT_ANOTHER: lambda: _("Name another player's pawn to peek at."),
        Breach.NOT_IN_THAT_HAND: lambda: _("A peek sees a card from that player's hand."),
        Breach.ASK_FOR_A_CARD: lambda: _("Name one of the edition's cards."),
    }
    return capitalized(sentences[breach]())
