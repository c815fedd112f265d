"""The list of components, worked out from the game as it is played."""

from __future__ import annotations

import random
import re
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from rulec.book.decks import Deck, decks, in_play
from rulec.book.dice_needed import Dice, dice_needed
from rulec.book.document import Block, Gallery, Paragraph, Run, Table
from rulec.book.passages import Passage
from rulec.book.pictures.cards import Card, card_picture
from rulec.book.position import MARKS, Position, marks_in, position_of
from rulec.engine.examples import ExampleRunner
from rulec.engine.shapes import shape_of
from rulec.findings import listed
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import PLAY_ROUND
from rulec.ir.operators import Operator
from rulec.ir.types import Number, SetOf
from rulec.ir.walk import bare, walk
from rulec.runtime.errors import GameOver, RuleError

SIDES = {4: "four", 6: "six", 8: "eight", 10: "ten", 12: "twelve", 20: "twenty"}
SAMPLE_CARDS = 4
LONGEST_LISTING = 40  # cards
LONGEST_SET_UP = 3000  # answers
TRIALS = 3


def components(runner: ExampleRunner, passages: Sequence[Passage]) -> tuple[list[Paragraph], list[Block]]:
    """Return the items of the list, and the pictures and tables of the cards."""
    every_deck = decks(runner)
    cards = [block for deck in every_deck for block in _pictured(deck, runner.ir.board)]
    return list(_items(runner, passages, every_deck)), cards


def _items(runner: ExampleRunner, passages: Sequence[Passage], every_deck: Sequence[Deck]) -> Iterator[Paragraph]:
    """Yield the author's `component` lines, and then all else that the rules show to be needed."""
    stated = [passage for passage in passages if str(passage.style) == "component"]
    for passage in stated:
        yield _item(str(passage.content), passage.origin)
    rules = runner.ir
    said = " ".join(str(passage.content) for passage in stated).casefold()
    yield from map(_item, _map_and_colours(rules))
    yield from (
        _item(_dice(dice)) for dice in dice_needed(runner) if (dice.most and not dice.sides[1:]) or "dice" not in said
    )
    for deck in every_deck:
        yield _item(_cards(deck), _origin(deck.kind.name, rules))
    unsaid = [each for each in rules.shown if not re.search(rf"\b{re.escape(each.label.casefold().rstrip('s'))}", said)]
    markers = _Markers(runner)
    for shown in (each for each in unsaid if each.role in MARKS):
        yield _item(markers.words(shown), _origin(shown.name, rules))
    yield from _counters(rules, unsaid)


def _item(text: str, origin: str = "") -> Paragraph:
    return Paragraph((Run(text[:1].upper() + text[1:].rstrip(".")),), origin, role="item")


def _origin(name: str, rules: r.Rules) -> str:
    return next((s.origin for s in rules.sections if s.name == name and s.origin in rules.house_rules), "")


def _counted(count: int, one: str, several: str) -> str:
    return f"{count} {one if count == 1 else several}"


def _map_and_colours(rules: r.Rules) -> Iterator[str]:
    board = rules.board.drawn
    if board.on_map:
        groups = f" in {_counted(board.continent.size, 'continent', 'continents')}" * bool(board.continent.size)
        yield f"1 map, “{board.title}”, of {_counted(board.territory.size, 'territory', 'territories')}{groups}"
    seating = rules.seating
    name = shape_of(seating.kind).show
    seats = [name(seat) for seat in range(max(seating.counts))]
    pieces = next((each.label for each in rules.shown if each.role == "pieces" and each.label.isalpha()), "Pieces")
    each = "seat" if rules.shares_seats else "player"
    yield f"{pieces} in {_counted(len(seats), 'colour', 'colours')}, one for each {each}: {listed(seats)}"
    if sides := [name(side) for side in range(seating.seat_count, seating.kind.size)]:
        yield f"{pieces} in {_counted(len(sides), 'more colour', 'more colours')} that nobody plays: {listed(sides)}"


def _dice(dice: Dice) -> str:
    if len(dice.sides) == 1:
        sort = f"{SIDES.get(dice.sides[0], dice.sides[0])}-sided"
        if dice.most:
            return _counted(dice.most, f"{sort} die", f"{sort} dice")
        return f"A good handful of {sort} dice, since the number that is rolled varies"
    sorts = f"with {listed(dice.sides)} sides" if dice.sides else "of the sorts that the rules call for"
    return f"Dice {sorts}" + (f", of which up to {dice.most} are rolled together" if dice.most else ", several of each")


def _sort_of(card: Card) -> str:
    return " ".join(tag.words for tag in card.tags if tag.sort is not None)


def _cards(deck: Deck) -> str:
    noun = deck.name.lower().removesuffix("card").strip()
    words = _counted(len(deck.cards), f"{noun} card".strip(), f"{noun} cards".strip())
    words += " for each player" * deck.for_each_player
    sorts = Counter(map(_sort_of, deck.cards))
    plain = [card.title for card in deck.cards if not _sort_of(card)]
    parts = [f"{count} {sort}" for sort, count in sorts.items() if sort]
    if parts and plain:
        names = {re.sub(r" \d+$", "", title) for title in plain}
        parts.append(f"{len(plain)} {names.pop().lower() if len(names) == 1 else 'others'}")
    elif not parts and len(plain) <= LONGEST_LISTING // 4 and not any(card.paragraphs for card in deck.cards):
        parts = plain
    return f"{words}: {listed(parts)}" if parts else words


def _pictured(deck: Deck, board: r.Board) -> Iterator[Block]:
    """Draw a card of each sort, and list the cards if they have something written on them."""
    samples: dict[object, Card] = {}
    for card in deck.cards:
        samples.setdefault((_sort_of(card), tuple(" ".join(card.paragraphs).split()[:3])), card)
    drawn = tuple(card_picture(card, board) for card in list(samples.values())[:SAMPLE_CARDS])
    noun = f"{deck.name.lower().removesuffix('card').strip()} cards".strip()
    if drawn:
        yield Gallery(drawn, f"{'The' if len(drawn) == len(deck.cards) else 'From the'} {noun}.")
    if any(card.paragraphs for card in deck.cards) and len(deck.cards) <= LONGEST_LISTING:
        rows = tuple((card.title, " ".join(card.paragraphs or (t.words for t in card.tags))) for card in deck.cards)
        yield Table((deck.name, "What it says"), rows)


def _counters(rules: r.Rules, shown: Sequence[r.Shown]) -> Iterator[Paragraph]:
    """Yield a line for the numbers that last from turn to turn, and that no piece on the map stands for."""
    parts = list(in_play(rules))
    written = {
        part.target.field.name for part in parts if isinstance(part, n.Assign) and isinstance(part.target, n.Read)
    }
    kept = written - _placed_as_pieces(rules, parts)
    by_origin: dict[str, list[str]] = {}
    for each in shown:
        if not each.role and isinstance(each.type, Number) and each.name in kept:
            whose = f" for each {each.kinds[0].name.lower()}" if len(each.kinds) == 1 else ""
            by_origin.setdefault(_origin(each.name, rules), []).append(f"“{each.label}”{whose}")
    for origin, counts in by_origin.items():
        yield _item(f"Counters, or pencil and paper, to keep count of {listed(counts)}", origin)


def _placed_as_pieces(rules: r.Rules, parts: Sequence[n.Node]) -> set[str]:
    """Name the counts that a step lowers by just what it adds to the map: they are heaps of pieces."""
    pieces = {each.name for each in rules.shown if each.role == "pieces"}
    heaps = set()
    for step in (part for part in parts if isinstance(part, r.Step)):
        changes = [
            (part.target.field.name, change.operator, change.arguments[1])
            for part in walk(*step.body)
            if isinstance(part, n.Assign) and isinstance(part.target, n.Read)
            if isinstance(change := bare(part.value), n.Op) and change.arguments[1:]
        ]
        added = [amount for name, sign, amount in changes if name in pieces and sign is Operator.ADD]
        heaps |= {name for name, sign, amount in changes if sign is Operator.SUBTRACT and amount in added}
    return heaps


class _Markers:
    """Counts the markers that only the set-up lays out, by setting the game up."""

    def __init__(self, runner: ExampleRunner) -> None:
        self._runner = runner
        self._rules = rules = runner.ir
        self._moved = runner.effects.of(rules.steps[PLAY_ROUND], *rules.any_time_phases).writes

    def words(self, shown: r.Shown) -> str:
        most = max(self._rules.seating.counts)
        purpose = f"for “{shown.label}”"
        if not isinstance(shown.type, SetOf):
            is_each_players = shown.kinds == (self._rules.seating.kind,)
            count = most if is_each_players else shown.kinds[0].size if shown.kinds else 1
            return f"{_counted(count, 'marker', 'markers')} {purpose}" + ", one for each player" * is_each_players
        state = self._rules.state.get(shown.name)
        if state and state.field not in self._moved:
            counts = {players: {len(list(marks_in(shown, p))) for p in own} for players, own in self._set_up.items()}
            if all(len(own) == 1 for own in counts.values()) and (count := max(map(max, counts.values()))):
                is_each_players = len(counts) > 1 and all(own == {players} for players, own in counts.items())
                return f"{_counted(count, 'marker', 'markers')} {purpose}" + ", one for each player" * is_each_players
        return f"A supply of markers {purpose}"

    @cached_property
    def _set_up(self) -> dict[int, list[Position]]:
        counts = self._rules.seating.counts
        return {
            players: [position for seed in range(TRIALS) for position in self._at_random(players, seed)]
            for players in {min(counts), max(counts)}
        }

    def _at_random(self, players: int, seed: int) -> Iterator[Position]:
        """Yield the position after a set-up with random answers, if it comes to an end."""
        engine = self._runner.rules
        chance = random.Random(seed)
        with suppress(RuleError, GameOver, IndexError):
            state = engine.new_state(players, seed)
            running = engine.set_up(state)
            reply = None
            for _ in range(LONGEST_SET_UP):
                state.work = 0
                if running is None or (waiting := _resumed(running, reply)) is None:
                    yield position_of(self._rules, engine, state)
                    return
                question, answer = engine.questions[waiting[0]], list[int]()
                while not question.is_complete(answer):
                    answer.append(chance.choice(question.options(state, waiting[1:], answer)))
                reply = question.padded(answer)


def _resumed(running: Generator[Any, Any, Any], reply: object) -> Any:
    with suppress(StopIteration):
        return running.send(reply)
    return None
