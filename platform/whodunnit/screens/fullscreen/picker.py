"""Choosing the cards of a suggestion or an accusation, with the sentence forming on the way."""

from collections.abc import Sequence
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import OptionList

from whodunnit.deduction.notepad import Notepad
from whodunnit.edition.model import ROOM
from whodunnit.engine.actions import ACCUSE
from whodunnit.engine.view import View
from whodunnit.i18n import _
from whodunnit.i18n.formats import quoted
from whodunnit.screens.fullscreen.dialogs import Dialog
from whodunnit.screens.fullscreen.parts import Chip, Menu, Words, with_remark
from whodunnit.wording.choices import what_is_known
from whodunnit.wording.names import Names
from whodunnit.wording.narration import accusation_words, suggestion_words


class Picker(Dialog[tuple[str, ...]]):
    BINDINGS: ClassVar[list[BindingType]] = [("backspace,left", "back")]

    def __init__(self, verb: str, view: View, names: Names, notepad: Notepad, start: Sequence[str]) -> None:
        super().__init__()
        self.verb, self.deck, self.names, self.notepad = verb, view.deck, names, notepad
        self.cards = list(start) or [""] * len(self.deck)
        if room := view.room_for(verb):
            self.cards[ROOM] = room
        self.steps = [index for index in range(len(self.deck)) if index != ROOM or not room]
        self.step = 0

    @property
    def is_confirming(self) -> bool:
        return self.step == len(self.steps)

    def compose(self) -> ComposeResult:
        with Vertical(classes="box"):
            yield Words(id="sentence")
            yield Words(id="asking", classes="question")
            yield Menu(id="cards")
            with Horizontal(classes="buttons"):
                yield Chip(_("Back"), self.action_back, key="←")
                yield Chip(_("Cancel"), lambda: self.action_answer(None), key="Esc", id="cancel")

    def on_mount(self) -> None:
        self._ask()

    def _ask(self) -> None:
        asking, menu, names = self.query_one("#asking", Words), self.query_one(Menu), self.names
        if self.is_confirming:
            asking.update(_("If you are wrong, you are out. Do you accuse?"))
            menu.offer([_("No, not yet"), _("Yes, I accuse")])
            return
        index = self.steps[self.step]
        cards, width = self.deck[index], min(22, max(len(names.name(card)) for card in self.deck[index]))
        asking.update(f"{names.category(index)}? ({self.step + 1}/{len(self.steps)})")
        labels = [
            with_remark(names.name(card), what_is_known(card, self.notepad, names), width) for card in cards
        ]
        menu.offer(labels, cards.index(self.cards[index]) if self.cards[index] else 0)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if not self.is_confirming:
            self._take(event.option_index)
        words = accusation_words if self.verb == ACCUSE else suggestion_words
        sentence = Text(quoted(words(self.cards, self.names)))
        if not self.is_confirming:
            sentence.highlight_words([self.names.phrase(self.cards[self.steps[self.step]])], "bold underline")
        self.query_one("#sentence", Words).update(sentence)

    def _take(self, option: int) -> None:
        cards = self.deck[self.steps[self.step]]
        self.cards[self.steps[self.step]] = cards[min(option, len(cards) - 1)]

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_confirming:
            self.action_answer(tuple(self.cards) if event.option_index == 1 else None)
            return
        self._take(event.option_index)
        if self.verb != ACCUSE and self.step == len(self.steps) - 1:
            self.action_answer(tuple(self.cards))
            return
        self.step += 1
        self._ask()

    def action_back(self) -> None:
        if self.step:
            self.step -= 1
            self._ask()
        else:
            self.action_answer(None)
