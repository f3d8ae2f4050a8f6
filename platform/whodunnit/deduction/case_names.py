"""Finds the cards, players and hiding places of a case file, however it spells them."""

from collections.abc import Iterator

from whodunnit.deduction.case_checks import check_once, check_places
from whodunnit.edition.model import Edition
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.matching import did_you_mean, fold, same_case, unspaced
from whodunnit.i18n.safe_text import excerpt


class _Lookup:
    """Finds a name in any letter case; failing that, without accents, or by another name for it."""

    def __init__(self, names: list[str], others: dict[str, list[str]]) -> None:
        if not all(names):
            raise UserError(_("A card or a player has an empty name. Give it one."))
        check_once(map(same_case, names))
        self.names = names
        self.exact = {same_case(name): name for name in names}
        self.loose: dict[str, set[str]] = {}
        for name in names:
            for spelling in (name, *others.get(name, ())):
                self.loose.setdefault(fold(spelling), set()).add(name)

    def find(self, typed: str) -> str | None:
        if same_case(typed) in self.exact:
            return self.exact[same_case(typed)]
        found = self.loose.get(fold(typed)) or set(self._unspaced(typed))
        return min(found) if len(found) == 1 else None

    def __call__(self, typed: str) -> str:
        if (found := self.find(typed)) is None:
            cause = _("“{name}” is unknown here.", name=excerpt(typed))
            raise UserError(f"{cause} {did_you_mean(typed, self.names)}")
        return found

    def _unspaced(self, typed: str) -> Iterator[str]:
        wanted = unspaced(typed)
        return (name for spelling, own in self.loose.items() if unspaced(spelling) == wanted for name in own)


class CaseNames:
    """A hiding place that the edition has goes by its id. Any other keeps the name that it was given."""

    def __init__(
        self, cards: list[str], players: list[str], places: list[str], edition: Edition | None
    ) -> None:
        printed = {
            card.id: [name for language in card.name.versions for name in card.names_in(language)]
            for card in (edition.cards.values() if edition else ())
        }
        self.card, self._player = _Lookup(cards, printed), _Lookup(players, {})
        if not all(places):
            raise UserError(_("A hiding place has an empty name. Give it one."))
        on_the_board = _Lookup(list(edition.places) if edition and places else [], printed)
        self.places = [on_the_board.find(place) or place for place in places]
        for spelt in (places, self.places):
            check_places(players, spelt)
        others = {place: printed.get(place, []) for place in on_the_board.names if place in self.places}
        self._holder = _Lookup([*players, *self.places], others)

    def holder(self, typed: str) -> str:
        return self._holder(typed)

    def player(self, typed: str) -> str:
        if self._holder.find(typed) in self.places:
            raise UserError(
                _(
                    "“{name}” is a hiding place, which neither plays nor answers. Name a player here.",
                    name=excerpt(typed),
                )
            )
        return self._player(typed)
