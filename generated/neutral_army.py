"""Neutral Army: an engine that needs only the standard library.

    game = Game(players=5, seed=7)
    while not game.over:
        game.apply(game.suggest())  # or one of game.legal_moves()
    print(game.ranking)
"""

# Compiled by rulec from world.risk, ownership.risk, armies.risk, setting_up.risk, cards.risk, classic.risk, neutrals.risk, missions.risk, chained_fortify.risk, neutral_army.risk. Change those, not this. Checksum f138f25e19c8b0e9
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
ContinentSet = int
Mission = int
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
EVERY_MISSION = 0x3fff
NO_MISSION = 14
THE_STRONG_EMPIRE = 7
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
THE_WIDE_EMPIRE = 6
RED = 0
DESTROY_RED = 8
BLUE = 1
DESTROY_BLUE = 9
GREEN = 2
DESTROY_GREEN = 10
YELLOW = 3
DESTROY_YELLOW = 11
BLACK = 4
DESTROY_BLACK = 12
PURPLE = 5
DESTROY_PURPLE = 13
EVERY_CARD = 0xfffffffffff
SYMBOL_TABLE = (
    0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2,
    0, 1, 2, 0, 1, 2, 3, 3,
)


# ---- ownership.risk: Components


# s.owner[Territory]: Player?, at first none


def holdings(s: State, p: Player) -> TerritorySet:  # ownership.risk:7
    return s.owner_index[p]


def survivors(s: State) -> PlayerSet:  # ownership.risk:8
    return set_from(p for p in members_of(s.seats) if size_of(holdings(s, p)) > 0)


def is_out_for_good_before_armies(s: State, p: Player) -> Bool:  # ownership.risk:11
    return s.round > 0 and size_of(holdings(s, p)) == 0


def is_out_for_good(s: State, p: Player) -> Bool:  # armies.risk:24
    return is_out_for_good_before_armies(s, p) and size_of(friendly_territories(s, p)) == 0


def defended_ground(s: State) -> Territory:  # ownership.risk:14
    return first_of(
        (
            t
            for t in members_of(EVERY_TERRITORY)
            if all(size_of(NEIGHBOURS_TABLE[t]) >= size_of(NEIGHBOURS_TABLE[u]) for u in members_of(EVERY_TERRITORY))
        ),
        "ownership.risk:14"
    )


def attacking_ground(s: State) -> Territory:  # ownership.risk:15
    return first_of(
        (
            t
            for t in metered(s, members_of(EVERY_TERRITORY), "ownership.risk:15")
            if is_in(defended_ground(s), NEIGHBOURS_TABLE[t])
        ),
        "ownership.risk:15"
    )


def front_runners(s: State) -> PlayerSet:  # ownership.risk:17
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
    return q == p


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


def after_set_up(s: State) -> None:  # missions.risk:127
    for p in turn_order(s):
        set_mission(
            s,
            p,
            pick(
                s,
                without(
                    EVERY_MISSION,
                    set_from(
                        checked(s.mission[q], "missions.risk:129:38")
                        for q in members_of(s.seats) if s.mission[q] != NO_MISSION
                    )
                ),
                "missions.risk:129"
            )
        )
        s.say(set_of(p), "{p}'s mission: {mission[p]}", p, s.mission[p])
        if (
            checked(s.mission[p], "missions.risk:131") > THE_STRONG_EMPIRE
            and (
                wearing(s, colour_named(s, checked(s.mission[p], "missions.risk:132"))) == NO_PLAYER
                or allied(s, p, wearing(s, colour_named(s, checked(s.mission[p], "missions.risk:132"))))
            )
        ):
            s.say(set_of(p), "That cannot be done, so {p} is to hold {wide_empire} territories instead", p, WIDE_EMPIRE)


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


def is_set(s: State, a: Card, b: Card, c: Card) -> Bool:  # cards.risk:50
    """A set is three cards with the same symbol, three with different symbols, or any two with a wild card. You
    choose which cards to trade.
    """
    return (
        symbol(s, a) == NO_SYMBOL
        or symbol(s, b) == NO_SYMBOL
        or symbol(s, c) == NO_SYMBOL
        or size_of(
            set_of(
                checked(symbol(s, a), "cards.risk:52"),
                checked(symbol(s, b), "cards.risk:52:26"),
                checked(symbol(s, c), "cards.risk:52:37")
            )
        ) != 2
    )


# s.sets_traded: Count, at first 0


def set_value(s: State, nth: int) -> int:  # cards.risk:58
    """Each set that is traded brings more armies than the one before."""
    if 1 <= nth <= 5:
        return 2 + multiply(2, nth, "cards.risk:59")
    if nth == 6:
        return 15
    if 7 <= nth:
        return 20 + multiply(5, nth - 7, "cards.risk:61")
    fail("cards.risk:58", nth)


def set_number(s: State, p: Player) -> int:  # cards.risk:64
    """One count of sets is kept for the whole table, not one for each player."""
    return s.sets_traded + 1


def set_price(s: State, p: Player, cards: CardSet) -> int:  # cards.risk:66
    return set_value(s, set_number(s, p))


HAND_LIMIT: int = 5  # cards.risk:68


def must_trade(s: State, p: Player) -> Bool:  # cards.risk:73
    """If you begin your turn with 5 cards, you must trade a set at once. With a larger hand, you trade again and
    again until you hold fewer than 5 cards.
    """
    return hand_size(s, p) >= HAND_LIMIT


def hand_in(s: State, p: Player, cards: CardSet) -> Play[None]:  # cards.risk:75
    s.hand[p] = without(s.hand[p], cards)
    s.discards |= cards
    s.say(s.seats | set_of(NEUTRAL), "{p} trades {cards}", p, cards)
    reward_set(s, p, cards)
    set_sets_traded(s, s.sets_traded + 1, "cards.risk:80")
    yield from after_hand_in(s, p, cards)


def after_hand_in(s: State, p: Player, cards: CardSet) -> Play[None]:  # neutral_army.risk:202
    yield from answer_trade(s)


def reward_set(s: State, p: Player, cards: CardSet) -> None:  # cards.risk:82
    price = set_price(s, p, cards)
    set_reserve(s, p, s.reserve[p] + price, "cards.risk:84")
    s.say(s.seats | set_of(NEUTRAL), "The set brings {p} {price} armies", p, price)
    reward_pictures(s, p, cards)


PICTURED_BONUS: int = 2  # cards.risk:88


def pictured_holdings(s: State, p: Player, cards: CardSet) -> TerritorySet:  # cards.risk:89
    return set_from(
        checked(pictured(s, c), "cards.risk:89") for c in members_of(cards) if is_in(pictured(s, c), holdings(s, p))
    )


def reward_pictures(s: State, p: Player, cards: CardSet) -> None:  # cards.risk:93
    """Each traded card that shows a territory of yours also puts 2 armies on that territory."""
    for t in members_of(pictured_holdings(s, p, cards)):
        reward_picture(s, t)


def reward_picture(s: State, t: Territory) -> None:  # cards.risk:97
    extra = max(0, armies_that_fit(s, t, PICTURED_BONUS))
    set_armies(s, t, s.armies[t] + extra, "cards.risk:99")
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
    yield from earn_card(s, p)
    yield from fortifying(s, p)


def before_turn(s: State, p: Player) -> None:  # missions.risk:60
    check_mission(s, p)


# ---- classic.risk: Reinforcements


TERRITORIES_PER_ARMY: int = 3  # classic.risk:54


def territory_income(s: State, p: Player) -> int:  # classic.risk:60
    """As your turn begins, you receive one army for every 3 territories that you hold, rounding down. Unless
    another rule sets a minimum income, there is none. A turn that brings you no armies goes on as usual.
    """
    return size_of(holdings(s, p)) // TERRITORIES_PER_ARMY


def controls(s: State, p: Player, c: Continent) -> Bool:  # classic.risk:62
    return is_subset(TERRITORIES_TABLE[c] & TERRITORIES_IN_PLAY, holdings(s, p))


def continent_income(s: State, p: Player) -> int:  # classic.risk:66
    """You also receive the bonus of each continent that is wholly yours at that moment."""
    return max(
        -max(0, territory_income(s, p)), sum(BONUS_TABLE[c] for c in members_of(EVERY_CONTINENT) if controls(s, p, c))
    )


def turn_income(s: State, p: Player) -> int:  # classic.risk:69
    return territory_income(s, p) + continent_income(s, p)


def collect_income(s: State, p: Player) -> None:  # classic.risk:71
    income = turn_income(s, p)
    set_reserve(s, p, s.reserve[p] + income, "classic.risk:73")
    s.placed = False
    s.say(confidants(s, p), "{p} receives {income} armies", p, income)
    after_collect_income(s, p)


def after_collect_income(s: State, p: Player) -> None:  # neutral_army.risk:46
    for c in members_of(EVERY_CONTINENT):
        s.earmarked[c] = min(BONUS_TABLE[c], continent_income(s, p)) if controls(s, p, c) else 0


# s.placed: Bool, at first false


def placing_targets(s: State, p: Player) -> TerritorySet:  # classic.risk:79
    return friendly_territories(s, p)


def most_placed_before_neutral_army(s: State, p: Player, t: Territory) -> int:  # classic.risk:80
    return armies_that_fit(s, t, s.reserve[p])


def most_placed(s: State, p: Player, t: Territory) -> int:  # neutral_army.risk:53
    """A continent's bonus can be placed only in that continent. Your other armies can go anywhere. Armies with
    nowhere to go are lost.
    """
    return min(
        most_placed_before_neutral_army(s, p, t),
        s.reserve[p] - sum(s.earmarked[c] for c in members_of(EVERY_CONTINENT) if c != CONTINENT_TABLE[t])
    )


def reinforcing(s: State, p: Player) -> Play[None]:  # classic.risk:82
    yield from act_until_done(s, REINFORCING_MOVE, [reinforcing_trade, reinforcing_place, reinforcing_finish], p)


def trade_requires_early(s: State, p: Player) -> Bool:  # classic.risk:87
    """Sets are traded before any army is placed"""
    return not s.placed


def trade_requires_three_cards(s: State, p: Player) -> Bool:  # classic.risk:88
    """A set has three cards"""
    return hand_size(s, p) >= 3


def trade_requires_a_set(s: State, p: Player, first: Card, second: Card, third: Card) -> Bool:  # classic.risk:89
    """The three cards must make a set"""
    return is_set(s, first, second, third)


def trade_options_for_first(s: State, p: Player) -> Iterable[Card]:  # classic.risk:86
    return members_of(s.hand[p])


def trade_options_for_second(s: State, p: Player, first: Card) -> Iterable[Card]:  # classic.risk:86
    return members_of(without(s.hand[p], set_of(first)))


def trade_options_for_third(s: State, p: Player, first: Card, second: Card) -> Iterable[Card]:  # classic.risk:86
    return members_of(without(s.hand[p], set_of(first, second)))


def reinforcing_trade(s: State, p: Player, first: Card, second: Card, third: Card) -> Play[bool]:  # classic.risk:86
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


def after_reinforcing_trade_in_secret_missions(s: State, p: Player, first: Card, second: Card, third: Card) -> None:  # missions.risk:63
    check_mission(s, p)


def place_requires_traded(s: State, p: Player) -> Bool:  # classic.risk:94
    """With {hand_limit} cards or more, you must trade a set first"""
    return not must_trade(s, p)


def place_options_for_target(s: State, p: Player) -> Iterable[Territory]:  # classic.risk:93
    return members_of(placing_targets(s, p))


def place_options_for_amount(s: State, p: Player, target: Territory) -> Iterable[int]:  # classic.risk:93
    return numbers(1, most_placed(s, p, target), "classic.risk:93")


def reinforcing_place(s: State, p: Player, target: Territory, amount: int) -> bool:  # classic.risk:93
    """Place all your new armies on territories that you hold, divided as you please."""
    done = reinforcing_place_itself(s, p, target, amount)
    after_reinforcing_place_in_neutral_army(s, p, target, amount)
    after_reinforcing_place_in_secret_missions(s, p, target, amount)
    return done


def reinforcing_place_itself(s: State, p: Player, target: Territory, amount: int) -> bool:  # classic.risk:93
    set_armies(s, target, s.armies[target] + amount, "classic.risk:95")
    set_reserve(s, p, s.reserve[p] - amount, "classic.risk:96")
    s.placed = True
    s.say(onlookers(s, target), "{p} places {amount} on {target}", p, amount, target)
    if s.reserve[p] == 0:
        return DONE
    return NOT_DONE


def after_reinforcing_place_in_neutral_army(s: State, p: Player, target: Territory, amount: int) -> None:  # neutral_army.risk:55
    set_earmarked(
        s, CONTINENT_TABLE[target], max(0, s.earmarked[CONTINENT_TABLE[target]] - amount), "neutral_army.risk:56"
    )


def after_reinforcing_place_in_secret_missions(s: State, p: Player, target: Territory, amount: int) -> None:  # missions.risk:63
    check_mission(s, p)


def finish_requires_traded(s: State, p: Player) -> Bool:  # classic.risk:103
    """With {hand_limit} cards or more, you must trade a set first"""
    return not must_trade(s, p)


def finish_requires_all_placed(s: State, p: Player) -> Bool:  # classic.risk:104
    """You must place all your armies"""
    return all(most_placed(s, p, t) < 1 for t in members_of(placing_targets(s, p)))


def reinforcing_finish(s: State, p: Player) -> bool:  # classic.risk:102
    done = reinforcing_finish_itself(s, p)
    after_reinforcing_finish(s, p)
    return done


def reinforcing_finish_itself(s: State, p: Player) -> bool:  # classic.risk:102
    s.reserve[p] = 0
    return DONE


def after_reinforcing_finish(s: State, p: Player) -> None:  # missions.risk:63
    check_mission(s, p)


# ---- classic.risk: Cards


# s.conquered: Bool, at first false


def earn_card(s: State, p: Player) -> Play[None]:  # classic.risk:145
    """If you conquered at least one territory during your turn, you may take one card when you stop attacking."""
    if s.conquered:
        # Do you take a card?
        card_wanted = yield from ask(s, ASK_CARD_WANTED, p)
        if card_wanted:
            yield from draw_card(s, p)


def options_for_card_wanted(s: State, me: Player) -> Iterable[Bool]:  # classic.risk:147
    return members_of(EVERY_BOOL)


# ---- classic.risk: Attacking


def attack_targets(s: State, source: Territory) -> TerritorySet:  # classic.risk:197
    return adjoining(s, source)


def attacking(s: State, p: Player) -> Play[None]:  # classic.risk:199
    yield from act_until_done(s, ATTACKING_MOVE, [attacking_attack, attacking_stop], p)


def attack_requires_hostile(s: State, p: Player, source: Territory, target: Territory) -> Bool:  # classic.risk:204
    """You attack only other players"""
    return not allied(s, p, s.owner[target])


def attack_requires_garrison(s: State, p: Player, source: Territory) -> Bool:  # classic.risk:205
    """One army always stays behind"""
    return s.armies[source] > 1


def attack_options_for_source(s: State, p: Player) -> Iterable[Territory]:  # classic.risk:203
    return members_of(holdings(s, p))


def attack_options_for_target(s: State, p: Player, source: Territory) -> Iterable[Territory]:  # classic.risk:203
    return members_of(attack_targets(s, source))


def attacking_attack(s: State, p: Player, source: Territory, target: Territory) -> Play[bool]:  # classic.risk:203
    """You may attack any number of times. Each attack goes from a territory of yours with more than one army into
    a neighbouring territory that another player holds.
    """
    s.say(onlookers(s, source) & onlookers(s, target), "{p} attacks {target} from {source}", p, target, source)
    yield from battle(s, source, target)
    after_attacking_attack(s, p, source, target)
    return NOT_DONE


def after_attacking_attack(s: State, p: Player, source: Territory, target: Territory) -> None:  # missions.risk:63
    check_mission(s, p)


def attacking_stop(s: State, p: Player) -> bool:  # classic.risk:209
    done = attacking_stop_itself(s, p)
    after_attacking_stop(s, p)
    return done


def attacking_stop_itself(s: State, p: Player) -> bool:  # classic.risk:209
    return DONE


def after_attacking_stop(s: State, p: Player) -> None:  # missions.risk:63
    check_mission(s, p)


def battle(s: State, source: Territory, target: Territory) -> Play[None]:  # classic.risk:215
    """A battle is fought one roll at a time. You may break off after any roll, and may come back to the same
    territory later.
    """
    yield from clash(s, source, target)
    while can_fight_on(s, source, target):
        spend(s, "classic.risk:217")
        # Do you roll again, with {armies[source]} against {armies[target]}?
        again = yield from ask(s, ASK_AGAIN, s.owner[source], source, target)
        if not again:
            return
        yield from clash(s, source, target)
    if s.armies[target] == 0:
        yield from conquer(s, checked(s.owner[source], "classic.risk:223"), source, target)


def options_for_again(s: State, me: Player, source: Territory, target: Territory) -> Iterable[Bool]:  # classic.risk:218
    return members_of(EVERY_BOOL)


def can_fight_on(s: State, source: Territory, target: Territory) -> Bool:  # classic.risk:225
    return s.armies[target] > 0 and s.armies[source] > 1


MAX_ATTACK_DICE: int = 3  # classic.risk:227


MAX_DEFENCE_DICE: int = 2  # classic.risk:228


ATTACK_DIE_SIDES: int = 6  # classic.risk:229


DEFENCE_DIE_SIDES: int = 6  # classic.risk:230


def fewest_attackers(s: State, source: Territory, target: Territory) -> int:  # classic.risk:232
    return 1


def most_attackers(s: State, source: Territory, target: Territory) -> int:  # classic.risk:233
    return min(MAX_ATTACK_DICE, s.armies[source] - 1)


def fewest_defenders_before_neutral_army(s: State, target: Territory) -> int:  # classic.risk:234
    return 1


def fewest_defenders(s: State, target: Territory) -> int:  # neutral_army.risk:142
    return NEUTRAL_DICE if s.owner[target] == NEUTRAL else fewest_defenders_before_neutral_army(s, target)


def most_defenders_before_neutral_army(s: State, target: Territory) -> int:  # classic.risk:235
    return min(MAX_DEFENCE_DICE, s.armies[target])


def most_defenders(s: State, target: Territory) -> int:  # neutral_army.risk:141
    """You attack Neutral as you would a player. It always defends with 2 dice, even with one army. Comparing stops
    as soon as either side is gone, and a conqueror always leaves one army behind.
    """
    return NEUTRAL_DICE if s.owner[target] == NEUTRAL else most_defenders_before_neutral_army(s, target)


def defender_of_before_neutrals(s: State, target: Territory, attacker: PlayerOrNone) -> PlayerOrNone:  # classic.risk:236
    return s.owner[target]


def defender_of(s: State, target: Territory, attacker: PlayerOrNone) -> PlayerOrNone:  # neutrals.risk:16
    """When you attack a neutral territory, another player rolls for it."""
    return (
        defender_of_before_neutrals(s, target, attacker)
        if is_in(defender_of_before_neutrals(s, target, attacker), s.seats)
        else first_of(
            concatenate(
                tuple(q for q in turn_order(s) if is_in(q, survivors(s)) and q != attacker),
                turn_order(s),
                "neutrals.risk:17"
            ),
            "neutrals.risk:17:27"
        )
    )


# s.attacking_dice: Count, at first 1


# s.defending_dice: Count, at first 1


# s.attackers_roll: list of Number, at first []


# s.defenders_roll: list of Number, at first []


def clash(s: State, source: Territory, target: Territory) -> Play[None]:  # classic.risk:244
    """In each roll, the attacker commits armies and then the defender does. Only then are the dice thrown."""
    yield from commit_attackers(s, source, target)
    yield from commit_defenders(s, source, target)
    roll_for_attack(s, source, target)
    roll_for_defence(s, source, target)
    settle_clash(s, source, target)


def commit_attackers(s: State, source: Territory, target: Territory) -> Play[None]:  # classic.risk:254
    """As attacker, you commit from 1 to 3 armies, always leaving one behind."""
    # With how many dice do you attack {target}?
    attackers = yield from ask(s, ASK_ATTACKERS, s.owner[source], source, target)
    s.attacking_dice = attackers


def options_for_attackers(s: State, me: Player, source: Territory, target: Territory) -> Iterable[int]:  # classic.risk:255
    return range(fewest_attackers(s, source, target), most_attackers(s, source, target) + 1)


def commit_defenders(s: State, source: Territory, target: Territory) -> Play[None]:  # classic.risk:261
    """The defender commits from 1 to 2, but no more than stand in the territory."""
    # With how many dice do you defend {target} against {attacking_dice}?
    defenders = yield from ask(s, ASK_DEFENDERS, defender_of(s, target, s.owner[source]), target)
    s.defending_dice = defenders


def options_for_defenders(s: State, me: Player, target: Territory) -> Iterable[int]:  # classic.risk:262
    return range(fewest_defenders(s, target), most_defenders(s, target) + 1)


def roll_for_attack(s: State, source: Territory, target: Territory) -> None:  # classic.risk:267
    """You roll one 6-sided die for each army that you committed."""
    s.attackers_roll = descending(roll(s, s.attacking_dice, ATTACK_DIE_SIDES, "classic.risk:268"))
    s.say(
        onlookers(s, source) & onlookers(s, target),
        "{owner[source]} rolls {attackers_roll}",
        s.owner[source],
        s.attackers_roll
    )


def roll_for_defence(s: State, source: Territory, target: Territory) -> None:  # classic.risk:272
    """The defender does the same, with 6-sided dice."""
    s.defenders_roll = descending(roll(s, s.defending_dice, DEFENCE_DIE_SIDES, "classic.risk:273"))
    s.say(
        onlookers(s, source) & onlookers(s, target),
        "{owner[target]} rolls {defenders_roll}",
        s.owner[target],
        s.defenders_roll
    )


def turn_attack_die(s: State, at: int, face: int) -> None:  # classic.risk:277
    s.attackers_roll = with_item_in(s.attackers_roll, at, face, "classic.risk:278")
    s.attackers_roll = descending(s.attackers_roll)


def settle_clash(s: State, source: Territory, target: Territory) -> None:  # classic.risk:284
    """Pair the highest die of each side, then the next highest, for as long as both sides have a die left. Each
    pair costs its loser one army.
    """
    for attack, defence in zip(s.attackers_roll, s.defenders_roll, strict=False):
        if s.armies[target] > 0:
            if attacker_wins(s, attack, defence):
                lose_army(s, target)
            else:
                lose_army(s, source)


def attacker_wins(s: State, attack: int, defence: int) -> Bool:  # classic.risk:293
    """The higher die wins its pair, and the defender wins a tie."""
    return attack > defence


def lose_army(s: State, t: Territory) -> None:  # classic.risk:295
    set_armies(s, t, s.armies[t] - 1, "classic.risk:296")
    s.say(onlookers(s, t), "{t} loses an army, leaving {armies[t]}", t, s.armies[t])


def conquer(s: State, p: Player, source: Territory, target: Territory) -> Play[None]:  # classic.risk:300
    """When the last defender falls, the territory is yours."""
    before_conquer(s, p, source, target)
    loser = s.owner[target]
    s.say(onlookers(s, target), "{p} conquers {target}", p, target)
    set_owner(s, target, p)
    s.conquered = True
    yield from move_in(s, p, source, target)
    if loser != NO_PLAYER and size_of(holdings(s, checked(loser, "classic.risk:306"))) == 0 and is_in(loser, s.seats):
        eliminate(s, checked(loser, "classic.risk:307"), p)
    check_victory(s, p)
    yield from after_conquer(s, p, source, target)


def before_conquer(s: State, p: Player, source: Territory, target: Territory) -> None:  # neutral_army.risk:94
    s.held_its_card = is_in(CARD_OF_TERRITORY_TABLE[target], s.hand[p])


def after_conquer(s: State, p: Player, source: Territory, target: Territory) -> Play[None]:  # neutral_army.risk:97
    if s.held_its_card:
        yield from windfall(s, p, target)


def most_moving_in(s: State, source: Territory, target: Territory) -> int:  # classic.risk:310
    return armies_that_fit(s, target, s.armies[source] - 1)


def fewest_moving_in(s: State, source: Territory, target: Territory) -> int:  # classic.risk:315
    """You must move in at least as many armies as you last rolled dice. You may move more, but one always stays
    behind.
    """
    return min(s.attacking_dice, most_moving_in(s, source, target))


def move_in(s: State, p: Player, source: Territory, target: Territory) -> Play[None]:  # classic.risk:317
    # How many armies move into {target}?
    occupiers = yield from ask(s, ASK_OCCUPIERS, p, source, target)
    transfer(s, p, source, target, occupiers)


def options_for_occupiers(s: State, me: Player, source: Territory, target: Territory) -> Iterable[int]:  # classic.risk:318
    return numbers(fewest_moving_in(s, source, target), most_moving_in(s, source, target), "classic.risk:318")


def transfer(s: State, p: Player, source: Territory, target: Territory, amount: int) -> None:  # classic.risk:322
    set_armies(s, source, s.armies[source] - amount, "classic.risk:323")
    set_armies(s, target, s.armies[target] + amount, "classic.risk:324")
    s.say(
        onlookers(s, source) & onlookers(s, target),
        "{p} moves {amount} from {source} to {target}",
        p,
        amount,
        source,
        target
    )


def draw_up(s: State, attack: int, defend: int, defender: Player) -> None:  # classic.risk:327
    garrison_with(s, attacking_ground(s), nth_in(s.seats, 1, "classic.risk:328"), attack + 1)
    garrison_with(s, defended_ground(s), defender, defend)


# ---- classic.risk: Fortifying


def fortifying(s: State, p: Player) -> Play[None]:  # classic.risk:427
    yield from act_until_done(s, FORTIFYING_MOVE, [fortifying_fortify, fortifying_skip], p)


def fortify_requires_garrison(s: State, p: Player, source: Territory, target: Territory, amount: int) -> Bool:  # classic.risk:433
    """One army always stays behind"""
    return s.armies[source] > 1 and amount < s.armies[source]


def fortify_options_for_source(s: State, p: Player) -> Iterable[Territory]:  # classic.risk:431
    return members_of(holdings(s, p))


def fortify_options_for_target(s: State, p: Player, source: Territory) -> Iterable[Territory]:  # classic.risk:431
    return members_of(in_reach(s, p, source))


def fortify_options_for_amount(s: State, p: Player, source: Territory, target: Territory) -> Iterable[int]:  # classic.risk:432
    return numbers(1, armies_that_fit(s, target, s.armies[source]), "classic.risk:432")


def fortifying_fortify(s: State, p: Player, source: Territory, target: Territory, amount: int) -> bool:  # classic.risk:431
    """To end your turn, you may move any number of armies out of one of your territories, leaving at least one."""
    done = fortifying_fortify_itself(s, p, source, target, amount)
    after_fortifying_fortify(s, p, source, target, amount)
    return done


def fortifying_fortify_itself(s: State, p: Player, source: Territory, target: Territory, amount: int) -> bool:  # classic.risk:431
    transfer(s, p, source, target, amount)
    if not fortifies_again(s, p):
        return DONE
    return NOT_DONE


def after_fortifying_fortify(s: State, p: Player, source: Territory, target: Territory, amount: int) -> None:  # missions.risk:63
    check_mission(s, p)


def fortifying_skip(s: State, p: Player) -> bool:  # classic.risk:438
    done = fortifying_skip_itself(s, p)
    after_fortifying_skip(s, p)
    return done


def fortifying_skip_itself(s: State, p: Player) -> bool:  # classic.risk:438
    return DONE


def after_fortifying_skip(s: State, p: Player) -> None:  # missions.risk:63
    check_mission(s, p)


def in_reach(s: State, p: Player, source: Territory) -> TerritorySet:  # chained_fortify.risk:5
    """The armies may go to any territory of yours that is joined to their own by a chain of your territories."""
    return without(
        reachable_from(source, holdings(s, p), NEIGHBOURS_TABLE) | adjoining(s, source) & friendly_territories(s, p),
        set_of(source)
    )


def fortifies_again(s: State, p: Player) -> Bool:  # classic.risk:447
    """You make only one such move."""
    return False


# ---- classic.risk: Winning


# s.out_at[Player]: Count?, at first none


def eliminate(s: State, loser: Player, victor: Player) -> None:  # classic.risk:474
    """A player who loses their last territory is out of the game."""
    before_eliminate(s, loser, victor)
    s.out_at[loser] = 1 + sum(1 for q in members_of(s.seats) if s.out_at[q] != NO_NUMBER)
    s.say(s.seats | set_of(NEUTRAL), "{loser} is out of the game", loser)
    inherit_cards(s, victor, loser)
    check_victory(s, victor)


def before_eliminate(s: State, loser: Player, victor: Player) -> None:  # missions.risk:66
    s.destroyed_by[loser] = victor


def inherit_cards(s: State, victor: Player, loser: Player) -> None:  # classic.risk:482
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


def standing(s: State, p: Player) -> int:  # classic.risk:490
    """The others rank by how long they lasted. Any who are still in the game come first, by their number of
    territories.
    """
    return size_of(s.seats) + size_of(holdings(s, p)) if s.out_at[p] == NO_NUMBER else s.out_at[p]


def check_victory(s: State, p: Player) -> None:  # classic.risk:492
    if has_won(s, p):
        declare_victory(s, p)


# s.decided: Bool, at first false


def declare_victory(s: State, p: Player) -> None:  # classic.risk:498
    s.decided = True
    s.say(s.seats | set_of(NEUTRAL), "{p} wins", p)
    end_game(
        s,
        set_from(q for q in members_of(s.seats | set_of(NEUTRAL)) if allied(s, p, q)),
        rank_by=lambda q: (checked(standing(s, q), "classic.risk:501"),)
    )


def frontier(s: State, p: Player, t: Territory) -> Bool:  # classic.risk:524
    return any(not allied(s, p, s.owner[n]) for n in members_of(adjoining(s, t)))


def attack_margin(s: State, source: Territory, target: Territory) -> int:  # classic.risk:525
    return s.armies[source] - s.armies[target]


def threat(s: State, p: Player, t: Territory) -> int:  # classic.risk:545
    return max_of(
        concatenate(
            (0,),
            tuple(s.armies[n] for n in members_of(adjoining(s, t)) if not allied(s, p, s.owner[n])),
            "classic.risk:545"
        ),
        "classic.risk:545:40"
    )


def foothold(s: State, p: Player, t: Territory) -> int:  # classic.risk:553
    return sum(
        12 * size_of(TERRITORIES_TABLE[c] & holdings(s, p)) // (1 + size_of(TERRITORIES_TABLE[c]))
        for c in members_of(EVERY_CONTINENT) if is_in(t, TERRITORIES_TABLE[c])
    )


def inroad(s: State, p: Player, t: Territory) -> int:  # classic.risk:555
    return max_of(
        concatenate(
            (-1,),
            tuple(foothold(s, p, n) for n in members_of(adjoining(s, t)) if not allied(s, p, s.owner[n])),
            "classic.risk:555"
        ),
        "classic.risk:555:40"
    )


def outlook(s: State, p: Player) -> int:  # classic.risk:571
    return sum(s.armies[t] + 2 for t in members_of(holdings(s, p))) + 4 * continent_income(s, p) + 3 * hand_size(s, p)


# ---- missions.risk: Winning


WIDE_EMPIRE: int = 24  # missions.risk:6


STRONG_EMPIRE: int = 18  # missions.risk:7


STRONG_GARRISON: int = 2  # missions.risk:8


# s.mission[Player]: Mission?, at first none, seen by p


# s.destroyed_by[Player]: Player?, at first none


def continents_held(s: State, p: Player) -> ContinentSet:  # missions.risk:25
    return set_from(c for c in members_of(EVERY_CONTINENT) if controls(s, p, c))


def wearing_before_neutral_army(s: State, colour: Player) -> PlayerOrNone:  # missions.risk:27
    return colour if is_in(colour, s.seats) else NO_PLAYER


def wearing(s: State, colour: Player) -> PlayerOrNone:  # neutral_army.risk:405
    """For the missions, Neutral wears the first colour that no player has, in the order red, blue, green, yellow,
    black, purple.
    """
    return NEUTRAL if position(colour) == size_of(s.seats) + 1 else wearing_before_neutral_army(s, colour)


def destroyed_before_neutral_army(s: State, p: Player, victim: PlayerOrNone) -> Bool:  # missions.risk:29
    return (
        size_of(holdings(s, p)) >= WIDE_EMPIRE
        if victim == NO_PLAYER
        or allied(s, p, victim)
        or s.destroyed_by[checked(victim, "missions.risk:30")] not in (p, NO_PLAYER)
        else s.destroyed_by[checked(victim, "missions.risk:31")] == p
    )


def destroyed(s: State, p: Player, victim: PlayerOrNone) -> Bool:  # neutral_army.risk:411
    """To destroy Neutral, the board must stay free of it through 2 of its turns, each with its chance of
    rebellion.
    """
    return (
        size_of(holdings(s, NEUTRAL)) == 0 and s.quiet_turns >= QUIET_TURNS_NEEDED if victim == NEUTRAL
        else destroyed_before_neutral_army(s, p, victim)
    )


def accomplished(s: State, p: Player) -> Bool:  # missions.risk:33
    key = s.mission[p]
    if key == NO_MISSION:
        return False
    if key == NORTH_AMERICA_AND_AFRICA:
        return is_subset(set_of(NORTH_AMERICA, AFRICA), continents_held(s, p))
    if key == NORTH_AMERICA_AND_AUSTRALIA:
        return is_subset(set_of(NORTH_AMERICA, AUSTRALIA), continents_held(s, p))
    if key == ASIA_AND_SOUTH_AMERICA:
        return is_subset(set_of(ASIA, SOUTH_AMERICA), continents_held(s, p))
    if key == ASIA_AND_AFRICA:
        return is_subset(set_of(ASIA, AFRICA), continents_held(s, p))
    if key == EUROPE_SOUTH_AMERICA_AND_ANOTHER:
        return is_subset(set_of(EUROPE, SOUTH_AMERICA), continents_held(s, p)) and size_of(continents_held(s, p)) > 2
    if key == EUROPE_AUSTRALIA_AND_ANOTHER:
        return is_subset(set_of(EUROPE, AUSTRALIA), continents_held(s, p)) and size_of(continents_held(s, p)) > 2
    if key == THE_WIDE_EMPIRE:
        return size_of(holdings(s, p)) >= WIDE_EMPIRE
    if key == THE_STRONG_EMPIRE:
        return sum(1 for t in members_of(holdings(s, p)) if s.armies[t] >= STRONG_GARRISON) >= STRONG_EMPIRE
    if key == DESTROY_RED:
        return destroyed(s, p, wearing(s, RED))
    if key == DESTROY_BLUE:
        return destroyed(s, p, wearing(s, BLUE))
    if key == DESTROY_GREEN:
        return destroyed(s, p, wearing(s, GREEN))
    if key == DESTROY_YELLOW:
        return destroyed(s, p, wearing(s, YELLOW))
    if key == DESTROY_BLACK:
        return destroyed(s, p, wearing(s, BLACK))
    if key == DESTROY_PURPLE:
        return destroyed(s, p, wearing(s, PURPLE))
    fail("missions.risk:33", key)


def check_mission(s: State, p: Player) -> None:  # missions.risk:55
    """The first player to fulfil their mission wins. A mission is checked as your turn begins, and after each of
    your actions.
    """
    if accomplished(s, p):
        s.say(s.seats | set_of(NEUTRAL), "{p}'s mission is fulfilled: {revealed(mission[p])}", p, s.mission[p])
        declare_victory(s, p)


# ---- missions.risk: Setting up


def colour_named(s: State, m: Mission) -> Player:  # missions.risk:135
    return item_in(
        (RED, BLUE, GREEN, YELLOW, BLACK, PURPLE),
        max(1, position(m) - position(THE_STRONG_EMPIRE)),
        "missions.risk:135"
    )


def mission_size(s: State, m: Mission) -> int:  # missions.risk:138
    return (
        STRONG_EMPIRE if m == THE_STRONG_EMPIRE
        else WIDE_EMPIRE
        if m == THE_WIDE_EMPIRE or (m > THE_STRONG_EMPIRE and wearing(s, colour_named(s, m)) == NO_PLAYER)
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
        defenders = yield from ask(s, THE_ASK_DEFENDERS, s.owner[t], t)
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
    if size_of(holdings(s, loser)) == 0:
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
    "ownership.risk:14": lambda: RuleError("out-of-range", "ownership.risk:14", "`first(t in Territory if all(count(neighbours(t)) >= count...` has nothing to choose from"),
    "ownership.risk:15": lambda: RuleError("out-of-range", "ownership.risk:15", "`first(t in Territory if defended_ground in neighbours(t))` has nothing to choose from"),
    "setting_up.risk:7": lambda a, b: RuleError("division-by-zero", "setting_up.risk:7", f"`120 // count(Seat)` divides {a} by zero") if b == 0 else None,
    "missions.risk:129": lambda a: RuleError("out-of-range", "missions.risk:129", "`pick(Mission - {mission[q] for q in Seat if mission[q] !=...` has nothing to choose from") if a.bit_count() == 0 else None,
    "missions.risk:129:38": lambda value: RuleError("out-of-range", "missions.risk:129", "`mission[q]` is none, but must have a value here") if value == NO_MISSION else None,
    "missions.risk:131": lambda value: RuleError("out-of-range", "missions.risk:131", "`mission[p]` is none, but must have a value here") if value == NO_MISSION else None,
    "missions.risk:132": lambda value: RuleError("out-of-range", "missions.risk:132", "`mission[p]`, given to colour_named, is none, but must have a value here") if value == NO_MISSION else None,
    "neutral_army.risk:24": lambda a, b: RuleError("out-of-range", "neutral_army.risk:24", "`turn_order + [Neutral]` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "setting_up.risk:33": lambda a: RuleError("out-of-range", "setting_up.risk:33", "`pick(unclaimed)` has nothing to choose from") if a.bit_count() == 0 else None,
    "cards.risk:15": lambda a, b: RuleError("out-of-range", "cards.risk:15", f"`Symbol[card_suit(pictured(c))]` wants item {b} of {a.bit_count()}. Positions count from 1") if b > a.bit_count() else None,
    "cards.risk:15:81": lambda value: RuleError("out-of-range", "cards.risk:15", "`pictured(c)` is none, but must have a value here") if value == NO_TERRITORY else None,
    "cards.risk:38": lambda a: RuleError("out-of-range", "cards.risk:38", "`pick(deck)` has nothing to choose from") if a.bit_count() == 0 else None,
    "neutral_army.risk:103": lambda value: RuleError("out-of-range", "neutral_army.risk:103", "`revealed(pictured(c))`, given to windfall, is none, but must have a value here") if value == NO_TERRITORY else None,
    "cards.risk:52": lambda value: RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here") if value == NO_SYMBOL else None,
    "cards.risk:52:26": lambda value: RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here") if value == NO_SYMBOL else None,
    "cards.risk:52:37": lambda value: RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here") if value == NO_SYMBOL else None,
    "cards.risk:59": lambda a, b: RuleError("out-of-range", "cards.risk:59", "`2 * nth` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "cards.risk:61": lambda a, b: RuleError("out-of-range", "cards.risk:61", "`5 * (nth - 7)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "cards.risk:58": lambda key: RuleError("table-gap", "cards.risk:58", f"This table has no row for {key}"),
    "cards.risk:89": lambda value: RuleError("out-of-range", "cards.risk:89", "`pictured(c)` is none, but must have a value here") if value == NO_TERRITORY else None,
    "classic.risk:223": lambda value: RuleError("out-of-range", "classic.risk:223", "`owner[source]`, given to conquer, is none, but must have a value here") if value == NO_PLAYER else None,
    "neutrals.risk:17": lambda a, b: RuleError("out-of-range", "neutrals.risk:17", "`[q in turn_order if q in survivors and q != attacker] + t...` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "neutrals.risk:17:27": lambda: RuleError("out-of-range", "neutrals.risk:17", "`first([q in turn_order if q in survivors and q != attacke...` has nothing to choose from"),
    "classic.risk:268": lambda a, b: RuleError("out-of-range", "classic.risk:268", f"`roll(attacking_dice, attack_die_sides)` would roll {a} dice, but a roll kept as a list has from 0 to 1,000") if a > 1000 else None,
    "classic.risk:273": lambda a, b: RuleError("out-of-range", "classic.risk:273", f"`roll(defending_dice, defence_die_sides)` would roll {a} dice, but a roll kept as a list has from 0 to 1,000") if a > 1000 else None,
    "classic.risk:278": lambda a, b, c: RuleError("out-of-range", "classic.risk:278", f"`attackers_roll[at] = face` wants item {b} of {len(a)}. Positions count from 1") if b < 1 or b > len(a) else None,
    "classic.risk:306": lambda value: RuleError("out-of-range", "classic.risk:306", "`loser`, given to holdings, is none, but must have a value here") if value == NO_PLAYER else None,
    "classic.risk:307": lambda value: RuleError("out-of-range", "classic.risk:307", "`loser`, given to eliminate, is none, but must have a value here") if value == NO_PLAYER else None,
    "classic.risk:328": lambda a, b: RuleError("out-of-range", "classic.risk:328", f"`Seat[1]` wants item {b} of {a.bit_count()}. Positions count from 1") if b > a.bit_count() else None,
    "classic.risk:501": lambda value: RuleError("out-of-range", "classic.risk:501", "`standing(q)` is none, but must have a value here") if value == NO_NUMBER else None,
    "classic.risk:545": lambda a, b: RuleError("out-of-range", "classic.risk:545", "`[0] + [armies[n] for n in adjoining(t) if not allied(p, o...` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "classic.risk:545:40": lambda: RuleError("out-of-range", "classic.risk:545", "`max([0] + [armies[n] for n in adjoining(t) if not allied(...` has nothing to choose from"),
    "classic.risk:555": lambda a, b: RuleError("out-of-range", "classic.risk:555", "`[-1] + [foothold(p, n) for n in adjoining(t) if not allie...` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "classic.risk:555:40": lambda: RuleError("out-of-range", "classic.risk:555", "`max([-1] + [foothold(p, n) for n in adjoining(t) if not a...` has nothing to choose from"),
    "missions.risk:30": lambda value: RuleError("out-of-range", "missions.risk:30", "`victim` is none, but must have a value here") if value == NO_PLAYER else None,
    "missions.risk:31": lambda value: RuleError("out-of-range", "missions.risk:31", "`victim` is none, but must have a value here") if value == NO_PLAYER else None,
    "missions.risk:33": lambda key: RuleError("table-gap", "missions.risk:33", f"This table has no row for {Maybe(MISSION).show(key)}"),
    "missions.risk:135": lambda a, b: RuleError("out-of-range", "missions.risk:135", f"`[Red, Blue, Green, Yellow, Black, Purple][max(1, position...` wants item {b} of {len(a)}. Positions count from 1") if b > len(a) else None,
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
    "classic.risk:82": (295, 4700000),
    "classic.risk:199": (216, 4800000),
    "classic.risk:427": (263, 4900000),
    "ownership.risk:15": (72, 5000000),
    "setting_up.risk:31": (12, 4900000),
    "setting_up.risk:44": (1, 4900000),
    "setting_up.risk:45": (207, 5000000),
    "classic.risk:21": (33, 5000000),
    "classic.risk:217": (29, 4900000),
    "neutral_army.risk:223": (55, 4900000),
    "neutral_army.risk:307": (87, 4800000),
    "neutral_army.risk:327": (10, 4900000),
}


# ---- The legal moves: a value is legal if it breaks no requirement, and the move can be completed from it


def legal_third_to_trade(s: State, p: Player, first: Card, second: Card) -> Iterator[int]:  # classic.risk:86
    for third in trade_options_for_third(s, p, first, second):
        if trade_requires_a_set(s, p, first, second, third):
            yield third


def legal_second_to_trade(s: State, p: Player, first: Card) -> Iterator[int]:  # classic.risk:86
    for second in trade_options_for_second(s, p, first):
        if has_any(legal_third_to_trade(s, p, first, second)):
            yield second


def legal_first_to_trade(s: State, p: Player) -> Iterator[int]:  # classic.risk:86
    for first in trade_options_for_first(s, p):
        if has_any(legal_second_to_trade(s, p, first)):
            yield first


def legal_target_to_place(s: State, p: Player) -> Iterator[int]:  # classic.risk:93
    for target in place_options_for_target(s, p):
        if has_any(place_options_for_amount(s, p, target)):
            yield target


def legal_actions_in_reinforcing(s: State, p: Player) -> Iterator[int]:  # classic.risk:82
    if trade_requires_early(s, p) and trade_requires_three_cards(s, p) and has_any(legal_first_to_trade(s, p)):
        yield 0  # trade
    if place_requires_traded(s, p) and has_any(legal_target_to_place(s, p)):
        yield 1  # place
    if finish_requires_traded(s, p) and finish_requires_all_placed(s, p):
        yield 2  # finish


def legal_target_to_attack(s: State, p: Player, source: Territory) -> Iterator[int]:  # classic.risk:203
    for target in attack_options_for_target(s, p, source):
        if attack_requires_hostile(s, p, source, target):
            yield target


def legal_source_to_attack(s: State, p: Player) -> Iterator[int]:  # classic.risk:203
    for source in attack_options_for_source(s, p):
        if attack_requires_garrison(s, p, source) and has_any(legal_target_to_attack(s, p, source)):
            yield source


def legal_actions_in_attacking(s: State, p: Player) -> Iterator[int]:  # classic.risk:199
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


def quick_threat(s: State, p: Player, t: Territory) -> int:  # classic.risk:545
    found: Bool = False
    the_max = -9223372036854775807
    items: tuple[int, ...] = (0,)
    the_items: tuple[int, ...] = ()
    if candidates := NEIGHBOURS_TABLE[t] & ~s.owner_index[p]:
        for n in members_of(candidates):
            the_items += (s.armies[n],)
    if len(items) + len(the_items) > 1000:
        raise RuleError("out-of-range", "classic.risk:545", "`[0] + [armies[n] for n in adjoining(t) if not allied(p, o...` has more than the 1,000 items that a list can hold")
    other_items: tuple[int, ...] = (*items, *the_items)
    for each in other_items:
        the_max = the_max if the_max > each else each
        found = True
    if not found:
        raise RuleError("out-of-range", "classic.risk:545", "`max([0] + [armies[n] for n in adjoining(t) if not allied(...` has nothing to choose from")
    return the_max


def quick_foothold(s: State, p: Player, t: Territory) -> int:  # classic.risk:553
    total = 0
    owner_index = s.owner_index[p]
    for c in range(6):
        if TERRITORIES_TABLE[c] >> t & 1:
            total += 12 * (TERRITORIES_TABLE[c] & owner_index).bit_count() // (TERRITORIES_TABLE[c].bit_count() + 1)
    return total


def quick_inroad(s: State, p: Player, t: Territory) -> int:  # classic.risk:555
    found: Bool = False
    the_max = -9223372036854775807
    items: tuple[int, ...] = (-1,)
    the_items: tuple[int, ...] = ()
    if candidates := NEIGHBOURS_TABLE[t] & ~s.owner_index[p]:
        for n in members_of(candidates):
            the_items += (quick_foothold(s, p, n),)
    if len(items) + len(the_items) > 1000:
        raise RuleError("out-of-range", "classic.risk:555", "`[-1] + [foothold(p, n) for n in adjoining(t) if not allie...` has more than the 1,000 items that a list can hold")
    other_items: tuple[int, ...] = (*items, *the_items)
    for each in other_items:
        the_max = the_max if the_max > each else each
        found = True
    if not found:
        raise RuleError("out-of-range", "classic.risk:555", "`max([-1] + [foothold(p, n) for n in adjoining(t) if not a...` has nothing to choose from")
    return the_max


def deck_seen_by(s: State) -> PlayerSet:  # cards.risk:20
    return 0


def hand_seen_by(s: State, p: Player) -> PlayerSet:  # cards.risk:25
    return 1 << p


def mission_seen_by(s: State, p: Player) -> PlayerSet:  # missions.risk:22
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
                raise RuleError("out-of-range", "missions.risk:51", "`mission[p]` is none, but must have a value here")
            members |= 1 << value
    if members.bit_count() != s.seats.bit_count() and s.round != 0:
        raise RuleError("invariant-broken", "missions.risk:50", f"The invariant \"Each player has a mission of their own\" is broken: round is {s.round}")
    if s.rebels != 0:
        raise RuleError("invariant-broken", "neutral_army.risk:296", f"The invariant \"No rebel outlasts the rebellion\" is broken: rebels is {s.rebels}")


def deploy_army_garrisoned_prompt(s: State, me: Player, p: Player) -> str:  # setting_up.risk:51
    return "Where do you add an army?"


def earn_card_card_wanted_prompt(s: State, me: Player) -> str:  # classic.risk:147
    return "Do you take a card?"


def battle_again_prompt(s: State, me: Player, source: Territory, target: Territory) -> str:  # classic.risk:218
    return f"Do you roll again, with {s.armies[source]} against {s.armies[target]}?"


def commit_attackers_attackers_prompt(s: State, me: Player, source: Territory, target: Territory) -> str:  # classic.risk:255
    return f"With how many dice do you attack {TERRITORY.show(target)}?"


def commit_defenders_defenders_prompt(s: State, me: Player, target: Territory) -> str:  # classic.risk:262
    return f"With how many dice do you defend {TERRITORY.show(target)} against {s.attacking_dice}?"


def move_in_occupiers_prompt(s: State, me: Player, source: Territory, target: Territory) -> str:  # classic.risk:318
    return f"How many armies move into {TERRITORY.show(target)}?"


def windfall_windfall_post_prompt(s: State, me: Player, t: Territory, open: TerritorySet) -> str:  # neutral_army.risk:89
    return f"Where does a bonus army for {TERRITORY.show(t)} go?"


def storm_defenders_prompt(s: State, me: Player, t: Territory) -> str:  # neutral_army.risk:328
    return f"With how many dice do you defend {TERRITORY.show(t)} against a rebel force of {s.rebels}?"


def reinforcing_trade_early_refusal(s: State, p: Player) -> str | None:  # classic.risk:87
    if s.placed:
        return "Sets are traded before any army is placed"
    return None


def reinforcing_trade_three_cards_refusal(s: State, p: Player) -> str | None:  # classic.risk:88
    if s.hand[p].bit_count() < 3:
        return "A set has three cards"
    return None


def reinforcing_trade_a_set_refusal(s: State, p: Player, first: Card, second: Card, third: Card) -> str | None:  # classic.risk:89
    if SYMBOL_TABLE[first] != NO_SYMBOL and SYMBOL_TABLE[second] != NO_SYMBOL and SYMBOL_TABLE[third] != NO_SYMBOL:
        value = SYMBOL_TABLE[first]
        if value == NO_SYMBOL:
            raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
        the_value = SYMBOL_TABLE[second]
        if the_value == NO_SYMBOL:
            raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
        other_value = SYMBOL_TABLE[third]
        if other_value == NO_SYMBOL:
            raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
        if (1 << value | 1 << the_value | 1 << other_value).bit_count() == 2:
            return "The three cards must make a set"
    return None


def reinforcing_place_traded_refusal(s: State, p: Player) -> str | None:  # classic.risk:94
    if s.hand[p].bit_count() >= 5:
        return f"With {5} cards or more, you must trade a set first"
    return None


def reinforcing_finish_traded_refusal(s: State, p: Player) -> str | None:  # classic.risk:103
    if s.hand[p].bit_count() >= 5:
        return f"With {5} cards or more, you must trade a set first"
    return None


def reinforcing_finish_all_placed_refusal(s: State, p: Player) -> str | None:  # classic.risk:104
    found: Bool = False
    for t in members_of(s.owner_index[p]):
        result = quick_most_placed(s, p, t)
        if result >= 1:
            found = True
            break
    if found:
        return "You must place all your armies"
    return None


def attacking_attack_hostile_refusal(s: State, p: Player, source: Territory, target: Territory) -> str | None:  # classic.risk:204
    if s.owner[target] == p:
        return "You attack only other players"
    return None


def attacking_attack_garrison_refusal(s: State, p: Player, source: Territory) -> str | None:  # classic.risk:205
    if s.armies[source] <= 1:
        return "One army always stays behind"
    return None


def fortifying_options(s: State, p: Player) -> Iterator[int]:  # classic.risk:427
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


def fortifying_fortify_source_options(s: State, p: Player) -> Iterator[int]:  # classic.risk:431
    owner_index = s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            if 1 <= min(s.armies[source], s.armies[source] - 1) and (reachable_from(source, owner_index, NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source] & owner_index) & ~(1 << source) != 0:
                yield source


def fortifying_fortify_source_domain(s: State, p: Player) -> Iterator[int]:  # classic.risk:431
    yield from members_of(s.owner_index[p])


def fortifying_fortify_target_options(s: State, p: Player, source: Territory) -> Iterator[int]:  # classic.risk:431
    armies = s.armies[source]
    if candidates := (reachable_from(source, s.owner_index[p], NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source] & s.owner_index[p]) & ~(1 << source):
        for target in members_of(candidates):
            if 1 <= min(armies, armies - 1):
                yield target


def fortifying_fortify_target_domain(s: State, p: Player, source: Territory) -> Iterator[int]:  # classic.risk:431
    yield from members_of((reachable_from(source, s.owner_index[p], NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source] & s.owner_index[p]) & ~(1 << source))


def fortifying_fortify_amount_options(s: State, p: Player, source: Territory, target: Territory) -> Iterator[int]:  # classic.risk:432
    high = s.armies[source] - 1
    if high > s.armies[source]:
        high = s.armies[source]
    if high > 1 and high - 1 >= 1000000:
        raise RuleError("out-of-range", "classic.risk:432", f"From {1} to {high} is more than the 1,000,000 options that a choice can have")
    yield from range(1, high + 1)


def fortifying_fortify_amount_domain(s: State, p: Player, source: Territory, target: Territory) -> Iterator[int]:  # classic.risk:432
    high = s.armies[source]
    if high > 1 and high - 1 >= 1000000:
        raise RuleError("out-of-range", "classic.risk:432", f"From {1} to {high} is more than the 1,000,000 options that a choice can have")
    yield from range(1, high + 1)


def fortifying_fortify_garrison_refusal(s: State, p: Player, source: Territory, target: Territory, amount: int) -> str | None:  # classic.risk:433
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


def earn_card_card_wanted_by_random(s: State, me: Player) -> Bool:  # classic.risk:147
    drawn: Bool = s.bot_pick(EVERY_BOOL)
    return drawn


def earn_card_card_wanted_by_baseline(s: State, me: Player) -> Bool:  # classic.risk:147
    return True


def battle_again_by_random(s: State, me: Player, source: Territory, target: Territory) -> Bool:  # classic.risk:218
    drawn: Bool = s.bot_pick(EVERY_BOOL)
    return drawn


def battle_again_by_baseline(s: State, me: Player, source: Territory, target: Territory) -> Bool:  # classic.risk:218
    return True


def battle_again_by_cautious(s: State, me: Player, source: Territory, target: Territory) -> Bool:  # classic.risk:218
    liked = 1 << (s.armies[source] > s.armies[target])
    drawn: Bool = s.bot_pick(liked if liked != 0 else EVERY_BOOL)
    return drawn


def commit_attackers_attackers_by_random(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:255
    high = s.armies[source] - 1
    if high > 3:
        high = 3
    if 1 > high:
        raise RuleError("stuck", "classic.risk:255", f"{PLAYER.show(me)} must choose, but has no legal choice")
    drawn = s.toss(high)
    return 1 + drawn


def commit_attackers_attackers_by_baseline(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:255
    high = s.armies[source] - 1
    if high > 3:
        high = 3
    if 1 > high:
        raise RuleError("stuck", "classic.risk:255", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def commit_defenders_defenders_by_random(s: State, me: Player, target: Territory) -> int:  # classic.risk:262
    low = 2 if s.owner[target] == NEUTRAL else 1
    high = 2 if s.owner[target] == NEUTRAL else min(2, s.armies[target])
    if low > high:
        raise RuleError("stuck", "classic.risk:262", f"{PLAYER.show(me)} must choose, but has no legal choice")
    drawn = s.toss(high - low + 1)
    return low + drawn


def commit_defenders_defenders_by_baseline(s: State, me: Player, target: Territory) -> int:  # classic.risk:262
    low = 2 if s.owner[target] == NEUTRAL else 1
    high = 2 if s.owner[target] == NEUTRAL else min(2, s.armies[target])
    if low > high:
        raise RuleError("stuck", "classic.risk:262", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def move_in_occupiers_by_random(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:318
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


def move_in_occupiers_by_baseline(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:318
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:318", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def move_in_occupiers_by_cautious(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:318
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:318", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def move_in_occupiers_by_continental(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:318
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:318", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def move_in_occupiers_by_collector(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:318
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:318", f"{PLAYER.show(me)} must choose, but has no legal choice")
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


def reinforcing_trade_is_possible(s: State, p: Player) -> Bool:  # classic.risk:82
    if not s.placed and s.hand[p].bit_count() >= 3:
        found: Bool = False
        hand = s.hand[p]
        for first in members_of(s.hand[p]):
            the_found: Bool = False
            if candidates := hand & ~(1 << first):
                for second in members_of(candidates):
                    s.work += 8
                    if s.work > 5000000:
                        raise RuleError("endless", "classic.risk:86", "This goes on and on: it has not ended after far more steps than any round should take")
                    other_found: Bool = False
                    if candidates := hand & ~(1 << first | 1 << second):
                        for third in members_of(candidates):
                            if SYMBOL_TABLE[first] == NO_SYMBOL or SYMBOL_TABLE[second] == NO_SYMBOL or SYMBOL_TABLE[third] == NO_SYMBOL:
                                holds: Bool = True
                            else:
                                value = SYMBOL_TABLE[first]
                                if value == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
                                the_value = SYMBOL_TABLE[second]
                                if the_value == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
                                other_value = SYMBOL_TABLE[third]
                                if other_value == NO_SYMBOL:
                                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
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


def reinforcing_place_is_possible(s: State, p: Player) -> Bool:  # classic.risk:82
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


def reinforcing_finish_is_possible(s: State, p: Player) -> Bool:  # classic.risk:82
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


def reinforcing_trade_at_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:82
    members = 0
    hand = s.hand[p]
    for first in members_of(s.hand[p]):
        found: Bool = False
        if candidates := hand & ~(1 << first):
            for second in members_of(candidates):
                s.work += 8
                if s.work > 5000000:
                    raise RuleError("endless", "classic.risk:86", "This goes on and on: it has not ended after far more steps than any round should take")
                the_found: Bool = False
                if candidates := hand & ~(1 << first | 1 << second):
                    for third in members_of(candidates):
                        if SYMBOL_TABLE[first] == NO_SYMBOL or SYMBOL_TABLE[second] == NO_SYMBOL or SYMBOL_TABLE[third] == NO_SYMBOL:
                            holds: Bool = True
                        else:
                            value = SYMBOL_TABLE[first]
                            if value == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
                            the_value = SYMBOL_TABLE[second]
                            if the_value == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
                            other_value = SYMBOL_TABLE[third]
                            if other_value == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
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
                raise RuleError("endless", "classic.risk:86", "This goes on and on: it has not ended after far more steps than any round should take")
            found = False
            if candidates := hand & ~(1 << drawn | 1 << second):
                for third in members_of(candidates):
                    if SYMBOL_TABLE[drawn] == NO_SYMBOL or SYMBOL_TABLE[second] == NO_SYMBOL or SYMBOL_TABLE[third] == NO_SYMBOL:
                        holds = True
                    else:
                        value = SYMBOL_TABLE[drawn]
                        if value == NO_SYMBOL:
                            raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
                        the_value = SYMBOL_TABLE[second]
                        if the_value == NO_SYMBOL:
                            raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
                        other_value = SYMBOL_TABLE[third]
                        if other_value == NO_SYMBOL:
                            raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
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
                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(a)` is none, but must have a value here")
                the_value = SYMBOL_TABLE[the_drawn]
                if the_value == NO_SYMBOL:
                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(b)` is none, but must have a value here")
                other_value = SYMBOL_TABLE[third]
                if other_value == NO_SYMBOL:
                    raise RuleError("out-of-range", "cards.risk:52", "`symbol(c)` is none, but must have a value here")
                holds = (1 << value | 1 << the_value | 1 << other_value).bit_count() != 2
            if holds:
                members |= 1 << third
    other_drawn = s.bot_pick(members)
    return 0, drawn, the_drawn, other_drawn


def reinforcing_place_at_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:82
    members = 0
    for target in members_of(s.owner_index[p]):
        result = quick_most_placed(s, p, target)
        if 1 <= result:
            members |= 1 << target
    drawn = s.bot_pick(members)
    high = quick_most_placed(s, p, drawn)
    value = high - 1
    if value < -LARGEST:
        raise RuleError("out-of-range", "classic.risk:93", "`most_placed(p, target)` is too large: numbers go no further from 0 than 9223372036854775807")
    the_drawn = s.toss(value + 1)
    value = 1 + the_drawn
    if value > LARGEST:
        raise RuleError("out-of-range", "classic.risk:82", "`phase reinforcing(p: Player): > Before you place any army...` is too large: numbers go no further from 0 than 9223372036854775807")
    return 1, drawn, value, 0


def reinforcing_by_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:82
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
    raise RuleError("stuck", "classic.risk:82", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_place_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:82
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


def reinforcing_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:82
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
    raise RuleError("stuck", "classic.risk:82", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_place_by_cautious(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:82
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


def reinforcing_by_cautious(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:82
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
    raise RuleError("stuck", "classic.risk:82", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_place_by_continental(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:82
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


def reinforcing_by_continental(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:82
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
    raise RuleError("stuck", "classic.risk:82", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_by_collector(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:82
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
    raise RuleError("stuck", "classic.risk:82", f"{PLAYER.show(p)} must choose, but has no legal choice")


def attacking_attack_is_possible(s: State, p: Player) -> Bool:  # classic.risk:199
    found: Bool = False
    others = EVERY_TERRITORY & ~s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            if NEIGHBOURS_TABLE[source] & others != 0:
                found = True
                break
    return found


def attacking_attack_at_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:199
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


def attacking_by_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:199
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
    raise RuleError("stuck", "classic.risk:199", f"{PLAYER.show(p)} must choose, but has no legal choice")


def attacking_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:199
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
    raise RuleError("stuck", "classic.risk:199", f"{PLAYER.show(p)} must choose, but has no legal choice")


def attacking_by_cautious(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:199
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
    raise RuleError("stuck", "classic.risk:199", f"{PLAYER.show(p)} must choose, but has no legal choice")


def attacking_by_continental(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:199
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
    raise RuleError("stuck", "classic.risk:199", f"{PLAYER.show(p)} must choose, but has no legal choice")


def attacking_by_collector(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:199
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
                            raise RuleError("out-of-range", "classic.risk:568", "`1 + armies[target]` is too large: numbers go no further from 0 than 9223372036854775807")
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
    raise RuleError("stuck", "classic.risk:199", f"{PLAYER.show(p)} must choose, but has no legal choice")


def fortifying_fortify_is_possible(s: State, p: Player) -> Bool:  # classic.risk:427
    found: Bool = False
    owner_index = s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            if 1 <= min(s.armies[source], s.armies[source] - 1) and (reachable_from(source, owner_index, NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source] & owner_index) & ~(1 << source) != 0:
                found = True
                break
    return found


def fortifying_fortify_at_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:427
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
        raise RuleError("out-of-range", "classic.risk:427", "`phase fortifying(p: Player): > To end your turn, you may ...` is too large: numbers go no further from 0 than 9223372036854775807")
    return 0, drawn, the_drawn, value


def fortifying_by_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:427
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
    raise RuleError("stuck", "classic.risk:427", f"{PLAYER.show(p)} must choose, but has no legal choice")


def fortifying_fortify_by_baseline(s: State, p: Player, best_source: Territory, best_target: Territory) -> tuple[int, ...]:  # classic.risk:427
    amount = s.armies[best_source] - 1
    if amount > s.armies[best_source]:
        amount = s.armies[best_source]
    return 0, best_source, best_target, amount


def fortifying_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:427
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
    raise RuleError("stuck", "classic.risk:427", f"{PLAYER.show(p)} must choose, but has no legal choice")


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
        shown = [self.fields[name].show(each) for name, each in self.values(value).items()]
        return "".join(part if isinstance(part, str) else shown[part] for part in self.wording)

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
        words = self._message.words
        shapes = self._message.values
        shown = (shape.show(value) for (_, shape), value in zip(shapes, self._values, strict=True))
        return "".join(before + value for before, value in zip(words, shown, strict=False)) + words[-1]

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
    "{p}'s mission: {mission[p]}": Message("missions.risk:130", "set_up", ("", "'s mission: ", ""), (("p", PLAYER), ("mission[p]", Maybe(MISSION))), ("set_up",)),
    "That cannot be done, so {p} is to hold {wide_empire} territories instead": Message("missions.risk:133", "set_up", ("That cannot be done, so ", " is to hold ", " territories instead"), (("p", PLAYER), ("wide_empire", Numbers())), ("set_up",)),
    "{p} takes {t}": Message("setting_up.risk:38", "claim_territory", ("", " takes ", ""), (("p", PLAYER), ("t", TERRITORY)), ("set_up", "share_out", "deal_territories", "claim_territory")),
    "{p} adds an army to {garrisoned}": Message("setting_up.risk:53", "deploy_army", ("", " adds an army to ", ""), (("p", PLAYER), ("garrisoned", TERRITORY)), ("set_up", "deploy", "deploy_army")),
    "{p} draws a card": Message("cards.risk:43", "take_card", ("", " draws a card"), (("p", PLAYER),), ("play_round", "turn", "earn_card", "draw_card", "take_card")),
    "{p} draws {c}": Message("cards.risk:44", "take_card", ("", " draws ", ""), (("p", PLAYER), ("c", CARD)), ("play_round", "turn", "earn_card", "draw_card", "take_card")),
    "{p} trades {cards}": Message("cards.risk:78", "hand_in", ("", " trades ", ""), (("p", PLAYER), ("cards", SetOf(CARD))), ("play_round", "turn", "reinforcing", "reinforcing.trade", "hand_in")),
    "The set brings {p} {price} armies": Message("cards.risk:85", "reward_set", ("The set brings ", " ", " armies"), (("p", PLAYER), ("price", Numbers())), ("play_round", "turn", "reinforcing", "reinforcing.trade", "hand_in", "reward_set")),
    "{t} is pictured, and gains {extra}": Message("cards.risk:100", "reward_picture", ("", " is pictured, and gains ", ""), (("t", TERRITORY), ("extra", Numbers())), ("play_round", "turn", "reinforcing", "reinforcing.trade", "hand_in", "reward_set", "reward_pictures", "reward_picture")),
    "Round {round}: it is {p}'s turn": Message("classic.risk:27", "turn", ("Round ", ": it is ", "'s turn"), (("round", Numbers(0)), ("p", PLAYER)), ("play_round", "turn")),
    "{p} receives {income} armies": Message("classic.risk:75", "collect_income", ("", " receives ", " armies"), (("p", PLAYER), ("income", Numbers())), ("play_round", "turn", "collect_income")),
    "{p} places {amount} on {target}": Message("classic.risk:98", "reinforcing.place", ("", " places ", " on ", ""), (("p", PLAYER), ("amount", Numbers()), ("target", TERRITORY)), ("play_round", "turn", "reinforcing", "reinforcing.place")),
    "{p} attacks {target} from {source}": Message("classic.risk:206", "attacking.attack", ("", " attacks ", " from ", ""), (("p", PLAYER), ("target", TERRITORY), ("source", TERRITORY)), ("play_round", "turn", "attacking", "attacking.attack")),
    "{owner[source]} rolls {attackers_roll}": Message("classic.risk:269", "roll_for_attack", ("", " rolls ", ""), (("owner[source]", Maybe(PLAYER)), ("attackers_roll", ListOf(Numbers()))), ("play_round", "turn", "attacking", "attacking.attack", "battle", "clash", "roll_for_attack")),
    "{owner[target]} rolls {defenders_roll}": Message("classic.risk:274", "roll_for_defence", ("", " rolls ", ""), (("owner[target]", Maybe(PLAYER)), ("defenders_roll", ListOf(Numbers()))), ("play_round", "turn", "attacking", "attacking.attack", "battle", "clash", "roll_for_defence")),
    "{t} loses an army, leaving {armies[t]}": Message("classic.risk:297", "lose_army", ("", " loses an army, leaving ", ""), (("t", TERRITORY), ("armies[t]", Numbers(0)))),
    "{p} conquers {target}": Message("classic.risk:302", "conquer", ("", " conquers ", ""), (("p", PLAYER), ("target", TERRITORY)), ("play_round", "turn", "attacking", "attacking.attack", "battle", "conquer")),
    "{p} moves {amount} from {source} to {target}": Message("classic.risk:325", "transfer", ("", " moves ", " from ", " to ", ""), (("p", PLAYER), ("amount", Numbers()), ("source", TERRITORY), ("target", TERRITORY))),
    "{loser} is out of the game": Message("classic.risk:476", "eliminate", ("", " is out of the game"), (("loser", PLAYER),)),
    "{p} wins": Message("classic.risk:500", "declare_victory", ("", " wins"), (("p", PLAYER),)),
    "{p}'s mission is fulfilled: {revealed(mission[p])}": Message("missions.risk:57", "check_mission", ("", "'s mission is fulfilled: ", ""), (("p", PLAYER), ("revealed(mission[p])", Maybe(MISSION)))),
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

ASK_CARD_WANTED = Question(1, "earn_card.card_wanted", "classic.risk:147", "earn_card_card_wanted", (PLAYER,), (
    Move("card_wanted", (
        Stage("card_wanted", "classic.risk:147", BOOL, options_for_card_wanted, options_for_card_wanted),
    )),
), width=1, prompt=earn_card_card_wanted_prompt)

ASK_AGAIN = Question(2, "battle.again", "classic.risk:218", "battle_again", (PLAYER, TERRITORY, TERRITORY), (
    Move("again", (
        Stage("again", "classic.risk:218", BOOL, options_for_again, options_for_again),
    )),
), width=1, prompt=battle_again_prompt)

ASK_ATTACKERS = Question(3, "commit_attackers.attackers", "classic.risk:255", "commit_attackers_attackers", (PLAYER, TERRITORY, TERRITORY), (
    Move("attackers", (
        Stage("attackers", "classic.risk:256", Numbers(), options_for_attackers, options_for_attackers),
    )),
), width=1, prompt=commit_attackers_attackers_prompt)

ASK_DEFENDERS = Question(4, "commit_defenders.defenders", "classic.risk:262", "commit_defenders_defenders", (PLAYER, TERRITORY), (
    Move("defenders", (
        Stage("defenders", "classic.risk:263", Numbers(), options_for_defenders, options_for_defenders),
    )),
), width=1, prompt=commit_defenders_defenders_prompt)

ASK_OCCUPIERS = Question(5, "move_in.occupiers", "classic.risk:318", "move_in_occupiers", (PLAYER, TERRITORY, TERRITORY), (
    Move("occupiers", (
        Stage("occupiers", "classic.risk:319", Numbers(), options_for_occupiers, options_for_occupiers),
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

REINFORCING_MOVE = Question(8, "reinforcing", "classic.risk:82", "reinforcing", (PLAYER,), (
    Move("trade", (
        Stage("first", "classic.risk:86", CARD, legal_first_to_trade, trade_options_for_first),
        Stage("second", "classic.risk:86", CARD, legal_second_to_trade, trade_options_for_second),
        Stage("third", "classic.risk:86", CARD, legal_third_to_trade, trade_options_for_third),
    ), (
        Guard("early", "classic.risk:87", 0, reinforcing_trade_early_refusal),
        Guard("three_cards", "classic.risk:88", 0, reinforcing_trade_three_cards_refusal),
        Guard("a_set", "classic.risk:89", 3, reinforcing_trade_a_set_refusal),
    )),
    Move("place", (
        Stage("target", "classic.risk:93", TERRITORY, legal_target_to_place, place_options_for_target),
        Stage("amount", "classic.risk:93", Numbers(), place_options_for_amount, place_options_for_amount),
    ), (
        Guard("traded", "classic.risk:94", 0, reinforcing_place_traded_refusal),
    )),
    Move("finish", (
    ), (
        Guard("traded", "classic.risk:103", 0, reinforcing_finish_traded_refusal),
        Guard("all_placed", "classic.risk:104", 0, reinforcing_finish_all_placed_refusal),
    )),
), width=4, actions=legal_actions_in_reinforcing)

ATTACKING_MOVE = Question(9, "attacking", "classic.risk:199", "attacking", (PLAYER,), (
    Move("attack", (
        Stage("source", "classic.risk:203", TERRITORY, legal_source_to_attack, attack_options_for_source),
        Stage("target", "classic.risk:203", TERRITORY, legal_target_to_attack, attack_options_for_target),
    ), (
        Guard("hostile", "classic.risk:204", 2, attacking_attack_hostile_refusal),
        Guard("garrison", "classic.risk:205", 1, attacking_attack_garrison_refusal),
    )),
    Move("stop", (
    )),
), width=3, actions=legal_actions_in_attacking)

FORTIFYING_MOVE = Question(10, "fortifying", "classic.risk:427", "fortifying", (PLAYER,), (
    Move("fortify", (
        Stage("source", "classic.risk:431", TERRITORY, fortifying_fortify_source_options, fortifying_fortify_source_domain),
        Stage("target", "classic.risk:431", TERRITORY, fortifying_fortify_target_options, fortifying_fortify_target_domain),
        Stage("amount", "classic.risk:432", Numbers(), fortifying_fortify_amount_options, fortifying_fortify_amount_domain),
    ), (
        Guard("garrison", "classic.risk:433", 3, fortifying_fortify_garrison_refusal),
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
)


class Game(BaseGame):
    rules = RULES
    # The specs, compressed. Each saved position holds them, and so can go on under these very rules.
    edition = Edition("496e331295b38eb0", (
        "QlpoOTFBWSZTWbcgDWkAkxL/gGVHggB7////v///rv////5gZD76ybh3W9shs0qreu+OU9dc73mAPQ0B1QACmtsArSgHWqA6Dbc+++6989Dn"
        "HrIolpbADgAAIToANaeaYbsA0jYZ9mgCih7aigAAAAAHsd9mfSstUFANs3ePbDvdzut6Hvd3ne+Xnt76+913px1qWQGsVNIhUAE2rJt3hQJD"
        "3eXvu+eH075z3nuu13cwJAmY0KC2a333PeymkVQkLu444xTITomaru44hSmmENYEduuAqi58SMxzQNnve7O8xzbU8AB217AbWp3nNxfAaaBA"
        "QEgyEmyAjSGKn6pptIyDeqDQAAGmgBKaAKJISUemo9RoeUGQAAAAAAAAABKYkImgmRBNJvVIek9T0h6mJoNBoDAjExGgGjTQSaSISBpU8o2S"
        "epN6oM0j9TU9Q0DRoAAAAAABCogRGQEyCaNARkp7RTxqmmmmgADQHpGRkPTUEmpCAJT0m0nqag1J+TFIfqmmIeUAAAAAPUxD0jmj4yqAI/vP"
        "l/VhFBD/dUAiUiv9H5rWlv9ao/wT2/gSv7PfycNzXg+r3QmPt/xxsH6smSotBNVVFNCBeKB/74Q/jP3n579nn7PZ0+/+n8vy/r/IfmdQ3Xz0"
        "jwkekPpAaEKeaslN1FySgYgDUt/Xaj0UKQn/sKGd+boSIFSmvHXjn7n450x01yF7MNgfyJH02Kot/i/FM6EwRDUNOk0jgsT+0zgfjfN+rPB/"
        "Z7aw8oR0l5MvOfWYKGBFFgpG8ol5PNRSsvR49+/r71bybX9f1s2ZcPGFf0vdv+n4P5O88++Ly+eKj2cfIwi+q/b8x1vpflzFuuXeWq6NSzcm"
        "cyyoYSl5mhZqXK1B2VOQ8T0i9fn7th/L8XdBU+a7+VUU6fdUby4oeaF75+w6V12K9eZfHynfzy/L39ELVzVbWsaO2Ifdqa21pbDaA1qucVRO"
        "UhSSUBQr1hu/AGeuM6fVlM/LfelqIaqJ9DfHd2b8DbbnmrdOVou93tcNjFkmvSkucVmz0pRqsFh7i1aS7x5fm+RvmPV7ig4ja35tyvihQ5r9"
        "cPeY5XTwOXcvOpJjqdTbrQikuzppoo8zwwrwkIHhQSPbTYtps6vud9uY0t06WbC4pgjoc1pDiJhU9v0fMn5HvnsT0W78jzMny/PVyvB+vncc"
        "lG+9hNtm7RUzFerN6EnzMfbx10wiYnyysHF6g9NEUHZUUEkoh5UDlkGN66ZXXSkkMNLzrDrvVXYhbLUvjd8zmJpkoCBzsqbOgfcKSgoa413b"
        "a9G01lthdhUuz3O7yIdoYvVkru9aCHmHbLWeql63Frihk1EhVvwKaIh2KjghQxRN/FWhCEimNUOi/LlzfE7X162XnTeu3dTbvi5LV0n1KPyU"
        "x4Lb0j15rKfx91J+RkVc2/TExPF+V5sHOr8u6hb5KqLqnnmWZi3iurd2pT2rdbRZ1Bdi7zZpvRQaSwpCNYjGp0AKbkePHm74vV95Vfi3+nr8"
        "bs798icVqM2Ix8zHNi4Nc2oyjFW1GrOWxsfi8ioK8mUkbvm4iNkvUJm5sy1i1lJ513ra9LaYfNMUcwIdCWWIZrQrr8jIHXVl3RN/WVDP0PN+"
        "PR13rz7J1dGX4sut7i4rFqKs5141AW1TQU1s2mAuaFjrrWXWzO7iEtjzYul5NWpmmhWY8PVT4iZzPKLjxK+h1Quas9a/xpa9lNWGGvfAlq3t"
        "G3uHlCj7vkE+AWgcemQv2IdNDuWSqapqiF8XYCPk+NmlZW+LFoZ4oRkMhJpGQHP8te6yUajzpn9d4G+388i5rE5iS/b2gbGXmVFoeISSv3kS"
        "HTDtVxSTt6kEWRRTyt9cenY+la4a6hMZLsRUlDXD5a9Dk1vjEEQRU3rCsFkclWDEa0gsqSpCsWseaeifeymCd3YbrrIYp8mjOWFAbOqZFFIj"
        "GI471xcMMmTdPf8lVFQ9py5hehGQ+AGKmiTpg/Qe2uJZKdTwvaKSfNIPuhc2tAPtmGzZgjE53x5Wsn5dvUOFFAO2HYVl5zShUZzfQRXeikrp"
        "zbpsabbMrXIMCUhdxiNFxFWpiiyQWzTF44OWxfx/NoZeKgWE9au21nGSDtyuzgJ10/8U6aVpleOjyyvCglMl5OMHXIyt1qEltqRBYLljB6dP"
        "EYAsk8d2Zm8vXXieNMlmAcYP5VxoMj1P71SnHOo25qboWSo7GmWutjeJMcAFmyQpJQkhnUnjxSqtaeHgRVFDRgO8+lhDicXiTBBNh8mdRL5r"
        "VzykIKeTTV9nttHWGzRmRY7lAZ3WpqyuunvFKifCrIwpaFdBMPWQ+HyPa36b7kB7why57zal00ScnvJs/Zb5aydT4X2N8STws12lyN8deu+X"
        "Ng8oy0vkQsTitB9zx9XmbA5twhOhoEKW7mj7eKz7GvUFRiUHwuqMAqh9SNR4FmRRNeHu+ma1qtC1N28maLBomJUQfPyANa6aWHpqK6i9Z0bQ"
        "KuEJNRVR0XZw15EqqiyFdllsYCxE0woRFhqj+zXTmelq//uoVINc52V9aU9p6YWMyCLV6K9QtGFccKi3VetNKYlJINQ+rrTlstM1FLCj5yqf"
        "uKKEr3Yq1sJbvijwPIIoIujEQfmXA+vc/2+v3/SfsYUxH47uKw3LRKZ2Ir7Dwhl4aI02bg8FGF75ceJHfhYKYA3VF3tGlOMdDAm1hCp8wQHH"
        "Cp5dFf36yE+G/E+xYBh54NHmcWNXuaTJQN4uyd9WUGHn8oERZlMtPrM6T1cVPF3gyy+7GZ7+KNJxVGlD16CqxQUEUUYJJIQsqnoGQoOfWfgK"
        "PE/fMA0Bk8N9Vq0aWGRwotSSyszBO8EDoat3b2ZmWOnPwZwSaAopFb38Gj5rgdqUEYtVwR3Oer3ke1yBUjSV3X8G+hzlTW7AiuzBlzFIH0Om"
        "j1kX4vzC7JzNnYd+4dr2eoLWQW/cyYSc/O3hMW7DrXmiXt0L9mnF8+I/REtwhIKhf8SinObkGbSF+6zXnaoaD5mQLBRcAlGUAhcqLcfT5/X5"
        "N9PkfrB+sqr/wH5O5tCmrupi0PNB/506eip379UIfvAYo6hiPskqhPqIDfkritVDdffcIIAQ1FDPRcm1hDy2JXsezMPjaEIgKBBDCCR9NfbW"
        "BK6Knshb3bMOEEJFmQPYLJTBzHsGb1s27Q0bKPx6JHAkWacnL6atY68EXNbM7lLa4CgOG2UKWf5DEDJxRtdA1uG6a36UhUMDh6yBCfrn8Z6N"
        "yJ035FTsCIKG619l/Rr2zr4HYusp23e8cTR80uGsf8D9YmKxoGGuBheu0kvAVGKOoSzq8KPEECwvaA6IqaTPhN+eIl7x8Cuj0q9uZWq2tfwK"
        "7+CMK+CNbdiDGYfxqlD1GZapA7LVvyu43XVkqUXa4/c7E97jpUwvDg2W3en79e+OLIoetFq/E97yZBC5qZJ0Kh7S0R+f0+JOT8CFzz7Xg9mH"
        "2LMWaRoNY4v85ebBdkkurd02Aop7iMVhuxW9nNZEOBaVJSZ/OumXguVJu/gyPZSQkECyFaBSV7Fn98ZpPibeXEeY7eAHT35sRzyBL5LNUsbf"
        "ZX8tmZl+3cyM4j9/uj0gd23L9Mcb6WXlzytwR5isSQlpDbwkOtK5/wjsKXpSpo97PsKfE2pdvUBQ4f3VuV8vW2uth5EVBAYQo2HGfwIZtNBo"
        "9au1yvEehj3ix0He9+7X5F9NP0ZbDonfqiirY1QWpzMTFR+DfWJO8i2pUKC7jQaOC2jfp0syCvY44HYnRQvxUdzzQgfpaao+4VEVb8ramwD+"
        "n0YKTRQHNa7VHOVDeHWgrJXR1lvNN3rp6+eai3qggh2/grEaupE/Gnwpem+gUcGASbAOHOHbDyvoMJajSR4s3Ki8T8EA93r/AimVRkJVRVwB"
        "wjyhuEvmPkrWA4H1w6IjJY6mB7qhrya5dbkBBJkTjcBXa8ucmwuQ7d576CybkCS0G5uVfena3tRoyoauPfkP5rpxxeWBdl2eVtVRGVYVWqu6"
        "iv15nRLST+r9EHcGQOHIW+wR9nB/w28OPXUmiK043tKl2WTtTd9Lst227qAVoHpRWUml23HR0xOu+F7e2r25+vJMEjQor6JvsMECPNjwHStF"
        "YJnV6fgJujxjWdfqevyX2r7/XyjIDlej7HguCKpuOiTbg6UBUhKomSNqoAo++qRV2AN9Vogqm9Fk5OXpoCdAqX2ljIVO4WZrozZAmNVWxUqe"
        "aO5oHizjmcTTcXKUJS1MgG+HStCZ2FSBpzONhbc8V1D2gEHwVeTcaKnFnYOudX24jgwJK98BaGIGQkyoSAUCqskkDY0ohKbJ3laTRXMmAq7e"
        "5xUVMt1p3FVXKb5+NqdC8MwUoNs+Hu0AFCAMpqOr3GIAKcHppvWam4sbK4ZLMVbNWhXxMqyIyeU2khyILkEyCKkNGvfELlXRTqcTEkCtE97w"
        "vqJ/PssiYw5X958lfqjzH1WsUtm8T3ldQg0+CKTlxcxxhnqWj9SlEbUr6kZrDiYrYjT66H5I575EHjQ4mt+el3a7svQxRPfle+ZwIMIdSOkA"
        "XonIOgCr4sFUVh4HBQiyBGoKDUnI39NQQWMSTRMOQ2VbT0GzRAkFEq6jJB3qDGY9+TGX38ugaexHqdV64mEy2XUElisBVcQsQmr0Yt9/9pPl"
        "+FO/qq931tzt4L3iotGrz4nrRLWRaRKcBY77I918F8PC8jgkhnVZrb4x7bKSBcwD0ZedEPbnFYb3AChQDzvMhIEiON237pIoSQRUbAxA5bRN"
        "Vxosr0R/PGpsCHrraj3TilPSvhtt7hs+mbeO7+wJwVHYNVgmTUoUzVtz3sQqhwOwCdGcEdlrdV78s5HcfE9NIq69Ws9WVvGrwkX0O0tQGHTW"
        "XfiyaEXm7IiSGP4vQjvrHhWrDaiBQJvvR7iu03sg4NEKdrCxFx1t0esAmVKwj+fz28K1Cnhfw09FNZL1TcuYIsiwgsmIHGEQ6hhurGruxKVp"
        "tGakxHAyV6vQAIm1BVSpe8tRDwvoogUhUgR1r5WYw0kZRt5ONuz0zpQqD+Q5t1Dhuz7P5dHanZxRKkZSlgwDle6zWNZcaVnf0nod3TG9TTfu"
        "8P0YMWczUiQat3bxxTQyhpdN5iCL1NWpERvgeE3zS4sSt+M5axjd6CqWKEQFIspPpb7j0egOaxZfnCOQOUwCy0oGGhe1YsKCELJcaYNnN762"
        "JvV+aTMYV8aWewjVc1kfOusdiFQVfS/Jw2NqpqfA2AM7puzG/DuycrzKvlbhhVU03zXApVy1mujhmgOWghTSERNGYaRbo6lkhTdq/gB0axEG"
        "lAPTZdO2LWGTEg0ZL8WYLu9LiJjTxfHYKQPVEEi4fJObwHtrJcB2BpJL6fFofvlFkpfZ/T7P+VOsr6sx2orQxDlJ4r4gKJIjwEoM+CraRRHC"
        "MtmnzzmKlFwPF3vbXFJcWXqGgpDQLojlgclhParpRHTUdwXL46XiPxawfKgxQ+NAlKb6W6gq5rPGj4IULb0diHkMw6SrxZA3laLzm58DEO6O"
        "HV4F92VClwJRDgFbWJlnsK6+ihmIcVSnVxkhIWB5oLoAR4D1cL1Ch1KhJUEQX7Fu2ZhZbB7V448dvGJnUPGF35zQvF+S+vo2gyveej784++V"
        "x2xtEog/RnQVo15GL9BZs6aJuaZ79V1XuAi1eb1vMm2HKAhBb455pYCOtV9YH5SAh82xDMh0wQJXSFgYIKdOm65/PQvwE6aUGwEw5kLAaoWg"
        "AdpIKD/EwkVUpCQUCYhTFggPh5qJfw0Cwk9/j8Xvi+wYpc4U7vfvrVuSdv4arisv4pLQgfcr9qw+lUqq9RLhKtXaopJjpVNwyybQPVjHCE5c"
        "IyfSgZ7GWrYJmy4FqhjIxqqR5A+IcgNDdGxt2MX10Fy1rI8PsqApOajdIYKxwXtmSWFbwRVBiEUcEJHkQvLQWQkwg+68gpoOc8htR4ikMxUa"
        "fWwaH1fEOOfYOQ4hNkN9Zhsq3bnRnVN4VsIiFRTTNGOstDzXQZoTZqopOnCFSnHqmZI76ONRLSmCNx+geHm/jwpLbskelEVKI8nyOaCVnjke"
        "rTz9xjh78iCgdJ59qUzsUhHxRUy6kgE0zKWymLcbGRCdfl93r7G5rMFJ2c2rvdvdCoA+kastHcsTGcnRxmwh79lPPc97TBGey9NLlNlnr7Ct"
        "BZjn34uEF05siLVNiK5yoqRj7RCmT/cP8ZVIIphBsamCmSqhc/EKHrx+nMcf+mYjyv3d3djjTm/25cP0h3EBgGgWorhi5DJuRQgQQQohtNHw"
        "vd/JLb/moXJC3z5aCakroQoaFC0Wo5XUB6oxmXlMxJixrNk60fsVazlWbbjfWwXaZrrdkbIr2SjQHu/pq3hx5eOQqXNte+BfcY4paVk5PjvV"
        "Y0zv238/iyXtyD2Bx3boWRj5tmHdu03aBc7iLZZG00+M7zfgEq3+Gq42rIiUIXs2H3fH6/r/N4p5uvIwFwT/kVKxdtOOaOOi0TzKiWDEsVKg"
        "530aa06YgNG8747NFHoVqVSB/JlxD7m4nhhgqQ6ZZkVlrDtrz4XyGioGWVu/hctWA4XwWgqsh7OBv262lpqsu8zmuFnaPFLua6c9nB8+CQ0N"
        "FWRWA/nKtCiHd2kwI0Xw0zH8a6ytYqDgq4LqNmGNVnzkeMiB43jtkcrmtce1Yj5AAJr5H3BR1ZB59/byt5263b6XlgWCBYCBQgY9/oCNz45d"
        "kKp3sFMVNBG4N16dDmISoWqzO53WIlPklVn4k/tdzwlN4XJlrrvx0K660chNI4JqccPo8SsaZxxfCTTAIxZbdDjMUGlBrgYo79yPcQRFWsK6"
        "QGM1HPnbir5c3LZ870wEZENKg9OExwyhh811GreZAl9D3VFiG9rDvJ7irmzZDAhMgPDp7qUQh0rWxtEyKTZty0g6shHl7NaLso0JAUoUX1tg"
        "5z5wulo6ULnpbq0h0DVBQLBZjzoHinDbL5/Rvq+DTdEIiDYaqCFY+WM1iGvLh3IKA2FVUy67to73GlApbIIuiPQa/Rq+/i3qRSBkwpehjiX5"
        "ahotDxLyflilLursrr64UbI8E+gtI0v6yBas0oD1VXxQU9XKb8M1YDBkCoDvgX34XEnBviJxahuBiworJ80pdIK1pUYrLw6ij8GsvAvyOxkN"
        "61oCaIVVXyzzCcbOjAmlFO5bNlQwTaG11dZdvKlHlp71wkyHbzoliKqoO3HEWFW5qIyN78Nuwm6kv4KmHVRvIdSpQgQRcC1Nx3BspegoiaXm"
        "JDBEkogBKYAA06Bptrp41lHIfvoLG0d1OQanU7YDajVGVEjzPJcxX79dOVw3gtGUWsyGeUAOlR93snc3qikkFx2Hc/qokU9hQVrSSKXJo5hE"
        "kESQqt0448tbzer9fCLHILrMxC0wpqi4JxpOjUQX0RTpTTo5+hs3SHh6Z3rCet8uRxZFSOcPfSOQJ7IzEhacZQoah7yOrMMo5pNg5k5ecdYu"
        "prJ4pq4vTOyaq5oferKWW730YddxNGuz3pY85QocEbApeblFCoTh0YQrMogeDLFAS5rO28Xgopp16QqzrdG9YsKHOqSjOZNePWl8uu+E7Wbz"
        "y8QCIOfeJNl6WFto70T0ouIfjqg2EmvqN4WxZRz65emSdxum25HF7vE5SXRzhHLYcKwxzHvpMvOkNdaPVBA9nHRxXP07lGst0HJLHhCRkJQz"
        "uWSBZrXNjmq0KSicMZW2mm4YUaWarwjUcQNVYW7aRAhHVvGzZJuXL0OaUZomt4naqnKJtWY+EDtQ7u/I4edIuVfbw+dXLFeKEnqBI4RtDvUX"
        "SanqcdYORWJXbo2ae4NmCSjCBPmNNPhTp6nSdqzH7lpBr4cSm7iqTpK4fu2V281lEGwK+Tp4rcHL7u7uiVEFu5XVXXwp2nHJWwJTL4ni4Kej"
        "cpBiLUYEUBV2oLUFXrAsYcVDj12I6b8b/EAAfzlE/sKJ9iAP2/pH7H9mP+M/tSlv2XP5H3D2H3nu9fZiw6N3Asv1d7T8HkSVALv8qua2VJa6"
        "J7/gifcR8SSB6AGEArbbUZfBaG/Fd4Eaq0mh3pu9aO1SxWrl4P4Sv5p9W1RPr/B12K3PLhO8qHkmZqqM+VRKexWs/j5lXfj/xaf4795OOS8k"
        "o+R0VGKngrlePNs9PRyHKVBMucFY3ovnMp/AB3kO3we9J+iv3/M/aP23v9OObOVmp0Q45Sh50mKu3nKe3UvKNh4/blt7tNtU+Oa5xs45NXJa"
        "iLiIl56unnNrh0c8uXWu8R02ZpL5PniZqjdkYO4mq3l+y2pnujWQjp06Ck8F+zbPcT77ELFfD9W4bI5edRZZePJZWSurMMbVKaSrzZO3LJus"
        "0yYarhtHiOOxrlacoMWjsoH6DDLrJOlma7HLd40cZpIyE5LxG1kwRVRLMF4lZTRTjkS2kIcsCMakKx8HJzjIp2Cr0WqUEF6SM1DU7VA6YdPZ"
        "hhGiEmGxrMd8RLltzQTrjNixnHHlLI6qi5ZIp8jHMu0DYxU7lk2wF+gx2UZcAMURGLFPqqoMkn2zWudH0OWbMKVUNCxR/r5fF7ukZxMZWqx6"
        "vH5n6usq6DvWC5hRD9oTlJDswkNmTCAXvJUlJrscbaG1zc8h3ZVeU2JPg5QOfC4nW+i3Mpk8JnOJoQdxWE5vF3z9Mnd4B9kNrcSD+xBtKefA"
        "TCmeM44/WnFklKUJRrIRYFQPkIUMChjFDEqQUsyWEl57HXbOx5dBoBNCUUEEEWmCIjKa6VwXB4dynbWnbudbMsu3jjqHEGtowWllKePG2qHp"
        "xvgspWIxt447UvI4Lt5YKCRhKkU+7Up2d3YNC9lyDi4i6QIQIUp0CiOMsl43vB7MW/CPGId3EwJAJ3HddRBx5LS3k+izWWuA4hJmToswaCrR"
        "s0KdRVrDRkiEw6YTQlZD5siRBew32ttKMaGudUkTkZREG2NuoYhOqQN2KhSEQ8BXJQ0IPGdtH3Y7tvGrAHVU1iIlposH1Xb1F9BV9p0XFSt0"
        "yYeoe+eu14dnM65OhE5y6TFbqJo0uCapwVlr0JtRDfkgb6R4mPnjsR89fZaVmuenmGeN76vE58xbd1WPvw04gya0HLl4MFb0blSSU1DlzdxO"
        "wXht1bZeZHXEm3d9OP3a86sK8bzm10IHLEm2phlFLc8pvxqYR+SHEIZNGeWO54QeHFR43DcmSATIZcqfB13bw9enmF7TnRleNLJkyEyBJkhC"
        "XkN5zueNnCytdZvehVBYwRTbLIpKPPjXg2z4OC2WhyahDxoU/nofEJMyTJAmPciYVPI5WT4eo7gtkJMJAhI3Uxy0Q245PvkeFceAoqg7Y0z3"
        "dr2NN9ZNYiCwEdTK8XBrubbN5cTQNUVjJyJUYsYla3w7TbbcxRlttNowRRBRYIoipza+umt6yiIDooDlNinCKoKHim9LIatbYTECNVALNkbU"
        "NvNUq+d+qpjDVwnfkup1UytTo611JHoM9uDYvr8valkU0d5vleXbkmOe7JNxTiZNRJ8WdjPds1LjTmgMFJZzq4koghOPajNFopEVrRdSCKzo"
        "si/w3okmQmQhFEENUrBprkZm5fGUmcYngwGqiMQWF99ShDLYbnEzxxxe2sMEGOzUkQWbPI5GDeOC5O+6QxMwRTMZNjQ3ZoPVvy/nhWb4N4JM"
        "hCQ2SVNGKqSbG+ChhFVYakJkkyGQkzJAsCTSzzyNw0UEQYCME4aCMLTYxsa7PBjPRgiEAuQ7Mos0WpRBofDx7fdTCTJCTbEuzTLMkAkMCmK9"
        "+UA33qj6vvFG0VHybhKb+C9WRkp0c+49EJza2oeN5HLIR0TO0R2GcmOSfIT69IV8KCcRAlfQ6d2xrST56GVW9dWNsfd/v8v5ey6nwgghsQ6+"
        "CFmD+/M0VNRManowzanIcbEJFtVzjWXoJicIpjUkVGVHSa2U6ntfYT1WxActgvBO1n2gm5F5wvLqG+r10yTCTAJDbXYnfH08OdqR6P3jIEIE"
        "mYSGqDHPPEoJvpjXXerawmzFFhtTJZDKi8kukhc2dqEOzp/TlHu4DNqAMns71i2YbDsVLXI41HhzePfjHib7oHTJceKvTDRfMY1kCQCTCRTb"
        "saQeqYogug09uD5wFiZCIIqCxNdNSZ5RxqZwlJqYNcYmTDdlJ+X49o+s1vPo8pelmSllCW48YlGaaPj4+6kPrt9a970v2YjbTpJLnW2LailE"
        "0L4dDgXTmr8VlySgj8fPQ08+QeZ5KJwodOTFHumUyv4TkCycaWMM22o0i3refiaqbLUmullq9jXaJxvDDxfDuGDH1pUkFFeHSavCXNd5fOBm"
        "yKKIxGDWBMmqMEWe+cDzmtwkIZDEQmriPiI8o6Pj63JKKqILjPJHPUa10rLa2garEWLIjfTuHZx7HEenvFZrHAkIQmSTJbxSPBxJQHezxE6z"
        "NqG7Vma04knzBJmb47sIQxvj9u1QR8D1vh7PxHjB6yBIEIB/azcze+2c0GIikVAsb0B1TquRxjK1uDlLwf0+Q8mDo+oFuu0IdYJnystqvqnO"
        "XJcTvYPfcsHzLlK9K3LzMjCzHQjTaSlsiIR6xXmX4X8+4azN4i0zMfGeDUPnvxkS5ZF18Q5PwqRFQfDYL3YaXgjji+W5nSSOi2MbCjJnjNna"
        "eXcjSCone4uZqjL4vuOE7yko8uOMMKn7MOIEyTCTZDxqVSWbmBiSG+47tBNhrxhou+ey9R3gmb1DE+5Xr+invkHjVJBwDdgkobUIW/Ec3w4z"
        "eGbTjx5FwqGIeXKhkgw864cgl8Zg4yTRO+peR5gfEwyQ2E2+p1CB/TEwjS+m51m5NvatFh6bdeKfLOY8QB3MewMb9ifPnmq68q4XyHrzB1W5"
        "W3by8X8qpu5rXmoaJFbz1yrfHqkkkdVHooyGfzxeMvHVnbkxwpRu6XE1hJdkeDwOSE6yrRyCYL6coJ2O3ON+/290N8dM54ves717vYPjMHhf"
        "iTyk5Xla3xvT3Da+x6we8x8SWOs5tg49Hlvk+DN5vh4ydJFbvngjj1M3vq5389eB1Mbp7Z8LIn08ZvUze7h6QfF8Cu6qJcdGjENuMT7rD5Bn"
        "iYIvDXSbt+eWSO014cDXvJ3PUPHw9PEO0e6zXib1eiHj3N8rQa/HvIt+S7zn8vPIqonL2eS6JVUZrkRxqx8EoTtUC14mdgzqiiE5uatJytel"
        "d5eyldPr3Tp7a0ZzmFclqveu6X399bNqPRbMkV6O3lvcuWeUO0SV6RxD1PKXKgeDdrhES2WbbFFacwjtemxHWQPKVrmoeIi8fjN1dukY53x3"
        "8DkRztG+KJfR+9D6TeYV4/q8lHHTrBjot8NCJViyYMBuWYa69I+HjN8gdsZqPJwemchpg8+cRptuwnbRx5Kso24Pmg0+pr7FG+mhs57DA8Y+"
        "oXo9N8QE2KnLa3RLxGHj87ELRm9OPadta7Zoybl0nl/FzyfHHWRBPWhe1XhzVWYLcvmWNcvTcrtVlJX0p5E2+Ded4dD6sJIiOrahGE29lKIO"
        "3CKwyHg3G1yCEpib8nSJtMpxbjIfkugwgjSn8YzZHZK4RBsQUHxEUWWvHdBm2r5nqtGK1a1FrHOxm60alh8gcgn5HymgxxJJDAj3Gez1We4k"
        "M3qnPOFyUHtEsinpLzqPSRMRbtSOGbtbZMLIHNvGAed0pEEHom4xvUxl4qmaJKJQFIrF5xO1QET259UI8evrKIHRT5gfn+qp9P4vaZVZ2Lzf"
        "F/xDl7s8Z05vv6QBQRgosiwj8dSv198GU0EJNUKAHrCHCdX44sbdME6c6E2PhWCBrni9Xha/j1C4kULJQc0UzI0nNPTl0YM0wNoViwwyliwr"
        "0lS1WeVwKWW2JiDDPmm8x8Z6+v7L+Ppu+j9YPscWc72HyRIigteh5v2SX2xlkh6ca4uI5VCqrK3H1Xtf2/RM99reyQP2WKkRkWMRQUiCiAqo"
        "Cz6GR/ZyRrciH4i1IoDP4aUmJLJUojBEn8FqDIijCUICoiEKZok1h2sYsDpJtGtXNE3jwNCiBthNIUyzM1klYBiad7lYKVWylsETdppKw2OD"
        "AIjNRElEW2uGgMwUUiL+MKzSIn1g+DjBPZZiGMBZiV0ITEgslDYpJQpa1CwsSpJ5dr0fBnXw93s+y4a8LFAWIsQUVYo8pmHmcW+RGrNQonAr"
        "xs/FljbfzZl0ycCT6LIVkUom77ReYYjXaHd5GHklsBBVGULSvLCOpyU9g5xCuS/CJY9Mu768NaBQlt1lyQYEgOdpExMFBDzw6AMdRANMeYcY"
        "VqYk2OlA1TMLA00ywCnjViiictwGRZF8DmlC85KxThE5ZTj7vKKqjTxmjoHHjVzMh2NIlhqqjEj2fHmWVF8NWT8MOJXLKxLThmzLjWGmsztb"
        "FjWGyFCx1ZstKTWaM5w4oqKBqmkoqbKlAyChU2Dp3umxV1TNG+2lNsWScCwGsrXhCRg8KKxlLBgMsZxIQbIgQKKm3raXHhCxcs0KEgwA20mC"
        "FIGSQNQrN0hqCxAyETOKVxWFTzHYzxjNMNmwL2ThJpJ5smJAWQFShSQx7FowVEVVEUGQQYIkOb5AZmKHCbjjjWKGoigzmhUIMjGGXx3amkUi"
        "grY11C4fR5IsvjjgtM7UYAyAZCnCGWTJvWFypIkGu3LXIm47rhdYwO/LOAPZYaKlmLx1o+jfM47bexURFlTpKGW1cb4ZTfJDkVWIhEisYgpE"
        "pqKiCxUTUzq9e7LO37j+9QZnPqnqMjo2uCihzflpTp0zMxcrENIec4UzaxGZgxfA4nDC13sr2D9VDKslnwL7Q8KR+Fn0wbUe/9LbABAiegEf"
        "X+H1X8ffkjc62Vv0+37vtnMQIbDzMtAZ8/mzVBb99SYmfTIJQiFHUcKNTwrkMGXsOYWS5IKMbeI6SN6YPdA7REg+kGOD0UOX5/nPiHr2+F5R"
        "0+g+wgy35tqNT5dLsx7fDu617KDLp0g1gffKpQwRpi1ZofJvRxoNHuCE6pldR5Y0LFwdHl3ll9zzQaMtRa2ywhviKwxxDM3qRpp1hgJJ8UIT"
        "gv/PsrFSMaY2hII8qbuVShFXDldVcd6oOGUlAByRk4OnL5iEFewVEt27NPXLAbkkBZxhW4as711bDFHSimPhUMeF9blJu+/GNsuMqFSMi+HV"
        "mIL4ULF91Lvq+Gu2N1mt6EYi2yPmqgka9zOmzq0e7jSgJcedM+K3gF0IA5d6damBIF5qWqO1ncg8LJDc9z3MLC79GikMxUKhCnII2YaMOy1L"
        "DiOfG63zQXp2I7xMdOd9rzNTL1tGl7WQirIsgiCd+poGLhgt80xfb6YdDHjn5a7PTNiQEfs/X1dVNHDO97XuTsw72oXZL2qKdit0t6WfP4Ua"
        "O6GTPV5T0ZOh+RXlbtDDRNiqkqV9N1HIKfcedkHzz2O/Pxz5/P+GyJ/lj5FSFUKUvuPm9c+33X5be7w23z3xD5bL3ntMvp72NjVK/dIct8Zq"
        "16Swr9xv+uuj6UKrQFcejPqqQKHSo8rHbVb2zRmcUV1VinYioT45ywRd1DHXR9cWPsQvOsN7NtZwsquTN1W7LFeLt7jy0NorENhtPh0ltPvz"
        "99xHTbrzjXeKgaPzdx58rB8VUzsebOyhjzjro76dM5mDpBlNJG2OeLRHtA3eLquvudta5R7U4+3x4ZEFHLXTLgKxERlEFhcRRiBQsHh4YtB5"
        "S6lo21yl84vxSjqZ4HlvLwqjDKOawylXU2VHLOysD2U6FYuVOMqNmXWw+v15XxhPBCwjBRVgolknTvi5vgPHv6Ol8knVpGJu0VRSrTQoqorR"
        "sRqwQX3Woz7LvD6f0fHwt68vf1sHlogvaOurgW2IZcMT58No7evd3Vo2kUJhSnh2VUNQnprerAposHt2tzu/TTnlWkmE/bZauEMifHhNCxSl"
        "+r2ISpnIcg8wVvSxq2JS8wYjj18cYPkXFHG6mFSTRSpBGuX4cDM23WkUDLfzbCh9STIIoFXona726T7lQl3GGrIpCi75Vq+7w7eFBM2ChST5"
        "jzGpBRHp6DMKb2tDLMZEo/fJ6S8mwGZNveYNlsbYoSZpGxsVCq+fYxzcZHKbUkZUZkGqXLgoqo5mKW0WjybIYDPB1zRTw5zBU0M8kI3JospY"
        "yuz5KnSW1dTGTtJWZDqHHKjk4Doog0CNYFbNYxYdLCpmQOzhQUw3B5FBflJoNXIb30RYLWX0TUvxMR3LkR7huJzenNLI7LlTe6hisJy3oiuY"
        "cPaquoHx/PR8g+72TNlCKMVQ2dt79N72wiW0q0aQhGgnyYVC0LDdKb65M0us3BwUsiwjarzJiyJXVyhqLDrCUJgdausJFVFERVjzz2ya08OL"
        "txVa2ppluY17HaHZRWD5IZ+BgHinMPkqe5Cys1CNcf0ElJNNQRJMAYThH/CSGJIkKMSUCp+3iGOzYPaE/0uj+42wnkoOsEYTrB4LnGKKWeZs"
        "YD7hId5ep0kh6wsnRD5rVDgvTEDxn2ifk1A67vBP9sYkSnE5H+Bqh+EhpJ7IDKTYgQ1qzRaQDQMieVgB6GMPez2NLgKoIhlKPnNVypk10DAG"
        "/wD+t+b2/FttIMrBoFF4Pez84f60MFED9iez6AAMPyuqB8+9SfXzRhhURlTA0xSQyZLT4EJQiRImsJYwrglXSzNCkYAIMCXlydvO9sFS5iGQ"
        "drB6rHiB71J3D6ZwGFBBikFDwToBvLsYiNUf1qh0Ech0/fiCD4e/DmBJGTM4inN0GRzCuIXAScxHdfALjAeKgvYvwQ8tuu6mwbAYE+ScgU/c"
        "QFY9mKYCFiSWQD6vxw5k84PfjLGo4xpEzrg101yhm+Em8G8nzRlIVhiIaYeY/AQS6db7tjCpkg8B8HSZmiokiIPTBhCU4Z4vuQ9inht4Yiu8"
        "0QNB5UD4j2PRCowEb/qyYTD7eQLhOYDSB2pOMKRDDA4GGcYxDFKUk70E9KnagKgeqsEOxIacE7BVgHzkmJluSeoNioG8EYUU0zulgphDt2vJ"
        "a0cDWKKiJLUtmgekGHlA/2/JyHMDmeDD5h4qHkA+L9YGA87NmZAjP040zCED10fPLUUNFRytmQk49ypx8hzxjseMk9SJ7cAeDUHBUjgFpE7k"
        "A3OQGh+kU+tMP1uwJgfhKdrjDEgnojvyXJ2L0iLCLZDQMIHAJvyej4ZqFYXRNQMVoIIsmSsmUwfAhFwL/8ZN2KKvY2FZGoIgtezLoOlgQvqy"
        "4ylJlpFF8O8kodg8oBkKAVkPalPRLBGODgtqUpkKUyQcpgmSGSjIsEkjiKuQS3CBlwSrcCCSWZAeomf7DV5JauuwmZKrLQx44XEAUUlI5uXY"
        "RyAbxepiKiU84aRcHMeFDhcMhUSXIMLYcRAFIUAyTDCAaP1EbcsEkRahOXi78viUUwVkPaIKqPPvlCyA9JU2qB7UDRcBkOWEwErDI+ZCnBC+"
        "ayCNZpgW2BUaUqiAVhxCEnpJ6ELSKSTtDkxHwYvcZRFAWlgFjD3c0xPhZYKEiI6sGokES5TImEiCIusyYIiBsqLa6bFmFUcsNJjpksZdtGKM"
        "JjUPmbtmgd6lTTDhDFkXC7yMsrDCqQplgxgLIZpaHGFRQ1GwqSY5kprKZtCxZIIMIWMKhVakAqQUQyjcxaGNhbhZrRUy6MEa248OtLaaxBq7"
        "1bYQya0Fa1ylcqUkoFbBQBBCI2pZcyjqhDSsC2wOkNZpJUJlSHVl2DQcISbPJ/Vji/fDoNkiIxDMESNFElBDnlRYPVqegiFhMHJlQpErcp4u"
        "VFJl15ZkVVXRDRwe0QUYd6CkliTbwlAHHbnKQywYTOrWComScG+5KkpjZVT61i2CSAhDzDSobIHKFNEhz07JHAmqzFSxEsVHZhXCl2BYWEtg"
        "5xELyMIpnd4w7y6i989w8SaIKeZyGBhOjVLGTzJ334vWgsolDMaiVltMGCZa1iyLUKgIkLOOuyZmZhpzt6mx3nZJESIxGDATa5mxhf4we3TT"
        "VdhE4V3hQ2L80Dnf5t/i774m9Knyt7pYs5ou1xMz3W4rE8Oszga4LHa/T8apEZwJMzdr/v2R8th7DwF5KfxqCjEG0dDFazv57AvUVtm+WOT7"
        "rQk1omZZQDsCcSw0mbu5/gx6yd7gr3IQZ8kvyXZwdgXx8n60pRbMmtgsxdJ7vsSsbPtBOmIw5JrQqELPRTD6vJd1mD5g+KpKiDyul1YiBB+0"
        "ggpX8dpJV9ISLWeoDHgTdBlTmYe64mcn1fWI1drJEje+vcQ4ID7FzN2aiqrkG0OIJvaqaNRIIF8cOl2toXGfCRW6q2EQQ4k32n6TQrv5U/S3"
        "5rO0Jk+B6vj17lfb58gl/TJjz0jOuD6XMmtLIqJRJw8QOCeo+TEvF/VzbllLOZi/rmPI/BVKpCYDHcyOlRY30TURLy0LcVByV83R3I1nMsRn"
        "AJtjdFbFg2iU47VVcKwjOMrfs+yhpxHkMsHIOuDEV9bH1rrpyGtUAhCQyQJDC13o+7lwFvBUxESuV2+RzZX103bvWo3UDNSMGtJFGn02jUw7"
        "cDBop1L50+alW+eLRpUIQoEkasVKkFsT9+DhF8ObBtud+1J2IMBeENw84d9GiTyXomHheYcdRJyGU2B80zCEzQxwnJzaix7YP/RmHBVdd985"
        "DcO75/PVgZfmAaQt2PcBtXQsQURhbKB5BeBPwqgIqh7tCLAnn3gnkxDBrwhyjZTmqpwBjfRhej9nXzMS6btj5aMF+5s9uTIEDgRgrQW2jDWa"
        "ToRBi/tRw5Tqc0oImW1ojCwQcBEbpI8BvVzmTac0kbNrY2mYcUAVrQQpsLM6Z0MMQ1rOn5UZb/a/tco79M5NER6nYNGiSktBvGZXNwxXgrVN"
        "qhGeYzMFB8CGoTJ3LgzkQneXGA8Dh9loidoZ7hXgFTYfujuU3UMBwEvNH0NOoQJ4gGn3a+Am6Up6qeTmSsboHh7fecOUPE5A/iHpgE1TaU3l"
        "oLHy0OT3dH6leE9vt9+6ew0DAfDc92ay1NtNsslBmuNSqwa8YYn3iJuHBgWhB5pB8Fzo+ljQ5/wB4A07Sefp7loC9fDL2yhSO/xRP7znSWJT"
        "Y/DPcyHCQFDUn3gLTt0vA6/MejPva9Fm19ZDAlGEHlPpEaXXtjnesve7Su2Xi1IzvcqIujlb4xWDdQLTQsiJnaiBIONUxvltAt4rbjWGJFT2"
        "a0ddcHkH2AHSfYLbmTUWQWejwIYNZKhXwb53jjovnqTrp7OPZoN4oR1vWO8e26StyhvWYZrURD4W8XDUxdq6h0NXdcSFC9Ee3HI8VA0y9oDB"
        "EUEBgJQH9aRQwyLTCDEqCAIoKMZ6OTfe3SxIHGJL4uVbVNXe0BRSIokQ5ONadaeOtSXemKsVcT0cAIfjhJJ1kIa2A8xhbeaiI+n47+F3F671"
        "Tif9MH0mPSHlM1P7DNCPBHiaE3nhxkHgoqglMHIY9M2h0bzJeOOTSlL/PDWbz7I/HAkNDMMYkvMBDsMceO6A2gEDaQ1Z454UeE7jZBPpjoHa"
        "40eStqKt6fGF0D84TG0+MASReBH0zrwijEeKa1NYJooSn2EL93jWAcECLDhLGQN0LICTcgk8zPbhXYqLxklkwJcvpov2L4tSBE0IlAQIaHw2"
        "h30PWtfDGqmgbz78JsP9uUNAAPsH7JRaIgHA+0TfDwlH6PBTIPwfGXtGyR70IzOaydQfOT5CsmDukxQQtIksP4xhIWSFob24XAGkBg0Ywoaa"
        "GOh95B70oCF5heU8wVPUOMicBz7T6Z2mTc+8ef1JhD0ZD67aUjshZ4jwn1JDv77FiwBEgtbRsURIMUgsUSENlg7EHvQ3yaX5iQ2zit5yFE/l"
        "H6u9Rx1kDawREDzU8TXZGItE0EPBAOiKJqQowaRRQaYMDC47DBEdiCcwKEsEXOLr37HD6oNIg9N8C+SeL1UOoRkl66rG2oRQkVyxEJgJw8u7"
        "OUSDQUY1D9YvzAPuqlR/HSgsEQGMW0gUYMQZaUCsPfBCAuSwpIUqIylYSNMy5KoyfkyrEKtY7RFGRIoo9qlKPkh2gwuk1jnAmoHtsAHyDefH"
        "6qh8kCmWGBSrw7Ickc7ExBQkTTMRIU0JRURSTNKEVDRRQES0BEjXmeJsh2IGgBuHkhd8ZeYh4iittrGjYHikmYnjKXMsrBU1sRc3AumwaGMz"
        "DhNo1B2HC+CPkuyHYjA8tUDYcpUD30EUkySkvbWDC6kRqHaZXoIPfoPGh8Zsc0ysphe6aB5Kb6ZT5zARE/h8vdnSgIoJa3Ftuswy1GIizMLi"
        "UeA3AspLpJLkVdBGlOywSNCUNI/WB6JwAyh8X8h4A9UuS7g+HGhYKcKckToSPPn2qdqIaqaJ9i5kpqCSig0jFTEoVFFTIpSxFNRaTgpUAqqx"
        "Yh1MC4F+hHxPOSvtNSX6rUxgwS0siIoVixYFVJSE322kA84TqTgpunstYMfjQMJUkigPkedAmeFvx2wsRsR9BNEEEjcDgl88fR1HDKDEp2SY"
        "haKcQKTAKn2WEzPth9glsU3Bilm7ai25Y4Dl0mYSaYKth8HOdNRaI+X6XReaTkhDcYHeFe9DYAC+odoEtaBwgH6i+WY906SJ3Dvq4ogDUAbQ"
        "GpSVkBoLH3KoVL4TGKMhKalqi5dtyUeZRfKKrowXRMzQ2cGnC6G9VFA8JkeAnzDlsSZwind8Lu6ieq+50DvXyn1MYCHKeI9odDoUoh7WlUWl"
        "ogUjaLIRiBUT2e8fGMh5BsIsBCgPph3EQQYgF+ofKVNeoNAtIlKHsR4Q6vcvcgYE/GEE+Xo0swVSJQmgatjgoD1mT0AcIgUV77WAwwVNYiaA"
        "eQHdgLDUylEygHg3o6qCuzuHOTEWMK/FydJOx8t/h2Zj3S+bov1HQpXt0EPmBw+tSifa91wDVApDyobQhkZWQKIIfNhaSk2EPzBJpk2W5BoG"
        "8mNRcpDIwmReHOVXV1/uMbaJb0+IbpZIezUFDHHKUnoYWRBwRKuYCkXETCqW4zANVEBkYSikKyqhNBJaZaxtoXUzDKWNpZowTDKAYgJwEulR"
        "NUQYCGGUwp8x+QgSfgD87whD8w4ndO9CgiOgwrZD5QDXC5U+MeM8wewIoKACUClSaQSIiyTt0B8K+pT1l+tlhUoCopUUXEtCFuSySTgA2gE2"
        "2V9zO6YysaWsEZDxaltPnZKrAWKG47iQx5axYst4gpyWN+YjnGjDz+GWQ7ivtwhzfQTp6GDRSDlz2a9mb6PzENNceOzgPCUqhKXnv+DXgnap"
        "p3/ZvmuY+K9RIWA+UCdcITqAck8ocpt7ktuZMGREjEE5RtIxQQSJDRRGQuoAyFZsh99mPt9pTxPUgX5f3WsnAjEXoOaQ7BD08UnoB5TCGGks"
        "K2GYoMxtzGczKtEhF8ZgHxxgBgPd1HiXjJ76rHcs5HCjF1hoqkTKweOmKSpgZNZFerqxczmDOxMXD6mQ3Z6kDykz2A73D8D2Yc9pa2dqE7wA"
        "++EPWd8LSKh6jIUkXpRtgNtmIuPHeGgwGA6gKekfxpAMsY6pTuQCTkmgH1SMYevwYJRe/k4xUHdNb+JSknMXJ2MCfjFUVxYjKjI8547E31/S"
        "dzEyTENgADnoKaJg3V6iL/UAqDppfftlIjGcKJlwmL9Sk2GwxGS3IivCLIO0i7kVbCzkMTFvGMKOgwvsKpWLwKi3GnPF4tvGAolvgLkusRjc"
        "ccgxoi3tpS3SVJOYZLYowtkDs71dobDI2FGlrrMi9kq0slE0W6uDui68EJsTb4kKhOCWMcBFRIqNS2litsCop1R5jXJF27VaKSAtU8xJW1TW"
        "JdltkjsuVRTKY5jrmBA1qSRgTSb3joNXYb1o4zKNu9ySTdd71CEmkgBpIBuaY+obLggdlNhAIANkDg7hO5M5Y0UhXXkXBgMNErjID6AaomcM"
        "TEogoBNCiEm9VrQDGTEgshkZFMS0SsaraMK4NdQ0GYPoSJALooUBAmg9RkCahO8DQbE0iCyDgWpFMvLWmyEE7jAG0hVWYKQoaGlxISEgSc8G"
        "LoYwFTZe0ZDyKjRUdEkO/5ECvqE2uGAPBOydmIibSiu94WxgKrrUDsABLOAeA5BMgtIUC0KtKEBIssiwQQEKOSYGU7HA4XvfzgRl2Qz45NxD"
        "xnWbGHI6Bu7pyULziiEPBDcQBSI+QZRUom8/DQaQNwAZsDCBO0lCPA5pqmTFcFFCNFLZvQcBNkSQWASzIThOCkwBihiisDExMkkiogOLSiNp"
        "LAkqKhkwEdA0HGqPbyiNlNwdUhQAL0GTCchdI2WELN+ogetJSOypySDbgzU8AvSB1gvNT7fZfZh8XjT9mxs/BSl6zlh9/sUH6XtlkZw14nJs"
        "OdBNMtbRFrdOaxcB0aRRhg4rPlo+ySqyjnoVVlvfS+J3Cg++Xnwk+wSef0ev2PAOcdJ12EYMXg6Coe4Jev8f4b4E5vfAPNAjkG5An90iu4bK"
        "v6wJ/USGkZBODCU8WkBjoaqOiH3nrkKf78pSBJ65KO8OLIRBUiPvQqICiI0Egqi+wTauM0iwJWUcKULJJLJzJ7Sqe5IS/jpYi/fpLBFr9KTD"
        "dsPbV9cLGwQrQOSH6U0DQObr30eIh4B+Qc1HbMqUPcuqJgDKSMkBFEI+aj2nq9QuxE/UvBr6CD6jsBoIHb8YyWlJOkmGJT44cIaR+5kywVSB"
        "RMgmohjAxmg0lGIQPnDSedCvVrhIHz6nkxDBBXZwoDos6fuX6g0kTKB2wtWqCh8yJuSQQhSeALR7gueKKFCoBo+ue8CHmih3RRURiTofh/KV"
        "FCUjQQVEQRLRTnyq6neZX+SSgCge19wknaghYmCGqiMZY04Zt4dS96EuN2b3lAJhUh3gKeYZdEkgr3ninp5OJMBFRAe2cOH7lHP7hEnv+Mc5"
        "HKG2uDK9DkHp44PpITGZjNA3U19rkGPxYnFh4SB9xjZDf59wmqTLYV+kejxeqiCsAYgHy0jFh90vxsAv6LRdTsJC5H6mZmYEPdcYU9JAm2SD"
        "qwNKPGUh0MIU0LxcAJ0aNddTIRvlg1QDUPflNVQ8sJoIHN/mVU5fWJoFt719jwHWyWI6kmCMlwmyj+WXsojEp5hEezfKSQFLJRkwCnMl9kj5"
        "cgAJMYEOQHTCZeA8hPDp4/C2yj19O6n0KBrAm8Kh49Q0gaQDKgpLp5YMUYeNgAy+LDtojzhIJFia64S1sapavalQjh3LATEctyIioKRMrlMM"
        "ZK1gqmJkSpRtkuUwwJcsyqmQmQxCghjVQRGQgpgUS1mFKIxmIIDYyCgYlFiSTEgLIVAHVhrVkiroSsIKNpKlVgQFB01yyoAyWFgfaD+MC0r+"
        "w5ehJnaE/bCrSImWD6Fg+KP65P0CLnt4JlYkQIJ6YUIDqQoUJQURIGAFgShEZXUE0kQlIVsshd2mWrVILt3RbdumGYCW3SZRMYjowzQMt04m"
        "EttIbeoO3nPZ0PvT8JmBmr5FFQ8UPs7lQmBIUHRSnr6SKgLbVRJ2IfR9RZXxgYg7Im8MkVF9PGX4PNDy7Dy4TaISQiLVrHlPSNb8E1Pu79O3"
        "THKr0Xh/YiSiuxIc8RUs1EFVBUVRARFERHqPoK4XTuUB10cncEphYOT9on2iCbPwMKCvx2A/IOa4dhcOFoDpUqUtUtFKiFAgUvYoGirCYSBp"
        "A9gdvwTovoGDFM3jUjg+I+EgkBhDDogHgHwM+AxYclIUpQKY9cudExwCG49BBOBFXulQzGLEIscbAFgxkjhRSNvzWqpMSsjQZBdHAFogaQZC"
        "ATKrplEXVQ9ynLvVoWgYgShoT3/9TJ1zoL3wmQ0OFB7QLtTtGED58hgSCVXD5CEmMK20lk6+J7+OCnRN64uWZqa4o5BWEdS6KL8nQGGas+ov"
        "rrF8WpbRBG2zMqsuSCGJtN/ua87zkY6SP/ljo7+mjSDfqfHHjHG/Y8r1pKhn+nHryFDenGKOJe35xrhn2B5X3F8Efw/DekdsceNjzfSypydj"
        "82/VA7PPkchzPyh1Ar/D+mGiYebNiWRfpX28eR7eMTyTTJEhLBOzMuuue2TnBqqYtI0Ze2XenmozB0ExEC5DPV0JUtjGMrvp11sM+nwXheFO"
        "vEZBC8SQ6ZlXnu5j5ChfFVGLIPalfdNooDvoHE+R8ivJRBk+lTE/PYiecs0Pum/KMb1T+INl63jo+fMt04s3JbUAD8ULCbuZZuMPJia3s+1v"
        "nAqKEohY6jcG41NhpBQ6ZDYqE24Fb7E60FhMNkFuxKnrw7vUJ5XMvSXZhvbHa+eNC21MIUkeXFL5KXh4tol1LSxJ476mdktpdUtFJtlUAYVS"
        "Oubal8WPI2y6RB4IxTzsbGB0Bl1fBwuiPPK5E1HgDfPUPRfqxgxFFBfXjGdnhHZOovqsSFQTKXuWG2b0WCkyw0xwC5gazW2GNLWArKZ0ffuD"
        "7s6IRKe/Q8Lw5oerzRO1RLkRyxgsKc+FSAqS+jCd0fnlMQdKMYegdqnIOydQ1DCB0dxNw0lk+CbylFDfMBpoB+06BiGTRDiRTucugvodBO0T"
        "DWATRo8iDQQS70IKgCIKWCQpI7wT5OHq7obCjHLrfSw8N0MhhsuJEGgmQWCItIREZccLw46hjxTY6CuW7LZg2ZCi5DAamK5Gqqoo2ZkLuHJz"
        "EPNgHpQ7b0XnNBwSDAc9ahIPCjFYKoj0oaEMfnR8YAsHbxC8PIwGDTvrmrF9S+BbJPIg7HODXswjwdh3zevBwokp3W/FKdIjPi8JYgdt6leG"
        "Z34VIhxbBY/V+u/Lc7tGYQfsqPDxUDzeU6ty2q4YgcRUsOgkkqIK1QhRm5rLMyEJyWN1raXGE+VWDGoNJSVWSVweHVopHHFuEMIXjp8dY9Og"
        "Mp/K6q89udb8MsdwaReOlWRdm6rGiQYsSssw6nXRms1Q9AYBAzHoxXvprXfTcrbsn7E+Bb6OA+Ec3tjH4xs8/NwXXO3uOqoZSQgfHd0Eu/ke"
        "rwXxyYbxHCrH6Y0m4GdjRh7bg4NCAC3ggEmE1mZZIbZNFzFNCWDRKIpPXRs7oKaVM1KRExlHKFy5lVMRjjCoRDqRzKLIW5R3DGJVVBM1lbED"
        "N1EYRyijDBSk0PntXRczlBJ+JapZxI4eDydvGioy1KBbWtVPA3se0owZCIrFRMwtmaqIRSSsTggqkfUvKF+gVFIHDVTzpYosUFRR4aumo9Ac"
        "TlEEEQNkMnc5ERNAczsUlmgo4QOgHQPhB7kNZFXBjsMAHtj4z4MhzLYX7nBpDEwyU0tAUE01UlCXeoe9fau4bifogEgJDxfJFxoXWsHUCfTy"
        "Ng9DroBwinoA6CGNd34QmUTdXzhXuvCCsAQUlIneEiGGKV58+aG4ns59RwHeGFcyB7dMIoZcaFBEkkzOM8lF5iQqhsHqWksW9mNAM7lU2XIH"
        "0muRyDDbSBqFJHCkYUDAPcecOT3LqmoomRPYEjBodUIeDCWMXaYbQXjCKbHCcSixJR0ZdROBOSgOGQHFMRUiMQoeZ6mqGxTDRjGIhImqDkKh"
        "wyIcIBL7vTU0DjYeq5VS6oIHI8jooqlNuminFMFlTkWoUW7iTZhm0UF70hdywKTRNB8UCERkTU0AsCYbuUOQPUejjrKZg2bSD1kNSIKzVknf"
        "z+Y9Bnu4zzg3JdF9aaMVWuxmgCkl9ZUgFgN0BGQCeen9CfA1hj4qG0ITFRNKfxD+cHcANFPnOxco/oSQ0A4m0MKKfQyD4Y/NqBn/ASssBg8P"
        "BI4US4GwILepIYGvUD7jOGDPvTjCA/KQUwmDBLRQE/bgRD+YQP8b6xqAeG4HcJmBpIKyBzITP2iXj/KlEBSfUgGzob8r8KiYLsIxmVH6yFT5"
        "CK6j+kfQDjY83nkDrrryqfkhRKTFKYKZltJAYeBphKIqKGEKnpQULmQrLq1NIe0fOK1vAxNk4h4AZJgZOgYAltVilECwaJvsUWg7Y+QEL+uP"
        "X1w4NjJkvoTIHPQfmYFYn5hSGEQk5Q+5EmH0FDDKevPfJO5kUlVsmYQTg/ZUFETpqBPnNBsbFFHi4UpHogKYlLxMnwsOsDF5plfCKonHgvR7"
        "q5iKlrPrqvm3zhGrInVSYRHSGLFJdEzCUbTQxSqxxnZEW8QyrGuKaEzPDiJMMJq6eHmc/YqPBOZjHRIc7cZJXZvZhbudPDrZvM8aHPxyZsVn"
        "KC3RjbMhIZBiPKLMSbSxxCFRLcTHiRvF3aUaoDQYvGHGLLZNnFaN2dN9A2Mrpqj11AFxKODGqPYp98xOxqqh1F3QN507a7A7hdBF3OoMn+yQ"
        "85RD4SPlDiQxUhJQ0SuIQYqqqPu6K+men4l+/1++p511EjUDdNwPfBl14LGFeHYTdPRp+49jYhioLpgWDshV7/1FTe4H+n/V/VvWDUaXVANg"
        "Touuh5nkKvCzEO7G29KG5+xUtyYa0qrYs+Bsi7aXW+K7NdYDf56lhQHAlbOFCld27H/+LuSKcKEhbkAa0g=="
    ))
