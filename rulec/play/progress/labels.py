"""A few words for what a formula counts or tests, taken from the spec's `called` lines where it has them."""

from __future__ import annotations

import re
from contextlib import suppress

from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.operators import Operator
from rulec.ir.types import BOOL, Kind, SetOf, Type
from rulec.ir.walk import bare, substituted, walk
from rulec.play.progress.paths import needs_only
from rulec.prose.english import English, NoWords, Words, trait_in
from rulec.prose.naming import WHETHER, capitalised, noun_for
from rulec.runtime.shapes import spaced

STAND_IN = "zzzz"  # a name for the player that English leaves alone, so that it can be found in its words
LEAD = re.compile(rf"^({WHETHER}|the number of |the )", re.IGNORECASE)


def as_label(words: str) -> str:
    return capitalised(LEAD.sub("", words))


class Labels:
    def __init__(self, rules: r.Rules, player: n.Local) -> None:
        self._rules = rules
        self._player = player
        self._english = English(rules)

    def called(self, e: n.Expr) -> Words:
        """Word a name as it is called, or return nothing."""
        if not isinstance(e, n.Read | n.Call):
            return []
        called = self._english.names.called(_key(e))
        given = e.indices if isinstance(e, n.Read) else e.arguments
        return [x if isinstance(x, str) else self._argument(given[x]) for x in called]

    def _argument(self, e: n.Expr) -> str | n.Expr:
        return e if needs_only(e, self._player) else f"the {noun_for(e.type)}"

    def noun(self, e: n.Expr) -> Words:
        """Word a number or a set."""
        match e := bare(e):
            case _ if called := self.called(e):
                return called
            case n.Read(field=r.ROUND):
                return ["round"]
            case n.Read() if e.field == self._rules.seating.seats:
                return ["players"]
            case n.Read() | n.Call():
                given = e.indices if isinstance(e, n.Read) else e.arguments
                others = [x for x in given if needs_only(x) and isinstance(x.type, Kind)]
                return [self._english.names.of(_key(e)), *(word for x in others[:1] for word in (" of ", x))]
            case _ if trait := trait_in(e, self._rules.board):
                return [trait.label.lower()]
            case n.Lookup(type=SetOf()):
                return [f"{spaced(e.table.name)} of ", self._argument(e.index)]
            case n.Const(type=SetOf(kind=kind)) | n.Op(operator=Operator.SET, type=SetOf(kind=kind)):
                return [_plural(kind)]
            case n.Op(operator=Operator.SIZE | Operator.LENGTH | Operator.DIFFERENCE, arguments=(first, *_)):
                return self.noun(first)
            case n.Op(operator=Operator.INTERSECTION, arguments=(a, b)):
                return [*self.noun(a), " among ", *self.noun(b)]
            case n.Fold(how="count" | "set", clauses=(clause,)) if e.how == "count" or e.element == clause.locals[0]:
                return self.those(clause, clause.condition)
            case n.Fold(how="sum" | "max" | "min", clauses=(clause,)):
                lead = {"max": "most ", "min": "fewest "}.get(e.how, "")
                counted = next((x for x in walk(e.element) if isinstance(x, n.Read | n.Call)), None)
                name = self._english.names.declared(_key(counted)) if counted else "total"
                return [
                    f"{lead}{spaced(self._rules.identity(name).written)} in {'one of ' * bool(lead)}",
                    *self.those(clause, clause.condition),
                ]
        with suppress(NoWords):
            return self._with_player(self._english.value(self._for_english(e)))
        named = next((x for x in walk(e) if isinstance(x, n.Read | n.Call) and x.type is not BOOL), None)
        return ["a figure based on ", *self.noun(named)] if named else ["progress"]

    def among(self, wanted: n.Expr, held: n.Expr) -> Words:
        """Word those of one set that are in another, as in "the capitals of Blue that Red holds"."""
        words = self.noun(wanted)
        match self.called(bare(held)):
            case [str(lead), whose, str(verb)] if lead.endswith(" that ") and whose == self._player:
                if not any(isinstance(word, str) and " that " in word for word in words):
                    return [*words, " that ", whose, verb]
        return words

    def those(self, clause: n.Clause, condition: n.Expr) -> Words:
        """Word the items of a clause that meet a condition. A rule may already have a name for just those."""
        item = clause.locals[0]
        for rule in self._rules.rules.values():
            match bare(rule.body), rule.parameters:
                case n.Fold(how="set", clauses=(n.Clause(locals=(own,)) as other,)) as same, (whose,):
                    names: dict[int, n.Expr] = {own.slot: item, whose.slot: self._player}
                    if (
                        same.element == own
                        and other.source == clause.source
                        and substituted(other.condition, names) == condition
                    ):
                        return self.noun(n.Call(rule.span, rule.type, rule.name, (self._player,)))
        source = clause.source
        items: Words = [_plural(item.type)] if isinstance(source, n.Range | n.Zip) else self.noun(source)
        test = self.statement(condition) if condition != build.TRUE else []
        return [*items, " where ", *test] if test else items

    def statement(self, e: n.Expr) -> Words:
        """Word a condition, or return nothing."""
        if called := self.called(e := bare(e)):
            return [x.removeprefix(WHETHER) if isinstance(x, str) else x for x in called]
        match e:
            case n.Op(operator=Operator.HAS, arguments=(item, among)) if needs_only(item, self._player):
                return [item, " is among ", *self.noun(among)]
        with suppress(NoWords):
            return self._with_player(self._english.condition(self._for_english(e)))
        return []

    def _for_english(self, e: n.Expr) -> n.Expr:
        return substituted(e, {self._player.slot: n.Local(e.span, self._player.type, STAND_IN, self._player.slot)})

    def _with_player(self, words: Words) -> Words:
        return [self._player if word == f"the {STAND_IN}" else word for word in words]


def _plural(type_: Type) -> str:
    return re.sub(r"(?<![aeiou])ys$", "ies", f"{noun_for(type_)}s")


def _key(e: n.Read | n.Call) -> str:
    return e.field.name if isinstance(e, n.Read) else e.name
