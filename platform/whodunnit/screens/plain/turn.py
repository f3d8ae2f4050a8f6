"""Asks a person for one action, line by line."""

from functools import partial

from whodunnit.deduction.notepad import Notepad
from whodunnit.edition.board import square_named
from whodunnit.edition.model import ROOM
from whodunnit.engine.actions import ACCUSE, END, MOVE, PASSAGE, ROLL, SHOW, SUGGEST, Action
from whodunnit.engine.view import View
from whodunnit.errors import UserError
from whodunnit.i18n import _, pgettext
from whodunnit.i18n.formats import quoted
from whodunnit.i18n.matching import matches, same_case
from whodunnit.screens.plain.output import say
from whodunnit.screens.plain.prompter import Back, Option, Prompter, in_steps
from whodunnit.wording import choices
from whodunnit.wording.names import Names
from whodunnit.wording.narration import accusation_words
from whodunnit.wording.refusals import explain_refusal


def _verb_words() -> dict[str, list[str]]:
    return {
        ROLL: [ROLL, pgettext("verb", "roll")],
        PASSAGE: [PASSAGE, pgettext("verb", "passage")],
        SUGGEST: [SUGGEST, pgettext("verb", "suggest")],
        ACCUSE: [ACCUSE, pgettext("verb", "accuse")],
        END: [END, pgettext("verb", "end")],
    }


class TurnQuestions:
    def __init__(self, prompter: Prompter, view: View, names: Names, notepad: Notepad) -> None:
        self.prompter, self.view, self.names, self.notepad = prompter, view, names, notepad

    def action(self) -> Action:
        if SHOW in self.view.legal:
            return self._show()
        if MOVE in self.view.legal:
            return self._move()
        while True:
            action = self._verb()
            try:
                return self._with_cards(action.verb) if action.verb in (SUGGEST, ACCUSE) else action
            except Back:
                if len(self.view.legal) == 1:
                    raise

    def _check(self, action: Action) -> Action:
        if refusal := self.view.refusal(action):
            raise UserError(explain_refusal(refusal, self.names))
        return action

    def _verb(self) -> Action:
        offered, words = choices.turn_choices(self.view, self.names), _verb_words()
        if len(offered) == 1:
            return offered[0].action

        def refused(line: str) -> None:
            for verb, spellings in words.items():
                if same_case(line) in spellings and verb not in self.view.legal:
                    self._check(Action(verb))

        options = [Option(choice.label, choice.action, words[choice.action.verb]) for choice in offered]
        return self.prompter.choose(_("What do you do?"), options, otherwise=refused)

    def _move(self) -> Action:
        view, names = self.view, self.names
        offered = choices.move_choices(view, names)
        squares = [move for move in view.moves if move not in view.edition.places]
        options: list[Option[Action | None]] = [
            Option(choice.label, choice.action, names.spellings(choice.goal)) for choice in offered
        ]
        options += [Option(_("Another square"), None)] if squares else []

        def named(line: str) -> Action | None:
            if square_named(same_case(line)):
                return self._check(Action(MOVE, (same_case(line),)))
            found = matches(line, {place: names.spellings(place) for place in view.edition.places})
            if len(found) != 1 or line.isdecimal():
                return None
            # A room that is merely far away means "toward it"; any other hindrance is worth a word.
            action = Action(MOVE, (found[0],))
            refusal = view.refusal(action)
            onward = next((choice.action for choice in offered if choice.goal == found[0]), None)
            return onward if refusal and refusal.breach == "too_far" and onward else self._check(action)

        while True:
            if action := self.prompter.choose(_("Where do you go?"), options, otherwise=named):
                return action
            try:
                listed = [Option(square, Action(MOVE, (square,))) for square in squares]
                return self.prompter.choose(_("Which square?"), listed, otherwise=named)
            except Back:
                continue

    def _show(self) -> Action:
        offered = choices.show_choices(self.view, self.names)
        options = [
            Option(label, action, self.names.spellings(action.args[0])) for label, action, _goal in offered
        ]
        return self.prompter.choose(choices.show_question(self.view, self.names), options)

    def _with_cards(self, verb: str) -> Action:
        view, names = self.view, self.names
        cards = [own[0] for own in view.deck]
        last = choices.last_suggestion(view) if verb == ACCUSE else ()

        def choose(index: int) -> bool:
            if index == ROOM and (room := view.room_for(verb)):
                cards[index] = room
                return False
            own = view.deck[index]
            options = [
                Option(
                    names.name(card),
                    card,
                    names.spellings(card),
                    choices.what_is_known(card, self.notepad, names),
                )
                for card in own
            ]
            if len(own) > 1:
                default = own.index(last[index]) if last else None
                cards[index] = self.prompter.choose(f"{names.category(index)}?", options, default)
            return len(own) > 1

        in_steps(partial(choose, index) for index in range(len(cards)))
        if verb == ACCUSE:
            say(quoted(accusation_words(cards, names)))
            if not self.prompter.confirm(_("If you are wrong, you are out. Do you accuse?")):
                raise Back
        return Action(verb, tuple(cards))
