"""Real Chromium as phones and a big screen. The host has a name, so that no page is in a secure context."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from helpers import ROOT, needed
from hosts import NAME, until

PHONE, TALL_PHONE, SIDEWAYS = (360, 640), (412, 915), (740, 360)
TABLET, LAPTOP, TV = (768, 1024), (1366, 768), (1920, 1080)
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
_PATIENCE = 30_000
_PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# Chromium loads two pages of its own for each window's address bar, which costs more than ours do.
_UNUSED = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI"
# Only the last --disable-features counts, so this repeats Playwright's.
_IN_THE_WAY = (
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SuppressFullscreenFromUnfocusedView,TcpPortRandomizationWin,ThirdPartyStoragePartitioning"
)
# The pause that guards against a double tap would be most of these tests' time.
_WITHOUT_THE_CALM = (
    "{ const later = setTimeout; window.setTimeout = (work, ms) => later(work, ms === 400 ? 0 : ms); }"
)


def find_chromium():
    return os.environ.get("WHODUNNIT_CHROMIUM") or next(filter(None, map(shutil.which, _PROGRAMS)), None)


@contextmanager
def chromium():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=_PATIENCE)
    with sync_playwright() as playwright:
        # Every other name fails, so nothing can leave the machine.
        rules = f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        flags = [rules, "--no-proxy-server", "--disable-gpu", "--disable-quic"]
        flags.append(f"--disable-features={_UNUSED},{_IN_THE_WAY}")
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=flags)
        try:
            yield browser
        finally:
            browser.close()


class Devices:
    """Each has its own cookies. Whatever goes wrong in a page is noted in `faults`."""

    def __init__(self, browser, host):
        self.browser, self.host, self.contexts, self.faults = browser, host, [], []

    def open(self, path, size=PHONE, language="en", is_calm=False, **options):
        is_touched = size in (PHONE, TALL_PHONE, SIDEWAYS, TABLET)
        context = self.browser.new_context(
            viewport=dict(zip(("width", "height"), size, strict=True)),
            locale=language,
            **{"has_touch": True, "is_mobile": is_touched, "reduced_motion": "reduce"} | options,
        )
        context.set_default_timeout(_PATIENCE)
        context.on("weberror", lambda error: self.faults.append(str(error.error)))
        context.on("console", self._note)
        if not is_calm:
            context.add_init_script(_WITHOUT_THE_CALM)
        self.contexts.append(context)
        page = context.new_page()
        page.goto(self.host.url + path)
        return page

    def _note(self, message):
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            self.faults.append(message.text)

    def as_host(self, path, size=TV, language="en", **options):
        page = self.open(f"{path}#key={self.host.key}", size, language, **options)
        page.wait_for_selector(".boxes, [data-show]", state="attached")
        return page

    def join(self, table, name, size=PHONE, language="en", pawn=None, **options):
        return join_on(self.open(table.page, size, language, **options), name, pawn)

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        for context in self.contexts:
            context.close()
        assert not self.faults


def join_on(page, name, pawn=None):
    page.fill("#name", name)
    if pawn:
        page.check(f"[name=pawn][value={pawn}]")
    page.click("#join .button.main")
    page.wait_for_selector("#waiting")
    return page


def tap(page, selector):
    """Waits until the tap has been answered, and has changed the question."""
    page.wait_for_selector(selector)
    before = page.evaluate("document.querySelector('.question').id")
    page.locator(selector).first.tap()
    page.locator(f"[id='{before}']").wait_for(state="detached")


def asked(page):
    """The kind of question that is on the page, or "wait"."""
    return page.evaluate("document.querySelector('#prompt')?.className ?? 'over'")


def answer(page, rng):
    """One tap of a player who heads for rooms, and never accuses."""
    kind = asked(page)
    if kind in ("picking", "showing"):
        cards = page.locator(".candidates button").count()
        tap(page, f".candidates button >> nth={rng.randrange(cards)}")
    else:
        tap(page, "#prompt .options .button:not(.grave)")
    return kind


def accuse(page, cards):
    tap(page, "#prompt [data-do='pick accuse']")
    for card in cards:
        if (own := page.locator(f".candidates [data-do~='{card}']")).count() == 1:
            assert own.is_visible()
            tap(page, f".candidates [data-do~='{card}']")


def serious_to_axe(page):
    needed(AXE.exists(), "axe-core (from npm)")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    result = page.evaluate("axe.run({resultTypes: ['violations']})")
    assert result["passes"]
    serious = (own for own in result["violations"] if own["impact"] in ("serious", "critical"))
    return [
        (own["id"], node["html"][:120], node["failureSummary"]) for own in serious for node in own["nodes"]
    ]


def misfits(page):
    return page.evaluate(
        f"() => {{ {Path(__file__).with_name('misfits.js').read_text('utf-8')}; return misfits(); }}"
    )


def seated_game(devices, edition="villa-storslatt", size=PHONE, **options):
    """Kari on a phone, and to begin; Ola and Per are programs."""
    table = devices.host.table(edition, seed=1)
    page = devices.join(table, "Kari", size, **options)
    table.join("Ola"), table.join("Per"), table.start()
    page.wait_for_selector("#status.called")
    return table, page


def until_asked(table, page, rng):
    """The programs play until the phone is wanted."""

    def is_asked():
        while (view := table.view())["to_act"] in table.tokens:
            table.play(1, rng.random())
        return has_question(page, view)

    until(is_asked)


def has_question(page, view):
    """Not while the server takes a forced step for it."""
    return page.locator(f"#prompt[data-revision='{view['revision']}']").count() > 0


def next_asked(table, pages):
    """The view, and the page that is asked in it; or no page, when the game is over."""

    def found():
        view = table.view()
        page = next((own for own in pages if has_question(own, view)), None)
        return (view, page) if page or view["over"] else None

    return until(found)


def set_hidden(page, is_hidden):
    """No page is ever hidden under Playwright."""
    page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        is_hidden,
    )
