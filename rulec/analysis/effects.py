"""What a piece of the rules reads and writes, through everything that it calls."""

from __future__ import annotations

from dataclasses import dataclass, field

from rulec.ir import nodes as n
from rulec.ir.rules import Rules
from rulec.ir.walk import walk


@dataclass
class Effects:
    reads: set[n.Field] = field(default_factory=set)
    writes: set[n.Field] = field(default_factory=set)
    secrets: set[n.Field] = field(default_factory=set)  # read, other than through a public rule, and not seen by all


class EffectFinder:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._by_name: dict[str, Effects] = {}

    def of(self, *roots: n.Node) -> Effects:
        found = Effects()
        for part in walk(*roots):
            match part:
                case n.Read():
                    found.reads.add(part.field)
                    if not part.field.built_in and self.rules.state[part.field.name].seen_by:
                        found.secrets.add(part.field)
                case n.Assign(target=n.Read(field=written)) | n.Reset(field=written):
                    found.writes.add(written)
                case n.Call() | n.Run():
                    inner = self.named(part.name)
                    found.reads |= inner.reads
                    found.writes |= inner.writes
                    found.secrets |= inner.secrets
        return found

    def named(self, name: str) -> Effects:
        if name not in self._by_name:
            rule = self.rules.rules.get(name)
            found = self._by_name[name] = self.of(self.rules.declaration(name))
            if rule and rule.public:
                found.secrets.clear()
        return self._by_name[name]
