"""Counting, collecting and settling a tie by arithmetic, since a processor cannot foresee which way those go."""

from __future__ import annotations

from collections.abc import Callable

from rulec.ir import nodes as n
from rulec.ir.operators import Operator
from rulec.ir.types import Kind, ListOf, SetOf, words_in
from rulec.ir.walk import walk
from rulec.lower import machine as m


class Branchless:
    def __init__(self, function: m.Function, expr: Callable[[n.Expr], str]) -> None:
        self._expr = expr
        parts = list(walk(*function.body))
        loops = (part for part in parts if isinstance(part, m.Each))
        self._members = {local for loop in loops for local in loop.locals if isinstance(local.type, Kind)}
        values = ((part.target, part.value) for part in parts if isinstance(part, m.Set))
        self._tossed = {target for target, x in values if isinstance(x, n.Op) and x.operator is Operator.TOSS}

    def lines(self, s: m.If) -> list[str]:
        """Print an `if` without a branch, or return nothing. What it would skip must be harmless to work out."""
        moves = [(x.target, x.value) for x in s.then if isinstance(x, m.Set) and isinstance(x.target, n.Local)]
        if s.otherwise or len(moves) < len(s.then):
            return []
        expr = self._expr
        match moves:
            case [(kept, n.Op(operator=Operator.ADD, arguments=(old, added)))] if old == kept:
                if isinstance(added, n.Const) or (isinstance(added, n.Lookup) and added.index in self._members):
                    return [f"{expr(kept)} += {expr(added)} & -{self._whether(s)};"]
            case [(kept, n.Op(operator=Operator.UNION, arguments=(old, n.Op(operator=Operator.SINGLE) as added)))]:
                if old == kept and words_in(kept.type) == 1 and (member := added.arguments[0]) in self._members:
                    return [f"{expr(kept)} |= {self._whether(s)} << {expr(member)};"]
        is_a_tie = isinstance(s.condition, n.Op) and s.condition.arguments[0] in self._tossed
        is_plain = all(isinstance(x, n.Local | n.Const) and not isinstance(x.type, SetOf | ListOf) for _, x in moves)
        if is_a_tie and is_plain:
            return [f"{expr(old)} ^= ({expr(old)} ^ {expr(new)}) & -{self._whether(s)};" for old, new in moves]
        return []

    def _whether(self, s: m.If) -> str:
        return f"(Word)({self._expr(s.condition)} != 0)"
