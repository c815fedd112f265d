"""The long form of each finding's code. It is the manual's own text, so the two cannot differ."""

from __future__ import annotations

import re
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
PAGE = _PACKAGE / "checks.md" if (_PACKAGE / "checks.md").is_file() else _PACKAGE.parent.parent / "docs" / "checks.md"


def explanations() -> dict[str, str]:
    sections = re.findall(r"(?ms)^### `([a-z-]+)`\n(.*?)(?=^##|\Z)", PAGE.read_text(encoding="utf-8"))
    return {code: _plain(text) for code, text in sections}


def _plain(markdown: str) -> str:
    def indented(block: re.Match[str]) -> str:
        return "".join(f"    {line}".rstrip() + "\n" for line in block[1].splitlines())

    return re.sub(r"\[([^]]+)\]\([^)]+\)", r"\1", re.sub(r"(?ms)^```.*?\n(.*?)^```\n", indented, markdown)).strip()
