"""Paints a board, in a page of the workshop or straight on a bench."""

import re
import shutil
from itertools import count

from helpers import DATA
from whodunnit.authoring.editing.bench import Bench
from whodunnit.authoring.editing.painting.layout import Layout, rectangle
from whodunnit.authoring.editing.painting.shared_sheet import Painter, sheet_of
from whodunnit.authoring.editing.painting.strokes import OF_AREAS, Stroke
from whodunnit.edition.board import Square, square_named
from workshops import by_id, saved

_strokes = count(1)


def square_of(own):
    """A name, or a column and a row from 0, which may lie before a1."""
    return square_named(own) if isinstance(own, str) else Square(*own)


# In a page


def choose(page, tool):
    """Such as "corridor", "door", "place/stue" or "start/bestemor"."""
    by_id(page, f"tool/{tool}").check()


def point_of(page, square):
    """The middle of the square, in the window."""
    return page.evaluate(
        """([column, row]) => {
            document.getElementById("canvas").scrollIntoView({block: "nearest"});
            const middle = new DOMPoint(20 * column + 10, 20 * row + 10);
            const {x, y} = middle.matrixTransform(document.getElementById("dry").getScreenCTM());
            return [x, y];
        }""",
        list(square_of(square)),
    )


def drag(page, first, *rest):
    """With the mouse, and without waiting for the server."""
    points = [point_of(page, own) for own in (first, *rest)]
    page.mouse.move(*points[0])
    page.mouse.down()
    for point in points[1:]:
        page.mouse.move(*point)
    page.mouse.up()


def paint(page, tool, *squares):
    """One square, a rectangle's corners, or the two ends of a passage or of stairs."""
    choose(page, tool)
    drag(page, *squares)
    saved(page)


def problems_on(page):
    return page.locator("#flaw-list p").all_inner_texts()


def start_on_an_empty_sheet(page):
    page.click("#empty-sheet")
    page.click("#empty-anyway")
    saved(page)


def paint_a_house(page):
    """From any board to a sound one: up to 10 rooms along a hall, and no more suspects than rooms."""
    start_on_an_empty_sheet(page)
    rooms, suspects = (
        page.eval_on_selector_all(f"input[id^='tool/{kind}/']", "all => all.map(own => own.id.slice(5))")
        for kind in ("place", "start")
    )
    for index, room in enumerate(rooms):
        left, top = 4 * (index // 2), 6 * (index % 2)
        paint(page, room, (left, top), (left + 3, top + 3))
    paint(page, "corridor", (0, 4), (4 * ((len(rooms) + 1) // 2) - 1, 5))
    for index in range(len(rooms)):
        paint(page, "door", (4 * (index // 2) + 2, 4 + index % 2))
    for index, suspect in enumerate(suspects):
        paint(page, suspect, (4 * (index // 2), 4 + index % 2))


# On a bench


class Easel:
    """A page, without the page."""

    def __init__(self, pack, name="easel"):
        self.bench, self.name = pack if isinstance(pack, Bench) else Bench(pack), name
        self.look()

    def look(self):
        self.frame = sheet_of(self.bench).frame(self.bench, self.bench.now())

    def send(self, tool, *squares, number=None):
        """On the board as it was last looked at. Two squares of an area are its corners."""
        (tool, _slash, subject), frame = tool.partition("/"), self.frame
        squares = [frame.origin.of(square_of(own)) for own in squares]
        squares = rectangle(*squares) if tool in OF_AREAS and len(squares) == 2 else squares
        painter = Painter(self.name, number or next(_strokes), frame.number, frame.token, frame.origin)
        sheet_of(self.bench).paint(self.bench, "", "", Stroke(tool, squares, subject), painter)

    def paint(self, tool, *squares):
        self.look()
        self.send(tool, *squares)

    def do(self, work, *arguments):
        self.bench.change("", "", lambda change: work(change, *arguments))

    def undo(self):
        self.bench.undo(self.bench.done[-1].number)

    @property
    def now(self):
        return self.bench.now()

    @property
    def layout(self):
        return Layout(self.now)

    @property
    def rows(self):
        return list(self.now.draft.grid.rows)

    @property
    def codes(self):
        return [problem.code for problem in self.now.problems]

    @property
    def starts(self):
        return {pawn: self.now.edition.cards[pawn].start for pawn in self.now.edition.suspects}


def heir_of(parent, folder, more=""):
    folder.mkdir()
    (folder / "edition.toml").write_text(f'title = "Arving"\nextends = "{parent}"\n{more}', "utf-8")
    return folder


def huset(folder):
    """Two floors with stairs, doors between rooms and special squares. All start in a space."""
    return shutil.copytree(DATA / "house" / "huset", folder / "huset")


def with_names(hytta):
    """Its board as a spreadsheet's rows, with the rooms' names in the cells."""
    names = {"K": "Kjøkken", "S": "Stue", "B": "Bod", "D": "Badstue", "R": "Soverom", "#": ""}
    rows = (hytta / "board.txt").read_text("utf-8").splitlines()
    (hytta / "board.txt").unlink()
    manifest = hytta / "edition.toml"
    # An id that is no name, or the cells would find the room by that.
    text = re.sub(r'mark = "."\n', "", manifest.read_text("utf-8")).replace("rooms.badstue", "rooms.sauna")
    manifest.write_text(text, "utf-8")
    return [[names.get(cell, cell) for cell in row] for row in rows]


def save_as_workbook(rows, path):
    from openpyxl import Workbook

    book = Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)
