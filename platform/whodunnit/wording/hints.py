"""The expert's choice for a seat, with its reason."""

from random import Random

from whodunnit.bots.expert import Advice, Expert, Why
from whodunnit.bots.sleuth import Doubt, place_to_accuse
from whodunnit.edition.model import ROOM
from whodunnit.engine.actions import ACCUSE, ASK, DRAW, END, MOVE, PASSAGE, PEEK, ROLL, SHOW, SUGGEST, Action
from whodunnit.engine.view import View
from whodunnit.i18n import _
from whodunnit.i18n.formats import capitalized, percent
from whodunnit.wording.effects import effect_sentence
from whodunnit.wording.names import Names

_PROBABLY = 0.5


def hint_for(view: View, names: Names, rng: Random) -> tuple[Action, str]:
    expert = Expert()
    advice = expert.advise(view, rng)
    reason = _reason_here(advice, expert, view, names) or _reason(advice, names)
    return advice.action, f"{_proposal(advice, names)} {capitalized(reason)}"


def _proposal(advice: Advice, names: Names) -> str:
    verb, args = advice.action
    if verb == ROLL:
        return _("Roll.")
    if verb == MOVE and args[0] in names.cards:
        return _("Go to {room}.", room=names.noun(args[0]))
    if advice.why is Why.ON_THE_WAY:
        return _("Go toward {room} (square {square}).", room=names.noun(advice.about), square=args[0])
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


def _reason_here(advice: Advice, expert: Expert, view: View, names: Names) -> str:
    """If the position allows a closer reason than the usual one."""
    why, (verb, args) = advice.why, advice.action
    if len(view.shows) == 1:
        return _("It is the only one that you can show.")
    if why is Why.BEST_ROLL and advice.about == view.now.here:
        return _("Step out, and come back next turn: you have the most to gain where you are.")
    if why is Why.SPECIAL_SQUARE:
        worth_it = _("“{name}” is worth more than any room in reach.", name=names.special(advice.about))
        return f"{worth_it} {effect_sentence(view.edition.special_at[advice.about].effect)}"
    if why is Why.BEST_ROOM and advice.about not in expert.in_doubt(view)[ROOM]:
        return _("You can rule that room out, but it is the best place in reach to ask about other cards.")
    if why is Why.MOST_REVEALING and verb == SUGGEST:
        return _what_it_tests(args, expert.in_doubt(view), view, names)
    if why is Why.NOT_SURE_YET and advice.chance > _PROBABLY:
        return _why_wait(*expert.best_guess(view), view, names)
    if why is Why.GO_TO_ACCUSE and advice.chance == 1:
        sure = _("It must have been {theory}.", theory=names.theory(expert.best_guess(view)[0]))
        return f"{sure} {_reason(advice, names)}"
    return ""


def _what_it_tests(cards: tuple[str, ...], doubt: Doubt, view: View, names: Names) -> str:
    safe = [card for card in cards if card in (*view.hand, *view.face_up) or [card] in map(list, doubt)]
    if not safe:
        return ""
    if len(safe) == len(cards):
        return _("It gives away the least.")
    rest = names.any_noun(card for card in cards if card not in safe)
    if set(safe) <= set(view.hand):
        return _(
            "You hold {cards} yourself, so the answer must be about {other_cards}.",
            cards=names.all_nouns(safe),
            other_cards=rest,
        )
    return _(
        "Nobody can show you {cards}, so the answer must be about {other_cards}.",
        cards=names.any_noun(safe),
        other_cards=rest,
    )


def _why_wait(guess: tuple[str, ...], chance: float, view: View, names: Names) -> str:
    probably = _(
        "It was probably {theory}: the chance is about {chance}.",
        theory=names.theory(guess),
        chance=percent(chance),
    )
    if (place := place_to_accuse(view, guess[ROOM])) and place != view.now.here:
        return f"{probably} {_('But you must go to {room} to accuse.', room=names.noun(place))}"
    if ACCUSE not in view.legal:
        return f"{probably} {_('But you may not accuse now.')}"
    return f"{probably} {_('You should have time to make sure.')}"


def _reason(advice: Advice, names: Names) -> str:
    place, player, chance = names.noun(advice.about), names.player(advice.about), percent(advice.chance)
    return {
        Why.FORCED: _("There is nothing else to do."),
        Why.SOLVED: _("No other answer fits what you have seen."),
        Why.GAMBLE: _(
            "It is a gamble, but a rival may win if you wait. "
            "Your notes and the others' questions put the chance at about {chance}.",
            chance=chance,
        ),
        Why.NOT_SURE_YET: _(
            "It is too early to accuse: the chance of guessing right is about {chance}.", chance=chance
        ),
        Why.GO_TO_ACCUSE: _("Head for {room}, and accuse there.", room=place),
        Why.BEST_ROOM: _("Of the rooms in reach, that is where you have the most to gain."),
        Why.ON_THE_WAY: _("With this roll, that is where you have the most to gain.", room=place),
        Why.BEST_ROLL: _("Aim for {room}, where you have the most to gain.", room=place),
        Why.MOST_REVEALING: _("The answer is likely to tell you more than any other."),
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
