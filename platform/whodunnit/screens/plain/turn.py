"""Puts a prompt's question line by line, and gives the answer."""

from functools import partial

from whodunnit.edition.board import square_named
from whodunnit.engine.actions import Action
from whodunnit.engine.situation import Situation
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.formats import capitalized, quoted
from whodunnit.i18n.matching import matches, same_case
from whodunnit.presenter.aiming import aim_at
from whodunnit.presenter.prompts import Choose, Errand, PickCards
from whodunnit.screens.plain.output import say
from whodunnit.screens.plain.prompter import Back, Option, Prompter, in_steps
from whodunnit.wording.names import Names
from whodunnit.wording.narration import as_spoken

Answer = Action | Errand


def choose(prompter: Prompter, prompt: Choose, now: Situation, names: Names) -> Answer:
    options: list[Option[Answer | None]] = [Option(o.label, o.action, o.words) for o in prompt.options]
    squares = [position for position in prompt.reach if position not in now.edition.places]
    options += [Option(_("Another square"), None)] if squares else []

    def aimed_at(position: str) -> Action:
        aim = aim_at(position, now, names)
        if action := aim.action or aim.onward:
            return action
        raise UserError(aim.objection)

    def typed(line: str) -> Answer | None:
        if objection := prompt.objections.get(same_case(line)):
            raise UserError(objection)
        if not prompt.reach or line.isdecimal():
            return None
        if square_named(same_case(line)):
            return aimed_at(same_case(line))
        found = matches(line, {place: names.spellings(place) for place in now.edition.places})
        return aimed_at(found[0]) if len(found) == 1 else None

    while True:
        if answer := prompter.choose(prompt.question, options, prompt.default, typed):
            return answer
        try:
            listed: list[Option[Answer]] = [
                Option(square, aimed_at(square), remark=names.special(square)) for square in squares
            ]
            return prompter.choose(_("Which square?"), listed, otherwise=typed)
        except Back:
            continue


def pick(prompter: Prompter, prompt: PickCards, names: Names) -> Action:
    cards = [""] * len(prompt.piles)

    def from_pile(index: int) -> bool:
        pile = prompt.piles[index]
        options = [Option(own.label, own, own.words, own.known) for own in pile.candidates]
        asks = len(options) > 1
        chosen = prompter.choose(f"{pile.title}?", options, pile.start) if asks else pile.candidates[0]
        cards[index] = chosen.card
        if chosen.warning:
            say(capitalized(chosen.warning))
        return asks

    in_steps(partial(from_pile, index) for index in range(len(cards)))
    if prompt.last_question:
        say(quoted(as_spoken(prompt.verb, cards, names)))
        if not prompter.confirm(prompt.last_question):
            raise Back
    return Action(prompt.verb, tuple(cards))
