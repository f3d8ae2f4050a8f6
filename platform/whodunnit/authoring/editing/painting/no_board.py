"""Lets a pack do without its board. The lines that need one become comments, so that all can come back."""

from whodunnit.authoring.editing.change import Change
from whodunnit.authoring.editing.manifest import Manifest
from whodunnit.authoring.editing.painting.board_file import has_board, own_file, wish_of
from whodunnit.authoring.editing.snapshot import Snapshot
from whodunnit.i18n.decoding import decode
from whodunnit.packs.draft import FEATURES, SPACES

_PUT_AWAY = "#(board) "


def put_away(change: Change) -> None:
    if not has_board(change.before):
        return
    draft, text = change.before.draft, change.manifest.text
    headings = {"board", *(own for own in FEATURES if own not in draft.categories)}
    if any(space.id in draft.hidden_in for space in draft.group(SPACES)):
        headings.add("hidden_in")
    for own in change.manifest.document.statements:
        for number in range(own.first, own.last + 1) if own.keys[0] in headings else ():
            text.replace(number, number, [_PUT_AWAY + text.line(number)])
    change.manifest = Manifest(text.content)
    change.manifest.set(("board",), False)


def can_come_back(now: Snapshot) -> bool:
    parent = now.pack.inherited
    is_named = f"{_PUT_AWAY}board" in decode(now.lines.content).text
    return bool(is_named or own_file(now) or (parent and parent.grid))


def take_back(change: Change) -> None:
    if wish_of(change.before) is not False:
        return
    change.manifest.remove(("board",))
    # A choice of hiding places that was made meanwhile takes the place of one that was put away.
    hidden = change.manifest.document.value("hidden_in")
    is_twice = hidden is not None and f"{_PUT_AWAY}hidden_in" in decode(change.manifest.text.content).text
    if is_twice:
        change.manifest.remove(("hidden_in",))
    text = change.manifest.text
    for number in range(1, len(text) + 1):
        if (line := text.line(number)).startswith(_PUT_AWAY.rstrip()):
            text.replace(number, number, [line[len(_PUT_AWAY) :]])
    change.manifest = Manifest(text.content)
    if is_twice:
        change.manifest.set(("hidden_in",), hidden)
