"""Pawn colours: their names, the defaults, and how alike two look."""

import math
import re
from functools import cache

from whodunnit.i18n.matching import fold

NAMED = {
    "red": "#d62f2f",
    "yellow": "#f2c522",
    "white": "#f5f2ea",
    "green": "#2e9447",
    "blue": "#2f6fd6",
    "purple": "#8e44ad",
    "orange": "#f07f1a",
    "pink": "#f59ac2",
    "turquoise": "#2cc7c0",
    "brown": "#7d4e24",
    "grey": "#8c8c8c",
    "black": "#222222",
    "lime": "#a6e04a",
    "navy": "#1b2a78",
    "maroon": "#741638",
    "lightblue": "#a5d2ff",
}
_NORWEGIAN = (
    "rød gul hvit grønn blå lilla oransje rosa turkis brun grå svart limegrønn marineblå vinrød lyseblå"
)
_SYNONYMS = {
    **dict(zip(map(fold, _NORWEGIAN.split()), NAMED, strict=True)),
    **{"gray": "grey", "violet": "purple", "fiolett": "purple", "cyan": "turquoise", "teal": "turquoise"},
    **{"sort": "black", "gold": "yellow", "gull": "yellow", "silver": "grey", "magenta": "pink"},
    **{
        "rodt": "red",
        "gult": "yellow",
        "hvitt": "white",
        "gront": "green",
        "blatt": "blue",
        "brunt": "brown",
    },
    **{"gratt": "grey", "solv": "grey", "lyserod": "pink", "himmelbla": "lightblue", "navyblue": "navy"},
    **{"burgunder": "maroon", "burgundy": "maroon"},
}
TOO_ALIKE = 60


def read_color(text: str) -> str | None:
    """`#rrggbb` for a name of ours in English or Norwegian, for one of CSS's, or for a hex code."""
    if found := re.fullmatch("#([0-9a-f]{3}|[0-9a-f]{6})", text.strip().lower()):
        return "#" + (found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1]))
    name = fold(text).replace(" ", "")
    return NAMED.get(_SYNONYMS.get(name, name)) or css_colors().get(_in_english(name))


def _in_english(name: str) -> str:
    """Norwegian makes its shades as CSS does: "lysegrønn" is "lightgreen"."""
    found = re.fullmatch("(lys|mork)e?(.+)", name)
    return ("light" if found[1] == "lys" else "dark") + _SYNONYMS.get(found[2], "") if found else name


@cache
def css_colors() -> dict[str, str]:
    """For the names that `NAMED` lacks; its own are tuned to be told apart as pawns."""
    from PIL import ImageColor

    return {name: "#" + bytes(ImageColor.getrgb(name)).hex() for name in list(ImageColor.colormap)}


def channels(color: str) -> tuple[int, int, int]:
    return int(color[1:3], 16), int(color[3:5], 16), int(color[5:7], 16)


def difference(one: str, other: str) -> float:
    """Distance in RGB, weighted as the eye weighs it."""
    pairs = zip((2.5, 4, 2.5), channels(one), channels(other), strict=True)
    return math.sqrt(sum(weight * (a - b) ** 2 for weight, a, b in pairs))


def unused_color(taken: list[str]) -> str:
    palette = list(NAMED.values())
    distinct = (color for color in palette if all(difference(color, other) >= TOO_ALIKE for other in taken))
    return next(distinct, palette[len(taken) % len(palette)])


def ink_on(color: str) -> str:
    """Black or white, whichever reads better on the colour."""
    red, green, blue = channels(color)
    return "#000000" if 0.299 * red + 0.587 * green + 0.114 * blue > 135 else "#ffffff"
