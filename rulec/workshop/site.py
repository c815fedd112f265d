"""The static site: a folder for any web host, in which rulec's own Python runs in the browser."""

from __future__ import annotations

import hashlib
import io
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import regex

from rulec.irbuild import library
from rulec.irbuild.loading import Stack
from rulec.play.web.catalogue import Catalogue
from rulec.templates import environment
from rulec.workshop import books, page, parts
from rulec.workshop.parts import Files
from rulec.workshop.project import opened
from rulec.workshop.starters import starters
from rulec.workshop.starting import empty_rule, to_read

PACKAGE = Path(__file__).parents[1]
TABLE = PACKAGE / "play" / "web" / "static"
NOT_FOR_PYTHON = {"__pycache__", "static", "licences", "specs", "cli", "train"}


def site_files(stack: Stack | None) -> Files:
    """Make every file of the site, by its path. With a game, the site opens on that. Raises Unavailable."""
    libraries, library_licences = parts.libraries("libraries")
    solver, solver_licence = parts.libraries("solver")
    own = dict(_own_python())
    own["regex.py"] = regex_stand_in(b"".join(own.values()).decode(errors="replace")).encode()
    third_party = parts.editor() | parts.pyodide() | {"python-licences.txt": library_licences + solver_licence}
    files = {
        "table.html": (TABLE / "table.html").read_bytes(),
        **{f"static/{path.name}": path.read_bytes() for path in _listed(TABLE) if path.suffix != ".html"},
        **{f"workshop/{path.name}": path.read_bytes() for path in _listed(page.STATIC)},
        **{f"parts/{name}": content for name, content in third_party.items()},
        "parts/rulec.zip": _zipped(libraries | own),
        "parts/z3.zip": _zipped(solver),
    }
    files |= _opening(stack, hashlib.sha256(files["parts/rulec.zip"]).hexdigest()[:16])
    version = hashlib.sha256(b"".join(name.encode() + content for name, content in files.items())).hexdigest()[:16]
    offline = environment("workshop").get_template("offline.js.j2").render(version=version, files=list(files))
    return files | {"offline.js": offline.encode(), ".nojekyll": b""}


def _listed(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if path.is_file() and not path.name.startswith("."))


def _opening(stack: Stack | None, compiler: str) -> Files:
    """Print the first rulebook now, so that there is something to read while Python loads."""
    project = to_read(stack) if stack else empty_rule()
    opening = {
        "starters": starters(Catalogue(None)),
        "empty": empty_rule().as_json(),
        **({"game": project.as_json()} if stack else {}),
        "printed": {"compiler": compiler, "project": project.as_json(), "answer": books.rulebook(project, {})},
    }
    index = page.html("worker", opened(project)[1].full_title if stack else "")
    return {"opening.json": json.dumps(opening).encode(), "index.html": index.encode()}


def _own_python() -> Iterator[tuple[str, bytes]]:
    for path in sorted(PACKAGE.rglob("*")):
        inside = path.relative_to(PACKAGE)
        if path.is_file() and not NOT_FOR_PYTHON & set(inside.parts) and not path.name.startswith("."):
            yield f"rulec/{inside.as_posix()}", path.read_bytes()
    for path in sorted(library.SHIPPED.rglob("*.risk")):
        yield f"rulec/specs/{path.relative_to(library.SHIPPED).as_posix()}", path.read_bytes()


def regex_stand_in(source: str) -> str:
    """Write a module that does what this source asks of `regex`, with the classes of letters that `regex` has."""
    everything = "".join(map(chr, range(sys.maxunicode + 1)))

    def members(name: str) -> str:
        runs = (found[0] for found in regex.finditer(rf"\p{{{name}}}+", everything))
        return "".join(f"\\U{ord(run[0]):08x}-\\U{ord(run[-1]):08x}" for run in runs)

    classes = {name: members(name) for name in sorted(set(re.findall(r"\\p\{+([A-Z][a-z]?)\}", source)))}
    return environment("workshop").get_template("regex.py.j2").render(classes=classes)


def _zipped(files: Files) -> bytes:
    """Zip files with no dates, so that the same files give the same bytes."""
    with ZipFile(archive := io.BytesIO(), "w") as zipped:
        for name, content in files.items():
            zipped.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return archive.getvalue()
