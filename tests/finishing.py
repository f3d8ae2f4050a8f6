"""The workshop's last section. A helper that takes a page wants one in Chromium that shows it."""

from pathlib import Path

from hosts import until

# A prelude: few games, nothing printed unasked, and jobs that the other tests can't starve.
QUICKLY = """
from whodunnit.presenter.finishing import job, trial
from whodunnit.screens.web.workshop.finish import options
trial.GAMES, trial._MOST_CORES, job.NICENESS, options.USUAL_PARTS = 9, 2, 1, ()
"""


def settled(tab):
    """The markup, once the page waits for nothing."""
    until(lambda: "bench hurried" not in tab.go().page.markup)
    return tab.page.markup


def _download(page, button):
    with page.expect_download() as coming:
        page.click(button)
    return coming.value.suggested_filename, Path(coming.value.path()).read_bytes()


def get_pdf(page):
    """Gives its name and its content, as the next does."""
    return _download(page, "#get-pdf")


def get_zip(page):
    return _download(page, "#get-zip")


def open_table(page, alone=False):
    """Gives the table's code. The page is then the lobby's big screen; or, alone, asks for a name."""
    page.click("#play-here" if alone else "#play-on-phones")
    page.wait_for_selector("#join" if alone else "#lobby")
    return page.url.partition("/t/")[2].partition("/")[0]
