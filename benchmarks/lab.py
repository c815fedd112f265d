"""The lab's targets, other than the race against hand-written code: python3 run.py python -m benchmarks.lab"""

import random
import tempfile
import time
import timeit
from pathlib import Path
from statistics import median

import rulec
from benchmarks import peer
from rulec.engine.engine import Engine
from rulec.irbuild import library
from rulec.lab.search import Search, Searcher
from rulec.runtime.sets import members_of

TRIALS = 9
EARLY = 20  # rounds. Later, a large map has such armies that nearly every decision is a cheap one in a battle


def rate(engine: Engine, games: int, seed: int = 0, workers: int = 1) -> float:
    result = rulec.simulate(engine, games, seed=seed, workers=workers)
    return result.turns / result.seconds


def against_the_peer(classic: Engine, scratch: Path) -> None:
    peer.install(scratch / "peer")
    pairs = [(rate(classic, 8000, seed), (p := peer.play(seed)).turns / p.seconds) for seed in range(5)]
    ours, theirs = map(median, zip(*pairs, strict=True))
    print(f"gym-risk: {theirs:,.0f} turns/s; native {ours:,.0f}; ratio {median(a / b for a, b in pairs):.0f}")


def two_workers(classic: Engine) -> None:
    ratios = sorted(rate(classic, 20_000, workers=2) / rate(classic, 20_000) for _ in range(TRIALS))
    print(f"two workers against one: {median(ratios):.2f} (from {ratios[0]:.2f} to {ratios[-1]:.2f})")


def stepping(classic: Engine) -> None:
    game = classic.Game(4, 1)
    while game.round < 5:
        game.apply(game.suggest())
    copying = median(timeit.repeat(game.copy, number=20_000, repeat=TRIALS)) / 20_000

    def step_time(seed: int) -> float:
        game = classic.Game(4, seed, check_invariants=False)
        choice = random.Random(seed).choice
        steps = 0
        start = time.perf_counter()
        while steps < 20_000 and not game.over:
            game.apply(choice(game.legal_moves()))
            steps += 1
        return (time.perf_counter() - start) / steps

    print(f"copy: {1e6 * copying:.2f} µs; a random step: {1e6 * median(map(step_time, range(TRIALS))):.2f} µs")


def ten_worlds(classic: Engine) -> str:
    """Ten copies of the world in a ring, each joined to the next by one border."""
    board = classic.ir.board
    lines = ['map "Ten worlds":']
    for copy in range(10):
        for at, (bonus, lands) in enumerate(zip(board.bonus.values, board.territories.values, strict=True)):
            lines.append(f"    continent C{copy}x{at} bonus {bonus}:")
            for land in members_of(lands):
                borders = [f"T{copy}x{other}" for other in members_of(board.neighbours.values[land])]
                borders += [f"T{(copy + 1) % 10}x41"] * (land == 0)
                lines.append(f"        T{copy}x{land} borders {', '.join(borders)}")
    return "\n".join(lines) + "\n"


def large_map(classic: Engine, scratch: Path) -> None:
    (path := scratch / "ten.risk").write_text(ten_worlds(classic))
    large = rulec.load("classic", settings={"starting_armies": 300}, map=path, engine="native")

    def decisions(engine: Engine, games: int) -> int:
        count = 0
        for game in (
            engine.Game(4, 0, number=number, max_rounds=EARLY, check_invariants=False) for number in range(games)
        ):
            while not game.over:
                game.apply(game.suggest())
                count += 1
        return count

    sizes = [(engine, games, decisions(engine, games)) for engine, games in ((classic, 500), (large, 20))]
    runs = [
        [rulec.simulate(e, games, workers=1, max_rounds=EARLY).seconds / count for e, games, count in sizes]
        for _ in range(TRIALS)
    ]
    small, big = (1e9 * median(times) for times in zip(*runs, strict=True))
    print(
        f"a decision: {small:.0f} ns on 42 territories, {big:.0f} ns on 420; ratio {median(b / a for a, b in runs):.1f}"
    )


def searching(name: str, games: int) -> None:
    engine = rulec.load(name, engine="native")
    players = engine.RULES.default_players
    searcher = Searcher(engine, players)
    wins = 0
    turns = 0
    thinking = 0.0
    for number in range(games):
        game = engine.Game(players, 0, number=number, check_invariants=False)
        search = Search(searcher, number)
        me = game.players[number % players]
        rounds = set()
        while decision := game.decision:
            start = time.process_time()
            move = search.move(game) if decision.player == me else game.suggest()
            if decision.player == me:
                thinking += time.process_time() - start
                rounds.add(game.round)
            game.apply(move)
        wins = wins + (me in game.winners)
        turns = turns + len(rounds - {0})
    print(f"search, {name}: won {wins} of {games} against {players - 1} baseline; {thinking / turns:.3f} s a turn")


def main() -> None:
    classic = rulec.load("classic", engine="native")
    with tempfile.TemporaryDirectory() as scratch:
        against_the_peer(classic, Path(scratch))
        two_workers(classic)
        stepping(classic)
        large_map(classic, Path(scratch))
    for name in library.shipped("variants"):
        native, python = (rulec.load(name, engine=engine) for engine in ("native", "python"))
        rates = [median(rate(e, games, seed) for seed in range(5)) for e, games in ((native, 6000), (python, 10))]
        print(f"{name:<18}{rates[0]:>12,.0f} turns/s native{rates[1]:>9,.0f} Python")
    searching("classic", 200)
    searching("mrisk", 100)


if __name__ == "__main__":
    main()
