"""Asks for a turn at a real table, one key at a time."""

from functools import partial

from whodunnit.deduction.case import Accusation, Answer, Entry, Note, Suggestion
from whodunnit.deduction.case_file import Notebook
from whodunnit.deduction.questions import safest_to_show
from whodunnit.i18n import _
from whodunnit.i18n.matching import matches
from whodunnit.screens.plain.entry_line import suggestion
from whodunnit.screens.plain.entry_sighting_questions import Questions, SightingQuestions
from whodunnit.screens.plain.output import say
from whodunnit.screens.plain.prompter import Option, Prompter, in_steps
from whodunnit.wording.conclusions import category_names, names_in


class EntryQuestions:
    def __init__(self, prompter: Prompter, notebook: Notebook) -> None:
        self.prompter, self.notebook, self.case, self.names = (
            prompter,
            notebook,
            notebook.case,
            names_in(notebook),
        )

    def entries(self) -> list[Entry]:
        case = self.case
        last = next(
            (entry.by for entry in reversed(case.log) if not isinstance(entry, Note)), case.players[-1]
        )
        turns: dict[str, Questions] = {player: partial(self._turn, player) for player in case.players}
        sightings = SightingQuestions(self.prompter, self.notebook).options()

        def a_player(line: str) -> Questions | None:
            """The start of a name is not taken for a word in one of the other answers."""
            named = matches(line, {player: [player] for player in turns})
            return turns[named[0]] if len(named) == 1 else None

        options = [*(Option(player, turn) for player, turn in turns.items()), *sightings]
        default = (case.players.index(last) + 1) % len(turns)
        if not sightings:
            return self.prompter.choose(_("Whose turn is it?"), options, default)()
        return self.prompter.choose(_("Who suggested, or what else happened?"), options, default, a_player)()

    def _turn(self, by: str) -> list[Entry]:
        case = self.case
        cards = [own[0] for own in case.deck]

        def choose(index: int) -> bool:
            cards[index] = self.prompter.choose(
                f"{category_names(self.notebook)[index]}?", self._options(case.deck[index])
            )
            return True

        in_steps(partial(choose, index) for index in range(len(cards)))
        return [self.answered(by, tuple(cards), may_be_an_accusation=True)]

    def _options(self, cards: tuple[str, ...]) -> list[Option[str]]:
        return [Option(self.names.name(card), card, self.names.spellings(card)) for card in cards]

    def answered(self, by: str, cards: tuple[str, ...], may_be_an_accusation: bool = False) -> Entry:
        case = self.case
        if by != case.me and (own := [card for card in cards if card in case.hand]):
            best = self.names.noun(safest_to_show(case, by, own))
            say(_("If it comes to you, show {card}.", card=best))
        others = case.after(by)
        shown: dict[str, str | None] = {}
        while left := [player for player in others if player not in shown]:
            options: list[Option[str | Accusation | None]] = [Option(player, player) for player in left]
            options.append(Option(_("Nobody else") if shown else _("Nobody"), None))
            if may_be_an_accusation and not shown:
                options.append(Option(_("It was a wrong accusation"), Accusation(by, cards, False)))
            answer = self.prompter.choose(
                _("Who else showed a card?") if shown else _("Who showed a card?"), options
            )
            if isinstance(answer, Accusation):
                return answer
            if answer is not None:
                shown[answer] = self._shown(by, answer, cards)
            if answer is None or not self.notebook.all_refute:
                break
        return suggestion(self.notebook, by, cards, shown)

    def _shown(self, by: str, refuter: str, cards: tuple[str, ...]) -> str | None:
        case = self.case
        if case.me not in (by, refuter):
            return None
        likely = tuple(card for card in cards if (card in case.hand) == (refuter == case.me)) or cards
        if len(likely) == 1:
            return likely[0]
        default = likely.index(safest_to_show(case, by, likely)) if refuter == case.me else None
        return self.prompter.choose(_("Which card?"), self._options(likely), default)

    def completed(self, entry: Suggestion) -> Suggestion:
        """Fills in the card that you yourself showed, where only one can be."""
        own = [card for card in entry.cards if card in self.case.hand]
        answers = [
            Answer(answer.player, True, own[0])
            if answer == Answer(str(self.case.me), True) and len(own) == 1
            else answer
            for answer in entry.answers
        ]
        return entry._replace(answers=tuple(answers))
