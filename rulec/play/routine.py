"""Which questions a person may leave to a bot without giving up a real choice, as the shape of the rules shows."""

from __future__ import annotations

from collections.abc import Iterator
from weakref import WeakKeyDictionary

from rulec.analysis.pruning import beneath
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import SET_UP
from rulec.ir.operators import Operator
from rulec.ir.types import Number
from rulec.ir.walk import bare, walk
from rulec.play.table_rules import TableRules


class Routine:
    """Sets of questions, each known by its place in the spec."""

    def __init__(self, table_rules: TableRules) -> None:
        self._rules = rules = table_rules.rules
        set_up = beneath(rules, rules.steps[SET_UP]) if SET_UP in rules.steps else ()
        loops = [part for part in set_up if isinstance(part, n.While)]
        # Asked over and over until something runs out, unlike the choice of a capital.
        self.set_up = {str(part.span) for part in beneath(rules, *loops) if isinstance(part, n.Ask)}
        battle = [rules.steps[name] for name in table_rules.battle.steps if name in rules.steps]
        opening = rules.steps.get(table_rules.battle.opening or "")
        defending = [*self._of_the_target(battle, opening), *self._against_a_force_off_the_map(battle)]
        self.defence = {str(ask.span) for ask in defending}  # whoever attacks, and in whoever's turn
        asks = [*defending, *(part for part in walk(*battle) if isinstance(part, n.Ask))]
        self.free_amounts = {str(ask.span) for ask in asks if self._is_free_amount(ask)}

    @property
    def chores(self) -> dict[str, bool]:
        """For each routine chore, whether the game has any such question."""
        return {"routine_set_up": bool(self.set_up), "routine_defence": bool(self.free_amounts)}

    def _territories(self, step: r.Step) -> list[n.Local]:
        return [local for local in step.parameters if local.type == self._rules.board.territory]

    def _of_the_target(self, battle: list[r.Step], opening: r.Step | None) -> Iterator[n.Ask]:
        """Yield a battle's questions for a player who is named by way of the territory under attack."""
        parts = list(walk(*battle))
        passed = [(part.value, part.local) for part in parts if isinstance(part, n.Let)]
        for run in (part for part in parts if isinstance(part, n.Run) and part.name in self._rules.steps):
            passed += zip(run.arguments, self._rules.steps[run.name].parameters, strict=True)
        targets = set(self._territories(opening)[-1:] if opening else ())
        while more := {name for value, name in passed if name not in targets and _is_one_of(value, targets)}:
            targets |= more
        yield from (part for part in parts if isinstance(part, n.Ask) and _names(part.player, targets))

    def _against_a_force_off_the_map(self, battle: list[r.Step]) -> Iterator[n.Ask]:
        """Yield the questions of how many dice to roll for the one territory of a fight that is no battle."""
        for step in self._rules.steps.values():
            if len(at := self._territories(step)) == 1 and step not in battle:
                parts = list(walk(step))
                counts = [p.arguments[0] for p in parts if isinstance(p, n.Op) and p.operator is Operator.ROLL]
                for ask in (part for part in parts if isinstance(part, n.Ask) and _names(part.player, {*at})):
                    if any(_names(count, {*ask.choice.locals}) for count in counts):
                        yield ask

    def _is_free_amount(self, ask: n.Ask) -> bool:
        """Return whether an answer is a bare number that draws on nothing a player keeps count of, such as gold."""
        fields = (part.field for part in beneath(self._rules, ask.choice) if isinstance(part, n.Read))
        player = self._rules.kinds["Player"]
        is_paid = any(isinstance(field.type, Number) and player in field.kinds for field in fields)
        return isinstance(ask.choice.locals[0].type, Number) and ask.label is None and not is_paid


def _is_one_of(value: n.Expr, names: set[n.Local]) -> bool:
    return isinstance(local := bare(value), n.Local) and local in names


def _names(value: n.Expr, names: set[n.Local]) -> bool:
    return any(part in names for part in walk(value) if isinstance(part, n.Local))


_KNOWN: WeakKeyDictionary[TableRules, Routine] = WeakKeyDictionary()


def routine_of(table_rules: TableRules) -> Routine:
    if table_rules not in _KNOWN:
        _KNOWN[table_rules] = Routine(table_rules)
    return _KNOWN[table_rules]
