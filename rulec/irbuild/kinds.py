"""The kinds of a game: its players, its map, and those that it declares."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from itertools import combinations

from rulec import limits
from rulec.findings import Finding, Label, SpecError, did_you_mean, listed, quoted
from rulec.ir.conventions import COLOURS
from rulec.ir.identity import Slots
from rulec.ir.nodes import Constants, Field
from rulec.ir.rules import Board, Seating
from rulec.ir.types import BOOL, NUMBER, Kind, Maybe, SetOf
from rulec.irbuild.amending import Catalogue, Entry
from rulec.irbuild.loading import Stack
from rulec.irbuild.traits import traits
from rulec.source import BUILT_IN, Span
from rulec.syntax import tree as t

SUITS = 3
OUTLINE = re.compile(r"(?:\s*-?\d+(?:\.\d+)?,-?\d+(?:\.\d+)?(?![\d.])|\s*;)+\s*")
Stated = tuple[t.File, t.Players, set[int]]


class Kinds:
    def __init__(self, catalogue: Catalogue) -> None:
        self.errors: list[Finding] = []
        self.slots = Slots()
        self.declaring: dict[str, list[Kind]] = {}  # the kinds that declare a member, rather than include it
        self.seating = self._seating(catalogue.stack)
        self.board = self._board(catalogue.stack, catalogue.off_map)
        self.traits = {trait.name: trait for trait in self.board.traits}
        built_in = (BOOL, self.seating.kind, self.board.territory, self.board.continent)
        self.by_name = {kind.name: kind for kind in built_in}
        for entry in catalogue.entries.values():
            if isinstance(entry.node, t.Kind):
                self.by_name[entry.name] = self._declared(entry, entry.node)

    def _kind(self, name: str, items: Iterable[t.Member], includes: dict[str, Kind] | None = None) -> Kind:
        places: dict[str, Span] = {}
        labels: dict[str, str] = {}
        own: list[str] = []
        for item in items:
            included = (includes or {}).get(item.name.text)
            if included is BOOL:
                self.errors.append(Finding("type-mismatch", "A kind cannot include Bool", item.span))
            for member in included.members if included else (item.name.text,):
                if member in places:
                    related = (Label(places[member], "first listed here"),)
                    message = f"`{member}` is in {name} twice"
                    self.errors.append(Finding("duplicate-name", message, item.name.span, related=related))
                    break
                places[member] = item.name.span
            own += [] if included else [item.name.text]
            labels |= dict(included.labels) if included else {item.name.text: item.label} if item.label else {}
            most = {"Territory": limits.TERRITORIES, "Player": limits.PLAYERS}.get(name, limits.KIND_MEMBERS)
            if len(places) > most:
                raise SpecError(Finding("limit", f"{name} has more than the limit of {most:,} members", item.span))
        kind = Kind(name, tuple(places), tuple(labels.items()))
        for member in dict.fromkeys(own):
            self.declaring.setdefault(member, []).append(kind)
        return kind

    def _declared(self, entry: Entry, node: t.Kind) -> Kind:
        replaced = entry.latest("replace")
        changes = [*([replaced] if replaced else []), *entry.changed_by("extend")]
        added = [item for change in changes for item in change.node.additions if isinstance(item, t.Member)]
        included = self.by_name | {self.board.territory.name: self.board.drawn.territory}
        return self._kind(entry.name, [*(() if replaced else node.members), *added], included)

    def _seating(self, stack: Stack) -> Seating:
        """Work out the seats. A variant states the player counts afresh. A house rule can only narrow them.

        But where a variant can fill all its seats, a house rule that names more seats lets those be filled too.
        """
        counts: set[int] = set()
        seats = [t.Member(BUILT_IN, t.Name(BUILT_IN, colour), None) for colour in COLOURS]
        sides: dict[str, t.Member] = {}
        stated: list[Stated] = []
        for file in stack.files:
            for node in file.declarations:
                if isinstance(node, t.Side):
                    sides.setdefault(node.member.name.text, node.member)
                elif isinstance(node, t.Players):
                    if stated and file.role != "variant" and len(seats) in stated[0][2]:
                        stated[0][2].update(range(len(seats), len(node.seats) + 1))
                        counts = set.intersection(*(own for *_, own in stated))
                    seats = list(node.seats) or seats
                    wanted = _counts(node, len(seats))
                    if stated and file.role != "variant" and not counts & wanted:
                        raise SpecError(_no_common_count([*stated, (file, node, wanted)]))
                    counts = counts & wanted if stated and file.role != "variant" else wanted
                    stated = [*(stated if file.role != "variant" else ()), (file, node, wanted)]
        if not stated:
            hint = "Add a line such as `players 2..6`."
            span = stack.variants[-1].declarations[0].span
            raise SpecError(Finding("syntax", "This game does not say how many can play", span, hint))
        kind = self._kind("Player", [*seats, *sides.values()])
        taken = Field("seats", (), SetOf(kind), built_in=True)
        return Seating(kind, len(seats), tuple(sorted(counts)), taken, self.slots.local("me", kind, BUILT_IN))

    def _board(self, stack: Stack, off_map: Sequence[t.Member]) -> Board:
        """Build the map. The last map stands, so a variant or house rule can bring its own."""
        node = stack.maps[-1] if stack.maps else t.Map(BUILT_IN, "", ())
        groups = [region for region in node.regions if isinstance(region, t.Continent)]
        lands = [
            (land, region.member.name.text if isinstance(region, t.Continent) else None)
            for region in node.regions
            for land in (region.territories if isinstance(region, t.Continent) else (region,))
        ]
        territory = self._kind("Territory", [*(land.member for land, _ in lands), *off_map])
        continent = self._kind("Continent", (group.member for group in groups))
        if self.errors:
            raise SpecError(*self.errors)
        continents_of = [continent.size if home is None else continent.numbers[home] for _, home in lands]
        continents_of += [continent.size] * len(off_map)
        members = [0] * (continent.size + 1)
        for number, home in enumerate(continents_of):
            members[home] |= 1 << number
        for at, name in ((at, name) for at, group in enumerate(groups) for name in group.covers):
            if name.text in territory.numbers:
                members[at] |= 1 << territory.numbers[name.text]
            else:
                hint = did_you_mean(name.text, territory.members) if len(self.errors) < 10 else ""
                self.errors.append(Finding("unknown-name", f"The map has no `{name.text}`", name.span, hint))
        suits = tuple(land.suit.value if land.suit else 1 + at % SUITS for at, (land, _) in enumerate(lands))
        for suit in (land.suit for land, _ in lands if land.suit and not 1 <= land.suit.value <= SUITS):
            self.errors.append(Finding("out-of-range", f"A suit is from 1 to {SUITS}", suit.span))
        for outline in (land.outline for land, _ in lands):
            if outline and not OUTLINE.fullmatch(outline.text):
                hint = 'Write points as "x,y x,y x,y", with `;` between the outlines of separate islands.'
                self.errors.append(Finding("syntax", "This outline is not a list of points", outline.span, hint))
        borders = self._borders(territory, [land for land, _ in lands])
        return Board(
            node.span,
            node.title,
            territory,
            continent,
            Constants("neighbours", territory, SetOf(territory), borders),
            Constants("continent", territory, Maybe(continent) if members[-1] else continent, tuple(continents_of)),
            Constants("territories", continent, SetOf(territory), tuple(members[:-1])),
            Constants("bonus", continent, NUMBER, tuple(group.bonus for group in groups)),
            Constants("suit", territory, NUMBER, suits + (1,) * len(off_map)),
            tuple(land.span for land, _ in lands),
            tuple(group.member.span for group in groups),
            tuple(land.position for land, _ in lands),
            tuple(land.outline.text if land.outline else None for land, _ in lands),
            tuple(traits(stack, territory, borders, self.errors)),
        )

    def _borders(self, territory: Kind, lands: Sequence[t.Territory]) -> tuple[int, ...]:
        borders = [0] * territory.size
        for here, land in enumerate(lands):
            for name, both_ways in [
                *((name, True) for name in land.borders),
                *((name, False) for name in land.reaches),
            ]:
                there = territory.numbers.get(name.text)
                if there is None:
                    hint = did_you_mean(name.text, territory.members) if len(self.errors) < 10 else ""
                    message = f"This border leads nowhere: the map has no `{name.text}`"
                    self.errors.append(Finding("map-unknown-border", message, name.span, hint))
                elif there == here:
                    self.errors.append(Finding("map-self-border", f"`{name.text}` cannot border itself", name.span))
                else:
                    borders[here] |= 1 << there
                    borders[there] |= both_ways << here
        return tuple(borders)


def _no_common_count(stated: Sequence[Stated]) -> Finding:
    """Blame the last `players` line, and the fewest others that leave it no number."""
    *earlier, last = stated
    groups = (group for size in range(1, 4) for group in combinations(reversed(earlier), size))
    others = next((group for group in groups if not last[2].intersection(*(own for *_, own in group))), earlier)
    *related, own = (
        Label(node.span, f'"{file.title}" is for {listed(sorted(counts), "or")}')
        for file, node, counts in (*others, last)
    )
    message = f"No number of players suits {quoted(file.title for file, *_ in (*others, last))}"
    hint = "Leave one of them out, or widen its `players` line."
    return Finding("clash", message, own.span, hint, tuple(related), label=own.text)


def _counts(node: t.Players, seats: int) -> set[int]:
    counts: set[int] = set()
    for item in node.counts:
        low, high = (item.value, item.value) if isinstance(item, t.Number) else (item.low or 0, item.high or 0)
        if low < 1 or high > seats:
            hint = "For more, name the seats: `players 2..8: Red, Blue, Green, Yellow, Black, Purple, Pink, White`."
            raise SpecError(Finding("out-of-range", f"This game has seats for 1 to {seats} players", item.span, hint))
        counts.update(range(low, high + 1))
    return counts
