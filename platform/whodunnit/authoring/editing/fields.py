"""From what is typed into a field to the value that its key gets. Only the loader says what is wrong."""

import re
from itertools import pairwise
from typing import Any

from pydantic import ValidationError

from whodunnit.authoring.editing import board_upkeep
from whodunnit.authoring.editing.change import Change, ChangedElsewhereError
from whodunnit.authoring.editing.snapshot import Snapshot
from whodunnit.edition.rules import SWITCHES
from whodunnit.i18n.safe_text import clean, clean_line
from whodunnit.packs.draft import SPACES, Feature
from whodunnit.packs.spec import CARD_SPECS, FEATURE_SPECS, CardSpec, CategorySpec, Spec, StorySpec, TopSpec
from whodunnit.packs.switches import read_switch
from whodunnit.packs.toml_reader import Keys

# Each has a deed of its own.
_NOT_TYPED = ("picture", "drawing", "cover", "order")


def _spec_of(keys: Keys, now: Snapshot) -> type[Spec] | None:
    match keys:
        case ("title" | "language" | "hidden_in",):
            return TopSpec
        case ("story", _):
            return StorySpec
        case ("categories", category, _) if category in now.draft.categories:
            return CategorySpec
        case (group, own, _) if entry := now.entry(group, own):
            return FEATURE_SPECS[group] if isinstance(entry, Feature) else CARD_SPECS.get(group, CardSpec)
    return None


def is_a_field(keys: Keys, now: Snapshot) -> bool:
    if len(keys) == 2 and keys[0] == "rules":
        return keys[1] in SWITCHES
    spec = _spec_of(keys, now)
    return spec is not None and keys[-1] in spec.model_fields and keys[-1] not in _NOT_TYPED


def longest(keys: Keys, now: Snapshot) -> int | None:
    """Of a field that holds one text."""
    field = spec.model_fields.get(keys[-1]) if (spec := _spec_of(keys, now)) else None
    limits = (getattr(own, "max_length", None) for own in field.metadata) if field else ()
    return next(filter(None, limits), None) if field and field.annotation is str else None


def _read(spec: type[Spec], key: str, text: str) -> Any:
    try:
        return getattr(spec.model_validate({key: text}), key)
    except ValidationError:
        return None


def _as_the_file_needs(spec: type[Spec], key: str, text: str) -> object:
    """A box wraps its lines by itself, so a break is meant. Where it would be lost, it parts paragraphs."""
    lines = re.sub(r"\n\s*\n", "\n\n", text).strip().split("\n")
    text = lines[0] + "".join(
        ("\n" if "\n" in str(_read(spec, key, f"{above}\n{line}")) else "\n\n") + line
        for above, line in pairwise(lines)
    )
    value = _read(spec, key, text) if text else ""
    if isinstance(value, list | tuple):
        return [own for own in value if own != ""]
    return clean_line(text) if value is None else value


def set_field(change: Change, keys: Keys, typed: str) -> None:
    now = change.before
    if not is_a_field(keys, now):
        raise ChangedElsewhereError
    text = clean(re.sub("\r\n?", "\n", typed).replace("\u200b", ""))
    if spec := _spec_of(keys, now):
        value = _as_the_file_needs(spec, keys[-1], text)
    else:
        _name, value = read_switch(keys[1], text, [space.id for space in now.draft.group(SPACES)])
    change.put(keys, value)
    if len(keys) == 3 and keys[2] == "name":
        board_upkeep.after_renaming(change, keys[0], keys[1])
