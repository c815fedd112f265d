"""Which of the things that games have noted are faults, with a further search where chance may hide one."""

from __future__ import annotations

from rulec.check.search.outsiders import met_by_outsiders
from rulec.check.search.probes import Probe
from rulec.check.search.runner import GameRunner
from rulec.check.search.survey import Survey
from rulec.check.search.vacuous import EMPTY
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import IS_OUT
from rulec.ir.walk import uses_chance, walk

LUCKY_EFFORT = 0.4  # of the search's own


def oddities(survey: Survey) -> list[tuple[Survey, Probe]]:
    """List the faults, each with the survey that has a game for it."""
    found = [(survey, probe) for probe in _faults(survey)]
    if not found and _luck_matters(survey.game_runner):
        game_runner = GameRunner(survey.game_runner.secrets, thorough=True, is_lucky=True)
        lucky = Survey(game_runner, survey.progress, survey.effort * LUCKY_EFFORT)
        lucky.extend()
        found = [(lucky, probe) for probe in _faults(lucky, survey)]
    return found


def _faults(survey: Survey, *earlier: Survey) -> list[Probe]:
    noted = sorted(survey.noted, key=lambda probe: survey.noted[probe].moves)
    outsiders = met_by_outsiders([*noted, *(probe for each in earlier for probe in each.noted)])
    return [*outsiders[:1], *(probe for probe in noted if probe.what == EMPTY)]


def _luck_matters(game_runner: GameRunner) -> bool:
    """Say whether a house rule changes what the probes test, and rolls, draws or is added to a step that does."""
    subject = game_runner.subject
    rules = subject.rules
    tests = [probe.node for probe in game_runner.probes.fields if probe.what == EMPTY and probe.node]
    tested = subject.effects.of(*tests, *[rules.rules[IS_OUT]] if rules.follows(IS_OUT) else []).reads
    hosts = [*rules.steps.values(), *(action.effect for phase in rules.phases.values() for action in phase.actions)]

    def changes_it(line: n.Node) -> bool:
        is_own = isinstance(line, n.Assign | n.Run) and subject.stack.rule_of(line.span)
        return bool(is_own and subject.effects.of(line).writes & tested)

    def has_chance(host: r.Step) -> bool:
        return any(uses_chance(part) for part in subject.beneath(host) if isinstance(part, r.Step))

    return any(any(map(changes_it, walk(host))) and has_chance(host) for host in hosts)
