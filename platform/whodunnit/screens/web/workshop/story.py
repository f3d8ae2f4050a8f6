"""The title and the story, beside the booklet that they give."""

from whodunnit.i18n import _, speaking
from whodunnit.i18n.choice import own_name_of
from whodunnit.i18n.languages import languages_to_offer
from whodunnit.i18n.later import Later
from whodunnit.screens.web.pages.shell import drawn
from whodunnit.screens.web.workshop.booklet import rulebook_of
from whodunnit.screens.web.workshop.form import STORY, Form
from whodunnit.screens.web.workshop.picture_deeds import chooser
from whodunnit.screens.web.workshop.pictures import art_of
from whodunnit.screens.web.workshop.work import Section, Work
from whodunnit.wording.blocks import HEADING, PARAGRAPH, Block
from whodunnit.wording.story import central_question, closing_scene, opening_story


def _draw(work: Work, form: Form) -> str:
    sketch, language = work.now.sketch, work.now.draft.language
    with speaking(language):
        poster, asked = art_of(work).poster(), central_question(sketch)
        told = opening_story(sketch)
        for heading, is_solved in ((_("When the case is solved"), True), (_("When nobody solves it"), False)):
            told += [Block(HEADING, heading)]
            told += [Block(PARAGRAPH, own) for own in closing_scene(sketch, is_solved).split("\n\n")]
    return drawn(
        "workshop/story",
        work=work,
        form=form,
        cover=chooser(work, form, STORY),
        poster=poster,
        asked=asked,
        told=told,
        rulebook=rulebook_of(work),
        tongues={tag: own_name_of(tag) for tag in (*languages_to_offer(), language)},
    )


SECTION = Section(STORY, Later("Story"), _draw)
