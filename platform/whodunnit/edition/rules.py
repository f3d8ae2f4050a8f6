"""Every switch, declared once. Packs, flags, menus, the schema and the rulebook all follow from this."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict

from whodunnit.edition import limits
from whodunnit.edition.switch import Chapter, Switch, Value, yes_no
from whodunnit.i18n.later import Later

NAMED_ROOM = "named-room"
ANYWHERE = "anywhere"


class Rules(BaseModel):
    """How the switches are set at one table."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    dice: Annotated[
        int,
        Switch(
            Later("Number of dice"),
            Chapter.WALKING,
            dict.fromkeys(
                (1, 2, 3), Value(Later("You roll {count} die.", "You roll {count} dice, and add them up."))
            ),
            needs_board=True,
        ),
    ] = 2
    pass_pawns: Annotated[
        bool,
        Switch(
            Later("Walk past other pawns"),
            Chapter.WALKING,
            yes_no(
                Later("You may walk past other pawns, but not stop on their squares."),
                Later("You can't walk past other pawns, nor stop on their squares."),
            ),
            needs_board=True,
        ),
    ] = False
    door_blocking: Annotated[
        bool,
        Switch(
            Later("A pawn on the doorstep shuts the door"),
            Chapter.WALKING,
            yes_no(
                Later("A pawn on the square outside a door blocks that door, both ways."),
                Later("A pawn on the square outside a door does not block the door."),
            ),
            needs_board=True,
        ),
    ] = True
    short_moves: Annotated[
        bool,
        Switch(
            Later("Stop before the roll is used up"),
            Chapter.WALKING,
            yes_no(
                Later("You may stop before the roll is used up."),
                Later("You must walk the whole roll, unless you enter a room."),
            ),
            needs_board=True,
        ),
    ] = False
    must_suggest: Annotated[
        bool,
        Switch(
            Later("Entering a room forces a suggestion"),
            Chapter.SUGGESTING,
            yes_no(
                Later("When you enter a room, you must make a suggestion, or else accuse."),
                Later("When you enter a room, you may make a suggestion, but you don't have to."),
            ),
            needs_board=True,
        ),
    ] = True
    summoned_may_suggest: Annotated[
        bool,
        Switch(
            Later("A summoned pawn may suggest at once"),
            Chapter.SUGGESTING,
            yes_no(
                Later(
                    "If a suggestion has moved your pawn, you may suggest there on your next turn, "
                    "without moving."
                ),
                Later("Being moved by a suggestion gives you no right to suggest in that room."),
            ),
            needs_board=True,
            overruled_by="stay_and_suggest",
        ),
    ] = True
    stay_and_suggest: Annotated[
        bool,
        Switch(
            Later("Stay in a room and suggest again"),
            Chapter.SUGGESTING,
            yes_no(
                Later("You may stay in a room, and suggest there again on your next turn."),
                Later("You can't stay in a room and suggest there turn after turn."),
            ),
            needs_board=True,
        ),
    ] = False
    accuse_from: Annotated[
        str,
        Switch(
            Later("Where you must stand to accuse"),
            Chapter.ACCUSING,
            {
                NAMED_ROOM: Value(
                    Later("To accuse, you must stand in the room that you name."), Later("In the room named")
                ),
                ANYWHERE: Value(Later("You may accuse wherever you stand."), Later("Anywhere")),
            },
            needs_board=True,
            for_a_space=Later("To accuse, you must go to {place}."),
        ),
    ] = NAMED_ROOM
    accuse_after_refuted: Annotated[
        bool,
        Switch(
            Later("Accuse right after being refuted"),
            Chapter.ACCUSING,
            yes_no(
                Later("You may accuse even if your suggestion has just been refuted."),
                Later("You can't accuse in the turn in which your suggestion was refuted."),
            ),
        ),
    ] = False
    refuters: Annotated[
        str,
        Switch(
            Later("Who shows a card"),
            Chapter.ANSWERING,
            {
                "first": Value(
                    Later("Only the first player who holds one of the cards shows a card."),
                    Later("The first who can"),
                ),
                "all": Value(
                    Later("Every player who holds one of the cards shows a card."), Later("All who can")
                ),
            },
        ),
    ] = "first"
    leftovers: Annotated[
        str,
        Switch(
            Later("Cards left over after an even deal"),
            Chapter.DEALING,
            {
                "deal": Value(
                    Later("All the cards are dealt, even if some players get one more than others."),
                    Later("Dealt out"),
                ),
                "face-up": Value(
                    Later("Everyone gets the same number of cards, and the rest are laid face up."),
                    Later("Laid face up"),
                ),
            },
        ),
    ] = "deal"
    first: Annotated[
        str,
        Switch(
            Later("Who begins"),
            Chapter.BEGINNING,
            {
                "first-pawn": Value(
                    Later("{pawn} begins, or else the next pawn that someone plays."), Later("The first pawn")
                ),
                "highest-roll": Value(
                    Later("Everyone rolls, and the highest roll begins."), Later("The highest roll")
                ),
                "random": Value(Later("Draw lots to see who begins."), Later("Drawn by lot")),
            },
        ),
    ] = "first-pawn"
    last_standing_wins: Annotated[
        bool,
        Switch(
            Later("The last player left wins"),
            Chapter.ENDING,
            yes_no(
                Later("When all but one are out, that player wins at once."),
                Later("When all but one are out, that player plays on alone."),
            ),
        ),
    ] = False
    accusations: Annotated[
        int,
        Switch(
            Later("Tries at accusing (a second chance for children)"),
            Chapter.ACCUSING,
            {
                1: Value(Later("One wrong accusation puts you out."), goes_without_saying=True),
                2: Value(
                    Later(
                        "You get a second chance: your first wrong accusation only ends your turn, and you "
                        "don't see what is in the envelope."
                    )
                ),
                3: Value(
                    Later(
                        "You get three chances: your first two wrong accusations only end your turn, and you "
                        "don't see what is in the envelope."
                    )
                ),
            },
        ),
    ] = 1
    hidden_cards: Annotated[
        int,
        Switch(
            Later("Cards hidden in the rooms"),
            Chapter.DEALING,
            {
                0: Value(Later("No cards are hidden in the rooms."), goes_without_saying=True),
                **dict.fromkeys(
                    range(1, limits.HIDDEN_CARDS + 1),
                    Value(
                        Later(
                            "Before the deal, {count} card is hidden face down, for the players to find.",
                            "Before the deal, {count} cards are hidden face down, for the players to find.",
                        )
                    ),
                ),
            },
        ),
    ] = 0


SWITCHES: dict[str, Switch] = {name: field.metadata[0] for name, field in Rules.model_fields.items()}


def switches_for(has_board: bool) -> dict[str, Switch]:
    return {name: switch for name, switch in SWITCHES.items() if has_board or not switch.needs_board}
