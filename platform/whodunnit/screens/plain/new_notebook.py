"""Starts a notebook: the edition, the players, their hands' sizes, and your own cards."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from whodunnit.deduction.case import Case
from whodunnit.deduction.case_checks import check_hands, check_total
from whodunnit.deduction.case_file import Notebook, read_notebook
from whodunnit.edition.model import MIN_SEATS, Edition
from whodunnit.errors import UserError
from whodunnit.i18n import _, ngettext
from whodunnit.i18n.formats import all_of
from whodunnit.screens.plain.editions import choose_edition, read_edition
from whodunnit.screens.plain.entry_words import Words
from whodunnit.screens.plain.new_notebook_hiding import ask_how_many, ask_where
from whodunnit.screens.plain.output import say
from whodunnit.screens.plain.prompter import Back, Command, Option, Prompter, command_words, in_steps
from whodunnit.storage.folders import latest_files, notebooks_folder
from whodunnit.table.players import check_seat_count, read_people
from whodunnit.table.setup import house_rules
from whodunnit.wording.conclusions import names_in

# What is proposed where the rules hide none.
_USUALLY_HIDDEN = 4


def earlier_notebook(prompter: Prompter) -> Path | None:
    """Offers the latest; None starts a new one."""
    for _modified, path in latest_files(notebooks_folder())[:1]:
        with suppress(UserError):
            case = read_notebook(path).case
            label = ngettext(
                "Go on with {players} ({count} entry)",
                "Go on with {players} ({count} entries)",
                len(case.log),
                players=all_of(case.players),
            )
            options: list[Option[Path | None]] = [
                Option(label, path),
                Option(_("Start a new notebook"), None),
            ]
            return prompter.choose(_("Which game?"), options, 0)
    return None


def ask_hand_sizes(prompter: Prompter, case: Case, dealt: int) -> dict[str, int]:
    def sizes(line: str) -> dict[str, int]:
        words = line.replace(",", " ").split()
        if len(words) != len(case.players) or not all(word.isdecimal() and len(word) < 4 for word in words):
            raise UserError(_("Write one number for each player."))
        check_total(sum(map(int, words)), dealt)
        return dict(zip(case.players, map(int, words), strict=True))

    question = _("How many cards do {players} hold?", players=all_of(case.players))
    return prompter.ask(question, sizes, " ".join(map(str, case.hand_sizes.values())))


class _SomeAreHidden(Exception):
    """The hands' sizes must wait."""


def _some_are_hidden(_words: str) -> None:
    raise _SomeAreHidden


class NewNotebook:
    notebook: Notebook

    def __init__(self, prompter: Prompter, edition: str | None, overrides: dict[str, object]) -> None:
        self.prompter, self.wished, self.overrides = prompter, edition, overrides

    def ask(self) -> Notebook:
        in_steps(
            [self._edition, self._players, self._me, self._hidden, self._sizes, self._face_up, self._hand]
        )
        return self.notebook

    def _change(self, **changes: Any) -> bool:
        self.notebook = self.notebook._replace(case=self.notebook.case._replace(**changes))
        return True

    def _edition(self) -> bool:
        self.edition: Edition = read_edition(self.wished) if self.wished else choose_edition(self.prompter)
        self.rules = house_rules(self.edition, self.overrides)
        extras: dict[str, Any] = {"edition": self.wished or self.edition.id, "refuters": self.rules.refuters}
        if self.rules.accusations != self.edition.rules.accusations:
            extras["accusations"] = self.rules.accusations
        categories = tuple(category.id for category in self.edition.categories)
        self.notebook = Notebook(Case(self.edition.deck, (), {}, None, ()), self.edition, categories, extras)
        return self.wished is None

    def _players(self) -> bool:
        def players(line: str) -> tuple[str, ...]:
            named = tuple(name for name, _pawn in read_people(line))
            check_seat_count(self.edition, len(named))
            return named

        named = self.prompter.ask(_("Who is playing? Name them in turn order, with commas between."), players)
        return self._deal(named, {})

    def _deal(self, named: tuple[str, ...], hidden: dict[str, int]) -> bool:
        dealt = len(self.edition.category_of) - len(self.edition.deck) - sum(hidden.values())
        each, self.spare = divmod(dealt, len(named))
        uneven = self.spare if self.rules.leftovers == "deal" else 0
        self.spare -= uneven
        sizes = {name: each + (i < uneven) for i, name in enumerate(named)}
        return self._change(players=named, hand_sizes=sizes, hidden=hidden)

    def _me(self) -> bool:
        options: list[Option[str | None]] = [Option(name, name) for name in self.notebook.case.players]
        return self._change(
            me=self.prompter.choose(_("Who are you?"), [*options, Option(_("A spectator"), None)])
        )

    def _hidden(self) -> bool:
        return self.rules.hidden_cards > 0 and self._hide()

    def _hide(self) -> bool:
        prompter, edition, players = self.prompter, self.edition, self.notebook.case.players
        most, count = max(0, edition.most_hidden_cards(len(players))), 0

        def how_many() -> bool:
            nonlocal count
            count = ask_how_many(prompter, most, self.rules.hidden_cards or _USUALLY_HIDDEN)
            return True

        def where() -> bool:
            return self._deal(players, ask_where(prompter, edition, players, count) if count else {})

        in_steps([how_many, where])
        return True

    def _sizes(self) -> bool:
        """Where the rules hide no cards, they are asked about only on request."""
        prompter = Prompter()
        prompter.commands = {
            "hidden": Command(_("Say that some cards are hidden in the rooms."), _some_are_hidden)
        }
        while True:
            case = self.notebook.case
            if len(case.players) == MIN_SEATS and not (case.hidden or self.rules.hidden_cards):
                say(
                    _(
                        "If you have hidden some cards in the rooms, type “{hidden}”.",
                        hidden=command_words()["hidden"],
                    )
                )
            try:
                return self._change(hand_sizes=ask_hand_sizes(prompter, case, sum(case.hand_sizes.values())))
            except _SomeAreHidden:
                with suppress(Back):
                    self._hide()

    def _cards(self, question: str, key: str, count: int) -> bool:
        def cards(line: str) -> tuple[str, ...]:
            named = Words(line, self.notebook, names_in(self.notebook)).cards()
            if len(named) != count:
                raise UserError(ngettext("Name {count} card.", "Name {count} different cards.", count))
            if key == "hand":
                check_hands(self.notebook.case._replace(hand=named))
            return named

        if count:
            names = names_in(self.notebook)
            say(*(", ".join(map(names.name, own)) for own in self.edition.deck), indent=2)
        self._change(**{key: self.prompter.ask(question, cards) if count else ()})
        return bool(count)

    def _face_up(self) -> bool:
        return self._cards(_("Which cards lie face up?"), "face_up", self.spare)

    def _hand(self) -> bool:
        case = self.notebook.case
        return self._cards(
            _("Which cards do you hold? The start of each name will do."),
            "hand",
            case.hand_sizes.get(case.me or "", 0),
        )
