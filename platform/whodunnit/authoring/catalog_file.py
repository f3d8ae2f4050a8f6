"""Opens a translator's catalog for rewriting, but only one that can be read rightly."""

from pathlib import Path

from whodunnit.authoring.po_file import PoFile, read_whole
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.decoding import WINDOWS, Decoded
from whodunnit.i18n.po import PoSyntaxError, decode_po
from whodunnit.i18n.tags import bare
from whodunnit.packs.translations import unreadable_line
from whodunnit.storage.watched import WatchedFile

# Where Notepad's "ANSI" is Windows-1252, so that the guess is a safe one.
_WESTERN = "af ca da de en es et eu fi fo fr ga gl id is it ms nb nl nn no pt sq sv sw"


class UnreadableError(ValueError):
    def __init__(self, line: int, is_of_letters: bool) -> None:
        super().__init__(line)
        self.line, self.is_of_letters = line, is_of_letters


def misread_line(decoded: Decoded, content: bytes, language: str) -> int | None:
    """The first line whose letters are only guessed at, or lost."""
    is_a_guess = decoded.guessed_encoding == WINDOWS and bare(language) not in _WESTERN.split()
    is_lossy = "\ufffd" in decoded.text and "\ufffd".encode() not in content
    lines = enumerate(decoded.text.split("\n"), 1)
    if is_a_guess:
        return next((number for number, line in enumerate(content.split(b"\n"), 1) if not _is_utf8(line)), 1)
    return next(number for number, line in lines if "\ufffd" in line) if is_lossy else None


def _is_utf8(line: bytes) -> bool:
    return line.decode(errors="ignore").encode() == line


def unknown_letters() -> str:
    return _(
        "The letters here are not UTF-8, and the header doesn't say what they are. Save the file as UTF-8."
    )


def needs_a_copy(content: bytes) -> bool:
    """However likely a guess at the letters was, the original stays beside it."""
    return decode_po(content).guessed_encoding == WINDOWS


def save_catalog(file: WatchedFile, content: bytes) -> None:
    if needs_a_copy(file.content) and not file.has_changed():
        file.keep_a_copy()
    file.write(content)


def read_rightly(content: bytes, language: str) -> PoFile:
    decoded = decode_po(content)
    if line := misread_line(decoded, content, language):
        raise UnreadableError(line, is_of_letters=True)
    try:
        return read_whole(decoded.text)
    except PoSyntaxError as error:
        raise UnreadableError(error.line, is_of_letters=False) from error


def open_catalog(path: Path, language: str, limit: int) -> tuple[WatchedFile, PoFile]:
    file = WatchedFile(path, limit).read()
    try:
        return file, read_rightly(file.content, language)
    except UnreadableError as error:
        problem = unknown_letters() if error.is_of_letters else unreadable_line()
        raise UserError(f"{path}:{error.line}: {problem} " + _("Nothing was changed.")) from error
