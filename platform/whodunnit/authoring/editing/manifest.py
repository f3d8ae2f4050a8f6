"""Sets and removes keys in `edition.toml`. Comments, order, spelling and line ends stay as they are.

No TOML library will do, since the file may be one that only our own reader can read.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Any

from whodunnit.authoring.editing.saved_text import SavedText
from whodunnit.authoring.editing.toml_writing import on_one_line, written_keys, written_value
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.decoding import decode
from whodunnit.packs.pack_files import MANIFEST
from whodunnit.packs.problems import Unheard
from whodunnit.packs.toml_lines import ASSIGNMENT
from whodunnit.packs.toml_reader import Document, Keys, Statement, Unreadable, read_toml
from whodunnit.packs.toml_values import comments_in


def _begins(keys: Keys, start: Keys) -> bool:
    return keys[: len(start)] == start


def leaves_of(data: object, keys: Keys = ()) -> dict[Keys, str]:
    if not isinstance(data, dict):
        return {keys: "" if isinstance(data, Unreadable) else repr(data)}
    return {key: leaf for name, own in data.items() for key, leaf in leaves_of(own, (*keys, name)).items()}


def tangled() -> UserError:
    return UserError(_("A line that can't be read is in the way. Fix that first, and try again."))


class Manifest:
    def __init__(self, content: bytes) -> None:
        self.text = SavedText(content)
        self.document = self._read()

    def _read(self) -> Document:
        if (document := read_toml(decode(self.text.content).text, MANIFEST, Unheard())) is None:
            raise tangled()
        return document

    @contextmanager
    def _changing(self, keys: Keys, value: object) -> Iterator[None]:
        """Among broken lines, a new one may read as something else, or make others do so."""
        wanted = {key: own for key, own in leaves_of(self.document.data).items() if not _begins(key, keys)}
        yield
        self.document = self._read()
        if leaves_of(self.document.data) != wanted | ({} if value is None else leaves_of(value, keys)):
            raise tangled()

    def _under(self, keys: Keys) -> list[Statement]:
        return [own for own in self.document.statements if _begins(own.keys, keys)]

    def _holder(self, keys: Keys) -> Statement | None:
        """The line that has the key, or an inline table around it."""
        statements = (own for own in self.document.statements if not own.is_heading)
        return next((own for own in statements if _begins(keys, own.keys)), None)

    def set(self, keys: Keys, value: object) -> None:
        if repr(self.document.value(*keys)) == repr(value):
            return
        with self._changing(keys, value):
            if (holder := self._holder(keys)) is None:
                self._add(keys, value)
            elif holder.keys == keys:
                self._rewrite(holder, written_value(value))
            else:
                self._change_inline(holder, keys, lambda table: table.update({keys[-1]: value}))

    def remove(self, keys: Keys) -> None:
        """A key, or a table with all that is in it. Its comments stay."""
        if self.document.value(*keys) is None:
            return
        with self._changing(keys, None):
            if (holder := self._holder(keys)) and holder.keys != keys:
                self._change_inline(holder, keys, lambda table: table.pop(keys[-1]))
            for own in reversed(self._under(keys)):
                self.text.replace(own.first, own.last, [text.lstrip() for _line, text in self._comments(own)])
                # A heading takes along the empty line that set it off.
                if own.is_heading and self._is_blank(own.first - 1) and self._is_blank(own.first):
                    self.text.replace(own.first - 1, own.first - 1, [])

    def replace_line(self, number: int, line: str) -> None:
        self.text.replace(number, number, [line] if line.strip() else [])
        self.document = self._read()

    def swap(self, one: Keys, other: Keys) -> bool:
        """Two tables change places, with their comments. False if they are not each under its own heading."""
        if not ((first := self._block(one)) and (second := self._block(other))):
            return False
        with self._changing((), self.document.data):
            self.text.swap(*sorted((first, second), key=lambda block: block.start))
        return True

    def _block(self, keys: Keys) -> range | None:
        own = self._under(keys)
        if not (own and own[0].is_heading and all(statement.table == keys for statement in own)):
            return None
        first = own[0].first
        while self._is_comment(first - 1):
            first -= 1
        # Comments that touch two tables go with the one below.
        return range(first, self._end_of_comments(own[-1].last) + 1)

    def _is_blank(self, number: int) -> bool:
        return number > len(self.text) or (number > 0 and not self.text.line(number).strip())

    def _is_comment(self, number: int) -> bool:
        is_in_a_value = any(own.first <= number <= own.last for own in self.document.statements)
        is_there = 0 < number <= len(self.text)
        return is_there and not is_in_a_value and self.text.line(number).lstrip().startswith("#")

    def _end_of_comments(self, after: int) -> int:
        end = after
        while self._is_comment(end + 1):
            end += 1
        return end if self._is_blank(end + 1) else after

    def _comments(self, own: Statement) -> list[tuple[int, str]]:
        source = "\n".join(map(self.text.line, range(own.first, own.last + 1)))
        return [(own.first + source.count("\n", 0, start), text) for start, text in comments_in(source)]

    def _rewrite(self, own: Statement, value: list[str]) -> None:
        line = self.text.line(own.first).replace("\u200b", "")
        indent = line[: len(line) - len(line.lstrip())]
        found = ASSIGNMENT.fullmatch(line.lstrip())
        start = found[0][: found.start(2)] if found else f"{written_keys(own.keys[len(own.table) :])} = "
        comments = dict(self._comments(own))
        lines = [indent + start + value[0], *value[1:]]
        lines[-1] += comments.pop(own.last, "")
        self.text.replace(
            own.first, own.last, [*(indent + text.lstrip() for text in comments.values()), *lines]
        )

    def _change_inline(
        self, holder: Statement, keys: Keys, change: Callable[[dict[str, Any]], object]
    ) -> None:
        table = whole = deepcopy(self.document.value(*holder.keys))
        for key in keys[len(holder.keys) : -1]:
            table = table.setdefault(key, {}) if isinstance(table, dict) else None
        if not isinstance(table, dict):
            raise tangled()
        change(table)
        self._rewrite(holder, [on_one_line(whole)])

    def _add(self, keys: Keys, value: object) -> None:
        def assigned(table: Keys, indent: str = "") -> list[str]:
            first, *rest = written_value(value)
            return [f"{indent}{written_keys(keys[len(table) :])} = {first}", *rest]

        table = keys[:-1]
        if siblings := [own for own in self._under(table) if len(own.table) <= len(table)]:
            indent = re.split(r"\S", self.text.line((last := siblings[-1]).first))[0]
            self.text.insert(last.last, assigned(last.table, indent))
        elif not table:
            self.text.insert(self._end_of_comments(0), assigned(()))
        else:
            after = self._place_for(table)
            above = [] if self._is_blank(after) or not after else [""]
            below = [] if self._is_blank(after + 1) else [""]
            self.text.insert(after, [*above, f"[{written_keys(table)}]", *assigned(table), *below])

    def _place_for(self, table: Keys) -> int:
        """After the last of its kind."""
        if not (kin := self._under(table[:1])):
            return len(self.text)
        last = max(own.last for own in self.document.statements if own.table == kin[-1].table)
        return self._end_of_comments(last)
