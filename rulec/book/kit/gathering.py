"""Gather a game's kit, as data for its template."""

from __future__ import annotations

from dataclasses import dataclass

from rulec.book.decks import Deck, decks
from rulec.book.document import Picture
from rulec.book.kit.counters import Counters, counters_for
from rulec.book.kit.sheets import PlayingMap, playing_map
from rulec.book.pictures.cards import card_picture
from rulec.engine.examples import ExampleRunner
from rulec.ir.rules import Rules


@dataclass(frozen=True)
class Cards:
    name: str
    pictures: list[Picture]
    copies: int


@dataclass(frozen=True)
class Kit:
    title: str
    map: PlayingMap | None
    decks: list[Cards]
    counters: Counters


def kit_for(runner: ExampleRunner) -> Kit:
    rules = runner.ir
    found = decks(runner)
    return Kit(
        rules.full_title,
        playing_map(rules.board) if rules.board.on_map else None,
        [_cards(deck, rules) for deck in found],
        counters_for(rules, [deck.kind for deck in found], {name for deck in found for name in deck.printed}),
    )


def _cards(deck: Deck, rules: Rules) -> Cards:
    name = "Cards" if deck.name.lower() == "card" else f"{deck.name.removesuffix(' Card')} cards"
    pictures = [card_picture(card, rules.board) for card in deck.cards]
    return Cards(name, pictures, rules.seating.counts[-1] if deck.for_each_player else 1)
