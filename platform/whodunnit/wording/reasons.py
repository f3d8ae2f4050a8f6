"""Log entries and chains of reasons, in whole sentences."""

from itertools import groupby

from whodunnit.deduction.case import ANY_HAND, HIDDEN, Accusation, Answer, Case, Note, Source, Suggestion
from whodunnit.deduction.notepad import Notepad
from whodunnit.deduction.reasons import Because, Reasoner, Step, chain
from whodunnit.i18n import _, ngettext
from whodunnit.i18n.formats import all_of, capitalized, percent
from whodunnit.wording import sightings
from whodunnit.wording.names import Names

# Steps of these kinds that differ only in their card are told as one.
_TOLD_TOGETHER = (Because.IN_HAND, Because.NOT_IN_HAND, Because.FACE_UP, Because.PASSED)
# These go without saying, except as the conclusion.
UNSAID = (Because.LIES_ELSEWHERE, Because.GOES_WITHOUT_SAYING)


def describe_entry(case: Case, index: int, names: Names) -> str:
    entry = case.log[index]
    if isinstance(entry, Note) and entry.source is not Source.NOTED:
        return capitalized(sightings.describe_sighting(case, entry, names))
    if isinstance(entry, Note):
        return statement(case, entry.player, entry.cards, entry.holds, names)
    player = names.player(entry.by)
    theory = names.theory(entry.cards) if isinstance(entry, Suggestion) else names.charge(entry.cards)
    if isinstance(entry, Suggestion):
        sentences = [_("{player} suggested {theory}.", player=player, theory=theory)]
        sentences += [_answer(answer, names) for answer in entry.answers if answer.refuted]
        sentences += [_("Nobody could refute it.")] if len(sentences) == 1 else []
    elif entry.correct:
        sentences = [_("{player} rightly accused {theory}.", player=player, theory=theory)]
    else:
        sentences = [_("{player} wrongly accused {theory}.", player=player, theory=theory)]
    return " ".join(map(capitalized, sentences))


def numbered_entries(case: Case, indices: list[int], names: Names) -> list[str]:
    return [f"{index + 1:>3}. {describe_entry(case, index, names)}" for index in indices]


def describe_clash(case: Case, indices: list[int], names: Names) -> str:
    head = ngettext(
        "No deal fits the facts. This entry can't be true:",
        "No deal fits the facts. These {count} entries can't all be true:",
        len(indices),
    )
    own = [card for card in case.hand if any(card in case.log[index].cards for index in indices)]
    reminder = [_("You hold {card}.", card=names.all_nouns(own))] if own else []
    noted = {entry.player for entry in case.with_only(indices).log if isinstance(entry, Note) and entry.holds}
    reminder += [sightings.only_so_many(case, place, names) for place in case.hidden if place in noted]
    return "\n".join([head, *numbered_entries(case, indices, names), *reminder])


def _answer(answer: Answer, names: Names) -> str:
    if answer.shown:
        return _("{player} showed {card}.", player=names.player(answer.player), card=names.noun(answer.shown))
    return _("{player} showed a card.", player=names.player(answer.player))


def statement(case: Case, player: str | None, cards: tuple[str, ...], holds: bool, names: Names) -> str:
    """That the holder, or the envelope, has one of the cards, or none of them."""
    card = names.any_noun(cards)
    if player == ANY_HAND:
        return _("No hand has {card}.", card=card)
    if sightings.is_hiding(case, player):
        return capitalized(sightings.lies_hidden(str(player), card, holds, names))
    if player is None:
        yes, no = _("{card} is in the envelope.", card=card), _("{card} is not in the envelope.", card=card)
    elif player == case.me:
        yes, no = _("You hold {card}.", card=card), _("You don't hold {card}.", card=card)
    else:
        yes = _("{player} has {card}.", player=names.player(player), card=card)
        no = _("{player} doesn't have {card}.", player=names.player(player), card=card)
    return capitalized(yes if holds else no)


def explain_cell(notepad: Notepad, card: str, player: str | None, names: Names) -> list[str]:
    """Why the cell is certain; or else how likely it is."""
    case, holds = notepad.case, notepad.known.get((card, player))
    names = names.apart_from_cards(case.players)
    if holds is None:
        odds = [_chance(notepad, card, player, names)] if notepad.odds else []
        return [_("That is still open."), *_may_lie_hidden(notepad, card, player, names), *odds]
    is_hidden = holds and player == HIDDEN and bool(case.hidden)
    player = (notepad.holder(card) or HIDDEN) if is_hidden else player
    step = Reasoner(case).why(card, player, holds)
    sentences = explain(case, step, names) if step else [statement(case, player, (card,), holds, names)]
    if is_hidden and player == HIDDEN:
        somewhere = sightings.in_any_of(notepad.places_for(card), names)
        sentences.append(_("The card is {somewhere}.", somewhere=somewhere))
    return sentences


def _chance(notepad: Notepad, card: str, owner: str | None, names: Names) -> str:
    values = {"chance": percent(notepad.chance(card, owner)), "card": names.noun(card)}
    if owner is None:
        return _("In {chance} of the deals that fit, {card} is in the envelope.", **values)
    if owner in notepad.case.players:
        return _(
            "In {chance} of the deals that fit, {player} has {card}.", player=names.player(owner), **values
        )
    if owner == HIDDEN:
        return _("In {chance} of the deals that fit, {card} lies hidden.", **values)
    in_room = sightings.in_place(owner, names)
    return _("In {chance} of the deals that fit, {card} lies hidden {in_room}.", in_room=in_room, **values)


def _may_lie_hidden(notepad: Notepad, card: str, owner: str | None, names: Names) -> list[str]:
    """Why a card that nobody could show need not be in the envelope."""
    case, places = notepad.case, notepad.places_for(card)
    if owner not in (None, HIDDEN) or not places:
        return []
    values = {"card": names.noun(card), "somewhere": sightings.in_any_of(places, names)}
    if notepad.is_in_no_hand(card):
        return [_("No hand has {card}, but the card may lie hidden {somewhere}.", **values)]
    for index, entry in enumerate(case.log):
        passes = [a for a in entry.answers if not a.refuted] if isinstance(entry, Suggestion) else []
        if card in entry.cards and passes and len(passes) == len(case.players) - 1:
            return [
                _(
                    "Nobody could show {card} ({source}), but the card may lie hidden {somewhere}.",
                    source=cite(case, index),
                    **values,
                )
            ]
    return []


def explain(case: Case, conclusion: Step, names: Names) -> list[str]:
    steps = [s for s in chain(conclusion) if s is conclusion or s.because not in UNSAID]
    unheld = {s.cards for s in steps if s.because is Because.IN_NO_HAND}
    steps = [s for s in steps if s.because is not Because.NOT_IN_HAND or s.cards not in unheld]
    steps = find_by_find(case, steps)
    if len(steps) > 2:
        steps = [
            s
            for s in steps
            if s.because is not Because.NOT_IN_HAND or conclusion.because is Because.NOWHERE_ELSE
        ]
    sentences: list[str] = []
    for _kind, alike in groupby(
        steps, lambda s: (s.because, s.player, s.entries) if s.because in _TOLD_TOGETHER else s
    ):
        first, *rest = alike
        step = first._replace(cards=first.cards + tuple(card for other in rest for card in other.cards))
        sentences += as_given(case, step, names) or as_drawn(case, step, names)
    return list(dict.fromkeys(map(capitalized, sentences)))


def find_by_find(case: Case, steps: list[Step]) -> list[Step]:
    """The cards that were found together become one step, where the first of them was."""
    joined: dict[object, Step] = {}
    for step in steps:
        find = case.log[step.entries[0]] if step.because is Because.FOUND else None
        key = (step.player, find.by) if find else id(step)
        first = joined.setdefault(key, step)
        if first is not step:
            joined[key] = first._replace(cards=first.cards + step.cards, entries=first.entries + step.entries)
    return list(joined.values())


def cite(case: Case, index: int) -> str:
    turn = case.log[index].turn
    return _("entry {number}", number=index + 1) if turn is None else _("turn {number}", number=turn)


def as_given(case: Case, step: Step, names: Names) -> list[str]:
    """What was dealt or seen; nothing if the step is a conclusion."""
    every, either = names.all_nouns(step.cards), names.any_noun(step.cards)
    if step.because is Because.IN_HAND:
        return [_("You hold {card}.", card=every)]
    if step.because is Because.NOT_IN_HAND:
        return [_("You don't hold {card}.", card=either)]
    if step.because is Because.FACE_UP:
        return [ngettext("{cards} lies face up.", "{cards} lie face up.", len(step.cards), cards=every)]
    if step.premises or step.because is Because.ENTRIES or not step.entries:
        return []
    entry, source = case.log[step.entries[0]], cite(case, step.entries[0])
    told = describe_entry(case, step.entries[0], names)
    if isinstance(entry, Note) and step.because is Because.FOUND:
        told = sightings.describe_sighting(case, entry._replace(cards=step.cards), names)
        source = all_of(dict.fromkeys(cite(case, index) for index in sorted(step.entries)))
    if isinstance(entry, Note | Accusation):
        return [_("{sentence} ({source}).", sentence=told.removesuffix("."), source=source)]
    player, asker = names.player(step.player or ""), names.player(entry.by)
    if step.because is Because.PASSED:
        return [_("{player} passed on {cards} ({source}).", player=player, cards=every, source=source)]
    if step.because is Because.SHOWN:
        return [_("{player} showed {card} ({source}).", player=player, card=every, source=source)]
    return [
        _(
            "{player} showed {asker} either {cards} ({source}).",
            player=player,
            asker=asker,
            cards=either,
            source=source,
        )
    ]


def as_drawn(case: Case, step: Step, names: Names) -> list[str]:
    player, card = names.player(step.player or ""), names.noun(step.cards[0])
    size, in_envelope = case.hand_sizes.get(step.player or "", 1), step.player is None
    is_hiding = sightings.is_hiding(case, step.player)
    grounds: list[str] = []
    if step.because is Because.NOWHERE_ELSE:
        grounds = [_("There is nowhere else that {card} can be.", card=card)]
    elif step.because is Because.WOULD_BE_RIGHT:
        grounds = [_("With {card} in the envelope, that accusation would have been right.", card=card)]
    elif step.because is Because.HAND_FULL and in_envelope:
        grounds = [_("The envelope holds only one card of each kind.")]
    elif step.because is Because.FILLS_THE_HAND and in_envelope:
        grounds = [_("That rules out every other card of its kind.")]
    elif step.because in (Because.HAND_FULL, Because.HAND_SPOKEN_FOR) and is_hiding:
        grounds = [sightings.only_so_many(case, str(step.player), names)]
    elif step.because is Because.FILLS_THE_HAND and is_hiding:
        grounds = [sightings.only_these_are_left(case, str(step.player), names)]
    elif step.because in (Because.HAND_FULL, Because.HAND_SPOKEN_FOR):
        grounds = [
            ngettext(
                "{player} holds only {count} card, and that accounts for it.",
                "{player} holds only {count} cards, and that accounts for them all.",
                size,
                player=player,
            )
        ]
    elif step.because is Because.FILLS_THE_HAND:
        grounds = [
            ngettext(
                "{player} holds {count} card, and only one is left that it can be.",
                "{player} holds {count} cards, and only {count} are left that they can be.",
                size,
                player=player,
            )
        ]
    elif step.because is Because.ENTRIES:
        grounds = [f"{capitalized(cite(case, i))}: {describe_entry(case, i, names)}" for i in step.entries]
        sizes = [_("the hands' sizes"), *([_("how many cards are hidden where")] if case.hidden else [])]
        sources = all_of([*(cite(case, index) for index in step.entries), *sizes])
        grounds.append(_("No other deal fits {sources}.", sources=sources))
    if is_hiding:
        return [*grounds, sightings.so_it_lies_hidden(str(step.player), card, step.holds, names)]
    return [*grounds, _therefore(case, step, player, card)]


def _therefore(case: Case, step: Step, player: str, card: str) -> str:
    if step.player is None:
        yes = _("So {card} is in the envelope.", card=card)
        no = _("So {card} is not in the envelope.", card=card)
    elif step.player == case.me:
        yes, no = _("So you hold {card}.", card=card), _("So you don't hold {card}.", card=card)
    else:
        yes = _("So {player} has {card}.", player=player, card=card)
        no = _("So {player} doesn't have {card}.", player=player, card=card)
    return yes if step.holds else no
