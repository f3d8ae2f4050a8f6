"""Brings a translator's entries in line with today's texts, and keeps all the work that is in them."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from whodunnit.authoring.po_file import field_lines, field_lines_of
from whodunnit.i18n.po import Entry, PoSyntaxError, read_entries

_OURS = ("#.", "#:", "#,", "#!", "#|")


def merged(
    template: list[Entry],
    old: list[Entry],
    keys_of: Callable[[Entry], Iterable[object]],
    key_of: Callable[[Entry], object],
) -> list[Entry]:
    """The template's entries, and after them, as obsolete, the old ones that none of them took.

    `keys_of` gives the keys under which a text's translation may stand, the best first.
    """
    by_key: dict[object, list[Entry]] = {}
    for entry in reversed(old):
        by_key.setdefault(key_of(entry), []).append(entry)
    entries: dict[tuple[str, str], Entry] = {}
    taken = set()
    for wanted in template:
        candidates = [entry for key in keys_of(wanted) for entry in by_key.get(key, ())]
        ranks = [
            (not any(own.translations), own.is_obsolete, own.source != wanted.source) for own in candidates
        ]
        best = candidates[ranks.index(min(ranks))] if candidates else None
        entries[wanted[:2]] = _carried_over(best, wanted) if best else wanted
        taken.add(best)
    asides: dict[tuple[str, str], list[str]] = {}
    for entry in old:
        if entry in taken or not (any(entry.translations) or own_remarks(entry)):
            continue
        # gettext refuses a text that stands twice, even if one of the two is obsolete.
        if entry[:2] in entries or entry[:2] == ("", ""):
            home = entry[:2] if entry[:2] in entries else next(iter(entries))
            asides.setdefault(home, []).extend(_as_remarks(entry, entries[home]))
        else:
            remarks = [*own_remarks(entry), *_lost_forms(entry, entry), *entry.remarks_after("#,", "#|")]
            entries[entry[:2]] = entry._replace(is_obsolete=True, remarks="\n".join(remarks))
    return [
        own._replace(remarks="\n".join([*asides.get(key, ()), own.remarks])) for key, own in entries.items()
    ]


def rewritten(old: Entry, source: str, translation: str) -> Entry:
    """With a translation of today's text, so no longer fuzzy. Its other remarks stay as they stand."""
    new, remarks = Entry(old.context, source, (translation,)), []
    for line in old.remarks_after("#"):
        if (flags := old._replace(remarks=line)).fuzzy:
            others = [flag for flag in flags.flags if flag != "fuzzy"]
            remarks += ["#, " + ", ".join(others)] if others else []
        elif not line.startswith("#|"):
            remarks.append(line)
    return new._replace(remarks="\n".join([*_lost_forms(old, new), *remarks]))


def former_source(entry: Entry) -> str:
    """What its translation was made from."""
    with suppress(PoSyntaxError):
        if noted := read_entries("\n".join(line[2:] for line in entry.remarks_after("#|"))):
            return noted[0].source
    return entry.source


def own_remarks(entry: Entry) -> list[str]:
    return [line for line in entry.remarks_after("#") if not line.startswith(_OURS)]


def _as_remarks(spare: Entry, kept: Entry) -> list[str]:
    is_other = any(spare.translations) and spare.translations != kept.translations
    lines = (
        field_lines_of(Entry("", "", spare.translations, "…" if spare.translations[1:] else ""))
        if is_other
        else []
    )
    return [*own_remarks(spare), *(f"# {line}" for line in lines if not line.startswith("msgid"))]


def _lost_forms(old: Entry, wanted: Entry) -> list[str]:
    return (
        []
        if wanted.plural
        else [f"# {line}" for text in old.translations[1:] if text for line in field_lines("msgstr", text)]
    )


def _carried_over(old: Entry, wanted: Entry) -> Entry:
    has_text, is_reworded = any(old.translations), old.source != wanted.source
    is_outdated = has_text and (old.fuzzy or is_reworded or bool(old.plural) != bool(wanted.plural))
    own_flags = [flag for flag in old.flags if flag != "fuzzy" and not flag.endswith("-format")]
    flags = dict.fromkeys([*["fuzzy"] * is_outdated, *wanted.flags, *own_flags])
    former = old.remarks_after("#|") or [
        f"#| {line}" for line in field_lines("msgid", old.source) if is_reworded
    ]
    remarks = [
        *own_remarks(old),
        *_lost_forms(old, wanted),
        # A translation that was written over the original, by mistake.
        *(["# " + " ".join(old.source.split())] if is_reworded and not has_text else []),
        *wanted.remarks_after("#."),
        *(wanted.remarks_after("#:") or old.remarks_after("#:")),
        *(["#, " + ", ".join(flags)] if flags else []),
        *(former if is_outdated else []),
    ]
    forms = (*old.translations, *wanted.translations[len(old.translations) :])
    return wanted._replace(translations=forms if wanted.plural else forms[:1], remarks="\n".join(remarks))
