"""Drawing a player's view, and the rulebook, in a terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from rulec.book import document
from rulec.book.traits import on_the_map, sites
from rulec.engine.shapes import shape_of
from rulec.findings import printable
from rulec.ir.rules import Board
from rulec.play.display import Display, Fact, token_words
from rulec.play.progress.standing import Standing
from rulec.play.progress.yardstick import Figure, Reading

STYLES = {name: name for name in ("red", "blue", "green", "yellow")} | {
    "purple": "magenta",
    "black": "bright_black",
    "pink": "hot_pink",
    "white": "black on bright_white",  # or it would be lost on a light background
    "orange": "dark_orange",
}
FACTS_WIDTH = 70  # beside a player's name, in a terminal of the usual width
SPARE_STYLES = ("cyan", "dark_orange", "yellow4", "slate_blue1")


def text(words: str, style: str = "") -> Text:
    return Text(printable(words), style)


def new_console() -> Console:
    return Console(highlight=False, markup=False, emoji=False)


def render_board(board: Board, display: Display, standing: Standing | None = None) -> RenderableType:
    """Draw the board: the territories by continent, and then a line for each player."""
    board = board.drawn
    styles = _styles(display)
    headings = [f"{shape_of(board.continent).show(at)} ({bonus:+})" for at, bonus in enumerate(board.bonus.values)]
    groups: dict[int, list[int]] = {}
    for at, home in enumerate(board.continent_of.values):
        groups.setdefault(home, []).append(at)
    players = Table.grid(padding=(0, 2))
    for side in display.sides:
        totals = [("Territories", [str(side.territories)] if display.lands else [])]
        if standing:
            totals = list(map(_figure, standing.sides[side.name].totals))
        facts = [*totals, *side.facts]
        players.add_row(text(side.label, f"bold {styles[side.name]}"), _facts(facts, display.lists, FACTS_WIDTH))
    pieces = [label for how, label in display.key if how == "pieces"]
    lands = Columns(
        [_continent(board, display, styles, [*headings, "Elsewhere"][home], own) for home, own in groups.items()],
        padding=(1, 4),
    )
    return Group(
        lands,
        "",
        players,
        _facts(
            [
                ("Other bonuses", [name for at, name in enumerate(headings) if at not in groups]),
                *display.facts,
                *[("Figures", pieces)] * (pieces != ["Armies"]),
            ],
            display.lists,
        ),
        *(_render_goal(standing) if standing else ()),
    )


def _render_goal(standing: Standing) -> Iterator[Text]:
    own = standing.sides[standing.player]
    yield from [_in_a_line(list(map(_figure, own.rewards)))] * bool(own.rewards)
    yield from [Text.assemble(text("The goal: ", "bold"), text(" ".join(standing.goal)))] * bool(standing.goal)
    yield from [text("Your progress:", "bold")] * bool(own.ways and not standing.goal)
    for way in own.ways:
        joints = ["  • ", *("; or " if each.part.is_alternative else "; " for each in way[1:])]
        yield text("".join(joint + _progress(each) for joint, each in zip(joints, way, strict=True)))
    rivals = [
        (name, [*(each.figures for each in side.nearest), *["and a secret"] * side.has_secret_way])
        for name, side in standing.sides.items()
        if name != standing.player
    ]
    yield from [Text.assemble("  ", _in_a_line(rivals))] * any(figures for _, figures in rivals)


def _progress(reading: Reading) -> str:
    wanted = [item.name + "?" * (item.is_met is None) for item in reading.part.items if not item.is_met]
    return f"{reading.part.label}: {reading.figures}" + f" (still wanted: {', '.join(wanted)})" * bool(wanted)


def _figure(figure: Figure) -> Fact:
    return figure.label, [f"{figure.value}{'?' * (not figure.is_known)}"]


def render_border_traits(board: Board) -> Iterator[Text]:
    """List the borders that have each trait, since a terminal has no lines to draw them with."""
    return (_in_a_line([(trait.label, sites(trait, board))]) for trait in on_the_map(board) if trait.borders)


def _styles(display: Display) -> dict[str, str]:
    """Give a side that is not named after a colour one that is free."""
    named = {side.name: STYLES.get(side.name.lower()) for side in display.sides}
    spare = (style for style in SPARE_STYLES if style not in named.values())
    return {name: style or next(spare, "") for name, style in named.items()}


def _continent(
    board: Board, display: Display, styles: dict[str, str], heading: str, territories: list[int]
) -> RenderableType:
    table = Table.grid(padding=(0, 1))
    for at in territories:
        land = display.lands[board.territory.members[at]]
        holder = text("?" if land.hidden else land.owner or "-", styles.get(land.owner or "", ""))
        labels = [trait.label for trait in board.traits if trait.territories >> at & 1]
        labels += [label for _, label in land.marks]
        marks = [*(f"({label.lower()})" for label in labels), *(f"[{token_words(token)}]" for token in land.tokens)]
        table.add_row(
            text(shape_of(board.territory).show(at)), holder, text(" ".join([" · ".join(land.pieces), *marks]).strip())
        )
    return Group(text(heading, "bold underline"), table)


def _in_a_line(facts: Sequence[Fact]) -> Text:
    return text("   ".join(f"{label}: {', '.join(values)}" for label, values in facts if values))


def _facts(facts: Sequence[Fact], lists: Sequence[str], width: int = 80) -> Text:
    """Break lines between facts, so that no figure is parted from its label."""
    rows: list[list[Fact]] = []
    for fact in (fact for fact in facts if fact[1] and fact[0] not in lists):
        if rows and len(_in_a_line([*rows[-1], fact])) <= width:
            rows[-1].append(fact)
        else:
            rows.append([fact])
    return Text("\n").join([*map(_in_a_line, rows), *render_facts([fact for fact in facts if fact[0] in lists], lists)])


def render_facts(facts: Sequence[Fact], lists: Sequence[str] = ()) -> Iterator[Text]:
    """Give each fact a line, and each item too of those that are named in `lists`."""
    for label, values in facts:
        if label in lists:
            yield text(f"{label}:")
            yield from (text(f"{at:>3}. {value}") for at, value in enumerate(values, 1))
        else:
            yield _in_a_line([(label, values)])


def render_blocks(blocks: Sequence[document.Block]) -> Iterator[RenderableType]:
    """Render a rulebook's text and tables for the terminal."""
    for block in blocks:
        match block:
            case document.Heading():
                yield text(f"\n{block.text}", "bold")
            case document.Paragraph():
                lead = f"{block.number}. " if block.number else "• " * (block.role == "item")
                yield text(lead + block.text + f" [{block.origin}]" * bool(block.origin))
            case document.Entry():
                yield text(f"{block.label} {block.text}")
            case document.Table():
                table = Table(
                    *(Column(text(each)) for each in block.headings), caption=text(block.caption) or None, box=None
                )
                for row in block.rows:
                    table.add_row(*map(text, row))
                yield table
