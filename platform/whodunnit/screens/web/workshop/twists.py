"""The deck of twists, beside the rulebook that it gives."""

from whodunnit.authoring.editing import twist_deck
from whodunnit.edition import limits
from whodunnit.edition.effects import TWIST_EFFECTS
from whodunnit.i18n import _, speaking
from whodunnit.i18n.formats import some_of
from whodunnit.i18n.later import Later
from whodunnit.packs.draft import TWISTS
from whodunnit.screens.web.pages.deeds import Deed, not_understood
from whodunnit.screens.web.pages.shell import drawn
from whodunnit.screens.web.workshop import entry_deeds
from whodunnit.screens.web.workshop.booklet import rulebook_of
from whodunnit.screens.web.workshop.form import Form, words_for
from whodunnit.screens.web.workshop.picture_deeds import chooser
from whodunnit.screens.web.workshop.pictures import art_of
from whodunnit.screens.web.workshop.work import Section, Work
from whodunnit.wording.effects import effect_label, effect_sentence


def _draw(work: Work, form: Form) -> str:
    draft = work.now.draft
    with speaking(draft.language):
        art = art_of(work)
        faces = {twist: art.twist(twist) for twist in art.edition.twist}
    return drawn(
        "workshop/twists",
        work=work,
        form=form,
        can_have_them=draft.grid is not None and TWISTS not in draft.categories,
        twists=draft.features[TWISTS].values(),
        faces=faces,
        effects={effect.value: effect_label(effect) for effect in TWIST_EFFECTS},
        effect_sentence=effect_sentence,
        counts={str(count): count for count in range(1, limits.TWIST_COUNT + 1)},
        chooser=lambda *table: chooser(work, form, *table),
        token=lambda *table: entry_deeds.token_for_removing(work, *table),
        words_for=words_for,
        rulebook=rulebook_of(work),
    )


async def _add(work: Work, deed: Deed) -> None:
    names, effect = entry_deeds.names_typed(deed), deed.fields.get("effect", "")
    if effect not in TWIST_EFFECTS:
        raise not_understood()
    label = _("Add {names}", names=some_of(names))
    await work.change(label, lambda change: twist_deck.add(change, names, effect))


async def _remove(work: Work, deed: Deed) -> None:
    await entry_deeds.remove(work, deed, twist_deck.after_removing)


SECTION = Section(TWISTS, Later("Twists"), _draw, {"add": _add, "remove": _remove})
