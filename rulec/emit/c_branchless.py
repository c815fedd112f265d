"""Arithmetic in place of a choice whose outcome a processor cannot foresee."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

from rulec.ir import nodes as n
from rulec.ir.build import TRUE, test
from rulec.ir.operators import Operator
from rulec.ir.types import Kind, ListOf, Number, SetOf, words_in
from rulec.ir.walk import walk
from rulec.lower import machine as m
from rulec.lower.tidying import is_idle

FEW = 8  # members of a kind, which are quicker to try all of than to stop among


class Branchless:
    def __init__(self, function: m.Function, expr: Callable[[n.Expr], str]) -> None:
        self._expr = expr
        parts = list(walk(*function.body))
        loops = [part for part in parts if isinstance(part, m.Each)]
        looped = [local for loop in loops for local in loop.locals]
        self._members = {local for local in looped if isinstance(local.type, Kind)}
        self.is_past_a_sieve = False
        self._searches = {
            id(loop.body[0]) for loop in loops if len(loop.body) == 1 and loop.kind and loop.kind.size <= FEW
        }
        values = [(x.target, x.value) for x in parts if isinstance(x, m.Set) and isinstance(x.target, n.Local)]
        self._tossed = {target for target, x in values if isinstance(x, n.Op) and x.operator is Operator.TOSS}
        changes = Counter([*function.parameters, *looped, *(target for target, _ in values)])
        self._steady = {local for local, times in changes.items() if times == 1}
        self._choices = {
            target: x
            for target, x in values
            if isinstance(x, n.Conditional) and {target, x.then, x.otherwise} <= self._steady
        }

    def lines(self, s: m.If) -> list[str]:
        """Print an `if` without a branch, or return nothing. What it would skip must be harmless to work out."""
        expr = self._expr
        match s.then:
            case _ if s.otherwise:
                return []
            case (m.If() as entry,) if self.is_past_a_sieve:
                return self._entered(s.condition, entry)
            case (m.Set(target=n.Local() as found, value=value), m.Break()) if id(s) in self._searches:
                return [f"{expr(found)} |= {self._whether(s.condition)};"] * (value == TRUE and is_idle(s.condition))
            case (m.Set(target=n.Local() as kept, value=n.Op(operator=how, arguments=(old, added))),) if old == kept:
                return self._added(kept, how, added, s.condition)
        is_a_tie = isinstance(s.condition, n.Op) and s.condition.arguments[0] in self._tossed
        return self._kept(s.then, self._whether(s.condition)) if is_a_tie else []

    def either_place(self, place: n.Read) -> tuple[str, str, str] | None:
        """Read `array[a if c else b]` as the condition and both places.

        Both can be loaded before the condition is known, and nothing after a store need wait to learn where it went.
        """
        if not (isinstance(place.type, Number) and len(place.indices) == 1):
            return None
        if not (isinstance(index := place.indices[0], n.Local) and (choice := self._choices.get(index))):
            return None
        if not all(end.type is place.field.kinds[0] for end in (choice.then, choice.otherwise)):
            return None
        a, b = (self._expr(n.Read(place.span, place.type, place.field, (x,))) for x in (choice.then, choice.otherwise))
        is_first = choice.condition if choice.condition in self._steady else test(Operator.EQUAL, index, choice.then)
        return self._whether(is_first), a, b

    def _added(self, kept: n.Local, how: Operator, added: n.Expr, condition: n.Expr) -> list[str]:
        expr = self._expr
        is_cheap = isinstance(added, n.Const) or (isinstance(added, n.Lookup) and added.index in self._members)
        match how, added:
            case Operator.ADD, _ if is_cheap:
                return [f"{expr(kept)} += {expr(added)} & -{self._whether(condition)};"]
            case Operator.UNION, n.Op(operator=Operator.SINGLE, arguments=(member,)) if member in self._members:
                word = expr(kept) if words_in(kept.type) == 1 else f"{expr(kept)}.words[{expr(member)} >> 6]"
                return [f"{word} |= {self._whether(condition)} << ({expr(member)} & 63);"]
        return []

    def _entered(self, condition: n.Expr, entry: m.If) -> list[str]:
        """Print an entry in a contest, as `bots.Contest` writes one. After a sieve, most lead or tie."""
        match condition, entry.then:
            case n.Op(operator=Operator.AT_LEAST, arguments=(score, best)), (m.Set() as top, m.Set() as ties, *keep):
                if top.target == best and (lines := self._kept(tuple(keep), "wins")):
                    operands = f"{self._expr(score)}, &{self._expr(best)}, &{self._expr(ties.target)}"
                    return [f"{{ Word wins = enter(&g->bots, {operands}); {' '.join(lines)} }}"]
        return []

    def _kept(self, block: m.Block, whether: str) -> list[str]:
        moves = [(x.target, x.value) for x in block if isinstance(x, m.Set) and isinstance(x.target, n.Local)]
        is_plain = all(isinstance(x, n.Local | n.Const) and not isinstance(x.type, SetOf | ListOf) for _, x in moves)
        if len(moves) < len(block) or not is_plain:
            return []
        return [f"{self._expr(old)} = choose({whether}, {self._expr(new)}, {self._expr(old)});" for old, new in moves]

    def _whether(self, condition: n.Expr) -> str:
        return f"(Word)({self._expr(condition)} != 0)"
