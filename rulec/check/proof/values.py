"""Numbers, sets and lists in a proof, and what can be done with them. A set is its test for membership."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import TypeAlias

from rulec.check.proof.terms import NO, YES, Term, Terms, Uncertainty, Undecided, number
from rulec.ir.types import Kind, ListOf, Maybe, Number, SetOf, Type, item_of
from rulec.runtime.sets import members_of
from rulec.runtime.shapes import LONGEST_LIST, NO_NUMBER

FEW = 8  # items that a loop is written out for


@dataclass(frozen=True, eq=False)
class Members:
    kind: Kind
    has: Callable[[Term], Term]
    among: int  # the bits of all that it could have
    size: Term | None = None


@dataclass(frozen=True, eq=False)
class Items:
    """A list. With `entries`, each is there if its condition holds. Without, `any_item` only gives bounds."""

    length: Term
    any_item: Term
    entries: Sequence[tuple[Term, Term]] | None = None


Value: TypeAlias = Term | Members | Items


class Values:
    """The `Logic` in which the table of operators gives each its meaning."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self._depth = 0

    def unknown(self, type_: Type, key: object, *arguments: Term) -> Value:
        terms = self.terms
        if isinstance(type_, SetOf):
            kind = type_.kind
            return Members(kind, lambda x: terms.applied(("in", key), (*arguments, x), 0, 1), kind.everyone)
        if isinstance(type_, ListOf):
            length = terms.applied(("length", key), arguments, 0, LONGEST_LIST)
            return Items(length, terms.applied(("item", key), arguments, *bounds_of(type_.item)))
        low, high = bounds_of(type_)
        gaps = [(NO_NUMBER, type_.inner.low)] if isinstance(type_, Maybe) and isinstance(type_.inner, Number) else []
        return terms.applied(key, arguments, low, high, *gaps)

    def _constant_set(self, kind: Kind, bits: int) -> Members:
        def has(x: Term) -> Term:
            if x.fixed is not None:
                return number(bits >> x.fixed & 1)
            if bits == kind.everyone:
                return self.terms.less(x, number(kind.size))
            return self.terms.either(*(self.terms.equal(x, number(member)) for member in members_of(bits)))

        return Members(kind, has, bits, number(bits.bit_count()))

    def size(self, items: Value) -> Term:
        if isinstance(items, Items):
            return items.length
        assert isinstance(items, Members)
        if items.size is None and items.among.bit_count() <= FEW:
            return self.terms.total(items.has(number(member)) for member in members_of(items.among))
        return items.size or self.terms.applied(("size", self._key(items)), (), 0, items.among.bit_count())

    def differ(self, a: Value, b: Value) -> Term:
        """Build the condition that two values differ.

        Sets differ at some member of Z3's choosing, so the condition may be asked to hold, but never to fail.
        """
        if isinstance(a, Members) and isinstance(b, Members):
            member = self.terms.variable(object(), 0, a.kind.size - 1, Uncertainty.EXACT)
            a, b = a.has(member), b.has(member)
        if isinstance(a, Term) and isinstance(b, Term):
            return self.terms.opposite(self.terms.equal(a, b))
        raise Undecided

    def _key(self, value: Value) -> object:
        """Return a key for a value, such that equal keys mean equal values."""
        if isinstance(value, Items):
            entries = [(there.name, item.name) for there, item in value.entries or ()]
            return value.length.name, value.any_item.name, *entries
        if isinstance(value, Term):
            return value.name
        self._depth += 1
        key = value.has(self._bound_variable(0, value.kind.size - 1)).name, value.kind.name
        self._depth -= 1
        return key

    def _bound_variable(self, low: int, high: int, which: object = None) -> Term:
        return self.terms.variable(("each", self._depth, which), low, high, Uncertainty.UNKNOWN)

    def _listed(self, entries: Sequence[tuple[Term, Term]]) -> Items:
        low, high = min((x.low for _, x in entries), default=0), max((x.high for _, x in entries), default=0)
        any_item = self.terms.variable(object, low, high, Uncertainty.UNKNOWN)
        return Items(self.terms.total(there for there, _ in entries), any_item, entries)

    def some_item(self, items: Value, *key: object) -> Term:
        assert not isinstance(items, Term)
        low, high = (
            (0, items.kind.size - 1) if isinstance(items, Members) else (items.any_item.low, items.any_item.high)
        )
        return self.terms.applied((self._key(items), *key), (), low, high)

    def equal(self, a: Value, b: Value) -> Term | None:
        if isinstance(a, Members) and isinstance(b, Members):
            odd = Members(
                a.kind, lambda x: self.terms.opposite(self.terms.equal(a.has(x), b.has(x))), a.among | b.among
            )
            return self.terms.equal(self.size(odd), NO)
        return self.terms.equal(a, b) if isinstance(a, Term) and isinstance(b, Term) else None

    def unequal(self, a: Value, b: Value) -> Term | None:
        return (same := self.equal(a, b)) and self.terms.opposite(same)

    def set_of(self, type_: Type, members: Sequence[Term]) -> Members:
        assert isinstance(type_, SetOf)
        terms = self.terms
        kind = type_.kind
        among = reduce(int.__or__, ((2 << x.high) - (1 << x.low) for x in members), 0) & kind.everyone
        return Members(kind, lambda x: terms.either(*(terms.equal(x, y) for y in members)), among)

    def union(self, a: Members, b: Members) -> Members:
        return Members(a.kind, lambda x: self.terms.either(a.has(x), b.has(x)), a.among | b.among)

    def intersection(self, a: Members, b: Members) -> Members:
        return Members(a.kind, lambda x: self.terms.both(a.has(x), b.has(x)), a.among & b.among)

    def difference(self, a: Members, b: Members) -> Members:
        return Members(a.kind, lambda x: self.terms.both(a.has(x), self.terms.opposite(b.has(x))), a.among)

    def has(self, item: Term, items: Members | Items) -> Term | None:
        terms = self.terms
        if isinstance(items, Members):
            is_none = item.low >= items.kind.size
            return NO if is_none else terms.both(terms.less(item, number(items.kind.size)), items.has(item))
        if items.entries is None:
            return None
        return terms.either(*(terms.both(there, terms.equal(item, other)) for there, other in items.entries))

    def list_of(self, items: Iterable[Term]) -> Items:
        return self._listed([(YES, item) for item in items])

    def joined(self, a: Items, b: Items) -> Items | None:
        return None if a.entries is None or b.entries is None else self._listed([*a.entries, *b.entries])

    def reordered(self, items: Items, key: object) -> Items:
        return Items(items.length, self.some_item(items, key))

    def rolled(self, dice: Term, sides: Term) -> Items:
        if dice.fixed is not None and dice.fixed <= FEW and sides.fixed is not None:
            return self.list_of(
                self.terms.variable(object(), 1, sides.fixed, Uncertainty.EXACT) for _ in range(dice.fixed)
            )
        return Items(dice, self.terms.variable(object(), 1, sides.high, Uncertainty.UNKNOWN))


def bounds_of(type_: Type) -> tuple[int, int]:
    type_ = item_of(type_) or type_
    if isinstance(type_, Maybe):
        return (0, type_.none) if isinstance(type_.inner, Kind) else (NO_NUMBER, bounds_of(type_.inner)[1])
    assert not isinstance(type_, SetOf | ListOf)
    return (type_.low, type_.high) if isinstance(type_, Number) else (0, type_.size - 1)
