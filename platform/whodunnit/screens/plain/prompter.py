"""Questions, line by line: a numbered list, answered by a number or a name, with commands at any time."""

import sys
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from whodunnit.errors import UserError
from whodunnit.i18n import _, pgettext, speaking
from whodunnit.i18n.formats import one_of
from whodunnit.i18n.languages import available_languages
from whodunnit.i18n.matching import fold, matches, yes_or_no
from whodunnit.i18n.safe_text import clean_line, excerpt
from whodunnit.screens.plain.output import emphasize, is_in_sentences, is_interactive, say

Value = TypeVar("Value")
MAX_LINE = 10_000
_ALWAYS = {
    "help",
    "back",
    "quit",
    "board",
    "notes",
    "log",
    "rules",
    "hint",
    "why",
    "level",
    "seats",
    "suspects",
}


class Back(Exception):
    """Cancels the question."""


class Quit(Exception):
    """The user said so, or the input has ended."""


class Option(NamedTuple, Generic[Value]):
    label: str
    value: Value
    spellings: Sequence[str] = ()
    remark: str = ""


def command_words() -> dict[str, str]:
    return {
        "help": pgettext("command", "help"),
        "board": pgettext("command", "board"),
        "notes": pgettext("command", "notes"),
        "where": pgettext("command", "where"),
        "reader": pgettext("command", "reader"),
        "phones": pgettext("command", "phones"),
        "workshop": pgettext("command", "workshop"),
        "hide": pgettext("command", "hide"),
        "auto": pgettext("command", "auto"),
        "log": pgettext("command", "log"),
        "rules": pgettext("command", "rules"),
        "house": pgettext("command", "house"),
        "hint": pgettext("command", "hint"),
        "why": pgettext("command", "why"),
        "level": pgettext("command", "level"),
        "seats": pgettext("command", "seats"),
        "suspects": pgettext("command", "suspects"),
        "undo": pgettext("command", "undo"),
        "edit": pgettext("command", "edit"),
        "drop": pgettext("command", "drop"),
        "sizes": pgettext("command", "sizes"),
        "hidden": pgettext("command", "hidden"),
        "back": pgettext("command", "back"),
        "quit": pgettext("command", "quit"),
    }


@cache
def _commands_by_word(languages: tuple[str, ...]) -> dict[str, str]:
    """A command is understood in every language, whichever is spoken."""
    words = {"?": "help", "exit": "quit"}
    for language in languages:
        try:
            with speaking(language):
                words |= {fold(word): command for command, word in command_words().items()}
        except UserError:
            continue
    return words


class Command(NamedTuple):
    summary: str
    run: Callable[[str], None]
    takes_words: bool = False


class Prompter:
    def __init__(self) -> None:
        self.commands: dict[str, Command] = {}

    def read(self, default: object = "", answers: Collection[str] = ()) -> str | None:
        """A line; or None if it was a command. A card that is called "Board" is among the `answers`."""
        try:
            line = clean_line(input(f"{_cue(default)} ")[:MAX_LINE])
        except EOFError:
            say("")
            raise Quit from None
        except KeyboardInterrupt:
            say("")
            raise
        if not sys.stdin.isatty():
            say(line)
        if fold(line) in answers:
            return line
        word, _space, rest = line.partition(" ")
        name = _commands_by_word(tuple(available_languages())).get(fold(word), "")
        if (command := self.commands.get(name)) and (command.takes_words or not rest):
            try:
                command.run(rest)
            except UserError as error:
                say(str(error))
        elif rest or name not in _ALWAYS:
            return line
        elif name in ("back", "quit"):
            raise Back if name == "back" else Quit
        elif name == "help":
            self.help()
        else:
            say(_("There is nothing to show yet."))
        return None

    def help(self) -> None:
        summaries = {name: command.summary for name, command in self.commands.items()}
        summaries |= {"back": _("Cancel this question."), "quit": _("Stop. What is saved stays saved.")}
        say(_("Answer with a number, or with a name or the start of one. You can also type:"))
        say(
            *(
                f"{command_words()[name] + ':' * is_in_sentences():<10} {summary}"
                for name, summary in summaries.items()
            ),
            indent=2,
        )

    def choose(
        self,
        question: str,
        options: Sequence[Option[Value]],
        default: int | None = None,
        otherwise: Callable[[str], Value | None] = lambda _line: None,
        advice: str = "",
    ) -> Value:
        """`otherwise` gets the first look at a line: it may give a value, or raise to refuse it.

        `advice` takes the place of the usual words about a line that is no answer.
        """
        names = {index: [option.label, *option.spellings] for index, option in enumerate(options)}
        _list(question, options)
        while True:
            line = self.read(
                "" if default is None else default + 1, [fold(option.label) for option in options]
            )
            if line is None:
                _list(question, options)
                continue
            if not line and default is not None:
                return options[default].value
            if line.isdecimal() and len(line) < 6 and 0 < int(line) <= len(options):
                return options[int(line) - 1].value
            try:
                if (value := otherwise(line)) is not None:
                    return value
                return options[
                    pick(line, names if not line.isdecimal() else {}, lambda i: options[i].label)
                ].value
            except UserError as error:
                say(advice or f"{error} {_how_to_answer(len(options))}")

    def ask(self, question: str, convert: Callable[[str], Value], default: str = "") -> Value:
        while True:
            emphasize(question)
            if (line := self.read(default)) is not None:
                try:
                    return convert(line or default)
                except UserError as error:
                    say(str(error))

    def confirm(self, question: str, default: bool = False) -> bool:
        return self.choose(
            question, [Option(_("Yes"), True), Option(_("No"), False)], int(not default), yes_or_no
        )

    def pause(self, text: str) -> str:
        return self.ask(text, str)


def _cue(default: object) -> str:
    if is_in_sentences():
        return _("Your answer, or Enter for {default}:", default=default) if default else _("Your answer:")
    return f"[{default}]>" if default else ">"


def _how_to_answer(options: int) -> str:
    word = command_words()["help"]
    if options == 1:
        return _("Type 1, or “{help}”.", help=word)
    return _("Type a number from 1 to {count}, or “{help}”.", count=options, help=word)


def _list(question: str, options: Sequence[Option[Value]]) -> None:
    emphasize(question)
    dash = ":" if is_in_sentences() else " –"
    for number, option in enumerate(options, 1):
        say(f"{number:>3}. {option.label}" + (f"{dash} {option.remark}" if option.remark else ""))


def pick(typed: str, names: "dict[Value, list[str]]", label: Callable[[Value], str]) -> Value:
    found = matches(typed, names)
    if len(found) > 1:
        choices = one_of(map(label, found))
        raise UserError(_("“{text}” could be {choices}.", text=excerpt(typed), choices=choices))
    if not found:
        raise UserError(
            _("Nothing here is called “{text}”.", text=excerpt(typed)) if typed else _("Choose one.")
        )
    return found[0]


def in_steps(steps: Iterable[Callable[[], bool]]) -> None:
    """Each step says whether it asked anything. `back` goes to the last one that did, or out."""
    todo, asked, index = list(steps), list[int](), 0
    while index < len(todo):
        try:
            asked += [index] if todo[index]() else []
            index += 1
        except Back:
            if not asked:
                raise
            index = asked.pop()


def until_answered(question: Callable[[], Value]) -> Value:
    while True:
        try:
            return question()
        except Back:
            say(_("There is nothing to go back to."))


def allow_replacing(what: Path | str, force: bool) -> None:
    if force:
        return
    try:
        if is_interactive() and Prompter().confirm(_("{name} already exists. Replace it?", name=what)):
            return
    except (Back, Quit):
        pass
    raise UserError(_("{name} already exists, and is left as it is. Add --force to replace it.", name=what))
