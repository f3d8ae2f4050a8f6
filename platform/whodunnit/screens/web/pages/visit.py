"""One page at one table at one moment: all that its templates are given."""

from enum import StrEnum, auto
from typing import NamedTuple

from whodunnit.presenter.hosting.outlook import Outlook, Poster
from whodunnit.screens.web.pages.art import Art
from whodunnit.screens.web.site import Site
from whodunnit.wording.names import Names


class Kind(StrEnum):
    PHONE = auto()
    WATCH = auto()
    SCREEN = auto()


class Visit(NamedTuple):
    site: Site
    kind: Kind
    is_host: bool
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
