"""Asks for what a new pack needs, where the flags leave it out."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from whodunnit.authoring import new_pack
from whodunnit.edition.model import BASIC_CATEGORIES, ROOMS
from whodunnit.errors import UsageError, UserError
from whodunnit.i18n import _, current_language, speaking
from whodunnit.i18n.formats import all_of, quoted
from whodunnit.i18n.safe_text import clean_line, excerpt
from whodunnit.i18n.tags import written_tag
from whodunnit.screens.plain.output import is_interactive, say
from whodunnit.screens.plain.prompter import Prompter, Quit, in_steps


class Wishes(NamedTuple):
    """The flags. None is asked for."""

    title: str | None
    language: str | None
    victim: str | None
    cards: tuple[str | None, str | None, str | None]
    board: bool
    seed: int
    floors: str | None = None


def read_language(text: str) -> str:
    """A code, or a name such as "German" or "Deutsch"."""
    if code := written_tag(text):
        return code
    from whodunnit.i18n.naming import language_named  # Babel is slow to import.

    with suppress(UserError):
        return language_named(text)
    raise UsageError(
        _("“{name}” is not a language. Use a short code, such as en, nb or de.", name=excerpt(text))
    )


class Interview:
    def __init__(self, wishes: Wishes, title: str, extends: bool) -> None:
        self.wishes, self.extends = wishes, extends
        self.outline = new_pack.Outline(
            title or "?", current_language(), board=wishes.board, seed=wishes.seed
        )
        self._check_floors_flag()
        # With all the cards or a parent given, what is left has a fair default and is not worth a question.
        self.is_settled = extends or all(wishes.cards)
        self.prompter = Prompter()

    def _check_floors_flag(self) -> None:
        """Before any question, so that no answer is typed in vain."""
        try:
            floors = 1 if self.wishes.floors is None else new_pack.read_floors(self.wishes.floors)
        except UsageError as error:
            raise UsageError(f"--floors: {error}") from error
        if floors > 1 and self.extends:
            raise UsageError(_("With --from, the board is inherited. Leave out --floors."))
        if floors > 1 and not self.wishes.board:
            raise UsageError(_("Floors need a board. Leave out --floors or --no-board."))
        self.outline = self.outline._replace(floors=floors)

    def run(self) -> None:
        steps: list[Callable[[], bool]] = [self._title, self._language, self._victim]
        if not self.extends:
            steps += [partial(self._cards, index) for index in range(len(BASIC_CATEGORIES))]
            # Last, so that a script which gives only the other answers gets one floor.
            steps.append(self._floors)
        in_steps(steps)

    def _settle(
        self, key: str, flag: str | None, question: str, convert: Callable[[str], Any], default: str
    ) -> bool:
        asks = flag is None and not self.is_settled
        try:
            value = (
                self.prompter.ask(question, convert, default)
                if asks
                else convert(clean_line(flag or default))
            )
        except UsageError as error:
            raise UsageError(f"--{key}: {error}") from error
        except Quit:
            if is_interactive():
                raise
            # A script that gives no more answers takes the defaults.
            self.is_settled, value = True, convert(default)
        self.outline = self.outline._replace(**{key: value})
        return asks

    def _title(self) -> bool:
        question = _("What is the edition called?")
        return self._settle("title", self.wishes.title, question, _short_text, self.outline.title)

    def _language(self) -> bool:
        question = _("Which language do you write it in? (nb is Norwegian, en is English)")
        return self._settle("language", self.wishes.language, question, read_language, self.outline.language)

    def _victim(self) -> bool:
        question = _("Who has been murdered? (Enter for nobody in particular)")
        return self._settle("victim", self.wishes.victim, question, _short_text, "")

    def _cards(self, index: int) -> bool:
        category, outline = BASIC_CATEGORIES[index], self.outline
        earlier = [name for names in (outline.suspects, outline.weapons)[:index] for name in names]

        def names(line: str) -> list[str]:
            new_pack.check_names(named := new_pack.split_names(line), earlier)
            if category == ROOMS:
                new_pack.check_floors(outline.floors, named)
            say(all_of(map(quoted, named)), indent=2)
            return named

        question = (
            _("Who are the suspects? Put commas between the names."),
            _("Which weapons are there? Put commas between them."),
            _("Which rooms are there? Put commas between them."),
        )[index]
        with speaking(outline.language):
            examples = ", ".join(new_pack.example_names(category))
        return self._settle(category, self.wishes.cards[index], question, names, examples)

    def _floors(self) -> bool:
        def floors(line: str) -> int:
            new_pack.check_floors(count := new_pack.read_floors(line), self.outline.rooms)
            return count

        if not self.wishes.board or self.wishes.floors is not None:
            return False
        question = _(
            "How many floors does the house have? The rooms that you named first go on the ground floor."
        )
        return self._settle("floors", None, question, floors, "1")


def _short_text(line: str) -> str:
    new_pack.check_length(line)
    return line
