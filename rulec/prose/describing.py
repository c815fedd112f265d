"""The prose of a game as its rulebook prints it: true to its amendments, and with words for what had none."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rulec.analysis.pruning import beneath
from rulec.findings import listed
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.types import Record, core_of
from rulec.ir.walk import bare, walk
from rulec.prose.amendments import AmendmentWords, as_sentence
from rulec.prose.english import Words
from rulec.prose.naming import Names, capitalised
from rulec.prose.settling import Settlement
from rulec.prose.speakers import Speakers
from rulec.runtime.shapes import spaced, with_article


class Descriptions:
    """`rules` has the prose to print. `touches` says what became of each sentence that an amendment bears on."""

    def __init__(self, plain: r.Rules) -> None:
        self._plain = plain
        self.speakers = Speakers(plain)
        settlement = Settlement(plain, self.speakers)
        self.touches = settlement.touches
        self.unworded = settlement.unworded
        self._names = Names(plain)
        self._words = AmendmentWords(plain, self.speakers.played)
        self._any_time = {action.effect.name: action for phase in plain.any_time_phases for action in phase.actions}
        held = (core_of(state.field.type) for state in plain.state.values())
        self._records = {record.name: record for record in held if isinstance(record, Record)}
        notes = [note for section in settlement.sections for note in section.notes if note.style in ("prose", "ruling")]
        self._explained = {each.note.span.source for each in self.speakers.sentences}
        tables = (plain.rules[s.name].body for s in settlement.sections if s.what == "rule" and s.notes)
        quoting = [*(note.text for note in notes), *(body for body in tables if isinstance(body, n.Table))]
        needs = [part.sentence for part in self.speakers.played if isinstance(part, r.Requirement)]
        self._quoted = {part.name for part in (*beneath(plain, *quoting), *walk(*needs)) if isinstance(part, n.Call)}
        self.rules = replace(plain, sections=tuple(map(self._with_added_prose, settlement.sections)))

    def _with_added_prose(self, section: r.Section) -> r.Section:
        texts = (n.Text(section.span, tuple(words)) for words in self._describe(section))
        added = (r.Note(section.span, text, "prose", "", section.origin) for text in texts)
        return replace(section, notes=(*section.notes, *added))

    def _describe(self, section: r.Section) -> Iterator[Words]:
        """Tell of what no prose mentions: a setting, a table, a move out of turn, or a record in a file with none."""
        rule = self._plain.rules.get(section.name) if section.name in self.speakers.in_play else None
        action = self._any_time.get(section.name)
        phase = section.name.partition(".")[0]
        if rule and not section.notes and not section.changes and section.name not in self._quoted:
            if rule.setting:
                yield self._words.value_of(rule)
            elif section.origin and _is_a_table(rule):
                yield [f"{capitalised(self._names.of(rule.name))}:"]
        elif action and not any(s.notes for s in self._plain.sections if s.name in (section.name, phase)):
            yield [f"At any time, even out of turn, you may choose to {spaced(action.name)}."]
            yield from map(as_sentence, action.requirements)
        elif (record := self._records.get(section.name)) and section.span.source not in self._explained:
            fields = listed([f"its {spaced(field.name)}" for field in record.fields])
            yield [f"{with_article(spaced(record.name).lower()).capitalize()} is given by {fields}."]


def _is_a_table(rule: r.Rule) -> bool:
    """Return whether a rule is a table of constants keyed by its parameters, which can always be printed."""
    body = bare(rule.body)
    return (
        isinstance(body, n.Table)
        and tuple(key.value for key in body.keys) == rule.parameters
        and all(isinstance(row.value, n.Const) for row in body.rows)
    )
