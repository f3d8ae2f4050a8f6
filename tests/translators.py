"""Translates a pack as the workshop does, without a server."""

from whodunnit.authoring.editing import translating
from whodunnit.authoring.editing.bench import Bench
from whodunnit.authoring.editing.fields import set_field


class Translator:
    def __init__(self, folder, language="de"):
        self.bench, self.language = Bench(folder), language
        self.file = folder / "locales" / f"{language}.po"

    def do(self, deed, *arguments):
        self.bench.change("", "", lambda change: deed(change, self.language, *arguments))

    def type(self, key, text):
        self.do(translating.translate, key, text)

    def reword(self, key, text):
        self.bench.change("", "", lambda change: set_field(change, tuple(key.split(".")), text))

    def undo(self):
        self.bench.undo(self.bench.done[-1].number)

    def write(self, content):
        self.file.parent.mkdir(exist_ok=True)
        self.file.write_bytes(content)
        return content

    @property
    def now(self):
        return translating.Translation(self.bench.now(), self.language)

    def __getitem__(self, key):
        return self.now.items[key]
