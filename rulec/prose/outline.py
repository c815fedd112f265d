"""What a game offers to be amended, and the text of each part as it stands."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from textwrap import dedent

from rulec.findings import Finding, SpecError, did_you_mean
from rulec.ir import nodes as n
from rulec.ir.rules import Rules, Section
from rulec.source import Span, whole


@dataclass(frozen=True)
class Entry:
    name: str
    what: str
    signature: str
    chapter: str
    changed_by: list[str]
    texts: list[tuple[str, str]]  # where from, and the text, in the order that they apply

    def as_json(self) -> dict[str, object]:
        return asdict(self) | {"texts": [{"from": place, "text": text} for place, text in self.texts]}


def entries(rules: Rules) -> list[Entry]:
    return [
        _entry(rules, section) for section in rules.sections if section.what not in ("heading", "removed", "example")
    ]


def entry_named(rules: Rules, name: str) -> Entry:
    known = {entry.name.strip('"'): entry for entry in entries(rules)}
    if name not in known:
        in_a_phase = [other for other in known if other.endswith(f".{name}")]
        hint = f"Did you mean `{in_a_phase[0]}`?" if in_a_phase else did_you_mean(name, known)
        raise SpecError(
            Finding("unknown-name", f'"{rules.title}" has nothing called `{name}`', whole("command line"), hint)
        )
    return known[name]


def _entry(rules: Rules, section: Section) -> Entry:
    replaced = section.what != "state" and any(change.verb == "replace" for change in section.changes)
    texts = [] if replaced else [(str(section.span), _with_prose(section.span))]
    texts += [(f'{change.span}, "{change.origin}"', _with_prose(change.span)) for change in section.changes]
    what = "setting" if section.what == "rule" and rules.rules[section.name].setting else section.what
    changed_by = list(dict.fromkeys(change.origin for change in section.changes))
    return Entry(section.name, what, _signature(rules, section), section.chapter, changed_by, texts)


def _with_prose(span: Span) -> str:
    lines = span.source.lines
    first = span.line - 1
    last = first + span.text.rstrip().count("\n")
    while first and lines[first - 1].lstrip().startswith((">", "ruling", "brief", "term", "headings")):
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
        case "step" | "phase":
            return name + typed((rules.steps.get(name) or rules.phases[name]).parameters)
        case "action":
            action = next(a for phase in rules.phases.values() for a in phase.actions if a.effect.name == name)
            needs = f"   requires {', '.join(need.name for need in action.requirements)}" if action.requirements else ""
            return name + typed(tuple(choice.locals[0] for choice in action.choices)) + needs
    return name
