"""Diplomatic Wars: an engine that needs only the standard library.

    game = Game(players=6, seed=7)
    while not game.over:
        game.apply(game.suggest())  # or one of game.legal_moves()
    print(game.ranking)
"""

# Compiled by rulec from world.risk, ownership.risk, armies.risk, setting_up.risk, cards.risk, classic.risk, capital_cities.risk, diplomatic_deals.risk, diplomatic_duties.risk, diplomatic_bot.risk, diplomatic_wars.risk. Change those, not this. Checksum f70829a292e40791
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
War = int
DealUndertaking = int
DealReply = int
DiplomaticScheme = int
PactSet = int
Pledge = int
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
EVERY_PACT = 0x7
EVERY_PLAYER = 0x3f
EVERY_CARD = 0xfffffffffff
CEASE_FIRE = 0
ITS_TERRITORIES = 0
ITS_CARDS = 1
ITS_PACTS = 2
ITS_WARS = 3
ITS_VASSALAGE = 4
EVERY_DEAL_UNDERTAKING = 0x1f
COUNTER_OFFER = 2
ACCEPT_OFFER = 0
EVERY_DEAL_REPLY = 0x7
EVERY_BOOL = 0x3
CARD_OF_TERRITORY_TABLE = (
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
    27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41,
)
SEEK_HOMAGE = 1
SEEK_SHELTER = 2
NO_SCHEME = 0
SEEK_LEAGUE = 3
BATTLE_ASSISTANT = 1
SEEK_LAND = 4
SEEK_SWORD = 5
SEEK_CARD = 7
SEEK_TRUCE = 6
REFUSE_OFFER = 1
RED = 0
ALASKA = 0
BLUE = 1
MADAGASCAR = 18
GREEN = 2
EASTERN_AUSTRALIA = 41
OPEN_BORDERS = 2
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


def turn_order(s: State) -> tuple[Player, ...]:  # diplomatic_wars.risk:122
    return (
        *tuple(p for p in members_of(s.seats) if p >= s.first_player),
        *tuple(p for p in members_of(s.seats) if p < s.first_player)
    )


def onlookers(s: State, t: Territory) -> PlayerSet:  # armies.risk:35
    """Everyone may look at the whole map, and at the armies that each player receives."""
    return s.seats


def confidants(s: State, p: Player) -> PlayerSet:  # armies.risk:37
    return s.seats


def garrison_with(s: State, t: Territory, holder: Player, amount: int) -> None:  # armies.risk:42
    set_owner(s, t, holder)
    set_armies(s, t, amount, "armies.risk:44")


# ---- setting_up.risk: Setting up


def unclaimed(s: State) -> TerritorySet:  # setting_up.risk:16
    return set_from(t for t in members_of(TERRITORIES_IN_PLAY) if s.owner[t] == NO_PLAYER)


def set_up(s: State) -> Play[None]:  # diplomatic_wars.risk:70
    """Choose a first player, who takes the first-player marker. The order of turns always runs clockwise from
    whoever holds that marker.
    """
    yield from share_out(s)
    for p in members_of(s.seats):
        s.reserve[p] = size_of(holdings(s, p))
        s.say(s.seats, "{p} receives {reserve[p]} armies to place, one for each territory", p, s.reserve[p])
    s.advantaged = set_from(
        p for p in members_of(s.seats) if any(s.reserve[p] > s.reserve[q] for q in members_of(s.seats))
    )
    yield from deploy(s)
    for p in turn_order(s):
        spend(s, "diplomatic_wars.risk:77")
        yield from choose_capital(s, p, holdings(s, p))


def share_out(s: State) -> Play[None]:  # setting_up.risk:31
    """In the order of turns, each player puts one army on an empty territory, until no territory is empty. For a
    quicker start, agree on the house rule “Dealt territories”, and deal them out at random.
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
    """Each player now takes a reserve of as many armies as they hold territories. In the same order, each adds one
    of them at a time to a territory of their own, until every reserve is used up.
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
    """If you hold 5 cards or more as you start to reinforce, counting the one that you have just drawn, you must
    trade sets until you hold fewer.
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


def play_round(s: State) -> Play[None]:  # diplomatic_wars.risk:116
    """The game is played in rounds. A round opens with negotiation. Then everyone takes a turn, starting from the
    first player. Last, the first-player marker passes clockwise to the next player who is still in the game.
    """
    yield from negotiate(s)
    for p in turn_order(s):
        spend(s, "diplomatic_wars.risk:118")
        if is_in(p, survivors(s)):
            yield from turn(s, p)
    s.first_player = first_of(
        concatenate(
            tuple(p for p in turn_order(s) if is_in(p, without(survivors(s), set_of(s.first_player)))),
            turn_order(s),
            "diplomatic_wars.risk:120"
        ),
        "diplomatic_wars.risk:120:20"
    )
    s.say(s.seats, "The first-player marker passes to {first_player}", s.first_player)


def turn(s: State, p: Player) -> Play[None]:  # diplomatic_wars.risk:132
    """Your turn has four parts, in this order: draw a card, reinforce, either attack or play one card, and
    manoeuvre. A vassal, who is a player without a capital, rolls for revolution before all of these. You draw a
    card in every turn, whether or not you conquer anything. The one exception is the first round, in which you
    draw none if you began with more territories than any one of the other players.
    """
    begin_turn(s)
    s.say(s.seats, "Round {round}: it is {p}'s turn", s.round, p)
    if s.leader[p] != NO_PLAYER:
        yield from revolution(s, p)
    if s.round > 1 or not is_in(p, s.advantaged):
        draw_card(s, p)
    else:
        s.say(s.seats, "{p} draws no card, having begun with more territories than another player", p)
    collect_income(s, p)
    yield from reinforcing(s, p)
    yield from check_sieges(s, p)
    s.launched_from = EMPTY
    for territory in members_of(EVERY_TERRITORY):
        s.moved_in[territory] = 0
    yield from declaring(s, p)
    yield from resolve_attacks(s, p)
    yield from check_sieges(s, p)
    yield from manoeuvring(s, p)


# ---- classic.risk: Reinforcements


TERRITORIES_PER_ARMY: int = 3  # classic.risk:65


def territory_income(s: State, p: Player) -> int:  # classic.risk:73
    """After drawing your card, you receive one army for every 3 territories that you hold yourself, rounding down."""
    return size_of(holdings(s, p)) // TERRITORIES_PER_ARMY


def controls(s: State, p: Player, c: Continent) -> Bool:  # diplomatic_wars.risk:207
    return s.leader[p] == NO_PLAYER and is_subset(TERRITORIES_TABLE[c] & TERRITORIES_IN_PLAY, realm(s, p))


def continent_income(s: State, p: Player) -> int:  # classic.risk:82
    """Add the bonus of each continent that is wholly held by you, or by you and your vassals. A vassal never
    receives a continent's bonus.
    """
    return max(
        -max(0, territory_income(s, p)), sum(BONUS_TABLE[c] for c in members_of(EVERY_CONTINENT) if controls(s, p, c))
    )


def turn_income_before_diplomatic_wars(s: State, p: Player) -> int:  # classic.risk:86
    return territory_income(s, p) + continent_income(s, p)


def turn_income(s: State, p: Player) -> int:  # diplomatic_wars.risk:211
    """If territories and continents together bring you fewer than 3 armies, you receive 3."""
    return max(LEAST_INCOME, turn_income_before_diplomatic_wars(s, p))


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
    after_collect_income(s, p)


def after_collect_income(s: State, p: Player) -> None:  # diplomatic_wars.risk:212
    shared = set_from(
        c
        for c in members_of(EVERY_CONTINENT)
        if controls(s, p, c) and TERRITORIES_TABLE[c] & without(realm(s, p), holdings(s, p)) != EMPTY
    )
    if shared != EMPTY:
        s.say(
            s.seats,
            "{p} holds {shared} with the help of {vassals(p) & {owner[t] for c in shared for t in territories(c) & realm(p)}}",
            p,
            shared,
            vassals(s, p) & set_from(
                checked(s.owner[t], "diplomatic_wars.risk:215")
                for c in members_of(shared)
                for t in members_of(TERRITORIES_TABLE[c] & realm(s, p))
            )
        )
    if territory_income(s, p) + continent_income(s, p) < LEAST_INCOME:
        s.say(s.seats, "That is the least that a turn brings")


# s.placed: Bool, at first false


def placing_targets(s: State, p: Player) -> TerritorySet:  # classic.risk:104
    return friendly_territories(s, p)


def most_placed(s: State, p: Player, t: Territory) -> int:  # classic.risk:106
    return armies_that_fit(s, t, s.reserve[p])


def reinforcing(s: State, p: Player) -> Play[None]:  # classic.risk:110
    before_reinforcing(s, p)
    yield from act_until_done(s, REINFORCING_MOVE, [reinforcing_trade, reinforcing_place, reinforcing_finish], p)


def before_reinforcing(s: State, p: Player) -> None:  # diplomatic_duties.risk:104
    find_shortfall(s, p)


def trade_requires_early(s: State, p: Player) -> Bool:  # classic.risk:120
    """Sets are traded before any army is placed"""
    return not s.placed


def trade_requires_three_cards(s: State, p: Player) -> Bool:  # classic.risk:121
    """A set has three cards"""
    return hand_size(s, p) >= 3


def trade_requires_a_set(s: State, p: Player, first: Card, second: Card, third: Card) -> Bool:  # classic.risk:122
    """The three cards must make a set"""
    return is_set(s, first, second, third)


def trade_requires_war_card(s: State, p: Player, first: Card, second: Card, third: Card) -> Bool:  # diplomatic_duties.risk:118
    """You must keep a card that is your only way to fight a war that you declared"""
    return (
        war_cards(s, p) == EMPTY
        or without(war_cards(s, p), set_of(first, second, third)) != EMPTY
        or len(open_wars(s, p)) > 0
        or (must_trade(s, p) and not can_trade_around(s, p))
    )


def trade_options_for_first(s: State, p: Player) -> Iterable[Card]:  # classic.risk:119
    return members_of(s.hand[p])


def trade_options_for_second(s: State, p: Player, first: Card) -> Iterable[Card]:  # classic.risk:119
    return members_of(without(s.hand[p], set_of(first)))


def trade_options_for_third(s: State, p: Player, first: Card, second: Card) -> Iterable[Card]:  # classic.risk:119
    return members_of(without(s.hand[p], set_of(first, second)))


def reinforcing_trade(s: State, p: Player, first: Card, second: Card, third: Card) -> bool:  # classic.risk:119
    """Before you place any army, you may trade sets of cards for more armies, as the next chapter explains. You
    must keep a card that is your only way to fight a war that you declared.
    """
    hand_in(s, p, set_of(first, second, third))
    after_reinforcing_trade(s, p, first, second, third)
    return NOT_DONE


def after_reinforcing_trade(s: State, p: Player, first: Card, second: Card, third: Card) -> None:  # diplomatic_duties.risk:108
    find_shortfall(s, p)


def place_requires_traded(s: State, p: Player) -> Bool:  # classic.risk:132
    """With {hand_limit} cards or more, you must trade a set first"""
    return not must_trade(s, p)


def place_requires_war_first(s: State, p: Player, target: Territory, amount: int) -> Bool:  # diplomatic_duties.risk:114
    """You must place armies where they can fight the wars that you declared"""
    return amount <= s.units_wanted[target] + max(0, s.reserve[p] - s.units_short)


def place_options_for_target(s: State, p: Player) -> Iterable[Territory]:  # classic.risk:131
    return members_of(placing_targets(s, p))


def place_options_for_amount(s: State, p: Player, target: Territory) -> Iterable[int]:  # classic.risk:131
    return numbers(1, most_placed(s, p, target), "classic.risk:131")


def reinforcing_place(s: State, p: Player, target: Territory, amount: int) -> bool:  # classic.risk:131
    """Place all your new armies on territories that you hold. If you have declared a war, place enough of them
    where they can fight it. Divide the rest as you please.
    """
    done = reinforcing_place_itself(s, p, target, amount)
    after_reinforcing_place_in_wars_that_must_be_fought(s, p, target, amount)
    after_reinforcing_place_in_diplomatic_wars(s, p, target, amount)
    return done


def reinforcing_place_itself(s: State, p: Player, target: Territory, amount: int) -> bool:  # classic.risk:131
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


def after_reinforcing_place_in_wars_that_must_be_fought(s: State, p: Player, target: Territory, amount: int) -> None:  # diplomatic_duties.risk:106
    find_shortfall(s, p)


def after_reinforcing_place_in_diplomatic_wars(s: State, p: Player, target: Territory, amount: int) -> None:  # diplomatic_wars.risk:229
    if is_capital(s, target):
        s.say(s.seats, "With the capital marker, {target} has {units(target)} units", target, units(s, target))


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


# ---- classic.risk: Winning


# s.out_at[Player]: Count?, at first none


def put_out(s: State, loser: Player) -> None:  # classic.risk:631
    s.out_at[loser] = 1 + sum(1 for q in members_of(s.seats) if s.out_at[q] != NO_NUMBER)
    s.say(s.seats, "{loser} is out of the game", loser)


def vacate(s: State, t: Territory) -> None:  # classic.risk:637
    vacate_all(s, set_of(t))


def vacate_all(s: State, places: TerritorySet) -> None:  # classic.risk:641
    losers = set_from(q for q in members_of(survivors(s)) if is_subset(holdings(s, q), places))
    for t in members_of(places):
        leave_empty(s, t)
    for q in members_of(losers):
        put_out(s, q)
        discard_hand(s, q)
    if losers != EMPTY:
        check_survivors(s)


def leave_empty(s: State, t: Territory) -> None:  # classic.risk:653
    s.say(onlookers(s, t), "{t} is left empty", t)
    set_owner(s, t, NO_PLAYER)
    s.armies[t] = 0


def eliminate_by_nobody(s: State, loser: Player) -> None:  # classic.risk:659
    for t in members_of(holdings(s, loser)):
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


def has_won(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:1099
    """Win every other player's capital marker, by taking capitals or by having their owners submit to you. Whoever
    holds every capital marker, their own included, wins at once.
    """
    return all(s.marker_holder[q] == p for q in members_of(s.seats))


def standing(s: State, p: Player) -> int:  # diplomatic_wars.risk:1108
    """Behind the winner come the vassals, and the later you last lost your capital, the better your place. Last
    come those who are out, and again later is better. A vassal who only changes leader keeps their place.
    Players who go out together share a place.
    """
    return s.clock + s.subdued_at[p] if s.out_at[p] == NO_NUMBER else s.out_at[p]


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
    before_announce_victory(s, p)
    if all(allied(s, p, q) for q in members_of(survivors(s))):
        s.say(s.seats, "No rival of {p}'s is left on the map", p)
    s.say(s.seats, "{{q in Player if allied(p, q)}} win", set_from(q for q in members_of(s.seats) if allied(s, p, q)))


def before_announce_victory(s: State, p: Player) -> None:  # diplomatic_wars.risk:1100
    if markers_held(s, p) == s.seats:
        s.say(s.seats, "{p} holds every capital marker", p)


def frontier(s: State, p: Player, t: Territory) -> Bool:  # classic.risk:762
    return any(not allied(s, p, s.owner[n]) for n in members_of(adjoining(s, t)))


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
    after_choose_capital(s, p, sites)


def options_for_site(s: State, me: Player, sites: TerritorySet) -> Iterable[Territory]:  # capital_cities.risk:14
    return members_of(sites)


def after_choose_capital(s: State, p: Player, sites: TerritorySet) -> None:  # diplomatic_wars.risk:90
    set_marker_holder(s, p, p)
    s.say(
        capital_known_to(s, p),
        "{p}'s marker counts as a unit, which makes {units(last(capitals[p]))} in {last(capitals[p])}",
        p,
        units(s, last_of(members_of(s.capitals[p]), "diplomatic_wars.risk:92")),
        last_of(members_of(s.capitals[p]), "diplomatic_wars.risk:92")
    )


# ---- diplomatic_deals.risk: Negotiation


def negotiate(s: State) -> Play[None]:  # diplomatic_deals.risk:15
    """At the start of each round, the free players bargain. Vassals take no part. Starting from the first player,
    each has the floor once, and may propose deals, declare wars and command vassals until they pass. After
    passing, you can still answer an offer that is made to you. Every deal is binding, and nobody may lie in
    making one. Pacts and wars last until the next negotiation begins. You may discuss plans openly or in
    secret, but secret talk is allowed only during negotiation.
    """
    s.say(s.seats, "Round {round}: negotiation begins", s.round)
    if any(s.signed[k][p] != EMPTY for k in members_of(EVERY_PACT) for p in members_of(s.seats)):
        s.say(s.seats, "The pacts of the last round have run out")
    for pact in members_of(EVERY_PACT):
        for player in members_of(EVERY_PLAYER):
            s.signed[pact][player] = EMPTY
    for player in members_of(EVERY_PLAYER):
        s.war_on_players[player] = EMPTY
    for player in members_of(EVERY_PLAYER):
        s.war_on_lands[player] = EMPTY
    s.wars_settled = EMPTY
    s.obeyed = EMPTY
    for player in members_of(EVERY_PLAYER):
        s.let_off[player] = EMPTY
    for p in members_of(EVERY_PLAYER):
        s.has_withdrawn[p] = False
    commanded = EMPTY
    for p in turn_order(s):
        if is_in(p, free_players(s)):
            for v in members_of(without(without(vassals(s, p), commanded), s.obeyed)):
                if is_in(v, vassals(s, p)):
                    commanded |= set_of(v)
                    yield from commanding(s, p, v)
            s.offers_made = 0
            yield from negotiating(s, p)
            s.let_off[p] = vassals(s, p)
    while any(awaits_order(s, v) for v in members_of(survivors(s))):
        spend(s, "diplomatic_deals.risk:28")
        latecomer = first_of(
            (v for v in turn_order(s) if is_in(v, survivors(s)) and awaits_order(s, v)), "diplomatic_deals.risk:29"
        )
        s.let_off[checked(s.leader[latecomer], "diplomatic_deals.risk:30")] |= set_of(latecomer)
        yield from commanding(s, checked(s.leader[latecomer], "diplomatic_deals.risk:31"), latecomer)


# s.signed[Pact][Player]: set of Player, at first {}


# s.war_on_players[Player]: set of Player, at first {}


# s.war_on_lands[Player]: set of Territory, at first {}


def head_of(s: State, p: Player) -> PlayerOrNone:  # diplomatic_deals.risk:50
    return p if s.leader[p] == NO_PLAYER else s.leader[p]


def free_players(s: State) -> PlayerSet:  # diplomatic_deals.risk:52
    return set_from(p for p in members_of(survivors(s)) if s.leader[p] == NO_PLAYER)


def has_pact(s: State, k: Pact, a: Player, b: PlayerOrNone) -> Bool:  # diplomatic_deals.risk:59
    """A leader and all their vassals always have all three pacts with one another. A vassal also shares every pact
    that their leader makes. A pact that you made before you became a vassal still binds you.
    """
    return (
        b != NO_PLAYER
        and a != b
        and (
            head_of(s, a) == head_of(s, checked(b, "diplomatic_deals.risk:61"))
            or size_of(
                set_of(
                    checked(b, "diplomatic_deals.risk:61:45"),
                    checked(head_of(s, checked(b, "diplomatic_deals.risk:61")), "diplomatic_deals.risk:61:48")
                ) & (s.signed[k][a] | s.signed[k][checked(head_of(s, a), "diplomatic_deals.risk:61:88")])
            ) > 0
        )
    )


def pacts_of(s: State, k: Pact, p: Player) -> PlayerSet:  # diplomatic_deals.risk:63
    return set_from(q for q in members_of(survivors(s)) if is_in(p, survivors(s)) and has_pact(s, k, p, q))


OFFERS_PER_ROUND: int = 20  # diplomatic_deals.risk:67


# s.offers_made: Count, at first 0


# s.counters_made: Count, at first 0, seen by readers


# s.has_withdrawn[Player]: Bool, at first false, seen by p


# s.readers: set of Player, at first {}, seen by readers


# s.author: Player?, at first none, seen by readers


# s.parties: set of Player, at first {}, seen by readers


# s.offered_lands[Player]: set of Territory, at first {}, seen by readers


# s.offered_cards[Player]: set of Card, at first {}, seen by readers


# s.cards_owed[Player][Player]: Count, at first 0, seen by readers


# s.cards_asked: Count, at first 0, seen by readers


# s.offered_pacts: set of Pact, at first {}, seen by readers


# s.paired_pacts[Pact][Player]: set of Player, at first {}, seen by readers


# s.offered_foes[Player]: set of Player, at first {}, seen by readers


# s.offered_targets[Player]: set of Territory, at first {}, seen by readers


# s.offered_vassal: Player?, at first none, seen by readers


# s.land_taker[Territory]: Player?, at first none, seen by readers


# s.card_taker[Card]: Player?, at first none, seen by readers


# s.offered_leader: Player?, at first none, seen by readers


def has_terms(s: State) -> Bool:  # diplomatic_deals.risk:110
    return (
        s.offered_vassal != NO_PLAYER
        or s.cards_asked > 0
        or s.offered_pacts != EMPTY
        or any(
            s.offered_lands[p] | s.offered_targets[p] != EMPTY
            or s.offered_cards[p] != EMPTY
            or s.offered_foes[p] != EMPTY
            for p in members_of(s.seats)
        )
        or any(s.paired_pacts[k][p] != EMPTY for k in members_of(EVERY_PACT) for p in members_of(s.seats))
    )


def clear_table(s: State) -> None:  # diplomatic_deals.risk:118
    s.readers = EMPTY
    s.author = NO_PLAYER
    s.parties = EMPTY
    s.counters_made = 0
    for player in members_of(EVERY_PLAYER):
        s.offered_lands[player] = EMPTY
    for player in members_of(EVERY_PLAYER):
        s.offered_cards[player] = EMPTY
    for player in members_of(EVERY_PLAYER):
        for the_player in members_of(EVERY_PLAYER):
            s.cards_owed[player][the_player] = 0
    s.cards_asked = 0
    s.offered_pacts = EMPTY
    for pact in members_of(EVERY_PACT):
        for player in members_of(EVERY_PLAYER):
            s.paired_pacts[pact][player] = EMPTY
    for player in members_of(EVERY_PLAYER):
        s.offered_foes[player] = EMPTY
    for player in members_of(EVERY_PLAYER):
        s.offered_targets[player] = EMPTY
    s.offered_vassal = NO_PLAYER
    for territory in members_of(EVERY_TERRITORY):
        s.land_taker[territory] = NO_PLAYER
    for card in members_of(EVERY_CARD):
        s.card_taker[card] = NO_PLAYER
    s.offered_leader = NO_PLAYER


# s.obeyed: set of Player, at first {}


# s.let_off[Player]: set of Player, at first {}


def awaits_order(s: State, v: Player) -> Bool:  # diplomatic_deals.risk:128
    return (
        s.leader[v] != NO_PLAYER
        and not is_in(v, s.obeyed | s.let_off[checked(s.leader[v], "diplomatic_deals.risk:128")])
    )


def open_targets(s: State, p: Player) -> TerritorySet:  # diplomatic_deals.risk:130
    return set_from(t for t in members_of(without(TERRITORIES_IN_PLAY, s.war_on_lands[p])) if may_attack(s, p, t))


def negotiating(s: State, p: Player) -> Play[None]:  # diplomatic_deals.risk:134
    yield from act_until_done(
        s,
        NEGOTIATING_MOVE,
        [
            negotiating_offer,
            negotiating_declare_war,
            negotiating_declare_war_on_land,
            negotiating_command,
            negotiating_pass
        ],
        p
    )


def offer_requires_free(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:145
    """Vassals do not negotiate"""
    return s.leader[partner] == NO_PLAYER and s.leader[p] == NO_PLAYER


def offer_requires_patience(s: State, p: Player) -> Bool:  # diplomatic_deals.risk:146
    """This table is set to allow {offers_per_round} {offer/offers} from you in a round"""
    return s.offers_made < OFFERS_PER_ROUND


def offer_options_for_partner(s: State, p: Player) -> Iterable[Player]:  # diplomatic_deals.risk:144
    return members_of(without(survivors(s), set_of(p)))


def negotiating_offer(s: State, p: Player, partner: Player) -> Play[bool]:  # diplomatic_deals.risk:144
    s.parties = set_of(p, partner)
    s.author = p
    addressee = partner
    while s.author != NO_PLAYER:
        spend(s, "diplomatic_deals.risk:150")
        writer = s.author
        audience = s.readers
        s.readers = set_of(checked(writer, "diplomatic_deals.risk:153"))
        yield from drafting(s, checked(writer, "diplomatic_deals.risk:154"), addressee)
        if s.author == writer:
            s.say(audience, "{writer} makes no counter-offer after all, so there is no deal", writer)
            s.author = NO_PLAYER
        addressee = checked(writer, "diplomatic_deals.risk:158")
    clear_table(s)
    return NOT_DONE


def declare_war_requires_free(s: State, p: Player) -> Bool:  # diplomatic_deals.risk:170
    """Vassals do not negotiate"""
    return s.leader[p] == NO_PLAYER


def declare_war_requires_no_truce(s: State, p: Player, foe: Player) -> Bool:  # diplomatic_deals.risk:171
    """Your cease fire with {foe} forbids it"""
    return not has_pact(s, CEASE_FIRE, p, foe)


def declare_war_options_for_foe(s: State, p: Player) -> Iterable[Player]:  # diplomatic_deals.risk:169
    return members_of(without(without(survivors(s), set_of(p)), s.war_on_players[p]))


def negotiating_declare_war(s: State, p: Player, foe: Player) -> bool:  # diplomatic_deals.risk:169
    go_to_war(s, p, set_of(foe), EMPTY)
    return NOT_DONE


def declare_war_on_land_requires_free(s: State, p: Player) -> Bool:  # diplomatic_deals.risk:178
    """Vassals do not negotiate"""
    return s.leader[p] == NO_PLAYER


def declare_war_on_land_requires_no_truce(s: State, p: Player) -> Bool:  # diplomatic_deals.risk:179
    """There is no territory left that you could declare war on"""
    return open_targets(s, p) != EMPTY


def negotiating_declare_war_on_land(s: State, p: Player) -> Play[bool]:  # diplomatic_deals.risk:177
    # On which territory do you declare war?
    war_aim = yield from ask(s, ASK_WAR_AIM, p, p)
    go_to_war(s, p, EMPTY, set_of(war_aim))
    return NOT_DONE


def options_for_war_aim(s: State, me: Player, p: Player) -> Iterable[Territory]:  # diplomatic_deals.risk:180
    return members_of(open_targets(s, p))


def command_options_for_vassal(s: State, p: Player) -> Iterable[Player]:  # diplomatic_deals.risk:186
    return members_of(without(vassals(s, p), s.obeyed))


def negotiating_command(s: State, p: Player, vassal: Player) -> Play[bool]:  # diplomatic_deals.risk:186
    yield from commanding(s, p, vassal)
    return NOT_DONE


def negotiating_pass(s: State, p: Player) -> bool:  # diplomatic_deals.risk:190
    return DONE


def go_to_war(s: State, p: Player, foes: PlayerSet, lands: TerritorySet) -> None:  # diplomatic_deals.risk:198
    s.war_on_players[p] |= foes
    s.war_on_lands[p] |= lands
    if foes != EMPTY:
        s.say(s.seats, "{p} declares war on {foes}", p, foes)
    if lands != EMPTY:
        s.say(s.seats, "{p} declares war on {lands}", p, lands)


def other_party(s: State, p: Player) -> Player:  # diplomatic_deals.risk:207
    return first_of(members_of(without(s.parties, set_of(p))), "diplomatic_deals.risk:207")


def or_other(s: State, taker: PlayerOrNone, giver: Player) -> PlayerOrNone:  # diplomatic_deals.risk:209
    return other_party(s, giver) if taker == NO_PLAYER else taker


def cards_promised(s: State, p: Player) -> int:  # diplomatic_deals.risk:211
    return size_of(s.offered_cards[p]) + sum(s.cards_owed[p][q] for q in members_of(s.parties))


def cards_named(s: State) -> CardSet:  # diplomatic_deals.risk:213
    return set_from(c for q in members_of(s.parties) for c in members_of(s.offered_cards[q]))


def can_honour(s: State, p: Player) -> Bool:  # diplomatic_deals.risk:215
    return is_subset(s.offered_cards[p], s.hand[p]) and cards_promised(s, p) <= hand_size(s, p)


def lands_passing(s: State, giver: Player, taker: Player) -> TerritorySet:  # diplomatic_deals.risk:217
    return set_from(t for t in members_of(s.offered_lands[giver]) if would_own(s, t) == taker)


def cards_passing(s: State, giver: Player, taker: Player) -> CardSet:  # diplomatic_deals.risk:219
    return set_from(c for c in members_of(s.offered_cards[giver]) if or_other(s, s.card_taker[c], giver) == taker)


def would_sign(s: State, k: Pact, p: Player) -> PlayerSet:  # diplomatic_deals.risk:223
    return without(s.parties, set_of(p)) if is_in(p, s.parties) and is_in(k, s.offered_pacts) else s.paired_pacts[k][p]


def would_head(s: State, p: Player) -> PlayerOrNone:  # diplomatic_deals.risk:225
    return (
        or_other(s, s.offered_leader, checked(head_of(s, p), "diplomatic_deals.risk:225"))
        if head_of(s, p) == s.offered_vassal
        else head_of(s, p)
    )


def would_own(s: State, t: Territory) -> PlayerOrNone:  # diplomatic_deals.risk:227
    return (
        or_other(s, s.land_taker[t], checked(s.owner[t], "diplomatic_deals.risk:228"))
        if is_in(s.owner[t], s.parties)
        and is_in(t, s.offered_lands[checked(s.owner[t], "diplomatic_deals.risk:228:85")])
        else s.owner[t]
    )


def would_be_at_peace(s: State, a: Player, b: Player) -> Bool:  # diplomatic_deals.risk:230
    return (
        a != b
        and (
            would_head(s, a) == would_head(s, b)
            or has_pact(s, CEASE_FIRE, a, b)
            or any(
                set_of(
                    b, checked(would_head(s, b), "diplomatic_deals.risk:232:20")
                ) & (s.signed[CEASE_FIRE][q] | would_sign(s, CEASE_FIRE, q)) != EMPTY
                for q in members_of(set_of(a, checked(would_head(s, a), "diplomatic_deals.risk:232")))
            )
        )
    )


def at_war_with(s: State, p: Player) -> PlayerSet:  # diplomatic_deals.risk:234
    return s.war_on_players[p] | set_from(
        checked(s.owner[t], "diplomatic_deals.risk:234")
        for t in members_of(s.war_on_lands[p]) if s.owner[t] != NO_PLAYER
    )


def would_fight(s: State, p: Player) -> PlayerSet:  # diplomatic_deals.risk:236
    return s.war_on_players[p] | s.offered_foes[p] | set_from(
        checked(would_own(s, t), "diplomatic_deals.risk:237")
        for t in members_of(s.war_on_lands[p] | s.offered_targets[p]) if s.owner[t] != NO_PLAYER
    )


def would_mix(s: State, a: Player, b: Player) -> Bool:  # diplomatic_deals.risk:239
    return (
        is_in(b, would_fight(s, a))
        and would_be_at_peace(s, a, b)
        and not (is_in(b, at_war_with(s, a)) and has_pact(s, CEASE_FIRE, a, b))
    )


def would_escape(s: State, p: Player, war: War) -> Bool:  # diplomatic_deals.risk:242
    return (
        is_subset(fronts(s, p, war), s.offered_lands[p])
        and not any(
            would_own(s, the_s) == p and (adjoining(s, the_s) | set_of(the_s)) & war_targets(s, war) != EMPTY
            for the_s in members_of(EVERY_TERRITORY)
        )
    )


def is_coherent(s: State) -> Bool:  # diplomatic_deals.risk:247
    return not any(
        would_mix(s, a, b)
        for a in metered(s, members_of(survivors(s)), "diplomatic_deals.risk:247")
        for b in members_of(would_fight(s, a))
    )


def keeps_wars(s: State) -> Bool:  # diplomatic_deals.risk:249
    return not any(
        would_escape(s, q, war)
        for q in metered(s, members_of(s.parties), "diplomatic_deals.risk:249")
        for war in metered(s, open_wars(s, q), "diplomatic_deals.risk:249")
    )


def undertakes(s: State, p: Player, item: DealUndertaking) -> Bool:  # diplomatic_deals.risk:258
    if item == ITS_TERRITORIES:
        return s.offered_lands[p] != EMPTY
    if item == ITS_CARDS:
        return cards_promised(s, p) > 0
    if item == ITS_PACTS:
        return any(would_sign(s, k, p) != EMPTY for k in members_of(EVERY_PACT))
    if item == ITS_WARS:
        return s.offered_foes[p] != EMPTY or s.offered_targets[p] != EMPTY
    if item == ITS_VASSALAGE:
        return s.offered_vassal == p
    fail("diplomatic_deals.risk:258", item)


def drafting(s: State, p: Player, partner: Player) -> Play[None]:  # diplomatic_deals.risk:267
    yield from act_until_done(
        s,
        DRAFTING_MOVE,
        [
            drafting_cede,
            drafting_give_card,
            drafting_ask_for_named_card,
            drafting_ask_for_card,
            drafting_add_pact,
            drafting_add_pact_between,
            drafting_war_on_player,
            drafting_war_on_land,
            drafting_become_vassal,
            drafting_invite,
            drafting_strike_out,
            drafting_send_for_discussion,
            drafting_send,
            drafting_withdraw
        ],
        p,
        partner
    )


def cede_requires_no_capital(s: State, p: Player, partner: Player, giver: Player, land: Territory) -> Bool:  # diplomatic_deals.risk:275
    """A capital cannot be traded"""
    return not is_capital(s, land)


def cede_options_for_giver(s: State, p: Player, partner: Player) -> Iterable[Player]:  # diplomatic_deals.risk:274
    return members_of(s.parties)


def cede_options_for_land(s: State, p: Player, partner: Player, giver: Player) -> Iterable[Territory]:  # diplomatic_deals.risk:274
    return members_of(without(holdings(s, giver), s.offered_lands[giver]))


def drafting_cede(s: State, p: Player, partner: Player, giver: Player, land: Territory) -> Play[bool]:  # diplomatic_deals.risk:274
    """Any territory but a capital can be traded. The armies on it stay there, and change to its new owner's
    colour.
    """
    s.offered_lands[giver] |= set_of(land)
    if size_of(s.parties) > 2:
        # Who receives {land}?
        land_receiver = yield from ask(s, ASK_LAND_RECEIVER, p, giver, land)
        s.land_taker[land] = land_receiver
    return NOT_DONE


def options_for_land_receiver(s: State, me: Player, giver: Player, land: Territory) -> Iterable[Player]:  # diplomatic_deals.risk:278
    return members_of(without(s.parties, set_of(giver)))


def give_card_options_for_card(s: State, p: Player, partner: Player) -> Iterable[Card]:  # diplomatic_deals.risk:284
    return members_of(without(s.hand[p], cards_named(s)))


def drafting_give_card(s: State, p: Player, partner: Player, card: Card) -> Play[bool]:  # diplomatic_deals.risk:284
    yield from offer_card(s, p, p, card)
    return NOT_DONE


def ask_for_named_card_requires_has_card(s: State, p: Player, partner: Player, giver: Player) -> Bool:  # diplomatic_deals.risk:295
    """They have no more cards"""
    return cards_promised(s, giver) < hand_size(s, giver)


def ask_for_named_card_options_for_giver(s: State, p: Player, partner: Player) -> Iterable[Player]:  # diplomatic_deals.risk:294
    return members_of(without(s.parties, set_of(p)))


def ask_for_named_card_options_for_card(s: State, p: Player, partner: Player, giver: Player) -> Iterable[Card]:  # diplomatic_deals.risk:294
    return members_of(without(without(without(EVERY_CARD, s.discards), s.hand[p]), cards_named(s)))


def drafting_ask_for_named_card(s: State, p: Player, partner: Player, giver: Player, card: Card) -> Play[bool]:  # diplomatic_deals.risk:294
    """You may offer cards from your hand. You may also ask for a card by name, or for any card that its giver
    picks. A player who lacks a named card cannot accept, and need not say why.
    """
    yield from offer_card(s, p, giver, card)
    return NOT_DONE


def ask_for_card_requires_has_card(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:301
    """They have no more cards"""
    return any(cards_promised(s, q) < hand_size(s, q) for q in members_of(without(s.parties, set_of(p))))


def drafting_ask_for_card(s: State, p: Player, partner: Player) -> Play[bool]:  # diplomatic_deals.risk:300
    if size_of(s.parties) > 2:
        # Who gives a card?
        card_giver = yield from ask(s, ASK_CARD_GIVER, p, p)
        # Who receives {card_giver}'s card?
        card_receiver = yield from ask(s, ASK_CARD_RECEIVER, p, card_giver)
        set_cards_owed(
            s, card_giver, card_receiver, s.cards_owed[card_giver][card_receiver] + 1, "diplomatic_deals.risk:305"
        )
    else:
        set_cards_owed(s, partner, p, s.cards_owed[partner][p] + 1, "diplomatic_deals.risk:307")
    set_cards_asked(s, s.cards_asked + 1, "diplomatic_deals.risk:308")
    return NOT_DONE


def options_for_card_giver(s: State, me: Player, p: Player) -> Iterable[Player]:  # diplomatic_deals.risk:303
    return (
        card_giver
        for card_giver in members_of(without(s.parties, set_of(p)))
        if cards_promised(s, card_giver) < hand_size(s, card_giver)
    )


def options_for_card_receiver(s: State, me: Player, card_giver: Player) -> Iterable[Player]:  # diplomatic_deals.risk:304
    return members_of(without(s.parties, set_of(card_giver)))


def add_pact_options_for_pact(s: State, p: Player, partner: Player) -> Iterable[Pact]:  # diplomatic_deals.risk:313
    return members_of(without(EVERY_PACT, s.offered_pacts))


def drafting_add_pact(s: State, p: Player, partner: Player, pact: Pact) -> bool:  # diplomatic_deals.risk:313
    s.offered_pacts |= set_of(pact)
    return NOT_DONE


def add_pact_between_requires_several(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:322
    """With only two parties, simply add the pact"""
    return size_of(s.parties) > 2


def add_pact_between_options_for_pact(s: State, p: Player, partner: Player) -> Iterable[Pact]:  # diplomatic_deals.risk:321
    return members_of(EVERY_PACT)


def add_pact_between_options_for_one(s: State, p: Player, partner: Player, pact: Pact) -> Iterable[Player]:  # diplomatic_deals.risk:321
    return members_of(s.parties)


def add_pact_between_options_for_other(s: State, p: Player, partner: Player, pact: Pact, one: Player) -> Iterable[Player]:  # diplomatic_deals.risk:321
    return members_of(without(without(s.parties, set_of(one)), would_sign(s, pact, one)))


def drafting_add_pact_between(s: State, p: Player, partner: Player, pact: Pact, one: Player, other: Player) -> bool:  # diplomatic_deals.risk:321
    s.paired_pacts[pact][one] |= set_of(other)
    s.paired_pacts[pact][other] |= set_of(one)
    return NOT_DONE


def war_on_player_options_for_giver(s: State, p: Player, partner: Player) -> Iterable[Player]:  # diplomatic_deals.risk:330
    return members_of(s.parties)


def war_on_player_options_for_foe(s: State, p: Player, partner: Player, giver: Player) -> Iterable[Player]:  # diplomatic_deals.risk:330
    return members_of(without(without(survivors(s), set_of(giver)), s.offered_foes[giver]))


def drafting_war_on_player(s: State, p: Player, partner: Player, giver: Player, foe: Player) -> bool:  # diplomatic_deals.risk:330
    s.offered_foes[giver] |= set_of(foe)
    return NOT_DONE


def war_on_land_options_for_giver(s: State, p: Player, partner: Player) -> Iterable[Player]:  # diplomatic_deals.risk:337
    return members_of(s.parties)


def war_on_land_options_for_land(s: State, p: Player, partner: Player, giver: Player) -> Iterable[Territory]:  # diplomatic_deals.risk:337
    return members_of(without(without(TERRITORIES_IN_PLAY, holdings(s, giver)), s.offered_targets[giver]))


def drafting_war_on_land(s: State, p: Player, partner: Player, giver: Player, land: Territory) -> bool:  # diplomatic_deals.risk:337
    s.offered_targets[giver] |= set_of(land)
    return NOT_DONE


def become_vassal_requires_one_vassal(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:346
    """Only one of you can become the vassal"""
    return s.offered_vassal == NO_PLAYER


def become_vassal_options_for_giver(s: State, p: Player, partner: Player) -> Iterable[Player]:  # diplomatic_deals.risk:345
    return members_of(s.parties)


def drafting_become_vassal(s: State, p: Player, partner: Player, giver: Player) -> Play[bool]:  # diplomatic_deals.risk:345
    """A player who agrees to become a vassal hands over their capital marker at once, as if the capital had been
    taken. But they keep that territory, and an ordinary army takes the marker's place. A deal makes at most one
    vassal.
    """
    s.offered_vassal = giver
    if size_of(s.parties) > 2:
        # Whose vassal does {giver} become?
        new_leader = yield from ask(s, ASK_NEW_LEADER, p, giver)
        s.offered_leader = new_leader
    return NOT_DONE


def options_for_new_leader(s: State, me: Player, giver: Player) -> Iterable[Player]:  # diplomatic_deals.risk:349
    return members_of(without(s.parties, set_of(giver)))


def invite_options_for_guest(s: State, p: Player, partner: Player) -> Iterable[Player]:  # diplomatic_deals.risk:355
    return members_of(without(free_players(s), s.parties))


def drafting_invite(s: State, p: Player, partner: Player, guest: Player) -> bool:  # diplomatic_deals.risk:355
    for giver in members_of(s.parties):
        if size_of(s.parties) == 2:
            for t in members_of(s.offered_lands[giver]):
                s.land_taker[t] = other_party(s, giver)
            for c in members_of(s.offered_cards[giver]):
                s.card_taker[c] = other_party(s, giver)
            if s.offered_vassal == giver:
                s.offered_leader = other_party(s, giver)
    s.parties |= set_of(guest)
    return NOT_DONE


def strike_out_requires_offered(s: State, p: Player, partner: Player, giver: Player, terms: DealUndertaking) -> Bool:  # diplomatic_deals.risk:370
    """The offer has no such term"""
    return undertakes(s, giver, terms)


def strike_out_options_for_giver(s: State, p: Player, partner: Player) -> Iterable[Player]:  # diplomatic_deals.risk:369
    return members_of(s.parties)


def strike_out_options_for_terms(s: State, p: Player, partner: Player, giver: Player) -> Iterable[DealUndertaking]:  # diplomatic_deals.risk:369
    return members_of(EVERY_DEAL_UNDERTAKING)


def drafting_strike_out(s: State, p: Player, partner: Player, giver: Player, terms: DealUndertaking) -> bool:  # diplomatic_deals.risk:369
    strike(s, giver, terms)
    return NOT_DONE


def send_for_discussion_requires_not_empty(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:380
    """An offer needs at least one term"""
    return has_terms(s)


def send_for_discussion_requires_honest(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:381
    """You cannot promise cards that you do not hold"""
    return can_honour(s, p)


def send_for_discussion_requires_coherent(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:382
    """War and a cease fire cannot stand between the same players"""
    return is_coherent(s)


def send_for_discussion_requires_no_escape(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:383
    """Nobody can trade away their last border with a declared enemy"""
    return keeps_wars(s)


def drafting_send_for_discussion(s: State, p: Player, partner: Player) -> Play[bool]:  # diplomatic_deals.risk:379
    """No deal can put both war and a cease fire between the same players, or trade away a player's last border
    with an enemy that they must attack.
    """
    yield from put_offer(s, p, partner, s.counters_made < OFFERS_PER_ROUND)
    return DONE


def send_requires_not_empty(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:389
    """An offer needs at least one term"""
    return has_terms(s)


def send_requires_honest(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:390
    """You cannot promise cards that you do not hold"""
    return can_honour(s, p)


def send_requires_coherent(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:391
    """War and a cease fire cannot stand between the same players"""
    return is_coherent(s)


def send_requires_no_escape(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:392
    """Nobody can trade away their last border with a declared enemy"""
    return keeps_wars(s)


def drafting_send(s: State, p: Player, partner: Player) -> Play[bool]:  # diplomatic_deals.risk:388
    yield from put_offer(s, p, partner, False)
    return DONE


def drafting_withdraw(s: State, p: Player, partner: Player) -> bool:  # diplomatic_deals.risk:397
    s.has_withdrawn[p] = True
    return DONE


def offer_card(s: State, p: Player, giver: Player, card: Card) -> Play[None]:  # diplomatic_deals.risk:402
    s.offered_cards[giver] |= set_of(card)
    if size_of(s.parties) > 2:
        # Who receives that card?
        named_card_receiver = yield from ask(s, ASK_NAMED_CARD_RECEIVER, p, giver)
        s.card_taker[card] = named_card_receiver


def options_for_named_card_receiver(s: State, me: Player, giver: Player) -> Iterable[Player]:  # diplomatic_deals.risk:405
    return members_of(without(s.parties, set_of(giver)))


def strike(s: State, giver: Player, terms: DealUndertaking) -> None:  # diplomatic_deals.risk:409
    if terms == ITS_TERRITORIES:
        for t in members_of(s.offered_lands[giver]):
            s.land_taker[t] = NO_PLAYER
        s.offered_lands[giver] = EMPTY
    elif terms == ITS_CARDS:
        for c in members_of(s.offered_cards[giver]):
            s.card_taker[c] = NO_PLAYER
        s.offered_cards[giver] = EMPTY
        for q in members_of(s.parties):
            set_cards_asked(s, s.cards_asked - s.cards_owed[giver][q], "diplomatic_deals.risk:419")
            s.cards_owed[giver][q] = 0
    elif terms == ITS_PACTS:
        for k in members_of(EVERY_PACT):
            for q in members_of(without(s.parties, set_of(giver))):
                s.paired_pacts[k][q] = without(would_sign(s, k, q), set_of(giver))
            s.paired_pacts[k][giver] = EMPTY
        s.offered_pacts = EMPTY
    elif terms == ITS_WARS:
        s.offered_foes[giver] = EMPTY
        s.offered_targets[giver] = EMPTY
    else:
        s.offered_vassal = NO_PLAYER
        s.offered_leader = NO_PLAYER


def put_offer(s: State, p: Player, partner: Player, is_open: Bool) -> Play[None]:  # diplomatic_deals.risk:434
    if s.counters_made == 0:
        set_offers_made(s, s.offers_made + 1, "diplomatic_deals.risk:436")
    s.readers = s.parties
    s.author = NO_PLAYER
    tell_terms(s, p, partner)
    for q in members_of(without(s.parties, set_of(p))):
        agrees: Bool = False
        if is_open:
            # How do you answer {p}'s offer?
            offer_reply = yield from ask(s, ASK_OFFER_REPLY, q, p, q)
            if offer_reply == COUNTER_OFFER:
                s.say(s.parties, "{q} is drawing up a counter-offer", q)
                set_counters_made(s, s.counters_made + 1, "diplomatic_deals.risk:446")
                s.author = q
                return
            agrees = offer_reply == ACCEPT_OFFER
        else:
            # Do you accept {p}'s offer?
            accepted = yield from ask(s, ASK_ACCEPTED, q, p, q)
            agrees = accepted
        if not agrees:
            s.say(s.parties, "{q} refuses", q)
            return
        s.say(s.parties, "{q} accepts", q)
    yield from seal(s, p, partner)


def options_for_offer_reply(s: State, me: Player, p: Player, q: Player) -> Iterable[DealReply]:  # diplomatic_deals.risk:443
    return (
        offer_reply for offer_reply in members_of(EVERY_DEAL_REPLY) if offer_reply != ACCEPT_OFFER or can_honour(s, q)
    )


def options_for_accepted(s: State, me: Player, p: Player, q: Player) -> Iterable[Bool]:  # diplomatic_deals.risk:451
    return (
        accepted
        for accepted in members_of(EVERY_BOOL) if not accepted or s.offered_cards[q] == EMPTY or can_honour(s, q)
    )


def tell_terms(s: State, p: Player, partner: Player) -> None:  # diplomatic_deals.risk:461
    if s.counters_made == 0:
        s.say(s.parties, "{p} makes {parties - {p}} an offer", p, without(s.parties, set_of(p)))
    else:
        s.say(s.parties, "{p} makes {parties - {p}} a counter-offer", p, without(s.parties, set_of(p)))
    for giver in members_of(s.parties):
        spend(s, "diplomatic_deals.risk:466")
        for taker in members_of(without(s.parties, set_of(giver))):
            if lands_passing(s, giver, taker) != EMPTY:
                s.say(
                    s.parties,
                    "{giver} would give {lands_passing(giver, taker)} to {taker}",
                    giver,
                    lands_passing(s, giver, taker),
                    taker
                )
            cards = cards_passing(s, giver, taker)
            if cards != EMPTY:
                s.say(s.parties, "{giver} would hand {taker} these cards: {cards}", giver, taker, cards)
            if s.cards_owed[giver][taker] > 0:
                s.say(
                    s.parties,
                    "{giver} would hand {taker} {cards_owed[giver, taker]} cards of {giver}'s choice",
                    giver,
                    taker,
                    s.cards_owed[giver][taker],
                    giver
                )
            pacts = set_from(
                k for k in members_of(without(EVERY_PACT, s.offered_pacts)) if is_in(taker, s.paired_pacts[k][giver])
            )
            if pacts != EMPTY and giver < taker:
                s.say(s.parties, "{giver} and {taker} would sign the {pacts} pacts", giver, taker, pacts)
        if s.offered_foes[giver] != EMPTY:
            s.say(s.parties, "{giver} would declare war on {offered_foes[giver]}", giver, s.offered_foes[giver])
        if s.offered_targets[giver] != EMPTY:
            s.say(s.parties, "{giver} would declare war on {offered_targets[giver]}", giver, s.offered_targets[giver])
        if s.offered_vassal == giver:
            s.say(s.parties, "{giver} would become a vassal of {would_head(giver)}", giver, would_head(s, giver))
    if s.offered_pacts != EMPTY:
        s.say(s.parties, "{parties} would sign the {offered_pacts} pacts", s.parties, s.offered_pacts)


def seal(s: State, p: Player, partner: Player) -> Play[None]:  # diplomatic_deals.risk:489
    s.say(s.seats, "{revealed(parties)} make a deal", s.parties)
    for giver in members_of(s.parties):
        for taker in members_of(without(s.parties, set_of(giver))):
            for _ in range(1, s.cards_owed[giver][taker] + 1):
                spend(s, "diplomatic_deals.risk:493")
                # Which card do you give to {taker}?
                given = yield from ask(s, ASK_GIVEN, giver, giver, taker)
                hand_over(s, giver, taker, given)
    for giver in members_of(s.parties):
        spend(s, "diplomatic_deals.risk:496")
        for taker in members_of(without(s.parties, set_of(giver))):
            for t in members_of(
                set_from(t for t in members_of(s.offered_lands[giver]) if or_other(s, s.land_taker[t], giver) == taker)
            ):
                give_land(s, giver, taker, t)
            for c in members_of(cards_passing(s, giver, taker)):
                hand_over(s, giver, taker, c)
            pacts = set_from(k for k in members_of(EVERY_PACT) if is_in(taker, would_sign(s, k, giver)))
            for k in members_of(pacts):
                s.signed[k][giver] |= set_of(taker)
            if pacts != EMPTY and giver < taker:
                s.say(s.seats, "{giver} and {taker} sign the {pacts} pacts", giver, taker, pacts)
        go_to_war(s, giver, s.offered_foes[giver], s.offered_targets[giver])
    vassal = s.offered_vassal
    if vassal != NO_PLAYER:
        seat = first_of(
            members_of(s.capitals[checked(vassal, "diplomatic_deals.risk:510")]), "diplomatic_deals.risk:510:20"
        )
        set_armies(s, seat, s.armies[seat] + 1, "diplomatic_deals.risk:511")
        s.say(s.seats, "{vassal} gives up the capital in {seat}, where an army takes the marker's place", vassal, seat)
        subdue(
            s,
            checked(vassal, "diplomatic_deals.risk:513"),
            checked(would_head(s, checked(vassal, "diplomatic_deals.risk:513:44")), "diplomatic_deals.risk:513:24")
        )
    yield from survey(s)


def options_for_given(s: State, me: Player, giver: Player, taker: Player) -> Iterable[Card]:  # diplomatic_deals.risk:494
    return members_of(without(s.hand[giver], s.offered_cards[giver]))


def hand_over(s: State, giver: Player, taker: Player, card: Card) -> None:  # diplomatic_deals.risk:517
    s.hand[giver] = without(s.hand[giver], set_of(card))
    s.hand[taker] |= set_of(card)
    s.say(set_of(giver, taker), "{giver} hands {taker} a card: {card}", giver, taker, card)
    s.say(without(s.seats, set_of(giver, taker)), "{giver} hands {taker} a card", giver, taker)


def give_land(s: State, giver: Player, taker: Player, t: Territory) -> None:  # diplomatic_deals.risk:524
    set_owner(s, t, taker)
    s.say(s.seats, "{giver} gives {t} to {taker}, with its {armies[t]} units", giver, t, taker, s.armies[t])


def survey(s: State) -> Play[None]:  # diplomatic_deals.risk:530
    take_stock(s)
    for p in turn_order(s):
        if is_in(p, survivors(s)):
            yield from check_sieges(s, p)


def within_orders(s: State, vassal: Player, foe: Player) -> Bool:  # diplomatic_deals.risk:537
    return True


def commanding(s: State, p: Player, vassal: Player) -> Play[None]:  # diplomatic_deals.risk:547
    """In each negotiation, a leader may force each vassal to do one thing: give the leader a territory of the
    vassal's choice, give the leader a card of the vassal's choice, or declare war on a player whom the leader
    names. That holds even for a vassal who was gained in the same negotiation. The war may be on a player who
    is no neighbour, but not against a cease fire. A vassal who changes leader still obeys only one order.
    """
    yield from act_until_done(
        s,
        COMMANDING_MOVE,
        [commanding_demand_land, commanding_demand_card, commanding_order_war, commanding_leave_be],
        p,
        vassal
    )


def commanding_demand_land(s: State, p: Player, vassal: Player) -> Play[bool]:  # diplomatic_deals.risk:550
    s.obeyed |= set_of(vassal)
    s.say(s.seats, "{p} demands a territory from {vassal}", p, vassal)
    # Which territory do you give to {p}?
    tribute_land = yield from ask(s, ASK_TRIBUTE_LAND, vassal, p, vassal)
    give_land(s, vassal, p, tribute_land)
    yield from survey(s)
    return DONE


def options_for_tribute_land(s: State, me: Player, p: Player, vassal: Player) -> Iterable[Territory]:  # diplomatic_deals.risk:553
    return members_of(holdings(s, vassal))


def demand_card_requires_has_card(s: State, p: Player, vassal: Player) -> Bool:  # diplomatic_deals.risk:561
    """Your vassal has no card"""
    return hand_size(s, vassal) > 0


def commanding_demand_card(s: State, p: Player, vassal: Player) -> Play[bool]:  # diplomatic_deals.risk:560
    s.obeyed |= set_of(vassal)
    s.say(s.seats, "{p} demands a card from {vassal}", p, vassal)
    # Which card do you give to {p}?
    tribute_card = yield from ask(s, ASK_TRIBUTE_CARD, vassal, p, vassal)
    hand_over(s, vassal, p, tribute_card)
    return DONE


def options_for_tribute_card(s: State, me: Player, p: Player, vassal: Player) -> Iterable[Card]:  # diplomatic_deals.risk:564
    return members_of(s.hand[vassal])


def order_war_requires_no_truce(s: State, p: Player, vassal: Player, foe: Player) -> Bool:  # diplomatic_deals.risk:572
    """The cease fire between {vassal} and {foe} forbids it"""
    return not has_pact(s, CEASE_FIRE, vassal, foe)


def order_war_requires_adjacent(s: State, p: Player, vassal: Player, foe: Player) -> Bool:  # diplomatic_deals.risk:573
    """Your vassal cannot be sent against them"""
    return within_orders(s, vassal, foe)


def order_war_options_for_foe(s: State, p: Player, vassal: Player) -> Iterable[Player]:  # diplomatic_deals.risk:571
    return members_of(without(survivors(s), set_of(vassal)))


def commanding_order_war(s: State, p: Player, vassal: Player, foe: Player) -> bool:  # diplomatic_deals.risk:571
    s.obeyed |= set_of(vassal)
    s.say(s.seats, "{p} orders {vassal} to war", p, vassal)
    go_to_war(s, vassal, set_of(foe), EMPTY)
    return DONE


def commanding_leave_be(s: State, p: Player, vassal: Player) -> bool:  # diplomatic_deals.risk:581
    return DONE


# ---- diplomatic_duties.risk: Declared wars


def owed(s: State, p: Player, t: Territory) -> Bool:  # diplomatic_duties.risk:16
    """If you have declared war on a territory, you must attack it in your turn of that round. If the war is on a
    player, you must attack any one of their territories. One army is enough. Declare these attacks before any
    other, and divide your armies so that each war gets one. If you cannot meet every war, meet as many as you
    can, and the rest lapse with no penalty. A war also lapses if you have come to be at peace with its target.
    An attack on a named territory also meets a war on its owner.
    """
    return (
        may_attack(s, p, t)
        and (
            (is_in(t, s.war_on_lands[p]) and not is_in(t, s.contested))
            or (
                is_in(s.owner[t], s.war_on_players[p])
                and size_of(s.contested & holdings(s, checked(s.owner[t], "diplomatic_duties.risk:18"))) == 0
            )
        )
    )


def has_wars(s: State, p: Player) -> Bool:  # diplomatic_duties.risk:21
    return s.war_on_lands[p] != EMPTY or s.war_on_players[p] != EMPTY


def on_duty(s: State, p: Player) -> Bool:  # diplomatic_duties.risk:23
    return (
        has_wars(s, p)
        and any(
            owed(s, p, t)
            for the_s in members_of(holdings(s, p)) if spare_units(s, the_s) > 0
            for t in members_of(adjoining(s, the_s))
        )
    )


def must_fight(s: State, p: Player) -> Bool:  # diplomatic_duties.risk:31
    """A surprise attack meets a war too, but a civil war does not. If you can meet none of your wars across a
    border, and hold a card that would meet one, you must play it. You cannot play a card if attacks across your
    borders would meet more of your wars. You cannot trade the card that you need in a set, unless you must
    trade and have no other way.
    """
    return (
        on_duty(s, p)
        or (
            s.contested == EMPTY
            and war_cards(s, p) != EMPTY
            and any(spare_units(s, the_s) > 0 for the_s in members_of(holdings(s, p)))
        )
    )


def war_cards(s: State, p: Player) -> CardSet:  # diplomatic_duties.risk:34
    return (
        set_from(CARD_OF_TERRITORY_TABLE[t] for t in members_of(cards_in_hand(s, p)) if owed(s, p, t)) if has_wars(s, p)
        else EMPTY
    )


# s.wars_settled: set of Player, at first {}


def war_targets(s: State, war: War) -> TerritorySet:  # diplomatic_duties.risk:42
    return (
        holdings(s, checked(WAR.get(war, "foe"), "diplomatic_duties.risk:42")) if WAR.get(war, "land") == NO_TERRITORY
        else set_of(checked(WAR.get(war, "land"), "diplomatic_duties.risk:42:74"))
    )


def fronts(s: State, p: Player, war: War) -> TerritorySet:  # diplomatic_duties.risk:44
    return set_from(the_s for the_s in members_of(holdings(s, p)) if adjoining(s, the_s) & war_targets(s, war) != EMPTY)


def owed_lands(s: State, p: Player) -> TerritorySet:  # diplomatic_duties.risk:46
    return set_from(
        t
        for t in members_of(without(s.war_on_lands[p], s.contested))
        if may_attack(s, p, t) and fronts(s, p, WAR.of(NO_PLAYER, t)) != EMPTY
    )


def open_wars(s: State, p: Player) -> tuple[War, ...]:  # diplomatic_duties.risk:50
    return (
        *tuple(WAR.of(s.owner[t], t) for t in members_of(owed_lands(s, p))),
        *tuple(
            WAR.of(q, NO_TERRITORY)
            for q in metered(s, members_of(s.war_on_players[p]), "diplomatic_duties.risk:52")
            if not has_pact(s, CEASE_FIRE, p, q)
            and holdings(s, q) & (s.contested | owed_lands(s, p)) == EMPTY
            and fronts(s, p, WAR.of(q, NO_TERRITORY)) != EMPTY
        )
    )


# s.wars_met: Count, at first 0


def count_wars_met(s: State, p: Player, wars: tuple[War, ...], resting: TerritorySet) -> None:  # diplomatic_duties.risk:61
    s.wars_met = 0
    unmanned = NO_TERRITORY
    posts: tuple[TerritoryOrNone, ...] = tuple(unmanned for war in wars)
    for newest in range(1, len(wars) + 1):
        spend(s, "diplomatic_duties.risk:65")
        seekers: tuple[int, ...] = (newest,)
        gives_way_to: tuple[int, ...] = tuple(0 for war in wars)
        tried = 0
        while tried < len(seekers) and item_in(posts, newest, "diplomatic_duties.risk:69") == NO_TERRITORY:
            spend(s, "diplomatic_duties.risk:69")
            tried = checked(tried + 1, "diplomatic_duties.risk:70")
            seeker = item_in(seekers, tried, "diplomatic_duties.risk:71")
            near = without(fronts(s, p, item_in(wars, seeker, "diplomatic_duties.risk:72")), resting)
            idle = set_from(
                the_s for the_s in members_of(near) if sum(1 for post in posts if post == the_s) < spare_units(s, the_s)
            )
            for holder in range(1, len(wars) + 1):
                spend(s, "diplomatic_duties.risk:74")
                if holder not in seekers and is_in(item_in(posts, holder, "diplomatic_duties.risk:74"), near):
                    seekers = concatenate(seekers, (holder,), "diplomatic_duties.risk:75")
                    gives_way_to = with_item_in(gives_way_to, holder, seeker, "diplomatic_duties.risk:76")
            if idle != EMPTY:
                set_wars_met(s, s.wars_met + 1, "diplomatic_duties.risk:78")
                found_post = first_of(members_of(idle), "diplomatic_duties.risk:79")
                while seeker != 0:
                    spend(s, "diplomatic_duties.risk:80")
                    given_up = item_in(posts, seeker, "diplomatic_duties.risk:81")
                    posts = with_item_in(posts, seeker, found_post, "diplomatic_duties.risk:82")
                    found_post = given_up
                    seeker = checked(
                        item_in(gives_way_to, seeker, "diplomatic_duties.risk:84:30"), "diplomatic_duties.risk:84"
                    )


# s.units_short: Count, at first 0


# s.units_wanted[Territory]: Count, at first 0


def find_shortfall(s: State, p: Player) -> None:  # diplomatic_duties.risk:92
    for territory in members_of(EVERY_TERRITORY):
        s.units_wanted[territory] = 0
    wars: tuple[War, ...] = open_wars(s, p)
    count_wars_met(s, p, wars, EMPTY)
    set_units_short(s, len(wars) - s.wars_met, "diplomatic_duties.risk:96")
    for the_s in members_of(holdings(s, p)):
        if s.units_short > 0:
            elsewhere: tuple[War, ...] = tuple(
                war for war in metered(s, wars, "diplomatic_duties.risk:98") if not is_in(the_s, fronts(s, p, war))
            )
            count_wars_met(s, p, elsewhere, EMPTY)
            set_units_wanted(s, the_s, s.units_short - (len(elsewhere) - s.wars_met), "diplomatic_duties.risk:100")


def can_trade_around(s: State, p: Player) -> Bool:  # diplomatic_duties.risk:123
    return any(
        is_set(s, a, b, c) and without(war_cards(s, p), set_of(a, b, c)) != EMPTY
        for a in members_of(s.hand[p])
        for b in members_of(without(s.hand[p], set_of(a)))
        for c in metered(s, members_of(without(s.hand[p], set_of(a, b))), "diplomatic_duties.risk:124")
    )


# s.pledges: list of Pledge, at first []


# s.wars_in_reach: Count, at first 0


def held_back(s: State, source: Territory, target: Territory) -> int:  # diplomatic_duties.risk:135
    return sum(
        PLEDGE.get(pledge, "kept")
        for pledge in s.pledges if PLEDGE.get(pledge, "source") == source and PLEDGE.get(pledge, "target") == target
    )


def hold_back_units(s: State, p: Player) -> None:  # diplomatic_duties.risk:139
    s.pledges = ()
    wars: tuple[War, ...] = open_wars(s, p)
    count_wars_met(s, p, wars, EMPTY)
    s.wars_in_reach = s.wars_met
    for the_s in members_of(holdings(s, p)):
        spend(s, "diplomatic_duties.risk:144")
        if s.wars_in_reach > 0 and spare_units(s, the_s) > 0:
            for t in members_of(adjoining(s, the_s)):
                if owed(s, p, t):
                    others: tuple[War, ...] = tuple(war for war in wars if not is_in(t, war_targets(s, war)))
                    pledge_units(s, p, the_s, t, others, s.wars_in_reach - (len(wars) - len(others)))


def hold_back_from_siege(s: State, p: Player, t: Territory) -> None:  # diplomatic_duties.risk:150
    s.pledges = ()
    wars: tuple[War, ...] = tuple(
        war
        for war in open_wars(s, p)
        if not is_in(p, s.wars_settled)
        and (
            WAR.get(war, "foe") == NO_PLAYER
            or head_of(s, checked(WAR.get(war, "foe"), "diplomatic_duties.risk:152")) != s.owner[t]
        )
    )
    count_wars_met(s, p, wars, EMPTY)
    due = s.wars_met
    for the_s in members_of(besiegers(s, p, t)):
        pledge_units(s, p, the_s, t, wars, due)


def pledge_units(s: State, p: Player, source: Territory, target: Territory, wars: tuple[War, ...], due: int) -> None:  # diplomatic_duties.risk:159
    count_wars_met(s, p, wars, set_of(source))
    if due > s.wars_met:
        s.pledges = concatenate(
            s.pledges,
            (PLEDGE.of(source, target, checked(due - s.wars_met, "diplomatic_duties.risk:162:44")),),
            "diplomatic_duties.risk:162"
        )


# ---- diplomatic_bot.risk: A diplomat's habits


def is_threat(s: State, p: Player, t: Territory) -> Bool:  # diplomatic_bot.risk:7
    return s.owner[t] != NO_PLAYER and head_of(s, checked(s.owner[t], "diplomatic_bot.risk:7")) != head_of(s, p)


def might(s: State, p: Player) -> int:  # diplomatic_bot.risk:9
    return sum(units(s, t) + 1 for t in members_of(realm(s, p)))


def strongest(s: State) -> Player:  # diplomatic_bot.risk:11
    return first_of(
        (
            each
            for each in metered(
                s,
                tuple(sorted(members_of(free_players(s)), key=lambda q: might(s, q), reverse=True)),
                "diplomatic_bot.risk:11"
            )
        ),
        "diplomatic_bot.risk:11"
    )


def ring_of(s: State, p: Player) -> TerritorySet:  # diplomatic_bot.risk:13
    return set_from(n for t in members_of(s.capitals[p]) for n in members_of(adjoining(s, t)))


def menace(s: State, p: Player, t: Territory) -> int:  # diplomatic_bot.risk:15
    return sum(spare_units(s, n) for n in members_of(adjoining(s, t)) if is_threat(s, p, n))


def pressure(s: State, p: Player, q: Player) -> int:  # diplomatic_bot.risk:17
    return sum(units(s, the_s) for the_s in members_of(fronts(s, p, WAR.of(q, NO_TERRITORY))))


def own_neighbours(s: State, p: Player, t: Territory) -> int:  # diplomatic_bot.risk:19
    return size_of(adjoining(s, t) & holdings(s, p))


def shelter(s: State, p: Player, t: Territory) -> int:  # diplomatic_bot.risk:23
    return (
        4 * own_neighbours(s, p, t)
        + size_of(adjoining(s, t))
        + multiply(20, s.armies[t], "diplomatic_bot.risk:23")
        - multiply(10, menace(s, p, t), "diplomatic_bot.risk:23:107")
    )


def guard(s: State, p: Player, t: Territory) -> int:  # diplomatic_bot.risk:27
    return (
        1 if not is_capital(s, t)
        else 4
        + max(
            multiply(2, menace(s, p, t), "diplomatic_bot.risk:29") + set_value(s, s.sets_traded + 1),
            max_of(
                (*(0,), *tuple(s.armies[n] for n in members_of(EVERY_TERRITORY) if is_threat(s, p, n))),
                "diplomatic_bot.risk:29:65"
            )
        ) // 3
    )


def field_army(s: State, t: Territory) -> int:  # diplomatic_bot.risk:31
    return max(0, units(s, t) - guard(s, checked(s.owner[t], "diplomatic_bot.risk:31"), t))


def guard_wanted(s: State, p: Player, t: Territory) -> int:  # diplomatic_bot.risk:33
    return max(0, guard(s, p, t) - units(s, t))


def lead_over(s: State, source: Territory, target: Territory) -> int:  # diplomatic_bot.risk:36
    return field_army(s, source) - multiply(2, units(s, target), "diplomatic_bot.risk:36")


def margin_wanted(s: State, source: Territory, target: Territory) -> int:  # diplomatic_bot.risk:38
    return 1 if units(s, target) == 0 else max(0, number_needed(s, source, target) - BASE_HIT)


def is_larger(s: State, p: Player, q: Player) -> Bool:  # diplomatic_bot.risk:41
    return size_of(holdings(s, p)) > size_of(holdings(s, q))


def war_value(s: State, p: Player, t: Territory) -> int:  # diplomatic_bot.risk:43
    return (
        1
        + (20 if is_capital(s, t) else 0)
        + (8 if is_in(t, ring_of(s, p)) else 0)
        + (5 if any(is_threat(s, p, n) for n in members_of(adjoining(s, t) & every_capital(s))) else 0)
    )


def prize(s: State, p: Player, t: Territory) -> int:  # diplomatic_bot.risk:47
    return war_value(s, p, t) + foothold(s, p, t) // 3


def opening(s: State, p: Player, the_s: Territory) -> int:  # diplomatic_bot.risk:49
    return max_of(
        (
            *(-99,),
            *tuple(
                prize(s, p, t) + min(8, lead_over(s, the_s, t) + s.reserve[p])
                for t in members_of(adjoining(s, the_s)) if may_attack(s, p, t)
            )
        ),
        "diplomatic_bot.risk:50"
    )


def can_storm(s: State, p: Player, t: Territory) -> Bool:  # diplomatic_bot.risk:52
    return (
        marching_on(s, t)
        + sum(
            field_army(s, the_s) for the_s in members_of(adjoining(s, t) & holdings(s, p))
        ) >= multiply(2, units(s, t), "diplomatic_bot.risk:53")
    )


def lure(s: State, p: Player, the_s: Territory, force: int) -> int:  # diplomatic_bot.risk:55
    return max_of(
        (
            *(0,),
            *tuple(
                war_value(s, p, t) * (4 if force >= multiply(2, units(s, t), "diplomatic_bot.risk:56") else 1)
                for t in members_of(adjoining(s, the_s)) if s.owner[t] == NO_PLAYER or is_threat(s, p, t)
            )
        ),
        "diplomatic_bot.risk:56:5"
    )


def camps(s: State, p: Player) -> TerritorySet:  # diplomatic_bot.risk:58
    return set_from(the_s for the_s in members_of(holdings(s, p)) if s.armies[the_s] > 1)


def can_beat(s: State, p: Player, t: Territory) -> Bool:  # diplomatic_bot.risk:60
    return (
        may_attack(s, p, t)
        and any(is_in(t, adjoining(s, the_s)) and lead_over(s, the_s, t) >= 0 for the_s in members_of(camps(s, p)))
    )


def can_strike(s: State, p: Player, q: Player) -> Bool:  # diplomatic_bot.risk:62
    return (
        p != q
        and not has_pact(s, CEASE_FIRE, p, q)
        and any(
            lead_over(s, the_s, t) >= 0
            for the_s in metered(s, members_of(camps(s, p)), "diplomatic_bot.risk:63")
            for t in members_of(adjoining(s, the_s) & holdings(s, q))
        )
    )


def land_worth(s: State, p: Player, t: Territory) -> int:  # diplomatic_bot.risk:68
    return (
        s.armies[t]
        + 1
        + foothold(s, p, t) // 2
        + (6 if is_in(t, ring_of(s, p)) else 0)
        + (
            20
            if any(
                is_subset(without(adjoining(s, n), set_of(t)), realm(s, p))
                for n in members_of(adjoining(s, t) & without(every_capital(s), s.capitals[p]))
            )
            else 0
        )
    )


def card_worth(s: State, p: Player) -> int:  # diplomatic_bot.risk:71
    return 1 + set_value(s, set_number(s, p)) // 3


def named_card_worth(s: State, p: Player, c: Card) -> int:  # diplomatic_bot.risk:73
    return (
        card_worth(s, p)
        + (PICTURED_BONUS if is_in(pictured(s, c), holdings(s, p)) else 0)
        + (3 if is_in(pictured(s, c), s.capitals[p]) else 0)
    )


def is_hopeless(s: State, p: Player, q: Player) -> Bool:  # diplomatic_bot.risk:78
    return (
        (
            s.round > 2
            and multiply(4, might(s, p), "diplomatic_bot.risk:79") < might(s, q)
            and pressure(s, q, p) > pressure(s, p, q)
        )
        or (s.round > 15 and 3 * size_of(realm(s, p)) < size_of(realm(s, q)))
    )


def pact_worth(s: State, k: Pact, p: Player, q: Player) -> int:  # diplomatic_bot.risk:84
    return (
        -99 if size_of(free_players(s)) < 3 or has_pact(s, k, p, q)
        else (-1 if q == strongest(s) else 1) if k != CEASE_FIRE
        else -99 if s.signed[k][p] != EMPTY or is_in(q, at_war_with(s, p)) or is_in(p, at_war_with(s, q))
        else min(4, pressure(s, q, p) - pressure(s, p, q) // 2 - 1)
    )


def wars_worth(s: State, p: Player, giver: Player) -> int:  # diplomatic_bot.risk:91
    return (
        sum(0 if can_strike(s, p, q) else -6 for q in members_of(s.offered_foes[p]))
        + sum(
            -1 if can_beat(s, p, t) else -6
            for t in metered(s, members_of(s.offered_targets[p]), "diplomatic_bot.risk:92")
        )
        if giver == p
        else sum(-9 if head_of(s, q) == p else 2 if q == strongest(s) else 1 for q in members_of(s.offered_foes[giver]))
        + sum(
            -9 if is_in(t, realm(s, p)) else 2 + card_worth(s, p) if is_in(t, ring_of(s, p)) else 1
            for t in members_of(s.offered_targets[giver])
        )
    )


def received_from(s: State, p: Player, q: Player) -> int:  # diplomatic_bot.risk:98
    return (
        sum(land_worth(s, p, t) for t in members_of(lands_passing(s, q, p)))
        - sum(land_worth(s, p, t) for t in members_of(lands_passing(s, p, q)))
        + sum(named_card_worth(s, p, c) for c in members_of(cards_passing(s, q, p)))
        - sum(named_card_worth(s, p, c) for c in members_of(cards_passing(s, p, q)))
        + multiply(card_worth(s, p), s.cards_owed[q][p] - s.cards_owed[p][q], "diplomatic_bot.risk:101")
        + sum(pact_worth(s, k, p, q) for k in members_of(EVERY_PACT) if is_in(q, would_sign(s, k, p)))
    )


def vassalage_worth(s: State, p: Player) -> int:  # diplomatic_bot.risk:105
    return (
        0 if s.offered_vassal == NO_PLAYER
        else (10 if is_hopeless(s, p, checked(would_head(s, p), "diplomatic_bot.risk:107")) else -9999)
        if s.offered_vassal == p
        else might(s, checked(s.offered_vassal, "diplomatic_bot.risk:108")) + 20
        if would_head(s, checked(s.offered_vassal, "diplomatic_bot.risk:108:51")) == p
        else -might(s, checked(s.offered_vassal, "diplomatic_bot.risk:109"))
    )


def deal_worth(s: State, p: Player) -> int:  # diplomatic_bot.risk:113
    return (
        -9999
        if s.offered_lands[p] & ring_of(s, p) != EMPTY
        and size_of(ring_of(s, p) & without(holdings(s, p), s.offered_lands[p])) < 2
        else sum(
            received_from(s, p, q)
            for q in metered(s, members_of(without(s.parties, set_of(p))), "diplomatic_bot.risk:115")
        )
        + sum(wars_worth(s, p, q) for q in members_of(s.parties))
        + vassalage_worth(s, p)
    )


def land_gain(s: State, p: Player, q: Player, t: Territory) -> int:  # diplomatic_bot.risk:123
    return -99 if is_capital(s, t) else land_worth(s, p, t) - land_worth(s, q, t)


def covets(s: State, p: Player, q: Player, t: Territory) -> Bool:  # diplomatic_bot.risk:125
    return own_neighbours(s, p, t) > 0 and not is_in(t, ring_of(s, q)) and land_gain(s, p, q, t) >= 3


def covets_any(s: State, p: Player, q: Player) -> Bool:  # diplomatic_bot.risk:127
    return any(covets(s, p, q, t) for t in members_of(holdings(s, q)))


def thorns(s: State, p: Player, q: Player) -> TerritorySet:  # diplomatic_bot.risk:129
    return set_from(
        t
        for t in metered(s, members_of(ring_of(s, p)), "diplomatic_bot.risk:129")
        if is_threat(s, p, t) and can_beat(s, q, t)
    )


def joins_league(s: State, p: Player) -> Bool:  # diplomatic_bot.risk:131
    return s.war_on_players[p] == EMPTY and p != strongest(s) and can_strike(s, p, strongest(s))


def scheme(s: State, p: Player, q: Player) -> DiplomaticScheme:  # diplomatic_bot.risk:134
    return (
        SEEK_HOMAGE if is_hopeless(s, q, p)
        else SEEK_SHELTER if is_hopeless(s, p, q)
        else NO_SCHEME if size_of(free_players(s)) < 3
        else SEEK_LEAGUE if not has_pact(s, BATTLE_ASSISTANT, p, q) and joins_league(s, p) and joins_league(s, q)
        else SEEK_LAND if covets_any(s, p, q) and (hand_size(s, p) > 0 or covets_any(s, q, p))
        else SEEK_SWORD if hand_size(s, p) > 0 and thorns(s, p, q) != EMPTY
        else SEEK_CARD
        if hand_size(s, q) > 2 and wanted_cards(s, p) != EMPTY and pictured_holdings(s, q, s.hand[p]) != EMPTY
        else SEEK_TRUCE if pact_worth(s, CEASE_FIRE, p, q) > 0
        else NO_SCHEME
    )


def wanted_cards(s: State, p: Player) -> CardSet:  # diplomatic_bot.risk:145
    return without(
        without(set_from(CARD_OF_TERRITORY_TABLE[t] for t in members_of(s.capitals[p])), s.hand[p]), s.discards
    )


def plans(s: State, p: Player, q: Player, wanted: DiplomaticScheme) -> Bool:  # diplomatic_bot.risk:147
    return s.counters_made == 0 and scheme(s, p, q) == wanted


def rivals_in_order(s: State, p: Player) -> tuple[Player, ...]:  # diplomatic_bot.risk:151
    return tuple(
        sorted(
            (
                q
                for q in metered(s, members_of(without(free_players(s), set_of(p))), "diplomatic_bot.risk:152")
                if scheme(s, p, q) != NO_SCHEME
            ),
            key=lambda q: remainder(position(q) + s.round, size_of(s.seats), "diplomatic_bot.risk:152")
        )
    )


def next_rival(s: State, p: Player) -> PlayerOrNone:  # diplomatic_bot.risk:154
    return (
        NO_PLAYER if s.has_withdrawn[p] or s.offers_made >= 2 or s.offers_made >= len(rivals_in_order(s, p))
        else item_in(rivals_in_order(s, p), s.offers_made + 1, "diplomatic_bot.risk:156")
    )


def would_pay(s: State, p: Player, q: Player, price: int) -> Bool:  # diplomatic_bot.risk:159
    return (
        s.counters_made == 0
        and deal_worth(s, q) <= 0
        and deal_worth(s, p) > price
        and is_in(scheme(s, p, q), set_of(SEEK_LAND, SEEK_SWORD, SEEK_CARD))
    )


def would_haggle(s: State, p: Player) -> Bool:  # diplomatic_bot.risk:162
    return (
        s.counters_made == 0
        and size_of(s.parties) == 2
        and can_honour(s, p)
        and deal_worth(s, p) + card_worth(s, p) > 0
        and cards_promised(s, other_party(s, p)) < hand_size(s, other_party(s, p))
    )


def best_reply(s: State, p: Player) -> DealReply:  # diplomatic_bot.risk:166
    return (
        ACCEPT_OFFER if deal_worth(s, p) > 0 and can_honour(s, p)
        else COUNTER_OFFER if would_haggle(s, p)
        else REFUSE_OFFER
    )


def posting(s: State, p: Player, t: Territory, force: int) -> int:  # diplomatic_bot.risk:239
    return 1000 if guard_wanted(s, p, t) > 0 else lure(s, p, t, force + field_army(s, t))


def best_posting(s: State, p: Player, source: Territory, force: int) -> int:  # diplomatic_bot.risk:241
    return max_of(
        (
            *(0,),
            *tuple(
                posting(s, p, t, force)
                for t in metered(s, members_of(destinations(s, p, source) & holdings(s, p)), "diplomatic_bot.risk:242")
            )
        ),
        "diplomatic_bot.risk:242"
    )


def has_second_target(s: State, source: Territory, target: Territory) -> Bool:  # diplomatic_bot.risk:245
    return (
        not is_capital(s, target)
        and any(
            may_attack(s, checked(s.owner[source], "diplomatic_bot.risk:246"), t)
            and field_army(s, source) >= multiply(3, units(s, target), "diplomatic_bot.risk:246:91")
            + 2
            + max(1, multiply(2, units(s, t), "diplomatic_bot.risk:246:122"))
            for t in members_of(without(without(adjoining(s, source), s.contested), set_of(target)))
        )
    )


# ---- diplomatic_wars.risk: Components


def is_capital(s: State, t: Territory) -> Bool:  # diplomatic_wars.risk:23
    """Each player starts with a capital, shown by a marker. The marker counts as one unit, just as an army does,
    and is enough to hold its territory. It never moves or attacks. In defence it rolls a die, and is the last
    unit to fall.
    """
    return s.owner[t] != NO_PLAYER and is_in(t, s.capitals[checked(s.owner[t], "diplomatic_wars.risk:23")])


# s.marker_holder[Player]: Player?, at first none


# s.leader[Player]: Player?, at first none


def units(s: State, t: Territory) -> int:  # diplomatic_wars.risk:33
    """A territory that loses all its units is empty. It belongs to nobody until someone attacks it."""
    return s.armies[t] + (1 if is_capital(s, t) else 0)


def spare_units(s: State, t: Territory) -> int:  # diplomatic_wars.risk:35
    return max(0, units(s, t) - 1)


def found(s: State, p: Player, t: Territory, soldiers: int) -> None:  # diplomatic_wars.risk:50
    garrison_with(s, t, p, soldiers)
    s.capitals[p] = set_of(t)
    set_marker_holder(s, p, p)


def three_powers(s: State) -> None:  # diplomatic_wars.risk:56
    found(s, RED, ALASKA, 3)
    found(s, BLUE, MADAGASCAR, 3)
    found(s, GREEN, EASTERN_AUSTRALIA, 3)


# ---- diplomatic_wars.risk: Setting up


# s.advantaged: set of Player, at first {}


# ---- diplomatic_wars.risk: A turn


# s.first_player: Player, at first Red


# ---- diplomatic_wars.risk: Reinforcements


LEAST_INCOME: int = 3  # diplomatic_wars.risk:195


# ---- diplomatic_wars.risk: Attacking


# s.sent[Territory][Territory]: Count, at first 0


# s.contested: set of Territory, at first {}


# s.launched_from: set of Territory, at first {}


def may_attack(s: State, p: Player, t: Territory) -> Bool:  # diplomatic_wars.risk:263
    return s.owner[t] != p and not has_pact(s, CEASE_FIRE, p, s.owner[t])


def cards_in_hand(s: State, p: Player) -> TerritorySet:  # diplomatic_wars.risk:266
    return set_from(
        checked(pictured(s, c), "diplomatic_wars.risk:266")
        for c in members_of(s.hand[p]) if is_in(pictured(s, c), TERRITORIES_IN_PLAY)
    )


def declaring(s: State, p: Player) -> Play[None]:  # diplomatic_wars.risk:270
    before_declaring(s, p)
    yield from act_until_done(
        s, DECLARING_MOVE, [declaring_attack, declaring_civil_war, declaring_surprise, declaring_finish], p
    )


def before_declaring(s: State, p: Player) -> None:  # diplomatic_wars.risk:343
    s.declarer = p
    s.say(s.seats, "{p} may now attack or play a card", p)
    hold_back_units(s, p)


def attack_requires_hostile(s: State, p: Player, source: Territory, target: Territory) -> Bool:  # diplomatic_wars.risk:285
    """{target} is {owner[target]}'s. You cannot attack yourself, or break a cease fire"""
    return may_attack(s, p, target)


def attack_requires_duty_first(s: State, p: Player, source: Territory, target: Territory) -> Bool:  # diplomatic_wars.risk:287
    """The wars that you declared come first"""
    return owed(s, p, target) or not must_fight(s, p)


def attack_requires_every_war(s: State, p: Player, source: Territory, target: Territory) -> Bool:  # diplomatic_wars.risk:288
    """You must keep units back for the other wars that you declared"""
    return spare_units(s, source) > held_back(s, source, target)


def attack_options_for_source(s: State, p: Player) -> Iterable[Territory]:  # diplomatic_wars.risk:283
    return members_of(holdings(s, p))


def attack_options_for_target(s: State, p: Player, source: Territory) -> Iterable[Territory]:  # diplomatic_wars.risk:283
    return members_of(adjoining(s, source))


def attack_options_for_amount(s: State, p: Player, source: Territory, target: Territory) -> Iterable[int]:  # diplomatic_wars.risk:284
    return numbers(
        1,
        max(min(1, spare_units(s, source)), spare_units(s, source) - held_back(s, source, target)),
        "diplomatic_wars.risk:284"
    )


def declaring_attack(s: State, p: Player, source: Territory, target: Territory, amount: int) -> bool:  # diplomatic_wars.risk:283
    """Declare all your attacks before any is fought. For each, send any number of armies from a territory of yours
    against a neighbouring one that is not yours, and stand them on the border. At least one unit stays behind,
    which may be your capital marker. You cannot attack a player with whom you have a cease fire. One territory
    may attack several others, and all the armies sent against one territory fight as one force. Nothing more
    can be declared once the fighting starts, so you never attack onwards from land that you took in this turn.
    """
    send_units(s, source, target, checked(amount, "diplomatic_wars.risk:290"))
    if units(s, target) > 0:
        s.say(
            s.seats,
            "As things stand, {p} will hit on {to_hit(p, target, true)} in {target}",
            p,
            to_hit(s, p, target, True),
            target
        )
    hold_back_units(s, p)
    return NOT_DONE


def civil_war_requires_instead(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:300
    """You attack or play a card, not both"""
    return size_of(s.contested) == 0


def civil_war_requires_duty_first(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:301
    """The wars that you declared come first"""
    return not must_fight(s, p)


def civil_war_requires_no_truce(s: State, p: Player, target: Territory) -> Bool:  # diplomatic_wars.risk:302
    """Your cease fire with {owner[target]} forbids it"""
    return not has_pact(s, CEASE_FIRE, p, s.owner[target])


def civil_war_requires_no_capital(s: State, p: Player, target: Territory) -> Bool:  # diplomatic_wars.risk:303
    """A capital has no civil wars"""
    return not is_capital(s, target)


def civil_war_options_for_target(s: State, p: Player) -> Iterable[Territory]:  # diplomatic_wars.risk:299
    return members_of(cards_in_hand(s, p))


def declaring_civil_war(s: State, p: Player, target: Territory) -> bool:  # diplomatic_wars.risk:299
    close_declarations(s, p)
    play_card(s, p, target)
    unrest(s, p, target)
    return DONE


def surprise_requires_instead(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:319
    """You attack or play a card, not both"""
    return size_of(s.contested) == 0


def surprise_requires_hostile(s: State, p: Player, target: Territory) -> Bool:  # diplomatic_wars.risk:320
    """{target} is {owner[target]}'s. You cannot attack yourself, or break a cease fire"""
    return may_attack(s, p, target)


def surprise_requires_duty_first(s: State, p: Player, target: Territory) -> Bool:  # diplomatic_wars.risk:322
    """The wars that you declared come first"""
    return owed(s, p, target) or not must_fight(s, p)


def surprise_requires_every_war(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:323
    """One surprise attack cannot meet all the wars that you declared"""
    return s.wars_in_reach < 2


def surprise_options_for_target(s: State, p: Player) -> Iterable[Territory]:  # diplomatic_wars.risk:318
    return members_of(cards_in_hand(s, p))


def surprise_options_for_source(s: State, p: Player, target: Territory) -> Iterable[Territory]:  # diplomatic_wars.risk:318
    return members_of(holdings(s, p))


def surprise_options_for_amount(s: State, p: Player, target: Territory, source: Territory) -> Iterable[int]:  # diplomatic_wars.risk:318
    return numbers(1, spare_units(s, source), "diplomatic_wars.risk:318")


def declaring_surprise(s: State, p: Player, target: Territory, source: Territory, amount: int) -> Play[bool]:  # diplomatic_wars.risk:318
    play_card(s, p, target)
    s.say(s.seats, "{p} launches a surprise attack, in which assists do not count", p)
    send_units(s, source, target, checked(amount, "diplomatic_wars.risk:326"))
    close_declarations(s, p)
    yield from assault(s, p, target, False)
    return DONE


def finish_requires_duty_first(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:333
    """The wars that you declared come first"""
    return not must_fight(s, p)


def declaring_finish(s: State, p: Player) -> bool:  # diplomatic_wars.risk:332
    close_declarations(s, p)
    return DONE


# s.declarer: Player?, at first none


def close_declarations(s: State, p: Player) -> None:  # diplomatic_wars.risk:351
    s.declarer = NO_PLAYER
    unfought = set_from(t for t in members_of(s.war_on_lands[p]) if owed(s, p, t) and not is_in(t, s.contested))
    if unfought != EMPTY:
        s.say(s.seats, "{p} has no way to attack {unfought}, so those wars lapse", p, unfought)
    spared = set_from(
        q
        for q in members_of(s.war_on_players[p])
        if holdings(s, q) & s.contested == EMPTY and any(owed(s, p, t) for t in members_of(holdings(s, q)))
    )
    if spared != EMPTY:
        s.say(s.seats, "{p} has no way to attack {spared}, so those wars lapse", p, spared)
    s.wars_settled |= set_of(p)


def send_units(s: State, source: Territory, target: Territory, amount: int) -> None:  # diplomatic_wars.risk:362
    set_armies(s, source, s.armies[source] - amount, "diplomatic_wars.risk:363")
    set_sent(s, source, target, s.sent[source][target] + amount, "diplomatic_wars.risk:364")
    s.contested |= set_of(target)
    s.launched_from |= set_of(source)
    s.say(
        s.seats,
        "{owner[source]} sends {amount} units from {source} against {target}, leaving {units(source)}",
        s.owner[source],
        amount,
        source,
        target,
        units(s, source)
    )


def resolve_attacks(s: State, p: Player) -> Play[None]:  # diplomatic_wars.risk:372
    """Then fight the battles one at a time, in any order that you like. If a capital falls and you are now at
    peace with its owner, your remaining attacks on them and their vassals are called off, and those armies go
    home.
    """
    while size_of(s.contested) > 0:
        spend(s, "diplomatic_wars.risk:373")
        # Which battle is next?
        battlefield = yield from ask(s, ASK_BATTLEFIELD, p)
        if may_attack(s, p, battlefield):
            yield from assault(s, p, battlefield, True)
            yield from check_sieges(s, p)
        else:
            s.say(
                s.seats,
                "{p} is now at peace with {owner[battlefield]}, so the attack on {battlefield} is called off",
                p,
                s.owner[battlefield],
                battlefield
            )
            for source in members_of(s.launched_from):
                if s.sent[source][battlefield] > 0:
                    garrison_with(s, source, p, s.armies[source] + s.sent[source][battlefield])
                    s.say(
                        s.seats,
                        "{sent[source, battlefield]} units go back to {source}, making {units(source)}",
                        s.sent[source][battlefield],
                        source,
                        units(s, source)
                    )
            end_battle(s, battlefield)


def options_for_battlefield(s: State, me: Player) -> Iterable[Territory]:  # diplomatic_wars.risk:374
    return members_of(s.contested)


def marching_on(s: State, t: Territory) -> int:  # diplomatic_wars.risk:387
    return sum(s.sent[source][t] for source in members_of(s.launched_from))


def end_battle(s: State, t: Territory) -> None:  # diplomatic_wars.risk:390
    s.contested = without(s.contested, set_of(t))
    for source in members_of(s.launched_from):
        s.sent[source][t] = 0


BASE_HIT: int = 4  # diplomatic_wars.risk:396


BEST_HIT: int = 2  # diplomatic_wars.risk:398


WORST_HIT: int = 6  # diplomatic_wars.risk:400


def assault(s: State, p: Player, t: Territory, assisted: Bool) -> Play[None]:  # diplomatic_wars.risk:411
    """As a battle starts, give the other players a moment to fortify the territory with its card, as the next
    chapter explains. Then both sides roll one die for each of their units. A die that shows 4 or more is a hit,
    though the attacker's number can change, as below. Each hit kills one enemy unit. The losses are taken at
    the same time, so a unit that is killed has still rolled. The survivors roll again until a side is gone, and
    nobody may retreat. If only attackers are left, they all move in and the territory is yours. If only
    defenders are left, they keep it. If both sides are gone, it is left empty. An empty territory is taken
    without a roll.
    """
    loser = s.owner[t]
    attackers = marching_on(s, t)
    defenders = units(s, t)
    end_battle(s, t)
    if defenders > 0:
        s.say(
            s.seats,
            "{p} attacks {t} with {attackers} units, and {loser} defends with {defenders}",
            p,
            t,
            attackers,
            loser,
            defenders
        )
        yield from offer_fortification(s, p, t)
        need = to_hit(s, p, t, assisted)
        if is_capital(s, t):
            s.say(s.seats, "{t} is a capital, so {p} hits only on {worst_hit}", t, p, WORST_HIT)
        elif assisted and not s.fortified and assists(s, p, t) != 0:
            s.say(
                s.seats,
                "{p if assists(p, t) > 0 else loser} is ahead by {abs(assists(p, t))} assists",
                p if assists(s, p, t) > 0 else loser,
                abs(assists(s, p, t))
            )
        while attackers > 0 and defenders > 0:
            spend(s, "diplomatic_wars.risk:424")
            kills = sum(
                1
                for d in metered(s, roll(s, attackers, 6, "diplomatic_wars.risk:425"), "diplomatic_wars.risk:425")
                if d >= need
            )
            s.say(s.seats, "{p} needs {need}, and scores {kills} hits", p, need, kills)
            losses = sum(
                1
                for d in metered(s, roll(s, defenders, 6, "diplomatic_wars.risk:427"), "diplomatic_wars.risk:427")
                if d >= BASE_HIT
            )
            s.say(s.seats, "{loser} needs {base_hit}, and scores {losses} hits", loser, BASE_HIT, losses)
            defenders = checked(max(0, defenders - kills), "diplomatic_wars.risk:429")
            attackers = checked(max(0, attackers - losses), "diplomatic_wars.risk:430")
            s.say(s.seats, "At {t}, it is now {attackers} against {defenders}", t, attackers, defenders)
        s.fortified = False
    if defenders > 0:
        set_armies(s, t, s.armies[t] - (units(s, t) - defenders), "diplomatic_wars.risk:434")
        s.say(s.seats, "The attack fails, and {loser} keeps {t} with {defenders} units", loser, t, defenders)
    else:
        if attackers > 0:
            s.say(s.seats, "{p} conquers {t}, and holds it with {attackers} units", p, t, attackers)
        if is_capital(s, t):
            s.say(s.seats, "{loser}'s capital in {t} has fallen to {p}", loser, t, p)
            subdue(s, checked(loser, "diplomatic_wars.risk:441"), p)
        garrison_with(s, t, p, checked(attackers, "diplomatic_wars.risk:442"))
    take_stock(s)


# s.fortified: Bool, at first false


def to_hit(s: State, p: Player, t: Territory, assisted: Bool) -> int:  # diplomatic_wars.risk:455
    """The defender always needs 4 or more. The attacker's number depends on the territories around the battle,
    which give assists. Start from 4, subtract one for each of the attacker's assists, and add one for each of
    the defender's. The result is never below 2 or above 6. The tables of odds compare the attacker's assists
    with the defender's, so “1 assist fewer” means that the defender is ahead by one. Against a capital, or a
    territory that a card has fortified, the attacker needs 6 whatever the assists.
    """
    return WORST_HIT if s.fortified or is_capital(s, t) else hit_with(s, assists(s, p, t) if assisted else 0)


def hit_with(s: State, net_assists: int) -> int:  # diplomatic_wars.risk:458
    return max(BEST_HIT, min(WORST_HIT, BASE_HIT - net_assists))


def helps(s: State, side: Player, t: Territory) -> Bool:  # diplomatic_wars.risk:461
    return s.owner[t] == side or has_pact(s, BATTLE_ASSISTANT, side, s.owner[t])


def assists(s: State, p: Player, t: Territory) -> int:  # diplomatic_wars.risk:471
    """Count the assists as each battle starts. You have one for each territory next to the battle that you or a
    battle assistant of yours holds, and the defender counts theirs in the same way. A territory that has sent
    out any attack in this turn gives none, but one that you have just conquered does. The two sides' own
    territories never count for each other, even if they are battle assistants. A third player who assists both
    counts for both.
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
            if helps(s, checked(s.owner[t], "diplomatic_wars.risk:473"), n) and s.owner[n] != p
        )
    )


def number_needed(s: State, source: Territory, target: Territory) -> int:  # diplomatic_wars.risk:477
    return (
        0
        if s.declarer == NO_PLAYER
        or s.owner[source] != s.declarer
        or spare_units(s, source) == 0
        or not is_in(target, adjoining(s, source))
        or not may_attack(s, checked(s.declarer, "diplomatic_wars.risk:479"), target)
        or units(s, target) == 0
        else WORST_HIT if is_capital(s, target)
        else hit_with(
            s,
            assists(s, checked(s.declarer, "diplomatic_wars.risk:481"), target)
            - size_of(set_of(source) & without(adjoining(s, target), s.launched_from))
        )
    )


# ---- diplomatic_wars.risk: Playing a card


def play_card(s: State, p: Player, t: Territory) -> None:  # diplomatic_wars.risk:600
    """Instead of attacking, you may play one card on the territory that it shows, for a civil war or a surprise
    attack. A card that is played is discarded. A wild card shows no territory, and is of use only in a set.
    """
    s.hand[p] = without(s.hand[p], set_of(CARD_OF_TERRITORY_TABLE[t]))
    s.discards |= set_of(CARD_OF_TERRITORY_TABLE[t])
    s.say(s.seats, "{p} plays the card of {t}", p, t)


def unrest(s: State, p: Player, t: Territory) -> None:  # diplomatic_wars.risk:610
    """Roll a die for the civil war. On a 6, the armies there change to your colour, and the territory is yours.
    From 2 to 5, that many of them are removed. On a 1, riots spread: roll a die for the territory and one for
    each of its neighbours, whoever holds them, and each loses as many armies as it rolls. A capital marker
    survives a riot.
    """
    outcome = die(s, 6)
    s.say(s.seats, "{p} starts a civil war in {t}, and rolls {outcome}", p, t, outcome)
    if outcome == 1:
        s.say(s.seats, "Riots break out in and around {t}", t)
        for n in members_of(adjoining(s, t) | set_of(t)):
            rioters = die(s, 6)
            s.say(s.seats, "The riot in {n} rolls {rioters}", n, rioters)
            lose_to_unrest(s, n, rioters)
    elif outcome < 6 or s.armies[t] == 0:
        lose_to_unrest(s, t, outcome)
    else:
        set_owner(s, t, p)
        s.say(s.seats, "{p} takes over {t}, with the {armies[t]} units there", p, t, s.armies[t])
    take_stock(s)


def lose_to_unrest(s: State, t: Territory, most: int) -> None:  # diplomatic_wars.risk:627
    lost = min(most, s.armies[t])
    set_armies(s, t, s.armies[t] - lost, "diplomatic_wars.risk:629")
    if lost > 0:
        s.say(s.seats, "{t} loses {lost} units to the unrest, leaving {units(t)}", t, lost, units(s, t))
    else:
        s.say(s.seats, "{t} has no army to lose", t)


def offer_fortification(s: State, attacker: Player, t: Territory) -> Play[None]:  # diplomatic_wars.risk:642
    """You may also play a card in someone else's turn, to fortify the territory that it shows. Do so as a battle
    there starts, before any die is rolled. For that whole battle the attacker hits only on 6. You need not be
    the defender, but you cannot fortify against a player with whom you have a cease fire.
    """
    s.fortified = False
    for q in turn_order(s):
        if q != attacker and not s.fortified and hand_size(s, q) > 0 and not has_pact(s, CEASE_FIRE, q, attacker):
            # Do you fortify {t} against {attacker}?
            fortifies = yield from ask(s, ASK_FORTIFIES, q, attacker, t, q)
            if fortifies:
                play_card(s, q, t)
                s.fortified = True
                s.say(s.seats, "{q} fortifies {t}, so {attacker} hits only on {worst_hit}", q, t, attacker, WORST_HIT)


def options_for_fortifies(s: State, me: Player, attacker: Player, t: Territory, q: Player) -> Iterable[Bool]:  # diplomatic_wars.risk:645
    return (
        fortifies
        for fortifies in members_of(EVERY_BOOL) if not fortifies or is_in(CARD_OF_TERRITORY_TABLE[t], s.hand[q])
    )


# ---- diplomatic_wars.risk: Capitals and vassals


# s.clock: Count, at first 0


# s.subdued_at[Player]: Count, at first 0


def vassals(s: State, p: Player) -> PlayerSet:  # diplomatic_wars.risk:776
    return set_from(q for q in members_of(s.seats) if s.leader[q] == p and is_in(q, survivors(s)))


def realm(s: State, p: Player) -> TerritorySet:  # diplomatic_wars.risk:778
    return holdings(s, p) | set_from(t for v in members_of(vassals(s, p)) for t in members_of(holdings(s, v)))


def besiegers(s: State, p: Player, t: Territory) -> TerritorySet:  # diplomatic_wars.risk:780
    return set_from(n for n in members_of(adjoining(s, t) & holdings(s, p)) if s.armies[n] > 0)


def besieged(s: State, p: Player, t: Territory) -> Bool:  # diplomatic_wars.risk:792
    """You can take a capital by winning a battle for it, or by a siege. If you hold every territory around a
    capital, it falls to you at once without a roll, and the units in it are lost. Your vassals' territories
    count towards the ring, but you must hold at least one of them yourself. Look for a siege before you attack,
    after each battle or civil war of yours or your vassal's, and after each deal or gift of territory. The
    capital does not fall while you have a cease fire with its owner, or no army that can move in.
    """
    return (
        may_attack(s, p, t)
        and (size_of(besiegers(s, p, t)) > 0 or at_the_gates(s, p, t))
        and is_subset(adjoining(s, t), realm(s, p))
    )


def at_the_gates(s: State, p: Player, t: Territory) -> Bool:  # diplomatic_wars.risk:795
    return any(s.sent[source][t] > 0 for source in members_of(s.launched_from & holdings(s, p)))


def sieges(s: State, p: Player) -> Play[None]:  # diplomatic_wars.risk:802
    """You must move at least one army into the fallen capital, from one neighbouring territory of yours. Leave a
    unit behind if any of those territories can spare one. If none can, you abandon one of them, and it is left
    empty. Armies that you had already sent against the capital are the ones that move in.
    """
    while any(besieged(s, p, t) for t in members_of(every_capital(s))):
        spend(s, "diplomatic_wars.risk:803")
        t = first_of((t for t in members_of(every_capital(s)) if besieged(s, p, t)), "diplomatic_wars.risk:804")
        s.say(
            s.seats,
            "{p} has surrounded {owner[t]}'s capital in {t}, which falls without a roll and loses its {units(t)} units",
            p,
            s.owner[t],
            t,
            units(s, t)
        )
        if at_the_gates(s, p, t):
            subdue(s, checked(s.owner[t], "diplomatic_wars.risk:807"), p)
            garrison_with(s, t, p, marching_on(s, t))
            end_battle(s, t)
            s.say(s.seats, "{p} enters {t} with the {armies[t]} units that were sent against it", p, t, s.armies[t])
        else:
            yield from enter_capital(s, p, t)
        take_stock(s)


def enter_capital(s: State, p: Player, t: Territory) -> Play[None]:  # diplomatic_wars.risk:816
    hold_back_from_siege(s, p, t)
    able = set_from(n for n in members_of(besiegers(s, p, t)) if spare_units(s, n) > 0)
    unpledged = set_from(n for n in members_of(able) if spare_units(s, n) > held_back(s, n, t))
    # From where do you enter {t}?
    gate = yield from ask(s, ASK_GATE, p, p, t, able, unpledged)
    # How many units enter?
    entering = yield from ask(s, ASK_ENTERING, p, t, gate)
    subdue(s, checked(s.owner[t], "diplomatic_wars.risk:822"), p)
    set_armies(s, gate, s.armies[gate] - entering, "diplomatic_wars.risk:823")
    garrison_with(s, t, p, entering)
    s.say(
        s.seats,
        "{p} enters {t} with {entering} units from {gate}, leaving {units(gate)}",
        p,
        t,
        entering,
        gate,
        units(s, gate)
    )


def options_for_gate(s: State, me: Player, p: Player, t: Territory, able: TerritorySet, unpledged: TerritorySet) -> Iterable[Territory]:  # diplomatic_wars.risk:820
    return members_of(unpledged if unpledged != EMPTY else able if able != EMPTY else besiegers(s, p, t))


def options_for_entering(s: State, me: Player, t: Territory, gate: Territory) -> Iterable[int]:  # diplomatic_wars.risk:821
    return numbers(1, max(1, spare_units(s, gate) - held_back(s, gate, t)), "diplomatic_wars.risk:821")


def check_sieges(s: State, p: Player) -> Play[None]:  # diplomatic_wars.risk:829
    yield from sieges(s, p)
    if s.leader[p] != NO_PLAYER:
        yield from sieges(s, checked(s.leader[p], "diplomatic_wars.risk:832"))


def subdue(s: State, loser: Player, victor: Player) -> None:  # diplomatic_wars.risk:846
    """When you take a capital, its owner becomes your vassal, and you are their leader. Put their marker beside
    you, with any others that they had won. Their vassals become yours too. All this happens even if no attacker
    survives the battle. A vassal keeps their other territories, armies and cards, and goes on taking turns.
    They do not negotiate, earn no continent's bonus, and cannot attack their leader or the leader's other
    vassals. If a vassal takes a capital, they keep the territory, but the markers and the new vassals go to
    their leader.
    """
    set_clock(s, s.clock + 1, "diplomatic_wars.risk:847")
    s.subdued_at[loser] = s.clock
    s.capitals[loser] = EMPTY
    followers = vassals(s, loser)
    for q in members_of(s.seats):
        if q == loser or s.leader[q] == loser:
            set_leader(s, q, head_of(s, victor))
    for q in members_of(s.seats):
        if s.marker_holder[q] == loser:
            set_marker_holder(s, q, head_of(s, victor))
    s.say(s.seats, "{loser} becomes a vassal of {head_of(victor)}", loser, head_of(s, victor))
    if followers != EMPTY:
        s.say(
            s.seats, "{followers} follow {loser}, and now serve {head_of(victor)}", followers, loser, head_of(s, victor)
        )
    s.say(
        s.seats,
        "{head_of(victor)} now holds {count(markers_held(head_of(victor)))} of the {count(Seat)} capital markers",
        head_of(s, victor),
        size_of(markers_held(s, checked(head_of(s, victor), "diplomatic_wars.risk:858"))),
        size_of(s.seats)
    )


def markers_held(s: State, p: Player) -> PlayerSet:  # diplomatic_wars.risk:861
    return set_from(q for q in members_of(s.seats) if s.marker_holder[q] == p)


REVOLUTION_ROLL: int = 12  # diplomatic_wars.risk:864


def revolution(s: State, p: Player) -> Play[None]:  # diplomatic_wars.risk:872
    """As a vassal, you roll two dice for revolution at the very start of each turn. Add one for each territory
    that you hold more than your leader. On 12 or more you are free, and all your pacts end. Take back your own
    marker, and put it on any territory of yours or your leader's that is not a capital. The armies there become
    yours. Whatever you roll, you then go on with your turn.
    """
    need = (
        REVOLUTION_ROLL
        - max(0, size_of(holdings(s, p)) - size_of(holdings(s, checked(s.leader[p], "diplomatic_wars.risk:873"))))
    )
    uprising: tuple[int, ...] = s.roll(2, 6)
    s.say(s.seats, "{p} rolls {uprising} for revolution, needing {max(2, need)} in all", p, uprising, max(2, need))
    if sum(uprising) < need:
        s.say(s.seats, "{p} remains a vassal of {leader[p]}", p, s.leader[p])
    else:
        old_lands = holdings(s, p)
        yield from choose_capital(
            s,
            p,
            without(holdings(s, p) | holdings(s, checked(s.leader[p], "diplomatic_wars.risk:880")), every_capital(s))
        )
        for t in members_of(without(holdings(s, p), old_lands)):
            s.say(s.seats, "{p} takes {t} from {leader[p]}, and the units there change colour", p, t, s.leader[p])
        set_leader(s, p, NO_PLAYER)
        s.say(s.seats, "{p} is free, takes back their capital marker, and has no pacts any more", p)
        for k in members_of(EVERY_PACT):
            s.signed[k][p] = EMPTY
            for q in members_of(s.seats):
                s.signed[k][q] = without(s.signed[k][q], set_of(p))


# ---- diplomatic_wars.risk: Manoeuvring


# s.moved_in[Territory]: Count, at first 0


def open_to(s: State, p: Player) -> TerritorySet:  # diplomatic_wars.risk:1002
    return holdings(s, p) | set_from(
        t for q in members_of(s.seats) if has_pact(s, OPEN_BORDERS, p, q) for t in members_of(holdings(s, q))
    )


def destinations(s: State, p: Player, source: Territory) -> TerritorySet:  # diplomatic_wars.risk:1004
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


def manoeuvring(s: State, p: Player) -> Play[None]:  # diplomatic_wars.risk:1009
    yield from act_until_done(s, MANOEUVRING_MOVE, [manoeuvring_move, manoeuvring_finish], p)


def move_requires_garrison(s: State, p: Player, source: Territory, target: Territory, amount: int) -> Bool:  # diplomatic_wars.risk:1024
    """One unit always stays behind"""
    return spare_units(s, source) > 0 and amount <= spare_units(s, source)


def move_requires_fresh(s: State, p: Player, source: Territory, target: Territory, amount: int) -> Bool:  # diplomatic_wars.risk:1025
    """No unit moves twice in a turn"""
    return amount <= s.armies[source] - s.moved_in[source]


def move_options_for_source(s: State, p: Player) -> Iterable[Territory]:  # diplomatic_wars.risk:1023
    return members_of(holdings(s, p))


def move_options_for_target(s: State, p: Player, source: Territory) -> Iterable[Territory]:  # diplomatic_wars.risk:1023
    return members_of(destinations(s, p, source))


def move_options_for_amount(s: State, p: Player, source: Territory, target: Territory) -> Iterable[int]:  # diplomatic_wars.risk:1023
    return numbers(1, s.armies[source], "diplomatic_wars.risk:1023")


def manoeuvring_move(s: State, p: Player, source: Territory, target: Territory, amount: int) -> bool:  # diplomatic_wars.risk:1023
    """To end your turn, make any number of moves. Each takes armies out of a territory of yours. Every territory
    that they pass through on the way must be your own, or that of a player with whom you have open borders. One
    unit always stays behind. No army moves twice in this part of the turn, but one that has just attacked may
    move. The territory where they stop may be anyone's, since you need a pact only to pass through. If it is
    another player's, the armies become that player's. You can never move into or through an empty territory.
    """
    set_armies(s, source, s.armies[source] - amount, "diplomatic_wars.risk:1026")
    set_armies(s, target, s.armies[target] + amount, "diplomatic_wars.risk:1027")
    set_moved_in(s, target, s.moved_in[target] + amount, "diplomatic_wars.risk:1028")
    s.say(
        s.seats,
        "{p} moves {amount} units from {source} to {target}, making {units(target)}",
        p,
        amount,
        source,
        target,
        units(s, target)
    )
    if s.owner[target] != p:
        s.say(
            s.seats,
            "{target} is {owner[target]}'s, so {owner[target]} gains {amount} units",
            target,
            s.owner[target],
            s.owner[target],
            amount
        )
    return NOT_DONE


def manoeuvring_finish(s: State, p: Player) -> bool:  # diplomatic_wars.risk:1034
    return DONE


# ---- diplomatic_wars.risk: Winning


def take_stock(s: State) -> None:  # diplomatic_wars.risk:1084
    """A player who loses their last territory is out of the game, and their cards are discarded. Their capital
    marker stays with their leader, and still counts.
    """
    for t in members_of(without(EVERY_TERRITORY, unclaimed(s))):
        if units(s, t) == 0:
            set_owner(s, t, NO_PLAYER)
            s.say(s.seats, "{t} is left empty (diplomatic_wars.risk:1087)", t)
    set_clock(s, s.clock + 1, "diplomatic_wars.risk:1088")
    for q in members_of(without(s.seats, survivors(s))):
        if s.out_at[q] == NO_NUMBER:
            s.out_at[q] = s.clock
            s.say(s.seats, "{q} has no territory left, and is out of the game", q)
            discard_hand(s, q)
    for p in members_of(survivors(s)):
        check_victory(s, p)


def markers_on(s: State, t: Territory) -> int:  # diplomatic_wars.risk:1125
    return 1 if is_capital(s, t) else 0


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


def concatenate(a: tuple[int, ...], b: tuple[int, ...], line: str) -> tuple[int, ...]:
    if error := CHECKS[line](a, b):
        raise error
    return (*a, *b)


def set_marker_holder(s: State, player: Player, value: PlayerOrNone) -> None:
    s.marker_holder_index[s.marker_holder[player]] ^= 1 << player
    s.marker_holder_index[value] ^= 1 << player
    s.marker_holder[player] = value


def set_cards_owed(s: State, player: Player, the_player: Player, value: int, line: str) -> None:
    if value < 0:
        raise RuleError("out-of-range", line, f"cards_owed[{PLAYER.show(player)}, {PLAYER.show(the_player)}] would be {value}, but a Count is never below 0")
    if abs(value) > 9223372036854775807:
        raise RuleError("out-of-range", line, f"cards_owed[{PLAYER.show(player)}, {PLAYER.show(the_player)}] is too large: numbers go no further from 0 than 9223372036854775807")
    s.cards_owed[player][the_player] = value


def set_cards_asked(s: State, value: int, line: str) -> None:
    if value < 0:
        raise RuleError("out-of-range", line, f"cards_asked would be {value}, but a Count is never below 0")
    if abs(value) > 9223372036854775807:
        raise RuleError("out-of-range", line, "cards_asked is too large: numbers go no further from 0 than 9223372036854775807")
    s.cards_asked = value


def set_offers_made(s: State, value: int, line: str) -> None:
    if value < 0:
        raise RuleError("out-of-range", line, f"offers_made would be {value}, but a Count is never below 0")
    if abs(value) > 9223372036854775807:
        raise RuleError("out-of-range", line, "offers_made is too large: numbers go no further from 0 than 9223372036854775807")
    s.offers_made = value


def set_counters_made(s: State, value: int, line: str) -> None:
    if value < 0:
        raise RuleError("out-of-range", line, f"counters_made would be {value}, but a Count is never below 0")
    if abs(value) > 9223372036854775807:
        raise RuleError("out-of-range", line, "counters_made is too large: numbers go no further from 0 than 9223372036854775807")
    s.counters_made = value


def item_in(a: tuple[int, ...], b: int, line: str) -> int:
    if error := CHECKS[line](a, b):
        raise error
    return a[b - 1]


def with_item_in(a: tuple[int, ...], b: int, c: int, line: str) -> tuple[int, ...]:
    if error := CHECKS[line](a, b, c):
        raise error
    return (*a[: b - 1], c, *a[b :])


def set_wars_met(s: State, value: int, line: str) -> None:
    if value < 0:
        raise RuleError("out-of-range", line, f"wars_met would be {value}, but a Count is never below 0")
    if abs(value) > 9223372036854775807:
        raise RuleError("out-of-range", line, "wars_met is too large: numbers go no further from 0 than 9223372036854775807")
    s.wars_met = value


def set_units_short(s: State, value: int, line: str) -> None:
    if value < 0:
        raise RuleError("out-of-range", line, f"units_short would be {value}, but a Count is never below 0")
    if abs(value) > 9223372036854775807:
        raise RuleError("out-of-range", line, "units_short is too large: numbers go no further from 0 than 9223372036854775807")
    s.units_short = value


def set_units_wanted(s: State, territory: Territory, value: int, line: str) -> None:
    if value < 0:
        raise RuleError("out-of-range", line, f"units_wanted[{TERRITORY.show(territory)}] would be {value}, but a Count is never below 0")
    if abs(value) > 9223372036854775807:
        raise RuleError("out-of-range", line, f"units_wanted[{TERRITORY.show(territory)}] is too large: numbers go no further from 0 than 9223372036854775807")
    s.units_wanted[territory] = value


def remainder(a: int, b: int, line: str) -> int:
    if error := CHECKS[line](a, b):
        raise error
    return a % b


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
    "ownership.risk:25": lambda: RuleError("out-of-range", "ownership.risk:25", "`first(t in Territory if all(count(neighbours(t)) >= count...` has nothing to choose from"),
    "ownership.risk:27": lambda: RuleError("out-of-range", "ownership.risk:27", "`first(t in Territory if defended_ground in neighbours(t))` has nothing to choose from"),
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
    "diplomatic_wars.risk:120": lambda a, b: RuleError("out-of-range", "diplomatic_wars.risk:120", "`[p in turn_order if p in survivors - {first_player}] + tu...` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "diplomatic_wars.risk:120:20": lambda: RuleError("out-of-range", "diplomatic_wars.risk:120", "`first([p in turn_order if p in survivors - {first_player}...` has nothing to choose from"),
    "diplomatic_wars.risk:215": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:215", "`owner[t]` is none, but must have a value here") if value == NO_PLAYER else None,
    "classic.risk:706": lambda value: RuleError("out-of-range", "classic.risk:706", "`standing(q)` is none, but must have a value here") if value == NO_NUMBER else None,
    "classic.risk:785": lambda: RuleError("out-of-range", "classic.risk:785", "`max([0] + [armies[n] for n in adjoining(t) if not allied(...` has nothing to choose from"),
    "classic.risk:797": lambda: RuleError("out-of-range", "classic.risk:797", "`max([-1] + [foothold(p, n) for n in adjoining(t) if not a...` has nothing to choose from"),
    "diplomatic_wars.risk:92": lambda: RuleError("out-of-range", "diplomatic_wars.risk:92", "`last(capitals[p])` has nothing to choose from"),
    "diplomatic_deals.risk:29": lambda: RuleError("out-of-range", "diplomatic_deals.risk:29", "`first(v in turn_order if v in survivors and awaits_order(v))` has nothing to choose from"),
    "diplomatic_deals.risk:30": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:30", "`leader[latecomer]` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:31": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:31", "`leader[latecomer]`, given to commanding, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:61": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:61", "`b`, given to head_of, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:61:45": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:61", "`b` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:61:48": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:61", "`head_of(b)` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:61:88": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:61", "`head_of(a)` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:128": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:128", "`leader[v]` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:153": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:153", "`writer` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:154": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:154", "`writer`, given to drafting, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:158": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:158", "addressee is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:207": lambda: RuleError("out-of-range", "diplomatic_deals.risk:207", "`first(parties - {p})` has nothing to choose from"),
    "diplomatic_deals.risk:225": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:225", "`head_of(p)`, given to or_other, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:228": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:228", "`owner[t]`, given to or_other, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:228:85": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:228", "`owner[t]` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:232": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:232", "`would_head(a)` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:232:20": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:232", "`would_head(b)` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:234": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:234", "`owner[t]` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:237": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:237", "`would_own(t)` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:258": lambda key: RuleError("table-gap", "diplomatic_deals.risk:258", f"This table has no row for {DEAL_UNDERTAKING.show(key)}"),
    "diplomatic_deals.risk:510": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:510", "`vassal` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:510:20": lambda: RuleError("out-of-range", "diplomatic_deals.risk:510", "`first(capitals[vassal])` has nothing to choose from"),
    "diplomatic_deals.risk:513": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:513", "`vassal`, given to subdue, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:513:24": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:513", "`revealed(would_head(vassal))`, given to subdue, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:513:44": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:513", "`vassal`, given to would_head, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_duties.risk:18": lambda value: RuleError("out-of-range", "diplomatic_duties.risk:18", "`owner[t]`, given to holdings, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_duties.risk:42": lambda value: RuleError("out-of-range", "diplomatic_duties.risk:42", "`war.foe`, given to holdings, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_duties.risk:42:74": lambda value: RuleError("out-of-range", "diplomatic_duties.risk:42", "`war.land` is none, but must have a value here") if value == NO_TERRITORY else None,
    "diplomatic_duties.risk:69": lambda a, b: RuleError("out-of-range", "diplomatic_duties.risk:69", f"`posts[newest]` wants item {b} of {len(a)}. Positions count from 1") if b > len(a) else None,
    "diplomatic_duties.risk:70": lambda value: RuleError("out-of-range", "diplomatic_duties.risk:70", "`tried += 1` is too large: numbers go no further from 0 than 9223372036854775807") if abs(value) > 9223372036854775807 else None,
    "diplomatic_duties.risk:71": lambda a, b: RuleError("out-of-range", "diplomatic_duties.risk:71", f"`seekers[tried]` wants item {b} of {len(a)}. Positions count from 1") if b < 1 or b > len(a) else None,
    "diplomatic_duties.risk:72": lambda a, b: RuleError("out-of-range", "diplomatic_duties.risk:72", f"`wars[seeker]` wants item {b} of {len(a)}. Positions count from 1") if b < 1 or b > len(a) else None,
    "diplomatic_duties.risk:74": lambda a, b: RuleError("out-of-range", "diplomatic_duties.risk:74", f"`posts[holder]` wants item {b} of {len(a)}. Positions count from 1") if b > len(a) else None,
    "diplomatic_duties.risk:75": lambda a, b: RuleError("out-of-range", "diplomatic_duties.risk:75", "`seekers += [holder]` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "diplomatic_duties.risk:76": lambda a, b, c: RuleError("out-of-range", "diplomatic_duties.risk:76", f"`gives_way_to[holder] = seeker` wants item {b} of {len(a)}. Positions count from 1") if b > len(a) else None,
    "diplomatic_duties.risk:79": lambda: RuleError("out-of-range", "diplomatic_duties.risk:79", "`first(idle)` has nothing to choose from"),
    "diplomatic_duties.risk:81": lambda a, b: RuleError("out-of-range", "diplomatic_duties.risk:81", f"`posts[seeker]` wants item {b} of {len(a)}. Positions count from 1") if b < 1 or b > len(a) else None,
    "diplomatic_duties.risk:82": lambda a, b, c: RuleError("out-of-range", "diplomatic_duties.risk:82", f"`posts[seeker] = found_post` wants item {b} of {len(a)}. Positions count from 1") if b < 1 or b > len(a) else None,
    "diplomatic_duties.risk:84": lambda value: RuleError("out-of-range", "diplomatic_duties.risk:84", "`gives_way_to[seeker]` is too large: numbers go no further from 0 than 9223372036854775807") if abs(value) > 9223372036854775807 else None,
    "diplomatic_duties.risk:84:30": lambda a, b: RuleError("out-of-range", "diplomatic_duties.risk:84", f"`gives_way_to[seeker]` wants item {b} of {len(a)}. Positions count from 1") if b < 1 or b > len(a) else None,
    "diplomatic_duties.risk:152": lambda value: RuleError("out-of-range", "diplomatic_duties.risk:152", "`war.foe`, given to head_of, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_duties.risk:162": lambda a, b: RuleError("out-of-range", "diplomatic_duties.risk:162", "`pledges += [Pledge(source, target, due - wars_met)]` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "diplomatic_duties.risk:162:44": lambda value: RuleError("out-of-range", "diplomatic_duties.risk:162", f"`due - wars_met`, given to Pledge, would be {value}, but it must be from 0 to 5000") if value < 0 or value > 5000 else None,
    "diplomatic_bot.risk:7": lambda value: RuleError("out-of-range", "diplomatic_bot.risk:7", "`owner[t]`, given to head_of, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_bot.risk:11": lambda: RuleError("out-of-range", "diplomatic_bot.risk:11", "`first(descending(q in free_players by might(q)))` has nothing to choose from"),
    "diplomatic_bot.risk:23": lambda a, b: RuleError("out-of-range", "diplomatic_bot.risk:23", "`20 * armies[t]` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "diplomatic_bot.risk:23:107": lambda a, b: RuleError("out-of-range", "diplomatic_bot.risk:23", "`10 * menace(p, t)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "diplomatic_bot.risk:29": lambda a, b: RuleError("out-of-range", "diplomatic_bot.risk:29", "`2 * menace(p, t)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "diplomatic_bot.risk:29:65": lambda: RuleError("out-of-range", "diplomatic_bot.risk:29", "`max([0] + [armies[n] for n in Territory if is_threat(p, n)])` has nothing to choose from"),
    "diplomatic_bot.risk:31": lambda value: RuleError("out-of-range", "diplomatic_bot.risk:31", "`owner[t]`, given to guard, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_bot.risk:36": lambda a, b: RuleError("out-of-range", "diplomatic_bot.risk:36", "`2 * units(target)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "diplomatic_bot.risk:50": lambda: RuleError("out-of-range", "diplomatic_bot.risk:50", "`max([-99] + [prize(p, t) + min(8, lead_over(s, t) + reser...` has nothing to choose from"),
    "diplomatic_bot.risk:53": lambda a, b: RuleError("out-of-range", "diplomatic_bot.risk:53", "`2 * units(t)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "diplomatic_bot.risk:56": lambda a, b: RuleError("out-of-range", "diplomatic_bot.risk:56", "`2 * units(t)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "diplomatic_bot.risk:56:5": lambda: RuleError("out-of-range", "diplomatic_bot.risk:56", "`max([0] + [war_value(p, t) * (4 if force >= 2 * units(t) ...` has nothing to choose from"),
    "diplomatic_bot.risk:79": lambda a, b: RuleError("out-of-range", "diplomatic_bot.risk:79", "`4 * might(p)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "diplomatic_bot.risk:101": lambda a, b: RuleError("out-of-range", "diplomatic_bot.risk:101", "`card_worth(p) * (cards_owed[q, p] - cards_owed[p, q])` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "diplomatic_bot.risk:107": lambda value: RuleError("out-of-range", "diplomatic_bot.risk:107", "`would_head(p)`, given to is_hopeless, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_bot.risk:108": lambda value: RuleError("out-of-range", "diplomatic_bot.risk:108", "`offered_vassal`, given to might, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_bot.risk:108:51": lambda value: RuleError("out-of-range", "diplomatic_bot.risk:108", "`offered_vassal`, given to would_head, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_bot.risk:109": lambda value: RuleError("out-of-range", "diplomatic_bot.risk:109", "`offered_vassal`, given to might, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_bot.risk:152": lambda a, b: RuleError("division-by-zero", "diplomatic_bot.risk:152", f"`(position(q) + round) % count(Seat)` divides {a} by zero") if b == 0 else None,
    "diplomatic_bot.risk:156": lambda a, b: RuleError("out-of-range", "diplomatic_bot.risk:156", f"`rivals_in_order(p)[offers_made + 1]` wants item {b} of {len(a)}. Positions count from 1") if b > len(a) else None,
    "diplomatic_bot.risk:242": lambda: RuleError("out-of-range", "diplomatic_bot.risk:242", "`max([0] + [posting(p, t, force) for t in destinations(p, ...` has nothing to choose from"),
    "diplomatic_bot.risk:246": lambda value: RuleError("out-of-range", "diplomatic_bot.risk:246", "`owner[source]`, given to may_attack, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_bot.risk:246:91": lambda a, b: RuleError("out-of-range", "diplomatic_bot.risk:246", "`3 * units(target)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "diplomatic_bot.risk:246:122": lambda a, b: RuleError("out-of-range", "diplomatic_bot.risk:246", "`2 * units(t)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "diplomatic_wars.risk:23": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:266": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:266", "`pictured(c)` is none, but must have a value here") if value == NO_TERRITORY else None,
    "diplomatic_wars.risk:290": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:290", f"`amount`, given to send_units, would be {value}, but a Count is never below 0") if value < 0 else None,
    "diplomatic_wars.risk:326": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:326", f"`amount`, given to send_units, would be {value}, but a Count is never below 0") if value < 0 else None,
    "diplomatic_wars.risk:425": lambda a, b: RuleError("out-of-range", "diplomatic_wars.risk:425", f"`roll(attackers, 6)` would roll {a} dice, but a roll has from 0 to 1,000,000") if a < 0 or a > 1000000 else None,
    "diplomatic_wars.risk:427": lambda a, b: RuleError("out-of-range", "diplomatic_wars.risk:427", f"`roll(defenders, 6)` would roll {a} dice, but a roll has from 0 to 1,000,000") if a < 0 or a > 1000000 else None,
    "diplomatic_wars.risk:429": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:429", "`max(0, defenders - kills)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(value) > 9223372036854775807 else None,
    "diplomatic_wars.risk:430": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:430", "`max(0, attackers - losses)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(value) > 9223372036854775807 else None,
    "diplomatic_wars.risk:441": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:441", "`loser`, given to subdue, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:442": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:442", f"`attackers`, given to garrison_with, would be {value}, but a Count is never below 0") if value < 0 else None,
    "diplomatic_wars.risk:473": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:473", "`owner[t]`, given to helps, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:479": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:479", "`declarer`, given to may_attack, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:481": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:481", "`declarer`, given to assists, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:804": lambda: RuleError("out-of-range", "diplomatic_wars.risk:804", "`first(t in every_capital if besieged(p, t))` has nothing to choose from"),
    "diplomatic_wars.risk:807": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:807", "`owner[t]`, given to subdue, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:822": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:822", "`owner[t]`, given to subdue, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:832": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:832", "`leader[p]`, given to sieges, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:858": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:858", "`head_of(victor)`, given to markers_held, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:873": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:873", "`leader[p]`, given to holdings, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:880": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:880", "`leader[p]`, given to holdings, is none, but must have a value here") if value == NO_PLAYER else None,
}

WORK: dict[str, tuple[int, int]] = {
    "classic.risk:110": (642, 4600000),
    "diplomatic_deals.risk:134": (196, 4300000),
    "diplomatic_deals.risk:267": (245, 4500000),
    "diplomatic_deals.risk:547": (261, 4500000),
    "diplomatic_wars.risk:270": (528, 4600000),
    "diplomatic_wars.risk:1009": (310, 4800000),
    "ownership.risk:27": (72, 5000000),
    "diplomatic_deals.risk:247": (89, 5000000),
    "diplomatic_deals.risk:249": (211, 5000000),
    "diplomatic_duties.risk:52": (213, 5000000),
    "diplomatic_duties.risk:124": (21, 5000000),
    "diplomatic_bot.risk:11": (6, 5000000),
    "diplomatic_bot.risk:63": (33, 5000000),
    "diplomatic_bot.risk:92": (231, 5000000),
    "diplomatic_bot.risk:115": (292, 5000000),
    "diplomatic_bot.risk:129": (231, 5000000),
    "diplomatic_bot.risk:152": (467, 5000000),
    "diplomatic_bot.risk:242": (22, 5000000),
    "diplomatic_wars.risk:77": (56, 5000000),
    "setting_up.risk:32": (2, 4900000),
    "setting_up.risk:33": (21, 5000000),
    "setting_up.risk:39": (9, 4900000),
    "setting_up.risk:54": (2, 4900000),
    "setting_up.risk:55": (114, 5000000),
    "diplomatic_wars.risk:118": (627, 5000000),
    "diplomatic_deals.risk:28": (21, 4400000),
    "diplomatic_deals.risk:466": (124, 5000000),
    "diplomatic_deals.risk:493": (12, 4900000),
    "diplomatic_deals.risk:496": (92, 5000000),
    "diplomatic_duties.risk:65": (2, 4700000),
    "diplomatic_duties.risk:69": (64, 4800000),
    "diplomatic_duties.risk:74": (2, 4900000),
    "diplomatic_duties.risk:80": (1, 4900000),
    "diplomatic_duties.risk:98": (5, 5000000),
    "diplomatic_duties.risk:144": (53, 5000000),
    "diplomatic_wars.risk:373": (149, 4500000),
    "diplomatic_wars.risk:424": (1, 4900000),
    "diplomatic_wars.risk:425": (1, 5000000),
    "diplomatic_wars.risk:427": (1, 5000000),
    "diplomatic_wars.risk:803": (772, 4600000),
    "diplomatic_deals.risk:150": (1, 4400000),
}


# ---- The legal moves: a value is legal if it breaks no requirement, and the move can be completed from it


def legal_third_to_trade(s: State, p: Player, first: Card, second: Card) -> Iterator[int]:  # classic.risk:119
    for third in trade_options_for_third(s, p, first, second):
        if trade_requires_a_set(s, p, first, second, third) and trade_requires_war_card(s, p, first, second, third):
            yield third


def legal_second_to_trade(s: State, p: Player, first: Card) -> Iterator[int]:  # classic.risk:119
    for second in trade_options_for_second(s, p, first):
        if has_any(legal_third_to_trade(s, p, first, second)):
            yield second


def legal_first_to_trade(s: State, p: Player) -> Iterator[int]:  # classic.risk:119
    for first in trade_options_for_first(s, p):
        if has_any(legal_second_to_trade(s, p, first)):
            yield first


def legal_partner_to_offer(s: State, p: Player) -> Iterator[int]:  # diplomatic_deals.risk:144
    for partner in offer_options_for_partner(s, p):
        if offer_requires_free(s, p, partner):
            yield partner


def legal_foe_to_declare_war(s: State, p: Player) -> Iterator[int]:  # diplomatic_deals.risk:169
    for foe in declare_war_options_for_foe(s, p):
        if declare_war_requires_no_truce(s, p, foe):
            yield foe


def legal_actions_in_negotiating(s: State, p: Player) -> Iterator[int]:  # diplomatic_deals.risk:134
    if offer_requires_patience(s, p) and has_any(legal_partner_to_offer(s, p)):
        yield 0  # offer
    if declare_war_requires_free(s, p) and has_any(legal_foe_to_declare_war(s, p)):
        yield 1  # declare_war
    if declare_war_on_land_requires_free(s, p) and declare_war_on_land_requires_no_truce(s, p):
        yield 2  # declare_war_on_land
    if has_any(command_options_for_vassal(s, p)):
        yield 3  # command
    yield 4  # pass


def legal_land_to_cede(s: State, p: Player, partner: Player, giver: Player) -> Iterator[int]:  # diplomatic_deals.risk:274
    for land in cede_options_for_land(s, p, partner, giver):
        if cede_requires_no_capital(s, p, partner, giver, land):
            yield land


def legal_giver_to_cede(s: State, p: Player, partner: Player) -> Iterator[int]:  # diplomatic_deals.risk:274
    for giver in cede_options_for_giver(s, p, partner):
        if has_any(legal_land_to_cede(s, p, partner, giver)):
            yield giver


def legal_card_to_ask_for_named_card(s: State, p: Player, partner: Player, giver: Player) -> Iterator[int]:  # diplomatic_deals.risk:294
    for card in ask_for_named_card_options_for_card(s, p, partner, giver):
        if ask_for_named_card_requires_has_card(s, p, partner, giver):
            yield card


def legal_giver_to_ask_for_named_card(s: State, p: Player, partner: Player) -> Iterator[int]:  # diplomatic_deals.risk:294
    for giver in ask_for_named_card_options_for_giver(s, p, partner):
        if has_any(legal_card_to_ask_for_named_card(s, p, partner, giver)):
            yield giver


def legal_one_to_add_pact_between(s: State, p: Player, partner: Player, pact: Pact) -> Iterator[int]:  # diplomatic_deals.risk:321
    for one in add_pact_between_options_for_one(s, p, partner, pact):
        if has_any(add_pact_between_options_for_other(s, p, partner, pact, one)):
            yield one


def legal_pact_to_add_pact_between(s: State, p: Player, partner: Player) -> Iterator[int]:  # diplomatic_deals.risk:321
    for pact in add_pact_between_options_for_pact(s, p, partner):
        if has_any(legal_one_to_add_pact_between(s, p, partner, pact)):
            yield pact


def legal_giver_to_war_on_player(s: State, p: Player, partner: Player) -> Iterator[int]:  # diplomatic_deals.risk:330
    for giver in war_on_player_options_for_giver(s, p, partner):
        if has_any(war_on_player_options_for_foe(s, p, partner, giver)):
            yield giver


def legal_giver_to_war_on_land(s: State, p: Player, partner: Player) -> Iterator[int]:  # diplomatic_deals.risk:337
    for giver in war_on_land_options_for_giver(s, p, partner):
        if has_any(war_on_land_options_for_land(s, p, partner, giver)):
            yield giver


def legal_terms_to_strike_out(s: State, p: Player, partner: Player, giver: Player) -> Iterator[int]:  # diplomatic_deals.risk:369
    for terms in strike_out_options_for_terms(s, p, partner, giver):
        if strike_out_requires_offered(s, p, partner, giver, terms):
            yield terms


def legal_giver_to_strike_out(s: State, p: Player, partner: Player) -> Iterator[int]:  # diplomatic_deals.risk:369
    for giver in strike_out_options_for_giver(s, p, partner):
        if has_any(legal_terms_to_strike_out(s, p, partner, giver)):
            yield giver


def legal_foe_to_order_war(s: State, p: Player, vassal: Player) -> Iterator[int]:  # diplomatic_deals.risk:571
    for foe in order_war_options_for_foe(s, p, vassal):
        if order_war_requires_adjacent(s, p, vassal, foe) and order_war_requires_no_truce(s, p, vassal, foe):
            yield foe


def legal_actions_in_commanding(s: State, p: Player, vassal: Player) -> Iterator[int]:  # diplomatic_deals.risk:547
    yield 0  # demand_land
    if demand_card_requires_has_card(s, p, vassal):
        yield 1  # demand_card
    if has_any(legal_foe_to_order_war(s, p, vassal)):
        yield 2  # order_war
    yield 3  # leave_be


def legal_target_to_civil_war(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:299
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
    for pact in range(3):
        for player in range(6):
            s.signed[pact][player] = 0
    for player in range(6):
        s.war_on_players[player] = 0
    for player in range(6):
        s.war_on_lands[player] = 0
    s.offers_made = 0
    s.counters_made = 0
    for p in range(6):
        s.has_withdrawn[p] = False
    s.readers = 0
    s.author = NO_PLAYER
    s.parties = 0
    for player in range(6):
        s.offered_lands[player] = 0
    for player in range(6):
        s.offered_cards[player] = 0
    for player in range(6):
        for the_player in range(6):
            s.cards_owed[player][the_player] = 0
    s.cards_asked = 0
    s.offered_pacts = 0
    for pact in range(3):
        for player in range(6):
            s.paired_pacts[pact][player] = 0
    for player in range(6):
        s.offered_foes[player] = 0
    for player in range(6):
        s.offered_targets[player] = 0
    s.offered_vassal = NO_PLAYER
    for territory in range(42):
        s.land_taker[territory] = NO_PLAYER
    for card in range(44):
        s.card_taker[card] = NO_PLAYER
    s.offered_leader = NO_PLAYER
    s.obeyed = 0
    for player in range(6):
        s.let_off[player] = 0
    s.wars_settled = 0
    s.wars_met = 0
    s.units_short = 0
    for territory in range(42):
        s.units_wanted[territory] = 0
    s.pledges = ()
    s.wars_in_reach = 0
    for player in range(6):
        s.marker_holder[player] = NO_PLAYER
    for player in range(6):
        s.leader[player] = NO_PLAYER
    s.advantaged = 0
    s.first_player = RED
    for territory in range(42):
        for the_territory in range(42):
            s.sent[territory][the_territory] = 0
    s.contested = 0
    s.launched_from = 0
    s.declarer = NO_PLAYER
    s.fortified = False
    s.clock = 0
    for player in range(6):
        s.subdued_at[player] = 0
    for territory in range(42):
        s.moved_in[territory] = 0
    build_indexes(s)


def quick_holdings(s: State, p: Player) -> TerritorySet:  # ownership.risk:9
    return s.owner_index[p]


def quick_survivors(s: State) -> PlayerSet:  # ownership.risk:11
    members = 0
    for p in members_of(s.seats):
        if s.owner_index[p] != 0:
            members |= 1 << p
    return members


def quick_hand_size(s: State, p: Player) -> int:  # cards.risk:37
    return s.hand[p].bit_count()


def quick_set_value(s: State, nth: int) -> int:  # cards.risk:84
    if nth <= 5:
        value = 2 * nth
        if value > LARGEST:
            raise RuleError("out-of-range", "cards.risk:85", "`2 * nth` is too large: numbers go no further from 0 than 9223372036854775807")
        the_value = value + 2
        if the_value > LARGEST:
            raise RuleError("out-of-range", "cards.risk:85", "`2 + 2 * nth` is too large: numbers go no further from 0 than 9223372036854775807")
        value = the_value
    elif nth == 6:
        value = 15
    elif nth >= 7:
        the_value = 5 * (nth - 7)
        if the_value > LARGEST:
            raise RuleError("out-of-range", "cards.risk:87", "`5 * (nth - 7)` is too large: numbers go no further from 0 than 9223372036854775807")
        other_value = the_value + 20
        if other_value > LARGEST:
            raise RuleError("out-of-range", "cards.risk:87", "`20 + 5 * (nth - 7)` is too large: numbers go no further from 0 than 9223372036854775807")
        value = other_value
    else:
        raise RuleError("table-gap", "cards.risk:84", f"This table has no row for {nth}")
    return value


def quick_pictured_holdings(s: State, p: Player, cards: CardSet) -> TerritorySet:  # cards.risk:125
    members = 0
    owner_index = s.owner_index[p]
    for c in members_of(cards):
        value = TERRITORY_OF_CARD_TABLE[c]
        if (0 if value == NO_TERRITORY else 1 << value) & owner_index != 0:
            value = TERRITORY_OF_CARD_TABLE[c]
            if value == NO_TERRITORY:
                raise RuleError("out-of-range", "cards.risk:125", "`pictured(c)` is none, but must have a value here")
            members |= 1 << value
    return members


def quick_threat(s: State, p: Player, t: Territory) -> int:  # classic.risk:785
    the_found: Bool = False
    the_max = -9223372036854775807
    the_max = the_max if the_max > 0 else 0
    the_found = True
    if candidates := NEIGHBOURS_TABLE[t] & ~s.owner_index[p]:
        for n in members_of(candidates):
            the_max = max(the_max, s.armies[n])
            the_found = True
    if not the_found:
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
    the_found: Bool = False
    the_max = -9223372036854775807
    the_max = the_max if the_max > -1 else -1
    the_found = True
    if candidates := NEIGHBOURS_TABLE[t] & ~s.owner_index[p]:
        for n in members_of(candidates):
            the_max = max(the_max, quick_foothold(s, p, n))
            the_found = True
    if not the_found:
        raise RuleError("out-of-range", "classic.risk:797", "`max([-1] + [foothold(p, n) for n in adjoining(t) if not a...` has nothing to choose from")
    return the_max


def quick_every_capital(s: State) -> TerritorySet:  # capital_cities.risk:8
    members = 0
    for q in members_of(s.seats):
        members |= s.capitals[q]
    return members


def quick_head_of(s: State, p: Player) -> PlayerOrNone:  # diplomatic_deals.risk:50
    return p if s.leader[p] == NO_PLAYER else s.leader[p]


def quick_has_pact(s: State, k: Pact, a: Player, b: PlayerOrNone) -> Bool:  # diplomatic_deals.risk:59
    if b != NO_PLAYER and a != b:
        if b == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_deals.risk:61", "`b`, given to head_of, is none, but must have a value here")
        if (a if s.leader[a] == NO_PLAYER else s.leader[a]) == quick_head_of(s, b):
            holds: Bool = True
        else:
            if b == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_deals.risk:61", "`b` is none, but must have a value here")
            if b == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_deals.risk:61", "`b`, given to head_of, is none, but must have a value here")
            value = quick_head_of(s, b)
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_deals.risk:61", "`head_of(b)` is none, but must have a value here")
            the_value = a if s.leader[a] == NO_PLAYER else s.leader[a]
            if the_value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_deals.risk:61", "`head_of(a)` is none, but must have a value here")
            holds = (1 << b | 1 << value) & (s.signed[k][a] | s.signed[k][the_value]) != 0
        the_holds: Bool = holds
    else:
        the_holds = False
    return the_holds


def quick_has_terms(s: State) -> Bool:  # diplomatic_deals.risk:110
    if s.offered_vassal != NO_PLAYER or s.cards_asked > 0 or s.offered_pacts != 0:
        holds: Bool = True
    else:
        the_found: Bool = False
        for p in members_of(s.seats):
            if s.offered_lands[p] | s.offered_targets[p] != 0 or s.offered_cards[p] != 0 or s.offered_foes[p] != 0:
                the_found = True
                break
        holds = the_found
    if holds:
        holds = True
    else:
        the_found = False
        for k in range(3):
            other_found: Bool = False
            for p in members_of(s.seats):
                if s.paired_pacts[k][p] != 0:
                    other_found = True
                    break
            if other_found:
                the_found = True
                break
        holds = the_found
    return holds


def quick_open_targets(s: State, p: Player) -> TerritorySet:  # diplomatic_deals.risk:130
    members = 0
    if candidates := EVERY_TERRITORY & ~s.war_on_lands[p] & ~s.owner_index[p]:
        for t in members_of(candidates):
            result: Bool = quick_has_pact(s, CEASE_FIRE, p, s.owner[t])
            if not result:
                members |= 1 << t
    return members


def quick_or_other(s: State, taker: PlayerOrNone, giver: Player) -> PlayerOrNone:  # diplomatic_deals.risk:209
    if taker == NO_PLAYER:
        value = s.parties & ~(1 << giver)
        if value == 0:
            raise RuleError("out-of-range", "diplomatic_deals.risk:207", "`first(parties - {p})` has nothing to choose from")
        the_value = members_of(value)[0]
    else:
        the_value = taker
    return the_value


def quick_cards_promised(s: State, p: Player) -> int:  # diplomatic_deals.risk:211
    total = 0
    for q in members_of(s.parties):
        total = total + s.cards_owed[p][q]
        if total > LARGEST:
            raise RuleError("out-of-range", "diplomatic_deals.risk:211", "`sum(cards_owed[p, q] for q in parties)` is too large: numbers go no further from 0 than 9223372036854775807")
    value = s.offered_cards[p].bit_count() + total
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_deals.risk:211", "`count(offered_cards[p]) + sum(cards_owed[p, q] for q in p...` is too large: numbers go no further from 0 than 9223372036854775807")
    return value


def quick_cards_named(s: State) -> CardSet:  # diplomatic_deals.risk:213
    members = 0
    for q in members_of(s.parties):
        members |= s.offered_cards[q]
    return members


def quick_lands_passing(s: State, giver: Player, taker: Player) -> TerritorySet:  # diplomatic_deals.risk:217
    members = 0
    for t in members_of(s.offered_lands[giver]):
        value = s.owner[t]
        if (0 if value == NO_PLAYER else 1 << value) & s.parties != 0:
            value = s.owner[t]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_deals.risk:228", "`owner[t]` is none, but must have a value here")
            holds: Bool = s.offered_lands[value] >> t & 1
        else:
            holds = False
        if holds:
            value = s.owner[t]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_deals.risk:228", "`owner[t]`, given to or_other, is none, but must have a value here")
            result = quick_or_other(s, s.land_taker[t], value)
            value = result
        else:
            value = s.owner[t]
        if value == taker:
            members |= 1 << t
    return members


def quick_cards_passing(s: State, giver: Player, taker: Player) -> CardSet:  # diplomatic_deals.risk:219
    members = 0
    for c in members_of(s.offered_cards[giver]):
        if s.card_taker[c] == NO_PLAYER:
            value = s.parties & ~(1 << giver)
            if value == 0:
                raise RuleError("out-of-range", "diplomatic_deals.risk:207", "`first(parties - {p})` has nothing to choose from")
            the_value = members_of(value)[0]
        else:
            the_value = s.card_taker[c]
        if the_value == taker:
            members |= 1 << c
    return members


def quick_would_head(s: State, p: Player) -> PlayerOrNone:  # diplomatic_deals.risk:225
    if (p if s.leader[p] == NO_PLAYER else s.leader[p]) == s.offered_vassal:
        value = p if s.leader[p] == NO_PLAYER else s.leader[p]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_deals.risk:225", "`head_of(p)`, given to or_other, is none, but must have a value here")
        result = quick_or_other(s, s.offered_leader, value)
        value = result
    else:
        value = p if s.leader[p] == NO_PLAYER else s.leader[p]
    return value


def quick_would_be_at_peace(s: State, a: Player, b: Player) -> Bool:  # diplomatic_deals.risk:230
    if a != b:
        if (a if s.leader[a] == NO_PLAYER else s.leader[a]) == s.offered_vassal:
            value = a if s.leader[a] == NO_PLAYER else s.leader[a]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_deals.risk:225", "`head_of(p)`, given to or_other, is none, but must have a value here")
            result = quick_or_other(s, s.offered_leader, value)
            value = result
        else:
            value = a if s.leader[a] == NO_PLAYER else s.leader[a]
        if (b if s.leader[b] == NO_PLAYER else s.leader[b]) == s.offered_vassal:
            the_value = b if s.leader[b] == NO_PLAYER else s.leader[b]
            if the_value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_deals.risk:225", "`head_of(p)`, given to or_other, is none, but must have a value here")
            result = quick_or_other(s, s.offered_leader, the_value)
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
            the_found: Bool = False
            if (a if s.leader[a] == NO_PLAYER else s.leader[a]) == s.offered_vassal:
                value = a if s.leader[a] == NO_PLAYER else s.leader[a]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_deals.risk:225", "`head_of(p)`, given to or_other, is none, but must have a value here")
                result = quick_or_other(s, s.offered_leader, value)
                value = result
            else:
                value = a if s.leader[a] == NO_PLAYER else s.leader[a]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_deals.risk:232", "`would_head(a)` is none, but must have a value here")
            leader = s.leader[b]
            for q in members_of(1 << a | 1 << value):
                if (b if leader == NO_PLAYER else leader) == s.offered_vassal:
                    the_value = b if leader == NO_PLAYER else leader
                    if the_value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_deals.risk:225", "`head_of(p)`, given to or_other, is none, but must have a value here")
                    result = quick_or_other(s, s.offered_leader, the_value)
                    the_value = result
                else:
                    the_value = b if leader == NO_PLAYER else leader
                if the_value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_deals.risk:232", "`would_head(b)` is none, but must have a value here")
                if (1 << b | 1 << the_value) & (s.signed[CEASE_FIRE][q] | (s.parties & ~(1 << q) if s.parties >> q & 1 and s.offered_pacts >> CEASE_FIRE & 1 else s.paired_pacts[CEASE_FIRE][q])) != 0:
                    the_found = True
                    break
            holds = the_found
        the_holds: Bool = holds
    else:
        the_holds = False
    return the_holds


def quick_at_war_with(s: State, p: Player) -> PlayerSet:  # diplomatic_deals.risk:234
    members = 0
    if candidates := s.war_on_lands[p] & ~s.owner_index[NO_PLAYER]:
        for t in members_of(candidates):
            value = s.owner[t]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_deals.risk:234", "`owner[t]` is none, but must have a value here")
            members |= 1 << value
    return s.war_on_players[p] | members


def quick_would_fight(s: State, p: Player) -> PlayerSet:  # diplomatic_deals.risk:236
    members = 0
    if candidates := (s.war_on_lands[p] | s.offered_targets[p]) & ~s.owner_index[NO_PLAYER]:
        for t in members_of(candidates):
            value = s.owner[t]
            if (0 if value == NO_PLAYER else 1 << value) & s.parties != 0:
                value = s.owner[t]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_deals.risk:228", "`owner[t]` is none, but must have a value here")
                holds: Bool = s.offered_lands[value] >> t & 1
            else:
                holds = False
            if holds:
                value = s.owner[t]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_deals.risk:228", "`owner[t]`, given to or_other, is none, but must have a value here")
                result = quick_or_other(s, s.land_taker[t], value)
                value = result
            else:
                value = s.owner[t]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_deals.risk:237", "`would_own(t)` is none, but must have a value here")
            members |= 1 << value
    return s.war_on_players[p] | s.offered_foes[p] | members


def quick_would_escape(s: State, p: Player, war: War) -> Bool:  # diplomatic_deals.risk:242
    result = quick_fronts(s, p, war)
    if result & ~s.offered_lands[p] == 0:
        the_found: Bool = False
        for the_s in range(42):
            value = s.owner[the_s]
            if (0 if value == NO_PLAYER else 1 << value) & s.parties != 0:
                value = s.owner[the_s]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_deals.risk:228", "`owner[t]` is none, but must have a value here")
                holds: Bool = s.offered_lands[value] >> the_s & 1
            else:
                holds = False
            if holds:
                value = s.owner[the_s]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_deals.risk:228", "`owner[t]`, given to or_other, is none, but must have a value here")
                result = quick_or_other(s, s.land_taker[the_s], value)
                value = result
            else:
                value = s.owner[the_s]
            if value == p:
                if (war % 43) == NO_TERRITORY:
                    value = (war // 43 % 7)
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_duties.risk:42", "`war.foe`, given to holdings, is none, but must have a value here")
                    the_value = quick_holdings(s, value)
                else:
                    value = (war % 43)
                    if value == NO_TERRITORY:
                        raise RuleError("out-of-range", "diplomatic_duties.risk:42", "`war.land` is none, but must have a value here")
                    the_value = 1 << value
                if (NEIGHBOURS_TABLE[the_s] | 1 << the_s) & the_value != 0:
                    the_found = True
                    break
        holds = not the_found
    else:
        holds = False
    return holds


def quick_is_coherent(s: State) -> Bool:  # diplomatic_deals.risk:247
    the_found: Bool = False
    for a in members_of(quick_survivors(s)):
        s.work += 89
        if s.work > 5000000:
            raise RuleError("endless", "diplomatic_deals.risk:247", "This goes on and on: it has not ended after far more steps than any round should take")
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


def quick_keeps_wars(s: State) -> Bool:  # diplomatic_deals.risk:249
    the_found: Bool = False
    for q in members_of(s.parties):
        s.work += 211
        if s.work > 5000000:
            raise RuleError("endless", "diplomatic_deals.risk:249", "This goes on and on: it has not ended after far more steps than any round should take")
        other_found: Bool = False
        items: tuple[War, ...] = quick_open_wars(s, q)
        for war in items:
            s.work += 18
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:249", "This goes on and on: it has not ended after far more steps than any round should take")
            result: Bool = quick_would_escape(s, q, war)
            if result:
                other_found = True
                break
        if other_found:
            the_found = True
            break
    return not the_found


def quick_undertakes(s: State, p: Player, item: DealUndertaking) -> Bool:  # diplomatic_deals.risk:258
    if item == ITS_TERRITORIES:
        value: Bool = s.offered_lands[p] != 0
    elif item == ITS_CARDS:
        result = quick_cards_promised(s, p)
        value = result > 0
    elif item == ITS_PACTS:
        the_found: Bool = False
        for k in range(3):
            if (s.parties & ~(1 << p) if s.parties >> p & 1 and s.offered_pacts >> k & 1 else s.paired_pacts[k][p]) != 0:
                the_found = True
                break
        value = the_found
    elif item == ITS_WARS:
        value = s.offered_foes[p] != 0 or s.offered_targets[p] != 0
    elif item == ITS_VASSALAGE:
        value = s.offered_vassal == p
    else:
        raise RuleError("table-gap", "diplomatic_deals.risk:258", f"This table has no row for {DEAL_UNDERTAKING.show(item)}")
    return value


def quick_on_duty(s: State, p: Player) -> Bool:  # diplomatic_duties.risk:23
    if s.war_on_lands[p] != 0 or s.war_on_players[p] != 0:
        the_found: Bool = False
        others = EVERY_TERRITORY & ~s.owner_index[p]
        war_on_lands = s.war_on_lands[p]
        war_on_players = s.war_on_players[p]
        for the_s in members_of(s.owner_index[p]):
            if s.owner[the_s] != NO_PLAYER:
                value = s.owner[the_s]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                holds: Bool = s.capitals[value] >> the_s & 1
            else:
                holds = False
            value = s.armies[the_s] + (1 if holds else 0)
            if value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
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
                                        raise RuleError("out-of-range", "diplomatic_duties.risk:18", "`owner[t]`, given to holdings, is none, but must have a value here")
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


def quick_must_fight(s: State, p: Player) -> Bool:  # diplomatic_duties.risk:31
    result: Bool = quick_on_duty(s, p)
    if result:
        holds: Bool = True
    else:
        if s.contested == 0:
            result = quick_war_cards(s, p)
            the_holds: Bool = result != 0
        else:
            the_holds = False
        if the_holds:
            the_found: Bool = False
            for the_s in members_of(s.owner_index[p]):
                if s.owner[the_s] != NO_PLAYER:
                    value = s.owner[the_s]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    the_holds = s.capitals[value] >> the_s & 1
                else:
                    the_holds = False
                value = s.armies[the_s] + (1 if the_holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if max(0, value - 1) > 0:
                    the_found = True
                    break
            the_holds = the_found
        else:
            the_holds = False
        holds = the_holds
    return holds


def quick_war_cards(s: State, p: Player) -> CardSet:  # diplomatic_duties.risk:34
    if s.war_on_lands[p] != 0 or s.war_on_players[p] != 0:
        members = 0
        result = quick_cards_in_hand(s, p)
        war_on_lands = s.war_on_lands[p]
        war_on_players = s.war_on_players[p]
        if candidates := result & ~s.owner_index[p]:
            for t in members_of(candidates):
                the_result: Bool = quick_has_pact(s, CEASE_FIRE, p, s.owner[t])
                if not the_result:
                    if war_on_lands >> t & 1 and not s.contested >> t & 1:
                        holds: Bool = True
                    else:
                        value = s.owner[t]
                        if (0 if value == NO_PLAYER else 1 << value) & war_on_players != 0:
                            value = s.owner[t]
                            if value == NO_PLAYER:
                                raise RuleError("out-of-range", "diplomatic_duties.risk:18", "`owner[t]`, given to holdings, is none, but must have a value here")
                            the_holds: Bool = s.contested & quick_holdings(s, value) == 0
                        else:
                            the_holds = False
                        holds = the_holds
                    if holds:
                        members |= 1 << CARD_OF_TERRITORY_TABLE[t]
        value = members
    else:
        value = 0
    return value


def quick_fronts(s: State, p: Player, war: War) -> TerritorySet:  # diplomatic_duties.risk:44
    members = 0
    for the_s in members_of(s.owner_index[p]):
        if (war % 43) == NO_TERRITORY:
            value = (war // 43 % 7)
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_duties.risk:42", "`war.foe`, given to holdings, is none, but must have a value here")
            the_value = quick_holdings(s, value)
        else:
            value = (war % 43)
            if value == NO_TERRITORY:
                raise RuleError("out-of-range", "diplomatic_duties.risk:42", "`war.land` is none, but must have a value here")
            the_value = 1 << value
        if NEIGHBOURS_TABLE[the_s] & the_value != 0:
            members |= 1 << the_s
    return members


def quick_owed_lands(s: State, p: Player) -> TerritorySet:  # diplomatic_duties.risk:46
    members = 0
    if candidates := s.war_on_lands[p] & ~s.contested & ~s.owner_index[p]:
        for t in members_of(candidates):
            result: Bool = quick_has_pact(s, CEASE_FIRE, p, s.owner[t])
            if not result:
                result = quick_fronts(s, p, (t + 258))
                if result != 0:
                    members |= 1 << t
    return members


def quick_open_wars(s: State, p: Player) -> tuple[War, ...]:  # diplomatic_duties.risk:50
    items: tuple[War, ...] = ()
    result = quick_owed_lands(s, p)
    for t in members_of(result):
        items += ((s.owner[t] * 43 + t),)
    the_items: tuple[War, ...] = ()
    for q in members_of(s.war_on_players[p]):
        s.work += 213
        if s.work > 5000000:
            raise RuleError("endless", "diplomatic_duties.risk:52", "This goes on and on: it has not ended after far more steps than any round should take")
        result = quick_has_pact(s, CEASE_FIRE, p, q)
        if not result:
            result = quick_owed_lands(s, p)
            if s.owner_index[q] & (s.contested | result) == 0:
                result = quick_fronts(s, p, (q * 43 + 42))
                if result != 0:
                    the_items += ((q * 43 + 42),)
    return (*items, *the_items)


def quick_can_trade_around(s: State, p: Player) -> Bool:  # diplomatic_duties.risk:123
    the_found: Bool = False
    hand = s.hand[p]
    for a in members_of(s.hand[p]):
        other_found: Bool = False
        if candidates := hand & ~(1 << a):
            for b in members_of(candidates):
                next_found: Bool = False
                if candidates := hand & ~(1 << a | 1 << b):
                    for c in members_of(candidates):
                        s.work += 21
                        if s.work > 5000000:
                            raise RuleError("endless", "diplomatic_duties.risk:124", "This goes on and on: it has not ended after far more steps than any round should take")
                        if SYMBOL_TABLE[a] == NO_SYMBOL or SYMBOL_TABLE[b] == NO_SYMBOL or SYMBOL_TABLE[c] == NO_SYMBOL:
                            holds: Bool = True
                        else:
                            value = SYMBOL_TABLE[a]
                            if value == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:75", "`symbol(a)` is none, but must have a value here")
                            the_value = SYMBOL_TABLE[b]
                            if the_value == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:75", "`symbol(b)` is none, but must have a value here")
                            other_value = SYMBOL_TABLE[c]
                            if other_value == NO_SYMBOL:
                                raise RuleError("out-of-range", "cards.risk:75", "`symbol(c)` is none, but must have a value here")
                            holds = (1 << value | 1 << the_value | 1 << other_value).bit_count() != 2
                        if holds:
                            result = quick_war_cards(s, p)
                            if result & ~(1 << a | 1 << b | 1 << c) != 0:
                                next_found = True
                                break
                if next_found:
                    other_found = True
                    break
        if other_found:
            the_found = True
            break
    return the_found


def quick_held_back(s: State, source: Territory, target: Territory) -> int:  # diplomatic_duties.risk:135
    total = 0
    for pledge in s.pledges:
        if (pledge // 210042 % 42) == source and (pledge // 5001 % 42) == target:
            total += pledge % 5001
    return total


def quick_might(s: State, p: Player) -> int:  # diplomatic_bot.risk:9
    total = 0
    for t in members_of(quick_realm(s, p)):
        if s.owner[t] != NO_PLAYER:
            value = s.owner[t]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
            holds: Bool = s.capitals[value] >> t & 1
        else:
            holds = False
        value = s.armies[t] + (1 if holds else 0)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
        the_value = value + 1
        if the_value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_bot.risk:9", "`units(t) + 1` is too large: numbers go no further from 0 than 9223372036854775807")
        total = total + the_value
        if total > LARGEST:
            raise RuleError("out-of-range", "diplomatic_bot.risk:9", "`sum(units(t) + 1 for t in realm(p))` is too large: numbers go no further from 0 than 9223372036854775807")
    return total


def quick_strongest(s: State) -> Player:  # diplomatic_bot.risk:11
    the_found: Bool = False
    first = 0
    items: tuple[Player, ...] = ()
    if candidates := quick_survivors(s) & s.leader_index[NO_PLAYER]:
        for q in members_of(candidates):
            items += (q,)
    the_items: tuple[int, ...] = ()
    for q in items:
        s.work += 6
        if s.work > 5000000:
            raise RuleError("endless", "diplomatic_bot.risk:11", "This goes on and on: it has not ended after far more steps than any round should take")
        result = quick_might(s, q)
        the_items += (result,)
    other_items: tuple[Player, ...] = sorted_by(items, the_items, 1)
    for each in other_items:
        first = each
        the_found = True
        break
    if not the_found:
        raise RuleError("out-of-range", "diplomatic_bot.risk:11", "`first(descending(q in free_players by might(q)))` has nothing to choose from")
    return first


def quick_ring_of(s: State, p: Player) -> TerritorySet:  # diplomatic_bot.risk:13
    members = 0
    for t in members_of(s.capitals[p]):
        members |= NEIGHBOURS_TABLE[t]
    return members


def quick_menace(s: State, p: Player, t: Territory) -> int:  # diplomatic_bot.risk:15
    total = 0
    leader = s.leader[p]
    if candidates := NEIGHBOURS_TABLE[t] & ~s.owner_index[NO_PLAYER]:
        for n in members_of(candidates):
            value = s.owner[n]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_bot.risk:7", "`owner[t]`, given to head_of, is none, but must have a value here")
            if quick_head_of(s, value) != (p if leader == NO_PLAYER else leader):
                if s.owner[n] != NO_PLAYER:
                    value = s.owner[n]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds: Bool = s.capitals[value] >> n & 1
                else:
                    holds = False
                value = s.armies[n] + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                total = total + max(0, value - 1)
                if total > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_bot.risk:15", "`sum(spare_units(n) for n in adjoining(t) if is_threat(p, n))` is too large: numbers go no further from 0 than 9223372036854775807")
    return total


def quick_pressure(s: State, p: Player, q: Player) -> int:  # diplomatic_bot.risk:17
    total = 0
    result = quick_fronts(s, p, (q * 43 + 42))
    for the_s in members_of(result):
        if s.owner[the_s] != NO_PLAYER:
            value = s.owner[the_s]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
            holds: Bool = s.capitals[value] >> the_s & 1
        else:
            holds = False
        value = s.armies[the_s] + (1 if holds else 0)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
        total = total + value
        if total > LARGEST:
            raise RuleError("out-of-range", "diplomatic_bot.risk:17", "`sum(units(s) for s in fronts(p, War(q, none)))` is too large: numbers go no further from 0 than 9223372036854775807")
    return total


def quick_guard(s: State, p: Player, t: Territory) -> int:  # diplomatic_bot.risk:27
    if s.owner[t] == NO_PLAYER:
        holds: Bool = True
    else:
        value = s.owner[t]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds = not s.capitals[value] >> t & 1
    if holds:
        value = 1
    else:
        result = quick_menace(s, p, t)
        the_value = 2 * result
        if the_value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_bot.risk:29", "`2 * menace(p, t)` is too large: numbers go no further from 0 than 9223372036854775807")
        other_value = s.sets_traded + 1
        if other_value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_bot.risk:29", "`sets_traded + 1` is too large: numbers go no further from 0 than 9223372036854775807")
        result = quick_set_value(s, other_value)
        other_value = the_value + result
        if other_value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_bot.risk:29", "`2 * menace(p, t) + set_value(sets_traded + 1)` is too large: numbers go no further from 0 than 9223372036854775807")
        the_found: Bool = False
        the_max = -9223372036854775807
        the_max = the_max if the_max > 0 else 0
        the_found = True
        leader = s.leader[p]
        if candidates := EVERY_TERRITORY & ~s.owner_index[NO_PLAYER]:
            for n in members_of(candidates):
                the_value = s.owner[n]
                if the_value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_bot.risk:7", "`owner[t]`, given to head_of, is none, but must have a value here")
                if quick_head_of(s, the_value) != (p if leader == NO_PLAYER else leader):
                    the_max = max(the_max, s.armies[n])
                    the_found = True
        if not the_found:
            raise RuleError("out-of-range", "diplomatic_bot.risk:29", "`max([0] + [armies[n] for n in Territory if is_threat(p, n)])` has nothing to choose from")
        value = (other_value if other_value > the_max else the_max) // 3 + 4
    return value


def quick_lead_over(s: State, source: Territory, target: Territory) -> int:  # diplomatic_bot.risk:36
    if s.owner[source] != NO_PLAYER:
        value = s.owner[source]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> source & 1
    else:
        holds = False
    value = s.armies[source] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    the_value = s.owner[source]
    if the_value == NO_PLAYER:
        raise RuleError("out-of-range", "diplomatic_bot.risk:31", "`owner[t]`, given to guard, is none, but must have a value here")
    result = quick_guard(s, the_value, source)
    if s.owner[target] != NO_PLAYER:
        the_value = s.owner[target]
        if the_value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds = s.capitals[the_value] >> target & 1
    else:
        holds = False
    the_value = s.armies[target] + (1 if holds else 0)
    if the_value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    other_value = 2 * the_value
    if other_value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_bot.risk:36", "`2 * units(target)` is too large: numbers go no further from 0 than 9223372036854775807")
    return max(0, value - result) - other_value


def quick_war_value(s: State, p: Player, t: Territory) -> int:  # diplomatic_bot.risk:43
    if s.owner[t] != NO_PLAYER:
        value = s.owner[t]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> t & 1
    else:
        holds = False
    the_found: Bool = False
    leader = s.leader[p]
    if candidates := NEIGHBOURS_TABLE[t] & quick_every_capital(s) & ~s.owner_index[NO_PLAYER]:
        for n in members_of(candidates):
            value = s.owner[n]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_bot.risk:7", "`owner[t]`, given to head_of, is none, but must have a value here")
            if quick_head_of(s, value) != (p if leader == NO_PLAYER else leader):
                the_found = True
                break
    return (20 if holds else 0) + 1 + (8 if quick_ring_of(s, p) >> t & 1 else 0) + (5 if the_found else 0)


def quick_opening(s: State, p: Player, the_s: Territory) -> int:  # diplomatic_bot.risk:49
    the_found: Bool = False
    the_max = -9223372036854775807
    the_max = the_max if the_max > -99 else -99
    the_found = True
    reserve = s.reserve[p]
    if candidates := NEIGHBOURS_TABLE[the_s] & ~s.owner_index[p]:
        for t in members_of(candidates):
            result: Bool = quick_has_pact(s, CEASE_FIRE, p, s.owner[t])
            if not result:
                result = quick_war_value(s, p, t)
                the_result = quick_lead_over(s, the_s, t)
                value = the_result + reserve
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_bot.risk:50", "`lead_over(s, t) + reserve[p]` is too large: numbers go no further from 0 than 9223372036854775807")
                the_max = max(the_max, result + quick_foothold(s, p, t) // 3 + (8 if 8 < value else value))
                the_found = True
    if not the_found:
        raise RuleError("out-of-range", "diplomatic_bot.risk:50", "`max([-99] + [prize(p, t) + min(8, lead_over(s, t) + reser...` has nothing to choose from")
    return the_max


def quick_can_storm(s: State, p: Player, t: Territory) -> Bool:  # diplomatic_bot.risk:52
    result = quick_marching_on(s, t)
    total = 0
    if candidates := NEIGHBOURS_TABLE[t] & s.owner_index[p]:
        for the_s in members_of(candidates):
            if s.owner[the_s] != NO_PLAYER:
                value = s.owner[the_s]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                holds: Bool = s.capitals[value] >> the_s & 1
            else:
                holds = False
            value = s.armies[the_s] + (1 if holds else 0)
            if value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
            the_value = s.owner[the_s]
            if the_value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_bot.risk:31", "`owner[t]`, given to guard, is none, but must have a value here")
            the_result = quick_guard(s, the_value, the_s)
            total = total + max(0, value - the_result)
            if total > LARGEST:
                raise RuleError("out-of-range", "diplomatic_bot.risk:53", "`sum(field_army(s) for s in adjoining(t) & holdings(p))` is too large: numbers go no further from 0 than 9223372036854775807")
    value = result + total
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_bot.risk:53", "`marching_on(t) + sum(field_army(s) for s in adjoining(t) ...` is too large: numbers go no further from 0 than 9223372036854775807")
    if s.owner[t] != NO_PLAYER:
        the_value = s.owner[t]
        if the_value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds = s.capitals[the_value] >> t & 1
    else:
        holds = False
    the_value = s.armies[t] + (1 if holds else 0)
    if the_value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    other_value = 2 * the_value
    if other_value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_bot.risk:53", "`2 * units(t)` is too large: numbers go no further from 0 than 9223372036854775807")
    return value >= other_value


def quick_lure(s: State, p: Player, the_s: Territory, force: int) -> int:  # diplomatic_bot.risk:55
    the_found: Bool = False
    the_max = -9223372036854775807
    the_max = the_max if the_max > 0 else 0
    the_found = True
    leader = s.leader[p]
    for t in members_of(NEIGHBOURS_TABLE[the_s]):
        if s.owner[t] == NO_PLAYER:
            holds: Bool = True
        else:
            if s.owner[t] != NO_PLAYER:
                value = s.owner[t]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_bot.risk:7", "`owner[t]`, given to head_of, is none, but must have a value here")
                the_holds: Bool = quick_head_of(s, value) != (p if leader == NO_PLAYER else leader)
            else:
                the_holds = False
            holds = the_holds
        if holds:
            result = quick_war_value(s, p, t)
            if s.owner[t] != NO_PLAYER:
                value = s.owner[t]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                holds = s.capitals[value] >> t & 1
            else:
                holds = False
            value = s.armies[t] + (1 if holds else 0)
            if value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
            the_value = 2 * value
            if the_value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_bot.risk:56", "`2 * units(t)` is too large: numbers go no further from 0 than 9223372036854775807")
            the_max = max(the_max, result * (4 if force >= the_value else 1))
            the_found = True
    if not the_found:
        raise RuleError("out-of-range", "diplomatic_bot.risk:56", "`max([0] + [war_value(p, t) * (4 if force >= 2 * units(t) ...` has nothing to choose from")
    return the_max


def quick_camps(s: State, p: Player) -> TerritorySet:  # diplomatic_bot.risk:58
    members = 0
    for the_s in members_of(s.owner_index[p]):
        if s.armies[the_s] > 1:
            members |= 1 << the_s
    return members


def quick_can_beat(s: State, p: Player, t: Territory) -> Bool:  # diplomatic_bot.risk:60
    if s.owner[t] != p:
        result: Bool = quick_has_pact(s, CEASE_FIRE, p, s.owner[t])
        holds: Bool = not result
    else:
        holds = False
    if holds:
        the_found: Bool = False
        for the_s in members_of(quick_camps(s, p)):
            if NEIGHBOURS_TABLE[the_s] >> t & 1:
                result = quick_lead_over(s, the_s, t)
                if result >= 0:
                    the_found = True
                    break
        holds = the_found
    else:
        holds = False
    return holds


def quick_can_strike(s: State, p: Player, q: Player) -> Bool:  # diplomatic_bot.risk:62
    if p != q:
        result: Bool = quick_has_pact(s, CEASE_FIRE, p, q)
        holds: Bool = not result
    else:
        holds = False
    if holds:
        the_found: Bool = False
        owner_index = s.owner_index[q]
        for the_s in members_of(quick_camps(s, p)):
            s.work += 33
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_bot.risk:63", "This goes on and on: it has not ended after far more steps than any round should take")
            other_found: Bool = False
            if candidates := NEIGHBOURS_TABLE[the_s] & owner_index:
                for t in members_of(candidates):
                    result = quick_lead_over(s, the_s, t)
                    if result >= 0:
                        other_found = True
                        break
            if other_found:
                the_found = True
                break
        holds = the_found
    else:
        holds = False
    return holds


def quick_land_worth(s: State, p: Player, t: Territory) -> int:  # diplomatic_bot.risk:68
    value = s.armies[t] + 1
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_bot.risk:68", "`armies[t] + 1` is too large: numbers go no further from 0 than 9223372036854775807")
    the_value = value + quick_foothold(s, p, t) // 2
    if the_value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_bot.risk:68", "`armies[t] + 1 + foothold(p, t) // 2` is too large: numbers go no further from 0 than 9223372036854775807")
    value = the_value + (6 if quick_ring_of(s, p) >> t & 1 else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_bot.risk:68", "`armies[t] + 1 + foothold(p, t) // 2 + (6 if t in ring_of(...` is too large: numbers go no further from 0 than 9223372036854775807")
    the_found: Bool = False
    the_realm = quick_realm(s, p)
    if candidates := NEIGHBOURS_TABLE[t] & quick_every_capital(s) & ~s.capitals[p]:
        for n in members_of(candidates):
            if NEIGHBOURS_TABLE[n] & ~(1 << t) & ~the_realm == 0:
                the_found = True
                break
    the_value = value + (20 if the_found else 0)
    if the_value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_bot.risk:68", "`armies[t] + 1 + foothold(p, t) // 2 + (6 if t in ring_of(...` is too large: numbers go no further from 0 than 9223372036854775807")
    return the_value


def quick_is_hopeless(s: State, p: Player, q: Player) -> Bool:  # diplomatic_bot.risk:78
    if s.round > 2:
        result = quick_might(s, p)
        value = 4 * result
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_bot.risk:79", "`4 * might(p)` is too large: numbers go no further from 0 than 9223372036854775807")
        result = quick_might(s, q)
        holds: Bool = value < result
    else:
        holds = False
    if holds:
        result = quick_pressure(s, q, p)
        the_result = quick_pressure(s, p, q)
        holds = result > the_result
    else:
        holds = False
    return holds or (s.round > 15 and 3 * quick_realm(s, p).bit_count() < quick_realm(s, q).bit_count())


def quick_pact_worth(s: State, k: Pact, p: Player, q: Player) -> int:  # diplomatic_bot.risk:84
    if (quick_survivors(s) & s.leader_index[NO_PLAYER]).bit_count() < 3:
        holds: Bool = True
    else:
        result: Bool = quick_has_pact(s, k, p, q)
        holds = result
    if holds:
        value = -99
    else:
        if k != CEASE_FIRE:
            result = quick_strongest(s)
            the_value = -1 if q == result else 1
        else:
            if s.signed[k][p] != 0:
                holds = True
            else:
                result = quick_at_war_with(s, p)
                holds = result >> q & 1
            if holds:
                holds = True
            else:
                result = quick_at_war_with(s, q)
                holds = result >> p & 1
            if holds:
                other_value = -99
            else:
                result = quick_pressure(s, q, p)
                the_result = quick_pressure(s, p, q)
                other_value = result - the_result // 2 - 1
                if other_value > 4:
                    other_value = 4
            the_value = other_value
        value = the_value
    return value


def quick_wars_worth(s: State, p: Player, giver: Player) -> int:  # diplomatic_bot.risk:91
    if giver == p:
        total = 0
        for q in members_of(s.offered_foes[p]):
            result: Bool = quick_can_strike(s, p, q)
            total += 0 if result else -6
        the_total = 0
        for t in members_of(s.offered_targets[p]):
            s.work += 231
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_bot.risk:92", "This goes on and on: it has not ended after far more steps than any round should take")
            result = quick_can_beat(s, p, t)
            the_total += -1 if result else -6
        value = total + the_total
    else:
        total = 0
        for q in members_of(s.offered_foes[giver]):
            if (q if s.leader[q] == NO_PLAYER else s.leader[q]) == p:
                the_value = -9
            else:
                result = quick_strongest(s)
                the_value = 2 if q == result else 1
            total += the_value
        the_total = 0
        the_realm = quick_realm(s, p)
        the_ring_of = quick_ring_of(s, p)
        for t in members_of(s.offered_targets[giver]):
            if the_realm >> t & 1:
                the_value = -9
            else:
                if the_ring_of >> t & 1:
                    other_value = s.sets_traded + 1
                    if other_value > LARGEST:
                        raise RuleError("out-of-range", "cards.risk:92", "`sets_traded + 1` is too large: numbers go no further from 0 than 9223372036854775807")
                    result = quick_set_value(s, other_value)
                    other_value = result // 3 + 1 + 2
                else:
                    other_value = 1
                the_value = other_value
            the_total = the_total + the_value
            if the_total > LARGEST:
                raise RuleError("out-of-range", "diplomatic_bot.risk:95", "`sum(-9 if t in realm(p) else 2 + card_worth(p) if t in ri...` is too large: numbers go no further from 0 than 9223372036854775807")
        the_value = total + the_total
        if the_value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_bot.risk:94", "`sum(-9 if head_of(q) == p else 2 if q == strongest else 1...` is too large: numbers go no further from 0 than 9223372036854775807")
        value = the_value
    return value


def quick_received_from(s: State, p: Player, q: Player) -> int:  # diplomatic_bot.risk:98
    total = 0
    result = quick_lands_passing(s, q, p)
    for t in members_of(result):
        the_result = quick_land_worth(s, p, t)
        total = total + the_result
        if total > LARGEST:
            raise RuleError("out-of-range", "diplomatic_bot.risk:99", "`sum(land_worth(p, t) for t in lands_passing(q, p))` is too large: numbers go no further from 0 than 9223372036854775807")
    the_total = 0
    result = quick_lands_passing(s, p, q)
    for t in members_of(result):
        the_result = quick_land_worth(s, p, t)
        the_total = the_total + the_result
        if the_total > LARGEST:
            raise RuleError("out-of-range", "diplomatic_bot.risk:99", "`sum(land_worth(p, t) for t in lands_passing(p, q))` is too large: numbers go no further from 0 than 9223372036854775807")
    other_total = 0
    result = quick_cards_passing(s, q, p)
    owner_index = s.owner_index[p]
    capitals = s.capitals[p]
    for c in members_of(result):
        value = s.sets_traded + 1
        if value > LARGEST:
            raise RuleError("out-of-range", "cards.risk:92", "`sets_traded + 1` is too large: numbers go no further from 0 than 9223372036854775807")
        the_result = quick_set_value(s, value)
        value = TERRITORY_OF_CARD_TABLE[c]
        the_value = TERRITORY_OF_CARD_TABLE[c]
        other_total = other_total + (the_result // 3 + 1 + (2 if (0 if value == NO_TERRITORY else 1 << value) & owner_index != 0 else 0) + (3 if (0 if the_value == NO_TERRITORY else 1 << the_value) & capitals != 0 else 0))
        if other_total > LARGEST:
            raise RuleError("out-of-range", "diplomatic_bot.risk:100", "`sum(named_card_worth(p, c) for c in cards_passing(q, p))` is too large: numbers go no further from 0 than 9223372036854775807")
    value = total - the_total + other_total
    if value < -LARGEST or value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_bot.risk:99", "`sum(land_worth(p, t) for t in lands_passing(q, p)) - sum(...` is too large: numbers go no further from 0 than 9223372036854775807")
    total = 0
    result = quick_cards_passing(s, p, q)
    owner_index = s.owner_index[p]
    capitals = s.capitals[p]
    for c in members_of(result):
        the_value = s.sets_traded + 1
        if the_value > LARGEST:
            raise RuleError("out-of-range", "cards.risk:92", "`sets_traded + 1` is too large: numbers go no further from 0 than 9223372036854775807")
        the_result = quick_set_value(s, the_value)
        the_value = TERRITORY_OF_CARD_TABLE[c]
        other_value = TERRITORY_OF_CARD_TABLE[c]
        total = total + (the_result // 3 + 1 + (2 if (0 if the_value == NO_TERRITORY else 1 << the_value) & owner_index != 0 else 0) + (3 if (0 if other_value == NO_TERRITORY else 1 << other_value) & capitals != 0 else 0))
        if total > LARGEST:
            raise RuleError("out-of-range", "diplomatic_bot.risk:100", "`sum(named_card_worth(p, c) for c in cards_passing(p, q))` is too large: numbers go no further from 0 than 9223372036854775807")
    the_value = value - total
    if the_value < -LARGEST or the_value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_bot.risk:99", "`sum(land_worth(p, t) for t in lands_passing(q, p)) - sum(...` is too large: numbers go no further from 0 than 9223372036854775807")
    value = s.sets_traded + 1
    if value > LARGEST:
        raise RuleError("out-of-range", "cards.risk:92", "`sets_traded + 1` is too large: numbers go no further from 0 than 9223372036854775807")
    result = quick_set_value(s, value)
    value = (result // 3 + 1) * (s.cards_owed[q][p] - s.cards_owed[p][q])
    if value < -LARGEST or value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_bot.risk:101", "`card_worth(p) * (cards_owed[q, p] - cards_owed[p, q])` is too large: numbers go no further from 0 than 9223372036854775807")
    other_value = the_value + value
    if other_value < -LARGEST or other_value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_bot.risk:99", "`sum(land_worth(p, t) for t in lands_passing(q, p)) - sum(...` is too large: numbers go no further from 0 than 9223372036854775807")
    total = 0
    for k in range(3):
        if (s.parties & ~(1 << p) if s.parties >> p & 1 and s.offered_pacts >> k & 1 else s.paired_pacts[k][p]) >> q & 1:
            result = quick_pact_worth(s, k, p, q)
            total = total + result
            if total < -LARGEST:
                raise RuleError("out-of-range", "diplomatic_bot.risk:102", "`sum(pact_worth(k, p, q) for k in Pact if q in would_sign(...` is too large: numbers go no further from 0 than 9223372036854775807")
    value = other_value + total
    if value < -LARGEST or value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_bot.risk:99", "`sum(land_worth(p, t) for t in lands_passing(q, p)) - sum(...` is too large: numbers go no further from 0 than 9223372036854775807")
    return value


def quick_vassalage_worth(s: State, p: Player) -> int:  # diplomatic_bot.risk:105
    if s.offered_vassal == NO_PLAYER:
        value = 0
    else:
        if s.offered_vassal == p:
            if (p if s.leader[p] == NO_PLAYER else s.leader[p]) == s.offered_vassal:
                the_value = p if s.leader[p] == NO_PLAYER else s.leader[p]
                if the_value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_deals.risk:225", "`head_of(p)`, given to or_other, is none, but must have a value here")
                result = quick_or_other(s, s.offered_leader, the_value)
                the_value = result
            else:
                the_value = p if s.leader[p] == NO_PLAYER else s.leader[p]
            if the_value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_bot.risk:107", "`would_head(p)`, given to is_hopeless, is none, but must have a value here")
            result = quick_is_hopeless(s, p, the_value)
            the_value = 10 if result else -9999
        else:
            other_value = s.offered_vassal
            if other_value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_bot.risk:108", "`offered_vassal`, given to would_head, is none, but must have a value here")
            result = quick_would_head(s, other_value)
            if result == p:
                other_value = s.offered_vassal
                if other_value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_bot.risk:108", "`offered_vassal`, given to might, is none, but must have a value here")
                result = quick_might(s, other_value)
                other_value = result + 20
                if other_value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_bot.risk:108", "`might(offered_vassal) + 20` is too large: numbers go no further from 0 than 9223372036854775807")
                next_value = other_value
            else:
                other_value = s.offered_vassal
                if other_value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_bot.risk:109", "`offered_vassal`, given to might, is none, but must have a value here")
                result = quick_might(s, other_value)
                next_value = -result
            the_value = next_value
        value = the_value
    return value


def quick_deal_worth(s: State, p: Player) -> int:  # diplomatic_bot.risk:113
    if s.offered_lands[p] & quick_ring_of(s, p) != 0 and (quick_ring_of(s, p) & s.owner_index[p] & ~s.offered_lands[p]).bit_count() < 2:
        value = -9999
    else:
        total = 0
        if candidates := s.parties & ~(1 << p):
            for q in members_of(candidates):
                s.work += 292
                if s.work > 5000000:
                    raise RuleError("endless", "diplomatic_bot.risk:115", "This goes on and on: it has not ended after far more steps than any round should take")
                result = quick_received_from(s, p, q)
                total = total + result
                if total < -LARGEST or total > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_bot.risk:115", "`sum(received_from(p, q) for q in parties - {p})` is too large: numbers go no further from 0 than 9223372036854775807")
        the_total = 0
        for q in members_of(s.parties):
            result = quick_wars_worth(s, p, q)
            the_total = the_total + result
            if the_total > LARGEST:
                raise RuleError("out-of-range", "diplomatic_bot.risk:115", "`sum(wars_worth(p, q) for q in parties)` is too large: numbers go no further from 0 than 9223372036854775807")
        the_value = total + the_total
        if the_value < -LARGEST or the_value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_bot.risk:115", "`sum(received_from(p, q) for q in parties - {p}) + sum(war...` is too large: numbers go no further from 0 than 9223372036854775807")
        result = quick_vassalage_worth(s, p)
        other_value = the_value + result
        if other_value < -LARGEST or other_value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_bot.risk:115", "`sum(received_from(p, q) for q in parties - {p}) + sum(war...` is too large: numbers go no further from 0 than 9223372036854775807")
        value = other_value
    return value


def quick_covets(s: State, p: Player, q: Player, t: Territory) -> Bool:  # diplomatic_bot.risk:125
    if NEIGHBOURS_TABLE[t] & s.owner_index[p] != 0 and not quick_ring_of(s, q) >> t & 1:
        if s.owner[t] != NO_PLAYER:
            value = s.owner[t]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
            holds: Bool = s.capitals[value] >> t & 1
        else:
            holds = False
        if holds:
            value = -99
        else:
            result = quick_land_worth(s, p, t)
            the_result = quick_land_worth(s, q, t)
            value = result - the_result
        holds = value >= 3
    else:
        holds = False
    return holds


def quick_covets_any(s: State, p: Player, q: Player) -> Bool:  # diplomatic_bot.risk:127
    the_found: Bool = False
    owner_index = s.owner_index[p]
    if candidates := s.owner_index[q] & ~quick_ring_of(s, q):
        for t in members_of(candidates):
            if NEIGHBOURS_TABLE[t] & owner_index != 0:
                if s.owner[t] != NO_PLAYER:
                    value = s.owner[t]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds: Bool = s.capitals[value] >> t & 1
                else:
                    holds = False
                if holds:
                    value = -99
                else:
                    result = quick_land_worth(s, p, t)
                    the_result = quick_land_worth(s, q, t)
                    value = result - the_result
                if value >= 3:
                    the_found = True
                    break
    return the_found


def quick_thorns(s: State, p: Player, q: Player) -> TerritorySet:  # diplomatic_bot.risk:129
    members = 0
    leader = s.leader[p]
    if candidates := quick_ring_of(s, p) & ~s.owner_index[NO_PLAYER]:
        for t in members_of(candidates):
            s.work += 231
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_bot.risk:129", "This goes on and on: it has not ended after far more steps than any round should take")
            value = s.owner[t]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_bot.risk:7", "`owner[t]`, given to head_of, is none, but must have a value here")
            if quick_head_of(s, value) != (p if leader == NO_PLAYER else leader):
                result: Bool = quick_can_beat(s, q, t)
                if result:
                    members |= 1 << t
    return members


def quick_scheme(s: State, p: Player, q: Player) -> DiplomaticScheme:  # diplomatic_bot.risk:134
    if s.round > 2:
        result = quick_might(s, q)
        value = 4 * result
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_bot.risk:79", "`4 * might(p)` is too large: numbers go no further from 0 than 9223372036854775807")
        result = quick_might(s, p)
        holds: Bool = value < result
    else:
        holds = False
    if holds:
        result = quick_pressure(s, p, q)
        the_result = quick_pressure(s, q, p)
        holds = result > the_result
    else:
        holds = False
    if holds or (s.round > 15 and 3 * quick_realm(s, q).bit_count() < quick_realm(s, p).bit_count()):
        value = SEEK_HOMAGE
    else:
        if s.round > 2:
            result = quick_might(s, p)
            the_value = 4 * result
            if the_value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_bot.risk:79", "`4 * might(p)` is too large: numbers go no further from 0 than 9223372036854775807")
            result = quick_might(s, q)
            holds = the_value < result
        else:
            holds = False
        if holds:
            result = quick_pressure(s, q, p)
            the_result = quick_pressure(s, p, q)
            holds = result > the_result
        else:
            holds = False
        if holds or (s.round > 15 and 3 * quick_realm(s, p).bit_count() < quick_realm(s, q).bit_count()):
            the_value = SEEK_SHELTER
        else:
            if (quick_survivors(s) & s.leader_index[NO_PLAYER]).bit_count() < 3:
                other_value = NO_SCHEME
            else:
                result = quick_has_pact(s, BATTLE_ASSISTANT, p, q)
                if not result:
                    if s.war_on_players[p] == 0:
                        result = quick_strongest(s)
                        holds = p != result
                    else:
                        holds = False
                    if holds:
                        result = quick_strongest(s)
                        the_result = quick_can_strike(s, p, result)
                        holds = the_result
                    else:
                        holds = False
                    the_holds: Bool = holds
                else:
                    the_holds = False
                if the_holds:
                    if s.war_on_players[q] == 0:
                        result = quick_strongest(s)
                        holds = q != result
                    else:
                        holds = False
                    if holds:
                        result = quick_strongest(s)
                        the_result = quick_can_strike(s, q, result)
                        holds = the_result
                    else:
                        holds = False
                    the_holds = holds
                else:
                    the_holds = False
                if the_holds:
                    next_value = SEEK_LEAGUE
                else:
                    result = quick_covets_any(s, p, q)
                    if result:
                        if s.hand[p] != 0:
                            holds = True
                        else:
                            result = quick_covets_any(s, q, p)
                            holds = result
                        the_holds = holds
                    else:
                        the_holds = False
                    if the_holds:
                        further_value = SEEK_LAND
                    else:
                        if s.hand[p] != 0:
                            result = quick_thorns(s, p, q)
                            holds = result != 0
                        else:
                            holds = False
                        if holds:
                            inner_value = SEEK_SWORD
                        else:
                            if s.hand[q].bit_count() > 2 and quick_wanted_cards(s, p) != 0:
                                result = quick_pictured_holdings(s, q, s.hand[p])
                                holds = result != 0
                            else:
                                holds = False
                            if holds:
                                innermost_value = SEEK_CARD
                            else:
                                result = quick_pact_worth(s, CEASE_FIRE, p, q)
                                innermost_value = SEEK_TRUCE if result > 0 else NO_SCHEME
                            inner_value = innermost_value
                        further_value = inner_value
                    next_value = further_value
                other_value = next_value
            the_value = other_value
        value = the_value
    return value


def quick_wanted_cards(s: State, p: Player) -> CardSet:  # diplomatic_bot.risk:145
    members = 0
    for t in members_of(s.capitals[p]):
        members |= 1 << CARD_OF_TERRITORY_TABLE[t]
    return members & ~s.hand[p] & ~s.discards


def quick_rivals_in_order(s: State, p: Player) -> tuple[Player, ...]:  # diplomatic_bot.risk:151
    items: tuple[Player, ...] = ()
    if candidates := quick_survivors(s) & s.leader_index[NO_PLAYER] & ~(1 << p):
        for q in members_of(candidates):
            s.work += 467
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_bot.risk:152", "This goes on and on: it has not ended after far more steps than any round should take")
            result = quick_scheme(s, p, q)
            if result != NO_SCHEME:
                items += (q,)
    the_items: tuple[int, ...] = ()
    for q in items:
        value = q + 1 + s.round
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_bot.risk:152", "`position(q) + round` is too large: numbers go no further from 0 than 9223372036854775807")
        the_value = s.seats.bit_count()
        if the_value == 0:
            raise RuleError("division-by-zero", "diplomatic_bot.risk:152", f"`(position(q) + round) % count(Seat)` divides {value} by zero")
        the_items += (value % the_value,)
    return sorted_by(items, the_items, 0)


def quick_would_pay(s: State, p: Player, q: Player, price: int) -> Bool:  # diplomatic_bot.risk:159
    if s.counters_made == 0:
        result = quick_deal_worth(s, q)
        holds: Bool = result <= 0
    else:
        holds = False
    if holds:
        result = quick_deal_worth(s, p)
        holds = result > price
    else:
        holds = False
    if holds:
        result = quick_scheme(s, p, q)
        holds = 0xb0 >> result & 1
    else:
        holds = False
    return holds


def quick_would_haggle(s: State, p: Player) -> Bool:  # diplomatic_bot.risk:162
    if s.counters_made == 0 and s.parties.bit_count() == 2:
        if s.offered_cards[p] & ~s.hand[p] == 0:
            result = quick_cards_promised(s, p)
            holds: Bool = result <= s.hand[p].bit_count()
        else:
            holds = False
        the_holds: Bool = holds
    else:
        the_holds = False
    if the_holds:
        result = quick_deal_worth(s, p)
        value = s.sets_traded + 1
        if value > LARGEST:
            raise RuleError("out-of-range", "cards.risk:92", "`sets_traded + 1` is too large: numbers go no further from 0 than 9223372036854775807")
        the_result = quick_set_value(s, value)
        value = result + (the_result // 3 + 1)
        if value < -LARGEST or value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_bot.risk:163", "`deal_worth(p) + card_worth(p)` is too large: numbers go no further from 0 than 9223372036854775807")
        holds = value > 0
    else:
        holds = False
    if holds:
        value = s.parties & ~(1 << p)
        if value == 0:
            raise RuleError("out-of-range", "diplomatic_deals.risk:207", "`first(parties - {p})` has nothing to choose from")
        result = quick_cards_promised(s, members_of(value)[0])
        value = s.parties & ~(1 << p)
        if value == 0:
            raise RuleError("out-of-range", "diplomatic_deals.risk:207", "`first(parties - {p})` has nothing to choose from")
        holds = result < quick_hand_size(s, members_of(value)[0])
    else:
        holds = False
    return holds


def quick_posting(s: State, p: Player, t: Territory, force: int) -> int:  # diplomatic_bot.risk:239
    result = quick_guard(s, p, t)
    if s.owner[t] != NO_PLAYER:
        value = s.owner[t]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> t & 1
    else:
        holds = False
    value = s.armies[t] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    if max(0, result - value) > 0:
        value = 1000
    else:
        if s.owner[t] != NO_PLAYER:
            the_value = s.owner[t]
            if the_value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
            holds = s.capitals[the_value] >> t & 1
        else:
            holds = False
        the_value = s.armies[t] + (1 if holds else 0)
        if the_value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
        other_value = s.owner[t]
        if other_value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_bot.risk:31", "`owner[t]`, given to guard, is none, but must have a value here")
        result = quick_guard(s, other_value, t)
        other_value = force + max(0, the_value - result)
        if other_value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_bot.risk:239", "`force + field_army(t)` is too large: numbers go no further from 0 than 9223372036854775807")
        result = quick_lure(s, p, t, other_value)
        value = result
    return value


def quick_best_posting(s: State, p: Player, source: Territory, force: int) -> int:  # diplomatic_bot.risk:241
    the_found: Bool = False
    the_max = -9223372036854775807
    the_max = the_max if the_max > 0 else 0
    the_found = True
    result = quick_destinations(s, p, source)
    if candidates := result & s.owner_index[p]:
        for t in members_of(candidates):
            s.work += 22
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_bot.risk:242", "This goes on and on: it has not ended after far more steps than any round should take")
            the_result = quick_posting(s, p, t, force)
            the_max = the_max if the_max > the_result else the_result
            the_found = True
    if not the_found:
        raise RuleError("out-of-range", "diplomatic_bot.risk:242", "`max([0] + [posting(p, t, force) for t in destinations(p, ...` has nothing to choose from")
    return the_max


def quick_has_second_target(s: State, source: Territory, target: Territory) -> Bool:  # diplomatic_bot.risk:245
    if s.owner[target] == NO_PLAYER:
        holds: Bool = True
    else:
        value = s.owner[target]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds = not s.capitals[value] >> target & 1
    if holds:
        the_found: Bool = False
        owner = s.owner[source]
        armies = s.armies[source]
        the_owner = s.owner[target]
        the_armies = s.armies[target]
        if candidates := NEIGHBOURS_TABLE[source] & ~s.contested & ~(1 << target):
            for t in members_of(candidates):
                value = owner
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_bot.risk:246", "`owner[source]`, given to may_attack, is none, but must have a value here")
                result: Bool = quick_may_attack(s, value, t)
                if result:
                    if owner != NO_PLAYER:
                        value = owner
                        if value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                        holds = s.capitals[value] >> source & 1
                    else:
                        holds = False
                    value = armies + (1 if holds else 0)
                    if value > LARGEST:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                    the_value = owner
                    if the_value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_bot.risk:31", "`owner[t]`, given to guard, is none, but must have a value here")
                    result = quick_guard(s, the_value, source)
                    if the_owner != NO_PLAYER:
                        the_value = the_owner
                        if the_value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                        holds = s.capitals[the_value] >> target & 1
                    else:
                        holds = False
                    the_value = the_armies + (1 if holds else 0)
                    if the_value > LARGEST:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                    other_value = 3 * the_value
                    if other_value > LARGEST:
                        raise RuleError("out-of-range", "diplomatic_bot.risk:246", "`3 * units(target)` is too large: numbers go no further from 0 than 9223372036854775807")
                    the_value = other_value + 2
                    if the_value > LARGEST:
                        raise RuleError("out-of-range", "diplomatic_bot.risk:246", "`3 * units(target) + 2` is too large: numbers go no further from 0 than 9223372036854775807")
                    if s.owner[t] != NO_PLAYER:
                        other_value = s.owner[t]
                        if other_value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                        holds = s.capitals[other_value] >> t & 1
                    else:
                        holds = False
                    other_value = s.armies[t] + (1 if holds else 0)
                    if other_value > LARGEST:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                    next_value = 2 * other_value
                    if next_value > LARGEST:
                        raise RuleError("out-of-range", "diplomatic_bot.risk:246", "`2 * units(t)` is too large: numbers go no further from 0 than 9223372036854775807")
                    other_value = the_value + (1 if 1 > next_value else next_value)
                    if other_value > LARGEST:
                        raise RuleError("out-of-range", "diplomatic_bot.risk:246", "`3 * units(target) + 2 + max(1, 2 * units(t))` is too large: numbers go no further from 0 than 9223372036854775807")
                    if max(0, value - result) >= other_value:
                        the_found = True
                        break
        holds = the_found
    else:
        holds = False
    return holds


def quick_may_attack(s: State, p: Player, t: Territory) -> Bool:  # diplomatic_wars.risk:263
    if s.owner[t] != p:
        result: Bool = quick_has_pact(s, CEASE_FIRE, p, s.owner[t])
        holds: Bool = not result
    else:
        holds = False
    return holds


def quick_cards_in_hand(s: State, p: Player) -> TerritorySet:  # diplomatic_wars.risk:266
    members = 0
    for c in members_of(s.hand[p]):
        value = TERRITORY_OF_CARD_TABLE[c]
        if (0 if value == NO_TERRITORY else 1 << value) != 0:
            value = TERRITORY_OF_CARD_TABLE[c]
            if value == NO_TERRITORY:
                raise RuleError("out-of-range", "diplomatic_wars.risk:266", "`pictured(c)` is none, but must have a value here")
            members |= 1 << value
    return members


def quick_marching_on(s: State, t: Territory) -> int:  # diplomatic_wars.risk:387
    total = 0
    for source in members_of(s.launched_from):
        total = total + s.sent[source][t]
        if total > LARGEST:
            raise RuleError("out-of-range", "diplomatic_wars.risk:387", "`sum(sent[source, t] for source in launched_from)` is too large: numbers go no further from 0 than 9223372036854775807")
    return total


def quick_hit_with(s: State, net_assists: int) -> int:  # diplomatic_wars.risk:458
    value = 4 - net_assists
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:458", "`base_hit - net_assists` is too large: numbers go no further from 0 than 9223372036854775807")
    return max(2, 6 if 6 < value else value)


def quick_helps(s: State, side: Player, t: Territory) -> Bool:  # diplomatic_wars.risk:461
    if s.owner[t] == side:
        holds: Bool = True
    else:
        result: Bool = quick_has_pact(s, BATTLE_ASSISTANT, side, s.owner[t])
        holds = result
    return holds


def quick_assists(s: State, p: Player, t: Territory) -> int:  # diplomatic_wars.risk:471
    number = 0
    owner = s.owner[t]
    if candidates := NEIGHBOURS_TABLE[t] & ~s.launched_from:
        for n in members_of(candidates):
            if s.owner[n] == p:
                holds: Bool = True
            else:
                result: Bool = quick_has_pact(s, BATTLE_ASSISTANT, p, s.owner[n])
                holds = result
            if holds and s.owner[n] != owner:
                number += 1
    the_number = 0
    owner = s.owner[t]
    if candidates := NEIGHBOURS_TABLE[t] & ~s.launched_from:
        for n in members_of(candidates):
            value = owner
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:473", "`owner[t]`, given to helps, is none, but must have a value here")
            result = quick_helps(s, value, n)
            if result and s.owner[n] != p:
                the_number += 1
    return number - the_number


def quick_number_needed(s: State, source: Territory, target: Territory) -> int:  # diplomatic_wars.risk:477
    if s.declarer == NO_PLAYER or s.owner[source] != s.declarer:
        holds: Bool = True
    else:
        if s.owner[source] != NO_PLAYER:
            value = s.owner[source]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
            the_holds: Bool = s.capitals[value] >> source & 1
        else:
            the_holds = False
        value = s.armies[source] + (1 if the_holds else 0)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
        holds = max(0, value - 1) == 0
    if holds or not NEIGHBOURS_TABLE[source] >> target & 1:
        holds = True
    else:
        value = s.declarer
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:479", "`declarer`, given to may_attack, is none, but must have a value here")
        result: Bool = quick_may_attack(s, value, target)
        holds = not result
    if holds:
        holds = True
    else:
        if s.owner[target] != NO_PLAYER:
            value = s.owner[target]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
            the_holds = s.capitals[value] >> target & 1
        else:
            the_holds = False
        value = s.armies[target] + (1 if the_holds else 0)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
        holds = value == 0
    if holds:
        value = 0
    else:
        if s.owner[target] != NO_PLAYER:
            the_value = s.owner[target]
            if the_value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
            holds = s.capitals[the_value] >> target & 1
        else:
            holds = False
        if holds:
            the_value = 6
        else:
            other_value = s.declarer
            if other_value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:481", "`declarer`, given to assists, is none, but must have a value here")
            result = quick_assists(s, other_value, target)
            the_result = quick_hit_with(s, result - (1 << source & NEIGHBOURS_TABLE[target] & ~s.launched_from).bit_count())
            the_value = the_result
        value = the_value
    return value


def quick_realm(s: State, p: Player) -> TerritorySet:  # diplomatic_wars.risk:778
    members = 0
    if candidates := s.seats & s.leader_index[p] & quick_survivors(s):
        for v in members_of(candidates):
            members |= s.owner_index[v]
    return s.owner_index[p] | members


def quick_besiegers(s: State, p: Player, t: Territory) -> TerritorySet:  # diplomatic_wars.risk:780
    members = 0
    if candidates := NEIGHBOURS_TABLE[t] & s.owner_index[p]:
        for n in members_of(candidates):
            if s.armies[n] > 0:
                members |= 1 << n
    return members


def quick_open_to(s: State, p: Player) -> TerritorySet:  # diplomatic_wars.risk:1002
    members = 0
    for q in members_of(s.seats):
        result: Bool = quick_has_pact(s, OPEN_BORDERS, p, q)
        if result:
            members |= s.owner_index[q]
    return s.owner_index[p] | members


def quick_destinations(s: State, p: Player, source: Territory) -> TerritorySet:  # diplomatic_wars.risk:1004
    members = 0
    result = quick_open_to(s, p)
    for t in members_of(reachable_from(source, result, NEIGHBOURS_TABLE)):
        members |= NEIGHBOURS_TABLE[t]
    return members & ~s.owner_index[NO_PLAYER] & ~(1 << source)


def deck_seen_by(s: State) -> PlayerSet:  # cards.risk:26
    return 0


def hand_seen_by(s: State, p: Player) -> PlayerSet:  # cards.risk:35
    return 1 << p


def counters_made_seen_by(s: State) -> PlayerSet:  # diplomatic_deals.risk:71
    return s.readers


def has_withdrawn_seen_by(s: State, p: Player) -> PlayerSet:  # diplomatic_deals.risk:73
    return 1 << p


def readers_seen_by(s: State) -> PlayerSet:  # diplomatic_deals.risk:77
    return s.readers


def author_seen_by(s: State) -> PlayerSet:  # diplomatic_deals.risk:79
    return s.readers


def parties_seen_by(s: State) -> PlayerSet:  # diplomatic_deals.risk:81
    return s.readers


def offered_lands_seen_by(s: State, player: Player) -> PlayerSet:  # diplomatic_deals.risk:83
    return s.readers


def offered_cards_seen_by(s: State, player: Player) -> PlayerSet:  # diplomatic_deals.risk:85
    return s.readers


def cards_owed_seen_by(s: State, player: Player, the_player: Player) -> PlayerSet:  # diplomatic_deals.risk:87
    return s.readers


def cards_asked_seen_by(s: State) -> PlayerSet:  # diplomatic_deals.risk:89
    return s.readers


def offered_pacts_seen_by(s: State) -> PlayerSet:  # diplomatic_deals.risk:91
    return s.readers


def paired_pacts_seen_by(s: State, pact: Pact, player: Player) -> PlayerSet:  # diplomatic_deals.risk:93
    return s.readers


def offered_foes_seen_by(s: State, player: Player) -> PlayerSet:  # diplomatic_deals.risk:95
    return s.readers


def offered_targets_seen_by(s: State, player: Player) -> PlayerSet:  # diplomatic_deals.risk:97
    return s.readers


def offered_vassal_seen_by(s: State) -> PlayerSet:  # diplomatic_deals.risk:99
    return s.readers


def land_taker_seen_by(s: State, territory: Territory) -> PlayerSet:  # diplomatic_deals.risk:103
    return s.readers


def card_taker_seen_by(s: State, card: Card) -> PlayerSet:  # diplomatic_deals.risk:105
    return s.readers


def offered_leader_seen_by(s: State) -> PlayerSet:  # diplomatic_deals.risk:107
    return s.readers


def check_invariants(s: State) -> None:  # diplomatic_wars.risk:3
    the_found: Bool = False
    for t in members_of(s.owner_index[NO_PLAYER]):
        if s.armies[t] != 0:
            the_found = True
            break
    if the_found:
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
    if s.parties == 0 and quick_has_terms(s):
        raise RuleError("invariant-broken", "diplomatic_deals.risk:115", "The invariant \"Between offers, nothing is on the table\" is broken")
    the_found = False
    for t in range(42):
        if s.owner[t] != NO_PLAYER:
            value = s.owner[t]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
            holds: Bool = s.capitals[value] >> t & 1
        else:
            holds = False
        value = s.armies[t] + (1 if holds else 0)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
        if (s.owner[t] != NO_PLAYER) != (value > 0):
            the_found = True
            break
    if the_found:
        for t in range(42):
            if s.owner[t] != NO_PLAYER:
                value = s.owner[t]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                holds = s.capitals[value] >> t & 1
            else:
                holds = False
            value = s.armies[t] + (1 if holds else 0)
            if value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
            if (s.owner[t] != NO_PLAYER) != (value > 0):
                raise RuleError("invariant-broken", "diplomatic_wars.risk:37", f"The invariant \"A territory is held exactly when it has units\" is broken for {TERRITORY.show(t)}: owner[{TERRITORY.show(t)}] is {Maybe(PLAYER).show(s.owner[t])}")
    the_found = False
    for p in members_of(s.seats):
        if not (s.capitals[p] & ~s.owner_index[p] == 0):
            the_found = True
            break
    if the_found:
        for p in members_of(s.seats):
            if not (s.capitals[p] & ~s.owner_index[p] == 0):
                raise RuleError("invariant-broken", "diplomatic_wars.risk:40", f"The invariant \"A capital stands on its owner's land\" is broken for {PLAYER.show(p)}")
    the_found = False
    for p in members_of(s.seats):
        if (s.capitals[p].bit_count() == 1) != (s.leader[p] == NO_PLAYER):
            holds = True
        else:
            value = p if s.leader[p] == NO_PLAYER else s.leader[p]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:44", "`head_of(p)` is none, but must have a value here")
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
                    raise RuleError("out-of-range", "diplomatic_wars.risk:44", "`head_of(p)` is none, but must have a value here")
                holds = s.leader[value] != NO_PLAYER
            if holds:
                raise RuleError("invariant-broken", "diplomatic_wars.risk:43", f"The invariant \"A player has a capital or a leader, and no leader has a leader\" is broken for {PLAYER.show(p)}: leader[{PLAYER.show(p)}] is {Maybe(PLAYER).show(s.leader[p])}")
    the_found = False
    for p in members_of(s.seats):
        if s.marker_holder[p] != (p if s.leader[p] == NO_PLAYER else s.leader[p]):
            the_found = True
            break
    if the_found:
        for p in members_of(s.seats):
            if s.marker_holder[p] != (p if s.leader[p] == NO_PLAYER else s.leader[p]):
                raise RuleError("invariant-broken", "diplomatic_wars.risk:46", f"The invariant \"Every marker is with a free player\" is broken for {PLAYER.show(p)}: marker_holder[{PLAYER.show(p)}] is {Maybe(PLAYER).show(s.marker_holder[p])}")
    members = 0
    for source in members_of(s.launched_from):
        for t in range(42):
            if s.sent[source][t] > 0:
                members |= 1 << t
    if s.contested != members:
        raise RuleError("invariant-broken", "diplomatic_wars.risk:259", "The invariant \"Units are on their way to each battle, and to nowhere else\" is broken")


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


def choose_capital_site_prompt(s: State, me: Player, sites: TerritorySet) -> str:  # capital_cities.risk:14
    return "Where is your capital?"


def choose_capital_site_why_not(s: State, me: Player, sites: TerritorySet, site: Territory) -> str:  # capital_cities.risk:14
    return f"{TERRITORY.show(site)} is not one of {SetOf(TERRITORY).show(sites)}"


def offer_card_named_card_receiver_prompt(s: State, me: Player, giver: Player) -> str:  # diplomatic_deals.risk:405
    return "Who receives that card?"


def offer_card_named_card_receiver_why_not(s: State, me: Player, giver: Player, named_card_receiver: Player) -> str:  # diplomatic_deals.risk:405
    if s.parties >> named_card_receiver & 1:
        if named_card_receiver == me:
            return "You cannot choose yourself"
        return ""
    return f"{PLAYER.show(named_card_receiver)} is not one of the parties to the offer"


def put_offer_offer_reply_prompt(s: State, me: Player, p: Player, q: Player) -> str:  # diplomatic_deals.risk:443
    return f"How do you answer {PLAYER.show(p)}'s offer?"


def put_offer_offer_reply_why_not(s: State, me: Player, p: Player, q: Player, offer_reply: DealReply) -> str:  # diplomatic_deals.risk:443
    return f"{DEAL_REPLY.show(offer_reply)} is not not accept offer or {PLAYER.show(q)} holds the cards that the offer asks of them"


def put_offer_accepted_prompt(s: State, me: Player, p: Player, q: Player) -> str:  # diplomatic_deals.risk:451
    return f"Do you accept {PLAYER.show(p)}'s offer?"


def seal_given_prompt(s: State, me: Player, giver: Player, taker: Player) -> str:  # diplomatic_deals.risk:494
    return f"Which card do you give to {PLAYER.show(taker)}?"


def seal_given_why_not(s: State, me: Player, giver: Player, taker: Player, given: Card) -> str:  # diplomatic_deals.risk:494
    if s.hand[giver] >> given & 1:
        return f"{CARD.show(given)} is one of the named cards that {PLAYER.show(giver)} would give"
    return f"{CARD.show(given)} is not one of the cards that {PLAYER.show(giver)} holds"


def resolve_attacks_battlefield_prompt(s: State, me: Player) -> str:  # diplomatic_wars.risk:374
    return "Which battle is next?"


def resolve_attacks_battlefield_label(s: State, me: Player, battlefield: Territory) -> str:  # diplomatic_wars.risk:374
    result = quick_marching_on(s, battlefield)
    if s.owner[battlefield] != NO_PLAYER:
        value = s.owner[battlefield]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> battlefield & 1
    else:
        holds = False
    value = s.armies[battlefield] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    return f"{TERRITORY.show(battlefield)}: {result} against {value}"


def resolve_attacks_battlefield_why_not(s: State, me: Player, battlefield: Territory) -> str:  # diplomatic_wars.risk:374
    return f"{TERRITORY.show(battlefield)} is not one of the territories where a battle is still to be fought"


def offer_fortification_fortifies_prompt(s: State, me: Player, attacker: Player, t: Territory, q: Player) -> str:  # diplomatic_wars.risk:645
    return f"Do you fortify {TERRITORY.show(t)} against {PLAYER.show(attacker)}?"


def enter_capital_gate_prompt(s: State, me: Player, p: Player, t: Territory, able: TerritorySet, unpledged: TerritorySet) -> str:  # diplomatic_wars.risk:820
    return f"From where do you enter {TERRITORY.show(t)}?"


def enter_capital_gate_why_not(s: State, me: Player, p: Player, t: Territory, able: TerritorySet, unpledged: TerritorySet, gate: Territory) -> str:  # diplomatic_wars.risk:820
    if unpledged != 0:
        return f"{TERRITORY.show(gate)} is not one of {SetOf(TERRITORY).show(unpledged)}"
    if able != 0:
        return f"{TERRITORY.show(gate)} is not one of {SetOf(TERRITORY).show(able)}"
    if (NEIGHBOURS_TABLE[t] & s.owner_index[p]) >> gate & 1:
        return f"the number of armies in {TERRITORY.show(gate)} is at most 0"
    if NEIGHBOURS_TABLE[t] >> gate & 1:
        if me == p:
            return f"{TERRITORY.show(gate)} is not yours"
        return f"{TERRITORY.show(gate)} is not one of the territories that {PLAYER.show(p)} holds"
    if NEIGHBOURS_TABLE[t] >> gate & 1:
        return f"{TERRITORY.show(gate)} is not one of the territories in play"
    return f"{TERRITORY.show(gate)} does not border {TERRITORY.show(t)}"


def enter_capital_entering_prompt(s: State, me: Player, t: Territory, gate: Territory) -> str:  # diplomatic_wars.risk:821
    return "How many units enter?"


def enter_capital_entering_why_not(s: State, me: Player, t: Territory, gate: Territory, entering: int) -> str:  # diplomatic_wars.risk:821
    if s.owner[gate] != NO_PLAYER:
        value = s.owner[gate]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> gate & 1
    else:
        holds = False
    value = s.armies[gate] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    if entering > max(1, max(0, value - 1) - quick_held_back(s, gate, t)):
        if s.owner[gate] != NO_PLAYER:
            value = s.owner[gate]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
            holds = s.capitals[value] >> gate & 1
        else:
            holds = False
        value = s.armies[gate] + (1 if holds else 0)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
        return f"the number of units that can leave {TERRITORY.show(gate)} is {max(0, value - 1)}, and the number of units that an attack from {TERRITORY.show(gate)} on {TERRITORY.show(t)} must leave for other wars is {quick_held_back(s, gate, t)}"
    return ""


def reinforcing_options(s: State, p: Player) -> Iterator[int]:  # classic.risk:110
    if not s.placed and s.hand[p].bit_count() >= 3:
        the_found: Bool = False
        hand = s.hand[p]
        for first in members_of(s.hand[p]):
            other_found: Bool = False
            if candidates := hand & ~(1 << first):
                for second in members_of(candidates):
                    next_found: Bool = False
                    if candidates := hand & ~(1 << first | 1 << second):
                        for third in members_of(candidates):
                            s.work += 341
                            if s.work > 5000000:
                                raise RuleError("endless", "classic.risk:119", "This goes on and on: it has not ended after far more steps than any round should take")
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
                                result = quick_war_cards(s, p)
                                if result == 0:
                                    holds = True
                                else:
                                    result = quick_war_cards(s, p)
                                    holds = result & ~(1 << first | 1 << second | 1 << third) != 0
                                if holds:
                                    holds = True
                                else:
                                    the_result: tuple[War, ...] = quick_open_wars(s, p)
                                    holds = len(the_result) > 0
                                if holds:
                                    holds = True
                                else:
                                    if hand.bit_count() >= 5:
                                        result = quick_can_trade_around(s, p)
                                        the_holds: Bool = not result
                                    else:
                                        the_holds = False
                                    holds = the_holds
                                if holds:
                                    next_found = True
                                    break
                    if next_found:
                        other_found = True
                        break
            if other_found:
                the_found = True
                break
        if the_found:
            yield 0
    if s.hand[p].bit_count() < 5:
        the_found = False
        reserve = s.reserve[p]
        for target in members_of(s.owner_index[p]):
            other_found = False
            for amount in range(1, reserve + 1):
                s.work += 1
                if s.work > 4900000:
                    raise RuleError("endless", "classic.risk:131", "This goes on and on: it has not ended after far more steps than any round should take")
                value = s.units_wanted[target] + max(0, reserve - s.units_short)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_duties.risk:115", "`units_wanted[target] + max(0, reserve[p] - units_short)` is too large: numbers go no further from 0 than 9223372036854775807")
                if amount <= value:
                    other_found = True
                    break
            if other_found:
                the_found = True
                break
        if the_found:
            yield 1
    if s.hand[p].bit_count() < 5 and (s.reserve[p] < 1 or s.owner_index[p] == 0):
        yield 2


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


def reinforcing_trade_war_card_refusal(s: State, p: Player, first: Card, second: Card, third: Card) -> str | None:  # diplomatic_duties.risk:118
    result = quick_war_cards(s, p)
    if result != 0:
        result = quick_war_cards(s, p)
        if result & ~(1 << first | 1 << second | 1 << third) == 0:
            the_result: tuple[War, ...] = quick_open_wars(s, p)
            if len(the_result) <= 0:
                if s.hand[p].bit_count() < 5:
                    holds: Bool = True
                else:
                    result = quick_can_trade_around(s, p)
                    holds = result
                if holds:
                    return "You must keep a card that is your only way to fight a war that you declared"
    return None


def reinforcing_place_target_options(s: State, p: Player) -> Iterator[int]:  # classic.risk:131
    reserve = s.reserve[p]
    for target in members_of(s.owner_index[p]):
        the_found: Bool = False
        for amount in range(1, reserve + 1):
            s.work += 1
            if s.work > 4900000:
                raise RuleError("endless", "classic.risk:131", "This goes on and on: it has not ended after far more steps than any round should take")
            value = s.units_wanted[target] + max(0, reserve - s.units_short)
            if value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_duties.risk:115", "`units_wanted[target] + max(0, reserve[p] - units_short)` is too large: numbers go no further from 0 than 9223372036854775807")
            if amount <= value:
                the_found = True
                break
        if the_found:
            yield target


def reinforcing_place_target_domain(s: State, p: Player) -> Iterator[int]:  # classic.risk:131
    yield from members_of(s.owner_index[p])


def reinforcing_place_target_why_not(s: State, p: Player, target: Territory) -> str:  # classic.risk:131
    if p == p:
        return f"{TERRITORY.show(target)} is not yours"
    return f"{TERRITORY.show(target)} is not one of the territories that count as friendly to {PLAYER.show(p)}"


def reinforcing_place_target_why_none(s: State, p: Player) -> str:  # classic.risk:131
    return f"There are no territories on which {PLAYER.show(p)} may place armies"


def reinforcing_place_amount_options(s: State, p: Player, target: Territory) -> Iterator[int]:  # classic.risk:131
    units_wanted = s.units_wanted[target]
    reserve = s.reserve[p]
    for amount in range(1, s.reserve[p] + 1):
        s.work += 1
        if s.work > 4900000:
            raise RuleError("endless", "classic.risk:131", "This goes on and on: it has not ended after far more steps than any round should take")
        value = units_wanted + max(0, reserve - s.units_short)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_duties.risk:115", "`units_wanted[target] + max(0, reserve[p] - units_short)` is too large: numbers go no further from 0 than 9223372036854775807")
        if amount <= value:
            yield amount


def reinforcing_place_amount_domain(s: State, p: Player, target: Territory) -> Iterator[int]:  # classic.risk:131
    high = s.reserve[p]
    if high > 1 and high - 1 >= 1000000:
        raise RuleError("out-of-range", "classic.risk:131", f"From {1} to {high} is more than the 1,000,000 options that a choice can have")
    yield from range(1, high + 1)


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


def reinforcing_place_war_first_refusal(s: State, p: Player, target: Territory, amount: int) -> str | None:  # diplomatic_duties.risk:114
    value = s.units_wanted[target] + max(0, s.reserve[p] - s.units_short)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_duties.risk:115", "`units_wanted[target] + max(0, reserve[p] - units_short)` is too large: numbers go no further from 0 than 9223372036854775807")
    if amount > value:
        return "You must place armies where they can fight the wars that you declared"
    return None


def reinforcing_finish_traded_refusal(s: State, p: Player) -> str | None:  # classic.risk:142
    if s.hand[p].bit_count() >= 5:
        return f"With {5} cards or more, you must trade a set first"
    return None


def reinforcing_finish_all_placed_refusal(s: State, p: Player) -> str | None:  # classic.risk:143
    if s.reserve[p] >= 1 and s.owner_index[p] != 0:
        return "You must place all your armies"
    return None


def negotiating_declare_war_on_land_war_aim_prompt(s: State, me: Player, p: Player) -> str:  # diplomatic_deals.risk:180
    return "On which territory do you declare war?"


def negotiating_declare_war_on_land_war_aim_why_not(s: State, me: Player, p: Player, war_aim: Territory) -> str:  # diplomatic_deals.risk:180
    if (EVERY_TERRITORY & ~s.war_on_lands[p]) >> war_aim & 1:
        return f"{PLAYER.show(p)} may not attack {TERRITORY.show(war_aim)}"
    return f"{TERRITORY.show(war_aim)} is one of the territories on which {PLAYER.show(p)} has declared war"


def negotiating_offer_partner_why_not(s: State, p: Player, partner: Player) -> str:  # diplomatic_deals.risk:144
    if quick_survivors(s) >> partner & 1:
        if partner == p:
            return "You cannot choose yourself"
        return ""
    if s.seats >> partner & 1:
        return f"the number of territories that {PLAYER.show(partner)} holds is at most 0"
    return f"{PLAYER.show(partner)} is not one of the players who are still on the map"


def negotiating_offer_partner_why_none(s: State, p: Player) -> str:  # diplomatic_deals.risk:144
    if quick_survivors(s) == 0:
        return "There are no players who are still on the map"
    return "There are no players who are still on the map left to choose"


def negotiating_offer_free_refusal(s: State, p: Player, partner: Player) -> str | None:  # diplomatic_deals.risk:145
    if s.leader[partner] != NO_PLAYER or s.leader[p] != NO_PLAYER:
        return "Vassals do not negotiate"
    return None


def negotiating_offer_patience_refusal(s: State, p: Player) -> str | None:  # diplomatic_deals.risk:146
    if s.offers_made >= 20:
        return as_sentence("This table is set to allow ", (Numbers(20, 20), 20), Agreeing(" offers from you in a round", " offer from you in a round", 0))
    return None


def negotiating_declare_war_foe_why_not(s: State, p: Player, foe: Player) -> str:  # diplomatic_deals.risk:169
    if (quick_survivors(s) & ~(1 << p)) >> foe & 1:
        return f"{PLAYER.show(foe)} is one of the players on whom {PLAYER.show(p)} has declared war"
    if quick_survivors(s) >> foe & 1:
        if foe == p:
            return "You cannot choose yourself"
        return ""
    if s.seats >> foe & 1:
        return f"the number of territories that {PLAYER.show(foe)} holds is at most 0"
    return f"{PLAYER.show(foe)} is not one of the players who are still on the map"


def negotiating_declare_war_foe_why_none(s: State, p: Player) -> str:  # diplomatic_deals.risk:169
    if quick_survivors(s) & ~(1 << p) == 0:
        if quick_survivors(s) == 0:
            return "There are no players who are still on the map"
        return "There are no players who are still on the map left to choose"
    return "There are no players who are still on the map left to choose"


def negotiating_declare_war_free_refusal(s: State, p: Player) -> str | None:  # diplomatic_deals.risk:170
    if s.leader[p] != NO_PLAYER:
        return "Vassals do not negotiate"
    return None


def negotiating_declare_war_no_truce_refusal(s: State, p: Player, foe: Player) -> str | None:  # diplomatic_deals.risk:171
    result: Bool = quick_has_pact(s, CEASE_FIRE, p, foe)
    if result:
        return f"Your cease fire with {PLAYER.show(foe)} forbids it"
    return None


def negotiating_declare_war_on_land_free_refusal(s: State, p: Player) -> str | None:  # diplomatic_deals.risk:178
    if s.leader[p] != NO_PLAYER:
        return "Vassals do not negotiate"
    return None


def negotiating_declare_war_on_land_no_truce_refusal(s: State, p: Player) -> str | None:  # diplomatic_deals.risk:179
    result = quick_open_targets(s, p)
    if result == 0:
        return "There is no territory left that you could declare war on"
    return None


def negotiating_command_vassal_why_not(s: State, p: Player, vassal: Player) -> str:  # diplomatic_deals.risk:186
    if (s.seats & s.leader_index[p] & quick_survivors(s)) >> vassal & 1:
        return f"{PLAYER.show(vassal)} is one of the vassals that have obeyed an order in this negotiation"
    if s.seats >> vassal & 1:
        if s.leader[vassal] == p:
            return f"{PLAYER.show(vassal)} is not one of the players who are still on the map"
        return f"the leader of {PLAYER.show(vassal)} is not {PLAYER.show(p)}"
    return f"{PLAYER.show(vassal)} is not one of the vassals of {PLAYER.show(p)}"


def negotiating_command_vassal_why_none(s: State, p: Player) -> str:  # diplomatic_deals.risk:186
    if s.seats & s.leader_index[p] & quick_survivors(s) == 0:
        return f"There are no vassals of {PLAYER.show(p)}"
    return f"There are no vassals of {PLAYER.show(p)} left to choose"


def drafting_cede_land_receiver_prompt(s: State, me: Player, giver: Player, land: Territory) -> str:  # diplomatic_deals.risk:278
    return f"Who receives {TERRITORY.show(land)}?"


def drafting_cede_land_receiver_why_not(s: State, me: Player, giver: Player, land: Territory, land_receiver: Player) -> str:  # diplomatic_deals.risk:278
    if s.parties >> land_receiver & 1:
        if land_receiver == me:
            return "You cannot choose yourself"
        return ""
    return f"{PLAYER.show(land_receiver)} is not one of the parties to the offer"


def drafting_ask_for_card_card_giver_prompt(s: State, me: Player, p: Player) -> str:  # diplomatic_deals.risk:303
    return "Who gives a card?"


def drafting_ask_for_card_card_giver_why_not(s: State, me: Player, p: Player, card_giver: Player) -> str:  # diplomatic_deals.risk:303
    if (s.parties & ~(1 << p)) >> card_giver & 1:
        return f"the number of cards that {PLAYER.show(card_giver)} would give is at least the number of cards that {PLAYER.show(card_giver)} holds"
    if s.parties >> card_giver & 1:
        if card_giver == me:
            return "You cannot choose yourself"
        return ""
    return f"{PLAYER.show(card_giver)} is not one of the parties to the offer"


def drafting_ask_for_card_card_receiver_prompt(s: State, me: Player, card_giver: Player) -> str:  # diplomatic_deals.risk:304
    return f"Who receives {PLAYER.show(card_giver)}'s card?"


def drafting_ask_for_card_card_receiver_why_not(s: State, me: Player, card_giver: Player, card_receiver: Player) -> str:  # diplomatic_deals.risk:304
    if s.parties >> card_receiver & 1:
        if card_receiver == me:
            return "You cannot choose yourself"
        return ""
    return f"{PLAYER.show(card_receiver)} is not one of the parties to the offer"


def drafting_become_vassal_new_leader_prompt(s: State, me: Player, giver: Player) -> str:  # diplomatic_deals.risk:349
    return f"Whose vassal does {PLAYER.show(giver)} become?"


def drafting_become_vassal_new_leader_why_not(s: State, me: Player, giver: Player, new_leader: Player) -> str:  # diplomatic_deals.risk:349
    if s.parties >> new_leader & 1:
        if new_leader == me:
            return "You cannot choose yourself"
        return ""
    return f"{PLAYER.show(new_leader)} is not one of the parties to the offer"


def drafting_options(s: State, p: Player, partner: Player) -> Iterator[int]:  # diplomatic_deals.risk:267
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
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds = not s.capitals[value] >> land & 1
                if holds:
                    other_found = True
                    break
        if other_found:
            the_found = True
            break
    if the_found:
        yield 0
    if s.hand[p] & ~quick_cards_named(s) != 0:
        yield 1
    if EVERY_CARD & ~s.discards & ~s.hand[p] & ~quick_cards_named(s) != 0:
        the_found = False
        if candidates := s.parties & ~(1 << p):
            for giver in members_of(candidates):
                result = quick_cards_promised(s, giver)
                if result < s.hand[giver].bit_count():
                    the_found = True
                    break
        if the_found:
            yield 2
    the_found = False
    if candidates := s.parties & ~(1 << p):
        for q in members_of(candidates):
            result = quick_cards_promised(s, q)
            if result < s.hand[q].bit_count():
                the_found = True
                break
    if the_found:
        yield 3
    if EVERY_PACT & ~s.offered_pacts != 0:
        yield 4
    if s.parties.bit_count() > 2:
        the_found = False
        for pact in range(3):
            other_found = False
            for one in members_of(s.parties):
                if s.parties & ~(1 << one) & ~(s.parties & ~(1 << one) if s.parties >> one & 1 and s.offered_pacts >> pact & 1 else s.paired_pacts[pact][one]) != 0:
                    other_found = True
                    break
            if other_found:
                the_found = True
                break
        if the_found:
            yield 5
    the_found = False
    the_survivors = quick_survivors(s)
    for giver in members_of(s.parties):
        if the_survivors & ~(1 << giver) & ~s.offered_foes[giver] != 0:
            the_found = True
            break
    if the_found:
        yield 6
    the_found = False
    for giver in members_of(s.parties):
        if EVERY_TERRITORY & ~s.owner_index[giver] & ~s.offered_targets[giver] != 0:
            the_found = True
            break
    if the_found:
        yield 7
    if s.offered_vassal == NO_PLAYER and s.parties != 0:
        yield 8
    if quick_survivors(s) & s.leader_index[NO_PLAYER] & ~s.parties != 0:
        yield 9
    the_found = False
    for giver in members_of(s.parties):
        other_found = False
        for terms in range(5):
            result = quick_undertakes(s, giver, terms)
            if result:
                other_found = True
                break
        if other_found:
            the_found = True
            break
    if the_found:
        yield 10
    if quick_has_terms(s) and s.offered_cards[p] & ~s.hand[p] == 0:
        result = quick_cards_promised(s, p)
        if result <= s.hand[p].bit_count():
            result = quick_is_coherent(s)
            if result:
                result = quick_keeps_wars(s)
                if result:
                    yield 11
    if quick_has_terms(s) and s.offered_cards[p] & ~s.hand[p] == 0:
        result = quick_cards_promised(s, p)
        if result <= s.hand[p].bit_count():
            result = quick_is_coherent(s)
            if result:
                result = quick_keeps_wars(s)
                if result:
                    yield 12
    yield 13


def drafting_cede_giver_why_not(s: State, p: Player, partner: Player, giver: Player) -> str:  # diplomatic_deals.risk:274
    return f"{PLAYER.show(giver)} is not one of the parties to the offer"


def drafting_cede_giver_why_none(s: State, p: Player, partner: Player) -> str:  # diplomatic_deals.risk:274
    return "There are no parties to the offer"


def drafting_cede_land_why_not(s: State, p: Player, partner: Player, giver: Player, land: Territory) -> str:  # diplomatic_deals.risk:274
    if s.owner_index[giver] >> land & 1:
        return f"{TERRITORY.show(land)} is one of the territories that {PLAYER.show(giver)} would give"
    if p == giver:
        return f"{TERRITORY.show(land)} is not yours"
    return f"{TERRITORY.show(land)} is not one of the territories that {PLAYER.show(giver)} holds"


def drafting_cede_land_why_none(s: State, p: Player, partner: Player, giver: Player) -> str:  # diplomatic_deals.risk:274
    if s.owner_index[giver] == 0:
        return f"There are no territories that {PLAYER.show(giver)} holds"
    return f"There are no territories that {PLAYER.show(giver)} holds left to choose"


def drafting_cede_no_capital_refusal(s: State, p: Player, partner: Player, giver: Player, land: Territory) -> str | None:  # diplomatic_deals.risk:275
    if s.owner[land] != NO_PLAYER:
        value = s.owner[land]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        if s.capitals[value] >> land & 1:
            return "A capital cannot be traded"
    return None


def drafting_give_card_card_why_not(s: State, p: Player, partner: Player, card: Card) -> str:  # diplomatic_deals.risk:284
    if s.hand[p] >> card & 1:
        return f"{CARD.show(card)} is one of the cards that the offer names"
    return f"{CARD.show(card)} is not one of the cards that {PLAYER.show(p)} holds"


def drafting_give_card_card_why_none(s: State, p: Player, partner: Player) -> str:  # diplomatic_deals.risk:284
    if s.hand[p] == 0:
        return f"There are no cards that {PLAYER.show(p)} holds"
    return f"There are no cards that {PLAYER.show(p)} holds left to choose"


def drafting_ask_for_named_card_giver_why_not(s: State, p: Player, partner: Player, giver: Player) -> str:  # diplomatic_deals.risk:294
    if s.parties >> giver & 1:
        if giver == p:
            return "You cannot choose yourself"
        return ""
    return f"{PLAYER.show(giver)} is not one of the parties to the offer"


def drafting_ask_for_named_card_giver_why_none(s: State, p: Player, partner: Player) -> str:  # diplomatic_deals.risk:294
    if s.parties == 0:
        return "There are no parties to the offer"
    return "There are no parties to the offer left to choose"


def drafting_ask_for_named_card_card_why_not(s: State, p: Player, partner: Player, giver: Player, card: Card) -> str:  # diplomatic_deals.risk:294
    if (EVERY_CARD & ~s.discards & ~s.hand[p]) >> card & 1:
        return f"{CARD.show(card)} is one of the cards that the offer names"
    if (EVERY_CARD & ~s.discards) >> card & 1:
        return f"{CARD.show(card)} is one of the cards that {PLAYER.show(p)} holds"
    return f"{CARD.show(card)} is one of the discards"


def drafting_ask_for_named_card_has_card_refusal(s: State, p: Player, partner: Player, giver: Player) -> str | None:  # diplomatic_deals.risk:295
    result = quick_cards_promised(s, giver)
    if result >= s.hand[giver].bit_count():
        return "They have no more cards"
    return None


def drafting_ask_for_card_has_card_refusal(s: State, p: Player, partner: Player) -> str | None:  # diplomatic_deals.risk:301
    the_found: Bool = False
    if candidates := s.parties & ~(1 << p):
        for q in members_of(candidates):
            result = quick_cards_promised(s, q)
            if result < s.hand[q].bit_count():
                the_found = True
                break
    if not the_found:
        return "They have no more cards"
    return None


def drafting_add_pact_pact_why_not(s: State, p: Player, partner: Player, pact: Pact) -> str:  # diplomatic_deals.risk:313
    return f"{PACT.show(pact)} is one of the pacts that all the parties would sign"


def drafting_add_pact_between_one_why_not(s: State, p: Player, partner: Player, pact: Pact, one: Player) -> str:  # diplomatic_deals.risk:321
    return f"{PLAYER.show(one)} is not one of the parties to the offer"


def drafting_add_pact_between_one_why_none(s: State, p: Player, partner: Player, pact: Pact) -> str:  # diplomatic_deals.risk:321
    return "There are no parties to the offer"


def drafting_add_pact_between_other_why_not(s: State, p: Player, partner: Player, pact: Pact, one: Player, other: Player) -> str:  # diplomatic_deals.risk:321
    if (s.parties & ~(1 << one)) >> other & 1:
        return f"{PLAYER.show(other)} is one of the parties with whom {PLAYER.show(one)} would sign {PACT.show(pact)}"
    if s.parties >> other & 1:
        if other == p:
            return "You cannot choose yourself"
        return f"You have chosen {PLAYER.show(other)} already"
    return f"{PLAYER.show(other)} is not one of the parties to the offer"


def drafting_add_pact_between_other_why_none(s: State, p: Player, partner: Player, pact: Pact, one: Player) -> str:  # diplomatic_deals.risk:321
    if s.parties & ~(1 << one) == 0:
        if s.parties == 0:
            return "There are no parties to the offer"
        return "There are no parties to the offer left to choose"
    return "There are no parties to the offer left to choose"


def drafting_add_pact_between_several_refusal(s: State, p: Player, partner: Player) -> str | None:  # diplomatic_deals.risk:322
    if s.parties.bit_count() <= 2:
        return "With only two parties, simply add the pact"
    return None


def drafting_war_on_player_giver_why_not(s: State, p: Player, partner: Player, giver: Player) -> str:  # diplomatic_deals.risk:330
    return f"{PLAYER.show(giver)} is not one of the parties to the offer"


def drafting_war_on_player_giver_why_none(s: State, p: Player, partner: Player) -> str:  # diplomatic_deals.risk:330
    return "There are no parties to the offer"


def drafting_war_on_player_foe_why_not(s: State, p: Player, partner: Player, giver: Player, foe: Player) -> str:  # diplomatic_deals.risk:330
    if (quick_survivors(s) & ~(1 << giver)) >> foe & 1:
        return f"{PLAYER.show(foe)} is one of the players on whom {PLAYER.show(giver)} would declare war"
    if quick_survivors(s) >> foe & 1:
        if foe == p:
            return "You cannot choose yourself"
        return f"You have chosen {PLAYER.show(foe)} already"
    if s.seats >> foe & 1:
        return f"the number of territories that {PLAYER.show(foe)} holds is at most 0"
    return f"{PLAYER.show(foe)} is not one of the players who are still on the map"


def drafting_war_on_player_foe_why_none(s: State, p: Player, partner: Player, giver: Player) -> str:  # diplomatic_deals.risk:330
    if quick_survivors(s) & ~(1 << giver) == 0:
        if quick_survivors(s) == 0:
            return "There are no players who are still on the map"
        return "There are no players who are still on the map left to choose"
    return "There are no players who are still on the map left to choose"


def drafting_war_on_land_giver_why_not(s: State, p: Player, partner: Player, giver: Player) -> str:  # diplomatic_deals.risk:337
    return f"{PLAYER.show(giver)} is not one of the parties to the offer"


def drafting_war_on_land_giver_why_none(s: State, p: Player, partner: Player) -> str:  # diplomatic_deals.risk:337
    return "There are no parties to the offer"


def drafting_war_on_land_land_why_not(s: State, p: Player, partner: Player, giver: Player, land: Territory) -> str:  # diplomatic_deals.risk:337
    if (EVERY_TERRITORY & ~s.owner_index[giver]) >> land & 1:
        return f"{TERRITORY.show(land)} is one of the territories on which {PLAYER.show(giver)} would declare war"
    return f"{TERRITORY.show(land)} is one of the territories that {PLAYER.show(giver)} holds"


def drafting_war_on_land_land_why_none(s: State, p: Player, partner: Player, giver: Player) -> str:  # diplomatic_deals.risk:337
    if EVERY_TERRITORY & ~s.owner_index[giver] == 0:
        return "There are no territories in play left to choose"
    return "There are no territories in play left to choose"


def drafting_become_vassal_giver_why_not(s: State, p: Player, partner: Player, giver: Player) -> str:  # diplomatic_deals.risk:345
    return f"{PLAYER.show(giver)} is not one of the parties to the offer"


def drafting_become_vassal_giver_why_none(s: State, p: Player, partner: Player) -> str:  # diplomatic_deals.risk:345
    return "There are no parties to the offer"


def drafting_become_vassal_one_vassal_refusal(s: State, p: Player, partner: Player) -> str | None:  # diplomatic_deals.risk:346
    if s.offered_vassal != NO_PLAYER:
        return "Only one of you can become the vassal"
    return None


def drafting_invite_guest_why_not(s: State, p: Player, partner: Player, guest: Player) -> str:  # diplomatic_deals.risk:355
    if (quick_survivors(s) & s.leader_index[NO_PLAYER]) >> guest & 1:
        return f"{PLAYER.show(guest)} is one of the parties to the offer"
    if quick_survivors(s) >> guest & 1:
        return f"{PLAYER.show(guest)} is not one of the free players"
    if s.seats >> guest & 1:
        return f"the number of territories that {PLAYER.show(guest)} holds is at most 0"
    return f"{PLAYER.show(guest)} is not one of the players who are still on the map"


def drafting_invite_guest_why_none(s: State, p: Player, partner: Player) -> str:  # diplomatic_deals.risk:355
    if quick_survivors(s) & s.leader_index[NO_PLAYER] == 0:
        return "There are no free players"
    return "There are no free players left to choose"


def drafting_strike_out_giver_why_not(s: State, p: Player, partner: Player, giver: Player) -> str:  # diplomatic_deals.risk:369
    return f"{PLAYER.show(giver)} is not one of the parties to the offer"


def drafting_strike_out_giver_why_none(s: State, p: Player, partner: Player) -> str:  # diplomatic_deals.risk:369
    return "There are no parties to the offer"


def drafting_strike_out_offered_refusal(s: State, p: Player, partner: Player, giver: Player, terms: DealUndertaking) -> str | None:  # diplomatic_deals.risk:370
    result: Bool = quick_undertakes(s, giver, terms)
    if not result:
        return "The offer has no such term"
    return None


def drafting_send_for_discussion_not_empty_refusal(s: State, p: Player, partner: Player) -> str | None:  # diplomatic_deals.risk:380
    if not quick_has_terms(s):
        return "An offer needs at least one term"
    return None


def drafting_send_for_discussion_honest_refusal(s: State, p: Player, partner: Player) -> str | None:  # diplomatic_deals.risk:381
    if not (s.offered_cards[p] & ~s.hand[p] == 0):
        holds: Bool = True
    else:
        result = quick_cards_promised(s, p)
        holds = result > s.hand[p].bit_count()
    if holds:
        return "You cannot promise cards that you do not hold"
    return None


def drafting_send_for_discussion_coherent_refusal(s: State, p: Player, partner: Player) -> str | None:  # diplomatic_deals.risk:382
    result: Bool = quick_is_coherent(s)
    if not result:
        return "War and a cease fire cannot stand between the same players"
    return None


def drafting_send_for_discussion_no_escape_refusal(s: State, p: Player, partner: Player) -> str | None:  # diplomatic_deals.risk:383
    result: Bool = quick_keeps_wars(s)
    if not result:
        return "Nobody can trade away their last border with a declared enemy"
    return None


def drafting_send_not_empty_refusal(s: State, p: Player, partner: Player) -> str | None:  # diplomatic_deals.risk:389
    if not quick_has_terms(s):
        return "An offer needs at least one term"
    return None


def drafting_send_honest_refusal(s: State, p: Player, partner: Player) -> str | None:  # diplomatic_deals.risk:390
    if not (s.offered_cards[p] & ~s.hand[p] == 0):
        holds: Bool = True
    else:
        result = quick_cards_promised(s, p)
        holds = result > s.hand[p].bit_count()
    if holds:
        return "You cannot promise cards that you do not hold"
    return None


def drafting_send_coherent_refusal(s: State, p: Player, partner: Player) -> str | None:  # diplomatic_deals.risk:391
    result: Bool = quick_is_coherent(s)
    if not result:
        return "War and a cease fire cannot stand between the same players"
    return None


def drafting_send_no_escape_refusal(s: State, p: Player, partner: Player) -> str | None:  # diplomatic_deals.risk:392
    result: Bool = quick_keeps_wars(s)
    if not result:
        return "Nobody can trade away their last border with a declared enemy"
    return None


def commanding_demand_land_tribute_land_prompt(s: State, me: Player, p: Player, vassal: Player) -> str:  # diplomatic_deals.risk:553
    return f"Which territory do you give to {PLAYER.show(p)}?"


def commanding_demand_land_tribute_land_why_not(s: State, me: Player, p: Player, vassal: Player, tribute_land: Territory) -> str:  # diplomatic_deals.risk:553
    if me == vassal:
        return f"{TERRITORY.show(tribute_land)} is not yours"
    return f"{TERRITORY.show(tribute_land)} is not one of the territories that {PLAYER.show(vassal)} holds"


def commanding_demand_card_tribute_card_prompt(s: State, me: Player, p: Player, vassal: Player) -> str:  # diplomatic_deals.risk:564
    return f"Which card do you give to {PLAYER.show(p)}?"


def commanding_demand_card_tribute_card_why_not(s: State, me: Player, p: Player, vassal: Player, tribute_card: Card) -> str:  # diplomatic_deals.risk:564
    return f"{CARD.show(tribute_card)} is not one of the cards that {PLAYER.show(vassal)} holds"


def commanding_demand_card_has_card_refusal(s: State, p: Player, vassal: Player) -> str | None:  # diplomatic_deals.risk:561
    if s.hand[vassal] == 0:
        return "Your vassal has no card"
    return None


def commanding_order_war_foe_why_not(s: State, p: Player, vassal: Player, foe: Player) -> str:  # diplomatic_deals.risk:571
    if quick_survivors(s) >> foe & 1:
        if foe == p:
            return "You cannot choose yourself"
        return ""
    if s.seats >> foe & 1:
        return f"the number of territories that {PLAYER.show(foe)} holds is at most 0"
    return f"{PLAYER.show(foe)} is not one of the players who are still on the map"


def commanding_order_war_foe_why_none(s: State, p: Player, vassal: Player) -> str:  # diplomatic_deals.risk:571
    if quick_survivors(s) == 0:
        return "There are no players who are still on the map"
    return "There are no players who are still on the map left to choose"


def commanding_order_war_no_truce_refusal(s: State, p: Player, vassal: Player, foe: Player) -> str | None:  # diplomatic_deals.risk:572
    result: Bool = quick_has_pact(s, CEASE_FIRE, vassal, foe)
    if result:
        return f"The cease fire between {PLAYER.show(vassal)} and {PLAYER.show(foe)} forbids it"
    return None


def commanding_order_war_adjacent_refusal(s: State, p: Player, vassal: Player, foe: Player) -> str | None:  # diplomatic_deals.risk:573
    return None


def declaring_options(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:270
    the_found: Bool = False
    others = EVERY_TERRITORY & ~s.owner_index[p]
    war_on_lands = s.war_on_lands[p]
    war_on_players = s.war_on_players[p]
    for source in members_of(s.owner_index[p]):
        other_found: Bool = False
        if candidates := NEIGHBOURS_TABLE[source] & others:
            for target in members_of(candidates):
                s.work += 143
                if s.work > 5000000:
                    raise RuleError("endless", "diplomatic_wars.risk:283", "This goes on and on: it has not ended after far more steps than any round should take")
                if s.owner[source] != NO_PLAYER:
                    value = s.owner[source]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds: Bool = s.capitals[value] >> source & 1
                else:
                    holds = False
                value = s.armies[source] + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if s.owner[source] != NO_PLAYER:
                    the_value = s.owner[source]
                    if the_value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds = s.capitals[the_value] >> source & 1
                else:
                    holds = False
                the_value = s.armies[source] + (1 if holds else 0)
                if the_value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if 1 <= max(min(1, max(0, value - 1)), max(0, the_value - 1) - quick_held_back(s, source, target)):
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
                                        raise RuleError("out-of-range", "diplomatic_duties.risk:18", "`owner[t]`, given to holdings, is none, but must have a value here")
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
                            result = quick_must_fight(s, p)
                            holds = not result
                        if holds:
                            if s.owner[source] != NO_PLAYER:
                                value = s.owner[source]
                                if value == NO_PLAYER:
                                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                                holds = s.capitals[value] >> source & 1
                            else:
                                holds = False
                            value = s.armies[source] + (1 if holds else 0)
                            if value > LARGEST:
                                raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                            if max(0, value - 1) > quick_held_back(s, source, target):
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
            s.work += 132
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_wars.risk:299", "This goes on and on: it has not ended after far more steps than any round should take")
            the_result: Bool = quick_must_fight(s, p)
            if not the_result:
                the_result = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                if not the_result:
                    if s.owner[target] == NO_PLAYER:
                        holds = True
                    else:
                        value = s.owner[target]
                        if value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                        holds = not s.capitals[value] >> target & 1
                    if holds:
                        the_found = True
                        break
        if the_found:
            yield 1
    if s.contested == 0 and s.wars_in_reach < 2:
        the_found = False
        result = quick_cards_in_hand(s, p)
        owner_index = s.owner_index[p]
        war_on_lands = s.war_on_lands[p]
        war_on_players = s.war_on_players[p]
        if candidates := result & ~s.owner_index[p]:
            for target in members_of(candidates):
                other_found = False
                for source in members_of(owner_index):
                    s.work += 133
                    if s.work > 5000000:
                        raise RuleError("endless", "diplomatic_wars.risk:318", "This goes on and on: it has not ended after far more steps than any round should take")
                    if s.owner[source] != NO_PLAYER:
                        value = s.owner[source]
                        if value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                        holds = s.capitals[value] >> source & 1
                    else:
                        holds = False
                    value = s.armies[source] + (1 if holds else 0)
                    if value > LARGEST:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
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
                                            raise RuleError("out-of-range", "diplomatic_duties.risk:18", "`owner[t]`, given to holdings, is none, but must have a value here")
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
                                the_result = quick_must_fight(s, p)
                                holds = not the_result
                            if holds:
                                other_found = True
                                break
                if other_found:
                    the_found = True
                    break
        if the_found:
            yield 2
    result = quick_must_fight(s, p)
    if not result:
        yield 3


def declaring_attack_source_options(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:283
    others = EVERY_TERRITORY & ~s.owner_index[p]
    war_on_lands = s.war_on_lands[p]
    war_on_players = s.war_on_players[p]
    for source in members_of(s.owner_index[p]):
        the_found: Bool = False
        if candidates := NEIGHBOURS_TABLE[source] & others:
            for target in members_of(candidates):
                s.work += 143
                if s.work > 5000000:
                    raise RuleError("endless", "diplomatic_wars.risk:283", "This goes on and on: it has not ended after far more steps than any round should take")
                if s.owner[source] != NO_PLAYER:
                    value = s.owner[source]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds: Bool = s.capitals[value] >> source & 1
                else:
                    holds = False
                value = s.armies[source] + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if s.owner[source] != NO_PLAYER:
                    the_value = s.owner[source]
                    if the_value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds = s.capitals[the_value] >> source & 1
                else:
                    holds = False
                the_value = s.armies[source] + (1 if holds else 0)
                if the_value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if 1 <= max(min(1, max(0, value - 1)), max(0, the_value - 1) - quick_held_back(s, source, target)):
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
                                        raise RuleError("out-of-range", "diplomatic_duties.risk:18", "`owner[t]`, given to holdings, is none, but must have a value here")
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
                            result = quick_must_fight(s, p)
                            holds = not result
                        if holds:
                            if s.owner[source] != NO_PLAYER:
                                value = s.owner[source]
                                if value == NO_PLAYER:
                                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                                holds = s.capitals[value] >> source & 1
                            else:
                                holds = False
                            value = s.armies[source] + (1 if holds else 0)
                            if value > LARGEST:
                                raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                            if max(0, value - 1) > quick_held_back(s, source, target):
                                the_found = True
                                break
        if the_found:
            yield source


def declaring_attack_source_domain(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:283
    yield from members_of(s.owner_index[p])


def declaring_attack_source_why_not(s: State, p: Player, source: Territory) -> str:  # diplomatic_wars.risk:283
    if p == p:
        return f"{TERRITORY.show(source)} is not yours"
    return f"{TERRITORY.show(source)} is not one of the territories that {PLAYER.show(p)} holds"


def declaring_attack_source_why_none(s: State, p: Player) -> str:  # diplomatic_wars.risk:283
    return f"There are no territories that {PLAYER.show(p)} holds"


def declaring_attack_target_options(s: State, p: Player, source: Territory) -> Iterator[int]:  # diplomatic_wars.risk:283
    owner = s.owner[source]
    armies = s.armies[source]
    war_on_lands = s.war_on_lands[p]
    war_on_players = s.war_on_players[p]
    if candidates := NEIGHBOURS_TABLE[source] & ~s.owner_index[p]:
        for target in members_of(candidates):
            s.work += 143
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_wars.risk:283", "This goes on and on: it has not ended after far more steps than any round should take")
            if owner != NO_PLAYER:
                value = owner
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                holds: Bool = s.capitals[value] >> source & 1
            else:
                holds = False
            value = armies + (1 if holds else 0)
            if value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
            if owner != NO_PLAYER:
                the_value = owner
                if the_value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                holds = s.capitals[the_value] >> source & 1
            else:
                holds = False
            the_value = armies + (1 if holds else 0)
            if the_value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
            if 1 <= max(min(1, max(0, value - 1)), max(0, the_value - 1) - quick_held_back(s, source, target)):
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
                                    raise RuleError("out-of-range", "diplomatic_duties.risk:18", "`owner[t]`, given to holdings, is none, but must have a value here")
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
                        result = quick_must_fight(s, p)
                        holds = not result
                    if holds:
                        if owner != NO_PLAYER:
                            value = owner
                            if value == NO_PLAYER:
                                raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                            holds = s.capitals[value] >> source & 1
                        else:
                            holds = False
                        value = armies + (1 if holds else 0)
                        if value > LARGEST:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                        if max(0, value - 1) > quick_held_back(s, source, target):
                            yield target


def declaring_attack_target_domain(s: State, p: Player, source: Territory) -> Iterator[int]:  # diplomatic_wars.risk:283
    yield from members_of(NEIGHBOURS_TABLE[source])


def declaring_attack_target_why_not(s: State, p: Player, source: Territory, target: Territory) -> str:  # diplomatic_wars.risk:283
    if NEIGHBOURS_TABLE[source] >> target & 1:
        return f"{TERRITORY.show(target)} is not one of the territories in play"
    return f"{TERRITORY.show(target)} does not border {TERRITORY.show(source)}"


def declaring_attack_target_why_none(s: State, p: Player, source: Territory) -> str:  # diplomatic_wars.risk:283
    return f"There are no territories that count as next to {TERRITORY.show(source)}"


def declaring_attack_amount_options(s: State, p: Player, source: Territory, target: Territory) -> Iterator[int]:  # diplomatic_wars.risk:284
    if s.owner[source] != NO_PLAYER:
        value = s.owner[source]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> source & 1
    else:
        holds = False
    value = s.armies[source] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    if s.owner[source] != NO_PLAYER:
        the_value = s.owner[source]
        if the_value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds = s.capitals[the_value] >> source & 1
    else:
        holds = False
    the_value = s.armies[source] + (1 if holds else 0)
    if the_value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    owner = s.owner[target]
    war_on_lands = s.war_on_lands[p]
    war_on_players = s.war_on_players[p]
    the_owner = s.owner[source]
    armies = s.armies[source]
    for amount in range(1, max(min(1, max(0, value - 1)), max(0, the_value - 1) - quick_held_back(s, source, target)) + 1):
        s.work += 138
        if s.work > 4900000:
            raise RuleError("endless", "diplomatic_wars.risk:284", "This goes on and on: it has not ended after far more steps than any round should take")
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
                    other_value = owner
                    if (0 if other_value == NO_PLAYER else 1 << other_value) & war_on_players != 0:
                        other_value = owner
                        if other_value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_duties.risk:18", "`owner[t]`, given to holdings, is none, but must have a value here")
                        the_holds: Bool = s.contested & quick_holdings(s, other_value) == 0
                    else:
                        the_holds = False
                    holds = the_holds
                the_holds = holds
            else:
                the_holds = False
            if the_holds:
                holds = True
            else:
                result = quick_must_fight(s, p)
                holds = not result
            if holds:
                if the_owner != NO_PLAYER:
                    other_value = the_owner
                    if other_value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds = s.capitals[other_value] >> source & 1
                else:
                    holds = False
                other_value = armies + (1 if holds else 0)
                if other_value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if max(0, other_value - 1) > quick_held_back(s, source, target):
                    yield amount


def declaring_attack_amount_domain(s: State, p: Player, source: Territory, target: Territory) -> Iterator[int]:  # diplomatic_wars.risk:284
    if s.owner[source] != NO_PLAYER:
        value = s.owner[source]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> source & 1
    else:
        holds = False
    value = s.armies[source] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    if s.owner[source] != NO_PLAYER:
        the_value = s.owner[source]
        if the_value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds = s.capitals[the_value] >> source & 1
    else:
        holds = False
    the_value = s.armies[source] + (1 if holds else 0)
    if the_value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    high = max(min(1, max(0, value - 1)), max(0, the_value - 1) - quick_held_back(s, source, target))
    if high > 1 and high - 1 >= 1000000:
        raise RuleError("out-of-range", "diplomatic_wars.risk:284", f"From {1} to {high} is more than the 1,000,000 options that a choice can have")
    yield from range(1, high + 1)


def declaring_attack_amount_why_not(s: State, p: Player, source: Territory, target: Territory, amount: int) -> str:  # diplomatic_wars.risk:284
    if s.owner[source] != NO_PLAYER:
        value = s.owner[source]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> source & 1
    else:
        holds = False
    value = s.armies[source] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    if s.owner[source] != NO_PLAYER:
        the_value = s.owner[source]
        if the_value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds = s.capitals[the_value] >> source & 1
    else:
        holds = False
    the_value = s.armies[source] + (1 if holds else 0)
    if the_value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    if amount > max(min(1, max(0, value - 1)), max(0, the_value - 1) - quick_held_back(s, source, target)):
        if s.owner[source] != NO_PLAYER:
            value = s.owner[source]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
            holds = s.capitals[value] >> source & 1
        else:
            holds = False
        value = s.armies[source] + (1 if holds else 0)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
        if s.owner[source] != NO_PLAYER:
            the_value = s.owner[source]
            if the_value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
            holds = s.capitals[the_value] >> source & 1
        else:
            holds = False
        the_value = s.armies[source] + (1 if holds else 0)
        if the_value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
        if min(1, max(0, value - 1)) >= max(0, the_value - 1) - quick_held_back(s, source, target):
            if s.owner[source] != NO_PLAYER:
                value = s.owner[source]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                holds = s.capitals[value] >> source & 1
            else:
                holds = False
            value = s.armies[source] + (1 if holds else 0)
            if value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
            return f"the number of units in {TERRITORY.show(source)} is {value}"
        if s.owner[source] != NO_PLAYER:
            value = s.owner[source]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
            holds = s.capitals[value] >> source & 1
        else:
            holds = False
        value = s.armies[source] + (1 if holds else 0)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
        return f"the number of units that can leave {TERRITORY.show(source)} is {max(0, value - 1)}, and the number of units that an attack from {TERRITORY.show(source)} on {TERRITORY.show(target)} must leave for other wars is {quick_held_back(s, source, target)}"
    return ""


def declaring_attack_amount_why_none(s: State, p: Player, source: Territory, target: Territory) -> str:  # diplomatic_wars.risk:284
    if s.owner[source] != NO_PLAYER:
        value = s.owner[source]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> source & 1
    else:
        holds = False
    value = s.armies[source] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    if s.owner[source] != NO_PLAYER:
        the_value = s.owner[source]
        if the_value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds = s.capitals[the_value] >> source & 1
    else:
        holds = False
    the_value = s.armies[source] + (1 if holds else 0)
    if the_value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    if min(1, max(0, value - 1)) >= max(0, the_value - 1) - quick_held_back(s, source, target):
        if s.owner[source] != NO_PLAYER:
            value = s.owner[source]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
            holds = s.capitals[value] >> source & 1
        else:
            holds = False
        value = s.armies[source] + (1 if holds else 0)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
        return f"There is not enough for that: the number of units in {TERRITORY.show(source)} is {value}"
    if s.owner[source] != NO_PLAYER:
        value = s.owner[source]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds = s.capitals[value] >> source & 1
    else:
        holds = False
    value = s.armies[source] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    return f"There is not enough for that: the number of units that can leave {TERRITORY.show(source)} is {max(0, value - 1)}, and the number of units that an attack from {TERRITORY.show(source)} on {TERRITORY.show(target)} must leave for other wars is {quick_held_back(s, source, target)}"


def declaring_attack_hostile_refusal(s: State, p: Player, source: Territory, target: Territory) -> str | None:  # diplomatic_wars.risk:285
    if s.owner[target] == p:
        holds: Bool = True
    else:
        result: Bool = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
        holds = result
    if holds:
        return f"{TERRITORY.show(target)} is {Maybe(PLAYER).show(s.owner[target])}'s. You cannot attack yourself, or break a cease fire"
    return None


def declaring_attack_duty_first_refusal(s: State, p: Player, source: Territory, target: Territory) -> str | None:  # diplomatic_wars.risk:287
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
                    raise RuleError("out-of-range", "diplomatic_duties.risk:18", "`owner[t]`, given to holdings, is none, but must have a value here")
                the_holds = s.contested & quick_holdings(s, value) != 0
            other_holds: Bool = the_holds
        else:
            other_holds = False
        holds = other_holds
    if holds:
        result = quick_must_fight(s, p)
        if result:
            return "The wars that you declared come first"
    return None


def declaring_attack_every_war_refusal(s: State, p: Player, source: Territory, target: Territory) -> str | None:  # diplomatic_wars.risk:288
    if s.owner[source] != NO_PLAYER:
        value = s.owner[source]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> source & 1
    else:
        holds = False
    value = s.armies[source] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    if max(0, value - 1) <= quick_held_back(s, source, target):
        return "You must keep units back for the other wars that you declared"
    return None


def declaring_civil_war_target_why_not(s: State, p: Player, target: Territory) -> str:  # diplomatic_wars.risk:299
    return f"{TERRITORY.show(target)} is not one of the territories that the cards of {PLAYER.show(p)} show"


def declaring_civil_war_target_why_none(s: State, p: Player) -> str:  # diplomatic_wars.risk:299
    return f"There are no territories that the cards of {PLAYER.show(p)} show"


def declaring_civil_war_instead_refusal(s: State, p: Player) -> str | None:  # diplomatic_wars.risk:300
    if s.contested != 0:
        return "You attack or play a card, not both"
    return None


def declaring_civil_war_duty_first_refusal(s: State, p: Player) -> str | None:  # diplomatic_wars.risk:301
    result: Bool = quick_must_fight(s, p)
    if result:
        return "The wars that you declared come first"
    return None


def declaring_civil_war_no_truce_refusal(s: State, p: Player, target: Territory) -> str | None:  # diplomatic_wars.risk:302
    result: Bool = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
    if result:
        return f"Your cease fire with {Maybe(PLAYER).show(s.owner[target])} forbids it"
    return None


def declaring_civil_war_no_capital_refusal(s: State, p: Player, target: Territory) -> str | None:  # diplomatic_wars.risk:303
    if s.owner[target] != NO_PLAYER:
        value = s.owner[target]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        if s.capitals[value] >> target & 1:
            return "A capital has no civil wars"
    return None


def declaring_surprise_target_options(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:318
    result = quick_cards_in_hand(s, p)
    owner_index = s.owner_index[p]
    war_on_lands = s.war_on_lands[p]
    war_on_players = s.war_on_players[p]
    if candidates := result & ~s.owner_index[p]:
        for target in members_of(candidates):
            the_found: Bool = False
            for source in members_of(owner_index):
                s.work += 133
                if s.work > 5000000:
                    raise RuleError("endless", "diplomatic_wars.risk:318", "This goes on and on: it has not ended after far more steps than any round should take")
                if s.owner[source] != NO_PLAYER:
                    value = s.owner[source]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds: Bool = s.capitals[value] >> source & 1
                else:
                    holds = False
                value = s.armies[source] + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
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
                                        raise RuleError("out-of-range", "diplomatic_duties.risk:18", "`owner[t]`, given to holdings, is none, but must have a value here")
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
                            the_result = quick_must_fight(s, p)
                            holds = not the_result
                        if holds:
                            the_found = True
                            break
            if the_found:
                yield target


def declaring_surprise_target_domain(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:318
    result = quick_cards_in_hand(s, p)
    yield from members_of(result)


def declaring_surprise_target_why_not(s: State, p: Player, target: Territory) -> str:  # diplomatic_wars.risk:318
    return f"{TERRITORY.show(target)} is not one of the territories that the cards of {PLAYER.show(p)} show"


def declaring_surprise_target_why_none(s: State, p: Player) -> str:  # diplomatic_wars.risk:318
    return f"There are no territories that the cards of {PLAYER.show(p)} show"


def declaring_surprise_source_options(s: State, p: Player, target: Territory) -> Iterator[int]:  # diplomatic_wars.risk:318
    owner = s.owner[target]
    war_on_lands = s.war_on_lands[p]
    war_on_players = s.war_on_players[p]
    for source in members_of(s.owner_index[p]):
        s.work += 133
        if s.work > 5000000:
            raise RuleError("endless", "diplomatic_wars.risk:318", "This goes on and on: it has not ended after far more steps than any round should take")
        if s.owner[source] != NO_PLAYER:
            value = s.owner[source]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
            holds: Bool = s.capitals[value] >> source & 1
        else:
            holds = False
        value = s.armies[source] + (1 if holds else 0)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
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
                                raise RuleError("out-of-range", "diplomatic_duties.risk:18", "`owner[t]`, given to holdings, is none, but must have a value here")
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
                    result = quick_must_fight(s, p)
                    holds = not result
                if holds:
                    yield source


def declaring_surprise_source_domain(s: State, p: Player, target: Territory) -> Iterator[int]:  # diplomatic_wars.risk:318
    yield from members_of(s.owner_index[p])


def declaring_surprise_source_why_not(s: State, p: Player, target: Territory, source: Territory) -> str:  # diplomatic_wars.risk:318
    if p == p:
        return f"{TERRITORY.show(source)} is not yours"
    return f"{TERRITORY.show(source)} is not one of the territories that {PLAYER.show(p)} holds"


def declaring_surprise_source_why_none(s: State, p: Player, target: Territory) -> str:  # diplomatic_wars.risk:318
    return f"There are no territories that {PLAYER.show(p)} holds"


def declaring_surprise_amount_options(s: State, p: Player, target: Territory, source: Territory) -> Iterator[int]:  # diplomatic_wars.risk:318
    if s.owner[source] != NO_PLAYER:
        value = s.owner[source]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> source & 1
    else:
        holds = False
    value = s.armies[source] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    owner = s.owner[target]
    war_on_lands = s.war_on_lands[p]
    war_on_players = s.war_on_players[p]
    for amount in range(1, max(0, value - 1) + 1):
        s.work += 133
        if s.work > 4900000:
            raise RuleError("endless", "diplomatic_wars.risk:318", "This goes on and on: it has not ended after far more steps than any round should take")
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
                            raise RuleError("out-of-range", "diplomatic_duties.risk:18", "`owner[t]`, given to holdings, is none, but must have a value here")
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
                result = quick_must_fight(s, p)
                holds = not result
            if holds:
                yield amount


def declaring_surprise_amount_domain(s: State, p: Player, target: Territory, source: Territory) -> Iterator[int]:  # diplomatic_wars.risk:318
    if s.owner[source] != NO_PLAYER:
        value = s.owner[source]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> source & 1
    else:
        holds = False
    value = s.armies[source] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    high = value - 1
    if high < 0:
        high = 0
    if high > 1 and high - 1 >= 1000000:
        raise RuleError("out-of-range", "diplomatic_wars.risk:318", f"From {1} to {high} is more than the 1,000,000 options that a choice can have")
    yield from range(1, high + 1)


def declaring_surprise_amount_why_not(s: State, p: Player, target: Territory, source: Territory, amount: int) -> str:  # diplomatic_wars.risk:318
    if s.owner[source] != NO_PLAYER:
        value = s.owner[source]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> source & 1
    else:
        holds = False
    value = s.armies[source] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    if amount > max(0, value - 1):
        if s.owner[source] != NO_PLAYER:
            value = s.owner[source]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
            holds = s.capitals[value] >> source & 1
        else:
            holds = False
        value = s.armies[source] + (1 if holds else 0)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
        return f"the number of units in {TERRITORY.show(source)} is {value}"
    return ""


def declaring_surprise_amount_why_none(s: State, p: Player, target: Territory, source: Territory) -> str:  # diplomatic_wars.risk:318
    if s.owner[source] != NO_PLAYER:
        value = s.owner[source]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> source & 1
    else:
        holds = False
    value = s.armies[source] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    return f"There is not enough for that: the number of units in {TERRITORY.show(source)} is {value}"


def declaring_surprise_instead_refusal(s: State, p: Player) -> str | None:  # diplomatic_wars.risk:319
    if s.contested != 0:
        return "You attack or play a card, not both"
    return None


def declaring_surprise_hostile_refusal(s: State, p: Player, target: Territory) -> str | None:  # diplomatic_wars.risk:320
    if s.owner[target] == p:
        holds: Bool = True
    else:
        result: Bool = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
        holds = result
    if holds:
        return f"{TERRITORY.show(target)} is {Maybe(PLAYER).show(s.owner[target])}'s. You cannot attack yourself, or break a cease fire"
    return None


def declaring_surprise_duty_first_refusal(s: State, p: Player, target: Territory) -> str | None:  # diplomatic_wars.risk:322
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
                    raise RuleError("out-of-range", "diplomatic_duties.risk:18", "`owner[t]`, given to holdings, is none, but must have a value here")
                the_holds = s.contested & quick_holdings(s, value) != 0
            other_holds: Bool = the_holds
        else:
            other_holds = False
        holds = other_holds
    if holds:
        result = quick_must_fight(s, p)
        if result:
            return "The wars that you declared come first"
    return None


def declaring_surprise_every_war_refusal(s: State, p: Player) -> str | None:  # diplomatic_wars.risk:323
    if s.wars_in_reach >= 2:
        return "One surprise attack cannot meet all the wars that you declared"
    return None


def declaring_finish_duty_first_refusal(s: State, p: Player) -> str | None:  # diplomatic_wars.risk:333
    result: Bool = quick_must_fight(s, p)
    if result:
        return "The wars that you declared come first"
    return None


def manoeuvring_options(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:1009
    the_found: Bool = False
    for source in members_of(s.owner_index[p]):
        result = quick_destinations(s, p, source)
        if result != 0:
            other_found: Bool = False
            for amount in range(1, min(s.armies[source], s.armies[source] - s.moved_in[source]) + 1):
                s.work += 1
                if s.work > 4900000:
                    raise RuleError("endless", "diplomatic_wars.risk:1023", "This goes on and on: it has not ended after far more steps than any round should take")
                if s.owner[source] != NO_PLAYER:
                    value = s.owner[source]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds: Bool = s.capitals[value] >> source & 1
                else:
                    holds = False
                value = s.armies[source] + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if max(0, value - 1) > 0:
                    if s.owner[source] != NO_PLAYER:
                        value = s.owner[source]
                        if value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                        holds = s.capitals[value] >> source & 1
                    else:
                        holds = False
                    value = s.armies[source] + (1 if holds else 0)
                    if value > LARGEST:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                    if amount <= max(0, value - 1):
                        other_found = True
                        break
            if other_found:
                the_found = True
                break
    if the_found:
        yield 0
    yield 1


def manoeuvring_move_source_options(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:1023
    for source in members_of(s.owner_index[p]):
        result = quick_destinations(s, p, source)
        if result != 0:
            the_found: Bool = False
            for amount in range(1, min(s.armies[source], s.armies[source] - s.moved_in[source]) + 1):
                s.work += 1
                if s.work > 4900000:
                    raise RuleError("endless", "diplomatic_wars.risk:1023", "This goes on and on: it has not ended after far more steps than any round should take")
                if s.owner[source] != NO_PLAYER:
                    value = s.owner[source]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds: Bool = s.capitals[value] >> source & 1
                else:
                    holds = False
                value = s.armies[source] + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if max(0, value - 1) > 0:
                    if s.owner[source] != NO_PLAYER:
                        value = s.owner[source]
                        if value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                        holds = s.capitals[value] >> source & 1
                    else:
                        holds = False
                    value = s.armies[source] + (1 if holds else 0)
                    if value > LARGEST:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                    if amount <= max(0, value - 1):
                        the_found = True
                        break
            if the_found:
                yield source


def manoeuvring_move_source_domain(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:1023
    yield from members_of(s.owner_index[p])


def manoeuvring_move_source_why_not(s: State, p: Player, source: Territory) -> str:  # diplomatic_wars.risk:1023
    if p == p:
        return f"{TERRITORY.show(source)} is not yours"
    return f"{TERRITORY.show(source)} is not one of the territories that {PLAYER.show(p)} holds"


def manoeuvring_move_source_why_none(s: State, p: Player) -> str:  # diplomatic_wars.risk:1023
    return f"There are no territories that {PLAYER.show(p)} holds"


def manoeuvring_move_target_options(s: State, p: Player, source: Territory) -> Iterator[int]:  # diplomatic_wars.risk:1023
    result = quick_destinations(s, p, source)
    armies = s.armies[source]
    moved_in = s.moved_in[source]
    owner = s.owner[source]
    for target in members_of(result):
        the_found: Bool = False
        for amount in range(1, min(armies, armies - moved_in) + 1):
            s.work += 1
            if s.work > 4900000:
                raise RuleError("endless", "diplomatic_wars.risk:1023", "This goes on and on: it has not ended after far more steps than any round should take")
            if owner != NO_PLAYER:
                value = owner
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                holds: Bool = s.capitals[value] >> source & 1
            else:
                holds = False
            value = armies + (1 if holds else 0)
            if value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
            if max(0, value - 1) > 0:
                if owner != NO_PLAYER:
                    value = owner
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds = s.capitals[value] >> source & 1
                else:
                    holds = False
                value = armies + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if amount <= max(0, value - 1):
                    the_found = True
                    break
        if the_found:
            yield target


def manoeuvring_move_target_domain(s: State, p: Player, source: Territory) -> Iterator[int]:  # diplomatic_wars.risk:1023
    result = quick_destinations(s, p, source)
    yield from members_of(result)


def manoeuvring_move_target_why_not(s: State, p: Player, source: Territory, target: Territory) -> str:  # diplomatic_wars.risk:1023
    members = 0
    result = quick_open_to(s, p)
    for t in members_of(reachable_from(source, result, NEIGHBOURS_TABLE)):
        members |= NEIGHBOURS_TABLE[t]
    if (members & ~s.owner_index[NO_PLAYER]) >> target & 1:
        return f"You have chosen {TERRITORY.show(target)} already"
    members = 0
    result = quick_open_to(s, p)
    for t in members_of(reachable_from(source, result, NEIGHBOURS_TABLE)):
        members |= NEIGHBOURS_TABLE[t]
    if members >> target & 1:
        return f"{TERRITORY.show(target)} is one of the territories that are still to be claimed"
    return f"{TERRITORY.show(target)} is not one of the territories to which {PLAYER.show(p)} may manoeuvre from {TERRITORY.show(source)}"


def manoeuvring_move_target_why_none(s: State, p: Player, source: Territory) -> str:  # diplomatic_wars.risk:1023
    return f"There are no territories to which {PLAYER.show(p)} may manoeuvre from {TERRITORY.show(source)}"


def manoeuvring_move_amount_options(s: State, p: Player, source: Territory, target: Territory) -> Iterator[int]:  # diplomatic_wars.risk:1023
    owner = s.owner[source]
    armies = s.armies[source]
    for amount in range(1, min(s.armies[source], s.armies[source] - s.moved_in[source]) + 1):
        s.work += 1
        if s.work > 4900000:
            raise RuleError("endless", "diplomatic_wars.risk:1023", "This goes on and on: it has not ended after far more steps than any round should take")
        if owner != NO_PLAYER:
            value = owner
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
            holds: Bool = s.capitals[value] >> source & 1
        else:
            holds = False
        value = armies + (1 if holds else 0)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
        if max(0, value - 1) > 0:
            if owner != NO_PLAYER:
                value = owner
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                holds = s.capitals[value] >> source & 1
            else:
                holds = False
            value = armies + (1 if holds else 0)
            if value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
            if amount <= max(0, value - 1):
                yield amount


def manoeuvring_move_amount_domain(s: State, p: Player, source: Territory, target: Territory) -> Iterator[int]:  # diplomatic_wars.risk:1023
    high = s.armies[source]
    if high > 1 and high - 1 >= 1000000:
        raise RuleError("out-of-range", "diplomatic_wars.risk:1023", f"From {1} to {high} is more than the 1,000,000 options that a choice can have")
    yield from range(1, high + 1)


def manoeuvring_move_amount_why_not(s: State, p: Player, source: Territory, target: Territory, amount: int) -> str:  # diplomatic_wars.risk:1023
    if amount > s.armies[source]:
        return f"the number of armies in {TERRITORY.show(source)} is {s.armies[source]}"
    return ""


def manoeuvring_move_amount_why_none(s: State, p: Player, source: Territory, target: Territory) -> str:  # diplomatic_wars.risk:1023
    return f"There is not enough for that: the number of armies in {TERRITORY.show(source)} is {s.armies[source]}"


def manoeuvring_move_garrison_refusal(s: State, p: Player, source: Territory, target: Territory, amount: int) -> str | None:  # diplomatic_wars.risk:1024
    if s.owner[source] != NO_PLAYER:
        value = s.owner[source]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> source & 1
    else:
        holds = False
    value = s.armies[source] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    if max(0, value - 1) <= 0:
        holds = True
    else:
        if s.owner[source] != NO_PLAYER:
            value = s.owner[source]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
            the_holds: Bool = s.capitals[value] >> source & 1
        else:
            the_holds = False
        value = s.armies[source] + (1 if the_holds else 0)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
        holds = amount > max(0, value - 1)
    if holds:
        return "One unit always stays behind"
    return None


def manoeuvring_move_fresh_refusal(s: State, p: Player, source: Territory, target: Territory, amount: int) -> str | None:  # diplomatic_wars.risk:1025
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


def share_out_claimed_by_random(s: State, me: Player) -> Territory:  # setting_up.risk:34
    if s.owner_index[NO_PLAYER] == 0:
        raise RuleError("stuck", "setting_up.risk:34", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.owner_index[NO_PLAYER]
    drawn = s.bot_pick(legal)
    return drawn


def share_out_claimed_by_baseline(s: State, me: Player) -> Territory:  # setting_up.risk:34
    if s.owner_index[NO_PLAYER] == 0:
        raise RuleError("stuck", "setting_up.risk:34", f"{PLAYER.show(me)} must choose, but has no legal choice")
    chosen = 0
    best = -9223372036854775807
    ties = 0
    owner_index = s.owner_index[me]
    for claimed in members_of(s.owner_index[NO_PLAYER]):
        score = 3 * min(3, (NEIGHBOURS_TABLE[claimed] & owner_index).bit_count()) + quick_foothold(s, me, claimed)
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
    chosen = 0
    best = -9223372036854775807
    ties = 0
    owner_index = s.owner_index[me]
    for garrisoned in members_of(s.owner_index[p]):
        value = 20 * s.armies[garrisoned]
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_bot.risk:23", "`20 * armies[t]` is too large: numbers go no further from 0 than 9223372036854775807")
        the_value = 4 * (NEIGHBOURS_TABLE[garrisoned] & owner_index).bit_count() + NEIGHBOURS_TABLE[garrisoned].bit_count() + value
        if the_value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_bot.risk:23", "`4 * own_neighbours(p, t) + count(adjoining(t)) + 20 * arm...` is too large: numbers go no further from 0 than 9223372036854775807")
        result = quick_menace(s, me, garrisoned)
        value = 10 * result
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_bot.risk:23", "`10 * menace(p, t)` is too large: numbers go no further from 0 than 9223372036854775807")
        score = the_value - value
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


def choose_capital_site_by_random(s: State, me: Player, sites: TerritorySet) -> Territory:  # capital_cities.risk:14
    if sites == 0:
        raise RuleError("stuck", "capital_cities.risk:14", f"{PLAYER.show(me)} must choose, but has no legal choice")
    drawn = s.bot_pick(sites)
    return drawn


def choose_capital_site_by_baseline(s: State, me: Player, sites: TerritorySet) -> Territory:  # capital_cities.risk:14
    if sites == 0:
        raise RuleError("stuck", "capital_cities.risk:14", f"{PLAYER.show(me)} must choose, but has no legal choice")
    chosen = 0
    best = -9223372036854775807
    ties = 0
    owner_index = s.owner_index[me]
    for site in members_of(sites):
        value = 20 * s.armies[site]
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_bot.risk:23", "`20 * armies[t]` is too large: numbers go no further from 0 than 9223372036854775807")
        the_value = 4 * (NEIGHBOURS_TABLE[site] & owner_index).bit_count() + NEIGHBOURS_TABLE[site].bit_count() + value
        if the_value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_bot.risk:23", "`4 * own_neighbours(p, t) + count(adjoining(t)) + 20 * arm...` is too large: numbers go no further from 0 than 9223372036854775807")
        result = quick_menace(s, me, site)
        value = 10 * result
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_bot.risk:23", "`10 * menace(p, t)` is too large: numbers go no further from 0 than 9223372036854775807")
        other_value = the_value - value + (1000 if NEIGHBOURS_TABLE[site] & owner_index != 0 else 0)
        if other_value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_bot.risk:172", "`shelter(me, site) + (1000 if own_neighbours(me, site) > 0...` is too large: numbers go no further from 0 than 9223372036854775807")
        if other_value >= best:
            if other_value > best:
                best = other_value
                ties = 1
                chosen = site
            else:
                ties += 1
                drawn = s.toss(ties)
                if drawn == 0:
                    chosen = site
    return chosen


def offer_card_named_card_receiver_by_random(s: State, me: Player, giver: Player) -> Player:  # diplomatic_deals.risk:405
    if s.parties & ~(1 << giver) == 0:
        raise RuleError("stuck", "diplomatic_deals.risk:405", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.parties & ~(1 << giver)
    drawn = s.bot_pick(legal)
    return drawn


def put_offer_offer_reply_by_random(s: State, me: Player, p: Player, q: Player) -> DealReply:  # diplomatic_deals.risk:443
    the_found: Bool = False
    offered_cards = s.offered_cards[q]
    hand = s.hand[q]
    for offer_reply in range(3):
        if offer_reply != ACCEPT_OFFER:
            holds: Bool = True
        else:
            if offered_cards & ~hand == 0:
                result = quick_cards_promised(s, q)
                the_holds: Bool = result <= hand.bit_count()
            else:
                the_holds = False
            holds = the_holds
        if holds:
            the_found = True
            break
    if not the_found:
        raise RuleError("stuck", "diplomatic_deals.risk:443", f"{PLAYER.show(me)} must choose, but has no legal choice")
    members = 0
    offered_cards = s.offered_cards[q]
    hand = s.hand[q]
    for offer_reply in range(3):
        if offer_reply != ACCEPT_OFFER:
            holds = True
        else:
            if offered_cards & ~hand == 0:
                result = quick_cards_promised(s, q)
                the_holds = result <= hand.bit_count()
            else:
                the_holds = False
            holds = the_holds
        if holds:
            members |= 1 << offer_reply
    drawn = s.bot_pick(members)
    return drawn


def put_offer_offer_reply_by_baseline(s: State, me: Player, p: Player, q: Player) -> DealReply:  # diplomatic_deals.risk:443
    the_found: Bool = False
    offered_cards = s.offered_cards[q]
    hand = s.hand[q]
    for offer_reply in range(3):
        if offer_reply != ACCEPT_OFFER:
            holds: Bool = True
        else:
            if offered_cards & ~hand == 0:
                result = quick_cards_promised(s, q)
                the_holds: Bool = result <= hand.bit_count()
            else:
                the_holds = False
            holds = the_holds
        if holds:
            the_found = True
            break
    if not the_found:
        raise RuleError("stuck", "diplomatic_deals.risk:443", f"{PLAYER.show(me)} must choose, but has no legal choice")
    members = 0
    offered_cards = s.offered_cards[q]
    hand = s.hand[q]
    for offer_reply in range(3):
        if offer_reply != ACCEPT_OFFER:
            holds = True
        else:
            if offered_cards & ~hand == 0:
                result = quick_cards_promised(s, q)
                the_holds = result <= hand.bit_count()
            else:
                the_holds = False
            holds = the_holds
        if holds:
            members |= 1 << offer_reply
    the_members = 0
    offered_cards = s.offered_cards[me]
    hand = s.hand[me]
    for offer_reply in members_of(members):
        s.work += 352
        if s.work > 5000000:
            raise RuleError("endless", "diplomatic_deals.risk:443", "This goes on and on: it has not ended after far more steps than any round should take")
        result = quick_deal_worth(s, me)
        if result > 0:
            if offered_cards & ~hand == 0:
                result = quick_cards_promised(s, me)
                holds = result <= hand.bit_count()
            else:
                holds = False
            the_holds = holds
        else:
            the_holds = False
        if the_holds:
            value = ACCEPT_OFFER
        else:
            result = quick_would_haggle(s, me)
            value = COUNTER_OFFER if result else REFUSE_OFFER
        if offer_reply == value:
            the_members |= 1 << offer_reply
    drawn = s.bot_pick(the_members if the_members != 0 else members)
    return drawn


def put_offer_accepted_by_random(s: State, me: Player, p: Player, q: Player) -> Bool:  # diplomatic_deals.risk:451
    the_found: Bool = False
    offered_cards = s.offered_cards[q]
    hand = s.hand[q]
    for accepted in range(2):
        if not accepted or offered_cards == 0:
            holds: Bool = True
        else:
            if offered_cards & ~hand == 0:
                result = quick_cards_promised(s, q)
                the_holds: Bool = result <= hand.bit_count()
            else:
                the_holds = False
            holds = the_holds
        if holds:
            the_found = True
            break
    if not the_found:
        raise RuleError("stuck", "diplomatic_deals.risk:451", f"{PLAYER.show(me)} must choose, but has no legal choice")
    members = 0
    offered_cards = s.offered_cards[q]
    hand = s.hand[q]
    for accepted in range(2):
        if not accepted or offered_cards == 0:
            holds = True
        else:
            if offered_cards & ~hand == 0:
                result = quick_cards_promised(s, q)
                the_holds = result <= hand.bit_count()
            else:
                the_holds = False
            holds = the_holds
        if holds:
            members |= 1 << accepted
    drawn: Bool = s.bot_pick(members)
    return drawn


def put_offer_accepted_by_baseline(s: State, me: Player, p: Player, q: Player) -> Bool:  # diplomatic_deals.risk:451
    the_found: Bool = False
    offered_cards = s.offered_cards[q]
    hand = s.hand[q]
    for accepted in range(2):
        if not accepted or offered_cards == 0:
            holds: Bool = True
        else:
            if offered_cards & ~hand == 0:
                result = quick_cards_promised(s, q)
                the_holds: Bool = result <= hand.bit_count()
            else:
                the_holds = False
            holds = the_holds
        if holds:
            the_found = True
            break
    if not the_found:
        raise RuleError("stuck", "diplomatic_deals.risk:451", f"{PLAYER.show(me)} must choose, but has no legal choice")
    members = 0
    offered_cards = s.offered_cards[q]
    hand = s.hand[q]
    for accepted in range(2):
        if not accepted or offered_cards == 0:
            holds = True
        else:
            if offered_cards & ~hand == 0:
                result = quick_cards_promised(s, q)
                the_holds = result <= hand.bit_count()
            else:
                the_holds = False
            holds = the_holds
        if holds:
            members |= 1 << accepted
    the_members = 0
    for accepted in members_of(members):
        s.work += 176
        if s.work > 5000000:
            raise RuleError("endless", "diplomatic_deals.risk:451", "This goes on and on: it has not ended after far more steps than any round should take")
        result = quick_deal_worth(s, me)
        if accepted == (result > 0):
            the_members |= 1 << accepted
    drawn: Bool = s.bot_pick(the_members if the_members != 0 else members)
    return drawn


def seal_given_by_random(s: State, me: Player, giver: Player, taker: Player) -> Card:  # diplomatic_deals.risk:494
    if s.hand[giver] & ~s.offered_cards[giver] == 0:
        raise RuleError("stuck", "diplomatic_deals.risk:494", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.hand[giver] & ~s.offered_cards[giver]
    drawn = s.bot_pick(legal)
    return drawn


def seal_given_by_baseline(s: State, me: Player, giver: Player, taker: Player) -> Card:  # diplomatic_deals.risk:494
    if s.hand[giver] & ~s.offered_cards[giver] == 0:
        raise RuleError("stuck", "diplomatic_deals.risk:494", f"{PLAYER.show(me)} must choose, but has no legal choice")
    chosen = 0
    best = -9223372036854775807
    ties = 0
    owner_index = s.owner_index[me]
    capitals = s.capitals[me]
    if candidates := s.hand[giver] & ~s.offered_cards[giver]:
        for given in members_of(candidates):
            value = s.sets_traded + 1
            if value > LARGEST:
                raise RuleError("out-of-range", "cards.risk:92", "`sets_traded + 1` is too large: numbers go no further from 0 than 9223372036854775807")
            result = quick_set_value(s, value)
            value = TERRITORY_OF_CARD_TABLE[given]
            the_value = TERRITORY_OF_CARD_TABLE[given]
            score = -(result // 3 + 1 + (2 if (0 if value == NO_TERRITORY else 1 << value) & owner_index != 0 else 0) + (3 if (0 if the_value == NO_TERRITORY else 1 << the_value) & capitals != 0 else 0))
            if score >= best:
                if score > best:
                    best = score
                    ties = 1
                    chosen = given
                else:
                    ties += 1
                    drawn = s.toss(ties)
                    if drawn == 0:
                        chosen = given
    return chosen


def resolve_attacks_battlefield_by_random(s: State, me: Player) -> Territory:  # diplomatic_wars.risk:374
    if s.contested == 0:
        raise RuleError("stuck", "diplomatic_wars.risk:374", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.contested
    drawn = s.bot_pick(legal)
    return drawn


def resolve_attacks_battlefield_by_baseline(s: State, me: Player) -> Territory:  # diplomatic_wars.risk:374
    if s.contested == 0:
        raise RuleError("stuck", "diplomatic_wars.risk:374", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.contested
    members = 0
    for battlefield in members_of(legal):
        if s.owner[battlefield] == NO_PLAYER:
            holds: Bool = True
        else:
            value = s.owner[battlefield]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
            holds = not s.capitals[value] >> battlefield & 1
        if holds:
            members |= 1 << battlefield
    drawn = s.bot_pick(members if members != 0 else legal)
    return drawn


def offer_fortification_fortifies_by_random(s: State, me: Player, attacker: Player, t: Territory, q: Player) -> Bool:  # diplomatic_wars.risk:645
    the_found: Bool = False
    hand = s.hand[q]
    for fortifies in range(2):
        if not fortifies or hand >> CARD_OF_TERRITORY_TABLE[t] & 1:
            the_found = True
            break
    if not the_found:
        raise RuleError("stuck", "diplomatic_wars.risk:645", f"{PLAYER.show(me)} must choose, but has no legal choice")
    members = 0
    hand = s.hand[q]
    for fortifies in range(2):
        if not fortifies or hand >> CARD_OF_TERRITORY_TABLE[t] & 1:
            members |= 1 << fortifies
    drawn: Bool = s.bot_pick(members)
    return drawn


def offer_fortification_fortifies_by_baseline(s: State, me: Player, attacker: Player, t: Territory, q: Player) -> Bool:  # diplomatic_wars.risk:645
    the_found: Bool = False
    hand = s.hand[q]
    for fortifies in range(2):
        if not fortifies or hand >> CARD_OF_TERRITORY_TABLE[t] & 1:
            the_found = True
            break
    if not the_found:
        raise RuleError("stuck", "diplomatic_wars.risk:645", f"{PLAYER.show(me)} must choose, but has no legal choice")
    members = 0
    hand = s.hand[q]
    for fortifies in range(2):
        if not fortifies or hand >> CARD_OF_TERRITORY_TABLE[t] & 1:
            members |= 1 << fortifies
    the_members = 0
    owner = s.owner[t]
    for fortifies in members_of(members):
        if owner == me:
            if owner == NO_PLAYER:
                holds: Bool = True
            else:
                value = owner
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                holds = not s.capitals[value] >> t & 1
            the_holds: Bool = holds
        else:
            the_holds = False
        if fortifies == the_holds:
            the_members |= 1 << fortifies
    drawn: Bool = s.bot_pick(the_members if the_members != 0 else members)
    return drawn


def enter_capital_gate_by_random(s: State, me: Player, p: Player, t: Territory, able: TerritorySet, unpledged: TerritorySet) -> Territory:  # diplomatic_wars.risk:820
    if (unpledged if unpledged != 0 else able if able != 0 else quick_besiegers(s, p, t)) == 0:
        raise RuleError("stuck", "diplomatic_wars.risk:820", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = unpledged if unpledged != 0 else able if able != 0 else quick_besiegers(s, p, t)
    drawn = s.bot_pick(legal)
    return drawn


def enter_capital_entering_by_random(s: State, me: Player, t: Territory, gate: Territory) -> int:  # diplomatic_wars.risk:821
    if s.owner[gate] != NO_PLAYER:
        value = s.owner[gate]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> gate & 1
    else:
        holds = False
    value = s.armies[gate] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    high = max(0, value - 1) - quick_held_back(s, gate, t)
    if high < 1:
        high = 1
    drawn = s.toss(high)
    return 1 + drawn


def enter_capital_entering_by_baseline(s: State, me: Player, t: Territory, gate: Territory) -> int:  # diplomatic_wars.risk:821
    if s.owner[gate] != NO_PLAYER:
        value = s.owner[gate]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> gate & 1
    else:
        holds = False
    value = s.armies[gate] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    high = max(0, value - 1) - quick_held_back(s, gate, t)
    if high < 1:
        high = 1
    if s.owner[gate] != NO_PLAYER:
        value = s.owner[gate]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds = s.capitals[value] >> gate & 1
    else:
        holds = False
    value = s.armies[gate] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    the_value = s.owner[gate]
    if the_value == NO_PLAYER:
        raise RuleError("out-of-range", "diplomatic_bot.risk:31", "`owner[t]`, given to guard, is none, but must have a value here")
    result = quick_guard(s, the_value, gate)
    return max(1, min(high, max(0, value - result)))


def reinforcing_trade_is_possible(s: State, p: Player) -> Bool:  # classic.risk:110
    if not s.placed and s.hand[p].bit_count() >= 3:
        the_found: Bool = False
        hand = s.hand[p]
        for first in members_of(s.hand[p]):
            other_found: Bool = False
            if candidates := hand & ~(1 << first):
                for second in members_of(candidates):
                    next_found: Bool = False
                    if candidates := hand & ~(1 << first | 1 << second):
                        for third in members_of(candidates):
                            s.work += 341
                            if s.work > 5000000:
                                raise RuleError("endless", "classic.risk:119", "This goes on and on: it has not ended after far more steps than any round should take")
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
                                result = quick_war_cards(s, p)
                                if result == 0:
                                    holds = True
                                else:
                                    result = quick_war_cards(s, p)
                                    holds = result & ~(1 << first | 1 << second | 1 << third) != 0
                                if holds:
                                    holds = True
                                else:
                                    the_result: tuple[War, ...] = quick_open_wars(s, p)
                                    holds = len(the_result) > 0
                                if holds:
                                    holds = True
                                else:
                                    if hand.bit_count() >= 5:
                                        result = quick_can_trade_around(s, p)
                                        the_holds: Bool = not result
                                    else:
                                        the_holds = False
                                    holds = the_holds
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


def reinforcing_place_is_possible(s: State, p: Player) -> Bool:  # classic.risk:110
    if s.hand[p].bit_count() < 5:
        the_found: Bool = False
        reserve = s.reserve[p]
        for target in members_of(s.owner_index[p]):
            other_found: Bool = False
            for amount in range(1, reserve + 1):
                s.work += 1
                if s.work > 4900000:
                    raise RuleError("endless", "classic.risk:131", "This goes on and on: it has not ended after far more steps than any round should take")
                value = s.units_wanted[target] + max(0, reserve - s.units_short)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_duties.risk:115", "`units_wanted[target] + max(0, reserve[p] - units_short)` is too large: numbers go no further from 0 than 9223372036854775807")
                if amount <= value:
                    other_found = True
                    break
            if other_found:
                the_found = True
                break
        holds: Bool = the_found
    else:
        holds = False
    return holds


def reinforcing_trade_at_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
    members = 0
    hand = s.hand[p]
    for first in members_of(s.hand[p]):
        the_found: Bool = False
        if candidates := hand & ~(1 << first):
            for second in members_of(candidates):
                other_found: Bool = False
                if candidates := hand & ~(1 << first | 1 << second):
                    for third in members_of(candidates):
                        s.work += 341
                        if s.work > 5000000:
                            raise RuleError("endless", "classic.risk:119", "This goes on and on: it has not ended after far more steps than any round should take")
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
                            result = quick_war_cards(s, p)
                            if result == 0:
                                holds = True
                            else:
                                result = quick_war_cards(s, p)
                                holds = result & ~(1 << first | 1 << second | 1 << third) != 0
                            if holds:
                                holds = True
                            else:
                                the_result: tuple[War, ...] = quick_open_wars(s, p)
                                holds = len(the_result) > 0
                            if holds:
                                holds = True
                            else:
                                if hand.bit_count() >= 5:
                                    result = quick_can_trade_around(s, p)
                                    the_holds: Bool = not result
                                else:
                                    the_holds = False
                                holds = the_holds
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
            the_found = False
            if candidates := hand & ~(1 << drawn | 1 << second):
                for third in members_of(candidates):
                    s.work += 341
                    if s.work > 5000000:
                        raise RuleError("endless", "classic.risk:119", "This goes on and on: it has not ended after far more steps than any round should take")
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
                        result = quick_war_cards(s, p)
                        if result == 0:
                            holds = True
                        else:
                            result = quick_war_cards(s, p)
                            holds = result & ~(1 << drawn | 1 << second | 1 << third) != 0
                        if holds:
                            holds = True
                        else:
                            the_result = quick_open_wars(s, p)
                            holds = len(the_result) > 0
                        if holds:
                            holds = True
                        else:
                            if hand.bit_count() >= 5:
                                result = quick_can_trade_around(s, p)
                                the_holds = not result
                            else:
                                the_holds = False
                            holds = the_holds
                        if holds:
                            the_found = True
                            break
            if the_found:
                members |= 1 << second
    the_drawn = s.bot_pick(members)
    members = 0
    hand = s.hand[p]
    if candidates := s.hand[p] & ~(1 << drawn | 1 << the_drawn):
        for third in members_of(candidates):
            s.work += 341
            if s.work > 5000000:
                raise RuleError("endless", "classic.risk:119", "This goes on and on: it has not ended after far more steps than any round should take")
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
                result = quick_war_cards(s, p)
                if result == 0:
                    holds = True
                else:
                    result = quick_war_cards(s, p)
                    holds = result & ~(1 << drawn | 1 << the_drawn | 1 << third) != 0
                if holds:
                    holds = True
                else:
                    the_result = quick_open_wars(s, p)
                    holds = len(the_result) > 0
                if holds:
                    holds = True
                else:
                    if hand.bit_count() >= 5:
                        result = quick_can_trade_around(s, p)
                        the_holds = not result
                    else:
                        the_holds = False
                    holds = the_holds
                if holds:
                    members |= 1 << third
    other_drawn = s.bot_pick(members)
    return 0, drawn, the_drawn, other_drawn


def reinforcing_place_at_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
    members = 0
    reserve = s.reserve[p]
    for target in members_of(s.owner_index[p]):
        the_found: Bool = False
        for amount in range(1, reserve + 1):
            s.work += 1
            if s.work > 4900000:
                raise RuleError("endless", "classic.risk:131", "This goes on and on: it has not ended after far more steps than any round should take")
            value = s.units_wanted[target] + max(0, reserve - s.units_short)
            if value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_duties.risk:115", "`units_wanted[target] + max(0, reserve[p] - units_short)` is too large: numbers go no further from 0 than 9223372036854775807")
            if amount <= value:
                the_found = True
                break
        if the_found:
            members |= 1 << target
    drawn = s.bot_pick(members)
    chosen = 0
    best = -9223372036854775807
    ties = 0
    reserve = s.reserve[p]
    for amount in range(1, s.reserve[p] + 1):
        s.work += 1
        if s.work > 4900000:
            raise RuleError("endless", "classic.risk:131", "This goes on and on: it has not ended after far more steps than any round should take")
        value = s.units_wanted[drawn] + max(0, reserve - s.units_short)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_duties.risk:115", "`units_wanted[target] + max(0, reserve[p] - units_short)` is too large: numbers go no further from 0 than 9223372036854775807")
        if amount <= value:
            if 1 >= best:
                if 1 > best:
                    best = 1
                    ties = 1
                    chosen = amount
                else:
                    ties += 1
                    the_drawn = s.toss(ties)
                    if the_drawn == 0:
                        chosen = amount
    return 1, drawn, chosen, 0


def reinforcing_by_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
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
    raise RuleError("stuck", "classic.risk:110", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_place_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
    chosen = 0
    best = -9223372036854775807
    ties = 0
    reserve = s.reserve[p]
    for target in members_of(s.owner_index[p]):
        s.work += 52
        if s.work > 5000000:
            raise RuleError("endless", "classic.risk:131", "This goes on and on: it has not ended after far more steps than any round should take")
        the_found: Bool = False
        for amount in range(1, reserve + 1):
            s.work += 1
            if s.work > 4900000:
                raise RuleError("endless", "classic.risk:131", "This goes on and on: it has not ended after far more steps than any round should take")
            value = s.units_wanted[target] + max(0, reserve - s.units_short)
            if value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_duties.risk:115", "`units_wanted[target] + max(0, reserve[p] - units_short)` is too large: numbers go no further from 0 than 9223372036854775807")
            if amount <= value:
                the_found = True
                break
        if the_found:
            result = quick_guard(s, p, target)
            if s.owner[target] != NO_PLAYER:
                value = s.owner[target]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                holds: Bool = s.capitals[value] >> target & 1
            else:
                holds = False
            value = s.armies[target] + (1 if holds else 0)
            if value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
            if max(0, result - value) > 0:
                value = 1000
            else:
                result = quick_opening(s, p, target)
                value = result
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
    the_chosen = 0
    best = -9223372036854775807
    ties = 0
    reserve = s.reserve[p]
    for amount in range(1, s.reserve[p] + 1):
        s.work += 11
        if s.work > 4900000:
            raise RuleError("endless", "classic.risk:131", "This goes on and on: it has not ended after far more steps than any round should take")
        value = s.units_wanted[chosen] + max(0, reserve - s.units_short)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_duties.risk:115", "`units_wanted[target] + max(0, reserve[p] - units_short)` is too large: numbers go no further from 0 than 9223372036854775807")
        if amount <= value:
            result = quick_guard(s, p, chosen)
            if s.owner[chosen] != NO_PLAYER:
                value = s.owner[chosen]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                holds = s.capitals[value] >> chosen & 1
            else:
                holds = False
            value = s.armies[chosen] + (1 if holds else 0)
            if value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
            if max(0, result - value) > 0:
                result = quick_guard(s, p, chosen)
                if s.owner[chosen] != NO_PLAYER:
                    value = s.owner[chosen]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds = s.capitals[value] >> chosen & 1
                else:
                    holds = False
                value = s.armies[chosen] + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                the_value = result - value
                if the_value < 0:
                    the_value = 0
            else:
                the_value = reserve
            score = -abs(amount - the_value)
            if score >= best:
                if score > best:
                    best = score
                    ties = 1
                    the_chosen = amount
                else:
                    ties += 1
                    drawn = s.toss(ties)
                    if drawn == 0:
                        the_chosen = amount
    return 1, chosen, the_chosen, 0


def reinforcing_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
    action = -1
    result: Bool = reinforcing_trade_is_possible(s, p)
    if result:
        action = 0
    if action < 0:
        result = reinforcing_place_is_possible(s, p)
        if result:
            action = 1
    if action < 0 and s.hand[p].bit_count() < 5 and (s.reserve[p] < 1 or s.owner_index[p] == 0):
        action = 2
    if action == 0:
        return reinforcing_trade_at_random(s, p)
    if action == 1:
        return reinforcing_place_by_baseline(s, p)
    if action == 2:
        return 2, 0, 0, 0
    raise RuleError("stuck", "classic.risk:110", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_place_by_cautious(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
    chosen = 0
    best = -9223372036854775807
    ties = 0
    reserve = s.reserve[p]
    others = EVERY_TERRITORY & ~s.owner_index[p]
    for target in members_of(s.owner_index[p]):
        the_found: Bool = False
        for amount in range(1, reserve + 1):
            s.work += 1
            if s.work > 4900000:
                raise RuleError("endless", "classic.risk:131", "This goes on and on: it has not ended after far more steps than any round should take")
            value = s.units_wanted[target] + max(0, reserve - s.units_short)
            if value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_duties.risk:115", "`units_wanted[target] + max(0, reserve[p] - units_short)` is too large: numbers go no further from 0 than 9223372036854775807")
            if amount <= value:
                the_found = True
                break
        if the_found:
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
    the_chosen = 0
    best = -9223372036854775807
    ties = 0
    reserve = s.reserve[p]
    for amount in range(1, s.reserve[p] + 1):
        s.work += 11
        if s.work > 4900000:
            raise RuleError("endless", "classic.risk:131", "This goes on and on: it has not ended after far more steps than any round should take")
        value = s.units_wanted[chosen] + max(0, reserve - s.units_short)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_duties.risk:115", "`units_wanted[target] + max(0, reserve[p] - units_short)` is too large: numbers go no further from 0 than 9223372036854775807")
        if amount <= value:
            result = quick_guard(s, p, chosen)
            if s.owner[chosen] != NO_PLAYER:
                value = s.owner[chosen]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                holds: Bool = s.capitals[value] >> chosen & 1
            else:
                holds = False
            value = s.armies[chosen] + (1 if holds else 0)
            if value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
            if max(0, result - value) > 0:
                result = quick_guard(s, p, chosen)
                if s.owner[chosen] != NO_PLAYER:
                    value = s.owner[chosen]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds = s.capitals[value] >> chosen & 1
                else:
                    holds = False
                value = s.armies[chosen] + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                the_value = result - value
                if the_value < 0:
                    the_value = 0
            else:
                the_value = reserve
            score = -abs(amount - the_value)
            if score >= best:
                if score > best:
                    best = score
                    ties = 1
                    the_chosen = amount
                else:
                    ties += 1
                    drawn = s.toss(ties)
                    if drawn == 0:
                        the_chosen = amount
    return 1, chosen, the_chosen, 0


def reinforcing_by_cautious(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
    action = -1
    result: Bool = reinforcing_trade_is_possible(s, p)
    if result:
        action = 0
    if action < 0:
        result = reinforcing_place_is_possible(s, p)
        if result:
            action = 1
    if action < 0 and s.hand[p].bit_count() < 5 and (s.reserve[p] < 1 or s.owner_index[p] == 0):
        action = 2
    if action == 0:
        return reinforcing_trade_at_random(s, p)
    if action == 1:
        return reinforcing_place_by_cautious(s, p)
    if action == 2:
        return 2, 0, 0, 0
    raise RuleError("stuck", "classic.risk:110", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_place_by_continental(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
    chosen = 0
    best = -9223372036854775807
    ties = 0
    reserve = s.reserve[p]
    for target in members_of(s.owner_index[p]):
        the_found: Bool = False
        for amount in range(1, reserve + 1):
            s.work += 1
            if s.work > 4900000:
                raise RuleError("endless", "classic.risk:131", "This goes on and on: it has not ended after far more steps than any round should take")
            value = s.units_wanted[target] + max(0, reserve - s.units_short)
            if value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_duties.risk:115", "`units_wanted[target] + max(0, reserve[p] - units_short)` is too large: numbers go no further from 0 than 9223372036854775807")
            if amount <= value:
                the_found = True
                break
        if the_found:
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
    the_chosen = 0
    best = -9223372036854775807
    ties = 0
    reserve = s.reserve[p]
    for amount in range(1, s.reserve[p] + 1):
        s.work += 11
        if s.work > 4900000:
            raise RuleError("endless", "classic.risk:131", "This goes on and on: it has not ended after far more steps than any round should take")
        value = s.units_wanted[chosen] + max(0, reserve - s.units_short)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_duties.risk:115", "`units_wanted[target] + max(0, reserve[p] - units_short)` is too large: numbers go no further from 0 than 9223372036854775807")
        if amount <= value:
            result = quick_guard(s, p, chosen)
            if s.owner[chosen] != NO_PLAYER:
                value = s.owner[chosen]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                holds: Bool = s.capitals[value] >> chosen & 1
            else:
                holds = False
            value = s.armies[chosen] + (1 if holds else 0)
            if value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
            if max(0, result - value) > 0:
                result = quick_guard(s, p, chosen)
                if s.owner[chosen] != NO_PLAYER:
                    value = s.owner[chosen]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds = s.capitals[value] >> chosen & 1
                else:
                    holds = False
                value = s.armies[chosen] + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                the_value = result - value
                if the_value < 0:
                    the_value = 0
            else:
                the_value = reserve
            score = -abs(amount - the_value)
            if score >= best:
                if score > best:
                    best = score
                    ties = 1
                    the_chosen = amount
                else:
                    ties += 1
                    drawn = s.toss(ties)
                    if drawn == 0:
                        the_chosen = amount
    return 1, chosen, the_chosen, 0


def reinforcing_by_continental(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
    action = -1
    result: Bool = reinforcing_trade_is_possible(s, p)
    if result:
        action = 0
    if action < 0:
        result = reinforcing_place_is_possible(s, p)
        if result:
            action = 1
    if action < 0 and s.hand[p].bit_count() < 5 and (s.reserve[p] < 1 or s.owner_index[p] == 0):
        action = 2
    if action == 0:
        return reinforcing_trade_at_random(s, p)
    if action == 1:
        return reinforcing_place_by_continental(s, p)
    if action == 2:
        return 2, 0, 0, 0
    raise RuleError("stuck", "classic.risk:110", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_by_collector(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
    action = -1
    result: Bool = reinforcing_place_is_possible(s, p)
    if result:
        action = 1
    if action < 0 and s.hand[p].bit_count() < 5 and (s.reserve[p] < 1 or s.owner_index[p] == 0):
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
    raise RuleError("stuck", "classic.risk:110", f"{PLAYER.show(p)} must choose, but has no legal choice")


def negotiating_declare_war_on_land_war_aim_by_random(s: State, me: Player, p: Player) -> Territory:  # diplomatic_deals.risk:180
    result = quick_open_targets(s, p)
    if result == 0:
        raise RuleError("stuck", "diplomatic_deals.risk:180", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = quick_open_targets(s, p)
    drawn = s.bot_pick(legal)
    return drawn


def negotiating_declare_war_is_possible(s: State, p: Player) -> Bool:  # diplomatic_deals.risk:134
    if s.leader[p] == NO_PLAYER:
        the_found: Bool = False
        if candidates := quick_survivors(s) & ~(1 << p) & ~s.war_on_players[p]:
            for foe in members_of(candidates):
                result: Bool = quick_has_pact(s, CEASE_FIRE, p, foe)
                if not result:
                    the_found = True
                    break
        holds: Bool = the_found
    else:
        holds = False
    return holds


def negotiating_offer_at_random(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:134
    legal = quick_survivors(s) & ~(1 << p) & s.leader_index[NO_PLAYER]
    drawn = s.bot_pick(legal)
    return 0, drawn


def negotiating_declare_war_at_random(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:134
    members = 0
    if candidates := quick_survivors(s) & ~(1 << p) & ~s.war_on_players[p]:
        for foe in members_of(candidates):
            result: Bool = quick_has_pact(s, CEASE_FIRE, p, foe)
            if not result:
                members |= 1 << foe
    drawn = s.bot_pick(members)
    return 1, drawn


def negotiating_command_at_random(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:134
    legal = s.seats & s.leader_index[p] & quick_survivors(s) & ~s.obeyed
    drawn = s.bot_pick(legal)
    return 3, drawn


def negotiating_by_random(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:134
    action = -1
    best = -9223372036854775807
    ties = 0
    if s.leader[p] == NO_PLAYER and s.offers_made < 20 and quick_survivors(s) & ~(1 << p) & s.leader_index[NO_PLAYER] != 0:
        best = 0
        ties = 1
        action = 0
    if 0 >= best:
        result: Bool = negotiating_declare_war_is_possible(s, p)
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
    if 0 >= best and s.leader[p] == NO_PLAYER:
        result = quick_open_targets(s, p)
        if result != 0:
            if 0 > best:
                best = 0
                ties = 1
                action = 2
            else:
                ties += 1
                drawn = s.toss(ties)
                if drawn == 0:
                    action = 2
    if 0 >= best and s.seats & s.leader_index[p] & quick_survivors(s) & ~s.obeyed != 0:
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
        if 0 > best:
            best = 0
            ties = 1
            action = 4
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 4
    if action == 0:
        return negotiating_offer_at_random(s, p)
    if action == 1:
        return negotiating_declare_war_at_random(s, p)
    if action == 2:
        return 2, 0
    if action == 3:
        return negotiating_command_at_random(s, p)
    if action == 4:
        return 4, 0
    raise RuleError("stuck", "diplomatic_deals.risk:134", f"{PLAYER.show(p)} must choose, but has no legal choice")


def negotiating_offer_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:134
    legal = quick_survivors(s) & ~(1 << p) & s.leader_index[NO_PLAYER]
    members = 0
    has_withdrawn: Bool = s.has_withdrawn[p]
    for partner in members_of(legal):
        if has_withdrawn or s.offers_made >= 2:
            holds: Bool = True
        else:
            result: tuple[Player, ...] = quick_rivals_in_order(s, p)
            holds = s.offers_made >= len(result)
        if holds:
            value = NO_PLAYER
        else:
            items: tuple[Player, ...] = quick_rivals_in_order(s, p)
            the_value = s.offers_made + 1
            if the_value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_bot.risk:156", "`offers_made + 1` is too large: numbers go no further from 0 than 9223372036854775807")
            if the_value > len(items):
                raise RuleError("out-of-range", "diplomatic_bot.risk:156", f"`rivals_in_order(p)[offers_made + 1]` wants item {the_value} of {len(items)}. Positions count from 1")
            value = items[the_value - 1]
        if partner == value:
            members |= 1 << partner
    drawn = s.bot_pick(members if members != 0 else legal)
    return 0, drawn


def negotiating_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:134
    action = -1
    best = -9223372036854775807
    ties = 0
    best = 0
    ties = 1
    action = 4
    if action < 0:
        result: Bool = negotiating_declare_war_is_possible(s, p)
        if result:
            best = -1
            ties = 1
            action = 1
    if -1 >= best and s.leader[p] == NO_PLAYER:
        result = quick_open_targets(s, p)
        if result != 0:
            if -1 > best:
                best = -1
                ties = 1
                action = 2
            else:
                ties += 1
                drawn = s.toss(ties)
                if drawn == 0:
                    action = 2
    top = best
    the_ties = 0
    if s.leader[p] == NO_PLAYER and s.offers_made < 20:
        if quick_survivors(s) & ~(1 << p) & s.leader_index[NO_PLAYER] != 0:
            if s.has_withdrawn[p] or s.offers_made >= 2:
                holds: Bool = True
            else:
                the_result: tuple[Player, ...] = quick_rivals_in_order(s, p)
                holds = s.offers_made >= len(the_result)
            if holds:
                value = NO_PLAYER
            else:
                items: tuple[Player, ...] = quick_rivals_in_order(s, p)
                the_value = s.offers_made + 1
                if the_value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_bot.risk:156", "`offers_made + 1` is too large: numbers go no further from 0 than 9223372036854775807")
                if the_value > len(items):
                    raise RuleError("out-of-range", "diplomatic_bot.risk:156", f"`rivals_in_order(p)[offers_made + 1]` wants item {the_value} of {len(items)}. Positions count from 1")
                value = items[the_value - 1]
            score = 2 if value != NO_PLAYER else -1
            if score >= top:
                if score > top:
                    top = score
                    the_ties = 1
                else:
                    the_ties += 1
                    drawn = s.toss(the_ties)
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
    best_vassal = 0
    top = best
    the_ties = 0
    if candidates := s.seats & s.leader_index[p] & quick_survivors(s) & ~s.obeyed:
        for vassal in members_of(candidates):
            score = 3 if s.hand[vassal] != 0 else -1
            if score >= top:
                if score > top:
                    top = score
                    the_ties = 1
                    best_vassal = vassal
                else:
                    the_ties += 1
                    drawn = s.toss(the_ties)
                    if drawn == 0:
                        best_vassal = vassal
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
        return negotiating_offer_by_baseline(s, p)
    if action == 1:
        return negotiating_declare_war_at_random(s, p)
    if action == 2:
        return 2, 0
    if action == 3:
        return 3, best_vassal
    if action == 4:
        return 4, 0
    raise RuleError("stuck", "diplomatic_deals.risk:134", f"{PLAYER.show(p)} must choose, but has no legal choice")


def drafting_cede_land_receiver_by_random(s: State, me: Player, giver: Player, land: Territory) -> Player:  # diplomatic_deals.risk:278
    if s.parties & ~(1 << giver) == 0:
        raise RuleError("stuck", "diplomatic_deals.risk:278", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.parties & ~(1 << giver)
    drawn = s.bot_pick(legal)
    return drawn


def drafting_ask_for_card_card_giver_by_random(s: State, me: Player, p: Player) -> Player:  # diplomatic_deals.risk:303
    the_found: Bool = False
    if candidates := s.parties & ~(1 << p):
        for card_giver in members_of(candidates):
            result = quick_cards_promised(s, card_giver)
            if result < s.hand[card_giver].bit_count():
                the_found = True
                break
    if not the_found:
        raise RuleError("stuck", "diplomatic_deals.risk:303", f"{PLAYER.show(me)} must choose, but has no legal choice")
    members = 0
    if candidates := s.parties & ~(1 << p):
        for card_giver in members_of(candidates):
            result = quick_cards_promised(s, card_giver)
            if result < s.hand[card_giver].bit_count():
                members |= 1 << card_giver
    drawn = s.bot_pick(members)
    return drawn


def drafting_ask_for_card_card_receiver_by_random(s: State, me: Player, card_giver: Player) -> Player:  # diplomatic_deals.risk:304
    if s.parties & ~(1 << card_giver) == 0:
        raise RuleError("stuck", "diplomatic_deals.risk:304", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.parties & ~(1 << card_giver)
    drawn = s.bot_pick(legal)
    return drawn


def drafting_become_vassal_new_leader_by_random(s: State, me: Player, giver: Player) -> Player:  # diplomatic_deals.risk:349
    if s.parties & ~(1 << giver) == 0:
        raise RuleError("stuck", "diplomatic_deals.risk:349", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.parties & ~(1 << giver)
    drawn = s.bot_pick(legal)
    return drawn


def drafting_cede_is_possible(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:267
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
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds = not s.capitals[value] >> land & 1
                if holds:
                    other_found = True
                    break
        if other_found:
            the_found = True
            break
    return the_found


def drafting_ask_for_named_card_is_possible(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:267
    if EVERY_CARD & ~s.discards & ~s.hand[p] & ~quick_cards_named(s) != 0:
        the_found: Bool = False
        if candidates := s.parties & ~(1 << p):
            for giver in members_of(candidates):
                result = quick_cards_promised(s, giver)
                if result < s.hand[giver].bit_count():
                    the_found = True
                    break
        holds: Bool = the_found
    else:
        holds = False
    return holds


def drafting_ask_for_card_is_possible(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:267
    the_found: Bool = False
    if candidates := s.parties & ~(1 << p):
        for q in members_of(candidates):
            result = quick_cards_promised(s, q)
            if result < s.hand[q].bit_count():
                the_found = True
                break
    return the_found


def drafting_add_pact_between_is_possible(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:267
    if s.parties.bit_count() > 2:
        the_found: Bool = False
        for pact in range(3):
            other_found: Bool = False
            for one in members_of(s.parties):
                if s.parties & ~(1 << one) & ~(s.parties & ~(1 << one) if s.parties >> one & 1 and s.offered_pacts >> pact & 1 else s.paired_pacts[pact][one]) != 0:
                    other_found = True
                    break
            if other_found:
                the_found = True
                break
        holds: Bool = the_found
    else:
        holds = False
    return holds


def drafting_war_on_player_is_possible(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:267
    the_found: Bool = False
    the_survivors = quick_survivors(s)
    for giver in members_of(s.parties):
        if the_survivors & ~(1 << giver) & ~s.offered_foes[giver] != 0:
            the_found = True
            break
    return the_found


def drafting_war_on_land_is_possible(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:267
    the_found: Bool = False
    for giver in members_of(s.parties):
        if EVERY_TERRITORY & ~s.owner_index[giver] & ~s.offered_targets[giver] != 0:
            the_found = True
            break
    return the_found


def drafting_strike_out_is_possible(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:267
    the_found: Bool = False
    for giver in members_of(s.parties):
        other_found: Bool = False
        for terms in range(5):
            result: Bool = quick_undertakes(s, giver, terms)
            if result:
                other_found = True
                break
        if other_found:
            the_found = True
            break
    return the_found


def drafting_cede_at_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:267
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
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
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
                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                holds = not s.capitals[value] >> land & 1
            if holds:
                members |= 1 << land
    the_drawn = s.bot_pick(members)
    return 0, drawn, the_drawn, 0


def drafting_give_card_at_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:267
    legal = s.hand[p] & ~quick_cards_named(s)
    drawn = s.bot_pick(legal)
    return 1, drawn, 0, 0


def drafting_ask_for_named_card_at_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:267
    members = 0
    if candidates := s.parties & ~(1 << p):
        for giver in members_of(candidates):
            result = quick_cards_promised(s, giver)
            if result < s.hand[giver].bit_count():
                members |= 1 << giver
    drawn = s.bot_pick(members)
    legal = EVERY_CARD & ~s.discards & ~s.hand[p] & ~quick_cards_named(s)
    the_drawn = s.bot_pick(legal)
    return 2, drawn, the_drawn, 0


def drafting_add_pact_at_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:267
    legal = EVERY_PACT & ~s.offered_pacts
    drawn = s.bot_pick(legal)
    return 4, drawn, 0, 0


def drafting_add_pact_between_at_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:267
    members = 0
    for pact in range(3):
        the_found: Bool = False
        for one in members_of(s.parties):
            if s.parties & ~(1 << one) & ~(s.parties & ~(1 << one) if s.parties >> one & 1 and s.offered_pacts >> pact & 1 else s.paired_pacts[pact][one]) != 0:
                the_found = True
                break
        if the_found:
            members |= 1 << pact
    drawn = s.bot_pick(members)
    members = 0
    for one in members_of(s.parties):
        if s.parties & ~(1 << one) & ~(s.parties & ~(1 << one) if s.parties >> one & 1 and s.offered_pacts >> drawn & 1 else s.paired_pacts[drawn][one]) != 0:
            members |= 1 << one
    the_drawn = s.bot_pick(members)
    legal = s.parties & ~(1 << the_drawn) & ~(s.parties & ~(1 << the_drawn) if s.parties >> the_drawn & 1 and s.offered_pacts >> drawn & 1 else s.paired_pacts[drawn][the_drawn])
    other_drawn = s.bot_pick(legal)
    return 5, drawn, the_drawn, other_drawn


def drafting_war_on_player_at_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:267
    members = 0
    the_survivors = quick_survivors(s)
    for giver in members_of(s.parties):
        if the_survivors & ~(1 << giver) & ~s.offered_foes[giver] != 0:
            members |= 1 << giver
    drawn = s.bot_pick(members)
    legal = quick_survivors(s) & ~(1 << drawn) & ~s.offered_foes[drawn]
    the_drawn = s.bot_pick(legal)
    return 6, drawn, the_drawn, 0


def drafting_war_on_land_at_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:267
    members = 0
    for giver in members_of(s.parties):
        if EVERY_TERRITORY & ~s.owner_index[giver] & ~s.offered_targets[giver] != 0:
            members |= 1 << giver
    drawn = s.bot_pick(members)
    legal = EVERY_TERRITORY & ~s.owner_index[drawn] & ~s.offered_targets[drawn]
    the_drawn = s.bot_pick(legal)
    return 7, drawn, the_drawn, 0


def drafting_become_vassal_at_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:267
    legal = s.parties
    drawn = s.bot_pick(legal)
    return 8, drawn, 0, 0


def drafting_invite_at_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:267
    legal = quick_survivors(s) & s.leader_index[NO_PLAYER] & ~s.parties
    drawn = s.bot_pick(legal)
    return 9, drawn, 0, 0


def drafting_strike_out_at_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:267
    members = 0
    for giver in members_of(s.parties):
        the_found: Bool = False
        for terms in range(5):
            result: Bool = quick_undertakes(s, giver, terms)
            if result:
                the_found = True
                break
        if the_found:
            members |= 1 << giver
    drawn = s.bot_pick(members)
    members = 0
    for terms in range(5):
        result = quick_undertakes(s, drawn, terms)
        if result:
            members |= 1 << terms
    the_drawn = s.bot_pick(members)
    return 10, drawn, the_drawn, 0


def drafting_by_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:267
    action = -1
    best = -9223372036854775807
    ties = 0
    result: Bool = drafting_cede_is_possible(s, p, partner)
    if result:
        best = 0
        ties = 1
        action = 0
    if 0 >= best and s.hand[p] & ~quick_cards_named(s) != 0:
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
        result = drafting_ask_for_named_card_is_possible(s, p, partner)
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
        result = drafting_ask_for_card_is_possible(s, p, partner)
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
    if 0 >= best and EVERY_PACT & ~s.offered_pacts != 0:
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
        result = drafting_add_pact_between_is_possible(s, p, partner)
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
    if 0 >= best:
        result = drafting_war_on_player_is_possible(s, p, partner)
        if result:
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
        result = drafting_war_on_land_is_possible(s, p, partner)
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
    if 0 >= best and s.offered_vassal == NO_PLAYER and s.parties != 0:
        if 0 > best:
            best = 0
            ties = 1
            action = 8
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 8
    if 0 >= best and quick_survivors(s) & s.leader_index[NO_PLAYER] & ~s.parties != 0:
        if 0 > best:
            best = 0
            ties = 1
            action = 9
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 9
    if 0 >= best:
        result = drafting_strike_out_is_possible(s, p, partner)
        if result:
            if 0 > best:
                best = 0
                ties = 1
                action = 10
            else:
                ties += 1
                drawn = s.toss(ties)
                if drawn == 0:
                    action = 10
    if 0 >= best and quick_has_terms(s) and s.offered_cards[p] & ~s.hand[p] == 0:
        result = quick_cards_promised(s, p)
        if result <= s.hand[p].bit_count():
            result = quick_is_coherent(s)
            if result:
                result = quick_keeps_wars(s)
                if result:
                    if 0 > best:
                        best = 0
                        ties = 1
                        action = 11
                    else:
                        ties += 1
                        drawn = s.toss(ties)
                        if drawn == 0:
                            action = 11
    if 0 >= best and quick_has_terms(s) and s.offered_cards[p] & ~s.hand[p] == 0:
        result = quick_cards_promised(s, p)
        if result <= s.hand[p].bit_count():
            result = quick_is_coherent(s)
            if result:
                result = quick_keeps_wars(s)
                if result:
                    if 0 > best:
                        best = 0
                        ties = 1
                        action = 12
                    else:
                        ties += 1
                        drawn = s.toss(ties)
                        if drawn == 0:
                            action = 12
    if 0 >= best:
        if 0 > best:
            best = 0
            ties = 1
            action = 13
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 13
    if action == 0:
        return drafting_cede_at_random(s, p, partner)
    if action == 1:
        return drafting_give_card_at_random(s, p, partner)
    if action == 2:
        return drafting_ask_for_named_card_at_random(s, p, partner)
    if action == 3:
        return 3, 0, 0, 0
    if action == 4:
        return drafting_add_pact_at_random(s, p, partner)
    if action == 5:
        return drafting_add_pact_between_at_random(s, p, partner)
    if action == 6:
        return drafting_war_on_player_at_random(s, p, partner)
    if action == 7:
        return drafting_war_on_land_at_random(s, p, partner)
    if action == 8:
        return drafting_become_vassal_at_random(s, p, partner)
    if action == 9:
        return drafting_invite_at_random(s, p, partner)
    if action == 10:
        return drafting_strike_out_at_random(s, p, partner)
    if action == 11:
        return 11, 0, 0, 0
    if action == 12:
        return 12, 0, 0, 0
    if action == 13:
        return 13, 0, 0, 0
    raise RuleError("stuck", "diplomatic_deals.risk:267", f"{PLAYER.show(p)} must choose, but has no legal choice")


def drafting_cede_by_baseline(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:267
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
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds = not s.capitals[value] >> land & 1
                if holds:
                    the_found = True
                    break
        if the_found:
            members |= 1 << giver
    liked = members & 1 << (partner if s.offered_lands[partner] == 0 else p)
    drawn = s.bot_pick(liked if liked != 0 else members)
    chosen = 0
    best = -9223372036854775807
    ties = 0
    if candidates := s.owner_index[drawn] & ~s.offered_lands[drawn]:
        for land in members_of(candidates):
            s.work += 10
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:274", "This goes on and on: it has not ended after far more steps than any round should take")
            if s.owner[land] == NO_PLAYER:
                holds = True
            else:
                value = s.owner[land]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                holds = not s.capitals[value] >> land & 1
            if holds:
                value = s.parties & ~(1 << drawn)
                if value == 0:
                    raise RuleError("out-of-range", "diplomatic_deals.risk:207", "`first(parties - {p})` has nothing to choose from")
                result: Bool = quick_covets(s, members_of(value)[0], drawn, land)
                if not result:
                    value = -9999
                else:
                    if drawn != p:
                        if s.owner[land] != NO_PLAYER:
                            the_value = s.owner[land]
                            if the_value == NO_PLAYER:
                                raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                            holds = s.capitals[the_value] >> land & 1
                        else:
                            holds = False
                        if holds:
                            the_value = -99
                        else:
                            result = quick_land_worth(s, p, land)
                            the_result = quick_land_worth(s, drawn, land)
                            the_value = result - the_result
                        other_value = the_value
                    else:
                        result = quick_land_worth(s, p, land)
                        other_value = -result
                    value = other_value
                if value >= best:
                    if value > best:
                        best = value
                        ties = 1
                        chosen = land
                    else:
                        ties += 1
                        the_drawn = s.toss(ties)
                        if the_drawn == 0:
                            chosen = land
    return 0, drawn, chosen, 0


def drafting_ask_for_named_card_by_baseline(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:267
    members = 0
    if candidates := s.parties & ~(1 << p):
        for giver in members_of(candidates):
            result = quick_cards_promised(s, giver)
            if result < s.hand[giver].bit_count():
                members |= 1 << giver
    drawn = s.bot_pick(members)
    legal = EVERY_CARD & ~s.discards & ~s.hand[p] & ~quick_cards_named(s)
    liked = legal & quick_wanted_cards(s, p)
    the_drawn = s.bot_pick(liked if liked != 0 else legal)
    return 2, drawn, the_drawn, 0


def drafting_war_on_player_by_baseline(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:267
    members = 0
    the_survivors = quick_survivors(s)
    for giver in members_of(s.parties):
        if the_survivors & ~(1 << giver) & ~s.offered_foes[giver] != 0:
            members |= 1 << giver
    the_members = 0
    for giver in members_of(members):
        if s.offered_foes[giver] == 0:
            the_members |= 1 << giver
    drawn = s.bot_pick(the_members if the_members != 0 else members)
    legal = quick_survivors(s) & ~(1 << drawn) & ~s.offered_foes[drawn]
    members = 0
    for foe in members_of(legal):
        result = quick_strongest(s)
        if foe == result:
            members |= 1 << foe
    the_drawn = s.bot_pick(members if members != 0 else legal)
    return 6, drawn, the_drawn, 0


def drafting_war_on_land_by_baseline(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:267
    members = 0
    for giver in members_of(s.parties):
        if EVERY_TERRITORY & ~s.owner_index[giver] & ~s.offered_targets[giver] != 0:
            members |= 1 << giver
    liked = members & 1 << partner
    drawn = s.bot_pick(liked if liked != 0 else members)
    legal = EVERY_TERRITORY & ~s.owner_index[drawn] & ~s.offered_targets[drawn]
    members = 0
    if candidates := legal & quick_ring_of(s, p):
        for land in members_of(candidates):
            result = quick_thorns(s, p, partner)
            if result >> land & 1:
                members |= 1 << land
    the_drawn = s.bot_pick(members if members != 0 else legal)
    return 7, drawn, the_drawn, 0


def drafting_by_baseline(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:267
    s.work += 2992
    if s.work > 5000000:
        raise RuleError("endless", "diplomatic_deals.risk:267", "This goes on and on: it has not ended after far more steps than any round should take")
    action = -1
    best = -9223372036854775807
    ties = 0
    if quick_has_terms(s) and s.offered_cards[p] & ~s.hand[p] == 0:
        result = quick_cards_promised(s, p)
        if result <= s.hand[p].bit_count():
            result = quick_is_coherent(s)
            if result:
                result = quick_keeps_wars(s)
                if result:
                    best = 1
                    ties = 1
                    action = 12
    if action < 0:
        best = 0
        ties = 1
        action = 13
    if action < 0:
        result = drafting_add_pact_between_is_possible(s, p, partner)
        if result:
            best = -1
            ties = 1
            action = 5
    if -1 >= best:
        result = drafting_strike_out_is_possible(s, p, partner)
        if result:
            if -1 > best:
                best = -1
                ties = 1
                action = 10
            else:
                ties += 1
                drawn = s.toss(ties)
                if drawn == 0:
                    action = 10
    top = best
    the_ties = 0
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
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds = not s.capitals[value] >> land & 1
                if holds:
                    other_found = True
                    break
        if other_found:
            the_found = True
            break
    if the_found:
        if s.parties.bit_count() > 2 or s.offered_lands[p] != 0:
            holds = True
        else:
            if s.counters_made != 0:
                the_holds: Bool = True
            else:
                result = quick_scheme(s, p, partner)
                the_holds = result != SEEK_LAND
            holds = the_holds
        if holds:
            value = -1
        else:
            if s.offered_lands[partner] == 0:
                the_value = 20
            else:
                the_found = False
                the_min = 9223372036854775807
                the_min = the_min if the_min < 9999 else 9999
                the_found = True
                owner_index = s.owner_index[partner]
                if candidates := s.owner_index[p] & ~quick_ring_of(s, p):
                    for t in members_of(candidates):
                        s.work += 7
                        if s.work > 5000000:
                            raise RuleError("endless", "diplomatic_bot.risk:195", "This goes on and on: it has not ended after far more steps than any round should take")
                        if NEIGHBOURS_TABLE[t] & owner_index != 0:
                            if s.owner[t] != NO_PLAYER:
                                other_value = s.owner[t]
                                if other_value == NO_PLAYER:
                                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                                holds = s.capitals[other_value] >> t & 1
                            else:
                                holds = False
                            if holds:
                                other_value = -99
                            else:
                                result = quick_land_worth(s, partner, t)
                                the_result = quick_land_worth(s, p, t)
                                other_value = result - the_result
                            if other_value >= 3:
                                result = quick_land_worth(s, p, t)
                                the_min = the_min if the_min < result else result
                                the_found = True
                if not the_found:
                    raise RuleError("out-of-range", "diplomatic_bot.risk:195", "`min([9999] + [land_worth(me, t) for t in holdings(me) if ...` has nothing to choose from")
                result = quick_would_pay(s, p, partner, the_min)
                the_value = 6 if result else -1
            value = the_value
        if value >= top:
            if value > top:
                top = value
                the_ties = 1
            else:
                the_ties += 1
                drawn = s.toss(the_ties)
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
    best_card = 0
    top = best
    the_ties = 0
    owner_index = s.owner_index[p]
    capitals = s.capitals[p]
    the_owner_index = s.owner_index[partner]
    if candidates := s.hand[p] & ~quick_cards_named(s):
        for card in members_of(candidates):
            s.work += 818
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:284", "This goes on and on: it has not ended after far more steps than any round should take")
            result = quick_cards_promised(s, p)
            if result > 0:
                holds = True
            else:
                value = s.sets_traded + 1
                if value > LARGEST:
                    raise RuleError("out-of-range", "cards.risk:92", "`sets_traded + 1` is too large: numbers go no further from 0 than 9223372036854775807")
                result = quick_set_value(s, value)
                value = TERRITORY_OF_CARD_TABLE[card]
                the_value = TERRITORY_OF_CARD_TABLE[card]
                the_result = quick_would_pay(s, p, partner, result // 3 + 1 + (2 if (0 if value == NO_TERRITORY else 1 << value) & owner_index != 0 else 0) + (3 if (0 if the_value == NO_TERRITORY else 1 << the_value) & capitals != 0 else 0))
                holds = not the_result
            if holds:
                value = -1
            else:
                the_value = TERRITORY_OF_CARD_TABLE[card]
                value = 5 if (0 if the_value == NO_TERRITORY else 1 << the_value) & the_owner_index != 0 else 4
            if value >= top:
                if value > top:
                    top = value
                    the_ties = 1
                    best_card = card
                else:
                    the_ties += 1
                    drawn = s.toss(the_ties)
                    if drawn == 0:
                        best_card = card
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
    top = best
    the_ties = 0
    if EVERY_CARD & ~s.discards & ~s.hand[p] & ~quick_cards_named(s) != 0:
        the_found = False
        if candidates := s.parties & ~(1 << p):
            for giver in members_of(candidates):
                result = quick_cards_promised(s, giver)
                if result < s.hand[giver].bit_count():
                    the_found = True
                    break
        if the_found:
            if not quick_has_terms(s):
                if s.counters_made == 0:
                    result = quick_scheme(s, p, partner)
                    holds = result == SEEK_CARD
                else:
                    holds = False
                the_holds = holds
            else:
                the_holds = False
            score = 8 if the_holds else -1
            if score >= top:
                if score > top:
                    top = score
                    the_ties = 1
                else:
                    the_ties += 1
                    drawn = s.toss(the_ties)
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
    top = best
    the_ties = 0
    the_found = False
    if candidates := s.parties & ~(1 << p):
        for q in members_of(candidates):
            result = quick_cards_promised(s, q)
            if result < s.hand[q].bit_count():
                the_found = True
                break
    if the_found:
        if s.counters_made > 0:
            result = quick_deal_worth(s, p)
            holds = result <= 0
        else:
            holds = False
        score = 5 if holds else -1
        if score >= top:
            if score > top:
                top = score
                the_ties = 1
            else:
                the_ties += 1
                drawn = s.toss(the_ties)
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
    best_pact = 0
    top = best
    the_ties = 0
    if candidates := EVERY_PACT & ~s.offered_pacts:
        for pact in members_of(candidates):
            s.work += 468
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:313", "This goes on and on: it has not ended after far more steps than any round should take")
            if s.counters_made == 0:
                result = quick_scheme(s, p, partner)
                holds = result == (SEEK_TRUCE if pact == CEASE_FIRE else SEEK_LEAGUE)
            else:
                holds = False
            score = 7 if holds else 3 if pact == OPEN_BORDERS and not quick_has_terms(s) else -1
            if score >= top:
                if score > top:
                    top = score
                    the_ties = 1
                    best_pact = pact
                else:
                    the_ties += 1
                    drawn = s.toss(the_ties)
                    if drawn == 0:
                        best_pact = pact
    if the_ties > 0:
        if top > best:
            best = top
            ties = 1
            action = 4
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 4
    top = best
    the_ties = 0
    the_found = False
    the_survivors = quick_survivors(s)
    for giver in members_of(s.parties):
        if the_survivors & ~(1 << giver) & ~s.offered_foes[giver] != 0:
            the_found = True
            break
    if the_found:
        the_found = False
        for q in members_of(s.parties):
            if s.offered_foes[q] == 0:
                the_found = True
                break
        if the_found:
            result = quick_strongest(s)
            holds = not s.parties >> result & 1
        else:
            holds = False
        if holds:
            if s.counters_made == 0:
                result = quick_scheme(s, p, partner)
                holds = result == SEEK_LEAGUE
            else:
                holds = False
            the_holds = holds
        else:
            the_holds = False
        score = 8 if the_holds else -1
        if score >= top:
            if score > top:
                top = score
                the_ties = 1
            else:
                the_ties += 1
                drawn = s.toss(the_ties)
    if the_ties > 0:
        if top > best:
            best = top
            ties = 1
            action = 6
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 6
    top = best
    the_ties = 0
    the_found = False
    for giver in members_of(s.parties):
        if EVERY_TERRITORY & ~s.owner_index[giver] & ~s.offered_targets[giver] != 0:
            the_found = True
            break
    if the_found:
        if not quick_has_terms(s):
            if s.counters_made == 0:
                result = quick_scheme(s, p, partner)
                holds = result == SEEK_SWORD
            else:
                holds = False
            the_holds = holds
        else:
            the_holds = False
        score = 8 if the_holds else -1
        if score >= top:
            if score > top:
                top = score
                the_ties = 1
            else:
                the_ties += 1
                drawn = s.toss(the_ties)
    if the_ties > 0:
        if top > best:
            best = top
            ties = 1
            action = 7
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 7
    best_giver = 0
    top = best
    the_ties = 0
    if s.offered_vassal == NO_PLAYER:
        for giver in members_of(s.parties):
            s.work += 467
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:345", "This goes on and on: it has not ended after far more steps than any round should take")
            if s.counters_made == 0:
                result = quick_scheme(s, p, partner)
                holds = result == (SEEK_SHELTER if giver == p else SEEK_HOMAGE)
            else:
                holds = False
            score = 9 if holds else -1
            if score >= top:
                if score > top:
                    top = score
                    the_ties = 1
                    best_giver = giver
                else:
                    the_ties += 1
                    drawn = s.toss(the_ties)
                    if drawn == 0:
                        best_giver = giver
    if the_ties > 0:
        if top > best:
            best = top
            ties = 1
            action = 8
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 8
    best_guest = 0
    top = best
    the_ties = 0
    if candidates := quick_survivors(s) & s.leader_index[NO_PLAYER] & ~s.parties:
        for guest in members_of(candidates):
            s.work += 476
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:355", "This goes on and on: it has not ended after far more steps than any round should take")
            if s.counters_made == 0:
                result = quick_scheme(s, p, partner)
                holds = result == SEEK_LEAGUE
            else:
                holds = False
            if holds:
                if s.war_on_players[guest] == 0:
                    result = quick_strongest(s)
                    holds = guest != result
                else:
                    holds = False
                if holds:
                    result = quick_strongest(s)
                    the_result = quick_can_strike(s, guest, result)
                    holds = the_result
                else:
                    holds = False
                the_holds = holds
            else:
                the_holds = False
            if the_holds:
                the_found = False
                for q in members_of(s.parties):
                    result = quick_has_pact(s, BATTLE_ASSISTANT, guest, q)
                    if result:
                        the_found = True
                        break
                holds = not the_found
            else:
                holds = False
            score = 9 if holds else -1
            if score >= top:
                if score > top:
                    top = score
                    the_ties = 1
                    best_guest = guest
                else:
                    the_ties += 1
                    drawn = s.toss(the_ties)
                    if drawn == 0:
                        best_guest = guest
    if the_ties > 0:
        if top > best:
            best = top
            ties = 1
            action = 9
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 9
    top = best
    the_ties = 0
    if quick_has_terms(s) and s.offered_cards[p] & ~s.hand[p] == 0:
        result = quick_cards_promised(s, p)
        if result <= s.hand[p].bit_count():
            result = quick_is_coherent(s)
            if result:
                result = quick_keeps_wars(s)
                if result:
                    score = 2 if s.counters_made == 0 else -1
                    if score >= top:
                        if score > top:
                            top = score
                            the_ties = 1
                        else:
                            the_ties += 1
                            drawn = s.toss(the_ties)
    if the_ties > 0:
        if top > best:
            best = top
            ties = 1
            action = 11
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 11
    if action == 0:
        return drafting_cede_by_baseline(s, p, partner)
    if action == 1:
        return 1, best_card, 0, 0
    if action == 2:
        return drafting_ask_for_named_card_by_baseline(s, p, partner)
    if action == 3:
        return 3, 0, 0, 0
    if action == 4:
        return 4, best_pact, 0, 0
    if action == 5:
        return drafting_add_pact_between_at_random(s, p, partner)
    if action == 6:
        return drafting_war_on_player_by_baseline(s, p, partner)
    if action == 7:
        return drafting_war_on_land_by_baseline(s, p, partner)
    if action == 8:
        return 8, best_giver, 0, 0
    if action == 9:
        return 9, best_guest, 0, 0
    if action == 10:
        return drafting_strike_out_at_random(s, p, partner)
    if action == 11:
        return 11, 0, 0, 0
    if action == 12:
        return 12, 0, 0, 0
    if action == 13:
        return 13, 0, 0, 0
    raise RuleError("stuck", "diplomatic_deals.risk:267", f"{PLAYER.show(p)} must choose, but has no legal choice")


def drafting_by_cautious(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:267
    s.work += 2992
    if s.work > 5000000:
        raise RuleError("endless", "diplomatic_deals.risk:267", "This goes on and on: it has not ended after far more steps than any round should take")
    action = -1
    best = -9223372036854775807
    ties = 0
    if quick_has_terms(s) and s.offered_cards[p] & ~s.hand[p] == 0:
        result = quick_cards_promised(s, p)
        if result <= s.hand[p].bit_count():
            result = quick_is_coherent(s)
            if result:
                result = quick_keeps_wars(s)
                if result:
                    best = 1
                    ties = 1
                    action = 12
    if action < 0:
        best = 0
        ties = 1
        action = 13
    if action < 0:
        result = drafting_add_pact_between_is_possible(s, p, partner)
        if result:
            best = -1
            ties = 1
            action = 5
    if -1 >= best:
        result = drafting_strike_out_is_possible(s, p, partner)
        if result:
            if -1 > best:
                best = -1
                ties = 1
                action = 10
            else:
                ties += 1
                drawn = s.toss(ties)
                if drawn == 0:
                    action = 10
    top = best
    the_ties = 0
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
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds = not s.capitals[value] >> land & 1
                if holds:
                    other_found = True
                    break
        if other_found:
            the_found = True
            break
    if the_found:
        if s.parties.bit_count() > 2 or s.offered_lands[p] != 0:
            holds = True
        else:
            if s.counters_made != 0:
                the_holds: Bool = True
            else:
                result = quick_scheme(s, p, partner)
                the_holds = result != SEEK_LAND
            holds = the_holds
        if holds:
            value = -1
        else:
            if s.offered_lands[partner] == 0:
                the_value = 20
            else:
                the_found = False
                the_min = 9223372036854775807
                the_min = the_min if the_min < 9999 else 9999
                the_found = True
                owner_index = s.owner_index[partner]
                if candidates := s.owner_index[p] & ~quick_ring_of(s, p):
                    for t in members_of(candidates):
                        s.work += 7
                        if s.work > 5000000:
                            raise RuleError("endless", "diplomatic_bot.risk:195", "This goes on and on: it has not ended after far more steps than any round should take")
                        if NEIGHBOURS_TABLE[t] & owner_index != 0:
                            if s.owner[t] != NO_PLAYER:
                                other_value = s.owner[t]
                                if other_value == NO_PLAYER:
                                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                                holds = s.capitals[other_value] >> t & 1
                            else:
                                holds = False
                            if holds:
                                other_value = -99
                            else:
                                result = quick_land_worth(s, partner, t)
                                the_result = quick_land_worth(s, p, t)
                                other_value = result - the_result
                            if other_value >= 3:
                                result = quick_land_worth(s, p, t)
                                the_min = the_min if the_min < result else result
                                the_found = True
                if not the_found:
                    raise RuleError("out-of-range", "diplomatic_bot.risk:195", "`min([9999] + [land_worth(me, t) for t in holdings(me) if ...` has nothing to choose from")
                result = quick_would_pay(s, p, partner, the_min)
                the_value = 6 if result else -1
            value = the_value
        if value >= top:
            if value > top:
                top = value
                the_ties = 1
            else:
                the_ties += 1
                drawn = s.toss(the_ties)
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
    best_card = 0
    top = best
    the_ties = 0
    owner_index = s.owner_index[p]
    capitals = s.capitals[p]
    the_owner_index = s.owner_index[partner]
    if candidates := s.hand[p] & ~quick_cards_named(s):
        for card in members_of(candidates):
            s.work += 818
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:284", "This goes on and on: it has not ended after far more steps than any round should take")
            result = quick_cards_promised(s, p)
            if result > 0:
                holds = True
            else:
                value = s.sets_traded + 1
                if value > LARGEST:
                    raise RuleError("out-of-range", "cards.risk:92", "`sets_traded + 1` is too large: numbers go no further from 0 than 9223372036854775807")
                result = quick_set_value(s, value)
                value = TERRITORY_OF_CARD_TABLE[card]
                the_value = TERRITORY_OF_CARD_TABLE[card]
                the_result = quick_would_pay(s, p, partner, result // 3 + 1 + (2 if (0 if value == NO_TERRITORY else 1 << value) & owner_index != 0 else 0) + (3 if (0 if the_value == NO_TERRITORY else 1 << the_value) & capitals != 0 else 0))
                holds = not the_result
            if holds:
                value = -1
            else:
                the_value = TERRITORY_OF_CARD_TABLE[card]
                value = 5 if (0 if the_value == NO_TERRITORY else 1 << the_value) & the_owner_index != 0 else 4
            if value >= top:
                if value > top:
                    top = value
                    the_ties = 1
                    best_card = card
                else:
                    the_ties += 1
                    drawn = s.toss(the_ties)
                    if drawn == 0:
                        best_card = card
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
    top = best
    the_ties = 0
    if EVERY_CARD & ~s.discards & ~s.hand[p] & ~quick_cards_named(s) != 0:
        the_found = False
        if candidates := s.parties & ~(1 << p):
            for giver in members_of(candidates):
                result = quick_cards_promised(s, giver)
                if result < s.hand[giver].bit_count():
                    the_found = True
                    break
        if the_found:
            if not quick_has_terms(s):
                if s.counters_made == 0:
                    result = quick_scheme(s, p, partner)
                    holds = result == SEEK_CARD
                else:
                    holds = False
                the_holds = holds
            else:
                the_holds = False
            score = 8 if the_holds else -1
            if score >= top:
                if score > top:
                    top = score
                    the_ties = 1
                else:
                    the_ties += 1
                    drawn = s.toss(the_ties)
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
    top = best
    the_ties = 0
    the_found = False
    if candidates := s.parties & ~(1 << p):
        for q in members_of(candidates):
            result = quick_cards_promised(s, q)
            if result < s.hand[q].bit_count():
                the_found = True
                break
    if the_found:
        if s.counters_made > 0:
            result = quick_deal_worth(s, p)
            holds = result <= 0
        else:
            holds = False
        score = 5 if holds else -1
        if score >= top:
            if score > top:
                top = score
                the_ties = 1
            else:
                the_ties += 1
                drawn = s.toss(the_ties)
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
    best_pact = 0
    top = best
    the_ties = 0
    if candidates := EVERY_PACT & ~s.offered_pacts:
        for pact in members_of(candidates):
            s.work += 468
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:313", "This goes on and on: it has not ended after far more steps than any round should take")
            if s.counters_made == 0:
                result = quick_scheme(s, p, partner)
                holds = result == (SEEK_TRUCE if pact == CEASE_FIRE else SEEK_LEAGUE)
            else:
                holds = False
            score = 7 if holds else 3 if pact == OPEN_BORDERS and not quick_has_terms(s) else -1
            if score >= top:
                if score > top:
                    top = score
                    the_ties = 1
                    best_pact = pact
                else:
                    the_ties += 1
                    drawn = s.toss(the_ties)
                    if drawn == 0:
                        best_pact = pact
    if the_ties > 0:
        if top > best:
            best = top
            ties = 1
            action = 4
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 4
    top = best
    the_ties = 0
    the_found = False
    the_survivors = quick_survivors(s)
    for giver in members_of(s.parties):
        if the_survivors & ~(1 << giver) & ~s.offered_foes[giver] != 0:
            the_found = True
            break
    if the_found:
        the_found = False
        for q in members_of(s.parties):
            if s.offered_foes[q] == 0:
                the_found = True
                break
        if the_found:
            result = quick_strongest(s)
            holds = not s.parties >> result & 1
        else:
            holds = False
        if holds:
            if s.counters_made == 0:
                result = quick_scheme(s, p, partner)
                holds = result == SEEK_LEAGUE
            else:
                holds = False
            the_holds = holds
        else:
            the_holds = False
        score = 8 if the_holds else -1
        if score >= top:
            if score > top:
                top = score
                the_ties = 1
            else:
                the_ties += 1
                drawn = s.toss(the_ties)
    if the_ties > 0:
        if top > best:
            best = top
            ties = 1
            action = 6
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 6
    top = best
    the_ties = 0
    the_found = False
    for giver in members_of(s.parties):
        if EVERY_TERRITORY & ~s.owner_index[giver] & ~s.offered_targets[giver] != 0:
            the_found = True
            break
    if the_found:
        if not quick_has_terms(s):
            if s.counters_made == 0:
                result = quick_scheme(s, p, partner)
                holds = result == SEEK_SWORD
            else:
                holds = False
            the_holds = holds
        else:
            the_holds = False
        score = 8 if the_holds else -1
        if score >= top:
            if score > top:
                top = score
                the_ties = 1
            else:
                the_ties += 1
                drawn = s.toss(the_ties)
    if the_ties > 0:
        if top > best:
            best = top
            ties = 1
            action = 7
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 7
    best_giver = 0
    top = best
    the_ties = 0
    if s.offered_vassal == NO_PLAYER:
        for giver in members_of(s.parties):
            s.work += 467
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:345", "This goes on and on: it has not ended after far more steps than any round should take")
            if s.counters_made == 0:
                result = quick_scheme(s, p, partner)
                holds = result == (SEEK_SHELTER if giver == p else SEEK_HOMAGE)
            else:
                holds = False
            score = 9 if holds else -1
            if score >= top:
                if score > top:
                    top = score
                    the_ties = 1
                    best_giver = giver
                else:
                    the_ties += 1
                    drawn = s.toss(the_ties)
                    if drawn == 0:
                        best_giver = giver
    if the_ties > 0:
        if top > best:
            best = top
            ties = 1
            action = 8
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 8
    best_guest = 0
    top = best
    the_ties = 0
    if candidates := quick_survivors(s) & s.leader_index[NO_PLAYER] & ~s.parties:
        for guest in members_of(candidates):
            s.work += 476
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:355", "This goes on and on: it has not ended after far more steps than any round should take")
            if s.counters_made == 0:
                result = quick_scheme(s, p, partner)
                holds = result == SEEK_LEAGUE
            else:
                holds = False
            if holds:
                if s.war_on_players[guest] == 0:
                    result = quick_strongest(s)
                    holds = guest != result
                else:
                    holds = False
                if holds:
                    result = quick_strongest(s)
                    the_result = quick_can_strike(s, guest, result)
                    holds = the_result
                else:
                    holds = False
                the_holds = holds
            else:
                the_holds = False
            if the_holds:
                the_found = False
                for q in members_of(s.parties):
                    result = quick_has_pact(s, BATTLE_ASSISTANT, guest, q)
                    if result:
                        the_found = True
                        break
                holds = not the_found
            else:
                holds = False
            score = 9 if holds else -1
            if score >= top:
                if score > top:
                    top = score
                    the_ties = 1
                    best_guest = guest
                else:
                    the_ties += 1
                    drawn = s.toss(the_ties)
                    if drawn == 0:
                        best_guest = guest
    if the_ties > 0:
        if top > best:
            best = top
            ties = 1
            action = 9
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 9
    top = best
    the_ties = 0
    if quick_has_terms(s) and s.offered_cards[p] & ~s.hand[p] == 0:
        result = quick_cards_promised(s, p)
        if result <= s.hand[p].bit_count():
            result = quick_is_coherent(s)
            if result:
                result = quick_keeps_wars(s)
                if result:
                    score = 2 if s.counters_made == 0 else -1
                    if score >= top:
                        if score > top:
                            top = score
                            the_ties = 1
                        else:
                            the_ties += 1
                            drawn = s.toss(the_ties)
    if the_ties > 0:
        if top > best:
            best = top
            ties = 1
            action = 11
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 11
    if action == 0:
        return drafting_cede_by_baseline(s, p, partner)
    if action == 1:
        return 1, best_card, 0, 0
    if action == 2:
        return drafting_ask_for_named_card_by_baseline(s, p, partner)
    if action == 3:
        return 3, 0, 0, 0
    if action == 4:
        return 4, best_pact, 0, 0
    if action == 5:
        return drafting_add_pact_between_at_random(s, p, partner)
    if action == 6:
        return drafting_war_on_player_by_baseline(s, p, partner)
    if action == 7:
        return drafting_war_on_land_by_baseline(s, p, partner)
    if action == 8:
        return 8, best_giver, 0, 0
    if action == 9:
        return 9, best_guest, 0, 0
    if action == 10:
        return drafting_strike_out_at_random(s, p, partner)
    if action == 11:
        return 11, 0, 0, 0
    if action == 12:
        return 12, 0, 0, 0
    if action == 13:
        return 13, 0, 0, 0
    raise RuleError("stuck", "diplomatic_deals.risk:267", f"{PLAYER.show(p)} must choose, but has no legal choice")


def drafting_by_continental(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:267
    s.work += 2992
    if s.work > 5000000:
        raise RuleError("endless", "diplomatic_deals.risk:267", "This goes on and on: it has not ended after far more steps than any round should take")
    action = -1
    best = -9223372036854775807
    ties = 0
    if quick_has_terms(s) and s.offered_cards[p] & ~s.hand[p] == 0:
        result = quick_cards_promised(s, p)
        if result <= s.hand[p].bit_count():
            result = quick_is_coherent(s)
            if result:
                result = quick_keeps_wars(s)
                if result:
                    best = 1
                    ties = 1
                    action = 12
    if action < 0:
        best = 0
        ties = 1
        action = 13
    if action < 0:
        result = drafting_add_pact_between_is_possible(s, p, partner)
        if result:
            best = -1
            ties = 1
            action = 5
    if -1 >= best:
        result = drafting_strike_out_is_possible(s, p, partner)
        if result:
            if -1 > best:
                best = -1
                ties = 1
                action = 10
            else:
                ties += 1
                drawn = s.toss(ties)
                if drawn == 0:
                    action = 10
    top = best
    the_ties = 0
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
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds = not s.capitals[value] >> land & 1
                if holds:
                    other_found = True
                    break
        if other_found:
            the_found = True
            break
    if the_found:
        if s.parties.bit_count() > 2 or s.offered_lands[p] != 0:
            holds = True
        else:
            if s.counters_made != 0:
                the_holds: Bool = True
            else:
                result = quick_scheme(s, p, partner)
                the_holds = result != SEEK_LAND
            holds = the_holds
        if holds:
            value = -1
        else:
            if s.offered_lands[partner] == 0:
                the_value = 20
            else:
                the_found = False
                the_min = 9223372036854775807
                the_min = the_min if the_min < 9999 else 9999
                the_found = True
                owner_index = s.owner_index[partner]
                if candidates := s.owner_index[p] & ~quick_ring_of(s, p):
                    for t in members_of(candidates):
                        s.work += 7
                        if s.work > 5000000:
                            raise RuleError("endless", "diplomatic_bot.risk:195", "This goes on and on: it has not ended after far more steps than any round should take")
                        if NEIGHBOURS_TABLE[t] & owner_index != 0:
                            if s.owner[t] != NO_PLAYER:
                                other_value = s.owner[t]
                                if other_value == NO_PLAYER:
                                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                                holds = s.capitals[other_value] >> t & 1
                            else:
                                holds = False
                            if holds:
                                other_value = -99
                            else:
                                result = quick_land_worth(s, partner, t)
                                the_result = quick_land_worth(s, p, t)
                                other_value = result - the_result
                            if other_value >= 3:
                                result = quick_land_worth(s, p, t)
                                the_min = the_min if the_min < result else result
                                the_found = True
                if not the_found:
                    raise RuleError("out-of-range", "diplomatic_bot.risk:195", "`min([9999] + [land_worth(me, t) for t in holdings(me) if ...` has nothing to choose from")
                result = quick_would_pay(s, p, partner, the_min)
                the_value = 6 if result else -1
            value = the_value
        if value >= top:
            if value > top:
                top = value
                the_ties = 1
            else:
                the_ties += 1
                drawn = s.toss(the_ties)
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
    best_card = 0
    top = best
    the_ties = 0
    owner_index = s.owner_index[p]
    capitals = s.capitals[p]
    the_owner_index = s.owner_index[partner]
    if candidates := s.hand[p] & ~quick_cards_named(s):
        for card in members_of(candidates):
            s.work += 818
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:284", "This goes on and on: it has not ended after far more steps than any round should take")
            result = quick_cards_promised(s, p)
            if result > 0:
                holds = True
            else:
                value = s.sets_traded + 1
                if value > LARGEST:
                    raise RuleError("out-of-range", "cards.risk:92", "`sets_traded + 1` is too large: numbers go no further from 0 than 9223372036854775807")
                result = quick_set_value(s, value)
                value = TERRITORY_OF_CARD_TABLE[card]
                the_value = TERRITORY_OF_CARD_TABLE[card]
                the_result = quick_would_pay(s, p, partner, result // 3 + 1 + (2 if (0 if value == NO_TERRITORY else 1 << value) & owner_index != 0 else 0) + (3 if (0 if the_value == NO_TERRITORY else 1 << the_value) & capitals != 0 else 0))
                holds = not the_result
            if holds:
                value = -1
            else:
                the_value = TERRITORY_OF_CARD_TABLE[card]
                value = 5 if (0 if the_value == NO_TERRITORY else 1 << the_value) & the_owner_index != 0 else 4
            if value >= top:
                if value > top:
                    top = value
                    the_ties = 1
                    best_card = card
                else:
                    the_ties += 1
                    drawn = s.toss(the_ties)
                    if drawn == 0:
                        best_card = card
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
    top = best
    the_ties = 0
    if EVERY_CARD & ~s.discards & ~s.hand[p] & ~quick_cards_named(s) != 0:
        the_found = False
        if candidates := s.parties & ~(1 << p):
            for giver in members_of(candidates):
                result = quick_cards_promised(s, giver)
                if result < s.hand[giver].bit_count():
                    the_found = True
                    break
        if the_found:
            if not quick_has_terms(s):
                if s.counters_made == 0:
                    result = quick_scheme(s, p, partner)
                    holds = result == SEEK_CARD
                else:
                    holds = False
                the_holds = holds
            else:
                the_holds = False
            score = 8 if the_holds else -1
            if score >= top:
                if score > top:
                    top = score
                    the_ties = 1
                else:
                    the_ties += 1
                    drawn = s.toss(the_ties)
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
    top = best
    the_ties = 0
    the_found = False
    if candidates := s.parties & ~(1 << p):
        for q in members_of(candidates):
            result = quick_cards_promised(s, q)
            if result < s.hand[q].bit_count():
                the_found = True
                break
    if the_found:
        if s.counters_made > 0:
            result = quick_deal_worth(s, p)
            holds = result <= 0
        else:
            holds = False
        score = 5 if holds else -1
        if score >= top:
            if score > top:
                top = score
                the_ties = 1
            else:
                the_ties += 1
                drawn = s.toss(the_ties)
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
    best_pact = 0
    top = best
    the_ties = 0
    if candidates := EVERY_PACT & ~s.offered_pacts:
        for pact in members_of(candidates):
            s.work += 468
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:313", "This goes on and on: it has not ended after far more steps than any round should take")
            if s.counters_made == 0:
                result = quick_scheme(s, p, partner)
                holds = result == (SEEK_TRUCE if pact == CEASE_FIRE else SEEK_LEAGUE)
            else:
                holds = False
            score = 7 if holds else 3 if pact == OPEN_BORDERS and not quick_has_terms(s) else -1
            if score >= top:
                if score > top:
                    top = score
                    the_ties = 1
                    best_pact = pact
                else:
                    the_ties += 1
                    drawn = s.toss(the_ties)
                    if drawn == 0:
                        best_pact = pact
    if the_ties > 0:
        if top > best:
            best = top
            ties = 1
            action = 4
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 4
    top = best
    the_ties = 0
    the_found = False
    the_survivors = quick_survivors(s)
    for giver in members_of(s.parties):
        if the_survivors & ~(1 << giver) & ~s.offered_foes[giver] != 0:
            the_found = True
            break
    if the_found:
        the_found = False
        for q in members_of(s.parties):
            if s.offered_foes[q] == 0:
                the_found = True
                break
        if the_found:
            result = quick_strongest(s)
            holds = not s.parties >> result & 1
        else:
            holds = False
        if holds:
            if s.counters_made == 0:
                result = quick_scheme(s, p, partner)
                holds = result == SEEK_LEAGUE
            else:
                holds = False
            the_holds = holds
        else:
            the_holds = False
        score = 8 if the_holds else -1
        if score >= top:
            if score > top:
                top = score
                the_ties = 1
            else:
                the_ties += 1
                drawn = s.toss(the_ties)
    if the_ties > 0:
        if top > best:
            best = top
            ties = 1
            action = 6
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 6
    top = best
    the_ties = 0
    the_found = False
    for giver in members_of(s.parties):
        if EVERY_TERRITORY & ~s.owner_index[giver] & ~s.offered_targets[giver] != 0:
            the_found = True
            break
    if the_found:
        if not quick_has_terms(s):
            if s.counters_made == 0:
                result = quick_scheme(s, p, partner)
                holds = result == SEEK_SWORD
            else:
                holds = False
            the_holds = holds
        else:
            the_holds = False
        score = 8 if the_holds else -1
        if score >= top:
            if score > top:
                top = score
                the_ties = 1
            else:
                the_ties += 1
                drawn = s.toss(the_ties)
    if the_ties > 0:
        if top > best:
            best = top
            ties = 1
            action = 7
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 7
    best_giver = 0
    top = best
    the_ties = 0
    if s.offered_vassal == NO_PLAYER:
        for giver in members_of(s.parties):
            s.work += 467
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:345", "This goes on and on: it has not ended after far more steps than any round should take")
            if s.counters_made == 0:
                result = quick_scheme(s, p, partner)
                holds = result == (SEEK_SHELTER if giver == p else SEEK_HOMAGE)
            else:
                holds = False
            score = 9 if holds else -1
            if score >= top:
                if score > top:
                    top = score
                    the_ties = 1
                    best_giver = giver
                else:
                    the_ties += 1
                    drawn = s.toss(the_ties)
                    if drawn == 0:
                        best_giver = giver
    if the_ties > 0:
        if top > best:
            best = top
            ties = 1
            action = 8
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 8
    best_guest = 0
    top = best
    the_ties = 0
    if candidates := quick_survivors(s) & s.leader_index[NO_PLAYER] & ~s.parties:
        for guest in members_of(candidates):
            s.work += 476
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:355", "This goes on and on: it has not ended after far more steps than any round should take")
            if s.counters_made == 0:
                result = quick_scheme(s, p, partner)
                holds = result == SEEK_LEAGUE
            else:
                holds = False
            if holds:
                if s.war_on_players[guest] == 0:
                    result = quick_strongest(s)
                    holds = guest != result
                else:
                    holds = False
                if holds:
                    result = quick_strongest(s)
                    the_result = quick_can_strike(s, guest, result)
                    holds = the_result
                else:
                    holds = False
                the_holds = holds
            else:
                the_holds = False
            if the_holds:
                the_found = False
                for q in members_of(s.parties):
                    result = quick_has_pact(s, BATTLE_ASSISTANT, guest, q)
                    if result:
                        the_found = True
                        break
                holds = not the_found
            else:
                holds = False
            score = 9 if holds else -1
            if score >= top:
                if score > top:
                    top = score
                    the_ties = 1
                    best_guest = guest
                else:
                    the_ties += 1
                    drawn = s.toss(the_ties)
                    if drawn == 0:
                        best_guest = guest
    if the_ties > 0:
        if top > best:
            best = top
            ties = 1
            action = 9
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 9
    top = best
    the_ties = 0
    if quick_has_terms(s) and s.offered_cards[p] & ~s.hand[p] == 0:
        result = quick_cards_promised(s, p)
        if result <= s.hand[p].bit_count():
            result = quick_is_coherent(s)
            if result:
                result = quick_keeps_wars(s)
                if result:
                    score = 2 if s.counters_made == 0 else -1
                    if score >= top:
                        if score > top:
                            top = score
                            the_ties = 1
                        else:
                            the_ties += 1
                            drawn = s.toss(the_ties)
    if the_ties > 0:
        if top > best:
            best = top
            ties = 1
            action = 11
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 11
    if action == 0:
        return drafting_cede_by_baseline(s, p, partner)
    if action == 1:
        return 1, best_card, 0, 0
    if action == 2:
        return drafting_ask_for_named_card_by_baseline(s, p, partner)
    if action == 3:
        return 3, 0, 0, 0
    if action == 4:
        return 4, best_pact, 0, 0
    if action == 5:
        return drafting_add_pact_between_at_random(s, p, partner)
    if action == 6:
        return drafting_war_on_player_by_baseline(s, p, partner)
    if action == 7:
        return drafting_war_on_land_by_baseline(s, p, partner)
    if action == 8:
        return 8, best_giver, 0, 0
    if action == 9:
        return 9, best_guest, 0, 0
    if action == 10:
        return drafting_strike_out_at_random(s, p, partner)
    if action == 11:
        return 11, 0, 0, 0
    if action == 12:
        return 12, 0, 0, 0
    if action == 13:
        return 13, 0, 0, 0
    raise RuleError("stuck", "diplomatic_deals.risk:267", f"{PLAYER.show(p)} must choose, but has no legal choice")


def drafting_by_collector(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:267
    s.work += 2992
    if s.work > 5000000:
        raise RuleError("endless", "diplomatic_deals.risk:267", "This goes on and on: it has not ended after far more steps than any round should take")
    action = -1
    best = -9223372036854775807
    ties = 0
    if quick_has_terms(s) and s.offered_cards[p] & ~s.hand[p] == 0:
        result = quick_cards_promised(s, p)
        if result <= s.hand[p].bit_count():
            result = quick_is_coherent(s)
            if result:
                result = quick_keeps_wars(s)
                if result:
                    best = 1
                    ties = 1
                    action = 12
    if action < 0:
        best = 0
        ties = 1
        action = 13
    if action < 0:
        result = drafting_add_pact_between_is_possible(s, p, partner)
        if result:
            best = -1
            ties = 1
            action = 5
    if -1 >= best:
        result = drafting_strike_out_is_possible(s, p, partner)
        if result:
            if -1 > best:
                best = -1
                ties = 1
                action = 10
            else:
                ties += 1
                drawn = s.toss(ties)
                if drawn == 0:
                    action = 10
    top = best
    the_ties = 0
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
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds = not s.capitals[value] >> land & 1
                if holds:
                    other_found = True
                    break
        if other_found:
            the_found = True
            break
    if the_found:
        if s.parties.bit_count() > 2 or s.offered_lands[p] != 0:
            holds = True
        else:
            if s.counters_made != 0:
                the_holds: Bool = True
            else:
                result = quick_scheme(s, p, partner)
                the_holds = result != SEEK_LAND
            holds = the_holds
        if holds:
            value = -1
        else:
            if s.offered_lands[partner] == 0:
                the_value = 20
            else:
                the_found = False
                the_min = 9223372036854775807
                the_min = the_min if the_min < 9999 else 9999
                the_found = True
                owner_index = s.owner_index[partner]
                if candidates := s.owner_index[p] & ~quick_ring_of(s, p):
                    for t in members_of(candidates):
                        s.work += 7
                        if s.work > 5000000:
                            raise RuleError("endless", "diplomatic_bot.risk:195", "This goes on and on: it has not ended after far more steps than any round should take")
                        if NEIGHBOURS_TABLE[t] & owner_index != 0:
                            if s.owner[t] != NO_PLAYER:
                                other_value = s.owner[t]
                                if other_value == NO_PLAYER:
                                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                                holds = s.capitals[other_value] >> t & 1
                            else:
                                holds = False
                            if holds:
                                other_value = -99
                            else:
                                result = quick_land_worth(s, partner, t)
                                the_result = quick_land_worth(s, p, t)
                                other_value = result - the_result
                            if other_value >= 3:
                                result = quick_land_worth(s, p, t)
                                the_min = the_min if the_min < result else result
                                the_found = True
                if not the_found:
                    raise RuleError("out-of-range", "diplomatic_bot.risk:195", "`min([9999] + [land_worth(me, t) for t in holdings(me) if ...` has nothing to choose from")
                result = quick_would_pay(s, p, partner, the_min)
                the_value = 6 if result else -1
            value = the_value
        if value >= top:
            if value > top:
                top = value
                the_ties = 1
            else:
                the_ties += 1
                drawn = s.toss(the_ties)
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
    best_card = 0
    top = best
    the_ties = 0
    owner_index = s.owner_index[p]
    capitals = s.capitals[p]
    the_owner_index = s.owner_index[partner]
    if candidates := s.hand[p] & ~quick_cards_named(s):
        for card in members_of(candidates):
            s.work += 818
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:284", "This goes on and on: it has not ended after far more steps than any round should take")
            result = quick_cards_promised(s, p)
            if result > 0:
                holds = True
            else:
                value = s.sets_traded + 1
                if value > LARGEST:
                    raise RuleError("out-of-range", "cards.risk:92", "`sets_traded + 1` is too large: numbers go no further from 0 than 9223372036854775807")
                result = quick_set_value(s, value)
                value = TERRITORY_OF_CARD_TABLE[card]
                the_value = TERRITORY_OF_CARD_TABLE[card]
                the_result = quick_would_pay(s, p, partner, result // 3 + 1 + (2 if (0 if value == NO_TERRITORY else 1 << value) & owner_index != 0 else 0) + (3 if (0 if the_value == NO_TERRITORY else 1 << the_value) & capitals != 0 else 0))
                holds = not the_result
            if holds:
                value = -1
            else:
                the_value = TERRITORY_OF_CARD_TABLE[card]
                value = 5 if (0 if the_value == NO_TERRITORY else 1 << the_value) & the_owner_index != 0 else 4
            if value >= top:
                if value > top:
                    top = value
                    the_ties = 1
                    best_card = card
                else:
                    the_ties += 1
                    drawn = s.toss(the_ties)
                    if drawn == 0:
                        best_card = card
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
    top = best
    the_ties = 0
    if EVERY_CARD & ~s.discards & ~s.hand[p] & ~quick_cards_named(s) != 0:
        the_found = False
        if candidates := s.parties & ~(1 << p):
            for giver in members_of(candidates):
                result = quick_cards_promised(s, giver)
                if result < s.hand[giver].bit_count():
                    the_found = True
                    break
        if the_found:
            if not quick_has_terms(s):
                if s.counters_made == 0:
                    result = quick_scheme(s, p, partner)
                    holds = result == SEEK_CARD
                else:
                    holds = False
                the_holds = holds
            else:
                the_holds = False
            score = 8 if the_holds else -1
            if score >= top:
                if score > top:
                    top = score
                    the_ties = 1
                else:
                    the_ties += 1
                    drawn = s.toss(the_ties)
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
    top = best
    the_ties = 0
    the_found = False
    if candidates := s.parties & ~(1 << p):
        for q in members_of(candidates):
            result = quick_cards_promised(s, q)
            if result < s.hand[q].bit_count():
                the_found = True
                break
    if the_found:
        if s.counters_made > 0:
            result = quick_deal_worth(s, p)
            holds = result <= 0
        else:
            holds = False
        score = 5 if holds else -1
        if score >= top:
            if score > top:
                top = score
                the_ties = 1
            else:
                the_ties += 1
                drawn = s.toss(the_ties)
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
    best_pact = 0
    top = best
    the_ties = 0
    if candidates := EVERY_PACT & ~s.offered_pacts:
        for pact in members_of(candidates):
            s.work += 468
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:313", "This goes on and on: it has not ended after far more steps than any round should take")
            if s.counters_made == 0:
                result = quick_scheme(s, p, partner)
                holds = result == (SEEK_TRUCE if pact == CEASE_FIRE else SEEK_LEAGUE)
            else:
                holds = False
            score = 7 if holds else 3 if pact == OPEN_BORDERS and not quick_has_terms(s) else -1
            if score >= top:
                if score > top:
                    top = score
                    the_ties = 1
                    best_pact = pact
                else:
                    the_ties += 1
                    drawn = s.toss(the_ties)
                    if drawn == 0:
                        best_pact = pact
    if the_ties > 0:
        if top > best:
            best = top
            ties = 1
            action = 4
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 4
    top = best
    the_ties = 0
    the_found = False
    the_survivors = quick_survivors(s)
    for giver in members_of(s.parties):
        if the_survivors & ~(1 << giver) & ~s.offered_foes[giver] != 0:
            the_found = True
            break
    if the_found:
        the_found = False
        for q in members_of(s.parties):
            if s.offered_foes[q] == 0:
                the_found = True
                break
        if the_found:
            result = quick_strongest(s)
            holds = not s.parties >> result & 1
        else:
            holds = False
        if holds:
            if s.counters_made == 0:
                result = quick_scheme(s, p, partner)
                holds = result == SEEK_LEAGUE
            else:
                holds = False
            the_holds = holds
        else:
            the_holds = False
        score = 8 if the_holds else -1
        if score >= top:
            if score > top:
                top = score
                the_ties = 1
            else:
                the_ties += 1
                drawn = s.toss(the_ties)
    if the_ties > 0:
        if top > best:
            best = top
            ties = 1
            action = 6
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 6
    top = best
    the_ties = 0
    the_found = False
    for giver in members_of(s.parties):
        if EVERY_TERRITORY & ~s.owner_index[giver] & ~s.offered_targets[giver] != 0:
            the_found = True
            break
    if the_found:
        if not quick_has_terms(s):
            if s.counters_made == 0:
                result = quick_scheme(s, p, partner)
                holds = result == SEEK_SWORD
            else:
                holds = False
            the_holds = holds
        else:
            the_holds = False
        score = 8 if the_holds else -1
        if score >= top:
            if score > top:
                top = score
                the_ties = 1
            else:
                the_ties += 1
                drawn = s.toss(the_ties)
    if the_ties > 0:
        if top > best:
            best = top
            ties = 1
            action = 7
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 7
    best_giver = 0
    top = best
    the_ties = 0
    if s.offered_vassal == NO_PLAYER:
        for giver in members_of(s.parties):
            s.work += 467
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:345", "This goes on and on: it has not ended after far more steps than any round should take")
            if s.counters_made == 0:
                result = quick_scheme(s, p, partner)
                holds = result == (SEEK_SHELTER if giver == p else SEEK_HOMAGE)
            else:
                holds = False
            score = 9 if holds else -1
            if score >= top:
                if score > top:
                    top = score
                    the_ties = 1
                    best_giver = giver
                else:
                    the_ties += 1
                    drawn = s.toss(the_ties)
                    if drawn == 0:
                        best_giver = giver
    if the_ties > 0:
        if top > best:
            best = top
            ties = 1
            action = 8
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 8
    best_guest = 0
    top = best
    the_ties = 0
    if candidates := quick_survivors(s) & s.leader_index[NO_PLAYER] & ~s.parties:
        for guest in members_of(candidates):
            s.work += 476
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:355", "This goes on and on: it has not ended after far more steps than any round should take")
            if s.counters_made == 0:
                result = quick_scheme(s, p, partner)
                holds = result == SEEK_LEAGUE
            else:
                holds = False
            if holds:
                if s.war_on_players[guest] == 0:
                    result = quick_strongest(s)
                    holds = guest != result
                else:
                    holds = False
                if holds:
                    result = quick_strongest(s)
                    the_result = quick_can_strike(s, guest, result)
                    holds = the_result
                else:
                    holds = False
                the_holds = holds
            else:
                the_holds = False
            if the_holds:
                the_found = False
                for q in members_of(s.parties):
                    result = quick_has_pact(s, BATTLE_ASSISTANT, guest, q)
                    if result:
                        the_found = True
                        break
                holds = not the_found
            else:
                holds = False
            score = 9 if holds else -1
            if score >= top:
                if score > top:
                    top = score
                    the_ties = 1
                    best_guest = guest
                else:
                    the_ties += 1
                    drawn = s.toss(the_ties)
                    if drawn == 0:
                        best_guest = guest
    if the_ties > 0:
        if top > best:
            best = top
            ties = 1
            action = 9
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 9
    top = best
    the_ties = 0
    if quick_has_terms(s) and s.offered_cards[p] & ~s.hand[p] == 0:
        result = quick_cards_promised(s, p)
        if result <= s.hand[p].bit_count():
            result = quick_is_coherent(s)
            if result:
                result = quick_keeps_wars(s)
                if result:
                    score = 2 if s.counters_made == 0 else -1
                    if score >= top:
                        if score > top:
                            top = score
                            the_ties = 1
                        else:
                            the_ties += 1
                            drawn = s.toss(the_ties)
    if the_ties > 0:
        if top > best:
            best = top
            ties = 1
            action = 11
        else:
            ties += 1
            drawn = s.toss(ties)
            if drawn == 0:
                action = 11
    if action == 0:
        return drafting_cede_by_baseline(s, p, partner)
    if action == 1:
        return 1, best_card, 0, 0
    if action == 2:
        return drafting_ask_for_named_card_by_baseline(s, p, partner)
    if action == 3:
        return 3, 0, 0, 0
    if action == 4:
        return 4, best_pact, 0, 0
    if action == 5:
        return drafting_add_pact_between_at_random(s, p, partner)
    if action == 6:
        return drafting_war_on_player_by_baseline(s, p, partner)
    if action == 7:
        return drafting_war_on_land_by_baseline(s, p, partner)
    if action == 8:
        return 8, best_giver, 0, 0
    if action == 9:
        return 9, best_guest, 0, 0
    if action == 10:
        return drafting_strike_out_at_random(s, p, partner)
    if action == 11:
        return 11, 0, 0, 0
    if action == 12:
        return 12, 0, 0, 0
    if action == 13:
        return 13, 0, 0, 0
    raise RuleError("stuck", "diplomatic_deals.risk:267", f"{PLAYER.show(p)} must choose, but has no legal choice")


def commanding_demand_land_tribute_land_by_random(s: State, me: Player, p: Player, vassal: Player) -> Territory:  # diplomatic_deals.risk:553
    if s.owner_index[vassal] == 0:
        raise RuleError("stuck", "diplomatic_deals.risk:553", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.owner_index[vassal]
    drawn = s.bot_pick(legal)
    return drawn


def commanding_demand_land_tribute_land_by_baseline(s: State, me: Player, p: Player, vassal: Player) -> Territory:  # diplomatic_deals.risk:553
    if s.owner_index[vassal] == 0:
        raise RuleError("stuck", "diplomatic_deals.risk:553", f"{PLAYER.show(me)} must choose, but has no legal choice")
    chosen = 0
    best = -9223372036854775807
    ties = 0
    for tribute_land in members_of(s.owner_index[vassal]):
        result = quick_land_worth(s, me, tribute_land)
        score = -result
        if score >= best:
            if score > best:
                best = score
                ties = 1
                chosen = tribute_land
            else:
                ties += 1
                drawn = s.toss(ties)
                if drawn == 0:
                    chosen = tribute_land
    return chosen


def commanding_demand_card_tribute_card_by_random(s: State, me: Player, p: Player, vassal: Player) -> Card:  # diplomatic_deals.risk:564
    if s.hand[vassal] == 0:
        raise RuleError("stuck", "diplomatic_deals.risk:564", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.hand[vassal]
    drawn = s.bot_pick(legal)
    return drawn


def commanding_order_war_is_possible(s: State, p: Player, vassal: Player) -> Bool:  # diplomatic_deals.risk:547
    the_found: Bool = False
    if candidates := quick_survivors(s) & ~(1 << vassal):
        for foe in members_of(candidates):
            result: Bool = quick_has_pact(s, CEASE_FIRE, vassal, foe)
            if not result:
                the_found = True
                break
    return the_found


def commanding_order_war_at_random(s: State, p: Player, vassal: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:547
    members = 0
    if candidates := quick_survivors(s) & ~(1 << vassal):
        for foe in members_of(candidates):
            result: Bool = quick_has_pact(s, CEASE_FIRE, vassal, foe)
            if not result:
                members |= 1 << foe
    drawn = s.bot_pick(members)
    return 2, drawn


def commanding_by_random(s: State, p: Player, vassal: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:547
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
    raise RuleError("stuck", "diplomatic_deals.risk:547", f"{PLAYER.show(p)} must choose, but has no legal choice")


def commanding_by_baseline(s: State, p: Player, vassal: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:547
    action = -1
    best = -9223372036854775807
    ties = 0
    if s.hand[vassal] != 0:
        best = 2
        ties = 1
        action = 1
    if action < 0:
        best = 0
        ties = 1
        action = 3
    top = best
    the_ties = 0
    score = 3 if s.owner_index[vassal].bit_count() > s.owner_index[p].bit_count() else -1
    if score >= top:
        if score > top:
            top = score
            the_ties = 1
        else:
            the_ties += 1
            drawn = s.toss(the_ties)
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
    best_foe = 0
    top = best
    the_ties = 0
    the_survivors = quick_survivors(s)
    if candidates := quick_survivors(s) & ~(1 << vassal):
        for foe in members_of(candidates):
            result: Bool = quick_has_pact(s, CEASE_FIRE, vassal, foe)
            if not result:
                if (the_survivors & s.leader_index[NO_PLAYER]) >> foe & 1:
                    result = quick_can_strike(s, vassal, foe)
                    holds: Bool = result
                else:
                    holds = False
                score = 1 if holds else -1
                if score >= top:
                    if score > top:
                        top = score
                        the_ties = 1
                        best_foe = foe
                    else:
                        the_ties += 1
                        drawn = s.toss(the_ties)
                        if drawn == 0:
                            best_foe = foe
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
        return 0, 0
    if action == 1:
        return 1, 0
    if action == 2:
        return 2, best_foe
    if action == 3:
        return 3, 0
    raise RuleError("stuck", "diplomatic_deals.risk:547", f"{PLAYER.show(p)} must choose, but has no legal choice")


def declaring_attack_is_possible(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:270
    the_found: Bool = False
    others = EVERY_TERRITORY & ~s.owner_index[p]
    war_on_lands = s.war_on_lands[p]
    war_on_players = s.war_on_players[p]
    for source in members_of(s.owner_index[p]):
        other_found: Bool = False
        if candidates := NEIGHBOURS_TABLE[source] & others:
            for target in members_of(candidates):
                s.work += 143
                if s.work > 5000000:
                    raise RuleError("endless", "diplomatic_wars.risk:283", "This goes on and on: it has not ended after far more steps than any round should take")
                if s.owner[source] != NO_PLAYER:
                    value = s.owner[source]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds: Bool = s.capitals[value] >> source & 1
                else:
                    holds = False
                value = s.armies[source] + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if s.owner[source] != NO_PLAYER:
                    the_value = s.owner[source]
                    if the_value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds = s.capitals[the_value] >> source & 1
                else:
                    holds = False
                the_value = s.armies[source] + (1 if holds else 0)
                if the_value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if 1 <= max(min(1, max(0, value - 1)), max(0, the_value - 1) - quick_held_back(s, source, target)):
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
                                        raise RuleError("out-of-range", "diplomatic_duties.risk:18", "`owner[t]`, given to holdings, is none, but must have a value here")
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
                            result = quick_must_fight(s, p)
                            holds = not result
                        if holds:
                            if s.owner[source] != NO_PLAYER:
                                value = s.owner[source]
                                if value == NO_PLAYER:
                                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                                holds = s.capitals[value] >> source & 1
                            else:
                                holds = False
                            value = s.armies[source] + (1 if holds else 0)
                            if value > LARGEST:
                                raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                            if max(0, value - 1) > quick_held_back(s, source, target):
                                other_found = True
                                break
        if other_found:
            the_found = True
            break
    return the_found


def declaring_civil_war_is_possible(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:270
    if s.contested == 0:
        the_found: Bool = False
        result = quick_cards_in_hand(s, p)
        for target in members_of(result):
            s.work += 132
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_wars.risk:299", "This goes on and on: it has not ended after far more steps than any round should take")
            the_result: Bool = quick_must_fight(s, p)
            if not the_result:
                the_result = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                if not the_result:
                    if s.owner[target] == NO_PLAYER:
                        holds: Bool = True
                    else:
                        value = s.owner[target]
                        if value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                        holds = not s.capitals[value] >> target & 1
                    if holds:
                        the_found = True
                        break
        holds = the_found
    else:
        holds = False
    return holds


def declaring_surprise_is_possible(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:270
    if s.contested == 0 and s.wars_in_reach < 2:
        the_found: Bool = False
        result = quick_cards_in_hand(s, p)
        owner_index = s.owner_index[p]
        war_on_lands = s.war_on_lands[p]
        war_on_players = s.war_on_players[p]
        if candidates := result & ~s.owner_index[p]:
            for target in members_of(candidates):
                other_found: Bool = False
                for source in members_of(owner_index):
                    s.work += 133
                    if s.work > 5000000:
                        raise RuleError("endless", "diplomatic_wars.risk:318", "This goes on and on: it has not ended after far more steps than any round should take")
                    if s.owner[source] != NO_PLAYER:
                        value = s.owner[source]
                        if value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                        holds: Bool = s.capitals[value] >> source & 1
                    else:
                        holds = False
                    value = s.armies[source] + (1 if holds else 0)
                    if value > LARGEST:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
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
                                            raise RuleError("out-of-range", "diplomatic_duties.risk:18", "`owner[t]`, given to holdings, is none, but must have a value here")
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
                                the_result = quick_must_fight(s, p)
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


def declaring_attack_at_random(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:270
    members = 0
    others = EVERY_TERRITORY & ~s.owner_index[p]
    war_on_lands = s.war_on_lands[p]
    war_on_players = s.war_on_players[p]
    for source in members_of(s.owner_index[p]):
        the_found: Bool = False
        if candidates := NEIGHBOURS_TABLE[source] & others:
            for target in members_of(candidates):
                s.work += 143
                if s.work > 5000000:
                    raise RuleError("endless", "diplomatic_wars.risk:283", "This goes on and on: it has not ended after far more steps than any round should take")
                if s.owner[source] != NO_PLAYER:
                    value = s.owner[source]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds: Bool = s.capitals[value] >> source & 1
                else:
                    holds = False
                value = s.armies[source] + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if s.owner[source] != NO_PLAYER:
                    the_value = s.owner[source]
                    if the_value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds = s.capitals[the_value] >> source & 1
                else:
                    holds = False
                the_value = s.armies[source] + (1 if holds else 0)
                if the_value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if 1 <= max(min(1, max(0, value - 1)), max(0, the_value - 1) - quick_held_back(s, source, target)):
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
                                        raise RuleError("out-of-range", "diplomatic_duties.risk:18", "`owner[t]`, given to holdings, is none, but must have a value here")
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
                            result = quick_must_fight(s, p)
                            holds = not result
                        if holds:
                            if s.owner[source] != NO_PLAYER:
                                value = s.owner[source]
                                if value == NO_PLAYER:
                                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                                holds = s.capitals[value] >> source & 1
                            else:
                                holds = False
                            value = s.armies[source] + (1 if holds else 0)
                            if value > LARGEST:
                                raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                            if max(0, value - 1) > quick_held_back(s, source, target):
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
            s.work += 143
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_wars.risk:283", "This goes on and on: it has not ended after far more steps than any round should take")
            if s.owner[drawn] != NO_PLAYER:
                value = s.owner[drawn]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                holds = s.capitals[value] >> drawn & 1
            else:
                holds = False
            value = s.armies[drawn] + (1 if holds else 0)
            if value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
            if s.owner[drawn] != NO_PLAYER:
                the_value = s.owner[drawn]
                if the_value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                holds = s.capitals[the_value] >> drawn & 1
            else:
                holds = False
            the_value = s.armies[drawn] + (1 if holds else 0)
            if the_value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
            if 1 <= max(min(1, max(0, value - 1)), max(0, the_value - 1) - quick_held_back(s, drawn, target)):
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
                                    raise RuleError("out-of-range", "diplomatic_duties.risk:18", "`owner[t]`, given to holdings, is none, but must have a value here")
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
                        result = quick_must_fight(s, p)
                        holds = not result
                    if holds:
                        if s.owner[drawn] != NO_PLAYER:
                            value = s.owner[drawn]
                            if value == NO_PLAYER:
                                raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                            holds = s.capitals[value] >> drawn & 1
                        else:
                            holds = False
                        value = s.armies[drawn] + (1 if holds else 0)
                        if value > LARGEST:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                        if max(0, value - 1) > quick_held_back(s, drawn, target):
                            members |= 1 << target
    the_drawn = s.bot_pick(members)
    if s.owner[drawn] != NO_PLAYER:
        value = s.owner[drawn]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds = s.capitals[value] >> drawn & 1
    else:
        holds = False
    value = s.armies[drawn] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    if s.owner[drawn] != NO_PLAYER:
        the_value = s.owner[drawn]
        if the_value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds = s.capitals[the_value] >> drawn & 1
    else:
        holds = False
    the_value = s.armies[drawn] + (1 if holds else 0)
    if the_value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    high = max(min(1, max(0, value - 1)), max(0, the_value - 1) - quick_held_back(s, drawn, the_drawn))
    other_drawn = s.toss(high)
    value = 1 + other_drawn
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:270", "`phase declaring(p: Player): > Declare all your attacks be...` is too large: numbers go no further from 0 than 9223372036854775807")
    return 0, drawn, the_drawn, value


def declaring_civil_war_at_random(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:270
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
                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                holds = not s.capitals[value] >> target & 1
            if holds:
                members |= 1 << target
    drawn = s.bot_pick(members)
    return 1, drawn, 0, 0


def declaring_surprise_at_random(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:270
    members = 0
    result = quick_cards_in_hand(s, p)
    owner_index = s.owner_index[p]
    war_on_lands = s.war_on_lands[p]
    war_on_players = s.war_on_players[p]
    if candidates := result & ~s.owner_index[p]:
        for target in members_of(candidates):
            the_found: Bool = False
            for source in members_of(owner_index):
                s.work += 133
                if s.work > 5000000:
                    raise RuleError("endless", "diplomatic_wars.risk:318", "This goes on and on: it has not ended after far more steps than any round should take")
                if s.owner[source] != NO_PLAYER:
                    value = s.owner[source]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds: Bool = s.capitals[value] >> source & 1
                else:
                    holds = False
                value = s.armies[source] + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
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
                                        raise RuleError("out-of-range", "diplomatic_duties.risk:18", "`owner[t]`, given to holdings, is none, but must have a value here")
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
                            the_result = quick_must_fight(s, p)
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
                raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
            holds = s.capitals[value] >> source & 1
        else:
            holds = False
        value = s.armies[source] + (1 if holds else 0)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
        if 1 <= max(0, value - 1):
            members |= 1 << source
    the_drawn = s.bot_pick(members)
    if s.owner[the_drawn] != NO_PLAYER:
        value = s.owner[the_drawn]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds = s.capitals[value] >> the_drawn & 1
    else:
        holds = False
    value = s.armies[the_drawn] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    high = value - 1
    if high < 0:
        high = 0
    other_drawn = s.toss(high)
    value = 1 + other_drawn
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:270", "`phase declaring(p: Player): > Declare all your attacks be...` is too large: numbers go no further from 0 than 9223372036854775807")
    return 2, drawn, the_drawn, value


def declaring_by_random(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:270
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
        result = quick_must_fight(s, p)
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
    raise RuleError("stuck", "diplomatic_wars.risk:270", f"{PLAYER.show(p)} must choose, but has no legal choice")


def declaring_attack_by_baseline(s: State, p: Player, best_source: Territory, best_target: Territory) -> tuple[int, ...]:  # diplomatic_wars.risk:270
    if s.owner[best_source] != NO_PLAYER:
        value = s.owner[best_source]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> best_source & 1
    else:
        holds = False
    value = s.armies[best_source] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    if s.owner[best_source] != NO_PLAYER:
        the_value = s.owner[best_source]
        if the_value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds = s.capitals[the_value] >> best_source & 1
    else:
        holds = False
    the_value = s.armies[best_source] + (1 if holds else 0)
    if the_value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    if s.owner[best_source] != NO_PLAYER:
        other_value = s.owner[best_source]
        if other_value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds = s.capitals[other_value] >> best_source & 1
    else:
        holds = False
    other_value = s.armies[best_source] + (1 if holds else 0)
    if other_value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    next_value = s.owner[best_source]
    if next_value == NO_PLAYER:
        raise RuleError("out-of-range", "diplomatic_bot.risk:31", "`owner[t]`, given to guard, is none, but must have a value here")
    result = quick_guard(s, next_value, best_source)
    the_result: Bool = quick_has_second_target(s, best_source, best_target)
    if the_result:
        if s.owner[best_target] != NO_PLAYER:
            next_value = s.owner[best_target]
            if next_value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
            holds = s.capitals[next_value] >> best_target & 1
        else:
            holds = False
        next_value = s.armies[best_target] + (1 if holds else 0)
        if next_value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
        further_value = 3 * next_value
        if further_value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_bot.risk:227", "`3 * units(target)` is too large: numbers go no further from 0 than 9223372036854775807")
        next_value = further_value + 2
        if next_value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_bot.risk:227", "`3 * units(target) + 2` is too large: numbers go no further from 0 than 9223372036854775807")
        further_value = next_value
    else:
        further_value = 9999
    amount = min(max(min(1, max(0, value - 1)), max(0, the_value - 1) - quick_held_back(s, best_source, best_target)), min(max(0, other_value - result), further_value))
    if amount < 1:
        amount = 1
    return 0, best_source, best_target, amount


def declaring_surprise_by_baseline(s: State, p: Player, best_target: Territory, best_source: Territory) -> tuple[int, ...]:  # diplomatic_wars.risk:270
    if s.owner[best_source] != NO_PLAYER:
        value = s.owner[best_source]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds: Bool = s.capitals[value] >> best_source & 1
    else:
        holds = False
    value = s.armies[best_source] + (1 if holds else 0)
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    if s.owner[best_source] != NO_PLAYER:
        the_value = s.owner[best_source]
        if the_value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        holds = s.capitals[the_value] >> best_source & 1
    else:
        holds = False
    the_value = s.armies[best_source] + (1 if holds else 0)
    if the_value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
    other_value = s.owner[best_source]
    if other_value == NO_PLAYER:
        raise RuleError("out-of-range", "diplomatic_bot.risk:31", "`owner[t]`, given to guard, is none, but must have a value here")
    result = quick_guard(s, other_value, best_source)
    amount = min(max(0, value - 1), max(0, the_value - result))
    if amount < 1:
        amount = 1
    return 2, best_target, best_source, amount


def declaring_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:270
    action = -1
    best = -9223372036854775807
    ties = 0
    result: Bool = quick_must_fight(s, p)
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
                s.work += 198
                if s.work > 5000000:
                    raise RuleError("endless", "diplomatic_wars.risk:283", "This goes on and on: it has not ended after far more steps than any round should take")
                if s.owner[source] != NO_PLAYER:
                    value = s.owner[source]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds: Bool = s.capitals[value] >> source & 1
                else:
                    holds = False
                value = s.armies[source] + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if s.owner[source] != NO_PLAYER:
                    the_value = s.owner[source]
                    if the_value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds = s.capitals[the_value] >> source & 1
                else:
                    holds = False
                the_value = s.armies[source] + (1 if holds else 0)
                if the_value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if 1 <= max(min(1, max(0, value - 1)), max(0, the_value - 1) - quick_held_back(s, source, target)):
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
                                        raise RuleError("out-of-range", "diplomatic_duties.risk:18", "`owner[t]`, given to holdings, is none, but must have a value here")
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
                            result = quick_must_fight(s, p)
                            holds = not result
                        if holds:
                            if s.owner[source] != NO_PLAYER:
                                value = s.owner[source]
                                if value == NO_PLAYER:
                                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                                holds = s.capitals[value] >> source & 1
                            else:
                                holds = False
                            value = s.armies[source] + (1 if holds else 0)
                            if value > LARGEST:
                                raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                            if max(0, value - 1) > quick_held_back(s, source, target):
                                if s.owner[target] != NO_PLAYER:
                                    value = s.owner[target]
                                    if value == NO_PLAYER:
                                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                                    holds = s.capitals[value] >> target & 1
                                else:
                                    holds = False
                                if holds:
                                    if s.owner[source] != NO_PLAYER:
                                        value = s.owner[source]
                                        if value == NO_PLAYER:
                                            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                                        holds = s.capitals[value] >> source & 1
                                    else:
                                        holds = False
                                    value = s.armies[source] + (1 if holds else 0)
                                    if value > LARGEST:
                                        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                                    the_value = s.owner[source]
                                    if the_value == NO_PLAYER:
                                        raise RuleError("out-of-range", "diplomatic_bot.risk:31", "`owner[t]`, given to guard, is none, but must have a value here")
                                    result = quick_guard(s, the_value, source)
                                    holds = max(0, value - result) > 0
                                else:
                                    holds = False
                                if holds:
                                    result = quick_can_storm(s, p, target)
                                    holds = result
                                else:
                                    holds = False
                                if holds:
                                    value = 30
                                else:
                                    if s.contested >> target & 1:
                                        the_value = -1000
                                    else:
                                        result = quick_lead_over(s, source, target)
                                        if s.owner[target] != NO_PLAYER:
                                            other_value = s.owner[target]
                                            if other_value == NO_PLAYER:
                                                raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                                            holds = s.capitals[other_value] >> target & 1
                                        else:
                                            holds = False
                                        other_value = s.armies[target] + (1 if holds else 0)
                                        if other_value > LARGEST:
                                            raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                                        if other_value == 0:
                                            other_value = 1
                                        else:
                                            the_result = quick_number_needed(s, source, target)
                                            other_value = the_result - 4
                                            if other_value < 0:
                                                other_value = 0
                                        if result >= other_value:
                                            result = quick_war_value(s, p, target)
                                            other_value = result + quick_foothold(s, p, target) // 3
                                        else:
                                            result = quick_lead_over(s, source, target)
                                            next_value = (0 if 0 < result else result) - 1
                                            if next_value < -LARGEST:
                                                raise RuleError("out-of-range", "diplomatic_bot.risk:226", "`min(0, lead_over(source, target)) - 1` is too large: numbers go no further from 0 than 9223372036854775807")
                                            other_value = next_value
                                        the_value = other_value
                                    value = the_value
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
        leader = s.leader[p]
        for target in members_of(result):
            s.work += 132
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_wars.risk:299", "This goes on and on: it has not ended after far more steps than any round should take")
            the_result = quick_must_fight(s, p)
            if not the_result:
                the_result = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
                if not the_result:
                    if s.owner[target] == NO_PLAYER:
                        holds = True
                    else:
                        value = s.owner[target]
                        if value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                        holds = not s.capitals[value] >> target & 1
                    if holds:
                        if s.owner[target] != NO_PLAYER:
                            value = s.owner[target]
                            if value == NO_PLAYER:
                                raise RuleError("out-of-range", "diplomatic_bot.risk:7", "`owner[t]`, given to head_of, is none, but must have a value here")
                            holds = quick_head_of(s, value) != (p if leader == NO_PLAYER else leader)
                        else:
                            holds = False
                        score = s.armies[target] - 6 if holds else -1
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
    if s.contested == 0 and s.wars_in_reach < 2:
        result = quick_cards_in_hand(s, p)
        owner_index = s.owner_index[p]
        war_on_lands = s.war_on_lands[p]
        war_on_players = s.war_on_players[p]
        if candidates := result & ~s.owner_index[p]:
            for target in members_of(candidates):
                for source in members_of(owner_index):
                    s.work += 138
                    if s.work > 5000000:
                        raise RuleError("endless", "diplomatic_wars.risk:318", "This goes on and on: it has not ended after far more steps than any round should take")
                    if s.owner[source] != NO_PLAYER:
                        value = s.owner[source]
                        if value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                        holds = s.capitals[value] >> source & 1
                    else:
                        holds = False
                    value = s.armies[source] + (1 if holds else 0)
                    if value > LARGEST:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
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
                                            raise RuleError("out-of-range", "diplomatic_duties.risk:18", "`owner[t]`, given to holdings, is none, but must have a value here")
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
                                the_result = quick_must_fight(s, p)
                                holds = not the_result
                            if holds:
                                if s.owner[target] != NO_PLAYER:
                                    value = s.owner[target]
                                    if value == NO_PLAYER:
                                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                                    holds = s.capitals[value] >> target & 1
                                else:
                                    holds = False
                                if holds:
                                    the_result = quick_lead_over(s, source, target)
                                    holds = the_result >= 0
                                else:
                                    holds = False
                                score = 30 if holds else -500
                                if score >= top:
                                    if score > top:
                                        top = score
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
    raise RuleError("stuck", "diplomatic_wars.risk:270", f"{PLAYER.show(p)} must choose, but has no legal choice")


def manoeuvring_move_is_possible(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:1009
    the_found: Bool = False
    for source in members_of(s.owner_index[p]):
        result = quick_destinations(s, p, source)
        if result != 0:
            other_found: Bool = False
            for amount in range(1, min(s.armies[source], s.armies[source] - s.moved_in[source]) + 1):
                s.work += 1
                if s.work > 4900000:
                    raise RuleError("endless", "diplomatic_wars.risk:1023", "This goes on and on: it has not ended after far more steps than any round should take")
                if s.owner[source] != NO_PLAYER:
                    value = s.owner[source]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds: Bool = s.capitals[value] >> source & 1
                else:
                    holds = False
                value = s.armies[source] + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if max(0, value - 1) > 0:
                    if s.owner[source] != NO_PLAYER:
                        value = s.owner[source]
                        if value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                        holds = s.capitals[value] >> source & 1
                    else:
                        holds = False
                    value = s.armies[source] + (1 if holds else 0)
                    if value > LARGEST:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                    if amount <= max(0, value - 1):
                        other_found = True
                        break
            if other_found:
                the_found = True
                break
    return the_found


def manoeuvring_move_at_random(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:1009
    members = 0
    for source in members_of(s.owner_index[p]):
        result = quick_destinations(s, p, source)
        if result != 0:
            the_found: Bool = False
            for amount in range(1, min(s.armies[source], s.armies[source] - s.moved_in[source]) + 1):
                s.work += 1
                if s.work > 4900000:
                    raise RuleError("endless", "diplomatic_wars.risk:1023", "This goes on and on: it has not ended after far more steps than any round should take")
                if s.owner[source] != NO_PLAYER:
                    value = s.owner[source]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds: Bool = s.capitals[value] >> source & 1
                else:
                    holds = False
                value = s.armies[source] + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if max(0, value - 1) > 0:
                    if s.owner[source] != NO_PLAYER:
                        value = s.owner[source]
                        if value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                        holds = s.capitals[value] >> source & 1
                    else:
                        holds = False
                    value = s.armies[source] + (1 if holds else 0)
                    if value > LARGEST:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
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
            raise RuleError("endless", "diplomatic_wars.risk:1023", "This goes on and on: it has not ended after far more steps than any round should take")
        if s.owner[drawn] != NO_PLAYER:
            value = s.owner[drawn]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
            holds = s.capitals[value] >> drawn & 1
        else:
            holds = False
        value = s.armies[drawn] + (1 if holds else 0)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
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


def manoeuvring_by_random(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:1009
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
    raise RuleError("stuck", "diplomatic_wars.risk:1009", f"{PLAYER.show(p)} must choose, but has no legal choice")


def manoeuvring_move_by_baseline(s: State, p: Player, best_source: Territory) -> tuple[int, ...]:  # diplomatic_wars.risk:1009
    chosen = 0
    best = -9223372036854775807
    ties = 0
    result = quick_destinations(s, p, best_source)
    owner = s.owner[best_source]
    armies = s.armies[best_source]
    for target in members_of(result):
        s.work += 27
        if s.work > 5000000:
            raise RuleError("endless", "diplomatic_wars.risk:1023", "This goes on and on: it has not ended after far more steps than any round should take")
        if s.owner[target] == p:
            if owner != NO_PLAYER:
                value = owner
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                holds: Bool = s.capitals[value] >> best_source & 1
            else:
                holds = False
            value = armies + (1 if holds else 0)
            if value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
            the_value = owner
            if the_value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_bot.risk:31", "`owner[t]`, given to guard, is none, but must have a value here")
            the_result = quick_guard(s, the_value, best_source)
            other_result = quick_posting(s, p, target, max(0, value - the_result))
            value = other_result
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
    the_chosen = 0
    best = -9223372036854775807
    ties = 0
    owner = s.owner[best_source]
    armies = s.armies[best_source]
    for amount in range(1, min(s.armies[best_source], s.armies[best_source] - s.moved_in[best_source]) + 1):
        s.work += 16
        if s.work > 4900000:
            raise RuleError("endless", "diplomatic_wars.risk:1023", "This goes on and on: it has not ended after far more steps than any round should take")
        if owner != NO_PLAYER:
            value = owner
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
            holds = s.capitals[value] >> best_source & 1
        else:
            holds = False
        value = armies + (1 if holds else 0)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
        if amount <= max(0, value - 1):
            if owner != NO_PLAYER:
                value = owner
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                holds = s.capitals[value] >> best_source & 1
            else:
                holds = False
            value = armies + (1 if holds else 0)
            if value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
            the_value = owner
            if the_value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_bot.risk:31", "`owner[t]`, given to guard, is none, but must have a value here")
            result = quick_guard(s, the_value, best_source)
            the_result = quick_guard(s, p, chosen)
            if s.owner[chosen] != NO_PLAYER:
                the_value = s.owner[chosen]
                if the_value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                holds = s.capitals[the_value] >> chosen & 1
            else:
                holds = False
            the_value = s.armies[chosen] + (1 if holds else 0)
            if the_value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
            if max(0, the_result - the_value) > 0:
                the_result = quick_guard(s, p, chosen)
                if s.owner[chosen] != NO_PLAYER:
                    the_value = s.owner[chosen]
                    if the_value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds = s.capitals[the_value] >> chosen & 1
                else:
                    holds = False
                the_value = s.armies[chosen] + (1 if holds else 0)
                if the_value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                other_value = the_result - the_value
                if other_value < 0:
                    other_value = 0
            else:
                other_value = 9999
            score = -abs(amount - min(max(0, value - result), other_value))
            if score >= best:
                if score > best:
                    best = score
                    ties = 1
                    the_chosen = amount
                else:
                    ties += 1
                    drawn = s.toss(ties)
                    if drawn == 0:
                        the_chosen = amount
    return 0, best_source, chosen, the_chosen


def manoeuvring_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:1009
    action = -1
    best = -9223372036854775807
    ties = 0
    best = 0
    ties = 1
    action = 1
    best_source = 0
    top = best
    the_ties = 0
    for source in members_of(s.owner_index[p]):
        s.work += 33
        if s.work > 5000000:
            raise RuleError("endless", "diplomatic_wars.risk:1023", "This goes on and on: it has not ended after far more steps than any round should take")
        result = quick_destinations(s, p, source)
        if result != 0:
            the_found: Bool = False
            for amount in range(1, min(s.armies[source], s.armies[source] - s.moved_in[source]) + 1):
                s.work += 1
                if s.work > 4900000:
                    raise RuleError("endless", "diplomatic_wars.risk:1023", "This goes on and on: it has not ended after far more steps than any round should take")
                if s.owner[source] != NO_PLAYER:
                    value = s.owner[source]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds: Bool = s.capitals[value] >> source & 1
                else:
                    holds = False
                value = s.armies[source] + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                if max(0, value - 1) > 0:
                    if s.owner[source] != NO_PLAYER:
                        value = s.owner[source]
                        if value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                        holds = s.capitals[value] >> source & 1
                    else:
                        holds = False
                    value = s.armies[source] + (1 if holds else 0)
                    if value > LARGEST:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                    if amount <= max(0, value - 1):
                        the_found = True
                        break
            if the_found:
                if s.owner[source] != NO_PLAYER:
                    value = s.owner[source]
                    if value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                    holds = s.capitals[value] >> source & 1
                else:
                    holds = False
                value = s.armies[source] + (1 if holds else 0)
                if value > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                the_value = s.owner[source]
                if the_value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_bot.risk:31", "`owner[t]`, given to guard, is none, but must have a value here")
                result = quick_guard(s, the_value, source)
                if max(0, value - result) <= s.moved_in[source]:
                    value = -1
                else:
                    if s.owner[source] != NO_PLAYER:
                        the_value = s.owner[source]
                        if the_value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                        holds = s.capitals[the_value] >> source & 1
                    else:
                        holds = False
                    the_value = s.armies[source] + (1 if holds else 0)
                    if the_value > LARGEST:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                    other_value = s.owner[source]
                    if other_value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_bot.risk:31", "`owner[t]`, given to guard, is none, but must have a value here")
                    result = quick_guard(s, other_value, source)
                    the_result = quick_best_posting(s, p, source, max(0, the_value - result))
                    if s.owner[source] != NO_PLAYER:
                        the_value = s.owner[source]
                        if the_value == NO_PLAYER:
                            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
                        holds = s.capitals[the_value] >> source & 1
                    else:
                        holds = False
                    the_value = s.armies[source] + (1 if holds else 0)
                    if the_value > LARGEST:
                        raise RuleError("out-of-range", "diplomatic_wars.risk:33", "`armies[t] + (1 if is_capital(t) else 0)` is too large: numbers go no further from 0 than 9223372036854775807")
                    other_value = s.owner[source]
                    if other_value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_bot.risk:31", "`owner[t]`, given to guard, is none, but must have a value here")
                    result = quick_guard(s, other_value, source)
                    other_result = quick_lure(s, p, source, max(0, the_value - result))
                    value = the_result - other_result - 1
                if value >= top:
                    if value > top:
                        top = value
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
        return manoeuvring_move_by_baseline(s, p, best_source)
    if action == 1:
        return 1, 0, 0, 0
    raise RuleError("stuck", "diplomatic_wars.risk:1009", f"{PLAYER.show(p)} must choose, but has no legal choice")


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
        "advantaged", "armies", "author", "capitals",
        "card_taker", "cards_asked", "cards_owed", "clock",
        "contested", "counters_made", "decided", "deck",
        "declarer", "discards", "first_player", "fortified",
        "hand", "has_withdrawn", "land_taker", "launched_from",
        "leader", "leader_index", "let_off", "marker_holder",
        "marker_holder_index", "moved_in", "obeyed", "offered_cards",
        "offered_foes", "offered_lands", "offered_leader", "offered_pacts",
        "offered_targets", "offered_vassal", "offers_made", "out_at",
        "owner", "owner_index", "paired_pacts", "parties",
        "placed", "pledges", "readers", "reserve",
        "sent", "sets_traded", "signed", "subdued_at",
        "units_short", "units_wanted", "war_on_lands", "war_on_players",
        "wars_in_reach", "wars_met", "wars_settled",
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
        self.signed: list[list[PlayerSet]] = [[0] * 6 for _ in range(3)]
        self.war_on_players: list[PlayerSet] = [0] * 6
        self.war_on_lands: list[TerritorySet] = [0] * 6
        self.offers_made: int = 0
        self.counters_made: int = 0
        self.has_withdrawn: list[Bool] = [0] * 6
        self.readers: PlayerSet = 0
        self.author: PlayerOrNone = 0
        self.parties: PlayerSet = 0
        self.offered_lands: list[TerritorySet] = [0] * 6
        self.offered_cards: list[CardSet] = [0] * 6
        self.cards_owed: list[list[int]] = [[0] * 6 for _ in range(6)]
        self.cards_asked: int = 0
        self.offered_pacts: PactSet = 0
        self.paired_pacts: list[list[PlayerSet]] = [[0] * 6 for _ in range(3)]
        self.offered_foes: list[PlayerSet] = [0] * 6
        self.offered_targets: list[TerritorySet] = [0] * 6
        self.offered_vassal: PlayerOrNone = 0
        self.land_taker: list[PlayerOrNone] = [0] * 42
        self.card_taker: list[PlayerOrNone] = [0] * 44
        self.offered_leader: PlayerOrNone = 0
        self.obeyed: PlayerSet = 0
        self.let_off: list[PlayerSet] = [0] * 6
        self.wars_settled: PlayerSet = 0
        self.wars_met: int = 0
        self.units_short: int = 0
        self.units_wanted: list[int] = [0] * 42
        self.pledges: tuple[Pledge, ...] = ()
        self.wars_in_reach: int = 0
        self.marker_holder: list[PlayerOrNone] = [0] * 6
        self.leader: list[PlayerOrNone] = [0] * 6
        self.advantaged: PlayerSet = 0
        self.first_player: Player = 0
        self.sent: list[list[int]] = [[0] * 42 for _ in range(42)]
        self.contested: TerritorySet = 0
        self.launched_from: TerritorySet = 0
        self.declarer: PlayerOrNone = 0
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
    offer_card_named_card_receiver = offer_card_named_card_receiver_by_random
    put_offer_offer_reply = put_offer_offer_reply_by_random
    put_offer_accepted = put_offer_accepted_by_random
    seal_given = seal_given_by_random
    resolve_attacks_battlefield = resolve_attacks_battlefield_by_random
    offer_fortification_fortifies = offer_fortification_fortifies_by_random
    enter_capital_gate = enter_capital_gate_by_random
    enter_capital_entering = enter_capital_entering_by_random
    reinforcing = reinforcing_by_random
    negotiating_declare_war_on_land_war_aim = negotiating_declare_war_on_land_war_aim_by_random
    negotiating = negotiating_by_random
    drafting_cede_land_receiver = drafting_cede_land_receiver_by_random
    drafting_ask_for_card_card_giver = drafting_ask_for_card_card_giver_by_random
    drafting_ask_for_card_card_receiver = drafting_ask_for_card_card_receiver_by_random
    drafting_become_vassal_new_leader = drafting_become_vassal_new_leader_by_random
    drafting = drafting_by_random
    commanding_demand_land_tribute_land = commanding_demand_land_tribute_land_by_random
    commanding_demand_card_tribute_card = commanding_demand_card_tribute_card_by_random
    commanding = commanding_by_random
    declaring = declaring_by_random
    manoeuvring = manoeuvring_by_random


class BaselineStrategy:
    share_out_claimed = share_out_claimed_by_baseline
    deploy_army_garrisoned = deploy_army_garrisoned_by_baseline
    choose_capital_site = choose_capital_site_by_baseline
    offer_card_named_card_receiver = offer_card_named_card_receiver_by_random
    put_offer_offer_reply = put_offer_offer_reply_by_baseline
    put_offer_accepted = put_offer_accepted_by_baseline
    seal_given = seal_given_by_baseline
    resolve_attacks_battlefield = resolve_attacks_battlefield_by_baseline
    offer_fortification_fortifies = offer_fortification_fortifies_by_baseline
    enter_capital_gate = enter_capital_gate_by_random
    enter_capital_entering = enter_capital_entering_by_baseline
    reinforcing = reinforcing_by_baseline
    negotiating_declare_war_on_land_war_aim = negotiating_declare_war_on_land_war_aim_by_random
    negotiating = negotiating_by_baseline
    drafting_cede_land_receiver = drafting_cede_land_receiver_by_random
    drafting_ask_for_card_card_giver = drafting_ask_for_card_card_giver_by_random
    drafting_ask_for_card_card_receiver = drafting_ask_for_card_card_receiver_by_random
    drafting_become_vassal_new_leader = drafting_become_vassal_new_leader_by_random
    drafting = drafting_by_baseline
    commanding_demand_land_tribute_land = commanding_demand_land_tribute_land_by_baseline
    commanding_demand_card_tribute_card = commanding_demand_card_tribute_card_by_random
    commanding = commanding_by_baseline
    declaring = declaring_by_baseline
    manoeuvring = manoeuvring_by_baseline


class CautiousStrategy:
    share_out_claimed = share_out_claimed_by_baseline
    deploy_army_garrisoned = deploy_army_garrisoned_by_baseline
    choose_capital_site = choose_capital_site_by_baseline
    offer_card_named_card_receiver = offer_card_named_card_receiver_by_random
    put_offer_offer_reply = put_offer_offer_reply_by_baseline
    put_offer_accepted = put_offer_accepted_by_baseline
    seal_given = seal_given_by_baseline
    resolve_attacks_battlefield = resolve_attacks_battlefield_by_baseline
    offer_fortification_fortifies = offer_fortification_fortifies_by_baseline
    enter_capital_gate = enter_capital_gate_by_random
    enter_capital_entering = enter_capital_entering_by_baseline
    reinforcing = reinforcing_by_cautious
    negotiating_declare_war_on_land_war_aim = negotiating_declare_war_on_land_war_aim_by_random
    negotiating = negotiating_by_baseline
    drafting_cede_land_receiver = drafting_cede_land_receiver_by_random
    drafting_ask_for_card_card_giver = drafting_ask_for_card_card_giver_by_random
    drafting_ask_for_card_card_receiver = drafting_ask_for_card_card_receiver_by_random
    drafting_become_vassal_new_leader = drafting_become_vassal_new_leader_by_random
    drafting = drafting_by_cautious
    commanding_demand_land_tribute_land = commanding_demand_land_tribute_land_by_baseline
    commanding_demand_card_tribute_card = commanding_demand_card_tribute_card_by_random
    commanding = commanding_by_baseline
    declaring = declaring_by_baseline
    manoeuvring = manoeuvring_by_baseline


class ContinentalStrategy:
    share_out_claimed = share_out_claimed_by_continental
    deploy_army_garrisoned = deploy_army_garrisoned_by_continental
    choose_capital_site = choose_capital_site_by_baseline
    offer_card_named_card_receiver = offer_card_named_card_receiver_by_random
    put_offer_offer_reply = put_offer_offer_reply_by_baseline
    put_offer_accepted = put_offer_accepted_by_baseline
    seal_given = seal_given_by_baseline
    resolve_attacks_battlefield = resolve_attacks_battlefield_by_baseline
    offer_fortification_fortifies = offer_fortification_fortifies_by_baseline
    enter_capital_gate = enter_capital_gate_by_random
    enter_capital_entering = enter_capital_entering_by_baseline
    reinforcing = reinforcing_by_continental
    negotiating_declare_war_on_land_war_aim = negotiating_declare_war_on_land_war_aim_by_random
    negotiating = negotiating_by_baseline
    drafting_cede_land_receiver = drafting_cede_land_receiver_by_random
    drafting_ask_for_card_card_giver = drafting_ask_for_card_card_giver_by_random
    drafting_ask_for_card_card_receiver = drafting_ask_for_card_card_receiver_by_random
    drafting_become_vassal_new_leader = drafting_become_vassal_new_leader_by_random
    drafting = drafting_by_continental
    commanding_demand_land_tribute_land = commanding_demand_land_tribute_land_by_baseline
    commanding_demand_card_tribute_card = commanding_demand_card_tribute_card_by_random
    commanding = commanding_by_baseline
    declaring = declaring_by_baseline
    manoeuvring = manoeuvring_by_baseline


class CollectorStrategy:
    share_out_claimed = share_out_claimed_by_baseline
    deploy_army_garrisoned = deploy_army_garrisoned_by_baseline
    choose_capital_site = choose_capital_site_by_baseline
    offer_card_named_card_receiver = offer_card_named_card_receiver_by_random
    put_offer_offer_reply = put_offer_offer_reply_by_baseline
    put_offer_accepted = put_offer_accepted_by_baseline
    seal_given = seal_given_by_baseline
    resolve_attacks_battlefield = resolve_attacks_battlefield_by_baseline
    offer_fortification_fortifies = offer_fortification_fortifies_by_baseline
    enter_capital_gate = enter_capital_gate_by_random
    enter_capital_entering = enter_capital_entering_by_baseline
    reinforcing = reinforcing_by_collector
    negotiating_declare_war_on_land_war_aim = negotiating_declare_war_on_land_war_aim_by_random
    negotiating = negotiating_by_baseline
    drafting_cede_land_receiver = drafting_cede_land_receiver_by_random
    drafting_ask_for_card_card_giver = drafting_ask_for_card_card_giver_by_random
    drafting_ask_for_card_card_receiver = drafting_ask_for_card_card_receiver_by_random
    drafting_become_vassal_new_leader = drafting_become_vassal_new_leader_by_random
    drafting = drafting_by_collector
    commanding_demand_land_tribute_land = commanding_demand_land_tribute_land_by_baseline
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
DEAL_UNDERTAKING: Kind = Kind("DealUndertaking", ("its_territories", "its_cards", "its_pacts", "its_wars", "its_vassalage"), {"its_territories": "territories", "its_cards": "cards", "its_pacts": "pacts", "its_wars": "wars", "its_vassalage": "vassalage"})
DEAL_REPLY: Kind = Kind("DealReply", ("accept_offer", "refuse_offer", "counter_offer"), {"accept_offer": "accept", "refuse_offer": "refuse", "counter_offer": "make a counter-offer"})
DIPLOMATIC_SCHEME: Kind = Kind("DiplomaticScheme", (
    "no_scheme", "seek_homage", "seek_shelter", "seek_league", "seek_land", "seek_sword",
    "seek_truce", "seek_card",
))
PLAYER_OR_NONE: Kind = Kind("Player or none", ("Red", "Blue", "Green", "Yellow", "Black", "Purple", "none"))
THE_PLAYER_OR_NONE: Kind = Kind("Player or none", ("Red", "Blue", "Green", "Yellow", "Black", "Purple", "none"))
OTHER_PLAYER_OR_NONE: Kind = Kind("Player or none", ("Red", "Blue", "Green", "Yellow", "Black", "Purple", "none"))
WAR: RecordShape = RecordShape("War", {"foe": Maybe(PLAYER), "land": Maybe(TERRITORY)}, ("(foe ", 0, ", land ", 1, ")"))
PLEDGE: RecordShape = RecordShape("Pledge", {"source": TERRITORY, "target": TERRITORY, "kept": Numbers(0, 5000)}, ("(source ", 0, ", target ", 1, ", kept ", 2, ")"))

State.messages = {
    "{p} receives {reserve[p]} armies to place, one for each territory": Message("diplomatic_wars.risk:74", "set_up", ("", " receives ", Agreeing(" armies to place, one for each territory", " army to place, one for each territory", 0)), (("p", PLAYER), ("reserve[p]", Numbers(0))), ("set_up",)),
    "{p} takes {t}, with one army": Message("setting_up.risk:47", "claim_territory", ("", " takes ", ", with one army"), (("p", PLAYER), ("t", TERRITORY)), ("set_up", "share_out", "claim_territory")),
    "{p} adds an army to {garrisoned}": Message("setting_up.risk:64", "deploy_army", ("", " adds an army to ", ""), (("p", PLAYER), ("garrisoned", TERRITORY)), ("set_up", "deploy", "deploy_army")),
    "{p} loses an army that fits nowhere": Message("setting_up.risk:66", "deploy_army", ("", " loses an army that fits nowhere"), (("p", PLAYER),), ("set_up", "deploy", "deploy_army")),
    "The deck has run out, so the discards are shuffled to make a new one": Message("cards.risk:48", "draw_card", ("The deck has run out, so the discards are shuffled to make a new one",), (), ("play_round", "turn", "draw_card")),
    "{p} draws a card": Message("cards.risk:58", "take_card", ("", " draws a card"), (("p", PLAYER),), ("play_round", "turn", "draw_card", "take_card")),
    "{p} draws a card: {c}": Message("cards.risk:59", "take_card", ("", " draws a card: ", ""), (("p", PLAYER), ("c", CARD)), ("play_round", "turn", "draw_card", "take_card")),
    "{p}'s cards are discarded: {revealed(hand[p])}": Message("cards.risk:64", "discard_hand", ("", Agreeing("'s cards are discarded: ", "'s card is discarded: ", 1), ""), (("p", PLAYER), ("revealed(hand[p])", SetOf(CARD)))),
    "{p} trades {cards}": Message("cards.risk:111", "hand_in", ("", " trades ", ""), (("p", PLAYER), ("cards", SetOf(CARD))), ("play_round", "turn", "reinforcing", "reinforcing.trade", "hand_in")),
    "The set brings {p} {price} armies": Message("cards.risk:119", "reward_set", ("The set brings ", " ", Agreeing(" armies", " army", 0)), (("p", PLAYER), ("price", Numbers())), ("play_round", "turn", "reinforcing", "reinforcing.trade", "hand_in", "reward_set")),
    "{t} is pictured on a traded card, and gains {extra} armies": Message("cards.risk:138", "reward_picture", ("", " is pictured on a traded card, and gains ", Agreeing(" armies", " army", 0)), (("t", TERRITORY), ("extra", Numbers())), ("play_round", "turn", "reinforcing", "reinforcing.trade", "hand_in", "reward_set", "reward_pictures", "reward_picture")),
    "The first-player marker passes to {first_player}": Message("diplomatic_wars.risk:121", "play_round", ("The first-player marker passes to ", ""), (("first_player", PLAYER),), ("play_round",)),
    "Round {round}: it is {p}'s turn": Message("diplomatic_wars.risk:133", "turn", ("Round ", ": it is ", "'s turn"), (("round", Numbers(0)), ("p", PLAYER)), ("play_round", "turn")),
    "{p} draws no card, having begun with more territories than another player": Message("diplomatic_wars.risk:139", "turn", ("", " draws no card, having begun with more territories than another player"), (("p", PLAYER),), ("play_round", "turn")),
    "{p} receives {income} armies, holding {held} territories": Message("classic.risk:96", "collect_income", ("", " receives ", Agreeing(" armies, holding ", " army, holding ", 0), Agreeing(" territories", " territory", 0)), (("p", PLAYER), ("income", Numbers()), ("held", Numbers())), ("play_round", "turn", "collect_income")),
    "{p} receives {income} armies, holding {held} territories and all of {whole}": Message("classic.risk:98", "collect_income", ("", " receives ", Agreeing(" armies, holding ", " army, holding ", 0), Agreeing(" territories and all of ", " territory and all of ", 0), ""), (("p", PLAYER), ("income", Numbers()), ("held", Numbers()), ("whole", SetOf(CONTINENT))), ("play_round", "turn", "collect_income")),
    "{p} holds {shared} with the help of {vassals(p) & {owner[t] for c in shared for t in territories(c) & realm(p)}}": Message("diplomatic_wars.risk:215", "collect_income", ("", " holds ", " with the help of ", ""), (("p", PLAYER), ("shared", SetOf(CONTINENT)), ("vassals(p) & {owner[t] for c in shared for t in territories(c) & realm(p)}", SetOf(PLAYER))), ("play_round", "turn", "collect_income")),
    "That is the least that a turn brings": Message("diplomatic_wars.risk:217", "collect_income", ("That is the least that a turn brings",), (), ("play_round", "turn", "collect_income")),
    "{p} places {amount} armies on {target}, making {armies[target]}": Message("classic.risk:136", "reinforcing.place", ("", " places ", Agreeing(" armies on ", " army on ", 0), ", making ", ""), (("p", PLAYER), ("amount", Numbers()), ("target", TERRITORY), ("armies[target]", Numbers(0))), ("play_round", "turn", "reinforcing", "reinforcing.place")),
    "With the capital marker, {target} has {units(target)} units": Message("diplomatic_wars.risk:231", "reinforcing.place", ("With the capital marker, ", " has ", " units"), (("target", TERRITORY), ("units(target)", Numbers())), ("play_round", "turn", "reinforcing", "reinforcing.place")),
    "{p} loses {reserve[p]} new armies that fit nowhere": Message("classic.risk:145", "reinforcing.finish", ("", " loses ", Agreeing(" new armies that fit nowhere", " new army that fits nowhere", 0)), (("p", PLAYER), ("reserve[p]", Numbers(0))), ("play_round", "turn", "reinforcing", "reinforcing.finish")),
    "{loser} is out of the game": Message("classic.risk:633", "put_out", ("", " is out of the game"), (("loser", PLAYER),)),
    "{t} is left empty": Message("classic.risk:654", "leave_empty", ("", " is left empty"), (("t", TERRITORY),)),
    "Nobody is left on the map, so nobody wins": Message("classic.risk:672", "check_survivors", ("Nobody is left on the map, so nobody wins",), ()),
    "{p} holds every capital marker": Message("diplomatic_wars.risk:1102", "announce_victory", ("", " holds every capital marker"), (("p", PLAYER),)),
    "No rival of {p}'s is left on the map": Message("classic.risk:712", "announce_victory", ("No rival of ", "'s is left on the map"), (("p", PLAYER),)),
    "{{q in Player if allied(p, q)}} win": Message("classic.risk:713", "announce_victory", ("", Agreeing(" win", " wins", 0)), (("{q in Player if allied(p, q)}", SetOf(PLAYER)),)),
    "{p} sets up a capital in {site}": Message("capital_cities.risk:17", "choose_capital", ("", " sets up a capital in ", ""), (("p", PLAYER), ("site", TERRITORY))),
    "{p}'s marker counts as a unit, which makes {units(last(capitals[p]))} in {last(capitals[p])}": Message("diplomatic_wars.risk:92", "choose_capital", ("", "'s marker counts as a unit, which makes ", " in ", ""), (("p", PLAYER), ("units(last(capitals[p]))", Numbers()), ("last(capitals[p])", TERRITORY))),
    "Round {round}: negotiation begins": Message("diplomatic_deals.risk:16", "negotiate", ("Round ", ": negotiation begins"), (("round", Numbers(0)),), ("play_round", "negotiate")),
    "The pacts of the last round have run out": Message("diplomatic_deals.risk:18", "negotiate", ("The pacts of the last round have run out",), (), ("play_round", "negotiate")),
    "{writer} makes no counter-offer after all, so there is no deal": Message("diplomatic_deals.risk:156", "negotiating.offer", ("", " makes no counter-offer after all, so there is no deal"), (("writer", Maybe(PLAYER)),), ("play_round", "negotiate", "negotiating", "negotiating.offer")),
    "{p} declares war on {foes}": Message("diplomatic_deals.risk:202", "go_to_war", ("", " declares war on ", ""), (("p", PLAYER), ("foes", SetOf(PLAYER)))),
    "{p} declares war on {lands}": Message("diplomatic_deals.risk:204", "go_to_war", ("", " declares war on ", ""), (("p", PLAYER), ("lands", SetOf(TERRITORY)))),
    "{q} is drawing up a counter-offer": Message("diplomatic_deals.risk:445", "put_offer", ("", " is drawing up a counter-offer"), (("q", PLAYER),)),
    "{q} refuses": Message("diplomatic_deals.risk:455", "put_offer", ("", " refuses"), (("q", PLAYER),)),
    "{q} accepts": Message("diplomatic_deals.risk:457", "put_offer", ("", " accepts"), (("q", PLAYER),)),
    "{p} makes {parties - {p}} an offer": Message("diplomatic_deals.risk:463", "tell_terms", ("", " makes ", " an offer"), (("p", PLAYER), ("parties - {p}", SetOf(PLAYER)))),
    "{p} makes {parties - {p}} a counter-offer": Message("diplomatic_deals.risk:465", "tell_terms", ("", " makes ", " a counter-offer"), (("p", PLAYER), ("parties - {p}", SetOf(PLAYER)))),
    "{giver} would give {lands_passing(giver, taker)} to {taker}": Message("diplomatic_deals.risk:469", "tell_terms", ("", " would give ", " to ", ""), (("giver", PLAYER), ("lands_passing(giver, taker)", SetOf(TERRITORY)), ("taker", PLAYER))),
    "{giver} would hand {taker} these cards: {cards}": Message("diplomatic_deals.risk:472", "tell_terms", ("", " would hand ", Agreeing(" these cards: ", " a card: ", 1), ""), (("giver", PLAYER), ("taker", PLAYER), ("cards", SetOf(CARD)))),
    "{giver} would hand {taker} {cards_owed[giver, taker]} cards of {giver}'s choice": Message("diplomatic_deals.risk:474", "tell_terms", ("", " would hand ", " ", Agreeing(" cards of ", " card of ", 0), "'s choice"), (("giver", PLAYER), ("taker", PLAYER), ("cards_owed[giver, taker]", Numbers(0)), ("giver", PLAYER))),
    "{giver} and {taker} would sign the {pacts} pacts": Message("diplomatic_deals.risk:477", "tell_terms", ("", " and ", " would sign the ", Agreeing(" pacts", " pact", 0)), (("giver", PLAYER), ("taker", PLAYER), ("pacts", SetOf(PACT)))),
    "{giver} would declare war on {offered_foes[giver]}": Message("diplomatic_deals.risk:479", "tell_terms", ("", " would declare war on ", ""), (("giver", PLAYER), ("offered_foes[giver]", SetOf(PLAYER)))),
    "{giver} would declare war on {offered_targets[giver]}": Message("diplomatic_deals.risk:481", "tell_terms", ("", " would declare war on ", ""), (("giver", PLAYER), ("offered_targets[giver]", SetOf(TERRITORY)))),
    "{giver} would become a vassal of {would_head(giver)}": Message("diplomatic_deals.risk:483", "tell_terms", ("", " would become a vassal of ", ""), (("giver", PLAYER), ("would_head(giver)", Maybe(PLAYER)))),
    "{parties} would sign the {offered_pacts} pacts": Message("diplomatic_deals.risk:485", "tell_terms", ("", " would sign the ", Agreeing(" pacts", " pact", 0)), (("parties", SetOf(PLAYER)), ("offered_pacts", SetOf(PACT)))),
    "{revealed(parties)} make a deal": Message("diplomatic_deals.risk:490", "seal", ("", " make a deal"), (("revealed(parties)", SetOf(PLAYER)),)),
    "{giver} and {taker} sign the {pacts} pacts": Message("diplomatic_deals.risk:506", "seal", ("", " and ", " sign the ", Agreeing(" pacts", " pact", 0)), (("giver", PLAYER), ("taker", PLAYER), ("pacts", SetOf(PACT)))),
    "{vassal} gives up the capital in {seat}, where an army takes the marker's place": Message("diplomatic_deals.risk:512", "seal", ("", " gives up the capital in ", ", where an army takes the marker's place"), (("vassal", Maybe(PLAYER)), ("seat", TERRITORY))),
    "{giver} hands {taker} a card: {card}": Message("diplomatic_deals.risk:520", "hand_over", ("", " hands ", " a card: ", ""), (("giver", PLAYER), ("taker", PLAYER), ("card", CARD))),
    "{giver} hands {taker} a card": Message("diplomatic_deals.risk:521", "hand_over", ("", " hands ", " a card"), (("giver", PLAYER), ("taker", PLAYER))),
    "{giver} gives {t} to {taker}, with its {armies[t]} units": Message("diplomatic_deals.risk:526", "give_land", ("", " gives ", " to ", ", with its ", Agreeing(" units", " unit", 0)), (("giver", PLAYER), ("t", TERRITORY), ("taker", PLAYER), ("armies[t]", Numbers(0)))),
    "{p} demands a territory from {vassal}": Message("diplomatic_deals.risk:552", "commanding.demand_land", ("", " demands a territory from ", ""), (("p", PLAYER), ("vassal", PLAYER))),
    "{p} demands a card from {vassal}": Message("diplomatic_deals.risk:563", "commanding.demand_card", ("", " demands a card from ", ""), (("p", PLAYER), ("vassal", PLAYER))),
    "{p} orders {vassal} to war": Message("diplomatic_deals.risk:575", "commanding.order_war", ("", " orders ", " to war"), (("p", PLAYER), ("vassal", PLAYER))),
    "{p} may now attack or play a card": Message("diplomatic_wars.risk:345", "declaring", ("", " may now attack or play a card"), (("p", PLAYER),), ("play_round", "turn", "declaring")),
    "As things stand, {p} will hit on {to_hit(p, target, true)} in {target}": Message("diplomatic_wars.risk:292", "declaring.attack", ("As things stand, ", " will hit on ", " in ", ""), (("p", PLAYER), ("to_hit(p, target, true)", Numbers()), ("target", TERRITORY)), ("play_round", "turn", "declaring", "declaring.attack")),
    "{p} launches a surprise attack, in which assists do not count": Message("diplomatic_wars.risk:325", "declaring.surprise", ("", " launches a surprise attack, in which assists do not count"), (("p", PLAYER),), ("play_round", "turn", "declaring", "declaring.surprise")),
    "{p} has no way to attack {unfought}, so those wars lapse": Message("diplomatic_wars.risk:355", "close_declarations", ("", " has no way to attack ", Agreeing(", so those wars lapse", ", so that war lapses", 0)), (("p", PLAYER), ("unfought", SetOf(TERRITORY)))),
    "{p} has no way to attack {spared}, so those wars lapse": Message("diplomatic_wars.risk:358", "close_declarations", ("", " has no way to attack ", Agreeing(", so those wars lapse", ", so that war lapses", 0)), (("p", PLAYER), ("spared", SetOf(PLAYER)))),
    "{owner[source]} sends {amount} units from {source} against {target}, leaving {units(source)}": Message("diplomatic_wars.risk:367", "send_units", ("", " sends ", Agreeing(" units from ", " unit from ", 0), " against ", ", leaving ", ""), (("owner[source]", Maybe(PLAYER)), ("amount", Numbers(0)), ("source", TERRITORY), ("target", TERRITORY), ("units(source)", Numbers()))),
    "{p} is now at peace with {owner[battlefield]}, so the attack on {battlefield} is called off": Message("diplomatic_wars.risk:380", "resolve_attacks", ("", " is now at peace with ", ", so the attack on ", " is called off"), (("p", PLAYER), ("owner[battlefield]", Maybe(PLAYER)), ("battlefield", TERRITORY)), ("play_round", "turn", "resolve_attacks")),
    "{sent[source, battlefield]} units go back to {source}, making {units(source)}": Message("diplomatic_wars.risk:383", "resolve_attacks", ("", Agreeing(" units go back to ", " unit goes back to ", 0), ", making ", ""), (("sent[source, battlefield]", Numbers(0)), ("source", TERRITORY), ("units(source)", Numbers())), ("play_round", "turn", "resolve_attacks")),
    "{p} attacks {t} with {attackers} units, and {loser} defends with {defenders}": Message("diplomatic_wars.risk:417", "assault", ("", " attacks ", " with ", Agreeing(" units, and ", " unit, and ", 0), " defends with ", ""), (("p", PLAYER), ("t", TERRITORY), ("attackers", Numbers()), ("loser", Maybe(PLAYER)), ("defenders", Numbers()))),
    "{t} is a capital, so {p} hits only on {worst_hit}": Message("diplomatic_wars.risk:421", "assault", ("", " is a capital, so ", " hits only on ", ""), (("t", TERRITORY), ("p", PLAYER), ("worst_hit", Numbers()))),
    "{p if assists(p, t) > 0 else loser} is ahead by {abs(assists(p, t))} assists": Message("diplomatic_wars.risk:423", "assault", ("", " is ahead by ", Agreeing(" assists", " assist", 0)), (("p if assists(p, t) > 0 else loser", Maybe(PLAYER)), ("abs(assists(p, t))", Numbers()))),
    "{p} needs {need}, and scores {kills} hits": Message("diplomatic_wars.risk:426", "assault", ("", " needs ", ", and scores ", Agreeing(" hits", " hit", 0)), (("p", PLAYER), ("need", Numbers()), ("kills", Numbers()))),
    "{loser} needs {base_hit}, and scores {losses} hits": Message("diplomatic_wars.risk:428", "assault", ("", " needs ", ", and scores ", Agreeing(" hits", " hit", 0)), (("loser", Maybe(PLAYER)), ("base_hit", Numbers()), ("losses", Numbers()))),
    "At {t}, it is now {attackers} against {defenders}": Message("diplomatic_wars.risk:431", "assault", ("At ", ", it is now ", " against ", ""), (("t", TERRITORY), ("attackers", Numbers()), ("defenders", Numbers()))),
    "The attack fails, and {loser} keeps {t} with {defenders} units": Message("diplomatic_wars.risk:435", "assault", ("The attack fails, and ", " keeps ", " with ", Agreeing(" units", " unit", 0)), (("loser", Maybe(PLAYER)), ("t", TERRITORY), ("defenders", Numbers()))),
    "{p} conquers {t}, and holds it with {attackers} units": Message("diplomatic_wars.risk:438", "assault", ("", " conquers ", ", and holds it with ", Agreeing(" units", " unit", 0)), (("p", PLAYER), ("t", TERRITORY), ("attackers", Numbers()))),
    "{loser}'s capital in {t} has fallen to {p}": Message("diplomatic_wars.risk:440", "assault", ("", "'s capital in ", " has fallen to ", ""), (("loser", Maybe(PLAYER)), ("t", TERRITORY), ("p", PLAYER))),
    "{p} plays the card of {t}": Message("diplomatic_wars.risk:603", "play_card", ("", " plays the card of ", ""), (("p", PLAYER), ("t", TERRITORY))),
    "{p} starts a civil war in {t}, and rolls {outcome}": Message("diplomatic_wars.risk:612", "unrest", ("", " starts a civil war in ", ", and rolls ", ""), (("p", PLAYER), ("t", TERRITORY), ("outcome", Numbers())), ("play_round", "turn", "declaring", "declaring.civil_war", "unrest")),
    "Riots break out in and around {t}": Message("diplomatic_wars.risk:614", "unrest", ("Riots break out in and around ", ""), (("t", TERRITORY),), ("play_round", "turn", "declaring", "declaring.civil_war", "unrest")),
    "The riot in {n} rolls {rioters}": Message("diplomatic_wars.risk:617", "unrest", ("The riot in ", " rolls ", ""), (("n", TERRITORY), ("rioters", Numbers())), ("play_round", "turn", "declaring", "declaring.civil_war", "unrest")),
    "{p} takes over {t}, with the {armies[t]} units there": Message("diplomatic_wars.risk:623", "unrest", ("", " takes over ", ", with the ", Agreeing(" units there", " unit there", 0)), (("p", PLAYER), ("t", TERRITORY), ("armies[t]", Numbers(0))), ("play_round", "turn", "declaring", "declaring.civil_war", "unrest")),
    "{t} loses {lost} units to the unrest, leaving {units(t)}": Message("diplomatic_wars.risk:631", "lose_to_unrest", ("", " loses ", Agreeing(" units to the unrest, leaving ", " unit to the unrest, leaving ", 0), ""), (("t", TERRITORY), ("lost", Numbers()), ("units(t)", Numbers())), ("play_round", "turn", "declaring", "declaring.civil_war", "unrest", "lose_to_unrest")),
    "{t} has no army to lose": Message("diplomatic_wars.risk:633", "lose_to_unrest", ("", " has no army to lose"), (("t", TERRITORY),), ("play_round", "turn", "declaring", "declaring.civil_war", "unrest", "lose_to_unrest")),
    "{q} fortifies {t}, so {attacker} hits only on {worst_hit}": Message("diplomatic_wars.risk:649", "offer_fortification", ("", " fortifies ", ", so ", " hits only on ", ""), (("q", PLAYER), ("t", TERRITORY), ("attacker", PLAYER), ("worst_hit", Numbers()))),
    "{p} has surrounded {owner[t]}'s capital in {t}, which falls without a roll and loses its {units(t)} units": Message("diplomatic_wars.risk:805", "sieges", ("", " has surrounded ", "'s capital in ", ", which falls without a roll and loses its ", Agreeing(" units", " unit", 0)), (("p", PLAYER), ("owner[t]", Maybe(PLAYER)), ("t", TERRITORY), ("units(t)", Numbers()))),
    "{p} enters {t} with the {armies[t]} units that were sent against it": Message("diplomatic_wars.risk:810", "sieges", ("", " enters ", " with the ", Agreeing(" units that were sent against it", " unit that was sent against it", 0)), (("p", PLAYER), ("t", TERRITORY), ("armies[t]", Numbers(0)))),
    "{p} enters {t} with {entering} units from {gate}, leaving {units(gate)}": Message("diplomatic_wars.risk:825", "enter_capital", ("", " enters ", " with ", Agreeing(" units from ", " unit from ", 0), ", leaving ", ""), (("p", PLAYER), ("t", TERRITORY), ("entering", Numbers()), ("gate", TERRITORY), ("units(gate)", Numbers()))),
    "{loser} becomes a vassal of {head_of(victor)}": Message("diplomatic_wars.risk:855", "subdue", ("", " becomes a vassal of ", ""), (("loser", PLAYER), ("head_of(victor)", Maybe(PLAYER)))),
    "{followers} follow {loser}, and now serve {head_of(victor)}": Message("diplomatic_wars.risk:857", "subdue", ("", Agreeing(" follow ", " follows ", 0), Agreeing(", and now serve ", ", and now serves ", -1), ""), (("followers", SetOf(PLAYER)), ("loser", PLAYER), ("head_of(victor)", Maybe(PLAYER)))),
    "{head_of(victor)} now holds {count(markers_held(head_of(victor)))} of the {count(Seat)} capital markers": Message("diplomatic_wars.risk:858", "subdue", ("", " now holds ", " of the ", " capital markers"), (("head_of(victor)", Maybe(PLAYER)), ("count(markers_held(head_of(victor)))", Numbers()), ("count(Seat)", Numbers()))),
    "{p} rolls {uprising} for revolution, needing {max(2, need)} in all": Message("diplomatic_wars.risk:875", "revolution", ("", " rolls ", " for revolution, needing ", " in all"), (("p", PLAYER), ("uprising", ListOf(Numbers())), ("max(2, need)", Numbers())), ("play_round", "turn", "revolution")),
    "{p} remains a vassal of {leader[p]}": Message("diplomatic_wars.risk:877", "revolution", ("", " remains a vassal of ", ""), (("p", PLAYER), ("leader[p]", Maybe(PLAYER))), ("play_round", "turn", "revolution")),
    "{p} takes {t} from {leader[p]}, and the units there change colour": Message("diplomatic_wars.risk:882", "revolution", ("", " takes ", " from ", ", and the units there change colour"), (("p", PLAYER), ("t", TERRITORY), ("leader[p]", Maybe(PLAYER))), ("play_round", "turn", "revolution")),
    "{p} is free, takes back their capital marker, and has no pacts any more": Message("diplomatic_wars.risk:884", "revolution", ("", " is free, takes back their capital marker, and has no pacts any more"), (("p", PLAYER),), ("play_round", "turn", "revolution")),
    "{p} moves {amount} units from {source} to {target}, making {units(target)}": Message("diplomatic_wars.risk:1029", "manoeuvring.move", ("", " moves ", Agreeing(" units from ", " unit from ", 0), " to ", ", making ", ""), (("p", PLAYER), ("amount", Numbers()), ("source", TERRITORY), ("target", TERRITORY), ("units(target)", Numbers())), ("play_round", "turn", "manoeuvring", "manoeuvring.move")),
    "{target} is {owner[target]}'s, so {owner[target]} gains {amount} units": Message("diplomatic_wars.risk:1031", "manoeuvring.move", ("", " is ", "'s, so ", " gains ", Agreeing(" units", " unit", 0)), (("target", TERRITORY), ("owner[target]", Maybe(PLAYER)), ("owner[target]", Maybe(PLAYER)), ("amount", Numbers())), ("play_round", "turn", "manoeuvring", "manoeuvring.move")),
    "{t} is left empty (diplomatic_wars.risk:1087)": Message("diplomatic_wars.risk:1087", "take_stock", ("", " is left empty"), (("t", TERRITORY),)),
    "{q} has no territory left, and is out of the game": Message("diplomatic_wars.risk:1091", "take_stock", ("", " has no territory left, and is out of the game"), (("q", PLAYER),)),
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
    "after_collect_income": "collect_income",
    "collect_income": "collect_income",
    "before_reinforcing": "reinforcing",
    "reinforcing": "reinforcing",
    "after_reinforcing_trade": "reinforcing.trade",
    "reinforcing_trade": "reinforcing.trade",
    "reinforcing_place_itself": "reinforcing.place",
    "after_reinforcing_place_in_wars_that_must_be_fought": "reinforcing.place",
    "after_reinforcing_place_in_diplomatic_wars": "reinforcing.place",
    "reinforcing_place": "reinforcing.place",
    "reinforcing_finish": "reinforcing.finish",
    "put_out": "put_out",
    "vacate": "vacate",
    "vacate_all": "vacate_all",
    "leave_empty": "leave_empty",
    "eliminate_by_nobody": "eliminate_by_nobody",
    "check_survivors": "check_survivors",
    "check_victory": "check_victory",
    "declare_victory": "declare_victory",
    "before_announce_victory": "announce_victory",
    "announce_victory": "announce_victory",
    "after_choose_capital": "choose_capital",
    "choose_capital": "choose_capital",
    "negotiate": "negotiate",
    "clear_table": "clear_table",
    "negotiating": "negotiating",
    "negotiating_offer": "negotiating.offer",
    "negotiating_declare_war": "negotiating.declare_war",
    "negotiating_declare_war_on_land": "negotiating.declare_war_on_land",
    "negotiating_command": "negotiating.command",
    "negotiating_pass": "negotiating.pass",
    "go_to_war": "go_to_war",
    "drafting": "drafting",
    "drafting_cede": "drafting.cede",
    "drafting_give_card": "drafting.give_card",
    "drafting_ask_for_named_card": "drafting.ask_for_named_card",
    "drafting_ask_for_card": "drafting.ask_for_card",
    "drafting_add_pact": "drafting.add_pact",
    "drafting_add_pact_between": "drafting.add_pact_between",
    "drafting_war_on_player": "drafting.war_on_player",
    "drafting_war_on_land": "drafting.war_on_land",
    "drafting_become_vassal": "drafting.become_vassal",
    "drafting_invite": "drafting.invite",
    "drafting_strike_out": "drafting.strike_out",
    "drafting_send_for_discussion": "drafting.send_for_discussion",
    "drafting_send": "drafting.send",
    "drafting_withdraw": "drafting.withdraw",
    "offer_card": "offer_card",
    "strike": "strike",
    "put_offer": "put_offer",
    "tell_terms": "tell_terms",
    "seal": "seal",
    "hand_over": "hand_over",
    "give_land": "give_land",
    "survey": "survey",
    "commanding": "commanding",
    "commanding_demand_land": "commanding.demand_land",
    "commanding_demand_card": "commanding.demand_card",
    "commanding_order_war": "commanding.order_war",
    "commanding_leave_be": "commanding.leave_be",
    "count_wars_met": "count_wars_met",
    "find_shortfall": "find_shortfall",
    "hold_back_units": "hold_back_units",
    "hold_back_from_siege": "hold_back_from_siege",
    "pledge_units": "pledge_units",
    "found": "found",
    "three_powers": "three_powers",
    "before_declaring": "declaring",
    "declaring": "declaring",
    "declaring_attack": "declaring.attack",
    "declaring_civil_war": "declaring.civil_war",
    "declaring_surprise": "declaring.surprise",
    "declaring_finish": "declaring.finish",
    "close_declarations": "close_declarations",
    "send_units": "send_units",
    "resolve_attacks": "resolve_attacks",
    "end_battle": "end_battle",
    "assault": "assault",
    "play_card": "play_card",
    "unrest": "unrest",
    "lose_to_unrest": "lose_to_unrest",
    "offer_fortification": "offer_fortification",
    "sieges": "sieges",
    "enter_capital": "enter_capital",
    "check_sieges": "check_sieges",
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
    Field("signed", "signed", (PACT, PLAYER), SetOf(PLAYER)),
    Field("war_on_players", "war_on_players", (PLAYER,), SetOf(PLAYER)),
    Field("war_on_lands", "war_on_lands", (PLAYER,), SetOf(TERRITORY)),
    Field("offers_made", "offers_made", (), Numbers(0)),
    Field("counters_made", "counters_made", (), Numbers(0), seen_by=counters_made_seen_by),
    Field("has_withdrawn", "has_withdrawn", (PLAYER,), BOOL, seen_by=has_withdrawn_seen_by),
    Field("readers", "readers", (), SetOf(PLAYER), seen_by=readers_seen_by),
    Field("author", "author", (), Maybe(PLAYER), seen_by=author_seen_by),
    Field("parties", "parties", (), SetOf(PLAYER), seen_by=parties_seen_by),
    Field("offered_lands", "offered_lands", (PLAYER,), SetOf(TERRITORY), seen_by=offered_lands_seen_by),
    Field("offered_cards", "offered_cards", (PLAYER,), SetOf(CARD), seen_by=offered_cards_seen_by),
    Field("cards_owed", "cards_owed", (PLAYER, PLAYER), Numbers(0), seen_by=cards_owed_seen_by),
    Field("cards_asked", "cards_asked", (), Numbers(0), seen_by=cards_asked_seen_by),
    Field("offered_pacts", "offered_pacts", (), SetOf(PACT), seen_by=offered_pacts_seen_by),
    Field("paired_pacts", "paired_pacts", (PACT, PLAYER), SetOf(PLAYER), seen_by=paired_pacts_seen_by),
    Field("offered_foes", "offered_foes", (PLAYER,), SetOf(PLAYER), seen_by=offered_foes_seen_by),
    Field("offered_targets", "offered_targets", (PLAYER,), SetOf(TERRITORY), seen_by=offered_targets_seen_by),
    Field("offered_vassal", "offered_vassal", (), Maybe(PLAYER), seen_by=offered_vassal_seen_by),
    Field("land_taker", "land_taker", (TERRITORY,), Maybe(PLAYER), seen_by=land_taker_seen_by),
    Field("card_taker", "card_taker", (CARD,), Maybe(PLAYER), seen_by=card_taker_seen_by),
    Field("offered_leader", "offered_leader", (), Maybe(PLAYER), seen_by=offered_leader_seen_by),
    Field("obeyed", "obeyed", (), SetOf(PLAYER)),
    Field("let_off", "let_off", (PLAYER,), SetOf(PLAYER)),
    Field("wars_settled", "wars_settled", (), SetOf(PLAYER)),
    Field("wars_met", "wars_met", (), Numbers(0)),
    Field("units_short", "units_short", (), Numbers(0)),
    Field("units_wanted", "units_wanted", (TERRITORY,), Numbers(0)),
    Field("pledges", "pledges", (), ListOf(PLEDGE)),
    Field("wars_in_reach", "wars_in_reach", (), Numbers(0)),
    Field("marker_holder", "marker_holder", (PLAYER,), Maybe(PLAYER)),
    Field("leader", "leader", (PLAYER,), Maybe(PLAYER)),
    Field("advantaged", "advantaged", (), SetOf(PLAYER)),
    Field("first_player", "first_player", (), PLAYER),
    Field("sent", "sent", (TERRITORY, TERRITORY), Numbers(0)),
    Field("contested", "contested", (), SetOf(TERRITORY)),
    Field("launched_from", "launched_from", (), SetOf(TERRITORY)),
    Field("declarer", "declarer", (), Maybe(PLAYER)),
    Field("fortified", "fortified", (), BOOL),
    Field("clock", "clock", (), Numbers(0)),
    Field("subdued_at", "subdued_at", (PLAYER,), Numbers(0)),
    Field("moved_in", "moved_in", (TERRITORY,), Numbers(0)),
    Field("owner index", "owner_index", (PLAYER_OR_NONE,), SetOf(TERRITORY)),
    Field("leader index", "leader_index", (THE_PLAYER_OR_NONE,), SetOf(PLAYER)),
    Field("marker_holder index", "marker_holder_index", (OTHER_PLAYER_OR_NONE,), SetOf(PLAYER)),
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

ASK_SITE = Question(2, "choose_capital.site", "capital_cities.risk:14", "choose_capital_site", (PLAYER, SetOf(TERRITORY)), (
    Move("site", (
        Stage("site", "capital_cities.risk:14", TERRITORY, options_for_site, options_for_site, why_not=choose_capital_site_why_not),
    )),
), width=1, prompt=choose_capital_site_prompt)

ASK_NAMED_CARD_RECEIVER = Question(3, "offer_card.named_card_receiver", "diplomatic_deals.risk:405", "offer_card_named_card_receiver", (PLAYER, PLAYER), (
    Move("named_card_receiver", (
        Stage("named_card_receiver", "diplomatic_deals.risk:405", PLAYER, options_for_named_card_receiver, options_for_named_card_receiver, why_not=offer_card_named_card_receiver_why_not),
    )),
), width=1, secret=True, prompt=offer_card_named_card_receiver_prompt)

ASK_OFFER_REPLY = Question(4, "put_offer.offer_reply", "diplomatic_deals.risk:443", "put_offer_offer_reply", (PLAYER, PLAYER, PLAYER), (
    Move("offer_reply", (
        Stage("offer_reply", "diplomatic_deals.risk:443", DEAL_REPLY, options_for_offer_reply, options_for_offer_reply, why_not=put_offer_offer_reply_why_not),
    )),
), width=1, secret=True, prompt=put_offer_offer_reply_prompt)

ASK_ACCEPTED = Question(5, "put_offer.accepted", "diplomatic_deals.risk:451", "put_offer_accepted", (PLAYER, PLAYER, PLAYER), (
    Move("accepted", (
        Stage("accepted", "diplomatic_deals.risk:451", BOOL, options_for_accepted, options_for_accepted),
    )),
), width=1, secret=True, prompt=put_offer_accepted_prompt)

ASK_GIVEN = Question(6, "seal.given", "diplomatic_deals.risk:494", "seal_given", (PLAYER, PLAYER, PLAYER), (
    Move("given", (
        Stage("given", "diplomatic_deals.risk:494", CARD, options_for_given, options_for_given, why_not=seal_given_why_not),
    )),
), width=1, secret=True, prompt=seal_given_prompt)

ASK_BATTLEFIELD = Question(7, "resolve_attacks.battlefield", "diplomatic_wars.risk:374", "resolve_attacks_battlefield", (PLAYER,), (
    Move("battlefield", (
        Stage("battlefield", "diplomatic_wars.risk:374", TERRITORY, options_for_battlefield, options_for_battlefield, why_not=resolve_attacks_battlefield_why_not),
    )),
), width=1, prompt=resolve_attacks_battlefield_prompt, label=resolve_attacks_battlefield_label)

ASK_FORTIFIES = Question(8, "offer_fortification.fortifies", "diplomatic_wars.risk:645", "offer_fortification_fortifies", (PLAYER, PLAYER, TERRITORY, PLAYER), (
    Move("fortifies", (
        Stage("fortifies", "diplomatic_wars.risk:645", BOOL, options_for_fortifies, options_for_fortifies),
    )),
), width=1, secret=True, prompt=offer_fortification_fortifies_prompt)

ASK_GATE = Question(9, "enter_capital.gate", "diplomatic_wars.risk:820", "enter_capital_gate", (PLAYER, PLAYER, TERRITORY, SetOf(TERRITORY), SetOf(TERRITORY)), (
    Move("gate", (
        Stage("gate", "diplomatic_wars.risk:820", TERRITORY, options_for_gate, options_for_gate, why_not=enter_capital_gate_why_not),
    )),
), width=1, prompt=enter_capital_gate_prompt)

ASK_ENTERING = Question(10, "enter_capital.entering", "diplomatic_wars.risk:821", "enter_capital_entering", (PLAYER, TERRITORY, TERRITORY), (
    Move("entering", (
        Stage("entering", "diplomatic_wars.risk:821", Numbers(), options_for_entering, options_for_entering, why_not=enter_capital_entering_why_not),
    )),
), width=1, prompt=enter_capital_entering_prompt)

REINFORCING_MOVE = Question(11, "reinforcing", "classic.risk:110", "reinforcing", (PLAYER,), (
    Move("trade", (
        Stage("first", "classic.risk:119", CARD, legal_first_to_trade, trade_options_for_first, prompt=("Which card do you trade first?",), why_not=reinforcing_trade_first_why_not, why_none=reinforcing_trade_first_why_none),
        Stage("second", "classic.risk:119", CARD, legal_second_to_trade, trade_options_for_second, prompt=("Which card goes with ", 1, "?"), why_not=reinforcing_trade_second_why_not, why_none=reinforcing_trade_second_why_none),
        Stage("third", "classic.risk:119", CARD, legal_third_to_trade, trade_options_for_third, prompt=("Which card completes the set of ", 1, " and ", 2, "?"), why_not=reinforcing_trade_third_why_not, why_none=reinforcing_trade_third_why_none),
    ), (
        Guard("early", "classic.risk:120", 0, reinforcing_trade_early_refusal),
        Guard("three_cards", "classic.risk:121", 0, reinforcing_trade_three_cards_refusal),
        Guard("a_set", "classic.risk:122", 3, reinforcing_trade_a_set_refusal),
        Guard("war_card", "diplomatic_duties.risk:118", 3, reinforcing_trade_war_card_refusal),
    ), label="trade a set"),
    Move("place", (
        Stage("target", "classic.risk:131", TERRITORY, reinforcing_place_target_options, reinforcing_place_target_domain, prompt=("Where do you place armies?",), why_not=reinforcing_place_target_why_not, why_none=reinforcing_place_target_why_none),
        Stage("amount", "classic.risk:131", Numbers(), reinforcing_place_amount_options, reinforcing_place_amount_domain, prompt=("How many armies do you place on ", 1, "?"), why_not=reinforcing_place_amount_why_not, why_none=reinforcing_place_amount_why_none),
    ), (
        Guard("traded", "classic.risk:132", 0, reinforcing_place_traded_refusal),
        Guard("war_first", "diplomatic_duties.risk:114", 2, reinforcing_place_war_first_refusal),
    ), label="place armies"),
    Move("finish", (
    ), (
        Guard("traded", "classic.risk:142", 0, reinforcing_finish_traded_refusal),
        Guard("all_placed", "classic.risk:143", 0, reinforcing_finish_all_placed_refusal),
    )),
), width=4, actions=reinforcing_options, heading=("Reinforce your territories",))

ASK_WAR_AIM = Question(12, "negotiating.declare_war_on_land.war_aim", "diplomatic_deals.risk:180", "negotiating_declare_war_on_land_war_aim", (PLAYER, PLAYER), (
    Move("war_aim", (
        Stage("war_aim", "diplomatic_deals.risk:180", TERRITORY, options_for_war_aim, options_for_war_aim, why_not=negotiating_declare_war_on_land_war_aim_why_not),
    )),
), width=1, prompt=negotiating_declare_war_on_land_war_aim_prompt)

NEGOTIATING_MOVE = Question(13, "negotiating", "diplomatic_deals.risk:134", "negotiating", (PLAYER,), (
    Move("offer", (
        Stage("partner", "diplomatic_deals.risk:144", PLAYER, legal_partner_to_offer, offer_options_for_partner, prompt=("To whom do you make an offer?",), why_not=negotiating_offer_partner_why_not, why_none=negotiating_offer_partner_why_none),
    ), (
        Guard("free", "diplomatic_deals.risk:145", 1, negotiating_offer_free_refusal),
        Guard("patience", "diplomatic_deals.risk:146", 0, negotiating_offer_patience_refusal),
    ), label="make an offer"),
    Move("declare_war", (
        Stage("foe", "diplomatic_deals.risk:169", PLAYER, legal_foe_to_declare_war, declare_war_options_for_foe, prompt=("On whom do you declare war?",), why_not=negotiating_declare_war_foe_why_not, why_none=negotiating_declare_war_foe_why_none),
    ), (
        Guard("free", "diplomatic_deals.risk:170", 0, negotiating_declare_war_free_refusal),
        Guard("no_truce", "diplomatic_deals.risk:171", 1, negotiating_declare_war_no_truce_refusal),
    ), label="declare war on a player"),
    Move("declare_war_on_land", (
    ), (
        Guard("free", "diplomatic_deals.risk:178", 0, negotiating_declare_war_on_land_free_refusal),
        Guard("no_truce", "diplomatic_deals.risk:179", 0, negotiating_declare_war_on_land_no_truce_refusal),
    ), label="declare war on a territory"),
    Move("command", (
        Stage("vassal", "diplomatic_deals.risk:186", PLAYER, command_options_for_vassal, command_options_for_vassal, prompt=("Which vassal do you command?",), why_not=negotiating_command_vassal_why_not, why_none=negotiating_command_vassal_why_none),
    ), label="command a vassal"),
    Move("pass", (
    )),
), width=2, actions=legal_actions_in_negotiating, heading=("You have the floor",))

ASK_LAND_RECEIVER = Question(14, "drafting.cede.land_receiver", "diplomatic_deals.risk:278", "drafting_cede_land_receiver", (PLAYER, PLAYER, TERRITORY), (
    Move("land_receiver", (
        Stage("land_receiver", "diplomatic_deals.risk:278", PLAYER, options_for_land_receiver, options_for_land_receiver, why_not=drafting_cede_land_receiver_why_not),
    )),
), width=1, secret=True, prompt=drafting_cede_land_receiver_prompt)

ASK_CARD_GIVER = Question(15, "drafting.ask_for_card.card_giver", "diplomatic_deals.risk:303", "drafting_ask_for_card_card_giver", (PLAYER, PLAYER), (
    Move("card_giver", (
        Stage("card_giver", "diplomatic_deals.risk:303", PLAYER, options_for_card_giver, options_for_card_giver, why_not=drafting_ask_for_card_card_giver_why_not),
    )),
), width=1, secret=True, prompt=drafting_ask_for_card_card_giver_prompt)

ASK_CARD_RECEIVER = Question(16, "drafting.ask_for_card.card_receiver", "diplomatic_deals.risk:304", "drafting_ask_for_card_card_receiver", (PLAYER, PLAYER), (
    Move("card_receiver", (
        Stage("card_receiver", "diplomatic_deals.risk:304", PLAYER, options_for_card_receiver, options_for_card_receiver, why_not=drafting_ask_for_card_card_receiver_why_not),
    )),
), width=1, secret=True, prompt=drafting_ask_for_card_card_receiver_prompt)

ASK_NEW_LEADER = Question(17, "drafting.become_vassal.new_leader", "diplomatic_deals.risk:349", "drafting_become_vassal_new_leader", (PLAYER, PLAYER), (
    Move("new_leader", (
        Stage("new_leader", "diplomatic_deals.risk:349", PLAYER, options_for_new_leader, options_for_new_leader, why_not=drafting_become_vassal_new_leader_why_not),
    )),
), width=1, secret=True, prompt=drafting_become_vassal_new_leader_prompt)

DRAFTING_MOVE = Question(18, "drafting", "diplomatic_deals.risk:267", "drafting", (PLAYER, PLAYER), (
    Move("cede", (
        Stage("giver", "diplomatic_deals.risk:274", PLAYER, legal_giver_to_cede, cede_options_for_giver, prompt=("Who gives up a territory?",), why_not=drafting_cede_giver_why_not, why_none=drafting_cede_giver_why_none),
        Stage("land", "diplomatic_deals.risk:274", TERRITORY, legal_land_to_cede, cede_options_for_land, prompt=("Which territory does ", 2, " give up?"), why_not=drafting_cede_land_why_not, why_none=drafting_cede_land_why_none),
    ), (
        Guard("no_capital", "diplomatic_deals.risk:275", 2, drafting_cede_no_capital_refusal),
    ), label="cede a territory"),
    Move("give_card", (
        Stage("card", "diplomatic_deals.risk:284", CARD, give_card_options_for_card, give_card_options_for_card, prompt=("Which card do you give?",), why_not=drafting_give_card_card_why_not, why_none=drafting_give_card_card_why_none),
    ), label="give a card"),
    Move("ask_for_named_card", (
        Stage("giver", "diplomatic_deals.risk:294", PLAYER, legal_giver_to_ask_for_named_card, ask_for_named_card_options_for_giver, prompt=("Who gives the card?",), why_not=drafting_ask_for_named_card_giver_why_not, why_none=drafting_ask_for_named_card_giver_why_none),
        Stage("card", "diplomatic_deals.risk:294", CARD, legal_card_to_ask_for_named_card, ask_for_named_card_options_for_card, prompt=("Which card does ", 2, " give?"), why_not=drafting_ask_for_named_card_card_why_not),
    ), (
        Guard("has_card", "diplomatic_deals.risk:295", 1, drafting_ask_for_named_card_has_card_refusal),
    ), label="ask for a card by name"),
    Move("ask_for_card", (
    ), (
        Guard("has_card", "diplomatic_deals.risk:301", 0, drafting_ask_for_card_has_card_refusal),
    ), label="ask for any card"),
    Move("add_pact", (
        Stage("pact", "diplomatic_deals.risk:313", PACT, add_pact_options_for_pact, add_pact_options_for_pact, prompt=("Which pact do you propose?",), why_not=drafting_add_pact_pact_why_not),
    ), label="sign a pact"),
    Move("add_pact_between", (
        Stage("pact", "diplomatic_deals.risk:321", PACT, legal_pact_to_add_pact_between, add_pact_between_options_for_pact, prompt=("Which pact do you propose?",)),
        Stage("one", "diplomatic_deals.risk:321", PLAYER, legal_one_to_add_pact_between, add_pact_between_options_for_one, prompt=("Who is the first to sign?",), why_not=drafting_add_pact_between_one_why_not, why_none=drafting_add_pact_between_one_why_none),
        Stage("other", "diplomatic_deals.risk:321", PLAYER, add_pact_between_options_for_other, add_pact_between_options_for_other, prompt=("Who signs with ", 3, "?"), why_not=drafting_add_pact_between_other_why_not, why_none=drafting_add_pact_between_other_why_none),
    ), (
        Guard("several", "diplomatic_deals.risk:322", 0, drafting_add_pact_between_several_refusal),
    ), label="have two parties sign a pact"),
    Move("war_on_player", (
        Stage("giver", "diplomatic_deals.risk:330", PLAYER, legal_giver_to_war_on_player, war_on_player_options_for_giver, prompt=("Who declares the war?",), why_not=drafting_war_on_player_giver_why_not, why_none=drafting_war_on_player_giver_why_none),
        Stage("foe", "diplomatic_deals.risk:330", PLAYER, war_on_player_options_for_foe, war_on_player_options_for_foe, prompt=("On whom does ", 2, " declare war?"), why_not=drafting_war_on_player_foe_why_not, why_none=drafting_war_on_player_foe_why_none),
    ), label="war on a player"),
    Move("war_on_land", (
        Stage("giver", "diplomatic_deals.risk:337", PLAYER, legal_giver_to_war_on_land, war_on_land_options_for_giver, prompt=("Who declares the war?",), why_not=drafting_war_on_land_giver_why_not, why_none=drafting_war_on_land_giver_why_none),
        Stage("land", "diplomatic_deals.risk:337", TERRITORY, war_on_land_options_for_land, war_on_land_options_for_land, prompt=("On which territory does ", 2, " declare war?"), why_not=drafting_war_on_land_land_why_not, why_none=drafting_war_on_land_land_why_none),
    ), label="war on a territory"),
    Move("become_vassal", (
        Stage("giver", "diplomatic_deals.risk:345", PLAYER, become_vassal_options_for_giver, become_vassal_options_for_giver, prompt=("Who becomes the vassal?",), why_not=drafting_become_vassal_giver_why_not, why_none=drafting_become_vassal_giver_why_none),
    ), (
        Guard("one_vassal", "diplomatic_deals.risk:346", 0, drafting_become_vassal_one_vassal_refusal),
    ), label="become a vassal"),
    Move("invite", (
        Stage("guest", "diplomatic_deals.risk:355", PLAYER, invite_options_for_guest, invite_options_for_guest, prompt=("Whom do you bring in?",), why_not=drafting_invite_guest_why_not, why_none=drafting_invite_guest_why_none),
    ), label="invite another player"),
    Move("strike_out", (
        Stage("giver", "diplomatic_deals.risk:369", PLAYER, legal_giver_to_strike_out, strike_out_options_for_giver, prompt=("Whose terms do you strike out?",), why_not=drafting_strike_out_giver_why_not, why_none=drafting_strike_out_giver_why_none),
        Stage("terms", "diplomatic_deals.risk:369", DEAL_UNDERTAKING, legal_terms_to_strike_out, strike_out_options_for_terms, prompt=("Which terms of ", 2, " do you strike out?")),
    ), (
        Guard("offered", "diplomatic_deals.risk:370", 2, drafting_strike_out_offered_refusal),
    ), label="strike out terms"),
    Move("send_for_discussion", (
    ), (
        Guard("not_empty", "diplomatic_deals.risk:380", 0, drafting_send_for_discussion_not_empty_refusal),
        Guard("honest", "diplomatic_deals.risk:381", 0, drafting_send_for_discussion_honest_refusal),
        Guard("coherent", "diplomatic_deals.risk:382", 0, drafting_send_for_discussion_coherent_refusal),
        Guard("no_escape", "diplomatic_deals.risk:383", 0, drafting_send_for_discussion_no_escape_refusal),
    )),
    Move("send", (
    ), (
        Guard("not_empty", "diplomatic_deals.risk:389", 0, drafting_send_not_empty_refusal),
        Guard("honest", "diplomatic_deals.risk:390", 0, drafting_send_honest_refusal),
        Guard("coherent", "diplomatic_deals.risk:391", 0, drafting_send_coherent_refusal),
        Guard("no_escape", "diplomatic_deals.risk:392", 0, drafting_send_no_escape_refusal),
    )),
    Move("withdraw", (
    )),
), width=4, actions=drafting_options, heading=("Draw up your offer to ", 1))

ASK_TRIBUTE_LAND = Question(19, "commanding.demand_land.tribute_land", "diplomatic_deals.risk:553", "commanding_demand_land_tribute_land", (PLAYER, PLAYER, PLAYER), (
    Move("tribute_land", (
        Stage("tribute_land", "diplomatic_deals.risk:553", TERRITORY, options_for_tribute_land, options_for_tribute_land, why_not=commanding_demand_land_tribute_land_why_not),
    )),
), width=1, prompt=commanding_demand_land_tribute_land_prompt)

ASK_TRIBUTE_CARD = Question(20, "commanding.demand_card.tribute_card", "diplomatic_deals.risk:564", "commanding_demand_card_tribute_card", (PLAYER, PLAYER, PLAYER), (
    Move("tribute_card", (
        Stage("tribute_card", "diplomatic_deals.risk:564", CARD, options_for_tribute_card, options_for_tribute_card, why_not=commanding_demand_card_tribute_card_why_not),
    )),
), width=1, secret=True, prompt=commanding_demand_card_tribute_card_prompt)

COMMANDING_MOVE = Question(21, "commanding", "diplomatic_deals.risk:547", "commanding", (PLAYER, PLAYER), (
    Move("demand_land", (
    ), label="demand a territory"),
    Move("demand_card", (
    ), (
        Guard("has_card", "diplomatic_deals.risk:561", 0, commanding_demand_card_has_card_refusal),
    ), label="demand a card"),
    Move("order_war", (
        Stage("foe", "diplomatic_deals.risk:571", PLAYER, legal_foe_to_order_war, order_war_options_for_foe, prompt=("Whom must ", 1, " attack?"), why_not=commanding_order_war_foe_why_not, why_none=commanding_order_war_foe_why_none),
    ), (
        Guard("no_truce", "diplomatic_deals.risk:572", 1, commanding_order_war_no_truce_refusal),
        Guard("adjacent", "diplomatic_deals.risk:573", 1, commanding_order_war_adjacent_refusal),
    ), label="order a war"),
    Move("leave_be", (
    ), label="give no order"),
), width=2, actions=legal_actions_in_commanding, heading=("What do you order ", 1, " to do?"))

DECLARING_MOVE = Question(22, "declaring", "diplomatic_wars.risk:270", "declaring", (PLAYER,), (
    Move("attack", (
        Stage("source", "diplomatic_wars.risk:283", TERRITORY, declaring_attack_source_options, declaring_attack_source_domain, prompt=("Where do you attack from?",), why_not=declaring_attack_source_why_not, why_none=declaring_attack_source_why_none),
        Stage("target", "diplomatic_wars.risk:283", TERRITORY, declaring_attack_target_options, declaring_attack_target_domain, prompt=("Which territory do you attack from ", 1, "?"), why_not=declaring_attack_target_why_not, why_none=declaring_attack_target_why_none),
        Stage("amount", "diplomatic_wars.risk:284", Numbers(), declaring_attack_amount_options, declaring_attack_amount_domain, prompt=("How many units attack ", 2, " from ", 1, "?"), why_not=declaring_attack_amount_why_not, why_none=declaring_attack_amount_why_none),
    ), (
        Guard("hostile", "diplomatic_wars.risk:285", 2, declaring_attack_hostile_refusal),
        Guard("duty_first", "diplomatic_wars.risk:287", 2, declaring_attack_duty_first_refusal),
        Guard("every_war", "diplomatic_wars.risk:288", 2, declaring_attack_every_war_refusal),
    )),
    Move("civil_war", (
        Stage("target", "diplomatic_wars.risk:299", TERRITORY, legal_target_to_civil_war, civil_war_options_for_target, prompt=("Where does the civil war break out?",), why_not=declaring_civil_war_target_why_not, why_none=declaring_civil_war_target_why_none),
    ), (
        Guard("instead", "diplomatic_wars.risk:300", 0, declaring_civil_war_instead_refusal),
        Guard("duty_first", "diplomatic_wars.risk:301", 0, declaring_civil_war_duty_first_refusal),
        Guard("no_truce", "diplomatic_wars.risk:302", 1, declaring_civil_war_no_truce_refusal),
        Guard("no_capital", "diplomatic_wars.risk:303", 1, declaring_civil_war_no_capital_refusal),
    )),
    Move("surprise", (
        Stage("target", "diplomatic_wars.risk:318", TERRITORY, declaring_surprise_target_options, declaring_surprise_target_domain, prompt=("Which territory do you take by surprise?",), why_not=declaring_surprise_target_why_not, why_none=declaring_surprise_target_why_none),
        Stage("source", "diplomatic_wars.risk:318", TERRITORY, declaring_surprise_source_options, declaring_surprise_source_domain, prompt=("Where does the attack on ", 1, " come from?"), why_not=declaring_surprise_source_why_not, why_none=declaring_surprise_source_why_none),
        Stage("amount", "diplomatic_wars.risk:318", Numbers(), declaring_surprise_amount_options, declaring_surprise_amount_domain, prompt=("How many units attack ", 1, " from ", 2, "?"), why_not=declaring_surprise_amount_why_not, why_none=declaring_surprise_amount_why_none),
    ), (
        Guard("instead", "diplomatic_wars.risk:319", 0, declaring_surprise_instead_refusal),
        Guard("hostile", "diplomatic_wars.risk:320", 1, declaring_surprise_hostile_refusal),
        Guard("duty_first", "diplomatic_wars.risk:322", 1, declaring_surprise_duty_first_refusal),
        Guard("every_war", "diplomatic_wars.risk:323", 0, declaring_surprise_every_war_refusal),
    ), label="surprise attack"),
    Move("finish", (
    ), (
        Guard("duty_first", "diplomatic_wars.risk:333", 0, declaring_finish_duty_first_refusal),
    )),
), width=4, actions=declaring_options, heading=("Declare your attacks",))

MANOEUVRING_MOVE = Question(23, "manoeuvring", "diplomatic_wars.risk:1009", "manoeuvring", (PLAYER,), (
    Move("move", (
        Stage("source", "diplomatic_wars.risk:1023", TERRITORY, manoeuvring_move_source_options, manoeuvring_move_source_domain, prompt=("Where do you move from?",), why_not=manoeuvring_move_source_why_not, why_none=manoeuvring_move_source_why_none),
        Stage("target", "diplomatic_wars.risk:1023", TERRITORY, manoeuvring_move_target_options, manoeuvring_move_target_domain, prompt=("Where do you move to from ", 1, "?"), why_not=manoeuvring_move_target_why_not, why_none=manoeuvring_move_target_why_none),
        Stage("amount", "diplomatic_wars.risk:1023", Numbers(), manoeuvring_move_amount_options, manoeuvring_move_amount_domain, prompt=("How many units move from ", 1, " to ", 2, "?"), why_not=manoeuvring_move_amount_why_not, why_none=manoeuvring_move_amount_why_none),
    ), (
        Guard("garrison", "diplomatic_wars.risk:1024", 3, manoeuvring_move_garrison_refusal),
        Guard("fresh", "diplomatic_wars.risk:1025", 3, manoeuvring_move_fresh_refusal),
    )),
    Move("finish", (
    )),
), width=4, actions=manoeuvring_options, heading=("Move your units, or finish",))


RULES = Rules(
    title="Diplomatic Wars",
    changes=(),
    player_counts=(2, 3, 4, 5, 6),
    player=PLAYER,
    seat_count=6,
    state=State,
    layout=FIELDS,
    fields=FIELDS[8:60],
    outcome=FIELDS[5:60],
    measured=FIELDS[63:],
    public=(
        PublicRule("symbol", (CARD,), Maybe(SYMBOL), symbol),
        PublicRule("deck_size", (), Numbers(), deck_size),
        PublicRule("hand_size", (PLAYER,), Numbers(), hand_size),
        PublicRule("pacts_of", (PACT, PLAYER), SetOf(PLAYER), pacts_of),
        PublicRule("number_needed", (TERRITORY, TERRITORY), Numbers(), number_needed),
        PublicRule("markers_held", (PLAYER,), SetOf(PLAYER), markers_held),
        PublicRule("markers_on", (TERRITORY,), Numbers(), markers_on),
    ),
    phases=("reinforcing", "negotiating", "drafting", "commanding", "declaring", "manoeuvring"),
    questions=(
        ASK_CLAIMED, ASK_GARRISONED, ASK_SITE, ASK_NAMED_CARD_RECEIVER,
        ASK_OFFER_REPLY, ASK_ACCEPTED, ASK_GIVEN, ASK_BATTLEFIELD,
        ASK_FORTIFIES, ASK_GATE, ASK_ENTERING, REINFORCING_MOVE,
        ASK_WAR_AIM, NEGOTIATING_MOVE, ASK_LAND_RECEIVER, ASK_CARD_GIVER,
        ASK_CARD_RECEIVER, ASK_NEW_LEADER, DRAFTING_MOVE, ASK_TRIBUTE_LAND,
        ASK_TRIBUTE_CARD, COMMANDING_MOVE, DECLARING_MOVE, MANOEUVRING_MOVE,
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
    edition = Edition("777a067d21a59969", (
        "QlpoOTFBWSZTWeLFQZ8BcRZ/gG1EQgB7////v///rv////5g4l5d9vfbc97fffJ7aihSVVSBr33dt87yvvOdV9d28Jc9948lQBQUttAkoPtg"
        "VQAAqR00FASAPo0IShIoUB7N61NZICXeuHT266ooAegyRFACVBEoIqj2NKHur77vmkg+QBQEUKKJBIA+tUhL692pAAorfZ0gAAH3d0USgAV0"
        "fewF7AAyBV81HQ10DroAABooAAE309173as+fLpk+93ffd9e+3RXrezQoCQ42+420qKQAD73cDWFXdgBvfc+rr65NBjvuPOr7MrpQHWt3l2o"
        "xwO5du7plwR0x2xro7u71tjyHK9DvdvYbZeuBUOMlUABRGqe25Xm5PeZeb54aA0AAAG7Omlsu6+21OaebPd566PrtboeDpSguxbrlXX3AHl7"
        "ffHLtYd2oy3NvvZ72zdTuLg106u1C1uoDOupt75fYOHlfe3XVk7at2sDdXWuaPcfRxFfPn1zsVWj17W1pWsIeg4g86wanvHdva96Jxe7z0eV"
        "7aLbFdulOuu5Yy69wu3SrSW0rwSUqVB3LnBmgVudzZu0Rus598AAAA6JNDcwb6593d7ni9gN3qc97D3QDoADVbzA7Y27eFDK2gNUVDe95k96"
        "zb3ZzbUdNq6bpus5VV3gBJddsb7wKogNMhAIEEEBACYgFTxIZAAAAPUBo0EpkEIQkRMRoRoBRtRtRoA0AAAAAACTKSkkQk8p6maj01BhGQGQ"
        "AAAAAAAAEKJIEETJSJ+0mGip6epPQn6j1T9UMIAAAMEMgAhSSCaZANInkRpoptT01T0yPVHlTZNAQ9TIAaeoGmn6oEKSEGkEFT9qao3pqQn5"
        "U/Q1NTanpDygBoDQAB6gGn3nIJkEKVBVV/9Bfp/jgIop/h/7mNmAgDQChQgf9z+36bi/wjPf/Hl//Gv+Ofh3fVDTwf9f/x0L7zQ/96cB/80x"
        "IcgOW3CHAP/l35oIJCjfA+f924+X1HHUh/PA/IqKqiOEGKaRC9who7MHWT90B0h12/E/H8dWp/Ej/A0+PM9v2nAoUOnmiRt7/5xcT9Ljgf3+"
        "v9/b+39yTEO6UMX5a/yKUSufzFv9MvFBxgZNKBltiquXUc6zxJtnLQ8b/Yw9jiU00FJZn6LB59p2zdAFjH2UB5LE/VOxLixZ8WsapkCQKpf5"
        "2efwZ+alAluzS3U6ZQjEDnU25n2nMOkszMvbANRkp1NZr5HUaAiiT6zlXReknvs9vr2u3VOpV7c9opy0H7EqKqb/3Yjhc5ygOvoupJBT9LHV"
        "xyCqQUlNBU1+uMiimk5AxOBmH0vrtgvpufl4/Xu8cfk91bdw7EXXEUiB7yMGse2yHxnYlfaNy+2QnLdttx7D4/L7fy+n0zXqXj4f5GKCtHT1"
        "E/6NWp+uAsRa6jODil08vmKqr1E5y87zrTW+zOsqca4udYr5O0tb1Va1hcwJU6qxa2lxYpOautS5rlC7fHzm5fWdLnJLrraWJl5RVrF7XNxI"
        "USDnB0aTeppSzzKhVler5zXNb1dWg2VrGjvlzO1dq3WQa1WL6Hiei7N5UVBslVBHMDAhpPpCfhI5abfYqqVK/7L3kk3AJEpKpefjTgiEkoD8"
        "/yNatz237+B27efNuI9PKssPfAfObNSvpWkHNqXitavZwpjdaJbnl81yd807zelJwnd783lLtSpZt8yXlZxDKQniHilXd56HIG9wWHoQvggh"
        "2IRIJIUxAaPUe/iBBDNWn4MAzQABWECCGFacdGOOoUdj268Te/nzd8rNckeTq1ZgTRzKorvqsafOMvHOVqXKOtarrOu1xZofM42MpG++aKyN"
        "b3ZdQ85NbXclVrVWpVG8ORDxignWlrNwfM+asIHfpMzsSzezFee7yWHlmkBnsUgkw48bdbLt1WhDjqe0OvFVDkKyqYx4jNMzTYWHA3KIA89l"
        "HX/1QB6EIkPdY257P1mr8c0foYcWMPGD2igmHlzFnjf3rei6y6nyeVtqt9HOjSxbMG+vyFr0CXxQiw+D+vaQB5RgBywI+Ir21utn6jnmBFKp"
        "V67l7d5h3g0kqxL9jD4BtSwfKiaysK1iVcirzSKPlTU1wzq+tycazrMuVvqlc5duuQta0t8L5e97ulXN9Pl8piqVVZyc60xayTVxPEevPYhl"
        "gCO3V61ucHeDPFFpTxa0W3q8VNC9bO9VWtUNzkm2budWaV7udrXFudz8zU3JfVUkje+t6Qe0CliKUwburTe6J78NtxfGbY31G1dVgyJhiXd3"
        "M8t0/U6ka5esyys96uYfJdZ07OZm3XdF5u9aYNaWxgYFpvVKmw0K0MidVfNwsVLnWrUh8mqolLc9bnLXVXiqriVhpy7uukVWtdWZOCaXdJjB"
        "s8Wt/uVvi6NnGXxjIo9sXnocfVvUh6Ie/8EzQD9wLT9yP4JvxSjJTVX24gFwPzUOzcYAR1chIoFqBr939t3EYoaagzBb9ZYklBlrdaSm4heK"
        "ZMtw0Y1VCKiNImYYRKgT1/P0Uc2xDW1o6EcURF5hlWIZbiqf+r24V8IWv7tFGwrRILmzn+zWir6nfMnMSOKrhGLMbplfyQ5tkWgdJLd1rjUE"
        "8dEgmGtbZ73nKJJ2OBihjSQ5mtfhdV1nPtnrre6Kyb4BRq5OG9+Vo7+O5KaT/CF6lDs9dUpUzKiYEmienBK8wzqLr01IfWDxwaUrd40Z7tb8"
        "b4dyqjpVZjZiRVI5BhjDq2sog5XZzvMIDnIqVarLFeQgZPqvG3qzS5dg/vaHcgOTnHxTUMNNtEPiaSmkpKp3oUxSLvSg2soEEVeHuE7rnd31"
        "05TgPjsHIPLbkdc634kyDqiXqdg3vu5Ju4WOATsTYvtrOkGQcZprdFBnjhr+n8/6sJjGTMxwporIy/E5u4MNjacVOdAZXoBRYkVEWoIYf0rc"
        "3E6krYy7hftX9cJlo8tbcc65/Rdlekg0oHykA4jbuBgTB9R3mc798A4lfsk2N/3BHX5djYmoo5mjiG3EHv6coOg0kQFqIemNzq4Nxl7G91jE"
        "ir7NvXr6ERAcw1+GZXSDIDx2647yK7DdIkIEghxjHQig9SOKsGDULNYGx7naeZlFRUUzVvRNuZbyGsQ2X5kTtth112iLQeXU5GRk5B2g3fvq"
        "qrKX38wIzb+fK5Qm45z8DqAH4qbBNDgzWkp+xtAbSj2yjb61AQb8IYBVckihd9D3vPCnVxEHMwEyBU9zdKOOd/G2vLPKJ2BGmxxlFdV7nl33"
        "+733eqkkgINojuCEqBl7/uvLi27qPFjHod9+N7Rh5knipLbuTEKXGC3etXuw9kIDr5BBDRKIhKBEFtsd9/1+J32Sy0QzJOks6zDmkkmISYdu"
        "kiPxRK5fcxyKH7Cs9lJNsPT685FWaibhXWnsXOUkVEERFFaA/G5Yx7ZkVHpgZtr0UT5GZ520VB2oPsrKY+YTFfxdolJSqQJabC7uaf7n2EQW"
        "DsC0p3AuCKlGInicfYPa2pviMhU2e8V8vetJdQWtfe9pYGZBiAfoPnV8c0D1Zzhg+BxSWe1sVcsTNq5xCggJ7qYFNOIeiwfchHkRnMB+Bl+s"
        "pQh1oCm++zoiDmow8Fw4q9YRl2gaE+/MvcXlbgu6suxDY6lkcfiUtNLroQdVG9DxCEt1Egc0ypcSI6OnKOumEwihjN1BBFiJlQqUaSEmWKQ8"
        "YQXXzm2r4BI4R6Pe3nPVzeujeK9RhNJ72TQxBEpEFNAbmLW2ShsLlVDsABpD0dxsb7SL+yRrH4FaJcfi9bGjYzJqJpKyIngTpjju2970+zj5"
        "Hjbssry4417wV4nV7rte7X4toShRtqBgDEIX102vqtSLoxy1uWhFeZRPjmVEm1UpZ3wv+MjsWa3NWCw+tG1rJnVqe3kSeudz+4Q9Z9BtmTe4"
        "tAdtRneuRtjAgcGj5qyXgBUFJmgvQgw+FQOIoIMiHD9wYFNuubCTxQJjyK9FtbZRrVHUkv74NZnelTHM6bPrmb+hrzHez08I6+r8FE72otTh"
        "hKhixQ67EckzKD8OrPV2+nTqRRArNcyKbTaLdUrbtRXLRZHeNU2ZqqoyoPfc5vXUe6u2rZdDPfK2953TjXYut1Jae6GMOypQugWmw3a29nfb"
        "/7i25nVJyhtavr8ckfbGX9ch1avWV23QYVKKWHsnHVqB+Sw0WJDQWaP53h4tzvxHVLWG2xHG1May9vBIh6Zdq2BTESjdg7qXzHJceQvL2zwg"
        "+T2f046DrGBRPAALuSeUgW8uedAV1RqkEPzzurZmASjYPFnAjyOULUVaCrc0vsYYOGG4Yel8c5cEgWtz0quKnmG68iK0AurAuLPy+cAk+KNG"
        "YfG2ykrJo9/epE/16H6/h9Az27JwcZXXZsuza/VCvdUP6fwQyBYUBcfrTj9luF+375nhsGpBoqyrkS6s72W+aHcjokjW1h2mQW/FNL35qry/"
        "Nn1x9Il18rdlYRgoUtCR6F4g25jg0FW2e4gMIaEECQ+jOIeeNvq4irIWLN4LNY7qboev5Z1tXRxoTp2FKY1SwgwV3BM3kU3Ss17KB+PjjtnO"
        "scEYBAl1gG6pmviKmK8GhYbIodyw+njqkAE4LaXGW8mhE12PREiTuHl8N9whAgETTu6D9h9ermfqC/0UGnju+1QgBMIumwiz+n+fj/IZXWid"
        "BsU7MP6P6OysJepFk0qLjmRSEbCfkgF8k0boUEoGszFeVte28NIdD/5wK97YimSM3wHkGXs9PzLUHik1lt5528XF4wXqlbpSPTxrMvSEhEw7"
        "TIjtmkl2mO1Nr2ekCEomhKQiKqIyyO7RGxPmft11N+7f/Co/tvExQi3WP2VHpbm/fld4ddQNY2cqztJBLDvhyqj73VSyuvxysVqhzI0IqGmk"
        "1B4vKEets6v4p6HO6poRaJ/UBjm9q0q4Was5zb4RGai2VqgT763EBDOJvC1/rwBBJatq1NoLv8qfnH437l/U5I7g2a7uN1ZU2iXqpK2xOu5A"
        "cjmFZfyf5nxsjbTgi2XDrtNZH1O3be7UN7BZ3Y+j9ojiu4hAik+wiH7UxJ3xe007xawRTe+d7cGasKgbiEhp+8iQCxadGpGHve+HQ4zuLy+R"
        "nTFiwYsQSTL2zEWs3blr9q0JPup6980lc/IRNGM6xtWqEQLocQZa1L053NVuXQx2flKyhVrwrBtc+/ERhON6nzxWhFhiuJzGg++k5gjxzTIo"
        "GCxxZhbgshmr1+GqWAIzSoPoP+Eg+UxJLgig8PDoVJwnCls/VEZnw7j7zuZ/GqLio7mLp2YZRK+9oEicx6RkWtU7XS13ioYO+LF6Cu4ayexA"
        "e8P7VCBpfQFmHp6VG6si5Lem8OiSYcQsWRLMvRI1B2FXbmO3eHc9wCQQxdkKTygJgyu38Pz/b9H/L8z+kn7aJR+w/tEG8o2iEZvMUqO3pt7I"
        "lhywYD+BZj47VNBRD0XgQR7y48pAfJCXqgFUGnuzNJb3qP4PTp04ev53HIX88bdsD6x42MR6lAGv0/yc+svtxKiJrrlSjkIygBBFYWOa+21j"
        "t73Q/J+vletBfrsny5TGyFQlV7pk6iroKoVT3WtkEOwWBEOpdy93XGZuSMVvqhkR2QxKZ3FH9HLfitg6slBVg9fpKDnJlR09YvPX5ppuapFX"
        "cX45cAQWbpJhBt9wOIP4OxdWb8yLR8ewwwdwyadkLEQWyRogfieIvUQxJCtPE9pEPQk3aKxFHeygNtAoi9QWk7UeazYhg/5C3RFn77/q0TGv"
        "XErpSfaaoj8YPTiqYIbWfeTgWhaizKgUsJOREF7scHuI3L1vSk1miD09zgeKSd0y6JPxEexPjCN96pQD7ZG1GDj1x7XWrf4ZP4iKfph3cO+8"
        "sKexphXzgfA8jcUIQdE0q+xYvjD59UBQdLgUo656eqEjec1qK8XQo1aUZzvEi5PR4foDzTMTiKfAQjlu3Hm+hncEPzq2wHIcCdpm7OMgSL0t"
        "d3FV53024vGTDjbQ5GJud3rxjQH8/WO2OLJvVD2A8jW4eNtv3+AjnVOu4nwxCFx52VD5SDyqB/bb/f/wf+evk46xxAzLUBomkPTHtHU0DkKp"
        "bzRDhUpksCa31Nl6qJ2FRGMHndvlVu/t7M2B2ktkj4FCAEIOR7/BW0PkRW1iqOHGdFfGjm+ZHmsSCSCkUAuLyKGS/J+kRtDu6A1CYG87ClE7"
        "fIfIQ4qdIeuGCS+GwUC4C0xgEHoOnKIW2xIpBA48UHQpyK2ZmkHOxG11JPDvotUgTpNLsILNtugwuKDw6pYY11Tgj02peCeVy7FxWOxJqGkU"
        "cdu7wRkQm2Yhb6bzJ4FCDgSF3AV1buEONwqg2QXmkNyc0HXbYaMA/7K9Q21eOON8X2v92X9RhNuYp7SE1V3KcYch3AsbIdKlL02vFl6I8XqJ"
        "vk2NAv52ArznJflnYgcn5leUTw2hQ9MYf1Q4GAEQy4ta+/6bgrJ+z/w3RcDX4HJwQioL0t5TTDwYMwtXu9pVU5VNHG5CG5VLS4Jt/X9P3IH5"
        "grg4mXEo+kTf1MK34viEju2aSzJS2iaikzfV1QZLDneefGgVKEpGXQfcufX+bMl60g+7GT9iZeZfGJt+evp2E5vim20FO8l6UdExzX40roED"
        "87Qj9XHsKQD9t3EgQLDGk/B3CFH+6i7qDYRzp8XwSASLJkWa8R9X2HmFndySeb/Ggy0ffTXI8tePDlQbra+HBNSxp79BoKmUel4SfYQ3AYZQ"
        "H6ad2qCASQZ/J2xAAh26yGJfiYkRyBFMensSnPv8t3oR7dwu880v9Ian3jAbJtNObubl+ylBfhU9on7sM+frQZvWo6fo9CR+ffuQSCkwtYb8"
        "R9Zu4VFd2lXj1/dC5FzJG740u/8VTQIP37o4QcwwPKkgffCDccJUO9423JBnsg+QbUD+kkXy+/hN1SkjAnmHhvHwpf5FXealp1QBiKqDMD42"
        "qR92ZzhWNfoPs7SBtcPvoXFCt3LED4WniWkAkVBqQX1cQRY2eJ+68VpOfJnd4GTOEh+M3E0c4n/FLpgvuy7kjcKxNJdtOSUt9zEluLxfbsxc"
        "PcciIiwq4CGa5gNv81QgAflLd8eSx69cdfXY18n1aByQUm7w2j25boca2oIp38ZCQPmA1QKYawbuWqxbvXdI8uQ8m0y5VYYPbi4zanpuRYve"
        "JG8DB44TgD8NPf8Hk2YlK9U9R39MYk/DtBwtwWLMECQcLnvdcAgORJRaK+3ikUd4s34DsSPav6G+00NK3p3r2n2Ey6W/R70cu4IT2CFSh1aJ"
        "Bm4VKKstUl5f2dTCRFjA8JQKOHYE/haOycRwRCbiE6k+D9qYfwdUUm5LqlX5Uo+ulEn60fFFHb6ELlAzw27BtMKZUx33NZfuVLvCLoX6xTAu"
        "R7Be25OW1S2hF3UAsSP3Lu1OfKHw7GrX8dMRhtul3a8Hq8DJbcs9R8NFKddUjxnLjbv/BD6uUKlFggUCCJTBw6seMCHYTScNnrUO46nh4+S5"
        "dAQp3F+6ArxDPAHqauQI9B6iNcX0o+17C45+3+v8qVDT7/g4f5PY+QbWbx/TfaIo7fpvtsRGuPrYfwzh7CxsTcf1rXnevH3hfw6zsKIY2V9f"
        "rjot5zfJHM7c/YHE/5eu9fUY2p10MVY43dxFXDkpiJFPBqRGexBgW9fA/tiRdduE8a9N777nwH9O8RnDldvdz6U4quCgq987Ub7aZj6bAwl+"
        "qZCa7Efuzdo/hUgKM/p/kUTDFLPthkb0vmD+u2Pg77ec0IW0vS1mALQWAS9oKb2pM+kGHH99961trKaPQt0WLOhksCQmN8nERNjXKH4vJxAd"
        "lUOWcnDCAgIMcO4lhkyPSZsBQJh3INOlz3HPatqTDUCErruSlCSjxD6sFTD72D9KBRcz6yRdCT/+v1hFygSbBqgjrC+1hdeI7OYrGjEwkHMd"
        "UrPr2u901tg2x3NJ/GNyH3Yd7BXANuHovQPSg9Ov/xxBYepAwC/K38G0RSMFdFhRjleDurC360/Kr3sg6I9xRD1WYN5fuAlqwBfcbL9VS0+1"
        "Zga5lFfRO9T3VxnW/k3XDXTBK1vNFWIulvRRRu63enXrL6t8Fhoym6OKsnc5++5vY3e6qZG6oxTvB8kcwh6zPM5eb7mY4gRpmIkbNx1DMaYf"
        "3RaaFiYJ/PuVEzUkqW2pl3QdgYiAJhn7LBfnQgG/Qm9cuUt0svoWoXlRuq4KbNFBupiJIiZUJz0J27Xptte56z2ORLh9+iuWuu56vha4ZeYu"
        "kbbyY5m/GZzbL+els8XHRB5SIJ7b3HBMVQ45YCTqofY7hyL3mKVGMV0FZ+bD9+qaSDLVjQIW4O9Rxv6PLbZuHMWL/0x8nENwtGVHAj54451y"
        "0CYf93Fx3MCiH2JMgQHBDoFdWxl9SRwCTLqcKsMY2G6jkjgLiu8+x0ZRNSKYRNSn5u7otWdIUIVLo+l+JLqcm3r29moEAiEL/GzkfKX6ep1l"
        "46LiPSBADsahQzkQD/MxXwBft0zUFxXgdi7d1WY93PO5PjocVHjagQpTiV4FsHIcTJ8q2WUIYUkZou1GsLi77yRYhOcz77Xt8EH9OZbIN+z7"
        "0yAqbAdwSFIqXBMxpJQCv7y239fOcuU+nIqKJEhwWGry9CMF76ax6CkDZ3l0th2Ic/1LEGCA4fI7sD228Hd+9LdpAefhEB5uaByDUqx6CdyC"
        "828Wm8drPDCqV+3BaXcDlzoaBl3Q8Q4JHy/qK1O5Zz8eZeD4fXkFl6ASOxAt2Q9en2Bg+nLO5Ut/lFK0Pf3x1kojay1VZ56CVVKhJJLMxXXk"
        "eioR5lUy6moorkhilGvYXHtVCgIPfiI0DfsPYeNxE7lEuB7V5cTsgIBYly3zKAjSZLQYEMesdyB6UBCb59Wk2FxwN0Na8qD6HF/g9xWs4sRH"
        "Z+TmRU9gYI2v8vV2kgAckCF3wPllR7msCgGxEAt36kV21b3xTv6ICtb08ezD38MdKvHJAyOyDjz7d7QAOWsyY7nVI56E+LqzmwXMNy6Y80rg"
        "KSV06ckGjJqGXTQodu0DcEHdeSwdqC5bk57HVXygP3rz8+2lOO2PqzokA1nXLcnypLF4izFolyeaZRUkqZhLbSlNMXlPB/kjX9LMVZ3x8d40"
        "Jo4D6nL6eGTKqU9I+DQreG4PAojevjGaHHaYlhkNf57/KlM0BI0SCRRUpEZOS61gOo26dDY5brpn2dbY1189bu+bszYLMG7lwHVynQO+5AYS"
        "SZC8PJANFfCpBQViSUteVv8VPWYkYhWiRQpg3KZgxi+KwC7pOzuh/RWMNy9qInHm6aqnaHhrmRcnfrWZkrqVERWjUl1i6QzUu0QVqYVrrRct"
        "CMkf8KzvnvI/yb7L/hz1JbR5Mkij8nDEIOFh5wFFDRFVNYcCRxojt2vP0F+uH549R+fW1OYZvNZrt/z85yjSNLXK4ze9oncWqKd6yXrNMWKh"
        "vc5vnGRmgtaOMig+tzy1N6Xgdme91DoByzS/b3NO+EwkQqglymJHqYBF5xXS/K7yxDF+dOkYhojsUbW6GonF+g1q5qOgrLSe1GHXpSa02pR+"
        "CgZ5zYU63f7eCd6eXG9beK3NmMZCIN6LjACvUl3daSrEUqPFJlaXw0NDWTUPjhRThC9QYtSRh0HEOLxmN3fNMQCeOH1Fb+vq8bVzql60OKAB"
        "f2ZEya77reIep1oBye67mD2uKh6OoFcqIj2lr6gOSoDp0DNxx9z/5fZSR20HPsm/hP63gDYo0rTaCY1ZxQt2FJ/qhbhCtcDEZTsSRAzhnVVY"
        "/zhfs84xcK/8fQNrGlW54uyDj2WLCo7ew9L1vuzhu3lMjthbUJqbAQJjW+bWa4MS1zkzEs/RW3LM8CuIz3f7zozF/Dt/f1lTXuiClrYUe3dW"
        "M3kzL3ZuZRWmut4jR6CBZzFICs8xs7GvL2b4Cn3aWedwP+Mi4LFjF/v+HXbtmfXqV6weiYFFBFELG8bvf3Gdj2aGsyKu2umnrt0fhzx3PAv3"
        "4PcXlBUBdgdSpA9MXR3PwPkX5uDfth43NnOuHU967yJw9z80OvDo1RixaXzr1Gh2B7QXuoIkhWtBMf1o8USqTQi9tdd6IBSM9eq+GoiVeuf0"
        "9HeYIUbxwPolKp666DdrZvmvqDErS6fzWjh+6BLzevpVWcy4SgSFCg8rh5MoyykLBTJGfanJE1NdrbokxMXGWC1DiL/iKjA2S+vwffomerVk"
        "yTkxFI5Y0GFjLnVOEWoQMstxUUhjI0hKXVopC+8ubLkFIonu5u/bZ0SvKM1/l+qBH6ziIU7jaPDO7z9DWo7U0bbhU7eJE0sI9O9LyauwUUdl"
        "Ar533EBxFxyd/LvmXTeTz9/TyPQPZy3FyR6RtHVFNpfNr30uDD7gVje8MGx+VYJCmvIF2BcPXDSAQU1MV/OEQfo7JiIv1/Hm+JmmvZByGNCS"
        "b2/b4cjod5siQQrju37r18z6kCPZZcetAElyO/pekDNlRXwxV+wa5+aCljs+pMf5KyvL9flsxVOgRC+O6yK1mtXyQS24ceL/TUb5z0h7C5D0"
        "IF/t59evtr5C3Vqnb2q5cHd6dgjyPYaoP6AggsfJFnDkULDFwj8x2Zh1wKgTRgB6vw21fIpJTT6wIeiClm2E+qvvKKyEkhISEkgSWdrTn8v7"
        "EmIFiwWaACreSAwsWDHSivyutWdEtJeijf0OfQGE3gBfAAAHybSw7FqyhOOyWw5dHaSm2LHK49tVxK6xGfhT1v6ar4Nt8ee863Gznz1YwE3R"
        "BIfag37hNelvFJ93A4AO99iLgc41vueW6WDNhv9+74rKbb9kBnrmlS8SEWAg6BPBRP6ncgNwRZAeE0X6bgN4tDCUwaxZtrNXZanpl+z4+C1i"
        "uND849BmRvtUKF6shKqJz1PXApT5v2+Mi5t099/NwNrfA30eQD3VZvI4XPQkVZUVY2dForTFbzuKHhx1jsbjqtoRJFmynBcy6+WNq7CkU1VG"
        "8pvtBEQB094HxHDDdw3O8DuhCXG3KAswppMNy5BIBI8/DqPp49ecs5E/Z4AdShS9RBNC450ChtU7MWZZ7yDjqj0JcLJpGOHPmwkkYGhsxqzD"
        "3G9aQwdrdrdEV6rxG9vRP27D9TIBtjfAYOOSIumDM3BYAdFmDVPab+btccw4GYscU7PAgzSEWjrnMMv0QG5AYmxZuXJQcjJqRMt2PSQeZ9zD"
        "RBE2Lw8K0bGoy8j7xCKS/x7IZHws4hvHgASTJjZfRbWisLLzAYtaWgLRSS8SHDKTUp2moZdk0oRKlarSiqtfh8qtZgUgYYtTrxS7MQSSWPIV"
        "yMv4LqWHLZB1tSsp6ICOE18IkRgUrBIBBwCzIt3x3+2sjkr0TbYwJO1h4qmGhUSKqrufUocjMjczPrQSpQsZ2vrkvcTi95Mv16cSoEhU/TOu"
        "6HziKzHgYhIFocFVSyxVYJQ0Q1EXbNJ5Xi3GZCEK+1qUn6IOa7yST11imAsPUXixBkjhqRTmmK80tLmHVTm6j3s+w5T25lmq15V2Co2vuetb"
        "6XKNzKXOZE4/Bovg1KjezZJmlQdlhBMQJLfXrzDJ5c3nDzDzOXU3LzXwkkUdePInXvjKLewl2xUsduom6GHm8YIGXOMamlsasQ+7kPacEZtb"
        "fFS1yBmYcLP22WcqlcrbWpeBWsOKhSNqDeKZNyeVquM8OIPF5RURwFmTvQXG8ZBM3pTItRjela+eocSRtnHAgX4xNrUtm74L87IPubuOKtQz"
        "EmCrxIpIcklzD7kvCGMfSBPolAQLZcC20W5kW2FdEVJd2l6HeN6Ig08rg+0W93K2DkIW4GwygOS5ZjCdSoBLO4JvznUw1T5u0YV5xPlxcs5A"
        "OtnBaDBan6ijf47+PRhjXQXiNC7q0iO3ohJPZjWkCohAc008gjGnqCXqXVoSfNSH9Z7WmtJcqrANGBmNjUSKvlxGuImRxvTOqTVk8PMpUuZT"
        "eJRNn9IeWfjT3t+S0hBMNOuyTpB+/GdrhMpdLPmSsUEiuSd8P25fD4soA+lTAwT29oF5ZTp1dWHaVyPE/huSFZMAB2ZxtQMYH8Ajh5Hqx+nU"
        "fPg4k8/bs3TtTv5UcMQlfZWloDoC2Bt4tveHCFGA/AvAtvFAvcwN8Lv1HVrgpXLjK83oPMT3/CxMCoy/FeC7X7hApBPl33Id0BDjvwykWfMR"
        "AYgkkmLLphnuafsjzCoRPRTuM+tKVtUmN+0BUY8UEy0G5D8OhEO5X0XIJLGH4FoArgVZqrdjW+Sb0m3wB9tY7Wr8Kv8aKtEPGxQlLaeLx079"
        "mUzHbe/kzESoo+fpc9RiO6Iyfv9AqL1ZeObtn6FjNGpyvhiJ9e/le8jek5vwicymOszHR8p7p1QTz0ZarYtUEuZxBGW6trve+yl9GthAaIJl"
        "VW0ORJIcVn3ikjD3MAcOOjFOpHkgS1DPANUr2qyN/0E63be4196wUcimNHtJESp1iClHuokLE1Ee9rPoL4acxUiW7E7JDPIJLk7ojmC+9RuK"
        "1JPvalV7O1MnM4g/ZikaVJXowlzv7GbQwD1IDx9j4NhYVfLp7q7jz558xszmUiNiyBa5FiwBdMZog8xu8kWvTbdz7ZAWRtwccMESWQhide9x"
        "fxfBawhn7taBv1SsNUUtI+fwYAAbY4XfGNnDqG88Jf5M96rR5v2MrsJsc+8ya4a0q3+PN1m6neb6NKoGGs11xpWk7bJyTq59U96tlHPzusuJ"
        "60TpcVp6cYd+8gpEeI/B0oLFCQ3bGL0M+rvIhYQBGKkZ0F5Lj2LlwibJ/yoKR+5ZIvmvRMu+hkM6BovOxyUVJIpFAJDwvBYPX3ajkAgpO2Hv"
        "PIojkgT4ozlK9H0G2oKDx4oNduFJdDcwIkRQfIb3y7sSOzK2ys85OKsXXfaL13vYvVx6FqjeqoP4WfnvOs3Xv1ezUHwx3+Wb1otqkfSga+IK"
        "FEt14Z38j4B0Eny1XkWKUHbGEESGjMQcCq7It3CCBNSwchhtxgLZ3LhO0MPHi41KnzgPz0w1YLvsfS7ATL0GqjFD4FRkjhXV243Apok3S7iG"
        "W2gdPraq5sLU1UhZ6OTYzc9qB8bW4OzqOkdg5A132g61nX2ESaVoXpORrzU950KixG+NgMgRehset96iq+XbZ8y1GGWyE4hBCLhcDVeLjsCW"
        "CLdPl4JsRdnZAi9q0hSkyRUzMFyflMkj/DNKTq+GquiiOok/F4In8peMkLht/9iYYfNUhddcs8j0EhS1mdHzF3m7AdXTAPzxrW+PGb3ckgDQ"
        "3A0wdUyJ2fbCsxoqOiibdAeBIm2JeuwKPos4U98GrCCaJGdzik1NYl+AQTG6oM+E40J4YNWuxBJJ1WMiONDDKFr16Pbfnt5dOTrHT07opsPu"
        "GxE4leJyA9vfgHj+3z/c0Z3Zgd4f3CCf8xUZPt6KdinTcoufEdASVHx8eK6b/Q0V+M6g7ALtDwprGXjJgI9pCAqHyMxSCTMwQdnaasE4HDs5"
        "1sMkUZTBTMhNKSUspIgMDUguZiil28MlAftkoWkNADwdOu3hzk8yf4/gS5hpy4LRdTdSgeplCJEVKcJCxjtisTJinUWy1KBC+iTd0I66gtEd"
        "c+Ht1XOZnrN7CDZGm1+nxH8qT3l0O+G6cl9txdtIYh5wP4xDj+K78yKh5K2RrQoYwcRE9MJlmSJkQhsvQS604LIrWnIIOYgEnT3ETjDVBvi8"
        "avUuZZ1uONTS5zF6OseHzp4QodqXwskHXfohdkZzX7+9comq3uxvvyjXAU+mX0WbF8LkczPj9W5yLzXM9emmeROub3fr0yoObhjIQslooGG/"
        "eu9d6iI8R4osULr/jbBaoaD6Xp35x/SxijPOzVeoFBaXa699ZqdYO9FqJzoEPLoqp8UPanvfBTVg0ASKO48Y0vc66OGraw7U42cbbIu1kg45"
        "qI3FH2sd7SZhS24epigLNBIxtOLNKTSZjdU2xnfAplqvxccO0Z3vuL092Y5QoKHc2X19bPrhszk0oS6LSH4oH3nz26W83UKkyQ/iLqR5HVVU"
        "upaIemaR7bI0tU4gvepNqtOBN5pxKDhWdFLTtGUpJlXClZLO1FKdFRPa5vciNLZya+oXYp3MjVKPnbOxRqX0+aqZQiHPhN5aGubuexPEeOOI"
        "yeRlJKKwJF3HabUUVA0JXrbzWJzyomhjJNDBGuGuV6vVmyfMrPOa9J+ea2n5JrTEoJOp3qfW9eiKa1Cz061LjmPEVvmZfFu+LhQvK6o3vN8u"
        "s4ShVpo6jzhSp9uO1mtCMwaxAyTa1RAYFt9WEPiqcnAkXtp9tA1cnJcF1h5fh1ocYSXWa1iN4M0d/gzzqHjcC7jVb5F8K9lPdg23KYkpUOFD"
        "8iZlleX3qDti7Y5ZpQsU6mdVd3bBCgRIYnhrU6HqUlHfWAkvruDDpQxJNB8hI7JqKljKVInKiXy2ybRg99hCUCNXGr3WlWxLezwk4clwHISS"
        "NOLw+ORyNB69HsU8LXo2KWpJlzuOKHBts0G/WZxx55qaYpW37+/+G48AfDkRMQTF5FhWi+BD4IDgPiJcz+4TtjTos/cuWwdgb4KkYQsniAi4"
        "hAOtiSKuImkubdUh0ESK0Z7AzUcy9+ZVYunaXd37OhvTsqH9kPacFIGMlyoLUNET9nMClwZLJh/qTEuQ4I1j/ViBJYEgGiYNP754HVkO6Qsp"
        "Qf9O/f9NUDihVQqigeCE6RoX69xN+6/20Jx6ekZG8W0N70buSxA9Dy6YgggkkgkrKw5tU4d6Q7DWD3VHmTFmicdpkVpTBvivczQMnzUL9COR"
        "aLt+lRL+6PESIQKDq3K9p244fXW8b8o/aU1rBUrAVewv6e9q0CqQ5tG2UQd+l/OFVcvtEOCOeMFhnVealtq+hHgSArDYtbkbdGuLuKECsoC/"
        "+h2fsk1P7i/EC2lXKcj7JeYVYiCNzg9QR0vdfczCVkQEqIEgj9woBIVfj4zN6ZOnL6SZFhmju0GQ6DIHR7imXFdq8C/VtqWtGk4mr6hDFRRd"
        "8qeqiwuSovSZ4endImafHSma0f4RLw6ytrKx4qrWc+h+b/CYp6+t+rUr2Fh4XisVF8OB60dRyAXkOEI9rEpctqpGShH7EFSWv4KrZcvM+zq7"
        "YlFppQo2eN5mTqUZ5OqOb9SZ6RspQCfVIBFBiuRWISY4jsLYJFevsFJk9sLRtQYJoBr4mV8f8JnS/xoYcuIADgu2zk7HIOm/yiuL0+ZR3yd1"
        "xHOARo7Jqqk19DJDZPoVuiDkgH0682pSsR6w0yhDf7qvOHq8B2qQIqAmlKCyLFLUKDeatMZ3vHJboZNbeBLd++PIgNQS5cENuUlpjElKp6lK"
        "iqm5t3f5CdrCS1JVNI+6tZmfk9m8QaPzmUpQWrX+Wm12e/w/Jyuke/aGp2ah8wjkPRw5kLC9kpgBSOIFffwLOCOvHZ9YTnVDkB/R3DlLcW47"
        "fPGKsJp1o9d3xARJLnne24ek7xCTiH7oypoaUIMTifqfk8yWqCFoK0E7WQwdrzesxRWmKn5281GM2xiq4oK8R49p44ro5VL0eESJGojML2q9"
        "K82qzgwPWlHnW+bxWkP4WLmtY+tREIdEZN/pTUK+JgDQxCLq47Qr1riqGKtV8Ws8gjAyfcwRGezgmxzRffIf0iXCgGx7mXQlA8/V5EIFdxSP"
        "YHsSQX79YrHYer2hJ88bTtQptPpoTXqtYw4ofeF+AAb7SCQGBLAEiNMSg9flfKz7vt+e7W7WX+jb7vs9u++V+fLbRaUyGYJmDnt79exA+/3E"
        "QiPkIThEvkiYRYSQCRQKGJJNjepCQlw79/c3F16+19YkKz9ZltHl557YHcmPDiM1G4pgkaIEDWnJnbKru3Io8yJJEfSbZo+GzfZztsvM+fH7"
        "du6z2jxF/q/EHdgFbnFlFCS2wkbcLb7zxibWJIGM6HQIJY1yP0qK+rW0KkHGBy+JtXhbqJ4gO+vkMgRjlYc+hN3r8FHz5M2Cu5hKP5IkqP5k"
        "0ZGPMQjBCV2ftkxH58OAlAzLaQw/YSwUtrFKiJUBddL5+TVDKmCDSQIo7BMYk7x9cqDccuHEFElvJORosskRxP+3mc1c5UigtCZebuEcZRtQ"
        "dWzte1ARouKaWXZOcmWqWu0oJqpkzH7OLGzEWE3p+GDXcjTCpOuRhydiHYxcULuSotmCCUv7HIUtarL1JfQh3g1z7jcecdjldw4OKISmZ36R"
        "XjOQ311rG1sz2LU/gnz04aQkcihHAfikaT12mrJx3MyfMG9HxB7T9r3mN683PXM7EyhFGs4o94a62qYqSw3KGlUOH+bae9F0/Z68UdqfYj8I"
        "j4XoQdGepD4oyyUep7zX9k2fwigPQk1Vo5iryuxcxUneM2VqCt1ZTPbzO+KCt1b+Oqo6meTRpiE9es6ul1r5O1neyyuVDetZw03465V65fFi"
        "ef3MwrN3nrVT9z5u0L+Gak79k03EXID1oF+hfj7XoI+WxHyTQJ9c/hrjnmpHXqGezb5Y1Cav+UO1D3XwcUPv7Kfj70uZ0/u7mtFk06oFxwPz"
        "LQTcjYK1cdtRawb3QG4dgrh3wfjuONmAOASS21fWLy2aucKGsRTIpO/rLC3pNoXVuX41V3CQ5GHYofFrbihW97emOT54c4AOsjJGxWVmsGQS"
        "UUH6lGVcTQjzKp3H32aYED4yG7hwHTX1kjAvBfl3CZXMYKZEZAPR+txHzHWn+n6UEtbB9IpvxT6YpZI/BTj4PNPYzj5Dis3RstRab0R7B0fN"
        "pFTIw9Lx4qfdybFGXO1hWT3zF5keI+/zmuLUFnR3GqihoPpxerTfsRUv6Ugeco60s3d18PsFN4pt0QMdvjqtZHu3QeNwNDviaSm+BAqB2WEa"
        "QKSUhs4cgPp1m04lz2EexEVk4WYD395yaVRsiMmz/GX2i/vUh19oFXUp5ixNKFnJaU+hQ41tmBOaALAICrqIPyKLKBNqd9ifTfG+fraG9Suv"
        "L7jksBuWcswJFAzQSnL0vs4+WhHqMSPftkRjq0ltCwVW82Ah8lEgEoE7bis+JTaICRsn9ZdxeWTSbveauntI/P1VUJWetIucEX+16WKp/dp6"
        "3UF0Kx0qWCBB5LZZuqHgZ6H13cWytryQd6J1IR+WB8SfO47GzWS/PMuY/Ft4jvlwCHAe6NtAGeOQw1CnQzDJAomIgMSzHlmDK0N4Vfu3wS5o"
        "5k/I2belWry7ZjLzWpx32D+gHpsyQGcGqFCGYliLRVZZw5D462Ez5a3qz8tyG7z8FRuucY+4rA3p6Br6Wk5vXFlzXCr+s+I7HNrqx1R8a+Ur"
        "b7ONT87sQiRUDtjctM8w1ghbcMFiCpmZdlY02H4fi3o/uyJIMD7B7x/OzDX8jRvesRrKNjNE0STRKvGmMdRjrNr+zgjBkmXrWkLZouLnJK1F"
        "HJ2iTOTNtKraOPkxreyXLuG70VzHrKGLU3Qzg85QyRPCdaSFs4asUxY81PL1o1ZyKNychMzXDmC5cYVwuL4Zs1zVXeVY98vVrWN5ydHMyas2"
        "4ebMHWrFLBG5FTrKRYrEw5OiVhqyRyawUhTNw43wzQpuK27Qr1zGjfMFosZy6LNchRmnezOLmZwTjDfHTmQRJx74Ubp2tGRsbsrlIyZfDlyb"
        "lKM5ZvgtzhZx7ZmzVHOG9m8ZPDN74Vq0uTxhPFuWF6NM085RrNcoNtbHdhI8OHJ4Xx8rerNwt7BlGDlCRqUphswoDDcZWDNrEKiytGoWRs2b"
        "0aLNmG1mido4SRd6McbJkQjl74brCjesp2M2Wa2KMc1u7tllYsNPRI4sbb4jg62TlLOb4PXL4tLNKUnciRwRuxu5y1Fu601oZN6SzGjdW8k3"
        "UlFmiRPWoq3otp3Wyt3hp84tkm3o4Uo5wu00lkvnN0ub5GFkm5FnE05vehmc5znOTSmTGy+XfM4Kt2xlLciVU9JzkluzetWrvmpEaE6nRzRu"
        "t2cV0bNjp9/dPseO3r116fb4b9vyFH+mFU/1/pGGSD/zgw2xrUAZH+I3w/yfz762/n/zaA7R3U+4JPv/Ke8H68+pJp5S8qIf73j+X6arWc3/"
        "Kn5YG2nt+9EP4pQWzaF1RSrUyrpMt0J+TK/unrMt4JScVFf3vXPLKWpJh1yYdG82qP5jVn1lbWznl5euSaSbiJ6vRUsQaqlCr1o9OzN+f8Gb"
        "8T+f6oAliW/FiKMMcnOx149oHaKqr0fmK83cyqm72jtQdq5lfitPFk7+LZmsruteD5reoSvW7oUy5X6bzWpvd3Os3JKpZrLR9eKC8SQ6LcQt"
        "zIwLqtFO1Bp1CDoS5rv6uIF6qyruWrS81TquIrSJoJth2dHtnmkh8WqrXr1mOasLo+14eXd9EXiAXQkHD3E5lGhExWXifw9Bh4jlFAIXEDFC"
        "Ef4KOwUZcySTJZFQ1Bz7KNds1VhvbBkKA/3Ig/hEGuwOPjFDJZQIQDswMge3c+5+KI/Mn9v2H0H7qlqoWis62miWMtS62VN5jrVvGqdI3Ln+"
        "+o3zmzeK3pm2cN1plXlGKZyZmnXL5XGbvg0cdMy9tzPKw1sp6rrpAFzvdAR/if9X92E+Hjqh6AhqlBrJN3nfi6OKIE8s3CEd1s5JacmeqyHk"
        "167mVpZwfL3o3QzNcswwzTowvVLl60ajapRRea3RzesKy9bNVMXkxsczw5qM6t8OlJtcHCkfREmzWXqjqgpREY8JG3OxwRIKitSmW5nd6qSb"
        "uaiAzSWFxNsZNRslDMAnUWhYPQytdGptwF5sW1SCTNlERZFuLkagaeGjROxCUEajDTekUzI5ElbZEaWoYx0lqeXc5UJFvU6ZrMQRqC63rCsg"
        "DOiAOatZQRSKURBVNhY6AdAbHYktq97bRsdO+pRSDyprG2qXFLW2TrhU6vawd5p8h8vmF5Yc6AP01dL++yP9g9zlmHfqwUPORXaTpOXCdlhD"
        "RHPofPNnlHs6luFeauNJPQywZ8Mmtx9GM1cJyoZwqxBzheitb4ZnHyqOc6iPSIjccKB9zJ5fEr32IkZPkaz/WjGb+OIiihhDE1EGXBIH5BCD"
        "gg5yhySYUt2sLnbk7865PPqHUB6jhgJBFZJERLT79FAvS7GcqlpXG7JcO1mbgyBNNigSY4Yx95aaQfKvBwxqEKE3mcY9CkStaUCQInRSoVd7"
        "uk4bcBsM3QyThkzloEIEKk0CmeGsKc750PDS34T1BLbFAJAJsb5Yzh1UVHVdi1uFtgMQlEJrDREl4jdWKtovFrZCRKgagUSYS9boSJM6FXU9"
        "Qy9nNNohHoUMhApd9e5iaglpCWX1kMpgCYeZyFB7BAZAlAsRblBhHG08ueX5ndwDum3mZo9KrQ9rMdznJLzmzk5N0t7NVLuXnHfNuXDNcyjk"
        "orXFyjSxqas2ZJV2wWGLoIrFMh2ogDnpnnTrzt7opbRCR2dYZyO+lxM80t5l3p77NnCTVXsGZTk0LHZvV0UXFjMrMmtyZo3l5Gs1qeZNG8zO"
        "Vp85t1taL6g65G2hAzBKN9mRdQqxc33cfNqP6gQz7IYhEIK35obOyTs6LnuOEcUJAKEQuWtDXOb4O/R1ozds5Or6ioUKEKECUJCEupjrjZ1G"
        "uC1fOR3TEkgShQISOswaGd77OZ2dk5o9m0Ic7C3zoO0JRCUJAo71NSrdDL1XR2jnAyEJQJAhI3tQcWxEb0yu+p6L4dAkJJAur3rtdVJvvkRy"
        "EIEoBC7HGzW525O/e2diOodoqZfBGM0zGdtt7u9+/Jvhx37vdkiiCikiiKnUEvet07gD6UEP13JSD6E0IFBnvOQuTzhl2X4wUz2etG81tUs4"
        "3y7qdG1wTfEuW1dUtpo5i5aR0EPHH0oiIDaH1UgShlRW+a5fMxlGmdborJtihRZR2tc1DzIi1w2ciQ0KjDjWTRZJKY8U62LYqEXuJ/xd71gI"
        "1zudk58jYkoQoQhCQgQdIdm+YdDwbb8L0Zj1kLMYmCk257GEHHctj1Gr88qeQWQKF0nEQgSUInhwZpGxcjXRIYmYIpmNHBsdF0c3Xxx47m/T"
        "r3HuUxFD34dc6O911T3fctSOuuweKJqYYpaC7hw8HY9et8dzwUEQSESI8TCFBMdF9HOl4XragQhALiHEKcNl4recPAe56zvnjtJTRT43mLzi"
        "0BQgipvvy4ICqPL3xTqy57rJSrOxdLU6pNHHvTslM3e7lzviOLUo5NVuyeaNcUHEnqU9u0LOCkrSJEs5LTcajEk/39wau99dX80zBsGOndo2"
        "ptW0IxgOHDtYhHYEGtQs6rYGYsqdp2aNbutSyNISMi8rUYZsFBWibg2ki51c8o3Grarm3uU7vcyHFv8KNbE40fJK1Qu+hd5cx6zbUJQJQAkR"
        "u+aTens7OOLR4PnUIEIEogSIuTTOukpKrd85255A+popPQGwdsNV5CnD1esIxyz2PKnvegiNoA1XNc7gyII0c0rW2Tw2jo5HT47p3n1gya7H"
        "e35Oh1Lx0TqwUBSUbxvc7JO1U2SZYbO8k84BgoQiBCSBKEc3wjWQr4agho4WcuwjtRH11J5eRvw7tdGGqS1YlvTnSU62bHp6e9pD248283yn"
        "zWkbxNJJca3gt3NqasWbn54Qb0zF9ZvJoledho68k5rlIrRY0yps62auFnhWpFqtRUGjW8izZOO98fCrusMXVl8ShtLovqEalw4qcbgON+XZ"
        "+UEQzAkEmxw2TuRAzs0VYNKISEhChCgTsRibLJw9ecB1rccFEMJuz15N+Y310ed+c8Pmpqogrrv2ha4J8286nYcShCUJRCFW+cHDHgxHZ3wv"
        "W4OAkIQoSUJb4WjoYkpDndcJrcRG0Rza1rcVpJPWhKIjxuBCIN9Pm93YT4HceHdeI6gO4QJAhAPu9LR3XWo2KEISISUBJ24g/FWd1cz2eJcH"
        "0dy6NDR5It7cShrQoer1kXnLrXFxLhW+aHnOLQ9ayks2XvWa1qdGGmhGzdpVGpmUdQX1rOjPZr7IgQiOl9lGkB6h0cQ9+eoRTMJy/SGV6LoR"
        "cno3Jm9zFOSeHDOLetcooaMg1GizVVw1ut26bJ2SXNb5wyquzWcM5w4JuklPWTw0aLr5AxAoSgSjUudpXRhvWg0kiPobiSsDbnRsXPO6dzzo"
        "UR2iCu9X2+xVzyTqLok4BHNCSmNoQt+I5Hhw1vhEbOHToXBWQS6ZcwkGjrmSySnqIDhqjYm9pdT1oPFBCRGise01KB9mlAjZnKytxHFG+bWx"
        "aOzeX0q6w5B0gDnIO5gj7T15zS7vq8leS760NXvV7zHTnPLusyr26uYmhY65lLHp3aSSOXZ2KdTA+ul1C6aw5vVTwVI3vZk1eijMJ6HIygrc"
        "K9jJKkzlasK3PN64b+3vvYb6ahnS75hzt5m5PIgOjOknSTLxNm02RmotO4ywGbsNEmqNbtZxcZChtRgM2N9HUJpIve+uhHDtRHfa43125Gqn"
        "ezvDwwmuzqI7UR3vR2SeLwL5y7KY0bIJjeoK73A9Sa6UBOaNtKOb86wocVfRwIzfE2doc6GRghM+bM1KlsnIIT5rbE2AamFVSrk3xZXzXJu5"
        "rWbrpLk0rs1tkzw2tPQlKcXItuarcmuXNkpm9bWytXt2szWbpLLe3ltPIxGuM0XxLazfN61i+/28EjyOdZN8Hy7Jzwcd48pmHdjiaL8J4S7r"
        "iplyOTe74Imo1hvILL2cgRzbuNI5hI6SxcixzM5p8Nb2ub2TpnpddBxE8cTvpTT2Pnge1HWi+n2uqRw5W4DTRj0bCaWC1Umgji1o212T4dRH"
        "kjjURZ1Wh3DJipOvOE7N44E42MdF4WbyTzYRXajOaU77NhutdzAOdPaF2O48QFYK2ZGNFOZ0dPjglbIjs4d243GZETqs8Ibp9rp0WxrJkrmI"
        "Xd30ci71oW9ZyFqMp3HFmK9WlnKToUbv7rsTZ312XL4tlEzPV8uUaKx4Wpk63om9Gpcm9RtkkpVNZ3WyaxQq0t6hD4lyTRJOy31BrdDhLJRJ"
        "uZLD0ibMMXTaDW8Wch3eyC9rcWYtM5qI5iNpaPUjJK8ny4k0xJJEAjvUPDtYd6SIjtVrrguJSd2VCLdpdcs7KFBOOLRwiObjdGjCRm81ADre"
        "y0SSdijhqO1B4RvXl22abNVmsCHDGGI7VfE6ts/a+AA3oWHqfv9B9WLgD7CB/ZOw+4/JgR/X+r0wZP3uMvBGZRE6IiZ/Gdv3dzxW808T4wg7"
        "f1J/KaA/nG7iUdodkLWER0mgzVmQ+GYRMQRBTd7jhJs5UHIBoSjtCbBSSUbjzT5aLnfO3Y9DhIh7w5InvDm4OKM6N33Kn3Q7zxxYm/n/V0G3"
        "lj+Y676TY6cfjGbWqGYgtjzOeRZmLhIFBBEDw7tta5AaxCIDvwRcaH4+FztJiUdCcainDE3yUvrVeZFigUjEkhxjGEGkQSsRQQjVOGOTRwte"
        "HBFdBkd3yPv+/8c4/PhzjNs52szyROPn5pq4sXPC7LGuFQ7BFBAmzAlh/GLmM0eU7EO9yYirwhud31OkCSRH4thNmaFA+xIXghyJNYgghwV4"
        "SOF2suzTqPWsUgk4fvd971M4Po47Eip+qr5ovreb4bke9+OGWznZtt+Pye6+4RP5DAFN/sgr/PEWgqQ/wMypoioKahhhZoIhP9dl+U6cVg7C"
        "4OBPg4EhZ2RB+MHQLtZHC6SGbCgoJ9MiuBKJoqCBhKiYRgYlhiKauppetwDtwioxOoDk9RHbdO3azvkHwdyaFSTqDe+RjfGTHhL6fTNGTEqE"
        "rpwgQ0OMeIiJMTgMVImmpEFUR2qxYoVFzCiOQcLMRAe6UNwhTqEsgoLyfXHNeMOkBGZbrqEEAdo5GwFUFAUb1poRRUslMlVURROcgIIiHcLp"
        "yCOFKsCPIEPMCHfByIqLhRTLYGTKOEWRhWFYJMU4kIA/jIKu800ngfuik6wmEhSUZAZBShVKFBEU0BVBMnLhG1EXIcrsI45wo9qeJsgwrhSL"
        "M7MgzD7Ou7BFmJbs/Le8RJaPWPvgJ0SH97Upeduf6HiJP0Z2t0d85t6B6D/D69oQgSBKIoKQiGpgpoiGKmJqiIoYKgiYoi90cnH20Yaw1hiZ"
        "LJJNRBTVUlFNMUmBLlCCR8QU/L9fucYH+xMQs79w3oD6T7hH0woyWwwjNBVJ7i9o5qjfIdhL5xMTyEdATVVXD05pBBQdzD6l0cDPVsGd2Kr3"
        "QrvBFBTKDkHiaNYqTziCyFUK2pSQvqOQls4TSSmYrgcAY+RjuMB0UQPU3XAOc7Q0hhBpS7nRwnHogM3wAI/RZUweIMgklKXkLXXBOzRQMHdj"
        "oOYNOMZHC8U1WMacDHFgxoL/u3XkKHcwTMyRwpKZgHypqKYJmAqrl5lPITVCF28YakkHuBcRxIcUB/UTqhot83ldQiZQVcilY5nmTE7nkD4n"
        "2CAO664klPMHk0c5naaKOuspE6FujrrVOswdCirtuOhENVbuPIgkOG4N8jfAoV4SZkkooiSMhyU6IDIk6LLmHYokKVeGAtk1JAYmOBAPQK4Z"
        "KT0SCuwoslFUlharmbHjc7SC9hooRaClElhiJQaZhnmBwaMlIJIKYgXgWoiqiUDXsP1J5VS98D4NwXuwU1EDhSEc7Y5bLkPCiJk7v0M+WOoT"
        "QLsyTRCfSQ7yI0o0xid9VTkYnhM2YJiopiYiKZIhiiYqoiiaklipJiCICmk74eg35AnnMSyHwwd2ONMYQGScguY9465gdFQRMi0hQUFSJFBV"
        "JWZv4gMDe4uElmaCqaoiKZotiIO/fUQa+Xy5wMjW/l0A5rvSPDgQyGAS1QTiUZkFAS0WQGAQpCmbw05/KHxzpTtwKkqihxcxYuzzPHOE/Xvn"
        "WAfQ13pLZdORiQxCmc/o3eGEUVc2PR5OdK6scKFn9NxJMeSeLCyDSUtsaaBCGOJhVyrq44KCpCnCQUoeMGoKscJySklZToqSRtmybKISii6Y"
        "lB1l4AqIiYi6EYhKw0sQFFDSs1xljtsRBE1LPWGcNT8uu3P8fm8fb1R3+e3Bm8We0EJ2ABj22e0JULPXL3p8I0Xm3reBa6qs9fpJVVrXrq9G"
        "DebWTRg+ftOjfWO4zMU/aIIJoW+pN8u5Lu0q12tAjs3qa9jJ2XEzFtg+Lcj0lfEt09tGN3I9KaynV+y3ixOP19c7+Ltv8+HC+BFF/iB9zYD2"
        "y9nX4muefw64wzWwY2r+v9PzX7/aGoOlvshciCMHkPVoQQoWIP3br5BxfKa0r2tTYYN7MHF0ykazh+1HW+B/7ft/H9u/eZEv2ilKPIeO/8Xe"
        "wL/ysTNKYbPRXKTdywBKLpcSh9S0F4XeqEkQD7Lx6qlU5Hr6F6mNiRzlPys3M6MUWStSNT08RuoSpfX6BBfDn6jUgBrlhJDNjDis/RxALSo1"
        "xO1K1j4VTpuXVGgUo12xUoEUjdda8ZJZKKXP4s3j9t7Y4pyKW+z3RVNIGjWVKSP4vm3HbHrWpBKEKKObuaWplcqdeS/Khkpgl2tKkpcUjtkR"
        "egQwg5FzDqLoyUUt61HfXbaLWzl3BO9epOb3t1LzaVplWtzLW7HWniKzV0LUzhehdqc1iYpV6GqtZWZZaoapzpaiylTp4Fb7WoKyDasy6D3W"
        "zNNifmwYBmao9/1+4fyLBM3+nt9tWdjksgSD22PG5+/n3qh6U/vbHq5OUjgeTozSacj82HBYrs4DAeCdWYf1n8PTQueLEAKmxQdiPvfAJL81"
        "tNqLQ/D7io/D6OKZPw++PhZbG/tuK6pTyPRgSD8vp52DZ8Vfkj6kWi7gI2NTBHPfKHOyDefGPM9y4E93qMy5cGY2it13IJilnZB0uigTQ90t"
        "Ks2nPtpbQEKBQUQfmQmOiEZKwQi6CcG43voOH2rHqrRxe2DROEaIegvE+Ifp68vtSj067xqgkAk9z7yHcBEeoFx7FH5HW1Wyd7r/ap2cS6Cg"
        "9r0lfaZrAubHz1cWHrKIIFfi87NneI85dzI8oEiTB5IUcTFdLcGpQBbJIO5DCx7EMjz77R6iQBmoPKtWB4PtEVGaIAbkna/wfuQLb24h/Vct"
        "Uih5IdEPGiPgWRPVXAAB2fSygXkBWjxHB5IwcFoZ0u6L/B4JdNkgPv7NLhiYJJeNnPMOPXs12xuh9peyNEUlW7u0pQhqD1hTCF6ZhfljHpUb"
        "Tl0tucSzCfbifMY38R5UqNNlYJmpP0t0QmKPqZFOB06dyTvC+sLsteiFJymYkXKvEjPBXG4Q4vW7sJCqM0cBfeO0uO8g1wYuPk9AcR71R0ac"
        "RSGNSANb+/cvDU4XYlxxdRobe/yszMzUpXwWyYChYAQibu5Ql2Icj107XhXTDb5fGghvb0a92jqnqXG56SatZgTI3nPGrWPm2oKA+Jx3CFed"
        "dtLtmo7kpNBDNOwHq6jD79QwZmqvIx0K7bdONwcY8XgfHje0HFeeGFN6HiTNtoGqWlIgsHJl+RgDvMNcgWDpiXc4dmg9zs7KSMGpJCr0oiQ8"
        "8mS0ylGtM853ujcMUaUiglBDGhLUyI/RVesyr6nlOBCqPwRipA2M9+DkWbZLZ03MKA+9T1ups9i/SQfTGhQkkFClBOD4Swa2iumdIi0bREij"
        "SKeUo0foaHkgEJN1gVcFFHhIggvzuqzX4jizQYFjPXTq2Vbhp00Sk5RIPqfvRcTV/vl7dHWxZEGu3v8d/Lt4P0K4XLy47N5KRKK7cIfeC3m7"
        "/Hz7c8rzomq5yGpuWZG+u/Np/W4Ql3Zx7e71/Lnt5efb0+nyfrAJQlBS/zwGEC0LAkAliQSAPi3eaX9b029Nb+72aGzZ+dfZcvn32pgUugaC"
        "Lox3nBeJQon9ByV2RLbFx7kBe9GmFCLCSPRBCD8toeCPaVefrv7ORSxL1GTQqGimnmdqfSIc5z85pRpexLjSN9qTLxT7FmgMy7GEmIg0RKPx"
        "MPykXq/w8y5a105btXWIM1MLekim0u+/F46l6IOQn9H5dGEBDw8Fkfa9XYnJoKob7xiWUjObTFjyXfNoxVeCt7OQHwnN0U7u6e4o62Q1ZVBN"
        "kO50MrzpwBxaxcEsoQFMfX7X6z0d0FALw95Xcze9rvpx61jBz2aH8m2FSoXa1ljekBXoksw9A8BUxcXvPfA80fPnahIaoMEZPhu207rM6efn"
        "023fvg+DUERRNEFuw40a8e3foe3Y/LucJKaapUqePqz6RzaM13dpkXKLlCTPX4nbvTWXfwqPutpeBlEyHFZhwd0HIqI8vB5MFgRdMgYuvHL7"
        "8hCR7HT4LykjPe2J6pBjG3pG+UOHqC5zbnM7o0ha1OTIidT5OTJbTmt0WLltRI0YORSstPpqkCkrJjtDgls4dnynJ6gVgJXmkxNIvlXQKTyq"
        "KVK5rzV5EscsgTYNQlAYFEOEUBENJFQFNC0NAkkQhQlAJD79X5lPhr8UOdSaf3kSNVr57Idx7h416TsRbYYI+M50vjnWtieZFINT44N04pIl"
        "fmUNtgnEMTlebYEAYCSEHlU7qTBRmUCR3gfkNq/y1vg/4H8D7CUNiS7OWFwQHbcdv5S/7Ga+tqRohncsQS3saOpThFjmBUyJmGJjnyiS5omx"
        "r+jG0fwr+T+XFo4KmkQpTtwruCyaAmHMGc5JMj3Sf81qM75quLL4XTpxLzGDBThCZYRWFaIQtQ1y4OpntC1RpDUKW2wqNskv+qqVu1vKSaNK"
        "jGze2RdOktFVURSKo6TJbqpoQaK+u8JjW1ouVH77axcmEnMI7jSFAhJL+SZfMJZ2PVqEZd1ce1iEfzKl9k8HwkcbEDTGMPVOVFI/Zx6Vi9tO"
        "jJlwnQrI19k0XaRNkTJNk7pC4TwV7N50/miApoIP9QQSTlIlgBmh7ViK3J3eanfit4fNMNQW3mJjekdbUPra1zS1iPeNOEkVFYZnCScIHQ+G"
        "407hgfsA3x9iU6iKzUx6SXw+YO00UmZo3g7y/knU4Abl3iERoNBiYJ+yKjD9RdRMcSYBMOhaSoa/rz9xw3JqqWirKqaoycCnCMYzKaQlrFlA"
        "PG1aUJdCY5GEZ+cYUQZrsKIk8gqORG/eJqITa2EZYVVVVTEVcAdA4TffggjyOWjAo3NhE8g6wQRsBugeDuBGAa6PQaAYwee4YPG2Yoopi3wO"
        "oQUh4TjanuJhjBES9Ed3q9AO6djhReBzCWzQHu9T6LMxyMzJQPwa+vtfd06TuFDjo5qTKOHApDUHz6mPXzxo6bBNYhgpgEIYdlwOR7QEdh6u"
        "4b8BPORTUlXQxdbxed8yCpojOc0nIuCLHcWZKDBuuoIJauPYGEIJVlCkpKpTcDAcDRimBzoLgDGGieHJKkTC446KsHSHEOD2Hi6cEEInYkI9"
        "rWB6DUaD0ojgm3B5CIcGgPzeLoFCMeOD3A5wDyGIm/BVw4FZvEfAfBDHwFmXoID0EBvcY9B7sWRUWBIdwoZyAxIKEJBDhMboL60fLmZmGz7s"
        "3cTvRBCQXljyTNEah2OWY1ejnavQe5abTqWacMTyHdPAURfTA1Z7nFAbTAscUMtBx8HlYq7xyDdzbY2y3l+7r8bhw+L7qf/nu/t3v9ePRbmc"
        "fnHSpmonl1558fPN6iN8KfvI3jYqL/ggE5AUhyXIKB6kyAPMLkhQC0oUNFKA0qu/b4H87H3CN3Fi8Vpy2cg+VDk5+94bqG4mVw3hwKraj0+e"
        "x1G8XrjmZUUTEZY0OlMtuAQrUJMMwcXo2Lo1ztlDm8euPmiqiiZzMi67luntjnLw8vx5V+i7l9FTR84RD5+Bx+QSMJyYVEhkuOpDoeUkzENF"
        "U0huP1Dp/Rh5AbJ4XCaHmofvh95DoPa4A0JsQxKn87INkP++SkKAIioiZCgopCkHF8wD9TRKUA0TUJEIVECZIGQNIUozKSQCuSodh/8PICCO"
        "siGLA0kyTFI+4Ic/ZqnCKApKUopGLsPNlppopPkTTQAf4iJwA9ISiin/tgPonOoGRqgKUoiCIBN6gslWveGhKWh9DT3Ggwb8hcM7kzDiD68G"
        "kP6CVfqInwDlh4A9Qt/Ko8CS/I4O0K3D9RpiB7YYB4I0TuSj8H4kr/44/iDwnYeyxAf+adCU22MKoKLmgIREXPRDlw5C3/0/TOcpvtFipvRz"
        "UX7p3KuP4j7pEUKGqNhhdHMPfPne3eO6RozaxCoiPwTkqMHYVV3kxZfjoHzpcl84OEQ6uien3Hd3cOX4bxrqkWcLLBaczMjKIcUwSR+5xR+2"
        "vt2NU9QH2mgOpEVA4Hm1hk0fVVFMMT4yaD4iYbLyUwTvOXdtlmFTTVUuQkzlmAGMWhvQp0jnbgmidA/7Kf+4Bv2PZyo3oWwGpYmBYIOHkJ/v"
        "+Q4PuSh/Qnf9FEe0PcvgG9HNbtGqgf4saxviWwo4P4fEBxjRWE0goQTmfLB3Q7w0dQR1iBiDvDDgfKOgwSwsT7QFUnELtKpsS2jEdk2EDZV+"
        "bU2xBduQBpcZTvIuy8hTY/+LhKnUJyA7wJyU4sgcQZzjR5tujbBUWHx0dAhYgTaExkwQSY+7Hy5VjTVFRP5fvewaHXUmphRmKpIHQcN6jwOy"
        "Omyh9bShx+yQ4ppfip8nm5Iew6BfcI1P1HLkPBaSIKoKiCgpCCKA6QHzKh9pNtYnVA0If/Ii6PIdoT/jCNAUgBVAFCPoeKEAHl/PvGI3QOpd"
        "MgxAtRMwxpWREsUBTUfXDZK1zEeSpyC5jIEghoSPjuhp7D57NTAnaFwkGhT84aGjFIIZoAqjJByQoU++clNggmU2WKAPYtJGnkJlhAUKZCtA"
        "hjFCLQb59/TI5I5mC0luVbiQBJWizSaQMVsLFckWzEMJLlt8TZfsn0FADop1B+HHc9hyxEOA8BANweb2gr/1wh7EJR8JokIGkmSAgA/RX80e"
        "ccVj87+un6yd8k+KZ7lPB3jVNJTzNdQdrfIUUWKB1AYoVUpgEBg8lMHH7hUDPX1+AhvgPeVZlKBTx80iib88UE4mkcBCQokT1A/De9j+HD4k"
        "RM1RJAVUGc+KwuR2QyuRyIJhUVqIghICLJADoInpgdFGCBT3UPmht0+wv6O/2G9RWFBUe26VQbdEE6umLiQ+Kp7qB/OVAoFmGlA4AcuW83vY"
        "EAYPxjk0EIe0RWYNP/T7+p9h2eZmD9tqlpJgkIgiNNoxFNHT89F0fABTQxIF/YFDFhAk2FCdtBnBrYQFBc4HUEUrEJEwS0RNIgfU0K8xqzmY"
        "LiBqrPuI0Bo3gfH5qntKPOX8Q+Z9CuJcuVA3IOLg/jB240a1DIVAdw/ZAdTeCnHkGC4HIom4AHEeYq9AY+SYYgHqzkB89JgOljCT2hUyT575"
        "DVgKkUftHIpwhgwQIEfvuUbMtLFgV1daFOKyHM6v+MKFKv/Lu3H5g/EX0Nd/08LQ7B5rxkCKlGiIIXmmYFBEHoCeO9DET4Ih2pzRAgPv0gbQ"
        "OkckeQaEAbmv5a4SzCNXAw/hn5Pbt2Nk25kjIYyKIHbhnQ8CwwbbRnABTmdQzuNbZ7T/XbGsw8+7vssiKojsIA+AxAfq4OhgPrKm8i3eusZX"
        "h7WVbsMCDXAx/JUgU3gR6hL84D5yuiU6Q0UInwEB8C8kNBzgpbkwDvCRX4KfENB7xR80c2EOwDg8VL1zGPGCjkkMRNIpVUgeyjxUTmhoDoh4"
        "wRFDEhSFU1ieshuB4wR4GUR6vnkaTvcmjWxK4FDwHsSCORMoo+Dv6njwWn3sIgcj4IaikhKglqlaSYihmgYgoUBooEa3fAdTBFP/qSj8x8Bi"
        "tKBAslKM75QPSq5sMoijdUN346wiIRodsxfiVMFNrMiElipZhtcTCggQHjodGQVYqQfy/jr8+rjQmhiQtwNwKa1r9qxiTZQfxeMRwS0Wrbcx"
        "NRtnYoKu3nVYn285uYLXiuUnHjxfMDxDwOIYB5/+u4Q+CfHcA6h62jNby7EXd47sPWDkQZbnvF4xxe53EdBzzuMcp3GpGOReE4MHD0WOxjt2"
        "e0gjmd3Sz7sG1z7rp7qE0d1HDttRXCvC9Ync3tZtcRYQxgzuC/JffGhgjIDMXJ3qnp00p5nv3KByP/xO1PADlvEP33Ybjbu7I5IY4QFVTLiC"
        "yoKLisFsucjn8aSE7QgoAphawWCYKahZSLVuV5KMnuAcz1+GzrMLMzMOE4R8h+cVn17jwvQHrFNIK5hD4x3AcOTcBAwPg7kDzk0+rwcFYkPr"
        "C/hpihcDmiNoZQrQ0BspTmYOQVjIuCwEsCbCgFDp0/Uj18FlQVBV74eEBCOHwe+3RnOYbGkhrD26wqI4USPzyruk6humURgJsuTAmrBib34f"
        "El5wPCVHI8nLPLLVKcKjwHlHAOdYYEq9cykrJghwZU4khuPBxQ+LDTEdqJe0mSBTRtumAtexL44GAPtZCdspvl49g960Q0KUCxRCwQgxCh4E"
        "JhCQgkhCJmSlKGCmEiGCM9U2E3czfNEHcspL54mJTQZmYVlfODRNZbB2ecCofBNyAoKdHo0cziLX3DKGxscZfJp/YQ+cSIZo7ifjttHxxJnP"
        "ODFJB1acWtr5pjCvGA2OMBZYcXlhEdcxmXSghnkoaM6m4kFZjLrRhWPCiTpYixbgHUW244ocdkQXDI9JIg5Fkvnrk8sqfhLjrm0UbljVhWRQ"
        "ZJ1CEzstH6uNblcptUYnWd5fhBNScE5NtdTvbhGRURMRAusjkOdZtxwXOJ0kv6ka6zOR31u+bIj70fWT47ldL0e6weZx7oy5+ISKOFXCK4cC"
        "Aii4fHW4LrjHypJMTBIacpk8wNmKN4OwcI9dEeqOtJIp5+vXz474HvYhBiDQnvnz4/BT5vlHr3GStnDHmycFs5MI1GxlEzvIHMmxoTHWaViu"
        "ZbunGNyuDtEpmsoiaQKgEBhPtafjKfE+dHoge3u7tDWmY545rXJHXvr3bwlvicPUs905rYLI9E8RLT3Hfb3cCDPnoktH073E96PQIYt43CST"
        "HrHDwiQxYlNoCtsQgNQsSzJIkVUTlFGBwzThe7jIDvr0CpwK6DVASF8jntISjUnIE5XODhwLodISDnYaAN8WuOwECbQJYnDRCODIGAQBBo4h"
        "riSGOpLBmDSDiGHATGWMDsocFMDoOMRJJgEI4TNBAaLCyhguMMxMbhE6L/LDjHzCAdlINMFUId4SnYKIaJaoyGaoZcCcIyKaYV5ivjPSHxjr"
        "E7emhzLA6GE4lQdED1B/RBRSidmexD0USuo1RXh+T16NM3diymXITH9TBIUCBCinK/T6lYsynLaJTbhrMQ4nQmWO0sg85XV8yAD49MHwuC78"
        "Thww23uF9TnH6m404TwJ8R8nwUHuUUT+n2IUeMd0dSQh3YquyREhbUJkUG2Rh1l5hFRXuzXMaaGhmVqqiTE03diDHSMdrKusGEUcOyKaEJJL"
        "ZlmYDgJ6BhUFDQbh3jeHT6K++HonpyKS8KwUskQFMkAREeCEyKiA+x7Op67gbOS5et9jnNsPWIhtpBDf0Kr6WWXPXiSa05awDoQHQCA4qB6X"
        "R9FOa7hAKuJ41A4uhN9ZVQVVFVL+0MOucNI9+sMnGgk7vcPrQ0P0Jwo+s6Rzg8fbjw3ObtlVAeNk06kyMrKaxkwIRRKUkTGVJHxMO+XfL3ju"
        "B1uWLp2RFMclnZUXoLmAVUyiOVVFwplCdITTbC5jsabgrsVUVAF3f6hCqCPohCeF+4RBMJ28efGFtpPJcIzMTfn/b74cfh/QJ+bsBuTKKLpi"
        "ShJ+uwaKMunXP6bbnOOcPrv325eF2unS20cbYXK0h6weQicJ+MpSDS03jPidgyyf4F7EmzyfMp7mGHJ4SfDaWhgr1hqSOHCPjUj8huWwSw0m"
        "h5QtATnhg5JIMSINGalYSsn5OOljg5CdHISBANHVeLn0F1ZCPb5MHtSltwxRe+c78zv0LXUCB6e49sjL2z2hlFTG5Y+vRikZzuEtIDSCJn2p"
        "JDn1ky5irUUeGGzUK30piIJQVBZREDF3Sl36tVa7jZSm+k9OEpOve7Cs6WmyM1veU8+ud7tZhS/GnZfE3PnT4g7lQknW/VYKNpo2JqRuNaEi"
        "900ZSl/JqKB/NZJo+eu9b+bOdQke5SOpYdmskoLUDqpBIkmDkrgjV48mMIgSiiYn0yhpKdxw0UaRyYoRDQ9sGjhrtL0wdOBbOqr5vq+Atm40"
        "jpXYMmIAQRxR6YM14wNa/YcMTRC13eFyXHMrS5vqCuwQdgqSzrO4s4zDSQQSFRuJjcsCxZyYz5m/PcxkGvH5kpkdF3AIWuYezBA5c11nAeTm"
        "ojnLdOGG9et3FwYHNrhIdM5X0NzDrw8uHoeII8cdR7r4eJ6bGLPniyFE5fxsqIGilSikYoibcQU+mYeaNaDXp4p0dNSE8cQxEaTLUbFDX1Da"
        "PRsMMFxzOBORCo31Zgsfz49qIOkZwO/l+B0IDNQRAteYzr32GXuYjtQ58i9dQHZBEsMXYE8+Ra4Vzw9CzimHKaJlO+qtVQUvFpwltRlYR5FP"
        "XbgLR312jzReETMTKMTzTzLCZcBsqM5gWVERqzTu13fOW1ECgRKIjkob3qJg44ldqetuR3OEUhJvknSdRDSFBtgDtkakCVcE7zerRo2teBSy"
        "ax95E3RqcTdkuFSRyuotk6yymyKukhbcNEb64a3YhsjzUyQWQoiPPGXC0lCSjpgwhJCnIOojZNjb9aWSz4zWXU6qqXgo6RikEhAp9z67Pbkn"
        "fJDvjm16JO6jLflaM3Nd68vRNuMmdKER4SSHR2Yih+F7suMIa2yVA2dim3khiJRCQsmRxCECEErBjmxDTURUUfJ9Hw5vZ66NBSj4zS9ayZSS"
        "7W73TbQWTdEEwgY4Pi+T2/Bmzp5MyOEHEiwjnqJMZPsF7CYJkySJ+8THpUejRoSMeD+jZqRsXqZEjkDgebkqCRM48W03ou/ivKWlm3m9Sp1m"
        "/vMTZLj2c0vA2gmZkZpLz3gujzrz74RpCW6cUJ/Gsjigk1YyXbC88usFjm3RzDLJrvKdHIha5p3N7O59vfNig7FnWxVJD19KH1fK1hFsHPAZ"
        "vb61O7rOlCJV4w0050bkkLjcwC1A2NRthqIS2mXBfW+lf0q7rKn0Uq63NHtdQINwoZDsvbmHIYhiJ5Syk+yLoSxIzY3elNoxMAHm7XSw+YH3"
        "Xeab8XLOXTIogoXso93FyvY8nLYoUITe6PreTcuD3x8Dud1UQoQIUIEBTElK0Bzepru9u+tZemcydC3ze53216Urja0+nJp/Mzaofb2St727"
        "BdvjmqNaeKt8yW07edJMJckgdr7SmAGji7jsMthma8+Q9Y4IumJkFFmeCPc9FO2OwiXGCWskebTbc6aKPves61kKxl3NIQcKgd8VUc231NZ9"
        "aejWDccQ0on0PyI8b8Y5TRLQ0p36kK2iy6glRPHqWlFMhoS3A3rn3PtgW3qwCLEWQCJwnLmYRvg0hZ7OuOVaqUlnkcyB8QLoHVkhwPQez6X8"
        "D6IdPQWHJmBnrwbj1EOvAaET1CExepMRu6ePow1eVQN+oHBwOJ+DA31+gN4OFFKbOtT+Eb+iL4jwDqAUUoMRRTL5noephmBrEaLRgJpVT8YN"
        "lTcwCEk/tz4QPLJ/rGAyU+6O4cUshvDo8Q4GZzT3Yc7fBRwhEkXgG3h4B5sRz3H+iKtQLHEhnY3QLR+vgAPUbamg3KB1fAR6LMpIeDUAUAMQ"
        "AG5U80j9IrtR4kPQEU5KCIHmRWwz6K0fizjs8mgdCrjvHkV9kVFGo7rNZQKs5AF+vYjkiuGxuAzBmC00NXef8WYbljVB73eDaw39FvOfJa9f"
        "BsoHmXDj9IYKrsFgEK8ICbKeOTWsxEalrkOb61Atvej5os8RL9npnY3IwBXZuE3R33GZ6QzI2GYFKzuLgK2TK7tHpknzOEkB0iU+pPnXz1EG"
        "EFh9GyDh6FuBw49wHlfDSSCb3k5eag1oLSUxySC+Q+dEXC+cMUWI0ko4fPNM5ggBs2nVZgiNZrbYWve9TkPrjEiNbzmcYrrGnoU+OocjTWw9"
        "QdPl6SNOhrbEXlXfiGArwkizFiEgw444x76ssene87oXoD5pc2NEWxydWwo4t5M17qtpuoXUuRnWn435zeu0ERGuobJzFuLUi+S+JNPJDTpb"
        "tagBO5Xop4IkKarp0OV3myBShFQqHBMkHvAGAp4+/RqhZJuEplADQlJQgeIpkGBsBHcgeAo9yovkL1AfiwYgcCgY7ghL3QA/EnO4I4Smk2kT"
        "nw7ooIogQ3d6eKI/ZwLjZ4qBuVCPNAkt/SWkkiBIaL1TyT7/cLk5GkO98T/Mgd68kODx4mXbTMgaKhAUmTU6xJClJUMLiYfjbL2ccQIh8TqL"
        "Yp3p45o/meCIZqEj9xzpfv+X5cNtmwz22eZ99vHzYOPz9w/EPPEDq7rv1k77QSP2s49++6nc10NF2oAd7djkc36YnUJxA3EvuF8H960IfyuI"
        "dl4LoMRMMTAP6Pa20Kbm6KGHuviBoew8bcBh3t9sQ9P1CHXe+AO7w1i2p29EONhzzQ3jjRgRXvuNBsbYNrWakJ0khxDwn4+WP7Y+8EP1HkcU"
        "oIj9O8HQQeiIVEAFJTdOifLTimCSfWa0L4vszQvTYAfXbr2fi7aP0nF/OeHqfejq9S+ifrm4gxKdXJWuAlaIOxRA50sItWdxJESqKbUNPSLK"
        "dH5vak/oss5riN75XIWCuRK13JM6ObW3mJbY53ufx2WKNQinPNrJNF0a1OGTemxSiS9qkiovRyYiZfrNpInpwEiNTW1bezb0rip7qZLsbB1l"
        "OXjrlvXUcPHOegAyFqYW4puW5no6u91uvW2Bs3rzUEWSnUGYJKQqRApYwd15FnfcZmRuBQPBlbz9q4tYfqoO9eOQZIlDnjWnxcpK89EdlDzO"
        "6O11sesj3lpKot1JRPtMRaaShKkJTPx1qGedCB31tL1A2/dPWnuI3qNT0g6OmwZJEBSNAmEphJ7e/MtA4RRREF0lFpLVYFr6ycqLOoCOkAxH"
        "jPK10On61lRWDjaExwa+u/WrSRclUa0zvraWVGCJmFg/BVBxREYaEyg2ordAbQQGRCBQdCHlTO1iIpPU4ia3EGoNUam5isKV01ply8Z8vdGj"
        "HtivrbYnVSxwUV1Rjpw3xePAtseDujAdQZIJE5EGUYkiwDlQpVKmO+xztnO3S4reHcNtqGCNJIHL3piTpk5dCqhNBl6nU07S0Jq6NXRtHeik"
        "YoxR0TkkqFwapxTcRXvRASUirc0rUx9EeB4HSC4I8A7G4G4G48JsvB0dxfEg0CegdITgzhqYKDxiXfJ6RfR3u89mUAimpmIKgMGBP5EIjCSl"
        "CEBCoUyqlEzMlMQLRITCUEKIQKDgXHrnf1T9wuuMoVsz5rdSGOEiIChYmpEluWoLRVqmmS0F+8mHSqTx5wHqLv78LedIr1t+CQ5BSkPDzvjr"
        "imsaItsymdS0lbaET83u76UAB4oIPXMcysMyhCTwdyYYomxktqqKJqLunl6637ZxR05Q+BpftQEfAI9ekX9hCHgJ5FfSH5Tlxu2bx4QREmdw"
        "QQkUC28IFk/eqrRMRT+HXYsGGw9dFyYkXa80yIrh0o2N+Sy/j4dasjEoxxE7/KT5P+HrZ3kDQfRPU6nyV2yDShoXeTYqLMk8hv2sQNuD5skP"
        "Y6rbOcE2ljGg4p8ylWheUnHJ5pHZBqzi2nGy0klAhQY53NKXEq7vuiMUQEoBI9LSpQEZZTXpHa2ScnwrYb9cOqjLNJcaj248wzQ43ZTnqvSP"
        "LgZ0ux7YpuXtiB8LhIC6j2QoDGxQI17HJNUUEJBiGLiIgxXLBKUlxR22UpRPfcl825DKJnafNzCR7UBAUghATJKrwJ6c8oOyDvzOm/C88A7o"
        "Oh0ztx4nfs1q7jfgj2MfgO9eYHRVPaAO9OqLiPcAoDr9LHJdaioU/h9rMrPgEu9d1+aA2cYb2jXA5kXfQ9giHsg/Z/Mocp2S/MPfXivpG4jr"
        "HX1O8TfL8A9G1RhG2Gpi0IIngGEXFNuuDB3IX50hcJPow5H9zhkB13zrgGpXcESmge5CbG4ZkK3fQMInety3EA+5odxlec0/EBxqQCdPHW+P"
        "DzHhXIoyd/RwKIloA0YEB8Ttw6B4Tb88lIe3VR9UTdHj7V8wPs3c+zjbQbbW+tSZrhwUOFPyk6E8w0P9aRom//MmsPf7R0PjoUGH8QRSDADt"
        "UkMaPx6inoEeKm4Q9q/fjxz7jNGqJMLrHNwJwZv9Oul15me3XD349i62w47WbY4aFfeR9hWgG/WEtFmATLKkkTSxEWQZEMlCkQEyQUpC0LS0"
        "A5i5ShBOQtmAwGGAhjAsUEnmVxg3EzLBoA/GpadjkLyaVowgijlc1bcTtCoJYxj2V8ZVDh8BO6SAdg/Tj2VF4VDyahQoBU4cF7gvkgAWJE9n"
        "+LoeVhewPH4QEThpHEf40KL9BfNgT8CRtxOQwJNShKVBUd4BvycF0SexJqaBgfLAdyHsZGZBlxoW6WCO/89D+UC+ZT+7J/HMQTNc2U0yAncO"
        "wIlC5ZRV3USSbmEwoI45sIHIppkB63DqLIOuIFKnhFgPmSoYKkoEPlVwHtsHHF03QyEPEuQzUcdTELSGH/KEehB53igjag7SaBKmVSAhgnCB"
        "3wc03+JgZAXm3GCmCEDo4KB0IHoRQDkiBJyCCO1VV9INGTnSAcVOjL2FB9P7EmQknkwCx2LHrvrAYMJkCYAmfiWzuE6fdkAinHu7uKzEDlUG"
        "N7jmDB5N7HtU4AYFgahhHtKCnqthALwHyQPk+8EMICgoQqGS3Opwpx1NJ6bikDrN555x5QBsynh5ZJLGRhBkZWR9jQJ+xhoSTo0NCFopyGnF"
        "Ot25+4PVFM2RhInw5QhiwcW6CgWiA7usm4E1TsApAdJ2EsoufBP4qJvPb5wgEwPQ99aUoKCm3ExIloAqjJxYICSWGDJqUyRsEZxhknSGiHQz"
        "smckMplCEgdYAGkHJCksO2EGocIRFRxPHPOsmAGLTh2JxEjM/cLt+HO4McWOAn4AQEkQBCRzhkswYQZUaLDuwOa+JmoDUb5vLFPJl7A/hIdH"
        "RgAR0APzsVQ4yJMgc5O2Q+8DvAT/IQCV+dSlI/wgKQ1LSg0gOpApYkMy5AOFB84CvJR4QO9RS0xDS0gUDSLSUNLEkzTREpQEQBRSDQDQNVER"
        "CNNUJQtALTQUNAUNDFSJSgUVUyJEDRSzEQKRNJFTQhQ1BKUgepsR5oT00h4xkeTel2qnKR7DlCJS89QE1D3JD8F4qdlNzt8fOhm3FqQUOqQt"
        "NjB97tg1jk98E47FxpYw03V2mOYYWfqQ32eKngnuT4HoRcNmKICqMTxSyETBRU0gcIvUDFdFsHxV9hcA5gPQyYASL5gPgPJEkLPwSP5mgHly"
        "viZJBpamKAqnuvAnWCWpDrHXMXjQN5MHkTErTUtERA7UGEUZCvgHzNA66EBeUHwhVdJyU9YPBG4DxxKN8XFDN2I9dV0TVjZErIHQD8JoClUP"
        "oAPnho+T92tBFP9X5/s3kmZm3ILN2Ji2G0zbunQPcUDTSQ0ecDQMMKB0VX8wgOwrSHgjEnLCE/RGZmQ2Go0BogyMn8hF4/I+tuOargj2L+xT"
        "wJtD8M8d0X4BrdsKwWlz3ny/APQDvkXxmkO573vXaNwlQaVHkvlAukXv2roe2AdzkVf29UOs7bZhsjuToXZhw4XIIqIQhAi3fXeQ7x1rwlku"
        "QcqdYipIKIJhpEFwrszpt3EdgEwUKEo1aiqURIRotE1HdtjBy8SkiIq6hIFuHbQHMhISfh36oi4XLj7O/Q5H9pxRbyCdEINoIQHORJxIKpl2"
        "5DhOUoGsPUOc56N+x7uwpqt6O4D56NvMhvDgOXoFBzjeJYFOQkVTkHYJugT4kIH0BfQDoB+cvRgomOEHgineJpIT9ex9cyqF9QCMEWgHF9n7"
        "KBNnwjFQT/X5wDeEP1RB+w7CA0hAlzXAlOhh5zIzKqfbCvidgiKED3hzcFTCCIpF5wgGpKVdBIjEq+ZCmiQLxT8wh6owqukgo3XqOcDDTost"
        "Swyjkh2ZHjGvtyUpAkpg/o8LiYmkw5OnSIEoaD7i9B9emBI2J9HEvAROhCfRMO0RNcg+Ig/A6bL3QP7O3xn+gp2nLx3KXsIqKIScq1qgRFQa"
        "p8gQLTirn3Y/NjWa3+GpgoqTyHl4P1sqs2/RqRKR4lHQu91mhynP5klV5fy2rQfLpEzy7tcn3dlLOq/VrX4AuBbI0w533iulXWWzEQQY3LDS"
        "BaRpJ9+C4eQsoe2924OWePc9Y8ExMjhIRFgaIU+0nWRjvT0TkZRdYtIwNCJiIiZqMq+bp6L1mnofW6BXsud8xxFBTEoMHtZQNUqBRVsugcGq"
        "dDs5jmqcTNY8ZsYGRtCSSSSUEdRGEGEaDAnWrlCCpAgHCp/v+5+H3gA/KIA58A/aYG7W1vIYjyMsycjM2TBHcieKH45+kFw5j070UqhKKJIC"
        "qGJWoIwf3sYefQ+ZYEcDy/rGB0p8Ue8gCkYgIxX3fRJaKVaSFPaEaB2RsN3AUN/VEiCIQKUYhSlaEghKQIYpEpEfugoDqonD5d4kc6wTEPQX"
        "UiaF8YVA2D9hL8A+gFTwx2JHRCB4d4t3ltZgTtk6WRkrWSYye0m0Fwk4vxP1w1y/E01Yro5cpzsoljWflhDHMeWNgwfUVQ7fkoiS6AdDcdJ6"
        "KoexIEQNJQkwIQSqh5LC5B+QNt1AF5OnUzHCggMyzKOZxdzG98/X0mA8ogkcnDDrdIUDIK3t5+m76hmOhzGLEzHEOhHRfcS9dgDyp+p+n7t3"
        "XqMQmpAglWYACIpADxzJrMTFrCwPj1TxE/pgduO/nxFfy8+5mhN8JVLRy8JAISeWQnkT+0now+2h33mxkYAU/v7tL77nW6niELvZvdQ8ahhI"
        "ynXY0QoB/pIU5q38hDzjuC1iwpBiBweTC/jBQMFnAYCYWCZgc+kRCEEMElFUMegQ/vMkDUwEOjxqrmJ+DI7PKSz8I7DZ4cySZxMcKIYqIioY"
        "gynCWMkN12oXR5yqjY3HK4aBH6w7JjoruaAkdgoaAHcPTzHBNPSO5wY9LmXVmApR4nZ7/1P/8c6HlgQXbAjcAaM604dw0dr3CcjgYSsmjMcz"
        "MjLu7tlzgZtJzpNyZesRjgtAZzojncAozydnMi4hRdYdqsSipADGRFIg/Em7Yd6SAScWCEXIgmXKAI6dML6x2gnDsimMOkUFOowux7rHNWnS"
        "KD6LOUVTdEbJRRVBVDVLSUulplubAMmBME4sBsgfQPyCRB/s79wnIV9jc8OgX1/CY8HOYcqQg3DL8cNqaDZmKLbNGddhP2n6cD/Rut2iDihS"
        "rHnBHZHLbbtEkPJBGeJ2LSA/yoJ546Ee3bB5MwPwJTkoHk1SkhSRIiSoMVRIxBQFCAUssLCzQhIlJFSqMDTNfYSePahPq/kBmPzBbdyW2Ktk"
        "dhhx/ArLlTI1IeToMRdg0B4MImBwAEH8b9W5meEQe9HZgvz/WmL3uVHaHkbKZxpHswIm6jSB5Nzl5ISJG2UX9mlwPoMSe6Dnc5TQrhRE+CC7"
        "cJz71zvAld3VpmzspSgHIKKIwbg2iUZQwUVEDYoFtrHGYh3L5SdQhKVIgKRzzw/dGoJvQtax2jc0J1TOJAO64MBwIU7n7VOUCilL4HzR0aL1"
        "5TAGC8EDYM0V34TQWZzD0HuPDD22B+YLIj5/1d4JSZElBIkWVjEhnB1XYe/x8TkkGQFTDQUG/t3BV3gddvFT2zsTl+XLYNl+OVL5CJoCrzUO"
        "xPfg8BZ7wDhJhdXJ+RGodEucMUMCY54O9dwIHJIKjsjjO+5JRnTlM6p8hHi2INjYTrWSHbTscGnMmjrh1WRTMykyHFO5DoocdUQb7LLtPAAz"
        "4gcHH0qwc9NCewUtMe4z7lLvMSh+BOoS7l5vmJSNIbSd4mkO8DVWXC4X46dQWzlM4IFj8nKTyZlgpBIbKg0hJIkATI545A6XO/5RHAIAWhGk"
        "QOwduoDxuJpPd7WSHfDEoTeQ+knxnfcOK3ToHJvjDDMfKHShIeY5mFzOQGzyd031w5wwpCgaADIPgHI7gbW6bL9oo2YXlSklC03tQOoQlgpU"
        "hDCg/MgOwQaHR+HEKEIg/PT94kBCxKVXebA/IIt+CmochPTbA7AIOEomju9dGS0PTmobtAfWD63K2iI1HDYzLDnFQNW5B8yPgoD+kB+ABymj"
        "MKbbF+d1tSJI2MkZL7mYRAwBrBeSnqK266LdCZMzNhM6w5J1AG9HJ6zNtNxM2PyIHt9g7Pakj72JDEFe6MF3ROHm7JAfkRYTcJOMPidCUiTi"
        "HgEAO8i8+8PxKeF8QXdHVNHP1JMlpwgoxddy3RDvCmB0ZVPEP4zTRmYaKnz2iijRHkL9iCh2k6wZB6ROcl5HZ/WbGKI6OZIYEqBqL9RTkmeE"
        "U+INF2VpSgoFJkef+ygAAXcgDh3xoXqF2CgB0Iz/9cd/u3N5/O47fvOsE1ZRki1tid9ziTphbtE89FYPzLUc8dZE851VHOY6PGdJNnmOCade"
        "RiouAZTggktuCVEXVt2NVAmcRJW7R3H2dp3zwJFmV3afo9X6Du+W15zamQhSTJBDheYhehxDqkutyI1UuZE5OCbu8zhmG2sV4zPy0524+kg2"
        "EOxt464SUe63d9veR9ePtvHIAPpX0FmGm4gUmlrZOD3nXRDmzt2sKITc0wLLAslLuXApVy4JGJEomm7Hjus1RRe7YdYrrvDeOmdB3wTppudZ"
        "jbuJy5JQPwWJYY+ensaeSw7BLCaVBiCOICSKUqZTLY5tyCBCKomIeYGfKmQid+cTgGhiZXfBwhc1MSrW9733+A+/oqHhBv3n0knyVkbq51gH"
        "tEExUExJzMOsYlSrs4kSCubTqVSBKoKSEnvd1amVvDSRl03ZY85qYtXiRk25spN3MzUlMbbKqkx11AQQLVxBAzIUZlMbbVVUoQhoaSFbcCyl"
        "AalhA6h1VaNIZYnBxu3BEDtGQp5gF2QoBEpAO0lH5HY0YKjB7mhomD3mTTskBq6o+BxTjUE7ASrCQa8A6DCoxjjLxRXAU7quhIF7P2Ug998i"
        "XEJ+foYG916kD5kDioqdsjfRlfX32LOuOoUECdB0dlHBdlOlQ0OLyQ5BZGERJLwIpp6jaZF3mKUKFA0Aps7bzDkEZjkFFAgcC5CaUQqclHKh"
        "KeTSBwJU2QwhxkzBcGipMo5NIE5IQaqB3qS3bB3nPl7rgnpRB7JP5TZNsHHhaVa17aldnKQQIDsaydh2A+PBcU5TP44boZVZkh/tbgsSukqG"
        "Oh+KcU4d+g3SEghijcpwHceJeQg2OVQ3SWbjhthshQgZAZ4gzILgiSh6JYkayRMigBiRCkpYhaIkoAyQICEaEYe0MDw1l5PppI2kTDcIeSki"
        "dfgGAUAQvwzKKgXZL0azB7gOR6hKBJfwvs+McIaaAzHAgECsxJLMZMO/bcZAcOyR4wr8TyFBwBjRDpe4Swg/ZlVwkCYBGJoAoShAQpAYhE8I"
        "ZBCZlipBQgnI6mRfbPweZQAWnENUDs9wQ/GYCpWgaURw4OZy7I6cfCB97kBlQ0ZYE0lPDgMbnDkEziAd0FPR3dImkH1lHzgQ94ckMWIqBpYg"
        "E2cCRpggmaR+Qbi0lgHhdh5A0P6qlk7IeGV2FCAMUgPASipJ6ROySU3aXViuhWfskJqIyGoTbQ1IpcRIg6hsR2PsAHGM4Nk/MJYDHbfcAH3A"
        "SIKFhl2IQRk1iGGsofXQovCWwGRAYu6U6RjKCUqKSIil0MXR0+o5pKOjFIYCHcQzCB3QfTwtFBgHGx4MEYxH3YD68bxvtj4PNUNFhBoaq1qq"
        "QzE3iAfHxcpDeicB3w6dR2JTXUB9ZEiKFpRN69sTfTgRBusTq/p9AxmA+sGSlH5SEnsfmH+mi4pnf56CY0wLJYtIkUxCNKhFFWb1r/MjPjE8"
        "T3a5mLFZjsFZIak4VJkp0KEoJJjSjRL6qypgGSbippRA9PILbBQRkJqNKcJZDkQoyBcwSUjq7p/45lWJ1E4oMgsSASiEbLUTSFaokyexh1vi"
        "DnRmPjybA5IeZMijUNkKpQiU7j7MF7beM7QZ1c3Tr1hLokGLLinzD+P6vyA39CKaA+f02+6+97hEQeSa6FXpyIfnFPM0JLEEOE5iBuifAcHh"
        "RPyQKrAhLEQR92P3aphCUZOMCERGHz+neJyoYgnaN+Uj4MzgaN+9doZPpCdw4JD7f3slQUoi0DJZKDKTAoERtL+u5VuA3/5sfRf8iHev+nyJ"
        "UOqnx34qepQMyzvQTiQp7sfzlUexeIP8WEHtUh+AEIbkGl7mJX60DsuAO4QcyZLSyTBBEAHtA457qHFHfIQQIbSB+4NBihMO9GFD9YFkxUD7"
        "vD5b3FHRLmAGSUksGctH02MqGCkWkiWikWHG6wwoxYGstzDIMsZowi6ec5P9m1R2VYOKK6EOxH7sIWDpAP4wGpGXHFMiiav4wRIGPLJhkh2p"
        "Qy2Tbko07v1GniQnJnOA/EYRFBGx4uoD+CGjSeL7u8O1fI5JR4tCeQv8VjfSqeQO4oevqoYeBkGAgO4SzFKmAeqpw7vZPBP7jnz4a3YbKH6o"
        "9mAbwFD2Q0G9SRDSchPUvr99GZCUpuB3mb78fr77Jsbo5BRQV/HMcMyIKKI6O3DTlURSRQBFJEcnBHRk3ykRcOHsQWUM5QyGVAkkPtzAmkaQ"
        "gJSgThhitLJAAeTvux2xKyMgyI5mSEEL3XtXd6Nd15czedWouHecFA+5+sH5Pw6/jaUsbJUNi5jmOB9NxKm/hL10KGS2xiOZmb+I+8BJ2QZE"
        "QUDBBLLSXvp7gAHQwcRuB+aLwGxH8A0KkAFKbiJ7piBquERE8RHrcGBKT6QGEjrMFWTVizR3DpDgTE7bE4RBTlkJX98R8Y1UXQyzDIszGzED"
        "ehiHQg2+5Q8JQiKaKiWiGACj55gDJIJnICCKqDhBSiZg/C/u+3gDQeREQRDLQUnmmZZhlM5esxJRr77zko8UPmKBx7E+r/cSkEJRRBMkKUiU"
        "NIMNSRLSyUSkSBQFKUrejwJ8rGq6g/D2paChaT9kmREvGYKG48IH3w/Ugxk4oRStIYQOMLqX4g/gYHb7gcOkMGSR0Q2qMOMZxr8/AHeH4/TG"
        "PJE5cizD9HMOoGJoPdecywNvZVB1dElIopCJPqfQ2/f+fzdkcPJJLONIgkUoToGKyHAyDGNIwxBVA0v3SfS0zpvj/Uqn1ETSeQP7CA7JXMxE"
        "NLxUqYME9EIHvPC6YEn9MYdcdE0QTwKSEOW7hlrpQvDcf2HjDz+sk1GDT9oq2Xbz5DOZli9gg/hXqMKE4wnkJBQkBClPlJkHaaMMg8x2IsNS"
        "bFhUkkfeazaHBj7mOUO/lkhlDB2/R3B+F9SS/fiGWvzJixw0wC1E+pkDxwokcANENBJkI/XHGkWKemchDsQ1xuQGdi5JlfR7ytCFCpEg0lCl"
        "FFIlIVSrT2600Cg6osIpNnIpPMOVU0kVFHknydc1ACJHDs+NUOQBSipBBGFGXc4KEkVMFIQiuMkl4IQKSkKVKBWh3PpoDqT8EAzMUzfC09Mu"
        "hcjImJiqamIoD65hJsZ+jmlPlb793U7xF13832lS0O1bs4EB5IyNkXEJiKAN/rw0qSj5hZuSvwBCnU/NqkUQR4PoMSBSNYGjmn9oop4+R7qc"
        "EE4b8DRHHv7FN5z8gMdJ+CD6SVhOk+yenwHkVQ+d6Q7rCoiYptQj7DhgYePZomoSnmOjB6kpskBQ1ccGvjoxNggD9IQKGBFNBMLB3xlUI8cM"
        "IgQIUkjHAzoAj7ae2OzlhxcxN4+ah5iak1HwijEPgp254yxvjmFB+ywVeynwPifJ3B3Cfl7gTd12h3Q9QPiquh+CeB3/ZiZGeJU2J3IfhpQN"
        "OFgxLSpYI0RJKaAGmdWKPF+3pfIH4k8lkpyPqCCZQkTVcQxK4QUOMQVURNDBNQRUFBNQnzhgSuRNKTUevAobgA3ShgcpIHiTCSqBLMwkHIEp"
        "yKBqSqKImpiliSYjKJwbL+OOAcStoZ6BdI8fl47hKSEhLekSNhMke8gnLR6DuHuSHnzj3hKznzi5L0ayJhcZO7ucIo51kJfVQdxo5EcECuXD"
        "h3JgogxIQI9Ys5ENIlYsc4HCao5am5gckOKzKSYTcDU2Gk4YAFCByTnANA52klVwtC+8cePYLyuto9ldygaOw923bHOlABzNigjSm4GISFFB"
        "KAXLHhly3Urk0umIR2c+KB2XJzPnKHdPGyPrQQO640JxLuQMLjyCzksT/OOqimJZlqGQoQdSkMo/CBHEUTtFoBHCKgoDSLSxA0hVGwqU4WQF"
        "YZjVhkkAxNDRUhMUTE1vnoDqwHk3IYU3HW5FBdOJBKAEomEpMJE2HZpN3HYaIOV1lHBOFwphdZ2FwCKDgwZcKBJicuTrTnpllcrgStZJkycy"
        "oj1O1JGOTacHCph2HGMiaEGtApKajFiCzjJkwRjaNbBYzgQ+gJ/YTQoRAP3Av8TOG/+UWkA5pJ9yEHYTqn80oGv1gKXhO9JUQklQJSJMxIrJ"
        "KsQrASpwBggQksdIyDJKBMhMhCZEckMlHJYgMkaWZMgBIRpAWoUaVQMIfbRkytrconu2TOHutFyw7jjhLotjseZL15yP9CsiB8iPdhHr5B4w"
        "nFAouhPe9x5w7F7gU5EcWu+d7hDw7aGQge4CPhjvYwiD7vekA872op+N254+UlW73Je97y9jB+qHMkvol9xP2fTED7Lb5j5AafaSv2KeP8x/"
        "IDZTdHQYXl8jvPAIpqKlifKzzx9K1wmQI5omFuElgyrMK7BFAQIaP3B3AFzP6tGnIyIiqpCFXuRU/SB3O0dDpIodYSSiSmJyLucM8eam4Ou9"
        "TxQ+8VNjvQ8IPjMeRnn0TfEpARFwaz0ij6E7bVL4sOvd+wcDs7lMP78M9Qo7D9vlczctPnBzd+DsWWqjqdg9vDzMH+QIQCgaIH1Hx1LUNTVK"
        "UBEgNEtSRIxEeAuh9xR2H1N8KrsCbzVPrm/JtHNzFuvcB+YTIqoZRW+BxysR0fml4Q1uOk90cqn6FPwFQOH8o/rHSgC8H8DXOP8W3YOfWQAv"
        "2hBgcimBBC4n3ihWhKUKGIEUpF1RkQbxByFDFEkTBhGICNnG6h49AeYp0rHClgg+FSDgeg9U++BClR9ARNI4Kb/aHgUN1PMfofwocc+1+00+"
        "C/D8bDk5ERR2MM03cHWqTSCyk4hoW5b+hg8N9F+ETwKge6gC2KYGMJ5tEZLUQZDSKZE8PPFbc4JJg4t+h3uxOVFhXlsUwRUBBsjSoGk4aMYG"
        "FTjQ5zsKQnCTTY0847q6586emKQoGrmXKi8CiecADmZxiSrOc5yp1AomBHEMKQhAsBiYvFV4DI4hicEoqsELBoVSUEgAIADYE1QB6FQ9fiCU"
        "IUiUixMRMpErSpTQjfL6YJ01t4QFFJsHoG4Y9UAPAUIF4E5AkMzAxqUTfOEC/WwiBkCCGCRFyD3IAdlHMsQwYJOQ4k0qxKB1RMyPPx6DCN3a"
        "w3XN3Z2ICRcoLxfY3KXJe+1ydbTvJ1bk6D+SFzkO68h5vNgOTD+MjHuvqPhHKd1V09Lpgzj3f9f2QnJBVvoaKQf0vSO1t7qdWdZvJ2Qm+Cix"
        "YknflUc3D2p5TkG6JNMyK6vlYSkX/+NlvkjSWvcqet0TLtwupQp6UyVCwRkW5FDj5L7VNuLbSFjDU7wo1C7RvWjGeamsQIyoMJ5wfkapE+4P"
        "q81fFqehnSw/V4aQ9DctQn29hOmOEsHAt+srKsY3MVi3RiFAirBj3Cz53caq0W6lHpE9MxT3NGL0/KcV3Wu7PtOVlg1ApNER0Hp3I9SHeIcD"
        "VxeVU4zdOVrNFD1dC8FsQd0GSLKm9TSpB51N0K5PU/gT6bNKpidQ/2iCrlR7wyVpepB6eManGL0qOxjFtQ0ixaPp5PDcHISL0hB8sglajdjJ"
        "ikc1RG4L6t5r706HWzpxe2YiY5qak/BDJSYJS27ZdWU2R7VqUcl6ozYqNn2+qJ+0Du7VhIKvcm/rN7vfl76PI9678mQ5phnOTszeq2iNQqBF"
        "tZO9td1VtKvqh6g5l30uekbyDvGzo8nLXpFwG1TZzB2teCSRCFcuKcnLJD7oxFHlxudzN7pgn6mY3qXbH61lpVDPtuDUbxiahivdVGuJK4pA"
        "lztuqRJOnSKhIUVMOWmDUSnVKcVqLRcuI8QyqFEMkjE1LdJpSyPTmYxncjSzontjXbJPXWqiFCpRl2td6aHZl27Wvw9aJQ+oLTPDf1ftEv5J"
        "yn2I9Ka71I0LpKFBYl7KxVplhVGDEEh7bu2GkvHyIKEz48pFXSnsmkmq+rO9WeUyahbn1R8QJjjOq0Uj6NZMMxd119rj4Ycm9VBaixQXe4k2"
        "X4gZ5ZLVmaj5unsZM/TJitarQlYlK2oxQO9KruvM2A8TkcDnMJv1j7nRqfac53ZopsaNyPl7AVRrTzvRM7hExIalK7YSiDFGKUBiDG4M6s1E"
        "8tTjTlNJ7Tiwdb+2vtqGLghGJpuKRPB83nKvNzZ1vUnrt674XPBh2ock61PXAwSSYKgomIigpYCZ4R6Ndu36TmdJ+JGHGVMhyxjQK/cugobu"
        "QQjvynTMsGKJTV59p3lYll0yZVMl7qLTnJZeSmxMa2Q7cb1jNXZycoOQ7GaOLB1EhHhVhGE+LypvMuZobId+c0fNHnHR0c1cyOvcfB12lseD"
        "KUtIb2TIbRmYn5edK1ejTfunCSL4nvVOKZb2y5QzMnJZpZWK2pfxv70xI2NCGIS+uuVR2t7yQ+/d6+zPgs8VnZFOQlYKB9N5w5TG2wHvwMUD"
        "YV5bm8zUcr7G90ysOoarFbe7t13d0l6XyJFFKdQ+j2713rjjnmO8wREOp+VamyZVt1UyJMHK+V35Q725ifG5bF9nzafUuJTuZbSSly9ymVoM"
        "nPmh1kTjrK3gz5pzxyTm95JMYkNMSQ1atfjTn2ZUt0VCpSlR4KYR89WJle61x6N4NdtmdTKEoJRnjVJe0ekf3ljNBqD3EB6gkGJ0knE7h2Q4"
        "PDymAJ0HZMeGBLovRV0GA8DumIQJs+nAGk4HYCDgDgGARIfa4GYRx0Hp5vm+x8IiltkN+2fq/tZyVVL+3BwvLho0zMiNFN3cu+Hi9F50Lhe7"
        "O4G93sDePJUOaATgU/I2CqDYTkCPyJqpgoJAswsz7JzDToEl6dNzbfc5tB11g5JSEowXOc6iN60qjqS2ojG9ToYwJydjfLB7ImU/GlLFAWoS"
        "Kq5UFiBEIzFVVEAx3MwhKGF2BHTgdO0H2x8blvpAY2SZ0VT1jlCEMNm+0cDtB0kD+SOwe/D6QL1TvQ9/D8twUC0vaJ1MOjA+0Uvdt26t+cVA"
        "6iDv/foTxlio+EGWR5qa05p114qcYQJCCwTAY5GDyIPOQNWpPMozN0g9nk9E7e9D5CGQFIcB1ZPrPr0YF1+KcU15NJeRWiV8P5hS3eGg9pNQ"
        "d/6PENCbWBzxxtKQdDrbJqrniGAQ6XifHWXvrZ0vh1XupTIfWNtYeUghv2fWe844nNF8T0UeSmNYIBs/GwYH4VFVMEMIeawO96SiBjvl8Qhq"
        "EpIkKpDm4YYEA5IUtFBZGRCFVTYi+/RU0psQ+Vvg2nu5eN0WNQYUAIzjhEIchG2EBLi/KQaQd13DDbyTZvYdS1NaRKbRAyGm2hqMxxKtKruz"
        "DHCR5JFpFTewPy7b48vwI+jfTQ7RI6RFwVdJtVZBbLRcg8TC7jKEDhBF0F9dPOIJxx9JHYMeN7tvcH0XLgefgPfV7klFFXjXA5A8OxqK1BIY"
        "Oth4vXiGCeUAYLIecHh0MU5oLKQ8gd9FVBRywwNKJyEDORMzUJVEe6HBHUxesfI7AecmN4UeoYbnjD5XCXSG25NCcLcuQFRKwSd2XOt1zTuR"
        "8OOZ00ahOnDHRDTS9SOIYOAdLuh3SnHMROJ5GGVL4Lgdmk3eGI93PuM6uvnZFGr106eGbJuMxzbQWYVk5rYtvw89a6e09fxO9VNB0lNKASLD"
        "XvP2PGhZD75FTplpBpvmMDpQqqSu4Wc3oOPNDejHHbmCnZB9dzqS/Q8uigaQWpUTDUDIjs5Ki1guVI0KCXrU9EVB/bsnuDIFCWqNUTzcE8WI"
        "vZAKMtmn1O+s6rqdtverhAo4qqYvo1e9bhJCBFHJNqg243G4nlURvbGS1L1we9uF/jEdGFsndTBhKipJCunNtZMRGTlIqqZbUxV0Ygkn+0Hc"
        "ieE9+51feD63cXF367OtmfRS25meo6UYPqt777rM6InkoWyq4Bg8Ue5etesgag0hIBIErBItZ7yTrCycR5FxUtddUdJw9Q+XpYZJknftd80k"
        "arM31lTacBaJ0MhqJpxFUMLUk/W4+vd6WjR0MIb66aXoVe5n4j1L/FjQhbHcjUJCFqI98T+RNUIF9l9ju5VjYPrmipL2RgH3UWVrIpFDwFEo"
        "XWKJlVcVLkuFOCSVxFZDCwCY9C8XhpmzbNCUQ/Z0iYomCGVAfeJGEJJECh5aXcnH91RMyTBloHeko2utnxxyzqA+c6kq5J04LhHFvTozedas"
        "eq6qYCMKGJ9bDkVIOUHtsOIsLjrjgxuuEEoh61EbRsUb2brXJZQFXQVUhULgXZ71BqUXi1GyaSW11ooROwLw+kFCN5saKb8XVq90w9G3EUu2"
        "MlbX0qKfNOaluSNeT71kedzMa+PDzWkSHojkZajaEg4Y7jt3bxxuWd2GYg9dRkTGuOVx32T6u8o7nrpurDqyQckuboY1BQJ7WN6wN6XkQX5t"
        "D5GBrq4XsUClAlIQ+FknqEHHFDFMnYM7d9BN6HXfBHIO504Ym9mEb1ToLhXF1daK1AWjRvcwaEZGJFODkvr7xrcziDRpjIzMjLM7cY8W1J8U"
        "SSEfq27cSKKjBJei2ekJdNmZlhlWHXq7ew+eq8Jw0sQxzLqiUGLFAjGCQjVzOMEpzVR9aZmaqnFVO6qhOpG21Ib+GU1CR0DIpBKGiOieKRRe"
        "SX1sNXjbcfXGbove8rY+kt5q5V93AanGiXdWxPRlmnVzkqB6i0JxnK33pBpVC2lBOW97nyazz2q7016T5y5NgvS+W+m+LPbaI72/NvxTmpJ8"
        "zJqcZjKfHrz48d40+PnozIzMwqrCccwoqiRQapFgcTaIhaUq+fe/h+vOoWvdmJQEFEIhEFIgQE9rx+1E7xelredKm4kjV17VUpnCsyeQplHv"
        "epF4/JlVvmVSVOsToaNrxQDXiuFJAoHsTtSqFW58eOun6eP6V2bJMKD6yOkmzV7GRbaJ9OvlTTiQcqph589nIOFPtl2OYLzCciDuEPQDd50g"
        "RwRMWVEJ3E9PSR7nNHuYAdBPwHgM4EOymBpeQdgbHch0T2+JlFB8AeUKAmdjom7A4EbAn2R9hlinEhIok6xik+cnxGhlHi8zGCwOwXtlQ9JU"
        "MhQ2IFuaKew/aGkOZNHMwxooiSgkIQpoiQppSYKYkImlpWgy5lCvz0K9FHkP9nICkUICU9PUDplKlKPdC4TVEEFDkZLodhxIPjwsQyasyI8L"
        "SEMXoRhXACdEa3WLbw8+/OBns6w+PYQdBUOOwB0lJiWO/752ON1MzrybvWMU1rClTmR5U9aKhiaJ6CsYCt54lYklNFIXrgJ5B9DFEdmSgdEo"
        "e/q3rgOeng9D51BkRA7oM+ylp+A8xADA+4eNVap4kOEochxM/HSmDGoFAykIloChqUOJYlaaHWtBFNRUBRUMREySTEacTk5z2EQfclQPgDoH"
        "D0SDRQNCkSlQTS0pSFUjQtAEVQQhASTTFLM0MBU0AREVAwKQpSkkEBRTREAUkhStUJQRIQ0oSkTSkQFMQFAUyQGghVOE5Ad8sbByRzIwxCQg"
        "GVywhoTRe/kqqCtQ35kTgPv6W5kGW0wiSHCmCcE8K3UaqRPsisj5HuKB8iGn1w+QOhE2Hx6xQsxe2brs7GyAHQp9lAw6E0QNSBT7jxo/VlbU"
        "HlV6KvvhTIYkEQmHAGzl9A7TcGLTk5zhkJsE41e2G2klDJCcnCAOlBMFTboCHJ5wPLNNDUyiFIBSAVMg0uDRGQHwtKcjgsjwryAAYkqriRNE"
        "gjMghErOn2Pw+hpPlI9aCGg0TgwBVBUSa5L2KP2uxicfhmjrOH1w+3QJxH55EB2QK4gAoPZHwpi/FM7FT+/4OHP6TYbrs6+zAPHuPfH49ibr"
        "w+9E/HvU+Q5piPbcIuu5kG4ifn4MHqfMvkmo7OTeK6jA8GnRvUgeZ0nTAnDvrunAkJpUlVTJAkQlAQgktS51Llu6d1OZaVYrqHNrLW5HaayD"
        "QDcCYMYpVOv7O6tzrbOuYbnOBgcSEMAgeeVxOMUW45eU/OUFpUGhUmQSkTAjg4HTiGhMhpBMWENxHwie4LzIENyayhH0ZdIEC8zu9Iwkg2we"
        "WSm0n1gcEj7HfD00Hmu2BM0BMWDjEn1DlnI5Y36d6+vHU3vp2dnm5WZkJRVIfU6c263mH2U95UH5kVMlKSQ+6ARyQqo/tDAMYFdz/HP8IMqd"
        "gIPnG4l99nw9T7nADrCYmkhKFXXjRyCmkHCrNudQAULRSkQITUkwRmmrrOrJaJioSIYFP6R0H+AQ5QDigqbfgSEj4vki7/qSAHnQqm6Kj6/i"
        "bdAZU/udkQIAlMNwdsH0OKcBbq9UjEQYYKQj4QFJQEpI/2pQoeyEUW0QPUBhOaFDpbDhmUEX2w/WOFJ/inuEdeHp02xjd7KKOO6ApDEC8N2L"
        "qDBycJkjPdPM27eNxAfvlUHcP3oqjRmYA69obAUf9Iof6ty/KBoTeokKHUDJeMGR6Tz+BYbI7Zs6zEU2YQ/BSO8T/V9of25iRRINC/sUeCcT"
        "sf21UH18LEaHSoKZRTMWNLs4P60EcOJ2/p1RuhMNsATaUMUgNDKp3qdQ8UDDQqbkL9Rwdyv5InzF6HtBFH3Hf9psxfgvgg+1DXceFPnttFAQ"
        "FPaRcZctbCQ0lZBcNAD94kPoMfbKwPoB4jvyORVZjhmWUBQ4khuLBIcnFo5kEQcxYkkkgxWywMNBTMo0+qxgwauJ8o0jnZ05BFXC4BAlEI2T"
        "VaVzZ2EAUUMRqMIyGB0HXA+hIXbDCEKoN0Q4Z4wzMuusmJNGGDcbNpcQxNk4cwIufNXm8UXjrOZYYQVlQYvkB2EDlA3FfzInQ4ejG6EFJVLQ"
        "jhCYVNNJWIygEtiCHJoQPwh9+MiZKQiF9MA/MlCOqe5jYLiUuL91Y27POP13bv5lCN+Uu1kU3IMWZJoHrOwdxOfS9Nt6KBZDkMMokorxKYwd"
        "p/Vmh0UP8usDiPNg9KYCgre+QmdoL+CB9dJd5RVGGFsZAAavzHAMNge2TUNGpbP4WGu9WomZAJBN34kGHrrAQPOQeQzEN7aO44w4AdxG+fyj"
        "3IBE2QAKko+U+I0kIdOqUDRSE1IgnP7SEmppodtyydw+JkTxKjuvPuAwDgqEAOpadThVkuQ0YcvJRQPzcVImJTkijhKAt6fPb4Ux9bbQwfqz"
        "6lwiooOZi0iOwG9suXbTnP7V5yyRGGTFpfrBsRKSgQqd4YrvRzGf5iy1Bxj5zWxTHA5mkcibkN1VcszUPVgbt7gFdQNtcVFQgyy3RNEwsuZa"
        "gsKRiH+q0WU+2QzgzaImFBvUchZPVXExAiRaOZKLSjek7g1DyJIaFgbrBBIKCHTYioHIUTCLFYSxjYyRAzW6yIQBYxtyVmIMsWO5caNTmvx2"
        "MXG2C2o3CiEtOGlFTWkwfRJMvQdON7YQ0BFqGmgw6ujQ8YVI7gseModElcKrMjS1dYPNK1GBxs1pe46ScxsLR1MDgpc6HBT2DtO71a851uU7"
        "HrCkMboiuakgpxgiOp2yrouoTzBkcsqLtgr2UoXLcSPUNKV4+bd484nbosmgKM3qYpMjsN1W1sklOYkQSJIpptC1NVVNzvTqM9vOjPEcGToT"
        "A68vAxJ1PAZRJAggepBx3M3taXIfIX8IqJ158BHdBQPoonFfMJ10R8hBv1QD5wBTicBDrgf4Qn3Qp1gVCJdpRaGIakmYQpDJAyqIH2gDCSmk"
        "aQoIkilogioaaBiCoohoiYJJpkqZKUoKRCpqAKBpNlGkKAcZUKaJIDJVchIgShQDXq/n6/84x/zcP+MesBy2P3cfAzYj1tez6YehbuPx/5IR"
        "ENk3xC/fb+HRkSXcfnh/K/FcHtkJDGvtgxI42C8hi0iP1Wz8dfdc9lnBw4vo9qCxFGTDkYdqUSoBrxHHM0j+uiiq/YtqoUUwYxQxFy44gP8t"
        "MtRa7ql52lPsXFDiNdKIEtn3dQE6mPncyQxHsk8YuqlT5XjhUeVegdEtx7Z9kSdQCQfWqnpWpPVXGcpZdo/1+nHGaPvgIyLlP6VEjEEOzEJn"
        "pCst6N5/6NbdwKm5v9d/de9ZB/z/9P6nql1v4mufb32ypQlSLQYiiDaMHA6dOqMiZHv5mjj3XxnU+cw5uANWQRbZOdrjyKhSoaR+PvTuWJX+"
        "SyirrwVliRa0NMGuI4jSrJefKvfrJquM/TUz+1BfbJdXJd3Fs/JTTLJi52omE06Gkmk4SRVrN/un22Ko6YdtvPEHKtQvcq0mjI9ViwjzCwT4"
        "RsWQwuy04x285tm9hFl9mkXGD/1JWWmm6rKFKFzyxElHll8zeF6llvW+AZrttPyuBPrvmtcPXzabGAhW2vF6IJdkhchHfeHJzniMeKB/MKsU"
        "u73LL//F3JFOFCQ4sVBnwA=="
    ))
