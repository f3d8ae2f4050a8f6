"""Which saved games a running host has. Played in two programs at once, a game would split in two."""

import os
from collections.abc import Mapping
from contextlib import closing, suppress
from pathlib import Path

from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.storage.claims import Claims
from whodunnit.storage.folders import hosting_folder, latest_files
from whodunnit.table.guest_list import read_guest_list


def claims_on_tables() -> Claims:
    return Claims(hosting_folder() / "claims")


def hosted_elsewhere(claims: Claims | None = None) -> dict[Path, str]:
    """Each with its table's code. A host passes its own claims, since closing any others would end them."""
    if claims is None:
        with closing(claims_on_tables()) as own:
            return hosted_elsewhere(own)
    hosted = {}
    for _modified, path in latest_files(hosting_folder()):
        with suppress(UserError):
            if claims.is_anothers(path.stem) and not (guests := read_guest_list(path)).lobby:
                hosted[guests.game_path.resolve()] = guests.code
    return hosted


def check_not_hosted(path: Path, hosted: Mapping[Path, str]) -> None:
    if hosted and (code := hosted.get(Path(os.path.realpath(path)))):
        raise UserError(
            _(
                "{file} is being played at the table {code}, in another window. "
                "Stop that host, or close the table, and try again.",
                file=path,
                code=code,
            )
        )
