"""`assist`: the detective beside a real table."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path

from whodunnit.deduction.case import Case, Entry, Note, Source, Suggestion
from whodunnit.deduction.case_checks import check_hands
from whodunnit.deduction.case_file import MAX_ENTRIES, Notebook, as_case_file, read_notebook
from whodunnit.deduction.smallest import clashing_entries
from whodunnit.edition.effects import Effect
from whodunnit.edition.rules import SWITCHES, Rules
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.screens.plain.display import show_notepad
from whodunnit.screens.plain.entry_line import read_entries
from whodunnit.screens.plain.entry_questions import EntryQuestions
from whodunnit.screens.plain.entry_sighting_questions import effects_in
from whodunnit.screens.plain.new_notebook import NewNotebook, ask_hand_sizes, earlier_notebook
from whodunnit.screens.plain.output import emphasize, notice, say, show_blocks
from whodunnit.screens.plain.prompter import (
    Back,
    Command,
    Option,
    Prompter,
    Quit,
    command_words,
    until_answered,
)
from whodunnit.screens.plain.why import explain_card
from whodunnit.storage.documents import MAX_DOCUMENT_SIZE
from whodunnit.storage.folders import notebooks_folder, unused_file
from whodunnit.storage.rewriting import DocumentFile
from whodunnit.wording.conclusions import category_names, counted, names_in
from whodunnit.wording.findings import Findings, advice_in_full, findings_of, what_changed
from whodunnit.wording.reasons import describe_clash, describe_entry, numbered_entries
from whodunnit.wording.rulebook import rulebook
from whodunnit.wording.sightings import in_place


def assist(path: Path | None, edition: str | None, overrides: dict[str, object]) -> None:
    prompter = Prompter()
    with suppress(Quit):
        if not (path or edition):
            path = until_answered(lambda: earlier_notebook(prompter))
        file = DocumentFile(path or unused_file(notebooks_folder(), "case"), MAX_DOCUMENT_SIZE)
        if os.path.lexists(file.path):
            notebook = read_notebook(file.read().path)
        else:
            notebook = until_answered(NewNotebook(prompter, edition, overrides).ask)
            _save(notebook, file)
        try:
            Assistant(prompter, notebook, file).run()
        finally:
            notice(
                _(
                    'The notebook is saved after each entry. Open it again with: whodunnit assist "{file}"',
                    file=file.path,
                )
            )


def _save(notebook: Notebook, file: DocumentFile) -> None:
    before = file.path
    file.save(as_case_file(notebook))
    while file.notices:
        notice(file.notices.pop(0))
    if file.path != before:
        notice(
            _(
                "The notebook was changed in another window, so this one is now saved in {file}.",
                file=file.path,
            )
        )


class Assistant:
    def __init__(self, prompter: Prompter, notebook: Notebook, file: DocumentFile) -> None:
        self.prompter, self.notebook, self.file = prompter, notebook, file
        self.names = names_in(notebook)
        self.earlier: list[Case] = []
        self.findings: Findings | None = None

    @property
    def case(self) -> Case:
        return self.notebook.case

    def run(self) -> None:
        if (mended := until_answered(lambda: self._without_clash(self.case))) != self.case:
            self._keep(mended)
        self._show_all()
        self.prompter.commands = self._reading_commands()
        # Between entries only: no entry may change while a question about it is open.
        between = Prompter()
        between.commands = self._reading_commands() | self._changing_commands()
        self._explain_lines()
        while True:
            try:
                say("")
                emphasize(
                    _(
                        "Entry {number}: type the turn, or press Enter to be asked.",
                        number=len(self.case.log) + 1,
                    )
                )
                if (line := between.read()) is not None:
                    self._change(self.case._replace(log=(*self.case.log, *self._entries(line))))
            except Back:
                say(_("Nothing was changed."))
            except UserError as error:
                say(f"{error} " + _("Nothing was changed."))

    def _entries(self, line: str) -> list[Entry]:
        questions = EntryQuestions(self.prompter, self.notebook)
        entries, unanswered = (
            read_entries(line, self.notebook, self.names) if line else (questions.entries(), False)
        )
        if isinstance(first := entries[0], Suggestion):
            return [questions.answered(first.by, first.cards) if unanswered else questions.completed(first)]
        return entries

    def _ask_for_entries(self, case: Case, index: int) -> Case:
        say(*numbered_entries(case, [index], self.names))
        entries = self.prompter.ask(_("Type the entry again, or press Enter to be asked."), self._entries)
        return _replaced(case, index, entries)

    def _without_clash(self, case: Case) -> Case:
        """`back` gives the change up."""
        while clash := clashing_entries(case):
            say(describe_clash(case, clash, self.names))
            options = [
                *(
                    Option(_("Fix entry {number}", number=index + 1), (index, True))
                    for index in reversed(clash)
                ),
                *(
                    Option(_("Drop entry {number}", number=index + 1), (index, False))
                    for index in reversed(clash)
                ),
            ]
            index, mend = self.prompter.choose(
                _("Someone mistyped, or forgot to show a card. What now?"), options
            )
            case = self._ask_for_entries(case, index) if mend else _replaced(case, index, [])
        return case

    def _change(self, case: Case) -> None:
        if len(case.log) > MAX_ENTRIES:
            raise UserError(_("A notebook holds at most {count} entries.", count=MAX_ENTRIES))
        case = self._without_clash(case)
        # The entries that are new or mended; none where one was dropped.
        pairs = enumerate(zip_longest(case.log, self.case.log)) if len(case.log) >= len(self.case.log) else ()
        added = [index for index, (new, old) in pairs if new != old]
        self.earlier.append(self.case)
        self._keep(case)
        self._show_what_changed(numbered_entries(case, added, self.names))

    def _keep(self, case: Case) -> None:
        self.notebook = self.notebook._replace(case=case)
        try:
            _save(self.notebook, self.file)
        except UserError as error:
            notice(_("{problem} The notebook is saved with the next entry, if it can be.", problem=error))

    def _count(self) -> Findings:
        self.findings = findings_of(self.notebook, counted(self.case, self.names))
        return self.findings

    def _show_all(self) -> None:
        found = self._count()
        show_notepad(found.notepad, self.names, category_names(self.notebook))
        say("", *found.likeliest, *advice_in_full(found))

    def _show_what_changed(self, echo: Sequence[str]) -> None:
        before = self.findings
        assert before
        say(*echo, *what_changed(before, self._count(), self.names))

    def _explain_lines(self) -> None:
        case, words = self.case, command_words()
        asker, refuter = case.players[0], case.players[-1]
        cards = [self.names.name(own[-1]).split()[-1].lower() for own in case.deck]
        values = {"asker": asker, "refuter": refuter, "cards": " ".join(cards), "card": cards[-1]}
        say("", _("Type who asked, the cards, who showed one, and which if you saw it. For example:"))
        say(
            _("{asker} {cards} {refuter} {card}", **values),
            _("{asker} {cards} nobody", **values),
            _("{asker} accuses {cards}", **values),
            _("{refuter} has {card}", **values),
            _("{refuter} lacks {card}", **values),
            _("nobody has {card}", **values),
            *self._examples_of_sightings(cards[0], asker, refuter),
            indent=2,
        )
        say(_("After an entry you are told what has changed. “{notes}” shows it all.", notes=words["notes"]))
        say(_("Type “{help}” at any question to see what else you can do.", help=words["help"]))

    def _examples_of_sightings(self, card: str, asker: str, holder: str) -> Iterator[str]:
        case, effects = self.case, effects_in(self.notebook)
        if case.hidden:
            values = {"card": card, "in_room": in_place(next(iter(case.hidden)), self.names)}
            yield (
                _("I found {card} {in_room}", **values)
                if case.me
                else _("{card} is hidden {in_room}", **values)
            )
            yield _("{card} is in the envelope", card=card)
        if Effect.PEEK in effects and case.me and case.players[1:]:
            yield _("I peeked and saw that {holder} has {card}", holder=case.after(case.me)[0], card=card)
        if Effect.ASK in effects:
            yield _("{player} asked for {card}, and {holder} has it", player=asker, card=card, holder=holder)
            yield _("{player} asked for {card}, and nobody has it", player=asker, card=card)

    def _rules(self, usual: Rules) -> Rules:
        wished = {
            "hidden_cards": sum(self.case.hidden.values()),
            "accusations": self.notebook.extras.get("accusations"),
        }
        return usual.model_copy(
            update={name: own for name, own in wished.items() if own in SWITCHES[name].choices(())}
        )

    def _reading_commands(self) -> dict[str, Command]:
        commands = {
            "notes": Command(_("See the notepad and the advice."), lambda _words: self._show_all()),
            "log": Command(_("See the entries."), self._log),
            "why": Command(
                _("Ask what is known of a card, and why. Write its name after the word."), self._why, True
            ),
        }
        if edition := self.notebook.edition:
            commands["rules"] = Command(
                _("Read the rules."),
                lambda _words: show_blocks(rulebook(edition, self._rules(edition.rules))),
            )
        return commands

    def _changing_commands(self) -> dict[str, Command]:
        return {
            "undo": Command(_("Take back the last change."), self._undo),
            "edit": Command(_("Change an entry. Write its number after the word."), self._edit, True),
            "drop": Command(_("Remove an entry. Write its number after the word."), self._drop, True),
            "sizes": Command(_("Change how many cards the players hold."), self._sizes),
        }

    def _log(self, _words: str) -> None:
        say(
            *numbered_entries(self.case, list(range(len(self.case.log))), self.names)
            or [_("There is nothing to show yet.")]
        )

    def _why(self, words: str) -> None:
        assert self.findings
        explain_card(self.findings.notepad, words, self.names)

    def _index(self, words: str) -> int:
        if not (words.isdecimal() and len(words) < 6 and 0 < int(words) <= len(self.case.log)):
            raise UserError(_("Give an entry's number. “{log}” lists them.", log=command_words()["log"]))
        return int(words) - 1

    def _undo(self, _words: str) -> None:
        if not self.earlier and not self.case.log:
            raise UserError(_("There is nothing to go back to."))
        self._keep(self.earlier.pop() if self.earlier else _without_the_last_step(self.case))
        self._show_what_changed([_("The last change is taken back.")])

    def _edit(self, words: str) -> None:
        self._change(self._ask_for_entries(self.case, self._index(words)))

    def _drop(self, words: str) -> None:
        index = self._index(words)
        dropped = describe_entry(self.case, index, self.names)
        self._change(_replaced(self.case, index, []))
        say(_("Removed: {entry}", entry=dropped))

    def _sizes(self, _words: str) -> None:
        case = self.case._replace(
            hand_sizes=ask_hand_sizes(self.prompter, self.case, sum(self.case.hand_sizes.values()))
        )
        check_hands(case)
        self._change(case)


def _without_the_last_step(case: Case) -> Case:
    """A find has an entry for each card."""
    *log, last = case.log
    if isinstance(last, Note) and last.source is Source.FOUND:
        while log and isinstance(log[-1], Note) and log[-1]._replace(cards=last.cards) == last:
            log.pop()
    return case._replace(log=tuple(log))


def _replaced(case: Case, index: int, entries: list[Entry]) -> Case:
    return case._replace(log=(*case.log[:index], *entries, *case.log[index + 1 :]))
