"""The ways to begin in the workshop, and the command that opens it."""

import shutil

import pytest

from benches import bytes_in
from helpers import DATA
from hosts import Host
from whodunnit.packs.library import shipped_packs
from whodunnit.packs.loader import open_pack


@pytest.fixture
def client(workshop):
    shutil.rmtree(workshop.home / "editions", ignore_errors=True)
    return workshop.browser(is_host=True, language="nb")


def begun(workshop, client, deed="new", **fields):
    return made(workshop, client.post("/workshop", data={"do": deed, **fields}))


def made(workshop, answer):
    assert answer.status_code == 200, answer.text
    return open_pack(workshop.home / "editions" / answer.json()["go"].split("/")[2].rpartition("-")[0])


def zipped(folder, tmp_path):
    return (tmp_path / shutil.make_archive("sent", "zip", folder)).read_bytes()


def test_a_few_lists_give_a_game_that_every_menu_has(workshop, client):
    pack = begun(workshop, client, title="Mord på hytta", suspects="Kari\nOla\nÅse", rooms="Stue, Bod, Hems")
    edition = pack.playable()
    assert (edition.id, edition.suspects, edition.rooms) == (
        "mord-pa-hytta",
        ("kari", "ola", "ase"),
        ("stue", "bod", "hems"),
    )
    assert edition.board and "stekepanne" in edition.weapons
    assert all("Mord på hytta" in client.get(page).text for page in ("/host", "/workshop"))


@pytest.mark.parametrize("floors, rooms, stairs", [("0", 4, None), ("3", 6, 2), ("1", 20, 1)])
def test_the_board_has_the_floors_that_are_asked_for_or_needed(workshop, client, floors, rooms, stairs):
    edition = begun(
        workshop, client, floors=floors, rooms="\n".join(f"Rom {n}" for n in range(rooms))
    ).playable()
    assert (edition.board and len(edition.stairs)) == stairs


def test_a_new_edition_hides_no_other(workshop, client):
    ids = [begun(workshop, client, title="Villa Storslått").files.id for _twice in range(2)]
    assert ids == ["villa-storslatt-2", "villa-storslatt-3"]


def test_a_list_that_will_not_do_is_named_and_nothing_is_made(workshop, client):
    answer = client.post("/workshop", data={"do": "new", "weapons": "Ski\nØks", "rooms": "Bod\nski"})
    assert answer.json()["message"].startswith("Rom: To kort heter «ski»")
    assert not (workshop.home / "editions").exists()


@pytest.mark.parametrize("parent", shipped_packs())
def test_any_edition_can_be_built_on(workshop, client, parent):
    pack = begun(workshop, client, f"heir {parent}", title="Min")
    assert (pack.parent_id, pack.playable().title.original) == (parent, "Min")


def test_a_zip_is_unpacked_whole_also_with_errors(workshop, client, tmp_path):
    folder = DATA / "packs" / "bad" / "three-mistakes"
    answer = client.post(
        "/workshop", params={"upload": "zip", "name": "Fra Åse.zip"}, content=zipped(folder, tmp_path)
    )
    pack = made(workshop, answer)
    assert pack.files.id == "fra-ase" and bytes_in(pack.files.path) == bytes_in(folder)


@pytest.mark.parametrize("is_zipped", [False, True])
def test_a_home_made_board_is_imported_and_the_guesses_are_told(workshop, client, tmp_path, is_zipped):
    before = bytes_in(folder := shutil.copytree(DATA / "home-made" / "doors-in-rooms", tmp_path / "hjemme"))
    if is_zipped:
        answer = client.post(
            "/workshop", params={"upload": "zip", "name": "a.zip"}, content=zipped(folder, tmp_path)
        )
    else:
        answer = client.post("/workshop", data={"do": "folder", "path": f' "{folder}" '})
    assert (
        made(workshop, answer).playable().rooms == ("attic", "barn", "cabin") and bytes_in(folder) == before
    )
    assert "Dette ble valgt for deg" in client.get(answer.json()["go"]).text
    assert "Dette ble valgt for deg" not in client.post(answer.json()["go"], data={"do": "noted"}).text


def test_a_folder_or_a_file_with_no_edition_is_refused(workshop, client, tmp_path):
    (tmp_path / "notes.txt").write_text("Husk kakao")
    answers = [
        client.post("/workshop", data={"do": "folder", "path": str(own)})
        for own in (tmp_path, tmp_path / "no")
    ]
    assert "verken en utgave eller" in answers[0].json()["message"]
    answers.append(client.post("/workshop", params={"upload": "zip", "name": "a.jpg"}, content=b"no zip"))
    assert {own.status_code for own in answers} == {422} and not (workshop.home / "editions").exists()


def test_a_removed_edition_is_kept_aside(workshop, client):
    before = bytes_in(begun(workshop, client, title="Prøve").files.path)
    name = client.get("/workshop").text.partition("ask-put-away ")[2].partition('"')[0]
    client.post("/workshop", data={"do": f"put-away {name}"})
    assert "Prøve" not in client.get("/workshop").text
    assert bytes_in(next(workshop.home.glob("removed/*/prove"))) == before


def test_the_command_opens_a_folder_which_is_listed_the_next_time(tmp_path, hytta):
    with Host(tmp_path / "home", hytta, command="workshop") as host:
        assert set(host.ready) == {"url", "host_key"}
    with Host(tmp_path / "home", tmp_path / "ny", command="workshop") as host:
        client = host.browser(is_host=True)
        listed = client.get("/", follow_redirects=True).text.partition('<li><a href="')[2].partition('"')[0]
        assert "Tante Åse" in client.get(listed).text
        client.post("/workshop", data={"do": "new", "title": "Ny"})
        assert open_pack(tmp_path / "ny").playable().title.original == "Ny"


def test_the_command_does_not_open_a_shipped_edition(cli):
    result = cli("workshop", "villa-storslatt", "--port", 0, "--bind", "127.0.0.1", "--no-browser")
    assert result.status == 1 and "never changed" in result.err
