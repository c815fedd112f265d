"""Neutral Army: an engine that needs only the standard library.

    game = Game(players=5, seed=7)
    while not game.over:
        game.apply(game.suggest())  # or one of game.legal_moves()
    print(game.ranking)
"""

# Compiled by rulec from world.risk, ownership.risk, armies.risk, setting_up.risk, cards.risk, classic.risk, neutrals.risk, missions.risk, chained_fortify.risk, neutral_army.risk. Change those, not this. Checksum 32ce73b51b1a4bca
# The rules come first; the code that runs any game follows them.

from __future__ import annotations

import importlib
import json
import operator
import re
import secrets
import warnings
from array import array
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from itertools import islice, product
from typing import Any, ClassVar, NamedTuple, Protocol, Self

# A member of a kind is its number, `none` is one past the last, and a set has a bit for each member.

NEIGHBOURS_TABLE = (
    0x2000000a, 0x1d, 0x80032, 0x53, 0xee, 0x94, 0x198,
    0x170, 0x2c0, 0xd00, 0x1a00, 0x3600, 0xc00, 0x301c800,
    0x80200a000, 0x800076000, 0x2a000, 0x58000, 0x28000, 0x300004, 0x1a80000,
    0xd80000, 0xa06a00000, 0x3700000, 0x2902000, 0x801c06000, 0x608400000, 0x4d4000000,
    0x68000000, 0x1d0000001, 0xb8000000, 0x568000000, 0xa0000000, 0x1c04400000, 0x328c000000,
    0x120240c000, 0x2e00000000, 0x5400000000, 0x1a000000000, 0x34000000000, 0x2c000000000, 0x18000000000,
)
EVERY_TERRITORY = 0x3ffffffffff
NEUTRAL = 6
NO_PLAYER = 7
TERRITORY_OF_CARD_TABLE = (
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
    27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 42,
)
SYMBOL_TABLE = (
    0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2,
    0, 1, 2, 0, 1, 2, 3, 3,
)
NO_SYMBOL = 3
NO_TERRITORY = 42
TERRITORIES_TABLE = (0x1ff, 0x1e00, 0x7e000, 0x3f80000, 0x3ffc000000, 0x3c000000000)
BONUS_TABLE = (5, 2, 3, 5, 7, 2)
EVERY_CONTINENT = 0x3f
CONTINENT_TABLE = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4,
    4, 4, 5, 5, 5, 5,
)
NO_MISSION = 14
NORTH_AMERICA_AND_AFRICA = 0
NORTH_AMERICA_AND_AUSTRALIA = 1
ASIA_AND_SOUTH_AMERICA = 2
ASIA_AND_AFRICA = 3
EUROPE_SOUTH_AMERICA_AND_ANOTHER = 4
EUROPE_AUSTRALIA_AND_ANOTHER = 5
WIDE_EMPIRE = 6
STRONG_EMPIRE = 7
DESTROY_RED = 8
RED = 0
DESTROY_BLUE = 9
BLUE = 1
DESTROY_GREEN = 10
GREEN = 2
DESTROY_YELLOW = 11
YELLOW = 3
DESTROY_BLACK = 12
BLACK = 4
DESTROY_PURPLE = 13
PURPLE = 5
NORTH_AMERICA = 0
SOUTH_AMERICA = 1
AFRICA = 2
ASIA = 4
EUROPE = 3
AUSTRALIA = 5
EVERY_CARD = 0xfffffffffff
EVERY_MISSION = 0x3fff
CARD_OF_TERRITORY_TABLE = (
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
    27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41,
)
EVERY_BOOL = 0x3


# Rules. A small one is also written out wherever it is used


def holdings(s: State, p: int) -> int:  # ownership.risk:7
    return s.owner_index[p]


def survivors(s: State) -> int:  # ownership.risk:8
    members = 0
    for p in members_of(s.seats):
        if s.owner_index[p] != 0:
            members |= 1 << p
    return members


def is_out_for_good(s: State, p: int) -> bool:  # armies.risk:24
    return s.round > 0 and s.owner_index[p] == 0 and s.owner_index[p] == 0


def defended_ground(s: State) -> int:  # ownership.risk:14
    found = False
    first = 0
    for t in range(42):
        found_ = False
        for u in range(42):
            if NEIGHBOURS_TABLE[t].bit_count() < NEIGHBOURS_TABLE[u].bit_count():
                found_ = True
                break
        if not found_:
            first = t
            found = True
            break
    if not found:
        raise RuleError("out-of-range", "ownership.risk:14", "`first(t in Territory if all(count(neighbours(t)) >= count...` has nothing to choose from")
    return first


def attacking_ground(s: State) -> int:  # ownership.risk:15
    found = False
    first = 0
    for t in range(42):
        s.work += 72
        if s.work > 5000000:
            raise RuleError("endless", "ownership.risk:15", "This goes on and on: it has not ended after far more steps than any round should take")
        result = defended_ground(s)
        if NEIGHBOURS_TABLE[t] >> result & 1:
            first = t
            found = True
            break
    if not found:
        raise RuleError("out-of-range", "ownership.risk:15", "`first(t in Territory if defended_ground in neighbours(t))` has nothing to choose from")
    return first


def front_runners(s: State) -> int:  # ownership.risk:17
    members = 0
    for p in members_of(s.seats):
        found = False
        for q in members_of(s.seats):
            if s.owner_index[p].bit_count() < s.owner_index[q].bit_count():
                found = True
                break
        if not found:
            members |= 1 << p
    return members


def territories_in_play(s: State) -> int:  # armies.risk:15
    return EVERY_TERRITORY


def adjoining(s: State, t: int) -> int:  # armies.risk:16
    return NEIGHBOURS_TABLE[t]


def allied(s: State, p: int, q: int) -> bool:  # armies.risk:17
    return q == p


def friendly_territories(s: State, p: int) -> int:  # armies.risk:18
    return s.owner_index[p]


def onlookers(s: State, t: int) -> int:  # armies.risk:19
    return s.seats | 1 << NEUTRAL


def confidants(s: State, p: int) -> int:  # armies.risk:20
    return s.seats | 1 << NEUTRAL


def armies_that_fit(s: State, t: int, wanted: int) -> int:  # armies.risk:21
    return wanted


def turn_order(s: State) -> tuple[int, ...]:  # armies.risk:22
    items = ()
    for p in members_of(s.seats):
        items += (p,)
    return items


def starting_armies(s: State) -> int:  # setting_up.risk:7
    """Agree on the order of the seats. Each player starts with a reserve of armies: 60 with 2 players, 40 with 3, 30 with 4 or 24 with 5."""
    value = s.seats.bit_count()
    if value == 0:
        raise RuleError("division-by-zero", "setting_up.risk:7", f"`120 // count(Seat)` divides {120} by zero")
    return 120 // value


def unclaimed(s: State) -> int:  # setting_up.risk:13
    return s.owner_index[NO_PLAYER]


def pictured(s: State, c: int) -> int:  # cards.risk:14
    return TERRITORY_OF_CARD_TABLE[c]


def symbol(s: State, c: int) -> int:  # cards.risk:15
    return SYMBOL_TABLE[c]


def deck_size(s: State) -> int:  # cards.risk:21
    return s.deck.bit_count()


def hand_size(s: State, p: int) -> int:  # cards.risk:26
    return s.hand[p].bit_count()


def is_set(s: State, a: int, b: int, c: int) -> bool:  # cards.risk:50
    """A set is three cards with the same symbol, three with different symbols, or any two with a wild card. You choose which cards to trade."""
    if SYMBOL_TABLE[a] == NO_SYMBOL or SYMBOL_TABLE[b] == NO_SYMBOL or SYMBOL_TABLE[c] == NO_SYMBOL:
        holds = True
    else:
        value = SYMBOL_TABLE[a]
        if value == NO_SYMBOL:
            raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
        value_ = SYMBOL_TABLE[b]
        if value_ == NO_SYMBOL:
            raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
        value_2 = SYMBOL_TABLE[c]
        if value_2 == NO_SYMBOL:
            raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
        holds = (1 << value | 1 << value_ | 1 << value_2).bit_count() != 2
    return holds


def set_value(s: State, nth: int) -> int:  # cards.risk:58
    """Each set that is traded brings more armies than the one before."""
    if nth <= 5:
        value = 2 * nth
        if value > LARGEST:
            raise RuleError("out-of-range", "cards.risk:59", "`2 * nth` is too large: numbers go no further from 0 than 9223372036854775807")
        value_ = value + 2
        if value_ > LARGEST:
            raise RuleError("out-of-range", "cards.risk:59", "`2 + 2 * nth` is too large: numbers go no further from 0 than 9223372036854775807")
        value_2 = value_
    elif nth == 6:
        value_2 = 15
    elif nth >= 7:
        value_3 = 5 * (nth - 7)
        if value_3 > LARGEST:
            raise RuleError("out-of-range", "cards.risk:61", "`5 * (nth - 7)` is too large: numbers go no further from 0 than 9223372036854775807")
        value_4 = value_3 + 20
        if value_4 > LARGEST:
            raise RuleError("out-of-range", "cards.risk:61", "`20 + 5 * (nth - 7)` is too large: numbers go no further from 0 than 9223372036854775807")
        value_2 = value_4
    else:
        raise RuleError("table-gap", "cards.risk:58", f"This table has no row for {nth}")
    return value_2


def set_number(s: State, p: int) -> int:  # cards.risk:64
    """One count of sets is kept for the whole table, not one for each player."""
    value = s.sets_traded + 1
    if value > LARGEST:
        raise RuleError("out-of-range", "cards.risk:64", "`sets_traded + 1` is too large: numbers go no further from 0 than 9223372036854775807")
    return value


def set_price(s: State, p: int, cards: int) -> int:  # cards.risk:66
    value = s.sets_traded + 1
    if value > LARGEST:
        raise RuleError("out-of-range", "cards.risk:64", "`sets_traded + 1` is too large: numbers go no further from 0 than 9223372036854775807")
    result = set_value(s, value)
    return result


def hand_limit(s: State) -> int:  # cards.risk:68
    return 5


def must_trade(s: State, p: int) -> bool:  # cards.risk:73
    """If you begin your turn with 5 cards, you must trade a set at once. With a larger hand, you trade again and again until you hold fewer than 5 cards."""
    return s.hand[p].bit_count() >= 5


def pictured_bonus(s: State) -> int:  # cards.risk:88
    return 2


def pictured_holdings(s: State, p: int, cards: int) -> int:  # cards.risk:89
    members = 0
    owner_index = s.owner_index[p]
    for c in members_of(cards):
        value = TERRITORY_OF_CARD_TABLE[c]
        if (0 if value == NO_TERRITORY else 1 << value) & owner_index != 0:
            value_ = TERRITORY_OF_CARD_TABLE[c]
            if value_ == NO_TERRITORY:
                raise RuleError("out-of-range", "cards.risk:89", "`pictured(c)` is none, but must have a value here")
            members |= 1 << value_
    return members


def dice_needed(s: State) -> int:  # classic.risk:11
    """You need 5 dice: 3 for the attacker, and 2 of another colour for the defender."""
    return 5


def territories_per_army(s: State) -> int:  # classic.risk:54
    return 3


def territory_income(s: State, p: int) -> int:  # classic.risk:60
    """As your turn begins, you receive one army for every 3 territories that you hold, rounding down. Unless another rule sets a minimum income, there is none. A turn that brings you no armies goes on as usual."""
    return s.owner_index[p].bit_count() // 3


def controls(s: State, p: int, c: int) -> bool:  # classic.risk:62
    return TERRITORIES_TABLE[c] & ~s.owner_index[p] == 0


def continent_income(s: State, p: int) -> int:  # classic.risk:66
    """You also receive the bonus of each continent that is wholly yours at that moment."""
    total = 0
    owner_index = s.owner_index[p]
    for c in range(6):
        if TERRITORIES_TABLE[c] & ~owner_index == 0:
            total += BONUS_TABLE[c]
    return total


def turn_income(s: State, p: int) -> int:  # classic.risk:69
    return s.owner_index[p].bit_count() // 3 + continent_income(s, p)


def placing_targets(s: State, p: int) -> int:  # classic.risk:79
    return s.owner_index[p]


def most_placed(s: State, p: int, t: int) -> int:  # neutral_army.risk:53
    """A continent's bonus can be placed only in that continent. Your other armies can go anywhere. Armies with nowhere to go are lost."""
    total = 0
    if cs := EVERY_CONTINENT & ~(1 << CONTINENT_TABLE[t]):
        for c in members_of(cs):
            total = total + s.earmarked[c]
            if total > LARGEST:
                raise RuleError("out-of-range", "neutral_army.risk:53", "`sum(earmarked[c] for c in Continent if c != continent(t))` is too large: numbers go no further from 0 than 9223372036854775807")
    return min(s.reserve[p], s.reserve[p] - total)


def attack_targets(s: State, source: int) -> int:  # classic.risk:197
    return NEIGHBOURS_TABLE[source]


def can_fight_on(s: State, source: int, target: int) -> bool:  # classic.risk:225
    return s.armies[target] > 0 and s.armies[source] > 1


def max_attack_dice(s: State) -> int:  # classic.risk:227
    return 3


def max_defence_dice(s: State) -> int:  # classic.risk:228
    return 2


def attack_die_sides(s: State) -> int:  # classic.risk:229
    return 6


def defence_die_sides(s: State) -> int:  # classic.risk:230
    return 6


def fewest_attackers(s: State, source: int, target: int) -> int:  # classic.risk:232
    return 1


def most_attackers(s: State, source: int, target: int) -> int:  # classic.risk:233
    return min(3, s.armies[source] - 1)


def fewest_defenders(s: State, target: int) -> int:  # neutral_army.risk:142
    return 2 if s.owner[target] == NEUTRAL else 1


def most_defenders(s: State, target: int) -> int:  # neutral_army.risk:141
    """You attack Neutral as you would a player. It always defends with 2 dice, even with one army. Comparing stops as soon as either side is gone, and a conqueror always leaves one army behind."""
    return 2 if s.owner[target] == NEUTRAL else min(2, s.armies[target])


def defender_of(s: State, target: int, attacker: int) -> int:  # neutrals.risk:16
    """When you attack a neutral territory, another player rolls for it."""
    value = s.owner[target]
    if (0 if value == NO_PLAYER else 1 << value) & s.seats != 0:
        value_ = s.owner[target]
    else:
        found = False
        first = 0
        items = ()
        items_ = turn_order(s)
        for q in items_:
            if survivors(s) >> q & 1 and q != attacker:
                items += (q,)
        items_2 = turn_order(s)
        if len(items) + len(items_2) > 64:
            raise RuleError("out-of-range", "neutrals.risk:17", "`[q in turn_order if q in survivors and q != attacker] + t...` has more than the 64 items that a list can hold")
        items_3 = (*items, *items_2)
        for each in items_3:
            first = each
            found = True
            break
        if not found:
            raise RuleError("out-of-range", "neutrals.risk:17", "`first([q in turn_order if q in survivors and q != attacke...` has nothing to choose from")
        value_ = first
    return value_


def attacker_wins(s: State, attack: int, defence: int) -> bool:  # classic.risk:293
    """The higher die wins its pair, and the defender wins a tie."""
    return attack > defence


def most_moving_in(s: State, source: int, target: int) -> int:  # classic.risk:310
    return s.armies[source] - 1


def fewest_moving_in(s: State, source: int, target: int) -> int:  # classic.risk:315
    """You must move in at least as many armies as you last rolled dice. You may move more, but one always stays behind."""
    return min(s.attacking_dice, s.armies[source] - 1)


def in_reach(s: State, p: int, source: int) -> int:  # chained_fortify.risk:5
    """The armies may go to any territory of yours that is joined to their own by a chain of your territories."""
    return (reachable_from(source, s.owner_index[p], NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source] & s.owner_index[p]) & ~(1 << source)


def fortifies_again(s: State, p: int) -> bool:  # classic.risk:447
    """You make only one such move."""
    return False


def has_won(s: State, p: int) -> bool:  # neutral_army.risk:401
    """Neutral wins the moment that it holds 21 territories, and has no mission. A player wins by holding the whole world, or by a mission. A player who is left alone with Neutral plays on."""
    return s.owner_index[p].bit_count() >= 21 if p == NEUTRAL else EVERY_TERRITORY & ~s.owner_index[p] == 0


def standing(s: State, p: int) -> int:  # classic.risk:490
    """The others rank by how long they lasted. Any who are still in the game come first, by their number of territories."""
    return s.seats.bit_count() + s.owner_index[p].bit_count() if s.out_at[p] == NO_NUMBER else s.out_at[p]


def frontier(s: State, p: int, t: int) -> bool:  # classic.risk:524
    return NEIGHBOURS_TABLE[t] & ~s.owner_index[p] != 0


def attack_margin(s: State, source: int, target: int) -> int:  # classic.risk:525
    return s.armies[source] - s.armies[target]


def threat(s: State, p: int, t: int) -> int:  # classic.risk:545
    found = False
    max_ = -9223372036854775807
    items = (0,)
    items_ = ()
    if ns := NEIGHBOURS_TABLE[t] & ~s.owner_index[p]:
        for n in members_of(ns):
            items_ += (s.armies[n],)
    if len(items) + len(items_) > 64:
        raise RuleError("out-of-range", "classic.risk:545", "`[0] + [armies[n] for n in adjoining(t) if not allied(p, o...` has more than the 64 items that a list can hold")
    items_2 = (*items, *items_)
    for each in items_2:
        max_ = max_ if max_ > each else each
        found = True
    if not found:
        raise RuleError("out-of-range", "classic.risk:545", "`max([0] + [armies[n] for n in adjoining(t) if not allied(...` has nothing to choose from")
    return max_


def foothold(s: State, p: int, t: int) -> int:  # classic.risk:553
    total = 0
    owner_index = s.owner_index[p]
    for c in range(6):
        if TERRITORIES_TABLE[c] >> t & 1:
            total += 12 * (TERRITORIES_TABLE[c] & owner_index).bit_count() // (TERRITORIES_TABLE[c].bit_count() + 1)
    return total


def inroad(s: State, p: int, t: int) -> int:  # classic.risk:555
    found = False
    max_ = -9223372036854775807
    items = (-1,)
    items_ = ()
    if ns := NEIGHBOURS_TABLE[t] & ~s.owner_index[p]:
        for n in members_of(ns):
            items_ += (foothold(s, p, n),)
    if len(items) + len(items_) > 64:
        raise RuleError("out-of-range", "classic.risk:555", "`[-1] + [foothold(p, n) for n in adjoining(t) if not allie...` has more than the 64 items that a list can hold")
    items_2 = (*items, *items_)
    for each in items_2:
        max_ = max_ if max_ > each else each
        found = True
    if not found:
        raise RuleError("out-of-range", "classic.risk:555", "`max([-1] + [foothold(p, n) for n in adjoining(t) if not a...` has nothing to choose from")
    return max_


def outlook(s: State, p: int) -> int:  # classic.risk:571
    total = 0
    for t in members_of(s.owner_index[p]):
        value = s.armies[t] + 2
        if value > LARGEST:
            raise RuleError("out-of-range", "classic.risk:571", "`armies[t] + 2` is too large: numbers go no further from 0 than 9223372036854775807")
        total = total + value
        if total > LARGEST:
            raise RuleError("out-of-range", "classic.risk:571", "`sum(armies[t] + 2 for t in holdings(p))` is too large: numbers go no further from 0 than 9223372036854775807")
    value_ = total + 4 * continent_income(s, p)
    if value_ > LARGEST:
        raise RuleError("out-of-range", "classic.risk:571", "`sum(armies[t] + 2 for t in holdings(p)) + 4 * continent_i...` is too large: numbers go no further from 0 than 9223372036854775807")
    value_2 = value_ + 3 * s.hand[p].bit_count()
    if value_2 > LARGEST:
        raise RuleError("out-of-range", "classic.risk:571", "`sum(armies[t] + 2 for t in holdings(p)) + 4 * continent_i...` is too large: numbers go no further from 0 than 9223372036854775807")
    return value_2


def wide_empire(s: State) -> int:  # missions.risk:6
    return 24


def strong_empire(s: State) -> int:  # missions.risk:7
    return 18


def strong_garrison(s: State) -> int:  # missions.risk:8
    return 2


def continents_held(s: State, p: int) -> int:  # missions.risk:25
    members = 0
    owner_index = s.owner_index[p]
    for c in range(6):
        if TERRITORIES_TABLE[c] & ~owner_index == 0:
            members |= 1 << c
    return members


def wearing(s: State, colour: int) -> int:  # neutral_army.risk:405
    """For the missions, Neutral wears the first colour that no player has, in the order red, blue, green, yellow, black, purple."""
    return NEUTRAL if colour + 1 == s.seats.bit_count() + 1 else colour if s.seats >> colour & 1 else NO_PLAYER


def destroyed(s: State, p: int, victim: int) -> bool:  # neutral_army.risk:411
    """To destroy Neutral, the board must stay free of it through 2 of its turns, each with its chance of rebellion."""
    if victim == NEUTRAL:
        holds = s.owner_index[NEUTRAL] == 0 and s.quiet_turns >= 2
    else:
        if victim == NO_PLAYER or victim == p:
            holds_ = True
        else:
            if victim == NO_PLAYER:
                raise RuleError("out-of-range", "missions.risk:30", "`victim` is none, but must have a value here")
            holds_ = s.destroyed_by[victim] not in (p, NO_PLAYER)
        if holds_:
            holds_2 = s.owner_index[p].bit_count() >= 24
        else:
            if victim == NO_PLAYER:
                raise RuleError("out-of-range", "missions.risk:31", "`victim` is none, but must have a value here")
            holds_2 = s.destroyed_by[victim] == p
        holds = holds_2
    return holds


def accomplished(s: State, p: int) -> bool:  # missions.risk:33
    key = s.mission[p]
    if key == NO_MISSION:
        value = False
    elif key == NORTH_AMERICA_AND_AFRICA:
        value = 0x5 & ~continents_held(s, p) == 0
    elif key == NORTH_AMERICA_AND_AUSTRALIA:
        value = 0x21 & ~continents_held(s, p) == 0
    elif key == ASIA_AND_SOUTH_AMERICA:
        value = 0x12 & ~continents_held(s, p) == 0
    elif key == ASIA_AND_AFRICA:
        value = 0x14 & ~continents_held(s, p) == 0
    elif key == EUROPE_SOUTH_AMERICA_AND_ANOTHER:
        value = 0xa & ~continents_held(s, p) == 0 and continents_held(s, p).bit_count() > 2
    elif key == EUROPE_AUSTRALIA_AND_ANOTHER:
        value = 0x28 & ~continents_held(s, p) == 0 and continents_held(s, p).bit_count() > 2
    elif key == WIDE_EMPIRE:
        value = s.owner_index[p].bit_count() >= 24
    elif key == STRONG_EMPIRE:
        number = 0
        for t in members_of(s.owner_index[p]):
            if s.armies[t] >= 2:
                number += 1
        value = number >= 18
    elif key == DESTROY_RED:
        value = destroyed(s, p, NEUTRAL if 1 == s.seats.bit_count() + 1 else RED if s.seats >> RED & 1 else NO_PLAYER)
    elif key == DESTROY_BLUE:
        value = destroyed(s, p, NEUTRAL if 2 == s.seats.bit_count() + 1 else BLUE if s.seats >> BLUE & 1 else NO_PLAYER)
    elif key == DESTROY_GREEN:
        value = destroyed(s, p, NEUTRAL if 3 == s.seats.bit_count() + 1 else GREEN if s.seats >> GREEN & 1 else NO_PLAYER)
    elif key == DESTROY_YELLOW:
        value = destroyed(s, p, NEUTRAL if 4 == s.seats.bit_count() + 1 else YELLOW if s.seats >> YELLOW & 1 else NO_PLAYER)
    elif key == DESTROY_BLACK:
        value = destroyed(s, p, NEUTRAL if 5 == s.seats.bit_count() + 1 else BLACK if s.seats >> BLACK & 1 else NO_PLAYER)
    elif key == DESTROY_PURPLE:
        value = destroyed(s, p, NEUTRAL if 6 == s.seats.bit_count() + 1 else PURPLE if s.seats >> PURPLE & 1 else NO_PLAYER)
    else:
        raise RuleError("table-gap", "missions.risk:33", f"This table has no row for {Maybe(MISSION).show(key)}")
    return value


def colour_named(s: State, m: int) -> int:  # missions.risk:135
    items = (RED, BLUE, GREEN, YELLOW, BLACK, PURPLE)
    value = m + 1 - 8
    if value < 1:
        value = 1
    if value > len(items):
        raise RuleError("out-of-range", "missions.risk:135", f"`[Red, Blue, Green, Yellow, Black, Purple][max(1, position...` wants item {value} of {len(items)}. Positions count from 1")
    return items[value - 1]


def mission_size(s: State, m: int) -> int:  # missions.risk:138
    if m == STRONG_EMPIRE:
        value = 18
    else:
        if m == WIDE_EMPIRE:
            holds = True
        else:
            if m > STRONG_EMPIRE:
                items = (RED, BLUE, GREEN, YELLOW, BLACK, PURPLE)
                value_ = m + 1 - 8
                if value_ < 1:
                    value_ = 1
                if value_ > len(items):
                    raise RuleError("out-of-range", "missions.risk:135", f"`[Red, Blue, Green, Yellow, Black, Purple][max(1, position...` wants item {value_} of {len(items)}. Positions count from 1")
                holds_ = wearing(s, items[value_ - 1]) == NO_PLAYER
            else:
                holds_ = False
            holds = holds_
        value = 24 if holds else NO_NUMBER
    return value


def least_neutral_garrison(s: State) -> int:  # neutral_army.risk:11
    return 3


def starting_number(s: State) -> int:  # neutral_army.risk:15
    """Neutral's starting number is the number of players, but at least 3."""
    return max(3, s.seats.bit_count())


def windfall_armies(s: State) -> int:  # neutral_army.risk:79
    return 5


def neutral_dice(s: State) -> int:  # neutral_army.risk:136
    return 2


def neutral_empire(s: State) -> int:  # neutral_army.risk:164
    return 16


def location(s: State, face: int) -> int:  # neutral_army.risk:188
    """The location die names a continent."""
    if face == 1:
        value = NORTH_AMERICA
    elif face == 2:
        value = SOUTH_AMERICA
    elif face == 3:
        value = AFRICA
    elif face == 4:
        value = ASIA
    elif face == 5:
        value = EUROPE
    elif face == 6:
        value = AUSTRALIA
    else:
        raise RuleError("table-gap", "neutral_army.risk:188", f"This table has no row for {face}")
    return value


def least_defended(s: State, among: int) -> int:  # neutral_army.risk:211
    members = 0
    for t in members_of(among):
        found = False
        for u in members_of(among):
            if s.armies[t] > s.armies[u]:
                found = True
                break
        if not found:
            members |= 1 << t
    return members


def neutral_cap(s: State) -> int:  # neutral_army.risk:230
    """You may agree on a cap for Neutral's armies in one territory. In this game, the cap is none. Armies over the cap are lost. A cap of eight to ten suits most games."""
    return NO_NUMBER


def rebel_dice(s: State) -> int:  # neutral_army.risk:319
    return 3


def lone_rebel_dice(s: State) -> int:  # neutral_army.risk:320
    return 2


def neutral_goal(s: State) -> int:  # neutral_army.risk:396
    return 21


def quiet_turns_needed(s: State) -> int:  # neutral_army.risk:407
    return 2


def deck_seen_by(s: State) -> int:  # cards.risk:20
    return 0


def hand_seen_by(s: State, p: int) -> int:  # cards.risk:25
    return 1 << p


def mission_seen_by(s: State, p: int) -> int:  # missions.risk:22
    return 1 << p


# Steps and phases. One that may wait for a player is a generator


def new_game(s: State) -> None:  # neutral_army.risk:3
    for territory in range(42):
        s.owner[territory] = NO_PLAYER
    for territory_ in range(42):
        s.armies[territory_] = 0
    for player in range(7):
        s.reserve[player] = 0
    s.deck = EVERY_CARD
    s.discards = 0
    for p in range(7):
        s.hand[p] = 0
    s.sets_traded = 0
    s.placed = False
    s.conquered = False
    s.attacking_dice = 1
    s.defending_dice = 1
    s.attackers_roll = ()
    s.defenders_roll = ()
    for player_ in range(7):
        s.out_at[player_] = NO_NUMBER
    s.decided = False
    for p_ in range(7):
        s.mission[p_] = NO_MISSION
    for player_2 in range(7):
        s.destroyed_by[player_2] = NO_PLAYER
    s.homeland = 0
    for continent in range(6):
        s.earmarked[continent] = 0
    s.held_its_card = False
    s.quiet_turns = 0
    s.rebels = 0
    build_indexes(s)


def check_invariants(s: State) -> None:  # neutral_army.risk:3
    found = False
    if ts := EVERY_TERRITORY & ~s.owner_index[NO_PLAYER]:
        for t in members_of(ts):
            if s.armies[t] <= 0:
                found = True
                break
    if found:
        if ts_ := EVERY_TERRITORY & ~s.owner_index[NO_PLAYER]:
            for t_ in members_of(ts_):
                if s.armies[t_] <= 0:
                    raise RuleError("invariant-broken", "armies.risk:30", f"The invariant \"A held territory is never empty\" is broken for {TERRITORY.show(t_)}: armies[{TERRITORY.show(t_)}] is {s.armies[t_]}")
    found_ = False
    for t_2 in members_of(s.owner_index[NO_PLAYER]):
        if s.armies[t_2] != 0:
            found_ = True
            break
    if found_:
        for t_3 in members_of(s.owner_index[NO_PLAYER]):
            if s.armies[t_3] != 0:
                raise RuleError("invariant-broken", "armies.risk:33", f"The invariant \"Armies always have an owner\" is broken for {TERRITORY.show(t_3)}: armies[{TERRITORY.show(t_3)}] is {s.armies[t_3]}")
    total = 0
    for p in members_of(s.seats | 1 << NEUTRAL):
        total += s.hand[p].bit_count()
    members = 0
    for p_ in members_of(s.seats | 1 << NEUTRAL):
        members |= s.hand[p_]
    if s.deck.bit_count() + s.discards.bit_count() + total != (s.deck | s.discards | members).bit_count():
        raise RuleError("invariant-broken", "cards.risk:28", "The invariant \"No card is in two places at once\" is broken")
    members_ = 0
    if ps := s.seats & ~s.mission_index[NO_MISSION]:
        for p_2 in members_of(ps):
            value = s.mission[p_2]
            if value == NO_MISSION:
                raise RuleError("out-of-range", "missions.risk:51", "`mission[p]` is none, but must have a value here")
            members_ |= 1 << value
    if members_.bit_count() != s.seats.bit_count() and s.round != 0:
        raise RuleError("invariant-broken", "missions.risk:50", f"The invariant \"Each player has a mission of their own\" is broken: round is {s.round}")
    if s.rebels != 0:
        raise RuleError("invariant-broken", "neutral_army.risk:296", f"The invariant \"No rebel outlasts the rebellion\" is broken: rebels is {s.rebels}")


def set_up_itself(s: State) -> Generator[Any, Any, None]:  # setting_up.risk:15
    for p in members_of(s.seats):
        value = s.seats.bit_count()
        if value == 0:
            raise RuleError("division-by-zero", "setting_up.risk:7", f"`120 // count(Seat)` divides {120} by zero")
        s.reserve[p] = 120 // value
    share_out(s)
    yield from deploy(s)


def after_set_up(s: State) -> None:  # missions.risk:127
    items = turn_order(s)
    for p in items:
        members = 0
        if qs := s.seats & ~s.mission_index[NO_MISSION]:
            for q in members_of(qs):
                value = s.mission[q]
                if value == NO_MISSION:
                    raise RuleError("out-of-range", "missions.risk:129", "`mission[q]` is none, but must have a value here")
                members |= 1 << value
        value_ = EVERY_MISSION & ~members
        if value_ == 0:
            raise RuleError("out-of-range", "missions.risk:129", "`pick(Mission - {mission[q] for q in Seat if mission[q] !=...` has nothing to choose from")
        value_2 = s.pick(members_of(value_))
        s.mission_index[s.mission[p]] ^= 1 << p
        s.mission_index[value_2] ^= 1 << p
        s.mission[p] = value_2
        if s.log is not None:
            s.say(1 << p, f"{PLAYER.show(p)}'s mission: {Maybe(MISSION).show(s.mission[p])}")
        value_3 = s.mission[p]
        if value_3 == NO_MISSION:
            raise RuleError("out-of-range", "missions.risk:131", "`mission[p]` is none, but must have a value here")
        if value_3 > STRONG_EMPIRE:
            value_4 = s.mission[p]
            if value_4 == NO_MISSION:
                raise RuleError("out-of-range", "missions.risk:132", "`mission[p]`, given to colour_named, is none, but must have a value here")
            result = colour_named(s, value_4)
            if wearing(s, result) == NO_PLAYER:
                holds = True
            else:
                value_5 = s.mission[p]
                if value_5 == NO_MISSION:
                    raise RuleError("out-of-range", "missions.risk:132", "`mission[p]`, given to colour_named, is none, but must have a value here")
                result_ = colour_named(s, value_5)
                holds = allied(s, p, wearing(s, result_))
            if holds:
                if s.log is not None:
                    s.say(1 << p, f"That cannot be done, so {PLAYER.show(p)} is to hold {24} territories instead")


def set_up(s: State) -> Generator[Any, Any, None]:  # setting_up.risk:15
    yield from set_up_itself(s)
    after_set_up(s)


def garrison_with(s: State, t: int, holder: int, amount: int) -> None:  # armies.risk:26
    s.owner_index[s.owner[t]] ^= 1 << t
    s.owner_index[holder] ^= 1 << t
    s.owner[t] = holder
    if (amount > 1) != (s.armies[t] > 1):
        s.armies_over_1 ^= 1 << t
    s.armies[t] = amount


def share_out(s: State) -> None:  # neutral_army.risk:23
    """Deal the territories at random, to the players and to Neutral alike. A player puts one army from their reserve on each of theirs. Neutral has its starting number on each of its own. Players have the usual armies for their number, not counting Neutral."""
    items = turn_order(s)
    items_ = (NEUTRAL,)
    if len(items) + len(items_) > 64:
        raise RuleError("out-of-range", "neutral_army.risk:24", "`turn_order + [Neutral]` has more than the 64 items that a list can hold")
    deal_territories(s, (*items, *items_))
    s.homeland = s.owner_index[NEUTRAL]
    for t in members_of(s.homeland):
        raise_to_starting_number(s, t)


def deal_territories(s: State, order: tuple[int, ...]) -> None:  # setting_up.risk:30
    while s.owner_index[NO_PLAYER] != 0:
        s.work += 12
        if s.work > 4900000:
            raise RuleError("endless", "setting_up.risk:31", "This goes on and on: it has not ended after far more steps than any round should take")
        for p in order:
            if s.owner_index[NO_PLAYER] != 0:
                value = s.owner_index[NO_PLAYER]
                if value == 0:
                    raise RuleError("out-of-range", "setting_up.risk:33", "`pick(unclaimed)` has nothing to choose from")
                drawn = s.pick(members_of(value))
                claim_territory(s, p, drawn)


def claim_territory(s: State, p: int, t: int) -> None:  # setting_up.risk:35
    # garrison_with, armies.risk:26
    s.owner_index[s.owner[t]] ^= 1 << t
    s.owner_index[p] ^= 1 << t
    s.owner[t] = p
    if (1 > 1) != (s.armies[t] > 1):
        s.armies_over_1 ^= 1 << t
    s.armies[t] = 1
    s.reserve[p] = max(0, s.reserve[p] - 1)
    if s.log is not None:
        s.say(s.seats | 1 << NEUTRAL, f"{PLAYER.show(p)} takes {TERRITORY.show(t)}")


def deploy(s: State) -> Generator[Any, Any, None]:  # setting_up.risk:43
    """Still going round the table, each player then adds one army at a time to a territory of their own, until every reserve is used up."""
    while True:
        s.work += 1
        if s.work > 4900000:
            raise RuleError("endless", "setting_up.risk:44", "This goes on and on: it has not ended after far more steps than any round should take")
        found = False
        for p in members_of(s.seats):
            if s.reserve[p] > 0:
                found = True
                break
        if not found:
            break
        items = turn_order(s)
        for p_ in items:
            s.work += 207
            if s.work > 5000000:
                raise RuleError("endless", "setting_up.risk:45", "This goes on and on: it has not ended after far more steps than any round should take")
            if s.reserve[p_] > 0:
                yield from deploy_army(s, p_)


def deploy_army(s: State, p: int) -> Generator[Any, Any, None]:  # setting_up.risk:48
    value = s.reserve[p] - 1
    if value < 0:
        raise RuleError("out-of-range", "setting_up.risk:49", f"reserve[{PLAYER.show(p)}] would be {value}, but a Count is never below 0")
    s.reserve[p] = value
    if s.owner_index[p] != 0:
        if not s.seats >> p & 1:
            raise RuleError("stuck", "setting_up.risk:51", f"Nobody can answer this: the one who is asked is {PLAYER.show(p)}")
        bot = s.bots[p]
        garrisoned = bot.deploy_army_garrisoned(s, p, p) if bot else (yield 0, p, p)
        value_ = s.armies[garrisoned] + 1
        if value_ > LARGEST:
            raise RuleError("out-of-range", "setting_up.risk:52", "`armies[garrisoned] += 1` is too large: numbers go no further from 0 than 9223372036854775807")
        if (value_ > 1) != (s.armies[garrisoned] > 1):
            s.armies_over_1 ^= 1 << garrisoned
        s.armies[garrisoned] = value_
        if s.log is not None:
            s.say(s.seats | 1 << NEUTRAL, f"{PLAYER.show(p)} adds an army to {TERRITORY.show(garrisoned)}")


def draw_card(s: State, p: int) -> Generator[Any, Any, None]:  # cards.risk:33
    """When the deck runs out, the traded cards are shuffled to make a new one. With none, you draw nothing."""
    if s.deck == 0:
        s.deck = s.discards
        s.discards = 0
    if s.deck != 0:
        value = s.deck
        if value == 0:
            raise RuleError("out-of-range", "cards.risk:38", "`pick(deck)` has nothing to choose from")
        drawn = s.pick(members_of(value))
        yield from take_card(s, p, drawn)


def take_card_itself(s: State, p: int, c: int) -> None:  # cards.risk:40
    s.deck = s.deck & ~(1 << c)
    s.hand[p] |= 1 << c
    if s.log is not None:
        s.say((s.seats | 1 << NEUTRAL) & ~(1 << p), f"{PLAYER.show(p)} draws a card")
    if s.log is not None:
        s.say(1 << p, f"{PLAYER.show(p)} draws {CARD.show(c)}")


def after_take_card(s: State, p: int, c: int) -> Generator[Any, Any, None]:  # neutral_army.risk:101
    value = TERRITORY_OF_CARD_TABLE[c]
    if (0 if value == NO_TERRITORY else 1 << value) & s.owner_index[p] != 0:
        value_ = TERRITORY_OF_CARD_TABLE[c]
        if value_ == NO_TERRITORY:
            raise RuleError("out-of-range", "neutral_army.risk:103", "`pictured(c)`, given to windfall, is none, but must have a value here")
        yield from windfall(s, p, value_)


def take_card(s: State, p: int, c: int) -> Generator[Any, Any, None]:  # cards.risk:40
    # take_card itself, cards.risk:40
    s.deck = s.deck & ~(1 << c)
    s.hand[p] |= 1 << c
    if s.log is not None:
        s.say((s.seats | 1 << NEUTRAL) & ~(1 << p), f"{PLAYER.show(p)} draws a card")
    if s.log is not None:
        s.say(1 << p, f"{PLAYER.show(p)} draws {CARD.show(c)}")
    yield from after_take_card(s, p, c)


def hand_in_itself(s: State, p: int, cards: int) -> None:  # cards.risk:75
    s.hand[p] = s.hand[p] & ~cards
    s.discards |= cards
    if s.log is not None:
        s.say(s.seats | 1 << NEUTRAL, f"{PLAYER.show(p)} trades {SetOf(CARD).show(cards)}")
    reward_set(s, p, cards)
    value = s.sets_traded + 1
    if value > LARGEST:
        raise RuleError("out-of-range", "cards.risk:80", "`sets_traded += 1` is too large: numbers go no further from 0 than 9223372036854775807")
    s.sets_traded = value


def after_hand_in(s: State, p: int, cards: int) -> Generator[Any, Any, None]:  # neutral_army.risk:202
    yield from answer_trade(s)


def hand_in(s: State, p: int, cards: int) -> Generator[Any, Any, None]:  # cards.risk:75
    hand_in_itself(s, p, cards)
    yield from after_hand_in(s, p, cards)


def reward_set(s: State, p: int, cards: int) -> None:  # cards.risk:82
    value = s.sets_traded + 1
    if value > LARGEST:
        raise RuleError("out-of-range", "cards.risk:64", "`sets_traded + 1` is too large: numbers go no further from 0 than 9223372036854775807")
    price = set_value(s, value)
    value_ = s.reserve[p] + price
    if value_ > LARGEST:
        raise RuleError("out-of-range", "cards.risk:84", "`reserve[p] += price` is too large: numbers go no further from 0 than 9223372036854775807")
    if value_ < 0:
        raise RuleError("out-of-range", "cards.risk:84", f"reserve[{PLAYER.show(p)}] would be {value_}, but a Count is never below 0")
    s.reserve[p] = value_
    if s.log is not None:
        s.say(s.seats | 1 << NEUTRAL, f"The set brings {PLAYER.show(p)} {price} armies")
    reward_pictures(s, p, cards)


def reward_pictures(s: State, p: int, cards: int) -> None:  # cards.risk:93
    """Each traded card that shows a territory of yours also puts 2 armies on that territory."""
    result = pictured_holdings(s, p, cards)
    for t in members_of(result):
        # reward_picture, cards.risk:97
        value = s.armies[t] + 2
        if value > LARGEST:
            raise RuleError("out-of-range", "cards.risk:99", "`armies[t] += extra` is too large: numbers go no further from 0 than 9223372036854775807")
        if (value > 1) != (s.armies[t] > 1):
            s.armies_over_1 ^= 1 << t
        s.armies[t] = value
        if s.log is not None:
            s.say(s.seats | 1 << NEUTRAL, f"{TERRITORY.show(t)} is pictured, and gains {2}")


def reward_picture(s: State, t: int) -> None:  # cards.risk:97
    value = s.armies[t] + 2
    if value > LARGEST:
        raise RuleError("out-of-range", "cards.risk:99", "`armies[t] += extra` is too large: numbers go no further from 0 than 9223372036854775807")
    if (value > 1) != (s.armies[t] > 1):
        s.armies_over_1 ^= 1 << t
    s.armies[t] = value
    if s.log is not None:
        s.say(s.seats | 1 << NEUTRAL, f"{TERRITORY.show(t)} is pictured, and gains {2}")


def play_round_itself(s: State) -> Generator[Any, Any, None]:  # classic.risk:20
    items = turn_order(s)
    for p in items:
        s.work += 33
        if s.work > 5000000:
            raise RuleError("endless", "classic.risk:21", "This goes on and on: it has not ended after far more steps than any round should take")
        if s.owner_index[p] != 0:
            yield from turn(s, p)


def after_play_round(s: State) -> Generator[Any, Any, None]:  # neutral_army.risk:167
    yield from neutral_turn(s)


def play_round(s: State) -> Generator[Any, Any, None]:  # classic.risk:20
    """Players take turns in seat order. A round is over when everyone still in the game has had a turn."""
    yield from play_round_itself(s)
    yield from after_play_round(s)


def before_turn(s: State, p: int) -> None:  # missions.risk:60
    check_mission(s, p)


def turn(s: State, p: int) -> Generator[Any, Any, None]:  # classic.risk:26
    """On your turn you reinforce, attack as often as you like, take a card if you have earned one, and fortify."""
    s.turns += 1
    if s.checking:
        check_invariants(s)
    before_turn(s, p)
    if s.log is not None:
        s.say(s.seats | 1 << NEUTRAL, f"Round {s.round}: it is {PLAYER.show(p)}'s turn")
    s.conquered = False
    collect_income(s, p)
    yield from reinforcing(s, p)
    if s.owner_index[p] == 0:
        return
    yield from attacking(s, p)
    yield from earn_card(s, p)
    yield from fortifying(s, p)


def collect_income_itself(s: State, p: int) -> None:  # classic.risk:71
    income = s.owner_index[p].bit_count() // 3 + continent_income(s, p)
    value = s.reserve[p] + income
    if value > LARGEST:
        raise RuleError("out-of-range", "classic.risk:73", "`reserve[p] += income` is too large: numbers go no further from 0 than 9223372036854775807")
    s.reserve[p] = value
    s.placed = False
    if s.log is not None:
        s.say(s.seats | 1 << NEUTRAL, f"{PLAYER.show(p)} receives {income} armies")


def after_collect_income(s: State, p: int) -> None:  # neutral_army.risk:46
    for c in range(6):
        s.earmarked[c] = min(BONUS_TABLE[c], continent_income(s, p)) if TERRITORIES_TABLE[c] & ~s.owner_index[p] == 0 else 0


def collect_income(s: State, p: int) -> None:  # classic.risk:71
    # collect_income itself, classic.risk:71
    income = s.owner_index[p].bit_count() // 3 + continent_income(s, p)
    value = s.reserve[p] + income
    if value > LARGEST:
        raise RuleError("out-of-range", "classic.risk:73", "`reserve[p] += income` is too large: numbers go no further from 0 than 9223372036854775807")
    s.reserve[p] = value
    s.placed = False
    if s.log is not None:
        s.say(s.seats | 1 << NEUTRAL, f"{PLAYER.show(p)} receives {income} armies")
    after_collect_income(s, p)


def earn_card(s: State, p: int) -> Generator[Any, Any, None]:  # classic.risk:145
    """If you conquered at least one territory during your turn, you may take one card when you stop attacking."""
    if s.conquered:
        if not s.seats >> p & 1:
            raise RuleError("stuck", "classic.risk:147", f"Nobody can answer this: the one who is asked is {PLAYER.show(p)}")
        bot = s.bots[p]
        card_wanted = bot.earn_card_card_wanted(s, p) if bot else (yield 1, p)
        if card_wanted:
            yield from draw_card(s, p)


def battle(s: State, source: int, target: int) -> Generator[Any, Any, None]:  # classic.risk:215
    """A battle is fought one roll at a time. You may break off after any roll, and may come back to the same territory later."""
    yield from clash(s, source, target)
    while s.armies[target] > 0 and s.armies[source] > 1:
        s.work += 29
        if s.work > 4900000:
            raise RuleError("endless", "classic.risk:217", "This goes on and on: it has not ended after far more steps than any round should take")
        chooser = s.owner[source]
        if not s.seats >> chooser & 1:
            raise RuleError("stuck", "classic.risk:218", f"Nobody can answer this: the one who is asked is {Maybe(PLAYER).show(chooser)}")
        bot = s.bots[chooser]
        again = bot.battle_again(s, chooser, source, target) if bot else (yield 2, chooser, source, target)
        if not again:
            return
        yield from clash(s, source, target)
    if s.armies[target] == 0:
        value = s.owner[source]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "classic.risk:223", "`owner[source]`, given to conquer, is none, but must have a value here")
        yield from conquer(s, value, source, target)


def clash(s: State, source: int, target: int) -> Generator[Any, Any, None]:  # classic.risk:244
    """In each roll, the attacker commits armies and then the defender does. Only then are the dice thrown."""
    # commit_attackers, classic.risk:254
    chooser = s.owner[source]
    if not s.seats >> chooser & 1:
        raise RuleError("stuck", "classic.risk:255", f"Nobody can answer this: the one who is asked is {Maybe(PLAYER).show(chooser)}")
    bot = s.bots[chooser]
    attackers = bot.commit_attackers_attackers(s, chooser, source, target) if bot else (yield 3, chooser, source, target)
    s.attacking_dice = attackers
    # commit_defenders, classic.risk:261
    chooser_ = defender_of(s, target, s.owner[source])
    if not s.seats >> chooser_ & 1:
        raise RuleError("stuck", "classic.risk:262", f"Nobody can answer this: the one who is asked is {Maybe(PLAYER).show(chooser_)}")
    bot = s.bots[chooser_]
    defenders = bot.commit_defenders_defenders(s, chooser_, target) if bot else (yield 4, chooser_, target)
    s.defending_dice = defenders
    # roll_for_attack, classic.risk:267
    value = s.attacking_dice
    if value > 64:
        raise RuleError("out-of-range", "classic.risk:268", f"`descending(roll(attacking_dice, attack_die_sides))` would roll {value} dice, but a roll kept as a list has from 0 to 64")
    s.attackers_roll = s.roll_sorted(value, 6)
    if s.log is not None:
        s.say(s.seats | 1 << NEUTRAL, f"{Maybe(PLAYER).show(s.owner[source])} rolls {ListOf(Numbers()).show(s.attackers_roll)}")
    # roll_for_defence, classic.risk:272
    value_ = s.defending_dice
    if value_ > 64:
        raise RuleError("out-of-range", "classic.risk:273", f"`descending(roll(defending_dice, defence_die_sides))` would roll {value_} dice, but a roll kept as a list has from 0 to 64")
    s.defenders_roll = s.roll_sorted(value_, 6)
    if s.log is not None:
        s.say(s.seats | 1 << NEUTRAL, f"{Maybe(PLAYER).show(s.owner[target])} rolls {ListOf(Numbers()).show(s.defenders_roll)}")
    settle_clash(s, source, target)


def commit_attackers(s: State, source: int, target: int) -> Generator[Any, Any, None]:  # classic.risk:254
    """As attacker, you commit from 1 to 3 armies, always leaving one behind."""
    chooser = s.owner[source]
    if not s.seats >> chooser & 1:
        raise RuleError("stuck", "classic.risk:255", f"Nobody can answer this: the one who is asked is {Maybe(PLAYER).show(chooser)}")
    bot = s.bots[chooser]
    attackers = bot.commit_attackers_attackers(s, chooser, source, target) if bot else (yield 3, chooser, source, target)
    s.attacking_dice = attackers


def commit_defenders(s: State, source: int, target: int) -> Generator[Any, Any, None]:  # classic.risk:261
    """The defender commits from 1 to 2, but no more than stand in the territory."""
    chooser = defender_of(s, target, s.owner[source])
    if not s.seats >> chooser & 1:
        raise RuleError("stuck", "classic.risk:262", f"Nobody can answer this: the one who is asked is {Maybe(PLAYER).show(chooser)}")
    bot = s.bots[chooser]
    defenders = bot.commit_defenders_defenders(s, chooser, target) if bot else (yield 4, chooser, target)
    s.defending_dice = defenders


def roll_for_attack(s: State, source: int, target: int) -> None:  # classic.risk:267
    """You roll one 6-sided die for each army that you committed."""
    value = s.attacking_dice
    if value > 64:
        raise RuleError("out-of-range", "classic.risk:268", f"`descending(roll(attacking_dice, attack_die_sides))` would roll {value} dice, but a roll kept as a list has from 0 to 64")
    s.attackers_roll = s.roll_sorted(value, 6)
    if s.log is not None:
        s.say(s.seats | 1 << NEUTRAL, f"{Maybe(PLAYER).show(s.owner[source])} rolls {ListOf(Numbers()).show(s.attackers_roll)}")


def roll_for_defence(s: State, source: int, target: int) -> None:  # classic.risk:272
    """The defender does the same, with 6-sided dice."""
    value = s.defending_dice
    if value > 64:
        raise RuleError("out-of-range", "classic.risk:273", f"`descending(roll(defending_dice, defence_die_sides))` would roll {value} dice, but a roll kept as a list has from 0 to 64")
    s.defenders_roll = s.roll_sorted(value, 6)
    if s.log is not None:
        s.say(s.seats | 1 << NEUTRAL, f"{Maybe(PLAYER).show(s.owner[target])} rolls {ListOf(Numbers()).show(s.defenders_roll)}")


def turn_attack_die(s: State, at: int, face: int) -> None:  # classic.risk:277
    if at < 1 or at > len(s.attackers_roll):
        raise RuleError("out-of-range", "classic.risk:278", f"`attackers_roll[at] = face` wants item {at} of {len(s.attackers_roll)}. Positions count from 1")
    s.attackers_roll = (*s.attackers_roll[: at - 1], face, *s.attackers_roll[at :])
    s.attackers_roll = tuple(sorted(s.attackers_roll, reverse=True))


def settle_clash(s: State, source: int, target: int) -> None:  # classic.risk:284
    """Pair the highest die of each side, then the next highest, for as long as both sides have a die left. Each pair costs its loser one army."""
    for attack, defence in zip(s.attackers_roll, s.defenders_roll):
        if s.armies[target] > 0:
            holds = attack > defence
            # lose_army, classic.risk:295
            t = target if holds else source
            value = s.armies[t] - 1
            if value < 0:
                raise RuleError("out-of-range", "classic.risk:296", f"armies[{TERRITORY.show(t)}] would be {value}, but a Count is never below 0")
            if (value > 1) != (s.armies[t] > 1):
                s.armies_over_1 ^= 1 << t
            s.armies[t] = value
            if s.log is not None:
                s.say(s.seats | 1 << NEUTRAL, f"{TERRITORY.show(t)} loses an army, leaving {s.armies[t]}")


def lose_army(s: State, t: int) -> None:  # classic.risk:295
    value = s.armies[t] - 1
    if value < 0:
        raise RuleError("out-of-range", "classic.risk:296", f"armies[{TERRITORY.show(t)}] would be {value}, but a Count is never below 0")
    if (value > 1) != (s.armies[t] > 1):
        s.armies_over_1 ^= 1 << t
    s.armies[t] = value
    if s.log is not None:
        s.say(s.seats | 1 << NEUTRAL, f"{TERRITORY.show(t)} loses an army, leaving {s.armies[t]}")


def before_conquer(s: State, p: int, source: int, target: int) -> None:  # neutral_army.risk:94
    s.held_its_card = s.hand[p] >> CARD_OF_TERRITORY_TABLE[target] & 1


def conquer_itself(s: State, p: int, source: int, target: int) -> Generator[Any, Any, None]:  # classic.risk:300
    loser = s.owner[target]
    if s.log is not None:
        s.say(s.seats | 1 << NEUTRAL, f"{PLAYER.show(p)} conquers {TERRITORY.show(target)}")
    s.owner_index[s.owner[target]] ^= 1 << target
    s.owner_index[p] ^= 1 << target
    s.owner[target] = p
    s.conquered = True
    yield from move_in(s, p, source, target)
    if loser != NO_PLAYER:
        if loser == NO_PLAYER:
            raise RuleError("out-of-range", "classic.risk:306", "`loser`, given to holdings, is none, but must have a value here")
        if holdings(s, loser) == 0 and (0 if loser == NO_PLAYER else 1 << loser) & s.seats != 0:
            if loser == NO_PLAYER:
                raise RuleError("out-of-range", "classic.risk:307", "`loser`, given to eliminate, is none, but must have a value here")
            eliminate(s, loser, p)
    check_victory(s, p)


def after_conquer(s: State, p: int, source: int, target: int) -> Generator[Any, Any, None]:  # neutral_army.risk:97
    if s.held_its_card:
        yield from windfall(s, p, target)


def conquer(s: State, p: int, source: int, target: int) -> Generator[Any, Any, None]:  # classic.risk:300
    """When the last defender falls, the territory is yours."""
    # before conquer, neutral_army.risk:94
    s.held_its_card = s.hand[p] >> CARD_OF_TERRITORY_TABLE[target] & 1
    yield from conquer_itself(s, p, source, target)
    yield from after_conquer(s, p, source, target)


def move_in(s: State, p: int, source: int, target: int) -> Generator[Any, Any, None]:  # classic.risk:317
    if not s.seats >> p & 1:
        raise RuleError("stuck", "classic.risk:318", f"Nobody can answer this: the one who is asked is {PLAYER.show(p)}")
    bot = s.bots[p]
    occupiers = bot.move_in_occupiers(s, p, source, target) if bot else (yield 5, p, source, target)
    # transfer, classic.risk:322
    value = s.armies[source] - occupiers
    if value > LARGEST:
        raise RuleError("out-of-range", "classic.risk:323", "`armies[source] -= amount` is too large: numbers go no further from 0 than 9223372036854775807")
    if value < 0:
        raise RuleError("out-of-range", "classic.risk:323", f"armies[{TERRITORY.show(source)}] would be {value}, but a Count is never below 0")
    if (value > 1) != (s.armies[source] > 1):
        s.armies_over_1 ^= 1 << source
    s.armies[source] = value
    value_ = s.armies[target] + occupiers
    if value_ > LARGEST:
        raise RuleError("out-of-range", "classic.risk:324", "`armies[target] += amount` is too large: numbers go no further from 0 than 9223372036854775807")
    if value_ < 0:
        raise RuleError("out-of-range", "classic.risk:324", f"armies[{TERRITORY.show(target)}] would be {value_}, but a Count is never below 0")
    if (value_ > 1) != (s.armies[target] > 1):
        s.armies_over_1 ^= 1 << target
    s.armies[target] = value_
    if s.log is not None:
        s.say(s.seats | 1 << NEUTRAL, f"{PLAYER.show(p)} moves {occupiers} from {TERRITORY.show(source)} to {TERRITORY.show(target)}")


def transfer(s: State, p: int, source: int, target: int, amount: int) -> None:  # classic.risk:322
    value = s.armies[source] - amount
    if value > LARGEST:
        raise RuleError("out-of-range", "classic.risk:323", "`armies[source] -= amount` is too large: numbers go no further from 0 than 9223372036854775807")
    if value < 0:
        raise RuleError("out-of-range", "classic.risk:323", f"armies[{TERRITORY.show(source)}] would be {value}, but a Count is never below 0")
    if (value > 1) != (s.armies[source] > 1):
        s.armies_over_1 ^= 1 << source
    s.armies[source] = value
    value_ = s.armies[target] + amount
    if value_ > LARGEST:
        raise RuleError("out-of-range", "classic.risk:324", "`armies[target] += amount` is too large: numbers go no further from 0 than 9223372036854775807")
    if value_ < 0:
        raise RuleError("out-of-range", "classic.risk:324", f"armies[{TERRITORY.show(target)}] would be {value_}, but a Count is never below 0")
    if (value_ > 1) != (s.armies[target] > 1):
        s.armies_over_1 ^= 1 << target
    s.armies[target] = value_
    if s.log is not None:
        s.say(s.seats | 1 << NEUTRAL, f"{PLAYER.show(p)} moves {amount} from {TERRITORY.show(source)} to {TERRITORY.show(target)}")


def draw_up(s: State, attack: int, defend: int, defender: int) -> None:  # classic.risk:327
    result = attacking_ground(s)
    value = s.seats
    if 1 > value.bit_count():
        raise RuleError("out-of-range", "classic.risk:328", f"`Seat[1]` wants item {1} of {value.bit_count()}. Positions count from 1")
    value_ = attack + 1
    if value_ > LARGEST:
        raise RuleError("out-of-range", "classic.risk:328", "`attack + 1` is too large: numbers go no further from 0 than 9223372036854775807")
    # garrison_with, armies.risk:26
    holder = members_of(value)[1 - 1]
    s.owner_index[s.owner[result]] ^= 1 << result
    s.owner_index[holder] ^= 1 << result
    s.owner[result] = holder
    if (value_ > 1) != (s.armies[result] > 1):
        s.armies_over_1 ^= 1 << result
    s.armies[result] = value_
    result_ = defended_ground(s)
    # garrison_with, armies.risk:26
    s.owner_index[s.owner[result_]] ^= 1 << result_
    s.owner_index[defender] ^= 1 << result_
    s.owner[result_] = defender
    if (defend > 1) != (s.armies[result_] > 1):
        s.armies_over_1 ^= 1 << result_
    s.armies[result_] = defend


def before_eliminate(s: State, loser: int, victor: int) -> None:  # missions.risk:66
    s.destroyed_by[loser] = victor


def eliminate(s: State, loser: int, victor: int) -> None:  # classic.risk:474
    """A player who loses their last territory is out of the game."""
    # before eliminate, missions.risk:66
    s.destroyed_by[loser] = victor
    number = 0
    for q in members_of(s.seats):
        if s.out_at[q] != NO_NUMBER:
            number += 1
    s.out_at[loser] = number + 1
    if s.log is not None:
        s.say(s.seats | 1 << NEUTRAL, f"{PLAYER.show(loser)} is out of the game")
    inherit_cards(s, victor, loser)
    check_victory(s, victor)


def inherit_cards_itself(s: State, victor: int, loser: int) -> None:  # classic.risk:482
    s.hand[victor] |= s.hand[loser]
    s.hand[loser] = 0


def after_inherit_cards(s: State, victor: int, loser: int) -> None:  # neutral_army.risk:356
    s.discards |= s.hand[NEUTRAL]
    s.hand[NEUTRAL] = 0


def inherit_cards(s: State, victor: int, loser: int) -> None:  # classic.risk:482
    """A player who is put out hands their cards to their conqueror."""
    # inherit_cards itself, classic.risk:482
    s.hand[victor] |= s.hand[loser]
    s.hand[loser] = 0
    # after inherit_cards, neutral_army.risk:356
    s.discards |= s.hand[NEUTRAL]
    s.hand[NEUTRAL] = 0


def check_victory(s: State, p: int) -> None:  # classic.risk:492
    if s.owner_index[p].bit_count() >= 21 if p == NEUTRAL else EVERY_TERRITORY & ~s.owner_index[p] == 0:
        declare_victory(s, p)


def declare_victory(s: State, p: int) -> None:  # classic.risk:498
    s.decided = True
    if s.log is not None:
        s.say(s.seats | 1 << NEUTRAL, f"{PLAYER.show(p)} wins")
    s.winners = (s.seats | 1 << NEUTRAL) & 1 << p & (s.seats | 1 << NEUTRAL)
    for player in members_of(s.winners):
        s.place[player] = 1
    if players := s.seats & ~s.winners:
        for player in members_of(players):
            number = 0
            if rivals := s.seats & ~s.winners:
                for rival in members_of(rivals):
                    value = s.seats.bit_count() + s.owner_index[rival].bit_count() if s.out_at[rival] == NO_NUMBER else s.out_at[rival]
                    if value == NO_NUMBER:
                        raise RuleError("out-of-range", "classic.risk:501", "`standing(q)` is none, but must have a value here")
                    value_ = s.seats.bit_count() + s.owner_index[player].bit_count() if s.out_at[player] == NO_NUMBER else s.out_at[player]
                    if value_ == NO_NUMBER:
                        raise RuleError("out-of-range", "classic.risk:501", "`standing(q)` is none, but must have a value here")
                    if value > value_:
                        holds = True
                    else:
                        value_2 = s.seats.bit_count() + s.owner_index[rival].bit_count() if s.out_at[rival] == NO_NUMBER else s.out_at[rival]
                        if value_2 == NO_NUMBER:
                            raise RuleError("out-of-range", "classic.risk:501", "`standing(q)` is none, but must have a value here")
                        value_3 = s.seats.bit_count() + s.owner_index[player].bit_count() if s.out_at[player] == NO_NUMBER else s.out_at[player]
                        if value_3 == NO_NUMBER:
                            raise RuleError("out-of-range", "classic.risk:501", "`standing(q)` is none, but must have a value here")
                        holds = value_2 == value_3 and False
                    if holds:
                        number += 1
            s.place[player] = s.winners.bit_count() + 1 + number
    raise GameOver


def check_mission(s: State, p: int) -> None:  # missions.risk:55
    """The first player to fulfil their mission wins. A mission is checked as your turn begins, and after each of your actions."""
    result = accomplished(s, p)
    if result:
        if s.log is not None:
            s.say(s.seats | 1 << NEUTRAL, f"{PLAYER.show(p)}'s mission is fulfilled: {Maybe(MISSION).show(s.mission[p])}")
        declare_victory(s, p)


def raise_to_starting_number(s: State, t: int) -> None:  # neutral_army.risk:29
    # add_neutrals, neutral_army.risk:232
    amount = max(3, s.seats.bit_count()) - s.armies[t]
    room = amount
    value = s.armies[t] + (0 if 0 > room else room)
    if value > LARGEST:
        raise RuleError("out-of-range", "neutral_army.risk:234", "`armies[t] += max(0, armies_that_fit(t, room))` is too large: numbers go no further from 0 than 9223372036854775807")
    if (value > 1) != (s.armies[t] > 1):
        s.armies_over_1 ^= 1 << t
    s.armies[t] = value


def windfall(s: State, p: int, t: int) -> Generator[Any, Any, None]:  # neutral_army.risk:85
    """You gain 5 armies when you conquer a territory whose card you hold, or draw the card of a territory that you hold. Put them there, or spread them over your territories next to it. You keep the card. Players cannot trade cards with each other, but sets are still handed in."""
    for _ in range(1, 5 + 1):
        open = (NEIGHBOURS_TABLE[t] | 1 << t) & s.owner_index[p]
        if open != 0:
            if not s.seats >> p & 1:
                raise RuleError("stuck", "neutral_army.risk:89", f"Nobody can answer this: the one who is asked is {PLAYER.show(p)}")
            bot = s.bots[p]
            windfall_post = bot.windfall_windfall_post(s, p, t, open) if bot else (yield 6, p, t, open)
            value = s.armies[windfall_post] + 1
            if value > LARGEST:
                raise RuleError("out-of-range", "neutral_army.risk:90", "`armies[windfall_post] += 1` is too large: numbers go no further from 0 than 9223372036854775807")
            if (value > 1) != (s.armies[windfall_post] > 1):
                s.armies_over_1 ^= 1 << windfall_post
            s.armies[windfall_post] = value


def neutral_turn(s: State) -> Generator[Any, Any, None]:  # neutral_army.risk:176
    """Neutral takes a turn in every round. First it receives the bonus of each continent that it holds, in that continent. Next, if it holds more than 16 territories, it receives one army for every 3, in the continent that a location die names. Last, roll an army die and a location die: it receives that many armies there. Neutral's turn comes after the last player's, even when it holds nothing."""
    absent = s.owner_index[NEUTRAL] == 0
    for c in range(6):
        if TERRITORIES_TABLE[c] & ~s.owner_index[NEUTRAL] == 0:
            yield from recruit(s, BONUS_TABLE[c], c)
    if s.owner_index[NEUTRAL].bit_count() > 16:
        total = 0
        for each in s.roll(1, 6):
            total += each
        if total < 1:
            raise RuleError("out-of-range", "neutral_army.risk:181", f"`die(6)`, given to location, would be {total}, but it must be from 1 to 6")
        result = location(s, total)
        yield from recruit(s, s.owner_index[NEUTRAL].bit_count() // 3, result)
    total_ = 0
    for each_ in s.roll(1, 6):
        total_ += each_
    total_2 = 0
    for each_2 in s.roll(1, 6):
        total_2 += each_2
    if total_2 < 1:
        raise RuleError("out-of-range", "neutral_army.risk:182", f"`die(6)`, given to location, would be {total_2}, but it must be from 1 to 6")
    result_ = location(s, total_2)
    yield from recruit(s, total_, result_)
    if absent and s.owner_index[NEUTRAL] == 0:
        value = s.quiet_turns + 1
        if value > LARGEST:
            raise RuleError("out-of-range", "neutral_army.risk:183", "`quiet_turns + 1` is too large: numbers go no further from 0 than 9223372036854775807")
        value_ = value
    else:
        value_ = 0
    s.quiet_turns = value_


def answer_trade(s: State) -> Generator[Any, Any, None]:  # neutral_army.risk:199
    """Whenever a player trades a set, Neutral receives its starting number of armies, where a location die says. Neutral answers a trade at once."""
    total = 0
    for each in s.roll(1, 6):
        total += each
    if total < 1:
        raise RuleError("out-of-range", "neutral_army.risk:200", f"`die(6)`, given to location, would be {total}, but it must be from 1 to 6")
    result = location(s, total)
    yield from recruit(s, max(3, s.seats.bit_count()), result)


def recruit(s: State, amount: int, c: int) -> Generator[Any, Any, None]:  # neutral_army.risk:216
    """New neutral armies are spread evenly over its territories in their continent. If it has none there, they rebel. What is left over goes to the weakest territories first."""
    if s.log is not None:
        s.say(s.seats | 1 << NEUTRAL, f"Neutral receives {amount} armies in {CONTINENT.show(c)}")
    own = TERRITORIES_TABLE[c] & s.owner_index[NEUTRAL]
    if own == 0:
        yield from rebellion(s, amount, c)
        return
    favoured = 0
    value = own.bit_count()
    if value == 0:
        raise RuleError("division-by-zero", "neutral_army.risk:223", f"`amount % count(own)` divides {amount} by zero")
    for _ in range(1, amount % value + 1):
        s.work += 55
        if s.work > 4900000:
            raise RuleError("endless", "neutral_army.risk:223", "This goes on and on: it has not ended after far more steps than any round should take")
        value_ = least_defended(s, own & ~favoured)
        if value_ == 0:
            raise RuleError("out-of-range", "neutral_army.risk:224", "`pick(least_defended(own - favoured))` has nothing to choose from")
        drawn = s.pick(members_of(value_))
        favoured |= 1 << drawn
    for t in members_of(own):
        value_2 = own.bit_count()
        if value_2 == 0:
            raise RuleError("division-by-zero", "neutral_army.risk:226", f"`amount // count(own)` divides {amount} by zero")
        value_3 = amount // value_2 + (1 if favoured >> t & 1 else 0)
        if value_3 > LARGEST:
            raise RuleError("out-of-range", "neutral_army.risk:226", "`amount // count(own) + (1 if t in favoured else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
        # add_neutrals, neutral_army.risk:232
        room = value_3
        value_4 = s.armies[t] + (0 if 0 > room else room)
        if value_4 > LARGEST:
            raise RuleError("out-of-range", "neutral_army.risk:234", "`armies[t] += max(0, armies_that_fit(t, room))` is too large: numbers go no further from 0 than 9223372036854775807")
        if (value_4 > 1) != (s.armies[t] > 1):
            s.armies_over_1 ^= 1 << t
        s.armies[t] = value_4


def add_neutrals(s: State, t: int, amount: int) -> None:  # neutral_army.risk:232
    room = amount
    value = s.armies[t] + (0 if 0 > room else room)
    if value > LARGEST:
        raise RuleError("out-of-range", "neutral_army.risk:234", "`armies[t] += max(0, armies_that_fit(t, room))` is too large: numbers go no further from 0 than 9223372036854775807")
    if (value > 1) != (s.armies[t] > 1):
        s.armies_over_1 ^= 1 << t
    s.armies[t] = value


def rebellion(s: State, amount: int, c: int) -> Generator[Any, Any, None]:  # neutral_army.risk:303
    """A rebellion starts in the least defended territory of the continent, whoever holds it. Chance settles a tie. Each time that the rebels take a territory, one new army rises to guard it, and all who survive go on. They go on to the least defended territory of that continent next to those that they have taken. With none left, they stay where they are."""
    s.rebels = amount
    taken = ()
    front = TERRITORIES_TABLE[c]
    while s.rebels > 0 and front != 0:
        s.work += 87
        if s.work > 4800000:
            raise RuleError("endless", "neutral_army.risk:307", "This goes on and on: it has not ended after far more steps than any round should take")
        value = least_defended(s, front)
        if value == 0:
            raise RuleError("out-of-range", "neutral_army.risk:308", "`pick(least_defended(front))` has nothing to choose from")
        t = s.pick(members_of(value))
        yield from storm(s, t)
        if s.armies[t] == 0:
            items = (t,)
            if len(taken) + len(items) > 64:
                raise RuleError("out-of-range", "neutral_army.risk:311", "`taken += [t]` has more than the 64 items that a list can hold")
            taken = (*taken, *items)
            overthrow(s, t)
        members = 0
        for u in taken:
            members |= NEIGHBOURS_TABLE[u]
        front = members & TERRITORIES_TABLE[c] & ~s.owner_index[NEUTRAL]
    if len(taken) > 0:
        found = False
        last = 0
        for each in taken:
            last = each
            found = True
        if not found:
            raise RuleError("out-of-range", "neutral_army.risk:315", "`last(taken)` has nothing to choose from")
        # add_neutrals, neutral_army.risk:232
        amount_ = s.rebels
        room = amount_
        value_ = s.armies[last] + (0 if 0 > room else room)
        if value_ > LARGEST:
            raise RuleError("out-of-range", "neutral_army.risk:234", "`armies[t] += max(0, armies_that_fit(t, room))` is too large: numbers go no further from 0 than 9223372036854775807")
        if (value_ > 1) != (s.armies[last] > 1):
            s.armies_over_1 ^= 1 << last
        s.armies[last] = value_
        found_ = False
        first = 0
        for each_ in taken:
            first = each_
            found_ = True
            break
        if not found_:
            raise RuleError("out-of-range", "neutral_army.risk:316", "`first(taken)` has nothing to choose from")
        members_ = 0
        for t_ in taken:
            if s.homeland >> t_ & 1:
                members_ |= 1 << t_
        fortify_strongholds(s, 1 << first | members_)
    s.rebels = 0


def storm(s: State, t: int) -> Generator[Any, Any, None]:  # neutral_army.risk:325
    """Rebels attack with 3 dice, even when only two are left. A single rebel rolls 2. They fight until they win or are gone, and the defender chooses dice as usual."""
    if s.log is not None:
        s.say(s.seats | 1 << NEUTRAL, f"A rebel force of {s.rebels} rises against {TERRITORY.show(t)}")
    while s.rebels > 0 and s.armies[t] > 0:
        s.work += 10
        if s.work > 4900000:
            raise RuleError("endless", "neutral_army.risk:327", "This goes on and on: it has not ended after far more steps than any round should take")
        chooser = s.owner[t]
        if not s.seats >> chooser & 1:
            raise RuleError("stuck", "neutral_army.risk:328", f"Nobody can answer this: the one who is asked is {Maybe(PLAYER).show(chooser)}")
        bot = s.bots[chooser]
        defenders = bot.storm_defenders(s, chooser, t) if bot else (yield 7, chooser, t)
        attack_dice = s.roll_sorted(2 if s.rebels == 1 else 3, 6)
        defence_dice = s.roll_sorted(defenders, 6)
        if s.log is not None:
            s.say(s.seats | 1 << NEUTRAL, f"The rebels roll {ListOf(Numbers(1, 6)).show(attack_dice)}, and {Maybe(PLAYER).show(s.owner[t])} rolls {ListOf(Numbers(1, 6)).show(defence_dice)}")
        for attack, defence in zip(attack_dice, defence_dice):
            if s.rebels > 0 and s.armies[t] > 0:
                if attack > defence:
                    # lose_army, classic.risk:295
                    value = s.armies[t] - 1
                    if value < 0:
                        raise RuleError("out-of-range", "classic.risk:296", f"armies[{TERRITORY.show(t)}] would be {value}, but a Count is never below 0")
                    if (value > 1) != (s.armies[t] > 1):
                        s.armies_over_1 ^= 1 << t
                    s.armies[t] = value
                    if s.log is not None:
                        s.say(s.seats | 1 << NEUTRAL, f"{TERRITORY.show(t)} loses an army, leaving {s.armies[t]}")
                else:
                    value_ = s.rebels - 1
                    if value_ < 0:
                        raise RuleError("out-of-range", "neutral_army.risk:337", f"rebels would be {value_}, but a Count is never below 0")
                    s.rebels = value_


def overthrow(s: State, t: int) -> None:  # neutral_army.risk:339
    value = s.owner[t]
    if value == NO_PLAYER:
        raise RuleError("out-of-range", "neutral_army.risk:340", "loser is none, but must have a value here")
    loser = value
    if s.log is not None:
        s.say(s.seats | 1 << NEUTRAL, f"The rebels take {TERRITORY.show(t)}")
    # garrison_with, armies.risk:26
    s.owner_index[s.owner[t]] ^= 1 << t
    s.owner_index[NEUTRAL] ^= 1 << t
    s.owner[t] = NEUTRAL
    if (1 > 1) != (s.armies[t] > 1):
        s.armies_over_1 ^= 1 << t
    s.armies[t] = 1
    s.quiet_turns = 0
    if s.owner_index[loser] == 0:
        eliminate(s, loser, NEUTRAL)
    check_victory(s, NEUTRAL)


def fortify_strongholds(s: State, strongholds: int) -> None:  # neutral_army.risk:351
    """When a rebellion is over, the first territory that it took is raised to the starting number. So is any that Neutral held at the start of the game, and has now regained."""
    for t in members_of(strongholds):
        raise_to_starting_number(s, t)


def reinforcing_trade_itself(s: State, p: int, first: int, second: int, third: int) -> Generator[Any, Any, bool]:  # classic.risk:86
    yield from hand_in(s, p, 1 << first | 1 << second | 1 << third)
    return False


def after_reinforcing_trade(s: State, p: int, first: int, second: int, third: int) -> bool:  # neutral_army.risk:206
    if not survivors(s) >> p & 1:
        s.reserve[p] = 0
        return True
    return False


def after_reinforcing_trade_2(s: State, p: int, first: int, second: int, third: int) -> None:  # missions.risk:63
    check_mission(s, p)


def reinforcing_trade(s: State, p: int, first: int, second: int, third: int) -> Generator[Any, Any, bool]:  # classic.risk:86
    """Before you place any army, you may trade sets of cards. Sets are traded only while reinforcing, and only before the first army is placed."""
    done = yield from reinforcing_trade_itself(s, p, first, second, third)
    ended = after_reinforcing_trade(s, p, first, second, third)
    done = done or ended
    after_reinforcing_trade_2(s, p, first, second, third)
    return done


def reinforcing_place_itself(s: State, p: int, target: int, amount: int) -> bool:  # classic.risk:93
    value = s.armies[target] + amount
    if value > LARGEST:
        raise RuleError("out-of-range", "classic.risk:95", "`armies[target] += amount` is too large: numbers go no further from 0 than 9223372036854775807")
    if value < 0:
        raise RuleError("out-of-range", "classic.risk:95", f"armies[{TERRITORY.show(target)}] would be {value}, but a Count is never below 0")
    if (value > 1) != (s.armies[target] > 1):
        s.armies_over_1 ^= 1 << target
    s.armies[target] = value
    value_ = s.reserve[p] - amount
    if value_ > LARGEST:
        raise RuleError("out-of-range", "classic.risk:96", "`reserve[p] -= amount` is too large: numbers go no further from 0 than 9223372036854775807")
    if value_ < 0:
        raise RuleError("out-of-range", "classic.risk:96", f"reserve[{PLAYER.show(p)}] would be {value_}, but a Count is never below 0")
    s.reserve[p] = value_
    s.placed = True
    if s.log is not None:
        s.say(s.seats | 1 << NEUTRAL, f"{PLAYER.show(p)} places {amount} on {TERRITORY.show(target)}")
    if s.reserve[p] == 0:
        return True
    return False


def after_reinforcing_place(s: State, p: int, target: int, amount: int) -> None:  # neutral_army.risk:55
    value = s.earmarked[CONTINENT_TABLE[target]] - amount
    if value > LARGEST:
        raise RuleError("out-of-range", "neutral_army.risk:56", "`earmarked[continent(target)] - amount` is too large: numbers go no further from 0 than 9223372036854775807")
    s.earmarked[CONTINENT_TABLE[target]] = 0 if 0 > value else value


def after_reinforcing_place_2(s: State, p: int, target: int, amount: int) -> None:  # missions.risk:63
    check_mission(s, p)


def reinforcing_place(s: State, p: int, target: int, amount: int) -> bool:  # classic.risk:93
    """Place all your new armies on territories that you hold, divided as you please."""
    done = reinforcing_place_itself(s, p, target, amount)
    # after reinforcing.place, neutral_army.risk:55
    value = s.earmarked[CONTINENT_TABLE[target]] - amount
    if value > LARGEST:
        raise RuleError("out-of-range", "neutral_army.risk:56", "`earmarked[continent(target)] - amount` is too large: numbers go no further from 0 than 9223372036854775807")
    s.earmarked[CONTINENT_TABLE[target]] = 0 if 0 > value else value
    after_reinforcing_place_2(s, p, target, amount)
    return done


def reinforcing_finish_itself(s: State, p: int) -> bool:  # classic.risk:102
    s.reserve[p] = 0
    return True


def after_reinforcing_finish(s: State, p: int) -> None:  # missions.risk:63
    check_mission(s, p)


def reinforcing_finish(s: State, p: int) -> bool:  # classic.risk:102
    done = reinforcing_finish_itself(s, p)
    after_reinforcing_finish(s, p)
    return done


def reinforcing(s: State, p: int) -> Generator[Any, Any, None]:  # classic.risk:82
    if not s.seats >> p & 1:
        raise RuleError("stuck", "classic.risk:82", f"Nobody can answer this: the one who is asked is {PLAYER.show(p)}")
    outer_phase = s.phase
    s.phase = 1
    done = False
    while not done:
        s.work += 295
        if s.work > 4700000:
            raise RuleError("endless", "classic.risk:82", "This goes on and on: it has not ended after far more steps than any round should take")
        bot = s.bots[p]
        action, choice_1, choice_2, choice_3 = bot.reinforcing(s, p) if bot else (yield 8, p)
        if action == 0:
            done = yield from reinforcing_trade(s, p, choice_1, choice_2, choice_3)
        elif action == 1:
            done = reinforcing_place(s, p, choice_1, choice_2)
        else:
            done = reinforcing_finish(s, p)
        if s.checking:
            check_invariants(s)
    s.phase = outer_phase


def attacking_attack_itself(s: State, p: int, source: int, target: int) -> Generator[Any, Any, bool]:  # classic.risk:203
    if s.log is not None:
        s.say(s.seats | 1 << NEUTRAL, f"{PLAYER.show(p)} attacks {TERRITORY.show(target)} from {TERRITORY.show(source)}")
    yield from battle(s, source, target)
    return False


def after_attacking_attack(s: State, p: int, source: int, target: int) -> None:  # missions.risk:63
    check_mission(s, p)


def attacking_attack(s: State, p: int, source: int, target: int) -> Generator[Any, Any, bool]:  # classic.risk:203
    """You may attack any number of times. Each attack goes from a territory of yours with more than one army into a neighbouring territory that another player holds."""
    done = yield from attacking_attack_itself(s, p, source, target)
    after_attacking_attack(s, p, source, target)
    return done


def attacking_stop_itself(s: State, p: int) -> bool:  # classic.risk:209
    return True


def after_attacking_stop(s: State, p: int) -> None:  # missions.risk:63
    check_mission(s, p)


def attacking_stop(s: State, p: int) -> bool:  # classic.risk:209
    done = attacking_stop_itself(s, p)
    after_attacking_stop(s, p)
    return done


def attacking(s: State, p: int) -> Generator[Any, Any, None]:  # classic.risk:199
    if not s.seats >> p & 1:
        raise RuleError("stuck", "classic.risk:199", f"Nobody can answer this: the one who is asked is {PLAYER.show(p)}")
    outer_phase = s.phase
    s.phase = 2
    done = False
    while not done:
        s.work += 216
        if s.work > 4800000:
            raise RuleError("endless", "classic.risk:199", "This goes on and on: it has not ended after far more steps than any round should take")
        bot = s.bots[p]
        action, choice_1, choice_2 = bot.attacking(s, p) if bot else (yield 9, p)
        if action == 0:
            done = yield from attacking_attack(s, p, choice_1, choice_2)
        else:
            done = attacking_stop(s, p)
        if s.checking:
            check_invariants(s)
    s.phase = outer_phase


def fortifying_fortify_itself(s: State, p: int, source: int, target: int, amount: int) -> bool:  # classic.risk:431
    # transfer, classic.risk:322
    value = s.armies[source] - amount
    if value > LARGEST:
        raise RuleError("out-of-range", "classic.risk:323", "`armies[source] -= amount` is too large: numbers go no further from 0 than 9223372036854775807")
    if value < 0:
        raise RuleError("out-of-range", "classic.risk:323", f"armies[{TERRITORY.show(source)}] would be {value}, but a Count is never below 0")
    if (value > 1) != (s.armies[source] > 1):
        s.armies_over_1 ^= 1 << source
    s.armies[source] = value
    value_ = s.armies[target] + amount
    if value_ > LARGEST:
        raise RuleError("out-of-range", "classic.risk:324", "`armies[target] += amount` is too large: numbers go no further from 0 than 9223372036854775807")
    if value_ < 0:
        raise RuleError("out-of-range", "classic.risk:324", f"armies[{TERRITORY.show(target)}] would be {value_}, but a Count is never below 0")
    if (value_ > 1) != (s.armies[target] > 1):
        s.armies_over_1 ^= 1 << target
    s.armies[target] = value_
    if s.log is not None:
        s.say(s.seats | 1 << NEUTRAL, f"{PLAYER.show(p)} moves {amount} from {TERRITORY.show(source)} to {TERRITORY.show(target)}")
    return True


def after_fortifying_fortify(s: State, p: int, source: int, target: int, amount: int) -> None:  # missions.risk:63
    check_mission(s, p)


def fortifying_fortify(s: State, p: int, source: int, target: int, amount: int) -> bool:  # classic.risk:431
    """To end your turn, you may move any number of armies out of one of your territories, leaving at least one."""
    done = fortifying_fortify_itself(s, p, source, target, amount)
    after_fortifying_fortify(s, p, source, target, amount)
    return done


def fortifying_skip_itself(s: State, p: int) -> bool:  # classic.risk:438
    return True


def after_fortifying_skip(s: State, p: int) -> None:  # missions.risk:63
    check_mission(s, p)


def fortifying_skip(s: State, p: int) -> bool:  # classic.risk:438
    done = fortifying_skip_itself(s, p)
    after_fortifying_skip(s, p)
    return done


def fortifying(s: State, p: int) -> Generator[Any, Any, None]:  # classic.risk:427
    if not s.seats >> p & 1:
        raise RuleError("stuck", "classic.risk:427", f"Nobody can answer this: the one who is asked is {PLAYER.show(p)}")
    outer_phase = s.phase
    s.phase = 3
    done = False
    while not done:
        s.work += 263
        if s.work > 4900000:
            raise RuleError("endless", "classic.risk:427", "This goes on and on: it has not ended after far more steps than any round should take")
        bot = s.bots[p]
        action, choice_1, choice_2, choice_3 = bot.fortifying(s, p) if bot else (yield 10, p)
        if action == 0:
            done = fortifying_fortify(s, p, choice_1, choice_2, choice_3)
        else:
            done = fortifying_skip(s, p)
        if s.checking:
            check_invariants(s)
    s.phase = outer_phase


def build_indexes(s: State) -> None:  # built in:1
    for value in range(8):
        s.owner_index[value] = 0
    for place in range(42):
        s.owner_index[s.owner[place]] ^= 1 << place
    for value_ in range(15):
        s.mission_index[value_] = 0
    for place_ in range(7):
        s.mission_index[s.mission[place_]] ^= 1 << place_
    s.armies_over_1 = 0
    for place_2 in range(42):
        if s.armies[place_2] > 1:
            s.armies_over_1 ^= 1 << place_2


# Options, prompts and refusals


def deploy_army_garrisoned_prompt(s: State, me: int, p: int) -> str | None:  # setting_up.risk:51
    return "Where do you add an army?"


def deploy_army_garrisoned_options(s: State, me: int, p: int) -> Iterator[int]:  # setting_up.risk:51
    yield from members_of(s.owner_index[p])


def earn_card_card_wanted_prompt(s: State, me: int) -> str | None:  # classic.risk:147
    return "Do you take a card?"


def earn_card_card_wanted_options(s: State, me: int) -> Iterator[int]:  # classic.risk:147
    yield from range(2)


def battle_again_prompt(s: State, me: int, source: int, target: int) -> str | None:  # classic.risk:218
    return f"Do you roll again, with {s.armies[source]} against {s.armies[target]}?"


def battle_again_options(s: State, me: int, source: int, target: int) -> Iterator[int]:  # classic.risk:218
    yield from range(2)


def commit_attackers_attackers_prompt(s: State, me: int, source: int, target: int) -> str | None:  # classic.risk:255
    return f"With how many dice do you attack {TERRITORY.show(target)}?"


def commit_attackers_attackers_options(s: State, me: int, source: int, target: int) -> Iterator[int]:  # classic.risk:255
    high = s.armies[source] - 1
    if high > 3:
        high = 3
    yield from range(1, high + 1)


def commit_defenders_defenders_prompt(s: State, me: int, target: int) -> str | None:  # classic.risk:262
    return f"With how many dice do you defend {TERRITORY.show(target)} against {s.attacking_dice}?"


def commit_defenders_defenders_options(s: State, me: int, target: int) -> Iterator[int]:  # classic.risk:262
    low = 2 if s.owner[target] == NEUTRAL else 1
    high = 2 if s.owner[target] == NEUTRAL else min(2, s.armies[target])
    yield from range(low, high + 1)


def move_in_occupiers_prompt(s: State, me: int, source: int, target: int) -> str | None:  # classic.risk:318
    return f"How many armies move into {TERRITORY.show(target)}?"


def move_in_occupiers_options(s: State, me: int, source: int, target: int) -> Iterator[int]:  # classic.risk:318
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if high > low and high - low >= 1000000:
        raise RuleError("out-of-range", "classic.risk:318", f"From {low} to {high} is more than the 1,000,000 options that a choice can have")
    yield from range(low, high + 1)


def windfall_windfall_post_prompt(s: State, me: int, t: int, open: int) -> str | None:  # neutral_army.risk:89
    return f"Where does a bonus army for {TERRITORY.show(t)} go?"


def windfall_windfall_post_options(s: State, me: int, t: int, open: int) -> Iterator[int]:  # neutral_army.risk:89
    yield from members_of(open)


def storm_defenders_prompt(s: State, me: int, t: int) -> str | None:  # neutral_army.risk:328
    return f"With how many dice do you defend {TERRITORY.show(t)} against a rebel force of {s.rebels}?"


def storm_defenders_options(s: State, me: int, t: int) -> Iterator[int]:  # neutral_army.risk:328
    low = 2 if s.owner[t] == NEUTRAL else 1
    high = 2 if s.owner[t] == NEUTRAL else min(2, s.armies[t])
    yield from range(low, high + 1)


def reinforcing_options(s: State, p: int) -> Iterator[int]:  # classic.risk:82
    if not s.placed and s.hand[p].bit_count() >= 3:
        found = False
        hand = s.hand[p]
        for first in members_of(s.hand[p]):
            found_ = False
            if seconds := hand & ~(1 << first):
                for second in members_of(seconds):
                    s.work += 8
                    if s.work > 5000000:
                        raise RuleError("endless", "classic.risk:86", "This goes on and on: it has not ended after far more steps than any round should take")
                    found_2 = False
                    if thirds := hand & ~(1 << first | 1 << second):
                        for third in members_of(thirds):
                            if SYMBOL_TABLE[first] == NO_SYMBOL or SYMBOL_TABLE[second] == NO_SYMBOL or SYMBOL_TABLE[third] == NO_SYMBOL:
                                holds = True
                            else:
                                value = SYMBOL_TABLE[first]
                                if value == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
                                value_ = SYMBOL_TABLE[second]
                                if value_ == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
                                value_2 = SYMBOL_TABLE[third]
                                if value_2 == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
                                holds = (1 << value | 1 << value_ | 1 << value_2).bit_count() != 2
                            if holds:
                                found_2 = True
                                break
                    if found_2:
                        found_ = True
                        break
            if found_:
                found = True
                break
        if found:
            yield 0
    if s.hand[p].bit_count() < 5:
        found_3 = False
        for target in members_of(s.owner_index[p]):
            result = most_placed(s, p, target)
            if 1 <= result:
                found_3 = True
                break
        if found_3:
            yield 1
    if s.hand[p].bit_count() < 5:
        found_4 = False
        for t in members_of(s.owner_index[p]):
            result_ = most_placed(s, p, t)
            if result_ >= 1:
                found_4 = True
                break
        if not found_4:
            yield 2


def reinforcing_trade_first_options(s: State, p: int) -> Iterator[int]:  # classic.risk:86
    hand = s.hand[p]
    for first in members_of(s.hand[p]):
        found = False
        if seconds := hand & ~(1 << first):
            for second in members_of(seconds):
                s.work += 8
                if s.work > 5000000:
                    raise RuleError("endless", "classic.risk:86", "This goes on and on: it has not ended after far more steps than any round should take")
                found_ = False
                if thirds := hand & ~(1 << first | 1 << second):
                    for third in members_of(thirds):
                        if SYMBOL_TABLE[first] == NO_SYMBOL or SYMBOL_TABLE[second] == NO_SYMBOL or SYMBOL_TABLE[third] == NO_SYMBOL:
                            holds = True
                        else:
                            value = SYMBOL_TABLE[first]
                            if value == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
                            value_ = SYMBOL_TABLE[second]
                            if value_ == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
                            value_2 = SYMBOL_TABLE[third]
                            if value_2 == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
                            holds = (1 << value | 1 << value_ | 1 << value_2).bit_count() != 2
                        if holds:
                            found_ = True
                            break
                if found_:
                    found = True
                    break
        if found:
            yield first


def reinforcing_trade_first_domain(s: State, p: int) -> Iterator[int]:  # classic.risk:86
    yield from members_of(s.hand[p])


def reinforcing_trade_second_options(s: State, p: int, first: int) -> Iterator[int]:  # classic.risk:86
    hand = s.hand[p]
    if seconds := s.hand[p] & ~(1 << first):
        for second in members_of(seconds):
            s.work += 8
            if s.work > 5000000:
                raise RuleError("endless", "classic.risk:86", "This goes on and on: it has not ended after far more steps than any round should take")
            found = False
            if thirds := hand & ~(1 << first | 1 << second):
                for third in members_of(thirds):
                    if SYMBOL_TABLE[first] == NO_SYMBOL or SYMBOL_TABLE[second] == NO_SYMBOL or SYMBOL_TABLE[third] == NO_SYMBOL:
                        holds = True
                    else:
                        value = SYMBOL_TABLE[first]
                        if value == NO_SYMBOL:
                            raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
                        value_ = SYMBOL_TABLE[second]
                        if value_ == NO_SYMBOL:
                            raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
                        value_2 = SYMBOL_TABLE[third]
                        if value_2 == NO_SYMBOL:
                            raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
                        holds = (1 << value | 1 << value_ | 1 << value_2).bit_count() != 2
                    if holds:
                        found = True
                        break
            if found:
                yield second


def reinforcing_trade_second_domain(s: State, p: int, first: int) -> Iterator[int]:  # classic.risk:86
    yield from members_of(s.hand[p] & ~(1 << first))


def reinforcing_trade_third_options(s: State, p: int, first: int, second: int) -> Iterator[int]:  # classic.risk:86
    if thirds := s.hand[p] & ~(1 << first | 1 << second):
        for third in members_of(thirds):
            if SYMBOL_TABLE[first] == NO_SYMBOL or SYMBOL_TABLE[second] == NO_SYMBOL or SYMBOL_TABLE[third] == NO_SYMBOL:
                holds = True
            else:
                value = SYMBOL_TABLE[first]
                if value == NO_SYMBOL:
                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
                value_ = SYMBOL_TABLE[second]
                if value_ == NO_SYMBOL:
                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
                value_2 = SYMBOL_TABLE[third]
                if value_2 == NO_SYMBOL:
                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
                holds = (1 << value | 1 << value_ | 1 << value_2).bit_count() != 2
            if holds:
                yield third


def reinforcing_trade_third_domain(s: State, p: int, first: int, second: int) -> Iterator[int]:  # classic.risk:86
    yield from members_of(s.hand[p] & ~(1 << first | 1 << second))


def reinforcing_trade_early_refusal(s: State, p: int) -> str | None:  # classic.risk:87
    if s.placed:
        return "Sets are traded before any army is placed"


def reinforcing_trade_three_cards_refusal(s: State, p: int) -> str | None:  # classic.risk:88
    if s.hand[p].bit_count() < 3:
        return "A set has three cards"


def reinforcing_trade_a_set_refusal(s: State, p: int, first: int, second: int, third: int) -> str | None:  # classic.risk:89
    if SYMBOL_TABLE[first] != NO_SYMBOL and SYMBOL_TABLE[second] != NO_SYMBOL and SYMBOL_TABLE[third] != NO_SYMBOL:
        value = SYMBOL_TABLE[first]
        if value == NO_SYMBOL:
            raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
        value_ = SYMBOL_TABLE[second]
        if value_ == NO_SYMBOL:
            raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
        value_2 = SYMBOL_TABLE[third]
        if value_2 == NO_SYMBOL:
            raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
        if (1 << value | 1 << value_ | 1 << value_2).bit_count() == 2:
            return "The three cards must make a set"


def reinforcing_place_target_options(s: State, p: int) -> Iterator[int]:  # classic.risk:93
    for target in members_of(s.owner_index[p]):
        result = most_placed(s, p, target)
        if 1 <= result:
            yield target


def reinforcing_place_target_domain(s: State, p: int) -> Iterator[int]:  # classic.risk:93
    yield from members_of(s.owner_index[p])


def reinforcing_place_amount_options(s: State, p: int, target: int) -> Iterator[int]:  # classic.risk:93
    high = most_placed(s, p, target)
    if high > 1:
        value = high - 1
        if value < -LARGEST:
            raise RuleError("out-of-range", "classic.risk:93", "`amount in 1..most_placed(p, target)` is too large: numbers go no further from 0 than 9223372036854775807")
        if value >= 1000000:
            raise RuleError("out-of-range", "classic.risk:93", f"From {1} to {high} is more than the 1,000,000 options that a choice can have")
    yield from range(1, high + 1)


def reinforcing_place_traded_refusal(s: State, p: int) -> str | None:  # classic.risk:94
    if s.hand[p].bit_count() >= 5:
        return f"With {5} cards or more, you must trade a set first"


def reinforcing_finish_traded_refusal(s: State, p: int) -> str | None:  # classic.risk:103
    if s.hand[p].bit_count() >= 5:
        return f"With {5} cards or more, you must trade a set first"


def reinforcing_finish_all_placed_refusal(s: State, p: int) -> str | None:  # classic.risk:104
    found = False
    for t in members_of(s.owner_index[p]):
        result = most_placed(s, p, t)
        if result >= 1:
            found = True
            break
    if found:
        return "You must place all your armies"


def attacking_options(s: State, p: int) -> Iterator[int]:  # classic.risk:199
    found = False
    others = EVERY_TERRITORY & ~s.owner_index[p]
    if sources := s.owner_index[p] & s.armies_over_1:
        for source in members_of(sources):
            if NEIGHBOURS_TABLE[source] & others != 0:
                found = True
                break
    if found:
        yield 0
    yield 1


def attacking_attack_source_options(s: State, p: int) -> Iterator[int]:  # classic.risk:203
    others = EVERY_TERRITORY & ~s.owner_index[p]
    if sources := s.owner_index[p] & s.armies_over_1:
        for source in members_of(sources):
            if NEIGHBOURS_TABLE[source] & others != 0:
                yield source


def attacking_attack_source_domain(s: State, p: int) -> Iterator[int]:  # classic.risk:203
    yield from members_of(s.owner_index[p])


def attacking_attack_target_options(s: State, p: int, source: int) -> Iterator[int]:  # classic.risk:203
    yield from members_of(NEIGHBOURS_TABLE[source] & ~s.owner_index[p])


def attacking_attack_target_domain(s: State, p: int, source: int) -> Iterator[int]:  # classic.risk:203
    yield from members_of(NEIGHBOURS_TABLE[source])


def attacking_attack_hostile_refusal(s: State, p: int, source: int, target: int) -> str | None:  # classic.risk:204
    if s.owner[target] == p:
        return "You attack only other players"


def attacking_attack_garrison_refusal(s: State, p: int, source: int) -> str | None:  # classic.risk:205
    if s.armies[source] <= 1:
        return "One army always stays behind"


def fortifying_options(s: State, p: int) -> Iterator[int]:  # classic.risk:427
    found = False
    owner_index = s.owner_index[p]
    if sources := s.owner_index[p] & s.armies_over_1:
        for source in members_of(sources):
            if 1 <= min(s.armies[source], s.armies[source] - 1) and (reachable_from(source, owner_index, NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source] & owner_index) & ~(1 << source) != 0:
                found = True
                break
    if found:
        yield 0
    yield 1


def fortifying_fortify_source_options(s: State, p: int) -> Iterator[int]:  # classic.risk:431
    owner_index = s.owner_index[p]
    if sources := s.owner_index[p] & s.armies_over_1:
        for source in members_of(sources):
            if 1 <= min(s.armies[source], s.armies[source] - 1) and (reachable_from(source, owner_index, NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source] & owner_index) & ~(1 << source) != 0:
                yield source


def fortifying_fortify_source_domain(s: State, p: int) -> Iterator[int]:  # classic.risk:431
    yield from members_of(s.owner_index[p])


def fortifying_fortify_target_options(s: State, p: int, source: int) -> Iterator[int]:  # classic.risk:431
    armies = s.armies[source]
    if targets := (reachable_from(source, s.owner_index[p], NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source] & s.owner_index[p]) & ~(1 << source):
        for target in members_of(targets):
            if 1 <= min(armies, armies - 1):
                yield target


def fortifying_fortify_target_domain(s: State, p: int, source: int) -> Iterator[int]:  # classic.risk:431
    yield from members_of((reachable_from(source, s.owner_index[p], NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source] & s.owner_index[p]) & ~(1 << source))


def fortifying_fortify_amount_options(s: State, p: int, source: int, target: int) -> Iterator[int]:  # classic.risk:432
    high = s.armies[source] - 1
    if high > s.armies[source]:
        high = s.armies[source]
    if high > 1 and high - 1 >= 1000000:
        raise RuleError("out-of-range", "classic.risk:432", f"From {1} to {high} is more than the 1,000,000 options that a choice can have")
    yield from range(1, high + 1)


def fortifying_fortify_amount_domain(s: State, p: int, source: int, target: int) -> Iterator[int]:  # classic.risk:432
    high = s.armies[source]
    if high > 1 and high - 1 >= 1000000:
        raise RuleError("out-of-range", "classic.risk:432", f"From {1} to {high} is more than the 1,000,000 options that a choice can have")
    yield from range(1, high + 1)


def fortifying_fortify_garrison_refusal(s: State, p: int, source: int, target: int, amount: int) -> str | None:  # classic.risk:433
    if s.armies[source] <= 1 or amount >= s.armies[source]:
        return "One army always stays behind"


# Strategies


def random_deploy_army_garrisoned(s: State, me: int, p: int) -> int:  # setting_up.risk:51
    if s.owner_index[p] == 0:
        raise RuleError("stuck", "setting_up.risk:51", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.owner_index[p]
    drawn = s.bot_pick(legal)
    return drawn


def baseline_deploy_army_garrisoned(s: State, me: int, p: int) -> int:  # setting_up.risk:51
    if s.owner_index[p] == 0:
        raise RuleError("stuck", "setting_up.risk:51", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.owner_index[p]
    members = 0
    others = EVERY_TERRITORY & ~s.owner_index[me]
    for garrisoned in members_of(legal):
        if NEIGHBOURS_TABLE[garrisoned] & others != 0:
            members |= 1 << garrisoned
    drawn = s.bot_pick(members if members != 0 else legal)
    return drawn


def continental_deploy_army_garrisoned(s: State, me: int, p: int) -> int:  # setting_up.risk:51
    if s.owner_index[p] == 0:
        raise RuleError("stuck", "setting_up.risk:51", f"{PLAYER.show(me)} must choose, but has no legal choice")
    chosen = 0
    best = -9223372036854775807
    ties = 0
    for garrisoned in members_of(s.owner_index[p]):
        score = inroad(s, me, garrisoned)
        if score >= best:
            if score > best:
                best = score
                ties = 1
                chosen = garrisoned
            else:
                ties += 1
                drawn = s.toss(ties)
                if drawn == 0:
                    chosen = garrisoned
    return chosen


def random_earn_card_card_wanted(s: State, me: int) -> bool:  # classic.risk:147
    drawn = s.bot_pick(EVERY_BOOL)
    return drawn


def baseline_earn_card_card_wanted(s: State, me: int) -> bool:  # classic.risk:147
    return True


def random_battle_again(s: State, me: int, source: int, target: int) -> bool:  # classic.risk:218
    drawn = s.bot_pick(EVERY_BOOL)
    return drawn


def baseline_battle_again(s: State, me: int, source: int, target: int) -> bool:  # classic.risk:218
    return True


def cautious_battle_again(s: State, me: int, source: int, target: int) -> bool:  # classic.risk:218
    liked = 1 << (s.armies[source] > s.armies[target])
    drawn = s.bot_pick(liked if liked != 0 else EVERY_BOOL)
    return drawn


def random_commit_attackers_attackers(s: State, me: int, source: int, target: int) -> int:  # classic.risk:255
    high = s.armies[source] - 1
    if high > 3:
        high = 3
    if 1 > high:
        raise RuleError("stuck", "classic.risk:255", f"{PLAYER.show(me)} must choose, but has no legal choice")
    drawn = s.toss(high)
    return 1 + drawn


def baseline_commit_attackers_attackers(s: State, me: int, source: int, target: int) -> int:  # classic.risk:255
    high = s.armies[source] - 1
    if high > 3:
        high = 3
    if 1 > high:
        raise RuleError("stuck", "classic.risk:255", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def random_commit_defenders_defenders(s: State, me: int, target: int) -> int:  # classic.risk:262
    low = 2 if s.owner[target] == NEUTRAL else 1
    high = 2 if s.owner[target] == NEUTRAL else min(2, s.armies[target])
    if low > high:
        raise RuleError("stuck", "classic.risk:262", f"{PLAYER.show(me)} must choose, but has no legal choice")
    drawn = s.toss(high - low + 1)
    return low + drawn


def baseline_commit_defenders_defenders(s: State, me: int, target: int) -> int:  # classic.risk:262
    low = 2 if s.owner[target] == NEUTRAL else 1
    high = 2 if s.owner[target] == NEUTRAL else min(2, s.armies[target])
    if low > high:
        raise RuleError("stuck", "classic.risk:262", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def random_move_in_occupiers(s: State, me: int, source: int, target: int) -> int:  # classic.risk:318
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:318", f"{PLAYER.show(me)} must choose, but has no legal choice")
    value = high - low + 1
    if value > LARGEST:
        raise RuleError("out-of-range", "classic.risk:310", "`armies[source] - 1` is too large: numbers go no further from 0 than 9223372036854775807")
    drawn = s.toss(value)
    return low + drawn


def baseline_move_in_occupiers(s: State, me: int, source: int, target: int) -> int:  # classic.risk:318
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:318", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def cautious_move_in_occupiers(s: State, me: int, source: int, target: int) -> int:  # classic.risk:318
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:318", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def continental_move_in_occupiers(s: State, me: int, source: int, target: int) -> int:  # classic.risk:318
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:318", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def collector_move_in_occupiers(s: State, me: int, source: int, target: int) -> int:  # classic.risk:318
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:318", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def random_windfall_windfall_post(s: State, me: int, t: int, open: int) -> int:  # neutral_army.risk:89
    if open == 0:
        raise RuleError("stuck", "neutral_army.risk:89", f"{PLAYER.show(me)} must choose, but has no legal choice")
    drawn = s.bot_pick(open)
    return drawn


def baseline_windfall_windfall_post(s: State, me: int, t: int, open: int) -> int:  # neutral_army.risk:89
    if open == 0:
        raise RuleError("stuck", "neutral_army.risk:89", f"{PLAYER.show(me)} must choose, but has no legal choice")
    members = 0
    others = EVERY_TERRITORY & ~s.owner_index[me]
    for windfall_post in members_of(open):
        if NEIGHBOURS_TABLE[windfall_post] & others != 0:
            members |= 1 << windfall_post
    drawn = s.bot_pick(members if members != 0 else open)
    return drawn


def random_storm_defenders(s: State, me: int, t: int) -> int:  # neutral_army.risk:328
    low = 2 if s.owner[t] == NEUTRAL else 1
    high = 2 if s.owner[t] == NEUTRAL else min(2, s.armies[t])
    if low > high:
        raise RuleError("stuck", "neutral_army.risk:328", f"{PLAYER.show(me)} must choose, but has no legal choice")
    drawn = s.toss(high - low + 1)
    return low + drawn


def baseline_storm_defenders(s: State, me: int, t: int) -> int:  # neutral_army.risk:328
    low = 2 if s.owner[t] == NEUTRAL else 1
    high = 2 if s.owner[t] == NEUTRAL else min(2, s.armies[t])
    if low > high:
        raise RuleError("stuck", "neutral_army.risk:328", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def random_reinforcing(s: State, p: int) -> tuple[int, ...]:  # classic.risk:82
    action = -1
    best = -9223372036854775807
    ties = 0
    if not s.placed and s.hand[p].bit_count() >= 3:
        found = False
        hand = s.hand[p]
        for first in members_of(s.hand[p]):
            found_ = False
            if seconds := hand & ~(1 << first):
                for second in members_of(seconds):
                    s.work += 8
                    if s.work > 5000000:
                        raise RuleError("endless", "classic.risk:86", "This goes on and on: it has not ended after far more steps than any round should take")
                    found_2 = False
                    if thirds := hand & ~(1 << first | 1 << second):
                        for third in members_of(thirds):
                            if SYMBOL_TABLE[first] == NO_SYMBOL or SYMBOL_TABLE[second] == NO_SYMBOL or SYMBOL_TABLE[third] == NO_SYMBOL:
                                holds = True
                            else:
                                value = SYMBOL_TABLE[first]
                                if value == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
                                value_ = SYMBOL_TABLE[second]
                                if value_ == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
                                value_2 = SYMBOL_TABLE[third]
                                if value_2 == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
                                holds = (1 << value | 1 << value_ | 1 << value_2).bit_count() != 2
                            if holds:
                                found_2 = True
                                break
                    if found_2:
                        found_ = True
                        break
            if found_:
                found = True
                break
        if found:
            best = 0
            ties = 1
            action = 0
    if 0 >= best and s.hand[p].bit_count() < 5:
        found_3 = False
        for target in members_of(s.owner_index[p]):
            result = most_placed(s, p, target)
            if 1 <= result:
                found_3 = True
                break
        if found_3:
            if 0 > best:
                best = 0
                ties = 1
                action = 1
            else:
                ties += 1
                drawn = s.toss(ties)
                if drawn == 0:
                    action = 1
    if 0 >= best and s.hand[p].bit_count() < 5:
        found_4 = False
        for t in members_of(s.owner_index[p]):
            result_ = most_placed(s, p, t)
            if result_ >= 1:
                found_4 = True
                break
        if not found_4:
            if 0 > best:
                best = 0
                ties = 1
                action = 2
            else:
                ties += 1
                drawn_ = s.toss(ties)
                if drawn_ == 0:
                    action = 2
    if action == 0:
        members = 0
        hand_ = s.hand[p]
        for first_ in members_of(s.hand[p]):
            found_5 = False
            if seconds_ := hand_ & ~(1 << first_):
                for second_ in members_of(seconds_):
                    s.work += 8
                    if s.work > 5000000:
                        raise RuleError("endless", "classic.risk:86", "This goes on and on: it has not ended after far more steps than any round should take")
                    found_6 = False
                    if thirds_ := hand_ & ~(1 << first_ | 1 << second_):
                        for third_ in members_of(thirds_):
                            if SYMBOL_TABLE[first_] == NO_SYMBOL or SYMBOL_TABLE[second_] == NO_SYMBOL or SYMBOL_TABLE[third_] == NO_SYMBOL:
                                holds_ = True
                            else:
                                value_3 = SYMBOL_TABLE[first_]
                                if value_3 == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
                                value_4 = SYMBOL_TABLE[second_]
                                if value_4 == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
                                value_5 = SYMBOL_TABLE[third_]
                                if value_5 == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
                                holds_ = (1 << value_3 | 1 << value_4 | 1 << value_5).bit_count() != 2
                            if holds_:
                                found_6 = True
                                break
                    if found_6:
                        found_5 = True
                        break
            if found_5:
                members |= 1 << first_
        drawn_2 = s.bot_pick(members)
        members_ = 0
        hand_2 = s.hand[p]
        if seconds_2 := s.hand[p] & ~(1 << drawn_2):
            for second_2 in members_of(seconds_2):
                s.work += 8
                if s.work > 5000000:
                    raise RuleError("endless", "classic.risk:86", "This goes on and on: it has not ended after far more steps than any round should take")
                found_7 = False
                if thirds_2 := hand_2 & ~(1 << drawn_2 | 1 << second_2):
                    for third_2 in members_of(thirds_2):
                        if SYMBOL_TABLE[drawn_2] == NO_SYMBOL or SYMBOL_TABLE[second_2] == NO_SYMBOL or SYMBOL_TABLE[third_2] == NO_SYMBOL:
                            holds_2 = True
                        else:
                            value_6 = SYMBOL_TABLE[drawn_2]
                            if value_6 == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
                            value_7 = SYMBOL_TABLE[second_2]
                            if value_7 == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
                            value_8 = SYMBOL_TABLE[third_2]
                            if value_8 == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
                            holds_2 = (1 << value_6 | 1 << value_7 | 1 << value_8).bit_count() != 2
                        if holds_2:
                            found_7 = True
                            break
                if found_7:
                    members_ |= 1 << second_2
        drawn_3 = s.bot_pick(members_)
        members_2 = 0
        if thirds_3 := s.hand[p] & ~(1 << drawn_2 | 1 << drawn_3):
            for third_3 in members_of(thirds_3):
                if SYMBOL_TABLE[drawn_2] == NO_SYMBOL or SYMBOL_TABLE[drawn_3] == NO_SYMBOL or SYMBOL_TABLE[third_3] == NO_SYMBOL:
                    holds_3 = True
                else:
                    value_9 = SYMBOL_TABLE[drawn_2]
                    if value_9 == NO_SYMBOL:
                        raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
                    value_10 = SYMBOL_TABLE[drawn_3]
                    if value_10 == NO_SYMBOL:
                        raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
                    value_11 = SYMBOL_TABLE[third_3]
                    if value_11 == NO_SYMBOL:
                        raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
                    holds_3 = (1 << value_9 | 1 << value_10 | 1 << value_11).bit_count() != 2
                if holds_3:
                    members_2 |= 1 << third_3
        drawn_4 = s.bot_pick(members_2)
        return 0, drawn_2, drawn_3, drawn_4
    if action == 1:
        members_3 = 0
        for target_ in members_of(s.owner_index[p]):
            result_2 = most_placed(s, p, target_)
            if 1 <= result_2:
                members_3 |= 1 << target_
        drawn_5 = s.bot_pick(members_3)
        high = most_placed(s, p, drawn_5)
        value_12 = high - 1
        if value_12 < -LARGEST:
            raise RuleError("out-of-range", "classic.risk:93", "`most_placed(p, target)` is too large: numbers go no further from 0 than 9223372036854775807")
        drawn_6 = s.toss(value_12 + 1)
        value_13 = 1 + drawn_6
        if value_13 > LARGEST:
            raise RuleError("out-of-range", "classic.risk:82", "`phase reinforcing(p: Player): > Before you place any army...` is too large: numbers go no further from 0 than 9223372036854775807")
        return 1, drawn_5, value_13, 0
    if action == 2:
        return 2, 0, 0, 0
    raise RuleError("stuck", "classic.risk:82", f"{PLAYER.show(p)} must choose, but has no legal choice")


def baseline_reinforcing(s: State, p: int) -> tuple[int, ...]:  # classic.risk:82
    action = -1
    if not s.placed and s.hand[p].bit_count() >= 3:
        found = False
        hand = s.hand[p]
        for first in members_of(s.hand[p]):
            found_ = False
            if seconds := hand & ~(1 << first):
                for second in members_of(seconds):
                    s.work += 8
                    if s.work > 5000000:
                        raise RuleError("endless", "classic.risk:86", "This goes on and on: it has not ended after far more steps than any round should take")
                    found_2 = False
                    if thirds := hand & ~(1 << first | 1 << second):
                        for third in members_of(thirds):
                            if SYMBOL_TABLE[first] == NO_SYMBOL or SYMBOL_TABLE[second] == NO_SYMBOL or SYMBOL_TABLE[third] == NO_SYMBOL:
                                holds = True
                            else:
                                value = SYMBOL_TABLE[first]
                                if value == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
                                value_ = SYMBOL_TABLE[second]
                                if value_ == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
                                value_2 = SYMBOL_TABLE[third]
                                if value_2 == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
                                holds = (1 << value | 1 << value_ | 1 << value_2).bit_count() != 2
                            if holds:
                                found_2 = True
                                break
                    if found_2:
                        found_ = True
                        break
            if found_:
                found = True
                break
        if found:
            action = 0
    if action < 0 and s.hand[p].bit_count() < 5:
        found_3 = False
        for target in members_of(s.owner_index[p]):
            result = most_placed(s, p, target)
            if 1 <= result:
                found_3 = True
                break
        if found_3:
            action = 1
    if action < 0 and s.hand[p].bit_count() < 5:
        found_4 = False
        for t in members_of(s.owner_index[p]):
            result_ = most_placed(s, p, t)
            if result_ >= 1:
                found_4 = True
                break
        if not found_4:
            action = 2
    if action == 0:
        members = 0
        hand_ = s.hand[p]
        for first_ in members_of(s.hand[p]):
            found_5 = False
            if seconds_ := hand_ & ~(1 << first_):
                for second_ in members_of(seconds_):
                    s.work += 8
                    if s.work > 5000000:
                        raise RuleError("endless", "classic.risk:86", "This goes on and on: it has not ended after far more steps than any round should take")
                    found_6 = False
                    if thirds_ := hand_ & ~(1 << first_ | 1 << second_):
                        for third_ in members_of(thirds_):
                            if SYMBOL_TABLE[first_] == NO_SYMBOL or SYMBOL_TABLE[second_] == NO_SYMBOL or SYMBOL_TABLE[third_] == NO_SYMBOL:
                                holds_ = True
                            else:
                                value_3 = SYMBOL_TABLE[first_]
                                if value_3 == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
                                value_4 = SYMBOL_TABLE[second_]
                                if value_4 == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
                                value_5 = SYMBOL_TABLE[third_]
                                if value_5 == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
                                holds_ = (1 << value_3 | 1 << value_4 | 1 << value_5).bit_count() != 2
                            if holds_:
                                found_6 = True
                                break
                    if found_6:
                        found_5 = True
                        break
            if found_5:
                members |= 1 << first_
        drawn = s.bot_pick(members)
        members_ = 0
        hand_2 = s.hand[p]
        if seconds_2 := s.hand[p] & ~(1 << drawn):
            for second_2 in members_of(seconds_2):
                s.work += 8
                if s.work > 5000000:
                    raise RuleError("endless", "classic.risk:86", "This goes on and on: it has not ended after far more steps than any round should take")
                found_7 = False
                if thirds_2 := hand_2 & ~(1 << drawn | 1 << second_2):
                    for third_2 in members_of(thirds_2):
                        if SYMBOL_TABLE[drawn] == NO_SYMBOL or SYMBOL_TABLE[second_2] == NO_SYMBOL or SYMBOL_TABLE[third_2] == NO_SYMBOL:
                            holds_2 = True
                        else:
                            value_6 = SYMBOL_TABLE[drawn]
                            if value_6 == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
                            value_7 = SYMBOL_TABLE[second_2]
                            if value_7 == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
                            value_8 = SYMBOL_TABLE[third_2]
                            if value_8 == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
                            holds_2 = (1 << value_6 | 1 << value_7 | 1 << value_8).bit_count() != 2
                        if holds_2:
                            found_7 = True
                            break
                if found_7:
                    members_ |= 1 << second_2
        drawn_ = s.bot_pick(members_)
        members_2 = 0
        if thirds_3 := s.hand[p] & ~(1 << drawn | 1 << drawn_):
            for third_3 in members_of(thirds_3):
                if SYMBOL_TABLE[drawn] == NO_SYMBOL or SYMBOL_TABLE[drawn_] == NO_SYMBOL or SYMBOL_TABLE[third_3] == NO_SYMBOL:
                    holds_3 = True
                else:
                    value_9 = SYMBOL_TABLE[drawn]
                    if value_9 == NO_SYMBOL:
                        raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
                    value_10 = SYMBOL_TABLE[drawn_]
                    if value_10 == NO_SYMBOL:
                        raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
                    value_11 = SYMBOL_TABLE[third_3]
                    if value_11 == NO_SYMBOL:
                        raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
                    holds_3 = (1 << value_9 | 1 << value_10 | 1 << value_11).bit_count() != 2
                if holds_3:
                    members_2 |= 1 << third_3
        drawn_2 = s.bot_pick(members_2)
        return 0, drawn, drawn_, drawn_2
    if action == 1:
        members_3 = 0
        for target_ in members_of(s.owner_index[p]):
            result_2 = most_placed(s, p, target_)
            if 1 <= result_2:
                members_3 |= 1 << target_
        members_4 = 0
        others = EVERY_TERRITORY & ~s.owner_index[p]
        for target_2 in members_of(members_3):
            if NEIGHBOURS_TABLE[target_2] & others != 0:
                members_4 |= 1 << target_2
        drawn_3 = s.bot_pick(members_4 if members_4 != 0 else members_3)
        result_3 = most_placed(s, p, drawn_3)
        return 1, drawn_3, result_3, 0
    if action == 2:
        return 2, 0, 0, 0
    raise RuleError("stuck", "classic.risk:82", f"{PLAYER.show(p)} must choose, but has no legal choice")


def cautious_reinforcing(s: State, p: int) -> tuple[int, ...]:  # classic.risk:82
    action = -1
    if not s.placed and s.hand[p].bit_count() >= 3:
        found = False
        hand = s.hand[p]
        for first in members_of(s.hand[p]):
            found_ = False
            if seconds := hand & ~(1 << first):
                for second in members_of(seconds):
                    s.work += 8
                    if s.work > 5000000:
                        raise RuleError("endless", "classic.risk:86", "This goes on and on: it has not ended after far more steps than any round should take")
                    found_2 = False
                    if thirds := hand & ~(1 << first | 1 << second):
                        for third in members_of(thirds):
                            if SYMBOL_TABLE[first] == NO_SYMBOL or SYMBOL_TABLE[second] == NO_SYMBOL or SYMBOL_TABLE[third] == NO_SYMBOL:
                                holds = True
                            else:
                                value = SYMBOL_TABLE[first]
                                if value == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
                                value_ = SYMBOL_TABLE[second]
                                if value_ == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
                                value_2 = SYMBOL_TABLE[third]
                                if value_2 == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
                                holds = (1 << value | 1 << value_ | 1 << value_2).bit_count() != 2
                            if holds:
                                found_2 = True
                                break
                    if found_2:
                        found_ = True
                        break
            if found_:
                found = True
                break
        if found:
            action = 0
    if action < 0 and s.hand[p].bit_count() < 5:
        found_3 = False
        for target in members_of(s.owner_index[p]):
            result = most_placed(s, p, target)
            if 1 <= result:
                found_3 = True
                break
        if found_3:
            action = 1
    if action < 0 and s.hand[p].bit_count() < 5:
        found_4 = False
        for t in members_of(s.owner_index[p]):
            result_ = most_placed(s, p, t)
            if result_ >= 1:
                found_4 = True
                break
        if not found_4:
            action = 2
    if action == 0:
        members = 0
        hand_ = s.hand[p]
        for first_ in members_of(s.hand[p]):
            found_5 = False
            if seconds_ := hand_ & ~(1 << first_):
                for second_ in members_of(seconds_):
                    s.work += 8
                    if s.work > 5000000:
                        raise RuleError("endless", "classic.risk:86", "This goes on and on: it has not ended after far more steps than any round should take")
                    found_6 = False
                    if thirds_ := hand_ & ~(1 << first_ | 1 << second_):
                        for third_ in members_of(thirds_):
                            if SYMBOL_TABLE[first_] == NO_SYMBOL or SYMBOL_TABLE[second_] == NO_SYMBOL or SYMBOL_TABLE[third_] == NO_SYMBOL:
                                holds_ = True
                            else:
                                value_3 = SYMBOL_TABLE[first_]
                                if value_3 == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
                                value_4 = SYMBOL_TABLE[second_]
                                if value_4 == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
                                value_5 = SYMBOL_TABLE[third_]
                                if value_5 == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
                                holds_ = (1 << value_3 | 1 << value_4 | 1 << value_5).bit_count() != 2
                            if holds_:
                                found_6 = True
                                break
                    if found_6:
                        found_5 = True
                        break
            if found_5:
                members |= 1 << first_
        drawn = s.bot_pick(members)
        members_ = 0
        hand_2 = s.hand[p]
        if seconds_2 := s.hand[p] & ~(1 << drawn):
            for second_2 in members_of(seconds_2):
                s.work += 8
                if s.work > 5000000:
                    raise RuleError("endless", "classic.risk:86", "This goes on and on: it has not ended after far more steps than any round should take")
                found_7 = False
                if thirds_2 := hand_2 & ~(1 << drawn | 1 << second_2):
                    for third_2 in members_of(thirds_2):
                        if SYMBOL_TABLE[drawn] == NO_SYMBOL or SYMBOL_TABLE[second_2] == NO_SYMBOL or SYMBOL_TABLE[third_2] == NO_SYMBOL:
                            holds_2 = True
                        else:
                            value_6 = SYMBOL_TABLE[drawn]
                            if value_6 == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
                            value_7 = SYMBOL_TABLE[second_2]
                            if value_7 == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
                            value_8 = SYMBOL_TABLE[third_2]
                            if value_8 == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
                            holds_2 = (1 << value_6 | 1 << value_7 | 1 << value_8).bit_count() != 2
                        if holds_2:
                            found_7 = True
                            break
                if found_7:
                    members_ |= 1 << second_2
        drawn_ = s.bot_pick(members_)
        members_2 = 0
        if thirds_3 := s.hand[p] & ~(1 << drawn | 1 << drawn_):
            for third_3 in members_of(thirds_3):
                if SYMBOL_TABLE[drawn] == NO_SYMBOL or SYMBOL_TABLE[drawn_] == NO_SYMBOL or SYMBOL_TABLE[third_3] == NO_SYMBOL:
                    holds_3 = True
                else:
                    value_9 = SYMBOL_TABLE[drawn]
                    if value_9 == NO_SYMBOL:
                        raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
                    value_10 = SYMBOL_TABLE[drawn_]
                    if value_10 == NO_SYMBOL:
                        raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
                    value_11 = SYMBOL_TABLE[third_3]
                    if value_11 == NO_SYMBOL:
                        raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
                    holds_3 = (1 << value_9 | 1 << value_10 | 1 << value_11).bit_count() != 2
                if holds_3:
                    members_2 |= 1 << third_3
        drawn_2 = s.bot_pick(members_2)
        return 0, drawn, drawn_, drawn_2
    if action == 1:
        chosen = 0
        best = -9223372036854775807
        ties = 0
        others = EVERY_TERRITORY & ~s.owner_index[p]
        for target_ in members_of(s.owner_index[p]):
            result_2 = most_placed(s, p, target_)
            if 1 <= result_2:
                if NEIGHBOURS_TABLE[target_] & others != 0:
                    result_3 = threat(s, p, target_)
                    value_12 = result_3 - s.armies[target_]
                    if value_12 < 0:
                        value_12 = 0
                else:
                    value_12 = -1
                if value_12 >= best:
                    if value_12 > best:
                        best = value_12
                        ties = 1
                        chosen = target_
                    else:
                        ties += 1
                        drawn_3 = s.toss(ties)
                        if drawn_3 == 0:
                            chosen = target_
        result_4 = most_placed(s, p, chosen)
        return 1, chosen, result_4, 0
    if action == 2:
        return 2, 0, 0, 0
    raise RuleError("stuck", "classic.risk:82", f"{PLAYER.show(p)} must choose, but has no legal choice")


def continental_reinforcing(s: State, p: int) -> tuple[int, ...]:  # classic.risk:82
    action = -1
    if not s.placed and s.hand[p].bit_count() >= 3:
        found = False
        hand = s.hand[p]
        for first in members_of(s.hand[p]):
            found_ = False
            if seconds := hand & ~(1 << first):
                for second in members_of(seconds):
                    s.work += 8
                    if s.work > 5000000:
                        raise RuleError("endless", "classic.risk:86", "This goes on and on: it has not ended after far more steps than any round should take")
                    found_2 = False
                    if thirds := hand & ~(1 << first | 1 << second):
                        for third in members_of(thirds):
                            if SYMBOL_TABLE[first] == NO_SYMBOL or SYMBOL_TABLE[second] == NO_SYMBOL or SYMBOL_TABLE[third] == NO_SYMBOL:
                                holds = True
                            else:
                                value = SYMBOL_TABLE[first]
                                if value == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
                                value_ = SYMBOL_TABLE[second]
                                if value_ == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
                                value_2 = SYMBOL_TABLE[third]
                                if value_2 == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
                                holds = (1 << value | 1 << value_ | 1 << value_2).bit_count() != 2
                            if holds:
                                found_2 = True
                                break
                    if found_2:
                        found_ = True
                        break
            if found_:
                found = True
                break
        if found:
            action = 0
    if action < 0 and s.hand[p].bit_count() < 5:
        found_3 = False
        for target in members_of(s.owner_index[p]):
            result = most_placed(s, p, target)
            if 1 <= result:
                found_3 = True
                break
        if found_3:
            action = 1
    if action < 0 and s.hand[p].bit_count() < 5:
        found_4 = False
        for t in members_of(s.owner_index[p]):
            result_ = most_placed(s, p, t)
            if result_ >= 1:
                found_4 = True
                break
        if not found_4:
            action = 2
    if action == 0:
        members = 0
        hand_ = s.hand[p]
        for first_ in members_of(s.hand[p]):
            found_5 = False
            if seconds_ := hand_ & ~(1 << first_):
                for second_ in members_of(seconds_):
                    s.work += 8
                    if s.work > 5000000:
                        raise RuleError("endless", "classic.risk:86", "This goes on and on: it has not ended after far more steps than any round should take")
                    found_6 = False
                    if thirds_ := hand_ & ~(1 << first_ | 1 << second_):
                        for third_ in members_of(thirds_):
                            if SYMBOL_TABLE[first_] == NO_SYMBOL or SYMBOL_TABLE[second_] == NO_SYMBOL or SYMBOL_TABLE[third_] == NO_SYMBOL:
                                holds_ = True
                            else:
                                value_3 = SYMBOL_TABLE[first_]
                                if value_3 == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
                                value_4 = SYMBOL_TABLE[second_]
                                if value_4 == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
                                value_5 = SYMBOL_TABLE[third_]
                                if value_5 == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
                                holds_ = (1 << value_3 | 1 << value_4 | 1 << value_5).bit_count() != 2
                            if holds_:
                                found_6 = True
                                break
                    if found_6:
                        found_5 = True
                        break
            if found_5:
                members |= 1 << first_
        drawn = s.bot_pick(members)
        members_ = 0
        hand_2 = s.hand[p]
        if seconds_2 := s.hand[p] & ~(1 << drawn):
            for second_2 in members_of(seconds_2):
                s.work += 8
                if s.work > 5000000:
                    raise RuleError("endless", "classic.risk:86", "This goes on and on: it has not ended after far more steps than any round should take")
                found_7 = False
                if thirds_2 := hand_2 & ~(1 << drawn | 1 << second_2):
                    for third_2 in members_of(thirds_2):
                        if SYMBOL_TABLE[drawn] == NO_SYMBOL or SYMBOL_TABLE[second_2] == NO_SYMBOL or SYMBOL_TABLE[third_2] == NO_SYMBOL:
                            holds_2 = True
                        else:
                            value_6 = SYMBOL_TABLE[drawn]
                            if value_6 == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
                            value_7 = SYMBOL_TABLE[second_2]
                            if value_7 == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
                            value_8 = SYMBOL_TABLE[third_2]
                            if value_8 == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
                            holds_2 = (1 << value_6 | 1 << value_7 | 1 << value_8).bit_count() != 2
                        if holds_2:
                            found_7 = True
                            break
                if found_7:
                    members_ |= 1 << second_2
        drawn_ = s.bot_pick(members_)
        members_2 = 0
        if thirds_3 := s.hand[p] & ~(1 << drawn | 1 << drawn_):
            for third_3 in members_of(thirds_3):
                if SYMBOL_TABLE[drawn] == NO_SYMBOL or SYMBOL_TABLE[drawn_] == NO_SYMBOL or SYMBOL_TABLE[third_3] == NO_SYMBOL:
                    holds_3 = True
                else:
                    value_9 = SYMBOL_TABLE[drawn]
                    if value_9 == NO_SYMBOL:
                        raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
                    value_10 = SYMBOL_TABLE[drawn_]
                    if value_10 == NO_SYMBOL:
                        raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
                    value_11 = SYMBOL_TABLE[third_3]
                    if value_11 == NO_SYMBOL:
                        raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
                    holds_3 = (1 << value_9 | 1 << value_10 | 1 << value_11).bit_count() != 2
                if holds_3:
                    members_2 |= 1 << third_3
        drawn_2 = s.bot_pick(members_2)
        return 0, drawn, drawn_, drawn_2
    if action == 1:
        chosen = 0
        best = -9223372036854775807
        ties = 0
        for target_ in members_of(s.owner_index[p]):
            result_2 = most_placed(s, p, target_)
            if 1 <= result_2:
                score = inroad(s, p, target_)
                if score >= best:
                    if score > best:
                        best = score
                        ties = 1
                        chosen = target_
                    else:
                        ties += 1
                        drawn_3 = s.toss(ties)
                        if drawn_3 == 0:
                            chosen = target_
        result_3 = most_placed(s, p, chosen)
        return 1, chosen, result_3, 0
    if action == 2:
        return 2, 0, 0, 0
    raise RuleError("stuck", "classic.risk:82", f"{PLAYER.show(p)} must choose, but has no legal choice")


def collector_reinforcing(s: State, p: int) -> tuple[int, ...]:  # classic.risk:82
    action = -1
    if s.hand[p].bit_count() < 5:
        found = False
        for target in members_of(s.owner_index[p]):
            result = most_placed(s, p, target)
            if 1 <= result:
                found = True
                break
        if found:
            action = 1
    if action < 0 and s.hand[p].bit_count() < 5:
        found_ = False
        for t in members_of(s.owner_index[p]):
            result_ = most_placed(s, p, t)
            if result_ >= 1:
                found_ = True
                break
        if not found_:
            action = 2
    if action < 0 and not s.placed and s.hand[p].bit_count() >= 3:
        found_2 = False
        hand = s.hand[p]
        for first in members_of(s.hand[p]):
            found_3 = False
            if seconds := hand & ~(1 << first):
                for second in members_of(seconds):
                    s.work += 8
                    if s.work > 5000000:
                        raise RuleError("endless", "classic.risk:86", "This goes on and on: it has not ended after far more steps than any round should take")
                    found_4 = False
                    if thirds := hand & ~(1 << first | 1 << second):
                        for third in members_of(thirds):
                            if SYMBOL_TABLE[first] == NO_SYMBOL or SYMBOL_TABLE[second] == NO_SYMBOL or SYMBOL_TABLE[third] == NO_SYMBOL:
                                holds = True
                            else:
                                value = SYMBOL_TABLE[first]
                                if value == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
                                value_ = SYMBOL_TABLE[second]
                                if value_ == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
                                value_2 = SYMBOL_TABLE[third]
                                if value_2 == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
                                holds = (1 << value | 1 << value_ | 1 << value_2).bit_count() != 2
                            if holds:
                                found_4 = True
                                break
                    if found_4:
                        found_3 = True
                        break
            if found_3:
                found_2 = True
                break
        if found_2:
            action = 0
    if action == 0:
        members = 0
        hand_ = s.hand[p]
        for first_ in members_of(s.hand[p]):
            found_5 = False
            if seconds_ := hand_ & ~(1 << first_):
                for second_ in members_of(seconds_):
                    s.work += 8
                    if s.work > 5000000:
                        raise RuleError("endless", "classic.risk:86", "This goes on and on: it has not ended after far more steps than any round should take")
                    found_6 = False
                    if thirds_ := hand_ & ~(1 << first_ | 1 << second_):
                        for third_ in members_of(thirds_):
                            if SYMBOL_TABLE[first_] == NO_SYMBOL or SYMBOL_TABLE[second_] == NO_SYMBOL or SYMBOL_TABLE[third_] == NO_SYMBOL:
                                holds_ = True
                            else:
                                value_3 = SYMBOL_TABLE[first_]
                                if value_3 == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
                                value_4 = SYMBOL_TABLE[second_]
                                if value_4 == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
                                value_5 = SYMBOL_TABLE[third_]
                                if value_5 == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
                                holds_ = (1 << value_3 | 1 << value_4 | 1 << value_5).bit_count() != 2
                            if holds_:
                                found_6 = True
                                break
                    if found_6:
                        found_5 = True
                        break
            if found_5:
                members |= 1 << first_
        drawn = s.bot_pick(members)
        members_ = 0
        hand_2 = s.hand[p]
        if seconds_2 := s.hand[p] & ~(1 << drawn):
            for second_2 in members_of(seconds_2):
                s.work += 8
                if s.work > 5000000:
                    raise RuleError("endless", "classic.risk:86", "This goes on and on: it has not ended after far more steps than any round should take")
                found_7 = False
                if thirds_2 := hand_2 & ~(1 << drawn | 1 << second_2):
                    for third_2 in members_of(thirds_2):
                        if SYMBOL_TABLE[drawn] == NO_SYMBOL or SYMBOL_TABLE[second_2] == NO_SYMBOL or SYMBOL_TABLE[third_2] == NO_SYMBOL:
                            holds_2 = True
                        else:
                            value_6 = SYMBOL_TABLE[drawn]
                            if value_6 == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
                            value_7 = SYMBOL_TABLE[second_2]
                            if value_7 == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
                            value_8 = SYMBOL_TABLE[third_2]
                            if value_8 == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
                            holds_2 = (1 << value_6 | 1 << value_7 | 1 << value_8).bit_count() != 2
                        if holds_2:
                            found_7 = True
                            break
                if found_7:
                    members_ |= 1 << second_2
        drawn_ = s.bot_pick(members_)
        members_2 = 0
        if thirds_3 := s.hand[p] & ~(1 << drawn | 1 << drawn_):
            for third_3 in members_of(thirds_3):
                if SYMBOL_TABLE[drawn] == NO_SYMBOL or SYMBOL_TABLE[drawn_] == NO_SYMBOL or SYMBOL_TABLE[third_3] == NO_SYMBOL:
                    holds_3 = True
                else:
                    value_9 = SYMBOL_TABLE[drawn]
                    if value_9 == NO_SYMBOL:
                        raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
                    value_10 = SYMBOL_TABLE[drawn_]
                    if value_10 == NO_SYMBOL:
                        raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
                    value_11 = SYMBOL_TABLE[third_3]
                    if value_11 == NO_SYMBOL:
                        raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
                    holds_3 = (1 << value_9 | 1 << value_10 | 1 << value_11).bit_count() != 2
                if holds_3:
                    members_2 |= 1 << third_3
        drawn_2 = s.bot_pick(members_2)
        return 0, drawn, drawn_, drawn_2
    if action == 1:
        members_3 = 0
        for target_ in members_of(s.owner_index[p]):
            result_2 = most_placed(s, p, target_)
            if 1 <= result_2:
                members_3 |= 1 << target_
        members_4 = 0
        others = EVERY_TERRITORY & ~s.owner_index[p]
        for target_2 in members_of(members_3):
            if NEIGHBOURS_TABLE[target_2] & others != 0:
                members_4 |= 1 << target_2
        drawn_3 = s.bot_pick(members_4 if members_4 != 0 else members_3)
        result_3 = most_placed(s, p, drawn_3)
        return 1, drawn_3, result_3, 0
    if action == 2:
        return 2, 0, 0, 0
    raise RuleError("stuck", "classic.risk:82", f"{PLAYER.show(p)} must choose, but has no legal choice")


def random_attacking(s: State, p: int) -> tuple[int, ...]:  # classic.risk:199
    action = -1
    best = -9223372036854775807
    ties = 0
    found = False
    others = EVERY_TERRITORY & ~s.owner_index[p]
    if sources := s.owner_index[p] & s.armies_over_1:
        for source in members_of(sources):
            if NEIGHBOURS_TABLE[source] & others != 0:
                found = True
                break
    if found:
        best = 0
        ties = 1
        action = 0
    if 0 >= best:
        if 0 > best:
            best = 0
            ties = 1
            action = 1
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 1
    if action == 0:
        members = 0
        others_ = EVERY_TERRITORY & ~s.owner_index[p]
        if sources_ := s.owner_index[p] & s.armies_over_1:
            for source_ in members_of(sources_):
                if NEIGHBOURS_TABLE[source_] & others_ != 0:
                    members |= 1 << source_
        drawn_ = s.bot_pick(members)
        legal = NEIGHBOURS_TABLE[drawn_] & ~s.owner_index[p]
        drawn_2 = s.bot_pick(legal)
        return 0, drawn_, drawn_2
    if action == 1:
        return 1, 0, 0
    raise RuleError("stuck", "classic.risk:199", f"{PLAYER.show(p)} must choose, but has no legal choice")


def baseline_attacking(s: State, p: int) -> tuple[int, ...]:  # classic.risk:199
    action = -1
    best = -9223372036854775807
    ties = 0
    best = 0
    ties = 1
    action = 1
    best_source = 0
    best_target = 0
    top = best
    ties_ = 0
    others = EVERY_TERRITORY & ~s.owner_index[p]
    if sources := s.owner_index[p] & s.armies_over_1:
        for source in members_of(sources):
            at_most = s.armies[source]
            if at_most >= top:
                if targets := NEIGHBOURS_TABLE[source] & others:
                    for target in members_of(targets):
                        value = s.armies[source] - s.armies[target]
                        score = value if value >= 2 else -1
                        if score >= top:
                            if score > top:
                                top = score
                                ties_ = 1
                                best_source = source
                                best_target = target
                            else:
                                ties_ += 1
                                drawn = s.toss(ties_)
                                if drawn == 0:
                                    best_source = source
                                    best_target = target
    if ties_ > 0:
        if top > best:
            best = top
            ties = 1
            action = 0
        else:
            ties += 1
            drawn_ = s.toss(ties)
            if drawn_ == 0:
                action = 0
    if action == 0:
        return 0, best_source, best_target
    if action == 1:
        return 1, 0, 0
    raise RuleError("stuck", "classic.risk:199", f"{PLAYER.show(p)} must choose, but has no legal choice")


def cautious_attacking(s: State, p: int) -> tuple[int, ...]:  # classic.risk:199
    action = -1
    best = -9223372036854775807
    ties = 0
    best = 0
    ties = 1
    action = 1
    best_source = 0
    best_target = 0
    top = best
    ties_ = 0
    others = EVERY_TERRITORY & ~s.owner_index[p]
    if sources := s.owner_index[p] & s.armies_over_1:
        for source in members_of(sources):
            at_most = s.armies[source]
            if at_most >= top:
                if targets := NEIGHBOURS_TABLE[source] & others:
                    for target in members_of(targets):
                        score = s.armies[source] - s.armies[target] if s.armies[source] // 2 > s.armies[target] else -1
                        if score >= top:
                            if score > top:
                                top = score
                                ties_ = 1
                                best_source = source
                                best_target = target
                            else:
                                ties_ += 1
                                drawn = s.toss(ties_)
                                if drawn == 0:
                                    best_source = source
                                    best_target = target
    if ties_ > 0:
        if top > best:
            best = top
            ties = 1
            action = 0
        else:
            ties += 1
            drawn_ = s.toss(ties)
            if drawn_ == 0:
                action = 0
    if action == 0:
        return 0, best_source, best_target
    if action == 1:
        return 1, 0, 0
    raise RuleError("stuck", "classic.risk:199", f"{PLAYER.show(p)} must choose, but has no legal choice")


def continental_attacking(s: State, p: int) -> tuple[int, ...]:  # classic.risk:199
    action = -1
    best = -9223372036854775807
    ties = 0
    best = 0
    ties = 1
    action = 1
    best_source = 0
    best_target = 0
    top = best
    ties_ = 0
    others = EVERY_TERRITORY & ~s.owner_index[p]
    if sources := s.owner_index[p] & s.armies_over_1:
        for source in members_of(sources):
            if targets := NEIGHBOURS_TABLE[source] & others:
                for target in members_of(targets):
                    score = foothold(s, p, target) + 1 if s.armies[source] - s.armies[target] >= 2 else -1
                    if score >= top:
                        if score > top:
                            top = score
                            ties_ = 1
                            best_source = source
                            best_target = target
                        else:
                            ties_ += 1
                            drawn = s.toss(ties_)
                            if drawn == 0:
                                best_source = source
                                best_target = target
    if ties_ > 0:
        if top > best:
            best = top
            ties = 1
            action = 0
        else:
            ties += 1
            drawn_ = s.toss(ties)
            if drawn_ == 0:
                action = 0
    if action == 0:
        return 0, best_source, best_target
    if action == 1:
        return 1, 0, 0
    raise RuleError("stuck", "classic.risk:199", f"{PLAYER.show(p)} must choose, but has no legal choice")


def collector_attacking(s: State, p: int) -> tuple[int, ...]:  # classic.risk:199
    action = -1
    best = -9223372036854775807
    ties = 0
    best = 0
    ties = 1
    action = 1
    best_source = 0
    best_target = 0
    top = best
    ties_ = 0
    others = EVERY_TERRITORY & ~s.owner_index[p]
    if sources := s.owner_index[p] & s.armies_over_1:
        for source in members_of(sources):
            if targets := NEIGHBOURS_TABLE[source] & others:
                for target in members_of(targets):
                    if s.armies[source] - s.armies[target] < (8 if s.conquered else 2):
                        value = -1
                    else:
                        value_ = s.armies[target] + 1
                        if value_ > LARGEST:
                            raise RuleError("out-of-range", "classic.risk:568", "`1 + armies[target]` is too large: numbers go no further from 0 than 9223372036854775807")
                        value = 100 // value_ + 1
                    if value >= top:
                        if value > top:
                            top = value
                            ties_ = 1
                            best_source = source
                            best_target = target
                        else:
                            ties_ += 1
                            drawn = s.toss(ties_)
                            if drawn == 0:
                                best_source = source
                                best_target = target
    if ties_ > 0:
        if top > best:
            best = top
            ties = 1
            action = 0
        else:
            ties += 1
            drawn_ = s.toss(ties)
            if drawn_ == 0:
                action = 0
    if action == 0:
        return 0, best_source, best_target
    if action == 1:
        return 1, 0, 0
    raise RuleError("stuck", "classic.risk:199", f"{PLAYER.show(p)} must choose, but has no legal choice")


def random_fortifying(s: State, p: int) -> tuple[int, ...]:  # classic.risk:427
    action = -1
    best = -9223372036854775807
    ties = 0
    found = False
    owner_index = s.owner_index[p]
    if sources := s.owner_index[p] & s.armies_over_1:
        for source in members_of(sources):
            if 1 <= min(s.armies[source], s.armies[source] - 1) and (reachable_from(source, owner_index, NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source] & owner_index) & ~(1 << source) != 0:
                found = True
                break
    if found:
        best = 0
        ties = 1
        action = 0
    if 0 >= best:
        if 0 > best:
            best = 0
            ties = 1
            action = 1
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 1
    if action == 0:
        members = 0
        owner_index_ = s.owner_index[p]
        if sources_ := s.owner_index[p] & s.armies_over_1:
            for source_ in members_of(sources_):
                if 1 <= min(s.armies[source_], s.armies[source_] - 1) and (reachable_from(source_, owner_index_, NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source_] & owner_index_) & ~(1 << source_) != 0:
                    members |= 1 << source_
        drawn_ = s.bot_pick(members)
        legal = (reachable_from(drawn_, s.owner_index[p], NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[drawn_] & s.owner_index[p]) & ~(1 << drawn_)
        drawn_2 = s.bot_pick(legal)
        high = s.armies[drawn_] - 1
        if high > s.armies[drawn_]:
            high = s.armies[drawn_]
        drawn_3 = s.toss(high)
        value = 1 + drawn_3
        if value > LARGEST:
            raise RuleError("out-of-range", "classic.risk:427", "`phase fortifying(p: Player): > To end your turn, you may ...` is too large: numbers go no further from 0 than 9223372036854775807")
        return 0, drawn_, drawn_2, value
    if action == 1:
        return 1, 0, 0, 0
    raise RuleError("stuck", "classic.risk:427", f"{PLAYER.show(p)} must choose, but has no legal choice")


def baseline_fortifying(s: State, p: int) -> tuple[int, ...]:  # classic.risk:427
    action = -1
    best = -9223372036854775807
    ties = 0
    best = 0
    ties = 1
    action = 1
    best_source = 0
    best_target = 0
    top = best
    ties_ = 0
    owner_index = s.owner_index[p]
    others = EVERY_TERRITORY & ~s.owner_index[p]
    if sources := s.owner_index[p] & s.armies_over_1:
        for source in members_of(sources):
            at_most = s.armies[source]
            if at_most >= top:
                if targets := (reachable_from(source, owner_index, NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source] & owner_index) & ~(1 << source):
                    for target in members_of(targets):
                        score = s.armies[source] if NEIGHBOURS_TABLE[target] & others != 0 and NEIGHBOURS_TABLE[source] & others == 0 else -1
                        if score >= top and 1 <= min(s.armies[source], s.armies[source] - 1):
                            if score > top:
                                top = score
                                ties_ = 1
                                best_source = source
                                best_target = target
                            else:
                                ties_ += 1
                                drawn = s.toss(ties_)
                                if drawn == 0:
                                    best_source = source
                                    best_target = target
    if ties_ > 0:
        if top > best:
            best = top
            ties = 1
            action = 0
        else:
            ties += 1
            drawn_ = s.toss(ties)
            if drawn_ == 0:
                action = 0
    if action == 0:
        amount = s.armies[best_source] - 1
        if amount > s.armies[best_source]:
            amount = s.armies[best_source]
        return 0, best_source, best_target, amount
    if action == 1:
        return 1, 0, 0, 0
    raise RuleError("stuck", "classic.risk:427", f"{PLAYER.show(p)} must choose, but has no legal choice")


class RandomStrategy:
    deploy_army_garrisoned = random_deploy_army_garrisoned
    earn_card_card_wanted = random_earn_card_card_wanted
    battle_again = random_battle_again
    commit_attackers_attackers = random_commit_attackers_attackers
    commit_defenders_defenders = random_commit_defenders_defenders
    move_in_occupiers = random_move_in_occupiers
    windfall_windfall_post = random_windfall_windfall_post
    storm_defenders = random_storm_defenders
    reinforcing = random_reinforcing
    attacking = random_attacking
    fortifying = random_fortifying


class BaselineStrategy:
    deploy_army_garrisoned = baseline_deploy_army_garrisoned
    earn_card_card_wanted = baseline_earn_card_card_wanted
    battle_again = baseline_battle_again
    commit_attackers_attackers = baseline_commit_attackers_attackers
    commit_defenders_defenders = baseline_commit_defenders_defenders
    move_in_occupiers = baseline_move_in_occupiers
    windfall_windfall_post = baseline_windfall_windfall_post
    storm_defenders = baseline_storm_defenders
    reinforcing = baseline_reinforcing
    attacking = baseline_attacking
    fortifying = baseline_fortifying


class CautiousStrategy:
    deploy_army_garrisoned = baseline_deploy_army_garrisoned
    earn_card_card_wanted = baseline_earn_card_card_wanted
    battle_again = cautious_battle_again
    commit_attackers_attackers = baseline_commit_attackers_attackers
    commit_defenders_defenders = baseline_commit_defenders_defenders
    move_in_occupiers = cautious_move_in_occupiers
    windfall_windfall_post = baseline_windfall_windfall_post
    storm_defenders = baseline_storm_defenders
    reinforcing = cautious_reinforcing
    attacking = cautious_attacking
    fortifying = baseline_fortifying


class ContinentalStrategy:
    deploy_army_garrisoned = continental_deploy_army_garrisoned
    earn_card_card_wanted = baseline_earn_card_card_wanted
    battle_again = baseline_battle_again
    commit_attackers_attackers = baseline_commit_attackers_attackers
    commit_defenders_defenders = baseline_commit_defenders_defenders
    move_in_occupiers = continental_move_in_occupiers
    windfall_windfall_post = baseline_windfall_windfall_post
    storm_defenders = baseline_storm_defenders
    reinforcing = continental_reinforcing
    attacking = continental_attacking
    fortifying = baseline_fortifying


class CollectorStrategy:
    deploy_army_garrisoned = baseline_deploy_army_garrisoned
    earn_card_card_wanted = baseline_earn_card_card_wanted
    battle_again = baseline_battle_again
    commit_attackers_attackers = baseline_commit_attackers_attackers
    commit_defenders_defenders = baseline_commit_defenders_defenders
    move_in_occupiers = collector_move_in_occupiers
    windfall_windfall_post = baseline_windfall_windfall_post
    storm_defenders = baseline_storm_defenders
    reinforcing = collector_reinforcing
    attacking = collector_attacking
    fortifying = baseline_fortifying


# What a game can raise.


class RuleError(Exception):
    """The rules asked for something impossible, such as a negative Count or a division by zero."""

    def __init__(self, code: str, place: str, cause: str, occasion: str = "") -> None:
        super().__init__(code, place, cause, occasion)
        self.code, self.place, self.cause, self.occasion = code, place, cause, occasion
        self.file, _, line = place.rpartition(":")
        self.line = int(line)

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}" + (f" ({self.occasion})" if self.occasion else "")


class IllegalMove(ValueError):
    """A move was refused, and the game is as it was. `sentence` is what the player should read."""

    def __init__(self, sentence: str, place: str = "", requirement: str = "") -> None:
        super().__init__(sentence, place, requirement)
        self.sentence, self.place, self.requirement = sentence, place, requirement

    def __str__(self) -> str:
        return self.sentence + (f" ({self.place})" if self.place else "")


class SaveError(ValueError):
    """A saved game is damaged, or belongs to other rules."""


class GameOver(Exception):
    """Leaves every step at once when the game ends. Never reaches a caller."""


# A set is an int with one bit for each member of its kind.


def subsets(first: int, count: int) -> list[tuple[int, ...]]:
    """The members of every set over `count` members from `first`, by its bits."""
    table: list[tuple[int, ...]] = [()]
    for member in range(first, first + count):
        table += [(*members, member) for members in table]
    return table


BITS_0, BITS_11, BITS_22, BITS_33 = (subsets(first, 11) for first in (0, 11, 22, 33))


@lru_cache(maxsize=4096)
def members_of(bits: int) -> tuple[int, ...]:
    found = (
        BITS_0[bits & 0x7FF] + BITS_11[bits >> 11 & 0x7FF] + BITS_22[bits >> 22 & 0x7FF] + BITS_33[bits >> 33 & 0x7FF]
    )
    if bits <= 0xFFFFFFFFFFF:
        return found
    rest, higher = bits >> 44 << 44, []
    while rest:
        first = (rest & -rest).bit_length() - 1
        higher += [first + member for member in BITS_0[rest >> first & 0x7FF]]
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
    """For each 11 bits of a set, and each value of them, which of `sets` it has a member in common with."""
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


# The shape of a value: how it reads in a sentence, in JSON, and as 64-bit words.


LARGEST = 2**63 - 1
NO_NUMBER = -(2**63)
WORD = 2**64 - 1
LONGEST_LIST = 64


def in_words(items: Sequence[str], conjunction: str = "and") -> str:
    if len(items) < 2:
        return items[0] if items else "nothing"
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


def with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'AEIOUaeiou' else 'a'} {noun}"


def spaced(name: str) -> str:
    """`NorthAfrica` as "North Africa", `open_borders` as "open borders"."""
    return re.sub(r"(?<=[a-z])(?=[A-Z0-9])", " ", name).replace("_", " ").strip() or name


class Shape:
    def show(self, value: Any) -> str:
        return str(value)

    def export(self, value: Any) -> Any:
        return value

    def parse(self, given: Any) -> Any:
        """The reverse of `export`. Raises ValueError, saying what was wanted."""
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

    def parse(self, given: Any) -> int:
        if isinstance(given, bool) or not hasattr(given, "__index__"):
            raise ValueError("a whole number")
        if not self.low <= int(given) <= self.high:
            raise ValueError(f"a number from {self.low} to {self.high}")
        return int(given)


class Kind(Shape):
    """Members are numbered from 0, and `none` is one past the last."""

    def __init__(self, name: str, members: Sequence[str], labels: Mapping[str, str] | None = None) -> None:
        self.name, self.members, self.labels = name, members, labels or {}
        self.none = len(members)
        self.numbers = {member: number for number, member in enumerate(members)}

    def show(self, value: int) -> str:
        return self.labels.get(self.members[value]) or spaced(self.members[value])

    def export(self, value: int) -> Any:
        return self.members[value]

    def parse(self, given: Any) -> int:
        if not isinstance(given, str) or given not in self.numbers:
            raise ValueError(f"the name of {with_article(self.name)}")
        return self.numbers[given]


class Truth(Kind):
    def __init__(self) -> None:
        super().__init__("Bool", ("false", "true"), {"false": "no", "true": "yes"})

    def export(self, value: int) -> bool:
        return bool(value)

    def parse(self, given: Any) -> bool:
        if not isinstance(given, bool):
            raise ValueError("true or false")
        return given


class Maybe(Shape):
    def __init__(self, inner: Numbers | Kind) -> None:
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

    def show(self, value: int) -> str:
        return in_words([self.kind.show(member) for member in members_of(value)])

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
    def __init__(self, item: Shape) -> None:
        self.item = item

    def show(self, value: Sequence[int]) -> str:
        return ", ".join(map(self.item.show, value)) or "nothing"

    def export(self, value: Sequence[int]) -> list[Any]:
        return [self.item.export(item) for item in value]

    def parse(self, given: Any) -> tuple[int, ...]:
        if not isinstance(given, list) or len(given) > LONGEST_LIST:
            raise ValueError(f"a list of at most {LONGEST_LIST} items")
        return tuple(map(self.item.parse, given))

    def to_words(self, value: Sequence[int]) -> list[int]:
        return [len(value), *(item & WORD for item in value), *[0] * (LONGEST_LIST - len(value))]

    def from_words(self, words: Iterator[int]) -> tuple[int, ...]:
        length = next(words)
        return tuple([self.item.from_words(words) for _ in range(LONGEST_LIST)][:length])


BOOL = Truth()


# The random numbers of a game. How they are drawn is part of the saved format, and the native engine's is the same.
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
    """One for dice and one for bots, so that a game replayed without its bots rolls the same."""
    base = mix(mix(seed) + number)
    return mix(base) << 64 | mix(base + 1) | 1, mix(base + 2) << 64 | mix(base + 3) | 1


@cache
def dice_per_draw(sides: int) -> int:
    return max(count for count in range(1, 33) if sides**count <= 2**32)


def sorted_rolls(count: int, sides: int) -> tuple[tuple[int, ...], ...]:
    """Every throw of a few dice, highest first. Empty where there are too many to list."""
    throws = product(range(1, sides + 1), repeat=count) if 0 < count <= 12 and sides**count <= 1296 else ()
    return tuple(tuple(sorted(throw, reverse=True)) for throw in throws)


SORTED_ROLLS: dict[int, tuple[tuple[int, ...], ...]] = {}  # by count << 10 | sides


class Chance:
    __slots__ = ("bot_stream", "dice_stream")
    dice_stream: int
    bot_stream: int

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        """One draw serves a group of dice: they are its leading digits, in base `sides`."""
        faces = []
        group, rest = dice_per_draw(sides), 0
        for die in range(count):
            if die % group == 0:
                self.dice_stream = self.dice_stream * MULTIPLIER & STREAM
                rest = self.dice_stream >> 64
            rest = (rest & WORD) * sides
            faces.append((rest >> 64) + 1)
        return tuple(faces)

    def roll_sorted(self, count: int, sides: int) -> tuple[int, ...]:
        try:
            table = SORTED_ROLLS[count << 10 | sides]
        except KeyError:
            table = SORTED_ROLLS[count << 10 | sides] = sorted_rolls(count, sides)
        if not table:
            return tuple(sorted(self.roll(count, sides), reverse=True))
        self.dice_stream = stream = self.dice_stream * MULTIPLIER & STREAM
        return table[(stream >> 64) * len(table) >> 64]

    def pick(self, options: Sequence[int]) -> int:
        self.dice_stream = stream = self.dice_stream * MULTIPLIER & STREAM
        return options[(stream >> 64) * len(options) >> 64]

    def toss(self, ways: int) -> int:
        """No draw without a choice, since a live game never asks a bot a forced question."""
        if ways == 1:
            return 0
        self.bot_stream = stream = self.bot_stream * MULTIPLIER & STREAM
        return (stream >> 64) * ways >> 64

    def bot_pick(self, bits: int) -> int:
        options = members_of(bits)
        if (ways := len(options)) == 1:
            return options[0]
        self.bot_stream = stream = self.bot_stream * MULTIPLIER & STREAM
        return options[(stream >> 64) * ways >> 64]


# How a generated module describes its game to the code that runs it.


MAX_ROUNDS = 500  # unless the caller says otherwise
MOST_EVENTS = 100_000  # between two decisions


class BaseState(Chance):
    """A generated `State` adds the spec's own fields."""

    __slots__ = ("bots", "checking", "log", "phase", "place", "round", "seats", "turns", "winners", "work")
    bots: Sequence[Any]  # each player's strategy, or None to wait for an answer
    checking: bool
    log: list[tuple[int, str]] | None
    phase: int
    place: list[int]
    round: int
    seats: int
    turns: int
    winners: int
    work: int

    def say(self, audience: int, text: str) -> None:
        if self.log is not None and len(self.log) < MOST_EVENTS:
            self.log.append((audience, text))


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
    legal: Callable[..., Iterator[int]]
    domain: Callable[..., Iterator[int]]


class Guard(NamedTuple):
    name: str
    place: str
    needs: int
    refusal: Callable[..., str | None]


class Move(NamedTuple):
    name: str
    stages: tuple[Stage, ...]
    guards: tuple[Guard, ...] = ()


class Question(NamedTuple):
    """An answer is a list of numbers: for a phase the action and then its parameters, for an `ask` one value."""

    name: str
    place: str
    answer: str  # the attribute of a strategy that answers it
    context: tuple[Shape, ...]
    moves: tuple[Move, ...]
    width: int
    actions: Callable[..., Iterator[int]] | None = None
    prompt: Callable[..., str] | None = None
    secret: bool = False

    def split(self, answer: Sequence[int]) -> tuple[Move, Sequence[int]]:
        return (self.moves[answer[0]], answer[1:]) if self.actions else (self.moves[0], answer)

    def is_complete(self, answer: Sequence[int]) -> bool:
        if not answer:
            return False
        move, values = self.split(answer)
        return len(values) == len(move.stages)

    def shape_after(self, answer: Sequence[int]) -> Shape:
        if self.actions and not answer:
            return action_kind(tuple(move.name for move in self.moves))
        move, values = self.split(answer)
        return move.stages[len(values)].shape

    def padded(self, answer: Sequence[int]) -> Any:
        """As the waiting step takes it."""
        return answer[0] if self.width == 1 else [*answer, *[0] * (self.width - len(answer))]

    def export(self, answer: Sequence[int]) -> list[Any]:
        return [self.shape_after(answer[:at]).export(value) for at, value in enumerate(answer)]

    def options(self, state: BaseState, context: Sequence[Any], answer: Sequence[int]) -> list[int]:
        if self.actions and not answer:
            return list(self.actions(state, *context))
        move, values = self.split(answer)
        return list(move.stages[len(values)].legal(state, *context, *values))


@cache
def action_kind(names: tuple[str, ...]) -> Kind:
    return Kind("Action", names)


class Edition(NamedTuple):
    """The very text that a game's rules had."""

    digest: str
    rules: str  # a record of them, compressed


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
    start: Callable[[BaseState], None]
    build_indexes: Callable[[BaseState], None]
    set_up: Callable[[BaseState], Any]
    play_round: Callable[[BaseState], Any]
    measure_end: Callable[[BaseState], None] | None = None
    is_out: Callable[[BaseState, int], bool] | None = None

    @property
    def default_players(self) -> int:
        return min(self.player_counts, key=lambda count: abs(count - 4))

    def check_players(self, players: int) -> None:
        if type(players) is not int or players not in self.player_counts:
            counts = in_words([str(count) for count in self.player_counts], "or")
            raise ValueError(f"{self.title} is for {counts} players, not {players!r}")

    def check_strategy(self, name: str) -> None:
        if name not in self.strategies:
            raise ValueError(f"There is no bot called {name!r}. This game has {in_words(list(self.strategies))}")

    def new_state(self, players: int, seed: int, number: int = 0, checking: bool = False) -> BaseState:
        state = self.state()
        state.seats, state.checking, state.log = (1 << players) - 1, checking, None
        state.bots = [None] * len(self.player.members)
        state.dice_stream, state.bot_stream = streams(seed, number)
        self.start(state)
        return state

    def copy_state(self, state: BaseState) -> BaseState:
        twin = self.state.__new__(self.state)
        twin.dice_stream, twin.bot_stream, twin.bots, twin.log = state.dice_stream, state.bot_stream, state.bots, None
        for field in self.layout:
            setattr(twin, field.attribute, copied(getattr(state, field.attribute), len(field.kinds)))
        return twin


def copied(value: Any, depth: int) -> Any:
    return value if depth == 0 else value[:] if depth == 1 else [copied(row, depth - 1) for row in value]


# Reading a move as a player gives it, and saying why it is refused.


STUCK = "must choose, but has no legal choice"
MOST_TRIED = 2000


class Referee:
    """Judges answers to one question. `position` gives a copy of the state, and the question's context."""

    def __init__(
        self,
        question: Question,
        options: Callable[[Sequence[int]], Sequence[int]],
        position: Callable[[], Position],
    ) -> None:
        self.question, self.options, self.position = question, options, position

    def extend(self, answer: Sequence[int], given: Sequence[Any]) -> list[int]:
        """The answer with the given values added, if it can still be completed to a legal move."""
        question, longer = self.question, list(answer)
        legal = True
        for value in given:
            if question.is_complete(longer):
                name = question.split(longer)[0].name
                raise IllegalMove(f"`{name}` is complete without {value!r}", question.place)
            shape = question.shape_after(longer)
            try:
                parsed = shape.parse(value)
            except ValueError:
                raise self._not_an_option(longer, repr(value)[:60], legal, spelt=True) from None
            was_legal, legal = legal, legal and parsed in self.options(longer)
            if not legal and (longer or not question.actions) and parsed not in self._domain(longer):
                raise self._not_an_option(longer, shape.show(parsed), was_legal)
            longer.append(parsed)
        if not legal:
            raise self._broken(longer) or self._dead_end(longer)
        return longer

    def _domain(self, answer: Sequence[int]) -> list[int]:
        state, context = self.position()
        move, values = self.question.split(answer)
        try:
            return list(move.stages[len(values)].domain(state, *context, *values))
        except RuleError:
            return []

    def _not_an_option(self, answer: Sequence[int], shown: str, legal: bool, spelt: bool = False) -> IllegalMove:
        question = self.question
        if question.actions and not answer:
            names = in_words([question.moves[action].name for action in self.options(answer)], "or")
            return IllegalMove(f"{shown} is not an action here. You can choose {names}", question.place)
        if broken := self._broken(answer):
            return broken
        move, values = question.split(answer)
        stage = move.stages[len(values)]
        offered = summary(stage.shape, self.options(answer) if legal else self._domain(answer), spelt)
        return IllegalMove(f"{shown} is not an option for {stage.name}. {offered}", stage.place)

    def _broken(self, answer: Sequence[int]) -> IllegalMove | None:
        """The first requirement that these values already break."""
        move, values = self.question.split(answer)
        found = first_broken(move, *self.position(), values)
        return IllegalMove(found[1], found[0].place, found[0].name) if found else None

    def _dead_end(self, answer: Sequence[int]) -> IllegalMove:
        """Nothing is wrong yet, but nothing can follow. Blame what stops the attempt that gets furthest."""
        move, values = self.question.split(answer)
        state, context = self.position()
        endings = islice(self._endings(list(answer)), MOST_TRIED)
        found = [first_broken(move, state, context, self.question.split(ending)[1]) for ending in endings]
        if broken := [pair for pair in found if pair]:
            guard, sentence = max(broken, key=lambda pair: move.guards.index(pair[0]))
            return IllegalMove(sentence, guard.place, guard.name)
        if len(values) == len(move.stages):
            return IllegalMove(f"`{move.name}` is not allowed now", self.question.place)
        stage = move.stages[len(values)]
        return IllegalMove(f"`{move.name}` cannot be completed: no {stage.name} would do", stage.place)

    def _endings(self, answer: list[int]) -> Iterator[list[int]]:
        options = [] if self.question.is_complete(answer) else self._domain(answer)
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
    """`spelt` gives each option as a program must write it, rather than as it reads."""
    if not options:
        return "There is none"
    if isinstance(shape, Numbers) and 2 < len(options) == options[-1] - options[0] + 1:
        return f"Choose from {options[0]} to {options[-1]}"
    shown = [repr(shape.export(option)) if spelt else shape.show(option) for option in options[:12]]
    return "Choose " + in_words([*shown, *([f"{len(options) - 12} more"] if len(options) > 12 else [])], "or")


# The part of a game in progress that differs between the engines.


class Pending(NamedTuple):
    question: Question
    player: int


class Core(Protocol):
    """Runs set-up or one round, from a copy of the state at its start. None means that it has ended."""

    def begin(self) -> Pending | None: ...
    def resume(self, answer: Sequence[int], forced: bool) -> Pending | None: ...
    def options(self, answer: Sequence[int]) -> list[int]: ...
    def suggest(self, strategy: str) -> list[int]: ...
    def position(self) -> Position: ...
    def take_events(self) -> Iterable[tuple[int, str]] | None: ...
    def set_streams(self, dice: int | None, bots: int) -> None: ...
    def clone(self) -> Core | None: ...


class PythonCore:
    def __init__(self, rules: Rules, state: BaseState) -> None:
        self.rules, self.state = rules, rules.copy_state(state)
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

    def take_events(self) -> list[tuple[int, str]]:
        events, self.state.log = self.state.log or [], []
        return events

    def set_streams(self, dice: int | None, bots: int) -> None:
        self.state.dice_stream, self.state.bot_stream = dice or self.state.dice_stream, bots

    def clone(self) -> Core | None:
        return None  # a generator cannot be copied, so the game replays its answers instead


# A position as JSON: the state at the start of the round, by name, and the answers given since.


SAVE_FORMAT, SAVE_VERSION = "rulec position", 1
LONGEST_SAVE = 100_000_000  # characters


class Saved(NamedTuple):
    checkpoint: BaseState
    max_rounds: int
    history: list[Any]  # each a list of one answer's values, or {"dice": stream} where a copy took other dice
    partial: list[Any]
    bot_stream: int


def tabulate(kinds: Sequence[Kind], cell: Callable[..., Any], *at: int) -> Any:
    """Nested dicts by member name. A cell that gives `...` is left out."""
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
        rows, export = getattr(state, field.attribute), field.shape.export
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
            **({"edition": edition._asdict()} if edition else {}),
        }
    )


def save_in(rules: Rules, text: str | bytes) -> dict[str, Any]:
    """The JSON of a position that names these rules."""
    if len(text) > LONGEST_SAVE:
        raise SaveError(f"A saved game is at most {LONGEST_SAVE:,} characters long")
    try:
        data = json.loads(text.lstrip("\ufeff") if isinstance(text, str) else text)
    except (ValueError, RecursionError) as error:
        raise SaveError(f"This is not a saved game, or it is damaged: {error}") from None
    if not isinstance(data, dict) or data.get("format") != SAVE_FORMAT:
        raise SaveError("This is not a saved game")
    if data.get("version") != SAVE_VERSION:
        raise SaveError(
            f"This game was saved in version {data.get('version')!r} of the format. Upgrade rulec to open it"
        )
    named = entry(data, "rules", dict)
    saved_under, playing = [entry(named, "title", str), *entry(named, "changes", list)], [rules.title, *rules.changes]
    if saved_under != playing:
        raise SaveError(f"This game was saved under {' + '.join(map(str, saved_under))}, not {' + '.join(playing)}")
    return data


def edition_in(data: dict[str, Any]) -> Edition | None:
    """None for a position from the first release."""
    if "edition" not in data:
        return None
    return Edition(*(entry(entry(data, "edition", dict), key, str) for key in Edition._fields))


def read_save(rules: Rules, data: dict[str, Any]) -> Saved:
    players, checkpoint = entry(data, "players", int), entry(data, "checkpoint", dict)
    if players not in rules.player_counts:
        raise SaveError(f"{rules.title} cannot have {players} players")
    state = rules.new_state(players, 0, checking=entry(data, "check_invariants", bool))
    state.round, state.turns = (parsed(Numbers(0, 2**62), checkpoint.get(key), key) for key in ("round", "turns"))
    state.dice_stream = read_stream(checkpoint, "dice")
    restore_fields(rules, state, entry(checkpoint, "state", dict))
    max_rounds = parsed(Numbers(0), data.get("max_rounds"), "max_rounds")
    return Saved(
        state, max_rounds, entry(data, "answers", list), entry(data, "partial", list), read_stream(data, "bots")
    )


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


def entry(data: dict[str, Any], key: str, wanted: type) -> Any:
    if type(data.get(key)) is not wanted:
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


# A game in progress, one decision at a time.


MOST_FORCED = 100_000  # answers in a row that nobody was asked for


class Decision:
    """Who chooses now, and what. `chosen` is the part of the move that is already made."""

    def __init__(
        self, rules: Rules, pending: Pending, partial: Sequence[int], position: Callable[[], Position]
    ) -> None:
        self._rules, self._question, self._partial, self._position = rules, pending.question, partial, position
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
            return f"{spaced(self.phase).capitalize()}: choose an action"
        made = [self._question.shape_after(self._partial[:at]).show(value) for at, value in enumerate(self._partial)]
        return f"{', '.join([made[0].capitalize(), *made[1:]])}: choose the {spaced(self.choice)}"

    def label(self, option: Any) -> str:
        """How one of `legal_moves()` reads to a person."""
        shape = self._question.shape_after(self._partial)
        return shape.show(shape.parse(option))

    def __repr__(self) -> str:
        return f"Decision(player={self.player!r}, phase={self.phase!r}, prompt={self.prompt!r})"


class Answer(NamedTuple):
    pending: Pending
    values: Sequence[int]


class BaseGame:
    """`number` picks a game of a batch: `Game(seed=s, number=i)` rolls the dice of game `i` of `simulate(seed=s)`."""

    rules: ClassVar[Rules]
    edition: ClassVar[Edition | None] = None
    _partial: list[int]
    _seen: Position | None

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
        self._events: list[Iterable[tuple[int, str]]] = []  # who was told what, after each answer
        self._begin(self.rules.new_state(players, seed, operator.index(number), bool(check_invariants)))
        self._settle()

    def _new_core(self, state: BaseState) -> Core:
        return PythonCore(self.rules, state)

    # What there is to know

    @property
    def players(self) -> list[str]:
        return [self.rules.player.members[seat] for seat in members_of(self._checkpoint.seats)]

    @property
    def round(self) -> int:
        return self._checkpoint.round

    @property
    def over(self) -> bool:
        """True once someone has won, or `max_rounds` have been played. A game that was cut off has no ranking."""
        return self._pending is None

    @property
    def winners(self) -> list[str]:
        return [self.rules.player.members[player] for player in members_of(self._position()[0].winners)]

    @property
    def ranking(self) -> list[list[str]]:
        """The places from first to last, each a list of the players who share it."""
        places, names = self._position()[0].place, self.rules.player.members
        return [
            [name for name, p in zip(names, places, strict=True) if p == place] for place in sorted(set(places) - {0})
        ]

    @property
    def decision(self) -> Decision | None:
        if self._pending is None:
            return None
        position = self._position()
        return Decision(self.rules, self._pending, self._partial, lambda: position)

    def legal_moves(self) -> list[Any]:
        """The options of this stage: actions, or values of the next parameter. Each leads on to a legal move."""
        if self._pending is None:
            return []
        return list(map(self._pending.question.shape_after(self._partial).export, self._options(self._partial)))

    def view(self, player: str | int | None = None) -> dict[str, Any]:
        """The state and public rules by name, without what the player may not see. None is a spectator."""
        state, viewer = self._position()[0], self._viewer(player)
        everyone = state.seats
        seen: dict[str, Any] = {"round": state.round}

        def table(
            kinds: Sequence[Kind], shape: Shape, value: Callable[..., Any], seen_by: Callable[..., int] | None
        ) -> Any:
            def cell(*at: int) -> Any:
                absent = any(
                    kind is self.rules.player and self._is_empty_seat(i) for kind, i in zip(kinds, at, strict=True)
                )
                state.work, needed = 0, viewer or everyone
                hidden = absent or (seen_by is not None and seen_by(state, *at) & needed != needed)
                return ... if hidden else shape.export(value(state, *at))

            return tabulate(kinds, cell)

        for field in self.rules.fields:
            rows = getattr(state, field.attribute)
            seen[field.name] = table(
                field.kinds, field.shape, lambda _, *at, rows=rows: cell_of(rows, at), field.seen_by
            )
            if field.else_none and seen[field.name] is ...:
                seen[field.name] = None
        for rule in self.rules.public:
            seen[rule.name] = table(rule.kinds, rule.shape, rule.value, None)
        return {name: value for name, value in seen.items() if value is not ...}

    def events(self, player: str | int | None = None, since: int = 0) -> list[str]:
        """What the player has been told. A loaded game remembers from the start of its round."""
        needed = self._viewer(player) or self._checkpoint.seats
        return [text for told in self._events for audience, text in told if audience & needed == needed][since:]

    def _is_empty_seat(self, player: int) -> bool:
        return self._checkpoint.seats.bit_count() <= player < self.rules.seat_count

    def _viewer(self, player: str | int | None) -> int:
        if player is None:
            return 0
        seat = self.rules.player.numbers.get(player) if isinstance(player, str) else player
        if seat not in members_of(self._checkpoint.seats):
            raise ValueError(f"{player!r} is not playing. The players are {', '.join(self.players)}")
        return 1 << seat

    # Moving

    def apply(self, *move: Any) -> None:
        """Take one option of `legal_moves()`, or several stages at once. Raises IllegalMove, changing nothing."""
        if self._pending is None:
            raise IllegalMove("The game is over")
        if len(move) == 1 and isinstance(move[0], list | tuple):
            move = tuple(move[0])
        if not move:
            raise IllegalMove("No move was given")
        self._go_on(self._judge(self._partial, move))

    def _go_on(self, answer: list[int]) -> None:
        assert self._pending is not None
        if not self._pending.question.is_complete(answer):
            self._partial = answer
            return
        before = self._checkpoint, self._history, len(self._history), self._partial, len(self._events)
        try:
            self._answer(answer, forced=False)
            self._settle()
        except RuleError:
            self._rewind(*before)
            raise

    def back(self) -> None:
        """Take back the last stage of a move that is not complete yet."""
        self._partial = self._partial[:-1]

    def suggest(self, strategy: str | None = None) -> list[Any]:
        """The whole move that a strategy would make now. Drops any part of a move that was begun."""
        move = self._suggestion(strategy)
        self._partial, self._seen = [], None
        return move

    def _suggestion(self, strategy: str | None) -> list[Any]:
        strategy = self.rules.default_strategy if strategy is None else strategy
        self.rules.check_strategy(strategy)
        if self._pending is None:
            raise IllegalMove("The game is over")
        question, answer = self._pending.question, self._core.suggest(strategy)
        return question.export(answer[: len(question.split(answer)[0].stages) + bool(question.actions)])

    def _judge(self, answer: Sequence[int], given: Sequence[Any]) -> list[int]:
        assert self._pending is not None
        return Referee(self._pending.question, self._options, self._position).extend(answer, given)

    def _options(self, answer: Sequence[int]) -> list[int]:
        if (key := tuple(answer)) not in self._offered:
            self._offered[key] = self._core.options(answer)
        return self._offered[key]

    def _position(self) -> Position:
        self._seen = self._seen or self._core.position()
        self._seen[0].work = 0
        return self._seen

    def _begin(self, checkpoint: BaseState) -> None:
        self._checkpoint, self._core = checkpoint, self._new_core(checkpoint)
        self._history: list[Answer | int] = []  # an int is the dice stream that a copy went on with
        self._arrive(self._core.begin())

    def _answer(self, values: Sequence[int], forced: bool) -> None:
        assert self._pending is not None
        self._history.append(Answer(self._pending, values))
        self._arrive(self._core.resume(values, forced))

    def _arrive(self, pending: Pending | None) -> None:
        self._pending = pending
        self._partial = []
        self._offered: dict[tuple[int, ...], list[int]] = {}
        self._seen = None
        if told := self._core.take_events():
            self._events.append(told)

    def _settle(self) -> None:
        """Go on until someone has a real choice to make, or the game is over."""
        forced = 0
        while True:
            if self._pending is None:
                state = self.rules.copy_state(self._position()[0])
                if any(state.place) or state.round >= self._max_rounds:
                    return
                state.round += 1
                self._begin(state)
                forced = 0
                continue
            question, options = self._pending.question, self._options(())
            if not options:
                raise RuleError("stuck", question.place, f"{self.rules.player.show(self._pending.player)} {STUCK}")
            if len(options) > 1 or question.actions or question.secret:
                return
            if (forced := forced + 1) > MOST_FORCED:
                raise RuleError("endless", question.place, "This is asked for ever, with only one possible answer")
            self._answer(options, forced=True)

    # Copying and saving

    def _rewind(
        self, checkpoint: BaseState, history: list[Answer | int], length: int, partial: list[int], events: int
    ) -> None:
        told, bots = self._events[:events], self._core.position()[0].bot_stream
        self._events = []
        self._begin(checkpoint)
        for item in history[:length]:
            if isinstance(item, int):
                self._change_dice(item, bots)
            else:
                self._answer(item.values, forced=False)
        self._core.set_streams(None, bots)
        self._events, self._partial = told, partial

    def _change_dice(self, dice: int, bots: int) -> None:
        self._core.set_streams(dice, bots)
        self._history.append(dice)
        self._seen = None

    def copy(self, seed: int | None = None) -> Self:
        """An independent game in the same position. With a seed, other dice are to come."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        if core := self._core.clone():
            twin._core, twin._history, twin._events = core, self._history[:], self._events[:]
        else:
            twin._rewind(self._checkpoint, self._history, len(self._history), self._partial, len(self._events))
        if seed is not None:
            twin._change_dice(*streams(operator.index(seed), 0))
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, _: Any) -> Self:
        return self.copy()

    def save(self) -> str:
        """The position as JSON text, secrets included. Either engine loads it."""
        history = [
            {"dice": f"{item:x}"} if isinstance(item, int) else item.pending.question.export(item.values)
            for item in self._history
        ]
        partial = self._pending.question.export(self._partial) if self._pending else []
        saved = Saved(self._checkpoint, self._max_rounds, history, partial, self._position()[0].bot_stream)
        return write_save(self.rules, self.edition, saved)

    @classmethod
    def load(cls, text: str | bytes) -> Self:
        """Raises SaveError, with the cause, if the text is damaged or was saved under other rules.

        A position from another edition of these rules goes on under that one.
        """
        data = save_in(cls.rules, text)
        saved, own = edition_in(data), cls.edition
        other = cls._of_edition(saved) if own and not (saved and saved.digest == own.digest) else None
        game: Self = (type(cls.__name__, (other, cls), {}) if other else cls)._restored(data)  # type: ignore[attr-defined]
        return game

    @classmethod
    def _of_edition(cls, saved: Edition | None) -> type[BaseGame] | None:
        """None means these rules. An engine that stands alone needs rulec to compile any others."""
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
        saved, game = read_save(cls.rules, data), object.__new__(cls)
        game._max_rounds, game._events = saved.max_rounds, []
        try:
            game._begin(saved.checkpoint)
            for item in saved.history:
                game._replay(item, saved.bot_stream)
            game._core.set_streams(None, saved.bot_stream)
            game._seen = None
            game._settle()
            if saved.partial:
                game.apply(saved.partial)
        except (IllegalMove, RuleError) as error:
            raise SaveError(f"This saved game does not follow the rules: {error}") from None
        return game

    def _replay(self, item: Any, bots: int) -> None:
        if isinstance(item, dict):
            self._change_dice(read_stream(item, "dice"), bots)
            return
        answer = self._judge((), item) if isinstance(item, list) and self._pending else []
        if self._pending is None or not self._pending.question.is_complete(answer):
            raise SaveError(f"This saved game is damaged: {str(item)[:60]} is not a whole move")
        self._answer(answer, forced=False)


# Whole games between bots.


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
    """Its games take their measures."""

    def start(state: BaseState) -> None:
        rules.start(state)
        for field in rules.measured:
            setattr(state, field.attribute, NO_NUMBER)

    return rules._replace(start=start)


def row_of(rules: Rules, state: BaseState, number: int) -> list[int]:
    """Signed 64-bit numbers. A measure that was not taken is NO_NUMBER."""
    if rules.measure_end and not any(state.place):
        rules.measure_end(state)  # of a game that was cut off
    digest, measures = fingerprint(rules, state, number), (getattr(state, f.attribute) for f in rules.measured)
    return [any(state.place), state.round, state.turns, state.winners, digest - (digest >> 63 << 64), *measures]


def fingerprint(rules: Rules, state: BaseState, number: int) -> int:
    digest = mix(number)
    for field in rules.outcome:
        for cell in field.cells(state):
            for word in field.shape.to_words(cell):
                digest = (digest ^ word) * 0x9FB21C651E98DF25 & WORD
                digest ^= digest >> 32
    return mix(digest)


def occasion(batch: Batch, number: int, round_: int) -> str:
    return f"in {f'round {round_}' if round_ else 'the set-up'} of game {number} with seed {batch.seed}"


def play_out(rules: Rules, state: BaseState, batch: Batch, number: int = 0) -> None:
    state.bots = [rules.strategies[name] for name in batch.bots_in(number)]
    with suppress(GameOver):
        next(rules.set_up(state) or iter(()), None)  # with a bot in every seat, nothing ever waits
        while state.round < batch.max_rounds:
            state.round, state.work = state.round + 1, 0
            next(rules.play_round(state) or iter(()), None)


def play_batch(rules: Rules, batch: Batch) -> array[int]:
    """The games' rows, one after another."""
    rows, rules = array("q"), measuring(rules)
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


# This game, as the code above sees it


class State(BaseState):
    __slots__ = (
        "armies", "armies_over_1", "attackers_roll", "attacking_dice", "conquered", "decided",
        "deck", "defenders_roll", "defending_dice", "destroyed_by", "discards", "earmarked",
        "hand", "held_its_card", "homeland", "mission", "mission_index", "out_at",
        "owner", "owner_index", "placed", "quiet_turns", "rebels", "reserve",
        "sets_traded",
    )

    def __init__(self) -> None:
        self.work = 0
        self.turns = 0
        self.phase = 0
        self.checking = 0
        self.seats = 0
        self.round = 0
        self.winners = 0
        self.place = [0] * 7
        self.owner = [0] * 42
        self.armies = [0] * 42
        self.reserve = [0] * 7
        self.deck = 0
        self.discards = 0
        self.hand = [0] * 7
        self.sets_traded = 0
        self.placed = 0
        self.conquered = 0
        self.attacking_dice = 0
        self.defending_dice = 0
        self.attackers_roll = ()
        self.defenders_roll = ()
        self.out_at = [0] * 7
        self.decided = 0
        self.mission = [0] * 7
        self.destroyed_by = [0] * 7
        self.homeland = 0
        self.earmarked = [0] * 6
        self.held_its_card = 0
        self.quiet_turns = 0
        self.rebels = 0
        self.owner_index = [0] * 8
        self.mission_index = [0] * 15
        self.armies_over_1 = 0


PLAYER = Kind("Player", ("Red", "Blue", "Green", "Yellow", "Black", "Purple", "Neutral"))
TERRITORY = Kind("Territory", (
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
CONTINENT = Kind("Continent", ("NorthAmerica", "SouthAmerica", "Africa", "Europe", "Asia", "Australia"))
SYMBOL = Kind("Symbol", ("infantry", "cavalry", "artillery"))
CARD = Kind("Card", (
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
    "WesternAustralia", "EasternAustralia", "Wild1", "Wild2",
))
MISSION = Kind("Mission", (
    "NorthAmericaAndAfrica", "NorthAmericaAndAustralia", "AsiaAndSouthAmerica",
    "AsiaAndAfrica", "EuropeSouthAmericaAndAnother", "EuropeAustraliaAndAnother",
    "WideEmpire", "StrongEmpire", "DestroyRed",
    "DestroyBlue", "DestroyGreen", "DestroyYellow",
    "DestroyBlack", "DestroyPurple",
), {"NorthAmericaAndAfrica": "North America and Africa", "NorthAmericaAndAustralia": "North America and Australia", "AsiaAndSouthAmerica": "Asia and South America", "AsiaAndAfrica": "Asia and Africa", "EuropeSouthAmericaAndAnother": "Europe, South America and any third", "EuropeAustraliaAndAnother": "Europe, Australia and any third"})
PLAYER_OR_NONE = Kind("Player or none", ("Red", "Blue", "Green", "Yellow", "Black", "Purple", "Neutral", "none"))
MISSION_OR_NONE = Kind("Mission or none", (
    "NorthAmericaAndAfrica", "NorthAmericaAndAustralia", "AsiaAndSouthAmerica",
    "AsiaAndAfrica", "EuropeSouthAmericaAndAnother", "EuropeAustraliaAndAnother",
    "WideEmpire", "StrongEmpire", "DestroyRed",
    "DestroyBlue", "DestroyGreen", "DestroyYellow",
    "DestroyBlack", "DestroyPurple", "none",
))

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
    Field("deck", "deck", (), SetOf(CARD), seen_by=deck_seen_by),
    Field("discards", "discards", (), SetOf(CARD)),
    Field("hand", "hand", (PLAYER,), SetOf(CARD), seen_by=hand_seen_by),
    Field("sets_traded", "sets_traded", (), Numbers(0)),
    Field("placed", "placed", (), BOOL),
    Field("conquered", "conquered", (), BOOL),
    Field("attacking_dice", "attacking_dice", (), Numbers(0)),
    Field("defending_dice", "defending_dice", (), Numbers(0)),
    Field("attackers_roll", "attackers_roll", (), ListOf(Numbers())),
    Field("defenders_roll", "defenders_roll", (), ListOf(Numbers())),
    Field("out_at", "out_at", (PLAYER,), Maybe(Numbers(0))),
    Field("decided", "decided", (), BOOL),
    Field("mission", "mission", (PLAYER,), Maybe(MISSION), seen_by=mission_seen_by),
    Field("destroyed_by", "destroyed_by", (PLAYER,), Maybe(PLAYER)),
    Field("homeland", "homeland", (), SetOf(TERRITORY)),
    Field("earmarked", "earmarked", (CONTINENT,), Numbers(0)),
    Field("held_its_card", "held_its_card", (), BOOL),
    Field("quiet_turns", "quiet_turns", (), Numbers(0)),
    Field("rebels", "rebels", (), Numbers(0)),
    Field("owner index", "owner_index", (PLAYER_OR_NONE,), SetOf(TERRITORY)),
    Field("mission index", "mission_index", (MISSION_OR_NONE,), SetOf(PLAYER)),
    Field("armies over 1", "armies_over_1", (), SetOf(TERRITORY)),
)

QUESTIONS = (
    Question("deploy_army.garrisoned", "setting_up.risk:51", "deploy_army_garrisoned", (PLAYER, PLAYER), (
        Move("garrisoned", (
            Stage("garrisoned", "setting_up.risk:51", TERRITORY, deploy_army_garrisoned_options, deploy_army_garrisoned_options),
        )),
    ), width=1, prompt=deploy_army_garrisoned_prompt),
    Question("earn_card.card_wanted", "classic.risk:147", "earn_card_card_wanted", (PLAYER,), (
        Move("card_wanted", (
            Stage("card_wanted", "classic.risk:147", BOOL, earn_card_card_wanted_options, earn_card_card_wanted_options),
        )),
    ), width=1, prompt=earn_card_card_wanted_prompt),
    Question("battle.again", "classic.risk:218", "battle_again", (PLAYER, TERRITORY, TERRITORY), (
        Move("again", (
            Stage("again", "classic.risk:218", BOOL, battle_again_options, battle_again_options),
        )),
    ), width=1, prompt=battle_again_prompt),
    Question("commit_attackers.attackers", "classic.risk:255", "commit_attackers_attackers", (PLAYER, TERRITORY, TERRITORY), (
        Move("attackers", (
            Stage("attackers", "classic.risk:256", Numbers(), commit_attackers_attackers_options, commit_attackers_attackers_options),
        )),
    ), width=1, prompt=commit_attackers_attackers_prompt),
    Question("commit_defenders.defenders", "classic.risk:262", "commit_defenders_defenders", (PLAYER, TERRITORY), (
        Move("defenders", (
            Stage("defenders", "classic.risk:263", Numbers(), commit_defenders_defenders_options, commit_defenders_defenders_options),
        )),
    ), width=1, prompt=commit_defenders_defenders_prompt),
    Question("move_in.occupiers", "classic.risk:318", "move_in_occupiers", (PLAYER, TERRITORY, TERRITORY), (
        Move("occupiers", (
            Stage("occupiers", "classic.risk:319", Numbers(), move_in_occupiers_options, move_in_occupiers_options),
        )),
    ), width=1, prompt=move_in_occupiers_prompt),
    Question("windfall.windfall_post", "neutral_army.risk:89", "windfall_windfall_post", (PLAYER, TERRITORY, SetOf(TERRITORY)), (
        Move("windfall_post", (
            Stage("windfall_post", "neutral_army.risk:89", TERRITORY, windfall_windfall_post_options, windfall_windfall_post_options),
        )),
    ), width=1, prompt=windfall_windfall_post_prompt),
    Question("storm.defenders", "neutral_army.risk:328", "storm_defenders", (PLAYER, TERRITORY), (
        Move("defenders", (
            Stage("defenders", "neutral_army.risk:329", Numbers(), storm_defenders_options, storm_defenders_options),
        )),
    ), width=1, prompt=storm_defenders_prompt),
    Question("reinforcing", "classic.risk:82", "reinforcing", (PLAYER,), (
        Move("trade", (
            Stage("first", "classic.risk:86", CARD, reinforcing_trade_first_options, reinforcing_trade_first_domain),
            Stage("second", "classic.risk:86", CARD, reinforcing_trade_second_options, reinforcing_trade_second_domain),
            Stage("third", "classic.risk:86", CARD, reinforcing_trade_third_options, reinforcing_trade_third_domain),
        ), (
            Guard("early", "classic.risk:87", 0, reinforcing_trade_early_refusal),
            Guard("three_cards", "classic.risk:88", 0, reinforcing_trade_three_cards_refusal),
            Guard("a_set", "classic.risk:89", 3, reinforcing_trade_a_set_refusal),
        )),
        Move("place", (
            Stage("target", "classic.risk:93", TERRITORY, reinforcing_place_target_options, reinforcing_place_target_domain),
            Stage("amount", "classic.risk:93", Numbers(), reinforcing_place_amount_options, reinforcing_place_amount_options),
        ), (
            Guard("traded", "classic.risk:94", 0, reinforcing_place_traded_refusal),
        )),
        Move("finish", (
        ), (
            Guard("traded", "classic.risk:103", 0, reinforcing_finish_traded_refusal),
            Guard("all_placed", "classic.risk:104", 0, reinforcing_finish_all_placed_refusal),
        )),
    ), width=4, actions=reinforcing_options),
    Question("attacking", "classic.risk:199", "attacking", (PLAYER,), (
        Move("attack", (
            Stage("source", "classic.risk:203", TERRITORY, attacking_attack_source_options, attacking_attack_source_domain),
            Stage("target", "classic.risk:203", TERRITORY, attacking_attack_target_options, attacking_attack_target_domain),
        ), (
            Guard("hostile", "classic.risk:204", 2, attacking_attack_hostile_refusal),
            Guard("garrison", "classic.risk:205", 1, attacking_attack_garrison_refusal),
        )),
        Move("stop", (
        )),
    ), width=3, actions=attacking_options),
    Question("fortifying", "classic.risk:427", "fortifying", (PLAYER,), (
        Move("fortify", (
            Stage("source", "classic.risk:431", TERRITORY, fortifying_fortify_source_options, fortifying_fortify_source_domain),
            Stage("target", "classic.risk:431", TERRITORY, fortifying_fortify_target_options, fortifying_fortify_target_domain),
            Stage("amount", "classic.risk:432", Numbers(), fortifying_fortify_amount_options, fortifying_fortify_amount_domain),
        ), (
            Guard("garrison", "classic.risk:433", 3, fortifying_fortify_garrison_refusal),
        )),
        Move("skip", (
        )),
    ), width=4, actions=fortifying_options),
)

RULES = Rules(
    title="Neutral Army",
    changes=(),
    player_counts=(2, 3, 4, 5),
    player=PLAYER,
    seat_count=6,
    state=State,
    layout=FIELDS,
    fields=FIELDS[8:30],
    outcome=FIELDS[5:30],
    measured=FIELDS[33:],
    public=(
        PublicRule("symbol", (CARD,), Maybe(SYMBOL), symbol),
        PublicRule("deck_size", (), Numbers(), deck_size),
        PublicRule("hand_size", (PLAYER,), Numbers(), hand_size),
        PublicRule("mission_size", (MISSION,), Maybe(Numbers()), mission_size),
    ),
    phases=("reinforcing", "attacking", "fortifying"),
    questions=QUESTIONS,
    strategies={
        "random": RandomStrategy,
        "baseline": BaselineStrategy,
        "cautious": CautiousStrategy,
        "continental": ContinentalStrategy,
        "collector": CollectorStrategy,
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
    edition = Edition("fbb56591cdd1dd12", (
        "QlpoOTFBWSZTWT6oOqoAkvR/gGVHggB7////v///rv////5gZB4nt94O9vtkVAFvS8fY9evXw8KHQ3b6H1QACgHr00p0A6+ugPRfYnj76fdO"
        "u3x1oaa10ux06MHQUBhKBitvp98n3c77uioUhANgbtkEVSUHoAAKBQ97725A+vbVQAqr2b75vvuHbGIHvu1nuvE7x83QxLm2jWsqaVjrXWgH"
        "Tdq1ds+dKPqz7l6q3va4fT3PvtvodfUoObahttNrJKkvvm6L2GFUWs1utdOOEzB20LXcoYSThGXXS50cm2u2USOfEi6ObYbLzr72ny+W2n3o"
        "NFdsA6xG4dcPn0NNAgmQJA0EZAJpDFT9U9R6hk0b1QaAAANADTIBEiEqnsU2pPU9QMgZGmEyDQAAMRiaaBoCQSEghBBJ6BD0magABoNAAAAA"
        "AAk0kRBJimKb0kMmmp6aR+iJ6mQaNAAAAAAaAiSICAhpkTEJgk09GUYSDQAaBoD0jamIemoJNRCCaQCBNUDamnpHpDQPUMmgAAAAABqj1xVA"
        "EftPT+ukUEP75IAiSIr+n91rNvtqj/SHyfRCv8fZu2y5ptPX6kcPu/1w1D4LjJGQIySSSEjIIE6wD9maH4R+Y/FPp5dvbu+b9Xx+P7fyH5nU"
        "N4eWY7pHnD5gNCFPJWSm6i5JQMQBqW/8Wo9FCkJ/7Chnfm6EiBUprx4cc+5+Oc6dNcBerDYD+2gn3Wqo8/HPjhmhiCJFSLNMWEo1H6i1D5Tx"
        "+Nsz9vdJTpBG8XRi6x6RgRMBFFgpHEomJPkopWvH1+Hw+Pwq/c3j4/Y40XTp7E/3u5X7fAuRmqO8PK1PL9i1b2HrZrtctHOiuVD0jp3lGdfC"
        "by4i7oS7AmFESDeE6aLjbmLdPGwD1at3HXK4d1xMcxLky8orML5p0SFEg9596Jqds1iiFauUucrlZ+DrIOLd03D9mPl7977vev6BzF53Gb7N"
        "KJJYFize0j50DPG5r5shny88rIqJFVGfCc3y7+fwG23PNW6crRd7va4bTSyTXpSXOlZs9KUarBYe4tFRCT8rmcfOWprLLjQ+TnmVB8Ll0MW0"
        "6q55CmiXMub5bdep6nXqhib9oo4xHxPhAXwWkHhQSPbOxbOzq+5325jNunSzaLpTQjocVpDiJYwqWv5ceP3nXjXpLSOXccrnTpqwtrUghBGd"
        "2xFNeZImIeem81yVd2sq0dhyIeOUJ6e3qD0yig7KigklEPKgcsg03rnC65pJDDN51h13qrsQtlqX03fE4iaYKAgc7KmzoH3CkoKGumu7bXo2"
        "dZbYXYVLs9zu8iHaGL1ZK7vWgh5h2w+xiMZwbwWaOCglz6F+mY/BQ+iEHLN8/gkQQQSEUKUCoH3vhdG2fXVw80VabcFq8Q7M5mCsJf6MPwHK"
        "wP1RNyuLMJWkW81FLYeHjRXJ5jjUa5VS5zkGXqZUaxu7OaJ2czJgxucWzsIGHMRWvXLQN04uWfSO+z6ALfJH4fXMzh6fiDPzS9KfnMjPi3iz"
        "Re8d7V3aGPTjEMl7kWZyXw3px8f5q3lxPIgkjM5lkPkCsIquHXWTuon7e/nN5e+ux5fbgyJhiXUy77KhePbhHZuqkRXq5dlrqK4pG1WKOwNn"
        "XuuG6znBwZO2lXnv69gLcNi/ev66F5Zc+/eVC14iA5OPzHqTyJoxEs5oWnUzHCIi75Ip+E1rpMXNWetf5UteymrDRr30EtW9o29B4wo93yCf"
        "ALQOOyQZ8rIoyZcKlGo0UzxmAM+z9eHHgu2qWG2aEZDQk3jIDt/vX02lHA999vsxA7c/gu35er5G3+N1Q6NzdVfCapbV+Sy09NTGvGm4vDYX"
        "ZdGpj68Qmoj0e32FvVaOZEXWEDGnrHgbGM6tBEEVM4spgsjcpYMRrSCypKkKxax5p4p9/KYJ5Ow3XWQxT3tGcsKA2dKZFFIjGI79L4aDbJw6"
        "T5/pVUVD7p6nkNURkPvAbszg78D0zlpg2hU0Oq9mQXzKT1Jc1sgfc2MDJYjE2zrqqZPy6reGlFAOLOBWVtslCozvjcRXtRSV4d78OTfnllca"
        "DIlIYc5jRgRVqZotILbTF66O7Zj1/43NetBYT4VdtrOMEHbldnATwz/3p0zWmF46PLK8KCUwHSdZPLRq/KoSXzSILBdZyem/qMAWSc1SSXff"
        "Ufdy9HMSAgg/M3egTPDnjtrHCHuG+9TshaVHk31xxZ2iTPQBbaQpJQkhnSTvxSqtaduxFUUNGA7z6mEOJxdSWIJkPrZvErutLfUhBTpoxXp6"
        "1R8cv5buyn8iAeIWHHUL1+cXgr78dnF7KhhUxjuPx/Mshfk3Q4C1w455r4x9WHfi13xfdC5dD2PBW23hJTm8TQg+cR6ldRQCgi6J8dzZQNED"
        "4HFh5eOEMpyCiGcEGG3Wf3w0PYxS5Q0lB8LqjAKofUjUdxZkUTXh7vnFa1Wham7eLNFg0TEqIPl4gGtc5sPPUV1F6zlshV0Qk1FVHRdnDXkS"
        "qqLIV2WW00CxE00UIiw1R/Xrnmelq//vAKkGuMbK+tKe09NFjEgi1eivULRhXThUW6r4UzTSUkg4I9wr+z+PVYL0XHnib9Qsg2fk7j71t+6b"
        "iR+IZQRdGIg/MuB9ex/v9ft9J+5hTEfju4rDctEpjYivsO6GXhojOzcHgowvfDjvI7dFgpoBuqLvaM0406GBNrCFT5ggOOFTx6K/v1kJ8N+J"
        "9iwDDy0NHmdLGr3NJkoG73ZO2rKDDz+UCIsymWn1mcz4OKni7wJn83J8/hTmeFpzR8/EVWKCgiijBVQhZVPQMhQc+s/AUeJ+0wDQGTw31WrR"
        "mwwN1FqSWVmYJ2ggcmrdm9mZljs5+DOCTQFFIre/c0fNdB1pQRpargjsc+D3ke1yBUjMruv4N9DjCmt2BFdmDLiKQPoc5esi/F+YXZOZs7Dt"
        "3Dtez1BayA12Fw5KH3NwQ9JgjiiRCpEH80oHzwj8HhtEtLRX7tG3p1yjrjRX43F868dy8vzdBwUcgsugQuFFuPp8/r8m+nyP1g/WVV/4D8nc"
        "2hTV3UxaHmg/856eavbx7mF+0LRvRaH43GmT0mBb41czzot3ejUTAENRQz0XBtYQ8tpK9T1Zh8bQhEBQIIYQSPpr7awJXKp7IW9NmHCCEizI"
        "HsFkpocR7Bm9bNu0NGyj8eiRwJFmnBw+dWsdeCLmtmdyltdAoDhtlCln+Q0gYOlG1yGtw3TW/SkKhgcPWQIT9cfjPRuQ2bXFfYGUdOz5+jPy"
        "+fNfX4EwfrVMkztZXGfd3hbH+h/CJisZDDXQaL4bSS8BUYo6hLOrwo7wQA4Z1QiK1G4fRe3nVb+sTwPEfIs68i4usn47m/cjCvcjW3YgxiH7"
        "6pQ+AxLVIHVat+V3G66slSi7XH7nYntcdKmF4cGy27U/fr2xxZFD1otX4nteTIIXFTJOSoe0tEfn9PiTg/Ahcc+14PVh9yzFmkZGscX+cvNg"
        "uySXVuybAUU9hGlYbqVvZzWRDgWlSUmfzrnDwXKk3fuZHspISCBZCtApK9Sz++MUnvNvHiPIde4Dp78WI55Al8FmqWNvur+OzMy/fsZGcR+/"
        "0jzgdm3L9NON82XlzytwR5CsSQlpDbwkOtK4/wDqKXpSpo97PsKfE2pdvUBQ4f0rcr4+ttdbDxIqCAwhRsOMfgQzZyMvWrtcrxHmY94scjte"
        "/Zr8i+c/oy2HRO3VFFW01QWpzMTFR+DfWJO8i2pUKC7jIy4LZb9OlmQV6nTgdScqF+KjseaED9LTVH3CoirflbU2Afz+jBSaKA5rXao5wobu"
        "8KCslcust5Ju9c+vliot6oIIdv4KxGrqRPxp8KXpvkKODAJNgHDnR20eV8xolqNJHezcqLxPwQD09f4EUwqMhKqKuANCN6dgueSd3j0Hgnrq"
        "IrNmEV0Ts0R+6TzkuQEEmROm4Cu15c4Nhch27T20Fk3IEloNzcq+9OtvajRhQ1dPfgP5Lnji8sC7Ls8raqiMKwMSYmYaPhSlmdHD+3ewtYCj"
        "BQLEGujBtVAXdt4ceupNEVp03tKl2WTtTd83ZbttIFJDTKspEnWoVBiGzaD3a0euPdcqASKAsXyVXUKAQCL1a4CkyRFAUUzUbAPMC6CqKfZY"
        "7zrG2cQKQHK9H2PBcEVTcdEm3BzQFSEqiYI2qgCj7VSKuwBvqtEFU3osnBw9MgnIVL7SxkKnYLM10ZsATHtLSij9riDYidgfau1fyOFrJbb8"
        "APOw2WTWwqQM8zpsLbniuoe0Ag9yrybjKjizsHXGr7cRw5NNe7JWznJ0TWqJkYVVaVDxdtos8Z7mqTRXMmAq7ejioqZbwp2FVXCb4+NqdC8M"
        "wUoNsd3pkAUIAwmo8HuNIAKcHpnes1NxY2VwyWYq2KvKjtUnZnb8a2iIIkwQTQIwh59/dMrxIiUXoUDhgZIe2lgcs/bV0IdqCxnZ7ufZr0fV"
        "axS2LxPaV1CDPwRScOLmONGepaP1KURtSvqRKQrFAwgRa92F8kebQIH2sJyjvln6R+kIsdtvz4XtmdBBhDqR0gC9E5ByAq97BVFYeBwUIsgR"
        "qCg1JwN/PUEFjEk0Q6OQuFbPmNmiBIKEpqQtJnKQhr62zW57/d6BydFnL6v7WrpwyPIElisBVcQsQmr0Yt9v7CfL8Kdvgq9n1tzt3L2iotGr"
        "z3nwolrItIlOAsdtke69y93deRwSQzqs1t8Y9tlJAuYB6MvOUPXnSsN6AChQDyvMhIEiON237JIoSQRUbAxA5ymsaZWV6I/lpqbAh662o904"
        "pTzr3bbeg2fOLd+7+wJ0KjqGqwTBqUKYq257WIVQ4HUBOjOCOq1uq9uGcjsPeemYq6+DWerK3ezo98nbRqAw6ay78WTJF5uyIkhj+L0I7ax3"
        "Vqw2ogUCb70e4rtN7IODRCnWwsRceFuj1gEypWEfy+e3dWoJHD8b+NNaXyTsYMkWRYQWTMDrKIeRZ5VZq7sSlabRipMRwMFfB6ABE2oKqVL3"
        "lqELB/fDAiMQTxn51N7qpwnTzuW3R7eOXGj+ic28A4bq+z+PR2p1cUSpGEpYMA5Xss1jWXFC447L8h74oScvJPn+E+SBB73eWthzJmTXhXVh"
        "ZdN5iCL1NWpERvoO6b4pcWJW/GMNYxu9BVLFCICkWUnzt7j0egOKxZXRiBwlwWWZDDBevziwoIQslxnQ2c3vrYm9X5pMxor6Zs9hGq4rI+dd"
        "Y6kKgq+b8nRtNqpqe42AM7puzG/DuycrzKvhbhhVUzviugpVy1mujhmgOWghTSERMswzFujqWSFN2r+AHRrEQaUA89lz10tYYMSDRkvxZgu7"
        "0uImM976dQpA9QgkXD4JxeA9tZLgOwNJImz3NQP6BehBPtdHtfUo3PqhaaROAWQhJT5+ACFER3CUGO5VtIojhGWzT5YxFSi6Dvd7210pLiy+"
        "AaCkNAuiOWBwWE9aulEdNR2BcPp0vEfi1g+FBih76BKU3zbwBVzWeMvoQoW3m7EPIZh0lXiyBvx2eV5w/eZmIaBCiRz5dMW4BTMegrdJp40Z"
        "v8aLWhczcu65tg4VgeCaoQ5npuV3FFNmxZkYEMD6urqJYOHUBapzpztzDTRhzB4w8A3PBzkVgCkaWWBtZQtbxYWq1YDkMO+lmEVGvI0v0Fmx"
        "nKbmmO3VdV7AItXm9bzJto5QEILfHHKkoASaVX2AftEIHm1EyE34CDW9LBEgSG/fsky8KJPaQ350GoDhMhLLpAsgBtIhIE/+LBFGQSCChCpI"
        "VpAe3qUS/koFCT3d/uPli+sYpc4U8ny8ta1czPL8UnecX4szSIX4CfNoPtzJJ8gvdZzrTCpN+NrgNabge/OekJ3coyfioG3JrhsJrBiwwohC"
        "wjSZ7gnincDhIjo69jWevCeb27LNY8agzXW55TNlW9nHHWls35ym8O2ZRUVU5u3nSGi1gh4vNmZZxRzc3TlMpIZvc9Y4wD1Wh0EPYGkIEFrd"
        "vV2Mg0muA+IS5WwiIVFNM0Y6y0PUugzQnTW95tpQDmTFqZZjqHoaMIdoLAPlrXCdRXicwKbbgKS7zBD8jj6ziDfE/Tg5/OtAd8dxICbmeNY1"
        "EaYzy7rMjwoNZmN9Y0bguJjlH6+FPsZeMwElMhk1WZWYBLgD0RcCCPoYGijmodtYCz47368HxpoE14vtu83u68PcTYMNeff4ylH6eYVmNSDF"
        "5qrTNffNR7f6j+/uKCKaINjUwUwVULj4hQ9eP05jj/0zEeN+zs7NOM83+/Lh+kO4gMA0C1FcMXIZNyKECCCFENnL6L2fxlt/zULghb48ciak"
        "rkhQ0KFotRyuoA7kKFJ7UsENL63CPlD9lO5pWX87rgQUW3eOz+Z+VreQ9389W7uPHvwFS5tr2wL53GOK3otDk99qmKKONrdOsjOu4fKHj3yI"
        "eyE8yGpmTHJjB+crMhhYpUrpNmtoASlvGiaVSQQyAg9tQvD6fr+v9zvTydeRoF0J/xqlYu2eOaOOi0TyKiWDEsVKg43y01p00gNG876dWij0"
        "K1KpA/jhxD7m4nhhoVIdMMyKy1h2157r4DRUDDK3bwuGrAcL3LQVWQ7jQKvdSrOUWpRT+HprHUsfoX68xOF50O4sJkjQyQ/6NK0KId3aTAjK"
        "92cR/KusrWKg6FXBdRsw01WfKR3yIHfeOuByuK109qxHyAATXxPoFHgyDy7fGvlXvs30tNHRE0Igiv5PrjPZ/N9jKnF8tI61GFkoqp2ZGAQS"
        "gNEluBwYYlvRkSepX+XA5JazB2aUfe99Bvd2OAokdD2/er0pdptDvedar6CO6rdDpiKDNBroNKO/Yj3EERVrCuYDGVQ0zfCvOXL279qYCMiG"
        "9QfDpM9MoYfRijwv5oax3eyosQ3tYdpPYVc2bAYEJgB4dPSlEIdK1sbRMik2bctIOrIR4+zWi7KMkgKUKL62gZpmCash3oXbe/JpDwDhBQLC"
        "2PfcPVqzfVdfncbY8HJEUrKSBxUY8J31tapz3eMxjQ+x1FMuu7Zd7jNApbAIuiPQa/Rq+/i3qRSBgwpehjiX5ahotDxLyflpSl3V2V19dFGy"
        "PBPmLSM39ZAtWaUB8FV9KCnq5TfhmrAYMgVAd9BffhdJOhvpE92zwDui07fpNfGkrLwdyomELj6OVEjn2H5TQb1rQE0QqqvhnmE42dGBNKKd"
        "y2LKhgm0Nrq6y7eNKPLT2rokyHbyoliKqqHbjiLCrc1EYG9+G3Y5Vv31O2Ko8uTFNMQynIcbeR7F9TnY2k786iQwRJKIASmgAGegaba576yj"
        "kP20FjaOynINTqdtA2o1RlRI8jyXMV+2ueV0buWjKLWZDPKAHNR7vZOxvVFJILjqOx/VRIp7CgrWkkUlxUKKBnDB4DmaRQQUNSisP9PQRQQc"
        "VN3ZBwWJaXpxFtA18IcVrvKJiURq12vMDp1LJTYjaV1AQNvMBDQq2Ag4KoPdkg4NFyC7SFVvs3YuRrQMcaxQq9G0DstQjRLTorBe3EzUSFmz"
        "cm6SrXsbVPEjEyrBQUXILoBnVHkzeM0PQ4Ha8K9nNFJTmx0Mh0k2aKsF5aMUkGb2kRm0DYkIbMCResWq1OCtO1WgpqGaoTuAQ41ZogZCk2Kb"
        "AlIjYIp3WjZcY5LVsjNBx6EjViFYLgbozBlIPorM0Rck6+oB9OOgJsWharYF1ewBiOBTIDhUNGvonVsZcjGOYAhAoJyGzlbqkNmAbOlvNkOn"
        "tjw0Zw4ntdHRlixIwUMNWHwjQ4aZsUmwO4II2c0ZFCBl1CkIYJF4C1J4yZlCRFGhasOE0hJLSNCjA9Qa3NCvZ02asuSpcEjQRkhKXqS0qYtG"
        "wg82TVIjIlU4yHECRYcFXbRKsSipjBGTQtbpwOMVjRBbdEyUSadbuQdzWoSHGODWlFPOWEK3d3deC7ikhOzO1oMZKCEHHBMQrKenEqRl3Jmd"
        "twRYKu1Bagq9YFjDioceuxHTfjf4gAD+Yon9ZRPuQB+39I/Y/sx/xH9qUt+y4/I+g9h9j2evsxYdG7AWX6u9p+DyJKgF3+VXNbKktdE9/wRP"
        "cR8SSB5gGEArbbUYfQtDfiu8CNVaTQ703etHapYrVy8H8JXl9DWID6LgI7ZpDlOUoLqBERMyL8mRBVA0b/tXc1XF/YleJbyLQhQII8fXl7Mp"
        "xOmrUPefHoD0QmBE5gLGih6JKf3wB3og7Pme9SPsT9eo+o+yz40UVekXhRDoISXUYIeapRcqkYUEY6f+vDZu4MoyrQxDRkWhE1Aou9O7wo2d"
        "jUMnQiNUIVOJO+xQvBCuOcLNL5kBgN0RM5p/M2FlUjGII2MGuJKcV2KZU8d67mzWhbOWMgIVeyKFCrUChNwdm7FthgtAmryBuXQipvBcO007"
        "YE76Ntqg4NLizgTFwtcWLqbgbCS3shuS9EEsLyuGS3rXMpdauJBvjezSuoQuLorIbAvFpj2ThDOdjl1EGt9D6eMKb6MEtC1FqkaI5s4cL0Mb"
        "QrahaVkQhTaziMQZrNsggoJt9mXqGJEzl5Dm9sFxGs65szaA34BHbmnvAK0lWxT6qqDBJ9sVrjL5OGbEKVUNCxR84mwmtahqWEPc4aCmrWst"
        "naE1IG9YCocuw/cBHohmH5IimsXCAF7rS1DTU265mtzYa2qmYY5YORKsISAh4KeMb0KQuWKcshoiQQN0TYi80VWrYgbvAB7IbG0QAuu4yTF8"
        "BDhB+tXH684skpShKNZCLAqB7xChgUMYoWlJBSpcqElbcG/F8HW4bgTclFBBBFpgiIymvCujAPT2KOMYcuZvkyy7eOOkOINbRgtLKU78baoe"
        "PG+CylYjG3jjrS8jgu3lgoJnJp0Ou/TenFJEHQb6yFOxu3emDGDHjjB29jmxCfN4FQs54H4wdJAsASACkEjshxo5ExOcdh23jvQFCLI0mjYl"
        "mdJvjI43TOnY3IpbCmDLXRdbb4FLNcjjm+ZRnc682pE9QykQc328w3CeaQO+NKkj8BXJQ0IPGNsvux3beNWAOqprERLTQ0C1MysNNnE1uDXp"
        "5g5guHUuq1TuJ0yF7UDXIi9O4NnVN4ybmrMZzQOjT2DGm7nmhO6csOuUwfzqyGg3iHRyxfG708KHlnKqZtZ4MGhxcTgCFQnFg0pGXMCBLSEK"
        "iqeMcVYypprq7faeBlVWxa3cUYbE8bmtiIICFAlsmLjeXfbnM8t2CeaUIkZe3OiqOSzk4M3zNDaWJABYhjplWEd3NCno5YrJQ17njQzGIxBY"
        "oi83OeKo5m3A7Z44nbFCqCxginOtFJR8uuOjnbo6L1udzdEq9wzXPYOkWRYoMO214tzWCjO2OTsnHAaiLBQRTfdhw7iTfajHbm+TPByCiqDz"
        "OX08hxndZtYggEsAQdFQxMjejnDDQCNw4RWMncSoxYxK4xl5nPPYzRrnmcxgiiCiwRRFTveON+MVqSD3oMM8VvpkgWP1fzescffgVMifaALv"
        "4PixlXhg1qWzMPYw6ClpOyjMQcKI2jskjoDKkA1n19dmGIln3mcnlUhAtDuQIp5QLFpEDw3tsqpmk6MGs4FgwKGo08CQ4coKi94DgMBM7y9Z"
        "wCZ24vRevKdhWIxERRBDhKyb8aNjsYzqTaMTzYDVRGILDHbgoQ1yODqbZ66xfEMkGPLUkQVjfBwUbJuPE22gkRjEEWMSzRg2ks7O/WuuTO2/"
        "JORYiKTbBnGTZzlZtOhuCZzoN1GKxIiyKDsGDc0c83vsbigiDARgnTQRhc5M8nHL0Z23YIiA8JUjejcd1uzcOjmtVvuwWKLN7xUmMSKAJCAF"
        "2jTEABNogZm1y1YENh5Yl5wDoaNRyiNWWpDlDJyXT5pGm3I14jJD7YvSw0lW5WKSDWguIshwTWuik1tRJV9AuZzamg2P8L48ryshGOBw4drI"
        "R8BBuwu+XgMtIh8KkWLyYt0GsgkU01FtQrACwiw8sMJIl7l9gY1yjG4scqZx3A044qwU1D24ioB5oPKl29ViLEsCWABIbJ2ylawcGppJ2K45"
        "iCILIKTNm1HPK2YxvnjjtV8QnLFFh2rJiHFNSTSSGjs9qJZW9zq53LAZsIAFxt71hTMGsbZk4g+jCODW4q5DlnihTF4OXPY2Nx62hvEFAWCm"
        "Zvve5Z2cXks1kNztqzrgDQxEgioLEbmhrpjOi2DIjRI2Zaiw6WRH189kerxuehyT0ULgm5BOWnsl7wYFatZhIWJvWKs2Ft2RlFEknUcoHJeS"
        "8SD4NdACpQw/M3UCCA/z50DBzxxy+QRFiQihDyO4LljXgi3BuLaGFi8ppGB6U5q0RMxQowIwlkidEcRNZss7PPiFjHyopJBRXTvOHpMHHaY2"
        "gbMiiiMRg1kTTVGS9HbngKxtvOBRIkLtmeC+kvnJxfVbzhWKqILm6IN6CtxVx8A0liCWJZiDGboTIKggTsduDO28OAURGKxd+DKclCthx2xw"
        "PGMzYQ24bvGiySrsEszeJMCCGGcW5kyF9B2nR2x0nMDtEFBECu2dnY7Y52m4xEUioFnagPJPJdHWdXfR3XkrsdXWDYIj04OYmchGwWVzdNNb"
        "MXp0nRGbYVbpsK7qCawTl1d29ihaIIwZJMNbu5HWE8vXJrrxDeScppkh1Ks3Stu3UTFGi9Z6SjHgmARLjwY4rMdoTh9GitOXewICIphbWJFx"
        "Gi8jJUJB8DiXjN0VETIutFbo0FKCS/KfRYsTHtggQCxLAlrdPhMwKGXYFkkN8BJnEUBiexgO+dhS+8BZukMI7c9XQY3xxxpgONADbYJLthBB"
        "zwjW8Gi80M2DTvMH2HoRZkNVNhw79t2FMnEg7HMOhpYTx+WB4WDEhrEUsKLkBdFlgRgrYqMZtLZuHAbHRlTwxyhrDhAA3WHXDDPYjnnMNTya"
        "c+Op5YRnLnKpQnryZiqicUS7PANKNqDStTJJJGzI6C9uy5w8Y8Roblw+gwRmYKeJsQKoPwJwhAEYxnAg4hxWxcgRj7l6M+PfcAziLIcPdob1"
        "VWOPGYDgrhKglCeTjeN0dsZPsdYDusPCTaN62ONHQobyOBm5nBxiiSJzOcBGjpZu9Opc6nCMPmDtDwUHjo4zdLN3LHQ48PgE7syIQRGBg7Zb"
        "CO4wVuL4WAerGIltzzlCAmieDQGrNKQ6Qn8HRwhM/cZqst09BCft5ycAauKrelpO81cq+PMvF1kaTrwZkXiDvow2rBLlNLg4niMcXsvIcoZe"
        "HBFzik1V1kE1KxVKKpqIvULE6ThrNqpPx3rXkv0HIgPPQm5SqEKHJCZ4E9D6HUxphCXCcZk6CHhroZTCRODWBG4payNoOFBNHWkJ3erWi8w7"
        "mB7Q3xLgGkPqZ84XhYFvQPRblieLp5BGjYxByM3OHQXHsfMpwF2fOHUfgvk7peaRcZpHIsKWQdocc80PgykwKbAgoE0JGU48wBo6WrbL50YB"
        "kX12AT2sIPQpbwgCKBlCmpEQnexxamDnAzdGjspsaqZnuKhEqFw6oHiCNu4jaIPZng1pm7By61jbVCltNUZuSa2CoBbOBubwa6w2IDu+zkuR"
        "YilQku43LDzYt04y2xBw5MPFcjA8UWMWctmTs32pwpejU7o51hE3usp1aaDyy6NlHiRAvKNaymcDCcONIo2hts20RhNjxwg4jx/JZxaBJJDA"
        "EdtlQ6aHbJDN0xfNB0lx2RDESpJ5sjogFg9JpI0M242QLFBwhlWwAUZgkhw46C2i26WF13G8tqZrBaKxedJ2qAie3PqhHf4esogdFPkB+f6q"
        "np+fsJVjcOmm9fWPHzc75ry/P4wBQRgosiwj9HUv4++zFzIC6QKAJxRNsOM92FjXfgO/dmOp7awQO3NZMRc+PuDBibCsgekI1U4LkPXjwwZp"
        "gbQrFhhlLFhXokzTOO2sCMqqgqCBCj6NZo8h7vd7L5ZsuV9zBdhhjR2B7SCEIJAJXY5fsIR7xMkDmLQ4IMqgVVlsfF2f2+3Oe/bPkkD9ZipE"
        "ZFjEUFIgogKqAs+hkf2ska3Ih+UtSKAz+KlJiSyVKIwRJ/DagyIowZAQFREgLGKMNpOG1pNMOE1q5om8eBoUQNsJpCmWZmskrAMTTvcrBSq2"
        "UtgibtNJWGxwYAiYqIwUR1mooFoKLCEn56SSYRE8w+bjBPXZiGMBZiV0ITEgslHCpKJC1qJEsNK9vK9Htjx6vV5/zXDTbIyASMFiCirFHumw"
        "fI6v7pGrahQmhXWT8uWNt/BMumTgSfRZCsilE5nuJOwVM6SbTgqcQdAIKpcBwvrSOJsUeg3xCuS/aiWPRl3fPhrQKEtu2TBCkEDlwjEYgoJO"
        "amAIngIBhjtDWFamJNjpQNUzCwNNMsAp3qxRROW4DIsi9jmlC85KxThE5ZTj73KKqjTvNHQHHjVzMh1NIlhqqjEj1e/MsqL21ZPyQ4lcsrEt"
        "OGbMuNYaazOtsWNYbIULHVmy0WG2KZllUVFCKsWCisckFBkFCpsHTvdNirqmaN9dKbYsk4FgNZWvCEjB4UVjKWDAZYziQg2RAgUVNvTaXHhC"
        "xcs0KEgwA20mCFIGSQNQrN0hqCxAyETOKVxWFJ3HIztGYYZMgVwmkmEndktICyAqUKSGPUtGCoiqoigyCDBEhtXQF3ahpMxttpihiIoM5oVC"
        "DIxhl77tTSKRQVw69Q0H4nuRZjPXRc2ujIGgGQpyhcYWbLUVSGhDDW+2qI4LiUS0yC5xrYHwiMKlmLx00fRvmcddvUqIiyp0ShltXG9spvkh"
        "yKrEQiRWMQUiVsVEFionBtWK+nW1/gfw0Gx39895o8Kp7EIVfHNl/XqnpzyAQiQqqS9QZdCnCC+89rrjeRqewfwUMqyWfQX2h4Uj8LPnQ2o9"
        "/6W2ACBE8wI+v8Pqv4+/BG51srfp9/3ffGIgQ2jzMtAZ8fmzVBb99SYmfPoWJmj4nnR4PnWEsuvkema04UFK16EwwZzo74DjCEQecCszmoaf"
        "i855B5+HmvjDd9B+VhuT4yOx36eP2hOvo98XPlQbiiZew/t7i49MZ0tWaHxbzcZGXuCE8Ewuo8dMli4OXl3ll9Hmgyy1FrbLCG+kVhjpDM3q"
        "RnPhDAST3oQnBf+bZWKkaZ02hII8abuVShFXDldVcdqoOGUlAByRg6HPL4iEFeoVEt16tPhhgNySAs6aKXAsU713LBijvRTHzqGfPHGCk7P2"
        "85511qhUjIvO9KsG+8CJv54TXU752rmXNYMdZkhZ5aoJFO9Rmqo5HfpQsATp0RR1dYAOSAOXenhUwJAvNS1R1s7kHhZIbnse5hYXfo0UhmKh"
        "UIU4BGzDLDqtSw4jnvut8UF6dSO0THTne7pQkT4FRXF2hFWRZBEE+HkbhnAZKrulr6+Fm4x1t9eOHdmRICP0e2KxSYNM8cXjBPZh8LoXlMXU"
        "U9iuyX6M+fnRu9kNM9/0a9bnq/ba9K5aGGU2KqSpXz3Ucgp7jzsg+eOp35+OOz3feUCD+gj1BJQAkkIgJROo8+9vDqf4z14mjbkEfLZe09Zl"
        "8+9jY1SvukOW+M1a9JYV9xv+uuXzQqtAV082fVUgUOajxsdtVvbFGZxRXVWKdSKhPjjDBF3UMdcvrpY+xC86wwXWrBYVdD7XVbssV4u3oeWh"
        "sqxDaNn4dJbP2x9riOm3hzprvFQMvzdx5crB71UzseXGxYR0ZUysevVU8j04QZEkZPkwQ6xwNUwyMf1diLIOo4+TjtkQUctdMuArERGKINkq"
        "KUhIDR5+dOCcMmRxHTwyfPPPnttinXmfR81EpDrofbJdFQjqaC8OnB/Kj6CmAm8pDhmFsfj8dYzlPNCxGCirBRLSeHwzg7bD2enl464SebUY"
        "ndpaVVrRRVRWjYjVggvpajPsu8Pq/H37W9PD3eOgvFTB+Yi9ZQyQZDKav1akZ7fa98xYzrTNDQ8cdMZkNIKlqU0AJZ6AVJqQ3fxlDk0SWBXb"
        "rZt7rEzO8rVfHjf4ni1vShZaTdHk44o6glnlgoI093OkD0OiDSxaChKopUgjXD8OBibbrSKBlv5NoofUkyCKBV6J1u9uk+ioS7jRqyKQou+F"
        "avp3de6gmbBQpJ8h5DUgkEHXYUAU5ajfBpMh+AXwMS7gcF3+4aO7kJIOlu0zo6FRL6ujXmWFlUjtsFYVDjZLKKKqOZiltFo8myGAztN4os6T"
        "MQVikZxATYYo3Bq5NTpU3SqpcS2TiSmXDeGtlG5oNyhByCbwHUmiGg4xBzIhUoMhmE4Dm8h3yTcawQ2XzhIklY+LoX2uDNhcYToGwTV3apLD"
        "itlMpvCpKTTKQhJqGbtVXQD3fvo94ff53llEUYqh2e3fXj31m0TOlyNIQjQT8hojCQIjUIa64XG8ukOjuFemdLN5m9GLqayFcd2bXDNlnOpt"
        "RVRREVY889cmtPDi7cVWtqaZbmNep1h1UVg+CGfiYB3TmHvVPRCskYqQi9P6RgsGLFQRgxALDpCfkGBWEIhIVEkBU+rODDZiHcEf1N36zGk7"
        "FBwgQpN8DqW1VISLHUxKD7yCdG9O9U7gtDfA81qTaXqMA7H7iH7MAN+TmR/dCsILKzCfmNwPewNMPsIGJNiBDWrNFpANAyPhYAeJjD3M9asl"
        "BVBIMUkPOYLZSxhcKAy8A+559nolVVCRqQaAoXR8WfeH+tCxRA/DPT6gALPyd6A+WcSe14LLKRGUlhhikhZY4+YkFIQRhDaQbZJRkk04xhUY"
        "AIKDduPLvvbApuYJiHKwc7HYB7JB6B5O0MFBBikFDzTwA7TDGIkVT/SSB3EbBu+2oEDw81NoCRGJaNQkbTcMRtBWoLQRNRHJeoJnQdaguxfB"
        "Dsx35KYhiBQnpTRRPrIBJXbUjAILCIyMAPm/DZjD2ofZuRNkt0jGbpvW8gWnhEygZRPGFkgrBhCDIwdR8BBHv4P1aKkhYh5k85hjGKKjBEQ9"
        "9FIRTNjnPch2qdWPVUJOJdAuG2gPQTQ8UKjARv+zJhMPkyBcJzAiwDwgy2QRIkQlIkZbUiLEqT0oT1qcqApDnWAnIUz2jyCrATvVwcdgvMNS"
        "oHeCMKVrPRMCsIe326kzI7G7pYkG1SWlBN6RO1D9X7NwbkNz1MHkHWodgD1vrAoOUtLRiBC3yVe0EEO6jwbUUSio6vYhJ19Kp190ds59j1kn"
        "vRPjQHnFQ3JIjQLIicEAyNALn0CnrSn1uIJQ+EU2tUwiCc0ctFsbF3QZEZKUuDCBoEz07nzvEKYVgmIFpFggjZZJYslHgQRaF/8YmTCQknay"
        "lYjIgiDvvk0TTSA/NkuQWGWkUXt5SSh1DwgGQoBWQ9iU8UsEY4OC2pSmQpTJBymCZIZKMiwSSOIrdQySiCyjI3KCGJRUBeoi/7ml2g7m+CGM"
        "FXIpE9dkqAKLBYTHTYQ0AZ1u8qEkIpygyItGo5qGa1GAqMHqFkbKiALAUCMGJEgBifSJrihgiOQZc3fK3sUKWKyHsEFVHn3ShZAeiVNqge6A"
        "akoYGlJQRWDEeRBTMgvJikJUbxC2wKjSlUQCsOAhJ4yeJC0ikk6w5MR7MXyGURQFpYBYw9OaYn2rLBQkRHVg1EgiXKZEwkQRF1mTBEQNlRbX"
        "TYswqjlhpMdMljLtoxRhMah8Lds0DvUqaYcIYsi4XeRllYYVSFMsGMBZDNLQ4wqKGo2FSTHMlNZc2hYskEGELGFQqtSAVIKIZRuYtCuIkpFm"
        "EZZhRjjkr28xuQysHG96tsIZNaCta5SuVKSUCtgoAghEbUsuZR1QhpWA8Umki4sIqEYqQcGLiFxpCJi6PxrOfbBuMsREpIxBGEUUYKEO/dRY"
        "Pk2eREME2eo4opEvcr4aLFJl14ZkVVXBDBo9RBRh40CklRJz5ygDr276kONm05uYFicJ4HfuSyVjZVT4LFsEUICbgvJAwEMoFFxTW+yI0Jgs"
        "iKyIjIip3sksg9wbIkHgOyJBdCkUtk505RcBeMeA5rcSQ3GQWCi6MhE0vQXtrw+sCKDIFrjGRqSFGCZa1iyLUKgIkMd+fZOTk215tzljo8oL"
        "CDCMIkQhrctKpfwgd174LiImauUFDEnywG2Xjl5OWWFtGNa3rSTC54REHr0/4QnMAqU1P0I9EBQfx8aYBF6ASzNuL87EeUwVAcAPIK40gSLI"
        "GSNdhOMlztH4ZrrZ132Qzx0q2tszMToRA4N8OjMqqj+o/WKVOJ7bkC/IFchMgEwB8Vx6wSXpmLUwFCzsDudeDbX7cRgsixwo2CwINei+p6zZ"
        "mLdJ5CeEm0Um36YsGUYfeYU09+JoEGtgCAcZS4FuHbXFzF3Y7iBZCOn1ZGHcYkQG71U7oAgD2KiKoYRMzpAyQgQIrJmJGEQAQD4gNhNTOdF+"
        "CAaRmmBDhlBKavkoxmcQ+TXFUVGKFaAaHCxpSNcYYOvRcPzoe9px6OsWom3l4IgaE7hAFS/kPCacy8qJEGlkQTmyC7biIMOA0ARwJCoUDhZ6"
        "OOsubjH2Gg7vPMR7yx73cGb0DkhIhdGBIyqWY0sotM3rb69Z1jFnGd6nwos41Zsme+9996eMbXNOQERSKCkHdKR8IU4FJxMO7wdNUrfWufWx"
        "VJThGYQGaSLDUSRIwemwNLBNoDAYDGE+bHMJnOcdyYbRGxU3dnLlDUMeOjSLztUGqq+GlDoJEJMYGCbk4XLi7V3JTmuoZ7xGWFw0E9oWkBjF"
        "Im6dzvdFn2oP+psG2q47NmSmwOk7/CrBG+5AzS3I9QGtbywkRGF6ge4MQJ95UBFYHywI0Q9vIIdjCDAwzQ0mKmqqmYGGmRhOVdu/sMLXaUIL"
        "liRH4JD76FABwOgiRljfievr0fREmee1HDlPA4pQRMtrRGFgg4CI2qIcAaK4yiXTKkTrt7rgeYATtARHRpRqMQirT31nmXul7r3UEb+MXEh3"
        "9FMBgZ4Ek4A3GY1FOw13Ht6XTrOd+JINB5CrQinslC0QNca1QdRm9suibQtwFcwVMR90OCmShQZhF1R5l94QE6wC/uw6hMkkU6KdjaJJWSB1"
        "d3mM2yHWaA/AOdAmCYxTKLIEr03NHhufUrmnd3ebJO0uFB4YPS17VUMJRhGyUGa41KrBrxhiffJDkOhSRSBO0IHgtrvOVc1+8HMC+0jrz71k"
        "AnTqs7YoSI5eSJ87a8WEUxPx24Km2CEgaD6AGTs1dAN/EbU72dQxZ7IggEIIIG7eYZSddow9NztmN5kM1jth78qrMR3yeNLR2dDHGPYy76RQ"
        "tJY1CTv1QyajkrjRWJtnwzBvvo6D3AOE9xVVdzEWQWeDoQsaZKICPCvSqsC9QzZh0udKAbhcjaU2k/aRL3DQvCQlt22cNy7q0h+UtB6GlxKN"
        "A0k7wnVcHpIBi50BEERQQKBkAn1wRSJGEixIERVBAEUFGM8e527X4WSB1mTGcFXwnDnKAopEUSIbGsYcYdb4krOGKsVczx6AQ/RhJJ5SEOLA"
        "+QwvtOBEfT6u3nrV63qs5oa+izuw7F1hkzXa5LTkTlls55NXB0UKoJRYLsHxNJAwS7sqqxBIQr7nahmrIC0aASS5CGyvOwJUIcHNUgaQIBpg"
        "ZjM9aUc04GKCfJDcG1q7uK1oq3X2JeAfvBzzPqgCSL0I+k8ukUYjqjGJixMFBKO2BXtxvYDEQZExhTFDCgpQg4KQdxbssVMCSElLFoIuLzuv"
        "sXrZIgQYpCCgIQMfPSTbB8Fz51mQxNmfRUND+6yFwAPYPsiiyEIA0PcJlTmkh7+pSwPg9cXaMsQ8yELRtJbeDyiekViUcIlSBBZESLB+EKSC"
        "xILIM7qWgLwCi7ClC9ytx8xA8ySAQXUJ2R1BU6BnYTMNdp87o2cH5Td8IWE3xTk2lI7IWdxn4Uh5e6xYsARILW0bFESDFILFIJA3Ih3gTzgd"
        "8NP3Bgaul2ZYKM+xPveUhK8GAaaERB1U6zDFGEJdLiHUgG5FEwIKMDSKKGqUiSXuURO8CHYBSDRHWE38cTN6IMiIO7KhexOt3qG8IWIu/cic"
        "bBFIIvWokKDLOvlmQghokImw+sk+2BPiVZEflSgsEQGMW0gUYMQZaUCsPdBCAuSwpIUqIylYSNMy5LTh+llwhcw9sRRkSKKPtUpR9yHtBhhJ"
        "xHaBOAPtWAHvDY+710nvgFRsRCRVzcUNEbYkYQFIIxYxEYCxSCioiwYxSAipFFFARkUBGEX2PQ1A7QDQByHsgPmmTsIdxRW21jRsDukmYneU"
        "uZZWCptqPaUk1wGi4xJUxhgDiNL1I9i4obEYDpggYjZJIE8lBFgxgyDJ0tFSZETIdFydyA8bjnc8oytQssUpeEZAdFMr2TzlAiM9/y/FmlAR"
        "QVrcW26zDLUYiLMwuJR4DcCyjJpgyYSSaIRZDvKIjIJIMiPrA5pmAxQ8n7BzA6JNFyB6s7kokaU0RNxEdddqm1EMFLw+eTGCxUGCihpKrESA"
        "qKKxhILIiLFR0yiyQAVVrUcChaF9CPWcoknjKg18KqFokSFUUqIoVixYFVJUJ37dpAPihPMngV1Dz2sGH5YBhClWQB7DlICWzWfDGlhDEh6C"
        "MhAgRGZjRF5V6N40xQYRTuwqSKLKhILAKn2WEzPkD7BLYpuDFLN21FtyyUOvqYxIMWIK8D1NrXwFkIen6G66o7hE2EQ6JXsgagAD2A7EARmQ"
        "DBAA/cvjiPScyJ3Dvq4ogDUAbI+mtzYXTr+zIRd/DhB2FKo7jRlzJLUfERnetYjRiLu4bUM6Sw422xsF0iw5hHkGmJEtSKcPCcN4nRe9uHFe"
        "yPQqgSZD1k8A9R6hZBD2NKotLRApG0SKMYBUIdfcTsYp2hqQkQgUB5J0IQIEYAX4h74qYbwZAWREkUO1HNDe8F4IFCfCCCenmyLGBJIiKQ0G"
        "43oKB6Mk8gPBECl+fMA2gqcRE3A9wHwYDEisZBRjIAecebgoK4uQaxKhKpXybG6JsezLw2Wh3xeTdfUbiRXbcQ8QbHVRRDx6VYC9AUJtoMIC"
        "WY1FCiAh40siSJiIfKES9jFZoFwyiVgLZIMRglhc21lXBw/9LxqDys9YcwcEerUFDHHKUniYWRBwRKuYCkXETCqW4zANVEBkYSikKysJoJLT"
        "LWNtC6mYZSxtLNGCYZQCoDKDJpUYqiFBBgxSlPE+SAL9IfHVE+YxeEOFBQIjoMK2Q98A3ZMkPjT1s7BO4IoMACKBIqRikGEJFdMwPCpxKOLf"
        "gywqUBUUqKLiWhC3JZJJwAbQCbbK+jPJMZWNLWCMh3altPiZKrAWKG47iQx5axYst4gpyUyuYy2Nyxu8LUpwJPbSGrzE3c6LqQNNcYvut/H+"
        "4JFi7+mpQebIKpBZOdvri+cOlL8fZlaTUetd4iUhNqDnjAc0DIdqZJt8iW3MmDIiRiCHNpGKCCRIaKIyF1AEhWa2Q+lmn2ewp3PMgX3/31TJ"
        "oRiLuG1EOQh4dMPADqWQswlQrYZigzG3LmMZJFGAj8bECeu0BgHfvHOLnY7lw6y7qbJaib7GQsLYzA6/TSbUA2c2POZKYcWjlFrA+lpHhr5m"
        "B8q5agdLh9E5RN3JqpTpQPBAPeCcXhYqhVDzGQpIvRRtgNtmIuPHlDQYChLoSG9nkoFqYy9FHBAFyG4E4wjGHl82CUL49SqVDxYu3oLIMOSS"
        "zswE+EJJCTOVCyjEdY57Eyw+g4MIxIwgygANbil0oyV3iL+sBUG95826hjJYkIqjg//Hb0SBqwuS1i+DMKTGzMta6HvYausmtadiDT/Paq1m"
        "hoyWOX4ZrJNaBFyeAy3FqwksstIRlfbKuasWLc3TNMUYWyB1d6u0NhkbCjS11mReqVaWSiaLdXB3RddkJsTb3IVCcEsY4CKiRUaltLFbYFRT"
        "pR5leya1dM5IoGmXjFdVUermGSFswyxsbLCu15xAgzEkmgWM1qvAyaDWYbtg5NaSSWo9axCEsggF4IGDeL0DFaIDipiIBAAxQMzgJwS1mF1I"
        "K4aEzKCmQitWAnwgbhDLEYkogoBNCiEm9VrQDGTEgshkZFMS0SsaraMK4NdQ0GYPiSJALooUBAmg8xkCahPKBoNiaRBZBwLUimXlrTZCCeQw"
        "BtIVkjEFgKRSLJWAwGAMOaKe5VArG50RgeoqYkhMQiHH0kBXoEbXDADqhyhyjCENWiul0zewt86B7QAGRlCdA6gxgSLAUFkFWRQgERYsRYEC"
        "AQUbEYDFNjQ0vF/EBCzihbrsZCHXHCMqmw3DJyTRQu7aETqgbCAEgwnaGLJCh2PxoM0NgAR1CIg8lohNpModU4YrspRGlLZvQcBNkSQWASy4"
        "TSaKJYDFC1FYFpaXJJFRAcWlEbSWAwVFSMKCeoNEu4Lz2YzaRwFpCIABOgqouBMY4ohKcOJAONDQzFU0SBjmWkjmC7oDhAnJT29s9lPW53+n"
        "EwPpoorO2UT36FBPnmlqWO3HtcNBzAWNY+qzH2cvNZQiOMRqBLS560+osuMNuRKrHZfO+D0Cg+Uu+1fzEHv8e7zzaEyZm8dSESQnU3FQ7wi7"
        "/w+/KhNXjAHVAhoGRAT98RXIMVX8gEfjELwsCZlJI5y8ArcYKN0PmOlgkfyxSRAYemCnmHRwIgqRH3IVEBREaCQVRfWJtXGaRYErKOFKFkkl"
        "k5k9hVPRIS/KliL9NJYItfqSYbth7KvnhY2CC6DrA/BDQaDtN+anrIHUH2Bqo42ipIPBcESgLJEYkAhIQR5KO06O8JsRPiuZhzEHoOIFxA8P"
        "jTB0sGaYWIyHx2WBpP04wyIKsAUYwIbEMYGM0GkoxCB8QaTdQVM6qWFDvwOxhBgQJNmagN1jf619QXiJZA2wWSYIKHiiZESBBBYeYSKfIHmq"
        "FCgpAMHsfECHdFDxRRURiTcnz++KikFhFBBURBGRRZfqr4HkXJ+swUAUJ1PkQYdQIDTEEjVEYyzfpnPn5GMUJgcM7YaAhhJBOiCnILN0iQJP"
        "Mdac+xqJQQkhAO6NNPuUbfWIkePlDWI2Qxwosu40Dn118hBLRtaNwlXb+OQRnojDGk1YHzsbIb+u4TVJlsK/UPQ7vSUFYAxAPfpGLD7xfuWA"
        "X8bRdTqJC5H8LMzMBOlWiUb1BwipL0heQmNqEzIiUXG9ygC6MNa0UGcqYaQBoPoqNJIPjSXEDV/Oqpp6xLhMfMva5hvliVHfEoSx3hqQn2XO"
        "yiUyHsCJ7trgwQFkiSFigU1IvbEezQACJVCGgG6ks5h2CdW7r8Jjizj17JDxkA0QdiUnZxDNDNA1QUmE91FKVN9ABc9Ik1iE5SCDCRGL42Fr"
        "Y1S1etKhHDyLATEctyIioKRMrlMMZK1gqmJkSMg5EpYUoKWKxtlQqisIDCuqgiMhBTAolrMKURjMQQGxkFAxKLEkmJAWQqAOrDWrJFXQlYQU"
        "bSVKrAgKDprllQAi0lIe0H4QFkV+k05kS2ME+qCrIiJZgehYHkj+SJ7xFttzIxWESAIM9VkBA8RJAUgoKIwCgSIQUhCk8QaqYZEdU0Ya1ppp"
        "0phmTEZJjxotBkkxlgytMeFLgRqry0LDVWU15hy73z7z0PxMgMpJ2lFJ2QP1fQsJsSFB0Up5+MioC21USdSHu+BTU2IWgOKJlBiQkhPkzs+D"
        "qh2bDszhpEgwERzFr1Z3TL9YZPq8urzwr75N5+KEGQknAwO1RWRiogqoKisIBCEhCEOg8xWlvwUBwu2OARSlgaPtE9ogmL4FKCvliB9garTi"
        "LTZFA9SskFkVSKLJCAoQBZNigXVYJSQGRA7Q2+Cbl5hRUjGdckRo8h6lIIREsZiBqHgW8CMiZFCUUUBRXSza6VmCGQ7hBMxFXhGQMStSCxxs"
        "AWDGSOFFI2/DaqkxKyRQwJNSgOoBpDAQIZFb2RFwEO9TTirILIDCAkgyCeb/Ysb7XF4wSwXM1B2gTam0YIHnsFCQIqtTaQFtEqVVDS5+g7sc"
        "SjMcL4yxXFm4O0eBYriEZ7ogNQ5h9x/nPWeMdyMozrqG2ty2jIORyfe58c3shE2f+vXoo/ORZA32P0X4w0Z7HJ60CXZekFPHLt0aLL6IVLUG"
        "p2WOFB+AfAR+lwZsBNaCfH5nRQmLjH+2epATKOPpCF/TouDXyuixgLBRQx4Ym/Br17zCblg5svIWtjei+0Nxeu/bZ5pGlB8Zw3OtzOTasNHo"
        "ODKGWm/WIbT6Jmvq3b3AFdHgPBViUeEW4c8JIRZjPO5dq3LnwzIs247MH4LYC4G+gECrfx55BDi46Jh4867xqFDAPgt9PbdMfLjIU5o1/PLp"
        "FA31zEgHqBELJbFiaPLTM1o+xrvQjGwlELHUbg3GpsNIKHRkNioTbgRz4M6wMC6kKPtBtTnwmZyl92Xc437QO2QmP6rGPrl0x22bldzu7mpr"
        "Iy4rjerfh7+XfTfVxJ8E5IJAGmrYvMjueMJskouwsVRCpHWViUNwYuD1NLdGloS45AY23hzX1VRUJCQJ66q2Lmjim4XoqMBYJlL4lhtm9Fgp"
        "MsNMcAuYGXNNEx6YDdRcX0cBSoGNI+ins/bsg5uiJsUSaENKolKebNUgEkSeik4Q/FFKgbpCqdwbVNA2RwDAKQNzkJkpdPBMopISDPEC9wPq"
        "NwVBiXQziKcGzcXmbhNolMlAl2Q7CBcQScUEFQBEFkQYCwTzCHyyzxnMDgiEzv656YHwkRCmpDK2UjC7B6KzGxlZZXSbdeIr3DQ8COyaJFRx"
        "VEFyGA1MVyNVVRRszIXcOTmIepgHoh7dqMTvQdEgwHbioSD0oxWCqJ2MktIe5OoAaCpyjyc3sEDc478TDKbovUTFI6EDY2ow2UjmbDjGdMzN"
        "RIw8XPZKN0Rn47pKiBxnEp0y/HSpENUqAoPb4TeVFrVCICB6Fri5gBXmkKZUSkSyCkGaxEYYYatNdOsd51zpPnOVjhiOupqYc5T7tWGeAaSk"
        "qtJXR5+TRSOer6QywyxTx62ciA259MSzft5XbxDCZSNma9FhX7SJa4WkHqrcNRX14bW0icA0DCGvkQMZ0Y1VsVByqEexHAKWBABWH1u0GHzb"
        "Xz7aBU6m7aMyGMByArSRAhLj9PAfEIduM7D1ydsvRm6KI6ETa7B2DoKAblKDYLWZlkhtk0XMU0JYNEoik89GzyQU0qZqUiJjKOULlzKqYjGt"
        "CpWRWy7ZhTJUe8NaqSo4c2+ihUM5Fh9LyLFgwSzq+zUioi5AgfMNMMgSdSweTr3oqMtSgW1rVTsb2PWUYNIt1x6MyvrM1q1mm3scBhmj0yYx"
        "/OOykDhqp6qWKLFBUUeGrpqPQDicoggiBshk8jkRE0BzOpSWaChpA3Abg8IHehhEVaK2FAHdDyj1Rgcjok+qUYSIxIwWLIoCgxWSSJIJOKh5"
        "l7lyDIT3wBIBEOt7EWrk3yUbwI8+wxDmb7gZopzAbiFYZPhBLImSvKCvCdUCSgIEiSInEIiFMJFdddUMhO3XeNBxClbRA7r0ihZq5IEIkSMY"
        "1bRRdRIioYh6DpkR5cTQGcirHJgHym8JgRI8RAwCRIZqQpQKB4HKDY71wTAUSwnaERgXN6EHMpJVTaUy4udIpiZpnFFhEkNzFwEzE0UBpiA1"
        "JERWEIiSB7T0NwOBYkUtqJBIySBoKhmxEM0Ai9/PAuGeI71sqRggodz3Ho61VJFGKV3Rgr3MdEZNYpsw3oUF8qQu5YFJomg+4gQiKpgXAlCU"
        "zgoaA7x3Nb4paBiy8DpELrAkjeleG7mbyPTG25JVmrlcaLlpJJXIygBILfRpQLAbIBCKA9+f6Ie00SvJQxghGEkIyKfgH8oOQAXE85sWyPvS"
        "IXAzjLlKKehiDOr5cAK/MRWLAKOrqSGaiTMZQgs6EQoZOgHuLUwLeZM6QH0xBSkooiyEgEfbQiH5xA/kekMADqyA4CWgMiQJLAaiQv8og+n3"
        "4KICw+mAGpg24frVGIPYhVoqPrIKnpEVwH6B5gZ4nJ1sBvww0WfMFEpMUpgpmW0kBh20wlEVFDaFnrQUNHArNK2dIfdH4ore8Dc2TiHYDJMD"
        "J0iAJbVYpRAsGiZYkhLjjXpAgv5IdOlNGJYsT0JYDW4+MQqMPmKEsMBcoHsYNj3FBYtRxy4WXgxFIqssWggmZ9MkCQhG+AEeUVDRoUX0lSCw"
        "neASFMg+hZ82plCD+LgvorVcs0Zw+deRiuPf2uL7vbemcwri1hwt7YHHx4b0ZlbvWlUaetkFEy7lqeuLd0q0pYMw4cM1vUszOfNq9xw5xHa4"
        "HNOtJR6NaKSaXT280at8QOfbquhtrjBboxtmQkMgxHlFmJNpY4hCovsOE1bJrMxuxoDgazWpYPchepXjOMb5XDEst8Ed+AAtRRorBHYp80YR"
        "xMFUN4uSBlG+2TYHAW4i5G8GJ+iIcooh4RHsg1EKkiESQZCK1BCiKp/bkPoOX6Z8+/+6W7HeSGVg0lVYO6xRd64xhXh2E3TzafcepsQxUF00"
        "Fg7IVe/9RU3uB/o/0/1b1g1GbqgGwJyuuTzPIVeFmId2Nt6UNz9ypbky+0k/djo+GXx64udz4fikP/uwuLB6KWwEEVu3Xb/+LuSKcKEgfVB1"
        "VA=="
    ))
