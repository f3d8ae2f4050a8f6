"""The rulebook that stands beside the story, the rules and the twists."""

from whodunnit.i18n import speaking
from whodunnit.screens.web.workshop.work import Work
from whodunnit.wording.blocks import Block
from whodunnit.wording.rulebook import rulebook


def rulebook_of(work: Work) -> list[Block]:
    """In the edition's own language. A pack with errors gives none."""
    if (edition := work.now.pack.edition) is None:
        return []
    with speaking(work.now.draft.language):
        return rulebook(edition, edition.rules)
