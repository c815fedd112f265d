"""Worked examples: a spec's example told as a story, with the map before and after."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from typing import Any, NamedTuple

from rulec.book.document import Example, Moment, Scene, Table
from rulec.book.narrating import Episode, ExampleNarrator
from rulec.book.pictures.dice import face_of
from rulec.book.pictures.positions import PositionMap
from rulec.book.position import MARKS, Holding, Position, holdings_in, in_words, position_of
from rulec.book.throws import rolled_for
from rulec.engine.examples import ExampleRunner
from rulec.engine.shapes import shape_of
from rulec.findings import listed
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.types import ListOf, SetOf, Type
from rulec.ir.walk import walk
from rulec.prose.naming import WHETHER, Names, capitalised
from rulec.prose.phrasing import with_singulars
from rulec.runtime.rules import BaseState
from rulec.runtime.shapes import spaced

MAX_MOMENTS = 45
MAX_SCENES = 4
MAX_DICE = 24  # in one throw
MAX_TERRITORIES = 8
MAX_ROWS = 8
MAX_STANDING = 4  # facts off the map that matter to an example, and that it does not change
LONGEST_CELL = 90
PARAGRAPH = 7  # sentences, after which the next choice or roll begins another
ON_THE_MAP = ("colour", "pieces", *MARKS)


class Untold(Exception):
    """Why an example cannot be printed."""


@dataclass(frozen=True)
class Sketch:
    """A scene whose map is not yet drawn, since most examples are not printed."""

    scene: Scene
    positions: tuple[dict[int, Holding], ...]
    flaws: int  # things that would puzzle a reader


@dataclass(frozen=True)
class Worked:
    example: r.Example
    sketches: tuple[Sketch, ...]
    shows: frozenset[str]  # the places of the messages that it tells, and of the refusals

    @property
    def moments(self) -> list[Moment]:
        return [moment for sketch in self.sketches for moments in sketch.scene.story for moment in moments]

    def drawn(self, origin: str, lesson: Sequence[str], on: PositionMap) -> Example:
        scenes = (
            Scene(
                tuple(tuple(chain(*map(_with_dice_in_place, moments))) for moments in sketch.scene.story),
                tuple(on.pictures(*sketch.positions)) if sketch.positions else (),
                sketch.scene.tables,
            )
            for sketch in self.sketches
        )
        return Example(self.example.title, origin, tuple(scenes), tuple(lesson))


def worked(example: r.Example, runner: ExampleRunner, played: Collection[str]) -> Worked:
    """Run an example and tell it. `played` names the steps that a game can run. Raises Untold."""
    run = runner.run(example, ExampleNarrator)
    if run.failure or not isinstance(run.state, ExampleNarrator):
        raise Untold("it does not hold in this game")
    teller = _Teller(example, runner)
    for episode in run.state.episodes:
        _name_the_throwers(episode, runner.ir)
    scenes = teller.scenes(run.state.episodes)
    moments = [moment for scene in scenes for episode in scene for moment in episode.moments]
    if any(teller.is_cut_off(episode, played) for scene in scenes for episode in scene):
        raise Untold("it runs a step that this game never runs")
    if len(scenes) > MAX_SCENES:
        raise Untold(f"it lays out more than {MAX_SCENES} positions")
    if len(moments) > MAX_MOMENTS or any(len(moment.dice) > MAX_DICE for moment in moments):
        raise Untold(f"it takes more than {MAX_MOMENTS} sentences to tell, or {MAX_DICE} dice in one roll")
    sketches = tuple(teller.sketch(scene, is_first=at == 0) for at, scene in enumerate(scenes))
    if not (moments or any(sketch.positions[1:] or sketch.scene.tables for sketch in sketches)):
        raise Untold("it only tests values, so there is nothing to tell. Let it run a step that has a `say`")
    return Worked(example, sketches, frozenset(place for scene in scenes for each in scene for place in each.shows))


def _name_the_throwers(episode: Episode, rules: r.Rules) -> None:
    for moments, step, place in episode.bare_throws:
        if len(throwers := rolled_for(rules, step, place)) == len(moments):
            texts = {
                id(moment): f"The roll for {whom} is {moment.text.partition(' is ')[2]}"
                for moment, whom in zip(moments, throwers, strict=True)
                if whom
            }
            episode.moments[:] = [replace(x, text=texts[id(x)]) if id(x) in texts else x for x in episode.moments]


class _Fact(NamedTuple):
    label: str
    before: str
    after: str
    sentence: str  # that says how it stands before


class _Teller:
    def __init__(self, example: r.Example, runner: ExampleRunner) -> None:
        self.rules = runner.ir
        self.runner = runner
        parts = list(walk(example))
        self.runs = {str(part.span): part.run for part in parts if isinstance(part, n.Attempt)}
        deeds = [part for part in parts if isinstance(part, n.Attempt | n.Assign | n.Expect)]
        self.tested = {str(deed.span) for deed, following in pairwise(deeds) if isinstance(following, n.Expect)}
        expectations = [part.condition for part in parts if isinstance(part, n.Expect)]
        self.expected = {word for each in expectations for word in re.findall(r"\w+", each.span.text)}
        targets = (part.target for part in parts if isinstance(part, n.Assign))
        self.assigned = {target.field.name for target in targets if isinstance(target, n.Read)}
        self.blank = self._position(runner.rules.new_state(example.players, 0))

    def _position(self, state: BaseState) -> Position:
        return position_of(self.rules, self.runner.rules, state)

    def scenes(self, episodes: Sequence[Episode]) -> list[list[Episode]]:
        """Group the steps that tell something. A new scene begins wherever the example has rearranged the table."""
        told = [episode for episode in episodes if episode.moments]
        if not told and episodes and (last := self.runs.get(episodes[-1].place)):
            is_a_rule = any(section.name == last.name and section.notes for section in self.rules.sections)
            told = [episodes[-1]] * is_a_rule  # and not a step that only lays out the position
        scenes: list[list[Episode]] = []
        for episode in told:
            if scenes and self._position(scenes[-1][-1].after) == self._position(episode.before):
                scenes[-1].append(episode)
            else:
                scenes.append([episode])
        return [scene for scene in scenes if self._is_tested(scene)] or scenes

    def _is_tested(self, scene: Sequence[Episode]) -> bool:
        """Say whether the example has a point to make of a scene. If not, the scene only prepares for what follows."""
        return any(episode.is_refused or episode.place in self.tested for episode in scene)

    def is_cut_off(self, episode: Episode, played: Collection[str]) -> bool:
        """Say whether a step tells of anything that no game does. One that only gathers real steps does not."""
        run = self.runs.get(episode.place)
        return bool(episode.steps - set(played)) or bool(run and run.name not in played and not episode.steps)

    def sketch(self, episodes: Sequence[Episode], is_first: bool) -> Sketch:
        before, after = self._position(episodes[0].before), self._position(episodes[-1].after)
        was, now = holdings_in(self.rules, before), holdings_in(self.rules, after)
        drawn = self._territories(was, now, {name for episode in episodes for name in episode.territories})
        start, end = ({t: self._counted(holdings[t]) for t in drawn} for holdings in (was, now))
        facts = [f for f in self._facts(episodes, before, after) if max(map(len, f[:3])) <= LONGEST_CELL]
        rows = [fact[:3] for fact in facts if fact.before != fact.after]
        standing = [fact.sentence for fact in facts if fact.before == fact.after][:MAX_STANDING]
        opening = " ".join([self._opening(start, end, was), *standing]).strip()
        if not is_first:
            opening = f"Take another case. {opening}".strip()
        unshown = self.assigned - {each.name for each in self.rules.shown} - self._on_the_map()
        flaws = len(unshown) + any(was[t].holder and not was[t].pieces for t in drawn)
        flaws += not any(holding.holder for holding in (*was, *now))  # no game ever looks like that
        flaws += 3 * (not self._is_tested(episodes)) + sum(_is_again(episodes, at) for at in range(len(episodes)))
        story = tuple(_run_together([(Moment(opening.rstrip(".")),)] * bool(opening) + list(_paragraphs(episodes))))
        positions = (start, end)[: 1 + (start != end)] if drawn else ()
        tables = (Table(("", "Before", "After"), tuple(rows[:MAX_ROWS])),) * bool(rows)
        return Sketch(Scene(story, (), tables), positions, flaws)

    def _counted(self, holding: Holding) -> Holding:
        """Give a count to land that is held with no pieces, as it is when its last defender has just fallen."""
        pieces = next((each for each in self.rules.shown if each.role == "pieces"), None)
        if holding.pieces or not (holding.holder and pieces and pieces.label.isalpha()):
            return holding
        return replace(holding, figure="0")

    def _territories(self, was: list[Holding], now: list[Holding], named: set[str]) -> list[int]:
        """Choose what to draw: the territories that take part, and any beside them that the example has filled."""
        board = self.rules.board
        filled = [t for t in range(len(was)) if was[t] != Holding() or now[t] != Holding()]
        changed = [t for t in filled if was[t] != now[t]]
        active = [t for t in filled if t in changed or board.territory.members[t] in named]
        near = [
            t
            for t in filled
            if t in active
            or board.territory.members[t] in self.expected
            or any(board.neighbours.values[other] >> t & 1 for other in active)
        ]
        choices = (near, active, changed) if active else (filled, near)
        return next((each for each in choices if len(each) <= MAX_TERRITORIES), [])

    def _opening(self, drawn: dict[int, Holding], end: dict[int, Holding], every: list[Holding]) -> str:
        """Say where things stand, and count the territories of a player who has many that are not drawn."""
        player = shape_of(self.rules.seating.kind)
        held = Counter(holding.holder for holding in every if holding.holder)
        seen = Counter(holding.holder for holding in drawn.values())
        totals = [
            with_singulars(f"{player.show(player.parse(holder))} holds {count} territories")
            for holder, count in held.items()
            if count - seen[holder] > 2
        ]
        fallen = [t for t, x in drawn.items() if x.figure and not x.pieces and end[t].holder not in ("", x.holder)]
        words = in_words(self.rules, {t: x for t, x in drawn.items() if x != Holding() and t not in fallen})
        for t in fallen:
            loser, place = player.show(player.parse(drawn[t].holder)), shape_of(self.rules.board.territory).show(t)
            words = f"{words} {loser} has just lost the last defender of {place}.".strip()
        return f"{words} {'In all, ' * bool(words)}{listed(totals)}.".strip() if totals else words

    def _on_the_map(self) -> set[str]:
        """Name what the pictures show, and the state that it is worked out from."""
        names = {each.name for each in self.rules.shown if each.role in ON_THE_MAP}
        return names | {f.name for name in names & set(self.rules.rules) for f in self.runner.effects.named(name).reads}

    def _facts(self, episodes: Sequence[Episode], before: Position, after: Position) -> Iterator[_Fact]:
        """Yield what changes off the map, and what the example has set there that these steps depend on."""
        runs = [self.runs[episode.place] for episode in episodes if episode.place in self.runs]
        read = {field.name for field in self.runner.effects.of(*runs).reads}
        labels = {each.name: each.label for each in self.rules.shown if each.role in ("", "form")}
        on_the_map = self._on_the_map()
        for name, state in self.rules.state.items():
            if name in on_the_map or name not in before or not (name in labels or name in self.assigned):
                continue
            plain = spaced(self.rules.identity(name).written) if state.field.kinds else Names(self.rules).of(name)
            label = labels.get(name) or capitalised(plain)
            for at, was in before[name].items():
                is_set = name in read and was != self.blank[name][at]
                if is_set or (name in labels and was != after[name][at]):
                    old, new = (_cell(state.field.type, value) for value in (was, after[name][at]))
                    members = [shape_of(kind).show(x) for kind, x in zip(state.field.kinds, at, strict=True)]
                    row = f"{label} ({', '.join(members)})" if members else label
                    called = Names(self.rules).of(name, members) if Names(self.rules).called(name) else ""
                    yield _Fact(row, old, new, _stated(called, state.field.type, old) or f"{row}: {old}.")


def _with_dice_in_place(moment: Moment) -> list[Moment]:
    """Cut a sentence after each throw that it tells, so that the dice stand beside their numbers."""
    dice, done = list(moment.dice), 0
    pieces = []
    for throw in re.finditer(r"\b\d+(?:, \d+)*\b(?!-)", moment.text):
        faces = throw[0].split(", ")
        if faces == [face_of(die) for die in dice[: len(faces)]]:
            pieces.append(Moment(moment.text[done : throw.end()], tuple(dice[: len(faces)]), ending=""))
            dice, done = dice[len(faces) :], throw.end()
    if dice or not pieces:
        return [moment]
    return [*pieces, Moment(rest)] if (rest := moment.text[done:]) else [*pieces[:-1], replace(pieces[-1], ending=". ")]


def _paragraphs(episodes: Sequence[Episode]) -> Iterator[tuple[Moment, ...]]:
    for at, episode in enumerate(episodes):
        moments = list(episode.moments)
        if _is_again(episodes, at):
            moments[0] = replace(moments[0], text=f"Later: {moments[0].text}")  # or it would read as one turn
        while moments:
            pauses = (cut for cut in range(PARAGRAPH, len(moments) - 2) if _begins_something(moments, cut))
            cut = next(pauses, len(moments))
            yield tuple(moments[:cut])
            moments = moments[cut:]


def _is_again(episodes: Sequence[Episode], at: int) -> bool:
    """Say whether a step does something for a second time, beyond being refused."""
    calls = [episode.call if episode.moments[episode.is_refused :] else None for episode in episodes[: at + 1]]
    return calls[-1] is not None and calls[-1] in calls[:-1]


def _run_together(paragraphs: list[tuple[Moment, ...]]) -> list[tuple[Moment, ...]]:
    joined = paragraphs[:1]
    for moments in paragraphs[1:]:
        if len(joined[-1]) + len(moments) <= PARAGRAPH:
            joined[-1] += moments
        else:
            joined.append(moments)
    return joined


def _begins_something(moments: Sequence[Moment], at: int) -> bool:
    def is_a_deed(moment: Moment) -> bool:
        return bool(moment.dice) or " chooses " in moment.text

    return is_a_deed(moments[at]) and not is_a_deed(moments[at - 1])


def _stated(called: str, type_: Type, value: str) -> str:
    """Say how something stands, as in "The deck consists of Japan.", if its `called` line allows."""
    if called.startswith(WHETHER):
        clause = called.removeprefix(WHETHER)
        return f"{capitalised(clause)}." if value == "yes" else f"It is not so that {clause}."
    if not called.startswith("the "):
        return ""
    is_plural = re.split(r" (?:that|of|in|on|with|for|to|from|by|who|whom|which)\b", called)[0].endswith("s")
    has_contents = isinstance(type_, SetOf | ListOf) and value != "none"
    return f"{capitalised(called)}{':' if is_plural else ' consists of' if has_contents else ' is'} {value}."


def _cell(type_: Type, value: Any) -> str:
    words = shape_of(type_).show(value)
    return "none" if words == "nothing" else words
