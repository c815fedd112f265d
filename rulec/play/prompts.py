"""Putting a question in the terminal."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from rich.columns import Columns
from rich.console import Console

from rulec.findings import listed
from rulec.play.board import text
from rulec.play.display import Display
from rulec.play.live import LiveGame, MoveStage
from rulec.play.typed import extended, search_key
from rulec.prose.phrasing import with_singulars
from rulec.runtime.errors import IllegalMove
from rulec.runtime.records import RecordShape
from rulec.runtime.shapes import Numbers


def show_stage(console: Console, stage: MoveStage, display: Display, prompt: str) -> None:
    console.print(text(with_singulars(prompt), "bold"), soft_wrap=True)
    options = stage.options
    if stage.is_amount:
        is_range = 2 < len(options) == options[-1] - options[0] + 1
        words = f"{options[0]} to {options[-1]}" if is_range else listed(options, "or")
        console.print(text(f"  {words}"), soft_wrap=True)
    else:
        keys = options if isinstance(stage.shape, Numbers) else range(1, len(options) + 1)  # what is typed for each
        numbered = [(key, display.option(stage, option)) for key, option in zip(keys, options, strict=True)]
        if isinstance(stage.shape, RecordShape) or stage.decision.has_labels:  # whose words may begin with a number
            console.print(*(text(f"{at:>3}) {label}") for at, label in numbered), sep="\n")
        else:
            console.print(Columns([text(f"{at:>3} {label}") for at, label in numbered]))


def ask_out_of_turn(
    console: Console, game: LiveGame, player: str, display: Display, words: Sequence[str]
) -> list[Any] | None:
    """Complete a move out of turn and have it confirmed, or return None if it is dropped. Raises IllegalMove."""
    stage_after = partial(game.stage_out_of_turn, player)
    move, rest = extended(stage_after, [], words)
    while stage := stage_after(move):
        if not stage.options:
            raise IllegalMove(f"{player} can do nothing out of turn just now")
        prompt = stage.decision.prompt if move else f"{player}, what do you do out of turn?"
        show_stage(console, stage, display, f"{prompt} (or press Enter to do nothing)")
        if not (words := input("> ").replace(",", " ").split()):
            return None
        move, rest = extended(stage_after, move, words)
    if rest:
        raise IllegalMove(f"The move is whole without `{rest[0][:40]}`")
    return move if is_confirmed(console, f"{player}: {display.move_words(stage_after, move)}?") else None


def is_confirmed(console: Console, question: str) -> bool:
    console.print(text(f"{question} This cannot be undone. Type yes or no.", "bold"), soft_wrap=True)
    return search_key(input("> ")) in ("y", "yes")
