"""The menu at the table, and the help."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from rich.text import Text

from whodunnit.bots.roster import NORMAL
from whodunnit.deduction.notepad import Help
from whodunnit.errors import UserError
from whodunnit.i18n import _, current_language, own_name_of, pgettext
from whodunnit.render.blocks import BULLET, HEADING, PARAGRAPH, TITLE, Block, as_rich
from whodunnit.render.choices import describe_seat, help_levels, seat_change
from whodunnit.render.notepad_text import legend
from whodunnit.render.rulebook import rulebook
from whodunnit.render.story import biographies, central_question, opening_story
from whodunnit.storage.settings import remember, setting
from whodunnit.tui.app import DARK, LIGHT
from whodunnit.tui.dialogs import Question, Reader
from whodunnit.tui.opening import choose_language, next_language

if TYPE_CHECKING:
    from whodunnit.tui.playing import PlayScreen

_PACES = {"slow": 1.6, "normal": 0.8, "fast": 0.3, "instant": 0.0}


def _pace() -> str:
    return pace if (pace := setting("pace")) in _PACES else "normal"


def seconds_a_step() -> float:
    return _PACES[_pace()]


class GameMenu:
    def __init__(self, screen: "PlayScreen") -> None:
        self.screen, self.table, self.app = screen, screen.table, screen.whodunnit

    def _entries(self) -> list[tuple[str, Callable[[], object]]]:
        view = self.screen.view
        paces = {
            "slow": pgettext("pace", "slow"),
            "normal": pgettext("pace", "normal"),
            "fast": pgettext("pace", "fast"),
            "instant": pgettext("pace", "instant"),
        }
        level = help_levels()[self.screen.owner().help][0].lower()
        people = [(seat, player) for seat, player in self.table.players.items() if player.name]
        return [
            (_("Back to the game"), lambda: None),
            (_("The rules"), lambda: self._read(rulebook(view.edition, view.rules))),
            (
                _("The story and the suspects"),
                lambda: self._read(opening_story(view.edition) + biographies(view.edition)),
            ),
            *([(_("Notes: {level}", level=level), self._choose_level)] if view.seat else []),
            (_("The bots' pace: {pace}", pace=paces[_pace()]), self._next_pace),
            (_("Language: {language}", language=own_name_of(current_language())), self._next_language),
            (
                _("Switch to light colours") if self.app.theme == DARK else _("Switch to dark colours"),
                self._other_theme,
            ),
            *((seat_change(player), partial(self._change_seat, seat)) for seat, player in people),
            (_("Another game (this one is saved)"), self.app.open_menu),
            (_("Quit (the game is saved)"), self.app.exit),
        ]

    def open(self, highlighted: int = 0) -> None:
        entries = self._entries()

        def chosen(index: int | None) -> None:
            if index is not None:
                self.chosen = index
                entries[index][1]()

        self.app.push_screen(
            Question(_("Menu"), [label for label, _run in entries], highlighted, "narrow"), chosen
        )

    def _read(self, blocks: list[Block]) -> None:
        self.app.push_screen(Reader(as_rich(blocks, self.screen.gold)))

    def _set_level(self, level: Help) -> None:
        if seat := self.screen.view.seat:
            self.table.set_help(seat, level)
            self.screen.show_notes()

    def next_level(self) -> None:
        levels = list(Help)
        self._set_level(levels[(levels.index(self.screen.owner().help) + 1) % len(levels)])

    def _choose_level(self) -> None:
        levels = help_levels()
        labels = [Text.assemble((name, "bold"), ": ", about) for name, about in levels.values()]
        question = Question(
            _("How much should the notepad fill in?"), labels, list(levels).index(self.screen.owner().help)
        )
        self.app.push_screen(
            question, lambda index: None if index is None else self._set_level(list(levels)[index])
        )

    def _next_pace(self) -> None:
        paces = list(_PACES)
        remember("pace", paces[(paces.index(_pace()) + 1) % len(paces)])
        self.open(self.chosen)

    def _lay_the_table_anew(self) -> None:
        self.app.open_table(self.table, self.screen.view.seat)

    def _next_language(self) -> None:
        try:
            choose_language(next_language())
        except UserError as error:
            self.app.notify(str(error), severity="error", markup=False)
        self._lay_the_table_anew()

    def _other_theme(self) -> None:
        self.app.theme = LIGHT if self.app.theme == DARK else DARK
        remember("theme", self.app.theme)
        self._lay_the_table_anew()

    def _change_seat(self, seat: str) -> None:
        self.table.hand_to_bot(seat, NORMAL if self.table.players[seat].is_present else None)
        self.app.open_table(self.table)

    def help(self) -> None:
        screen, names = self.screen, self.screen.names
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
                *legend(screen.notepad.notepad, names),
                _(
                    "Click a cell to mark it; or press n, the arrows and Enter. "
                    "With deduction on, a cell says why."
                ),
                _("Click the line under the notepad to change how much it fills in."),
            ],
            _("The board"): [
                _(
                    "After a roll, all that you can reach is lit. "
                    "A gap in a wall is a door, and a red × is a blocked one."
                ),
                _("An arrow with a room's name is a secret passage, and † is a weapon."),
            ],
            _("Who plays?"): [
                describe_seat(seat, player, names) for seat, player in self.table.players.items()
            ],
        }
        if screen.board is None:
            del sections[_("The board")]
            sections[_("How to play")][0] = _(
                "Suggest one card of each kind. Another player must show you one of them, if they can."
            )
        blocks = [Block(TITLE, central_question(screen.view.edition))]
        for heading, sentences in sections.items():
            blocks += [Block(HEADING, heading), *(Block(BULLET, sentence) for sentence in sentences)]
        self._read([*blocks, Block(PARAGRAPH, _("The whole rulebook is in the menu."))])
