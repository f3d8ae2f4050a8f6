"""Checks that the board and the cards fit each other."""

from whodunnit.edition.board import (
    ANY_DOOR,
    ARROWS,
    CENTRE,
    WALKABLE,
    WALL,
    Board,
    Square,
    flood,
)
from whodunnit.edition.effects import may_lead_to_any_room
from whodunnit.i18n import _
from whodunnit.i18n.formats import quoted
from whodunnit.packs.board_reader import Grid
from whodunnit.packs.draft import SPACES, SQUARES, TWISTS, CardDraft, Draft
from whodunnit.packs.house_checks import HouseCheck
from whodunnit.packs.problems import Report, Spot
from whodunnit.packs.reach_checks import ReachCheck
from whodunnit.packs.room_cells import can_be_a_mark
from whodunnit.packs.start_checks import StartCheck


def _not_in_the_cells(name: str) -> str:
    return _("“{name}” is not on the board. Write its name in the cells that it fills.", name=name)


def _not_painted(name: str) -> str:
    return _("“{name}” is not on the board. Choose it, and drag over the squares that it fills.", name=name)


class BoardCheck:
    def __init__(self, draft: Draft, grid: Grid, report: Report) -> None:
        self.draft, self.grid, self.report = draft, grid, report
        self.marks = self._marks()
        self.board = floor = Board(grid.rows, self.marks, passages := self._passages())
        self.house = house = HouseCheck(draft, grid, floor, report)
        if any(joins := (house.inner_doors(), house.stairs())):
            self.board = Board(grid.rows, self.marks, passages, *joins)
        # Where each kind is.
        self.special_squares = house.special_squares()
        self.squares: dict[str, list[Square]] = {}
        for row, line in enumerate(grid.rows):
            for column, symbol in enumerate(line):
                self.squares.setdefault(symbol, []).append(Square(column, row))

    def run(self, thorough: bool) -> dict[str, str]:
        """Reports what is wrong, and gives each suspect's start."""
        self._check_letters()
        self._check_doors()
        starts = StartCheck(self.draft, self.board, self.squares, self.report, self._on_board).starts()
        reach = ReachCheck(self.draft, self.board, self.report, self._where_lost)
        if not (self.house.lacks_a_door or self.house.lacks_stairs):
            reach.check_joined(starts)
        if not self.report.errors:
            reach.check_boxed_in(starts, self._shortcuts())
        if thorough and not self.report.errors:
            from whodunnit.packs.board_advice import BoardAdvice

            BoardAdvice(self.draft, self.board, self.report, self._on_board).give(starts, self._shortcuts())
        return starts

    def _shortcuts(self) -> list[str]:
        twists = {twist.effect for twist in self.draft.features[TWISTS].values()}
        kinds = (
            own for own in self.draft.features[SQUARES].values() if may_lead_to_any_room(own.effect, twists)
        )
        return [square for kind in kinds for square in self.special_squares[kind.id]]

    def _key(self, card: CardDraft, key: str) -> Spot:
        return self.draft.document.spot(card.group, card.id, key)

    def _on_board(self, square: Square) -> Spot:
        is_inherited = self.draft.grid_is_inherited
        return self.draft.document.spot("extends").on(square) if is_inherited else self.grid.spot(square)

    def _where_lost(self, square: Square) -> Spot:
        """On an inherited board, a way is lost with what is removed."""
        return (
            self.draft.spot_of_loss().on(square) if self.draft.grid_is_inherited else self.grid.spot(square)
        )

    @property
    def _is_by_name(self) -> bool:
        return self.grid.has_names and not self.draft.grid_is_inherited

    def _name(self, card: str) -> str:
        return self.draft.label(self.draft.cards[card])

    def _marks(self) -> dict[str, str]:
        marks: dict[str, str] = {}
        for place in self.draft.places:
            mark, name = place.values.get("mark", ""), self.draft.label(place)
            if not mark:
                if "mark" in place.spoilt:
                    continue
                message = _('“{name}” has no letter on the board. Add a line such as: mark = "A"', name=name)
                message = _not_in_the_cells(name) if self._is_by_name else message
            elif not can_be_a_mark(mark, place.group == SPACES):
                message = _("“{mark}” can't be a mark. Use one letter, but not V or X.", mark=mark)
            elif mark in marks:
                message = _(
                    "“{name}” has the same mark as “{other}”. Give it a letter of its own.",
                    name=name,
                    other=self._name(marks[mark]),
                )
            else:
                marks[mark] = place.id
                continue
            self.report.error("bad-mark", self._key(place, "mark"), message, plainly=_not_painted(name))
        return marks

    def _passages(self) -> list[tuple[str, str]]:
        places = [place.id for place in self.draft.places]
        passages = []
        for place in self.draft.places:
            end, name = place.values.get("passage"), self.draft.label(place)
            nowhere = _("The secret passage from “{name}” leads to no other room. Remove it.", name=name)
            if end == place.id:
                message = _("The secret passage from “{name}” leads to itself. Name another room.", name=name)
                self.report.error("bad-passage", self._key(place, "passage"), message, plainly=nowhere)
            elif end is not None and end not in places:
                cause = _("“{name}” has a secret passage to “{id}”, which doesn't exist.", name=name, id=end)
                mend = self.draft.id_meant_by(end, places)
                if meant := self.draft.card_meant_by(end, places):
                    nowhere = f"{cause} {_('Did you mean “{word}”?', word=self._name(meant))}"
                self.report.error("unknown-id", self._key(place, "passage"), cause, mend, plainly=nowhere)
                # It may be the only way into either room, which is then no second mistake.
                if meant and {place.id, meant} <= set(self.marks.values()):
                    passages.append((place.id, meant))
            elif end is not None and {place.id, end} <= set(self.marks.values()):
                passages.append((place.id, end))
        return passages

    def _check_letters(self) -> None:
        for symbol, squares in self.squares.items():
            if symbol not in WALKABLE and symbol not in (WALL, CENTRE) and symbol not in self.marks:
                message = _(
                    'No room has the mark “{mark}”. Give a room mark = "{mark}", or change these squares.',
                    mark=symbol,
                )
                plainly = _("These squares belong to no room. Paint over them.")
                self.report.error("mark-without-room", self._on_board(squares[0]), message, plainly=plainly)
        for mark, place in self.marks.items():
            area = self.board.areas[place]
            if not area:
                message = _(
                    "“{name}” has no squares on the board. Draw it with the letter {mark}.",
                    name=self._name(place),
                    mark=mark,
                )
                message = _not_in_the_cells(self._name(place)) if self._is_by_name else message
                spot, plainly = self._key(self.draft.cards[place], "mark"), _not_painted(self._name(place))
                self.report.error("room-without-squares", spot, message, plainly=plainly)
            elif loose := set(area) - (piece := flood(area[0], area)):
                message = _(
                    "“{name}” is in two pieces. Join them, or change the stray {mark}.",
                    name=self._name(place),
                    mark=quoted(self._name(place)) if self._is_by_name else mark,
                )
                plainly = _(
                    "“{name}” is in two pieces. Join them, or paint over one.", name=self._name(place)
                )
                spot = self._on_board(min(loose, piece, key=len).pop())
                self.report.error("room-in-pieces", spot, message, plainly=plainly)

    def _check_doors(self) -> None:
        working = {door.step for door in self.board.doors}
        # A room that is marked V has been reported, and its squares are read as doors.
        has_a_v = any(place.values.get("mark") == "V" for place in self.draft.places)
        for symbol in () if has_a_v else (*ARROWS, ANY_DOOR):
            for step in self.squares.get(symbol, ()):
                beyond = [self.board.symbol(square) for square in step.beside()]
                if symbol in ARROWS:
                    beyond = [beyond[list(ARROWS).index(symbol)]]
                # A letter that no room has is reported once, not again at each of its doors.
                if step not in working and not any(c.isalpha() and c not in (CENTRE, "v") for c in beyond):
                    message = (
                        _("The door doesn't point into a room. Turn the arrow toward the room, or move it.")
                        if symbol in ARROWS
                        else _("This + has no room beside it. Move it next to one.")
                    )
                    plainly = _("This door leads into no room. Put it beside one, or take it away.")
                    self.report.error("door-into-wall", self._on_board(step), message, plainly=plainly)
        for place, area in self.board.areas.items():
            if area and not (self.board.has_way_in(place) or self.house.lacks_a_door):
                plainly = _(
                    "“{name}” has no way in. Put a door on a corridor square beside it.",
                    name=self._name(place),
                )
                spot = self._where_lost(area[0])
                self.report.error("room-without-door", spot, *self._no_way_in(place), plainly=plainly)

    def _no_way_in(self, place: str) -> list[str]:
        name, others = self._name(place), [own for own in self.board.areas if self.board.has_way_in(own)]
        if self.draft.grid_is_inherited and others:
            message = _(
                'No way into “{name}” is left. Remove it too, or write passage = "{id}" under [{heading}].',
                name=name,
                id=others[0],
                heading=f"{self.draft.cards[place].group}.{place}",
            )
        else:
            message = _(
                "“{name}” has no door. Put ^, v, < or > on a corridor square beside it, pointing in.",
                name=name,
            )
        beside = [other for other in others if self.board.shared_wall(place, other)]
        return [
            message,
            *(_('Or let it open into the next room: doors = ["{id}"]', id=own) for own in beside[:1]),
        ]
