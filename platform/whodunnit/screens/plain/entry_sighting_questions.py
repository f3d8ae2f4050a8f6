"""Asks for a find, a peek or an ask at a real table, one key at a time."""

from collections.abc import Callable

from whodunnit.deduction.case import Entry, Note, Source
from whodunnit.deduction.case_file import Notebook
from whodunnit.edition.effects import Effect
from whodunnit.errors import UserError
from whodunnit.i18n import _, ngettext
from whodunnit.screens.plain.entry_sightings import asked, found
from whodunnit.screens.plain.entry_words import Words
from whodunnit.screens.plain.prompter import Option, Prompter
from whodunnit.wording.conclusions import names_in
from whodunnit.wording.sightings import place_name, place_spellings

Questions = Callable[[], list[Entry]]


def effects_in(notebook: Notebook) -> frozenset[Effect]:
    """Without an edition, hidden cards are the only sign that the game may have more to it."""
    if notebook.edition:
        return notebook.edition.effects
    return frozenset(Effect if notebook.case.hidden else ())


class SightingQuestions:
    def __init__(self, prompter: Prompter, notebook: Notebook) -> None:
        self.prompter, self.notebook, self.case = prompter, notebook, notebook.case
        self.names = names_in(notebook)

    def options(self) -> list[Option[Questions]]:
        """Only what can happen in this game."""
        effects, is_playing = effects_in(self.notebook), self.case.me is not None
        offered = (
            (self.case.hidden and is_playing, _("I found hidden cards"), self._find),
            (Effect.PEEK in effects and is_playing, _("I peeked at a card"), self._peek),
            (Effect.ASK in effects, _("Someone asked who holds a card"), self._ask),
        )
        return [Option(label, questions) for can_happen, label, questions in offered if can_happen]

    def _cards(self, question: str, count: int) -> tuple[str, ...]:
        def cards(line: str) -> tuple[str, ...]:
            if len(named := Words(line, self.notebook, self.names).cards()) != count:
                raise UserError(ngettext("Name {count} card.", "Name {count} different cards.", count))
            return named

        return self.prompter.ask(question, cards)

    def _find(self) -> list[Entry]:
        case, names = self.case, self.names
        places = [Option(place_name(own, names), own, place_spellings(own, names)) for own in case.hidden]
        place = self.prompter.choose(_("Where?"), places) if places[1:] else places[0].value
        count = case.hidden[place]
        question = ngettext("Which card lies there?", "Which {count} cards lie there?", count)
        return found(case, str(case.me), place, self._cards(question, count), names)

    def _peek(self) -> list[Entry]:
        me = str(self.case.me)
        others = [Option(player, player) for player in self.case.after(me)]
        holder = self.prompter.choose(_("Whose card did you see?"), others, None if others[1:] else 0)
        return [Note(holder, self._cards(_("Which card?"), 1), True, None, Source.PEEKED, me)]

    def _ask(self) -> list[Entry]:
        players = self.case.players
        by = self.prompter.choose(_("Who asked?"), [Option(player, player) for player in players])
        (card,) = self._cards(_("Which card?"), 1)
        holders: list[Option[str | None]] = [Option(player, player) for player in players]
        return [
            asked(by, card, self.prompter.choose(_("Who has it?"), [*holders, Option(_("Nobody"), None)]))
        ]
