"""Counts wrong codes by address, so that nobody finds a table by guessing."""

import time
from collections import deque
from ipaddress import ip_network

from whodunnit.presenter.hosting.limits import WRONG_CODES_A_MINUTE

SECONDS = 60
_MOST_ADDRESSES = 10_000


def _household(address: str) -> str:
    """With IPv6, one machine has a whole network of addresses to choose from."""
    try:
        return (
            str(ip_network(f"{address}/64", strict=False))
            if ":" in address and "." not in address
            else address
        )
    except ValueError:
        return address


class WrongCodes:
    def __init__(self) -> None:
        self._times: dict[str, deque[float]] = {}

    def __bool__(self) -> bool:
        return bool(self._times)

    def count(self, address: str) -> None:
        times = self._times.pop(own := _household(address), None) or deque(maxlen=WRONG_CODES_A_MINUTE)
        times.append(time.monotonic())
        self._times[own] = times
        if len(self._times) > _MOST_ADDRESSES:
            del self._times[next(iter(self._times))]

    def bars(self, address: str) -> bool:
        times = self._times.get(_household(address), ())
        return len(times) == WRONG_CODES_A_MINUTE and time.monotonic() - min(times) < SECONDS
