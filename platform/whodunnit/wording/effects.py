"""Special squares and twists in words: for the board's key, the cards, the rulebook and the game."""

from typing import NamedTuple

from whodunnit.edition.effects import EFFECT_LABELS, SQUARE_MARKS, Effect
from whodunnit.edition.model import Edition
from whodunnit.i18n import _, translated
from whodunnit.wording.names import local

_USUAL_SIGNS = dict(zip(Effect, "?*!@%&$", strict=True))


def effect_label(effect: Effect) -> str:
    """A few words, for a key or a button."""
    return translated(EFFECT_LABELS[effect])


def effect_sentence(effect: Effect) -> str:
    """All that a player needs to know, as it stands on a twist's card."""
    return {
        Effect.DRAW: _("Draw the top twist, and do as it says."),
        Effect.PEEK: _("Choose another player, and look at one of their cards, taken at random."),
        Effect.ASK: _("Name any card. Whoever holds it must say so, for all to hear."),
        Effect.GO: _("Go straight to any room, and carry on as if you had walked in."),
        Effect.AGAIN: _("Roll again, and walk on."),
        Effect.WAIT: _("You miss your next turn."),
        Effect.CLOCK: _(
            "Nothing happens while another clock is in the deck. If this is the last, you are out."
        ),
    }[effect]


def titled(name: str, sentence: str) -> str:
    if name.endswith(tuple("!?.…")):
        return f"{name} {sentence}"
    return _("{name}: {sentence}", name=name, sentence=sentence)


def signs_of(edition: Edition) -> dict[str, str]:
    """A character for each kind of special square: its mark, or else one that no other effect has."""
    signs = {special.id: special.mark for special in edition.squares if special.mark}
    meanings = {special.mark: special.effect for special in edition.squares if special.mark}
    for special in edition.squares:
        if not special.mark:
            wishes = _USUAL_SIGNS[special.effect] + SQUARE_MARKS + "~=:;/_"
            signs[special.id] = next(
                sign for sign in wishes if meanings.setdefault(sign, special.effect) is special.effect
            )
    return signs


class KeyLine(NamedTuple):
    sign: str
    effect: Effect
    name: str
    label: str


def key_to_the_squares(edition: Edition) -> list[KeyLine]:
    signs = signs_of(edition)
    return [
        KeyLine(signs[own.id], own.effect, local(own.name), effect_label(own.effect))
        for own in edition.squares
    ]
