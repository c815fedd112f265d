"""One set of rules, made ready for a table. Games with the same rules share it."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from itertools import accumulate, pairwise
from weakref import WeakValueDictionary

from rulec.analysis.rolls import rolled_values
from rulec.analysis.secrets import SecretFlow, reveals
from rulec.book.compose import compose, runner_for
from rulec.book.document import Book
from rulec.engine.engine import Engine
from rulec.ir import nodes as n
from rulec.ir.conventions import SEARCH
from rulec.ir.operators import Operator
from rulec.ir.walk import walk
from rulec.irbuild import experts
from rulec.irbuild.analysis import analyse
from rulec.irbuild.loading import Stack
from rulec.lab.search import Searcher
from rulec.odds.battles import Battles
from rulec.odds.on_the_board import BoardBattle
from rulec.play.announcements import Announcements
from rulec.play.live import LiveGame
from rulec.play.recording import RecordingState
from rulec.prose.phrasing import Die, in_the_order_told
from rulec.runtime.errors import RuleError
from rulec.runtime.events import Event
from rulec.runtime.sets import members_of


class TableRules:
    """A stack's rules, compiled, with all that a table works out from them. Raises SpecError."""

    def __init__(self, stack: Stack) -> None:
        self.stack = stack
        self.rules = analyse(stack)
        plain = Engine(self.rules, "python").RULES
        self.State: type[RecordingState] = type("State", (RecordingState, plain.state), {"recorded": plain.layout})
        self.engine = plain._replace(state=self.State)
        self.Game: type[LiveGame] = type("Game", (LiveGame,), {"rules": self.engine})
        self.battle = BoardBattle(self.rules)
        self.bots = list(dict.fromkeys([self.engine.default_strategy, *self.engine.strategies, SEARCH]))
        self.shares_seats = self.rules.shares_seats
        self._secrets = SecretFlow(self.rules)
        self._searchers: dict[int, Searcher] = {}

    def with_expert(self) -> TableRules:
        """Return the same rules with their shipped expert, if any. Raises ValueError if it cannot play them."""
        return table_rules_of(experts.with_expert(self.stack, self.rules)[0])

    @cached_property
    def bots_on_offer(self) -> list[str]:
        """The bots that can take a seat in a new game, the usual one first."""
        with suppress(ValueError):
            return list(dict.fromkeys([*self.bots, *experts.with_expert(self.stack, self.rules)[1].strategies]))
        return self.bots

    def searcher(self, players: int) -> Searcher:
        """Return the searcher for this number of players. Raises ValueError if there is no C compiler."""
        if players not in self._searchers:
            self._searchers[players] = Searcher(Engine(self.rules), players)
        return self._searchers[players]

    def people(self, players: int) -> list[list[str]]:
        """Group the seats by who plays them, as things stand before the set-up."""
        engine = self.engine
        shared = [0] * players
        if self.shares_seats and engine.own_seats:
            with suppress(RuleError):  # which the game itself will meet
                state = engine.new_state(players, 0)
                shared = [engine.own_seats(state, seat) for seat in range(players)]
        groups = []
        free = (1 << players) - 1
        for seat in range(players):
            if free >> seat & 1:
                groups.append([engine.player.members[own] for own in members_of((shared[seat] | 1 << seat) & free)])
                free &= ~(shared[seat] | 1 << seat)
        return groups

    def dice_of(self, event: Event) -> Sequence[Die]:
        """List the dice whose faces or result an event tells. Any others may have been thrown in secret."""
        rolled = (value for name, value in event.values.items() if (event.place, name) in self._rolled_values)
        numbers = [each for value in rolled for each in (value if isinstance(value, list) else [value])]
        faces = [number for number in numbers if isinstance(number, int)]
        told = in_the_order_told([die for throw in event.thrown for die in throw], faces)
        return told or (event.thrown[-1] if event.thrown and event.place in self._roll_result_places else ())

    def throws_of(self, event: Event) -> list[Sequence[Die]]:
        """Split an event's dice into the lists that it tells, as when it gives both sides' rolls."""
        dice = list(self.dice_of(event))
        rolled = (value for name, value in event.values.items() if (event.place, name) in self._rolled_values)
        sizes = [len(value) for value in rolled if isinstance(value, list) and value and type(value[0]) is int]
        ends = [0, *accumulate(sizes)] if sum(sizes) == len(dice) else [0, len(dice)]
        return [dice[start:end] for start, end in pairwise(ends) if end > start]

    @cached_property
    def announcements(self) -> Announcements:
        return Announcements(self.rules, self.battle)

    @cached_property
    def _rolled_values(self) -> set[tuple[str, str]]:
        return set(rolled_values(self.rules))

    @cached_property
    def on_the_map(self) -> set[str]:
        """The names of what gives a territory its colour and its pieces."""
        return {each.name for each in self.rules.shown if each.role in ("colour", "pieces")}

    @cached_property
    def private_questions(self) -> set[str]:
        """The places of the questions that turn on a secret, such as a card in hand, but not on the fogged map."""
        asks = (part for part in self._statements if isinstance(part, n.Ask))
        return {str(ask.span) for ask in asks if {field.name for field in self._secrets.behind(ask)} - self.on_the_map}

    @cached_property
    def revealing_places(self) -> set[str]:
        """The places of the messages and prompts that give a secret away on purpose."""
        return {str(part.span) for part in self._statements if isinstance(part, n.Say | n.Ask) and reveals(part)}

    @cached_property
    def _roll_result_places(self) -> set[str]:
        """The places of the messages that tell a value which the line above has rolled."""
        return {
            str(say.span)
            for let, say in pairwise(self._statements)
            if isinstance(let, n.Let) and isinstance(say, n.Say) and let.local in walk(say.text)
            if any(isinstance(part, n.Op) and part.operator is Operator.ROLL for part in walk(let))
        }

    @cached_property
    def _statements(self) -> list[n.Statement]:
        return [
            part
            for part in walk(*self.rules.steps.values(), *self.rules.phases.values())
            if isinstance(part, n.Statement)
        ]

    @cached_property
    def battles(self) -> Battles:
        """The calculator of battle odds. Raises ValueError if the spec stages no battle."""
        return Battles(self.rules, effort=0.2)

    @cached_property
    def book(self) -> Book:
        return compose(runner_for(self.rules))


_IN_USE: WeakValueDictionary[object, TableRules] = WeakValueDictionary()


def table_rules_of(stack: Stack) -> TableRules:
    files = stack.every_file
    texts = tuple((file.source.name, file.source.text, file in stack.added, file is stack.board) for file in files)
    key = texts, tuple(setting.text for setting in stack.settings), stack.follows_secrets
    table_rules = _IN_USE.get(key) or TableRules(stack)
    _IN_USE[key] = table_rules
    return table_rules
