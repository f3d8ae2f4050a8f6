"""A game on the big screen, which is drawn from a spectator's sight alone."""

from collections.abc import Iterator

from markupsafe import Markup

from whodunnit.i18n import _
from whodunnit.i18n.formats import all_of
from whodunnit.screens.web.pages.art import macro
from whodunnit.screens.web.pages.painter import Part, Scene
from whodunnit.screens.web.pages.public_parts import ending_of, public_of
from whodunnit.screens.web.pages.shell import shell
from whodunnit.screens.web.pages.visit import Visit
from whodunnit.wording.story import clipping
from whodunnit.wording.whereabouts import hidden_in_brief


def screen_scene(visit: Visit) -> Scene:
    sight, public = visit.outlook.spectators, public_of(visit)
    assert sight
    view, now = sight.view, sight.view.now

    def parts() -> Iterator[Part]:
        yield from public.parts.values()
        yield Part(
            "awaited",
            (public.waiting, now.number),
            lambda: macro("stage", "awaited")(visit, now, public.waiting),
        )
        if visit.art.plan:
            yield Part("reach", now.moves, lambda: visit.art.reach(now.moves, None))
        else:
            named = public.claim.cards if public.claim else ()
            yield Part("gallery", named, lambda: macro("stage", "gallery")(visit.art, named, view.face_up))

    def draw(drawn: dict[str, Markup]) -> str:
        told = {"clipping": clipping(view.edition), "face_up": all_of(map(visit.names.name, view.face_up))}
        told["hidden"] = "" if visit.art.plan else hidden_in_brief(view.hidden, visit.names)
        return shell("screen", visit, parts=drawn, view=view, **ending_of(visit, view), **told)

    title = f"{public.waiting or _('The game is over.')} · {visit.art.title}"
    return Scene(title, draw, parts() if now.to_act else ())
