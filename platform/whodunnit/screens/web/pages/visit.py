"""One page at one table at one moment: all that its templates are given."""

from collections.abc import Hashable
from enum import StrEnum, auto
from typing import NamedTuple
from weakref import WeakKeyDictionary

from markupsafe import Markup

from whodunnit.edition.model import Edition
from whodunnit.i18n.translator import speech_among
from whodunnit.presenter.hosting.hosted_table import HostedTable
from whodunnit.presenter.hosting.outlook import Outlook, Poster
from whodunnit.presenter.stage import Claim
from whodunnit.screens.web.pages.art import Art, art_of
from whodunnit.screens.web.pages.painter import Part
from whodunnit.screens.web.site import Site
from whodunnit.wording.names import Names


class Kind(StrEnum):
    PHONE = auto()
    WATCH = auto()
    SCREEN = auto()


class Public(NamedTuple):
    """What is the same on every page, at one revision."""

    poster: Poster
    revision: int
    parts: dict[str, Part]
    # Whose turn it is, with the line that says so; and the line that says for whom all wait.
    pawn: str
    heading: str
    waiting: str
    # The latest suggestion or accusation.
    claim: Claim | None
    # The log's public lines, by event, as pages come to need them.
    lines: dict[int, Markup]


class Commons:
    """What one table's pages in one language share."""

    def __init__(self, art: Art) -> None:
        self.art = art
        self.public: Public | None = None


_commons: WeakKeyDictionary[HostedTable, dict[Hashable, Commons]] = WeakKeyDictionary()


def commons_of(table: HostedTable, edition: Edition, site: Site) -> Commons:
    by_language, language = _commons.setdefault(table, {}), speech_among(edition.languages)
    if language not in by_language or by_language[language].art.edition is not edition:
        by_language[language] = Commons(art_of(edition, site))
    return by_language[language]


class Visit(NamedTuple):
    site: Site
    kind: Kind
    is_host: bool
    commons: Commons
    art: Art
    # A spectator's, on any page but the phone's.
    outlook: Outlook

    @property
    def poster(self) -> Poster:
        return self.outlook.poster

    @property
    def names(self) -> Names:
        return self.outlook.names

    @property
    def home(self) -> str:
        return f"{self.site.prefix}/t/{self.poster.code}"
