"""A rule error that a game has met, as a finding."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rulec.check.blame import ADVICE, Blame
from rulec.check.search.runner import GameRunner
from rulec.check.search.watch import CIRCLING, GROWING
from rulec.check.search.witness import Witness
from rulec.engine.examples import as_finding
from rulec.findings import Finding, Label
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.runtime.errors import RuleError

ADVICE_BY_CAUSE = {
    "no legal choice": "This `ask` has no options here. Widen them, or ask only `if` there are some.",
    "nothing to choose from": "Test first that there is something, as in `if count(…) > 0:`.",
    "is none, but": "Test first that it has a value, as in `if … != none:`.",
    "Nobody can answer": "Test first that there is someone to ask, as in `if owner[target] in Seat:`.",
    "goes on and on": "See that something in the loop brings its end nearer.",
}


def error_finding(game_runner: GameRunner, witness: Witness) -> Finding:
    blame = Blame(game_runner.subject, game_runner.secrets)
    error = witness.watcher.error or witness.played.error
    assert error is not None
    if error.code in game_runner.secrets.exposures:
        return blame.leak(error.code, error.cause)
    latest = witness.latest_blocks(game_runner)
    if error.code in (GROWING, CIRCLING):
        return _long_turn(blame, error, witness, latest)
    finding = replace(as_finding(error, game_runner.subject.rules), hint=ADVICE[error.code])
    nodes = blame.nodes_at(error.place)
    if error.code == "stuck" and any(isinstance(node, r.Phase) for node in nodes):
        return _stuck(blame, finding, witness)
    finding = replace(
        finding, hint=next((hint for words, hint in ADVICE_BY_CAUSE.items() if words in error.cause), finding.hint)
    )
    if _is_repeated(witness) and "too large" in error.cause:
        message = f"A player can repeat `{witness.moves[-1][0]}` without limit in one turn, until {error.cause}"
        finding = replace(finding, code="endless", message=message, hint=ADVICE["endless"])
    reads = game_runner.subject.effects.of(*nodes).reads
    values = [value for block in latest[:2] for s in block if isinstance(s, n.Let) for value in (s.value,)]
    writers = list(blame.writers(reads, latest))[:1]
    rules = list(blame.rules_beneath(*nodes, *values))
    if game_runner.subject.is_amendment(finding.span) and error.code != "invariant-broken":
        return blame.moved(finding, rules)
    suspects = writers + rules if error.code == "invariant-broken" else rules + writers
    label = "this must always hold" if error.code == "invariant-broken" else ""
    is_anothers = bool(writers) and writers[0].span.source is not finding.span.source
    return blame.moved(replace(finding, label=label), suspects, always=is_anothers)


def _is_repeated(witness: Witness) -> bool:
    last = witness.told[-8:]
    return len(last) == 8 and all(each.is_action and each.move[0] == last[0].move[0] for each in last)


def _phase_of(blame: Blame, witness: Witness) -> r.Phase | None:
    actions = [each.question for each in witness.told if each.is_action]
    return blame.subject.rules.phases[actions[-1]] if actions else None


def _long_turn(blame: Blame, error: RuleError, witness: Witness, latest: list[n.Block]) -> Finding:
    rules = blame.subject.rules
    last = witness.told[-1]
    phase = rules.phases.get(last.question) or _phase_of(blame, witness)
    repeated = [action for action in phase.actions if action.name == last.move[0]] if phase else []
    asks = [
        node
        for question in witness.watcher.game.rules.questions
        if question.name == last.question
        for node in blame.nodes_at(question.place)
    ]
    span = (repeated or asks)[0].span
    if error.code == CIRCLING:
        message = f"A turn never ends: {last.decision.player} goes round in circles, and finds no way to stop"
        finding = Finding(
            "endless", message, span, "Give the phase an action that says `done`, and can always be taken."
        )
        return blame.moved(finding, _refusals(blame, witness), "this is done again and again")
    name, total, moves = error.cause.rsplit(" ", 2)
    message = f"One turn can go on for ever, while `{name}` grows without limit"
    growth = f"A bot that kept at it had {int(total):,} in `{name}` after {int(moves):,} moves of that turn."
    hint = f"{growth} {ADVICE['endless']}"
    finding = Finding("endless", message, span, hint, label="this can be done again and again")
    writers = (label for label in blame.writers({rules.state[name].field}, latest[:10]) if "-=" not in label.span.text)
    suspects = [*list(writers)[:1], *blame.rules_beneath(*repeated)]
    return blame.moved(finding, suspects)


def _refusals(blame: Blame, witness: Witness) -> Iterator[Label]:
    """Label the user's requirements and rules that stand in the way of each action."""
    for action, refusal in witness.watcher.refusals():
        nodes = blame.nodes_at(refusal.place)
        if nodes and blame.subject.is_amendment(nodes[0].span):
            yield Label(nodes[0].span, f"this rules out `{action}`")
        yield from blame.rules_beneath(*nodes)


def _stuck(blame: Blame, finding: Finding, witness: Witness) -> Finding:
    reasons = [f"  {action}: {refusal.sentence}" for action, refusal in witness.watcher.refusals()]
    hint = "\n".join(["Every action is refused:", *reasons, finding.hint] if reasons else [finding.hint])
    is_requirement = {True: 0, False: 1}
    suspects = sorted(_refusals(blame, witness), key=lambda label: is_requirement[label.text.startswith("this rules")])
    return blame.moved(replace(finding, hint=hint), suspects, "in this phase")
