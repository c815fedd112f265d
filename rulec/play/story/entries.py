"""Each event that one player was told, with its turn, its battle, and the map as they could then see it."""

from __future__ import annotations

import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, NamedTuple

from rulec.ir.conventions import TURN
from rulec.play.display import Display
from rulec.play.live import LiveGame
from rulec.play.recording import RecordedEvent, Still
from rulec.play.story.battles import Battle, Lands, battle_after
from rulec.play.table_rules import TableRules
from rulec.prose.phrasing import with_singulars
from rulec.runtime.errors import RuleError
from rulec.runtime.events import Event
from rulec.runtime.views import view_of

ON_THE_MAP = ("colour", "pieces", "outline", "highlight", "token")


class Transfer(NamedTuple):
    land: str
    loser: str | None
    taker: str | None  # none if it is left empty, or has gone out of sight


class Turn(NamedTuple):
    """A player's turn, or a stretch of a round that is nobody's."""

    number: int  # of its first entry
    round: int
    ordinal: int | None  # among the game's turns
    player: str | None


@dataclass(frozen=True)
class Entry:
    event: RecordedEvent
    turn: Turn
    battle: Battle | None
    lands: Lands
    transfers: list[Transfer]  # since the entry before
    sent: dict[str, Any]
    mark: int  # a checksum of all that is sent, up to here


class Story:
    def __init__(self, rules: TableRules, players: Sequence[str], player: str) -> None:
        self.player = player
        self.entries: list[Entry] = []
        self._rules = rules
        self._players = players
        self._seat = players.index(player)
        self._read: list[tuple[Iterable[Event], int]] = []  # each batch, and how many entries there were after it
        drawn = {each.name for each in rules.rules.shown if each.role in ON_THE_MAP}
        fields = tuple(field for field in rules.engine.fields if field.name in drawn)
        public = tuple(rule for rule in rules.engine.public if rule.name in drawn)
        self._map_rules = rules.engine._replace(fields=fields, public=public)
        # The parts of a still on which the map depends.
        is_simple = not public and not any(field.seen_by for field in fields)
        self._drawn = [at for at, each in enumerate(rules.engine.layout) if each.name in drawn or not is_simple]

    def catch_up(self, game: LiveGame) -> None:
        """Forget what has been undone, and take in what has happened since."""
        batches, read = game.batches, self._read
        while read and (len(read) > len(batches) or read[-1][0] is not batches[len(read) - 1]):
            read.pop()
        del self.entries[read[-1][1] if read else 0 :]
        for batch in batches[len(read) :]:
            for event in batch:
                if event.reaches(1 << self._seat):
                    assert isinstance(event, RecordedEvent)
                    self.entries.append(self._entry(event))
            read.append((batch, len(self.entries)))

    def display_at(self, still: Still) -> Display:
        """Return the map at a moment. Raises RuleError if a rule that is shown fails in the midst of a step."""
        view = view_of(self._map_rules, self._rules.State.at(still), 1 << self._seat)
        return Display(self._rules.rules, view, self._players)

    def transfers_until(self, lands: Lands) -> list[Transfer]:
        """List what has changed hands since the last entry."""
        return list(self._transfers(self.entries[-1], lands)) if self.entries else []

    def _entry(self, event: RecordedEvent) -> Entry:
        last = self.entries[-1] if self.entries else None
        number = len(self.entries)
        before = last.lands if last else {}
        lands = self._lands(event.still, last)
        turn = self._turn(event, last.turn if last else None)
        going_on = last.battle if last and last.turn.number == turn.number else None
        battle = battle_after(self._rules, going_on, event, number, before or lands, lands)
        if battle and battle.number == number and battle.target and not battle.source:
            battle = replace(battle, origins=self._origins(battle, turn))
        transfers = self.transfers_until(lands) if event.round and lands is not before else []
        sent = {
            "text": with_singulars(event.text),
            "round": event.round,
            "turn": turn.number,
            "whose": turn.player,
            "places": [name for name in event.territories if name in lands],
            "players": event.players,
            "dice": self._rules.dice_of(event),
            "lands": {name: vars(land) for name, land in lands.items() if land is not before.get(name)},
            "transfers": transfers,
            "battle": battle and _battle_sent(battle, going_on),
        }
        sent = {key: value for key, value in sent.items() if value not in (None, [], (), {})}
        mark = zlib.crc32(json.dumps(sent).encode(), last.mark if last else 0)
        return Entry(event, turn, battle, lands, transfers, sent | {"mark": mark}, mark)

    def _origins(self, battle: Battle, turn: Turn) -> tuple[str, ...]:
        """Find the attacker's territories that were named along with the target, and lost pieces to the order."""
        found: list[str] = []
        for before, entry in pairwise(self.entries[max(0, turn.number - 1) :]):
            named = {name for name in entry.event.territories if name in entry.lands}
            if entry.battle and entry.battle.target == battle.target:
                found = []  # they have had their battle
            elif not entry.battle and len(named) == 2 and battle.target in named:
                [name] = named - {battle.target}
                was, land = before.lands[name], entry.lands[name]
                is_hostile = land.owner != battle.defender and battle.attacker in (None, land.owner)
                found += [name] * (is_hostile and (land.count or 0) < (was.count or 0))
        return tuple(dict.fromkeys(found))

    def _lands(self, still: Still, last: Entry | None) -> Lands:
        """Return the map, with the very objects of the last entry wherever it has not changed."""
        before = last.lands if last else {}
        if last and all(still[at] == last.event.still[at] for at in self._drawn):
            return before
        try:
            lands = self.display_at(still).lands
        except RuleError:
            return before
        return before if lands == before else {n: before[n] if before.get(n) == x else x for n, x in lands.items()}

    def _turn(self, event: RecordedEvent, last: Turn | None) -> Turn:
        count = self._rules.State.at(event.still).turns if TURN in event.steps else None
        if not last or (last.round, last.ordinal) != (event.round, count):
            last = Turn(len(self.entries), event.round, count, None)
        if count is not None and last.player is None:
            return last._replace(player=next(iter(event.players), None))
        return last

    def _transfers(self, last: Entry, lands: Lands) -> Iterator[Transfer]:
        for name, was in last.lands.items():
            land = lands[name]
            if land.hidden and was.owner == self.player:
                yield Transfer(
                    name, was.owner, battle.attacker if (battle := last.battle) and battle.target == name else None
                )
            elif not (land.hidden or was.hidden) and land.owner != was.owner:
                yield Transfer(name, was.owner, land.owner)


def _battle_sent(battle: Battle, before: Battle | None) -> dict[str, Any]:
    """Describe what is new in a battle."""
    now = _described(battle)
    was = _described(before) if before and before.number == battle.number else {}
    return {"number": battle.number} | {key: value for key, value in now.items() if key not in was or was[key] != value}


def _described(battle: Battle) -> dict[str, Any]:
    clash = battle.clash
    sides = {key: getattr(battle, key) for key in ("source", "origins", "target", "attacker", "defender", "losses")}
    return sides | {"attack": clash.attack, "defence": clash.defence, "losers": clash.losers}
