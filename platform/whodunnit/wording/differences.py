"""What sets two editions apart."""

from collections.abc import Callable

from whodunnit.edition.model import Edition
from whodunnit.edition.rules import SWITCHES
from whodunnit.i18n import _, translated
from whodunnit.i18n.formats import all_of
from whodunnit.i18n.later import Later
from whodunnit.wording.blocks import BULLET, HEADING, PARAGRAPH, TITLE, Block
from whodunnit.wording.house import (
    door_sentences,
    square_sentences,
    stairs_sentences,
    start_sentences,
    twist_sentences,
)
from whodunnit.wording.names import Names, local
from whodunnit.wording.switches import rule_sentence, switch_label
from whodunnit.wording.whereabouts import hiding_places


def _hidden(edition: Edition, names: Names) -> list[str]:
    return hiding_places(edition.hidden_counts(edition.rules.hidden_cards), names)


_MECHANISMS: list[tuple[Later, Callable[[Edition, Names], list[str]]]] = [
    (Later("Where the cards are hidden"), _hidden),
    (Later("Doors between rooms"), door_sentences),
    (Later("Stairs"), lambda edition, _names: stairs_sentences(edition)),
    (Later("Starts in rooms"), start_sentences),
    (Later("Special squares"), lambda edition, _names: square_sentences(edition, with_places=True)),
    (Later("Twists"), lambda edition, _names: twist_sentences(edition)),
]


def _only_in_each(one: list[str], other: list[str]) -> list[list[str]]:
    """What both have is left out, and that is said."""
    both = [_("Only what both have.")] if set(one) & set(other) else []
    return [
        [own for own in mine if own not in theirs] or both for mine, theirs in ((one, other), (other, one))
    ]


def differences(one: Edition, other: Edition) -> list[Block]:
    pair = (one, other)
    titles = [local(edition.title) for edition in pair]
    found: list[Block] = []

    def contrast(topic: str, sentences: list[str]) -> None:
        found.append(Block(HEADING, topic))
        found.extend(Block(BULLET, f"{title}: {text}") for title, text in zip(titles, sentences, strict=True))

    for switch in SWITCHES:
        applies = all(switch in edition.switches for edition in pair)
        if applies and getattr(one.rules, switch) != getattr(other.rules, switch):
            contrast(switch_label(switch), [rule_sentence(switch, e.rules, Names(e)) for e in pair])
    for topic, told in _MECHANISMS:
        sentences = [told(edition, Names(edition)) for edition in pair]
        if sentences[0] != sentences[1]:
            found.append(Block(HEADING, translated(topic)))
            for title, lines in zip(titles, _only_in_each(*sentences), strict=True):
                found += [Block(BULLET, f"{title}: {line}") for line in lines or [_("None.")]]
    same_rules = not found
    if one.grid != other.grid or (one.board and other.board and one.board.passages != other.board.passages):
        contrast(_("The board"), [_describe_board(edition) for edition in pair])
    cards = [[Names(edition).name(card) for card in edition.category_of] for edition in pair]
    if set(cards[0]) != set(cards[1]):
        own = [[name for name in mine if name not in theirs] for mine, theirs in (cards, cards[::-1])]
        contrast(
            _("Cards that only one has"), [all_of(names) + "." if names else _("None.") for names in own]
        )
    head = [Block(TITLE, _("{one} against {other}", one=titles[0], other=titles[1]))]
    return (
        head + ([Block(PARAGRAPH, _("The rules that both have are the same."))] if same_rules else []) + found
    )


def _describe_board(edition: Edition) -> str:
    if (board := edition.board) is None:
        return _("There is no board, and so no dice and no walking.")
    return _(
        "A floor plan of its own, {width} by {height} squares, with {rooms} rooms and {doors} doors.",
        width=board.width,
        height=board.height,
        rooms=len(edition.rooms),
        doors=len(board.doors) + len(board.inner_doors),
    )
