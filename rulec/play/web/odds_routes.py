"""The routes that give a seat the odds of a battle."""

from __future__ import annotations

from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary

from rulec.engine.shapes import shape_of
from rulec.ir.conventions import ATTACK, DEFEND, STOP_AT
from rulec.ir.types import BOOL, Number
from rulec.odds.battles import Odds
from rulec.play.battle_fitting import BattleFitter, Setting, chance_in_words, members_in
from rulec.play.match import Match
from rulec.play.table_rules import TableRules
from rulec.play.web.payloads import Json, field, find_seat
from rulec.play.web.store import MatchStore
from rulec.runtime.sets import members_of
from rulec.runtime.shapes import spaced

MAX_BATTLE_SIZE = 300
LABELS = {ATTACK: "Attackers", DEFEND: "Defenders", STOP_AT: "Stop with this many left"}


class OddsRoutes:
    def __init__(self, store: MatchStore) -> None:
        self.store = store
        self.calls = [self.odds, self.calculator, self.battle_settings]
        self._fitters: WeakKeyDictionary[TableRules, BattleFitter] = WeakKeyDictionary()

    async def odds(self, payload: Json) -> Json:
        """Return the chance to win an attack on the board, or a battle between two numbers of pieces."""
        match, player = await find_seat(self.store, payload)
        if "source" in payload:
            ends = field(payload, "source", str), field(payload, "target", str)
            view = match.staging_view(match.acting_seat(player))
            found = await self.store.run_in_thread(match.table_rules.battle.odds, *ends, view)
        else:
            given = field(payload, "settings", dict) if "settings" in payload else {}
            given |= {side: field(payload, side, int) for side in (ATTACK, DEFEND)}
            found = await self.store.run_in_thread(_staged_odds, match, given)
        return {"chance": chance_in_words(found)}

    async def calculator(self, payload: Json) -> Json:
        """Describe the battle's settings, and the territories from which they can be filled in."""
        match, _ = await find_seat(self.store, payload)
        fitter = await self.store.run_in_thread(self._fitter, match)
        board = match.table_rules.rules.board.drawn
        names, shape = board.territory.members, shape_of(board.territory)
        lands = {
            name: {
                "label": shape.show(at),
                "neighbours": [names[near] for near in members_of(board.neighbours.values[at])],
            }
            for at, name in enumerate(names)
        }
        return {"settings": list(map(_control, fitter.settings)), "lands": lands if fitter.can_fit else {}}

    async def battle_settings(self, payload: Json) -> Json:
        """Return the settings of an attack between two territories, as the seat sees them, and its chance to win."""
        match, player = await find_seat(self.store, payload)
        player = match.acting_seat(player)
        ends = field(payload, "source", str), field(payload, "target", str)
        lands = match.display(player).lands
        if not all(end in lands for end in ends) or ends[0] == ends[1]:
            raise ValueError("Pick two territories on the map")
        if any(lands[end].hidden for end in ends):
            raise ValueError("You cannot see both territories")
        if lands[ends[0]].owner is None or lands[ends[0]].owner == lands[ends[1]].owner:
            raise ValueError("Pick a territory that is held, and then one of another side's")
        return await self.store.run_in_thread(self._fitted, match, ends, match.staging_view(player))

    def _fitted(self, match: Match, ends: tuple[str, str], view: Json) -> Json:
        fitter = self._fitter(match)
        if not fitter.can_fit:
            raise ValueError("In this game, odds are given for so many against so many")
        given = fitter.fit(*ends, view, len(match.seats))
        with suppress(ValueError):  # the board itself, where that can be fought on, leaves nothing out
            return {"settings": given, "chance": chance_in_words(match.table_rules.battle.odds(*ends, view))}
        return {"settings": given, "chance": chance_in_words(_staged_odds(match, given))}

    def _fitter(self, match: Match) -> BattleFitter:
        if match.table_rules not in self._fitters:
            self._fitters[match.table_rules] = BattleFitter(match.table_rules.rules)
        return self._fitters[match.table_rules]


def _staged_odds(match: Match, given: Json) -> Odds:
    if any(type(value) is int and value > MAX_BATTLE_SIZE for value in given.values()):
        raise ValueError(f"For more than {MAX_BATTLE_SIZE} on a side, use `rulec odds`")
    return match.table_rules.battles.odds(given)


def _control(setting: Setting) -> Json:
    label = LABELS.get(setting.name) or spaced(setting.name).capitalize()
    control: dict[str, Any] = {"name": setting.name, "label": label, "value": setting.usual}
    if isinstance(setting.type, Number):
        return control | {
            "min": max(setting.type.low, -MAX_BATTLE_SIZE),
            "max": min(setting.type.high, MAX_BATTLE_SIZE),
        }
    shape = shape_of(setting.type)
    options = [[shape.export(member), shape.show(member)] for member in members_in(setting.type)]
    return control if setting.type is BOOL else control | {"options": options}
