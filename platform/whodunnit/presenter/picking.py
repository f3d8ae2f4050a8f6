"""The prompts in which a seat chooses cards: to suggest, to accuse, or to show."""

from collections.abc import Sequence
from dataclasses import replace

from whodunnit.bots.recollection import unsearched
from whodunnit.deduction.notepad import Notepad, columns_of, notepad_of
from whodunnit.deduction.questions import shown_to
from whodunnit.deduction.witness import case_of
from whodunnit.edition.model import ROOM
from whodunnit.engine.actions import ACCUSE, ASK, SHOW, Action
from whodunnit.engine.events import Suggested
from whodunnit.engine.view import View
from whodunnit.i18n import _, ngettext
from whodunnit.i18n.formats import all_of, capitalized, percent
from whodunnit.presenter.prompts import Candidate, Choose, Option, PickCards, Pile
from whodunnit.table.notes import Notes
from whodunnit.wording.causes import about_the_cause, twist_behind
from whodunnit.wording.names import Names
from whodunnit.wording.narration import narrate


def pick_cards(verb: str, view: View, notes: Notes, names: Names, hinted: Sequence[str] = ()) -> PickCards:
    notepad, accusing = notepad_of(case_of(view), notes.help), verb == ACCUSE
    # Where the notepad gives chances, they say more than what was last asked.
    proposal = hinted or (_last_suggestion(view) if accusing and not notepad.odds else ())

    piles = []
    for index, cards in enumerate(view.deck):
        room = view.room_for(verb) if index == ROOM else None
        candidates = tuple(
            _candidate(card, notepad, notes, names, accusing) for card in ((room,) if room else cards)
        )
        if accusing:
            start: int | None = _likeliest(candidates, proposal, notepad)
        else:
            start = next((i for i, own in enumerate(candidates) if own.card in proposal), None)
        if index == ROOM and not (accusing or room):
            candidates = tuple(_with_its_hidden_cards(own, view) for own in candidates)
        piles.append(Pile(names.category(index), candidates, start))
    return PickCards(verb, tuple(piles), _last_question(view) if accusing else "", len(view.legal) > 1)


def _with_its_hidden_cards(room: Candidate, view: View) -> Candidate:
    """Without a board, to name a room is to look at them."""
    if room.card not in unsearched(view):
        return room
    hidden = ngettext("hides {count} card", "hides {count} cards", view.hidden[room.card])
    return replace(room, known=", ".join(filter(None, (room.known, hidden))))


def _last_question(view: View) -> str:
    if not (spare := view.now.tries_left(view.now.turn) - 1):
        return _("If you are wrong, you are out. Do you accuse?")
    return ngettext(
        "If you are wrong, your turn ends, and you have {count} try left. Do you accuse?",
        "If you are wrong, your turn ends, and you have {count} tries left. Do you accuse?",
        spare,
    )


def card_to_ask_for(view: View, notes: Notes, names: Names, hinted: Sequence[str] = ()) -> PickCards:
    """The whole deck in one pile, with the cards that are still open first."""
    notepad = notepad_of(case_of(view), notes.help)
    candidates = [_candidate(card, notepad, notes, names, warns=False) for card in view.edition.category_of]
    candidates.sort(key=lambda own: own.is_ruled_out)
    start = next((index for index, own in enumerate(candidates) if own.card in hinted), None)
    pile = Pile(_("Card"), tuple(candidates), start)
    return PickCards(ASK, (pile,), "", False, about_the_cause(view.now, names), twist_behind(view.now))


def _candidate(card: str, notepad: Notepad, notes: Notes, names: Names, warns: bool) -> Candidate:
    known = _what_is_known(card, notepad, names)
    ruled_out = notepad.known.get((card, None)) is False or is_marked_out(card, notepad, notes)
    if ruled_out and (card, None) not in notepad.known:
        known = _("ruled out")
    warning = _("Your notepad rules out {card}.", card=names.noun(card)) if ruled_out and warns else ""
    return Candidate(card, names.name(card), known, warning, tuple(names.spellings(card)), ruled_out)


def is_marked_out(card: str, notepad: Notepad, notes: Notes) -> bool:
    """By the person's own marks, where the notepad has not filled the cell in over them."""
    marks = {
        owner: notes.mark_in((card, owner))
        for owner in columns_of(notepad.case)
        if (card, owner) not in notepad.known
    }
    return marks.pop(None, None) == "no" or "yes" in marks.values()


def _likeliest(candidates: Sequence[Candidate], proposal: Sequence[str], notepad: Notepad) -> int:
    def merit(index: int) -> tuple[bool, bool, bool, float]:
        card = candidates[index].card
        chance = notepad.odds.envelope[card] if notepad.odds else 0
        # Marks can be wrong, and rule out a whole category; then the facts alone decide.
        may_be = notepad.known.get((card, None), True)
        return not candidates[index].warning, may_be, card in proposal, chance

    return max(range(len(candidates)), key=merit)


def _last_suggestion(view: View) -> tuple[str, ...]:
    own = (e.cards for e in reversed(view.events) if isinstance(e, Suggested) and e.seat == view.seat)
    return next(own, ())


def _what_is_known(card: str, notepad: Notepad, names: Names) -> str:
    """A few words to stand beside a card that is being chosen."""
    holder = notepad.holder(card)
    if card in notepad.case.face_up:
        return _("face up")
    if holder in notepad.case.hidden:
        return _("lies hidden")
    if holder is not None:
        return _("yours") if holder == notepad.case.me else _("held by {player}", player=names.player(holder))
    if (in_envelope := notepad.known.get((card, None))) is not None:
        return _("in the envelope") if in_envelope else _("ruled out")
    return percent(notepad.odds.envelope[card]) if notepad.odds else ""


def which_to_show(view: View, names: Names) -> Choose:
    """A lone card is asked for like any other: nobody may learn from the keys that it was alone."""
    case = case_of(view)

    def option(card: str) -> Option:
        seen_by = all_of(map(names.player, shown_to(case, card)))
        remark = _("shown before to {players}", players=seen_by) if seen_by else _("never shown")
        return Option(
            f"{names.name(card)} ({remark})",
            Action(SHOW, (card,)),
            words=tuple(names.spellings(card)),
            remark=remark,
        )

    asked = next(
        line for line in narrate(view, names, view.turn_began()) if isinstance(line.event, Suggested)
    )
    question = capitalized(_("Which card do you show {player}?", player=names.player(view.now.turn)))
    return Choose(question, tuple(map(option, view.shows)), asked.text, is_private=True)
