"""Makes names fit a number of cells."""

from rich.cells import cell_len, set_cell_size

from whodunnit.wording.names import Names


def shortened(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)).rstrip() + "…"


def brief(card: str, names: Names, width: int) -> str:
    """The name if it fits, and its telling word if not."""
    return names.name(card) if cell_len(names.name(card)) <= width else names.telling_word(card)
