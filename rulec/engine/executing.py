"""Running generated Python. This imports none of the compiler, so that a worker starts quickly."""

from types import ModuleType

from rulec import limits


def execute(source: str) -> ModuleType:
    module = ModuleType("rulec_engine")
    with limits.deep_stack():
        exec(compile(source, "<generated engine>", "exec"), module.__dict__)
    return module
