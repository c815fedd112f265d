"""The rules that the start page offers. A browser names them by their place on this list, and never by a path."""

from __future__ import annotations

import asyncio
import hashlib
import json
import re
import sys
from asyncio.subprocess import DEVNULL, PIPE
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulec.files import modified_time
from rulec.findings import SpecError
from rulec.ir.conventions import USUAL_GAME
from rulec.irbuild import library, loading
from rulec.irbuild.loading import SpecFinder, Stack
from rulec.reading import read_source
from rulec.source import whole
from rulec.syntax import tree as t


@dataclass(frozen=True)
class RulesChoice:
    spec: str
    house_rules: Sequence[str] = ()
    settings: Sequence[str] = ()
    map: str | None = None


class Catalogue:
    """The rules on offer. `served`, from the command line, is offered first, and its files are watched for edits."""

    def __init__(self, served: RulesChoice | None) -> None:
        self._served = own = served or RulesChoice(USUAL_GAME)
        given = {"variants": [own.spec], "house_rules": own.house_rules, "maps": [own.map] if own.map else []}
        self._names = {group: list(dict.fromkeys([*names, *library.shipped(group)])) for group, names in given.items()}
        self._paths = {
            name: library.find_given(name, whole("command line")) for names in self._names.values() for name in names
        }
        paths = [self._paths[name] for names in given.values() for name in names] if served else []
        self._watched = {library.shown_name(path): path for path in paths}  # by the name that findings use
        self._cached_texts: tuple[object, dict[str, str]] = None, {}
        self._cached_findings: dict[object, list[dict[str, Any]]] = {}
        self._cached_offers: tuple[str, dict[str, Any]] = "", {}
        self._checking = asyncio.Semaphore(2)
        with suppress(SpecError):
            self.stack(own)

    def offers(self) -> dict[str, Any]:
        if (version := self.version()) != self._cached_offers[0]:
            self._cached_offers = version, self._read_offers() | {"version": version}
        return self._cached_offers[1]

    def _read_offers(self) -> dict[str, Any]:
        finder = SpecFinder()
        own = self._served

        def offer(name: str) -> dict[str, Any]:
            found = {"id": name, "title": name, "about": "", "chosen": name in (own.spec, *own.house_rules, own.map)}
            with suppress(SpecError):
                file = finder.open_any(self._paths[name])
                return found | {"title": file.title, "about": _first_prose(file)}
            return found

        return {group: list(map(offer, names)) for group, names in self._names.items()} | {"settings": own.settings}

    def choice(self, asked: object) -> RulesChoice:
        """Read a browser's choice of rules. Raises ValueError for what is not on offer."""
        match asked:
            case {"variant": spec, "house_rules": [*house_rules], "map": board} if (
                spec in self._names["variants"]
                and all(name in self._names["house_rules"] for name in house_rules)
                and board in (None, *self._names["maps"])
            ):
                settings = self._served.settings if spec == self._served.spec else ()
                return RulesChoice(spec, tuple(dict.fromkeys(house_rules)), tuple(settings), board)
        raise ValueError("These rules are not on offer here")

    def stack(self, choice: RulesChoice) -> Stack:
        """Load the chosen rules as their files stand now. Raises SpecError."""
        stack = loading.load(choice.spec, choice.house_rules, choice.settings, choice.map)
        if self._watched and choice.spec == self._served.spec:
            self._watched = self._watched | {f.source.name: f.source.path for f in stack.every_file if f.source.path}
        return stack

    async def findings(self, choice: RulesChoice) -> list[dict[str, Any]]:
        """Return the chosen rules' errors and warnings, found in another process so that no game waits for it."""
        key = choice, self.version()
        async with self._checking:
            if key not in self._cached_findings:
                words = [f"--with={name}" for name in choice.house_rules] + [f"--set={s}" for s in choice.settings]
                words += [*([f"--map={choice.map}"] if choice.map else []), "--format=json", "--", choice.spec]
                command = sys.executable, "-P", "-m", "rulec", "check", *words
                checker = await asyncio.create_subprocess_exec(*command, stdin=DEVNULL, stdout=PIPE)
                found = json.loads((await checker.communicate())[0])["findings"]
                self._cached_findings[key] = [finding for finding in found if finding["severity"] != "note"]
        return self._cached_findings[key]

    def version(self) -> str:
        """Return a digest that changes whenever a watched file does."""
        self._texts()
        return hashlib.sha256(repr(self._cached_texts[0]).encode()).hexdigest()[:16]

    def is_edited(self, stack: Stack) -> bool:
        texts = self._texts()
        files = stack.every_file
        return any(texts.get(file.source.name, file.source.text) != file.source.text for file in files)

    def _texts(self) -> dict[str, str]:
        times = [modified_time(path) for path in self._watched.values()]
        if times != self._cached_texts[0]:
            self._cached_texts = times, {name: _text_of(path) for name, path in self._watched.items()}
        return self._cached_texts[1]


def _first_prose(file: t.File) -> str:
    """Return a file's first prose, filling in only values that it states outright, as nothing is compiled yet."""
    stated = {}
    for node in file.declarations:
        if isinstance(node, t.Rule | t.Amendment) and (number := re.search(r"= *(\d+)\s*(#.*)?$", node.span.text)):
            stated[(node.name if isinstance(node, t.Rule) else node.target).text] = number[1]
    prose = (note.text.parts for node in file.declarations for note in node.notes if note.style == "prose")
    words = []
    latest = ""
    for part in next(prose, ()):
        if isinstance(part, t.Forms):
            words.append(part.singular if latest == "1" else part.plural)
        else:
            words.append(part if isinstance(part, str) else (latest := stated.get(part.span.text, "…")))
    return "".join(words)


def _text_of(path: Path) -> str:
    with suppress(SpecError):
        return (SpecFinder().open_any(path).source if path.suffix != ".risk" else read_source(path, path.name)).text
    return ""
