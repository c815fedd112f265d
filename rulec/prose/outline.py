"""What a game offers to be amended, and the text of each part as it stands."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from textwrap import dedent

from rulec.analysis.pruning import beneath
from rulec.findings import Finding, SpecError, did_you_mean
from rulec.ir import nodes as n
from rulec.ir.rules import Example, Note, Rules, Section, Step
from rulec.ir.walk import walk
from rulec.prose.naming import Names
from rulec.prose.speakers import Speakers
from rulec.source import Span, whole
from rulec.syntax import tree as t

PROSE_LINES = (">", "ruling ", "brief ", "term ", "headings ", "component ", "called ", "about ")


@dataclass(frozen=True)
class Entry:
    name: str
    what: str
    signature: str
    chapter: str
    changed_by: list[str]
    texts: list[tuple[str, str]]  # where from, and the text, in the order that they apply
    called: str = ""

    def as_json(self) -> dict[str, object]:
        return asdict(self) | {"texts": [{"from": place, "text": text} for place, text in self.texts]}


def entries(rules: Rules, files: Sequence[t.File] = ()) -> list[Entry]:
    """List the game's parts. Traits are listed from `files`, which should leave out any map that is not played on."""
    parts = (section for section in rules.sections if section.what not in ("heading", "removed", "example"))
    names = Names(rules)
    return [*_traits(rules, files), *(_entry(rules, section, names) for section in parts)]


def entry_named(rules: Rules, name: str, files: Sequence[t.File] = ()) -> Entry:
    known = {entry.name.strip('"'): entry for entry in entries(rules, files)}
    if name not in known:
        in_a_phase = [other for other in known if other.endswith(f".{name}")]
        hint = f"Did you mean `{in_a_phase[0]}`?" if in_a_phase else did_you_mean(name, known)
        raise SpecError(
            Finding("unknown-name", f'"{rules.title}" has nothing called `{name}`', whole("command line"), hint)
        )
    return known[name]


def spoken_for_by(rules: Rules, name: str) -> tuple[list[Note], list[Example]]:
    """Find the sentences that speak for a name, and the examples that use it, those that name it first."""
    notes = [sentence.note for sentence in Speakers(rules).of(name)]

    def uses(parts: Iterable[n.Node]) -> bool:
        used = (part for part in parts if isinstance(part, n.Read | n.Call | n.Run | Step))
        return any((part.field.name if isinstance(part, n.Read) else part.name) == name for part in used)

    examples = [example for example in rules.examples if uses(beneath(rules, example))]
    return notes, sorted(examples, key=lambda example: not uses(walk(example)))


def _entry(rules: Rules, section: Section, names: Names) -> Entry:
    replaced = section.what != "state" and any(change.verb == "replace" for change in section.changes)
    texts = [] if replaced else [(str(section.span), _with_prose(section.span))]
    texts += [(f'{change.span}, "{change.origin}"', _with_prose(change.span)) for change in section.changes]
    what = "setting" if section.what == "rule" and rules.rules[section.name].setting else section.what
    changed_by = list(dict.fromkeys(change.origin for change in section.changes))
    called = names.of(section.name) if section.called else ""
    return Entry(section.name, what, _signature(rules, section), section.chapter, changed_by, texts, called)


def _traits(rules: Rules, files: Sequence[t.File]) -> Iterator[Entry]:
    written = [(file, node) for file in files for node in file.declarations if isinstance(node, t.Trait)]
    for trait in rules.board.traits:
        if own := [(file, node) for file, node in written if node.member.name.text == trait.name]:
            texts = [
                (f'{node.span}, "{file.title}"' if at else str(node.span), _with_prose(node.span))
                for at, (file, node) in enumerate(own)
            ]
            changed_by = list(dict.fromkeys(file.title for file, _ in own if file is not own[0][0]))
            signature = f"{trait.name}{'(t: Territory)' if trait.borders else ''}: set of Territory"
            yield Entry(trait.name, "trait", signature, "", changed_by, texts, f"what is marked “{trait.label}”")


def _with_prose(span: Span) -> str:
    lines = span.source.lines
    first = span.line - 1
    last = first + span.text.rstrip().count("\n")
    while first and lines[first - 1].lstrip().startswith(PROSE_LINES):
        first -= 1
    return dedent("\n".join(lines[first : last + 1]))


def _signature(rules: Rules, section: Section) -> str:
    def typed(parameters: tuple[n.Local, ...]) -> str:
        return f"({', '.join(f'{local.name}: {local.type}' for local in parameters)})" if parameters else ""

    name = section.name
    match section.what:
        case "rule" if (rule := rules.rules[name]).setting:
            return f"{name} = {rules.layers(rule.name)[0].body.span.text.strip()}"
        case "rule":
            return f"{name}{typed(rules.rules[name].parameters)}: {rules.rules[name].type}"
        case "state":
            field = rules.state[name].field
            kinds = f"[{', '.join(map(str, field.kinds))}]" if field.kinds else ""
            return f"{name}{kinds}: {field.type}"
        case "step":
            return name + typed(rules.steps[name].parameters)
        case "phase":
            return name + typed(rules.phases[name].parameters) + " at any time" * rules.phases[name].is_any_time
        case "record":
            written = " ".join(section.span.text.split())
            return written[written.index(name, len("record")) : written.index(")") + 1]
        case "action":
            action = next(a for phase in rules.phases.values() for a in phase.actions if a.effect.name == name)
            needs = f"   requires {', '.join(need.name for need in action.requirements)}" if action.requirements else ""
            return name + typed(tuple(choice.locals[0] for choice in action.choices)) + needs
    return name
