"""One open stream, or one request that waits for news."""

import asyncio
from collections import deque
from collections.abc import Sequence

from whodunnit.presenter.hosting.outlook import Outlook

HEARTBEAT_SECONDS = 5
# A follower that is further behind skips some. Each outlook is whole, so it loses nothing.
_BACKLOG = 32


class Follower:
    def __init__(self, key: str, outlook: Outlook) -> None:
        self.key, self.latest, self.has_ended = key, outlook, False
        self._news = deque([outlook], _BACKLOG)
        self._loop = asyncio.get_running_loop()
        self._stirred = self._loop.create_future()
        # It beats on by itself: to set a timer anew at every change would cost as much as the change.
        self._heart = self._loop.call_later(HEARTBEAT_SECONDS, self._beat)

    def _beat(self) -> None:
        self._heart = self._loop.call_later(HEARTBEAT_SECONDS, self._beat)
        self._stir()

    def _stir(self) -> None:
        if not self._stirred.done():
            self._stirred.set_result(None)

    def tell(self, outlook: Outlook) -> None:
        if outlook.revision != self.latest.revision or outlook != self.latest:
            self.latest = outlook
            self._news.append(outlook)
            self._stir()

    def end(self) -> None:
        self.has_ended = True
        self._heart.cancel()
        self._stir()

    async def news(self) -> Sequence[Outlook]:
        """Empty at a heartbeat, and when the follower has been ended."""
        if not (self._news or self.has_ended):
            self._stirred = self._loop.create_future()
            await self._stirred
        news = tuple(self._news)
        self._news.clear()
        return news
