"""A hosted table as it runs: one queue of changes, those who follow it, and the steps that it takes itself.

Saving and thinking are done on other threads, and the event loop only reads the latest moment. So neither
a slow disk nor a slow bot holds up another table.
"""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from contextvars import Context, copy_context
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from whodunnit.engine.actions import Action
from whodunnit.errors import NotSavedError
from whodunnit.presenter.device import Hint
from whodunnit.presenter.hosting import limits
from whodunnit.presenter.hosting.follower import Follower
from whodunnit.presenter.hosting.outlook import Moment, Outlook
from whodunnit.presenter.hosting.party import Party
from whodunnit.presenter.hosting.refusals import RefusedError, no_table
from whodunnit.presenter.hosting.steps import Step, next_step, take_step
from whodunnit.wording.hints import hint_for

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_RETRY_SECONDS = 2
_saving = ThreadPoolExecutor(16, "saving")
# Threads are made as they are needed, so no table waits for one that another table has.
_thinking = ThreadPoolExecutor(limits.TABLES, "thinking")


async def _on(threads: Executor, work: Callable[[], Result]) -> Result:
    return await asyncio.get_running_loop().run_in_executor(threads, copy_context().run, work)


async def thought(work: Callable[[], Result]) -> Result:
    """Does what may take long on another thread, in the caller's language."""
    return await _on(_thinking, work)


class HostedTable:
    def __init__(self, party: Party, tell_the_host: Callable[[str], None]) -> None:
        self._party, self._tell_the_host = party, tell_the_host
        self._moment, self._step = party.moment(), next_step(party)
        self._changed_at = time.monotonic()
        self._queue, self._stirred = asyncio.Lock(), asyncio.Event()
        self._stepping: asyncio.Task[None] | None = None
        self._is_closed = self._is_unsaved = False
        # The steps are the host's doing, whoever set them off.
        self._hosts_context: Context = copy_context()
        self.followers: set[Follower] = set()
        self.code = party.guests.code

    def outlook(self, key: str = "") -> Outlook:
        """Without a key, a spectator's."""
        return self._moment.outlook(key)

    @property
    def path(self) -> Path | None:
        guests = self._moment.guests
        return None if guests.lobby else guests.game_path.resolve()

    async def do(
        self,
        errand: Callable[Concatenate[Party, Arguments], Result],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> Result:
        """Returns once the change is saved, and every follower has it."""
        party, after = self._party, list[tuple[Moment, Step | None]]()

        def change() -> Result:
            try:
                result = errand(party, *arguments, **keywords)
                for notice in party.follow_the_file():
                    self._tell_the_host(notice)
                return result
            finally:
                after.append((party.moment(), next_step(party)))

        async with self._queue:
            if self._is_closed:
                raise no_table()
            try:
                return await _on(_saving, change)
            except NotSavedError as error:
                if not self._is_unsaved:
                    self._tell_the_host(str(error))
                self._is_unsaved = True
                raise
            finally:
                for moment, step in after:
                    self._publish(moment, step)

    def _publish(self, moment: Moment, step: Step | None) -> None:
        if moment.revision != self._moment.revision:
            self._changed_at, self._is_unsaved = time.monotonic(), False
        self._moment, self._step = moment, step
        for follower in self.followers:
            follower.tell(moment.outlook(follower.key))
        self.go_on()

    def go_on(self) -> None:
        self._stirred.set()
        if self._step and not self._is_closed and (self._stepping is None or self._stepping.done()):
            self._stepping = asyncio.create_task(self._take_steps(), context=self._hosts_context.copy())

    async def _take_steps(self) -> None:
        while (step := self._step) and not self._is_closed:
            action = await thought(step.choose)
            if await self._until_due(step):
                await self._take(step, action)

    async def _until_due(self, step: Step) -> bool:
        while (latest := self._step) and latest.revision == step.revision and not self._is_closed:
            if (left := self._changed_at + latest.seconds - time.monotonic()) <= 0:
                return True
            self._stirred.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(left):
                    await self._stirred.wait()
        return False

    async def _take(self, step: Step, action: Action) -> None:
        try:
            await self.do(take_step, step, action)
        except NotSavedError:
            await asyncio.sleep(_RETRY_SECONDS)
        except RefusedError:
            assert self._is_closed

    async def hint(self, key: str) -> Hint | None:
        """None unless the key's seat is to act."""
        outlook, presenter = self.outlook(key), self._party.presenter
        if not (presenter and outlook.sight and outlook.sight.view.legal):
            return None
        view = outlook.sight.view
        return await thought(lambda: Hint(*hint_for(view, outlook.names, presenter.table.rng())))

    async def close(self) -> None:
        """Waits for a change that is under way, and lets no other begin."""
        async with self._queue:
            self._is_closed = True
        self._stirred.set()
        for follower in self.followers:
            follower.end()
