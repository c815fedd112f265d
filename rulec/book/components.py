"""The list of components, worked out from the game as it is played."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from rulec.book.decks import Deck, decks, in_play
from rulec.book.dice_needed import Dice, dice_needed
from rulec.book.document import Block, Gallery, Paragraph, Run, Table
from rulec.book.passages import Passage
from rulec.book.pictures.cards import Card, card_picture
from rulec.book.position import MARKS
from rulec.book.stated import DICE, Stated, stated_components
from rulec.book.supplies import Markers, Supplies, placed_as_pieces
from rulec.engine.examples import ExampleRunner
from rulec.engine.shapes import shape_of
from rulec.findings import listed
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.types import Number

SIDES = {4: "four", 6: "six", 8: "eight", 10: "ten", 12: "twelve", 20: "twenty"}
SAMPLE_CARDS = 4
LONGEST_LISTING = 40  # cards


def components(runner: ExampleRunner, passages: Sequence[Passage]) -> tuple[list[Paragraph], list[Block]]:
    """Return the items of the list, and the pictures and tables of the cards."""
    every_deck = decks(runner)
    cards = [block for deck in every_deck for block in _pictured(deck, runner.ir.board)]
    return list(_items(runner, passages, every_deck)), cards


def _items(runner: ExampleRunner, passages: Sequence[Passage], every_deck: Sequence[Deck]) -> Iterator[Paragraph]:
    """Yield the author's `component` lines among all else that the rules show to be needed."""
    rules = runner.ir
    stated = stated_components(passages)
    supplies = Supplies(runner)
    yield from map(_item, _map_and_colours(rules, supplies))
    yield from map(_item, unstated_dice(runner, stated))
    for deck in every_deck:
        yield _item(_cards(deck), _origin(deck.kind.name, rules))
    yield from (_item(each.text, each.origin) for each in stated)
    unsaid = [shown for shown in rules.shown if not any(each.stands_for(shown) for each in stated)]
    for shown in (each for each in unsaid if each.role in MARKS):
        yield _item(_markers(shown, supplies.markers(shown)), _origin(shown.name, rules))
    yield from _counters(rules, unsaid)


def unstated_dice(runner: ExampleRunner, stated: Sequence[Stated]) -> Iterator[str]:
    """Word the dice that a game rolls, but for the sorts that a `component` line names."""
    for dice in dice_needed(runner):
        if dice.sides:
            is_stated = all(any(each.has_dice_of(sides) for each in stated) for sides in dice.sides)
        else:
            is_stated = any(DICE.search(each.text) for each in stated)
        if not is_stated:
            yield _dice(dice)


def _markers(shown: r.Shown, markers: Markers | None) -> str:
    is_a_noun = shown.label.isalpha() and not shown.label.endswith("ed")
    what = f"the {shown.label.lower()}" if is_a_noun else f"“{shown.label}”"
    if not markers:
        return f"A supply of markers for {what}"
    each = ", one for each player" * markers.is_one_each
    return f"{_counted(markers.total, 'marker', 'markers')} for {what}{each}"


def _item(text: str, origin: str = "") -> Paragraph:
    return Paragraph((Run(text[:1].upper() + text[1:].rstrip(".")),), origin, role="item")


def _origin(name: str, rules: r.Rules) -> str:
    return next((s.origin for s in rules.sections if s.name == name and s.origin in rules.every_house_rule), "")


def _counted(count: int, one: str, several: str) -> str:
    return f"{count} {one if count == 1 else several}"


def _map_and_colours(rules: r.Rules, supplies: Supplies) -> Iterator[str]:
    board = rules.board.drawn
    if board.on_map:
        groups = f" in {_counted(board.continent.size, 'continent', 'continents')}" * bool(board.continent.size)
        yield f"1 map, “{board.title}”, of {_counted(board.territory.size, 'territory', 'territories')}{groups}"
    seating = rules.seating
    name = shape_of(seating.kind).show
    seats = [name(seat) for seat in range(max(seating.counts))]
    shown = next((each for each in rules.shown if each.role == "pieces" and each.label.isalpha()), None)
    pieces = shown.label if shown else "Pieces"
    most = supplies.starting_pieces(shown) if shown else 0
    start = f". The set-up takes up to {most} of a colour, and play takes more" * bool(most)
    each = "seat" if rules.shares_seats else "player"
    yield f"{pieces} in {_counted(len(seats), 'colour', 'colours')}, one for each {each}: {listed(seats)}{start}"
    if sides := [name(side) for side in range(seating.seat_count, seating.kind.size)]:
        yield f"{pieces} in {_counted(len(sides), 'more colour', 'more colours')} that nobody plays: {listed(sides)}"


def _dice(dice: Dice) -> str:
    sorts = [f"{SIDES.get(sides, sides)}-sided" for sides in dice.sides]
    if len(sorts) == 1:
        [sort] = sorts
        if dice.most:
            return _counted(dice.most, f"{sort} die", f"{sort} dice")
        return f"A good handful of {sort} dice, since the number that is rolled varies"
    what = f"{listed(sorts)} dice" if sorts else "dice of the sorts that the rules call for"
    enough = f": {_counted(dice.most, 'of each is', 'of each are')} enough" if dice.most else ", several of each"
    return what[0].upper() + what[1:] + enough


def _sort_of(card: Card) -> str:
    return " ".join(tag.words for tag in card.tags if tag.sort is not None)


def _cards(deck: Deck) -> str:
    noun = deck.name.lower().removesuffix("card").strip()
    words = _counted(len(deck.cards), f"{noun} card".strip(), f"{noun} cards".strip())
    words += " for each player" * deck.for_each_player
    sorts = Counter(map(_sort_of, deck.cards))
    plain = [card.title for card in deck.cards if not _sort_of(card)]
    parts = [f"{count} {sort}" for sort, count in sorts.items() if sort]
    if parts and plain:
        names = {re.sub(r" \d+$", "", title) for title in plain}
        parts.append(f"{len(plain)} {names.pop().lower() if len(names) == 1 else 'others'}")
    elif not parts and len(plain) <= LONGEST_LISTING // 4 and not any(card.paragraphs for card in deck.cards):
        parts = plain
    return f"{words}: {listed(parts)}" if parts else words


def _pictured(deck: Deck, board: r.Board) -> Iterator[Block]:
    """Draw a card of each sort, and list the cards if they have something written on them."""
    samples: dict[object, Card] = {}
    for card in deck.cards:
        samples.setdefault((_sort_of(card), tuple(" ".join(card.paragraphs).split()[:3])), card)
    drawn = tuple(card_picture(card, board) for card in list(samples.values())[:SAMPLE_CARDS])
    noun = f"{deck.name.lower().removesuffix('card').strip()} cards".strip()
    if drawn:
        is_whole = len(drawn) == len(deck.cards)
        yield Gallery(drawn, f"The {noun}." if is_whole else f"{len(drawn)} of the {len(deck.cards)} {noun}.")
    if any(card.paragraphs for card in deck.cards) and len(deck.cards) <= LONGEST_LISTING:
        rows = tuple((card.title, " ".join(card.paragraphs or (t.words for t in card.tags))) for card in deck.cards)
        yield Table((deck.name, "What it says"), rows)


def _counters(rules: r.Rules, shown: Sequence[r.Shown]) -> Iterator[Paragraph]:
    """Yield a line for the numbers that last from turn to turn, and that no piece on the map stands for."""
    targets = (part.target for part in in_play(rules) if isinstance(part, n.Assign))
    kept = {target.field.name for target in targets if isinstance(target, n.Read)} - placed_as_pieces(rules)
    by_origin: dict[str, list[str]] = {}
    for each in shown:
        if not each.role and isinstance(each.type, Number) and each.name in kept:
            whose = f" for each {each.kinds[0].name.lower()}" if len(each.kinds) == 1 else ""
            by_origin.setdefault(_origin(each.name, rules), []).append(f"“{each.label}”{whose}")
    for origin, counts in by_origin.items():
        yield _item(f"Counters, or pencil and paper, to keep count of {listed(counts)}", origin)
