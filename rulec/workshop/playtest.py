"""A few seconds of games between bots, under the rules and under the base game."""

from __future__ import annotations

import time
from dataclasses import replace
from importlib.util import find_spec

from rulec.engine.engine import Engine
from rulec.irbuild.analysis import analyse
from rulec.lab import comparison, plans, plots, simulation
from rulec.lab.comparison_reports import account_of
from rulec.lab.stopping import Stop
from rulec.runtime.rules import MAX_ROUNDS
from rulec.workshop.code_marks import with_code_marked
from rulec.workshop.project import Json, Project, opened

GAMES = {"native": 2000, "python": 48}
SECONDS = 10  # after which no more games are begun


def playtest(project: Project, _: Json) -> Json:
    stack, rules = opened(project)
    engines = [Engine(rules, None, stack)]
    if base := stack.base():
        base = comparison.with_measures_of(stack, base)
        engines.insert(0, Engine(replace(analyse(base), house_rules=()), engines[0].name, base))
    is_native = engines[0].name == "native"
    planned = plans.matching(engines, GAMES[engines[0].name], None, 0, (), False, MAX_ROUNDS, False)
    page = with_code_marked(_played(planned, None if is_native else 1))
    more = "For more games, and other bots" if is_native else "So few games show only large effects. For thousands"
    return {"html": page, "more": [more, project.command("compare" if base else "simulate")]}


def _played(planned: list[plans.Plan], workers: int | None) -> str:
    stop = Stop()
    deadline = time.monotonic() + SECONDS

    def mind_the_time(_: object) -> None:
        stop.is_asked = time.monotonic() > deadline

    if len(planned) == 1:
        return plots.simulation_page(simulation.run(planned[0], workers, None, mind_the_time, stop))
    pairing = comparison.paired(planned[0], planned[1], workers, None, mind_the_time, stop)
    if not find_spec("scipy"):  # which tests the differences
        return plots.side_by_side_page(pairing.base, simulation.with_choices(pairing.changed, planned[1]))
    compared = pairing.comparison()
    return plots.comparison_page(compared, account_of(compared))
