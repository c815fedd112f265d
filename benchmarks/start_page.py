"""How long the start page waits for its server, with 200 saved games: python3 run.py python -m benchmarks.start_page"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import httpx

from rulec.irbuild import library, loading
from rulec.play.saved_games import new_match
from rulec.play.seats import Seat
from rulec.play.table_rules import table_rules_of

GAMES = 200
MOVES = 1000
REPEATS = 9


def saved_game(variant: str, folder: Path) -> str:
    table_rules = table_rules_of(loading.load(variant, [], [], None))
    engine = table_rules.engine
    match = new_match(
        table_rules, [Seat(engine.default_strategy, False) for _ in range(engine.default_players)], 1, folder
    )
    match.play_on(moves=MOVES)
    return match.text(with_tokens=True)


def milliseconds(client: httpx.Client, **asked: int) -> float:
    start = time.perf_counter()
    games = client.post("/api/offers", json=asked).json()["games"]
    assert games and not any("problem" in game for game in games)
    return 1000 * (time.perf_counter() - start)


def main() -> None:
    with tempfile.TemporaryDirectory() as games:
        texts = [saved_game(variant, Path(games, "played")) for variant in library.shipped("variants")]
        for at in range(GAMES):
            Path(games, f"{at}.json").write_text(texts[at % len(texts)], encoding="utf-8")
        command = [sys.executable, "-m", "rulec", "serve", "--port", "0", "--games", games]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
            try:
                assert server.stdout
                client = httpx.Client(base_url=server.stdout.readline().strip(), trust_env=False, timeout=60)
                client.get("/").raise_for_status()
                first = milliseconds(client)
                later = median(milliseconds(client) for _ in range(REPEATS))
                whole = median(milliseconds(client, most=GAMES) for _ in range(REPEATS))
            finally:
                server.kill()
    print(f"{GAMES} saved games: {first:.0f} ms at first, then {later:.0f} ms; {whole:.0f} ms to list them all")


if __name__ == "__main__":
    main()
