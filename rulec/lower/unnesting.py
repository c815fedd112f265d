"""Keep branches shallow, since Python reads no more than 100 levels of indentation.

Each part of a long `and`, or each `elif` that rolls dice, lies inside the one before. Past a depth, the branches are
laid end to end, and a flag says whether each is reached.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from rulec.ir import nodes as n
from rulec.ir.build import FALSE, test
from rulec.ir.operators import Operator
from rulec.ir.types import BOOL
from rulec.lower import machine as m

DEEPEST = 24


def unnested(function: m.Function, fresh: m.Fresh) -> m.Function:
    if _depth(function.body) <= DEEPEST:
        return function
    return replace(function, body=tuple(_laid_out(function.body, None, fresh)))


def _depth(block: m.Block) -> int:
    """Measure how deep a block nests. An `elif` is no deeper than its `if`."""
    deepest = 0
    for s in block:
        if isinstance(s, m.If):
            is_chained = len(s.otherwise) == 1 and isinstance(s.otherwise[0], m.If)
            deepest = max(deepest, 1 + _depth(s.then), _depth(s.otherwise) + (not is_chained))
        elif isinstance(s, m.Loop | m.Each | m.Logged):
            deepest = max(deepest, 1 + _depth(s.body))
    return deepest


def _laid_out(block: m.Block, reached: n.Local | None, fresh: m.Fresh) -> Iterator[m.Statement]:
    def if_reached(*statements: m.Statement) -> m.Block:
        return (m.If(statements[0].span, reached, statements),) if reached else statements

    for is_deep, statements in groupby(block, lambda s: _depth((s,)) > DEEPEST):
        if not is_deep:
            yield from if_reached(*statements)
            continue
        for s in statements:
            if isinstance(s, m.If):
                yes, no = fresh("then", BOOL, s.span), fresh("otherwise", BOOL, s.span)
                yield from (m.Set(s.span, yes, FALSE), m.Set(s.span, no, FALSE))
                yield from if_reached(m.Set(s.span, yes, s.condition), m.Set(s.span, no, test(Operator.NOT, yes)))
                yield from (*_laid_out(s.then, yes, fresh), *_laid_out(s.otherwise, no, fresh))
            else:
                assert isinstance(s, m.Loop | m.Each | m.Logged)
                yield from if_reached(replace(s, body=tuple(_laid_out(s.body, None, fresh))))
