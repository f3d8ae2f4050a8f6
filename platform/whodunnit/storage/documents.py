"""Versioned JSON files: records, saved games and cases."""

import json
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.decoding import WINDOWS, decode
from whodunnit.i18n.matching import closest
from whodunnit.i18n.safe_text import excerpt
from whodunnit.storage.files import MEGABYTE, read_bytes, read_start, too_large

if TYPE_CHECKING:
    from pydantic import BaseModel, ValidationError

Model = TypeVar("Model", bound="BaseModel")
MAX_DOCUMENT_SIZE = 20 * MEGABYTE
# A saved game holds its pack, with every translation.
MAX_SAVE_SIZE = 200 * MEGABYTE
# A string that is never closed is passed over all the same, or each quote in it would be tried anew.
_STRING = r'("(?:[^"\\\n]|\\.)*+"?)'
_COMMENT = re.compile(rf"{_STRING}|//[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)")
_LAST_COMMA = re.compile(rf"{_STRING}|,(?=\s*+[\]}}])")
# Half a pair of surrogates is no character, and can't be written again.
_ESCAPE = re.compile(r"(?i)(\\\\|\\ud[89ab]..\\ud[c-f]..)|\\ud[89a-f][0-9a-f]{2}")


def document_bytes(path: Path) -> bytes:
    head = read_start(path, MAX_DOCUMENT_SIZE + 1)
    if len(head) <= MAX_DOCUMENT_SIZE:
        return head
    if not re.search(rb'"pack": ?\{', head):
        raise UserError(too_large(path, MAX_DOCUMENT_SIZE))
    return read_bytes(path, MAX_SAVE_SIZE)


def read_document(path: Path, newest_format: int) -> dict[str, Any]:
    text = decode(document_bytes(path)).text
    try:
        data = parse_json(text)
    except (ValueError, RecursionError) as error:
        raise UserError(
            _(
                "{file}:{line}:{column}: The file is damaged, or is not JSON. Look for a missing comma, "
                "bracket or straight quote there. The file is left as it is.",
                file=path,
                line=getattr(error, "lineno", 1),
                column=getattr(error, "colno", 1),
            )
        ) from error
    if not isinstance(data, dict):
        raise damaged(path, _("It must begin and end with curly brackets."))
    version = str(data.get("format", 1)).removesuffix(".0")
    if not re.fullmatch(r"[1-9]\d{0,8}", version):
        raise damaged(path, _("The value of “{key}” is of the wrong kind.", key="format"))
    if int(version) > newest_format:
        raise UserError(
            _(
                "{file} was made by a newer Whodunnit (format {format}). Upgrade to open it. "
                "The file is left as it is.",
                file=path,
                format=version,
            )
        )
    return data


def parse_json(text: str) -> object:
    text = _ESCAPE.sub(lambda found: found[1] or "\\ufffd", text) if "\\u" in text else text
    try:
        return json.loads(text)
    except json.JSONDecodeError:
        # These are what hand editing leaves.
        return json.loads(_LAST_COMMA.sub(_blanked, _COMMENT.sub(_blanked, text)))


def _blanked(found: re.Match[str]) -> str:
    """What follows keeps its line and column."""
    return found[1] or re.sub(".", " ", found[0])


def would_lose_something(content: bytes) -> bool:
    """Whether the file has what reading it and writing it anew can't keep, or may get wrong."""
    text, guess = decode(content)
    return guess == WINDOWS or any(not found[1] for found in _COMMENT.finditer(text))


def damaged(path: Path, reason: str) -> UserError:
    return UserError(_("{file} can't be used. {reason} The file is left as it is.", file=path, reason=reason))


def validated(model: type[Model], data: object, path: Path) -> Model:
    from pydantic import ValidationError

    try:
        return model.model_validate(data)
    except ValidationError as errors:
        raise damaged(path, what_is_wrong(errors, model)) from errors


def what_is_wrong(errors: "ValidationError", model: "type[BaseModel]") -> str:
    error = errors.errors()[0]
    steps = [str(step + 1 if isinstance(step, int) else step) for step in error["loc"]]
    key = excerpt(" › ".join(steps))
    if error["type"] == "missing":
        return _("The key “{key}” is missing.", key=key)
    if limit := error.get("ctx", {}).get("max_length"):
        if error["type"] == "string_too_long":
            return _("“{key}” is too long: the limit is {limit}. Shorten it.", key=key, limit=limit)
        return _("“{key}” has more than the limit of {count} entries. Remove some.", key=key, count=limit)
    if error["type"] != "extra_forbidden":
        return _("The value of “{key}” is of the wrong kind.", key=key)
    near = closest(steps[-1], _keys_of(model))
    return _("The key “{key}” is unknown.", key=key) + (
        " " + _("Did you mean “{word}”?", word=near) if near else ""
    )


def _keys_of(model: "type[BaseModel]") -> list[str]:
    schema = model.model_json_schema()
    return [key for part in (schema, *schema.get("$defs", {}).values()) for key in part.get("properties", ())]


_encode = json.JSONEncoder(ensure_ascii=False).encode


class Encoded:
    """A value that is large and is saved often, put into JSON once."""

    def __init__(self, value: object) -> None:
        self.text = _encode(value)


def to_json(data: dict[str, Any]) -> bytes:
    """One line a key, and one a list's entry where the entries are objects: easy to read and to mend."""

    def line(value: object) -> str:
        return value.text if isinstance(value, Encoded) else _encode(value)

    def block(value: object) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return "[\n  " + ",\n  ".join(map(line, value)) + "\n ]"
        return line(value)

    body = ",\n ".join(f"{line(key)}: {block(value)}" for key, value in data.items())
    return f"{{{body}}}\n".encode(errors="replace")
