"""The things that a strategy can score, each with the names that its score may use."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal

from rulec.analysis.pruning import beneath
from rulec.analysis.secrets import SecretFlow
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import PLAY_ROUND, SET_UP
from rulec.ir.types import BOOL, Kind, Number, Type
from rulec.ir.walk import bare, free_locals, walk
from rulec.prose.naming import noun_for
from rulec.runtime.shapes import spaced

JOINTLY_SCORED = 2  # parameters of an action that has no score yet. Each more multiplies the moves to weigh


@dataclass(frozen=True)
class Name:
    text: str
    type: Type
    words: str


@dataclass(frozen=True, eq=False)
class Subject:
    """An action with its first few parameters, or one parameter or question."""

    path: str  # as a score names it
    key: str | n.Local  # as `Score.subject` has it
    host: str  # the step, phase or action in which it is chosen
    player: n.Expr
    chosen: tuple[Name, ...]
    context: tuple[Name, ...]
    code: tuple[n.Node, ...]  # that offers it and carries it out
    ask: n.Ask | None = None
    options: n.Source | None = None
    phase: str = ""  # of an action, whose score vies with those of the phase's other actions

    @property
    def sort(self) -> Literal["action", "pick", "yes or no", "amount"]:
        if self.phase:
            return "action"
        type_ = self.chosen[0].type
        return "amount" if isinstance(type_, Number) else "yes or no" if type_ is BOOL else "pick"

    @property
    def head(self) -> str:
        """The left side of its score."""
        return self.path + f"({', '.join(name.text for name in self.chosen)})" * bool(self.phase and self.chosen)


def subjects(rules: r.Rules, start: str) -> list[Subject]:
    """List what is chosen in a game. An action is scored by as many parameters as the `start` strategy uses."""
    roots = [rules.steps[name] for name in (SET_UP, PLAY_ROUND) if name in rules.steps]
    hosts = [part for part in beneath(rules, *roots) if isinstance(part, r.Step | r.Phase)]
    scores = {score.subject: score for score in rules.strategies[start].scores}
    flow = SecretFlow(rules)
    found = [each for host in hosts for each in _questions(rules, host, flow)]
    for phase in (host for host in hosts if isinstance(host, r.Phase)):
        found += (each for action in phase.actions for each in _of_an_action(rules, phase, action, scores, flow))
    first = {each.path: each for each in reversed(found)}  # one score serves all the choices of one name
    return [each for each in found if first[each.path] is each]


def _name(local: n.Local, text: str = "") -> Name:
    text = text or local.name
    return Name(text, local.type, f"the {spaced(text) if len(text) > 2 else noun_for(local.type)}")


def _usable(locals_: Sequence[n.Local], flow: SecretFlow) -> list[n.Local]:
    return [x for x in dict.fromkeys(locals_) if isinstance(x.type, Kind | Number) and not flow.followed(x)]


def _questions(rules: r.Rules, host: r.Step | r.Phase, flow: SecretFlow) -> Iterator[Subject]:
    bodies = [hook.body for hook in (*host.before, *host.after)] + ([host.body] if isinstance(host, r.Step) else [])
    for body in bodies:
        parts = list(walk(*body))
        # A hook or a replacement may have its own names for the parameters.
        written = {x: x.span.text for x in parts if isinstance(x, n.Local) and x.span.text.isidentifier()}
        for ask in (part for part in parts if isinstance(part, n.Ask)):
            [local] = ask.choice.locals
            if isinstance(local.type, Kind | Number):
                near = _usable([*host.parameters, *free_locals(ask.choice, ask.prompt)], flow)
                context = tuple(_name(x, written.get(x, "")) for x in near if x not in (local, bare(ask.player)))
                path = f"{rules.identity(host.name).written}.{local.name}"
                is_alone = isinstance(local.type, Kind) and all(x.type is not local.type for x in context)
                chosen = (replace(_name(local), words=f"the {noun_for(local.type)}") if is_alone else _name(local),)
                yield Subject(path, local, host.name, ask.player, chosen, context, body, ask, ask.choice.source)


def _of_an_action(
    rules: r.Rules, phase: r.Phase, action: r.Action, scores: dict[str | n.Local, r.Score], flow: SecretFlow
) -> Iterator[Subject]:
    key = action.effect.name
    path = rules.identity(key).written
    player = phase.parameters[0]
    parameters = [choice.locals[0] for choice in action.choices]
    leading = list(takewhile(lambda x: isinstance(x.type, Kind) and x not in scores, parameters))[:JOINTLY_SCORED]
    depth = scores[key].depth if key in scores else len(leading)
    given = tuple(map(_name, _usable(phase.parameters[1:], flow)))
    code = (action,)
    chosen = tuple(map(_name, parameters[:depth], [*parameters_of(scores.get(key)), *[""] * depth]))
    yield Subject(path, key, key, player, chosen, given, code, phase=phase.name)
    for at, local in list(enumerate(parameters))[depth:]:
        if isinstance(local.type, Kind | Number):
            context = (*given, *map(_name, _usable(parameters[:at], flow)))
            options = action.choices[at].source
            yield Subject(f"{path}.{local.name}", local, key, player, (_name(local),), context, code, None, options)


def parameters_of(score: r.Score | None) -> list[str]:
    """List the names that a score gives to an action's parameters."""
    return re.findall(r"\w+", score.span.text.partition("=")[0].partition("(")[2]) if score else []
