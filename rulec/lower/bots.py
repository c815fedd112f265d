"""A strategy's scores as functions that return its answer."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir.build import FALSE, TRUE, number, test
from rulec.ir.operators import Operator
from rulec.ir.rules import Score
from rulec.ir.types import BOOL, COUNT, NUMBER, Kind, Number, Record, SetOf, Type
from rulec.ir.walk import mentions, walk
from rulec.lower import checks
from rulec.lower import machine as m
from rulec.lower.ceilings import ceiling
from rulec.lower.choices import Choices
from rulec.lower.flatten import Flattener
from rulec.lower.sieves import sieve
from rulec.lower.simplify import Env, Simplifier
from rulec.runtime.refusals import STUCK
from rulec.runtime.shapes import LARGEST
from rulec.source import Span

Scores = Mapping[str | n.Local, Score]


class SharedPart(NamedTuple):
    """A part of a move that is the same for all strategies with the same `key`."""

    key: Hashable
    name: str
    span: Span
    given: Sequence[n.Local]
    results: Sequence[Type]
    write: Callable[[Bot], None]


class Contest:
    """Keeps the best of what is entered. Each of those that tie has the same chance."""

    def __init__(self, out: Flattener, floor: n.Expr, name: str = "best") -> None:
        self.out = out
        self.best = out.local(name, NUMBER, floor)
        self.ties = out.local("ties", COUNT, number(0))

    def lead(self, score: n.Expr, keep: Callable[[], None]) -> None:
        self.out.assign(self.best, score)
        self.out.assign(self.ties, number(1))
        keep()

    def enter(self, score: n.Expr, keep: Callable[[], None]) -> None:
        """Enter a score, which must be no lower than the best so far."""

        def tie() -> None:
            self.out.assign(self.ties, n.Op(score.span, COUNT, Operator.ADD, (self.ties, number(1))))
            with self.out.when(test(Operator.EQUAL, n.Op(score.span, COUNT, Operator.TOSS, (self.ties,)), number(0))):
                keep()

        self.out.branch(test(Operator.MORE, score, self.best), lambda: self.lead(score, keep), tie)


class Bot:
    """Writes one strategy's answer to one question."""

    def __init__(self, simplifier: Simplifier, scores: Scores, me: n.Local, span: Span) -> None:
        self.simplifier = simplifier
        self.scores = scores
        self.span = span
        self.out = Flattener(simplifier)
        self.env: Env = {simplifier.rules.seating.me.slot: me}
        self.stuck = checks.failure(span, "stuck", me, f" {STUCK}")
        self.share: Callable[[SharedPart], n.Call] | None = None

    def defer(self, others: Sequence[tuple[n.Expr, str]], context: Sequence[n.Local], result: Type) -> None:
        for at, (condition, bot) in enumerate(others, 1):
            with self.out.when(TRUE if at == len(others) else self.simplifier.expr(condition, self.env)):
                self.out.emit(m.Return(self.span, (n.Call(self.span, result, bot, tuple(context)),)))

    def answer(self, choices: Choices) -> None:
        out = self.out
        clause, inner = self.simplifier.clause(choices.legal(0), self.env)
        if isinstance(source := clause.source, n.Range):
            clause = replace(
                clause, source=n.Range(source.span, out.atom(source.low, "low"), out.atom(source.high, "high"))
            )
        out.check(checks.Check(test(Operator.NOT, n.Fold(self.span, BOOL, "any", (clause,), TRUE)), self.stuck))
        out.emit(m.Return(self.span, (self._best(clause, self.scores.get(choices.locals[0]), inner),)))

    def move(self, actions: Sequence[Choices], width: int) -> None:
        """Write the choice of a move.

        Actions with a fixed score go first, from the highest, so that what cannot win is never looked into.
        """
        out = self.out
        scores = [self.simplifier.expr(self._action_score(action)[0], self.env) for action in actions]
        fixed = {at: score.value for at, score in enumerate(scores) if isinstance(score, n.Const)}
        chosen = out.local("action", NUMBER, number(-1))
        contest = Contest(out, number(-LARGEST))
        kept: list[list[n.Local]] = [[] for _ in actions]
        for at in sorted(fixed, key=lambda at: -fixed[at]):
            keep = partial(out.assign, chosen, number(at))
            score = number(fixed[at])
            first_of_its_score = all(other >= at for other in fixed if fixed[other] == fixed[at])
            can_win: n.Expr = (
                test(Operator.LESS, chosen, number(0))
                if first_of_its_score
                else test(Operator.AT_LEAST, score, contest.best)
            )
            if first_of_its_score and fixed[at] == max(fixed.values()):
                can_win = TRUE
            with out.when(build.all_of(can_win, self._possible(actions[at]))):
                (contest.lead if first_of_its_score else contest.enter)(score, keep)
        for at, action in enumerate(actions):
            if at not in fixed:
                kept[at], rivalry = self._best_parameters(action, contest.best)
                with out.when(test(Operator.MORE, rivalry.ties, number(0))):
                    contest.enter(rivalry.best, partial(out.assign, chosen, number(at)))
        for at, action in enumerate(actions):
            with out.when(test(Operator.EQUAL, chosen, number(at))):
                complete = partial(Bot.complete, action=action, at=at, kept=kept[at], width=width)
                if self.share and (rest := action.locals[len(kept[at]) :]):
                    key = action.name, *(self.scores.get(local) for local in rest)
                    name = f"{action.name} by {{strategy}}" if any(key[1:]) else f"{action.name} at random"
                    part = SharedPart(key, name, self.span, kept[at], [NUMBER] * width, complete)
                    out.emit(m.Return(self.span, (self.share(part),)))
                else:
                    complete(self)
        out.fail(self.stuck)

    def complete(self, action: Choices, at: int, kept: Sequence[n.Local], width: int) -> None:
        """Choose the parameters after those that are `kept`, and return the move."""
        values: list[n.Expr] = list(kept)
        for stage in range(len(values), len(action.locals)):
            known = {local.slot: value for local, value in zip(action.locals, values, strict=False)}
            clause, inner = self.simplifier.clause(action.legal(stage), {**self.env, **known})
            local = action.locals[stage]
            values.append(self.out.atom(self._best(clause, self.scores.get(local), inner), local.name))
        self.out.emit(m.Return(self.span, (number(at), *values, *[number(0)] * (width - 1 - len(values)))))

    def _possible(self, action: Choices) -> n.Expr:
        possible = self.simplifier.expr(action.possible(), self.env)
        if not (self.share and any(isinstance(part, n.Fold) for part in walk(possible))):
            return possible

        def write(bot: Bot) -> None:
            bot.out.emit(m.Return(bot.span, (bot.out.value(possible),)))

        return self.share(
            SharedPart((action.name, "possible"), f"{action.name} is possible", self.span, (), [BOOL], write)
        )

    def _action_score(self, action: Choices) -> tuple[n.Expr, int]:
        score = self.scores.get(action.name)
        return (number(0), 0) if score is None or isinstance(score.value, str) else (_numeric(score.value), score.depth)

    def _best_parameters(self, action: Choices, floor: n.Expr) -> tuple[list[n.Local], Contest]:
        out = self.out
        simplifier = self.simplifier
        env = self.env
        written, depth = self._action_score(action)
        best = [out.local(f"best_{local.name}", local.type, number(0)) for local in action.locals[:depth]]
        contest = Contest(out, floor, "top")
        with ExitStack() as loops:
            loops.enter_context(out.when(simplifier.expr(build.all_of(*action.levels[0]), env)))
            for stage in range(depth):
                if stage and (most := self._ceiling(written, action.locals[stage:], env)):
                    loops.enter_context(out.when(test(Operator.AT_LEAST, out.atom(most, "at_most"), contest.best)))
                clause, env = simplifier.clause(action.allowed(stage), env)
                sieved = None
                if 0 < stage == depth - 1 and simplifier.safe(clause.condition):
                    sieved = sieve(simplifier.expr(written, env), clause.locals[0], contest.best, simplifier)
                loops.enter_context(out.each(clause, sieve=sieved))
            score = simplifier.expr(written, env)
            completable = simplifier.expr(action.completable(depth), env)
            if not simplifier.safe(score):  # it may rely on the move being legal
                loops.enter_context(out.when(completable))
                completable = TRUE
            score = out.atom(score, "score")

            def keep() -> None:
                for kept, local in zip(best, action.locals, strict=False):
                    out.assign(kept, env[local.slot])

            with out.when(build.all_of(test(Operator.AT_LEAST, score, contest.best), completable)):
                contest.enter(score, keep)
        return best, contest

    def _ceiling(self, score: n.Expr, unknown: Sequence[n.Local], env: Env) -> n.Expr | None:
        simple = self.simplifier.expr(score, env)
        return ceiling(simple, lambda part: any(mentions(part, local) for local in unknown), self.simplifier)

    def _best(self, clause: n.Clause, written: Score | None, inner: Env) -> n.Expr:
        """Choose the best legal value of one parameter.

        There is known to be one, so what holds for all or none holds.
        """
        out = self.out
        simplifier = self.simplifier
        [local] = clause.locals
        source = clause.source
        clause = replace(
            clause, condition=build.all_of(*(c for c in build.conjuncts(clause.condition) if mentions(c, local)))
        )
        wish = written.value if written else TRUE
        score = wish if isinstance(wish, str) else simplifier.expr(wish, inner)
        if not isinstance(score, str) and not mentions(score, local):
            score = TRUE
        score = "most" if score == local and isinstance(source, n.Range) else score
        if isinstance(local.type, Kind) and (isinstance(score, str) or score.type is BOOL):
            return self._member(clause, local.type, score)
        if isinstance(score, str) and isinstance(local.type, Record):
            place = n.Op(self.span, Number(0, local.type.size), Operator.MEMBER, (local,))
            score = place if score == "most" else simplifier.op(NUMBER, Operator.NEGATE, place)
        if isinstance(score, str):
            return self._end_of_range(clause, most=score == "most")
        if isinstance(source, n.Range) and clause.condition == TRUE and (aim := aim_in(score, local)):
            return out.value(
                simplifier.op(NUMBER, Operator.MAX, source.low, simplifier.op(NUMBER, Operator.MIN, source.high, aim))
            )
        if isinstance(source, n.Range) and clause.condition == TRUE and score == TRUE:
            low = out.atom(source.low, "low")
            size = simplifier.op(
                NUMBER,
                Operator.ADD,
                simplifier.op(NUMBER, Operator.SUBTRACT, out.atom(source.high, "high"), low),
                number(1),
            )
            return n.Op(
                self.span, local.type, Operator.ADD, (low, out.value(n.Op(self.span, COUNT, Operator.TOSS, (size,))))
            )
        chosen = out.local("chosen", local.type, number(0))
        contest = Contest(out, number(-LARGEST))
        with out.each(clause):
            points = out.atom(simplifier.expr(_numeric(score), {}), "score")
            with out.when(test(Operator.AT_LEAST, points, contest.best)):
                contest.enter(points, partial(out.assign, chosen, local))
        return chosen

    def _member(self, clause: n.Clause, kind: Kind, score: n.Expr | str) -> n.Expr:
        out = self.out
        simplifier = self.simplifier
        type_ = SetOf(kind)

        def members(part: n.Clause, name: str) -> n.Expr:
            return out.atom(simplifier.expr(n.Fold(self.span, type_, "set", (part,), part.locals[0]), {}), name)

        legal = members(clause, "legal")
        if isinstance(score, str):
            return simplifier.op(kind, Operator.HIGHEST if score == "most" else Operator.LOWEST, legal)
        if score not in (TRUE, FALSE):
            liked = members(replace(clause, source=legal, condition=score), "liked")
            legal = simplifier.expr(n.Conditional(self.span, type_, simplifier.nonempty(liked), liked, legal), {})
        return out.value(simplifier.op(kind, Operator.BOT_PICK, legal))

    def _end_of_range(self, clause: n.Clause, most: bool) -> n.Expr:
        assert isinstance(clause.source, n.Range)
        if clause.condition == TRUE:
            return self.out.value(clause.source.high if most else clause.source.low)
        chosen = self.out.local("chosen", clause.locals[0].type, number(0))
        with self.out.each(clause, backwards=most):
            self.out.assign(chosen, clause.locals[0])
            self.out.emit(m.Break(self.span))
        return chosen


def aim_in(score: n.Expr, local: n.Local) -> n.Expr | None:
    """Find the aim in a score of the form `-abs(x - aim)`, whose best value takes no search."""
    match score:
        case n.Op(
            operator=Operator.NEGATE,
            arguments=(n.Op(operator=Operator.ABS, arguments=(n.Op(operator=Operator.SUBTRACT, arguments=(x, aim)),)),),
        ):
            return aim if x == local and not mentions(aim, local) else None
    return None


def _numeric(score: n.Expr) -> n.Expr:
    return n.Conditional(score.span, NUMBER, score, number(1), number(0)) if score.type is BOOL else score
