"""The flow of a round and a turn, from the steps that they run."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rulec.book.document import Picture
from rulec.book.pictures.svg import render_svg, wrapped
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import PLAY_ROUND, TURN
from rulec.ir.walk import walk
from rulec.runtime.shapes import spaced

WIDTH = 460
BOX = 360
GAP = 18
SIZE = 15
LINE = 17


@dataclass
class Box:
    title: list[str]
    detail: list[str]
    sometimes: bool
    in_turn: bool
    top: float = 0

    @property
    def height(self) -> int:
        return 12 + LINE * (len(self.title) + len(self.detail))


def flow_diagram(rules: r.Rules) -> Picture | None:
    boxes = list(_boxes(rules, rules.steps[PLAY_ROUND], sometimes=False, in_turn=False))
    if not boxes:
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
    sometimes = any(box.sometimes for box in boxes)
    svg = render_svg(
        "flow",
        boxes=boxes,
        frame=frame,
        width=WIDTH,
        box_width=BOX,
        height=top + 22 * sometimes,
        line=LINE,
        size=SIZE,
        key=sometimes,
    )
    return Picture("turn.svg", svg, f"A round: {', then '.join(' '.join(box.title).lower() for box in boxes)}.")


def _boxes(rules: r.Rules, host: r.Step, sometimes: bool, in_turn: bool) -> Iterator[Box]:
    def box(name: str, detail: str, maybe: bool) -> Box:
        title = spaced(rules.identity(name).written)
        return Box(
            wrapped(title[0].upper() + title[1:], SIZE, BOX - 40),
            wrapped(detail, SIZE - 2, BOX - 16) * bool(detail),
            maybe,
            in_turn,
        )

    def inside(block: n.Block, maybe: bool) -> Iterator[Box]:
        for s in block:
            if isinstance(s, n.If):
                yield from inside((*s.then, *s.otherwise), True)
            elif isinstance(s, n.For | n.While):
                yield from inside(s.body, maybe)
            elif isinstance(s, n.Run) and s.name == TURN and s.name in rules.steps:
                yield from _boxes(rules, rules.steps[s.name], maybe, in_turn=True)
            elif isinstance(s, n.Run):
                actions = rules.phases[s.name].actions if s.name in rules.phases else ()
                yield box(s.name, " · ".join(spaced(action.name) for action in actions), maybe)

    def hooked(hooks: tuple[r.Hook, ...]) -> Iterator[Box]:
        for hook in hooks:
            runs = list(inside(hook.body, sometimes))
            asks_or_ends = any(isinstance(part, n.Ask | n.End) for part in walk(hook))
            yield from runs or [box(hook.origin, "", True)] * asks_or_ends

    yield from (*hooked(host.before), *inside(host.body, sometimes), *hooked(host.after))
