"""Lark's parse tree to the typed syntax tree. Each method is named for the grammar rule that it reads."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, Literal, TypeVar

import lark

from rulec import limits
from rulec.findings import WARNINGS, Finding, SpecError, did_you_mean, listed
from rulec.runtime.shapes import LARGEST
from rulec.source import Source, Span
from rulec.syntax import tree as t
from rulec.syntax.text import unquoted, with_holes

D = TypeVar("D", bound=t.Declaration)

# Rules whose children are the node's fields, in order.
PLAIN: dict[str, Callable[..., t.Node]] = {
    "side": t.Side,
    "hideable": t.Hideable,
    "show": t.Show,
    "measure": t.Measure,
    "kind": t.Kind,
    "record": t.Record,
    "record_field": t.RecordField,
    "trait": t.Trait,
    "site": t.Site,
    "step": t.Step,
    "action": t.Action,
    "invariant": t.Invariant,
    "assumption": t.Assumption,
    "example": t.Example,
    "strategy": t.Strategy,
    "score": t.Score,
    "odds": t.Odds,
    "extend_odds": t.OddsExtension,
    "given": t.Given,
    "until": t.Until,
    "outcome": t.Outcome,
    "parameter": t.Parameter,
    "table": t.Table,
    "while_": t.While,
    "repeat": t.Repeat,
    "require": t.Require,
    "let": t.Let,
    "assign": t.Assign,
    "say": t.Say,
    "reset": t.Reset,
    "expect": t.Expect,
    "expect_refused": t.ExpectRefused,
    "subscript": t.Subscript,
    "conditional": t.Conditional,
    "range": t.Range,
    "qualified": t.Qualified,
    "call": t.Call,
    "constant": t.Constant,
}
SEQUENCES = {"several", "indented", "one_line", "parameters", "indices", "site_line"}
WORDS = {"or_", "and_", "bar", "ampersand", "additive", "multiplicative", "comparator", "assignment"}
WORDS |= {"revision", "beside"}
NAMING = ("called", "prompt")  # which are no part of the rulebook's prose
SENTENCES = ("prose", "ruling", "brief", "component")


def attach_notes(items: Iterable[D | t.Note | t.Allowance]) -> tuple[tuple[D, ...], tuple[t.Note, ...]]:
    """Give each declaration the prose and allowances above it. Also returns the prose that stands above nothing."""
    declarations: list[D] = []
    notes: list[t.Note] = []
    allowances: list[t.Allowance] = []
    for item in items:
        if isinstance(item, t.Allowance):
            allowances.append(item)
        elif isinstance(item, t.Revision) and item.verb != "reword":  # it may stand between prose and its declaration
            declarations.append(replace(item, allowances=tuple(allowances)))
            allowances = []
        elif not isinstance(item, t.Note):
            declarations.append(_with_notes(item, notes, allowances))
            notes = []
            allowances = []
        elif item.style == "about":
            notes = _speaking_for(notes, item)
        elif notes and item.style == notes[-1].style == "prose" and _next_line(notes[-1].span, item.span):
            span = Span(item.span.source, notes[-1].span.start, item.span.end)
            if item.text.parts:  # a bare `>` parts two paragraphs, as an empty line does
                notes[-1] = t.Note(span, t.Text(span, (*notes[-1].text.parts, " ", *item.text.parts)), "prose")
        elif item.text.parts:
            notes.append(item)
    if allowances:
        hint = "Put it on the line above the declaration or action that the warning is about."
        raise SpecError(Finding("syntax", "This `allow` stands above nothing", allowances[0].span, hint))
    if stray := next((note for note in notes if note.style in NAMING), None):
        raise SpecError(Finding("syntax", f"This `{stray.style}` stands above nothing", stray.span))
    return tuple(declarations), tuple(notes)


def _with_notes(item: D, notes: list[t.Note], allowances: list[t.Allowance]) -> D:
    called = [note for note in notes if note.style == "called"]
    if called and not isinstance(item, t.Kind | t.Record | t.State | t.Rule | t.Step | t.Phase | t.Action):
        hint = "Put it above the rule, state, step, phase, action, kind or record that it gives words to."
        raise SpecError(Finding("syntax", "The line below this `called` declares no name", called[0].span, hint))
    if isinstance(item, t.Revision) and not notes:
        hint = "Write the new words on a line above it that starts with `>`. To leave the sentence out, write `drop`."
        raise SpecError(Finding("syntax", "This `reword` has no prose above it", item.span, hint))
    if called[1:]:
        raise SpecError(Finding("syntax", "A name has only one `called` line", called[1].span))
    prompts = tuple(note for note in notes if note.style == "prompt")
    if prompts and not isinstance(item, t.Phase | t.Action):
        hint = "Put it above the phase or the action that it asks for. An `ask` has its prompt in its own line."
        raise SpecError(Finding("syntax", "The line below this `prompt` is no phase or action", prompts[0].span, hint))
    others = tuple(note for note in notes if note.style not in NAMING)
    words = called[0].text if called else None
    return replace(item, notes=others, allowances=tuple(allowances), called=words, prompts=prompts)


def _speaking_for(notes: list[t.Note], line: t.Note) -> list[t.Note]:
    """Apply an `about` line to the sentences since the last one."""
    if not any(note.style in SENTENCES and not note.about for note in notes):
        hint = "Put it below the prose, rulings and brief lines that speak for these names."
        raise SpecError(Finding("syntax", "This `about` follows no prose", line.span, hint))
    return [replace(note, about=note.about or line.about) if note.style in SENTENCES else note for note in notes]


def _next_line(above: Span, below: Span) -> bool:
    return above.source.text.count("\n", above.end, below.start) == 1


class Builder:
    def __init__(self, source: Source, parse_hole: Callable[[Span], t.Expr], offset: int) -> None:
        self.source = source
        self.offset = offset
        self.parse_hole = parse_hole

    def build(self, parsed: Any, depth: int = 0) -> Any:
        if not isinstance(parsed, lark.Tree):
            return parsed if parsed is None else str(parsed)
        rule = str(parsed.data)
        if parsed.meta.empty:
            return ()
        span = Span(self.source, self.offset + parsed.meta.start_pos, self.offset + parsed.meta.end_pos)
        if depth > limits.TREE_DEPTH:
            hint = "Split it into smaller rules or steps, or use a `table`."
            raise SpecError(Finding("limit", f"This goes more than {limits.TREE_DEPTH} levels deep", span, hint))
        children = [self.build(child, depth + 1) for child in parsed.children]
        if rule in SEQUENCES:
            return tuple(children)
        if rule in WORDS:
            return " ".join(children)
        return (PLAIN.get(rule) or getattr(self, rule))(span, *children)

    # Small parts

    def hole(self, _: Span, expression: t.Expr) -> t.Expr:
        return expression

    def name(self, span: Span, text: str) -> t.Name:
        return t.Name(span, text)

    def title(self, span: Span, _: str) -> t.Title:
        return t.Title(span, unquoted(span))

    def text(self, span: Span, _: str) -> t.Text:
        return with_holes(Span(self.source, span.start + 1, span.end - 1), True, self.parse_hole)

    def number(self, span: Span, digits: str) -> t.Number:
        if len(digits) > 100 or int(digits) > LARGEST:
            raise SpecError(Finding("out-of-range", "This number is too large", span, f"The largest is {LARGEST}."))
        return t.Number(span, int(digits))

    def negative(self, span: Span, digits: str) -> t.Number:
        return t.Number(span, -self.number(span, digits).value)

    def path(self, span: Span, *names: t.Name) -> t.Path:
        return t.Path(span, names)

    def member(self, span: Span, name: t.Name, label: t.Title | None) -> t.Member:
        return t.Member(span, name, label.text if label else None)

    def public(self, _: Span) -> bool:
        return True

    def any_time(self, _: Span) -> bool:
        return True

    def sites(self, _: Span, *lines: tuple[t.Site, ...]) -> tuple[t.Site, ...]:
        return tuple(site for line in lines for site in line)

    def interval(self, span: Span, low: t.Number, high: t.Number | None) -> t.Interval:
        if high and high.value < low.value:
            raise SpecError(Finding("syntax", "This range runs backwards", span, "Write the smaller number first."))
        return t.Interval(span, low.value, high.value if high else None)

    def up_to(self, span: Span, high: t.Number) -> t.Interval:
        return t.Interval(span, None, high.value)

    def index(self, span: Span, first: t.Name, second: t.Name | None) -> t.Index:
        return t.Index(span, first, second) if second else t.Index(span, None, first)

    def optional_type(self, span: Span, inner: t.TypeExpr) -> t.Compound:
        return t.Compound(span, "optional", inner)

    def set_type(self, span: Span, inner: t.TypeExpr) -> t.Compound:
        return t.Compound(span, "set", inner)

    def list_type(self, span: Span, inner: t.TypeExpr) -> t.Compound:
        return t.Compound(span, "list", inner)

    def prose(self, span: Span, line: str) -> t.Note:
        start = span.end - len(line[1:].lstrip())
        words = Span(self.source, start, start + len(line[1:].strip()))
        return t.Note(span, with_holes(words, False, self.parse_hole), "prose")

    def ruling(self, span: Span, text: t.Text) -> t.Note:
        return t.Note(span, text, "ruling")

    def brief(self, span: Span, text: t.Text) -> t.Note:
        return t.Note(span, text, "brief")

    def component(self, span: Span, text: t.Text) -> t.Note:
        return t.Note(span, text, "component")

    def called(self, span: Span, text: t.Text) -> t.Note:
        return t.Note(span, text, "called")

    def prompt(self, span: Span, parameter: t.Name | None, text: t.Text) -> t.Note:
        return t.Note(span, text, "prompt", parameter.text if parameter else "")

    def about(self, span: Span, names: tuple[t.Path, ...]) -> t.Note:
        return t.Note(span, t.Text(span, ("",)), "about", about=names)

    def revise(self, span: Span, verb: Literal["reword", "drop", "confirm"], words: t.Title) -> t.Revision:
        return t.Revision(span, verb, words)

    def move(self, span: Span, words: t.Title, side: Literal["before", "after"], beside: t.Title) -> t.Revision:
        return t.Revision(span, side, words, beside)

    def headings(self, span: Span, titles: tuple[t.Title, ...]) -> t.Note:
        return t.Note(span, t.Text(span, ("",)), "headings", "\n".join(title.text for title in titles))

    def term(self, span: Span, term: t.Title, text: t.Text) -> t.Note:
        return t.Note(span, text, "term", term.text)

    def code(self, span: Span, *words: t.Name) -> t.Name:
        return t.Name(span, "-".join(word.text for word in words))

    def allow(self, span: Span, code: t.Name, reason: t.Title) -> t.Allowance:
        if code.text not in WARNINGS:
            hint = did_you_mean(code.text, WARNINGS) or f"The warnings are {listed(WARNINGS)}."
            raise SpecError(
                Finding("unknown-name", f"Only a warning can be allowed, and `{code.text}` is none", code.span, hint)
            )
        if not reason.text.strip():
            raise SpecError(Finding("syntax", "Say why this warning can stand", reason.span))
        return t.Allowance(span, code.text, reason.text)

    # Declarations

    def variant(self, span: Span, title: t.Title) -> t.Header:
        return t.Header(span, "variant", title.text)

    def house_rule(self, span: Span, title: t.Title) -> t.Header:
        return t.Header(span, "house rule", title.text)

    def library(self, span: Span, title: t.Title) -> t.Header:
        return t.Header(span, "library", title.text)

    def extends(self, span: Span, file: t.Name | t.Title) -> t.Import:
        return t.Import(span, "extends", (file,))

    def amends(self, span: Span, file: t.Name | t.Title) -> t.Import:
        return t.Import(span, "amends", (file,))

    def use(self, span: Span, files: tuple[t.Name | t.Title, ...]) -> t.Import:
        return t.Import(span, "use", files)

    def players(self, span: Span, counts: Any, seats: tuple[t.Member, ...] | None) -> t.Players:
        return t.Players(span, counts, seats or ())

    def chapter(self, span: Span, title: t.Title) -> t.Chapter:
        return t.Chapter(span, title.text)

    def map(self, span: Span, title: t.Title, regions: tuple[t.Continent | t.Territory, ...]) -> t.Map:
        return t.Map(span, title.text, regions)

    def continent(self, span: Span, member: t.Member, bonus: t.Number, covers: Any, lands: Any = ()) -> t.Continent:
        return t.Continent(span, member, bonus.value, covers or (), lands)

    def territory(self, span: Span, member: t.Member, at: Any, suit: Any, *rest: Any) -> t.Territory:
        borders, reaches, outline = rest
        return t.Territory(span, member, at, suit, borders or (), reaches or (), outline)

    def position(self, _: Span, x: t.Number, y: t.Number) -> tuple[int, int]:
        return x.value, y.value

    def state(self, span: Span, name: t.Name, indices: tuple[t.Index, ...] | None, *rest: Any) -> t.State:
        return t.State(span, name, indices or (), *rest)

    def rule(self, span: Span, public: bool | None, name: t.Name, parameters: Any, type_: Any, body: Any) -> t.Rule:
        return t.Rule(span, name, parameters, type_, body, bool(public))

    def phase(self, span: Span, name: t.Name, parameters: t.Parameters, any_time: bool | None, items: Any) -> t.Phase:
        return t.Phase(span, name, parameters, self._documented(items), bool(any_time))

    def anything(self, span: Span) -> t.Constant:
        return t.Constant(span, "else")

    def row(self, span: Span, patterns: Any, value: t.Expr) -> t.Row:
        return t.Row(span, () if all(pattern == self.anything(span) for pattern in patterns) else patterns, value)

    # Amendments

    def replace_rule(self, span: Span, target: t.Path, parameters: t.Parameters, body: t.Expr) -> t.Amendment:
        return t.Amendment(span, "replace", target, parameters, body)

    def replace_step(self, span: Span, target: t.Path, parameters: t.Parameters, body: t.Block) -> t.Amendment:
        return t.Amendment(span, "replace", target, parameters, block=body)

    def replace_seen(
        self, span: Span, target: t.Path, indices: Any, audience: t.Expr, blank: Span | None
    ) -> t.Amendment:
        names = indices and tuple(t.Parameter(index.span, index.name or index.kind, None) for index in indices)
        return t.Amendment(span, "reveal", target, names, audience, else_none=blank is not None)

    def replace_kind(self, span: Span, target: t.Path, members: tuple[t.Member, ...]) -> t.Amendment:
        return t.Amendment(span, "replace", target, additions=members)

    def else_none(self, span: Span) -> Span:
        return span

    def adjust(self, span: Span, target: t.Path, parameters: t.Parameters, body: t.Expr) -> t.Amendment:
        return t.Amendment(span, "adjust", target, parameters, body)

    def before(self, span: Span, target: t.Path, parameters: t.Parameters, body: t.Block) -> t.Amendment:
        return t.Amendment(span, "before", target, parameters, block=body)

    def after(self, span: Span, target: t.Path, parameters: t.Parameters, body: t.Block) -> t.Amendment:
        return t.Amendment(span, "after", target, parameters, block=body)

    def restrict(self, span: Span, target: t.Path, parameters: t.Parameters, body: t.Block) -> t.Amendment:
        return t.Amendment(span, "restrict", target, parameters, block=body)

    def waive(self, span: Span, target: t.Path) -> t.Amendment:
        return t.Amendment(span, "waive", target)

    def extend(self, span: Span, name: t.Name, items: Any) -> t.Amendment:
        return t.Amendment(span, "extend", t.Path(name.span, (name,)), additions=self._documented(items))

    def extend_kind(self, span: Span, name: t.Name, members: tuple[t.Member, ...]) -> t.Amendment:
        return t.Amendment(span, "extend", t.Path(name.span, (name,)), additions=members)

    def remove(self, span: Span, targets: tuple[t.Path, ...]) -> list[t.Amendment]:
        return [t.Amendment(span if len(targets) == 1 else target.span, "remove", target) for target in targets]

    def titled(self, span: Span, title: t.Title) -> t.Path:
        return t.Path(span, (t.Name(span, f'"{title.text}"'),))

    def _documented(self, items: Iterable[D | t.Note]) -> tuple[D, ...]:
        declarations, left_over = attach_notes(items)
        if left_over:
            hint = "Prose goes above the action that it explains."
            raise SpecError(Finding("syntax", "This prose has no action below it", left_over[0].span, hint))
        return declarations

    # Statements

    def if_(self, span: Span, condition: t.Expr, then: t.Block, otherwise: t.Block | None) -> t.If:
        return t.If(span, condition, then, otherwise or ())

    def elif_(self, span: Span, condition: t.Expr, then: t.Block, otherwise: t.Block | None) -> t.Block:
        return (self.if_(span, condition, then, otherwise),)

    def for_(self, span: Span, names: tuple[t.Name, ...], source: t.Expr, body: t.Block) -> t.For:
        return t.For(span, self.clause(span, names, source), body)

    def together(self, span: Span, names: tuple[t.Name, ...], source: t.Expr, body: t.Block) -> t.Together:
        return t.Together(span, self.clause(span, names, source), body)

    def run(self, span: Span, name: t.Name, arguments: tuple[t.Expr, ...] | None) -> t.Call:
        return t.Call(span, name, arguments or ())

    def ask(
        self, span: Span, player: t.Expr, prompt: t.Text, name: t.Name, options: t.Expr, label: t.Text | None
    ) -> t.Ask:
        return t.Ask(span, player, prompt, self.choice(span, name, options), label)

    def win(self, span: Span, winners: t.Expr, ranking: t.End | None) -> t.End:
        return replace(ranking or t.End(span, None, None, ()), span=span, winners=winners)

    def rank(self, _: Span, ranking: t.End) -> t.End:
        return ranking

    def ranking(self, span: Span, name: t.Name, keys: tuple[t.Expr, ...]) -> t.End:
        return t.End(span, None, name, keys)

    def done(self, span: Span) -> t.Leave:
        return t.Leave(span, "done")

    def return_(self, span: Span) -> t.Leave:
        return t.Leave(span, "return")

    def dice(self, span: Span, faces: tuple[t.Number, ...]) -> t.Script:
        return t.Script(span, "dice", faces)

    def choose(self, span: Span, answers: tuple[t.Expr, ...]) -> t.Script:
        return t.Script(span, "choose", answers)

    # Expressions

    def filtered(self, span: Span, value: t.Expr, condition: t.Expr) -> t.Conditional:
        return t.Conditional(span, value, condition, None)

    def binary(self, span: Span, left: t.Expr, operator: str, right: t.Expr) -> t.Binary:
        return t.Binary(span, operator, left, right)

    def not_(self, span: Span, operand: t.Expr) -> t.Unary:
        return t.Unary(span, "not", operand)

    def minus(self, span: Span, operand: t.Expr) -> t.Expr:
        return t.Number(span, -operand.value) if isinstance(operand, t.Number) else t.Unary(span, "-", operand)

    def comparison(self, span: Span, *parts: Any) -> t.Comparison:
        return t.Comparison(span, parts[1::2], parts[::2])

    def choice(self, span: Span, name: t.Name, options: t.Expr) -> t.Clause:
        return self.clause(span, (name,), options)

    def clause(self, span: Span, names: tuple[t.Name, ...], source: t.Expr) -> t.Clause:
        if isinstance(source, t.Conditional) and source.otherwise is None:
            return t.Clause(span, names, source.then, source.condition)
        return t.Clause(span, names, source, None)

    def generator(self, span: Span, element: t.Expr, *clauses: t.Clause) -> tuple[t.Expr, ...]:
        return (t.Generator(span, element, clauses),)

    def keyed(self, span: Span, items: t.Expr, keys: tuple[t.Expr, ...]) -> tuple[t.Expr, ...]:
        match self.clause(span, (), items):
            case t.Clause(_, _, t.Comparison(_, ("in",), (t.Name() as name, source)), condition):
                return (t.Keyed(span, t.Clause(span, (name,), source, condition), keys),)
        hint = "It goes: `descending(p in survivors by gold[p])`."
        raise SpecError(Finding("syntax", "Before `by`, give each item a name", items.span, hint))

    def items(self, span: Span, *items: t.Expr) -> tuple[t.Expr, ...]:
        match items:  # `t in Territory if …` is short for `t for t in Territory if …`
            case (t.Conditional(_, t.Comparison(_, ("in",), (t.Name() as name, source)), condition, None),):
                return self.generator(span, name, t.Clause(span, (name,), source, condition))
        return items

    def braces(self, span: Span, items: tuple[t.Expr, ...], form: Literal["set", "list"] = "set") -> t.Collection:
        return t.Collection(span, form, items)

    def brackets(self, span: Span, items: tuple[t.Expr, ...]) -> t.Collection:
        return self.braces(span, items, "list")
