"""Sentences for an amendment that its author left without any."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from rulec.findings import listed
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import OWN_SEATS
from rulec.ir.types import ListOf, SetOf
from rulec.ir.walk import bare, free_locals, walk
from rulec.prose.deeds import deeds
from rulec.prose.english import English, NoWords, Words
from rulec.prose.naming import WHETHER, capitalised
from rulec.runtime.shapes import spaced


@dataclass
class Wording:
    sentences: list[Words] = field(default_factory=list)
    is_whole: bool = False  # whether they say all that the amendment does


def as_sentence(requirement: r.Requirement) -> Words:
    last = requirement.sentence.parts[-1:]
    is_closed = any(isinstance(part, str) and part.endswith((".", "!")) for part in last)
    return [*requirement.sentence.parts, *["."] * (not is_closed)]


class AmendmentWords:
    def __init__(self, rules: r.Rules, played: Sequence[n.Node]) -> None:
        self._rules = rules
        self._played = played
        self._english = English(rules)
        self._names = self._english.names

    def of(self, section: r.Section, change: r.Change) -> Wording:
        wording = Wording()
        with suppress(NoWords):
            for sentence in self._sentences(section, change):
                wording.sentences.append(sentence)
            wording.is_whole = True
        return wording

    def what_is_changed(self, section: r.Section, change: r.Change) -> str:
        """Finish the sentence "This changes …"."""
        name = self._names.of(section.name) if section.called else f"“{self._names.of(section.name)}”"
        match change.verb:
            case "before" | "after":
                return f"what happens {change.verb} {name}"
            case "reveal":
                return f"who may see {name}"
            case "extend" if section.what == "phase":
                return f"what you may do in {name}"
        return f"what happens in {name}" if section.what in ("step", "action") else name

    def value_of(self, rule: r.Rule) -> Words:
        """Word a setting with its value."""
        value = n.Call(rule.span, rule.type, rule.name, ())
        name = capitalised(self._names.of(rule.name))
        if not self._names.called(rule.name) or name.lower().startswith(WHETHER):
            return [f"{name}: ", value, "."]
        return [f"{name} {'are' if isinstance(rule.type, SetOf | ListOf) else 'is'} ", value, "."]

    def _sentences(self, section: r.Section, change: r.Change) -> Iterator[Words]:
        own = [part for part in self._played if part.span in change.span]
        verb = spaced(section.name.rpartition(".")[2])
        name = self._names.of(section.name)
        match change.verb:
            case "restrict":
                yield from (as_sentence(part) for part in own if isinstance(part, r.Requirement))
            case "waive":
                yield [f"When you {verb}, this no longer holds: “{change.lifted}”."]
            case "remove" if "." in section.name:
                yield [f"You can no longer choose to {verb}."]
            case "remove":
                yield [f"This game does without {name}." if section.called else f"There is no {name}."]
            case "replace" | "adjust" if section.name == OWN_SEATS and self._rules.shares_seats:
                yield ["One person may play several seats, which share their secrets and win together."]
                raise NoWords
            case "replace" | "adjust" if section.what == "rule":
                layers = (layer for layer in self._rules.layers(section.name) if layer.span in change.span)
                yield from map(self._formula, layers)
            case "replace" | "extend" if section.what == "kind":
                members = self._rules.kinds[section.name].members
                yield [f"{capitalised(name)}{' are' if section.called else ':'} {listed(list(map(spaced, members)))}."]
            case "replace" if section.what == "state":
                yield self._at_the_start(name if section.called else f"the {name}", self._rules.state[section.name])
            case "reveal":
                yield self._who_sees(section)
            case "extend" if section.what == "phase" and not self._rules.phases[section.name].is_any_time:
                actions = [part for part in own if isinstance(part, r.Action)]
                yield [f"While {verb}, you may also choose to {listed([spaced(a.name) for a in actions], 'or')}."]
                yield from (as_sentence(need) for action in actions for need in action.requirements)
                raise NoWords
            case "before" | "after" if section.called:
                yield from _choices_made_together(own)
                hook = next((part for part in own if isinstance(part, r.Hook)), None)
                yield [f"{change.verb.capitalize()} {name}, ", *deeds(hook.body if hook else (), self._english), "."]
            case _:
                yield from _choices_made_together(own)
                raise NoWords

    def _formula(self, layer: r.Rule) -> Words:
        body = bare(layer.body)
        if isinstance(body, n.Table) and not any(isinstance(part, n.It) for part in walk(body)):
            if tuple(key.value for key in body.keys) != layer.parameters:
                for part in (*(key.value for key in body.keys), *(row.value for row in body.rows)):
                    self._english.value(part)
            return [f"{capitalised(self._names.of(layer.name))}:"]
        is_last = self._names.declared(layer.name) == layer.name
        if is_last and not layer.parameters and isinstance(body, n.Const):
            return self.value_of(layer)
        return self._english.rule_sentence(layer)

    def _at_the_start(self, name: str, state: r.State) -> Words:
        start = bare(state.initial)
        if name.startswith(WHETHER) and isinstance(start, n.Const):
            return [f"At the start, {'it is not the case that ' * (not start.value)}{name.removeprefix(WHETHER)}."]
        if isinstance(state.field.type, SetOf | ListOf):
            return [f"The game starts with these as {name}: ", *self._english.value(start), "."]
        return [f"At the start, {name} is ", *self._english.value(start), "."]

    def _who_sees(self, section: r.Section) -> Words:
        audience = self._rules.state[section.name].seen_by
        name = self._names.of(section.name) if section.called else f"the {self._names.of(section.name)}"
        if audience is None or audience.span.text in ("Player", "Seat"):
            return [f"Everyone may see {name}."]
        if isinstance(bare(audience), n.Const) and audience.span.text == "{}":
            return [f"Nobody may see {name}."]
        raise NoWords


def _choices_made_together(parts: list[n.Node]) -> Iterator[Words]:
    for part in walk(*(block for block in parts if isinstance(block, n.Together))):
        if isinstance(part, n.Ask):
            prompt = ("…" if isinstance(x, n.Node) and free_locals(x) else x for x in part.prompt.parts)
            yield ["At the same time and unseen, the players each answer: “", *prompt, "”"]
