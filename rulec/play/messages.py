"""What the people at a table write to each other. The rules never read it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from rulec.findings import printable
from rulec.runtime.saves import entry

MAX_LENGTH = 500
MAX_KEPT = 200  # from one person to one address, so that no message vanishes because of one that its reader cannot see


@dataclass(frozen=True)
class Message:
    sender: str
    to: str | None  # None is everyone
    text: str
    round: int

    def reaches(self, person: str | None) -> bool:
        return self.to is None or person in (self.sender, self.to)


def read_messages(table: dict[str, Any]) -> list[Message]:
    """Read a saved game's messages. Raises SaveError."""
    messages = []
    for stored in entry({"messages": []} | table, "messages", list):
        sender = entry(stored, "sender", str)
        to = None if stored.get("to", "") is None else entry(stored, "to", str)
        messages.append(Message(sender, to, entry(stored, "text", str)[:MAX_LENGTH], entry(stored, "round", int)))
    return messages


def with_message(messages: list[Message], sender: str, to: str | None, text: str, round_: int) -> list[Message]:
    """Return the messages with one more. Raises ValueError if it is empty or too long."""
    text = printable(" ".join(text.split()))
    if not 0 < len(text) <= MAX_LENGTH:
        raise ValueError(f"A message has from 1 to {MAX_LENGTH} characters")
    alike = [at for at, message in enumerate(messages) if (message.sender, message.to) == (sender, to)]
    dropped = alike[: 1 - MAX_KEPT]
    return [*(message for at, message in enumerate(messages) if at not in dropped), Message(sender, to, text, round_)]
