"""What must be readable on a small screen."""

import re

import pytest

from driving import SMALL, drive, on_screen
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
