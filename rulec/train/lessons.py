"""What a trained strategy has learned: each score as a line of the language, and as a sentence."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import gcd

from rulec.findings import listed
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.types import Number
from rulec.lower.simplify import Simplifier
from rulec.prose.naming import WHETHER, Names, capitalised
from rulec.runtime.shapes import spaced
from rulec.train.features import one_line
from rulec.train.forms import LEAST, MOST, ONE, Form, Term, bracketed, weighted_sum
from rulec.train.model import Model, Point
from rulec.train.subjects import subjects

MOST_REASONS = 5
YES_OR_NO = re.compile(r"(?:Do|Will) you (.+)\?")


@dataclass(frozen=True)
class Lesson:
    choice: str
    score: str  # a line of a strategy
    sentence: str  # empty for a score that is only written to a new scale


def lessons(model: Model, point: Point, rules: r.Rules) -> list[Lesson]:
    wording = _Wording(rules)
    found = []
    for form, scale, weights in model.rounded(point):
        moves = {term: point[model.places[term]] for term in form.terms}
        moves = {term: x for term, x in moves.items() if x and (weights[term] or term.start or term.feature is ONE)}
        score = f"{form.subject.head} = {_formula(form, scale, weights)}"
        found.append(Lesson(form.subject.path, score, wording.sentence(form, scale, weights, moves)))
    return found


def unchanged(rules: r.Rules, start: str) -> Lesson:
    """Make a score that changes nothing, since a strategy must have one."""
    scores = {score.subject: score for score in rules.strategies[start].scores}
    subject = min(subjects(rules, start), key=lambda subject: subject.key in scores)
    return Lesson(subject.path, one_line(scores[subject.key]) if subject.key in scores else f"{subject.head} = 0", "")


def _formula(form: Form, scale: int, weights: Mapping[Term, int]) -> str:
    subject = form.subject
    varying = [(weight, term.feature) for term, weight in weights.items() if weight and term.feature is not ONE]
    if subject.sort == "pick" and varying:  # only the order of the options matters
        common = gcd(*(weight for weight, _ in varying))
        varying = [(weight // common, feature) for weight, feature in varying]
    constant = weights[form.constant] if form.constant else 0
    if subject.sort == "yes or no":
        name = subject.chosen[0].text
        return f"{name} == ({weighted_sum(varying)} > {-constant})" if varying else "not " * (constant <= 0) + name
    if subject.sort == "amount" and not varying:
        return form.formula(bracketed(str(round(constant / scale))), 1)
    rounding = scale // 2 if subject.sort == "amount" else 0
    return form.formula(weighted_sum([*varying, (constant + rounding, ONE)]), scale)


class _Wording:
    def __init__(self, rules: r.Rules) -> None:
        self._names = Names(rules)
        self._simplifier = Simplifier(rules)

    def sentence(self, form: Form, scale: int, weights: Mapping[Term, int], moves: Mapping[Term, float]) -> str:
        subject = form.subject
        shift = moves.get(form.constant, 0) if form.constant else 0
        reasons = {term: x for term, x in moves.items() if not term.start and term.feature is not ONE and weights[term]}
        reasons = _without_runners_up(reasons, weights)
        if subject.sort == "action":
            return _of_an_action(form, reasons, shift)
        if subject.sort == "yes or no":
            return self._yes_or_no(form, weights, reasons, shift)
        thing = subject.chosen[0].words
        lead = f"“{self._prompt(subject.ask)}” " if subject.ask else f"In {self._names.of(subject.host)}, "
        if subject.sort == "pick":
            advice = "; ".join(_leanings(reasons, "prefer", "avoid", f" {thing}"))
        else:
            bounds = {term for term in form.terms if term.feature.words in (LEAST, MOST)}
            leanings = _leanings({t: x for t, x in reasons.items() if t not in bounds}, "higher", "lower")
            advice = "; ".join([f"set {thing} {_level(form, scale, weights)}", *leanings])
        return f"{lead}{capitalised(advice) if subject.ask else advice}." if advice else ""

    def _yes_or_no(self, form: Form, weights: Mapping[Term, int], reasons: Mapping[Term, float], shift: float) -> str:
        subject = form.subject
        prompt = self._prompt(subject.ask) if subject.ask else ""
        deed = YES_OR_NO.fullmatch(prompt)
        verb = (
            deed[1]
            if deed and "…" not in prompt
            else f"say yes to “{prompt}”"
            if prompt
            else f"choose {subject.chosen[0].words}"
        )
        if not any(weight for term, weight in weights.items() if term.feature is not ONE):
            assert form.constant
            return f"{'Always' if weights[form.constant] > 0 else 'Never'} {verb}."
        overall = f"{'more' if shift > 0 else 'less'} readily than before"
        return f"{capitalised(verb)} {'; '.join(_leanings(reasons, 'more readily', 'less readily')) or overall}."

    def _prompt(self, ask: n.Ask) -> str:
        def word(part: str | n.Expr) -> str:
            value = part if isinstance(part, str) else self._simplifier.expr(part, {})
            is_number = isinstance(value, n.Const) and isinstance(value.type, Number)
            return (
                str(value.value)
                if isinstance(value, n.Const) and is_number
                else value
                if isinstance(value, str)
                else "…"
            )

        return " ".join("".join(map(word, ask.prompt.parts)).split())


def _without_runners_up(reasons: Mapping[Term, float], weights: Mapping[Term, int]) -> dict[Term, float]:
    """Leave out a member's weight if another member of its kind has a higher one, and so is always preferred."""

    def is_beaten(term: Term) -> bool:
        choice = term.feature.member_of
        return bool(choice) and any(x.feature.member_of == choice and weights[x] > weights[term] > 0 for x in weights)

    return {term: move for term, move in reasons.items() if not is_beaten(term)}


def _of_an_action(form: Form, reasons: Mapping[Term, float], shift: float) -> str:
    verb = capitalised(spaced(form.subject.path.rpartition(".")[2]))
    overall = [f"{'more' if shift > 0 else 'less'} readily than before"] * bool(shift)
    parts = [*overall, *_leanings(reasons, "more readily", "less readily")]
    return f"{verb} {'; '.join(parts)}." if parts else ""


def _level(form: Form, scale: int, weights: Mapping[Term, int]) -> str:
    """Word an amount: as a number, as a share of the most that is allowed, or by what it comes to on average."""
    used = [term for term, weight in weights.items() if weight and term.feature is not ONE]
    average = sum(weight * term.mean for term, weight in weights.items()) / scale
    if not used:
        return f"near {round(average)}"
    if most := next((term for term in form.terms if term.feature.words == MOST and term.mean > 0), None):
        share = Fraction(max(0, min(1, average / most.mean))).limit_denominator(5)
        if share.denominator > 1:
            return f"near {share} of the most allowed"
        end = "high" if share else "low"
        return f"as {end} as allowed" if all(term.start or term is most for term in used) else f"{end} on the whole"
    return f"near {round(average)} on average"


def _leanings(reasons: Mapping[Term, float], up: str, down: str, thing: str = "") -> list[str]:
    strongest = sorted(reasons, key=lambda term: -abs(reasons[term]))[:MOST_REASONS]
    groups: dict[str, list[str]] = {up: [], down: []}
    for term in strongest:
        words = term.feature.words
        thing_words = words if words.startswith(("the ", "its ")) else f"“{words}”"
        clause = words.removeprefix(WHETHER) if term.feature.is_test else f"{thing_words} is high"
        groups[up if reasons[term] > 0 else down].append(f"when {clause}")
    return [f"{way}{thing} {listed(clauses, 'or')}" for way, clauses in groups.items() if clauses]
