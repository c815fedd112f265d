"""A recorded game, told move by move."""

from __future__ import annotations

from collections.abc import Iterator

from rulec.engine.engine import Engine
from rulec.engine.narration import Watcher
from rulec.engine.records import Record
from rulec.findings import counted, listed
from rulec.ir.analysis import analyse
from rulec.play.board import board_lines
from rulec.runtime.errors import IllegalMove, RuleError, SaveError


def replay_lines(record: Record, last: int | None = None) -> Iterator[str]:
    """With `last`, only that many moves are told. Raises SaveError before any line if a move is not legal."""
    rules = analyse(record.stack)
    if record.players not in rules.seating.counts:
        raise SaveError(f"{rules.title} cannot have {record.players} players")
    game = Engine(rules, "python").Game
    watcher = Watcher(game, record.players, record.seed, record.number, record.max_rounds, check_invariants=True)
    told = []
    for at, move in enumerate(record.moves, 1):
        try:
            told.append(watcher.apply(move))
        except IllegalMove as refusal:
            if watcher.error:
                break
            raise SaveError(f"Move {at} of this game does not follow its rules: {refusal}") from None
    yield f"{rules.full_title}: {counted(record.players, 'player')}, {counted(len(told), 'move')}, secrets shown"
    first, round_ = max(0, len(told) - last) if last else 0, None
    yield from (f"        {event}" for event in watcher.opening if not first)
    for at, each in enumerate(told[first:], first + 1):
        if each.round != round_:
            yield f"\nRound {each.round}" if (round_ := each.round) else "\nSet-up"
        yield f"{at:>6}  {each.sentence}"
        yield from (f"            {event}" for event in each.events)
    if watcher.started:
        try:
            yield "\n".join(["", *board_lines(rules, watcher.view(), watcher.game.players), ""])
        except RuleError:  # a public rule has no value here
            yield ""
    if watcher.error:
        yield f"Here the game stops with a rule error. {watcher.error}"
        yield from (f"  {action}: {why}" for action, why in watcher.refusals() if watcher.error.code == "stuck")
    elif decision := watcher.decision:
        yield f"The record ends here, with {decision.player} to choose."
    else:
        yield f"The game is over, and {listed(watcher.game.winners or ['nobody'])} won."
    yield from [f"It was kept to show: {record.remark}"] if record.remark else []
