"""Which of the user's lines to point at, when what goes wrong is in a line that they did not write."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace

from rulec.check.structure.secrets import LEAK, Secrets
from rulec.check.subject import Subject
from rulec.findings import Finding, Label, listed
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import NOT_INDEPENDENT
from rulec.ir.walk import walk
from rulec.source import Span

VERB_PRIORITY = {"restrict": 0, "remove": 0, "replace": 1, "adjust": 1}
ADVICE = {
    "division-by-zero": "Keep the divisor from being 0, as in `max(1, …)`, or say with `if` what happens when it is.",
    "out-of-range": "Keep it in range with `min` or `max`, or test it first with `if` or `require`.",
    "table-gap": "Add a row for it, or end the table with `else -> …`.",
    "invariant-broken": "Change the rule so that it keeps this true, or else `remove` the invariant by its title.",
    "stuck": "There must always be something to choose. Loosen a requirement, or add an action that ends the phase.",
    "endless": "See that going round costs more than it brings, limit how often it is done, or end it with `done`.",
    NOT_INDEPENDENT: "Let each player note a wish in state of their own, and settle the wishes after the block.",
    LEAK: "Show it only to those who may see it. To give it away on purpose, write `revealed(…)` around it.",
}  # fmt: skip


class Blame:
    def __init__(self, subject: Subject, secrets: Secrets) -> None:
        self.subject = subject
        self.secrets = secrets

    def moved(
        self, finding: Finding, suspects: Iterable[Label], where: str = "it goes wrong here", *, always: bool = False
    ) -> Finding:
        """Move a finding to the first suspect, unless it is at one of the user's own lines already."""
        labels = list({label.span: label for label in suspects if finding.span not in label.span}.values())
        if (self.subject.is_amendment(finding.span) and not always) or not labels:
            return replace(finding, related=(*finding.related, *labels[:2]))
        related = (Label(finding.span, finding.label or where), *finding.related, *labels[1:3])
        return replace(finding, span=labels[0].span, label=labels[0].text, related=related)

    def rules_beneath(self, *nodes: n.Node) -> Iterator[Label]:
        for rule in self.subject.amendments_beneath(*nodes):
            name = self.subject.rules.identity(rule.name).written
            yield Label(rule.span, f'"{self.subject.author(rule.span)}" sets `{name}`')

    def formula(self, code: str, message: str, node: n.Node, cause: n.Node, trail: Sequence[n.Call | n.Run]) -> Finding:
        is_own = self.subject.is_amendment
        arguments = [argument for call in reversed(trail) for argument in call.arguments]
        callers = [] if is_own(node.span) else [call for call in reversed(trail) if is_own(call.span)]
        suspects = [*self.rules_beneath(cause), *(Label(call.span, "from here") for call in callers[:1])]
        if not suspects and not is_own(node.span):
            suspects += self.rules_beneath(
                *arguments, *(self.subject.rules.declaration(call.name) for call in trail[-1:])
            )
        fewer = " Or leave that number out of the `players` line." * message.endswith(("player", "players"))
        return self.moved(Finding(code, message, node.span, ADVICE[code] + fewer), suspects)

    def has_own_secret(self, node: n.Node) -> bool:
        exposure = self.secrets.exposures.get(node.code) if isinstance(node, n.Expect) else None
        return bool(exposure and exposure.state.seen_by and self.subject.is_own(exposure.state.seen_by.span))

    def leak(self, code: str, viewers: str = "") -> Finding:
        exposure = self.secrets.exposures[code]
        name = exposure.state.field.name
        seen_by = exposure.state.seen_by
        assert seen_by is not None
        is_bot = exposure.what.endswith("score")
        verb = "uses" if is_bot else "give away" if exposure.what.startswith("These") else "gives away"
        whom = "its player" if is_bot else f"not all of {viewers}" if " and " in viewers else viewers
        may = "may see" if whom.startswith("not") else "may not see"
        message = f"{exposure.what} {verb} a part of `{name}` that {whom or 'someone who is shown it'} {may}"
        hint = (
            "A bot plays by what its player sees. Use a `public rule`, or leave this out." if is_bot else ADVICE[LEAK]
        )
        secret = Label(seen_by.span, f"who sees `{name}`")
        finding = Finding(LEAK, message, exposure.shown.span, hint)
        if self.subject.is_amendment(finding.span):
            return replace(finding, related=(secret,))
        suspects = [*([secret] if self.subject.is_amendment(secret.span) else []), *self.rules_beneath(exposure.shown)]
        return self.moved(
            finding if secret in suspects else replace(finding, related=(secret,)), suspects, "shown here"
        )

    def nodes_at(self, place: str) -> list[n.Node]:
        """Find the nodes that start on the line of a rule error, preferring those that hold no block."""
        rules = self.subject.rules
        every = (*rules.invariants, *rules.rules.values(), *rules.steps.values(), *rules.phases.values())
        file, _, line = place.rpartition(":")
        parts = walk(*every, *rules.strategies.values(), *rules.state.values())
        here = [part for part in parts if part.span.source.name == file and part.span.line == int(line)]
        whole = [part for part in here if not isinstance(part, n.If | n.For | n.While | r.Step | r.Hook)]
        return whole or here

    def writers(self, fields: set[n.Field], latest_first: Iterable[n.Block]) -> Iterator[Label]:
        """Label the user's statements that changed any of the fields."""
        for block in latest_first:
            for statement in reversed(block):
                plain = isinstance(statement, n.Assign | n.Reset | n.Run)
                if plain and self.subject.is_amendment(statement.span):
                    changed = sorted(f"`{field.name}`" for field in self.subject.effects.of(statement).writes & fields)
                    if changed:
                        yield Label(statement.span, f"this changes {listed(changed)}")

    def amendments_of(self, files: Sequence[object], first: Container[str] = ()) -> list[Span]:
        """List these files' amendments: those of names in `first`, then those that forbid, change and lastly add."""
        changes = [(section.name, change) for section in self.subject.rules.sections for change in section.changes]
        own = [(name, change) for name, change in changes if self.subject.stack.rule_of(change.span) in files]
        own.sort(key=lambda pair: (pair[0] not in first, VERB_PRIORITY.get(pair[1].verb, 2)))
        return [change.span for _, change in own]

    def endings(self) -> set[str]:
        """Name the steps that end the game, those that run them, and the rules that decide whether they do."""
        rules = self.subject.rules
        hosts = [*rules.steps.values(), *(action.effect for phase in rules.phases.values() for action in phase.actions)]
        last = {host.name for host in hosts if any(isinstance(part, n.End) for part in walk(host))}

        def ends(node: n.Node) -> bool:
            return any(isinstance(p, n.End) or (isinstance(p, n.Run) and p.name in last) for p in walk(node))

        tests = [part.condition for part in walk(*hosts) if isinstance(part, n.If) and ends(part)]
        deciding = {part.name for part in self.subject.beneath(*tests) if isinstance(part, n.Call)}
        return deciding | {host.name for host in hosts if ends(host)}
