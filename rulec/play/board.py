"""Drawing a player's view, and the rulebook, in a terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from rulec.book import document
from rulec.engine.shapes import shape_of
from rulec.findings import printable
from rulec.ir.rules import Board
from rulec.play.display import Display, Fact

STYLES = {name: name for name in ("red", "blue", "green", "yellow")} | {"purple": "magenta", "black": "bright_black"}


def text(words: str, style: str = "") -> Text:
    return Text(printable(words), style)


def new_console() -> Console:
    return Console(highlight=False, markup=False, emoji=False)


def render_board(board: Board, display: Display) -> RenderableType:
    """Draw the board: the territories by continent, and then a line for each player."""
    headings = [f"{shape_of(board.continent).show(at)} ({bonus:+})" for at, bonus in enumerate(board.bonus.values)]
    groups: dict[int, list[int]] = {}
    for at, home in enumerate(board.continent_of.values):
        groups.setdefault(home, []).append(at)
    players = Table.grid(padding=(0, 2))
    for side in display.sides:
        facts = _in_a_line([("Territories", [str(side.territories)] if display.lands else []), *side.facts])
        players.add_row(text(side.label, f"bold {STYLES.get(side.name.lower(), '')}"), facts)
    pieces = [label for how, label in display.key if how == "pieces"]
    lands = Columns(
        [_continent(board, display, [*headings, "Elsewhere"][home], own) for home, own in groups.items()],
        padding=(1, 4),
    )
    return Group(
        lands,
        "",
        players,
        _in_a_line(
            [
                ("Other bonuses", [name for at, name in enumerate(headings) if at not in groups]),
                *display.facts,
                *[("Figures", pieces)] * (pieces != ["Armies"]),
            ]
        ),
    )


def _continent(board: Board, display: Display, heading: str, territories: list[int]) -> RenderableType:
    table = Table.grid(padding=(0, 1))
    for at in territories:
        land = display.lands[board.territory.members[at]]
        holder = text("?" if land.hidden else land.owner or "-", STYLES.get((land.owner or "").lower(), ""))
        marks = " ".join(f"({label.lower()})" for _, label in land.marks)
        table.add_row(
            text(shape_of(board.territory).show(at)), holder, text(" ".join([" · ".join(land.pieces), marks]).strip())
        )
    return Group(text(heading, "bold underline"), table)


def _in_a_line(facts: Sequence[Fact]) -> Text:
    return text("   ".join(f"{label}: {', '.join(values)}" for label, values in facts if values))


def render_facts(facts: Sequence[Fact]) -> Iterator[Text]:
    return (_in_a_line([fact]) for fact in facts)


def render_blocks(blocks: Sequence[document.Block]) -> Iterator[RenderableType]:
    """Render a rulebook's text and tables for the terminal."""
    for block in blocks:
        match block:
            case document.Heading():
                yield text(f"\n{block.text}", "bold")
            case document.Paragraph():
                yield text(block.text + f" [{block.origin}]" * bool(block.origin))
            case document.Entry():
                yield text(f"{block.label} {block.text}")
            case document.Table():
                table = Table(
                    *(Column(text(each)) for each in block.headings), caption=text(block.caption) or None, box=None
                )
                for row in block.rows:
                    table.add_row(*map(text, row))
                yield table
