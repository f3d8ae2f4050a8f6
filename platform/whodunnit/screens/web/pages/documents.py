"""A whole page around its body, and the cookies that go with an answer."""

from hashlib import blake2b

from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import Response

from whodunnit.i18n import current_language
from whodunnit.i18n.tags import for_the_web
from whodunnit.i18n.templates import render_template
from whodunnit.screens.web import assets
from whodunnit.screens.web.caller import DEVICE_COOKIE, Caller
from whodunnit.screens.web.pages.painter import News
from whodunnit.screens.web.responses import as_json, compressed

_A_YEAR = 365 * 24 * 60 * 60


def document(caller: Caller, title: str, body: str, look: str, feed: str = "", status: int = 200) -> Response:
    """`look` is the style sheet's layout, and `feed` is "stream", "poll" or nothing."""
    page = render_template(
        "web/document.html.j2",
        language=for_the_web(current_language()),
        title=title,
        body=Markup(body),
        look=look,
        feed=feed,
        version=assets.version(),
        assets=f"{caller.site.prefix}/assets/{assets.version()}",
    )
    return compressed(caller.request, page, "text/html", status)


def with_cookie(response: Response, caller: Caller, name: str, value: str) -> Response:
    public, headers = caller.site.public, caller.request.headers
    is_https = "https" in (headers.get("origin", "").partition(":")[0], headers.get("x-forwarded-proto"))
    path = caller.site.prefix or "/"
    response.set_cookie(name, value, _A_YEAR, path=path, secure=bool(public) and is_https, httponly=True)
    return response


def with_device(response: Response, caller: Caller) -> Response:
    """Taking a seat renews the cookie, so that it can't run out in mid-game."""
    is_kept = caller.request.cookies.get(DEVICE_COOKIE) == caller.secret
    return (
        response
        if is_kept and caller.request.method == "GET"
        else with_cookie(response, caller, DEVICE_COOKIE, caller.secret)
    )


def news_as_json(news: News, said: str = "") -> bytes:
    # A string by itself is encoded without the making of an encoder, which takes longer than the rest.
    about = f'"language":{as_json(for_the_web(current_language()))},"version":"{assets.version()}"'
    about += f',"said":{as_json(said)}' if said else ""
    return (
        f'{{"title":{as_json(news.title)},"parts":[{",".join(map(as_json, news.parts))}],{about}}}'.encode()
    )


def polled(request: Request, whole: News) -> Response:
    """The page says what it has by the last answer's tag, and gets nothing if that still holds."""
    content = news_as_json(whole)
    if (tag := blake2b(content, digest_size=8).hexdigest()) == request.query_params.get("has"):
        return Response(status_code=204)
    response = compressed(request, content, "application/json")
    response.headers["x-tag"] = tag
    return response
