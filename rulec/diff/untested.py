"""The author's lines that no example pins down: some small change to the line fails none of them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from rulec import limits
from rulec.check.subject import Subject
from rulec.diff.amendments import Amendment, is_authors
from rulec.diff.mutating import LEFT_OUT, SWITCH, Mutant, with_mutants
from rulec.diff.sites import changes_between
from rulec.diff.undoing import playable_part, without
from rulec.diff.usage import rules_in_play
from rulec.diff.verifying import passing_titles
from rulec.engine.examples import ExampleRunner, Script
from rulec.ir import rules as r
from rulec.source import Span
from rulec.syntax import tree as t

SPARE_WORK = 100_000  # after which a change is taken to have made a loop endless


@dataclass(frozen=True)
class UntestedLine:
    file: str
    line: int
    text: str
    changes: tuple[str, ...]  # each of which fails no example


def untested_lines(subject: Subject, amendments: Sequence[Amendment]) -> list[UntestedLine]:
    rules = subject.rules
    used = rules_in_play(rules, as_examples_see=True)
    unseen = [rule.span for name, rule in rules.rules.items() if name not in used]

    def is_wanted(span: Span) -> bool:
        return is_authors(subject, span) and not any(span in other for other in unseen)

    mutated, mutants = with_mutants(replace(rules, sections=()), is_wanted)
    survivors, passed = _survivors(mutated, mutants)
    unchanged = [each for each in amendments if not any(mutant.span in each.span for mutant in mutants)]
    whole = [x for x in unchanged if x.verb in ("replace", "adjust", "waive") and is_wanted(x.span)]
    whole += [x for x in unchanged if x.verb == "remove"]
    by_line: dict[tuple[int, int], list[Mutant]] = defaultdict(list)
    for mutant in (*survivors, *_unmissed(subject, whole, passed)):
        by_line[rules.sources.index(mutant.span.source), mutant.span.line].append(mutant)
    return [
        UntestedLine(source.name, line, source.lines[line - 1].strip(), tuple(dict.fromkeys(x.change for x in own)))
        for (at, line), own in sorted(by_line.items())
        for source in [rules.sources[at]]
    ]


class _Switch(int):
    """Notes each mutant that an example comes to, when the engine asks whether it is the chosen one."""

    reached: set[object]
    __hash__ = int.__hash__

    def __eq__(self, other: object) -> bool:
        self.reached.add(other)
        return False

    def __ne__(self, other: object) -> bool:
        return not self == other


def _survivors(rules: r.Rules, mutants: list[Mutant]) -> tuple[list[Mutant], list[r.Example]]:
    """Return the mutants that fail no example, and the examples that pass as the rules stand."""
    runner = ExampleRunner(rules)
    attribute = next(field.attribute for field in runner.rules.layout if field.name == SWITCH.name)
    limit = limits.WORK_PER_ROUND * max(1, rules.board.territory.size // 100)

    def script(switch: int, work: int) -> type[Script]:
        def begin_example(self: Script, *arguments: object) -> None:
            begin: Callable[..., None] = Script.begin_example
            begin(self, *arguments)
            self.work = work  # type: ignore[attr-defined]

        fixed = property(lambda _: switch, lambda *_: None)
        return type("SwitchedScript", (Script,), {attribute: fixed, "begin_example": begin_example})

    def head_start(example: r.Example, work: int) -> int:
        """Find how much work to count as done already. Loops give up sooner the more loops they have inside them."""
        starts = range(limit - 4 * work - SPARE_WORK, 0, -SPARE_WORK)
        return max(0, next((x for x in starts if not fails(example, 0, x)), 0) - SPARE_WORK)

    def fails(example: r.Example, switch: int, work: int) -> bool:
        try:
            return runner.run(example, script(switch, work)).failure is not None
        except (LookupError, ArithmeticError, ValueError):  # the compiler had seen that the old number needs no check
            return True

    passed = []
    reaching: dict[object, list[tuple[r.Example, int]]] = defaultdict(list)
    for example in reversed(rules.examples):  # the author's own come last, and are likeliest to fail
        noting = _Switch()
        noting.reached = set()
        result = runner.run(example, script(noting, 0))
        if not result.failure:
            passed.append(example)
            work = head_start(example, result.state.work) if noting.reached else 0
            for switch in noting.reached:
                reaching[switch].append((example, work))
    numbered = enumerate(mutants, 1)
    return [x for at, x in numbered if not any(fails(example, at, work) for example, work in reaching[at])], passed


def _unmissed(subject: Subject, amendments: Sequence[Amendment], passed: list[r.Example]) -> Iterator[Mutant]:
    """Try the examples without each of the amendments that have nothing small in them to change."""
    spans = {example.span for example in passed}
    nodes = [x for file in subject.stack.files for x in file.declarations if isinstance(x, t.Example)]
    examples = [(replace(x, name=t.Title(x.span, str(at))), x.span) for at, x in enumerate(nodes) if x.span in spans]
    playable = playable_part(subject.stack)
    for amendment in amendments:
        edition = without(playable, amendment, subject.is_own)
        changes = changes_between(edition.rules, subject.rules) if edition else None
        is_played = changes and (changes.sites or changes.starts)
        if edition and is_played and len(passing_titles(edition.stack, examples)) == len(examples):
            yield Mutant(amendment.span, LEFT_OUT)
