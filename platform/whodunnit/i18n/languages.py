"""Which languages the program has, and what a person's wishes come to."""

import os
import re
from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from pathlib import Path

from whodunnit.i18n.system import system_languages
from whodunnit.i18n.tags import bare, chain, language_tag, tags_of_files
from whodunnit.resources import LOCALES

SOURCE_LANGUAGE = "en"
# The languages that someone asks for, the best first. The program and each pack answer them as they can.
Wishes = tuple[str, ...]
_MOST_WISHES = 8
_own_folder: Path | None = None


def use_own_catalogs(folder: Path) -> None:
    """Catalogs in this folder add languages, and their texts win over the shipped ones."""
    global _own_folder
    _own_folder = folder
    for remembered in (catalogs_in, catalogs_for, accepted_languages):
        remembered.cache_clear()


@cache
def catalogs_in(folder: Path | None) -> dict[str, Path]:
    paths = {path.stem: path for path in sorted(folder.glob("*.po"))} if folder else {}
    return {tag: paths[stem] for tag, stem in tags_of_files(paths).items()}


def available_languages() -> list[str]:
    return sorted({SOURCE_LANGUAGE, *catalogs_in(LOCALES), *catalogs_in(_own_folder)})


def catalogs_named(tag: str) -> tuple[Path, ...]:
    """The user's own first."""
    return tuple(filter(None, (catalogs_in(folder).get(tag) for folder in (_own_folder, LOCALES))))


def is_spoken(wish: str) -> bool:
    return bool(chain((wish,), tuple(available_languages())))


@lru_cache(maxsize=256)
def catalogs_for(wishes: Wishes) -> tuple[str, tuple[Path, ...]]:
    """The language that the program answers in, and the files that a text is looked up in."""
    spoken = chain((next(filter(is_spoken, wishes), SOURCE_LANGUAGE),), tuple(available_languages()))
    # A shipped catalog is whole, so the user's own come first in whichever variety they are.
    paths = [
        path
        for language in dict.fromkeys(map(bare, spoken))
        for folder in (_own_folder, LOCALES)
        for tag in spoken
        if bare(tag) == language and (path := catalogs_in(folder).get(tag))
    ]
    return spoken[0], tuple(paths)


def wishes_among(names: Iterable[str]) -> Wishes:
    """The program's language is among them, so that a pack which has none of the others speaks that too."""
    tags = list(dict.fromkeys(filter(None, map(language_tag, names))))
    return tuple(dict.fromkeys([*tags[:_MOST_WISHES], next(filter(is_spoken, tags), SOURCE_LANGUAGE)]))


def wishes_after_choosing(language: str) -> Wishes:
    """What the chosen language leaves open is the system's to say."""
    return wishes_among([language, *system_languages(os.environ)])


@lru_cache(maxsize=64)
def accepted_languages(header: str) -> Wishes:
    """What a browser's Accept-Language asks for."""
    weighed = []
    for wish in header[:500].split(","):
        weight = re.search(r";\s*q\s*=\s*([01](?:\.\d*)?)", wish)
        weighed.append((float(weight[1]) if weight else 1, wish.partition(";")[0]))
    return wishes_among(name for weight, name in sorted(weighed, key=lambda own: -own[0]) if weight)


def languages_to_offer(packs: Iterable[Collection[str]] = ()) -> list[str]:
    """The program's, and those of the packs' languages that none of these would get."""
    offered = available_languages()
    for languages in (tuple(own) for own in packs if len(own) > 1):
        reached = {best for tag in offered for best in chain((tag,), languages)[:1]}
        offered += sorted(set(languages) - reached)
    return offered
