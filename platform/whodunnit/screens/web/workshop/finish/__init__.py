"""The last section: is it fair, and then playing, printing and sharing it."""

from functools import partial

from markupsafe import Markup
from starlette.responses import Response

from whodunnit.authoring.sharing import parent_to_share
from whodunnit.i18n.later import Later
from whodunnit.presenter.hosting.hosted_table import thought
from whodunnit.screens.web.pages.deeds import Deed, go_to, hosts_only
from whodunnit.screens.web.pages.shell import drawn
from whodunnit.screens.web.workshop.finish import downloads, fairness, file_names, options, printing
from whodunnit.screens.web.workshop.form import Form
from whodunnit.screens.web.workshop.work import Section, Work


def _draw(work: Work, form: Form) -> str:
    page = partial(drawn, "workshop/finish/page", work=work)
    problems = {section: own for section in work.labels if (own := form.problems_in(section))}
    if (edition := work.now.edition) is None:
        return page(problems=problems)
    return page(
        problems=problems,
        fairness=Markup(fairness.draw(work, edition)),
        printing=Markup(printing.draw(work, edition)),
        zip_name=file_names.zip_name(work.now.pack),
        parent=parent_to_share(work.now.pack),
    )


async def _play(work: Work, deed: Deed) -> Response:
    hosts_only(deed.caller)
    is_alone = deed.one_of(("phones", "here")) == "here"
    await thought(lambda: options.playable(work))
    table = await work.site.try_outs.open(work.name, work.bench.path, is_alone)
    return go_to(f"{work.site.prefix}/t/{table.code}" + ("" if is_alone else "/screen"))


SECTION = Section(
    "finish",
    Later("Finish"),
    _draw,
    {"play": _play, **options.DEEDS, **fairness.DEEDS, **printing.DEEDS},
    {"preview": printing.page_picture, "download": downloads.download},
)
