"""Keys and values as TOML writes them."""

import datetime
import json
import re

from whodunnit.packs.toml_reader import Keys


def written_keys(keys: Keys) -> str:
    return ".".join(key if re.fullmatch(r"[\w-]+", key, re.ASCII) else on_one_line(key) for key in keys)


def on_one_line(value: object) -> str:
    if isinstance(value, dict):
        pairs = (f"{written_keys((key,))} = {on_one_line(own)}" for key, own in value.items())
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(on_one_line, value))}]"
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    return repr(value) if isinstance(value, float) else json.dumps(value, ensure_ascii=False)


def written_value(value: object) -> list[str]:
    """A text keeps its own lines."""
    if not (isinstance(value, str) and "\n" in value):
        return [on_one_line(value)]
    # Only a quote that touches another, or the closing ones, needs its backslash.
    escaped = "\n".join(on_one_line(line)[1:-1] for line in value.split("\n"))
    *lines, last = re.sub(r'(?<!")\\"(?!\\"|\Z)', '"', escaped).split("\n")
    return ['"""', *lines, f'{last}"""']
