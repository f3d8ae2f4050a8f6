"""The record format. A saved game is a record with more keys."""

import weakref
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from whodunnit.deduction.notepad import Help
from whodunnit.edition.effects import Effect
from whodunnit.edition.model import MIN_SEATS, Edition, Safe
from whodunnit.engine.state import Deal, State, opening_state
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.matching import did_you_mean, same_case
from whodunnit.i18n.safe_text import excerpt
from whodunnit.packs.loader import edition_named_in
from whodunnit.packs.switches import overridden
from whodunnit.storage.documents import Encoded, damaged, read_document, to_json, validated
from whodunnit.table.game import Game
from whodunnit.table.notes import Mark, Notes
from whodunnit.table.players import MAX_NAME_LENGTH, Player

FORMAT = 1
MAX_ACTIONS = 50_000
Id = Annotated[str, AfterValidator(same_case)]


class SavedPlayer(BaseModel):
    model_config = ConfigDict(defer_build=True)

    name: Annotated[Safe, Field(max_length=MAX_NAME_LENGTH)] | None = None
    bot: Safe | None = None
    help: Help = Help.FACTS
    notes: dict[str, dict[str, Mark]] = {}
    shows_for_me: bool | None = None
    looked: Annotated[int, Field(ge=0)] | None = None

    def parted(self) -> tuple[Player, Notes]:
        return Player(self.name, self.bot), Notes(self.help, self.notes, self.shows_for_me, self.looked or 0)


def _saved_player(player: Player, notes: Notes) -> dict[str, object]:
    own = {
        "help": notes.help,
        "notes": notes.marks,
        "shows_for_me": notes.shows_for_me,
        "looked": notes.looked,
    }
    return player._asdict() | own


class Record(BaseModel):
    model_config = ConfigDict(defer_build=True, extra="allow")

    edition: str
    rules: dict[str, Any] | None = None
    seats: tuple[Id, ...]
    envelope: tuple[Id, ...]
    hands: dict[Id, tuple[Id, ...]]
    face_up: tuple[Id, ...] | None = None
    hidden: dict[Id, tuple[Id, ...]] | None = None
    positions: dict[Id, Id] | None = None
    actions: Annotated[list[str], Field(max_length=MAX_ACTIONS)]
    players: dict[Id, SavedPlayer] = {}
    seed: int | None = None
    revision: int = 0
    pack: Edition | None = None

    @property
    def other_keys(self) -> dict[str, Any]:
        return {
            key: value for key, value in (self.model_extra or {}).items() if key not in ("format", "over")
        }


_packs: dict[int, Encoded] = {}


def _encoded(edition: Edition) -> Encoded:
    """The pack is most of a save, and never changes."""
    if id(edition) not in _packs:
        _packs[id(edition)] = Encoded(edition.model_dump(mode="json", exclude_none=True))
        weakref.finalize(edition, _packs.pop, id(edition), None)
    return _packs[id(edition)]


def as_saved_game(game: Game) -> bytes:
    match = game.match
    now, deal = match.opening
    edition = now.edition
    moved = {pawn: square for pawn, square in now.pawns.items() if square != edition.cards[pawn].start}
    return to_json(
        {
            "format": FORMAT,
            "edition": edition.id,
            "rules": {name: value for name, value in now.rules if value != getattr(edition.rules, name)},
            "seats": now.seats,
            "envelope": deal.envelope,
            "hands": deal.hands,
            "face_up": deal.face_up,
            **({"hidden": deal.hidden} if deal.hidden else {}),
            "positions": {**moved, **now.weapons},
            "actions": list(map(str, match.actions)),
            "over": match.state.now.to_act is None,
            "players": {
                seat: _saved_player(player, game.notes[seat]) for seat, player in game.players.items()
            },
            "seed": game.seed,
            "revision": game.revision,
            "pack": _encoded(edition),
            **game.other_keys,
        }
    )


def read_record(path: Path) -> tuple[Record, State]:
    record = validated(Record, read_document(path, FORMAT), path)
    try:
        edition = record.pack or edition_named_in(path, record.edition)
        rules = overridden(edition.rules, record.rules or {}, edition.space_ids)
        _check_seats(record, edition)
        deal = _deal(record, edition)
        _check_hidden(deal, edition, rules.hidden_cards)
        state = opening_state(edition, rules, record.seats, deal, record.positions or {})
        _check_positions(record.positions or {}, state)
    except UserError as error:
        raise damaged(path, str(error)) from error
    return record, state


def _check_known(key: str, ids: object, known: Mapping[str, object] | tuple[str, ...]) -> None:
    assert isinstance(ids, tuple | dict)
    for unknown in (word for word in ids if word not in known):
        cause = _("“{id}” does not belong under “{key}”.", id=excerpt(unknown), key=key)
        raise UserError(f"{cause} {did_you_mean(unknown, known)}")


def _check_seats(record: Record, edition: Edition) -> None:
    _check_known("seats", record.seats, edition.suspects)
    if len(set(record.seats)) < max(MIN_SEATS, len(record.seats)):
        raise UserError(_("“seats” must name at least two suspects, each once."))
    if record.hands.keys() != set(record.seats):
        raise UserError(_("“{key}” must have one entry for each seat.", key="hands"))
    if record.players and record.players.keys() != set(record.seats):
        raise UserError(_("“{key}” must have one entry for each seat.", key="players"))


def _deal(record: Record, edition: Edition) -> Deal:
    held = tuple(card for hand in record.hands.values() for card in hand)
    piles = {"envelope": record.envelope, "hands": held, "face_up": record.face_up or ()}
    hidden = {place: cards for place, cards in (record.hidden or {}).items() if cards}
    _check_known("hidden", hidden, edition.places_to_come_to)
    piles["hidden"] = tuple(card for cards in hidden.values() for card in cards)
    for key, cards in piles.items():
        _check_known(key, cards, edition.category_of)
    envelope = tuple(sorted(record.envelope, key=edition.category_of.__getitem__))
    if [edition.category_of[card] for card in envelope] != list(range(len(edition.deck))):
        raise UserError(_("The envelope must hold one card of each category."))
    counts = Counter(card for cards in piles.values() for card in cards)
    if odd := next((card for card in edition.category_of if counts[card] != 1), None):
        raise UserError(
            _(
                "The card “{id}” must be in exactly one place: a hand, the envelope, face up or hidden.",
                id=odd,
            )
            if hidden
            else _("The card “{id}” must be in exactly one place: a hand, the envelope or face up.", id=odd)
        )
    return Deal(envelope, {seat: record.hands[seat] for seat in record.seats}, record.face_up or (), hidden)


def _check_hidden(deal: Deal, edition: Edition, by_the_rule: int) -> None:
    if (count := sum(map(len, deal.hidden.values()))) != by_the_rule:
        raise UserError(
            _(
                "The cards under “hidden” number {count}, but the rule hidden_cards is {number}. "
                "Fix one of them.",
                count=count,
                number=by_the_rule,
            )
        )
    if (deal.hidden or Effect.PEEK in edition.effects) and not all(deal.hands.values()):
        raise UserError(_("Each hand must hold at least one card."))


def _check_positions(positions: dict[str, str], state: State) -> None:
    edition, board = state.now.edition, state.now.edition.board
    _check_known("positions", positions, edition.suspects + edition.weapons)
    if board is None:
        return
    for piece, position in positions.items():
        if position not in board.areas and (piece in edition.weapons or position not in board.corridor):
            raise UserError(_("“{id}” can't stand on “{position}”.", id=piece, position=excerpt(position)))
    squares = Counter(position for position in state.now.pawns.values() if position in board.corridor)
    if shared := next((square for square, pawns in squares.items() if pawns > 1), None):
        raise UserError(_("Two pawns stand on {square}. Move one of them.", square=shared))
