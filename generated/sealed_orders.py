"""Sealed Orders: an engine that needs only the standard library.

    game = Game(players=8, seed=7)
    while not game.over:
        game.apply(game.suggest())  # or one of game.legal_moves()
    print(game.ranking)
"""

# Compiled by rulec from world.risk, ownership.risk, armies.risk, sealed_orders.risk. Change those, not this. Checksum c03c2def4301db56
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
Continent = int
Placement = int
Order = int
Value = TypeVar("Value")
Play = Generator[Any, Any, Value]

EMPTY = 0
DONE, NOT_DONE = True, False  # whether an action ends its phase
EVERY_TERRITORY = 0x3ffffffffff
NEIGHBOURS_TABLE = (
    0x2000000a, 0x1d, 0x80032, 0x53, 0xee, 0x94, 0x198,
    0x170, 0x2c0, 0xd00, 0x1a00, 0x3600, 0xc00, 0x301c800,
    0x80200a000, 0x800076000, 0x2a000, 0x58000, 0x28000, 0x300004, 0x1a80000,
    0xd80000, 0xa06a00000, 0x3700000, 0x2902000, 0x801c06000, 0x608400000, 0x4d4000000,
    0x68000000, 0x1d0000001, 0xb8000000, 0x568000000, 0xa0000000, 0x1c04400000, 0x328c000000,
    0x120240c000, 0x2e00000000, 0x5400000000, 0x1a000000000, 0x34000000000, 0x2c000000000, 0x18000000000,
)
NEUTRAL = 8
NO_PLAYER = 9
TERRITORIES_TABLE = (0x1ff, 0x1e00, 0x7e000, 0x3f80000, 0x3ffc000000, 0x3c000000000)
EVERY_CONTINENT = 0x3f
BONUS_TABLE = (5, 2, 3, 5, 7, 2)
EVERY_PLAYER = 0x1ff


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


def is_out_for_good_before_armies(s: State, p: Player) -> Bool:  # ownership.risk:22
    return s.round > 0 and size_of(holdings(s, p)) == 0


def is_out_for_good(s: State, p: Player) -> Bool:  # armies.risk:39
    return is_out_for_good_before_armies(s, p) and size_of(friendly_territories(s, p)) == 0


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


# ---- armies.risk: Components


# The map is divided into 42 territories, grouped into 6 continents. Each player needs a good supply of armies
# in one colour. A territory is held by the player whose armies stand on it. Larger pieces may stand for five
# or ten armies. Change them for small ones whenever you like.
# s.armies[Territory]: Count, at first 0


# s.reserve[Player]: Count, at first 0


TERRITORIES_IN_PLAY: TerritorySet = EVERY_TERRITORY  # armies.risk:20


def adjoining(s: State, t: Territory) -> TerritorySet:  # armies.risk:22
    return NEIGHBOURS_TABLE[t] & TERRITORIES_IN_PLAY


def allied(s: State, p: Player, q: PlayerOrNone) -> Bool:  # armies.risk:24
    return is_in(q, own_seats(s, p))


def friendly_territories(s: State, p: Player) -> TerritorySet:  # armies.risk:26
    return set_from(t for t in members_of(EVERY_TERRITORY) if allied(s, p, s.owner[t]))


def armies_that_fit(s: State, t: Territory, wanted: int) -> int:  # armies.risk:28
    return wanted


def turn_order(s: State) -> tuple[Player, ...]:  # armies.risk:30
    return tuple(members_of(s.seats))


def onlookers(s: State, t: Territory) -> PlayerSet:  # armies.risk:35
    """Everyone may look at the whole map, and at the armies that each player receives."""
    return s.seats | set_of(NEUTRAL)


def confidants(s: State, p: Player) -> PlayerSet:  # armies.risk:37
    return s.seats | set_of(NEUTRAL)


def garrison_with(s: State, t: Territory, holder: Player, amount: int) -> None:  # armies.risk:42
    set_owner(s, t, holder)
    set_armies(s, t, amount, "armies.risk:44")


# ---- sealed_orders.risk: Setting up


STARTING_TERRITORIES: int = 3  # sealed_orders.risk:16


STARTING_GARRISON: int = 5  # sealed_orders.risk:18


NEUTRAL_GARRISON: int = 2  # sealed_orders.risk:20


def undealt(s: State) -> TerritorySet:  # sealed_orders.risk:26
    return set_from(t for t in members_of(TERRITORIES_IN_PLAY) if s.owner[t] == NO_PLAYER)


def set_up(s: State) -> None:  # sealed_orders.risk:33
    """Deal each player 3 territories at random, with 5 armies on each. Every other territory gets 2 neutral
    armies, which only defend.
    """
    for _ in range(1, STARTING_TERRITORIES + 1):
        for p in members_of(s.seats):
            if size_of(undealt(s)) > 0:
                t = pick(s, undealt(s), "sealed_orders.risk:36")
                garrison_with(s, t, p, STARTING_GARRISON)
                s.say(onlookers(s, t), "{p} is dealt {t}, with {starting_garrison} armies", p, t, STARTING_GARRISON)
    for t in members_of(undealt(s)):
        garrison_with(s, t, NEUTRAL, NEUTRAL_GARRISON)
    s.say(s.seats | set_of(NEUTRAL), "Every other territory has {neutral_garrison} neutral armies", NEUTRAL_GARRISON)


# ---- sealed_orders.risk: A round


def play_round(s: State) -> Play[None]:  # sealed_orders.risk:56
    """In each round, everyone receives armies and writes orders. When all have handed theirs in, the orders are
    opened: first the new armies are placed, and then the moves are made.
    """
    s.say(s.seats | set_of(NEUTRAL), "Round {round}: everyone writes their orders", s.round)
    for p in members_of(survivors(s)):
        collect_income(s, p)
    waiting = set_from(p for p in metered(s, members_of(survivors(s)), "sealed_orders.risk:60")) & s.seats
    if waiting != EMPTY:
        seed = 0
        while waiting != EMPTY:
            spend(s, "sealed_orders.risk:60")
            # together for p in survivors:         planning(p)
            whose_part = yield from ask(
                s,
                ASK_WHOSE_PART,
                first_of(
                    (each for each in metered(s, members_of(waiting), "sealed_orders.risk:60")), "sealed_orders.risk:60"
                ),
                waiting
            )
            p = whose_part
            if s.now_choosing == EMPTY:
                keep_state_in_play_round(s)
                seed = checked(s.toss(4611686018427387904), "sealed_orders.risk:60:5")
            s.now_choosing = set_of(p)
            _ = s.reseed_bots(seed + position(p))
            if not (s.now_choosing == EMPTY or is_in(p, s.now_choosing)):
                fail("sealed_orders.risk:61", p, s.now_choosing)
            yield from planning(s, p)
            # together for p in survivors:         planning(p)
            part_done = yield from ask(s, ASK_PART_DONE, p)
            put_changes_aside_in_play_round(s, p)
            waiting = without(waiting, set_of(p))
        s.now_choosing = EMPTY
        make_all_changes_in_play_round(s)
        _ = s.reseed_bots(seed + 33)
    make_placements(s)
    make_moves(s)


def options_for_whose_part(s: State, me: Player, waiting: PlayerSet) -> Iterable[Player]:  # sealed_orders.risk:60
    return members_of(
        set_of(
            first_of(
                (each for each in metered(s, members_of(waiting), "sealed_orders.risk:60")), "sealed_orders.risk:60"
            )
        )
    )


def options_for_part_done(s: State, me: Player) -> Iterable[Bool]:  # sealed_orders.risk:60
    return members_of(set_of(True))


BASE_INCOME: int = 5  # sealed_orders.risk:66


def controls(s: State, p: Player, c: Continent) -> Bool:  # sealed_orders.risk:68
    return is_subset(TERRITORIES_TABLE[c] & TERRITORIES_IN_PLAY, holdings(s, p))


def income(s: State, p: Player) -> int:  # sealed_orders.risk:73
    """You receive 5 armies, and the bonus of each continent that is wholly yours."""
    return max(0, BASE_INCOME + sum(BONUS_TABLE[c] for c in members_of(EVERY_CONTINENT) if controls(s, p, c)))


def collect_income(s: State, p: Player) -> None:  # sealed_orders.risk:76
    s.reserve[p] = income(s, p)
    whole = set_from(c for c in members_of(EVERY_CONTINENT) if controls(s, p, c))
    if whole == EMPTY:
        s.say(confidants(s, p), "{p} receives {reserve[p]} armies", p, s.reserve[p])
    else:
        s.say(confidants(s, p), "{p} receives {reserve[p]} armies, holding all of {whole}", p, s.reserve[p], whole)


# ---- sealed_orders.risk: Writing orders


# Everyone writes at the same time. Nobody else sees your orders until all are opened.
# s.placements[Player]: list of Placement, at first [], seen by p


# s.orders[Player]: list of Order, at first [], seen by p


THE_LONGEST_LIST: int = 1000  # sealed_orders.risk:107


def planned(s: State, p: Player, t: Territory) -> int:  # sealed_orders.risk:109
    return (
        s.armies[t]
        + sum(PLACEMENT.get(each, "amount") for each in s.placements[p] if PLACEMENT.get(each, "target") == t)
    )


def room_for(s: State, p: Player, t: Territory) -> int:  # sealed_orders.risk:111
    return armies_that_fit(s, t, s.reserve[p] + planned(s, p, t) - s.armies[t]) - planned(s, p, t) + s.armies[t]


def planning(s: State, p: Player) -> Play[None]:  # sealed_orders.risk:116
    yield from act_until_done(
        s,
        PLANNING_MOVE,
        [planning_place, planning_move, planning_take_back, planning_cancel, planning_hurry, planning_hand_in],
        p
    )


def place_requires_room(s: State, p: Player) -> Bool:  # sealed_orders.risk:124
    """Your list is full"""
    return len(s.placements[p]) < THE_LONGEST_LIST


def place_options_for_target(s: State, p: Player) -> Iterable[Territory]:  # sealed_orders.risk:123
    return members_of(holdings(s, p))


def place_options_for_amount(s: State, p: Player, target: Territory) -> Iterable[int]:  # sealed_orders.risk:123
    return numbers(1, room_for(s, p, target), "sealed_orders.risk:123")


def planning_place(s: State, p: Player, target: Territory, amount: int) -> bool:  # sealed_orders.risk:123
    """Write down where all your new armies go, divided among your territories as you please."""
    s.placements[p] = concatenate(
        s.placements[p], (PLACEMENT.of(target, checked(amount, "sealed_orders.risk:125:45")),), "sealed_orders.risk:125"
    )
    set_reserve(s, p, s.reserve[p] - amount, "sealed_orders.risk:126")
    return NOT_DONE


def move_requires_room(s: State, p: Player) -> Bool:  # sealed_orders.risk:139
    """Your list is full"""
    return len(s.orders[p]) < THE_LONGEST_LIST


def move_options_for_source(s: State, p: Player) -> Iterable[Territory]:  # sealed_orders.risk:138
    return members_of(holdings(s, p))


def move_options_for_target(s: State, p: Player, source: Territory) -> Iterable[Territory]:  # sealed_orders.risk:138
    return members_of(adjoining(s, source))


def move_options_for_amount(s: State, p: Player, source: Territory, target: Territory) -> Iterable[int]:  # sealed_orders.risk:138
    return numbers(1, planned(s, p, source), "sealed_orders.risk:138")


def planning_move(s: State, p: Player, source: Territory, target: Territory, amount: int) -> bool:  # sealed_orders.risk:138
    """Then list your moves, in the order in which you want them made. Each sends a number of armies from a
    territory of yours to a neighbour. You must hold that territory as you write, so you cannot order a move out
    of one that you only hope to take. If you have lost it when the move's turn comes, the move is passed over.
    """
    s.orders[p] = concatenate(
        s.orders[p], (ORDER.of(source, target, checked(amount, "sealed_orders.risk:140:45")),), "sealed_orders.risk:140"
    )
    return NOT_DONE


def take_back_options_for_placement(s: State, p: Player) -> Iterable[Placement]:  # sealed_orders.risk:149
    return distinct_items(s.placements[p])


def planning_take_back(s: State, p: Player, placement: Placement) -> bool:  # sealed_orders.risk:149
    """Until you hand your orders in, you may strike out any of them: take back a placement, or cancel a move. You
    may also hurry a move, which brings it to the top of your list. Write as many orders as you need. Only a
    list of 1000 placements, or of as many moves, is full.
    """
    s.placements[p] = without_items(s.placements[p], (placement,))
    set_reserve(s, p, s.reserve[p] + PLACEMENT.get(placement, "amount"), "sealed_orders.risk:151")
    return NOT_DONE


def cancel_options_for_order(s: State, p: Player) -> Iterable[Order]:  # sealed_orders.risk:156
    return distinct_items(s.orders[p])


def planning_cancel(s: State, p: Player, order: Order) -> bool:  # sealed_orders.risk:156
    s.orders[p] = without_items(s.orders[p], (order,))
    return NOT_DONE


def hurry_requires_later(s: State, p: Player, order: Order) -> Bool:  # sealed_orders.risk:163
    """That move is first already"""
    return order != first_of(s.orders[p], "sealed_orders.risk:163")


def hurry_options_for_order(s: State, p: Player) -> Iterable[Order]:  # sealed_orders.risk:162
    return distinct_items(s.orders[p])


def planning_hurry(s: State, p: Player, order: Order) -> bool:  # sealed_orders.risk:162
    s.orders[p] = concatenate((order,), without_items(s.orders[p], (order,)), "sealed_orders.risk:164")
    return NOT_DONE


def hand_in_requires_all_placed(s: State, p: Player) -> Bool:  # sealed_orders.risk:168
    """You must place all your new armies"""
    return all(room_for(s, p, t) < 1 for t in members_of(holdings(s, p))) or len(s.placements[p]) == THE_LONGEST_LIST


def planning_hand_in(s: State, p: Player) -> bool:  # sealed_orders.risk:167
    return DONE


# ---- sealed_orders.risk: Carrying out orders


# s.fresh[Territory]: Count, at first 0


def make_placements(s: State) -> None:  # sealed_orders.risk:193
    """All new armies are placed before any move is made."""
    for p in members_of(s.seats):
        for each in s.placements[p]:
            set_armies(
                s,
                PLACEMENT.get(each, "target"),
                s.armies[PLACEMENT.get(each, "target")] + PLACEMENT.get(each, "amount"),
                "sealed_orders.risk:196"
            )
            s.say(
                onlookers(s, PLACEMENT.get(each, "target")),
                "{p} places {each.amount} armies on {each.target}, making {armies[each.target]}",
                p,
                PLACEMENT.get(each, "amount"),
                PLACEMENT.get(each, "target"),
                s.armies[PLACEMENT.get(each, "target")]
            )
    for p in members_of(EVERY_PLAYER):
        s.placements[p] = ()
    for player in members_of(EVERY_PLAYER):
        s.reserve[player] = 0
    for t in members_of(EVERY_TERRITORY):
        s.fresh[t] = s.armies[t]


def make_moves(s: State) -> None:  # sealed_orders.risk:206
    """Each round, draw lots for an order of the players. Each makes their first move in that order, their second
    in the reverse order, and so on, turning about, until no moves are left.
    """
    line: tuple[Player, ...] = ()
    for _ in range(1, size_of(survivors(s)) + 1):
        line = concatenate(
            line,
            (pick(s, set_from(q for q in members_of(survivors(s)) if q not in line), "sealed_orders.risk:209:18"),),
            "sealed_orders.risk:209"
        )
    s.say(s.seats | set_of(NEUTRAL), "The moves begin in the order {line}", line)
    move_in_turn(s, line)


def move_in_turn(s: State, first_line: tuple[Player, ...]) -> None:  # sealed_orders.risk:214
    line: tuple[Player, ...] = first_line
    while any(len(s.orders[p]) > 0 for p in line):
        spend(s, "sealed_orders.risk:216")
        for p in line:
            next_move(s, p)
        line = tuple(item_in(line, len(line) + 1 - at, "sealed_orders.risk:219") for at in range(1, len(line) + 1))


def next_move(s: State, p: Player) -> None:  # sealed_orders.risk:223
    """A move that would take no army is passed over, and your next takes its place."""
    while len(s.orders[p]) > 0:
        spend(s, "sealed_orders.risk:224")
        order = first_of(s.orders[p], "sealed_orders.risk:225")
        s.orders[p] = without_items(s.orders[p], (order,))
        if going(s, p, order) > 0:
            make_move(
                s,
                p,
                ORDER.get(order, "source"),
                ORDER.get(order, "target"),
                checked(going(s, p, order), "sealed_orders.risk:228")
            )
            return
        s.say(set_of(p), "{p}'s move of {order} is passed over, as no army can go", p, order)


def going(s: State, p: Player, order: Order) -> int:  # sealed_orders.risk:238
    """A move takes as many armies as you ordered, or as many as can go. Only fresh armies can go, and one army
    always stays behind. An army is fresh until it has moved or attacked in this round. A move from a territory
    that you have lost takes no army. When a territory is attacked, its fresh armies are the last to fall.
    """
    return (
        0 if s.owner[ORDER.get(order, "source")] != p
        else armies_that_fit(s, ORDER.get(order, "target"), able(s, order))
        if allied(s, p, s.owner[ORDER.get(order, "target")])
        else able(s, order)
    )


def able(s: State, order: Order) -> int:  # sealed_orders.risk:241
    return min(
        min(ORDER.get(order, "amount"), s.fresh[ORDER.get(order, "source")]), s.armies[ORDER.get(order, "source")] - 1
    )


def make_move(s: State, p: Player, source: Territory, target: Territory, amount: int) -> None:  # sealed_orders.risk:246
    """If the neighbour is yours when the move is made, the armies go there. Otherwise they attack it."""
    set_fresh(s, source, s.fresh[source] - amount, "sealed_orders.risk:247")
    if allied(s, p, s.owner[target]):
        transfer(s, p, source, target, amount)
    else:
        s.say(
            onlookers(s, source) & onlookers(s, target),
            "{p} attacks {target} from {source} with {amount} armies",
            p,
            target,
            source,
            amount
        )
        volley(s, source, target, amount)


def transfer(s: State, p: Player, source: Territory, target: Territory, amount: int) -> None:  # sealed_orders.risk:255
    set_armies(s, source, s.armies[source] - amount, "sealed_orders.risk:256")
    set_armies(s, target, s.armies[target] + amount, "sealed_orders.risk:257")
    s.say(
        onlookers(s, source) & onlookers(s, target),
        "{p} moves {amount} armies from {source} to {target}",
        p,
        amount,
        source,
        target
    )


# ---- sealed_orders.risk: Attacking


ATTACK_KILLS: int = 6  # sealed_orders.risk:297


DEFENCE_KILLS: int = 7  # sealed_orders.risk:299


def volley(s: State, source: Territory, target: Territory, attackers: int) -> None:  # sealed_orders.risk:308
    """An attack is a single volley. Roll a ten-sided die for each attacker, and then one for each defender. An
    attacker kills on 6 or less, and a defender on 7 or less. Both sides take their losses at once, and the
    attacker never loses more armies than were sent. If no defender is left, the surviving attackers occupy the
    territory. Otherwise they stay at home. If both sides would be wiped out, one defender is left.
    """
    hits = sum(
        1
        for face in metered(s, roll(s, attackers, 10, "sealed_orders.risk:309"), "sealed_orders.risk:309")
        if face <= ATTACK_KILLS
    )
    losses = min(
        attackers,
        sum(
            1
            for face in metered(s, roll(s, s.armies[target], 10, "sealed_orders.risk:310"), "sealed_orders.risk:310")
            if face <= DEFENCE_KILLS
        )
    )
    kills = min(hits, s.armies[target] - (1 if losses == attackers else 0))
    set_armies(s, source, s.armies[source] - losses, "sealed_orders.risk:312")
    set_armies(s, target, s.armies[target] - kills, "sealed_orders.risk:313")
    set_fresh(s, target, min(s.fresh[target], s.armies[target]), "sealed_orders.risk:314")
    s.say(
        onlookers(s, source) & onlookers(s, target),
        "In the volley {source} loses {losses} armies, leaving {armies[source]}, and {target} loses {kills}, leaving {armies[target]}",
        source,
        losses,
        s.armies[source],
        target,
        kills,
        s.armies[target]
    )
    if s.armies[target] == 0:
        conquer(
            s,
            checked(s.owner[source], "sealed_orders.risk:317"),
            source,
            target,
            checked(attackers - losses, "sealed_orders.risk:317:48")
        )


def conquer(s: State, p: Player, source: Territory, target: Territory, amount: int) -> None:  # sealed_orders.risk:320
    loser = s.owner[target]
    s.say(onlookers(s, target), "{p} conquers {target}", p, target)
    set_owner(s, target, p)
    transfer(s, p, source, target, armies_that_fit(s, target, amount))
    if is_in(loser, s.seats) and size_of(holdings(s, checked(loser, "sealed_orders.risk:325"))) == 0:
        eliminate(s, checked(loser, "sealed_orders.risk:326"), p)


# ---- sealed_orders.risk: Winning


# s.out_at[Player]: Count?, at first none


def eliminate(s: State, loser: Player, victor: Player) -> None:  # sealed_orders.risk:367
    """A player who has no territory left is out. The last player left wins: the neutral armies need not be beaten.
    The others rank by how long they lasted.
    """
    s.out_at[loser] = 1 + sum(1 for q in members_of(s.seats) if s.out_at[q] != NO_NUMBER)
    s.say(s.seats | set_of(NEUTRAL), "{loser} is out of the game", loser)
    if all(allied(s, victor, q) for q in members_of(survivors(s))):
        s.say(s.seats | set_of(NEUTRAL), "No rival is left on the map, so {victor} wins", victor)
        end_game(
            s,
            set_from(q for q in members_of(s.seats) if allied(s, victor, q)),
            rank_by=lambda q: (
                checked(size_of(s.seats) if s.out_at[q] == NO_NUMBER else s.out_at[q], "sealed_orders.risk:372"),
            )
        )


def foes(s: State, p: Player, t: Territory) -> TerritorySet:  # sealed_orders.risk:384
    return without(adjoining(s, t), friendly_territories(s, p))


def spare(s: State, p: Player, t: Territory) -> int:  # sealed_orders.risk:386
    return (
        planned(s, p, t) - 1 - sum(ORDER.get(each, "amount") for each in s.orders[p] if ORDER.get(each, "source") == t)
    )


def needed(s: State, t: Territory) -> int:  # sealed_orders.risk:388
    return multiply(2, s.armies[t], "sealed_orders.risk:388") + (0 if s.owner[t] == NEUTRAL else 3)


def is_aimed_at(s: State, p: Player, t: Territory) -> Bool:  # sealed_orders.risk:390
    return any(ORDER.get(each, "target") == t for each in s.orders[p])


def worth(s: State, p: Player, t: Territory) -> int:  # sealed_orders.risk:392
    return (
        1
        + (2 if is_in(s.owner[t], s.seats) else 0)
        + sum(
            8 * size_of(TERRITORIES_TABLE[c] & holdings(s, p)) // (1 + size_of(TERRITORIES_TABLE[c]))
            for c in members_of(EVERY_CONTINENT) if is_in(t, TERRITORIES_TABLE[c])
        )
    )


def nearness(s: State, p: Player, t: Territory) -> int:  # sealed_orders.risk:395
    return (
        3 if size_of(foes(s, p, t)) > 0
        else 2 if any(size_of(foes(s, p, u)) > 0 for u in members_of(adjoining(s, t)))
        else 1
    )


def appeal(s: State, p: Player, source: Territory, target: Territory) -> int:  # sealed_orders.risk:398
    return (
        -1 if spare(s, p, source) < 1
        else (nearness(s, p, target) if size_of(foes(s, p, source)) == 0 else -1)
        if not is_in(target, foes(s, p, source))
        else 4 + worth(s, p, target) if spare(s, p, source) >= needed(s, target) and not is_aimed_at(s, p, target)
        else -1
    )


def shortfall(s: State, p: Player, source: Territory, target: Territory) -> int:  # sealed_orders.risk:404
    return max(0, needed(s, target) + 1 - s.armies[source] - s.reserve[p])


def sent(s: State, p: Player, source: Territory, target: Territory) -> int:  # sealed_orders.risk:406
    return (
        needed(s, target) + 2
        if any(appeal(s, p, source, t) > 0 for t in members_of(without(foes(s, p, source), set_of(target))))
        else spare(s, p, source)
    )


def outlook(s: State, p: Player) -> int:  # sealed_orders.risk:422
    return sum(s.armies[t] + 2 for t in members_of(holdings(s, p))) + 4 * income(s, p)


# ---- Choosing together: each player starts from the same state, and then all changes are made


def keep_state_in_play_round(s: State) -> None:  # sealed_orders.risk:60
    spend(s, "sealed_orders.risk:60")
    for player in members_of(EVERY_PLAYER):
        spend(s, "sealed_orders.risk:60")
        s.reserve_before[player] = s.reserve[player]
        s.reserve_joined[player] = s.reserve[player]
    for player in members_of(EVERY_PLAYER):
        spend(s, "sealed_orders.risk:60")
        s.placements_before[player] = s.placements[player]
        s.placements_joined[player] = s.placements[player]
    for player in members_of(EVERY_PLAYER):
        spend(s, "sealed_orders.risk:60")
        s.orders_before[player] = s.orders[player]
        s.orders_joined[player] = s.orders[player]


def put_changes_aside_in_play_round(s: State, p: Player) -> None:  # sealed_orders.risk:60
    spend(s, "sealed_orders.risk:60")
    for player in members_of(EVERY_PLAYER):
        spend(s, "sealed_orders.risk:60")
        if s.reserve[player] != s.reserve_before[player]:
            set_reserve_joined(
                s,
                player,
                s.reserve_joined[player] + (s.reserve[player] - s.reserve_before[player]),
                "sealed_orders.risk:60"
            )
            s.reserve[player] = s.reserve_before[player]
    for player in members_of(EVERY_PLAYER):
        spend(s, "sealed_orders.risk:60")
        if s.placements[player] != s.placements_before[player]:
            if not (s.placements_joined[player] == s.placements_before[player] or False):
                fail("sealed_orders.risk:150", p, player)
            s.placements_joined[player] = s.placements[player]
            s.placements[player] = s.placements_before[player]
    for player in members_of(EVERY_PLAYER):
        spend(s, "sealed_orders.risk:60")
        if s.orders[player] != s.orders_before[player]:
            if not (s.orders_joined[player] == s.orders_before[player] or False):
                fail("sealed_orders.risk:157", p, player)
            s.orders_joined[player] = s.orders[player]
            s.orders[player] = s.orders_before[player]


def make_all_changes_in_play_round(s: State) -> None:  # sealed_orders.risk:60
    spend(s, "sealed_orders.risk:60")
    for player in members_of(EVERY_PLAYER):
        spend(s, "sealed_orders.risk:60")
        set_reserve(s, player, s.reserve_joined[player], "sealed_orders.risk:60")
    for player in members_of(EVERY_PLAYER):
        spend(s, "sealed_orders.risk:60")
        s.placements[player] = s.placements_joined[player]
    for player in members_of(EVERY_PLAYER):
        spend(s, "sealed_orders.risk:60")
        s.orders[player] = s.orders_joined[player]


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
    s.winners = (winners or EMPTY) & (s.seats | 0x100)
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


def set_armies(s: State, territory: Territory, value: int, line: str) -> None:
    if value < 0:
        raise RuleError("out-of-range", line, f"armies[{TERRITORY.show(territory)}] would be {value}, but a Count is never below 0")
    if abs(value) > 9223372036854775807:
        raise RuleError("out-of-range", line, f"armies[{TERRITORY.show(territory)}] is too large: numbers go no further from 0 than 9223372036854775807")
    s.armies[territory] = value


def pick(s: State, a: int, line: str) -> int:
    if error := CHECKS[line](a):
        raise error
    return s.pick(members_of(a))


def concatenate(a: tuple[int, ...], b: tuple[int, ...], line: str) -> tuple[int, ...]:
    if error := CHECKS[line](a, b):
        raise error
    return (*a, *b)


def set_reserve(s: State, player: Player, value: int, line: str) -> None:
    if value < 0:
        raise RuleError("out-of-range", line, f"reserve[{PLAYER.show(player)}] would be {value}, but a Count is never below 0")
    if abs(value) > 9223372036854775807:
        raise RuleError("out-of-range", line, f"reserve[{PLAYER.show(player)}] is too large: numbers go no further from 0 than 9223372036854775807")
    s.reserve[player] = value


def item_in(a: tuple[int, ...], b: int, line: str) -> int:
    if error := CHECKS[line](a, b):
        raise error
    return a[b - 1]


def set_fresh(s: State, territory: Territory, value: int, line: str) -> None:
    if value < 0:
        raise RuleError("out-of-range", line, f"fresh[{TERRITORY.show(territory)}] would be {value}, but a Count is never below 0")
    if abs(value) > 9223372036854775807:
        raise RuleError("out-of-range", line, f"fresh[{TERRITORY.show(territory)}] is too large: numbers go no further from 0 than 9223372036854775807")
    s.fresh[territory] = value


def roll(s: State, a: int, b: int, line: str) -> tuple[int, ...]:
    if error := CHECKS[line](a, b):
        raise error
    return s.roll(a, b)


def multiply(a: int, b: int, line: str) -> int:
    if error := CHECKS[line](a, b):
        raise error
    return a * b


def set_reserve_joined(s: State, player: Player, value: int, line: str) -> None:
    if abs(value) > 9223372036854775807:
        raise RuleError("out-of-range", line, f"reserve joined[{PLAYER.show(player)}] is too large: numbers go no further from 0 than 9223372036854775807")
    s.reserve_joined[player] = value


# ---- What each check tests, and what it says if it fails

CHECKS: dict[str, Callable[..., RuleError | None]] = {
    "ownership.risk:25": lambda: RuleError("out-of-range", "ownership.risk:25", "`first(t in Territory if all(count(neighbours(t)) >= count...` has nothing to choose from"),
    "ownership.risk:27": lambda: RuleError("out-of-range", "ownership.risk:27", "`first(t in Territory if defended_ground in neighbours(t))` has nothing to choose from"),
    "sealed_orders.risk:36": lambda a: RuleError("out-of-range", "sealed_orders.risk:36", "`pick(undealt)` has nothing to choose from") if a.bit_count() == 0 else None,
    "sealed_orders.risk:60": lambda: RuleError("out-of-range", "sealed_orders.risk:60", "`together for p in survivors: planning(p)` has nothing to choose from"),
    "sealed_orders.risk:60:5": lambda value: RuleError("out-of-range", "sealed_orders.risk:60", "`together for p in survivors: planning(p)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(value) > 9223372036854775807 else None,
    "sealed_orders.risk:61": lambda value, the_value: RuleError("not-independent", "sealed_orders.risk:61", f"{PLAYER.show(value)} cannot be asked here, in the part of a `together` block that is for {SetOf(PLAYER).show(the_value)}"),
    "sealed_orders.risk:125": lambda a, b: RuleError("out-of-range", "sealed_orders.risk:125", "`placements[p] += [Placement(target, amount)]` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "sealed_orders.risk:125:45": lambda value: RuleError("out-of-range", "sealed_orders.risk:125", f"`amount`, given to Placement, would be {value}, but it must be from 1 to 1000000") if value < 1 or value > 1000000 else None,
    "sealed_orders.risk:140": lambda a, b: RuleError("out-of-range", "sealed_orders.risk:140", "`orders[p] += [Order(source, target, amount)]` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "sealed_orders.risk:140:45": lambda value: RuleError("out-of-range", "sealed_orders.risk:140", f"`amount`, given to Order, would be {value}, but it must be from 1 to 1000000") if value < 1 or value > 1000000 else None,
    "sealed_orders.risk:163": lambda: RuleError("out-of-range", "sealed_orders.risk:163", "`first(orders[p])` has nothing to choose from"),
    "sealed_orders.risk:164": lambda a, b: RuleError("out-of-range", "sealed_orders.risk:164", "`[order] + (orders[p] - [order])` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "sealed_orders.risk:209": lambda a, b: RuleError("out-of-range", "sealed_orders.risk:209", "`line += [pick(q in survivors if q not in line)]` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "sealed_orders.risk:209:18": lambda a: RuleError("out-of-range", "sealed_orders.risk:209", "`pick(q in survivors if q not in line)` has nothing to choose from") if a.bit_count() == 0 else None,
    "sealed_orders.risk:219": lambda a, b: RuleError("out-of-range", "sealed_orders.risk:219", f"`line[count(line) + 1 - at]` wants item {b} of {len(a)}. Positions count from 1") if b < 1 or b > len(a) else None,
    "sealed_orders.risk:225": lambda: RuleError("out-of-range", "sealed_orders.risk:225", "`first(orders[p])` has nothing to choose from"),
    "sealed_orders.risk:228": lambda value: RuleError("out-of-range", "sealed_orders.risk:228", f"`going(p, order)`, given to make_move, would be {value}, but a Count is never below 0") if value < 0 else None,
    "sealed_orders.risk:309": lambda a, b: RuleError("out-of-range", "sealed_orders.risk:309", f"`roll(attackers, 10)` would roll {a} dice, but a roll has from 0 to 1,000,000") if a > 1000000 else None,
    "sealed_orders.risk:310": lambda a, b: RuleError("out-of-range", "sealed_orders.risk:310", f"`roll(armies[target], 10)` would roll {a} dice, but a roll has from 0 to 1,000,000") if a > 1000000 else None,
    "sealed_orders.risk:317": lambda value: RuleError("out-of-range", "sealed_orders.risk:317", "`owner[source]`, given to conquer, is none, but must have a value here") if value == NO_PLAYER else None,
    "sealed_orders.risk:317:48": lambda value: RuleError("out-of-range", "sealed_orders.risk:317", f"`attackers - losses`, given to conquer, would be {value}, but a Count is never below 0") if value < 0 else None,
    "sealed_orders.risk:325": lambda value: RuleError("out-of-range", "sealed_orders.risk:325", "`loser`, given to holdings, is none, but must have a value here") if value == NO_PLAYER else None,
    "sealed_orders.risk:326": lambda value: RuleError("out-of-range", "sealed_orders.risk:326", "`loser`, given to eliminate, is none, but must have a value here") if value == NO_PLAYER else None,
    "sealed_orders.risk:372": lambda value: RuleError("out-of-range", "sealed_orders.risk:372", "`count(Seat) if out_at[q] == none else out_at[q]` is none, but must have a value here") if value == NO_NUMBER else None,
    "sealed_orders.risk:388": lambda a, b: RuleError("out-of-range", "sealed_orders.risk:388", "`2 * armies[t]` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "sealed_orders.risk:150": lambda value, the_value: RuleError("not-independent", "sealed_orders.risk:150", f"{PLAYER.show(value)} and an earlier player both change placements[{PLAYER.show(the_value)}] while choosing together. Give each player their own, or change it only by `+=` and `-=`"),
    "sealed_orders.risk:157": lambda value, the_value: RuleError("not-independent", "sealed_orders.risk:157", f"{PLAYER.show(value)} and an earlier player both change orders[{PLAYER.show(the_value)}] while choosing together. Give each player their own, or change it only by `+=` and `-=`"),
}

WORK: dict[str, tuple[int, int]] = {
    "sealed_orders.risk:116": (502, 4900000),
    "ownership.risk:27": (72, 5000000),
    "sealed_orders.risk:60": (4, 4800000),
    "sealed_orders.risk:216": (73, 4800000),
    "sealed_orders.risk:224": (25, 4900000),
    "sealed_orders.risk:309": (1, 5000000),
    "sealed_orders.risk:310": (1, 5000000),
}


# ---- The legal moves: a value is legal if it breaks no requirement, and the move can be completed from it


def legal_target_to_place(s: State, p: Player) -> Iterator[int]:  # sealed_orders.risk:123
    for target in place_options_for_target(s, p):
        if has_any(place_options_for_amount(s, p, target)):
            yield target


def legal_target_to_move(s: State, p: Player, source: Territory) -> Iterator[int]:  # sealed_orders.risk:138
    for target in move_options_for_target(s, p, source):
        if has_any(move_options_for_amount(s, p, source, target)):
            yield target


def legal_source_to_move(s: State, p: Player) -> Iterator[int]:  # sealed_orders.risk:138
    for source in move_options_for_source(s, p):
        if has_any(legal_target_to_move(s, p, source)):
            yield source


def legal_order_to_hurry(s: State, p: Player) -> Iterator[int]:  # sealed_orders.risk:162
    for order in hurry_options_for_order(s, p):
        if hurry_requires_later(s, p, order):
            yield order


def legal_actions_in_planning(s: State, p: Player) -> Iterator[int]:  # sealed_orders.risk:116
    if place_requires_room(s, p) and has_any(legal_target_to_place(s, p)):
        yield 0  # place
    if move_requires_room(s, p) and has_any(legal_source_to_move(s, p)):
        yield 1  # move
    if has_any(take_back_options_for_placement(s, p)):
        yield 2  # take_back
    if has_any(cancel_options_for_order(s, p)):
        yield 3  # cancel
    if has_any(legal_order_to_hurry(s, p)):
        yield 4  # hurry
    if hand_in_requires_all_placed(s, p):
        yield 5  # hand_in


# ---- A new game, invariants, who sees what, prompts and refusals
# From here on the rules are written out in place for speed, so a change to a function above has no effect.


def new_game(s: State) -> None:  # sealed_orders.risk:2
    for territory in range(42):
        s.owner[territory] = NO_PLAYER
    for territory in range(42):
        s.armies[territory] = 0
    for player in range(9):
        s.reserve[player] = 0
    for p in range(9):
        s.placements[p] = ()
    for p in range(9):
        s.orders[p] = ()
    for territory in range(42):
        s.fresh[territory] = 0
    for player in range(9):
        s.out_at[player] = NO_NUMBER
    build_indexes(s)


def quick_armies_that_fit(s: State, t: Territory, wanted: int) -> int:  # armies.risk:28
    return wanted


def quick_planned(s: State, p: Player, t: Territory) -> int:  # sealed_orders.risk:109
    total = 0
    for each in s.placements[p]:
        if (each // 1000000 % 42) == t:
            total += each % 1000000 + 1
    value = s.armies[t] + total
    if value > LARGEST:
        raise RuleError("out-of-range", "sealed_orders.risk:109", "`armies[t] + sum(each.amount for each in placements[p] if ...` is too large: numbers go no further from 0 than 9223372036854775807")
    return value


def quick_spare(s: State, p: Player, t: Territory) -> int:  # sealed_orders.risk:386
    result = quick_planned(s, p, t)
    total = 0
    for each in s.orders[p]:
        if (each // 42000000 % 42) == t:
            total += each % 1000000 + 1
    return result - 1 - total


def quick_is_aimed_at(s: State, p: Player, t: Territory) -> Bool:  # sealed_orders.risk:390
    found: Bool = False
    for each in s.orders[p]:
        if (each // 1000000 % 42) == t:
            found = True
            break
    return found


def quick_worth(s: State, p: Player, t: Territory) -> int:  # sealed_orders.risk:392
    value = s.owner[t]
    total = 0
    owner_index = s.owner_index[p]
    for c in range(6):
        if TERRITORIES_TABLE[c] >> t & 1:
            total += 8 * (TERRITORIES_TABLE[c] & owner_index).bit_count() // (TERRITORIES_TABLE[c].bit_count() + 1)
    return (2 if (0 if value == NO_PLAYER else 1 << value) & s.seats != 0 else 0) + 1 + total


def quick_nearness(s: State, p: Player, t: Territory) -> int:  # sealed_orders.risk:395
    if NEIGHBOURS_TABLE[t] & ~s.owner_index[p] != 0:
        value = 3
    else:
        found: Bool = False
        others = EVERY_TERRITORY & ~s.owner_index[p]
        for u in members_of(NEIGHBOURS_TABLE[t]):
            if NEIGHBOURS_TABLE[u] & others != 0:
                found = True
                break
        value = 2 if found else 1
    return value


def quick_appeal(s: State, p: Player, source: Territory, target: Territory) -> int:  # sealed_orders.risk:398
    result = quick_spare(s, p, source)
    if result < 1:
        value = -1
    else:
        if not (NEIGHBOURS_TABLE[source] & ~s.owner_index[p]) >> target & 1:
            the_value = quick_nearness(s, p, target) if NEIGHBOURS_TABLE[source] & ~s.owner_index[p] == 0 else -1
        else:
            result = quick_spare(s, p, source)
            other_value = 2 * s.armies[target]
            if other_value > LARGEST:
                raise RuleError("out-of-range", "sealed_orders.risk:388", "`2 * armies[t]` is too large: numbers go no further from 0 than 9223372036854775807")
            next_value = other_value + (0 if s.owner[target] == NEUTRAL else 3)
            if next_value > LARGEST:
                raise RuleError("out-of-range", "sealed_orders.risk:388", "`2 * armies[t] + (0 if owner[t] == Neutral else 3)` is too large: numbers go no further from 0 than 9223372036854775807")
            the_value = quick_worth(s, p, target) + 4 if result >= next_value and not quick_is_aimed_at(s, p, target) else -1
        value = the_value
    return value


def quick_sent(s: State, p: Player, source: Territory, target: Territory) -> int:  # sealed_orders.risk:406
    found: Bool = False
    if candidates := NEIGHBOURS_TABLE[source] & ~s.owner_index[p] & ~(1 << target):
        for t in members_of(candidates):
            result = quick_appeal(s, p, source, t)
            if result > 0:
                found = True
                break
    if found:
        value = 2 * s.armies[target]
        if value > LARGEST:
            raise RuleError("out-of-range", "sealed_orders.risk:388", "`2 * armies[t]` is too large: numbers go no further from 0 than 9223372036854775807")
        the_value = value + (0 if s.owner[target] == NEUTRAL else 3)
        if the_value > LARGEST:
            raise RuleError("out-of-range", "sealed_orders.risk:388", "`2 * armies[t] + (0 if owner[t] == Neutral else 3)` is too large: numbers go no further from 0 than 9223372036854775807")
        value = the_value + 2
        if value > LARGEST:
            raise RuleError("out-of-range", "sealed_orders.risk:407", "`needed(target) + 2` is too large: numbers go no further from 0 than 9223372036854775807")
        the_value = value
    else:
        result = quick_spare(s, p, source)
        the_value = result
    return the_value


def placements_seen_by(s: State, p: Player) -> PlayerSet:  # sealed_orders.risk:102
    return 1 << p


def orders_seen_by(s: State, p: Player) -> PlayerSet:  # sealed_orders.risk:104
    return 1 << p


def check_invariants(s: State) -> None:  # sealed_orders.risk:2
    found: Bool = False
    if candidates := EVERY_TERRITORY & ~s.owner_index[NO_PLAYER]:
        for t in members_of(candidates):
            if s.armies[t] <= 0:
                found = True
                break
    if found:
        if candidates := EVERY_TERRITORY & ~s.owner_index[NO_PLAYER]:
            for t in members_of(candidates):
                if s.armies[t] <= 0:
                    raise RuleError("invariant-broken", "armies.risk:46", f"The invariant \"A held territory is never empty\" is broken for {TERRITORY.show(t)}: armies[{TERRITORY.show(t)}] is {s.armies[t]}")
    found = False
    for t in members_of(s.owner_index[NO_PLAYER]):
        if s.armies[t] != 0:
            found = True
            break
    if found:
        for t in members_of(s.owner_index[NO_PLAYER]):
            if s.armies[t] != 0:
                raise RuleError("invariant-broken", "armies.risk:49", f"The invariant \"Armies always have an owner\" is broken for {TERRITORY.show(t)}: armies[{TERRITORY.show(t)}] is {s.armies[t]}")


def play_round_whose_part_prompt(s: State, me: Player, waiting: PlayerSet) -> str:  # sealed_orders.risk:60
    return "Choosing together"


def play_round_part_done_prompt(s: State, me: Player) -> str:  # sealed_orders.risk:60
    return "Choosing together"


def planning_place_target_why_not(s: State, p: Player, target: Territory) -> str:  # sealed_orders.risk:123
    if p == p:
        return f"{TERRITORY.show(target)} is not yours"
    return f"{TERRITORY.show(target)} is not one of the territories that {PLAYER.show(p)} holds"


def planning_place_target_why_none(s: State, p: Player) -> str:  # sealed_orders.risk:123
    return f"There are no territories that {PLAYER.show(p)} holds"


def planning_place_amount_why_not(s: State, p: Player, target: Territory, amount: int) -> str:  # sealed_orders.risk:123
    result = quick_planned(s, p, target)
    value = s.reserve[p] + result
    if value > LARGEST:
        raise RuleError("out-of-range", "sealed_orders.risk:111", "`reserve[p] + planned(p, t)` is too large: numbers go no further from 0 than 9223372036854775807")
    result = quick_planned(s, p, target)
    the_value = quick_armies_that_fit(s, target, value - s.armies[target]) - result
    if the_value < -LARGEST:
        raise RuleError("out-of-range", "sealed_orders.risk:111", "`armies_that_fit(t, reserve[p] + planned(p, t) - armies[t]...` is too large: numbers go no further from 0 than 9223372036854775807")
    value = the_value + s.armies[target]
    if value > LARGEST:
        raise RuleError("out-of-range", "sealed_orders.risk:111", "`armies_that_fit(t, reserve[p] + planned(p, t) - armies[t]...` is too large: numbers go no further from 0 than 9223372036854775807")
    if amount > value:
        result = quick_planned(s, p, target)
        value = s.reserve[p] + result
        if value > LARGEST:
            raise RuleError("out-of-range", "sealed_orders.risk:111", "`reserve[p] + planned(p, t)` is too large: numbers go no further from 0 than 9223372036854775807")
        result = quick_planned(s, p, target)
        the_value = quick_armies_that_fit(s, target, value - s.armies[target]) - result
        if the_value < -LARGEST:
            raise RuleError("out-of-range", "sealed_orders.risk:111", "`armies_that_fit(t, reserve[p] + planned(p, t) - armies[t]...` is too large: numbers go no further from 0 than 9223372036854775807")
        value = the_value + s.armies[target]
        if value > LARGEST:
            raise RuleError("out-of-range", "sealed_orders.risk:111", "`armies_that_fit(t, reserve[p] + planned(p, t) - armies[t]...` is too large: numbers go no further from 0 than 9223372036854775807")
        return f"the number of further armies that {PLAYER.show(p)} may place on {TERRITORY.show(target)} is {value}"
    return ""


def planning_place_amount_why_none(s: State, p: Player, target: Territory) -> str:  # sealed_orders.risk:123
    result = quick_planned(s, p, target)
    value = s.reserve[p] + result
    if value > LARGEST:
        raise RuleError("out-of-range", "sealed_orders.risk:111", "`reserve[p] + planned(p, t)` is too large: numbers go no further from 0 than 9223372036854775807")
    result = quick_planned(s, p, target)
    the_value = quick_armies_that_fit(s, target, value - s.armies[target]) - result
    if the_value < -LARGEST:
        raise RuleError("out-of-range", "sealed_orders.risk:111", "`armies_that_fit(t, reserve[p] + planned(p, t) - armies[t]...` is too large: numbers go no further from 0 than 9223372036854775807")
    value = the_value + s.armies[target]
    if value > LARGEST:
        raise RuleError("out-of-range", "sealed_orders.risk:111", "`armies_that_fit(t, reserve[p] + planned(p, t) - armies[t]...` is too large: numbers go no further from 0 than 9223372036854775807")
    return f"There is not enough for that: the number of further armies that {PLAYER.show(p)} may place on {TERRITORY.show(target)} is {value}"


def planning_place_room_refusal(s: State, p: Player) -> str | None:  # sealed_orders.risk:124
    if len(s.placements[p]) >= 1000:
        return "Your list is full"
    return None


def planning_move_source_why_not(s: State, p: Player, source: Territory) -> str:  # sealed_orders.risk:138
    if p == p:
        return f"{TERRITORY.show(source)} is not yours"
    return f"{TERRITORY.show(source)} is not one of the territories that {PLAYER.show(p)} holds"


def planning_move_source_why_none(s: State, p: Player) -> str:  # sealed_orders.risk:138
    return f"There are no territories that {PLAYER.show(p)} holds"


def planning_move_target_why_not(s: State, p: Player, source: Territory, target: Territory) -> str:  # sealed_orders.risk:138
    if NEIGHBOURS_TABLE[source] >> target & 1:
        return f"{TERRITORY.show(target)} is not one of the territories in play"
    return f"{TERRITORY.show(target)} does not border {TERRITORY.show(source)}"


def planning_move_target_why_none(s: State, p: Player, source: Territory) -> str:  # sealed_orders.risk:138
    return f"There are no territories that count as next to {TERRITORY.show(source)}"


def planning_move_amount_why_not(s: State, p: Player, source: Territory, target: Territory, amount: int) -> str:  # sealed_orders.risk:138
    result = quick_planned(s, p, source)
    if amount > result:
        result = quick_planned(s, p, source)
        return f"the number of armies that {TERRITORY.show(source)} will have once {PLAYER.show(p)} has placed is {result}"
    return ""


def planning_move_amount_why_none(s: State, p: Player, source: Territory, target: Territory) -> str:  # sealed_orders.risk:138
    result = quick_planned(s, p, source)
    return f"There is not enough for that: the number of armies that {TERRITORY.show(source)} will have once {PLAYER.show(p)} has placed is {result}"


def planning_move_room_refusal(s: State, p: Player) -> str | None:  # sealed_orders.risk:139
    if len(s.orders[p]) >= 1000:
        return "Your list is full"
    return None


def planning_hurry_later_refusal(s: State, p: Player, order: Order) -> str | None:  # sealed_orders.risk:163
    found: Bool = False
    first = 0
    for each in s.orders[p]:
        first = each
        found = True
        break
    if not found:
        raise RuleError("out-of-range", "sealed_orders.risk:163", "`first(orders[p])` has nothing to choose from")
    if order == first:
        return "That move is first already"
    return None


def planning_hand_in_all_placed_refusal(s: State, p: Player) -> str | None:  # sealed_orders.risk:168
    found: Bool = False
    for t in members_of(s.owner_index[p]):
        s.work += 8
        if s.work > 5000000:
            raise RuleError("endless", "sealed_orders.risk:169", "This goes on and on: it has not ended after far more steps than any round should take")
        result = quick_planned(s, p, t)
        value = s.reserve[p] + result
        if value > LARGEST:
            raise RuleError("out-of-range", "sealed_orders.risk:111", "`reserve[p] + planned(p, t)` is too large: numbers go no further from 0 than 9223372036854775807")
        result = quick_planned(s, p, t)
        the_value = quick_armies_that_fit(s, t, value - s.armies[t]) - result
        if the_value < -LARGEST:
            raise RuleError("out-of-range", "sealed_orders.risk:111", "`armies_that_fit(t, reserve[p] + planned(p, t) - armies[t]...` is too large: numbers go no further from 0 than 9223372036854775807")
        value = the_value + s.armies[t]
        if value > LARGEST:
            raise RuleError("out-of-range", "sealed_orders.risk:111", "`armies_that_fit(t, reserve[p] + planned(p, t) - armies[t]...` is too large: numbers go no further from 0 than 9223372036854775807")
        if value >= 1:
            found = True
            break
    if found and len(s.placements[p]) != 1000:
        return "You must place all your new armies"
    return None


def build_indexes(s: State) -> None:  # built in:1
    for value in range(10):
        s.owner_index[value] = 0
    for place in range(42):
        s.owner_index[s.owner[place]] ^= 1 << place


# ---- The bots


def play_round_whose_part_by_random(s: State, me: Player, waiting: PlayerSet) -> Player:  # sealed_orders.risk:60
    if waiting == 0:
        raise RuleError("out-of-range", "sealed_orders.risk:60", "`together for p in survivors: planning(p)` has nothing to choose from")
    if 1 << members_of(waiting)[0] == 0:
        raise RuleError("stuck", "sealed_orders.risk:60", f"{PLAYER.show(me)} must choose, but has no legal choice")
    if waiting == 0:
        raise RuleError("out-of-range", "sealed_orders.risk:60", "`together for p in survivors: planning(p)` has nothing to choose from")
    legal = 1 << members_of(waiting)[0]
    drawn = s.bot_pick(legal)
    return drawn


def play_round_part_done_by_random(s: State, me: Player) -> Bool:  # sealed_orders.risk:60
    return True


def planning_place_is_possible(s: State, p: Player) -> Bool:  # sealed_orders.risk:116
    if len(s.placements[p]) < 1000:
        found: Bool = False
        reserve = s.reserve[p]
        for target in members_of(s.owner_index[p]):
            s.work += 8
            if s.work > 5000000:
                raise RuleError("endless", "sealed_orders.risk:123", "This goes on and on: it has not ended after far more steps than any round should take")
            result = quick_planned(s, p, target)
            value = reserve + result
            if value > LARGEST:
                raise RuleError("out-of-range", "sealed_orders.risk:111", "`reserve[p] + planned(p, t)` is too large: numbers go no further from 0 than 9223372036854775807")
            result = quick_planned(s, p, target)
            the_value = quick_armies_that_fit(s, target, value - s.armies[target]) - result
            if the_value < -LARGEST:
                raise RuleError("out-of-range", "sealed_orders.risk:111", "`armies_that_fit(t, reserve[p] + planned(p, t) - armies[t]...` is too large: numbers go no further from 0 than 9223372036854775807")
            value = the_value + s.armies[target]
            if value > LARGEST:
                raise RuleError("out-of-range", "sealed_orders.risk:111", "`armies_that_fit(t, reserve[p] + planned(p, t) - armies[t]...` is too large: numbers go no further from 0 than 9223372036854775807")
            if 1 <= value:
                found = True
                break
        holds: Bool = found
    else:
        holds = False
    return holds


def planning_move_is_possible(s: State, p: Player) -> Bool:  # sealed_orders.risk:116
    if len(s.orders[p]) < 1000:
        found: Bool = False
        for source in members_of(s.owner_index[p]):
            if NEIGHBOURS_TABLE[source] != 0:
                result = quick_planned(s, p, source)
                if 1 <= result:
                    found = True
                    break
        holds: Bool = found
    else:
        holds = False
    return holds


def planning_take_back_is_possible(s: State, p: Player) -> Bool:  # sealed_orders.risk:116
    found: Bool = False
    items: tuple[Placement, ...] = distinct_items(s.placements[p])
    for placement in items:
        found = True
        break
    return found


def planning_cancel_is_possible(s: State, p: Player) -> Bool:  # sealed_orders.risk:116
    found: Bool = False
    items: tuple[Order, ...] = distinct_items(s.orders[p])
    for order in items:
        found = True
        break
    return found


def planning_hurry_is_possible(s: State, p: Player) -> Bool:  # sealed_orders.risk:116
    found: Bool = False
    items: tuple[Order, ...] = distinct_items(s.orders[p])
    for order in items:
        the_found: Bool = False
        first = 0
        for each in s.orders[p]:
            first = each
            the_found = True
            break
        if not the_found:
            raise RuleError("out-of-range", "sealed_orders.risk:163", "`first(orders[p])` has nothing to choose from")
        if order != first:
            found = True
            break
    return found


def planning_hand_in_is_possible(s: State, p: Player) -> Bool:  # sealed_orders.risk:116
    found: Bool = False
    reserve = s.reserve[p]
    for t in members_of(s.owner_index[p]):
        s.work += 8
        if s.work > 5000000:
            raise RuleError("endless", "sealed_orders.risk:169", "This goes on and on: it has not ended after far more steps than any round should take")
        result = quick_planned(s, p, t)
        value = reserve + result
        if value > LARGEST:
            raise RuleError("out-of-range", "sealed_orders.risk:111", "`reserve[p] + planned(p, t)` is too large: numbers go no further from 0 than 9223372036854775807")
        result = quick_planned(s, p, t)
        the_value = quick_armies_that_fit(s, t, value - s.armies[t]) - result
        if the_value < -LARGEST:
            raise RuleError("out-of-range", "sealed_orders.risk:111", "`armies_that_fit(t, reserve[p] + planned(p, t) - armies[t]...` is too large: numbers go no further from 0 than 9223372036854775807")
        value = the_value + s.armies[t]
        if value > LARGEST:
            raise RuleError("out-of-range", "sealed_orders.risk:111", "`armies_that_fit(t, reserve[p] + planned(p, t) - armies[t]...` is too large: numbers go no further from 0 than 9223372036854775807")
        if value >= 1:
            found = True
            break
    return not found or len(s.placements[p]) == 1000


def planning_place_at_random(s: State, p: Player) -> tuple[int, ...]:  # sealed_orders.risk:116
    members = 0
    reserve = s.reserve[p]
    for target in members_of(s.owner_index[p]):
        s.work += 8
        if s.work > 5000000:
            raise RuleError("endless", "sealed_orders.risk:123", "This goes on and on: it has not ended after far more steps than any round should take")
        result = quick_planned(s, p, target)
        value = reserve + result
        if value > LARGEST:
            raise RuleError("out-of-range", "sealed_orders.risk:111", "`reserve[p] + planned(p, t)` is too large: numbers go no further from 0 than 9223372036854775807")
        result = quick_planned(s, p, target)
        the_value = quick_armies_that_fit(s, target, value - s.armies[target]) - result
        if the_value < -LARGEST:
            raise RuleError("out-of-range", "sealed_orders.risk:111", "`armies_that_fit(t, reserve[p] + planned(p, t) - armies[t]...` is too large: numbers go no further from 0 than 9223372036854775807")
        value = the_value + s.armies[target]
        if value > LARGEST:
            raise RuleError("out-of-range", "sealed_orders.risk:111", "`armies_that_fit(t, reserve[p] + planned(p, t) - armies[t]...` is too large: numbers go no further from 0 than 9223372036854775807")
        if 1 <= value:
            members |= 1 << target
    drawn = s.bot_pick(members)
    result = quick_planned(s, p, drawn)
    value = s.reserve[p] + result
    if value > LARGEST:
        raise RuleError("out-of-range", "sealed_orders.risk:111", "`reserve[p] + planned(p, t)` is too large: numbers go no further from 0 than 9223372036854775807")
    result = quick_planned(s, p, drawn)
    the_value = quick_armies_that_fit(s, drawn, value - s.armies[drawn]) - result
    if the_value < -LARGEST:
        raise RuleError("out-of-range", "sealed_orders.risk:111", "`armies_that_fit(t, reserve[p] + planned(p, t) - armies[t]...` is too large: numbers go no further from 0 than 9223372036854775807")
    value = the_value + s.armies[drawn]
    if value > LARGEST:
        raise RuleError("out-of-range", "sealed_orders.risk:111", "`armies_that_fit(t, reserve[p] + planned(p, t) - armies[t]...` is too large: numbers go no further from 0 than 9223372036854775807")
    the_value = value - 1
    if the_value < -LARGEST:
        raise RuleError("out-of-range", "sealed_orders.risk:111", "`armies_that_fit(t, reserve[p] + planned(p, t) - armies[t]...` is too large: numbers go no further from 0 than 9223372036854775807")
    the_drawn = s.toss(the_value + 1)
    value = 1 + the_drawn
    if value > LARGEST:
        raise RuleError("out-of-range", "sealed_orders.risk:116", "`phase planning(p: Player): > Write down where all your ne...` is too large: numbers go no further from 0 than 9223372036854775807")
    return 0, drawn, value, 0


def planning_move_at_random(s: State, p: Player) -> tuple[int, ...]:  # sealed_orders.risk:116
    members = 0
    for source in members_of(s.owner_index[p]):
        if NEIGHBOURS_TABLE[source] != 0:
            result = quick_planned(s, p, source)
            if 1 <= result:
                members |= 1 << source
    drawn = s.bot_pick(members)
    legal = NEIGHBOURS_TABLE[drawn]
    the_drawn = s.bot_pick(legal)
    high = quick_planned(s, p, drawn)
    other_drawn = s.toss(high)
    value = 1 + other_drawn
    if value > LARGEST:
        raise RuleError("out-of-range", "sealed_orders.risk:116", "`phase planning(p: Player): > Write down where all your ne...` is too large: numbers go no further from 0 than 9223372036854775807")
    return 1, drawn, the_drawn, value


def planning_take_back_at_random(s: State, p: Player) -> tuple[int, ...]:  # sealed_orders.risk:116
    chosen = 0
    best = -9223372036854775807
    ties = 0
    items: tuple[Placement, ...] = distinct_items(s.placements[p])
    for placement in items:
        if 1 >= best:
            if 1 > best:
                best = 1
                ties = 1
                chosen = placement
            else:
                ties += 1
                drawn = s.toss(ties)
                if drawn == 0:
                    chosen = placement
    return 2, chosen, 0, 0


def planning_cancel_at_random(s: State, p: Player) -> tuple[int, ...]:  # sealed_orders.risk:116
    chosen = 0
    best = -9223372036854775807
    ties = 0
    items: tuple[Order, ...] = distinct_items(s.orders[p])
    for order in items:
        if 1 >= best:
            if 1 > best:
                best = 1
                ties = 1
                chosen = order
            else:
                ties += 1
                drawn = s.toss(ties)
                if drawn == 0:
                    chosen = order
    return 3, chosen, 0, 0


def planning_hurry_at_random(s: State, p: Player) -> tuple[int, ...]:  # sealed_orders.risk:116
    chosen = 0
    best = -9223372036854775807
    ties = 0
    items: tuple[Order, ...] = distinct_items(s.orders[p])
    for order in items:
        found: Bool = False
        first = 0
        for each in s.orders[p]:
            first = each
            found = True
            break
        if not found:
            raise RuleError("out-of-range", "sealed_orders.risk:163", "`first(orders[p])` has nothing to choose from")
        if order != first:
            if 1 >= best:
                if 1 > best:
                    best = 1
                    ties = 1
                    chosen = order
                else:
                    ties += 1
                    drawn = s.toss(ties)
                    if drawn == 0:
                        chosen = order
    return 4, chosen, 0, 0


def planning_by_random(s: State, p: Player) -> tuple[int, ...]:  # sealed_orders.risk:116
    action = -1
    best = -9223372036854775807
    ties = 0
    result: Bool = planning_place_is_possible(s, p)
    if result:
        best = 0
        ties = 1
        action = 0
    if 0 >= best:
        result = planning_move_is_possible(s, p)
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
        result = planning_take_back_is_possible(s, p)
        if result:
            if 0 > best:
                best = 0
                ties = 1
                action = 2
            else:
                ties += 1
                drawn = s.toss(ties)
                if drawn == 0:
                    action = 2
    if 0 >= best:
        result = planning_cancel_is_possible(s, p)
        if result:
            if 0 > best:
                best = 0
                ties = 1
                action = 3
            else:
                ties += 1
                drawn = s.toss(ties)
                if drawn == 0:
                    action = 3
    if 0 >= best:
        result = planning_hurry_is_possible(s, p)
        if result:
            if 0 > best:
                best = 0
                ties = 1
                action = 4
            else:
                ties += 1
                drawn = s.toss(ties)
                if drawn == 0:
                    action = 4
    if 0 >= best:
        result = planning_hand_in_is_possible(s, p)
        if result:
            if 0 > best:
                best = 0
                ties = 1
                action = 5
            else:
                ties += 1
                drawn = s.toss(ties)
                if drawn == 0:
                    action = 5
    if action == 0:
        return planning_place_at_random(s, p)
    if action == 1:
        return planning_move_at_random(s, p)
    if action == 2:
        return planning_take_back_at_random(s, p)
    if action == 3:
        return planning_cancel_at_random(s, p)
    if action == 4:
        return planning_hurry_at_random(s, p)
    if action == 5:
        return 5, 0, 0, 0
    raise RuleError("stuck", "sealed_orders.risk:116", f"{PLAYER.show(p)} must choose, but has no legal choice")


def planning_place_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # sealed_orders.risk:116
    chosen = 0
    best = -9223372036854775807
    ties = 0
    reserve = s.reserve[p]
    others = EVERY_TERRITORY & ~s.owner_index[p]
    for target in members_of(s.owner_index[p]):
        s.work += 11
        if s.work > 5000000:
            raise RuleError("endless", "sealed_orders.risk:123", "This goes on and on: it has not ended after far more steps than any round should take")
        result = quick_planned(s, p, target)
        value = reserve + result
        if value > LARGEST:
            raise RuleError("out-of-range", "sealed_orders.risk:111", "`reserve[p] + planned(p, t)` is too large: numbers go no further from 0 than 9223372036854775807")
        result = quick_planned(s, p, target)
        the_value = quick_armies_that_fit(s, target, value - s.armies[target]) - result
        if the_value < -LARGEST:
            raise RuleError("out-of-range", "sealed_orders.risk:111", "`armies_that_fit(t, reserve[p] + planned(p, t) - armies[t]...` is too large: numbers go no further from 0 than 9223372036854775807")
        value = the_value + s.armies[target]
        if value > LARGEST:
            raise RuleError("out-of-range", "sealed_orders.risk:111", "`armies_that_fit(t, reserve[p] + planned(p, t) - armies[t]...` is too large: numbers go no further from 0 than 9223372036854775807")
        if 1 <= value:
            found: Bool = False
            the_max = -9223372036854775807
            the_max = the_max if the_max > -1000000 else -1000000
            found = True
            if candidates := NEIGHBOURS_TABLE[target] & others:
                for t in members_of(candidates):
                    value = 2 * s.armies[t]
                    if value > LARGEST:
                        raise RuleError("out-of-range", "sealed_orders.risk:388", "`2 * armies[t]` is too large: numbers go no further from 0 than 9223372036854775807")
                    the_value = value + (0 if s.owner[t] == NEUTRAL else 3)
                    if the_value > LARGEST:
                        raise RuleError("out-of-range", "sealed_orders.risk:388", "`2 * armies[t] + (0 if owner[t] == Neutral else 3)` is too large: numbers go no further from 0 than 9223372036854775807")
                    value = the_value + 1
                    if value > LARGEST:
                        raise RuleError("out-of-range", "sealed_orders.risk:404", "`needed(target) + 1` is too large: numbers go no further from 0 than 9223372036854775807")
                    the_value = value - s.armies[target] - reserve
                    if the_value < -LARGEST:
                        raise RuleError("out-of-range", "sealed_orders.risk:404", "`needed(target) + 1 - armies[source] - reserve[p]` is too large: numbers go no further from 0 than 9223372036854775807")
                    the_max = max(the_max, 3 * quick_worth(s, p, t) - (0 if 0 > the_value else the_value))
                    found = True
            if not found:
                raise RuleError("out-of-range", "sealed_orders.risk:412", "`max([-1000000] + [3 * worth(me, t) - shortfall(me, target...` has nothing to choose from")
            if the_max >= best:
                if the_max > best:
                    best = the_max
                    ties = 1
                    chosen = target
                else:
                    ties += 1
                    drawn = s.toss(ties)
                    if drawn == 0:
                        chosen = target
    result = quick_planned(s, p, chosen)
    value = s.reserve[p] + result
    if value > LARGEST:
        raise RuleError("out-of-range", "sealed_orders.risk:111", "`reserve[p] + planned(p, t)` is too large: numbers go no further from 0 than 9223372036854775807")
    result = quick_planned(s, p, chosen)
    the_value = quick_armies_that_fit(s, chosen, value - s.armies[chosen]) - result
    if the_value < -LARGEST:
        raise RuleError("out-of-range", "sealed_orders.risk:111", "`armies_that_fit(t, reserve[p] + planned(p, t) - armies[t]...` is too large: numbers go no further from 0 than 9223372036854775807")
    value = the_value + s.armies[chosen]
    if value > LARGEST:
        raise RuleError("out-of-range", "sealed_orders.risk:111", "`armies_that_fit(t, reserve[p] + planned(p, t) - armies[t]...` is too large: numbers go no further from 0 than 9223372036854775807")
    return 0, chosen, value, 0


def planning_move_by_baseline(s: State, p: Player, best_source: Territory, best_target: Territory) -> tuple[int, ...]:  # sealed_orders.risk:116
    result = quick_planned(s, p, best_source)
    the_result = quick_sent(s, p, best_source, best_target)
    amount = result if result < the_result else the_result
    if amount < 1:
        amount = 1
    return 1, best_source, best_target, amount


def planning_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # sealed_orders.risk:116
    action = -1
    best = -9223372036854775807
    ties = 0
    result: Bool = planning_place_is_possible(s, p)
    if result:
        best = 1000
        ties = 1
        action = 0
    if action < 0:
        result = planning_hand_in_is_possible(s, p)
        if result:
            best = 0
            ties = 1
            action = 5
    if action < 0:
        result = planning_take_back_is_possible(s, p)
        if result:
            best = -1
            ties = 1
            action = 2
    if -1 >= best:
        result = planning_cancel_is_possible(s, p)
        if result:
            if -1 > best:
                best = -1
                ties = 1
                action = 3
            else:
                ties += 1
                drawn = s.toss(ties)
                if drawn == 0:
                    action = 3
    if -1 >= best:
        result = planning_hurry_is_possible(s, p)
        if result:
            if -1 > best:
                best = -1
                ties = 1
                action = 4
            else:
                ties += 1
                drawn = s.toss(ties)
                if drawn == 0:
                    action = 4
    best_source = 0
    best_target = 0
    top = best
    the_ties = 0
    if len(s.orders[p]) < 1000:
        for source in members_of(s.owner_index[p]):
            s.work += 127
            if s.work > 5000000:
                raise RuleError("endless", "sealed_orders.risk:138", "This goes on and on: it has not ended after far more steps than any round should take")
            for target in members_of(NEIGHBOURS_TABLE[source]):
                result = quick_planned(s, p, source)
                if 1 <= result:
                    score = quick_appeal(s, p, source, target)
                    if score >= top:
                        if score > top:
                            top = score
                            the_ties = 1
                            best_source = source
                            best_target = target
                        else:
                            the_ties += 1
                            drawn = s.toss(the_ties)
                            if drawn == 0:
                                best_source = source
                                best_target = target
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
        return planning_place_by_baseline(s, p)
    if action == 1:
        return planning_move_by_baseline(s, p, best_source, best_target)
    if action == 2:
        return planning_take_back_at_random(s, p)
    if action == 3:
        return planning_cancel_at_random(s, p)
    if action == 4:
        return planning_hurry_at_random(s, p)
    if action == 5:
        return 5, 0, 0, 0
    raise RuleError("stuck", "sealed_orders.risk:116", f"{PLAYER.show(p)} must choose, but has no legal choice")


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
        "armies", "fresh", "now_choosing", "orders", "orders_before",
        "orders_joined", "out_at", "owner", "owner_index", "placements",
        "placements_before", "placements_joined", "reserve", "reserve_before", "reserve_joined",
    )

    def __init__(self) -> None:
        self.work = 0
        self.turns = 0
        self.phase = 0
        self.checking = 0
        self.seats = 0
        self.round = 0
        self.winners = 0
        self.place = [0] * 9
        self.owner: list[PlayerOrNone] = [0] * 42
        self.armies: list[int] = [0] * 42
        self.reserve: list[int] = [0] * 9
        self.placements: list[tuple[Placement, ...]] = [()] * 9
        self.orders: list[tuple[Order, ...]] = [()] * 9
        self.fresh: list[int] = [0] * 42
        self.out_at: list[int] = [0] * 9
        self.owner_index: list[TerritorySet] = [0] * 10
        self.now_choosing: PlayerSet = 0
        self.reserve_before: list[int] = [0] * 9
        self.reserve_joined: list[int] = [0] * 9
        self.placements_before: list[tuple[Placement, ...]] = [()] * 9
        self.placements_joined: list[tuple[Placement, ...]] = [()] * 9
        self.orders_before: list[tuple[Order, ...]] = [()] * 9
        self.orders_joined: list[tuple[Order, ...]] = [()] * 9


class RandomStrategy:
    play_round_whose_part = play_round_whose_part_by_random
    play_round_part_done = play_round_part_done_by_random
    planning = planning_by_random


class BaselineStrategy:
    play_round_whose_part = play_round_whose_part_by_random
    play_round_part_done = play_round_part_done_by_random
    planning = planning_by_baseline


PLAYER: Kind = Kind("Player", (
    "Red", "Blue", "Green", "Yellow", "Black", "Purple", "Pink", "White", "Neutral",
))
TERRITORY: Kind = Kind("Territory", (
    "Alaska", "NorthwestTerritory", "Greenland", "Alberta",
    "Ontario", "Quebec", "WesternUnitedStates", "EasternUnitedStates",
    "CentralAmerica", "Venezuela", "Peru", "Brazil",
    "Argentina", "NorthAfrica", "Egypt", "EastAfrica",
    "Congo", "SouthAfrica", "Madagascar", "Iceland",
    "GreatBritain", "Scandinavia", "Ukraine", "NorthernEurope",
    "WesternEurope", "SouthernEurope", "Ural", "Siberia",
    "Yakutsk", "Kamchatka", "Irkutsk", "Mongolia",
    "Japan", "Afghanistan", "China", "MiddleEast",
    "India", "Siam", "Indonesia", "NewGuinea",
    "WesternAustralia", "EasternAustralia",
))
CONTINENT: Kind = Kind("Continent", ("NorthAmerica", "SouthAmerica", "Africa", "Europe", "Asia", "Australia"))
PLAYER_OR_NONE: Kind = Kind("Player or none", (
    "Red", "Blue", "Green", "Yellow", "Black", "Purple", "Pink", "White", "Neutral", "none",
))
PLACEMENT: RecordShape = RecordShape("Placement", {"target": TERRITORY, "amount": Numbers(1, 1000000)}, (1, " on ", 0))
ORDER: RecordShape = RecordShape("Order", {"source": TERRITORY, "target": TERRITORY, "amount": Numbers(1, 1000000)}, (2, " from ", 0, " to ", 1))

State.messages = {
    "{p} is dealt {t}, with {starting_garrison} armies": Message("sealed_orders.risk:38", "set_up", ("", " is dealt ", ", with ", Agreeing(" armies", " army", 0)), (("p", PLAYER), ("t", TERRITORY), ("starting_garrison", Numbers())), ("set_up",)),
    "Every other territory has {neutral_garrison} neutral armies": Message("sealed_orders.risk:41", "set_up", ("Every other territory has ", Agreeing(" neutral armies", " neutral army", 0)), (("neutral_garrison", Numbers()),), ("set_up",)),
    "Round {round}: everyone writes their orders": Message("sealed_orders.risk:57", "play_round", ("Round ", ": everyone writes their orders"), (("round", Numbers(0)),), ("play_round",)),
    "{p} receives {reserve[p]} armies": Message("sealed_orders.risk:80", "collect_income", ("", " receives ", Agreeing(" armies", " army", 0)), (("p", PLAYER), ("reserve[p]", Numbers(0))), ("play_round", "collect_income")),
    "{p} receives {reserve[p]} armies, holding all of {whole}": Message("sealed_orders.risk:82", "collect_income", ("", " receives ", Agreeing(" armies, holding all of ", " army, holding all of ", 0), ""), (("p", PLAYER), ("reserve[p]", Numbers(0)), ("whole", SetOf(CONTINENT))), ("play_round", "collect_income")),
    "{p} places {each.amount} armies on {each.target}, making {armies[each.target]}": Message("sealed_orders.risk:197", "make_placements", ("", " places ", Agreeing(" armies on ", " army on ", 0), ", making ", ""), (("p", PLAYER), ("each.amount", Numbers(1, 1000000)), ("each.target", TERRITORY), ("armies[each.target]", Numbers(0))), ("play_round", "make_placements")),
    "The moves begin in the order {line}": Message("sealed_orders.risk:210", "make_moves", ("The moves begin in the order ", ""), (("line", ListOf(PLAYER)),), ("play_round", "make_moves")),
    "{p}'s move of {order} is passed over, as no army can go": Message("sealed_orders.risk:230", "next_move", ("", "'s move of ", " is passed over, as no army can go"), (("p", PLAYER), ("order", ORDER)), ("play_round", "make_moves", "move_in_turn", "next_move")),
    "{p} attacks {target} from {source} with {amount} armies": Message("sealed_orders.risk:251", "make_move", ("", " attacks ", " from ", " with ", Agreeing(" armies", " army", 0)), (("p", PLAYER), ("target", TERRITORY), ("source", TERRITORY), ("amount", Numbers(0))), ("play_round", "make_moves", "move_in_turn", "next_move", "make_move")),
    "{p} moves {amount} armies from {source} to {target}": Message("sealed_orders.risk:258", "transfer", ("", " moves ", Agreeing(" armies from ", " army from ", 0), " to ", ""), (("p", PLAYER), ("amount", Numbers(0)), ("source", TERRITORY), ("target", TERRITORY))),
    "In the volley {source} loses {losses} armies, leaving {armies[source]}, and {target} loses {kills}, leaving {armies[target]}": Message("sealed_orders.risk:315", "volley", ("In the volley ", " loses ", Agreeing(" armies, leaving ", " army, leaving ", 0), ", and ", " loses ", ", leaving ", ""), (("source", TERRITORY), ("losses", Numbers()), ("armies[source]", Numbers(0)), ("target", TERRITORY), ("kills", Numbers()), ("armies[target]", Numbers(0))), ("play_round", "make_moves", "move_in_turn", "next_move", "make_move", "volley")),
    "{p} conquers {target}": Message("sealed_orders.risk:322", "conquer", ("", " conquers ", ""), (("p", PLAYER), ("target", TERRITORY)), ("play_round", "make_moves", "move_in_turn", "next_move", "make_move", "volley", "conquer")),
    "{loser} is out of the game": Message("sealed_orders.risk:369", "eliminate", ("", " is out of the game"), (("loser", PLAYER),), ("play_round", "make_moves", "move_in_turn", "next_move", "make_move", "volley", "conquer", "eliminate")),
    "No rival is left on the map, so {victor} wins": Message("sealed_orders.risk:371", "eliminate", ("No rival is left on the map, so ", " wins"), (("victor", PLAYER),), ("play_round", "make_moves", "move_in_turn", "next_move", "make_move", "volley", "conquer", "eliminate")),
}

State.steps = {
    "garrison_with": "garrison_with",
    "set_up": "set_up",
    "play_round": "play_round",
    "collect_income": "collect_income",
    "planning": "planning",
    "planning_place": "planning.place",
    "planning_move": "planning.move",
    "planning_take_back": "planning.take_back",
    "planning_cancel": "planning.cancel",
    "planning_hurry": "planning.hurry",
    "planning_hand_in": "planning.hand_in",
    "make_placements": "make_placements",
    "make_moves": "make_moves",
    "move_in_turn": "move_in_turn",
    "next_move": "next_move",
    "make_move": "make_move",
    "transfer": "transfer",
    "volley": "volley",
    "conquer": "conquer",
    "eliminate": "eliminate",
    "keep_state_in_play_round": "keep state in play_round",
    "put_changes_aside_in_play_round": "put changes aside in play_round",
    "make_all_changes_in_play_round": "make all changes in play_round",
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
    Field("armies", "armies", (TERRITORY,), Numbers(0)),
    Field("reserve", "reserve", (PLAYER,), Numbers(0)),
    Field("placements", "placements", (PLAYER,), ListOf(PLACEMENT), seen_by=placements_seen_by),
    Field("orders", "orders", (PLAYER,), ListOf(ORDER), seen_by=orders_seen_by),
    Field("fresh", "fresh", (TERRITORY,), Numbers(0)),
    Field("out_at", "out_at", (PLAYER,), Maybe(Numbers(0))),
    Field("owner index", "owner_index", (PLAYER_OR_NONE,), SetOf(TERRITORY)),
    Field("now choosing", "now_choosing", (), SetOf(PLAYER)),
    Field("reserve before", "reserve_before", (PLAYER,), Numbers(0)),
    Field("reserve joined", "reserve_joined", (PLAYER,), Numbers()),
    Field("placements before", "placements_before", (PLAYER,), ListOf(PLACEMENT)),
    Field("placements joined", "placements_joined", (PLAYER,), ListOf(PLACEMENT)),
    Field("orders before", "orders_before", (PLAYER,), ListOf(ORDER)),
    Field("orders joined", "orders_joined", (PLAYER,), ListOf(ORDER)),
)

ASK_WHOSE_PART = Question(0, "play_round.(whose part)", "sealed_orders.risk:60", "play_round_whose_part", (PLAYER, SetOf(PLAYER)), (
    Move("(whose part)", (
        Stage("(whose part)", "sealed_orders.risk:60", PLAYER, options_for_whose_part, options_for_whose_part),
    )),
), width=1, prompt=play_round_whose_part_prompt)

ASK_PART_DONE = Question(1, "play_round.(part done)", "sealed_orders.risk:60", "play_round_part_done", (PLAYER,), (
    Move("(part done)", (
        Stage("(part done)", "sealed_orders.risk:60", BOOL, options_for_part_done, options_for_part_done),
    )),
), width=1, prompt=play_round_part_done_prompt)

PLANNING_MOVE = Question(2, "planning", "sealed_orders.risk:116", "planning", (PLAYER,), (
    Move("place", (
        Stage("target", "sealed_orders.risk:123", TERRITORY, legal_target_to_place, place_options_for_target, prompt=("Where do you place armies?",), why_not=planning_place_target_why_not, why_none=planning_place_target_why_none),
        Stage("amount", "sealed_orders.risk:123", Numbers(), place_options_for_amount, place_options_for_amount, prompt=("How many armies do you place on ", 1, "?"), why_not=planning_place_amount_why_not, why_none=planning_place_amount_why_none),
    ), (
        Guard("room", "sealed_orders.risk:124", 0, planning_place_room_refusal),
    ), label="place armies"),
    Move("move", (
        Stage("source", "sealed_orders.risk:138", TERRITORY, legal_source_to_move, move_options_for_source, prompt=("Where do you move from?",), why_not=planning_move_source_why_not, why_none=planning_move_source_why_none),
        Stage("target", "sealed_orders.risk:138", TERRITORY, legal_target_to_move, move_options_for_target, prompt=("Where do you move to from ", 1, "?"), why_not=planning_move_target_why_not, why_none=planning_move_target_why_none),
        Stage("amount", "sealed_orders.risk:138", Numbers(), move_options_for_amount, move_options_for_amount, prompt=("How many armies move from ", 1, " to ", 2, "?"), why_not=planning_move_amount_why_not, why_none=planning_move_amount_why_none),
    ), (
        Guard("room", "sealed_orders.risk:139", 0, planning_move_room_refusal),
    ), label="move or attack"),
    Move("take_back", (
        Stage("placement", "sealed_orders.risk:149", PLACEMENT, take_back_options_for_placement, take_back_options_for_placement, prompt=("Which placement do you take back?",)),
    ), label="take back a placement"),
    Move("cancel", (
        Stage("order", "sealed_orders.risk:156", ORDER, cancel_options_for_order, cancel_options_for_order, prompt=("Which move do you cancel?",)),
    ), label="cancel a move"),
    Move("hurry", (
        Stage("order", "sealed_orders.risk:162", ORDER, legal_order_to_hurry, hurry_options_for_order, prompt=("Which move goes first?",)),
    ), (
        Guard("later", "sealed_orders.risk:163", 1, planning_hurry_later_refusal),
    ), label="put a move first"),
    Move("hand_in", (
    ), (
        Guard("all_placed", "sealed_orders.risk:168", 0, planning_hand_in_all_placed_refusal),
    )),
), width=4, actions=legal_actions_in_planning, heading=("Write your orders",))


RULES = Rules(
    title="Sealed Orders",
    changes=(),
    player_counts=(2, 3, 4, 5, 6, 7, 8),
    player=PLAYER,
    seat_count=8,
    state=State,
    layout=FIELDS,
    fields=FIELDS[8:15],
    outcome=FIELDS[5:15],
    measured=FIELDS[23:],
    public=(
    ),
    phases=("planning",),
    questions=(ASK_WHOSE_PART, ASK_PART_DONE, PLANNING_MOVE),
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
    edition = Edition("9b1233d9ecf2826c", (
        "QlpoOTFBWSZTWUhuy+cATwF/gHVEAgB5////v///rv////pgPf55nFKSpSivudvl64oABQA0HoAdqved4AHpwAAEEAA972uD0NAmxnm2sA9A"
        "cnQAAHoAFAWuZ77sLpHnR3WEW7mnrazLGnd0Zzt4vrfXfPuWvb77u53e6HqnW7u7ZqnODXWqjnXVc47NsFKtrRzcqhG9b2a29XXePr1fehXz"
        "bDGnve9voaaBAQQTTQBAQyCanqeo9QzUAAABoaASmgCSlKmQaaAGgBoAAAAAAAABIJITQSpj1TepGjQ0A0NAAAAAAAABJqIiZNI0k9pNJtKm"
        "m9NU8p6Tanqeo9J6gGRkGQAekDygRJEECamxMggTTTYhGUzUaHpANAA0NANNBJqQTRBE8ppKftTDUnqj9Qmh6mmRkGhkADIeo0A0zFAeLBQU"
        "D6j64IA/pIKhIoM/aYdnbj9L6HskIQJCSRAmkOoezx+Ktc/h5f79vn8/NzvB/pVC2VzdEpDCeP+A+TF/1q4tn62XnbVejelYdvXHIHrvD9Kx"
        "Y5PXCi4wtrzo7HlUH3fBYRBBg1qpDKwGyKHOtB28/r7eKt4ln+v7C8iksrUEeGKz9twt3rZXzc3mytDYei0agabROJvRTX4v1zFuuXetV0al"
        "m5M5llQwlLzNCzUuVqDsqfbMTXpF8/n97Yf6/Lugqfa7+qop0+6o3lxQ80L7yqdtVjzLq5furqx1cLHzFbNZjGKYpZbg0ot7cn0Gp3KcQzog"
        "66W12Gmm+9m4bvj9G8R72teftcuV7b6czI2B6mLHd96uzo3ser3FBxG1v23K+UKHNfrh7yvSz0PEzE3jM0ZFNhuUComzd73yZvl1fQ6Z2jfe"
        "l7rebkbnFcqSrhU9v0fZP0fe+iei3fkezJ9fvlyvB+vncclG/dhNtm7RUzFfLN6EnzMfbx10wiWe8iMHF6g76AcOC+UIMb10yuulJIYaRq7L"
        "vRXYharQvfd8TiJ0FWL0vlsStrw2BZhQuz2OXkQ8VCnYbfydwqbqY+jp11O+O8YrWljv+qX+gEbZmq0bD3u4eSZxqWppDszmYK0JbUu1gazU"
        "jzzWU/n3Un5GRVzb9MTE8X6vbBzq/XdQt9KqLqnnmWZi3iurd2pU9vn6ulxTCmb5pvRQaSwpCNYjTREl3k0OHMZlbLGa1euKM9DajNiMfMxz"
        "YuDXNqMoxVtRqzlsbH5eRUFemUkbvtxEbJeou/Lofa7nS/afoZvXv56fsvRzAh0JZYhm0hXXLUYKbRSZgPOlIZFsyvN3o6715+k6ujL8svfe"
        "PG12O9/DXSkn649o/YoX323L9EzJCWx7Yul6atTNNCsx4eqnyJnM9RceSvod2UrYnd/n53udbB9HvfFxvuruQbj9i+no1HKHzMsvf2QsMHEw"
        "nnQyywpQmfmp7xdEtlwohf0TamSFqDMHak1iBDITJCGKLJaqC129XNJhkpD0n3zzNYCgv7gM03DZPjxrcdSp6H28vD8GZLftQ5sG2ouZlYG9"
        "w+TSxO2DUfkqlenf49cm0TXWgd6t3yuQyEkshUupUEKysjHkQza7/6QkmZpXbEyddW1ca1s6Za5jhkO2w5O1yTOe3jeztWoCyQ8hmcvjOvk+"
        "00hb3fd51EMcteQ5GXxDTHYthboTTAHzz0bTO0e93RDgjckWaIYxVi3y2gbxmmFcyEHl9nXvfDj22t8ysKHlsagymp9Hiv11kz+q+cV5LgxR"
        "iyMe6n105kLNt/01fZ0aFzq1vXjJUl2RVUiySHM4ZOOdM9Kk9Hh7TZ7msYXQT1ZlqMBl7a+L0VaUo1wpDnEFS+OuoMPUcm5mZmbxDuVHLTUF"
        "SW3VFNneTLB0CXQSM0PA/9i+oAq/p8HAPr7ivooqDtYZ2o8Xlvta5380hZ0wUrW4eJ6rrjtspseVSn6Kp5XkOZfsZcTAUOXso8//rVQOhJI3"
        "NztCvImp6tlqpoUAVTsPP8uKn1fQ2omqs0lQeWhB5MrDNuXBsK9HtCCax/4fHzIDkRK4X9bfsPTsU1uwIrowZdopA9TpoJ4ai5yZ7OGml7uy"
        "KbcrODiCYmeqsbZXqzOA5wLuItwaXdWaB3HcCCUOnz8/n6N6e0/KD7ZVX+Y+t3NoU1d1MWh5oMAfryvsU815Dofh+zz6h08klOnd1BBHfFI9"
        "lSswp+rdnoNgwvPt868AZa/ENtm412+j7p9thIoQrD5jH1cnpd6b66gimdQWlRybgKqSGrsZLgHP0M8DffA3dkE/S72HOJhcKN7B+fZ7KXfv"
        "fC05rnwfhY8NAw5DbUWP1WHxMAOiqYPFCC6fLVPKBhOHY0dnPDD5Mig+0fT9ArtMttXxXu6c260PFvk7ni/NlfubwTvVHhMcH8nVB4dab2md"
        "lsSdVfDQStXPn3N+b+6yhxXO66GjIj6eMQGAYKFF6pFTDC3mcD9JAZ3pmozB69bVmPAr5ghvmof1Dj0Dr6QSlH5TLEp4AT038/miqZJ7GcHZ"
        "PptdAuYpvjvuOnN6NjOCglGL8OfKAIdb/W/syEiz9fi1jAPspTidM60i0ovlIY3kQ9UKqyrFYZliqqpOVs+2F9GGj1Zc1+FceNFGX9aBKnzf"
        "AfFQRJUDh20GAS49oGGYLRre2+NPoEUxxxzDM3vrcaZlrJ1K6dqeCvQFDAArZOLay2kAUAkSQJ5cZ5tmce+uY4zEs3I0eIVTQxjZSyJO7rVc"
        "lLg67swU75Gqtm0M25po9VEaviCopbp3PcKVvDEb8VgpzpluOooUBo3i0MeuZAAcuqCLZ5FESAUaF8XXVxVqFxs7TLVbUgXEyYeQQw4MT2IJ"
        "hloWZq8Q6hn5FeTYsgj3hTa06Yeg+7VmyF9mwCvzqAtzuShEDEOyHXSe3qo57cixWbvYFH60u84JxWkPP7WIe081ovxCoJ6Z9oRkkIR1l9Kg"
        "CBAyO3QDdaxSMbXlbXw60oaI4ZjjGCmk8ZC3DeFPpjNFp3LhwSpwxXwVw4UHhxdB8+PLX1oppqmeW2LEcUqq93Nq25lhm4XsKjoo0M+dJL8+"
        "aUTsYOgyRuYq2Rw9olr12fU9p6OrnWgC65U3n7eKKBcDKogFOgIWwjgOmJnktqehE1gEQ/fQ8DpqdhTXTYJ3JwBYyPu8um76t+fc8Cqb8JIZ"
        "XgvASgcrXUhSXdfG2PSKFXtk46bWaoIuteZcbgaEYlURSZMvobl5WCtCiLu4WUddOmg3HSMhilyNnL88ssDzNNhTq9HWuA21VZIiNhkiisC5"
        "vsHg7kVseFcl8gQhl+GiVgY0l1Z0QsC9pzesMKjKOJSE47cEDhnqmN665r5SKVERL7+L8Q9NSNN+sdbDTSoyM7F3Wq+O0I/MhRIsSRXjZnHO"
        "FPAho/Ra1QuiiWQSG9/izvbRuIixAkSOVB13cDe8CgIJ4KIkEUsbiNnHSaRnrlCO4WIJFKdrha6XTkiayNBXZTZxYndlS60D4NSqEFLWFZsq"
        "b79EGUvYi9krXyxh1CzQsyhQ7BdI4JYcPwA/WAR13D3B3wASuhZFTw5PU286yhqQs4CwbJYBuyAQET/6mqYjEVoKWhQYLBFQSQEiSqokeW8K"
        "gbdnXL2NFuXKGvzDPLy5Rz59TB5qo5kZdOS5ZOegjMy0vW/U66d+Khw42xjJKwHQxgvjgxtUWKAu8DO96dMnfFOm5xk1EdueELXdkbCEqsG6"
        "fqJZSefIJtftobZHea0y1uVc1O0VzxP3ZDeeeFjCqkyXgn0TM5RQKGHXQfyaZSU/BD4N3Va4N+b1aZoldWlProzmgrYnIQxaoZKEGipd3/IF"
        "BgH8Zr2asSPlIUH7QR9ja3TTWPxcHoa6H3rAYXXMWbQYpoeJvTOHrx1+4/oOdHYr4YshJJE/LXVNAqjZsYJFqnT+KobWgP3dgsxcq7firNga"
        "cMCVit4Hjm1+Oz310Wj3WjUzMUejYKsI2LmvGQzvl/wPXhphwf3F207u18+xEA/IoB1794bxPv2diwCuAoDFvLyqq9/EsqhbP325WEdAVH7q"
        "0GExfAVtfKp81rVKVTGMLbuNq0S3dqmlBodW0m6xnLimNNMDIu2GCjRKkdbMHQnjuJP3ujGQodFIbl3iBMz6R3CaR53dh4afZZre6mCErejg"
        "60mSCTpsfRNCpaCgBBiw0rmRegRzi4iwzZmJQSArNouNbX+Ox2DIGQZ39h2rwXL1NNWLIWh4bznr5qaUaXd8qvXs1FHrX3VbKpMq6L8V9OOm"
        "1WjsIsCYHBl7+OOM92q1NmbtL9G+Ly9npVRzjYt1trUBE7aJqwXXarybuyEkAVABnspTLwzw9GejyRV8dl9/W9cujj19U4N6IpJBcdBzf0US"
        "KeooK1pJFJcVCigZwwZxCq3Tjjy1vN6v1+EWOQXWZiFphTVFwTjSdGogvoinSmnRz9DZukPD0zvWE9b5cjiyKkc4e+kcgT2RmJC04yhQ1D3k"
        "dWYZRzSbBzJy846xdTWTxTVxemdk1VzQ+9WUst3vow67iaNdnvSx5yhQ4I2BS83KKFQnDowhWZRA8GWKAlzWdt4vBRTTr0hVnW6N6xYUOdUl"
        "Gcya8etL5dd8J2s3nl4gEQc+8SbL0sLbR3onpRcQ/HVBsJNfUbwtiyjn1y9Mk7jdNtyOL3eJykujnCOWw4VhjmPfSZedIa60eqCB7OOjiufp"
        "3KNZboOSWPCEjIShncskCzWubHNVoUlE4YyttNNwwo0s1XhGo4gaqwt20iBCOreNmyTcuXoc0ozRNbxO1VOUTasx8IHah3d+Rw86Rcq+3h86"
        "uWK8UJPUCRwjaHeouk1PU46wcisSu3Rs09wbMElGECfMaafCnT1Ok7VmP3LSDXw4lN3FUnSVw/dsrt5rKINgV8nTxW4OX3d3dEqILdyuquvh"
        "TtOOStgSmXxPFwU9G5lKq7IEYJ5igtQVesCxhxUOPLmR7AAg9p/5ICfn+p2/V+r+FvXp8APLR17gIfvPp6xLx6V93wixNaersXVbfAegHqUV"
        "M/DOL6KXW+2R7XeUW0OdFdo1VrlzAdlNjdXw4h7UYWDFjw0+Kotxbi01AmzIwJI/PnsAPVF9qke8n3e4e4e9Z7qKO96RSpUhlCiCyvUO0TKv"
        "SFlS6uRWHj+LLb3abap8c1zjZxyauS1EXERLz1dPObXDo55cutd4jpszSXyc9UbssH7PDsyxVe8pwetMZCOnTIKTwX6bZ7ifvRCxXw/VuGyO"
        "XnUWWXjyWVkrqzDG1Smkq82TtyybrNMmGq4bR4jjsa8ZacsNXDsoHuDDLrJOxqBjHMIMd50cZpI2E5LxF1kwRVRLMF4lZTRTjkS2kIcsCMak"
        "Kx8HJzjIp2Cr0WqUEF6SM1DU7VA6YdPZhhGiEmGxrMd8RLltzQTrjNixnHHlLI6qi5ZIp8jHMu0DYxU7lk2wF/MdlK5m3YdMfJvRnvp+X0R9"
        "Tp3Ip6yffXxe7pGcTGVqserx+Z+rrKug7zFzCg+X9UQwcpTbx91nSeNh3ZVeU2JPg5QOfFxOt+FuZTJ4TOcTQg7isJzeLvn6ZO7zNjaUJzaY"
        "t2826DKQvK2+stb+Z3gBhhAUHTIRYFIHzCFBYUFsULSkgpUtKJJW/I45W5HTQaAmiUUEEEWmCIxqOdyg+75IcZjMW+FimPWyNIe7kGhaKlFH"
        "GcNKHXOMlSimIxqs53orYbCRiYSBD4YpFPtqU7O7sGheoc4uIq0CECFKdBEcZZLxveHsxd8R5iHdxMCQCdx36hzj0tLen4Way1wHEJMydWYN"
        "BVo2aFOoq1mjJEJh0wmgsh82RIgvwp9HmcrTsd0Mj8EzjIFFen9Bed0J+gi+mLasdW1jLAHKpmIiWmhoFqZlYabMIntOi4qVumTD1D3z12vD"
        "s5nXJ0InOXSYrdRNGlwTVOCstem1EB+qhj7ffefIvx1Fa3uWpz7Ft3VY++NOIMmtBy5eDBW9G5UklNQ5c3cTsF4bdW2XmR1xJt3fTj921fTs"
        "Y41NuEQoyLNWqNXdbcYnXdgnglCIZNGesdzxB44qPNw3JkgEyGXUsHXdvD18ewvac6MrzSyZMhMgSZIQl6G9zuebOFldzfS4kkCTJhCR67HQ"
        "59vx1/HxF4fhqEPGhT94PkJMyTJAm+yJhU8jmR4+R2hzISYSBCRupjlohtxyfvR4rjwJCSQL1bny9MG/czcyECTAh3M3i4N+Rxw3lxNBuisZ"
        "OYlRixiVvfDxOOORijPHE4jBFEFFgiiKlNWlXWDlRqS+j0Q0amRMQIwoBZrjNBWaVLmed+qpjDVwnfkup1UytTo611JHzD3/Ghg30wiGjezq"
        "67ckxz2yTcU4mTUSfLOxnu2alxpzQGCks51cSUQQnHtRmi0UiY1LcbZwCZ1xbYtnpNCsRiIiiCG9YNb5NjkXxmTUYnVgNVEYgsL8tyhDTccH"
        "E1zxxi9oZIMd2pIgrG9jYo1TkO011gkRjEEWMSzQwayWc3lxpxuZ13w3hJkISGySpoxVSTY34KGEVVhqQxWJEWRQdguaMnHFtbGhQRBgIwTh"
        "oIwubmdzbd4M68mCIgOyVI2yaHS2saDmcVmtaYLFFmrXqS95FASGBTFfflDTJ+VvKMoqPpuEpv4XlkZKdHPuPRCc2tqHjeRyyEdEztEdhnJj"
        "knyE+vSFfCgnEQJX0Ondsa0k/rmc7rG117fTcup0gghrQ68IWYP3s0VNRManowzanIcbEJFtVzjWXoJicIpjUkVGVHSa2U6ntfYT1WxActgv"
        "BO1n0E3IvcL11DfXrpkmEmASG2uxO+Pp452pHw/eZAhAkzCQ1QY57yUEztd3zxzDeTJCTHgKw2hUljEjDl8wZFHOp0d68bglwwDJ7O+YtmGw"
        "7FS1yONR45vPfmPJvxA6ZLjyr4w0X5jGsgSASYSKbdjSD5TFEF0Gn1wfnAWJkIYQkgSZHbw2WyrjGGdHFHV9fOfTTZ8epcWZKWUJbjxiUZpo"
        "+Pj7qQ+u32ve9L9mI206SS51ti2opRNC1/F1D17Q430GXkonCh05MUbplMr8TkCycaWMM22o0i3refiaqbLUk6sql2MbRNM2Wbu/MLGPFFJI"
        "KK6cps8JZtzmNYGrIoojEYNZE0aoyXoc/cDzmtwkIZDEQmriPxEeo6Px9bkkySSECVZaFnCfte/RockyEmSZkKd7h5RWShORy3MbahuCiIxW"
        "LrcwnBQqgO+niJ1mbUN2rM1pxJPmCTM347sIQxvn7dqgj8D5vw+n8R5g+ZAkCEA/1YsPp9jaJkISGSTNAmIO+mI8fJaPx6HkwdH0C3XaEOsE"
        "z5WW1X1TnLkuJ3sHvuWD5lylelbl5mRhZjoRptJS2REInrrivbLnmeC0PXeZEuWRdeQ5PipEVB42C92Gl4I44vluZ0kjotjGwoyZ4zZ2nl3I"
        "0gqJ3uLmaoy+L7jhO8pKKfSyz0/MOIEyTCTZEalUFm3gYkhvwd2gmw14w0Xfn0vUd4TN8hifsr5/hT35B5qkg4BuwSUNqELfxHN+HGbwzace"
        "eRcKhiHlyoZIMPdcOQS+MwcZJonfUvR7A/EwyQ2E2+p1CB/jEwjS+m51m5NvatFh8bdeU+s5jyAO5j6H77bXq6rhfQ9dg6rcrbt5eL+qpu5r"
        "XmoaJFbz1yrfHqkkkdVM9+H96GH8y86s7dmOFKO3S4msJLsjw8DkhOsq0cgmC+nKCdjtzjfz2BnOmc5e2zfPd7B8zB4vyTyk5Xq1vm+PsNr8"
        "PmD7mPxJY6zm2Dj4eW/J8M3t8eZOkit33hHHxRMYNlW+FYKXatRiRkSGfAuiYKJitBgMMnIV3VRLjo0YhtxiftYfIM8mCLw10m7fz1kjtNeO"
        "Br3k7nyHj8PjyHaPtZrxN8vhDx9m+rQa/OfqbFv5L33P689FVE5ez8l0SqozXIjjVj4JQnaoFrxM7BnVFEJzc1aTla9K7y9lK6fXunT21ozn"
        "MK5LVe9d0uariOFcyRXDttvcuWbQ7RJXEcQ9TylyoHg3a4REtlm2xRWnMI7XpsR1kDyla5qHiIvH4zdXbpGOfi94ORHO0b5RL6P34H6JvYV5"
        "/l6UcdOsGOi3w0IlWLJgwG5Zhrr4j8PM35A7YzUenB6ZyGmD35xGm27CdtHHkqyjbg/NBp+TX2KN+NDZz6GB4x9Qvh6b8QE2KnLa3RLxGHn5"
        "2IWjNgWGIVKpMonB6xSAquuDdXGihTRmD3kg5iMHNVZgty+ZY1y9Nyu1WUlfSnkTb4Pd46H1YSREdW1CMJt7KUQduEVhkPBuNrkEJTE36dIm"
        "0ynFuMh+S6DCCNKfzGbI7JXCINiCg/REUWWvO6DNtXzPVaMVq1qLWOdjN1o1LD9IHIJ/I/KaDHEkkMCPsZ7PlZ9iQzfKc9wuSg+olkU9Je6j"
        "4kTEW7Ujhm7W2TCyBzbxgHndKRBB8JLCiYKCk4qmaJKJQFIe8YkADu9PIMnXy+SOPMha2wfCAooA3/bsevYIfAB4knu+XLcyYP2b7WRB8y5C"
        "lHKkAQoYot10de4devescxlabMu0KkfJQdMtdzoX09v45T6Qn1xYiMYMYoofWwpioIIsX7Kah8BqqSmifz4rI3mj8yFkzloDKWwtU0mWyF2o"
        "xZFkkngSdWH7CjBRE1JeHb3n3q7np5V7uQaiJ9aesce42QZK44ETPGiKjF1gRpOEJuycBcxxundIE7yYhJJPnNLVjIlG4mVFdS1BPRCLjapu"
        "lqqMFjvRCjBO4m2mE2EUiWrBDYdXGlyndQoSJsG583XVYpzQttRuY3alMGNPHuzqysr+mjSjyYyjByBXG2KOPlxhhIhtKyBU1RqMzIVptu2L"
        "gsZYDaMbTGDjDhgooIy2N0SaRQUTACYShpCBQmR1mphJkEkzWGVJnGEM0FDJlRhV1aUyKdB4iWyXI56VIGjGioBbynKXaosVFgmtcSNKhqOm"
        "cWCwWFERFlUcJZZjRbvAYMPKUc74rApXqrLkjhlZvbFXhYwigqwipRiWMOFQqqiCqwqqUqqv8ueb9jwVyQgflcaThQ4NcLDUZQ96kFrBAAn4"
        "qQPsT6/n7V+jwobFCNOJuGUeLTOB9Xx+n47bRAhtXmZaAz7fWzVBb6uG9bbde3z56Onts85CnnOfUFjA88QemG0sZWqhUsp90hu4qXMdtZnK"
        "wwN6DudVxDiWYMt6vFRBR+5AgQfL4i4/Ljb721/QTlVPsGx4GJifcEZNKcePEbJROz0GtnAuSqfadPJR0lUkp6EeBAyQ8ccqw2yVIyKt9WuM"
        "UxgZ6Z0rBlcVz36GumdITW7NiqtRereOMdXbf0O1/DfShFWRZBEE5IHNM201RLEOHImWeP7OfG51fNr315XmzpNCqkqV14KPIFPI7Sb9PdOw"
        "QfmepCEhI25HUbfLToNV4L1vTtpmPfL6malT1PN5NZ7c32ftpcjtPewUodjvnR0meTIvjdbFrYy45TgjYvyGDrejh0gFCpANKOGckkk+8jZo"
        "08qs5lRhrup8Dh14bOGE+q0vNq8b3IUxRTTrUL0rh0gEwbN2l1CFs4Zh64/e2t3fs8KRFx1umI3WcUmMRQ98857Lqxtbzgpo2sOrqP4hqKRc"
        "7ZxjdKlOayePVqcwSRZKmjFQpUXVcYFWHNJRQjJTl8bXh5gztdYiuZtSsY3ZqGxLRPRGJ63lgFbbXU3d3XJpGI2+xdgxbTk2BhUYCYKIT3/f"
        "+2fd+Sb99SxuqBisYqym+WOm2LyiW1HWT0Q5IBSQFCN66DGUaFa3vdNrlavmy2qZbF8spRVRRjFYN3Da6NqrijM0Y8gsQ+r+Y0AROzQkhNZ/"
        "akFBQVGSVy+6ILVNSlQkpH3Dc+pNPUNqTXVckyK/xr+xuHI0Udj66TXev9QKIJFQ+40Do+xKWJFkEjJDpDKoeKKHQ/uSj2wgCH407wbu5BPb"
        "D7IY27TxtWCDjo9JRCLIhJJ72p5lPEXnCk0rPQZv9WMqZJ7yZCREhdIiEMNpULwvXajBZLKkmCg6z41PdD1hsqgdaCf7k/5xhOZDfyRRLALT"
        "uh0+3vAge0GHHLUJDdEJBDr6KOwquaWoKakhVqB/QBFKAyDacRQufVbz7FOfpN+TIEhAkGJIZpW3wJjxHUPTfENKkKECpkhDWUwFFCioNAox"
        "aoqMA7/IvBYCS9Xhzk0c773krEEMwPUh4iEoRH7yTc6z9OoS0NHI6BzPSFdCzawMBtCQPG/vLUZAhrv8GTdtIQNxBNgQDWiYGlt6VPb72wnR"
        "EB7EME2Ok80jj3JhkOeWuibwVsDeSQ0TQhEQkEbQPk7s+7BPZBmwdGHOd1TowciRbKkMjtESpqANNBAguqhRP1wuAGcU5JfVMBdFSCKqiQSK"
        "16tGaG9K2hbETIiKW/PgGByqgNVU01DCGSIeQkwIeIzFUHiwVfTtZYjA0khzJwHny4gHXRookAViIQQ82koSoIg1RSatRYltK6pTGAh44UFW"
        "huSIkRGisBtCjQm0mDsFBsrlcbJNntmOxxvIJRKErNZBtiyLAY4hkJeqEUGS+8QSilmIMljQk4TmwOA0kyIs4qUSRYClJIAtQV0BhYNiU0OE"
        "ghRiP8u1cBuLfqREXeG+iKPwuJr0j85EeoDBhab1vjwOECB0QR759ni9pEVJWncHtEA1agVilJ62VjNaicL5obxc/aMFfY1ITOKzaoyXdQ6U"
        "pCZdgy2hHdZHScaLaHqlGIYCru7MzDQq+RYiQ5CFHXSIrRyqMOmjQT3mLxnlTTDcZxIc2IDjECeVVEkMZ+OhFzHThEfkvo81M+oDIbXZ3Rbs"
        "02nLZvbrWlhkLuqJ0ivbbQZwDcHfFRiuxwmUJxqL2je60oBWlKtl9MoK7CbG+Qyy10lFFJoGyRVYaw6SzEuxQ60YJJGaCr7sJvCMASgO84LN"
        "lWgGFD2kNdOMfgUL5vM2O1tKYMSTYrHcVD07GDmOMk5jOJxuGguFyFanwSsw9ZCe0fNpfMt07vq+w9Qc/AOfMh02sdLR3O01ukUmxGeVaDE3"
        "Beoz/eAnQXxbEc0DEOERAvszeRhtz+9ZnHRyHwb9esiKC4FMmkAXGiUTkBKqzAMHACaq2mlLaUbDKURhRbInFGCYqEe2iWJRCPcwBWxTNU53"
        "QBhRqhmJxE2IG9CJT4eOs2H1nxLqRViWyTnqAH1Gbh07FH0KgWtFPYHTsoLEV4DbOYGX/UMxwvy3rCM20UZiVGhoQfMA+eWSxESDH4d0J6iH"
        "T2L7nhwS4lRHnbftWcTZD3DRjNecAujKE84eT6PIMIjeVFNmVJe/3TiqbManLIhW7+0jyu3Ga0IpA0wUzBMtuFEFpwTWB4MKmx1ITukDEFRi"
        "IMAn1MSMBCAiMGTfXM0BCkG1Dmi1mcmhGh4MlpZBC7GJ+XVe6CDwhcmkD4Lx6EOnPjiaIMxyxeDaTIa3g/j5Q4Bxo9rp7J6WhkxQvIL52ZpT"
        "FUPHnav3c9w5S5oB4JzRgt7FkwJjndkRRhIboUiPNqGWTWiCbOKnkiuhNcJIVcy6HhyH7Bd3mHWjwxaQdWNHnJMhKJHZglg+yHW/bwnpcTae"
        "qEGQiXDCmjxhS1LpFPgQIG4IaQNYNIcjozIG9l8JY/51J1qb1ohFZD1FLRAjJGqaVg1GqpDadxHmYYqnOHpdSaPXiJnFkPQkCpCNoj3Rk4Qq"
        "qAUjGTALOJi0C+HO8CXKZARyBAmhBT1WQtoKhkCZvsuXXFMiE4CCRJJPAxRD5zqE5ZwIxEAYOojIMlAlvkecHiG5lRSEUlULQSFSogFSlYA0"
        "sqYjut3zsb0hjQvbkr8MHuiBSpNIZhNSFzLAWAxRgKQijGCSIM3UJdi+dyMLNMJECVZtZJdgF8l4WLIpUMDFOsMlHKHU5ybSbZ9N0u1ArbGD"
        "E2qhlB7Km18ZCEB35eJU92YiCLPm+X13hqqMI4u0YjbBsq550wCiiNKDdNM6vMjxNAcetPcut36c0yuocG5rkc5GQPlIjFCmmCkijGCkUSDE"
        "VWCyEERRRWDIxHyc4SMinkqkCYchNZlYh9vCTlVG+FIhierZuwD1IEydJup5kQhHGD44Fogloc4WlFvShkNc0ikYmT1wq5hVFTBxBTx6KSRf"
        "QmSJTnA3a7hzZkx5Mu2O87L53PLbYtRnQxRUF7Awu4hUEm10rUAynDf1wN4aTNMx0CbnGByQgbuMesL2BNKAYMFxNAicg7CLxQ+WLzMck6Ya"
        "UgcCXOyUDkBDEhK5s1HVu+vsdI3bEvMvr1oPg+qaR0Z7AU9PKVRwOmVFTMYEsCdlDvJ8EFhMQmSCpdgbe0YiCH03pkqaE+8dkl81me+09RbZ"
        "So0tVQsGqpBSlEIt1So2UMWWkhVoy6Ci6SMKLgeZ7UJFiCBFP+zux1BVTvvMkx85YFgasgJJFgJBG56aj1ao2EYQRwUu7IPxwJHfBrClvFtJ"
        "CcqrLNHtJZfHdVTQ6zwYQBhYG+BaD3k+T8VbBOuoKCqRYofM63k1yT1HBXUhD7dKvfkr9+8+3rC8gLGIund3Hh2q0tFRMI2IuUvVQhZiIEBi"
        "yJcq7IjMRzdj1yFTicZsBQ0nfA3SVEUNyBZUETpALUaB8EHoMeVBmUhBxyrRVLtTY4F8OaqxoLIvbyqlBPKPxjJ0ZaTXnUtJzRNKaSqojAgE"
        "A1JW+xWhs6EA4COGAR0iK6AxIpeBEAghpiHQk7onNBhJAb3pJK9RqMlM9IhbF0qH1ogJsbC2NoITZGEmqU7GtPHWhuYZdWnzmaWmwkE3kJGn"
        "8aV2SGLdlQ8ixg3CkiFSgrN73iNZwWiwYKI6BYaK2NlWjawcHXMtdmkJYkBlbwxEMZuSGUhI2OIaRCiEQhgDbmFWeAxQBBpLoHQVQTAUotIY"
        "BjSFHqNKSFMVuqMsBbFeZIhgRjBOMIDsFSgnEQykm+6Eht+6SJKMbThUhBIRNW6G4cig54hckwHGKx29kBM0jqwwKic7mvWw1QDnUgcZZDPI"
        "YoCiwkUWCyGpRKEBCGYY0cBeCS5mfVIl9SakPBFEFyGCeOWVApOCF0huxZ3JaagkCcuG2gQrQYkJvDKksoqmhRiINFFSQUikRiJCSBFiYUtF"
        "BpS5guCasQDFEzC+F24QDEIIS6aQThgpiY5FZCF15HOnxbYbel/3Eu4YxKyYGxLJhPryVp8s1Nmaq9j0thRCtzIuWF3tq9+0L981+YDMgTc4"
        "xA+1M1bFyD/6KmCfN0vc+kT3TWXywaHSQJF3ygqwbggGBE+ZxFubSb6CEJUKWQCUSnhCiwjS4u+lkPllSiMaDT3BcpLYJ3ezU0Ot9qZgGKa0"
        "xShwYQIJ0qbF5cU0q5LzhdpKgLpLTfISRjJIgwYEWQqIbF/Oh8o80hSsX8cqqaS9gpuKEUt3NHx4xqghIvfod+pBOkLdaG18gXSAmCCFjsCb"
        "hDOQ29IwkIwPoaDpHwqtPSB+RiMEYdOz5E/ArJFk4OtjgQIqEpIpIDZ17/srSaUbTVeSdiyFXGD4HXrMMERGRfYhcr6gJ9BCGJ1gQ+LCUCBT"
        "AU5bnyGgSNVR7c/UyHimqDI95MeC9tu980+AsBcsnp8pRULfFLGtQyyyApCkhV6kJoxfaqXMy4CT9a5GFk0IB8obH8kA22wGmhXK/fvU7B9X"
        "OzwaiQ7DPNBTxYaSwIp9sbiu2qJtiqhkKUkOEmWcSHcquiHQPAHx1xCePv2AUjmBXhzmvWQnMb0LFPVOUOwYQOSAIOyucutLuNBkkbQVogQJ"
        "XBsGkq0K1NwdAkhKOMaSsIpAg0VoJjqEERQJQkpBGAYEW2QtgRahI2gNn7p23h8kAkUDUwPKT5+zvATJVNRpNYT2wQihBQJFWQNlqqVcs4DS"
        "VdwEuosWFNUnu4+8n0VA7fEaT8OgGcOoxDxBctCiq4kruB7bel7fDZOPObvlAIgh4CG9MisjFYxRkVERE/Ce2QoeSCdjbpjknwhkKHYPznyM"
        "IBJZAWO2jH3BqCtiFc1lCRAhEQda3UCNMZMg2BzC/ELTSWd22jFAJ4iEhCRjI+iNFdVOa4GkBNSAsKSFOyADJwl0UWQVjBspGRSmUMALCDKm"
        "GEMIFBLCBmHtAh6fdxxeA9LDWE3IJ47jzklioUhBQgsBKJUYLRgk+GdpMIwEWfJ9mcQ8r2dZd97GNoh/2FZUOmkp9Ui2k7mO6JTwdG/x0lWS"
        "O1xDagw4je7RzV6tNI9JFwEXSS2UaZdu57j0jHQo0VLkroOrc5ZOmKk0Qiw4upq7crS9db9G4wxXUadSNIcWlF8LtbZmWCCUe1DlrbNFZCNA"
        "53IHh0eZMukBjG8bMkBzUVchjjGM4ba6bTbx4tcebzOJC1mqsViyDKqSqViiogqlQJpiqOZW7HEyhqDZwXVRniLfI+Z4TQ18CQo8p6/tMqj0"
        "tTTXeHMJ5Cj3q1b3Lm5f1ZwU0F7+t83zjBx2C5lmgybk5wjmM0CpfTOROAXRrW3Cm6XfEEiyrHviZhJlAKPE46hQVLkOqGDRCB6X7gYKU0xG"
        "DGUd4SHjG47F0BuHNGpovuuUVchhgXumXSZpOPCRDLaxlRpSzIsDDBObF2O+Bmxj4Fob4WRyqMJIsIQumhUvXY2MybF4eLqM6xDB4AkUPhxk"
        "hBDZSruCBhAvk4sGwlI/iNsnqqXah7Lcn9Q/Ydt1zVqDB/lpRWI9jhYml3R+fouHTYjkDvUUqR2bx9B+wvS3zwnCIX7MQv0kSZMZdGfUUe8a"
        "lUqKULBkErisus3akAqdrozEK5tlPh3xvhMaO4Dps0H5gJTDcmch2xQqiPLk8KMlnFWNZk3cxTHIiPJq2hTDPn4sahv0E0bkS5VKJ/PR2ZCp"
        "6IRESy254GEkjYob8dNqKiaaW9CuSdtDzGYNrpkQ0+INgYislJUWXVtmhLgzHWZA6jYHJ3nTt5BIYPEl7sPJgXgVPYFp6lFC2pKqhZTCkO+2"
        "Cke0UnENSB9MiTr4cCjBiJZmpG9uiVQZhO0lpk9gwwSHmahO5FqMVSDEIamwJOoeAWhwFE8gupCMYNsREGDESswIbQQDIMgsjAGLERBAUEBC"
        "TQNPiqMFbL1FVQb+ccSS5wTWFqRDTtkjDBScR2JQaUUvkGURYRZtoqBozdCAsvkDGLdUw8OVWDAN1IWhq/Xzth6s65yIFLaqSBTyJYJPpYsh"
        "iJZmXYbHqBwkWHjyvtGudypZSRh4a2RMiCE6LCNoBn6/CAfaH0IflTFPWlBm2EHZ5XalAntrnMRXbtIUZhBUK6YFDMKlFY9dCPZFUsyhfegH"
        "0HtD5sENuQm0G0lvgD8PKE8aph1QPZAkFU8Kh7BucfFnHs+N9RSUgICtNM+CFWokuQWqJSG4WKlUygTPcKFLS6LBEixHMPafR8cGGYNyGPOH"
        "yoMQMZ3FkaSBUHAcHsoU84ncm7AqCQoSHDM1RzZOBJPpITiEmZbSoAist0nQOhIDpVQ6V3t5YnYMFy2P2s1sfW7RtUNlcIl9rXNYHCJLKzLC"
        "HMe2dNbV+toPbAjXfWJSMTjiEY0uGkZM6wC5ROPfxFu8ZGuIwaBDY2AgCa2y2YAmCF/pj3wA8BEYsiICxFEUCTpke4/qduPc3G6BYyLa6ext"
        "pg6KGjUwlU2kP1ae93frn5PyzbdQKpXjvSBEiisrKGVR8PfkMhP4JYJtfP9ONLTJV+b/+LuSKcKEgkN2Xzg="
    ))
