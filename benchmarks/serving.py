"""How long the server takes to answer a move, with 50 games open: python3 run.py python -m benchmarks.serving"""

import random
import subprocess
import sys
import tempfile
import time
from statistics import median, quantiles
from typing import Any

import httpx

from rulec.irbuild import library

GAMES = 50
MOVES_EACH = 60


def move(client: httpx.Client, seat: dict[str, Any], chance: random.Random) -> float | None:
    """Any legal move, once the bots have made theirs. None if the game is over."""
    while (screen := client.post("/api/look", json=seat).json())["busy"]:
        pass
    if not (stage := screen.get("stage")):
        return None
    asked = seat | {"stamp": screen["stamp"]}
    while (value := chance.choice(stage["options"])) not in stage["last"]:
        stage = client.post("/api/stage", json=asked | {"chosen": [*stage["chosen"], value]}).json()
    start = time.perf_counter()
    client.post("/api/move", json=asked | {"move": [*stage["chosen"], value], "until": 0}).raise_for_status()
    return 1000 * (time.perf_counter() - start)


def start(client: httpx.Client, variant: str, seed: int) -> dict[str, Any]:
    choice: dict[str, Any] = {"variant": variant, "house_rules": [], "map": None}
    players = client.post("/api/check", json=choice).json()["usual"]
    seats = [{"human": at == 0, "bot": "baseline", "chores": ["set_up", "defence"]} for at in range(players)]
    started = client.post("/api/start", json=choice | {"seats": seats, "seed": str(seed)}).json()
    return {"game": started["game"], "token": started["seats"][0]["token"]}


def main() -> None:
    variants = list(library.shipped("variants"))
    chance = random.Random(0)
    with tempfile.TemporaryDirectory() as games:
        command = [sys.executable, "-m", "rulec", "serve", "--port", "0", "--games", games]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
            try:
                assert server.stdout
                client = httpx.Client(base_url=server.stdout.readline().strip(), trust_env=False, timeout=60)
                seats = [start(client, variants[at % len(variants)], at) for at in range(GAMES)]
                times = [taken for _ in range(MOVES_EACH) for seat in seats if (taken := move(client, seat, chance))]
            finally:
                server.kill()
    print(f"{len(times):,} moves in {GAMES} games: median {median(times):.1f} ms, ", end="")
    print(f"99th percentile {quantiles(times, n=100)[98]:.1f} ms, slowest {max(times):.1f} ms")


if __name__ == "__main__":
    main()
