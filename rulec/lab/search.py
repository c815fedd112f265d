"""A bot for any spec: it tries each likely move in many imagined games, and takes the one that fares best.

Its effort is counted in imagined turns, not by the clock, so the same seed gives the same game.
"""

from __future__ import annotations

import ctypes
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import ceil, log2
from random import Random

from rulec.analysis.untold import asked_over_a_secret
from rulec.engine.engine import Engine
from rulec.engine.native import NativeCore, numbers
from rulec.engine.native_game import MAX_ROUNDS
from rulec.ir.conventions import OUTLOOK, SEARCH
from rulec.lab.worlds import WorldSampler
from rulec.runtime.errors import RuleError
from rulec.runtime.game import BaseGame
from rulec.runtime.rules import Question
from rulec.runtime.shapes import LARGEST, Numbers

EFFORT = 100_000  # imagined turns, for each round of the real game
SHARE_OF_ACTION, SHARE_OF_ASK, LEAST_SHARE = 0.2, 0.02, 0.01  # of what is left of it
SET_UP_SHARE = 0.04
ROUNDS_AHEAD, ROUNDS_TO_THE_END = 3, 60  # with an `outlook` rule, and without
MAX_MOVES = 16
MAX_LISTED = 300
WORLDS = 8
FEWEST_ROLLOUTS = 4
REQUIRED_MARGIN = 0.5  # standard errors by which another move must beat the usual strategy's


class Searcher:
    """What the bots of one engine and number of players share."""

    def __init__(self, engine: Engine, players: int) -> None:
        if not engine.library:
            raise ValueError(
                f"The `{SEARCH}` bot needs the native engine" + f": {engine.fallback}" * bool(engine.fallback)
            )
        self.engine = engine
        self.library = engine.library
        self.sampler = WorldSampler(engine.ir, engine.library, players)
        self.rounds = ROUNDS_AHEAD if engine.ir.follows(OUTLOOK) else ROUNDS_TO_THE_END
        self.blind = asked_over_a_secret(engine.ir)
        self.usual = engine.RULES.default_strategy


class Search:
    """The search bot for one seat in one game."""

    def __init__(self, searcher: Searcher, seed: int) -> None:
        self._searcher = searcher
        self._chance = Random(seed)
        self._round = -1
        self._effort_left = 0.0

    def move(self, game: BaseGame, mover: str | None = None) -> list[object]:
        game = game if isinstance(game.core, NativeCore) else self._searcher.engine.Game.load(game.save())
        game = game.acting(mover)
        assert isinstance(game.core, NativeCore) and game.pending
        core = game.core.clone()
        core.memory[self._searcher.library.cursor_at + MAX_ROUNDS] = min(game.max_rounds, LARGEST)
        (question, player) = game.pending
        core.set_streams(1, self._chance.getrandbits(128) | 1)
        if game.round != self._round:
            self._round = game.round
            self._effort_left = EFFORT
        share = SHARE_OF_ACTION if question.actions else SHARE_OF_ASK
        effort = share * self._effort_left if game.round else SET_UP_SHARE * EFFORT
        may_search = effort >= share * LEAST_SHARE * EFFORT and question.place not in self._searcher.blind
        moves = self._likely_moves(core, question, may_search)
        if len(moves) > 1:
            worlds = self._searcher.sampler.sample(core.memory, core.position()[0], player, WORLDS, self._chance)
            halving = _SuccessiveHalving(self._searcher, worlds, player, self._chance.getrandbits(64))
            moves = [halving.best(moves, effort)]
            self._effort_left -= halving.cost
        return question.export(moves[0])

    def _likely_moves(self, core: NativeCore, question: Question, may_search: bool) -> list[tuple[int, ...]]:
        """List the moves to try: the usual strategy's, then the other strategies', then some of each action."""

        def suggested(strategy: str) -> tuple[int, ...]:
            answer = core.suggest(strategy)
            return tuple(answer[: len(question.split(answer)[0].stages) + bool(question.actions)])

        moves = [suggested(self._searcher.usual)]
        if may_search:
            with suppress(RuleError):
                moves += map(suggested, self._searcher.library.strategies)
            firsts = self._options(core, question, ())
            groups = [self._sample_moves(self._completions(core, question, (first,))) for first in firsts[:MAX_MOVES]]
            moves += [group[at] for at in range(MAX_MOVES) for group in groups if at < len(group)]
        return list(dict.fromkeys(moves))[:MAX_MOVES]

    def _sample_moves(self, moves: Iterator[tuple[int, ...]]) -> list[tuple[int, ...]]:
        listed = [move for move, _ in zip(moves, range(MAX_LISTED), strict=False)]
        return self._chance.sample(listed, min(len(listed), MAX_MOVES))

    def _completions(self, core: NativeCore, question: Question, begun: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        if question.is_complete(begun):
            yield begun
        else:
            for option in self._options(core, question, begun):
                yield from self._completions(core, question, (*begun, option))

    def _options(self, core: NativeCore, question: Question, begun: tuple[int, ...]) -> list[int]:
        """List the options to try: of an action's amounts only the most; of an answer's both ends and the middle."""
        options = core.options(begun)
        if isinstance(question.shape_after(begun), Numbers):
            return options[-1:] if question.actions else [options[0], options[len(options) // 2], options[-1]]
        return self._chance.sample(options, len(options))


class _SuccessiveHalving:
    """Picks the best move by successive halving. Every move meets the same imagined games and the same dice."""

    def __init__(
        self, searcher: Searcher, worlds: Sequence[ctypes.Array[ctypes.c_uint64]], player: int, seed: int
    ) -> None:
        self._library = searcher.library
        self.cost = 0
        self._worlds, self._scratch = (self._library.memory * len(worlds))(*worlds), self._library.memory()
        self._seed, self._rest = (
            seed,
            (player, self._library.strategies.index(searcher.usual), searcher.rounds, len(worlds)),
        )

    def best(self, moves: list[tuple[int, ...]], effort: float) -> tuple[int, ...]:
        usual = moves[0]
        halvings = ceil(log2(len(moves)))
        scores: dict[tuple[int, ...], list[float]] = {move: self._rollouts(move, 0, FEWEST_ROLLOUTS) for move in moves}
        each = self.cost / FEWEST_ROLLOUTS / len(moves)
        for done in range(halvings):
            more = int((effort - self.cost) / (halvings - done) / len(moves) / each)
            for move in moves if more > 0 else ():
                scores[move] += self._rollouts(move, len(scores[move]), more)
            others = sorted(moves[1:], key=lambda move: -sum(scores[move]))
            moves = [usual, *others[: max(1, len(others) // 2)]]
        gains = [theirs - own for theirs, own in zip(scores[moves[1]], scores[usual], strict=True)]
        return moves[1] if sum(gains) > REQUIRED_MARGIN * sum(gain * gain for gain in gains) ** 0.5 else usual

    def _rollouts(self, move: Sequence[int], first: int, count: int) -> list[float]:
        scores = (ctypes.c_double * count)()
        trial = numbers([self._seed, first, count, *self._rest])
        self.cost += self._library.c.rulec_try(self._scratch, self._worlds, trial, numbers(move), len(move), scores)
        return scores[:]
