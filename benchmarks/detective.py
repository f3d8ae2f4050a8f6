"""Full probabilities, against a SAT solver that only settles each cell. The logs are from real bot games."""

from itertools import count
from statistics import median

from pysat.card import CardEnc, EncType
from pysat.solvers import Minisat22

from timing import SCRATCH, seconds
from whodunnit.authoring.new_pack import Outline, write_new_pack
from whodunnit.deduction.facts import Facts, bits
from whodunnit.deduction.odds import odds_of
from whodunnit.deduction.witness import case_of
from whodunnit.packs.loader import load_edition
from whodunnit.table.bot_runner import BotRunner
from whodunnit.table.game import Game
from whodunnit.table.players import Player, Wish
from whodunnit.table.store import Store
from whodunnit.table.table import Table


def settled_by_sat(case):
    """One solver serves all cells, and each model that it finds settles every cell that it can."""
    facts, numbers = Facts(case), count(1)
    owners, cards = range(len(facts.sizes)), list(bits(facts.cards))
    cell = {(card, owner): next(numbers) for card in cards for owner in owners if facts.allowed[owner] & card}
    top = len(cell)
    with Minisat22() as solver:
        groups = [([cell[c, o] for o in owners if (c, o) in cell], 1) for c in cards]
        groups += [([cell[c, o] for c in cards if (c, o) in cell], facts.sizes[o]) for o in owners]
        for literals, size in groups:
            encoding = CardEnc.equals(literals, size, top, encoding=EncType.seqcounter)
            top = max(top, encoding.nv)
            solver.append_formula(encoding.clauses)
        for owner, named in facts.clauses:
            solver.add_clause([cell[card, owner] for card in bits(named) if (card, owner) in cell])
        for named in facts.wrong:
            if all((card, facts.slot_of(card)) in cell for card in bits(named)):
                solver.add_clause([-cell[card, facts.slot_of(card)] for card in bits(named)])
        seen = set()
        for literal in (sign * number for number in cell.values() for sign in (1, -1)):
            if literal not in seen and solver.solve([literal]):
                seen.update(solver.get_model()[: len(cell)])
    return sum((number in seen) and (-number in seen) for number in cell.values())


def cases(edition, seats, games, spectator):
    """What the first seat, or a spectator, knew after each suggestion."""
    for seed in range(games):
        seated = {pawn: Wish(Player(bot="normal")) for pawn in edition.suspects[:seats]}
        bots = BotRunner(table := Table(Game.deal(edition, edition.rules, seated, seed), Store()))
        while table.now.to_act:
            bots.step()
        case = case_of(table.sight(None if spectator else table.now.seats[0]).view)
        yield from (
            case._replace(log=case.log[:length]) for length in range(1, len(case.log), 1 + seats // 10 * 3)
        )


def measure(label, edition, seats, games, spectator=False):
    own, sat, sampled = [], [], 0
    for case in cases(edition, seats, games, spectator):
        odds = odds_of(case)
        chances = [
            *odds.envelope.values(),
            *(p for holders in odds.holders.values() for p in holders.values()),
        ]
        assert settled_by_sat(case) == sum(0 < chance < 1 for chance in chances)
        sampled += not odds.exact
        own.append(1000 * seconds(odds_of, case))
        sat.append(1000 * seconds(settled_by_sat, case))
    print(
        f"| {label} | {len(own)} | {median(own):.2f} / {max(own):.1f} | {median(sat):.2f} / {max(sat):.1f} "
        f"| {median(sat) / median(own):.2f} | {sum(sat) / sum(own):.2f} | {sampled} |",
        flush=True,
    )


classic = load_edition("boddy-mansion")
names = [[f"{kind} {letter}" for letter in "ABCDEFGHIJ"] for kind in ("Guest", "Tool", "Room")]
write_new_pack(SCRATCH / "large", Outline("Large", "en", "", *names))
print("| Case | Logs | Ours, ms: median / worst | SAT, ms | Median ratio | Ratio of sums | Sampled |")
for seats in range(3, 7):
    measure(f"{seats} seats", classic, seats, 20)
for seats in (3, 6):
    measure(f"Spectator, {seats} seats", classic, seats, 5, spectator=True)
measure("30 cards, 10 seats", load_edition(str(SCRATCH / "large")), 10, 3)
