"""The pieces, tokens and tracks that stand for the state which a spec shows."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import NamedTuple

from rulec.analysis.effects import EffectFinder
from rulec.book.pictures.positions import INKS, PALE
from rulec.book.pictures.svg import fitted
from rulec.book.position import MARKS
from rulec.book.stated import Stated
from rulec.book.supplies import Supplies, placed_as_pieces
from rulec.engine.examples import ExampleRunner
from rulec.engine.shapes import shape_of
from rulec.ir.rules import Rules, Shown
from rulec.ir.types import BOOL, Kind, ListOf, Maybe, Number, SetOf, core_of
from rulec.prose.naming import capitalised

PIECE, TOKEN = 14, 21  # the sides of the squares, in millimetres
POINTS_IN_A_MILLIMETRE = 72 / 25.4
SUPPLY = ((1, 26), (5, 8), (10, 5))  # what each is worth, and how many there are
SMALL_SUPPLY = ((1, 16), (5, 6), (10, 4))
MOST_TOKENS = 45  # of one sort
MOST_TOKENS_EACH = 9  # where each player, or each member of a kind, has their own
MOST_STATED = 200  # of one colour, however many a `component` line asks for
LONGEST_TRACK = 30
TINTS = ("#fdf0c2", "#d9e9f6", "#dcefd5", "#eddff3", "#fadcd1")


class Side(NamedTuple):
    name: str
    colour: str
    ink: str = "#1c1c1c"


@dataclass(frozen=True)
class Counter:
    lines: list[str]
    size: float  # of their type, in points
    figure: str
    colour: str
    ink: str


@dataclass(frozen=True)
class Supply:
    name: str
    side: float
    counters: list[Counter]


@dataclass(frozen=True)
class Track:
    name: str
    rows: list[list[str]]
    adds_up: bool  # whether each row has a marker, and the number is their sum
    markers: Supply


@dataclass
class Counters:
    players: list[str]
    pieces: list[Supply] = field(default_factory=list)
    tokens: list[Supply] = field(default_factory=list)
    tracks: list[Track] = field(default_factory=list)
    for_each_player: list[str] = field(default_factory=list)  # the labels of what is best written down
    for_the_table: list[str] = field(default_factory=list)
    in_secret: list[str] = field(default_factory=list)


def counters_for(
    runner: ExampleRunner, decks: Collection[Kind], on_cards: Collection[str], stated: Sequence[Stated]
) -> Counters:
    """Find something to stand for each token that is stated, and for all that is shown and is not on cards."""
    rules = runner.ir
    sorter = _Sorter(runner)
    pieces = [shown for shown in rules.shown if shown.role == "pieces"]
    tokens = [each for each in stated if each.counts_tokens and not any(map(each.stands_for, pieces))]
    provided = {*on_cards, *placed_as_pieces(rules)}
    provided |= {shown.name for shown in rules.shown if any(each.stands_for(shown) for each in tokens)}
    for shown in rules.shown:
        is_cards = shown.role == "" and core_of(shown.type) in decks
        if shown in pieces or (shown.name not in provided and not is_cards):
            sorter.add(shown)
    for each in tokens:
        sorter.add_stated(each)
    return sorter.found


class _Sorter:
    def __init__(self, runner: ExampleRunner) -> None:
        self.rules = rules = runner.ir
        self.supplies = Supplies(runner)
        self.player = rules.seating.kind
        self.territory = rules.board.territory
        self.sides = _sides(rules)
        self.found = Counters([side.name for side in self.sides[: rules.seating.counts[-1]]])

    def add(self, shown: Shown) -> None:
        state = self.rules.state.get(shown.name)
        is_own = shown.kinds == (self.player,)
        if shown.role == "pieces":
            self._add_pieces(shown, in_colours=not self.found.pieces)
        elif shown.role in MARKS:
            self._add_tokens(shown, shown.kinds, many=isinstance(shown.type, SetOf))
        elif shown.role == "colour" and not any(each.role == "pieces" for each in self.rules.shown):
            self._add_tokens(shown, (self.player,), many=True)
        elif shown.role or not state:
            return
        elif state.seen_by:
            self.found.in_secret.append(shown.label)
        elif isinstance(shown.type, Number) and (is_own or not shown.kinds):
            self.found.tracks.append(_track(shown.label, shown.type, self.sides if is_own else [self._nobody()]))
        elif isinstance(shown.type, Number) and shown.kinds[0] is self.territory and len(shown.kinds) <= 2:
            self._add_pieces(shown, in_colours=False)
        elif shown.type is BOOL and shown.kinds == (self.territory,):
            self._add_tokens(shown, (), many=True)
        elif shown.type is BOOL and (is_own or not shown.kinds):
            self._add_tokens(shown, shown.kinds, many=False)
        elif shown.type == SetOf(self.player) and not shown.kinds:
            self._add_tokens(shown, (self.player,), many=False)
        elif not shown.kinds and not isinstance(shown.type, ListOf) and core_of(shown.type) is self.territory:
            self._add_tokens(shown, (), many=isinstance(shown.type, SetOf))
        elif not shown.kinds and shown.type in (self.player, Maybe(self.player)):
            self._add_tokens(shown, (), many=False)
        else:
            (self.found.for_each_player if self.player in shown.kinds else self.found.for_the_table).append(shown.label)

    def add_stated(self, stated: Stated) -> None:
        name = capitalised(stated.thing)
        marks = [shown for shown in self.rules.shown if shown.role in MARKS and stated.stands_for(shown)]
        seats = self.sides[: len(self.found.players)]
        is_shared_out = stated.is_shared_out or any(shown.kinds == (self.player,) for shown in marks)
        sides = seats if stated.is_for_each_player or is_shared_out else [self._nobody()]
        count = stated.number if stated.is_for_each_player else ceil(stated.number / len(sides))
        words = [marks[0].label if marks else name]
        counters = [each for side in sides for each in [_counter(side, words, TOKEN)] * min(count, MOST_STATED)]
        self.found.tokens.append(Supply(name, TOKEN, counters))

    def _nobody(self) -> Side:
        found = self.found
        return Side("", TINTS[len((*found.pieces, *found.tokens, *found.tracks)) % len(TINTS)])

    def _add_pieces(self, shown: Shown, in_colours: bool) -> None:
        kinds = shown.kinds[1:]
        if isinstance(shown.type, ListOf) and shown.name in self.rules.rules:  # a list of the sorts on a territory
            reads = sorted(EffectFinder(self.rules).named(shown.name).reads, key=lambda each: each.name)
            kinds = next((x.kinds[1:] for x in reads if x.kinds[1:] and x.kinds[0] is self.territory), ())
        by_player = self.player in kinds
        sorts = [x[:1].upper() + x[1:] for x in _names(kinds[0])] if kinds and not by_player else [shown.label]
        for sort in sorts:
            sides = self.sides if in_colours or by_player else [self._nobody()]
            supply = SUPPLY if in_colours and len(sorts) == 1 else SMALL_SUPPLY
            words = [sort] * (bool(self.found.pieces) or len(sorts) > 1 or not in_colours)
            counters = [
                counter
                for side in sides
                for worth, count in supply
                for counter in [_counter(side, words, PIECE, str(worth))] * count
            ]
            self.found.pieces.append(Supply(sort, PIECE, counters))

    def _add_tokens(self, shown: Shown, kinds: tuple[Kind, ...], many: bool) -> None:
        count = min(self.rules.board.drawn.territory.size, MOST_TOKENS_EACH if kinds else MOST_TOKENS) if many else 1
        if shown.role in MARKS and not kinds and (markers := self.supplies.markers(shown)):
            count = markers.total
        if not kinds:
            sorts = [_counter(self._nobody(), [shown.label], TOKEN)]
        elif kinds[0] is self.player:
            sorts = [_counter(side, [shown.label], TOKEN) for side in self.sides]
        else:
            sorts = [_counter(self._nobody(), [shown.label, name], TOKEN) for name in _names(kinds[0])]
        self.found.tokens.append(Supply(shown.label, TOKEN, [counter for counter in sorts for _ in range(count)]))


def _names(kind: Kind) -> Iterator[str]:
    return map(shape_of(kind).show, range(kind.size))


def _sides(rules: Rules) -> list[Side]:
    """Colour the seats that can be taken, and the sides that nobody plays, as the browser table does."""
    seating = rules.seating
    own = [member.lower() for member in seating.kind.members]
    free = [ink for ink in INKS if ink not in own and not (ink == "grey" and "black" in own)]
    inks = [name if name in INKS else free.pop() if free else "grey" for name in own]
    return [
        Side(name, INKS[ink], "#1c1c1c" if ink in PALE else "#ffffff")
        for at, (name, ink) in enumerate(zip(_names(seating.kind), inks, strict=True))
        if not seating.counts[-1] <= at < seating.seat_count
    ]


def _counter(side: Side, words: list[str], millimetres: float, figure: str = "") -> Counter:
    """Make a counter. It names its side, so that nothing depends on colour."""
    room = (millimetres - 1.5) * POINTS_IN_A_MILLIMETRE
    text = " ".join(each.partition(",")[0] for each in words)  # the heading has any explanation
    largest = 11 if millimetres == TOKEN else 8
    height = room - 17 * bool(figure) - 1.15 * largest * bool(side.name and text)
    size, lines = fitted([text], fitted([side.name], largest, room, room)[0], room, height)
    return Counter([line for line in (side.name, *lines) if line], size, figure, side.colour, side.ink)


def _track(name: str, numbers: Number, sides: list[Side]) -> Track:
    adds_up = numbers.high - numbers.low >= LONGEST_TRACK
    if adds_up:
        places = [unit for unit in (1, 10, 100) if unit <= max(numbers.high, -numbers.low)]
        rows = [[str(digit * unit) for digit in range(10)] for unit in places]
        rows += [["above zero", "below zero"]] * (numbers.low < 0)
    else:
        cells = [str(number).replace("-", "−") for number in range(numbers.low, numbers.high + 1)]
        rows = [cells[at : at + 10] for at in range(0, len(cells), 10)]
    markers = [_counter(side, [name], PIECE) for side in sides for _ in range(len(rows) if adds_up else 1)]
    return Track(name, rows, adds_up, Supply(name, PIECE, markers))
