"""One set of rules, made ready for a table. Games with the same rules share it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from weakref import WeakValueDictionary

from rulec.analysis.effects import EffectFinder
from rulec.book.compose import compose, runner_for
from rulec.book.document import Book
from rulec.engine.engine import Engine
from rulec.ir import nodes as n
from rulec.ir.conventions import SEARCH
from rulec.ir.operators import Operator
from rulec.ir.walk import walk
from rulec.irbuild.analysis import analyse
from rulec.irbuild.loading import Stack
from rulec.lab.search import Searcher
from rulec.odds.battles import Battles
from rulec.odds.on_the_board import BoardBattle
from rulec.play.live import Event, LiveGame, Throwing
from rulec.prose.phrasing import Die, with_singulars


class TableRules:
    """Raises SpecError."""

    def __init__(self, stack: Stack) -> None:
        self.stack, self.rules = stack, analyse(stack)
        plain = Engine(self.rules, "python").RULES
        self.engine = plain._replace(state=type("State", (Throwing, plain.state), {}))
        self.Game: type[LiveGame] = type("Game", (LiveGame,), {"rules": self.engine})
        self.battle = BoardBattle(self.rules)
        self.bots = list(dict.fromkeys([self.engine.default_strategy, *self.engine.strategies, SEARCH]))
        self._searchers: dict[int, Searcher] = {}

    def searcher(self, players: int) -> Searcher:
        """Raises ValueError if there is no C compiler."""
        if players not in self._searchers:
            self._searchers[players] = Searcher(Engine(self.rules), players)
        return self._searchers[players]

    def gives_away(self, words: str) -> bool:
        """Whether an event or a prompt may be one that has `revealed(…)` in it."""
        return any(_may_be(text, words) for text in self._revelations)

    def dice_of(self, event: Event) -> Sequence[Die]:
        """Those whose faces or result it tells. Any others may have been thrown in secret."""
        is_result = event.latest and any(_may_be(text, event) for text in self._results)
        return event.told or (event.latest if is_result else ())

    @cached_property
    def private_questions(self) -> set[str]:
        """Those that turn on a secret, such as a card in hand. What stands on the map is no such thing, even in fog."""
        on_the_map = {each.name for each in self.rules.shown if each.role in ("colour", "pieces")}
        secrets = {name for name, state in self.rules.state.items() if state.seen_by} - on_the_map
        effects = EffectFinder(self.rules)
        return {
            f"{step.name}.{ask.choice.locals[0].name}"
            for step in self.rules.steps.values()
            for ask in walk(step)
            if isinstance(ask, n.Ask) and any(field.name in secrets for field in effects.of(ask.choice).reads)
        }

    @cached_property
    def _revelations(self) -> list[n.Text]:
        texts = (x for x in walk(*self.rules.steps.values(), *self.rules.phases.values()) if isinstance(x, n.Text))
        return [
            x for x in texts if any(isinstance(part, n.Op) and part.operator is Operator.REVEALED for part in walk(x))
        ]

    @cached_property
    def _results(self) -> list[n.Text]:
        """What is said of a value that the line above has rolled."""
        lines = (x for x in walk(*self.rules.steps.values(), *self.rules.phases.values()) if isinstance(x, n.Statement))
        return [
            say.text
            for let, say in pairwise(lines)
            if isinstance(let, n.Let) and isinstance(say, n.Say) and let.local in walk(say.text)
            if any(isinstance(part, n.Op) and part.operator in (Operator.ROLL, "die") for part in walk(let))
        ]

    @cached_property
    def battles(self) -> Battles:
        """Raises ValueError if the spec stages none."""
        return Battles(self.rules, effort=0.2)

    @cached_property
    def book(self) -> Book:
        return compose(runner_for(self.rules))


def _may_be(text: n.Text, words: str) -> bool:
    return all(part in words or with_singulars(f"1{part}") in words for part in text.parts if isinstance(part, str))


_IN_USE: WeakValueDictionary[object, TableRules] = WeakValueDictionary()


def table_rules_of(stack: Stack) -> TableRules:
    files = stack.every_file
    texts = tuple((file.source.name, file.source.text, file in stack.added, file is stack.board) for file in files)
    key = texts, tuple(setting.text for setting in stack.settings)
    table_rules = _IN_USE.get(key) or TableRules(stack)
    _IN_USE[key] = table_rules
    return table_rules
