"""Texts that are declared as data, and put into the caller's language only when they are shown."""

from typing import NamedTuple


class Later(NamedTuple):
    """The catalogs' extractor collects these as it does the calls of `_`."""

    singular: str
    plural: str = ""
