"""Following a battle through what a player is told of it and sees on the map."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from rulec.play.display import Land
from rulec.play.table_rules import TableRules
from rulec.prose.phrasing import Die
from rulec.runtime.events import Event
from rulec.runtime.shapes import spaced

Lands = Mapping[str, Land]
Party = Literal["attack", "defence"]


class UnitDie(NamedTuple):
    sides: int
    face: int
    unit: str


@dataclass(frozen=True)
class Clash:
    """The latest roll of each side."""

    attack: Sequence[UnitDie] = ()
    defence: Sequence[UnitDie] = ()
    fallen: tuple[Party, ...] = ()  # who lost each piece since, while they fell one at a time
    is_plain: bool = True  # whether nothing else has been said since the roll, such as that a die has a bonus

    @property
    def losers(self) -> Sequence[Party]:
        """Say who lost each pair, if the losses show that the dice were compared in pairs."""
        margins = [attack.face - defence.face for attack, defence in zip(self.attack, self.defence, strict=False)]
        if len(margins) != len(self.fallen):
            return ()
        pairs = list(zip(margins, self.fallen, strict=True))
        won, lost = ([margin for margin, loser in pairs if loser == party] for party in ("defence", "attack"))
        return () if self.is_plain and won and lost and min(won) < max(lost) else self.fallen


@dataclass(frozen=True)
class Battle:
    number: int  # of its first entry
    step: str | None  # that announced it, if it did not announce itself
    source: str | None
    target: str | None
    attacker: str | None
    defender: str | None
    lands: Lands  # as it began
    clash: Clash = Clash()
    losses: tuple[int, int] = (0, 0)
    is_fought: bool = False
    is_decided: bool = False
    line_ups: tuple[list[str], ...] = ()
    origins: tuple[str, ...] = ()  # without a source: where its attackers set out from, earlier in the turn

    @property
    def ends(self) -> list[str]:
        return [end for end in (self.source, self.target) if end]


def battle_after(
    rules: TableRules, battle: Battle | None, event: Event, number: int, before: Lands, now: Lands
) -> Battle | None:
    """Return the battle that an event is part of, given that of the event before it."""
    steps, named = event.steps, [name for name in event.territories if name in now]
    is_fighting = rules.battle.opening in steps
    if event.place in rules.announcements.before and not is_fighting:
        return _begun(rules, event, number, steps[-1], named, now)
    if battle and not is_fighting:
        # A step may go on to other things after its battle, but an action is all one attack.
        is_after = battle.is_fought and not named and battle.step not in rules.battle.actions
        is_about_it = {*named} <= {*battle.ends} and battle.step in steps and not is_after
        return _followed(rules, battle, event, before, now) if is_about_it else None
    if not is_fighting:
        return None
    # Under fog, a battle may be heard of without its beginning.
    is_elsewhere = battle and named and {*named}.isdisjoint(battle.ends) and any(land.hidden for land in now.values())
    if not battle or is_elsewhere or (event.place in rules.announcements.within and battle.step not in steps):
        lands = now if event.place in rules.announcements.within else before
        battle = _begun(rules, event, number, None, named, lands)
    return _followed(rules, replace(battle, is_fought=True), event, before, now)


def _begun(
    rules: TableRules, event: Event, number: int, step: str | None, named: Sequence[str], lands: Lands
) -> Battle:
    first = next(iter(event.players), None)
    source = next((name for name in named if lands[name].owner == first), named[1]) if len(named) > 1 else None
    if (told := event.values.get(rules.announcements.sources.get(event.place, ""))) in named:
        source = told
    target = next((name for name in named if name != source), None)
    defender = lands[target].owner if target else None
    attacker = lands[source].owner if source else next((name for name in event.players if name != defender), None)
    return Battle(number, step, source, target, attacker, defender, lands)


def _followed(rules: TableRules, battle: Battle, event: Event, before: Lands, now: Lands) -> Battle:
    lists = [value for value in event.values.values() if isinstance(value, list) and value]
    clash = battle.clash
    if throws := rules.throws_of(event):
        dice = [_with_units(throw, lists, battle.line_ups, event) for throw in throws]
        roller = next(iter([*event.players, *event.territories]), None)
        if len(dice) > 1:
            clash = Clash(dice[0], dice[1])
        elif roller and roller in (battle.defender, battle.target):
            clash = Clash(() if clash.defence else clash.attack, dice[0])
        elif roller and roller in (battle.attacker, battle.source):
            clash = Clash(dice[0], () if clash.attack else clash.defence)
    elif not battle.is_decided:
        lost = [_lost(player, before, now) for player in (battle.attacker, battle.defender)]
        if sorted(lost) == [0, 1]:
            clash = replace(clash, fallen=(*clash.fallen, "attack" if lost[0] else "defence"))
        elif not clash.fallen:
            clash = replace(clash, is_plain=False)
    line_ups = (*battle.line_ups, *(each for each in lists if isinstance(each[0], str)))[-2:]
    battle = replace(battle, clash=clash, line_ups=line_ups)
    if battle.is_decided or now is before:
        return battle
    losses = _lost(battle.attacker, battle.lands, now), _lost(battle.defender, battle.lands, now)
    return replace(
        battle, losses=losses, is_decided=bool(battle.target and now[battle.target].owner != battle.defender)
    )


def _lost(player: str | None, before: Lands, now: Lands) -> int:
    """Count the pieces that a player has lost, where they could be seen both before and after."""
    if player is None or now is before:
        return 0
    pairs = ((was, now[name]) for name, was in before.items() if was is not now[name])
    seen = [(was, land) for was, land in pairs if was.count is not None and land.count is not None]
    return max(0, sum(_held(player, was) - _held(player, land) for was, land in seen))


def _held(player: str, land: Land) -> int:
    return (land.count or 0) * (land.owner == player)


def _with_units(
    dice: Sequence[Die], lists: Sequence[list[Any]], line_ups: Sequence[list[str]], event: Event
) -> list[UnitDie]:
    """Name each die's unit, where the event also lists a record with a name and the face for each."""
    for records in (each for each in lists if len(each) == len(dice) and isinstance(each[0], dict)):
        if all(face in record.values() for (_, face), record in zip(dice, records, strict=True)):
            units = [next((value for value in record.values() if isinstance(value, str)), "") for record in records]
            # Dice are thrown in the order of the line-up, which tells apart those that show the same face.
            thrown = [die for throw in event.thrown for die in throw]
            line = next((each for each in line_ups if sorted(each) == sorted(units)), units)
            sides = {(unit, face): size for unit, (size, face) in zip(line, thrown, strict=False)}
            if line is units or any((unit, face) not in sides for unit, (_, face) in zip(units, dice, strict=True)):
                sides = {}
            return [
                UnitDie(sides.get((unit, face), size), face, spaced(unit))
                for unit, (size, face) in zip(units, dice, strict=True)
            ]
    return [UnitDie(size, face, "") for size, face in dice]
