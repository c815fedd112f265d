"""Which house rules can be played together, two at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from typing import Any

from rulec.check.checking import check
from rulec.findings import SpecError
from rulec.irbuild import analysis, loading
from rulec.processes import cores, process_pool, results

Found = dict[str, Any]  # a finding, as JSON


@dataclass(frozen=True)
class Verdict:
    house_rules: tuple[str, ...]
    findings: list[Found]

    @property
    def compatible(self) -> bool:
        return not self.findings


@dataclass(frozen=True)
class Game:
    """The game that each pair of house rules is added to."""

    spec: str
    house_rules: Sequence[str]
    settings: Sequence[str]
    map: str | None
    effort: float


def check_pairs(game: Game, house_rules: Sequence[str], progress: Callable[[str, float], None]) -> Iterator[Verdict]:
    """Check each house rule alone, then each pair of those with no error. A pair gets only its new findings."""
    with process_pool(min(cores(), len(house_rules))) as pool:
        alone: dict[str, list[Found]] = {}
        for name, found in zip(house_rules, results(pool, partial(_findings, game), zip(house_rules)), strict=True):
            alone[name] = found
            progress("Checking each house rule", len(alone) / len(house_rules))
            yield Verdict((name,), found)
        sound = [name for name in house_rules if all(f["severity"] != "error" for f in alone[name])]
        pairs = list(combinations(sound, 2))
        for at, (pair, found) in enumerate(zip(pairs, results(pool, partial(_findings, game), pairs), strict=True), 1):
            old = {_key(finding) for name in pair for finding in alone[name]}
            progress("Checking pairs", at / len(pairs))
            yield Verdict(pair, [finding for finding in found if _key(finding) not in old])


def _key(finding: Found) -> tuple[object, ...]:
    return finding["code"], finding["file"], finding["line"]


def _findings(game: Game, added: tuple[str, ...]) -> list[Found]:
    """Check the game with house rules added. A pair skips examples, as one that fails only in a pair is a note."""
    try:
        stack = loading.load(game.spec, [*game.house_rules, *added], game.settings, game.map)
        findings = check(stack, analysis.analyse(stack), game.effort, begin_example=len(added) == 1).findings
    except SpecError as error:
        findings = error.findings
    return [finding.as_json() for finding in findings if finding.severity != "note"]
