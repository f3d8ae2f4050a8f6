"""Makes the PDF with pictures of its pages, and the zip: one at a time. The latest PDFs are kept."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from hashlib import blake2b
from pathlib import Path
from threading import Lock

from whodunnit.authoring import sharing
from whodunnit.drawing.order import Order
from whodunnit.drawing.print_pictures import print_pictures
from whodunnit.drawing.printing import Preview, Printed
from whodunnit.edition.model import Edition
from whodunnit.i18n import speaking
from whodunnit.packs.loader import open_pack
from whodunnit.packs.pictures.picture import Picture
from whodunnit.presenter.finishing.job import Job

SECONDS = 240
# Of all the PDFs and previews. The latest is kept whatever its size.
KEPT_BYTES = 40_000_000
_KEPT = 8


@dataclass(frozen=True)
class Wanted:
    """A PDF. `pack` is the workshop's name for it."""

    pack: str
    order: Order
    pictures: Mapping[str, Picture]
    language: str

    @cached_property
    def key(self) -> str:
        """It is another whenever a page may be."""
        pictures = {key: (own.file.stamp, own.focus) for key, own in self.pictures.items()}
        facts = (self.pack, self.order.edition.model_dump_json(), self.order[1:], pictures, self.language)
        return blake2b(ascii(facts).encode(), digest_size=8).hexdigest()


def _print(
    edition_as_json: str, options: Mapping[str, object], pictures: Mapping[str, Picture], language: str
) -> Iterator[Printed | Preview]:
    from whodunnit.drawing.pdf import typeset
    from whodunnit.drawing.preview import preview_of

    edition = Edition.model_validate_json(edition_as_json)
    order = Order(edition, edition.rules)._replace(**options)  # type: ignore[arg-type]
    with speaking(language), typeset(order, print_pictures(order, pictures)) as kit:
        yield kit.printed()
        yield preview_of(kit)


class Printing:
    """The PDF comes first, and then its preview."""

    def __init__(self, wanted: Wanted) -> None:
        self.pack, self.key = wanted.pack, wanted.key
        self.printed: Printed | None = None
        self.preview: Preview | None = None
        # Someone has asked for the file, so it is finished even if the options change.
        self.is_awaited = False
        options = wanted.order._asdict()
        edition = options.pop("edition").model_dump_json()
        self.job = Job(
            partial(_print, edition, options, wanted.pictures, wanted.language), self._take, SECONDS
        )

    def _take(self, answer: Printed | Preview) -> None:
        if isinstance(answer, Printed):
            self.printed = answer
        else:
            self.preview = answer

    @property
    def size(self) -> int:
        pages = self.preview.pages if self.preview else ()
        return len(self.printed.pdf if self.printed else b"") + sum(len(page.jpeg) for page in pages)


def _zip(folder: Path) -> Iterator[bytes]:
    yield sharing.as_zip(open_pack(folder))


class Zipping:
    def __init__(self, folder: Path) -> None:
        self.zipped: list[bytes] = []
        self.job = Job(partial(_zip, folder), self.zipped.append, SECONDS)


class Press:
    def __init__(self) -> None:
        # The one that was last asked for comes last.
        self._printings: dict[str, Printing] = {}
        self._running: Printing | None = None
        self._zipping: Job[bytes] | None = None
        self._lock = Lock()
        self.is_shut = False

    def printing(self, wanted: Wanted, is_awaited: bool = False) -> Printing | None:
        """Begins it if need be. None while another is being made: ask again."""
        key = wanted.key
        with self._lock:
            if (own := self._printings.pop(key, None)) is None:
                if self.is_shut or not self._make_way_for(wanted.pack):
                    return None
                own = self._running = Printing(wanted)
            self._printings[key] = own
            own.is_awaited |= is_awaited
            while len(kept := self._printings) > 1 and (
                len(kept) > _KEPT or sum(other.size for other in kept.values()) > KEPT_BYTES
            ):
                del kept[next(iter(kept))]
            return own

    def _make_way_for(self, pack: str) -> bool:
        """Nobody wants the preview of a pack as it was."""
        if (running := self._running) is None or not running.job.is_running:
            return True
        if running.pack != pack or (running.is_awaited and not running.printed):
            return False
        running.job.stop()
        self._printings.pop(running.key, None)
        return True

    def of_pack(self, pack: str) -> list[Printing]:
        """The latest first."""
        with self._lock:
            return [own for own in reversed(self._printings.values()) if own.pack == pack]

    def forget_failures(self, pack: str) -> None:
        with self._lock:
            self._printings = {
                key: own for key, own in self._printings.items() if own.pack != pack or not own.job.failure
            }

    def zipping(self, folder: Path) -> Zipping | None:
        """None while another is being made: ask again."""
        with self._lock:
            if self.is_shut or (self._zipping and self._zipping.is_running):
                return None
            self._zipping = (own := Zipping(folder)).job
            return own

    def shut(self) -> None:
        """A download that waits would keep the server from ending."""
        self.is_shut = True
