"""How well each way of asking explains the rivals' questions.

Every figure is a likelihood, as a multiple of that of naming cards at random. A rival's style is unknown:
it may be any of these, it may stray from it in any one question, and it may change.
"""

import numpy as np

from whodunnit.bots.reading.arrays import Array, count, lowest
from whodunnit.bots.reading.transcript import Transcript
from whodunnit.bots.tuning import HABITS
from whodunnit.edition.model import ROOM

# How common each style is taken to be, before anything has been asked.
STYLES = {
    "honest": 0.19,
    "honest, but covers what is solved": 0.04,
    "dogged": 0.04,
    "keen": 0.05,
    "down the notepad": 0.02,
    "honest, with a bluff now and then": 0.05,
    "one own card": 0.08,
    "prober": 0.15,
    "dogged prober": 0.05,
    "prober, down the notepad": 0.05,
    "anchor": 0.05,
    "any own cards": 0.03,
    "one real card": 0.03,
    "anything but its own": 0.02,
    "random": 0.11,
    "echo": 0.02,
    "partial echo": 0.02,
}
PRIOR = np.array(list(STYLES.values()), np.float32)
_IS_AIMLESS = np.isin(list(STYLES), ["anything but its own", "random", "echo", "partial echo"])
# How much less a category is wanted than one that is preferred.
_RATHER = np.float32(0.1)


def _one_of(weights: Array, chosen: Array, others: Array) -> Array:
    """One category is picked by the weights and filled in one way, and all the others in another."""
    picked = weights * chosen
    total, rest = picked[0], others[0]
    for index in range(1, len(others)):
        total, rest = total * others[index] + rest * picked[index], rest * others[index]
    mixed: Array = total / weights.sum(0)
    return mixed


class Styles:
    """The arrays are by category, question and deal."""

    def __init__(self, heard: Transcript, kind: np.dtype[np.generic]) -> None:
        questions, categories = heard.questions, heard.facts.deck.categories
        self._walks, self._face_up = heard.walks, heard.face_up
        self.seats = [question.moment.seat for question in questions]
        self.categories = np.array(categories, kind)
        self._cards = self.categories[:, None, None]
        self._size = count(self._cards)
        self._named = np.array([question.cards for question in questions], kind).T[:, :, None]
        self._before = np.array([question.before for question in questions], kind).T[:, :, None]
        self._again = (self._named == self._before) * self._size
        free = [index for index in range(len(categories)) if index != ROOM or not heard.walks]
        ways = float(self._size[free].prod())
        echoes = [
            [all(own[index] == question.cards[index] for index in free) for own in question.heard]
            for question in questions
        ]
        self._echo = np.array([ways * sum(own) / len(own) if own else 1 for own in echoes], np.float32)[
            :, None
        ]
        latest = [question.heard[-1] if question.heard else question.before for question in questions]
        self._copied = (np.array(latest, kind).T[:, :, None] == self._named) * self._size
        passes = [_passed_on(question.moment.lacks, question.moment.seat) for question in questions]
        self._passed_on = np.array(passes, kind).T[:, :, None]

    def of(self, hand: Array, doubt: Array, rows: slice | list[int] = slice(None)) -> Array:
        """By style, question and deal, given the asker's hand and doubt at each of these questions."""
        named, before, again, size = (
            self._named[:, rows],
            self._before[:, rows],
            self._again[:, rows],
            self._size,
        )
        own = (hand | self._face_up) & self._cards
        owned, doubted = count(own), np.maximum(count(doubt), 1)
        is_own, is_doubted, is_solved, has_own = own & named != 0, doubt & named != 0, doubted == 1, owned > 0
        real = is_doubted * size / doubted
        # A cover is a card that nobody can show. One who has none names a card in doubt.
        cover = is_own * size / np.maximum(owned, 1) + ~has_own * real
        cover += HABITS.stray_cover * (1 - cover)
        either = cover + is_solved * (real - cover) / 2
        kept_own = (own & before != 0) * np.float32(HABITS.dogged)
        same_cover = either + kept_own * (again - either)
        thrifty = real + is_solved * (cover - real)
        dogged = real + (doubt & before != 0) * np.float32(HABITS.dogged) * (again - real)
        dogged += is_solved * (same_cover - dogged) / 2
        in_order = real + HABITS.dogged * ((lowest(doubt) == named) * size - real)
        in_order += is_solved * (same_cover - in_order) / 2
        appeal, all_appeal = np.float32(1), doubted
        for cards, more in zip(self._passed_on[:, rows], HABITS.keen, strict=True):
            appeal, all_appeal = (
                appeal + (named & cards != 0) * np.float32(more),
                all_appeal + more * count(doubt & cards),
            )
        keen = is_doubted * size * appeal / all_appeal
        keen += is_solved * (cover - keen) / 2
        unseen = ~is_own * size / np.maximum(size - owned, 1)
        copied = real + HABITS.copying * (self._copied[:, rows] - real)
        to_test, to_cover = ~is_solved + np.float32(0.02), has_own + np.float32(0.02)
        to_keep = to_cover * (kept_own + 0.05)
        if self._walks:
            to_test = to_test * np.ones_like(real)
            to_test[ROOM] *= is_doubted[ROOM] + np.float32(0.02)
            to_cover[ROOM] = to_keep[ROOM] = 0
            for pick in (real, cover, either, same_cover, thrifty, dogged, in_order, keen, unseen, copied):
                pick[ROOM] = 1
        # Else one who keeps to a category would seem to have solved the others.
        test_again = to_test * (_RATHER + (own & before == 0))
        test_first = to_test * _RATHER ** np.arange(len(size), dtype=np.float32)[:, None, None]
        honest, one_own, prober = real.prod(0), _one_of(to_cover, cover, real), _one_of(to_test, real, either)
        any_own = (real + 0.4 * (cover - real)).prod(0)
        styles = np.array(
            [
                honest,
                thrifty.prod(0),
                dogged.prod(0),
                keen.prod(0),
                in_order.prod(0),
                0.65 * honest + 0.17 * one_own + 0.06 * prober + 0.12 * cover.prod(0),
                one_own,
                prober,
                _one_of(test_again, dogged, same_cover),
                _one_of(test_first, (dogged + in_order) / 2, (either + same_cover) / 2),
                _one_of(to_keep, same_cover, (real + dogged) / 2),
                any_own,
                (to_test * real).sum(0) / to_test.sum(0),
                unseen.prod(0),
                np.ones_like(honest),
                0.6 * self._echo[rows] + 0.4 * honest,
                copied.prod(0),
            ]
        )
        styles *= 1 - HABITS.straying
        styles += HABITS.straying * (0.7 * any_own + 0.3)
        if self._walks:
            lure = np.where(is_doubted[ROOM], 1, np.where(is_own[ROOM], HABITS.own_room, HABITS.idle_room))
            lures = doubted[ROOM] + owned[ROOM] * HABITS.own_room
            lures += np.maximum(size[ROOM] - doubted[ROOM] - owned[ROOM], 0) * HABITS.idle_room
            styles *= lure.astype(np.float32) * size[ROOM] / lures
        return styles


def _passed_on(lacks: tuple[int, ...], asker: int) -> tuple[int, int]:
    """The cards that at least one, and at least two, of the others are known to lack."""
    once = twice = 0
    for holder, cards in enumerate(lacks):
        if holder != asker:
            once, twice = once | cards, twice | once & cards
    return once, twice


def over_time(styles: Array, rows: list[int]) -> Array:
    """By first style and deal: the likelihood of all these questions of one rival."""
    likelihood: Array = styles[:, rows[-1]].astype(np.float64)
    for row in rows[-2::-1]:
        changed = HABITS.changing * (PRIOR[:, None] * likelihood).sum(0)
        likelihood = styles[:, row] * ((1 - HABITS.changing) * likelihood + changed)
    return likelihood


def at_one_table(rivals: list[Array]) -> Array:
    """By deal. Those who play together often ask alike."""
    alike, apart = PRIOR[:, None].astype(np.float64), np.float64(1)
    for likelihood in rivals:
        alone = (PRIOR[:, None] * likelihood).sum(0)
        alike, apart = alike * (likelihood + HABITS.odd_one_out * (alone - likelihood)), apart * alone
    mixed: Array = HABITS.alike * alike.sum(0) + (1 - HABITS.alike) * apart
    return mixed


def expected_of(fits: dict[int, Array], seat: int) -> Array:
    """By style: how likely it is of this rival, given how well each style explains each of the others."""
    alike = PRIOR * HABITS.alike
    for likelihood in (fit for other, fit in fits.items() if other != seat):
        fit = likelihood / (PRIOR * likelihood).sum()
        alike = alike * (fit + HABITS.odd_one_out * (1 - fit))
    expected: Array = alike + PRIOR * (1 - HABITS.alike + HABITS.odd_one_out * alike.sum())
    return expected


def aimlessness(rivals: dict[int, Array], weights: Array) -> dict[int, float]:
    """The chance that each rival asks with no eye to its own doubt, and so is slow to close in."""
    fits = {seat: (own * (weights / (PRIOR[:, None] * own).sum(0))).sum(1) for seat, own in rivals.items()}
    styles = {seat: expected_of(fits, seat) * fit for seat, fit in fits.items()}
    return {seat: float(own[_IS_AIMLESS].sum() / own.sum()) for seat, own in styles.items()}
