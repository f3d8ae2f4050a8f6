"""Work that goes on while keys are answered."""

from collections.abc import Awaitable, Callable
from functools import partial

from textual.dom import DOMNode


def begin(owner: DOMNode, work: Callable[[], Awaitable[None]], group: str = "") -> None:
    """It takes over from earlier work of its group.

    `work` is not called yet, since Python warns of a coroutine that is cancelled before it starts.
    """
    owner.run_worker(partial(work), group=group, exclusive=bool(group))
