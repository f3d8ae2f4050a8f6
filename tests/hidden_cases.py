"""A game of three with cards hidden in the study and the hall, as Kari knows it."""

from helpers import edition
from whodunnit.deduction.case import ANY_HAND, Case, Note, Source
from whodunnit.wording.names import Names


def kari_knows(*log):
    pack = edition("boddy-mansion")
    players, hand = ("Kari", "Ola", "Per"), ("white", "knife", "rope", "pipe", "dining")
    case = Case(pack.deck, players, dict.fromkeys(players, 5), "Kari", hand, (), log, {"study": 2, "hall": 1})
    return case, Names(pack, {player: player for player in players})


def finds(place, *cards):
    return [Note(place, (card,), True, 3, Source.FOUND, "Kari") for card in cards]


UNHELD = Note(ANY_HAND, ("plum",), False, 5, Source.ASKED, "Per")
