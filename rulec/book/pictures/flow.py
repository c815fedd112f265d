"""The flow of a round and a turn, from the steps that they run."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from rulec.analysis.pruning import beneath
from rulec.book.document import Picture
from rulec.book.pictures.svg import render_svg, width_of, wrapped
from rulec.findings import listed
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import PLAY_ROUND, TURN
from rulec.ir.walk import walk
from rulec.prose.naming import Names
from rulec.runtime.shapes import spaced

WIDTH = 460
BOX = 360
GAP = 18
SIZE = 15
LINE = 17
TOGETHER = "at the same time, unseen"
ANY_TIME = "At any time, even out of turn"


class Reached(NamedTuple):
    """How a line of the rules is reached."""

    sometimes: bool = False
    in_turn: bool = False
    together: bool = False


@dataclass
class Box:
    title: list[str]
    detail: list[str]
    sometimes: bool
    in_turn: bool
    together: bool = False
    top: float = 0

    @property
    def height(self) -> int:
        return 12 + LINE * (len(self.title) + len(self.detail) + self.together)


def flow_diagram(rules: r.Rules) -> Picture | None:
    boxes = list(_Boxes(rules).of_step(rules.steps[PLAY_ROUND], Reached()))
    if len(boxes) + bool(rules.any_time_phases) < 2:  # one box says nothing
        return None
    top = 10.0
    for previous, box in zip([None, *boxes], boxes, strict=False):
        top += 26 * (box.in_turn and not (previous and previous.in_turn)) + 10 * bool(
            previous and previous.in_turn > box.in_turn
        )
        box.top = top
        top = top + box.height + GAP
    turn = [box for box in boxes if box.in_turn]
    frame = (turn[0].top - 28, turn[-1].top + turn[-1].height + 10) if turn else None
    stages = (" ".join(box.title).lower() + f" ({TOGETHER})" * box.together for box in boxes)
    description = f"A round: {', then '.join(stages)}."
    aside = None
    if moves := [spaced(action.name) for phase in rules.any_time_phases for action in phase.actions]:
        aside = Box([ANY_TIME], _in_lines(moves), sometimes=False, in_turn=False, top=top + 10 * boxes[-1].in_turn)
        top = aside.top + aside.height + GAP
        description += f" {ANY_TIME}: {listed(moves, 'or')}."
    sometimes = any(box.sometimes for box in boxes)
    svg = render_svg(
        "flow",
        boxes=boxes,
        aside=aside,
        together=f"Players choose {TOGETHER}",
        frame=frame,
        width=WIDTH,
        box_width=BOX,
        height=top + 22 * sometimes,
        line=LINE,
        size=SIZE,
        key=sometimes,
    )
    return Picture("turn.svg", svg, description)


class _Boxes:
    def __init__(self, rules: r.Rules) -> None:
        self._rules = rules
        self._names = Names(rules)
        self._explained = {section.name for section in rules.sections if section.notes}

    def of_step(self, host: r.Step, reached: Reached) -> Iterator[Box]:
        for hook in host.before:
            yield from self._of_hook(hook, reached)
        yield from self._of_block(host.body, reached)
        for hook in host.after:
            yield from self._of_hook(hook, reached)

    def _of_block(self, block: n.Block, reached: Reached) -> Iterator[Box]:
        rules = self._rules
        for s in block:
            if isinstance(s, n.If):
                yield from self._of_block((*s.then, *s.otherwise), reached._replace(sometimes=True))
            elif isinstance(s, n.For | n.While):
                together = reached.together or isinstance(s, n.Together)
                yield from self._of_block(s.body, reached._replace(together=together))
            elif isinstance(s, n.Run) and s.name == TURN and s.name in rules.steps:
                yield from self.of_step(rules.steps[s.name], reached._replace(in_turn=True))
            elif isinstance(s, n.Run):
                actions = rules.phases[s.name].actions if s.name in rules.phases else ()
                title = self._names.of(s.name)
                yield self._box(title, _in_lines([spaced(action.name) for action in actions]), s, reached)
            elif isinstance(s, n.Ask) and reached.together:
                prompt = "".join(part if isinstance(part, str) else "…" for part in s.prompt.parts)
                yield self._box(prompt.strip() or "Choose", [], s, reached)

    def _of_hook(self, hook: r.Hook, reached: Reached) -> Iterator[Box]:
        """A house rule goes by its own name, unless it runs something that the reader knows by name."""
        inside = list(self._of_block(hook.body, reached))
        runs = {part.name for part in walk(hook) if isinstance(part, n.Run)}
        is_known = hook.origin not in self._rules.every_house_rule or runs & {*self._explained, *self._rules.phases}
        if inside and is_known:
            yield from inside
        elif inside or any(isinstance(part, n.Ask | n.End) for part in walk(hook)):
            box = self._box(spaced(hook.origin), [], hook, reached)
            yield replace(box, sometimes=all(each.sometimes for each in inside))

    def _box(self, title: str, detail: list[str], node: n.Node, reached: Reached) -> Box:
        parts = list(beneath(self._rules, node))
        together = any(isinstance(part, n.Ask | r.Phase) for part in parts) and reached.together
        if not (isinstance(node, n.Run) and node.name in self._rules.phases):  # where it is only one action's affair
            together |= any(isinstance(part, n.Together) for part in parts)
        lines = wrapped(title[:1].upper() + title[1:], SIZE, BOX - 40)
        return Box(lines, detail, reached.sometimes, reached.in_turn, together)


def _in_lines(actions: Sequence[str]) -> list[str]:
    """Join the names of actions into lines, without breaking one that fits on a line."""
    lines: list[str] = []
    for action in actions:
        if lines and width_of(joined := f"{lines[-1]} · {action}", SIZE - 2) <= BOX - 16:
            lines[-1] = joined
        else:
            lines += wrapped(action, SIZE - 2, BOX - 16)
    return lines
