"""Finds what a reader must be told of a position.

The fewest facts that still show a difference are not enough. They leave out whatever is as in a new game, such as a
player who has no gold, and they name a territory where any would do.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, product
from typing import NamedTuple

from rulec.diff.games import Game, value_at
from rulec.diff.naming import Names
from rulec.diff.positions import ROUND, Fact, facts_of, fewest
from rulec.ir.types import BOOL, Kind, Number, SetOf
from rulec.runtime.rules import BaseState
from rulec.runtime.sets import members_of

MOST_DOUBTS = 80  # of the values that are as in a new game
MOST_UNSAID = 3  # of those, that are told
MOST_IN_FOCUS = 3  # territories that are described in full
Suffice = Callable[[list[Fact]], bool]


class Sketch(NamedTuple):
    facts: Sequence[Fact] = ()
    counts_players: bool = False  # whether it matters how many play
    stand_ins: Collection[int] = ()  # territories that show only that their holder has land
    landless: Sequence[int] = ()  # players of whom it matters that they have none
    counted: Sequence[int] = ()  # players of whom it matters that they have no more


def _few(facts: Iterable[Fact]) -> list[Fact]:
    """Where many values of one sort are as in a new game, they go without saying."""
    each_once = list(dict.fromkeys(facts))
    counts = Counter(fact.key for fact in each_once)
    return [fact for fact in each_once if counts[fact.key] <= 2][:MOST_UNSAID]


@dataclass
class Sketcher:
    game: Game
    names: Names
    state: BaseState  # the whole position
    suffice: Suffice
    places: Sequence[int]  # the territories that take part, foremost first
    players: Sequence[int]  # those who take part
    facts: list[Fact] = field(default_factory=list)  # those that set it apart from a new game, and are needed

    def sketch(self, read: Sequence[str], outcomes: str) -> Sketch:
        """`read` names the state that the amendment reads. What `outcomes` tell is not told again."""
        focus = list(self._in_focus())
        self._shrink(focus)
        unsaid = _few(self._as_at_the_start(read))
        if self._shrink([*self.facts, *unsaid]):  # telling one value may make another matter
            unsaid = _few([*unsaid, *self._as_at_the_start(read)])
        unsaid = [fact for fact in unsaid if not self._is_in(fact, outcomes)]
        facts = list(dict.fromkeys([*focus, *self.facts, *unsaid]))
        return Sketch(facts, False, self._stand_ins(), self._landless(), self._counted() * (self.names.holder in read))

    def _shrink(self, told: list[Fact]) -> bool:
        """Keep the facts that will be told, and the fewest others. Say whether that is a change."""
        whole = facts_of(self.game, self.state)
        kept = [fact for fact in whole if fact in told]
        if self.facts and kept == self.facts:
            return False
        needed = fewest([fact for fact in whole if fact not in kept], lambda rest: self.suffice([*kept, *rest]))
        self.facts = [fact for fact in whole if fact in kept or fact in needed]
        return True

    def _in_focus(self) -> Iterator[Fact]:
        """During the set-up, a territory that is as in a new game needs no words."""
        keys = [key for key in (self.names.holder, self.names.pieces) if key]
        for t in self.places[:MOST_IN_FOCUS]:
            facts = [Fact(key, (t,), value_at(self.state, self.game.fields[key], (t,))) for key in keys]
            is_blank = all(x.value == value_at(self._blank, self.game.fields[x.key], (t,)) for x in facts)
            yield from facts[: bool(self.state.round)] if is_blank else facts

    def _as_at_the_start(self, read: Sequence[str]) -> Iterator[Fact]:
        """Yield each value that is left out, although another would give another outcome."""
        told = {(fact.key, fact.cell) for fact in self.facts}
        if (ROUND, ()) not in told and not all(self.suffice([*self.facts, Fact(ROUND, (), n)]) for n in (1, 2, 3, 20)):
            yield Fact(ROUND, (), self.state.round)
        doubts = (each for key in read for each in self._doubts(key) if each[1] not in self.facts)
        for others, real in islice(doubts, MOST_DOUBTS):
            is_set = isinstance(self.game.ir.state[real.key].field.type, SetOf)
            if (real.key, real.cell) not in told and not (is_set and any(key == real.key for key, _ in told)):
                yield from [real] * (not all(self.suffice([*self.facts, real._replace(value=x)]) for x in others))

    def _doubts(self, key: str) -> Iterator[tuple[list[int], Fact]]:
        """Yield, for each cell that takes part, other values to try, with the fact to tell."""
        declared = self.game.ir.state[key].field
        if key in (self.names.holder, self.names.pieces):
            return
        for cell in product(*map(self._taking_part, declared.kinds)):
            value, blank = (value_at(state, self.game.fields[key], cell) for state in (self.state, self._blank))
            if declared.type is BOOL:
                yield [1 - blank], Fact(key, cell, value)
            elif isinstance(declared.type, Number):
                yield [x for x in (blank + 1, blank + 10) if x <= declared.type.high], Fact(key, cell, value)
            elif isinstance(declared.type, SetOf) and (declared.type.kind in self._kinds or not value):
                yield from (([member], Fact(key, cell, member)) for member in self._taking_part(declared.type.kind))

    def _taking_part(self, kind: Kind) -> Sequence[int]:
        territory, player = self._kinds
        if kind is territory:
            return self.places[:MOST_IN_FOCUS]
        return members_of(self.state.seats) if kind is player else range(min(kind.size, 4))

    def _is_in(self, fact: Fact, outcomes: str) -> bool:
        if fact.key == ROUND:
            return False
        value = value_at(self.state, self.game.fields[fact.key], fact.cell)
        return self.names.state_is(fact.key, fact.cell, value).lower() in outcomes.lower()

    def _stand_ins(self) -> set[int]:
        manned = {fact.cell for fact in self.facts if fact.key == self.names.pieces}
        spare = [
            fact
            for fact in self.facts
            if fact.key == self.names.holder and fact.cell not in manned and fact.cell[0] not in self.places
        ]
        counts = Counter(fact.value for fact in spare)
        free = self._free()
        return {
            fact.cell[0]
            for fact in spare
            if counts[fact.value] == 1
            and free
            and all(self.suffice([x._replace(cell=(t,)) if x is fact else x for x in self.facts]) for t in free)
        }

    def _landless(self) -> list[int]:
        holder = self.names.holder
        if not holder or not self.state.round:
            return []
        holders = set(value_at(self.state, self.game.fields[holder], ()))
        out = (player for player in members_of(self.state.seats) if player not in holders)
        return [p for p in out if not all(self.suffice([*self.facts, Fact(holder, (t,), p)]) for t in self._free())]

    def _counted(self) -> list[int]:
        holder = self.names.holder
        if not holder or not self.state.round:
            return []
        holders = value_at(self.state, self.game.fields[holder], ())
        told = [fact.value for fact in self.facts if fact.key == holder]
        rest = (p for p in self.players if holders.count(p) > told.count(p))
        return [p for p in rest if not self.suffice([*self.facts, *(Fact(holder, (t,), p) for t in self._untold())])]

    def _free(self) -> list[int]:
        """Choose two territories, far apart, of which nothing is told."""
        return self._untold()[:1] + self._untold()[-1:]

    def _untold(self) -> list[int]:
        used = {*self.places, *(fact.cell[0] for fact in self.facts if fact.key == self.names.holder)}
        return [t for t in members_of(self.game.ir.board.on_map) if t not in used]

    @property
    def _blank(self) -> BaseState:
        return self.game.blank(self.state.seats.bit_count())

    @property
    def _kinds(self) -> tuple[Kind, Kind]:
        return self.game.ir.board.territory, self.game.ir.seating.kind
