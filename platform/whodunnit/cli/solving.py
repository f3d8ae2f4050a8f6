"""`solve`."""

from whodunnit.cli.flags import read_path
from whodunnit.deduction.case_file import read_notebook
from whodunnit.deduction.notepad import with_odds
from whodunnit.deduction.odds import FULL, count_envelopes
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.formats import number
from whodunnit.screens.plain.output import say, say_json
from whodunnit.screens.plain.why import explain_card
from whodunnit.wording.conclusions import category_names, counted, likeliest, names_in


def solve(file: str, why: str | None, seed: int, as_json: bool) -> None:
    notebook = read_notebook(path := read_path(file))
    case, names = notebook.case, names_in(notebook)
    try:
        odds = counted(case, names, FULL, seed)
    except UserError as error:
        raise UserError(f"{path}: {error}") from error
    if why is not None and not as_json:
        explain_card(with_odds(case, odds), why, names)
        return
    envelopes, exact = count_envelopes(case, odds)
    if as_json:
        counts = {"deals": odds.deals, "envelopes": envelopes}
        say_json(
            {**counts, "envelope": odds.envelope, "holders": odds.holders, "exact": odds.exact and exact}
        )
        return
    from whodunnit.screens.plain.display import show_notepad

    show_notepad(with_odds(case, odds), names, category_names(notebook))
    say(
        "",
        _(
            "Deals that fit: {deals}. Envelopes that fit: {envelopes}.",
            deals=number(odds.deals),
            envelopes=number(envelopes),
        ),
    )
    if not (odds.exact and exact):
        say(_("The numbers are estimates, but what is marked as certain is proved."))
    say(*likeliest(notebook, odds))
