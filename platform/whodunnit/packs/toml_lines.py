"""The lines of a TOML file, and where a value of several lines ends, also if its author forgot to end it."""

import re
from functools import cached_property

from whodunnit.packs.toml_values import CLOSING, CURLY, STRING, as_tomllib_reads

PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.?)*+"|'[^'\n]*+')"""
_KEY = rf"{PART}(?:\s*+\.\s*+{PART})*+"
HEADER = re.compile(rf"\[\s*+({_KEY})\s*+\]\s*+(?:#.*)?")
LIST_HEADER = re.compile(rf"\[\[\s*+({_KEY})\s*+\]\]\s*+(?:#.*)?")
ASSIGNMENT = re.compile(rf"({_KEY})\s*+=\s*+(.*)")
_IN_BRACKETS = re.compile(rf"\"\"\"|'''|{STRING}|#.*|[][{{}}]")


class Lines:
    def __init__(self, text: str) -> None:
        self._text, self.all = text, text.removesuffix("\n").split("\n")
        # How many have been taken, and so the number of the last.
        self.taken = 0

    @cached_property
    def _is_valid(self) -> bool:
        """In valid TOML, nothing has been forgotten, however much it looks so."""
        return as_tomllib_reads(self._text) is not None

    def take(self) -> str | None:
        """Without the invisible spaces that pasting brings."""
        if self.taken == len(self.all):
            return None
        self.taken += 1
        return self.all[self.taken - 1].replace("\u200b", "").lstrip()

    def whole_value(self, first: str) -> str:
        """Takes the rest of the value that begins so."""
        if re.match(f"[{CURLY}]{{3}}", first):
            quotes = f'["{CURLY}]{{3}}'
            return re.sub(f"[{CURLY}]{{3}}", '"""', self._through(first, quotes, re.compile(f".*?{quotes}")))
        if first[:3] in CLOSING:
            return self._through(first, first[:3], CLOSING[first[:3]])
        return (self._through_brackets(first) if first[:1] in ("[", "{") else first).rstrip()

    def _through(self, first: str, quotes: str, closing: re.Pattern[str]) -> str:
        """A text that never ends is taken to be its first line alone."""
        if closing.match(first, 3):
            return first.rstrip()
        for index in range(self.taken, len(self.all)):
            if closing.match(self.all[index]):
                if re.match(rf"\s*+\w++\s*+=\s*+{quotes}", self.all[index]) and not self._is_valid:
                    break
                rest, self.taken = self.all[self.taken : index + 1], index + 1
                return "\n".join([first, *rest]).rstrip()
        return first[:3]

    def _through_brackets(self, first: str) -> str:
        lines, depth, quotes = [first], 0, ""
        while True:
            change, quotes = _brackets_in(lines[-1], quotes)
            if ((depth := depth + change) <= 0 and not quotes) or self.taken == len(self.all):
                return "\n".join(lines)
            line = self.all[self.taken]
            is_statement = HEADER.fullmatch(line.strip()) or ASSIGNMENT.fullmatch(line.strip())
            if is_statement and not self._is_valid:
                return "\n".join(lines)
            lines.append(line if quotes else line.lstrip())
            lines[-2] = lines[-2] if quotes else lines[-2].rstrip()
            self.taken += 1


def _brackets_in(line: str, quotes: str) -> tuple[int, str]:
    """How many more open than close. `quotes` are those of a text that is open, before and after."""
    change = position = 0
    while found := CLOSING[quotes].match(line, position) if quotes else _IN_BRACKETS.search(line, position):
        change += 0 if quotes else (found[0] in "[{") - (found[0] in "]}")
        position, quotes = found.end(), found[0] if found[0] in CLOSING and not quotes else ""
    return change, quotes
