"""What all the tables of `edition.toml` have in common: how they are found, and what their ids must be."""

import re
from dataclasses import replace
from typing import Any

from whodunnit.i18n import _
from whodunnit.i18n.safe_text import excerpt
from whodunnit.packs.draft import Draft
from whodunnit.packs.pack_files import PackFiles
from whodunnit.packs.problems import Report
from whodunnit.packs.spec import as_table
from whodunnit.packs.toml_reader import Keys

_ID = re.compile(r"[^\W\d_][\w-]{0,79}")


class TableReader:
    def __init__(self, draft: Draft, files: PackFiles, report: Report) -> None:
        self.draft, self.files, self.report = draft, files, report
        self.document = draft.document

    def _table(self, *keys: str) -> dict[str, Any]:
        table = self.document.data
        for depth, key in enumerate(keys, 1):
            table = as_table(table.get(key, {}), keys[:depth], self.document, self.report)
        return table

    def _error(self, code: str, keys: Keys, *sentences: str, plainly: str = "") -> None:
        self.report.error(code, self.document.spot(*keys), *sentences, plainly=plainly)

    def _is_id(self, keys: Keys) -> bool:
        if _ID.fullmatch(keys[-1]):
            return True
        message = _(
            "“{id}” can't be an id. Begin with a letter, and use at most 80 letters, digits, - and _.",
            id=excerpt(keys[-1]),
        )
        self._error("bad-id", keys, message)
        return False

    def _missing_name(self, keys: Keys) -> None:
        message = _('“{id}” has no name. Add a line under it: name = "…"', id=keys[-1])
        spot = replace(self.document.spot(*keys), keys=(*keys, "name"))
        self.report.error("missing-key", spot, message, plainly=_("Give it a name."))

    def _too_many(self, heading: str, limit: int) -> None:
        message = _("[{heading}] has more than {count} entries. Remove some.", heading=heading, count=limit)
        self._error("too-large", (heading,), message)
