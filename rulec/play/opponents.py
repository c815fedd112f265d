"""The menu of bots: those whose strength is known, weakest first, and then the game's others."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulec.ir.conventions import BASELINE, RANDOM, SEARCH
from rulec.irbuild.experts import EXPERT
from rulec.play.routine import routine_of
from rulec.play.table_rules import TableRules

STRENGTHS = {RANDOM: "Easy", BASELINE: "Steady", EXPERT: "Strong", SEARCH: "Strong, slow"}


def seats_on_offer(table_rules: TableRules, bots: Sequence[str]) -> dict[str, Any]:
    """Describe how many can play, which seats go together, the bots that can take them, and their chores."""
    engine = table_rules.engine
    seating = {"counts": engine.player_counts, "usual": engine.default_players, "players": engine.player.members}
    people = {count: table_rules.people(count) for count in engine.player_counts}
    return {"bots": bots, "menu": menu(bots), "people": people, "chores": routine_of(table_rules).chores, **seating}


def menu(bots: Sequence[str]) -> list[dict[str, str]]:
    ranked = {bot: f"{strength} ({bot})" for bot, strength in STRENGTHS.items() if bot in bots}
    others = {bot: bot.replace("_", " ").capitalize() for bot in bots if bot not in ranked}
    return [{"bot": bot, "label": label} for bot, label in (ranked | others).items()]
