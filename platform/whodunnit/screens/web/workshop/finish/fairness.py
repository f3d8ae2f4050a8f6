"""“Is it fair?”: begins and stops the bots' games, and shows what they say."""

from weakref import WeakKeyDictionary

from markupsafe import Markup

from whodunnit.authoring.editing.snapshot import Snapshot
from whodunnit.bots.roster import level_name
from whodunnit.edition.model import Edition
from whodunnit.i18n.formats import capitalized, number
from whodunnit.presenter.finishing import trial as trials
from whodunnit.presenter.finishing.trial import Trial
from whodunnit.presenter.hosting.hosted_table import thought
from whodunnit.screens.web.pages.art import Art
from whodunnit.screens.web.pages.deeds import Deed
from whodunnit.screens.web.pages.shell import drawn
from whodunnit.screens.web.workshop.finish.charts import Charts
from whodunnit.screens.web.workshop.finish.options import Options, playable
from whodunnit.screens.web.workshop.pictures import art_of
from whodunnit.screens.web.workshop.work import Work, WorkDoer
from whodunnit.simulation.balance import ENOUGH_GAMES
from whodunnit.wording.balance import Verdict, judged

# A page that waits is drawn three times a second, on the core that the tables use.
_results: WeakKeyDictionary[Snapshot, tuple[Trial, Markup]] = WeakKeyDictionary()


def draw(work: Work, edition: Edition) -> str:
    trial, result = work.site.trials.of.get(work.bench), Markup()
    if is_running := bool(trial and trial.is_running):
        work.is_waiting = True
    elif trial:
        if (kept := _results.get(work.now)) is None or kept[0] is not trial:
            kept = _results[work.now] = trial, Markup(_result(work, edition, trial))
        result = kept[1]
    return drawn(
        "workshop/finish/fairness",
        options=Options(work, edition),
        trial=trial,
        is_running=is_running,
        result=result,
        number=number,
        wanted=trials.GAMES,
    )


def _result(work: Work, edition: Edition, trial: Trial) -> str:
    """With today's names and pictures while it holds, and else on the board that was played."""
    holds, totals = trial.holds_for(edition), trial.totals
    plan = trial.plan._replace(edition=edition) if holds else trial.plan
    art = art_of(work, with_board=True) if holds else Art(plan.edition, None, "")
    return drawn(
        "workshop/finish/result",
        work=work,
        trial=trial,
        holds=holds,
        art=art,
        is_enough=totals.games >= ENOUGH_GAMES,
        level=level_name(plan.bots[0]),
        verdicts=_by_mend(judged(plan, totals, art.names)) if totals.games else (),
        charts=Charts(plan, totals, art.names) if totals.games else None,
        capitalized=capitalized,
        number=number,
    )


def _by_mend(verdicts: list[Verdict]) -> list[list[Verdict]]:
    groups: dict[str, list[Verdict]] = {}
    for own in verdicts:
        groups.setdefault(own.mend or own.plainly, []).append(own)
    return list(groups.values())


async def _begin(work: Work, _deed: Deed) -> None:
    def begin() -> None:
        options = Options(work, edition := playable(work))
        work.site.trials.begin(work.bench, edition, (options["level"],) * int(options["bots"]))

    await thought(begin)


async def _stop(work: Work, _deed: Deed) -> None:
    if trial := work.site.trials.of.get(work.bench):
        trial.stop()


DEEDS: dict[str, WorkDoer] = {"simulate": _begin, "stop": _stop}
