"""Takes a table out of a pack. What is inherited must be named in `remove`."""

from whodunnit.authoring.editing.change import Change
from whodunnit.authoring.editing.manifest import tangled
from whodunnit.i18n.matching import same_case
from whodunnit.packs.draft import CardDraft, Draft, Feature
from whodunnit.packs.toml_reader import Unreadable


def removed_names(change: Change) -> list[str]:
    """As the pack has spelt them."""
    written = change.manifest.document.value("remove")
    if isinstance(written, Unreadable):
        raise tangled()
    names = written.split(",") if isinstance(written, str) else written if isinstance(written, list) else []
    return [str(name).strip() for name in names]


def ids_in_use(change: Change) -> set[str]:
    """Also those that `remove` could take for a new one's."""
    draft = change.before.draft
    taken = {*draft.cards, *(own for group in draft.features.values() for own in group)}
    return taken | {same_case(name).rpartition(".")[2] for name in removed_names(change)}


def take_out(change: Change, draft: Draft, entry: CardDraft | Feature) -> None:
    change.manifest.remove((entry.group, entry.id))
    if entry.is_inherited:
        name = draft.id_to_remove(entry) if isinstance(entry, Feature) else entry.id
        change.manifest.set(("remove",), [*removed_names(change), name])
