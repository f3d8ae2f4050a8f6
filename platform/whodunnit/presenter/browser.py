"""What a terminal's menu can leave for."""

from enum import Enum, auto


class InTheBrowser(Enum):
    PHONES = auto()
    WORKSHOP = auto()
