"""One change to a pack, while it is being made. Nothing is on the disk until the bench takes all of it."""

from hashlib import blake2b

from whodunnit.authoring.editing.manifest import Manifest
from whodunnit.authoring.editing.snapshot import Snapshot, as_text
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.packs.toml_reader import Keys

# An empty one is a mistake to mend, and its line keeps its place meanwhile.
_REQUIRED = ("name", "title")


class ChangedElsewhereError(UserError):
    def __init__(self) -> None:
        super().__init__(
            _("This has just been changed somewhere else, so it is left as it is. Look it over.")
        )


def token_of(value: object) -> str:
    """A page says by this what it was showing."""
    return blake2b(ascii(value).encode(), digest_size=6).hexdigest()


def check_seen(token: str, value: object) -> None:
    """Nobody replaces what they have not seen."""
    if token != token_of(value):
        raise ChangedElsewhereError


class Change:
    def __init__(self, before: Snapshot) -> None:
        self.before, self.files = before, before.pack.files
        assert before.draft and before.manifest
        # What each file held when it was first asked for; None where there was none.
        self.found: dict[str, bytes | None] = {}
        self._written: dict[str, bytes | None] = {}
        self._manifest_name = before.manifest.name
        self.manifest = Manifest(self.read(self._manifest_name) or b"")

    def _name(self, name: str) -> str:
        """As it is spelt on the disk."""
        return file.name if (file := self.files.find(name)) else name

    def read(self, name: str) -> bytes | None:
        if (name := self._name(name)) not in self.found:
            self.found[name] = file.read() if (file := self.files.find(name)) else None
        return self._written.get(name, self.found[name])

    def write(self, name: str, content: bytes | None) -> None:
        """None deletes the file."""
        self.read(name)
        self._written[self._name(name)] = content

    @property
    def contents(self) -> dict[str, bytes | None]:
        """The manifest comes last, so that it never names a file which is not there yet."""
        written = self._written | {self._manifest_name: self.manifest.text.content}
        return {name: content for name, content in written.items() if content != self.found[name]}

    def so_far(self) -> Snapshot:
        return Snapshot(self.files.overlaid(self.contents), is_checked=False)

    def put(self, keys: Keys, value: object) -> None:
        """Makes it hold, in as few words as can be: what is inherited or empty anyway is not written."""
        is_empty = value in ("", [])
        if not self._may_be_inherited(keys):
            if is_empty and keys[-1] not in _REQUIRED:
                self.drop(keys)
            else:
                self.manifest.set(keys, value)
            return
        written = self.manifest.text.content
        self.drop(keys)
        if self.so_far().value(keys) != as_text(value):
            self.manifest = Manifest(written)
            self.manifest.set(keys, value)

    def drop(self, keys: Keys) -> None:
        """With its heading, if that has nothing left to say."""
        self.manifest.remove(keys)
        table = keys[:-1]
        is_needless = table and (table[0] == "categories" or self._may_be_inherited(keys))
        if is_needless and self.manifest.document.value(*table) == {}:
            self.manifest.remove(table)

    def _may_be_inherited(self, keys: Keys) -> bool:
        if keys[-1] == "order":  # From the order of the file's own lines too.
            return True
        if not self.before.is_heir or keys in (("title",), ("remove",), ("board",)):
            return False
        if len(keys) < 3 or keys[0] == "categories":
            return True
        return (entry := self.before.entry(*keys[:2])) is not None and entry.is_inherited
