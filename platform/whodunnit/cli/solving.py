"""`solve`, and the conclusions that `assist` shows too."""

from whodunnit.cli.flags import read_path
from whodunnit.cli.output import say, say_json
from whodunnit.cli.prompts import pick
from whodunnit.deduction.case import Case
from whodunnit.deduction.case_file import Notebook, read_notebook
from whodunnit.deduction.notepad import Notepad, with_odds
from whodunnit.deduction.odds import FULL, Budget, ClashError, Odds, count_envelopes, odds_of
from whodunnit.deduction.search import TooHardError
from whodunnit.deduction.smallest import clashing_entries
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.formats import capitalized, number, percent
from whodunnit.render.names import Names
from whodunnit.render.reasons import describe_clash, explain_cell


def names_in(notebook: Notebook) -> Names:
    return Names(notebook.edition, {player: player for player in notebook.case.players})


def category_names(notebook: Notebook) -> list[str]:
    names = names_in(notebook)
    return [names.category(i) if notebook.edition else own for i, own in enumerate(notebook.categories)]


def counted(case: Case, names: Names, budget: Budget = FULL, seed: int = 0) -> Odds:
    try:
        return odds_of(case, budget, seed)
    except ClashError:
        entries = clashing_entries(case)
        raise UserError(describe_clash(case, entries or list(range(len(case.log))), names)) from None
    except TooHardError:
        raise UserError(
            _("The case is too tangled to count. Take out some entries, and try again.")
        ) from None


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
    from whodunnit.cli.plain_screen import show_notepad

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


def likeliest(notebook: Notebook, odds: Odds) -> list[str]:
    names, deck = names_in(notebook), notebook.case.deck
    ranked = [
        sorted((c for c in cards if odds.envelope[c]), key=lambda c: -odds.envelope[c]) for cards in deck
    ]
    if all(len(cards) == 1 for cards in ranked):
        return [
            _("The case is solved: it was {theory}.", theory=names.theory([cards[0] for cards in ranked]))
        ]
    lines = [_("Likeliest in the envelope:")]
    for category, cards in zip(category_names(notebook), ranked, strict=True):
        chances = ", ".join(f"{names.name(card)} {percent(odds.envelope[card])}" for card in cards[:3])
        lines.append(f"  {capitalized(category)}: {chances}" + (", …" if len(cards) > 3 else ""))
    return lines


def explain_card(notepad: Notepad, words: str, names: Names) -> None:
    """`words` is a card, and perhaps a player after it. Alone, it asks where the card is."""
    case = notepad.case
    cards = {card: names.spellings(card) for own in case.deck for card in own}
    if not words:
        raise UserError(_("Name a card too."))
    try:
        card = pick(words, cards, names.name)
        player = notepad.holder(card)
    except UserError as unknown:
        head, _space, last = words.rpartition(" ")
        try:
            card = pick(head, cards, names.name)
            player = pick(last, {seat: [names.heading(seat)] for seat in case.players}, names.heading)
        except UserError:
            raise unknown from None
    say(*explain_cell(notepad, card, player, names), indent=2)
