"""`{army/armies}` in a text: which of its values the words agree with."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import TypeVar

from rulec.ir.types import ListOf, Maybe, Number, SetOf, Type
from rulec.irbuild.scope import reject
from rulec.runtime.sentences import Agreeing
from rulec.syntax import tree as t

Value = TypeVar("Value")


def agreed(parts: Sequence[str | t.Forms | Value], type_of: Callable[[Value], Type]) -> Iterator[str | Value]:
    """Join the words between values. They agree with the nearest number, set or list before them, or else after."""
    values = [part for part in parts if not isinstance(part, str | t.Forms)]
    countable = [at for at, value in enumerate(values) if _is_countable(type_of(value))]
    latest = -1
    for _, run in groupby(parts, lambda part: isinstance(part, str | t.Forms)):
        words: list[str | t.Forms] = []
        for part in run:
            if isinstance(part, str | t.Forms):
                words.append(part)
            else:
                latest += 1
                yield part
        plural = "".join(word if isinstance(word, str) else word.plural for word in words)
        singular = "".join(word if isinstance(word, str) else word.singular for word in words)
        if forms := next((word for word in words if isinstance(word, t.Forms)), None):
            if not countable:
                raise reject("type-mismatch", "These words have no number to agree with", forms.span, _hint(forms))
            followed = max((at for at in countable if at <= latest), default=countable[0])
            yield Agreeing(plural, singular, followed - latest)
        elif words:
            yield plural


def _is_countable(type_: Type) -> bool:
    return isinstance(type_.inner if isinstance(type_, Maybe) else type_, Number | SetOf | ListOf)


def _hint(forms: t.Forms) -> str:
    return (
        f"Quote a number, a set or a list in the same text: `{{amount}} {{{forms.span.text}}}`. To divide, write `//`."
    )
