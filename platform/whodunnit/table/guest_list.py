"""What a hosted table keeps beside its saved game: its code, who holds which seat, and the lobby."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from whodunnit.edition.model import Edition, Safe
from whodunnit.edition.rules import Rules
from whodunnit.errors import NotSavedError, UserError
from whodunnit.storage.documents import read_document, to_json, validated
from whodunnit.storage.files import write_atomically
from whodunnit.storage.folders import games_folder, hosting_folder

FORMAT = 1
SLOWEST_PACE = 60
Level = Literal["easy", "normal", "expert"]
Happening = Literal["chosen_seed", "bot_stands_in", "came_back", "new_device", "took_over"]


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Guest(_Frozen):
    name: Safe
    # The hashed secrets that open the seat.
    keys: tuple[str, ...]
    # A page asks the server to take the seat's forced steps. A program takes its own.
    has_page: bool = False


class Announcement(_Frozen):
    """What the host could abuse, and all are therefore told."""

    kind: Happening
    seat: str | None = None
    name: Safe | None = None
    # How many events there had been.
    events: int = 0


class Lobby(_Frozen):
    pack: Edition
    rules: Rules
    bots: tuple[Level, ...] = ()
    seed: int | None = None
    revision: int = 0


class GuestList(_Frozen):
    code: str
    # The seconds between a bot's steps.
    pace: Annotated[float, Field(ge=0, le=SLOWEST_PACE)]
    guests: dict[str, Guest] = {}
    announcements: tuple[Announcement, ...] = ()
    # Until the deal there is a lobby, and then a saved game: a name in the games folder, or a whole path.
    lobby: Lobby | None = None
    game: str = ""

    @property
    def game_path(self) -> Path:
        return games_folder() / self.game


def game_named(path: Path) -> str:
    """By its name alone where that will do, so that the user's folder can be moved."""
    return path.name if path.parent.resolve() == games_folder().resolve() else str(path.resolve())


def guest_list_path(code: str) -> Path:
    return hosting_folder() / f"{code}.json"


def read_guest_list(path: Path) -> GuestList:
    return validated(GuestList, read_document(path, FORMAT) | {"code": path.stem}, path)


def write_guest_list(guests: GuestList) -> None:
    content = to_json(
        {"format": FORMAT} | guests.model_dump(mode="json", exclude_none=True, exclude={"code"})
    )
    try:
        write_atomically(guest_list_path(guests.code), content, private=True)
    except UserError as error:
        raise NotSavedError(str(error)) from error
