"""Python for batches, where speed comes before reading: what would be a call or a loop is a look-up in place."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator

from rulec.emit.naming import indented
from rulec.emit.python_code import FunctionPrinter
from rulec.ir import nodes as n
from rulec.ir.operators import Operator
from rulec.ir.primitives import Binding
from rulec.ir.types import SetOf
from rulec.ir.walk import walk
from rulec.lower import machine as m
from rulec.lower.ranges import most_items
from rulec.runtime.chance import MULTIPLIER, STREAM

DRAW = f"s.{{0}} = stream = s.{{0}} * {MULTIPLIER:#x} & {STREAM:#x}"
CHUNK, MAX_CHUNKS, FEW = 11, 4, 12  # as in `sets`: the bits of a set that one table covers


class BatchPrinter(FunctionPrinter):
    def _body(self) -> list[str]:
        parts = list(walk(*self.function.body))
        looped = walk(*(part for part in parts if isinstance(part, m.Each | m.Loop)))
        uses = Counter(part.field for part in (*parts, *looped) if isinstance(part, n.Read) and part.indices)
        self._held = {field: self.locals(field, field.name) for field, count in uses.items() if count > 1}
        self._counts_seats = False
        body = super()._body()
        held = self._held.items()
        heads = [f"{name} = s.{self.module.attribute(field)}" for field, name in held]
        return heads + ["seated = len(s.bots)"] * self._counts_seats + body

    def _field(self, field: n.Field) -> str:
        return self._held.get(field) or super()._field(field)

    def _too_low_and_high(self, number: str) -> tuple[str, str]:
        """Compare with a small number first, which Python does much sooner."""
        return f"{number} < 0 and {number} < -LARGEST", f"{number} > {2**30 - 1} and {number} > LARGEST"

    def _expr(self, e: n.Expr) -> tuple[Binding, str]:
        match e:
            case n.Op(
                operator=Operator.NOT, arguments=(n.Op(operator=Operator.HAS, arguments=(player, n.Read(field=field))),)
            ) if field == self.module.machine.rules.seating.seats:
                self._counts_seats = True
                return Binding.COMPARE, f"{self.expr(player, Binding.BIT_OR)} >= seated"
            case n.Op(operator=Operator.MEETING, arguments=(n.Lookup(table=table), others)):
                assert isinstance(others.type, SetOf)
                name = self.module.meeting(table)
                met = _by_chunks(lambda at: f"{name}[{at}]", " | ", self.expr(others), others.type.kind.size)
                return Binding.ATOM, f"({met})"
            case n.Op(operator=Operator.SINGLE, arguments=(member,)):
                return Binding.ATOM, f"{self.module.singles()}[{self.expr(member)}]"
            case n.Op(operator=Operator.DIFFERENCE, type=SetOf(kind=kind), arguments=(n.Const() as a, b)) if (
                a.value == kind.everyone
            ):
                return (
                    Binding.ATOM,
                    f"({self.expr(a, Binding.ATOM)} ^ {self.expr(b, Binding.ATOM)})",
                )  # `~` is slow, as it makes a negative
            case n.Op(operator=Operator.DIFFERENCE, arguments=(n.Local() as a, b)):
                return Binding.ATOM, f"({self.expr(a)} ^ {self.expr(a)} & {self.expr(b, Binding.ATOM)})"
            case n.Op(operator=Operator.SUBSET, arguments=(a, n.Local() as b)):
                return Binding.COMPARE, f"{self.expr(a, Binding.BIT_OR)} | {self.expr(b)} == {self.expr(b)}"
        return super()._expr(e)

    def _members(self, bits: str, source: n.Expr) -> str:
        assert isinstance(source.type, SetOf)
        size = source.type.kind.size
        if size <= CHUNK:
            return f"MEMBERS_0_UP[{bits}]"
        if most_items(source) <= FEW:
            return f"SMALL_SETS[{bits}]"
        is_fleeting = any(isinstance(part, n.Read) and part.field.built_in for part in walk(source))  # from an index
        if is_fleeting and _is_chunked(source):
            return _members_by_chunks(bits, source)
        return super()._members(bits, source)

    def _statement(self, s: m.Statement) -> Iterator[str]:
        match s:
            case m.Set(
                value=n.Op(operator=Operator.ROLL_SORTED, arguments=(n.Local() | n.Const() as dice, n.Const() as sides))
            ):
                target = self.expr(s.target)
                count = self.expr(dice)
                yield f"if throws := {self.module.throws(sides.value)}[{count}]:"
                yield f"    {DRAW.format('dice_stream')}"
                yield f"    {target} = throws[stream >> 116] or sorted_roll_of(stream, {count}, {sides.value})"
                yield "else:"
                yield f"    {target} = s.roll_sorted({count}, {sides.value})"
            case m.Set(value=n.Op(operator=Operator.TOSS, arguments=(n.Local() as ways,))):
                yield f"if {self.expr(ways)} > 1:"
                yield f"    {DRAW.format('bot_stream')}"
                yield f"    {self.expr(s.target)} = (stream >> 64) * {self.expr(ways, Binding.MULTIPLY)} >> 64"
                yield "else:"
                yield f"    {self.expr(s.target)} = 0"
            case m.Set(value=n.Op(operator=Operator.BOT_PICK, arguments=(options,))) if _is_chunked(options):
                yield f"among = {_members_by_chunks(self.expr(options), options)}"
                yield "if len(among) > 1:"
                yield f"    {DRAW.format('bot_stream')}"
                yield f"    {self.expr(s.target)} = among[(stream >> 64) * len(among) >> 64]"
                yield "else:"
                yield f"    {self.expr(s.target)} = among[0]"
            case m.Each(source=n.Op(operator=Operator.DIFFERENCE, arguments=(whole, part))) if left_out := _named(
                part, s
            ):
                item = self.expr(s.locals[0])  # the whole set's members are more often at hand than the rest's
                yield f"for {item} in {self._members(self.expr(whole), whole)}:"
                yield f"    if {' and '.join(f'{item} != {self.expr(other)}' for other in left_out)}:"
                yield from indented(indented(self._block(s.body)))
            case m.Each(source=n.Zip(lists=(first, n.Local() | n.Read(indices=()) as second))):
                at = self.locals(object(), "at")
                (one, other) = map(self.expr, s.locals)
                items = self.locals(object(), "items")  # making a `zip` costs more than a few passes
                yield f"{items}, {at} = {self.expr(second)}, 0"
                yield f"for {one} in {self.expr(first)}:"
                steps = [f"if {at} == len({items}):", "    break", f"{other} = {items}[{at}]", f"{at} += 1"]
                yield from indented([*steps, *self._block(s.body)])
            case _:
                yield from super()._statement(s)


def _named(members: n.Expr, loop: m.Each) -> list[n.Local]:
    """Read a set as a few locals which a loop does not change, or return nothing."""
    match members:
        case n.Op(operator=Operator.SINGLE, arguments=(n.Local() as member,)):
            is_changed = any(isinstance(part, m.Set) and part.target == member for part in walk(*loop.body))
            return [] if is_changed else [member]
        case n.Op(operator=Operator.UNION):
            first, second = (_named(part, loop) for part in members.arguments)
            return first + second if first and second else []
    return []


def _is_chunked(bits: n.Expr) -> bool:
    return isinstance(bits.type, SetOf) and 0 < bits.type.kind.size <= CHUNK * MAX_CHUNKS


def _members_by_chunks(bits: str, members: n.Expr) -> str:
    assert isinstance(members.type, SetOf)
    return _by_chunks(lambda at: f"MEMBERS_{CHUNK * at}_UP", " + ", bits, members.type.kind.size)


def _by_chunks(table: Callable[[int], str], joint: str, bits: str, size: int) -> str:
    first = bits if bits.isidentifier() else f"(bits := {bits})"
    again = bits if bits.isidentifier() else "bits"
    shifted = [f"{again} >> {at}" if at else first for at in range(0, size, CHUNK)]
    masks = [f" & {2**CHUNK - 1}"] * (len(shifted) - 1) + [""]
    return joint.join(f"{table(at)}[{part}{masks[at]}]" for at, part in enumerate(shifted))
