"""This compiler against the first release, on that release's specs: python3 run.py python -m benchmarks.release

It needs git, and the project's history. House rules that are named on the command line are raced too.
"""

import argparse
import io
import os
import resource
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from statistics import geometric_mean, median

ROOT = Path(__file__).parent.parent
RELEASE = "d72e383"
VARIANTS = ("classic", "official", "weighted_units", "purchased_units", "neutral_army", "diplomatic_wars", "mrisk")
TRIAL_SECONDS = 1.0  # for the release
FEWEST_GAMES = 6000  # so that each side makes its build for long runs
PYTHON_GAMES = 12
EDITED = 'house rule "Edited"\namends classic\n\nadjust turn_income(p) = it + round // {}\n'
PLAYER = """
import sys, time, rulec
engines = {}
for line in sys.stdin:
    spec, name, games = line.rstrip("\\n").split("\\t")
    if (spec, name) not in engines:
        engines[spec, name] = rulec.load(spec, engine=name)
    start = time.process_time()
    digest = rulec.simulate(engines[spec, name], int(games), workers=1).digest
    print(time.process_time() - start, digest, flush=True)
"""


class Side:
    """A compiler, with the release's specs as its shipped ones, and a process that plays with it."""

    def __init__(self, tree: Path) -> None:
        self._environment = os.environ | {"PYTHONPATH": str(tree), "RULEC_CACHE": str(tree / "cache")}
        self._environment.pop("PYTHONDONTWRITEBYTECODE", None)
        pipe = subprocess.PIPE
        command = [sys.executable, "-P", "-c", PLAYER]
        self.player = subprocess.Popen(command, env=self._environment, stdin=pipe, stdout=pipe, text=True)

    def play(self, spec: str, games: int, engine: str = "native") -> tuple[float, str]:
        assert self.player.stdin and self.player.stdout
        print(spec, engine, games, sep="\t", file=self.player.stdin, flush=True)
        seconds, digest = self.player.stdout.readline().split()
        return float(seconds), digest

    def command(self, *arguments: str) -> float:
        """Return the processor time of a whole command, with its C compiler's."""
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        command = [sys.executable, "-P", "-m", "rulec", *arguments]
        subprocess.run(command, env=self._environment, capture_output=True, check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def race(old: Side, new: Side, specs: Sequence[str], trials: int) -> None:
    ratios = []
    for spec in specs:
        new.play(spec, FEWEST_GAMES)
        old.play(spec, 1)
        games = max(FEWEST_GAMES, round(TRIAL_SECONDS * 200 / old.play(spec, 200)[0]))
        pairs = [(old.play(spec, games), new.play(spec, games)) for _ in range(trials)]
        each = sorted(before / after for (before, _), (after, _) in pairs)
        ratios.append(median(each))
        in_python = {side.play(spec, PYTHON_GAMES, "python")[1] for side in (old, new)}
        is_same = pairs[0][0][1] == pairs[0][1][1] and in_python == {new.play(spec, PYTHON_GAMES)[1]}
        rate = games / median(after for _, (after, _) in pairs)
        figures = f"{ratios[-1]:5.2f}× ({each[0]:.2f} to {each[-1]:.2f}) {rate:>9,.0f} games/s"
        print(f"{Path(spec).stem:<18}{figures}   {'same digests' if is_same else 'OTHER DIGESTS'}", flush=True)
    print(f"{'geometric mean':<18}{geometric_mean(ratios):5.2f}×\n")


def after_an_edit(old: Side, new: Side, rule: Path, trials: int) -> None:
    edits = count(100)

    def timed(side: Side, command: Sequence[str]) -> float:
        rule.write_text(EDITED.format(next(edits)), encoding="utf-8")
        return side.command(command[0], str(rule), *command[1:])

    for command in (["simulate", "--workers", "1"], ["check"]):
        _, *pairs = [(timed(old, command), timed(new, command)) for _ in range(1 + trials)]
        before, after = map(median, zip(*pairs, strict=True))
        share = median(after / before for before, after in pairs)
        print(f"{command[0]} after an edit: {after:.2f} s against {before:.2f} s, {share:.2f} of the time")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("house_rules", nargs="*", type=Path)
    parser.add_argument("--trials", type=int, default=5)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        then, now = Path(scratch, "then"), Path(scratch, "now")
        archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True, check=True).stdout
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(then, filter="data")
        shutil.copytree(ROOT / "rulec", now / "rulec")
        shutil.copytree(then / "specs", now / "specs")
        old, new = Side(then), Side(now)
        with old.player, new.player:
            race(old, new, VARIANTS, options.trials)
            if options.house_rules:
                race(old, new, [str(path.resolve()) for path in options.house_rules], options.trials)
            after_an_edit(old, new, Path(scratch, "edited.risk"), 2 * options.trials)


if __name__ == "__main__":
    main()
