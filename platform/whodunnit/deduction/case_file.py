"""The case format, read with every name checked. The detective's notebook is such a file."""

from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from whodunnit.deduction.case import ANY_HAND, Accusation, Answer, Case, Entry, Note, Source, Suggestion
from whodunnit.deduction.case_checks import check_entry, check_hands, check_once, check_refuter
from whodunnit.deduction.case_names import CaseNames
from whodunnit.edition import limits
from whodunnit.edition.model import Edition
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.safe_text import clean_line
from whodunnit.packs.loader import edition_named_in
from whodunnit.storage.documents import damaged, read_document, to_json, validated

FORMAT = 1
MAX_ENTRIES = 5000
MAX_PLAYERS = limits.CARDS_IN_CATEGORY
_Name = Annotated[str, Field(max_length=limits.NAME_LENGTH), AfterValidator(clean_line)]
_Cards = Annotated[list[_Name], Field(max_length=limits.CARDS_IN_CATEGORY * limits.CATEGORIES)]
_KINDS = {
    "suggest": {"by", "refuted_by", "shown", "answers"},
    "accuse": {"by", "correct"},
    "has": {"player"},
    "lacks": {"player"},
    "has_one_of": {"player"},
    "no_hand_has": set(),
}
# The keys that say how a card came to be known, and by whom.
_SOURCES = {"found_by": Source.FOUND, "peeked_by": Source.PEEKED, "asked_by": Source.ASKED}
_OPTIONAL = {"has": set(_SOURCES), "no_hand_has": {"asked_by"}}


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class _AnswerSpec(_Strict):
    player: _Name
    refuted: bool
    shown: _Name | None = None


class _EntrySpec(_Strict):
    by: _Name = ""
    player: _Name | None = ""
    suggest: _Cards = []
    refuted_by: _Name | None = None
    shown: _Name | None = None
    answers: list[_AnswerSpec] | None = None
    accuse: _Cards = []
    correct: bool = False
    has: _Name = ""
    lacks: _Name = ""
    has_one_of: _Cards = []
    no_hand_has: _Name = ""
    found_by: _Name = ""
    peeked_by: _Name = ""
    asked_by: _Name = ""


class _CaseSpec(BaseModel):
    model_config = ConfigDict(defer_build=True)

    edition: str | None = None
    categories: Annotated[dict[_Name, _Cards], Field(max_length=limits.CATEGORIES)] | None = None
    players: Annotated[list[_Name], Field(max_length=MAX_PLAYERS)]
    hand_sizes: dict[_Name, Annotated[int, Field(ge=0)]]
    me: _Name | None
    hand: _Cards | None = None
    face_up: _Cards | None = None
    hidden: Annotated[dict[_Name, int], Field(max_length=MAX_PLAYERS)] | None = None
    log: Annotated[list[_EntrySpec], Field(max_length=MAX_ENTRIES)]


class Notebook(NamedTuple):
    case: Case
    edition: Edition | None
    categories: tuple[str, ...]
    # The file's other keys, which are written back as they were.
    extras: dict[str, Any]

    @property
    def all_refute(self) -> bool:
        return self.extras.get("refuters", self.edition and self.edition.rules.refuters) == "all"


def read_notebook(path: Path) -> Notebook:
    data = read_document(path, FORMAT)
    spec = validated(_CaseSpec, data, path)
    try:
        edition = _edition(spec, path)
        own = {c.id: [card.id for card in c.cards] for c in (edition.categories if edition else ())}
        categories = spec.categories or own
        case = _Reader(spec, categories, edition).case()
    except UserError as error:
        raise damaged(path, str(error)) from error
    extras = {
        key: value for key, value in data.items() if key == "edition" or key not in _CaseSpec.model_fields
    }
    return Notebook(case, edition, tuple(categories), extras)


def _edition(spec: _CaseSpec, path: Path) -> Edition | None:
    """Beside `categories`, the edition only lends its names: the case opens after it has changed or gone."""
    if not spec.categories:
        if spec.edition is None:
            raise UserError(_("The key “{key}” is missing.", key="categories"))
        return edition_named_in(path, spec.edition)
    try:
        edition = edition_named_in(path, spec.edition) if spec.edition else None
    except UserError:
        return None
    listed = [set(cards) for cards in spec.categories.values()]
    return edition if edition and list(map(set, edition.deck)) == listed else None


class _Reader:
    def __init__(self, spec: _CaseSpec, categories: dict[str, list[str]], edition: Edition | None) -> None:
        self.spec = spec
        self.deck = tuple(map(tuple, categories.values()))
        if not all(0 < len(cards) <= limits.CARDS_IN_CATEGORY for cards in self.deck):
            raise UserError(_("A category has from 1 to {count} cards.", count=limits.CARDS_IN_CATEGORY))
        self.order = [card for cards in self.deck for card in cards]
        self.names = names = CaseNames(self.order, spec.players, list(spec.hidden or ()), edition)
        self.card, self.player = names.card, names.player

    def case(self) -> Case:
        spec = self.spec
        check_once(map(self.player, spec.hand_sizes))
        sizes = {self.player(player): size for player, size in spec.hand_sizes.items()}
        if len(sizes) != len(spec.players) or not sizes:
            raise UserError(_("“{key}” must have one entry for each seat.", key="hand_sizes"))
        me = None if spec.me is None else self.player(spec.me)
        hand, face_up = (tuple(map(self.card, cards or ())) for cards in (spec.hand, spec.face_up))
        case = Case(self.deck, tuple(spec.players), {p: sizes[p] for p in spec.players}, me, hand, face_up)
        case = case._replace(hidden=self._hidden())
        check_hands(case)
        log = []
        for number, entry in enumerate(spec.log, 1):
            try:
                log.append(self._entry(case, entry))
                check_entry(case, log[-1])
            except UserError as error:
                raise UserError(_("Entry {number}: {problem}", number=number, problem=error)) from error
        return case._replace(log=tuple(log))

    def _hidden(self) -> dict[str, int]:
        counts, most = self.spec.hidden or {}, len(self.order) - len(self.deck)
        for place, count in counts.items():
            if not 0 < count <= most:
                raise UserError(
                    _(
                        "“{name}” must hide from 1 to {most} cards. "
                        "Fix its number under “hidden”, or remove it.",
                        name=place,
                        most=most,
                    )
                )
        return dict(zip(self.names.places, counts.values(), strict=True))

    def _entry(self, case: Case, spec: _EntrySpec) -> Entry:
        keys = spec.model_fields_set
        if (kind := next((kind for kind in _KINDS if kind in keys), None)) is None:
            raise UserError(_("The key “{key}” is missing.", key="suggest"))
        if stray := sorted(keys - {kind} - _KINDS[kind] - _OPTIONAL.get(kind, set())):
            raise UserError(_("“{id}” does not belong under “{key}”.", id=stray[0], key=kind))
        needed = (
            {"by", "answers" if spec.answers is not None else "refuted_by"}
            if kind == "suggest"
            else _KINDS[kind]
        )
        if missing := sorted(needed - keys):
            raise UserError(_("The key “{key}” is missing.", key=missing[0]))
        named = getattr(spec, kind)
        cards = tuple(
            sorted(map(self.card, [named] if isinstance(named, str) else named), key=self.order.index)
        )
        if kind == "suggest":
            return Suggestion(self.player(spec.by), cards, self._answers(case, spec))
        if kind == "accuse":
            return Accusation(self.player(spec.by), cards, spec.correct)
        if not cards:
            raise UserError(_("The value of “{key}” is of the wrong kind.", key=kind))
        return self._note(spec, kind, tuple(dict.fromkeys(cards)))

    def _note(self, spec: _EntrySpec, kind: str, cards: tuple[str, ...]) -> Note:
        if kind == "no_hand_has":
            note = Note(ANY_HAND, cards, False)
        elif spec.player is None and kind != "has":
            raise UserError(_("The value of “{key}” is of the wrong kind.", key="player"))
        else:
            note = Note(
                None if spec.player is None else self.names.holder(spec.player), cards, kind != "lacks"
            )
        keys = [key for key in _SOURCES if key in spec.model_fields_set]
        if keys[1:]:
            raise UserError(_("“{id}” does not belong under “{key}”.", id=keys[1], key=keys[0]))
        return (
            note._replace(source=_SOURCES[keys[0]], by=self.player(getattr(spec, keys[0]))) if keys else note
        )

    def _answers(self, case: Case, spec: _EntrySpec) -> tuple[Answer, ...]:
        if spec.answers is not None:
            if spec.refuted_by or spec.shown:
                raise UserError(_("Give either “answers” or “refuted_by”, not both."))
            return tuple(
                Answer(self.player(a.player), a.refuted, self.card(a.shown) if a.shown else None)
                for a in spec.answers
            )
        by, shown = self.player(spec.by), self.card(spec.shown) if spec.shown else None
        refuter = None if spec.refuted_by is None else self.player(spec.refuted_by)
        check_refuter(by, refuter, shown)
        return case.answers_until(by, refuter, shown)


def as_case_file(notebook: Notebook) -> bytes:
    case = notebook.case
    data = {
        **notebook.extras,
        "categories": dict(zip(notebook.categories, case.deck, strict=True)),
        "players": case.players,
        "hand_sizes": case.hand_sizes,
        "me": case.me,
        "hand": case.hand,
        "face_up": case.face_up,
        **({"hidden": case.hidden} if case.hidden else {}),
        "log": [written for entry in case.log for written in _written(notebook, entry)],
    }
    return to_json({"format": FORMAT} | data)


def _written(notebook: Notebook, entry: Entry) -> list[dict[str, object]]:
    if isinstance(entry, Accusation):
        return [{"by": entry.by, "accuse": entry.cards, "correct": entry.correct}]
    if isinstance(entry, Note):
        source = {key: entry.by for key, own in _SOURCES.items() if own is entry.source}
        if entry.player == ANY_HAND:
            return [{"no_hand_has": card, **source} for card in entry.cards]
        if entry.holds and len(entry.cards) > 1:
            return [{"player": entry.player, "has_one_of": entry.cards}]
        kind = "has" if entry.holds else "lacks"
        return [{"player": entry.player, kind: card, **source} for card in entry.cards]
    refuter, shown = next(((a.player, a.shown) for a in entry.answers if a.refuted), (None, None))
    if not notebook.all_refute and entry.answers == notebook.case.answers_until(entry.by, refuter, shown):
        return [{"by": entry.by, "suggest": entry.cards, "refuted_by": refuter, "shown": shown}]
    return [
        {"by": entry.by, "suggest": entry.cards, "answers": [answer._asdict() for answer in entry.answers]}
    ]
