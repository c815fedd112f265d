"""Neutral Army: an engine that needs only the standard library.

    game = Game(players=5, seed=7)
    while not game.over:
        game.apply(game.suggest())  # or one of game.legal_moves()
    print(game.ranking)
"""

# Compiled by rulec from world.risk, ownership.risk, armies.risk, setting_up.risk, cards.risk, classic.risk, unplayed_sides.risk, neutrals.risk, missions.risk, chained_fortify.risk, neutral_army.risk. Change those, not this. Checksum 36634f740f24ba06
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
MissionOrNone = int
Card = int
TerritoryOrNone = int
SymbolOrNone = int
CardSet = int
Continent = int
Mission = int
ContinentSet = int
MissionSet = int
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
NEUTRAL = 6
NO_PLAYER = 7
NO_MISSION = 14
TERRITORY_OF_CARD_TABLE = (
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
    27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 42,
)
NO_SYMBOL = 3
NO_TERRITORY = 42
EVERY_SYMBOL = 0x7
SUIT_TABLE = (
    1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3,
    1, 2, 3, 1, 2, 3,
)
TERRITORIES_TABLE = (0x1ff, 0x1e00, 0x7e000, 0x3f80000, 0x3ffc000000, 0x3c000000000)
EVERY_CONTINENT = 0x3f
BONUS_TABLE = (5, 2, 3, 5, 7, 2)
CONTINENT_TABLE = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4,
    4, 4, 5, 5, 5, 5,
)
EVERY_BOOL = 0x3
CARD_OF_TERRITORY_TABLE = (
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
    27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41,
)
NORTH_AMERICA = 0
AFRICA = 2
NORTH_AMERICA_AND_AFRICA = 0
AUSTRALIA = 5
NORTH_AMERICA_AND_AUSTRALIA = 1
ASIA = 4
SOUTH_AMERICA = 1
ASIA_AND_SOUTH_AMERICA = 2
ASIA_AND_AFRICA = 3
EUROPE = 3
EUROPE_SOUTH_AMERICA_AND_ANOTHER = 4
EUROPE_AUSTRALIA_AND_ANOTHER = 5
STRONG_EMPIRE = 7
WIDE_EMPIRE = 6
DESTROY_PURPLE = 13
RED = 0
BLUE = 1
GREEN = 2
YELLOW = 3
BLACK = 4
PURPLE = 5
EVERY_MISSION = 0x3fff
EVERY_CARD = 0xfffffffffff
SYMBOL_TABLE = (
    0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2,
    0, 1, 2, 0, 1, 2, 3, 3,
)
ASKS_SOMETHING_TABLE = (1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1)


# ---- ownership.risk: Components


# s.owner[Territory]: Player?, at first none


def holdings(s: State, p: Player) -> TerritorySet:  # ownership.risk:7
    return s.owner_index[p]


def survivors(s: State) -> PlayerSet:  # ownership.risk:8
    return set_from(p for p in members_of(s.seats) if size_of(holdings(s, p)) > 0)


def own_seats(s: State, p: Player) -> PlayerSet:  # ownership.risk:11
    return set_of(p)


def is_unattended(s: State, p: Player) -> Bool:  # ownership.risk:14
    return False


def is_out_for_good_before_armies(s: State, p: Player) -> Bool:  # ownership.risk:17
    return s.round > 0 and size_of(holdings(s, p)) == 0


def is_out_for_good(s: State, p: Player) -> Bool:  # armies.risk:24
    return is_out_for_good_before_armies(s, p) and size_of(friendly_territories(s, p)) == 0


def defended_ground(s: State) -> Territory:  # ownership.risk:20
    return first_of(
        (
            t
            for t in members_of(EVERY_TERRITORY)
            if all(size_of(NEIGHBOURS_TABLE[t]) >= size_of(NEIGHBOURS_TABLE[u]) for u in members_of(EVERY_TERRITORY))
        ),
        "ownership.risk:20"
    )


def attacking_ground(s: State) -> Territory:  # ownership.risk:21
    return first_of(
        (
            t
            for t in metered(s, members_of(EVERY_TERRITORY), "ownership.risk:21")
            if is_in(defended_ground(s), NEIGHBOURS_TABLE[t])
        ),
        "ownership.risk:21"
    )


def front_runners(s: State) -> PlayerSet:  # ownership.risk:23
    return set_from(
        p
        for p in members_of(s.seats)
        if all(size_of(holdings(s, p)) >= size_of(holdings(s, q)) for q in members_of(s.seats))
    )


# ---- armies.risk: Components


# The map is divided into 42 territories, grouped into 6 continents. Each player needs a good supply of armies
# in one colour. A territory is held by the player whose armies stand on it.
# s.armies[Territory]: Count, at first 0


# s.reserve[Player]: Count, at first 0


TERRITORIES_IN_PLAY: TerritorySet = EVERY_TERRITORY  # armies.risk:15


def adjoining(s: State, t: Territory) -> TerritorySet:  # armies.risk:16
    return NEIGHBOURS_TABLE[t] & TERRITORIES_IN_PLAY


def allied(s: State, p: Player, q: PlayerOrNone) -> Bool:  # armies.risk:17
    return is_in(q, own_seats(s, p))


def friendly_territories(s: State, p: Player) -> TerritorySet:  # armies.risk:18
    return set_from(t for t in members_of(EVERY_TERRITORY) if allied(s, p, s.owner[t]))


def onlookers(s: State, t: Territory) -> PlayerSet:  # armies.risk:19
    return s.seats | set_of(NEUTRAL)


def confidants(s: State, p: Player) -> PlayerSet:  # armies.risk:20
    return s.seats | set_of(NEUTRAL)


def armies_that_fit(s: State, t: Territory, wanted: int) -> int:  # armies.risk:21
    return wanted


def turn_order(s: State) -> tuple[Player, ...]:  # armies.risk:22
    return tuple(members_of(s.seats))


def garrison_with(s: State, t: Territory, holder: Player, amount: int) -> None:  # armies.risk:26
    set_owner(s, t, holder)
    set_armies(s, t, amount, "armies.risk:28")


# ---- setting_up.risk: Setting up


def starting_armies(s: State) -> int:  # setting_up.risk:7
    """Agree on the order of the seats. Each player starts with a reserve of armies: 60 with 2 players, 40 with 3,
    30 with 4 or 24 with 5.
    """
    return divide(120, size_of(s.seats), "setting_up.risk:7")


def unclaimed(s: State) -> TerritorySet:  # setting_up.risk:13
    return set_from(t for t in members_of(TERRITORIES_IN_PLAY) if s.owner[t] == NO_PLAYER)


def set_up(s: State) -> Play[None]:  # setting_up.risk:15
    for p in members_of(s.seats):
        s.reserve[p] = starting_armies(s)
    share_out(s)
    yield from deploy(s)
    after_set_up(s)


def after_set_up(s: State) -> None:  # missions.risk:141
    for p in turn_order(s):
        left = without(
            mission_deck(s),
            set_from(
                checked(s.mission[q], "missions.risk:143") for q in members_of(s.seats) if s.mission[q] != NO_MISSION
            )
        )
        drawn = pick(s, left if left != EMPTY else mission_deck(s), "missions.risk:144")
        set_mission(s, p, drawn)
        s.say(set_of(p), "{p}'s mission: {drawn}", p, drawn)
        if continent_group(s, drawn) != EMPTY:
            s.say(set_of(p), "That is to hold {continent_group(drawn)}", continent_group(s, drawn))
        if mission_seat(s, drawn) > 0 and cannot_destroy(s, p, wearing(s, colour_named(s, drawn))):
            s.say(
                set_of(p),
                "That cannot be done, so {p} is to hold {mission_territories(drawn)} territories instead",
                p,
                mission_territories(s, drawn)
            )


def share_out(s: State) -> None:  # neutral_army.risk:23
    """Deal the territories at random, to the players and to Neutral alike. A player puts one army from their
    reserve on each of theirs. Neutral has its starting number on each of its own. Players have the usual armies
    for their number, not counting Neutral.
    """
    deal_territories(s, concatenate(turn_order(s), (NEUTRAL,), "neutral_army.risk:24"))
    s.homeland = holdings(s, NEUTRAL)
    for t in members_of(s.homeland):
        raise_to_starting_number(s, t)


def deal_territories(s: State, order: tuple[Player, ...]) -> None:  # setting_up.risk:30
    while size_of(unclaimed(s)) > 0:
        spend(s, "setting_up.risk:31")
        for p in order:
            if size_of(unclaimed(s)) > 0:
                claim_territory(s, p, pick(s, unclaimed(s), "setting_up.risk:33"))


def claim_territory(s: State, p: Player, t: Territory) -> None:  # setting_up.risk:35
    garrison_with(s, t, p, 1)
    s.reserve[p] = max(0, s.reserve[p] - 1)
    s.say(s.seats | set_of(NEUTRAL), "{p} takes {t}", p, t)


def deploy(s: State) -> Play[None]:  # setting_up.risk:43
    """Still going round the table, each player then adds one army at a time to a territory of their own, until
    every reserve is used up.
    """
    while any(s.reserve[p] > 0 for p in members_of(s.seats)):
        spend(s, "setting_up.risk:44")
        for p in turn_order(s):
            spend(s, "setting_up.risk:45")
            if s.reserve[p] > 0:
                yield from deploy_army(s, p)


def deploy_army(s: State, p: Player) -> Play[None]:  # setting_up.risk:48
    set_reserve(s, p, s.reserve[p] - 1, "setting_up.risk:49")
    if any(armies_that_fit(s, t, 1) > 0 for t in members_of(holdings(s, p))):
        # Where do you add an army?
        garrisoned = yield from ask(s, ASK_GARRISONED, p, p)
        set_armies(s, garrisoned, s.armies[garrisoned] + 1, "setting_up.risk:52")
        s.say(onlookers(s, garrisoned), "{p} adds an army to {garrisoned}", p, garrisoned)


def options_for_garrisoned(s: State, me: Player, p: Player) -> Iterable[Territory]:  # setting_up.risk:51
    return (garrisoned for garrisoned in members_of(holdings(s, p)) if armies_that_fit(s, garrisoned, 1) > 0)


# ---- cards.risk: Components


def pictured(s: State, c: Card) -> TerritoryOrNone:  # cards.risk:14
    return TERRITORY_OF_CARD_TABLE[c]


def symbol(s: State, c: Card) -> SymbolOrNone:  # cards.risk:15
    return (
        NO_SYMBOL if pictured(s, c) == NO_TERRITORY
        else nth_in(EVERY_SYMBOL, SUIT_TABLE[checked(pictured(s, c), "cards.risk:15:81")], "cards.risk:15")
    )


# ---- cards.risk: Cards


# s.deck: set of Card, at first Card, seen by {}


def deck_size(s: State) -> int:  # cards.risk:21
    return size_of(s.deck)


# s.discards: set of Card, at first {}


# Your cards are secret, but everyone may know how many you have.
# s.hand[Player]: set of Card, at first {}, seen by p


def hand_size(s: State, p: Player) -> int:  # cards.risk:26
    return size_of(s.hand[p])


def draw_card(s: State, p: Player) -> Play[None]:  # cards.risk:33
    """When the deck runs out, the traded cards are shuffled to make a new one. With none, you draw nothing."""
    if size_of(s.deck) == 0:
        s.deck = s.discards
        s.discards = EMPTY
    if size_of(s.deck) > 0:
        yield from take_card(s, p, pick(s, s.deck, "cards.risk:38"))


def take_card(s: State, p: Player, c: Card) -> Play[None]:  # cards.risk:40
    s.deck = without(s.deck, set_of(c))
    s.hand[p] |= set_of(c)
    s.say(without(s.seats | set_of(NEUTRAL), set_of(p)), "{p} draws a card", p)
    s.say(set_of(p), "{p} draws {c}", p, c)
    yield from after_take_card(s, p, c)


def after_take_card(s: State, p: Player, c: Card) -> Play[None]:  # neutral_army.risk:101
    if is_in(pictured(s, c), holdings(s, p)):
        yield from windfall(s, p, checked(pictured(s, c), "neutral_army.risk:103"))


def discard_hand(s: State, p: Player) -> None:  # cards.risk:46
    s.discards |= s.hand[p]
    s.hand[p] = EMPTY


def is_set(s: State, a: Card, b: Card, c: Card) -> Bool:  # cards.risk:54
    """A set is three cards with the same symbol, three with different symbols, or any two with a wild card. You
    choose which cards to trade.
    """
    return (
        symbol(s, a) == NO_SYMBOL
        or symbol(s, b) == NO_SYMBOL
        or symbol(s, c) == NO_SYMBOL
        or size_of(
            set_of(
                checked(symbol(s, a), "cards.risk:56"),
                checked(symbol(s, b), "cards.risk:56:26"),
                checked(symbol(s, c), "cards.risk:56:37")
            )
        ) != 2
    )


# s.sets_traded: Count, at first 0


def set_value(s: State, nth: int) -> int:  # cards.risk:62
    """Each set that is traded brings more armies than the one before."""
    if 1 <= nth <= 5:
        return 2 + multiply(2, nth, "cards.risk:63")
    if nth == 6:
        return 15
    if 7 <= nth:
        return 20 + multiply(5, nth - 7, "cards.risk:65")
    fail("cards.risk:62", nth)


def set_number(s: State, p: Player) -> int:  # cards.risk:68
    """One count of sets is kept for the whole table, not one for each player."""
    return s.sets_traded + 1


def set_price(s: State, p: Player, cards: CardSet) -> int:  # cards.risk:70
    return set_value(s, set_number(s, p))


HAND_LIMIT: int = 5  # cards.risk:72


def must_trade(s: State, p: Player) -> Bool:  # cards.risk:77
    """If you begin your turn with 5 cards, you must trade a set at once. With a larger hand, you trade again and
    again until you hold fewer than 5 cards.
    """
    return hand_size(s, p) >= HAND_LIMIT


def hand_in(s: State, p: Player, cards: CardSet) -> Play[None]:  # cards.risk:79
    s.hand[p] = without(s.hand[p], cards)
    s.discards |= cards
    s.say(s.seats | set_of(NEUTRAL), "{p} trades {cards}", p, cards)
    reward_set(s, p, cards)
    set_sets_traded(s, s.sets_traded + 1, "cards.risk:84")
    yield from after_hand_in(s, p, cards)


def after_hand_in(s: State, p: Player, cards: CardSet) -> Play[None]:  # neutral_army.risk:202
    yield from answer_trade(s)


def reward_set(s: State, p: Player, cards: CardSet) -> None:  # cards.risk:86
    price = set_price(s, p, cards)
    set_reserve(s, p, s.reserve[p] + price, "cards.risk:88")
    s.say(s.seats | set_of(NEUTRAL), "The set brings {p} {price} armies", p, price)
    reward_pictures(s, p, cards)


PICTURED_BONUS: int = 2  # cards.risk:92


def pictured_holdings(s: State, p: Player, cards: CardSet) -> TerritorySet:  # cards.risk:93
    return set_from(
        checked(pictured(s, c), "cards.risk:93") for c in members_of(cards) if is_in(pictured(s, c), holdings(s, p))
    )


def reward_pictures(s: State, p: Player, cards: CardSet) -> None:  # cards.risk:97
    """Each traded card that shows a territory of yours also puts 2 armies on that territory."""
    for t in members_of(pictured_holdings(s, p, cards)):
        reward_picture(s, t)


def reward_picture(s: State, t: Territory) -> None:  # cards.risk:101
    extra = max(0, armies_that_fit(s, t, PICTURED_BONUS))
    set_armies(s, t, s.armies[t] + extra, "cards.risk:103")
    s.say(onlookers(s, t), "{t} is pictured, and gains {extra}", t, extra)


# ---- classic.risk: Components


def dice_needed(s: State) -> int:  # classic.risk:11
    """You need 5 dice: 3 for the attacker, and 2 of another colour for the defender."""
    return MAX_ATTACK_DICE + MAX_DEFENCE_DICE


# ---- classic.risk: A turn


def play_round(s: State) -> Play[None]:  # classic.risk:20
    """Players take turns in seat order. A round is over when everyone still in the game has had a turn."""
    for p in turn_order(s):
        spend(s, "classic.risk:21")
        if size_of(holdings(s, p)) > 0:
            yield from turn(s, p)
    yield from after_play_round(s)


def after_play_round(s: State) -> Play[None]:  # neutral_army.risk:167
    yield from neutral_turn(s)


def turn(s: State, p: Player) -> Play[None]:  # classic.risk:26
    """On your turn you reinforce, attack as often as you like, take a card if you have earned one, and fortify."""
    begin_turn(s)
    before_turn(s, p)
    s.say(s.seats | set_of(NEUTRAL), "Round {round}: it is {p}'s turn", s.round, p)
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


def before_turn(s: State, p: Player) -> None:  # missions.risk:71
    check_mission(s, p)


# ---- classic.risk: Reinforcements


TERRITORIES_PER_ARMY: int = 3  # classic.risk:56


def territory_income(s: State, p: Player) -> int:  # classic.risk:62
    """As your turn begins, you receive one army for every 3 territories that you hold, rounding down. Unless
    another rule sets a minimum income, there is none. A turn that brings you no armies goes on as usual.
    """
    return size_of(holdings(s, p)) // TERRITORIES_PER_ARMY


def controls(s: State, p: Player, c: Continent) -> Bool:  # classic.risk:64
    return is_subset(TERRITORIES_TABLE[c] & TERRITORIES_IN_PLAY, holdings(s, p))


def continent_income(s: State, p: Player) -> int:  # classic.risk:68
    """You also receive the bonus of each continent that is wholly yours at that moment."""
    return max(
        -max(0, territory_income(s, p)), sum(BONUS_TABLE[c] for c in members_of(EVERY_CONTINENT) if controls(s, p, c))
    )


def turn_income(s: State, p: Player) -> int:  # classic.risk:71
    return territory_income(s, p) + continent_income(s, p)


def collect_income(s: State, p: Player) -> None:  # classic.risk:73
    income = turn_income(s, p)
    set_reserve(s, p, s.reserve[p] + income, "classic.risk:75")
    s.placed = False
    s.say(confidants(s, p), "{p} receives {income} armies", p, income)
    after_collect_income(s, p)


def after_collect_income(s: State, p: Player) -> None:  # neutral_army.risk:46
    for c in members_of(EVERY_CONTINENT):
        s.earmarked[c] = min(BONUS_TABLE[c], continent_income(s, p)) if controls(s, p, c) else 0


# s.placed: Bool, at first false


def placing_targets(s: State, p: Player) -> TerritorySet:  # classic.risk:81
    return friendly_territories(s, p)


def most_placed_before_neutral_army(s: State, p: Player, t: Territory) -> int:  # classic.risk:82
    return armies_that_fit(s, t, s.reserve[p])


def most_placed(s: State, p: Player, t: Territory) -> int:  # neutral_army.risk:53
    """A continent's bonus can be placed only in that continent. Your other armies can go anywhere. Armies with
    nowhere to go are lost.
    """
    return min(
        most_placed_before_neutral_army(s, p, t),
        s.reserve[p] - sum(s.earmarked[c] for c in members_of(EVERY_CONTINENT) if c != CONTINENT_TABLE[t])
    )


def reinforcing(s: State, p: Player) -> Play[None]:  # classic.risk:84
    yield from act_until_done(s, REINFORCING_MOVE, [reinforcing_trade, reinforcing_place, reinforcing_finish], p)


def trade_requires_early(s: State, p: Player) -> Bool:  # classic.risk:89
    """Sets are traded before any army is placed"""
    return not s.placed


def trade_requires_three_cards(s: State, p: Player) -> Bool:  # classic.risk:90
    """A set has three cards"""
    return hand_size(s, p) >= 3


def trade_requires_a_set(s: State, p: Player, first: Card, second: Card, third: Card) -> Bool:  # classic.risk:91
    """The three cards must make a set"""
    return is_set(s, first, second, third)


def trade_options_for_first(s: State, p: Player) -> Iterable[Card]:  # classic.risk:88
    return members_of(s.hand[p])


def trade_options_for_second(s: State, p: Player, first: Card) -> Iterable[Card]:  # classic.risk:88
    return members_of(without(s.hand[p], set_of(first)))


def trade_options_for_third(s: State, p: Player, first: Card, second: Card) -> Iterable[Card]:  # classic.risk:88
    return members_of(without(s.hand[p], set_of(first, second)))


def reinforcing_trade(s: State, p: Player, first: Card, second: Card, third: Card) -> Play[bool]:  # classic.risk:88
    """Before you place any army, you may trade sets of cards. Sets are traded only while reinforcing, and only
    before the first army is placed.
    """
    yield from hand_in(s, p, set_of(first, second, third))
    done = NOT_DONE
    done |= after_reinforcing_trade_in_neutral_army(s, p, first, second, third)
    after_reinforcing_trade_in_secret_missions(s, p, first, second, third)
    return done


def after_reinforcing_trade_in_neutral_army(s: State, p: Player, first: Card, second: Card, third: Card) -> bool:  # neutral_army.risk:206
    if not is_in(p, survivors(s)):
        s.reserve[p] = 0
        return DONE
    return NOT_DONE


def after_reinforcing_trade_in_secret_missions(s: State, p: Player, first: Card, second: Card, third: Card) -> None:  # missions.risk:74
    check_mission(s, p)


def place_requires_traded(s: State, p: Player) -> Bool:  # classic.risk:96
    """With {hand_limit} cards or more, you must trade a set first"""
    return not must_trade(s, p)


def place_options_for_target(s: State, p: Player) -> Iterable[Territory]:  # classic.risk:95
    return members_of(placing_targets(s, p))


def place_options_for_amount(s: State, p: Player, target: Territory) -> Iterable[int]:  # classic.risk:95
    return numbers(1, most_placed(s, p, target), "classic.risk:95")


def reinforcing_place(s: State, p: Player, target: Territory, amount: int) -> bool:  # classic.risk:95
    """Place all your new armies on territories that you hold, divided as you please."""
    done = reinforcing_place_itself(s, p, target, amount)
    after_reinforcing_place_in_neutral_army(s, p, target, amount)
    after_reinforcing_place_in_secret_missions(s, p, target, amount)
    return done


def reinforcing_place_itself(s: State, p: Player, target: Territory, amount: int) -> bool:  # classic.risk:95
    set_armies(s, target, s.armies[target] + amount, "classic.risk:97")
    set_reserve(s, p, s.reserve[p] - amount, "classic.risk:98")
    s.placed = True
    s.say(onlookers(s, target), "{p} places {amount} on {target}", p, amount, target)
    if s.reserve[p] == 0:
        return DONE
    return NOT_DONE


def after_reinforcing_place_in_neutral_army(s: State, p: Player, target: Territory, amount: int) -> None:  # neutral_army.risk:55
    set_earmarked(
        s, CONTINENT_TABLE[target], max(0, s.earmarked[CONTINENT_TABLE[target]] - amount), "neutral_army.risk:56"
    )


def after_reinforcing_place_in_secret_missions(s: State, p: Player, target: Territory, amount: int) -> None:  # missions.risk:74
    check_mission(s, p)


def finish_requires_traded(s: State, p: Player) -> Bool:  # classic.risk:105
    """With {hand_limit} cards or more, you must trade a set first"""
    return not must_trade(s, p)


def finish_requires_all_placed(s: State, p: Player) -> Bool:  # classic.risk:106
    """You must place all your armies"""
    return all(most_placed(s, p, t) < 1 for t in members_of(placing_targets(s, p)))


def reinforcing_finish(s: State, p: Player) -> bool:  # classic.risk:104
    done = reinforcing_finish_itself(s, p)
    after_reinforcing_finish(s, p)
    return done


def reinforcing_finish_itself(s: State, p: Player) -> bool:  # classic.risk:104
    s.reserve[p] = 0
    return DONE


def after_reinforcing_finish(s: State, p: Player) -> None:  # missions.risk:74
    check_mission(s, p)


# ---- classic.risk: Cards


# s.conquered: Bool, at first false


def earn_card(s: State, p: Player) -> Play[None]:  # classic.risk:147
    """If you conquered at least one territory during your turn, you may take one card when you stop attacking."""
    if s.conquered:
        # Do you take a card?
        card_wanted = yield from ask(s, ASK_CARD_WANTED, p)
        if card_wanted:
            yield from draw_card(s, p)


def options_for_card_wanted(s: State, me: Player) -> Iterable[Bool]:  # classic.risk:149
    return members_of(EVERY_BOOL)


# ---- classic.risk: Attacking


def attack_targets(s: State, source: Territory) -> TerritorySet:  # classic.risk:199
    return adjoining(s, source)


def attacking(s: State, p: Player) -> Play[None]:  # classic.risk:201
    yield from act_until_done(s, ATTACKING_MOVE, [attacking_attack, attacking_stop], p)


def attack_requires_hostile(s: State, p: Player, source: Territory, target: Territory) -> Bool:  # classic.risk:206
    """You attack only other players"""
    return not allied(s, p, s.owner[target])


def attack_requires_garrison(s: State, p: Player, source: Territory) -> Bool:  # classic.risk:207
    """One army always stays behind"""
    return s.armies[source] > 1


def attack_options_for_source(s: State, p: Player) -> Iterable[Territory]:  # classic.risk:205
    return members_of(holdings(s, p))


def attack_options_for_target(s: State, p: Player, source: Territory) -> Iterable[Territory]:  # classic.risk:205
    return members_of(attack_targets(s, source))


def attacking_attack(s: State, p: Player, source: Territory, target: Territory) -> Play[bool]:  # classic.risk:205
    """You may attack any number of times. Each attack goes from a territory of yours with more than one army into
    a neighbouring territory that another player holds.
    """
    s.say(onlookers(s, source) & onlookers(s, target), "{p} attacks {target} from {source}", p, target, source)
    yield from battle(s, source, target)
    after_attacking_attack(s, p, source, target)
    return NOT_DONE


def after_attacking_attack(s: State, p: Player, source: Territory, target: Territory) -> None:  # missions.risk:74
    check_mission(s, p)


def attacking_stop(s: State, p: Player) -> bool:  # classic.risk:211
    done = attacking_stop_itself(s, p)
    after_attacking_stop(s, p)
    return done


def attacking_stop_itself(s: State, p: Player) -> bool:  # classic.risk:211
    return DONE


def after_attacking_stop(s: State, p: Player) -> None:  # missions.risk:74
    check_mission(s, p)


def battle(s: State, source: Territory, target: Territory) -> Play[None]:  # classic.risk:215
    yield from clash(s, source, target)
    while can_fight_on(s, source, target):
        spend(s, "classic.risk:217")
        if is_commanded(s, source):
            # Do you roll again, with {armies[source]} against {armies[target]}?
            again = yield from ask(s, ASK_AGAIN, s.owner[source], source, target)
            if not again:
                return
        yield from clash(s, source, target)
    if is_overrun(s, source, target):
        yield from conquer(s, checked(s.owner[source], "classic.risk:224"), source, target)


def options_for_again(s: State, me: Player, source: Territory, target: Territory) -> Iterable[Bool]:  # classic.risk:219
    return members_of(EVERY_BOOL)


def can_fight_on(s: State, source: Territory, target: Territory) -> Bool:  # classic.risk:228
    """A battle is fought one roll at a time. You may break off after any roll, and may come back to the same
    territory later.
    """
    return s.armies[target] > 0 and s.armies[source] > 1


def is_overrun(s: State, source: Territory, target: Territory) -> Bool:  # classic.risk:229
    return s.armies[target] == 0


def is_commanded(s: State, t: Territory) -> Bool:  # classic.risk:232
    return True


MAX_ATTACK_DICE: int = 3  # classic.risk:234


MAX_DEFENCE_DICE: int = 2  # classic.risk:235


ATTACK_DIE_SIDES: int = 6  # classic.risk:236


DEFENCE_DIE_SIDES: int = 6  # classic.risk:237


def attack_die(s: State, source: Territory, target: Territory, nth: int) -> int:  # classic.risk:240
    return ATTACK_DIE_SIDES


def defence_die(s: State, source: Territory, target: Territory, nth: int) -> int:  # classic.risk:241
    return DEFENCE_DIE_SIDES


def fewest_attackers(s: State, source: Territory, target: Territory) -> int:  # classic.risk:243
    return 1


def most_attackers(s: State, source: Territory, target: Territory) -> int:  # classic.risk:244
    return min(MAX_ATTACK_DICE, s.armies[source] - 1)


def fewest_defenders_before_neutral_army(s: State, target: Territory) -> int:  # classic.risk:245
    return 1


def fewest_defenders(s: State, target: Territory) -> int:  # neutral_army.risk:142
    return NEUTRAL_DICE if s.owner[target] == NEUTRAL else fewest_defenders_before_neutral_army(s, target)


def most_defenders_before_neutral_army(s: State, target: Territory) -> int:  # classic.risk:246
    return min(MAX_DEFENCE_DICE, s.armies[target])


def most_defenders(s: State, target: Territory) -> int:  # neutral_army.risk:141
    """You attack Neutral as you would a player. It always defends with 2 dice, even with one army. Comparing stops
    as soon as either side is gone, and a conqueror always leaves one army behind.
    """
    return NEUTRAL_DICE if s.owner[target] == NEUTRAL else most_defenders_before_neutral_army(s, target)


def defender_of_before_unplayed_sides(s: State, target: Territory, attacker: PlayerOrNone) -> PlayerOrNone:  # classic.risk:247
    return s.owner[target]


def defender_of(s: State, target: Territory, attacker: PlayerOrNone) -> PlayerOrNone:  # unplayed_sides.risk:5
    """When you attack armies that nobody plays, another player rolls for them."""
    return (
        defender_of_before_unplayed_sides(s, target, attacker)
        if is_in(defender_of_before_unplayed_sides(s, target, attacker), s.seats)
        else first_of(
            concatenate(
                tuple(q for q in turn_order(s) if is_in(q, survivors(s)) and q != attacker),
                turn_order(s),
                "unplayed_sides.risk:6"
            ),
            "unplayed_sides.risk:6:27"
        )
    )


# s.attacking_dice: Count, at first 1


# s.defending_dice: Count, at first 1


# s.attackers_roll: list of Number, at first []


# s.defenders_roll: list of Number, at first []


def clash(s: State, source: Territory, target: Territory) -> Play[None]:  # classic.risk:255
    """In each roll, the attacker commits armies and then the defender does. Only then are the dice thrown."""
    yield from commit_attackers(s, source, target)
    yield from commit_defenders(s, source, target)
    roll_for_attack(s, source, target)
    roll_for_defence(s, source, target)
    settle_clash(s, source, target)


def commit_attackers(s: State, source: Territory, target: Territory) -> Play[None]:  # classic.risk:265
    """As attacker, you commit from 1 to 3 armies, always leaving one behind."""
    if is_commanded(s, source):
        # With how many dice do you attack {target}?
        attackers = yield from ask(s, ASK_ATTACKERS, s.owner[source], source, target)
        s.attacking_dice = attackers
    else:
        set_attacking_dice(s, most_attackers(s, source, target), "classic.risk:271")


def options_for_attackers(s: State, me: Player, source: Territory, target: Territory) -> Iterable[int]:  # classic.risk:267
    return range(fewest_attackers(s, source, target), most_attackers(s, source, target) + 1)


def commit_defenders(s: State, source: Territory, target: Territory) -> Play[None]:  # classic.risk:275
    """The defender commits from 1 to 2, but no more than stand in the territory."""
    # With how many dice do you defend {target} against {attacking_dice}?
    defenders = yield from ask(s, ASK_DEFENDERS, defender_of(s, target, s.owner[source]), target)
    s.defending_dice = defenders


def options_for_defenders(s: State, me: Player, target: Territory) -> Iterable[int]:  # classic.risk:276
    return range(fewest_defenders(s, target), most_defenders(s, target) + 1)


def roll_for_attack(s: State, source: Territory, target: Territory) -> None:  # classic.risk:281
    """You roll one 6-sided die for each army that you committed."""
    if all(
        attack_die(s, source, target, nth) == attack_die(s, source, target, 1) for nth in range(2, s.attacking_dice + 1)
    ):
        s.attackers_roll = descending(roll(s, s.attacking_dice, attack_die(s, source, target, 1), "classic.risk:283"))
    else:
        s.attackers_roll = descending(
            list_from(
                (die(s, attack_die(s, source, target, nth)) for nth in range(1, s.attacking_dice + 1)),
                "classic.risk:285"
            )
        )
    s.say(
        onlookers(s, source) & onlookers(s, target),
        "{owner[source]} rolls {attackers_roll}",
        s.owner[source],
        s.attackers_roll
    )


def roll_for_defence(s: State, source: Territory, target: Territory) -> None:  # classic.risk:289
    """The defender does the same, with 6-sided dice."""
    if all(
        defence_die(s, source, target, nth) == defence_die(s, source, target, 1)
        for nth in range(2, s.defending_dice + 1)
    ):
        s.defenders_roll = descending(roll(s, s.defending_dice, defence_die(s, source, target, 1), "classic.risk:291"))
    else:
        s.defenders_roll = descending(
            list_from(
                (die(s, defence_die(s, source, target, nth)) for nth in range(1, s.defending_dice + 1)),
                "classic.risk:293"
            )
        )
    s.say(
        onlookers(s, source) & onlookers(s, target),
        "{owner[target]} rolls {defenders_roll}",
        s.owner[target],
        s.defenders_roll
    )


def turn_attack_die(s: State, at: int, face: int) -> None:  # classic.risk:297
    s.attackers_roll = with_item_in(s.attackers_roll, at, face, "classic.risk:298")
    s.attackers_roll = descending(s.attackers_roll)


def turn_defence_die(s: State, at: int, face: int) -> None:  # classic.risk:300
    s.defenders_roll = with_item_in(s.defenders_roll, at, face, "classic.risk:301")
    s.defenders_roll = descending(s.defenders_roll)


def settle_clash(s: State, source: Territory, target: Territory) -> None:  # classic.risk:307
    """Pair the highest die of each side, then the next highest, for as long as both sides have a die left. Each
    pair costs its loser one army.
    """
    for attack, defence in zip(s.attackers_roll, s.defenders_roll, strict=False):
        if s.armies[target] > 0:
            if attacker_wins(s, attack, defence):
                lose_army(s, target)
            else:
                lose_army(s, source)


def attacker_wins(s: State, attack: int, defence: int) -> Bool:  # classic.risk:316
    """The higher die wins its pair, and the defender wins a tie."""
    return attack > defence


def lose_army(s: State, t: Territory) -> None:  # classic.risk:318
    set_armies(s, t, s.armies[t] - 1, "classic.risk:319")
    s.say(onlookers(s, t), "{t} loses an army, leaving {armies[t]}", t, s.armies[t])


def conquer(s: State, p: Player, source: Territory, target: Territory) -> Play[None]:  # classic.risk:323
    """When the last defender falls, the territory is yours."""
    before_conquer(s, p, source, target)
    loser = s.owner[target]
    s.say(onlookers(s, target), "{p} conquers {target}", p, target)
    set_owner(s, target, p)
    s.conquered = True
    yield from move_in(s, p, source, target)
    if loser != NO_PLAYER and size_of(holdings(s, checked(loser, "classic.risk:329"))) == 0 and is_in(loser, s.seats):
        eliminate(s, checked(loser, "classic.risk:330"), p)
    check_victory(s, p)
    yield from after_conquer(s, p, source, target)


def before_conquer(s: State, p: Player, source: Territory, target: Territory) -> None:  # neutral_army.risk:94
    s.held_its_card = is_in(CARD_OF_TERRITORY_TABLE[target], s.hand[p])


def after_conquer(s: State, p: Player, source: Territory, target: Territory) -> Play[None]:  # neutral_army.risk:97
    if s.held_its_card:
        yield from windfall(s, p, target)


def most_moving_in(s: State, source: Territory, target: Territory) -> int:  # classic.risk:333
    return armies_that_fit(s, target, s.armies[source] - 1)


def fewest_moving_in(s: State, source: Territory, target: Territory) -> int:  # classic.risk:338
    """You must move in at least as many armies as you last rolled dice. You may move more, but one always stays
    behind.
    """
    return min(s.attacking_dice, most_moving_in(s, source, target))


def move_in(s: State, p: Player, source: Territory, target: Territory) -> Play[None]:  # classic.risk:340
    if is_commanded(s, source):
        # How many armies move into {target}?
        occupiers = yield from ask(s, ASK_OCCUPIERS, p, source, target)
        transfer(s, p, source, target, occupiers)
    else:
        transfer(s, p, source, target, most_moving_in(s, source, target))


def options_for_occupiers(s: State, me: Player, source: Territory, target: Territory) -> Iterable[int]:  # classic.risk:342
    return numbers(fewest_moving_in(s, source, target), most_moving_in(s, source, target), "classic.risk:342")


def transfer(s: State, p: Player, source: Territory, target: Territory, amount: int) -> None:  # classic.risk:348
    set_armies(s, source, s.armies[source] - amount, "classic.risk:349")
    set_armies(s, target, s.armies[target] + amount, "classic.risk:350")
    s.say(
        onlookers(s, source) & onlookers(s, target),
        "{p} moves {amount} from {source} to {target}",
        p,
        amount,
        source,
        target
    )


def draw_up(s: State, attack: int, defend: int, defender: Player) -> None:  # classic.risk:353
    garrison_with(s, attacking_ground(s), nth_in(s.seats, 1, "classic.risk:354"), attack + 1)
    garrison_with(s, defended_ground(s), defender, defend)


# ---- classic.risk: Fortifying


def fortifying(s: State, p: Player) -> Play[None]:  # classic.risk:455
    yield from act_until_done(s, FORTIFYING_MOVE, [fortifying_fortify, fortifying_skip], p)


def fortify_requires_garrison(s: State, p: Player, source: Territory, target: Territory, amount: int) -> Bool:  # classic.risk:461
    """One army always stays behind"""
    return s.armies[source] > 1 and amount < s.armies[source]


def fortify_options_for_source(s: State, p: Player) -> Iterable[Territory]:  # classic.risk:459
    return members_of(holdings(s, p))


def fortify_options_for_target(s: State, p: Player, source: Territory) -> Iterable[Territory]:  # classic.risk:459
    return members_of(in_reach(s, p, source))


def fortify_options_for_amount(s: State, p: Player, source: Territory, target: Territory) -> Iterable[int]:  # classic.risk:460
    return numbers(1, armies_that_fit(s, target, s.armies[source]), "classic.risk:460")


def fortifying_fortify(s: State, p: Player, source: Territory, target: Territory, amount: int) -> bool:  # classic.risk:459
    """To end your turn, you may move any number of armies out of one of your territories, leaving at least one."""
    done = fortifying_fortify_itself(s, p, source, target, amount)
    after_fortifying_fortify(s, p, source, target, amount)
    return done


def fortifying_fortify_itself(s: State, p: Player, source: Territory, target: Territory, amount: int) -> bool:  # classic.risk:459
    transfer(s, p, source, target, amount)
    if not fortifies_again(s, p):
        return DONE
    return NOT_DONE


def after_fortifying_fortify(s: State, p: Player, source: Territory, target: Territory, amount: int) -> None:  # missions.risk:74
    check_mission(s, p)


def fortifying_skip(s: State, p: Player) -> bool:  # classic.risk:466
    done = fortifying_skip_itself(s, p)
    after_fortifying_skip(s, p)
    return done


def fortifying_skip_itself(s: State, p: Player) -> bool:  # classic.risk:466
    return DONE


def after_fortifying_skip(s: State, p: Player) -> None:  # missions.risk:74
    check_mission(s, p)


def in_reach(s: State, p: Player, source: Territory) -> TerritorySet:  # chained_fortify.risk:5
    """The armies may go to any territory of yours that is joined to their own by a chain of your territories."""
    return without(
        reachable_from(source, holdings(s, p), NEIGHBOURS_TABLE) | adjoining(s, source) & friendly_territories(s, p),
        set_of(source)
    )


def fortifies_again(s: State, p: Player) -> Bool:  # classic.risk:475
    """You make only one such move."""
    return False


# ---- classic.risk: Winning


# s.out_at[Player]: Count?, at first none


def eliminate(s: State, loser: Player, victor: Player) -> None:  # classic.risk:502
    """A player who loses their last territory is out of the game."""
    before_eliminate(s, loser, victor)
    put_out(s, loser)
    inherit_cards(s, victor, loser)
    check_victory(s, victor)


def before_eliminate(s: State, loser: Player, victor: Player) -> None:  # missions.risk:77
    s.destroyed_by[loser] = victor


def put_out(s: State, loser: Player) -> None:  # classic.risk:507
    s.out_at[loser] = 1 + sum(1 for q in members_of(s.seats) if s.out_at[q] != NO_NUMBER)
    s.say(s.seats | set_of(NEUTRAL), "{loser} is out of the game", loser)


def vacate(s: State, t: Territory) -> None:  # classic.risk:512
    loser = s.owner[t]
    set_owner(s, t, NO_PLAYER)
    set_armies(s, t, 0, "classic.risk:515")
    if loser != NO_PLAYER and size_of(holdings(s, checked(loser, "classic.risk:516"))) == 0 and is_in(loser, s.seats):
        eliminate_by_nobody(s, checked(loser, "classic.risk:517"))


def eliminate_by_nobody(s: State, loser: Player) -> None:  # classic.risk:519
    put_out(s, loser)
    discard_hand(s, loser)
    check_survivors(s)


def check_survivors(s: State) -> None:  # classic.risk:524
    for q in members_of(survivors(s)):
        check_victory(s, q)


def inherit_cards(s: State, victor: Player, loser: Player) -> None:  # classic.risk:530
    """A player who is put out hands their cards to their conqueror."""
    s.hand[victor] |= s.hand[loser]
    s.hand[loser] = EMPTY
    after_inherit_cards(s, victor, loser)


def after_inherit_cards(s: State, victor: Player, loser: Player) -> None:  # neutral_army.risk:356
    s.discards |= s.hand[NEUTRAL]
    s.hand[NEUTRAL] = EMPTY


def has_won(s: State, p: Player) -> Bool:  # neutral_army.risk:401
    """Neutral wins the moment that it holds 21 territories, and has no mission. A player wins by holding the whole
    world, or by a mission. A player who is left alone with Neutral plays on.
    """
    return (
        size_of(holdings(s, p)) >= NEUTRAL_GOAL if p == NEUTRAL
        else is_subset(TERRITORIES_IN_PLAY, friendly_territories(s, p))
    )


def standing(s: State, p: Player) -> int:  # classic.risk:538
    """The others rank by how long they lasted. Any who are still in the game come first, by their number of
    territories.
    """
    return size_of(s.seats) + size_of(holdings(s, p)) if s.out_at[p] == NO_NUMBER else s.out_at[p]


def check_victory(s: State, p: Player) -> None:  # classic.risk:540
    if has_won(s, p):
        declare_victory(s, p)


# s.decided: Bool, at first false


def declare_victory(s: State, p: Player) -> None:  # classic.risk:546
    s.decided = True
    if size_of(own_seats(s, p)) > 1:
        s.say(s.seats | set_of(NEUTRAL), "{own_seats(p)} win", own_seats(s, p))
    else:
        s.say(s.seats | set_of(NEUTRAL), "{p} wins", p)
    end_game(
        s,
        set_from(q for q in members_of(s.seats | set_of(NEUTRAL)) if allied(s, p, q)),
        rank_by=lambda q: (checked(standing(s, q), "classic.risk:552"),)
    )


def frontier(s: State, p: Player, t: Territory) -> Bool:  # classic.risk:585
    return any(not allied(s, p, s.owner[n]) for n in members_of(adjoining(s, t)))


def attack_margin(s: State, source: Territory, target: Territory) -> int:  # classic.risk:586
    return s.armies[source] - s.armies[target]


def threat(s: State, p: Player, t: Territory) -> int:  # classic.risk:606
    return max_of(
        concatenate(
            (0,),
            tuple(s.armies[n] for n in members_of(adjoining(s, t)) if not allied(s, p, s.owner[n])),
            "classic.risk:606"
        ),
        "classic.risk:606:40"
    )


def foothold(s: State, p: Player, t: Territory) -> int:  # classic.risk:614
    return sum(
        12 * size_of(TERRITORIES_TABLE[c] & holdings(s, p)) // (1 + size_of(TERRITORIES_TABLE[c]))
        for c in members_of(EVERY_CONTINENT) if is_in(t, TERRITORIES_TABLE[c])
    )


def inroad(s: State, p: Player, t: Territory) -> int:  # classic.risk:616
    return max_of(
        concatenate(
            (-1,),
            tuple(foothold(s, p, n) for n in members_of(adjoining(s, t)) if not allied(s, p, s.owner[n])),
            "classic.risk:616"
        ),
        "classic.risk:616:40"
    )


def outlook(s: State, p: Player) -> int:  # classic.risk:632
    return sum(s.armies[t] + 2 for t in members_of(holdings(s, p))) + 4 * continent_income(s, p) + 3 * hand_size(s, p)


# ---- missions.risk: Winning


def wide_empire(s: State) -> int:  # missions.risk:6
    return size_of(EVERY_TERRITORY) * 4 // 7


def strong_empire(s: State) -> int:  # missions.risk:7
    return size_of(EVERY_TERRITORY) * 3 // 7


STRONG_GARRISON: int = 2  # missions.risk:8


def continent_group(s: State, m: Mission) -> ContinentSet:  # world.risk:127
    return EMPTY


def mission_continents(s: State, m: Mission) -> ContinentSet:  # world.risk:116
    if m == NORTH_AMERICA_AND_AFRICA:
        return set_of(NORTH_AMERICA, AFRICA)
    if m == NORTH_AMERICA_AND_AUSTRALIA:
        return set_of(NORTH_AMERICA, AUSTRALIA)
    if m == ASIA_AND_SOUTH_AMERICA:
        return set_of(ASIA, SOUTH_AMERICA)
    if m == ASIA_AND_AFRICA:
        return set_of(ASIA, AFRICA)
    if m == EUROPE_SOUTH_AMERICA_AND_ANOTHER:
        return set_of(EUROPE, SOUTH_AMERICA)
    if m == EUROPE_AUSTRALIA_AND_ANOTHER:
        return set_of(EUROPE, AUSTRALIA)
    return EMPTY


def mission_other_continents(s: State, m: Mission) -> int:  # world.risk:125
    return 1 if is_in(m, set_of(EUROPE_SOUTH_AMERICA_AND_ANOTHER, EUROPE_AUSTRALIA_AND_ANOTHER)) else 0


def mission_territories(s: State, m: Mission) -> int:  # missions.risk:26
    return strong_empire(s) if m == STRONG_EMPIRE else wide_empire(s) if WIDE_EMPIRE <= m and m <= DESTROY_PURPLE else 0


def mission_garrison(s: State, m: Mission) -> int:  # missions.risk:28
    return STRONG_GARRISON if m == STRONG_EMPIRE else 1


def mission_seat(s: State, m: Mission) -> int:  # missions.risk:29
    return position(m) - position(STRONG_EMPIRE) if STRONG_EMPIRE < m and m <= DESTROY_PURPLE else 0


def asks_something(s: State, m: Mission) -> Bool:  # missions.risk:31
    return mission_territories(s, m) > 0 or mission_other_continents(s, m) > 0 or mission_continents(s, m) != EMPTY


# s.mission[Player]: Mission?, at first none, seen by p


# s.destroyed_by[Player]: Player?, at first none


def continents_held(s: State, p: Player) -> ContinentSet:  # missions.risk:37
    return set_from(c for c in members_of(EVERY_CONTINENT) if controls(s, p, c))


def holds_land_for(s: State, p: Player, m: Mission) -> Bool:  # missions.risk:39
    return (
        size_of(holdings(s, p)) >= mission_territories(s, m)
        and (
            mission_garrison(s, m) <= 1
            or sum(
                1 for t in members_of(holdings(s, p)) if s.armies[t] >= mission_garrison(s, m)
            ) >= mission_territories(s, m)
        )
    )


def holds_continents_for(s: State, p: Player, m: Mission) -> Bool:  # missions.risk:42
    return (
        all(controls(s, p, c) for c in members_of(mission_continents(s, m)))
        and (
            mission_other_continents(s, m) == 0
            or size_of(without(continents_held(s, p), mission_continents(s, m))) >= mission_other_continents(s, m)
        )
    )


def wearing_before_neutral_army(s: State, colour: Player) -> PlayerOrNone:  # missions.risk:46
    return colour if is_in(colour, s.seats) else NO_PLAYER


def wearing(s: State, colour: Player) -> PlayerOrNone:  # neutral_army.risk:405
    """For the missions, Neutral wears the first colour that no player has, in the order red, blue, green, yellow,
    black, purple.
    """
    return NEUTRAL if position(colour) == size_of(s.seats) + 1 else wearing_before_neutral_army(s, colour)


def colour_named(s: State, m: Mission) -> Player:  # missions.risk:47
    return item_in((RED, BLUE, GREEN, YELLOW, BLACK, PURPLE), max(1, mission_seat(s, m)), "missions.risk:47")


def cannot_destroy(s: State, p: Player, victim: PlayerOrNone) -> Bool:  # missions.risk:49
    return (
        victim == NO_PLAYER
        or allied(s, p, victim)
        or (
            s.destroyed_by[checked(victim, "missions.risk:50")] != p
            and (
                s.destroyed_by[checked(victim, "missions.risk:50")] != NO_PLAYER
                or s.out_at[checked(victim, "missions.risk:50")] != NO_NUMBER
            )
        )
    )


def destroyed_before_neutral_army(s: State, p: Player, victim: PlayerOrNone) -> Bool:  # missions.risk:53
    return (
        s.destroyed_by[checked(victim, "missions.risk:53")] == p if not cannot_destroy(s, p, victim)
        else holds_land_for(s, p, checked(s.mission[p], "missions.risk:54"))
        if s.mission[p] != NO_MISSION and mission_seat(s, checked(s.mission[p], "missions.risk:54:79")) > 0
        else size_of(holdings(s, p)) >= wide_empire(s)
    )


def destroyed(s: State, p: Player, victim: PlayerOrNone) -> Bool:  # neutral_army.risk:411
    """An order to destroy yourself, a partner, a colour that is not in play, or one that someone else destroys,
    becomes an order to hold 24 territories. To destroy Neutral, the board must stay free of it through 2 of its
    turns, each with its chance of rebellion.
    """
    return (
        size_of(holdings(s, NEUTRAL)) == 0 and s.quiet_turns >= QUIET_TURNS_NEEDED if victim == NEUTRAL
        else destroyed_before_neutral_army(s, p, victim)
    )


def accomplished(s: State, p: Player) -> Bool:  # missions.risk:57
    return (
        False if s.mission[p] == NO_MISSION
        else destroyed(s, p, wearing(s, colour_named(s, checked(s.mission[p], "missions.risk:58"))))
        if mission_seat(s, checked(s.mission[p], "missions.risk:58:74")) > 0
        else holds_continents_for(s, p, checked(s.mission[p], "missions.risk:59"))
        and holds_land_for(s, p, checked(s.mission[p], "missions.risk:59:68"))
        and asks_something(s, checked(s.mission[p], "missions.risk:59:99"))
    )


def check_mission(s: State, p: Player) -> None:  # missions.risk:66
    """The first player to fulfil their mission wins. A mission is checked as your turn begins, and after each of
    your actions.
    """
    if accomplished(s, p):
        s.say(s.seats | set_of(NEUTRAL), "{p}'s mission is fulfilled: {revealed(mission[p])}", p, s.mission[p])
        declare_victory(s, p)


# ---- missions.risk: Setting up


def mission_deck(s: State) -> MissionSet:  # missions.risk:137
    return set_from(m for m in members_of(EVERY_MISSION) if position(m) > 6 or asks_something(s, m))


def mission_size(s: State, m: Mission) -> int:  # missions.risk:153
    return (
        mission_territories(s, m)
        if mission_territories(s, m) > 0 and (mission_seat(s, m) == 0 or wearing(s, colour_named(s, m)) == NO_PLAYER)
        else NO_NUMBER
    )


# ---- neutral_army.risk: Setting up


LEAST_NEUTRAL_GARRISON: int = 3  # neutral_army.risk:11


def starting_number(s: State) -> int:  # neutral_army.risk:15
    """Neutral's starting number is the number of players, but at least 3."""
    return max(LEAST_NEUTRAL_GARRISON, size_of(s.seats))


# s.homeland: set of Territory, at first {}


def raise_to_starting_number(s: State, t: Territory) -> None:  # neutral_army.risk:29
    add_neutrals(s, t, starting_number(s) - s.armies[t])


# ---- neutral_army.risk: Reinforcements


# s.earmarked[Continent]: Count, at first 0


# ---- neutral_army.risk: Cards


WINDFALL_ARMIES: int = 5  # neutral_army.risk:79


def windfall(s: State, p: Player, t: Territory) -> Play[None]:  # neutral_army.risk:85
    """You gain 5 armies when you conquer a territory whose card you hold, or draw the card of a territory that you
    hold. Put them there, or spread them over your territories next to it. You keep the card. Players cannot
    trade cards with each other, but sets are still handed in.
    """
    for _ in range(1, WINDFALL_ARMIES + 1):
        open = set_from(
            u for u in members_of((adjoining(s, t) | set_of(t)) & holdings(s, p)) if armies_that_fit(s, u, 1) > 0
        )
        if size_of(open) > 0:
            # Where does a bonus army for {t} go?
            windfall_post = yield from ask(s, ASK_WINDFALL_POST, p, t, open)
            set_armies(s, windfall_post, s.armies[windfall_post] + 1, "neutral_army.risk:90")


def options_for_windfall_post(s: State, me: Player, t: Territory, open: TerritorySet) -> Iterable[Territory]:  # neutral_army.risk:89
    return members_of(open)


# s.held_its_card: Bool, at first false


# ---- neutral_army.risk: Attacking


NEUTRAL_DICE: int = 2  # neutral_army.risk:136


# ---- neutral_army.risk: Neutral's turn


NEUTRAL_EMPIRE: int = 16  # neutral_army.risk:164


# s.quiet_turns: Count, at first 0


def neutral_turn(s: State) -> Play[None]:  # neutral_army.risk:176
    """Neutral takes a turn in every round. First it receives the bonus of each continent that it holds, in that
    continent. Next, if it holds more than 16 territories, it receives one army for every 3, in the continent
    that a location die names. Last, roll an army die and a location die: it receives that many armies there.
    Neutral's turn comes after the last player's, even when it holds nothing.
    """
    absent: Bool = size_of(holdings(s, NEUTRAL)) == 0
    for c in members_of(EVERY_CONTINENT):
        if controls(s, NEUTRAL, c):
            yield from recruit(s, BONUS_TABLE[c], c)
    if size_of(holdings(s, NEUTRAL)) > NEUTRAL_EMPIRE:
        yield from recruit(
            s,
            size_of(holdings(s, NEUTRAL)) // TERRITORIES_PER_ARMY,
            location(s, checked(die(s, 6), "neutral_army.risk:181"))
        )
    yield from recruit(s, die(s, 6), location(s, checked(die(s, 6), "neutral_army.risk:182")))
    set_quiet_turns(
        s, s.quiet_turns + 1 if absent and size_of(holdings(s, NEUTRAL)) == 0 else 0, "neutral_army.risk:183"
    )


def location(s: State, face: int) -> Continent:  # neutral_army.risk:188
    """The location die names a continent."""
    if face == 1:
        return NORTH_AMERICA
    if face == 2:
        return SOUTH_AMERICA
    if face == 3:
        return AFRICA
    if face == 4:
        return ASIA
    if face == 5:
        return EUROPE
    if face == 6:
        return AUSTRALIA
    fail("neutral_army.risk:188", face)


def answer_trade(s: State) -> Play[None]:  # neutral_army.risk:199
    """Whenever a player trades a set, Neutral receives its starting number of armies, where a location die says.
    Neutral answers a trade at once.
    """
    yield from recruit(s, starting_number(s), location(s, checked(die(s, 6), "neutral_army.risk:200")))


def least_defended(s: State, among: TerritorySet) -> TerritorySet:  # neutral_army.risk:211
    return set_from(t for t in members_of(among) if all(s.armies[t] <= s.armies[u] for u in members_of(among)))


def recruit(s: State, amount: int, c: Continent) -> Play[None]:  # neutral_army.risk:216
    """New neutral armies are spread evenly over its territories in their continent. If it has none there, they
    rebel. What is left over goes to the weakest territories first.
    """
    s.say(s.seats | set_of(NEUTRAL), "Neutral receives {amount} armies in {c}", amount, c)
    own = TERRITORIES_TABLE[c] & holdings(s, NEUTRAL)
    if size_of(own) == 0:
        yield from rebellion(s, amount, c)
        return
    favoured = EMPTY
    for _ in range(1, remainder(amount, size_of(own), "neutral_army.risk:223") + 1):
        spend(s, "neutral_army.risk:223")
        favoured |= set_of(pick(s, least_defended(s, without(own, favoured)), "neutral_army.risk:224"))
    for t in members_of(own):
        add_neutrals(s, t, divide(amount, size_of(own), "neutral_army.risk:226") + (1 if is_in(t, favoured) else 0))


def neutral_cap(s: State) -> int:  # neutral_army.risk:230
    """You may agree on a cap for Neutral's armies in one territory. In this game, the cap is none. Armies over the
    cap are lost. A cap of eight to ten suits most games.
    """
    return NO_NUMBER


def add_neutrals(s: State, t: Territory, amount: int) -> None:  # neutral_army.risk:232
    room = (
        amount if neutral_cap(s) == NO_NUMBER
        else min(amount, checked(neutral_cap(s), "neutral_army.risk:233") - s.armies[t])
    )
    set_armies(s, t, s.armies[t] + max(0, armies_that_fit(s, t, room)), "neutral_army.risk:234")


# ---- neutral_army.risk: Rebellion


# s.rebels: Count, at first 0


def rebellion(s: State, amount: int, c: Continent) -> Play[None]:  # neutral_army.risk:303
    """A rebellion starts in the least defended territory of the continent, whoever holds it. Chance settles a tie.
    Each time that the rebels take a territory, one new army rises to guard it, and all who survive go on. They
    go on to the least defended territory of that continent next to those that they have taken. With none left,
    they stay where they are.
    """
    set_rebels(s, amount, "neutral_army.risk:304")
    taken: tuple[Territory, ...] = ()
    front = TERRITORIES_TABLE[c] & TERRITORIES_IN_PLAY
    while s.rebels > 0 and size_of(front) > 0:
        spend(s, "neutral_army.risk:307")
        t = pick(s, least_defended(s, front), "neutral_army.risk:308")
        yield from storm(s, t)
        if s.armies[t] == 0:
            taken = concatenate(taken, (t,), "neutral_army.risk:311")
            overthrow(s, t)
        front = set_from(
            n for u in taken for n in members_of(adjoining(s, u))
        ) & without(TERRITORIES_TABLE[c], holdings(s, NEUTRAL))
    if len(taken) > 0:
        add_neutrals(s, last_of(taken, "neutral_army.risk:315"), s.rebels)
        fortify_strongholds(
            s, set_of(first_of(taken, "neutral_army.risk:316")) | set_from(t for t in taken if is_in(t, s.homeland))
        )
    s.rebels = 0


REBEL_DICE: int = 3  # neutral_army.risk:319


LONE_REBEL_DICE: int = 2  # neutral_army.risk:320


def storm(s: State, t: Territory) -> Play[None]:  # neutral_army.risk:325
    """Rebels attack with 3 dice, even when only two are left. A single rebel rolls 2. They fight until they win or
    are gone, and the defender chooses dice as usual.
    """
    s.say(onlookers(s, t), "A rebel force of {rebels} rises against {t}", s.rebels, t)
    while s.rebels > 0 and s.armies[t] > 0:
        spend(s, "neutral_army.risk:327")
        # With how many dice do you defend {t} against a rebel force of {rebels}?
        defenders = yield from ask(s, THE_ASK_DEFENDERS, defender_of(s, t, NEUTRAL), t)
        attack_dice: tuple[int, ...] = descending(
            s.roll(LONE_REBEL_DICE if s.rebels == 1 else REBEL_DICE, ATTACK_DIE_SIDES)
        )
        defence_dice: tuple[int, ...] = descending(s.roll(defenders, DEFENCE_DIE_SIDES))
        s.say(
            onlookers(s, t),
            "The rebels roll {attack_dice}, and {owner[t]} rolls {defence_dice}",
            attack_dice,
            s.owner[t],
            defence_dice
        )
        for attack, defence in zip(attack_dice, defence_dice, strict=False):
            if s.rebels > 0 and s.armies[t] > 0:
                if attacker_wins(s, attack, defence):
                    lose_army(s, t)
                else:
                    set_rebels(s, s.rebels - 1, "neutral_army.risk:337")


def the_options_for_defenders(s: State, me: Player, t: Territory) -> Iterable[int]:  # neutral_army.risk:328
    return range(fewest_defenders(s, t), most_defenders(s, t) + 1)


def overthrow(s: State, t: Territory) -> None:  # neutral_army.risk:339
    loser = checked(s.owner[t], "neutral_army.risk:340")
    s.say(onlookers(s, t), "The rebels take {t}", t)
    garrison_with(s, t, NEUTRAL, 1)
    s.quiet_turns = 0
    if size_of(holdings(s, loser)) == 0 and is_in(loser, s.seats):
        eliminate(s, loser, NEUTRAL)
    check_victory(s, NEUTRAL)


def fortify_strongholds(s: State, strongholds: TerritorySet) -> None:  # neutral_army.risk:351
    """When a rebellion is over, the first territory that it took is raised to the starting number. So is any that
    Neutral held at the start of the game, and has now regained.
    """
    for t in members_of(strongholds):
        raise_to_starting_number(s, t)


# ---- neutral_army.risk: Winning


NEUTRAL_GOAL: int = 21  # neutral_army.risk:396


QUIET_TURNS_NEEDED: int = 2  # neutral_army.risk:407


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
    s.winners = (winners or EMPTY) & (s.seats | 0x40)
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


def set_mission(s: State, player: Player, value: MissionOrNone) -> None:
    s.mission_index[s.mission[player]] ^= 1 << player
    s.mission_index[value] ^= 1 << player
    s.mission[player] = value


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


def set_earmarked(s: State, continent: Continent, value: int, line: str) -> None:
    if value < 0:
        raise RuleError("out-of-range", line, f"earmarked[{CONTINENT.show(continent)}] would be {value}, but a Count is never below 0")
    if abs(value) > 9223372036854775807:
        raise RuleError("out-of-range", line, f"earmarked[{CONTINENT.show(continent)}] is too large: numbers go no further from 0 than 9223372036854775807")
    s.earmarked[continent] = value


def set_attacking_dice(s: State, value: int, line: str) -> None:
    if value < 0:
        raise RuleError("out-of-range", line, f"attacking_dice would be {value}, but a Count is never below 0")
    if abs(value) > 9223372036854775807:
        raise RuleError("out-of-range", line, "attacking_dice is too large: numbers go no further from 0 than 9223372036854775807")
    s.attacking_dice = value


def roll(s: State, a: int, b: int, line: str) -> tuple[int, ...]:
    if error := CHECKS[line](a, b):
        raise error
    return s.roll(a, b)


def with_item_in(a: tuple[int, ...], b: int, c: int, line: str) -> tuple[int, ...]:
    if error := CHECKS[line](a, b, c):
        raise error
    return (*a[: b - 1], c, *a[b :])


def item_in(a: tuple[int, ...], b: int, line: str) -> int:
    if error := CHECKS[line](a, b):
        raise error
    return a[b - 1]


def set_quiet_turns(s: State, value: int, line: str) -> None:
    if value < 0:
        raise RuleError("out-of-range", line, f"quiet_turns would be {value}, but a Count is never below 0")
    if abs(value) > 9223372036854775807:
        raise RuleError("out-of-range", line, "quiet_turns is too large: numbers go no further from 0 than 9223372036854775807")
    s.quiet_turns = value


def remainder(a: int, b: int, line: str) -> int:
    if error := CHECKS[line](a, b):
        raise error
    return a % b


def set_rebels(s: State, value: int, line: str) -> None:
    if value < 0:
        raise RuleError("out-of-range", line, f"rebels would be {value}, but a Count is never below 0")
    if abs(value) > 9223372036854775807:
        raise RuleError("out-of-range", line, "rebels is too large: numbers go no further from 0 than 9223372036854775807")
    s.rebels = value


# ---- What each check tests, and what it says if it fails

CHECKS: dict[str, Callable[..., RuleError | None]] = {
    "ownership.risk:20": lambda: RuleError("out-of-range", "ownership.risk:20", "`first(t in Territory if all(count(neighbours(t)) >= count...` has nothing to choose from"),
    "ownership.risk:21": lambda: RuleError("out-of-range", "ownership.risk:21", "`first(t in Territory if defended_ground in neighbours(t))` has nothing to choose from"),
    "setting_up.risk:7": lambda a, b: RuleError("division-by-zero", "setting_up.risk:7", f"`120 // count(Seat)` divides {a} by zero") if b == 0 else None,
    "missions.risk:143": lambda value: RuleError("out-of-range", "missions.risk:143", "`mission[q]` is none, but must have a value here") if value == NO_MISSION else None,
    "missions.risk:144": lambda a: RuleError("out-of-range", "missions.risk:144", "`pick(left if left != {} else mission_deck)` has nothing to choose from") if a.bit_count() == 0 else None,
    "neutral_army.risk:24": lambda a, b: RuleError("out-of-range", "neutral_army.risk:24", "`turn_order + [Neutral]` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "setting_up.risk:33": lambda a: RuleError("out-of-range", "setting_up.risk:33", "`pick(unclaimed)` has nothing to choose from") if a.bit_count() == 0 else None,
    "cards.risk:15": lambda a, b: RuleError("out-of-range", "cards.risk:15", f"`Symbol[card_suit(pictured(c))]` wants item {b} of {a.bit_count()}. Positions count from 1") if b > a.bit_count() else None,
    "cards.risk:15:81": lambda value: RuleError("out-of-range", "cards.risk:15", "`pictured(c)` is none, but must have a value here") if value == NO_TERRITORY else None,
    "cards.risk:38": lambda a: RuleError("out-of-range", "cards.risk:38", "`pick(deck)` has nothing to choose from") if a.bit_count() == 0 else None,
    "neutral_army.risk:103": lambda value: RuleError("out-of-range", "neutral_army.risk:103", "`revealed(pictured(c))`, given to windfall, is none, but must have a value here") if value == NO_TERRITORY else None,
    "cards.risk:56": lambda value: RuleError("out-of-range", "cards.risk:56", "`symbol(a)` is none, but must have a value here") if value == NO_SYMBOL else None,
    "cards.risk:56:26": lambda value: RuleError("out-of-range", "cards.risk:56", "`symbol(b)` is none, but must have a value here") if value == NO_SYMBOL else None,
    "cards.risk:56:37": lambda value: RuleError("out-of-range", "cards.risk:56", "`symbol(c)` is none, but must have a value here") if value == NO_SYMBOL else None,
    "cards.risk:63": lambda a, b: RuleError("out-of-range", "cards.risk:63", "`2 * nth` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "cards.risk:65": lambda a, b: RuleError("out-of-range", "cards.risk:65", "`5 * (nth - 7)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "cards.risk:62": lambda key: RuleError("table-gap", "cards.risk:62", f"This table has no row for {key}"),
    "cards.risk:93": lambda value: RuleError("out-of-range", "cards.risk:93", "`pictured(c)` is none, but must have a value here") if value == NO_TERRITORY else None,
    "classic.risk:224": lambda value: RuleError("out-of-range", "classic.risk:224", "`owner[source]`, given to conquer, is none, but must have a value here") if value == NO_PLAYER else None,
    "unplayed_sides.risk:6": lambda a, b: RuleError("out-of-range", "unplayed_sides.risk:6", "`[q in turn_order if q in survivors and q != attacker] + t...` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "unplayed_sides.risk:6:27": lambda: RuleError("out-of-range", "unplayed_sides.risk:6", "`first([q in turn_order if q in survivors and q != attacke...` has nothing to choose from"),
    "classic.risk:283": lambda a, b: RuleError("out-of-range", "classic.risk:283", f"`roll(attacking_dice, attack_die(source, target, 1))` would roll {a} dice, but a roll kept as a list has from 0 to 1,000") if a > 1000 else None,
    "classic.risk:285": lambda: RuleError("out-of-range", "classic.risk:285", "`die(attack_die(source, target, nth)) for nth in 1..attack...` has more than the 1,000 items that a list can hold"),
    "classic.risk:291": lambda a, b: RuleError("out-of-range", "classic.risk:291", f"`roll(defending_dice, defence_die(source, target, 1))` would roll {a} dice, but a roll kept as a list has from 0 to 1,000") if a > 1000 else None,
    "classic.risk:293": lambda: RuleError("out-of-range", "classic.risk:293", "`die(defence_die(source, target, nth)) for nth in 1..defen...` has more than the 1,000 items that a list can hold"),
    "classic.risk:298": lambda a, b, c: RuleError("out-of-range", "classic.risk:298", f"`attackers_roll[at] = face` wants item {b} of {len(a)}. Positions count from 1") if b < 1 or b > len(a) else None,
    "classic.risk:301": lambda a, b, c: RuleError("out-of-range", "classic.risk:301", f"`defenders_roll[at] = face` wants item {b} of {len(a)}. Positions count from 1") if b < 1 or b > len(a) else None,
    "classic.risk:329": lambda value: RuleError("out-of-range", "classic.risk:329", "`loser`, given to holdings, is none, but must have a value here") if value == NO_PLAYER else None,
    "classic.risk:330": lambda value: RuleError("out-of-range", "classic.risk:330", "`loser`, given to eliminate, is none, but must have a value here") if value == NO_PLAYER else None,
    "classic.risk:354": lambda a, b: RuleError("out-of-range", "classic.risk:354", f"`Seat[1]` wants item {b} of {a.bit_count()}. Positions count from 1") if b > a.bit_count() else None,
    "classic.risk:516": lambda value: RuleError("out-of-range", "classic.risk:516", "`loser`, given to holdings, is none, but must have a value here") if value == NO_PLAYER else None,
    "classic.risk:517": lambda value: RuleError("out-of-range", "classic.risk:517", "`loser`, given to eliminate_by_nobody, is none, but must have a value here") if value == NO_PLAYER else None,
    "classic.risk:552": lambda value: RuleError("out-of-range", "classic.risk:552", "`standing(q)` is none, but must have a value here") if value == NO_NUMBER else None,
    "classic.risk:606": lambda a, b: RuleError("out-of-range", "classic.risk:606", "`[0] + [armies[n] for n in adjoining(t) if not allied(p, o...` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "classic.risk:606:40": lambda: RuleError("out-of-range", "classic.risk:606", "`max([0] + [armies[n] for n in adjoining(t) if not allied(...` has nothing to choose from"),
    "classic.risk:616": lambda a, b: RuleError("out-of-range", "classic.risk:616", "`[-1] + [foothold(p, n) for n in adjoining(t) if not allie...` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "classic.risk:616:40": lambda: RuleError("out-of-range", "classic.risk:616", "`max([-1] + [foothold(p, n) for n in adjoining(t) if not a...` has nothing to choose from"),
    "missions.risk:47": lambda a, b: RuleError("out-of-range", "missions.risk:47", f"`[Red, Blue, Green, Yellow, Black, Purple][max(1, mission_...` wants item {b} of {len(a)}. Positions count from 1") if b > len(a) else None,
    "missions.risk:50": lambda value: RuleError("out-of-range", "missions.risk:50", "`victim` is none, but must have a value here") if value == NO_PLAYER else None,
    "missions.risk:53": lambda value: RuleError("out-of-range", "missions.risk:53", "`victim` is none, but must have a value here") if value == NO_PLAYER else None,
    "missions.risk:54": lambda value: RuleError("out-of-range", "missions.risk:54", "`mission[p]`, given to holds_land_for, is none, but must have a value here") if value == NO_MISSION else None,
    "missions.risk:54:79": lambda value: RuleError("out-of-range", "missions.risk:54", "`mission[p]`, given to mission_seat, is none, but must have a value here") if value == NO_MISSION else None,
    "missions.risk:58": lambda value: RuleError("out-of-range", "missions.risk:58", "`mission[p]`, given to colour_named, is none, but must have a value here") if value == NO_MISSION else None,
    "missions.risk:58:74": lambda value: RuleError("out-of-range", "missions.risk:58", "`mission[p]`, given to mission_seat, is none, but must have a value here") if value == NO_MISSION else None,
    "missions.risk:59": lambda value: RuleError("out-of-range", "missions.risk:59", "`mission[p]`, given to holds_continents_for, is none, but must have a value here") if value == NO_MISSION else None,
    "missions.risk:59:68": lambda value: RuleError("out-of-range", "missions.risk:59", "`mission[p]`, given to holds_land_for, is none, but must have a value here") if value == NO_MISSION else None,
    "missions.risk:59:99": lambda value: RuleError("out-of-range", "missions.risk:59", "`mission[p]`, given to asks_something, is none, but must have a value here") if value == NO_MISSION else None,
    "neutral_army.risk:181": lambda value: RuleError("out-of-range", "neutral_army.risk:181", f"`die(6)`, given to location, would be {value}, but it must be from 1 to 6") if value < 1 else None,
    "neutral_army.risk:182": lambda value: RuleError("out-of-range", "neutral_army.risk:182", f"`die(6)`, given to location, would be {value}, but it must be from 1 to 6") if value < 1 else None,
    "neutral_army.risk:188": lambda key: RuleError("table-gap", "neutral_army.risk:188", f"This table has no row for {key}"),
    "neutral_army.risk:200": lambda value: RuleError("out-of-range", "neutral_army.risk:200", f"`die(6)`, given to location, would be {value}, but it must be from 1 to 6") if value < 1 else None,
    "neutral_army.risk:223": lambda a, b: RuleError("division-by-zero", "neutral_army.risk:223", f"`amount % count(own)` divides {a} by zero") if b == 0 else None,
    "neutral_army.risk:224": lambda a: RuleError("out-of-range", "neutral_army.risk:224", "`pick(least_defended(own - favoured))` has nothing to choose from") if a.bit_count() == 0 else None,
    "neutral_army.risk:226": lambda a, b: RuleError("division-by-zero", "neutral_army.risk:226", f"`amount // count(own)` divides {a} by zero") if b == 0 else None,
    "neutral_army.risk:233": lambda value: RuleError("out-of-range", "neutral_army.risk:233", "`neutral_cap` is none, but must have a value here") if value == NO_NUMBER else None,
    "neutral_army.risk:308": lambda a: RuleError("out-of-range", "neutral_army.risk:308", "`pick(least_defended(front))` has nothing to choose from") if a.bit_count() == 0 else None,
    "neutral_army.risk:311": lambda a, b: RuleError("out-of-range", "neutral_army.risk:311", "`taken += [t]` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "neutral_army.risk:315": lambda: RuleError("out-of-range", "neutral_army.risk:315", "`last(taken)` has nothing to choose from"),
    "neutral_army.risk:316": lambda: RuleError("out-of-range", "neutral_army.risk:316", "`first(taken)` has nothing to choose from"),
    "neutral_army.risk:340": lambda value: RuleError("out-of-range", "neutral_army.risk:340", "loser is none, but must have a value here") if value == NO_PLAYER else None,
}

WORK: dict[str, tuple[int, int]] = {
    "classic.risk:84": (297, 4700000),
    "classic.risk:201": (217, 4800000),
    "classic.risk:455": (264, 4900000),
    "ownership.risk:21": (72, 5000000),
    "setting_up.risk:31": (12, 4900000),
    "setting_up.risk:44": (1, 4900000),
    "setting_up.risk:45": (207, 5000000),
    "classic.risk:21": (34, 5000000),
    "classic.risk:217": (29, 4900000),
    "neutral_army.risk:223": (55, 4900000),
    "neutral_army.risk:307": (87, 4800000),
    "neutral_army.risk:327": (29, 4900000),
}


# ---- The legal moves: a value is legal if it breaks no requirement, and the move can be completed from it


def legal_third_to_trade(s: State, p: Player, first: Card, second: Card) -> Iterator[int]:  # classic.risk:88
    for third in trade_options_for_third(s, p, first, second):
        if trade_requires_a_set(s, p, first, second, third):
            yield third


def legal_second_to_trade(s: State, p: Player, first: Card) -> Iterator[int]:  # classic.risk:88
    for second in trade_options_for_second(s, p, first):
        if has_any(legal_third_to_trade(s, p, first, second)):
            yield second


def legal_first_to_trade(s: State, p: Player) -> Iterator[int]:  # classic.risk:88
    for first in trade_options_for_first(s, p):
        if has_any(legal_second_to_trade(s, p, first)):
            yield first


def legal_target_to_place(s: State, p: Player) -> Iterator[int]:  # classic.risk:95
    for target in place_options_for_target(s, p):
        if has_any(place_options_for_amount(s, p, target)):
            yield target


def legal_actions_in_reinforcing(s: State, p: Player) -> Iterator[int]:  # classic.risk:84
    if trade_requires_early(s, p) and trade_requires_three_cards(s, p) and has_any(legal_first_to_trade(s, p)):
        yield 0  # trade
    if place_requires_traded(s, p) and has_any(legal_target_to_place(s, p)):
        yield 1  # place
    if finish_requires_traded(s, p) and finish_requires_all_placed(s, p):
        yield 2  # finish


def legal_target_to_attack(s: State, p: Player, source: Territory) -> Iterator[int]:  # classic.risk:205
    for target in attack_options_for_target(s, p, source):
        if attack_requires_hostile(s, p, source, target):
            yield target


def legal_source_to_attack(s: State, p: Player) -> Iterator[int]:  # classic.risk:205
    for source in attack_options_for_source(s, p):
        if attack_requires_garrison(s, p, source) and has_any(legal_target_to_attack(s, p, source)):
            yield source


def legal_actions_in_attacking(s: State, p: Player) -> Iterator[int]:  # classic.risk:201
    if has_any(legal_source_to_attack(s, p)):
        yield 0  # attack
    yield 1  # stop


# ---- A new game, invariants, who sees what, prompts and refusals
# From here on the rules are written out in place for speed, so a change to a function above has no effect.


def new_game(s: State) -> None:  # neutral_army.risk:3
    for territory in range(42):
        s.owner[territory] = NO_PLAYER
    for territory in range(42):
        s.armies[territory] = 0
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
    for player in range(7):
        s.out_at[player] = NO_NUMBER
    s.decided = False
    for p in range(7):
        s.mission[p] = NO_MISSION
    for player in range(7):
        s.destroyed_by[player] = NO_PLAYER
    s.homeland = 0
    for continent in range(6):
        s.earmarked[continent] = 0
    s.held_its_card = False
    s.quiet_turns = 0
    s.rebels = 0
    build_indexes(s)


def quick_most_placed(s: State, p: Player, t: Territory) -> int:  # neutral_army.risk:53
    total = 0
    if candidates := EVERY_CONTINENT & ~(1 << CONTINENT_TABLE[t]):
        for c in members_of(candidates):
            total = total + s.earmarked[c]
            if total > LARGEST:
                raise RuleError("out-of-range", "neutral_army.risk:53", "`sum(earmarked[c] for c in Continent if c != continent(t))` is too large: numbers go no further from 0 than 9223372036854775807")
    return min(s.reserve[p], s.reserve[p] - total)


def quick_threat(s: State, p: Player, t: Territory) -> int:  # classic.risk:606
    found: Bool = False
    the_max = -9223372036854775807
    items: tuple[int, ...] = (0,)
    the_items: tuple[int, ...] = ()
    if candidates := NEIGHBOURS_TABLE[t] & ~s.owner_index[p]:
        for n in members_of(candidates):
            the_items += (s.armies[n],)
    if len(items) + len(the_items) > 1000:
        raise RuleError("out-of-range", "classic.risk:606", "`[0] + [armies[n] for n in adjoining(t) if not allied(p, o...` has more than the 1,000 items that a list can hold")
    other_items: tuple[int, ...] = (*items, *the_items)
    for each in other_items:
        the_max = the_max if the_max > each else each
        found = True
    if not found:
        raise RuleError("out-of-range", "classic.risk:606", "`max([0] + [armies[n] for n in adjoining(t) if not allied(...` has nothing to choose from")
    return the_max


def quick_foothold(s: State, p: Player, t: Territory) -> int:  # classic.risk:614
    total = 0
    owner_index = s.owner_index[p]
    for c in range(6):
        if TERRITORIES_TABLE[c] >> t & 1:
            total += 12 * (TERRITORIES_TABLE[c] & owner_index).bit_count() // (TERRITORIES_TABLE[c].bit_count() + 1)
    return total


def quick_inroad(s: State, p: Player, t: Territory) -> int:  # classic.risk:616
    found: Bool = False
    the_max = -9223372036854775807
    items: tuple[int, ...] = (-1,)
    the_items: tuple[int, ...] = ()
    if candidates := NEIGHBOURS_TABLE[t] & ~s.owner_index[p]:
        for n in members_of(candidates):
            the_items += (quick_foothold(s, p, n),)
    if len(items) + len(the_items) > 1000:
        raise RuleError("out-of-range", "classic.risk:616", "`[-1] + [foothold(p, n) for n in adjoining(t) if not allie...` has more than the 1,000 items that a list can hold")
    other_items: tuple[int, ...] = (*items, *the_items)
    for each in other_items:
        the_max = the_max if the_max > each else each
        found = True
    if not found:
        raise RuleError("out-of-range", "classic.risk:616", "`max([-1] + [foothold(p, n) for n in adjoining(t) if not a...` has nothing to choose from")
    return the_max


def quick_mission_deck(s: State) -> MissionSet:  # missions.risk:137
    members = 0
    for m in range(14):
        if m + 1 > 6 or ASKS_SOMETHING_TABLE[m]:
            members |= 1 << m
    return members


def deck_seen_by(s: State) -> PlayerSet:  # cards.risk:20
    return 0


def hand_seen_by(s: State, p: Player) -> PlayerSet:  # cards.risk:25
    return 1 << p


def mission_seen_by(s: State, p: Player) -> PlayerSet:  # missions.risk:34
    return 1 << p


def check_invariants(s: State) -> None:  # neutral_army.risk:3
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
                    raise RuleError("invariant-broken", "armies.risk:30", f"The invariant \"A held territory is never empty\" is broken for {TERRITORY.show(t)}: armies[{TERRITORY.show(t)}] is {s.armies[t]}")
    found = False
    for t in members_of(s.owner_index[NO_PLAYER]):
        if s.armies[t] != 0:
            found = True
            break
    if found:
        for t in members_of(s.owner_index[NO_PLAYER]):
            if s.armies[t] != 0:
                raise RuleError("invariant-broken", "armies.risk:33", f"The invariant \"Armies always have an owner\" is broken for {TERRITORY.show(t)}: armies[{TERRITORY.show(t)}] is {s.armies[t]}")
    total = 0
    for p in members_of(s.seats | 1 << NEUTRAL):
        total += s.hand[p].bit_count()
    members = 0
    for p in members_of(s.seats | 1 << NEUTRAL):
        members |= s.hand[p]
    if s.deck.bit_count() + s.discards.bit_count() + total != (s.deck | s.discards | members).bit_count():
        raise RuleError("invariant-broken", "cards.risk:28", "The invariant \"No card is in two places at once\" is broken")
    members = 0
    if candidates := s.seats & ~s.mission_index[NO_MISSION]:
        for p in members_of(candidates):
            value = s.mission[p]
            if value == NO_MISSION:
                raise RuleError("out-of-range", "missions.risk:62", "`mission[p]` is none, but must have a value here")
            members |= 1 << value
    if members.bit_count() != min(s.seats.bit_count(), quick_mission_deck(s).bit_count()) and s.round != 0:
        raise RuleError("invariant-broken", "missions.risk:61", f"The invariant \"Each player has a mission of their own\" is broken: round is {s.round}")
    if s.rebels != 0:
        raise RuleError("invariant-broken", "neutral_army.risk:296", f"The invariant \"No rebel outlasts the rebellion\" is broken: rebels is {s.rebels}")


def deploy_army_garrisoned_prompt(s: State, me: Player, p: Player) -> str:  # setting_up.risk:51
    return "Where do you add an army?"


def earn_card_card_wanted_prompt(s: State, me: Player) -> str:  # classic.risk:149
    return "Do you take a card?"


def battle_again_prompt(s: State, me: Player, source: Territory, target: Territory) -> str:  # classic.risk:219
    return f"Do you roll again, with {s.armies[source]} against {s.armies[target]}?"


def commit_attackers_attackers_prompt(s: State, me: Player, source: Territory, target: Territory) -> str:  # classic.risk:267
    return f"With how many dice do you attack {TERRITORY.show(target)}?"


def commit_defenders_defenders_prompt(s: State, me: Player, target: Territory) -> str:  # classic.risk:276
    return f"With how many dice do you defend {TERRITORY.show(target)} against {s.attacking_dice}?"


def move_in_occupiers_prompt(s: State, me: Player, source: Territory, target: Territory) -> str:  # classic.risk:342
    return f"How many armies move into {TERRITORY.show(target)}?"


def windfall_windfall_post_prompt(s: State, me: Player, t: Territory, open: TerritorySet) -> str:  # neutral_army.risk:89
    return f"Where does a bonus army for {TERRITORY.show(t)} go?"


def storm_defenders_prompt(s: State, me: Player, t: Territory) -> str:  # neutral_army.risk:328
    return f"With how many dice do you defend {TERRITORY.show(t)} against a rebel force of {s.rebels}?"


def reinforcing_trade_early_refusal(s: State, p: Player) -> str | None:  # classic.risk:89
    if s.placed:
        return "Sets are traded before any army is placed"
    return None


def reinforcing_trade_three_cards_refusal(s: State, p: Player) -> str | None:  # classic.risk:90
    if s.hand[p].bit_count() < 3:
        return "A set has three cards"
    return None


def reinforcing_trade_a_set_refusal(s: State, p: Player, first: Card, second: Card, third: Card) -> str | None:  # classic.risk:91
    if SYMBOL_TABLE[first] != NO_SYMBOL and SYMBOL_TABLE[second] != NO_SYMBOL and SYMBOL_TABLE[third] != NO_SYMBOL:
        value = SYMBOL_TABLE[first]
        if value == NO_SYMBOL:
            raise RuleError("out-of-range", "cards.risk:56", "`symbol(a)` is none, but must have a value here")
        the_value = SYMBOL_TABLE[second]
        if the_value == NO_SYMBOL:
            raise RuleError("out-of-range", "cards.risk:56", "`symbol(b)` is none, but must have a value here")
        other_value = SYMBOL_TABLE[third]
        if other_value == NO_SYMBOL:
            raise RuleError("out-of-range", "cards.risk:56", "`symbol(c)` is none, but must have a value here")
        if (1 << value | 1 << the_value | 1 << other_value).bit_count() == 2:
            return "The three cards must make a set"
    return None


def reinforcing_place_traded_refusal(s: State, p: Player) -> str | None:  # classic.risk:96
    if s.hand[p].bit_count() >= 5:
        return f"With {5} cards or more, you must trade a set first"
    return None


def reinforcing_finish_traded_refusal(s: State, p: Player) -> str | None:  # classic.risk:105
    if s.hand[p].bit_count() >= 5:
        return f"With {5} cards or more, you must trade a set first"
    return None


def reinforcing_finish_all_placed_refusal(s: State, p: Player) -> str | None:  # classic.risk:106
    found: Bool = False
    for t in members_of(s.owner_index[p]):
        result = quick_most_placed(s, p, t)
        if result >= 1:
            found = True
            break
    if found:
        return "You must place all your armies"
    return None


def attacking_attack_hostile_refusal(s: State, p: Player, source: Territory, target: Territory) -> str | None:  # classic.risk:206
    if s.owner[target] == p:
        return "You attack only other players"
    return None


def attacking_attack_garrison_refusal(s: State, p: Player, source: Territory) -> str | None:  # classic.risk:207
    if s.armies[source] <= 1:
        return "One army always stays behind"
    return None


def fortifying_options(s: State, p: Player) -> Iterator[int]:  # classic.risk:455
    found: Bool = False
    owner_index = s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            if 1 <= min(s.armies[source], s.armies[source] - 1) and (reachable_from(source, owner_index, NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source] & owner_index) & ~(1 << source) != 0:
                found = True
                break
    if found:
        yield 0
    yield 1


def fortifying_fortify_source_options(s: State, p: Player) -> Iterator[int]:  # classic.risk:459
    owner_index = s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            if 1 <= min(s.armies[source], s.armies[source] - 1) and (reachable_from(source, owner_index, NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source] & owner_index) & ~(1 << source) != 0:
                yield source


def fortifying_fortify_source_domain(s: State, p: Player) -> Iterator[int]:  # classic.risk:459
    yield from members_of(s.owner_index[p])


def fortifying_fortify_target_options(s: State, p: Player, source: Territory) -> Iterator[int]:  # classic.risk:459
    armies = s.armies[source]
    if candidates := (reachable_from(source, s.owner_index[p], NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source] & s.owner_index[p]) & ~(1 << source):
        for target in members_of(candidates):
            if 1 <= min(armies, armies - 1):
                yield target


def fortifying_fortify_target_domain(s: State, p: Player, source: Territory) -> Iterator[int]:  # classic.risk:459
    yield from members_of((reachable_from(source, s.owner_index[p], NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source] & s.owner_index[p]) & ~(1 << source))


def fortifying_fortify_amount_options(s: State, p: Player, source: Territory, target: Territory) -> Iterator[int]:  # classic.risk:460
    high = s.armies[source] - 1
    if high > s.armies[source]:
        high = s.armies[source]
    if high > 1 and high - 1 >= 1000000:
        raise RuleError("out-of-range", "classic.risk:460", f"From {1} to {high} is more than the 1,000,000 options that a choice can have")
    yield from range(1, high + 1)


def fortifying_fortify_amount_domain(s: State, p: Player, source: Territory, target: Territory) -> Iterator[int]:  # classic.risk:460
    high = s.armies[source]
    if high > 1 and high - 1 >= 1000000:
        raise RuleError("out-of-range", "classic.risk:460", f"From {1} to {high} is more than the 1,000,000 options that a choice can have")
    yield from range(1, high + 1)


def fortifying_fortify_garrison_refusal(s: State, p: Player, source: Territory, target: Territory, amount: int) -> str | None:  # classic.risk:461
    if s.armies[source] <= 1 or amount >= s.armies[source]:
        return "One army always stays behind"
    return None


def build_indexes(s: State) -> None:  # built in:1
    for value in range(8):
        s.owner_index[value] = 0
    for place in range(42):
        s.owner_index[s.owner[place]] ^= 1 << place
    for value in range(15):
        s.mission_index[value] = 0
    for place in range(7):
        s.mission_index[s.mission[place]] ^= 1 << place
    s.over_1_armies = 0
    for place in range(42):
        if s.armies[place] > 1:
            s.over_1_armies ^= 1 << place


# ---- The bots


def deploy_army_garrisoned_by_random(s: State, me: Player, p: Player) -> Territory:  # setting_up.risk:51
    if s.owner_index[p] == 0:
        raise RuleError("stuck", "setting_up.risk:51", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.owner_index[p]
    drawn = s.bot_pick(legal)
    return drawn


def deploy_army_garrisoned_by_baseline(s: State, me: Player, p: Player) -> Territory:  # setting_up.risk:51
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


def deploy_army_garrisoned_by_continental(s: State, me: Player, p: Player) -> Territory:  # setting_up.risk:51
    if s.owner_index[p] == 0:
        raise RuleError("stuck", "setting_up.risk:51", f"{PLAYER.show(me)} must choose, but has no legal choice")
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


def earn_card_card_wanted_by_random(s: State, me: Player) -> Bool:  # classic.risk:149
    drawn: Bool = s.bot_pick(EVERY_BOOL)
    return drawn


def earn_card_card_wanted_by_baseline(s: State, me: Player) -> Bool:  # classic.risk:149
    return True


def battle_again_by_random(s: State, me: Player, source: Territory, target: Territory) -> Bool:  # classic.risk:219
    drawn: Bool = s.bot_pick(EVERY_BOOL)
    return drawn


def battle_again_by_baseline(s: State, me: Player, source: Territory, target: Territory) -> Bool:  # classic.risk:219
    return True


def battle_again_by_cautious(s: State, me: Player, source: Territory, target: Territory) -> Bool:  # classic.risk:219
    liked = 1 << (s.armies[source] > s.armies[target])
    drawn: Bool = s.bot_pick(liked if liked != 0 else EVERY_BOOL)
    return drawn


def commit_attackers_attackers_by_random(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:267
    high = s.armies[source] - 1
    if high > 3:
        high = 3
    if 1 > high:
        raise RuleError("stuck", "classic.risk:267", f"{PLAYER.show(me)} must choose, but has no legal choice")
    drawn = s.toss(high)
    return 1 + drawn


def commit_attackers_attackers_by_baseline(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:267
    high = s.armies[source] - 1
    if high > 3:
        high = 3
    if 1 > high:
        raise RuleError("stuck", "classic.risk:267", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def commit_defenders_defenders_by_random(s: State, me: Player, target: Territory) -> int:  # classic.risk:276
    low = 2 if s.owner[target] == NEUTRAL else 1
    high = 2 if s.owner[target] == NEUTRAL else min(2, s.armies[target])
    if low > high:
        raise RuleError("stuck", "classic.risk:276", f"{PLAYER.show(me)} must choose, but has no legal choice")
    drawn = s.toss(high - low + 1)
    return low + drawn


def commit_defenders_defenders_by_baseline(s: State, me: Player, target: Territory) -> int:  # classic.risk:276
    low = 2 if s.owner[target] == NEUTRAL else 1
    high = 2 if s.owner[target] == NEUTRAL else min(2, s.armies[target])
    if low > high:
        raise RuleError("stuck", "classic.risk:276", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def move_in_occupiers_by_random(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:342
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:342", f"{PLAYER.show(me)} must choose, but has no legal choice")
    value = high - low + 1
    if value > LARGEST:
        raise RuleError("out-of-range", "classic.risk:333", "`armies[source] - 1` is too large: numbers go no further from 0 than 9223372036854775807")
    drawn = s.toss(value)
    return low + drawn


def move_in_occupiers_by_baseline(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:342
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:342", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def move_in_occupiers_by_cautious(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:342
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:342", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def move_in_occupiers_by_continental(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:342
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:342", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def move_in_occupiers_by_collector(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:342
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:342", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def windfall_windfall_post_by_random(s: State, me: Player, t: Territory, open: TerritorySet) -> Territory:  # neutral_army.risk:89
    if open == 0:
        raise RuleError("stuck", "neutral_army.risk:89", f"{PLAYER.show(me)} must choose, but has no legal choice")
    drawn = s.bot_pick(open)
    return drawn


def windfall_windfall_post_by_baseline(s: State, me: Player, t: Territory, open: TerritorySet) -> Territory:  # neutral_army.risk:89
    if open == 0:
        raise RuleError("stuck", "neutral_army.risk:89", f"{PLAYER.show(me)} must choose, but has no legal choice")
    members = 0
    others = EVERY_TERRITORY & ~s.owner_index[me]
    for windfall_post in members_of(open):
        if NEIGHBOURS_TABLE[windfall_post] & others != 0:
            members |= 1 << windfall_post
    drawn = s.bot_pick(members if members != 0 else open)
    return drawn


def storm_defenders_by_random(s: State, me: Player, t: Territory) -> int:  # neutral_army.risk:328
    low = 2 if s.owner[t] == NEUTRAL else 1
    high = 2 if s.owner[t] == NEUTRAL else min(2, s.armies[t])
    if low > high:
        raise RuleError("stuck", "neutral_army.risk:328", f"{PLAYER.show(me)} must choose, but has no legal choice")
    drawn = s.toss(high - low + 1)
    return low + drawn


def storm_defenders_by_baseline(s: State, me: Player, t: Territory) -> int:  # neutral_army.risk:328
    low = 2 if s.owner[t] == NEUTRAL else 1
    high = 2 if s.owner[t] == NEUTRAL else min(2, s.armies[t])
    if low > high:
        raise RuleError("stuck", "neutral_army.risk:328", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def reinforcing_trade_is_possible(s: State, p: Player) -> Bool:  # classic.risk:84
    if not s.placed and s.hand[p].bit_count() >= 3:
        found: Bool = False
        hand = s.hand[p]
        for first in members_of(s.hand[p]):
            the_found: Bool = False
            if candidates := hand & ~(1 << first):
                for second in members_of(candidates):
                    s.work += 8
                    if s.work > 5000000:
                        raise RuleError("endless", "classic.risk:88", "This goes on and on: it has not ended after far more steps than any round should take")
                    other_found: Bool = False
                    if candidates := hand & ~(1 << first | 1 << second):
                        for third in members_of(candidates):
                            if SYMBOL_TABLE[first] == NO_SYMBOL or SYMBOL_TABLE[second] == NO_SYMBOL or SYMBOL_TABLE[third] == NO_SYMBOL:
                                holds: Bool = True
                            else:
                                value = SYMBOL_TABLE[first]
                                if value == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:56", "`symbol(a)` is none, but must have a value here")
                                the_value = SYMBOL_TABLE[second]
                                if the_value == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:56", "`symbol(b)` is none, but must have a value here")
                                other_value = SYMBOL_TABLE[third]
                                if other_value == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:56", "`symbol(c)` is none, but must have a value here")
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


def reinforcing_place_is_possible(s: State, p: Player) -> Bool:  # classic.risk:84
    if s.hand[p].bit_count() < 5:
        found: Bool = False
        for target in members_of(s.owner_index[p]):
            result = quick_most_placed(s, p, target)
            if 1 <= result:
                found = True
                break
        holds: Bool = found
    else:
        holds = False
    return holds


def reinforcing_finish_is_possible(s: State, p: Player) -> Bool:  # classic.risk:84
    if s.hand[p].bit_count() < 5:
        found: Bool = False
        for t in members_of(s.owner_index[p]):
            result = quick_most_placed(s, p, t)
            if result >= 1:
                found = True
                break
        holds: Bool = not found
    else:
        holds = False
    return holds


def reinforcing_trade_at_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:84
    members = 0
    hand = s.hand[p]
    for first in members_of(s.hand[p]):
        found: Bool = False
        if candidates := hand & ~(1 << first):
            for second in members_of(candidates):
                s.work += 8
                if s.work > 5000000:
                    raise RuleError("endless", "classic.risk:88", "This goes on and on: it has not ended after far more steps than any round should take")
                the_found: Bool = False
                if candidates := hand & ~(1 << first | 1 << second):
                    for third in members_of(candidates):
                        if SYMBOL_TABLE[first] == NO_SYMBOL or SYMBOL_TABLE[second] == NO_SYMBOL or SYMBOL_TABLE[third] == NO_SYMBOL:
                            holds: Bool = True
                        else:
                            value = SYMBOL_TABLE[first]
                            if value == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:56", "`symbol(a)` is none, but must have a value here")
                            the_value = SYMBOL_TABLE[second]
                            if the_value == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:56", "`symbol(b)` is none, but must have a value here")
                            other_value = SYMBOL_TABLE[third]
                            if other_value == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:56", "`symbol(c)` is none, but must have a value here")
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
                raise RuleError("endless", "classic.risk:88", "This goes on and on: it has not ended after far more steps than any round should take")
            found = False
            if candidates := hand & ~(1 << drawn | 1 << second):
                for third in members_of(candidates):
                    if SYMBOL_TABLE[drawn] == NO_SYMBOL or SYMBOL_TABLE[second] == NO_SYMBOL or SYMBOL_TABLE[third] == NO_SYMBOL:
                        holds = True
                    else:
                        value = SYMBOL_TABLE[drawn]
                        if value == NO_SYMBOL:
                            raise RuleError("out-of-range", "cards.risk:56", "`symbol(a)` is none, but must have a value here")
                        the_value = SYMBOL_TABLE[second]
                        if the_value == NO_SYMBOL:
                            raise RuleError("out-of-range", "cards.risk:56", "`symbol(b)` is none, but must have a value here")
                        other_value = SYMBOL_TABLE[third]
                        if other_value == NO_SYMBOL:
                            raise RuleError("out-of-range", "cards.risk:56", "`symbol(c)` is none, but must have a value here")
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
                    raise RuleError("out-of-range", "cards.risk:56", "`symbol(a)` is none, but must have a value here")
                the_value = SYMBOL_TABLE[the_drawn]
                if the_value == NO_SYMBOL:
                    raise RuleError("out-of-range", "cards.risk:56", "`symbol(b)` is none, but must have a value here")
                other_value = SYMBOL_TABLE[third]
                if other_value == NO_SYMBOL:
                    raise RuleError("out-of-range", "cards.risk:56", "`symbol(c)` is none, but must have a value here")
                holds = (1 << value | 1 << the_value | 1 << other_value).bit_count() != 2
            if holds:
                members |= 1 << third
    other_drawn = s.bot_pick(members)
    return 0, drawn, the_drawn, other_drawn


def reinforcing_place_at_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:84
    members = 0
    for target in members_of(s.owner_index[p]):
        result = quick_most_placed(s, p, target)
        if 1 <= result:
            members |= 1 << target
    drawn = s.bot_pick(members)
    high = quick_most_placed(s, p, drawn)
    value = high - 1
    if value < -LARGEST:
        raise RuleError("out-of-range", "classic.risk:95", "`most_placed(p, target)` is too large: numbers go no further from 0 than 9223372036854775807")
    the_drawn = s.toss(value + 1)
    value = 1 + the_drawn
    if value > LARGEST:
        raise RuleError("out-of-range", "classic.risk:84", "`phase reinforcing(p: Player): > Before you place any army...` is too large: numbers go no further from 0 than 9223372036854775807")
    return 1, drawn, value, 0


def reinforcing_by_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:84
    action = -1
    best = -9223372036854775807
    ties = 0
    result: Bool = reinforcing_trade_is_possible(s, p)
    if result:
        best = 0
        ties = 1
        action = 0
    if 0 >= best:
        result = reinforcing_place_is_possible(s, p)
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
        result = reinforcing_finish_is_possible(s, p)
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
    if action == 0:
        return reinforcing_trade_at_random(s, p)
    if action == 1:
        return reinforcing_place_at_random(s, p)
    if action == 2:
        return 2, 0, 0, 0
    raise RuleError("stuck", "classic.risk:84", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_place_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:84
    members = 0
    for target in members_of(s.owner_index[p]):
        result = quick_most_placed(s, p, target)
        if 1 <= result:
            members |= 1 << target
    the_members = 0
    others = EVERY_TERRITORY & ~s.owner_index[p]
    for target in members_of(members):
        if NEIGHBOURS_TABLE[target] & others != 0:
            the_members |= 1 << target
    drawn = s.bot_pick(the_members if the_members != 0 else members)
    result = quick_most_placed(s, p, drawn)
    return 1, drawn, result, 0


def reinforcing_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:84
    action = -1
    result: Bool = reinforcing_trade_is_possible(s, p)
    if result:
        action = 0
    if action < 0:
        result = reinforcing_place_is_possible(s, p)
        if result:
            action = 1
    if action < 0:
        result = reinforcing_finish_is_possible(s, p)
        if result:
            action = 2
    if action == 0:
        return reinforcing_trade_at_random(s, p)
    if action == 1:
        return reinforcing_place_by_baseline(s, p)
    if action == 2:
        return 2, 0, 0, 0
    raise RuleError("stuck", "classic.risk:84", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_place_by_cautious(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:84
    chosen = 0
    best = -9223372036854775807
    ties = 0
    others = EVERY_TERRITORY & ~s.owner_index[p]
    for target in members_of(s.owner_index[p]):
        result = quick_most_placed(s, p, target)
        if 1 <= result:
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
    result = quick_most_placed(s, p, chosen)
    return 1, chosen, result, 0


def reinforcing_by_cautious(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:84
    action = -1
    result: Bool = reinforcing_trade_is_possible(s, p)
    if result:
        action = 0
    if action < 0:
        result = reinforcing_place_is_possible(s, p)
        if result:
            action = 1
    if action < 0:
        result = reinforcing_finish_is_possible(s, p)
        if result:
            action = 2
    if action == 0:
        return reinforcing_trade_at_random(s, p)
    if action == 1:
        return reinforcing_place_by_cautious(s, p)
    if action == 2:
        return 2, 0, 0, 0
    raise RuleError("stuck", "classic.risk:84", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_place_by_continental(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:84
    chosen = 0
    best = -9223372036854775807
    ties = 0
    for target in members_of(s.owner_index[p]):
        result = quick_most_placed(s, p, target)
        if 1 <= result:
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
    result = quick_most_placed(s, p, chosen)
    return 1, chosen, result, 0


def reinforcing_by_continental(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:84
    action = -1
    result: Bool = reinforcing_trade_is_possible(s, p)
    if result:
        action = 0
    if action < 0:
        result = reinforcing_place_is_possible(s, p)
        if result:
            action = 1
    if action < 0:
        result = reinforcing_finish_is_possible(s, p)
        if result:
            action = 2
    if action == 0:
        return reinforcing_trade_at_random(s, p)
    if action == 1:
        return reinforcing_place_by_continental(s, p)
    if action == 2:
        return 2, 0, 0, 0
    raise RuleError("stuck", "classic.risk:84", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_by_collector(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:84
    action = -1
    result: Bool = reinforcing_place_is_possible(s, p)
    if result:
        action = 1
    if action < 0:
        result = reinforcing_finish_is_possible(s, p)
        if result:
            action = 2
    if action < 0:
        result = reinforcing_trade_is_possible(s, p)
        if result:
            action = 0
    if action == 0:
        return reinforcing_trade_at_random(s, p)
    if action == 1:
        return reinforcing_place_by_baseline(s, p)
    if action == 2:
        return 2, 0, 0, 0
    raise RuleError("stuck", "classic.risk:84", f"{PLAYER.show(p)} must choose, but has no legal choice")


def attacking_attack_is_possible(s: State, p: Player) -> Bool:  # classic.risk:201
    found: Bool = False
    others = EVERY_TERRITORY & ~s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            if NEIGHBOURS_TABLE[source] & others != 0:
                found = True
                break
    return found


def attacking_attack_at_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:201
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


def attacking_by_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:201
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
    raise RuleError("stuck", "classic.risk:201", f"{PLAYER.show(p)} must choose, but has no legal choice")


def attacking_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:201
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
                        value = s.armies[source] - s.armies[target]
                        score = value if value >= 2 else -1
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
    raise RuleError("stuck", "classic.risk:201", f"{PLAYER.show(p)} must choose, but has no legal choice")


def attacking_by_cautious(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:201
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
    raise RuleError("stuck", "classic.risk:201", f"{PLAYER.show(p)} must choose, but has no legal choice")


def attacking_by_continental(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:201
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
    raise RuleError("stuck", "classic.risk:201", f"{PLAYER.show(p)} must choose, but has no legal choice")


def attacking_by_collector(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:201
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
                            raise RuleError("out-of-range", "classic.risk:629", "`1 + armies[target]` is too large: numbers go no further from 0 than 9223372036854775807")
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
    raise RuleError("stuck", "classic.risk:201", f"{PLAYER.show(p)} must choose, but has no legal choice")


def fortifying_fortify_is_possible(s: State, p: Player) -> Bool:  # classic.risk:455
    found: Bool = False
    owner_index = s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            if 1 <= min(s.armies[source], s.armies[source] - 1) and (reachable_from(source, owner_index, NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source] & owner_index) & ~(1 << source) != 0:
                found = True
                break
    return found


def fortifying_fortify_at_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:455
    members = 0
    owner_index = s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            if 1 <= min(s.armies[source], s.armies[source] - 1) and (reachable_from(source, owner_index, NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source] & owner_index) & ~(1 << source) != 0:
                members |= 1 << source
    drawn = s.bot_pick(members)
    legal = (reachable_from(drawn, s.owner_index[p], NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[drawn] & s.owner_index[p]) & ~(1 << drawn)
    the_drawn = s.bot_pick(legal)
    high = s.armies[drawn] - 1
    if high > s.armies[drawn]:
        high = s.armies[drawn]
    other_drawn = s.toss(high)
    value = 1 + other_drawn
    if value > LARGEST:
        raise RuleError("out-of-range", "classic.risk:455", "`phase fortifying(p: Player): > To end your turn, you may ...` is too large: numbers go no further from 0 than 9223372036854775807")
    return 0, drawn, the_drawn, value


def fortifying_by_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:455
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
    raise RuleError("stuck", "classic.risk:455", f"{PLAYER.show(p)} must choose, but has no legal choice")


def fortifying_fortify_by_baseline(s: State, p: Player, best_source: Territory, best_target: Territory) -> tuple[int, ...]:  # classic.risk:455
    amount = s.armies[best_source] - 1
    if amount > s.armies[best_source]:
        amount = s.armies[best_source]
    return 0, best_source, best_target, amount


def fortifying_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:455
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
    owner_index = s.owner_index[p]
    others = EVERY_TERRITORY & ~s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            at_most = s.armies[source]
            if at_most >= top:
                if candidates := (reachable_from(source, owner_index, NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source] & owner_index) & ~(1 << source):
                    for target in members_of(candidates):
                        score = s.armies[source] if NEIGHBOURS_TABLE[target] & others != 0 and NEIGHBOURS_TABLE[source] & others == 0 else -1
                        if score >= top and 1 <= min(s.armies[source], s.armies[source] - 1):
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
        return fortifying_fortify_by_baseline(s, p, best_source, best_target)
    if action == 1:
        return 1, 0, 0, 0
    raise RuleError("stuck", "classic.risk:455", f"{PLAYER.show(p)} must choose, but has no legal choice")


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


def sorted_rolls(count: int, sides: int) -> tuple[tuple[int, ...], ...]:
    """List every throw of a few dice, highest first. Empty where there are too many to list."""
    throws = product(range(1, sides + 1), repeat=count) if 0 < count <= 12 and sides**count <= 1296 else ()
    return tuple(tuple(sorted(throw, reverse=True)) for throw in throws)


SORTED_ROLLS: dict[int, tuple[tuple[int, ...], ...]] = {}  # by count << 10 | sides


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

    def is_for(self, choice: str) -> bool:
        return not self.actions and self.moves[0].name == choice

    def split(self, answer: Sequence[int]) -> tuple[Move, Sequence[int]]:
        return (self.moves[answer[0]], answer[1:]) if self.actions else (self.moves[0], answer)

    def is_complete(self, answer: Sequence[int]) -> bool:
        return len(answer) > (len(self.moves[answer[0]].stages) if self.actions and answer else 0)

    def shape_after(self, answer: Sequence[int]) -> Shape:
        if not self.actions:
            return self.moves[0].stages[len(answer)].shape
        return (
            self.moves[answer[0]].stages[len(answer) - 1].shape
            if answer
            else action_kind(tuple([move.name for move in self.moves]))
        )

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


@cache
def action_kind(names: tuple[str, ...]) -> Kind:
    return Kind("Action", names)


class AnyTime(NamedTuple):
    """A phase whose actions any player may take whenever the game waits."""

    question: Question
    run: Callable[[Any, int], Any]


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
                name = question.split(longer)[0].name
                raise IllegalMove(f"`{name}` is complete without {value!r}", question.place)
            shape = question.shape_after(longer)
            try:
                parsed = shape.parse(value)
            except ValueError:
                raise self._not_an_option(longer, repr(value)[:60], legal, spelt=True) from None
            was_legal = legal
            legal = legal and parsed in self.options(longer)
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
        """Return the first requirement that these values already break."""
        move, values = self.question.split(answer)
        found = first_broken(move, *self.position(), values)
        return IllegalMove(found[1], found[0].place, found[0].name) if found else None

    def _dead_end(self, answer: Sequence[int]) -> IllegalMove:
        """Explain a move that cannot be completed, by what stops the attempt that gets furthest."""
        move, values = self.question.split(answer)
        state, context = self.position()
        endings = islice(self._endings(list(answer)), MAX_TRIED)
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
    """Sum up the options. `spelt` gives each option as a program must write it, rather than as it reads."""
    if not options:
        return "There is none"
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
            return f"{spaced(self.phase).capitalize()}: choose an action"
        made = [self._question.shape_after(self._partial[:at]).show(value) for at, value in enumerate(self._partial)]
        return f"{', '.join([made[0].capitalize(), *made[1:]])}: choose the {spaced(self.choice)}"

    def label(self, option: Any) -> str:
        """Say how one of `legal_moves()` reads to a person."""
        shape = self._question.shape_after(self._partial)
        return shape.show(shape.parse(option))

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
        "armies", "attackers_roll", "attacking_dice", "conquered", "decided", "deck",
        "defenders_roll", "defending_dice", "destroyed_by", "discards", "earmarked", "hand",
        "held_its_card", "homeland", "mission", "mission_index", "out_at", "over_1_armies",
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
        self.owner: list[PlayerOrNone] = [0] * 42
        self.armies: list[int] = [0] * 42
        self.reserve: list[int] = [0] * 7
        self.deck: CardSet = 0
        self.discards: CardSet = 0
        self.hand: list[CardSet] = [0] * 7
        self.sets_traded: int = 0
        self.placed: Bool = 0
        self.conquered: Bool = 0
        self.attacking_dice: int = 0
        self.defending_dice: int = 0
        self.attackers_roll: tuple[int, ...] = ()
        self.defenders_roll: tuple[int, ...] = ()
        self.out_at: list[int] = [0] * 7
        self.decided: Bool = 0
        self.mission: list[MissionOrNone] = [0] * 7
        self.destroyed_by: list[PlayerOrNone] = [0] * 7
        self.homeland: TerritorySet = 0
        self.earmarked: list[int] = [0] * 6
        self.held_its_card: Bool = 0
        self.quiet_turns: int = 0
        self.rebels: int = 0
        self.owner_index: list[TerritorySet] = [0] * 8
        self.mission_index: list[PlayerSet] = [0] * 15
        self.over_1_armies: TerritorySet = 0


class RandomStrategy:
    deploy_army_garrisoned = deploy_army_garrisoned_by_random
    earn_card_card_wanted = earn_card_card_wanted_by_random
    battle_again = battle_again_by_random
    commit_attackers_attackers = commit_attackers_attackers_by_random
    commit_defenders_defenders = commit_defenders_defenders_by_random
    move_in_occupiers = move_in_occupiers_by_random
    windfall_windfall_post = windfall_windfall_post_by_random
    storm_defenders = storm_defenders_by_random
    reinforcing = reinforcing_by_random
    attacking = attacking_by_random
    fortifying = fortifying_by_random


class BaselineStrategy:
    deploy_army_garrisoned = deploy_army_garrisoned_by_baseline
    earn_card_card_wanted = earn_card_card_wanted_by_baseline
    battle_again = battle_again_by_baseline
    commit_attackers_attackers = commit_attackers_attackers_by_baseline
    commit_defenders_defenders = commit_defenders_defenders_by_baseline
    move_in_occupiers = move_in_occupiers_by_baseline
    windfall_windfall_post = windfall_windfall_post_by_baseline
    storm_defenders = storm_defenders_by_baseline
    reinforcing = reinforcing_by_baseline
    attacking = attacking_by_baseline
    fortifying = fortifying_by_baseline


class CautiousStrategy:
    deploy_army_garrisoned = deploy_army_garrisoned_by_baseline
    earn_card_card_wanted = earn_card_card_wanted_by_baseline
    battle_again = battle_again_by_cautious
    commit_attackers_attackers = commit_attackers_attackers_by_baseline
    commit_defenders_defenders = commit_defenders_defenders_by_baseline
    move_in_occupiers = move_in_occupiers_by_cautious
    windfall_windfall_post = windfall_windfall_post_by_baseline
    storm_defenders = storm_defenders_by_baseline
    reinforcing = reinforcing_by_cautious
    attacking = attacking_by_cautious
    fortifying = fortifying_by_baseline


class ContinentalStrategy:
    deploy_army_garrisoned = deploy_army_garrisoned_by_continental
    earn_card_card_wanted = earn_card_card_wanted_by_baseline
    battle_again = battle_again_by_baseline
    commit_attackers_attackers = commit_attackers_attackers_by_baseline
    commit_defenders_defenders = commit_defenders_defenders_by_baseline
    move_in_occupiers = move_in_occupiers_by_continental
    windfall_windfall_post = windfall_windfall_post_by_baseline
    storm_defenders = storm_defenders_by_baseline
    reinforcing = reinforcing_by_continental
    attacking = attacking_by_continental
    fortifying = fortifying_by_baseline


class CollectorStrategy:
    deploy_army_garrisoned = deploy_army_garrisoned_by_baseline
    earn_card_card_wanted = earn_card_card_wanted_by_baseline
    battle_again = battle_again_by_baseline
    commit_attackers_attackers = commit_attackers_attackers_by_baseline
    commit_defenders_defenders = commit_defenders_defenders_by_baseline
    move_in_occupiers = move_in_occupiers_by_collector
    windfall_windfall_post = windfall_windfall_post_by_baseline
    storm_defenders = storm_defenders_by_baseline
    reinforcing = reinforcing_by_collector
    attacking = attacking_by_collector
    fortifying = fortifying_by_baseline


PLAYER: Kind = Kind("Player", ("Red", "Blue", "Green", "Yellow", "Black", "Purple", "Neutral"))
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
MISSION: Kind = Kind("Mission", (
    "NorthAmericaAndAfrica", "NorthAmericaAndAustralia", "AsiaAndSouthAmerica",
    "AsiaAndAfrica", "EuropeSouthAmericaAndAnother", "EuropeAustraliaAndAnother",
    "WideEmpire", "StrongEmpire", "DestroyRed",
    "DestroyBlue", "DestroyGreen", "DestroyYellow",
    "DestroyBlack", "DestroyPurple",
), {"NorthAmericaAndAfrica": "North America and Africa", "NorthAmericaAndAustralia": "North America and Australia", "AsiaAndSouthAmerica": "Asia and South America", "AsiaAndAfrica": "Asia and Africa", "EuropeSouthAmericaAndAnother": "Europe, South America and any third", "EuropeAustraliaAndAnother": "Europe, Australia and any third"})
PLAYER_OR_NONE: Kind = Kind("Player or none", ("Red", "Blue", "Green", "Yellow", "Black", "Purple", "Neutral", "none"))
MISSION_OR_NONE: Kind = Kind("Mission or none", (
    "NorthAmericaAndAfrica", "NorthAmericaAndAustralia", "AsiaAndSouthAmerica",
    "AsiaAndAfrica", "EuropeSouthAmericaAndAnother", "EuropeAustraliaAndAnother",
    "WideEmpire", "StrongEmpire", "DestroyRed",
    "DestroyBlue", "DestroyGreen", "DestroyYellow",
    "DestroyBlack", "DestroyPurple", "none",
))

State.messages = {
    "{p}'s mission: {drawn}": Message("missions.risk:146", "set_up", ("", "'s mission: ", ""), (("p", PLAYER), ("drawn", MISSION)), ("set_up",)),
    "That is to hold {continent_group(drawn)}": Message("missions.risk:148", "set_up", ("That is to hold ", ""), (("continent_group(drawn)", SetOf(CONTINENT)),), ("set_up",)),
    "That cannot be done, so {p} is to hold {mission_territories(drawn)} territories instead": Message("missions.risk:150", "set_up", ("That cannot be done, so ", " is to hold ", " territories instead"), (("p", PLAYER), ("mission_territories(drawn)", Numbers())), ("set_up",)),
    "{p} takes {t}": Message("setting_up.risk:38", "claim_territory", ("", " takes ", ""), (("p", PLAYER), ("t", TERRITORY)), ("set_up", "share_out", "deal_territories", "claim_territory")),
    "{p} adds an army to {garrisoned}": Message("setting_up.risk:53", "deploy_army", ("", " adds an army to ", ""), (("p", PLAYER), ("garrisoned", TERRITORY)), ("set_up", "deploy", "deploy_army")),
    "{p} draws a card": Message("cards.risk:43", "take_card", ("", " draws a card"), (("p", PLAYER),), ("play_round", "turn", "earn_card", "draw_card", "take_card")),
    "{p} draws {c}": Message("cards.risk:44", "take_card", ("", " draws ", ""), (("p", PLAYER), ("c", CARD)), ("play_round", "turn", "earn_card", "draw_card", "take_card")),
    "{p} trades {cards}": Message("cards.risk:82", "hand_in", ("", " trades ", ""), (("p", PLAYER), ("cards", SetOf(CARD))), ("play_round", "turn", "reinforcing", "reinforcing.trade", "hand_in")),
    "The set brings {p} {price} armies": Message("cards.risk:89", "reward_set", ("The set brings ", " ", " armies"), (("p", PLAYER), ("price", Numbers())), ("play_round", "turn", "reinforcing", "reinforcing.trade", "hand_in", "reward_set")),
    "{t} is pictured, and gains {extra}": Message("cards.risk:104", "reward_picture", ("", " is pictured, and gains ", ""), (("t", TERRITORY), ("extra", Numbers())), ("play_round", "turn", "reinforcing", "reinforcing.trade", "hand_in", "reward_set", "reward_pictures", "reward_picture")),
    "Round {round}: it is {p}'s turn": Message("classic.risk:27", "turn", ("Round ", ": it is ", "'s turn"), (("round", Numbers(0)), ("p", PLAYER)), ("play_round", "turn")),
    "{p} receives {income} armies": Message("classic.risk:77", "collect_income", ("", " receives ", " armies"), (("p", PLAYER), ("income", Numbers())), ("play_round", "turn", "collect_income")),
    "{p} places {amount} on {target}": Message("classic.risk:100", "reinforcing.place", ("", " places ", " on ", ""), (("p", PLAYER), ("amount", Numbers()), ("target", TERRITORY)), ("play_round", "turn", "reinforcing", "reinforcing.place")),
    "{p} attacks {target} from {source}": Message("classic.risk:208", "attacking.attack", ("", " attacks ", " from ", ""), (("p", PLAYER), ("target", TERRITORY), ("source", TERRITORY)), ("play_round", "turn", "attacking", "attacking.attack")),
    "{owner[source]} rolls {attackers_roll}": Message("classic.risk:286", "roll_for_attack", ("", " rolls ", ""), (("owner[source]", Maybe(PLAYER)), ("attackers_roll", ListOf(Numbers()))), ("play_round", "turn", "attacking", "attacking.attack", "battle", "clash", "roll_for_attack")),
    "{owner[target]} rolls {defenders_roll}": Message("classic.risk:294", "roll_for_defence", ("", " rolls ", ""), (("owner[target]", Maybe(PLAYER)), ("defenders_roll", ListOf(Numbers()))), ("play_round", "turn", "attacking", "attacking.attack", "battle", "clash", "roll_for_defence")),
    "{t} loses an army, leaving {armies[t]}": Message("classic.risk:320", "lose_army", ("", " loses an army, leaving ", ""), (("t", TERRITORY), ("armies[t]", Numbers(0)))),
    "{p} conquers {target}": Message("classic.risk:325", "conquer", ("", " conquers ", ""), (("p", PLAYER), ("target", TERRITORY)), ("play_round", "turn", "attacking", "attacking.attack", "battle", "conquer")),
    "{p} moves {amount} from {source} to {target}": Message("classic.risk:351", "transfer", ("", " moves ", " from ", " to ", ""), (("p", PLAYER), ("amount", Numbers()), ("source", TERRITORY), ("target", TERRITORY))),
    "{loser} is out of the game": Message("classic.risk:509", "put_out", ("", " is out of the game"), (("loser", PLAYER),)),
    "{own_seats(p)} win": Message("classic.risk:549", "declare_victory", ("", " win"), (("own_seats(p)", SetOf(PLAYER)),)),
    "{p} wins": Message("classic.risk:551", "declare_victory", ("", " wins"), (("p", PLAYER),)),
    "{p}'s mission is fulfilled: {revealed(mission[p])}": Message("missions.risk:68", "check_mission", ("", "'s mission is fulfilled: ", ""), (("p", PLAYER), ("revealed(mission[p])", Maybe(MISSION)))),
    "Neutral receives {amount} armies in {c}": Message("neutral_army.risk:217", "recruit", ("Neutral receives ", " armies in ", ""), (("amount", Numbers(0)), ("c", CONTINENT))),
    "A rebel force of {rebels} rises against {t}": Message("neutral_army.risk:326", "storm", ("A rebel force of ", " rises against ", ""), (("rebels", Numbers(0)), ("t", TERRITORY))),
    "The rebels roll {attack_dice}, and {owner[t]} rolls {defence_dice}": Message("neutral_army.risk:332", "storm", ("The rebels roll ", ", and ", " rolls ", ""), (("attack_dice", ListOf(Numbers())), ("owner[t]", Maybe(PLAYER)), ("defence_dice", ListOf(Numbers())))),
    "The rebels take {t}": Message("neutral_army.risk:341", "overthrow", ("The rebels take ", ""), (("t", TERRITORY),)),
}

State.steps = {
    "garrison_with": "garrison_with",
    "after_set_up": "set_up",
    "set_up": "set_up",
    "share_out": "share_out",
    "deal_territories": "deal_territories",
    "claim_territory": "claim_territory",
    "deploy": "deploy",
    "deploy_army": "deploy_army",
    "draw_card": "draw_card",
    "after_take_card": "take_card",
    "take_card": "take_card",
    "discard_hand": "discard_hand",
    "after_hand_in": "hand_in",
    "hand_in": "hand_in",
    "reward_set": "reward_set",
    "reward_pictures": "reward_pictures",
    "reward_picture": "reward_picture",
    "after_play_round": "play_round",
    "play_round": "play_round",
    "before_turn": "turn",
    "turn": "turn",
    "after_collect_income": "collect_income",
    "collect_income": "collect_income",
    "reinforcing": "reinforcing",
    "after_reinforcing_trade_in_neutral_army": "reinforcing.trade",
    "after_reinforcing_trade_in_secret_missions": "reinforcing.trade",
    "reinforcing_trade": "reinforcing.trade",
    "reinforcing_place_itself": "reinforcing.place",
    "after_reinforcing_place_in_neutral_army": "reinforcing.place",
    "after_reinforcing_place_in_secret_missions": "reinforcing.place",
    "reinforcing_place": "reinforcing.place",
    "reinforcing_finish_itself": "reinforcing.finish",
    "after_reinforcing_finish": "reinforcing.finish",
    "reinforcing_finish": "reinforcing.finish",
    "earn_card": "earn_card",
    "attacking": "attacking",
    "after_attacking_attack": "attacking.attack",
    "attacking_attack": "attacking.attack",
    "attacking_stop_itself": "attacking.stop",
    "after_attacking_stop": "attacking.stop",
    "attacking_stop": "attacking.stop",
    "battle": "battle",
    "clash": "clash",
    "commit_attackers": "commit_attackers",
    "commit_defenders": "commit_defenders",
    "roll_for_attack": "roll_for_attack",
    "roll_for_defence": "roll_for_defence",
    "turn_attack_die": "turn_attack_die",
    "turn_defence_die": "turn_defence_die",
    "settle_clash": "settle_clash",
    "lose_army": "lose_army",
    "before_conquer": "conquer",
    "after_conquer": "conquer",
    "conquer": "conquer",
    "move_in": "move_in",
    "transfer": "transfer",
    "draw_up": "draw_up",
    "fortifying": "fortifying",
    "fortifying_fortify_itself": "fortifying.fortify",
    "after_fortifying_fortify": "fortifying.fortify",
    "fortifying_fortify": "fortifying.fortify",
    "fortifying_skip_itself": "fortifying.skip",
    "after_fortifying_skip": "fortifying.skip",
    "fortifying_skip": "fortifying.skip",
    "before_eliminate": "eliminate",
    "eliminate": "eliminate",
    "put_out": "put_out",
    "vacate": "vacate",
    "eliminate_by_nobody": "eliminate_by_nobody",
    "check_survivors": "check_survivors",
    "after_inherit_cards": "inherit_cards",
    "inherit_cards": "inherit_cards",
    "check_victory": "check_victory",
    "declare_victory": "declare_victory",
    "check_mission": "check_mission",
    "raise_to_starting_number": "raise_to_starting_number",
    "windfall": "windfall",
    "neutral_turn": "neutral_turn",
    "answer_trade": "answer_trade",
    "recruit": "recruit",
    "add_neutrals": "add_neutrals",
    "rebellion": "rebellion",
    "storm": "storm",
    "overthrow": "overthrow",
    "fortify_strongholds": "fortify_strongholds",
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
    Field("mission", "mission", (PLAYER,), Maybe(MISSION), seen_by=mission_seen_by),
    Field("destroyed_by", "destroyed_by", (PLAYER,), Maybe(PLAYER)),
    Field("homeland", "homeland", (), SetOf(TERRITORY)),
    Field("earmarked", "earmarked", (CONTINENT,), Numbers(0)),
    Field("held_its_card", "held_its_card", (), BOOL),
    Field("quiet_turns", "quiet_turns", (), Numbers(0)),
    Field("rebels", "rebels", (), Numbers(0)),
    Field("owner index", "owner_index", (PLAYER_OR_NONE,), SetOf(TERRITORY)),
    Field("mission index", "mission_index", (MISSION_OR_NONE,), SetOf(PLAYER)),
    Field("over 1 armies", "over_1_armies", (), SetOf(TERRITORY)),
)

ASK_GARRISONED = Question(0, "deploy_army.garrisoned", "setting_up.risk:51", "deploy_army_garrisoned", (PLAYER, PLAYER), (
    Move("garrisoned", (
        Stage("garrisoned", "setting_up.risk:51", TERRITORY, options_for_garrisoned, options_for_garrisoned),
    )),
), width=1, prompt=deploy_army_garrisoned_prompt)

ASK_CARD_WANTED = Question(1, "earn_card.card_wanted", "classic.risk:149", "earn_card_card_wanted", (PLAYER,), (
    Move("card_wanted", (
        Stage("card_wanted", "classic.risk:149", BOOL, options_for_card_wanted, options_for_card_wanted),
    )),
), width=1, prompt=earn_card_card_wanted_prompt)

ASK_AGAIN = Question(2, "battle.again", "classic.risk:219", "battle_again", (PLAYER, TERRITORY, TERRITORY), (
    Move("again", (
        Stage("again", "classic.risk:219", BOOL, options_for_again, options_for_again),
    )),
), width=1, prompt=battle_again_prompt)

ASK_ATTACKERS = Question(3, "commit_attackers.attackers", "classic.risk:267", "commit_attackers_attackers", (PLAYER, TERRITORY, TERRITORY), (
    Move("attackers", (
        Stage("attackers", "classic.risk:268", Numbers(), options_for_attackers, options_for_attackers),
    )),
), width=1, prompt=commit_attackers_attackers_prompt)

ASK_DEFENDERS = Question(4, "commit_defenders.defenders", "classic.risk:276", "commit_defenders_defenders", (PLAYER, TERRITORY), (
    Move("defenders", (
        Stage("defenders", "classic.risk:277", Numbers(), options_for_defenders, options_for_defenders),
    )),
), width=1, prompt=commit_defenders_defenders_prompt)

ASK_OCCUPIERS = Question(5, "move_in.occupiers", "classic.risk:342", "move_in_occupiers", (PLAYER, TERRITORY, TERRITORY), (
    Move("occupiers", (
        Stage("occupiers", "classic.risk:343", Numbers(), options_for_occupiers, options_for_occupiers),
    )),
), width=1, prompt=move_in_occupiers_prompt)

ASK_WINDFALL_POST = Question(6, "windfall.windfall_post", "neutral_army.risk:89", "windfall_windfall_post", (PLAYER, TERRITORY, SetOf(TERRITORY)), (
    Move("windfall_post", (
        Stage("windfall_post", "neutral_army.risk:89", TERRITORY, options_for_windfall_post, options_for_windfall_post),
    )),
), width=1, prompt=windfall_windfall_post_prompt)

THE_ASK_DEFENDERS = Question(7, "storm.defenders", "neutral_army.risk:328", "storm_defenders", (PLAYER, TERRITORY), (
    Move("defenders", (
        Stage("defenders", "neutral_army.risk:329", Numbers(), the_options_for_defenders, the_options_for_defenders),
    )),
), width=1, prompt=storm_defenders_prompt)

REINFORCING_MOVE = Question(8, "reinforcing", "classic.risk:84", "reinforcing", (PLAYER,), (
    Move("trade", (
        Stage("first", "classic.risk:88", CARD, legal_first_to_trade, trade_options_for_first),
        Stage("second", "classic.risk:88", CARD, legal_second_to_trade, trade_options_for_second),
        Stage("third", "classic.risk:88", CARD, legal_third_to_trade, trade_options_for_third),
    ), (
        Guard("early", "classic.risk:89", 0, reinforcing_trade_early_refusal),
        Guard("three_cards", "classic.risk:90", 0, reinforcing_trade_three_cards_refusal),
        Guard("a_set", "classic.risk:91", 3, reinforcing_trade_a_set_refusal),
    )),
    Move("place", (
        Stage("target", "classic.risk:95", TERRITORY, legal_target_to_place, place_options_for_target),
        Stage("amount", "classic.risk:95", Numbers(), place_options_for_amount, place_options_for_amount),
    ), (
        Guard("traded", "classic.risk:96", 0, reinforcing_place_traded_refusal),
    )),
    Move("finish", (
    ), (
        Guard("traded", "classic.risk:105", 0, reinforcing_finish_traded_refusal),
        Guard("all_placed", "classic.risk:106", 0, reinforcing_finish_all_placed_refusal),
    )),
), width=4, actions=legal_actions_in_reinforcing)

ATTACKING_MOVE = Question(9, "attacking", "classic.risk:201", "attacking", (PLAYER,), (
    Move("attack", (
        Stage("source", "classic.risk:205", TERRITORY, legal_source_to_attack, attack_options_for_source),
        Stage("target", "classic.risk:205", TERRITORY, legal_target_to_attack, attack_options_for_target),
    ), (
        Guard("hostile", "classic.risk:206", 2, attacking_attack_hostile_refusal),
        Guard("garrison", "classic.risk:207", 1, attacking_attack_garrison_refusal),
    )),
    Move("stop", (
    )),
), width=3, actions=legal_actions_in_attacking)

FORTIFYING_MOVE = Question(10, "fortifying", "classic.risk:455", "fortifying", (PLAYER,), (
    Move("fortify", (
        Stage("source", "classic.risk:459", TERRITORY, fortifying_fortify_source_options, fortifying_fortify_source_domain),
        Stage("target", "classic.risk:459", TERRITORY, fortifying_fortify_target_options, fortifying_fortify_target_domain),
        Stage("amount", "classic.risk:460", Numbers(), fortifying_fortify_amount_options, fortifying_fortify_amount_domain),
    ), (
        Guard("garrison", "classic.risk:461", 3, fortifying_fortify_garrison_refusal),
    )),
    Move("skip", (
    )),
), width=4, actions=fortifying_options)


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
        PublicRule("continent_group", (MISSION,), SetOf(CONTINENT), continent_group),
        PublicRule("mission_size", (MISSION,), Maybe(Numbers()), mission_size),
    ),
    phases=("reinforcing", "attacking", "fortifying"),
    questions=(
        ASK_GARRISONED, ASK_CARD_WANTED, ASK_AGAIN, ASK_ATTACKERS, ASK_DEFENDERS,
        ASK_OCCUPIERS, ASK_WINDFALL_POST, THE_ASK_DEFENDERS, REINFORCING_MOVE, ATTACKING_MOVE,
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
    is_unattended=is_unattended,
)


class Game(BaseGame):
    rules = RULES
    # The specs, compressed. Each saved position holds them, and so can go on under these very rules.
    edition = Edition("1873d5f908b01aa7", (
        "QlpoOTFBWSZTWUNoHkEAn4d/gGVEAgB7////v///rv////5ga375q+63k9aSKSpFn3b0+tfN7tc4gFaA9A9AAHfYAA0dACqfVKUH07KcD6Xi"
        "j6aA9s9V7YDTAAAJrPbA9Hr075qXtT6NdG1um7YIC2AbWrQAAAAAB919769Dpq2NJJHrVrPvjQdvuN2fQfe7vc331ie8vqbl04bS2gS1KhU7"
        "u7Rocqa61Ul58PoF6wvHO3bBo9vPea+vvPd6DJW2R9btVjdncU1OTdtsF3XahdY7cukuDIzWsQLrHIc5jJm2UXWXZdhznbnbQKHPnxpt6C9r"
        "X1XOcvm3cWm2u8ppoa6dAuKzbe9XrnnvgaZCAgIIBAjCmJlMamoaNGgBkABpiAJTQCIkiSnhR+qHlPFBoNABkAAAAAABIIkSaTQU1AD0g9R6"
        "R6gZDNQaAAAAAAJNKECRPU0wmpPUjeqbUTZoGqYGgQYmgADIBgRIiE0CE0wJqaaBpNNNCnk0Q9IBoAPUMho2KCTUQghGiFM0n6mkeKZR5QNq"
        "HqNDQAAAaaADUFRUf4Ht/bQqKH9kkUVJEAJH/gff+pWv5fd8pw4P8OT3fPCZ/N/Xk5A/Pk+sDZUVQYqqosUCLCPkQMYIf/M+J8H9P1+vn+7s"
        "z6H6/8/y0H5H+v8h+0uH8/bE+NG90xtIeWLeydq9EMEkkF6zaw8PdkdmL+ari2e1l64/2684zUpJ/2Ud8x47sSJFy1O3t27/KO3fXPhtoCL4"
        "jrA3b+UkMQP7iiVBOfpPrDJlBiRWIgsMsWQVEolR9S6X4z6P0XexP/nlJtheEBdIBbF3j4yIMNCKLBSOSkzD8Cihxcb9/Xz9/T51+5ePL9TF"
        "BWjp6if5c2p/HAWItdRnBxS6eXzFVV6kXyr8vuOt8L7cxbri521XI1LNyZzLKhhKXmaFmpcVqDmVOQ8TyRePx+c2H7fVzkFT2yWJl5RVrF7X"
        "NxIUSDnHZE0m9TSyiFVVlLGKYpbxdWg2V73NYfMxu9dr7XytQa1WmNdGbq1EVYMZLSd2FYqYPCs5+Nwv4O2yyKiRSSC3iO4s/GnPQccdetn7"
        "dVVc4i+A+c3alu1aQc2peczI2B6nvK0l3jt93sb3Hq9xQcI2t925XqcuhZXo6pWcQykJ4h4pV3edxXVgQxPCZFEMF2HT5wA3YCWHelXBI+/b"
        "gvtxCjk88dZ2v27XfK8zxH5V7uVJVwqe35HuT7HnfInkW78R3Mnt98XFeD8vjuOSjfOYTbZu0VMxXizeQk+Zj7dUbw5EPGKCcnOLA9tWQO6Z"
        "AkkAHt2cDtAbTm+2q32rQhxtim8wubKHIV1YxnmNKaTSuhYEDrwm3hhHIRLCptnbh98VfXaj7jDixh4weIoJh6hTsNv3ncKm6mPY5Oup3pzp"
        "itaWO/fyGfGY7lDkt37wwHTzSIIIJDIIsEwnppstX5jjiBFKpV56l7dZh3g0kqxL9TD4BtSwfKiaysK1in4jIq5t+TExPC+13YOOr7d1C3sq"
        "ouqeeMszFvCuVu7Uqeb1+VyXFMKZvkX3HFlwZTPcjOx1ALdOiHm+LWwcneDPFFqp4taLb1eKmheuxGPmY5sXBrm1GUYq2o1ZxbGx97yKgrsy"
        "SRa2LVIe0CliKUwburTe6J7bdRtzjOl876xtXWsGRMMS6mXe8qFs9XCN5rSkiKb1l2V3UUwqOXevPknK5GX1Ze96dNrmO9/X5Pgbisv5se9H"
        "8xQvnzbl+RMyQlsd2LpdmrUzTQrMeHqp6iZzO0XHUr5DuylbE7v9fOd462DyO98Lje8nbf3j1ouSzj4fcIVpZ6NHcsmUIOg8OzIsiwcx0sDH"
        "zvzps4Jxmy4bZoRkNCTdRkB2/EV77SjgTrvt9uJDpz+1ZceqZb6wVr8W8xLeyE5VX0TaW1fSy092zGsfmN+lXlvWt6UzfyCl3XHtxqVrgytU"
        "kNkuxHt0QxWKp8M7UmdYtIsEVjnFFMFAblLBiNaQWVJUhWLWO9Pgn7uKYO9F0TVcWFixHQigpUBop2suCikRgqP3q6WGGS0Mvv+xRUVD6Dq7"
        "BihGQ+wDNOsHnk+M93DLcKnA7MWyK+ak80wVvIB/rLMmSxGJtnXWqZPqqtyaUWScWHAjGF33SiozxycD+21XwSpe/wx37Uee2OnW4XhOnSob"
        "DCkMuHY1GjIgq1HSWQwlFQUHKZHUeN2YbmBSnf+zAr3QGRTDri2BqQeOq4hg3lr/XXPbW9hzs/TtMmvFIrIKTbizMN6A8ttzfPhYSY8KiCwX"
        "fWjz59BkBSB2tjAeXr+P4onhsgwOMH7uYp4MyZLzk1KgdTzEvxqdE0jii+nSxOd/DpZqJM9iBbaSshRkJjiTw2pVpbU5wdUivYq20MzAM4s+"
        "xhDYNq1JYgm5P0WcxK8Fpb1ZgwJGChC7d0gfOVpV3ZT4IB4hWNnULX4CthTys7OK3lQwpMWDuPX3K0Lve4cBXcOMaXezH5iUR1+RGv+eX7ln"
        "0el8xvUlzAmlvHa3Irr+OnfLmweRGWl6RCxOK0H2PH1dzYHNuEJ0NAhS3ONH10s9NeoTnhTH7vXaAdzny9juUXHgZiGcWxzA0iutrWVS815j"
        "0d6XDyKzRCT7eoFra65wPchXYYtTV9QissSbB7OOy3kPioolq4wxfdVfTIUzS2iDMpew/t32607Xt/+8gmk2003UbVr8qdsqdKAi9uyiwXS0"
        "C+nRLKCSQ87bV0o1CDaN4Ver6vSlhW4rGmib3lkGttmz3y1/CaxPb6eYaARo0kVP0MAfXwj8Ptj60/AyjM/jzAtL9XmjfLUcEPfPi7rkPNaf"
        "dwI6HoW1gaaPDX80PHRlrVAUA5QC5xO9umnYyKXuJTfQEQQRum9uyjfx3lw3389K/cXAg/ieLJu94tnqy7TEfomA/PsOKpv+hRVch1cX+ulD"
        "rThxY8jESKU/+TUfTRDpdtXQugedwSSWJAUEUUYKqRuqfVYh6vw6+BtjOv0NZHY0F0f7KzztcaDohetC6d3DeAIHY2fvxd3dT26fe8Ak1BZE"
        "WxjxefqsjwrUedNIxegI7ydfOdK1JSpb5aEChG9lyvwf7HbCNsuCLcuHWs1kfY66xagx1OORK3bibw48OIL4u9pKi7A23Foe7uS6fwYiHomC"
        "NlEiFREHvKB0yR4vDXEiSgv8iVemmAQYuqB/fd8TvYPJ9TQC4QwASzoAhaIX5+30/Z83+vzP2k/aiUfmP0iDeUbRCM3mKVG39m3X2Xcg8+TE"
        "R3BccUXD8DSmT6TJf7KwbbUX5fHdTKM2NZ7a++9TjAmKh9KPSMHc+lHH30liJCAkhxJI+u/y4kUWyb5MX9/DjZhLTd2Ci4ehbJ0noSHf42D8"
        "PLzuh+XRp5agu9NDpGuz3I25IwbXeILX2yEBAfdBF4+eZGhzV9tQ98cx12z1tKYyOYvQCW/ZpNDr+p/J+z7hxvbQuQCEDbiuA6/g/5kW8Vxh"
        "QDthlKUYLh0EQs0WTGT/OZ8pzGJuHEZGMv5PQmJCZy0In5M3p0u1x7lJoNc4lhhlW/Rcdb8bZX7C9gZAHZhF6NDr8SuPBnFfBntlyDOJjys1"
        "T6eg3rFyBO+IwJ/dEDhbu1yy4yL/nIgntI0uTuc8yDotB2Ar+g48KdMshF7K8c07xQ0Yhc2NCdyhF6PMk/u+3zJ0P316FwY17PB6/cPyL2mX"
        "mdrAjeehz9aPS4XDUMJ+9LgVR7ls2l/ErAvANqCYYSSQJn91ddIkwUTePF2i6JDSQLsVUIleZcR8J3rTyI+GO/SnsPTxA7G2lyOnQCYCVS5Y"
        "W/JR6bu7r8uzs8Cf090+0jt236T10oONbrpBHRNgEeotNCGvQPxLTCrbT/GPMVxWvpdWnOI4FvvOK5f4gIQI91sFevxvttcepFgQA7ShuOmn"
        "4kO+uo1i1ofBXM+4z1FzqO8Y7bH5p411/F1cdQO+zIXe+zIi9elKUmw/B/tNDxQX2KCBiBq2sAvq/7+t3YW8zm/I8zggLVAr73HaLXIH780s"
        "0cMmZLTor10Aj2+rhE1QEG1uLDromeRblBeHk4xYraLOX9W5i1/g/x9trjFGEkQ/6JyNoRFPvr91c1HA0pMOUSD8ErgQOp0hzbSarqMNNLQ3"
        "k9uqIKZzr3kPceH6ib9alxalG+AOiV3TgLx1K5cPQ8k9tiKzhhFmaXw/LCv4SXHPRgjj4KZ4AUPmkHQ4GCIful3qLtwCBLycHBU8V87/Krzo"
        "g9s/DQR6rXnnCoQYdbxRXshOlHgGjmaUl5+6lTd4aBHy8bQLphVwgLkG2X+LRu6ToOAeYR5ikCmxMMnpni9EYdUO9eI1w6W/agFaCKaJ0RU2"
        "3ITDWX2vJ8N6xbT3jBQBIqCHMalLcIAhiMWfACOjvUtSwLI1uOAIpIywwyPyU8nedRqNGkVkQV1jc8kQCLfp2Q6A3FIa2Oh2wCiG3q3BDHm7"
        "D89kBI/HLdNIcA8bqobOoD+Dja6seDxFeWyxxaPn1VNUxLSk9St3e0B5ZRT0zEd3dgdAm4G7vYB3uBQzo6uCij3rEGoibwPCmaV6jBapLXro"
        "AcDMNapNOgsQNeaZ5Fx16bG0Ag+iXQ3FtXbnWXELTaN+Z5BkUK85CqZkA6gClEGkEMkmoWJaaMS27eZCpzVQaGQlw4qKmXp3ryUllt2Fw2fp"
        "m3QxR3CLDavf37ACpAGjbjxjAzPJYJkej68WexwLm6gO15hO8aWzNXmK0Tszt7a30mEy4YuhN0vPrxiulUmKcaYerJge6TjTAOzx2tDEQ9Rg"
        "0HEYg/N8VjdWmt9MTTUrYMNfoyJ0gYM85eLF/1oKs+37k/zI/AWAq5+iQhUcEYXP6ZD9iOM1BA8DYFyjh+KnujTu4pQZs300XnTbma1WPdHn"
        "b57hjE9h8QfoUtN9Z0eQxNHLBoqH2Gg4+GwIL5Vag2aIIfRPr8Bu8yKAsS2wQdwoq4QQn2oJoueNtgLPcOrPJ+UvJQhGECS5UhBQJUy20Vcv"
        "+3+AH4/nWnfydN2+uPAjdde46q4xTNK+PlVnwrsaxRugU5u0YXgvDwxQckkPCVLX+s/TdEgYMg9XXTVj59M2l/gAKlgPXFKBpFBPPD8dqEVJ"
        "IIsNwZkdH1bZZ1VF1aPXOxuCJm217RhubV9reG+/uGsa6X8eI+jE5KbzD2cNtrVxcsW1d68LvBCQkDzAbq8AjzV9Eu+XgjU+J66zaF5PeLdo"
        "ePG8Uac7Hij1BkQ29LTPR22I0AzXMAAVDn+SLEeF5vazjerBAUxxWMC29MXYcmrFvO4uceV+sWldq3Uz9Pyd/bjgWeWfLjvW7L8U7GTRFkWE"
        "CWaWA0kgsOGccJzaIclrV3nSxMzyNCseU2aQDvxOa1z22xwl0n3wwERiCfCfu01qoSKEW4V4d1I7VsXKB/eNseQgP5wN49I6zFfOBLWI0atw"
        "4EFWVjWYFDA56v0HCZBKr1S8eV1CA7a+Z+NcklIOS8zEK/WmIc/POU34Ze252FyKzM86jxpjauBclY6aHR7mekVFmuWIkIiyJ9r+9fhOC92u"
        "P/LppQfkxHgpfdIPim9rhhTKBL5kHJvBxja5OJjopM3ynzreLtO19IN1VvwvtT0ITC8Xx0OHpkbptj4g3ANOG4dzjmIcOej9KKNFgQY7fPv7"
        "vhmyo5HXTSPFNKikOsVAHx41fLfrCLtKOHt+wDq9yJNage7da+mb3GhmgNXbHN3C4iuBNJ18Yz6BFh8QGoMCNCdMSIvtQwBDg1oSzvadaH6l"
        "FkpfT+H0/4U6yvlmDtRWumxEElPbxAQoRpNPDV2Y+CWKizIxk09dY1sRUvkeMxjG9q0gXXkIiSyeQ+GYlwY0UCnnaGs0IjbsFpOKeHTNa/ud"
        "cVE7IGLm9ma1ZtrfyHROKHFum0YIQWPaHO5mohxmqEThg/pic01wfAzMQ0CFEjHLpi2AKMxyCr3Jo8XFt/ZB3IgWavlA0IaVI9U3Ej4HywV5"
        "FFBbLLqRshZPlisUaWYIQCs3TPTfpL0q+56UPOsUBya7rbYXoBadMLFBfCF1E3F7PMgIeVbOIrYbdBnHUYfQajDcGunfZbL0DXPHy6460bc9"
        "sxgyT06+3x86sBHq3+EA/9SBE9eKmqnXKg11GwiQJHr14ya59LJPtI9IG4DiaqWhwgWIByIiiP8ykgqsgyCCwhWQqSLZAevFYy/rsGlXz5/G"
        "dbk7iMhV6SHWdeuMYq7vr1/FeTetnpirxCBeR+rAezavxnGo6mMRKi56VSTAXcDEz4gb1SjXA/SgHKxazFyTASmHHIcdMyPsD9g6Bg7s2nwm"
        "KF583Wmp+nYTX4afYqHhRHyI56VBvaRoOvKZxwQkdiF2kFx5LwmEH6E/fHxYY1yL1c8j2zttaLRSAao8Pi8hss+cZ3edBHacIt3TQifE9K6e"
        "7RR9BSHEOPKf43Xbey5yVbhskHIa7EgjGzGsK8sngwLgzvN2644lVSnHrGtmdHPok1NLSqSU7j8gkiYjPYiWtsjEPSiKlEd0rsw0ErOu6jxl"
        "p2v4CcPPYpoR9qXfPMaguNP1d23LbAGVDJTI5F0WFEGqxDlHnhTsK1uByWZqF2QvpW1hjFb3AlwBYisCCMCAUEMJhmkAOK+T9dtP00HnJQBF"
        "8D62cd8nV9LaOpfxDVH5UQIrOT2zqaRIkP4bB2GsIQsTf1tHrq1muHOY+V0fx7+vqLWQsWemjMeMOKGCNS6C1+gQjwwf49+3b+5WI9s69878"
        "7daRjxcPInrSIHAqIFTNWxdQHLBNXRC5AkiHJq86Rp3/hSd/JMtCyxntI4GwVzVPsQhFQ0Oa4L8APZGMr1zQk1e84TvKPusp1Wzfq3TOU4TW"
        "2FsRB7HUbccDzbSaCm0X18ruBD1K17SOvIvSyk4ih3I8NhSbOJ34x18aiNKgdwNOUgaBCerDbmTHJjo1Ic9ZjWw1jsjj08vOp4dZAJZX8qtm"
        "wqS52Q7WWear9f1/m8W9IXUZCyYX+d2ter66jfp1vQdlZvQoUcOS5RQM9N3pFO3aQ89adceb0pWXKsU2aD+KgTHgcCnZxkrwQljrCZOrmkLf"
        "xwNB4jw8arDbyo8ey2fEiAvFVFkQ76pVzV7GSi0+jzWNiKC2iliOwru+lngLXIdxQJkqC0iPWieZcxEOIaNl5GuVP+HGtVaaVKydnNAgRuhp"
        "tR+i55sPOwqPPSfQcDrl9rq/ltT44tb5sGDc+x94R6WnH/J3+3Cevrwv58NLJalZUpS5v4exDsnlQcsYnF+DTzZjUaMklLV83xODG0Ptcvg+"
        "L2sv8HZqehXXkdCXu4h3ojteM6htnqMAokZD1fOVqpdpqhmmcZatsgjOFj4HTM1GtRtkZ1tM9mnIpFcjpz6ohW7LPrvx5v6kjPrx0wITMg12"
        "FtoROhZAsPWENn9iBSNT2sLlz9LjuT2Kki76CZHG9Cplv42YyJbTTguFFlmWcj7r9Xz9BFl2Prz+hliJj3xqlXZBDkkBFiy0tIrvBSqmNaF1"
        "Wwih4h3QUCwtj12D2NWbarp4cbY6Y7sQQiMUQENAhSP2rb7WpPefh8spJiysjCRrC4enMzoN7BF9gRlmira/V7fDpf4kVkaGUYr2VOtZ7PY2"
        "XSy61msofPV65hQ6hfGi5EST7hOwzO2fjZnOJraQfNKNKivjBA46u9pDguwLA85GOd1mhycDM81eNMWOQNMNhOPoK2ElWrYaZvWbVo4eOhvF"
        "JQyNR6Ggf42qCasUlGrria0bneCQ7E0sjyX1wmB3AprdCMo2ej1dAQDKeXnsstSgh/A1axFkgd+NJuK9FYRoN8bP0cUqiY7psYqjvehppiGW"
        "chxt3PXfWc7G0nbnWdFkmmMwJZhlmA19eoiuKb7eT0aIQPeowbyO9eodWO54yHjdtgIQpuehg/xpX8N9Oq0fxVXQxh2NOoYHaw/V+xvzR+tn"
        "SQpPxPzT+tyzP2GG7loy5NHMIkgiSFVunHHlreb1ft4IscguszELTCmqLgnGk5GogvkRTpTTo4/IbN0h4emd6wnlvlyOLIqRzg98kcgT2RmJ"
        "C04ZQoah7yOVmGUcaTYOMnLzhyxcprJ4U1cL0zmTVXND7yspZbvfIw5dxNGuz3pY85QocEbApeblFCoThyMIVmUQPBligJc1nbeF4KKadekK"
        "s5bo3liwoc5UlGcZNePWl8XLvgnazePLxAIg4+8JNl6WFto70TyUXEPw5UGwk18o3gtiyjj65emSc4bptuRwvd4TlJcjjhHFsOFYY5j3yTLz"
        "khrrR6oIHs4cjhXH5O5RrLdBySx4QkZCUM7lkgWa1zY5qtCkonDGVtppuGFGlmq8I1HCBqrC3bSIEI5W8NmyTcuXoc0ozRNbxO1VOUTasx8I"
        "Hah3d+I4POkXKvm8HzlcWK8UJPUCRwRtDvUXSanqcdYORWJXbo2ae4NmCSjCBPmNNPhTp6nSdqzH5xaQa+HCU3OFUnSVw/ObK5vGsog2BXxO"
        "nitwcvnOc5yJUQW7lcquXwU7TjkrYEpl8TxcFPRuZSquZAjBKHqL1FotIuZgWED5bgjrxzx8wwZv5yzf2lm/IgD/L/Q7z/R/me/5n29R+wD4"
        "D7H8e3xrBcdH6guvtEffpX7pqKlAfjnNcYd88c4l31h9Hvh7k+CoKvoDmBvx38R8FQ/RcyJ1T0O55rzFjWFYuVaHUSf2Qu0ZNpknx/R1zEjt"
        "YneVDyfuVd292b8qiU9it3z80F0/39xRX7kj7P1DxE9JeSUfUdioxVyJL3NjF7Z7egQOdFJDTpkozvRjV0f3g+avv+yeVQ+ZP19B9R9lTyqh"
        "aKzWxRDoISXUWEPNKKKyqIw8o2Hj+VLbzmm2qfHNc4bOOTVyWoi4iJeeVyeObXB0ceXLrXeI5NmaS+T06hio3ZANTHHJqt4v1DKpMZCOThsF"
        "J4L8m2e4nzsQsV8H5W4bI5ecossvHksrJXKzDG1Smkq82Tm5ZN1mmTDVcNo8Rw5jXK04oMWjsoH5Bhl1knJZmuxy3eNHGaSMhOS9ve9ZS7tx"
        "IOdN8NV2ELi7KyHAL0tYrHwcnOGRTsFXotUoIL0kZqGp2qB0w6ezDCNEJMNjWY74iXLbjQTrjNixnHHlLI5VRcskU+RjmXaBsYqdyybYDXSQ"
        "ONsusSFsAttk+mqh1VPj13369sdnrd9adO5FPWT89vhe7pGcJjK1WPV4/Gflcsq6DhxQ0xctP6SPOIvfEAqC7xcwAvCuOmSbnT3unZPDsO7K"
        "rymxJ8HKBz0uJ1vhbmUyeEznCaEHOFYTm8Lvj8mTnOjfSQdrwYE82mdt516DKQvlc59a5ElCEBQayEWBUD8ohQwFDDFDCVIKWYlhJd+TjnHJ"
        "4cBwBOCUoQQRawRCEzp/p/SQXq8HOTKpU20Q7PSu9YthO2jBaWUp2201Q+G2tiylYjG3bbmj4KBKliYSBEYSpFPm1Kdnd2DQvZcg4XEXSBCB"
        "ClOgURwyyXjedHsxb6R1DFtGAoDaWvOjBydZmZ1nsO/EeKBQiyNJo2JZnSb4yON0zp2NyKWwpgmgsh82RIgvop7HWcrTmO6GR8EzjIG6zz3C"
        "4TukDpbUpJHyKMLHZHy6+PbHe194+9fUAvp2+qqri8WD6rt6i+QVfNORcVK3TJh6h749c14dnM5cnIROcXJMVuomjS4ImUAaChyBFC7tyWDH"
        "VDB2IGuUwjXRXhoNuOenmGdb3xdTnzFt3VY++mnCDJrQcuXgwVvRuVJJTUOXN3E7BeG3Vtl5kcuJNu75OPzmvOrCusd42uhA5Yk21MMopbna"
        "b77sE8koRIy9udFUclnJwZvmcE4YoCyGXFT4Ouc3g9eHcL2nORldaWTJkJkCYoi9YnXNp1N+R31zzO2aKoLGCKdXY6HP4XvPTuenpF6fDUIe"
        "NCn74HqEmZJkgQeZEwqeRysnp4jnAtkJMJAhI3UxxaIbccnzsdK4dBISSBdrc8XZg3zknERBYCPBrEXJx0OeXEwJuHCKxk8RLGLGJec6ep11"
        "2NU266nUYIogosEURU7XjjfjFahB7UGGeLO40jHyc++cZbHPsXVFfTgoj0+2G3mqVfHflVMYauBSuTeUZiDYoi9DeSRgBlRBmqdeczDESz87"
        "va7duSY55sk3FOJk1EnqzmM92zUuGnGgMFJZx1cSUQQnHtRmi0UiK1oupBM7cXovXedBWIxERRBDhKyb8aNjsZ1tJvGJ5MBtiMQWGe3JRDbo"
        "cnhMr32Y4xQwmXU7MyBJMo4cHMRouNmMIiMYgixiWaMG0lnR36668mdt+ScixEUm2DOMmznKzadRuCZzoN1GKxIiyKDsGDc0c83vsbigiDAR"
        "gnVoIwucmeTjl6mdt2CIgPCVI3o3Hdbs3Dqc1qt92CxRZveKkxiRQFIDi689pgb7KqPl86o2io9m4Sm/ReLIyU6OPuPRCc2tqHjeI4shHImd"
        "ojmGcTHEnyE+vSFfBQTiIEr5Dp3bGtJPnQyq3l1bNsfZ/t7ft7LqekEENiHXohZg/nuaKmomNT0YZtTkONiEi2q5xrL0ExOEUxqSKjKjkmtl"
        "Op5r7Ceq2IDi2C8E7WfUE3Iu8F26hvl66ZJhJgEhtrmJ3x9OnHakeD86yBEFkFJmzajnlbMY3zxx0q+ITliiw6rJhDamZJlJDJ09USyt7HLj"
        "txuEnCAZPM54xbMNhzFS1yOGo6cbr31jqb7IHTJcOqvDDRe4xrIEgEmEim3Y0g8UxRBdBp5cHvALEyEMISQJMjm8Gy2VcMYZ0cKOVTWmPEx+"
        "H38k+Zrd+HaXhZkpZQluPGJRmmj4+PupD67fNe95L8zEbadJJcdbYtqKUTQvTkOBdOavvWXJKCPv74GnfYO52UThQ6cmKPNMplfpOQLJxpYw"
        "zbajSLet4/CaqbLUk6kzulwnjIuoIPHnxCxj3opJBRXTvOHqmDjpMbQNmRRRGIwboTZtNGNjt1yFzvxORRIkLtmeC+qXzk4vrW84ViqiC520"
        "jtwNca99jQ4kyEmSZkKd5wdnHscR4ecKzWOAURGKxd+DKclCthx0xwXjeSbpONWZrTiSfMEmZvXdhCGN6/N2qCPQ8b08z4J1A7RBQRAvbW7u"
        "ds9bzgYiKRUCDxwPuj7pWe1cR6fEuj+HsPJg6PkC3XaEOsEz5WW1Xypzi4lwneYPfOLB8y5SvSty8zIwsx0I02kpbIiEeDV3L6XZ79gcZu/d"
        "zEzMfGeTiH334yJcsi6+Icn4VIioPhsF7sNLwRw4XxbmckkdFsY2FGTPDNnaeXcjSConecLmaoy+F84cE7yko7ccMMKn7MOIEyTCTZDxqVSW"
        "bmBiSG+47tBNhrxhoue+S9RzombxDE+ZXj+CnnsHWqSDgDcwSUNqELfUcb04ZvBm04deRcFQxDy5UMkGHeXDkEvjMHDJNE76l2O4HqYZIbCb"
        "fU6hA/hiYRpfJudZuJt5q0WHht11T2zjHUAc4x5Axv2HnvvdWV2rhew9dwdVuVt28vF+1U3c1rzUNEit55cq3x6pJJHKo6KMhn71dZddWc3J"
        "jgpRu6XE1hJdkdHgckJ1lWjkEwXycoJ2ObnDfv9eaG9dM51ecs5493sHrMHS+pPKTldrW9bw8w2vo8YPOMepLHWcbYOHg8t7PRm7vTrJ0kVu"
        "96I4eJm88XHfvjwOpjdPLPSyJ8Os3iZvNw8IPV6Fc5VEuOjRiG3GJ81h8gzqYIvDXSbm+9skdprpwGveJ3PEPHp4dQ7R5rNeJvF4IePM3taD"
        "X17RkW/Eud4/bzsVUTl7PUuRKqjNciOGrHwShO1QLXiZ2DOVFEJzc1aTla9K7y9lK6fXunT21ozjmFcS1XvLul9/Dxs2o8FsyRXg7dt7lyzt"
        "DtEleEcIep4pcqB4N2uCIlss22KK04wjmvTYjlkDyla41DxEXj8M3VzdIxznrv0OIjjtG9US+j88D4m7hXX8XZRw5OsGOi3w0IlWLJgwG4sw"
        "114R6dZvYHbGajs4PTOQ0wd94RptuwnbRx5Kso24PdBp8TXzFG+Ghs55DA8Y+oXg9N6gJsVOW1uiXiMOvx2IWjN4cPKdta7Zoybl3l+rjyeu"
        "OsiCeWheVXTjVWYLcvjLGuXpuK7VZSV8lPIm3rHedOQ+rCSIjlbUIwm3spRBzcIrDIeDcbXIISmJvs6RNplOLcZD8S5BhBGlP1jNkdkrhEGx"
        "BQeoiiy113QZtq+M9VoxWrWotY5zGblo1LD2ByCfY9poMcSSQwI8xns8VnmJDN4pzvBcSg8olkU9Jd5R4SJiLdqRwZua2yYWQObeMA87pSII"
        "PBNwxvExl+a3uNbNgmra7fmnWbCv1d30k8fLP0xTDU9Q/L9dPt+Xy0q5uYeOcfL7FK228DW9junx8ZAWCMGIsigD9PBzf46yaOxFXhBpQnai"
        "cods+7Nm/XI9Oew7n21oI543LiLnw+Cz3yDBtYyB7QjCjgu4d+HGTIysDTWLFhgxSxSFeWTGWUdAMZIRQKBAhD6vZ59R7/f8l66G+hFidPe8"
        "mH4HiHOND7IkRQWvrzjjXskz21vsh5660Z92qumtmoNVdm91fh+D0m23N/OT7GE+5isBSLEEFBSMFEB/z2qsiz8jI/z4ka3EQ/WWsFAZ/TSk"
        "wkslEojBEm1qDKhYrBAKMoCKIkBGMVWGmTZtbJlmWbJrVw5dkbYUaoWMA4wiyK3KqwrQVhgNLGR6slSpUotoylsLaGrTKVhphDCYVVUYKI7a"
        "oLJjarUUFG2QkmzAgZYj2D0bYJ9dS0LYCwtKYSpBQMioW0WGJLAPn65p/kQ+Pl9fr/BkOOqxSKLFViCirFHsmx0+ZShJfqE5XERM4Nv39cP2"
        "cick/SVmNLoYvnihUBSicT3AOwVDWyTeclnMHYBBVMQHK9SmZuU+Q42hXAX6Alg8Mur8R2kYSlumTAhYRgdZqjEYgoMnNTAETwIgGGO0NWU0"
        "lpMjhQM0xgpMiqi0w0ARJOxvTAMiyL1HO9MBd8BUFNkTdCjv+5uiIo06TJuDbrAVd3DgwLaXJiliMEjMPCaEOgi8uUyyb+HbtVP3AdJp3rdh"
        "bEqjszodOXLWGnLhmerQWNYbEKFjmw2LQUIaTBihVFRZBViwUVjakFBkFCmZBNZrTpNCq5zUxk1nCOUFhDQqwjSFNOkkUkSOlFYylgwGWM2k"
        "INkYBCipp7Qa7MLFZsLIQSAaaTUQpAxJAzCs1QqBmCxIWETG1lcCLJU6JkjzCOIuTIFOYtweUW2AkgJIlhZCYeClGCoiqoigxRSIMRESGq7A"
        "XdqGkzG0tKYLDERQRFgoQQWMYWnQmEUigrg33wjD09iLMZ6dCw2LqZA0AyFOULYlmslLakRIGdOGbE1HVaXMKHXWTQHmVMFJizC63yfVnU1x"
        "lOCkRFKSnjFEDFtmHq4NbkNxVYjCJFGMSDK2KiCxUTnSb41ft32x+t/lobzx9J7Gx9ciF4MMPPaxR8+XFwuyIdIe4ulN0rhy3CC8DmmXF8Rd"
        "RcR5IOlQvGRjeYlEfjeNcm9Yx+r7swDM3sBP7P5Psv2x8G4O1k/7/y/P8dNJkS+YpSjyHjT9rvYF/zsTNKZHsQC3db+XLjgkOQhK8xAMlygp"
        "dHb5Qzqwj7U+zMqIRRSE9rY8nXgAwz+HvHuA99PSKEanj95IokbDofcZpNPuueEFPp0Q/QG+jAVTJiHgFaUepg7eF7UqfT2fUa0wCzbtoth6"
        "Z1LmAdYpEUde6KVGrqwvfdSxxmbS5zLu/xI118pcChPiCG5i7r+bdOURGud5aSD6VHDlCpFukzvBdGp2MGo7ph0dEsAOpGx1O/WN5lhbxKk4"
        "9vtvXy9bDzVhWunSnAcM9TXdoQUd6KY+dhryzzkqdn9vWutvDaisiAvXFmGC9UIm/sQm9w9M8VzLm5HB1hjLfVrt4DKUx8UNbIDBHjapcCqW"
        "erLzpLpjqQB0iK+VjIoBppW5i488OIJB5VCH6doyZUrnq81l3KCYhHQEcONXHnZ3HWePHCxpUYr5kdxTr04wL7g2JFfJp79aM5QirIsgiCev"
        "v5nYNtSLs1+KWqezyrcYOtvrxw7syJAR+a/G6wpdzSXzeHhm8Cw2dAnJEOgCQO4Wm6jqUW9YTbXSIEnch/H1r1dup+ZVlh5catuUiUV4cIdA"
        "W956cB4+Wa5/V7vL25/h3qP74fEkiEhIqSL5mp4Xx8Z/GnjzSr7EEff6hdz5U199quvejU4LiY97iC/3Uy+a0vHvOEX/XeY0RS91U4dPqm3k"
        "nSo9djvssaYq6gVUJOW8yLBvu00dguEznbWNs3S+RD9Npf5PveAqJaGmEsOptzh/eejy+q1IfSY79aPr9tPtgT19ePPrpvzNwNo65gdDBiXh"
        "9vCg2MGyqS5bCfGOtHlkCzVSRteVKIeoDnJtM6kX7eTGplrkX+kvsMgURx21vjWt2XAKxERiiDZKilRUJT16dbmS+tBwi6k0CbTlB9cnH011"
        "w1GmBhRzR6KHyIQp4zSVLuikzlndxo6gLzRdd9apLvRU7aKOjMLY+0zeMJ5IWMQUVYKJ65pPHGsnWg8/b5eOdknxajGdmlpUVtqKKoitGxG5"
        "ahiyp3tRwR6EUgflbxH66OnfGvlvACqiHPgEN04EJAhCHTZ9OyM+Hz/KYsZ3rNGh45Ynui0c1ckqwKabB6fU2Qcn8aH7VpCYURzblWocZGen"
        "VxqZDG/yvNreKFlpOUeTp71kG7nKECM+7rmSeDlhkXLyWJQBI9VvrPSANa8yERSUHWPV8qNyTRiKhLs3piL9qeyYlxlTajVzVxGVSnh5+G4r"
        "WtwgiPUeo2IJBB23FQEYd2FKlgcP2hfIwDyg7XYvT6DhjkJIOlvEyovbYxjHFEQ7FFog/O7OvWWFkqsCyW6JdFwaUq6LFVVVWIqK3djVolHR"
        "oh1yqugxLNsOpVozmZwxUUGakZsJuMUcktxJmeCpwltXUyHhm5OZKZknENbqNzQanBYg6gnEkdgjJDVHUN8JMrApoMhkE2DjeQyEz0SbjWQt"
        "EQ6VlFgtZDXpODOZ1jHpssyMJXoHATd58UljqtqUbV0akpN9ZCMnENncQDYD7v5Vr28Jf4Afx9nTlTZLquMbpqxiqGXXGe/hnGkTG9xGwk3Q"
        "hC4Bn6bRGEgRHIQ5zouN5dQ6OXDHrXay6Zm6UbxZUR17FrdLpF1i1sbbcRGMWIpvvziZy7OF04VUramWW3bTvwMOFViwezC/tZ4AknVN5PrV"
        "DuhWSIKJCLyf7RIsjFioIwYkChzCfrGSWIClQUIE/g4SJ4bB5BH/umH9ppSd6g5gRpOkDuW6qQkWO7oUH8SCeKYp6KlPkEh0gellJyMVGAe5"
        "/uIf+8odNXYj/fCoiSNQLH+JlD80AxA98AuJkiCYxTgqgQwEWHKkQ6FpPlZ5qkKBVBEiQ9UKo9pqSwlm2QoHH0h/bDg8/xNtsgysGgWRdj3Z"
        "+of7ULFED96ef0wAPlMHw4oC84A9d4LLKRGUlhhBSQsscesfd6AUQWQgjAm7CNsgUYAbOGUsFGEBgiEAfRNUyPjeLyFODImieFpwt7wPskHy"
        "D3TqGVBBikFDzTxA6TCoxEiqf3CJzqINjz/hUCB8PWm4CRGJcahI3A5jFbgrUVoIm4hrEIvaE2oO4UA3X4Ie7TpqmiaAUJ8k4Kp+0gEle+pG"
        "AQWESLBXw/Km4nfA9KthMjKxCMc0Zxm0LnrE1gaxPhC0grBhCDIwdx9RFJz6T7tClSyB2r2uIxjJFRgiMPvNDAZDeDN36QPZId/LY72CYIFk"
        "OtQPoHg8EKRIINH52BZLPdYlWOqDIgckjVIwiEGK0BAJLakRYlVJ87IHyX0LCUh7F0Q9CQ25eZAhA94XgCYVymi8VfANykOIQQpWs+aYMCTD"
        "CHp56Axg9C7DjaliMMm5rK6bHvGHc9QP+v/nuHcA7zaCT1DzIPeI+5+tCg98uXGCEL+VYuCAnnR6t0UaWJs43hJOvzDnHj9rE9DzJPdX3YHk"
        "CSBwJIjQLIidUQ1NwMH6BH6xp+tDQEofhFOTVMIIngjrwAs4rzgyIyUDgICGiSMzymx63hKINYXAlxkCQIEJbbJZaUepEAKV/+pBNWCivrBs"
        "kYRUEQbNdszAGWkB/HiVaSJdUshJvxDqrYbhaBaUAVAX0pT4JRYjHA4FSqUpiFKYkHFBHBSmJCyjIsEhBwiriCWmIIso1G5QQ0kRUBewi/7o"
        "1eAHq3hC2CqWCyI+aBSAKLBSS3joJwAZ3J0KkITvqjSlLgyItu47KGSWDAVEjyFkbJQBQFWEiAxkQgGJ+ATXFDBEcgy5u97ehUUsVCeYgqK7"
        "+5QsgPCt3hTZUD5wDQFDAc0KCAJGE9BkPRhNwjBnViyYtlEKgUammBbZCotSokQKg6gK9FOglUMirumpcOKUxj3GURQFpYBQYfPemE+llgoS"
        "IxcpGokESmKYiYAEErRc4xMCIyGiotrlsWYK2lxSFcIFBl02MUYTDUPZuzMg6zKmUmyGFApNdUUVsjBxtIhYhpoGxEZcbinIarERiLdxYbkF"
        "cYRNiQwaEUYVCq1kArCIYotxVlmGwtwRZulZk0oxxyV8eY3IZWDjb5lkRDBnIVrXFK4qUkWUCtkUAQSRG1LLjFHOcBBVgKsMJFqxgyCMIhAg"
        "NMKHDFyGBw2hSZTmfqvD/0SZkcIiVIxBGEUUYLJDt2UWHjXlVXO4WrRSYE0dTahSJXUr45LFCYufHGIubVWwMmxwIKMO6UbkqJcBpiX2tIHL"
        "v56KaZMmCi5es+ozkMRN08Tw8CWSsbKqfKxaRJASE6BiMi5E5MZE24FODQUznlEaUysUYLIiMiKnhZJQibgiMhUSQSaDvCEUODSqa4YG1BrF"
        "yL2x7F2XCkjzNQtbHYxRRA2ScYHMDs15TfAWVKGMNRKy1pgYJbWsWRahUBGQZMXXl4IG5uaa+6z0YAjIjEiRCGDaXUWj+dJ5S8ZHQROIBrBQ"
        "qD9iAz191Z97VCl7sWWIVyZgZIiDl6eDgKIBUpqPlkciAoPpoJgEVuASzNeyf4shpRgoY6C7KfrUFGINo4oYrWd++QLxFXuD9scnzW7JyHbe"
        "OZlMoYdgTku72TN3c/x41k47k+XGCcMPaK7Ls4OwL18n5pSItmTWwSFmJco8ryJWNf1HEkVw1E6dRomELr3O5PadGYlyk6CeUpIik4/diwZS"
        "QPpYOUrf3ZJTOmK4CtbEhIuM9QGPAmyDKnMw81xM5Pi+YjVhxNI3nj2REQDgfRdTdmoqq4g2hxBN7VTRqJYQL12OS7W0LhnpNJ7dXLCIIcSb"
        "6n4mhF37Unxb7rO0Jk+B566evMr699gl/CMUd8IzlwfFxk1pZFRKJODxBUA8ER7MS8X8ubcspZwGv5wb0K/gbr01t3Q3PsnCpo0k9zjrLmx9"
        "ANpycYgdOzK5fIzcvihkZkM2WlpJ0YEHHCq2PIllFwZ43j9Pad4xZ0z1p6uaewUebBxF/Ox3U79kyGtUAhCQCTJMMLXej7GwZLGPBcxESuLL"
        "fY1sr65N271pTm6gAtEsWkjWsQfQazUw4cBg0U6l7ye6qfWsa5fiE6eOjiQ6xVThbE/aznPS1yztrux7N9pzBcQmgb1hxHF7ke/TKpyHmlPB"
        "dw4dBI2GmH5RMWr71zASMZFjwh0Od02fUk/9Gocyq7d+OqcQ9J8PWrCOOahsl+87ANyoHSEsSqoIMCl0Q9YZgT9SoCKwPsyMaQ9PjAnnESCG"
        "jgnLFm0h1ACcAa2MvpfX4eZrGalz2yR34WT+h3Pz2WBAeiKOYd+1exyLX0rVq+/s2TEfKctdTOml9NWzdTqLfRedR41g5ru86l4vM3A9F0Hr"
        "ElPEBEdGlGowSKY+t5e9v3Iy3+r+rlHfxnJoiPE7Bo0SUloN1mVzcJnfFaSnaXDXfVUMhyS3KFlvVbMYUI6xYHabPvmVHkF9RXZRHQfnDqrq"
        "oUGwRd0fAx0CAncCY+ee0TVJFPFSj3MiQlaidvl6GzIWB3HAH8nwoE10TWC0QhFINfLBwTrzfrF2Hx9NE7zzCg9cvjeLIzXDWolAazmEbaTj"
        "5Ss+0kl0LsiSLI0REdwIPquMPhKwb/xB2BxyI7+HmsiE8e23lFSQE19kT8W8REhEND58cdRGooSDwE+IFvf0wh2eh1NfG8UXMYnBmEghhJZE"
        "8H2DonbedIrerqIJiEImC7oc5VWYj0WTzq08dzA1xj6GXrUULSWNUt64wGbqtuGsMMip8s5OONjwD1Acp6y24xMxGLAUPg7RDAtoFSUHq+GH"
        "+Pmce5Zt1HFDLicG6iEci4rHfycSZLHMrxRXSXd1q6VeluUnJdB0TmaNrUQkF5o8q4HcCGLeSjEkhGECAUkWQn3wRSJGSRYgSKqjGQEUJCMe"
        "j16HLlfVsUOeUkMZwVe8N5nMWQFIiiRDbTjDi3XGAKzhVVRRipMvDpzAoP1qq9iib2B5kTfHJ4kITfu+7XpWr1wlMoFeji5DaB1BZpWjszgj"
        "AIxLBAldQumQwsMgdCQIgkUMQtTWg1qfJdozNdSkQZ+aAs5x9kiOHASZpGBsSXdhKSHJ1S2wyzZJADtvYG8dIvN7YiNAczRBPlDZeTWHmVvR"
        "V+7vHEA/kAZ3A+mQGQXqI+cnfqiiCOqMYmLEMFA0eECvt0xYGiCyJpFpgpmgpQg5Ug8wvvSytK0JISVa0thFsPDC/YvcxAhBUhEICGD10g64"
        "PGTPbV5Ugax9aA0H++0MIAfYP2RRZCEEaHyU1oNhkPw7RbB9Xui8llw9BIXG5LOgT0GD9SSWFO7JVBhFBEIICQ/SlIkhbCkigPvZKKTLIXMS"
        "hDOCuZ+Yg+iSARXcJ7o7qI+KbWJsG/I/F4NuX5nP8oWJ0infKooZkSniQ0h+UB7+9ixYAiSLW0bEREgxSCxgkBNFjFgcUHsQ1sxPmRDS6k1j"
        "YKM/ZT9XvACvBIGmhEQnMk8zOoREfLUNECwA8QhIaiQkQyiihmlGKFcSiDDiCm4EgkohN4Tp2aOyeKDIArz1oX3J3PRQ6BCyL0ysNMhCJBF5"
        "qJCwZZz3xggIkQzAkTQffAPwwJ9jFREBH6pQFijEBjFtIFGCCDLSgVh7wZIC4lhSChGMYQI0IHC2VSHH9TUoiW+B/MDFGRIoonpQuLR9UPSD"
        "DSTqPEB3Q+VoB+Acn7vrpPzwbiXAojcbgXCAbw0AcQl6ViIKQRixiIkFikFFRFgxiyAisiiiwWIiwUgjCL6z1TRJ0gGAhsHce6XDoQ7Cittr"
        "GjZDsyQxhO0pcYsrBUy0jzKIGNBoyXgYwUolpmSaJS9qPuXRHiLB2i8NFDVbSSA9kgQkSBEgMXlJRQGSEIuQ5FLzUHswu2D2gSjiNrFKXjAk"
        "B4Ka4sfopkBEZ931+zGVARQVrcLc4w3FMWogjHYh0lag+I1BFBgYxMCoQGJGRTjKIgSCSDIj9aHgmyLFD2f6F2A8UnAZqr27WSiRoeUQ3VDm"
        "RHj0vsQ7QgVIYh8ZLYIxUGCiwwlKxEIKIooxCEUBEWKjlCiwgAqrWpHQklJPxQnyD0VFF/CyP6bUxbCkS2WRCtiIFaOEMMC1QKQnTnk+pgB8"
        "0J5k7FOU+i7D8elk0lgAoE9T2UIY4kf07WRE2E+owUEEGEeIFGT1v172MBiBIjIdmFQWRkagqSIFR9Yjd/EPBapkMogpQ1S3VLbc5koc+LGJ"
        "BixBXdDuS7xkWQh8v0OF3R5iJxIB5AV9sDcBTHAO9Bu0OUAPxr15Z+OnPQ0z2Gc9MuUL6C+4fbXJwLt+y2vTy4QbIRR3UNeFd3LLUfYEZtfz"
        "A1qOGovVw6UM8JYdsbbckJEOA2OwR4Bw0Yl0qnX4Tr0E8V6nm5Cl90fEqgg2ncPJObzJFInulFSEllohLJG0UAGMkhUifL3HziE9YciLIIpR"
        "D3Q+SLEYkDHcPRgCkz0RkFZFSRF94hsh0eq9UClPygkh6wP2hBYhEFWBEYQmQ1G8RQPkYTdPEDqiBRXxu5NMFTmIk4A9gnjGQCMGSMBkIwUD"
        "tYeC5UQDR1DeJUJVAHs2dInF92vrxuHnF73Cn1HOQhFeWBD4I2dtFBD4d9WuKQpTlQZgpbGogURVJ8IsYkiaCHzCJizRZwDAaxKyLaRYjFLV"
        "2btVy5/kVNYhQVss38wN4JgRtpBQttuqh4FIJg6MZG7QbE5aMhGyStUDKjAZGSWKQubMKISwktMWsbaExWlhAZIRYUdbLACMBqA0skhGSQgU"
        "EGDFKU+D8oov+J/TxRPzG3cEFO9CwR9wbcaBMNkPuIG1AwD7Q90eKvIIyBIgEASQRjAYMEWQOuAPpXyKeU+WMJKlVFKii4S0IW4lgQNgDSAT"
        "TZX3YfFMJUUGlqTJbIdmVLbFPwIVgqxSCgobR2iQw7tYsWW7ApvY2/OS3G0LOfddI9ST7aQ3fATn4FOHSKUHDTeMnvt+j6ogsWLx56lB5Mgq"
        "kFigc7fXFfIeQmOz7Nbk3Q7l6CJQE5IO2kB2QNR8CG6ae5LW4swMiqAxBm6NsjFBBIyGSiJC5CWFoMhWaIfmZh8vMp2O5Av3f97WQ2iqRGPA"
        "b2Q5hDr4AvYD1VEUxkRHEWtoarkstGmITgMixCED2Qe6qUYB59F2im1nkue0wczpG6GjRIlZcdU8+2osoDY8SGyBhClTc1nNYmysNFLNGLAz"
        "gPgRkOrDwgHvXXcDxwH6Id8Hn1aqU8KB6oh+cE7E74KWCqDPiISki8KNsBtswi4mnVMBYRZDCFQ6M9gQumJIzFFD1UBdVwpE7IBGJ2esSFMn"
        "XkUxlRCooLBQK5QO7Fhv8hZBh1IGDtGEP0sVYvLUxIRhOGcdib6/Qd4okYQCUgBvgUwNGqvQRf7QBUbxoUvz2g6GQyJJFUkY//B26SBthclr"
        "F8mYUZMbMtrXYznA27k3ddiDX9thVuaNGSxy/LNyTdF0xLFs8htuLlhJSWWkIyvxkG7kTabl2Fxg2NEiQdPcmsNCpxEHCR5aHhkbhEoMwkHK"
        "YHVFz0wmh09pCpA2JYxwCKiLBZEaltLFbSHriltOSkFeA8yZJkja7ExrGJtTqt5Np1ArzNwyQtmGWZINmQx2vOwSDMSQMSWM3a8GzJobmD6s"
        "g+W6kgN4+bgCSxpAGIAmXEXxDRcqRsoKBg6KRdUiKFABqKcHsU7Eu2GEOJFoV04k3KFiiBLgCaA1CGJCxGJKIKIOGEYgGcVKlAlwC4JIpbFk"
        "ayQZExxkgwjo48RgWj9hLWQSC8lDQwFyHYRKSCjhHqhY5IYBEFhHElqRTF3a3RCDDuMAbSFZIrEFgKRSKBUggMgIHVK/AtBWOJ4EYHmKmYBD"
        "IIsO/1IKviMd8TK6JrO2HfDvjCEOLRXjhLzkKrsoTvQAiwKB4PEIxBZBJEWQVZAGAQQIBFGBAiEQW2MVinNoaXk/eBC3RG+63UQ7o5lQqkps"
        "cakY6icFTi5KFTrA4sAJBhCB7w0ZIyWPF/TQau7F4gBF4hERnpJTFLTJd05TLFdFKI0pYWazDaEyRJBZISgsJpNFEsBihaIrAwmEwBAVEBmG"
        "NKI2ksBgyEkGA0EOaYGso8uCyEgaKaqZRKAUo2DTDhdQrMJFKYKU6cyAdaGhmipqMDTYuSOwLzgOY+6Uad6n25n0RfJeM+5wzT7lCE8XGj6v"
        "CiH+i/FiTXHHxdE0OoCxhj7rObPDmZuUILpiNgSvD8xP2FrpDkak0u6442xl8QoPmYQ+1f3EHz9vL805BNSbIdm5CJIQ7XCInmkXp/P+OtCb"
        "vZAHdAhwDUiJ/KKgapoKH6gIH6WIYhaJsUMgbTEArmZXwCKGUPwLtGCB+NkFgDCj5E7hu2SMFZaFD8qFIyKNpQ2CEtEqlF8xCWNsyiwkqFHB"
        "SgQpACybgedYz5pCX9hKCL+eksEWv6EmDVpPOr8cFK2UEZJMBwQ/JMLh3c9kh3KHaH9CbqOlwUkXqLlEoCxiMQgEJCIBID3qPJ8XoE4on6l2"
        "M+Cg+I6DhBOXtCz582yJlhSiIT7KwlwMp+xBCyILBEgKMYENDC0C0UhgRHBRQsBD0DEOlBU4VUsUPTJ3sIMCJJy2VRwscftU+sMQRtA5QWSZ"
        "FBPZE3GCCQUBYfKSAifgAerYoUKkDJ6n2EniyEWRQ7qqKqzuSyyck9PyCopBYRQQVEQRkUWX6lfE7S1/piSCyCc30QicxBJUYEGVREGYgHHi"
        "zr5eRnNEyOWdshQE0qQ95CE9QxMwYILt9DzJ5+cowsjFYwPdCmj5qt/YIkez6IcYjaGrrpZgDpwTw7qPxiTIIq5ZnLMg3Mz+HeDE+rE2oYfv"
        "Z2kD8TGwUmc3BMlJi2FfzjwdnioxixQgxCfdlEFh+4t/R9cYZAf32i6DcglWzSN1ctUrxuoFEToKmYgyhyiI2NNxiOxiCFWyiQuzDN0oM0ww"
        "yqGT+B8MJoInfSZQTd/egDv9imAdveTf2jO6YGp3GFEwPENiE/i7ZiKCVkPUET23xBggLIwUwU6iEgkXwiBsgB3rVCHADnSXzkjwDvU7end6"
        "OtR8vPq7Vu+4UCoE6kqTr3hxPIQOYBs2KaQ9qVEs53ADE3iTbJJ2ZBBkIoojF7ULWxqlqvKVhHB3lIJaMurliKgpEum6llslDTBYpWUZGQch"
        "GA7BUoKWKWsbIhWGELBDDVtCiMhBTAUSlZgpREGYEEBoMgoYYKUWCQGJEZMJILCVkguUWZzSZYFbbRCskFLWwWoVUJAXLK21xZUAhBiUlCfc"
        "D+mAsiv7Dh4ESzSCftgKyKKWxPpAgfQD+uI/iit8tiMEEQhBBnapAQPASKACkFBVRCFASJILIQongDS2XEcUWWZmSMx4xhmTEN11otBkjmMk"
        "GVhCYLbxIxorEuFhUq1N/AO/8vR+nqfJ/UOwHCvsUsPRD+P3LCaEhQclKeXeRUBbaqJOZD8v3lle0DDANoQ3SMEVH373PSTmB7Oh694aRIMB"
        "Ecxa9bOyZfxHL2dmOWK4STwA2f2IkFQNCIb1FkisVEFVBUVRAVRERE9iepFpcdVUc4CzqESlicH7VPtEU0fUaUQD20A/cG606C00sgHOSAMg"
        "EkgEhIiISAgSLxUDCoRSkisiB7w5egnNfAKakYE7pILR7L2gxQiJZsgm6epfqRkTUoCiihorxsD1GBjKVwATZeginBEQOyIJcKlMgscNMIBW"
        "DGSNLFglvztVcIwhUFJEtFw0BMAmCJYRBLVcWqLlE9FOHarIyKyIEiSCkgyCev3lvW8C9sE8XAZOCg8wZzTmsBD2sKEgRECpzIgFxKlVQ0Bw"
        "+LvzhDsW5yWK4s5B2jwLjdWRCM+EQGwr6+ijf23uecdyMozvuHGuS2jIOR237V6xNAgmII/+mdVHxIqQL7D2fAFxbYYnLQJdlqgpw5dsi4qX"
        "uIVFe7hqwAruFJ3B0ygj9G9OeSO2uPHI91w4WVWTtz+Rz5QOzz2OJnM/CHUCv7v4YaJnQps2JBF+FfXXke3hxPZGORCQlRH2cvkNfn09R9tP"
        "lDoBxcRZj+nJnUnE4auxwZUZac9ohtPs27x/HqL34GeHotLxqddRnZJTpJnTAq75uY+Qrlz1XZSyDypF8TaKA58BxPkexXZRBk+FTAjTLvF0"
        "M1FwNy3L2bQxw4vCm+Bd9da0RQJrbqrtguNCLIEQtlsWpo9zTHm6uBjaKiP7DcBUUlZEQpVuQcYjcNTQxobDtpGjbBa6Ec+TO8MKx7JR+INh"
        "8r3JmdVX45eTpv32gzw4TH9qxj76usdtnJXcIXJ6bqzU9WN7l+Xx6vb6J3cSfSByQEAa6x2B6yO55wnPR2w1MrKEtHx1ta460GL4oxRFSgcW"
        "CqWhDrEnkGSG5MHIHGe4ewfaiWlRRQfzlVeiaiGgHUQ8VjEJEl0V2FJmOcMQ2KxKMxpwCWoy5rDHY9aE3UXDp6Q81kSAy8IQinpg7p3bgeTu"
        "AHJSDyJy1GhOuJIICsH62HdPyshUOchVPNOSnAOMcZCBSBzdVNUxFiaP34LIKKR9IGMAd/qPALGA5BBCcIoPYthgXwOinNSmSkTDFh7iAZDM"
        "N2EIX5QEFQgiCyKREEZGMO0E+Tb1eAmgosOPXHDAe6qSizNUYrZSMLwHpWY2MrLK6px181G7LCp4EdhNJFRxDomN1FBxlY3U4qqxRsxiF1Dc"
        "3iHZgHmh5dqZnjQ8CQYDvzZAj4LFRRkVROxomED1TrCBoKORE5Ob2AhucduJnZ7MnkOoMxwVSs6BijXSoTc6Hdj8nv49HmQgkPJ28E2wdIjP"
        "q7pYgaDs5ld2Y8tlSIbWwWN/bfbelzmjMIPFHS1QOTubbrHa8bHhiBxFSw6B5aSphpxQhQZuayzMhCcljfeamHOU+yrMo8A10otLo2Sup592"
        "ikc9seKGkM4svh1i72AbN+2ybd/Cc9rMluUqmePcsVfvkQb0FpMc3FyHIr7dHEcSJ0BQIHK/K4p3w1rvk3K27J59FOFvo4D4RxvLGPvjZXfy"
        "cDL47ea6qmZSQgfHd0HlRByHl+iPXKhuo4IrH5Md4VkjONxmHxuh0PAUSOSlTaG9sWZEC1aKINJlbNCWDRKIpPjmuq90FKqOMzBEStQbBwlp"
        "JIysadaFSuNotvGUwyWgw+K1u0Ao4dcfap0zrVjML42Y42GClJofO+XGWZVbQSfeWqWcS67CMO+FioylShUKLWqo9GtA8wpGRgrd6emZX3mb"
        "trNbfHAYbrPbJjH+EPRZA2EqL8KWKKKCoo7JVy1Hcho2QQQRA8A0QxNpPERETMDd3KyES3IUNIHj1A6h6xPNDSAgFNcxoA84e0fcwTiTQX5v"
        "wCzMGEYMSILIoCkRBWJFUikFPVIHpJ6Lsmwn54AkAiHce8EKwTrJR1Aj5+80DzOeB1IGyg+YDkQrTZ9oJYjsAerJJ3fJBbJGCwUIpD4gyQLF"
        "Yu++6Gqnhv1Wg7ApQtIgemKQEtDFsIQIRIkCMZr1xndQDiJEETYPaDhAR3S2BgC+BVUGwsh7zIXIlowZoQQyEgw58FKLUClOw74NnqplMio3"
        "Ih3hEYGDtQg8GkgVU5lJMI7Uimhsm0QAhEkOjFyBsJwVRpig1IwhIQRYRROp5GUNhYkUtqJBGKob8wkBiSBxBCL6OCw1yvNbBHCJYcDsOULj"
        "bVUoxSu6YK+3oaPEjZtbOFLqRyDJI2qhVUjWWkocDgPjFUYRUyQwBVIUzoocAeY+LXSKXA0CYkieMQwsBWYoA8e3meAz5NVfaDeJWCu9GC1V"
        "o9ZrACQXHBpQLA4xCEBB89v7IfccBr4oGkBIySSRhBf5p/WDqAGAfoOK2j+YCIYA2jMFIo/QxB7a+/IF/uIrFIBRl8Du7khwVCYD5FUSxFZ5"
        "RCgJDRIpD6ql2wL9U4UoPyiiNJRRFkJAI/dQqH+VBP3vlHKB3ag9glwGMGCNgciQvxkHz/JBRAWHvhA1MG/L9ysYg9hLhADAMAPtEkh9SEkw"
        "T8xPYDj2Ojg9Zcgd9tHSz8YURpMULTBgUw4bSQGHYywlEVFBZpCzzQUMGhWYVqG8n4QfbFa6EMzJNE5CYkMBg4isII1KrFKIFAbA32JCYHSv"
        "pAinj400ZLLIfQNgcML2RCow+8pSxirrH62DcJ9pQWXR116Wh0YQIkAEu1QURRhFkgDufaqCiIZ0AzzYoaNhRTyhYRYTxhCQqCSM7Sz0lOYF"
        "E7oUvncblXWTGp4PIg0Srr+Lh/I5lo2SE7VJpEbIYsUl0TMJQd6qjXvCARMvJbjJvSy6q0pYMw6DCaunibCXrM/Pk9E5zWORIbShADqiqKSa"
        "vD48023zA6+eq6PySLtmDI47pjlSyBLggjuilpMpUZbCFpaLyOE3MyzLmRyNIO0bm7LB8kL4l8d3jIxzsGA1LXGUMPSKK1AWiso8lPvjCOhl"
        "VDogaqGsDHOTkHUXCK6nUFh/YkPRgAerAPwMJ6MlYFFQGCkUSBUgUZIT+n9k9v97+b6fH+xyes7inGA5a8B+MH5eSW0KVbzcwZ42xn6dPxRC"
        "ITil0eFw7sVGP9hGMAf0/1f8P6ebUNxtlBhwCdlvsfOnUJdFSZiHOcc1tkj8Si/U3T4Jrpm8phoN2fXEqmH3e6kOa/1avcPfiEQQdBN3rITI"
        "hUf1P/8XckU4UJBDaB5B"
    ))
