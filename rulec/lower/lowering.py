"""From `Rules` to a `Machine`, a declaration at a time."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import ExitStack

from rulec import limits
from rulec.analysis.secrets import SecretFlow
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.build import FALSE, number, test
from rulec.ir.conventions import SET_UP, TURN
from rulec.ir.operators import Operator
from rulec.ir.types import BOOL, COUNT, NUMBER, Kind, Record, item_of
from rulec.ir.walk import free_locals, walk
from rulec.lower import machine as m
from rulec.lower.budget import Budget
from rulec.lower.hoisting import hoist_reads
from rulec.lower.indexes import building, maintain_indexes
from rulec.lower.inlining import inline_steps
from rulec.lower.measuring import add_measuring
from rulec.lower.questions import Questions
from rulec.lower.simplify import Env, Simplifier
from rulec.lower.steps import StepWriter
from rulec.lower.tidying import drop_unread
from rulec.lower.together import one_at_a_time
from rulec.lower.unnesting import unnested
from rulec.runtime.sentences import Agreeing
from rulec.source import Span


def lower(
    rules: r.Rules, examples: bool = False, words: bool = True, measures: bool = False, shares_bots: bool = False
) -> m.Machine:
    """Lower the rules to a machine.

    With `examples`, there is also a function for each example and for each value that prose quotes. No
    person plays such a machine, so it gives no reasons for its options.

    Without `words`, there are no options, prompts or refusals, so only bots can play.
    With `measures`, a game can take them.
    With `shares_bots`, what several strategies do alike is one function, which is shorter to read.
    """
    with limits.deep_stack():
        return _Lowering(one_at_a_time(rules), words, shares_bots, not examples).machine(examples, measures)


def example_name(at: int) -> str:
    return f"(example {at})"


def is_one_name(hole: n.Expr) -> str:
    return f"{hole_name(hole)} is one"


def hole_name(hole: n.Expr) -> str:
    return f"(value at {hole.span}:{hole.span.column})"


def viewers_name(field: n.Field) -> str:
    return f"{field.name} seen by"


class _Lowering:
    def __init__(self, rules: r.Rules, words: bool, shares_bots: bool, has_reasons: bool) -> None:
        self.rules = rules
        self.simplifier = Simplifier(rules)
        self.secrets = SecretFlow(rules)
        self.functions: dict[str, m.Function] = {}
        self.questions = Questions(self.simplifier, self.functions, words, shares_bots, has_reasons)

    def machine(self, examples: bool, measures: bool) -> m.Machine:
        rules = self.rules
        self._new_game()
        for rule in rules.rules.values():
            self._formula(rule.span, rule.name, rule.parameters, self.simplifier.body(rule.name))
        for state in rules.state.values():
            if state.seen_by:
                self._formula(
                    state.span, viewers_name(state.field), state.indices, self.simplifier.expr(state.seen_by, {})
                )
        self._invariants()
        for step in {SET_UP: r.Step(rules.span, SET_UP, (), ()), **rules.steps}.values():
            self._step(step)
        for phase in rules.phases.values():
            self._phase(phase)
        if examples:
            self._examples_and_notes()
        return self._assemble(examples, add_measuring(self.simplifier, self.functions) if measures else ())

    def _assemble(self, examples: bool, measured: tuple[n.Field, ...]) -> m.Machine:
        rules = self.rules
        questions = tuple(self.questions.all)
        read = {part.field for part in walk(*self.functions.values()) if isinstance(part, n.Read)}
        fresh = self.simplifier.fresh
        indexes = [index for index in self.simplifier.masks.indexes.known.values() if index.field in read]
        inlined = inline_steps({name: drop_unread(function) for name, function in self.functions.items()})
        safe = self.simplifier.safe
        indexed = {name: hoist_reads(maintain_indexes(f, indexes, fresh), fresh, safe) for name, f in inlined.items()}
        indexed[m.BUILD_INDEXES] = building(indexes, fresh)
        budget = Budget(indexed, questions, rules.board.territory.size)
        suspends: dict[str, bool] = {}

        def can_suspend(name: str) -> bool:
            if name not in suspends:
                parts = walk(*indexed[name].body) if indexed[name].role == "step" else ()
                suspends[name] = any(
                    isinstance(p, m.Decide) or (isinstance(p, m.Run) and can_suspend(p.name)) for p in parts
                )
            return suspends[name]

        outcome = (r.ROUND, rules.seating.winners, rules.seating.places, *(s.field for s in rules.state.values()))
        return m.Machine(
            rules=rules,
            fields=(
                m.WORK,
                m.TURNS,
                m.PHASE,
                m.CHECKING,
                rules.seating.seats,
                *outcome,
                *(index.field for index in indexes),
                *rules.scratch,
                *measured,
            ),
            outcome=outcome,
            measured=measured,
            functions={name: unnested(budget.counted(name)[0], fresh) for name in indexed},
            suspending=frozenset(filter(can_suspend, indexed)),
            questions=questions,
            indexes=tuple(indexes),
            has_examples=examples,
        )

    def _writer(self, owner: str, reports_done: bool = False) -> StepWriter:
        return StepWriter(self.questions, self.secrets, owner, reports_done)

    def _add(self, function: m.Function) -> None:
        self.functions[function.name] = function

    def _formula(self, span: Span, name: str, parameters: Sequence[n.Local], body: n.Expr) -> None:
        out = self._writer(name)
        out.emit(m.Return(span, (out.value(body),)))
        self._add(out.function(span, name, "rule", parameters, body.type))

    def _new_game(self) -> None:
        out = self._writer(m.START)
        for state in self.rules.state.values():
            out.reset(state)
        out.emit(m.Run(self.rules.span, m.BUILD_INDEXES, ()))
        self._add(out.function(self.rules.span, m.START, "step", ()))

    def _invariants(self) -> None:
        out = self._writer(m.CHECK_INVARIANTS)
        for invariant in self.rules.invariants:
            for condition in build.conjuncts(invariant.condition):
                with out.when(self.simplifier.expr(test(Operator.NOT, condition), {})):
                    self._broken(out, invariant, condition)
        self._add(out.function(self.rules.span, m.CHECK_INVARIANTS, "step", ()))

    def _broken(self, out: StepWriter, invariant: r.Invariant, condition: n.Expr) -> None:
        """Write the failure of an invariant.

        For `all(… for x in items)`, the message names the first item that breaks it, and what is held for it.
        """
        words: list[str | n.Expr] = [f'The invariant "{invariant.title}" is broken']
        env: Env = {}
        with ExitStack() as loops:
            if isinstance(condition, n.Fold) and condition.how == "all":
                for written in condition.clauses:
                    clause, env = self.simplifier.clause(written, env)
                    loops.enter_context(out.each(clause))
                    words += [part for local in written.locals for part in (" for ", local)]
                condition = condition.element
                loops.enter_context(out.when(self.simplifier.expr(test(Operator.NOT, condition), env)))
            reads = (part for part in walk(condition) if isinstance(part, n.Read) and not item_of(part.type))
            plain = (read for read in reads if all(isinstance(i, n.Local) and i.slot in env for i in read.indices))
            for at, read in enumerate(dict.fromkeys(plain)):
                words += [", " if at else ": ", *build.place_of(read).parts, " is ", read]
            text = self.simplifier.text(build.text(invariant.span, *words), env)
            out.fail(m.Fail(invariant.span, "invariant-broken", text))

    def _check_invariants(self, out: StepWriter, span: Span) -> None:
        if self.rules.invariants:
            out.emit(m.If(span, build.read(m.CHECKING), (m.Run(span, m.CHECK_INVARIANTS, ()),)))

    def _count_turn(self, out: StepWriter, entered: r.Step | r.Phase) -> None:
        if entered.name == TURN:
            out.emit(
                m.Set(
                    entered.span,
                    build.read(m.TURNS),
                    n.Op(entered.span, COUNT, Operator.ADD, (build.read(m.TURNS), number(1))),
                )
            )
            self._check_invariants(out, entered.span)

    def _step(self, step: r.Step, is_action: bool = False) -> None:
        """Lower `before` hooks, the step's own body, then `after` hooks.

        An action returns whether its phase is done.
        """
        out = self._writer(step.name, is_action)
        span = step.span
        self._count_turn(out, step)
        self._hooks(out, step, "before")
        if not step.after:
            self._body(out, span, step.body)
        else:
            done = self.simplifier.fresh("done", BOOL, span) if is_action else None
            self._part(out, step, f"{step.name} itself", r.Hook(span, "", step.body), done)
            self._hooks(out, step, "after", done)
            out.block += [m.Return(span, (done,))] if done else []
        self._add(out.function(span, step.name, "step", step.parameters, *([BOOL] if is_action else [])))

    def _body(self, out: StepWriter, span: Span, body: n.Block) -> None:
        out.body(body)
        if out.reports_done and not (out.block and isinstance(out.block[-1], m.Return | m.Finish)):
            out.emit(m.Return(span, (FALSE,)))

    def _hooks(self, out: StepWriter, host: r.Step | r.Phase, when: str, done: n.Local | None = None) -> None:
        for at, hook in enumerate(host.before if when == "before" else host.after):
            says_done = done and any(isinstance(part, n.Leave) and part.done for part in walk(*hook.body))
            ended = self.simplifier.fresh("ended", BOOL, hook.span) if says_done else None
            self._part(out, host, f"{when} {host.name}" + (f" {at + 1}" if at else ""), hook, ended)
            if done and ended:
                out.assign(done, test(Operator.OR, done, ended))

    def _part(self, caller: StepWriter, host: r.Step | r.Phase, name: str, part: r.Hook, done: n.Local | None) -> None:
        """Lower a hook or a body as a function of its own, so that `return` leaves only this part."""
        out = self._writer(host.name, done is not None)
        self._body(out, part.span, part.body)
        self._add(out.function(part.span, name, "step", host.parameters, *([BOOL] if done else [])))
        caller.emit(m.Run(part.span, name, host.parameters, done))

    def _phase(self, phase: r.Phase) -> None:
        """Ask for a move and run its action, until one says `done`."""
        for action in phase.actions:
            self._step(action.effect, is_action=True)
        out = self._writer(phase.name)
        span = phase.span
        fresh = self.simplifier.fresh
        self._count_turn(out, phase)
        self._hooks(out, phase, "before")
        width = self.questions.phase(phase).width
        chosen, *values = (fresh(f"choice_{at}" if at else "action", NUMBER, span) for at in range(width))
        player = out.seated(phase.parameters[0], phase.parameters[0].span)
        outer = out.local("outer_phase", COUNT, build.read(m.PHASE))
        out.set(build.read(m.PHASE), number(1 + list(self.rules.phases).index(phase.name)))
        done = out.local("done", BOOL, FALSE)
        dispatch: m.Block = ()
        for at, action in reversed(list(enumerate(phase.actions))):
            run = m.Run(action.span, action.effect.name, (*phase.parameters, *values[: len(action.choices)]), done)
            dispatch = (m.If(span, test(Operator.EQUAL, chosen, number(at)), (run,), dispatch),) if dispatch else (run,)
        with out.nested() as body:
            out.emit(m.Decide(span, (chosen, *values), len(self.questions.all) - 1, player, phase.parameters))
            out.block += dispatch
            self._check_invariants(out, span)
        out.block += body if phase.is_any_time else [m.Loop(span, test(Operator.NOT, done), tuple(body))]
        out.set(build.read(m.PHASE), outer)
        self._hooks(out, phase, "after")
        self._add(out.function(span, phase.name, "step", phase.parameters))

    def _examples_and_notes(self) -> None:
        for at, example in enumerate(self.rules.examples):
            out = self._writer(example_name(at))
            out.body(example.body)
            self._add(out.function(example.span, example_name(at), "example", ()))
        texts = [note.text for section in self.rules.sections for note in section.notes]
        for text in texts:
            has_forms = any(isinstance(part, Agreeing) for part in text.parts)
            for hole in (part for part in text.parts if not isinstance(part, str) and not free_locals(part)):
                self._words(hole_name(hole), hole)
                if has_forms and not isinstance(hole.type, Kind | Record):
                    self._words(is_one_name(hole), build.is_one(hole))

    def _words(self, name: str, value: n.Expr) -> None:
        out = self._writer(name)
        out.emit(m.Return(value.span, (out.text(self.simplifier.text(build.text(value.span, value), {})),)))
        self._add(out.function(value.span, name, "words", ()))
