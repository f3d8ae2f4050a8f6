"""The rulebook that an edition's switches give, and the differences between two editions."""

from whodunnit.edition.model import MIN_SEATS, Edition
from whodunnit.edition.rule_texts import switch_summary
from whodunnit.edition.rules import ANYWHERE, BOARDLESS_SWITCHES, NAMED_ROOM, SWITCHES, Rules
from whodunnit.i18n import _, ngettext
from whodunnit.i18n.formats import all_of, capitalized
from whodunnit.wording.blocks import BULLET, HEADING, PARAGRAPH, TITLE, Block, blocks_from
from whodunnit.wording.names import Names, local
from whodunnit.wording.story import central_question


def switches_of(edition: Edition) -> tuple[str, ...]:
    return SWITCHES if edition.grid else BOARDLESS_SWITCHES


def rule_sentence(switch: str, rules: Rules, names: Names) -> str:
    """What the switch, as it is set, means at the table."""
    value = getattr(rules, switch)
    if switch == "dice":
        return ngettext("You roll {count} die.", "You roll {count} dice, and add them up.", value)
    if switch == "accuse_from" and value not in (NAMED_ROOM, ANYWHERE):
        return _("To accuse, you must go to {place}.", place=names.noun(value))
    first_pawn = names.noun(names.edition.suspects[0]) if names.edition else ""
    sentences: dict[str, dict[object, str]] = {
        "pass_pawns": {
            True: _("You may walk past other pawns, but not stop on their squares."),
            False: _("You can't walk past other pawns, nor stop on their squares."),
        },
        "door_blocking": {
            True: _("A pawn on the square outside a door blocks that door, both ways."),
            False: _("A pawn on the square outside a door does not block the door."),
        },
        "short_moves": {
            True: _("You may stop before the roll is used up."),
            False: _("You must walk the whole roll, unless you enter a room."),
        },
        "must_suggest": {
            True: _("When you enter a room, you must make a suggestion, or else accuse."),
            False: _("When you enter a room, you may make a suggestion, but need not."),
        },
        "summoned_may_suggest": {
            True: _(
                "If a suggestion has moved your pawn, you may suggest there on your next turn, without "
                "moving."
            ),
            False: _("Being moved by a suggestion gives you no right to suggest in that room."),
        },
        "stay_and_suggest": {
            True: _("You may stay in a room, and suggest there again on your next turn."),
            False: _("You can't stay in a room and suggest there turn after turn."),
        },
        "accuse_from": {
            NAMED_ROOM: _("To accuse, you must stand in the room that you name."),
            ANYWHERE: _("You may accuse wherever you stand."),
        },
        "accuse_after_refuted": {
            True: _("You may accuse even if your suggestion has just been refuted."),
            False: _("You can't accuse in the turn in which your suggestion was refuted."),
        },
        "refuters": {
            "first": _("Only the first player who can, shows a card."),
            "all": _("Every player who can, shows a card."),
        },
        "leftovers": {
            "deal": _("All the cards are dealt, even if some players get one more than others."),
            "face-up": _("All get the same number of cards, and the rest are laid face up."),
        },
        "first": {
            "first-pawn": _("{pawn} begins, or else the next pawn that someone plays.", pawn=first_pawn),
            "highest-roll": _("Everyone rolls, and the highest roll begins."),
            "random": _("Draw lots for who begins."),
        },
        "last_standing_wins": {
            True: _("When all but one are out, that player wins at once."),
            False: _("When all but one are out, that player plays on alone."),
        },
    }
    return capitalized(sentences[switch][value])


def rulebook(edition: Edition, rules: Rules) -> list[Block]:
    names, board = Names(edition), edition.board
    passages = {
        frozenset((one, other)): names.all_nouns((one, other))
        for one in edition.places
        for other in (board.passages[one] if board else ())
    }
    return blocks_from(
        "rulebook.txt.j2",
        title=local(edition.title),
        question=central_question(edition),
        rules=rules,
        rule=lambda switch: rule_sentence(switch, rules, names),
        has_board=board is not None,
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
        applies = all(switch in switches_of(edition) for edition in pair)
        if applies and getattr(one.rules, switch) != getattr(other.rules, switch):
            contrast(switch_summary(switch), [rule_sentence(switch, e.rules, Names(e)) for e in pair])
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
