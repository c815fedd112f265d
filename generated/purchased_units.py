"""Purchased Units: an engine that needs only the standard library.

    game = Game(players=6, seed=7)
    while not game.over:
        game.apply(game.suggest())  # or one of game.legal_moves()
    print(game.ranking)
"""

# Compiled by rulec from world.risk, ownership.risk, armies.risk, setting_up.risk, cards.risk, classic.risk, line_ups.risk, purchased_units.risk. Change those, not this. Checksum 3a566ed7936a1d28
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
Card = int
TerritoryOrNone = int
SymbolOrNone = int
CardSet = int
Continent = int
Symbol = int
Squad = int
UnitRoll = int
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
EVERY_SYMBOL = 0x7
NO_PLAYER = 6
TERRITORY_OF_CARD_TABLE = (
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
    27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 42,
)
NO_SYMBOL = 3
NO_TERRITORY = 42
SUIT_TABLE = (
    1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3,
    1, 2, 3, 1, 2, 3,
)
TERRITORIES_TABLE = (0x1ff, 0x1e00, 0x7e000, 0x3f80000, 0x3ffc000000, 0x3c000000000)
EVERY_CONTINENT = 0x3f
BONUS_TABLE = (5, 2, 3, 5, 7, 2)
INFANTRY = 0
EVERY_BOOL = 0x3
ARTILLERY = 2
CAVALRY = 1
EVERY_CARD = 0xfffffffffff
UNIT_PRICE_TABLE = (1, 3, 5)
SYMBOL_TABLE = (
    0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2,
    0, 1, 2, 0, 1, 2, 3, 3,
)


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
# in one colour. A territory is held by the player whose armies stand on it. Each colour needs pieces for
# infantry, cavalry and artillery. Every piece is one unit, and counts as one army on the map, whatever it
# cost. The armies that you start with are infantry.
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
    return s.seats


def confidants(s: State, p: Player) -> PlayerSet:  # armies.risk:37
    return s.seats


def garrison_with(s: State, t: Territory, holder: Player, amount: int) -> None:  # armies.risk:42
    set_owner(s, t, holder)
    set_armies(s, t, amount, "armies.risk:44")
    after_garrison_with(s, t, holder, amount)


def after_garrison_with(s: State, t: Territory, holder: Player, amount: int) -> None:  # purchased_units.risk:51
    for unit in members_of(EVERY_SYMBOL):
        if s.upgraded[t][unit] > 0:
            s.say(
                onlookers(s, t),
                "The units lost in {t} include {upgraded[t, unit]} {unit}",
                t,
                s.upgraded[t][unit],
                unit
            )
            s.upgraded[t][unit] = 0


# ---- setting_up.risk: Setting up


def starting_armies(s: State) -> int:  # setting_up.risk:9
    """Agree on the order of the seats. Each player starts with a reserve of armies: 60 with 2 players, 40 with 3,
    30 with 4, 24 with 5 or 20 with 6.
    """
    return divide(120, size_of(s.seats), "setting_up.risk:9")


def unclaimed(s: State) -> TerritorySet:  # setting_up.risk:16
    return set_from(t for t in members_of(TERRITORIES_IN_PLAY) if s.owner[t] == NO_PLAYER)


def set_up(s: State) -> Play[None]:  # setting_up.risk:19
    for p in members_of(s.seats):
        s.reserve[p] = starting_armies(s)
    s.say(s.seats, "Each player starts with {starting_armies} armies to place", starting_armies(s))
    yield from share_out(s)
    yield from deploy(s)


def share_out(s: State) -> Play[None]:  # setting_up.risk:31
    """In the order of turns, each player puts one army on an empty territory, until no territory is empty. For a
    quicker start, agree on the house rule “Dealt territories”, and deal them out at random. On a map so large
    that the reserves run out, claiming goes on until the map is full, with armies from the supply.
    """
    while size_of(unclaimed(s)) > 0:
        spend(s, "setting_up.risk:32")
        for p in turn_order(s):
            spend(s, "setting_up.risk:33")
            if size_of(unclaimed(s)) > 0:
                # Which territory do you claim?
                claimed = yield from ask(s, ASK_CLAIMED, p)
                claim_territory(s, p, claimed)


def options_for_claimed(s: State, me: Player) -> Iterable[Territory]:  # setting_up.risk:34
    return members_of(unclaimed(s))


def deal_territories(s: State, order: tuple[Player, ...]) -> None:  # setting_up.risk:38
    while size_of(unclaimed(s)) > 0:
        spend(s, "setting_up.risk:39")
        for p in order:
            if size_of(unclaimed(s)) > 0:
                claim_territory(s, p, pick(s, unclaimed(s), "setting_up.risk:41"))


def claim_territory(s: State, p: Player, t: Territory) -> None:  # setting_up.risk:44
    garrison_with(s, t, p, 1)
    s.reserve[p] = max(0, s.reserve[p] - 1)
    s.say(s.seats, "{p} takes {t}, with one army", p, t)


def deploy(s: State) -> Play[None]:  # setting_up.risk:53
    """In the same order, each player then adds one army at a time to a territory of their own, until every reserve
    is used up.
    """
    while any(s.reserve[p] > 0 for p in members_of(s.seats)):
        spend(s, "setting_up.risk:54")
        for p in turn_order(s):
            spend(s, "setting_up.risk:55")
            if s.reserve[p] > 0:
                yield from deploy_army(s, p)


def deploy_army(s: State, p: Player) -> Play[None]:  # setting_up.risk:59
    set_reserve(s, p, s.reserve[p] - 1, "setting_up.risk:60")
    if any(armies_that_fit(s, t, 1) > 0 for t in members_of(holdings(s, p))):
        # Where do you add an army?
        garrisoned = yield from ask(s, ASK_GARRISONED, p, p)
        set_armies(s, garrisoned, s.armies[garrisoned] + 1, "setting_up.risk:63")
        s.say(onlookers(s, garrisoned), "{p} adds an army to {garrisoned}", p, garrisoned)
    else:
        s.say(confidants(s, p), "{p} loses an army that fits nowhere", p)


def options_for_garrisoned(s: State, me: Player, p: Player) -> Iterable[Territory]:  # setting_up.risk:62
    return (garrisoned for garrisoned in members_of(holdings(s, p)) if armies_that_fit(s, garrisoned, 1) > 0)


# ---- cards.risk: Components


def pictured(s: State, c: Card) -> TerritoryOrNone:  # cards.risk:18
    return TERRITORY_OF_CARD_TABLE[c]


def symbol(s: State, c: Card) -> SymbolOrNone:  # cards.risk:20
    return (
        NO_SYMBOL if pictured(s, c) == NO_TERRITORY
        else nth_in(EVERY_SYMBOL, SUIT_TABLE[checked(pictured(s, c), "cards.risk:20:81")], "cards.risk:20")
    )


# ---- cards.risk: Cards


# s.deck: set of Card, at first Card, seen by {}


def deck_size(s: State) -> int:  # cards.risk:28
    return size_of(s.deck)


# s.discards: set of Card, at first {}


# Your cards are secret, but everyone may know how many you have.
# s.hand[Player]: set of Card, at first {}, seen by p


def hand_size(s: State, p: Player) -> int:  # cards.risk:37
    return size_of(s.hand[p])


def draw_card(s: State, p: Player) -> None:  # cards.risk:45
    """When the deck runs out, it stays empty. Only when a player draws a card from an empty deck, and at no other
    time, are the discards shuffled to make a new one. With no discards, that player draws nothing.
    """
    if size_of(s.deck) == 0:
        if size_of(s.discards) > 0:
            s.say(s.seats, "The deck has run out, so the discards are shuffled to make a new one")
        s.deck = s.discards
        s.discards = EMPTY
    if size_of(s.deck) > 0:
        take_card(s, p, pick(s, s.deck, "cards.risk:52"))


def take_card(s: State, p: Player, c: Card) -> None:  # cards.risk:55
    s.deck = without(s.deck, set_of(c))
    s.hand[p] |= set_of(c)
    s.say(without(s.seats, set_of(p)), "{p} draws a card", p)
    s.say(set_of(p), "{p} draws a card: {c}", p, c)


def discard_hand(s: State, p: Player) -> None:  # cards.risk:62
    if hand_size(s, p) > 0:
        s.say(s.seats, "{p}'s cards are discarded: {revealed(hand[p])}", p, s.hand[p])
    s.discards |= s.hand[p]
    s.hand[p] = EMPTY


def is_set(s: State, a: Card, b: Card, c: Card) -> Bool:  # cards.risk:73
    """A set is three cards with the same symbol, three with different symbols, or any two with a wild card. You
    choose which cards to trade.
    """
    return (
        symbol(s, a) == NO_SYMBOL
        or symbol(s, b) == NO_SYMBOL
        or symbol(s, c) == NO_SYMBOL
        or size_of(
            set_of(
                checked(symbol(s, a), "cards.risk:75"),
                checked(symbol(s, b), "cards.risk:75:26"),
                checked(symbol(s, c), "cards.risk:75:37")
            )
        ) != 2
    )


# s.sets_traded: Count, at first 0


def set_value(s: State, nth: int) -> int:  # cards.risk:84
    """Each set that is traded brings more armies than the one before."""
    if 1 <= nth <= 5:
        return 2 + multiply(2, nth, "cards.risk:85")
    if nth == 6:
        return 15
    if 7 <= nth:
        return 20 + multiply(5, nth - 7, "cards.risk:87")
    fail("cards.risk:84", nth)


def set_number(s: State, p: Player) -> int:  # cards.risk:92
    """One count of sets is kept for the whole table, not one for each player."""
    return s.sets_traded + 1


def set_price(s: State, p: Player, cards: CardSet) -> int:  # cards.risk:95
    return set_value(s, set_number(s, p))


HAND_LIMIT: int = 5  # cards.risk:98


def must_trade(s: State, p: Player) -> Bool:  # cards.risk:104
    """If you begin your turn with 5 cards, you must trade a set at once. Once you must trade, one set may not be
    enough. With a larger hand, you trade again and again until you hold fewer than 5 cards.
    """
    return hand_size(s, p) >= HAND_LIMIT


def hand_in(s: State, p: Player, cards: CardSet) -> None:  # cards.risk:108
    """Traded cards are discarded."""
    s.hand[p] = without(s.hand[p], cards)
    s.discards |= cards
    s.say(s.seats, "{p} trades {cards}", p, cards)
    reward_set(s, p, cards)
    set_sets_traded(s, s.sets_traded + 1, "cards.risk:113")


def reward_set(s: State, p: Player, cards: CardSet) -> None:  # cards.risk:116
    price = set_price(s, p, cards)
    set_reserve(s, p, s.reserve[p] + price, "cards.risk:118")
    s.say(s.seats, "The set brings {p} {price} armies", p, price)
    reward_pictures(s, p, cards)


PICTURED_BONUS: int = 2  # cards.risk:123


def pictured_holdings(s: State, p: Player, cards: CardSet) -> TerritorySet:  # cards.risk:125
    return set_from(
        checked(pictured(s, c), "cards.risk:125") for c in members_of(cards) if is_in(pictured(s, c), holdings(s, p))
    )


def reward_pictures(s: State, p: Player, cards: CardSet) -> None:  # cards.risk:130
    """Each traded card that shows a territory of yours also puts 2 armies on that territory."""
    for t in members_of(pictured_holdings(s, p, cards)):
        reward_picture(s, t)


def reward_picture(s: State, t: Territory) -> None:  # cards.risk:135
    extra = max(0, armies_that_fit(s, t, PICTURED_BONUS))
    set_armies(s, t, s.armies[t] + extra, "cards.risk:137")
    s.say(onlookers(s, t), "{t} is pictured on a traded card, and gains {extra} armies", t, extra)


# ---- classic.risk: A turn


def play_round(s: State) -> Play[None]:  # classic.risk:26
    """Players take turns in seat order. A round is over when everyone still in the game has had a turn."""
    for p in turn_order(s):
        spend(s, "classic.risk:27")
        if size_of(holdings(s, p)) > 0:
            yield from turn(s, p)


def turn(s: State, p: Player) -> Play[None]:  # classic.risk:34
    """On your turn you reinforce, attack as often as you like, take a card if you have earned one and want it, and
    fortify.
    """
    begin_turn(s)
    s.say(s.seats, "Round {round}: it is {p}'s turn", s.round, p)
    s.conquered = False
    collect_income(s, p)
    yield from reinforcing(s, p)
    if size_of(holdings(s, p)) == 0:
        return
    yield from attacking(s, p)
    if size_of(holdings(s, p)) == 0:
        return
    yield from earn_card(s, p)
    yield from fortifying(s, p)


# ---- classic.risk: Reinforcements


TERRITORIES_PER_ARMY: int = 3  # classic.risk:65


def territory_income(s: State, p: Player) -> int:  # classic.risk:73
    """As your turn begins, you receive one army for every 3 territories that you hold, rounding down. A turn that
    brings you no armies goes on as usual.
    """
    return size_of(holdings(s, p)) // TERRITORIES_PER_ARMY


def controls(s: State, p: Player, c: Continent) -> Bool:  # classic.risk:76
    return is_subset(TERRITORIES_TABLE[c] & TERRITORIES_IN_PLAY, holdings(s, p))


def continent_income(s: State, p: Player) -> int:  # classic.risk:82
    """You also receive the bonus of each continent that is wholly yours at that moment."""
    return max(
        -max(0, territory_income(s, p)), sum(BONUS_TABLE[c] for c in members_of(EVERY_CONTINENT) if controls(s, p, c))
    )


def turn_income(s: State, p: Player) -> int:  # classic.risk:86
    return territory_income(s, p) + continent_income(s, p)


def collect_income(s: State, p: Player) -> None:  # classic.risk:89
    income = turn_income(s, p)
    set_reserve(s, p, s.reserve[p] + income, "classic.risk:91")
    s.placed = False
    held = size_of(holdings(s, p))
    whole = set_from(c for c in members_of(EVERY_CONTINENT) if controls(s, p, c))
    if whole == EMPTY:
        s.say(confidants(s, p), "{p} receives {income} armies, holding {held} territories", p, income, held)
    else:
        s.say(
            confidants(s, p),
            "{p} receives {income} armies, holding {held} territories and all of {whole}",
            p,
            income,
            held,
            whole
        )


# s.placed: Bool, at first false


def placing_targets(s: State, p: Player) -> TerritorySet:  # classic.risk:104
    return friendly_territories(s, p)


def most_placed(s: State, p: Player, t: Territory) -> int:  # classic.risk:106
    return armies_that_fit(s, t, s.reserve[p])


def reinforcing(s: State, p: Player) -> Play[None]:  # classic.risk:110
    yield from act_until_done(
        s, REINFORCING_MOVE, [reinforcing_trade, reinforcing_place, reinforcing_finish, reinforcing_buy], p
    )


def trade_requires_early(s: State, p: Player) -> Bool:  # classic.risk:120
    """Sets are traded before any army is placed"""
    return not s.placed


def trade_requires_three_cards(s: State, p: Player) -> Bool:  # classic.risk:121
    """A set has three cards"""
    return hand_size(s, p) >= 3


def trade_requires_a_set(s: State, p: Player, first: Card, second: Card, third: Card) -> Bool:  # classic.risk:122
    """The three cards must make a set"""
    return is_set(s, first, second, third)


def trade_options_for_first(s: State, p: Player) -> Iterable[Card]:  # classic.risk:119
    return members_of(s.hand[p])


def trade_options_for_second(s: State, p: Player, first: Card) -> Iterable[Card]:  # classic.risk:119
    return members_of(without(s.hand[p], set_of(first)))


def trade_options_for_third(s: State, p: Player, first: Card, second: Card) -> Iterable[Card]:  # classic.risk:119
    return members_of(without(s.hand[p], set_of(first, second)))


def reinforcing_trade(s: State, p: Player, first: Card, second: Card, third: Card) -> bool:  # classic.risk:119
    """Before you place any army, you may trade sets of cards. Sets are traded only while reinforcing, and only
    before the first army is placed.
    """
    hand_in(s, p, set_of(first, second, third))
    return NOT_DONE


def place_requires_traded(s: State, p: Player) -> Bool:  # classic.risk:132
    """With {hand_limit} cards or more, you must trade a set first"""
    return not must_trade(s, p)


def place_options_for_target(s: State, p: Player) -> Iterable[Territory]:  # classic.risk:131
    return members_of(placing_targets(s, p))


def place_options_for_amount(s: State, p: Player, target: Territory) -> Iterable[int]:  # classic.risk:131
    return numbers(1, most_placed(s, p, target), "classic.risk:131")


def reinforcing_place(s: State, p: Player, target: Territory, amount: int) -> bool:  # classic.risk:131
    """Place all your new armies on territories that you hold, divided as you please."""
    set_armies(s, target, s.armies[target] + amount, "classic.risk:133")
    set_reserve(s, p, s.reserve[p] - amount, "classic.risk:134")
    s.placed = True
    s.say(
        onlookers(s, target),
        "{p} places {amount} armies on {target}, making {armies[target]}",
        p,
        amount,
        target,
        s.armies[target]
    )
    if s.reserve[p] == 0:
        return DONE
    return NOT_DONE


def finish_requires_traded(s: State, p: Player) -> Bool:  # classic.risk:142
    """With {hand_limit} cards or more, you must trade a set first"""
    return not must_trade(s, p)


def finish_requires_all_placed(s: State, p: Player) -> Bool:  # classic.risk:143
    """You must place all your armies"""
    return all(most_placed(s, p, t) < 1 for t in members_of(placing_targets(s, p)))


def reinforcing_finish(s: State, p: Player) -> bool:  # classic.risk:141
    if s.reserve[p] > 0:
        s.say(confidants(s, p), "{p} loses {reserve[p]} new armies that fit nowhere", p, s.reserve[p])
    s.reserve[p] = 0
    return DONE


def buy_requires_traded(s: State, p: Player) -> Bool:  # purchased_units.risk:73
    """With {hand_limit} cards or more, you must trade a set first"""
    return not must_trade(s, p)


def buy_options_for_unit(s: State, p: Player) -> Iterable[Symbol]:  # purchased_units.risk:71
    return members_of(without(EVERY_SYMBOL, set_of(INFANTRY)))


def buy_options_for_target(s: State, p: Player, unit: Symbol) -> Iterable[Territory]:  # purchased_units.risk:71
    return members_of(placing_targets(s, p))


def buy_options_for_amount(s: State, p: Player, unit: Symbol, target: Territory) -> Iterable[int]:  # purchased_units.risk:72
    return numbers(1, armies_that_fit(s, target, s.reserve[p] // unit_price(s, unit)), "purchased_units.risk:72")


def reinforcing_buy(s: State, p: Player, unit: Symbol, target: Territory, amount: int) -> bool:  # purchased_units.risk:71
    """Each new army that you place is one infantry. You may instead spend some or all of them on cavalry and
    artillery, which you place in the same way. Buying counts as placing, so trade your sets first.
    """
    add_units(s, target, unit, checked(amount, "purchased_units.risk:74"))
    set_reserve(
        s, p, s.reserve[p] - multiply(amount, unit_price(s, unit), "purchased_units.risk:75"), "purchased_units.risk:75"
    )
    s.placed = True
    s.say(
        onlookers(s, target),
        "{p} buys {amount} {unit} for {target} at a cost of {amount * unit_price(unit)} armies, making {squads(target)}",
        p,
        amount,
        unit,
        target,
        multiply(amount, unit_price(s, unit), "purchased_units.risk:77"),
        squads(s, target)
    )
    if s.reserve[p] == 0:
        return DONE
    return NOT_DONE


# ---- classic.risk: Cards


# s.conquered: Bool, at first false


def earn_card(s: State, p: Player) -> Play[None]:  # classic.risk:197
    """If you conquered at least one territory during your turn, you may take one card when you stop attacking."""
    if s.conquered:
        # Do you take a card?
        card_wanted = yield from ask(s, ASK_CARD_WANTED, p)
        if card_wanted:
            draw_card(s, p)


def options_for_card_wanted(s: State, me: Player) -> Iterable[Bool]:  # classic.risk:199
    return members_of(EVERY_BOOL)


# ---- classic.risk: Attacking


def attack_targets(s: State, source: Territory) -> TerritorySet:  # classic.risk:250
    return adjoining(s, source)


def attacking(s: State, p: Player) -> Play[None]:  # classic.risk:254
    yield from act_until_done(s, ATTACKING_MOVE, [attacking_attack, attacking_stop], p)


def attack_requires_hostile(s: State, p: Player, source: Territory, target: Territory) -> Bool:  # classic.risk:263
    """You attack only other players"""
    return not allied(s, p, s.owner[target])


def attack_requires_garrison(s: State, p: Player, source: Territory) -> Bool:  # classic.risk:264
    """One army always stays behind"""
    return s.armies[source] > 1


def attack_options_for_source(s: State, p: Player) -> Iterable[Territory]:  # classic.risk:262
    return members_of(holdings(s, p))


def attack_options_for_target(s: State, p: Player, source: Territory) -> Iterable[Territory]:  # classic.risk:262
    return members_of(attack_targets(s, source))


def attacking_attack(s: State, p: Player, source: Territory, target: Territory) -> Play[bool]:  # classic.risk:262
    """You may attack any number of times. Each attack goes from a territory of yours with more than one army into
    a neighbouring territory that another player holds.
    """
    s.say(onlookers(s, source) & onlookers(s, target), "{p} attacks {target} from {source}", p, target, source)
    yield from battle(s, source, target)
    return NOT_DONE


def attacking_stop(s: State, p: Player) -> bool:  # classic.risk:269
    return DONE


def battle(s: State, source: Territory, target: Territory) -> Play[None]:  # classic.risk:275
    """A battle is fought one roll at a time."""
    if s.owner[target] == NO_PLAYER and s.armies[target] == 0:
        s.attacking_dice = 1
    else:
        yield from clash(s, source, target)
    while can_fight_on(s, source, target):
        spend(s, "classic.risk:280")
        if is_commanded(s, source):
            # Do you roll again, with {armies[source]} against {armies[target]}?
            again = yield from ask(s, ASK_AGAIN, s.owner[source], source, target)
            if not again:
                return
        yield from clash(s, source, target)
    if is_overrun(s, source, target):
        yield from conquer(s, checked(s.owner[source], "classic.risk:287"), source, target)


def options_for_again(s: State, me: Player, source: Territory, target: Territory) -> Iterable[Bool]:  # classic.risk:282
    return members_of(EVERY_BOOL)


def can_fight_on(s: State, source: Territory, target: Territory) -> Bool:  # classic.risk:292
    """After each roll you may roll again, as long as both sides have armies that can fight. Or you may break off,
    and come back to the same territory later if you wish.
    """
    return s.armies[target] > 0 and s.armies[source] > 1


def is_overrun(s: State, source: Territory, target: Territory) -> Bool:  # classic.risk:294
    return s.armies[target] == 0


def is_commanded(s: State, t: Territory) -> Bool:  # classic.risk:298
    return True


MAX_ATTACK_DICE: int = 3  # classic.risk:301


MAX_DEFENCE_DICE: int = 2  # classic.risk:303


def attack_die(s: State, source: Territory, target: Territory, nth: int) -> int:  # line_ups.risk:66
    return unit_die(s, item_in(s.attacking_units, nth, "line_ups.risk:66"), s.attacking_units, True)


def defence_die(s: State, source: Territory, target: Territory, nth: int) -> int:  # line_ups.risk:67
    return unit_die(s, item_in(s.defending_units, nth, "line_ups.risk:67"), s.defending_units, False)


def fewest_attackers(s: State, source: Territory, target: Territory) -> int:  # classic.risk:316
    return 1


def most_attackers(s: State, source: Territory, target: Territory) -> int:  # classic.risk:318
    return min(MAX_ATTACK_DICE, s.armies[source] - 1)


def fewest_defenders(s: State, target: Territory) -> int:  # classic.risk:320
    return 1


def most_defenders(s: State, target: Territory) -> int:  # classic.risk:322
    return min(MAX_DEFENCE_DICE, s.armies[target])


def defender_of(s: State, target: Territory, attacker: PlayerOrNone) -> PlayerOrNone:  # classic.risk:324
    return s.owner[target]


# s.attacking_dice: Count, at first 1


# s.defending_dice: Count, at first 1


# s.attackers_roll: list of Number, at first []


# s.defenders_roll: list of Number, at first []


def clash(s: State, source: Territory, target: Territory) -> Play[None]:  # classic.risk:338
    """In each roll, the attacker commits armies and then the defender does. Only then are the dice thrown."""
    yield from commit_attackers(s, source, target)
    yield from commit_defenders(s, source, target)
    roll_for_attack(s, source, target)
    roll_for_defence(s, source, target)
    settle_clash(s, source, target)


def commit_attackers(s: State, source: Territory, target: Territory) -> Play[None]:  # classic.risk:350
    """As attacker, you commit from 1 to 3 armies, always leaving one behind. Name the kind of each unit that you
    commit: infantry, cavalry or artillery. Together they are your line-up.
    """
    if is_commanded(s, source):
        # With how many dice do you attack {target}?
        attackers = yield from ask(s, ASK_ATTACKERS, s.owner[source], source, target)
        s.attacking_dice = attackers
    else:
        set_attacking_dice(s, most_attackers(s, source, target), "classic.risk:356")
    yield from after_commit_attackers(s, source, target)


def options_for_attackers(s: State, me: Player, source: Territory, target: Territory) -> Iterable[int]:  # classic.risk:352
    return range(fewest_attackers(s, source, target), most_attackers(s, source, target) + 1)


def after_commit_attackers(s: State, source: Territory, target: Territory) -> Play[None]:  # line_ups.risk:14
    s.attacking_units = ()
    for _ in range(1, s.attacking_dice + 1):
        spend(s, "line_ups.risk:16")
        if is_commanded(s, source):
            # Which is attacking unit {count(attacking_units) + 1} of {attacking_dice}?
            attacker = yield from ask(s, ASK_ATTACKER, s.owner[source], source)
            s.attacking_units = concatenate(s.attacking_units, (attacker,), "line_ups.risk:20")
        else:
            s.attacking_units = concatenate(
                s.attacking_units,
                (
                    last_of(
                        (
                            unit
                            for unit in members_of(EVERY_SYMBOL)
                            if can_join(s, unit, s.attacking_units, s.attacking_dice, source, True)
                        ),
                        "line_ups.risk:22:33"
                    ),
                ),
                "line_ups.risk:22"
            )
    s.say(
        onlookers(s, source) & onlookers(s, target),
        "{owner[source]} attacks with {attacking_units}",
        s.owner[source],
        s.attacking_units
    )


def options_for_attacker(s: State, me: Player, source: Territory) -> Iterable[Symbol]:  # line_ups.risk:18
    return (
        attacker
        for attacker in members_of(EVERY_SYMBOL)
        if can_join(s, attacker, s.attacking_units, s.attacking_dice, source, True)
    )


def commit_defenders(s: State, source: Territory, target: Territory) -> Play[None]:  # classic.risk:361
    """The defender commits from 1 to 2, but no more than stand in the territory. The defender names a line-up too,
    after hearing yours.
    """
    # With how many dice do you defend {target} against {attacking_dice}?
    defenders = yield from ask(s, ASK_DEFENDERS, defender_of(s, target, s.owner[source]), target)
    s.defending_dice = defenders
    yield from after_commit_defenders(s, source, target)


def options_for_defenders(s: State, me: Player, target: Territory) -> Iterable[int]:  # classic.risk:362
    return range(fewest_defenders(s, target), most_defenders(s, target) + 1)


def after_commit_defenders(s: State, source: Territory, target: Territory) -> Play[None]:  # line_ups.risk:26
    s.defending_units = ()
    for _ in range(1, s.defending_dice + 1):
        spend(s, "line_ups.risk:28")
        # Which is defending unit {count(defending_units) + 1} of {defending_dice}?
        defender = yield from ask(s, ASK_DEFENDER, defender_of(s, target, s.owner[source]), target)
        s.defending_units = concatenate(s.defending_units, (defender,), "line_ups.risk:31")
    s.say(
        onlookers(s, source) & onlookers(s, target),
        "{owner[target]} defends with {defending_units}",
        s.owner[target],
        s.defending_units
    )


def options_for_defender(s: State, me: Player, target: Territory) -> Iterable[Symbol]:  # line_ups.risk:29
    return (
        defender
        for defender in members_of(EVERY_SYMBOL)
        if can_join(s, defender, s.defending_units, s.defending_dice, target, False)
    )


def roll_for_attack(s: State, source: Territory, target: Territory) -> None:  # line_ups.risk:56
    """Each side rolls one die for each unit in its line-up."""
    faces: tuple[int, ...] = tuple(
        die(s, attack_die(s, source, target, nth))
        for nth in metered(s, range(1, len(s.attacking_units) + 1), "line_ups.risk:57")
    )
    s.attackers_roll = descending(faces)
    s.attacking_units = by_roll(s, s.attacking_units, faces)
    s.say(
        onlookers(s, source) & onlookers(s, target),
        "{owner[source]} rolls {attackers_roll} ({unit_rolls(attacking_units, attackers_roll)})",
        s.owner[source],
        s.attackers_roll,
        unit_rolls(s, s.attacking_units, s.attackers_roll)
    )


def roll_for_defence(s: State, source: Territory, target: Territory) -> None:  # line_ups.risk:61
    faces: tuple[int, ...] = tuple(
        die(s, defence_die(s, source, target, nth))
        for nth in metered(s, range(1, len(s.defending_units) + 1), "line_ups.risk:62")
    )
    s.defenders_roll = descending(faces)
    s.defending_units = by_roll(s, s.defending_units, faces)
    s.say(
        onlookers(s, source) & onlookers(s, target),
        "{owner[target]} rolls {defenders_roll} ({unit_rolls(defending_units, defenders_roll)})",
        s.owner[target],
        s.defenders_roll,
        unit_rolls(s, s.defending_units, s.defenders_roll)
    )


def turn_attack_die(s: State, at: int, face: int) -> None:  # classic.risk:388
    before_turn_attack_die(s, at, face)
    s.attackers_roll = with_item_in(s.attackers_roll, at, face, "classic.risk:389")
    s.attackers_roll = descending(s.attackers_roll)


def before_turn_attack_die(s: State, at: int, face: int) -> None:  # line_ups.risk:69
    faces: tuple[int, ...] = s.attackers_roll
    faces = with_item_in(faces, at, face, "line_ups.risk:71")
    s.attacking_units = by_roll(s, s.attacking_units, faces)


def turn_defence_die(s: State, at: int, face: int) -> None:  # classic.risk:392
    before_turn_defence_die(s, at, face)
    s.defenders_roll = with_item_in(s.defenders_roll, at, face, "classic.risk:393")
    s.defenders_roll = descending(s.defenders_roll)


def before_turn_defence_die(s: State, at: int, face: int) -> None:  # line_ups.risk:74
    faces: tuple[int, ...] = s.defenders_roll
    faces = with_item_in(faces, at, face, "line_ups.risk:76")
    s.defending_units = by_roll(s, s.defending_units, faces)


def settle_clash(s: State, source: Territory, target: Territory) -> None:  # purchased_units.risk:108
    """Pair the highest die of each side, then the next highest, for as long as both sides have a die left. If two
    of your own dice show the same number, the dearer unit's die comes first. In each pair, the unit whose die
    lost is removed.
    """
    for attack, defence, attacker, defender in zip(
        s.attackers_roll, s.defenders_roll, s.attacking_units, s.defending_units, strict=False
    ):
        spend(s, "purchased_units.risk:109")
        tell_pair(s, source, target, attack, defence, attacker, defender)
        if attacker_wins(s, attack, defence):
            lose_unit(s, target, defender)
        else:
            lose_unit(s, source, attacker)


def attacker_wins(s: State, attack: int, defence: int) -> Bool:  # classic.risk:410
    """The higher die wins its pair, and the defender wins a tie."""
    return attack > defence


def lose_army(s: State, t: Territory) -> None:  # purchased_units.risk:128
    """A unit that is lost is removed whole, and gives no change, whatever it cost."""
    set_armies(s, t, s.armies[t] - 1, "purchased_units.risk:129")
    s.say(onlookers(s, t), "{t} loses 1 {revealed(casualty)}, leaving {squads(t)}", t, s.casualty, squads(s, t))


def conquer(s: State, p: Player, source: Territory, target: Territory) -> Play[None]:  # classic.risk:420
    """When the last defender falls, the territory is yours."""
    loser = s.owner[target]
    s.say(onlookers(s, target), "{p} conquers {target}", p, target)
    set_owner(s, target, p)
    s.conquered = True
    yield from move_in(s, p, source, target)
    if loser != NO_PLAYER and size_of(holdings(s, checked(loser, "classic.risk:426"))) == 0 and is_in(loser, s.seats):
        eliminate(s, checked(loser, "classic.risk:427"), p)
    check_victory(s, p)


def fewest_moving_in(s: State, source: Territory, target: Territory) -> int:  # classic.risk:434
    """You must move in at least as many armies as you last rolled dice. If you have fewer to spare, move all that
    you can spare.
    """
    return min(s.attacking_dice, most_moving_in(s, source, target))


def most_moving_in(s: State, source: Territory, target: Territory) -> int:  # classic.risk:439
    """You may move more, but one always stays behind."""
    return armies_that_fit(s, target, s.armies[source] - 1)


def move_in(s: State, p: Player, source: Territory, target: Territory) -> Play[None]:  # classic.risk:443
    if is_commanded(s, source):
        # How many armies move into {target}?
        occupiers = yield from ask(s, ASK_OCCUPIERS, p, source, target)
        yield from transfer(s, p, source, target, occupiers)
    else:
        yield from transfer(s, p, source, target, most_moving_in(s, source, target))


def options_for_occupiers(s: State, me: Player, source: Territory, target: Territory) -> Iterable[int]:  # classic.risk:445
    return numbers(fewest_moving_in(s, source, target), most_moving_in(s, source, target), "classic.risk:445")


def transfer(s: State, p: Player, source: Territory, target: Territory, amount: int) -> Play[None]:  # purchased_units.risk:151
    """You choose which units move in and which stay, whether or not they fought. Each counts as one army."""
    yield from before_transfer(s, p, source, target, amount)
    set_armies(s, source, s.armies[source] - amount, "purchased_units.risk:152")
    set_armies(s, target, s.armies[target] + amount, "purchased_units.risk:153")
    s.say(
        onlookers(s, source) & onlookers(s, target),
        "{source} now has {squads(source)}; {target} has {squads(target)}",
        source,
        squads(s, source),
        target,
        squads(s, target)
    )


def before_transfer(s: State, p: Player, source: Territory, target: Territory, amount: int) -> Play[None]:  # purchased_units.risk:132
    left = amount
    cheaper = s.armies[source]
    column: tuple[Squad, ...] = ()
    for unit in (ARTILLERY, CAVALRY):
        cheaper = checked(cheaper - troops(s, source, unit), "purchased_units.risk:137")
        going = min(left, troops(s, source, unit))
        if is_commanded(s, source):
            # How many of those that move are {unit}?
            marching = yield from ask(s, ASK_MARCHING, p, left, cheaper, unit, going)
            going = checked(marching, "purchased_units.risk:141")
        set_upgraded(s, source, unit, s.upgraded[source][unit] - going, "purchased_units.risk:142")
        set_upgraded(s, target, unit, s.upgraded[target][unit] + going, "purchased_units.risk:143")
        left = checked(left - going, "purchased_units.risk:144")
        column = concatenate(
            column, (SQUAD.of(checked(going, "purchased_units.risk:145:26"), unit),), "purchased_units.risk:145"
        )
    column = concatenate(
        column, (SQUAD.of(checked(left, "purchased_units.risk:146:22"), INFANTRY),), "purchased_units.risk:146"
    )
    s.say(
        onlookers(s, source) & onlookers(s, target),
        "{p} moves {[squad for squad in column if squad.amount > 0]} from {source} to {target}",
        p,
        tuple(squad for squad in column if SQUAD.get(squad, "amount") > 0),
        source,
        target
    )


def options_for_marching(s: State, me: Player, left: int, cheaper: int, unit: Symbol, going: int) -> Iterable[int]:  # purchased_units.risk:140
    return numbers(max(0, left - cheaper), going, "purchased_units.risk:140")


def draw_up(s: State, attack: int, defend: int, defender: Player) -> None:  # classic.risk:458
    garrison_with(s, attacking_ground(s), nth_in(s.seats, 1, "classic.risk:459"), attack + 1)
    garrison_with(s, defended_ground(s), defender, defend)


# ---- classic.risk: Fortifying


def fortifying(s: State, p: Player) -> Play[None]:  # classic.risk:565
    yield from act_until_done(s, FORTIFYING_MOVE, [fortifying_fortify, fortifying_skip], p)


def fortify_requires_garrison(s: State, p: Player, source: Territory, target: Territory, amount: int) -> Bool:  # classic.risk:576
    """One army always stays behind"""
    return s.armies[source] > 1 and amount < s.armies[source]


def fortify_options_for_source(s: State, p: Player) -> Iterable[Territory]:  # classic.risk:574
    return members_of(holdings(s, p))


def fortify_options_for_target(s: State, p: Player, source: Territory) -> Iterable[Territory]:  # classic.risk:574
    return members_of(in_reach(s, p, source))


def fortify_options_for_amount(s: State, p: Player, source: Territory, target: Territory) -> Iterable[int]:  # classic.risk:575
    return numbers(1, armies_that_fit(s, target, s.armies[source]), "classic.risk:575")


def fortifying_fortify(s: State, p: Player, source: Territory, target: Territory, amount: int) -> Play[bool]:  # classic.risk:574
    """To end your turn, you may move any units that you choose out of one of your territories, leaving at least
    one.
    """
    yield from transfer(s, p, source, target, amount)
    if not fortifies_again(s, p):
        return DONE
    return NOT_DONE


def fortifying_skip(s: State, p: Player) -> bool:  # classic.risk:582
    return DONE


def in_reach(s: State, p: Player, source: Territory) -> TerritorySet:  # classic.risk:588
    """The armies go to a neighbouring territory of yours."""
    return adjoining(s, source) & friendly_territories(s, p)


def fortifies_again(s: State, p: Player) -> Bool:  # classic.risk:593
    """You make only one such move."""
    return False


# ---- classic.risk: Winning


# s.out_at[Player]: Count?, at first none


def eliminate(s: State, loser: Player, victor: Player) -> None:  # classic.risk:625
    """A player who loses their last territory is out of the game. If that decides the winner, the game ends there,
    before the conqueror trades any cards or reinforces.
    """
    put_out(s, loser)
    inherit_cards(s, victor, loser)
    check_victory(s, victor)


def put_out(s: State, loser: Player) -> None:  # classic.risk:631
    s.out_at[loser] = 1 + sum(1 for q in members_of(s.seats) if s.out_at[q] != NO_NUMBER)
    s.say(s.seats, "{loser} is out of the game", loser)


def vacate(s: State, t: Territory) -> None:  # classic.risk:637
    vacate_all(s, set_of(t))


def vacate_all(s: State, places: TerritorySet) -> None:  # classic.risk:641
    losers = set_from(q for q in members_of(survivors(s)) if is_subset(holdings(s, q), places))
    for t in members_of(places):
        spend(s, "classic.risk:643")
        leave_empty(s, t)
    for q in members_of(losers):
        put_out(s, q)
        discard_hand(s, q)
    if losers != EMPTY:
        check_survivors(s)


def leave_empty(s: State, t: Territory) -> None:  # classic.risk:653
    before_leave_empty(s, t)
    s.say(onlookers(s, t), "{t} is left empty", t)
    set_owner(s, t, NO_PLAYER)
    set_armies(s, t, 0, "classic.risk:656")


def before_leave_empty(s: State, t: Territory) -> None:  # purchased_units.risk:56
    if s.armies[t] > 0:
        s.say(onlookers(s, t), "{t} loses {squads(t)}", t, squads(s, t))
    for unit in members_of(EVERY_SYMBOL):
        s.upgraded[t][unit] = 0


def eliminate_by_nobody(s: State, loser: Player) -> None:  # classic.risk:659
    for t in members_of(holdings(s, loser)):
        spend(s, "classic.risk:660")
        leave_empty(s, t)
    put_out(s, loser)
    discard_hand(s, loser)
    check_survivors(s)


def check_survivors(s: State) -> None:  # classic.risk:667
    for q in members_of(survivors(s)):
        check_victory(s, q)
    if survivors(s) == EMPTY:
        s.decided = True
        s.say(s.seats, "Nobody is left on the map, so nobody wins")
        end_game(s, EMPTY)


def inherit_cards(s: State, victor: Player, loser: Player) -> None:  # classic.risk:678
    """A player who is put out hands their cards to their conqueror."""
    if hand_size(s, loser) > 0:
        s.say(
            without(s.seats, set_of(victor)),
            "{victor} takes {loser}'s {hand_size(loser)} cards",
            victor,
            loser,
            hand_size(s, loser)
        )
        s.say(set_of(victor), "{victor} takes {loser}'s cards: {revealed(hand[loser])}", victor, loser, s.hand[loser])
    s.hand[victor] |= s.hand[loser]
    s.hand[loser] = EMPTY


def has_won(s: State, p: Player) -> Bool:  # classic.risk:688
    """Drive every other player off the map. The last player left wins."""
    return all(size_of(holdings(s, q)) == 0 for q in members_of(s.seats) if not allied(s, p, q))


def standing(s: State, p: Player) -> int:  # classic.risk:692
    """The others rank by how long they lasted. Any who are still in the game come first, by their number of
    territories.
    """
    return size_of(s.seats) + size_of(holdings(s, p)) if s.out_at[p] == NO_NUMBER else s.out_at[p]


def check_victory(s: State, p: Player) -> None:  # classic.risk:695
    if has_won(s, p):
        declare_victory(s, p)


# s.decided: Bool, at first false


def declare_victory(s: State, p: Player) -> None:  # classic.risk:703
    s.decided = True
    announce_victory(s, p)
    end_game(
        s,
        set_from(q for q in members_of(s.seats) if allied(s, p, q)),
        rank_by=lambda q: (checked(standing(s, q), "classic.risk:706"),)
    )


def announce_victory(s: State, p: Player) -> None:  # classic.risk:710
    if all(allied(s, p, q) for q in members_of(survivors(s))):
        s.say(s.seats, "No rival of {p}'s is left on the map", p)
    s.say(s.seats, "{{q in Player if allied(p, q)}} win", set_from(q for q in members_of(s.seats) if allied(s, p, q)))


def frontier(s: State, p: Player, t: Territory) -> Bool:  # classic.risk:762
    return any(not allied(s, p, s.owner[n]) for n in members_of(adjoining(s, t)))


def attack_margin(s: State, source: Territory, target: Territory) -> int:  # classic.risk:764
    return s.armies[source] - s.armies[target]


def threat(s: State, p: Player, t: Territory) -> int:  # classic.risk:785
    return max_of(
        (*(0,), *tuple(s.armies[n] for n in members_of(adjoining(s, t)) if not allied(s, p, s.owner[n]))),
        "classic.risk:785"
    )


def foothold(s: State, p: Player, t: Territory) -> int:  # classic.risk:794
    return sum(
        12 * size_of(TERRITORIES_TABLE[c] & holdings(s, p)) // (1 + size_of(TERRITORIES_TABLE[c]))
        for c in members_of(EVERY_CONTINENT) if is_in(t, TERRITORIES_TABLE[c])
    )


def inroad(s: State, p: Player, t: Territory) -> int:  # classic.risk:797
    return max_of(
        (*(-1,), *tuple(foothold(s, p, n) for n in members_of(adjoining(s, t)) if not allied(s, p, s.owner[n]))),
        "classic.risk:797"
    )


def outlook(s: State, p: Player) -> int:  # classic.risk:814
    return sum(s.armies[t] + 2 for t in members_of(holdings(s, p))) + 4 * continent_income(s, p) + 3 * hand_size(s, p)


# ---- line_ups.risk: Attacking


# s.attacking_units: list of Symbol, at first []


# s.defending_units: list of Symbol, at first []


def can_join(s: State, unit: Symbol, line: tuple[Symbol, ...], size: int, t: Territory, attacks: Bool) -> Bool:  # purchased_units.risk:102
    """A line-up is chosen afresh for every roll, from the units that stand in its territory."""
    return sum(1 for u in line if u == unit) < troops(s, t, unit)


def unit_die(s: State, unit: Symbol, line: tuple[Symbol, ...], attacks: Bool) -> int:  # purchased_units.risk:95
    """Each kind of unit has its own die, in attack and in defence alike. No die has a bonus."""
    if unit == INFANTRY:
        return INFANTRY_DIE
    if unit == CAVALRY:
        return CAVALRY_DIE
    if unit == ARTILLERY:
        return ARTILLERY_DIE
    fail("purchased_units.risk:95", unit)


def by_roll(s: State, line: tuple[Symbol, ...], faces: tuple[int, ...]) -> tuple[Symbol, ...]:  # line_ups.risk:45
    return tuple(
        nth_in(EVERY_SYMBOL, 1 + key % size_of(EVERY_SYMBOL), "line_ups.risk:46")
        for key in descending(
            tuple(
                multiply(size_of(EVERY_SYMBOL), face, "line_ups.risk:47") + position(unit) - 1
                for face, unit in zip(faces, line, strict=False)
            )
        )
    )


def unit_rolls(s: State, line: tuple[Symbol, ...], faces: tuple[int, ...]) -> tuple[UnitRoll, ...]:  # line_ups.risk:52
    return tuple(UNIT_ROLL.of(unit, checked(face, "line_ups.risk:52")) for unit, face in zip(line, faces, strict=False))


def tell_pair(s: State, source: Territory, target: Territory, attack: int, defence: int, attacker: Symbol, defender: Symbol) -> None:  # line_ups.risk:81
    if attacker_wins(s, attack, defence):
        s.say(
            onlookers(s, source) & onlookers(s, target),
            "{owner[source]}'s {attacker} beats {owner[target]}'s {defender}, {attack} to {defence}",
            s.owner[source],
            attacker,
            s.owner[target],
            defender,
            attack,
            defence
        )
    elif attack == defence:
        s.say(
            onlookers(s, source) & onlookers(s, target),
            "{owner[target]}'s {defender} beats {owner[source]}'s {attacker}, as the defender wins a tie at {defence}",
            s.owner[target],
            defender,
            s.owner[source],
            attacker,
            defence
        )
    else:
        s.say(
            onlookers(s, source) & onlookers(s, target),
            "{owner[target]}'s {defender} beats {owner[source]}'s {attacker}, {defence} to {attack}",
            s.owner[target],
            defender,
            s.owner[source],
            attacker,
            defence,
            attack
        )


# ---- purchased_units.risk: Reinforcements


CAVALRY_PRICE: int = 3  # purchased_units.risk:16


ARTILLERY_PRICE: int = 5  # purchased_units.risk:18


def unit_price(s: State, unit: Symbol) -> int:  # purchased_units.risk:23
    """Each kind of unit has its price, which you pay out of the new armies that you have still to place."""
    if unit == INFANTRY:
        return 1
    if unit == CAVALRY:
        return CAVALRY_PRICE
    if unit == ARTILLERY:
        return ARTILLERY_PRICE
    fail("purchased_units.risk:23", unit)


# s.upgraded[Territory][Symbol]: Count, at first 0


def troops(s: State, t: Territory, unit: Symbol) -> int:  # purchased_units.risk:35
    """A unit keeps its kind for good. You cannot trade infantry on the map for a dearer unit, or break one into
    infantry. The armies that a traded card puts on its own territory are always infantry.
    """
    return s.armies[t] - s.upgraded[t][CAVALRY] - s.upgraded[t][ARTILLERY] if unit == INFANTRY else s.upgraded[t][unit]


def squads(s: State, t: Territory) -> tuple[Squad, ...]:  # purchased_units.risk:41
    return tuple(
        SQUAD.of(checked(troops(s, t, unit), "purchased_units.risk:41"), unit)
        for unit in descending(tuple(members_of(EVERY_SYMBOL))) if troops(s, t, unit) > 0
    )


def add_units(s: State, t: Territory, unit: Symbol, amount: int) -> None:  # purchased_units.risk:47
    set_armies(s, t, s.armies[t] + amount, "purchased_units.risk:48")
    set_upgraded(s, t, unit, s.upgraded[t][unit] + amount, "purchased_units.risk:49")


# ---- purchased_units.risk: Attacking


INFANTRY_DIE: int = 4  # purchased_units.risk:85


CAVALRY_DIE: int = 6  # purchased_units.risk:87


ARTILLERY_DIE: int = 8  # purchased_units.risk:89


# s.casualty: Symbol, at first infantry, seen by {}


def lose_unit(s: State, t: Territory, unit: Symbol) -> None:  # purchased_units.risk:120
    if unit != INFANTRY:
        set_upgraded(s, t, unit, s.upgraded[t][unit] - 1, "purchased_units.risk:122")
    s.casualty = unit
    lose_army(s, t)
    s.casualty = INFANTRY


def has_battery(s: State, t: Territory) -> Bool:  # purchased_units.risk:178
    return troops(s, t, ARTILLERY) >= 3


def guns_wanted(s: State, p: Player, t: Territory) -> int:  # purchased_units.risk:180
    return 3 + threat(s, p, t) // 9 - troops(s, t, ARTILLERY)


def battery_pays(s: State, p: Player, t: Territory) -> Bool:  # purchased_units.risk:182
    return (
        threat(s, p, t) >= 9
        and guns_wanted(s, p, t) > 0
        and troops(s, t, INFANTRY)
        + s.reserve[p]
        - multiply(guns_wanted(s, p, t), unit_price(s, ARTILLERY), "purchased_units.risk:184") >= threat(s, p, t) // 3
        and troops(s, t, ARTILLERY) + s.reserve[p] // unit_price(s, ARTILLERY) >= 3
    )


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


def set_armies(s: State, territory: Territory, value: int, line: str) -> None:
    if value < 0:
        raise RuleError("out-of-range", line, f"armies[{TERRITORY.show(territory)}] would be {value}, but a Count is never below 0")
    if abs(value) > 9223372036854775807:
        raise RuleError("out-of-range", line, f"armies[{TERRITORY.show(territory)}] is too large: numbers go no further from 0 than 9223372036854775807")
    if (value > 1) != (s.armies[territory] > 1):
        s.over_1_armies ^= 1 << territory
    s.armies[territory] = value


def divide(a: int, b: int, line: str) -> int:
    if error := CHECKS[line](a, b):
        raise error
    return a // b


def pick(s: State, a: int, line: str) -> int:
    if error := CHECKS[line](a):
        raise error
    return s.pick(members_of(a))


def set_reserve(s: State, player: Player, value: int, line: str) -> None:
    if value < 0:
        raise RuleError("out-of-range", line, f"reserve[{PLAYER.show(player)}] would be {value}, but a Count is never below 0")
    if abs(value) > 9223372036854775807:
        raise RuleError("out-of-range", line, f"reserve[{PLAYER.show(player)}] is too large: numbers go no further from 0 than 9223372036854775807")
    s.reserve[player] = value


def nth_in(a: int, b: int, line: str) -> int:
    if error := CHECKS[line](a, b):
        raise error
    return members_of(a)[b - 1]


def multiply(a: int, b: int, line: str) -> int:
    if error := CHECKS[line](a, b):
        raise error
    return a * b


def set_sets_traded(s: State, value: int, line: str) -> None:
    if value < 0:
        raise RuleError("out-of-range", line, f"sets_traded would be {value}, but a Count is never below 0")
    if abs(value) > 9223372036854775807:
        raise RuleError("out-of-range", line, "sets_traded is too large: numbers go no further from 0 than 9223372036854775807")
    s.sets_traded = value


def item_in(a: tuple[int, ...], b: int, line: str) -> int:
    if error := CHECKS[line](a, b):
        raise error
    return a[b - 1]


def set_attacking_dice(s: State, value: int, line: str) -> None:
    if value < 0:
        raise RuleError("out-of-range", line, f"attacking_dice would be {value}, but a Count is never below 0")
    if abs(value) > 9223372036854775807:
        raise RuleError("out-of-range", line, "attacking_dice is too large: numbers go no further from 0 than 9223372036854775807")
    s.attacking_dice = value


def concatenate(a: tuple[int, ...], b: tuple[int, ...], line: str) -> tuple[int, ...]:
    if error := CHECKS[line](a, b):
        raise error
    return (*a, *b)


def with_item_in(a: tuple[int, ...], b: int, c: int, line: str) -> tuple[int, ...]:
    if error := CHECKS[line](a, b, c):
        raise error
    return (*a[: b - 1], c, *a[b :])


def set_upgraded(s: State, territory: Territory, the_symbol: Symbol, value: int, line: str) -> None:
    if value < 0:
        raise RuleError("out-of-range", line, f"upgraded[{TERRITORY.show(territory)}, {SYMBOL.show(the_symbol)}] would be {value}, but a Count is never below 0")
    if abs(value) > 9223372036854775807:
        raise RuleError("out-of-range", line, f"upgraded[{TERRITORY.show(territory)}, {SYMBOL.show(the_symbol)}] is too large: numbers go no further from 0 than 9223372036854775807")
    s.upgraded[territory][the_symbol] = value


# ---- What each check tests, and what it says if it fails

CHECKS: dict[str, Callable[..., RuleError | None]] = {
    "ownership.risk:25": lambda: RuleError("out-of-range", "ownership.risk:25", "`first(t in Territory if all(count(neighbours(t)) >= count...` has nothing to choose from"),
    "ownership.risk:27": lambda: RuleError("out-of-range", "ownership.risk:27", "`first(t in Territory if defended_ground in neighbours(t))` has nothing to choose from"),
    "setting_up.risk:9": lambda a, b: RuleError("division-by-zero", "setting_up.risk:9", f"`120 // count(Seat)` divides {a} by zero") if b == 0 else None,
    "setting_up.risk:41": lambda a: RuleError("out-of-range", "setting_up.risk:41", "`pick(unclaimed)` has nothing to choose from") if a.bit_count() == 0 else None,
    "cards.risk:20": lambda a, b: RuleError("out-of-range", "cards.risk:20", f"`Symbol[card_suit(pictured(c))]` wants item {b} of {a.bit_count()}. Positions count from 1") if b > a.bit_count() else None,
    "cards.risk:20:81": lambda value: RuleError("out-of-range", "cards.risk:20", "`pictured(c)` is none, but must have a value here") if value == NO_TERRITORY else None,
    "cards.risk:52": lambda a: RuleError("out-of-range", "cards.risk:52", "`pick(deck)` has nothing to choose from") if a.bit_count() == 0 else None,
    "cards.risk:75": lambda value: RuleError("out-of-range", "cards.risk:75", "`symbol(a)` is none, but must have a value here") if value == NO_SYMBOL else None,
    "cards.risk:75:26": lambda value: RuleError("out-of-range", "cards.risk:75", "`symbol(b)` is none, but must have a value here") if value == NO_SYMBOL else None,
    "cards.risk:75:37": lambda value: RuleError("out-of-range", "cards.risk:75", "`symbol(c)` is none, but must have a value here") if value == NO_SYMBOL else None,
    "cards.risk:85": lambda a, b: RuleError("out-of-range", "cards.risk:85", "`2 * nth` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "cards.risk:87": lambda a, b: RuleError("out-of-range", "cards.risk:87", "`5 * (nth - 7)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "cards.risk:84": lambda key: RuleError("table-gap", "cards.risk:84", f"This table has no row for {key}"),
    "cards.risk:125": lambda value: RuleError("out-of-range", "cards.risk:125", "`pictured(c)` is none, but must have a value here") if value == NO_TERRITORY else None,
    "purchased_units.risk:74": lambda value: RuleError("out-of-range", "purchased_units.risk:74", f"`amount`, given to add_units, would be {value}, but a Count is never below 0") if value < 0 else None,
    "purchased_units.risk:75": lambda a, b: RuleError("out-of-range", "purchased_units.risk:75", "`amount * unit_price(unit)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "purchased_units.risk:77": lambda a, b: RuleError("out-of-range", "purchased_units.risk:77", "`amount * unit_price(unit)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "classic.risk:287": lambda value: RuleError("out-of-range", "classic.risk:287", "`owner[source]`, given to conquer, is none, but must have a value here") if value == NO_PLAYER else None,
    "line_ups.risk:66": lambda a, b: RuleError("out-of-range", "line_ups.risk:66", f"`attacking_units[nth]` wants item {b} of {len(a)}. Positions count from 1") if b < 1 or b > len(a) else None,
    "line_ups.risk:67": lambda a, b: RuleError("out-of-range", "line_ups.risk:67", f"`defending_units[nth]` wants item {b} of {len(a)}. Positions count from 1") if b < 1 or b > len(a) else None,
    "line_ups.risk:20": lambda a, b: RuleError("out-of-range", "line_ups.risk:20", "`attacking_units += [attacker]` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "line_ups.risk:22": lambda a, b: RuleError("out-of-range", "line_ups.risk:22", "`attacking_units += [last(unit in Symbol if can_join(unit,...` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "line_ups.risk:22:33": lambda: RuleError("out-of-range", "line_ups.risk:22", "`last(unit in Symbol if can_join(unit, attacking_units, at...` has nothing to choose from"),
    "line_ups.risk:31": lambda a, b: RuleError("out-of-range", "line_ups.risk:31", "`defending_units += [defender]` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "line_ups.risk:71": lambda a, b, c: RuleError("out-of-range", "line_ups.risk:71", f"`faces[at] = face` wants item {b} of {len(a)}. Positions count from 1") if b < 1 or b > len(a) else None,
    "classic.risk:389": lambda a, b, c: RuleError("out-of-range", "classic.risk:389", f"`attackers_roll[at] = face` wants item {b} of {len(a)}. Positions count from 1") if b < 1 or b > len(a) else None,
    "line_ups.risk:76": lambda a, b, c: RuleError("out-of-range", "line_ups.risk:76", f"`faces[at] = face` wants item {b} of {len(a)}. Positions count from 1") if b < 1 or b > len(a) else None,
    "classic.risk:393": lambda a, b, c: RuleError("out-of-range", "classic.risk:393", f"`defenders_roll[at] = face` wants item {b} of {len(a)}. Positions count from 1") if b < 1 or b > len(a) else None,
    "classic.risk:426": lambda value: RuleError("out-of-range", "classic.risk:426", "`loser`, given to holdings, is none, but must have a value here") if value == NO_PLAYER else None,
    "classic.risk:427": lambda value: RuleError("out-of-range", "classic.risk:427", "`loser`, given to eliminate, is none, but must have a value here") if value == NO_PLAYER else None,
    "purchased_units.risk:137": lambda value: RuleError("out-of-range", "purchased_units.risk:137", "`cheaper -= troops(source, unit)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(value) > 9223372036854775807 else None,
    "purchased_units.risk:141": lambda value: RuleError("out-of-range", "purchased_units.risk:141", "`marching` is too large: numbers go no further from 0 than 9223372036854775807") if abs(value) > 9223372036854775807 else None,
    "purchased_units.risk:144": lambda value: RuleError("out-of-range", "purchased_units.risk:144", "`left -= going` is too large: numbers go no further from 0 than 9223372036854775807") if abs(value) > 9223372036854775807 else None,
    "purchased_units.risk:145": lambda a, b: RuleError("out-of-range", "purchased_units.risk:145", "`column += [Squad(going, unit)]` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "purchased_units.risk:145:26": lambda value: RuleError("out-of-range", "purchased_units.risk:145", f"`going`, given to Squad, would be {value}, but it must be from -999999999 to 999999999") if value < -999999999 or value > 999999999 else None,
    "purchased_units.risk:146": lambda a, b: RuleError("out-of-range", "purchased_units.risk:146", "`column += [Squad(left, infantry)]` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "purchased_units.risk:146:22": lambda value: RuleError("out-of-range", "purchased_units.risk:146", f"`left`, given to Squad, would be {value}, but it must be from -999999999 to 999999999") if value < -999999999 or value > 999999999 else None,
    "classic.risk:459": lambda a, b: RuleError("out-of-range", "classic.risk:459", f"`Seat[1]` wants item {b} of {a.bit_count()}. Positions count from 1") if b > a.bit_count() else None,
    "classic.risk:706": lambda value: RuleError("out-of-range", "classic.risk:706", "`standing(q)` is none, but must have a value here") if value == NO_NUMBER else None,
    "classic.risk:785": lambda: RuleError("out-of-range", "classic.risk:785", "`max([0] + [armies[n] for n in adjoining(t) if not allied(...` has nothing to choose from"),
    "classic.risk:797": lambda: RuleError("out-of-range", "classic.risk:797", "`max([-1] + [foothold(p, n) for n in adjoining(t) if not a...` has nothing to choose from"),
    "purchased_units.risk:95": lambda key: RuleError("table-gap", "purchased_units.risk:95", f"This table has no row for {SYMBOL.show(key)}"),
    "line_ups.risk:47": lambda a, b: RuleError("out-of-range", "line_ups.risk:47", "`count(Symbol) * face` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "line_ups.risk:46": lambda a, b: RuleError("out-of-range", "line_ups.risk:46", f"`Symbol[1 + key % count(Symbol)]` wants item {b} of {a.bit_count()}. Positions count from 1") if b > a.bit_count() else None,
    "line_ups.risk:52": lambda value: RuleError("out-of-range", "line_ups.risk:52", f"`face`, given to UnitRoll, would be {value}, but it must be from -999999999 to 999999999") if value < -999999999 or value > 999999999 else None,
    "purchased_units.risk:23": lambda key: RuleError("table-gap", "purchased_units.risk:23", f"This table has no row for {SYMBOL.show(key)}"),
    "purchased_units.risk:41": lambda value: RuleError("out-of-range", "purchased_units.risk:41", f"`troops(t, unit)`, given to Squad, would be {value}, but it must be from -999999999 to 999999999") if value < -999999999 or value > 999999999 else None,
    "purchased_units.risk:184": lambda a, b: RuleError("out-of-range", "purchased_units.risk:184", "`guns_wanted(p, t) * unit_price(artillery)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
}

WORK: dict[str, tuple[int, int]] = {
    "classic.risk:110": (247, 4900000),
    "classic.risk:254": (283, 4700000),
    "classic.risk:565": (116, 4900000),
    "ownership.risk:27": (72, 5000000),
    "setting_up.risk:32": (1, 4900000),
    "setting_up.risk:33": (20, 5000000),
    "setting_up.risk:39": (20, 4900000),
    "setting_up.risk:54": (1, 4900000),
    "setting_up.risk:55": (114, 5000000),
    "classic.risk:27": (13, 5000000),
    "classic.risk:280": (24, 4800000),
    "line_ups.risk:16": (10, 4900000),
    "line_ups.risk:28": (10, 4900000),
    "line_ups.risk:57": (1, 4900000),
    "line_ups.risk:62": (1, 4900000),
    "purchased_units.risk:109": (12, 5000000),
    "classic.risk:643": (12, 5000000),
    "classic.risk:660": (12, 5000000),
}


# ---- The legal moves: a value is legal if it breaks no requirement, and the move can be completed from it


def legal_third_to_trade(s: State, p: Player, first: Card, second: Card) -> Iterator[int]:  # classic.risk:119
    for third in trade_options_for_third(s, p, first, second):
        if trade_requires_a_set(s, p, first, second, third):
            yield third


def legal_second_to_trade(s: State, p: Player, first: Card) -> Iterator[int]:  # classic.risk:119
    for second in trade_options_for_second(s, p, first):
        if has_any(legal_third_to_trade(s, p, first, second)):
            yield second


def legal_first_to_trade(s: State, p: Player) -> Iterator[int]:  # classic.risk:119
    for first in trade_options_for_first(s, p):
        if has_any(legal_second_to_trade(s, p, first)):
            yield first


def legal_target_to_place(s: State, p: Player) -> Iterator[int]:  # classic.risk:131
    for target in place_options_for_target(s, p):
        if has_any(place_options_for_amount(s, p, target)):
            yield target


def legal_target_to_buy(s: State, p: Player, unit: Symbol) -> Iterator[int]:  # purchased_units.risk:71
    for target in buy_options_for_target(s, p, unit):
        if has_any(buy_options_for_amount(s, p, unit, target)):
            yield target


def legal_unit_to_buy(s: State, p: Player) -> Iterator[int]:  # purchased_units.risk:71
    for unit in buy_options_for_unit(s, p):
        if has_any(legal_target_to_buy(s, p, unit)):
            yield unit


def legal_actions_in_reinforcing(s: State, p: Player) -> Iterator[int]:  # classic.risk:110
    if trade_requires_early(s, p) and trade_requires_three_cards(s, p) and has_any(legal_first_to_trade(s, p)):
        yield 0  # trade
    if place_requires_traded(s, p) and has_any(legal_target_to_place(s, p)):
        yield 1  # place
    if finish_requires_traded(s, p) and finish_requires_all_placed(s, p):
        yield 2  # finish
    if buy_requires_traded(s, p) and has_any(legal_unit_to_buy(s, p)):
        yield 3  # buy


def legal_target_to_attack(s: State, p: Player, source: Territory) -> Iterator[int]:  # classic.risk:262
    for target in attack_options_for_target(s, p, source):
        if attack_requires_hostile(s, p, source, target):
            yield target


def legal_source_to_attack(s: State, p: Player) -> Iterator[int]:  # classic.risk:262
    for source in attack_options_for_source(s, p):
        if attack_requires_garrison(s, p, source) and has_any(legal_target_to_attack(s, p, source)):
            yield source


def legal_actions_in_attacking(s: State, p: Player) -> Iterator[int]:  # classic.risk:254
    if has_any(legal_source_to_attack(s, p)):
        yield 0  # attack
    yield 1  # stop


# ---- A new game, invariants, who sees what, prompts and refusals
# From here on the rules are written out in place for speed, so a change to a function above has no effect.


def new_game(s: State) -> None:  # purchased_units.risk:2
    for territory in range(42):
        s.owner[territory] = NO_PLAYER
    for territory in range(42):
        s.armies[territory] = 0
    for player in range(6):
        s.reserve[player] = 0
    s.deck = EVERY_CARD
    s.discards = 0
    for p in range(6):
        s.hand[p] = 0
    s.sets_traded = 0
    s.placed = False
    s.conquered = False
    s.attacking_dice = 1
    s.defending_dice = 1
    s.attackers_roll = ()
    s.defenders_roll = ()
    for player in range(6):
        s.out_at[player] = NO_NUMBER
    s.decided = False
    s.attacking_units = ()
    s.defending_units = ()
    for territory in range(42):
        for the_symbol in range(3):
            s.upgraded[territory][the_symbol] = 0
    s.casualty = INFANTRY
    build_indexes(s)


def quick_threat(s: State, p: Player, t: Territory) -> int:  # classic.risk:785
    found: Bool = False
    the_max = -9223372036854775807
    the_max = the_max if the_max > 0 else 0
    found = True
    if candidates := NEIGHBOURS_TABLE[t] & ~s.owner_index[p]:
        for n in members_of(candidates):
            the_max = max(the_max, s.armies[n])
            found = True
    if not found:
        raise RuleError("out-of-range", "classic.risk:785", "`max([0] + [armies[n] for n in adjoining(t) if not allied(...` has nothing to choose from")
    return the_max


def quick_foothold(s: State, p: Player, t: Territory) -> int:  # classic.risk:794
    total = 0
    owner_index = s.owner_index[p]
    for c in range(6):
        if TERRITORIES_TABLE[c] >> t & 1:
            total += 12 * (TERRITORIES_TABLE[c] & owner_index).bit_count() // (TERRITORIES_TABLE[c].bit_count() + 1)
    return total


def quick_inroad(s: State, p: Player, t: Territory) -> int:  # classic.risk:797
    found: Bool = False
    the_max = -9223372036854775807
    the_max = the_max if the_max > -1 else -1
    found = True
    if candidates := NEIGHBOURS_TABLE[t] & ~s.owner_index[p]:
        for n in members_of(candidates):
            the_max = max(the_max, quick_foothold(s, p, n))
            found = True
    if not found:
        raise RuleError("out-of-range", "classic.risk:797", "`max([-1] + [foothold(p, n) for n in adjoining(t) if not a...` has nothing to choose from")
    return the_max


def quick_can_join(s: State, unit: Symbol, line: tuple[Symbol, ...], size: int, t: Territory, attacks: Bool) -> Bool:  # purchased_units.risk:102
    number = 0
    for u in line:
        if u == unit:
            number += 1
    if unit == INFANTRY:
        value = s.armies[t] - s.upgraded[t][CAVALRY] - s.upgraded[t][ARTILLERY]
        if value < -LARGEST:
            raise RuleError("out-of-range", "purchased_units.risk:36", "`armies[t] - upgraded[t, cavalry] - upgraded[t, artillery]` is too large: numbers go no further from 0 than 9223372036854775807")
        the_value = value
    else:
        the_value = s.upgraded[t][unit]
    return number < the_value


def quick_battery_pays(s: State, p: Player, t: Territory) -> Bool:  # purchased_units.risk:182
    result = quick_threat(s, p, t)
    if result >= 9:
        result = quick_threat(s, p, t)
        holds: Bool = result // 9 + 3 - s.upgraded[t][ARTILLERY] > 0
    else:
        holds = False
    if holds:
        value = s.armies[t] - s.upgraded[t][CAVALRY] - s.upgraded[t][ARTILLERY]
        if value < -LARGEST:
            raise RuleError("out-of-range", "purchased_units.risk:36", "`armies[t] - upgraded[t, cavalry] - upgraded[t, artillery]` is too large: numbers go no further from 0 than 9223372036854775807")
        the_value = value + s.reserve[p]
        if the_value > LARGEST:
            raise RuleError("out-of-range", "purchased_units.risk:184", "`troops(t, infantry) + reserve[p]` is too large: numbers go no further from 0 than 9223372036854775807")
        result = quick_threat(s, p, t)
        value = (result // 9 + 3 - s.upgraded[t][ARTILLERY]) * 5
        if value < -LARGEST:
            raise RuleError("out-of-range", "purchased_units.risk:184", "`guns_wanted(p, t) * unit_price(artillery)` is too large: numbers go no further from 0 than 9223372036854775807")
        other_value = the_value - value
        if other_value < -LARGEST or other_value > LARGEST:
            raise RuleError("out-of-range", "purchased_units.risk:184", "`troops(t, infantry) + reserve[p] - guns_wanted(p, t) * un...` is too large: numbers go no further from 0 than 9223372036854775807")
        result = quick_threat(s, p, t)
        holds = other_value >= result // 3
    else:
        holds = False
    if holds:
        value = s.upgraded[t][ARTILLERY] + s.reserve[p] // 5
        if value > LARGEST:
            raise RuleError("out-of-range", "purchased_units.risk:185", "`troops(t, artillery) + reserve[p] // unit_price(artillery)` is too large: numbers go no further from 0 than 9223372036854775807")
        holds = value >= 3
    else:
        holds = False
    return holds


def deck_seen_by(s: State) -> PlayerSet:  # cards.risk:26
    return 0


def hand_seen_by(s: State, p: Player) -> PlayerSet:  # cards.risk:35
    return 1 << p


def casualty_seen_by(s: State) -> PlayerSet:  # purchased_units.risk:117
    return 0


def check_invariants(s: State) -> None:  # purchased_units.risk:2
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
    total = 0
    for p in members_of(s.seats):
        total += s.hand[p].bit_count()
    members = 0
    for p in members_of(s.seats):
        members |= s.hand[p]
    if s.deck.bit_count() + s.discards.bit_count() + total != (s.deck | s.discards | members).bit_count():
        raise RuleError("invariant-broken", "cards.risk:39", "The invariant \"No card is in two places at once\" is broken")
    if len(s.attacking_units) != len(s.attackers_roll):
        raise RuleError("invariant-broken", "line_ups.risk:89", "The invariant \"Each committed unit has a die\" is broken")
    if len(s.defending_units) != len(s.defenders_roll):
        raise RuleError("invariant-broken", "line_ups.risk:89", "The invariant \"Each committed unit has a die\" is broken")
    found = False
    for t in range(42):
        value = s.armies[t] - s.upgraded[t][CAVALRY] - s.upgraded[t][ARTILLERY]
        if value < -LARGEST:
            raise RuleError("out-of-range", "purchased_units.risk:36", "`armies[t] - upgraded[t, cavalry] - upgraded[t, artillery]` is too large: numbers go no further from 0 than 9223372036854775807")
        if value < 0 or s.upgraded[t][INFANTRY] != 0:
            found = True
            break
    if found:
        for t in range(42):
            value = s.armies[t] - s.upgraded[t][CAVALRY] - s.upgraded[t][ARTILLERY]
            if value < -LARGEST:
                raise RuleError("out-of-range", "purchased_units.risk:36", "`armies[t] - upgraded[t, cavalry] - upgraded[t, artillery]` is too large: numbers go no further from 0 than 9223372036854775807")
            if value < 0 or s.upgraded[t][INFANTRY] != 0:
                raise RuleError("invariant-broken", "purchased_units.risk:43", f"The invariant \"A territory's units add up to its armies\" is broken for {TERRITORY.show(t)}")


def share_out_claimed_prompt(s: State, me: Player) -> str:  # setting_up.risk:34
    return "Which territory do you claim?"


def share_out_claimed_why_not(s: State, me: Player, claimed: Territory) -> str:  # setting_up.risk:34
    return f"{TERRITORY.show(claimed)} is not one of the territories that are still to be claimed"


def deploy_army_garrisoned_prompt(s: State, me: Player, p: Player) -> str:  # setting_up.risk:62
    return "Where do you add an army?"


def deploy_army_garrisoned_why_not(s: State, me: Player, p: Player, garrisoned: Territory) -> str:  # setting_up.risk:62
    if s.owner_index[p] >> garrisoned & 1:
        return ""
    if me == p:
        return f"{TERRITORY.show(garrisoned)} is not yours"
    return f"{TERRITORY.show(garrisoned)} is not one of the territories that {PLAYER.show(p)} holds"


def earn_card_card_wanted_prompt(s: State, me: Player) -> str:  # classic.risk:199
    return "Do you take a card?"


def battle_again_prompt(s: State, me: Player, source: Territory, target: Territory) -> str:  # classic.risk:282
    return f"Do you roll again, with {s.armies[source]} against {s.armies[target]}?"


def commit_attackers_attackers_prompt(s: State, me: Player, source: Territory, target: Territory) -> str:  # classic.risk:352
    return f"With how many dice do you attack {TERRITORY.show(target)}?"


def commit_attackers_attackers_why_not(s: State, me: Player, source: Territory, target: Territory, attackers: int) -> str:  # classic.risk:353
    if attackers > min(3, s.armies[source] - 1):
        if 3 <= s.armies[source] - 1:
            return f"the greatest number of dice that an attacker rolls is {3}"
        return f"the number of armies in {TERRITORY.show(source)} is {s.armies[source]}"
    return f"the least number of armies that the attacker may commit is {1}"


def commit_attackers_attacker_prompt(s: State, me: Player, source: Territory) -> str:  # line_ups.risk:18
    return f"Which is attacking unit {len(s.attacking_units) + 1} of {s.attacking_dice}?"


def commit_attackers_attacker_why_not(s: State, me: Player, source: Territory, attacker: Symbol) -> str:  # line_ups.risk:19
    return "it is not the case that a unit may join a line-up"


def commit_defenders_defenders_prompt(s: State, me: Player, target: Territory) -> str:  # classic.risk:362
    return f"With how many dice do you defend {TERRITORY.show(target)} against {s.attacking_dice}?"


def commit_defenders_defenders_why_not(s: State, me: Player, target: Territory, defenders: int) -> str:  # classic.risk:363
    if defenders > min(2, s.armies[target]):
        if 2 <= s.armies[target]:
            return f"the greatest number of dice that a defender rolls is {2}"
        return f"the number of armies in {TERRITORY.show(target)} is {s.armies[target]}"
    return f"the least number of armies that the defender may commit is {1}"


def commit_defenders_defender_prompt(s: State, me: Player, target: Territory) -> str:  # line_ups.risk:29
    return f"Which is defending unit {len(s.defending_units) + 1} of {s.defending_dice}?"


def commit_defenders_defender_why_not(s: State, me: Player, target: Territory, defender: Symbol) -> str:  # line_ups.risk:30
    return "it is not the case that a unit may join a line-up"


def move_in_occupiers_prompt(s: State, me: Player, source: Territory, target: Territory) -> str:  # classic.risk:445
    return f"How many armies move into {TERRITORY.show(target)}?"


def move_in_occupiers_why_not(s: State, me: Player, source: Territory, target: Territory, occupiers: int) -> str:  # classic.risk:446
    if occupiers > s.armies[source] - 1:
        return f"the number of armies in {TERRITORY.show(source)} is {s.armies[source]}"
    if s.attacking_dice <= s.armies[source] - 1:
        return f"the number of armies that the attacker has committed is {s.attacking_dice}"
    return f"the number of armies in {TERRITORY.show(source)} is {s.armies[source]}"


def transfer_marching_prompt(s: State, me: Player, left: int, cheaper: int, unit: Symbol, going: int) -> str:  # purchased_units.risk:140
    return f"How many of those that move are {SYMBOL.show(unit)}?"


def reinforcing_trade_first_why_not(s: State, p: Player, first: Card) -> str:  # classic.risk:119
    return f"{CARD.show(first)} is not one of the cards that {PLAYER.show(p)} holds"


def reinforcing_trade_first_why_none(s: State, p: Player) -> str:  # classic.risk:119
    return f"There are no cards that {PLAYER.show(p)} holds"


def reinforcing_trade_second_why_not(s: State, p: Player, first: Card, second: Card) -> str:  # classic.risk:119
    if s.hand[p] >> second & 1:
        return f"You have chosen {CARD.show(second)} already"
    return f"{CARD.show(second)} is not one of the cards that {PLAYER.show(p)} holds"


def reinforcing_trade_second_why_none(s: State, p: Player, first: Card) -> str:  # classic.risk:119
    if s.hand[p] == 0:
        return f"There are no cards that {PLAYER.show(p)} holds"
    return f"There are no cards that {PLAYER.show(p)} holds left to choose"


def reinforcing_trade_third_why_not(s: State, p: Player, first: Card, second: Card, third: Card) -> str:  # classic.risk:119
    if s.hand[p] >> third & 1:
        return f"You have chosen {CARD.show(third)} already"
    return f"{CARD.show(third)} is not one of the cards that {PLAYER.show(p)} holds"


def reinforcing_trade_third_why_none(s: State, p: Player, first: Card, second: Card) -> str:  # classic.risk:119
    if s.hand[p] == 0:
        return f"There are no cards that {PLAYER.show(p)} holds"
    return f"There are no cards that {PLAYER.show(p)} holds left to choose"


def reinforcing_trade_early_refusal(s: State, p: Player) -> str | None:  # classic.risk:120
    if s.placed:
        return "Sets are traded before any army is placed"
    return None


def reinforcing_trade_three_cards_refusal(s: State, p: Player) -> str | None:  # classic.risk:121
    if s.hand[p].bit_count() < 3:
        return "A set has three cards"
    return None


def reinforcing_trade_a_set_refusal(s: State, p: Player, first: Card, second: Card, third: Card) -> str | None:  # classic.risk:122
    if SYMBOL_TABLE[first] != NO_SYMBOL and SYMBOL_TABLE[second] != NO_SYMBOL and SYMBOL_TABLE[third] != NO_SYMBOL:
        value = SYMBOL_TABLE[first]
        if value == NO_SYMBOL:
            raise RuleError("out-of-range", "cards.risk:75", "`symbol(a)` is none, but must have a value here")
        the_value = SYMBOL_TABLE[second]
        if the_value == NO_SYMBOL:
            raise RuleError("out-of-range", "cards.risk:75", "`symbol(b)` is none, but must have a value here")
        other_value = SYMBOL_TABLE[third]
        if other_value == NO_SYMBOL:
            raise RuleError("out-of-range", "cards.risk:75", "`symbol(c)` is none, but must have a value here")
        if (1 << value | 1 << the_value | 1 << other_value).bit_count() == 2:
            return "The three cards must make a set"
    return None


def reinforcing_place_target_why_not(s: State, p: Player, target: Territory) -> str:  # classic.risk:131
    if p == p:
        return f"{TERRITORY.show(target)} is not yours"
    return f"{TERRITORY.show(target)} is not one of the territories that count as friendly to {PLAYER.show(p)}"


def reinforcing_place_target_why_none(s: State, p: Player) -> str:  # classic.risk:131
    return f"There are no territories on which {PLAYER.show(p)} may place armies"


def reinforcing_place_amount_why_not(s: State, p: Player, target: Territory, amount: int) -> str:  # classic.risk:131
    if amount > s.reserve[p]:
        return f"the number of armies that {PLAYER.show(p)} has still to place is {s.reserve[p]}"
    return ""


def reinforcing_place_amount_why_none(s: State, p: Player, target: Territory) -> str:  # classic.risk:131
    return f"There is not enough for that: the number of armies that {PLAYER.show(p)} has still to place is {s.reserve[p]}"


def reinforcing_place_traded_refusal(s: State, p: Player) -> str | None:  # classic.risk:132
    if s.hand[p].bit_count() >= 5:
        return f"With {5} cards or more, you must trade a set first"
    return None


def reinforcing_finish_traded_refusal(s: State, p: Player) -> str | None:  # classic.risk:142
    if s.hand[p].bit_count() >= 5:
        return f"With {5} cards or more, you must trade a set first"
    return None


def reinforcing_finish_all_placed_refusal(s: State, p: Player) -> str | None:  # classic.risk:143
    if s.reserve[p] >= 1 and s.owner_index[p] != 0:
        return "You must place all your armies"
    return None


def reinforcing_buy_target_why_not(s: State, p: Player, unit: Symbol, target: Territory) -> str:  # purchased_units.risk:71
    if p == p:
        return f"{TERRITORY.show(target)} is not yours"
    return f"{TERRITORY.show(target)} is not one of the territories that count as friendly to {PLAYER.show(p)}"


def reinforcing_buy_target_why_none(s: State, p: Player, unit: Symbol) -> str:  # purchased_units.risk:71
    return f"There are no territories on which {PLAYER.show(p)} may place armies"


def reinforcing_buy_amount_why_not(s: State, p: Player, unit: Symbol, target: Territory, amount: int) -> str:  # purchased_units.risk:72
    if amount > s.reserve[p] // UNIT_PRICE_TABLE[unit]:
        return f"the number of armies that {PLAYER.show(p)} has still to place is {s.reserve[p]}, and the price of one {SYMBOL.show(unit)} is {UNIT_PRICE_TABLE[unit]}"
    return ""


def reinforcing_buy_amount_why_none(s: State, p: Player, unit: Symbol, target: Territory) -> str:  # purchased_units.risk:72
    return f"There is not enough for that: the number of armies that {PLAYER.show(p)} has still to place is {s.reserve[p]}, and the price of one {SYMBOL.show(unit)} is {UNIT_PRICE_TABLE[unit]}"


def reinforcing_buy_traded_refusal(s: State, p: Player) -> str | None:  # purchased_units.risk:73
    if s.hand[p].bit_count() >= 5:
        return f"With {5} cards or more, you must trade a set first"
    return None


def attacking_attack_source_why_not(s: State, p: Player, source: Territory) -> str:  # classic.risk:262
    if p == p:
        return f"{TERRITORY.show(source)} is not yours"
    return f"{TERRITORY.show(source)} is not one of the territories that {PLAYER.show(p)} holds"


def attacking_attack_source_why_none(s: State, p: Player) -> str:  # classic.risk:262
    return f"There are no territories that {PLAYER.show(p)} holds"


def attacking_attack_target_why_not(s: State, p: Player, source: Territory, target: Territory) -> str:  # classic.risk:262
    if NEIGHBOURS_TABLE[source] >> target & 1:
        return f"{TERRITORY.show(target)} is not one of the territories in play"
    return f"{TERRITORY.show(target)} does not border {TERRITORY.show(source)}"


def attacking_attack_target_why_none(s: State, p: Player, source: Territory) -> str:  # classic.risk:262
    return "There are no territories that may be attacked"


def attacking_attack_hostile_refusal(s: State, p: Player, source: Territory, target: Territory) -> str | None:  # classic.risk:263
    if s.owner[target] == p:
        return "You attack only other players"
    return None


def attacking_attack_garrison_refusal(s: State, p: Player, source: Territory) -> str | None:  # classic.risk:264
    if s.armies[source] <= 1:
        return "One army always stays behind"
    return None


def fortifying_options(s: State, p: Player) -> Iterator[int]:  # classic.risk:565
    found: Bool = False
    owner_index = s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            if 1 <= min(s.armies[source], s.armies[source] - 1) and NEIGHBOURS_TABLE[source] & owner_index != 0:
                found = True
                break
    if found:
        yield 0
    yield 1


def fortifying_fortify_source_options(s: State, p: Player) -> Iterator[int]:  # classic.risk:574
    owner_index = s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            if 1 <= min(s.armies[source], s.armies[source] - 1) and NEIGHBOURS_TABLE[source] & owner_index != 0:
                yield source


def fortifying_fortify_source_domain(s: State, p: Player) -> Iterator[int]:  # classic.risk:574
    yield from members_of(s.owner_index[p])


def fortifying_fortify_source_why_not(s: State, p: Player, source: Territory) -> str:  # classic.risk:574
    if p == p:
        return f"{TERRITORY.show(source)} is not yours"
    return f"{TERRITORY.show(source)} is not one of the territories that {PLAYER.show(p)} holds"


def fortifying_fortify_source_why_none(s: State, p: Player) -> str:  # classic.risk:574
    return f"There are no territories that {PLAYER.show(p)} holds"


def fortifying_fortify_target_options(s: State, p: Player, source: Territory) -> Iterator[int]:  # classic.risk:574
    armies = s.armies[source]
    if candidates := NEIGHBOURS_TABLE[source] & s.owner_index[p]:
        for target in members_of(candidates):
            if 1 <= min(armies, armies - 1):
                yield target


def fortifying_fortify_target_domain(s: State, p: Player, source: Territory) -> Iterator[int]:  # classic.risk:574
    yield from members_of(NEIGHBOURS_TABLE[source] & s.owner_index[p])


def fortifying_fortify_target_why_not(s: State, p: Player, source: Territory, target: Territory) -> str:  # classic.risk:574
    if NEIGHBOURS_TABLE[source] >> target & 1:
        if p == p:
            return f"{TERRITORY.show(target)} is not yours"
        return f"{TERRITORY.show(target)} is not one of the territories that count as friendly to {PLAYER.show(p)}"
    if NEIGHBOURS_TABLE[source] >> target & 1:
        return f"{TERRITORY.show(target)} is not one of the territories in play"
    return f"{TERRITORY.show(target)} does not border {TERRITORY.show(source)}"


def fortifying_fortify_target_why_none(s: State, p: Player, source: Territory) -> str:  # classic.risk:574
    return f"There are no territories that {PLAYER.show(p)} may fortify into"


def fortifying_fortify_amount_options(s: State, p: Player, source: Territory, target: Territory) -> Iterator[int]:  # classic.risk:575
    high = s.armies[source] - 1
    if high > s.armies[source]:
        high = s.armies[source]
    if high > 1 and high - 1 >= 1000000:
        raise RuleError("out-of-range", "classic.risk:575", f"From {1} to {high} is more than the 1,000,000 options that a choice can have")
    yield from range(1, high + 1)


def fortifying_fortify_amount_domain(s: State, p: Player, source: Territory, target: Territory) -> Iterator[int]:  # classic.risk:575
    high = s.armies[source]
    if high > 1 and high - 1 >= 1000000:
        raise RuleError("out-of-range", "classic.risk:575", f"From {1} to {high} is more than the 1,000,000 options that a choice can have")
    yield from range(1, high + 1)


def fortifying_fortify_amount_why_not(s: State, p: Player, source: Territory, target: Territory, amount: int) -> str:  # classic.risk:575
    if amount > s.armies[source]:
        return f"the number of armies in {TERRITORY.show(source)} is {s.armies[source]}"
    return ""


def fortifying_fortify_amount_why_none(s: State, p: Player, source: Territory, target: Territory) -> str:  # classic.risk:575
    return f"There is not enough for that: the number of armies in {TERRITORY.show(source)} is {s.armies[source]}"


def fortifying_fortify_garrison_refusal(s: State, p: Player, source: Territory, target: Territory, amount: int) -> str | None:  # classic.risk:576
    if s.armies[source] <= 1 or amount >= s.armies[source]:
        return "One army always stays behind"
    return None


def build_indexes(s: State) -> None:  # built in:1
    for value in range(7):
        s.owner_index[value] = 0
    for place in range(42):
        s.owner_index[s.owner[place]] ^= 1 << place
    s.over_1_armies = 0
    for place in range(42):
        if s.armies[place] > 1:
            s.over_1_armies ^= 1 << place


# ---- The bots


def share_out_claimed_by_random(s: State, me: Player) -> Territory:  # setting_up.risk:34
    if s.owner_index[NO_PLAYER] == 0:
        raise RuleError("stuck", "setting_up.risk:34", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.owner_index[NO_PLAYER]
    drawn = s.bot_pick(legal)
    return drawn


def share_out_claimed_by_continental(s: State, me: Player) -> Territory:  # setting_up.risk:34
    if s.owner_index[NO_PLAYER] == 0:
        raise RuleError("stuck", "setting_up.risk:34", f"{PLAYER.show(me)} must choose, but has no legal choice")
    chosen = 0
    best = -9223372036854775807
    ties = 0
    for claimed in members_of(s.owner_index[NO_PLAYER]):
        score = quick_foothold(s, me, claimed)
        if score >= best:
            if score > best:
                best = score
                ties = 1
                chosen = claimed
            else:
                ties += 1
                drawn = s.toss(ties)
                if drawn == 0:
                    chosen = claimed
    return chosen


def deploy_army_garrisoned_by_random(s: State, me: Player, p: Player) -> Territory:  # setting_up.risk:62
    if s.owner_index[p] == 0:
        raise RuleError("stuck", "setting_up.risk:62", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.owner_index[p]
    drawn = s.bot_pick(legal)
    return drawn


def deploy_army_garrisoned_by_baseline(s: State, me: Player, p: Player) -> Territory:  # setting_up.risk:62
    if s.owner_index[p] == 0:
        raise RuleError("stuck", "setting_up.risk:62", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.owner_index[p]
    members = 0
    others = EVERY_TERRITORY & ~s.owner_index[me]
    for garrisoned in members_of(legal):
        if NEIGHBOURS_TABLE[garrisoned] & others != 0:
            members |= 1 << garrisoned
    drawn = s.bot_pick(members if members != 0 else legal)
    return drawn


def deploy_army_garrisoned_by_continental(s: State, me: Player, p: Player) -> Territory:  # setting_up.risk:62
    if s.owner_index[p] == 0:
        raise RuleError("stuck", "setting_up.risk:62", f"{PLAYER.show(me)} must choose, but has no legal choice")
    chosen = 0
    best = -9223372036854775807
    ties = 0
    for garrisoned in members_of(s.owner_index[p]):
        score = quick_inroad(s, me, garrisoned)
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


def earn_card_card_wanted_by_random(s: State, me: Player) -> Bool:  # classic.risk:199
    drawn: Bool = s.bot_pick(EVERY_BOOL)
    return drawn


def earn_card_card_wanted_by_baseline(s: State, me: Player) -> Bool:  # classic.risk:199
    return True


def battle_again_by_random(s: State, me: Player, source: Territory, target: Territory) -> Bool:  # classic.risk:282
    drawn: Bool = s.bot_pick(EVERY_BOOL)
    return drawn


def battle_again_by_baseline(s: State, me: Player, source: Territory, target: Territory) -> Bool:  # classic.risk:282
    return True


def battle_again_by_cautious(s: State, me: Player, source: Territory, target: Territory) -> Bool:  # classic.risk:282
    liked = 1 << (s.armies[source] > s.armies[target])
    drawn: Bool = s.bot_pick(liked if liked != 0 else EVERY_BOOL)
    return drawn


def commit_attackers_attackers_by_random(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:352
    high = s.armies[source] - 1
    if high > 3:
        high = 3
    if 1 > high:
        raise RuleError("stuck", "classic.risk:352", f"{PLAYER.show(me)} must choose, but has no legal choice")
    drawn = s.toss(high)
    return 1 + drawn


def commit_attackers_attackers_by_baseline(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:352
    high = s.armies[source] - 1
    if high > 3:
        high = 3
    if 1 > high:
        raise RuleError("stuck", "classic.risk:352", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def commit_attackers_attacker_by_random(s: State, me: Player, source: Territory) -> Symbol:  # line_ups.risk:18
    found: Bool = False
    for attacker in range(3):
        result: Bool = quick_can_join(s, attacker, s.attacking_units, s.attacking_dice, source, True)
        if result:
            found = True
            break
    if not found:
        raise RuleError("stuck", "line_ups.risk:18", f"{PLAYER.show(me)} must choose, but has no legal choice")
    members = 0
    for attacker in range(3):
        result = quick_can_join(s, attacker, s.attacking_units, s.attacking_dice, source, True)
        if result:
            members |= 1 << attacker
    drawn = s.bot_pick(members)
    return drawn


def commit_attackers_attacker_by_baseline(s: State, me: Player, source: Territory) -> Symbol:  # line_ups.risk:18
    found: Bool = False
    for attacker in range(3):
        result: Bool = quick_can_join(s, attacker, s.attacking_units, s.attacking_dice, source, True)
        if result:
            found = True
            break
    if not found:
        raise RuleError("stuck", "line_ups.risk:18", f"{PLAYER.show(me)} must choose, but has no legal choice")
    members = 0
    for attacker in range(3):
        result = quick_can_join(s, attacker, s.attacking_units, s.attacking_dice, source, True)
        if result:
            members |= 1 << attacker
    return members_of(members)[-1]


def commit_defenders_defenders_by_random(s: State, me: Player, target: Territory) -> int:  # classic.risk:362
    high = s.armies[target]
    if high > 2:
        high = 2
    if 1 > high:
        raise RuleError("stuck", "classic.risk:362", f"{PLAYER.show(me)} must choose, but has no legal choice")
    drawn = s.toss(high)
    return 1 + drawn


def commit_defenders_defenders_by_baseline(s: State, me: Player, target: Territory) -> int:  # classic.risk:362
    high = s.armies[target]
    if high > 2:
        high = 2
    if 1 > high:
        raise RuleError("stuck", "classic.risk:362", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def commit_defenders_defender_by_random(s: State, me: Player, target: Territory) -> Symbol:  # line_ups.risk:29
    found: Bool = False
    for defender in range(3):
        result: Bool = quick_can_join(s, defender, s.defending_units, s.defending_dice, target, False)
        if result:
            found = True
            break
    if not found:
        raise RuleError("stuck", "line_ups.risk:29", f"{PLAYER.show(me)} must choose, but has no legal choice")
    members = 0
    for defender in range(3):
        result = quick_can_join(s, defender, s.defending_units, s.defending_dice, target, False)
        if result:
            members |= 1 << defender
    drawn = s.bot_pick(members)
    return drawn


def commit_defenders_defender_by_baseline(s: State, me: Player, target: Territory) -> Symbol:  # line_ups.risk:29
    found: Bool = False
    for defender in range(3):
        result: Bool = quick_can_join(s, defender, s.defending_units, s.defending_dice, target, False)
        if result:
            found = True
            break
    if not found:
        raise RuleError("stuck", "line_ups.risk:29", f"{PLAYER.show(me)} must choose, but has no legal choice")
    members = 0
    for defender in range(3):
        result = quick_can_join(s, defender, s.defending_units, s.defending_dice, target, False)
        if result:
            members |= 1 << defender
    return members_of(members)[-1]


def move_in_occupiers_by_random(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:445
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:445", f"{PLAYER.show(me)} must choose, but has no legal choice")
    value = high - low + 1
    if value > LARGEST:
        raise RuleError("out-of-range", "classic.risk:439", "`armies[source] - 1` is too large: numbers go no further from 0 than 9223372036854775807")
    drawn = s.toss(value)
    return low + drawn


def move_in_occupiers_by_baseline(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:445
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:445", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def move_in_occupiers_by_cautious(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:445
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:445", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def move_in_occupiers_by_continental(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:445
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:445", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def move_in_occupiers_by_collector(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:445
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:445", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def transfer_marching_by_random(s: State, me: Player, left: int, cheaper: int, unit: Symbol, going: int) -> int:  # purchased_units.risk:140
    value = left - cheaper
    if value < -LARGEST or value > LARGEST:
        raise RuleError("out-of-range", "purchased_units.risk:140", "`left - cheaper` is too large: numbers go no further from 0 than 9223372036854775807")
    low = value
    if low < 0:
        low = 0
    if low > going:
        raise RuleError("stuck", "purchased_units.risk:140", f"{PLAYER.show(me)} must choose, but has no legal choice")
    value = going - low
    if value < -LARGEST:
        raise RuleError("out-of-range", "purchased_units.risk:140", "`going` is too large: numbers go no further from 0 than 9223372036854775807")
    the_value = value + 1
    if the_value > LARGEST:
        raise RuleError("out-of-range", "purchased_units.risk:140", "`going` is too large: numbers go no further from 0 than 9223372036854775807")
    drawn = s.toss(the_value)
    return low + drawn


def transfer_marching_by_baseline(s: State, me: Player, left: int, cheaper: int, unit: Symbol, going: int) -> int:  # purchased_units.risk:140
    value = left - cheaper
    if value < -LARGEST or value > LARGEST:
        raise RuleError("out-of-range", "purchased_units.risk:140", "`left - cheaper` is too large: numbers go no further from 0 than 9223372036854775807")
    low = value
    if low < 0:
        low = 0
    if low > going:
        raise RuleError("stuck", "purchased_units.risk:140", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return going


def reinforcing_trade_is_possible(s: State, p: Player) -> Bool:  # classic.risk:110
    if not s.placed and s.hand[p].bit_count() >= 3:
        found: Bool = False
        hand = s.hand[p]
        for first in members_of(s.hand[p]):
            the_found: Bool = False
            if candidates := hand & ~(1 << first):
                for second in members_of(candidates):
                    s.work += 8
                    if s.work > 5000000:
                        raise RuleError("endless", "classic.risk:119", "This goes on and on: it has not ended after far more steps than any round should take")
                    other_found: Bool = False
                    if candidates := hand & ~(1 << first | 1 << second):
                        for third in members_of(candidates):
                            if SYMBOL_TABLE[first] == NO_SYMBOL or SYMBOL_TABLE[second] == NO_SYMBOL or SYMBOL_TABLE[third] == NO_SYMBOL:
                                holds: Bool = True
                            else:
                                value = SYMBOL_TABLE[first]
                                if value == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:75", "`symbol(a)` is none, but must have a value here")
                                the_value = SYMBOL_TABLE[second]
                                if the_value == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:75", "`symbol(b)` is none, but must have a value here")
                                other_value = SYMBOL_TABLE[third]
                                if other_value == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:75", "`symbol(c)` is none, but must have a value here")
                                holds = (1 << value | 1 << the_value | 1 << other_value).bit_count() != 2
                            if holds:
                                other_found = True
                                break
                    if other_found:
                        the_found = True
                        break
            if the_found:
                found = True
                break
        holds = found
    else:
        holds = False
    return holds


def reinforcing_buy_is_possible(s: State, p: Player) -> Bool:  # classic.risk:110
    if s.hand[p].bit_count() < 5:
        found: Bool = False
        reserve = s.reserve[p]
        owner_index = s.owner_index[p]
        for unit in members_of(0x6):
            if 1 <= reserve // UNIT_PRICE_TABLE[unit] and owner_index != 0:
                found = True
                break
        holds: Bool = found
    else:
        holds = False
    return holds


def reinforcing_trade_at_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
    members = 0
    hand = s.hand[p]
    for first in members_of(s.hand[p]):
        found: Bool = False
        if candidates := hand & ~(1 << first):
            for second in members_of(candidates):
                s.work += 8
                if s.work > 5000000:
                    raise RuleError("endless", "classic.risk:119", "This goes on and on: it has not ended after far more steps than any round should take")
                the_found: Bool = False
                if candidates := hand & ~(1 << first | 1 << second):
                    for third in members_of(candidates):
                        if SYMBOL_TABLE[first] == NO_SYMBOL or SYMBOL_TABLE[second] == NO_SYMBOL or SYMBOL_TABLE[third] == NO_SYMBOL:
                            holds: Bool = True
                        else:
                            value = SYMBOL_TABLE[first]
                            if value == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:75", "`symbol(a)` is none, but must have a value here")
                            the_value = SYMBOL_TABLE[second]
                            if the_value == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:75", "`symbol(b)` is none, but must have a value here")
                            other_value = SYMBOL_TABLE[third]
                            if other_value == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:75", "`symbol(c)` is none, but must have a value here")
                            holds = (1 << value | 1 << the_value | 1 << other_value).bit_count() != 2
                        if holds:
                            the_found = True
                            break
                if the_found:
                    found = True
                    break
        if found:
            members |= 1 << first
    drawn = s.bot_pick(members)
    members = 0
    hand = s.hand[p]
    if candidates := s.hand[p] & ~(1 << drawn):
        for second in members_of(candidates):
            s.work += 8
            if s.work > 5000000:
                raise RuleError("endless", "classic.risk:119", "This goes on and on: it has not ended after far more steps than any round should take")
            found = False
            if candidates := hand & ~(1 << drawn | 1 << second):
                for third in members_of(candidates):
                    if SYMBOL_TABLE[drawn] == NO_SYMBOL or SYMBOL_TABLE[second] == NO_SYMBOL or SYMBOL_TABLE[third] == NO_SYMBOL:
                        holds = True
                    else:
                        value = SYMBOL_TABLE[drawn]
                        if value == NO_SYMBOL:
                            raise RuleError("out-of-range", "cards.risk:75", "`symbol(a)` is none, but must have a value here")
                        the_value = SYMBOL_TABLE[second]
                        if the_value == NO_SYMBOL:
                            raise RuleError("out-of-range", "cards.risk:75", "`symbol(b)` is none, but must have a value here")
                        other_value = SYMBOL_TABLE[third]
                        if other_value == NO_SYMBOL:
                            raise RuleError("out-of-range", "cards.risk:75", "`symbol(c)` is none, but must have a value here")
                        holds = (1 << value | 1 << the_value | 1 << other_value).bit_count() != 2
                    if holds:
                        found = True
                        break
            if found:
                members |= 1 << second
    the_drawn = s.bot_pick(members)
    members = 0
    if candidates := s.hand[p] & ~(1 << drawn | 1 << the_drawn):
        for third in members_of(candidates):
            if SYMBOL_TABLE[drawn] == NO_SYMBOL or SYMBOL_TABLE[the_drawn] == NO_SYMBOL or SYMBOL_TABLE[third] == NO_SYMBOL:
                holds = True
            else:
                value = SYMBOL_TABLE[drawn]
                if value == NO_SYMBOL:
                    raise RuleError("out-of-range", "cards.risk:75", "`symbol(a)` is none, but must have a value here")
                the_value = SYMBOL_TABLE[the_drawn]
                if the_value == NO_SYMBOL:
                    raise RuleError("out-of-range", "cards.risk:75", "`symbol(b)` is none, but must have a value here")
                other_value = SYMBOL_TABLE[third]
                if other_value == NO_SYMBOL:
                    raise RuleError("out-of-range", "cards.risk:75", "`symbol(c)` is none, but must have a value here")
                holds = (1 << value | 1 << the_value | 1 << other_value).bit_count() != 2
            if holds:
                members |= 1 << third
    other_drawn = s.bot_pick(members)
    return 0, drawn, the_drawn, other_drawn


def reinforcing_place_at_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
    legal = s.owner_index[p]
    drawn = s.bot_pick(legal)
    high = s.reserve[p]
    the_drawn = s.toss(high)
    value = 1 + the_drawn
    if value > LARGEST:
        raise RuleError("out-of-range", "classic.risk:110", "`phase reinforcing(p: Player): > Before you place any army...` is too large: numbers go no further from 0 than 9223372036854775807")
    return 1, drawn, value, 0


def reinforcing_buy_at_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
    members = 0
    reserve = s.reserve[p]
    for unit in members_of(0x6):
        if 1 <= reserve // UNIT_PRICE_TABLE[unit]:
            members |= 1 << unit
    drawn = s.bot_pick(members)
    legal = s.owner_index[p]
    the_drawn = s.bot_pick(legal)
    high = s.reserve[p] // UNIT_PRICE_TABLE[drawn]
    other_drawn = s.toss(high)
    value = 1 + other_drawn
    if value > LARGEST:
        raise RuleError("out-of-range", "classic.risk:110", "`phase reinforcing(p: Player): > Before you place any army...` is too large: numbers go no further from 0 than 9223372036854775807")
    return 3, drawn, the_drawn, value


def reinforcing_by_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
    action = -1
    best = -9223372036854775807
    ties = 0
    result: Bool = reinforcing_trade_is_possible(s, p)
    if result:
        best = 0
        ties = 1
        action = 0
    if 0 >= best and s.hand[p].bit_count() < 5 and 1 <= s.reserve[p] and s.owner_index[p] != 0:
        if 0 > best:
            best = 0
            ties = 1
            action = 1
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 1
    if 0 >= best and s.hand[p].bit_count() < 5 and (s.reserve[p] < 1 or s.owner_index[p] == 0):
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
        result = reinforcing_buy_is_possible(s, p)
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
    if action == 0:
        return reinforcing_trade_at_random(s, p)
    if action == 1:
        return reinforcing_place_at_random(s, p)
    if action == 2:
        return 2, 0, 0, 0
    if action == 3:
        return reinforcing_buy_at_random(s, p)
    raise RuleError("stuck", "classic.risk:110", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_place_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
    chosen = 0
    best = -9223372036854775807
    ties = 0
    others = EVERY_TERRITORY & ~s.owner_index[p]
    for target in members_of(s.owner_index[p]):
        score = 0 if NEIGHBOURS_TABLE[target] & others == 0 else 2 if s.placed and s.upgraded[target][ARTILLERY] >= 3 else 1
        if score >= best:
            if score > best:
                best = score
                ties = 1
                chosen = target
            else:
                ties += 1
                drawn = s.toss(ties)
                if drawn == 0:
                    chosen = target
    amount = s.reserve[p]
    return 1, chosen, amount, 0


def reinforcing_buy_by_baseline(s: State, p: Player, best_unit: Symbol, best_target: Territory) -> tuple[int, ...]:  # classic.risk:110
    result = quick_threat(s, p, best_target)
    amount = min(s.reserve[p] // UNIT_PRICE_TABLE[best_unit], result // 9 + 3 - s.upgraded[best_target][ARTILLERY])
    if amount < 1:
        amount = 1
    return 3, best_unit, best_target, amount


def reinforcing_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
    action = -1
    best = -9223372036854775807
    ties = 0
    result: Bool = reinforcing_trade_is_possible(s, p)
    if result:
        best = 3
        ties = 1
        action = 0
    if action < 0 and s.hand[p].bit_count() < 5 and 1 <= s.reserve[p] and s.owner_index[p] != 0:
        best = 1
        ties = 1
        action = 1
    if action < 0 and s.hand[p].bit_count() < 5 and (s.reserve[p] < 1 or s.owner_index[p] == 0):
        best = 0
        ties = 1
        action = 2
    best_unit = 0
    best_target = 0
    top = best
    the_ties = 0
    if s.hand[p].bit_count() < 5:
        owner_index = s.owner_index[p]
        reserve = s.reserve[p]
        for unit in members_of(0x6):
            for target in members_of(owner_index):
                if 1 <= reserve // UNIT_PRICE_TABLE[unit]:
                    if unit == ARTILLERY:
                        result = quick_battery_pays(s, p, target)
                        holds: Bool = result
                    else:
                        holds = False
                    score = 2 if holds else -1
                    if score >= top:
                        if score > top:
                            top = score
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
            action = 3
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 3
    if action == 0:
        return reinforcing_trade_at_random(s, p)
    if action == 1:
        return reinforcing_place_by_baseline(s, p)
    if action == 2:
        return 2, 0, 0, 0
    if action == 3:
        return reinforcing_buy_by_baseline(s, p, best_unit, best_target)
    raise RuleError("stuck", "classic.risk:110", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_place_by_cautious(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
    chosen = 0
    best = -9223372036854775807
    ties = 0
    others = EVERY_TERRITORY & ~s.owner_index[p]
    for target in members_of(s.owner_index[p]):
        if NEIGHBOURS_TABLE[target] & others != 0:
            result = quick_threat(s, p, target)
            value = result - s.armies[target]
            if value < 0:
                value = 0
        else:
            value = -1
        if value >= best:
            if value > best:
                best = value
                ties = 1
                chosen = target
            else:
                ties += 1
                drawn = s.toss(ties)
                if drawn == 0:
                    chosen = target
    amount = s.reserve[p]
    return 1, chosen, amount, 0


def reinforcing_by_cautious(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
    action = -1
    best = -9223372036854775807
    ties = 0
    result: Bool = reinforcing_trade_is_possible(s, p)
    if result:
        best = 3
        ties = 1
        action = 0
    if action < 0 and s.hand[p].bit_count() < 5 and 1 <= s.reserve[p] and s.owner_index[p] != 0:
        best = 1
        ties = 1
        action = 1
    if action < 0 and s.hand[p].bit_count() < 5 and (s.reserve[p] < 1 or s.owner_index[p] == 0):
        best = 0
        ties = 1
        action = 2
    best_unit = 0
    best_target = 0
    top = best
    the_ties = 0
    if s.hand[p].bit_count() < 5:
        owner_index = s.owner_index[p]
        reserve = s.reserve[p]
        for unit in members_of(0x6):
            for target in members_of(owner_index):
                if 1 <= reserve // UNIT_PRICE_TABLE[unit]:
                    if unit == ARTILLERY:
                        result = quick_battery_pays(s, p, target)
                        holds: Bool = result
                    else:
                        holds = False
                    score = 2 if holds else -1
                    if score >= top:
                        if score > top:
                            top = score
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
            action = 3
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 3
    if action == 0:
        return reinforcing_trade_at_random(s, p)
    if action == 1:
        return reinforcing_place_by_cautious(s, p)
    if action == 2:
        return 2, 0, 0, 0
    if action == 3:
        return reinforcing_buy_by_baseline(s, p, best_unit, best_target)
    raise RuleError("stuck", "classic.risk:110", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_place_by_continental(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
    chosen = 0
    best = -9223372036854775807
    ties = 0
    for target in members_of(s.owner_index[p]):
        score = quick_inroad(s, p, target)
        if score >= best:
            if score > best:
                best = score
                ties = 1
                chosen = target
            else:
                ties += 1
                drawn = s.toss(ties)
                if drawn == 0:
                    chosen = target
    amount = s.reserve[p]
    return 1, chosen, amount, 0


def reinforcing_by_continental(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
    action = -1
    best = -9223372036854775807
    ties = 0
    result: Bool = reinforcing_trade_is_possible(s, p)
    if result:
        best = 3
        ties = 1
        action = 0
    if action < 0 and s.hand[p].bit_count() < 5 and 1 <= s.reserve[p] and s.owner_index[p] != 0:
        best = 1
        ties = 1
        action = 1
    if action < 0 and s.hand[p].bit_count() < 5 and (s.reserve[p] < 1 or s.owner_index[p] == 0):
        best = 0
        ties = 1
        action = 2
    best_unit = 0
    best_target = 0
    top = best
    the_ties = 0
    if s.hand[p].bit_count() < 5:
        owner_index = s.owner_index[p]
        reserve = s.reserve[p]
        for unit in members_of(0x6):
            for target in members_of(owner_index):
                if 1 <= reserve // UNIT_PRICE_TABLE[unit]:
                    if unit == ARTILLERY:
                        result = quick_battery_pays(s, p, target)
                        holds: Bool = result
                    else:
                        holds = False
                    score = 2 if holds else -1
                    if score >= top:
                        if score > top:
                            top = score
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
            action = 3
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 3
    if action == 0:
        return reinforcing_trade_at_random(s, p)
    if action == 1:
        return reinforcing_place_by_continental(s, p)
    if action == 2:
        return 2, 0, 0, 0
    if action == 3:
        return reinforcing_buy_by_baseline(s, p, best_unit, best_target)
    raise RuleError("stuck", "classic.risk:110", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_by_collector(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
    action = -1
    best = -9223372036854775807
    ties = 0
    if s.hand[p].bit_count() < 5 and 1 <= s.reserve[p] and s.owner_index[p] != 0:
        best = 1
        ties = 1
        action = 1
    if action < 0 and s.hand[p].bit_count() < 5 and (s.reserve[p] < 1 or s.owner_index[p] == 0):
        best = 0
        ties = 1
        action = 2
    if action < 0:
        result: Bool = reinforcing_trade_is_possible(s, p)
        if result:
            best = -1
            ties = 1
            action = 0
    best_unit = 0
    best_target = 0
    top = best
    the_ties = 0
    if s.hand[p].bit_count() < 5:
        owner_index = s.owner_index[p]
        reserve = s.reserve[p]
        for unit in members_of(0x6):
            for target in members_of(owner_index):
                if 1 <= reserve // UNIT_PRICE_TABLE[unit]:
                    if unit == ARTILLERY:
                        result = quick_battery_pays(s, p, target)
                        holds: Bool = result
                    else:
                        holds = False
                    score = 2 if holds else -1
                    if score >= top:
                        if score > top:
                            top = score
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
            action = 3
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 3
    if action == 0:
        return reinforcing_trade_at_random(s, p)
    if action == 1:
        return reinforcing_place_by_baseline(s, p)
    if action == 2:
        return 2, 0, 0, 0
    if action == 3:
        return reinforcing_buy_by_baseline(s, p, best_unit, best_target)
    raise RuleError("stuck", "classic.risk:110", f"{PLAYER.show(p)} must choose, but has no legal choice")


def attacking_attack_is_possible(s: State, p: Player) -> Bool:  # classic.risk:254
    found: Bool = False
    others = EVERY_TERRITORY & ~s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            if NEIGHBOURS_TABLE[source] & others != 0:
                found = True
                break
    return found


def attacking_attack_at_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:254
    members = 0
    others = EVERY_TERRITORY & ~s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            if NEIGHBOURS_TABLE[source] & others != 0:
                members |= 1 << source
    drawn = s.bot_pick(members)
    legal = NEIGHBOURS_TABLE[drawn] & ~s.owner_index[p]
    the_drawn = s.bot_pick(legal)
    return 0, drawn, the_drawn


def attacking_by_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:254
    action = -1
    best = -9223372036854775807
    ties = 0
    result: Bool = attacking_attack_is_possible(s, p)
    if result:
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
        return attacking_attack_at_random(s, p)
    if action == 1:
        return 1, 0, 0
    raise RuleError("stuck", "classic.risk:254", f"{PLAYER.show(p)} must choose, but has no legal choice")


def attacking_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:254
    action = -1
    best = -9223372036854775807
    ties = 0
    best = 0
    ties = 1
    action = 1
    best_source = 0
    best_target = 0
    top = best
    the_ties = 0
    others = EVERY_TERRITORY & ~s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            if candidates := NEIGHBOURS_TABLE[source] & others:
                for target in members_of(candidates):
                    if s.upgraded[source][ARTILLERY] >= 3 and s.armies[source] > s.armies[target] // 4 + 3:
                        value = 3 * s.armies[target]
                        if value > LARGEST:
                            raise RuleError("out-of-range", "purchased_units.risk:194", "`3 * armies[target]` is too large: numbers go no further from 0 than 9223372036854775807")
                        the_value = value
                    else:
                        value = s.armies[source] - s.armies[target]
                        the_value = value if value >= 2 else -1
                    if the_value >= top:
                        if the_value > top:
                            top = the_value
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
            action = 0
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 0
    if action == 0:
        return 0, best_source, best_target
    if action == 1:
        return 1, 0, 0
    raise RuleError("stuck", "classic.risk:254", f"{PLAYER.show(p)} must choose, but has no legal choice")


def attacking_by_cautious(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:254
    action = -1
    best = -9223372036854775807
    ties = 0
    best = 0
    ties = 1
    action = 1
    best_source = 0
    best_target = 0
    top = best
    the_ties = 0
    others = EVERY_TERRITORY & ~s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            at_most = s.armies[source]
            if at_most >= top:
                if candidates := NEIGHBOURS_TABLE[source] & others:
                    for target in members_of(candidates):
                        score = s.armies[source] - s.armies[target] if s.armies[source] // 2 > s.armies[target] else -1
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
            action = 0
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 0
    if action == 0:
        return 0, best_source, best_target
    if action == 1:
        return 1, 0, 0
    raise RuleError("stuck", "classic.risk:254", f"{PLAYER.show(p)} must choose, but has no legal choice")


def attacking_by_continental(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:254
    action = -1
    best = -9223372036854775807
    ties = 0
    best = 0
    ties = 1
    action = 1
    best_source = 0
    best_target = 0
    top = best
    the_ties = 0
    others = EVERY_TERRITORY & ~s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            if candidates := NEIGHBOURS_TABLE[source] & others:
                for target in members_of(candidates):
                    score = quick_foothold(s, p, target) + 1 if s.armies[source] - s.armies[target] >= 2 else -1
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
            action = 0
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 0
    if action == 0:
        return 0, best_source, best_target
    if action == 1:
        return 1, 0, 0
    raise RuleError("stuck", "classic.risk:254", f"{PLAYER.show(p)} must choose, but has no legal choice")


def attacking_by_collector(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:254
    action = -1
    best = -9223372036854775807
    ties = 0
    best = 0
    ties = 1
    action = 1
    best_source = 0
    best_target = 0
    top = best
    the_ties = 0
    others = EVERY_TERRITORY & ~s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            if candidates := NEIGHBOURS_TABLE[source] & others:
                for target in members_of(candidates):
                    if s.armies[source] - s.armies[target] < (8 if s.conquered else 2):
                        value = -1
                    else:
                        the_value = s.armies[target] + 1
                        if the_value > LARGEST:
                            raise RuleError("out-of-range", "classic.risk:810", "`1 + armies[target]` is too large: numbers go no further from 0 than 9223372036854775807")
                        value = 100 // the_value + 1
                    if value >= top:
                        if value > top:
                            top = value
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
            action = 0
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 0
    if action == 0:
        return 0, best_source, best_target
    if action == 1:
        return 1, 0, 0
    raise RuleError("stuck", "classic.risk:254", f"{PLAYER.show(p)} must choose, but has no legal choice")


def fortifying_fortify_is_possible(s: State, p: Player) -> Bool:  # classic.risk:565
    found: Bool = False
    owner_index = s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            if 1 <= min(s.armies[source], s.armies[source] - 1) and NEIGHBOURS_TABLE[source] & owner_index != 0:
                found = True
                break
    return found


def fortifying_fortify_at_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:565
    members = 0
    owner_index = s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            if 1 <= min(s.armies[source], s.armies[source] - 1) and NEIGHBOURS_TABLE[source] & owner_index != 0:
                members |= 1 << source
    drawn = s.bot_pick(members)
    legal = NEIGHBOURS_TABLE[drawn] & s.owner_index[p]
    the_drawn = s.bot_pick(legal)
    high = s.armies[drawn] - 1
    if high > s.armies[drawn]:
        high = s.armies[drawn]
    other_drawn = s.toss(high)
    value = 1 + other_drawn
    if value > LARGEST:
        raise RuleError("out-of-range", "classic.risk:565", "`phase fortifying(p: Player): > To end your turn, you may ...` is too large: numbers go no further from 0 than 9223372036854775807")
    return 0, drawn, the_drawn, value


def fortifying_by_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:565
    action = -1
    best = -9223372036854775807
    ties = 0
    result: Bool = fortifying_fortify_is_possible(s, p)
    if result:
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
        return fortifying_fortify_at_random(s, p)
    if action == 1:
        return 1, 0, 0, 0
    raise RuleError("stuck", "classic.risk:565", f"{PLAYER.show(p)} must choose, but has no legal choice")


def fortifying_fortify_by_baseline(s: State, p: Player, best_source: Territory) -> tuple[int, ...]:  # classic.risk:565
    legal = NEIGHBOURS_TABLE[best_source] & s.owner_index[p]
    drawn = s.bot_pick(legal)
    amount = s.armies[best_source] - 1
    if amount > s.armies[best_source]:
        amount = s.armies[best_source]
    return 0, best_source, drawn, amount


def fortifying_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:565
    action = -1
    best = -9223372036854775807
    ties = 0
    best = 0
    ties = 1
    action = 1
    best_source = 0
    top = best
    the_ties = 0
    others = EVERY_TERRITORY & ~s.owner_index[p]
    owner_index = s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            score = -1 if NEIGHBOURS_TABLE[source] & others != 0 else s.armies[source]
            if score >= top and 1 <= min(s.armies[source], s.armies[source] - 1) and NEIGHBOURS_TABLE[source] & owner_index != 0:
                if score > top:
                    top = score
                    the_ties = 1
                    best_source = source
                else:
                    the_ties += 1
                    drawn = s.toss(the_ties)
                    if drawn == 0:
                        best_source = source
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
    if action == 0:
        return fortifying_fortify_by_baseline(s, p, best_source)
    if action == 1:
        return 1, 0, 0, 0
    raise RuleError("stuck", "classic.risk:565", f"{PLAYER.show(p)} must choose, but has no legal choice")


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
        "armies", "attackers_roll", "attacking_dice", "attacking_units", "casualty",
        "conquered", "decided", "deck", "defenders_roll", "defending_dice",
        "defending_units", "discards", "hand", "out_at", "over_1_armies",
        "owner", "owner_index", "placed", "reserve", "sets_traded",
        "upgraded",
    )

    def __init__(self) -> None:
        self.work = 0
        self.turns = 0
        self.phase = 0
        self.checking = 0
        self.seats = 0
        self.round = 0
        self.winners = 0
        self.place = [0] * 6
        self.owner: list[PlayerOrNone] = [0] * 42
        self.armies: list[int] = [0] * 42
        self.reserve: list[int] = [0] * 6
        self.deck: CardSet = 0
        self.discards: CardSet = 0
        self.hand: list[CardSet] = [0] * 6
        self.sets_traded: int = 0
        self.placed: Bool = 0
        self.conquered: Bool = 0
        self.attacking_dice: int = 0
        self.defending_dice: int = 0
        self.attackers_roll: tuple[int, ...] = ()
        self.defenders_roll: tuple[int, ...] = ()
        self.out_at: list[int] = [0] * 6
        self.decided: Bool = 0
        self.attacking_units: tuple[Symbol, ...] = ()
        self.defending_units: tuple[Symbol, ...] = ()
        self.upgraded: list[list[int]] = [[0] * 3 for _ in range(42)]
        self.casualty: Symbol = 0
        self.owner_index: list[TerritorySet] = [0] * 7
        self.over_1_armies: TerritorySet = 0


class RandomStrategy:
    share_out_claimed = share_out_claimed_by_random
    deploy_army_garrisoned = deploy_army_garrisoned_by_random
    earn_card_card_wanted = earn_card_card_wanted_by_random
    battle_again = battle_again_by_random
    commit_attackers_attackers = commit_attackers_attackers_by_random
    commit_attackers_attacker = commit_attackers_attacker_by_random
    commit_defenders_defenders = commit_defenders_defenders_by_random
    commit_defenders_defender = commit_defenders_defender_by_random
    move_in_occupiers = move_in_occupiers_by_random
    transfer_marching = transfer_marching_by_random
    reinforcing = reinforcing_by_random
    attacking = attacking_by_random
    fortifying = fortifying_by_random


class BaselineStrategy:
    share_out_claimed = share_out_claimed_by_random
    deploy_army_garrisoned = deploy_army_garrisoned_by_baseline
    earn_card_card_wanted = earn_card_card_wanted_by_baseline
    battle_again = battle_again_by_baseline
    commit_attackers_attackers = commit_attackers_attackers_by_baseline
    commit_attackers_attacker = commit_attackers_attacker_by_baseline
    commit_defenders_defenders = commit_defenders_defenders_by_baseline
    commit_defenders_defender = commit_defenders_defender_by_baseline
    move_in_occupiers = move_in_occupiers_by_baseline
    transfer_marching = transfer_marching_by_baseline
    reinforcing = reinforcing_by_baseline
    attacking = attacking_by_baseline
    fortifying = fortifying_by_baseline


class CautiousStrategy:
    share_out_claimed = share_out_claimed_by_random
    deploy_army_garrisoned = deploy_army_garrisoned_by_baseline
    earn_card_card_wanted = earn_card_card_wanted_by_baseline
    battle_again = battle_again_by_cautious
    commit_attackers_attackers = commit_attackers_attackers_by_baseline
    commit_attackers_attacker = commit_attackers_attacker_by_baseline
    commit_defenders_defenders = commit_defenders_defenders_by_baseline
    commit_defenders_defender = commit_defenders_defender_by_baseline
    move_in_occupiers = move_in_occupiers_by_cautious
    transfer_marching = transfer_marching_by_baseline
    reinforcing = reinforcing_by_cautious
    attacking = attacking_by_cautious
    fortifying = fortifying_by_baseline


class ContinentalStrategy:
    share_out_claimed = share_out_claimed_by_continental
    deploy_army_garrisoned = deploy_army_garrisoned_by_continental
    earn_card_card_wanted = earn_card_card_wanted_by_baseline
    battle_again = battle_again_by_baseline
    commit_attackers_attackers = commit_attackers_attackers_by_baseline
    commit_attackers_attacker = commit_attackers_attacker_by_baseline
    commit_defenders_defenders = commit_defenders_defenders_by_baseline
    commit_defenders_defender = commit_defenders_defender_by_baseline
    move_in_occupiers = move_in_occupiers_by_continental
    transfer_marching = transfer_marching_by_baseline
    reinforcing = reinforcing_by_continental
    attacking = attacking_by_continental
    fortifying = fortifying_by_baseline


class CollectorStrategy:
    share_out_claimed = share_out_claimed_by_random
    deploy_army_garrisoned = deploy_army_garrisoned_by_baseline
    earn_card_card_wanted = earn_card_card_wanted_by_baseline
    battle_again = battle_again_by_baseline
    commit_attackers_attackers = commit_attackers_attackers_by_baseline
    commit_attackers_attacker = commit_attackers_attacker_by_baseline
    commit_defenders_defenders = commit_defenders_defenders_by_baseline
    commit_defenders_defender = commit_defenders_defender_by_baseline
    move_in_occupiers = move_in_occupiers_by_collector
    transfer_marching = transfer_marching_by_baseline
    reinforcing = reinforcing_by_collector
    attacking = attacking_by_collector
    fortifying = fortifying_by_baseline


PLAYER: Kind = Kind("Player", ("Red", "Blue", "Green", "Yellow", "Black", "Purple"))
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
SYMBOL: Kind = Kind("Symbol", ("infantry", "cavalry", "artillery"))
CARD: Kind = Kind("Card", (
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
PLAYER_OR_NONE: Kind = Kind("Player or none", ("Red", "Blue", "Green", "Yellow", "Black", "Purple", "none"))
SQUAD: RecordShape = RecordShape("Squad", {"amount": Numbers(-999999999, 999999999), "unit": SYMBOL}, (0, " ", 1))
UNIT_ROLL: RecordShape = RecordShape("UnitRoll", {"unit": SYMBOL, "face": Numbers(-999999999, 999999999)}, (0, " ", 1))

State.messages = {
    "The units lost in {t} include {upgraded[t, unit]} {unit}": Message("purchased_units.risk:53", "garrison_with", ("The units lost in ", " include ", " ", ""), (("t", TERRITORY), ("upgraded[t, unit]", Numbers(0)), ("unit", SYMBOL)), ("set_up", "share_out", "claim_territory", "garrison_with")),
    "Each player starts with {starting_armies} armies to place": Message("setting_up.risk:22", "set_up", ("Each player starts with ", Agreeing(" armies to place", " army to place", 0)), (("starting_armies", Numbers()),), ("set_up",)),
    "{p} takes {t}, with one army": Message("setting_up.risk:47", "claim_territory", ("", " takes ", ", with one army"), (("p", PLAYER), ("t", TERRITORY)), ("set_up", "share_out", "claim_territory")),
    "{p} adds an army to {garrisoned}": Message("setting_up.risk:64", "deploy_army", ("", " adds an army to ", ""), (("p", PLAYER), ("garrisoned", TERRITORY)), ("set_up", "deploy", "deploy_army")),
    "{p} loses an army that fits nowhere": Message("setting_up.risk:66", "deploy_army", ("", " loses an army that fits nowhere"), (("p", PLAYER),), ("set_up", "deploy", "deploy_army")),
    "The deck has run out, so the discards are shuffled to make a new one": Message("cards.risk:48", "draw_card", ("The deck has run out, so the discards are shuffled to make a new one",), (), ("play_round", "turn", "earn_card", "draw_card")),
    "{p} draws a card": Message("cards.risk:58", "take_card", ("", " draws a card"), (("p", PLAYER),), ("play_round", "turn", "earn_card", "draw_card", "take_card")),
    "{p} draws a card: {c}": Message("cards.risk:59", "take_card", ("", " draws a card: ", ""), (("p", PLAYER), ("c", CARD)), ("play_round", "turn", "earn_card", "draw_card", "take_card")),
    "{p}'s cards are discarded: {revealed(hand[p])}": Message("cards.risk:64", "discard_hand", ("", Agreeing("'s cards are discarded: ", "'s card is discarded: ", 1), ""), (("p", PLAYER), ("revealed(hand[p])", SetOf(CARD)))),
    "{p} trades {cards}": Message("cards.risk:111", "hand_in", ("", " trades ", ""), (("p", PLAYER), ("cards", SetOf(CARD))), ("play_round", "turn", "reinforcing", "reinforcing.trade", "hand_in")),
    "The set brings {p} {price} armies": Message("cards.risk:119", "reward_set", ("The set brings ", " ", Agreeing(" armies", " army", 0)), (("p", PLAYER), ("price", Numbers())), ("play_round", "turn", "reinforcing", "reinforcing.trade", "hand_in", "reward_set")),
    "{t} is pictured on a traded card, and gains {extra} armies": Message("cards.risk:138", "reward_picture", ("", " is pictured on a traded card, and gains ", Agreeing(" armies", " army", 0)), (("t", TERRITORY), ("extra", Numbers())), ("play_round", "turn", "reinforcing", "reinforcing.trade", "hand_in", "reward_set", "reward_pictures", "reward_picture")),
    "Round {round}: it is {p}'s turn": Message("classic.risk:35", "turn", ("Round ", ": it is ", "'s turn"), (("round", Numbers(0)), ("p", PLAYER)), ("play_round", "turn")),
    "{p} receives {income} armies, holding {held} territories": Message("classic.risk:96", "collect_income", ("", " receives ", Agreeing(" armies, holding ", " army, holding ", 0), Agreeing(" territories", " territory", 0)), (("p", PLAYER), ("income", Numbers()), ("held", Numbers())), ("play_round", "turn", "collect_income")),
    "{p} receives {income} armies, holding {held} territories and all of {whole}": Message("classic.risk:98", "collect_income", ("", " receives ", Agreeing(" armies, holding ", " army, holding ", 0), Agreeing(" territories and all of ", " territory and all of ", 0), ""), (("p", PLAYER), ("income", Numbers()), ("held", Numbers()), ("whole", SetOf(CONTINENT))), ("play_round", "turn", "collect_income")),
    "{p} places {amount} armies on {target}, making {armies[target]}": Message("classic.risk:136", "reinforcing.place", ("", " places ", Agreeing(" armies on ", " army on ", 0), ", making ", ""), (("p", PLAYER), ("amount", Numbers()), ("target", TERRITORY), ("armies[target]", Numbers(0))), ("play_round", "turn", "reinforcing", "reinforcing.place")),
    "{p} loses {reserve[p]} new armies that fit nowhere": Message("classic.risk:145", "reinforcing.finish", ("", " loses ", Agreeing(" new armies that fit nowhere", " new army that fits nowhere", 0)), (("p", PLAYER), ("reserve[p]", Numbers(0))), ("play_round", "turn", "reinforcing", "reinforcing.finish")),
    "{p} buys {amount} {unit} for {target} at a cost of {amount * unit_price(unit)} armies, making {squads(target)}": Message("purchased_units.risk:77", "reinforcing.buy", ("", " buys ", " ", " for ", " at a cost of ", Agreeing(" armies, making ", " army, making ", 0), ""), (("p", PLAYER), ("amount", Numbers()), ("unit", SYMBOL), ("target", TERRITORY), ("amount * unit_price(unit)", Numbers()), ("squads(target)", ListOf(SQUAD))), ("play_round", "turn", "reinforcing", "reinforcing.buy")),
    "{p} attacks {target} from {source}": Message("classic.risk:265", "attacking.attack", ("", " attacks ", " from ", ""), (("p", PLAYER), ("target", TERRITORY), ("source", TERRITORY)), ("play_round", "turn", "attacking", "attacking.attack")),
    "{owner[source]} attacks with {attacking_units}": Message("line_ups.risk:23", "commit_attackers", ("", " attacks with ", ""), (("owner[source]", Maybe(PLAYER)), ("attacking_units", ListOf(SYMBOL))), ("play_round", "turn", "attacking", "attacking.attack", "battle", "clash", "commit_attackers")),
    "{owner[target]} defends with {defending_units}": Message("line_ups.risk:32", "commit_defenders", ("", " defends with ", ""), (("owner[target]", Maybe(PLAYER)), ("defending_units", ListOf(SYMBOL))), ("play_round", "turn", "attacking", "attacking.attack", "battle", "clash", "commit_defenders")),
    "{owner[source]} rolls {attackers_roll} ({unit_rolls(attacking_units, attackers_roll)})": Message("line_ups.risk:60", "roll_for_attack", ("", " rolls ", " (", ")"), (("owner[source]", Maybe(PLAYER)), ("attackers_roll", ListOf(Numbers())), ("unit_rolls(attacking_units, attackers_roll)", ListOf(UNIT_ROLL))), ("play_round", "turn", "attacking", "attacking.attack", "battle", "clash", "roll_for_attack")),
    "{owner[target]} rolls {defenders_roll} ({unit_rolls(defending_units, defenders_roll)})": Message("line_ups.risk:65", "roll_for_defence", ("", " rolls ", " (", ")"), (("owner[target]", Maybe(PLAYER)), ("defenders_roll", ListOf(Numbers())), ("unit_rolls(defending_units, defenders_roll)", ListOf(UNIT_ROLL))), ("play_round", "turn", "attacking", "attacking.attack", "battle", "clash", "roll_for_defence")),
    "{t} loses 1 {revealed(casualty)}, leaving {squads(t)}": Message("purchased_units.risk:130", "lose_army", ("", " loses 1 ", ", leaving ", ""), (("t", TERRITORY), ("revealed(casualty)", SYMBOL), ("squads(t)", ListOf(SQUAD))), ("play_round", "turn", "attacking", "attacking.attack", "battle", "clash", "settle_clash", "lose_unit", "lose_army")),
    "{p} conquers {target}": Message("classic.risk:422", "conquer", ("", " conquers ", ""), (("p", PLAYER), ("target", TERRITORY)), ("play_round", "turn", "attacking", "attacking.attack", "battle", "conquer")),
    "{p} moves {[squad for squad in column if squad.amount > 0]} from {source} to {target}": Message("purchased_units.risk:147", "transfer", ("", " moves ", " from ", " to ", ""), (("p", PLAYER), ("[squad for squad in column if squad.amount > 0]", ListOf(SQUAD)), ("source", TERRITORY), ("target", TERRITORY))),
    "{source} now has {squads(source)}; {target} has {squads(target)}": Message("purchased_units.risk:154", "transfer", ("", " now has ", "; ", " has ", ""), (("source", TERRITORY), ("squads(source)", ListOf(SQUAD)), ("target", TERRITORY), ("squads(target)", ListOf(SQUAD)))),
    "{loser} is out of the game": Message("classic.risk:633", "put_out", ("", " is out of the game"), (("loser", PLAYER),), ("play_round", "turn", "attacking", "attacking.attack", "battle", "conquer", "eliminate", "put_out")),
    "{t} loses {squads(t)}": Message("purchased_units.risk:58", "leave_empty", ("", " loses ", ""), (("t", TERRITORY), ("squads(t)", ListOf(SQUAD)))),
    "{t} is left empty": Message("classic.risk:654", "leave_empty", ("", " is left empty"), (("t", TERRITORY),)),
    "Nobody is left on the map, so nobody wins": Message("classic.risk:672", "check_survivors", ("Nobody is left on the map, so nobody wins",), ()),
    "{victor} takes {loser}'s {hand_size(loser)} cards": Message("classic.risk:680", "inherit_cards", ("", " takes ", "'s ", Agreeing(" cards", " card", 0)), (("victor", PLAYER), ("loser", PLAYER), ("hand_size(loser)", Numbers())), ("play_round", "turn", "attacking", "attacking.attack", "battle", "conquer", "eliminate", "inherit_cards")),
    "{victor} takes {loser}'s cards: {revealed(hand[loser])}": Message("classic.risk:681", "inherit_cards", ("", " takes ", Agreeing("'s cards: ", "'s card: ", 1), ""), (("victor", PLAYER), ("loser", PLAYER), ("revealed(hand[loser])", SetOf(CARD))), ("play_round", "turn", "attacking", "attacking.attack", "battle", "conquer", "eliminate", "inherit_cards")),
    "No rival of {p}'s is left on the map": Message("classic.risk:712", "announce_victory", ("No rival of ", "'s is left on the map"), (("p", PLAYER),)),
    "{{q in Player if allied(p, q)}} win": Message("classic.risk:713", "announce_victory", ("", Agreeing(" win", " wins", 0)), (("{q in Player if allied(p, q)}", SetOf(PLAYER)),)),
    "{owner[source]}'s {attacker} beats {owner[target]}'s {defender}, {attack} to {defence}": Message("line_ups.risk:83", "tell_pair", ("", "'s ", " beats ", "'s ", ", ", " to ", ""), (("owner[source]", Maybe(PLAYER)), ("attacker", SYMBOL), ("owner[target]", Maybe(PLAYER)), ("defender", SYMBOL), ("attack", Numbers()), ("defence", Numbers())), ("play_round", "turn", "attacking", "attacking.attack", "battle", "clash", "settle_clash", "tell_pair")),
    "{owner[target]}'s {defender} beats {owner[source]}'s {attacker}, as the defender wins a tie at {defence}": Message("line_ups.risk:85", "tell_pair", ("", "'s ", " beats ", "'s ", ", as the defender wins a tie at ", ""), (("owner[target]", Maybe(PLAYER)), ("defender", SYMBOL), ("owner[source]", Maybe(PLAYER)), ("attacker", SYMBOL), ("defence", Numbers())), ("play_round", "turn", "attacking", "attacking.attack", "battle", "clash", "settle_clash", "tell_pair")),
    "{owner[target]}'s {defender} beats {owner[source]}'s {attacker}, {defence} to {attack}": Message("line_ups.risk:87", "tell_pair", ("", "'s ", " beats ", "'s ", ", ", " to ", ""), (("owner[target]", Maybe(PLAYER)), ("defender", SYMBOL), ("owner[source]", Maybe(PLAYER)), ("attacker", SYMBOL), ("defence", Numbers()), ("attack", Numbers())), ("play_round", "turn", "attacking", "attacking.attack", "battle", "clash", "settle_clash", "tell_pair")),
}

State.steps = {
    "after_garrison_with": "garrison_with",
    "garrison_with": "garrison_with",
    "set_up": "set_up",
    "share_out": "share_out",
    "deal_territories": "deal_territories",
    "claim_territory": "claim_territory",
    "deploy": "deploy",
    "deploy_army": "deploy_army",
    "draw_card": "draw_card",
    "take_card": "take_card",
    "discard_hand": "discard_hand",
    "hand_in": "hand_in",
    "reward_set": "reward_set",
    "reward_pictures": "reward_pictures",
    "reward_picture": "reward_picture",
    "play_round": "play_round",
    "turn": "turn",
    "collect_income": "collect_income",
    "reinforcing": "reinforcing",
    "reinforcing_trade": "reinforcing.trade",
    "reinforcing_place": "reinforcing.place",
    "reinforcing_finish": "reinforcing.finish",
    "reinforcing_buy": "reinforcing.buy",
    "earn_card": "earn_card",
    "attacking": "attacking",
    "attacking_attack": "attacking.attack",
    "attacking_stop": "attacking.stop",
    "battle": "battle",
    "clash": "clash",
    "after_commit_attackers": "commit_attackers",
    "commit_attackers": "commit_attackers",
    "after_commit_defenders": "commit_defenders",
    "commit_defenders": "commit_defenders",
    "roll_for_attack": "roll_for_attack",
    "roll_for_defence": "roll_for_defence",
    "before_turn_attack_die": "turn_attack_die",
    "turn_attack_die": "turn_attack_die",
    "before_turn_defence_die": "turn_defence_die",
    "turn_defence_die": "turn_defence_die",
    "settle_clash": "settle_clash",
    "lose_army": "lose_army",
    "conquer": "conquer",
    "move_in": "move_in",
    "before_transfer": "transfer",
    "transfer": "transfer",
    "draw_up": "draw_up",
    "fortifying": "fortifying",
    "fortifying_fortify": "fortifying.fortify",
    "fortifying_skip": "fortifying.skip",
    "eliminate": "eliminate",
    "put_out": "put_out",
    "vacate": "vacate",
    "vacate_all": "vacate_all",
    "before_leave_empty": "leave_empty",
    "leave_empty": "leave_empty",
    "eliminate_by_nobody": "eliminate_by_nobody",
    "check_survivors": "check_survivors",
    "inherit_cards": "inherit_cards",
    "check_victory": "check_victory",
    "declare_victory": "declare_victory",
    "announce_victory": "announce_victory",
    "tell_pair": "tell_pair",
    "add_units": "add_units",
    "lose_unit": "lose_unit",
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
    Field("attacking_units", "attacking_units", (), ListOf(SYMBOL)),
    Field("defending_units", "defending_units", (), ListOf(SYMBOL)),
    Field("upgraded", "upgraded", (TERRITORY, SYMBOL), Numbers(0)),
    Field("casualty", "casualty", (), SYMBOL, seen_by=casualty_seen_by),
    Field("owner index", "owner_index", (PLAYER_OR_NONE,), SetOf(TERRITORY)),
    Field("over 1 armies", "over_1_armies", (), SetOf(TERRITORY)),
)

ASK_CLAIMED = Question(0, "share_out.claimed", "setting_up.risk:34", "share_out_claimed", (PLAYER,), (
    Move("claimed", (
        Stage("claimed", "setting_up.risk:34", TERRITORY, options_for_claimed, options_for_claimed, why_not=share_out_claimed_why_not),
    )),
), width=1, prompt=share_out_claimed_prompt)

ASK_GARRISONED = Question(1, "deploy_army.garrisoned", "setting_up.risk:62", "deploy_army_garrisoned", (PLAYER, PLAYER), (
    Move("garrisoned", (
        Stage("garrisoned", "setting_up.risk:62", TERRITORY, options_for_garrisoned, options_for_garrisoned, why_not=deploy_army_garrisoned_why_not),
    )),
), width=1, prompt=deploy_army_garrisoned_prompt)

ASK_CARD_WANTED = Question(2, "earn_card.card_wanted", "classic.risk:199", "earn_card_card_wanted", (PLAYER,), (
    Move("card_wanted", (
        Stage("card_wanted", "classic.risk:199", BOOL, options_for_card_wanted, options_for_card_wanted),
    )),
), width=1, prompt=earn_card_card_wanted_prompt)

ASK_AGAIN = Question(3, "battle.again", "classic.risk:282", "battle_again", (PLAYER, TERRITORY, TERRITORY), (
    Move("again", (
        Stage("again", "classic.risk:282", BOOL, options_for_again, options_for_again),
    )),
), width=1, prompt=battle_again_prompt)

ASK_ATTACKERS = Question(4, "commit_attackers.attackers", "classic.risk:352", "commit_attackers_attackers", (PLAYER, TERRITORY, TERRITORY), (
    Move("attackers", (
        Stage("attackers", "classic.risk:353", Numbers(), options_for_attackers, options_for_attackers, why_not=commit_attackers_attackers_why_not),
    )),
), width=1, prompt=commit_attackers_attackers_prompt)

ASK_ATTACKER = Question(5, "commit_attackers.attacker", "line_ups.risk:18", "commit_attackers_attacker", (PLAYER, TERRITORY), (
    Move("attacker", (
        Stage("attacker", "line_ups.risk:19", SYMBOL, options_for_attacker, options_for_attacker, why_not=commit_attackers_attacker_why_not),
    )),
), width=1, prompt=commit_attackers_attacker_prompt)

ASK_DEFENDERS = Question(6, "commit_defenders.defenders", "classic.risk:362", "commit_defenders_defenders", (PLAYER, TERRITORY), (
    Move("defenders", (
        Stage("defenders", "classic.risk:363", Numbers(), options_for_defenders, options_for_defenders, why_not=commit_defenders_defenders_why_not),
    )),
), width=1, prompt=commit_defenders_defenders_prompt)

ASK_DEFENDER = Question(7, "commit_defenders.defender", "line_ups.risk:29", "commit_defenders_defender", (PLAYER, TERRITORY), (
    Move("defender", (
        Stage("defender", "line_ups.risk:30", SYMBOL, options_for_defender, options_for_defender, why_not=commit_defenders_defender_why_not),
    )),
), width=1, prompt=commit_defenders_defender_prompt)

ASK_OCCUPIERS = Question(8, "move_in.occupiers", "classic.risk:445", "move_in_occupiers", (PLAYER, TERRITORY, TERRITORY), (
    Move("occupiers", (
        Stage("occupiers", "classic.risk:446", Numbers(), options_for_occupiers, options_for_occupiers, why_not=move_in_occupiers_why_not),
    )),
), width=1, prompt=move_in_occupiers_prompt)

ASK_MARCHING = Question(9, "transfer.marching", "purchased_units.risk:140", "transfer_marching", (PLAYER, Numbers(), Numbers(), SYMBOL, Numbers()), (
    Move("marching", (
        Stage("marching", "purchased_units.risk:140", Numbers(), options_for_marching, options_for_marching),
    )),
), width=1, prompt=transfer_marching_prompt)

REINFORCING_MOVE = Question(10, "reinforcing", "classic.risk:110", "reinforcing", (PLAYER,), (
    Move("trade", (
        Stage("first", "classic.risk:119", CARD, legal_first_to_trade, trade_options_for_first, prompt=("Which card do you trade first?",), why_not=reinforcing_trade_first_why_not, why_none=reinforcing_trade_first_why_none),
        Stage("second", "classic.risk:119", CARD, legal_second_to_trade, trade_options_for_second, prompt=("Which card goes with ", 1, "?"), why_not=reinforcing_trade_second_why_not, why_none=reinforcing_trade_second_why_none),
        Stage("third", "classic.risk:119", CARD, legal_third_to_trade, trade_options_for_third, prompt=("Which card completes the set of ", 1, " and ", 2, "?"), why_not=reinforcing_trade_third_why_not, why_none=reinforcing_trade_third_why_none),
    ), (
        Guard("early", "classic.risk:120", 0, reinforcing_trade_early_refusal),
        Guard("three_cards", "classic.risk:121", 0, reinforcing_trade_three_cards_refusal),
        Guard("a_set", "classic.risk:122", 3, reinforcing_trade_a_set_refusal),
    ), label="trade a set"),
    Move("place", (
        Stage("target", "classic.risk:131", TERRITORY, legal_target_to_place, place_options_for_target, prompt=("Where do you place armies?",), why_not=reinforcing_place_target_why_not, why_none=reinforcing_place_target_why_none),
        Stage("amount", "classic.risk:131", Numbers(), place_options_for_amount, place_options_for_amount, prompt=("How many armies do you place on ", 1, "?"), why_not=reinforcing_place_amount_why_not, why_none=reinforcing_place_amount_why_none),
    ), (
        Guard("traded", "classic.risk:132", 0, reinforcing_place_traded_refusal),
    ), label="place armies"),
    Move("finish", (
    ), (
        Guard("traded", "classic.risk:142", 0, reinforcing_finish_traded_refusal),
        Guard("all_placed", "classic.risk:143", 0, reinforcing_finish_all_placed_refusal),
    )),
    Move("buy", (
        Stage("unit", "purchased_units.risk:71", SYMBOL, legal_unit_to_buy, buy_options_for_unit, prompt=("What do you buy?",)),
        Stage("target", "purchased_units.risk:71", TERRITORY, legal_target_to_buy, buy_options_for_target, prompt=("Where does the new ", 1, " go?"), why_not=reinforcing_buy_target_why_not, why_none=reinforcing_buy_target_why_none),
        Stage("amount", "purchased_units.risk:72", Numbers(), buy_options_for_amount, buy_options_for_amount, prompt=("How much ", 1, " do you buy for ", 2, "?"), why_not=reinforcing_buy_amount_why_not, why_none=reinforcing_buy_amount_why_none),
    ), (
        Guard("traded", "purchased_units.risk:73", 0, reinforcing_buy_traded_refusal),
    )),
), width=4, actions=legal_actions_in_reinforcing, heading=("Reinforce your territories",))

ATTACKING_MOVE = Question(11, "attacking", "classic.risk:254", "attacking", (PLAYER,), (
    Move("attack", (
        Stage("source", "classic.risk:262", TERRITORY, legal_source_to_attack, attack_options_for_source, prompt=("Where do you attack from?",), why_not=attacking_attack_source_why_not, why_none=attacking_attack_source_why_none),
        Stage("target", "classic.risk:262", TERRITORY, legal_target_to_attack, attack_options_for_target, prompt=("Which territory do you attack from ", 1, "?"), why_not=attacking_attack_target_why_not, why_none=attacking_attack_target_why_none),
    ), (
        Guard("hostile", "classic.risk:263", 2, attacking_attack_hostile_refusal),
        Guard("garrison", "classic.risk:264", 1, attacking_attack_garrison_refusal),
    )),
    Move("stop", (
    )),
), width=3, actions=legal_actions_in_attacking, heading=("Attack, or stop attacking",))

FORTIFYING_MOVE = Question(12, "fortifying", "classic.risk:565", "fortifying", (PLAYER,), (
    Move("fortify", (
        Stage("source", "classic.risk:574", TERRITORY, fortifying_fortify_source_options, fortifying_fortify_source_domain, prompt=("Where do you move from?",), why_not=fortifying_fortify_source_why_not, why_none=fortifying_fortify_source_why_none),
        Stage("target", "classic.risk:574", TERRITORY, fortifying_fortify_target_options, fortifying_fortify_target_domain, prompt=("Where do you move to from ", 1, "?"), why_not=fortifying_fortify_target_why_not, why_none=fortifying_fortify_target_why_none),
        Stage("amount", "classic.risk:575", Numbers(), fortifying_fortify_amount_options, fortifying_fortify_amount_domain, prompt=("How many move from ", 1, " to ", 2, "?"), why_not=fortifying_fortify_amount_why_not, why_none=fortifying_fortify_amount_why_none),
    ), (
        Guard("garrison", "classic.risk:576", 3, fortifying_fortify_garrison_refusal),
    )),
    Move("skip", (
    )),
), width=4, actions=fortifying_options, heading=("Fortify, or skip it",))


RULES = Rules(
    title="Purchased Units",
    changes=(),
    player_counts=(2, 3, 4, 5, 6),
    player=PLAYER,
    seat_count=6,
    state=State,
    layout=FIELDS,
    fields=FIELDS[8:27],
    outcome=FIELDS[5:27],
    measured=FIELDS[29:],
    public=(
        PublicRule("symbol", (CARD,), Maybe(SYMBOL), symbol),
        PublicRule("deck_size", (), Numbers(), deck_size),
        PublicRule("hand_size", (PLAYER,), Numbers(), hand_size),
        PublicRule("unit_price", (SYMBOL,), Numbers(), unit_price),
    ),
    phases=("reinforcing", "attacking", "fortifying"),
    questions=(
        ASK_CLAIMED, ASK_GARRISONED, ASK_CARD_WANTED, ASK_AGAIN, ASK_ATTACKERS, ASK_ATTACKER,
        ASK_DEFENDERS, ASK_DEFENDER, ASK_OCCUPIERS, ASK_MARCHING, REINFORCING_MOVE, ATTACKING_MOVE,
        FORTIFYING_MOVE,
    ),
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
    edition = Edition("5c65fd2a4c0c633b", (
        "QlpoOTFBWSZTWeV6/FoApLh/gGVEAgB7////v///rv////5gbV5fPvu+L1m2ipQre9z7ru97d3N95emgGjdjrQUFAGjp0B9u4UD0JXYAB11T"
        "z6+PgO33fNdAyF2FUEAAA7NVAAdO8MPvsH1VRsM9sgCqBa1SAAAAAA7e3vl0KokCqXrNz2XzsHetNag3tu93ex3Pvt3cvvYHT3bo60ClAO0b"
        "rSSoNMa0Vsve+xQDyofD73Y5fZb63njTt1z1o0AEhIoFGV9773kD6IXWJ2w7sDuhYxUFFO724PTSg020zVWPWolzsALirvBuzD63ffbAtbNx"
        "6K2s7uPCgdDaZQOg6Deetq4LvgNNAgECTQmhoRhGiU/QUB6mQAAAAA0EpoAokRSI00NGjBNAABoAAAAAACQUIIIJU/VPZHqm0p6nlH6hlPU9"
        "qhkaeoaAAAGhkASaSIKExSn6m2lT1PFMjJo2p6j1ANBoAAAAAAhSRATITQmECJ+kaZJ5JhR6RkA0PUNDQwgxBJqIgImQIap6npT9NKaMh6Qa"
        "AAAAAABkcQBER/7/R/6xRRD+ioREoECj+H/0vt+j+j3f49M/q5fV2M2/u78w/u+8fyREFQVVNApqgFaoAPxT9zDj8B/x5H5fc/fb7jLqvQ8P"
        "v/vcR4KPNRWXiHsFS8a/cOZcFiwyk7fHQdGL/rVxbPBl7bbZH9FPUTf4nu8AUxA1ceXt6u4zG23n03Fa01+kJ/1aqrPoPogwsMjGAjEpbIt3"
        "UVstPsLBT734L+b1tm4t2AfstBuuYsNAMhUhGQeQAo09/f6/j6/BW7ln9n8C8iksrUEfxxWfXwfyd5598Xl88VHs4+RhF9V+35jrfS/LmLdc"
        "u8tV0alm5M5llQwlLzNCzUuVqDsqch4npF6/P3bD+X4u6Cp8138qop0+6o3lxQ8wDi57GYtQzVXdaLSFW95vNfFlq5qtamWbDGNa9dd65HXW"
        "uN78uvVJbdFMYIgWzshKbBh0yv82QNKmQiEoSCSSR38BRt8ccjffrqrdulx+jeI881rz9PLlebfTmZGwPU7OEO8dXZ0b2PV7ig4ja33bleqF"
        "Dmv1w95Xks9DxMxN5d3nwNTvFe7UWR8zy8cAfQM5dERU+nXs3rd1fg8b9Rq3btZsLimCOxzWkOIljCytmzR8ti+Inot35HmZPl+erleD9fO4"
        "5KN97CbbN2indowaVsxK0pRazRTZ2IdnvIjBxeoPbvsjJwVRAfBU7MiORnm22l32pJDDaN3ZeaK7ELVaF78vicRNNieCnbk8CBQ1xtw296Nr"
        "aW3F2FS7Pc8PIqYqFOw2/mdwqbqY+R066nfDvDFa0sd/P0jNICCNlJC6pZatl8YcPNFWmdi1dodmczBWpMfamPBbekevNZT+PupPyMirm36Y"
        "mJ4vyvNg51fl3ULfJVRdU88yzMW8V1bu1Knt8fq51Bdi7zZpvRQaSwpCNYjGiE3PktZmpsdOY2t/Xr73Z36yJxWozYjHzMc2Lg1zajKMVbUa"
        "s5bGx93kVBXkykjd83ERsl6i78XQ+13Ol+fzm9e/PJ9zzJVFSyUPVRHU8v7GQOurLuib+ZUM/Q8349HXevPsnV0Zfiy988PDa7He989KorQy"
        "J1Vs3C4oWOtVl1szu4YmrXq0wbvFqZpoVmPD1U+Imczyi48Svod2UrYnd/p53m9O1nN8ccml7cb56z5GGfNwJ6YA+oYxbPOpNMWGtC0mGsuQ"
        "eEosd03vVcCfHRRA9fOEPmzsTBAmD0HxvDDA40je1k+yFxwH7OhhZLZDQueq9qq/5/t5MlKkeT8dPPyv6q18yZR8tx4cDgET67SNiCXIEij6"
        "iKJ76dMxVA1RQTTDW0tFCd5cmHus5a7Vio/83Yip3a6ke0oKJBVPCwPZctJvCX5fkSV90X1HPcMNiUfQBktOjCL3Pap7EKf86qR7UD/VR6iY"
        "YB8+f9WozCBCZHmb9JxjnfWtIGKhj17dxixGemDUfvVSwfDr8O+TbfimWb70AoW23e4jM2MVcSoG60StlflTM39/WtcfXVS+fIyRO7flsBIY"
        "34vWReYlEmwAE/GgN7Z8zxXIgOkgheY89d+WddLiccey6EjQg/36ccOdgEHGuM5bo9BL70ZRujlz2rfB2oGC1ER641wgceFA8upIVCdJYgBn"
        "p5JOG21bS1rVSi+PXh4NPe6X3FWyBtvvQRTNjBtPgSOU0vf1gow7gbvOggQEgrpgl9lHvhl3dgXPNbeomaAeNrWdFiGYUfwv/FXpumM/0xfU"
        "U2TqSjdxyCNnKKa4PCMPyfWS6SwOeRfSmEn+N7Pr/Yn9ubJ3czGMKFkpcubH0fZhRlyoViBkYq2KqGSpO92inTOdJxtHRb3SQN2ECLJDpWtM"
        "Jx9tSXFEw1+/C5OdqDVGGXJWRCqQqhx5pmYvDGRcVglx7DDNCmFSSvuuBZqiFPGcWc0Yn3WwLTlnVvcQWm6UKuyz7dY84qNCneS4++v62PX9"
        "Kunr30x7TrrdfIFHqtSrv8OOhWIFhTe71NbvzHEuRzkk5VR5WjqEgghtGvRVjItiqQgDBBnalUFMV7BZEbGmPMAZpz8nAf5t9h9PpwFb3w5/"
        "KfXY7JhNyt37LNJEarkbiET89MNn+GyjxzswciSNtr35XVvrvYc2d3H4gqQC22RSO522Ug/AzNlAJHVAOgw93tVnE08F9v9L/BxX3F2dVT5B"
        "ed1mEu0q4dj+5w/wMHTptF8zTgLKrTxv4ZmJFCCGCoUAlVQYoGOFc60UJJKEohQqdgqFB19Z/ASImf3T9ZcNz+15azd/Lv07DdtHGvNtVDsm"
        "2x5487pyPoel2IpmlUClMnHOa2fGiugiYIq4NlX+jZnhDwT47JGUIlU9i6QfY0bnZwo2Of/mFH2wQIIrVd1/RvzOsqa3YEV3YMuYpA9Tr37W"
        "k0GOh4s2eASvTYqw8fKuX6Y4+PSnRl5+g0lSZ0SK3SjwEOTbn0mB0NCrMqhnWC3nWTHuj0K1yMJO/G0PE0HV7KwkAieS8MPMwMSGuK+C5KrG"
        "Mpm4evTPrnAZHJRCRkBSChC46/P5ft9G/L6H7wfzlVf9h+jubQpq7qYtDzQd99/+5Tby5TqfFw47eRRvFGL+MVqIIe0Zqn6S6h8N+P/MTlnL"
        "k+QX1kzB52OPfWl9qrsfVYxOYlgdp4HJKe7gSR61VlUQCQD889NyZC7QwHIHhKPPaeYaWM1Ewt+DBd5DiN35onjeiIxH6EmOF7fZfwFH14BD"
        "TtCvLP0or+i2SeaK6ZPbwsJ6twzOTdpG99gQFySQKA4iKCu4FBm3zC1FOtaTez4dhtkd3qdvGg4Dhfv91nVsDQgV4DjSh/PH8V/X+i/m4qWB"
        "HbhlDPZmcKRDIeywy4EDVWSvSe34++Y9O/lYd5dpZQPJ1QGhHJAG/tKwCDVW9FAD8qhFy40dGgiOxN/KHFyrfjorvmq/HO4++7aT07UcjkEK"
        "d0Oiq+3Q0NNELsKOoXQXvUPpeQwwD4MMacbXh1QOl+ctvkKP6n2ZOms36HRFuGYCL77r2pMfq4bfJMYBwR2D/u2HZsgyjC60HddjR6Y4ayrb"
        "IOqKKFmJ/f+X1BlQNUU1vjKqCmmhx3RfcQ7rIMHVbw/uuxFrH2HqIbz9dNoCCkAMAqIxStix0fUnRtt8Wm8wrtMNGyerqFqltbVQRHq9NvC1"
        "toHsHQGffS42NiLYH6uIMS1vIgDB+uxUff29sQBHousoZ1qiIIb03975yrmwo1lQeEiX9e9RQrFSp/vec3pFx71qWVIl1BXYefoqsdXamPVH"
        "Vw9n2yYQfL2SwA2I/eJDel/yInGOfBrY6p1D+IobP1HSduBdE7NvO35jFIjiwhMpGKbIpWe3aXl6DcfV/lMUVQTulx4O42UN4EP7DL6h9U4w"
        "4d25TJEfUKSAqhWXDuneLVDkCv8aC28KARA5dR4J7SjmNonO26eVHKpwVgkB/wF366xxQVHvT1KfNP1keMqRT8K1+dGYU/FV3qBvS0XnYNWk"
        "41IrxUEAkNb8Anw/UFEXWjWhOrAPihXY+lccSjtD011emujeLlluVIkcqFa+sNXz2iqB8FkZJLcJdqvV9zSYVIRV8V9WzStVI+BSkqqXhSOj"
        "08V94g++Qncxm/yDiqMfU2bUO4VF+3Thn73YSaIX20RZruzQQVht6ZMfKn71XPtwbKfcZSpoUxJ4sswFLs1opStN0D6cKrKGQHd1O+RtxSZj"
        "wrEMuZ4YRvm4pim8LkqTWjJY1aAyKDVd96ZaftgLjAhQxZgp9y7a8LlHsGYetNzoNND79b2eCi6tWC3MEMLZNqJj4gpFVUOK9AIWudVVKHzd"
        "duK74PWOKiA7790m6i1UI8VTuLO0iy67BshxugFE4BAwQi/TyqeCggeSYgt4gc9niA7BihUMw0CizUDQDCSBSgUeA5dqgFvCyJBdjyCSSehE"
        "rm7wQoLqQ8tePCSqbVUU0NhS1xJQQqggTTZDjNXhaMOgm/PAkbBJreoEacBShvC4UaQhrnyorQDOkSSIKAd08jy9SwK1NjKcl4G8UbseRxuW"
        "oj0E6/Lww7T4FFFQESnDWPl48vTpyRPXjGbPfhIKytMYmQ8mW+eZi+UrxNgr0I1RP5d6Z1KRZsPDVzC2frSoGezPzqfreoPpOiAbUuX9Cjgo"
        "MPexu8QXIrGJDutZAIdgQt9bYgEqxd/CTSACOGk1AsaOu+pp87hhm8EvuywLVK+njI0s8AIN/mECggnKzeN2Yf13kbBDzAHTq4gCCiaKwFvy"
        "FHhahyt4KCvQ1RyMKscpL5co1fpOkS82amQhbd/osIhvWRoInxFIhBvZAJE63HoBpbBs+jq9QZ99Ng4gnZb0yCLYR43YKWij1JKbAXdnhbFU"
        "UT5zvAVJovsbbg3O6hld0cuCQFbh0IcsCwbU6lB+X8AH59cSm/HSjfme99TXu6KRRBzNadvBn3OzoLH5BAxAEajBqAJBe4DePGoeVBIIryD4"
        "AHeQOkbi+2J03dYUZmhJFLEumitFDim7NyA7gX8+2/k7a492PoMHVoDU95zvgDw5qmkrihjnyO3fy17VrQbAL8EAPRcWKS6h8aVbdizmx13U"
        "8+3NLyvnd3xRuC3rDSlusQNHhE2AEN1EdPcP2UKRcHRUoNkCvoOABStaUpmopU9hQPWuw8VpNd8eZ7SmPDMJzpI3oGKG04FSLCtFb2bOL0Ck"
        "Zzy84tVSrkFMOSYYYAMcgzrZ13xjsYK8tK25dO86Q0AkNXJv6c3Yd3wQrehrwSlyORv1xy6m1/VejT+HaY6EcCPGwpHk8w4YJkKSIBalXcK7"
        "9qGKpAHfyxkYnbTbGCNVTCnqh4+dTAzPlfQVG0wOQr58eVTlrTTNeou9gTFo9QDDx1sOAoDZHMUpgvjyilw4FwKRAvV7qt2NDZp5sLiLrCqb"
        "u4D0+KpsRQFMWbLoE2EQMe7zmTtupvnC2tjDBd7bRGIptXfFLrcjU5DbSzTplN1uIhaLk8kKBN6C12a0smSHYXANaA6s/b2Q1d7Zh01y1HUo"
        "e9CwNCmHE2EijhV544gC5gN3K6CuAEp0bey1a59plzYLAsG+wBVMOR3mmohBkHexrUYDQh5DgXXx9iisBY4Nbo2wkbHadeLH817/1qSglFKJ"
        "6oBjZyeeXDa5kuEUPzLKIeSb3ZdwsIrS+hhuWc0UqwajZYQyPirZ3UVRBBjEuzwpDrZPIQJ1VESHGbOA4hUAIUe33/MkNsZ40yFDa+CwPis0"
        "BI5Q5bkcI09w+GlB2qWtd/SoXrjet9bl6wTUQz+i0kyDwF3O0SwaVaz+Mge2fWJSoyCaEIqYptnyoNClQRKKrQIjqWDQGRiGF/R/b9EGds2w"
        "OlxMWbzy9nlXC6h3dkaVgpS4WSKM4YTWqD8Iik+OSQmcr9R+Rge2ta02iDxZnkkK6vGGdVu63FrsPgWwY6ZQcXF0hYGiBDq4HqHSRPfa+pRE"
        "qgoSn2ozZffX7XReKZ5c6H2eQA34ogmtddZ2oLmDFj4XTnfNxS1aWQTlcTxBzqw417iXmjpoFTpE4zz1GIu1VVB5t6dHzuzC+v6lYfHYdh4h"
        "HHIO8a2slWn7ZbZfNYI4HYSL0HNKQd4RTtXyr4sCO7WfPCcgEAXIHm/H04r/aAH/lFn5+gHEDx3UHPWGmCaO/t6Vx+vCvz3GDmKbcANLynZU"
        "epCAofEzAizMErbSokRiUC22gjBRjGKAswEqJCQJmYKFzTwqD+WB0Ivx6dgcT6UfhC3rTGYRBm9tWnY+0XJwa+O2uGwe3b0fG12MZFBgoC22"
        "+V6yplaqAgodzIK03qWHBy8Rd2txZYupvyVzidOsOeg6C2+miHUQ573tlT9YPkLGkohHSSeyzjiF5DpeOxQfvk+mHeZdpqcuSRHsQFLhL1xm"
        "yNy5xyrIPXeS/mmH22K1DLpbs4wtzE0AkDJNCDSfSjE00QQpqJGWvUsyQfM1iLEJRmPsExMRf1EtbcWylZFSiNno4hIlVke+vLVUeOjz2Ith"
        "nFbDxF+WwgISPY2SZUzETEQ4eoBwlhElTCpFh1qToY2GsNclijSw3vt4XjfC5QDSNlXtHFIddphhzqdNwe0mJXboxl9TfHjv62EddXJ29z0x"
        "yZoyilN/oePGPLJTxmurSKREibUx7I1fvEujf3u3q2V+mRqbfpvtErnxyNN80ubyD+3P1/9qm1bZO419HHanEONqUL+VmSyhSXDM2wwqAWKQ"
        "ChBCY5/nMsf5dzQfyhQedEba8HA4O1fDemTdXwzU2TOOPAh7hYvu2Dy5qc8VHjqCKxedBWGrWnwowlwbLo94hnuve7Ff5TTjyYV7VbzwvsgR"
        "ckknV2uWS2Qv6VRVHTYxKZtaMC4wYirKI9sgdCCUkhx4geQI8MdyLYuq4waioOFGRcLQ9Bb/47UnAjyHEDYgMRUmgjHEnVA3861Z2UrBcvXX"
        "HHFCSV/sKMMtiJFB7B11KTSXdaLAC9KHGyspJbnrZ3pghaZV7nDEibqKdLVxYsOqfz6cWvAJZq42aday29w19RfCpimS2cst1a2a4r6UXVvR"
        "3zWuaDTF5Msw62mvnUdPyusCKZoWZ61fzJJPdt6fuZ9vV/M9cWNgVgCgLfI85pxWpar0yh27tx88mLTBgqg71vtv9ybb37aOcDH+3QcEtRg8"
        "UgK/qpaYOUwRhCFR7iZFYDw9rr/dWFh6bPdokqFFbrX3m5tFNs3nQya4p4JSggi0q+qZV404au+1QxOdR3IZCm5cjb3Ok+FBJnwKAVdQqCoF"
        "S7j3SE8A6ftW1YkTSEwPdmHont1+8whMY+9y56Jt2CmMrnbJjCLDpAOJdVQ1djAqk9Ptzq9ggECEG5YXB5sQk3668d+lGGXTbNSRcsMggdkC"
        "ykTR/y5y2im602zx7qSefntLh6hS+YddQ1au2Jn+Zf84ao6SGJ99W4MHwYCqbj0URwvyjj5aoZMbKjLoKNlSJjNWq1ZDPdRs3YRYKAUBv2sg"
        "4wigUBtaGHbi2cUVL3h6vCjATJDW8N/IMNCqhQ+krfyl0mfmj2fnz3Zpb7SrVAxAkCGDtuOmT5WiSFNAbMzNZqN0HmNT0cHXZOi6RxL+QdY6"
        "8/MYWe4WPPXEa/2oAgEqGfsYjh8iUgEXVRhd+MUMgUxtUQ3LJR1Vzp8WCoSJfswcVKBRcCu+w7X8kjNglrACeWmg6ZIIRKEIiDYBBvwcB8XK"
        "uvdgLXkVNYFehTlw7qrqY7lCNncnsdtiFRygpXiB2ijc19KuTur/fWb9Z8dKgxe4BxREJTVR+H4J3b4opJBceg8X+SlmfsGG7loy5NHMIkgi"
        "SFVunHHlreb1fs8IscguszELTCmqLgnGk6NRBfRFOlNOjn6GzdIeHpnesJ63y5HFkVI5w99I5AnsjMSFpxlChqHvI6swyjmk2DmTl5x1i6ms"
        "nimri9M7Jqrmh96spZbvfRh13E0a7PeljzlChwRsCl5uUUKhOHRhCsyiB4MsUBLms7bxeCimnXpCrOt0b1iwoc6pKM5k149aXy674TtZvPLx"
        "AIg594k2XpYW2jvRPSi4h+OqDYSa+o3hbFlHPrl6ZJ3G6bbkcXu8TlJdHOEcthwrDHMe+ky86Q11o9UED2cdHFc/TuUay3QckseEJGQlDO5Z"
        "IFmtc2OarQpKJwxlbaabhhRpZqvCNRxA1VhbtpECEdW8bNkm5cvQ5pRmia3idqqcom1Zj4QO1Du78jh50i5V9vD51csV4oSeoEjhG0O9RdJq"
        "epx1g5FYldujZp7g2YJKMIE+Y00+FOnqdJ2rMfuWkGvhxKbuKpOkrh+7ZXbzWUQbAr5Onitwcvu7u6JUQW7ldVdfCnacclbAlMvieLgp6NzK"
        "VV2QIwTzGHYbO0cqk0k8P1PFmvWeWfL6BAv4GB+doX1sD+P8tufy/yU+v0F8h84OkCfV1334Ut8Avxdw/wVWgrLOqtH2hphmDTDq1bIPd8An"
        "xKEoT5gF0rUX+VwXDrs+vtLOvLc1dqVnltUfi8ukhfy1qkxXcFJUfpQUol794jZVKrYs4etFsyvRSYcBtohpi2emb61o3JFZhWbdfJp6wqfq"
        "7qXSv9B+GEJB+447CvUTTxJgJP6UQeSIIsADQKFbv8D5KR9Sfp9B9B9Vn2UUVekUqXRDjlKHnSYq7ecp7dS8o2Hj9yW3u021T45rnGzjk1cl"
        "qIuIiXnq6ec2uHRzy5da7xHTZmkvk94FRuyMx+354VdX3i/XlkD3RrIR5OnQUngv5Ns9xPz2IWK+H6tw2Ry86iyy8eSysldWYY2qU0lXmydu"
        "WTdZpkw1XDaPEcdjX7T8eKDVw7KB/INMusk8lma7HLd40dhoFJOQnKeI2smCKqJZgvErKaKcciW0hDlgRjUhWPg5OeGRTsFXotUoIL0kZqGp"
        "2qB0w6ezDCNEJMNjWY74iXLbmgnXGbFjOOPKWR1VFyyRT5GOZdoGxip3LJtgL8BjspXLNCBohw+IHQ3xJR7me/J+L2I9p07kU9ZPz5fF7ukZ"
        "xMZWqx6vH5n6usq6DvWC5hQ39gTMx3Qh1Z4CHKGiZgzCBxydedjnB0OLqo5vKbEnwcoHPouJ1vstzKZPCZziaEHcVhObxd8/TJ3eMftJg1uJ"
        "B/Yg2lOeCIHL0WtfkWokoQgKDjSE2gjA94wgUKGMUMSpBSzJYSXns67zs8ug6AnRKUIIItYIiMrfPyNA+T4lO9aeXc62ZZdvHHUOINbRgtLK"
        "U8eNtUPPjfBZSsRjbxx3S8jgu3lgoJnJp0OvdqU7O7sGhey5BxcRdIEIEKU6BRHGWS8b3g9mLfhHjEO7iYEgE7jv1DnHktLeT6LNZa4DiEmZ"
        "OrMGgq0bNCnUVazRkiEw6YTQWQ+bIkQX4KfI8ZytOfHMhjsTgwWt+nm7xUL5EoddYIVyCmBCoUBqQ22X3Y7tvGmAOlTUREtNDQLUzb1F9BV9"
        "p0XFSt0yYeoe+eu14dnM65OhE5y6TFbqJo0uCapwVlrwJtRDflDB9CR4hz548/Hv2dkpNSb08svm98XJz5i27qsffTTiDJrQcuXgwVvRuVJJ"
        "TUOXN3E7BeG3Vtl5kdcSbd304/drzqwrwPObXQgo0Fm2cXG8u2vGZ22Z+cJR4pQiRmNudSnPSD08Kj1uG5MkAmQy6lg67t4evh5hptmje9c8"
        "TEYxGILFEXi5xvVHE13HXPc3suJJAkyYQkeXY6HPd9Ov09IvD6NRKvYM1vwHKLIsUGc63i3NYKM644OU7gtkJMJAhI3Uxy0Q245PvkeFceAo"
        "qg8Z215eMWbc7ybxEFgI7mmIuTfk44cTAmwborGToJUYsYlb4y8TjjkzRpxxOIwRRBRYIoipV7a7YrIAcqOCnCFSCn9n8mSnFLobtfcTECNl"
        "ALNob0FZpqlXzv1VMYauE78l1OqmVqdHWupI8Znt2b7Qam/S9qGRLR3m+V5duSY57sk3FOJk1EnxZ2M92zUuNOaAwUlnOriSiCE49qM0WikR"
        "WtF1IIrOiyL/LeiSZCZCEKIIbpWTbfQ1OTGdJNYxPFgNVEYgsMc7lCGnA4Ok1z06YveGSDHhqSIKxzs7Kcp0Pc55gkRjEEWMTDg0cyQerfl/"
        "PCs3wbwSZCEhskqaMVUk2N8FDCZzoGyjFYkRZFB1DBsaHHF7amwoIgwEYJ0aCMLnBng34ehnXZgiIBch2ZRZotSiDQ+Hj2+6mEmSEm2JdmmW"
        "ZIBIYFMV78oZiZPlbyjKKj2bhKb9F4sjJTo59x6ITm1tQ8byOWQjomdojsM5Mck+Qn16Qr4UE4iBK+h07tjWkn8a5nO6rZjY+x/a9rJdTxBB"
        "DWh16IWYP57mipqJjU9GGbU5DjYhItqucay9BMThFMakioyo6TWynU9r7Ceq2IDlsF4J2s+QTci84Xl1DfL10yTCTAJDbXYnfH08OdqR6P3j"
        "IEIEmYSGqDHPPEoJna7fmr3hOGKLDgC0NKLkmEkMHDxQlR0/pyj3cBm1AGT2d6xbMNh2Klrkcajg3nFacQ4Z1Qpi7nDnk1Nh6aw2iCgKwkU2"
        "7GkHqmKILoNPbg+cBYmQhhCSBJkdvDZbKuMYZ0cUdVMepj9byD5Vtvw9peFmSllCW48YlGaaPj4+6kPrt8173pfsxG2nSSXOtsW1FKJoWv7d"
        "OavusuJj3wMO9g6+lE4UOnJijzTKZX6TkCycaWMM22o0i3refiaqbLUk6kzulxPMi6gs4eOoWMfCikkFFdHabvRMG/MxrA1ZFFEYjBuxOG02"
        "ZwePh2F1z1OxRIkLtmdy+iXxk3vpW03ViqiC510R13E/a9+RockyEmSZkKd7h2cexxHp7xWbQ3BREYrF23MpwUK2G/ONy8bSTZG7Vma04knz"
        "BJmb47sIQxvj9u1QR8D1uhzjonEDmIKCIFc51dTnHGs2GIikVAs5qT1cnOM3fJ0Xcrg5usGpSdLHbapaHWCZ8rLar6pzlyXE72D33LB8y5Sv"
        "Sty8zIwsx0I02kpbIiEeFeZfhe59op3PWiTEPfnrIlyyLr1Dk+lSIqD02C92Gl4I44vluZ0kjotjGwoyZ4zZ2nl3I0gqJ3uLmaoy+L7jhO8p"
        "KPLjjDCp+mHECZJhJsh41KpLNzAxJDfY7tBNhrxhou+ey9R3gmb1DE+5Xr+invkHjVJBwDdgkobUIW/Ec3w4zeGbTjx5FwqGIeXKhkgw864c"
        "gl8Zg4yTRO+peR5gfEwyQ2E2+p1CB/TEwjS+m51m5NvatFh6bdeKfLOY8QB3MewB+FHnzsXteVcL5D15g6rcrbt5eL+VU3c1rzUNEit565Vv"
        "j1SSSOqjxRkD+eLxl46s7cmOFKN3S4msJLsjweByQnWVaOQTBfTlBOx25xv4+/dDfHTOeL3rO9e72D4zB4X4k8pOV5Wt8b09w2vs9YPeY+JL"
        "HWc2wcejy3yfBm83w8ZOkit3zwRx6mb31c7+evA6mN09s+FkT6eM3qZvdw9IPi+BXdVEuOjRiG3GJ91h8gzxMEXhrpN2/PLJHaa8OBr3k7nq"
        "Hj4eniHaPdZrxN6vRDx7m+VoNfmKn5LvNfrzYqonL2fEuiVVGa5EcasfBKE7VAteJnYM6oohObmrScrXpXeXspXT6906e2tGc5hXJar3rul+"
        "ffWzaj0WzJFejt5b3LlnlDtElekcQ9TylyoHg3a4REtlm2xRWnMI7XpsR1kDyla5qHiIvH4zdXbpGOfF54HIjnaN8US+j96H0m8wrx/V5KOO"
        "nWDHRb4aESrFkwYDcsw116R8PGb5A7YzUeTg9M5DTB584jTbdhO2jjyVZRtwfNBp9TX2KN9NDZz2GB4x9QvR6b4gJsVOW1uiXiMPH52IWjN6"
        "ce07a12zRk3LO8v4ueT446yIJ60L2q8OaqzBbl8yxrl6bldqspK+lPIjxc553h0PqwkiI6tqEYTb2Uog7cIrDIeDcbXIISmJvydIm0ynFuMh"
        "+S6DCCNKfxjNkdkrhEGxBQfERRZa8d0Gbavmeq0YrVrUWsc7GbrRqWHyByCfkfKaDHEkkMCPcZ7PVZ7iQzeqc84XJQe0SyKekvOo9JExFu1I"
        "4Zu1tkwsgc28YB53SkQQeiawomCgpOKpmiSiUBSKxecSm9QAn4eH4AsACnmPqD8P4q+79Bn4TV+swcGC8b1yYrRmhU+kIfmjFkRS0jcr9eum"
        "7tFAcSFeUuAkHcQDBC/kv5qHFPsooBITWnRPs6AfwITNMLLgcfepM/AykROmgillhxh8nWaNDBSpFG0QzCJLxGkQE62QieJ5PPoe73fPONcs"
        "j9JPPy6+7OcOPwO25ckJnaYFIjz1oozRqwstvp7amaSp5Zi4fD7nzzju/TIfhYn4WWRIrSSwQxffglLH+nRQGgk2MDILf4nIhjLJRrWxEf32"
        "FBBRcZJYhBIoKjstZFKqUtJxGypQMVIZl0aKsolEJiQNVTWG83nDUCNErKtrbQ1rMiwwZN8UJpAapkrN8A0XDDKoKVE/TKruRD5BPnZ9TBak"
        "CpIsikw0FrcoY3F0r6/yvfx+r26H3X5OO+9sPI8CqYmqiamRPqt808Dr5lKJca0LE2nnxefrrZb9YawDkSfPQrI0p18STxJs4Sdd07DkrGKu"
        "jwlwnJT3jzS/PGwTb6s3BkL3YEDIdNjGKiSpemAOGyJdx4mG0rTYnDTQOLmLrWAl+fE8LRBQiii+Mc4pgWxQU7VEM+9x5Tcu8DMzIcmlzJKa"
        "RgxIOnlO2eTpNMnP7EOSY7u0mIoolsMa5aFy4nMYe6HJY6ocBaCybtDBF4ymRRVcyzZlTKCyQ0ijEQitSUSu1GQUIJDZVUZZKWU4QyUAHGSA"
        "UjfRPK4bK8FAhSTaMEOCruudkxvCFQ2LECwEzmyuJKnmPuiYgdRNsBIcZpoHUJx448pd5UoQlLDeABppuXFFVWIqqMFYqoxRBYiIKoc00Jk8"
        "gLpUNOQUlOxFSNShUUGZ0tRUQIojtT41xxRGMnr7mKaY66SpVTAGQEaclwSBnWxKbLAQcA75w4bGQvKrWFtiCznczcTWciiMWCm0KFtuXQTc"
        "FQSeeELkIkUWItQqLBYrImIFvz7a4/b8ENefXV9TU2Kp4IQl7Pm3pjD5yMjak64mriLMmKQlzzJhZxZfYUrenlxe/tjbd6v7vVIBL6jxOWey"
        "So19P1/TPw+qJybCyaPO6uUmR4cz+/7/r+fHEQIbd5mWgM/H7M1Q39uy500689qKTvYVbfZ7+ebyNUZT1XAqi0xcUWXd1z6wrV2+wx6MAwxd"
        "RDb3YtOGXxZCsigX9aKiqFIce62IWtVEn27rSggsCch5hSh9g/WiTsP3LHNx7SkdJ0n/X8siRG8vqJmb39H39Xd6Zu3sePEkfeUsVquHU1Lk"
        "0TUvEpxnGZN4bPoGNH3hCBa+7v8sKzj7Z4RvpI/kNHYxMT9/qOCAPFAnw7VT3fLA2QAoUIdKXUNtUKGsCF/ZevfHa61I+NKxav4V5HIufM5T"
        "yW4i5VO5boKPCG0qlzZ5cP8hUVh+9bb2SteysLdXkOFfqHfbPDsBBIToMK1diqt/Hlm9gzkRHtxsxwBbqIzK0ssIayqEjosCEFzr3LraGTt7"
        "VCV8ZafPu3JJA66950rbJOHs+BYUw3Q5Tvocezr0dAiDxQFDSVHtLvy+LnHfOXwwyaT4JnZYMVqVelw9zDGC+77Ocx2QOvPt6t4mg9SjVvY9"
        "soiO/Eij3WGPs3E0dTCoUCkVBGh7HzEB+bMCj4mvw4MbdNSvbX7h4r22DUzz0LtVHUd7QirIsgiFenY3C8yfFpNEOr80tUweNHb778PTgdwq"
        "/NZToad2kfW/DKL5suuMh6MPRilF0cOju4aruWFYrdthnmgv16+Pe54n4FardoYbJwVUlSvpyo+IKfE7jc4+Br5n4bcgBPcyH7zChgsiwgsP"
        "ea7efkbZr3ifDtfs+1lekKPH43lZ1cA7dK/a9aLrFI+nxttFldVtRVAViLsoJLP5P6GCU48Gpqrp7Txa21lFCSApsqwyp7ZVJO9FwooWrlYo"
        "ozKKRRVWzsH2v0HIYit/hCvvpXfLXfVlaHf1W0bKVXwNZWmLVY6vscG8KWYP3cS9GXxx2brVMOcEMyhieH0YHsQkEhCC6qr5enO5N9IcAYyC"
        "tnlSmCUEbYqwdeIHTJCXim9om/LucH/RAOhYOfpqo5R7QrNVPY9dn4ZXtuG1dbc5alRRlIXthhDqFgMq+mXS6VOMwuYgKExWoEUUBSLIteN1"
        "Z0zxlwHdww0Mm17pbiEUMXRopAjEp1xDCjC+rmXCADKGP1ODzin1PygfjX9a/x50c7wyJz4owMhUK9QoJILAhVBUOVm37u7U4+b6ffubTvSo"
        "ON3ZZd7hszYGQwY5CvUIQP08oFI15uwCUJ4OgkeIiGMPBAhE+hpUpRKIrEAhQBnzxqcFmkO6+dipbzJNwZC7tynsv8hN5pvpSTipHqeA+bUu"
        "rCXN5tssRTejGoZmNlvcyfgaUV6ijVYMhQopTxDB6JdOpROKhnQxDKvyJeoMINw6hwH65mNto27Ows4A62zqSw4A+9OeWslrQjRlnjKZFdFq"
        "qqItlKZEoqNY7aHd3Q9Bnbk9ckiKgoZ1DwCFGyVUriGJsOyVVMYw9r1A4gZk2mAs7jOZHQgq9SeE4lDqGaB4hsyQSrIlENAVDCHTbAZWeWLc"
        "cmRHMQmazA6hN0OgV+UOaHEZDk8EeSsCUuOoUtGIx3YxRMmkE6h0gQuHufyabX8ifj+kzzUsbquGUKxirLca4784vKJewfTWzaQdQm2YUnKA"
        "TIYkUiH8d7fNk2BkpghHN1ERNQlLSQEEvUjjXlNaiqijGKmeFmY7cXpxVbVFddcyXnRJFBufjFLQ7fyHcD9/IpSmg90JjLQzMEqQTCRFcz+A"
        "RVEVEUREtVEFNIGhOiv7yQMhchoUB6gfZ644Mn4NWF/UndOCN+6PbPsU+MCBygnS+nNDWnTeHMwP7yA+CbOPkg4/FKDrhgdSX1p/WEB/bjqa"
        "BqCj/0lIC0wtllfjMneZ9qvLi6lj7cFO7ok5S+ZAeeTj9CAJJ9MmHrU+OuyiYphz8E2DQ/Sn9acfYFfW0/22aAaGMG9fd2nwBr/AaCsRgPX7"
        "wQvjPPKCYp9Oih8aShW0S0N7QUxAQMfoJsBIgHclJgYkXa+YkNp04koCDSEnwIaQ0th7YuytJZMTMmupuMxJ6L+ZpT3ipfUvUOCRUTAU+Udx"
        "0of2AOvi91TvkdIw4P8HR1jCWlYSiAopTAICJchRmKQ4oPElOCB4huEeKl/wPzSQkcoPQDy23OJoWoH0vQVP6JA9ZJR7IogJKZYU+X4Y2JPV"
        "D2qyZI0YxZiwliQ2ZlD4j/FjiM0WgThDizQmAQ4HUD6EF13PH7tdiE8KuRDkneKXRIdI5CcoPUn1ejvEExUTTQ0zE0Q0QPgk9o+4D2o+njx+"
        "s01bAGnwxOhczzzBlrFyDD58A+CbJxQaQPAoYITIChYIHFhomyyWICogCgfdoJ5ehVFFBKCegVmB5kDl3Ogigh5hjTcCHgBIdQD5k6OIdWJi"
        "SDFJxl9kL6SfwlNpO8G16XFCNPrrDgUWnaCFAjBPZyjacGmFDQakd4bmoXskxFviMeR6vaCf+JPl7EU9SJ6hOKSHsV5KnsPkpgmTkh75DFX6"
        "8M/Lm/v3wBA4aDTZj/846eSKHTj4fKb0PQX4BL7CPflgh5jBziYA8kAORdENJ/Iqfan4CborsPWTwzCOmCj7FOSJ0HT1DtJSlFgGxIfPJq+i"
        "FeYSced0PjrZyDZNlMgtnVaNP7tAD1OctMylAUCDQpzN1T2pL7UkOkPUSqnCAuB9PWpkDVL+XZJWR60UwEYZbIosXGrodMHYBLEk2EhvRUDV"
        "OgeUGaoCwF9itPPBZKiCmFmJ6sw0FkVJqjmBZlDCBURKZYlKLklhRcLAoSCkGJjKY5WFLY4SGTDRg0GWBGWkXBHGdKmymf3JuPcRkIPOmQRW"
        "K0kV01ExqEtTCQMWpJvZhSZIkEUUEESZgGdzcINPlh7YelpW2nBNy5JNIQqAgc13eJwVyGiXTKREQXPELExaUoSiihAlmGRyQEN36yOeaMEV"
        "99OQZoPXwHHdV43MkN2mfPKFCCCcAWQ0iwnEdcgWSzXOSggMMjwJdzuYh5snpBhXD5tbWoNraF2iogHgCJ2A75BSofBOOpojwk9eM+ZNDCaK"
        "EVsipaSBB01PopKESpRSxvKRBawMYNG8jgZgpZlsxs3aJlFhWhTMxxMaDMo1tqF1SKBUZtqohpktta1Np8HJwzW5nG5tMQLGZbGtimkoxGA6"
        "ZC7NA4RRzVcvGzWoVgZTbk3vWEy6DBYQQtkBiVpaSFZGHzZTOJY4RosQ5TOsmXXi5Kxx7SaxK8uqWNXhNZTDNDIGjQI4NSlJKBaSsgpIhFql"
        "lzLFxNoXBUpAooColczGSFZkDAjEcAkbgrrA4J0X9mcb+mRNltERCYzFRXuhcIole/nHsgz2YmZYHqGA1OjrsQGMQx953oVBZjHfGIwCMzJl"
        "lpHgexkJSebZD6gldUfB8NJ7pQ2TTNe68gIZMWmxmPMGF+BrA1vYZoYoi2zTHKO3S64mBFMPrwWjCywjMMSVCEDuG00JSbqRpPB5LLsrJMlJ"
        "JFEJTKQhAdO2VoQxVIIskZ1wTu+mTvPDesaJJDJQXpx7T5adaTqQnAD06rzHYErucW0mncsImcMOiXlrq+MIig4hu2BSRGJBYMVfEBAUohtJ"
        "KlEdUDj3nCBs42nL7PsFICkVg90UU9VH/5nzdl4CN7CEMSy0gw0jI/vtFGHu2/cDWjVOQSSTx8NqT4qRVI9iXYx5kcKgHKPDPDJeUNflzNLE"
        "33iyfgYSjpxf0j0e2xK32OuKT6bBEUudoLnZFiqCcEDNQDJKXJWRvXQqCUI9ss0nn+SfPr7KO0PqGxHhLUgSIKTOMCRDe+kDpKckhx7MkxHs"
        "EiBeOfDWs7599ZSpvQhi/p+rw8FdxODL3hzhjA5qMiPkpjFD6ukoLbq11opuJwUIyUCpTUUJG7lEpOps2qZpFnNkuNzuCo+ESu+SVLJflMzt"
        "oizwJ5yQod/KYtCuYYZvZvjRQziQvgjq+tRy7SihoTb9fhRpEfPxl2CKYmrp+tnTN15e7Yb8H+LBkmZMyQ3ipGtFGYRuPD2ljvLo8eZErdnX"
        "Y/xA0tY9u7IUa1mR9Oj7mnfyG5eKvj0u8H3fbkn5kfBDSoIvWkk9qVA7U5aaGbKjvs6WNwhH09fV15TfT7CSjmDz8ehfyRfoLxcYFiEIJos0"
        "5MBmo3m1xM0nPIS2nR1oMFZJ28IqtsJZaeOWuGUQj2fJMaOJqw1g2orq+1C9QG5CQfJ9E/y6Mq0Yu/FXddvk9vXJyc5mQGIqyCxSSXop6icI"
        "er0x4w22p2Xp4qay9v8bMp9szRY7N4mYawSAUAkJMfbfTN47cMMRxb/jaNm/Orc9qXJsRidP+K2imrEOx6es3lyyj1CgTr1616TGMZ+cw3Hq"
        "MUMph4hcfXn1r7jMmYTMJMmwchg7vlzdxHv4i49g5dRJ7O2xRdtP8Ub8hfYnEkGIph6dryKdPyuAdn+zLdzmTrpy36B72TSnoGet7h08ExaI"
        "ZJfbqYOKh7BtU3pupJ3BfASDiBsTzEININjJ5a9XbwMlwpDHHKbWFjhCCNCST+SNRzZV8go7WDlB+JRwBYEPiSrV8zwQu0Zmn5ffu+0r4sty"
        "bYf43m7nwvP1fAKaGObfWBeJ722i0dQ6wSjSBwcIxCuc77Yz1zd9TO0yupKZ8HcvDsQQAo3269+Zo5Qujam5rAb7YJpyN8SM2d12YkoFQmZ5"
        "RmpKjCwY85j5jYQ6hm3iI8hQTgv2z3AOShj4BL0U8NoiZB0eB6K7n2+IPsGR4A9nu9pBnkB5ruvh21rZg2A2QCLbdLv0Iw+w1IwYfMz2GGr0"
        "B7grPb33cUBu70nw/SonA6ayxNJQaJATpdhJV9477hGo5f3rzB11np2R9flifGQ+dX9To0FEiJ+DjwAikhrAPqAsPPoYIdvT8o7X7G97Vp8o"
        "WhpRxNjYeJ28rs+TRdm35ZLkzq3F95vjnnnTKF8NZjysrs1pe3PKQlZBii3DY5iOCKGdm3S1rpSNTjsFxWCzoO2OmkDnTRdSqVfj6kc9oNVe"
        "hhRigLHwS9hoEkM0MLDY6JzhZkszlQIc78VyYaYT38G8jcSEqdKGxgAe3csRIsxoZRnUOGnQctB3gTwF5z11o9BHDuiSVExBAbjKr+0mlhkW"
        "mEWoiJUqGlmZ5B4ePft2147zsqG25vmstcJjeocN5QBVBQIhrq23010hu6ZFiKqqJmqmqqLg9PHkh+5QXkqn1juMHTHMYUpEmMHmc+3U4utr"
        "w1U9oSHbPj9M1o5e6sLvDp+3zV2Np0YLdxSvgxyinE41C9PhRhj0ze8TXU2CoF0qCukwQ7mIAxMOmYKrzI8rs/U+OT3oXznHC0L1MRYXIbrx"
        "tIlzYSWmqc8VeKBiqKRAAdblJqeO+CcnntotzFTBPd5JyBT8sHRPQzZPfGvLwHc2Pb7xmH/BXw/MPcCiHp5AeqCH2pEFaDRjIe1p+ZcwDYVD"
        "tK5IO+A4CyO/ZDU0Je3bTSlFi1gCoFiBc8TEJU9J5nlL8fdiTbQTAPnj7E4qa/9wGGwI/YIhJ0Ag400fh7/Nadl9nsOcZhgehHvXbEPZcNjz"
        "R3gPnEZDEJEgmRklZGaSiJGB9lIUASDyhZjA9WQxP+9OBgFWmIsUdnxUPxJKPUeeA+AqR1FBOB7FtCcg5vZ/F5Lp3T9Dfog/PGbuHeAuxgs8"
        "EMTq3Cf1SHiSj98jlmRhlQRJRFDARAUJwQnmhSD5KcdB1gOEMFRqD8Tug52hAiE4gHkbbtG2yh4qvRBR2kUYNoCYJU5qB4GZEXOLt49+KfMH"
        "NwxUU7MieYeb2RMIqh77IcMPB5EkQn6p7T6tkzwY+5WXl6tlHRTuCEnMP2o/Qr8I/JmNDGZjQNZ7tCaGmZhplGCWIoWEirBkArDBxXMiHLgK"
        "BHKWpZeCgW9R+EYyIPnSolLKmNPah8CILNsPi/X0eMykh4yfddKB6nY7CP2z8paBswQclMw0m6JyU3/jqoiBoGmiIIgiYgKFoQoSpgooUZkC"
        "qBiSmkCgmqqGvYet4PCANlcHxMA477yCIttqFGSdoScblNk3iGOrZ0UA0ziBokMwFEs4iIyIyGxeAmJ2B9a9OVPaMnFJHdQ1wNUFSnkwQFQe"
        "lWEu6FuCPlpeF4Ztur56ebodYhQ6U3mhO6PLY4bDyPr2aBFn1fnfkZptuOkbmIxHGDhceobApSHUkGlB2FiYgKmThYBAEQ0gTB9WY0nyFfmP"
        "q6CmCn1r/KvRD3deQvo8tywrEe8ZLrq+MiNNAPUeuvFTuAGIbJ9jqKGiKgdrJSIGaJiEiIhogaCim2zCkUayMmKqIm3JDFKAo4Pn9BCxVOUL"
        "9A2VrEqUBFUsZfuMxA1BhVklNO7vzQD4KeQnVDZf170hAjSJ6j0pQ1wS/Hjiq8PrXEhbkuMB6YHgJMoPuJDKqAOspkoUgBSHswlsH5Ez5rNL"
        "FNJEFMS5o3HS6Rsywub9WKRIsQ77yMLwZCKFH1n2ibUM9hE+464Up/lmlfpTwVa9xyQ+tPvpFCHQ+BAPM8Np3YHl388dZ8fT7fdnVbD1qfgo"
        "UTQRlg1g7OMS032CjNDJIH0GauNw+KG+vE8Rb/OjyqxvSq0zMHd6SB+Ts6EkQjoEltlq6JY2s6dwxoWDZuREIbMkWuBvEdV35ERBRVVTFRSv"
        "NdIVaKoiqoqCIiqiOJvc4C6CT08uJPiBz3h8shU9mKHowqkLkPGGOg+AHYoCO/T5wsC4QHonQkmCChxD3ifWaI8RA27IgRIUg+oB37vOTuB+"
        "MgvuD+Il96O7Nk84mMnCQJKKiq5Zi0nXtmNNQpplzMmoDeEsgyhJ5E4gYMB0X1wkQ0jBCp4s+m6ILu8CUuK5kYNk3psZFiGUskDEMYyeKShj"
        "Df1veiPYTQeQbZ7wfl4KngfkTih8VNj4HbWacX0LroDfS4BrN4U0zkqZBQg3wgJmg4KH3rObF0DhtmygaFgIBmQwhh0IS61RRIQNw1/6XNJw"
        "kG9rMOuveCICCbZjMuZSzFDJgo1xLlMErUKnomokGRICCiMxbKzWBAxhlsymDEYI4FhjiNjSg1GGKkhimnYfg/KQE/byAfu36hN94DkG/K5B"
        "hWohfUAagVB9DDhByQURABKLQEFFCRz4oXzz4viZlPVCpU0lsgNIQwT7DogTacSvxSaQ+XVDFRpawxgcIVByxT8dLqkKgs2yVxqG7QYxKBl9"
        "pMuWG/LHsery20p+ggDo+0VE8D2uG28h+cnQC9uJ4Q19i8ZenfolBVDTQc/0vuuidWGPPbWxEuTuB4kIXOzCI4A3Kx4BN5sagHkScswfSNlt"
        "CzMwqFFiRgxIgOEGTkhkJpwxCQBIdgFxHJTWKGQm4HE7Chj9942VUngFJR7gx/QwHclOade4vkB2BTDapGCKTZQ0Skgev4uMIUKbhtoe/ug3"
        "YHxMOLhYRTbzhAwJNF33qjvSlQvUHeaF4zpZeBsMYSH3frCVIdWHdCeie6Bz7a2n/PPa9dmGGRhywQPEQD7kV8k8dGYMVBU0vlCYDlymKE06"
        "Y09w06lNdh+gR20EO2PdVR6BoSUvJaBIdlQ6Bsg/jNNHXMOSIQ9JB8iTAju+a8+H4nAwEddYB0IZcRTshkhSA/1ooI9zicAXeRDiZmX65scy"
        "WUsbdNTFHCerNaG6UGsrlKdFw1cUcpG1Pevgs0WcqF03ZS1IwcTonfBVKg7ymFb+MWuasFUuHNyaLQ0970bNNsbb4oYYnFxPBG0WCU5wNuhg"
        "lHkucsJrm2JPICpIcUTAKgtStQneUtos58LmTmLMReCinDniYFmk1DAy9LwgQUEGyuXRUcxGqZxK0KhqQOUK7wUgDQDsn0BwQ4SaZJIc3A4u"
        "IJgjwADoeQE60S8yHFBTrwufhgGiYlHg7Y7omiHAEoaJkGTEd0kDa5QgshjpUtshhNUBGGmVA0gUZKyWNbaCDUtjIYYaJqGvMk0AF1LUBAlH"
        "x3xahEiVDxTB2LREBEVCA5C1hstNWc1rohBInZYQbYOSmZixA0lBQ5MgQQMDAdMezDnkyHoVHM4DvAMl4/VeyQAgJ67b5JxOMAeQIwE4ut07"
        "wCYJAITESC0KpQixAgcGwCBDdiF8DF56TAN3uIp+YCBYCAgLIU0avcJnUkD0yhQEyGzhjHgD1FPEN3ETxg6xSESUU0eYcGMTq7Jn4TxU6oBC"
        "HQJUSe/HDwNYtbwQTmk6LwU2CUKEHQJwHZMiWUtllGhw5kkkoyOWFVgiQQwI7DtsQluJ4c1KCg9ZyQ3U5K4q8xOOnQchU3TVWYQ5gOYHERPX"
        "4lPnWoBtDSjbeYR3gd2AKEtzn47ikn7C9Z6h7/rZPtzqohtMX4LfGeYTYjb3aJcQrMMHrDB4ZmFTtSolxbRgqp044qIYWFVilMGSvrCfiGgh"
        "zNh51trF494bzlJ7vl6fmug27fnE7dSCSrx2RAPdAPuYfH0t/8V5IS9U8pUOrMCVQDEhuof4QKcE3RP2S1ELSh9yEv6SFN4NJxMawMwHlI+M"
        "WwHuGBPlBkAfhKMm4ho8j3kOe8xqnNadI0FJYekJSmtUpcLAhYcgfLWM/AhAogpR9pDhDkmWTgQx4DHBD7x22TbiJxHq+D+xOKKboB1TdXAN"
        "2ZqAPIQ594epOPPNQIfbJvCGAhPUmpC4AdK9QTM2f1xpwhwIkPohNoNoknYJpaFqmZQ4GGLkCbGEZlhKp2PU93VNWqA+psuSBWNPgatIIsGC"
        "j13irumv1g/WGiVNKdpoWLlwFFPFA5EJJIRDEB5qZABhD74d+uZUYlCG5o9wneRIiqq/NBg+IRHlYPQfj++KGpIBioiKSZQpoPXs8TxPV12T"
        "cfomhCke6fAGHcmAAaijC0KkLIIYHXYd+HvzSHyJkU5Iax+AohjoJJPieguvVh6jRQRERAQxljaGCiIaX3zjj+wCfYQhgOx9SpNUgFzUKCdN"
        "56HjXzEVTQNpKAtbhmprkn23dqk90IIT6fsJf1jsYFBob7C5HWOdiZQzp+2ftPpJQz6qaOxD7bMuy+2WKxkWYjSky4woPmQDaSDqkxbVkOi0"
        "kVMDeQCbXnGbWLEvTAYrMkmA9rJ6CKagSz0q4YmYAcT9ghA34+gGeCtzh3DjaSesqXEO93kwjRDunEP199g9LAgmZokPWjE9Ta4gwFMPCaRk"
        "wC6VAhygYScwR9eYcgO5g68wPHudTamEqvHq+CvQ8XWghVT7vIC2wKgcEhRAo7bB26Tge8OnwVTCLhORlFBPr+f1ksJ2OiAbpB5sJ6MCLFRF"
        "VV9KWpSiSo+lMMqgNPkCwHBFqMKCxYKJlbKpasLBCW2CJiYwyRKUC1ITTQKMVqqChWRDkiHbSg4JCUGqjgWUMS2AwmsKwDSSvwtSzESrogFy"
        "didSpvtiBqQwZggqkIC6Ssra6w0zGEYoy/Yr98g/dLhAYLA/iXD9XC0g+AS/WMH1K/pBQzidYmBYlUZCXsROKkwdsoChWkKSiIRxRWSRYBKK"
        "l8ARtpYJM0ItyM1pyC1hZlKx1lzIyxiM1M1rVoZS5cowDmfB/YP1+D+Qf8B814ifD2ngh2u7OYmSDJsE1E++m5A3AnyQEEVB4OKDfEuEv5EO"
        "4ePQrE0RkEBEclDTR8mfcTsM199aPu0uuuMyNs7HY48ho+CSaEAtxgeGS1LNTNEtRERH8Qf5JAr2COh39Sq2mPU1YEP5gPzILzPnHEQXx/Zn"
        "Pj+4MDA4h4yxrQeNEg0C0IAUAD4IO4IQuJAEQUeQdvoF8APdhQuLBMXrigTEkg+kPUo+ghjiu2AnNAOo/Hb5yKeWAFmARnv0mzcV490F5Igt"
        "KeU0qGopyTISjCUchmRLDKCMyCcgpVPNV1s6QthVgQKdtIC7oPTyBKVpSImUKaGr3fz4vbWx5SU7HrDIQ3QC6gvlOSzsQ7IlCuKtYxBA1SF1"
        "JgVMBtKCIuZgTI20kG0aVVkmFqxwpmAxmGQuRswxpmXMYLZctXHMDGQmFQVoMS4tlhCOwVgyuqkpSlTrkjlUVbamYFkRh05PtmUy8kqmAxBy"
        "aY2YSthGhBL4YZ7zj4GXNWPtZgpMPYeXu41K5qrrDCkRqUz8juhhSZ8vZvWG5prMn15OCtnYfnPIw61LkDsSIHpkucpKuodGIb9tyL3IsJlx"
        "RMGo8QeY2Ob+a8REs59R7O01S/vs5XiuPv9WSdxTHUc7M5xMW0XRCkK6RyfyhxTQPUkeZDETNEiscdfgR+Ickn7w+UWhIxcg2bCkppnvJxhG"
        "WH0MIJ43O9CPDKMJjGh203Wcl1dFK1pDF6LjIoa0WRSYqTp513k26edaw8+LT/uo4+eGaYQW4JydmR5nw9G+ZI9PO2okReCEx+F+iJbvs9Yi"
        "4Ib6UhzHbjqUl71vWOD8dVbtBkdmMJMJkpQxn5OgZOpg8GqXh7FO++qGAjQQY3CTI7U5XMxaQs8xLksEqUCSWiCkihqkvQ84YMdHbolg5CUg"
        "NutFuHjCk61FdczIgnH6L2aCYWWgGjMIJZ0d1ERDwTU8Fic2tV8TW/UuUzQobpNtAlRghVjsXF1441tHUuFIF0jqH2CIHVA/ql6iak9idTlM"
        "/CVU5uZRno3L2zfpYeIe4CwZEOJAOul0hwXDonBNjxX2/lL8ZM1mGpxpmVBFWzMNQJoQt7yHvFRJHFFeRRLxQ2klTTq2GWE0ZBNWGU1lkFgQ"
        "6ngfCPewHzxnHgKWj4sGAfNyEeiqQPAC48AGQhI+nB7x+mRyToUWR5rz6o+KZOxuTw163AOKG0QHB+cKW+hNORR9p2DFIoLubhlzgNaDZWL1"
        "e07qdgMawQ3flZCewlNzpKjh6hCKhApaGagJj1ZgtROIvsZkKhYo8k3CJx6ND7WVh5oasNEzQqGYRxcwmRLZ5XlxkDEziMcxhliOQwlJmZUY"
        "UGY4iirFFqGbJy+nJxfKB9c+fgYHgoQ3B54Kl4UxUxVE5MhO7DoSGgbGsmh1mZtDXp0qeQmAZg7lUqWwzxUJxsJD4onmUdvA+P108yEKbQm9"
        "ZMMGTr78CzlFDYN1m2ejo3pYhkIZ/0ayYpp39hOWg7Bh3Fs3I+P1Ln0FrqKTlDlQdMWzvUlFEW8OkCY8HtRmIFswylpfqnuNzJoWlsWTbTz1"
        "dKvrLyNagMF3PPxcI1dmdarYoPLz37awjbbm/aTUpCSJkdIul8+mij4VcMzvuIupSUL99r0WlDYTkhBDSD0wYAgZXAaglpj8HzWvojGUl9kO"
        "2dnQbARcTYEIPxNmBb8ZssqmxHnPOMht7Wrpc6LZaI4Y3ne2N7IeFOxKa/JaLiq5lHp9Tt+MNxI7DOvAHx1N8HgGpIsAU53ZJqcWbsXWatNl"
        "gRKPy8dZ2o3IGWWxTGaANDDOQIFC0UpbMMstpR0mIsUmaGhXWkiVEpS7gvobEncr2mfEHEqS2/gvXj9Nmkr8+6IlYc333YZaYHRYlDPPFfWv"
        "jXqQ2uOPDgpptTYeLpazdcjEcAbnTkaioqKDijRGxqSDCrnRrYUFhEFBLFNPC7mtZnbXTXcbR8nxdbS0byPSN5ywQts1d5nkIu6qjWrCcAmL"
        "GK5bI2mWgsM3IbNCDFiDDcDJx6FRBuvF7ObjBxdiCJOAaXQ+7xQ8U98+wDhICuY8hxT6ITd5mbiHwD4hofXAwBFCUJQFJEsVKQeeZDSlGAvx"
        "A96PIeSgfxgQ+b6xH2yGbFV9bC0p6gUpoPXyD2PacCHRJD4omy8eVtj88uKnJE8fPCsSoKBPI/0GKhoJDRCeHWA6HulfaB83h5pgegYDk6WP"
        "SUnWCjpCg20xEEkxGtUdAUfBCB40RQxUBS1EJShDBRVQShIsNExLA1QxFQEzDEonEOYnAzJywIYCssNthVUGyyH2GbhZIkTSM8YE4DPbqhhp"
        "AMU80MAXQ6FTu6ZJYPiBy8DxTYUxFN7icWaUKQGogKSh5KcgOQAsxNEIswAxAT6z3u4eUvnQQ0kQBEFIy9B0SGHwiUOdB7Ya+ILEnsqZIwJk"
        "kh0knf0rvQUGIV8btjdCjjUuSW48ShOUMXRV4mps1qE2SzVtTIRZDMzLhRQcQKNWTRMNB+SwgLIACEqBiSmnDZdGQBjeoU6Cew8sUN3RhEr5"
        "k6IX6D1dvahqpoN7xz39gMaVrI+opc1dZMZUTIG+/idpAL76QHUwmQgH7yUD+CJ0KHil+U7Ab1MQUJSyRJI/4j/OvFANkPc9QNfikJz0bgC+"
        "f5Ng/lNApK1OHUNx+k4p5+aRiiSmEgGnMEpoiKmooJhPogoT0I2RgCFIgaAxDgP6E4qK7+8gMBu/yMjRZch1GasHBpyzL+RqRQ4nojubG73E"
        "g+diQg+z26MRImz9uIr/MgHDYX3cAfYBqGhkavmE8SQ+sD5/5iUPkKbvA4h364v4QkwFowQYZR+RCpgfgM7I/yUR8Tl7zoxfLoontdbr5cdz"
        "wKpKjjNYjrAws04VoqtKJBiSH2O2JiUNLUGfW1FirMGUE0TQsfnRcN/mL8+kJ9U0DlcTJMjF5g6Bw6JIsVFLFJGwnN4rRGykdBvge/A2C+A4"
        "PLx2A85dfdGbBTEDKmwSj3lOeYmvqztxxTsFwn75BNAJFOwonL9slUOnZJ8COtQc3iFB5GAUruCOQIN5hkK+j4PPBWNSRKT4jJANHxLYaPwb"
        "Z1vtv8zX0Tis6VD24Zk+WcEi1I8W7JQ8wKY4opiV+p7mKv49samlkT6/sRkwxKCk5syoZDOq5QHXhliteNQ1NJ18eOxnQwY8Bz2EdxcOCQwz"
        "09t8wtUqdU8eVimynuRCY8FsZskNmJsnUlr6Nlkk5IABWJZBgIngmOhNpCxIdZdMlGcJCV4pBYkT5zMYIZ1S5k7TTN85AosalzRUzveYjlxh"
        "zaKKCj0UxPBkOYhNeIYsm5pNYCAeRy6B0MkfvDxIIGUoaKRm4vfiAj5I8udC0773cg81DYFDiHmvqwP+MvxjUPzwoZIoUsESQE0yxBFQRFUF"
        "AFK5COJmCRBkMSL7/UfV1v6fX6cPL/ZZt3tyl456mUYfytunetFd5vihmqxqFLSqkFpqueMoCg393J4X8eDx18XT+0mtvhMFL9NXj3BdHiID"
        "ocqhaSPL/Q1Z4T/Z/t7Uc323Gbr0odEglwpyajw8Dv4dmMZ5zgphVJJLlsKwdg0OzmxLs+Flr08IiVH6lfBFAIKcJsg6Qb4ZaY6XhX2dbmv+"
        "lUjbUVeEJePQ//xdyRThQkOV6/Fo"
    ))
