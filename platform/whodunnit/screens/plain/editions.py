"""Opens the pack that a user names, or asks for one."""

from collections.abc import Collection

from whodunnit.edition.model import Edition
from whodunnit.i18n import _, current_wishes
from whodunnit.i18n.choice import fallback_notice, only_in_the_pack
from whodunnit.i18n.tags import chain
from whodunnit.packs.library import broken_edition, known_packs, locate
from whodunnit.packs.loader import Pack, all_packs, open_pack
from whodunnit.packs.origins import stale_copies
from whodunnit.screens.plain.output import notice
from whodunnit.screens.plain.prompter import Option, Prompter
from whodunnit.storage.settings import remember
from whodunnit.table.setup import usual_edition
from whodunnit.wording.names import local
from whodunnit.wording.story import blurb


def read_pack(name: str | None, thorough: bool = False, tells_of_copies: bool = True) -> Pack:
    """Without a name, the first in the list."""
    pack = open_pack(next(iter(known_packs().values())) if name is None else locate(name), thorough=thorough)
    for text in (*pack.report.notices, *(stale_copies(pack.files.path) if tells_of_copies else ())):
        notice(text)
    _tell_of_the_systems_language(pack.languages)
    return pack


def tell_of_fallback(languages: Collection[str]) -> None:
    if language := only_in_the_pack(languages):
        [code, *_others] = chain((language,), tuple(languages))
        mend = _("You can translate the rest: whodunnit language new {code}", code=code)
        notice(f"{fallback_notice(languages)} {mend}")


def _tell_of_the_systems_language(languages: Collection[str]) -> None:
    """A lone wish is that of `--lang`, which has been told of already."""
    if len(current_wishes()) > 1:
        tell_of_fallback(languages)


def tell_of_stale_copies() -> None:
    for text in stale_copies():
        notice(text)


def read_edition(name: str | None) -> Edition:
    return read_pack(name).playable()


def choose_edition(prompter: Prompter) -> Edition:
    tell_of_stale_copies()
    editions = []
    for pack in all_packs():
        if pack.edition:
            editions.append(pack.edition)
        else:
            notice(broken_edition(pack.files.id))
    options = [Option(local(e.title), e, [e.id, *e.title.versions.values()], blurb(e)) for e in editions]
    edition = prompter.choose(_("Which edition?"), options, usual_edition(editions))
    remember("edition", edition.id)
    _tell_of_the_systems_language(edition.languages)
    return edition
