"""What is chosen on the last page. It is kept while the server runs, and never in the pack."""

from collections.abc import Mapping
from weakref import WeakKeyDictionary

from whodunnit.authoring.editing.bench import Bench
from whodunnit.bots.roster import LEVELS, NORMAL, level_name
from whodunnit.drawing.order import PAPERS, PARTS, USUAL_PARTS
from whodunnit.edition.model import MIN_SEATS, Edition
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.choice import own_name_of
from whodunnit.i18n.formats import capitalized
from whodunnit.presenter.hosting.hosted_table import thought
from whodunnit.screens.web.pages.deeds import Deed, not_understood
from whodunnit.screens.web.workshop.form import Field
from whodunnit.screens.web.workshop.work import Work, WorkDoer
from whodunnit.table.setup import usual_bot_count

YES, NO, FULL_TABLE = "yes", "no", "all"
_chosen: WeakKeyDictionary[Bench, dict[str, str]] = WeakKeyDictionary()


def playable(work: Work) -> Edition:
    if (edition := work.now.edition) is None:
        raise UserError(_("Fix the errors first. Then the game can be tried, played, printed and shared."))
    return edition


class Options:
    """A choice that the pack no longer allows gives way to the usual one."""

    def __init__(self, work: Work, edition: Edition) -> None:
        self._chosen, language = _chosen.setdefault(work.bench, {}), work.now.draft.language
        counts = {str(count): str(count) for count in range(MIN_SEATS, edition.max_seats + 1)}
        self.parts = [part for part in PARTS if edition.board or part not in ("board", "poster")]
        switch = dict.fromkeys((YES, NO), "")
        # Each one's usual value, and all its values with their labels.
        self._all: dict[str, tuple[str, Mapping[str, str]]] = {
            "bots": (str(usual_bot_count(edition, 0)), counts),
            "level": (NORMAL, {level: capitalized(level_name(level)) for level in LEVELS}),
            "paper": ("a4", {paper: paper.capitalize() for paper in PAPERS}),
            "players": (FULL_TABLE, {FULL_TABLE: _("A full table"), **counts}),
            "language": (language, {tag: own_name_of(tag) for tag in (language, *edition.languages)}),
            "ink-saver": (NO, switch),
            **{part: (YES if part in USUAL_PARTS else NO, switch) for part in self.parts},
        }

    def __getitem__(self, name: str) -> str:
        usual, choices = self._all[name]
        return own if (own := self._chosen.get(name, usual)) in choices else usual

    def choices(self, name: str) -> Mapping[str, str]:
        return self._all[name][1]

    def field(self, name: str) -> Field:
        return Field(f"option-{name}", f"option {name}", self[name])

    def choose(self, name: str, value: str) -> None:
        if name not in self._all or value not in self.choices(name):
            raise not_understood()
        self._chosen[name] = value


async def _option(work: Work, deed: Deed) -> None:
    """A list sends its value as a field, and a button in its words."""
    name, _space, value = deed.words.partition(" ")
    await thought(lambda: Options(work, playable(work)).choose(name, value or deed.fields.get("value", "")))


DEEDS: dict[str, WorkDoer] = {"option": _option}
