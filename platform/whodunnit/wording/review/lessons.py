"""What a player can take along to the next game. It is short, and never scolds."""

from collections.abc import Iterator

from whodunnit.deduction.asking import Better, Question
from whodunnit.deduction.case import Case, Note
from whodunnit.deduction.clues import Clue, Slip
from whodunnit.i18n import _, ngettext
from whodunnit.i18n.formats import capitalized, number
from whodunnit.table.review import Lesson
from whodunnit.wording.names import Names
from whodunnit.wording.review.parts import Chapter, Passage
from whodunnit.wording.review.solving import still_possible
from whodunnit.wording.review.steps import Teller, names_beside
from whodunnit.wording.sightings import describe_sighting


def lesson_for(lesson: Lesson, names: Names, by_name: bool) -> Chapter:
    """It says "you" also under a heading with a name."""
    heading = _("For {player}", player=names.heading(str(lesson.case.me))) if by_name else _("For you")
    passages = [
        *_how_it_was_lost(lesson, names),
        *_questions(lesson, names),
        *([_clue(lesson.clue, lesson.case, names)] if lesson.clue else []),
    ]
    lead = ""
    if not lesson.asked:
        lead = _("You asked no questions in this game.")
    elif not lesson.is_whole:
        lead = _("The game was too big to go through in full.")
    elif not lesson.questions:
        lead = _("You could have known the solution before you asked anything.")
    return Chapter(heading, lead, tuple(passages))


def _how_it_was_lost(lesson: Lesson, names: Names) -> Iterator[Passage]:
    if miss := lesson.miss:
        wrong = names.all_nouns(miss.wrong_cards)
        told = [_("On turn {turn} you accused, and were wrong about {cards}.", turn=miss.turn, cards=wrong)]
        if miss.left > 1:
            told.append(still_possible(miss.left))
        yield Passage(_("Your accusation"), " ".join(told))
    elif turn := lesson.knew_in_vain:
        yield Passage(
            _("So close"),
            _("You had seen enough on turn {turn}, but never got the chance to accuse.", turn=turn),
        )


def _questions(lesson: Lesson, names: Names) -> Iterator[Passage]:
    best, case = lesson.best, lesson.case
    only = _("Your only question") if lesson.asked == 1 else ""
    if best:
        yield Passage(only or _("Your best question"), _as_it_went(best, case, names))
    for index, (question, better, was_sound) in enumerate(lesson.weakest):
        went = _as_it_went(question, case, names)
        is_equal = best and question.share_left == best.share_left and (question == best or not better)
        if index == 0 and not is_equal and question.after > 1:
            excuse = "" if better else _no_better(lesson, was_sound)
            yield Passage(only or _("The question that told you least"), f"{went} {excuse}".rstrip())
        if better:
            title = _("A better question on turn {turn}", turn=question.suggestion.turn)
            instead = _as_it_might_have_gone(better, case, names)
            yield Passage(title, f"{went} {instead}" if index else instead)


def _no_better(lesson: Lesson, was_sound: bool) -> str:
    if not was_sound:
        return _("Other questions looked more promising, but might not have told you much more.")
    if lesson.keeps_the_room:
        return _("In that room, no other question looked much better.")
    return _("No other question looked much better at the time.")


def _as_it_went(question: Question, case: Case, names: Names) -> str:
    asked = question.suggestion
    entries = case.log[question.start : question.end]
    names = names_beside({card for entry in entries for card in entry.cards}, case, names)
    told = [_("On turn {turn} you suggested {theory}.", turn=asked.turn, theory=names.theory(asked.cards))]
    told += [
        _("{player} showed {card}.", player=names.player(player), card=names.noun(shown))
        for player, _refuted, shown in asked.answers
        if shown
    ] or [_("Nobody could refute it.")]
    if finds := [own for own in entries if isinstance(own, Note)]:
        found = finds[0]._replace(cards=tuple(own.cards[0] for own in finds))
        told.append(describe_sighting(case, found, names))
    before, after = number(question.before), number(question.after)
    if question.after == question.before:
        told.append(_("That ruled nothing out, so the possible solutions stayed at {number}.", number=before))
    else:
        told.append(
            _("That cut the possible solutions from {before} to {after}.", before=before, after=after)
        )
    return " ".join(map(capitalized, told))


def _as_it_might_have_gone(better: Better, case: Case, names: Names) -> str:
    names = names_beside(better.cards, case, names)
    told = [_("Instead, you could have suggested {theory}.", theory=names.theory(better.cards))]
    if own := [card for card in better.cards if card in case.hand]:
        told.append(
            ngettext(
                "You hold {cards} yourself, so nobody can answer with that card.",
                "You hold {cards} yourself, so nobody can answer with those cards.",
                len(own),
                cards=names.all_nouns(own),
            )
        )
    for player, _refuted, shown in (answer for answer in better.answers if answer.shown):
        values = {"player": names.player(player), "card": names.noun(str(shown))}
        if better.had_a_choice:
            told.append(_("{player} would have had to show a card.", player=values["player"]))
        else:
            told.append(_("{player} would have had to show {card}.", **values))
    if not any(answer.refuted for answer in better.answers):
        told.append(_("Nobody could have refuted it."))
    left = number(better.after)
    if better.after == 1:
        told.append(_("That would have given you the solution."))
    elif better.had_a_choice:
        told.append(_("That would have cut the possible solutions to {number} or fewer.", number=left))
    else:
        told.append(_("That would have cut the possible solutions to {number}.", number=left))
    return " ".join(map(capitalized, told))


def _clue(clue: Clue, case: Case, names: Names) -> Passage:
    title, turn, card = _("A clue that you could have used"), clue.turn, names.noun(clue.card)
    if clue.slip is Slip.ACCUSED:
        text = _("When you accused on turn {turn}, you could already rule out {card}.", turn=turn, card=card)
    elif clue.slip is Slip.PLAYED_ON:
        text = _(
            "You could already have won on turn {turn}. The last piece was {card}.", turn=turn, card=card
        )
    elif clue.slip is Slip.ASKED:
        text = _(
            "On turn {turn} you asked about {card}, but you could already tell who had that card.",
            turn=turn,
            card=card,
        )
    else:
        title = _("A clue from someone else's turn")
        text = _("Did you notice what turn {turn} gave away about {card}?", turn=turn, card=card)
    return Passage(title, text, tuple(Teller(case, names, case.me).chain(clue.proof)))
