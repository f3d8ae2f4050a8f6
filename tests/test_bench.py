"""A change is saved whole or not at all, and inside the pack."""

import shutil

import pytest

from benches import bytes_in
from photos import halves, saved
from whodunnit.authoring.editing import pack_folder
from whodunnit.authoring.editing.bench import Bench
from whodunnit.authoring.editing.change import ChangedElsewhereError
from whodunnit.authoring.editing.picturing import set_photo
from whodunnit.errors import UserError
from whodunnit.packs.library import shipped_packs
from whodunnit.packs.loader import open_pack


def three_files(change):
    change.write("pictures/a.png", b"picture")
    change.write("board.txt", b"board")
    change.put(("title",), "Ny")


def test_a_disk_that_fills_up_leaves_the_pack_as_it_was(hytta, monkeypatch):
    def write(path, content):
        if path.name == "edition.toml":
            raise UserError("full")
        real(path, content)

    before, bench, real = bytes_in(hytta), Bench(hytta), pack_folder.write_atomically
    monkeypatch.setattr(pack_folder, "write_atomically", write)
    with pytest.raises(UserError, match="full"):
        bench.change("", "", three_files)
    assert bytes_in(hytta) == before and not bench.done


def test_a_file_that_changes_in_the_middle_of_a_change_is_not_overwritten(hytta):
    def overtaken(change):
        three_files(change)
        (hytta / "board.txt").write_text("theirs")

    before, bench = bytes_in(hytta), Bench(hytta)
    with pytest.raises(ChangedElsewhereError):
        bench.change("", "", overtaken)
    assert bytes_in(hytta) == before | {"board.txt": b"theirs"}


@pytest.mark.parametrize("name", ["../out.txt", "pictures/../../out.txt", ".link/out.txt"])
def test_nothing_is_written_outside_the_pack(hytta, tmp_path, name):
    (hytta / ".link").symlink_to(tmp_path)
    with pytest.raises(UserError, match="outside the pack"):
        Bench(hytta).change("", "", lambda change: change.write(name, b"x"))
    assert not (tmp_path / "out.txt").exists()


@pytest.mark.parametrize("limit, value", [("FILES", 3), ("FOLDER_SIZE", 5000), ("TEXT_FILE_SIZE", 4000)])
def test_no_change_takes_a_pack_past_a_limit(hytta, monkeypatch, limit, value):
    monkeypatch.setattr(f"whodunnit.edition.limits.{limit}", value)
    with pytest.raises(UserError, match=r"at most|limit"):
        Bench(hytta).change("", "", lambda change: change.write("notes/long.txt", b"x" * 4500))
    assert open_pack(hytta).edition


def test_a_shipped_edition_is_never_opened_for_changes(tmp_path):
    (tmp_path / "link").symlink_to(villa := shipped_packs()["villa-storslatt"])
    for path in (villa, tmp_path / "link"):
        with pytest.raises(UserError, match="never changed"):
            Bench(path)


def test_an_order_moves_inherited_cards_and_leaves_their_starts(tmp_path):
    villa = open_pack(shipped_packs()["villa-storslatt"]).edition
    *others, last = villa.suspects
    (tmp_path / "edition.toml").write_text(
        f'title = "T"\nextends = "villa-storslatt"\n[categories.suspects]\norder = ["{last}", "nobody"]'
    )
    pack = open_pack(tmp_path)
    assert pack.edition.suspects == (last, *others) and pack.edition.cards == villa.cards
    assert [(own.severity, own.code, own.spot.line) for own in pack.report.problems] == [
        ("warning", "unknown-id", 4)
    ]


def test_a_photo_is_not_read_again_at_each_edit(hytta, monkeypatch):
    bench = Bench(hytta)
    bench.change("", "", lambda change: set_photo(change, ("story",), saved(halves())))
    assert bench.now().edition
    monkeypatch.setattr("whodunnit.packs.pictures.photos.opened", None)
    bench.change("", "", lambda change: change.put(("title",), "Ny"))
    assert bench.now().edition.title.original == "Ny"


def test_an_heir_follows_its_installed_parent(hytta, home, tmp_path):
    parent = shutil.copytree(hytta, home / "editions" / "hytta")
    (hytta / "edition.toml").write_text('title = "T"\nextends = "hytta"')
    heir, keys = Bench(hytta), ("weapons", "skistav", "name")
    assert heir.now() is heir.now()
    Bench(parent).change("", "", lambda change: change.put(keys, "Stav"))
    assert heir.now().value(keys) == "Stav"
