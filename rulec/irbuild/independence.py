"""What cannot be done while choosing together, or in a move out of turn, wherever it is run from."""

from __future__ import annotations

from collections.abc import Iterator

from rulec.analysis.pruning import beneath
from rulec.findings import Finding, Label
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import NOT_INDEPENDENT
from rulec.ir.walk import is_draw, walk
from rulec.source import Span

TOGETHER = "while players choose together"


def dependent_parts(rules: r.Rules) -> Iterator[Finding]:
    """Yield the first fault of each `together` block, and of each action that is open at any time."""
    hosts = (*rules.steps.values(), *rules.phases.values(), *rules.odds.values())
    for block in (part for part in walk(*hosts) if isinstance(part, n.Together)):
        for span, message, hint in _in_block(block, rules):
            yield _finding(rules, span, message, hint, Label(block.span, "they choose together here"))
            break
    open_always = {phase.name for phase in rules.any_time_phases}
    for run in (part for part in walk(*hosts) if isinstance(part, n.Run) and part.name in open_always):
        hint = "Players take its actions when they please. Only an example runs it."
        yield Finding("type-mismatch", f"`{run.name}` is open at any time, so no step runs it", run.span, hint)
    for action in (action for phase in rules.any_time_phases for action in phase.actions):
        for part in beneath(rules, action):
            if isinstance(part, n.Ask | n.Together) or (isinstance(part, n.Run) and part.name in rules.phases):
                message = "Nobody can be asked anything in a move out of turn"
                hint = "Make the choice a parameter of the action. Or note the move in state, and ask in a later step."
                yield _finding(rules, part.span, message, hint, Label(action.span, "this can be done at any time"))
                break


def _in_block(block: n.Together, rules: r.Rules) -> Iterator[tuple[Span, str, str]]:
    inside = list(walk(*block.body))
    own = {part.local for part in inside if isinstance(part, n.Let)}
    for part in inside:
        if isinstance(part, n.Leave):
            hint = "Put the block's lines in a step of their own, which can `return`."
            yield part.span, f"`{part.span.text}` cannot leave a `together` block", hint
        elif isinstance(part, n.Assign) and isinstance(part.target, n.Local) and part.target not in own:
            hint = "Keep each player's answer in state, as in `bid[p] = offer`, and work on it after the block."
            yield part.target.span, f"`{part.target.name}` is shared, so it cannot be changed {TOGETHER}", hint
    for part in beneath(rules, *block.body):
        if is_draw(part):
            hint = (
                "Roll or draw before the block, or after it. To keep the result secret, put it in state with `seen by`."
            )
            yield part.span, f"Nothing can be left to chance {TOGETHER}", hint
        elif isinstance(part, n.End):
            yield part.span, f"The game cannot end {TOGETHER}", "Look for a winner after the block."
        elif isinstance(part, n.Together):
            yield part.span, f"Another `together` cannot begin {TOGETHER}", "Put one block after the other."


def _finding(rules: r.Rules, span: Span, message: str, hint: str, host: Label) -> Finding:
    """Blame the fault itself, unless it is in an earlier file than what runs it."""
    order = {source: at for at, source in enumerate(rules.sources)}
    if order[span.source] < order[host.span.source]:
        return Finding(NOT_INDEPENDENT, message, host.span, hint, (Label(span, "but it leads to this"),))
    return Finding(NOT_INDEPENDENT, message, span, hint, (host,))
