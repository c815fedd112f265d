"""A bot's search through pairs, such as each territory with each neighbour, as two loops in a row.

A processor cannot foresee where a short inner loop ends. So the first loop sieves all of an item's neighbours at once,
and sets a bit for each pair that is left. The second goes through the bits.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from rulec.emit.naming import indented
from rulec.ir import nodes as n
from rulec.ir.types import SetOf, words_in
from rulec.ir.walk import walk
from rulec.lower import machine as m
from rulec.lower.meetings import factors
from rulec.lower.tidying import is_idle

SLOTS = 8  # bits for each item


class Printer(Protocol):
    def expr(self, e: n.Expr) -> str: ...
    def block(self, block: m.Block) -> list[str]: ...
    def past_a_sieve(self, block: m.Block) -> list[str]: ...
    def temporary(self, wish: str, type_: str) -> str: ...


class Pairs(NamedTuple):
    outer: m.Each
    inner: m.Each
    sieve: m.Sieve
    row: n.Lookup  # the outer item's set in a table, which the inner loop stays within

    def lines(self, printer: Printer, members: str) -> list[str]:
        """Print the two loops. `members` names a table of each row's members, in `SLOTS` places."""
        rest, items, left, passed, limit, at = (
            printer.temporary(name, "Word") for name in ("rest", "items", "left", "passed", "limit", "at")
        )
        item, other = printer.expr(self.outer.locals[0]), printer.expr(self.inner.locals[0])
        applies, number, given = map(printer.expr, (self.sieve.applies, self.sieve.number, self.sieve.limit))
        assert not isinstance(self.inner.source, n.Range | n.Zip) and not isinstance(self.outer.source, n.Range | n.Zip)
        allowed = f"among({printer.expr(self.inner.source)}, {printer.expr(self.row)})"
        sieving = [
            f"{limit} = {applies} ? larger(0, {given}) : -1, {passed} = 0;",
            *(
                f"{other} = {members}[{item} * {SLOTS} + {slot}]; SHIFT_IN_LESS({passed}, {number}, {limit});"
                for slot in reversed(range(self.row.table.largest_set))
            ),
            f"{left} |= ({passed} & {allowed}) << {at};",
        ]

        def first_pass(block: m.Block) -> Iterator[str]:
            *before, last = block
            yield from printer.block(tuple(before))
            if isinstance(last, m.If):
                yield from (f"if ({printer.expr(last.condition)}) {{", *indented(first_pass(last.then)), "}")
            else:
                yield from sieving

        loops = [
            f"for ({items} = {left} = {at} = 0; {at} < 64 && Set1_next({rest}, {item}); {at} += {SLOTS}) {{",
            *indented([f"{items} |= (Word){item} << {at};", *first_pass(self.outer.body)]),
            "}",
            f"while (Set1_next({left}, {at})) {{",
            f"    {item} = {items} >> ({at} & -{SLOTS}) & 63, {other} = {members}[{item} * {SLOTS} + {at} % {SLOTS}];",
            *indented(printer.past_a_sieve(self.inner.body)),
            "}",
        ]
        return [f"for ({rest} = {printer.expr(self.outer.source)}; {rest};) {{", *indented(loops), "}"]


def pairs_in(outer: m.Each) -> Pairs | None:
    """Read a loop as one over pairs, if all that it does is to lead to a loop with a sieve."""
    leading: list[n.Node] = []
    block = outer.body
    while block and isinstance(guard := block[-1], m.If) and not guard.otherwise:
        leading += [*block[:-1], guard.condition]
        block = guard.then
    if not (block and isinstance(inner := block[-1], m.Each) and inner.sieve):
        return None
    leading += block[:-1]
    if not (_is_over_a_word(outer) and _is_over_a_word(inner) and all(map(is_idle, (*leading, inner.source)))):
        return None
    statements = [part for part in walk(*leading) if isinstance(part, m.Statement)]
    prepared = {s.target for s in statements if isinstance(s, m.Set) and isinstance(s.target, n.Local)}
    if not all(isinstance(s, m.Set) and s.target in prepared for s in statements):
        return None
    if any(isinstance(part, n.Local) and part in prepared for part in walk(*inner.body)):
        return None
    assert not isinstance(inner.source, n.Range | n.Zip)
    for row, is_kept in factors(inner.source):
        if is_kept and isinstance(row, n.Lookup) and (row.index,) == outer.locals and row.table.largest_set <= SLOTS:
            return Pairs(outer, inner, inner.sieve, row)
    return None


def _is_over_a_word(loop: m.Each) -> bool:
    return loop.kind is not None and words_in(SetOf(loop.kind)) == 1
