"""Positions from which nobody can win.

A game is stalled once nobody has made a decisive move, one that could bring its end nearer, for many rounds. That may
only be the bots' caution. So it is played again for each seat, with other bots taking that seat over at the stall.
It is a deadlock if none of them gets to make a decisive move, unless a rival has made one first.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from rulec.check.search.bots import GREEDY, RANDOM_FAVOURITES, non_circling_bot
from rulec.check.search.marks import with_fields
from rulec.check.search.runner import GameResult, GameRunner, Lineup
from rulec.check.search.survey import Survey
from rulec.check.search.watch import ABANDONED, with_first_hook
from rulec.check.subject import Subject
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.build import number, read, test
from rulec.ir.conventions import PLAY_ROUND
from rulec.ir.operators import Operator
from rulec.ir.types import BOOL, COUNT, NUMBER
from rulec.ir.walk import walk
from rulec.source import BUILT_IN

QUIET_ROUNDS = 50  # for a game to be stalled
PATIENCE = 2000  # rounds, for a stalled game to end by itself
RESCUE_ROUNDS = 500
MOST_TRIED = 8  # games
SINGLE_MINDED = "(single-minded)"  # the usual bot, but that it always breaks ties between territories the same way
RESCUERS = (GREEDY, SINGLE_MINDED, RANDOM_FAVOURITES)
LAST_DECISIVE = n.Field("(round of the last decisive move)", (), COUNT)
STALLED_AT = n.Field("(round of the stall)", (), COUNT)
BREAKER = n.Field("(seat that broke the stall)", (), COUNT)  # from 1


@dataclass(frozen=True)
class Deadlock:
    played: GameResult
    last_round: int  # with a decisive move
    actions: list[r.Action]  # the decisive ones


def find_deadlock(survey: Survey) -> Deadlock | None:
    actions = decisive_actions(survey.game_runner.subject)
    names = {action.effect.name for action in actions}
    marks = [
        at for mark, at in survey.game_runner.marks.numbers.items() if mark.what == "action" and mark.name in names
    ]

    def looks_stalled(played: GameResult) -> bool:
        return max(played.entered[at] for at in marks) < 0.9 * max(played.entered)

    suspects = sorted(filter(looks_stalled, survey.unfinished if marks else ()), key=lambda played: played.moves)
    trials = _Trials(survey.game_runner, actions)
    for played in suspects[:MOST_TRIED]:
        if stalled_at := trials.deadlocked_at(played.lineup):
            return Deadlock(played, stalled_at - QUIET_ROUNDS - 1, actions)
    return None


def decisive_actions(subject: Subject) -> list[r.Action]:
    """Find the actions that change what the game's endings test. If some of them can end it, only those count."""
    rules = subject.rules
    actions = [action for phase in rules.phases.values() if not phase.is_any_time for action in phase.actions]
    hosts = [*rules.steps.values(), *(action.effect for action in actions)]
    last = {host.name for host in hosts if any(isinstance(s, n.End) for s in host.body)}

    def ends(block: n.Block) -> bool:
        return any(isinstance(s, n.End) or (isinstance(s, n.Run) and s.name in last) for s in block)

    tests = [part.condition for part in walk(*hosts) if isinstance(part, n.If) and ends(part.then + part.otherwise)]
    goal = subject.effects.of(*tests).reads
    changing = [action for action in actions if subject.effects.of(action.effect).writes & goal]
    ending = [action for action in changing if any(isinstance(part, n.End) for part in subject.beneath(action.effect))]
    return ending or changing


class _Trials:
    """The same games as the search has played, with a watch for the stall and bots that take over at it."""

    def __init__(self, searching: GameRunner, actions: list[r.Action]) -> None:
        self.searching = searching
        self.actions = actions

    @cached_property
    def _runner(self) -> GameRunner:
        runner = GameRunner(self.searching.secrets, thorough=True)
        names = {action.effect.name for action in self.actions}
        runner.rules = _with_rescuers(_watched(runner.rules, names), runner.subject.rules)
        return runner

    def _outcome(self, lineup: Lineup) -> tuple[int, int | None]:
        """Return the round of the stall, and the seat that broke it, from 1. That is None if the game ended."""
        error, cells = self._runner.run(lineup)
        is_over = error is not None or any(cells(self._runner.rules.seating.places))
        return cells(STALLED_AT)[0], None if is_over else cells(BREAKER)[0]

    def deadlocked_at(self, lineup: Lineup) -> int:
        stalled_at, breaker = self._outcome(lineup._replace(max_rounds=PATIENCE))
        if not stalled_at or breaker != 0:
            return 0
        for seat in range(len(lineup.bots)):
            for rescuer in RESCUERS:
                bots = (*lineup.bots[:seat], _taking_over(rescuer), *lineup.bots[seat + 1 :])
                _, breaker = self._outcome(Lineup(bots, stalled_at + RESCUE_ROUNDS, lineup.number))
                if breaker in (None, seat + 1):
                    return 0
        return stalled_at


def _taking_over(rescuer: str) -> str:
    return f"(rescue by {rescuer})"


def _sum(a: n.Expr, b: n.Expr) -> n.Expr:
    return n.Op(BUILT_IN, NUMBER, Operator.ADD, (a, b))


def _position(member: n.Local) -> n.Expr:
    return n.Op(BUILT_IN, COUNT, Operator.POSITION, (member,))


def _watched(rules: r.Rules, decisive: set[str]) -> r.Rules:
    """Note when the game stalls, and stop it at the first decisive move after that."""
    is_lively = test(Operator.EQUAL, read(STALLED_AT), number(0))
    is_quiet = test(Operator.MORE, read(r.ROUND), _sum(read(LAST_DECISIVE), number(QUIET_ROUNDS)))
    stall = n.If(BUILT_IN, build.all_of(is_lively, is_quiet), (n.Assign(BUILT_IN, read(STALLED_AT), read(r.ROUND)),))

    def noting(action: r.Action) -> r.Action:
        if action.effect.name not in decisive:
            return action
        seat = _position(action.effect.parameters[0])
        block = (
            n.Assign(BUILT_IN, read(LAST_DECISIVE), read(r.ROUND)),
            n.If(BUILT_IN, test(Operator.NOT, is_lively), (n.Assign(BUILT_IN, read(BREAKER), seat),)),
            n.Expect(BUILT_IN, is_lively, build.text(BUILT_IN), ABANDONED),
        )
        return replace(action, effect=with_first_hook(action.effect, block))

    phases = {name: replace(phase, actions=tuple(map(noting, phase.actions))) for name, phase in rules.phases.items()}
    steps = {**rules.steps, PLAY_ROUND: with_first_hook(rules.steps[PLAY_ROUND], (stall,))}
    return with_fields(replace(rules, steps=steps, phases=phases), LAST_DECISIVE, STALLED_AT, BREAKER)


def _with_rescuers(rules: r.Rules, plain: r.Rules) -> r.Rules:
    usual = plain.default_strategy
    when_circling, otherwise = rules.strategies[non_circling_bot(usual)].stand_ins
    is_stalled = test(Operator.MORE, read(STALLED_AT), number(0))
    added = [r.Strategy(BUILT_IN, SINGLE_MINDED, tuple(_single_minded(plain, plain.strategies[usual])))]
    added += [
        r.Strategy(BUILT_IN, _taking_over(name), (), (when_circling, (is_stalled, name), otherwise))
        for name in RESCUERS
    ]
    return replace(rules, strategies={**rules.strategies, **{strategy.name: strategy for strategy in added}})


def _single_minded(rules: r.Rules, strategy: r.Strategy) -> Iterator[r.Score]:
    """Yield a strategy's scores with no ties between territories, so that it heaps up what it would have spread."""
    territory = rules.board.territory
    for score in strategy.scores:
        if isinstance(score.subject, n.Local) and score.subject.type is territory and not isinstance(score.value, str):
            value = score.value
            value = n.Conditional(BUILT_IN, COUNT, value, number(1), number(0)) if value.type is BOOL else value
            spread = n.Op(BUILT_IN, NUMBER, Operator.MULTIPLY, (value, number(territory.size)))
            score = replace(score, value=_sum(spread, _position(score.subject)))
        yield score
