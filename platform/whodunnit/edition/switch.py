"""The record that declares a switch: its values, its label and its sentences, still untranslated."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, NamedTuple

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from whodunnit.i18n.later import Later
from whodunnit.i18n.matching import same_case, yes_or_no


class Chapter(StrEnum):
    """Where in the rulebook a switch is told."""

    DEALING = auto()
    BEGINNING = auto()
    WALKING = auto()
    SUGGESTING = auto()
    ANSWERING = auto()
    ACCUSING = auto()
    ENDING = auto()


class Value(NamedTuple):
    """The sentence may use `{count}`, the value; and `{pawn}`, the first suspect."""

    sentence: Later
    # Yes, no and numbers need none.
    label: Later | None = None
    # Then the rulebook leaves the sentence out, and only menus and comparisons have it.
    goes_without_saying: bool = False


@dataclass(frozen=True, eq=False)
class Switch:
    label: Later
    chapter: Chapter
    values: Mapping[Any, Value]
    needs_board: bool = False
    # With this sentence about a `{place}`, the id of any space is a value too.
    for_a_space: Later | None = None
    # The switch that, when it is on, leaves this one nothing to decide.
    overruled_by: str = ""

    @property
    def kind(self) -> type:
        return type(next(iter(self.values)))

    def choices(self, spaces: Iterable[str] = ()) -> list[Any]:
        return [*self.values, *(spaces if self.for_a_space else ())]

    def __get_pydantic_core_schema__(self, source: type, handler: GetCoreSchemaHandler) -> CoreSchema:
        read = core_schema.no_info_before_validator_function(self._as_meant, handler(source))
        return core_schema.no_info_after_validator_function(self._checked, read)

    def _as_meant(self, value: object) -> object:
        """`ja` is true, and `Face up` is `face-up`."""
        if isinstance(value, bool) and self.kind is not bool:
            return None
        if not isinstance(value, str):
            return value
        if self.kind is bool and (answer := yes_or_no(value)) is not None:
            return answer
        dashed = same_case(value).replace("_", "-").replace(" ", "-")
        return dashed if dashed in self.values else same_case(value)

    def _checked(self, value: object) -> object:
        """Only the edition knows its spaces, and it checks those."""
        if value not in self.values and not self.for_a_space:
            raise ValueError(value)
        return value


def yes_no(yes: Later, no: Later) -> dict[bool, Value]:
    return {True: Value(yes), False: Value(no)}


def as_typed(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
