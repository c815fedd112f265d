"""Who may write to whom at a table, and who reads it."""

from __future__ import annotations

from rulec.play.match import Match
from rulec.play.messages import Message, with_message


def messages_for(match: Match, player: str) -> list[Message]:
    person = match.person_at(player)
    return [message for message in match.messages if message.reaches(person)]


def send_message(match: Match, player: str, to: str | None, text: str) -> None:
    """Write to one other person, or with None to all. Raises ValueError."""
    sender = match.person_at(player)
    others = [own[0] for own in match.people if own[0] != sender]
    if sender is None or not others or to not in (None, *others):
        raise ValueError("Messages go to the other people at the table. Bots do not read them")
    with match.saving():
        match.messages = with_message(match.messages, sender, to, text, match.game.round)
