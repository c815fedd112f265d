"""The run-time shape of each of the compiler's types."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from rulec.ir.types import BOOL, Kind, ListOf, Maybe, Number, Record, SetOf, Type
from rulec.runtime import shapes
from rulec.runtime.records import RecordShape


@lru_cache(maxsize=256)
def shape_of(type_: Type) -> Any:
    match type_:
        case Number():
            return shapes.Numbers(type_.low, type_.high)
        case Kind():
            return shapes.BOOL if type_ is BOOL else shapes.Kind(type_.name, type_.members, dict(type_.labels))
        case Record():
            return RecordShape(type_.name, {each.name: shape_of(each.type) for each in type_.fields}, type_.wording)
        case Maybe():
            return shapes.Maybe(shape_of(type_.inner))
        case SetOf():
            return shapes.SetOf(shape_of(type_.kind))
        case ListOf():
            return shapes.ListOf(shape_of(type_.item))
