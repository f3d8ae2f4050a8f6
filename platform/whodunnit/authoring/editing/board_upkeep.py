"""Keeps the board in step with the cards."""

from collections.abc import Sequence

from whodunnit.authoring.editing.change import Change


def after_adding(change: Change, group: str, ids: Sequence[str]) -> None:
    pass


def after_removing(change: Change, group: str, own: str) -> None:
    pass


def after_renaming(change: Change, group: str, own: str) -> None:
    pass
