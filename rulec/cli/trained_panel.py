"""The member that `compare --train` adds to a panel. It is here because the lab stands before the trainer."""

from __future__ import annotations

from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulec.cli import common
from rulec.cli.training import training_shown

if TYPE_CHECKING:
    from rulec.lab.panel import Panel
    from rulec.lab.plans import Plan


def with_trained(panel: Panel, seconds: float, workers: int | None, scheduler: str | None) -> Panel:
    from rulec.train.drafts import Drafts

    before, after = panel.first
    drafts = [Drafts(plan.engine.stack, Path("trained.risk")) for plan in panel.first if plan.engine.stack]
    taken = {*before.engine.ir.strategies, *after.engine.ir.strategies}
    names = ("trained" + f"_{at}" * (at > 1) for at in count(1))
    name = next(name for name in names if name not in taken and all(each.is_free(name) for each in drafts))
    changed = _trained(after, "changed", name, seconds, workers, scheduler)
    if before.engine is after.engine:
        base = changed.seeded(before.batch.seed)
    else:
        base = _trained(before, "base", name, seconds, workers, scheduler)
    return replace(panel, others={**panel.others, name: (base, changed)})


def _trained(plan: Plan, side: str, name: str, seconds: float, workers: int | None, scheduler: str | None) -> Plan:
    from rulec.engine.engine import Engine
    from rulec.irbuild.analysis import analyse
    from rulec.train.budget import Budget
    from rulec.train.subjects import subjects
    from rulec.train.training import Training

    engine = plan.engine
    assert engine.stack
    if not subjects(engine.ir, engine.ir.default_strategy):
        return plan  # with nothing to learn, every bot plays alike
    common.note(f"Training a bot for the {side} game, for {seconds:g} s.")
    training = Training(engine.stack, engine.ir, Path(f"{name}.risk"), name, len(plan.batch.bots), plan.batch.seed)
    with training_shown(scheduler) as (progress, stop):
        training.run(Budget(seconds, None), workers, scheduler, progress, stop)
    if stop.loss:
        raise click.ClickException(f"{stop.loss}.")
    if stop.is_asked:
        common.note("Stopped before any game was done.")
        raise SystemExit(130)
    stack = training.game()
    trained = replace(plan, engine=Engine(analyse(stack), engine.name, stack)).played_by(name)
    trained.play(trained.batch._replace(games=0))  # built once here, and not by each worker
    return trained
