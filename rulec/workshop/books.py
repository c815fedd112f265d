"""The rulebook, the handout and the list of changes: as pages to show, and as files to keep."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterator
from dataclasses import asdict, replace
from importlib.util import find_spec
from pathlib import PurePath
from typing import TYPE_CHECKING

from rulec import limits
from rulec.book import printers
from rulec.book.compose import compose, runner_for
from rulec.book.document import Block, Book, Heading, paragraph
from rulec.book.passages import Passage, every_passage
from rulec.book.transplanting import with_examples_transplanted
from rulec.ir.rules import Rules
from rulec.irbuild.library import is_shipped
from rulec.irbuild.loading import Stack
from rulec.outputs import with_checksum
from rulec.syntax import tree as t
from rulec.workshop.project import Json, Project, opened
from rulec.workshop.starting import with_a_new_rule
from rulec.workshop.ways import Ways

if TYPE_CHECKING:
    from rulec.diff.differences import Report

MOST_AMENDMENTS = 12  # that are tried


def rulebook(project: Project, asked: Json) -> Json:
    """Print the rulebook, with the ways to change each sentence, and the file that is to take the amendment.

    The tables of odds take most of the time, so a page that asks for the `words_first` may get it `without_odds`.
    """
    stack, rules = opened(project)
    without_odds = bool(asked.get("words_first") and rules.odds)
    printed = with_examples_transplanted(stack, rules)
    runner = runner_for(replace(printed, odds={}) if without_odds else printed)
    target = _file_to_amend_in(project, stack)
    ways = Ways(rules, target)
    offers = {passage.key: _offer(passage, ways, project) for passage in every_passage(runner) if passage.note}
    passages = {key: offer for key, offer in offers.items() if offer["ways"] or offer["at"]}
    where = {"file": target.source.name} if target else {"draft": with_a_new_rule(stack).as_json()}
    html = printers.html(compose(runner), passages)
    return {"html": html, "passages": passages, "without_odds": without_odds, **where}


def _offer(passage: Passage, ways: Ways, project: Project) -> Json:
    span = (passage.note or passage.section).span
    is_own = span.source.name in dict(project.files) and not is_shipped(span.source)
    at = {"file": span.source.name, "from": (span.line - 1, 0)} if is_own else None
    return {"ways": list(map(asdict, ways.to_change(passage))), "at": at}


def _file_to_amend_in(project: Project, stack: Stack) -> t.File | None:
    """Choose the last open file that can amend. A shipped variant is better left alone, and given a house rule."""
    variant = stack.variants[-1]
    able = [*([] if is_shipped(variant.source) else [variant]), *stack.added]
    return next((file for file in reversed(able) if file.source.name in dict(project.files)), None)


def handout(project: Project, _: Json) -> Json:
    return {"html": printers.html(_handout(*opened(project)))}


def _handout(stack: Stack, rules: Rules) -> Book:
    from rulec.book.changes import changes
    from rulec.diff.picturing import pictured_cases

    if not (base := stack.base()):
        raise ValueError(f"{rules.title} has no base game to differ from. Choose a sentence of its rulebook to change")
    return changes(base, rules, pictured_cases(stack, rules))


def differences(project: Project, _: Json) -> Json:
    from rulec.diff.differences import find_differences

    stack, rules = opened(project)
    with limits.deep_stack():
        report = find_differences(stack, rules, examples=False, most_amendments=MOST_AMENDMENTS)
    more = f"For more than {MOST_AMENDMENTS} amendments, and the lines that no example tests"
    lead = "For each amendment, a position in which it matters."
    book = Book(f"What {rules.full_title} changes", lead, tuple(_told(report, rules)), ())
    return {"html": printers.html(book), "more": [more, project.command("diff")]}


def _told(report: Report, rules: Rules) -> Iterator[Block]:
    from rulec.book.pictures.positions import PositionMap
    from rulec.diff.picturing import pictured

    drawing = PositionMap(rules)
    for each in report.differences:
        yield Heading(f"Line {each.line} of {each.file}: {each.amendment}")
        if each.moment:
            yield pictured(each, rules, drawing)
        else:
            yield paragraph(each.position)
            yield from (paragraph(f"{x}: {y}") for x, y in zip(each.labels, (each.before, each.after), strict=True))
        yield from map(paragraph, each.edges)
    for missing in report.no_difference:
        yield Heading(f"Line {missing.line} of {missing.file}: {missing.amendment}")
        yield paragraph(f"No difference was found. {missing.reason}")
    if not (report.differences or report.no_difference):
        yield paragraph("These rules amend nothing yet. Choose a sentence of the rulebook to change.")


def book_file(project: Project, asked: Json) -> Json:
    """Make the file that `rulec book` writes."""
    stack, rules = opened(project)
    is_handout = asked.get("book") == "handout"
    name = f"{PurePath(project.spec).stem}_{'handout' if is_handout else 'rules'}"
    is_pdf = asked.get("form") == "pdf"
    if is_pdf and not find_spec("typst"):
        advice = "To print this book, download it as a web page. A typeset PDF needs rulec on your computer"
        return {"more": [advice, project.command("book", *["--changes"] * is_handout, "-o", f"{name}.pdf")]}
    book = _handout(stack, rules) if is_handout else compose(runner_for(with_examples_transplanted(stack, rules)))
    content = with_checksum(_pdf(book) if is_pdf else printers.html(book))
    return {"name": f"{name}.{'pdf' if is_pdf else 'html'}", "base64": b64encode(content).decode()}


def _pdf(book: Book) -> bytes:
    from rulec.book.typesetting import typeset

    return typeset(book).pdf
