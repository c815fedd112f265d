"""A machine's function for a readable module: typed for mypy, and with no numbered names."""

from __future__ import annotations

from collections.abc import Iterator

from rulec.emit.naming import alternatives
from rulec.emit.python_code import FunctionPrinter, Module
from rulec.ir import nodes as n
from rulec.ir.types import BOOL, ListOf
from rulec.ir.walk import walk
from rulec.lower import machine as m


class CompiledPrinter(FunctionPrinter):
    def __init__(self, module: Module, function: m.Function) -> None:
        super().__init__(module, function)
        self._declared = {*self._share_names(function)}

    def _share_names(self, function: m.Function) -> Iterator[str]:
        """Give one name to locals that are never in use at once, and yield the names that need no annotation."""
        parts = list(walk(function))
        first = {part.slot: (at, part) for at, part in reversed(list(enumerate(parts))) if isinstance(part, n.Local)}
        last = {part.slot: at for at, part in enumerate(parts) if isinstance(part, n.Local)}
        for start, loop in enumerate(parts):
            if isinstance(loop, m.Each | m.Loop):
                end = start + sum(1 for _ in walk(loop))
                own = {local.slot for local in loop.locals} if isinstance(loop, m.Each) else set()
                last |= {
                    slot: end
                    for slot, at in last.items()
                    if start < at < end and (first[slot][0] < start or slot in own)
                }
        last |= {local.slot: len(parts) for local in function.parameters}
        holders: dict[str, tuple[int, bool]] = {}  # when each name is free again, and whether it holds a list
        for at, local in sorted(first.values(), key=lambda pair: pair[0]):
            is_list = isinstance(local.type, ListOf)
            for name in alternatives(local.name, is_local=True, any_script=True):
                free_from, holds_a_list = holders.get(name, (-1, is_list))
                if free_from < at and holds_a_list == is_list and not self.module.is_taken(name):
                    break
            holders[name] = last[local.slot], is_list
            self.locals.names[local.slot] = name
            yield from [name] if local in function.parameters else []

    def _statement(self, s: m.Statement) -> Iterator[str]:
        target = s.target if isinstance(s, m.Set | m.Checked) else None
        names = [
            self.expr(local)
            for local in (s.locals if isinstance(s, m.Each) else [target])
            if isinstance(local, n.Local)
        ]
        is_new = not self._declared.issuperset(names)
        self._declared.update(names)
        lines = super()._statement(s)
        if (
            is_new
            and isinstance(s, m.Set)
            and (isinstance(s.target.type, ListOf) or BOOL in (s.target.type, s.value.type))
        ):
            yield next(lines).replace(" = ", f": {self.module.annotation(s.target.type)} = ", 1)
        yield from lines

    def lines(self) -> list[str]:
        lines = super().lines()
        if self.function.role == "words" and not self._is_prompt:
            lines = [*(line for line in lines if line != "    pass"), "    return None"]
        if self.function.results and not isinstance(self.function.body[-1], m.Return | m.Fail):
            lines.append("    raise AssertionError")
        return lines

    def _returns(self) -> str:
        return "str" if self._is_prompt else super()._returns()

    @property
    def _is_prompt(self) -> bool:
        """Whether it always gives words. A refusal gives them only if its requirement is broken."""
        body = self.function.body
        return self.function.role == "words" and bool(body) and isinstance(body[-1], m.Return)
