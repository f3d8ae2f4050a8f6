"""The rulebook that an edition's switches give, and the differences between two editions."""

from whodunnit.edition.model import MIN_SEATS, Edition
from whodunnit.edition.rules import SWITCHES, Rules
from whodunnit.i18n import _
from whodunnit.i18n.formats import all_of
from whodunnit.wording.blocks import BULLET, HEADING, PARAGRAPH, TITLE, Block, blocks_from
from whodunnit.wording.names import Names, local
from whodunnit.wording.narration import suggestion_words
from whodunnit.wording.story import central_question, story_text
from whodunnit.wording.switches import rule_sentence, switch_label


def dice_needed(edition: Edition, rules: Rules) -> int:
    return rules.dice if edition.board or rules.first == "highest-roll" else 0


def rulebook(edition: Edition, rules: Rules, on_paper: bool = True) -> list[Block]:
    """In a game on a screen, nobody needs pencils or shuffles."""
    names, board = Names(edition), edition.board
    passages = {
        frozenset((one, other)): names.all_nouns((one, other))
        for one in edition.places
        for other in (board.passages[one] if board else ())
    }

    def rules_of(chapter: str) -> list[str]:
        return [
            rule_sentence(name, rules, names)
            for name, switch in edition.switches.items()
            if switch.chapter == chapter and not getattr(rules, switch.overruled_by, False)
        ]

    return blocks_from(
        "rulebook.txt.j2",
        title=local(edition.title),
        question=central_question(edition),
        house_rules=story_text(edition, "house_rules"),
        rules=rules,
        on_paper=on_paper,
        rules_of=rules_of,
        has_board=board is not None,
        has_stairs=bool(board and board.centre),
        counts={
            "pawns": len(edition.suspects),
            "tokens": len(edition.weapons),
            "cards": len(edition.category_of),
            "dice": dice_needed(edition, rules),
        },
        example=suggestion_words([cards[-1] for cards in edition.deck], names),
        seats=(MIN_SEATS, edition.max_seats),
        kinds=all_of(names.category(index).lower() for index in range(len(edition.deck))),
        cards=[(names.category(i), all_of(map(names.name, cards))) for i, cards in enumerate(edition.deck)],
        passages=list(passages.values()),
        spaces=[names.noun(space) for space in edition.space_ids],
    )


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
        doors=len(board.doors),
    )
