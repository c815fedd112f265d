"""Results in words and plain tables."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from rulec.findings import counted, listed
from rulec.lab.choices import Choice, warnings_about
from rulec.lab.quantities import Figure
from rulec.lab.simulation import Simulation

if TYPE_CHECKING:
    from rulec.lab.comparison import Comparison, Difference

HEADINGS = {
    "seats": "Wins by seat",
    "bots": "Wins by bot",
    "endings": "How games ended",
    "length": "Length",
    "measures": "Measures",
}
LONGEST_BAR = 24
COMMONEST = 3
SAME_GAMES = "Nothing: every game ended in the very same position."
AT_RANDOM = "So these figures may not hold for players who choose well. `rulec train` makes a bot that learns to."


def amount(value: float | None, is_share: bool, sign: str = "") -> str:
    if value is None:
        return "-"
    return (
        f"{100 * value:{sign}.1f}{'' if sign else '%'}"
        if is_share
        else f"{value:{sign},.{2 if abs(value) < 10 else 1}f}"
    )


def interval(each: Figure | Difference) -> str:
    sign = "" if isinstance(each, Figure) else "+"
    return (
        ""
        if each.low is None
        else f"{amount(each.low, each.is_share, sign)} to {amount(each.high, each.is_share, sign)}"
    )


def setting(result: Simulation) -> str:
    bots = listed([f"{name} × {seats}" if seats > 1 else name for name, seats in Counter(result.bots).items()])
    stopped = " Stopped early, with these done." * result.interrupted
    table = f"{counted(result.games, 'game')} of {counted(len(result.players), 'player')}, seed {result.seed}.{stopped}"
    return (
        f"{table} Played by {bots}{', changing seats each game' * result.rotated}: other players may fare differently."
    )


def shown(result: Simulation) -> list[Figure]:
    """Return the figures to show, without endings that never came or members that a measure never took.

    Unfinished games are always shown.
    """

    def is_blank(figure: Figure) -> bool:
        return not figure.value and figure.name != "unfinished" and (figure.group == "endings" or "." in figure.name)

    return [figure for figure in result.figures if figure.group == "bots" or not is_blank(figure)]


def label(figure: Figure, result: Simulation) -> str:
    has_own_bot = figure.name in result.players and len(set(result.bots)) > 1 and not result.rotated
    if figure.group == "seats" and has_own_bot:
        return f"{figure.title} ({result.bots[result.players.index(figure.name)]})"
    return figure.title


def coverage(figure: Figure, result: Simulation) -> str:
    return f"in {counted(figure.games, 'game')}" if figure.games < result.games else ""


def simulation_lines(result: Simulation) -> Iterator[str]:
    yield f"{result.title}\n{setting(result)}"
    figures = shown(result)
    width = max(len(label(figure, result)) for figure in figures)
    for group, members in groupby(figures, lambda figure: figure.group):
        yield f"\n{HEADINGS[group]:<{width + 13}}{'95% interval' * (group == 'seats')}".rstrip()
        for each in members:
            head = f"  {label(each, result):<{width}} {amount(each.value, each.is_share):>8}"
            yield f"{head}  {interval(each)}  {coverage(each, result)}".rstrip()
    yield from ["  An unfinished game counts with the rounds that it was allowed."] * bool(result.unfinished)
    yield from choice_lines(result.choices)
    yield from remark_lines({"Warning": cautions(result.choices)})
    rate = f", {result.turns / max(result.seconds, 1e-9):,.0f} turns a second" * bool(result.turns)
    yield f"\nPlayed in {result.seconds:.2f} s on the {result.engine} engine{rate}. Digest {result.digest}."


def how_answered(choice: Choice) -> str:
    if not choice.offered:
        return "never came up"
    if choice.what == "action":
        return f"taken {_share(choice.answers['taken'], choice.offered)}"
    commonest = Counter(choice.answers).most_common(COMMONEST)
    is_spread = 2 * sum(times for _, times in commonest) < choice.offered
    said = [] if is_spread else [f"{answer} {_share(times, choice.offered)}" for answer, times in commonest]
    mean = [f"mean {amount(choice.mean, False)}"] * (choice.mean is not None)
    return "; ".join([*mean, *[", ".join(said)] * bool(said)]) or "many answers"


def _share(times: int, of: int) -> str:
    return "<1%" if 0 < times < of / 200 else f"{times / of:.0%}"


def shown_choices(choices: Sequence[Choice]) -> list[Choice]:
    """Leave out the parameters of the variant's own actions, which are many and seldom of interest."""
    return [each for each in choices if each.what != "parameter" or (each.house_rule and each.offered)]


def choices_heading(choices: Sequence[Choice]) -> str:
    return f"Choices, and how often each was offered in the first {counted(choices[0].games, 'game')}"


def choice_lines(choices: Sequence[Choice]) -> Iterator[str]:
    if listed_choices := shown_choices(choices):
        width = max(len(each.name) for each in listed_choices)
        yield f"\n{choices_heading(choices)}"
        for each in listed_choices:
            yield f"  {each.name:<{width}} {each.offered:>9,}  {how_answered(each)}{' (no score)' * (not each.scored)}"


def cautions(choices: list[Choice], advice: str = AT_RANDOM) -> list[str]:
    found = list(warnings_about(choices))
    return found + [advice] * bool(advice and any("no score" in each for each in found))


def remark_lines(remarks: Mapping[str, Sequence[str]]) -> Iterator[str]:
    for heading, own in remarks.items():
        yield from [f"\n{heading}"] * bool(own)
        yield from ("  " + remark.replace("\n", "\n      ") for remark in own)


def subject(each: Difference) -> str:
    return f"Wins by {each.title}" if each.group in ("seats", "bots") else each.title


def change(each: Difference, games: int) -> str:
    return f"{subject(each)}: {movement(each, games)}"


def movement(each: Difference, games: int) -> str:
    before, after = amount(each.base, each.is_share), amount(each.changed, each.is_share)
    gap = (interval(each) or amount(each.difference, each.is_share, "+")) + " points" * each.is_share
    is_partial = min(each.base_games, each.changed_games) < games
    some = f" It applies to {each.base_games:,} and {each.changed_games:,} of the games." * is_partial
    if not each.significant:
        return f"{before} before, and {after} after. The difference may be {gap}.{some}"
    return f"{'up' if each.difference > 0 else 'down'} from {before} to {after} ({gap}).{some}"


def not_compared(comparison: Comparison) -> list[str]:
    compared = {(each.group, each.name) for each in comparison.differences}
    return [
        f"{each.title}: {amount(each.value, each.is_share)}, in the {side} game only."
        for side, result in (("base", comparison.base), ("changed", comparison.changed))
        for each in shown(result)
        if (each.group, each.name) not in compared and each.group != "length" and each.games
    ]


def unfinished(base: Simulation, changed: Simulation) -> str:
    return f"{base.unfinished:,} base games and {changed.unfinished:,} changed ones. They count as they stood."


def verdicts(comparison: Comparison) -> dict[str, list[str]]:
    base, changed = comparison.base, comparison.changed
    varied = [each for each in comparison.differences if each.p is not None]
    found = {
        "What changed": [change(each, base.games) for each in varied if each.significant]
        or ["Nothing that these games can tell from noise."],
        "Within noise": [change(each, base.games) for each in varied if not each.significant],
        "Not compared": not_compared(comparison),
        "Unfinished": [unfinished(base, changed)],
    }
    if base.digest == changed.digest:
        found |= {"What changed": [SAME_GAMES], "Within noise": []}
    return {heading: lines for heading, lines in found.items() if lines}


METHOD = (
    "A change is named if its interval leaves out 0. Intervals of differences are wider than at 95%, to allow for the\n"
    "number of figures: where nothing differs, about one comparison in twenty names a change. Four times the games\n"
    "halve an interval."
)


def series(sweep: Mapping[str, Simulation]) -> list[Sequence[Figure]]:
    """List the figures across a sweep that every value has and that vary. Rounds and unfinished games need not vary."""
    keyed = [{(each.group, each.name): each for each in result.figures} for result in sweep.values()]
    lines = [
        [figures[key] for figures in keyed]
        for key in sorted(keyed[0], key=lambda key: key[0] != "length")
        if all(key in figures for figures in keyed)
    ]
    return [
        line for line in lines if len({each.value for each in line}) > 1 or line[0].name in ("rounds", "unfinished")
    ]


def sweep_title(name: str, sweep: Mapping[str, Simulation]) -> str:
    value, result = next(iter(sweep.items()))
    return f"{result.title.replace(f' + {name}={value}', '')}: a sweep of {name}"


def sweep_lines(name: str, sweep: Mapping[str, Simulation]) -> Iterator[str]:
    first = next(iter(sweep.values()))
    yield f"{sweep_title(name, sweep)}\nEach value has {setting(first)}"
    width = max(map(len, sweep))
    for line in series(sweep):
        yield f"\n{'Wins by ' * (line[0].group in ('seats', 'bots'))}{line[0].title}"
        most = max(abs(each.value or 0) for each in line) or 1
        for value, each in zip(sweep, line, strict=True):
            bar = ("░" if (each.value or 0) < 0 else "█") * round(LONGEST_BAR * abs(each.value or 0) / most)
            figures = f"{amount(each.value, each.is_share):>8}  {interval(each)}"
            yield f"  {value:>{width}}  {bar:<{LONGEST_BAR}} {figures}".rstrip()
    yield "\nIntervals are at 95%."
