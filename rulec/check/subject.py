"""The game being checked: whose part of it each line is, and the same game with fewer house rules."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from rulec.analysis.effects import EffectFinder
from rulec.analysis.pruning import beneath
from rulec.findings import SpecError
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.irbuild import library
from rulec.irbuild.analysis import analyse
from rulec.irbuild.loading import Stack
from rulec.source import Span
from rulec.syntax.tree import File


class Subject:
    def __init__(self, stack: Stack, rules: r.Rules) -> None:
        self.stack = stack
        self.rules = rules
        self.effects = EffectFinder(rules)
        self.variant = stack.variants[-1]
        self._files = {file.source: file for file in stack.files}
        self.related_games: dict[tuple[File, ...], Subject | None] = {(self.variant, *stack.added): self}

    def file_of(self, span: Span) -> File | None:
        return self._files.get(span.source)

    def author(self, span: Span) -> str:
        """Return the title of the house rule or variant that a line belongs to."""
        file = self.file_of(span)
        return (self.stack.rule_of(span) or self.stack.written_for[file]).title if file else span.source.text

    @cached_property
    def own_files(self) -> set[File]:
        """The files that the user asks about: the house rules, or without any, what the variant adds to its base."""
        stack = self.stack
        bases = stack.variants[-1:] if stack.added else stack.variants[-2:-1]
        return set(stack.files).difference(bases, *(stack.outranks[base] for base in bases))

    def is_own(self, span: Span) -> bool:
        return self.file_of(span) in self.own_files or any(span.source is s.source for s in self.stack.settings)

    def is_amendment(self, span: Span) -> bool:
        """Return whether a line is the user's own, in a game that has a base to tell it from."""
        everything_is = len(self.own_files) == len(self.stack.files)
        return self.is_own(span) and not (everything_is and self.file_of(span))

    def are_unordered(self, a: Span, b: Span) -> bool:
        """Return whether two lines apply in an order that only the command line has settled."""
        first = self.stack.rule_of(a)
        second = self.stack.rule_of(b)
        if first is None or second is None or first is second:
            return False
        below = self.stack.outranks
        return self.file_of(a) not in below[second] and self.file_of(b) not in below[first]

    def with_only(self, house_rules: Iterable[File], variant: File | None = None) -> Subject | None:
        """Return the same game with only these house rules, or None if they do not make a game."""
        key = (variant or self.variant, *(file for file in self.stack.added if file in set(house_rules)))
        if key not in self.related_games:
            self.related_games[key] = relative = self._related_game(key[0], key[1:])
            if relative:
                relative.related_games = self.related_games
        return self.related_games[key]

    def _related_game(self, variant: File, house_rules: tuple[File, ...]) -> Subject | None:
        for settings in (self.stack.settings, []):  # a setting may belong to a rule that is left out
            with suppress(SpecError):
                stack = replace(
                    self.stack.finder.stack(variant, house_rules), board=self.stack.board, settings=settings
                )
                return Subject(stack, analyse(stack))
        return None

    @property
    def base(self) -> Subject | None:
        """The game without the files that the user asks about, if it has one."""
        stack = self.stack
        has_base = len(stack.files) > len(self.own_files)
        return self.with_only([], stack.variants[-1 if stack.added else -2]) if has_base else None

    @property
    def stands_alone(self) -> bool:
        """Whether this is a variant, or one house rule on the variant that it was written for, and nothing more."""
        stack = self.stack
        is_at_home = all(self.base_of(file) is self.variant for file in stack.added)
        return is_at_home and not (stack.added[1:] or stack.settings or stack.board)

    @cached_property
    def is_as_shipped(self) -> bool:
        """Whether this is a game that comes with rulec, and so has passed a deep check."""
        return self.stands_alone and all(library.is_shipped(file.source) for file in self.stack.files)

    def base_of(self, house_rule: File) -> File:
        """Return the variant that a house rule was written for."""
        return self.stack.finder.stack(house_rule).variants[-1]

    def beneath(self, *roots: n.Node) -> Iterator[n.Node]:
        return beneath(self.rules, *roots)

    def amendments_beneath(self, *roots: n.Node) -> list[r.Rule]:
        """Find the user's own rules that a formula depends on."""
        return [part for part in self.beneath(*roots) if isinstance(part, r.Rule) and self.is_amendment(part.span)]
