"""A machine's functions as C. No text from the spec is printed: a message is its number and its values."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Protocol, assert_never

from rulec import limits
from rulec.emit.c_branchless import Branchless
from rulec.emit.c_memos import Memos, sizes_of
from rulec.emit.c_sieves import SLOTS, pairs_in
from rulec.emit.naming import Namer, indented
from rulec.ir import nodes as n
from rulec.ir.operators import Operator
from rulec.ir.types import ListOf, SetOf, Type, words_in
from rulec.ir.walk import is_draw, walk
from rulec.lower import machine as m
from rulec.lower.meetings import MEMBERS, transposed
from rulec.lower.ranges import bounds, may_overflow
from rulec.runtime.shapes import NO_NUMBER, WORD

FEW = 16
UNROLLED = 8  # passes
CHUNK = 7  # the bits of a set that one part of a table of meetings covers
LIST = "List"  # as a value it is a pointer, and only the items that it has are ever copied
OVERFLOW = {Operator.ADD: "add", Operator.SUBTRACT: "sub", Operator.MULTIPLY: "mul"}


class Library(Protocol):
    machine: m.Machine
    counting: bool
    memos: Memos

    def function(self, name: str, live: bool) -> str: ...
    def field(self, field: n.Field) -> str: ...
    def table(self, table: n.Constants) -> str: ...
    def members(self, table: n.Constants, width: int, padding: int) -> str: ...
    def meeting(self, table: n.Constants) -> str: ...
    def type(self, type_: Type) -> str: ...
    def step_number(self, name: str) -> int | None: ...
    def message(self, statement: m.Fail | m.Say) -> int: ...


def number(value: int) -> str:
    return "INT64_MIN" if value == NO_NUMBER else f"{value}LL" if value >= 0 else f"({value}LL)"


def set_words(type_: SetOf, bits: int) -> str:
    if words_in(type_) == 1:
        return f"{bits:#x}ull"
    words = ((at, bits >> 64 * at & WORD) for at in range(-(-bits.bit_length() // 64)))
    return "{{" + (", ".join(f"[{at}] = {word:#x}ull" for at, word in words if word) or "0") + "}}"


class FunctionPrinter:
    """A step is printed twice. For a batch its bots answer in place, and nothing is told.

    A live one that may wait for an answer keeps its locals in a frame inside the game, returns 1 while it waits,
    and jumps back to where it was when it is called again.
    """

    def __init__(self, library: Library, function: m.Function, live: bool) -> None:
        self.library = library
        self.function = function
        self.live = live
        self.name = library.function(function.name, live)
        self.framed = live and function.name in library.machine.suspending
        self.names = Namer()
        self.variables: dict[str, str] = {}
        self.scratch: list[str] = []  # the lists that are made within a statement, and so need no place in a frame
        self.waits = 0
        self._branchless = Branchless(function, self.expr)
        # A rule changes no list of its caller's, so it can read one where it is.
        is_pure = function.role != "step"
        self._borrowed = {p.slot for p in function.parameters if is_pure and isinstance(p.type, ListOf)}
        self.parameters = [
            self._variable(at, p.name, library.type(p.type), p) for at, p in enumerate(function.parameters)
        ]
        self.body = self.block(function.body)

    def signature(self, prefix: str = "") -> str:
        if self.framed:
            return f"static int {self.name}(Game *g)"
        results = self.function.results
        result = "void" if not results else self.library.type(results[0]) if len(results) == 1 else "Answer"
        parameters = ["Game *g", *["List *out"] * (result == LIST)]
        parameters += (
            f"const List *given_{name}" if self.variables[name] == LIST else f"{self.variables[name]} {name}"
            for name in self.parameters
        )
        pointer = " *" * (result == LIST)
        return f"static {'' if self.live else 'inline '}{result}{pointer} {prefix}{self.name}({', '.join(parameters)})"

    @cached_property
    def memo(self) -> dict[str, object] | None:
        """Describe how the function's values are remembered, if they are."""
        memos = self.library.memos
        if self.function.name not in memos.kept:
            return None
        reads = memos.kept[self.function.name]
        result = self.library.type(self.function.results[0])
        return {
            "type": result,
            "sizes": "".join(f"[{size}]" for size in sizes_of(self.function) or ()),
            "place": "".join(f"[{name}]" for name in self.parameters),
            "arguments": "".join(f", {name}" for name in self.parameters),
            "stamp": " + ".join(["g->rounds", *(f"g->changes[{at}]" for x, at in memos.counted.items() if x in reads)]),
            "little_work": limits.WORK_PER_ROUND // 2 if m.WORK in reads else None,
        }

    def declarations(self) -> list[str]:
        return [
            f"{type_} {name};"
            for name, type_ in self.variables.items()
            if self.framed or (type_ == LIST and not self._borrowed) or name not in self.parameters
        ]

    def lines(self) -> list[str]:
        scratch = [f"List {name};" for name in self.scratch]
        if not self.framed:
            given = (f"list_copy(&{name}, given_{name});" for name in self.parameters if self.variables[name] == LIST)
            return [*self.declarations(), *scratch, *(() if self._borrowed else given), *self.body]
        jumps = [f"if (f->at == {at}) goto waited_{at};" for at in range(1, self.waits + 1)]
        return [f"struct {self.name} *f = &g->{self.name};", *scratch, *jumps, *self.body, "return 0;"]

    def _variable(self, key: object, wish: str, type_: str, parameter: n.Local | None = None) -> str:
        name = self.names(parameter.slot, f"p{key}") if parameter else self.names(key, f"v_{wish}")
        self.variables.setdefault(name, type_)
        return name

    def _reference(self, key: object, wish: str, type_: str) -> str:
        return ("f->" if self.framed else "") + self._variable(key, wish, type_)

    def temporary(self, wish: str, type_: str) -> str:
        return self._reference(object(), wish, type_)

    def _scratch_list(self) -> str:
        self.scratch.append(self.names(object(), "made"))
        return f"&{self.scratch[-1]}"

    def _stored(self, place: str, value: n.Expr) -> str:
        if not isinstance(value.type, ListOf):
            return f"{place} = {self.expr(value)};"
        is_state = place.startswith("g->s.")
        if isinstance(value, n.Op) and all(_cannot_be_overwritten(x, is_state) for x in value.arguments[1:]):
            return f"{self._operation(value, f'&{place}')};"
        return f"list_copy(&{place}, {self.expr(value)});"

    def block(self, block: m.Block) -> list[str]:
        return [line for s in block for line in (*self._statement(s), *self._noting_a_change(s))]

    def past_a_sieve(self, block: m.Block) -> list[str]:
        self._branchless.is_past_a_sieve = True
        lines = self.block(block)
        self._branchless.is_past_a_sieve = False
        return lines

    def _noting_a_change(self, s: m.Statement) -> list[str]:
        target = s.target if isinstance(s, m.Set | m.Append | m.Flip) else None
        at = self.library.memos.counted.get(target.field) if isinstance(target, n.Read) else None
        return [] if at is None else [f"g->changes[{at}]++;"]

    def _braced(self, head: str, block: m.Block, first: Sequence[str] = ()) -> list[str]:
        return [f"{head} {{", *indented([*first, *self.block(block)]), "}"]

    def _statement(self, s: m.Statement) -> Iterator[str]:
        match s:
            case m.Set(value=n.Op(operator=Operator.ROLL | Operator.ROLL_SORTED as name, arguments=(dice, sides))):
                yield f"{name}(&g->dice, {self.expr(s.target)}, {self.expr(dice)}, {self.expr(sides)});"
            case m.Set(value=n.Op(operator=Operator.LIST, arguments=())):
                yield f"{self._place(s.target)}.length = 0;"
            case m.Set(target=n.Read() as place) if either := self._branchless.either_place(place):
                whether, a, b = either
                change = f"Int change = {self.expr(s.value)} - {self.expr(place)};"
                yield f"{{ {change} {a} += change & -{whether}, {b} += change & ({whether} - 1); }}"
            case m.Set():
                yield self._stored(self._place(s.target), s.value)
            case m.Append():
                yield f"list_append({self.expr(s.target)}, {self.expr(s.value)});"
            case m.Flip():
                operands = ", ".join(map(self.expr, (s.target, s.member, s.condition)))
                yield f"{self.library.type(s.target.type)}_flip(&{operands});"
            case m.Checked():
                target = self.expr(s.target)
                operands = ", ".join(map(self.expr, s.value.arguments))
                lowest = f" || {target} == INT64_MIN" if may_overflow(s.value)[0] else ""
                yield from self._braced(
                    f"if (__builtin_{OVERFLOW[s.value.operator]}_overflow({operands}, &{target}){lowest})",
                    (s.overflow,),
                )
            case m.Fail() if all(isinstance(x, str) or self.library.type(x.type) == "Int" for x in s.text.parts):
                values = [f"(Int){self.expr(part)}" for part in s.text.parts if not isinstance(part, str)]
                yield f"fail({', '.join([str(self.library.message(s)), str(len(values)), *values])});"
            case m.Fail():
                yield f"begin_failure({self.library.message(s)});"
                yield from self._put(s.text.parts)
                yield "leave(FAILED);"
            case m.If() if lines := self._branchless.lines(s):
                yield from lines
            case m.If():
                yield from self._braced(f"if ({self.expr(s.condition)})", s.then)
                yield from self._braced("else", s.otherwise) if s.otherwise else ()
            case m.Loop():
                yield from self._braced(f"while ({self.expr(s.condition)})", s.body)
            case m.Each() if pairs := pairs_in(s):
                sieved = pairs.lines(self, self.library.members(pairs.row.table, SLOTS, 0))
                yield from ("#ifdef CAN_SIEVE", *sieved, "#else", *self._each(s), "#endif")
            case m.Each():
                yield from self._each(s)
            case m.Break():
                yield "break;"
            case m.Run():
                yield from self._run(s)
            case m.Decide():
                yield from self._wait(s) if self.live else self._ask_bot(s)
            case m.Return():
                values = [self.expr(value) for value in s.values if not isinstance(value, n.Text)]
                if self.framed:
                    yield "".join(f"f->result = {value}; " for value in values) + "return 0;"
                elif self.function.results and isinstance(self.function.results[0], ListOf):
                    yield f"return list_copy(out, {values[0]});"
                else:
                    yield (
                        f"return (Answer){{{{{', '.join(values)}}}}};"
                        if len(values) > 1
                        else f"return {''.join(values)};"
                    )
            case m.Offer(options=options) if not isinstance(options, n.Range) and isinstance(options.type, SetOf):
                yield f"{self.library.type(options.type)}_offer({self.expr(options)});"
            case m.Offer(options=options):
                ends = (options.low, options.high) if isinstance(options, n.Range) else (options, options)
                yield f"offer({', '.join(map(self.expr, ends))});"
            case m.Logged():
                yield from self.block(s.body) if self.live else ()
            case m.Say():
                yield f"if (begin_event({self.library.message(s)})) {{"
                yield "    put_callers(g);"
                yield from indented(self._put((s.audience, *s.text.parts)))
                yield "}"
            case m.Finish():
                yield "leave(ENDED);"
            case m.Remark() | n.Script() | n.Attempt():
                pass  # the C has no comments from a spec, and no examples
            case _:
                assert_never(s)

    def _put(self, parts: Sequence[str | n.Expr]) -> Iterator[str]:
        for part in (part for part in parts if not isinstance(part, str)):
            if isinstance(part.type, ListOf):
                yield f"put_list({self.expr(part)});"
            else:
                yield f"PUT({self.library.type(part.type)}, ({self.expr(part)}));"

    def _each(self, s: m.Each) -> list[str]:
        targets = [self.expr(local) for local in s.locals]
        source = s.source
        if isinstance(source, n.Range):
            left = self.temporary("left", "Word")
            low = self.expr(source.low)
            high = self.expr(source.high)
            start = f"{left} = span_of({low}, {high}), {targets[0]} = {high if s.backwards else low}"
            return self._braced(f"for ({start}; {left}; {left}--, {targets[0]}{'--' if s.backwards else '++'})", s.body)
        if isinstance(source, n.Op) and source.operator is Operator.ROLL:
            if lines := self._from_the_stream(s, source):
                return lines
            cup = self.temporary("cup", "Cup")
            operands = ", ".join(map(self.expr, source.arguments))
            return self._braced(
                f"for ({cup} = throw_dice(&g->dice, {operands}); next_die(&{cup}, &{targets[0]});)", s.body
            )
        if isinstance(source, n.Const) and isinstance(source.type, SetOf) and not source.value & source.value + 1:
            passes = source.value.bit_length()
            is_short = not self.live and 1 < passes <= UNROLLED and sum(1 for _ in walk(*s.body)) < 60
            head = f"for ({targets[0]} = 0; {targets[0]} < {passes}; {targets[0]}++)"
            return [*[f"#pragma GCC unroll {passes}"] * is_short, *self._braced(head, s.body)]
        if listed := self._among_a_few(s):
            return listed
        if not isinstance(source, n.Zip) and isinstance(source.type, SetOf):
            type_ = self.library.type(source.type)
            rest = self.temporary("walk", f"{type_}Walk")
            start = f"{rest} = {type_}_walk({self.expr(source)})"
            return self._braced(f"for ({start}; {type_}_next({rest}, {targets[0]});)", s.body)
        lists = [self.expr(part) for part in (source.lists if isinstance(source, n.Zip) else (source,))]
        at = self.temporary("at", "Int")
        inside = " & ".join(f"({at} < {items}->length)" for items in lists)
        taken = [f"{target} = {items}->items[{at}];" for target, items in zip(targets, lists, strict=True)]
        return self._braced(f"for ({at} = 0; {inside}; {at}++)", s.body, taken)

    def _from_the_stream(self, s: m.Each, roll: n.Op) -> list[str] | None:
        """Loop over dice as they are drawn, where nothing could tell that they were not all thrown first."""
        statements = [part for part in walk(*s.body) if isinstance(part, m.Statement)]
        if not all(isinstance(each, m.Set | m.If | m.Checked | m.Append | m.Fail) for each in statements):
            return None
        if any(isinstance(x.value, n.Call) or is_draw(x.value) for x in statements if isinstance(x, m.Set)):
            return None
        count, sides = roll.arguments
        face = self.expr(s.locals[0])
        if isinstance(count, n.Const) and count.value == 1:
            return [f"{face} = below(&g->dice, {self.expr(sides)}) + 1;", *self.block(s.body)]
        left, each, now, size = (self.temporary(name, "Int") for name in ("left", "each", "now", "sides"))
        rest = self.temporary("rest", "Word")
        start = f"{left} = {self.expr(count)}, {size} = {self.expr(sides)}, {each} = dice_per_draw({left}, {size})"
        inner = f"for ({rest} = draw(&g->dice), {now} = smaller({left}, {each}); {now}; {now}--)"
        body = self._braced(inner, s.body, [f"{face} = next_face(&{rest}, {size});"])
        return [f"for ({start}; {left} > 0; {left} -= {each})", *indented(body)]

    def _among_a_few(self, s: m.Each) -> list[str] | None:
        """Loop over a territory's neighbours as a list, which on a large map is quicker than searching many words."""
        match s.source:
            case n.Op(operator=Operator.INTERSECTION, arguments=(n.Lookup(table=table) as few, n.Local() as mask)) if (
                words_in(mask.type) > 1
                and table.largest_set <= FEW
                and not any(isinstance(part, m.Set) and part.target == mask for part in walk(*s.body))
            ):
                at = self.temporary("at", "Int")
                target = self.expr(s.locals[0])
                width = table.largest_set + 1
                start = f"{at} = {self.expr(few.index)} * {width}"
                head = f"for ({start}; ({target} = {self.library.members(table, width, -1)}[{at}]) >= 0; {at}++)"
                skip = f"if (!({self.expr(mask)}.words[{target} >> 6] >> ({target} & 63) & 1)) continue;"
                return self._braced(head, s.body, [skip])
        return None

    def _run(self, s: m.Run) -> Iterator[str]:
        """Print a call of a step. A live game notes which steps are running, for its events."""
        step = self.library.step_number(s.name) if self.live else None
        if step is not None:
            yield f"g->callers[g->depth++] = {step};"
        yield from self._call_step(s)
        if step is not None:
            yield "g->depth--;"

    def _call_step(self, s: m.Run) -> Iterator[str]:
        callee = self.library.function(s.name, self.live)
        kept = f"{self.expr(s.result)} = " if s.result else ""
        if not (self.live and s.name in self.library.machine.suspending):
            yield f"{kept}{self._call(callee, s.arguments)};"
            return
        yield from (self._stored(f"g->{callee}.p{at}", argument) for at, argument in enumerate(s.arguments))
        self.waits += 1
        yield f"g->{callee}.at = 0;"
        yield f"waited_{self.waits}: if ({callee}(g)) {{ f->at = {self.waits}; return 1; }}"
        if kept:
            yield f"{kept}g->{callee}.result;"

    def _wait(self, s: m.Decide) -> Iterator[str]:
        yield from (self._stored(f"g->context.q{s.question}.p{at}", value) for at, value in enumerate(s.context))
        self.waits += 1
        yield f"g->question = {s.question}; f->at = {self.waits}; return 1;"
        yield f"waited_{self.waits}:;"
        yield from (f"{self.expr(local)} = g->answer.values[{at}];" for at, local in enumerate(s.answers))

    def _ask_bot(self, s: m.Decide) -> Iterator[str]:
        bots = [self.library.function(bot, False) for bot in self.library.machine.questions[s.question].bots.values()]
        others = [
            f"g->strategy[{self.expr(s.player)}] == {at} ? {self._call(bot, s.context)} : "
            for at, bot in enumerate(bots)
            if bot != bots[-1]
        ]
        answer = "".join(others) + self._call(bots[-1], s.context)
        if len(s.answers) == 1:
            yield f"{self.expr(s.answers[0])} = {answer};"
        else:
            whole = self.temporary("answer", "Answer")
            yield f"{whole} = {answer};"
            yield from (f"{self.expr(local)} = {whole}.values[{at}];" for at, local in enumerate(s.answers))
        yield from self._counted(s) if self.library.counting else ()

    def _counted(self, s: m.Decide) -> Iterator[str]:
        questions = self.library.machine.questions
        actions = questions[s.question].actions
        first = sum(len(earlier.moves) for earlier in questions[: s.question])
        yield "if (__builtin_expect(g->counts != 0, 0)) {"
        if actions:
            yield f"    {self._call(self.library.function(actions, False), s.context)};"
        answer = f"(Answer){{{{{', '.join(map(self.expr, s.answers))}}}}}"
        yield f"    count_{'move' if actions else 'answer'}((Counts *)g->counts + {first}, {answer});"
        yield "}"

    def _call(self, callee: str, arguments: Sequence[n.Expr], *out: str) -> str:
        return f"{callee}({', '.join(['g', *out, *map(self.expr, arguments)])})"

    def _place(self, e: n.Local | n.Read) -> str:
        if isinstance(e, n.Local) and e.slot in self._borrowed:
            return f"*given_{self._reference(e.slot, e.name, LIST)}"
        if isinstance(e, n.Local):
            return self._reference(e.slot, e.name, self.library.type(e.type))
        return f"g->s.{self.library.field(e.field)}" + "".join(f"[{self.expr(index)}]" for index in e.indices)

    def expr(self, e: n.Expr) -> str:
        match e:
            case n.Const(type=SetOf() as type_):
                return f"({self.library.type(e.type)}){set_words(type_, e.value)}"
            case n.Const():
                return number(e.value)
            case n.Read() if either := self._branchless.either_place(e):
                return f"choose({', '.join(either)})"
            case n.Local() | n.Read():
                return f"(&{self._place(e)})" if isinstance(e.type, ListOf) else self._place(e)
            case n.Lookup():
                return f"{self.library.table(e.table)}[{self.expr(e.index)}]"
            case n.Call():
                out = [self._scratch_list()] if isinstance(e.type, ListOf) else []
                return self._call(self.library.function(e.name, False), e.arguments, *out)
            case n.Conditional():
                return f"({self.expr(e.condition)} ? {self.expr(e.then)} : {self.expr(e.otherwise)})"
            case n.Op():
                return self._operation(e, self._scratch_list() if isinstance(e.type, ListOf) else "")
            case n.Narrow() | n.Table() | n.Fold():
                raise AssertionError(f"{type(e).__name__} is not an expression of the machine")
            case _:
                assert_never(e)

    def _operation(self, op: n.Op, out: str) -> str:
        neighbours_of = self.library.machine.rules.board.neighbours
        match op.arguments:
            case (n.Lookup(table=table), n.Node(type=SetOf(kind=kind))) if op.operator is Operator.MEETING:
                return f"meeting({self.library.meeting(table)}, {kind.size}, {self.expr(op.arguments[1])})"
            case (start, through) if op.operator is Operator.REACHABLE and neighbours_of.kind.size in MEMBERS:
                borders = f"{self.library.meeting(transposed(neighbours_of))}, {neighbours_of.kind.size}"
                return f"spread({borders}, {self.expr(start)}, {self.expr(through)})"
        arguments = [self.expr(argument) for argument in op.arguments]
        types = [op.type, *(argument.type for argument in op.arguments)]
        set_type = next((self.library.type(type_) for type_ in types if isinstance(type_, SetOf)), "")
        if op.operator is Operator.LIST:
            return f"list_of({out}, {len(arguments)}, (Int[]){{{', '.join(arguments) or '0'}}})"
        if op.operator in (Operator.EQUAL, Operator.UNEQUAL) and isinstance(types[1], SetOf | ListOf):
            return f"({'!' * (op.operator is Operator.UNEQUAL)}{set_type or 'list'}_equal({', '.join(arguments)}))"
        if op.operator in (Operator.DIVIDE, Operator.REMAINDER) and all(bounds(a).low >= 0 for a in op.arguments):
            return f"(Int)((Word){arguments[0]} {'/' if op.operator is Operator.DIVIDE else '%'} (Word){arguments[1]})"
        form = op.operator.facts.c
        assert form, f"`{op.operator}` is not an operator of the machine"
        neighbours = self.library.table(neighbours_of) if "{neighbours}" in form else ""
        return form.format(*arguments, set=set_type or "list", neighbours=neighbours, out=out)


def _cannot_be_overwritten(argument: n.Expr, is_made_in_state: bool) -> bool:
    """Say whether an argument is safe from an operator that makes its result in place. Its first always is."""
    is_elsewhere = isinstance(argument, n.Op) or (is_made_in_state and isinstance(argument, n.Local))
    return is_elsewhere or not isinstance(argument.type, ListOf)
