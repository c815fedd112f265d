"""Simple formulas in English. Whatever would read as code is left unsaid."""

from __future__ import annotations

import re
from typing import TypeAlias

from rulec.findings import listed
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.operators import Operator
from rulec.ir.types import BOOL, Kind, ListOf, Maybe, Number, Record, SetOf
from rulec.ir.walk import bare, free_locals, uses_chance, walk
from rulec.prose.naming import WHETHER, Names, capitalised
from rulec.runtime.sets import members_of
from rulec.runtime.shapes import spaced

Words: TypeAlias = list[str | n.Expr]  # an expression is a hole, to be filled with its value
MAX_NODES = 22  # nodes
EXTREMES = {"most": "greatest", "max": "greatest", "fewest": "least", "min": "least"}
VERBS = ("can", "has", "is", "may", "must")
LEADING_VERB = re.compile(r"(an?|the) \w+ (can|may|is|are)\b")
ARITHMETIC = (Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY, Operator.DIVIDE)

OF_SETS = {
    Operator.UNION: "also include ",
    Operator.DIFFERENCE: "never include ",
    Operator.INTERSECTION: "are only those that are also among ",
}


class NoWords(Exception):
    pass


class English:
    def __init__(self, rules: r.Rules) -> None:
        self.rules = rules
        self.names = Names(rules)

    def rule_sentence(self, rule: r.Rule) -> Words:
        """Write a sentence for a rule, or for one adjustment of it, or raise NoWords."""
        body = bare(rule.body)
        name = spaced(self.rules.identity(rule.name).written)
        if sum(not isinstance(part, n.Text | n.Clause) for part in walk(body)) > MAX_NODES:
            raise NoWords
        if self.names.called(rule.name):
            return self._as_called(self.names.of(rule.name), body)
        if rule.type is not BOOL:
            name = name.removesuffix(" of")
            return [
                f"The {_as_amount(name) if isinstance(rule.type, Number) else name} ",
                *self._verb_phrase(body),
                ".",
            ]
        if not rule.parameters:
            return (
                [f"{name.capitalize()}: ", body, "."]
                if self._is_fixed(body)
                else self._boolean_sentence(name.capitalize(), body)
            )
        first = rule.parameters[0].type
        if first is not self.rules.seating.kind and name.partition(" ")[0] in VERBS:  # nothing says of what
            raise NoWords
        return self._boolean_sentence(f"A player {name}" if first is self.rules.seating.kind else f"The {name}", body)

    def _as_called(self, called: str, body: n.Expr) -> Words:
        if body.type is BOOL:
            clause = called.removeprefix(WHETHER)
            if isinstance(body, n.Const):
                how_often = "always" if body.value else "never"
                if lead := LEADING_VERB.match(clause):
                    return [f"{capitalised(lead[0])} {how_often}{clause[lead.end() :]}."]
                return [f"It is {how_often} the case that {clause}."]
            return self._boolean_sentence(capitalised(clause), body)
        verb, *rest = self._verb_phrase(body)
        if isinstance(body.type, SetOf) and isinstance(verb, str):
            verb = re.sub("^is ", "are ", verb)
        return [f"{capitalised(called)} ", verb, *rest, "."]

    def _boolean_sentence(self, subject: str, body: n.Expr) -> Words:
        match body:
            case n.Const() if subject.startswith("A player "):
                return [subject.replace("player", f"player {'always' if body.value else 'never'}", 1) + "."]
            case n.Const():
                return [f"{subject}: {'always' if body.value else 'never'}."]
            case n.Op(operator=Operator.OR | Operator.AND, arguments=(first, more)) if _is_it(first):
                if body.operator is Operator.OR:
                    return [f"{subject} when ", *self.condition(more), ", as well as in the usual cases."]
                return [f"{subject} only when ", *self.condition(more), ". The usual conditions still apply."]
        return [f"{subject} when, and only when, ", *self.condition(body), "."]

    def _verb_phrase(self, e: n.Expr) -> Words:
        match e:
            case n.Fold(how="ascending" | "descending"):
                items, order = self._sorting(e)
                return ["is ", *([] if _is_it(items.source) else [*self._items(items), ", "]), "sorted by ", *order]
            case n.Op(operator=Operator.MIN | Operator.MAX | Operator.ADD | Operator.MULTIPLY, arguments=(a, b)) if (
                _is_it(b) and not _is_it(a)
            ):
                return self._verb_phrase(n.Op(e.span, e.type, e.operator, (b, a)))
            case n.Op(operator=Operator.MIN | Operator.MAX, arguments=(it, limit)) if _is_it(it):
                return [f"is {'at least' if e.operator is Operator.MAX else 'at most'} ", *self.value(limit)]
            case n.Op(operator=Operator.MIN | Operator.MAX, arguments=(a, b)) if self._is_fixed(a) != self._is_fixed(b):
                limit, rest = (a, b) if self._is_fixed(a) else (b, a)
                but = ", but at least " if e.operator is Operator.MAX else ", but at most "
                return ["is ", *self.value(rest), but, *self.value(limit)]
            case n.Op(operator=Operator.ADD | Operator.SUBTRACT, arguments=(it, amount)) if _is_it(it):
                verb = f"goes {'up' if e.operator is Operator.ADD else 'down'} by "
                match amount:
                    case n.Conditional(otherwise=n.Const(value=0)):
                        return [verb, *self.value(amount.then), " if ", *self.condition(amount.condition)]
                return [verb, *self.value(amount)]
            case n.Op(operator=Operator.MULTIPLY | Operator.DIVIDE, arguments=(it, n.Const(value=2))) if _is_it(it):
                return ["is doubled" if e.operator is Operator.MULTIPLY else "is halved, rounding down"]
            case n.Op(operator=operator, type=SetOf(), arguments=(it, other)) if _is_it(it) and operator in OF_SETS:
                return [OF_SETS[operator], *self._noun_phrase(other)]
            case n.Conditional() if _is_it(e.otherwise):
                return [*self._verb_phrase(e.then), " if ", *self.condition(e.condition)]
        return ["is ", *self.value(e)]

    def _sorting(self, e: n.Fold) -> tuple[n.Clause, Words]:
        """Return what is sorted, and its order in words. A sorting by several keys sorts by the last one first."""
        [items] = e.clauses
        order = [*self.value(e.element), f", {'lowest' if e.how == 'ascending' else 'highest'} first"]
        if isinstance(items.source, n.Fold) and items.source.how in n.SORTINGS and _takes_all(items):
            items, later = self._sorting(items.source)
            order += [", and then by ", *later]
        if not _takes_all(items):
            raise NoWords
        return items, order

    def _items(self, items: n.Clause) -> Words:
        source = items.source
        if isinstance(source, n.Range | n.Zip):
            raise NoWords
        if isinstance(source, n.Read) and source.field == self.rules.seating.seats:
            return ["the players"]
        return ["the usual ones"] if _is_it(source) else self._noun_phrase(source)

    def _is_fixed(self, e: n.Expr) -> bool:
        """Return whether an expression is the same all game, so that its value can stand in its place."""
        parts = list(walk(e))
        reads = uses_chance(e) or any(isinstance(part, n.Read) or _is_it(part) for part in parts)
        calls = (self.rules.rules[part.name] for part in parts if isinstance(part, n.Call))
        return not (reads or free_locals(e) or isinstance(e.type, SetOf)) and all(rule.setting for rule in calls)

    def value(self, e: n.Expr) -> Words:
        match e := bare(e):
            case n.Const(type=Number()):
                return [str(e.value)]
            case n.Const(type=Kind() as kind):
                return [spaced(kind.members[e.value])]
            case n.Const(type=Maybe() as maybe) if e.value == maybe.none:
                return ["nobody" if maybe.inner is self.rules.seating.kind else "none"]
            case _ if self._is_fixed(e):
                return [e]
            case n.Op(operator=Operator.MIN | Operator.MAX, arguments=(a, b)):
                which = f"the {'larger' if e.operator is Operator.MAX else 'smaller'} of "
                if any(isinstance(bare(x), n.Op | n.Conditional) and not self._is_fixed(x) for x in (a, b)):
                    return [which, "two amounts (", *self.value(a), "; or ", *self.value(b), ")"]
                return [which, *self._noun_phrase(a), " and ", *self._noun_phrase(b)]
            case n.Op(
                operator=Operator.ADD | Operator.SUBTRACT | Operator.MULTIPLY | Operator.DIVIDE, arguments=(a, b)
            ):
                left = (
                    [*self.value(a), ","]
                    if isinstance(a := bare(a), n.Op) and a.operator in ARITHMETIC
                    else self._noun_phrase(a)
                )
                return [
                    *left,
                    f" {e.operator.facts.english} ",
                    *self._noun_phrase(b),
                    *[", rounding down"] * (e.operator is Operator.DIVIDE),
                ]
            case n.Fold(how="ascending" | "descending"):
                items, order = self._sorting(e)
                return [*self._items(items), ", sorted by ", *order]
            case n.Fold(
                how="first" | "last",
                clauses=(n.Clause(source=n.Fold(how="ascending" | "descending") as ranked) as taken,),
            ) if _takes_all(taken) and e.element == taken.locals[0]:
                items, order = self._sorting(ranked)
                return [f"the {e.how} of ", *self._items(items), " (sorted by ", *order, ")"]
            case n.Conditional():
                choice = [*self.value(e.then), " if ", *self.condition(e.condition)]
                return [*choice, ", and otherwise ", *self.value(e.otherwise)]
            case n.Op(arguments=(a, b)) if e.operator.facts.english and e.type is not BOOL:
                return [*self._noun_phrase(a), f" {e.operator.facts.english} ", *self._noun_phrase(b)]
        return self._noun_phrase(e)

    def _noun_phrase(self, e: n.Expr) -> Words:
        """Word a value that needs no brackets, since speech has none, or raise NoWords."""
        board = self.rules.board
        seating = self.rules.seating
        match e := bare(e):
            case _ if (isinstance(e, n.Const) and not isinstance(e.type, SetOf)) or self._is_fixed(e):
                return self.value(e)
            case _ if trait := trait_in(e, board):
                if isinstance(e, n.Lookup):
                    return ["the neighbours of ", *self._noun_phrase(e.index), f" across “{trait.label}”"]
                return [f"the territories marked “{trait.label}”"]
            case n.Op(operator=Operator.INTERSECTION, arguments=(a, b)) if trait_in(a, board) or trait_in(b, board):
                marked, others = (a, b) if trait_in(a, board) else (b, a)
                return [*self._noun_phrase(marked), " among ", *self._noun_phrase(others)]
            case n.Op(operator=Operator.FIELD, arguments=(whole, n.Const(value=at))) if isinstance(whole.type, Record):
                return [f"the {spaced(whole.type.fields[at].name)} of ", *self._noun_phrase(whole)]
            case n.Op(operator=Operator.RECORD, type=Record(wording=wording)):
                parts = ([x] if isinstance(x, str) else self._noun_phrase(e.arguments[x]) for x in wording)
                return [word for part in parts for word in part]
            case n.Call() if _is_it(e):
                if not isinstance(e.type, Number):
                    raise NoWords
                return ["the usual amount"]
            case n.Read() | n.Call() if self.names.called(_key(e)):
                if e.type is BOOL:
                    raise NoWords
                return self._filled(e)
            case n.Op(operator=Operator.SET, arguments=(_, *_)) if all(isinstance(x, n.Const) for x in e.arguments):
                return [listed([str(self.value(member)[0]) for member in e.arguments])]
            case n.Const(type=SetOf(kind=of)) if 0 < e.value.bit_count() <= 4:
                return [listed([spaced(of.members[member]) for member in members_of(e.value)])]
            case n.Local(type=Number()) if source := self.names.taken_from(e):
                return [f"the number from {source}"]
            case n.Local():
                kind = e.type.name.lower() if isinstance(e.type, Kind | Record) else ""
                if len(e.name) == 1:
                    return [f"the {kind or 'number'}"]
                return ["its number in order" if e.name == "nth" else f"the {spaced(e.name)}"]
            case n.Read(field=r.ROUND):
                return ["the number of the round"]
            case n.Fold(how="count", clauses=(n.Clause(source=source, condition=n.Const()),)):
                if isinstance(source, n.Read) and source.field == seating.seats:
                    return ["the number of players"]
                if not isinstance(source, n.Range | n.Zip) and isinstance(source.type, SetOf):
                    head, *rest = self._noun_phrase(source)
                    if isinstance(head, str) and head.startswith(("the territories marked", "the neighbours of")):
                        return [f"the number of {head.removeprefix('the ')}", *rest]
                    if isinstance(head, str) and head.startswith(f"the {_plural(source.type.kind)} "):
                        return [f"the number of {head.removeprefix('the ')}", *rest]
                    return [f"the number of {_plural(source.type.kind)} in ", head, *rest]
                if isinstance(source, n.Read | n.Call) and isinstance(source.type, ListOf):
                    return ["the number of ", *self._noun_phrase(source)]
            case n.Read(indices=()) | n.Call(arguments=()) if not (isinstance(e, n.Read) and e.field.built_in):
                return [f"the {self._name_of(e)}"]
            case n.Read(indices=(whose,)) | n.Call(arguments=(whose,)) | n.Lookup(index=whose):
                if bare(whose).type is seating.kind and isinstance(bare(whose), n.Local):
                    return [*self._noun_phrase(whose), f"'s {self._name_of(e)}"]
                inside = isinstance(e, n.Read) and isinstance(e.type, Number) and bare(whose).type is board.territory
                return [
                    f"the {'number of ' * inside}{self._name_of(e)} {'in' if inside else 'of'} ",
                    *self._noun_phrase(whose),
                ]
        raise NoWords

    def condition(self, e: n.Expr) -> Words:
        match e := bare(e):
            case n.Op(operator=Operator.AND | Operator.OR, arguments=(a, b)):
                if any(
                    isinstance(part, n.Op) and part.operator in {Operator.AND, Operator.OR} - {e.operator}
                    for part in (a, b)
                ):
                    raise NoWords
                return [*self.condition(a), f" {e.operator} ", *self.condition(b)]
            case _ if marked := self._marking(e, "is"):
                return marked
            case n.Op(operator=Operator.NOT, arguments=(inner,)) if marked := self._marking(inner, "is not"):
                return marked
            case n.Read() | n.Call() if self.names.called(_key(e)) and not _is_it(e):
                first, *rest = self._filled(e)
                return [first.removeprefix(WHETHER) if isinstance(first, str) else first, *rest]
            case n.Op(operator=Operator.NOT, arguments=(n.Read() | n.Call() as inner,)):
                return ["it is not the case that ", *self.condition(inner)]
            case n.Op(arguments=(a, b)) if e.operator.facts.english:
                return [*self.value(a), f" {e.operator.facts.english} ", *self.value(b)]
            case n.Call(arguments=(who, *rest)) if len(rest) < 2 and not _is_it(e):
                return [
                    *self._noun_phrase(who),
                    f" {self._name_of(e)}",
                    *(word for x in rest for word in (" ", *self._noun_phrase(x))),
                ]
        raise NoWords

    def _filled(self, e: n.Read | n.Call) -> Words:
        """Word a name as it is called. An argument that the words leave out must be the one that is understood."""
        called = self.names.called(_key(e))
        arguments = e.indices if isinstance(e, n.Read) else e.arguments
        own = self.rules.state[e.field.name].indices if isinstance(e, n.Read) else self.rules.rules[e.name].parameters
        for at, (argument, parameter) in enumerate(zip(map(bare, arguments), own, strict=True)):
            if at not in called and not (isinstance(argument, n.Local) and argument.name == parameter.name):
                raise NoWords
        return [word for x in called for word in ([x] if isinstance(x, str) else self._noun_phrase(arguments[x]))]

    def _marking(self, e: n.Expr, verb: str) -> Words:
        """Word `t in trait` or `u in trait(t)`, or return nothing for any other condition."""
        match e:
            case n.Op(operator=Operator.HAS, arguments=(place, among)) if trait := trait_in(among, self.rules.board):
                subject = self._noun_phrase(place)
                if isinstance(among, n.Lookup):
                    subject = ["the border between ", *self._noun_phrase(among.index), " and ", *subject]
                return [*subject, f" {verb} marked “{trait.label}”"]
        return []

    def _name_of(self, e: n.Read | n.Call | n.Lookup) -> str:
        name = e.field.name if isinstance(e, n.Read) else e.name if isinstance(e, n.Call) else e.table.name
        words = spaced(self.rules.identity(name).written)
        return _as_amount(words) if isinstance(e.type, Number) and words.partition(" ")[0] in EXTREMES else words


def trait_in(e: n.Node, board: r.Board) -> r.Trait | None:
    """Return the trait that an expression is: `name` for territories, or `name(t)` for borders."""
    match e:
        case n.Lookup():
            return next((trait for trait in board.traits if trait.borders is e.table), None)
        case n.Const(type=SetOf(kind=board.territory)):
            return next((t for t in board.traits if (t.name, t.territories) == (e.span.text, e.value)), None)
    return None


def _key(e: n.Read | n.Call) -> str:
    return e.field.name if isinstance(e, n.Read) else e.name


def _is_it(node: n.Node) -> bool:
    return isinstance(node, n.It)


def _takes_all(clause: n.Clause) -> bool:
    return isinstance(clause.condition, n.Const) and bool(clause.condition.value)


def _as_amount(name: str) -> str:
    first, _, rest = name.partition(" ")
    extreme, counted = (f"{EXTREMES[first]} ", rest) if first in EXTREMES and rest else ("", name)
    if re.search(r"([^su]s|dice)$", counted):
        return f"{extreme}number of {counted}"
    return f"{extreme}number {counted}" if extreme and re.match(r"\w+(ing|ed)\b", counted) else f"{extreme}{counted}"


def _plural(kind: Kind) -> str:
    name = spaced(kind.name).lower()
    return f"{name[:-1]}ies" if name.endswith("y") else f"{name}s"
