"""`replay`: a record's game as JSON lines, as a story, or step by step on the full screen."""

from whodunnit.cli.flags import read_path
from whodunnit.cli.games import has_full_screen
from whodunnit.engine.json_form import status_as_json
from whodunnit.errors import UsageError
from whodunnit.i18n import _
from whodunnit.screens.plain.output import emphasize, say_json
from whodunnit.table.saves import replayed
from whodunnit.table.setup import pawn_called
from whodunnit.table.table import Table


def replay(file: str, pawn: str | None, as_json: bool, plain: bool) -> None:
    steps = replayed(read_path(file))
    table = next(steps)
    seat = pawn_called(pawn, table.now.edition) if pawn else None
    if seat and seat not in table.players:
        raise UsageError(_("Nobody plays “{name}” in this game.", name=seat))
    if as_json:
        say_json(status_as_json(table.view(table.now.to_act)))
        for table in steps:
            say_json(status_as_json(table.view(table.now.to_act)))
    elif has_full_screen(plain):
        from whodunnit.screens.fullscreen.app import WhodunnitApp

        *_earlier, table = table, *steps
        WhodunnitApp(table=table, replay=True, seat=seat).play()
    else:
        try:
            *_earlier, table = table, *steps
        finally:
            _tell(table, seat)


def _tell(table: Table, seat: str | None) -> None:
    from whodunnit.screens.plain.display import show_hand, tell
    from whodunnit.screens.plain.output import show_blocks
    from whodunnit.wording.ending import epilogue, solution
    from whodunnit.wording.names import Names, local
    from whodunnit.wording.narration import narrate

    view, names = table.view(seat), Names.at_table(table.now.edition, table.players)
    emphasize(local(view.edition.title))
    show_hand(view, names)
    tell(narrate(view, names))
    if view.ending:
        emphasize(solution(table, names))
        show_blocks(epilogue(table, names))
