"""Tells parts of one run: its events and choices, the values that it leaves, its dice and its ending."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from rulec.diff.games import value_at
from rulec.diff.moves import choice, prompt_of, shown_values
from rulec.diff.naming import Names, sentence, value_words
from rulec.diff.outcomes import Unlike
from rulec.diff.runs import Asked, Move, Run, Said
from rulec.findings import listed
from rulec.ir.types import SetOf

MOST_TOLD = 4  # events on each side, and in the lead-up
AND_SO_ON = "And so on."
FOR_A_WHILE = "Play goes on for a while."
Record = Sequence[Said | Asked]


def events(names: Names, run: Run, record: Record, other: Record = (), is_lead: bool = False) -> list[str]:
    """Tell some of a run's record, with whatever it takes to tell it from the other run's."""
    told = []
    retold = {x.text for x in record if isinstance(x, Said) and any(_is_retold(x, y) for y in other)}
    topics = {x.topic for x in other if isinstance(x, Asked)}
    record = _without_twins(record)
    for each, following in zip(record, [*record[1:], None], strict=False):
        if isinstance(each, Said):
            told.append(f"{_hearers(each.audience)} told: “{each.text}”" if each.text in retold else each.text)
        elif not each.answer:
            told.append(_waiting(names, run, each))
        elif (other and each.topic not in topics) or not (
            _is_told_by(each, following) or (is_lead and _is_forced(each))
        ):
            told.append(choice(names, each, each.answer))
    return list(map(sentence, told))


def shortened(told: list[str]) -> list[str]:
    return told if len(told) <= MOST_TOLD + 1 else [*told[:MOST_TOLD], AND_SO_ON]


def lead_up(names: Names, run: Run, at: int) -> list[str]:
    told = events(names, run, [each for each in run.record[:at] if each is not run.waiting], is_lead=True)
    return told if len(told) <= MOST_TOLD else [FOR_A_WHILE, *told[-MOST_TOLD + 1 :]]


def not_asked(other: Record) -> list[str]:
    """Tell of a run in which nothing happens, where the other begins with a question."""
    first = other[0] if other else None
    if not isinstance(first, Asked) or first.question.actions:
        return []
    return [sentence(f"{first.label} is not asked “{prompt_of(first)}”")]


def values_left(names: Names, values: Sequence[Unlike], old: Run, new: Run, run: Run) -> list[str]:
    """Tell how one of the two runs leaves some values. A territory's pieces are told with its holder."""
    told = []
    held: dict[str, list[str]] = {}
    pieces = {value.cell: value for value in values if value.key == names.pieces}
    changed_hands = {value.cell for value in values if value.key == names.holder}

    def own(value: Unlike, side: Run = run) -> int:
        cell = value.cell if side is new else value.old_cell
        return value_at(side.state, side.game.fields[value.key], cell)  # type: ignore[no-any-return]

    for value in values:
        type_ = run.game.ir.state[value.key].field.type
        mine, other = own(value), own(value, old if run is new else new)
        if value.key == names.holder:
            count = own(pieces[value.cell]) if value.cell in pieces else 0
            place = names.territory(value.cell[0]) + (f" with {names.count_of_pieces(count)}" if count else "")
            held.setdefault(names.holder_words(mine, type_), []).append(place)
        elif value.key == names.pieces and value.cell in changed_hands:
            continue
        elif (
            isinstance(type_, SetOf) and value.key in old.game.fields_alike(new.game) and (mine & other).bit_count() > 2
        ):
            has = mine & ~other
            told.append(names.set_has(value.key, value.cell, has, 0 if has else other & ~mine))
        else:
            told.append(names.state_is(value.key, value.cell, mine, type_))
    return list(map(sentence, [*(f"{holder} holds {listed(places)}" for holder, places in held.items()), *told]))


def ending(run: Run) -> list[str]:
    if run.error:
        return [sentence(f"The game stops with a rule error at {run.error.place}: {run.error.cause}")]
    if run.winners is None:
        return []
    winners = value_words(SetOf(run.game.ir.seating.kind), run.state.winners)
    return [f"The game is over, won by {winners}." if run.winners else "The game ends in a draw."]


def untold_dice(run: Run) -> list[str]:
    """Tell the dice that no event tells."""
    told = [each.event.numbers for each in run.record if isinstance(each, Said)]
    rolls = [roll for roll in run.rolls if roll and not any(set(roll) <= set(numbers) for numbers in told)]
    faces = [", ".join(map(str, roll)) for roll in rolls]
    if not faces or sum(map(len, rolls)) > 4 * MOST_TOLD:
        return []
    return [f"The {'dice show' if len(faces) > 1 or ',' in faces[0] else 'die shows'} {', and then '.join(faces)}."]


def dice_used(run: Run) -> list[str]:
    return [f"The dice have {listed(sorted(run.sides))} sides."] if run.sides else []


def places(record: Record) -> Iterator[str]:
    for each in record:
        if isinstance(each, Said):
            yield from each.event.territories[:MOST_TOLD]
        elif each.answer:
            yield from places_in(each, each.answer)


def places_in(asked: Asked, move: Move) -> Iterator[str]:
    answer = asked.parsed(move)
    shapes = (asked.question.shape_after(answer[:at]) for at in range(len(answer)))
    yield from (str(v) for shape, v in zip(shapes, move, strict=True) if getattr(shape, "name", "") == "Territory")


def _without_twins(record: Record) -> Record:
    """Where one thing is told in full to some players and in part to the others, keep the full telling."""
    kept: list[Said | Asked] = []
    for each in record:
        last = kept[-1] if kept else None
        if isinstance(each, Said) and isinstance(last, Said) and _are_twins(last, each):
            kept[-1] = max(last, each, key=lambda said: len(said.text))
        else:
            kept.append(each)
    return kept


def _are_twins(one: Said, other: Said) -> bool:
    is_apart = one.audience is not None and other.audience is not None and not set(one.audience) & set(other.audience)
    return is_apart and one.event.place != other.event.place and one.text.split()[:2] == other.text.split()[:2]


def _waiting(names: Names, run: Run, asked: Asked) -> str:
    if not asked.question.actions:
        return f"{asked.label} is asked “{prompt_of(asked)}”"
    is_again = any(isinstance(x, Asked) and x is not asked and x.topic == asked.topic for x in run.record)
    return names.in_phase(asked.question.name, [asked.label], "still " if is_again else "now ")


def _is_retold(said: Said, other: Said | Asked) -> bool:
    return isinstance(other, Said) and other.text == said.text and other.audience != said.audience


def _is_forced(asked: Asked) -> bool:
    return not asked.question.actions and len(asked.options(())) == 1


def _is_told_by(asked: Asked, following: Said | Asked | None) -> bool:
    """Say whether the next event names the player and all that they chose. A die may match a number by chance."""
    assert asked.answer
    chosen = shown_values(asked, asked.answer)[bool(asked.question.actions) :]
    if not chosen or not isinstance(following, Said):
        return False
    has_dice = any(
        isinstance(value, list) and value and type(value[0]) is int for value in following.event.values.values()
    )
    return not has_dice and all(re.search(rf"\b{re.escape(x)}\b", following.text) for x in (asked.label, *chosen))


def _hearers(audience: tuple[str, ...] | None) -> str:
    if not audience:
        return "Everyone is" if audience is None else "Nobody is"
    return f"Only {listed(audience)} {'are' if audience[1:] else 'is'}"
