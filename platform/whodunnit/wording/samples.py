"""Sentences that show an author where a card's words are used."""

from whodunnit.i18n import _
from whodunnit.wording.names import Names
from whodunnit.wording.narration import suggestion_words

# The middle part is the card's.
Sentence = tuple[str, str, str]


def sentences_with(names: Names, card: str) -> tuple[Sentence, Sentence]:
    """One with its phrase, and one with its noun."""
    assert names.edition
    deck, category = names.edition.deck, names.edition.category_of.get(card)
    phrase, noun = names.phrase(card), names.noun(card)
    if category is None:
        return (
            _("You are {in_room}.", in_room=phrase).rpartition(phrase),
            _("Go to {place}.", place=noun).rpartition(noun),
        )
    # Each beside other cards, so that the sentences don't all read alike.
    place = deck[category].index(card)
    cards = [own[place % len(own)] if own else "" for own in deck]
    said = suggestion_words(cards[:3] + [card] * (category > 2), names)
    return said.rpartition(phrase), _("Who has {card}?", card=noun).rpartition(noun)
