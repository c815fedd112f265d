"""Gather a game's kit, as data for its template."""

from __future__ import annotations

from dataclasses import dataclass

from rulec.book.decks import decks
from rulec.book.document import Picture
from rulec.book.pictures.cards import card_picture
from rulec.engine.examples import ExampleRunner


@dataclass(frozen=True)
class Cards:
    name: str
    pictures: list[Picture]


@dataclass(frozen=True)
class Kit:
    title: str
    decks: list[Cards]


def kit_for(runner: ExampleRunner) -> Kit:
    rules = runner.ir
    cards = [Cards(deck.name, [card_picture(card, rules.board) for card in deck.cards]) for deck in decks(runner)]
    return Kit(rules.full_title, cards)
