"""A file's declarations, under its chapters."""

from __future__ import annotations

from lsprotocol import types
from lsprotocol.types import SymbolKind as Icon

from rulec.editor.places import PositionConverter
from rulec.source import Span
from rulec.syntax import tree as t

ICONS: dict[type, Icon] = {
    t.Rule: Icon.Function,
    t.State: Icon.Variable,
    t.Kind: Icon.Enum,
    t.Record: Icon.Struct,
    t.RecordField: Icon.Field,
    t.Trait: Icon.Property,
    t.Member: Icon.EnumMember,
    t.Step: Icon.Method,
    t.Phase: Icon.Class,
    t.Action: Icon.Method,
    t.Example: Icon.Event,
    t.Invariant: Icon.Boolean,
    t.Continent: Icon.Namespace,
    t.Territory: Icon.EnumMember,
}
PARTS = ("actions", "additions", "regions", "territories", "fields")
DETAILS: dict[type, str] = {t.RecordField: "field", t.OddsExtension: "amendment"}


def outline(file: t.File, positions: PositionConverter) -> list[types.DocumentSymbol]:
    top: list[types.DocumentSymbol] = []
    chapter = None
    for node in file.declarations:
        if isinstance(node, t.Chapter):
            top.append(chapter := _symbol(node.title, "chapter", Icon.Module, node.span, [], positions))
        elif (symbol := _symbol_for(node, positions)) and chapter:
            chapter.children = [*(chapter.children or ()), symbol]
            chapter.range = types.Range(chapter.range.start, symbol.range.end)
        elif symbol:
            top.append(symbol)
    return top


def _symbol_for(node: t.Node, positions: PositionConverter) -> types.DocumentSymbol | None:
    match node:
        case t.Amendment():
            name = f"{node.span.text.split()[0]} {node.target.text}"
        case t.OddsExtension():
            name = f"extend {node.name.text}"
        case t.Map():
            name = node.title
        case t.Continent() | t.Territory() | t.Trait():
            name = node.member.name.text
        case _ if hasattr(node, "name") and not isinstance(node, t.Show):
            name = node.name.text
        case _:
            return None
    parts = (part for key in PARTS for part in getattr(node, key, ()))
    children = [symbol for part in parts if (symbol := _symbol_for(part, positions))]
    what = DETAILS.get(type(node), type(node).__name__.lower())
    what += " at any time" * (isinstance(node, t.Phase) and node.is_any_time)
    return _symbol(name, what, ICONS.get(type(node), Icon.Operator), node.span, children, positions)


def _symbol(
    name: str, what: str, icon: Icon, span: Span, children: list[types.DocumentSymbol], positions: PositionConverter
) -> types.DocumentSymbol:
    head = positions.range_of(span, first_line=True)
    return types.DocumentSymbol(name.strip() or what, icon, positions.range_of(span), head, what, children=children)
