"""One game at a terminal, from the deal or the saved file to the rematch. A screen is given no more."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

from whodunnit.presenter.keyboard import Keyboard
from whodunnit.presenter.presenter import Presenter
from whodunnit.presenter.replay import Replay
from whodunnit.table.dealing import deal, deal_again
from whodunnit.table.hosts import check_not_hosted, hosted_elsewhere
from whodunnit.table.players import Wish
from whodunnit.table.saves import open_game, unfinished_games
from whodunnit.table.setup import Setup
from whodunnit.table.table import Table
from whodunnit.table.unfinished import Unfinished
from whodunnit.wording.narration import opening_rolls


def unfinished() -> list[Unfinished]:
    return unfinished_games(but_for=hosted_elsewhere())


class Sitting:
    def __init__(self, table: Table, *, is_dealt: bool = False, with_story: bool = False) -> None:
        self._table, self._is_dealt, self._with_story = table, is_dealt, with_story
        self.keyboard = Keyboard(Presenter(table))
        self.edition = table.now.edition
        table.save()

    @classmethod
    def deal(cls, setup: Setup, wishes: list[Wish] | None = None) -> Self:
        return cls(deal(setup, setup.wishes() if wishes is None else wishes), is_dealt=True, with_story=True)

    @classmethod
    def resume(cls, path: Path, bots: Sequence[str] = ()) -> Self:
        check_not_hosted(path, hosted_elsewhere())
        return cls(open_game(path, bots))

    def rematch(self) -> "Sitting":
        return Sitting(deal_again(self._table), is_dealt=True)

    def replay(self) -> Replay:
        assert self.is_over, "a replay shows every hand"
        return Replay(self._table)

    def opening_rolls(self) -> list[str]:
        """Who begins, if the dice have just decided it. A record's seats may not follow from its seed."""
        is_news = self._is_dealt and not self._table.actions
        return opening_rolls(self._table.opening_rolls(), self.keyboard.names) if is_news else []

    @property
    def tells_the_story(self) -> bool:
        """Not again in a rematch, nor in a game that goes on."""
        return self._with_story and not self._table.actions

    @property
    def is_over(self) -> bool:
        return self._table.now.to_act is None

    @property
    def path(self) -> Path | None:
        return self._table.store.path

    @property
    def save_error(self) -> str | None:
        return self._table.store.error

    def save_again(self) -> None:
        self._table.save()

    def take_notices(self) -> list[str]:
        notices = self._table.store.notices
        return [notices.pop(0) for _notice in notices[:]]
