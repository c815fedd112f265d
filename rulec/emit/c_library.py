"""A machine as the source of a C library."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

from rulec import limits
from rulec.emit.c_code import CHUNK, FunctionPrinter, number, set_words
from rulec.emit.c_memos import Memos
from rulec.emit.naming import Namer
from rulec.ir import nodes as n
from rulec.ir.conventions import OUTLOOK, PLAY_ROUND, SET_UP
from rulec.ir.types import NUMBER, ListOf, SetOf, Type, words_in
from rulec.ir.walk import walk
from rulec.limits import with_room
from rulec.lower import machine as m
from rulec.lower.meetings import transposed, with_meetings
from rulec.runtime import chance
from rulec.runtime.rules import MAX_EVENTS
from rulec.runtime.running import MAX_FORCED
from rulec.runtime.sets import members_of
from rulec.runtime.shapes import LONGEST_LIST, SHORT_LIST
from rulec.templates import environment


@dataclass(frozen=True)
class CSource:
    text: str
    messages: tuple[m.Fail | m.Say, ...]  # by the number that the library reports
    steps: tuple[str, ...]  # likewise


def print_c(machine: m.Machine, live: bool = True, counting: bool = False) -> CSource:
    """Print a machine as C. Without `live`, it plays only whole games between bots, and is built in half the time.

    With `counting`, it can count their choices, and plays about a tenth slower even when it does not.
    """
    with limits.deep_stack():
        library = _Library(machine, live, counting)
        return CSource(library.text(live), tuple(library.messages), tuple(library.steps))


class _Library:
    def __init__(self, machine: m.Machine, live: bool, counting: bool) -> None:
        self.machine = machine
        # The caller may change a live game behind its back, so nothing is remembered in one.
        self.memos = Memos(machine, () if live else _played(machine))
        self.meetings: dict[str, list[int]] = {}
        self.counting = counting
        self.names = Namer()
        self.widths = {1}
        self.tables: dict[str, n.Constants] = {}
        self.messages: list[m.Fail | m.Say] = []
        self.steps: dict[str, int] = {}
        self._depths: dict[str, int] = {}
        self.wanted: list[tuple[str, bool]] = []

    def function(self, name: str, live: bool) -> str:
        """Name a function, and see to it that it is printed."""
        key = (name, live and self.machine.functions[name].role == "step")
        if key not in self.names.names:
            self.wanted.append(key)
        return self.names(key, f"{'live' if key[1] else 'fn'}_{name}")

    def field(self, field: n.Field) -> str:
        return field.name if field.built_in and " " not in field.name else self.names(field, f"field_{field.name}")

    def table(self, table: n.Constants) -> str:
        name = self.names(table, f"table_{table.name}")
        self.tables[name] = table
        return name

    def members(self, table: n.Constants, width: int, padding: int) -> str:
        """Name a table that has each of these sets as a list of the same width."""
        name = self.names((table, width, padding), f"members_{table.name}")
        if name not in self.tables:
            lists = ([*members_of(bits), *[padding] * width][:width] for bits in table.values)
            self.tables[name] = n.Constants(name, table.kind, NUMBER, tuple(chain.from_iterable(lists)))
        return name

    def meeting(self, table: n.Constants) -> str:
        """Name a table that has, for each value of each few bits of a set, the keys whose sets it meets."""
        name = self.names((table, "meeting"), f"meeting_{table.name}")
        if name not in self.meetings:
            keys = transposed(table).values
            self.meetings[name] = []
            for first in range(0, len(keys), CHUNK):
                chunk = [0]
                for met in keys[first : first + CHUNK]:
                    chunk += [bits | met for bits in chunk]
                self.meetings[name] += chunk
        return name

    def type(self, type_: Type) -> str:
        if isinstance(type_, SetOf):
            self.widths.add(words_in(type_))
            return f"Set{words_in(type_)}"
        return "List" if isinstance(type_, ListOf) else "Int"

    def message(self, statement: m.Fail | m.Say) -> int:
        self.messages.append(statement)
        return len(self.messages) - 1

    def step_number(self, name: str) -> int | None:
        """Number a step for events. Return None for one that leads to no event."""
        owner = self.machine.functions[name].owner
        return self.steps.setdefault(owner, len(self.steps)) if self._event_depth(name) else None

    @with_room
    def _event_depth(self, name: str) -> int:
        """Count the calls on the longest way from here to a `say`, with this one. It is 0 if there is no way."""
        if name not in self._depths:
            parts = list(walk(*self.machine.functions[name].body))
            deepest = max((self._event_depth(part.name) for part in parts if isinstance(part, m.Run)), default=0)
            self._depths[name] = deepest + (deepest > 0 or any(isinstance(part, m.Say) for part in parts))
        return self._depths[name]

    def text(self, live: bool) -> str:
        machine = self.machine
        seating = self.machine.rules.seating
        entries = (SET_UP, PLAY_ROUND)
        described = {
            "questions": list(self._questions()) if live else [],
            "batch": {name: self.function(name, False) for name in entries},
            "live": {name: (self.function(name, True), name in machine.suspending) for name in entries if live},
            "start": self.function(m.START, False),
            "build_indexes": self.function(m.BUILD_INDEXES, False),
            "outlook": self.function(OUTLOOK, False) if live and machine.rules.follows(OUTLOOK) else None,
            "measure_end": self.function(m.MEASURE_END, False) if machine.measured else None,
            "measured": list(map(self.field, machine.measured)),
            "fields": list(self._fields(machine.fields)),
            "outcome": list(self._fields(machine.outcome)),
        }
        functions = [FunctionPrinter(self, with_meetings(machine.functions[name]), live) for name, live in self.wanted]
        tables = [(self.type(table.type), name, _initialiser(table)) for name, table in self.tables.items()]
        return (
            environment("emit")
            .get_template("engine.c.j2")
            .render(
                **described,
                functions=functions,
                tables=tables,
                meetings={name: ",".join(map(hex, values)) for name, values in self.meetings.items()},
                chunk=CHUNK,
                counted_fields=len(self.memos.counted),
                widths=sorted(self.widths),
                players=seating.kind.size,
                answer_width=machine.answer_width,
                counted_values=m.COUNTED_VALUES,
                has_dials=machine.fields[-1].built_in and machine.fields[-1].name == m.DIALS,
                deepest=max(map(self._event_depth, entries)) if live else 0,
                longest_list=LONGEST_LIST,
                short_list=SHORT_LIST,
                most_forced=MAX_FORCED,
                most_events=MAX_EVENTS,
                multiplier=hex(chance.MULTIPLIER),
                golden=hex(chance.GOLDEN),
            )
        )

    def _fields(self, fields: Iterable[n.Field]) -> Iterator[tuple[str, str, str]]:
        for field in fields:
            yield self.type(field.type), self.field(field), "".join(f"[{kind.size}]" for kind in field.kinds)

    def _questions(self) -> Iterator[dict[str, object]]:
        stages = 0
        for at, question in enumerate(self.machine.questions):
            context = [
                "&" * isinstance(local.type, ListOf) + f"g->context.q{at}.p{p}"
                for p, local in enumerate(question.context)
            ]
            skipped = int(question.actions is not None)  # an answer to a phase starts with its action
            offers = [("known == 0", self._call(question.actions, context))] if question.actions else []
            for action, move in enumerate(question.moves):
                for known, stage in enumerate(move.stages):
                    when = f"known == {known + skipped}" + (f" && answer[0] == {action}" if skipped else "")
                    values = [f"answer[{skipped + p}]" for p in range(known)]
                    offers.append((when, self._call(stage.legal, context + values)))
            yield {
                "context": [self.type(local.type) for local in question.context],
                "offers": offers,
                "bots": [self._call(bot, context) for bot in question.bots.values()],
                "whole": question.width > 1,
                "first_stage": stages,
                "always_asked": question.secret or question.actions is not None,
            }
            stages += len(offers)

    def _call(self, name: str, arguments: list[str]) -> str:
        return f"{self.function(name, False)}({', '.join(['g', *arguments])})"


def _played(machine: m.Machine) -> list[m.Function]:
    """List the functions that games between bots may call."""
    names = [m.START, SET_UP, PLAY_ROUND, *[m.MEASURE_END] * bool(machine.measured)]
    for name in names:
        names += [x for x in dict.fromkeys(m.callees(machine.functions[name], machine.questions)) if x not in names]
    return [machine.functions[name] for name in names]


def _initialiser(table: n.Constants) -> str:
    type_ = table.type
    return ", ".join(set_words(type_, x) if isinstance(type_, SetOf) else number(x) for x in table.values)
