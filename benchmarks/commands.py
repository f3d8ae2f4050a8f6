"""Whole commands, against a Python that only imports the four libraries."""

from timing import BASELINE, SCRATCH, WHODUNNIT, medians

SIMULATE = "simulate --edition villa-storslatt --seed 1 --json --bots"
KIT = SCRATCH / "kit.pdf"
COMMANDS = {
    "editions": (["editions"], 25),
    "editions, in Norwegian": (["editions", "--lang", "nb"], 25),
    "print": (["print", "villa-storslatt", "--force", "--out", str(KIT)], 9),
    "100 games, four normal": (f"{SIMULATE} 4 --games 100".split(), 5),
    "100 games, one expert": (f"{SIMULATE} expert,normal,normal,normal --games 100".split(), 3),
}

for label, (arguments, rounds) in COMMANDS.items():
    baseline, own = medians([BASELINE, WHODUNNIT + arguments], rounds)
    print(f"{label}: {own:.3f} s, {own / baseline:.2f} times the baseline's {baseline:.3f} s")
print(f"the kit: {KIT.stat().st_size / 1e6:.2f} MB")
one, two = medians([WHODUNNIT + f"{SIMULATE} 4 --games 1500 --cores {n}".split() for n in (1, 2)], 3)
print(f"1,500 games: two cores are {one / two:.2f} times as fast as one")
