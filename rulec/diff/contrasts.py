"""Sets two runs side by side: what leads up to their parting, and what happens in each."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from enum import IntEnum
from itertools import takewhile
from typing import NamedTuple

from rulec.diff import telling
from rulec.diff.games import value_at
from rulec.diff.moves import deed
from rulec.diff.naming import Names, numbers_words, sentence
from rulec.diff.offers import Gap, refusal
from rulec.diff.outcomes import Unlike, are_alike, parting, unlike_values
from rulec.diff.runs import Asked, Run, Said
from rulec.diff.telling import AND_SO_ON, MOST_TOLD
from rulec.runtime.shapes import spaced

MOST_VALUES = 3


class Weight(IntEnum):
    """How little a difference shows. The lowest makes the best case."""

    PLAY = 0  # other moves, another board or another winner
    TOLD = 1  # state that the table does not show, with an event that speaks for it
    NO_OUTCOME = 2  # another question or move, of which nothing has come yet
    WORDS = 3  # only what is said
    HIDDEN = 4  # only what the game remembers unseen
    FORMULA = 5  # only the value of a rule
    BROKEN_BEFORE = 6  # without the amendment, the rules fail


class Contrast(NamedTuple):
    lead: tuple[str, ...]  # the sentences that both outcomes follow
    before: str
    after: str
    weight: Weight
    territories: tuple[str, ...] = ()
    breadth: int = 0  # how many sorts of state end differently
    is_own_only: bool = False  # whether nothing differs but state that the author has added
    tells_only_own: bool = False  # whether nothing else differs to be seen


class Comparer(NamedTuple):
    names: Names
    offers: Collection[str]  # the actions whose options may differ
    mattering: Collection[str]  # the state that is shown or read
    own: Collection[str]  # the state that the author has added

    def contrast(self, old: Run, new: Run) -> Contrast | None:
        parted = parting(old, new, self.offers)
        is_comparable = not (old.error or new.error) and (not parted or _are_level(old, new))
        values = self.values(old, new) if is_comparable else []
        endings = [telling.ending(run) for run in (old, new)]
        if not parted and not values and endings[0] == endings[1]:
            return None
        at = parted.at if parted else len(new.record)
        lead = telling.lead_up(self.names, new, at)
        if parted and parted.gap:
            return self._of_gap(old, new, at, parted.gap, lead, values)
        was, now = _until_they_meet(old.record[at:], new.record[at:])
        events = self._events(old, new, was, now)
        seen = [value for value in values if value.key in self.names.shown]
        told = self._untold(seen or ([] if all(events) else values), old, new, events)
        if seen or endings[0] != endings[1]:
            weight = Weight.PLAY
        elif values:
            weight = Weight.TOLD if parted else Weight.HIDDEN
        else:
            weight = Weight.NO_OUTCOME if any(isinstance(each, Asked) for each in (*was, *now)) else Weight.WORDS
        is_many = len(seen or values) > 2 * MOST_VALUES
        are_other_dice = bool(old.sides and new.sides) and old.sides != new.sides
        outcomes = []
        for run, said, ending, other in zip((old, new), events, endings, endings[::-1], strict=True):
            dice = telling.dice_used(run) if are_other_dice else []
            left = telling.values_left(self.names, told, old, new, run) if AND_SO_ON not in said or not is_many else []
            unasked = [] if said or ending else telling.not_asked(was if run is new else now)
            words = [*dice, *unasked, *said, *left, *[AND_SO_ON] * bool(is_many and left and not said), *ending]
            outcomes.append(" ".join(words) or ("The game goes on." if other else "Nothing more happens."))
        if outcomes[0] == outcomes[1]:
            return None
        places = [*telling.places(new.record[max(0, at - MOST_TOLD) : at + MOST_TOLD]), *self._places_of(told)]
        weight = Weight.BROKEN_BEFORE if old.error and not new.error else weight
        lead += [] if are_other_dice else telling.untold_dice(new)
        breadth = len({value.key for value in values})
        is_quiet = not parted and endings[0] == endings[1]
        only_own = (is_quiet and all(value.key in self.own for value in some) for some in (values, seen or values))
        named = tuple(dict.fromkeys(places))
        return Contrast(tuple(lead), outcomes[0], outcomes[1], weight, named, breadth, *only_own)

    def values(self, old: Run, new: Run) -> list[Unlike]:
        return [x for x in unlike_values(old.game, old.state, new.game, new.state) if x.key in self.mattering]

    def _events(self, old: Run, new: Run, was: telling.Record, now: telling.Record) -> list[list[str]]:
        first, second = (
            telling.shortened(telling.events(self.names, run, record, other))
            for run, record, other in ((old, was, now), (new, now, was))
        )
        while first[1:] and second[1:] and first[-2:] == second[-2:]:
            first, second = ([*side[:-2], side[-1]] for side in (first, second))
        return [first, second]

    def _of_gap(self, old: Run, new: Run, at: int, gap: Gap, lead: list[str], values: list[Unlike]) -> Contrast:
        was, now = old.record[at], new.record[at]
        assert isinstance(was, Asked) and isinstance(now, Asked)
        player = now.label
        allowing, refusing = (now, was) if gap.is_new else (was, now)
        are_numbers = all(type(value) is int for value in (*gap.before, *gap.after))
        if gap.before and gap.after and are_numbers and not allowing.question.label:
            could, can = (
                deed(
                    self.names,
                    asked,
                    (*gap.move[:-1], options[0]),
                    "only " * (not options[1:]) + numbers_words(options),
                )
                for asked, options in ((was, gap.before), (now, gap.after))
            )
            before, after = f"{player} could {could}", f"{player} can {can}"
            weight = Weight.PLAY
        else:
            move = deed(self.names, allowing, gap.move)
            why = f": “{refused.sentence}”" if (refused := refusal(refusing, gap.move)) else ""
            before = f"{player} could not {move}{why}" if gap.is_new else f"{player} could {move}"
            after = f"{player} can {move}" if gap.is_new else f"{player} cannot {move}{why}"
            if gap.is_new and now.question.actions and not _has_action(old, now.question.name, gap.move[0]):
                before = f"There was no “{spaced(gap.move[0])}” move"
            weight = Weight.NO_OUTCOME if gap.is_new else Weight.PLAY
            if gap.is_new and now.answer == gap.move:
                is_done = not new.waiting or bool(new.waiting.question.actions)
                sequel = self._sequel(old, new, at, values) if is_done else []
                after = " ".join([sentence(after), *sequel])
                weight = Weight.PLAY
        places = [*telling.places(new.record[max(0, at - MOST_TOLD) : at]), *telling.places_in(allowing, gap.move)]
        return Contrast(tuple(lead), sentence(before), sentence(after), weight, tuple(dict.fromkeys(places)))

    def _sequel(self, old: Run, new: Run, at: int, values: list[Unlike]) -> list[str]:
        """Tell what comes of a move that only the new edition allows."""
        record = [each for each in new.record[at + 1 :] if each is not new.waiting]
        said = telling.shortened(telling.events(self.names, new, record))
        seen = self._untold([value for value in values if value.key in self.names.shown], old, new, [said])
        told = [*said, *telling.values_left(self.names, seen, old, new, new), *telling.ending(new)]
        return ["If so:", *told] if told else []

    def _untold(self, values: list[Unlike], old: Run, new: Run, events: list[list[str]]) -> list[Unlike]:
        """Choose a few values to tell. Pieces on a territory need no telling if the events give their number."""

        def is_told(value: Unlike) -> bool:
            if value.key != self.names.pieces or not all(events):
                return False
            name = self.names.territory(value.cell[0])
            counts = [
                str(value_at(run.state, run.game.fields[value.key], cell))
                for run, cell in ((old, value.old_cell), (new, value.cell))
            ]
            return any(name in text and text.rstrip(".").split()[-1] in counts for side in events for text in side)

        is_long = all(events) and any(AND_SO_ON in side for side in events) and len(values) > 2 * MOST_VALUES
        return [] if is_long else [value for value in values if not is_told(value)][:MOST_VALUES]

    def _places_of(self, values: list[Unlike]) -> Iterator[str]:
        territory = self.names.rules.board.territory
        for value in values:
            kinds = self.names.rules.state[value.key].field.kinds
            yield from (territory.members[at] for kind, at in zip(kinds, value.cell, strict=True) if kind is territory)


def _has_action(run: Run, phase: str, action: str) -> bool:
    phases = run.game.ir.phases
    return phase in phases and any(each.name == action for each in phases[phase].actions)


def _until_they_meet(was: telling.Record, now: telling.Record) -> tuple[telling.Record, telling.Record]:
    """Leave out what follows alike in both, but for its start, where an account would mislead without that."""
    pairs = zip(was[::-1], now[::-1], strict=False)
    alike = sum(1 for _ in takewhile(lambda pair: are_alike(*pair), pairs))
    if alike:
        first, is_one_sided = was[-alike], alike in (len(was), len(now))
        alike -= isinstance(first, Said) or (is_one_sided and bool(first.answer or not first.question.actions))
    return was[: len(was) - alike], now[: len(now) - alike]


def _are_level(old: Run, new: Run) -> bool:
    """Say whether neither run was stopped halfway through something, or else both at the same point."""
    if all(not run.waiting or run.waiting.question.actions for run in (old, new)):
        return True
    return bool(old.waiting and new.waiting and are_alike(old.waiting, new.waiting) and old.answers == new.answers)
