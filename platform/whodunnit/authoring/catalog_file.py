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


def save_catalog(file: WatchedFile, content: bytes) -> None:
    """However likely a guess at the letters was, the original stays beside it."""
    if decode_po(file.content).guessed_encoding == WINDOWS and not file.has_changed():
        file.keep_a_copy()
    file.write(content)


def open_catalog(path: Path, language: str, limit: int) -> tuple[WatchedFile, PoFile]:
    file = WatchedFile(path, limit).read()
    decoded = decode_po(file.content)
    line, problem = misread_line(decoded, file.content, language), unknown_letters()
    if line is None:
        try:
            return file, read_whole(decoded.text)
        except PoSyntaxError as error:
            line, problem = error.line, unreadable_line()
    raise UserError(f"{path}:{line}: {problem} " + _("Nothing was changed."))
