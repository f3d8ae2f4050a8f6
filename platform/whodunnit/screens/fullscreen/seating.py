"""Who plays which pawn, and by which house rules."""

from dataclasses import replace
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import OptionList

from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.presenter.house_rules import Proposal, proposal_for, switches_in_a_menu, values_in_a_menu
from whodunnit.presenter.sitting import Sitting
from whodunnit.screens.fullscreen.page import Page
from whodunnit.screens.fullscreen.parts import Chip, Menu, Words
from whodunnit.screens.fullscreen.seat_row import SeatHeads, SeatRow
from whodunnit.table.players import check_name
from whodunnit.table.setup import Setup, house_rules, proposed_company
from whodunnit.wording.names import Names, local
from whodunnit.wording.switches import rule_sentence, switch_label, value_label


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
        self.switches = switches_in_a_menu(self.edition)

    def compose(self) -> ComposeResult:
        players = proposed_company(self.setup)
        yield Words(local(self.edition.title), classes="bar title")
        yield SeatHeads(classes="heading")
        with VerticalScroll(id="seats", can_focus=False):
            for pawn in self.edition.suspects:
                yield SeatRow(pawn, self.names, players.get(pawn))
        yield Words(_("House rules (choose one to change it)"), classes="heading")
        yield Menu(id="rules")
        with Horizontal(id="proposal"):
            yield Words()
            yield Chip("", self._take_the_proposal)
        yield Words(id="explanation")
        with Horizontal(classes="buttons"):
            yield Chip(_("Deal the cards"), self._start, id="start", main=True)
            yield Chip(_("Back"), self.action_back, id="back")

    def on_mount(self) -> None:
        self._list_rules(None)

    def _list_rules(self, highlighted: int | None) -> None:
        switches, labels = self.switches, []
        width = max(len(switch_label(switch)) for switch in switches) + 2
        for switch in switches:
            value = getattr(self.rules, switch)
            shown = value_label(switch, self.rules, self.names)
            changed = " *" if value != getattr(self.edition.rules, switch) else ""
            labels.append(Text.assemble(switch_label(switch).ljust(width), (shown + changed, "bold")))
        menu = self.query_one("#rules", Menu)
        menu.set_options(labels)
        menu.highlighted = highlighted
        self._propose()

    @property
    def _proposal(self) -> Proposal | None:
        return proposal_for(self.edition, self.rules, sum(bool(row.wish()) for row in self.query(SeatRow)))

    def _propose(self) -> None:
        row = self.query_one("#proposal")
        row.display = (proposal := self._proposal) is not None
        if proposal:
            row.query_one(Words).update(proposal.reason)
            row.query_one(Chip).label = Content(proposal.button)

    def _take_the_proposal(self) -> None:
        if proposal := self._proposal:
            self.rules = self.rules.model_copy(update={proposal.switch: proposal.value})
            self.query_one("#start").focus()
            self._list_rules(self.switches.index(proposal.switch))

    def _explain(self, text: str) -> None:
        self.query_one("#explanation", Words).update(text)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_list.id == "rules":
            self._explain(rule_sentence(self.switches[event.option_index], self.rules, self.names))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        switch = self.switches[event.option_index]
        values = values_in_a_menu(switch, self.edition, self.rules)
        following = values[(values.index(getattr(self.rules, switch)) + 1) % len(values)]
        self.rules = self.rules.model_copy(update={switch: following})
        self._list_rules(event.option_index)

    def on_select_changed(self) -> None:
        rows = self.query(SeatRow)
        is_shared = sum(row.is_a_person for row in rows) > 1
        for row in rows:
            row.set_company(is_shared)
            if row.has_focus_within:
                self._explain(row.explanation())
        self._propose()

    def on_seat_row_changed(self) -> None:
        self.on_select_changed()

    def on_descendant_focus(self) -> None:
        if self.focused and self.focused.id == "start":
            self._explain(_("Enter deals the cards. Tab, or a click, goes to what you want to change."))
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
