"""The tables of `edition.toml`, as an author writes them. Keys may be absent, since a pack can inherit."""

import datetime
import re
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from whodunnit.edition import limits
from whodunnit.edition.effects import SQUARE_MARKS
from whodunnit.edition.model import are_initials
from whodunnit.i18n import _
from whodunnit.i18n.matching import did_you_mean, yes_or_no
from whodunnit.i18n.safe_text import clean, clean_line, excerpt, normalized
from whodunnit.packs.problems import Report
from whodunnit.packs.toml_reader import LONE_TABLES, Document, Keys, Unreadable, id_from, no_list_of_tables

FORMAT = 1


def _line(value: object) -> object:
    return clean_line(str(value)) if type(value) in (str, int) else value


def _prose(value: object) -> object:
    """An empty line parts paragraphs; other line breaks are only the editor's."""
    if not isinstance(value, str):
        return value
    paragraphs = re.split(r"\n\s*\n", clean(value).strip())
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)


def _with_breaks(breaks: str) -> Callable[[object], object]:
    """As `_prose`, but a line break that fits the pattern is the author's, and stays."""

    def read(value: object) -> object:
        if not isinstance(value, str):
            return value
        lines = "\n".join(" ".join(line.split()) for line in clean(value).strip().split("\n"))
        kept = re.sub(breaks, lambda found: found[0][:-1] + "\0", re.sub(r"\n{2,}", "\0\0", lines))
        return kept.replace("\n", " ").replace("\0", "\n")

    return read


def _list(value: object) -> object:
    return value.split(",") if isinstance(value, str) else value


def _square_names(value: object) -> object:
    """Also as one text: "g5, j5" or "g5-j5"."""
    return re.findall(r"[^\s,;–-]+", value) if isinstance(value, str) else value


def _mark(text: str) -> str:
    if (mark := normalized("NFKC", text)) not in ("", *SQUARE_MARKS):
        raise ValueError(text)
    return mark


def _no_switch(value: object) -> object:
    return None if isinstance(value, bool) else value


def _file_or_switch(value: object) -> object:
    answer = yes_or_no(value) if isinstance(value, str) else None
    return value if answer is None else answer


def _date(value: object) -> object:
    found = re.fullmatch(r"(\d{1,2})\.(\d{1,2})\.(\d{4})", value) if isinstance(value, str) else None
    return f"{found[3]}-{found[2]:0>2}-{found[1]:0>2}" if found else value if type(value) is not int else ""


def _focus(value: object) -> object:
    """Also as a text, and with decimal commas: "0,5 0,3"."""
    if isinstance(value, str):
        value = re.split(r"\s*;\s*|,?\s+" if re.search(r"[\s;]", value.strip()) else ",", value.strip()[:50])
    if not isinstance(value, list) or len(value) != 2 or any(isinstance(own, bool) for own in value):
        raise ValueError(value)
    return [own.replace(",", ".") if isinstance(own, str) else own for own in value]


def _initials(text: str) -> str:
    letters = re.sub(r"[. ]", "", text)
    if letters and not are_initials(letters):
        raise ValueError(text)
    return letters


Share = Annotated[float, Field(ge=0, le=1)]
Focus = Annotated[tuple[Share, Share], BeforeValidator(_focus)]
Line = Annotated[str, Field(max_length=limits.NAME_LENGTH), BeforeValidator(_line)]
Phrase = Annotated[str, Field(max_length=2 * limits.NAME_LENGTH), BeforeValidator(_line)]
Prose = Annotated[str, Field(max_length=limits.TEXT_LENGTH), BeforeValidator(_prose)]
Ids = Annotated[
    list[Line], Field(max_length=limits.CARDS_IN_CATEGORY + limits.SPACES), BeforeValidator(_list)
]
SquareNames = Annotated[list[Line], Field(max_length=limits.BOARD_SIDE**2), BeforeValidator(_square_names)]
# A short line of verse, and the line before an item of a list, end where the author ended them.
Verse = Annotated[
    str, Field(max_length=limits.TEXT_LENGTH), BeforeValidator(_with_breaks(r"(?<![^\n\0])[^\n\0]{1,60}\n"))
]
Items = Annotated[
    str, Field(max_length=limits.TEXT_LENGTH), BeforeValidator(_with_breaks(r"\n(?=[-–*•] |\d+[.)] )"))
]


class Spec(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class TopSpec(Spec):
    format: int = FORMAT
    title: Line = ""
    language: Line = ""
    extends: Line = ""
    board: Annotated[bool | str, BeforeValidator(_file_or_switch)] = True
    remove: Annotated[list[Line], BeforeValidator(_list)] = []
    hidden_in: Ids = []


class StorySpec(Spec):
    blurb: Prose = ""
    question: Phrase = ""
    victim: Phrase = ""
    crime: Phrase = ""
    date: Annotated[datetime.date | None, BeforeValidator(_date)] = None
    intro: Prose = ""
    report_title: Phrase = ""
    report: Prose = ""
    newspaper: Phrase = ""
    headline: Phrase = ""
    front_page: Prose = ""
    envelope: Phrase = ""
    solved: Prose = ""
    unsolved: Prose = ""
    cover: str = ""
    focus: Focus = (0.5, 0.5)
    dedication: Verse = ""
    house_rules: Items = ""


class CategorySpec(Spec):
    name: Line = ""
    order: Ids = []


class CardSpec(Spec):
    name: Line = ""
    phrase: Phrase = ""
    noun: Phrase = ""
    aliases: Annotated[list[Line], Field(max_length=limits.ALIASES), BeforeValidator(_list)] = []
    description: Prose = ""
    picture: str = ""
    drawing: Phrase = ""
    focus: Focus = (0.5, 0.5)


class SuspectSpec(CardSpec):
    color: Line = ""
    start: Line = ""
    initials: Annotated[Line, AfterValidator(_initials)] = ""


class RoomSpec(CardSpec):
    mark: Line = ""
    passage: Line = ""
    doors: Ids = []


class StairsSpec(Spec):
    name: Line = ""
    between: SquareNames = []


class SquareSpec(Spec):
    name: Line = ""
    effect: Line = ""
    mark: Annotated[Line, AfterValidator(_mark)] = ""
    at: SquareNames = []


class TwistSpec(Spec):
    name: Line = ""
    effect: Line = ""
    count: Annotated[int, Field(ge=1, le=limits.TWIST_COUNT), BeforeValidator(_no_switch)] = 1
    description: Prose = ""
    picture: str = ""
    drawing: Phrase = ""
    focus: Focus = (0.5, 0.5)


CARD_SPECS: dict[str, type[CardSpec]] = {"suspects": SuspectSpec, "rooms": RoomSpec, "spaces": RoomSpec}
FEATURE_SPECS: dict[str, type[Spec]] = {"stairs": StairsSpec, "squares": SquareSpec, "twists": TwistSpec}


def as_table(value: object, keys: Keys, document: Document, report: Report) -> dict[str, Any]:
    if isinstance(value, dict):
        return value
    if isinstance(value, list) and value and len(keys) == 1 and keys[0] not in LONE_TABLES:
        first = value[0].get("id") or value[0].get("name") if isinstance(value[0], dict) else value[0]
        report.error("wrong-type", document.spot(*keys), no_list_of_tables((*keys, id_from(first))))
    elif not isinstance(value, Unreadable):
        message = _(
            "“{key}” must be a heading with keys under it. Write [{key}] on a line of its own.",
            key=excerpt(".".join(keys)),
        )
        report.error("wrong-type", document.spot(*keys), message)
    return {}


AnySpec = TypeVar("AnySpec", bound=Spec)


def read_table(
    spec: type[AnySpec], table: dict[str, Any], keys: Keys, document: Document, report: Report
) -> tuple[dict[str, Any], set[str]]:
    """The keys that are set and sound, and the names of those that were meant but are reported."""
    spoilt = {key for key, value in table.items() if isinstance(value, Unreadable)}
    for key in table:
        if key not in spec.model_fields:
            spoilt |= {key, unknown_key(spec, keys, key, document, report)} - (table.keys() - {key})
    while True:
        try:
            model = spec.model_validate({key: value for key, value in table.items() if key not in spoilt})
            return {key: getattr(model, key) for key in model.model_fields_set}, spoilt
        except ValidationError as errors:
            for error in errors.errors():
                if (key := str(error["loc"][0])) not in spoilt:
                    spoilt.add(key)
                    limit = error.get("ctx", {}).get("max_length")
                    spot, plainly = document.spot(*keys, key), _plainly_expected(key, limit)
                    report.error("wrong-value", spot, _expected(spec, key, limit), plainly=plainly)


def unknown_key(spec: type[Spec], keys: Keys, key: str, document: Document, report: Report) -> str:
    from whodunnit.edition.rules import SWITCHES
    from whodunnit.i18n.matching import closest

    meant = None
    if key in TopSpec.model_fields:
        mend = _("Move it to the top of the file, above the first heading.")
    elif key in SWITCHES:
        mend = _("Move it under the heading [{heading}].", heading="rules")
    elif key in ("picture", "drawing") and spec is StorySpec:
        mend = _("Did you mean “{word}”?", word="cover")
    elif key in StorySpec.model_fields:
        mend = _("Move it under the heading [{heading}].", heading="story")
    else:
        meant = closest(key, spec.model_fields)
        mend = did_you_mean(key, spec.model_fields)
    report.error(
        "unknown-key",
        document.spot(*keys, key),
        _("The key “{key}” means nothing here.", key=excerpt(key)),
        mend,
    )
    return meant or key


def _plainly_expected(key: str, limit: int | None) -> str:
    if limit is not None:
        return _("This is too long: the limit is {limit}. Shorten it.", limit=limit)
    if key == "initials":
        return _("A pawn has room for one or two letters.")
    return _("This can't be read. Choose it again.") if key in ("date", "focus", "count") else ""


def _expected(spec: type[Spec], key: str, limit: int | None) -> str:
    if limit is not None:
        return _("“{key}” is too long: the limit is {limit}. Shorten it.", key=key, limit=limit)
    if key == "format":
        return _("Write format = {format}.", format=FORMAT)
    if key == "date":
        return _("The date can't be read. Write year, month and day, like this: date = 1950-12-31")
    if key == "focus":
        return _(
            "The focus is two numbers from 0 to 1: how far across, and how far down. "
            "Write it like this: focus = [0.5, 0.3]"
        )
    if key == "initials":
        return _('A pawn has room for one or two letters. Write them like this: initials = "AB"')
    if key == "mark" and spec is SquareSpec:
        return _("A special square's mark is one of {marks}, in quotes.", marks=" ".join(SQUARE_MARKS))
    if key == "count":
        return _("The count is a whole number from 1 to {most}, such as: count = 2", most=limits.TWIST_COUNT)
    if key in ("at", "between"):
        return _('Name each square by its column and row, like this: {key} = ["b4", "k4"]', key=key)
    if key in ("aliases", "remove", "doors", "hidden_in", "order"):
        return _('The list for “{key}” can\'t be read. Write it like this: ["one", "two"]', key=key)
    return _('“{key}” must be a text in quotes, like this: {key} = "…"', key=key)
