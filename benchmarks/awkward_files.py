"""Files that would take a careless reader quadratic time, each at two sizes."""

import subprocess
from pathlib import Path

from timing import SCRATCH, WHODUNNIT, seconds

PACK = 'title = "T"\nextends = "kakemysteriet"\n'
MANIFEST = "pack/edition.toml"
# The file, its text, and what is repeated in it.
FILES = {
    "An unclosed JSON string": ("case.json", '{"a": "%s', '\\"'),
    "Combining marks": (MANIFEST, PACK + 'story.intro = "a%s"', "\u0301\u0316"),
    "A key of dots": (MANIFEST, PACK + "story = {%sa = 1}", "a."),
    "An unclosed TOML string": (MANIFEST, PACK + 'remove = ["%s', '\\"'),
    "A catalog of continued lines": ("pack/locales/de.po", 'msgid "a"\nmsgstr "%s"', "a\\\n"),
}


def answer(file: Path) -> None:
    words = ["solve", str(file)] if file.suffix == ".json" else ["edition", "check", str(SCRATCH / "pack")]
    subprocess.run(WHODUNNIT + words, check=False, capture_output=True)


(SCRATCH / "pack" / "locales").mkdir(parents=True)
for label, (name, text, unit) in FILES.items():
    times = []
    for size in (400_000, 800_000):
        (SCRATCH / MANIFEST).write_text(PACK)
        (file := SCRATCH / name).write_text(text % (unit * (size // len(unit.encode()))), "utf-8")
        times.append(sorted(seconds(answer, file) for _round in range(3))[1])
    print(f"{label}: {times[0]:.2f} s for 400 kB, {times[1]:.2f} s for 800 kB")
