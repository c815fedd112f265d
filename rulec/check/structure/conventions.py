"""Declarations that have a name which rulec looks for, but not the form that it needs."""

from __future__ import annotations

from collections.abc import Iterator

from rulec.check.subject import Subject
from rulec.findings import Finding
from rulec.ir.conventions import CONVENTIONS


def unmet_conventions(subject: Subject) -> Iterator[Finding]:
    """Report each declaration that has a conventional name but the wrong form.

    One of another sort altogether, such as `state turn`, has most likely got the name by chance, and is only a note.
    """
    for section in subject.rules.sections:
        convention = CONVENTIONS.get(section.name)
        if convention and section.what != "removed" and not subject.rules.follows(section.name):
            message = f"rulec looks for `{section.name}`, but cannot use this one"
            hint = f"{convention.use}, if it is written `{convention.form}`. If you mean something else, rename it."
            is_near = section.what in convention.what
            yield Finding("unused", message, section.span, hint, severity="warning" if is_near else "note")
