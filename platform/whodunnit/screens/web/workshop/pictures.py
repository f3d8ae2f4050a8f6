"""An open pack's cards as the game draws them, also while it has errors; and the pictures that they show."""

from hashlib import blake2b
from urllib.parse import quote
from weakref import WeakKeyDictionary

from starlette.exceptions import HTTPException
from starlette.responses import Response

from whodunnit.authoring.editing.bench import Bench
from whodunnit.drawing.screen_pictures import ScreenPictures, on_the_board, version_of
from whodunnit.packs.pictures.picture import Frame, Picture, Rendition
from whodunnit.packs.pictures.rendering import render_all
from whodunnit.presenter.hosting.hosted_table import thought
from whodunnit.presenter.hosting.shelf import Box
from whodunnit.screens.web.assets import picture_response
from whodunnit.screens.web.pages.art import Art
from whodunnit.screens.web.workshop.work import Server, Work

_UNCROPPED = Frame(480, 480, 60_000, "whole")
_made: WeakKeyDictionary[Bench, dict[bool, ScreenPictures]] = WeakKeyDictionary()


def _pictures(work: Work, with_board: bool) -> ScreenPictures:
    sources = work.now.draft.pictures, work.now.sketch.board if with_board else None
    made = _made.setdefault(work.bench, {})
    if with_board not in made or made[with_board].version != version_of(*sources):
        made[with_board] = ScreenPictures(*sources)
    return made[with_board]


def _mark_of(content: bytes) -> str:
    return blake2b(content, digest_size=6).hexdigest()


class _BenchArt(Art):
    def _address(self, name: str) -> str:
        """Each by its own content, so that a change of one fetches no other anew."""
        return f"{super()._address(name)}?v={_mark_of(self._pictures.files[name].content)}"


def art_of(work: Work, with_board: bool = False) -> Art:
    """In the language that is spoken now. Cropping photos to their rooms takes time, so it is asked for."""
    sketch = work.now.sketch
    return _BenchArt(sketch, Box(sketch, _pictures(work, with_board)), f"{work.home}/pictures")


def uncropped_address(work: Work, key: str, picture: Picture) -> str:
    return f"{work.home}/uncropped/{quote(key, safe='')}?v={_mark_of(ascii(picture.file.stamp).encode())}"


def _answer(work: Work, file: Rendition | None) -> Response:
    if file is None:
        raise HTTPException(404)
    return picture_response(work.caller.request, file, may_be_kept=True)


async def _as_shown(work: Work, name: str) -> Response:
    pictures = await thought(lambda: _pictures(work, name.endswith(on_the_board(""))))
    return _answer(work, pictures.files.get(name))


async def _uncropped(work: Work, key: str) -> Response:
    def made() -> Rendition | None:
        picture = work.now.draft.pictures.get(key)
        return picture and render_all({key: (Picture(picture.file), _UNCROPPED)}).renditions.get(key)

    return _answer(work, await thought(made))


FILES: dict[str, Server] = {"pictures": _as_shown, "uncropped": _uncropped}
