"""Which scene a page shows: one address leads from joining, through the game, to the rematch."""

from typing import NamedTuple

from whodunnit.edition.switch import as_typed
from whodunnit.i18n import _
from whodunnit.presenter.hosting.outlook import Poster
from whodunnit.screens.web.pages.painter import Scene
from whodunnit.screens.web.pages.phone_scene import phone_scene
from whodunnit.screens.web.pages.public_parts import recent_announcements
from whodunnit.screens.web.pages.screen_scene import screen_scene
from whodunnit.screens.web.pages.shell import scene_key, shell
from whodunnit.screens.web.pages.visit import Kind, Visit
from whodunnit.wording.names import Names
from whodunnit.wording.story import prologue
from whodunnit.wording.switches import rule_sentence, switch_label, value_label


class _HouseRule(NamedTuple):
    name: str
    label: str
    # By the value as it is typed.
    choices: dict[str, str]
    chosen: str
    sentence: str
    is_changed: bool


def scene_for(visit: Visit) -> Scene:
    outlook, is_screen = visit.outlook, visit.kind is Kind.SCREEN
    if outlook.sight and is_screen:
        return screen_scene(visit, outlook.sight)
    if outlook.sight and (outlook.seat or visit.kind is Kind.WATCH):
        return phone_scene(visit, outlook.sight)
    out = outlook.sight.view.now.out if outlook.sight else frozenset()
    template = (
        "latecomer" if outlook.sight else "lobby" if is_screen else "waiting" if outlook.seat else "join"
    )

    def draw(_parts: object) -> str:
        return shell(
            template,
            visit,
            out=out,
            prologue=prologue(visit.poster.edition),
            house_rules=_house_rules(visit.poster, visit.names),
            announcements=recent_announcements(visit, 0)[:1] if not outlook.sight else (),
        )

    title = _("{title}, table {code}", title=visit.art.title, code=visit.poster.code)
    return Scene(title, (*scene_key(visit), out), draw)


def _house_rules(poster: Poster, names: Names) -> list[_HouseRule]:
    edition, rules = poster.edition, poster.rules
    return [
        _HouseRule(
            name,
            switch_label(name),
            {
                as_typed(value): value_label(name, rules.model_copy(update={name: value}), names)
                for value in switch.choices(edition.space_ids)
            },
            as_typed(getattr(rules, name)),
            rule_sentence(name, rules, names),
            getattr(rules, name) != getattr(edition.rules, name),
        )
        for name, switch in edition.switches.items()
    ]
