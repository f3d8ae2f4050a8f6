"""The workshop's last section: is it fair, and playing, printing and sharing."""

import io
import json
import re
import shutil
import zipfile
from collections import Counter
from types import SimpleNamespace

import pytest
from PIL import Image
from pypdf import PdfReader

from benches import Tab, bytes_in
from finishing import QUICKLY, settled
from helpers import DATA, HUSET, edition
from hosts import Host, RemoteTable, seated, text_of
from photos import BLUE, RED, SECRET, color_at, halves, saved
from whodunnit.drawing.order import Order
from whodunnit.errors import UserError
from whodunnit.screens.web import press
from whodunnit.screens.web.workshop.finish.printing import wanted_of
from whodunnit.simulation.games import Plan
from whodunnit.simulation.totals import Totals
from whodunnit.wording.balance import fine_percent, judged
from whodunnit.wording.names import Names


@pytest.fixture(scope="module")
def workshop(tmp_path_factory):
    with Host(tmp_path_factory.mktemp("workshop"), prelude=QUICKLY, command="workshop") as running:
        yield running


@pytest.fixture
def tab(workshop, hytta):
    return Tab(workshop, hytta, "finish")


def rewrite(tab, old, new):
    assert old in tab.text
    (tab.folder / "edition.toml").write_text(tab.text.replace(old, new), "utf-8")
    return tab.go().page.markup


def download(tab, kind):
    return tab.client.get(f"{tab.home}/download/{kind}", headers={"accept": "*/*"})


def test_with_errors_it_points_to_them_and_makes_nothing(tab):
    markup = rewrite(tab, 'color = "purple"', 'color = "purpel"')
    assert f'class="mend" href="{tab.home}/cards"' in markup and "simulate" not in tab.page.deeds
    for answer in (tab.send("simulate"), tab.send("play phones"), download(tab, "pdf"), download(tab, "zip")):
        assert answer.status_code == 422 and answer.json()["message"].startswith("Fix the errors first.")


def test_the_charts_are_those_of_simulate_until_a_change_that_matters(tab, cli):
    tab.do("option bots", value="2"), tab.do("option level", value="easy"), tab.do("simulate")
    markup = settled(tab)
    flags = ("--bots", "easy,easy", "--games", 9, "--seed", 1, "--cores", 1, "--json")
    facts = json.loads(cli("simulate", "--edition", tab.folder, *flags).out)
    assert "9 games with 2 players" in markup and '<circle class="heat"' in markup
    for seat, wins in enumerate(facts["wins_by_seat"], 1):
        assert re.search(rf"No\. {seat} \S+ {fine_percent(wins / 9)}", text_of(markup))
    for room, visits in facts["visits"].items():
        name, share = Names(tab.edition).name(room), fine_percent(visits / sum(facts["visits"].values()))
        assert re.search(rf"{name} \S+ (▼ )?{share}", text_of(markup))
    assert "too few games" in markup and "It looks fair" not in markup

    renamed = rewrite(tab, 'name = "Naboen"', 'name = "Postmannen"')
    assert "Postmannen" in renamed and 'id="outdated"' not in renamed
    assert 'id="outdated"' in rewrite(tab, "dice = 1", "dice = 2")


def test_advice_names_no_key_and_says_where_to_mend():
    pack, thousand = edition(str(HUSET)), 1000
    plan = Plan(
        pack, pack.rules.model_copy(update={"first": "random", "hidden_cards": 2}), ("normal",) * 2, 1
    )
    first, second, *_others = pack.suspects
    totals = Totals(thousand, turns=thousand, turns_blocked=500, games_by_rounds=Counter({9: thousand}))
    totals.wins_by_seat, totals.wins_by_pawn = Counter({0: 500, 1: 500}), Counter({first: 800, second: 200})
    totals.games_by_pawn = Counter({first: thousand, second: thousand})
    found = judged(plan, totals, Names(pack))
    assert {"door_blocking", "hidden_in"} <= set(re.findall(r"\w+", " ".join(own.sentence for own in found)))
    assert not any(re.search("[_=]", own.plainly) for own in found)
    assert [own.plainly.rpartition(". ")[2] for own in found[:2]] == [
        "Move that start further from the doors.",
        "Move that start nearer to a door.",
    ]
    assert found[0].mended_in == "board"


def test_pawns_that_win_by_their_turn_share_one_mend_with_the_seats():
    pack = edition(str(DATA / "packs" / "good" / "office"))
    totals = Totals(1000, turns=1000, wins_by_seat=Counter({0: 700, 1: 300}))
    totals.wins_by_pawn, totals.games_by_pawn = Counter(intern=700), Counter(intern=1000)
    found = judged(Plan(pack, pack.rules, ("normal",) * 2, 1), totals, Names(pack))
    [(section, mend)] = {(own.mended_in, own.mend) for own in found}
    assert len(found) == 3 and section == "rules" and "“Who begins”" in mend


def test_the_pdf_and_its_preview_follow_the_options_and_write_nothing(workshop, tab, tmp_path):
    before = bytes_in(tab.folder)
    assert download(tab, "pdf").json()["message"] == "Choose at least one thing to print."
    assert tab.send("option paper", value="a0").status_code == 400
    tab.do("option paper", value="a3"), tab.do("option notepads yes"), tab.do("option poster yes")
    answer = download(tab, "pdf")
    pages = PdfReader(io.BytesIO(answer.content)).pages
    assert answer.headers["content-disposition"].endswith("''Mord%20p%C3%A5%20hytta.pdf")
    assert round(float(pages[0].mediabox.height) * 25.4 / 72) == 420 and "Notatark" in pages[0].extract_text()
    pictures = re.findall(r'src="([^"]*/preview/[^"]*)"', markup := settled(tab))
    assert len(pictures) == len(pages) and "Tell the print shop" in markup
    assert tab.client.get(pictures[-1]).headers["content-type"] == "image/jpeg"
    other = Tab(workshop, shutil.copytree(tab.folder, tmp_path / "other"))
    assert other.client.get(pictures[0].replace(tab.home, other.home)).status_code == 404
    assert bytes_in(tab.folder) == before


def test_without_typst_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setattr("whodunnit.drawing.printing.find_spec", lambda _name: None)
    with pytest.raises(UserError, match="pip install"):
        wanted_of(None, edition(str(HUSET)))


def test_the_oldest_pdfs_make_way_and_one_that_is_awaited_is_finished(monkeypatch):
    def job(_task, take, _seconds):
        own = SimpleNamespace(is_running=True, take=take)
        own.stop = lambda: setattr(own, "is_running", False)
        return own

    def wanted(players, name="a"):
        return press.Wanted(name, Order(pack, pack.rules, players=players), {}, "en")

    monkeypatch.setattr(press, "Job", job)
    monkeypatch.setattr(press, "KEPT_BYTES", 25)
    pack, shop = edition(str(HUSET)), press.Press()
    unwanted = shop.printing(wanted(2))
    assert shop.printing(wanted(2, "another pack")) is None
    for players in (3, 4, 5):
        own = shop.printing(wanted(players), is_awaited=True)
        assert not unwanted.job.is_running and shop.printing(wanted(9)) is None
        own.job.take(press.Printed(bytes(10), [], [], [])), own.job.stop()
    shop.printing(wanted(5))
    assert [own.key for own in shop.of_pack("a")] == [wanted(5).key, wanted(4).key]


def test_the_zip_has_no_gps_and_tells_what_else_to_send(workshop, tmp_path):
    shutil.copytree(DATA / "packs" / "good" / "office", workshop.home / "editions" / "office")
    (folder := tmp_path / "heir").mkdir()
    toml = 'title = "Heir"\nextends = "office"\n[suspects.intern]\npicture = "me.jpg"\n'
    (folder / "edition.toml").write_text(toml), (folder / "me.jpg").write_bytes(saved(halves()))
    tab = Tab(workshop, folder, "finish")
    assert "It builds on “office”" in tab.page.markup and "option board yes" not in tab.page.deeds
    archive = zipfile.ZipFile(io.BytesIO(download(tab, "zip").content))
    assert sorted(archive.namelist()) == ["heir/edition.toml", "heir/me.jpg"]
    assert SECRET.encode() not in archive.read("heir/me.jpg")


def opened(tab, where="phones"):
    return tab.client.post(tab.address, data={"do": f"play {where}"}).json()["go"]


def test_two_folders_of_one_name_get_tables_with_their_own_pictures(workshop, hytta, tmp_path):
    lobbies = {}
    for color in (RED, BLUE):
        tab = Tab(workshop, shutil.copytree(hytta, tmp_path / str(color[0]) / "villa-storslatt"))
        tab.upload("suspects/aase", saved(Image.new("RGB", (64, 64), color)))
        lobbies[color] = opened(tab.go("finish"))
    for color, lobby in lobbies.items():
        picture = re.search(r'"(/pictures/[^"]*/aase)"', tab.client.get(lobby).text)[1]
        assert color_at(tab.client.get(picture).content, 0.5, 0.5) == color
    assert "Villa" in tab.client.get(f"{workshop.table().page}/screen").text


def test_a_lobby_has_the_pack_as_it_is_now_and_a_way_back_for_the_host(workshop, tab):
    first, back = opened(tab), f'href="{tab.address}"'
    assert opened(tab) == first
    assert back in tab.client.get(first).text and back not in workshop.browser().get(first).text
    rewrite(tab, "Mord på hytta", "Mord i hagen")
    second = opened(tab)
    assert "Mord i hagen" in tab.client.get(second).text and tab.client.get(first).status_code == 404
    table = RemoteTable(workshop, second.split("/")[2])
    assert back not in seated(table, "Kari").get(table.page).text
    rewrite(tab, "Mord i hagen", "Mord i boden")
    assert opened(tab) != second and "Kari" in tab.client.get(second).text


def test_a_phone_that_was_let_in_opens_no_table(workshop, tab):
    phone, secret = workshop.browser(), re.search(r"#pass=(\w+)", tab.do("phone").json()["sheet"])[1]
    assert phone.get(f"{tab.home}/download/zip").status_code == 401
    phone.post(tab.address, data={"do": f"pass {secret}"})
    assert "play phones" not in (markup := phone.get(tab.address).text) and "get-zip" in markup
    assert phone.post(tab.address, data={"do": "play phones"}).status_code == 401
