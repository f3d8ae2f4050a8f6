"""Adds, moves and removes cards and whole categories. Spaces, twists, squares and stairs go as cards do."""

from collections.abc import Sequence

from whodunnit.authoring.editing import board_upkeep, translating
from whodunnit.authoring.editing.change import Change, ChangedElsewhereError
from whodunnit.authoring.editing.leaving_out import ids_in_use, removed_names, take_out
from whodunnit.authoring.editing.manifest import leaves_of
from whodunnit.authoring.editing.snapshot import Snapshot
from whodunnit.authoring.new_pack import check_length, ids_for
from whodunnit.edition import limits
from whodunnit.edition.colors import NAMED, TOO_ALIKE, difference, unused_color
from whodunnit.edition.model import BASIC_CATEGORIES, SUSPECTS
from whodunnit.edition.rules import ANYWHERE
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.matching import fold, same_case
from whodunnit.packs.draft import FEATURES, SPACES, SQUARES, STAIRS, TWISTS, Draft, Feature
from whodunnit.packs.spec import TopSpec

_MOST = {SPACES: limits.SPACES, STAIRS: limits.STAIRS, SQUARES: limits.SQUARES, TWISTS: limits.TWISTS}


def ids_in(draft: Draft, group: str) -> list[str]:
    if group in draft.categories or group == SPACES:
        return [card.id for card in draft.group(group)]
    if group not in FEATURES:
        raise ChangedElsewhereError
    return list(draft.features[group])


def new_ids(change: Change, names: Sequence[str]) -> list[str]:
    taken = ids_in_use(change)
    ids: list[str] = []
    for name in names:
        ids.append(ids_for([name], taken | {*ids})[name])
    return ids


def add(change: Change, group: str, names: Sequence[str], **keys: object) -> list[str]:
    """Gives their ids."""
    ids = add_unplaced(change, group, names, **keys)
    board_upkeep.after_adding(change, group, ids)
    return ids


def add_unplaced(change: Change, group: str, names: Sequence[str], **keys: object) -> list[str]:
    """For an author who is about to paint them."""
    draft = change.before.draft
    most = limits.CARDS_IN_CATEGORY if group in draft.categories else _MOST.get(group, 0)
    if len(ids_in(draft, group)) + len(names) > most:
        raise UserError(_("There is room for at most {count} of these. Remove some first.", count=most))
    ids, colors = new_ids(change, names), [own.values.get("color", NAMED["grey"]) for own in draft.suspects]
    for own, name in zip(ids, names, strict=True):
        check_length(name)
        if group == SUSPECTS:
            keys = _color_beside(colors)
        for key, value in ({"name": name} | keys).items():
            change.manifest.set((group, own, key), value)
    return ids


def _color_beside(taken: list[str]) -> dict[str, object]:
    """Written down, so that it doesn't change with the order. Where none is free, the loader chooses."""
    color = unused_color(taken)
    if any(difference(color, other) < TOO_ALIKE for other in taken):
        return {}
    taken.append(color)
    return {"color": next(word for word, code in NAMED.items() if code == color)}


def fingerprint(now: Snapshot, group: str, own: str = "") -> object:
    """All that removing it would take away."""
    return leaves_of(now.draft.document.value(group, *filter(None, [own])))


def remove(change: Change, group: str, own: str) -> None:
    if (entry := change.before.entry(group, own)) is None:
        raise ChangedElsewhereError
    take_out(change, change.before.draft, entry)
    if not entry.is_inherited:
        translating.forget(change, group, own)
    if not isinstance(entry, Feature):
        _forget(change, group, own)
    board_upkeep.after_removing(change, group, own)


def _forget(change: Change, group: str, gone: str) -> None:
    """Takes it out of what the pack's own lines say of it. The loader does that for inherited lines."""
    draft, document = change.before.draft, change.manifest.document
    lists = [
        ("hidden_in",),
        ("categories", group, "order"),
        *((p.group, p.id, "doors") for p in draft.places),
    ]
    for keys in lists:
        if document.value(*keys) and gone in (ids := change.before.value(keys).split(", ")):
            if rest := [own for own in ids if own != gone]:
                change.manifest.set(keys, rest)
            else:
                change.drop(keys)
    for place in draft.places:
        if place.values.get("passage") == gone:
            change.drop((place.group, place.id, "passage"))
    if draft.rules.get("accuse_from") == gone:
        change.put(("rules", "accuse_from"), ANYWHERE)


def left_out(now: Snapshot) -> dict[str, str]:
    """The names of the inherited cards that the pack removes, by id."""
    return {own: name for own, name in now.draft.removed.items() if own not in now.draft.cards}


def add_or_bring_back(change: Change, group: str, names: Sequence[str]) -> None:
    """A lone name that an inherited card had is that card."""
    parent, gone = change.before.pack.inherited, left_out(change.before)
    cards = (own.id for own in parent.group(group)) if parent and len(names) == 1 else ()
    if card := next((own for own in cards if fold(gone.get(own, "")) == fold(names[0])), None):
        bring_back(change, card)
    else:
        add(change, group, names)


def bring_back(change: Change, own: str) -> None:
    change.put(("remove",), [name for name in removed_names(change) if same_case(name) != own])
    board_upkeep.after_bringing_back(change, own)


def move(change: Change, group: str, own: str, steps: int) -> None:
    """One place earlier, or later."""
    draft = change.before.draft
    ids = ids_in(draft, group)
    if (
        own not in ids
        or group not in draft.categories
        or not 0 <= (there := ids.index(own) + steps) < len(ids)
    ):
        raise ChangedElsewhereError
    other, keys = ids[there], ("categories", group, "order")
    ids[ids.index(own)], ids[there] = other, own
    are_in_place = not draft.is_own(*keys) and not any(
        draft.cards[card].is_inherited for card in (own, other)
    )
    if not (are_in_place and change.manifest.swap((group, own), (group, other))):
        change.put(keys, ids)
    board_upkeep.after_moving(change, group)


def add_category(change: Change, name: str) -> str:
    draft = change.before.draft
    if len(draft.categories) >= limits.CATEGORIES:
        raise UserError(_("A pack has at most {count} categories. Remove some.", count=limits.CATEGORIES))
    check_length(name)
    taken = {*draft.categories, *draft.document.data, *TopSpec.model_fields, *FEATURES}
    category = ids_for([name], taken | {"story", "rules", "categories", SPACES})[name]
    change.manifest.set(("categories", category, "name"), name)
    return category


def can_be_removed(now: Snapshot, category: str) -> bool:
    """No key takes an inherited category away."""
    is_inherited = category in now.draft.inherited_categories
    return category in now.draft.categories and category not in BASIC_CATEGORIES and not is_inherited


def remove_category(change: Change, category: str) -> None:
    if not can_be_removed(change.before, category):
        raise ChangedElsewhereError
    change.manifest.remove((category,))
    change.manifest.remove(("categories", category))
