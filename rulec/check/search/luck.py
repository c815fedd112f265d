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
from rulec.ir.conventions import PLAY_ROUND, SET_UP, TURN
from rulec.ir.operators import Operator
from rulec.ir.types import BOOL, COUNT, NUMBER, SetOf
from rulec.ir.walk import rebuilt, uses_chance
from rulec.source import BUILT_IN

# A game's lucky members stand together in their kind, as a continent's territories do.
FIRST_LUCKY = n.Field("(first lucky member)", (), NUMBER)
LAST_LUCKY = n.Field("(last lucky member)", (), NUMBER)
LUCKY_SIDES = n.Field("(sides of a lucky die)", (), NUMBER)
CHOSEN = "(territories chosen in this turn)"  # in half of the games, these are lucky instead
FOLLOWS_PLAY = n.Field("(luck follows the play)", (), NUMBER)
MOST_LUCKY = 8
FAIR_ONE_IN = 8  # so that a loop which waits for some result still ends


def with_luck(subject: Subject, rules: r.Rules) -> r.Rules:
    """Make dice come alike, and the user's own draws fall on a few members."""
    is_lucky = test(Operator.MORE, _toss(FAIR_ONE_IN), number(0))

    chosen = read(n.Field(CHOSEN, (), SetOf(rules.board.territory)))

    def loaded(node: Any) -> Any:
        match node := rebuilt(node, loaded):
            case n.Op(operator=Operator.ROLL | Operator.ROLL_SORTED, arguments=(dice, sides)) if not uses_chance(sides):
                fewer = _number(Operator.MIN, sides, read(LUCKY_SIDES))
                return replace(node, arguments=(dice, n.Conditional(BUILT_IN, NUMBER, is_lucky, fewer, sides)))
            case n.Op(operator=Operator.PICK, arguments=(among,)) if subject.is_own(node.span):
                if isinstance(among.type, SetOf) and not uses_chance(among):
                    few = _lucky_members(rules, among, among.type, chosen)
                    has_some = all_of(is_lucky, test(Operator.UNEQUAL, few, n.Const(BUILT_IN, among.type, 0)))
                    return replace(node, arguments=(n.Conditional(BUILT_IN, among.type, has_some, few, among),))
            case r.Action():
                places = (each for each in node.effect.parameters if each.type == rules.board.territory)
                block = tuple(n.Assign(BUILT_IN, chosen, _with_member(chosen, each)) for each in places)
                return replace(node, effect=with_first_hook(node.effect, block))
            case r.Step() | r.Phase() if node.name in (PLAY_ROUND, TURN):
                return with_first_hook(node, (n.Reset(BUILT_IN, chosen.field),))
        return node

    steps = {SET_UP: r.Step(BUILT_IN, SET_UP, (), ())} | {name: loaded(step) for name, step in rules.steps.items()}
    phases = {name: loaded(phase) for name, phase in rules.phases.items()}
    draws = (
        (FIRST_LUCKY, _toss(rules.board.territory.size)),
        (LAST_LUCKY, _number(Operator.ADD, read(FIRST_LUCKY), _toss(MOST_LUCKY))),
        (FOLLOWS_PLAY, _toss(2)),
        (LUCKY_SIDES, _number(Operator.ADD, number(2), _toss(3))),
    )
    steps[SET_UP] = with_first_hook(steps[SET_UP], tuple(n.Assign(BUILT_IN, read(to), value) for to, value in draws))
    return with_fields(replace(rules, steps=steps, phases=phases), chosen.field, *(field for field, _ in draws))


def _lucky_members(rules: r.Rules, among: n.Expr, sort: SetOf, chosen: n.Expr) -> n.Expr:
    member = rules.slots.local("member", sort.kind, BUILT_IN)
    at = _number(Operator.POSITION, member)
    is_lucky = all_of(test(Operator.AT_LEAST, at, read(FIRST_LUCKY)), test(Operator.AT_MOST, at, read(LAST_LUCKY)))
    territory = rules.board.territory
    if territory.members[0] in sort.kind.members:  # as a kind of cards may include the territories
        place = rules.slots.local("place", territory, BUILT_IN)
        offset = number(sort.kind.members.index(territory.members[0]))
        is_same = test(Operator.EQUAL, at, _number(Operator.ADD, _number(Operator.POSITION, place), offset))
        is_chosen = n.Fold(BUILT_IN, BOOL, "any", (n.Clause(BUILT_IN, (place,), chosen, TRUE),), is_same)
        is_lucky = n.Conditional(
            BUILT_IN, BOOL, test(Operator.MORE, read(FOLLOWS_PLAY), number(0)), is_chosen, is_lucky
        )
    return n.Fold(BUILT_IN, sort, "set", (n.Clause(BUILT_IN, (member,), among, is_lucky),), member)


def _with_member(members: n.Expr, member: n.Expr) -> n.Expr:
    return n.Op(
        BUILT_IN, members.type, Operator.UNION, (members, n.Op(BUILT_IN, members.type, Operator.SINGLE, (member,)))
    )


def _toss(ways: int) -> n.Expr:
    return n.Op(BUILT_IN, COUNT, Operator.TOSS, (number(ways),))


def _number(operator: Operator, *arguments: n.Expr) -> n.Expr:
    return n.Op(BUILT_IN, NUMBER, operator, arguments)
