"""The keys that give a card or the cover its picture: `picture`, `drawing`, `cover` and `focus`."""

from typing import Any

from whodunnit.i18n import _
from whodunnit.packs.draft import Draft
from whodunnit.packs.pack_files import PackFiles
from whodunnit.packs.pictures.finding import find_drawing, find_picture, shipped_drawing
from whodunnit.packs.pictures.picture import MIDDLE, USUAL_FOCUS, Picture
from whodunnit.packs.problems import Report
from whodunnit.packs.toml_reader import Keys


def merged_picture(
    inherited: Picture | None,
    values: dict[str, Any],
    keys: Keys,
    draft: Draft,
    files: PackFiles,
    report: Report,
) -> Picture | None:
    """A new picture drops the old one's focus."""
    own = "cover" if "cover" in values else "picture"
    name, drawing = values.get(own, ""), values.get("drawing", "")
    spot, drawing_spot = draft.document.spot(*keys, own), draft.document.spot(*keys, "drawing")
    if name and drawing:
        message = _("The card has both a picture and a drawing, and the picture is used. Remove one.")
        report.warning("two-pictures", drawing_spot, message)
    if not name:
        file = find_drawing(drawing, drawing_spot, report)
    elif own == "cover" and (shipped := shipped_drawing(name)):
        file = shipped
    elif file := find_picture(name, files, spot, report):
        draft.own_files.append(file)
        draft.picture_spots.setdefault(file, spot)
    picture = inherited
    if own in values or "drawing" in values:
        picture = file and Picture(file, usual_focus=USUAL_FOCUS.get(keys[0], MIDDLE))
    return picture._replace(focus=values["focus"]) if picture and "focus" in values else picture
