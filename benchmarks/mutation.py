"""The share of mechanical faults that `rulec check --deep` catches, with the examples and without them."""

from __future__ import annotations

import random
import sys
from dataclasses import replace

import click

from benchmarks.mutants import Mutant, mutants_of
from rulec.check.checking import check
from rulec.findings import SpecError
from rulec.irbuild import analysis, library, loading


def found_in(stack: loading.Stack, examples: bool, effort: float) -> set[str]:
    try:
        rules = analysis.analyse(stack)
        findings = check(stack, rules if examples else replace(rules, examples=()), effort).findings
    except SpecError as error:
        findings = error.findings
    return {f.code for f in findings if f.severity != "note"}


def caught(mutant: Mutant) -> tuple[bool, bool]:
    """With the examples, and without them. Without, even a sound variant has rare branches that nothing reaches."""
    stack = mutant.stack()
    without = found_in(stack, examples=False, effort=1)
    if without - {"never-reached"}:
        return True, True
    return bool(
        found_in(stack, examples=True, effort=0) or (without and found_in(stack, examples=True, effort=1))
    ), False


@click.command(help=__doc__)
@click.argument("variants", nargs=-1, type=click.Choice(list(library.shipped("variants"))))
@click.option("--sample", default=20, show_default=True, help="Faults in each variant.")
@click.option("--seed", default=1, show_default=True)
def main(variants: tuple[str, ...], sample: int, seed: int) -> None:
    results: dict[str, dict[Mutant, tuple[bool, bool]]] = {}
    for variant in variants or library.shipped("variants"):
        every = mutants_of(variant)
        chosen = random.Random(f"{seed} {variant}").sample(every, min(sample, len(every)))
        with click.progressbar(chosen, label=f"{variant}: {len(chosen)} of {len(every)}", file=sys.stderr) as bar:
            results[variant] = {mutant: caught(mutant) for mutant in bar}
    results["All"] = {mutant: verdict for own in results.values() for mutant, verdict in own.items()}
    print("| Variant | Faults | Caught | Caught without examples |\n|---|---|---|---|")
    for variant, own in results.items():
        shares = (f"{sum(column)} ({sum(column) / len(own):.0%})" for column in zip(*own.values(), strict=True))
        print(f"| {variant} | {len(own)} | {' | '.join(shares)} |")
    print("\n| Survivor in | Line | Fault |\n|---|---|---|")
    for mutant in (mutant for mutant, (is_caught, _) in results["All"].items() if not is_caught):
        cells = mutant.file, f"`{mutant.written}`", f"`{mutant.old}` became `{mutant.new}`"
        print("|", " | ".join(cell.replace("|", r"\|") for cell in cells), "|")


if __name__ == "__main__":
    main()
