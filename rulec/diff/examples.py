"""Writes a case out as the lines of an `example`. They are drafts until `verifying` has run them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import Any

from rulec.diff.answering import Manner
from rulec.diff.contrasts import Weight
from rulec.diff.games import Cell, Game, cells, value_at
from rulec.diff.offers import refusal
from rulec.diff.outcomes import parting, unlike_values
from rulec.diff.positions import ROUND, Fact, state_with
from rulec.diff.probes import Pair, Reckoning, Running, contrast_in
from rulec.diff.runs import MOST_ANSWERS, Asked, Move, Run, Said, Script, run_site
from rulec.diff.search import Case, Search
from rulec.diff.sites import Site
from rulec.diff.staging import facts_to_stage
from rulec.engine.shapes import shape_of
from rulec.ir.conventions import WINNERS
from rulec.ir.types import SetOf, Type, item_of
from rulec.runtime.errors import RuleError
from rulec.runtime.records import RecordShape
from rulec.runtime.rules import BaseState
from rulec.runtime.sets import bits_of

MOST_EFFORT = 2500  # in attempts and answers, from one position. That is enough to roll three of one face
MOST_CLAIMS = 4
LINE = 12  # values of `dice` or `choose`


def drafts(search: Search, case: Case) -> list[tuple[int, list[str]]]:
    """List ways to write a case, best first, each with its number of players."""
    pair = search.pair
    state = case.sample.state
    found = []
    if isinstance(case.probe, Running) and case.contrast.weight != Weight.WORDS:  # an example cannot hear what is said
        starts = [start for start in (case.sample.on_entry, state) if start]
        written = [lines for start in starts if (lines := _of_run(pair, search, case.probe, start))]
        is_much_shorter = len(written) > 1 and 2 * len("".join(written[1])) < len("".join(written[0]))
        found += [(state.seats.bit_count(), lines) for lines in (written[::-1] if is_much_shorter else written)]
    formulas = (other for other in (case, *search.cases) if isinstance(other.probe, Reckoning))
    for other in islice(formulas, 1):
        assert isinstance(other.probe, Reckoning)
        found.append((other.sample.state.seats.bit_count(), _of_formula(pair, other.probe, other.sample.state)))
    return found


def expectation(game: Game, state: BaseState, key: str, cell: Cell, other: Any = None) -> str:
    """Write a line that expects one value of the state. Of a large set, name only what sets it apart from `other`."""
    value = value_at(state, game.fields[key], cell)
    type_ = game.ir.state[key].field.type
    place = _place(game, key, cell)
    if isinstance(type_, SetOf) and value.bit_count() > MOST_CLAIMS:
        odd = value ^ other if isinstance(other, int) else 0
        member = (odd & -odd).bit_length() - 1
        also = f" and {type_.kind.members[member]} {'in' if value >> member & 1 else 'not in'} {place}" if odd else ""
        return f"expect count({place}) == {value.bit_count()}{also}"
    return _expect(place, _literal(type_, value))


def _of_formula(pair: Pair, probe: Reckoning, state: BaseState) -> list[str]:
    game = pair.new
    players = state.seats.bit_count()
    contrast = contrast_in(probe, pair, state)
    call = _call(game, probe.key, probe.arguments)
    facts = facts_to_stage(pair, state, _names_in([call]), lambda own: contrast_in(probe, pair, own) == contrast)
    value = _literal(game.ir.rules[probe.key].type, probe.values(pair, state_with(game, players, facts))[1])
    return [*_staging(game, players, facts), _expect(call.removesuffix("()"), value)]


def _of_run(pair: Pair, search: Search, probe: Running, state: BaseState) -> list[str] | None:
    """An example runs a whole step, and cannot fix what is picked, so the same difference may need other luck."""
    game = pair.new
    players = state.seats.bit_count()
    site = Site(probe.site.name)
    effort = 0
    for attempt in count():
        horizon = MOST_ANSWERS if probe.site.part == "after" else probe.script.horizon + attempt // 4 % 16
        script = Script(probe.script.seed + attempt, probe.script.answers * (attempt == 0), horizon, as_example=True)
        is_idle = probe.site.part == "after" and attempt % 2 == 0
        manner = Manner(game.rules.default_strategy, attempt % 3 / 2, is_idle, search.changes.actions)
        try:
            old, new = Running(site, probe.arguments, script).runs(pair, state, manner)
        except (ValueError, RuleError):
            return None
        fixed = Running(site, probe.arguments, script._replace(answers=new.answers, horizon=len(new.answers)))
        effort += 2 + len(old.answers) + len(new.answers)
        if (lines := _lines(pair, fixed, state)) or effort > MOST_EFFORT:
            break
    if not lines:
        return None
    real = _events(pair, fixed, state)

    def shows(own: BaseState) -> bool:
        """On an emptier map more may happen, as when every conquest wins the game."""
        return _lines(pair, fixed, own) == lines and _events(pair, fixed, own) <= real

    return [*_staging(game, players, facts_to_stage(pair, state, _names_in(lines), shows)), *lines]


def _names_in(lines: Sequence[str]) -> set[str]:
    """Leave out the members of the sets that are expected."""
    return set(re.findall(r"\w+", re.sub(r"== \{.*|and \w+ (not )?in .*", "", "\n".join(lines))))


def _events(pair: Pair, probe: Running, state: BaseState) -> set[str]:
    run = run_site(pair.new, probe.site, probe.arguments, state, probe.script)
    return {each.event.place for each in run.record if isinstance(each, Said)}


def _lines(pair: Pair, probe: Running, state: BaseState) -> list[str] | None:
    """Write the lines that run a site and tell the editions apart, if an example can do so."""
    try:
        old, new = probe.runs(pair, state)
        parted = parting(old, new, pair.comparer.offers)
    except (ValueError, RuleError):
        return None
    call = _call(pair.new, probe.site.name, probe.arguments)
    gap = parted.gap if parted else None
    if parted and gap and not gap.is_new:
        asked = new.record[parted.at]
        assert isinstance(asked, Asked)
        refused = refusal(asked, gap.move)
        by = f" by {refused.requirement}" if refused else ""
        allowing = old.record[parted.at]
        assert isinstance(allowing, Asked)
        return [*_script(new, asked, _move(allowing, gap.move)), f"expect {call} refused{by}"]
    if new.error or (new.waiting and not new.waiting.question.actions):
        return None
    if _could_be_rolled(old, new):
        return None
    claims = _claims(pair, old.state, new.state)
    if old.winners != new.winners:
        claims.insert(0, f"expect {WINNERS} == {{{', '.join(new.winners or ())}}}")
    if claims or (parted and _cannot_follow(old, new)):
        return [*_script(new), call, *(claims or _changed(pair.new, state, new.state))[:MOST_CLAIMS]]
    return _of_order(pair, old, new, call) if parted else None


def _could_be_rolled(old: Run, new: Run) -> bool:
    """An example gives both editions the same faces, so larger dice show only in a face that the old ones lack."""
    was, now = max(old.sides - new.sides, default=0), max(new.sides - old.sides, default=0)
    return 0 < was < now and all(face <= was for roll in new.rolls for face in roll)


def _cannot_follow(old: Run, new: Run) -> bool:
    """Say whether the old edition would refuse the new one's answers, or want more of them."""
    was, now = ([move for _, move in run.answers] for run in (old, new))
    return was != now[: len(was)] or (old.waiting is not None and len(was) < len(now))


def _of_order(pair: Pair, old: Run, new: Run, call: str) -> list[str] | None:
    """Where only the order differs, stop at a question with an answer that is refused, and look at the state there."""
    for was, now in zip(*([x for x in run.record if isinstance(x, Asked)] for run in (old, new)), strict=False):
        options = now.options(())
        if type(options[-1]) is int and (claims := _claims(pair, was.state, now.state)):
            return [*_script(new, now, [str(max(options) + 1)]), f"expect {call} refused", *claims[:MOST_CLAIMS]]
    return None


def _claims(pair: Pair, before: BaseState, after: BaseState) -> list[str]:
    unlike = list(unlike_values(pair.old, before, pair.new, after))
    unlike.sort(key=lambda value: value.key not in pair.comparer.names.shown)
    alike = pair.old.fields_alike(pair.new)
    return [
        expectation(pair.new, after, key, cell, value_at(before, pair.old.fields[key], there) if key in alike else None)
        for key, there, cell in unlike[:MOST_CLAIMS]
    ]


def _changed(game: Game, start: BaseState, end: BaseState) -> list[str]:
    return [
        expectation(game, end, key, cell, was)
        for key, field in game.fields.items()
        for cell in cells(field)
        if (was := value_at(start, field, cell)) != value_at(end, field, cell)
    ]


def _script(run: Run, until: Asked | None = None, last: Sequence[str] = ()) -> Iterator[str]:
    asked = [each for each in run.record if isinstance(each, Asked)]
    earlier = asked[: asked.index(until)] if until else asked
    answers = [word for each in earlier if each.answer for word in _move(each, each.answer)]
    dice = [str(face) for roll in run.rolls for face in roll][: until.dice_before if until else None]
    for word, values in (("choose", [*answers, *last]), ("dice", dice)):
        yield from (f"{word} {', '.join(values[at : at + LINE])}" for at in range(0, len(values), LINE))


def _move(asked: Asked, move: Move) -> list[str]:
    answer = asked.parsed(move)
    return [_written(asked.question.shape_after(answer[:at]), value) for at, value in enumerate(move)]


def _written(shape: Any, value: Any) -> str:
    shape = getattr(shape, "inner", shape)
    if isinstance(shape, RecordShape) and value is not None:
        values = value.values() if isinstance(value, dict) else value
        return f"{shape.name}({', '.join(map(_written, shape.fields.values(), values))})"
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


def _literal(type_: Type, value: Any) -> str:
    exported = shape_of(type_).export(value)
    item = item_of(type_)
    if item is None:
        return _written(shape_of(type_), exported)
    items = ", ".join(_written(shape_of(item), each) for each in exported)
    return f"{{{items}}}" if isinstance(type_, SetOf) else f"[{items}]"


def _expect(formula: str, value: str) -> str:
    return {"true": f"expect {formula}", "false": f"expect not {formula}"}.get(value, f"expect {formula} == {value}")


def _place(game: Game, key: str, cell: Cell) -> str:
    indices = map(_literal, game.ir.state[key].field.kinds, cell)
    return game.ir.identity(key).written + (f"[{', '.join(indices)}]" if cell else "")


def _call(game: Game, key: str, arguments: Sequence[Any]) -> str:
    types = [parameter.type for parameter in game.ir.declaration(key).parameters]
    return f"{game.ir.identity(key).written}({', '.join(map(_literal, types, arguments))})"


def _staging(game: Game, players: int, facts: Sequence[Fact]) -> Iterator[str]:
    """Set out the facts. Many cells with one value, such as a player's territories, share a loop."""
    state = state_with(game, players, facts)
    yield from [f"{ROUND} = {state.round}"] if state.round else []
    lines: dict[tuple[str, str], list[Cell]] = {}
    for key, cell in dict.fromkeys((fact.key, fact.cell) for fact in facts if fact.key != ROUND):
        type_ = game.ir.state[key].field.type
        value = value_at(state, game.fields[key], cell)
        gone = isinstance(type_, SetOf) and bits_of(*(f.value for f in facts if (f.key, f.cell) == (key, cell)))
        is_taken_out = gone and not gone & value and gone.bit_count() < value.bit_count()
        change = f"-= {_literal(type_, gone)}" if is_taken_out else f"= {_literal(type_, value)}"
        lines.setdefault((key, change), []).append(cell)
    for (key, change), own in lines.items():
        kinds = game.ir.state[key].field.kinds
        if len(own) > 3 and len(kinds) == 1:
            for at in range(0, len(own), 6):
                yield f"for each in {_literal(SetOf(kinds[0]), bits_of(*(cell[0] for cell in own[at : at + 6])))}:"
                yield f"    {game.ir.identity(key).written}[each] {change}"
        else:
            yield from (f"{_place(game, key, cell)} {change}" for cell in own)
