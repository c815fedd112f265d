"""Whose dice a throw is, where no message of the rules tells the faces."""

from __future__ import annotations

from contextlib import suppress

from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.operators import Operator
from rulec.ir.walk import walk
from rulec.prose.english import English, NoWords


def rolled_for(rules: r.Rules, step: str, place: str) -> list[str]:
    """Word what each roll has a die for, such as "the attackers", between the `say` at `place` and the one before.

    A roll of a fixed number of dice, or of one that has no plain words, gets "".
    """
    hosts = (*rules.steps.values(), *rules.phases.values())
    parts = walk(rules.steps[step]) if step in rules.steps else walk(*hosts)
    marks = {part.span: part for part in parts if isinstance(part, n.Say) or _is_a_roll(part)}
    say = next((span for span, part in marks.items() if isinstance(part, n.Say) and str(span) == place), None)
    if say is None:
        return []
    found: list[str] = []
    for span in sorted((s for s in marks if s.source is say.source and s.start < say.start), key=lambda s: s.start):
        part = marks[span]
        found = [*found, _counted(rules, part.arguments[0])] if isinstance(part, n.Op) else []
    return found


def _is_a_roll(part: n.Node) -> bool:
    return isinstance(part, n.Op) and part.operator in (Operator.ROLL, Operator.ROLL_SORTED)


def _counted(rules: r.Rules, count: n.Expr) -> str:
    with suppress(NoWords):
        words = English(rules).value(count)
        text = "".join(word for word in words if isinstance(word, str))
        is_plain = all(isinstance(word, str) for word in words)
        if is_plain and text.startswith("the number of "):
            return text.replace("the number of ", "the ", 1)
        if is_plain and text.count(" ") == 1 and text.endswith("s"):
            return text
    return ""
