"""From a pack's files to an Edition, with every problem found on the way."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from whodunnit.edition import limits
from whodunnit.edition.model import Edition
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.matching import same_case
from whodunnit.i18n.safe_text import excerpt
from whodunnit.i18n.tags import written_tag
from whodunnit.packs import home_made
from whodunnit.packs.board_checks import BoardCheck
from whodunnit.packs.board_reader import nothing_is_painted, read_grid
from whodunnit.packs.card_checks import check_cards
from whodunnit.packs.draft import SQUARES, Draft
from whodunnit.packs.feature_checks import check_features, drop_what_needs_a_board
from whodunnit.packs.library import (
    broken_edition,
    known_packs,
    locate,
    pack_with_id,
    shipped_packs,
    unknown_edition,
)
from whodunnit.packs.merge import Merger, is_table
from whodunnit.packs.pack_files import MANIFEST, PackFile, PackFiles
from whodunnit.packs.problems import PackError, Report, Spot, TooManyProblemsError
from whodunnit.packs.resolving import edition_of
from whodunnit.packs.spec import FORMAT, TopSpec, read_table
from whodunnit.packs.toml_reader import Document, read_toml
from whodunnit.packs.translations import apply_catalogs, catalogs_of
from whodunnit.packs.workbook import Sheet, is_workbook, read_sheet

BOARD_FILE = "board.txt"


@dataclass
class Pack:
    files: PackFiles
    report: Report
    draft: Draft | None = None
    edition: Edition | None = None
    # The packs that it extends, the nearest first.
    ancestors: tuple[Path, ...] = ()
    # What it extends, before its own lines; but on that board, the rooms that it removes are walled up.
    inherited: Draft | None = None

    @property
    def parent_id(self) -> str:
        return same_case(str(self.draft.document.data.get("extends", ""))) if self.draft else ""

    @property
    def languages(self) -> tuple[str, ...]:
        """Also of a pack that has errors, as far as it could be read."""
        if self.edition or not self.draft:
            return self.edition.languages if self.edition else ()
        return (self.draft.language, *catalogs_of(self.files))

    def playable(self) -> Edition:
        if self.edition is None:
            raise PackError(str(self.files.path), self.report)
        return self.edition


def open_pack(
    path: Path | PackFiles,
    *,
    thorough: bool = False,
    heirs: tuple[Path, ...] = (),
    opened: Mapping[Path, Pack] = {},
) -> Pack:
    """Never raises for a bad pack: its report says what is wrong. `thorough` adds the costlier warnings."""
    pack = Pack(path if isinstance(path, PackFiles) else PackFiles(path), Report())
    try:
        _Loading(pack, thorough, heirs, opened).run()
    except TooManyProblemsError:
        pack.edition = None
    return pack


def load_edition(edition: str) -> Edition:
    return open_pack(locate(edition)).playable()


def edition_named_in(file: Path, edition: str) -> Edition:
    """A file may name a pack that lies beside it."""
    name = edition.replace("\0", "")[:1000]
    beside = file.parent / name
    return load_edition(str(beside) if os.path.lexists(beside / MANIFEST) else name)


def all_packs() -> list[Pack]:
    """A pack that others extend is read once."""
    opened: dict[Path, Pack] = {}
    for path in known_packs().values():
        opened[path] = open_pack(path, opened=opened)
    return list(opened.values())


def board_files(files: PackFiles, wish: bool | str) -> list[PackFile]:
    """The first is the board. `wish` is the value of `board`."""
    names = [wish] if isinstance(wish, str) else [BOARD_FILE, "board.csv"]
    found = [file for file in map(files.find, names) if file]
    # Beside either of the others, a workbook is only what that one was saved from.
    if wish is True and not found and (workbook := files.find("board.xlsx")):
        return [workbook]
    return found


def _paint_it_anew(name: str) -> str:
    return _("“{name}” can't be read. Paint the board here, or have one generated.", name=excerpt(name))


class _Loading:
    def __init__(
        self, pack: Pack, thorough: bool, heirs: tuple[Path, ...], opened: Mapping[Path, Pack]
    ) -> None:
        self.pack, self.files, self.report = pack, pack.files, pack.report
        self.thorough, self.opened = thorough, opened
        self.lineage = (*heirs, Path(os.path.realpath(pack.files.path)))

    def run(self) -> None:
        if (document := self._manifest()) is None:
            return
        values = {key: value for key, value in document.data.items() if not is_table(key, value)}
        if isinstance(version := values.get("format"), int) and version > FORMAT:
            message = _(
                "The pack is made for a newer Whodunnit (format {format}). Upgrade to use it.", format=version
            )
            self.report.error("newer-format", document.spot("format"), message)
            return
        top, spoilt = read_table(TopSpec, values, (), document, self.report)
        if top.get("format", FORMAT) != FORMAT:
            self.report.error(
                "wrong-value", document.spot("format"), _("Write format = {format}.", format=FORMAT)
            )
        parent = self._parent(top["extends"], document) if top.get("extends") else None
        # Without the parent, nothing can be called missing; the pack's own lines are still checked.
        orphaned = parent is None and bool(top.get("extends") or "extends" in spoilt)
        self.pack.inherited = parent and parent.copy()
        draft = self.pack.draft = parent or Draft(document)
        draft.begin(document)
        self._title_and_language(draft, top, spoilt | ({"language"} if parent or orphaned else set()))
        already_reported = len(self.report.problems)
        Merger(draft, self.files, self.report).merge([] if orphaned else top.get("remove", []))
        if self.pack.inherited:
            self.pack.inherited.grid = draft.grid
        if orphaned:
            own = self.report.problems[already_reported:]
            self.report.problems[already_reported:] = [p for p in own if p.code != "missing-key"]
            return
        if any(problem.code == "too-large" for problem in self.report.errors):
            return  # The cards that were cut off would be called missing.
        if "hidden_in" in top:
            draft.hidden_in = list(filter(None, map(same_case, top["hidden_in"])))
        if top.get("board") is False:  # Before the catalogs, which would be asked for their texts.
            drop_what_needs_a_board(draft, self.report)
        apply_catalogs(draft, self.files, self.report)
        check_cards(draft, self.report)
        errors = len(self.report.errors)
        if "board" not in spoilt:
            self._board(draft, top.get("board", True), inherits=parent is not None and "board" not in top)
        is_meant = "board" in spoilt or len(self.report.errors) > errors
        check_features(draft, draft.grid is not None or is_meant, self.report)
        check = BoardCheck(draft, draft.grid, self.report) if draft.grid else None
        starts = check.run(self.thorough) if check else {}
        if not self.report.errors:
            self.pack.edition = edition_of(
                self.files.id, draft, starts, check.special_squares if check else {}
            )

    def _manifest(self) -> Document | None:
        try:
            file = self.files.find(MANIFEST)
        except UserError as error:
            if not self._points_to_import():
                self.report.error("unreadable-pack", Spot(MANIFEST), str(error))
            return None
        if file is None:
            if self._points_to_import():
                return None
            message = _("The file is missing, so this is not a pack. Start one with “whodunnit edition new”.")
            self.report.error("missing-file", Spot(MANIFEST), message)
            return None
        text = self.files.text(file, self.report)
        return None if text is None else read_toml(text, file.name, self.report)

    def _points_to_import(self) -> bool:
        if is_home_made := home_made.looks_home_made(self.files):
            self.report.error("home-made", Spot(MANIFEST), home_made.import_it(self.files.path))
        return is_home_made

    def _parent(self, parent_id: str, document: Document) -> Draft | None:
        spot = document.spot("extends")
        path = pack_with_id(parent_id, known_packs())
        if path is not None and Path(os.path.realpath(path)) in self.lineage:
            # An installed pack may extend the shipped one whose id it has taken.
            path = pack_with_id(parent_id, shipped_packs()) or path
        elif path is None and pack_with_id(parent_id, {self.files.id: self.files.path}):
            path = self.files.path
        if path is None:
            self.report.error("unknown-parent", spot, unknown_edition(parent_id))
            return None
        loop = _(
            "“{name}” leads back to this pack, or through more than {count} others. Extend another.",
            name=parent_id,
            count=limits.GENERATIONS,
        )
        if Path(os.path.realpath(path)) in self.lineage or len(self.lineage) > limits.GENERATIONS:
            self.report.error("extends-loop", spot, loop)
            return None
        self.pack.ancestors = (path,)
        if (known := self.opened.get(path)) and known.draft and known.edition and not known.parent_id:
            return known.draft.copy()
        parent = open_pack(path, heirs=self.lineage)
        self.pack.ancestors += parent.ancestors
        if any(problem.code == "extends-loop" for problem in parent.report.errors):
            self.report.error("extends-loop", spot, loop)
        elif parent.edition is None:
            message = broken_edition(parent_id)
            self.report.error("broken-parent", spot, message)
        return parent.draft if parent.edition else None

    def _title_and_language(self, draft: Draft, top: dict[str, Any], excused: set[str]) -> None:
        code = written_tag(top.get("language", ""))
        if code:
            draft.language = code
        elif "language" in top or "language" not in excused:
            message = _('Say which language the texts are in, at the top: language = "en" or language = "nb"')
            self.report.error(
                "missing-key", draft.document.spot("language"), message, plainly=_("Choose the language.")
            )
        draft.write("title", top.get("title", ""))
        if not top.get("title") and "title" not in excused:
            message = _('The edition has no title. Add a line at the top: title = "…"')
            self.report.error(
                "missing-key", draft.document.spot("title"), message, plainly=_("Give it a name.")
            )

    def _board_source(self, file: PackFile) -> str | Sheet | None:
        if not is_workbook(file.name):
            return self.files.text(file, self.report)
        try:
            return read_sheet(file)
        except UserError as error:
            self.report.error("unreadable-file", Spot(file.name), str(error))
            return None

    def _board(self, draft: Draft, wish: bool | str, inherits: bool) -> None:
        inherited, draft.grid = draft.grid, None
        if wish is False:
            return
        spot = draft.document.spot("board")
        try:
            found = board_files(self.files, wish)
        except UserError as error:
            self.report.error("outside-the-pack", spot, str(error), plainly=_paint_it_anew(str(wish)))
            return
        if len(found) > 1:
            message = _(
                'Both board.txt and board.csv are here, and the first is used. Choose with board = "…".'
            )
            plainly = _("The edition has two boards, and “{name}” is the one in use.", name=found[0].name)
            self.report.warning("two-boards", spot, message, plainly=plainly)
        if found:
            draft.own_files.append(found[0])
            draft.grid_is_inherited = False
            if (source := self._board_source(found[0])) is not None:
                rooms = draft.room_cells()
                if home_made.is_home_made_board(source, rooms):
                    message, plainly = home_made.import_it(self.files.path), _paint_it_anew(found[0].name)
                    self.report.error("home-made", Spot(found[0].name), message, plainly=plainly)
                    return
                marks = {own.mark: draft.label(own) for own in draft.features[SQUARES].values() if own.mark}
                draft.grid = read_grid(source, found[0].name, rooms, marks, self.report)
                for place, mark in rooms.marks.items():
                    draft.cards[place].values["mark"] = mark
        elif sheet := next(
            (f.name for f in self.files.all() if re.fullmatch(r"(?i)board\.(xls|ods|numbers)", f.name)),
            None,
        ):
            self.report.error(
                "missing-file",
                spot,
                _("“{name}” can't be read. Save it as CSV, named board.csv.", name=sheet),
                plainly=_paint_it_anew(sheet),
            )
        elif inherits or (inherited and wish is True):
            draft.grid = inherited
        else:
            name = wish if isinstance(wish, str) else BOARD_FILE
            cause = _("The file “{name}” is not in the pack.", name=excerpt(name))
            mend = _("Draw the board there, or write board = false.")
            self.report.error("missing-file", spot, cause, mend, plainly=nothing_is_painted())
