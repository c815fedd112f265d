"""One edition of a game on the Python engine, which can be started in the middle, from another edition's position."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import Any, TypeAlias

from rulec.analysis.pruning import pruned
from rulec.diff.sites import Site, with_hooks_apart
from rulec.engine.python import python_module
from rulec.engine.shapes import shape_of
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir import types
from rulec.lower.lowering import lower
from rulec.runtime import shapes
from rulec.runtime.rules import BaseState, Field, Rules, copied

Cell: TypeAlias = tuple[int, ...]  # the indices of one value in a field


class Game:
    def __init__(self, rules: r.Rules) -> None:
        module = python_module(lower(replace(rules, examples=(), sections=(), invariants=()), examples=True))
        self.ir = rules
        self.rules: Rules = module.RULES
        self.functions: dict[str, Callable[..., Any]] = module.FUNCTIONS
        self.fields = dict(zip(rules.state, self.rules.fields, strict=True))
        self.listing = 0  # the effort that has gone into listing options
        self._blanks: dict[int, BaseState] = {}
        self._alike: dict[Game, set[str]] = {}

    @classmethod
    def for_sites(cls, rules: r.Rules, sites: Sequence[Site], formulas: Iterable[str]) -> Game:
        """Compile only as much as it takes to run these sites and rules."""
        whole = with_hooks_apart(rules, sites)
        names = [*(name for site in sites for name in (site.name, site.function)), *formulas]
        known = whole.rules.keys() | whole.steps.keys() | whole.phases.keys()
        calls = [n.Run(rules.span, name, ()) for name in names if name in known]
        return cls(replace(pruned(whole, *calls), strategies={}))

    def blank(self, players: int) -> BaseState:
        """Return the state before set-up, from which an example starts too. It is shared, so it must not be changed."""
        if players not in self._blanks:
            self._blanks[players] = self.rules.new_state(players, 0)
        return self._blanks[players]

    def taken_from(self, other: Game, state: BaseState) -> BaseState:
        """Copy a position of this or another edition. Raise ValueError if it has something that this one lacks."""
        if other is self:
            own = self.rules.copy_state(state)
        else:
            if state.seats.bit_count() > self.rules.seat_count:
                raise ValueError("fewer seats")
            own = self.rules.copy_state(self.blank(state.seats.bit_count()))
            own.round = state.round
            alike = self.fields_alike(other)
            for key, theirs in other.fields.items():
                if key in alike:
                    rows = copied(getattr(state, theirs.attribute), len(theirs.kinds))
                    setattr(own, self.fields[key].attribute, rows)
                elif key in self.fields:
                    _translate(theirs, state, self.fields[key], own)
            self.rules.build_indexes(own)
        own.work = 0
        return own

    def fields_alike(self, other: Game) -> set[str]:
        """Name the fields that both editions number in the same way."""
        if other not in self._alike:
            mine, theirs = (
                {key: _numbering(state.field.type, *state.field.kinds) for key, state in game.ir.state.items()}
                for game in (self, other)
            )
            self._alike[other] = {key for key in mine if mine[key] == theirs.get(key)}
        return self._alike[other]

    def arguments_from(self, other: Game, name: str, arguments: Sequence[Any]) -> list[Any]:
        """Translate the arguments of a rule, step or phase. Raise ValueError if this edition lacks one."""
        pairs = zip(other.ir.declaration(name).parameters, self.ir.declaration(name).parameters, arguments, strict=True)
        return [shape_of(mine.type).parse(shape_of(theirs.type).export(value)) for theirs, mine, value in pairs]


def cells(field: Field) -> Iterator[Cell]:
    return product(*(range(len(kind.members)) for kind in field.kinds))


def value_at(state: BaseState, field: Field, cell: Cell) -> Any:
    value = getattr(state, field.attribute)
    for index in cell:
        value = value[index]
    return value


def put(state: BaseState, field: Field, cell: Cell, value: Any) -> None:
    if cell:
        value_at(state, field, cell[:-1])[cell[-1]] = value
    else:
        setattr(state, field.attribute, value)


def same_cell(field: Field, cell: Cell, other: Field) -> Cell | None:
    """Find the cell that has the same names in another edition's field."""
    names = [kind.members[index] for kind, index in zip(field.kinds, cell, strict=True)]
    pairs = list(zip(other.kinds, names, strict=False))
    if len(other.kinds) != len(names) or any(name not in kind.numbers for kind, name in pairs):
        return None
    return tuple(kind.numbers[name] for kind, name in pairs)


def _numbering(*types_: types.Type) -> list[object]:
    found: list[object] = []
    for type_ in types_:
        core = types.core_of(type_)
        inner = _numbering(*(each.type for each in core.fields)) if isinstance(core, types.Record) else None
        found.append((str(type_), core.members if isinstance(core, types.Kind) else inner))
    return found


def _translate(source: Field, state: BaseState, target: Field, own: BaseState) -> None:
    for cell in cells(source):
        if (there := same_cell(source, cell, target)) is not None:
            value = source.shape.export(value_at(state, source, cell))
            if isinstance(target.shape, shapes.SetOf) and isinstance(value, list):
                value = [member for member in value if member in target.shape.kind.numbers]
            put(own, target, there, target.shape.parse(value))
