"""Diplomatic Wars: an engine that needs only the standard library.

    game = Game(players=6, seed=7)
    while not game.over:
        game.apply(game.suggest())  # or one of game.legal_moves()
    print(game.ranking)
"""

# Compiled by rulec from world.risk, ownership.risk, armies.risk, setting_up.risk, cards.risk, classic.risk, capital_cities.risk, diplomatic_wars.risk. Change those, not this. Checksum 6880f9de5ea0143b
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
Pact = int
PactSet = int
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
NO_PLAYER = 6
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
RED = 0
ALASKA = 0
BLUE = 1
MADAGASCAR = 18
GREEN = 2
EASTERN_AUSTRALIA = 41
EVERY_PACT = 0x7
EVERY_PLAYER = 0x3f
CEASE_FIRE = 0
EVERY_BOOL = 0x3
CARD_OF_TERRITORY_TABLE = (
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
    27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41,
)
BATTLE_ASSISTANT = 1
OPEN_BORDERS = 2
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
    return s.seats


def confidants(s: State, p: Player) -> PlayerSet:  # armies.risk:20
    return s.seats


def armies_that_fit(s: State, t: Territory, wanted: int) -> int:  # armies.risk:21
    return wanted


def turn_order(s: State) -> tuple[Player, ...]:  # diplomatic_wars.risk:96
    return concatenate(
        tuple(p for p in members_of(s.seats) if p >= s.first_player),
        tuple(p for p in members_of(s.seats) if p < s.first_player),
        "diplomatic_wars.risk:96"
    )


def garrison_with(s: State, t: Territory, holder: Player, amount: int) -> None:  # armies.risk:26
    set_owner(s, t, holder)
    set_armies(s, t, amount, "armies.risk:28")


# ---- setting_up.risk: Setting up


def unclaimed(s: State) -> TerritorySet:  # setting_up.risk:13
    return set_from(t for t in members_of(TERRITORIES_IN_PLAY) if s.owner[t] == NO_PLAYER)


def set_up(s: State) -> Play[None]:  # diplomatic_wars.risk:58
    """The first seat takes the first-player marker, and begins. Nobody has a reserve at first: once the board is
    full, each player receives as many armies as they hold territories.
    """
    yield from share_out(s)
    for p in members_of(s.seats):
        s.reserve[p] = size_of(holdings(s, p))
    s.advantaged = set_from(
        p for p in members_of(s.seats) if any(s.reserve[p] > s.reserve[q] for q in members_of(s.seats))
    )
    yield from deploy(s)
    for p in turn_order(s):
        yield from choose_capital(s, p, holdings(s, p))


def share_out(s: State) -> Play[None]:  # setting_up.risk:24
    """Going round the table, each player puts one army on an empty territory, until no territory is empty.
    Claiming goes on until the map is full, even for a player who has no army left in reserve.
    """
    while size_of(unclaimed(s)) > 0:
        spend(s, "setting_up.risk:25")
        for p in turn_order(s):
            spend(s, "setting_up.risk:26")
            if size_of(unclaimed(s)) > 0:
                # Which territory do you claim?
                claimed = yield from ask(s, ASK_CLAIMED, p)
                claim_territory(s, p, claimed)


def options_for_claimed(s: State, me: Player) -> Iterable[Territory]:  # setting_up.risk:27
    return members_of(unclaimed(s))


def deal_territories(s: State, order: tuple[Player, ...]) -> None:  # setting_up.risk:30
    while size_of(unclaimed(s)) > 0:
        spend(s, "setting_up.risk:31")
        for p in order:
            if size_of(unclaimed(s)) > 0:
                claim_territory(s, p, pick(s, unclaimed(s), "setting_up.risk:33"))


def claim_territory(s: State, p: Player, t: Territory) -> None:  # setting_up.risk:35
    garrison_with(s, t, p, 1)
    s.reserve[p] = max(0, s.reserve[p] - 1)
    s.say(s.seats, "{p} takes {t}", p, t)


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


def draw_card(s: State, p: Player) -> None:  # cards.risk:33
    """When the deck runs out, the traded cards are shuffled to make a new one. With none, you draw nothing."""
    if size_of(s.deck) == 0:
        s.deck = s.discards
        s.discards = EMPTY
    if size_of(s.deck) > 0:
        take_card(s, p, pick(s, s.deck, "cards.risk:38"))


def take_card(s: State, p: Player, c: Card) -> None:  # cards.risk:40
    s.deck = without(s.deck, set_of(c))
    s.hand[p] |= set_of(c)
    s.say(without(s.seats, set_of(p)), "{p} draws a card", p)
    s.say(set_of(p), "{p} draws {c}", p, c)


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


def hand_in(s: State, p: Player, cards: CardSet) -> None:  # cards.risk:79
    s.hand[p] = without(s.hand[p], cards)
    s.discards |= cards
    s.say(s.seats, "{p} trades {cards}", p, cards)
    reward_set(s, p, cards)
    set_sets_traded(s, s.sets_traded + 1, "cards.risk:84")


def reward_set(s: State, p: Player, cards: CardSet) -> None:  # cards.risk:86
    price = set_price(s, p, cards)
    set_reserve(s, p, s.reserve[p] + price, "cards.risk:88")
    s.say(s.seats, "The set brings {p} {price} armies", p, price)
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


# ---- classic.risk: A turn


def play_round(s: State) -> Play[None]:  # diplomatic_wars.risk:91
    """A round opens with negotiation. Then everyone takes a turn, starting from the first player, and the
    first-player marker passes to the next player still in the game.
    """
    yield from negotiate(s)
    for p in turn_order(s):
        spend(s, "diplomatic_wars.risk:93")
        if is_in(p, survivors(s)):
            yield from turn(s, p)
    s.first_player = first_of(
        concatenate(
            tuple(p for p in turn_order(s) if is_in(p, without(survivors(s), set_of(s.first_player)))),
            turn_order(s),
            "diplomatic_wars.risk:95"
        ),
        "diplomatic_wars.risk:95:20"
    )


def turn(s: State, p: Player) -> Play[None]:  # diplomatic_wars.risk:102
    """On your turn you draw a card, reinforce, either attack or play one card, and manoeuvre. In the first round
    you draw no card if you began with more territories than another player. A vassal first rolls for
    revolution. The card that you have just drawn counts towards the hand that forces a trade.
    """
    begin_turn(s)
    s.say(s.seats, "Round {round}: it is {p}'s turn", s.round, p)
    if s.leader[p] != NO_PLAYER:
        yield from revolution(s, p)
    if s.round > 1 or not is_in(p, s.advantaged):
        draw_card(s, p)
    collect_income(s, p)
    yield from reinforcing(s, p)
    yield from sieges(s, p)
    s.launched_from = EMPTY
    for territory in members_of(EVERY_TERRITORY):
        s.moved_in[territory] = 0
    yield from declaring(s, p)
    yield from resolve_attacks(s, p)
    yield from sieges(s, p)
    yield from manoeuvring(s, p)


# ---- classic.risk: Reinforcements


TERRITORIES_PER_ARMY: int = 3  # classic.risk:56


def territory_income(s: State, p: Player) -> int:  # classic.risk:62
    """As your turn begins, you receive one army for every 3 territories that you hold, rounding down. Unless
    another rule sets a minimum income, there is none. A turn that brings you no armies goes on as usual.
    """
    return size_of(holdings(s, p)) // TERRITORIES_PER_ARMY


def controls(s: State, p: Player, c: Continent) -> Bool:  # diplomatic_wars.risk:136
    return s.leader[p] == NO_PLAYER and is_subset(TERRITORIES_TABLE[c] & TERRITORIES_IN_PLAY, realm(s, p))


def continent_income(s: State, p: Player) -> int:  # classic.risk:68
    """You also receive the bonus of each continent that is wholly yours at that moment."""
    return max(
        -max(0, territory_income(s, p)), sum(BONUS_TABLE[c] for c in members_of(EVERY_CONTINENT) if controls(s, p, c))
    )


def turn_income_before_diplomatic_wars(s: State, p: Player) -> int:  # classic.risk:71
    return territory_income(s, p) + continent_income(s, p)


def turn_income(s: State, p: Player) -> int:  # diplomatic_wars.risk:135
    """A leader counts the territories of their vassals towards continents, and a vassal receives no continent
    bonus. You never receive fewer than 3 armies in all.
    """
    return max(LEAST_INCOME, turn_income_before_diplomatic_wars(s, p))


def collect_income(s: State, p: Player) -> None:  # classic.risk:73
    income = turn_income(s, p)
    set_reserve(s, p, s.reserve[p] + income, "classic.risk:75")
    s.placed = False
    s.say(confidants(s, p), "{p} receives {income} armies", p, income)


# s.placed: Bool, at first false


def placing_targets(s: State, p: Player) -> TerritorySet:  # classic.risk:81
    return friendly_territories(s, p)


def most_placed(s: State, p: Player, t: Territory) -> int:  # classic.risk:82
    return armies_that_fit(s, t, s.reserve[p])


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


def reinforcing_trade(s: State, p: Player, first: Card, second: Card, third: Card) -> bool:  # classic.risk:88
    """Before you place any army, you may trade sets of cards. Sets are traded only while reinforcing, and only
    before the first army is placed.
    """
    hand_in(s, p, set_of(first, second, third))
    return NOT_DONE


def place_requires_traded(s: State, p: Player) -> Bool:  # classic.risk:96
    """With {hand_limit} cards or more, you must trade a set first"""
    return not must_trade(s, p)


def place_options_for_target(s: State, p: Player) -> Iterable[Territory]:  # classic.risk:95
    return members_of(placing_targets(s, p))


def place_options_for_amount(s: State, p: Player, target: Territory) -> Iterable[int]:  # classic.risk:95
    return numbers(1, most_placed(s, p, target), "classic.risk:95")


def reinforcing_place(s: State, p: Player, target: Territory, amount: int) -> bool:  # classic.risk:95
    """Place all your new armies on territories that you hold, divided as you please."""
    set_armies(s, target, s.armies[target] + amount, "classic.risk:97")
    set_reserve(s, p, s.reserve[p] - amount, "classic.risk:98")
    s.placed = True
    s.say(onlookers(s, target), "{p} places {amount} on {target}", p, amount, target)
    if s.reserve[p] == 0:
        return DONE
    return NOT_DONE


def finish_requires_traded(s: State, p: Player) -> Bool:  # classic.risk:105
    """With {hand_limit} cards or more, you must trade a set first"""
    return not must_trade(s, p)


def finish_requires_all_placed(s: State, p: Player) -> Bool:  # classic.risk:106
    """You must place all your armies"""
    return all(most_placed(s, p, t) < 1 for t in members_of(placing_targets(s, p)))


def reinforcing_finish(s: State, p: Player) -> bool:  # classic.risk:104
    s.reserve[p] = 0
    return DONE


# ---- classic.risk: Winning


# s.out_at[Player]: Count?, at first none


def put_out(s: State, loser: Player) -> None:  # classic.risk:507
    s.out_at[loser] = 1 + sum(1 for q in members_of(s.seats) if s.out_at[q] != NO_NUMBER)
    s.say(s.seats, "{loser} is out of the game", loser)


def vacate(s: State, t: Territory) -> None:  # classic.risk:512
    loser = s.owner[t]
    set_owner(s, t, NO_PLAYER)
    s.armies[t] = 0
    if loser != NO_PLAYER and size_of(holdings(s, checked(loser, "classic.risk:516"))) == 0 and is_in(loser, s.seats):
        eliminate_by_nobody(s, checked(loser, "classic.risk:517"))


def eliminate_by_nobody(s: State, loser: Player) -> None:  # classic.risk:519
    put_out(s, loser)
    discard_hand(s, loser)
    check_survivors(s)


def check_survivors(s: State) -> None:  # classic.risk:524
    for q in members_of(survivors(s)):
        check_victory(s, q)


def has_won(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:955
    """Whoever holds every capital marker wins at once."""
    return all(s.marker_holder[q] == p for q in members_of(s.seats))


def standing(s: State, p: Player) -> int:  # diplomatic_wars.risk:959
    """Then come the vassals, the latest to be subdued first, and then those who are out, the latest first. Players
    who go out together share a place.
    """
    return s.clock + s.subdued_at[p] if s.out_at[p] == NO_NUMBER else s.out_at[p]


def check_victory(s: State, p: Player) -> None:  # classic.risk:540
    if has_won(s, p):
        declare_victory(s, p)


# s.decided: Bool, at first false


def declare_victory(s: State, p: Player) -> None:  # classic.risk:546
    s.decided = True
    if size_of(own_seats(s, p)) > 1:
        s.say(s.seats, "{own_seats(p)} win", own_seats(s, p))
    else:
        s.say(s.seats, "{p} wins", p)
    end_game(
        s,
        set_from(q for q in members_of(s.seats) if allied(s, p, q)),
        rank_by=lambda q: (checked(standing(s, q), "classic.risk:552"),)
    )


def frontier(s: State, p: Player, t: Territory) -> Bool:  # classic.risk:585
    return any(not allied(s, p, s.owner[n]) for n in members_of(adjoining(s, t)))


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


# ---- capital_cities.risk: Capital cities


# s.capitals[Player]: set of Territory, at first {}


def every_capital(s: State) -> TerritorySet:  # capital_cities.risk:6
    return set_from(t for q in members_of(s.seats) for t in members_of(s.capitals[q]))


def capital_known_to(s: State, p: Player) -> PlayerSet:  # capital_cities.risk:7
    return s.seats


def choose_capital(s: State, p: Player, sites: TerritorySet) -> Play[None]:  # capital_cities.risk:9
    # Where is your capital?
    site = yield from ask(s, ASK_SITE, p, sites)
    set_owner(s, site, p)
    s.capitals[p] |= set_of(site)
    s.say(capital_known_to(s, p), "{p} sets up a capital in {site}", p, site)
    after_choose_capital(s, p, sites)


def options_for_site(s: State, me: Player, sites: TerritorySet) -> Iterable[Territory]:  # capital_cities.risk:10
    return members_of(sites)


def after_choose_capital(s: State, p: Player, sites: TerritorySet) -> None:  # diplomatic_wars.risk:68
    set_marker_holder(s, p, p)


# ---- diplomatic_wars.risk: Components


def is_capital(s: State, t: Territory) -> Bool:  # diplomatic_wars.risk:18
    """Each player has a capital. Its marker counts as one unit and rolls in defence, but never moves. The marker
    can be the unit that stays behind, and it is the last to die.
    """
    return s.owner[t] != NO_PLAYER and is_in(t, s.capitals[checked(s.owner[t], "diplomatic_wars.risk:18")])


# s.marker_holder[Player]: Player?, at first none


# s.leader[Player]: Player?, at first none


def units(s: State, t: Territory) -> int:  # diplomatic_wars.risk:25
    """A territory with no units is empty, and belongs to nobody."""
    return s.armies[t] + (1 if is_capital(s, t) else 0)


def spare_units(s: State, t: Territory) -> int:  # diplomatic_wars.risk:26
    return max(0, units(s, t) - 1)


def found(s: State, p: Player, t: Territory, soldiers: int) -> None:  # diplomatic_wars.risk:40
    garrison_with(s, t, p, soldiers)
    s.capitals[p] = set_of(t)
    set_marker_holder(s, p, p)


def three_powers(s: State) -> None:  # diplomatic_wars.risk:45
    found(s, RED, ALASKA, 3)
    found(s, BLUE, MADAGASCAR, 3)
    found(s, GREEN, EASTERN_AUSTRALIA, 3)


# ---- diplomatic_wars.risk: Setting up


# s.advantaged: set of Player, at first {}


# ---- diplomatic_wars.risk: A turn


# s.first_player: Player, at first Red


# ---- diplomatic_wars.risk: Reinforcements


LEAST_INCOME: int = 3  # diplomatic_wars.risk:130


# ---- diplomatic_wars.risk: Negotiation


# s.signed[Pact][Player]: set of Player, at first {}


# s.war_on_players[Player]: set of Player, at first {}


# s.war_on_lands[Player]: set of Territory, at first {}


def head_of(s: State, p: Player) -> PlayerOrNone:  # diplomatic_wars.risk:160
    return p if s.leader[p] == NO_PLAYER else s.leader[p]


def has_pact(s: State, k: Pact, a: Player, b: PlayerOrNone) -> Bool:  # diplomatic_wars.risk:164
    """A leader and a vassal always have all three pacts, and a vassal shares every pact that its leader makes. Two
    vassals of one leader have all three pacts. A pact that you made before you became a vassal still binds you.
    """
    return (
        b != NO_PLAYER
        and a != b
        and (
            head_of(s, a) == head_of(s, checked(b, "diplomatic_wars.risk:166"))
            or size_of(
                set_of(
                    checked(b, "diplomatic_wars.risk:166:45"),
                    checked(head_of(s, checked(b, "diplomatic_wars.risk:166")), "diplomatic_wars.risk:166:48")
                ) & (s.signed[k][a] | s.signed[k][checked(head_of(s, a), "diplomatic_wars.risk:166:88")])
            ) > 0
        )
    )


OFFERS_PER_ROUND: int = 3  # diplomatic_wars.risk:168


# s.offers_made: Count, at first 0


# s.parties: set of Player, at first {}


# s.offered_lands[Player]: set of Territory, at first {}, seen by parties


# s.offered_cards[Player]: set of Card, at first {}, seen by parties


# s.cards_asked: Count, at first 0, seen by parties


# s.offered_pacts: set of Pact, at first {}, seen by parties


# s.offered_foes[Player]: set of Player, at first {}, seen by parties


# s.offered_targets[Player]: set of Territory, at first {}, seen by parties


# s.offered_vassal: Player?, at first none, seen by parties


def negotiate(s: State) -> Play[None]:  # diplomatic_wars.risk:186
    """Every deal binds until the next negotiation. Vassals take no part."""
    for pact in members_of(EVERY_PACT):
        for player in members_of(EVERY_PLAYER):
            s.signed[pact][player] = EMPTY
    for player in members_of(EVERY_PLAYER):
        s.war_on_players[player] = EMPTY
    for player in members_of(EVERY_PLAYER):
        s.war_on_lands[player] = EMPTY
    commanded = EMPTY
    for p in turn_order(s):
        if is_in(p, survivors(s)) and s.leader[p] == NO_PLAYER:
            for v in members_of(without(vassals(s, p), commanded)):
                commanded |= set_of(v)
                yield from commanding(s, p, v)
            s.offers_made = 0
            yield from negotiating(s, p)


def negotiating(s: State, p: Player) -> Play[None]:  # diplomatic_wars.risk:196
    yield from act_until_done(s, NEGOTIATING_MOVE, [negotiating_offer, negotiating_pass], p)


def offer_requires_free(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_wars.risk:201
    """Vassals do not negotiate"""
    return s.leader[partner] == NO_PLAYER and s.leader[p] == NO_PLAYER


def offer_requires_patience(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:202
    """You have made all your offers for this round"""
    return s.offers_made < OFFERS_PER_ROUND


def offer_options_for_partner(s: State, p: Player) -> Iterable[Player]:  # diplomatic_wars.risk:200
    return members_of(without(survivors(s), set_of(p)))


def negotiating_offer(s: State, p: Player, partner: Player) -> Play[bool]:  # diplomatic_wars.risk:200
    """A deal exchanges any mix of territories, cards, pacts, vassalage and declarations of war. An offer is
    between two players and seen only by them. It is built item by item, and accepted or refused whole. You make
    at most 3 offers a round; any other talk stays at the table.
    """
    set_offers_made(s, s.offers_made + 1, "diplomatic_wars.risk:203")
    s.parties = set_of(p, partner)
    yield from drafting(s, p, partner)
    s.parties = EMPTY
    for player in members_of(EVERY_PLAYER):
        s.offered_lands[player] = EMPTY
    for player in members_of(EVERY_PLAYER):
        s.offered_cards[player] = EMPTY
    s.cards_asked = 0
    s.offered_pacts = EMPTY
    for player in members_of(EVERY_PLAYER):
        s.offered_foes[player] = EMPTY
    for player in members_of(EVERY_PLAYER):
        s.offered_targets[player] = EMPTY
    s.offered_vassal = NO_PLAYER
    return NOT_DONE


def negotiating_pass(s: State, p: Player) -> bool:  # diplomatic_wars.risk:209
    return DONE


def other_party(s: State, p: Player) -> Player:  # diplomatic_wars.risk:212
    return first_of(members_of(without(s.parties, set_of(p))), "diplomatic_wars.risk:212")


def would_head(s: State, p: Player) -> PlayerOrNone:  # diplomatic_wars.risk:213
    return (
        other_party(s, checked(head_of(s, p), "diplomatic_wars.risk:213")) if head_of(s, p) == s.offered_vassal
        else head_of(s, p)
    )


def would_own(s: State, t: Territory) -> PlayerOrNone:  # diplomatic_wars.risk:214
    return (
        other_party(s, checked(s.owner[t], "diplomatic_wars.risk:215"))
        if is_in(s.owner[t], s.parties)
        and is_in(t, s.offered_lands[checked(s.owner[t], "diplomatic_wars.risk:215:73")])
        else s.owner[t]
    )


def would_be_at_peace(s: State, a: Player, b: Player) -> Bool:  # diplomatic_wars.risk:216
    return (
        a != b
        and (
            would_head(s, a) == would_head(s, b)
            or has_pact(s, CEASE_FIRE, a, b)
            or size_of(
                set_of(b, checked(would_head(s, b), "diplomatic_wars.risk:218")) & (
                    s.signed[CEASE_FIRE][a] | s.signed[CEASE_FIRE][
                        checked(would_head(s, a), "diplomatic_wars.risk:218:83")
                    ]
                )
            ) > 0
            or (
                is_in(CEASE_FIRE, s.offered_pacts)
                and set_of(
                    checked(head_of(s, a), "diplomatic_wars.risk:219"),
                    checked(head_of(s, b), "diplomatic_wars.risk:219:58")
                ) == s.parties
            )
        )
    )


def at_war_with(s: State, p: Player) -> PlayerSet:  # diplomatic_wars.risk:220
    return s.war_on_players[p] | set_from(
        checked(s.owner[t], "diplomatic_wars.risk:220")
        for t in members_of(s.war_on_lands[p]) if s.owner[t] != NO_PLAYER
    )


def would_fight(s: State, p: Player) -> PlayerSet:  # diplomatic_wars.risk:221
    return s.war_on_players[p] | s.offered_foes[p] | set_from(
        checked(would_own(s, t), "diplomatic_wars.risk:222")
        for t in members_of(s.war_on_lands[p] | s.offered_targets[p]) if s.owner[t] != NO_PLAYER
    )


def would_mix(s: State, a: Player, b: Player) -> Bool:  # diplomatic_wars.risk:223
    return (
        is_in(b, would_fight(s, a))
        and would_be_at_peace(s, a, b)
        and not (is_in(b, at_war_with(s, a)) and has_pact(s, CEASE_FIRE, a, b))
    )


def drafting(s: State, p: Player, partner: Player) -> Play[None]:  # diplomatic_wars.risk:226
    yield from act_until_done(
        s,
        DRAFTING_MOVE,
        [
            drafting_cede,
            drafting_give_card,
            drafting_ask_for_card,
            drafting_add_pact,
            drafting_war_on_player,
            drafting_war_on_land,
            drafting_become_vassal,
            drafting_send,
            drafting_withdraw
        ],
        p,
        partner
    )


def cede_requires_no_capital(s: State, p: Player, partner: Player, giver: Player, land: Territory) -> Bool:  # diplomatic_wars.risk:230
    """A capital cannot be traded"""
    return not is_capital(s, land)


def cede_options_for_giver(s: State, p: Player, partner: Player) -> Iterable[Player]:  # diplomatic_wars.risk:229
    return members_of(s.parties)


def cede_options_for_land(s: State, p: Player, partner: Player, giver: Player) -> Iterable[Territory]:  # diplomatic_wars.risk:229
    return members_of(without(holdings(s, giver), s.offered_lands[giver]))


def drafting_cede(s: State, p: Player, partner: Player, giver: Player, land: Territory) -> bool:  # diplomatic_wars.risk:229
    """The units on a traded territory change to its new owner's colour. A territory with a capital cannot be
    traded.
    """
    s.offered_lands[giver] |= set_of(land)
    return NOT_DONE


def give_card_options_for_card(s: State, p: Player, partner: Player) -> Iterable[Card]:  # diplomatic_wars.risk:233
    return members_of(without(s.hand[p], s.offered_cards[p]))


def drafting_give_card(s: State, p: Player, partner: Player, card: Card) -> bool:  # diplomatic_wars.risk:233
    s.offered_cards[p] |= set_of(card)
    return NOT_DONE


def ask_for_card_requires_has_card(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_wars.risk:238
    """They have no more cards"""
    return s.cards_asked < hand_size(s, partner)


def drafting_ask_for_card(s: State, p: Player, partner: Player) -> bool:  # diplomatic_wars.risk:237
    """You ask for a number of cards, and the giver picks them."""
    set_cards_asked(s, s.cards_asked + 1, "diplomatic_wars.risk:239")
    return NOT_DONE


def add_pact_options_for_pact(s: State, p: Player, partner: Player) -> Iterable[Pact]:  # diplomatic_wars.risk:241
    return members_of(without(EVERY_PACT, s.offered_pacts))


def drafting_add_pact(s: State, p: Player, partner: Player, pact: Pact) -> bool:  # diplomatic_wars.risk:241
    s.offered_pacts |= set_of(pact)
    return NOT_DONE


def war_on_player_options_for_giver(s: State, p: Player, partner: Player) -> Iterable[Player]:  # diplomatic_wars.risk:244
    return members_of(s.parties)


def war_on_player_options_for_foe(s: State, p: Player, partner: Player, giver: Player) -> Iterable[Player]:  # diplomatic_wars.risk:244
    return members_of(without(without(survivors(s), set_of(giver)), s.offered_foes[giver]))


def drafting_war_on_player(s: State, p: Player, partner: Player, giver: Player, foe: Player) -> bool:  # diplomatic_wars.risk:244
    s.offered_foes[giver] |= set_of(foe)
    return NOT_DONE


def war_on_land_options_for_giver(s: State, p: Player, partner: Player) -> Iterable[Player]:  # diplomatic_wars.risk:247
    return members_of(s.parties)


def war_on_land_options_for_land(s: State, p: Player, partner: Player, giver: Player) -> Iterable[Territory]:  # diplomatic_wars.risk:247
    return members_of(without(without(TERRITORIES_IN_PLAY, holdings(s, giver)), s.offered_targets[giver]))


def drafting_war_on_land(s: State, p: Player, partner: Player, giver: Player, land: Territory) -> bool:  # diplomatic_wars.risk:247
    s.offered_targets[giver] |= set_of(land)
    return NOT_DONE


def become_vassal_requires_one_vassal(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_wars.risk:253
    """Only one of you can become the vassal"""
    return s.offered_vassal == NO_PLAYER


def become_vassal_options_for_giver(s: State, p: Player, partner: Player) -> Iterable[Player]:  # diplomatic_wars.risk:252
    return members_of(s.parties)


def drafting_become_vassal(s: State, p: Player, partner: Player, giver: Player) -> bool:  # diplomatic_wars.risk:252
    """A player who agrees to become a vassal hands over their capital at once. An ordinary unit takes the marker's
    place. A deal makes at most one vassal.
    """
    s.offered_vassal = giver
    return NOT_DONE


def send_requires_coherent(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_wars.risk:258
    """War and a cease fire cannot stand between the same players"""
    return not any(would_mix(s, a, b) for a in members_of(survivors(s)) for b in members_of(would_fight(s, a)))


def drafting_send(s: State, p: Player, partner: Player) -> Play[bool]:  # diplomatic_wars.risk:257
    """No deal can be made that would put both war and a cease fire between the same players."""
    tell_terms(s, p, partner)
    # Do you accept {p}'s offer?
    accepted = yield from ask(s, ASK_ACCEPTED, partner, p)
    if accepted:
        yield from seal(s, p, partner)
    else:
        s.say(s.parties, "{partner} refuses", partner)
    return DONE


def options_for_accepted(s: State, me: Player, p: Player) -> Iterable[Bool]:  # diplomatic_wars.risk:261
    return members_of(EVERY_BOOL)


def drafting_withdraw(s: State, p: Player, partner: Player) -> bool:  # diplomatic_wars.risk:268
    return DONE


def tell_terms(s: State, p: Player, partner: Player) -> None:  # diplomatic_wars.risk:271
    s.say(s.parties, "{p} makes {partner} an offer", p, partner)
    for giver in members_of(s.parties):
        if size_of(s.offered_lands[giver]) > 0:
            s.say(s.parties, "{giver} would give up {offered_lands[giver]}", giver, s.offered_lands[giver])
        if size_of(s.offered_cards[giver]) > 0:
            s.say(
                s.parties, "{giver} would hand over the cards of {offered_cards[giver]}", giver, s.offered_cards[giver]
            )
        if size_of(s.offered_foes[giver]) > 0:
            s.say(s.parties, "{giver} would declare war on {offered_foes[giver]}", giver, s.offered_foes[giver])
        if size_of(s.offered_targets[giver]) > 0:
            s.say(s.parties, "{giver} would declare war on {offered_targets[giver]}", giver, s.offered_targets[giver])
        if s.offered_vassal == giver:
            s.say(s.parties, "{giver} would become a vassal", giver)
    if s.cards_asked > 0:
        s.say(s.parties, "{partner} would hand over {cards_asked} cards of their choice", partner, s.cards_asked)
    if size_of(s.offered_pacts) > 0:
        s.say(s.parties, "Both would agree to {offered_pacts}", s.offered_pacts)


def seal(s: State, p: Player, partner: Player) -> Play[None]:  # diplomatic_wars.risk:289
    s.say(s.seats, "{p} and {partner} make a deal", p, partner)
    for _ in range(1, s.cards_asked + 1):
        spend(s, "diplomatic_wars.risk:291")
        # Which card do you give?
        given = yield from ask(s, ASK_GIVEN, partner, partner)
        s.offered_cards[partner] |= set_of(given)
    for giver in members_of(s.parties):
        taker = other_party(s, giver)
        for t in members_of(s.offered_lands[giver]):
            set_owner(s, t, taker)
        s.hand[giver] = without(s.hand[giver], s.offered_cards[giver])
        s.hand[taker] |= s.offered_cards[giver]
        s.war_on_players[giver] |= s.offered_foes[giver]
        s.war_on_lands[giver] |= s.offered_targets[giver]
        for k in members_of(s.offered_pacts):
            s.signed[k][giver] |= set_of(taker)
    if s.offered_vassal != NO_PLAYER:
        set_armies(
            s,
            first_of(
                members_of(s.capitals[checked(s.offered_vassal, "diplomatic_wars.risk:305")]),
                "diplomatic_wars.risk:305:16"
            ),
            s.armies[
                first_of(
                    members_of(s.capitals[checked(s.offered_vassal, "diplomatic_wars.risk:305")]),
                    "diplomatic_wars.risk:305:16"
                )
            ]
            + 1,
            "diplomatic_wars.risk:305"
        )
        subdue(
            s,
            checked(s.offered_vassal, "diplomatic_wars.risk:306"),
            other_party(s, checked(s.offered_vassal, "diplomatic_wars.risk:306:44"))
        )
    take_stock(s)


def options_for_given(s: State, me: Player, partner: Player) -> Iterable[Card]:  # diplomatic_wars.risk:292
    return members_of(without(s.hand[partner], s.offered_cards[partner]))


def commanding(s: State, p: Player, vassal: Player) -> Play[None]:  # diplomatic_wars.risk:313
    """In each negotiation, a leader may force each vassal to do one thing: give up a territory of the vassal's
    choice, give up a card of the vassal's choice, or declare war on a player. Only an order that can be carried
    out may be given.
    """
    yield from act_until_done(
        s,
        COMMANDING_MOVE,
        [commanding_demand_land, commanding_demand_card, commanding_order_war, commanding_leave_be],
        p,
        vassal
    )


def commanding_demand_land(s: State, p: Player, vassal: Player) -> Play[bool]:  # diplomatic_wars.risk:314
    # Which territory do you give to {p}?
    tribute_land = yield from ask(s, ASK_TRIBUTE_LAND, vassal, p, vassal)
    set_owner(s, tribute_land, p)
    s.say(s.seats, "{vassal} gives {tribute_land} to {p}", vassal, tribute_land, p)
    take_stock(s)
    return DONE


def options_for_tribute_land(s: State, me: Player, p: Player, vassal: Player) -> Iterable[Territory]:  # diplomatic_wars.risk:315
    return members_of(holdings(s, vassal))


def demand_card_requires_has_card(s: State, p: Player, vassal: Player) -> Bool:  # diplomatic_wars.risk:322
    """Your vassal has no card"""
    return hand_size(s, vassal) > 0


def commanding_demand_card(s: State, p: Player, vassal: Player) -> Play[bool]:  # diplomatic_wars.risk:321
    # Which card do you give to {p}?
    tribute_card = yield from ask(s, ASK_TRIBUTE_CARD, vassal, p, vassal)
    s.hand[vassal] = without(s.hand[vassal], set_of(tribute_card))
    s.hand[p] |= set_of(tribute_card)
    return DONE


def options_for_tribute_card(s: State, me: Player, p: Player, vassal: Player) -> Iterable[Card]:  # diplomatic_wars.risk:323
    return members_of(s.hand[vassal])


def order_war_requires_no_truce(s: State, p: Player, vassal: Player, foe: Player) -> Bool:  # diplomatic_wars.risk:329
    """A cease fire forbids it"""
    return not has_pact(s, CEASE_FIRE, vassal, foe)


def order_war_requires_adjacent(s: State, p: Player, vassal: Player, foe: Player) -> Bool:  # diplomatic_wars.risk:330
    """Your vassal has no border with them"""
    return any(s.owner[n] == foe for t in members_of(holdings(s, vassal)) for n in members_of(adjoining(s, t)))


def order_war_options_for_foe(s: State, p: Player, vassal: Player) -> Iterable[Player]:  # diplomatic_wars.risk:328
    return members_of(without(survivors(s), set_of(vassal)))


def commanding_order_war(s: State, p: Player, vassal: Player, foe: Player) -> bool:  # diplomatic_wars.risk:328
    s.war_on_players[vassal] |= set_of(foe)
    s.say(s.seats, "{vassal} declares war on {foe}", vassal, foe)
    return DONE


def commanding_leave_be(s: State, p: Player, vassal: Player) -> bool:  # diplomatic_wars.risk:336
    return DONE


# ---- diplomatic_wars.risk: Attacking


# s.sent[Territory][Territory]: Count, at first 0


# s.contested: set of Territory, at first {}


# s.launched_from: set of Territory, at first {}


def may_attack(s: State, p: Player, t: Territory) -> Bool:  # diplomatic_wars.risk:439
    return s.owner[t] != p and not has_pact(s, CEASE_FIRE, p, s.owner[t])


def owed(s: State, p: Player, t: Territory) -> Bool:  # diplomatic_wars.risk:444
    """Whoever has declared war on a player or a territory must attack it that turn. While an owed attack is legal,
    nothing else may be declared or played. Once none is, the duty lapses. A surprise attack meets it, but
    nobody has to spend a card.
    """
    return (
        may_attack(s, p, t)
        and (
            (is_in(t, s.war_on_lands[p]) and not is_in(t, s.contested))
            or (
                is_in(s.owner[t], s.war_on_players[p])
                and size_of(s.contested & holdings(s, checked(s.owner[t], "diplomatic_wars.risk:446"))) == 0
            )
        )
    )


def on_duty(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:448
    return (
        (size_of(s.war_on_lands[p]) > 0 or size_of(s.war_on_players[p]) > 0)
        and any(
            owed(s, p, t)
            for the_s in members_of(holdings(s, p)) if spare_units(s, the_s) > 0
            for t in members_of(adjoining(s, the_s))
        )
    )


def cards_in_hand(s: State, p: Player) -> TerritorySet:  # diplomatic_wars.risk:452
    return set_from(
        checked(pictured(s, c), "diplomatic_wars.risk:452")
        for c in members_of(s.hand[p]) if is_in(pictured(s, c), TERRITORIES_IN_PLAY)
    )


def declaring(s: State, p: Player) -> Play[None]:  # diplomatic_wars.risk:454
    yield from act_until_done(
        s, DECLARING_MOVE, [declaring_attack, declaring_civil_war, declaring_surprise, declaring_finish], p
    )


def attack_requires_hostile(s: State, p: Player, source: Territory, target: Territory) -> Bool:  # diplomatic_wars.risk:460
    """You cannot attack yourself, or break a cease fire"""
    return may_attack(s, p, target)


def attack_requires_duty_first(s: State, p: Player, source: Territory, target: Territory) -> Bool:  # diplomatic_wars.risk:461
    """The wars that you declared come first"""
    return owed(s, p, target) or not on_duty(s, p)


def attack_options_for_source(s: State, p: Player) -> Iterable[Territory]:  # diplomatic_wars.risk:459
    return members_of(holdings(s, p))


def attack_options_for_target(s: State, p: Player, source: Territory) -> Iterable[Territory]:  # diplomatic_wars.risk:459
    return members_of(adjoining(s, source))


def attack_options_for_amount(s: State, p: Player, source: Territory, target: Territory) -> Iterable[int]:  # diplomatic_wars.risk:459
    return numbers(1, spare_units(s, source), "diplomatic_wars.risk:459")


def declaring_attack(s: State, p: Player, source: Territory, target: Territory, amount: int) -> bool:  # diplomatic_wars.risk:459
    """Declare all your attacks before any is fought. Each moves any number of units from a territory of yours to a
    neighbouring one, and leaves at least one unit behind. Attacks on one territory make one battle.
    """
    send_units(s, source, target, checked(amount, "diplomatic_wars.risk:462"))
    return NOT_DONE


def civil_war_requires_instead(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:467
    """You attack or play a card, not both"""
    return size_of(s.contested) == 0


def civil_war_requires_duty_first(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:468
    """The wars that you declared come first"""
    return not on_duty(s, p)


def civil_war_requires_no_truce(s: State, p: Player, target: Territory) -> Bool:  # diplomatic_wars.risk:469
    """A cease fire forbids it"""
    return not has_pact(s, CEASE_FIRE, p, s.owner[target])


def civil_war_requires_no_capital(s: State, p: Player, target: Territory) -> Bool:  # diplomatic_wars.risk:470
    """A capital has no civil wars"""
    return not is_capital(s, target)


def civil_war_options_for_target(s: State, p: Player) -> Iterable[Territory]:  # diplomatic_wars.risk:466
    return members_of(cards_in_hand(s, p))


def declaring_civil_war(s: State, p: Player, target: Territory) -> bool:  # diplomatic_wars.risk:466
    """Instead of attacking, you may play a card to start a civil war in the territory that it shows, unless that
    is a capital.
    """
    play_card(s, p, target)
    unrest(s, p, target)
    return DONE


def surprise_requires_instead(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:479
    """You attack or play a card, not both"""
    return size_of(s.contested) == 0


def surprise_requires_hostile(s: State, p: Player, target: Territory) -> Bool:  # diplomatic_wars.risk:480
    """You cannot attack yourself, or break a cease fire"""
    return may_attack(s, p, target)


def surprise_requires_duty_first(s: State, p: Player, target: Territory) -> Bool:  # diplomatic_wars.risk:481
    """The wars that you declared come first"""
    return owed(s, p, target) or not on_duty(s, p)


def surprise_options_for_target(s: State, p: Player) -> Iterable[Territory]:  # diplomatic_wars.risk:478
    return members_of(cards_in_hand(s, p))


def surprise_options_for_source(s: State, p: Player, target: Territory) -> Iterable[Territory]:  # diplomatic_wars.risk:478
    return members_of(holdings(s, p))


def surprise_options_for_amount(s: State, p: Player, target: Territory, source: Territory) -> Iterable[int]:  # diplomatic_wars.risk:478
    return numbers(1, spare_units(s, source), "diplomatic_wars.risk:478")


def declaring_surprise(s: State, p: Player, target: Territory, source: Territory, amount: int) -> Play[bool]:  # diplomatic_wars.risk:478
    """Or play the card for a surprise attack on that territory, even a capital, from any territory of yours.
    Assists do not count.
    """
    play_card(s, p, target)
    send_units(s, source, target, checked(amount, "diplomatic_wars.risk:483"))
    yield from assault(s, p, target, False)
    return DONE


def finish_requires_duty_first(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:488
    """The wars that you declared come first"""
    return not on_duty(s, p)


def declaring_finish(s: State, p: Player) -> bool:  # diplomatic_wars.risk:487
    return DONE


def send_units(s: State, source: Territory, target: Territory, amount: int) -> None:  # diplomatic_wars.risk:491
    set_armies(s, source, s.armies[source] - amount, "diplomatic_wars.risk:492")
    set_sent(s, source, target, s.sent[source][target] + amount, "diplomatic_wars.risk:493")
    s.contested |= set_of(target)
    s.launched_from |= set_of(source)
    s.say(
        s.seats,
        "{owner[source]} sends {amount} from {source} against {target}",
        s.owner[source],
        amount,
        source,
        target
    )


def play_card(s: State, p: Player, t: Territory) -> None:  # diplomatic_wars.risk:499
    """A played card is discarded, and so is the hand of a player who is out."""
    s.hand[p] = without(s.hand[p], set_of(CARD_OF_TERRITORY_TABLE[t]))
    s.discards |= set_of(CARD_OF_TERRITORY_TABLE[t])
    s.say(s.seats, "{p} plays the card of {t}", p, t)


def resolve_attacks(s: State, p: Player) -> Play[None]:  # diplomatic_wars.risk:506
    """Then fight the battles, in any order that you like. An attack on a player who has since become your partner
    is called off, and its units go home.
    """
    while size_of(s.contested) > 0:
        spend(s, "diplomatic_wars.risk:507")
        # Which battle is next?
        battlefield = yield from ask(s, ASK_BATTLEFIELD, p)
        if may_attack(s, p, battlefield):
            yield from assault(s, p, battlefield, True)
        else:
            for source in members_of(s.launched_from):
                set_armies(s, source, s.armies[source] + s.sent[source][battlefield], "diplomatic_wars.risk:513")
            end_battle(s, battlefield)


def options_for_battlefield(s: State, me: Player) -> Iterable[Territory]:  # diplomatic_wars.risk:508
    return members_of(s.contested)


def end_battle(s: State, t: Territory) -> None:  # diplomatic_wars.risk:516
    s.contested = without(s.contested, set_of(t))
    for source in members_of(s.launched_from):
        s.sent[source][t] = 0


BASE_HIT: int = 4  # diplomatic_wars.risk:521


BEST_HIT: int = 2  # diplomatic_wars.risk:522


WORST_HIT: int = 6  # diplomatic_wars.risk:523


def helps(s: State, side: Player, t: Territory) -> Bool:  # diplomatic_wars.risk:525
    return s.owner[t] == side or has_pact(s, BATTLE_ASSISTANT, side, s.owner[t])


def assists(s: State, p: Player, t: Territory) -> int:  # diplomatic_wars.risk:531
    """Each territory of yours next to the battle is an assist, and each of the defender's cancels one. Battle
    assistants' territories count too, but the defender's never count for you. A territory that attacks this
    turn gives no assist.
    """
    return (
        sum(
            1
            for n in members_of(without(adjoining(s, t), s.launched_from))
            if helps(s, p, n) and s.owner[n] != s.owner[t]
        )
        - sum(
            1
            for n in members_of(without(adjoining(s, t), s.launched_from))
            if helps(s, checked(s.owner[t], "diplomatic_wars.risk:533"), n) and s.owner[n] != p
        )
    )


# s.fortified: Bool, at first false


def to_hit(s: State, p: Player, t: Territory, assisted: Bool) -> int:  # diplomatic_wars.risk:540
    """The attacker hits on 4 or more. Each assist lowers that number by one, and each one of the defender's raises
    it, but it stays between 2 and 6. Against a capital it is always 6.
    """
    return (
        WORST_HIT if s.fortified or is_capital(s, t)
        else max(BEST_HIT, min(WORST_HIT, BASE_HIT - (assists(s, p, t) if assisted else 0)))
    )


def assault(s: State, p: Player, t: Territory, assisted: Bool) -> Play[None]:  # diplomatic_wars.risk:548
    """Both sides roll one die for each unit, and the defender hits on 4 or more. Each hit kills one unit, and the
    rolls go on until a side is gone. Both sides' hits land at once. If both are gone, the territory is empty.
    An empty territory is taken without a roll.
    """
    loser = s.owner[t]
    attackers = sum(s.sent[source][t] for source in members_of(s.launched_from))
    defenders = units(s, t)
    end_battle(s, t)
    if defenders > 0:
        yield from offer_fortification(s, p, t)
        need = to_hit(s, p, t, assisted)
        while attackers > 0 and defenders > 0:
            spend(s, "diplomatic_wars.risk:556")
            kills = sum(
                1
                for d in metered(s, roll(s, attackers, 6, "diplomatic_wars.risk:557"), "diplomatic_wars.risk:557")
                if d >= need
            )
            s.say(s.seats, "{p} needs {need}, and scores {kills} hits", p, need, kills)
            losses = sum(
                1
                for d in metered(s, roll(s, defenders, 6, "diplomatic_wars.risk:559"), "diplomatic_wars.risk:559")
                if d >= BASE_HIT
            )
            s.say(s.seats, "{loser} needs {base_hit}, and scores {losses} hits", loser, BASE_HIT, losses)
            defenders = checked(max(0, defenders - kills), "diplomatic_wars.risk:561")
            attackers = checked(max(0, attackers - losses), "diplomatic_wars.risk:562")
            s.say(s.seats, "At {t}, it is now {attackers} against {defenders}", t, attackers, defenders)
    if defenders > 0:
        set_armies(s, t, s.armies[t] - (units(s, t) - defenders), "diplomatic_wars.risk:565")
    else:
        if is_capital(s, t):
            subdue(s, checked(loser, "diplomatic_wars.risk:568"), p)
        garrison_with(s, t, p, checked(attackers, "diplomatic_wars.risk:569"))
        if attackers > 0:
            s.say(s.seats, "{p} conquers {t}", p, t)
    take_stock(s)


def offer_fortification(s: State, attacker: Player, t: Territory) -> Play[None]:  # diplomatic_wars.risk:577
    """As a battle starts, any other player who holds the defending territory's card may play it, out of turn, to
    fortify. The attacker then hits only on 6.
    """
    s.fortified = False
    for q in turn_order(s):
        if q != attacker and not s.fortified and hand_size(s, q) > 0 and not has_pact(s, CEASE_FIRE, q, attacker):
            # Do you fortify {t} against {attacker}?
            fortifies = yield from ask(s, ASK_FORTIFIES, q, attacker, t, q)
            if fortifies:
                play_card(s, q, t)
                s.fortified = True


def options_for_fortifies(s: State, me: Player, attacker: Player, t: Territory, q: Player) -> Iterable[Bool]:  # diplomatic_wars.risk:580
    return (
        fortifies
        for fortifies in members_of(EVERY_BOOL) if not fortifies or is_in(CARD_OF_TERRITORY_TABLE[t], s.hand[q])
    )


def unrest(s: State, p: Player, t: Territory) -> None:  # diplomatic_wars.risk:589
    """For a civil war, roll a die. On a 6, the units there change to your colour. From 2 to 5, that many of them
    are removed. On a 1, riots spread: roll for the territory and for each neighbour, and each loses what it
    rolls. A capital marker survives a riot.
    """
    outcome = die(s, 6)
    s.say(s.seats, "The civil war in {t} rolls {outcome}", t, outcome)
    if outcome == 6:
        set_owner(s, t, p)
    elif outcome > 1:
        set_armies(s, t, max(0, s.armies[t] - outcome), "diplomatic_wars.risk:595")
    else:
        for n in members_of(adjoining(s, t) | set_of(t)):
            rioters = die(s, 6)
            s.say(s.seats, "The riot in {n} rolls {rioters}", n, rioters)
            set_armies(s, n, max(0, s.armies[n] - rioters), "diplomatic_wars.risk:600")
    take_stock(s)


# ---- diplomatic_wars.risk: Capitals and vassals


# s.clock: Count, at first 0


# s.subdued_at[Player]: Count, at first 0


def vassals(s: State, p: Player) -> PlayerSet:  # diplomatic_wars.risk:775
    return set_from(q for q in members_of(s.seats) if s.leader[q] == p and is_in(q, survivors(s)))


def realm(s: State, p: Player) -> TerritorySet:  # diplomatic_wars.risk:776
    return holdings(s, p) | set_from(t for v in members_of(vassals(s, p)) for t in members_of(holdings(s, v)))


def besiegers(s: State, p: Player, t: Territory) -> TerritorySet:  # diplomatic_wars.risk:777
    return set_from(n for n in members_of(adjoining(s, t) & holdings(s, p)) if s.armies[n] > 0)


def besieged(s: State, p: Player, t: Territory) -> Bool:  # diplomatic_wars.risk:783
    """If you hold every territory around a capital, you take it without a roll. A leader counts their vassals'
    territories, but must hold at least one of them. A siege is checked in your own turn, before and after you
    attack. It does not happen under a cease fire, or if you have no unit that can move. The units in the
    capital are lost.
    """
    return may_attack(s, p, t) and size_of(besiegers(s, p, t)) > 0 and is_subset(adjoining(s, t), realm(s, p))


def sieges(s: State, p: Player) -> Play[None]:  # diplomatic_wars.risk:788
    """At least one unit must move in from a neighbouring territory. Only if none can be spared do you abandon a
    territory for it.
    """
    while any(besieged(s, p, t) for t in members_of(every_capital(s))):
        spend(s, "diplomatic_wars.risk:789")
        t = first_of((t for t in members_of(every_capital(s)) if besieged(s, p, t)), "diplomatic_wars.risk:790")
        able = set_from(n for n in members_of(besiegers(s, p, t)) if spare_units(s, n) > 0)
        # From where do you enter {t}?
        gate = yield from ask(s, ASK_GATE, p, p, t, able)
        # How many units enter?
        entering = yield from ask(s, ASK_ENTERING, p, gate)
        subdue(s, checked(s.owner[t], "diplomatic_wars.risk:794"), p)
        set_armies(s, gate, s.armies[gate] - entering, "diplomatic_wars.risk:795")
        garrison_with(s, t, p, entering)
        take_stock(s)


def options_for_gate(s: State, me: Player, p: Player, t: Territory, able: TerritorySet) -> Iterable[Territory]:  # diplomatic_wars.risk:792
    return members_of(able if size_of(able) > 0 else besiegers(s, p, t))


def options_for_entering(s: State, me: Player, gate: Territory) -> Iterable[int]:  # diplomatic_wars.risk:793
    return numbers(1, max(1, spare_units(s, gate)), "diplomatic_wars.risk:793")


def subdue(s: State, loser: Player, victor: Player) -> None:  # diplomatic_wars.risk:804
    """Take a capital, and its owner becomes your vassal. You receive every capital marker that they held. Their
    vassals become yours too, and keep their place in the ranking. What a vassal wins in markers and vassals
    goes to its leader, but it keeps the territory. The marker is taken even if no attacker survives.
    """
    set_clock(s, s.clock + 1, "diplomatic_wars.risk:805")
    s.subdued_at[loser] = s.clock
    s.capitals[loser] = EMPTY
    for q in members_of(s.seats):
        if q == loser or s.leader[q] == loser:
            set_leader(s, q, head_of(s, victor))
    for q in members_of(s.seats):
        if s.marker_holder[q] == loser:
            set_marker_holder(s, q, head_of(s, victor))
    s.say(s.seats, "{loser} becomes a vassal of {head_of(victor)}", loser, head_of(s, victor))


REVOLUTION_ROLL: int = 12  # diplomatic_wars.risk:814


def revolution(s: State, p: Player) -> Play[None]:  # diplomatic_wars.risk:820
    """At the very start of its turn, a vassal rolls two dice, and adds one for each territory that it holds more
    than its leader. On 12 or more it is free, and all its pacts end. It sets up its capital again on any
    territory of its own or its leader's that is not a capital, and the units there become its own.
    """
    uprising: tuple[int, ...] = s.roll(2, 6)
    s.say(s.seats, "{p} rolls {uprising} for revolution", p, uprising)
    if (
        sum(uprising)
        + max(
            0, size_of(holdings(s, p)) - size_of(holdings(s, checked(s.leader[p], "diplomatic_wars.risk:823")))
        ) >= REVOLUTION_ROLL
    ):
        yield from choose_capital(
            s,
            p,
            without(holdings(s, p) | holdings(s, checked(s.leader[p], "diplomatic_wars.risk:824")), every_capital(s))
        )
        set_leader(s, p, NO_PLAYER)
        s.say(s.seats, "{p} is free", p)
        for k in members_of(EVERY_PACT):
            s.signed[k][p] = EMPTY
            for q in members_of(s.seats):
                s.signed[k][q] = without(s.signed[k][q], set_of(p))


# ---- diplomatic_wars.risk: Manoeuvring


# s.moved_in[Territory]: Count, at first 0


def open_to(s: State, p: Player) -> TerritorySet:  # diplomatic_wars.risk:889
    return holdings(s, p) | set_from(
        t for q in members_of(s.seats) if has_pact(s, OPEN_BORDERS, p, q) for t in members_of(holdings(s, q))
    )


def destinations(s: State, p: Player, source: Territory) -> TerritorySet:  # diplomatic_wars.risk:890
    return without(
        without(
            set_from(
                n
                for t in members_of(reachable_from(source, open_to(s, p), NEIGHBOURS_TABLE))
                for n in members_of(adjoining(s, t))
            ),
            unclaimed(s)
        ),
        set_of(source)
    )


def manoeuvring(s: State, p: Player) -> Play[None]:  # diplomatic_wars.risk:893
    yield from act_until_done(s, MANOEUVRING_MOVE, [manoeuvring_move, manoeuvring_finish], p)


def move_requires_garrison(s: State, p: Player, source: Territory, target: Territory, amount: int) -> Bool:  # diplomatic_wars.risk:899
    """One unit always stays behind"""
    return spare_units(s, source) > 0 and amount <= spare_units(s, source)


def move_requires_fresh(s: State, p: Player, source: Territory, target: Territory, amount: int) -> Bool:  # diplomatic_wars.risk:900
    """No unit moves twice in a turn"""
    return amount <= s.armies[source] - s.moved_in[source]


def move_options_for_source(s: State, p: Player) -> Iterable[Territory]:  # diplomatic_wars.risk:898
    return members_of(holdings(s, p))


def move_options_for_target(s: State, p: Player, source: Territory) -> Iterable[Territory]:  # diplomatic_wars.risk:898
    return members_of(destinations(s, p, source))


def move_options_for_amount(s: State, p: Player, source: Territory, target: Territory) -> Iterable[int]:  # diplomatic_wars.risk:898
    return numbers(1, s.armies[source], "diplomatic_wars.risk:898")


def manoeuvring_move(s: State, p: Player, source: Territory, target: Territory, amount: int) -> bool:  # diplomatic_wars.risk:898
    """Make any number of moves along chains of your own territories, or of those open to you. Units that move into
    another player's territory become theirs. You can never move into an empty one. One unit stays behind, and
    no unit moves twice in a turn. The last step, into another player's territory, needs no pact.
    """
    set_armies(s, source, s.armies[source] - amount, "diplomatic_wars.risk:901")
    set_armies(s, target, s.armies[target] + amount, "diplomatic_wars.risk:902")
    set_moved_in(s, target, s.moved_in[target] + amount, "diplomatic_wars.risk:903")
    s.say(s.seats, "{p} moves {amount} from {source} to {target}", p, amount, source, target)
    return NOT_DONE


def manoeuvring_finish(s: State, p: Player) -> bool:  # diplomatic_wars.risk:906
    return DONE


# ---- diplomatic_wars.risk: Winning


def take_stock(s: State) -> None:  # diplomatic_wars.risk:942
    """A player who loses their last territory is out of the game. The marker of a vassal who is out stays with the
    leader.
    """
    for t in members_of(without(EVERY_TERRITORY, unclaimed(s))):
        if units(s, t) == 0:
            set_owner(s, t, NO_PLAYER)
    set_clock(s, s.clock + 1, "diplomatic_wars.risk:945")
    for q in members_of(without(s.seats, survivors(s))):
        if s.out_at[q] == NO_NUMBER:
            s.out_at[q] = s.clock
            s.discards |= s.hand[q]
            s.hand[q] = EMPTY
            s.say(s.seats, "{q} is out of the game", q)
    for p in members_of(survivors(s)):
        check_victory(s, p)


def lead_over(s: State, source: Territory, target: Territory) -> int:  # diplomatic_wars.risk:971
    return spare_units(s, source) - multiply(2, units(s, target), "diplomatic_wars.risk:971")


def is_larger(s: State, p: Player, q: Player) -> Bool:  # diplomatic_wars.risk:972
    return size_of(holdings(s, p)) > size_of(holdings(s, q))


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


def concatenate(a: tuple[int, ...], b: tuple[int, ...], line: str) -> tuple[int, ...]:
    if error := CHECKS[line](a, b):
        raise error
    return (*a, *b)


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


def set_marker_holder(s: State, player: Player, value: PlayerOrNone) -> None:
    s.marker_holder_index[s.marker_holder[player]] ^= 1 << player
    s.marker_holder_index[value] ^= 1 << player
    s.marker_holder[player] = value


def set_offers_made(s: State, value: int, line: str) -> None:
    if value < 0:
        raise RuleError("out-of-range", line, f"offers_made would be {value}, but a Count is never below 0")
    if abs(value) > 9223372036854775807:
        raise RuleError("out-of-range", line, "offers_made is too large: numbers go no further from 0 than 9223372036854775807")
    s.offers_made = value


def set_cards_asked(s: State, value: int, line: str) -> None:
    if value < 0:
        raise RuleError("out-of-range", line, f"cards_asked would be {value}, but a Count is never below 0")
    if abs(value) > 9223372036854775807:
        raise RuleError("out-of-range", line, "cards_asked is too large: numbers go no further from 0 than 9223372036854775807")
    s.cards_asked = value


def set_sent(s: State, territory: Territory, the_territory: Territory, value: int, line: str) -> None:
    if value < 0:
        raise RuleError("out-of-range", line, f"sent[{TERRITORY.show(territory)}, {TERRITORY.show(the_territory)}] would be {value}, but a Count is never below 0")
    if abs(value) > 9223372036854775807:
        raise RuleError("out-of-range", line, f"sent[{TERRITORY.show(territory)}, {TERRITORY.show(the_territory)}] is too large: numbers go no further from 0 than 9223372036854775807")
    s.sent[territory][the_territory] = value


def roll(s: State, a: int, b: int, line: str) -> tuple[int, ...]:
    if error := CHECKS[line](a, b):
        raise error
    return s.roll(a, b)


def set_clock(s: State, value: int, line: str) -> None:
    if value < 0:
        raise RuleError("out-of-range", line, f"clock would be {value}, but a Count is never below 0")
    if abs(value) > 9223372036854775807:
        raise RuleError("out-of-range", line, "clock is too large: numbers go no further from 0 than 9223372036854775807")
    s.clock = value


def set_leader(s: State, player: Player, value: PlayerOrNone) -> None:
    s.leader_index[s.leader[player]] ^= 1 << player
    s.leader_index[value] ^= 1 << player
    s.leader[player] = value


def set_moved_in(s: State, territory: Territory, value: int, line: str) -> None:
    if value < 0:
        raise RuleError("out-of-range", line, f"moved_in[{TERRITORY.show(territory)}] would be {value}, but a Count is never below 0")
    if abs(value) > 9223372036854775807:
        raise RuleError("out-of-range", line, f"moved_in[{TERRITORY.show(territory)}] is too large: numbers go no further from 0 than 9223372036854775807")
    s.moved_in[territory] = value


# ---- What each check tests, and what it says if it fails

CHECKS: dict[str, Callable[..., RuleError | None]] = {
    "ownership.risk:20": lambda: RuleError("out-of-range", "ownership.risk:20", "`first(t in Territory if all(count(neighbours(t)) >= count...` has nothing to choose from"),
    "ownership.risk:21": lambda: RuleError("out-of-range", "ownership.risk:21", "`first(t in Territory if defended_ground in neighbours(t))` has nothing to choose from"),
    "diplomatic_wars.risk:96": lambda a, b: RuleError("out-of-range", "diplomatic_wars.risk:96", "`[p in Seat if p >= first_player] + [p in Seat if p < firs...` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "setting_up.risk:33": lambda a: RuleError("out-of-range", "setting_up.risk:33", "`pick(unclaimed)` has nothing to choose from") if a.bit_count() == 0 else None,
    "cards.risk:15": lambda a, b: RuleError("out-of-range", "cards.risk:15", f"`Symbol[card_suit(pictured(c))]` wants item {b} of {a.bit_count()}. Positions count from 1") if b > a.bit_count() else None,
    "cards.risk:15:81": lambda value: RuleError("out-of-range", "cards.risk:15", "`pictured(c)` is none, but must have a value here") if value == NO_TERRITORY else None,
    "cards.risk:38": lambda a: RuleError("out-of-range", "cards.risk:38", "`pick(deck)` has nothing to choose from") if a.bit_count() == 0 else None,
    "cards.risk:56": lambda value: RuleError("out-of-range", "cards.risk:56", "`symbol(a)` is none, but must have a value here") if value == NO_SYMBOL else None,
    "cards.risk:56:26": lambda value: RuleError("out-of-range", "cards.risk:56", "`symbol(b)` is none, but must have a value here") if value == NO_SYMBOL else None,
    "cards.risk:56:37": lambda value: RuleError("out-of-range", "cards.risk:56", "`symbol(c)` is none, but must have a value here") if value == NO_SYMBOL else None,
    "cards.risk:63": lambda a, b: RuleError("out-of-range", "cards.risk:63", "`2 * nth` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "cards.risk:65": lambda a, b: RuleError("out-of-range", "cards.risk:65", "`5 * (nth - 7)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "cards.risk:62": lambda key: RuleError("table-gap", "cards.risk:62", f"This table has no row for {key}"),
    "cards.risk:93": lambda value: RuleError("out-of-range", "cards.risk:93", "`pictured(c)` is none, but must have a value here") if value == NO_TERRITORY else None,
    "diplomatic_wars.risk:95": lambda a, b: RuleError("out-of-range", "diplomatic_wars.risk:95", "`[p in turn_order if p in survivors - {first_player}] + tu...` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "diplomatic_wars.risk:95:20": lambda: RuleError("out-of-range", "diplomatic_wars.risk:95", "`first([p in turn_order if p in survivors - {first_player}...` has nothing to choose from"),
    "classic.risk:516": lambda value: RuleError("out-of-range", "classic.risk:516", "`loser`, given to holdings, is none, but must have a value here") if value == NO_PLAYER else None,
    "classic.risk:517": lambda value: RuleError("out-of-range", "classic.risk:517", "`loser`, given to eliminate_by_nobody, is none, but must have a value here") if value == NO_PLAYER else None,
    "classic.risk:552": lambda value: RuleError("out-of-range", "classic.risk:552", "`standing(q)` is none, but must have a value here") if value == NO_NUMBER else None,
    "classic.risk:606": lambda a, b: RuleError("out-of-range", "classic.risk:606", "`[0] + [armies[n] for n in adjoining(t) if not allied(p, o...` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "classic.risk:606:40": lambda: RuleError("out-of-range", "classic.risk:606", "`max([0] + [armies[n] for n in adjoining(t) if not allied(...` has nothing to choose from"),
    "classic.risk:616": lambda a, b: RuleError("out-of-range", "classic.risk:616", "`[-1] + [foothold(p, n) for n in adjoining(t) if not allie...` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "classic.risk:616:40": lambda: RuleError("out-of-range", "classic.risk:616", "`max([-1] + [foothold(p, n) for n in adjoining(t) if not a...` has nothing to choose from"),
    "diplomatic_wars.risk:18": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:166": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:166", "`b`, given to head_of, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:166:45": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:166", "`b` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:166:48": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:166", "`head_of(b)` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:166:88": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:166", "`head_of(a)` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:212": lambda: RuleError("out-of-range", "diplomatic_wars.risk:212", "`first(parties - {p})` has nothing to choose from"),
    "diplomatic_wars.risk:213": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:213", "`head_of(p)`, given to other_party, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:215": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:215", "`owner[t]`, given to other_party, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:215:73": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:215", "`owner[t]` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:218": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:218", "`would_head(b)` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:218:83": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:218", "`would_head(a)` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:219": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:219", "`head_of(a)` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:219:58": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:219", "`head_of(b)` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:220": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:220", "`owner[t]` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:222": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:222", "`would_own(t)` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:305": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:305", "`offered_vassal` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:305:16": lambda: RuleError("out-of-range", "diplomatic_wars.risk:305", "`first(capitals[offered_vassal])` has nothing to choose from"),
    "diplomatic_wars.risk:306": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:306", "`offered_vassal`, given to subdue, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:306:44": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:306", "`offered_vassal`, given to other_party, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:446": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:446", "`owner[t]`, given to holdings, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:452": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:452", "`pictured(c)` is none, but must have a value here") if value == NO_TERRITORY else None,
    "diplomatic_wars.risk:462": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:462", f"`amount`, given to send_units, would be {value}, but a Count is never below 0") if value < 0 else None,
    "diplomatic_wars.risk:483": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:483", f"`amount`, given to send_units, would be {value}, but a Count is never below 0") if value < 0 else None,
    "diplomatic_wars.risk:533": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:533", "`owner[t]`, given to helps, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:557": lambda a, b: RuleError("out-of-range", "diplomatic_wars.risk:557", f"`roll(attackers, 6)` would roll {a} dice, but a roll has from 0 to 1,000,000") if a < 0 or a > 1000000 else None,
    "diplomatic_wars.risk:559": lambda a, b: RuleError("out-of-range", "diplomatic_wars.risk:559", f"`roll(defenders, 6)` would roll {a} dice, but a roll has from 0 to 1,000,000") if a < 0 or a > 1000000 else None,
    "diplomatic_wars.risk:561": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:561", "`max(0, defenders - kills)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(value) > 9223372036854775807 else None,
    "diplomatic_wars.risk:562": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:562", "`max(0, attackers - losses)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(value) > 9223372036854775807 else None,
    "diplomatic_wars.risk:568": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:568", "`loser`, given to subdue, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:569": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:569", f"`attackers`, given to garrison_with, would be {value}, but a Count is never below 0") if value < 0 else None,
    "diplomatic_wars.risk:790": lambda: RuleError("out-of-range", "diplomatic_wars.risk:790", "`first(t in every_capital if besieged(p, t))` has nothing to choose from"),
    "diplomatic_wars.risk:794": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:794", "`owner[t]`, given to subdue, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:823": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:823", "`leader[p]`, given to holdings, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:824": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:824", "`leader[p]`, given to holdings, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:971": lambda a, b: RuleError("out-of-range", "diplomatic_wars.risk:971", "`2 * units(target)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
}

WORK: dict[str, tuple[int, int]] = {
    "classic.risk:84": (293, 4900000),
    "diplomatic_wars.risk:196": (70, 4700000),
    "diplomatic_wars.risk:226": (195, 4800000),
    "diplomatic_wars.risk:313": (160, 4900000),
    "diplomatic_wars.risk:454": (334, 4800000),
    "diplomatic_wars.risk:893": (310, 4800000),
    "ownership.risk:21": (72, 5000000),
    "setting_up.risk:25": (2, 4900000),
    "setting_up.risk:26": (20, 5000000),
    "setting_up.risk:31": (9, 4900000),
    "setting_up.risk:44": (2, 4900000),
    "setting_up.risk:45": (207, 5000000),
    "diplomatic_wars.risk:93": (77, 5000000),
    "diplomatic_wars.risk:291": (1, 4900000),
    "diplomatic_wars.risk:507": (120, 4800000),
    "diplomatic_wars.risk:556": (1, 4900000),
    "diplomatic_wars.risk:557": (1, 5000000),
    "diplomatic_wars.risk:559": (1, 5000000),
    "diplomatic_wars.risk:789": (149, 4900000),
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


def legal_partner_to_offer(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:200
    for partner in offer_options_for_partner(s, p):
        if offer_requires_free(s, p, partner):
            yield partner


def legal_actions_in_negotiating(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:196
    if offer_requires_patience(s, p) and has_any(legal_partner_to_offer(s, p)):
        yield 0  # offer
    yield 1  # pass


def legal_land_to_cede(s: State, p: Player, partner: Player, giver: Player) -> Iterator[int]:  # diplomatic_wars.risk:229
    for land in cede_options_for_land(s, p, partner, giver):
        if cede_requires_no_capital(s, p, partner, giver, land):
            yield land


def legal_giver_to_cede(s: State, p: Player, partner: Player) -> Iterator[int]:  # diplomatic_wars.risk:229
    for giver in cede_options_for_giver(s, p, partner):
        if has_any(legal_land_to_cede(s, p, partner, giver)):
            yield giver


def legal_giver_to_war_on_player(s: State, p: Player, partner: Player) -> Iterator[int]:  # diplomatic_wars.risk:244
    for giver in war_on_player_options_for_giver(s, p, partner):
        if has_any(war_on_player_options_for_foe(s, p, partner, giver)):
            yield giver


def legal_giver_to_war_on_land(s: State, p: Player, partner: Player) -> Iterator[int]:  # diplomatic_wars.risk:247
    for giver in war_on_land_options_for_giver(s, p, partner):
        if has_any(war_on_land_options_for_land(s, p, partner, giver)):
            yield giver


def legal_actions_in_drafting(s: State, p: Player, partner: Player) -> Iterator[int]:  # diplomatic_wars.risk:226
    if has_any(legal_giver_to_cede(s, p, partner)):
        yield 0  # cede
    if has_any(give_card_options_for_card(s, p, partner)):
        yield 1  # give_card
    if ask_for_card_requires_has_card(s, p, partner):
        yield 2  # ask_for_card
    if has_any(add_pact_options_for_pact(s, p, partner)):
        yield 3  # add_pact
    if has_any(legal_giver_to_war_on_player(s, p, partner)):
        yield 4  # war_on_player
    if has_any(legal_giver_to_war_on_land(s, p, partner)):
        yield 5  # war_on_land
    if become_vassal_requires_one_vassal(s, p, partner) and has_any(become_vassal_options_for_giver(s, p, partner)):
        yield 6  # become_vassal
    if send_requires_coherent(s, p, partner):
        yield 7  # send
    yield 8  # withdraw


def legal_foe_to_order_war(s: State, p: Player, vassal: Player) -> Iterator[int]:  # diplomatic_wars.risk:328
    for foe in order_war_options_for_foe(s, p, vassal):
        if order_war_requires_adjacent(s, p, vassal, foe) and order_war_requires_no_truce(s, p, vassal, foe):
            yield foe


def legal_actions_in_commanding(s: State, p: Player, vassal: Player) -> Iterator[int]:  # diplomatic_wars.risk:313
    yield 0  # demand_land
    if demand_card_requires_has_card(s, p, vassal):
        yield 1  # demand_card
    if has_any(legal_foe_to_order_war(s, p, vassal)):
        yield 2  # order_war
    yield 3  # leave_be


def legal_target_to_civil_war(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:466
    for target in civil_war_options_for_target(s, p):
        if (
            civil_war_requires_duty_first(s, p)
            and civil_war_requires_no_truce(s, p, target)
            and civil_war_requires_no_capital(s, p, target)
        ):
            yield target


# ---- A new game, invariants, who sees what, prompts and refusals
# From here on the rules are written out in place for speed, so a change to a function above has no effect.


def new_game(s: State) -> None:  # diplomatic_wars.risk:3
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
    for player in range(6):
        s.out_at[player] = NO_NUMBER
    s.decided = False
    for player in range(6):
        s.capitals[player] = 0
    for player in range(6):
        s.marker_holder[player] = NO_PLAYER
    for player in range(6):
        s.leader[player] = NO_PLAYER
    s.advantaged = 0
    s.first_player = RED
    for pact in range(3):
        for player in range(6):
            s.signed[pact][player] = 0
    for player in range(6):
        s.war_on_players[player] = 0
    for player in range(6):
        s.war_on_lands[player] = 0
    s.offers_made = 0
    s.parties = 0
    for player in range(6):
        s.offered_lands[player] = 0
    for player in range(6):
        s.offered_cards[player] = 0
    s.cards_asked = 0
    s.offered_pacts = 0
    for player in range(6):
        s.offered_foes[player] = 0
    for player in range(6):
        s.offered_targets[player] = 0
    s.offered_vassal = NO_PLAYER
    for territory in range(42):
        for the_territory in range(42):
            s.sent[territory][the_territory] = 0
    s.contested = 0
    s.launched_from = 0
    s.fortified = False
    s.clock = 0
    for player in range(6):
        s.subdued_at[player] = 0
    for territory in range(42):
        s.moved_in[territory] = 0
    build_indexes(s)


def quick_holdings(s: State, p: Player) -> TerritorySet:  # ownership.risk:7
    return s.owner_index[p]


def quick_survivors(s: State) -> PlayerSet:  # ownership.risk:8
    members = 0
    for p in members_of(s.seats):
        if s.owner_index[p] != 0:
            members |= 1 << p
    return members


def quick_threat(s: State, p: Player, t: Territory) -> int:  # classic.risk:606
    the_found: Bool = False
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
        the_found = True
    if not the_found:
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
    the_found: Bool = False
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
        the_found = True
    if not the_found:
        raise RuleError("out-of-range", "classic.risk:616", "`max([-1] + [foothold(p, n) for n in adjoining(t) if not a...` has nothing to choose from")
    return the_max


def quick_head_of(s: State, p: Player) -> PlayerOrNone:  # diplomatic_wars.risk:160
    return p if s.leader[p] == NO_PLAYER else s.leader[p]


def quick_has_pact(s: State, k: Pact, a: Player, b: PlayerOrNone) -> Bool:  # diplomatic_wars.risk:164
    if b != NO_PLAYER and a != b:
        if b == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:166", "`b`, given to head_of, is none, but must have a value here")
        if (a if s.leader[a] == NO_PLAYER else s.leader[a]) == quick_head_of(s, b):
            holds: Bool = True
        else:
            if b == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:166", "`b` is none, but must have a value here")
            if b == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:166", "`b`, given to head_of, is none, but must have a value here")
            value = quick_head_of(s, b)
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:166", "`head_of(b)` is none, but must have a value here")
            the_value = a if s.leader[a] == NO_PLAYER else s.leader[a]
            if the_value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:166", "`head_of(a)` is none, but must have a value here")
            holds = (1 << b | 1 << value) & (s.signed[k][a] | s.signed[k][the_value]) != 0
        the_holds: Bool = holds
    else:
        the_holds = False
    return the_holds


def quick_other_party(s: State, p: Player) -> Player:  # diplomatic_wars.risk:212
    value = s.parties & ~(1 << p)
    if value == 0:
        raise RuleError("out-of-range", "diplomatic_wars.risk:212", "`first(parties - {p})` has nothing to choose from")
    return members_of(value)[0]


def quick_would_be_at_peace(s: State, a: Player, b: Player) -> Bool:  # diplomatic_wars.risk:216
    if a != b:
        if (a if s.leader[a] == NO_PLAYER else s.leader[a]) == s.offered_vassal:
            value = a if s.leader[a] == NO_PLAYER else s.leader[a]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:213", "`head_of(p)`, given to other_party, is none, but must have a value here")
            result = quick_other_party(s, value)
            value = result
        else:
            value = a if s.leader[a] == NO_PLAYER else s.leader[a]
        if (b if s.leader[b] == NO_PLAYER else s.leader[b]) == s.offered_vassal:
            the_value = b if s.leader[b] == NO_PLAYER else s.leader[b]
            if the_value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:213", "`head_of(p)`, given to other_party, is none, but must have a value here")
            result = quick_other_party(s, the_value)
            the_value = result
        else:
            the_value = b if s.leader[b] == NO_PLAYER else s.leader[b]
        if value == the_value:
            holds: Bool = True
        else:
            result = quick_has_pact(s, CEASE_FIRE, a, b)
            holds = result
        if holds:
            holds = True
        else:
            if (b if s.leader[b] == NO_PLAYER else s.leader[b]) == s.offered_vassal:
                value = b if s.leader[b] == NO_PLAYER else s.leader[b]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:213", "`head_of(p)`, given to other_party, is none, but must have a value here")
                result = quick_other_party(s, value)
                value = result
            else:
                value = b if s.leader[b] == NO_PLAYER else s.leader[b]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:218", "`would_head(b)` is none, but must have a value here")
            if (a if s.leader[a] == NO_PLAYER else s.leader[a]) == s.offered_vassal:
                the_value = a if s.leader[a] == NO_PLAYER else s.leader[a]
                if the_value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:213", "`head_of(p)`, given to other_party, is none, but must have a value here")
                result = quick_other_party(s, the_value)
                the_value = result
            else:
                the_value = a if s.leader[a] == NO_PLAYER else s.leader[a]
            if the_value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:218", "`would_head(a)` is none, but must have a value here")
            holds = (1 << b | 1 << value) & (s.signed[CEASE_FIRE][a] | s.signed[CEASE_FIRE][the_value]) != 0
        if holds:
            holds = True
        else:
            if s.offered_pacts >> CEASE_FIRE & 1:
                value = a if s.leader[a] == NO_PLAYER else s.leader[a]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:219", "`head_of(a)` is none, but must have a value here")
                the_value = b if s.leader[b] == NO_PLAYER else s.leader[b]
                if the_value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:219", "`head_of(b)` is none, but must have a value here")
                the_holds: Bool = 1 << value | 1 << the_value == s.parties
            else:
                the_holds = False
            holds = the_holds
        the_holds = holds
    else:
        the_holds = False
    return the_holds


def quick_at_war_with(s: State, p: Player) -> PlayerSet:  # diplomatic_wars.risk:220
    members = 0
    if candidates := s.war_on_lands[p] & ~s.owner_index[NO_PLAYER]:
        for t in members_of(candidates):
            value = s.owner[t]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:220", "`owner[t]` is none, but must have a value here")
            members |= 1 << value
    return s.war_on_players[p] | members


def quick_would_fight(s: State, p: Player) -> PlayerSet:  # diplomatic_wars.risk:221
    members = 0
    if candidates := (s.war_on_lands[p] | s.offered_targets[p]) & ~s.owner_index[NO_PLAYER]:
        for t in members_of(candidates):
            value = s.owner[t]
            if (0 if value == NO_PLAYER else 1 << value) & s.parties != 0:
                value = s.owner[t]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:215", "`owner[t]` is none, but must have a value here")
                holds: Bool = s.offered_lands[value] >> t & 1
            else:
                holds = False
            if holds:
                value = s.owner[t]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:215", "`owner[t]`, given to other_party, is none, but must have a value here")
                result = quick_other_party(s, value)
                value = result
            else:
                value = s.owner[t]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:222", "`would_own(t)` is none, but must have a value here")
            members |= 1 << value
    return s.war_on_players[p] | s.offered_foes[p] | members


def quick_on_duty(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:448
    if s.war_on_lands[p] != 0 or s.war_on_players[p] != 0:
        the_found: Bool = False
        others = EVERY_TERRITORY & ~s.owner_index[p]
        war_on_lands = s.war_on_lands[p]
        war_on_players = s.war_on_players[p]
        for the_s in members_of(s.owner_index[p]):
            if s.owner[the_s] != NO_PLAYER:
                value = s.owner[the_s]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                holds: Bool = s.capitals[value] >> the_s & 1
            else:
                holds = False
            value = s.armies[the_s] + (1 if holds else 0)
            if value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
            if max(0, value - 1) > 0:
                other_found: Bool = False
                if candidates := NEIGHBOURS_TABLE[the_s] & others:
                    for t in members_of(candidates):
                        result: Bool = quick_has_pact(s, CEASE_FIRE, p, s.owner[t])
                        if not result:
                            if war_on_lands >> t & 1 and not s.contested >> t & 1:
                                holds = True
                            else:
                                value = s.owner[t]
                                if (0 if value == NO_PLAYER else 1 << value) & war_on_players != 0:
                                    value = s.owner[t]
                                    if value == NO_PLAYER:
                                        raise RuleError("out-of-range", "diplomatic_wars.risk:446", "`owner[t]`, given to holdings, is none, but must have a value here")
                                    the_holds: Bool = s.contested & quick_holdings(s, value) == 0
                                else:
                                    the_holds = False
                                holds = the_holds
                            if holds:
                                other_found = True
                                break
                if other_found:
                    the_found = True
                    break
        holds = the_found
    else:
        holds = False
    return holds


def quick_cards_in_hand(s: State, p: Player) -> TerritorySet:  # diplomatic_wars.risk:452
    members = 0
    for c in members_of(s.hand[p]):
        value = TERRITORY_OF_CARD_TABLE[c]
        if (0 if value == NO_TERRITORY else 1 << value) != 0:
            value = TERRITORY_OF_CARD_TABLE[c]
            if value == NO_TERRITORY:
                raise RuleError("out-of-range", "diplomatic_wars.risk:452", "`pictured(c)` is none, but must have a value here")
            members |= 1 << value
    return members


def quick_besiegers(s: State, p: Player, t: Territory) -> TerritorySet:  # diplomatic_wars.risk:777
    members = 0
    if candidates := NEIGHBOURS_TABLE[t] & s.owner_index[p]:
        for n in members_of(candidates):
            if s.armies[n] > 0:
                members |= 1 << n
    return members


def quick_open_to(s: State, p: Player) -> TerritorySet:  # diplomatic_wars.risk:889
    members = 0
    for q in members_of(s.seats):
        result: Bool = quick_has_pact(s, OPEN_BORDERS, p, q)
        if result:
            members |= s.owner_index[q]
    return s.owner_index[p] | members


def quick_destinations(s: State, p: Player, source: Territory) -> TerritorySet:  # diplomatic_wars.risk:890
    members = 0
    result = quick_open_to(s, p)
    for t in members_of(reachable_from(source, result, NEIGHBOURS_TABLE)):
        members |= NEIGHBOURS_TABLE[t]
    return members & ~s.owner_index[NO_PLAYER] & ~(1 << source)


def quick_lead_over(s: State, source: Territory, target: Territory) -> int:  # diplomatic_wars.risk:971
    if s.owner[source] != NO_PLAYER:
        value = s.owner[source]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> source & 1
    else:
        holds = False
    value = s.armies[source] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    if s.owner[target] != NO_PLAYER:
        the_value = s.owner[target]
        if the_value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
        holds = s.capitals[the_value] >> target & 1
    else:
        holds = False
    the_value = s.armies[target] + (1 if holds else 0)
    if the_value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    other_value = 2 * the_value
    if other_value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:971", "`2 * units(target)` is too large: numbers go no further from 0 than 9223372036854775807")
    return max(0, value - 1) - other_value


def deck_seen_by(s: State) -> PlayerSet:  # cards.risk:20
    return 0


def hand_seen_by(s: State, p: Player) -> PlayerSet:  # cards.risk:25
    return 1 << p


def offered_lands_seen_by(s: State, player: Player) -> PlayerSet:  # diplomatic_wars.risk:173
    return s.parties


def offered_cards_seen_by(s: State, player: Player) -> PlayerSet:  # diplomatic_wars.risk:174
    return s.parties


def cards_asked_seen_by(s: State) -> PlayerSet:  # diplomatic_wars.risk:175
    return s.parties


def offered_pacts_seen_by(s: State) -> PlayerSet:  # diplomatic_wars.risk:176
    return s.parties


def offered_foes_seen_by(s: State, player: Player) -> PlayerSet:  # diplomatic_wars.risk:177
    return s.parties


def offered_targets_seen_by(s: State, player: Player) -> PlayerSet:  # diplomatic_wars.risk:178
    return s.parties


def offered_vassal_seen_by(s: State) -> PlayerSet:  # diplomatic_wars.risk:179
    return s.parties


def check_invariants(s: State) -> None:  # diplomatic_wars.risk:3
    the_found: Bool = False
    for t in members_of(s.owner_index[NO_PLAYER]):
        if s.armies[t] != 0:
            the_found = True
            break
    if the_found:
        for t in members_of(s.owner_index[NO_PLAYER]):
            if s.armies[t] != 0:
                raise RuleError("invariant-broken", "armies.risk:33", f"The invariant \"Armies always have an owner\" is broken for {TERRITORY.show(t)}: armies[{TERRITORY.show(t)}] is {s.armies[t]}")
    total = 0
    for p in members_of(s.seats):
        total += s.hand[p].bit_count()
    members = 0
    for p in members_of(s.seats):
        members |= s.hand[p]
    if s.deck.bit_count() + s.discards.bit_count() + total != (s.deck | s.discards | members).bit_count():
        raise RuleError("invariant-broken", "cards.risk:28", "The invariant \"No card is in two places at once\" is broken")
    the_found = False
    for t in range(42):
        if s.owner[t] != NO_PLAYER:
            value = s.owner[t]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
            holds: Bool = s.capitals[value] >> t & 1
        else:
            holds = False
        value = s.armies[t] + (1 if holds else 0)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
        if (s.owner[t] != NO_PLAYER) != (value > 0):
            the_found = True
            break
    if the_found:
        for t in range(42):
            if s.owner[t] != NO_PLAYER:
                value = s.owner[t]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                holds = s.capitals[value] >> t & 1
            else:
                holds = False
            value = s.armies[t] + (1 if holds else 0)
            if value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
            if (s.owner[t] != NO_PLAYER) != (value > 0):
                raise RuleError("invariant-broken", "diplomatic_wars.risk:28", f"The invariant \"A territory is held exactly when it has units\" is broken for {TERRITORY.show(t)}: owner[{TERRITORY.show(t)}] is {Maybe(PLAYER).show(s.owner[t])}")
    the_found = False
    for p in members_of(s.seats):
        if not (s.capitals[p] & ~s.owner_index[p] == 0):
            the_found = True
            break
    if the_found:
        for p in members_of(s.seats):
            if not (s.capitals[p] & ~s.owner_index[p] == 0):
                raise RuleError("invariant-broken", "diplomatic_wars.risk:31", f"The invariant \"A capital stands on its owner's land\" is broken for {PLAYER.show(p)}")
    the_found = False
    for p in members_of(s.seats):
        if (s.capitals[p].bit_count() == 1) != (s.leader[p] == NO_PLAYER):
            holds = True
        else:
            value = p if s.leader[p] == NO_PLAYER else s.leader[p]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:35", "`head_of(p)` is none, but must have a value here")
            holds = s.leader[value] != NO_PLAYER
        if holds:
            the_found = True
            break
    if the_found:
        for p in members_of(s.seats):
            if (s.capitals[p].bit_count() == 1) != (s.leader[p] == NO_PLAYER):
                holds = True
            else:
                value = p if s.leader[p] == NO_PLAYER else s.leader[p]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:35", "`head_of(p)` is none, but must have a value here")
                holds = s.leader[value] != NO_PLAYER
            if holds:
                raise RuleError("invariant-broken", "diplomatic_wars.risk:34", f"The invariant \"A player has a capital or a leader, and no leader has a leader\" is broken for {PLAYER.show(p)}: leader[{PLAYER.show(p)}] is {Maybe(PLAYER).show(s.leader[p])}")
    the_found = False
    for p in members_of(s.seats):
        if s.marker_holder[p] != (p if s.leader[p] == NO_PLAYER else s.leader[p]):
            the_found = True
            break
    if the_found:
        for p in members_of(s.seats):
            if s.marker_holder[p] != (p if s.leader[p] == NO_PLAYER else s.leader[p]):
                raise RuleError("invariant-broken", "diplomatic_wars.risk:37", f"The invariant \"Every marker is with a free player\" is broken for {PLAYER.show(p)}: marker_holder[{PLAYER.show(p)}] is {Maybe(PLAYER).show(s.marker_holder[p])}")
    if s.parties == 0:
        if s.offered_vassal != NO_PLAYER:
            holds = True
        else:
            value = s.cards_asked + s.offered_pacts.bit_count()
            if value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_wars.risk:182", "`cards_asked + count(offered_pacts)` is too large: numbers go no further from 0 than 9223372036854775807")
            holds = value != 0
        if holds:
            holds = True
        else:
            the_found = False
            for p in members_of(s.seats):
                if (s.offered_lands[p] | s.offered_targets[p]).bit_count() + s.offered_foes[p].bit_count() != 0:
                    the_found = True
                    break
            holds = the_found
        if holds:
            raise RuleError("invariant-broken", "diplomatic_wars.risk:181", f"The invariant \"Between offers, nothing is on the table\" is broken: offered_vassal is {Maybe(PLAYER).show(s.offered_vassal)}, cards_asked is {s.cards_asked}")
    members = 0
    for source in members_of(s.launched_from):
        for t in range(42):
            if s.sent[source][t] > 0:
                members |= 1 << t
    if s.contested != members:
        raise RuleError("invariant-broken", "diplomatic_wars.risk:436", "The invariant \"Units are on their way to each battle, and to nowhere else\" is broken")


def share_out_claimed_prompt(s: State, me: Player) -> str:  # setting_up.risk:27
    return "Which territory do you claim?"


def deploy_army_garrisoned_prompt(s: State, me: Player, p: Player) -> str:  # setting_up.risk:51
    return "Where do you add an army?"


def choose_capital_site_prompt(s: State, me: Player, sites: TerritorySet) -> str:  # capital_cities.risk:10
    return "Where is your capital?"


def seal_given_prompt(s: State, me: Player, partner: Player) -> str:  # diplomatic_wars.risk:292
    return "Which card do you give?"


def resolve_attacks_battlefield_prompt(s: State, me: Player) -> str:  # diplomatic_wars.risk:508
    return "Which battle is next?"


def offer_fortification_fortifies_prompt(s: State, me: Player, attacker: Player, t: Territory, q: Player) -> str:  # diplomatic_wars.risk:580
    return f"Do you fortify {TERRITORY.show(t)} against {PLAYER.show(attacker)}?"


def sieges_gate_prompt(s: State, me: Player, p: Player, t: Territory, able: TerritorySet) -> str:  # diplomatic_wars.risk:792
    return f"From where do you enter {TERRITORY.show(t)}?"


def sieges_entering_prompt(s: State, me: Player, gate: Territory) -> str:  # diplomatic_wars.risk:793
    return "How many units enter?"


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
    if s.reserve[p] >= 1 and s.owner_index[p] != 0:
        return "You must place all your armies"
    return None


def negotiating_offer_free_refusal(s: State, p: Player, partner: Player) -> str | None:  # diplomatic_wars.risk:201
    if s.leader[partner] != NO_PLAYER or s.leader[p] != NO_PLAYER:
        return "Vassals do not negotiate"
    return None


def negotiating_offer_patience_refusal(s: State, p: Player) -> str | None:  # diplomatic_wars.risk:202
    if s.offers_made >= 3:
        return "You have made all your offers for this round"
    return None


def drafting_send_accepted_prompt(s: State, me: Player, p: Player) -> str:  # diplomatic_wars.risk:261
    return f"Do you accept {PLAYER.show(p)}'s offer?"


def drafting_cede_no_capital_refusal(s: State, p: Player, partner: Player, giver: Player, land: Territory) -> str | None:  # diplomatic_wars.risk:230
    if s.owner[land] != NO_PLAYER:
        value = s.owner[land]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
        if s.capitals[value] >> land & 1:
            return "A capital cannot be traded"
    return None


def drafting_ask_for_card_has_card_refusal(s: State, p: Player, partner: Player) -> str | None:  # diplomatic_wars.risk:238
    if s.cards_asked >= s.hand[partner].bit_count():
        return "They have no more cards"
    return None


def drafting_become_vassal_one_vassal_refusal(s: State, p: Player, partner: Player) -> str | None:  # diplomatic_wars.risk:253
    if s.offered_vassal != NO_PLAYER:
        return "Only one of you can become the vassal"
    return None


def drafting_send_coherent_refusal(s: State, p: Player, partner: Player) -> str | None:  # diplomatic_wars.risk:258
    the_found: Bool = False
    for a in members_of(quick_survivors(s)):
        s.work += 78
        if s.work > 5000000:
            raise RuleError("endless", "diplomatic_wars.risk:259", "This goes on and on: it has not ended after far more steps than any round should take")
        other_found: Bool = False
        result = quick_would_fight(s, a)
        for b in members_of(result):
            the_result = quick_would_fight(s, a)
            if the_result >> b & 1:
                the_result = quick_would_be_at_peace(s, a, b)
                if the_result:
                    the_result = quick_at_war_with(s, a)
                    if not the_result >> b & 1:
                        holds: Bool = True
                    else:
                        the_result = quick_has_pact(s, CEASE_FIRE, a, b)
                        holds = not the_result
                    if holds:
                        other_found = True
                        break
        if other_found:
            the_found = True
            break
    if the_found:
        return "War and a cease fire cannot stand between the same players"
    return None


def commanding_demand_land_tribute_land_prompt(s: State, me: Player, p: Player, vassal: Player) -> str:  # diplomatic_wars.risk:315
    return f"Which territory do you give to {PLAYER.show(p)}?"


def commanding_demand_card_tribute_card_prompt(s: State, me: Player, p: Player, vassal: Player) -> str:  # diplomatic_wars.risk:323
    return f"Which card do you give to {PLAYER.show(p)}?"


def commanding_demand_card_has_card_refusal(s: State, p: Player, vassal: Player) -> str | None:  # diplomatic_wars.risk:322
    if s.hand[vassal] == 0:
        return "Your vassal has no card"
    return None


def commanding_order_war_no_truce_refusal(s: State, p: Player, vassal: Player, foe: Player) -> str | None:  # diplomatic_wars.risk:329
    result: Bool = quick_has_pact(s, CEASE_FIRE, vassal, foe)
    if result:
        return "A cease fire forbids it"
    return None


def commanding_order_war_adjacent_refusal(s: State, p: Player, vassal: Player, foe: Player) -> str | None:  # diplomatic_wars.risk:330
    the_found: Bool = False
    for t in members_of(s.owner_index[vassal]):
        if NEIGHBOURS_TABLE[t] & s.owner_index[foe] != 0:
            the_found = True
            break
    if not the_found:
        return "Your vassal has no border with them"
    return None


def declaring_options(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:454
    the_found: Bool = False
    others = EVERY_TERRITORY & ~s.owner_index[p]
    war_on_lands = s.war_on_lands[p]
    war_on_players = s.war_on_players[p]
    for source in members_of(s.owner_index[p]):
        other_found: Bool = False
        if candidates := NEIGHBOURS_TABLE[source] & others:
            for target in members_of(candidates):
                s.work += 107
                if s.work > 5000000:
                    raise RuleError("endless", "diplomatic_wars.risk:459", "This goes on and on: it has not ended after far more steps than any round should take")
                if s.owner[source] != NO_PLAYER:
                    value = s.owner[source]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                    holds: Bool = s.capitals[value] >> source & 1
                else:
                    holds = False
                value = s.armies[source] + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if 1 <= max(0, value - 1):
                    result: Bool = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                    if not result:
                        if s.owner[target] != p:
                            result = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                            holds = not result
                        else:
                            holds = False
                        if holds:
                            if war_on_lands >> target & 1 and not s.contested >> target & 1:
                                holds = True
                            else:
                                value = s.owner[target]
                                if (0 if value == NO_PLAYER else 1 << value) & war_on_players != 0:
                                    value = s.owner[target]
                                    if value == NO_PLAYER:
                                        raise RuleError("out-of-range", "diplomatic_wars.risk:446", "`owner[t]`, given to holdings, is none, but must have a value here")
                                    the_holds: Bool = s.contested & quick_holdings(s, value) == 0
                                else:
                                    the_holds = False
                                holds = the_holds
                            the_holds = holds
                        else:
                            the_holds = False
                        if the_holds:
                            holds = True
                        else:
                            result = quick_on_duty(s, p)
                            holds = not result
                        if holds:
                            other_found = True
                            break
        if other_found:
            the_found = True
            break
    if the_found:
        yield 0
    if s.contested == 0:
        the_found = False
        result = quick_cards_in_hand(s, p)
        for target in members_of(result):
            s.work += 107
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_wars.risk:466", "This goes on and on: it has not ended after far more steps than any round should take")
            the_result: Bool = quick_on_duty(s, p)
            if not the_result:
                the_result = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                if not the_result:
                    if s.owner[target] == NO_PLAYER:
                        holds = True
                    else:
                        value = s.owner[target]
                        if value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                        holds = not s.capitals[value] >> target & 1
                    if holds:
                        the_found = True
                        break
        if the_found:
            yield 1
    if s.contested == 0:
        the_found = False
        result = quick_cards_in_hand(s, p)
        owner_index = s.owner_index[p]
        war_on_lands = s.war_on_lands[p]
        war_on_players = s.war_on_players[p]
        if candidates := result & ~s.owner_index[p]:
            for target in members_of(candidates):
                other_found = False
                for source in members_of(owner_index):
                    s.work += 107
                    if s.work > 5000000:
                        raise RuleError("endless", "diplomatic_wars.risk:478", "This goes on and on: it has not ended after far more steps than any round should take")
                    if s.owner[source] != NO_PLAYER:
                        value = s.owner[source]
                        if value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                        holds = s.capitals[value] >> source & 1
                    else:
                        holds = False
                    value = s.armies[source] + (1 if holds else 0)
                    if value > LARGEST:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                    if 1 <= max(0, value - 1):
                        the_result = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                        if not the_result:
                            if s.owner[target] != p:
                                the_result = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                                holds = not the_result
                            else:
                                holds = False
                            if holds:
                                if war_on_lands >> target & 1 and not s.contested >> target & 1:
                                    holds = True
                                else:
                                    value = s.owner[target]
                                    if (0 if value == NO_PLAYER else 1 << value) & war_on_players != 0:
                                        value = s.owner[target]
                                        if value == NO_PLAYER:
                                            raise RuleError("out-of-range", "diplomatic_wars.risk:446", "`owner[t]`, given to holdings, is none, but must have a value here")
                                        the_holds = s.contested & quick_holdings(s, value) == 0
                                    else:
                                        the_holds = False
                                    holds = the_holds
                                the_holds = holds
                            else:
                                the_holds = False
                            if the_holds:
                                holds = True
                            else:
                                the_result = quick_on_duty(s, p)
                                holds = not the_result
                            if holds:
                                other_found = True
                                break
                if other_found:
                    the_found = True
                    break
        if the_found:
            yield 2
    result = quick_on_duty(s, p)
    if not result:
        yield 3


def declaring_attack_source_options(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:459
    others = EVERY_TERRITORY & ~s.owner_index[p]
    war_on_lands = s.war_on_lands[p]
    war_on_players = s.war_on_players[p]
    for source in members_of(s.owner_index[p]):
        the_found: Bool = False
        if candidates := NEIGHBOURS_TABLE[source] & others:
            for target in members_of(candidates):
                s.work += 107
                if s.work > 5000000:
                    raise RuleError("endless", "diplomatic_wars.risk:459", "This goes on and on: it has not ended after far more steps than any round should take")
                if s.owner[source] != NO_PLAYER:
                    value = s.owner[source]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                    holds: Bool = s.capitals[value] >> source & 1
                else:
                    holds = False
                value = s.armies[source] + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if 1 <= max(0, value - 1):
                    result: Bool = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                    if not result:
                        if s.owner[target] != p:
                            result = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                            holds = not result
                        else:
                            holds = False
                        if holds:
                            if war_on_lands >> target & 1 and not s.contested >> target & 1:
                                holds = True
                            else:
                                value = s.owner[target]
                                if (0 if value == NO_PLAYER else 1 << value) & war_on_players != 0:
                                    value = s.owner[target]
                                    if value == NO_PLAYER:
                                        raise RuleError("out-of-range", "diplomatic_wars.risk:446", "`owner[t]`, given to holdings, is none, but must have a value here")
                                    the_holds: Bool = s.contested & quick_holdings(s, value) == 0
                                else:
                                    the_holds = False
                                holds = the_holds
                            the_holds = holds
                        else:
                            the_holds = False
                        if the_holds:
                            holds = True
                        else:
                            result = quick_on_duty(s, p)
                            holds = not result
                        if holds:
                            the_found = True
                            break
        if the_found:
            yield source


def declaring_attack_source_domain(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:459
    yield from members_of(s.owner_index[p])


def declaring_attack_target_options(s: State, p: Player, source: Territory) -> Iterator[int]:  # diplomatic_wars.risk:459
    owner = s.owner[source]
    armies = s.armies[source]
    war_on_lands = s.war_on_lands[p]
    war_on_players = s.war_on_players[p]
    if candidates := NEIGHBOURS_TABLE[source] & ~s.owner_index[p]:
        for target in members_of(candidates):
            s.work += 107
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_wars.risk:459", "This goes on and on: it has not ended after far more steps than any round should take")
            if owner != NO_PLAYER:
                value = owner
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                holds: Bool = s.capitals[value] >> source & 1
            else:
                holds = False
            value = armies + (1 if holds else 0)
            if value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
            if 1 <= max(0, value - 1):
                result: Bool = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                if not result:
                    if s.owner[target] != p:
                        result = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                        holds = not result
                    else:
                        holds = False
                    if holds:
                        if war_on_lands >> target & 1 and not s.contested >> target & 1:
                            holds = True
                        else:
                            value = s.owner[target]
                            if (0 if value == NO_PLAYER else 1 << value) & war_on_players != 0:
                                value = s.owner[target]
                                if value == NO_PLAYER:
                                    raise RuleError("out-of-range", "diplomatic_wars.risk:446", "`owner[t]`, given to holdings, is none, but must have a value here")
                                the_holds: Bool = s.contested & quick_holdings(s, value) == 0
                            else:
                                the_holds = False
                            holds = the_holds
                        the_holds = holds
                    else:
                        the_holds = False
                    if the_holds:
                        holds = True
                    else:
                        result = quick_on_duty(s, p)
                        holds = not result
                    if holds:
                        yield target


def declaring_attack_target_domain(s: State, p: Player, source: Territory) -> Iterator[int]:  # diplomatic_wars.risk:459
    yield from members_of(NEIGHBOURS_TABLE[source])


def declaring_attack_amount_options(s: State, p: Player, source: Territory, target: Territory) -> Iterator[int]:  # diplomatic_wars.risk:459
    if s.owner[source] != NO_PLAYER:
        value = s.owner[source]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> source & 1
    else:
        holds = False
    value = s.armies[source] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    owner = s.owner[target]
    war_on_lands = s.war_on_lands[p]
    war_on_players = s.war_on_players[p]
    for amount in range(1, max(0, value - 1) + 1):
        s.work += 107
        if s.work > 4900000:
            raise RuleError("endless", "diplomatic_wars.risk:459", "This goes on and on: it has not ended after far more steps than any round should take")
        result: Bool = quick_has_pact(s, CEASE_FIRE, p, owner)
        if not result:
            if owner != p:
                result = quick_has_pact(s, CEASE_FIRE, p, owner)
                holds = not result
            else:
                holds = False
            if holds:
                if war_on_lands >> target & 1 and not s.contested >> target & 1:
                    holds = True
                else:
                    the_value = owner
                    if (0 if the_value == NO_PLAYER else 1 << the_value) & war_on_players != 0:
                        the_value = owner
                        if the_value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:446", "`owner[t]`, given to holdings, is none, but must have a value here")
                        the_holds: Bool = s.contested & quick_holdings(s, the_value) == 0
                    else:
                        the_holds = False
                    holds = the_holds
                the_holds = holds
            else:
                the_holds = False
            if the_holds:
                holds = True
            else:
                result = quick_on_duty(s, p)
                holds = not result
            if holds:
                yield amount


def declaring_attack_amount_domain(s: State, p: Player, source: Territory, target: Territory) -> Iterator[int]:  # diplomatic_wars.risk:459
    if s.owner[source] != NO_PLAYER:
        value = s.owner[source]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> source & 1
    else:
        holds = False
    value = s.armies[source] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    high = value - 1
    if high < 0:
        high = 0
    if high > 1 and high - 1 >= 1000000:
        raise RuleError("out-of-range", "diplomatic_wars.risk:459", f"From {1} to {high} is more than the 1,000,000 options that a choice can have")
    yield from range(1, high + 1)


def declaring_attack_hostile_refusal(s: State, p: Player, source: Territory, target: Territory) -> str | None:  # diplomatic_wars.risk:460
    if s.owner[target] == p:
        holds: Bool = True
    else:
        result: Bool = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
        holds = result
    if holds:
        return "You cannot attack yourself, or break a cease fire"
    return None


def declaring_attack_duty_first_refusal(s: State, p: Player, source: Territory, target: Territory) -> str | None:  # diplomatic_wars.risk:461
    if s.owner[target] == p:
        holds: Bool = True
    else:
        result: Bool = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
        holds = result
    if holds:
        holds = True
    else:
        if not s.war_on_lands[p] >> target & 1 or s.contested >> target & 1:
            value = s.owner[target]
            if (0 if value == NO_PLAYER else 1 << value) & s.war_on_players[p] == 0:
                the_holds: Bool = True
            else:
                value = s.owner[target]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:446", "`owner[t]`, given to holdings, is none, but must have a value here")
                the_holds = s.contested & quick_holdings(s, value) != 0
            other_holds: Bool = the_holds
        else:
            other_holds = False
        holds = other_holds
    if holds:
        result = quick_on_duty(s, p)
        if result:
            return "The wars that you declared come first"
    return None


def declaring_civil_war_instead_refusal(s: State, p: Player) -> str | None:  # diplomatic_wars.risk:467
    if s.contested != 0:
        return "You attack or play a card, not both"
    return None


def declaring_civil_war_duty_first_refusal(s: State, p: Player) -> str | None:  # diplomatic_wars.risk:468
    result: Bool = quick_on_duty(s, p)
    if result:
        return "The wars that you declared come first"
    return None


def declaring_civil_war_no_truce_refusal(s: State, p: Player, target: Territory) -> str | None:  # diplomatic_wars.risk:469
    result: Bool = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
    if result:
        return "A cease fire forbids it"
    return None


def declaring_civil_war_no_capital_refusal(s: State, p: Player, target: Territory) -> str | None:  # diplomatic_wars.risk:470
    if s.owner[target] != NO_PLAYER:
        value = s.owner[target]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
        if s.capitals[value] >> target & 1:
            return "A capital has no civil wars"
    return None


def declaring_surprise_target_options(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:478
    result = quick_cards_in_hand(s, p)
    owner_index = s.owner_index[p]
    war_on_lands = s.war_on_lands[p]
    war_on_players = s.war_on_players[p]
    if candidates := result & ~s.owner_index[p]:
        for target in members_of(candidates):
            the_found: Bool = False
            for source in members_of(owner_index):
                s.work += 107
                if s.work > 5000000:
                    raise RuleError("endless", "diplomatic_wars.risk:478", "This goes on and on: it has not ended after far more steps than any round should take")
                if s.owner[source] != NO_PLAYER:
                    value = s.owner[source]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                    holds: Bool = s.capitals[value] >> source & 1
                else:
                    holds = False
                value = s.armies[source] + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if 1 <= max(0, value - 1):
                    the_result: Bool = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                    if not the_result:
                        if s.owner[target] != p:
                            the_result = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                            holds = not the_result
                        else:
                            holds = False
                        if holds:
                            if war_on_lands >> target & 1 and not s.contested >> target & 1:
                                holds = True
                            else:
                                value = s.owner[target]
                                if (0 if value == NO_PLAYER else 1 << value) & war_on_players != 0:
                                    value = s.owner[target]
                                    if value == NO_PLAYER:
                                        raise RuleError("out-of-range", "diplomatic_wars.risk:446", "`owner[t]`, given to holdings, is none, but must have a value here")
                                    the_holds: Bool = s.contested & quick_holdings(s, value) == 0
                                else:
                                    the_holds = False
                                holds = the_holds
                            the_holds = holds
                        else:
                            the_holds = False
                        if the_holds:
                            holds = True
                        else:
                            the_result = quick_on_duty(s, p)
                            holds = not the_result
                        if holds:
                            the_found = True
                            break
            if the_found:
                yield target


def declaring_surprise_target_domain(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:478
    result = quick_cards_in_hand(s, p)
    yield from members_of(result)


def declaring_surprise_source_options(s: State, p: Player, target: Territory) -> Iterator[int]:  # diplomatic_wars.risk:478
    owner = s.owner[target]
    war_on_lands = s.war_on_lands[p]
    war_on_players = s.war_on_players[p]
    for source in members_of(s.owner_index[p]):
        s.work += 107
        if s.work > 5000000:
            raise RuleError("endless", "diplomatic_wars.risk:478", "This goes on and on: it has not ended after far more steps than any round should take")
        if s.owner[source] != NO_PLAYER:
            value = s.owner[source]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
            holds: Bool = s.capitals[value] >> source & 1
        else:
            holds = False
        value = s.armies[source] + (1 if holds else 0)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
        if 1 <= max(0, value - 1):
            result: Bool = quick_has_pact(s, CEASE_FIRE, p, owner)
            if not result:
                if owner != p:
                    result = quick_has_pact(s, CEASE_FIRE, p, owner)
                    holds = not result
                else:
                    holds = False
                if holds:
                    if war_on_lands >> target & 1 and not s.contested >> target & 1:
                        holds = True
                    else:
                        value = owner
                        if (0 if value == NO_PLAYER else 1 << value) & war_on_players != 0:
                            value = owner
                            if value == NO_PLAYER:
                                raise RuleError("out-of-range", "diplomatic_wars.risk:446", "`owner[t]`, given to holdings, is none, but must have a value here")
                            the_holds: Bool = s.contested & quick_holdings(s, value) == 0
                        else:
                            the_holds = False
                        holds = the_holds
                    the_holds = holds
                else:
                    the_holds = False
                if the_holds:
                    holds = True
                else:
                    result = quick_on_duty(s, p)
                    holds = not result
                if holds:
                    yield source


def declaring_surprise_source_domain(s: State, p: Player, target: Territory) -> Iterator[int]:  # diplomatic_wars.risk:478
    yield from members_of(s.owner_index[p])


def declaring_surprise_amount_options(s: State, p: Player, target: Territory, source: Territory) -> Iterator[int]:  # diplomatic_wars.risk:478
    if s.owner[source] != NO_PLAYER:
        value = s.owner[source]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> source & 1
    else:
        holds = False
    value = s.armies[source] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    owner = s.owner[target]
    war_on_lands = s.war_on_lands[p]
    war_on_players = s.war_on_players[p]
    for amount in range(1, max(0, value - 1) + 1):
        s.work += 107
        if s.work > 4900000:
            raise RuleError("endless", "diplomatic_wars.risk:478", "This goes on and on: it has not ended after far more steps than any round should take")
        result: Bool = quick_has_pact(s, CEASE_FIRE, p, owner)
        if not result:
            if owner != p:
                result = quick_has_pact(s, CEASE_FIRE, p, owner)
                holds = not result
            else:
                holds = False
            if holds:
                if war_on_lands >> target & 1 and not s.contested >> target & 1:
                    holds = True
                else:
                    the_value = owner
                    if (0 if the_value == NO_PLAYER else 1 << the_value) & war_on_players != 0:
                        the_value = owner
                        if the_value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:446", "`owner[t]`, given to holdings, is none, but must have a value here")
                        the_holds: Bool = s.contested & quick_holdings(s, the_value) == 0
                    else:
                        the_holds = False
                    holds = the_holds
                the_holds = holds
            else:
                the_holds = False
            if the_holds:
                holds = True
            else:
                result = quick_on_duty(s, p)
                holds = not result
            if holds:
                yield amount


def declaring_surprise_amount_domain(s: State, p: Player, target: Territory, source: Territory) -> Iterator[int]:  # diplomatic_wars.risk:478
    if s.owner[source] != NO_PLAYER:
        value = s.owner[source]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> source & 1
    else:
        holds = False
    value = s.armies[source] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    high = value - 1
    if high < 0:
        high = 0
    if high > 1 and high - 1 >= 1000000:
        raise RuleError("out-of-range", "diplomatic_wars.risk:478", f"From {1} to {high} is more than the 1,000,000 options that a choice can have")
    yield from range(1, high + 1)


def declaring_surprise_instead_refusal(s: State, p: Player) -> str | None:  # diplomatic_wars.risk:479
    if s.contested != 0:
        return "You attack or play a card, not both"
    return None


def declaring_surprise_hostile_refusal(s: State, p: Player, target: Territory) -> str | None:  # diplomatic_wars.risk:480
    if s.owner[target] == p:
        holds: Bool = True
    else:
        result: Bool = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
        holds = result
    if holds:
        return "You cannot attack yourself, or break a cease fire"
    return None


def declaring_surprise_duty_first_refusal(s: State, p: Player, target: Territory) -> str | None:  # diplomatic_wars.risk:481
    if s.owner[target] == p:
        holds: Bool = True
    else:
        result: Bool = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
        holds = result
    if holds:
        holds = True
    else:
        if not s.war_on_lands[p] >> target & 1 or s.contested >> target & 1:
            value = s.owner[target]
            if (0 if value == NO_PLAYER else 1 << value) & s.war_on_players[p] == 0:
                the_holds: Bool = True
            else:
                value = s.owner[target]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:446", "`owner[t]`, given to holdings, is none, but must have a value here")
                the_holds = s.contested & quick_holdings(s, value) != 0
            other_holds: Bool = the_holds
        else:
            other_holds = False
        holds = other_holds
    if holds:
        result = quick_on_duty(s, p)
        if result:
            return "The wars that you declared come first"
    return None


def declaring_finish_duty_first_refusal(s: State, p: Player) -> str | None:  # diplomatic_wars.risk:488
    result: Bool = quick_on_duty(s, p)
    if result:
        return "The wars that you declared come first"
    return None


def manoeuvring_options(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:893
    the_found: Bool = False
    for source in members_of(s.owner_index[p]):
        result = quick_destinations(s, p, source)
        if result != 0:
            other_found: Bool = False
            for amount in range(1, min(s.armies[source], s.armies[source] - s.moved_in[source]) + 1):
                s.work += 1
                if s.work > 4900000:
                    raise RuleError("endless", "diplomatic_wars.risk:898", "This goes on and on: it has not ended after far more steps than any round should take")
                if s.owner[source] != NO_PLAYER:
                    value = s.owner[source]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                    holds: Bool = s.capitals[value] >> source & 1
                else:
                    holds = False
                value = s.armies[source] + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if max(0, value - 1) > 0:
                    if s.owner[source] != NO_PLAYER:
                        value = s.owner[source]
                        if value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                        holds = s.capitals[value] >> source & 1
                    else:
                        holds = False
                    value = s.armies[source] + (1 if holds else 0)
                    if value > LARGEST:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                    if amount <= max(0, value - 1):
                        other_found = True
                        break
            if other_found:
                the_found = True
                break
    if the_found:
        yield 0
    yield 1


def manoeuvring_move_source_options(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:898
    for source in members_of(s.owner_index[p]):
        result = quick_destinations(s, p, source)
        if result != 0:
            the_found: Bool = False
            for amount in range(1, min(s.armies[source], s.armies[source] - s.moved_in[source]) + 1):
                s.work += 1
                if s.work > 4900000:
                    raise RuleError("endless", "diplomatic_wars.risk:898", "This goes on and on: it has not ended after far more steps than any round should take")
                if s.owner[source] != NO_PLAYER:
                    value = s.owner[source]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                    holds: Bool = s.capitals[value] >> source & 1
                else:
                    holds = False
                value = s.armies[source] + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if max(0, value - 1) > 0:
                    if s.owner[source] != NO_PLAYER:
                        value = s.owner[source]
                        if value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                        holds = s.capitals[value] >> source & 1
                    else:
                        holds = False
                    value = s.armies[source] + (1 if holds else 0)
                    if value > LARGEST:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                    if amount <= max(0, value - 1):
                        the_found = True
                        break
            if the_found:
                yield source


def manoeuvring_move_source_domain(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:898
    yield from members_of(s.owner_index[p])


def manoeuvring_move_target_options(s: State, p: Player, source: Territory) -> Iterator[int]:  # diplomatic_wars.risk:898
    result = quick_destinations(s, p, source)
    armies = s.armies[source]
    moved_in = s.moved_in[source]
    owner = s.owner[source]
    for target in members_of(result):
        the_found: Bool = False
        for amount in range(1, min(armies, armies - moved_in) + 1):
            s.work += 1
            if s.work > 4900000:
                raise RuleError("endless", "diplomatic_wars.risk:898", "This goes on and on: it has not ended after far more steps than any round should take")
            if owner != NO_PLAYER:
                value = owner
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                holds: Bool = s.capitals[value] >> source & 1
            else:
                holds = False
            value = armies + (1 if holds else 0)
            if value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
            if max(0, value - 1) > 0:
                if owner != NO_PLAYER:
                    value = owner
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                    holds = s.capitals[value] >> source & 1
                else:
                    holds = False
                value = armies + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if amount <= max(0, value - 1):
                    the_found = True
                    break
        if the_found:
            yield target


def manoeuvring_move_target_domain(s: State, p: Player, source: Territory) -> Iterator[int]:  # diplomatic_wars.risk:898
    result = quick_destinations(s, p, source)
    yield from members_of(result)


def manoeuvring_move_amount_options(s: State, p: Player, source: Territory, target: Territory) -> Iterator[int]:  # diplomatic_wars.risk:898
    owner = s.owner[source]
    armies = s.armies[source]
    for amount in range(1, min(s.armies[source], s.armies[source] - s.moved_in[source]) + 1):
        s.work += 1
        if s.work > 4900000:
            raise RuleError("endless", "diplomatic_wars.risk:898", "This goes on and on: it has not ended after far more steps than any round should take")
        if owner != NO_PLAYER:
            value = owner
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
            holds: Bool = s.capitals[value] >> source & 1
        else:
            holds = False
        value = armies + (1 if holds else 0)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
        if max(0, value - 1) > 0:
            if owner != NO_PLAYER:
                value = owner
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                holds = s.capitals[value] >> source & 1
            else:
                holds = False
            value = armies + (1 if holds else 0)
            if value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
            if amount <= max(0, value - 1):
                yield amount


def manoeuvring_move_amount_domain(s: State, p: Player, source: Territory, target: Territory) -> Iterator[int]:  # diplomatic_wars.risk:898
    high = s.armies[source]
    if high > 1 and high - 1 >= 1000000:
        raise RuleError("out-of-range", "diplomatic_wars.risk:898", f"From {1} to {high} is more than the 1,000,000 options that a choice can have")
    yield from range(1, high + 1)


def manoeuvring_move_garrison_refusal(s: State, p: Player, source: Territory, target: Territory, amount: int) -> str | None:  # diplomatic_wars.risk:899
    if s.owner[source] != NO_PLAYER:
        value = s.owner[source]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> source & 1
    else:
        holds = False
    value = s.armies[source] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    if max(0, value - 1) <= 0:
        holds = True
    else:
        if s.owner[source] != NO_PLAYER:
            value = s.owner[source]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
            the_holds: Bool = s.capitals[value] >> source & 1
        else:
            the_holds = False
        value = s.armies[source] + (1 if the_holds else 0)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
        holds = amount > max(0, value - 1)
    if holds:
        return "One unit always stays behind"
    return None


def manoeuvring_move_fresh_refusal(s: State, p: Player, source: Territory, target: Territory, amount: int) -> str | None:  # diplomatic_wars.risk:900
    if amount > s.armies[source] - s.moved_in[source]:
        return "No unit moves twice in a turn"
    return None


def build_indexes(s: State) -> None:  # built in:1
    for value in range(7):
        s.owner_index[value] = 0
    for place in range(42):
        s.owner_index[s.owner[place]] ^= 1 << place
    for value in range(7):
        s.leader_index[value] = 0
    for place in range(6):
        s.leader_index[s.leader[place]] ^= 1 << place
    for value in range(7):
        s.marker_holder_index[value] = 0
    for place in range(6):
        s.marker_holder_index[s.marker_holder[place]] ^= 1 << place


# ---- The bots


def share_out_claimed_by_random(s: State, me: Player) -> Territory:  # setting_up.risk:27
    if s.owner_index[NO_PLAYER] == 0:
        raise RuleError("stuck", "setting_up.risk:27", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.owner_index[NO_PLAYER]
    drawn = s.bot_pick(legal)
    return drawn


def share_out_claimed_by_continental(s: State, me: Player) -> Territory:  # setting_up.risk:27
    if s.owner_index[NO_PLAYER] == 0:
        raise RuleError("stuck", "setting_up.risk:27", f"{PLAYER.show(me)} must choose, but has no legal choice")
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


def choose_capital_site_by_random(s: State, me: Player, sites: TerritorySet) -> Territory:  # capital_cities.risk:10
    if sites == 0:
        raise RuleError("stuck", "capital_cities.risk:10", f"{PLAYER.show(me)} must choose, but has no legal choice")
    drawn = s.bot_pick(sites)
    return drawn


def choose_capital_site_by_baseline(s: State, me: Player, sites: TerritorySet) -> Territory:  # capital_cities.risk:10
    if sites == 0:
        raise RuleError("stuck", "capital_cities.risk:10", f"{PLAYER.show(me)} must choose, but has no legal choice")
    chosen = 0
    best = -9223372036854775807
    ties = 0
    for site in members_of(sites):
        score = s.armies[site]
        if score >= best:
            if score > best:
                best = score
                ties = 1
                chosen = site
            else:
                ties += 1
                drawn = s.toss(ties)
                if drawn == 0:
                    chosen = site
    return chosen


def seal_given_by_random(s: State, me: Player, partner: Player) -> Card:  # diplomatic_wars.risk:292
    if s.hand[partner] & ~s.offered_cards[partner] == 0:
        raise RuleError("stuck", "diplomatic_wars.risk:292", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.hand[partner] & ~s.offered_cards[partner]
    drawn = s.bot_pick(legal)
    return drawn


def resolve_attacks_battlefield_by_random(s: State, me: Player) -> Territory:  # diplomatic_wars.risk:508
    if s.contested == 0:
        raise RuleError("stuck", "diplomatic_wars.risk:508", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.contested
    drawn = s.bot_pick(legal)
    return drawn


def offer_fortification_fortifies_by_random(s: State, me: Player, attacker: Player, t: Territory, q: Player) -> Bool:  # diplomatic_wars.risk:580
    the_found: Bool = False
    hand = s.hand[q]
    for fortifies in range(2):
        if not fortifies or hand >> CARD_OF_TERRITORY_TABLE[t] & 1:
            the_found = True
            break
    if not the_found:
        raise RuleError("stuck", "diplomatic_wars.risk:580", f"{PLAYER.show(me)} must choose, but has no legal choice")
    members = 0
    hand = s.hand[q]
    for fortifies in range(2):
        if not fortifies or hand >> CARD_OF_TERRITORY_TABLE[t] & 1:
            members |= 1 << fortifies
    drawn: Bool = s.bot_pick(members)
    return drawn


def offer_fortification_fortifies_by_baseline(s: State, me: Player, attacker: Player, t: Territory, q: Player) -> Bool:  # diplomatic_wars.risk:580
    the_found: Bool = False
    hand = s.hand[q]
    for fortifies in range(2):
        if not fortifies or hand >> CARD_OF_TERRITORY_TABLE[t] & 1:
            the_found = True
            break
    if not the_found:
        raise RuleError("stuck", "diplomatic_wars.risk:580", f"{PLAYER.show(me)} must choose, but has no legal choice")
    members = 0
    hand = s.hand[q]
    for fortifies in range(2):
        if not fortifies or hand >> CARD_OF_TERRITORY_TABLE[t] & 1:
            members |= 1 << fortifies
    liked = members & 1 << (s.owner[t] == me)
    drawn: Bool = s.bot_pick(liked if liked != 0 else members)
    return drawn


def sieges_gate_by_random(s: State, me: Player, p: Player, t: Territory, able: TerritorySet) -> Territory:  # diplomatic_wars.risk:792
    if (able if able != 0 else quick_besiegers(s, p, t)) == 0:
        raise RuleError("stuck", "diplomatic_wars.risk:792", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = able if able != 0 else quick_besiegers(s, p, t)
    drawn = s.bot_pick(legal)
    return drawn


def sieges_entering_by_random(s: State, me: Player, gate: Territory) -> int:  # diplomatic_wars.risk:793
    if s.owner[gate] != NO_PLAYER:
        value = s.owner[gate]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> gate & 1
    else:
        holds = False
    value = s.armies[gate] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    high = max(0, value - 1)
    if high < 1:
        high = 1
    drawn = s.toss(high)
    return 1 + drawn


def sieges_entering_by_baseline(s: State, me: Player, gate: Territory) -> int:  # diplomatic_wars.risk:793
    if s.owner[gate] != NO_PLAYER:
        value = s.owner[gate]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> gate & 1
    else:
        holds = False
    value = s.armies[gate] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    high = max(0, value - 1)
    if high < 1:
        high = 1
    return high


def reinforcing_trade_is_possible(s: State, p: Player) -> Bool:  # classic.risk:84
    if not s.placed and s.hand[p].bit_count() >= 3:
        the_found: Bool = False
        hand = s.hand[p]
        for first in members_of(s.hand[p]):
            other_found: Bool = False
            if candidates := hand & ~(1 << first):
                for second in members_of(candidates):
                    s.work += 8
                    if s.work > 5000000:
                        raise RuleError("endless", "classic.risk:88", "This goes on and on: it has not ended after far more steps than any round should take")
                    next_found: Bool = False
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
                                next_found = True
                                break
                    if next_found:
                        other_found = True
                        break
            if other_found:
                the_found = True
                break
        holds = the_found
    else:
        holds = False
    return holds


def reinforcing_trade_at_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:84
    members = 0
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
            members |= 1 << first
    drawn = s.bot_pick(members)
    members = 0
    hand = s.hand[p]
    if candidates := s.hand[p] & ~(1 << drawn):
        for second in members_of(candidates):
            s.work += 8
            if s.work > 5000000:
                raise RuleError("endless", "classic.risk:88", "This goes on and on: it has not ended after far more steps than any round should take")
            the_found = False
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
                        the_found = True
                        break
            if the_found:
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
    legal = s.owner_index[p]
    drawn = s.bot_pick(legal)
    high = s.reserve[p]
    the_drawn = s.toss(high)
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
    if action == 0:
        return reinforcing_trade_at_random(s, p)
    if action == 1:
        return reinforcing_place_at_random(s, p)
    if action == 2:
        return 2, 0, 0, 0
    raise RuleError("stuck", "classic.risk:84", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_place_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:84
    legal = s.owner_index[p]
    members = 0
    others = EVERY_TERRITORY & ~s.owner_index[p]
    for target in members_of(legal):
        if NEIGHBOURS_TABLE[target] & others != 0:
            members |= 1 << target
    drawn = s.bot_pick(members if members != 0 else legal)
    amount = s.reserve[p]
    return 1, drawn, amount, 0


def reinforcing_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:84
    action = -1
    result: Bool = reinforcing_trade_is_possible(s, p)
    if result:
        action = 0
    if action < 0 and s.hand[p].bit_count() < 5 and 1 <= s.reserve[p] and s.owner_index[p] != 0:
        action = 1
    if action < 0 and s.hand[p].bit_count() < 5 and (s.reserve[p] < 1 or s.owner_index[p] == 0):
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


def reinforcing_by_cautious(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:84
    action = -1
    result: Bool = reinforcing_trade_is_possible(s, p)
    if result:
        action = 0
    if action < 0 and s.hand[p].bit_count() < 5 and 1 <= s.reserve[p] and s.owner_index[p] != 0:
        action = 1
    if action < 0 and s.hand[p].bit_count() < 5 and (s.reserve[p] < 1 or s.owner_index[p] == 0):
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


def reinforcing_by_continental(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:84
    action = -1
    result: Bool = reinforcing_trade_is_possible(s, p)
    if result:
        action = 0
    if action < 0 and s.hand[p].bit_count() < 5 and 1 <= s.reserve[p] and s.owner_index[p] != 0:
        action = 1
    if action < 0 and s.hand[p].bit_count() < 5 and (s.reserve[p] < 1 or s.owner_index[p] == 0):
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
    if s.hand[p].bit_count() < 5 and 1 <= s.reserve[p] and s.owner_index[p] != 0:
        action = 1
    if action < 0 and s.hand[p].bit_count() < 5 and (s.reserve[p] < 1 or s.owner_index[p] == 0):
        action = 2
    if action < 0:
        result: Bool = reinforcing_trade_is_possible(s, p)
        if result:
            action = 0
    if action == 0:
        return reinforcing_trade_at_random(s, p)
    if action == 1:
        return reinforcing_place_by_baseline(s, p)
    if action == 2:
        return 2, 0, 0, 0
    raise RuleError("stuck", "classic.risk:84", f"{PLAYER.show(p)} must choose, but has no legal choice")


def negotiating_offer_at_random(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:196
    legal = quick_survivors(s) & ~(1 << p) & s.leader_index[NO_PLAYER]
    drawn = s.bot_pick(legal)
    return 0, drawn


def negotiating_by_random(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:196
    action = -1
    best = -9223372036854775807
    ties = 0
    if s.leader[p] == NO_PLAYER and s.offers_made < 3 and quick_survivors(s) & ~(1 << p) & s.leader_index[NO_PLAYER] != 0:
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
        return negotiating_offer_at_random(s, p)
    if action == 1:
        return 1, 0
    raise RuleError("stuck", "diplomatic_wars.risk:196", f"{PLAYER.show(p)} must choose, but has no legal choice")


def negotiating_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:196
    action = -1
    best = -9223372036854775807
    ties = 0
    best = 0
    ties = 1
    action = 1
    best_partner = 0
    top = best
    the_ties = 0
    if s.leader[p] == NO_PLAYER and s.offers_made < 3:
        owner_index = s.owner_index[p]
        if candidates := quick_survivors(s) & ~(1 << p) & s.leader_index[NO_PLAYER]:
            for partner in members_of(candidates):
                score = 1 if s.offers_made == 0 and s.owner_index[partner].bit_count() > owner_index.bit_count() else -1
                if score >= top:
                    if score > top:
                        top = score
                        the_ties = 1
                        best_partner = partner
                    else:
                        the_ties += 1
                        drawn = s.toss(the_ties)
                        if drawn == 0:
                            best_partner = partner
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
        return 0, best_partner
    if action == 1:
        return 1, 0
    raise RuleError("stuck", "diplomatic_wars.risk:196", f"{PLAYER.show(p)} must choose, but has no legal choice")


def drafting_send_accepted_by_random(s: State, me: Player, p: Player) -> Bool:  # diplomatic_wars.risk:261
    drawn: Bool = s.bot_pick(EVERY_BOOL)
    return drawn


def drafting_send_accepted_by_baseline(s: State, me: Player, p: Player) -> Bool:  # diplomatic_wars.risk:261
    liked = 1 << (s.offered_vassal != me and s.cards_asked == 0 and s.offered_lands[me] == 0 and s.offered_foes[me].bit_count() + s.offered_targets[me].bit_count() == 0 and (s.seats & s.leader_index[NO_PLAYER]).bit_count() > 2)
    drawn: Bool = s.bot_pick(liked if liked != 0 else EVERY_BOOL)
    return drawn


def drafting_send_accepted_by_cautious(s: State, me: Player, p: Player) -> Bool:  # diplomatic_wars.risk:261
    liked = 1 << (s.offered_vassal != me and s.cards_asked == 0 and s.offered_lands[me] == 0 and s.offered_foes[me].bit_count() + s.offered_targets[me].bit_count() == 0 and (s.seats & s.leader_index[NO_PLAYER]).bit_count() > 2)
    drawn: Bool = s.bot_pick(liked if liked != 0 else EVERY_BOOL)
    return drawn


def drafting_send_accepted_by_continental(s: State, me: Player, p: Player) -> Bool:  # diplomatic_wars.risk:261
    liked = 1 << (s.offered_vassal != me and s.cards_asked == 0 and s.offered_lands[me] == 0 and s.offered_foes[me].bit_count() + s.offered_targets[me].bit_count() == 0 and (s.seats & s.leader_index[NO_PLAYER]).bit_count() > 2)
    drawn: Bool = s.bot_pick(liked if liked != 0 else EVERY_BOOL)
    return drawn


def drafting_send_accepted_by_collector(s: State, me: Player, p: Player) -> Bool:  # diplomatic_wars.risk:261
    liked = 1 << (s.offered_vassal != me and s.cards_asked == 0 and s.offered_lands[me] == 0 and s.offered_foes[me].bit_count() + s.offered_targets[me].bit_count() == 0 and (s.seats & s.leader_index[NO_PLAYER]).bit_count() > 2)
    drawn: Bool = s.bot_pick(liked if liked != 0 else EVERY_BOOL)
    return drawn


def drafting_cede_is_possible(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_wars.risk:226
    the_found: Bool = False
    for giver in members_of(s.parties):
        other_found: Bool = False
        if candidates := s.owner_index[giver] & ~s.offered_lands[giver]:
            for land in members_of(candidates):
                if s.owner[land] == NO_PLAYER:
                    holds: Bool = True
                else:
                    value = s.owner[land]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                    holds = not s.capitals[value] >> land & 1
                if holds:
                    other_found = True
                    break
        if other_found:
            the_found = True
            break
    return the_found


def drafting_war_on_player_is_possible(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_wars.risk:226
    the_found: Bool = False
    for giver in members_of(s.parties):
        if quick_survivors(s) & ~(1 << giver) & ~s.offered_foes[giver] != 0:
            the_found = True
            break
    return the_found


def drafting_war_on_land_is_possible(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_wars.risk:226
    the_found: Bool = False
    for giver in members_of(s.parties):
        if EVERY_TERRITORY & ~s.owner_index[giver] & ~s.offered_targets[giver] != 0:
            the_found = True
            break
    return the_found


def drafting_send_is_possible(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_wars.risk:226
    the_found: Bool = False
    for a in members_of(quick_survivors(s)):
        s.work += 78
        if s.work > 5000000:
            raise RuleError("endless", "diplomatic_wars.risk:259", "This goes on and on: it has not ended after far more steps than any round should take")
        other_found: Bool = False
        result = quick_would_fight(s, a)
        for b in members_of(result):
            the_result = quick_would_fight(s, a)
            if the_result >> b & 1:
                the_result = quick_would_be_at_peace(s, a, b)
                if the_result:
                    the_result = quick_at_war_with(s, a)
                    if not the_result >> b & 1:
                        holds: Bool = True
                    else:
                        the_result = quick_has_pact(s, CEASE_FIRE, a, b)
                        holds = not the_result
                    if holds:
                        other_found = True
                        break
        if other_found:
            the_found = True
            break
    return not the_found


def drafting_cede_at_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:226
    members = 0
    for giver in members_of(s.parties):
        the_found: Bool = False
        if candidates := s.owner_index[giver] & ~s.offered_lands[giver]:
            for land in members_of(candidates):
                if s.owner[land] == NO_PLAYER:
                    holds: Bool = True
                else:
                    value = s.owner[land]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                    holds = not s.capitals[value] >> land & 1
                if holds:
                    the_found = True
                    break
        if the_found:
            members |= 1 << giver
    drawn = s.bot_pick(members)
    members = 0
    if candidates := s.owner_index[drawn] & ~s.offered_lands[drawn]:
        for land in members_of(candidates):
            if s.owner[land] == NO_PLAYER:
                holds = True
            else:
                value = s.owner[land]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                holds = not s.capitals[value] >> land & 1
            if holds:
                members |= 1 << land
    the_drawn = s.bot_pick(members)
    return 0, drawn, the_drawn


def drafting_give_card_at_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:226
    legal = s.hand[p] & ~s.offered_cards[p]
    drawn = s.bot_pick(legal)
    return 1, drawn, 0


def drafting_add_pact_at_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:226
    legal = EVERY_PACT & ~s.offered_pacts
    drawn = s.bot_pick(legal)
    return 3, drawn, 0


def drafting_war_on_player_at_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:226
    members = 0
    for giver in members_of(s.parties):
        if quick_survivors(s) & ~(1 << giver) & ~s.offered_foes[giver] != 0:
            members |= 1 << giver
    drawn = s.bot_pick(members)
    legal = quick_survivors(s) & ~(1 << drawn) & ~s.offered_foes[drawn]
    the_drawn = s.bot_pick(legal)
    return 4, drawn, the_drawn


def drafting_war_on_land_at_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:226
    members = 0
    for giver in members_of(s.parties):
        if EVERY_TERRITORY & ~s.owner_index[giver] & ~s.offered_targets[giver] != 0:
            members |= 1 << giver
    drawn = s.bot_pick(members)
    legal = EVERY_TERRITORY & ~s.owner_index[drawn] & ~s.offered_targets[drawn]
    the_drawn = s.bot_pick(legal)
    return 5, drawn, the_drawn


def drafting_become_vassal_at_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:226
    legal = s.parties
    drawn = s.bot_pick(legal)
    return 6, drawn, 0


def drafting_by_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:226
    action = -1
    best = -9223372036854775807
    ties = 0
    result: Bool = drafting_cede_is_possible(s, p, partner)
    if result:
        best = 0
        ties = 1
        action = 0
    if 0 >= best and s.hand[p] & ~s.offered_cards[p] != 0:
        if 0 > best:
            best = 0
            ties = 1
            action = 1
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 1
    if 0 >= best and s.cards_asked < s.hand[partner].bit_count():
        if 0 > best:
            best = 0
            ties = 1
            action = 2
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 2
    if 0 >= best and EVERY_PACT & ~s.offered_pacts != 0:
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
        result = drafting_war_on_player_is_possible(s, p, partner)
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
        result = drafting_war_on_land_is_possible(s, p, partner)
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
    if 0 >= best and s.offered_vassal == NO_PLAYER and s.parties != 0:
        if 0 > best:
            best = 0
            ties = 1
            action = 6
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 6
    if 0 >= best:
        result = drafting_send_is_possible(s, p, partner)
        if result:
            if 0 > best:
                best = 0
                ties = 1
                action = 7
            else:
                ties += 1
                drawn = s.toss(ties)
                if drawn == 0:
                    action = 7
    if 0 >= best:
        if 0 > best:
            best = 0
            ties = 1
            action = 8
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 8
    if action == 0:
        return drafting_cede_at_random(s, p, partner)
    if action == 1:
        return drafting_give_card_at_random(s, p, partner)
    if action == 2:
        return 2, 0, 0
    if action == 3:
        return drafting_add_pact_at_random(s, p, partner)
    if action == 4:
        return drafting_war_on_player_at_random(s, p, partner)
    if action == 5:
        return drafting_war_on_land_at_random(s, p, partner)
    if action == 6:
        return drafting_become_vassal_at_random(s, p, partner)
    if action == 7:
        return 7, 0, 0
    if action == 8:
        return 8, 0, 0
    raise RuleError("stuck", "diplomatic_wars.risk:226", f"{PLAYER.show(p)} must choose, but has no legal choice")


def drafting_by_baseline(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:226
    action = -1
    best = -9223372036854775807
    ties = 0
    result: Bool = drafting_send_is_possible(s, p, partner)
    if result:
        best = 1
        ties = 1
        action = 7
    if action < 0:
        result = drafting_cede_is_possible(s, p, partner)
        if result:
            best = 0
            ties = 1
            action = 0
    if 0 >= best and s.hand[p] & ~s.offered_cards[p] != 0:
        if 0 > best:
            best = 0
            ties = 1
            action = 1
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 1
    if 0 >= best and s.cards_asked < s.hand[partner].bit_count():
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
        result = drafting_war_on_player_is_possible(s, p, partner)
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
        result = drafting_war_on_land_is_possible(s, p, partner)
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
    if 0 >= best and s.offered_vassal == NO_PLAYER and s.parties != 0:
        if 0 > best:
            best = 0
            ties = 1
            action = 6
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 6
    if 0 >= best:
        if 0 > best:
            best = 0
            ties = 1
            action = 8
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 8
    top = best
    the_ties = 0
    score = 2 if s.offered_pacts == 0 else -1
    if score >= top and EVERY_PACT & ~s.offered_pacts != 0:
        if score > top:
            top = score
            the_ties = 1
        else:
            the_ties += 1
            drawn = s.toss(the_ties)
            if drawn == 0:
                pass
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
        return drafting_cede_at_random(s, p, partner)
    if action == 1:
        return drafting_give_card_at_random(s, p, partner)
    if action == 2:
        return 2, 0, 0
    if action == 3:
        return drafting_add_pact_at_random(s, p, partner)
    if action == 4:
        return drafting_war_on_player_at_random(s, p, partner)
    if action == 5:
        return drafting_war_on_land_at_random(s, p, partner)
    if action == 6:
        return drafting_become_vassal_at_random(s, p, partner)
    if action == 7:
        return 7, 0, 0
    if action == 8:
        return 8, 0, 0
    raise RuleError("stuck", "diplomatic_wars.risk:226", f"{PLAYER.show(p)} must choose, but has no legal choice")


def drafting_by_cautious(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:226
    action = -1
    best = -9223372036854775807
    ties = 0
    result: Bool = drafting_send_is_possible(s, p, partner)
    if result:
        best = 1
        ties = 1
        action = 7
    if action < 0:
        result = drafting_cede_is_possible(s, p, partner)
        if result:
            best = 0
            ties = 1
            action = 0
    if 0 >= best and s.hand[p] & ~s.offered_cards[p] != 0:
        if 0 > best:
            best = 0
            ties = 1
            action = 1
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 1
    if 0 >= best and s.cards_asked < s.hand[partner].bit_count():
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
        result = drafting_war_on_player_is_possible(s, p, partner)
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
        result = drafting_war_on_land_is_possible(s, p, partner)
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
    if 0 >= best and s.offered_vassal == NO_PLAYER and s.parties != 0:
        if 0 > best:
            best = 0
            ties = 1
            action = 6
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 6
    if 0 >= best:
        if 0 > best:
            best = 0
            ties = 1
            action = 8
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 8
    top = best
    the_ties = 0
    score = 2 if s.offered_pacts == 0 else -1
    if score >= top and EVERY_PACT & ~s.offered_pacts != 0:
        if score > top:
            top = score
            the_ties = 1
        else:
            the_ties += 1
            drawn = s.toss(the_ties)
            if drawn == 0:
                pass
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
        return drafting_cede_at_random(s, p, partner)
    if action == 1:
        return drafting_give_card_at_random(s, p, partner)
    if action == 2:
        return 2, 0, 0
    if action == 3:
        return drafting_add_pact_at_random(s, p, partner)
    if action == 4:
        return drafting_war_on_player_at_random(s, p, partner)
    if action == 5:
        return drafting_war_on_land_at_random(s, p, partner)
    if action == 6:
        return drafting_become_vassal_at_random(s, p, partner)
    if action == 7:
        return 7, 0, 0
    if action == 8:
        return 8, 0, 0
    raise RuleError("stuck", "diplomatic_wars.risk:226", f"{PLAYER.show(p)} must choose, but has no legal choice")


def drafting_by_continental(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:226
    action = -1
    best = -9223372036854775807
    ties = 0
    result: Bool = drafting_send_is_possible(s, p, partner)
    if result:
        best = 1
        ties = 1
        action = 7
    if action < 0:
        result = drafting_cede_is_possible(s, p, partner)
        if result:
            best = 0
            ties = 1
            action = 0
    if 0 >= best and s.hand[p] & ~s.offered_cards[p] != 0:
        if 0 > best:
            best = 0
            ties = 1
            action = 1
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 1
    if 0 >= best and s.cards_asked < s.hand[partner].bit_count():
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
        result = drafting_war_on_player_is_possible(s, p, partner)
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
        result = drafting_war_on_land_is_possible(s, p, partner)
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
    if 0 >= best and s.offered_vassal == NO_PLAYER and s.parties != 0:
        if 0 > best:
            best = 0
            ties = 1
            action = 6
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 6
    if 0 >= best:
        if 0 > best:
            best = 0
            ties = 1
            action = 8
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 8
    top = best
    the_ties = 0
    score = 2 if s.offered_pacts == 0 else -1
    if score >= top and EVERY_PACT & ~s.offered_pacts != 0:
        if score > top:
            top = score
            the_ties = 1
        else:
            the_ties += 1
            drawn = s.toss(the_ties)
            if drawn == 0:
                pass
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
        return drafting_cede_at_random(s, p, partner)
    if action == 1:
        return drafting_give_card_at_random(s, p, partner)
    if action == 2:
        return 2, 0, 0
    if action == 3:
        return drafting_add_pact_at_random(s, p, partner)
    if action == 4:
        return drafting_war_on_player_at_random(s, p, partner)
    if action == 5:
        return drafting_war_on_land_at_random(s, p, partner)
    if action == 6:
        return drafting_become_vassal_at_random(s, p, partner)
    if action == 7:
        return 7, 0, 0
    if action == 8:
        return 8, 0, 0
    raise RuleError("stuck", "diplomatic_wars.risk:226", f"{PLAYER.show(p)} must choose, but has no legal choice")


def drafting_by_collector(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:226
    action = -1
    best = -9223372036854775807
    ties = 0
    result: Bool = drafting_send_is_possible(s, p, partner)
    if result:
        best = 1
        ties = 1
        action = 7
    if action < 0:
        result = drafting_cede_is_possible(s, p, partner)
        if result:
            best = 0
            ties = 1
            action = 0
    if 0 >= best and s.hand[p] & ~s.offered_cards[p] != 0:
        if 0 > best:
            best = 0
            ties = 1
            action = 1
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 1
    if 0 >= best and s.cards_asked < s.hand[partner].bit_count():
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
        result = drafting_war_on_player_is_possible(s, p, partner)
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
        result = drafting_war_on_land_is_possible(s, p, partner)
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
    if 0 >= best and s.offered_vassal == NO_PLAYER and s.parties != 0:
        if 0 > best:
            best = 0
            ties = 1
            action = 6
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 6
    if 0 >= best:
        if 0 > best:
            best = 0
            ties = 1
            action = 8
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 8
    top = best
    the_ties = 0
    score = 2 if s.offered_pacts == 0 else -1
    if score >= top and EVERY_PACT & ~s.offered_pacts != 0:
        if score > top:
            top = score
            the_ties = 1
        else:
            the_ties += 1
            drawn = s.toss(the_ties)
            if drawn == 0:
                pass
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
        return drafting_cede_at_random(s, p, partner)
    if action == 1:
        return drafting_give_card_at_random(s, p, partner)
    if action == 2:
        return 2, 0, 0
    if action == 3:
        return drafting_add_pact_at_random(s, p, partner)
    if action == 4:
        return drafting_war_on_player_at_random(s, p, partner)
    if action == 5:
        return drafting_war_on_land_at_random(s, p, partner)
    if action == 6:
        return drafting_become_vassal_at_random(s, p, partner)
    if action == 7:
        return 7, 0, 0
    if action == 8:
        return 8, 0, 0
    raise RuleError("stuck", "diplomatic_wars.risk:226", f"{PLAYER.show(p)} must choose, but has no legal choice")


def commanding_demand_land_tribute_land_by_random(s: State, me: Player, p: Player, vassal: Player) -> Territory:  # diplomatic_wars.risk:315
    if s.owner_index[vassal] == 0:
        raise RuleError("stuck", "diplomatic_wars.risk:315", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.owner_index[vassal]
    drawn = s.bot_pick(legal)
    return drawn


def commanding_demand_card_tribute_card_by_random(s: State, me: Player, p: Player, vassal: Player) -> Card:  # diplomatic_wars.risk:323
    if s.hand[vassal] == 0:
        raise RuleError("stuck", "diplomatic_wars.risk:323", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.hand[vassal]
    drawn = s.bot_pick(legal)
    return drawn


def commanding_order_war_is_possible(s: State, p: Player, vassal: Player) -> Bool:  # diplomatic_wars.risk:313
    the_found: Bool = False
    owner_index = s.owner_index[vassal]
    if candidates := quick_survivors(s) & ~(1 << vassal):
        for foe in members_of(candidates):
            other_found: Bool = False
            for t in members_of(owner_index):
                if NEIGHBOURS_TABLE[t] & s.owner_index[foe] != 0:
                    other_found = True
                    break
            if other_found:
                result: Bool = quick_has_pact(s, CEASE_FIRE, vassal, foe)
                if not result:
                    the_found = True
                    break
    return the_found


def commanding_order_war_at_random(s: State, p: Player, vassal: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:313
    members = 0
    owner_index = s.owner_index[vassal]
    if candidates := quick_survivors(s) & ~(1 << vassal):
        for foe in members_of(candidates):
            the_found: Bool = False
            for t in members_of(owner_index):
                if NEIGHBOURS_TABLE[t] & s.owner_index[foe] != 0:
                    the_found = True
                    break
            if the_found:
                result: Bool = quick_has_pact(s, CEASE_FIRE, vassal, foe)
                if not result:
                    members |= 1 << foe
    drawn = s.bot_pick(members)
    return 2, drawn


def commanding_by_random(s: State, p: Player, vassal: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:313
    action = -1
    best = -9223372036854775807
    ties = 0
    best = 0
    ties = 1
    action = 0
    if 0 >= best and s.hand[vassal] != 0:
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
        result: Bool = commanding_order_war_is_possible(s, p, vassal)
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
        return 0, 0
    if action == 1:
        return 1, 0
    if action == 2:
        return commanding_order_war_at_random(s, p, vassal)
    if action == 3:
        return 3, 0
    raise RuleError("stuck", "diplomatic_wars.risk:313", f"{PLAYER.show(p)} must choose, but has no legal choice")


def commanding_by_baseline(s: State, p: Player, vassal: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:313
    action = -1
    best = -9223372036854775807
    ties = 0
    if s.hand[vassal] != 0:
        best = 1
        ties = 1
        action = 1
    if action < 0:
        best = 0
        ties = 1
        action = 0
    if 0 >= best:
        result: Bool = commanding_order_war_is_possible(s, p, vassal)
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
        return 0, 0
    if action == 1:
        return 1, 0
    if action == 2:
        return commanding_order_war_at_random(s, p, vassal)
    if action == 3:
        return 3, 0
    raise RuleError("stuck", "diplomatic_wars.risk:313", f"{PLAYER.show(p)} must choose, but has no legal choice")


def declaring_attack_is_possible(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:454
    the_found: Bool = False
    others = EVERY_TERRITORY & ~s.owner_index[p]
    war_on_lands = s.war_on_lands[p]
    war_on_players = s.war_on_players[p]
    for source in members_of(s.owner_index[p]):
        other_found: Bool = False
        if candidates := NEIGHBOURS_TABLE[source] & others:
            for target in members_of(candidates):
                s.work += 107
                if s.work > 5000000:
                    raise RuleError("endless", "diplomatic_wars.risk:459", "This goes on and on: it has not ended after far more steps than any round should take")
                if s.owner[source] != NO_PLAYER:
                    value = s.owner[source]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                    holds: Bool = s.capitals[value] >> source & 1
                else:
                    holds = False
                value = s.armies[source] + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if 1 <= max(0, value - 1):
                    result: Bool = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                    if not result:
                        if s.owner[target] != p:
                            result = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                            holds = not result
                        else:
                            holds = False
                        if holds:
                            if war_on_lands >> target & 1 and not s.contested >> target & 1:
                                holds = True
                            else:
                                value = s.owner[target]
                                if (0 if value == NO_PLAYER else 1 << value) & war_on_players != 0:
                                    value = s.owner[target]
                                    if value == NO_PLAYER:
                                        raise RuleError("out-of-range", "diplomatic_wars.risk:446", "`owner[t]`, given to holdings, is none, but must have a value here")
                                    the_holds: Bool = s.contested & quick_holdings(s, value) == 0
                                else:
                                    the_holds = False
                                holds = the_holds
                            the_holds = holds
                        else:
                            the_holds = False
                        if the_holds:
                            holds = True
                        else:
                            result = quick_on_duty(s, p)
                            holds = not result
                        if holds:
                            other_found = True
                            break
        if other_found:
            the_found = True
            break
    return the_found


def declaring_civil_war_is_possible(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:454
    if s.contested == 0:
        the_found: Bool = False
        result = quick_cards_in_hand(s, p)
        for target in members_of(result):
            s.work += 107
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_wars.risk:466", "This goes on and on: it has not ended after far more steps than any round should take")
            the_result: Bool = quick_on_duty(s, p)
            if not the_result:
                the_result = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                if not the_result:
                    if s.owner[target] == NO_PLAYER:
                        holds: Bool = True
                    else:
                        value = s.owner[target]
                        if value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                        holds = not s.capitals[value] >> target & 1
                    if holds:
                        the_found = True
                        break
        holds = the_found
    else:
        holds = False
    return holds


def declaring_surprise_is_possible(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:454
    if s.contested == 0:
        the_found: Bool = False
        result = quick_cards_in_hand(s, p)
        owner_index = s.owner_index[p]
        war_on_lands = s.war_on_lands[p]
        war_on_players = s.war_on_players[p]
        if candidates := result & ~s.owner_index[p]:
            for target in members_of(candidates):
                other_found: Bool = False
                for source in members_of(owner_index):
                    s.work += 107
                    if s.work > 5000000:
                        raise RuleError("endless", "diplomatic_wars.risk:478", "This goes on and on: it has not ended after far more steps than any round should take")
                    if s.owner[source] != NO_PLAYER:
                        value = s.owner[source]
                        if value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                        holds: Bool = s.capitals[value] >> source & 1
                    else:
                        holds = False
                    value = s.armies[source] + (1 if holds else 0)
                    if value > LARGEST:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                    if 1 <= max(0, value - 1):
                        the_result: Bool = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                        if not the_result:
                            if s.owner[target] != p:
                                the_result = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                                holds = not the_result
                            else:
                                holds = False
                            if holds:
                                if war_on_lands >> target & 1 and not s.contested >> target & 1:
                                    holds = True
                                else:
                                    value = s.owner[target]
                                    if (0 if value == NO_PLAYER else 1 << value) & war_on_players != 0:
                                        value = s.owner[target]
                                        if value == NO_PLAYER:
                                            raise RuleError("out-of-range", "diplomatic_wars.risk:446", "`owner[t]`, given to holdings, is none, but must have a value here")
                                        the_holds: Bool = s.contested & quick_holdings(s, value) == 0
                                    else:
                                        the_holds = False
                                    holds = the_holds
                                the_holds = holds
                            else:
                                the_holds = False
                            if the_holds:
                                holds = True
                            else:
                                the_result = quick_on_duty(s, p)
                                holds = not the_result
                            if holds:
                                other_found = True
                                break
                if other_found:
                    the_found = True
                    break
        holds = the_found
    else:
        holds = False
    return holds


def declaring_attack_at_random(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:454
    members = 0
    others = EVERY_TERRITORY & ~s.owner_index[p]
    war_on_lands = s.war_on_lands[p]
    war_on_players = s.war_on_players[p]
    for source in members_of(s.owner_index[p]):
        the_found: Bool = False
        if candidates := NEIGHBOURS_TABLE[source] & others:
            for target in members_of(candidates):
                s.work += 107
                if s.work > 5000000:
                    raise RuleError("endless", "diplomatic_wars.risk:459", "This goes on and on: it has not ended after far more steps than any round should take")
                if s.owner[source] != NO_PLAYER:
                    value = s.owner[source]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                    holds: Bool = s.capitals[value] >> source & 1
                else:
                    holds = False
                value = s.armies[source] + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if 1 <= max(0, value - 1):
                    result: Bool = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                    if not result:
                        if s.owner[target] != p:
                            result = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                            holds = not result
                        else:
                            holds = False
                        if holds:
                            if war_on_lands >> target & 1 and not s.contested >> target & 1:
                                holds = True
                            else:
                                value = s.owner[target]
                                if (0 if value == NO_PLAYER else 1 << value) & war_on_players != 0:
                                    value = s.owner[target]
                                    if value == NO_PLAYER:
                                        raise RuleError("out-of-range", "diplomatic_wars.risk:446", "`owner[t]`, given to holdings, is none, but must have a value here")
                                    the_holds: Bool = s.contested & quick_holdings(s, value) == 0
                                else:
                                    the_holds = False
                                holds = the_holds
                            the_holds = holds
                        else:
                            the_holds = False
                        if the_holds:
                            holds = True
                        else:
                            result = quick_on_duty(s, p)
                            holds = not result
                        if holds:
                            the_found = True
                            break
        if the_found:
            members |= 1 << source
    drawn = s.bot_pick(members)
    members = 0
    war_on_lands = s.war_on_lands[p]
    war_on_players = s.war_on_players[p]
    if candidates := NEIGHBOURS_TABLE[drawn] & ~s.owner_index[p]:
        for target in members_of(candidates):
            s.work += 107
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_wars.risk:459", "This goes on and on: it has not ended after far more steps than any round should take")
            result = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
            if not result:
                if s.owner[target] != p:
                    result = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                    holds = not result
                else:
                    holds = False
                if holds:
                    if war_on_lands >> target & 1 and not s.contested >> target & 1:
                        holds = True
                    else:
                        value = s.owner[target]
                        if (0 if value == NO_PLAYER else 1 << value) & war_on_players != 0:
                            value = s.owner[target]
                            if value == NO_PLAYER:
                                raise RuleError("out-of-range", "diplomatic_wars.risk:446", "`owner[t]`, given to holdings, is none, but must have a value here")
                            the_holds = s.contested & quick_holdings(s, value) == 0
                        else:
                            the_holds = False
                        holds = the_holds
                    the_holds = holds
                else:
                    the_holds = False
                if the_holds:
                    holds = True
                else:
                    result = quick_on_duty(s, p)
                    holds = not result
                if holds:
                    members |= 1 << target
    the_drawn = s.bot_pick(members)
    if s.owner[drawn] != NO_PLAYER:
        value = s.owner[drawn]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
        holds = s.capitals[value] >> drawn & 1
    else:
        holds = False
    value = s.armies[drawn] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    high = value - 1
    if high < 0:
        high = 0
    other_drawn = s.toss(high)
    value = 1 + other_drawn
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:454", "`phase declaring(p: Player): > Declare all your attacks be...` is too large: numbers go no further from 0 than 9223372036854775807")
    return 0, drawn, the_drawn, value


def declaring_civil_war_at_random(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:454
    members = 0
    result = quick_cards_in_hand(s, p)
    for target in members_of(result):
        the_result: Bool = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
        if not the_result:
            if s.owner[target] == NO_PLAYER:
                holds: Bool = True
            else:
                value = s.owner[target]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                holds = not s.capitals[value] >> target & 1
            if holds:
                members |= 1 << target
    drawn = s.bot_pick(members)
    return 1, drawn, 0, 0


def declaring_surprise_at_random(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:454
    members = 0
    result = quick_cards_in_hand(s, p)
    owner_index = s.owner_index[p]
    war_on_lands = s.war_on_lands[p]
    war_on_players = s.war_on_players[p]
    if candidates := result & ~s.owner_index[p]:
        for target in members_of(candidates):
            the_found: Bool = False
            for source in members_of(owner_index):
                s.work += 107
                if s.work > 5000000:
                    raise RuleError("endless", "diplomatic_wars.risk:478", "This goes on and on: it has not ended after far more steps than any round should take")
                if s.owner[source] != NO_PLAYER:
                    value = s.owner[source]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                    holds: Bool = s.capitals[value] >> source & 1
                else:
                    holds = False
                value = s.armies[source] + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if 1 <= max(0, value - 1):
                    the_result: Bool = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                    if not the_result:
                        if s.owner[target] != p:
                            the_result = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                            holds = not the_result
                        else:
                            holds = False
                        if holds:
                            if war_on_lands >> target & 1 and not s.contested >> target & 1:
                                holds = True
                            else:
                                value = s.owner[target]
                                if (0 if value == NO_PLAYER else 1 << value) & war_on_players != 0:
                                    value = s.owner[target]
                                    if value == NO_PLAYER:
                                        raise RuleError("out-of-range", "diplomatic_wars.risk:446", "`owner[t]`, given to holdings, is none, but must have a value here")
                                    the_holds: Bool = s.contested & quick_holdings(s, value) == 0
                                else:
                                    the_holds = False
                                holds = the_holds
                            the_holds = holds
                        else:
                            the_holds = False
                        if the_holds:
                            holds = True
                        else:
                            the_result = quick_on_duty(s, p)
                            holds = not the_result
                        if holds:
                            the_found = True
                            break
            if the_found:
                members |= 1 << target
    drawn = s.bot_pick(members)
    members = 0
    for source in members_of(s.owner_index[p]):
        if s.owner[source] != NO_PLAYER:
            value = s.owner[source]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
            holds = s.capitals[value] >> source & 1
        else:
            holds = False
        value = s.armies[source] + (1 if holds else 0)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
        if 1 <= max(0, value - 1):
            members |= 1 << source
    the_drawn = s.bot_pick(members)
    if s.owner[the_drawn] != NO_PLAYER:
        value = s.owner[the_drawn]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
        holds = s.capitals[value] >> the_drawn & 1
    else:
        holds = False
    value = s.armies[the_drawn] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    high = value - 1
    if high < 0:
        high = 0
    other_drawn = s.toss(high)
    value = 1 + other_drawn
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:454", "`phase declaring(p: Player): > Declare all your attacks be...` is too large: numbers go no further from 0 than 9223372036854775807")
    return 2, drawn, the_drawn, value


def declaring_by_random(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:454
    action = -1
    best = -9223372036854775807
    ties = 0
    result: Bool = declaring_attack_is_possible(s, p)
    if result:
        best = 0
        ties = 1
        action = 0
    if 0 >= best:
        result = declaring_civil_war_is_possible(s, p)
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
        result = declaring_surprise_is_possible(s, p)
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
        result = quick_on_duty(s, p)
        if not result:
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
        return declaring_attack_at_random(s, p)
    if action == 1:
        return declaring_civil_war_at_random(s, p)
    if action == 2:
        return declaring_surprise_at_random(s, p)
    if action == 3:
        return 3, 0, 0, 0
    raise RuleError("stuck", "diplomatic_wars.risk:454", f"{PLAYER.show(p)} must choose, but has no legal choice")


def declaring_attack_by_baseline(s: State, p: Player, best_source: Territory, best_target: Territory) -> tuple[int, ...]:  # diplomatic_wars.risk:454
    if s.owner[best_source] != NO_PLAYER:
        value = s.owner[best_source]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> best_source & 1
    else:
        holds = False
    value = s.armies[best_source] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    amount = value - 1
    if amount < 0:
        amount = 0
    return 0, best_source, best_target, amount


def declaring_surprise_by_baseline(s: State, p: Player, best_target: Territory, best_source: Territory) -> tuple[int, ...]:  # diplomatic_wars.risk:454
    if s.owner[best_source] != NO_PLAYER:
        value = s.owner[best_source]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> best_source & 1
    else:
        holds = False
    value = s.armies[best_source] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    amount = value - 1
    if amount < 0:
        amount = 0
    return 2, best_target, best_source, amount


def declaring_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:454
    action = -1
    best = -9223372036854775807
    ties = 0
    result: Bool = quick_on_duty(s, p)
    if not result:
        best = 0
        ties = 1
        action = 3
    best_source = 0
    best_target = 0
    top = best
    the_ties = 0
    others = EVERY_TERRITORY & ~s.owner_index[p]
    war_on_lands = s.war_on_lands[p]
    war_on_players = s.war_on_players[p]
    for source in members_of(s.owner_index[p]):
        if candidates := NEIGHBOURS_TABLE[source] & others:
            for target in members_of(candidates):
                s.work += 108
                if s.work > 5000000:
                    raise RuleError("endless", "diplomatic_wars.risk:459", "This goes on and on: it has not ended after far more steps than any round should take")
                if s.owner[source] != NO_PLAYER:
                    value = s.owner[source]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                    holds: Bool = s.capitals[value] >> source & 1
                else:
                    holds = False
                value = s.armies[source] + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if 1 <= max(0, value - 1):
                    result = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                    if not result:
                        if s.owner[target] != p:
                            result = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                            holds = not result
                        else:
                            holds = False
                        if holds:
                            if war_on_lands >> target & 1 and not s.contested >> target & 1:
                                holds = True
                            else:
                                value = s.owner[target]
                                if (0 if value == NO_PLAYER else 1 << value) & war_on_players != 0:
                                    value = s.owner[target]
                                    if value == NO_PLAYER:
                                        raise RuleError("out-of-range", "diplomatic_wars.risk:446", "`owner[t]`, given to holdings, is none, but must have a value here")
                                    the_holds: Bool = s.contested & quick_holdings(s, value) == 0
                                else:
                                    the_holds = False
                                holds = the_holds
                            the_holds = holds
                        else:
                            the_holds = False
                        if the_holds:
                            holds = True
                        else:
                            result = quick_on_duty(s, p)
                            holds = not result
                        if holds:
                            if not s.contested >> target & 1:
                                result = quick_lead_over(s, source, target)
                                value = result
                            else:
                                value = -1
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
    the_best_target = 0
    top = best
    the_ties = 0
    if s.contested == 0:
        result = quick_cards_in_hand(s, p)
        for target in members_of(result):
            s.work += 107
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_wars.risk:466", "This goes on and on: it has not ended after far more steps than any round should take")
            the_result: Bool = quick_on_duty(s, p)
            if not the_result:
                the_result = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                if not the_result:
                    if s.owner[target] == NO_PLAYER:
                        holds = True
                    else:
                        value = s.owner[target]
                        if value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                        holds = not s.capitals[value] >> target & 1
                    if holds:
                        score = s.armies[target] - 4 if s.owner[target] != p else -1
                        if score >= top:
                            if score > top:
                                top = score
                                the_ties = 1
                                the_best_target = target
                            else:
                                the_ties += 1
                                drawn = s.toss(the_ties)
                                if drawn == 0:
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
    other_best_target = 0
    the_best_source = 0
    top = best
    the_ties = 0
    if s.contested == 0:
        result = quick_cards_in_hand(s, p)
        owner_index = s.owner_index[p]
        war_on_lands = s.war_on_lands[p]
        war_on_players = s.war_on_players[p]
        if candidates := result & ~s.owner_index[p]:
            for target in members_of(candidates):
                for source in members_of(owner_index):
                    s.work += 108
                    if s.work > 5000000:
                        raise RuleError("endless", "diplomatic_wars.risk:478", "This goes on and on: it has not ended after far more steps than any round should take")
                    if s.owner[source] != NO_PLAYER:
                        value = s.owner[source]
                        if value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                        holds = s.capitals[value] >> source & 1
                    else:
                        holds = False
                    value = s.armies[source] + (1 if holds else 0)
                    if value > LARGEST:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                    if 1 <= max(0, value - 1):
                        the_result = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                        if not the_result:
                            if s.owner[target] != p:
                                the_result = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                                holds = not the_result
                            else:
                                holds = False
                            if holds:
                                if war_on_lands >> target & 1 and not s.contested >> target & 1:
                                    holds = True
                                else:
                                    value = s.owner[target]
                                    if (0 if value == NO_PLAYER else 1 << value) & war_on_players != 0:
                                        value = s.owner[target]
                                        if value == NO_PLAYER:
                                            raise RuleError("out-of-range", "diplomatic_wars.risk:446", "`owner[t]`, given to holdings, is none, but must have a value here")
                                        the_holds = s.contested & quick_holdings(s, value) == 0
                                    else:
                                        the_holds = False
                                    holds = the_holds
                                the_holds = holds
                            else:
                                the_holds = False
                            if the_holds:
                                holds = True
                            else:
                                the_result = quick_on_duty(s, p)
                                holds = not the_result
                            if holds:
                                if s.owner[target] != NO_PLAYER:
                                    value = s.owner[target]
                                    if value == NO_PLAYER:
                                        raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                                    holds = s.capitals[value] >> target & 1
                                else:
                                    holds = False
                                if holds:
                                    the_result = quick_lead_over(s, source, target)
                                    value = the_result + 1
                                else:
                                    value = -1
                                if value >= top:
                                    if value > top:
                                        top = value
                                        the_ties = 1
                                        other_best_target = target
                                        the_best_source = source
                                    else:
                                        the_ties += 1
                                        drawn = s.toss(the_ties)
                                        if drawn == 0:
                                            other_best_target = target
                                            the_best_source = source
    if the_ties > 0:
        if top > best:
            best = top
            ties = 1
            action = 2
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 2
    if action == 0:
        return declaring_attack_by_baseline(s, p, best_source, best_target)
    if action == 1:
        return 1, the_best_target, 0, 0
    if action == 2:
        return declaring_surprise_by_baseline(s, p, other_best_target, the_best_source)
    if action == 3:
        return 3, 0, 0, 0
    raise RuleError("stuck", "diplomatic_wars.risk:454", f"{PLAYER.show(p)} must choose, but has no legal choice")


def manoeuvring_move_is_possible(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:893
    the_found: Bool = False
    for source in members_of(s.owner_index[p]):
        result = quick_destinations(s, p, source)
        if result != 0:
            other_found: Bool = False
            for amount in range(1, min(s.armies[source], s.armies[source] - s.moved_in[source]) + 1):
                s.work += 1
                if s.work > 4900000:
                    raise RuleError("endless", "diplomatic_wars.risk:898", "This goes on and on: it has not ended after far more steps than any round should take")
                if s.owner[source] != NO_PLAYER:
                    value = s.owner[source]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                    holds: Bool = s.capitals[value] >> source & 1
                else:
                    holds = False
                value = s.armies[source] + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if max(0, value - 1) > 0:
                    if s.owner[source] != NO_PLAYER:
                        value = s.owner[source]
                        if value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                        holds = s.capitals[value] >> source & 1
                    else:
                        holds = False
                    value = s.armies[source] + (1 if holds else 0)
                    if value > LARGEST:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                    if amount <= max(0, value - 1):
                        other_found = True
                        break
            if other_found:
                the_found = True
                break
    return the_found


def manoeuvring_move_at_random(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:893
    members = 0
    for source in members_of(s.owner_index[p]):
        result = quick_destinations(s, p, source)
        if result != 0:
            the_found: Bool = False
            for amount in range(1, min(s.armies[source], s.armies[source] - s.moved_in[source]) + 1):
                s.work += 1
                if s.work > 4900000:
                    raise RuleError("endless", "diplomatic_wars.risk:898", "This goes on and on: it has not ended after far more steps than any round should take")
                if s.owner[source] != NO_PLAYER:
                    value = s.owner[source]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                    holds: Bool = s.capitals[value] >> source & 1
                else:
                    holds = False
                value = s.armies[source] + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if max(0, value - 1) > 0:
                    if s.owner[source] != NO_PLAYER:
                        value = s.owner[source]
                        if value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                        holds = s.capitals[value] >> source & 1
                    else:
                        holds = False
                    value = s.armies[source] + (1 if holds else 0)
                    if value > LARGEST:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                    if amount <= max(0, value - 1):
                        the_found = True
                        break
            if the_found:
                members |= 1 << source
    drawn = s.bot_pick(members)
    legal = quick_destinations(s, p, drawn)
    the_drawn = s.bot_pick(legal)
    chosen = 0
    best = -9223372036854775807
    ties = 0
    for amount in range(1, min(s.armies[drawn], s.armies[drawn] - s.moved_in[drawn]) + 1):
        s.work += 1
        if s.work > 4900000:
            raise RuleError("endless", "diplomatic_wars.risk:898", "This goes on and on: it has not ended after far more steps than any round should take")
        if s.owner[drawn] != NO_PLAYER:
            value = s.owner[drawn]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
            holds = s.capitals[value] >> drawn & 1
        else:
            holds = False
        value = s.armies[drawn] + (1 if holds else 0)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
        if amount <= max(0, value - 1):
            if 1 >= best:
                if 1 > best:
                    best = 1
                    ties = 1
                    chosen = amount
                else:
                    ties += 1
                    other_drawn = s.toss(ties)
                    if other_drawn == 0:
                        chosen = amount
    return 0, drawn, the_drawn, chosen


def manoeuvring_by_random(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:893
    action = -1
    best = -9223372036854775807
    ties = 0
    result: Bool = manoeuvring_move_is_possible(s, p)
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
        return manoeuvring_move_at_random(s, p)
    if action == 1:
        return 1, 0, 0, 0
    raise RuleError("stuck", "diplomatic_wars.risk:893", f"{PLAYER.show(p)} must choose, but has no legal choice")


def manoeuvring_move_by_baseline(s: State, p: Player, best_source: Territory, best_target: Territory) -> tuple[int, ...]:  # diplomatic_wars.risk:893
    chosen = 0
    owner = s.owner[best_source]
    armies = s.armies[best_source]
    for amount in range(min(s.armies[best_source], s.armies[best_source] - s.moved_in[best_source]), 1 - 1, -1):
        s.work += 1
        if s.work > 4900000:
            raise RuleError("endless", "diplomatic_wars.risk:898", "This goes on and on: it has not ended after far more steps than any round should take")
        if owner != NO_PLAYER:
            value = owner
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
            holds: Bool = s.capitals[value] >> best_source & 1
        else:
            holds = False
        value = armies + (1 if holds else 0)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
        if amount <= max(0, value - 1):
            chosen = amount
            break
    return 0, best_source, best_target, chosen


def manoeuvring_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:893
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
    for source in members_of(s.owner_index[p]):
        s.work += 10
        if s.work > 5000000:
            raise RuleError("endless", "diplomatic_wars.risk:898", "This goes on and on: it has not ended after far more steps than any round should take")
        result = quick_destinations(s, p, source)
        for target in members_of(result):
            score = 1 if s.owner[target] == p and NEIGHBOURS_TABLE[target] & others != 0 and NEIGHBOURS_TABLE[source] & others == 0 else -1
            if score >= top:
                the_found: Bool = False
                for amount in range(1, min(s.armies[source], s.armies[source] - s.moved_in[source]) + 1):
                    s.work += 1
                    if s.work > 4900000:
                        raise RuleError("endless", "diplomatic_wars.risk:898", "This goes on and on: it has not ended after far more steps than any round should take")
                    if s.owner[source] != NO_PLAYER:
                        value = s.owner[source]
                        if value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                        holds: Bool = s.capitals[value] >> source & 1
                    else:
                        holds = False
                    value = s.armies[source] + (1 if holds else 0)
                    if value > LARGEST:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                    if max(0, value - 1) > 0:
                        if s.owner[source] != NO_PLAYER:
                            value = s.owner[source]
                            if value == NO_PLAYER:
                                raise RuleError("out-of-range", "diplomatic_wars.risk:18", "`owner[t]` is none, but must have a value here")
                            holds = s.capitals[value] >> source & 1
                        else:
                            holds = False
                        value = s.armies[source] + (1 if holds else 0)
                        if value > LARGEST:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:25", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                        if amount <= max(0, value - 1):
                            the_found = True
                            break
                if the_found:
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
        return manoeuvring_move_by_baseline(s, p, best_source, best_target)
    if action == 1:
        return 1, 0, 0, 0
    raise RuleError("stuck", "diplomatic_wars.risk:893", f"{PLAYER.show(p)} must choose, but has no legal choice")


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
        "advantaged", "armies", "capitals", "cards_asked",
        "clock", "contested", "decided", "deck",
        "discards", "first_player", "fortified", "hand",
        "launched_from", "leader", "leader_index", "marker_holder",
        "marker_holder_index", "moved_in", "offered_cards", "offered_foes",
        "offered_lands", "offered_pacts", "offered_targets", "offered_vassal",
        "offers_made", "out_at", "owner", "owner_index",
        "parties", "placed", "reserve", "sent",
        "sets_traded", "signed", "subdued_at", "war_on_lands",
        "war_on_players",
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
        self.out_at: list[int] = [0] * 6
        self.decided: Bool = 0
        self.capitals: list[TerritorySet] = [0] * 6
        self.marker_holder: list[PlayerOrNone] = [0] * 6
        self.leader: list[PlayerOrNone] = [0] * 6
        self.advantaged: PlayerSet = 0
        self.first_player: Player = 0
        self.signed: list[list[PlayerSet]] = [[0] * 6 for _ in range(3)]
        self.war_on_players: list[PlayerSet] = [0] * 6
        self.war_on_lands: list[TerritorySet] = [0] * 6
        self.offers_made: int = 0
        self.parties: PlayerSet = 0
        self.offered_lands: list[TerritorySet] = [0] * 6
        self.offered_cards: list[CardSet] = [0] * 6
        self.cards_asked: int = 0
        self.offered_pacts: PactSet = 0
        self.offered_foes: list[PlayerSet] = [0] * 6
        self.offered_targets: list[TerritorySet] = [0] * 6
        self.offered_vassal: PlayerOrNone = 0
        self.sent: list[list[int]] = [[0] * 42 for _ in range(42)]
        self.contested: TerritorySet = 0
        self.launched_from: TerritorySet = 0
        self.fortified: Bool = 0
        self.clock: int = 0
        self.subdued_at: list[int] = [0] * 6
        self.moved_in: list[int] = [0] * 42
        self.owner_index: list[TerritorySet] = [0] * 7
        self.leader_index: list[PlayerSet] = [0] * 7
        self.marker_holder_index: list[PlayerSet] = [0] * 7


class RandomStrategy:
    share_out_claimed = share_out_claimed_by_random
    deploy_army_garrisoned = deploy_army_garrisoned_by_random
    choose_capital_site = choose_capital_site_by_random
    seal_given = seal_given_by_random
    resolve_attacks_battlefield = resolve_attacks_battlefield_by_random
    offer_fortification_fortifies = offer_fortification_fortifies_by_random
    sieges_gate = sieges_gate_by_random
    sieges_entering = sieges_entering_by_random
    reinforcing = reinforcing_by_random
    negotiating = negotiating_by_random
    drafting_send_accepted = drafting_send_accepted_by_random
    drafting = drafting_by_random
    commanding_demand_land_tribute_land = commanding_demand_land_tribute_land_by_random
    commanding_demand_card_tribute_card = commanding_demand_card_tribute_card_by_random
    commanding = commanding_by_random
    declaring = declaring_by_random
    manoeuvring = manoeuvring_by_random


class BaselineStrategy:
    share_out_claimed = share_out_claimed_by_random
    deploy_army_garrisoned = deploy_army_garrisoned_by_baseline
    choose_capital_site = choose_capital_site_by_baseline
    seal_given = seal_given_by_random
    resolve_attacks_battlefield = resolve_attacks_battlefield_by_random
    offer_fortification_fortifies = offer_fortification_fortifies_by_baseline
    sieges_gate = sieges_gate_by_random
    sieges_entering = sieges_entering_by_baseline
    reinforcing = reinforcing_by_baseline
    negotiating = negotiating_by_baseline
    drafting_send_accepted = drafting_send_accepted_by_baseline
    drafting = drafting_by_baseline
    commanding_demand_land_tribute_land = commanding_demand_land_tribute_land_by_random
    commanding_demand_card_tribute_card = commanding_demand_card_tribute_card_by_random
    commanding = commanding_by_baseline
    declaring = declaring_by_baseline
    manoeuvring = manoeuvring_by_baseline


class CautiousStrategy:
    share_out_claimed = share_out_claimed_by_random
    deploy_army_garrisoned = deploy_army_garrisoned_by_baseline
    choose_capital_site = choose_capital_site_by_baseline
    seal_given = seal_given_by_random
    resolve_attacks_battlefield = resolve_attacks_battlefield_by_random
    offer_fortification_fortifies = offer_fortification_fortifies_by_baseline
    sieges_gate = sieges_gate_by_random
    sieges_entering = sieges_entering_by_baseline
    reinforcing = reinforcing_by_cautious
    negotiating = negotiating_by_baseline
    drafting_send_accepted = drafting_send_accepted_by_cautious
    drafting = drafting_by_cautious
    commanding_demand_land_tribute_land = commanding_demand_land_tribute_land_by_random
    commanding_demand_card_tribute_card = commanding_demand_card_tribute_card_by_random
    commanding = commanding_by_baseline
    declaring = declaring_by_baseline
    manoeuvring = manoeuvring_by_baseline


class ContinentalStrategy:
    share_out_claimed = share_out_claimed_by_continental
    deploy_army_garrisoned = deploy_army_garrisoned_by_continental
    choose_capital_site = choose_capital_site_by_baseline
    seal_given = seal_given_by_random
    resolve_attacks_battlefield = resolve_attacks_battlefield_by_random
    offer_fortification_fortifies = offer_fortification_fortifies_by_baseline
    sieges_gate = sieges_gate_by_random
    sieges_entering = sieges_entering_by_baseline
    reinforcing = reinforcing_by_continental
    negotiating = negotiating_by_baseline
    drafting_send_accepted = drafting_send_accepted_by_continental
    drafting = drafting_by_continental
    commanding_demand_land_tribute_land = commanding_demand_land_tribute_land_by_random
    commanding_demand_card_tribute_card = commanding_demand_card_tribute_card_by_random
    commanding = commanding_by_baseline
    declaring = declaring_by_baseline
    manoeuvring = manoeuvring_by_baseline


class CollectorStrategy:
    share_out_claimed = share_out_claimed_by_random
    deploy_army_garrisoned = deploy_army_garrisoned_by_baseline
    choose_capital_site = choose_capital_site_by_baseline
    seal_given = seal_given_by_random
    resolve_attacks_battlefield = resolve_attacks_battlefield_by_random
    offer_fortification_fortifies = offer_fortification_fortifies_by_baseline
    sieges_gate = sieges_gate_by_random
    sieges_entering = sieges_entering_by_baseline
    reinforcing = reinforcing_by_collector
    negotiating = negotiating_by_baseline
    drafting_send_accepted = drafting_send_accepted_by_collector
    drafting = drafting_by_collector
    commanding_demand_land_tribute_land = commanding_demand_land_tribute_land_by_random
    commanding_demand_card_tribute_card = commanding_demand_card_tribute_card_by_random
    commanding = commanding_by_baseline
    declaring = declaring_by_baseline
    manoeuvring = manoeuvring_by_baseline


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
PACT: Kind = Kind("Pact", ("cease_fire", "battle_assistant", "open_borders"))
PLAYER_OR_NONE: Kind = Kind("Player or none", ("Red", "Blue", "Green", "Yellow", "Black", "Purple", "none"))
THE_PLAYER_OR_NONE: Kind = Kind("Player or none", ("Red", "Blue", "Green", "Yellow", "Black", "Purple", "none"))
OTHER_PLAYER_OR_NONE: Kind = Kind("Player or none", ("Red", "Blue", "Green", "Yellow", "Black", "Purple", "none"))

State.messages = {
    "{p} takes {t}": Message("setting_up.risk:38", "claim_territory", ("", " takes ", ""), (("p", PLAYER), ("t", TERRITORY)), ("set_up", "share_out", "claim_territory")),
    "{p} adds an army to {garrisoned}": Message("setting_up.risk:53", "deploy_army", ("", " adds an army to ", ""), (("p", PLAYER), ("garrisoned", TERRITORY)), ("set_up", "deploy", "deploy_army")),
    "{p} draws a card": Message("cards.risk:43", "take_card", ("", " draws a card"), (("p", PLAYER),), ("play_round", "turn", "draw_card", "take_card")),
    "{p} draws {c}": Message("cards.risk:44", "take_card", ("", " draws ", ""), (("p", PLAYER), ("c", CARD)), ("play_round", "turn", "draw_card", "take_card")),
    "{p} trades {cards}": Message("cards.risk:82", "hand_in", ("", " trades ", ""), (("p", PLAYER), ("cards", SetOf(CARD))), ("play_round", "turn", "reinforcing", "reinforcing.trade", "hand_in")),
    "The set brings {p} {price} armies": Message("cards.risk:89", "reward_set", ("The set brings ", " ", " armies"), (("p", PLAYER), ("price", Numbers())), ("play_round", "turn", "reinforcing", "reinforcing.trade", "hand_in", "reward_set")),
    "{t} is pictured, and gains {extra}": Message("cards.risk:104", "reward_picture", ("", " is pictured, and gains ", ""), (("t", TERRITORY), ("extra", Numbers())), ("play_round", "turn", "reinforcing", "reinforcing.trade", "hand_in", "reward_set", "reward_pictures", "reward_picture")),
    "Round {round}: it is {p}'s turn": Message("diplomatic_wars.risk:103", "turn", ("Round ", ": it is ", "'s turn"), (("round", Numbers(0)), ("p", PLAYER)), ("play_round", "turn")),
    "{p} receives {income} armies": Message("classic.risk:77", "collect_income", ("", " receives ", " armies"), (("p", PLAYER), ("income", Numbers())), ("play_round", "turn", "collect_income")),
    "{p} places {amount} on {target}": Message("classic.risk:100", "reinforcing.place", ("", " places ", " on ", ""), (("p", PLAYER), ("amount", Numbers()), ("target", TERRITORY)), ("play_round", "turn", "reinforcing", "reinforcing.place")),
    "{loser} is out of the game": Message("classic.risk:509", "put_out", ("", " is out of the game"), (("loser", PLAYER),)),
    "{own_seats(p)} win": Message("classic.risk:549", "declare_victory", ("", " win"), (("own_seats(p)", SetOf(PLAYER)),)),
    "{p} wins": Message("classic.risk:551", "declare_victory", ("", " wins"), (("p", PLAYER),)),
    "{p} sets up a capital in {site}": Message("capital_cities.risk:13", "choose_capital", ("", " sets up a capital in ", ""), (("p", PLAYER), ("site", TERRITORY))),
    "{partner} refuses": Message("diplomatic_wars.risk:265", "drafting.send", ("", " refuses"), (("partner", PLAYER),), ("play_round", "negotiate", "negotiating", "negotiating.offer", "drafting", "drafting.send")),
    "{p} makes {partner} an offer": Message("diplomatic_wars.risk:272", "tell_terms", ("", " makes ", " an offer"), (("p", PLAYER), ("partner", PLAYER)), ("play_round", "negotiate", "negotiating", "negotiating.offer", "drafting", "drafting.send", "tell_terms")),
    "{giver} would give up {offered_lands[giver]}": Message("diplomatic_wars.risk:275", "tell_terms", ("", " would give up ", ""), (("giver", PLAYER), ("offered_lands[giver]", SetOf(TERRITORY))), ("play_round", "negotiate", "negotiating", "negotiating.offer", "drafting", "drafting.send", "tell_terms")),
    "{giver} would hand over the cards of {offered_cards[giver]}": Message("diplomatic_wars.risk:277", "tell_terms", ("", " would hand over the cards of ", ""), (("giver", PLAYER), ("offered_cards[giver]", SetOf(CARD))), ("play_round", "negotiate", "negotiating", "negotiating.offer", "drafting", "drafting.send", "tell_terms")),
    "{giver} would declare war on {offered_foes[giver]}": Message("diplomatic_wars.risk:279", "tell_terms", ("", " would declare war on ", ""), (("giver", PLAYER), ("offered_foes[giver]", SetOf(PLAYER))), ("play_round", "negotiate", "negotiating", "negotiating.offer", "drafting", "drafting.send", "tell_terms")),
    "{giver} would declare war on {offered_targets[giver]}": Message("diplomatic_wars.risk:281", "tell_terms", ("", " would declare war on ", ""), (("giver", PLAYER), ("offered_targets[giver]", SetOf(TERRITORY))), ("play_round", "negotiate", "negotiating", "negotiating.offer", "drafting", "drafting.send", "tell_terms")),
    "{giver} would become a vassal": Message("diplomatic_wars.risk:283", "tell_terms", ("", " would become a vassal"), (("giver", PLAYER),), ("play_round", "negotiate", "negotiating", "negotiating.offer", "drafting", "drafting.send", "tell_terms")),
    "{partner} would hand over {cards_asked} cards of their choice": Message("diplomatic_wars.risk:285", "tell_terms", ("", " would hand over ", " cards of their choice"), (("partner", PLAYER), ("cards_asked", Numbers(0))), ("play_round", "negotiate", "negotiating", "negotiating.offer", "drafting", "drafting.send", "tell_terms")),
    "Both would agree to {offered_pacts}": Message("diplomatic_wars.risk:287", "tell_terms", ("Both would agree to ", ""), (("offered_pacts", SetOf(PACT)),), ("play_round", "negotiate", "negotiating", "negotiating.offer", "drafting", "drafting.send", "tell_terms")),
    "{p} and {partner} make a deal": Message("diplomatic_wars.risk:290", "seal", ("", " and ", " make a deal"), (("p", PLAYER), ("partner", PLAYER)), ("play_round", "negotiate", "negotiating", "negotiating.offer", "drafting", "drafting.send", "seal")),
    "{vassal} gives {tribute_land} to {p}": Message("diplomatic_wars.risk:317", "commanding.demand_land", ("", " gives ", " to ", ""), (("vassal", PLAYER), ("tribute_land", TERRITORY), ("p", PLAYER)), ("play_round", "negotiate", "commanding", "commanding.demand_land")),
    "{vassal} declares war on {foe}": Message("diplomatic_wars.risk:333", "commanding.order_war", ("", " declares war on ", ""), (("vassal", PLAYER), ("foe", PLAYER)), ("play_round", "negotiate", "commanding", "commanding.order_war")),
    "{owner[source]} sends {amount} from {source} against {target}": Message("diplomatic_wars.risk:496", "send_units", ("", " sends ", " from ", " against ", ""), (("owner[source]", Maybe(PLAYER)), ("amount", Numbers(0)), ("source", TERRITORY), ("target", TERRITORY))),
    "{p} plays the card of {t}": Message("diplomatic_wars.risk:502", "play_card", ("", " plays the card of ", ""), (("p", PLAYER), ("t", TERRITORY))),
    "{p} needs {need}, and scores {kills} hits": Message("diplomatic_wars.risk:558", "assault", ("", " needs ", ", and scores ", " hits"), (("p", PLAYER), ("need", Numbers()), ("kills", Numbers()))),
    "{loser} needs {base_hit}, and scores {losses} hits": Message("diplomatic_wars.risk:560", "assault", ("", " needs ", ", and scores ", " hits"), (("loser", Maybe(PLAYER)), ("base_hit", Numbers()), ("losses", Numbers()))),
    "At {t}, it is now {attackers} against {defenders}": Message("diplomatic_wars.risk:563", "assault", ("At ", ", it is now ", " against ", ""), (("t", TERRITORY), ("attackers", Numbers()), ("defenders", Numbers()))),
    "{p} conquers {t}": Message("diplomatic_wars.risk:571", "assault", ("", " conquers ", ""), (("p", PLAYER), ("t", TERRITORY))),
    "The civil war in {t} rolls {outcome}": Message("diplomatic_wars.risk:591", "unrest", ("The civil war in ", " rolls ", ""), (("t", TERRITORY), ("outcome", Numbers())), ("play_round", "turn", "declaring", "declaring.civil_war", "unrest")),
    "The riot in {n} rolls {rioters}": Message("diplomatic_wars.risk:599", "unrest", ("The riot in ", " rolls ", ""), (("n", TERRITORY), ("rioters", Numbers())), ("play_round", "turn", "declaring", "declaring.civil_war", "unrest")),
    "{loser} becomes a vassal of {head_of(victor)}": Message("diplomatic_wars.risk:812", "subdue", ("", " becomes a vassal of ", ""), (("loser", PLAYER), ("head_of(victor)", Maybe(PLAYER)))),
    "{p} rolls {uprising} for revolution": Message("diplomatic_wars.risk:822", "revolution", ("", " rolls ", " for revolution"), (("p", PLAYER), ("uprising", ListOf(Numbers()))), ("play_round", "turn", "revolution")),
    "{p} is free": Message("diplomatic_wars.risk:826", "revolution", ("", " is free"), (("p", PLAYER),), ("play_round", "turn", "revolution")),
    "{p} moves {amount} from {source} to {target}": Message("diplomatic_wars.risk:904", "manoeuvring.move", ("", " moves ", " from ", " to ", ""), (("p", PLAYER), ("amount", Numbers()), ("source", TERRITORY), ("target", TERRITORY)), ("play_round", "turn", "manoeuvring", "manoeuvring.move")),
    "{q} is out of the game": Message("diplomatic_wars.risk:950", "take_stock", ("", " is out of the game"), (("q", PLAYER),)),
}

State.steps = {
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
    "put_out": "put_out",
    "vacate": "vacate",
    "eliminate_by_nobody": "eliminate_by_nobody",
    "check_survivors": "check_survivors",
    "check_victory": "check_victory",
    "declare_victory": "declare_victory",
    "after_choose_capital": "choose_capital",
    "choose_capital": "choose_capital",
    "found": "found",
    "three_powers": "three_powers",
    "negotiate": "negotiate",
    "negotiating": "negotiating",
    "negotiating_offer": "negotiating.offer",
    "negotiating_pass": "negotiating.pass",
    "drafting": "drafting",
    "drafting_cede": "drafting.cede",
    "drafting_give_card": "drafting.give_card",
    "drafting_ask_for_card": "drafting.ask_for_card",
    "drafting_add_pact": "drafting.add_pact",
    "drafting_war_on_player": "drafting.war_on_player",
    "drafting_war_on_land": "drafting.war_on_land",
    "drafting_become_vassal": "drafting.become_vassal",
    "drafting_send": "drafting.send",
    "drafting_withdraw": "drafting.withdraw",
    "tell_terms": "tell_terms",
    "seal": "seal",
    "commanding": "commanding",
    "commanding_demand_land": "commanding.demand_land",
    "commanding_demand_card": "commanding.demand_card",
    "commanding_order_war": "commanding.order_war",
    "commanding_leave_be": "commanding.leave_be",
    "declaring": "declaring",
    "declaring_attack": "declaring.attack",
    "declaring_civil_war": "declaring.civil_war",
    "declaring_surprise": "declaring.surprise",
    "declaring_finish": "declaring.finish",
    "send_units": "send_units",
    "play_card": "play_card",
    "resolve_attacks": "resolve_attacks",
    "end_battle": "end_battle",
    "assault": "assault",
    "offer_fortification": "offer_fortification",
    "unrest": "unrest",
    "sieges": "sieges",
    "subdue": "subdue",
    "revolution": "revolution",
    "manoeuvring": "manoeuvring",
    "manoeuvring_move": "manoeuvring.move",
    "manoeuvring_finish": "manoeuvring.finish",
    "take_stock": "take_stock",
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
    Field("out_at", "out_at", (PLAYER,), Maybe(Numbers(0))),
    Field("decided", "decided", (), BOOL),
    Field("capitals", "capitals", (PLAYER,), SetOf(TERRITORY)),
    Field("marker_holder", "marker_holder", (PLAYER,), Maybe(PLAYER)),
    Field("leader", "leader", (PLAYER,), Maybe(PLAYER)),
    Field("advantaged", "advantaged", (), SetOf(PLAYER)),
    Field("first_player", "first_player", (), PLAYER),
    Field("signed", "signed", (PACT, PLAYER), SetOf(PLAYER)),
    Field("war_on_players", "war_on_players", (PLAYER,), SetOf(PLAYER)),
    Field("war_on_lands", "war_on_lands", (PLAYER,), SetOf(TERRITORY)),
    Field("offers_made", "offers_made", (), Numbers(0)),
    Field("parties", "parties", (), SetOf(PLAYER)),
    Field("offered_lands", "offered_lands", (PLAYER,), SetOf(TERRITORY), seen_by=offered_lands_seen_by),
    Field("offered_cards", "offered_cards", (PLAYER,), SetOf(CARD), seen_by=offered_cards_seen_by),
    Field("cards_asked", "cards_asked", (), Numbers(0), seen_by=cards_asked_seen_by),
    Field("offered_pacts", "offered_pacts", (), SetOf(PACT), seen_by=offered_pacts_seen_by),
    Field("offered_foes", "offered_foes", (PLAYER,), SetOf(PLAYER), seen_by=offered_foes_seen_by),
    Field("offered_targets", "offered_targets", (PLAYER,), SetOf(TERRITORY), seen_by=offered_targets_seen_by),
    Field("offered_vassal", "offered_vassal", (), Maybe(PLAYER), seen_by=offered_vassal_seen_by),
    Field("sent", "sent", (TERRITORY, TERRITORY), Numbers(0)),
    Field("contested", "contested", (), SetOf(TERRITORY)),
    Field("launched_from", "launched_from", (), SetOf(TERRITORY)),
    Field("fortified", "fortified", (), BOOL),
    Field("clock", "clock", (), Numbers(0)),
    Field("subdued_at", "subdued_at", (PLAYER,), Numbers(0)),
    Field("moved_in", "moved_in", (TERRITORY,), Numbers(0)),
    Field("owner index", "owner_index", (PLAYER_OR_NONE,), SetOf(TERRITORY)),
    Field("leader index", "leader_index", (THE_PLAYER_OR_NONE,), SetOf(PLAYER)),
    Field("marker_holder index", "marker_holder_index", (OTHER_PLAYER_OR_NONE,), SetOf(PLAYER)),
)

ASK_CLAIMED = Question(0, "share_out.claimed", "setting_up.risk:27", "share_out_claimed", (PLAYER,), (
    Move("claimed", (
        Stage("claimed", "setting_up.risk:27", TERRITORY, options_for_claimed, options_for_claimed),
    )),
), width=1, prompt=share_out_claimed_prompt)

ASK_GARRISONED = Question(1, "deploy_army.garrisoned", "setting_up.risk:51", "deploy_army_garrisoned", (PLAYER, PLAYER), (
    Move("garrisoned", (
        Stage("garrisoned", "setting_up.risk:51", TERRITORY, options_for_garrisoned, options_for_garrisoned),
    )),
), width=1, prompt=deploy_army_garrisoned_prompt)

ASK_SITE = Question(2, "choose_capital.site", "capital_cities.risk:10", "choose_capital_site", (PLAYER, SetOf(TERRITORY)), (
    Move("site", (
        Stage("site", "capital_cities.risk:10", TERRITORY, options_for_site, options_for_site),
    )),
), width=1, prompt=choose_capital_site_prompt)

ASK_GIVEN = Question(3, "seal.given", "diplomatic_wars.risk:292", "seal_given", (PLAYER, PLAYER), (
    Move("given", (
        Stage("given", "diplomatic_wars.risk:292", CARD, options_for_given, options_for_given),
    )),
), width=1, secret=True, prompt=seal_given_prompt)

ASK_BATTLEFIELD = Question(4, "resolve_attacks.battlefield", "diplomatic_wars.risk:508", "resolve_attacks_battlefield", (PLAYER,), (
    Move("battlefield", (
        Stage("battlefield", "diplomatic_wars.risk:508", TERRITORY, options_for_battlefield, options_for_battlefield),
    )),
), width=1, prompt=resolve_attacks_battlefield_prompt)

ASK_FORTIFIES = Question(5, "offer_fortification.fortifies", "diplomatic_wars.risk:580", "offer_fortification_fortifies", (PLAYER, PLAYER, TERRITORY, PLAYER), (
    Move("fortifies", (
        Stage("fortifies", "diplomatic_wars.risk:580", BOOL, options_for_fortifies, options_for_fortifies),
    )),
), width=1, secret=True, prompt=offer_fortification_fortifies_prompt)

ASK_GATE = Question(6, "sieges.gate", "diplomatic_wars.risk:792", "sieges_gate", (PLAYER, PLAYER, TERRITORY, SetOf(TERRITORY)), (
    Move("gate", (
        Stage("gate", "diplomatic_wars.risk:792", TERRITORY, options_for_gate, options_for_gate),
    )),
), width=1, prompt=sieges_gate_prompt)

ASK_ENTERING = Question(7, "sieges.entering", "diplomatic_wars.risk:793", "sieges_entering", (PLAYER, TERRITORY), (
    Move("entering", (
        Stage("entering", "diplomatic_wars.risk:793", Numbers(), options_for_entering, options_for_entering),
    )),
), width=1, prompt=sieges_entering_prompt)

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

NEGOTIATING_MOVE = Question(9, "negotiating", "diplomatic_wars.risk:196", "negotiating", (PLAYER,), (
    Move("offer", (
        Stage("partner", "diplomatic_wars.risk:200", PLAYER, legal_partner_to_offer, offer_options_for_partner),
    ), (
        Guard("free", "diplomatic_wars.risk:201", 1, negotiating_offer_free_refusal),
        Guard("patience", "diplomatic_wars.risk:202", 0, negotiating_offer_patience_refusal),
    )),
    Move("pass", (
    )),
), width=2, actions=legal_actions_in_negotiating)

ASK_ACCEPTED = Question(10, "drafting.send.accepted", "diplomatic_wars.risk:261", "drafting_send_accepted", (PLAYER, PLAYER), (
    Move("accepted", (
        Stage("accepted", "diplomatic_wars.risk:261", BOOL, options_for_accepted, options_for_accepted),
    )),
), width=1, prompt=drafting_send_accepted_prompt)

DRAFTING_MOVE = Question(11, "drafting", "diplomatic_wars.risk:226", "drafting", (PLAYER, PLAYER), (
    Move("cede", (
        Stage("giver", "diplomatic_wars.risk:229", PLAYER, legal_giver_to_cede, cede_options_for_giver),
        Stage("land", "diplomatic_wars.risk:229", TERRITORY, legal_land_to_cede, cede_options_for_land),
    ), (
        Guard("no_capital", "diplomatic_wars.risk:230", 2, drafting_cede_no_capital_refusal),
    )),
    Move("give_card", (
        Stage("card", "diplomatic_wars.risk:233", CARD, give_card_options_for_card, give_card_options_for_card),
    )),
    Move("ask_for_card", (
    ), (
        Guard("has_card", "diplomatic_wars.risk:238", 0, drafting_ask_for_card_has_card_refusal),
    )),
    Move("add_pact", (
        Stage("pact", "diplomatic_wars.risk:241", PACT, add_pact_options_for_pact, add_pact_options_for_pact),
    )),
    Move("war_on_player", (
        Stage("giver", "diplomatic_wars.risk:244", PLAYER, legal_giver_to_war_on_player, war_on_player_options_for_giver),
        Stage("foe", "diplomatic_wars.risk:244", PLAYER, war_on_player_options_for_foe, war_on_player_options_for_foe),
    )),
    Move("war_on_land", (
        Stage("giver", "diplomatic_wars.risk:247", PLAYER, legal_giver_to_war_on_land, war_on_land_options_for_giver),
        Stage("land", "diplomatic_wars.risk:247", TERRITORY, war_on_land_options_for_land, war_on_land_options_for_land),
    )),
    Move("become_vassal", (
        Stage("giver", "diplomatic_wars.risk:252", PLAYER, become_vassal_options_for_giver, become_vassal_options_for_giver),
    ), (
        Guard("one_vassal", "diplomatic_wars.risk:253", 0, drafting_become_vassal_one_vassal_refusal),
    )),
    Move("send", (
    ), (
        Guard("coherent", "diplomatic_wars.risk:258", 0, drafting_send_coherent_refusal),
    )),
    Move("withdraw", (
    )),
), width=3, actions=legal_actions_in_drafting)

ASK_TRIBUTE_LAND = Question(12, "commanding.demand_land.tribute_land", "diplomatic_wars.risk:315", "commanding_demand_land_tribute_land", (PLAYER, PLAYER, PLAYER), (
    Move("tribute_land", (
        Stage("tribute_land", "diplomatic_wars.risk:315", TERRITORY, options_for_tribute_land, options_for_tribute_land),
    )),
), width=1, prompt=commanding_demand_land_tribute_land_prompt)

ASK_TRIBUTE_CARD = Question(13, "commanding.demand_card.tribute_card", "diplomatic_wars.risk:323", "commanding_demand_card_tribute_card", (PLAYER, PLAYER, PLAYER), (
    Move("tribute_card", (
        Stage("tribute_card", "diplomatic_wars.risk:323", CARD, options_for_tribute_card, options_for_tribute_card),
    )),
), width=1, secret=True, prompt=commanding_demand_card_tribute_card_prompt)

COMMANDING_MOVE = Question(14, "commanding", "diplomatic_wars.risk:313", "commanding", (PLAYER, PLAYER), (
    Move("demand_land", (
    )),
    Move("demand_card", (
    ), (
        Guard("has_card", "diplomatic_wars.risk:322", 0, commanding_demand_card_has_card_refusal),
    )),
    Move("order_war", (
        Stage("foe", "diplomatic_wars.risk:328", PLAYER, legal_foe_to_order_war, order_war_options_for_foe),
    ), (
        Guard("no_truce", "diplomatic_wars.risk:329", 1, commanding_order_war_no_truce_refusal),
        Guard("adjacent", "diplomatic_wars.risk:330", 1, commanding_order_war_adjacent_refusal),
    )),
    Move("leave_be", (
    )),
), width=2, actions=legal_actions_in_commanding)

DECLARING_MOVE = Question(15, "declaring", "diplomatic_wars.risk:454", "declaring", (PLAYER,), (
    Move("attack", (
        Stage("source", "diplomatic_wars.risk:459", TERRITORY, declaring_attack_source_options, declaring_attack_source_domain),
        Stage("target", "diplomatic_wars.risk:459", TERRITORY, declaring_attack_target_options, declaring_attack_target_domain),
        Stage("amount", "diplomatic_wars.risk:459", Numbers(), declaring_attack_amount_options, declaring_attack_amount_domain),
    ), (
        Guard("hostile", "diplomatic_wars.risk:460", 2, declaring_attack_hostile_refusal),
        Guard("duty_first", "diplomatic_wars.risk:461", 2, declaring_attack_duty_first_refusal),
    )),
    Move("civil_war", (
        Stage("target", "diplomatic_wars.risk:466", TERRITORY, legal_target_to_civil_war, civil_war_options_for_target),
    ), (
        Guard("instead", "diplomatic_wars.risk:467", 0, declaring_civil_war_instead_refusal),
        Guard("duty_first", "diplomatic_wars.risk:468", 0, declaring_civil_war_duty_first_refusal),
        Guard("no_truce", "diplomatic_wars.risk:469", 1, declaring_civil_war_no_truce_refusal),
        Guard("no_capital", "diplomatic_wars.risk:470", 1, declaring_civil_war_no_capital_refusal),
    )),
    Move("surprise", (
        Stage("target", "diplomatic_wars.risk:478", TERRITORY, declaring_surprise_target_options, declaring_surprise_target_domain),
        Stage("source", "diplomatic_wars.risk:478", TERRITORY, declaring_surprise_source_options, declaring_surprise_source_domain),
        Stage("amount", "diplomatic_wars.risk:478", Numbers(), declaring_surprise_amount_options, declaring_surprise_amount_domain),
    ), (
        Guard("instead", "diplomatic_wars.risk:479", 0, declaring_surprise_instead_refusal),
        Guard("hostile", "diplomatic_wars.risk:480", 1, declaring_surprise_hostile_refusal),
        Guard("duty_first", "diplomatic_wars.risk:481", 1, declaring_surprise_duty_first_refusal),
    )),
    Move("finish", (
    ), (
        Guard("duty_first", "diplomatic_wars.risk:488", 0, declaring_finish_duty_first_refusal),
    )),
), width=4, actions=declaring_options)

MANOEUVRING_MOVE = Question(16, "manoeuvring", "diplomatic_wars.risk:893", "manoeuvring", (PLAYER,), (
    Move("move", (
        Stage("source", "diplomatic_wars.risk:898", TERRITORY, manoeuvring_move_source_options, manoeuvring_move_source_domain),
        Stage("target", "diplomatic_wars.risk:898", TERRITORY, manoeuvring_move_target_options, manoeuvring_move_target_domain),
        Stage("amount", "diplomatic_wars.risk:898", Numbers(), manoeuvring_move_amount_options, manoeuvring_move_amount_domain),
    ), (
        Guard("garrison", "diplomatic_wars.risk:899", 3, manoeuvring_move_garrison_refusal),
        Guard("fresh", "diplomatic_wars.risk:900", 3, manoeuvring_move_fresh_refusal),
    )),
    Move("finish", (
    )),
), width=4, actions=manoeuvring_options)


RULES = Rules(
    title="Diplomatic Wars",
    changes=(),
    player_counts=(2, 3, 4, 5, 6),
    player=PLAYER,
    seat_count=6,
    state=State,
    layout=FIELDS,
    fields=FIELDS[8:42],
    outcome=FIELDS[5:42],
    measured=FIELDS[45:],
    public=(
        PublicRule("symbol", (CARD,), Maybe(SYMBOL), symbol),
        PublicRule("deck_size", (), Numbers(), deck_size),
        PublicRule("hand_size", (PLAYER,), Numbers(), hand_size),
    ),
    phases=("reinforcing", "negotiating", "drafting", "commanding", "declaring", "manoeuvring"),
    questions=(
        ASK_CLAIMED, ASK_GARRISONED, ASK_SITE, ASK_GIVEN, ASK_BATTLEFIELD, ASK_FORTIFIES,
        ASK_GATE, ASK_ENTERING, REINFORCING_MOVE, NEGOTIATING_MOVE, ASK_ACCEPTED, DRAFTING_MOVE,
        ASK_TRIBUTE_LAND, ASK_TRIBUTE_CARD, COMMANDING_MOVE, DECLARING_MOVE, MANOEUVRING_MOVE,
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
    edition = Edition("518a38dfefaf0225", (
        "QlpoOTFBWSZTWX6G9LkAw3V/gGVEAgB5////v///rv////5gf5477vvN8PbO2gSgX2vt9j72T1qXzmwA06GgOgAOgKH3YoFenuzQFt0AGmqo"
        "DQy9a+6fffb7rtNZbQ6UaAC7bMAH0YAAB9g9cDQKT4w+2ABtgrWgAGhkoAAAAAAPe8vOfNdh7plUNyG62bqd75PQBewy0+gddYse5y777ifW"
        "9KeDu45dlKpsztu0trHZw7UZmu1xRTHbrnM1PeiqD6NNPTr76fHr27y+46++29y7zdfb05yu8d2zG607d2ru3VpuDHc+33331Wy2E1NSpazb"
        "VmKvOkS3R2sySnXd3r3b2dXLChXRuy7muSyi7c5uxyQ6mE8PX0LPp0H3b7uOzZ3cnjvsH1zdunz6NsbWHzXd2DQssmV7yu16t8A00CAgITQm"
        "IEyNBGgUZNogAAANDQCU0AiKCSp6epGhoaPKbUNAADQAAAAACQSIQSZTNKmTekyMoj09TSGAh6hkAAGJgnqAk0kQghCaPSaSn6p+ih6R6nkm"
        "9SPRAAAAAaAAhSQpqeJNMmpmQjTVP0mp5EemknpqepkaNPU0aaB6j1PSGjyghSRNNEBNT0SejKk9qj9NKeygj0RkAAAAAAdgKAKH/Z+H7sRE"
        "R/3VAIBQClP959vvf2fT7fRcH/XmfT8EN/3dp+3p/x5GBqH705VMSQUU0C3er/E5/85C+w+z7M/n9vt3/x7uXbv9ttX7fyF3+H4f1/gfus+f"
        "0Ps5zPc+2LVDTgP7OJqFhoaOmMhpa/6WqPbHia9PruXxmvpmmtHE6569YD+5lBZPRqFgrQA7wT4EWPbUAkJ7SiDcifD2tz8/HJb3n9cEWL/6"
        "aKqwa3gtL5hlwqEy0MfCTCKXUBRgWT9OsQ+r8MNd3n4Vt6B9EKfIh5wzrHpD3xsQHlGy+SkAXWvj6e309/vVu5Z/P9xeRSWVqCP34rP8Lhbv"
        "Wyvi67fHio8nHyMIvlX5fcdb4X25i3XFztquRqWbkzmWVDCUvM0LNS4rUHMqch4nki8fj85sP2+rnIKnuu/aqKdPuqN4uFDzQvOr9CuuYrvY"
        "qnl8p372+3v7MPsrX3VcR5Cr4z4zj+CzM7c9zwN5fc99LopKAoNpT0nJ0+xm3vH0cAOZ62VBJQIpJA7+AdudenUc89u1W8Oy0WzVsR3utefn"
        "lyu7fJzMjYHqdnCHeOVzORvMer3FBwja3zbleKFDmvy4e8rss9DxMxN5ERXydeXeeyyjvsayHPYeOkPmI7Ibb5QHn6fVa13dX4PG/SNLb9LN"
        "hcUwR0Oa0hxEsYWVs2aPlsXxE85OQ8I7mT2++LivB+Xx3HJRvnMJts3aId2jBpWzErSlFrNFNnYh2e8iM5XOLA9IlGGxCoSADyoHj0QOEjqV"
        "UKoGnONsLvtSSGG0buy80V2IWq0L35fE4idK7oSE688f2wj8hSQWs19N+W4zRtt5bgXYVLs9zy8iHaGL1ZK8vWgh5h2y1nqpetxa4oZNRIVb"
        "9QaaAEoSBuqDoOFKEecb3yuG2fXVw80VabcFq8Q7M5mCtSW3LtcGs1EePNZT9fdSfiMirm35MTE8L7Xdg46vt3ULeyqi6p54yzMW8K5W7tSp"
        "5vX5XJcUwpm+RN6KDSWFIRrEY0J1VSE3IXs1qUsbnVzG0rlY+t2d+cicVqM2Ix8zHNi4Nc2oyjFW1GrOLY2Pq8ioK7MpI3e7iI2S9Rd9XIfa"
        "5x0vy+c3l772fM7kqipZKHqojlPL+RkDrlZd0TfuVDPyHm+vRy7158k5XIy+rL3vTptcx3vwulJPlx3R+YoXnm3L8iZkhLY7sXS7NWpmmhWY"
        "8PVT1EzmdouOpXyHdlK2J3f62c7x1sHkdvgS1b2j3hj/58urP8fuYtRhDAWlAzBSgLgdPrYOC20TRsosN2VD6e6Y02ajiX3tY+E0BD5pAVJ/"
        "GEWuJmFLwLSXaP6r9ngyv9WErlcRvt1cOnzZd3hMzIqfTZMwNNZU/64d8/srz2SznxsGJoj0+OqV08JU7wHerNSfykwQmYqamEQHURQj698f"
        "5etRiIpsTt9Vt0wy7Q8SUM0DBNBNRMNO1RkRES2zLctgcIQ7rhba/uoYkxBjBayp+xq9UOVS2NlTABzMXBArLbiGYWBZnWYPvb5tJtUPta/a"
        "/hETTNB9Z37hhrbBTPtAjB6yGz9r4s0MheCFx/eBRHowTaAIAxpr7ofNGbwO6AfzBo4+3k0IxO/HIwP2NQ6NqQO2QfBxaIJbPt15EOkX9dqx"
        "T1+Hr64dd+8ahKddetQhtBGG3j2bQ5oadkdExRru0g1XDTQRpuu2KvGW/jtu/TtDUvj4jJE7t+DBjT30cSLwyfvUb+HmhmbfoKCTO2fA/w9d"
        "hdEEJSRIFj533nZ+NiUOkgSkigMP5uOHO0hGJ461vblPQT0Rz4U2x2Lw+uOM6wPAml48pJRlaSiYAXrgnlE5trWjRY1L3ppYV9L5MW2hrjhi"
        "ZAMN85rSoiCuSdR/Yelr669SCPkWfDPy1RnhqPWoasMsDHqWrWrh7mgiEOXSF9X1+A7xebNcXvTCtWsSursK2pWsIDEO/t7vdFYE0SursKZI"
        "WqGVgjCvWyjy2HiHrHBLux/Ghfi8/D2jPS4hZ8k6J8ucaYwm4guogVoJPKUOnraQfL0T24QoTErmPHJiejtXG84kvGE9fyeDvnRRp2973R5D"
        "huDjH+XzMeNskkAgjnx0jPBBuQ3uLSs9caXeGua3dgWKQpgUfCB/0EzAUZgYb2F+0VuvGj9ib3ZXzerPswjWssNNUHa+JtXiIeGGjNXqMMdT"
        "RFK1ANRVJ2K0PM3I0U2YaMythC1uLOzyqqWXgtrURmqiCruKJUibf+q0BXy+OczFtcKEx3l6vlsElHIR6MrbaZikvor84lZGJGUFNOZihht2"
        "CXyThVkqng52SdISSC291Q8ZV6Ckvi5kIMBBzMpB251240qO/7tPMAVhp0GjAKQPr+E0f74sB+DfX8an7flWdNzQ0ejI7UWmOxCFhWb3+XlE"
        "iyW60fWKwHlB0IUsMEU22FwZFygqH1Vh0gKGlF0IApJHvosiNizHcW1u5fF7Vck9EThzlfb2x+oQShJivjtn1Z9wu6HLB/bTHn4VeQikfJXF"
        "vt2d/TwAcZt6urYaasUb199H89sw6N/a8h6mlnvWPo8oXUa/N3PXZZ61i0xI+l1OBXfn0QRUQFkRVUcT50Zr7KJ9m+4TE/rRmVJ2r9lls5FR"
        "SKsVVEjrzruzMsdyoJBgEKQs0fkdVf8AByszcFfMrUjyIsQRX8P7qOYvoPo+wneE7dJQstj9+5AqR0hbL+bbHjhTXDAivRgy8RSB6nTR6iRc"
        "adX5ZXlsgjd2aswnhdWFq1bBfZaPrbIsqxCASebma7XapKI/JkRJrhiE4BDmiyy0Vml3IL9YYG8Vy2XYd9tM0sAFummjs74AuogR/Zv0EDeH"
        "Lz4kBtLlCRvheCwry8Umi5ayDngO1FFKKbCsOKQmO6ukGDA5i9VSDRU6bkPsASCDaI2+30/b9W/H8D+EH8ZVX/Ifq7m0Kau6mLQ80HIG327N"
        "v15TwHkXdwwbugDnuVT8kIQD4kfIgUNwAa/b9jC2VEoRQAOgoFOSXOfSPbxpeiPEi8hxNRGpg05+XIKoahZLAkwUQNq1PU7fg56HJ9herwzc"
        "duOna1j76iV0OTcPz+fv87KLlR8yULaLsBUiEhmQK4qGr+Rnd564Cjd042BQm6hCyCSPrNNCPqI6fUx3MWC075XRR4S+Cha1mv4aMKbbilOs"
        "yoNEh1O2kKaCDo3UBQ8N3nH2KVnbIUBg1d2Ec0keB2EtXZr37h478C1V7V8RxYTbX+P5P2zUa7RuRZhBZfC/8F/Svky63Li0JAOsBZt4uNYo"
        "GIWhHulXEQqlSCVXs9WuJGwG2c3dDeR257KD18rell0UopRcEQ6eQEC2vfYIHkbHr0VycM1ylCBHCpDAORggByfcqvIrr2s00BJyqFdgYCM7"
        "c8M/QKHGbAcPUMvQR5cbaCJutqar1wMH/89hdZYi8sNSFU72M6D9KOSbdk0UmvAxKAgWGeqaV/Z1m8KVgdy6Rau7pWVGPnE1VXqdahQVIJ/W"
        "/2+o+6ihn+bK/Rgxl1WG7EVZdNQCg3Dv1ddfvVvAx9OPKVGBu1CT4NojQPbxUH0mNxas4OAocOoYsUScenV7qrzmHBpIllqowh2Q5JMtn1V8"
        "AKgJJn5mwPxdpt3+OjDdZn3iiDitostYUJt6Byap4kAXPmCKHy5DrL4z7vxeomo95cF19mUY/TWr4xxPlis0YLY6jzYNyYIAPw8IbynT1vFT"
        "T20UC85L5oJUnwpRw/qDk6Of5bNW8/HTRhcz6Qsui9gNLXfDcCxaBFRDDHudkCbJxToQegX63DcvWwphiDkRf14r2PC7NnrDdQ5Ud9FHb6at"
        "c4noDwFRMkinEaIFIJH4cxEPI7N98fO8VfiqZTZCX1AhDDn8vneDRzk7sbQ0n1TWY9/kcP3jaUOesMt3uRVagiU6igWsiaED8XgfP+zKDv5i"
        "dRm6gHGvNfr9vhBcKCpkoGNCBQZwql0wno7Fthw/uxaRRfig8Pko816/nPfNm+qiww72dj6Bl0+EBz1FZDax9HfSXDlUX75kaJrWruTWo4R1"
        "UB6dYBHzVFFpGn1QR8X0/SiYYpojuYZHXdT+CcPAw5Qta9vlD+DW2eGHnmJrdWY9euLejaMix0MtL6Z4052CUQc2FLVMlfcbE1QUBxXwAbSw"
        "vQMVsgsRV/P/4LJrEcA+Gf/dMEdSg21kbHtAefff60bmqhlI7D7K2wUM+Gwp0Z1mzcEQQTNPfNJDyGWj+NZ+M0FNkdPhN72dicMcqvD1rLla"
        "3SBHpw1BSPqHZWKLqaOrOoYA7up3jXkUG9BSxu9xIXeWTeoqYGmcNhVqUMKMwsQobUOyKaUquJzKOHvNgGGJwSPphkcUUe58rYwgj1CgOCxn"
        "UqlLA3ZRH58v6fgSIYXGjhQxY6liWvsSWXi5UN13cUoIKIRrRiboLndbCigieEwjzfQsNjzjUaJgQNtJCjtwPhXrVKlrsODWsPuV7ZnpOryB"
        "bCbgGzVhcA9sj7Q5a6wxstIcqvz8vYPdi0xhdlytLPy6O6h1t2DWTc+BRd+AIHJA5vqvI6RBPuEKoliCrPAEq+16IS3LlGanqfyWDJ1N4HaI"
        "Y9m5m8jULcNjopAJKXtIQoa6Umg2mlxC9NW3KJnOCw5CkJjil6ANTTSogG6DZlBjCnwH5J8U9OfGLX7W6erTuIlOHn2Cd0nbmzppdSJBxNr2"
        "fR6j7bmE2Op7bcPZkpBkqu5NVikVWB3V9gts3QUCafjm2/JoRvXp8aBAnGte1l0grACp1jmu9KQQ6fs07TQXkA0fFmIJeIU1141vLxkDWsv0"
        "4zXtR5U8CLFFUdZ4+3UcDxD6RDx9piIqHKsruWeZHiPCj2pXrq+Grag/LUDexLlufVQOQUcmVCyVV189FUgQkZ1uHgTRBQaSwsQkwC2vaw7s"
        "+9EcA2Jh/CwuUqzjRj9s0paju8xZzOsuSCbzfMdZiNFqiL+KKTmM2EjlXO+wosuyLA/R/5RkbrUhimKfg22GbE1btlCJDUlR9tkFrGRAaWOc"
        "FmMGGV0JI28hLDSpsQjnryuBRRQiVo/YEEMR7pcTLA5GniJvJQkoXbn32L0eIMYCbTc+A+3pFgrYm8MMO2jDQHpoO4LBtpcKtJi8x/dueDp6"
        "Iex9ub2KAaG6gV2swuiajTFAhKYoFShQQ1MrMCNUeUTjx39w+dm8xCYjz5KkquQOOZf54XnxYJJ7w/DDG3Lq5yCsy5e5CgtKqqMIMkNBDgsr"
        "h4RVd87wrVK/j/FEP8iqAAkmYhRnfpxzt2luYrZ52HYQEDGpFET4U41nLVD00Fjl29dl9ERE8FhggelUwgga9fHw8TvxSqkkW6g3ntQeSxuH"
        "6unLZx518GXmcQ11yN/PFyAdARMLfg08OyDifv0669BbK+g1o27X6dvoONlVyPcHF2CdBXrTdoDEFDTopT3kVEAChSr+TUv13s6jgDxREHZh"
        "6RayrlQxS566caTWV1a3HgzeKnhbgWpvuMS0FCRSKJacNT7grttX9XHXTO1XhNwXIIHSjEAogYoJmW6DjqZFtB8W/dviB5pkOsjTTwjYZjrN"
        "J1bNY8pGiHgqcwGk+thY3r3ao+1ll3XHHfyJxUCwCgKR71VCRxSMWUrJPJHotJG2A2tsbQTYINeBgetPXrMo7lCw3U8Mmmbe2UwcmB/DT1d9"
        "ANigAQYOvMa+Gn7ylRgFN9lDeOgZG1VYclW4P3iylVX+HO/i4bfEewjWX/H5FDrhOlF1uu95ThCb4hO1J1VSPCqK5rXrWlIk8dVqBhUUnkE1"
        "UjZmrGpDAsTJJq6opqiMPz2a2wnHaoT1CN/bePq4M7zhkNJ+jF8TE1tiiwzrx80xixVBcBWEh1rYq1ZLa1EYosGPdbA1R9b8layO5t/rzmiN"
        "Hz3z0iknrz5eKwHFrSfKYM6UYZcLMs2LO9KTL4uIwi28TV1BBKhVdhRlsD1xMdjcAvmKLYXWZMasoG+4YQd4UZUFL/vGm1ecitpMsynZcstZ"
        "WQq7FlhEAlgzmS3wNDutfkAu5HQC4sQPF1rYMQ0Kip7bYpQaPPQqrpXw82R+Vii3HO27/MaBAOAxChQqD3IBjd9DttCNfalCDHchSdzVVrQO"
        "CKjPSmlHIwifItVXRRpVRqywh5F9flYmUmGCdQamrKrKd24pG2vAefhuTP0vjF7WeWYyEclGWHP0Xppepxy6+Q26mR899HQcyqEsVCrZ6O7n"
        "RlYPrUKMCWhWhWHieLw4MY2UOxbfLHlVxgbWZGJDG7vkKA1NRivRoD9lUs/LL7WnJ9ho7qzTZVmXRMggSCKHaK3rCbB9281lhgR1YQJ8wABf"
        "OszkLFRuzju7A7t7Gqbr2iZdn6kri9aP2D4B0Z2tFv6E7Vz4Dyftou4ZBG/xahiaSWv8x4j4BGAP0K3sSsg4aLWcs/Rk7za60YC8O5yRJQMe"
        "BQdg8Vn0NehYtNLhmC4Rl8zDN51D+O1gOunTR/Fhagcpzbq+D1uXZxlb9F1ymaCxaoD050snkafjHLJvF+1T69fOMPrjn5+viHMajUg9Arbg"
        "Gc7WfBJArbrhcLQz2BEKsRW0jaQuV26c/QcXLgDqx4QB9Hbgen7v0Jc8x/WCf5ILH3eIHAHfcEc9nSSVHr6964+JhX7riDkBNpOANAco0APQ"
        "lFV/iYlFUhAUQIVioXo6w/1yOlHh6n1eBYEoq/VqSjKpvxwHrz6nw9uF3tt4gTcqX99I5DU/Je2Ka5D6BF9j7/Aqmq+Bb21IoBdcHUJpxlmO"
        "EhWZBAS4wIKbGYaRMhPOusJtKXZi3VmkMPUw6CYrDoGBiYQ5FZ9cTVw7l6UhVy0roo0a9AdhDBWZtF01L5Wt8a8+Y4eN9558w6XHKhAY92PG"
        "51EA3+UoOWCcFsaLuSHc8FMkwz4cZnSg0d0ClABD0P8uZReju5J+MPwYeBqHFMF/GQ3POlyCpmVZY+fXZdG0+/p4z2Zr65bGCLZXjXZDoMZ0"
        "sHimUJPokfdPRRN3FDqjRH1+PmGt3un0ZPsSiJ+/PWroigU8dlI4/J7fxDuJbEvOk6HGJxmLAXyELIZypgOXIak6PejWnKajO0Q3VLLjtZ1P"
        "8ojGrHxyCF8VGHCL3pEYThS3O20SB2Gbafd61bltgMYMqHp3DUozujn4daTG2HntS95Bt4TkuG9ZhFNN1nNbd8gXBtRbvR83A8DoPfj5myJF"
        "SooMUhkzHSr91AIXnxOjeQ5s1TNFJHAKhmvEzcfrcG35hOYtsKQsBOeMVYa1F+pSWLGn86s5QwqCPtfOpHOrMN8KLxChvsz/SMsJa4oCpClD"
        "3FK8r/Qo6FsDoeUGPFdhrr/fK79DtJeyPyzBwJu/QixUfebjjRYDGzC5AcFNS1N78wrmFBEeH6RJBH6LBr20KWuN9Y8CORuAumpHZ1dV6tn5"
        "nbeRa6TyehT09UkfxslYfeMEefikkWKdRqzJWAzEgLkLwJuwnTgcK48YwGOFeaYHMiaatmVhtuMRGKS/iZPfYZsTk2XDAdoqnRAHtKqPlLWu"
        "ZcRjH2szPLtDphyeLdaVXwtuBU+glSAVZjS9lrSd+wXpC2OljCX7juqsqi2S7jIrOIp/Jq/xiTi85FtG5hyg8T0IySLjpuwnpWgvEOP5xaL9"
        "lakCgLqrFVJZmNnhMdKJvTpfq1/GVc5aLVysrhc3PfMpj1nwyHvrna1ZGx/mbjlDn4LQcPDODijeCrMBZE7RVaKDsbUqGFrAlejMhae/h7mt"
        "pcSrAm2YLOGvR+tVf+o+6KRZVC5DVvDN8iwNsMeFY+RtKqNVJs7lwWy0ZhZlN45MB1JMrfn2j0pai3ir2Z1JC+q7m1++7UG0rg9FZdFBHsWZ"
        "NNqNC64Xv0q3sFFe4sdF67jm2+8ox8Yx80QIBynr6eXm6uenjXv3P4VdgWACuAFADHbvv2IHw9Aw7qwwwYkI5UELRUZH34FEjTd3xQdmYFtv"
        "51HQl/gwe2YsLlLnD2jKbBVUkIchxFQ1HzlcLEPgayucgLOlSwgjAcYyuPidMxWpvjI1IpgffSnZK5FCL23e8VpsuqvGzhmz8BgPubYodyyz"
        "XuU1VQ20J7yGDp6qokSsyTIJMR4sJNagFr8W9SHuMrKwg1vs/X51oN9+rGD3e3V4OqBxpIK5xsgohHE/6eXzKdCeL1zvm99y5SYLYNbhXSoJ"
        "QH21wYQiX+djGpGEsNhplUEGrT7U2tTY1T75VnF1d9GZtEIw9EFpEq6d3Ql8Dy0Jr5uLvzdws9dnZI4b64rghJMoNdIivtHUdSJImdRy2yC4"
        "+OVSTHwn8VQpdl2bdpkXLYBHZA8g5IuJOGyRDi/3a/MCyPJC+1FeR1cO4lhdWd74li8rz978yItOLs8XWs61f3gwK+FGFKQ1lV2Ds8HkeryV"
        "UxtcHSGlwv1OfisifXHucR31+edu+9PIA0TS6SDJEEceLTQzPYse62FKDDAVDIFXvoKILDvzrR6yvfIaMs14MDAzVCo7pSokra1fO4zk2OL1"
        "rAuoXrDF1ramg6TtU/EggeQXxUaWoFk0dUU5TfZndcv9PR9t60fmzwyh+5hlBMtRirDMLq5knjzr5Tn3F6PcHDXAgFfaASCsGSF0ir0Rqnq4"
        "9QwUVsu1XNIFkaigTkujiq9FDyhSyq3c0KK4pceE4IhDUXtAPlaelIDaQjMBQ9+yjZ1lRPDM2lyJlT4UdHTBSUPDuc+h887Ph1U+lhyId31u"
        "1twGIHRgCAkogJCaoEB4+HGa8K0q3wXwLpkx3qLm0SencDw5BS9YKJOHuPZgx6cDPMVzQUUUekKt2H9P27cWpUDzPs6vsc4dDXPVEO+B3+5O"
        "jeKKSQXHwHg/wUSKfcMN3LRlyaOYRJBEkKrdOOPLW83q/TwRY5BdZmIWmFNUXBONJyNRBfIinSmnRx+Q2bpDw9M71hPLfLkcWRUjnB75I5An"
        "sjMSFpwyhQ1D3kcrMMo40mwcZOXnDli5TWTwpq4XpnMmquaH3lZSy3e+Rhy7iaNdnvSx5yhQ4I2BS83KKFQnDkYQrMogeDLFAS5rO28LwUU0"
        "69IVZy3RvLFhQ5ypKM4ya8etL4uXfBO1m8eXiARBx94SbL0sLbR3onkouIfhyoNhJr5RvBbFlHH1y9Mk5w3Tbcjhe7wnKS5HHCOLYcKwxzHv"
        "kmXnJDXWj1QQPZw5HCuPydyjWW6DkljwhIyEoZ3LJAs1rmxzVaFJROGMrbTTcMKNLNV4RqOEDVWFu2kQIRyt4bNkm5cvQ5pRmia3idqqcom1"
        "Zj4QO1Du78RwedIuVfN4PnK4sV4oSeoEjgjaHeouk1PU46wcisSu3Rs09wbMElGECfMaafCnT1Ok7VmPzi0g18OEpucKpOkrh+c2VzeNZRBs"
        "CvidPFbg5fOc5zkSogt3K5Vcvgp2nHJWwJTL4ni4KejcylVcyBGCeYw5hs7RxVJpJ/J+0fn3+Hh3/agn5YAP7IH/7AGo/2/261v/b+zX5/m/"
        "L6T4h93jvz8Sfo60Uv16szg4BqaB/uK/T8/uvWq0ouHUF5+kfi4aFwur7w4KYxuifL6InwP1IBJI96FIA5pa3OhyH4I6uHEOx61rQ0JajSjr"
        "Rn4gS9FjsrPR/syt0NWmApyKgw0zFmZYxKl3kNJgaLLPUrVoBiDF/CZF6YZ1pZlVZkLvlTL7OsvVhpAvXStYWlhRyPMs77zRht8Xfr6dHjcw"
        "xDGx/vOIapsUfDPAMoR/WE9yAdvqfFSPsT+H4D3D7LPlRRV6RSqdEOOUoedJirt5ynt1LyjYeP1y285ptqnxzXOGzjk1clqIuIiXnlcnjm1w"
        "dHHly613iOTZmkvk9OoYqN2WGb93vSrvnV+4HEMnujWQjs6cgpPBfs2z3E++RCxXwflbhsjl5yiyy8eSyslcrMMbVKaSrzZOblk3WaZMNVw2"
        "jxHDmNcrTigxaOygfkGGXWYdYkt7IbkvJBLC8VwyW864yl1q4kG8SspopxyJbSEOWBGNSFY+Dk5wyKdgq9FqlBBekjNQ1O1QOmHT2YYRohJh"
        "sazHfES5bcaCdcZsWM448pZHKqLlkinyMcy7QNjFTuWTbAX0BuZSuWYhMzRDjeu43qSPMzz2fV5EeU6dyKesn3y+F7ukZwmMrVY9Xj8Z+Vyy"
        "roOdZi5hQf2fUnP1IQvk0AVh3a2zENIxnbuee/J3w8HayJ6vKbEnwcoHPguJ1vktzKZPCZzhNCDnCsJzeF3x+TJznWb+WmY1uEg/kQbSnOiI"
        "HL3W9/5VuJKEICg40hNoIwPwGEChArTYVkYhsiqiEpx0c9Xo8chyAuSUoQQRawREZW+vk0D5fBTtrTy7nWzLLt446hxBraMFpZSl8cbaoeut"
        "8FlKxGNvHHal5HBdvLBQTOTToZ82pTs7uwaF7LkHC4i6QIQIUp0CiOGWS8bzo9mLfSOsQ7uJgSATuO/KHOHZaW7Pgs1lrgOISZk6swaCrRs0"
        "KdRVrNGSITDphNBZD5siRBfRT2Os5WnPGZDHiTgwWsN+2HrQQMw+kBkwUPDWAPyLNIx5Z49fOvbH2z236YD6Wem91cXiwfVdvUXyCr5pyLip"
        "W6ZMPUPfHrmvDs5nLk5CJzi5Jit1E0aXBNU4Ky11mm1EB9oGOfDnvXn3x9klam8O2XxvOric9xbd1WPvhpwgya0HLl4MFb0blSSU1DlzdxOw"
        "Xht1bZeZHLiTbu+Tj85rzqwrod42uhA5Yk21MMopbnab61MI+0OIQyaM7Y7nSDpwqOtwbiZIBMhlylg65zeD14dwvac5GV1pZMmQmQJMkIS7"
        "Dd47nWzgsrnG8lxJIEmTCEjt2OhzzfDl+HhF4emoQ8aFPzoeISZkmSBN5kTCp5HKyeniOcC2QkwkCEjdTHFohtxyfOx0rh0EhJIF2tzxdmDf"
        "OM3GQgSYELhcslRz3O3a2diOocxUy+BGM0zGc7b3Z7du5unHfvO8YIogosEURUxy9c9au4AvewfSD6E6Eyv5vjLkc4XVFeuCiPD4w281Sr47"
        "8qpjDVwTvxLlOqmVqdHLXKSOsD24zBiPrswAiWjeZyuXbkmOd2SbinEyaiTxZzGe7ZqXDTjQGCks46uJKIITj2ozRaKRFa0XUgis5FkX8t4J"
        "JkJkIiiCHZLs67cHJ4Nb4k5jE9mA2xFkCTE+cHEF9FJ62V77McYoYTLqdmZBUxrk5MOI6ly8cJDEzBFMxo6EmM0Hi32/elZvRuiTIQkNklTR"
        "iqkmxvI5BN74DpRisSIsig8ho6ODv3zrDRIEIEwITCPU4MmIbpXTnV6VmphCEAuIdmUWaLUomTQ9Ovj7aYSZISbYl2aZZkgEhgRMV57QzEye"
        "1vFGUVHk3CU34LqyMlOjj7j0QnNrah43iOLIRyJnaI5hnExxJ8hPr0hXwUE4iBK+Q6d2xrST/n4GVW97VgxxR9xB7Xt5LqeEEENiHXohZg/f"
        "M0VNRManowzanIcbEJFtVzjWXoJicIpjUkVGVHJNbKdTzX2E9VsQHFv4kzRO2HzBOSLzovLqG9vXTJMJMAkNtcxO+Pp4cdqR6PzrIEIEmYSG"
        "qDHO9SgmdrnPHjjDdTJCTHQIQW5DM0oZiTq64h2dP4cUebgM2oAyeZzxi2YbDmKlrkcNR043XvrHU30gdMlw6q8MNF7jGsgSASYSKbdjSDxT"
        "FEF0Gnlwe8A6ExCRUFMc9eR46NvycI5HJuc77oeJj67B7Vtvp5S6WZKWUJbjxiUZpo+Pj7qQ+u3uve8l+ZiNtOkkuOtsW1FKJoWv4NdOavqs"
        "uJITedDDnkHM5KJwodOTFHdMplfhOQLJxpYwzbajSLet4/CaqbLUk9LLV7Gu0TjeGHd7+gYMfWlSQUV4ep2fKaO3ia5gcsiiiMRg3YnDabM4"
        "PO8B5zW4JCGQxEJq4R6iO0cj19biSZJJCBKstCzgn5r32NDiTISZJmQp3nCyl4KJ4PHY3z1DsCiIxWL12Np3KJKA55PCJ1mbUNzVma04knzB"
        "Jmb13YQhjevzdqgj0PG9PJ9R1g8ZAkCEA/lYsPJ7jaJkISGSTBB47B+So8mojw9S4P08h5MHR7At12hDrBM+VltV8qc4uJcJ3mD3ziwfMuUr"
        "0rcvMyMLMdCNNpKWyIhHQruX0u2Pwkm59OWmPWeTUPnnrIlyyLr1Dk+lSIqD02C92Gl4I4cL4tzOSSOi2MbCjJnhmztPLuRpBUTvOFzNUZfC"
        "+cOCd5SUduOGGFT8sOIEyTCTZDxqVSWbmBiSG+h3aCbDXjDRc98l6jnRM3iGJ8yvH8FPPYOtUkHAG5gkobUIW+o43pwzeDNpw68i4KhiHlyo"
        "ZIMO8uHIJfGYOGSaJ31LsdwPUwyQ2E2+p1CB/DEwjS+Tc6zcTbzVosPDbrqntnGOoA4uMeODfajvvMXldq4XsPXcHVblbdvLxftVN3Na81DR"
        "IreeXKt8eqSSRyqOijIZ+9XWXXVnNyY4KUbulxNYSXZHR4HJCdZVo5BMF8nKCdjm5w37+fNDeumc6vOWc8e72D1mDpfUnlJyu1ret4eYbXye"
        "MHnGPUljrONsHDweW9nozd3p1k6SK3e9EcPEzeeLjv3x4HUxunlnpZE+HWbxM3m4eEHq9CucqiXHRoxDbjE+aw+QZ1MEXhrpNzfe2SO0104D"
        "XvE7niHj08Oodo81mvE3i8EPHmb2tBr7ip+Jc7r8vNiqicvZ6lyJVUZrkRw1Y+CUJ2qBa8TOwZyoohObmrScrXpXeXspXT6906e2tGccwriW"
        "q95uZa+/PG3lRotmSK8HbtvcuWdodokrwjhD1PFLlQPBu1wREtlm2xRWnGEc16bEcsgeUrXGoeIi8fhm6ubpGOervQ4iOO0b1RL6PzwPhN3C"
        "uv4uyjhydYMdFvhoRKsWTBgNxZhrrwj06zewO2M1HZwemchpg77wjTbdhO2jjyVZRtwe6DT4mvmKN8NDZzyGB4x9QvB6b1ATYqctrdEvEYdf"
        "jsQtGbw4eU7a12zRk2lD9XHk9cdXEE8tC8qunGqswW5fGWNcvTcV2qykr5KeRNvTvOnIfVhJERytqEYTb2Uog5uEVhkPBuNrkEJTE32dIm0y"
        "nFuMh+JcgwgjSn6xmyOyVwiDYgoPURRZa67oM21fGeq0YrVrUWsc5jNy0alh7A5BPse00GOJJIYEeYz2eKzzEhm8U53guJQeUSyKeku8o8JE"
        "xFu1I4M3NbZMLIHNvGAed0pEEHgm4Y3iYy/Nb3GtmwTRWLzjaoQDyIT69R6IWRPgQo9iB6gfp+i/tD/L4KwuaZ4ea1mvBm6bg/H5kv8TQjuM"
        "KzzIMaGmRF4uLkAdZMljbwc4435eCQaQO0hiJeShqHx1Y/hHe/YWHfDiR4j8defkdknSQP22W74aDjxEnkXt+hKdSIaG9MJBFKWG89u2eNza"
        "DhRSzilgFTduBGo0tQ4zcJM/gTx9T8fx/Te/1/R16Jlrqvg47eq9u2a3NjuvTH6vpuJqKqe6Ehqu+CyuwDwEb2riQFBAC2ECj8Kw8CuF7SpN"
        "iFWGwrx40nQgTXbpy5+Wvl9L2F8gD9SRRCRUlTERRQyEhFFCf6oy+6WtJoSsZf1mBUE/y2UMSWLKlEQUFH/G1FQJmISBoIWBiGIgqB44IbZA"
        "xpY1ts3N7gUZpog4wWZBBmWC5MuDOEdZkGITirQm0zEQWSo2xURsoIo0vG5rIaQaWpLjeDizNUK6VIHCGMG6uRFEiKMFBEFuJKRZWjjLMq3C"
        "yLFJQUqgfpCq7QVeB+cUHvDk1TkjlTVI0FDS1sTEmE5QSZbLpHy+wD455+u234Xv9cTr4FAxDM00xBEETVFVTTTeMcnb50YRmrVRiioijCgw"
        "qU2nrx/VyA/27RFqfuhqycPIk8UKyNKYGJ7kngmcI8yc44HIXCQVWx2c0SQHBh8C4cC+sbBm1X2sDbFGKqsCVDpwFTnBWGlC0UQO5dt8SYiI"
        "IYBmwInqTcoHAwNscJxgoGkwWTLo0lnAku6QEYeGwZBZO8c5sNqDxsNZBQXlRVihn8HXibl3gZmYTsaXMAulUQYIpp5Z2BJHjxTEGJzbiOJe"
        "E+Q8nVvm8mpIzE1ZFLqK60afA0jhBSCayCxpszJvWigGgHp6NRLUgVNj3cpiGNt5mUDRkZkCgHcoSksgyTicS1wZEtCnGC2VSSYGGMLuAOLg"
        "quJTQW/K40KcJRQIU0oSTAtTUEG2YUBEEVEqboRTCnHC4w4oVJNiCiISkEzVlZFNCJG74meDG8BoCOCCqE8YDiVaRFSw5wANJY0VYrEVVURV"
        "CaKSIZqgiilOMM6gRlrMbJ6TuWzbQU8xk6qiIiGaAJInM37SY7JRUNNM5lzzqIPv9u+OJx55JnJmwNaQYFAQFsSiCkZYlEDEDErhCpUDERig"
        "mKrN6rOCfIs4rJZjJUAushwaozBFGNTU5ucmq3GmMkVTllWxqLCsxoMHMZLha7KQrRGZTN5NIYlExvlkAaGGqClqlbfMdWVBE1FWnf5by/9I"
        "vkVmzCEQP1/Vci8/0O5vFrqIizsZDS8rPgPT8/FEL6GGHw6jmTyKqlPPMHPBPWtDkO4PqcUYlsPbpqd6gfVFxVekvSp3R/M5O6rb+HnXRAgC"
        "AftREj8fw+q/k/GdT73JLYXY4b935/n9ttogQ2rzMtAZ9vzZqgt+lSYmc+pzwqIzAqx9PaOjhSrcabuxxTVm9FHU7/EJpn30LAFn1ufj6tCI"
        "iG4PkiIBj7/z/qr5LFlCkgp8NPhh9/3k9FU/Iex+BiYnf00+5BstCjEEEMqggo/J1lB+r41ggCjPkqHQigYrrRh77z7eTCKnt56Vm5twMPxw"
        "hBpp5Kg4249dNiyGRszFqOsUXJoZJ+RXvNzNPjfG9gourlRhVspKmFYThsdFpirMKqOtHVzorBiw413e8iACT0KD3drDp0tZDmq/xnZhG6rG"
        "95b0rROl5FA6sls8PAoQeFFaqQepCDgoMHTts+m4lL1Lke4+V5GIUAZr6cuNNKau3ZdgKSdn5I8SHZTwqIlNGyrgYv4tsdyLkEt0YMzFmFyr"
        "ZVQjEg7HLn5nz6z2TbJ1aoOvOEPo6YRGTi0Y8HEUl6xOS9523ojgzXiF0XbmJx9tWtzzz83ogF7tl648hK1EKFX3MPAy9kNCAOkY7alxCUwu"
        "uz3L3HbyYdLyCyjuBa0wphUIUjoqgaeVAydALEGQ2hHVio3UOwv454xagolLhRfM2caZXUkvCgIvUnwbQmECJz0ruOmPGwUQtQSlsCpDs5CK"
        "siyCIeCubz5HIX5bp2ainLUXq0D5IYn4fZua5d8s0mmZk140GID+X153H85VaBi6jSHBYgppdRJcjWjQQ6AHrRR5kOahBtsIwgzjiG8h6SI1"
        "k8Hv2NYbHZMqMspBUEezOUZcMLMoEssarBAPl7uvdk3PqVquWhhsnBVSVK9eFH0BTudhuhJQJinst+fdrwgQ+sp/ijIioWhpWgr5HTjoa9tG"
        "5tm3+TZhfFtnPK9yHIyYYLurD0kKPI1191Pa4ZjIp6251pV6CT5mHszGT77O1ySKAyO6tCqQR0KoKLros7Fhc01Zm01Zi63RPbGGQLqqb+nD"
        "52F8SrHYv7PRnEWXWyKu51OLKDPOGqFOIxur3mM1nT9jZzWrdr9PbTcp1IrJUcFSyqHbZsxDDqW42eqvCVbLLGxy4llShVXrL55UUILKgvl3"
        "2VMmQRth2S+886vi3X7/S/oPbfW+eDiIkVVGJFyRViIgBU886sYAqRoUAoDFV0LFHIQ30neIDSop3NW57TeSTn5bmeNTn4754mi7jkUsUrsf"
        "hldOxcGIUSRLFRguXJiA5dyTuVM9ZoTSBBYCjPnyWUj8fTX0fCbfNNpwj9/fDjx8MOTGe2Ho8M+3gwwNNLSoraKVLZUVoylasb1aTLDeVExF"
        "Pjh/D5n737kUJIrt3zxpIR6lDuRwwCkyXCiFDO12RXRQ8t78aLxvbsj+/UjN5z9LNLTOTBg65qJ60LRLgGKYjfXVIPh1j6h1VJWY4DTcaUcc"
        "ze4TcfGw5nTfPGBLBtZ1Cn3WuXlZGJ1klw+IJW440HVExEoyf1v5ZJnFzvGeeLw3tXME8coozs5wjlwMR+bn03zhqKjO4nIr8E8hnPBp8l07"
        "K68ffpw4UiQRvUL0TnDCbY9wJIJRAoLOkYaI1OFViNKzh9Lwes0D7sqWBKrUA3+/yHmiRuKgFUcIGSnSd0UWFw4Jwfyk+w4A2HMRJhLOPoPY"
        "oMUKapn2GySObLbTU61NXNuTWs5G5DD1sbpxxHMcexft47clsxbGcsKqqqpiKth1rl0Yo9wOgGwPY4Y1OwaIdWWsRRRYjl6jJ1inmBbEUYs4"
        "kNGCKPBLWHiQ3OU71pUtqh2OM4EbbGMjFL78nO5LDwBTonAbuOgexOGIPVHN2auHdmYEhDdNjQGg50F0XGZhK6CuOBuAUQi8Beouwti+obgn"
        "oDssMrgCIZeM7WCdw7hX1DkDsHKYPiEcB2oCbnc8pVsNAaVYMU8FGLQ9PIjB2flTwIE2DaF2A/P+qfVw58QP19L+C+npi0OyYeIqKxirNO+2"
        "vT01m0TOguRpIBykCTf5w0Md5hbwijaulTHkw1gGUrzdmzEyQ5WtGmXA1jeLKjHvJQeiRb2RcHRvnVDU1Zyoqooxipvoc7al08uLtxV4uYuq"
        "UTeKbOyRh12qMj65QNv5P0+oNemTmB+EnfD0IA0UQp/AnR/gVBRQEFEUkwUUrgdFT8SVckchpQA/fyoBgliuYL9OldRE9h6ofcVUqfuRfS98"
        "D8DyqgiaFpB3UGLQh7TOppydWwdu5of7yF96L6m46DFHH70pO2GB1LygfM9CP++55P93K6TPaQLINorQiNNlaIN4f/T7AxrmlBWuohjWgxGp"
        "LFn7bTEhYqyqyWI6YWCJ5tTVCm7Pwyo8SypulIwsp66IT4a3Yfgk+YoqQPxMsD2BnAaeZ2PNTacUjcA3dwgNP1p+8A5ej0mW7YBmLQcPml/0"
        "lD+wOv0ggeRz8OGZvQTWpSxlKMtDsmybYoQ0Vm/i/UYV/vQ6hHTJvDkJtOSrOsUTjDAwhWgSgdQ2JIUQCyRe0MSYEqA7E3XAiqL4u5mtzWMq"
        "YvxDoBuD8+q7JfYp+NyHxTQ/INH1eQ4SYoIkiQiDxj7LUeCmKfvUT0gftlUpaR9R3kqdv8NsHCUwSSmPLDCCUlHf6a4CQiH+pDkKSMMQtBQO"
        "4whkVkZZAUomMide/h1JQ1JjBiaE0JThXX30vqgiekDwB8ezcE3TdQOx+x5oB+ogrziiQkIkmJYR829l+i/wg3N8TyvjHxtb12pFwzWtGEMZ"
        "3RdocORhBgiwIO659n1UE+S/P1Pl+2ADg0hiDMnxT8OT5J0aYgKoiSCGmCGQDsiwdFYKlHzAPJD18Hs8R1ZJp2Re8cJq7UfNE/hChSlNI8k5"
        "cuDjkGJy2NL3ba/2epryfGQTBMhP7YCKFPsoijwLRTQxIHqzCZOZgQMpgEERDmJTiSB9OleldDBcF2vgaMAw4PeAfahDwn6g9z2HbcBxn0Dv"
        "zycI4+J8DZHkIeOr4AHK90HwGPuTDBDzUPusLgCUYfoYEqHvuy7AunR7lwc4lLGMNHJvS7aC/ZMwhyD4Pqf9EgIif+fyQ9xPYPVE9R6pL8BD"
        "tPui8B1AZMGLJwgsfjKGj8ltsWDCCB7byZqNKDa3kADuW+foz+LeP09PutqIqz7TEP6GDEldovZ56wg8rsig/MiSuwXuEgUi+yp4HoBo4gpu"
        "5i+jPii9hz8kOQTB7wdcwiQSYipD5K8dx0Hoh6VBNQtGDsQuwyC9HDyup5ugHgYq0hsKFhVEJAysBfrQwOGApGFgCP5TB512ZmVnmo7uCazE"
        "ZQmJaSJJNPhvs6U2MQM40XIW0rDMsMgMqKfYyeGOhujyHkMBCyfCFklZH4nt8tGjEbRHGlgUxLaoYVoJS4EMHKWZAuJkW0rWVEgRzC1qjQS0"
        "wCZiuGhzMs2EZQwOivk+UUzFmMlnRE0+gnB/klyeg8HsXRjxnNImbQUTL0lMhCJKWgNXL+lyKXuAe2HwzMzDYScE1U0qFIuYQ805C8g8Dal+"
        "MmnweHAKBiGweulbQZSJRqWjMwmEcSZZRTUJs/WR06WUSUR4AgmHh74/aUwQGMhx9VORmAZhWUAxJQMglmda5gw6y8oqwOSLhthgSB74ZRjB"
        "gyvQgPYl+LARO5LvAmRTmGLQ5CZI8PgwC0qsSwISSLdoFCYKSheKcbReLDLEUetYmEAYyZRwQOFZscqCMK0H42H160kqhkghQZkhQYZgSrhB"
        "jbRpjRJKGE4k2ECIqkVkUhJCgwVoxplhW6zscUyLNSjbISsgZa5KW8OCKiCEx4QKgfJDS6Uug3ZpDTJK6aqoKIjhcyrBZHECmIxozgLJaZje"
        "6Ys0iNAx61oxYYzVx1NOQIRSSCGUAMEDLYjmWQmKklVkKwZGstVtZiZl1auTVKhbgsx1vME2zbmYZbJVrU4y4uswuKiVN5HbEBVQG8JlUGNu"
        "kUgxKASElYAgLBFJBqljSzWYOWELq1cComMlRUQmMWrEBYSapWcMDAlMZV04mGkkmUlw2EI3A2U3HdGxTAJXA3Rej+nOV/5hNltExA4FScQx"
        "OFTFC9F9M0F62PiMBqVNDTud+ONEQzazw06Xy6zbXBlbmZMgZz8RBATuNQ9mSY/sjEj4+IHnhLdWGEK7wSfMykYqDOGeTyeZaURjEoFWKlgt"
        "FGWlSpRh4aLRVNMwlVRRmWiCWASQlqKU9IbSU7iRpOvIWHZYKWGKnvi4BER3JHAgOXDngdTSrzgA/Hnox4xYnMvRQ+F6ryOygvE9UWBkmSvQ"
        "h+gKZvRgw8hOD5PoPbQWUaYnwRNXHbN6LL4zDbpFTZaqRNNakMGiKiklKANr5InR8CIHUPmCw7HQctRGiPvU9+9kCoVTKWOUed538bUXp3w4"
        "TaU7BE30Q/fIl2Yo8FqXnLvz8fR9Ycrlvl0cezbbdnfc7gqwh1L3LntTMT+2D8R+mIgHTKLu8ETvhUXyd/JhTz4MbOPCbSNuB9yh0ds2ksdj"
        "jAjkp+MpoXPPmWK1FX4ipMqbnkNYeewIxVf6J2HuAelp7PpheLyEjE0Syc87sNTMyp1DR4S+FRfnBO+zIQjmefThNnxYeUkXQIojlsHvvr3v"
        "QQf1OmtcooRcIOQhvgh0XRNUR8LE2N59xYY/e8PrWdgyfSGw429lU9uZ7Eml23bkAh3JrWa8JeXWvPGitFPL/VSXWfWU3qZjkWLXPk0IvkUE"
        "2MoyZtmn3X0HuPfetSDeA3Wbfk6n+fPaWoepjYvvTShBS3skS0Q3WdyqoIG+ZKndxtL+CL952O0OuIkEwkGxUUdVLwqLuIub14hpiafQoxdf"
        "xNCY5fsdKZ5EJJAkPAaPoGydbKdVGugyy5i+YJFZlranWwtGoKXIyHdOV4pH9ZyQJSB20lQ0qUa3g4PviiPn2Zwam+Dj1DBPA0Pww8TDEfkQ"
        "fak+jDBIVGUJBbYCCR3xOoREE/OqX0BO4/Uud0+YB3OljV4wpnbSoNcNBKNI1TV9qQJHcYZHvqQfk3rbZc2oChCmrSmKMggKdmzB06a2ZLE7"
        "STf16/Gi627MQUycFhmChtWXWQushbMzAViic8xBNSIo93eyooI6ra224hgQhIBJkgG+FxR6d3pKZ8QW8qIVRFzHt12pOZUw6jcKf65imszL"
        "pac3dc2nbLOzBQJy8AeHiejVGHPtOZOrMADw4seL5RtSfGZ51X9O/hg2Q/HeIeFEQiLREcjqYtaruYZMtYfPx9c4qA5x+J4c2HdmOmRZ53cA"
        "rNxoFBcJqOsXAcL0PQVNIJ/oS+YLMZg+sZgMYppD1jBmavgDgGwnj4jYz+E9O6Poe49IViKbwPK9U1FhiugR+6zZPsuQ+hg/96DNdOb7mDwV"
        "7SjC+Ya8/MZHqdjEaSGT7NLwj7prCa3E9vFE9BLzJENxfyjlDuKryiN0nqCp2ViM53jkU7PLESx8hStmUKLVFLfxRLOoFyfGzt3UPuiIjj6O"
        "AqDcKi0FV27RrGw0UTURtR6ctXA0s9mWMwsWgUi7VqMK24wAOBKJlEr7YMnGS5gddhp+A81JBGJJuDFTvmYkCJW4pF6y5nSgmI01oz2zV3wu"
        "OOIslYq2YcYVVb3MTIx1mZ2xLoN6Cl2cqnynCb9uV2ddM7TK5xziEHstpC9xG0EPRDAF0vUDx3znnoIuPeEzEPW9sHQgUg9UzPPzFDmqD4J2"
        "D4xg8IpZuCTzUfu8A0DpXg7aZXvFPLY7O8H1iSW7ziKrvPP6+WjQHwPI/eh5hyPfnqJzAGSS45txUT5Se3MQ/I4Cb933ejPqGagYUPoIVZ91"
        "Li3UTcSg44TZozEgLk17QCgfV+Am0Iy9tswMAkbCB+f2ygaNISXwExco1ga/SkdgWHZfiFr27UPnYLPySCZrFAOF5b8BH8XluJF9/V8I27hH"
        "IBoDmge1DQe/lLxoSXv9h6jjP2TonOlEuwL04IBssLRSoJMtzGs0YSKWhj4WoxeSaqochgXcxyoekUkk8EAeEDdnj0W1FEJkTEqX6FIg3nBX"
        "2heJQGRloSNMOMzuXHhqy2MIilCxHU5EG9XwRVmVrm0OGDEegbuiLXRDrmaTPMOPDORBYRSHgQKIpA74F01KOxOjN4mHxdd7Q/kw0pm66Ljv"
        "OlywAuJ14jyJIPVBr4zj1AnHNpm5mFgIZgRBSMkGBJbpx088bzvdanDF6C2TBJ1lZWHkO3QcJHRUYEClF6NIPQXhUDKDoesR7Q0yLJUzEkBu"
        "En6YUYSGkJZQaZQCmKERJBUEjPE+Hjx6buDpvrLYpIG/N3Ew9fFxd28z4i14J2GbMX2CGdAkMIOcO91pY85h3ExE3xemBDnc4gWqqik1Fwnf"
        "z1tz5gfzACHqqHCv3Epzr0slDC4L35bwtwcRP6nA+5y1qdH5r9BgUqpzjIeO0uoj4F6zo0jGe/eYd54riyg4jvrq3vJlnIWh7tEJJlKt4xFU"
        "7Qhpd2o6qXV0r9miNKw/enDbPjx8NdWz+Gskxct6CYEJy2+mC7pZDhk8seKb8a7aj35yHTAA2yCRBGEJvlp696aQ4WIeHi+chJR9DhEPwhOU"
        "9hMDwS3O1460S6+XyE4CNxf6wB3D8R9MPL2XXjFTBi5hUmYg1+6lGP67mAaCAeqBWBN0LAjCb9Q0e+2XToZXysnWyBi6YdP7PRdxPkj9E9wh"
        "v41UxIMS+bRiPo/2xUX92Ab0kAM/OKrgHkBOmj8PWJpT4eM0cyfeus+uy7ue7rM0Wuxw0oecvtFCc9MORMpF+M4QjDCEkhSGTgwAUecOBNIB"
        "UdVLGwAzQy+wE6D9t6kgTc/UEiUCppDoojzC9j+F0HLIdUhOA+9Pz4g5Ss0QkEF+eU/GAz2GQmgT3EMMA9DDbgTU5w5QnKQiIfuEWVCIloop"
        "RVn7qUBqFJMuERLIZLwJD4LSvghgHXYOhxsmSn5wGQTUwyPwvNEfHA4mkJhJJwlOR9TfouxsinoA+AALtIDC+e/GhONK0PNEfSFNFhFzi7vV"
        "28kJa1qnPY7kqYrBiSgSkAqEgPIwXwfB7lTIpp32Ajmr16BjMdEpA0OPbhQsWAphJIPB4BdHn4mwJvTsqO4foEM8gU+iXyhmmlr67FiYKgmo"
        "zBTBgJIiSKU0wBFKthYAlYIg0LGBBahZkGa0cVpGTql7DJFKQ/ZmFmON6MKxjuSFgfBDRr1iDkOlCJI7CPuqBOCU+CHU+X8pgGVUJRkqHIA3"
        "ROVdJ+kxRUJRMTFRIlULRUkBRSVVCUFEVJVJRNSsREEQEFXmnsdvLgcvKdevYE6AOzDcIgeEXHyUpUWZbWFQnloFbgUtULaq9OH4wnKqA3wH"
        "BouDILNMRG6PA60h/CD7g8A/BGR9A4qBkJHn2APIjq7pwFScKR3EzJTUhUBlY4Ju24qnw52eA23E+mg3XQyJg+maQTojy20P1Y0EU/m+/4XG"
        "iSV4xy1jTHWh0le0aBbBKlIdDttoMc0oh9QQcIlJ2lWEJ4xmYhrNaWk+Ynm9BCUOx/pXmh48+xHwOW7YVgv7XsAHjId+6avDyAyjBQ4BLDRk"
        "Ehs4RX+ljutpDeGGJgkRUFMeUu6aYYwqKqLujZIy2SpaW0sFKWtTKQAMy1KxFJhgTCH2fzvxoopCjG1Yglja2CNQqFaVqxErP6KFxsL2pIY4"
        "xSHbsBvCh7lfUPRdo7VDA/o4aQ71sBCgHF8D10AbPISfz+jEPwD7fQfNdmQLouEvXPl6sZSZVCiIE7ZBwlEKBfRoVZ9ofNag2aQwbLVmYXTg"
        "ZbXmKbPPnLQMFMHt1XHE0526dCAKYvwvN6A/N8hE8CQ9B7IBnIe4p+rw2U8YIAf0zXu8aOwVRuHs/JU0QKPYGpQmqOpb1KBmLAknbvCMK2YZ"
        "SjhkbzIGhFyzT0UKYJqaD9hmb4t86UssE6xNiVa84ncvjfTd5briTDlFVVFCdidBqdt8zKAOa93qO7tAPIE7j3G4Z4z3RkUeROKbKd6HgnkC"
        "+NQFCRLJYn6RhyfMvZj+LwwD2r1JCJIwDye9hiEoCmB/glCgjfAF28wAKGlYhE4BOOql3AmKemUE8Q+sl7z3M8MBkjzdnR3a1HGYhFyMXs1Y"
        "zJPCetJc0pmFa1g0XTCezEPkKhyG4G5iewoe8JENNITKIegQfaHVBAOTq9Bah4wJiZhKBUYgySY4WetsEHfl/NZPtQoAfdmEWOeL0T7YDnuo"
        "fP1dWKAOBDyngT7CdjzwxncJ2kNI7Yc2iGA8cB+6BP2Eps35RtJgSO07QUITCl9IiQgkgkqqSORH9wSmgNpO6aOsZbc1ETCRFERERhimAUbJ"
        "LIRSOkTZ+fV33XJF7Hf5n8Tbe35YAXopjn6UOaacISmDalzMxURCsrEYZQoYWyUtbLFzInKsXEsPGNITtkYssJiKCEqVq6pkaDEJGVDLVA01"
        "xLGLWoqhbKCW0QUNDkpcjAGTAiCcXYT5v4yK/x7nKD8jp4Ar7B7I58mqpi6wcJC/EupyEE04OIv6IvXHQp+JAeAj4tUMFBSKQKxTC0iwS1Qs"
        "tUKPbgD8vimHwlMxoVtGfJCxK10lzABuhdgEPy4EA6UbEF9/ycHe2kpyosbWEMallsFP0pWAsBQ0gaceWpiVioyNgoKMy1T6yWm6nVh6B6yA"
        "ftj3iIzMDeUz3MR7v2qeNymy45tzgrOXs4nn4p982YZYW/l6yDwgKoaaDr+afAPJDXTj8ONnZfZfIRMAjzRevToR8QnDV+HuZYYUQuqTGKiA"
        "iRnKKoVkRgmFgUXQwKhgFcsGGtWSYHmvU5BquOZ4K7eFQP0NJQR9U+Lg0nder5g6juhoe7qSLfDCNXHCMotrbLbUJiMAGMgkl9PWB94GzIoU"
        "inHCBoD5+SbQPnHOx+pOhi90epNyRhU8baYl8+ckEOYntM5ON6wLiOzW5yyXQesOG4xTdfigYvk1K9s+UPYBxgjudfPRl05m+l/0R+EPH0OZ"
        "Y9MEOhPqqfoCeoB2TRmVsQ5mIYRBPrGIQBojmiJC0bWTkZfJwfUNkDpr0b5iMvARvJ6KAPQNIQN7FIfCLE14lwKygeE0125h6EA6GC6gfSKd"
        "T9kGQfC5Hj+I3MBA7d5NA+Ro7EDFE/xBVENcEKhw8Z/AzNagMIsEsttZXaHs28/Q8HTTa0UtyILzmAGRGXJlMT3MHn+Qs4Zs0MaZib4b/Fl3"
        "bdZA2yRHfyPJLrSvHIjcCrhUzrVwMhKV9i5dStpVvUHHENxunUKIwJEOTeotaJpdrQurCjtpSEGMg664aBpRdBazWWLE3q8NNGFp4EJoMdmU"
        "dWqzyAoQZOJgVjW2tqraQ98pbToevRh6C5ZtJ3BWMRMsNRFs1rko9ahlXOrg3zTVWDsmR1mWGNkvQCRQEQLqyRzWYN1tzQg1edzea0qmxMbC"
        "QLrdwJCYhCT3mweHEzJNzBh4mHY4dJoGBsWRgg4HesUA0IHC8nqBrRCdiQxV6cazrz201DRImO4pwCcAunaXWS4OiKcLUKNNALvGojLAoBNS"
        "YQpqBMZUpNThmYBDURkKEMUCNYRLHgmRhiknoJUBKYNw2bVRU0Y4AEBPpmLCflsYtAo9UYLeGVIYNDGNIkMQ1WwawmVEi5Y45sIkDzIGzADJ"
        "UiRoaCqShMgYCFoUh64fZHcQYIRoPYIPa92Bn3zJX3ajlAOE+p7sxIQiNQfNpxMTy3t06I+6gEJHepp3CYRYqECgpEApAIgHcLFCKRHaZGQO"
        "RiGAmz6qHsJDEIGGzHCO2zwr8CKaIKjomuCY4A5AT0K3dI6AXxg/X4JirQMQewN1jF7fz4xyB6iMj1HqGKiz7kUbVbHGETo2wyZOU6KmlJUI"
        "+MYiuuATgcShgzLCGeG4khCiRtzCmRoggIjIikwNJh5pg4u4uwvl3WigwTgXcRxAJylvFgcBosgODG2IgbA/F6raS4GOOQ6J5Ch6ZX2Q70Vc"
        "YesPrkPsiPuPmHf76Zsq/xpRKXBn8b3/ZeHtjCs6EmIhqVQO+JsIOi02IYIVCYLt3DMKlp7YZJrkuLpm5wnX5sFicEhyHgQfBeLtraOoaQg+"
        "0P14d4fl9Pl99+LyMRHgGuG5Q+9Op6gkowyQ3R7wx4VB80CU+dCHoP6WeyfflWDlMpQy0y1yliGMywsg3clabbPuaMbYaGep+gO6/X8P1AH1"
        "HskT10JEM8JyJU9zfwgF5J2KfphA6LB4yO8Gl5mNfoR9AYIHt8jgQ2CReJf3axChT+SBkx+CHH0wICgomY+rHIJSgjaygZNNEV7ycnU5hhs5"
        "kOwOSMGlANKcD9+Sl4ZArAQQVF/TZ+1AwRSqwuqBZGfZS1jQ8ZQKAsVQadGMn8MLDZ5eE9HyB/lSNcoO4jx4ocDoWEgOhExSh60Dp7U7Q5iH"
        "4qeIqnsTceYgdq/E+Ng62+OqOKj/NmTVEzBIRr5ZpXeyI3IwoICWJJJQgJGkIkA4Mx1BkBsmxOESoeRtFJ542Yc5lBoUKEv1bh8xYIafH4HI"
        "K7huh7xDELf7A1IuwgdshHAoj8UTglGlChYhvWGBmKBhUvO99kSpsPR94HpkA85QycpwPYVGh9VE1Jd+PjGgOqe0F5Pwf1jDBClKwVMQTBE0"
        "FJv8j2fcBxT4yERpZCkyQO9+AMneSQCmMUg4oxESYVevSO3znyyAV1gYPCo+iKBiaGGA6ek+hPGD1i4M0VS+MnvtM6b5/pBD7RE0He/IjtkQ"
        "0HJicAO56D7fXh84K2CAM20B9Ly+udfUK8cHZuPYvwmO2c3pHBJ6iUQSELSbTk3Rah8iaE+OGkNtiCM/UPDDXF/bE8hz7lqGfibD+WT+dj7f"
        "nInbrDex6uxgBQa2LgnWYiUUN7i2kyu4Bd4WiYAsB7tA0tvCcMxFnSVnYthJo2c0AR1S71UzawbbZoBNgI0f5j8vv1sxRiYghg7YHKibg5v6"
        "4DkoUVRQchdAuEkDkQMPAf5xVfH7QNyLA8Wn15A6z3AoYPcTywomD2hyHqKh+fjuzEFMD8giPTromoCgIJKCMM8tjA2YT+lhQxlqO2xPOyEC"
        "AikuigHlrH2HRDXhsmcCu4HpPP2d929eym729vlhBcn6zCBkxU8MlNB7+j3PgSeAASU7ZhkJU0VUfKgDlwIwrvJ0YEiBagioqgqJ3HymFqWr"
        "jctYxFQGfAyMqy6sM0loMbZQiIM022y2FGAjApDatYuqW2MxCWZbWLrQ5OtkoxmDETWomBC4Y5D8xsmmowjGImrLBgIQHbXSVMaLNCVTKaxA"
        "sZoMhBQ01rpEVAlQIioFNIhlhmLVhkytJUtFTZjMaEW5QVYCYxVjY3bBWRWQqCxSSQFrIrbbcQqQwVjBFDEogmRxBlY+qH8cg0AfUP3njrr/"
        "KYi6CT8Bg68In6AAa7p1QoBmpEGSHfBYE6yFKBQpSURAOIoQrQgGT1Iyoq0GgYlLcMow1XWGlQWGmIYutGgRtsrrUFcpWX97LRgYnooIrxoG"
        "zGt9FYapt7WCHPyb3Pl2hoPm/iOCcl5AU9VyimCVIgB+44Evyfl06LVgSryBXXJAffJMT9fuNHoTYdKfMV6nrR4mcJ0iAhit2s+lTrVR4s6d"
        "+o/m9D+336cG2D9TM1V8TkP3iMiKcED+ofDUtSzVBEKUS1MQxHtH5+0UNJx4ArwbeG3TEwPcQzJVW+GVm4aTcPOOwv5Ad1BOH7xxBAN/39VA"
        "/mDxDHhXEMD0qEKBpFAoXRKJ5IBgCQuDAlJ8Q8vqp2Q+2scoZI96hDA+wPsD6SBSmMAcqB3D6HPXX6DJ8vXMgaKQtEttgll+4Q5fEncHgETs"
        "ggGQ+oQlIDmYZBk04ihgWqAGIQojGQaUkVYVn01TItppABiAtXLABGTUkhqBIY5s4BmSptKYAEKkqG0myCBuineidIAoQpUoKAPh+Y0HbrYO"
        "6mKooSu52Dc5Cp1VOonRIDRFABQh8cwlk1mJEgJqepSAYwtbCgxhDQh+Qa7Exo8kxTlxZNpag1ibSEMy2mX2uZUD9fvb2ol+If+nlYnU8RQj"
        "6TVT1r5DtSdTA7q5JilHkfrk1SibHdhModiJcMWd/1ezjG7H6u6x9RPx5V5VJCil4lSHp115eIdTd3ZPeW0jSlsdWJtPjkQuYWAuMcpL4FB5"
        "UVxxXZOV6bgdtrreYdT2a4xXtj7dWJtl4I8kwhh9rqegqQHnlMjJHIEw5bL8c0VtSKPHy0xUyvDKCgLTuH1RnbQLti41miqkyFS7rABEPyOz"
        "Z88LMI5pjLEIbxJbL54mSb4dyCpmGlQVih1Nog9CXleYpbWkJWpfcxynQJp49rHTyLxYvVaaZVuR76VQ6Nk+Lb63I4a3vzZCPkdrFMx6+rUT"
        "FpyBUbRM+SvnbKqBgu/EKyphVjd7OkMuBaofOZJbNXLgmhSpEPehJSrLRNlVfA/p2NVfBri8Ca3l9utWMRjRWhttEOpK3MHdfudt9JrjfD5t"
        "vHHHG4XXQYMkwVFEU1EBTp7nDuHxh9esPNpXvQxrvbVBjxOyvMWPeo8ZDrc+OW8SNodjLCvenM0z5Izzrxvm8P2wf6f8vvdFuKYmX9eMqFcl"
        "spiHTkO5UfNUXFGenXOYcRkopFQQekI6xdWJIWnJmQxIyTJJCSDcacySwLG2shkg5mZjrLEIVzLWY63SY+s6+Obde0NrjZLrQTMJnJkHFY3k"
        "Wvj4NcaQ2Cgj0A7A0RUCGIYsBFCgLxiVA6FDSU3nMRTwSQ/m8mm+zDMLAwNscigq0NnVR5BI4HoeYp9pQxI2+GepoNKbzN4GDTaGkmDyNyEF"
        "GkosIBYGshLrYxDbYQroCyAa47J+DPrBgOhU9+hO87AOXz2B7U9Jg17tbgB3KhPqg9Iy8AM+RmeXKHEqSWITc4nJH5wOQedGZ9qceaHiLlSb"
        "G7J6JwBnCpD0foFLeAaA7/o+IaGCNxJ7MkO+Xyj/wZQ8nQSTyxAZnwGvzDDukvxnsIOgI1iKbN5YxB6Qh3ekAJnpCCWpmqHnTImS0tUFkZSs"
        "VGCPYdAfIl4TkAX40QdUYPhAxIdg+Jm7ge6dJxFMyG9xNawNt5DaHjImLZbdWzQtI1XNLSYwptxWMgtMx4AaJmSaFYhoErpFFVsYkwMMi1gS"
        "64TkcBB3SuDB6oPLtx6KhCSd16EFc4YaQXbbUzFQFUR3HQ6eQMXsI9A6m69Xhl79O4P2c/aTqe+YniXaEnqg2gd/Asoe7jDfuxHr1O71zrzv"
        "ovDw8/u7QB9KubB1Obsm0NKYHW8A02vR7DzpVOgTC7v6ec6MmKNWwKJZmQerbT2yqE1kSUjOOVipIRhCaVCHQw+SiOPO7F69QPn2Yq68R0KN"
        "yDZY5FzZUgkMlJ+9zvDpqAtJx6h8/DSsO/dolHWdmGIJ+hRzP0ZkApNMbE5UklwWYKSkJBwjtqqFesXqVtDH5JsqgwmwRSZ4NiGspEtcumb7"
        "KB2CfHaLymDRMyTN+VH4QSpL+vGH0aoukQgl85qGZUsHbxBESwPEoOJL540W1mPKUnMrmNdqmEPEmTJEd2ksR+PmKk9hmWDZssdu4PJ4t6d8"
        "OYmG0b8kc6BPnrehfWJ+rRYm6Inc1fLWOITBVl3ARi4XMMBDLcvI2cmqyMlA7OM7MfgtYgX4d2JtFNJKaLLdNysstqNS0unBZqOOMTlsmmO6"
        "R4zOGJwnCb1m9UXAQ8o5ZJDim6XS4w2TuOulw6MjM2h72xbSVllKB5NYewSUWDUa3oGlM6YYRBFtjaOI1l9cieT09LUraWUpbQVsWxCjUQnQ"
        "7+ZnmBK32wCBkMmaEMJivMbCbjuqUnGteXWnpNtZWKgIJppx7eu9P4AMFQ9WE6EMYpbYK4tCsYiKRqxi5B3OsEFEG4GnnQsd6IsoDh5M3DoY"
        "ps9AwcXR93oB3frAfFeIEBzkmuo6APfHnk2Ad3liO6nZIBQJkLcCv3P1DR8iKClhilKSkIkKWJYqGgaetCn3iHInKdUR/kAhPYDv8BCkEicH"
        "QHz6WI234WRTFzgC48B7edn0NZ9ewh0Qk7Ehw+NrnylPXIdxsI81c78axIKSlD0IQDGpH5ne5PlHnEQ9hfiBo8tYAGB8AwXiTZJTE2xcIRDS"
        "G2zNDDUskxFsbbXIIHYDAxRU2DsGFigW0lSZJxyKqguGSfqq7Q1QskHASB3IsHYOwL0NdcOgm4vKBu2W1QhMJPaT5sMNhqBMiQDPszMeFPhR"
        "Wl0HzB84AjdqqCaCCIA0CGCprZB6gcQRKjEJT6BmIcgSEu6ndAQmIolQIhU0/YfaYPFMlBEpVBVHAcCL5qkDc9x/sTYeu0HIbQIwO/c1PkvL"
        "mQZokmoSZQxjrZEL62r7RHq0L5D5Gcw3kY/Pvya3uQResE75mZqYwUh1Mdpzvea3hm1XmunHVtA9qpStizkV4D62hJBMA0FAdhFwuOSphAbK"
        "HUT2N7EA7saqAcAgD28e3kFgQViwHy4w8E9ZmpcKi+rJTUURN2t8+0OySJ0kExDzgEMZUf9fMU7AvHYM+oD4ixFoZSaogSkKBYMxXKIhoiZR"
        "/img/0qchHdd0j5HMfv/AeBXnsA8IoHr+J5ofl4H/ObiQlhw/UcCeL4pHNBZihgXYKiBnU5DuHvfv0aOiiBjtJQYpJTuORkznyTnXLy3AT5S"
        "KBuGKGJ7MAQ/qUD+vdT3cImKnqAyPKclgrxADqQP5AL6P1X9VEhSfMR45HL39uJ8dZEQyxmZKBgQGDAh1R8zBU2fwH1q/JH3L0fb19xo/k7n"
        "3OuU6Ke+yGzQDdSpMKoKCP2E0A/Cex571FZfBkRcgZhKy5mVYUJXLcXCAfANGGiKT1sYiiRIgxhSYxIM99HzILnMlpN13LpUWUmFU4nVOC6d"
        "UN0Dca4HoqckdlD7Ee3c4I3gKBwlyqgqlMDBzBO3UogCUlPT64+EBk5mxwPDumo4vMC2T6Affp4bNlX8B2HNgO8GTftMQw8IWAHQelDE4SHk"
        "SQBCAKgXyhIBx+8SKxDW5E+apz7diYAVBsueWg9XBYiJHxFAyAULPgEfe2RYnytIS36i6Myce89hhhvnf06P4nRx2qwg233GjJdUJpB1ZFbL"
        "GVUu7ySOhwq5Ztm8Ilw0qmZknXF1kb2ODr2GBxcao0Eq0M1w9LY3jhWMDRLZxTQYTFG/nJtCHY5eGoVhEoZhKSChRUKHbTuGSn27h5DnZYdi"
        "xjRV0yDIynBYzWSi6YIjmNb5W8BxOE0g1WoceyZmHnIqkNobeW9vLylxPryg1nGcIOAMenV2DE1iCAeRyJ3U/XMTu7Ao+kQ4AddtdpruVgAO"
        "DuUg/3y++EE9iED3SRmX3gcaliGBJGgDUg4QkSi6/uOsfE/Z9B39ePI7+76v7tcjmt4II5+1QeqR/4MwV+eYF6Pf7uQKOIdZwrUHSNg2H2CO"
        "o99hdSLsKw5sEICwt/9H8XvGB/r/2cirmgzoUKJwCoBOSGcbwR8D1p2Y125XcWUYVVKiAFd1qSXxXl6/ktYQZ3XTR6qz5rQPQ3J3WlmwuYdL"
        "bbvetHppUWxRRWY/1WqXn+ajDh6LTmRhlmkarpAp4UYVIUh+hHS8CANV9j//F3JFOFCQfob0uQ=="
    ))
