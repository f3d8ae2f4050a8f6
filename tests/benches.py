"""The workshop without a browser: what a page sends, and what it is shown."""

import re
from html.parser import HTMLParser
from pathlib import Path

from whodunnit.packs.loader import open_pack


def bytes_in(folder):
    return {
        str(path.relative_to(folder)): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()
    }


class Page(HTMLParser):
    """`fields` has each one's value and token by its words, and `deeds` each button's token."""

    def __init__(self, markup):
        super().__init__()
        self.markup, self.fields, self.deeds, self.problems = markup, {}, {}, {}
        self._open, self._field = [], None
        self.feed(markup)

    def _nearest(self, name):
        return next((own[name] for _tag, own in reversed(self._open) if name in own), "")

    def handle_starttag(self, tag, attributes):
        self._open.append((tag, own := dict(attributes)))
        if "data-field" in own:
            self._field = self.fields[own["data-field"].removeprefix("set ")] = [
                own.get("value", ""),
                own["data-was"],
            ]
        if tag == "option" and "selected" in own and self._nearest("data-field"):
            self._field[0] = own["value"]
        if "data-do" in own and "disabled" not in own:
            self.deeds[own["data-do"]] = self._nearest("data-was")
        if tag in ("input", "img", "meta", "link", "br"):
            self._open.pop()

    def handle_endtag(self, tag):
        if self._open and self._open[-1][0] == tag:
            self._open.pop()

    def handle_data(self, data):
        if self._open and self._open[-1][0] == "textarea" and "data-field" in self._open[-1][1]:
            self._field[0] += data
        elif data.strip() and (around := [own for _tag, own in self._open if own.get("class") == "problems"]):
            place = around[0]["id"].removeprefix("f/").removesuffix("/problems")
            self.problems[place] = f"{self.problems.get(place, '')}{data}"

    def value(self, words):
        return self.fields[words][0]

    def deed(self, start):
        return next(own for own in self.deeds if own.startswith(start))


class Tab:
    """One open page of a pack, in the host's browser."""

    def __init__(self, host, folder, section="cards", client=None):
        self.client, self.folder = client or host.browser(is_host=True), Path(folder)
        answer = self.client.post("/workshop", data={"do": "folder", "path": str(folder)})
        assert answer.status_code == 200, answer.text
        self.home = answer.json()["go"].rpartition("/")[0]
        self.go(section)

    def go(self, section=None):
        self.address = f"{self.home}/{section}" if section else self.address
        answer = self.client.get(self.address)
        assert answer.status_code == 200, answer.text
        self.page = Page(answer.text)
        return self

    def _taken(self, answer):
        if parts := answer.json().get("parts"):
            self.page = Page(parts[0])
        elif onward := answer.json().get("go"):
            self.go(onward.removeprefix(f"{self.home}/"))
        return answer

    def send(self, deed, **fields):
        fields = {"do": deed, "was": self.page.deeds.get(deed, "")} | fields
        return self._taken(self.client.post(self.address, data=fields))

    def do(self, deed, **fields):
        answer = self.send(deed, **fields)
        assert answer.status_code == 200, answer.text
        return answer

    def type(self, words, text):
        return self.do(f"set {words}", value=text, was=self.page.fields[words][1])

    def undo(self):
        return self.send(self.page.deed("undo "))

    def upload(self, words, content, name="IMG_1.jpg"):
        query = {"upload": words, "name": name, "was": self.page.deeds[f"drawings {words}"]}
        return self._taken(self.client.post(self.address, params=query, content=content))

    @property
    def text(self):
        return (self.folder / "edition.toml").read_text("utf-8")

    @property
    def statements(self):
        """The lines of `edition.toml` that say anything."""
        return [line for line in self.text.splitlines() if re.match(r"[^#\s]", line)]

    @property
    def edition(self):
        return open_pack(self.folder).playable()
