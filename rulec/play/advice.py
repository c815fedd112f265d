"""What is worth knowing before a choice: why an option is barred, what an amount costs, and where a slip is dear."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from rulec.analysis.effects import EffectFinder
from rulec.analysis.pruning import beneath
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.operators import Operator
from rulec.ir.walk import bare, is_draw, walk
from rulec.play.display import Display
from rulec.play.live import LiveGame, MoveStage
from rulec.prose.phrasing import with_singulars
from rulec.runtime.errors import IllegalMove
from rulec.runtime.refusals import Referee
from rulec.runtime.shapes import Kind

MOST_BARRED = 6


@dataclass
class Advice:
    barred: list[tuple[Any, str]] = field(default_factory=list)  # options that the rules offer but refuse now, and why
    note: str = ""
    warning: str = ""
    starts_low: bool = False  # whether an amount is better offered at its least


class _Traits(NamedTuple):
    spent: set[tuple[str, str]]  # the amounts that come out of a store, each by its place and name
    carrying: set[str]  # the actions that set pieces down elsewhere at once, and without a fight


def advice(rules: r.Rules, game: LiveGame, chosen: Sequence[Any], stage: MoveStage, display: Display) -> Advice:
    """Advise the player whom `game` waits for. It is all drawn from their options, their refusals and their view."""
    question = game.question
    found = Advice()
    if question.actions and not chosen:
        if len(stage.options) == 1 and stage.last and len(question.moves) > 1:
            found.note = "Nothing else can be done now"
        elif len(stage.options) == 1:  # the one thing that must be done
            reasons = [_refusal(game, [move.name]) for move in question.moves]
            found.note = next((x for x in reasons if x and reasons.count(x) > 1), "")
        return found
    answer = game.judge((), chosen)
    move, values = question.split(answer)
    referee = Referee(question, game.options_after, game.position)
    asked = move.stages[len(values)]
    traits = _traits_of(rules)
    if stage.is_amount and (asked.place, asked.name) in traits.spent:
        found.starts_low = True
        found.note = with_singulars(referee.reason(asked.why_not, [*values, stage.options[-1] + 1]))
    elif isinstance(stage.shape, Kind) and stage.shape.name != rules.board.territory.name and question.actions:
        barred = [x for x in map(stage.shape.export, referee.domain(answer)) if x not in stage.options]
        found.barred = [(x, _refusal(game, [*chosen, x])) for x in barred] if len(barred) <= MOST_BARRED else []
    if f"{question.name}.{move.name}" in traits.carrying and (warning := _gift(game, chosen, stage, display)):
        found.warning, found.starts_low = warning, True
    return found


def _gift(game: LiveGame, chosen: Sequence[Any], stage: MoveStage, display: Display) -> str:
    """Warn of another's territory that was picked from among one's own."""
    own = game.own_seats(stage.decision.player)
    land = display.lands.get(chosen[-1]) if isinstance(chosen[-1], str) else None
    before = game.stage(chosen[:-1])
    if not (land and before and stage.is_amount) or land.owner in (None, *own):
        return ""
    return f"{before.label(chosen[-1])} is {land.owner}'s, not yours. What you send there may be given away"


def _refusal(game: LiveGame, move: Sequence[Any]) -> str:
    try:
        game.judge((), move)
    except IllegalMove as refusal:
        return with_singulars(refusal.sentence)
    return ""


@lru_cache(maxsize=8)
def _traits_of(rules: r.Rules) -> _Traits:
    actions = [action for phase in rules.phases.values() for action in phase.actions]
    asks = [part.choice for part in walk(*rules.steps.values(), *rules.phases.values()) if isinstance(part, n.Ask)]
    effects = EffectFinder(rules)
    player = rules.seating.kind

    def is_spent(choice: n.Clause) -> bool:
        """A purchase is bounded by a store over a price, and a bid by the store itself."""
        if not isinstance(choice.source, n.Range):
            return False
        if isinstance(high := bare(choice.source.high), n.Read) and choice in asks:
            return high.field.kinds == (player,)
        parts = beneath(rules, high)
        stores = (x.arguments[0] for x in parts if isinstance(x, n.Op) and x.operator is Operator.DIVIDE)
        return any(isinstance(x := bare(store), n.Read) and x.field.kinds == (player,) for store in stores)

    pieces = {each.name for each in rules.shown if each.role == "pieces"}
    counted = effects.of(*(rules.rules[name] for name in pieces & rules.rules.keys())).reads
    counted |= {rules.state[name].field for name in pieces & rules.state.keys()}

    def sets_down(part: n.Node) -> bool:
        """Pieces that only leave the map, as for a declared attack, are given to nobody."""
        if not (isinstance(part, n.Assign) and isinstance(place := part.target, n.Read)):
            return False
        value = bare(part.value)
        is_added = isinstance(value, n.Op) and value.operator is Operator.ADD and place in value.arguments
        return is_added and place.field in counted and rules.board.territory in place.field.kinds

    def is_carrying(action: r.Action) -> bool:
        ends = [choice for choice in action.choices if choice.locals[0].type is rules.board.territory]
        parts = list(beneath(rules, action.effect))
        return len(ends) > 1 and not any(map(is_draw, parts)) and any(map(sets_down, parts))

    choices = [*asks, *(choice for action in actions for choice in action.choices)]
    spent = {(str(choice.locals[0].span), choice.locals[0].name) for choice in choices if is_spent(choice)}
    return _Traits(spent, {action.effect.name for action in actions if is_carrying(action)})
