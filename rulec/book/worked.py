"""Worked examples, told from the spec's examples as they run."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from rulec.book.document import Example, Moment, Table
from rulec.book.pictures.dice import die
from rulec.engine.examples import ExampleRunner, Script
from rulec.findings import listed
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import PLAY_ROUND, TURN
from rulec.ir.walk import walk
from rulec.prose.phrasing import in_the_order_told, with_singulars
from rulec.runtime.errors import IllegalMove
from rulec.runtime.events import Event
from rulec.runtime.rules import BaseState, Field, Question, Rules
from rulec.runtime.saves import cell_of
from rulec.runtime.shapes import Shape, spaced

MAX_MOMENTS = 14
MAX_ROWS = 6
MAX_DICE = 10
LONGEST_MOMENT = 240
MAY_NOT = ", but may not: "
Snapshot = dict[str, Any]


class ExampleNarrator(Script):
    """Records all that an onlooker would see. What comes before the first such thing is the starting position."""

    def begin_example(self, rules: Rules, place: str, log: list[Event]) -> None:
        super().begin_example(rules, place, log)
        self.moments: list[Moment] = []
        self.snapshots: list[Snapshot] = []  # before and after each step that shows something
        self.steps_told: list[object] = []
        self.is_obscure = False  # something was chosen that the rules never put into words
        self._thrown: list[tuple[int, int]] = []
        self._chosen: Moment | None = None  # told only if the rules do not tell it themselves

    def snapshot(self) -> Snapshot:
        assert isinstance(self, BaseState)
        copy = self._rules.copy_state(self)
        return {field.name: getattr(copy, field.attribute) for field in self._rules.fields}

    def _flush(self) -> None:
        self.moments += [self._chosen] if self._chosen else []
        self.is_obscure |= self._chosen is not None and " with " in self._chosen.text
        self.moments += [self._with_dice("These are rolled.")] if self._thrown else []
        self._chosen = None
        self._thrown = []

    def _with_dice(self, text: str, numbers: Sequence[int] = ()) -> Moment:
        return Moment(text, tuple(die(*each) for each in in_the_order_told(self._thrown, numbers) or self._thrown))

    def attempt(self, place: str, refusal: str | None, step: Callable[..., object], *arguments: object) -> None:
        before = self.snapshot()
        told = len(self.moments)
        super().attempt(place, refusal, step, *arguments)
        self._flush()
        if refusal is not None:  # only the attempt, and only if the rules say what is wrong with it
            done = self.moments[told:-1] if before != self.snapshot() else []
            self.moments[told:] = done + [moment for moment in self.moments[told:][-1:] if MAY_NOT in moment.text]
        if len(self.moments) > told:
            self.snapshots += [before, self.snapshot()]
            self.steps_told += [step] * (refusal is None)

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        faces = super().roll(count, sides)
        self._thrown += [(sides, face) for face in faces]
        return faces

    def tell(self, event: Event) -> None:
        listeners = sum(event.reaches(1 << player) for player in range(len(self._rules.player.members)))
        if listeners > 1 or not self.moments or self._thrown:  # not the private twin of a public line
            self.moments.append(self._with_dice(with_singulars(event.text).rstrip(".") + ".", event.numbers))
            self._chosen = None
            self._thrown = []

    def next_answer(self, question: Question, context: Sequence[Any]) -> list[int]:
        assert isinstance(self, BaseState)
        self._flush()
        player = self._rules.player.show(context[0])
        wish = list(self.queues["choose"])
        try:
            answer = super().next_answer(question, context)
        except IllegalMove as refused:
            words = _as_said(question, wish[: len(wish) - len(self.queues["choose"])])
            tried = _action_phrase(question, words) if question.actions else f"answer {words[0]}"
            why = f"{MAY_NOT}{refused.sentence[0].lower()}{refused.sentence[1:]}" if refused.requirement else ""
            self.moments.append(Moment(f"{player} tries to {tried}{why.rstrip('.')}."))
            raise
        first, *rest = (question.shape_after(answer[:at]).show(value) for at, value in enumerate(answer))
        if question.prompt is None:
            self._chosen = Moment(f"{player} chooses to {_action_phrase(question, [first, *rest])}.")
        elif len(question.options(self, context, ())) > 1:
            lead = f"“{question.prompt(self, *context)}” {player} says "
            first = question.label(self, *context, answer[0]) if question.label else first
            again = self.moments and self.moments[-1].text.startswith(lead)
            self.moments.append(
                Moment(f"{self.moments.pop().text[:-1]}, then {first}." if again else f"{lead}{first}.")
            )
        return answer


def _as_said(question: Question, given: list[Any]) -> list[str]:
    """Word an answer that was refused. A record is a tuple, which has its own wording if its fields are sound."""
    moves = (move for move in question.moves if not question.actions or move.name == given[0])
    shapes = [None] * bool(question.actions) + [stage.shape for move in moves for stage in move.stages]

    def said(value: Any, shape: Shape | None) -> str:
        if not isinstance(value, tuple):
            return spaced(str(value))
        with suppress(ValueError):
            if shape:
                return f"“{shape.show(shape.parse(value))}”"
        return f"({', '.join(said(part, None) for part in value)})"

    return [said(value, shapes[at] if at < len(shapes) else None) for at, value in enumerate(given)]


def _action_phrase(question: Question, words: list[str]) -> str:
    stages = next((move.stages for move in question.moves if spaced(move.name) == words[0]), ())
    given = [f"{word} as the {spaced(stage.name)}" for stage, word in zip(stages, words[1:], strict=False)]
    return f"{words[0]} with {listed(given)}" if given else words[0]


def worked_example(example: r.Example, origin: str, runner: ExampleRunner) -> Example | None:
    """Run an example and narrate it for the rulebook.

    Return None if it fails, or would not read well: it is long, shows nothing, or sets what no table shows.
    """
    if any(isinstance(part, n.Run) and part.name in (TURN, PLAY_ROUND) for part in walk(example)):
        return None
    run = runner.run(example, ExampleNarrator)
    told = run.state
    if run.failure or not isinstance(told, ExampleNarrator) or not 0 < len(told.moments) <= MAX_MOMENTS:
        return None
    if told.is_obscure or len(set(told.steps_told)) < len(told.steps_told):  # twice over, it would read as one turn
        return None
    shots = told.snapshots
    rules = runner.rules
    is_rearranged = shots[1::2] != [*shots[2::2], told.snapshot()]  # by the example, between the steps that it tells
    if is_rearranged or any(len(m.dice) > MAX_DICE or len(m.text) > LONGEST_MOMENT for m in told.moments):
        return None
    blank = rules.new_state(example.players, 0)
    start = {field.name: getattr(blank, field.attribute) for field in rules.fields}
    expected = runner.effects.of(*(part.condition for part in walk(example) if isinstance(part, n.Expect)))
    asked = {field.name for field in expected.reads}
    staged = [field for field in rules.fields if shots[0][field.name] != start[field.name]]
    shown = [field for field in rules.fields if field in staged or (field.name in asked and field.kinds)]
    kinds = ("Territory", "Player")
    if any(not field.kinds or field.kinds[0].name not in kinds or len(field.kinds) > 2 for field in staged):
        return None
    if any(_cells_set(field, start, shots[0]) > 2 * MAX_ROWS for field in staged):  # most would go unseen
        return None
    named = asked | {word for word in re.findall(r"\w+", example.span.text) if word[0].isupper()}
    sizes = zip(kinds, (runner.ir.board.drawn.territory.size, runner.ir.seating.kind.size), strict=True)
    tables = [table for kind, size in sizes for table in _table(kind, size, shown, named, start, shots[0], shots[-1])]
    fits = all(len(table.rows) <= MAX_ROWS and len(table.headings) <= 6 for table in tables)
    fits &= any("→" in cell for table in tables for row in table.rows for cell in row)
    return Example(example.title, origin, tuple(tables), tuple(told.moments)) if fits else None


def _cells_set(field: Field, start: Snapshot, staged: Snapshot) -> int:
    return sum(blank != cell for blank, cell in zip(start[field.name], staged[field.name], strict=True))


def _table(
    kind: str, size: int, fields: list[Field], asked: set[str], start: Snapshot, before: Snapshot, after: Snapshot
) -> Iterator[Table]:
    """Tabulate each territory or player that takes part, with an arrow where a value has changed."""
    own = [field for field in fields if field.kinds[0].name == kind and len(field.kinds) <= 2]
    own = [f for f in own if kind == "Territory" or f.name in asked or before[f.name] != after[f.name]]
    columns = [
        (field, at)
        for field in own
        for at in ([(i,) for i in range(len(field.kinds[1].members))] if field.kinds[1:] else [()])
    ]
    members = range(size)  # which leaves out places off the map

    def values(field: Field, *at: int) -> list[Any]:
        return [cell_of(shot[field.name], at) for shot in (start, before, after)]

    def is_touched(field: Field, *at: int) -> bool:
        return len(set(values(field, *at))) > 1

    def cell(field: Field, *at: int) -> str:
        _, was, now = map(field.shape.show, values(field, *at))
        was, now = ("–" if text in ("none", "nothing") else text for text in (was, now))
        return was if was == now else f"{was} → {now}"

    columns = [(field, at) for field, at in columns if any(is_touched(field, row, *at) for row in members)]
    rows = [row for row in members if any(is_touched(field, row, *at) for field, at in columns)]
    if len(rows) > MAX_ROWS or kind != "Territory":
        rows = [
            row
            for row in rows
            if own[0].kinds[0].members[row] in asked or any("→" in cell(f, row, *at) for f, at in columns)
        ]
    if rows:
        headings = (field.kinds[1].show(*at) if at else spaced(field.name) for field, at in columns)
        cells = tuple((own[0].kinds[0].show(row), *(cell(field, row, *at) for field, at in columns)) for row in rows)
        yield Table((kind, *(text[0].upper() + text[1:] for text in headings)), cells)
