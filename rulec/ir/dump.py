"""Nodes as JSON and as text, for people who work on the compiler and for other tools."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import fields
from typing import Any

from rulec.ir import nodes as n
from rulec.ir.operators import Operator
from rulec.ir.rules import Rules
from rulec.ir.types import Kind, Maybe, SetOf, core_of
from rulec.runtime.sets import members_of


def declarations(rules: Rules) -> dict[str, list[Any]]:
    groups = {"state": rules.state, "rules": rules.rules, "steps": rules.steps, "phases": rules.phases}
    return {name: list(group.values()) for name, group in groups.items()} | {
        "invariants": list(rules.invariants),
        "examples": list(rules.examples),
        "odds": list(rules.odds.values()),
        "shown": list(rules.shown),
        "measures": list(rules.measures),
        "strategies": list(rules.strategies.values()),
    }


def rules_as_json(rules: Rules) -> dict[str, Any]:
    return {
        "title": rules.title,
        "house_rules": rules.house_rules,
        "players": rules.seating.counts,
        "traits": as_json(rules.board.traits),
        "kinds": {name: kind.members for name, kind in rules.kinds.items()},
        **{group: as_json(tuple(nodes)) for group, nodes in declarations(rules).items()},
    }


def rules_as_text(rules: Rules) -> Iterator[str]:
    yield from (f"Kind {name}: {', '.join(kind.members)}" for name, kind in rules.kinds.items())
    for nodes in declarations(rules).values():
        for node in nodes:
            yield ""
            yield from as_text(node)


def as_json(value: Any) -> Any:
    if isinstance(value, tuple):
        return [as_json(item) for item in value]
    if isinstance(value, n.Node):
        place = {"file": value.span.source.name, "line": value.span.line, "column": value.span.column}
        return {
            "node": "Call" if isinstance(value, n.It) else type(value).__name__,
            **place,
            **{name: as_json(part) for name, part in _parts(value)},
        }
    return value if value is None or isinstance(value, int | str) else _inline(value)


def as_text(node: n.Node, depth: int = 0) -> Iterator[str]:
    """Yield a line for each declaration and statement, with its expressions on that line."""
    blocks = {name: part for name, part in _parts(node) if _is_block(part)}
    inline = (f"{name}={_inline(part)}" for name, part in _parts(node) if name not in blocks and part not in ((), None))
    yield f"{'  ' * depth}{type(node).__name__} {' '.join(inline)}".rstrip() + f"  # {node.span}"
    for name, block in blocks.items():
        yield f"{'  ' * (depth + 1)}{name}:"
        for inner in block if isinstance(block, tuple) else (block,):
            yield from as_text(inner, depth + 2)


def _parts(node: n.Node) -> list[tuple[str, Any]]:
    """List a node's fields. An operator is printed under the key `name`, as a call's rule is."""
    names = (field.name for field in fields(node) if field.name != "span")
    return [("name" if name == "operator" else name, getattr(node, name)) for name in names]


def _is_block(part: Any) -> bool:
    first = part[0] if isinstance(part, tuple) and part else part
    return isinstance(first, n.Node) and not isinstance(first, n.Expr | n.Range | n.Zip | n.Clause | n.Text)


def _inline(value: Any) -> str:
    match value:
        case n.Const():
            return _constant(value)
        case n.Local():
            return value.name
        case n.Read():
            return value.field.name + (f"[{_inline(value.indices)[1:-1]}]" if value.indices else "")
        case n.Lookup():
            return f"{value.table.name}({_inline(value.index)})"
        case n.Op(arguments=(a, b)) if not str(value.operator).isidentifier() or value.operator in (
            Operator.AND,
            Operator.OR,
        ):
            return f"({_inline(a)} {value.operator} {_inline(b)})"
        case n.Op():
            return f"{value.operator}{_inline(value.arguments)}"
        case n.Call():
            return value.name + _inline(value.arguments)
        case n.Narrow():
            return f"({_inline(value.value)} as {value.type})"
        case n.Range():
            return f"{_inline(value.low)}..{_inline(value.high)}"
        case n.Clause():
            return f"({_inline(value.locals)[1:-1]} in {_inline(value.source)} if {_inline(value.condition)})"
        case n.Text():
            return json.dumps(
                "".join(p if isinstance(p, str) else f"{{{_inline(p)}}}" for p in value.parts), ensure_ascii=False
            )
        case n.Node():
            return type(value).__name__ + _inline(tuple(part for name, part in _parts(value) if name != "type"))
        case n.Field():
            return f"{value.name}{f'[{_inline(value.kinds)[1:-1]}]' if value.kinds else ''}: {value.type}"
        case n.Constants():
            return value.name
        case tuple():
            return f"({', '.join(map(_inline, value))})"
    return str(value)


def _constant(const: n.Const) -> str:
    kind = core_of(const.type)
    if isinstance(const.type, Maybe) and const.value == const.type.none:
        return "none"
    if not isinstance(kind, Kind):
        return str(const.value)
    if not isinstance(const.type, SetOf):
        return kind.members[const.value]
    return (
        kind.name
        if const.value == kind.everyone
        else f"{{{', '.join(kind.members[m] for m in members_of(const.value))}}}"
    )
