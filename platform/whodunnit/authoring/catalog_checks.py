"""What is wrong in a catalog of the program's texts: all that would make a text fall back or mislead."""

from collections.abc import Collection, Iterator

from whodunnit.authoring.catalog_file import misread_line, unknown_letters
from whodunnit.authoring.program_catalog import plural_forms
from whodunnit.i18n import _, ngettext
from whodunnit.i18n.catalog import PLACEHOLDER
from whodunnit.i18n.formats import all_of
from whodunnit.i18n.matching import closest, fold
from whodunnit.i18n.plurals import PluralRule, common_forms, first_misfit, plural_rule
from whodunnit.i18n.po import Entry, PoSyntaxError, decode_po, header_of, read_entries
from whodunnit.i18n.safe_text import excerpt
from whodunnit.packs.translations import unreadable_line

Fault = tuple[int, str]


def read_and_check(content: bytes, language: str) -> tuple[list[Entry], list[Fault]]:
    """The faults come with their lines, in the file's order."""
    decoded = decode_po(content)
    faults = [(line, unknown_letters())] if (line := misread_line(decoded, content, language)) else []
    try:
        entries = read_entries(decoded.text)
    except PoSyntaxError as error:
        return [], [*faults, (error.line, unreadable_line())]
    in_use = [entry for entry in entries if entry.source and any(entry.translations) and not entry.fuzzy]
    header = header_of(entries)
    rule = plural_rule(header.translations[0])
    if problem := _wrong_rule(rule, header, any(entry.plural for entry in in_use)):
        lines = enumerate(decoded.text.split("\n"), 1)
        line = next(
            (n for n, own in lines if n >= header.line and "plural-forms" in own.lower()), header.line or 1
        )
        mend = _('Write this line in the header: "Plural-Forms: {rule}\\n"', rule=plural_forms(language))
        faults.append((line, f"{problem} {mend}"))
    rule = None if problem else rule
    common = common_forms(rule) if rule else ()
    for entry in in_use:
        faults += [*_wrong_forms(entry, rule), *_wrong_placeholders(entry, common)]
    return entries, sorted([*faults, *_duplicates(entries)])


def _wrong_rule(rule: PluralRule | None, header: Entry, is_needed: bool) -> str:
    if rule is None and "plural" not in header.translations[0].lower():
        return _("The plural rule is missing.") if is_needed else ""
    if rule is None or not rule.forms:
        return _("The plural rule can't be read.")
    if (number := first_misfit(rule)) is not None:
        return _("The plural rule gives no form for the number {number}.", number=number)
    return ""


def _wrong_forms(entry: Entry, rule: PluralRule | None) -> Iterator[Fault]:
    if rule and entry.plural and len(entry.translations) != rule.forms:
        yield (
            entry.translation_lines[0],
            ngettext(
                "The plural rule has {count} form. Write only msgstr[0].",
                "The plural rule has {count} forms. Write one for each, from msgstr[0] to msgstr[{last}].",
                rule.forms,
                last=rule.forms - 1,
            ),
        )


def _wrong_placeholders(entry: Entry, common: Collection[int]) -> Iterator[Fault]:
    given = dict.fromkeys(PLACEHOLDER.findall(f"{entry.source} {entry.plural}"))
    in_singular, in_plural = (
        set(PLACEHOLDER.findall(own)) for own in (entry.source, entry.plural or entry.source)
    )
    for form, (line, text) in enumerate(zip(entry.translation_lines, entry.translations, strict=True)):
        # A form for one or two may spell its number out.
        needed = in_plural if form in common or not entry.plural else (in_singular & in_plural) - {"count"}
        used = dict.fromkeys(PLACEHOLDER.findall(text))
        unknown = [name for name in used if name not in given]
        missing = [name for name in given if name in needed and name not in used]
        if unknown:
            meant = missing[0] if len(missing) == 1 else closest(unknown[0], missing or given)
            cause = _("{placeholder} is not in the English text.", placeholder=_braced(unknown[0]))
            mend = (
                _("Did you mean “{word}”?", word=_braced(meant))
                if meant
                else _("Copy it from there, or remove it.")
            )
            yield line, f"{cause} {mend}"
        elif missing and text:
            yield (
                line,
                _(
                    "The translation lacks {placeholder}. Copy it from the English text.",
                    placeholder=all_of(map(_braced, missing)),
                ),
            )
        elif given and not {"{", "}"}.isdisjoint(PLACEHOLDER.sub("", text)):
            yield line, _("A curly bracket here is not part of a placeholder. Remove it.")


def _braced(name: str) -> str:
    return f"{{{excerpt(name)}}}"


def _duplicates(entries: list[Entry]) -> Iterator[Fault]:
    lines: dict[tuple[str, str], int] = {}
    for entry in entries:
        if (first := lines.setdefault(entry[:2], entry.line)) != entry.line:
            yield entry.line, _("This text is on line {line} too. Remove one of them.", line=first)


def doubtful(entries: list[Entry]) -> Iterator[Fault]:
    """What gettext accepts, but the translator can hardly have meant."""
    commands: dict[str, Entry] = {}
    for entry in (own for own in entries if own.source and any(own.translations) and not own.fuzzy):
        line, text = entry.translation_lines[0], entry.translations[0]
        if not all(entry.translations):
            yield line, _("A plural form is empty, so some numbers get another language. Fill it in.")
        elif entry.context == "command" and text.split()[1:]:
            yield line, _("A command must be one word. Shorten it.")
        elif entry.context == "command" and (other := commands.setdefault(fold(text), entry)) is not entry:
            yield (
                line,
                _(
                    "The command on line {line} has the same word. Change one of them.",
                    line=other.translation_lines[0],
                ),
            )
