"""What the host can post from a table's pages."""

from starlette.responses import Response

from whodunnit.presenter.hosting import duties, seats
from whodunnit.presenter.hosting.hosted_table import thought
from whodunnit.presenter.pace import pace_names, seconds_from_afar
from whodunnit.screens.web.bodies import whole_number
from whodunnit.screens.web.pages.deeds import Deed, Doer, afresh, go_to, let_phones_in
from whodunnit.screens.web.pages.sheets import editions_sheet


async def _start(deed: Deed) -> None:
    await deed.caller.table().do(duties.start)


async def _remove(deed: Deed) -> None:
    await deed.caller.table().do(duties.remove, deed.words)


async def _bots(deed: Deed) -> None:
    """The words are all the bots that there are to be, so that sending them twice adds none."""
    await deed.caller.table().do(duties.set_bots, deed.words.split())


async def _rule(deed: Deed) -> None:
    name, _space, value = deed.words.partition(" ")
    await deed.caller.table().do(duties.set_rules, {name: value})


async def _pace(deed: Deed) -> None:
    await deed.caller.table().do(duties.set_pace, seconds_from_afar(deed.one_of(pace_names())))


async def _address(deed: Deed) -> Response:
    deed.caller.site.pick_address(deed.words)
    return afresh()


async def _agree(deed: Deed) -> None:
    await deed.caller.table().do(seats.answer_request, whole_number(deed.words, "number"), agrees=True)


async def _refuse(deed: Deed) -> None:
    await deed.caller.table().do(seats.answer_request, whole_number(deed.words, "number"), agrees=False)


async def _stand_in(deed: Deed) -> None:
    await deed.caller.table().do(seats.set_away, deed.words, is_away=True)


async def _hand_back(deed: Deed) -> None:
    await deed.caller.table().do(seats.set_away, deed.words, is_away=False)


async def _finish(deed: Deed) -> None:
    await deed.caller.table().do(duties.let_the_bots_finish)


async def _rematch(deed: Deed) -> None:
    await deed.caller.table().do(duties.rematch)


async def _edition(deed: Deed) -> None:
    box = await thought(lambda: deed.caller.site.venue.shelf.box(deed.words))
    await deed.caller.table().do(duties.change_edition, box.edition)


async def _close(deed: Deed) -> Response:
    await deed.caller.site.venue.close(deed.caller.table())
    return go_to(f"{deed.caller.site.prefix}/host")


HOST_DEEDS: dict[str, Doer] = {
    "start": _start,
    "remove": _remove,
    "bots": _bots,
    "rule": _rule,
    "pace": _pace,
    "address": _address,
    "let-phones-in": let_phones_in,
    "agree": _agree,
    "refuse": _refuse,
    "stand-in": _stand_in,
    "hand-back": _hand_back,
    "let-bots-finish": _finish,
    "start-rematch": _rematch,
    "editions": editions_sheet,
    "edition": _edition,
    "close": _close,
}
