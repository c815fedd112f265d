"""`list`, `test`, `show` and `ir`."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

import click

from rulec import limits
from rulec.cli.common import Request, format_option, print_findings, print_json, say, spec_argument
from rulec.findings import Finding, listed

if TYPE_CHECKING:
    from rulec.ir.rules import Rules
    from rulec.prose.outline import Entry

MOST_EXAMPLES = 3


@click.command("list")
@format_option
def list_shipped(as_json: bool) -> None:
    """List the shipped variants, house rules and maps."""
    from rulec.irbuild import library, loading

    finder = loading.SpecFinder()
    groups = {
        group: [{"name": name, "title": finder.open(path).title} for name, path in library.shipped(group).items()]
        for group in ("variants", "house_rules", "maps")
    }
    if as_json:
        print_json(groups)
        return
    for group, specs in groups.items():
        say(group.replace("_", " ").capitalize())
        for spec in specs:
            say(f"  {spec['name']:<22}{spec['title']}")


@click.command()
@spec_argument()
@click.option("--trace", is_flag=True, help="Show each step and each value.")
@click.option("--only", metavar="TEXT", default="", help="Run the examples whose title or file name has this in it.")
@format_option
def test(request: Request, trace: bool, only: str, as_json: bool) -> None:
    """Run the examples."""
    from rulec.check.examples import run_examples
    from rulec.engine.examples import ExampleRunner
    from rulec.lower.trace import traced

    with request.opened() as (stack, rules):
        every = run_examples(stack, ExampleRunner(traced(rules) if trace else rules))
    outcomes = [o for o in every if only.casefold() in f"{o.example.title} {o.example.span.source.name}".casefold()]
    if only and not outcomes:
        raise click.UsageError(f"No example has {only!r} in its title or file name.")
    tally = Counter(outcome.result for outcome in outcomes)
    superseded = tally["superseded"] + (0 if only else rules.examples_set_aside)
    findings: list[Finding] = [outcome.finding for outcome in outcomes if outcome.finding]
    if as_json:
        examples = [
            {"title": o.example.title, "result": o.result, **({"trace": o.log} if trace else {})} for o in outcomes
        ]
        totals = {"passed": tally["passed"], "failed": tally["failed"], "superseded": superseded}
        print_json({**totals, "examples": examples, "findings": [finding.as_json() for finding in findings]})
    else:
        for outcome in outcomes:
            say(f"{outcome.result:<12}{outcome.example.title} ({outcome.example.span})")
            for line in outcome.log if trace else ():
                say(f"{'':<14}{line}")
        say()
        print_findings([finding for finding in findings if finding.severity == "error"])
        say(
            f"{tally['passed']} passed, {tally['failed']} failed" + (f", {superseded} superseded" if superseded else "")
        )
    if tally["failed"]:
        raise SystemExit(1)


@click.command()
@spec_argument()
@format_option
def show(request: Request, name: str | None, as_json: bool) -> None:
    """List what can be amended, or show one NAME as it stands after amendments."""
    from rulec.prose import outline

    with request.opened() as (stack, rules):
        files = [file for file in stack.every_file if not stack.is_idle_map(file)]
        entries = [outline.entry_named(rules, name, files)] if name else outline.entries(rules, files)
        if name:
            _show_one(entries[0], rules, as_json)
            return
    if as_json:
        print_json({"names": [entry.as_json() for entry in entries]})
    else:
        for chapter in dict.fromkeys(entry.chapter for entry in entries):
            say(f"\n{chapter or rules.full_title}")
            for entry in (entry for entry in entries if entry.chapter == chapter):
                changed = f"   (changed by {listed(entry.changed_by)})" if entry.changed_by else ""
                say(f"  {entry.what:<10}{entry.signature}{changed}")
                if entry.called:
                    say(f"{'':<14}{entry.called}")


def _show_one(entry: Entry, rules: Rules, as_json: bool) -> None:
    from rulec.engine.filling import as_read
    from rulec.prose.outline import spoken_for_by

    notes, examples = spoken_for_by(rules, entry.name)
    sentences = dict(zip((str(note.span) for note in notes), as_read(notes, rules), strict=True))
    if as_json:
        told = [{"from": place, "text": text} for place, text in sentences.items()]
        print_json(entry.as_json() | {"sentences": told, "examples": [example.title for example in examples]})
        return
    say("\n\n".join(f"# {place}\n{text}" for place, text in entry.texts))
    if sentences:
        say("\n# In the rulebook:\n" + "\n".join(f"#   {text} ({place})" for place, text in sentences.items()))
    if examples:
        say("\n# In examples:\n" + "\n".join(f"#   {each.title} ({each.span})" for each in examples[:MOST_EXAMPLES]))


show.params.insert(1, click.Argument(["name"], required=False))


@click.command()
@spec_argument()
@click.option("--machine", is_flag=True, help="Show the lowered functions that both engines are printed from.")
@format_option
def ir(request: Request, machine: bool, as_json: bool) -> None:
    """Print the checked rules, as the compiler holds them."""
    from rulec.ir import dump
    from rulec.lower.lowering import lower

    with request.opened() as (_, rules), limits.deep_stack():
        functions = tuple(lower(rules).functions.values()) if machine else ()
        if as_json:
            print_json({"functions": dump.as_json(functions)} if machine else dump.rules_as_json(rules))
        else:
            say(
                "\n".join(
                    (line for f in functions for line in dump.as_text(f)) if machine else dump.rules_as_text(rules)
                )
            )


COMMANDS = (list_shipped, test, show, ir)
