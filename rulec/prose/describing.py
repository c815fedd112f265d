"""Prose for what its author left unexplained: settings, requirements and simple formulas."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rulec.analysis.effects import EffectFinder
from rulec.analysis.pruning import beneath
from rulec.findings import Finding, listed
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import IS_UNATTENDED, OWN_SEATS, PLAY_ROUND, SET_UP
from rulec.ir.types import Record, core_of
from rulec.ir.walk import bare, free_locals, walk
from rulec.prose.english import English, NoWords, Words
from rulec.runtime.shapes import spaced, with_article


class Descriptions:
    """Adds prose to `rules`, and a note to `undocumented` for each amendment that it cannot describe."""

    def __init__(self, plain: r.Rules) -> None:
        self._plain = plain
        self._english = English(plain)
        self.undocumented: list[Finding] = []
        roots = [plain.steps[name] for name in (SET_UP, PLAY_ROUND) if name in plain.steps]
        used = (rule for rule in plain.rules.values() if rule.public or rule.name in (OWN_SEATS, IS_UNATTENDED))
        self._played = list(beneath(plain, *roots, *plain.any_time_phases, *plain.state.values(), *used))
        self._in_play = {part.name for part in self._played if isinstance(part, r.Rule | r.Step | r.Phase)}
        self._any_time = {action.effect.name: action for phase in plain.any_time_phases for action in phase.actions}
        held = (core_of(state.field.type) for state in plain.state.values())
        self._records = {record.name: record for record in held if isinstance(record, Record)}
        notes = [note for section in plain.sections for note in section.notes if note.style in ("prose", "ruling")]
        self._explained = {note.span.source.name for note in notes}
        tables = (plain.rules[s.name].body for s in plain.sections if s.what == "rule" and s.notes)
        quoting = [*(note.text for note in notes), *(body for body in tables if isinstance(body, n.Table))]
        self._quoted = {part.name for part in beneath(plain, *quoting) if isinstance(part, n.Call)}
        self.rules = replace(plain, sections=tuple(map(self._with_added_prose, plain.sections)))

    def _with_added_prose(self, section: r.Section) -> r.Section:
        quotes = (part for note in section.notes for part in note.text.parts if isinstance(part, n.Call))
        stands = section.name in self._in_play or any(quote.name == section.name for quote in quotes)
        if section.what in ("rule", "step", "phase", "action") and not stands:  # an amendment has cut it off
            return replace(section, notes=())
        added = [
            r.Note(change.span, n.Text(change.span, tuple(words)), "prose", "", change.origin)
            for change in section.changes
            if not change.documented
            and (section.what == "removed" or section.name in self._in_play or section.what == "state")
            for words in self._describe_change(section, change)
        ]
        rule = self._plain.rules.get(section.name)
        told = added or section.notes or section.name in self._quoted
        if (
            rule
            and rule.setting
            and rule.name in self._in_play
            and not told
            and not self._is_quoted_by_a_requirement(rule)
        ):
            value = n.Call(section.span, rule.type, rule.name, ())
            text = n.Text(section.span, (f"{spaced(rule.name).capitalize()}: ", value, "."))
            added = [r.Note(section.span, text, "prose", "", section.origin)]
        elif rule and rule.name in self._in_play and not told and section.origin and _is_a_table(rule):
            text = n.Text(section.span, (f"{spaced(self._plain.identity(rule.name).written).capitalize()}:",))
            added = [r.Note(section.span, text, "prose", "", section.origin)]
        for words in self._describe_declaration(section):
            added.append(r.Note(section.span, n.Text(section.span, tuple(words)), "prose", "", section.origin))
        return replace(section, notes=(*section.notes, *added))

    def _describe_declaration(self, section: r.Section) -> Iterator[Words]:
        """Tell of a move out of turn that has no prose, as no step leads to it, and of a record in a file with none."""
        action = self._any_time.get(section.name)
        phase = section.name.partition(".")[0]
        if action and not any(s.notes for s in self._plain.sections if s.name in (section.name, phase)):
            yield [f"At any time, even out of turn, you may choose to {spaced(action.name)}."]
            yield from map(self._sentence, action.requirements)
        elif section.what == "record" and section.span.source.name not in self._explained:
            record = self._records.get(section.name)
            if record:
                fields = listed([f"its {spaced(field.name)}" for field in record.fields])
                yield [f"{with_article(spaced(record.name).lower()).capitalize()} is given by {fields}."]

    def _is_quoted_by_a_requirement(self, setting: r.Rule) -> bool:
        """Return whether a requirement's sentence quotes the setting."""
        sentences = (part.sentence for part in self._played if isinstance(part, r.Requirement))
        return any(isinstance(part, n.Call) and part.name == setting.name for part in walk(*sentences))

    def _describe_change(self, section: r.Section, change: r.Change) -> Iterator[Words]:
        own = [part for part in self._played if part.span in change.span]
        name = spaced(section.name.rpartition(".")[2])
        is_alone = change.span.source.name not in self._explained
        try:
            match change.verb:
                case "restrict":
                    yield from (self._sentence(part) for part in own if isinstance(part, r.Requirement))
                case "waive":
                    yield [f"When you {name}, this no longer holds: “{change.lifted}”."]
                case "remove" if is_alone and not section.name.startswith('"'):
                    yield [f"You can no longer {name}." if "." in section.name else f"There is no {name}."]
                case "replace" | "adjust" if section.name == OWN_SEATS and self._plain.shares_seats:
                    yield ["One person may play several seats, which share their secrets and win together."]
                    raise NoWords
                case "replace" | "adjust" if section.what == "rule":
                    yield from self._describe_formula(section, [part for part in own if isinstance(part, r.Rule)])
                case "replace" if section.what == "kind":
                    pass
                case "replace" if section.what == "state":
                    yield [
                        f"At the start, the {name} is ",
                        *self._english.value(self._plain.state[section.name].initial),
                        ".",
                    ]
                case "extend" if section.what == "phase" and is_alone:
                    actions = [part for part in own if isinstance(part, r.Action)]
                    if self._plain.phases[section.name].is_any_time:  # each is told where it is declared
                        raise NoWords
                    yield [f"While {name}, you may also choose {listed([spaced(a.name) for a in actions], 'or')}."]
                    yield from (self._sentence(need) for action in actions for need in action.requirements)
                    raise NoWords
                case "before" | "after" if not is_alone and self._is_explained_elsewhere(own, change):
                    pass
                case "replace" | "before" | "after" | "reveal":
                    yield from _choices_made_together(own)
                    raise NoWords
        except NoWords:
            if section.what == "rule" and self._is_explained_by_its_parts(own, change):
                return
            how = "changes the game at this point, and does not describe how" if is_alone else "also applies here"
            yield [f"“{change.origin}” {how}."]
            message = (
                f'The rulebook can only name "{change.origin}" here, '
                "as this has no prose and is too much to put into words"
            )
            hint = "Say what it does on a line above it that starts with `>`."
            self.undocumented.append(Finding("undocumented", message, change.span, hint, severity="note"))

    def _describe_formula(self, section: r.Section, layers: list[r.Rule]) -> Iterator[Words]:
        for layer in layers:
            body = bare(layer.body)
            if isinstance(body, n.Table) and not any(isinstance(part, n.It) for part in walk(body)):
                if tuple(key.value for key in body.keys) != layer.parameters:
                    for part in (*(key.value for key in body.keys), *(row.value for row in body.rows)):
                        self._english.value(part)
                if not any(note.style == "prose" for note in section.notes):
                    yield [f"{spaced(section.name).capitalize()}:"]
            elif layer.parameters or section.name not in self._quoted or layer.name != section.name:
                is_setting = not layer.parameters and isinstance(body, n.Const) and layer.name == section.name
                value = n.Call(body.span, layer.type, layer.name, ())
                yield (
                    [f"{spaced(section.name).capitalize()}: ", value, "."]
                    if is_setting
                    else self._english.rule_sentence(layer)
                )

    def _sentence(self, requirement: r.Requirement) -> Words:
        last = requirement.sentence.parts[-1:]
        return [
            *requirement.sentence.parts,
            *["."] * (not any(isinstance(p, str) and p.endswith((".", "!")) for p in last)),
        ]

    def _is_explained_by_its_parts(self, own: list[n.Node], change: r.Change) -> bool:
        """Return whether a changed formula calls a rule of its own file that has prose."""
        explained = {s.name for s in self._plain.sections if s.notes and s.span.source is change.span.source}
        return any(isinstance(part, n.Call) and part.name in explained for part in own)

    def _is_explained_elsewhere(self, own: list[n.Node], change: r.Change) -> bool:
        """Return whether a hook only changes its own file's state, or runs steps that have prose."""
        source = change.span.source
        explained = {s.name.partition(".")[0] for s in self._plain.sections if s.notes}
        acts = (part for part in own if isinstance(part, n.Run | n.Ask | n.End))
        writes = EffectFinder(self._plain).of(*(part for part in own if isinstance(part, n.Assign | n.Reset))).writes
        return all(isinstance(act, n.Run) and act.name in explained for act in acts) and all(
            self._plain.state[field.name].span.source is source for field in writes
        )


def _choices_made_together(parts: list[n.Node]) -> Iterator[Words]:
    for part in walk(*(block for block in parts if isinstance(block, n.Together))):
        if isinstance(part, n.Ask):
            prompt = ("…" if isinstance(x, n.Node) and free_locals(x) else x for x in part.prompt.parts)
            yield ["At the same time and unseen, the players each answer: “", *prompt, "”"]


def _is_a_table(rule: r.Rule) -> bool:
    """Return whether a rule is a table of constants keyed by its parameters, which can always be printed."""
    body = bare(rule.body)
    return (
        isinstance(body, n.Table)
        and tuple(key.value for key in body.keys) == rule.parameters
        and all(isinstance(row.value, n.Const) for row in body.rows)
    )
