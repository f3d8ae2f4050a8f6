"""Keeps a user's translation of a shipped text in use after we have reworded that text."""

from collections.abc import Mapping
from functools import cache
from hashlib import blake2b

from whodunnit.i18n.po import Entry
from whodunnit.resources import EDITIONS


def fingerprint(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=8).hexdigest()


@cache
def rewordings() -> dict[str, str]:
    """From the fingerprint of a released text to that of today's."""
    lines = (
        line.partition("#")[0].split() for line in (EDITIONS / "reworded.txt").read_text("utf-8").split("\n")
    )
    return {words[0]: words[1] for words in lines if words}


def up_to_date(entries: list[Entry], sources: Mapping[str, str]) -> list[Entry]:
    """`sources` has today's texts by key. An entry for a former wording comes back as one for today's."""
    today = set(sources.values())
    entries = [_for_todays_aliases(entry, sources) for entry in entries]
    if all(entry.source in today for entry in entries):
        return entries
    by_fingerprint = {fingerprint(source): source for source in today}

    def current(entry: Entry) -> Entry:
        reworded = by_fingerprint.get(rewordings().get(fingerprint(entry.source), ""))
        return entry._replace(source=reworded) if reworded and entry.source not in today else entry

    return list(map(current, entries))


def _for_todays_aliases(entry: Entry, sources: Mapping[str, str]) -> Entry:
    """A card without aliases has its name as their source. They stay in use when it gains some."""
    card, _dot, kind = entry.context.rpartition(".")
    is_by_name = kind == "aliases" and entry.source == sources.get(f"{card}.name")
    return entry._replace(source=sources.get(entry.context, entry.source)) if is_by_name else entry
