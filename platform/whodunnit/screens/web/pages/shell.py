"""Draws a page's template, with the words and helpers that all of them use."""

from functools import lru_cache
from typing import NamedTuple

import segno
from markupsafe import Markup

from whodunnit.bots.roster import LEVELS, level_name, level_summary
from whodunnit.edition.model import MIN_SEATS
from whodunnit.i18n.choice import chosen_among, fallback_notice, own_name_of
from whodunnit.i18n.formats import all_of, capitalized
from whodunnit.i18n.languages import languages_to_offer
from whodunnit.i18n.tags import for_the_web
from whodunnit.i18n.templates import render_template
from whodunnit.presenter.pace import pace_names, seconds_from_afar
from whodunnit.screens.web.pages.visit import Visit
from whodunnit.table.players import MAX_NAME_LENGTH
from whodunnit.wording.seats import describe_seat
from whodunnit.wording.story import blurb, central_question, envelope_label


@lru_cache(maxsize=64)
def qr_code(address: str) -> Markup:
    return drawn_qr_code(address)


def drawn_qr_code(address: str) -> Markup:
    code = segno.make_qr(address, error="m")
    return Markup(code.svg_inline(border=3, light="#fbf5e4", omitsize=True, svgclass="qr", lineclass=None))


class LanguageSwitch(NamedTuple):
    """It works nothing out for the many parts that don't show it."""

    of_the_pack: tuple[str, ...]

    @property
    def buttons(self) -> list[tuple[str, str, str, bool]]:
        """Each language's tag, as we and as HTML spell it; its name; and whether it is chosen."""
        chosen = chosen_among(offered := languages_to_offer([self.of_the_pack]))
        return [(tag, for_the_web(tag), own_name_of(tag), tag == chosen) for tag in offered]

    @property
    def notice(self) -> str:
        return fallback_notice(self.of_the_pack)


def drawn(template: str, pack_languages: tuple[str, ...] = (), **values: object) -> str:
    return render_template(
        f"web/{template}.html.j2",
        languages=LanguageSwitch(pack_languages),
        levels={level: (capitalized(level_name(level)), level_summary(level)) for level in LEVELS},
        paces={pace: (capitalized(name), seconds_from_afar(pace)) for pace, name in pace_names().items()},
        longest_name=MAX_NAME_LENGTH,
        fewest=MIN_SEATS,
        all_of=all_of,
        blurb=blurb,
        describe_seat=describe_seat,
        envelope_label=envelope_label,
        question=central_question,
        qr_code=qr_code,
        **values,
    )


def shell(template: str, visit: Visit, **values: object) -> str:
    return drawn(
        template,
        visit.poster.edition.languages,
        visit=visit,
        site=visit.site,
        poster=visit.poster,
        art=visit.art,
        **values,
    )
