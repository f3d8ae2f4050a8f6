"""Reads the text files beside a layout: its legend, its people and its weapons, in any mix."""

import re
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Literal, NamedTuple

from whodunnit.edition import limits
from whodunnit.edition.colors import read_color
from whodunnit.i18n.matching import unspaced
from whodunnit.i18n.safe_text import is_visible

Kind = Literal["room", "space", "person", "weapon"]

_ROLE = "(human|computer|comp|cpu|npc|pc|ai|bot|user)(player)?|player"
_TAGS: dict[Kind, str] = {
    "room": "room",
    "space": "space|other",
    "person": f"{_ROLE}|person|people|suspect|character",
    "weapon": "weapon",
}
_TOPICS: dict[Kind, str] = {
    "room": "room|legend|space",
    "person": "player|person|people|suspect|character",
    "weapon": "weapon",
}
_COLUMN = re.compile("name|colou?r|(start)?(row|col|column)|letter|symbol|initial|type")
_NUMBERS = re.compile(r"[(\[]?-?\d{1,6}([ :/–-]+\d{1,6}){0,4}[)\]]?")
# As a name looks, and a line of prose, code or a log does not.
_NAME = re.compile(r"(?=.*[^\W\d_])[\w\"“][^\s=;{}<>/\\:@*_]{0,24}( [^\s=;{}<>/\\:@*_]{1,24}){0,5}")


class Entry(NamedTuple):
    """What the legend says of a letter."""

    name: str
    # None if it doesn't say.
    is_card: bool | None


class Person(NamedTuple):
    name: str
    color: str = ""
    numbers: tuple[int, ...] = ()


@dataclass
class Lists:
    """What one file holds."""

    file: str
    legend: dict[str, Entry] = field(default_factory=dict)
    people: list[Person] = field(default_factory=list)
    weapons: list[str] = field(default_factory=list)
    # Names of which nothing says what they are.
    names: list[str] = field(default_factory=list)
    # Those that only a heading or the file's name calls people. Among whole people, they are something else.
    perhaps_people: list[Person] = field(default_factory=list)
    # The lines that were not understood.
    skipped: list[str] = field(default_factory=list)


def read_lists(file: str, lines: list[list[str]]) -> Lists:
    """Gives nothing of a file that is mostly something else."""
    lists, understood = Lists(file), 0
    topic = _topic_of(PurePosixPath(file).stem)
    for line in lines:
        fields = _without_comment(line[: limits.CARDS_IN_CATEGORY])
        if not fields:
            topic = _topic_of(" ".join(line)) or topic
        elif len(fields) == 1 and (heading := _heading(fields[0])):
            topic = heading
        elif sum(_COLUMN.fullmatch(unspaced(own)) is not None for own in fields) > 1:
            continue
        elif _read_tagged(fields, lists) or _read_untagged(fields, topic, lists):
            understood += 1
        else:
            lists.skipped.append(", ".join(fields))
    whole = [person for person in lists.people if person.color and person.numbers]
    if not any(person.numbers for person in lists.people):
        lists.people += lists.perhaps_people
    is_a_list = understood > 2 * len(lists.skipped) or len(lists.legend) > 2 or len(whole) > 1
    return lists if is_a_list else Lists(file)


def _without_comment(line: list[str]) -> list[str]:
    fields: list[str] = []
    for text in line:
        kept, comment, _rest = text.partition("//")
        if not fields and re.match(r"#|/\*|\*|--", kept):
            break
        fields += filter(is_visible, [kept.strip()])
        if comment:
            break
    return fields


def _topic_of(text: str) -> Kind | None:
    topics = [kind for kind, words in _TOPICS.items() if re.search(words, text, re.IGNORECASE)]
    return topics[0] if len(topics) == 1 else None


def _heading(text: str) -> Kind | None:
    word = unspaced(text)
    return next((kind for kind, words in _TOPICS.items() if re.fullmatch(f"({words})s?(cards)?", word)), None)


def _tag(text: str) -> Kind | None:
    word = unspaced(text)
    return next(
        (kind for kind, words in _TAGS.items() if re.fullmatch(f"({words})(s|card|\\d)?", word)), None
    )


def _is_letter(text: str) -> bool:
    return len(text) == 1 and text.isalpha()


def _read_tagged(fields: list[str], lists: Lists) -> bool:
    """`Weapon, Oar`, `Card, Weapon, Oar` or `Oar, Weapon`."""
    if unspaced(fields[0]) == "card":
        fields = ["room", *fields[1:]] if len(fields) == 3 and _is_letter(fields[2]) else fields[1:]
    if len(fields) < 2:
        return False
    kind, rest = _tag(fields[0]), fields[1:]
    if not kind and len(fields) == 2 and not _is_letter(fields[0]):
        kind, rest = _tag(fields[1]), fields[:1]
    if kind == "weapon":
        lists.weapons += _weapons(rest)
    elif kind == "person":
        person = _person(rest)
        if person and fields[0][-1].isdecimal() and _color(person.name) and not person.color:
            person = _person(fields)  # "Player 1" is the name.
        lists.people += filter(None, [person])
    elif kind and len(rest) > 1 and (letters := [own for own in rest if _is_letter(own)]):
        rest.remove(letters[-1])
        lists.legend.setdefault(letters[-1], Entry(rest[0], kind == "room"))
    return kind is not None


def _read_untagged(fields: list[str], topic: Kind | None, lists: Lists) -> bool:
    person = _person(fields)
    has_numbers = bool(person and person.numbers)
    if len(fields) > 1 and (entry := _legend_line(fields, topic, has_numbers)):
        lists.legend.setdefault(*entry)
    elif person is None:
        return all(map(_NUMBERS.fullmatch, fields))  # A count of the lines to come.
    elif (person.color and (has_numbers or topic != "weapon")) or (
        len(person.numbers) > 1 and _NAME.fullmatch(person.name)
    ):
        lists.people.append(person)
    elif topic == "weapon" and len(fields) == 1:
        lists.weapons += fields
    elif not all(_NAME.fullmatch(own) for own in fields if not own.isdecimal()):
        return False
    elif topic == "weapon":
        lists.weapons += _weapons(fields)
    elif len(fields) == 1:
        # A file's name or an earlier heading may mislead, so it can still turn out to be a weapon.
        lists.names += fields
        lists.perhaps_people += [person] * (topic == "person")
    elif topic == "person":
        (lists.people if has_numbers else lists.perhaps_people).append(person)
    elif _weapons(fields)[1:] and not has_numbers:
        lists.names += fields
    else:
        return False
    return True


def _weapons(fields: list[str]) -> list[str]:
    """Several on one line, or one with something after it."""
    return fields if len(fields) > 2 and all(len(own) > 2 for own in fields) else fields[:1]


def _legend_line(fields: list[str], topic: Kind | None, has_numbers: bool) -> tuple[str, Entry] | None:
    """`K, Kitchen, Card` or `Kitchen, K`. But somebody may be called M."""
    letter, name, *rest = fields
    is_card = {"card": True, "room": True, "other": False, "space": False}.get(unspaced("".join(rest[:1])))
    if _is_letter(name) and not has_numbers and (is_card is not None or topic in (None, "room")):
        letter, name = name, letter
    if not _is_letter(letter) or len(name) < 2 or (has_numbers and _color(name)):
        return None
    if is_card is None and (_NUMBERS.fullmatch(name) or (topic == "person" and _color(name))):
        return None
    return letter, Entry(name, is_card)


def _color(text: str) -> str:
    """As a pack spells it, or nothing."""
    name = re.sub(r"^color\.", "", text.lower()).replace("0x", "#")
    name = name if name.startswith("#") else unspaced(name)
    return name if len(name) < 30 and read_color(name) else ""


def _person(fields: list[str]) -> Person | None:
    numbers: list[int] = []
    words = []
    for text in fields:
        if _NUMBERS.fullmatch(text):
            numbers += map(int, re.findall(r"(?:^-)?\d+", text))
        elif any(map(str.isalnum, text)):
            words.append(text)
    # A role is a name where there is no other, as in "Player, Computer, red".
    names = [own for own in words if not re.fullmatch(f"{_ROLE}|true|false", unspaced(own))]
    if not names or (len(names) == 1 and _color(names[0]) and names[0] != words[0] and len(numbers) < 3):
        names = [*words[:1], *names]
    if not names:
        return None
    colors = [own for own in (*names[1:], names[0]) if names[1:] and _color(own)]
    if colors:
        names.remove(colors[0])
    return Person(names[0].lstrip("+*") or names[0], _color(colors[0]) if colors else "", tuple(numbers))
