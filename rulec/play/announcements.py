"""Which of a spec's messages begin a battle."""

from __future__ import annotations

from collections.abc import Iterator

from rulec.analysis.pruning import beneath
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.operators import Operator
from rulec.ir.walk import bare, walk
from rulec.odds.on_the_board import BoardBattle


class Announcements:
    """The places of messages that name a territory just before it is fought over."""

    def __init__(self, rules: r.Rules, battle: BoardBattle) -> None:
        self._rules = rules
        self._battle = battle
        self.sources: dict[str, str] = {}  # for a place, the formula of the attacker's territory, where that is plain
        effects = [action.effect for phase in rules.phases.values() for action in phase.actions]
        others = [step for step in (*rules.steps.values(), *effects) if step.name not in battle.steps]
        self.before = {str(say.span) for step in others for say in self._before_fighting(step)}
        opening = rules.steps.get(battle.opening or "")
        first = next(filter(self._names_a_territory, walk(opening)), None) if opening else None
        self.within = {str(first.span)} if first else set()  # for a battle that announces itself
        if first and opening and len(ends := list(filter(self._is_territory, opening.parameters))) == 2:
            self._note_source(first, ends[0])

    def _before_fighting(self, step: r.Step) -> Iterator[n.Node]:
        parts = list(walk(step))
        says = [at for at, part in enumerate(parts) if self._names_a_territory(part)]
        for at, part in enumerate(parts):
            earlier = [parts[each] for each in says if each < at]
            if earlier and isinstance(part, n.Run) and self._leads_to_battle(part):
                self._note_source(earlier[-1], self._source_of(part))
                yield earlier[-1]
        # A step may also roll the dice itself, and use the battle's steps only to take the losses.
        rolls = [at for at, part in enumerate(parts) if isinstance(part, n.Op) and part.operator is Operator.ROLL]
        takes_losses = any(isinstance(part, n.Run) and part.name in self._battle.steps for part in parts)
        if says and len(rolls) > 1 and says[0] < rolls[0] and takes_losses:
            yield parts[says[0]]

    def _note_source(self, say: n.Node, source: n.Expr | None) -> None:
        assert isinstance(say, n.Say)
        for value in say.text.parts:
            if source and not isinstance(value, str) and bare(value) == source:
                self.sources[str(say.span)] = " ".join(value.span.text.split())

    def _source_of(self, run: n.Run, seen: tuple[str, ...] = ()) -> n.Expr | None:
        """Find the argument that becomes the first of the battle's two territories."""
        if run.name == self._battle.opening:
            ends = [bare(each) for each in run.arguments if self._is_territory(each)]
            return ends[0] if len(ends) == 2 else None
        step = None if run.name in seen else self._rules.steps.get(run.name)
        for inner in (part for part in walk(step) if isinstance(part, n.Run)) if step else ():
            source = self._source_of(inner, (*seen, run.name))
            if step and source in step.parameters:
                return bare(run.arguments[step.parameters.index(source)])
        return None

    def _leads_to_battle(self, run: n.Run) -> bool:
        return any(self._is_territory(argument) for argument in run.arguments) and any(
            isinstance(part, n.Run) and part.name == self._battle.opening for part in beneath(self._rules, run)
        )

    def _names_a_territory(self, part: n.Node) -> bool:
        return isinstance(part, n.Say) and any(map(self._is_territory, part.text.parts))

    def _is_territory(self, value: object) -> bool:
        return getattr(value, "type", None) == self._rules.board.territory
