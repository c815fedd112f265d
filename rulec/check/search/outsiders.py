"""Players who are out of the game, and go on playing."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from rulec.check.blame import Blame
from rulec.check.search.marks import with_fields
from rulec.check.search.probes import Probe, Probes, with_lines
from rulec.check.search.watch import with_first_hook
from rulec.check.subject import Subject
from rulec.findings import Finding, Label
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.build import TRUE, all_of, read, test
from rulec.ir.conventions import IS_OUT, PLAY_ROUND
from rulec.ir.operators import Operator
from rulec.ir.types import BOOL, SetOf
from rulec.ir.walk import bare, children, substituted, uses_chance
from rulec.source import BUILT_IN

WHILE_OUT = "while out"
WHILE_IN = "while in"
COMEBACK = Probe("comeback", BUILT_IN)


def watching_outsiders(subject: Subject, rules: r.Rules, probes: Probes) -> r.Rules:
    """Note whether each choice, and each gift from a stock, comes to players who are in and to players who are out."""
    if not rules.follows(IS_OUT):
        return rules
    seating = rules.seating
    outsiders = read(n.Field("(played while out)", (), seating.seats.type))

    def is_out(player: n.Expr) -> n.Expr:
        return n.Call(BUILT_IN, BOOL, IS_OUT, (player,))

    def has_a_choice(ask: n.Ask) -> n.Expr:
        """Test that there was another option. A question that has only one is not put to anybody."""
        [answer] = ask.choice.locals
        other = rules.slots.copy_of(answer)
        options = substituted(ask.choice, {answer.slot: other})
        return n.Fold(BUILT_IN, BOOL, "any", (options,), test(Operator.UNEQUAL, other, answer))

    def noting(node: n.Node, player: n.Expr) -> n.Block:
        if player.type != seating.kind or uses_chance(player):
            return ()
        alone = n.Op(BUILT_IN, outsiders.type, Operator.SINGLE, (player,))
        joins = n.Assign(BUILT_IN, outsiders, n.Op(BUILT_IN, outsiders.type, Operator.UNION, (outsiders, alone)))
        while_out, while_in = (probes.note(Probe(what, node.span, node)) for what in (WHILE_OUT, WHILE_IN))
        is_an_outsider = all_of(test(Operator.HAS, player, read(seating.seats)), is_out(player))
        plays = has_a_choice(node) if isinstance(node, n.Ask) and not uses_chance(node.choice) else TRUE
        return (n.If(BUILT_IN, is_an_outsider, (n.If(BUILT_IN, plays, (while_out, joins)),), (while_in,)),)

    # To leave a phase, with no change to anything, is not to play on.
    phases = [phase for phase in subject.rules.phases.values() if not phase.is_any_time]
    moves = {
        each.effect.name for phase in phases for each in phase.actions if subject.effects.of(*each.effect.body).writes
    }

    def expand(node: n.Node, holder: n.Node) -> Sequence[n.Node]:
        match node:
            case n.Ask():
                return (node, *noting(node, node.player))
            case r.Action() if node.effect.name in moves:
                return (replace(node, effect=with_first_hook(node.effect, noting(node, node.effect.parameters[0]))),)
            case n.Assign(target=n.Read(indices=(player,)) as place) if _is_a_gift(node, children(holder)):
                before = rules.slots.local("before", place.type, BUILT_IN)
                if noted := noting(node, player):
                    has_grown = test(Operator.UNEQUAL, before, place)
                    return n.Let(BUILT_IN, before, place), node, n.If(BUILT_IN, has_grown, noted)
        return (node,)

    watched = with_lines(rules, expand)
    each = rules.slots.local("outsider", seating.kind, BUILT_IN)
    clause = n.Clause(BUILT_IN, (each,), outsiders, TRUE)
    is_back = n.Fold(BUILT_IN, BOOL, "any", (clause,), test(Operator.NOT, is_out(each)))
    each_round = with_first_hook(watched.steps[PLAY_ROUND], (n.If(BUILT_IN, is_back, (probes.note(COMEBACK),)),))
    return with_fields(replace(watched, steps={**watched.steps, PLAY_ROUND: each_round}), outsiders.field)


def _is_a_gift(line: n.Assign, block: Sequence[n.Node]) -> bool:
    """Say whether a line adds to a set, in a block that takes from another set of the same things."""

    def adds(each: n.Assign) -> bool:
        return isinstance(value := bare(each.value), n.Op) and value.operator is Operator.UNION

    changes = (other for other in block if isinstance(other, n.Assign) and isinstance(other.target, n.Read))
    stocks = [other.target.type for other in changes if not adds(other)]
    return isinstance(line.target.type, SetOf) and adds(line) and line.target.type in stocks


def met_by_outsiders(noted: Collection[Probe]) -> list[Probe]:
    """Pick the faults. It is none if such players can come back, or if a line is there only for them."""
    shared = [probe for probe in noted if probe.what == WHILE_OUT and replace(probe, what=WHILE_IN) in noted]
    return [] if COMEBACK in noted else shared


def outsider_finding(blame: Blame, probe: Probe, latest_first: Sequence[n.Block]) -> Finding:
    subject = blame.subject
    match probe.node:
        case n.Assign(target=n.Read(field=field)):
            what = f"can still be given something, in `{field.name}`"
        case r.Action(name=name):
            what = f"can still choose `{name}`"
        case _:
            what = "can still be asked to choose"
    hint = (
        "Test first that they are still in the game: a player can go out in the middle of their own turn.\n"
        f"If they are meant to play on, `adjust {IS_OUT}`, or write `allow still-playing` with your reason."
    )

    def callers() -> Iterator[Label]:
        for line in (line for block in latest_first for line in block):
            is_own_call = isinstance(line, n.Run) and subject.is_amendment(line.span)
            if is_own_call and any(part.span == probe.span for part in subject.beneath(line)):
                yield Label(line.span, "this runs for a player who is out")

    putting_out = blame.writers(subject.effects.named(IS_OUT).reads, latest_first)
    suspects = [*list(callers())[:1], *list(putting_out)[:1]]
    finding = Finding("still-playing", f"A player who is out of the game {what}", probe.span, hint, severity="warning")
    return blame.moved(finding, suspects, "it happens here")
