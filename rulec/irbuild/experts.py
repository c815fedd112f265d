"""The trained strategy that comes with each shipped variant. It joins a game only when it is asked for."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from rulec import limits
from rulec.analysis.pruning import beneath
from rulec.analysis.secrets import SecretFlow
from rulec.findings import Finding, SpecError, listed
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.irbuild import library
from rulec.irbuild.analysis import analyse
from rulec.irbuild.loading import Stack
from rulec.source import Source, Span
from rulec.syntax import tree as t
from rulec.syntax.cache import parsed

EXPERT = "expert"
UNFAIR = "unfair-score"


def offered(stack: Stack | None, strategies: Collection[str]) -> list[str]:
    """List the strategies that can be named: the game's own, and the expert if one is shipped for it."""
    return list(dict.fromkeys([*strategies, *([EXPERT] if stack and _path_for(stack) else [])]))


def with_expert(stack: Stack, rules: r.Rules) -> tuple[Stack, r.Rules]:
    """Add the shipped expert, unless the game has its own or none is shipped. Raise ValueError if it cannot play."""
    path = _path_for(stack)
    if EXPERT in rules.strategies or not path:
        return stack, rules
    file = stack.finder.open(path)
    try:
        joined = analyse(game := joined_by(stack, file))
        with limits.deep_stack():
            unfair = dict(_unfair_scores(game, joined, file))
        if unfair:
            joined = analyse(game := joined_by(stack, _without(file, unfair)))
    except SpecError as error:
        raise ValueError(f"The `{EXPERT}` bot cannot play these rules. {error.findings[0].message}") from None
    notes = (
        Finding(UNFAIR, f"This score is set aside, as it might use {_secret(names)}", span, severity="note")
        for span, names in unfair.items()
    )
    return game, replace(joined, house_rules=rules.house_rules, set_aside=(*joined.set_aside, *notes))


def joined_by(stack: Stack, expert: t.File) -> Stack:
    return replace(
        stack,
        files=[*stack.files, expert],
        outranks=stack.outranks | {expert: stack.finder.stack(expert).outranks[expert]},
        written_for=stack.written_for | {expert: expert},
        expert=expert,
    )


def remarks(rules: r.Rules) -> list[Finding]:
    """Say which of the expert's scores were left out so that it cannot cheat."""
    return [finding for finding in rules.set_aside if finding.code == UNFAIR]


def _path_for(stack: Stack) -> Path | None:
    nearest_first = (file.source.path for file in reversed(stack.variants) if library.is_shipped(file.source))
    return next(filter(None, (library.expert_of(path.stem) for path in nearest_first if path)), None)


def _unfair_scores(stack: Stack, rules: r.Rules, expert: t.File) -> Iterator[tuple[Span, list[str]]]:
    """Find the scores that may use a secret which they did not use in the game that they were learned and checked in.

    That is one whose viewers have been changed since, or one that a changed rule reads for them.
    """
    flow = SecretFlow(rules)
    effects = flow.effects
    at_home = {file.source for file in (expert, *stack.below(expert))}
    foreign = {file.source for file in stack.every_file} - at_home | {setting.source for setting in stack.settings}

    def changed_parts(formula: n.Node) -> list[n.Node]:
        return [part for part in beneath(rules, formula) if isinstance(part, n.Expr) and part.span.source in foreign]

    hosts = (*rules.steps.values(), *rules.phases.values())
    lines = (part for part in beneath(rules, *hosts) if isinstance(part, n.Assign | n.Reset))
    rewritten = effects.of(*(line for line in lines if line.span.source in foreign)).writes
    seen_anew = {
        state.field.name
        for state in rules.state.values()
        if state.seen_by and (changed_parts(state.seen_by) or effects.of(state.seen_by).reads & rewritten)
    }
    for score in rules.strategies[EXPERT].scores:
        if score.span.source is expert.source and isinstance(score.value, n.Expr):
            read = {state.field.name for state in flow.secrets(score.value)}
            read_anew = {state.field.name for state in flow.secrets(*changed_parts(score.value))}
            if secrets := read & (seen_anew | read_anew):
                yield score.span, sorted(secrets)


def _without(expert: t.File, unfair: dict[Span, list[str]]) -> t.File:
    """Blank out some scores in the text itself, as that is what a saved game holds."""
    scores = [score.span for node in expert.declarations if isinstance(node, t.Strategy) for score in node.scores]
    if all(span in unfair for span in scores):
        secrets = sorted({name for names in unfair.values() for name in names})
        raise ValueError(
            f"The `{EXPERT}` bot cannot play these rules fairly, as all that it has learned might use "
            f"{_secret(secrets)}. `rulec train` makes a bot for them"
        )
    lines = expert.source.text.split("\n")
    for span in unfair:
        for at in range(span.line - 1, span.line + span.text.rstrip().count("\n")):
            lines[at] = ""
    return parsed(Source(expert.source.name, "\n".join(lines), expert.source.path))


def _secret(names: list[str]) -> str:
    return f"what is secret about {listed([f'`{name}`' for name in names])}"
