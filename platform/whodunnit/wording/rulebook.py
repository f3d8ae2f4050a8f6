"""The rulebook that an edition and its switches give."""

from whodunnit.edition.effects import Effect
from whodunnit.edition.model import MIN_SEATS, Edition
from whodunnit.edition.rules import Rules
from whodunnit.i18n.formats import all_of
from whodunnit.wording.blocks import Block, blocks_from
from whodunnit.wording.house import (
    door_sentences,
    how_to_hide,
    square_sentences,
    stairs_by_their_letters,
    start_sentences,
    twist_sentences,
)
from whodunnit.wording.names import Names, local
from whodunnit.wording.narration import suggestion_words
from whodunnit.wording.story import central_question, story_text
from whodunnit.wording.switches import goes_without_saying, rule_sentence
from whodunnit.wording.whereabouts import hiding_places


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
            if switch.chapter == chapter
            and not getattr(rules, switch.overruled_by, False)
            and not goes_without_saying(name, rules)
        ]

    return blocks_from(
        "rulebook.txt.j2",
        title=local(edition.title),
        question=central_question(edition),
        house_rules=story_text(edition, "house_rules"),
        rules=rules,
        on_paper=on_paper,
        rules_of=rules_of,
        rule=lambda name: rule_sentence(name, rules, names),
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
        doors=door_sentences(edition, names),
        stairs=stairs_by_their_letters(edition),
        starts=start_sentences(edition, names),
        has_start_squares=any(edition.cards[pawn].start not in edition.places for pawn in edition.suspects),
        hidden=hiding_places(edition.hidden_counts(rules.hidden_cards), names),
        hiding=how_to_hide(edition.hidden_counts(rules.hidden_cards), names),
        squares=square_sentences(edition),
        twists=twist_sentences(edition),
        twist_count=len(edition.twist_deck),
        can_happen=lambda effect: Effect(effect) in edition.effects,
    )
