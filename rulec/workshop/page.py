"""The workshop's one page, and what it is allowed to load."""

from __future__ import annotations

import hashlib
from base64 import b64encode
from pathlib import Path
from typing import Literal

from rulec.templates import environment

STATIC = Path(__file__).parent / "static"
FRAME_SCRIPT = Path(__file__).parent / "templates" / "frame.js"


def html(back_end: Literal["server", "worker"], title: str = "") -> str:
    templates = environment("workshop")
    unwanted = ("editor", "colouring", "worker", "in_browser" if back_end == "server" else "on_server")
    modules = sorted(path.name for path in STATIC.glob("*.js") if not path.name.startswith(unwanted))
    frame = templates.get_template("frame.html.j2").render(script=_frame_script(), allowed=_frame_script_hash())
    return templates.get_template("workshop.html.j2").render(
        back_end=back_end, title=title, frame=frame, modules=modules, policy=_policy()
    )


def policy_header() -> str:
    return f"{_policy()}; frame-ancestors 'none'"


def _policy() -> str:
    """The frame inherits this, so it must allow the frame's script. That is inline, to work offline in a sandbox."""
    return (
        f"default-src 'self'; script-src 'self' 'wasm-unsafe-eval' {_frame_script_hash()}; connect-src 'self' blob:; "
        "img-src 'self' data:; style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'"
    )


def _frame_script() -> str:
    return FRAME_SCRIPT.read_text(encoding="utf-8")


def _frame_script_hash() -> str:
    return f"'sha256-{b64encode(hashlib.sha256(_frame_script().encode()).digest()).decode()}'"
