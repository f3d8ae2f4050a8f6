"""Choosing the cards of a suggestion or an accusation, with the sentence forming on the way."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import OptionList

from whodunnit.i18n import _
from whodunnit.i18n.formats import capitalized, quoted
from whodunnit.presenter.prompts import Candidate, PickCards
from whodunnit.screens.fullscreen.dialogs import Dialog
from whodunnit.screens.fullscreen.parts import Chip, Menu, Words, with_remark
from whodunnit.wording.causes import with_its_story
from whodunnit.wording.names import Names
from whodunnit.wording.narration import as_spoken


class Picker(Dialog[tuple[str, ...]]):
    BINDINGS: ClassVar[list[BindingType]] = [("backspace,left", "back")]

    def __init__(self, prompt: PickCards, names: Names) -> None:
        super().__init__()
        self.prompt, self.piles, self.names = prompt, prompt.piles, names
        self.steps = [index for index, pile in enumerate(self.piles) if len(pile.candidates) > 1]
        self.chosen: list[Candidate | None] = [
            None if pile.start is None and index in self.steps else pile.candidates[pile.start or 0]
            for index, pile in enumerate(self.piles)
        ]
        self.step = 0

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple(own.card if own else "" for own in self.chosen)

    @property
    def is_confirming(self) -> bool:
        return self.step == len(self.steps)

    def compose(self) -> ComposeResult:
        with Vertical(classes="box"):
            if self.prompt.remark:
                yield Words(with_its_story(self.prompt.remark, self.prompt.twist, self.names))
            yield Words(id="sentence")
            yield Words(id="warning")
            yield Words(id="asking", classes="question")
            yield Menu(id="cards")
            with Horizontal(classes="buttons"):
                yield Chip(_("Back"), self.action_back, key="←")
                yield Chip(_("Cancel"), lambda: self.action_answer(None), key="Esc", id="cancel")

    def on_mount(self) -> None:
        self._ask()

    def _ask(self) -> None:
        asking, menu = self.query_one("#asking", Words), self.query_one(Menu)
        if self.is_confirming:
            asking.update(self.prompt.last_question)
            menu.offer([_("No, not yet"), _("Yes, I accuse")])
            return
        pile, chosen = self.piles[self.steps[self.step]], self.chosen[self.steps[self.step]]
        width = min(22, max(len(own.label) for own in pile.candidates))
        asking.update(f"{pile.title}?" + (f" ({self.step + 1}/{len(self.steps)})" if self.steps[1:] else ""))
        labels = [with_remark(own.label, own.known, width) for own in pile.candidates]
        menu.offer(labels, pile.candidates.index(chosen) if chosen else 0)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if not self.is_confirming:
            self._take(event.option_index)
        sentence = Text(quoted(as_spoken(self.prompt.verb, self.cards, self.names)))
        if not self.is_confirming:
            card = self.cards[self.steps[self.step]]
            sentence.highlight_words([self.names.phrase(card), self.names.noun(card)], "bold underline")
        self.query_one("#sentence", Words).update(sentence)
        warnings = [capitalized(own.warning) for own in self.chosen if own and own.warning]
        self.query_one("#warning", Words).update(" ".join(warnings))
        self.query_one("#warning").display = bool(warnings)

    def _take(self, option: int) -> None:
        candidates = self.piles[self.steps[self.step]].candidates
        self.chosen[self.steps[self.step]] = candidates[min(option, len(candidates) - 1)]

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_confirming:
            self.action_answer(self.cards if event.option_index == 1 else None)
            return
        self._take(event.option_index)
        if not self.prompt.last_question and self.step == len(self.steps) - 1:
            self.action_answer(self.cards)
            return
        self.step += 1
        self._ask()

    def action_back(self) -> None:
        if self.step:
            self.step -= 1
            self._ask()
        else:
            self.action_answer(None)
