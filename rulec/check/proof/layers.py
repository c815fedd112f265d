"""An adjusted rule as a chain of layers, and whether their order changes what it gives."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations

from rulec.check.proof.formulas import Formulas, Frame, already_known
from rulec.check.proof.terms import Term, Terms, Uncertainty, Undecided, number
from rulec.check.proof.values import Members, Value, bounds_of
from rulec.check.subject import Subject
from rulec.engine.shapes import shape_of
from rulec.findings import Finding, Label, counted, quoted
from rulec.ir.types import Kind, Number

SETTLE_ORDER = (
    "The order that you gave is used. To settle it for good, write a house rule or variant that names both on its "
    "`use` line, in the order that you want."
)


class RuleLayers:
    """The layers of an adjusted rule. Layer 0 is the rule as written or replaced, and each later one is an `adjust`."""

    def __init__(self, subject: Subject, terms: Terms, name: str) -> None:
        self.layers = subject.rules.layers(name)
        self.formulas = Formulas(subject.rules, terms)
        self.name = name
        self.arguments = [self._argument(terms, at) for at in range(len(self.layers[0].parameters))]

    def _argument(self, terms: Terms, at: int) -> Value:
        """Make an unknown argument that is the same for this rule in any game, so that two games can be compared."""
        type_ = self.layers[0].parameters[at].type
        key = (self.name, at)
        if isinstance(type_, Number | Kind):
            return terms.variable(key, *bounds_of(type_), Uncertainty.EXACT)
        return self.formulas.unknown(type_, key)

    def value(self, order: Sequence[int]) -> Value:
        self.formulas.refuel()
        frame = Frame().binding(self.layers[0].parameters, self.arguments)
        value = self.formulas.value(self.layers[0].body, frame)
        for at in order:
            value = self.formulas.value(
                self.layers[at].body, frame.naming({self.layers[at - 1].name: already_known(value)})
            )
        return value

    @property
    def adjustments(self) -> range:
        return range(1, len(self.layers))


def adjustment_order(subject: Subject, terms: Terms) -> Iterator[Finding]:
    for name in (replace(each, layer=None).key for each in subject.rules.identities.values() if each.layer == 1):
        adjusted = RuleLayers(subject, terms, name)
        for first, second in combinations(adjusted.adjustments, 2):
            if subject.are_unordered(adjusted.layers[first].span, adjusted.layers[second].span):
                with suppress(Undecided):
                    yield from _both_ways(subject, adjusted, first, second)


def _both_ways(subject: Subject, adjusted: RuleLayers, first: int, second: int) -> Iterator[Finding]:
    terms = adjusted.formulas.terms
    (a, b) = (adjusted.layers[first], adjusted.layers[second])
    beneath = [at for at in range(1, first) if not subject.are_unordered(adjusted.layers[at].span, a.span)]
    start, given, swapped = (adjusted.value([*beneath, *rest]) for rest in ((), (first, second), (second, first)))
    differ = adjusted.formulas.differ(given, swapped)
    if not terms.can_hold(differ):
        return
    titles = [subject.author(layer.span) for layer in (a, b)]
    message = f"{quoted(titles)} both adjust `{adjusted.name}`, and their order changes the result"
    if isinstance(start, Term) and isinstance(given, Term) and isinstance(swapped, Term):
        telling = terms.both(differ, terms.less(number(0), start))  # 0 makes a poor example
        players, *values = terms.smallest(
            telling if terms.can_hold(telling) else differ, [adjusted.formulas.players, start, given, swapped]
        )
        before, one_way, other_way = (shape_of(a.type).show(value) for value in values)
        table = f" with {counted(players, 'player')}," if adjusted.formulas.players.name in differ.variables else ""
        case = f'Where it would otherwise be {before},{table} it is {one_way} with "{titles[0]}" first, '
        case += f'and {other_way} with "{titles[1]}" first.'
    else:
        assert isinstance(given, Members) and isinstance(swapped, Members)
        member = terms.variable(object(), 0, given.kind.size - 1, Uncertainty.EXACT)
        odd = adjusted.formulas.differ(given.has(member), swapped.has(member))
        which, held = terms.smallest(odd, [member, given.has(member)])
        case = (
            f'It can have {shape_of(given.kind).show(which)} in it with "{titles[1 - held]}" first, and not otherwise.'
        )
    related = (Label(a.span, f'"{titles[0]}" applies first'),)
    label = f'"{titles[1]}" applies to the result'
    yield Finding("order-matters", message, b.span, f"{case}\n{SETTLE_ORDER}", related, "warning", label)
