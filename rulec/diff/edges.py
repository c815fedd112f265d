"""How far a case reaches: the last value at which it shows, and how often its move can be made.

One case looks the same whether a rule says `<` or `<=`, "twice" or "for ever". Its edges do not.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice

from rulec.diff.answering import Manner
from rulec.diff.arranging import invariants_holding
from rulec.diff.dials import Dial, Panel
from rulec.diff.games import Game
from rulec.diff.naming import sentence
from rulec.diff.outcomes import parting
from rulec.diff.positions import facts_of, state_with
from rulec.diff.probes import Running
from rulec.diff.runs import Asked, Move, Run, Script, Topic, run_site
from rulec.diff.search import Case, Search
from rulec.findings import listed
from rulec.runtime.errors import RuleError
from rulec.runtime.rules import BaseState
from rulec.runtime.sets import members_of
from rulec.runtime.shapes import spaced

MOST_EDGES = 3
NEAR = 2  # how far from its number an edge may lie, as when a counter goes up before it is compared
FARTHEST = 40  # steps of a dial that is only a part of what is compared
MOST_REPEATS = 20
SEEDS = 3


def edges(search: Search, case: Case, is_told: bool) -> list[str]:
    """If another case is told in place of this one, the values are those with which the amendment begins."""
    lead = "" if is_told else "as these lines begin, "
    numbers = [sentence(lead + words) for words in dict.fromkeys(_of_numbers(search, case))]
    return [*numbers[:MOST_EDGES], *_of_repeats(search, case)]


def _of_numbers(search: Search, case: Case) -> Iterator[str]:
    game, state = search.pair.new, case.sample.state
    places = search.places_in(case)
    players = list(dict.fromkeys([*search.players_in(case, places), *members_of(state.seats)]))
    panel = Panel(game, search.pair.comparer.names, state, places, players)
    for quantity, number, below in search.mentions.thresholds:
        trials = [(_Trial(search, case, dial), is_plain) for dial, is_plain in panel.dials(quantity)]
        ends = (trial.ends(number if is_plain else None) for trial, is_plain in trials)
        steps = (trial.step_after(below) for trial, is_plain in trials if is_plain and below is not None)
        yield from islice(filter(None, chain(ends, steps)), 1)


@dataclass
class _Trial:
    """Plays a case again with one dial at other values."""

    search: Search
    case: Case
    dial: Dial
    _known: dict[int, str | None] = field(default_factory=dict)

    def ends(self, number: int | None) -> str | None:
        """Tell where the difference stops. If it is the dial itself that is compared, look only near the number."""
        ends = [(last, last + step) for step in (-1, 1) if (last := self._last_towards(step, number)) is not None]
        ends = [end for end in ends if number in end] or ends  # any other is the game's own, as with too few to attack
        if not ends:
            return None
        inside = listed(list(dict.fromkeys(self.dial.words(last) for last, _ in ends)))
        return (
            f"it makes a difference {inside}; {self.dial.brief} {listed([x for _, x in ends], 'or')}, nothing changes"
        )

    def step_after(self, below: int) -> str | None:
        """Tell both outcomes where the game differs on either side of a number."""
        lower, upper = self._outcome(below), self._outcome(below + 1)
        if not lower or not upper or lower == upper:
            return None
        return f"{self.dial.words(below)}: {lower} {sentence(f'{self.dial.brief} {below + 1}: {upper}')}"

    def _last_towards(self, step: int, number: int | None) -> int | None:
        start, outcome = self.dial.value, self._outcome
        if number is None:
            values = list(range(start, start + step * FARTHEST, step))
        else:
            values = [x for x in range(number - NEAR, number + NEAR + 1)[::step] if (x - start) * step >= 0]
        last = next((x for x in values if not (outcome(x) and outcome(x + step))), None)
        return last if last is not None and outcome(last) and outcome(last + step) == "" else None

    def _outcome(self, value: int) -> str | None:
        """Tell what happens now: "" if it is as before, and None if there is no such position."""
        if value not in self._known:
            self._known[value] = None
            game, state = self.search.pair.new, self.case.sample.state
            own = game.rules.copy_state(state)
            if value >= 0 and self.dial.turn(own, value):
                game.rules.build_indexes(own)
                with suppress(ValueError, RuleError):
                    if invariants_holding(game, state) <= invariants_holding(game, own):
                        self._known[value] = self._outcome_in(own)
        return self._known[value]

    def _outcome_in(self, state: BaseState) -> str:
        pair, case = self.search.pair, self.case
        if self._move and isinstance(case.probe, Running):
            at, move = self._move
            asked = [x for run in case.probe.runs(pair, state) for x in run.record[at:][:1] if isinstance(x, Asked)]
            return case.contrast.after * (len({each.allows(move) for each in asked}) > 1)
        contrast = case.probe.contrast(pair, state)
        return contrast.after if contrast and (case.contrast.is_own_only or not contrast.is_own_only) else ""

    @cached_property
    def _move(self) -> tuple[int, Move] | None:
        """If the case is a move that only one edition allows, the edge is that move's, whatever other moves differ."""
        pair, probe = self.search.pair, self.case.probe
        if isinstance(probe, Running):
            old, new = probe.runs(pair, self.case.sample.state)
            if (parted := parting(old, new, pair.comparer.offers)) and (gap := parted.gap):
                is_a_range = gap.before and gap.after and type(gap.move[-1]) is int
                return None if is_a_range else (parted.at, gap.move)
        return None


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
