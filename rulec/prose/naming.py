"""What each name of a game is called, in a player's words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.types import Kind, Record, Type, core_of
from rulec.ir.walk import bare, walk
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

    def taken_from(self, parameter: n.Local) -> str:
        """Word the list whose items a rule is always given as this parameter, if there is one and it is `called`."""
        rules = self._rules
        rule = next((rule for rule in rules.rules.values() if parameter.slot in _slots(rule)), None)
        if rule is None:
            return ""
        name, at = self.declared(rule.name), _slots(rule).index(parameter.slot)
        others = (other for other in rules.rules.values() if self.declared(other.name) != name)
        parts = list(walk(*rules.steps.values(), *rules.phases.values(), *others))
        lists: dict[int, str] = {}
        for clause in (part for part in parts if isinstance(part, n.Clause)):
            sources = clause.source.lists if isinstance(clause.source, n.Zip) else (clause.source,)
            for local, source in zip(clause.locals, sources, strict=False):
                if isinstance(source, n.Read) and not source.indices and self.called(source.field.name):
                    lists[local.slot] = self.of(source.field.name)
        given = (bare(part.arguments[at]) for part in parts if isinstance(part, n.Call) and part.name == name)
        found = {lists.get(each.slot, "") if isinstance(each, n.Local) else "" for each in given}
        return found.pop() if len(found) == 1 else ""

    def _parameters(self, name: str) -> list[Type]:
        rules = self._rules
        if name in rules.state:
            return list(rules.state[name].field.kinds)
        host = rules.rules.get(name) or rules.steps.get(name) or rules.phases.get(name) or self._actions.get(name)
        return [parameter.type for parameter in host.parameters] if host else []


def _slots(rule: r.Rule) -> list[int]:
    return [parameter.slot for parameter in rule.parameters]


def noun_for(type_: Type) -> str:
    core = core_of(type_)
    return spaced(core.name).lower() if isinstance(core, Kind | Record) else "number"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
