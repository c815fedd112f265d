"""Seats that one person plays. Whatever one of them sees, is told or wins, so do the others."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.build import FALSE, TRUE, test
from rulec.ir.conventions import OWN_SEATS
from rulec.ir.operators import Operator
from rulec.ir.types import BOOL
from rulec.ir.walk import rebuilt, substituted


def with_shared_seats(rules: r.Rules) -> r.Rules:
    if not rules.shares_seats:
        return rules
    seating = rules.seating
    seats = build.read(seating.seats)

    def with_their_seats(players: n.Expr) -> n.Expr:
        span = players.span
        if players == build.players(seating, span):
            return players
        player, seat = (rules.slots.local(name, seating.kind, span) for name in ("player", "seat"))
        theirs = n.Call(span, seats.type, OWN_SEATS, (player,))
        clauses = n.Clause(span, (player,), players, TRUE), n.Clause(span, (seat,), theirs, TRUE)
        return n.Op(span, seats.type, Operator.UNION, (players, n.Fold(span, seats.type, "set", clauses, seat)))

    def ranked_first(end: n.End) -> n.Expr:
        rival = rules.slots.copy_of(end.ranked)
        ahead: n.Expr = FALSE
        for own in reversed(end.keys):
            theirs = substituted(own, {end.ranked.slot: rival})
            ahead = build.any_of(
                test(Operator.MORE, theirs, own), build.all_of(test(Operator.EQUAL, theirs, own), ahead)
            )
        beaten = n.Fold(end.span, BOOL, "any", (n.Clause(end.span, (rival,), seats, TRUE),), ahead)
        first = n.Clause(end.span, (end.ranked,), seats, test(Operator.NOT, beaten))
        return n.Fold(end.span, seats.type, "set", (first,), end.ranked)

    def shared(node: Any) -> Any:
        match node:
            case n.Say():
                return replace(node, audience=with_their_seats(node.audience))
            case n.End():
                return replace(node, winners=with_their_seats(node.winners or ranked_first(node)))
            case r.State(seen_by=viewers) if viewers:
                return replace(node, seen_by=with_their_seats(viewers))
        return node if isinstance(node, n.Expr) else rebuilt(node, shared)

    return replace(
        rules,
        state={name: shared(state) for name, state in rules.state.items()},
        steps={name: shared(step) for name, step in rules.steps.items()},
        phases={name: shared(phase) for name, phase in rules.phases.items()},
    )
