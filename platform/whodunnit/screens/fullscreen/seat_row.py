"""One pawn in the seating screen: who plays it, and with what habits."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.message import Message
from textual.widgets import Input, Select

from whodunnit.bots.roster import LEVELS, level_name, level_summary
from whodunnit.deduction.notepad import Help
from whodunnit.i18n import _
from whodunnit.i18n.safe_text import clean_line
from whodunnit.screens.fullscreen.parts import Chip, Words
from whodunnit.screens.terminal.fitting import brief
from whodunnit.screens.terminal.pawns import pawn_chip
from whodunnit.table.notes import Notes
from whodunnit.table.players import MAX_NAME_LENGTH, Player, Wish
from whodunnit.wording.names import Names
from whodunnit.wording.seats import help_levels, showing_explained

_PERSON, _NOBODY = "person", "nobody"


class SeatHeads(Horizontal):
    def compose(self) -> ComposeResult:
        yield Words(_("Who is playing?"), classes="pawn")
        yield Words(classes="kind")
        yield Words(_("Name"), classes="name")
        yield Words(_("Notes"), classes="level")
        yield Words(_("Show for me"), classes="showing")


class SeatRow(Horizontal):
    def __init__(self, pawn: str, names: Names, wish: Wish | None) -> None:
        super().__init__(classes="seat")
        self.pawn, self.names, self.first = pawn, names, wish
        # What a person who types no name is called.
        self.fallback = _("Detective") if wish and wish.player.name == _("Detective") else names.name(pawn)
        # None until the person has chosen: it then follows the number of people.
        self.shows_for_me = wish.notes.shows_for_me if wish else None
        self._is_shared = False

    def compose(self) -> ComposeResult:
        first, _pawn, notes = self.first or Wish(Player())
        bots = dict.fromkeys([*LEVELS, *([first.bot] if first.bot else [])])
        kinds = [
            (_("A person"), _PERSON),
            *((_("Bot: {level}", level=level_name(bot)), bot) for bot in bots),
            (_("Nobody"), _NOBODY),
        ]
        levels = [(Text(name), level) for level, (name, _about) in help_levels().items()]
        typed = "" if first.name == self.fallback else first.name or ""
        kind = _NOBODY if self.first is None else first.bot or _PERSON
        yield Words(
            Text.assemble(pawn_chip(self.pawn, self.names), " ", brief(self.pawn, self.names, 15)),
            classes="pawn",
        )
        choices = [(Text(label), own) for label, own in kinds]
        yield Select(choices, value=kind, allow_blank=False, compact=True, classes="kind")
        yield Input(typed, self.fallback, max_length=MAX_NAME_LENGTH, compact=True, classes="name")
        yield Select(levels, value=notes.help, allow_blank=False, compact=True, classes="level")
        yield Chip("", self._switch_showing).add_class("showing")

    @property
    def kind(self) -> str:
        return str(self.query_one(".kind", Select).value)

    @property
    def is_a_person(self) -> bool:
        return self.kind == _PERSON

    @property
    def notes(self) -> Notes:
        return Notes(Help(str(self.query_one(".level", Select).value)), shows_for_me=self.shows_for_me)

    @property
    def _is_shown_for(self) -> bool:
        return bool(self.notes.settled(self._is_shared).shows_for_me)

    def on_select_changed(self) -> None:
        self.set_class(self.is_a_person, "person")

    def set_company(self, is_shared: bool) -> None:
        self._is_shared = is_shared
        self.query_one(Chip).label = Content("✓ " + _("Yes") if self._is_shown_for else "× " + _("No"))

    def _switch_showing(self) -> None:
        self.shows_for_me = not self._is_shown_for
        self.post_message(self.Changed())

    class Changed(Message):
        pass

    def wish(self) -> Wish | None:
        if not self.is_a_person:
            return None if self.kind == _NOBODY else Wish(Player(bot=self.kind), self.pawn)
        name = clean_line(self.query_one(Input).value) or self.fallback
        return Wish(Player(name[:MAX_NAME_LENGTH]), self.pawn, self.notes)

    def explanation(self) -> str:
        if not self.is_a_person:
            nobody = _("The pawn is still a suspect, but has no cards.") if self.kind == _NOBODY else ""
            return level_summary(self.kind) if self.kind in LEVELS else nobody
        if self.query_one(Chip).has_focus:
            return showing_explained(self._is_shown_for)
        if self.query_one(".kind").has_focus_within:
            return _("Choose who plays this pawn: a person, a bot or nobody.")
        typing = self.query_one(Input).has_focus
        return _("Type the player's name.") if typing else help_levels()[self.notes.help][1]
