"""What a spec's `component` lines say: how many there are of what."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from rulec.book.passages import Passage
from rulec.ir.rules import Shown

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
COUNT = re.compile(rf"(?i)(\d{{1,6}}|an?|{'|'.join(NUMBERS)}) +(?!(?:few|good|handful|supply|set)\b)")
EACH = re.compile(r"(?i) *\b(?:(?:for|in|of) (?:each|every)|per) (?:player|seat|colou?r)\b| each$")
DICE = re.compile(r"(?i)\b(?:die|dice|d\d+s?)\b")
NOT_TOKENS = re.compile(r"(?i)\b(?:card|deck|map|board|paper|sheet|pad|pen|pencil|bag|cup|screen|envelope|timer)s?\b")


class Stated(NamedTuple):
    text: str
    origin: str
    number: int  # that it begins with, or 0
    thing: str  # the words after that, up to any explanation
    is_for_each_player: bool  # "3 forts for each player"
    is_shared_out: bool  # "6 forts, one for each player"

    @property
    def counts_tokens(self) -> bool:
        return bool(self.number and self.thing and not DICE.search(self.thing) and not NOT_TOKENS.search(self.thing))

    def stands_for(self, shown: Shown) -> bool:
        label = re.sub(r"(?:ies|y|s)$", "", shown.label.casefold().partition(",")[0])
        return bool(label and re.search(rf"\b{re.escape(label)}(?:ies|y|s)?\b", self.thing.casefold()))

    def has_dice_of(self, sides: int) -> bool:
        word = {20: "twenty", **dict(enumerate(NUMBERS))}.get(sides, sides)
        rest = self.text[self.text.find(self.thing) :]
        return bool(DICE.search(rest) and re.search(rf"(?i)\b(?:d?{sides}|{word})\b", rest))


def stated_components(passages: Sequence[Passage]) -> list[Stated]:
    return [_read(str(passage.content), passage.origin) for passage in passages if passage.style == "component"]


def _read(text: str, origin: str) -> Stated:
    lead = COUNT.match(text)
    word = lead[1].lower() if lead else "no"
    number = int(word) if word.isdecimal() else NUMBERS.index(word) if word in NUMBERS else 1
    head, *explanation = re.split(r"[,:;(]", text[lead.end() if lead else 0 :].rstrip("."), maxsplit=1)
    is_shared_out = any(map(EACH.search, explanation))
    return Stated(text, origin, number, EACH.split(head)[0].strip(), bool(EACH.search(head)), is_shared_out)
