"""The CPU time of a game's review with one lesson, in bots' games of every shipped edition."""

import sys
import time
from pathlib import Path
from statistics import median

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests"))

from helpers import SHIPPED, bot_table, edition, play_bots
from whodunnit.table.review import review_of

GAMES = 15


def main() -> None:
    for pack in SHIPPED:
        seconds, cut_short = [], 0
        for seed in range(GAMES):
            seats = min(3 + seed % 4, edition(pack).max_seats)
            table = play_bots(bot_table(pack, ["normal"] * seats, seed))
            began = time.thread_time()
            review = review_of(table, table.now.seats[:1])
            seconds.append(time.thread_time() - began)
            cut_short += not (review.is_whole and all(own.is_whole for own in review.lessons.values()))
        print(f"{pack}: median {median(seconds):.2f} s, worst {max(seconds):.2f} s, {cut_short} cut short")


if __name__ == "__main__":
    main()
