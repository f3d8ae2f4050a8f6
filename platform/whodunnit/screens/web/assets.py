"""Styles, scripts and the packs' pictures."""

import gzip
from functools import cache
from hashlib import blake2b
from hmac import compare_digest

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from whodunnit.packs.pictures.picture import Rendition
from whodunnit.resources import TEMPLATES
from whodunnit.screens.web.caller import caller_of
from whodunnit.screens.web.responses import compressed

_FOLDER = TEMPLATES / "web"
_KINDS = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
# In an <img> an SVG runs no script. With this, nor does it when it is opened by itself.
_PICTURE_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"


@cache
def _files() -> dict[str, bytes]:
    """A folder's styles come as one sheet, in the order of their names."""
    sheets = {
        name: b"\n".join(path.read_bytes() for path in sorted((_FOLDER / folder).glob("*.css")))
        for name, folder in (("style.css", "styles"), ("workshop.css", "styles/workshop"))
    }
    paths = sorted(_FOLDER.glob("scripts/**/*.js"))
    scripts = {path.relative_to(_FOLDER / "scripts").as_posix(): path.read_bytes() for path in paths}
    return {**sheets, "icon.svg": (_FOLDER / "icon.svg").read_bytes(), **scripts}


@cache
def version() -> str:
    """It is in the assets' addresses, so a browser may keep them for good."""
    return blake2b(b"".join(_files().values()), digest_size=6).hexdigest()


_compressed = cache(gzip.compress)


async def asset(request: Request) -> Response:
    name = request.path_params["name"]
    if (content := _files().get(name)) is None:
        raise HTTPException(404)
    is_current = request.path_params["version"] == version()
    headers = {"vary": "Accept-Encoding"} | (
        {"cache-control": "max-age=31536000, immutable"} if is_current else {}
    )
    if "gzip" in request.headers.get("accept-encoding", ""):
        content, headers["content-encoding"] = _compressed(content), "gzip"
    return Response(content, 200, headers, _KINDS[name.rpartition(".")[2]])


async def picture(request: Request) -> Response:
    site, (seal, edition, version, name) = caller_of(request).site, request.path_params.values()
    is_sealed = compare_digest(seal.encode(), site.seal_of(edition).encode())
    box = site.venue.shelf.opened(edition) if is_sealed else None
    if box is None or (file := box.pictures.files.get(name)) is None:
        raise HTTPException(404)
    return picture_response(request, file, version == box.pictures.version)


def picture_response(request: Request, file: Rendition, may_be_kept: bool) -> Response:
    if file.kind == "svg":
        response = compressed(request, file.content, file.media_type)
    else:
        response = Response(file.content, media_type=file.media_type)
    response.headers["content-security-policy"] = _PICTURE_POLICY
    if may_be_kept:
        response.headers["cache-control"] = "private, max-age=86400"
    return response


ROUTES = [
    Route("/assets/{version}/{name:path}", asset),
    Route("/pictures/{seal}/{edition}/{version}/{name}", picture),
]
