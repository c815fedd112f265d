"""Rules with runs of luck. Every roll and draw could come in a real game, but coincidences come far more often."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from rulec.check.search.marks import with_fields
from rulec.check.search.watch import with_first_hook
from rulec.check.subject import Subject
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.build import TRUE, all_of, number, read, test
from rulec.ir.conventions import SET_UP
from rulec.ir.operators import Operator
from rulec.ir.types import BOOL, COUNT, NUMBER, Maybe, SetOf
from rulec.ir.walk import rebuilt, uses_chance
from rulec.source import BUILT_IN

# A game's lucky members stand together in their kind, as a continent's territories do.
FIRST_LUCKY = n.Field("(first lucky member)", (), NUMBER)
LAST_LUCKY = n.Field("(last lucky member)", (), NUMBER)
HITS_MOVER = n.Field("(luck falls on the mover)", (), NUMBER)  # in half of the games, on their territories instead
MOST_LUCKY = 8
FAIR_ONE_IN = 8  # so that a loop which waits for some result still ends


def with_luck(subject: Subject, rules: r.Rules) -> r.Rules:
    """Make dice come alike, and the user's own draws fall on a few members or on the land of whoever is moving."""
    is_lucky = test(Operator.MORE, _toss(FAIR_ONE_IN), number(0))

    mover = read(n.Field("(the last to move)", (), rules.seating.seats.type))

    def loaded(node: Any) -> Any:
        match node := rebuilt(node, loaded):
            case n.Op(operator=Operator.ROLL, arguments=(dice, sides)) if dice != number(1):
                face, nth = (rules.slots.local(name, NUMBER, BUILT_IN) for name in ("face", "nth"))
                one_die = n.Clause(BUILT_IN, (face,), replace(node, arguments=(number(1), sides)), TRUE)
                each = n.Clause(BUILT_IN, (nth,), n.Range(BUILT_IN, number(1), dice), TRUE)
                alike = n.Fold(BUILT_IN, node.type, "list", (one_die, each), face)
                return n.Conditional(BUILT_IN, node.type, is_lucky, alike, node)
            case n.Op(operator=Operator.PICK, arguments=(among,)) if subject.is_own(node.span):
                if isinstance(among.type, SetOf) and not uses_chance(among):
                    few = _lucky_members(rules, among, among.type, mover)
                    has_some = all_of(is_lucky, test(Operator.UNEQUAL, few, n.Const(BUILT_IN, among.type, 0)))
                    return replace(node, arguments=(n.Conditional(BUILT_IN, among.type, has_some, few, among),))
            case r.Action():
                alone = n.Op(BUILT_IN, mover.type, Operator.SINGLE, node.effect.parameters[:1])
                return replace(node, effect=with_first_hook(node.effect, (n.Assign(BUILT_IN, mover, alone),)))
        return node

    steps = {SET_UP: r.Step(BUILT_IN, SET_UP, (), ())} | {name: loaded(step) for name, step in rules.steps.items()}
    phases = {name: loaded(phase) for name, phase in rules.phases.items()}
    draws = (
        (FIRST_LUCKY, _toss(rules.board.territory.size)),
        (LAST_LUCKY, _number(Operator.ADD, read(FIRST_LUCKY), _toss(MOST_LUCKY))),
        (HITS_MOVER, _toss(2)),
    )
    steps[SET_UP] = with_first_hook(steps[SET_UP], tuple(n.Assign(BUILT_IN, read(to), value) for to, value in draws))
    return with_fields(replace(rules, steps=steps, phases=phases), mover.field, *(field for field, _ in draws))


def _lucky_members(rules: r.Rules, among: n.Expr, sort: SetOf, mover: n.Expr) -> n.Expr:
    member = rules.slots.local("member", sort.kind, BUILT_IN)
    at = _number(Operator.POSITION, member)
    is_lucky = all_of(test(Operator.AT_LEAST, at, read(FIRST_LUCKY)), test(Operator.AT_MOST, at, read(LAST_LUCKY)))
    territory = rules.board.territory
    offset = sort.kind.numbers.get(territory.members[0])  # a kind of cards may include the territories
    fields = (state.field for state in rules.state.values())
    holders = [field for field in fields if field.kinds == (territory,) and field.type == Maybe(rules.seating.kind)]
    if holders and offset is not None:
        place = rules.slots.local("place", territory, BUILT_IN)
        holder = n.Op(BUILT_IN, mover.type, Operator.SINGLE_OR_EMPTY, (read(holders[0], place),))
        everywhere = n.Const(BUILT_IN, SetOf(territory), territory.everyone)
        held = n.Clause(BUILT_IN, (place,), everywhere, test(Operator.EQUAL, holder, mover))
        is_same = test(Operator.EQUAL, at, _number(Operator.ADD, _number(Operator.POSITION, place), number(offset)))
        is_movers = n.Fold(BUILT_IN, BOOL, "any", (held,), is_same)
        is_lucky = n.Conditional(BUILT_IN, BOOL, test(Operator.MORE, read(HITS_MOVER), number(0)), is_movers, is_lucky)
    return n.Fold(BUILT_IN, sort, "set", (n.Clause(BUILT_IN, (member,), among, is_lucky),), member)


def _toss(ways: int) -> n.Expr:
    return n.Op(BUILT_IN, COUNT, Operator.TOSS, (number(ways),))


def _number(operator: Operator, *arguments: n.Expr) -> n.Expr:
    return n.Op(BUILT_IN, NUMBER, operator, arguments)
