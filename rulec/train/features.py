"""Things that might matter to a choice, drawn from a game's own state, rules and map, as formulas and in words."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from rulec.analysis.effects import EffectFinder
from rulec.analysis.pruning import beneath
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.types import BOOL, Kind, ListOf, Maybe, Number, SetOf, Type
from rulec.ir.walk import bare, uses_chance, walk
from rulec.prose.naming import WHETHER, Names, noun_for
from rulec.runtime.shapes import spaced
from rulec.train.subjects import Name, Subject, parameters_of

FEW_MEMBERS = 12  # of a kind whose members each get a weight
ME = "the bot"
PLURAL = re.compile(r"the ([\w']+ )?\w+s\b")


@dataclass(frozen=True)
class Feature:
    text: str
    words: str  # a thing, or a phrase that starts with "whether"
    is_test: bool = False
    remoteness: int = 0  # the nearest are tried first
    member_of: str = ""  # the choice, if this tests for one member of its kind


@dataclass(frozen=True)
class _Source:
    """Some state, or a rule."""

    key: str
    form: str
    takes: tuple[Type, ...]
    gives: Type
    is_new: bool  # whether a house rule declares it


def one_line(node: n.Node) -> str:
    """Return a formula as its author wrote it, without comments and line breaks."""
    return " ".join(re.sub(r"#.*", "", node.span.text).split())


def as_feature(value: n.Expr, words: str) -> Feature:
    is_test = value.type is BOOL
    return Feature(one_line(value), words, is_test)


class Features:
    def __init__(self, rules: r.Rules) -> None:
        self._rules = rules
        self._names = Names(rules)
        self._me = Name("me", rules.seating.kind, ME)
        self._sources = list(self._all_sources())
        formulas = (value for values in rules.score_formulas().values() for value in values)
        self._used_by_bots = _named_in(walk(*formulas))
        territory, player = rules.board.territory, rules.seating.kind
        on_the_map = [x for x in self._sources if x.key in rules.state and x.takes == (territory,)]
        self._holders = [x for x in on_the_map if x.gives in (player, Maybe(player))][:1]
        self._amounts = [x for x in on_the_map if isinstance(x.gives, Number)]

    def of(self, subject: Subject, start: str) -> list[Feature]:
        """List a subject's features, nearest first. Those of a pick must tell its options apart."""
        own = subject.chosen if subject.sort in ("action", "pick") else ()
        names = [self._me, *own, *subject.context]
        nearby = self._used_by_bots | _named_in(walk(*subject.code))
        related = _named_in(beneath(self._rules, *subject.code))
        found = [*self._other_scores(subject, start), *self._members(own)]
        for feature, used in self._made_of(names):
            feature_names = {name for name in used if isinstance(name, Name)}
            sources = [source for source in used if isinstance(source, _Source)]
            if subject.sort != "pick" or feature_names & set(own):
                far = sum(0 if x.key in nearby or x.is_new else 1 if x.key in related else 2 for x in sources)
                is_general = bool(names[1:]) and not feature_names & set(own or names[1:])
                is_new = any(x.is_new for x in sources)
                found.append(replace(feature, remoteness=feature.remoteness + far + is_general - is_new))
        return sorted({x.text: x for x in found}.values(), key=lambda feature: feature.remoteness)

    def _all_sources(self) -> Iterator[_Source]:
        rules = self._rules
        effects = EffectFinder(rules)
        new = {section.name for section in rules.sections if section.origin in rules.every_house_rule}
        visible = {rules.identity(key).written: key for key in (*rules.state, *rules.rules) if "@" not in key}
        for written, key in visible.items():
            if state := rules.state.get(key):
                form = written + f"[{', '.join(['{}'] * len(state.field.kinds))}]" * bool(state.field.kinds)
                yield _Source(key, form, state.field.kinds, state.field.type, key in new)
                continue
            rule = rules.rules[key]
            takes = tuple(x.type.inner if isinstance(x.type, Maybe) else x.type for x in rule.parameters)
            varies = takes or effects.of(rule).reads
            if varies and not any(map(uses_chance, beneath(rules, rule))):
                form = written + f"({', '.join(['{}'] * len(takes))})" * bool(takes)
                yield _Source(key, form, takes, rule.type, key in new)

    def _other_scores(self, subject: Subject, start: str) -> Iterator[Feature]:
        """Yield the scores that the game's other strategies give."""
        if subject.sort not in ("action", "pick"):
            return
        known = {s.value for s in self._rules.strategies[start].scores if s.subject == subject.key}
        for strategy in self._rules.strategies.values():
            for score in (s for s in strategy.scores if s.subject == subject.key and s.value not in known):
                known.add(score.value)
                fits = parameters_of(score) == [name.text for name in subject.chosen][: score.depth]
                if fits and not isinstance(score.value, str) and not isinstance(bare(score.value), n.Const):
                    likes = "whether it pleases" if score.value.type is BOOL else "its appeal to"
                    yield replace(as_feature(score.value, f"{likes} the {strategy.name} bot"), remoteness=-2)

    def _members(self, chosen: Sequence[Name]) -> Iterator[Feature]:
        board = self._rules.board
        interchangeable = self._me.type, board.territory, board.continent  # from seat to seat, or map to map
        for name in chosen:
            kind = name.type
            if kind is BOOL:
                yield Feature(name.text, f"whether {name.words} is yes", True, -2)
            elif isinstance(kind, Kind) and kind.size <= FEW_MEMBERS and kind not in interchangeable:
                for member in kind.members:
                    yield Feature(
                        f"{name.text} == {member}", f"whether {name.words} is {spaced(member)}", True, -2, name.text
                    )

    def _made_of(self, names: Sequence[Name]) -> Iterator[tuple[Feature, Sequence[object]]]:
        """Yield each feature with the names and sources in it."""
        yield Feature("round", "the number of the round", remoteness=1), []
        yield from ((Feature(x.text, x.words), [x]) for x in names if isinstance(x.type, Number))
        things = [name for name in names if isinstance(name.type, Kind)]
        for name in (name for name in things if name.type is self._rules.board.territory):
            yield from ((feature, [name, *used]) for feature, used in self._of_a_territory(name))
        for source in self._sources:
            for value, given in self._applied(source, things):
                for feature, more in self._numbers_in(value, things):
                    far = feature.remoteness + max(0, len(given) - 2)
                    yield replace(feature, remoteness=far), [source, *given, *more]
                if len(given) == 1 and source.key in self._rules.state and given[0] is not self._me:
                    yield from ((feature, [inner, *given]) for feature, inner in self._one_step_on(value))

    def _applied(self, source: _Source, things: Sequence[Name]) -> Iterator[tuple[Name, tuple[Name, ...]]]:
        for given in product(*([thing for thing in things if thing.type is kind] for kind in source.takes)):
            if len(set(given)) == len(given):
                words = self._names.of(source.key, [thing.words for thing in given])
                if not self._names.called(source.key):
                    about = f" of {' and '.join(thing.words for thing in given)}" * bool(given)
                    words = f"{WHETHER}“{words}” holds{about}" if source.gives is BOOL else f"the {words}{about}"
                yield Name(source.form.format(*(thing.text for thing in given)), source.gives, words), given

    def _numbers_in(self, value: Name, things: Sequence[Name]) -> Iterator[tuple[Feature, list[Name]]]:
        type_ = value.type
        if isinstance(type_, Number) or type_ is BOOL:
            yield Feature(value.text, value.words, type_ is BOOL), []
        elif isinstance(type_, SetOf | ListOf):
            many = f"the number of {value.words.removeprefix('the ')}"
            yield (
                Feature(f"count({value.text})", many if PLURAL.match(value.words) else f"the size of {value.words}"),
                [],
            )
        for thing in things:
            if isinstance(type_, SetOf):
                yield from ((feature, [thing]) for feature in self._memberships(thing, value, type_.kind))
            elif thing.type is not BOOL and type_ in (thing.type, Maybe(thing.type)):  # type: ignore[arg-type]
                yield (
                    Feature(f"{value.text} == {thing.text}", f"{WHETHER}{value.words} is {thing.words}", True),
                    [thing],
                )

    def _memberships(self, thing: Name, among: Name, kind: Kind) -> Iterator[Feature]:
        """Yield whether a thing is in a set, perhaps as a member of a wider kind, as a territory is a card."""
        if not (isinstance(thing.type, Kind) and set(thing.type.members) <= set(kind.members)):
            return
        is_wider = kind is not thing.type
        form = f"{kind.name}({{}}) in {among.text}" if is_wider else f"{{}} in {among.text}"
        its = f"the {noun_for(kind)} of " * is_wider
        near = -2 * is_wider  # few links between kinds are made for nothing
        yield Feature(form.format(thing.text), f"{WHETHER}{its}{thing.words} is among {among.words}", True, near)
        for holder in self._holders if thing.type is self._rules.board.territory else ():
            other = _neighbour_of(thing)
            test = f"{form.format(other)} and {holder.form.format(other)} != me"
            text = f"any({test} for {other} in neighbours({thing.text}))"
            words = f"{WHETHER}{its}another's territory next to {thing.words} is among {among.words}"
            yield Feature(text, words, True, near + 1)

    def _one_step_on(self, value: Name) -> Iterator[tuple[Feature, _Source]]:
        """Yield the features of a thing that a name leads to, such as a territory's holder."""
        kind = value.type.inner if isinstance(value.type, Maybe) else value.type
        if not isinstance(kind, Kind) or kind is BOOL:
            return
        thing = replace(value, type=kind)
        for source in self._sources:
            for inner in (inner for inner, given in self._applied(source, [self._me, thing]) if thing in given):
                for feature, _ in self._numbers_in(inner, []):
                    yield replace(_unless_none(feature, value), remoteness=1), source

    def _of_a_territory(self, name: Name) -> Iterator[tuple[Feature, list[_Source]]]:
        t, the = name.text, name.words
        other = _neighbour_of(name)
        continent = Name(f"continent({t})", self._rules.board.continent_of.type, f"the continent of {the}")
        yield Feature(f"count(neighbours({t}))", f"the number of neighbours of {the}"), []
        yield _unless_none(Feature(f"bonus({continent.text})", f"the bonus of {continent.words}"), continent), []
        size = Feature(f"count(territories({continent.text}))", f"the size of {continent.words}")
        yield _unless_none(size, continent), []
        yield from ((feature, [source]) for feature, source in self._one_step_on(continent))
        for holder, (sign, whose) in product(self._holders, (("==", f"{ME}'s"), ("!=", "others'"))):
            held = f"{holder.form.format(other)} {sign} me"
            near = f"{whose} territories next to {the}"
            yield Feature(f"count({other} in neighbours({t}) if {held})", f"the number of {near}"), []
            left = f"count({other} in territories({continent.text}) if {held})"
            yield _unless_none(Feature(left, f"the number of {whose} territories in {continent.words}"), continent), []
            for amount in self._amounts:
                total = f"sum({amount.form.format(other)} for {other} in neighbours({t}) if {held})"
                yield Feature(total, self._names.of(amount.key, [near])), [amount]


def _neighbour_of(name: Name) -> str:
    return "next_door" if name.text != "next_door" else "beside"


def _unless_none(feature: Feature, value: Name) -> Feature:
    if not isinstance(value.type, Maybe):
        return feature
    if feature.is_test:
        return replace(feature, text=f"{value.text} != none and {feature.text}")
    return replace(feature, text=f"0 if {value.text} == none else {feature.text}")


def _named_in(parts: Iterator[n.Node]) -> set[str]:
    return {x.name if isinstance(x, n.Call) else x.field.name for x in parts if isinstance(x, n.Call | n.Read)}
