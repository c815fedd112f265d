"""What each option is worth, in words and a plain table."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from rulec.findings import counted
from rulec.lab.reports import amount
from rulec.lab.worth import Value, Worth

VERDICTS = {
    "harmful": "better never used",
    "essential": "must be used",
    "useful": "worth having",
    "unclear": "within noise",
    "unused": "no game changed",
}
METHOD = (
    "An option is judged as this bot uses it: one that it uses badly, or at random, may suit a better player.\n"
    "A player with no other move still uses it. Intervals allow for the number of options, and four times the games\n"
    "halve them. A choice of a number, a record, a player or a member of a large kind is not weighed."
)


def worth_lines(worth: Worth) -> Iterator[str]:
    stopped = " Stopped early, with these done." * worth.interrupted
    table = f"{counted(worth.games, 'game')} of {counted(worth.players, 'player')} for each option, seed {worth.seed}"
    yield f"{worth.title}\n{table}.{stopped} All are played by {worth.bot}, but one may never use the option."
    yield f"That player moves on one seat each game, and with every option wins {amount(worth.win_rate, True)}."
    width = max(len(each.label) for each in worth.options)
    for house_rule, members in groupby(worth.options, lambda each: each.house_rule):
        own = list(members)
        yield f"\nThe options of “{house_rule}”" if house_rule else "\nThe game's own options"
        yield from (f"  {sentence}" for sentence in _sentences(own, worth))
        if rows := [_row(each, width, worth) for each in own if not each.error]:
            yield from (f"\n  {'Without':<{width}}  {'Wins':>6}  Change, in points", *rows)
    yield f"\n{METHOD}"


def _sentences(options: Sequence[Value], worth: Worth) -> Iterator[str]:
    def without(each: Value) -> str:
        rates = f"{amount(each.win_rate, True)}, not {amount(worth.win_rate, True)}"
        return f"a player who does so only when forced wins {rates}."

    said = [f"Nobody should {_using(x)} as {worth.bot} does: {without(x)}" for x in options if x.verdict == "harmful"]
    said += [f"Everybody must {_using(x)}: {without(x)}" for x in options if x.verdict == "essential"]
    said += [f"Without `{x.label}`, a game met a rule error: {x.error}" for x in options if x.error]
    yield from said or ["These games show no option that nobody should use, and none that everybody must."]
    if any(each.verdict == "unused" for each in options):
        yield f"Where no game changed, {worth.bot} never chose the option over another, so its worth is not known."


def _using(option: Value) -> str:
    if option.what == "question":
        return f"answer {option.value} to `{option.name}`"
    return f"use `{option.name}`" if option.value is None else f"choose {option.value} for `{option.name}`"


def _row(option: Value, width: int, worth: Worth) -> str:
    gap, low, high = (amount(each, True, "+") for each in (option.difference, option.low, option.high))
    change = "" if option.verdict == "unused" else f"{gap:>5} ({low} to {high})"
    stalls = option.unfinished - worth.unfinished > worth.games / 20
    verdict = VERDICTS[option.verdict] + f"; {counted(option.unfinished, 'game')} unfinished" * stalls
    return f"  {option.label:<{width}}  {amount(option.win_rate, True):>6}  {change:<23}  {verdict}"
