"""Games played a decision at a time, since some seat has the search bot or a user's class."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Mapping, Sequence

from rulec.engine.engine import Engine
from rulec.ir.conventions import SEARCH
from rulec.lab.own_bots import SeatView, reporting_bot_errors
from rulec.lab.search import Search, Searcher
from rulec.runtime.batch import Batch, measuring, occasion, row_of
from rulec.runtime.chance import mix
from rulec.runtime.errors import RuleError
from rulec.runtime.game import BaseGame

MAX_MOVES = 100_000  # in a round


class StepwiseRunner:
    def __init__(self, engine: Engine, bots: Sequence[str], classes: Mapping[str, type]) -> None:
        self._rules = engine.RULES
        self._classes = classes
        self._Game = engine.game_under(measuring(engine.RULES))
        searches = SEARCH in bots and SEARCH not in engine.RULES.strategies
        self._searcher = Searcher(engine, len(bots)) if searches else None

    def play(self, batch: Batch) -> array[int]:
        rows = array("q")
        for number in range(batch.first, batch.first + batch.games):
            game = None
            options = {"max_rounds": batch.max_rounds, "check_invariants": batch.check_invariants}
            try:
                game = self._Game(len(batch.bots), batch.seed, number=number, **options)  # type: ignore[arg-type]
                self._play_out(game, batch, number)
            except RuleError as error:
                when = occasion(batch, number, game.round if game else 0)
                raise RuleError(error.code, error.place, error.cause, when) from None
            rows.extend(row_of(self._rules, game.position()[0], number))
        return rows

    def _play_out(self, game: BaseGame, batch: Batch, number: int) -> None:
        movers = [self._mover(game, batch, number, seat) for seat in range(len(batch.bots))]
        round_ = 0
        moves = 0
        while pending := game.acting().pending:
            round_, moves = game.round, (moves + 1) * (game.round == round_)
            if moves > MAX_MOVES:
                raise RuleError("endless", pending.question.place, "The bots have gone on here without end")
            movers[pending.player]()

    def _mover(self, game: BaseGame, batch: Batch, number: int, seat: int) -> Callable[[], None]:
        name = batch.bots_in(number)[seat]
        seed = mix(mix(mix(~batch.seed) + number) + seat)
        if name in self._classes:
            seat_view = SeatView(game, game.players[seat], seed)
            with reporting_bot_errors(name):
                bot = self._classes[name]()

            def move() -> None:
                with reporting_bot_errors(name, occasion(batch, number, game.round)):
                    game.apply(bot.move(seat_view))

            return move
        if name == SEARCH and self._searcher:
            search = Search(self._searcher, seed)
            return lambda: game.apply(search.move(game))
        return lambda: game.apply(game.suggest(name))
