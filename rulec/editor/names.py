"""What the names in a file stand for. It works while the file has errors, since it is mostly asked mid-line."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import regex

from rulec.editor.fields import Field, field_at, fields_in
from rulec.editor.workspace import OpenFileFinder, Texts, game_of
from rulec.findings import SpecError
from rulec.irbuild.amending import Catalogue, Entry
from rulec.irbuild.loading import SpecFinder, Stack
from rulec.source import Source, Span
from rulec.syntax import tree as t
from rulec.syntax.spelling import NAME
from rulec.syntax.tokens import Token, chunks

DOTTED_NAME = regex.compile(rf"{NAME}(?:\.{NAME})*")


class Member(NamedTuple):
    kind: str
    node: t.Member


class Trait(NamedTuple):
    """All the lines that give one trait, in the order of their files."""

    nodes: list[t.Trait]

    @property
    def label(self) -> str | None:
        return next((node.member.label for node in reversed(self.nodes) if node.member.label), None)

    @property
    def is_of_borders(self) -> bool:
        return self.nodes[0].sites[0].there is not None


class NameResolver:
    def __init__(self, path: Path, texts: Texts, finder: SpecFinder | None = None) -> None:
        """Read the file at `path`. A `finder` should skip the declarations that do not parse."""
        finder = finder or OpenFileFinder(texts, skipping=True)
        self.source = Source.normalised(path.name, texts[path], path)
        self.file: t.File | None = None
        self.stack: Stack | None = None
        with suppress(SpecError):
            self.file = finder.open(path)
            self.stack = game_of(path, texts, finder)
        self.margin = self.file.declarations[0].span.column - 1 if self.file else 0
        self.catalogue = self.stack and Catalogue(self.stack)

    def entries(self) -> Iterator[Entry]:
        for entry in self.catalogue.everything() if self.catalogue else ():
            if (
                self.catalogue
                and not isinstance(entry.node.name, t.Title)
                and entry.name not in self.catalogue.identities
            ):
                yield entry

    def declarations(self) -> Iterator[t.Declaration]:
        """Yield all that the game's files declare, the latest files first."""
        return (node for file in (self.stack.every_file[::-1] if self.stack else ()) for node in file.declarations)

    def traits(self) -> dict[str, Trait]:
        found: dict[str, Trait] = {}
        for file in self.stack.every_file if self.stack else ():
            for node in (node for node in file.declarations if isinstance(node, t.Trait)):
                found.setdefault(node.member.name.text, Trait([])).nodes.append(node)
        return found

    def fields(self) -> list[Field]:
        return fields_in(self.stack) if self.stack else []

    def stagings(self) -> dict[str, t.Odds]:
        return {node.name.text: node for node in reversed(list(self.declarations())) if isinstance(node, t.Odds)}

    def members(self) -> Iterator[Member]:
        for node in self.declarations():
            match node:
                case t.Kind():
                    yield from (Member(node.name.text, member) for member in node.members)
                case t.Amendment():
                    yield from (Member(node.target.text, each) for each in node.additions if isinstance(each, t.Member))
                case t.Players():
                    yield from (Member("Player", seat) for seat in node.seats)
                case t.Side():
                    yield Member("Player", node.member)
                case t.Map():
                    for region in node.regions:
                        yield Member(type(region).__name__, region.member)
                        yield from (Member("Territory", land.member) for land in getattr(region, "territories", ()))

    def word_at(self, offset: int) -> Span | None:
        """Find the name at an offset, with any names that dots join on before it."""
        line = Span(self.source, offset, offset).line - 1
        start = self.source.line_starts[line]
        for found in DOTTED_NAME.finditer(self.source.lines[line]):
            if found.start() <= offset - start <= found.end():
                dot = found[0].find(".", offset - start - found.start())
                return Span(
                    self.source, start + found.start(), start + (found.end() if dot < 0 else found.start() + dot)
                )
        return None

    def resolve(self, word: Span) -> Span | Entry | Member | Field | Trait | t.Odds | t.File | None:
        """Find what a word refers to. For a local, return the span where it is bound."""
        if not (self.stack and self.catalogue and self.file):
            return None
        name = word.text
        first_word = self.source.lines[word.line - 1].split()[0]
        if first_word in ("use", "amends", "extends") and name != first_word:
            return next(
                (f for (user, used), f in self.stack.finder.links.items() if user is self.file and used == name), None
            )
        if declared := self._in_a_head(word):
            return declared
        owner, _, last = name.rpartition(".")
        bound = self.locals_before(word.end)
        follows_a_value = self.source.text[: word.start].endswith((").", "]."))
        holder = self.catalogue.find(self.catalogue.meant(owner.partition(".")[0], self.file))
        is_field = follows_a_value or owner.partition(".")[0] in bound or (holder and holder.what in ("rule", "state"))
        if is_field and (field := field_at(self.stack, Span(self.source, word.end - len(last), word.end))):
            return field
        if local := bound.get(name):
            return local
        entry = self._entry(self.catalogue.meant(name, self.file))
        hides_a_trait = entry and (entry.file is self.file or entry.file in self.stack.below(self.file))
        if not hides_a_trait and (trait := self.traits().get(name)):
            return trait
        if entry:
            return entry
        is_kind = {member.node.name.text for member in self.members()} & {e.name for e in self.entries()}
        wanted = name.rpartition(".")[2]
        return next((m for m in self.members() if m.node.name.text == wanted and wanted not in is_kind), None)

    def _in_a_head(self, word: Span) -> Field | Trait | t.Odds | None:
        """Resolve a name that a `record`, a `trait` or an `extend NAME(…)` line declares or adds to."""
        for node in self.file.declarations if self.file else ():
            match node:
                case t.Trait() if node.member.name.span.start == word.start:
                    return self.traits().get(word.text)
                case t.OddsExtension() if node.name.span.start == word.start:
                    return self.stagings().get(word.text)
                case t.Record() if node.name.span.end < word.start < node.span.end:
                    return next((Field(node, each) for each in node.fields if each.name.text == word.text), None)
        return None

    def _entry(self, name: str) -> Entry | None:
        """Find a name's entry. A requirement leads to its action, as does a bare name that only one action has."""
        assert self.catalogue
        removed = self.catalogue.removed.get(name)
        actions = [entry for entry in self.entries() if entry.name.endswith(f".{name}")]
        found = self.catalogue.find(".".join(name.split(".")[:2])) or (removed and removed[0])
        return found or (actions[0] if len(actions) == 1 else None)

    def head_of(self, offset: int) -> str:
        """Return the first line of the declaration that an offset is in."""
        return self.source.lines[self._first_line(Span(self.source, offset, offset).line - 1)][self.margin :]

    def _first_line(self, line: int) -> int:
        return next((at for at in range(line, -1, -1) if self.source.lines[at][self.margin :][:1].isalpha()), 0)

    def locals_before(self, offset: int) -> dict[str, Span]:
        """Map each name that the declaration has bound so far to its latest binding."""
        starts = self.source.line_starts
        line = Span(self.source, offset, offset).line - 1
        first = self._first_line(line)
        end = starts[line] + len(self.source.lines[line])
        part = Source("", self.source.text[starts[first] : end])
        tokens = [token for chunk in chunks(part) for token in chunk.tokens]
        bound = (Span(self.source, starts[first] + x.start, starts[first] + x.end) for x in _bindings(tokens))
        return {span.text: span for span in sorted(bound, key=lambda span: (span.start <= offset, span.start))}


def _bindings(tokens: list[Token]) -> Iterator[Token]:
    """Yield the tokens that bind a name: parameters, after `let` or `for`, or between a bracket or prompt and `in`."""
    in_head = True
    after_for = False
    for before, token, after in zip(tokens, tokens[1:], [*tokens[2:], tokens[-1]] if tokens else [], strict=False):
        in_head = (in_head or before.text == "action") and before.text != "=" and before.type != "_NL"
        after_for = (after_for or before.text == "for") and before.text != "in"
        is_parameter = in_head and before.text in ("(", ",", "[") and after.text in (",", ")", ":", "in")
        is_chosen = after.text == "in" and (before.text in ("(", "{", "[") or before.type == "STRING")
        if (
            token.type == "NAME"
            and token.text != "in"
            and (is_parameter or is_chosen or after_for or before.text == "let")
        ):
            yield token
