"""A recorded game, told from beginning to end."""

from whodunnit.presenter.replay import Replay
from whodunnit.screens.plain.display import show_ending, show_hand, tell
from whodunnit.screens.plain.output import emphasize
from whodunnit.wording.names import local


def retell(replay: Replay, seat: str | None) -> None:
    view = replay.last_view(seat)
    emphasize(local(view.edition.title))
    show_hand(view, replay.names)
    tell(view, replay.names)
    if over := replay.ending(seat):
        show_ending(over, replay.names)
