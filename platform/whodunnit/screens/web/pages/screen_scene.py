"""A game on the big screen, which is drawn from a spectator's sight alone."""

from collections.abc import Iterator

from markupsafe import Markup

from whodunnit.i18n import _
from whodunnit.i18n.formats import all_of
from whodunnit.presenter.stage import latest_claim
from whodunnit.screens.web.pages.art import macro
from whodunnit.screens.web.pages.painter import Part, Scene
from whodunnit.screens.web.pages.public_parts import ending_of, public_parts
from whodunnit.screens.web.pages.shell import scene_key, shell
from whodunnit.screens.web.pages.visit import Visit
from whodunnit.table.sight import Sight
from whodunnit.wording.hosting import waiting_for
from whodunnit.wording.story import clipping


def screen_scene(visit: Visit, sight: Sight) -> Scene:
    view, now, ending = sight.view, sight.view.now, visit.outlook.ending
    assert view.seat is None
    is_a_bot = bool(now.to_act and sight.players[now.to_act].bot)
    waiting = waiting_for(now, is_a_bot, visit.names) if now.to_act else _("The game is over.")

    def parts(_sent: dict[str, object]) -> Iterator[Part]:
        if ending:
            return
        yield from public_parts(visit, view)
        yield Part("awaited", (waiting, now.number), lambda: macro("stage", "awaited")(visit, now, waiting))
        if visit.art.plan:
            yield Part("reach", now.moves, lambda: macro("board", "reach")(visit.art, now.moves, None))
        else:
            named = claim.cards if (claim := latest_claim(view)) else ()
            yield Part("gallery", named, lambda: macro("stage", "gallery")(visit.art, named, view.face_up))

    def draw(drawn: dict[str, Markup]) -> str:
        told = {"clipping": clipping(view.edition), "face_up": all_of(map(visit.names.name, view.face_up))}
        return shell("screen", visit, parts=drawn, view=view, **ending_of(visit, view), **told)

    return Scene(f"{waiting} · {visit.art.title}", scene_key(visit), draw, parts)
