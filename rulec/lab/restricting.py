"""One native build of a game, in which any one seat can be made to do without any one option."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from dataclasses import replace

from rulec import limits
from rulec.engine.dials import DialledGame, Dials
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.operators import Operator
from rulec.ir.types import BOOL, NUMBER
from rulec.lab.options import Ban
from rulec.runtime.batch import Batch
from rulec.runtime.shapes import LARGEST
from rulec.source import BUILT_IN

RESTRICTED = "restricted player"  # with a space, so that it is no spec's strategy
OPTION, BARRED_SEAT = range(2)  # the dials. Each counts from 1, and is 0 for none
SHUNNED = build.number(-LARGEST // 2)


class RestrictedGame:
    """A bot shuns its forbidden option by a very low score, so that it is never stuck for want of another.

    It picks an action before that action's later parameters, so a member of a parameter is barred by a requirement
    too. That can leave it with no move, and so has a dial of its own.
    """

    def __init__(self, rules: r.Rules, bot: str, options: Sequence[Sequence[Ban]]) -> None:
        self._bot = bot
        self._dials = Dials(2)
        self._bans: dict[str | n.Local, list[n.Expr]] = {}
        for number, bans in enumerate(options, 1):
            for subject, member in bans:
                self._bans.setdefault(subject, []).append(self._is_forbidden(number, subject, member))
        with limits.deep_stack():
            strategies = {**rules.strategies, RESTRICTED: self._strategy(rules)}
            phases = {name: self._barring(phase) for name, phase in rules.phases.items()}
        self._game = DialledGame(replace(rules, strategies=strategies, phases=phases), self._dials, [bot, RESTRICTED])

    def play(self, batch: Batch, seat: int, option: int | None, is_barred: bool) -> array[int]:
        """Play games in which a seat does without the option of this number, and return their rows."""
        bots = tuple(RESTRICTED if at == seat else self._bot for at in range(len(batch.bots)))
        dials = array("q", [0 if option is None else option + 1, (seat + 1) * is_barred])
        return self._game.play(batch._replace(bots=bots), dials)

    def _is_forbidden(self, number: int, subject: str | n.Local, member: int | None) -> n.Expr:
        is_dialled = build.test(Operator.EQUAL, self._dials.at(OPTION), build.number(number))
        if isinstance(subject, str) or member is None:
            return is_dialled
        return build.all_of(is_dialled, build.test(Operator.EQUAL, subject, n.Const(BUILT_IN, subject.type, member)))

    def _of(self, *subjects: str | n.Local) -> list[n.Expr]:
        return [ban for subject in subjects for ban in self._bans.get(subject, ())]

    def _strategy(self, rules: r.Rules) -> r.Strategy:
        scores = {score.subject: score for score in rules.strategies[self._bot].scores}
        actions = {action.effect.name: action for phase in rules.phases.values() for action in phase.actions}
        for subject in self._bans:
            score = scores.get(subject) or r.Score(BUILT_IN, subject, build.number(0))
            weighed = actions[subject].choices[: score.depth] if isinstance(subject, str) else ()
            is_shunned = build.any_of(*self._of(subject, *(clause.locals[0] for clause in weighed)))
            scores[subject] = replace(
                score, value=n.Conditional(score.span, NUMBER, is_shunned, SHUNNED, _points(score))
            )
        return r.Strategy(BUILT_IN, RESTRICTED, tuple(scores.values()))

    def _barring(self, phase: r.Phase) -> r.Phase:
        def barred(action: r.Action) -> r.Action:
            seat = n.Op(action.span, NUMBER, Operator.POSITION, phase.parameters[:1])
            is_free = build.test(Operator.UNEQUAL, self._dials.at(BARRED_SEAT), seat)
            each = (self._of(clause.locals[0]) for clause in action.choices)
            allowed = (build.any_of(is_free, build.test(Operator.NOT, build.any_of(*bans))) for bans in each if bans)
            added = (r.Requirement(action.span, RESTRICTED, build.text(action.span), x) for x in allowed)
            return replace(action, requirements=(*added, *action.requirements))

        return replace(phase, actions=tuple(map(barred, phase.actions)))


def _points(score: r.Score) -> n.Expr:
    """Return a score as a number that ranks the options in the same way."""
    value = score.value
    if not isinstance(value, str):
        is_test = value.type is BOOL
        return n.Conditional(value.span, NUMBER, value, build.number(1), build.number(0)) if is_test else value
    if isinstance(score.subject, str):
        return build.number(0)
    place = n.Op(score.span, NUMBER, Operator.POSITION, (score.subject,))
    return place if value == "most" else n.Op(score.span, NUMBER, Operator.NEGATE, (place,))
