"""`editions`. It is timed against Python's own start, so it does without Rich and the table."""

from whodunnit.edition.model import MIN_SEATS, Edition
from whodunnit.i18n import _, current_wishes
from whodunnit.packs.library import broken_edition, installed_packs, known_packs
from whodunnit.packs.loader import all_packs
from whodunnit.packs.origins import stale_copies
from whodunnit.screens.plain.output import notice, say, say_json


def list_editions(as_json: bool) -> None:
    installed = installed_packs()
    editions = {pack_id: pack.edition for pack_id, pack in zip(known_packs(), all_packs(), strict=True)}
    for text in stale_copies():
        notice(text)
    if as_json:
        say_json(
            {
                "editions": [
                    _facts(pack_id, edition, pack_id in installed) for pack_id, edition in editions.items()
                ]
            }
        )
        return
    for pack_id, edition in editions.items():
        if edition is None:
            say(
                pack_id,
                "    " + broken_edition(pack_id),
            )
            continue
        traits = [
            _("{least}–{most} players", least=MIN_SEATS, most=edition.max_seats),
            *([] if edition.grid else [_("no board")]),
            *([_("installed")] if pack_id in installed else []),
        ]
        say(f"{pack_id}: {edition.title.get(*current_wishes())} ({', '.join(traits)})")
        if blurb := edition.story.get("blurb"):
            say(blurb.get(*current_wishes()), indent=4)


def _facts(pack_id: str, edition: Edition | None, installed: bool) -> dict[str, object]:
    facts: dict[str, object] = {"id": pack_id, "installed": installed, "playable": edition is not None}
    if edition:
        facts |= {
            "title": edition.title.original,
            "language": edition.title.language,
            "languages": sorted(edition.title.versions),
            "board": edition.grid is not None,
            "max_seats": edition.max_seats,
        }
    return facts
