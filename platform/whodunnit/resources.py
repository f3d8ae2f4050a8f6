"""The shipped data folders: inside the package in a wheel, at the root in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent.parent

EDITIONS = _DATA / "editions"
LOCALES = _DATA / "locales"
TEMPLATES = _DATA / "templates"
