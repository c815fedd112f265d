"""Tells how two runs differ, in a player's words."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from enum import IntEnum
from typing import NamedTuple

from rulec.diff.games import value_at
from rulec.diff.naming import Names, numbers_words, sentence, value_words
from rulec.diff.offers import Gap, refusal
from rulec.diff.outcomes import Unlike, are_alike, parting, unlike_values
from rulec.diff.runs import Asked, Run, Said
from rulec.findings import listed
from rulec.ir.types import SetOf

MOST_TOLD = 4  # events on each side, and in the lead-up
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


class Comparer(NamedTuple):
    names: Names
    offers: Collection[str]  # the actions whose options may differ
    mattering: Collection[str]  # the state that is shown or read

    def contrast(self, old: Run, new: Run) -> Contrast | None:
        parted = parting(old, new, self.offers)
        are_at_rest = all(not run.waiting or run.waiting.question.actions for run in (old, new))
        values = self.values(old, new) if not (old.error or new.error) and (are_at_rest or not parted) else []
        endings = [self._ending(run) for run in (old, new)]
        if not parted and not values and endings[0] == endings[1]:
            return None
        at = parted.at if parted else len(new.record)
        lead = self._lead(new, at)
        if parted and parted.gap:
            return self._of_gap(old, new, at, parted.gap, lead, values)
        was, now = old.record[at:], new.record[at:]
        while was and now and are_alike(was[-1], now[-1]):
            was, now = was[:-1], now[:-1]
        retold = {x.text for x in was if isinstance(x, Said) and any(_is_retold(x, y) for y in now)}
        events = [self._events(side, retold) for side in (was, now)]
        seen = [value for value in values if value.key in self.names.shown]
        told = self._untold(seen or ([] if any(events) else values), old, new, events)
        if seen or endings[0] != endings[1]:
            weight = Weight.PLAY
        elif values:
            weight = Weight.TOLD if parted else Weight.HIDDEN
        else:
            weight = Weight.NO_OUTCOME if any(isinstance(each, Asked) for each in (*was, *now)) else Weight.WORDS
        before, after = (
            " ".join([*said, *(self._value(run, each, old, new) for each in told), *ending] or [_else(other)])
            for run, other, said, ending in zip((old, new), endings[::-1], events, endings, strict=True)
        )
        if before == after:
            return None
        places = [*_places(new.record[max(0, at - MOST_TOLD) : at + MOST_TOLD]), *self._places_of(told)]
        weight = Weight.BROKEN_BEFORE if old.error and not new.error else weight
        return Contrast((*lead, *_dice(new)), before, after, weight, tuple(dict.fromkeys(places)))

    def values(self, old: Run, new: Run) -> list[Unlike]:
        return [x for x in unlike_values(old.game, old.state, new.game, new.state) if x.key in self.mattering]

    def _of_gap(self, old: Run, new: Run, at: int, gap: Gap, lead: list[str], values: list[Unlike]) -> Contrast:
        was, now = old.record[at], new.record[at]
        assert isinstance(was, Asked) and isinstance(now, Asked)
        player = now.label
        allowing, refusing = (now, was) if gap.is_new else (was, now)
        lead += [sentence(f"{player} is asked: “{prompt}”")] if (prompt := _prompt(now)) else []
        are_numbers = all(type(value) is int for value in (*gap.before, *gap.after))
        if gap.before and gap.after and are_numbers and not allowing.question.label:
            ranges = (("" if each[1:] else "only ") + numbers_words(each) for each in (gap.before, gap.after))
            could, can = (self.names.move(allowing, gap.move, each) for each in ranges)
            before, after = f"{player} could {could}", f"{player} can {can}"
            weight = Weight.PLAY
        else:
            move = self.names.move(allowing, gap.move)
            why = f": “{refused.sentence}”" if (refused := refusal(refusing, gap.move)) else ""
            before = f"{player} could not {move}{why}" if gap.is_new else f"{player} could {move}"
            after = f"{player} can {move}" if gap.is_new else f"{player} cannot {move}{why}"
            weight = Weight.NO_OUTCOME if gap.is_new else Weight.PLAY
            if gap.is_new and now.answer == gap.move and (not new.waiting or new.waiting.question.actions):
                after = " ".join([sentence(after), *self._sequel(old, new, at, values)])
                weight = Weight.PLAY
        places = [*_places(new.record[max(0, at - MOST_TOLD) : at]), *_places_in(allowing, gap.move)]
        return Contrast(tuple(lead), sentence(before), sentence(after), weight, tuple(dict.fromkeys(places)))

    def _sequel(self, old: Run, new: Run, at: int, values: list[Unlike]) -> list[str]:
        """Tell what comes of a move that only the new edition allows."""
        said = self._events([each for each in new.record[at + 1 :] if each is not new.waiting], ())
        seen = self._untold([value for value in values if value.key in self.names.shown], old, new, [said])
        told = [*said, *(self._value(new, each, old, new) for each in seen), *self._ending(new)]
        return ["If so:", *told] if told else []

    def _lead(self, run: Run, at: int) -> list[str]:
        told = self._events([each for each in run.record[:at] if each is not run.waiting], (), whole=True)
        return told if len(told) <= MOST_TOLD else ["Play goes on for a while.", *told[-MOST_TOLD + 1 :]]

    def _events(self, record: list[Said | Asked], retold: Collection[str], whole: bool = False) -> list[str]:
        told = []
        for each in record:
            if isinstance(each, Said) and each.text in retold:
                told.append(sentence(f"{_hearers(each.audience)} told: “{each.text}”"))
            elif isinstance(each, Said):
                told.append(sentence(each.text))
            elif not each.answer or len(each.options(())) > 1 or each.question.actions or not whole:
                told.append(self._choice(each))
        return told if whole or len(told) <= MOST_TOLD + 1 else [*told[:MOST_TOLD], "And so on."]

    def _choice(self, asked: Asked) -> str:
        player = asked.label
        move = self.names.move(asked, asked.answer) if asked.answer else ""
        if asked.question.actions:
            return sentence(
                f"{player} chooses to {move}"
                if move
                else f"{player} is to move, in “{self.names.plain(asked.question.name)}”"
            )
        question = f"{player} is asked “{_prompt(asked)}”"
        return sentence(f"{question} and answers {move.removeprefix('choose ')}" if move else question)

    def _untold(self, values: list[Unlike], old: Run, new: Run, events: list[list[str]]) -> list[Unlike]:
        """Choose a few values to tell. Pieces on a territory need no telling if the events give their number."""

        def is_told(value: Unlike) -> bool:
            if value.key != self.names.pieces or not all(events):
                return False
            name = self.names.territory(value.cell[0])
            counts = [str(value_at(run.state, run.game.fields[value.key], value.cell)) for run in (old, new)]
            return any(name in text and text.rstrip(".").split()[-1] in counts for side in events for text in side)

        is_long = any("And so on." in side for side in events) and len(values) > 2 * MOST_VALUES
        return [] if is_long else [value for value in values if not is_told(value)][:MOST_VALUES]

    def _value(self, run: Run, value: Unlike, old: Run, new: Run) -> str:
        was = value_at(old.state, old.game.fields[value.key], value.old_cell)
        now = value_at(new.state, new.game.fields[value.key], value.cell)
        type_ = run.game.ir.state[value.key].field.type
        own, other = (now, was) if run is new else (was, now)
        if isinstance(type_, SetOf) and value.key in old.game.fields_alike(new.game) and (was & now).bit_count() > 2:
            has, lacks = own & ~other, other & ~own
            return sentence(self.names.set_has(value.key, value.cell, has, 0 if has else lacks))
        return sentence(self.names.state_is(value.key, value.cell, own, type_))

    def _ending(self, run: Run) -> list[str]:
        if run.error:
            return [sentence(f"The game stops with a rule error at {run.error.place}: {run.error.cause}")]
        if run.winners is None:
            return []
        winners = value_words(SetOf(run.game.ir.seating.kind), run.state.winners)
        return [f"The game is over, won by {winners}." if run.winners else "The game ends in a draw."]

    def _places_of(self, values: list[Unlike]) -> Iterator[str]:
        territory = self.names.rules.board.territory
        for value in values:
            kinds = self.names.rules.state[value.key].field.kinds
            yield from (territory.members[at] for kind, at in zip(kinds, value.cell, strict=True) if kind is territory)


def _else(other_ending: list[str]) -> str:
    return "The game goes on." if other_ending else "Nothing more happens."


def _is_retold(said: Said, other: Said | Asked) -> bool:
    return isinstance(other, Said) and other.text == said.text and other.audience != said.audience


def _hearers(audience: tuple[str, ...] | None) -> str:
    if not audience:
        return "Everyone is" if audience is None else "Nobody is"
    return f"Only {listed(audience)} {'are' if audience[1:] else 'is'}"


def _prompt(asked: Asked) -> str:
    return asked.question.prompt(asked.state, *asked.context) if asked.question.prompt else ""


def _dice(run: Run) -> list[str]:
    """Tell the dice that no event tells."""
    told = [each.event.numbers for each in run.record if isinstance(each, Said)]
    rolls = [roll for roll in run.rolls if roll and not any(set(roll) <= set(numbers) for numbers in told)]
    faces = [", ".join(map(str, roll)) for roll in rolls]
    if not faces or sum(map(len, rolls)) > 4 * MOST_TOLD:
        return []
    return [f"The {'dice show' if len(faces) > 1 or ',' in faces[0] else 'die shows'} {', and then '.join(faces)}."]


def _places(record: list[Said | Asked]) -> Iterator[str]:
    for each in record:
        if isinstance(each, Said):
            yield from each.event.territories[:MOST_TOLD]
        elif each.answer:
            yield from _places_in(each, each.answer)


def _places_in(asked: Asked, move: tuple[object, ...]) -> Iterator[str]:
    answer = asked.parsed(move)
    shapes = (asked.question.shape_after(answer[:at]) for at in range(len(answer)))
    yield from (str(v) for shape, v in zip(shapes, move, strict=True) if getattr(shape, "name", "") == "Territory")
