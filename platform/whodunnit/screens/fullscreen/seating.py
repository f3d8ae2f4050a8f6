"""Who plays which pawn, and by which house rules."""

from dataclasses import replace
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Input, OptionList, Select

from whodunnit.bots.roster import LEVELS, NORMAL, level_name, level_summary
from whodunnit.deduction.notepad import Help
from whodunnit.edition.model import MIN_SEATS
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.safe_text import clean_line
from whodunnit.presenter.sitting import Sitting
from whodunnit.screens.fullscreen.page import Page
from whodunnit.screens.fullscreen.parts import Chip, Menu, Words
from whodunnit.screens.terminal.fitting import brief
from whodunnit.screens.terminal.pawns import pawn_chip
from whodunnit.table.notes import Notes
from whodunnit.table.players import MAX_NAME_LENGTH, Player, Wish, check_name, seat_players
from whodunnit.table.setup import Setup, house_rules, usual_bot_count
from whodunnit.wording.names import Names, local
from whodunnit.wording.seats import help_levels
from whodunnit.wording.switches import rule_sentence, switch_label, value_label

_PERSON, _NOBODY = "person", "nobody"


class SeatRow(Horizontal):
    def __init__(self, pawn: str, names: Names, wish: Wish | None) -> None:
        super().__init__(classes="seat")
        self.pawn, self.names, self.first = pawn, names, wish
        # What a person who types no name is called.
        self.fallback = _("Detective") if wish and wish.player.name == _("Detective") else names.name(pawn)

    def compose(self) -> ComposeResult:
        first, _pawn, notes = self.first or Wish(Player())
        bots = dict.fromkeys([*LEVELS, *([first.bot] if first.bot else [])])
        kinds = [
            (_("A person"), _PERSON),
            *((_("Bot: {level}", level=level_name(bot)), bot) for bot in bots),
            (_("Nobody"), _NOBODY),
        ]
        levels = [
            (Text(_("Notes: {level}", level=name.lower())), level)
            for level, (name, _about) in help_levels().items()
        ]
        typed = "" if first.name == self.fallback else first.name or ""
        kind = _NOBODY if self.first is None else first.bot or _PERSON
        yield Words(
            Text.assemble(pawn_chip(self.pawn, self.names), " ", brief(self.pawn, self.names, 20)),
            classes="pawn",
        )
        yield Select(
            [(Text(label), own) for label, own in kinds],
            value=kind,
            allow_blank=False,
            compact=True,
            classes="kind",
        )
        yield Input(typed, self.fallback, max_length=MAX_NAME_LENGTH, compact=True)
        yield Select(levels, value=notes.help, allow_blank=False, compact=True, classes="level")

    @property
    def kind(self) -> str:
        return str(self.query_one(".kind", Select).value)

    @property
    def level(self) -> Help:
        return Help(str(self.query_one(".level", Select).value))

    def on_select_changed(self) -> None:
        self.set_class(self.kind == _PERSON, "person")

    def wish(self) -> Wish | None:
        if self.kind != _PERSON:
            return None if self.kind == _NOBODY else Wish(Player(bot=self.kind), self.pawn)
        name = clean_line(self.query_one(Input).value) or self.fallback
        return Wish(Player(name[:MAX_NAME_LENGTH]), self.pawn, Notes(self.level))

    def explanation(self) -> str:
        if self.kind == _PERSON:
            typing = self.query_one(Input).has_focus
            return _("Type the player's name.") if typing else help_levels()[self.level][1]
        if self.kind in LEVELS:
            return level_summary(self.kind)
        return _("The pawn is still a suspect, but has no cards.") if self.kind == _NOBODY else ""


class SeatingScreen(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        ("escape", "back"),
        ("up", "app.focus_previous"),
        ("down", "app.focus_next"),
    ]
    AUTO_FOCUS = "#start"

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        assert setup.edition
        self.setup, self.edition, self.names = setup, setup.edition, Names(setup.edition)
        self.rules = house_rules(self.edition, setup.rules)

    def _proposal(self) -> dict[str, Wish]:
        people = [(_("Detective"), "")] if self.setup.people is None else self.setup.people
        bots = self.setup.bots
        if bots is None:
            bots = [NORMAL] * usual_bot_count(self.edition, len(people))
        bots = bots + [NORMAL] * (MIN_SEATS - len(people) - len(bots))
        return seat_players(self.edition, replace(self.setup, people=people, bots=bots).wishes())

    def compose(self) -> ComposeResult:
        players = self._proposal()
        yield Words(local(self.edition.title), classes="bar title")
        yield Words(_("Who plays?"), classes="heading")
        with VerticalScroll(id="seats", can_focus=False):
            for pawn in self.edition.suspects:
                yield SeatRow(pawn, self.names, players.get(pawn))
        yield Words(_("House rules (choose one to change it)"), classes="heading")
        yield Menu(id="rules")
        yield Words(
            _("Enter deals the cards. Tab, or a click, goes to what you want to change."), id="explanation"
        )
        with Horizontal(classes="buttons"):
            yield Chip(_("Deal the cards"), self._start, id="start", main=True)
            yield Chip(_("Back"), self.action_back, id="back")

    def on_mount(self) -> None:
        self._list_rules(None)

    def _list_rules(self, highlighted: int | None) -> None:
        switches, labels = self.edition.switches, []
        width = max(len(switch_label(switch)) for switch in switches) + 2
        for switch in switches:
            value = getattr(self.rules, switch)
            shown = value_label(switch, self.rules, self.names)
            changed = " *" if value != getattr(self.edition.rules, switch) else ""
            labels.append(Text.assemble(switch_label(switch).ljust(width), (shown + changed, "bold")))
        menu = self.query_one("#rules", Menu)
        menu.set_options(labels)
        menu.highlighted = highlighted

    def _explain(self, text: str) -> None:
        self.query_one("#explanation", Words).update(text)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_list.id == "rules":
            self._explain(
                rule_sentence(list(self.edition.switches)[event.option_index], self.rules, self.names)
            )

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        switch = list(self.edition.switches)[event.option_index]
        values = self.edition.switches[switch].choices(self.edition.space_ids)
        following = values[(values.index(getattr(self.rules, switch)) + 1) % len(values)]
        self.rules = self.rules.model_copy(update={switch: following})
        self._list_rules(event.option_index)

    def on_select_changed(self) -> None:
        for row in self.query(SeatRow):
            if row.has_focus_within:
                self._explain(row.explanation())

    def on_descendant_focus(self) -> None:
        self.on_select_changed()

    def on_input_submitted(self) -> None:
        self._start()

    def action_back(self) -> None:
        self.stage.open_menu()

    def _start(self) -> None:
        wishes = [wish for row in self.query(SeatRow) if (wish := row.wish())]
        people = [wish.player.name for wish in wishes if wish.player.name]
        try:
            for index, name in enumerate(people):
                check_name(name, people[:index])
            sitting = Sitting.deal(replace(self.setup, rules=self.rules.model_dump()), wishes)
        except UserError as error:
            self._explain(str(error))
            self.app.bell()
            return
        self.stage.open_story(sitting)
