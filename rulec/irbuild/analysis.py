"""From a game's files to its checked `Rules`."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from rulec import limits
from rulec.analysis.effects import EffectFinder
from rulec.findings import Finding, SpecError, did_you_mean, listed
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import PLAY_ROUND, RANDOM, SET_UP
from rulec.ir.types import BOOL
from rulec.ir.walk import walk
from rulec.irbuild import expressions, statements, strategies
from rulec.irbuild.amending import Catalogue, Entry
from rulec.irbuild.called import mistakes_in_called
from rulec.irbuild.declarations import Declarations
from rulec.irbuild.independence import dependent_parts
from rulec.irbuild.kinds import Kinds
from rulec.irbuild.loading import Stack
from rulec.irbuild.measures import check_measure
from rulec.irbuild.odds import check_odds, extended
from rulec.irbuild.other_maps import blaming_the_map, never_played
from rulec.irbuild.scope import Scope, reject, reporting
from rulec.irbuild.sections import sections
from rulec.irbuild.shared_seats import with_shared_seats
from rulec.irbuild.showing import shown
from rulec.source import Source
from rulec.syntax import tree as t


def analyse(stack: Stack) -> r.Rules:
    """Check a game's names and types. Raise SpecError with every error in them."""
    with limits.deep_stack():
        return with_shared_seats(_without_spare_helpers(stack))


def _without_spare_helpers(stack: Stack) -> r.Rules:
    """Check a game, leaving out each `hideable` helper that names something removed, if nothing needs it.

    So a game can gain a helper, whatever the specs that were written for it have removed.
    """
    spare: set[str] = set()
    refusal = None
    while True:
        analysis = _Analysis(stack, spare)
        try:
            return analysis.rules()
        except SpecError as error:
            refusal = refusal or error
            if not (more := analysis.catalogue.helpers_at(analysis.game.errors) - spare):
                raise refusal from None
            spare |= more


def superseded(what: str, cause: Finding) -> Finding:
    message = f"{what} is set aside, as the rules have changed under it: {cause.message}"
    return replace(cause, code="superseded", severity="note", message=message, hint="")


class _Analysis:
    def __init__(self, stack: Stack, spare: Collection[str]) -> None:
        self.stack = stack
        self.catalogue = Catalogue(stack)
        for name in spare:
            self.catalogue.leave_out(name)
        self.kinds = Kinds(self.catalogue)
        self.game = Declarations(self.catalogue, self.kinds)
        self.game.errors += [*self.catalogue.errors, *self.kinds.errors, *mistakes_in_called(self.catalogue)]
        self.set_aside: list[Finding] = []
        self._beneath_notes = {
            note.span: node.span for file in stack.files for node in file.declarations for note in node.notes
        }
        self.doubted: dict[t.File, Stack] = {}

    def rules(self) -> r.Rules:
        game = self.game
        stack = self.stack
        state: dict[str, r.State] = {}
        rules: dict[str, r.Rule] = {}
        runnable: list[r.Step | r.Phase] = []
        invariants: list[r.Invariant] = []
        for entry in self.catalogue.entries.values():
            with reporting(game.errors):
                match node := entry.node:
                    case t.Record():
                        game.record(entry, node.span)
                    case t.State():
                        state[entry.name] = game.state(entry)
                    case t.Rule():
                        rules[entry.name] = game.rule(entry, node.span)
                    case t.Step() | t.Phase():
                        runnable.append(game.runnable(entry, node.span))
                    case t.Invariant():
                        condition = expressions.check(node.condition, Scope(game, entry.file), BOOL)
                        invariants.append(r.Invariant(node.span, node.name.text, condition))
        phases = {phase.name: phase for phase in runnable if isinstance(phase, r.Phase)}
        self._blame_the_map(runnable)
        sound = not game.errors  # scores name parts of steps, so after an error there they would only add noise
        top = stack.variants[-1]
        examples = tuple(self._examples())
        told, warnings = sections(self.catalogue, self._notes, self._old_notes)
        self.set_aside += warnings
        checked = r.Rules(
            name="_".join(Path(file.source.name).stem for file in (top, *stack.added)),
            title=top.title,
            span=top.declarations[0].span,
            house_rules=tuple(file.title for file in stack.added),
            used_house_rules=tuple(file.title for file in stack.used_house_rules),
            settings=tuple(setting.text for setting in stack.settings),
            sources=tuple(file.source for file in stack.every_file),
            seating=self.kinds.seating,
            board=self.kinds.board,
            kinds=self.kinds.by_name,
            state=state,
            rules=game.layers | rules,
            steps={step.name: step for step in runnable if isinstance(step, r.Step)},
            phases=phases,
            invariants=tuple(invariants),
            examples=examples,
            strategies=dict(self._strategies(phases)) if sound else {},
            odds=self._odds() if sound else {},
            shown=shown(stack.files, game, state, rules) if sound else (),
            assumptions=tuple(self._assumptions()) if sound else (),
            measures=tuple(self._measures()) if sound else (),
            sections=tuple(told),
            set_aside=tuple(dict.fromkeys(self.set_aside)),
            examples_set_aside=len(self._entries("example")) - len(examples),
            identities=game.identities,
            slots=self.kinds.slots,
            follows_secrets=stack.follows_secrets,
            built_on={file.source: self._in_view_of(file) for file in stack.every_file},
        )
        errors = game.errors or [*_whole_game_errors(checked), *dependent_parts(checked)]
        if errors:
            raise SpecError(*_without_echoes(errors))
        for home in (home for file, home in self.doubted.items() if not stack.is_shipped_base(file)):
            _without_spare_helpers(home)  # what fails even at home is an error, not superseded
        return checked

    def _in_view_of(self, file: t.File) -> frozenset[Source]:
        """Find the files that a file's prose allows for. A map amends only what the rules have left to it."""
        maps = (other for other in self.stack.every_file if other.role == "map")
        return frozenset(each.source for each in (file, *self.stack.below(file), *maps))

    def _blame_the_map(self, runnable: list[r.Step | r.Phase]) -> None:
        found = [blaming_the_map(error, self.stack) for error in self.game.errors]
        idle = never_played(runnable) if found else []
        aside = [error for error in found if error.code == "needs-map" and any(error.span in span for span in idle)]
        self.game.errors[:] = [error for error in found if error not in aside]
        self.set_aside += [superseded("This step", error) for error in aside]

    @contextmanager
    def _dispensable(self, what: str, file: t.File) -> Iterator[list[Finding]]:
        """Check an example, score or prose. Under someone else's amendment, an error only sets it aside."""
        errors = self.game.errors
        found = self.game.errors = []
        with reporting(found):
            yield found
        self.game.errors = errors
        home = self.stack.at_home(file) if found else None
        if home is None:
            errors += found
        elif not errors:
            self.doubted[self.stack.written_for[file]] = home
            self.set_aside.append(superseded(what, found[0]))
        elif not any(error.code in ("clash", "missing-target", "needs-map") for error in errors):
            errors += [finding for finding in found if file in self.stack.added]

    def _examples(self) -> Iterator[r.Example]:
        for entry in self._entries("example"):
            node = entry.node
            assert isinstance(node, t.Example)
            with self._dispensable(f'The example "{node.name.text}"', entry.file) as errors:
                body = statements.block(node.body, Scope(self.game, entry.file, entry.name, "example"))
                players = self._players_in(node, body)
                if not errors:
                    yield r.Example(node.span, node.name.text, players, body)

    def _players_in(self, node: t.Example, body: n.Block) -> int:
        """Count an example's players: unless it says, the fewest that seat every colour that it names."""
        seating = self.kinds.seating
        seats = [part.value for part in walk(*body) if isinstance(part, n.Const) and part.type is seating.kind]
        seats += [
            seating.kind.numbers.get(str(value), 0)
            for part in walk(*body)
            if isinstance(part, n.Script)
            for value in part.values
        ]
        needed = max((seat + 1 for seat in seats if seat < seating.seat_count), default=1)
        if node.players and node.players.value not in seating.counts:
            raise reject("out-of-range", f"This game is for {listed(seating.counts, 'or')} players", node.players.span)
        if node.players:
            return node.players.value
        return next((count for count in seating.counts if count >= needed), seating.counts[-1])

    def _strategies(self, phases: dict[str, r.Phase]) -> Iterator[tuple[str, r.Strategy]]:
        yield RANDOM, r.Strategy(self.kinds.board.span, RANDOM, ())
        for entry in self._entries("strategy"):
            scores: dict[str | n.Local, r.Score] = {}
            with reporting(self.game.errors):
                for node, file in strategies.written_scores(entry, self.game):
                    with self._dispensable(f"The score for `{node.target.text}`", file):
                        scores |= {s.subject: s for s in strategies.check_score(node, file, self.game, phases)}
            yield entry.name, r.Strategy(entry.node.span, entry.name, tuple(scores.values()))

    def _odds(self) -> dict[str, r.Odds]:
        """Check the staged battles. The last of each name stands."""
        written = {
            node.name.text: (node, f) for f in self.stack.files for node in f.declarations if isinstance(node, t.Odds)
        }
        bots = [RANDOM, *(entry.name for entry in self._entries("strategy"))]
        checked: dict[str, r.Odds] = {}
        for name, (node, file) in written.items():
            with self._dispensable(f"The staging of `{name}`", file) as errors:
                staged = check_odds(node, Scope(self.game, file, f"odds {name}", "odds"), bots)
                checked |= {} if errors else {name: staged}
        for more, file in ((x, f) for f in self.stack.files for x in f.declarations if isinstance(x, t.OddsExtension)):
            with self._dispensable(f"This addition to the staging of `{(name := more.name.text)}`", file) as errors:
                if name not in checked:
                    hint = did_you_mean(name, checked) or "`extend NAME(…):` adds settings to a staged battle."
                    raise reject("missing-target", f"No battle called `{name}` is staged", more.name.span, hint)
                staged = extended(checked[name], more, Scope(self.game, file, f"odds {name}", "odds"))
                checked |= {} if errors else {name: staged}
        return checked

    def _assumptions(self) -> Iterator[r.Assumption]:
        for node, file in ((x, f) for f in self.stack.files for x in f.declarations if isinstance(x, t.Assumption)):
            with self._dispensable("This assumption", file) as errors:
                scope = Scope(self.game, file)
                sentence = expressions.text(node.sentence, scope)
                condition = expressions.check(node.condition, scope, BOOL)
                yield from () if errors else [r.Assumption(node.span, sentence, condition)]

    def _measures(self) -> Iterator[r.Measure]:
        """Check the measures. The last of each name stands."""
        written = ((node, f) for f in self.stack.files for node in f.declarations if isinstance(node, t.Measure))
        for name, (node, file) in {node.name.text: (node, file) for node, file in written}.items():
            with self._dispensable(f"The measure `{name}`", file) as errors:
                measure = check_measure(node, Scope(self.game, file))
                yield from () if errors else [measure]

    def _notes(self, notes: Sequence[t.Note], file: t.File, origin: str) -> list[r.Note]:
        checked = []
        for note in notes:
            with self._dispensable("This prose", file):
                checked.append(self._note(note, expressions.text(note.text, Scope(self.game, file)), file, origin))
        return checked

    def _old_notes(self, notes: Sequence[t.Note], file: t.File, origin: str) -> list[r.Note]:
        """Check prose that is no longer printed. A value that the game has lost becomes an ellipsis."""
        errors, self.game.errors = self.game.errors, []
        checked = []
        for note in notes:
            words = (x.plural if isinstance(x, t.Forms) else x if isinstance(x, str) else "…" for x in note.text.parts)
            text = n.Text(note.text.span, tuple(words))
            with reporting([]):
                text = expressions.text(note.text, Scope(self.game, file))
            checked.append(self._note(note, text, file, origin))
        self.game.errors = errors
        return checked

    def _note(self, note: t.Note, text: n.Text, file: t.File, origin: str) -> r.Note:
        about = tuple(self.catalogue.meant(name.text, file) for name in note.about)
        for name, meant in zip(note.about, about, strict=True):
            if not self.catalogue.find(meant) and not self.catalogue.once_had(meant):
                raise reject("unknown-name", f"Nothing here is called `{name.text}`", name.span, self._near(name.text))
        return r.Note(note.span, text, note.style, note.term, origin, self._beneath_notes.get(note.span), about)

    def _near(self, name: str) -> str:
        return did_you_mean(name, [entry.name for entry in self.catalogue.everything()])

    def _entries(self, what: str) -> list[Entry]:
        return [entry for entry in self.catalogue.entries.values() if entry.what == what]


def _without_echoes(errors: Sequence[Finding]) -> list[Finding]:
    """Drop repeated errors, so that a file is told only once that something has been removed."""
    told: dict[object, Finding] = {}
    for error in errors:
        told.setdefault(
            (error.message, error.span.source.name) if error.code in ("missing-target", "needs-map") else error, error
        )
    return list(told.values())


def _whole_game_errors(rules: r.Rules) -> Iterator[Finding]:
    if PLAY_ROUND not in rules.steps:
        hint = f"A game runs `step {SET_UP}:` once, if it has one, and then `step {PLAY_ROUND}:` until someone wins."
        yield Finding("unknown-name", f"This game has no step called `{PLAY_ROUND}`", rules.span, hint)
    for step in (rules.steps.get(SET_UP), rules.steps.get(PLAY_ROUND)):
        if step and step.parameters:
            yield Finding("type-mismatch", f"The game itself runs `{step.name}`, so it has no parameters", step.span)
    effects = EffectFinder(rules)
    words = 0
    for state in rules.state.values():
        if read := sorted(field.name for field in effects.of(state.initial).reads if not field.built_in):
            message = f"How `{state.field.name}` starts cannot depend on other state, such as `{read[0]}`"
            yield Finding("type-mismatch", message, state.initial.span, f"Give it that value in `{SET_UP}`.")
        if words <= limits.STATE_WORDS < (words := words + state.field.usual_words):
            yield Finding("limit", f"A game's state is limited to {limits.STATE_WORDS:,} numbers", state.span)
