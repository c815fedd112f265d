"""A game's decks. A deck is a kind of the spec's own that is drawn from at random, or held in secret hands."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Generator, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from rulec.book.pictures.cards import Card, Tag
from rulec.engine.examples import ExampleRunner
from rulec.engine.shapes import shape_of
from rulec.findings import listed
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import PLAY_ROUND, SET_UP
from rulec.ir.operators import Operator
from rulec.ir.types import BOOL, Kind, ListOf, Maybe, SetOf, core_of
from rulec.ir.walk import walk
from rulec.prose.naming import capitalised
from rulec.runtime.errors import GameOver, RuleError
from rulec.runtime.rules import BaseState
from rulec.runtime.shapes import spaced


class _Holder(NamedTuple):
    players: int
    seat: int


class Deck(NamedTuple):
    kind: Kind
    name: str
    cards: list[Card]
    for_each_player: bool  # whether every player starts with some of their own
    printed: frozenset[str]  # the shown state that the cards spell out


def decks(runner: ExampleRunner) -> list[Deck]:
    """Find the decks, with a runner that has the game's steps."""
    rules = runner.ir
    parts = list(in_play(rules))
    drawn = {core_of(part.type) for part in parts if isinstance(part, n.Op) and part.operator is Operator.PICK}
    used = {part.field for part in parts if isinstance(part, n.Read)}
    held = {
        core_of(field.type)
        for field in _secrets_of_players(rules)
        if isinstance(field.type, SetOf) and field in used and _starts_filled(field, runner)
    }
    built_in = (rules.board.territory, rules.board.continent, rules.seating.kind, BOOL)
    kinds = [kind for kind in rules.kinds.values() if kind in drawn | held and kind not in built_in]
    return [_deck(kind, kind in held, runner) for kind in dict.fromkeys(kinds)]


def in_play(rules: r.Rules) -> Iterator[n.Node]:
    """Yield every part of the rules that a game can run."""
    names = [name for name in (SET_UP, PLAY_ROUND) if name in rules.steps]
    names += [phase.name for phase in rules.any_time_phases]
    for name in names:
        for part in walk(rules.declaration(name)):
            yield part
            if isinstance(part, n.Call | n.Run) and part.name not in names:
                names.append(part.name)


def _secrets_of_players(rules: r.Rules) -> list[n.Field]:
    return [each.field for each in rules.state.values() if each.seen_by and each.field.kinds == (rules.seating.kind,)]


def _cell(field: n.Field, state: BaseState, runner: ExampleRunner) -> Any:
    return getattr(state, next(each.attribute for each in runner.rules.layout if each.name == field.name))


def _starts_filled(field: n.Field, runner: ExampleRunner) -> bool:
    return bool(_cell(field, runner.rules.new_state(runner.ir.seating.counts[-1], 0), runner)[0])


def _deck(kind: Kind, for_each_player: bool, runner: ExampleRunner) -> Deck:
    name = spaced(kind.name)
    goals = _Goals(kind, runner)
    territories = runner.ir.board.drawn.territory.numbers
    cards = [
        Card(
            member,
            name,
            shape_of(kind).show(at),
            tuple(_tags(kind, at, runner)),
            goals.words(at),
            territories.get(member),
        )
        for at, member in enumerate(kind.members)
    ]
    if any(card.paragraphs for card in cards):  # then one with no goal and no title of its own is a blank
        cards = [card for card in cards if card.paragraphs or card.tags or card.name in dict(kind.labels)]
    return Deck(kind, name, cards, for_each_player, frozenset(each.name for each in goals.shown))


def _whoever(holders: Collection[_Holder], seating: r.Seating) -> str:
    """Word some holders by their colours and the number of players."""
    counts = [count for count in seating.counts if all((count, seat) in holders for seat in range(count))]
    rest = {holder for holder in holders if holder.players not in counts}
    seats = sorted({holder.seat for holder in rest})
    cases = [f"with {listed(counts, 'or')} players"] * bool(counts)
    if seats:
        among = sorted({holder.players for holder in rest})
        if any((count, seat) not in rest for count in among for seat in seats if seat < count):
            return "In some seats"
        is_always = {count for count in seating.counts if count > seats[0]} <= {*among, *counts}
        colours = listed([shape_of(seating.kind).show(seat) for seat in seats], "or")
        cases.append(f"if you are {colours}" + f" and {listed(among, 'or')} play" * (not is_always))
    return capitalised(", or ".join(cases))


def _tags(kind: Kind, member: int, runner: ExampleRunner) -> Iterator[Tag]:
    rules = runner.ir
    players = rules.seating.counts[-1]
    for tag in (each for each in rules.shown if each.role == "tag" and each.kinds == (kind,)):
        with suppress(RuleError):
            if tag.name in rules.state:
                value = _cell(rules.state[tag.name].field, runner.rules.new_state(players, 0), runner)[member]
            else:
                value = runner.value(tag.name, players, member)
            if not (isinstance(tag.type, Maybe) and value == tag.type.none):
                is_a_sort = isinstance(core_of(tag.type), Kind) and not isinstance(tag.type, SetOf | ListOf)
                yield Tag(tag.label + shape_of(tag.type).show(value), value if is_a_sort else None)


class _Goals:
    """What a player is shown for holding a card: the steps that turn it into secrets of their own are run on it."""

    def __init__(self, kind: Kind, runner: ExampleRunner) -> None:
        self.runner = runner
        rules = runner.ir
        secrets = _secrets_of_players(rules)
        self.holders = [field for field in secrets if field.type in (kind, Maybe(kind))]
        others = set(secrets) - set(self.holders)
        self.steps = []
        written: set[str] = set()
        for name, step in rules.steps.items():
            effects = runner.effects.named(name)
            takes_a_player = [each.type for each in step.parameters] == [rules.seating.kind]
            if takes_a_player and effects.reads & set(self.holders) and set() < effects.writes <= others:
                self.steps.append(name)
                written |= {field.name for field in effects.writes}
        self.shown = [each for each in rules.shown if each.name in written]
        holders = [_Holder(players, seat) for players in rules.seating.counts for seat in range(players)]
        members = range(kind.size) if self.shown else ()
        self._found = {member: {holder: self._facts(member, *holder) for holder in holders} for member in members}
        self._sharing = Counter(facts for found in self._found.values() for facts in set(found.values()))

    def words(self, member: int) -> tuple[str, ...]:
        """Give the goal that is most the card's own, and then who gets another in its place."""
        found = self._found.get(member, {})
        often = Counter(found.values() or [()])
        usual, *others = sorted(often, key=lambda facts: (not facts, self._sharing[facts], -often[facts]))
        exceptions = [
            (_whoever({holder for holder in found if found[holder] == facts}, self.runner.ir.seating), facts)
            for facts in others
        ]
        return *usual, *(f"{who}, this instead: {' '.join(facts)}" for who, facts in exceptions if facts)

    def _facts(self, member: int, players: int, seat: int) -> tuple[str, ...]:
        runner = self.runner
        blank, state = (runner.rules.new_state(players, 0) for _ in range(2))
        for holder in self.holders:
            _cell(holder, state, runner)[seat] = member
        for name in self.steps:
            with suppress(RuleError, GameOver):
                if isinstance(running := runner.functions[name](state, seat), Generator):
                    next(running, None)
        facts = []
        for each in self.shown:
            before, after = (_cell(runner.ir.state[each.name].field, own, runner)[seat] for own in (blank, state))
            facts += [f"{each.label} {shape_of(each.type).show(after)}."] * (after != before)
        return tuple(facts)
