"""The share of mechanical faults that `rulec check --deep` catches, with the examples and without them."""

from __future__ import annotations

import random
from dataclasses import replace
from functools import cache

import click

from benchmarks.mutants import Mutant, mutants_of
from rulec.check.checking import check
from rulec.findings import SpecError
from rulec.ir import analysis, library, loading

Found = set[tuple[str, str, str]]  # severity, code and place


def found_in(stack: loading.Stack, examples: bool, effort: float) -> Found:
    try:
        rules = analysis.analyse(stack)
        findings = check(stack, rules if examples else replace(rules, examples=()), effort).findings
    except SpecError as error:
        findings = error.findings
    return {(f.severity, f.code, str(f.span)) for f in findings if f.severity != "note"}


@cache
def unmutated(variant: str) -> Found:
    """Without its examples, a sound variant has rare branches that nothing reaches."""
    return found_in(loading.load(variant, [], [], None), examples=False, effort=1)


def caught(mutant: Mutant) -> tuple[bool, bool]:
    """With the examples, and without them."""
    stack = mutant.stack()
    without = found_in(stack, examples=False, effort=1) - unmutated(mutant.variant)
    if any(code != "never-reached" for _, code, _ in without):
        return True, True
    with_examples = found_in(stack, examples=True, effort=0) or (without and found_in(stack, examples=True, effort=1))
    return bool(with_examples), bool(without)


@click.command(help=__doc__)
@click.argument("variants", nargs=-1, type=click.Choice(list(library.shipped("variants"))))
@click.option("--sample", default=20, show_default=True, help="Faults in each variant.")
@click.option("--seed", default=1, show_default=True)
def main(variants: tuple[str, ...], sample: int, seed: int) -> None:
    results: dict[str, dict[Mutant, tuple[bool, bool]]] = {}
    for variant in variants or library.shipped("variants"):
        every = mutants_of(variant)
        chosen = random.Random(f"{seed} {variant}").sample(every, min(sample, len(every)))
        with click.progressbar(
            chosen, label=f"{variant}: {len(chosen)} of {len(every)}", file=click.get_text_stream("stderr")
        ) as bar:
            results[variant] = {mutant: caught(mutant) for mutant in bar}
    results["All"] = {mutant: verdict for own in results.values() for mutant, verdict in own.items()}
    print("| Variant | Faults | Caught | Caught without examples |\n|---|---|---|---|")
    for variant, own in results.items():
        shares = (f"{sum(column)} ({sum(column) / len(own):.0%})" for column in zip(*own.values(), strict=True))
        print(f"| {variant} | {len(own)} | {' | '.join(shares)} |")
    print("\n| Survivor | Fault | Was | Became |\n|---|---|---|---|")
    for mutant in (mutant for mutant, (is_caught, _) in results["All"].items() if not is_caught):
        print(f"| {mutant.file}:{mutant.line} | {mutant.fault} | `{' '.join(mutant.old.split())}` | `{mutant.new}` |")


if __name__ == "__main__":
    main()
