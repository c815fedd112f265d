"""From a game to the forms that will be trained: proposed from its rules, checked, and then watched in play."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.lower.simplify import Simplifier
from rulec.runtime.batch import Batch
from rulec.train.drafts import Drafts
from rulec.train.features import Feature, Features
from rulec.train.forms import LEAST, MOST, ONE, Form, Term, form_of
from rulec.train.subjects import subjects
from rulec.train.survey import Survey, Watched

EACH = range(6, 49)  # features of one choice


def candidates(rules: r.Rules, drafts: Drafts, start: str, games: Sequence[Batch], breadth: int) -> list[Form]:
    forms = _proposed(rules, start, breadth)
    answers = {
        form: Term(Feature(form.subject.chosen[0].text, ""), 1) for form in forms if form.subject.sort == "amount"
    }
    rows: list[list[tuple[Form | Term, str]]] = []
    for form in forms:
        terms = [term for term in (*form.terms, answers.get(form)) if term]
        rows.append([(form, form.passes), *((term, f"({term.feature.text})") for term in terms)])
        rows[-1] = [(key, f"{form.subject.head} = {text}") for key, text in rows[-1]]
    checked, scores = drafts.sound_scores([dict(filter(None, column)) for column in zip_longest(*rows)])
    watched = []
    for form, row in zip(forms, rows, strict=True):
        # One score may serve several choices, and must then make sense in each.
        for at, passes in enumerate(scores.get(form, ())):
            values = {key: scores[key][at].value for key, _ in row if isinstance(key, Term) and key in scores}
            watched.append(Watched(passes, {term: x for term, x in values.items() if isinstance(x, n.Node)}))
    for term, value in (pair for each in watched for pair in each.terms.items()):
        term.value = value
    survey = Survey(checked, watched, [bot for batch in games for bot in batch.bots])
    for batch in games:
        survey.play(batch)
    usable = {term for each in watched for term in each.terms if survey.size_up(term, len(games))}
    broken = [form for form in forms if form not in scores or any(x.start and x not in scores for x in form.terms)]
    phases = {form.subject.phase for form in broken} - {""}
    forms = [form for form in forms if form not in broken and form.subject.phase not in phases]
    for form in forms:
        _settle(form, usable, answers.get(form), forms)
    for form in forms:
        form.terms = list(_telling(form, usable))
    return [form for form in forms if form.subject.phase or any(term in usable for term in form.terms)]


def _proposed(rules: r.Rules, start: str, breadth: int) -> list[Form]:
    scores = {score.subject: score for score in rules.strategies[start].scores}
    simplifier = Simplifier(rules)
    every = subjects(rules, start)
    shaped = {subject: form_of(subject, scores.get(subject.key), simplifier) for subject in every}
    # Only the gaps between a phase's scores matter, so a plain way out that has no score stays at 0.
    plain = {x.phase: x for x in reversed(every) if x.phase and not x.chosen and x.key not in scores}
    forms = [form for subject, form in shaped.items() if form and subject not in plain.values()]
    features = Features(rules)
    share = max(EACH[0], min(EACH[-1], breadth // max(1, len(forms))))
    for form in (form for form in forms if not _is_ruled_out(form)):
        known = {term.feature.text for term in form.terms}
        new = [feature for feature in features.of(form.subject, start) if feature.text not in known]
        form.terms += map(Term, new[: share * (2 if form.subject.chosen and not form.is_scored else 1)])
    return forms


def _is_ruled_out(form: Form) -> bool:
    """Say whether a strategy's author has given an action a fixed score below that of stopping."""
    return form.subject.sort == "action" and [term.start < 0 for term in form.terms] == [True]


def _settle(form: Form, usable: set[Term], answer: Term | None, forms: Sequence[Form]) -> None:
    """Work out a form's unit, and fold into its constant any bound that never varies."""
    own = [term for term in form.terms if term.start and term.feature is not ONE]
    constant = form.constant
    if form.subject.sort == "amount":
        assert answer and constant
        ends = {term.feature.words: term for term in form.terms if term.feature.words in (LEAST, MOST)}
        form.unit = max(1, (ends[MOST].mean - ends[LEAST].mean) / 2 if len(ends) == 2 else answer.spread)
        if not form.is_scored and not ends:
            constant.start = answer.mean
        for term in (term for term in own if term in usable and not term.spread):
            constant.start += term.start * term.mean
            term.start = 0
    elif form.subject.sort == "action" and not form.is_scored:
        levels = [
            abs(x.start * x.mean) for other in forms if other.subject.phase == form.subject.phase for x in other.terms
        ]
        form.unit = max(1, *levels) if form.subject.chosen or sum(map(bool, levels)) > 1 else 1
    elif form.subject.sort != "yes or no":
        form.unit = max(1, *(term.spread for term in own), abs(constant.start) / 2 if constant and not own else 0)


def _telling(form: Form, usable: set[Term]) -> Iterable[Term]:
    """Yield the terms that a form starts with, and those that vary. Two that vary exactly alike are one thing."""
    spreads = {0.0}
    for term in form.terms:
        if term.start or (term.feature is ONE) or (term in usable and term.spread not in spreads):
            spreads.add(term.spread)
            yield term
