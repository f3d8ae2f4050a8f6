"""Fuzzes one of our own readers, guided by coverage: fuzz.py TARGET SECONDS. Needs `pip install atheris`.

An input that fails is written to the current folder. `fuzz.py TARGET FILE` runs it again.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path
from random import Random

import atheris

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests"))


def main(name: str, seconds_or_file: str) -> None:
    here = Path.cwd()
    with atheris.instrument_imports(include=["whodunnit"]):
        # The commands import late, and what is not imported here would give no coverage.
        import whodunnit.cli.solving
        import whodunnit.screens.plain.assisting
        import whodunnit.screens.plain.game  # noqa: F401
        from fuzz_targets import TARGETS
    target = TARGETS[name]

    def mutate(content: bytes, most: int, seed: int) -> bytes:
        return (target.mutate(content, Random(seed)) if seed % 4 else atheris.Mutate(content, most))[:most]

    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ |= {"WHODUNNIT_HOME": str(Path(folder, "home")), "LC_ALL": "C"}
        if not seconds_or_file.isdecimal():
            target.check((here / seconds_or_file).read_bytes())
            return
        Path("corpus").mkdir()
        for number, sample in enumerate(target.samples):
            shutil.copy(sample, f"corpus/{number}")
        flags = [
            f"-max_total_time={seconds_or_file}",
            "-timeout=10",
            "-max_len=20000",
            f"-artifact_prefix={here}/{name}-",
        ]
        atheris.Setup([sys.argv[0], *flags, "corpus"], target.check, custom_mutator=mutate)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
