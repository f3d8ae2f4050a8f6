"""Gives a card, a twist or the cover a photo, one of the shipped drawings, or no picture."""

from functools import partial
from hashlib import blake2b

from whodunnit.authoring.editing.change import Change, ChangedElsewhereError
from whodunnit.authoring.editing.snapshot import Snapshot
from whodunnit.authoring.new_pack import ids_for
from whodunnit.errors import UserError
from whodunnit.i18n.safe_text import excerpt
from whodunnit.packs.draft import TWISTS, Feature
from whodunnit.packs.pack_files import PackFile
from whodunnit.packs.pictures.finding import shipped_drawing
from whodunnit.packs.pictures.picture import picture_kind
from whodunnit.packs.pictures.rendering import faults_in
from whodunnit.packs.toml_reader import Keys

STORY = ("story",)
_ENDINGS = {"jpeg": "jpg", "heif": "heic"}


def picture_key(table: Keys) -> Keys:
    return (*table, "cover" if table == STORY else "picture")


def takes_a_picture(table: Keys, now: Snapshot) -> bool:
    entry = now.entry(*table) if len(table) == 2 else None
    return table == STORY or (entry is not None and (not isinstance(entry, Feature) or entry.group == TWISTS))


def _set(change: Change, table: Keys, picture: str = "", drawing: str = "") -> None:
    if not takes_a_picture(table, change.before):
        raise ChangedElsewhereError
    if table == STORY:
        picture, drawing = picture or drawing, ""
    if drawing:
        change.manifest.set((*table, "drawing"), drawing)
    elif picture:
        change.manifest.set(picture_key(table), picture)
    # After the new key, so that the heading keeps its place.
    change.drop((*table, "focus"))
    change.drop(picture_key(table) if drawing else (*table, "drawing"))
    if not (picture or drawing):
        change.put(picture_key(table), "")


def check_photo(content: bytes, called: str) -> None:
    """`called` is what the author knows it by. It is only ever said."""
    file = PackFile(excerpt(called), len(content), partial(bytes, content), blake2b(content).hexdigest())
    for fault in faults_in([file]).values():
        raise UserError(fault.message)


def set_photo(change: Change, table: Keys, content: bytes) -> None:
    """The file is named after its card and its content, so that it never replaces another."""
    kind, stem = picture_kind(content) or "", ids_for([table[-1]])[table[-1]]
    name = f"pictures/{stem}-{blake2b(content, digest_size=4).hexdigest()}.{_ENDINGS.get(kind, kind)}"
    if change.read(name) not in (None, content):
        raise ChangedElsewhereError
    change.write(name, content)
    _set(change, table, picture=name)


def set_drawing(change: Change, table: Keys, name: str) -> None:
    if (drawing := shipped_drawing(name)) is None:
        raise ChangedElsewhereError
    _set(change, table, drawing=drawing.name)


def set_no_picture(change: Change, table: Keys) -> None:
    """Its file stays, since it may be the only copy."""
    _set(change, table)
