"""What a panel found, in words: first what holds for all of its bots, and then what depends on who plays."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from rulec.findings import counted, listed
from rulec.lab import reports
from rulec.lab.comparison import Comparison, Difference, Key, Member

Found = Mapping[str, Difference]  # one figure, for each bot
FOR_ALL = "What changed, whoever plays"
DEPENDS = "What depends on who plays"
FOR_SOME = "What changed for some bots, with no sign that the others differ"
NOISE = "Within noise for every bot"
METHOD = (
    "A change is named if its interval leaves out 0, and depends on who plays if two bots' changes differ by more\n"
    "than noise. Intervals allow for the number of figures and bots: where nothing differs, at most one panel in\n"
    "twenty names anything. Four times the games halve an interval. With --bots, there is no panel."
)


def setting(comparison: Comparison) -> str:
    first = comparison.base
    bots = listed([f"{each.bot} ({counted(each.base.games, 'game')})" for each in comparison.panel])
    stopped = " Stopped early, with these done." * comparison.interrupted
    table = f"Games of {counted(len(first.players), 'player')}, seed {first.seed}."
    return f"{table} Each bot in turn played every seat, on both sides:\n{bots}.{stopped}"


def verdicts(comparison: Comparison) -> dict[str, list[str]]:
    """List the remarks under each heading. The lines of a remark after its first are its details."""
    panel = comparison.panel
    found: dict[str, list[str]] = {FOR_ALL: [], DEPENDS: [], FOR_SOME: [], NOISE: []}
    for figure in _by_figure(panel).values():
        if any(each.p is not None for each in figure.values()):
            for heading, remark in _remarks(figure, panel):
                found[heading].append(remark)
    found[FOR_ALL] = found[FOR_ALL] or ["Nothing that these games show for every bot."]
    if all(each.base.digest == each.changed.digest for each in panel):
        found = {FOR_ALL: [reports.SAME_GAMES]}
    found["Not compared"] = reports.not_compared(comparison)
    found["Unfinished"] = [
        f"{each.bot}: {reports.unfinished(each.base, each.changed)} Nobody won them."
        for each in panel
        if each.base.unfinished or each.changed.unfinished
    ]
    return {heading: remarks for heading, remarks in found.items() if remarks}


def _by_figure(panel: Sequence[Member]) -> dict[Key, dict[str, Difference]]:
    figures: dict[Key, dict[str, Difference]] = {}
    for member in panel:
        for each in member.differences:
            figures.setdefault((each.group, each.name), {})[member.bot] = each
    return dict(sorted(figures.items(), key=lambda item: item[0][0] != "length"))


def _remarks(figure: Found, panel: Sequence[Member]) -> Iterator[tuple[str, str]]:
    bot, first = next((bot, each) for bot, each in figure.items() if each.p is not None)
    subject = reports.subject(first)
    ways = {way: bots for way in ("up", "down") if (bots := [name for name, x in figure.items() if _way(x) == way])}
    for_all = next((way for way, bots in ways.items() if len(bots) == len(panel)), None)
    trend = "; ".join(f"{way} for {listed(bots)}" for way, bots in ways.items())
    details = "".join(f"\n{m.bot}: {reports.movement(figure[m.bot], m.base.games)}" for m in panel if m.bot in figure)
    if for_all:
        yield FOR_ALL, f"{subject}: {for_all} for every bot." + details * (not first.depends_on_bots)
    if first.depends_on_bots:
        what = "The length of the game" if (first.group, first.name) == ("length", "rounds") else f"“{subject}”"
        if for_all:
            yield DEPENDS, f"{what} goes {for_all} for all, but how far depends on who plays.{details}"
        else:
            unclear = [name for name, each in figure.items() if not each.significant]
            trends = [trend, f"no clear change for {listed(unclear)}" if unclear else ""]
            yield DEPENDS, f"{what} depends on who plays: {'; '.join(filter(None, trends))}.{details}"
    elif not ways:
        games = next(member.base.games for member in panel if member.bot == bot)
        yield NOISE, f"{subject}, for {bot}: {reports.movement(first, games)}"
    elif not for_all:
        yield FOR_SOME, f"{subject}: {trend}.{details}"


def _way(each: Difference) -> str:
    return "" if not each.significant else "up" if each.difference > 0 else "down"
