"""Chains of reasons for a family: one conclusion a step, with all its facts, and none drawn twice."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

from whodunnit.deduction.case import HIDDEN, Case
from whodunnit.deduction.reasons import Because, Step
from whodunnit.i18n import _, ngettext
from whodunnit.i18n.formats import all_of, capitalized
from whodunnit.wording.names import Names
from whodunnit.wording.reasons import UNSAID, as_drawn, as_given, cite, find_by_find, statement
from whodunnit.wording.review.parts import Reason

_MOST_NAMED = 3
# What a step starts from, and so is told first.
_OPENERS = (Because.SHOWED_ONE_OF, Because.NOTED_ONE_OF)
_TOLD_TOGETHER = (Because.IN_HAND, Because.NOT_IN_HAND, Because.FACE_UP, Because.SHOWN, Because.PASSED)


def names_beside(cards: Collection[str], case: Case, names: Names) -> Names:
    """A bot is "the player" so-and-so only where its pawn's card is spoken of too."""
    return names.apart_from_cards(seat for seat in case.players if seat in cards)


def _is_a_fact(step: Step) -> bool:
    return not step.premises and step.because is not Because.ENTRIES


def _claim(step: Step) -> tuple[str | None, tuple[str, ...], bool]:
    return step.player, step.cards, step.holds


def _grounds(step: Step) -> Iterator[Step]:
    for premise in step.premises:
        yield from _grounds(premise) if premise.because in UNSAID else [premise]


def _all_were_found(step: Step, grounds: Sequence[Step]) -> bool:
    is_full = step.because is Because.HAND_FULL and step.player == HIDDEN
    return is_full and all(own.because is Because.FOUND for own in grounds)


def passes_behind(step: Step) -> frozenset[int] | None:
    """The entries, if the card is in the envelope simply because everyone else has passed on it."""
    kinds = {premise.because for premise in step.premises}
    if step.because is not Because.NOWHERE_ELSE or not kinds <= {Because.PASSED, Because.NOT_IN_HAND}:
        return None
    return frozenset(index for premise in step.premises for index in premise.entries)


class Teller:
    """The case's seat is "you" if it is the reader's, and goes by its name otherwise."""

    def __init__(self, case: Case, names: Names, reader: str | None) -> None:
        self._seat = str(case.me)
        self._short_names = self._names = names
        self._case = case if reader == case.me else case._replace(me=None)
        self._drawn: set[object] = set()

    def chain(self, step: Step) -> list[Reason]:
        """What an earlier step or chain has concluded is only recalled."""
        self._drawn.add(_claim(step))
        grounds, earlier, recalled = list(_grounds(step)), [], []
        for ground in (own for own in grounds if not _is_a_fact(own)):
            if _claim(ground) in self._drawn:
                recalled.append(ground)
            else:
                earlier += self.chain(ground)
        self._speak_of(card for own in (step, *grounds) for card in self._cards_of(own))
        if _is_a_fact(step):
            return [Reason(_joined(self._facts([step])))]
        if step.because is Because.ENTRIES:
            *entries, no_other, therefore = as_drawn(self._case, step, self._names)
            return [*map(Reason, entries), Reason(no_other, therefore)]
        if _all_were_found(step, grounds):
            return [self._not_among_the_finds(step, grounds)]
        facts = self._facts([own for own in grounds if _is_a_fact(own)])
        known = [statement(self._case, *_claim(own), self._names) for own in recalled]
        # A card that was shown opens its story, and "that accusation" must be the one just named.
        told = [*facts, *known] if any(own.because in _OPENERS for own in grounds) else [*known, *facts]
        *because, therefore = self._conclusion(step, has_its_facts=not earlier)
        return [*earlier, Reason(_joined([*told, *because]), therefore)]

    def _not_among_the_finds(self, step: Step, finds: Sequence[Step]) -> Reason:
        turns = dict.fromkeys(cite(self._case, index) for index in sorted(own.entries[0] for own in finds))
        grounds = _(
            "All the hidden cards had been found ({source}), and {card} was not one of them.",
            source=all_of(turns),
            card=self._names.noun(step.cards[0]),
        )
        return Reason(grounds, as_drawn(self._case, step, self._names)[-1])

    def _cards_of(self, step: Step) -> list[str]:
        whole = step.entries if step.because is Because.ENTRIES else ()
        return [*step.cards, *(card for index in whole for card in self._case.log[index].cards)]

    def _speak_of(self, cards: Iterable[str]) -> None:
        self._names = names_beside(set(cards), self._case, self._short_names)

    def all_passed(self, steps: Sequence[Step]) -> Reason:
        """Of several cards that have the same `passes_behind` them."""
        cards = [step.cards[0] for step in steps]
        self._speak_of(cards)
        facts = [premise for step in steps for premise in step.premises]
        self._drawn.update(map(_claim, steps))
        conclusion = ngettext(
            "So {cards} is in the envelope.",
            "So {cards} are in the envelope.",
            len(cards),
            cards=self._names.all_nouns(cards),
        )
        return Reason(_joined(self._facts(facts)), conclusion)

    def _conclusion(self, step: Step, has_its_facts: bool) -> list[str]:
        *grounds, therefore = as_drawn(self._case, step, self._names)
        if step.because is Because.FILLS_THE_HAND and step.player is None:
            return [_("That leaves only {card} for the envelope.", card=self._names.noun(step.cards[0]))]
        if step.because is Because.NOWHERE_ELSE and has_its_facts:
            return [therefore]
        if step.because is Because.ONLY_CHOICE and not has_its_facts:
            others = self._names.any_noun(premise.cards[0] for premise in step.premises[1:])
            return [_("It can't have been {card}.", card=others), therefore]
        return [*grounds, therefore]

    def _facts(self, facts: Sequence[Step]) -> list[str]:
        case, names = self._case, self._names
        by_kind: dict[Because, list[Step]] = defaultdict(list)
        for fact in facts:
            by_kind[fact.because].append(fact)
        cards = {kind: tuple(dict.fromkeys(own.cards[0] for own in steps)) for kind, steps in by_kind.items()}
        single = find_by_find(case, [own for own in facts if own.because not in _TOLD_TOGETHER])
        single.sort(key=lambda own: own.because is Because.WRONG_ACCUSATION)
        told = [text for own in single if own.because in _OPENERS for text in as_given(case, own, names)]
        if held := cards.get(Because.IN_HAND):
            mine = _("You hold {card}.", card=names.all_nouns(held))
            theirs = _("{player} has {card}.", player=names.player(self._seat), card=names.all_nouns(held))
            told.append(mine if case.me else theirs)
        if face_up := cards.get(Because.FACE_UP):
            told += as_given(case, Step(Because.FACE_UP, None, face_up, False), names)
        told += [*self._shown(by_kind[Because.SHOWN]), *self._passed(by_kind[Because.PASSED])]
        if (lacking := cards.get(Because.NOT_IN_HAND)) and lacking != cards.get(Because.IN_NO_HAND):
            told.append(self._lacks(lacking, lacking == cards.get(Because.PASSED) and not face_up))
        rest = (own for own in single if own.because not in _OPENERS)
        return told + [text for own in rest for text in as_given(case, own, names)]

    def _lacks(self, cards: tuple[str, ...], were_just_named: bool) -> str:
        if not were_just_named:
            return statement(self._case, self._seat, cards, False, self._names)
        if self._case.me:
            return ngettext(
                "You don't have that card either.", "You don't have those cards either.", len(cards)
            )
        return ngettext(
            "{player} doesn't have that card either.",
            "{player} doesn't have those cards either.",
            len(cards),
            player=self._names.player(self._seat),
        )

    def _shown(self, steps: Sequence[Step]) -> Iterator[str]:
        by_player: dict[str, list[str]] = defaultdict(list)
        for step in sorted(steps, key=lambda own: own.entries):
            card, source = self._names.noun(step.cards[0]), cite(self._case, step.entries[0])
            by_player[str(step.player)].append(_("{name} ({source})", name=card, source=source))
        for player, cards in by_player.items():
            yield ngettext(
                "{player} showed {cards}.",
                "{player} showed {cards}.",
                len(cards),
                player=self._names.player(player),
                cards=all_of(cards),
            )

    def _passed(self, steps: Sequence[Step]) -> Iterator[str]:
        cards_of: dict[tuple[int, str], list[str]] = defaultdict(list)
        for step in sorted(steps, key=lambda own: own.entries):
            cards_of[step.entries[0], str(step.player)].append(step.cards[0])
        alike: dict[tuple[str, ...], list[tuple[int, str]]] = defaultdict(list)
        for passing, own in cards_of.items():
            alike[tuple(dict.fromkeys(own))].append(passing)
        return (self._could_not_show(self._names.any_noun(cards), own) for cards, own in alike.items())

    def _could_not_show(self, card: str, passes: Sequence[tuple[int, str]]) -> str:
        players = [self._names.player(player) for _index, player in passes]
        sources = [cite(self._case, index) for index, _player in passes]
        is_everyone = len(set(players)) == len(self._case.players) - 1 > 1
        if is_everyone and len(set(sources)) > 1 and len(players) > _MOST_NAMED:
            turns = all_of(dict.fromkeys(sources))
            return _("None of the others could show {card} ({source}).", card=card, source=turns)
        if len(set(sources)) > 1:
            cited = zip(players, sources, strict=True)
            each = all_of(_("{name} ({source})", name=player, source=source) for player, source in cited)
            return _("{players} could not show {card}.", players=each, card=card)
        if is_everyone:
            return _("Nobody could show {card} ({source}).", card=card, source=sources[0])
        return ngettext(
            "{players} could not show {card} ({source}).",
            "{players} could not show {card} ({source}).",
            len(players),
            players=all_of(players),
            card=card,
            source=sources[0],
        )


def _joined(sentences: Sequence[str]) -> str:
    return " ".join(dict.fromkeys(map(capitalized, sentences)))
