"""Questions that are put while a step holds something that nobody has been told, such as another player's sealed bid.

Only state can be imagined afresh, so the search bot would be looking at the real thing.
"""

from __future__ import annotations

from collections.abc import Iterator

from rulec.analysis.pruning import beneath
from rulec.analysis.secrets import SecretFlow
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.walk import free_locals, uses_chance, walk
from rulec.source import Span


def asked_over_a_secret(rules: r.Rules) -> set[str]:
    """Find the places of the questions that are put while a step holds something untold."""
    flow = SecretFlow(rules)
    steps = (part for part in walk(*rules.steps.values(), *rules.phases.values()) if isinstance(part, r.Step | r.Phase))
    return {str(span) for step in steps for span in _in(step, rules, flow)}


def _in(step: n.Node, rules: r.Rules, flow: SecretFlow) -> Iterator[Span]:
    parts = list(walk(step))
    last_use = {part: at for at, part in enumerate(parts) if isinstance(part, n.Local)}
    untold: dict[n.Local, n.Expr | None] = {}  # with whoever knows it

    def tell(*nodes: n.Node) -> None:
        for local in free_locals(*nodes):
            untold.pop(local, None)

    for at, part in enumerate(parts):
        match part:
            case n.Let(local=local, value=value) | n.Assign(target=n.Local() as local, value=value):
                knowers = [untold[other] for other in free_locals(value) if other in untold]
                if knowers or uses_chance(value) or flow.may_tell(value):
                    untold[local] = knowers[0] if len(set(knowers)) == 1 and not uses_chance(value) else None
            case n.Say() if part.audience == build.players(rules.seating, part.span):
                tell(part.text)
            case n.Assign(target=n.Read(field=field)) if field.built_in or not rules.state[field.name].seen_by:
                tell(part)
            case n.Ask() | n.Run():
                asked = part.player if isinstance(part, n.Ask) else None
                if any(last_use[local] > at and (asked is None or who != asked) for local, who in untold.items()):
                    yield from (each.span for each in beneath(rules, part) if isinstance(each, n.Ask | r.Phase))
                untold |= {part.choice.locals[0]: part.player} if isinstance(part, n.Ask) else {}
