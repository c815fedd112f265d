"""What each name of a game is called, in a player's words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rulec.ir import rules as r
from rulec.ir.types import Kind, Record, Type, core_of
from rulec.runtime.shapes import spaced, with_article

WHETHER = "whether "


class Names:
    def __init__(self, rules: r.Rules) -> None:
        self._rules = rules
        self._called = {section.name: section.called for section in rules.sections if section.called}
        self._actions = {a.effect.name: a.effect for phase in rules.phases.values() for a in phase.actions}

    def called(self, key: str) -> tuple[str | int, ...]:
        """Return a name's `called` line, if it has one, with a number in place of each parameter."""
        return self._called.get(self.declared(key), ())

    def declared(self, key: str) -> str:
        """Return the name that a key of `Rules` belongs to, which for a layer of an adjusted rule is that rule."""
        return replace(self._rules.identity(key), layer=None).key

    def of(self, key: str, arguments: Sequence[str] = ()) -> str:
        """Word a name, as in "the territories that a player holds". With no `called` line, it is the name, spaced."""
        if not (called := self.called(key)):
            return spaced(self._rules.identity(key).written.rpartition(".")[2])
        nouns = [noun_for(type_) for type_ in self._parameters(self.declared(key))]
        said = [nouns[x] if x in called else "" for x in range(len(nouns))]
        given = arguments or [f"another {x}" if x in said[:at] else with_article(x) for at, x in enumerate(nouns)]
        return "".join(x if isinstance(x, str) else given[x] if x < len(given) else "someone" for x in called)

    def _parameters(self, name: str) -> list[Type]:
        rules = self._rules
        if name in rules.state:
            return list(rules.state[name].field.kinds)
        host = rules.rules.get(name) or rules.steps.get(name) or rules.phases.get(name) or self._actions.get(name)
        return [parameter.type for parameter in host.parameters] if host else []


def noun_for(type_: Type) -> str:
    core = core_of(type_)
    return spaced(core.name).lower() if isinstance(core, Kind | Record) else "number"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
