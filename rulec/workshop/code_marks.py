"""Names between backticks, shown as code in a report as they are in the findings."""

from __future__ import annotations

import re

IN_TEXT = re.compile(r"`([^`<>]+)`(?=[^<>]*<)")  # and not within a tag


def with_code_marked(page: str) -> str:
    """Take a whole page of HTML. Its text is already escaped, so whatever is between backticks stays text."""
    head, tag, body = page.partition("<body")
    return head + tag + IN_TEXT.sub(r"<code>\1</code>", body)
