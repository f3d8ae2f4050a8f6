"""The processes that do the workshop's heavy work, and how they end."""

import os
import shutil
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from benches import Tab
from finishing import QUICKLY, settled
from helpers import DATA
from hosts import Host, until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
ENDLESSLY = f"{QUICKLY}\ntrial.GAMES, trial._MOST_CORES, trial.SECONDS = 10**9, 1, 600"


def facts_of(pid):
    """Its state, its parent, and so on. A process that has ended has none."""
    with suppress(OSError):
        facts = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        return [] if facts[0] == "Z" else facts
    return []


def workers_of(host):
    pids = (int(path.name) for path in Path("/proc").glob("[0-9]*"))
    return [pid for pid in pids if facts_of(pid)[1:2] == [str(host.process.pid)]]


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    (folder := tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    return folder


def test_one_trial_at_a_time_runs_aside_until_it_is_stopped_or_the_server_is_killed(home, hytta, scratch):
    office = shutil.copytree(DATA / "packs" / "good" / "office", "office")
    with Host(home, prelude=ENDLESSLY, command="workshop") as host:
        tab, other = Tab(host, Path(office).absolute(), "finish"), Tab(host, hytta, "finish")
        tab.do("simulate"), tab.do("simulate")
        assert "another edition" in other.send("simulate").json()["message"]
        until(lambda: "playing: 0 of" not in tab.go().page.markup)
        [worker] = workers_of(host)
        assert os.getpriority(os.PRIO_PROCESS, worker) == max(1, os.getpriority(os.PRIO_PROCESS, 0))
        assert os.getpgid(worker) == worker, "Ctrl-C in the terminal would reach it"
        assert not any("socket" in str(own.readlink()) for own in Path(f"/proc/{worker}/fd").iterdir())
        tab.do("stop")
        markup = settled(tab)
        assert "Stopped. This is" in markup and "room is named" in markup and "heat-map" not in markup

        other.do("simulate")
        until(lambda: any(scratch.iterdir()))
        [worker] = workers_of(host)
        host.kill()
        until(lambda: not facts_of(worker))
        assert not any(scratch.iterdir())


def test_a_slow_trial_is_cut_short_a_failed_download_is_told_and_ctrl_c_ends_the_rest(home, hytta, scratch):
    prelude = f"{ENDLESSLY}\ntrial.SECONDS = 0.01"
    with Host(home, prelude=prelude, command="workshop") as host, ThreadPoolExecutor() as threads:
        tab = Tab(host, hytta, "finish")
        tab.do("simulate")
        assert "take the bots a long time" in settled(tab)

        coming = threads.submit(tab.client.get, f"{tab.home}/download/zip", headers={"accept": "*/*"})
        os.kill(until(lambda: workers_of(host))[0], signal.SIGKILL)
        assert coming.result().json()["message"] == "The work was interrupted. Try again."

        tab.do("option cards yes")
        [worker] = until(lambda: workers_of(host))
        host.process.send_signal(signal.SIGINT)
        host.process.communicate(timeout=30)
        until(lambda: not facts_of(worker))
    assert "Error" not in host.said
