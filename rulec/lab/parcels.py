"""A plan packed for another process or computer, which needs rulec but none of the user's files."""

from __future__ import annotations

import sys
from array import array
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from functools import lru_cache, partial
from threading import Lock
from typing import TYPE_CHECKING, Any

from rulec.engine.executing import execute
from rulec.runtime.batch import Batch, play_batch

if TYPE_CHECKING:
    from rulec.engine.engine import EngineName
    from rulec.lab.plans import Plan

Parcel = tuple[Any, ...]  # of plain values, which any release of Dask can carry
_compiling = Lock()
_kept = list[Any]()


def for_this_computer(plan: Plan) -> Parcel:
    """Pack a plan for another process on this computer.

    Where the Python engine plays strategies alone, its text is sent, which saves compiling the rules again.
    """
    if plan.engine.name == "python" and plan.is_all_compiled:
        return (plan.engine.batch_source(plan.batch),)
    return _packed(plan, plan.engine.name, _with_their_modules(plan.classes))


def for_any_computer(plan: Plan) -> Parcel:
    import cloudpickle

    return _packed(plan, None, cloudpickle.dumps(plan.classes))


def play(parcel: Parcel, task: Sequence[Any]) -> array[int]:
    with _compiling:
        player = _batch_runner(*parcel)
    return player(Batch(*task))


def keep(parcel: Parcel) -> None:
    """Store a parcel in this worker, so that it need not come with every task."""
    _kept[:] = parcel


def play_kept(task: Batch) -> array[int]:
    return play(tuple(_kept), task)


def _packed(plan: Plan, engine: EngineName | None, classes: bytes) -> Parcel:
    from rulec.engine.records import write_rules

    assert plan.engine.stack
    return write_rules(plan.engine.stack), engine, tuple(plan.batch), classes


def _with_their_modules(classes: Mapping[str, type]) -> bytes:
    """Pickle bots by value, since one may need what the program has put into its module and a fresh import lacks."""
    import cloudpickle

    names = {cls.__module__ for cls in classes.values()} - cloudpickle.list_registry_pickle_by_value()
    with ExitStack() as registered:
        for module in (sys.modules[name] for name in names if name in sys.modules):
            cloudpickle.register_pickle_by_value(module)
            registered.callback(cloudpickle.unregister_pickle_by_value, module)
        return bytes(cloudpickle.dumps(classes))


@lru_cache(maxsize=4)
def _batch_runner(text: str, *rest: Any) -> Callable[[Batch], array[int]]:
    return _plan(text, *rest).play if rest else partial(play_batch, execute(text).RULES)


def _plan(rules: str, engine: EngineName | None, batch: tuple[Any, ...], classes: bytes) -> Plan:
    import cloudpickle

    from rulec.engine.engine import Engine
    from rulec.engine.records import read_record
    from rulec.irbuild.analysis import analyse
    from rulec.lab.plans import Plan

    plan = Plan(Engine(analyse(read_record(rules).stack), engine), Batch(*batch), cloudpickle.loads(classes))
    plan.play(plan.batch._replace(games=0))
    return plan
