"""Speed and memory, side by side in one run: python3 run.py python -m benchmarks"""

import argparse
import os
import platform
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import rulec
from benchmarks.references import Played, build_c, play_c, play_python
from rulec.engine.engine import Engine

# A few long games take much of the time, so a trial of fewer games says more about its dice than about the engine.
GAMES = {"C": 20_000, "Python": 1000}  # in each trial
TRIALS = {"C": 31, "Python": 11}

# The peak that `wait` reports starts at the parent's, so the child reads its own.
MEASURED = """
import atexit, pathlib, rulec.cli
atexit.register(lambda: print(pathlib.Path("/proc/self/status").read_text()))
rulec.cli.main()
"""


def play_engine(engine: Engine, games: int, seed: int) -> Played:
    start = time.process_time()
    result = rulec.simulate(engine, games, 4, seed, workers=1)
    return Played(games, result.turns, result.wins, time.process_time() - start)


def race(language: str, generated: Callable[..., Played], direct: Callable[..., Played], trials: int | None) -> None:
    """The two take turns, so that a busy moment slows both."""
    games = GAMES[language]
    generated(games, 0)  # so that no trial includes the build
    pairs = [
        (generated(games, trial * games), direct(games, trial * games)) for trial in range(trials or TRIALS[language])
    ]
    for name, runs in zip(("generated", "hand-written"), zip(*pairs, strict=True), strict=True):
        total = sum(run.games for run in runs)
        shares = " ".join(f"{100 * sum(run.wins[seat] for run in runs) / total:.1f}" for seat in range(4))
        rate = median(run.turns / run.seconds for run in runs)
        length = sum(run.turns for run in runs) / total
        print(
            f"{language + ', ' + name:<22}{rate:>11,.0f} turns/s{length:>7.1f} turns a game   wins by seat, %: {shares}"
        )
    ratios = sorted((ours.turns / ours.seconds) / (theirs.turns / theirs.seconds) for ours, theirs in pairs)
    print(f"{language + ', ratio':<22}{median(ratios):>11.2f}  (from {ratios[0]:.2f} to {ratios[-1]:.2f})\n")


def command(cache: Path, *arguments: str) -> tuple[float, float]:
    """Seconds on the clock, and peak memory in MB."""
    start = time.perf_counter()
    environment = os.environ | {"RULEC_CACHE": str(cache)}
    done = subprocess.run(
        [sys.executable, "-c", MEASURED, *arguments], env=environment, capture_output=True, check=True
    )
    return time.perf_counter() - start, int(done.stdout.split(b"VmHWM:")[1].split()[0]) / 1024


def commands(scratch: Path) -> None:
    cache = scratch / "cache"
    times = {
        "simulate one game, empty cache (first native build)": command(cache, "simulate", "classic", "--games", "1")[0],
        "check classic, empty cache": command(scratch / "new", "check", "classic")[0],
        "check classic": median(command(cache, "check", "classic")[0] for _ in range(5)),
    }
    for name, seconds in times.items():
        print(f"{name:<53}{seconds:5.2f} s")
    for spec, size in (("classic", "100"), ("classic", "1000"), ("diplomatic_wars", "30")):
        runs = [command(cache, "odds", spec, "--attack", size, "--defend", size) for _ in range(3)]
        seconds, peak = map(median, zip(*runs, strict=True))
        print(f"{f'odds {spec}, {size} against {size}':<53}{seconds:5.2f} s, {peak:.0f} MB")
    for engine, few in (("native", 20_000), ("python", 200)):
        for games in (few, 10 * few):
            peak = command(cache, "simulate", "classic", "--engine", engine, "--workers", "1", "--games", str(games))[1]
            print(f"{f'peak memory, {engine}, {games:,} games':<53}{peak:5.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int)
    parser.add_argument("--speed-only", action="store_true")
    options = parser.parse_args()
    print(f"Classic, four baseline bots, one core. Python {platform.python_version()} on {platform.machine()}.\n")
    with tempfile.TemporaryDirectory() as scratch:
        if not options.speed_only:
            commands(Path(scratch))
            print()
        native = rulec.load("classic", engine="native")
        python = rulec.load("classic", engine="python")
        board = native.ir.board
        race("C", partial(play_engine, native), partial(play_c, build_c(Path(scratch)), board), options.trials)
        race("Python", partial(play_engine, python), partial(play_python, board), options.trials)


if __name__ == "__main__":
    main()
