"""Opens the pack that a user names, or asks for one."""

from whodunnit.edition.model import Edition
from whodunnit.i18n import _
from whodunnit.packs.library import broken_edition, known_packs, locate
from whodunnit.packs.loader import Pack, all_packs, open_pack
from whodunnit.screens.plain.output import notice
from whodunnit.screens.plain.prompter import Option, Prompter
from whodunnit.storage.settings import remember
from whodunnit.table.setup import usual_edition
from whodunnit.wording.names import local
from whodunnit.wording.story import blurb


def read_pack(name: str | None, thorough: bool = False) -> Pack:
    """Without a name, the first in the list."""
    pack = open_pack(next(iter(known_packs().values())) if name is None else locate(name), thorough=thorough)
    for text in pack.report.notices:
        notice(text)
    return pack


def read_edition(name: str | None) -> Edition:
    return read_pack(name).playable()


def choose_edition(prompter: Prompter) -> Edition:
    editions = []
    for pack in all_packs():
        if pack.edition:
            editions.append(pack.edition)
        else:
            notice(broken_edition(pack.files.id))
    options = [Option(local(e.title), e, [e.id, *e.title.versions.values()], blurb(e)) for e in editions]
    edition = prompter.choose(_("Which edition?"), options, usual_edition(editions))
    remember("edition", edition.id)
    return edition
