"""The sections in their order, and the page around one."""

from markupsafe import Markup

from whodunnit.i18n import _, translated
from whodunnit.packs.origins import stale_copies
from whodunnit.screens.web.pages.painter import News
from whodunnit.screens.web.pages.shell import drawn
from whodunnit.screens.web.workshop import board, cards, finish, rules, story, translate, twists
from whodunnit.screens.web.workshop.form import Form
from whodunnit.screens.web.workshop.work import Work

_IN_ORDER = (
    cards.SECTION,
    board.SECTION,
    story.SECTION,
    rules.SECTION,
    twists.SECTION,
    translate.SECTION,
    finish.SECTION,
)
SECTIONS = {section.name: section for section in _IN_ORDER}


def page_of(work: Work) -> News:
    now, section = work.now, SECTIONS[work.section]
    form = Form(now)
    labels = work.labels = {name: translated(own.label) for name, own in SECTIONS.items()}
    body = Markup(section.draw(work, form) if now.pack.draft else "")
    title = (now.pack.draft and now.value(("title",))) or work.bench.path.name
    page = drawn(
        "workshop/frame",
        work=work,
        title=title,
        body=body,
        labels=labels,
        following=dict(zip(labels, list(labels)[1:], strict=False)).get(work.section),
        errors=form.errors_by_section(),
        remarks=form.rest(work.section),
        stale_copies=stale_copies(work.bench.path),
        guesses=work.site.workshop.guesses.get(work.name),
    )
    return News(f"{labels[work.section]} · {title} · {_('Workshop')}", [page])
