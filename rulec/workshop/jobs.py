"""The work that the page asks for. It is the same in a server's child process and in a browser's worker."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module

from rulec.findings import SpecError
from rulec.runtime.errors import RuleError
from rulec.workshop.assistance import shown
from rulec.workshop.project import Json, Project, opened, portable

# The module of each job. It is imported when first needed, since a browser takes seconds to load them all.
JOBS = {
    **dict.fromkeys(("quick_findings", "all_findings", "complete", "explain", "tidy"), "assistance"),
    **dict.fromkeys(("rulebook", "handout", "differences", "book_file"), "books"),
    "odds": "battles",
    "playtest": "playtest",
    "seating": "seating",
    "as_draft": "jobs",
}


def answer(name: str, asked: Json, is_on_disk: bool = False) -> Json:
    """Do a job. If the rules have errors the answer is their `findings`, and if it cannot be done, the `problem`."""
    try:
        if name not in JOBS:
            raise ValueError("The workshop has no such job")
        project = Project.read(asked.get("project"), is_on_disk)
        return _done(getattr(import_module(f"rulec.workshop.{JOBS[name]}"), name), project, asked)
    except ValueError as error:
        return {"problem": str(error)}
    except (RecursionError, MemoryError):
        return {"problem": "These rules are too large, or too deeply nested, to work on here"}


def _done(job: Callable[[Project, Json], Json], project: Project, asked: Json) -> Json:
    try:
        return job(project, asked)
    except SpecError as error:
        return {"findings": shown(error.findings, project)}
    except RuleError as error:
        from rulec.engine.examples import as_finding

        return {"findings": shown([as_finding(error, opened(project)[1])], project)}


def as_draft(project: Project, _: Json) -> Json:
    """Gather the served files, and all that they use, into a draft that a link can carry."""
    return {"project": portable(opened(project)[0]).as_json()}
