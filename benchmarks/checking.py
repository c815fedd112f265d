"""How long `rulec check` takes on each variant with five house rules: python3 run.py python -m benchmarks.checking"""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median

USUAL = ["dealt_territories", "slow_sets", "commander", "capitals", "chained_fortify"]
GAMES = [
    *((variant, USUAL) for variant in ("classic", "official", "weighted_units", "purchased_units")),
    ("neutral_army", ["slow_sets", "commander", "army_cap", "round_limit", "trench_warfare"]),
    ("diplomatic_wars", ["dealt_territories", "slow_sets", "personal_sets", "blizzards", "round_limit"]),
    ("mrisk", []),  # no shipped house rule amends it
    ("weighted_units", ["fog_of_war", "teams", "blizzards", "army_cap", "commander"]),  # the slowest that is known
]


def seconds(words: list[str], cache: str) -> float:
    start = time.perf_counter()
    command = [sys.executable, "-m", "rulec", "check", "--strict", *words]
    subprocess.run(command, check=True, capture_output=True, env=os.environ | {"RULEC_CACHE": cache})
    return time.perf_counter() - start


def main() -> None:
    print("| Game | `check` | `--deep` |\n|---|---|---|")
    for variant, house_rules in GAMES:
        words = [variant, *(word for name in house_rules for word in ("--with", name))]
        with tempfile.TemporaryDirectory() as cache:
            quick = median(seconds(words, cache) for _ in range(5))
            deep = seconds([*words, "--deep"], cache)
        print(f"| {' + '.join([variant, *house_rules])} | {quick:.1f} s | {deep:.0f} s |", flush=True)


if __name__ == "__main__":
    main()
