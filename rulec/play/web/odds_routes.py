"""The routes that give a seat the odds of a battle."""

from __future__ import annotations

from rulec.ir.conventions import ATTACK, DEFEND
from rulec.odds.battles import percentage
from rulec.play.web.payloads import Json, field, find_seat
from rulec.play.web.store import MatchStore

MAX_BATTLE_SIZE = 300


class OddsRoutes:
    def __init__(self, store: MatchStore) -> None:
        self.store = store
        self.calls = [self.odds]

    async def odds(self, payload: Json) -> Json:
        """Return the chance to win an attack on the board, or a battle between two numbers of pieces."""
        match, player = await find_seat(self.store, payload)
        if "source" in payload:
            ends = field(payload, "source", str), field(payload, "target", str)
            view = match.staging_view(match.acting_seat(player))
            found = await self.store.run_in_thread(match.table_rules.battle.odds, *ends, view)
        else:
            sizes = {side: field(payload, side, int) for side in (ATTACK, DEFEND)}
            if max(sizes.values()) > MAX_BATTLE_SIZE:
                raise ValueError(f"For more than {MAX_BATTLE_SIZE} on a side, use `rulec odds`")
            found = await self.store.run_in_thread(lambda: match.table_rules.battles.odds(sizes))
        return {"chance": "about " * (found.method == "simulated") + percentage(found.win, 0)}
