"""The shape of each score that is learned: a weighted sum, which starts out as a strategy's own score."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.build import FALSE, TRUE
from rulec.ir.operators import Operator
from rulec.ir.types import BOOL
from rulec.ir.walk import bare
from rulec.lower.bots import aim_in
from rulec.lower.simplify import Simplifier
from rulec.train.features import Feature, as_feature, one_line
from rulec.train.subjects import Subject

ONE = Feature("1", "")
LEAST, MOST = "the least allowed", "the most allowed"
USUAL, USUAL_AMOUNT = "the usual score", "the usual amount"
ATOM = re.compile(r"[\w.]+(\([^()]*(\([^()]*(\([^()]*\)[^()]*)*\)[^()]*)*\)|\[[^][]*\])?")


@dataclass(eq=False)
class Term:
    feature: Feature
    start: float = 0  # its weight before training
    mean: float = 1
    spread: float = 0  # its standard deviation in play
    value: n.Expr | None = None


@dataclass(frozen=True)
class Gate:
    """A condition under which an action's own score rules it out. Training leaves that as it is."""

    condition: str
    rules_out_if: bool
    score: int


@dataclass(eq=False)
class Form:
    subject: Subject
    is_scored: bool  # already, so that a form which learns nothing need not be written
    terms: list[Term] = field(default_factory=list)
    gates: list[Gate] = field(default_factory=list)
    unit: float = 1  # how much the sum must change to matter

    @property
    def constant(self) -> Term | None:
        return next((term for term in self.terms if term.feature is ONE), None)

    @property
    def passes(self) -> str:
        """The condition under which the sum is used."""
        tests = (f"{'not ' * gate.rules_out_if}({gate.condition})" for gate in self.gates)
        return " and ".join(tests) or "true"

    def formula(self, total: str, scale: int) -> str:
        """Write the score, given a sum whose weights are `scale` times too large. An amount's is rounded down."""
        subject = self.subject
        if subject.sort == "yes or no":
            return f"{subject.chosen[0].text} == ({total} > 0)"
        if subject.sort == "amount":
            return f"-abs({subject.chosen[0].text} - {bracketed(total)}{f' // {scale}' * (scale > 1)})"
        for at, gate in enumerate(reversed(self.gates)):
            if gate.rules_out_if:
                total = f"{gate.score * scale} if {gate.condition} else {total}"
            else:
                total = f"{bracketed(total) if at else total} if {gate.condition} else {gate.score * scale}"
        return total


def bracketed(text: str) -> str:
    return text if ATOM.fullmatch(text) else f"({text})"


def times(weight: str, feature: Feature) -> str:
    if feature is ONE:
        return weight
    if feature.is_test:
        return f"({weight} if {bracketed(feature.text) if ' if ' in feature.text else feature.text} else 0)"
    return bracketed(feature.text) if weight == "1" else f"{weight} * {bracketed(feature.text)}"


def weighted_sum(terms: Sequence[tuple[int, Feature]]) -> str:
    ordered = sorted((term for term in terms if term[0]), key=lambda term: (term[0] < 0, term[1] is ONE))
    written = " ".join(f"{'-' if weight < 0 else '+'} {times(str(abs(weight)), x)}" for weight, x in ordered)
    return re.sub(r"^- ", "-", written.removeprefix("+ ")) or "0"


def form_of(subject: Subject, score: r.Score | None, simplifier: Simplifier) -> Form | None:
    """Shape a score so that it starts as it is. Return None for one that has no such shape."""
    form = Form(subject, score is not None)
    value = score.value if score else None
    if isinstance(value, n.Node):
        value = _as_it_applies(value, simplifier)
    if subject.sort == "amount":
        return _amount(form, value)
    if subject.sort == "yes or no":
        return _yes_or_no(form, value)
    if isinstance(value, str):
        return None
    while subject.sort == "action" and isinstance(value, n.Conditional):
        outs = [_whole_number(branch) for branch in (value.then, value.otherwise)]
        if not (negative := [out for out in outs if out is not None and out < 0]):
            break
        form.gates.append(Gate(one_line(value.condition), negative[0] == outs[0], negative[0]))
        value = bare(value.otherwise if negative[0] == outs[0] else value.then)
    fixed = _whole_number(value) if value else 0
    if value and fixed is None:
        form.terms.append(Term(as_feature(value, USUAL), 1))
    if subject.sort == "action":
        form.terms.append(Term(ONE, fixed or 0))
    return form


def _as_it_applies(value: n.Expr, simplifier: Simplifier) -> n.Expr:
    """Take the branch that always holds on this map and with these settings."""
    while isinstance(value := bare(value), n.Conditional):
        if (holds := simplifier.expr(value.condition, {})) not in (TRUE, FALSE):
            break
        value = value.then if holds == TRUE else value.otherwise
    return value


def _whole_number(value: n.Expr) -> int | None:
    return int(text) if re.fullmatch(r"-?\d+", text := one_line(value)) else None


def _amount(form: Form, value: n.Expr | str | None) -> Form | None:
    local, options = form.subject.key, form.subject.options
    assert isinstance(local, n.Local)
    wish = "most" if value == local else value
    aim = aim_in(wish, local) if isinstance(wish, n.Node) else None
    if isinstance(options, n.Range):
        halfway = 0.5 * (wish is None)
        form.terms.append(Term(as_feature(options.high, MOST), halfway + (wish == "most")))
        form.terms.append(Term(as_feature(options.low, LEAST), halfway + (wish == "least")))
    if wish is not None and not aim and not any(term.start for term in form.terms):
        return None
    form.terms += [Term(as_feature(aim, USUAL_AMOUNT), 1)] if aim else []
    form.terms.append(Term(ONE))
    return form


def _yes_or_no(form: Form, value: n.Expr | str | None) -> Form:
    local = form.subject.key
    name = form.subject.chosen[0].text
    match value:
        case None:
            form.terms.append(Term(ONE))
        case "least" | n.Op(operator=Operator.NOT, arguments=(n.Local(),)):
            form.terms.append(Term(ONE, -0.5))
        case str() | n.Local():
            form.terms.append(Term(ONE, 0.5))
        case n.Op(operator=Operator.EQUAL, arguments=(answer, test)) if answer == local:
            form.terms += [Term(as_feature(test, "whether it would usually say yes"), 1), Term(ONE, -0.5)]
        case _:
            yes, no = (re.sub(rf"(?<![\w.]){name}\b", truth, one_line(value)) for truth in ("true", "false"))
            test_text = f"({yes}) and not ({no})" if value.type is BOOL else f"({yes}) > ({no})"
            form.terms += [Term(Feature(test_text, "whether it would usually say yes", True), 1), Term(ONE, -0.5)]
    return form
