"""A quick, seeded run of what `scripts/fuzz.py` does at length."""

from random import Random

import pytest

from fuzz_targets import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_a_reader_holds_whatever_is_done_to_its_file(name):
    target = TARGETS[name]
    for sample in target.samples:
        target.check(sample.read_bytes())
    for seed in range(100):
        rng = Random(seed)
        target.check(target.mutate(rng.choice(target.samples).read_bytes(), rng))
