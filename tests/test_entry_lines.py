"""What people really type into the notebook."""

import json

import pytest

ALL_PASSED = {"by": "Bob", "suggest": ["plum", "rope", "hall"], "refuted_by": None, "shown": None}


@pytest.fixture
def notebook(fault):
    """Ann's hand is changed so that all can pass on Plum, the rope and the hall."""
    path = fault("notebook.json")
    path.write_text(path.read_text().replace('"plum","rope"', '"white","revolver"'))
    return path


@pytest.mark.parametrize(
    ("language", "line", "entry"),
    [
        ("en", "nobody has study", {"player": None, "has": "study"}),
        ("en", "no one has the study", {"player": None, "has": "study"}),
        ("nb", "konvolutten har arbeidsværelset", {"player": None, "has": "study"}),
        ("en", "Bob has dagger", {"player": "Bob", "has": "knife"}),
        ("nb", "Bob har dolk", {"player": "Bob", "has": "knife"}),
        ("en", "Bob has leadpipe", {"player": "Bob", "has": "pipe"}),
        ("en", "Bob has candle stick", {"player": "Bob", "has": "candlestick"}),
        ("en", "the study is in the envelope", {"player": None, "has": "study"}),
        ("en", "a plum rope hall b", ALL_PASSED | {"by": "Ann", "refuted_by": "Bob"}),
        ("en", "Bob plum rope hall nobody showed a card", ALL_PASSED),
        ("nb", "Bob plum tau hall Cy viste et kort", ALL_PASSED | {"refuted_by": "Cy"}),
        ("en", "Bob has a knife", {"player": "Bob", "has": "knife"}),
        ("en", "Bob doesn't have the knife", {"player": "Bob", "lacks": "knife"}),
        ("nb", "Bob har enten tau eller kniv", {"player": "Bob", "has_one_of": ["rope", "knife"]}),
        ("en", "Bob plum rope hall Cy showed a card", ALL_PASSED | {"refuted_by": "Cy"}),
        (
            "en",
            "I plum rope hall Cy showed me the rope",
            ALL_PASSED | {"by": "Ann", "refuted_by": "Cy", "shown": "rope"},
        ),
        ("en", "Cy passed rope", {"player": "Cy", "lacks": "rope"}),
        ("en", "Bob plum rope hall no one", ALL_PASSED),
        ("en", "Bob plum rope hall no-one", ALL_PASSED),
        ("en", "Bob plum rope hall Cy passes, I pass", ALL_PASSED),
        ("nb", "Bob plum tau hall alle sa pass", ALL_PASSED),
    ],
)
def test_a_line_becomes_its_entry(cli, notebook, language, line, entry):
    cli("assist", notebook, "--lang", language, keys=[line])
    assert json.loads(notebook.read_bytes())["log"] == [entry]


def test_what_nobody_has_is_in_the_envelope(cli, notebook):
    out = cli("assist", notebook, keys=["nobody has study", "why study", "Bob has study", "back"]).out
    assert "The study is in the envelope (entry 1)." in out and "can't all be true" in out
    odds = json.loads(cli("solve", notebook, "--json").out)["envelope"]
    assert (odds["study"], odds["hall"]) == (1, 0)


@pytest.mark.parametrize(
    ("line", "hint"), [("Cy pass", "A pass needs no entry"), ("Cy has pas", "No card is called")]
)
def test_a_hint_is_in_the_users_language(cli, notebook, line, hint):
    out = cli("assist", notebook, keys=[line]).out
    assert hint in out and "på" not in out


@pytest.mark.parametrize(
    "line",
    [
        "Bob plum rope hall nobody but Cy",
        "Bob plum rope hall all passed except Cy",
        "Bob has plum and rope or hall",
        "the study is not in the envelope",
        "Bob has the envelope",
    ],
)
def test_a_line_that_may_mean_something_else_is_refused(cli, notebook, line):
    assert "Nothing was changed." in cli("assist", notebook, keys=[line]).out
    assert json.loads(notebook.read_bytes())["log"] == []
