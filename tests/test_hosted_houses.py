"""Hidden cards and twists at a hosted table: through the routes, and on phones and the big screen."""

from helpers import STORM, edition
from houses import PARROT
from phones import misfits, serious_to_axe, tap


def test_a_program_gives_the_short_forms_and_sees_only_its_own_finds(host):
    table = host.game(STORM, ("Kari", "Ola"), rules={"hidden_cards": 4}, seed=PARROT)
    assert [table.act("rose", action).status_code for action in ("roll", "move h22")] == [200, 200]
    assert table.act("rose", "end").json()["rule"] == "must_draw"
    assert table.act("rose", "draw blackout").json()["rule"] == "malformed"
    assert table.act("rose", "draw").json()["legal"] == ["ask"]
    for seat, action in [("rose", "ask rope"), ("rose", "end"), ("multe", "roll")]:
        assert table.act(seat, action).status_code == 200
    while not table.view("rose")["seen"]["rose"]:
        view = table.view(seat := table.view()["to_act"])
        goals = [
            own for own in ("lounge", "g19", "h19", "h20", "h21") if own in view["moves"] and seat == "rose"
        ]
        words = {
            "move": (goals or view["moves"])[:1],
            "peek": [own for own in view["seats"] if own != seat],
            "ask": ["rope"],
        }
        verb = next(own for own in view["legal"] if own != "accuse")
        assert table.act(seat, " ".join([verb, *words.get(verb, ())])).status_code == 200
    assert [table.view(seat)["seen"].keys() for seat in ("rose", "multe", None)] == [
        {"rose"},
        {"multe"},
        set(),
    ]
    assert table.view()["hidden"] == dict.fromkeys(("kitchen", "conservatory", "lounge", "study"), 1)


def test_a_hosted_table_at_which_a_seat_would_get_no_card_is_refused(host):
    most = edition("kakemysteriet").most_hidden_cards(2)
    wish = {"edition": "kakemysteriet", "rules": {"hidden_cards": most + 1}}
    assert host.post("/tables", wish, host.key).status_code == 422
    answer = host.table("kakemysteriet", ("Kari", "Ola", "Per"), {"hidden_cards": most}).start()
    assert answer.status_code == 422 and "someone would get no card" in answer.json()["message"]


def test_two_phones_take_the_proposal_and_draw_a_twist_that_the_big_screen_shows(devices):
    table = devices.host.table(STORM, seed=PARROT)
    screen = devices.as_host(f"{table.page}/screen")
    phone = devices.join(table, "Kari", language="nb")
    table.join("Ola")
    screen.click(".arrivals .proposal .button")
    screen.wait_for_selector(".arrivals .proposal", state="detached")
    table.start()
    for deed in ("act roll", "act move h22", "act draw"):
        tap(phone, f"#prompt [data-do='{deed}']")
    assert "Papegøyen sladrer" in phone.inner_text("#prompt .twist")
    tap(phone, "[data-do='act ask rope']")
    screen.wait_for_selector("#stage .drawn .verdict")
    assert "The Parrot Blabs" in screen.inner_text("#stage") and table.view()["rules"]["hidden_cards"] == 4
    assert screen.evaluate("document.querySelector('.twist img').naturalWidth") > 0
    for page in (phone, screen):
        assert not misfits(page) and not serious_to_axe(page)
