"""What cards, places and players are called, alone and inside a sentence."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Self

from whodunnit.edition.model import Edition, Text
from whodunnit.i18n import _, current_language, current_wishes
from whodunnit.i18n.formats import all_of, capitalized, one_of, quoted
from whodunnit.i18n.languages import is_spoken
from whodunnit.i18n.matching import fold
from whodunnit.i18n.tags import are_kin
from whodunnit.table.players import Player


def local(text: Text | None) -> str:
    return text.get(*current_wishes()) if text else ""


def language_of(text: Text) -> str:
    """The language that `local` gives it in."""
    return text.served_in(*current_wishes()) or text.language


def _inflected(text: Text | None, name: Text | None = None) -> str:
    """A phrase fits only into sentences of its own language, and only beside a name that is in it too."""
    spoken, wishes = current_language(), current_wishes()
    if text is None:
        return ""
    if are_kin(wishes[0], spoken):
        return text.version_for(wishes[0])
    is_foreign = name and not are_kin(name.served_in(*wishes) or spoken, spoken)
    return "" if is_foreign else text.version_for(next(filter(is_spoken, wishes), spoken))


class Names:
    """Without an edition, as in a case that only lists its cards, ids serve as names."""

    def __init__(self, edition: Edition | None, people: Mapping[str, str] | None = None) -> None:
        self.edition = edition
        self.cards = edition.cards if edition else {}
        self.people = people or {}

    @classmethod
    def at_table(cls, edition: Edition, players: Mapping[str, Player]) -> Self:
        return cls(edition, {seat: player.name for seat, player in players.items() if player.name})

    def apart_from_cards(self, seats: Iterable[str]) -> "Names":
        """A bot goes by its pawn's name, and so does a card. These names tell the two apart."""
        nameless = {seat: _("the player {pawn}", pawn=self.noun(seat)) for seat in seats}
        return Names(self.edition, {**nameless, **self.people})

    def name(self, card: str) -> str:
        return local(self.cards[card].name) if card in self.cards else card

    def noun(self, card: str) -> str:
        """The card as a sentence's subject or object: "the rope"."""
        if self.edition is None or card not in self.cards:
            return quoted(card)
        own = self.cards[card]
        if card in self.edition.suspects:
            return _inflected(own.noun, own.name) or _inflected(own.phrase, own.name) or self.name(card)
        return _inflected(own.noun, own.name) or quoted(self.name(card))

    def all_nouns(self, cards: Iterable[str]) -> str:
        return all_of(map(self.noun, cards))

    def any_noun(self, cards: Iterable[str]) -> str:
        return one_of(map(self.noun, cards))

    def phrase(self, card: str) -> str:
        """The card inside a suggestion: "with the rope"."""
        assert self.edition
        index, name = self.edition.category_of.get(card), self.name(card)
        if phrase := _inflected(self.cards[card].phrase, self.cards[card].name):
            return phrase
        if index == 0:
            return name
        if index is None:
            return _("at “{name}”", name=name)
        if self.edition.categories[index].name:
            return _("({category}: {name})", category=self.category(index).lower(), name=name)
        if index == 1:
            return _("with the weapon “{name}”", name=name)
        return _("in the room “{name}”", name=name)

    def theory(self, cards: Sequence[str]) -> str:
        """The cards as they are spoken: who, where, with what, and any more. An empty one is a gap."""
        if self.edition is None:
            return self.all_nouns(cards)
        suspect, weapon, room, *more = (self.phrase(card) if card else "___" for card in cards)
        spoken = _("{suspect} {in_room} {with_weapon}", suspect=suspect, in_room=room, with_weapon=weapon)
        return " ".join([spoken, *more])

    def charge(self, cards: Sequence[str]) -> str:
        """A theory as it follows "I accuse": it says of what, too."""
        if self.edition is None:
            return self.theory(cards)
        suspect, weapon, room, *more = (self.phrase(card) if card else "___" for card in cards)
        story, parts = self.edition.story, {"suspect": suspect, "in_room": room, "with_weapon": weapon}
        if crime := _inflected(story.get("crime")):
            spoken = _("{suspect} of {crime}, {in_room} {with_weapon}", crime=crime, **parts)
        elif "victim" in story and "crime" not in story:
            spoken = _("{suspect} of the murder, {in_room} {with_weapon}", **parts)
        else:
            spoken = _("{suspect} of the deed, {in_room} {with_weapon}", **parts)
        return " ".join([spoken, *more])

    def twist(self, twist: str) -> str:
        assert self.edition
        return local(self.edition.twist[twist].name)

    def special(self, square: str) -> str:
        """The name of the special square that is there, if any is."""
        special = self.edition.special_at.get(square) if self.edition else None
        return local(special.name) if special else ""

    def category(self, index: int) -> str:
        assert self.edition
        return local(self.edition.categories[index].name) or (_("Suspect"), _("Weapon"), _("Room"))[index]

    def player(self, seat: str) -> str:
        """A bot goes by its pawn's name."""
        return self.people.get(seat) or self.noun(seat)

    def heading(self, seat: str) -> str:
        """A player outside a sentence."""
        return self.people.get(seat) or self.name(seat)

    def spellings(self, card: str) -> list[str]:
        """All that people may type for the card, in any of the pack's languages."""
        if card not in self.cards:
            return [card]
        own = self.cards[card]
        forms = [form for text in (own.noun, own.phrase) if text for form in text.versions.values()]
        languages = {*own.name.versions, *(own.aliases.versions if own.aliases else ())}
        return [card, *(name for language in sorted(languages) for name in own.names_in(language)), *forms]

    def color(self, card: str) -> str | None:
        return self.cards[card].color if card in self.cards else None

    @cached_property
    def tags(self) -> dict[str, str]:
        """Its initials, or two letters, for each pawn, since colour alone must never tell them apart."""
        return self._tags_from(lambda name: name.original)

    @cached_property
    def printed_tags(self) -> dict[str, str]:
        """Screens in two languages must agree on a pawn's letters, but a print has only one."""
        return self._tags_from(local)

    def _tags_from(self, spelt: Callable[[Text], str]) -> dict[str, str]:
        suspects = self.edition.suspects if self.edition else ()
        chosen = {pawn: initials for pawn in suspects if (initials := self.cards[pawn].initials)}
        words = _telling_words({pawn: spelt(self.cards[pawn].name) for pawn in suspects})
        made = short_tags({pawn: words[pawn] for pawn in suspects if pawn not in chosen}, chosen.values())
        return {pawn: chosen.get(pawn) or made[pawn] for pawn in suspects}

    def telling_word(self, card: str) -> str:
        """The word of the name that tells the card from the others of its kind."""
        kinds = (self.edition.places, *self.edition.deck) if self.edition else ()
        kind = next((cards for cards in kinds if card in cards), None)
        return _telling_words({other: self.name(other) for other in kind})[card] if kind else card


def _telling_words(names: Mapping[str, str]) -> dict[str, str]:
    """The last word that no other name has: a surname, or a first name where a family shares that."""
    words = {key: re.findall(r"[^\W_]{3,}|\d+", name) for key, name in names.items()}
    uses = Counter(word for own in words.values() for word in set(own))
    return {
        key: next((word for word in reversed(own) if uses[word] == 1), names[key])
        for key, own in words.items()
    }


def short_tags(names: Mapping[str, str], taken: Iterable[str] = ()) -> dict[str, str]:
    tags: dict[str, str] = {}
    used = {tag.lower() for tag in taken}
    for key, name in names.items():
        letters = (
            "".join(c if c in "æøå" else re.sub("[^a-z0-9]", "", fold(c))[:1] for c in name.lower()) or "x"
        )
        wishes = [letters[0] + second for second in letters[1:] + "123456789"]
        wishes += [f"{number:02}" for number in range(1, 100)]
        tags[key] = next(tag for tag in map(capitalized, wishes) if tag.lower() not in used)
        used.add(tags[key].lower())
    return tags
