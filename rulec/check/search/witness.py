"""Shrink a bot game that shows a fault to a short list of moves that shows the same."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from rulec.check.search.marks import Mark
from rulec.check.search.probes import Probe
from rulec.check.search.runner import SEED, GameResult, GameRunner
from rulec.check.search.watch import MOVES
from rulec.engine.narration import Told, Watcher
from rulec.ir import nodes as n
from rulec.runtime.errors import IllegalMove

SHRINKING_MOVES = 25_000  # replayed, in all
REPEATS_SHOWN = 6
LONG_TURN = 300
Move = list[Any]


@dataclass(frozen=True)
class Witness:
    played: GameResult
    watcher: Watcher  # as the game stands at the end
    told: Sequence[Told]

    @property
    def moves(self) -> list[Move]:
        return [each.move for each in self.told]

    def latest_blocks(self, game_runner: GameRunner) -> list[n.Block]:
        """List the blocks that the game has entered, the latest first."""
        ages = self.watcher.peek(game_runner.marks.field.name)
        entered = sorted(((age, at) for at, age in enumerate(ages) if age), reverse=True)
        marks = list(game_runner.marks.numbers)
        return [marks[at].body for _, at in entered]


def of_error(game_runner: GameRunner, played: GameResult) -> Witness:
    assert played.error is not None
    if played.error.code.startswith("endless") and played.turn_moves > LONG_TURN:
        return _of_a_long_turn(game_runner, played)
    wanted = played.error.code, played.error.place

    def shows(watcher: Watcher) -> bool:
        return watcher.error is not None and (watcher.error.code, watcher.error.place) == wanted

    return _shrunk(game_runner, _by_bots(game_runner, played, shows), shows)


def of_mark(game_runner: GameRunner, played: GameResult, mark: Mark) -> Witness:
    def shows(watcher: Watcher) -> bool:
        return bool(watcher.peek(game_runner.marks.field.name)[game_runner.marks.numbers[mark]])

    return _shrunk(game_runner, _by_bots(game_runner, played, shows), shows)


def of_probe(game_runner: GameRunner, played: GameResult, probe: Probe) -> Witness:
    def shows(watcher: Watcher) -> bool:
        return bool(watcher.peek(game_runner.probes.fields[probe].name))

    whole = _by_bots(game_runner, played, shows)
    return whole if game_runner.is_lucky else _shrunk(game_runner, whole, shows)  # luck comes from the bots' stream


def of_rounds(game_runner: GameRunner, played: GameResult, rounds: int) -> Witness:
    return _by_bots(game_runner, played, lambda watcher: watcher.game.round > rounds)


def _of_a_long_turn(game_runner: GameRunner, played: GameResult) -> Witness:
    """Replay a game with an endless turn, cut off once the pattern is plain."""
    end = played.moves - played.turn_moves + LONG_TURN
    long = _by_bots(game_runner, played, lambda watcher: watcher.peek(MOVES.name) >= end)
    words = [each.question + str(each.move[0]) * isinstance(each.move[0], str) for each in long.told]
    repeated = set(words[-LONG_TURN // 4 :])
    start = len(words)
    while start and words[start - 1] in repeated and len(words) - start < LONG_TURN:
        start -= 1
    return _replayed(game_runner, played, long.moves[: start + REPEATS_SHOWN], lambda _: False)


def _start(game_runner: GameRunner, played: GameResult) -> Watcher:
    table = played.lineup
    return Watcher(game_runner.live.Game, len(table.bots), SEED, table.number, table.max_rounds, game_runner.thorough)


def _by_bots(game_runner: GameRunner, played: GameResult, shows: Callable[[Watcher], bool]) -> Witness:
    watcher = _start(game_runner, played)
    told = []
    while not shows(watcher) and (decision := watcher.decision):
        move = watcher.suggest(played.lineup.bots[watcher.game.players.index(decision.player)])
        told += [watcher.apply(move)] if move else []
    return Witness(played, watcher, told)


def _replayed(
    game_runner: GameRunner, played: GameResult, moves: Sequence[Move], shows: Callable[[Watcher], bool]
) -> Witness:
    """Replay moves, leaving out those that no longer fit, so that one that is taken away takes its answers with it."""
    watcher = _start(game_runner, played)
    told = []
    refused = 0
    for move in moves:
        if shows(watcher) or not watcher.decision or refused > 20:
            break
        try:
            told.append(watcher.apply(move))
            refused = 0
        except IllegalMove:
            refused += 1
    return Witness(played, watcher, told)


def _shrunk(game_runner: GameRunner, witness: Witness, shows: Callable[[Watcher], bool]) -> Witness:
    """Take out runs of moves, long ones first, for as long as the game still shows the same."""
    budget = SHRINKING_MOVES
    optional = [at for at, each in enumerate(witness.told) if each.is_action]
    size = max(1, len(optional) // 2)
    while size and optional and shows(witness.watcher):
        at = len(optional) - 1
        while at >= size:
            if (budget := budget - len(witness.told)) < 0:
                return witness
            moves = witness.moves
            shorter = _replayed(
                game_runner, witness.played, moves[: optional[at - size]] + moves[optional[at] :], shows
            )
            at -= size
            if shows(shorter.watcher):
                witness = shorter
                optional = [at for at, each in enumerate(shorter.told) if each.is_action]
                at = min(at, len(optional) - 1)
        size //= 2
    return witness
