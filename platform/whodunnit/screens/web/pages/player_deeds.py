"""What a phone can post. Each is an errand for the seat that the device holds."""

from starlette.responses import Response

from whodunnit.deduction.notepad import Help
from whodunnit.engine.actions import Action
from whodunnit.presenter.hosting import duties, errands, seats
from whodunnit.screens.web.bodies import whole_number
from whodunnit.screens.web.pages.deeds import Deed, Doer, afresh, not_understood
from whodunnit.screens.web.pages.documents import with_device


def _seated(deed: Deed) -> Response:
    return with_device(afresh(), deed.caller)


async def _join(deed: Deed) -> Response:
    name, pawn = deed.fields.get("name", ""), deed.fields.get("pawn", "")[:1000]
    await deed.caller.table().do(errands.join, deed.caller.key, name, pawn, has_page=True)
    return _seated(deed)


async def _leave(deed: Deed) -> None:
    await deed.caller.table().do(errands.leave, deed.caller.key)


async def _ask_for_seat(deed: Deed) -> Response:
    caller, wish = deed.caller, (deed.words or deed.fields.get("pawn", ""), deed.fields.get("name", ""))
    if caller.is_host:
        await caller.table().do(duties.take_seat, caller.key, *wish)
    else:
        await caller.table().do(seats.ask_for_seat, caller.key, *wish)
    return _seated(deed)


async def _withdraw(deed: Deed) -> None:
    await deed.caller.table().do(seats.withdraw_request, deed.caller.key)


async def _accept_invitation(deed: Deed) -> Response:
    await deed.caller.table().do(seats.accept_invitation, deed.caller.key, deed.words)
    return _seated(deed)


async def _act(deed: Deed) -> None:
    await deed.caller.table().do(errands.act, deed.caller.key, Action.parse(deed.words), deed.revision)


async def _pick(deed: Deed) -> None:
    begun = Action.parse(deed.words) if deed.words else None
    await deed.caller.table().do(errands.pick, deed.caller.key, begun, deed.revision)


async def _acknowledge(deed: Deed) -> None:
    await deed.caller.table().do(errands.acknowledge, deed.caller.key, whole_number(deed.words, "events"))


async def _mark(deed: Deed) -> None:
    word, card, owner = (*deed.words.split(), "", "", "")[:3]
    own = next((mark for mark in errands.MARKS if mark == word), None)
    if own is None and word != "none":
        raise not_understood()
    await deed.caller.table().do(errands.mark, deed.caller.key, (card, owner or None), own)


async def _level(deed: Deed) -> None:
    await deed.caller.table().do(errands.set_help, deed.caller.key, Help(deed.one_of(list(Help))))


async def _show_for_me(deed: Deed) -> None:
    await deed.caller.table().do(errands.show_for_me, deed.caller.key, deed.words == "yes")


async def _away(deed: Deed) -> None:
    await deed.caller.table().do(errands.be_away, deed.caller.key, deed.words == "yes")


async def _finish(deed: Deed) -> None:
    await deed.caller.table().do(errands.let_the_bots_finish, deed.caller.key)


async def _rematch(deed: Deed) -> None:
    await deed.caller.table().do(errands.wish_a_rematch, deed.caller.key)


PLAYER_DEEDS: dict[str, Doer] = {
    "join": _join,
    "leave": _leave,
    "ask": _ask_for_seat,
    "withdraw": _withdraw,
    "seat": _accept_invitation,
    "act": _act,
    "pick": _pick,
    "seen": _acknowledge,
    "mark": _mark,
    "level": _level,
    "show-for-me": _show_for_me,
    "away": _away,
    "finish": _finish,
    "rematch": _rematch,
}
