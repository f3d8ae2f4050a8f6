"""What a notebook comes to, for `solve` and `assist` alike."""

from whodunnit.deduction.case import Case
from whodunnit.deduction.case_file import Notebook
from whodunnit.deduction.odds import FULL, Budget, ClashError, Odds, odds_of
from whodunnit.deduction.search import TooHardError
from whodunnit.deduction.smallest import clashing_entries
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.formats import capitalized, percent
from whodunnit.wording.names import Names
from whodunnit.wording.reasons import describe_clash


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
