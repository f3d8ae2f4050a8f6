"""Pictures in SVG. What comes out draws the same, loads nothing, and says nothing of who made it."""

import binascii
import re
from base64 import b64decode
from typing import NoReturn
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat

from whodunnit.edition import limits
from whodunnit.packs.pictures.picture import MIDDLE, Focus, Frame, PictureError, Rendition, window

_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_SPACES = ("", _SVG, _XLINK, "http://www.w3.org/XML/1998/namespace")
_UNDRAWN = ("metadata", "title", "desc", "script", "foreignObject")
_EMBEDDED = re.compile(r"data:image/(?!svg)[\w.+-]+;base64,([A-Za-z0-9+/=\s]*)")
_LENGTH = re.compile(r"\s*([\d.]+(?:e[+-]?\d+)?)\s*(px|pt|pc|mm|cm|in|)\s*")
_PIXELS_IN = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_DEEPEST = 200
# A drawing in the shipped style: its outlines' colour, and where a room's furniture stands in its square.
_INK = "#211d17"
_FURNITURE_BOX = "2 26 96 72"

ElementTree.register_namespace("", _SVG)
ElementTree.register_namespace("xlink", _XLINK)


def parsed(content: bytes) -> Element:
    try:
        if b"<!ENTITY" in content.replace(b"\0", b""):
            _refuse_costly_entities(content)
        root = ElementTree.fromstring(content)
    except (ElementTree.ParseError, expat.ExpatError, ValueError, LookupError) as error:
        raise PictureError("damaged") from error
    if _name(root.tag) != "svg":
        raise PictureError("no-picture")
    _strip(root, 0)
    return root


def _refuse_costly_entities(content: bytes) -> None:
    """Illustrator names its namespaces with entities. Others may read a file, or multiply without end."""

    class PrologEndsError(Exception):
        pass

    def declared(_name: str, _is_parameter: bool, value: str | None, *_source: str | None) -> None:
        if value is None:
            raise PictureError("links")
        if "&" in value or len(value) * content.count(b"&") > limits.ENTITY_GROWTH:
            raise PictureError("damaged")

    def begun(*_element: object) -> NoReturn:
        raise PrologEndsError

    parser = expat.ParserCreate()
    parser.EntityDeclHandler, parser.StartElementHandler = declared, begun
    try:
        parser.Parse(content, True)
    except PrologEndsError:
        return


def _name(tag: str) -> str:
    return tag.rpartition("}")[2]


def _is_foreign(tag: str) -> bool:
    return tag.rpartition("}")[0][1:] not in _SPACES


def _strip(element: Element, depth: int) -> None:
    if depth > _DEEPEST:
        raise PictureError("damaged")
    # A browser draws nothing that lacks the namespace.
    element.tag = f"{{{_SVG}}}{_name(element.tag)}"
    for key, value in list(element.attrib.items()):
        is_link = _name(key) == "href" and value.strip()[:1] not in ("", "#")
        if _is_foreign(key) or key.startswith("on") or (is_link and _name(element.tag) == "a"):
            del element.attrib[key]
        elif is_link and not _EMBEDDED.fullmatch(value.strip()):
            raise PictureError("links")
    element[:] = [own for own in element if not _is_foreign(own.tag) and _name(own.tag) not in _UNDRAWN]
    for child in element:
        _strip(child, depth + 1)


def fitted(content: bytes, frame: Frame, focus: Focus | None) -> bytes:
    root = parsed(content)
    if (box := _view_box(root)) and frame.fit != "whole":
        if frame.fit == "fill" or focus:
            left, top, width, height = window((box[2], box[3]), frame, focus or MIDDLE)
            box = [box[0] + left, box[1] + top, width, height]
        _show(root, " ".join(f"{number:g}" for number in box))
    drawing = ElementTree.tostring(root, "unicode")
    share = frame._replace(budget=frame.budget * 3 // 4 // max(1, drawing.count(";base64,")), fit="whole")
    return _EMBEDDED.sub(lambda found: _embedded(found[1], share), drawing.replace("&#10;", " ")).encode()


def _embedded(encoded: str, frame: Frame) -> str:
    """A photo inside a drawing has metadata of its own."""
    from whodunnit.packs.pictures import photos

    try:
        master = photos.master(b64decode(encoded.strip() + "=="))
    except binascii.Error as error:
        raise PictureError("damaged") from error
    return Rendition(photos.fitted(master, frame, None, MIDDLE)).data_uri


def _view_box(root: Element) -> list[float] | None:
    try:
        if "viewBox" in root.attrib:
            box = [float(number) for number in root.attrib["viewBox"].replace(",", " ").split()]
        else:
            sides = [_LENGTH.fullmatch(root.get(side, "")) for side in ("width", "height")]
            box = [0, 0, *(float(side[1]) * _PIXELS_IN[side[2]] for side in sides if side)]
    except ValueError:
        return None
    return box if len(box) == 4 and all(0 < side < 1e9 for side in box[2:]) else None


def _show(root: Element, box: str) -> None:
    _left, _top, width, height = box.split()
    root.attrib |= {"viewBox": box, "width": width, "height": height}


def furnishing(drawing: bytes) -> tuple[str, Rendition] | None:
    """The name of a room's floor, and its furniture alone, if the drawing tells them."""
    root = parsed(drawing) if b"data-floor" in drawing else None
    if root is None or (furniture := root.find("*[@id='furniture']")) is None:
        return None
    root[:] = [furniture]
    _show(root, _FURNITURE_BOX)
    return root.get("data-floor", ""), Rendition(ElementTree.tostring(root))


def is_in_our_style(drawing: bytes) -> bool:
    return f' stroke="{_INK}"'.encode() in drawing.partition(b">")[0]


def in_outline(drawing: bytes) -> bytes:
    """Saves ink on a drawing in the shipped style. Any other might vanish, and so stays as it is."""
    if not is_in_our_style(drawing):
        return drawing
    for element in (root := parsed(drawing)).iter():
        for key in ("fill", "stroke"):
            if element.get(key, "none") not in ("none", _INK):
                element.set(key, "#fff")
    return bytes(ElementTree.tostring(root))
