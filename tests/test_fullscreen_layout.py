"""What must be readable on a small screen."""

import re

import pytest

from driving import SMALL, app_at, drive, next_question, on_screen, table_for
from helpers import LANGUAGES, bot_table, edition, play_bots
from whodunnit.engine.events import Showed
from whodunnit.i18n import set_language
from whodunnit.presenter.replay import Replay
from whodunnit.screens.fullscreen.app import WhodunnitApp

pytestmark = pytest.mark.usefixtures("no_pauses")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("pack", ["villa-storslatt", "nordlysekspressen"])
def test_a_refutation_is_never_shown_without_its_suggestion(pack, language):
    set_language(language)
    table = play_bots(bot_table(edition(pack), ["normal"] * 6, 1), 60)
    checked = []

    async def script(pilot):
        screen = pilot.app.screen
        log = screen.query_one("#near-log")
        for step in (step for step, view in enumerate(screen.views) if isinstance(view.events[-1], Showed)):
            screen.action_step(step - screen.step)
            for lines in (1, 2, 4):
                log.styles.height = lines
                await pilot.pause()
                rows = on_screen(pilot.app).split("\n")[log.region.y : log.region.bottom]
                text = " ".join(row[3 : log.region.right].strip() for row in rows)
                if answer := re.search(" (shows|viser) ", text):
                    checked.append(text)
                    assert re.search(r"I suggest|Jeg påstår|\?", text[: answer.start()]), text

    drive(WhodunnitApp(replay=Replay(table), seat=table.now.seats[0]), script, SMALL)
    assert len(checked) > 5


@pytest.mark.parametrize("people", [1, 3])
def test_the_whole_board_fits_at_a_public_table_and_at_ones_own(people):
    async def script(pilot):
        board = (await next_question(pilot)).board
        assert (board.max_scroll_x, board.max_scroll_y) == (0, 0)
        assert ("✉" in on_screen(pilot.app)) == ("Your cards" in on_screen(pilot.app)) == (people == 1)

    drive(app_at(table_for("villa-storslatt", people)), script, SMALL)
