"""A machine as a loaded Python module."""

from __future__ import annotations

from types import ModuleType

from rulec.emit.python_module import print_python
from rulec.engine.executing import execute
from rulec.findings import Finding, SpecError
from rulec.lower.machine import Machine


def python_module(machine: Machine) -> ModuleType:
    source = print_python(machine)
    try:
        return execute(source)
    except (SyntaxError, RecursionError, MemoryError) as error:
        if isinstance(error, SyntaxError) and "too many" not in error.msg:
            raise
        lines = source.splitlines()[: getattr(error, "lineno", 0)]
        heads = [line for line in lines if line.startswith("def ")]
        spans = [f.span for f in machine.functions.values() if heads and heads[-1].endswith(f"# {f.span}")]
        hint = "Move some of its loops or conditions into a rule or step of their own."
        span = spans[0] if spans else machine.rules.span
        raise SpecError(Finding("limit", "This is nested too deeply to compile", span, hint)) from None
