"""Where everyone stands, as one seat sees it. Both tables draw from this."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import takewhile
from weakref import WeakKeyDictionary

from rulec.ir.rules import Rules
from rulec.play.display import Display
from rulec.play.match import Match
from rulec.play.progress.yardstick import CONTINENTS, Figure, Measures, Reading, Yardstick
from rulec.prose.phrasing import with_singulars
from rulec.runtime.sets import members_of

MOST_LAST_WORDS = 24

_YARDSTICKS: WeakKeyDictionary[object, Yardstick] = WeakKeyDictionary()


@dataclass(frozen=True)
class SideStanding:
    totals: list[Figure]
    ways: list[list[Reading]]  # to win, those that are known
    has_secret_way: bool
    rewards: list[Figure]
    is_out: bool
    nearest: list[Reading]  # the parts of the way to win that best tells how they stand


@dataclass(frozen=True)
class Standing:
    player: str
    goal: list[str]
    sides: dict[str, SideStanding]
    last_words: list[str]  # with which the rules ended the game


def yardstick_of(match: Match) -> Yardstick:
    if match.table_rules not in _YARDSTICKS:
        _YARDSTICKS[match.table_rules] = Yardstick(match.table_rules.rules)
    return _YARDSTICKS[match.table_rules]


def standing_of(match: Match, player: str, display: Display) -> Standing:
    game, rules, yardstick = match.game, match.table_rules.rules, yardstick_of(match)
    measures = yardstick.measure(game.view(player), len(game.players), rules.seating.kind.numbers[player])
    is_fogged = any(land.hidden for land in display.lands.values())
    own = match.own_seats(player)
    sides = {
        name: _side(
            board_totals(rules, display, name, name in own or not is_fogged), each, game.round > 0, len(display.lands)
        )
        for name, each in measures.items()
    }
    told = reversed(game.recent_events(player, MOST_LAST_WORDS) if game.over else [])
    last = takewhile(lambda event: event.place in yardstick.announcements, told)
    return Standing(player, yardstick.goal, sides, [with_singulars(event.text) for event in last][::-1])


def board_totals(rules: Rules, display: Display, side: str, sees_all: bool) -> list[Figure]:
    """Count a side's territories, pieces and whole continents, if the spec shows who holds what."""
    if not any(each.role == "colour" for each in rules.shown):
        return []
    held = {name: land for name, land in display.lands.items() if land.owner == side}
    totals = [Figure("Territories", len(held), sees_all)]
    if pieces := next((each for each in rules.shown if each.role == "pieces"), None):
        counts = [land.count for land in held.values()]
        label = pieces.label if pieces.label.isalpha() else "Pieces"  # a longer one explains the figures on the map
        totals.append(Figure(label, sum(count or 0 for count in counts), sees_all and None not in counts))
    board = rules.board
    if board.continent.size:
        wanted = ({board.territory.members[at] for at in members_of(bits)} for bits in board.territories.values)
        totals.append(Figure(CONTINENTS, sum(bool(names) and names <= held.keys() for names in wanted), sees_all))
    return totals


def share_of(way: list[Reading]) -> float | None:
    """How much of a way to win is done: the mean of its parts, with the best of any that are alternatives."""
    shares: list[float] = []
    for each in way:
        if each.share is not None or each.part.have is None:
            shares.append(max(each.share or 0, shares.pop() if each.part.is_alternative and shares else 0))
    return sum(shares) / len(shares) if any(each.share is not None for each in way) else None


def _side(on_board: list[Figure], measures: Measures, has_begun: bool, map_size: int) -> SideStanding:
    by_the_rules = [measures.continents, *measures.incomes] if measures.continents else measures.incomes
    totals = list({each.label: each for each in (*on_board, *by_the_rules)}.values())
    ways = list(measures.ways.values()) if has_begun and not measures.is_out else []
    known = [way for at, way in enumerate(ways) if way and way not in ways[:at]]
    return SideStanding(totals, known, None in ways, measures.rewards, measures.is_out, _nearest(known, map_size))


def _nearest(ways: list[list[Reading]], map_size: int) -> list[Reading]:
    """Take a score if there is one, or the way that is most done. Taking the whole map only repeats a total."""
    own = [parts for way in ways if (parts := [each for each in way if not each.part.is_shared])]

    def interest(parts: list[Reading]) -> tuple[bool, bool, float]:
        last = parts[-1].part
        return last.is_score, last.need != map_size, share_of(parts) or 0

    return max(own, key=interest, default=[])
