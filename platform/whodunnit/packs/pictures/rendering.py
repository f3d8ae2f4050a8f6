"""Makes pictures fit their places. Pillow is imported only when a photo is not in the cache."""

import os
from collections.abc import Callable, Collection, Hashable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from whodunnit.edition import limits
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.packs.pack_files import PackFile
from whodunnit.packs.pictures import drawings
from whodunnit.packs.pictures.cache import kept
from whodunnit.packs.pictures.picture import Frame, Picture, PictureError, Rendition, picture_kind

Key = TypeVar("Key", bound=Hashable)
Result = TypeVar("Result")
# It is told how many are done, and of how many.
Progress = Callable[[int, int], None]
DAMAGED = "damaged-picture"
_QUICKER_THAN_THE_CACHE = 30_000
_MOST_AT_ONCE = 4
_ANY_FRAME = Frame(64, 64, 100_000)
# By a file's stamp, and None for a sound one. The workshop checks a pack at every keystroke.
_verdicts: dict[str, PictureError | None] = {}


class Fault(NamedTuple):
    code: str
    message: str
    is_error: bool = True


class Rendered(NamedTuple, Generic[Key]):
    renditions: dict[Key, Rendition]
    faults: dict[PackFile, Fault]


def rendered(picture: Picture, frame: Frame) -> Rendition:
    file = picture.file
    if file.size < _QUICKER_THAN_THE_CACHE and picture_kind(content := file.read()) == "svg":
        return Rendition(drawings.fitted(content, frame, picture.focus))
    key = (file.stamp, picture.focus, picture.usual_focus, frame)
    return Rendition(kept(key, partial(_made, picture, frame)))


def _made(picture: Picture, frame: Frame) -> bytes:
    if (kind := picture_kind(content := picture.file.read())) == "svg":
        return drawings.fitted(content, frame, picture.focus)
    from whodunnit.packs.pictures import photos

    master = kept(picture.file.stamp, partial(photos.master, content))
    kind = kind if kind and frame.fit == "whole" else "jpeg"
    return photos.fitted(master, frame, picture.focus, picture.usual_focus, kind)


def render_all(
    wanted: Mapping[Key, tuple[Picture, Frame]], progress: Progress | None = None
) -> Rendered[Key]:
    """A picture that can't be used is left out, and its fault is told once."""
    by_file: dict[PackFile, dict[Key, tuple[Picture, Frame]]] = {}
    for key, (picture, frame) in wanted.items():
        by_file.setdefault(picture.file, {})[key] = (picture, frame)

    def all_of(file: PackFile) -> dict[Key, Rendition]:
        return {key: rendered(*place) for key, place in by_file[file].items()}

    done, faults = _for_each(by_file, all_of, progress)
    return Rendered({key: own for of_file in done for key, own in of_file.items()}, faults)


def faults_in(files: Collection[PackFile], progress: Progress | None = None) -> dict[PackFile, Fault]:
    """What is refused is refused at once, before a pixel is unpacked."""
    unseen = [file for file in files if _verdicts.get(file.stamp, True)]
    _done, faults = _for_each(unseen, _glance_at, None)
    if any(fault.is_error for fault in faults.values()):
        return faults
    return _for_each(unseen, _judge, progress)[1]


def _judge(file: PackFile) -> None:
    if file.stamp not in _verdicts:
        try:
            kept((file.stamp, "sound"), partial(_read_through, file))
            _verdicts[file.stamp] = None
        except PictureError as error:
            _verdicts[file.stamp] = PictureError(error.why)
    if fault := _verdicts[file.stamp]:
        raise PictureError(fault.why)


def _glance_at(file: PackFile) -> None:
    if picture_kind(content := file.read()) == "svg":
        drawings.parsed(content)
    else:
        from whodunnit.packs.pictures import photos

        with photos.opened(content):
            pass


def _read_through(file: PackFile) -> bytes:
    if picture_kind(content := file.read()) == "svg":
        drawings.fitted(content, _ANY_FRAME, None)
    else:
        from whodunnit.packs.pictures import photos

        photos.read_through(content)
    return b"sound"


def _for_each(
    files: Collection[PackFile], work: Callable[[PackFile], Result], progress: Progress | None
) -> tuple[list[Result], dict[PackFile, Fault]]:
    results, faults = [], {}
    workers = ThreadPoolExecutor(min(_MOST_AT_ONCE, os.cpu_count() or 1))
    try:
        jobs = {file: workers.submit(copy_context().run, work, file) for file in files}
        for done, (file, job) in enumerate(jobs.items()):
            if progress:
                progress(done, len(jobs))
            try:
                results.append(job.result())
            except (PictureError, UserError) as error:
                faults[file] = fault_of(file, error)
    finally:
        workers.shutdown(cancel_futures=True)
    return results, faults


def fault_of(file: PackFile, error: PictureError | UserError) -> Fault:
    if isinstance(error, UserError):
        return Fault("unreadable-file", str(error))
    if error.why == "no-picture":
        return Fault("bad-picture", _("“{name}” is not a picture. Save it as PNG or JPEG.", name=file.name))
    if error.why == "links":
        message = _("The drawing “{name}” links to other files. Save it as PNG or JPEG.", name=file.name)
        return Fault("outside-the-pack", message)
    if error.why == "too-many-pixels":
        message = _(
            "The picture “{name}” has more than the limit of {count} million pixels. Save a smaller copy.",
            name=file.name,
            count=limits.PIXELS // 1_000_000,
        )
        return Fault("too-large", message)
    message = _(
        "The picture “{name}” is damaged, so it is left out. Replace it with a good copy.", name=file.name
    )
    return Fault(DAMAGED, message, is_error=False)
