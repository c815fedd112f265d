"""What the page is editing: the texts of some files, and the game that they make."""

from __future__ import annotations

import os
import posixpath
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from rulec import limits
from rulec.findings import Finding, SpecError, did_you_mean, shell_quoted
from rulec.ir.rules import Rules
from rulec.irbuild import library, loading
from rulec.irbuild.analysis import analyse
from rulec.irbuild.loading import SpecFinder, Stack
from rulec.reading import source_of
from rulec.source import Span, whole
from rulec.syntax import tree as t
from rulec.syntax.parser import parse

Json = dict[str, Any]
NOWHERE = Path("/rulec draft").resolve()  # where a draft's files seem to be. Nothing is read from there
LONGEST_NAME = 200
UNREADABLE = "These rules are not in a form that the workshop can read"


@dataclass(frozen=True)
class Project:
    """`spec`, `house_rules` and `map` each name one of `files`, or a shipped spec."""

    files: tuple[tuple[str, str], ...]  # each name, with its text
    spec: str
    house_rules: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()
    map: str | None = None
    is_on_disk: bool = False  # whether its names are paths, as they are for the files of `rulec serve`

    @classmethod
    def read(cls, sent: object, is_on_disk: bool = False) -> Project:
        """Read a project that a page has sent, which may have come from anyone's link. Raises ValueError."""
        match sent:
            case {"files": [*files], "spec": str(spec), "house_rules": [*added], "settings": [*settings], "map": board}:
                texts = dict(map(_file_in, files))
                are_words = all(isinstance(each, str) for each in (*added, *settings, board or ""))
                are_named = is_on_disk or all(map(_is_draft_name, texts))
                if are_words and are_named and max(len(files), len(added)) <= limits.FILES:
                    return cls(tuple(texts.items()), spec, tuple(added), tuple(settings), board or None, is_on_disk)
        raise ValueError(UNREADABLE)

    def as_json(self) -> Json:
        files = [{"name": name, "text": text} for name, text in self.files]
        game = {"spec": self.spec, "house_rules": self.house_rules, "settings": self.settings, "map": self.map}
        return {"files": files, **game}

    def path_of(self, name: str) -> Path:
        return Path(name).resolve() if self.is_on_disk else NOWHERE / name

    @property
    def texts(self) -> dict[Path, str]:
        return {self.path_of(name): text for name, text in self.files}

    def command(self, name: str, *options: str) -> str:
        """Word the command that does something to these rules, once their files have been downloaded."""
        words = [name, self.spec, *(word for rule in self.house_rules for word in ("--with", rule))]
        words += [word for setting in self.settings for word in ("--set", setting)]
        return " ".join(["rulec", *map(shell_quoted, [*words, *(("--map", self.map) if self.map else ()), *options])])


def _file_in(sent: object) -> tuple[str, str]:
    match sent:
        case {"name": str(name), "text": str(text)}:
            return name, text.encode(errors="replace").decode()  # half of a surrogate pair cannot be written out
    raise ValueError(UNREADABLE)


def _is_draft_name(name: str) -> bool:
    is_inside = all(part not in ("", ".", "..") for part in name.split("/")) and not {"\\", ":"} & set(name)
    return is_inside and name.endswith(".risk") and name.isprintable() and len(name) <= LONGEST_NAME


@lru_cache(maxsize=2)
def opened(project: Project) -> tuple[Stack, Rules]:
    """Load and analyse a project's game. Raises SpecError."""
    stack = loading.load(project.spec, project.house_rules, project.settings, project.map, ProjectFinder(project))
    return stack, analyse(stack)


@lru_cache(maxsize=16)
def _tree(name: str, path: Path, text: str, skipping: bool) -> t.File:
    return parse(source_of(text, name, path), skipping)


class ProjectFinder(SpecFinder):
    """Finds a project's own files and the shipped ones. A draft can name nothing else on the disk."""

    def __init__(self, project: Project, skipping: bool = False) -> None:
        super().__init__()
        self._project = project
        self._skipping = skipping
        self._own = {project.path_of(name): (name, text) for name, text in project.files}
        self._shipped = library.all_shipped()

    def open(self, path: Path) -> t.File:
        """Open a file. A draft's copy of a shipped one is that very file, until it is edited."""
        if path in self._own and (original := self._shipped.get(path.stem)) and not self._project.is_on_disk:
            path = original if library.shipped_source(original).text == self._own[path][1] else path
        return super().open(path)

    def _read(self, path: Path, real: Path) -> t.File:
        if real in self._own:
            name, text = self._own[real]
            return _tree(name, real, text, self._skipping)
        if not (self._project.is_on_disk or real.is_relative_to(library.SHIPPED)):
            raise SpecError(Finding("missing-file", f"{path.name} is not part of this draft", whole(path.name)))
        return super()._read(path, real)

    def open_given(self, given: str) -> t.File:
        if (path := self._project.path_of(given)) in self._own:
            return self.open(path)
        return super().open_given(given) if self._project.is_on_disk else self._open_shipped(given, whole("link"))

    def find(self, name: t.Name | t.Title, user: t.File) -> t.File:
        if self._project.is_on_disk or library.is_shipped(user.source):
            return super().find(name, user)
        file_name = f"{name.text.removesuffix('.risk')}.risk"
        beside = NOWHERE / posixpath.normpath(posixpath.join(posixpath.dirname(user.source.name), file_name))
        if beside in self._own and not (beside == user.source.path and name.text in self._shipped):
            return self.open(beside)
        return self._open_shipped(name.text, name.span)

    def _open_shipped(self, name: str, span: Span) -> t.File:
        if name not in self._shipped:
            hint = did_you_mean(name, [*self._shipped, *(path.stem for path in self._own)])
            raise SpecError(Finding("missing-file", f"There is no spec called `{name}`", span, hint))
        return self.open(self._shipped[name])


def portable(stack: Stack) -> Project:
    """Gather a game's own files into a draft, which needs nothing else but the shipped specs. Raises SpecError."""
    linked = [used for (user, _), used in stack.finder.links.items() if user in stack.every_file]
    names = _draft_names([file for file in (*stack.every_file, *linked) if not library.is_shipped(file.source)])

    def name_of(file: t.File) -> str:
        return names.get(file) or Path(file.source.name).stem

    spec, *added = _as_given(stack)
    texts = {name: file.source.text for file, name in reversed(names.items())}
    settings = tuple(setting.text for setting in stack.settings)
    board = name_of(stack.board) if stack.board else None
    project = Project(tuple(texts.items()), name_of(spec), tuple(map(name_of, added)), settings, board)
    opened(project)  # a file that another names by its whole path would not be found
    return project


def _as_given(stack: Stack) -> list[t.File]:
    """List the files that a command would be given. A house rule stands for its base game too."""
    links = stack.finder.links.items()
    says_its_base = any(user in stack.added[:1] and used is stack.variants[-1] for (user, _), used in links)
    return list(stack.added) if says_its_base else [stack.variants[-1], *stack.added]


def _draft_names(files: Sequence[t.File]) -> dict[t.File, str]:
    """Name files from the nearest folder that holds them all, so that each still finds those that it uses."""
    paths = {
        file: path if path.suffix == ".risk" else path.with_suffix(".risk")
        for file in files
        if (path := file.source.path)
    }
    root = Path(os.path.commonpath([path.parent for path in paths.values()])) if paths else Path()
    return {file: path.relative_to(root).as_posix() for file, path in paths.items()}
