"""The table explained to someone who has never read the rules."""

from collections.abc import Mapping

from whodunnit.deduction.notepad import Notepad
from whodunnit.i18n import _
from whodunnit.presenter.prompts import Frame
from whodunnit.screens.terminal.key_text import full_key
from whodunnit.screens.terminal.notepad_text import whose_columns
from whodunnit.screens.terminal.scene import Scene
from whodunnit.wording.blocks import BULLET, HEADING, PARAGRAPH, TITLE, Block
from whodunnit.wording.names import Names
from whodunnit.wording.seats import describe_seat
from whodunnit.wording.signs import key_to_the_marks
from whodunnit.wording.story import central_question


def help_page(
    frame: Frame, notepad: Notepad, heads: Mapping[str, str], names: Names, is_shared: bool
) -> list[Block]:
    view, players = frame.view, frame.players
    sections = {
        _("How to play"): [
            _(
                "Go to a room, and suggest a suspect and a weapon there. "
                "Another player must show you one of the cards, if they can."
            ),
            _("A card that someone holds is not in the envelope. When one of each kind is left, accuse."),
            _("What you can do now is listed at the bottom left. Click it, or use ↑ ↓ and Enter."),
        ],
        _("The notepad"): [
            whose_columns(heads, names),
            key_to_the_marks(notepad, names),
            _(
                "Click a cell to mark it; or press n, the arrows and Enter. "
                "With deduction on, a cell says why."
            ),
            _("Press f, or click the line under the notepad, to change how much it fills in."),
        ],
        _("The board"): [
            _(
                "After a roll, all that you can reach is lit. "
                "A gap in a wall is a door, and a red × is a blocked one."
            ),
            _(
                "An arrow with a room's name is a secret passage, † is a weapon, and + means that there "
                "are more."
            ),
            *(entry.plain for entry in full_key(names, Scene({}, hidden=view.hidden), False)),
        ],
        _("Who is playing?"): [describe_seat(seat, player, names) for seat, player in players.items()],
    }
    if is_shared:
        sections[_("How to play")].append(
            _(
                "Everyone can watch. On your turn, press c to see your cards and notepad, "
                "and c again to hide them."
            )
        )
    if view.edition.board is None:
        del sections[_("The board")]
        sections[_("How to play")][0] = _(
            "Suggest one card of each kind. Another player must show you one of them, if they can."
        )
    blocks = [Block(TITLE, central_question(view.edition))]
    for heading, sentences in sections.items():
        blocks += [Block(HEADING, heading), *(Block(BULLET, sentence) for sentence in sentences)]
    return [*blocks, Block(PARAGRAPH, _("The whole rulebook is in the menu."))]
