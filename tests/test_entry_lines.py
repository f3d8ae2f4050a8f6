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
