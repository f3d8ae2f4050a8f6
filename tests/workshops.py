"""The workshop in Chromium."""

from phones import LAPTOP

LISTS = {
    "suspects": "Bestemor\nOnkel Arne\nTante Åse\nLille Ola",
    "weapons": "Ski\nVedøks\nVaffeljern",
    "rooms": "Stue\nKjøkken\nHems\nBod\nUtedo",
}


def enter(devices, size=LAPTOP, language="en", path="/workshop", **options):
    page = devices.open(f"{path}#key={devices.host.key}", size, language, **options)
    page.wait_for_selector(".porch, .bench")
    return page


def make(page, title="Mord på hytta", floors=1, **lists):
    """From the first page to the cards of a new pack. Gives its folder's name in the address."""
    page.fill("#title", title)
    for kind, names in (LISTS | lists).items():
        page.fill(f"#{kind}", names)
    page.select_option("#floors", str(floors))
    page.click("#new .button.main")
    page.wait_for_selector(".bench")
    return page.url.split("/")[-2]


def by_id(page, own):
    return page.locator(f"[id='{own}']")


def saved(page):
    """Waits until all that has been typed or sent is answered."""
    page.evaluate(
        """async () => {
            const folder = document.querySelector("script[type=module]").src;
            const { allSaved, hasUnsaved } = await import(new URL("fields.js", folder));
            do await allSaved(); while (hasUnsaved());
        }"""
    )


def type_in(page, keys, text):
    """`keys` as in "rooms/bod/name"."""
    field = by_id(page, f"f/{keys}")
    if not field.is_visible():
        page.locator("details", has=field).locator("summary").click()
    field.fill(text)
    saved(page)


def go_to(page, section):
    page.click(f"#step-{section}")
    page.wait_for_selector(f".{section}-section")
