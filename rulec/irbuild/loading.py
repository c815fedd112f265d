"""Follows `extends`, `amends` and `use`, and puts a game's files in the order that they apply."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from rulec import limits
from rulec.findings import Finding, SpecError
from rulec.ir.conventions import BUILT_IN_NAMES, COLOURS, USUAL_GAME
from rulec.irbuild import library
from rulec.reading import guessed_encoding, hidden_line_breaks, read_source
from rulec.source import Source, Span, whole
from rulec.syntax import tree as t
from rulec.syntax.cache import parsed, remembered

if TYPE_CHECKING:
    from rulec.maps.importing import Imported

Given = str | os.PathLike[str]


@dataclass
class Stack:
    """The files of one game."""

    finder: SpecFinder
    files: list[t.File] = field(default_factory=list)
    outranks: dict[t.File, frozenset[t.File]] = field(default_factory=dict)  # whose word each file may overrule
    written_for: dict[t.File, t.File] = field(
        default_factory=dict
    )  # the spec under which each file's examples must pass
    variants: list[t.File] = field(default_factory=list)  # the first base, then each variant that extends it
    added: list[t.File] = field(default_factory=list)  # house rules on top of the last variant
    board: t.File | None = None  # a map that stands in for the game's own
    settings: list[Span] = field(default_factory=list)  # each `NAME=VALUE`
    follows_secrets: bool = True  # as in `Rules`
    expert: t.File | None = None  # a shipped bot, which is among the files but is no change to the game

    def rule_of(self, span: Span) -> t.File | None:
        """Return the house rule, of those that were added, which is or brought in the file that has this place."""
        top = self.variants[-1]
        file = next((file for file in self.files if file.source is span.source), top)
        if file in (top, self.expert) or file in self.outranks[top]:
            return None
        return file if file in self.added else next(rule for rule in self.added if file in self.outranks[rule])

    @property
    def used_house_rules(self) -> list[t.File]:
        """The house rules that are in the game only because an added one uses them, each after any that it uses."""
        top = self.variants[-1]
        brought = (file for file in self.files if file not in (top, *self.outranks[top], *self.added))
        return [file for file in brought if file.role == "house rule" and file is not self.expert]

    def below(self, file: t.File) -> frozenset[t.File]:
        """Return the files whose word a file may overrule. A map that stands in for the game's own overrules none."""
        return self.outranks.get(file, frozenset())

    def is_idle_map(self, file: t.File) -> bool:
        """Say whether a file has a map, and the game is played on another."""
        own = [node for node in file.declarations if isinstance(node, t.Map)]
        return bool(own) and own[-1] is not self.maps[-1]

    def is_shipped_base(self, file: t.File) -> bool:
        """Say whether a file comes with rulec and is only built on here, so that it need not be checked by itself."""
        built_on = file in self.variants and (file is not self.variants[-1] or bool(self.added))
        return built_on and bool(file.source.path and file.source.path.is_relative_to(library.SHIPPED))

    @property
    def every_file(self) -> list[t.File]:
        return [*self.files, *([self.board] if self.board else [])]

    @property
    def maps(self) -> list[t.Map]:
        """The last is played on."""
        return [node for file in self.every_file for node in file.declarations if isinstance(node, t.Map)]

    @property
    def is_changed(self) -> bool:
        return bool(self.added or self.settings or self.board)

    def base(self) -> Stack | None:
        """Return the game without its house rules, settings and map. If it has none, the variant that it extends."""
        variants = self.variants if self.is_changed else self.variants[:-1]
        return self.finder.stack(variants[-1]) if variants else None

    def at_home(self, file: t.File) -> Stack | None:
        """Return the game that `file` was written for, unless it is this one."""
        if file not in self.written_for:
            return None
        home = self.finder.stack(self.written_for[file])
        return None if home.files == self.files and not self.settings and not self.board else home


def load(
    spec: Given,
    house_rules: Sequence[Given],
    settings: Sequence[str],
    board: Given | None,
    finder: SpecFinder | None = None,
) -> Stack:
    finder = finder or SpecFinder()
    files: list[t.File] = []
    errors: list[Finding] = []
    for given in (spec, *house_rules, *([board] if board else [])):
        try:
            files.append(finder.open_given(os.fspath(given)))
        except SpecError as error:
            errors += error.findings
    if errors:
        raise SpecError(*errors)
    stand_in = _of_role(files.pop(), "map", "--map") if board else None
    if files[0].role == "map" and not board:
        stand_in, files[0] = files[0], finder.usual_game()
    stack = finder.stack(files[0], [_of_role(file, "house rule", "--with") for file in files[1:]])
    stack.board = stand_in
    _count_files(len(stack.every_file), stack.every_file[-1])
    stack.settings = [whole("--set", setting.replace("\n", " ")) for setting in settings]
    return stack


class SpecFinder:
    """Parses each file once."""

    def __init__(self) -> None:
        self.wanted: set[Path] = set()  # whether or not they parse
        self.remarks: list[Finding] = []  # from reading a file, or importing a map
        self.parsed: dict[Path, t.File] = {}
        self.links: dict[tuple[t.File, str], t.File] = {}  # what each name that a file uses has turned out to mean

    def open(self, path: Path) -> t.File:
        if (real := path.resolve()) not in self.parsed:
            self.wanted.add(real)
            self.parsed[real] = file = self._read(path, real)
            self.remarks += [*guessed_encoding(file.source), *hidden_line_breaks(file.source)]
        return self.parsed[real]

    def _read(self, path: Path, real: Path) -> t.File:
        if real.is_relative_to(library.SHIPPED):
            return remembered(library.shipped_source(real))
        return parsed(read_source(path, str(path)))

    def open_given(self, given: str) -> t.File:
        """Open what a command was asked about: a shipped name, or a path."""
        return self.open_any(library.find_given(given, whole("command line")))

    def usual_game(self) -> t.File:
        return self.open(library.shipped("variants")[USUAL_GAME])

    def open_any(self, path: Path) -> t.File:
        """Open a spec, or a map in any format."""
        if path.suffix == ".risk":
            return self.open(path)
        from rulec.maps.importing import is_risk

        if is_risk(source := read_source(path, str(path), limits.MAP_BYTES)):
            return self.open(path)
        found = self.imported(source)
        self.remarks += found.notes
        return parsed(Source(f"{path} (as imported)", found.text, source.path))

    def imported(self, source: Source) -> Imported:
        """Import a map. Its places are named apart from all that the shipped specs name."""
        from rulec.maps.importing import imported

        return imported(source, self._shipped_names())

    def _shipped_names(self) -> Iterator[str]:
        yield from (*BUILT_IN_NAMES, *COLOURS)
        for path in (path for group in library.FOLDERS if group != "maps" for path in library.shipped(group).values()):
            for node in self.open(path).declarations:
                if isinstance(node, t.Kind):
                    yield from (node.name.text, *(member.name.text for member in node.members))
                elif isinstance(node, t.Record):
                    yield node.name.text
                elif isinstance(node, t.Amendment):
                    yield from (each.name.text for each in node.additions if isinstance(each, t.Member))
                elif isinstance(node, t.Players):
                    yield from (seat.name.text for seat in node.seats)
                elif isinstance(node, t.Side):
                    yield node.member.name.text

    def find(self, name: t.Name | t.Title, user: t.File) -> t.File:
        path = user.source.path
        as_given = Path(user.source.name)
        return self.open(library.find_used(name.text, as_given if as_given.resolve() == path else path, name.span))

    def stack(self, spec: t.File, house_rules: Sequence[t.File] = ()) -> Stack:
        if spec.role not in ("variant", "house rule"):
            hint = "Try it with `--map`." if spec.role == "map" else "Name a variant that has a `use` line for it."
            raise _error("wrong-file", f"{spec.source.name} is a {spec.role}, not a game", _head(spec), hint)
        stack = Stack(self)
        self._add(stack, spec, spec, frozenset(), ())
        stack.added = [spec] if spec.role == "house rule" else []
        game = frozenset(stack.outranks[stack.variants[-1]] | {stack.variants[-1]})
        for file in house_rules:
            if file not in stack.files:
                self._add(stack, file, file, game, ())
                stack.added.append(file)
        return stack

    def _add(self, stack: Stack, file: t.File, home: t.File, game: frozenset[t.File], trail: Sequence[t.File]) -> None:
        """Add a file after all that it needs. `game` is the variant that stands so far, with all that it brought in."""
        if file in stack.files:
            return
        home = file if file.role in ("variant", "house rule") else home
        trail = (*trail, file)
        _count_files(len(stack.files) + len(trail), file)
        if base := self._base(file, trail):
            if file.role == "variant" or not stack.variants:
                self._add(stack, base, base, game, trail)
                game = frozenset(stack.files)
            elif not any(_stem(variant) == _stem(base) for variant in stack.variants):
                message = f'"{file.title}" amends "{base.title}", and "{stack.variants[-1].title}" does not extend that'
                raise _error("missing-target", message, _imports(file, "amends")[0].span)
        below = set(game)
        for name in _imports(file, "use"):
            used = self._follow(name, file, trail)
            if used.role == "variant":
                hint = f"To build on a variant, write `extends {name.text}` or `amends {name.text}`."
                raise _error(
                    "wrong-file", f"`{name.text}` is a whole variant, so `use` cannot bring it in", name.span, hint
                )
            if used.role == "house rule" and not stack.variants:
                message = f"`{name.text}` is a house rule, and this game does not extend what it amends"
                raise _error("missing-target", message, name.span)
            self._add(stack, used, home, game, trail)
            below |= stack.outranks[used] | {used}
        stack.files.append(file)
        stack.outranks[file], stack.written_for[file] = frozenset(below), home
        if file.role == "variant":
            stack.variants.append(file)

    def _base(self, file: t.File, trail: Sequence[t.File]) -> t.File | None:
        right = {"variant": "extends", "house rule": "amends"}.get(file.role, "")
        for word in sorted({"extends", "amends"} - {right}):
            if names := _imports(file, word):
                hint = "A variant `extends` its base, a house rule `amends` it, and any file can `use` a library."
                raise _error("syntax", f"A {file.role} cannot say `{word}`", names[0].span, hint)
        names = _imports(file, right)
        if len(names) > 1:
            raise _error("syntax", f"A {file.role} has only one base", names[1].span, "Bring in more with `use`.")
        if not names:
            if file.role == "house rule":
                hint = "Add a line below this one, such as `amends classic`."
                raise _error("syntax", "This house rule does not say which game it amends", _head(file), hint)
            return None
        base = self._follow(names[0], file, trail)
        if base.role != "variant":
            hint = f"Name a variant here, and add the line `use {names[0].text}`."
            raise _error("wrong-file", f"`{names[0].text}` is a {base.role}, not a variant", names[0].span, hint)
        return base

    def _follow(self, name: t.Name | t.Title, user: t.File, trail: Sequence[t.File]) -> t.File:
        if (user, name.text) not in self.links:
            self.links[user, name.text] = self.find(name, user)
        file = self.links[user, name.text]
        if file in trail:
            circle = " -> ".join(step.source.name for step in (*trail[trail.index(file) :], file))
            hint = "Move what they share into a library that uses none of them."
            raise _error("recursion", f"These files use each other in a circle: {circle}", name.span, hint)
        return file


def _count_files(files: int, latest: t.File) -> None:
    if files > limits.FILES:
        raise _error("limit", f"A game is made of at most {limits.FILES} files, and this is one more", _head(latest))


def _imports(file: t.File, word: str) -> list[t.Name | t.Title]:
    return [
        name for line in file.declarations if isinstance(line, t.Import) and line.word == word for name in line.files
    ]


def _of_role(file: t.File, role: str, option: str) -> t.File:
    if file.role != role:
        raise _error("wrong-file", f"{option} takes a {role}, and {file.source.name} is a {file.role}", _head(file))
    return file


def _stem(file: t.File) -> str:
    return Path(file.source.name).stem


def _head(file: t.File) -> Span:
    return file.declarations[0].span


def _error(code: str, message: str, span: Span, hint: str = "") -> SpecError:
    return SpecError(Finding(code, message, span, hint))
