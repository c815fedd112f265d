"""Gather a game's kit, as data for its template."""

from __future__ import annotations

from dataclasses import dataclass

from rulec.book.components import unstated_dice
from rulec.book.decks import Deck, decks
from rulec.book.document import Picture
from rulec.book.kit.counters import Counters, counters_for
from rulec.book.kit.sheets import PlayingMap, playing_map
from rulec.book.passages import passages
from rulec.book.pictures.cards import card_picture
from rulec.book.stated import stated_components
from rulec.book.traits import as_printed
from rulec.engine.examples import ExampleRunner
from rulec.ir.rules import Rules
from rulec.prose.naming import capitalised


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
    to_bring: list[str]  # what is not printed


def kit_for(runner: ExampleRunner) -> Kit:
    rules = runner.ir
    found = decks(runner)
    stated = stated_components(passages(runner))
    on_cards = {name for deck in found for name in deck.printed}
    return Kit(
        rules.full_title,
        playing_map(as_printed(rules)) if rules.board.on_map else None,
        [_cards(deck, rules) for deck in found],
        counters_for(runner, [deck.kind for deck in found], on_cards, stated),
        [*unstated_dice(runner, stated), *(capitalised(each.text) for each in stated if not each.counts_tokens)],
    )


def _cards(deck: Deck, rules: Rules) -> Cards:
    name = "Cards" if deck.name.lower() == "card" else f"{deck.name.removesuffix(' Card')} cards"
    pictures = [card_picture(card, rules.board) for card in deck.cards]
    return Cards(name, pictures, rules.seating.counts[-1] if deck.for_each_player else 1)
