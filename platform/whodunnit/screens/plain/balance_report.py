"""What many bot games say of an edition, with bars and intervals."""

from collections.abc import Iterable, Iterator
from math import hypot

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from whodunnit.bots.roster import level_name
from whodunnit.edition.effects import Effect
from whodunnit.edition.rules import SWITCHES
from whodunnit.edition.switch import as_typed
from whodunnit.i18n import _, ngettext
from whodunnit.i18n.formats import capitalized, number, percent
from whodunnit.simulation.games import Plan
from whodunnit.simulation.totals import Share, Totals
from whodunnit.wording.balance import fine_percent, trend, verdicts
from whodunnit.wording.names import Names, local
from whodunnit.wording.switches import rule_sentence

_BAR = 24


def _heading(text: str) -> Text:
    return Text(f"\n{text}", "bold")


def _grid() -> Table:
    table = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
    table.add_column(min_width=20)
    table.add_column(min_width=_BAR)
    table.add_column(justify="right")
    return table


def _bar(share: float) -> Text:
    return Text("█" * round(_BAR * share), "cyan")


def _bars(rows: Iterable[tuple[str, Share]]) -> Table:
    listed = list(rows)
    most = max((share.value for _label, share in listed), default=0) or 1
    table = _grid()
    for label, share in listed:
        low, high = (number(100 * end, 1) for end in share.interval())
        bar = _bar(share.value / most)
        table.add_row(Text(label), bar, fine_percent(share.value), Text(f"({low}–{high})", "dim"))
    return table


def _bots(plan: Plan, totals: Totals) -> list[tuple[str, Share]]:
    return [
        (f"{i + 1}. {level_name(bot)}", Share(totals.wins[i], totals.games))
        for i, bot in enumerate(plan.bots)
    ]


def _seats(plan: Plan, totals: Totals) -> list[tuple[str, Share]]:
    seats = range(len(plan.bots))
    return [(_("Seat {number}", number=i + 1), Share(totals.wins_by_seat[i], totals.games)) for i in seats]


def _per_game(rows: Iterable[tuple[str, int]], games: int) -> Table:
    listed = list(rows)
    most = max(count for _label, count in listed) or 1
    table = _grid()
    for label, count in listed:
        table.add_row(Text(label), _bar(count / most), number(count / games, 2))
    return table


def _turns_of_fate(plan: Plan, totals: Totals, names: Names) -> Iterator[RenderableType]:
    edition, games = plan.edition, totals.games
    if plan.hidden:
        yield _heading(_("How many of the players find the hidden cards"))
        yield _bars(
            (names.name(place), Share(totals.searches[place], games * len(plan.bots)))
            for place in plan.hidden
        )
    if edition.squares:
        yield _heading(_("Landings on special squares, in a game"))
        yield _per_game(((local(own.name), totals.landings[own.id]) for own in edition.squares), games)
    if edition.twists:
        yield _heading(_("Twists drawn, in a game"))
        yield _per_game(((local(own.name), totals.twists[own.id]) for own in edition.twists), games)


def report(plan: Plan, totals: Totals) -> Iterator[RenderableType]:
    edition, names = plan.edition, Names(plan.edition)
    played = ngettext(
        "{title}: {count} game", "{title}: {count} games", totals.games, title=local(edition.title)
    )
    yield Text(played, "bold")
    if not totals.games:
        return
    yield Text(
        _(
            "In brackets: where the true value lies, with {chance} confidence. Seed: {seed}.",
            chance=percent(0.95),
            seed=plan.seed,
        )
    )
    yield from (_heading(_("Wins by bot")), _bars(_bots(plan, totals)))
    yield from (_heading(_("Wins by seat, in turn order")), _bars(_seats(plan, totals)))
    yield _heading(_("Wins by pawn, of the games that it was in"))
    yield _bars(
        (names.name(p), Share(totals.wins_by_pawn[p], totals.games_by_pawn[p])) for p in edition.suspects
    )
    yield _heading(_("Visits to each room") if edition.board else _("How often each room is named"))
    yield _bars(
        (names.name(room), Share(totals.visits[room], totals.visits.total())) for room in edition.rooms
    )
    yield from _turns_of_fate(plan, totals, names)
    yield _heading(_("The game's length"))
    yield Text(
        "  "
        + _(
            "{mean} ± {margin} rounds on average; the shortest took {least}, and the longest {most}.",
            mean=number(totals.mean_rounds, 2),
            margin=number(totals.rounds_margin, 2),
            least=min(totals.games_by_rounds),
            most=max(totals.games_by_rounds),
        )
    )
    wrong = totals.wrong_accusations.total()
    yield Text(
        "  "
        + _("Wrong accusations: {wrong}. Unsolved cases: {unsolved}.", wrong=wrong, unsolved=totals.unsolved)
    )
    if edition.board:
        blocked = fine_percent(totals.turns_blocked / totals.turns)
        yield Text("  " + _("Turns lost to blocked doors: {share}.", share=blocked))
    if Effect.WAIT in edition.effects:
        yield Text(
            "  " + _("Turns missed, in a game: {mean}.", mean=number(totals.turns_missed / totals.games, 2))
        )
    if Effect.CLOCK in edition.effects:
        out = fine_percent(totals.out_by_clock / totals.games / len(plan.bots))
        yield Text("  " + _("Players put out by the last clock: {share}.", share=out))
    yield _heading(_("Balance"))
    yield from (Text(f"  {capitalized(sentence)}") for sentence in verdicts(plan, totals, names))


def comparison(plans: list[Plan], results: list[Totals]) -> Iterator[RenderableType]:
    (plan, other), (before, after) = plans, results
    changed = [switch for switch in SWITCHES if getattr(plan.rules, switch) != getattr(other.rules, switch)]
    if not changed:
        yield _heading(_("The rule to compare with is in force already."))
        return
    setting = f"{changed[0]}={as_typed(getattr(other.rules, changed[0]))}"
    yield _heading(_("What {rule} changes", rule=setting))
    yield Text(rule_sentence(changed[0], other.rules, Names(plan.edition)))
    table = Table("", _("Without"), _("With"), "", box=None)
    margin = hypot(before.rounds_margin, after.rounds_margin)
    rounds = (number(totals.mean_rounds, 2) for totals in results)
    table.add_row(_("Rounds"), *rounds, trend(after.mean_rounds - before.mean_rounds, margin))
    columns = [
        [
            (_("Turns lost to blocked doors"), Share(t.turns_blocked, t.turns)),
            *_bots(plan, t),
            *_seats(plan, t),
        ]
        for t in results
    ]
    for (label, old), (_label, new) in list(zip(*columns, strict=True))[plan.edition.board is None :]:
        margin = hypot(*((high - low) / 2 for low, high in (old.interval(), new.interval())))
        table.add_row(
            Text(label),
            fine_percent(old.value),
            fine_percent(new.value),
            trend(new.value - old.value, margin),
        )
    yield table
