"""The three ways to look for a difference in a position: run a site, ask who sees a value, or work out a rule."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from rulec.diff.answering import Manner
from rulec.diff.contrasts import Comparer, Contrast, Weight
from rulec.diff.games import Cell, Game, same_cell
from rulec.diff.naming import sentence, value_words
from rulec.diff.runs import Asked, Run, Script, run_site
from rulec.diff.sites import Site
from rulec.engine.shapes import shape_of
from rulec.ir.types import SetOf, Type
from rulec.runtime.errors import RuleError
from rulec.runtime.rules import BaseState


@dataclass(frozen=True)
class Pair:
    """A game without an amendment, and with it."""

    old: Game
    new: Game
    comparer: Comparer


@dataclass(frozen=True)
class Running:
    site: Site
    arguments: tuple[Any, ...]
    script: Script

    def runs(self, pair: Pair, state: BaseState, manner: Manner | None = None) -> tuple[Run, Run]:
        """Run both editions, the old one with the new one's answers. Raise ValueError if it lacks the position."""
        earlier = pair.old.taken_from(pair.new, state)
        is_known = self.site.function in pair.old.functions
        arguments = pair.old.arguments_from(pair.new, self.site.name, self.arguments) if is_known else ()
        new = run_site(pair.new, self.site, self.arguments, state, self.script, manner)
        if is_known:
            return run_site(pair.old, self.site, arguments, earlier, self.script._replace(answers=new.answers)), new
        first = new.record[0] if new.record else None  # a new phase for moves out of turn, which offered nothing
        if not (isinstance(first, Asked) and first.question.actions):
            raise ValueError("no such site")
        nothing = replace(first, question=first.question._replace(actions=lambda *_: ()), answer=None)
        return Run(pair.old, earlier, [nothing], waiting=nothing), new

    def contrast(self, pair: Pair, state: BaseState) -> Contrast | None:
        return pair.comparer.contrast(*self.runs(pair, state))

    def places(self, game: Game) -> list[str]:
        return _places(game, [each.type for each in game.ir.declaration(self.site.name).parameters], self.arguments)


@dataclass(frozen=True)
class Seeing:
    key: str
    cell: Cell

    def contrast(self, pair: Pair, state: BaseState) -> Contrast | None:
        there = same_cell(pair.new.fields[self.key], self.cell, pair.old.fields[self.key])
        if there is None:
            return None
        was = self._viewers(pair.old, pair.old.taken_from(pair.new, state), there)
        now = self._viewers(pair.new, pair.new.taken_from(pair.new, state), self.cell)
        secret = pair.comparer.names.state(self.key, self.cell)
        before, after = sentence(f"{was} could see {secret}"), sentence(f"{now} can see that")
        return Contrast((), before, after, Weight.PLAY) if was != now else None

    def places(self, game: Game) -> list[str]:
        return _places(game, list(game.ir.state[self.key].field.kinds), self.cell)

    def _viewers(self, game: Game, state: BaseState, cell: Cell) -> str:
        seen_by = game.fields[self.key].seen_by
        viewers = seen_by(state, *cell) & state.seats if seen_by else state.seats
        if viewers in (0, state.seats):
            return "everyone" if viewers else "nobody"
        return f"only {value_words(SetOf(game.ir.seating.kind), viewers)}"


@dataclass(frozen=True)
class Reckoning:
    key: str
    arguments: tuple[Any, ...]

    def values(self, pair: Pair, state: BaseState) -> tuple[Any, Any]:
        arguments = pair.old.arguments_from(pair.new, self.key, self.arguments)
        was = pair.old.functions[self.key](pair.old.taken_from(pair.new, state), *arguments)
        return was, pair.new.functions[self.key](pair.new.taken_from(pair.new, state), *self.arguments)

    def contrast(self, pair: Pair, state: BaseState) -> Contrast | None:
        was, now = self.values(pair, state)
        old, new = (game.ir.rules[self.key].type for game in (pair.old, pair.new))
        if shape_of(old).export(was) == shape_of(new).export(now):
            return None
        names = pair.comparer.names
        before, after = (sentence(names.rule_is(self.key, self.arguments, *each)) for each in ((old, was), (new, now)))
        return Contrast((), before, after, Weight.FORMULA)

    def places(self, game: Game) -> list[str]:
        return _places(game, [each.type for each in game.ir.rules[self.key].parameters], self.arguments)


Probe: TypeAlias = Running | Seeing | Reckoning


def contrast_in(probe: Probe, pair: Pair, state: BaseState) -> Contrast | None:
    """Try a probe. There is nothing to tell of a position that one edition lacks, or in which a formula fails."""
    try:
        return probe.contrast(pair, state)
    except (ValueError, RuleError):
        return None


def _places(game: Game, types: list[Type], values: tuple[Any, ...]) -> list[str]:
    territory = game.ir.board.territory
    return [territory.members[value] for type_, value in zip(types, values, strict=True) if type_ is territory]
