"""Checks the doors between rooms, the stairs and the special squares against the board that is drawn."""

from collections.abc import Iterable

from whodunnit.edition.board import CORRIDOR, Board, Square, square_named
from whodunnit.edition.effects import SQUARE_MARKS
from whodunnit.i18n import _
from whodunnit.i18n.safe_text import excerpt
from whodunnit.packs.board_reader import Grid
from whodunnit.packs.draft import SQUARES, STAIRS, CardDraft, Draft, Feature
from whodunnit.packs.problems import Report


def nearest(goal: Square, squares: Iterable[Square]) -> Square:
    return min(squares, key=lambda own: abs(own.column - goal.column) + abs(own.row - goal.row), default=goal)


class HouseCheck:
    """`floor` is the board as it is drawn, before anything joins its parts."""

    def __init__(self, draft: Draft, grid: Grid, floor: Board, report: Report) -> None:
        self.draft, self.grid, self.floor, self.report = draft, grid, floor, report

    def _error(self, code: str, about: CardDraft | Feature, key: str, *sentences: str) -> None:
        is_own = self.draft.is_own(about.group, about.id)
        if isinstance(about, Feature) and not is_own:
            sentences += (_('It is inherited, and is left out with: remove = ["{id}"]', id=about.id),)
        keys = (about.group, about.id, key) if is_own else ("extends",)
        self.report.error(code, self.draft.document.spot(*keys), *sentences)

    def inner_doors(self) -> list[tuple[str, str]]:
        """A door that is reported, but has both its rooms, still counts: they are not also out of reach."""
        places, areas, doors = [place.id for place in self.draft.places], self.floor.areas, []
        for place in self.draft.places:
            name = self.draft.label(place)
            for end in place.doors:
                if end == place.id:
                    message = _("“{name}” has a door to itself. Name a room beside it.", name=name)
                    self._error("bad-door", place, "doors", message)
                elif end not in places:
                    cause = _(
                        "“{name}” has a door to “{id}”, which doesn't exist.", name=name, id=excerpt(end)
                    )
                    self._error("unknown-id", place, "doors", cause, self.draft.id_meant_by(end, places))
                elif areas.get(place.id) and areas.get(end):
                    doors.append((place.id, end))
                    if not self.floor.shared_wall(place.id, end):
                        message = _(
                            "“{name}” has a door to “{other}”, but the two don't touch. Draw them side by "
                            'side, with no wall or corridor between, or write passage = "{id}" instead.',
                            name=name,
                            other=self.draft.label(self.draft.cards[end]),
                            id=end,
                        )
                        self._error("bad-door", place, "doors", message)
        return doors

    def stairs(self) -> list[tuple[str, str]]:
        """Stairs to a wall count as ending on the square that is proposed, for the same reason."""
        flights = []
        for stairs in self.draft.features[STAIRS].values():
            name, ends = self.draft.label(stairs), stairs.squares
            if "between" in stairs.spoilt:
                continue
            if len(set(ends)) != 2 or len(ends) != 2:
                message = _(
                    "The stairs “{name}” need two corridor squares, one on each floor, like this: "
                    'between = ["b4", "k4"]',
                    name=name,
                )
                self._error("bad-stairs", stairs, "between", message)
                continue
            one, other = (self._corridor_square(end, "bad-stairs", stairs, "between") for end in ends)
            if one and other and one != other:
                flights.append((one, other))
            if ends[1] in self.floor.neighbours.get(ends[0], ()):
                message = _(
                    "The stairs “{name}” join two squares that are side by side already. Move one end.",
                    name=name,
                )
                self.report.warning(
                    "idle-stairs", self.draft.document.spot(STAIRS, stairs.id, "between"), message
                )
        return flights

    def _corridor_square(self, name: str, code: str, about: Feature, key: str) -> str | None:
        """The square itself; or, once that is reported, the nearest that would do."""
        floor, label = self.floor, self.draft.label(about)
        if name in floor.corridor:
            return name
        if (square := square_named(name)) is None:
            cause = _("“{text}” is no square.", text=excerpt(name))
            mend = _('Name each square by its column and row, like this: {key} = ["b4", "k4"]', key=key)
            self._error(code, about, key, cause, mend)
            return None
        if place := floor.place_at.get(square):
            room = self.draft.label(self.draft.cards[place])
            cause = _(
                "“{name}” is on {square}, which is inside “{other}”.", name=label, square=name, other=room
            )
        elif square.column >= floor.width or square.row >= floor.height:
            cause = _("“{name}” is on {square}, which is outside the board.", name=label, square=name)
        else:
            cause = _("“{name}” is on {square}, which is a wall.", name=label, square=name)
        plain = [own for own in floor.corridor.values() if floor.symbol(own) == CORRIDOR]
        near = nearest(square, plain or floor.corridor.values()).name
        self._error(code, about, key, cause, _("Choose a corridor square, such as {example}.", example=near))
        return near if near in floor.corridor else None

    def special_squares(self) -> dict[str, tuple[str, ...]]:
        """Where each kind is."""
        found: dict[str, tuple[str, ...]] = {}
        owners: dict[str, Feature] = {}
        for special in self.draft.features[SQUARES].values():
            found[special.id] = squares = self._squares_of(special)
            shared = [square for square in squares if owners.setdefault(square, special) is not special]
            if shared:
                message = _(
                    "“{name}” and “{other}” are both on {square}. Give each a mark or squares of its own.",
                    name=self.draft.label(special),
                    other=self.draft.label(owners[shared[0]]),
                    square=shared[0],
                )
                self._error("shared-square", special, "mark" if special.mark else "at", message)
        return found

    def _squares_of(self, special: Feature) -> tuple[str, ...]:
        name = self.draft.label(special)
        if special.squares:
            squares = dict.fromkeys(special.squares)
            return tuple(
                own for own in squares if self._corridor_square(own, "bad-square", special, "at") == own
            )
        if marked := self.grid.marked.get(special.mark):
            return tuple(square.name for square in marked)
        if special.mark and self.draft.grid_is_inherited:
            message = _(
                "The inherited board has no {mark} for “{name}”. Name its squares instead, like this: "
                'at = ["{example}"]',
                name=name,
                mark=special.mark,
                example=self._middle(),
            )
        elif special.mark:
            message = _(
                "“{name}” is not on the board. Put {mark} on a corridor square.", name=name, mark=special.mark
            )
        else:
            taken = [own.mark for own in self.draft.features[SQUARES].values()]
            message = _(
                '“{name}” is nowhere. Write mark = "{mark}" and put that on the board, or name its squares: '
                'at = ["{example}"]',
                name=name,
                mark=min(SQUARE_MARKS, key=taken.count),
                example=self._middle(),
            )
        if not special.spoilt & {"mark", "at"}:
            self._error("bad-square", special, "mark", message)
        return ()

    def _middle(self) -> str:
        return nearest(
            Square(self.floor.width // 2, self.floor.height // 2), self.floor.corridor.values()
        ).name
