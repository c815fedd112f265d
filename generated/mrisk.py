"""MRisk: an engine that needs only the standard library.

    game = Game(players=2, seed=7)
    while not game.over:
        game.apply(game.suggest())  # or one of game.legal_moves()
    print(game.ranking)
"""

# Compiled by rulec from forty_shires.risk, ownership.risk, capital_cities.risk, mrisk.risk. Change those, not this. Checksum 0d7e5b5fbfbf84bb
#
# The rules come first, in the order of their specs: start reading at `play_round`. `s` is the state of the game.
# A step that may wait for a player is a generator, and is run with `yield from`. A text such as "cards.risk:12"
# is the line to blame if a check fails. Below the rules are the words that they are written in, the bots, and
# the code that runs any game.
#
# The shape of this code follows its spec, whatever a linter would prefer.
# ruff: noqa: B007, B905, E501, E712, E741, F841, FURB136, PLR0124, PLR0133, PLR1714, PLR1716, PLR1730, RET502, RET503
# ruff: noqa: RET504, RET505, RET506, RUF001, RUF002, RUF003, RUF023, RUF100, S102, SIM102, SIM103, SIM108, SIM109, SIM110
# ruff: noqa: SIM114, SIM201, SIM202, SIM210, SIM211, SIM222, SIM223, SIM300, SLF001, TRY004

from __future__ import annotations

import importlib
import json
import operator
import re
import secrets
import sys
import warnings
from array import array
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property, lru_cache, partial
from itertools import islice, product
from math import prod
from types import FrameType
from typing import Any, ClassVar, NamedTuple, NoReturn, Protocol, Self, TypeVar

# A member of a kind is its number, `none` is one past the last, and a set has a bit for each member.
Bool = int
Player = int
TerritorySet = int
PlayerSet = int
Territory = int
PlayerOrNone = int
Squad = int
Unit = int
UnitSet = int
BusinessOrNone = int
Value = TypeVar("Value")
Play = Generator[Any, Any, Value]

EMPTY = 0
DONE, NOT_DONE = True, False  # whether an action ends its phase
EVERY_TERRITORY = 0xffffffffff
NEIGHBOURS_TABLE = (
    0x302, 0x705, 0xe0a, 0x1c14, 0x3828, 0x7050, 0xe0a0,
    0xc040, 0x30203, 0x70507, 0xe0a0e, 0x1c141c, 0x382838, 0x705070,
    0xe0a0e0, 0xc040c0, 0x3020300, 0x7050700, 0xe0a0e00, 0x1c141c00, 0x38283800,
    0x70507000, 0xe0a0e000, 0xc040c000, 0x302030000, 0x705070000, 0xe0a0e0000, 0x1c141c0000,
    0x3828380000, 0x7050700000, 0xe0a0e00000, 0xc040c00000, 0x203000000, 0x507000000, 0xa0e000000,
    0x141c000000, 0x2838000000, 0x5070000000, 0xa0e0000000, 0x40c0000000,
)
EVERY_UNIT = 0x7
NO_PLAYER = 2
INFANTRY = 2
NO_BUSINESS = 2
CAVALRY = 1
ARTILLERY = 0
ATTACKING = 1
ADDING = 0
EVERY_PLAYER = 0x3
PRICE_TABLE = (3, 2, 1)


# ---- ownership.risk: Components


# s.owner[Territory]: Player?, at first none


def holdings(s: State, p: Player) -> TerritorySet:  # ownership.risk:9
    return s.owner_index[p]


def survivors(s: State) -> PlayerSet:  # ownership.risk:11
    return set_from(p for p in members_of(s.seats) if size_of(holdings(s, p)) > 0)


def own_seats(s: State, p: Player) -> PlayerSet:  # ownership.risk:15
    return set_of(p)


def is_unattended(s: State, p: Player) -> Bool:  # ownership.risk:18
    return False


def is_out_for_good(s: State, p: Player) -> Bool:  # ownership.risk:22
    return s.round > 0 and size_of(holdings(s, p)) == 0


def defended_ground(s: State) -> Territory:  # ownership.risk:25
    return first_of(
        (
            t
            for t in members_of(EVERY_TERRITORY)
            if all(size_of(NEIGHBOURS_TABLE[t]) >= size_of(NEIGHBOURS_TABLE[u]) for u in members_of(EVERY_TERRITORY))
        ),
        "ownership.risk:25"
    )


def attacking_ground(s: State) -> Territory:  # ownership.risk:27
    return first_of(
        (
            t
            for t in metered(s, members_of(EVERY_TERRITORY), "ownership.risk:27")
            if is_in(defended_ground(s), NEIGHBOURS_TABLE[t])
        ),
        "ownership.risk:27"
    )


def front_runners(s: State) -> PlayerSet:  # ownership.risk:30
    return set_from(
        p
        for p in members_of(s.seats)
        if all(size_of(holdings(s, p)) >= size_of(holdings(s, q)) for q in members_of(s.seats))
    )


# ---- capital_cities.risk: Capital cities


# s.capitals[Player]: set of Territory, at first {}


def every_capital(s: State) -> TerritorySet:  # capital_cities.risk:8
    return set_from(t for q in members_of(s.seats) for t in members_of(s.capitals[q]))


def capital_known_to(s: State, p: Player) -> PlayerSet:  # capital_cities.risk:10
    return s.seats


def choose_capital(s: State, p: Player, sites: TerritorySet) -> Play[None]:  # capital_cities.risk:13
    # Where is your capital?
    site = yield from ask(s, ASK_SITE, p, sites)
    set_owner(s, site, p)
    s.capitals[p] |= set_of(site)
    s.say(capital_known_to(s, p), "{p} sets up a capital in {site}", p, site)


def options_for_site(s: State, me: Player, sites: TerritorySet) -> Iterable[Territory]:  # capital_cities.risk:14
    return members_of(sites)


# ---- mrisk.risk: Components


# The map is a grid of 40 territories. Those that touch, even at a corner, are neighbours. There are three
# kinds of unit. Artillery is the strongest, then cavalry, and infantry is the weakest. A territory always has
# at least one unit, and belongs to the player whose units stand on it. You need a good supply of all three
# kinds in each colour. Or write each territory's infantry, cavalry and artillery in that order, so that 3-0-1
# is three infantry and one artillery.
# s.troops[Territory][Unit]: Count, at first 0


def units_in(s: State, t: Territory) -> int:  # mrisk.risk:25
    return sum(s.troops[t][u] for u in members_of(EVERY_UNIT))


def squads(s: State, amounts: tuple[int, ...]) -> tuple[Squad, ...]:  # mrisk.risk:29
    return tuple(
        SQUAD.of(checked(amount, "mrisk.risk:29"), u)
        for amount, u in zip(amounts, tuple(members_of(EVERY_UNIT)), strict=False) if amount > 0
    )


def army_in(s: State, t: Territory) -> tuple[int, ...]:  # mrisk.risk:31
    return tuple(s.troops[t][u] for u in members_of(EVERY_UNIT))


def opponent(s: State, p: Player) -> Player:  # mrisk.risk:33
    return first_of(members_of(without(s.seats, set_of(p))), "mrisk.risk:33")


# ---- mrisk.risk: Setting up


CANDIDATE_COUNT: int = 10  # mrisk.risk:46


CAPITALS_EACH: int = 2  # mrisk.risk:48


STARTING_GOLD: int = 24  # mrisk.risk:50


# s.candidates: set of Territory, at first {}


# s.gold[Player]: Count, at first starting_gold


def set_up(s: State) -> Play[None]:  # mrisk.risk:61
    """Agree who is Red and who is Green. Red will take the first turn."""
    draw_candidates(s)
    yield from choose_capitals(s)
    split_the_rest(s)


def draw_candidates(s: State) -> None:  # mrisk.risk:70
    """Shuffle the slips, draw 10 of them, and mark those territories as candidates."""
    for _ in range(1, CANDIDATE_COUNT + 1):
        s.candidates |= set_of(pick(s, without(EVERY_TERRITORY, s.candidates), "mrisk.risk:72"))
    s.say(s.seats, "The capitals will be chosen from {candidates}", s.candidates)


def choose_capitals(s: State) -> Play[None]:  # mrisk.risk:81
    """Take turns to choose a candidate as a capital, Red first, until each of you has 2. You hold your capitals
    from the start. Mark them, and clear the other markers away.
    """
    for _ in range(1, CAPITALS_EACH + 1):
        for p in members_of(s.seats):
            yield from choose_capital(s, p, without(s.candidates, every_capital(s)))


def split_the_rest(s: State) -> None:  # mrisk.risk:91
    """Shuffle the slips of all the other territories, with the candidates that nobody chose, and deal half to each
    player. Put one infantry on every territory that you hold, including your capitals. Each player takes 24
    gold.
    """
    while any(s.owner[t] == NO_PLAYER for t in members_of(EVERY_TERRITORY)):
        spend(s, "mrisk.risk:92")
        for p in members_of(s.seats):
            if any(s.owner[t] == NO_PLAYER for t in members_of(EVERY_TERRITORY)):
                picked = pick(s, s.owner_index[NO_PLAYER], "mrisk.risk:94")
                set_owner(s, picked, p)
    for t in members_of(EVERY_TERRITORY):
        s.troops[t][INFANTRY] = 1
    for p in members_of(s.seats):
        s.say(s.seats, "{p} is dealt {holdings(p) - capitals[p]}", p, without(holdings(s, p), s.capitals[p]))
    s.say(s.seats, "Every territory starts with 1 infantry, and each player with {starting_gold} gold", STARTING_GOLD)


# ---- mrisk.risk: A turn


# s.business: Business?, at first none


def play_round(s: State) -> Play[None]:  # mrisk.risk:127
    """Red takes the first turn, and the players alternate."""
    for p in members_of(s.seats):
        yield from turn(s, p)


TERRITORIES_PER_GOLD: int = 2  # mrisk.risk:132


def gold_income(s: State, p: Player) -> int:  # mrisk.risk:138
    """As each of your turns begins, even the first, you gain one gold for every 2 territories that you hold,
    rounding up. Gold that you do not spend is kept.
    """
    return (size_of(holdings(s, p)) + TERRITORIES_PER_GOLD - 1) // TERRITORIES_PER_GOLD


def turn(s: State, p: Player) -> Play[None]:  # mrisk.risk:144
    """Then either add units or attack, as many times as you like, but never both in one turn. Pass when you have
    finished, or at once if you want to do neither. Units never move, except into a territory that they conquer.
    """
    begin_turn(s)
    s.say(s.seats, "Round {round}: it is {p}'s turn", s.round, p)
    set_gold(s, p, s.gold[p] + gold_income(s, p), "mrisk.risk:146")
    s.say(
        s.seats,
        "{p} gains {gold_income(p)} gold for holding {count(holdings(p))} territories, and now has {gold[p]}",
        p,
        gold_income(s, p),
        size_of(holdings(s, p)),
        s.gold[p]
    )
    s.business = NO_BUSINESS
    yield from acting(s, p)


INFANTRY_PRICE: int = 1  # mrisk.risk:152


CAVALRY_PRICE: int = 2  # mrisk.risk:154


ARTILLERY_PRICE: int = 3  # mrisk.risk:156


def price(s: State, unit: Unit) -> int:  # mrisk.risk:162
    """Units are bought with gold, at these prices. You may buy any mix of them in a turn, and put them on any
    territories that you hold.
    """
    if unit == INFANTRY:
        return INFANTRY_PRICE
    if unit == CAVALRY:
        return CAVALRY_PRICE
    if unit == ARTILLERY:
        return ARTILLERY_PRICE
    fail("mrisk.risk:162", unit)


def acting(s: State, p: Player) -> Play[None]:  # mrisk.risk:169
    yield from act_until_done(s, ACTING_MOVE, [acting_add, acting_attack, acting_pass], p)


def add_requires_one_business(s: State, p: Player) -> Bool:  # mrisk.risk:177
    """You have attacked in this turn, so you cannot add"""
    return s.business != ATTACKING


def add_options_for_unit(s: State, p: Player) -> Iterable[Unit]:  # mrisk.risk:176
    return members_of(EVERY_UNIT)


def add_options_for_target(s: State, p: Player, unit: Unit) -> Iterable[Territory]:  # mrisk.risk:176
    return members_of(holdings(s, p))


def add_options_for_amount(s: State, p: Player, unit: Unit, target: Territory) -> Iterable[int]:  # mrisk.risk:176
    return numbers(1, s.gold[p] // price(s, unit), "mrisk.risk:176")


def acting_add(s: State, p: Player, unit: Unit, target: Territory, amount: int) -> bool:  # mrisk.risk:176
    """To add, pay for any number of units of one kind, and put them on one territory of yours."""
    s.business = ADDING
    set_gold(s, p, s.gold[p] - multiply(amount, price(s, unit), "mrisk.risk:179"), "mrisk.risk:179")
    set_troops(s, target, unit, s.troops[target][unit] + amount, "mrisk.risk:180")
    s.say(
        s.seats,
        "{p} adds {amount} {unit} to {target} for {amount * price(unit)} gold, and has {gold[p]} gold left",
        p,
        amount,
        unit,
        target,
        multiply(amount, price(s, unit), "mrisk.risk:181"),
        s.gold[p]
    )
    return NOT_DONE


def attack_requires_one_business(s: State, p: Player) -> Bool:  # mrisk.risk:191
    """You have added in this turn, so you cannot attack"""
    return s.business != ADDING


def attack_requires_hostile(s: State, p: Player, source: Territory, target: Territory) -> Bool:  # mrisk.risk:192
    """You attack only your opponent"""
    return s.owner[target] != p


def attack_requires_garrison(s: State, p: Player, source: Territory) -> Bool:  # mrisk.risk:193
    """One unit always stays behind"""
    return units_in(s, source) > 1


def attack_options_for_source(s: State, p: Player) -> Iterable[Territory]:  # mrisk.risk:190
    return members_of(holdings(s, p))


def attack_options_for_target(s: State, p: Player, source: Territory) -> Iterable[Territory]:  # mrisk.risk:190
    return members_of(NEIGHBOURS_TABLE[source])


def acting_attack(s: State, p: Player, source: Territory, target: Territory) -> bool:  # mrisk.risk:190
    """To attack, choose a territory of yours with at least two units, and a neighbouring one of your opponent's.
    One unit of the weakest kind that you have there stays behind. All the rest fight a battle against every
    defender. Units that have just conquered a territory may attack again from it in the same turn.
    """
    s.business = ATTACKING
    battle(s, source, target)
    return NOT_DONE


def acting_pass(s: State, p: Player) -> bool:  # mrisk.risk:198
    if s.business == NO_BUSINESS:
        s.say(s.seats, "{p} passes", p)
    return DONE


# ---- mrisk.risk: Battle


# A battle has no dice and no choices, and is always fought to the end. Each side forms one group of each kind
# that it has: artillery in front, then cavalry, then infantry. The two front groups meet. When one is
# destroyed, the next group of its side steps up to meet what is left of the other.
# s.strength[Player][Unit]: Count, at first 0


# A unit can be damaged without being destroyed, so count each unit as 12 parts while the battle lasts.
PARTS: int = 12  # mrisk.risk:259


def kills(s: State, unit: Unit, foe: Unit) -> int:  # mrisk.risk:265
    """One artillery is a match for 3 infantry or 2 cavalry, and one cavalry for 2 infantry. So each group has a
    rate, which depends on the kind that it meets.
    """
    return 3 if unit == ARTILLERY and foe == INFANTRY else 2 if unit < foe else 1


def weakest(s: State, t: Territory) -> Unit:  # mrisk.risk:270
    return last_of((u for u in members_of(EVERY_UNIT) if s.troops[t][u] > 0), "mrisk.risk:270")


def fighting(s: State, p: Player) -> UnitSet:  # mrisk.risk:272
    return set_from(u for u in members_of(EVERY_UNIT) if s.strength[p][u] > 0)


def army_price(s: State, t: Territory) -> int:  # mrisk.risk:274
    return sum(multiply(s.troops[t][u], price(s, u), "mrisk.risk:274") for u in members_of(EVERY_UNIT))


def exchange_blows(s: State, p: Player, q: Player) -> None:  # mrisk.risk:294
    """When two groups meet, multiply the parts of each by its rate. That is its force. The group with the smaller
    force is destroyed. The other loses as many parts as that smaller force divided by its own rate, and fights
    on with the rest. If the forces are equal, both groups are destroyed. Say that two artillery attack one
    cavalry and two infantry. The artillery have 24 parts, and meet the cavalry first. Their force is 24 × 2 =
    48, and the cavalry's is 12 × 1 = 12. The cavalry is destroyed, and the artillery lose 12 ÷ 2 = 6 parts. The
    infantry step up, with a force of 24 × 1 = 24. The artillery's force is still the greater, so the infantry
    are destroyed too. The artillery lose another 24 ÷ 3 = 8 parts, and end the battle with 10.
    """
    while size_of(fighting(s, p)) > 0 and size_of(fighting(s, q)) > 0:
        spend(s, "mrisk.risk:295")
        a = first_of(members_of(fighting(s, p)), "mrisk.risk:296")
        d = first_of(members_of(fighting(s, q)), "mrisk.risk:297")
        blow = min(
            multiply(s.strength[p][a], kills(s, a, d), "mrisk.risk:298"),
            multiply(s.strength[q][d], kills(s, d, a), "mrisk.risk:298:54")
        )
        set_strength(s, p, a, s.strength[p][a] - blow // kills(s, a, d), "mrisk.risk:299")
        set_strength(s, q, d, s.strength[q][d] - blow // kills(s, d, a), "mrisk.risk:300")


def fallen(s: State, army: tuple[int, ...], t: Territory) -> tuple[Squad, ...]:  # mrisk.risk:304
    return squads(
        s,
        checked(
            tuple(item_in(army, position(u), "mrisk.risk:304:58") - s.troops[t][u] for u in members_of(EVERY_UNIT)),
            "mrisk.risk:304"
        )
    )


def battle(s: State, source: Territory, target: Territory) -> None:  # mrisk.risk:318
    """The battle ends when a side has no group left. Turn the other side's parts back into units, rounding up, so
    that a damaged unit survives whole. If only attackers are left, you conquer the territory, and all of them
    move in. The unit that stayed behind keeps the territory that they came from. If only defenders are left,
    they stay where they are. If both sides are wiped out, the attack fails. The defender keeps the territory,
    with one unit of the weakest kind that defended it.
    """
    p = checked(s.owner[source], "mrisk.risk:319")
    q = checked(s.owner[target], "mrisk.risk:320")
    guard = weakest(s, source)
    last_stand = weakest(s, target)
    prize = loot(s, target)
    attackers: tuple[int, ...] = tuple(s.troops[source][u] - (1 if u == guard else 0) for u in members_of(EVERY_UNIT))
    defenders: tuple[int, ...] = army_in(s, target)
    s.say(
        s.seats,
        "{p} attacks {target} from {source} with {squads(attackers)}; 1 {guard} stays behind",
        p,
        target,
        source,
        squads(s, checked(attackers, "mrisk.risk:326")),
        guard
    )
    s.say(s.seats, "{q} defends with {squads(defenders)}", q, squads(s, defenders))
    for u in members_of(EVERY_UNIT):
        kept = 1 if u == guard else 0
        set_strength(s, p, u, multiply(PARTS, s.troops[source][u] - kept, "mrisk.risk:330"), "mrisk.risk:330")
        set_strength(s, q, u, multiply(PARTS, s.troops[target][u], "mrisk.risk:331"), "mrisk.risk:331")
        s.troops[source][u] = kept
    exchange_blows(s, p, q)
    victor = p if size_of(fighting(s, p)) > 0 else q
    for u in members_of(EVERY_UNIT):
        s.troops[target][u] = (s.strength[victor][u] + PARTS - 1) // PARTS
    if units_in(s, target) == 0:
        s.troops[target][last_stand] = 1
        s.say(s.seats, "The armies destroy each other, so the defender keeps 1 {last_stand}", last_stand)
    for player in members_of(EVERY_PLAYER):
        for unit in members_of(EVERY_UNIT):
            s.strength[player][unit] = 0
    if victor == p:
        s.say(
            s.seats,
            "{p} loses {fallen(attackers, target)}; {q} loses {squads(defenders)}",
            p,
            fallen(s, checked(attackers, "mrisk.risk:342"), target),
            q,
            squads(s, defenders)
        )
        set_owner(s, target, p)
        s.say(
            s.seats,
            "{p} conquers {target}, and moves in with {squads(army_in(target))}",
            p,
            target,
            squads(s, army_in(s, target))
        )
        set_gold(s, p, s.gold[p] + prize, "mrisk.risk:345")
        s.say(s.seats, "{p} takes {prize} gold as loot, and now has {gold[p]}", p, prize, s.gold[p])
        tell_of_capital(s, p, target)
        check_victory(s, p)
    else:
        s.say(
            s.seats,
            "{p} loses {squads(attackers)}; {q} loses {fallen(defenders, target)}",
            p,
            squads(s, checked(attackers, "mrisk.risk:350")),
            q,
            fallen(s, defenders, target)
        )
        s.say(
            s.seats,
            "The attack fails, and {q} keeps {target} with {squads(army_in(target))}",
            q,
            target,
            squads(s, army_in(s, target))
        )


LEAST_LOOT: int = 1  # mrisk.risk:354


def loot(s: State, t: Territory) -> int:  # mrisk.risk:360
    """A conquest pays you loot. Add up the prices of all the units that defended, and take half as much gold,
    rounding down, but at least 1. Your opponent loses no gold, and a defence that holds earns none.
    """
    return max(LEAST_LOOT, army_price(s, t) // 2)


# ---- mrisk.risk: Winning


def has_won(s: State, p: Player) -> Bool:  # mrisk.risk:437
    """You win the moment that you hold all of your opponent's capitals. Taking only some of them is not enough. A
    player who has lost a capital plays on, and may win it back.
    """
    return size_of(s.capitals[opponent(s, p)]) > 0 and is_subset(s.capitals[opponent(s, p)], holdings(s, p))


def lost_capitals(s: State, p: Player) -> TerritorySet:  # mrisk.risk:440
    return set_from(t for t in members_of(s.capitals[p]) if s.owner[t] != p)


def tell_of_capital(s: State, p: Player, t: Territory) -> None:  # mrisk.risk:443
    q = opponent(s, p)
    if is_in(t, s.capitals[p]):
        s.say(s.seats, "{p} has won back the capital {t}", p, t)
    elif is_in(t, s.capitals[q]) and is_subset(s.capitals[q], holdings(s, p)):
        s.say(s.seats, "{q}'s capital {t} has fallen", q, t)
    elif is_in(t, s.capitals[q]):
        s.say(
            s.seats,
            "{q}'s capital {t} has fallen, but {q} still holds {capitals[q] & holdings(q)}",
            q,
            t,
            q,
            s.capitals[q] & holdings(s, q)
        )


def check_victory(s: State, p: Player) -> None:  # mrisk.risk:453
    if has_won(s, p):
        s.say(
            s.seats,
            "{p} has taken {opponent(p)}'s capitals, {capitals[opponent(p)]}",
            p,
            opponent(s, p),
            s.capitals[opponent(s, p)]
        )
        s.say(s.seats, "{p} wins", p)
        end_game(s, set_of(p))


def prizes(s: State, p: Player) -> TerritorySet:  # mrisk.risk:478
    return without(s.capitals[opponent(s, p)], holdings(s, p))


def lead(s: State, source: Territory, target: Territory) -> int:  # mrisk.risk:480
    return army_price(s, source) - price(s, weakest(s, source)) - army_price(s, target)


def allure(s: State, p: Player, t: Territory) -> int:  # mrisk.risk:482
    return 4 if is_in(t, prizes(s, p)) else 2 if size_of(NEIGHBOURS_TABLE[t] & prizes(s, p)) > 0 else 1


def punch(s: State, t: Territory) -> int:  # mrisk.risk:485
    return army_price(s, t) - price(s, weakest(s, t))


def openings(s: State, p: Player, t: Territory) -> int:  # mrisk.risk:487
    return sum(allure(s, p, n) for n in members_of(without(NEIGHBOURS_TABLE[t], holdings(s, p))))


def widened(s: State, p: Player, area: TerritorySet) -> TerritorySet:  # mrisk.risk:491
    return area | set_from(n for t in members_of(area) for n in members_of(NEIGHBOURS_TABLE[t]) if s.owner[n] != p)


def nearness(s: State, p: Player, t: Territory) -> int:  # mrisk.risk:493
    return (
        4 if is_in(t, prizes(s, p))
        else 3 if is_in(t, widened(s, p, prizes(s, p)))
        else 2 if is_in(t, widened(s, p, widened(s, p, prizes(s, p))))
        else 1 if is_in(t, widened(s, p, widened(s, p, widened(s, p, prizes(s, p)))))
        else 0
    )


def road_toll(s: State, p: Player, t: Territory) -> int:  # mrisk.risk:500
    return 0 if size_of(prizes(s, p)) == 1 and is_subset(prizes(s, p), NEIGHBOURS_TABLE[t]) else 6


def could_win(s: State, p: Player, t: Territory) -> Bool:  # mrisk.risk:502
    return (
        punch(s, t) > sum(army_price(s, c) for c in members_of(prizes(s, p))) + road_toll(s, p, t)
        and is_subset(prizes(s, p), reachable_from(t, holdings(s, opponent(s, p)), NEIGHBOURS_TABLE))
    )


def menace(s: State, p: Player) -> int:  # mrisk.risk:508
    return max_of((*(0,), *tuple(punch(s, t) for t in members_of(holdings(s, opponent(s, p))))), "mrisk.risk:508")


def in_peril(s: State, p: Player) -> Bool:  # mrisk.risk:510
    return sum(army_price(s, t) for t in members_of(s.capitals[p] & holdings(s, p))) < menace(s, p) - menace(s, p) // 6


def guard_wanted(s: State, p: Player) -> int:  # mrisk.risk:513
    return max(STARTING_GOLD, menace(s, p) + s.gold[opponent(s, p)]) // max(1, size_of(s.capitals[p] & holdings(s, p)))


def shortfall(s: State, p: Player, t: Territory) -> int:  # mrisk.risk:516
    return guard_wanted(s, p) - army_price(s, t) if is_in(t, s.capitals[p]) else 0


def budget(s: State, p: Player, t: Territory) -> int:  # mrisk.risk:520
    return min(s.gold[p], shortfall(s, p, t)) if shortfall(s, p, t) > 0 else s.gold[p]


def gun_budget(s: State, p: Player, t: Territory) -> int:  # mrisk.risk:522
    return (
        budget(s, p, t) if shortfall(s, p, t) > 0
        else min(
            s.gold[p],
            1
            + (s.gold[p] + army_price(s, t)) // 4
            - multiply(s.troops[t][ARTILLERY], price(s, ARTILLERY), "mrisk.risk:524")
        )
    )


def next_purchase(s: State, p: Player, t: Territory) -> Unit:  # mrisk.risk:526
    return ARTILLERY if gun_budget(s, p, t) >= price(s, ARTILLERY) else INFANTRY


def garrison_in(s: State, t: Territory) -> tuple[int, ...]:  # mrisk.risk:544
    return (s.troops[t][INFANTRY], s.troops[t][CAVALRY], s.troops[t][ARTILLERY])


def open_candidates(s: State) -> TerritorySet:  # mrisk.risk:546
    return s.candidates if s.round == 0 else EMPTY


# ---- The words that the rules above are written in


def set_of(*members: int) -> int:
    return 1 << members[0] if len(members) == 1 else set_from(members)


def set_from(members: Iterable[int]) -> int:
    bits = EMPTY
    for member in members:
        bits |= 1 << member
    return bits


def is_in(member: int, members: int) -> bool:
    return members >> member & 1 == 1


def is_subset(some: int, others: int) -> bool:
    return some | others == others


def without(members: int, others: int) -> int:
    return members & ~others


size_of = int.bit_count


def position(member: int) -> int:
    return member + 1


def is_between(value: int, low: int, high: int) -> bool:
    return low <= value <= high


def ascending(items: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted(items))


def descending(items: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted(items, reverse=True))


def replaced(items: tuple[int, ...], at: int, item: int) -> tuple[int, ...]:
    return (*items[: at - 1], item, *items[at:])


def die(s: State, sides: int) -> int:
    return s.roll(1, sides)[0]


def has_any(items: Iterable[int]) -> bool:
    for _ in items:
        return True
    return False


def first_of(items: Iterable[int], line: str) -> int:
    for item in items:
        return item
    fail(line)


def last_of(items: Iterable[int], line: str) -> int:
    return first_of(reversed(list(items)), line)


def min_of(items: Iterable[int], line: str) -> int:
    return first_of(sorted(items), line)


def max_of(items: Iterable[int], line: str) -> int:
    return first_of(sorted(items, reverse=True), line)


def list_from(items: Iterable[int], line: str) -> tuple[int, ...]:
    listed = tuple(islice(items, LONGEST_LIST + 1))
    return listed if len(listed) <= LONGEST_LIST else fail(line)


def numbers(low: int, high: int, line: str) -> range:
    if high - low >= 1000000:
        raise RuleError("out-of-range", line, f"From {low} to {high} is more than the 1,000,000 options that a choice can have")
    return range(low, high + 1)


def checked(value: Value, line: str, *indices: int) -> Value:
    if error := CHECKS[line](value, *indices):
        raise error
    return value


def fail(line: str, *values: int) -> NoReturn:
    raise CHECKS[line](*values) or AssertionError(line)


def spend(s: State, line: str) -> None:
    """Count work that has no small bound, so that every round comes to an end."""
    cost, limit = WORK[line]
    s.work += cost
    if s.work > limit:
        raise RuleError("endless", line, "This goes on and on: it has not ended after far more steps than any round should take")


def metered(s: State, items: Iterable[Value], line: str) -> Iterator[Value]:
    for item in items:
        spend(s, line)
        yield item


def ask(s: State, question: Question, player: int, *context: object) -> Play[Any]:
    """Wait for a player's answer, unless a bot has their seat. `context` is what the options and the prompt need."""
    if not s.seats >> player & 1:
        raise RuleError("stuck", question.place, f"Nobody can answer this: the one who is asked is {Maybe(PLAYER).show(player)}")
    if bot := s.bots[player]:
        return getattr(bot, question.answer)(s, player, *context)
    return (yield question.number, player, *context)


def never_asked(line: str) -> Play[Any]:
    raise RuleError("stuck", line, "With the settings that this module was built with, nobody is asked this")


def act_until_done(s: State, phase: Question, actions: list[Callable[..., Any]], *given: Any) -> Play[None]:
    """Ask for a move and run its action, until one says that the phase is done."""
    outer, s.phase = s.phase, RULES.phases.index(phase.name) + 1
    done = NOT_DONE
    while not done:
        spend(s, phase.place)
        move = yield from ask(s, phase, *given)
        action, *chosen = move if phase.width > 1 else [move]
        outcome = actions[action](s, *given, *chosen[: len(phase.moves[action].stages)])
        done = outcome if isinstance(outcome, bool) else (yield from outcome)
        if s.checking:
            check_invariants(s)
    s.phase = outer


def begin_turn(s: State) -> None:
    s.turns += 1
    if s.checking:
        check_invariants(s)


def end_game(s: State, winners: int | None, rank_by: Callable[[int], tuple[int, ...]] = lambda _: ()) -> NoReturn:
    """Winners share first place, and the other seats follow, highest first. Without winners, the highest win."""
    s.winners = (winners or EMPTY) & (s.seats | EMPTY)
    ranks = {player: rank_by(player) for player in members_of(without(s.seats, s.winners))}
    for player in members_of(s.winners):
        s.place[player] = 1
    for player, rank in ranks.items():
        s.place[player] = 1 + size_of(s.winners) + sum(other > rank for other in ranks.values())
    if winners is None:
        s.winners = set_from(player for player in ranks if s.place[player] == 1)
    raise GameOver


def set_owner(s: State, territory: Territory, value: PlayerOrNone) -> None:
    s.owner_index[s.owner[territory]] ^= 1 << territory
    s.owner_index[value] ^= 1 << territory
    s.owner[territory] = value


def pick(s: State, a: int, line: str) -> int:
    if error := CHECKS[line](a):
        raise error
    return s.pick(members_of(a))


def set_gold(s: State, player: Player, value: int, line: str) -> None:
    if value < 0:
        raise RuleError("out-of-range", line, f"gold[{PLAYER.show(player)}] would be {value}, but a Count is never below 0")
    if abs(value) > 9223372036854775807:
        raise RuleError("out-of-range", line, f"gold[{PLAYER.show(player)}] is too large: numbers go no further from 0 than 9223372036854775807")
    s.gold[player] = value


def multiply(a: int, b: int, line: str) -> int:
    if error := CHECKS[line](a, b):
        raise error
    return a * b


def set_troops(s: State, territory: Territory, unit: Unit, value: int, line: str) -> None:
    if value < 0:
        raise RuleError("out-of-range", line, f"troops[{TERRITORY.show(territory)}, {UNIT.show(unit)}] would be {value}, but a Count is never below 0")
    if abs(value) > 9223372036854775807:
        raise RuleError("out-of-range", line, f"troops[{TERRITORY.show(territory)}, {UNIT.show(unit)}] is too large: numbers go no further from 0 than 9223372036854775807")
    s.troops[territory][unit] = value


def set_strength(s: State, player: Player, unit: Unit, value: int, line: str) -> None:
    if value < 0:
        raise RuleError("out-of-range", line, f"strength[{PLAYER.show(player)}, {UNIT.show(unit)}] would be {value}, but a Count is never below 0")
    if abs(value) > 9223372036854775807:
        raise RuleError("out-of-range", line, f"strength[{PLAYER.show(player)}, {UNIT.show(unit)}] is too large: numbers go no further from 0 than 9223372036854775807")
    s.strength[player][unit] = value


def item_in(a: tuple[int, ...], b: int, line: str) -> int:
    if error := CHECKS[line](a, b):
        raise error
    return a[b - 1]


# ---- What each check tests, and what it says if it fails

CHECKS: dict[str, Callable[..., RuleError | None]] = {
    "ownership.risk:25": lambda: RuleError("out-of-range", "ownership.risk:25", "`first(t in Territory if all(count(neighbours(t)) >= count...` has nothing to choose from"),
    "ownership.risk:27": lambda: RuleError("out-of-range", "ownership.risk:27", "`first(t in Territory if defended_ground in neighbours(t))` has nothing to choose from"),
    "mrisk.risk:29": lambda value: RuleError("out-of-range", "mrisk.risk:29", f"`amount`, given to Squad, would be {value}, but it must be from -999999999 to 999999999") if value > 999999999 else None,
    "mrisk.risk:33": lambda: RuleError("out-of-range", "mrisk.risk:33", "`first(Seat - {p})` has nothing to choose from"),
    "mrisk.risk:72": lambda a: RuleError("out-of-range", "mrisk.risk:72", "`pick(Territory - candidates)` has nothing to choose from") if a.bit_count() == 0 else None,
    "mrisk.risk:94": lambda a: RuleError("out-of-range", "mrisk.risk:94", "`pick(t for t in Territory if owner[t] == none)` has nothing to choose from") if a.bit_count() == 0 else None,
    "mrisk.risk:162": lambda key: RuleError("table-gap", "mrisk.risk:162", f"This table has no row for {UNIT.show(key)}"),
    "mrisk.risk:179": lambda a, b: RuleError("out-of-range", "mrisk.risk:179", "`amount * price(unit)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "mrisk.risk:181": lambda a, b: RuleError("out-of-range", "mrisk.risk:181", "`amount * price(unit)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "mrisk.risk:270": lambda: RuleError("out-of-range", "mrisk.risk:270", "`last(u in Unit if troops[t, u] > 0)` has nothing to choose from"),
    "mrisk.risk:274": lambda a, b: RuleError("out-of-range", "mrisk.risk:274", "`troops[t, u] * price(u)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "mrisk.risk:296": lambda: RuleError("out-of-range", "mrisk.risk:296", "`first(fighting(p))` has nothing to choose from"),
    "mrisk.risk:297": lambda: RuleError("out-of-range", "mrisk.risk:297", "`first(fighting(q))` has nothing to choose from"),
    "mrisk.risk:298": lambda a, b: RuleError("out-of-range", "mrisk.risk:298", "`strength[p, a] * kills(a, d)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "mrisk.risk:298:54": lambda a, b: RuleError("out-of-range", "mrisk.risk:298", "`strength[q, d] * kills(d, a)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "mrisk.risk:304": lambda items: next(filter(None, (RuleError("out-of-range", "mrisk.risk:304", f"An item of `[army[position(u)] - troops[t, u] for u in Unit]`, given to squads, would be {value}, but a Count is never below 0") if value < 0 else None for value in items)), None),
    "mrisk.risk:304:58": lambda a, b: RuleError("out-of-range", "mrisk.risk:304", f"`army[position(u)]` wants item {b} of {len(a)}. Positions count from 1") if b > len(a) else None,
    "mrisk.risk:319": lambda value: RuleError("out-of-range", "mrisk.risk:319", "p is none, but must have a value here") if value == NO_PLAYER else None,
    "mrisk.risk:320": lambda value: RuleError("out-of-range", "mrisk.risk:320", "q is none, but must have a value here") if value == NO_PLAYER else None,
    "mrisk.risk:326": lambda items: next(filter(None, (RuleError("out-of-range", "mrisk.risk:326", f"An item of `attackers`, given to squads, would be {value}, but a Count is never below 0") if value < 0 else None for value in items)), None),
    "mrisk.risk:330": lambda a, b: RuleError("out-of-range", "mrisk.risk:330", "`parts * (troops[source, u] - kept)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "mrisk.risk:331": lambda a, b: RuleError("out-of-range", "mrisk.risk:331", "`parts * troops[target, u]` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "mrisk.risk:342": lambda items: next(filter(None, (RuleError("out-of-range", "mrisk.risk:342", f"An item of `attackers`, given to fallen, would be {value}, but a Count is never below 0") if value < 0 else None for value in items)), None),
    "mrisk.risk:350": lambda items: next(filter(None, (RuleError("out-of-range", "mrisk.risk:350", f"An item of `attackers`, given to squads, would be {value}, but a Count is never below 0") if value < 0 else None for value in items)), None),
    "mrisk.risk:508": lambda: RuleError("out-of-range", "mrisk.risk:508", "`max([0] + [punch(t) for t in holdings(opponent(p))])` has nothing to choose from"),
    "mrisk.risk:524": lambda a, b: RuleError("out-of-range", "mrisk.risk:524", "`troops[t, artillery] * price(artillery)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
}

WORK: dict[str, tuple[int, int]] = {
    "mrisk.risk:169": (82, 4800000),
    "ownership.risk:27": (66, 5000000),
    "mrisk.risk:92": (1, 4900000),
    "mrisk.risk:295": (1, 4900000),
}


# ---- The legal moves: a value is legal if it breaks no requirement, and the move can be completed from it


def legal_target_to_add(s: State, p: Player, unit: Unit) -> Iterator[int]:  # mrisk.risk:176
    for target in add_options_for_target(s, p, unit):
        if has_any(add_options_for_amount(s, p, unit, target)):
            yield target


def legal_unit_to_add(s: State, p: Player) -> Iterator[int]:  # mrisk.risk:176
    for unit in add_options_for_unit(s, p):
        if has_any(legal_target_to_add(s, p, unit)):
            yield unit


def legal_target_to_attack(s: State, p: Player, source: Territory) -> Iterator[int]:  # mrisk.risk:190
    for target in attack_options_for_target(s, p, source):
        if attack_requires_hostile(s, p, source, target) and attack_requires_garrison(s, p, source):
            yield target


def legal_source_to_attack(s: State, p: Player) -> Iterator[int]:  # mrisk.risk:190
    for source in attack_options_for_source(s, p):
        if has_any(legal_target_to_attack(s, p, source)):
            yield source


def legal_actions_in_acting(s: State, p: Player) -> Iterator[int]:  # mrisk.risk:169
    if add_requires_one_business(s, p) and has_any(legal_unit_to_add(s, p)):
        yield 0  # add
    if attack_requires_one_business(s, p) and has_any(legal_source_to_attack(s, p)):
        yield 1  # attack
    yield 2  # pass


# ---- A new game, invariants, who sees what, prompts and refusals
# From here on the rules are written out in place for speed, so a change to a function above has no effect.


def new_game(s: State) -> None:  # mrisk.risk:3
    for territory in range(40):
        s.owner[territory] = NO_PLAYER
    for player in range(2):
        s.capitals[player] = 0
    for territory in range(40):
        for unit in range(3):
            s.troops[territory][unit] = 0
    s.candidates = 0
    for player in range(2):
        s.gold[player] = 24
    s.business = NO_BUSINESS
    for player in range(2):
        for unit in range(3):
            s.strength[player][unit] = 0
    build_indexes(s)


def quick_holdings(s: State, p: Player) -> TerritorySet:  # ownership.risk:9
    return s.owner_index[p]


def quick_every_capital(s: State) -> TerritorySet:  # capital_cities.risk:8
    members = 0
    for q in members_of(s.seats):
        members |= s.capitals[q]
    return members


def quick_units_in(s: State, t: Territory) -> int:  # mrisk.risk:25
    total = 0
    for u in range(3):
        total = total + s.troops[t][u]
        if total > LARGEST:
            raise RuleError("out-of-range", "mrisk.risk:25", "`sum(troops[t, u] for u in Unit)` is too large: numbers go no further from 0 than 9223372036854775807")
    return total


def quick_price(s: State, unit: Unit) -> int:  # mrisk.risk:162
    return PRICE_TABLE[unit]


def quick_weakest(s: State, t: Territory) -> Unit:  # mrisk.risk:270
    found: Bool = False
    last = 0
    for u in range(3):
        if s.troops[t][u] > 0:
            last = u
            found = True
    if not found:
        raise RuleError("out-of-range", "mrisk.risk:270", "`last(u in Unit if troops[t, u] > 0)` has nothing to choose from")
    return last


def quick_army_price(s: State, t: Territory) -> int:  # mrisk.risk:274
    total = 0
    for u in range(3):
        value = s.troops[t][u] * PRICE_TABLE[u]
        if value > LARGEST:
            raise RuleError("out-of-range", "mrisk.risk:274", "`troops[t, u] * price(u)` is too large: numbers go no further from 0 than 9223372036854775807")
        total = total + value
        if total > LARGEST:
            raise RuleError("out-of-range", "mrisk.risk:274", "`sum(troops[t, u] * price(u) for u in Unit)` is too large: numbers go no further from 0 than 9223372036854775807")
    return total


def quick_openings(s: State, p: Player, t: Territory) -> int:  # mrisk.risk:487
    total = 0
    others = EVERY_TERRITORY & ~s.owner_index[p]
    if candidates := NEIGHBOURS_TABLE[t] & ~s.owner_index[p]:
        for n in members_of(candidates):
            value = s.seats & ~(1 << p)
            if value == 0:
                raise RuleError("out-of-range", "mrisk.risk:33", "`first(Seat - {p})` has nothing to choose from")
            if (s.capitals[members_of(value)[0]] & others) >> n & 1:
                value = 4
            else:
                the_value = s.seats & ~(1 << p)
                if the_value == 0:
                    raise RuleError("out-of-range", "mrisk.risk:33", "`first(Seat - {p})` has nothing to choose from")
                value = 2 if NEIGHBOURS_TABLE[n] & s.capitals[members_of(the_value)[0]] & others != 0 else 1
            total += value
    return total


def quick_widened(s: State, p: Player, area: TerritorySet) -> TerritorySet:  # mrisk.risk:491
    members = 0
    others = EVERY_TERRITORY & ~s.owner_index[p]
    for t in members_of(area):
        members |= NEIGHBOURS_TABLE[t] & others
    return area | members


def quick_nearness(s: State, p: Player, t: Territory) -> int:  # mrisk.risk:493
    value = s.seats & ~(1 << p)
    if value == 0:
        raise RuleError("out-of-range", "mrisk.risk:33", "`first(Seat - {p})` has nothing to choose from")
    if (s.capitals[members_of(value)[0]] & ~s.owner_index[p]) >> t & 1:
        value = 4
    else:
        the_value = s.seats & ~(1 << p)
        if the_value == 0:
            raise RuleError("out-of-range", "mrisk.risk:33", "`first(Seat - {p})` has nothing to choose from")
        if quick_widened(s, p, s.capitals[members_of(the_value)[0]] & ~s.owner_index[p]) >> t & 1:
            the_value = 3
        else:
            other_value = s.seats & ~(1 << p)
            if other_value == 0:
                raise RuleError("out-of-range", "mrisk.risk:33", "`first(Seat - {p})` has nothing to choose from")
            if quick_widened(s, p, quick_widened(s, p, s.capitals[members_of(other_value)[0]] & ~s.owner_index[p])) >> t & 1:
                other_value = 2
            else:
                next_value = s.seats & ~(1 << p)
                if next_value == 0:
                    raise RuleError("out-of-range", "mrisk.risk:33", "`first(Seat - {p})` has nothing to choose from")
                other_value = 1 if quick_widened(s, p, quick_widened(s, p, quick_widened(s, p, s.capitals[members_of(next_value)[0]] & ~s.owner_index[p]))) >> t & 1 else 0
            the_value = other_value
        value = the_value
    return value


def quick_could_win(s: State, p: Player, t: Territory) -> Bool:  # mrisk.risk:502
    result = quick_army_price(s, t)
    the_result = quick_weakest(s, t)
    total = 0
    value = s.seats & ~(1 << p)
    if value == 0:
        raise RuleError("out-of-range", "mrisk.risk:33", "`first(Seat - {p})` has nothing to choose from")
    if candidates := s.capitals[members_of(value)[0]] & ~s.owner_index[p]:
        for c in members_of(candidates):
            other_result = quick_army_price(s, c)
            total = total + other_result
            if total > LARGEST:
                raise RuleError("out-of-range", "mrisk.risk:503", "`sum(army_price(c) for c in prizes(p))` is too large: numbers go no further from 0 than 9223372036854775807")
    value = s.seats & ~(1 << p)
    if value == 0:
        raise RuleError("out-of-range", "mrisk.risk:33", "`first(Seat - {p})` has nothing to choose from")
    if (s.capitals[members_of(value)[0]] & ~s.owner_index[p]).bit_count() == 1:
        value = s.seats & ~(1 << p)
        if value == 0:
            raise RuleError("out-of-range", "mrisk.risk:33", "`first(Seat - {p})` has nothing to choose from")
        holds: Bool = s.capitals[members_of(value)[0]] & ~s.owner_index[p] & ~NEIGHBOURS_TABLE[t] == 0
    else:
        holds = False
    value = total + (0 if holds else 6)
    if value > LARGEST:
        raise RuleError("out-of-range", "mrisk.risk:503", "`sum(army_price(c) for c in prizes(p)) + road_toll(p, t)` is too large: numbers go no further from 0 than 9223372036854775807")
    if result - quick_price(s, the_result) > value:
        value = s.seats & ~(1 << p)
        if value == 0:
            raise RuleError("out-of-range", "mrisk.risk:33", "`first(Seat - {p})` has nothing to choose from")
        the_value = s.seats & ~(1 << p)
        if the_value == 0:
            raise RuleError("out-of-range", "mrisk.risk:33", "`first(Seat - {p})` has nothing to choose from")
        holds = s.capitals[members_of(value)[0]] & ~s.owner_index[p] & ~reachable_from(t, quick_holdings(s, members_of(the_value)[0]), NEIGHBOURS_TABLE) == 0
    else:
        holds = False
    return holds


def quick_menace(s: State, p: Player) -> int:  # mrisk.risk:508
    found: Bool = False
    the_max = -9223372036854775807
    the_max = the_max if the_max > 0 else 0
    found = True
    value = s.seats & ~(1 << p)
    if value == 0:
        raise RuleError("out-of-range", "mrisk.risk:33", "`first(Seat - {p})` has nothing to choose from")
    for t in members_of(quick_holdings(s, members_of(value)[0])):
        result = quick_army_price(s, t)
        the_result = quick_weakest(s, t)
        the_max = max(the_max, result - quick_price(s, the_result))
        found = True
    if not found:
        raise RuleError("out-of-range", "mrisk.risk:508", "`max([0] + [punch(t) for t in holdings(opponent(p))])` has nothing to choose from")
    return the_max


def quick_in_peril(s: State, p: Player) -> Bool:  # mrisk.risk:510
    total = 0
    if candidates := s.capitals[p] & s.owner_index[p]:
        for t in members_of(candidates):
            result = quick_army_price(s, t)
            total = total + result
            if total > LARGEST:
                raise RuleError("out-of-range", "mrisk.risk:511", "`sum(army_price(t) for t in capitals[p] & holdings(p))` is too large: numbers go no further from 0 than 9223372036854775807")
    result = quick_menace(s, p)
    the_result = quick_menace(s, p)
    return total < result - the_result // 6


def quick_budget(s: State, p: Player, t: Territory) -> int:  # mrisk.risk:520
    if s.capitals[p] >> t & 1:
        result = quick_menace(s, p)
        value = s.seats & ~(1 << p)
        if value == 0:
            raise RuleError("out-of-range", "mrisk.risk:33", "`first(Seat - {p})` has nothing to choose from")
        the_value = result + s.gold[members_of(value)[0]]
        if the_value > LARGEST:
            raise RuleError("out-of-range", "mrisk.risk:514", "`menace(p) + gold[opponent(p)]` is too large: numbers go no further from 0 than 9223372036854775807")
        result = quick_army_price(s, t)
        value = (24 if 24 > the_value else the_value) // max(1, (s.capitals[p] & s.owner_index[p]).bit_count()) - result
    else:
        value = 0
    if value > 0:
        if s.capitals[p] >> t & 1:
            result = quick_menace(s, p)
            value = s.seats & ~(1 << p)
            if value == 0:
                raise RuleError("out-of-range", "mrisk.risk:33", "`first(Seat - {p})` has nothing to choose from")
            the_value = result + s.gold[members_of(value)[0]]
            if the_value > LARGEST:
                raise RuleError("out-of-range", "mrisk.risk:514", "`menace(p) + gold[opponent(p)]` is too large: numbers go no further from 0 than 9223372036854775807")
            result = quick_army_price(s, t)
            value = (24 if 24 > the_value else the_value) // max(1, (s.capitals[p] & s.owner_index[p]).bit_count()) - result
        else:
            value = 0
        the_value = value
        if the_value > s.gold[p]:
            the_value = s.gold[p]
    else:
        the_value = s.gold[p]
    return the_value


def quick_gun_budget(s: State, p: Player, t: Territory) -> int:  # mrisk.risk:522
    if s.capitals[p] >> t & 1:
        result = quick_menace(s, p)
        value = s.seats & ~(1 << p)
        if value == 0:
            raise RuleError("out-of-range", "mrisk.risk:33", "`first(Seat - {p})` has nothing to choose from")
        the_value = result + s.gold[members_of(value)[0]]
        if the_value > LARGEST:
            raise RuleError("out-of-range", "mrisk.risk:514", "`menace(p) + gold[opponent(p)]` is too large: numbers go no further from 0 than 9223372036854775807")
        result = quick_army_price(s, t)
        value = (24 if 24 > the_value else the_value) // max(1, (s.capitals[p] & s.owner_index[p]).bit_count()) - result
    else:
        value = 0
    if value > 0:
        result = quick_budget(s, p, t)
        value = result
    else:
        result = quick_army_price(s, t)
        the_value = s.gold[p] + result
        if the_value > LARGEST:
            raise RuleError("out-of-range", "mrisk.risk:524", "`gold[p] + army_price(t)` is too large: numbers go no further from 0 than 9223372036854775807")
        other_value = s.troops[t][ARTILLERY] * 3
        if other_value > LARGEST:
            raise RuleError("out-of-range", "mrisk.risk:524", "`troops[t, artillery] * price(artillery)` is too large: numbers go no further from 0 than 9223372036854775807")
        value = the_value // 4 + 1 - other_value
        if value > s.gold[p]:
            value = s.gold[p]
    return value


def check_invariants(s: State) -> None:  # mrisk.risk:3
    found: Bool = False
    for t in range(40):
        if s.owner[t] == NO_PLAYER:
            holds: Bool = True
        else:
            result = quick_units_in(s, t)
            holds = result <= 0
        if holds:
            found = True
            break
    if found:
        for t in range(40):
            if s.owner[t] == NO_PLAYER:
                holds = True
            else:
                result = quick_units_in(s, t)
                holds = result <= 0
            if holds:
                raise RuleError("invariant-broken", "mrisk.risk:35", f"The invariant \"Every territory has an owner and a unit\" is broken for {TERRITORY.show(t)}: owner[{TERRITORY.show(t)}] is {Maybe(PLAYER).show(s.owner[t])}")
    found = False
    for p in members_of(s.seats):
        the_found: Bool = False
        for u in range(3):
            if s.strength[p][u] != 0:
                the_found = True
                break
        if the_found:
            found = True
            break
    if found:
        for p in members_of(s.seats):
            for u in range(3):
                if s.strength[p][u] != 0:
                    raise RuleError("invariant-broken", "mrisk.risk:267", f"The invariant \"Between battles, nothing is left fighting\" is broken for {PLAYER.show(p)} for {UNIT.show(u)}: strength[{PLAYER.show(p)}, {UNIT.show(u)}] is {s.strength[p][u]}")


def choose_capital_site_prompt(s: State, me: Player, sites: TerritorySet) -> str:  # capital_cities.risk:14
    return "Where is your capital?"


def choose_capital_site_why_not(s: State, me: Player, sites: TerritorySet, site: Territory) -> str:  # capital_cities.risk:14
    return f"{TERRITORY.show(site)} is not one of {SetOf(TERRITORY).show(sites)}"


def acting_add_target_why_not(s: State, p: Player, unit: Unit, target: Territory) -> str:  # mrisk.risk:176
    if p == p:
        return f"{TERRITORY.show(target)} is not yours"
    return f"{TERRITORY.show(target)} is not one of the territories that {PLAYER.show(p)} holds"


def acting_add_target_why_none(s: State, p: Player, unit: Unit) -> str:  # mrisk.risk:176
    return f"There are no territories that {PLAYER.show(p)} holds"


def acting_add_amount_why_not(s: State, p: Player, unit: Unit, target: Territory, amount: int) -> str:  # mrisk.risk:176
    if amount > s.gold[p] // PRICE_TABLE[unit]:
        return f"the gold that {PLAYER.show(p)} has is {s.gold[p]}, and the price of one {UNIT.show(unit)} is {PRICE_TABLE[unit]}"
    return ""


def acting_add_amount_why_none(s: State, p: Player, unit: Unit, target: Territory) -> str:  # mrisk.risk:176
    return f"There is not enough for that: the gold that {PLAYER.show(p)} has is {s.gold[p]}, and the price of one {UNIT.show(unit)} is {PRICE_TABLE[unit]}"


def acting_add_one_business_refusal(s: State, p: Player) -> str | None:  # mrisk.risk:177
    if s.business == ATTACKING:
        return "You have attacked in this turn, so you cannot add"
    return None


def acting_attack_source_why_not(s: State, p: Player, source: Territory) -> str:  # mrisk.risk:190
    if p == p:
        return f"{TERRITORY.show(source)} is not yours"
    return f"{TERRITORY.show(source)} is not one of the territories that {PLAYER.show(p)} holds"


def acting_attack_source_why_none(s: State, p: Player) -> str:  # mrisk.risk:190
    return f"There are no territories that {PLAYER.show(p)} holds"


def acting_attack_target_why_not(s: State, p: Player, source: Territory, target: Territory) -> str:  # mrisk.risk:190
    return f"{TERRITORY.show(target)} does not border {TERRITORY.show(source)}"


def acting_attack_target_why_none(s: State, p: Player, source: Territory) -> str:  # mrisk.risk:190
    return f"There are no neighbours of {TERRITORY.show(source)}"


def acting_attack_one_business_refusal(s: State, p: Player) -> str | None:  # mrisk.risk:191
    if s.business == ADDING:
        return "You have added in this turn, so you cannot attack"
    return None


def acting_attack_hostile_refusal(s: State, p: Player, source: Territory, target: Territory) -> str | None:  # mrisk.risk:192
    if s.owner[target] == p:
        return "You attack only your opponent"
    return None


def acting_attack_garrison_refusal(s: State, p: Player, source: Territory) -> str | None:  # mrisk.risk:193
    result = quick_units_in(s, source)
    if result <= 1:
        return "One unit always stays behind"
    return None


def build_indexes(s: State) -> None:  # built in:1
    for value in range(3):
        s.owner_index[value] = 0
    for place in range(40):
        s.owner_index[s.owner[place]] ^= 1 << place


# ---- The bots


def choose_capital_site_by_random(s: State, me: Player, sites: TerritorySet) -> Territory:  # capital_cities.risk:14
    if sites == 0:
        raise RuleError("stuck", "capital_cities.risk:14", f"{PLAYER.show(me)} must choose, but has no legal choice")
    drawn = s.bot_pick(sites)
    return drawn


def acting_add_is_possible(s: State, p: Player) -> Bool:  # mrisk.risk:169
    if s.business != ATTACKING:
        found: Bool = False
        gold = s.gold[p]
        owner_index = s.owner_index[p]
        for unit in range(3):
            if 1 <= gold // PRICE_TABLE[unit] and owner_index != 0:
                found = True
                break
        holds: Bool = found
    else:
        holds = False
    return holds


def acting_attack_is_possible(s: State, p: Player) -> Bool:  # mrisk.risk:169
    if s.business != ADDING:
        found: Bool = False
        others = EVERY_TERRITORY & ~s.owner_index[p]
        for source in members_of(s.owner_index[p]):
            if NEIGHBOURS_TABLE[source] & others != 0:
                result = quick_units_in(s, source)
                if result > 1:
                    found = True
                    break
        holds: Bool = found
    else:
        holds = False
    return holds


def acting_add_at_random(s: State, p: Player) -> tuple[int, ...]:  # mrisk.risk:169
    members = 0
    gold = s.gold[p]
    for unit in range(3):
        if 1 <= gold // PRICE_TABLE[unit]:
            members |= 1 << unit
    drawn = s.bot_pick(members)
    legal = s.owner_index[p]
    the_drawn = s.bot_pick(legal)
    high = s.gold[p] // PRICE_TABLE[drawn]
    other_drawn = s.toss(high)
    value = 1 + other_drawn
    if value > LARGEST:
        raise RuleError("out-of-range", "mrisk.risk:169", "`phase acting(p: Player): > To add, pay for any number of ...` is too large: numbers go no further from 0 than 9223372036854775807")
    return 0, drawn, the_drawn, value


def acting_attack_at_random(s: State, p: Player) -> tuple[int, ...]:  # mrisk.risk:169
    members = 0
    others = EVERY_TERRITORY & ~s.owner_index[p]
    for source in members_of(s.owner_index[p]):
        if NEIGHBOURS_TABLE[source] & others != 0:
            result = quick_units_in(s, source)
            if result > 1:
                members |= 1 << source
    drawn = s.bot_pick(members)
    legal = NEIGHBOURS_TABLE[drawn] & ~s.owner_index[p]
    the_drawn = s.bot_pick(legal)
    return 1, drawn, the_drawn, 0


def acting_by_random(s: State, p: Player) -> tuple[int, ...]:  # mrisk.risk:169
    action = -1
    best = -9223372036854775807
    ties = 0
    result: Bool = acting_add_is_possible(s, p)
    if result:
        best = 0
        ties = 1
        action = 0
    if 0 >= best:
        result = acting_attack_is_possible(s, p)
        if result:
            if 0 > best:
                best = 0
                ties = 1
                action = 1
            else:
                ties += 1
                drawn = s.toss(ties)
                if drawn == 0:
                    action = 1
    if 0 >= best:
        if 0 > best:
            best = 0
            ties = 1
            action = 2
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 2
    if action == 0:
        return acting_add_at_random(s, p)
    if action == 1:
        return acting_attack_at_random(s, p)
    if action == 2:
        return 2, 0, 0, 0
    raise RuleError("stuck", "mrisk.risk:169", f"{PLAYER.show(p)} must choose, but has no legal choice")


def acting_add_by_baseline(s: State, p: Player, best_unit: Unit, best_target: Territory) -> tuple[int, ...]:  # mrisk.risk:169
    if best_unit == ARTILLERY:
        result = quick_gun_budget(s, p, best_target)
        value = result
    else:
        result = quick_budget(s, p, best_target)
        value = result
    amount = min(s.gold[p] // PRICE_TABLE[best_unit], value // PRICE_TABLE[best_unit])
    if amount < 1:
        amount = 1
    return 0, best_unit, best_target, amount


def acting_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # mrisk.risk:169
    action = -1
    best = -9223372036854775807
    ties = 0
    best = 0
    ties = 1
    action = 2
    best_unit = 0
    best_target = 0
    top = best
    the_ties = 0
    if s.business != ATTACKING:
        owner_index = s.owner_index[p]
        gold = s.gold[p]
        capitals = s.capitals[p]
        for unit in range(3):
            for target in members_of(owner_index):
                s.work += 102
                if s.work > 5000000:
                    raise RuleError("endless", "mrisk.risk:176", "This goes on and on: it has not ended after far more steps than any round should take")
                if 1 <= gold // PRICE_TABLE[unit]:
                    result = quick_gun_budget(s, p, target)
                    if unit != (ARTILLERY if result >= 3 else INFANTRY):
                        value = -1
                    else:
                        if capitals >> target & 1:
                            result = quick_menace(s, p)
                            the_value = s.seats & ~(1 << p)
                            if the_value == 0:
                                raise RuleError("out-of-range", "mrisk.risk:33", "`first(Seat - {p})` has nothing to choose from")
                            other_value = result + s.gold[members_of(the_value)[0]]
                            if other_value > LARGEST:
                                raise RuleError("out-of-range", "mrisk.risk:514", "`menace(p) + gold[opponent(p)]` is too large: numbers go no further from 0 than 9223372036854775807")
                            result = quick_army_price(s, target)
                            the_value = (24 if 24 > other_value else other_value) // max(1, (capitals & owner_index).bit_count()) - result
                        else:
                            the_value = 0
                        if the_value > 0:
                            result = quick_in_peril(s, p)
                            if capitals >> target & 1:
                                the_result = quick_menace(s, p)
                                the_value = s.seats & ~(1 << p)
                                if the_value == 0:
                                    raise RuleError("out-of-range", "mrisk.risk:33", "`first(Seat - {p})` has nothing to choose from")
                                other_value = the_result + s.gold[members_of(the_value)[0]]
                                if other_value > LARGEST:
                                    raise RuleError("out-of-range", "mrisk.risk:514", "`menace(p) + gold[opponent(p)]` is too large: numbers go no further from 0 than 9223372036854775807")
                                the_result = quick_army_price(s, target)
                                the_value = (24 if 24 > other_value else other_value) // max(1, (capitals & owner_index).bit_count()) - the_result
                            else:
                                the_value = 0
                            other_value = (500 if result else 200) + (90 if 90 < the_value else the_value)
                        else:
                            if capitals >> target & 1:
                                holds: Bool = True
                            else:
                                result = quick_openings(s, p, target)
                                holds = result == 0
                            if holds:
                                the_value = 1
                            else:
                                result = quick_openings(s, p, target)
                                the_result = quick_army_price(s, target)
                                next_value = result + the_result
                                if next_value > LARGEST:
                                    raise RuleError("out-of-range", "mrisk.risk:540", "`openings(me, target) + army_price(target)` is too large: numbers go no further from 0 than 9223372036854775807")
                                the_value = (90 if 90 < next_value else next_value) + 100
                            other_value = the_value
                        value = other_value
                    if value >= top:
                        if value > top:
                            top = value
                            the_ties = 1
                            best_unit = unit
                            best_target = target
                        else:
                            the_ties += 1
                            drawn = s.toss(the_ties)
                            if drawn == 0:
                                best_unit = unit
                                best_target = target
    if the_ties > 0:
        if top > best:
            best = top
            ties = 1
            action = 0
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 0
    best_source = 0
    the_best_target = 0
    top = best
    the_ties = 0
    if s.business != ADDING:
        others = EVERY_TERRITORY & ~s.owner_index[p]
        capitals = s.capitals[p]
        gold = s.gold[p]
        the_every_capital = quick_every_capital(s)
        for source in members_of(s.owner_index[p]):
            s.work += 130
            if s.work > 5000000:
                raise RuleError("endless", "mrisk.risk:190", "This goes on and on: it has not ended after far more steps than any round should take")
            if candidates := NEIGHBOURS_TABLE[source] & others:
                for target in members_of(candidates):
                    result = quick_units_in(s, source)
                    if result > 1:
                        result = quick_army_price(s, source)
                        the_result = quick_weakest(s, source)
                        other_result = quick_army_price(s, target)
                        value = result - quick_price(s, the_result) - other_result
                        if value < -LARGEST:
                            raise RuleError("out-of-range", "mrisk.risk:480", "`army_price(source) - price(weakest(source)) - army_price(...` is too large: numbers go no further from 0 than 9223372036854775807")
                        if value <= 0:
                            value = -1
                        else:
                            result = quick_could_win(s, p, source)
                            if result:
                                result = quick_nearness(s, p, target)
                                the_value = result + 1000
                            else:
                                if capitals >> source & 1:
                                    other_value = -1
                                else:
                                    result = quick_army_price(s, source)
                                    the_result = quick_weakest(s, source)
                                    next_value = 2 * (result - quick_price(s, the_result))
                                    if next_value > LARGEST:
                                        raise RuleError("out-of-range", "mrisk.risk:535", "`2 * punch(source)` is too large: numbers go no further from 0 than 9223372036854775807")
                                    result = quick_openings(s, p, target)
                                    other_value = (300 if next_value >= gold else 1) + (60 if the_every_capital >> target & 1 else 0) + result
                                the_value = other_value
                            value = the_value
                        if value >= top:
                            if value > top:
                                top = value
                                the_ties = 1
                                best_source = source
                                the_best_target = target
                            else:
                                the_ties += 1
                                drawn = s.toss(the_ties)
                                if drawn == 0:
                                    best_source = source
                                    the_best_target = target
    if the_ties > 0:
        if top > best:
            best = top
            ties = 1
            action = 1
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 1
    if action == 0:
        return acting_add_by_baseline(s, p, best_unit, best_target)
    if action == 1:
        return 1, best_source, the_best_target, 0
    if action == 2:
        return 2, 0, 0, 0
    raise RuleError("stuck", "mrisk.risk:169", f"{PLAYER.show(p)} must choose, but has no legal choice")


# ---- What a game can raise.


class RuleError(Exception):
    """The rules asked for something impossible, such as a negative Count or a division by zero."""

    def __init__(self, code: str, place: str, cause: str, occasion: str = "") -> None:
        super().__init__(code, place, cause, occasion)
        self.code = code
        self.place = place
        self.cause = cause
        self.occasion = occasion
        self.file, _, line = place.rpartition(":")
        self.line = int(line)

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}" + (f" ({self.occasion})" if self.occasion else "")


class IllegalMove(ValueError):
    """A move was refused, and the game is as it was. `sentence` is what the player should read."""

    def __init__(self, sentence: str, place: str = "", requirement: str = "") -> None:
        super().__init__(sentence, place, requirement)
        self.sentence = sentence
        self.place = place
        self.requirement = requirement

    def __str__(self) -> str:
        return self.sentence + (f" ({self.place})" if self.place else "")


class SaveError(ValueError):
    """A saved game is damaged, or belongs to other rules."""


class GameOver(Exception):
    """Leaves every step at once when the game ends. Never reaches a caller."""


# ---- A set is an int with one bit for each member of its kind.


def subsets(first: int, count: int) -> list[tuple[int, ...]]:
    """Return the members of every set over `count` members from `first`, by its bits."""
    table: list[tuple[int, ...]] = [()]
    for member in range(first, first + count):
        table += [(*members, member) for members in table]
    return table


MEMBERS_0_UP, MEMBERS_11_UP, MEMBERS_22_UP, MEMBERS_33_UP = (subsets(first, 11) for first in (0, 11, 22, 33))


@lru_cache(maxsize=4096)
def members_of(bits: int) -> tuple[int, ...]:
    found = (
        MEMBERS_0_UP[bits & 0x7FF]
        + MEMBERS_11_UP[bits >> 11 & 0x7FF]
        + MEMBERS_22_UP[bits >> 22 & 0x7FF]
        + MEMBERS_33_UP[bits >> 33 & 0x7FF]
    )
    if bits <= 0xFFFFFFFFFFF:
        return found
    rest = bits >> 44 << 44
    higher = []
    while rest:
        first = (rest & -rest).bit_length() - 1
        higher += [first + member for member in MEMBERS_0_UP[rest >> first & 0x7FF]]
        rest = rest >> first + 11 << first + 11
    return (*found, *higher)


class SmallSets(dict[int, tuple[int, ...]]):
    """The members of sets that are met again and again, such as some of a territory's neighbours."""

    def __missing__(self, bits: int) -> tuple[int, ...]:
        if len(self) > 50_000:
            self.clear()
        return self.setdefault(bits, members_of(bits))


SMALL_SETS = SmallSets()


def meeting_tables(sets: Sequence[int]) -> list[list[int]]:
    """Tabulate, for each 11 bits of a set and each value of them, which of `sets` it has a member in common with."""
    tables = [[0] for _ in range(4)]
    for member in range(44):
        holders = bits_of(*(at for at, bits in enumerate(sets) if bits >> member & 1))
        tables[member // 11] += [met | holders for met in tables[member // 11]]
    return tables


def bits_of(*members: int) -> int:
    return sum(1 << member for member in set(members))


def reachable_from(start: int, through: int, borders: Sequence[int]) -> int:
    reached = edge = 1 << start
    while edge:
        beyond = 0
        for territory in members_of(edge):
            beyond |= borders[territory]
        edge = beyond & through & ~reached
        reached |= edge
    return reached


# ---- A list is a tuple of numbers.


def without_items(items: Sequence[int], others: Sequence[int]) -> tuple[int, ...]:
    """Take each of the others out once, from the front."""
    left = list(items)
    for other in others:
        if other in left:
            left.remove(other)
    return tuple(left)


def distinct_items(items: Sequence[int]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(items))


def sorted_by(items: Sequence[int], keys: Sequence[int], highest_first: int) -> tuple[int, ...]:
    return tuple([items[at] for at in sorted(range(len(items)), key=keys.__getitem__, reverse=bool(highest_first))])


# ---- The shape of a value: how it reads in a sentence, in JSON, and as 64-bit words.

LARGEST = 2**63 - 1
NO_NUMBER = -(2**63)
WORD = 2**64 - 1
LONGEST_LIST = 1000
SHORT_LIST = 64  # a digest pads a list to this length


def in_words(items: Sequence[str], conjunction: str = "and") -> str:
    if len(items) < 2:
        return items[0] if items else "nothing"
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


def with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'AEIOUaeiou' else 'a'} {noun}"


@lru_cache(maxsize=4096)
def spaced(name: str) -> str:
    """Write `NorthAfrica` as "North Africa", `open_borders` as "open borders"."""
    return re.sub(r"(?<=[a-z])(?=[A-Z0-9])", " ", name).replace("_", " ").strip() or name


class Shape:
    none: int  # of a shape that can be optional
    words = 1  # its room in the native engine

    def show(self, value: Any) -> str:
        return str(value)

    def is_one(self, value: Any) -> bool:
        """Say whether words that agree with the value are singular."""
        return bool(value == 1)

    def export(self, value: Any) -> Any:
        return value

    def export_all(self, values: Sequence[Any]) -> list[Any]:
        return list(map(self.export, values))

    def parse(self, given: Any) -> Any:
        """Undo `export`. Raise ValueError, saying what was wanted."""
        raise NotImplementedError

    def to_words(self, value: Any) -> list[int]:
        return [value & WORD]

    def from_words(self, words: Iterator[int]) -> Any:
        word = next(words)
        return word - (word >> 63 << 64)


class Numbers(Shape):
    none = NO_NUMBER

    def __init__(self, low: int = -LARGEST, high: int = LARGEST) -> None:
        self.low, self.high = low, high

    def export_all(self, values: Sequence[int]) -> list[int]:
        return list(values)

    def parse(self, given: Any) -> int:
        if isinstance(given, bool) or not hasattr(given, "__index__"):
            raise ValueError("a whole number")
        if not self.low <= int(given) <= self.high:
            raise ValueError(f"a number from {self.low} to {self.high}")
        return int(given)


class Kind(Shape):
    """Members are numbered from 0, and `none` is one past the last."""

    def __init__(self, name: str, members: Sequence[str], labels: Mapping[str, str] | None = None) -> None:
        self.name = name
        self.members = members
        self.labels = labels or {}
        self.none = len(members)
        self.numbers = {member: number for number, member in enumerate(members)}

    def show(self, value: int) -> str:
        return self.labels.get(self.members[value]) or spaced(self.members[value])

    def export(self, value: int) -> Any:
        return self.members[value]

    def export_all(self, values: Sequence[int]) -> list[Any]:
        return list(map(self.members.__getitem__, values))

    def parse(self, given: Any) -> int:
        if not isinstance(given, str) or given not in self.numbers:
            raise ValueError(f"the name of {with_article(self.name)}")
        return self.numbers[given]


class Truth(Kind):
    def __init__(self) -> None:
        super().__init__("Bool", ("false", "true"), {"false": "no", "true": "yes"})

    def export(self, value: int) -> bool:
        return bool(value)

    def export_all(self, values: Sequence[int]) -> list[Any]:
        return list(map(bool, values))

    def parse(self, given: Any) -> bool:
        if not isinstance(given, bool):
            raise ValueError("true or false")
        return given


class Maybe(Shape):
    def __init__(self, inner: Shape) -> None:
        self.inner = inner

    def show(self, value: int) -> str:
        return "none" if value == self.inner.none else self.inner.show(value)

    def export(self, value: int) -> Any:
        return None if value == self.inner.none else self.inner.export(value)

    def parse(self, given: Any) -> int:
        return self.inner.none if given is None else self.inner.parse(given)


class SetOf(Shape):
    def __init__(self, kind: Kind) -> None:
        self.kind = kind
        self.shifts = range(0, max(1, len(kind.members)), 64)
        self.words = len(self.shifts)

    def show(self, value: int) -> str:
        return in_words([self.kind.show(member) for member in members_of(value)])

    def is_one(self, value: int) -> bool:
        return value.bit_count() == 1

    def export(self, value: int) -> list[Any]:
        return [self.kind.export(member) for member in members_of(value)]

    def parse(self, given: Any) -> int:
        if not isinstance(given, list):
            raise ValueError("a list")
        return bits_of(*map(self.kind.parse, given))

    def to_words(self, value: int) -> list[int]:
        return [value >> shift & WORD for shift in self.shifts]

    def from_words(self, words: Iterator[int]) -> int:
        return sum(next(words) << shift for shift in self.shifts)


class ListOf(Shape):
    words = 1 + LONGEST_LIST

    def __init__(self, item: Shape) -> None:
        self.item = item

    def show(self, value: Sequence[int]) -> str:
        return ", ".join(map(self.item.show, value)) or "nothing"

    def is_one(self, value: Sequence[int]) -> bool:
        return len(value) == 1

    def export(self, value: Sequence[int]) -> list[Any]:
        return [self.item.export(item) for item in value]

    def parse(self, given: Any) -> tuple[int, ...]:
        if not isinstance(given, list) or len(given) > LONGEST_LIST:
            raise ValueError(f"a list of at most {LONGEST_LIST:,} items")
        return tuple(map(self.item.parse, given))

    def to_words(self, value: Sequence[int]) -> list[int]:
        return [len(value), *(item & WORD for item in value), *[0] * (SHORT_LIST - len(value))]

    def from_words(self, words: Iterator[int]) -> tuple[int, ...]:
        return tuple([self.item.from_words(words) for _ in range(next(words))])


BOOL = Truth()


# ---- Words and values as one sentence, in which words can agree with a number.


class Agreeing(str):
    """Words as they read for many, which read as `singular` when a value of their sentence is one.

    `offset` finds that value: 0 is the last value before these words, -1 the one before that, and 1 the next.
    """

    singular: str
    offset: int

    def __new__(cls, plural: str, singular: str = "", offset: int = 0) -> Self:
        words = super().__new__(cls, plural)
        words.singular, words.offset = singular, offset
        return words


def in_agreement(parts: Iterable[Any], are_one: Sequence[bool]) -> Iterator[Any]:
    """Yield the words and values of a sentence, given for each of its values whether it is one."""
    latest = -1
    for part in parts:
        latest += not isinstance(part, str)
        yield part.singular if isinstance(part, Agreeing) and are_one[latest + part.offset] else part


def as_sentence(*parts: str | tuple[Shape, Any]) -> str:
    are_one = [part[0].is_one(part[1]) for part in parts if not isinstance(part, str)]
    return "".join(part if isinstance(part, str) else part[0].show(part[1]) for part in in_agreement(parts, are_one))


# ---- A record is one number, whose digits are its fields. Players and saved games have it as a dict.


class RecordShape(Shape):
    none = NO_NUMBER

    def __init__(self, name: str, fields: Mapping[str, Shape], wording: Sequence[str | int]) -> None:
        self.name = name
        self.fields = fields
        self.wording = wording
        self.bases = [count_of_values(shape) for shape in fields.values()]

    def of(self, *values: int) -> int:
        record = 0
        for shape, base, value in zip(self.fields.values(), self.bases, values, strict=True):
            is_none = isinstance(shape, Maybe) and value == shape.inner.none
            record = record * base + (base - 1 if is_none else value - lowest_value(shape))
        return record

    def values(self, record: int) -> dict[str, int]:
        found = []
        for (name, shape), base in zip(reversed(list(self.fields.items())), reversed(self.bases), strict=True):
            record, digit = divmod(record, base)
            is_none = isinstance(shape, Maybe) and digit == base - 1
            found.append(
                (name, shape.inner.none if is_none and isinstance(shape, Maybe) else digit + lowest_value(shape))
            )
        return dict(reversed(found))

    def get(self, record: int, field: str) -> int:
        return self.values(record)[field]

    def show(self, value: int) -> str:
        fields = [(self.fields[name], each) for name, each in self.values(value).items()]
        return as_sentence(*(part if isinstance(part, str) else fields[part] for part in self.wording))

    def export(self, value: int) -> dict[str, Any]:
        return {name: self.fields[name].export(each) for name, each in self.values(value).items()}

    def parse(self, given: Any) -> int:
        if isinstance(given, tuple) and len(given) == len(self.fields):
            given = dict(zip(self.fields, given, strict=True))
        if not isinstance(given, dict) or given.keys() != self.fields.keys():
            raise ValueError(f"{with_article(self.name)}, with {in_words(list(self.fields))}")
        return self.of(*(shape.parse(given[name]) for name, shape in self.fields.items()))


def count_of_values(shape: Shape) -> int:
    if isinstance(shape, Maybe):
        return count_of_values(shape.inner) + 1
    if isinstance(shape, Numbers):
        return shape.high - shape.low + 1
    assert isinstance(shape, Kind | RecordShape)
    return len(shape.members) if isinstance(shape, Kind) else prod(shape.bases)


def lowest_value(shape: Shape) -> int:
    inner = shape.inner if isinstance(shape, Maybe) else shape
    return inner.low if isinstance(inner, Numbers) else 0


# ---- The random numbers of a game. How they are drawn is part of the saved format, and the native engine's is the same.
#
# A stream is an odd 128-bit number, multiplied at each draw. A draw is its top 64 bits, read as a fraction of 1.

MULTIPLIER = 0xDA942042E4DD58B5
STREAM = 2**128 - 1
GOLDEN = 0x9E3779B97F4A7C15


def mix(word: int) -> int:
    word = (word + GOLDEN) & WORD
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9 & WORD
    word = (word ^ word >> 27) * 0x94D049BB133111EB & WORD
    return word ^ word >> 31


def streams(seed: int, number: int) -> tuple[int, int]:
    """Make a stream for dice and one for bots, so that a game replayed without its bots rolls the same."""
    base = mix(mix(seed) + number)
    return mix(base) << 64 | mix(base + 1) | 1, mix(base + 2) << 64 | mix(base + 3) | 1


@cache
def dice_per_draw(sides: int) -> int:
    return max(count for count in range(1, 33) if sides**count <= 2**32)


@cache
def sorted_rolls(count: int, sides: int) -> tuple[tuple[int, ...], ...]:
    """List every throw of a few dice, highest first. Empty where there are too many to list."""
    throws = product(range(1, sides + 1), repeat=count) if 0 < count <= 12 and sides**count <= 1296 else ()
    return tuple(tuple(sorted(throw, reverse=True)) for throw in throws)


def sorted_roll_of(stream: int, count: int, sides: int) -> tuple[int, ...]:
    throws = sorted_rolls(count, sides)
    return throws[(stream >> 64) * len(throws) >> 64]


@cache
def sorted_rolls_by_top_bits(count: int, sides: int) -> tuple[tuple[int, ...], ...]:
    """List the throw that each value of a stream's top 12 bits gives. It is empty where lower bits have a say."""
    throws = sorted_rolls(count, sides)
    tops = range(4096 if throws else 0)
    ends = ((top * len(throws) >> 12, ((top + 1) * len(throws) - 1) >> 12) for top in tops)
    return tuple(throws[low] if low == high else () for low, high in ends)


class Chance:
    __slots__ = ("bot_stream", "dice_stream")
    dice_stream: int
    bot_stream: int

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        """Roll dice. One draw serves a group of dice: they are its leading digits, in base `sides`."""
        faces = []
        group = dice_per_draw(sides)
        rest = 0
        for die in range(count):
            if die % group == 0:
                self.dice_stream = self.dice_stream * MULTIPLIER & STREAM
                rest = self.dice_stream >> 64
            rest = (rest & WORD) * sides
            faces.append((rest >> 64) + 1)
        return tuple(faces)

    def roll_sorted(self, count: int, sides: int) -> tuple[int, ...]:
        if not (throws := sorted_rolls(count, sides)):
            return tuple(sorted(self.roll(count, sides), reverse=True))
        self.dice_stream = stream = self.dice_stream * MULTIPLIER & STREAM
        return throws[(stream >> 64) * len(throws) >> 64]

    def pick(self, options: Sequence[int]) -> int:
        self.dice_stream = stream = self.dice_stream * MULTIPLIER & STREAM
        return options[(stream >> 64) * len(options) >> 64]

    def toss(self, ways: int) -> int:
        """Draw a number below `ways`. One way takes no draw, since a live game never asks a bot a forced question."""
        if ways == 1:
            return 0
        self.bot_stream = stream = self.bot_stream * MULTIPLIER & STREAM
        return (stream >> 64) * ways >> 64

    def reseed_bots(self, seed: int) -> int:
        self.bot_stream = mix(seed) << 64 | mix(mix(seed)) | 1
        return seed

    def bot_pick(self, bits: int) -> int:
        options = members_of(bits)
        if (ways := len(options)) == 1:
            return options[0]
        self.bot_stream = stream = self.bot_stream * MULTIPLIER & STREAM
        return options[(stream >> 64) * ways >> 64]


# ---- What happens in a game, as data. A sentence is one view of it.


class Message(NamedTuple):
    """One `say` of a spec."""

    place: str
    step: str  # the step, action or phase that it is in
    words: tuple[str, ...]  # those before each value, and then the rest
    values: tuple[tuple[str, Shape], ...] = ()  # each as the spec writes it
    callers: tuple[str, ...] = ()  # the steps that lead to it, if only one way does


class Event:
    """One thing that some players were told."""

    __slots__ = ("_audience", "_callers", "_heard_by", "_message", "_seats", "_values", "round", "thrown")

    def __init__(
        self, message: Message, values: Sequence[Any], audience: int, seats: int, callers: Sequence[str], round: int
    ) -> None:
        self._message = message
        self._values = values
        self._audience = audience
        self._seats = seats
        self._callers = callers
        self._heard_by = 0
        self.round = round
        self.thrown: Sequence[Sequence[tuple[int, int]]] = ()  # a table notes here the dice since the last event

    def reaches(self, players: int) -> bool:
        """Say whether all of a set of players were told."""
        return self._audience & players == players and players != self._heard_by

    def told_early(self, player: int) -> Event:
        """Return the event as one player hears it in their own part of choosing together."""
        audience = self._audience & 1 << player
        return Event(self._message, self._values, audience, self._seats, self._callers, self.round)

    def told_late(self, player: int) -> Event:
        """Return the event as the others hear it, when all have chosen."""
        self._heard_by = 1 << player
        return self

    @property
    def public(self) -> bool:
        return self.reaches(self._seats)

    @property
    def text(self) -> str:
        *before, rest = self._message.words
        parts: list[str | tuple[Shape, Any]] = []
        for words, (_, shape), value in zip(before, self._message.values, self._values, strict=True):
            parts += [words, (shape, value)]
        return as_sentence(*parts, rest)

    @property
    def values(self) -> dict[str, Any]:
        """Each value in the sentence, under the formula that the spec gives for it."""
        pairs = zip(self._message.values, self._values, strict=True)
        return {name: shape.export(value) for (name, shape), value in pairs}

    @property
    def players(self) -> list[str]:
        return list(dict.fromkeys(self._members("Player")))

    @property
    def territories(self) -> list[str]:
        return list(dict.fromkeys(self._members("Territory")))

    @property
    def numbers(self) -> list[int]:
        return list(self._members(None))

    @property
    def place(self) -> str:
        return self._message.place

    @property
    def steps(self) -> list[str]:
        """The steps, phases and actions that were running, outermost first."""
        return list(dict.fromkeys([*self._callers, self._message.step]))

    def _members(self, kind: str | None) -> Iterator[Any]:
        for (_, shape), value in zip(self._message.values, self._values, strict=True):
            yield from values_of_kind(kind, shape, shape.export(value))

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Event({self.text!r}, place={self.place!r})"


def values_of_kind(kind: str | None, shape: Shape, exported: Any) -> Iterator[Any]:
    """Yield the members of a kind that a value holds or, with no kind, its numbers."""
    if isinstance(shape, SetOf | ListOf):
        for item in exported:
            yield from values_of_kind(kind, shape.kind if isinstance(shape, SetOf) else shape.item, item)
    elif isinstance(shape, Maybe):
        yield from () if exported is None else values_of_kind(kind, shape.inner, exported)
    elif isinstance(shape, RecordShape):
        for name, field in shape.fields.items():
            yield from values_of_kind(kind, field, exported[name])
    elif (shape.name if isinstance(shape, Kind) else None) == kind:
        yield exported


# ---- How a generated module describes its game to the code that runs it.

MAX_ROUNDS = 500  # unless the caller says otherwise
MAX_EVENTS = 100_000  # between two decisions
OPENS_A_PART, CLOSES_A_PART = "(whose part)", "(part done)"  # the choices around each player's part of `together`


class BaseState(Chance):
    """A generated `State` adds the spec's own fields."""

    __slots__ = ("bots", "checking", "log", "phase", "place", "round", "seats", "turns", "winners", "work")
    bots: Sequence[Any]  # each player's strategy, or None to wait for an answer
    checking: int
    log: list[Event] | None
    phase: int
    place: list[int]
    round: int
    seats: int
    turns: int
    winners: int
    work: int

    messages: ClassVar[Mapping[str, Message]]  # by their text in the spec
    steps: ClassVar[Mapping[str, str]]  # for each function's name, the step that it is, or is a part of

    def say(self, audience: int, text: str, *values: Any) -> None:
        if self.log is not None and len(self.log) < MAX_EVENTS:
            message = self.messages[text]
            self.tell(Event(message, values, audience, self.seats, message.callers or self._callers(), self.round))

    def _callers(self) -> list[str]:
        callers = []
        frame: FrameType | None = sys._getframe(2)
        while frame and (step := self.steps.get(frame.f_code.co_name)) is not None:
            callers += [step] if step else []
            frame = frame.f_back
        return callers[::-1]

    def tell(self, event: Event) -> None:
        if self.log is not None:
            self.log.append(event)


Position = tuple[BaseState, Sequence[Any]]  # a state, and the context of the question that waits in it


class Field(NamedTuple):
    name: str
    attribute: str
    kinds: tuple[Kind, ...]
    shape: Shape
    seen_by: Callable[..., int] | None = None
    else_none: bool = False  # whether a view that may not see it has None for it

    def cells(self, state: BaseState) -> Iterable[Any]:
        cells = [getattr(state, self.attribute)]
        for _ in self.kinds:
            cells = [cell for row in cells for cell in row]
        return cells

    def filled(self, cell: Callable[[], Any], depth: int = 0) -> Any:
        if depth == len(self.kinds):
            return cell()
        return [self.filled(cell, depth + 1) for _ in self.kinds[depth].members]


class PublicRule(NamedTuple):
    name: str
    kinds: tuple[Kind, ...]
    shape: Shape
    value: Callable[..., Any]


class Stage(NamedTuple):
    name: str
    place: str
    shape: Shape
    legal: Callable[..., Iterable[int]]
    domain: Callable[..., Iterable[int]]
    prompt: tuple[str | int, ...] = ()  # words, and positions in the context and the values so far
    why_not: Callable[..., str] | None = None  # of a value outside the domain
    why_none: Callable[..., str] | None = None  # of an empty domain


class Guard(NamedTuple):
    name: str
    place: str
    needs: int
    refusal: Callable[..., str | None]


class Move(NamedTuple):
    name: str
    stages: tuple[Stage, ...]
    guards: tuple[Guard, ...] = ()
    label: str = ""


class Question(NamedTuple):
    """An answer is a list of numbers: for a phase the action and then its parameters, for an `ask` one value."""

    number: int
    name: str
    place: str
    answer: str  # the attribute of a strategy that answers it
    context: tuple[Shape, ...]
    moves: tuple[Move, ...]
    width: int
    actions: Callable[..., Iterable[int]] | None = None
    prompt: Callable[..., str] | None = None
    secret: bool = False
    label: Callable[..., str] | None = None
    heading: tuple[str | int, ...] = ()  # the prompt of a phase

    def is_for(self, choice: str) -> bool:
        return not self.actions and self.moves[0].name == choice

    def split(self, answer: Sequence[int]) -> tuple[Move, Sequence[int]]:
        return (self.moves[answer[0]], answer[1:]) if self.actions else (self.moves[0], answer)

    def is_complete(self, answer: Sequence[int]) -> bool:
        return len(answer) > (len(self.moves[answer[0]].stages) if self.actions and answer else 0)

    def shape_after(self, answer: Sequence[int]) -> Shape:
        if not self.actions:
            return self.moves[0].stages[len(answer)].shape
        return self.moves[answer[0]].stages[len(answer) - 1].shape if answer else action_kind(self.moves)

    def padded(self, answer: Sequence[int]) -> Any:
        """Return an answer as the waiting step takes it."""
        return answer[0] if self.width == 1 else [*answer, *[0] * (self.width - len(answer))]

    def export(self, answer: Sequence[int]) -> list[Any]:
        return [self.shape_after(answer[:at]).export(value) for at, value in enumerate(answer)]

    def options(self, state: BaseState, context: Sequence[Any], answer: Sequence[int]) -> list[int]:
        if not self.actions:
            return list(self.moves[0].stages[0].legal(state, *context))
        if not answer:
            return list(self.actions(state, *context))
        return list(self.moves[answer[0]].stages[len(answer) - 1].legal(state, *context, *answer[1:]))


def action_kind(moves: Sequence[Move]) -> Kind:
    return _action_kind(tuple([(move.name, move.label) for move in moves]))


@cache
def _action_kind(named: tuple[tuple[str, str], ...]) -> Kind:
    return Kind("Action", tuple(name for name, _ in named), {name: label for name, label in named if label})


class AnyTime(NamedTuple):
    """A phase whose actions any player may take whenever the game waits."""

    question: Question
    run: Callable[[Any, int], Any]


class Edition(NamedTuple):
    """The very text that a game's rules had."""

    digest: str
    rules: str  # a record of them, compressed


def usual_players(counts: Iterable[int]) -> int:
    return min(sorted(counts), key=lambda count: abs(count - 4))


def check_players(title: str, counts: Sequence[int], players: int) -> None:
    if type(players) is not int or players not in counts:
        raise ValueError(f"{title} is for {in_words([str(count) for count in counts], 'or')} players, not {players!r}")


class Rules(NamedTuple):
    title: str
    changes: tuple[str, ...]  # house rules and settings
    player_counts: tuple[int, ...]
    player: Kind  # the seats, then the sides that nobody plays
    seat_count: int
    state: type[BaseState]
    layout: tuple[Field, ...]  # all of the state, in the native engine's order
    fields: tuple[Field, ...]  # the spec's own
    outcome: tuple[Field, ...]  # what a digest covers
    measured: tuple[Field, ...]
    public: tuple[PublicRule, ...]
    phases: tuple[str, ...]
    questions: tuple[Question, ...]
    strategies: Mapping[str, type]
    default_strategy: str
    start: Callable[[Any], None]
    build_indexes: Callable[[Any], None]
    set_up: Callable[[Any], Any]
    play_round: Callable[[Any], Any]
    measure_end: Callable[[Any], None] | None = None
    is_out: Callable[[Any, int], int] | None = None
    own_seats: Callable[[Any, int], int] | None = None
    is_unattended: Callable[[Any, int], int] | None = None
    any_time: tuple[AnyTime, ...] = ()

    @property
    def is_one_at_a_time(self) -> bool:
        """Whether the game only ever waits for one player, who then answers."""
        return not (self.any_time or self.is_unattended or any(each.is_for(OPENS_A_PART) for each in self.questions))

    @property
    def default_players(self) -> int:
        return usual_players(self.player_counts)

    def check_players(self, players: int) -> None:
        check_players(" + ".join((self.title, *self.changes)), self.player_counts, players)

    def check_strategy(self, name: str) -> None:
        if name not in self.strategies:
            raise ValueError(f"There is no bot called {name!r}. This game has {in_words(list(self.strategies))}")

    def new_state(self, players: int, seed: int, number: int = 0, checking: bool = False) -> BaseState:
        state = self.state()
        state.seats = (1 << players) - 1
        state.checking = checking
        state.log = None
        state.bots = [None] * len(self.player.members)
        state.dice_stream, state.bot_stream = streams(seed, number)
        self.start(state)
        return state

    def copy_state(self, state: BaseState) -> BaseState:
        twin = self.state.__new__(self.state)
        twin.dice_stream = state.dice_stream
        twin.bot_stream = state.bot_stream
        twin.bots = state.bots
        twin.log = None
        for field in self.layout:
            setattr(twin, field.attribute, copied(getattr(state, field.attribute), len(field.kinds)))
        return twin


def copied(value: Any, depth: int) -> Any:
    if depth < 2:
        return value[:] if depth else value
    return list(map(list.copy, value)) if depth == 2 else [copied(row, depth - 1) for row in value]


# ---- Reading a move as a player gives it, and saying why it is refused.

STUCK = "must choose, but has no legal choice"
MAX_TRIED = 2000


class Referee:
    """Judges answers to one question. `position` gives a copy of the state, and the question's context."""

    def __init__(
        self,
        question: Question,
        options: Callable[[Sequence[int]], Sequence[int]],
        position: Callable[[], Position],
    ) -> None:
        self.question = question
        self.options = options
        self.position = position

    def extend(self, answer: Sequence[int], given: Sequence[Any]) -> list[int]:
        """Return the answer with the given values added, if it can still be completed to a legal move."""
        question = self.question
        longer = list(answer)
        legal = True
        for value in given:
            if question.is_complete(longer):
                raise IllegalMove(f"The move is complete without {repr(value)[:60]}", question.place)
            shape = question.shape_after(longer)
            try:
                parsed = shape.parse(value)
            except ValueError:
                raise self._not_an_option(longer, repr(value)[:60], legal) from None
            was_legal = legal
            legal = legal and parsed in self.options(longer)
            if not legal and (longer or not question.actions) and parsed not in self.domain(longer):
                raise self._not_an_option(longer, shape.show(parsed), was_legal, parsed)
            longer.append(parsed)
        if not legal:
            raise self._broken(longer) or self._dead_end(longer)
        return longer

    def domain(self, answer: Sequence[int]) -> list[int]:
        """List what the next stage is chosen from, whether or not each is legal."""
        state, context = self.position()
        move, values = self.question.split(answer)
        try:
            return list(move.stages[len(values)].domain(state, *context, *values))
        except RuleError:
            return []

    def _not_an_option(self, answer: Sequence[int], shown: str, legal: bool, value: int | None = None) -> IllegalMove:
        """Refuse a value that is outside the domain or, if there is no `value`, of the wrong sort."""
        question = self.question
        if question.actions and not answer:
            names = in_words([question.moves[action].name for action in self.options(answer)], "or")
            return IllegalMove(f"{shown} is not an action here. You can choose {names}", question.place)
        if broken := self._broken(answer):
            return broken
        move, values = question.split(answer)
        stage = move.stages[len(values)]
        options = self.options(answer) if legal else self.domain(answer)
        reason = "" if value is None else self.reason(stage.why_not, [*values, value])
        if reason and not (isinstance(stage.shape, Numbers) and options):
            return IllegalMove(reason, stage.place)
        offered = summary(stage.shape, options, spelt=value is None)
        return IllegalMove(f"{reason or f'You cannot choose {shown}'}. {offered}", stage.place)

    def reason(self, explain: Callable[..., str] | None, values: Sequence[int]) -> str:
        """Return what a stage's `why_not` or `why_none` says of these values, if anything."""
        state, context = self.position()
        try:
            reason = explain(state, *context, *values) if explain else ""
        except RuleError:
            return ""
        return reason[:1].upper() + reason[1:]

    def _broken(self, answer: Sequence[int]) -> IllegalMove | None:
        """Return the first requirement that these values already break."""
        move, values = self.question.split(answer)
        found = first_broken(move, *self.position(), values)
        return IllegalMove(found[1], found[0].place, found[0].name) if found else None

    def _dead_end(self, answer: Sequence[int]) -> IllegalMove:
        """Explain a move that cannot be completed, by what stops the attempt that gets furthest."""
        move, values = self.question.split(answer)
        state, context = self.position()
        endings = list(islice(self._endings(list(answer)), MAX_TRIED))
        found = [first_broken(move, state, context, self.question.split(ending)[1]) for ending in endings]
        if broken := [pair for pair in found if pair]:
            guard, sentence = max(broken, key=lambda pair: move.guards.index(pair[0]))
            return IllegalMove(sentence, guard.place, guard.name)
        values = self.question.split(max(endings, key=len))[1]
        if len(values) == len(move.stages):
            return IllegalMove("That is not allowed now", self.question.place)
        stage = move.stages[len(values)]
        thing = spaced(getattr(stage.shape, "name", "amount")).lower()
        return IllegalMove(self.reason(stage.why_none, values) or f"There is no {thing} to choose", stage.place)

    def _endings(self, answer: list[int]) -> Iterator[list[int]]:
        options = [] if self.question.is_complete(answer) else self.domain(answer)
        if not options:
            yield answer
        for option in options[:1] + options[1:][-20:] if len(options) > 100 else options:
            yield from self._endings([*answer, option])


def first_broken(
    move: Move, state: BaseState, context: Sequence[Any], values: Sequence[int]
) -> tuple[Guard, str] | None:
    for guard in move.guards:
        if guard.needs <= len(values):
            try:
                sentence = guard.refusal(state, *context, *values[: guard.needs])
            except RuleError:  # it relies on a requirement that is not known yet
                continue
            if sentence is not None:
                return guard, sentence
    return None


def summary(shape: Shape, options: Sequence[int], spelt: bool) -> str:
    """Sum up the options. `spelt` gives each option as a program must write it, rather than as it reads."""
    if not options:
        return "There is nothing to choose"
    if isinstance(shape, Numbers) and 2 < len(options) == options[-1] - options[0] + 1:
        return f"Choose from {options[0]} to {options[-1]}"
    shown = [repr(shape.export(option)) if spelt else shape.show(option) for option in options[:12]]
    return "Choose " + in_words([*shown, *([f"{len(options) - 12} more"] if len(options) > 12 else [])], "or")


# ---- Moves that any player may make whenever the game waits. Each runs at once, and asks nothing.

OUT_OF_TURN = "out_of_turn"  # the key that names its player, where such a move is stored


class Interruption(NamedTuple):
    """A move out of turn, or the first stages of one."""

    phase: AnyTime
    player: int
    answer: list[int]

    def options(self, state: BaseState) -> list[Any]:
        question = self.phase.question
        if self.answer and question.is_complete(self.answer):
            return []
        return question.shape_after(self.answer).export_all(question.options(state, (self.player,), self.answer))

    def carry_out(self, state: BaseState) -> bool:
        """Make the move, and say whether it has ended the game."""
        phase, checking = state.phase, state.checking
        state.checking = False  # invariants need not hold in the middle of another player's action
        state.work = 0
        try:
            running = self.phase.run(state, self.player)
            next(running)
            running.send(self.phase.question.padded(self.answer))
        except StopIteration:
            pass
        except GameOver:
            return True
        finally:
            state.phase, state.checking = phase, checking
        return False


def judged_interruption(rules: Rules, state: BaseState, player: int, move: Sequence[Any]) -> Interruption:
    """Read a move out of turn, or its first stages. Raise IllegalMove, with the rule's sentence."""
    names = [action.name for phase in rules.any_time for action in phase.question.moves]
    for phase in rules.any_time:
        question = phase.question
        if any(move and action.name == move[0] for action in question.moves):
            referee = Referee(question, partial(question.options, state, (player,)), lambda: (state, (player,)))
            return Interruption(phase, player, referee.extend((), move))
    raise IllegalMove(f"Out of turn you can choose {in_words(names, 'or')}")


# ---- The part of a game in progress that differs between the engines.


class Pending(NamedTuple):
    question: Question
    player: int


class Core(Protocol):
    """Runs set-up or one round, from a copy of the state at its start. None means that it has ended."""

    def begin(self) -> Pending | None: ...
    def resume(self, answer: Sequence[int], forced: bool) -> Pending | None: ...
    def interrupt(self, move: Interruption) -> bool: ...
    def options(self, answer: Sequence[int]) -> list[int]: ...
    def suggest(self, strategy: str) -> list[int]: ...
    def position(self) -> Position: ...
    def take_events(self) -> Iterable[Event] | None: ...
    def set_streams(self, dice: int | None, bots: int) -> None: ...
    def bot_stream(self) -> int: ...
    def clone(self) -> Core | None: ...


class PythonCore:
    def __init__(self, rules: Rules, state: BaseState) -> None:
        self.rules = rules
        self.state = rules.copy_state(state)
        self.state.log = []
        self.running: Generator[Any, Any, Any] | None = None
        self.question: Question
        self.context: Sequence[Any] = ()

    def begin(self) -> Pending | None:
        try:
            self.running = (self.rules.play_round if self.state.round else self.rules.set_up)(self.state)
        except GameOver:
            return None
        return self._send(None)

    def resume(self, answer: Sequence[int], forced: bool) -> Pending | None:
        if not forced:
            self.state.work = 0
        return self._send(self.question.padded(answer))

    def interrupt(self, move: Interruption) -> bool:
        return move.carry_out(self.state)

    def _send(self, value: Any) -> Pending | None:
        if self.running is None:
            return None
        try:
            number, *self.context = self.running.send(value)
        except (StopIteration, GameOver):
            return None
        self.question = self.rules.questions[number]
        return Pending(self.question, self.context[0])

    def options(self, answer: Sequence[int]) -> list[int]:
        work = self.state.work
        try:
            return self.question.options(self.state, self.context, answer)
        finally:
            self.state.work = work

    def suggest(self, strategy: str) -> list[int]:
        self.state.work = 0
        answer = getattr(self.rules.strategies[strategy], self.question.answer)(self.state, *self.context)
        return list(answer) if self.question.width > 1 else [answer]

    def position(self) -> Position:
        return self.rules.copy_state(self.state), self.context

    def take_events(self) -> list[Event]:
        events = self.state.log or []
        self.state.log = []
        return events

    def set_streams(self, dice: int | None, bots: int) -> None:
        self.state.dice_stream = dice or self.state.dice_stream
        self.state.bot_stream = bots

    def bot_stream(self) -> int:
        return self.state.bot_stream

    def clone(self) -> Core | None:
        return None  # a generator cannot be copied, so the game replays its answers instead


# ---- The choice that a game waits for, as a player is shown it.


class Decision:
    """Who chooses now, and what. `chosen` is the part of the move that is already made."""

    def __init__(
        self, rules: Rules, pending: Pending, partial: Sequence[int], position: Callable[[], Position]
    ) -> None:
        self._rules = rules
        self._question = pending.question
        self._partial = partial
        self._position = position
        self.player: str = rules.player.members[pending.player]
        self.chosen = tuple(pending.question.export(partial))
        self.choice = "action"
        if partial or not pending.question.actions:
            move, values = pending.question.split(partial)
            self.choice = move.stages[len(values)].name

    @cached_property
    def phase(self) -> str:
        """Outside any phase, the step that asks."""
        phase = self._position()[0].phase
        return self._rules.phases[phase - 1] if phase else self._question.name.split(".")[0]

    @cached_property
    def prompt(self) -> str:
        if self._question.prompt:
            state, context = self._position()
            return self._question.prompt(state, *context)
        if not self._partial:
            return self._worded(self._question.heading, (), ())
        move, values = self._question.split(self._partial)
        return self._worded(move.stages[len(values)].prompt, [stage.shape for stage in move.stages], values)

    def _worded(self, prompt: Sequence[str | int], shapes: Sequence[Shape], values: Sequence[int]) -> str:
        known = list(zip((*self._question.context, *shapes), (*self._position()[1], *values), strict=False))
        return as_sentence(*(part if isinstance(part, str) else known[part] for part in prompt))

    def label(self, option: Any) -> str:
        """Say how one of `legal_moves()` reads to a person."""
        shape = self._question.shape_after(self._partial)
        if self._question.label:
            state, context = self._position()
            return self._question.label(state, *context, shape.parse(option))
        return shape.show(shape.parse(option))

    @property
    def has_labels(self) -> bool:
        """Whether the rules give the options words of their own."""
        return self._question.label is not None

    def __repr__(self) -> str:
        return f"Decision(player={self.player!r}, phase={self.phase!r}, prompt={self.prompt!r})"


# ---- What the table, the lab and the checker may use of a game, beyond what a player may.


class Answer(NamedTuple):
    pending: Pending
    values: Sequence[int]


History = list[Answer | Interruption | int]  # an int is the dice stream that a copy went on with


class Part(NamedTuple):
    """How far one player has come, while players choose together."""

    answers: Sequence[Sequence[int]] = ()
    partial: Sequence[int] = ()
    bot_stream: int | None = None


class Mark(NamedTuple):
    """A moment that a game can go back to."""

    checkpoint: BaseState
    history: History
    answers: int  # how many of the history had been given
    partial: list[int]
    events: int
    parts: Mapping[int, Part]  # by player


class GameInProgress(Protocol):
    """Everything here is in the engine's own numbers, and includes every secret. Both engines' games have it."""

    @property
    def pending(self) -> Pending | None:
        """The question that waits, or None if the game is over."""

    @property
    def partial(self) -> list[int]:
        """The stages of the move that have been chosen so far."""

    @property
    def core(self) -> Core: ...

    def acting(self, player: str | int | None = None) -> GameInProgress:
        """While players choose together, return the game that holds this one's part, or the first waiting one's."""

    def position(self) -> Position:
        """Return a copy of the state, which is shared until the next move."""

    def options_after(self, answer: Sequence[int]) -> list[int]:
        """List the legal values of the stage that follows these."""

    def judge(self, answer: Sequence[int], given: Sequence[Any]) -> list[int]:
        """Extend an answer by stages as a player names them. Raise IllegalMove, with the rule's sentence."""

    def is_empty_seat(self, player: int) -> bool: ...


# ---- A position as JSON: the state at the start of the round, by name, and the answers given since.

SAVE_FORMAT = "rulec position"
SAVE_VERSION = 1
LONGEST_SAVE = 100_000_000  # characters


class Saved(NamedTuple):
    checkpoint: BaseState
    max_rounds: int
    history: list[Any]  # each a list of one answer's values, or a dict: for other dice, or a move out of turn
    partial: list[Any]
    bot_stream: int
    parts: dict[str, Any]  # by player, while players choose together


def tabulate(kinds: Sequence[Kind], cell: Callable[..., Any], *at: int) -> Any:
    """Make nested dicts by member name. A cell that gives `...` is left out."""
    if len(at) == len(kinds):
        return cell(*at)
    rows = {name: tabulate(kinds, cell, *at, number) for number, name in enumerate(kinds[len(at)].members)}
    return {name: row for name, row in rows.items() if row is not ...}


def cell_of(rows: Any, at: Sequence[int]) -> Any:
    for number in at:
        rows = rows[number]
    return rows


def write_save(rules: Rules, edition: Edition | None, saved: Saved) -> str:
    state = saved.checkpoint
    fields = {}
    for field in rules.fields:
        rows = getattr(state, field.attribute)
        export = field.shape.export
        fields[field.name] = tabulate(field.kinds, lambda *at, rows=rows, export=export: export(cell_of(rows, at)))
    checkpoint = {"round": state.round, "turns": state.turns, "dice": f"{state.dice_stream:x}", "state": fields}
    return json.dumps(
        {
            "format": SAVE_FORMAT,
            "version": SAVE_VERSION,
            "rules": {"title": rules.title, "changes": rules.changes},
            "players": state.seats.bit_count(),
            "max_rounds": saved.max_rounds,
            "check_invariants": bool(state.checking),
            "checkpoint": checkpoint,
            "answers": saved.history,
            "partial": saved.partial,
            "bots": f"{saved.bot_stream:x}",
            **({"parts": saved.parts} if saved.parts else {}),
            **({"edition": edition._asdict()} if edition else {}),
        }
    )


def save_in(rules: Rules, text: str | bytes) -> dict[str, Any]:
    """Return the JSON of a position that names these rules."""
    if len(text) > LONGEST_SAVE:
        raise SaveError(f"A saved game is at most {LONGEST_SAVE:,} characters long")
    try:
        data = json.loads(text.lstrip("\ufeff") if isinstance(text, str) else text)
    except (ValueError, RecursionError) as error:
        raise SaveError(f"This is not a saved game, or it is damaged: {error}") from None
    if not isinstance(data, dict) or data.get("format") != SAVE_FORMAT:
        raise SaveError("This is not a saved game")
    if entry(data, "version", int) != SAVE_VERSION:
        raise SaveError(
            f"This game was saved in version {data.get('version')!r} of the format. Upgrade rulec to open it"
        )
    named = entry(data, "rules", dict)
    saved_under = [entry(named, "title", str), *entry(named, "changes", list)]
    playing = [rules.title, *rules.changes]
    if saved_under != playing:
        raise SaveError(f"This game was saved under {' + '.join(map(str, saved_under))}, not {' + '.join(playing)}")
    return data


def edition_in(data: dict[str, Any]) -> Edition | None:
    """Return a position's edition, or None for one from the first release."""
    if "edition" not in data:
        return None
    return Edition(*(entry(entry(data, "edition", dict), key, str) for key in Edition._fields))


def read_save(rules: Rules, data: dict[str, Any]) -> Saved:
    players = entry(data, "players", int)
    checkpoint = entry(data, "checkpoint", dict)
    if players not in rules.player_counts:
        raise SaveError(f"{rules.title} cannot have {players} players")
    state = rules.new_state(players, 0, checking=entry(data, "check_invariants", bool))
    state.round, state.turns = (parsed(Numbers(0, 2**62), checkpoint.get(key), key) for key in ("round", "turns"))
    state.dice_stream = read_stream(checkpoint, "dice")
    restore_fields(rules, state, entry(checkpoint, "state", dict))
    max_rounds = parsed(Numbers(0), data.get("max_rounds"), "max_rounds")
    answers, partial = (entry(data, key, list) for key in ("answers", "partial"))
    parts = entry({"parts": {}} | data, "parts", dict)
    return Saved(state, max_rounds, answers, partial, read_stream(data, "bots"), parts)


def restore_fields(rules: Rules, state: BaseState, stored: dict[str, Any]) -> None:
    def restored(kinds: Sequence[Kind], shape: Shape, given: Any, where: str) -> Any:
        if not kinds:
            return parsed(shape, given, where)
        if not isinstance(given, dict) or given.keys() != kinds[0].numbers.keys():
            raise SaveError(
                f"This saved game does not fit the rules: {where} should have an entry for each {kinds[0].name}"
            )
        return [restored(kinds[1:], shape, given[name], f"{where}[{name}]") for name in kinds[0].members]

    if differing := sorted(stored.keys() ^ {field.name for field in rules.fields}):
        raise SaveError(f"This saved game does not fit the rules: only one of them has `{differing[0]}`")
    for field in rules.fields:
        setattr(state, field.attribute, restored(field.kinds, field.shape, stored[field.name], field.name))
    rules.build_indexes(state)


def entry(data: Any, key: str, wanted: type) -> Any:
    if not isinstance(data, dict) or type(data.get(key)) is not wanted:
        raise SaveError(f"This saved game is damaged: `{key}` is missing or of the wrong type")
    return data[key]


def parsed(shape: Shape, given: Any, where: str) -> Any:
    try:
        return shape.parse(given)
    except ValueError as wanted:
        raise SaveError(f"This saved game is damaged: {where} should be {wanted}") from None


def read_stream(data: dict[str, Any], key: str) -> int:
    digits = entry(data, key, str)
    stream = int(digits, 16) if digits and not digits.strip("0123456789abcdef") else 0
    if stream % 2 == 0 or stream > STREAM:
        raise SaveError(f"This saved game is damaged: `{key}` is not a state of the random numbers")
    return stream


# ---- What a player may see of a state.


def view_of(rules: Rules, state: BaseState, viewers: int) -> dict[str, Any]:
    """Return by name the state and public rules that all the viewers see. With none, what every seat sees."""
    needed = viewers or state.seats
    empty_seats = range(state.seats.bit_count(), rules.seat_count)
    seen: dict[str, Any] = {"round": state.round}

    def table(
        kinds: Sequence[Kind], shape: Shape, value: Callable[..., Any], seen_by: Callable[..., int] | None
    ) -> Any:
        def cell(*at: int) -> Any:
            absent = any(kind is rules.player and i in empty_seats for kind, i in zip(kinds, at, strict=True))
            state.work = 0
            hidden = absent or (seen_by is not None and seen_by(state, *at) & needed != needed)
            return ... if hidden else shape.export(value(state, *at))

        return tabulate(kinds, cell)

    for field in rules.fields:
        rows = getattr(state, field.attribute)
        seen[field.name] = table(field.kinds, field.shape, lambda _, *at, rows=rows: cell_of(rows, at), field.seen_by)
        if field.else_none and seen[field.name] is ...:
            seen[field.name] = None
    for rule in rules.public:
        seen[rule.name] = table(rule.kinds, rule.shape, rule.value, None)
    return {name: value for name, value in seen.items() if value is not ...}


# ---- How a game gets from one real choice to the next, and back again.

MAX_FORCED = 100_000  # answers in a row that nobody was asked for
MAX_STAND_IN_MEMORY = 1000


class Suggestion(NamedTuple):
    answer: list[int]
    move: tuple[Any, ...]

    def is_unchanged_in(self, given: Sequence[Any]) -> bool:
        return len(given) == len(self.move) and all(a is b for a, b in zip(given, self.move, strict=True))


class RunningGame:
    rules: ClassVar[Rules]
    edition: ClassVar[Edition | None] = None
    rewinds: ClassVar[bool] = True  # whether a move that meets a rule error is taken back
    splits: ClassVar[bool] = True  # whether players who choose together are all asked at once, or else in turn
    pending: Pending | None
    partial: list[int]
    core: Core
    _max_rounds: int
    _events: list[Iterable[Event]]  # after each answer
    _seen: Position | None
    _suggested: Suggestion | None = None  # for the question that waits
    # While players choose together, this game stands still, and each has a copy of it in which to play their part.
    _parts: Mapping[int, Any] = {}
    _part_from: int | None = None  # in such a copy, where its player's answers begin in the history

    def _new_core(self, state: BaseState) -> Core:
        return PythonCore(self.rules, state)

    @property
    def round(self) -> int:
        return self._checkpoint.round

    @property
    def over(self) -> bool:
        """True once someone has won, or `max_rounds` have been played. A game that was cut off has no ranking."""
        return self.pending is None

    @property
    def waiting(self) -> list[str]:
        """Who may answer now. They may do so in any order. Where no player is named, the first of them is meant."""
        games = self._parts.values() or [self]
        return [self.rules.player.members[game.pending.player] for game in games if game._is_asking and game.pending]

    @property
    def _is_asking(self) -> bool:
        return bool(self.pending and not self._parts and not self.pending.question.is_for(CLOSES_A_PART))

    def judge(self, answer: Sequence[int], given: Sequence[Any]) -> list[int]:
        assert self.pending is not None
        question = self.pending.question
        if len(given) == 1 and not question.is_complete(answer):  # the usual case, made quick
            try:
                value = question.shape_after(answer).parse(given[0])
            except ValueError:
                value = None
            if value is not None and value in self.options_after(answer):
                return [*answer, value]
        return Referee(question, self.options_after, self.position).extend(answer, given)

    def options_after(self, answer: Sequence[int]) -> list[int]:
        if (key := tuple(answer)) not in self._offered:
            self._offered[key] = self.core.options(answer)
        return self._offered[key]

    def position(self) -> Position:
        self._seen = self._seen or self.core.position()
        self._seen[0].work = 0
        return self._seen

    def _suggestion(self, strategy: str | None) -> list[Any]:
        strategy = self.rules.default_strategy if strategy is None else strategy
        self.rules.check_strategy(strategy)
        if self.pending is None:
            raise IllegalMove("The game is over")
        question = self.pending.question
        answer = self.core.suggest(strategy)
        answer = answer[: len(question.split(answer)[0].stages) + bool(question.actions)]
        move = question.export(answer)
        self._suggested = Suggestion(answer, tuple(move))
        return move

    # Going on

    def _begin(self, checkpoint: BaseState) -> None:
        self._checkpoint, self.core = checkpoint, self._new_core(checkpoint)
        self._history: History = []
        self._parts = {}
        self._arrive(self.core.begin())

    def _go_on(self, answer: list[int], part: Self | None = None) -> None:
        game = part or self
        assert game.pending is not None
        if not game.pending.question.is_complete(answer):
            game.partial = answer
            return
        before = self._mark()
        try:
            game._answer(answer, forced=False)
            if game is not self:
                game._settle()
            self._settle()
        except RuleError:
            if self.rewinds:
                self._rewind(before)
            raise

    def _answer(self, values: Sequence[int], forced: bool) -> None:
        assert self.pending is not None
        self._history.append(Answer(self.pending, values))
        self._arrive(self.core.resume(values, forced))

    def _carry_out(self, interruption: Interruption) -> None:
        self._history.append(interruption)
        self._arrive(None if self.core.interrupt(interruption) else self.pending)

    def _arrive(self, pending: Pending | None) -> None:
        self.pending = pending
        self.partial = []
        self._offered: dict[tuple[int, ...], list[int]] = {}
        self._seen = self._suggested = None
        if told := self.core.take_events():
            self._events.append(told)

    def _settle(self) -> None:
        """Go on until someone has a real choice to make, or the game is over."""
        forced = 0
        while True:
            if self._parts:
                self._hear_parts()
                if self.waiting:
                    return
                self._join()
            if self.pending is None:
                state = self.rules.copy_state(self.position()[0])
                if any(state.place) or state.round >= self._max_rounds:
                    return
                state.round += 1
                self._begin(state)
                forced = 0
                continue
            question = self.pending.question
            if self.splits and not question.actions:
                if question.is_for(CLOSES_A_PART):
                    return
                if question.is_for(OPENS_A_PART):
                    self._split({})
                    forced = self._count_forced(forced)
                    continue
            options = self.options_after(())
            if not options:
                raise RuleError("stuck", question.place, f"{self.rules.player.show(self.pending.player)} {STUCK}")
            if len(options) > 1 or question.actions or question.secret:
                if not (self.rules.is_unattended and self.rules.is_unattended(self.position()[0], self.pending.player)):
                    return
                options = self._stand_in()
            forced = self._count_forced(forced)
            self._answer(options, forced=True)

    def _count_forced(self, forced: int) -> int:
        if forced >= MAX_FORCED and self.pending:
            raise RuleError("endless", self.pending.question.place, "This is asked for ever, with nothing to choose")
        return forced + 1

    def _stand_in(self) -> list[int]:
        """Answer for a player who has left. It is recorded nowhere, so it must not depend on the bots' own chance."""
        assert self.pending is not None
        player = self.pending.player
        lately = 0
        for item in reversed(self._history[-MAX_STAND_IN_MEMORY:]):
            if (
                not isinstance(item, Answer)
                or item.pending.player != player
                or item.pending.question.is_for(OPENS_A_PART)
            ):
                break
            lately += 1
        bots = self.position()[0].bot_stream
        self.core.set_streams(None, streams(self.round, lately)[1])
        self._suggestion(None)
        self.core.set_streams(None, bots)
        assert self._suggested
        return self._suggested.answer

    # Choosing together

    def _split(self, so_far: Mapping[int, Part]) -> None:
        """Give each player a copy of the game. It takes the answers that they have given, for as long as it can."""
        parts = self._new_parts()
        for player, part in parts.items():
            if player in so_far:
                part._catch_up(so_far[player])
            part._settle()
        self._parts = parts

    def _new_parts(self) -> dict[int, Self]:
        _, (_, choosers) = self.position()
        parts = {player: self._twin() for player in members_of(choosers)}
        for player, part in parts.items():
            part._events = []
            part._answer([player], forced=True)
            part._part_from = len(part._history)
        return parts

    def _catch_up(self, so_far: Part) -> None:
        with suppress(IllegalMove):
            for answer in so_far.answers:
                self._answer(self._checked(answer, is_whole=True), forced=False)
            self.partial = self._checked(so_far.partial, is_whole=False)
        if so_far.bot_stream:
            self.core.set_streams(None, so_far.bot_stream)
        self._events = []
        self._seen = None

    def _checked(self, answer: Sequence[int], is_whole: bool) -> list[int]:
        """Return an answer if it is still legal, which after a move out of turn it may not be."""
        question = self.pending.question if self.pending and self._is_asking else None
        for at, value in enumerate(answer):
            if not question or question.is_complete(answer[:at]) or value not in self.options_after(answer[:at]):
                raise IllegalMove("This can no longer be chosen")
        if question and question.is_complete(answer) != is_whole:
            raise IllegalMove("This can no longer be chosen")
        return list(answer)

    def _hear_parts(self) -> None:
        for player, part in self._parts.items():
            self._events += ([event.told_early(player) for event in told] for told in part._events)
            part._events = []

    def _join(self) -> None:
        """Give this game every part's answers, in seat order, whatever the order in which they came."""
        parts = self._parts
        self._parts = {}
        for player, part in parts.items():
            since = len(self._events)
            for answer in ([player], *part._own_answers()):
                self._answer(answer, forced=False)
            self._events[since:] = [[event.told_late(player) for event in told] for told in self._events[since:]]
            self._answer([True], forced=True)

    def _own_answers(self) -> list[Sequence[int]]:
        return [item.values for item in self._history[self._part_from :] if isinstance(item, Answer)]

    def _parts_so_far(self, with_streams: bool) -> dict[int, Part]:
        return {
            player: Part(part._own_answers(), part.partial, part.core.bot_stream() if with_streams else None)
            for player, part in self._parts.items()
        }

    # Going back

    def _mark(self) -> Mark:
        parts = self._parts_so_far(with_streams=True) if self._parts else {}
        return Mark(self._checkpoint, self._history, len(self._history), self.partial, len(self._events), parts)

    def _rewind(self, mark: Mark) -> None:
        checkpoint, history, length, partial, events, parts = mark
        told = self._events[:events]
        bots = self.core.bot_stream()
        self._events = []
        self._begin(checkpoint)
        for item in history[:length]:
            if isinstance(item, int):
                self._change_dice(item, bots)
            elif isinstance(item, Interruption):
                self._carry_out(item)
            else:
                self._answer(item.values, forced=False)
        self.core.set_streams(None, bots)
        self._seen = None
        if parts:
            self._split(parts)
        self._events = told
        self.partial = partial

    def _change_dice(self, dice: int, bots: int) -> None:
        self.core.set_streams(dice, bots)
        self._history.append(dice)
        self._seen = None

    def _twin(self) -> Self:
        """Copy the game, but not the parts of players who are choosing together."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, _parts={})
        if core := self.core.clone():
            twin.core = core
            twin._history = self._history[:]
            twin._events = self._events[:]
        else:
            twin._rewind(twin._mark())
        return twin


# ---- A game in progress, one decision at a time.


class PlayableGame(RunningGame):
    def __init__(
        self,
        players: int | None = None,
        seed: int | None = None,
        *,
        number: int = 0,
        max_rounds: int = MAX_ROUNDS,
        check_invariants: bool = True,
    ) -> None:
        players = self.rules.default_players if players is None else players
        players = operator.index(players) if hasattr(players, "__index__") else players
        self.rules.check_players(players)
        seed = secrets.randbits(64) if seed is None else operator.index(seed)
        self._max_rounds = max(0, operator.index(max_rounds))
        self._events = []
        self._begin(self.rules.new_state(players, seed, operator.index(number), bool(check_invariants)))
        self._settle()

    # What there is to know

    @property
    def players(self) -> list[str]:
        return [self.rules.player.members[seat] for seat in members_of(self._checkpoint.seats)]

    @property
    def max_rounds(self) -> int:
        return self._max_rounds

    @property
    def winners(self) -> list[str]:
        return [self.rules.player.members[player] for player in members_of(self.position()[0].winners)]

    @property
    def ranking(self) -> list[list[str]]:
        """The places from first to last, each a list of the players who share it."""
        places = self.position()[0].place
        names = self.rules.player.members
        return [
            [name for name, p in zip(names, places, strict=True) if p == place] for place in sorted(set(places) - {0})
        ]

    @property
    def decision(self) -> Decision | None:
        return self.decision_of(None)

    def decision_of(self, player: str | int | None) -> Decision | None:
        game = self._asking(player)
        if game is None or game.pending is None:
            return None
        position = game.position()
        return Decision(self.rules, game.pending, game.partial, lambda: position)

    def legal_moves(self, player: str | int | None = None) -> list[Any]:
        """Return the options of this stage: actions, or values of the next parameter. Each leads on to a legal move."""
        game = self._asking(player)
        if game is None or game.pending is None:
            return []
        return game.pending.question.shape_after(game.partial).export_all(game.options_after(game.partial))

    def own_seats(self, player: str | int) -> list[str]:
        """List the seats that are played by the person who plays this one."""
        viewer = self._viewer(player)
        shared = self.rules.own_seats(self.position()[0], viewer.bit_length() - 1) if self.rules.own_seats else 0
        return [self.rules.player.members[seat] for seat in members_of((viewer | shared) & self._checkpoint.seats)]

    def view(self, player: str | int | None = None) -> dict[str, Any]:
        """Return the state and public rules by name, without what the player may not see. None is a spectator."""
        game = self if player is None else self.acting(player)
        return view_of(self.rules, game.position()[0], self._viewer(player))

    def events(self, player: str | int | None = None, since: int = 0) -> list[str]:
        """List what the player has been told, in words. A loaded game remembers from the start of its round."""
        return [event.text for event in self.event_data(player, since)]

    def event_data(self, player: str | int | None = None, since: int = 0) -> list[Event]:
        """List the same events as `events` does, each with its values and where in the rules it came from."""
        needed = self._viewer(player) or self._checkpoint.seats
        return [event for told in self._events for event in told if event.reaches(needed)][since:]

    def is_empty_seat(self, player: int) -> bool:
        return self._checkpoint.seats.bit_count() <= player < self.rules.seat_count

    def _viewer(self, player: str | int | None) -> int:
        if player is None:
            return 0
        seat = self.rules.player.numbers.get(player) if isinstance(player, str) else player
        if seat not in members_of(self._checkpoint.seats):
            raise ValueError(f"{player!r} is not playing. The players are {', '.join(self.players)}")
        return 1 << seat

    def acting(self, player: str | int | None = None) -> Self:
        """Return the game in which a player's answer is taken: their own copy, while several choose together."""
        parts: Mapping[int, Self] = self._parts
        if not parts:
            return self
        if player is None:
            return next(part for part in parts.values() if part._is_asking)
        return parts.get(self._viewer(player).bit_length() - 1, self)

    def _asking(self, player: str | int | None) -> Self | None:
        """Return the game in which the player is asked something, if there is one."""
        game = self.acting(player)
        if player is None:
            return game
        return game if game._is_asking and game.pending and self._viewer(player) >> game.pending.player == 1 else None

    def _mover(self, player: str | int | None) -> Self:
        if self.over:
            raise IllegalMove("The game is over")
        if (game := self._asking(player)) is None:
            raise IllegalMove(f"The game is waiting for {in_words(self.waiting)}")
        return game

    # Moving

    def apply(self, *move: Any, player: str | int | None = None) -> None:
        """Take one option of `legal_moves()`, or several stages at once. Raises IllegalMove, changing nothing."""
        game = self._mover(player)
        if len(move) == 1 and isinstance(move[0], (list, tuple)):
            if game._suggested and game._suggested.is_unchanged_in(move[0]) and not game.partial:
                self._go_on(game._suggested.answer, game)  # a bot's move is legal, so it need not be judged
                return
            move = tuple(move[0])
        if not move:
            raise IllegalMove("No move was given")
        self._go_on(game.judge(game.partial, move), game)

    def back(self, player: str | int | None = None) -> None:
        """Take back the last stage of a move that is not complete yet."""
        if game := self._asking(player):
            game.partial = game.partial[:-1]

    def suggest(self, strategy: str | None = None, player: str | int | None = None) -> list[Any]:
        """Return the whole move that a strategy would make now, and drop any part of a move that was begun."""
        game = self if self.over else self._mover(player)
        move = game._suggestion(strategy)
        game.partial = []
        game._seen = None
        return move

    def interruptions(self, player: str | int, *begun: Any) -> list[Any]:
        """List the actions that a player may take out of turn or, after some stages of one, the next options."""
        seat = self._viewer(player).bit_length() - 1
        if self.over or not self.rules.any_time:
            return []
        state = self.position()[0]
        if begun:
            return judged_interruption(self.rules, state, seat, begun).options(state)
        return [name for phase in self.rules.any_time for name in Interruption(phase, seat, []).options(state)]

    def interrupt(self, player: str | int, *move: Any) -> None:
        """Make a whole move out of turn. Raises IllegalMove, changing nothing."""
        interruption = self._whole_interruption(player, move)
        before = self._mark()
        try:
            self._parts = {}
            self._carry_out(interruption)
            if before.parts and not self.over:
                self._split(before.parts)
            self._settle()
        except RuleError:
            if self.rewinds:
                self._rewind(before)
            raise

    def _whole_interruption(self, player: str | int, move: Sequence[Any]) -> Interruption:
        seat = self._viewer(player).bit_length() - 1
        if self.over:
            raise IllegalMove("The game is over")
        interruption = judged_interruption(self.rules, self.position()[0], seat, move)
        if not interruption.phase.question.is_complete(interruption.answer):
            raise IllegalMove("This is only part of a move")
        return interruption

    def copy(self, seed: int | None = None) -> Self:
        """Return an independent game in the same position. With a seed, other dice are to come."""
        twin = self._twin()
        if seed is not None:
            twin._change_dice(*streams(operator.index(seed), 0))
        if self._parts:
            twin._split(self._parts_so_far(with_streams=seed is None))
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, _: Any) -> Self:
        return self.copy()


# ---- A game that can be saved and opened again.


class BaseGame(PlayableGame):
    """`number` picks a game of a batch: `Game(seed=s, number=i)` rolls the dice of game `i` of `simulate(seed=s)`."""

    def save(self) -> str:
        """Return the position as JSON text, secrets included. Either engine loads it."""
        parts = {
            self.rules.player.members[player]: {
                "answers": list(map(self._exported, part._history[part._part_from :])),
                "partial": part._exported_partial(),
                "bots": f"{part.core.bot_stream():x}",
            }
            for player, part in self._parts.items()
        }
        history = list(map(self._exported, self._history))
        saved = Saved(
            self._checkpoint, self._max_rounds, history, self._exported_partial(), self.core.bot_stream(), parts
        )
        return write_save(self.rules, self.edition, saved)

    def _exported(self, item: Answer | Interruption | int) -> Any:
        if isinstance(item, Interruption):
            return {
                OUT_OF_TURN: self.rules.player.members[item.player],
                "move": item.phase.question.export(item.answer),
            }
        return {"dice": f"{item:x}"} if isinstance(item, int) else item.pending.question.export(item.values)

    def _exported_partial(self) -> list[Any]:
        return self.pending.question.export(self.partial) if self.pending else []

    @classmethod
    def load(cls, text: str | bytes) -> Self:
        """Open a saved position. Raise SaveError, with the cause, if it is damaged or was saved under other rules.

        A position from another edition of these rules goes on under that one.
        """
        data = save_in(cls.rules, text)
        saved = edition_in(data)
        own = cls.edition
        other = cls._of_edition(saved) if own and not (saved and saved.digest == own.digest) else None
        game: Self = (type(cls.__name__, (other, cls), {}) if other else cls)._restored(data)  # type: ignore[attr-defined]
        return game

    @classmethod
    def _of_edition(cls, saved: Edition | None) -> type[BaseGame] | None:
        """Return the game for another edition, or None for these rules.

        A module that stands alone needs rulec for it.
        """
        try:
            editions = importlib.import_module("rulec.engine.editions")
        except ImportError:
            if saved:
                problem = (
                    "This game was saved under another edition of its rules. Install rulec to go on under that one"
                )
                warnings.warn(problem, stacklevel=3)
            return None
        try:
            source = editions.standalone_source(saved, cls.edition)
        except editions.SaveError as error:
            raise SaveError(str(error)) from None
        if source is None:
            return None
        names: dict[str, Any] = {"__name__": __name__}
        exec(source, names)
        names.update(IllegalMove=IllegalMove, RuleError=RuleError, SaveError=SaveError)  # which the caller catches
        game: type[BaseGame] = names["Game"]
        return game

    @classmethod
    def _restored(cls, data: dict[str, Any]) -> Self:
        saved = read_save(cls.rules, data)
        game = object.__new__(cls)
        game._max_rounds = saved.max_rounds
        game._events = []
        try:
            game._begin(saved.checkpoint)
            for item in saved.history:
                game._replay(item, saved.bot_stream)
            game.core.set_streams(None, saved.bot_stream)
            game._seen = None
            if saved.parts:
                game._restore_parts(saved.parts)
            game._settle()
            if saved.partial:
                game.apply(saved.partial)
        except (IllegalMove, RuleError) as error:
            raise SaveError(f"This saved game does not follow the rules: {error}") from None
        return game

    def _restore_parts(self, stored: dict[str, Any]) -> None:
        if not (self.pending and self.pending.question.is_for(OPENS_A_PART)):
            raise SaveError("This saved game is damaged: it has `parts`, but nobody is choosing together")
        parts = self._new_parts()
        for player, part in parts.items():
            own = entry(stored, self.rules.player.members[player], dict)
            for item in entry(own, "answers", list):
                part._replay_answer(item if part._is_asking else None)
            part.core.set_streams(None, read_stream(own, "bots"))
            part._settle()
            if begun := entry(own, "partial", list):
                part.apply(begun)
        self._parts = parts

    def _replay(self, item: Any, bots: int) -> None:
        if isinstance(item, dict) and item.get(OUT_OF_TURN) in self.players:
            self._carry_out(self._whole_interruption(item[OUT_OF_TURN], entry(item, "move", list)))
        elif isinstance(item, dict):
            self._change_dice(read_stream(item, "dice"), bots)
        else:
            self._replay_answer(item)

    def _replay_answer(self, item: Any) -> None:
        answer = self.judge((), item) if isinstance(item, list) and self.pending else []
        if self.pending is None or not self.pending.question.is_complete(answer):
            raise SaveError(f"This saved game is damaged: {str(item)[:60]} is not a whole move")
        self._answer(answer, forced=False)


# ---- Whole games between bots.

ENDED, ROUNDS, TURNS, WINNERS, DIGEST, MEASURES = range(6)  # the columns of a game's row


class Batch(NamedTuple):
    """Games `first` to `first + games - 1` of a seed. `bots` has a strategy for each seat."""

    bots: tuple[str, ...]
    seed: int
    first: int
    games: int
    max_rounds: int
    check_invariants: bool
    rotate: bool = False  # each game, the bots move on one seat

    def bots_in(self, number: int) -> tuple[str, ...]:
        shift = -number % len(self.bots) * self.rotate
        return self.bots[shift:] + self.bots[:shift]


def measuring(rules: Rules) -> Rules:
    """Return rules whose games take their measures."""

    def start(state: BaseState) -> None:
        rules.start(state)
        for field in rules.measured:
            setattr(state, field.attribute, NO_NUMBER)

    return rules._replace(start=start)


def row_of(rules: Rules, state: BaseState, number: int) -> list[int]:
    """Return a game's result as signed 64-bit numbers. A measure that was not taken is NO_NUMBER."""
    if rules.measure_end and not any(state.place):
        rules.measure_end(state)  # of a game that was cut off
    digest = fingerprint(rules, state, number)
    measures = (getattr(state, f.attribute) for f in rules.measured)
    return [any(state.place), state.round, state.turns, state.winners, digest - (digest >> 63 << 64), *measures]


def fingerprint(rules: Rules, state: BaseState, number: int) -> int:
    digest = mix(number)
    for field in rules.outcome:
        for cell in field.cells(state):
            for word in field.shape.to_words(cell):
                digest = (digest ^ word) * 0x9FB21C651E98DF25 & WORD
                digest ^= digest >> 32
    return mix(digest)


def occasion(batch: Batch, number: int, in_round: int) -> str:
    return f"in {f'round {in_round}' if in_round else 'the set-up'} of game {number} with seed {batch.seed}"


def play_out(rules: Rules, state: BaseState, batch: Batch, number: int = 0) -> None:
    state.bots = [rules.strategies[name] for name in batch.bots_in(number)]
    with suppress(GameOver):
        next(rules.set_up(state) or iter(()), None)  # with a bot in every seat, nothing ever waits
        while state.round < batch.max_rounds:
            state.round = state.round + 1
            state.work = 0
            next(rules.play_round(state) or iter(()), None)


def play_batch(rules: Rules, batch: Batch) -> array[int]:
    """Return the games' rows, one after another."""
    rows = array("q")
    rules = measuring(rules)
    for number in range(batch.first, batch.first + batch.games):
        state = None
        try:
            state = rules.new_state(len(batch.bots), batch.seed, number, batch.check_invariants)
            play_out(rules, state, batch, number)
            rows.extend(row_of(rules, state, number))
        except RuleError as error:
            when = occasion(batch, number, state.round if state else 0)
            raise RuleError(error.code, error.place, error.cause, when) from None
    return rows


# ---- This game, as the code above sees it


class State(BaseState):
    __slots__ = (
        "business", "candidates", "capitals", "gold", "owner", "owner_index", "strength",
        "troops",
    )

    def __init__(self) -> None:
        self.work = 0
        self.turns = 0
        self.phase = 0
        self.checking = 0
        self.seats = 0
        self.round = 0
        self.winners = 0
        self.place = [0] * 2
        self.owner: list[PlayerOrNone] = [0] * 40
        self.capitals: list[TerritorySet] = [0] * 2
        self.troops: list[list[int]] = [[0] * 3 for _ in range(40)]
        self.candidates: TerritorySet = 0
        self.gold: list[int] = [0] * 2
        self.business: BusinessOrNone = 0
        self.strength: list[list[int]] = [[0] * 3 for _ in range(2)]
        self.owner_index: list[TerritorySet] = [0] * 3


class RandomStrategy:
    choose_capital_site = choose_capital_site_by_random
    acting = acting_by_random


class BaselineStrategy:
    choose_capital_site = choose_capital_site_by_random
    acting = acting_by_baseline


PLAYER: Kind = Kind("Player", ("Red", "Green"))
TERRITORY: Kind = Kind("Territory", (
    "Ashford", "Birchmoor", "Coldharbour", "Dunmere", "Eastwick", "Fernhollow", "Greystone",
    "Highgarth", "Ironvale", "Juniper", "Kestrel", "Larkfield", "Mossbank", "Northwold",
    "Oakhurst", "Pinecrest", "Quarrytop", "Ravensmoor", "Saltmarsh", "Thornby", "Underhill",
    "Violetdown", "Westmere", "Yewdale", "Amberley", "Blackwater", "Cinderford", "Deepdene",
    "Elmstead", "Foxglove", "Goldcliff", "Hartswood", "Ivybridge", "Jasper", "Kingsmead",
    "Longacre", "Millbrook", "Nettlebed", "Otterburn", "Primrose",
))
CONTINENT: Kind = Kind("Continent", ())
UNIT: Kind = Kind("Unit", ("artillery", "cavalry", "infantry"))
BUSINESS: Kind = Kind("Business", ("adding", "attacking"))
PLAYER_OR_NONE: Kind = Kind("Player or none", ("Red", "Green", "none"))
SQUAD: RecordShape = RecordShape("Squad", {"amount": Numbers(-999999999, 999999999), "unit": UNIT}, (0, " ", 1))

State.messages = {
    "{p} sets up a capital in {site}": Message("capital_cities.risk:17", "choose_capital", ("", " sets up a capital in ", ""), (("p", PLAYER), ("site", TERRITORY)), ("set_up", "choose_capitals", "choose_capital")),
    "The capitals will be chosen from {candidates}": Message("mrisk.risk:73", "draw_candidates", ("The capitals will be chosen from ", ""), (("candidates", SetOf(TERRITORY)),), ("set_up", "draw_candidates")),
    "{p} is dealt {holdings(p) - capitals[p]}": Message("mrisk.risk:98", "split_the_rest", ("", " is dealt ", ""), (("p", PLAYER), ("holdings(p) - capitals[p]", SetOf(TERRITORY))), ("set_up", "split_the_rest")),
    "Every territory starts with 1 infantry, and each player with {starting_gold} gold": Message("mrisk.risk:99", "split_the_rest", ("Every territory starts with 1 infantry, and each player with ", " gold"), (("starting_gold", Numbers()),), ("set_up", "split_the_rest")),
    "Round {round}: it is {p}'s turn": Message("mrisk.risk:145", "turn", ("Round ", ": it is ", "'s turn"), (("round", Numbers(0)), ("p", PLAYER)), ("play_round", "turn")),
    "{p} gains {gold_income(p)} gold for holding {count(holdings(p))} territories, and now has {gold[p]}": Message("mrisk.risk:147", "turn", ("", " gains ", " gold for holding ", Agreeing(" territories, and now has ", " territory, and now has ", 0), ""), (("p", PLAYER), ("gold_income(p)", Numbers()), ("count(holdings(p))", Numbers()), ("gold[p]", Numbers(0))), ("play_round", "turn")),
    "{p} adds {amount} {unit} to {target} for {amount * price(unit)} gold, and has {gold[p]} gold left": Message("mrisk.risk:181", "acting.add", ("", " adds ", " ", " to ", " for ", " gold, and has ", " gold left"), (("p", PLAYER), ("amount", Numbers()), ("unit", UNIT), ("target", TERRITORY), ("amount * price(unit)", Numbers()), ("gold[p]", Numbers(0))), ("play_round", "turn", "acting", "acting.add")),
    "{p} passes": Message("mrisk.risk:200", "acting.pass", ("", " passes"), (("p", PLAYER),), ("play_round", "turn", "acting", "acting.pass")),
    "{p} attacks {target} from {source} with {squads(attackers)}; 1 {guard} stays behind": Message("mrisk.risk:326", "battle", ("", " attacks ", " from ", " with ", "; 1 ", " stays behind"), (("p", PLAYER), ("target", TERRITORY), ("source", TERRITORY), ("squads(attackers)", ListOf(SQUAD)), ("guard", UNIT)), ("play_round", "turn", "acting", "acting.attack", "battle")),
    "{q} defends with {squads(defenders)}": Message("mrisk.risk:327", "battle", ("", " defends with ", ""), (("q", PLAYER), ("squads(defenders)", ListOf(SQUAD))), ("play_round", "turn", "acting", "acting.attack", "battle")),
    "The armies destroy each other, so the defender keeps 1 {last_stand}": Message("mrisk.risk:339", "battle", ("The armies destroy each other, so the defender keeps 1 ", ""), (("last_stand", UNIT),), ("play_round", "turn", "acting", "acting.attack", "battle")),
    "{p} loses {fallen(attackers, target)}; {q} loses {squads(defenders)}": Message("mrisk.risk:342", "battle", ("", " loses ", "; ", " loses ", ""), (("p", PLAYER), ("fallen(attackers, target)", ListOf(SQUAD)), ("q", PLAYER), ("squads(defenders)", ListOf(SQUAD))), ("play_round", "turn", "acting", "acting.attack", "battle")),
    "{p} conquers {target}, and moves in with {squads(army_in(target))}": Message("mrisk.risk:344", "battle", ("", " conquers ", ", and moves in with ", ""), (("p", PLAYER), ("target", TERRITORY), ("squads(army_in(target))", ListOf(SQUAD))), ("play_round", "turn", "acting", "acting.attack", "battle")),
    "{p} takes {prize} gold as loot, and now has {gold[p]}": Message("mrisk.risk:346", "battle", ("", " takes ", " gold as loot, and now has ", ""), (("p", PLAYER), ("prize", Numbers()), ("gold[p]", Numbers(0))), ("play_round", "turn", "acting", "acting.attack", "battle")),
    "{p} loses {squads(attackers)}; {q} loses {fallen(defenders, target)}": Message("mrisk.risk:350", "battle", ("", " loses ", "; ", " loses ", ""), (("p", PLAYER), ("squads(attackers)", ListOf(SQUAD)), ("q", PLAYER), ("fallen(defenders, target)", ListOf(SQUAD))), ("play_round", "turn", "acting", "acting.attack", "battle")),
    "The attack fails, and {q} keeps {target} with {squads(army_in(target))}": Message("mrisk.risk:351", "battle", ("The attack fails, and ", " keeps ", " with ", ""), (("q", PLAYER), ("target", TERRITORY), ("squads(army_in(target))", ListOf(SQUAD))), ("play_round", "turn", "acting", "acting.attack", "battle")),
    "{p} has won back the capital {t}": Message("mrisk.risk:446", "tell_of_capital", ("", " has won back the capital ", ""), (("p", PLAYER), ("t", TERRITORY)), ("play_round", "turn", "acting", "acting.attack", "battle", "tell_of_capital")),
    "{q}'s capital {t} has fallen": Message("mrisk.risk:448", "tell_of_capital", ("", "'s capital ", " has fallen"), (("q", PLAYER), ("t", TERRITORY)), ("play_round", "turn", "acting", "acting.attack", "battle", "tell_of_capital")),
    "{q}'s capital {t} has fallen, but {q} still holds {capitals[q] & holdings(q)}": Message("mrisk.risk:450", "tell_of_capital", ("", "'s capital ", " has fallen, but ", " still holds ", ""), (("q", PLAYER), ("t", TERRITORY), ("q", PLAYER), ("capitals[q] & holdings(q)", SetOf(TERRITORY))), ("play_round", "turn", "acting", "acting.attack", "battle", "tell_of_capital")),
    "{p} has taken {opponent(p)}'s capitals, {capitals[opponent(p)]}": Message("mrisk.risk:455", "check_victory", ("", " has taken ", Agreeing("'s capitals, ", "'s capital, ", 1), ""), (("p", PLAYER), ("opponent(p)", PLAYER), ("capitals[opponent(p)]", SetOf(TERRITORY))), ("play_round", "turn", "acting", "acting.attack", "battle", "check_victory")),
    "{p} wins": Message("mrisk.risk:456", "check_victory", ("", " wins"), (("p", PLAYER),), ("play_round", "turn", "acting", "acting.attack", "battle", "check_victory")),
}

State.steps = {
    "choose_capital": "choose_capital",
    "set_up": "set_up",
    "draw_candidates": "draw_candidates",
    "choose_capitals": "choose_capitals",
    "split_the_rest": "split_the_rest",
    "play_round": "play_round",
    "turn": "turn",
    "acting": "acting",
    "acting_add": "acting.add",
    "acting_attack": "acting.attack",
    "acting_pass": "acting.pass",
    "exchange_blows": "exchange_blows",
    "battle": "battle",
    "tell_of_capital": "tell_of_capital",
    "check_victory": "check_victory",
    "act_until_done": "",
}

FIELDS = (
    Field("work", "work", (), Numbers(0)),
    Field("turns", "turns", (), Numbers(0)),
    Field("phase", "phase", (), Numbers(0)),
    Field("checking", "checking", (), BOOL),
    Field("seats", "seats", (), SetOf(PLAYER)),
    Field("round", "round", (), Numbers(0)),
    Field("winners", "winners", (), SetOf(PLAYER)),
    Field("place", "place", (PLAYER,), Numbers(0)),
    Field("owner", "owner", (TERRITORY,), Maybe(PLAYER)),
    Field("capitals", "capitals", (PLAYER,), SetOf(TERRITORY)),
    Field("troops", "troops", (TERRITORY, UNIT), Numbers(0)),
    Field("candidates", "candidates", (), SetOf(TERRITORY)),
    Field("gold", "gold", (PLAYER,), Numbers(0)),
    Field("business", "business", (), Maybe(BUSINESS)),
    Field("strength", "strength", (PLAYER, UNIT), Numbers(0)),
    Field("owner index", "owner_index", (PLAYER_OR_NONE,), SetOf(TERRITORY)),
)

ASK_SITE = Question(0, "choose_capital.site", "capital_cities.risk:14", "choose_capital_site", (PLAYER, SetOf(TERRITORY)), (
    Move("site", (
        Stage("site", "capital_cities.risk:14", TERRITORY, options_for_site, options_for_site, why_not=choose_capital_site_why_not),
    )),
), width=1, prompt=choose_capital_site_prompt)

ACTING_MOVE = Question(1, "acting", "mrisk.risk:169", "acting", (PLAYER,), (
    Move("add", (
        Stage("unit", "mrisk.risk:176", UNIT, legal_unit_to_add, add_options_for_unit, prompt=("What do you buy?",)),
        Stage("target", "mrisk.risk:176", TERRITORY, legal_target_to_add, add_options_for_target, prompt=("Where do you add ", 1, "?"), why_not=acting_add_target_why_not, why_none=acting_add_target_why_none),
        Stage("amount", "mrisk.risk:176", Numbers(), add_options_for_amount, add_options_for_amount, prompt=("How much ", 1, " do you add to ", 2, "?"), why_not=acting_add_amount_why_not, why_none=acting_add_amount_why_none),
    ), (
        Guard("one_business", "mrisk.risk:177", 0, acting_add_one_business_refusal),
    ), label="add units"),
    Move("attack", (
        Stage("source", "mrisk.risk:190", TERRITORY, legal_source_to_attack, attack_options_for_source, prompt=("Where do you attack from?",), why_not=acting_attack_source_why_not, why_none=acting_attack_source_why_none),
        Stage("target", "mrisk.risk:190", TERRITORY, legal_target_to_attack, attack_options_for_target, prompt=("Which territory do you attack from ", 1, "?"), why_not=acting_attack_target_why_not, why_none=acting_attack_target_why_none),
    ), (
        Guard("one_business", "mrisk.risk:191", 0, acting_attack_one_business_refusal),
        Guard("hostile", "mrisk.risk:192", 2, acting_attack_hostile_refusal),
        Guard("garrison", "mrisk.risk:193", 1, acting_attack_garrison_refusal),
    )),
    Move("pass", (
    )),
), width=4, actions=legal_actions_in_acting, heading=("Add units, attack, or pass",))


RULES = Rules(
    title="MRisk",
    changes=(),
    player_counts=(2,),
    player=PLAYER,
    seat_count=2,
    state=State,
    layout=FIELDS,
    fields=FIELDS[8:15],
    outcome=FIELDS[5:15],
    measured=FIELDS[16:],
    public=(
        PublicRule("price", (UNIT,), Numbers(), price),
        PublicRule("lost_capitals", (PLAYER,), SetOf(TERRITORY), lost_capitals),
        PublicRule("garrison_in", (TERRITORY,), ListOf(Numbers()), garrison_in),
        PublicRule("open_candidates", (), SetOf(TERRITORY), open_candidates),
    ),
    phases=("acting",),
    questions=(ASK_SITE, ACTING_MOVE),
    strategies={
        "random": RandomStrategy,
        "baseline": BaselineStrategy,
    },
    default_strategy="baseline",
    start=new_game,
    build_indexes=build_indexes,
    set_up=set_up,
    play_round=play_round,
    is_out=is_out_for_good,
)


class Game(BaseGame):
    rules = RULES
    # The specs, compressed. Each saved position holds them, and so can go on under these very rules.
    edition = Edition("d7cd11677467f4fc", (
        "QlpoOTFBWSZTWYsdkS4AQBhfgERAef///7///67////+YCz+t6eW927R6krZoUH0BZilUqR199X3x9K+2NWtV98vvcD5B3fSAXu3e5PihVsZ"
        "9KR9Pevr3oBvbb6c7mdpUU6Vamu50XtnlStwto1Lu2u2trs05sCxZweD7d2te+3u7n0++a+76Gr293uWsvN1e4NNCAEE00TIyRTxPVHkh6ge"
        "oAAAAAAJTQERCMkm0Enqnqenqanqep6QAZAAAA000AJT0USAU0UNPUek08o00ANAAAAAAAAhSJAkynppHqGEmCmnmkT1APJMgAAAAAiSSYjT"
        "TQmjIpiPVM9Cj1P1NTNT1MmgAaAaMmmnqAiREEJkk9GUyn5JpkanpqaGgAaAAANAPUWRTZFEED+oqgfcfv77rfWfZ+sPvPXJJCJJIJCARRkr"
        "yqOViy8rftmqAkDyQBRgK1fL+HnIk+SSdCa0af+/dJHopVidGozzdr7nljfoQKOI+1+FZ4K6VnxJ24qK4OLiiM3YxhDKGZAIgXj7e0/Qb3pA"
        "n9aNlpmpAcIlCTes5f+MyBbfh4YjUoDlM21IEvFMSfQ8hGSANwhAmEJ1uGuUw2bPKp5xBkQOtDJx0oPnvu6JymGKZjyRVxE9fOH7OmktrE3s"
        "+/a/4v87Ji9rlBHB/85tnn8yb4l3DMgQKSWolijmf8mvCevdhypezHSDU9LItA7X0cQqEnWWotZHKLlGoNTDpRaSUvqRhV5Y86RUWyL6ciBI"
        "I9DTvRXHclLQUUFmORQUVzsLjbmqyckYC3ITUh00M6eKqRmqmr4swi9zEbKDmETMkhARvRzYhITMSc+Qa0NubLE7uyWk0CLu5ZJLCJmSGgWx"
        "tNPX4y09OjukedxEtM8ePz3FFtH5syc/Q79NvV0ee4zknKlVnPMw0bhjjT3nCjl9Rh3CUAweHbkYdMexhkHBsUWhBPkClTY/5vNkuZK49y0Y"
        "CFUetM4xj54/clC17uKdQ1CQuLcvxfod+14o8dG6iTUINDG+Q5PaSww7abWzrMTIDufrZI4z+bqwX4lalIGP0ZGLoOhA2IihgQmxQU5YyMZA"
        "29FFYUCx0m29kK9jsywT9LcrD6M4v4VkOYpVNOYhfi+mU8xwydYn9+obtQ+2GmuktEsD+FJefVk55vKPMzXn73pVAR29TOIwXssFCtNfYuHs"
        "RArWAuog9sheY86GFcS1X6J6o4uFos9DAlV9OGop9Hzj99F+knYQ6878GHQ5TUOadUr3L7ftior85i+v2CokqWZS4RTkiCeXDvzC75jElTyE"
        "ZsU4cxL1NPZB0I3M8RmISzs8t2HdosCcCQ6dXg4IVb5LPhB4+M+8A9E3FniPPud5cO7u3Sy+zOco8J4Avq455UQEML+WUREtU1mnljArK/Gb"
        "A5cRxSVIja+efy+ERvCMpoXJOa1lIDSY40WayxITEatVgNIGbQGl4V6FMSE9KtVuFnqY1pPjBNrZ6pheOemQyExKrC8mO9qzT6DHtLrcgspE"
        "XH9Tck3RbGqh16w4RT1iks4nD+DdJ+FejUakUsaG0RHtV5lfGM8V5vFmlHSPH6c8pSeuG0IEUisS+4U+PhkIZChGGaqF/G+jrFVruLUU7wWf"
        "lLYv/eqpn5qO0VBgVAyKC7PkGZHhVCnT2s6QMKxbbZVrV36wUecaSLmYxEOx4F81Yt5569i76i0lFzFkwwDHTjbgODwFRnWaMaYW7KKGNM99"
        "frjzYMFi9+E84X7RXyU7r7IQB4d5dyICUGSDL5j20gKRVGxpxz7eQyNB5IkGRPNys+Gr9lGLm0WWeK+uDnmI9uj+sxh4+97OKFkYZKl+kMJE"
        "QqO5whTtILQhXRBzYdzWqiT4BYCSAA539kBvW4hQTqYFnENt21I3pMstBo7uNFZhoS9+CxpX0YRy0DSBM9ItkCRGF+6UyrP1Eb+nzoZKFQEg"
        "U3mpIVVJJAvNZ4hs4icixdAXtMBk03ceGw9tJYpaWLnaeNgJoPa4tV2IYA4pk9acn9z76CekRbQjAy9OebegWwlZsW66M2wkajEAs4Qsz56j"
        "qMiICuplUB4lrukIIFLK0zeTx6p1zUZkkvnXk67rLhhLZWkkY/8rT28Fthr4WsXA92LOMVL2TimLMnIdYw8r4R+Dyjw2fFWsqk1deKKpTeTw"
        "99DqKi1xx0r16nPrMQKCCd1C273FoF/SYV89VCaodaaKIsgniKzzigfWJQclbguqJFUE5L38SAvFaa5SYLzQ51Ydpo2ICRiccCGengvjupEe"
        "7MHK5ECm6gDhmNAQ2wItDkeD7fDPb6c72Y2vQx1fn3UZquCoN/MamI9r6+n0yjrRUEfYAQpyy6gc/CGvQaZVIMC3TAdruPfHSIsciHQC0ns6"
        "9RvLsMabPPQQDB76G1YRygylWSjYXIN/JG5lhcAYCEwmwYLq+2P9RxEdN9JOSwCDI63SJgJqC5mdKNLnLy2ffiIMRxZjB0hpwsrHRHiUG0Qc"
        "OOjUniSW81v5WeeqjC33J3opuJDcZrpXN744vaY0FYO1RatIgi4k0nkQDOCtcytPOl4PooatZUuG6ZCuFFQxKLUiTNlyZLjRY0th66REM7uk"
        "Qc5vjr01BCEjXMXA89sJjia70M5HhhkZIdnDXby6oI8xjIc+FwNIrASHJuLzi0Rnce2fXp3Js7mDGmSYBwjVHE+JNQ6XL6iIeNPCRQ4LqkfL"
        "rFpjutYa8osefncGu6C9fW7aTU9SbKz2rY48L7rUbxFTOy68FnGYmSJLDAptOo0da+AqKVM6zfQ45ZcaBbBb1W9goqRDCI0TxowEQyybgzpm"
        "ywIiNxNDvtci0sTSIS4cMRKO43Wz0k48Q6IfKn2zqqtp/7v4PN3nTF4w6dpI327N6/ESWr6DmkialXTdkO45dhSfFWMijiVQwplatzv1c2VO"
        "35F/0MPhyDvDDU1yLEIThwzow8taoGKGrgNZPOMEO0gixJ/9kRjDgVDRBIIMGKOJlPxwLpB3mRzzqiZZ3ajfoaLn7/DHsPVI4jORifJFO3xn"
        "OnHdHndi6zDBuUpIXRq+/geNNBnC4olLaY3mbHUjvcA5HYniXEe5AdUkGIdOm0jIuJp5YlafTTBImhlOqyrp5bHWridFiyBVD5KXW79bpau3"
        "XOb6YYjRhZuId4IHaXgmCKKQZx4NXjb1oLOkPm8fHfP75o89jp4hboP1slbe7PYYKHGcEJCQO4InkT/iympyrIll1IIWHFjpJC5dx3OF0eIv"
        "n7uL1YitQxRzsH3W8HXZMz6aSPNN6DdLdvuN1j3KUWk/aUhCok7RUrlyh4RgYxM8LhUKVfkojNIsii2svjiOLTJLUfq0CRpFZO2hwRCalEgZ"
        "IZbA8xp0zytvtAGdfL6ne+H3Ph6rQmggVRPe/2v4f3ai/uUbd9avWtZ9AnWta1rWszMzM1r3bN73ve973b0vpnlexm/AFMOgE3nLfGT3AhC+"
        "wkdKC07uRDpzEOj79FSY7O1nCHD2nBttKeoaLjwMJidxCCtIUFRjklRcbCur9DjAWtsebvAW8RRNW/vJqbpCggrJ4ZZYxjPLgh+8T7r9fV5R"
        "XaN7GOpeKASBBuhe9L+Y7CE6YXDW5BWykrTtCnjmd3CBp6SEVHJW8o+XTTdeWvK65RxiI7zl238XulzlecCCSt+jQOayKRGsJ84hGigqmFNg"
        "6GpFncUmadpELguPJHEDrN+yXSIEDg8JSilzZdJDkA1MTHcIgl9tTBUSg+RwbDFIg5jr8Mqjy8Go2/z7kxPInL1S0vw6lfAulJrfMqDh7dYy"
        "mQ92LBaScuzhnL0tFY/KtJCJzNHXpCacMdRp7BeoXy7Oss+WI1J8UoT7YSL+gh6+3V5Po67+dOb9UhqrtPRIE6kfZZUu4dECH5ihjlCBQJuD"
        "cnWEr7rcJoluiymjp6SFJaXEfSAeiPPkHnce34O70RAkRzywCfAQk4CcJKo9V8fiwbY9ktHnN5UeMeaI5RUDWQ8ul9k+6epTcxxuJOuW0Vjd"
        "wb8YmI/HDBKkqJCaCkl/agwqSCQghZJP0+38dBsjezHgkLjg1cixc5ZaDFoyeONG+OFcZ3UGQCn3HlKHtIes0BW4NSYnl5/rd75e/l2Iooii"
        "oLrgYRntDEJPncCp/IiXAccJwNJwDBI2odpmBRhLQWYGZhkRFCZJMkCKSZmhMNZZokxYKIMmSQUNppu4YRBQUFDayAoUFJSYVGQZZKm5WOHe"
        "9rRmYJkcKSvAH9uzjacSxBqeCcLUKUpGsbkZuCiigaeIcZjMUMIatGtBQaqZMxyiTip9APoQgZGb1+zUtst48FrWfq42bjI5JGNMwkZL6tMu"
        "UxGRGKQI23O/xebTX57zjzXc8fP4/reUsW5jiHm7Uy0cjAxyZ9/qk6Vzwh5MdUBriaPYwBxVpl45kBijEPNcSrK9qPZalJ1XTRA9u52pzpee"
        "tc22oDbufPXfpxRh2H2tpR1ki8gryB+7ADfvfFVrUdx+JfzEX1lCs7V5Tmpm5KSZSdFw3qvzRVLL7/T5ve3KlNjuc6pyvlQjEahWEMpig8mT"
        "3Hmvwa8lHFVSxsvvZigaAJIhmRf36K0tOrN9IFSVK8SuRHEhTnjmqjSQNjcJWYWpWsgyqNJAW1K2JzAoqpdJuLjuIs/3MaMOKQDyUOCjcXYT"
        "feDoObqJTIZqZLkRAwuqQnMyRMiibElETtPaI+EtY6D51nK8jDYeB010NTzNYbxrycHgsgSNtIr4usOTW1aLY3kvOd3UociM+lHhCcgxRvsn"
        "rOVK1p9QZQiz4euHLFdEGqqgMFXNSFRhBnqFAVS9eiaiBJcw7K/GpRnEX0d+BzhDrj33U1bjJyACezysc0a3el1mYY0nteL5aMDaVJJPSmjj"
        "3jz+G3l7/e0ramucla61tjOymYpr2rcqUg8ne4huRYxe0NotMvolwnMOOhfMs78maf7UrHxwpG0hkxfDiwvb8VMulJ2VJGvgBZNQCAR9oG5m"
        "vrrLrpguQfK4nyjs9PFFMHxZE124HdiVVECsOxeoUzK5cAFuzX3asMGctrZq4L9ZY2Hux5gO+AO8agEikjRD7jMZNn13Y/Yk2v85AU0JsD/u"
        "aE8cMKUcT0p195Scn8b5mApx2+EfVCcptJE8b3BCyW2ETm9DI+mLbU/ZL4usH6kq6NoMimyKdnQhDsdWauZpAon0AoRdrDpcawB2KLdMbvsS"
        "OQ79nTuLUEZq9u3ssFFGj5gD49nlHbWY3hIhQNJ5SL8utqn8YFYSBp7yXGvH3PfI9agEbHOSEH4cNsBJEJBkUHIcOZTe9qOKBaMgGmgKdoW+"
        "fAf8JruE7PGkohIyJYO5Nrgmz67XHPABxIh7pQzZayWaPCkdY8kSEA+oIfqN+ooipppmCJoKCYH1l3f5E0wXgPWQInoKDWCYwEiEIJRFmZkM"
        "SLMDIB9WgJ7vd4BkyfR/xtNeAayxSndT0wDyRCMTtiVRRudiB/SAeYAdDXAzSvi3Jrgb0sCQ6vC3G7jytBVgVfLVUcUvSLzGT6aQMkgOsGe1"
        "DzBT5X1UCunCRGXngeLzc4BgcEv2WmqqkxSjwN5siJecLJ4Z2D5bW05VJQq8Afa9M6cWMdMyaeIwlJLJz7DHJGWXZMze5KwKmKOfp1cMNYbJ"
        "HPdaJh2D0V3S4BZj3hIGlrITG99ieGGz1EbiPkN72bhat465hFjzemh5h46wQY8COA/lSD6BDnnLwVud0wUUFDPAiu/oTlieGDiHEhzg8iX0"
        "1WYZ8+BunqnIEJDsmHw9Y5YfBJWwUKqNzYEzJeGTU9O6ViAhim4wZFuSAoybpNILEmtWIpnJNoI2EzOEl3xA04io4GvFplopDFJXJEtw3iBa"
        "HILYhjSZ0OnGYkd2HbC0SI5JfQrrnnILqlLAhluuW9aNHFjYQRmSTX18pczCyCjxJOKcR5TVA24C7DoXjJBwBUDDo4ae8NF4gtpl/jJAHeGA"
        "dXCUZZSAWQMyTSjlPKmAFa8A27ipFIqEHJkSPcBlswi4JxMSnMuwpNS0IIjIoleICgncHMpOk1uUFyHdbACBYNEaM5hgqeCp6H/2lmgGIBJQ"
        "Hy+q+kztpe/oKMDiTJnv7nqVtPk4O1PH1u0WVRpUOgdMzp+R6rBvbkQpZMKdnObze+zhsI9Zhe3XPPp3MYmtyx4A3fSi6dA6X7e3QoWuglvk"
        "nZe0iXfJc4vtG2tEmlqkjTpFy6SdkODvqB4HdDPgdE2JOn4yjGxkbcB6p4H1epGalTsnGfHaoq5DtLqui3JhW0jmQiXBc1OdXH30fQq4jfSS"
        "IZLQ5tNUVAOuX0LeGlpieENyIUppMTvDyJhIZpQXSJwfqTJLkoWdM6K+ZjgSSZliaITrZK3FUdrOFGWrRwJq1giHUcLRPlDrsPdSZxwSurUG"
        "DUmzWoc08DxIkuO+vEI0VCq2O8Hb+0MceEZQmL4eQ66SQDPc3oc8y7YGoxAC8FDsr7A48H2aPI6OR4zyRnqaE51JmB3fr1oNdhrd9QeoxeOL"
        "0jk6jUXXFAUHQTbJR2QA7E6JdvX4+IOsR4CYjmaQdovKnjwW11/vwNie48Ds9vmeo8GZE5FBRdkOnYx7j2FiXYoPkuo46BeQkvoHm9Sfipza"
        "d8kAPggWuJXJGjQG5M7RNFs89lhD1ZA7U1mygtND5IOlh8S2MXgODrC7HhqwwHafbiYlVSER7oCAUp0w2kwrZDD7E6MoqBi4mHyIxRO/Z23z"
        "cIlpt4iDE33Ey0cHRfoIB3QhMwSkq0RRPXx6d8qGtGRlmPS2bNmWVrT6O3gOQszEgMxmyo2x6/D0s4Iny5ghZ7OW3JT9zU4qdw0skhC9Jnlq"
        "Cz6mYTcW+PNu1eVxbgtGpuh0hIdMZF/ViBriFuRHanFopJLSk9yfanETLPA2DBHgEFeRWgAoKTWk8HU+Xdxcn6NH+0nrxTuDiwDy/9CwBb4I"
        "QVhToEDcaRIbjt6c2YefQq45XD1AwaDXp9xa6DGBCQDHBwhCDJ3CWlwCKgDb+YzJ0Naw8SDvUAmwRmKZHvJZPFkIPhATuJ66wX8sfEZi5BEB"
        "E0nvJDz84RmAKE5aqgTqXeAeACn3aCCE5HzajbhSR0odDANUB5SeJ6QSZA1nrTNyRJFdu7Q9N1xODAvI1KSQh42IQvwADA74x7evzm9c40tF"
        "UFRCTERe6DGSTWRjmowlNRnDlQnY4LRD14DJ7YifHB+S7sWiNRXQdxeNTRRC1Q0NBSNFFAUARIBSNRK95zOutwvPprTmYa1WAl21ZkooYmJl"
        "EdTAaTVNqe1OQ7BstBB0uwA8hjmp4XhQRQ0m3scCnIdwNsy6wGhnzaFBTHS5AkOCp8R4JaYu4PfG1BxgLI+9JDyju5E9KXXgu5b0wZAsy+d1"
        "4WD8CR9cQvlSSMkg9id8XwiBNRQtEpO0X2mmz2XU6ojNjsZey6tLMY0HilCIdYLvKMF2iB5oDjBdUCoGFksyD4m0I0ZkDlaIgx5vWWSSMPmS"
        "BtfaHIXDjBHzJEA53m6+xjxq3n0LLosXv8tbyg2Y7RAw6dM+vkmdkIQkrGko4XhtQkJ8qeTPw+R8/OSg6zY9ycXrm/tIbGgOCw8T4k+UAb+Q"
        "IFnQA5CBYRTv6+pP25PZ3G05TVkY1BIMwMQ4+hRTPWPRU5F0dwYsRTU2ZGEgwCCB1PwvcROWiumNn07UhvDQoJSGDDS4gSVZR0H2wo02S4Nh"
        "ZGWARIlv02MQUUFHtuhAGzkLnzmbh34+RnaciMqRsIuKGOOEciDGCilyQW6S7KGPLtTdeM7D4CKQAJAgEZonQet8clIxYRQiUBjIJsA7vk3k"
        "+gj75NW5NTktLynUlJW/M1vbxqEl7RdFovyThvpeOhRgmw3AoVYSgRMrXa5XHw74QkXcnW6PpNgcc+o4J5LWM9xr5uoxDxdslR9sUYSngTz0"
        "6tdXEwUSEQs0UCx86Y6uygkIQEve9NHrIzEACJIRo64UoHQVg7Enj05On4g8Kn1LwdCmE6JhlXo5jeLHO9UvEHknXB5aqdiHU5ZMkkiR5qU+"
        "xzTNtiDfbaSPpPPw5L6LrsGkiRoQw6qwd+AHYHNl28SaL12kiD9AqgZUDXFJIErF2WczzuVvsrxwb0iSF2uBcrATU9TvUDoTLl2Ick1Z7/OF"
        "c2bilkICcILUKxMUyJ1CIEzDWZTQXJVhmSnPjY5qENbUjSNsRHgAze9bSkZp0y4AxYrcRW/ej1hHDq6BoYTbmE32MqYMgh05bTQ3QMce06MA"
        "cjIHCDdgCSKYREGOYFcbGFSRGTEdZo9cDtP/UxeEXgMpNhBmq5h+mdwBkMQFJjBwWtZqXsGBoDA85ioMNoPeeglE8wnXMDZUnJ7wCXEQ64AL"
        "lOKQpkADcHRdTe0s5A5kO8kIIqZiSoIIaikKVIQNkwYvZdMBY4y8ExENiNw0uj5HK7IRAdeHqqmJa7JQUocEeBJho1JSGiDFSEko1BlgWnY4"
        "8GhQMNRE1gcLy7BwLcsV6Hx8Okalpvo7ar44XWkl44lNyB7wlBU0qFwpMO/oDlAH1+6HkqB9Lz7jmn0uR6JMID9UZpwMqShS0ZLRaS3i+uhG"
        "5I9aYtGXgGis3kDuj2Nrvp8Bmd5oMlsCzItZN6STukwh9UUKuimTsoPjQZ86cDW15IWJtw6yQhZQdyI7xTES9xAO8nxJ4U9gqank2sTlU0FU"
        "tIFA0GABqEMD8IZN0QXU9qoVtwUaNo3nqSgPyJr1N6AHATn0p1uqCVVhY02tlnZ9lMceVIal6eZ4UVS4svwDqCM0fgH4EsTQRUOo6tOepv5O"
        "NBnQD5pIrzDvHMoqqoRoKYqOJQDn2HvMyeRH28MLXAUO3r9EKRNH5859iaiDk+BP5IM183JkinRHNAkqv0Znus+8w0Tl9pdD0x7EwT8u/eez"
        "3jmj6JImbHAQIT47qjkgOp6ihxFpjTjWxXWcsYsDdwCQdGAaqkei/gAHB9Idn1vFiQbaIojtY/IB00avh7d3HNRSC3ROEOgBhiG2rNAkMbBu"
        "2gm1xUgkAjANIue3kOmIayqgVrVSsmECB0HUN9uVHJjxBZInJkw0xPYHRDhjdDA5rHoJSKJq8JMLDwxNGWtY0vfYQk6GE3oxGC3mbIHemvvt"
        "BBxhgBJDDRFxYRARFMNDAFZCDQZQWVgGSSx0D2Ev1ev9EvR5p06RDLQ0VRqCOwA2mMgxUZhEm388aGI4rji0b3i6I1VTZRkhdFXYb+znnzgX"
        "PaIZHqTywHuPOHUFZ3vQqiqDEyTNFIkDuRD5d3JXio3ty8bpLHzh5PMnoyoRTJWgb2QdlSCutQLWAs0WqGgelW9eRS/K5pYVNq88N5AkgdlU"
        "RK77Q7CJjUTqTmIpGB0gA+eY+MSGGLQYFraYmtCTJW9ssSSH3kNKg4HJPWAdJGmgpT1f280vqodgPe5nTwnY1l0MJMNSBWjIRHI0S5KMS5Bc"
        "SSY1GBACoQQJbGIzGjShJGNKUREVRKTECK4oykFlQjFrRjSS2y1EyQYQhMFisbQljJ6c0TOHI+w3jDpL3W6lKUnHQN5oGEmaNdyjiz5PaMl3"
        "02jdjqWTTfaCpfKudZ9oUThN4T/4JDj2Wm9nHFtZV61PGqmeHejV2/7lQuNwoNC6qeeHdqWxISOJcvq1QoyiUulPeVgRyExMPo9+ZdGpcOIU"
        "KCVO3fo+4xvKcEkY79uItNQjIwuyxUwg2AtGAvN5lclwlLMyiDWoVOGD1LzDnfcLJM8d+3XU5zw5pw7quaT1TJmCICScHhBw1NURUlHuznrj"
        "ecR0Q2XKWRbJY8vEE76xEuloiITmamIntxFNLUkh2UpyPG7mtHUDJgjmAhhdN4h20TtCNi7byLM8ijdErWI3DtxxBytDWw0kMS5sPkfM+gqq"
        "T7YyLuTsqeYc4TL48cy7tZiYeR3QO7jTv3CTje8iym6J0NQboNowmTrSjbyojbkODkTxrE2jwF34TbHrh4GM8xuXomSUpbGBR6FkdbCayy4i"
        "TgRsMurBKGSQhNywtPuTquUWoTFkzctdxVzZbDZoERyTIo4ik1lpMKFQ5HOEYcpwYbLB70pSjYg7p5TFJZr4yUUVTYS/Y2N0aYmonMS/rm/Y"
        "4CJVL0mzF5F86cPE6Jln+rYHtTWm1xtwndA5ZSvVVURKlYlrIJkuBY7bL1j1A59d+nk59q630DfJe94TQMkKjK5QPgLQhyApIIchDeY9hTDg"
        "qFuwnY55Q9EeXaawwJ6abR6ptYrceNMakE3lXR3jarpY8mlXxnOGQbRneuzydGJHRy8a7HRo5nCG/KMHt1DOzzjgywSqpehYYijBEKJ8DTjr"
        "xCp6IySkxsysVGWNIRvKEYnjUcaSE5BXv0PinXbGozigdrujoYR4EZiYRMozH8Ka4eK6I31O5zYI4jkdYcbnhTxOzrc6dZRELrza7nm5S41B"
        "oKmqcCJo6hQYc+nq752iDoUDoopg4B4wE0zR3BE+abFPS9/cmJjJFJEuTaFdNZkakd46uMS5MB5YKm0/hwAyOQB3SV4hh1WKPipiJHPdmsEy"
        "uQq8QUMUSlAQUxVRRRDDUBRNJRUtBVExTRQ+5gTxd8nIJnLSES5ES803YcnoBgRDJ29D3ymSRhMDduvWWAHZSdE6dZApfQU6M9rdXqAMQiYb"
        "BO9KiwgEPJ291Wwl3d1LsqZEpOCgHMZvPbOebshM8uXy5KZU4N7E1zWTDeKm3qi1mVvHprXFhhvEYTj2Qg/YnJwBhjsGeWeIAa6kDOYdDR29"
        "JU7iyOqOm6VimhhElddCWMKZPtpZaB+UXyo+5rvDvC884Hd4Xob06F6WCLZBeGJxSgPZrzD2nenVR/kB8UPKAgiqoAKT1DfnPAOSI6ZYqGYg"
        "6YYd+KJ1DHufTv5+qD80EogMI2F5JgBXEnnH4QwE+gh/47tC4EnzToXSwNw9AAx3rEYeFQhSecKSBdPzEG641VDkeHYWOYET1N6BjMSRxwZ+"
        "9NfK8g2ntqD5LwqfrnCmTCB0Qv1z2Z6yLdwFNCjwewhPYnByCPYEL034pmCWSKJwAtIoVSH35XbOeq7id8wTNe75Pd0jgTSiccfbpM6GdLhw"
        "gE0LZp2kTRnnUwiruANK6eZcl5p5lMUJgA45FkRykUppDlDl0zOcOcYAmAXTQkc7P4GjgsRXmgEWt6HgapzV0f649ci/GQ00IE1BVFEMNBEU"
        "X9KdjDw57+q8d0r16NHVj9U7swhneLJteSyDzVYddI6rOW7NOplHpYbNV6n7f1TjpxzZ3OJfjkdotdFFQ7IxyqASORBn7BqiC3/szlS45xN3"
        "4X/4u5IpwoSEWOyJcA=="
    ))
