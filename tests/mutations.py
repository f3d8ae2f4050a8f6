"""Spoils a file a little, in the ways that reach furthest into a reader."""

import json

PIECES = [
    *(bytes([byte]) for byte in b"\"'\\[]{},.;=#:\n\r\t 0-v+X\0\xff\xc3"),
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
