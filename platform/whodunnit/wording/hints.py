"""The expert's choice for a seat, with its reason."""

from random import Random

from whodunnit.bots.expert import Advice, Expert, Why
from whodunnit.engine.actions import ACCUSE, ASK, DRAW, END, MOVE, PASSAGE, PEEK, ROLL, SHOW, SUGGEST, Action
from whodunnit.engine.view import View
from whodunnit.i18n import _
from whodunnit.i18n.formats import capitalized, percent
from whodunnit.wording.effects import effect_sentence
from whodunnit.wording.names import Names


def hint_for(view: View, names: Names, rng: Random) -> tuple[Action, str]:
    advice = Expert().advise(view, rng)
    if len(view.shows) == 1:
        advice = advice._replace(why=Why.FORCED)
    return (
        advice.action,
        f"{_proposal(advice.action, names)} {capitalized(_reason(advice, view.now.here, names))}",
    )


def _proposal(action: Action, names: Names) -> str:
    verb, args = action
    if verb == ROLL:
        return _("Roll.")
    if verb == MOVE and args[0] in names.cards:
        return _("Go to {room}.", room=names.noun(args[0]))
    if verb == MOVE:
        return _("Go to square {square}.", square=args[0])
    if verb == PASSAGE:
        return _("Take the secret passage to {room}.", room=names.noun(args[0]))
    if verb == SUGGEST:
        return _("Suggest {theory}.", theory=names.theory(args))
    if verb == ACCUSE:
        return _("Accuse {theory}.", theory=names.charge(args))
    if verb == SHOW:
        return _("Show {card}.", card=names.noun(args[0]))
    if verb == DRAW:
        return _("Draw a twist.")
    if verb == PEEK:
        return _("Peek at a card that {holder} holds.", holder=names.player(args[0]))
    if verb == ASK:
        return _("Ask who holds {card}.", card=names.noun(args[0]))
    assert verb == END, "every verb has its hint here"
    return _("End the turn.")


def _reason(advice: Advice, here: str | None, names: Names) -> str:
    place, player, chance = names.noun(advice.about), names.player(advice.about), percent(advice.chance)
    if advice.why is Why.BEST_ROLL and advice.about == here:
        return _("Step out, and come back next turn: you have the most to gain where you are.")
    if advice.why is Why.SPECIAL_SQUARE:
        assert names.edition
        worth_it = _("“{name}” is worth more than any room in reach.", name=names.special(advice.about))
        return f"{worth_it} {effect_sentence(names.edition.special_at[advice.about].effect)}"
    return {
        Why.FORCED: _("There is nothing else to do."),
        Why.SOLVED: _("No other answer fits what you have seen."),
        Why.GAMBLE: _(
            "Going by what the others ask, too, the chance is about {chance}. A rival may win if you wait.",
            chance=chance,
        ),
        Why.NOT_SURE_YET: _(
            "Even going by what the others ask, your best guess has only about {chance}.", chance=chance
        ),
        Why.GO_TO_ACCUSE: _("Head for {room}, and accuse there.", room=place),
        Why.BEST_ROOM: _("Of the rooms in reach, that is where you have the most to gain."),
        Why.ON_THE_WAY: _("It is on the way to {room}, where you have the most to gain.", room=place),
        Why.BEST_ROLL: _("Aim for {room}, where you have the most to gain.", room=place),
        Why.MOST_REVEALING: _("The answer is likely to tell you more than any other."),
        Why.BLUFF: _("Nobody can show you your own cards, so the answer must be about the others."),
        Why.DRAG: _("{player} seems close to winning, and is dragged off course.", player=player),
        Why.CLEAR_THE_WAY: _("A pawn bars your way, and only a suggestion can move it."),
        Why.CHANGE_COURSE: _("You have learnt nothing new for a long time, so try another way."),
        Why.LAST_RESORT: _("Pawns bar everyone's way to the rooms, so only a guess can end the game."),
        Why.SEEN_BEFORE: _("{player} has seen it before, and learns nothing new.", player=player),
        Why.LEAST_REVEALING: _("It gives away the least."),
        Why.SPARE_TRY: _("The chance is about {chance}, and you have a try to spare.", chance=chance),
        Why.HIDDEN_CARDS: _("You have not seen what is hidden there."),
        Why.CLEAR_OF_THE_CLOCK: _(
            "It is on the way to {room}, and keeps you clear of the last clock.", room=place
        ),
        Why.NOTHING_TO_LEARN: _("You know the answer already, so there is nothing to learn."),
    }[advice.why]
