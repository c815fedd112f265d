"""The menu of bots: those whose strength is known, weakest first, and then the game's others."""

from __future__ import annotations

from collections.abc import Sequence

from rulec.ir.conventions import BASELINE, RANDOM, SEARCH
from rulec.irbuild.experts import EXPERT

STRENGTHS = {RANDOM: "Easy", BASELINE: "Steady", EXPERT: "Strong", SEARCH: "Strong, slow"}


def menu(bots: Sequence[str]) -> list[dict[str, str]]:
    ranked = {bot: f"{strength} ({bot})" for bot, strength in STRENGTHS.items() if bot in bots}
    others = {bot: bot.replace("_", " ").capitalize() for bot in bots if bot not in ranked}
    return [{"bot": bot, "label": label} for bot, label in (ranked | others).items()]
