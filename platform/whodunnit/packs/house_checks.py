"""Checks the doors between rooms, the stairs and the special squares against the board that is drawn."""

from collections.abc import Collection, Iterable

from whodunnit.edition.board import CORRIDOR, Board, Square, apart, flood, square_named
from whodunnit.edition.effects import SQUARE_MARKS
from whodunnit.i18n import _
from whodunnit.i18n.safe_text import excerpt
from whodunnit.packs.board_reader import Grid, paint_over, unknown_symbol
from whodunnit.packs.draft import SQUARES, STAIRS, CardDraft, Draft, Feature
from whodunnit.packs.problems import Report


def nearest(goal: Square, squares: Iterable[Square]) -> Square:
    return min(squares, key=lambda own: apart(own, goal), default=goal)


class HouseCheck:
    """`floor` is the board as it is drawn, before anything joins its parts."""

    def __init__(self, draft: Draft, grid: Grid, floor: Board, report: Report) -> None:
        self.draft, self.grid, self.floor, self.report = draft, grid, floor, report
        # Whether a way that was meant is reported and left out. Then what lies beyond it is unknown.
        self.lacks_a_door = any("doors" in place.spoilt for place in draft.places)
        self.lacks_stairs = STAIRS in draft.spoilt
        self._specials = list(draft.features[SQUARES].values())
        claimed = {special.mark for special in self._specials}
        self._unclaimed = [] if draft.grid_is_inherited else [m for m in grid.marked if m not in claimed]

    def _is_own(self, about: CardDraft | Feature) -> bool:
        keys = ("doors",) if isinstance(about, CardDraft) else ("between", "at", "mark")
        return any(self.draft.is_own(about.group, about.id, key) for key in keys)

    def _error(
        self,
        code: str,
        about: CardDraft | Feature,
        key: str,
        *sentences: str,
        plainly: str,
        square: Square | None = None,
    ) -> None:
        spot, heading = self.draft.document.spot(about.group, about.id, key), f"{about.group}.{about.id}"
        if about.is_inherited and not self._is_own(about):
            spot = self.draft.document.spot("extends").about(*spot.keys)
            sentences += (
                _(
                    'It is inherited: change it under [{heading}], or leave it out with remove = ["{id}"].',
                    heading=heading,
                    id=self.draft.id_to_remove(about),
                )
                if isinstance(about, Feature)
                else _(
                    "The door is inherited, and is left out with doors = [] under [{heading}].",
                    heading=heading,
                ),
            )
        self.report.error(code, spot.on(square), *sentences, plainly=plainly)

    def inner_doors(self) -> list[tuple[str, str]]:
        """A door that is reported, but has both its rooms, still counts: they are not also out of reach."""
        areas, doors = self.floor.areas, []
        for place in self.draft.places:
            for end in place.doors:
                if not self._is_another_place(end, place) or not (areas.get(place.id) and areas.get(end)):
                    self.lacks_a_door = True
                    continue
                if not self.floor.shared_wall(place.id, end) and (end, place.id) not in doors:
                    message = _(
                        "“{name}” has a door to “{other}”, but the two don't touch. Draw them side by "
                        'side, with no wall or corridor between, or write passage = "{id}" instead.',
                        name=self.draft.label(place),
                        other=self.draft.label(self.draft.cards[end]),
                        id=end,
                    )
                    plainly = _(
                        "“{name}” has a door to “{other}”, but the two don't touch. Paint them wall to wall, "
                        "or take the door away.",
                        name=self.draft.label(place),
                        other=self.draft.label(self.draft.cards[end]),
                    )
                    square = nearest(areas[end][0], areas[place.id])
                    self._error("bad-door", place, "doors", message, plainly=plainly, square=square)
                doors.append((place.id, end))
        return doors

    def _is_another_place(self, end: str, place: CardDraft) -> bool:
        name, others = self.draft.label(place), [own.id for own in self.draft.places if own is not place]
        plainly = _("A door in “{name}” leads to no other room. Take it away.", name=name)
        if end == place.id:
            message = _("“{name}” has a door to itself. Name a room beside it.", name=name)
            self._error("bad-door", place, "doors", message, plainly=plainly)
        elif end not in others:
            areas = self.floor.areas
            beside = [
                own
                for own in areas
                if own in others and place.id in areas and self.floor.shared_wall(place.id, own)
            ]
            cause = _("“{name}” has a door to “{id}”, which doesn't exist.", name=name, id=excerpt(end))
            mend = self.draft.id_meant_by(end, beside or others)
            self._error("unknown-id", place, "doors", cause, mend, plainly=plainly)
        return end in others

    def stairs(self) -> list[tuple[str, str]]:
        flights = []
        for stairs in self.draft.features[STAIRS].values():
            if "between" in stairs.spoilt or not self._has_two_ends(stairs):
                self.lacks_stairs = True
                continue
            one, other = stairs.squares
            flights.append((one, other))
            if other in self.floor.neighbours[one] and self._is_own(stairs):
                message = _(
                    "The stairs “{name}” join two squares that are side by side already. Move one end.",
                    name=self.draft.label(stairs),
                )
                spot = self.draft.document.spot(STAIRS, stairs.id, "between").on(self.floor.corridor[one])
                plainly = _("These stairs join two squares that are side by side already. Take them away.")
                self.report.warning("idle-stairs", spot, message, plainly=plainly)
        return flights

    def _has_two_ends(self, stairs: Feature) -> bool:
        ends, corridor = stairs.squares, self.floor.corridor
        if len(set(ends)) != 2 or len(ends) != 2:
            message = _(
                "The stairs “{name}” need two corridor squares, one on each floor, like this: "
                'between = ["b4", "k4"]',
                name=self.draft.label(stairs),
            )
            square = square_named(ends[0]) if ends else None
            self._error("bad-stairs", stairs, "between", message, plainly=self._astray(stairs), square=square)
            return False
        if sound := [end for end in ends if end in corridor]:
            # The square that is proposed should be on another floor than the end which is right.
            same_floor = (
                {own.name for own in flood(corridor[sound[0]], corridor.values())}
                if len(sound) == 1
                else set()
            )
            sound = sound if len(same_floor) == len(corridor) else [*same_floor]
        return self._are_corridor(ends, "bad-stairs", stairs, "between", sound)

    def _astray(self, about: Feature) -> str:
        if about.group == STAIRS:
            return _("Stairs need a corridor square at each end. Take these away, and put in new ones.")
        return _("“{name}” is not on the corridor. Remove it from there.", name=self.draft.label(about))

    def _are_corridor(
        self, names: list[str], code: str, about: Feature, key: str, taken: Collection[str]
    ) -> bool:
        """Squares that are all named in a wrong way, or are meant for another board, are one mistake."""
        wrong = [name for name in dict.fromkeys(names) if name not in self.floor.corridor]
        taken = {*taken, *names}
        for name in wrong:
            if (square := square_named(name)) is None:
                cause = _("“{text}” is not a square.", text=excerpt(name))
                mend = _('Name each square by its column and row, like this: {key} = ["b4", "k4"]', key=key)
                self._error(code, about, key, cause, mend, plainly=self._astray(about))
                break
            taken.add(example := self._free_square(square, taken))
            mend = (
                _("Choose a corridor square, such as {example}.", example=example)
                if example in self.floor.corridor
                else _("Draw a corridor there.")
            )
            sentences = (self._what_is_on(square, about), mend, *self._first_row())
            self._error(code, about, key, *sentences, plainly=self._astray(about), square=square)
            if about.is_inherited and not self._is_own(about):
                break
        return not wrong

    def _what_is_on(self, square: Square, about: Feature) -> str:
        floor, name = self.floor, self.draft.label(about)
        if place := floor.place_at.get(square):
            room = self.draft.label(self.draft.cards[place])
            return _(
                "“{name}” is on {square}, which is inside “{other}”.",
                name=name,
                square=square.name,
                other=room,
            )
        if square.column >= floor.width or square.row >= floor.height:
            return _("“{name}” is on {square}, which is outside the board.", name=name, square=square.name)
        return _("“{name}” is on {square}, which is a wall.", name=name, square=square.name)

    def _first_row(self) -> list[str]:
        """Under a title or an outer wall, the editor's or the spreadsheet's numbers are not the board's."""
        if self.draft.grid_is_inherited or self.grid.lines[0] == 1:
            return []
        return [
            _("The board's row 1 is line {line} of {file}.", line=self.grid.lines[0], file=self.grid.file)
        ]

    def _free_square(self, near: Square, taken: Collection[str]) -> str:
        free = [square for name, square in self.floor.corridor.items() if name not in taken]
        return nearest(near, [own for own in free if self.floor.symbol(own) == CORRIDOR] or free).name

    def special_squares(self) -> dict[str, tuple[str, ...]]:
        """Where each kind is."""
        found = {special.id: self._squares_of(special) for special in self._specials}
        taken = {square for squares in found.values() for square in squares}
        owners: dict[str, Feature] = {}
        # Of two on one square, the pack's own is the one that is told of.
        for special in sorted(self._specials, key=self._is_own):
            squares = found[special.id]
            if not squares:
                self._is_nowhere(special, taken)
            elif self._are_corridor(list(squares), "bad-square", special, "at", taken) and (
                shared := [square for square in squares if owners.setdefault(square, special) is not special]
            ):
                message = _(
                    "“{name}” and “{other}” are both on {square}. Give each a mark or squares of its own.",
                    name=self.draft.label(special),
                    other=self.draft.label(owners[shared[0]]),
                    square=shared[0],
                )
                plainly = _(
                    "“{name}” and “{other}” are on the same square. "
                    "Paint it with the one that you want to keep.",
                    name=self.draft.label(special),
                    other=self.draft.label(owners[shared[0]]),
                )
                key, square = "mark" if special.mark else "at", self.floor.corridor[shared[0]]
                self._error("shared-square", special, key, message, plainly=plainly, square=square)
        for mark in self._unclaimed if SQUARES not in self.draft.spoilt else ():
            mend = _(
                'For a special square, add [squares.new] with a name, an effect and mark = "{mark}".',
                mark=mark,
            )
            spot = self.grid.spot(self.grid.marked[mark][0])
            self.report.error("unknown-symbol", spot, unknown_symbol(mark), mend, plainly=paint_over(mark))
        return found

    def _squares_of(self, special: Feature) -> tuple[str, ...]:
        marked = (square.name for square in self.grid.marked.get(special.mark, ()))
        return tuple(dict.fromkeys(special.squares or marked))

    def _is_nowhere(self, special: Feature, taken: Collection[str]) -> None:
        """A mark on the board that no square has is then most likely its own, and no second mistake."""
        drawn = self._unclaimed.pop(0) if self._unclaimed else ""
        if special.spoilt & {"mark", "at"}:
            return
        name = self.draft.label(special)
        example = self._free_square(Square(self.floor.width // 2, self.floor.height // 2), taken)
        if drawn:
            message = _(
                "“{name}” is not on the board, and no special square has the board's {mark}. "
                'Write mark = "{mark}".',
                name=name,
                mark=drawn,
            )
        elif self.draft.grid_is_inherited:
            message = _(
                "“{name}” is not on the inherited board. Name its squares, in place of a mark: "
                'at = ["{example}"]',
                name=name,
                example=example,
            )
        elif special.mark:
            message = _(
                "“{name}” is not on the board. Put {mark} on a corridor square.", name=name, mark=special.mark
            )
        else:
            message = _(
                '“{name}” is nowhere. Write mark = "{mark}" and put that on the board, or name its squares: '
                'at = ["{example}"]',
                name=name,
                mark=min(SQUARE_MARKS, key=[own.mark for own in self._specials].count),
                example=example,
            )
        plainly = _(
            "“{name}” is not on the board. Choose it, and put it on some corridor squares.", name=name
        )
        self._error("bad-square", special, "mark", message, plainly=plainly)
