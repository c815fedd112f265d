"""How far a case reaches: the last value at which it shows, and how often its move can be made.

One case looks the same whether a rule says `<` or `<=`, "twice" or "for ever". Its edges do not.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from rulec.diff.answering import Manner
from rulec.diff.arranging import invariants_holding
from rulec.diff.dials import Dial, Panel
from rulec.diff.games import Game
from rulec.diff.naming import sentence
from rulec.diff.outcomes import parting
from rulec.diff.positions import facts_of, state_with
from rulec.diff.probes import Running
from rulec.diff.runs import Asked, Run, Script, Topic, run_site
from rulec.diff.search import Case, Search
from rulec.findings import listed
from rulec.runtime.errors import RuleError
from rulec.runtime.sets import members_of
from rulec.runtime.shapes import spaced

MOST_EDGES = 3
NEAR = 2  # how far from its number an edge may lie, as when a counter goes up before it is compared
FARTHEST = 40  # steps of a dial that is only a part of what is compared
MOST_REPEATS = 20
SEEDS = 3


def edges(search: Search, case: Case, is_told: bool) -> list[str]:
    """If another case is told in place of this one, the values are those with which the amendment begins."""
    lead = "It" if is_told else "As these lines begin, it"
    numbers = [f"{lead} makes a difference {words}" for words in dict.fromkeys(_of_numbers(search, case))]
    return [*numbers[:MOST_EDGES], *_of_repeats(search, case)]


def _of_numbers(search: Search, case: Case) -> Iterator[str]:
    game, state = search.pair.new, case.sample.state
    places = search.places_in(case)
    players = list(dict.fromkeys([*search.players_in(case, places), *members_of(state.seats)]))
    panel = Panel(game, search.pair.comparer.names, state, places, players)
    for quantity, number in search.mentions.thresholds:
        found = (_edge(search, case, dial, number if is_plain else None) for dial, is_plain in panel.dials(quantity))
        yield from [words] if (words := next(filter(None, found), None)) else []


def _edge(search: Search, case: Case, dial: Dial, number: int | None) -> str | None:
    game, state = search.pair.new, case.sample.state
    holding = invariants_holding(game, state)

    @cache
    def differs(value: int) -> bool | None:
        """Return None if there is no such position."""
        own = game.rules.copy_state(state)
        if value < 0 or not dial.turn(own, value):
            return None
        game.rules.build_indexes(own)
        with suppress(ValueError, RuleError):
            if holding <= invariants_holding(game, own):
                contrast = case.probe.contrast(search.pair, own)
                return contrast is not None and (case.contrast.is_own_only or not contrast.is_own_only)
        return None

    def last_towards(step: int) -> int | None:
        if number is None:
            values = list(range(dial.value, dial.value + step * FARTHEST, step))
        else:
            values = [x for x in range(number - NEAR, number + NEAR + 1)[::step] if (x - dial.value) * step >= 0]
        last = next((x for x in values if not (differs(x) and differs(x + step))), None)
        return last if last is not None and differs(last) and differs(last + step) is False else None

    ends = [(last, last + step) for step in (-1, 1) if (last := last_towards(step)) is not None]
    if number is not None and len(ends) > 1:  # the far one is then the game's own, such as having too few to attack
        ends = [end for end in ends if number in end] or ends
    if not ends:
        return None
    inside = listed(list(dict.fromkeys(dial.words(last) for last, _ in ends)))
    return f"{inside}; {dial.brief} {listed([x for _, x in ends], 'or')}, nothing changes."


def _of_repeats(search: Search, case: Case) -> Iterator[str]:
    """Have the player make the case's move for as long as each edition lets them."""
    pair, probe = search.pair, case.probe
    if not isinstance(probe, Running) or probe.site.function not in pair.old.functions:
        return
    if not (found := _move_at_issue(search, *probe.runs(pair, case.sample.state))):
        return
    asked, action = found
    # The author's counters start afresh unless the case tells them, or the count would be of the moves that are left.
    facts = facts_of(pair.new, case.sample.state)
    facts = [x for x in facts if x.key not in search.mentions.own or x in case.sketch.facts]
    state = state_with(pair.new, case.sample.state.seats.bit_count(), facts)
    manner = Manner("", 1, is_idle=True, favourites=(f"{asked.question.name}.{action}",))

    def counts(game: Game) -> set[int]:
        arguments = game.arguments_from(pair.new, probe.site.name, probe.arguments)
        scripts = (Script(seed, (), 6 * MOST_REPEATS) for seed in range(SEEDS))
        runs = (run_site(game, probe.site, arguments, game.taken_from(pair.new, state), x, manner) for x in scripts)
        return {min(MOST_REPEATS, _times_made(run, asked.topic, action)) for run in runs}

    was, now = counts(pair.old), counts(pair.new)
    fewer, more = sorted((was, now), key=max)
    if len(fewer) == 1 and max(more) > max(1, *fewer) and max(now):  # a count that varies with luck is no limit
        earlier = f", where it was {_times(was)}" if max(was) else ""
        yield sentence(f"From here {asked.label} can {spaced(action)} {_times(now)}{earlier}")


def _move_at_issue(search: Search, old: Run, new: Run) -> tuple[Asked, str] | None:
    """Find an action that only one edition allows where they part, or else the last one before they do."""
    if not (parted := parting(old, new, search.pair.comparer.offers)):
        return None
    if parted.gap:
        asked = new.record[parted.at]
        assert isinstance(asked, Asked)
        return (asked, parted.gap.move[0]) if asked.question.actions else None
    moves = [x for x in new.record[: parted.at] if isinstance(x, Asked) and x.question.actions and x.answer]
    following = (x for run in (old, new) for x in run.record[parted.at : parted.at + 1])
    is_asked_again = moves and any(isinstance(x, Asked) and x.topic == moves[-1].topic for x in following)
    return (moves[-1], moves[-1].answer[0]) if is_asked_again and moves[-1].answer else None


def _times_made(run: Run, topic: Topic, action: str) -> int:
    return sum(asked == topic and move[0] == action for asked, move in run.answers)


def _times(counts: set[int]) -> str:
    most = max(counts)
    words = {1: "once", 2: "twice"}.get(most, f"{most} times")
    if most == MOST_REPEATS:
        return f"{words} or more"
    return words if len(counts) == 1 else f"at least {words}"
