"""What a player is asked in a phase: its author's `prompt` lines, or else words made from what things are called."""

from __future__ import annotations

from collections.abc import Sequence

from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.types import BOOL, Number
from rulec.prose.naming import Names, capitalised, noun_for
from rulec.runtime.shapes import spaced

Prompt = tuple[str | int, ...]  # words, and the numbers of the parameters that stand among them
ORDINALS = ("first", "second", "third", "fourth", "fifth", "other")
FROM, TO = ("source", "origin", "start"), ("target", "destination", "goal")
PLAIN_AMOUNTS = ("amount", "number", "count", "size")


class Prompts:
    def __init__(self, rules: r.Rules) -> None:
        self._territory = rules.board.territory
        self._names = Names(rules)
        self._written = {(s.name, name): words for s in rules.sections for name, words in s.prompts}

    def of_phase(self, phase: r.Phase) -> Prompt:
        if written := self._written.get((phase.name, "")):
            return written
        called = self._names.called(phase.name)
        if called and all(isinstance(part, str) for part in called):  # a parameter may be a secret
            return (f"{capitalised(self._names.of(phase.name))}: what do you do?",)
        return ("What do you do?",)

    def of_action(self, action: r.Action) -> str:
        """Return the words by which an action is offered."""
        return "".join(map(str, self._written.get((action.effect.name, ""), ()))) or spaced(action.name)

    def of_parameter(self, action: r.Action, at: int) -> Prompt:
        chosen = [choice.locals[0] for choice in action.choices]
        if written := self._written.get((action.effect.name, chosen[at].name)):
            return written
        before = len(action.effect.parameters) - len(chosen)
        words: list[str | int] = [capitalised(self.of_action(action))]
        for number, local in enumerate(chosen[:at], before):
            words += [self._way_to(local, chosen) or (", " if number > before else " "), number]
        return (*words, ": ", self._question(chosen[at], chosen))

    def _way_to(self, local: n.Local, chosen: Sequence[n.Local]) -> str:
        if local.type is not self._territory:
            return ""
        return " from " if local.name in FROM else " to " * (local.name in TO and any(x.name in FROM for x in chosen))

    def _question(self, local: n.Local, chosen: Sequence[n.Local]) -> str:
        name, noun = spaced(local.name).lower(), noun_for(local.type)
        is_telling = len(name) > 2 and name != noun
        if isinstance(local.type, Number):
            if not is_telling or name in PLAIN_AMOUNTS:
                return "how many?"
            return f"how many {name}?" if name.endswith("s") else f"what is the {name}?"
        if local.type is BOOL:
            return f"{name}?" if is_telling else "yes or no?"
        if way := self._way_to(local, chosen):
            return f"{way.strip()} where?"
        if sum(other.type is local.type for other in chosen) == 1 or not is_telling:
            return f"which {noun}?"
        return f"which is the {name} {noun}?" if name in ORDINALS else f"which {noun} is the {name}?"
