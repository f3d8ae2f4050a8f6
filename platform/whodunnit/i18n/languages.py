"""Which languages there are, and which one a code or the environment means."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

from whodunnit.resources import LOCALES

SOURCE_LANGUAGE = "en"
_ALIASES = {
    **dict.fromkeys(["no", "nn", "nob", "norsk", "norwegian", "bokmål", "bokmal", "nynorsk"], "nb"),
    **dict.fromkeys(["english", "engelsk", "eng"], "en"),
}
_own_folder: Path | None = None


def use_own_catalogs(folder: Path) -> None:
    """Catalogs in this folder add languages, and their texts win over the shipped ones."""
    global _own_folder
    _own_folder = folder
    catalog_files.cache_clear()


@cache
def catalog_files() -> dict[str, tuple[Path, ...]]:
    """By language, the user's own first."""
    found: dict[str, tuple[Path, ...]] = {}
    for folder in filter(None, (LOCALES, _own_folder)):
        for path in sorted(folder.glob("*.po")):
            if code := language_code(path.stem):
                found[code] = (path, *found.get(code, ()))
    return found


def available_languages() -> list[str]:
    return sorted({SOURCE_LANGUAGE, *catalog_files()})


def language_after(code: str) -> str:
    codes = available_languages()
    return codes[(codes.index(code) + 1) % len(codes)]


def language_code(text: str) -> str | None:
    """`no_NO.UTF-8`, `nb-NO` and `Norsk` give `nb`; what cannot be a language gives None."""
    head = re.split(r"[-_.@ ]", text.strip().casefold())[0]
    code = _ALIASES.get(head, head)
    return code if re.fullmatch("[a-z]{2,3}", code) else None


def choose_language(saved: str | None, environment: Mapping[str, str]) -> str:
    wishes = [saved or "", *environment.get("LANGUAGE", "").split(":")]
    # As in POSIX, the first of these that is set decides: LC_ALL=C overrules LANG.
    wishes.append(next(filter(None, map(environment.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), ""))
    available = available_languages()
    return next((code for code in map(language_code, wishes) if code in available and code), SOURCE_LANGUAGE)


def accepted_language(header: str) -> str:
    """The best of those that a browser's Accept-Language asks for."""
    return _best_of(header[:500], *catalog_files())


@lru_cache(maxsize=64)
def _best_of(header: str, *catalogs: str) -> str:
    wishes = []
    for wish in header.split(","):
        weight = re.search(r";\s*q\s*=\s*([01](?:\.\d*)?)", wish)
        wishes.append((float(weight[1]) if weight else 1, language_code(wish.partition(";")[0])))
    available = (SOURCE_LANGUAGE, *catalogs)
    ranked = sorted(wishes, key=lambda wish: -wish[0])
    return next((code for weight, code in ranked if weight and code and code in available), SOURCE_LANGUAGE)
