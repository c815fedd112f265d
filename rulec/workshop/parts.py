"""The third-party parts, taken from the packages that `parts.toml` pins, with their licences."""

from __future__ import annotations

import io
import re
import tarfile
import tomllib
import zlib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from zipfile import ZipFile

from rulec.workshop.registries import Package

HERE = Path(__file__).parent
GRAMMAR = "risk.tmLanguage.json"
IMPORT = re.compile(rb"""(?m)^((?:import|export) .*from ['"])([^'"]+)(['"];?)$""")
IS_LICENCE = re.compile(r"(?i)(^|/)(licen[cs]e|copying|[a-z]*notices?)[^/]*$")
Files = dict[str, bytes]


class Part:
    def __init__(self, name: str, pin: dict[str, str]) -> None:
        self.name = name
        self.pin = pin
        archive = io.BytesIO(Package(name, pin["version"], pin["sha256"], pin.get("wheel", "")).content())
        self.files = dict(_in_a_wheel(archive) if "wheel" in pin else _in_a_tarball(archive))

    def licence(self) -> bytes:
        """Return the licences that come with the package, and any that it is under but leaves out."""
        own = [content for name, content in self.files.items() if IS_LICENCE.search(name)]
        own += [(HERE / "licences" / name).read_bytes() for name in self.pin.get("licences", "").split()]
        source = f"Its source is at {self.pin['source']}\n" if "source" in self.pin else ""
        return b"\n".join([f"{'=' * 79}\n{self.name} {self.pin['version']}\n{source}".encode(), *own, b""])


def _in_a_wheel(archive: io.BytesIO) -> Iterator[tuple[str, bytes]]:
    with ZipFile(archive) as wheel:
        yield from ((name, wheel.read(name)) for name in wheel.namelist() if not name.endswith("/"))


def _in_a_tarball(archive: io.BytesIO) -> Iterator[tuple[str, bytes]]:
    with tarfile.open(fileobj=archive) as tarball:
        for member in tarball:
            if member.isfile() and (file := tarball.extractfile(member)):
                yield member.name.partition("/")[2], file.read()


def _group(name: str) -> list[Part]:
    pins = tomllib.loads((HERE / "parts.toml").read_text(encoding="utf-8"))[name]
    with ThreadPoolExecutor(6) as pool:
        return list(pool.map(Part, pins, pins.values()))


def _licences(parts: list[Part]) -> bytes:
    return b"".join(part.licence() for part in parts)


def editor() -> Files:
    """Return CodeMirror, and what colours its text from the TextMate grammar. Raises Unavailable."""
    parts = _group("editor")
    grammar = HERE / GRAMMAR if (HERE / GRAMMAR).is_file() else HERE.parents[1] / "editors" / "vscode" / GRAMMAR
    files = {GRAMMAR: grammar.read_bytes(), "editor-licences.txt": _licences(parts)}
    for part in parts:
        files[_module_name(part.name)] = _with_relative_imports(part.files[part.pin["module"]])
        files |= {Path(name).name: part.files[name] for name in part.pin.get("also", "").split()}
    return files


def _module_name(package: str) -> str:
    return f"{package.lstrip('@').replace('/', '-')}.js"


def _with_relative_imports(module: bytes) -> bytes:
    """Point a module's imports at its neighbours, so that no bundler or import map is needed."""
    return IMPORT.sub(lambda found: found[1] + f"./{_module_name(found[2].decode())}".encode() + found[3], module)


def pyodide() -> Files:
    """Return Python for the browser. Its largest file is deflated, since not every host compresses what it sends."""
    [part] = _group("runtime")
    files = {
        name: part.files[name] for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide-lock.json", "python_stdlib.zip")
    }
    wasm = zlib.compress(part.files["pyodide.asm.wasm"])
    return files | {"pyodide.asm.wasm.deflated": wasm, "pyodide-licences.txt": part.licence()}


def libraries(group: str) -> tuple[Files, bytes]:
    """Return what a browser needs of some wheels, and their licences."""
    parts = _group(group)
    files = {
        name: content
        for part in parts
        for name, content in part.files.items()
        if name.endswith((".py", ".lark")) or name == part.pin.get("also")
    }
    return files, _licences(parts)
