"""The board's page in Chromium."""

import shutil
from contextlib import closing

import pytest

from helpers import DATA, files_under
from hosts import do, until
from painting import choose, drag, paint, paint_a_house, point_of, problems_on
from phones import LAPTOP, PHONE, Devices, serious_to_axe
from whodunnit.packs.loader import open_pack
from whodunnit.presenter.workshop import name_of
from workshops import by_id, enter, saved


@pytest.fixture
def opened(browser, workshop, tmp_path):
    """Gives the board's page of a new copy of a pack, and its folder."""

    def open_board(size=LAPTOP, language="en"):
        folder = shutil.copytree(
            DATA / "packs" / "good" / "hytta", workshop.home / "editions" / tmp_path.name
        )
        return enter(devices, size, language, f"/workshop/{name_of(folder)}/board"), folder

    with Devices(browser, workshop) as devices:
        yield open_board


def rows_of(folder):
    return (folder / "board.txt").read_text("utf-8").splitlines()


def wet(page):
    return page.locator("#wet path:not(.cursor-ring)").count()


def test_a_house_is_painted_from_an_empty_sheet_with_the_mouse(opened):
    page, folder = opened()
    paint_a_house(page)
    assert problems_on(page) == []
    paint(page, "inner-door", "b2", "g2")
    choose(page, "passage")
    drag(page, "b8"), drag(page, "l2")
    by_id(page, "add-room/names").fill("Naust")
    page.keyboard.press("Enter")
    saved(page)
    assert by_id(page, "tool/place/naust/label").locator(".numeral").inner_text() == "!"
    by_id(page, "shape/free").check()
    drag(page, "k7", "m7", "m9")
    saved(page)
    assert page.locator("#dry .flaw").count() == 1
    page.click("#flaw-list .button")
    saved(page)
    board = open_pack(folder).playable().board
    assert (board.next_door["kjokken"], board.passages["stue"], len(board.areas["naust"])) == (
        ["bod"],
        ["soverom"],
        5,
    )
    page.click("#look")
    page.wait_for_selector("#sheet .plan :text('Naust')")


def test_painting_goes_on_while_answers_are_held_back_or_lost(opened):
    page, folder = opened()
    held, before = [], rows_of(folder)
    page.route("**/board?", lambda route: held.append(route))
    choose(page, "place/kjokken")
    drag(page, (-1, -1), (3, 0))
    choose(page, "wall")
    drag(page, "m1"), drag(page, "l1")
    place = point_of(page, "m1")
    assert (wet(page), rows_of(folder)) == (3, before)

    def next_held():
        until(lambda: page.evaluate("1") and held)
        return held.pop()

    next_held().abort()
    # The server has this one, and the page never hears so.
    lost = next_held()
    page.evaluate(
        "own => fetch(location.pathname, {method: 'POST', body: new URLSearchParams(own)}).then(() => 1)",
        lost.request.post_data,
    )
    lost.abort()
    for left in (3, 2, 1):
        route = next_held()
        assert wet(page) == left
        route.continue_()
    saved(page)
    assert (wet(page), rows_of(folder)[:2]) == (0, ["KKKKK#########", "KKKKK#1.#SSS##"])
    assert point_of(page, "n2") == pytest.approx(place)
    page.unroute("**/board?")
    for _stroke in range(3):
        page.click("#undo")
    saved(page)
    assert (rows_of(folder), page.is_disabled("#undo")) == (before, True)


def test_keys_paint_and_the_square_under_the_cursor_is_told(opened):
    page, folder = opened()
    choose(page, "place/bod")
    page.keyboard.press("Tab")
    page.focus("#canvas")
    for key in ("ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowDown"):
        page.keyboard.press(key)
    assert page.inner_text("#cursor-told") == "d7: Corridor"
    for key in ("Shift+ArrowUp", "Shift+ArrowLeft", "Space", "ArrowUp", "Space"):
        page.keyboard.press(key)
    saved(page)
    assert [row[2:4] for row in rows_of(folder)[4:7]] == ["B.", "BB", "BB"]
    assert page.inner_text("#cursor-told") == "c5: Bod"


def test_one_finger_paints_and_two_zoom_on_a_phone_where_axe_finds_nothing_serious(opened):
    page, folder = opened(PHONE, "nb")
    session = page.context.new_cdp_session(page)

    def touch(*moments):
        kinds = ["touchStart", *["touchMove"] * (len(moments) - 1), "touchEnd"]
        for kind, points in zip(kinds, [*moments, []], strict=True):
            fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    choose(page, "wall")
    touch([point_of(page, "f1")], [point_of(page, "g2")])
    page.wait_for_selector("#flaw-list li")
    assert [row[5:7] for row in rows_of(folder)[:2]] == ["##", "##"]
    before, apart = rows_of(folder), point_of(page, "h5")[0] - point_of(page, "e5")[0]
    touch([point_of(page, "e5"), point_of(page, "h5")], [point_of(page, "c5"), point_of(page, "j5")])
    until(lambda: point_of(page, "h5")[0] - point_of(page, "e5")[0] > 2 * apart)
    saved(page)
    assert rows_of(folder) == before
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    paint(page, "door", "e5")
    assert not serious_to_axe(page)


@pytest.mark.parametrize(
    ("deed", "fields"),
    [
        ("paint wall", {"squares": "1,1", "painter": ""}),
        ("paint wall", {"squares": "a1"}),
        ("paint wall", {"squares": "0,0 99999,99999", "shape": "rectangle"}),
        ("paint stairs", {"squares": "5,3"}),
        ("paint glitter", {"squares": "5,3"}),
        ("generate", {"floors": "1", "was": "another board"}),
        ("empty", {"was": "another board"}),
        ("mend 0123", {}),
        ("back", {}),
        ("add-kind", {"names": "Ur", "effect": "clock"}),
    ],
)
def test_a_deed_that_is_garbled_or_out_of_date_is_refused(workshop, tmp_path, deed, fields):
    folder = shutil.copytree(DATA / "packs" / "good" / "hytta", workshop.home / "editions" / tmp_path.name)
    before = files_under(folder)
    with closing(workshop.browser(is_host=True)) as page:
        fields = {"painter": f"me 1 {10**25} token 0,0"} | fields
        answer = do(page, f"/workshop/{name_of(folder)}/board", deed, **fields)
    assert (400 <= answer.status_code < 500, files_under(folder)) == (True, before)
