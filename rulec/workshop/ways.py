"""The ways to change a sentence of the rulebook, each with the amendment that begins it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rulec.book.passages import Passage
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.walk import walk
from rulec.prose.naming import Names
from rulec.prose.speakers import Speakers
from rulec.source import Span
from rulec.syntax import tree as t

MOST_WAYS = 10
FEW_SENTENCES = 2
MOST_BENEATH = 3
ADJUSTING = "  # `it` is the usual value"
LONGEST_QUOTED = 90  # letters of a formula, in that comment
SOMETHING = 'say "Something happens"'


@dataclass(frozen=True)
class Way:
    """An amendment that is sound as it stands. Its `blank` is the part for the author to write over."""

    label: str
    before: str
    blank: str = ""
    after: str = ""


class Ways:
    def __init__(self, rules: r.Rules, target: t.File | None) -> None:
        """`target` is the file that amendments will be added to. What it has written itself is edited in place."""
        self._rules = rules
        self._names = Names(rules)
        self._source = target and target.source
        self._sections = {section.name: section for section in rules.sections if section.name}
        self._actions = {a.effect.name: a for phase in rules.phases.values() for a in phase.actions}
        self._spoken_for: dict[Span, list[str]] = defaultdict(list)  # the rules that have no other sentence, or hardly
        speakers = Speakers(rules)
        for name in (name for name in self._sections if name in rules.rules and name in speakers.in_play):
            if self._names.called(name) and len(sentences := speakers.of(name)) <= FEW_SENTENCES:
                for sentence in sentences:
                    self._spoken_for[sentence.note.span].append(name)

    def to_change(self, passage: Passage) -> list[Way]:
        """List the values that a sentence quotes and the other rules that it speaks for, and then the steps."""
        note = passage.note
        quoted = (
            [self._names.declared(part.name) for part in walk(note.text) if isinstance(part, n.Call)] if note else []
        )
        names = dict.fromkeys([*quoted, passage.section.name, *(note.about if note else ())])
        beneath = self._spoken_for.get(note.span, []) if note else []
        names |= dict.fromkeys(beneath[:MOST_BENEATH])
        rules_first = sorted(filter(self._can_amend, names), key=lambda name: name not in self._rules.rules)
        return [way for name in rules_first for way in self._to_amend(name)][:MOST_WAYS]

    def _can_amend(self, name: str) -> bool:
        if not (section := self._sections.get(name)):
            return False
        places = (section.span, *(change.span for change in section.changes if change.verb == "replace"))
        return all(place.source is not self._source for place in places)

    def _to_amend(self, name: str) -> Iterator[Way]:
        rules = self._rules
        words = self._names.of(name)
        if rule := rules.rules.get(name):
            if rule.setting:
                value = " ".join(rules.layers(name)[0].body.span.text.split("#")[0].split())
                yield Way(f"Change {words}", f"replace {name} = ", value)
            else:
                yield Way(f"Change {words}", f"adjust {_head(name, rule.parameters)} = ", "it", self._usual(name))
        elif action := self._actions.get(name):
            condition = f'restrict {name}:\n    require {self._unused_name(action)} "Say here why it is refused": '
            yield Way(f"Add a condition to {words}", condition, "true")
            for need in action.requirements:
                yield Way(f"Do away with “{_worded(need.sentence)}”", f"waive {name}.{need.name}")
            yield _hook("after", name, words)
        elif host := rules.steps.get(name) or rules.phases.get(name):
            yield from (_hook(verb, _head(name, host.parameters), words) for verb in ("before", "after"))
            if name in rules.steps:
                yield Way(
                    f"Put your own lines in place of {words}",
                    f"replace {_head(name, host.parameters)}:\n    ",
                    SOMETHING,
                )

    def _usual(self, name: str) -> str:
        """Word the comment that explains `it`, with the formula to work from if that is short."""
        first, *adjusted = self._rules.layers(name)
        formula = first.body.span.text.strip()
        is_short = not adjusted and "\n" not in formula and len(formula) <= LONGEST_QUOTED
        return f"{ADJUSTING}: {formula}" if is_short else ADJUSTING

    def _unused_name(self, action: r.Action) -> str:
        taken = {need.name for need in action.requirements}
        return next(name for at in range(len(taken) + 1) if (name := f"my_condition{at or ''}") not in taken)


def _hook(verb: str, head: str, words: str) -> Way:
    return Way(f"Make something happen {verb} {words}", f"{verb} {head}:\n    ", SOMETHING)


def _head(name: str, parameters: Sequence[n.Local]) -> str:
    return f"{name}({', '.join(local.name for local in parameters)})" if parameters else name


def _worded(text: n.Text) -> str:
    return "".join(part if isinstance(part, str) else "…" for part in text.parts)
