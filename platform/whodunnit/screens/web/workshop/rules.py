"""The edition's own rules, beside the rulebook that they give."""

from whodunnit.authoring.editing.change import Change, check_seen
from whodunnit.edition.rules import switches_for
from whodunnit.i18n import _
from whodunnit.i18n.later import Later
from whodunnit.presenter.house_rules import rules_in_a_menu
from whodunnit.screens.web.pages.deeds import Deed
from whodunnit.screens.web.pages.shell import drawn
from whodunnit.screens.web.workshop.booklet import rulebook_of
from whodunnit.screens.web.workshop.form import RULES, Form, keys_in, words_for
from whodunnit.screens.web.workshop.work import Section, Work
from whodunnit.wording.names import Names

_HIDDEN_IN = ("hidden_in",)


def _draw(work: Work, form: Form) -> str:
    draft, sketch = work.now.draft, work.now.sketch
    names = Names(sketch)
    places = sketch.places if draft.grid else sketch.rooms
    return drawn(
        "workshop/rules",
        work=work,
        form=form,
        rules=rules_in_a_menu(sketch, sketch.rules, names, switches_for(draft.grid is not None)),
        hides=bool(sketch.rules.hidden_cards or draft.hidden_in),
        places={words_for((own,)): (names.name(own), own in draft.hidden_in) for own in places},
        rulebook=rulebook_of(work),
    )


async def _hide_in(work: Work, deed: Deed) -> None:
    place = keys_in(deed.words)[0]

    def toggle(change: Change) -> None:
        check_seen(deed.fields.get("was", ""), change.before.shown(_HIDDEN_IN))
        chosen, places = change.before.draft.hidden_in, change.before.sketch.places
        wanted = [own for own in chosen if own != place] if place in chosen else [*chosen, place]
        change.put(_HIDDEN_IN, [own for own in wanted if own in places])

    await work.change(_("Change “{name}”", name=_("Where the cards are hidden")), toggle)


SECTION = Section(RULES, Later("Rules"), _draw, {"hide-in": _hide_in})
