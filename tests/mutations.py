"""Spoils a file a little, in the ways that reach furthest into a reader."""

import json
import re

PIECES = [
    *(bytes([byte]) for byte in b"\"'\\[]{},.;=#:\n\r\t 0-v+X?*!\0\xff\xc3"),
    *(
        b'"""',
        b"'''",
        b'\\"""',
        b"[[",
        b"]]",
        b"\\\n",
        b"\\u00f8",
        b"\\303\\270",
        b"\\x",
        b"1e999",
        b"//",
        b"/*",
    ),
    *(
        b"#~ ",
        b"#| ",
        b"#, fuzzy\n",
        b'msgctxt "title"\n',
        b'msgid ""\n',
        b'msgid_plural "x"\n',
        b'msgstr[1] ""\n',
    ),
    *(b"charset=ISO-8859-2", b"plural=n/0;", b"{name}", b"Stue", b"Kj\xc3\xb8kken", b"PK\x01\x02", b"../"),
    *(text.encode() for text in "“«»ß\u200b\u0301\ufeff\u2028²"),
]
VALUES = [
    None,
    True,
    0,
    -1,
    2,
    10**30,
    0.5,
    "",
    " ",
    "\0",
    "\ud800",
    "a1",
    "x" * 300,
    "²",
    [],
    [""],
    [[]],
    {},
    {"": ""},
]
# In a pack: what to look for, and what else to put in its place.
_TEXTS = (
    r'"[^"\n]*"',
    ['""', '" "', '"a1"', '"b4"', '"h5"', '"zz999"', '"!"', '"X"', '"1"', '"twists.klokke"'],
)
_VALUES = r'(?<== )(?:"[^"\n]*"|\[[^]\n]*]|\d+)', ["[]", "{}", "0", "12", "true", '[""]', "[[]]", "{a = 1}"]
_KEYS = r"\w+(?= =|]\n)", ["remove", "board", "drawing", "description", "categories", "hidden_cards", "e6"]
_LINES = r"(?m)^.*\n", ["", "board = false\n", "hidden_cards = 12\n", '[categories.twists]\nname = "T"\n']


def mutated(content, rng):
    content = bytearray(content)
    for _ in range(rng.randint(1, 3)):
        start = rng.randint(0, len(content))
        end, lines = start + rng.choice([0, 0, 1, 2, 10]), bytes(content).splitlines(keepends=True) or [b""]
        kind = rng.randrange(4)
        if kind == 3:
            index = rng.randrange(len(lines))
            lines[index : index + rng.randint(0, 1)] = rng.sample(lines, rng.randint(0, 1))
            content = bytearray(b"".join(lines))
        else:
            content[start:end] = rng.choice(PIECES) if kind else b""
    return bytes(content)


def mutated_keys(content, rng):
    """It stays TOML: texts and keys trade places or are replaced, so that the checks are reached."""
    text = content.decode(errors="replace")
    for _ in range(rng.randint(1, 3)):
        pattern, others = rng.choice([_TEXTS, _TEXTS, _VALUES, _KEYS, _LINES])
        if found := list(re.finditer(pattern, text)):
            old, new = rng.choice(found), rng.choice([rng.choice(found)[0], rng.choice(others)])
            text = text[: old.start()] + new + text[old.end() :]
    return text.encode()


def _slots(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    return [slot for key in keys for slot in ((value, key), *_slots(value[key]))]


def mutated_json(content, rng):
    """It stays JSON, so that what comes after the parser is reached."""
    try:
        data = json.loads(content)
        slots = _slots(data)
    except (ValueError, RecursionError):
        slots = []
    if not slots:
        return mutated(content, rng)
    (holder, key), (other, other_key) = rng.choice(slots), rng.choice(slots)
    new = json.loads(json.dumps(rng.choice([rng.choice(VALUES), other[other_key]])))
    kind = rng.randrange(6)
    if kind == 0:
        del holder[key]
    elif kind == 1 and isinstance(holder, dict):
        holder[str(new)] = holder.pop(key)
    elif kind == 2 and isinstance(holder[key], str):  # The same name, changed all through the file.
        return content.replace(json.dumps(holder[key]).encode(), json.dumps(new).encode())
    else:
        holder[key] = new
    return json.dumps(data).encode()
