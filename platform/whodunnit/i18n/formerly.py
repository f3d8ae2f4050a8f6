"""What reworded texts were called in a release. Catalogs are keyed by the source text, so without this a
user's translation would fall out of use. A former text's placeholders must still be given values.
"""

_THEORY = "{suspect} {in_room} {with_weapon}"

FORMERLY: dict[str, tuple[str, ...]] = {
    "{suspect} of the murder, {in_room} {with_weapon}": (_THEORY,),
    "{suspect} of {crime}, {in_room} {with_weapon}": (_THEORY,),
    "{suspect} of the deed, {in_room} {with_weapon}": (_THEORY,),
    "Toward {room} ({count} step left)": ("Toward {room} ({steps} left)",),
    "“{name}” leads back to this pack, or through more than {count} others. Extend another.": (
        "“{name}” leads back to this pack, or through too many others. Extend another.",
    ),
    "Keys and lists go at most {count} deep. Use fewer dots and brackets.": (
        "The key has too many dots. Shorten it.",
    ),
    "In brackets: where the true value lies, with {chance} confidence. Seed: {seed}.": (
        "In brackets: where the true value lies, with 95% confidence. Seed: {seed}.",
    ),
    "A picture in the pack's folder, for the screens and the printed game.": (
        "A picture in the pack's folder, for the printed game.",
    ),
}
