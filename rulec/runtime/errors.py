"""What a game can raise."""

from __future__ import annotations


class RuleError(Exception):
    """The rules asked for something impossible, such as a negative Count or a division by zero."""

    def __init__(self, code: str, place: str, cause: str, occasion: str = "") -> None:
        super().__init__(code, place, cause, occasion)
        self.code = code
        self.place = place
        self.cause = cause
        self.occasion = occasion
        self.file, _, line = place.rpartition(":")
        self.line = int(line)

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}" + (f" ({self.occasion})" if self.occasion else "")


class IllegalMove(ValueError):
    """A move was refused, and the game is as it was. `sentence` is what the player should read."""

    def __init__(self, sentence: str, place: str = "", requirement: str = "") -> None:
        super().__init__(sentence, place, requirement)
        self.sentence = sentence
        self.place = place
        self.requirement = requirement

    def __str__(self) -> str:
        return self.sentence + (f" ({self.place})" if self.place else "")


class SaveError(ValueError):
    """A saved game is damaged, or belongs to other rules."""


class GameOver(Exception):
    """Leaves every step at once when the game ends. Never reaches a caller."""
