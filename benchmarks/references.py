"""Plays the two direct implementations of classic that the generated engines are measured against."""

import json
import subprocess
import time
from pathlib import Path
from typing import NamedTuple

from benchmarks.by_hand.classic import PLAYERS, Game
from rulec.ir.rules import Board
from rulec.runtime.sets import members_of


class Played(NamedTuple):
    games: int
    turns: int
    wins: list[int]
    seconds: float  # of processor time


def build_c(folder: Path) -> Path:
    program = folder / "classic"
    subprocess.run(
        ["cc", "-O2", "-march=native", "-o", program, Path(__file__).parent / "by_hand/classic.c"], check=True
    )
    return program


def play_c(program: Path, board: Board, games: int, seed: int) -> Played:
    continents = [f"{bits} {bonus}" for bits, bonus in zip(board.territories.values, board.bonus.values, strict=True)]
    given = " ".join([*map(str, board.neighbours.values), *continents])
    done = subprocess.run([program, str(games), str(seed)], input=given, text=True, check=True, capture_output=True)
    figures = json.loads(done.stdout)
    return Played(games, figures["turns"], figures["wins"], figures["seconds"])


def play_python(board: Board, games: int, seed: int) -> Played:
    neighbours = [set(members_of(bits)) for bits in board.neighbours.values]
    continents = [
        (set(members_of(bits)), n) for bits, n in zip(board.territories.values, board.bonus.values, strict=True)
    ]
    start = time.process_time()
    turns = 0
    wins = [0] * PLAYERS
    for number in range(games):
        game = Game(neighbours, continents, seed + number)
        if (winner := game.play()) is not None:
            wins[winner] += 1
        turns += game.turns
    return Played(games, turns, wins, time.process_time() - start)
