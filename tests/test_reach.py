"""Every action and branch of every variant is reached, by a bot game or by an example."""

from dataclasses import replace
from pathlib import Path

import pytest
from support import VARIANTS

from rulec.engine.engine import Engine
from rulec.engine.rehearsal import Rehearsal
from rulec.ir import analysis, build, loading
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.walk import rebuilt
from rulec.runtime.batch import Batch, play_batch


def marked(rules):
    """The same rules, saying nothing but where they have got to. An `if` is two branches, with or without `else`."""
    marks = {}

    def block(node, what, body):
        text = f"{node.span} {what}"
        marks[text] = node.span.source
        return (n.Say(node.span, build.players(rules.seating, node.span), build.text(node.span, text)), *body)

    def mark(node):
        if isinstance(node, n.Say):
            return []
        node = node if isinstance(node, n.Expr) else rebuilt(node, mark)
        if isinstance(node, n.If):
            return replace(node, then=block(node, "then", node.then), otherwise=block(node, "else", node.otherwise))
        return (
            replace(node, body=block(node, "body", node.body))
            if isinstance(node, n.For | n.While | r.Step | r.Hook)
            else node
        )

    steps, phases = ({name: mark(part) for name, part in group.items()} for group in (rules.steps, rules.phases))
    return replace(rules, steps=steps, phases=phases), marks


@pytest.mark.parametrize("name", VARIANTS)
def test_every_branch_is_reached(name):
    stack = loading.load(name, [], [], None)
    rules, marks = marked(analysis.analyse(stack))
    inherited = stack.outranks[stack.variants[0]] | {stack.variants[0]} if len(stack.variants) > 1 else ()
    waiting = {text for text, source in marks.items() if source not in [file.source for file in inherited]}
    assert any(text.startswith(Path(stack.variants[-1].source.name).name) for text in waiting)

    # Fortifying has a branch for a second move, which only this house rule allows.
    house_rules = ["unlimited_fortify"] if "fortifying" in rules.phases else []
    for rehearsed in (rules, marked(analysis.analyse(loading.load(name, house_rules, [], None)))[0]):
        rehearsal = Rehearsal(rehearsed)
        for example in rehearsed.examples:
            failure, said = rehearsal.run(example)
            waiting -= set(said) if failure is None else set()

    runtime = Engine(rules, "python").RULES

    class Listening(runtime.state):
        log = property(lambda self: True, lambda self, value: None)

        def say(self, audience, text):
            waiting.discard(text)

    for seed in range(30):
        for bot, players in zip(
            ("baseline", "random"), (runtime.player_counts[-1], runtime.player_counts[0]), strict=True
        ):
            if waiting:
                play_batch(runtime._replace(state=Listening), Batch((bot,) * players, seed, 0, 1, 30, False))
    assert sorted(waiting) == []
