"""Tells Textual's pilot when the program has come to rest.

Left to itself the pilot guesses, by napping until a nap passes with the processor idle. That takes 40 ms
or more for each key, and on a loaded machine it can guess too early.
"""

import asyncio
from time import process_time
from unittest.mock import patch

# The first two are the pilot's own: how far ahead a timer counts as work, and its longest wait.
_SOON, _LONGEST, _STUCK = 0.02, 1, 0.1


class _Loop(asyncio.SelectorEventLoop):
    def __init__(self):
        super().__init__()
        self.jobs = set()

    def run_in_executor(self, *arguments):
        job = super().run_in_executor(*arguments)
        self.jobs.add(job)
        job.add_done_callback(self.jobs.discard)
        return job

    async def come_to_rest(self, *_limits):
        """Until nothing is ready to run, no thread is at work, and no timer is about to go off."""
        deadline = self.time() + _LONGEST
        while self.time() < deadline:
            await asyncio.sleep(0)
            if self._ready:
                continue
            if self.jobs:
                await self._await_a_job()
            elif (wait := self._time_to_next_timer()) < _SOON:
                await asyncio.sleep(wait)
            else:
                return

    async def _await_a_job(self):
        before = process_time()
        done, pending = await asyncio.wait(self.jobs, timeout=_STUCK, return_when=asyncio.FIRST_COMPLETED)
        if not done and process_time() - before < _STUCK / 20:
            self.jobs -= pending  # The test holds them up on purpose.

    def _time_to_next_timer(self):
        times = [timer.when() - self.time() for timer in self._scheduled if not timer.cancelled()]
        return min(times, default=_SOON)


def run_without_dawdling(work):
    with asyncio.Runner(loop_factory=_Loop) as runner:
        rest = runner.get_loop().come_to_rest
        with patch("textual.pilot.wait_for_idle", rest), patch("textual.app.wait_for_idle", rest):
            runner.run(work)
