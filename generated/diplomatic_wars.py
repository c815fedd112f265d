"""Diplomatic Wars: an engine that needs only the standard library.

    game = Game(players=6, seed=7)
    while not game.over:
        game.apply(game.suggest())  # or one of game.legal_moves()
    print(game.ranking)
"""

# Compiled by rulec from world.risk, ownership.risk, armies.risk, setting_up.risk, cards.risk, classic.risk, capital_cities.risk, diplomatic_deals.risk, diplomatic_duties.risk, diplomatic_bot.risk, diplomatic_wars.risk. Change those, not this. Checksum 7396726ad69b8193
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
    return concatenate(
        tuple(p for p in members_of(s.seats) if p >= s.first_player),
        tuple(p for p in members_of(s.seats) if p < s.first_player),
        "diplomatic_wars.risk:122"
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


def reinforcing(s: State, p: Player) -> Play[None]:  # classic.risk:109
    before_reinforcing(s, p)
    yield from act_until_done(s, REINFORCING_MOVE, [reinforcing_trade, reinforcing_place, reinforcing_finish], p)


def before_reinforcing(s: State, p: Player) -> None:  # diplomatic_duties.risk:104
    find_shortfall(s, p)


def trade_requires_early(s: State, p: Player) -> Bool:  # classic.risk:115
    """Sets are traded before any army is placed"""
    return not s.placed


def trade_requires_three_cards(s: State, p: Player) -> Bool:  # classic.risk:116
    """A set has three cards"""
    return hand_size(s, p) >= 3


def trade_requires_a_set(s: State, p: Player, first: Card, second: Card, third: Card) -> Bool:  # classic.risk:117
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


def trade_options_for_first(s: State, p: Player) -> Iterable[Card]:  # classic.risk:114
    return members_of(s.hand[p])


def trade_options_for_second(s: State, p: Player, first: Card) -> Iterable[Card]:  # classic.risk:114
    return members_of(without(s.hand[p], set_of(first)))


def trade_options_for_third(s: State, p: Player, first: Card, second: Card) -> Iterable[Card]:  # classic.risk:114
    return members_of(without(s.hand[p], set_of(first, second)))


def reinforcing_trade(s: State, p: Player, first: Card, second: Card, third: Card) -> bool:  # classic.risk:114
    """Before you place any army, you may trade sets of cards for more armies, as the next chapter explains. You
    must keep a card that is your only way to fight a war that you declared.
    """
    hand_in(s, p, set_of(first, second, third))
    after_reinforcing_trade(s, p, first, second, third)
    return NOT_DONE


def after_reinforcing_trade(s: State, p: Player, first: Card, second: Card, third: Card) -> None:  # diplomatic_duties.risk:108
    find_shortfall(s, p)


def place_requires_traded(s: State, p: Player) -> Bool:  # classic.risk:124
    """With {hand_limit} cards or more, you must trade a set first"""
    return not must_trade(s, p)


def place_requires_war_first(s: State, p: Player, target: Territory, amount: int) -> Bool:  # diplomatic_duties.risk:114
    """You must place armies where they can fight the wars that you declared"""
    return amount <= s.units_wanted[target] + max(0, s.reserve[p] - s.units_short)


def place_options_for_target(s: State, p: Player) -> Iterable[Territory]:  # classic.risk:123
    return members_of(placing_targets(s, p))


def place_options_for_amount(s: State, p: Player, target: Territory) -> Iterable[int]:  # classic.risk:123
    return numbers(1, most_placed(s, p, target), "classic.risk:123")


def reinforcing_place(s: State, p: Player, target: Territory, amount: int) -> bool:  # classic.risk:123
    """Place all your new armies on territories that you hold. If you have declared a war, place enough of them
    where they can fight it. Divide the rest as you please.
    """
    done = reinforcing_place_itself(s, p, target, amount)
    after_reinforcing_place_in_wars_that_must_be_fought(s, p, target, amount)
    after_reinforcing_place_in_diplomatic_wars(s, p, target, amount)
    return done


def reinforcing_place_itself(s: State, p: Player, target: Territory, amount: int) -> bool:  # classic.risk:123
    set_armies(s, target, s.armies[target] + amount, "classic.risk:125")
    set_reserve(s, p, s.reserve[p] - amount, "classic.risk:126")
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


def finish_requires_traded(s: State, p: Player) -> Bool:  # classic.risk:134
    """With {hand_limit} cards or more, you must trade a set first"""
    return not must_trade(s, p)


def finish_requires_all_placed(s: State, p: Player) -> Bool:  # classic.risk:135
    """You must place all your armies"""
    return all(most_placed(s, p, t) < 1 for t in members_of(placing_targets(s, p)))


def reinforcing_finish(s: State, p: Player) -> bool:  # classic.risk:133
    if s.reserve[p] > 0:
        s.say(confidants(s, p), "{p} loses {reserve[p]} new armies that fit nowhere", p, s.reserve[p])
    s.reserve[p] = 0
    return DONE


# ---- classic.risk: Winning


# s.out_at[Player]: Count?, at first none


def put_out(s: State, loser: Player) -> None:  # classic.risk:616
    s.out_at[loser] = 1 + sum(1 for q in members_of(s.seats) if s.out_at[q] != NO_NUMBER)
    s.say(s.seats, "{loser} is out of the game", loser)


def vacate(s: State, t: Territory) -> None:  # classic.risk:622
    vacate_all(s, set_of(t))


def vacate_all(s: State, places: TerritorySet) -> None:  # classic.risk:626
    losers = set_from(q for q in members_of(survivors(s)) if is_subset(holdings(s, q), places))
    for t in members_of(places):
        leave_empty(s, t)
    for q in members_of(losers):
        put_out(s, q)
        discard_hand(s, q)
    if losers != EMPTY:
        check_survivors(s)


def leave_empty(s: State, t: Territory) -> None:  # classic.risk:638
    s.say(onlookers(s, t), "{t} is left empty", t)
    set_owner(s, t, NO_PLAYER)
    s.armies[t] = 0


def eliminate_by_nobody(s: State, loser: Player) -> None:  # classic.risk:644
    for t in members_of(holdings(s, loser)):
        leave_empty(s, t)
    put_out(s, loser)
    discard_hand(s, loser)
    check_survivors(s)


def check_survivors(s: State) -> None:  # classic.risk:652
    for q in members_of(survivors(s)):
        check_victory(s, q)
    if survivors(s) == EMPTY:
        s.decided = True
        s.say(s.seats, "Nobody is left on the map, so nobody wins")
        end_game(s, EMPTY)


def has_won(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:1084
    """Win every other player's capital marker, by taking capitals or by having their owners submit to you. Whoever
    holds every capital marker, their own included, wins at once.
    """
    return all(s.marker_holder[q] == p for q in members_of(s.seats))


def standing(s: State, p: Player) -> int:  # diplomatic_wars.risk:1093
    """Behind the winner come the vassals, and the later you last lost your capital, the better your place. Last
    come those who are out, and again later is better. A vassal who only changes leader keeps their place.
    Players who go out together share a place.
    """
    return s.clock + s.subdued_at[p] if s.out_at[p] == NO_NUMBER else s.out_at[p]


def check_victory(s: State, p: Player) -> None:  # classic.risk:680
    if has_won(s, p):
        declare_victory(s, p)


# s.decided: Bool, at first false


def declare_victory(s: State, p: Player) -> None:  # classic.risk:688
    s.decided = True
    announce_victory(s, p)
    end_game(
        s,
        set_from(q for q in members_of(s.seats) if allied(s, p, q)),
        rank_by=lambda q: (checked(standing(s, q), "classic.risk:691"),)
    )


def announce_victory(s: State, p: Player) -> None:  # classic.risk:695
    before_announce_victory(s, p)
    if all(allied(s, p, q) for q in members_of(survivors(s))):
        s.say(s.seats, "No rival of {p}'s is left on the map", p)
    s.say(s.seats, "{{q in Player if allied(p, q)}} win", set_from(q for q in members_of(s.seats) if allied(s, p, q)))


def before_announce_victory(s: State, p: Player) -> None:  # diplomatic_wars.risk:1085
    if markers_held(s, p) == s.seats:
        s.say(s.seats, "{p} holds every capital marker", p)


def frontier(s: State, p: Player, t: Territory) -> Bool:  # classic.risk:747
    return any(not allied(s, p, s.owner[n]) for n in members_of(adjoining(s, t)))


def threat(s: State, p: Player, t: Territory) -> int:  # classic.risk:770
    return max_of(
        concatenate(
            (0,),
            tuple(s.armies[n] for n in members_of(adjoining(s, t)) if not allied(s, p, s.owner[n])),
            "classic.risk:770"
        ),
        "classic.risk:770:40"
    )


def foothold(s: State, p: Player, t: Territory) -> int:  # classic.risk:779
    return sum(
        12 * size_of(TERRITORIES_TABLE[c] & holdings(s, p)) // (1 + size_of(TERRITORIES_TABLE[c]))
        for c in members_of(EVERY_CONTINENT) if is_in(t, TERRITORIES_TABLE[c])
    )


def inroad(s: State, p: Player, t: Territory) -> int:  # classic.risk:782
    return max_of(
        concatenate(
            (-1,),
            tuple(foothold(s, p, n) for n in members_of(adjoining(s, t)) if not allied(s, p, s.owner[n])),
            "classic.risk:782"
        ),
        "classic.risk:782:40"
    )


def outlook(s: State, p: Player) -> int:  # classic.risk:799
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


def negotiating(s: State, p: Player) -> Play[None]:  # diplomatic_deals.risk:133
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


def offer_requires_free(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:142
    """Vassals do not negotiate"""
    return s.leader[partner] == NO_PLAYER and s.leader[p] == NO_PLAYER


def offer_requires_patience(s: State, p: Player) -> Bool:  # diplomatic_deals.risk:143
    """This table is set to allow {offers_per_round} {offer/offers} from you in a round"""
    return s.offers_made < OFFERS_PER_ROUND


def offer_options_for_partner(s: State, p: Player) -> Iterable[Player]:  # diplomatic_deals.risk:141
    return members_of(without(survivors(s), set_of(p)))


def negotiating_offer(s: State, p: Player, partner: Player) -> Play[bool]:  # diplomatic_deals.risk:141
    s.parties = set_of(p, partner)
    s.author = p
    addressee = partner
    while s.author != NO_PLAYER:
        spend(s, "diplomatic_deals.risk:147")
        writer = s.author
        audience = s.readers
        s.readers = set_of(checked(writer, "diplomatic_deals.risk:150"))
        yield from drafting(s, checked(writer, "diplomatic_deals.risk:151"), addressee)
        if s.author == writer:
            s.say(audience, "{writer} makes no counter-offer after all, so there is no deal", writer)
            s.author = NO_PLAYER
        addressee = checked(writer, "diplomatic_deals.risk:155")
    clear_table(s)
    return NOT_DONE


def declare_war_requires_free(s: State, p: Player) -> Bool:  # diplomatic_deals.risk:165
    """Vassals do not negotiate"""
    return s.leader[p] == NO_PLAYER


def declare_war_requires_no_truce(s: State, p: Player, foe: Player) -> Bool:  # diplomatic_deals.risk:166
    """A cease fire forbids it"""
    return not has_pact(s, CEASE_FIRE, p, foe)


def declare_war_options_for_foe(s: State, p: Player) -> Iterable[Player]:  # diplomatic_deals.risk:164
    return members_of(without(without(survivors(s), set_of(p)), s.war_on_players[p]))


def negotiating_declare_war(s: State, p: Player, foe: Player) -> bool:  # diplomatic_deals.risk:164
    go_to_war(s, p, set_of(foe), EMPTY)
    return NOT_DONE


def declare_war_on_land_requires_free(s: State, p: Player) -> Bool:  # diplomatic_deals.risk:172
    """Vassals do not negotiate"""
    return s.leader[p] == NO_PLAYER


def declare_war_on_land_requires_no_truce(s: State, p: Player) -> Bool:  # diplomatic_deals.risk:173
    """There is no territory left that you could declare war on"""
    return open_targets(s, p) != EMPTY


def negotiating_declare_war_on_land(s: State, p: Player) -> Play[bool]:  # diplomatic_deals.risk:171
    # On which territory do you declare war?
    war_aim = yield from ask(s, ASK_WAR_AIM, p, p)
    go_to_war(s, p, EMPTY, set_of(war_aim))
    return NOT_DONE


def options_for_war_aim(s: State, me: Player, p: Player) -> Iterable[Territory]:  # diplomatic_deals.risk:174
    return members_of(open_targets(s, p))


def command_options_for_vassal(s: State, p: Player) -> Iterable[Player]:  # diplomatic_deals.risk:178
    return members_of(without(vassals(s, p), s.obeyed))


def negotiating_command(s: State, p: Player, vassal: Player) -> Play[bool]:  # diplomatic_deals.risk:178
    yield from commanding(s, p, vassal)
    return NOT_DONE


def negotiating_pass(s: State, p: Player) -> bool:  # diplomatic_deals.risk:182
    return DONE


def go_to_war(s: State, p: Player, foes: PlayerSet, lands: TerritorySet) -> None:  # diplomatic_deals.risk:190
    s.war_on_players[p] |= foes
    s.war_on_lands[p] |= lands
    if foes != EMPTY:
        s.say(s.seats, "{p} declares war on {foes}", p, foes)
    if lands != EMPTY:
        s.say(s.seats, "{p} declares war on {lands}", p, lands)


def other_party(s: State, p: Player) -> Player:  # diplomatic_deals.risk:199
    return first_of(members_of(without(s.parties, set_of(p))), "diplomatic_deals.risk:199")


def or_other(s: State, taker: PlayerOrNone, giver: Player) -> PlayerOrNone:  # diplomatic_deals.risk:201
    return other_party(s, giver) if taker == NO_PLAYER else taker


def cards_promised(s: State, p: Player) -> int:  # diplomatic_deals.risk:203
    return size_of(s.offered_cards[p]) + sum(s.cards_owed[p][q] for q in members_of(s.parties))


def cards_named(s: State) -> CardSet:  # diplomatic_deals.risk:205
    return set_from(c for q in members_of(s.parties) for c in members_of(s.offered_cards[q]))


def can_honour(s: State, p: Player) -> Bool:  # diplomatic_deals.risk:207
    return is_subset(s.offered_cards[p], s.hand[p]) and cards_promised(s, p) <= hand_size(s, p)


def lands_passing(s: State, giver: Player, taker: Player) -> TerritorySet:  # diplomatic_deals.risk:209
    return set_from(t for t in members_of(s.offered_lands[giver]) if would_own(s, t) == taker)


def cards_passing(s: State, giver: Player, taker: Player) -> CardSet:  # diplomatic_deals.risk:211
    return set_from(c for c in members_of(s.offered_cards[giver]) if or_other(s, s.card_taker[c], giver) == taker)


def would_sign(s: State, k: Pact, p: Player) -> PlayerSet:  # diplomatic_deals.risk:215
    return without(s.parties, set_of(p)) if is_in(p, s.parties) and is_in(k, s.offered_pacts) else s.paired_pacts[k][p]


def would_head(s: State, p: Player) -> PlayerOrNone:  # diplomatic_deals.risk:217
    return (
        or_other(s, s.offered_leader, checked(head_of(s, p), "diplomatic_deals.risk:217"))
        if head_of(s, p) == s.offered_vassal
        else head_of(s, p)
    )


def would_own(s: State, t: Territory) -> PlayerOrNone:  # diplomatic_deals.risk:219
    return (
        or_other(s, s.land_taker[t], checked(s.owner[t], "diplomatic_deals.risk:220"))
        if is_in(s.owner[t], s.parties)
        and is_in(t, s.offered_lands[checked(s.owner[t], "diplomatic_deals.risk:220:85")])
        else s.owner[t]
    )


def would_be_at_peace(s: State, a: Player, b: Player) -> Bool:  # diplomatic_deals.risk:222
    return (
        a != b
        and (
            would_head(s, a) == would_head(s, b)
            or has_pact(s, CEASE_FIRE, a, b)
            or any(
                set_of(
                    b, checked(would_head(s, b), "diplomatic_deals.risk:224:20")
                ) & (s.signed[CEASE_FIRE][q] | would_sign(s, CEASE_FIRE, q)) != EMPTY
                for q in members_of(set_of(a, checked(would_head(s, a), "diplomatic_deals.risk:224")))
            )
        )
    )


def at_war_with(s: State, p: Player) -> PlayerSet:  # diplomatic_deals.risk:226
    return s.war_on_players[p] | set_from(
        checked(s.owner[t], "diplomatic_deals.risk:226")
        for t in members_of(s.war_on_lands[p]) if s.owner[t] != NO_PLAYER
    )


def would_fight(s: State, p: Player) -> PlayerSet:  # diplomatic_deals.risk:228
    return s.war_on_players[p] | s.offered_foes[p] | set_from(
        checked(would_own(s, t), "diplomatic_deals.risk:229")
        for t in members_of(s.war_on_lands[p] | s.offered_targets[p]) if s.owner[t] != NO_PLAYER
    )


def would_mix(s: State, a: Player, b: Player) -> Bool:  # diplomatic_deals.risk:231
    return (
        is_in(b, would_fight(s, a))
        and would_be_at_peace(s, a, b)
        and not (is_in(b, at_war_with(s, a)) and has_pact(s, CEASE_FIRE, a, b))
    )


def would_escape(s: State, p: Player, war: War) -> Bool:  # diplomatic_deals.risk:234
    return (
        is_subset(fronts(s, p, war), s.offered_lands[p])
        and not any(
            would_own(s, the_s) == p and (adjoining(s, the_s) | set_of(the_s)) & war_targets(s, war) != EMPTY
            for the_s in members_of(EVERY_TERRITORY)
        )
    )


def is_coherent(s: State) -> Bool:  # diplomatic_deals.risk:239
    return not any(
        would_mix(s, a, b)
        for a in metered(s, members_of(survivors(s)), "diplomatic_deals.risk:239")
        for b in members_of(would_fight(s, a))
    )


def keeps_wars(s: State) -> Bool:  # diplomatic_deals.risk:241
    return not any(
        would_escape(s, q, war)
        for q in metered(s, members_of(s.parties), "diplomatic_deals.risk:241")
        for war in metered(s, open_wars(s, q), "diplomatic_deals.risk:241")
    )


def undertakes(s: State, p: Player, item: DealUndertaking) -> Bool:  # diplomatic_deals.risk:250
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
    fail("diplomatic_deals.risk:250", item)


def drafting(s: State, p: Player, partner: Player) -> Play[None]:  # diplomatic_deals.risk:258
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


def cede_requires_no_capital(s: State, p: Player, partner: Player, giver: Player, land: Territory) -> Bool:  # diplomatic_deals.risk:263
    """A capital cannot be traded"""
    return not is_capital(s, land)


def cede_options_for_giver(s: State, p: Player, partner: Player) -> Iterable[Player]:  # diplomatic_deals.risk:262
    return members_of(s.parties)


def cede_options_for_land(s: State, p: Player, partner: Player, giver: Player) -> Iterable[Territory]:  # diplomatic_deals.risk:262
    return members_of(without(holdings(s, giver), s.offered_lands[giver]))


def drafting_cede(s: State, p: Player, partner: Player, giver: Player, land: Territory) -> Play[bool]:  # diplomatic_deals.risk:262
    """Any territory but a capital can be traded. The armies on it stay there, and change to its new owner's
    colour.
    """
    s.offered_lands[giver] |= set_of(land)
    if size_of(s.parties) > 2:
        # Who receives {land}?
        land_receiver = yield from ask(s, ASK_LAND_RECEIVER, p, giver, land)
        s.land_taker[land] = land_receiver
    return NOT_DONE


def options_for_land_receiver(s: State, me: Player, giver: Player, land: Territory) -> Iterable[Player]:  # diplomatic_deals.risk:266
    return members_of(without(s.parties, set_of(giver)))


def give_card_options_for_card(s: State, p: Player, partner: Player) -> Iterable[Card]:  # diplomatic_deals.risk:270
    return members_of(without(s.hand[p], cards_named(s)))


def drafting_give_card(s: State, p: Player, partner: Player, card: Card) -> Play[bool]:  # diplomatic_deals.risk:270
    yield from offer_card(s, p, p, card)
    return NOT_DONE


def ask_for_named_card_requires_has_card(s: State, p: Player, partner: Player, giver: Player) -> Bool:  # diplomatic_deals.risk:278
    """They have no more cards"""
    return cards_promised(s, giver) < hand_size(s, giver)


def ask_for_named_card_options_for_giver(s: State, p: Player, partner: Player) -> Iterable[Player]:  # diplomatic_deals.risk:277
    return members_of(without(s.parties, set_of(p)))


def ask_for_named_card_options_for_card(s: State, p: Player, partner: Player, giver: Player) -> Iterable[Card]:  # diplomatic_deals.risk:277
    return members_of(without(without(without(EVERY_CARD, s.discards), s.hand[p]), cards_named(s)))


def drafting_ask_for_named_card(s: State, p: Player, partner: Player, giver: Player, card: Card) -> Play[bool]:  # diplomatic_deals.risk:277
    """You may offer cards from your hand. You may also ask for a card by name, or for any card that its giver
    picks. A player who lacks a named card cannot accept, and need not say why.
    """
    yield from offer_card(s, p, giver, card)
    return NOT_DONE


def ask_for_card_requires_has_card(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:283
    """They have no more cards"""
    return any(cards_promised(s, q) < hand_size(s, q) for q in members_of(without(s.parties, set_of(p))))


def drafting_ask_for_card(s: State, p: Player, partner: Player) -> Play[bool]:  # diplomatic_deals.risk:282
    if size_of(s.parties) > 2:
        # Who gives a card?
        card_giver = yield from ask(s, ASK_CARD_GIVER, p, p)
        # Who receives {card_giver}'s card?
        card_receiver = yield from ask(s, ASK_CARD_RECEIVER, p, card_giver)
        set_cards_owed(
            s, card_giver, card_receiver, s.cards_owed[card_giver][card_receiver] + 1, "diplomatic_deals.risk:287"
        )
    else:
        set_cards_owed(s, partner, p, s.cards_owed[partner][p] + 1, "diplomatic_deals.risk:289")
    set_cards_asked(s, s.cards_asked + 1, "diplomatic_deals.risk:290")
    return NOT_DONE


def options_for_card_giver(s: State, me: Player, p: Player) -> Iterable[Player]:  # diplomatic_deals.risk:285
    return (
        card_giver
        for card_giver in members_of(without(s.parties, set_of(p)))
        if cards_promised(s, card_giver) < hand_size(s, card_giver)
    )


def options_for_card_receiver(s: State, me: Player, card_giver: Player) -> Iterable[Player]:  # diplomatic_deals.risk:286
    return members_of(without(s.parties, set_of(card_giver)))


def add_pact_options_for_pact(s: State, p: Player, partner: Player) -> Iterable[Pact]:  # diplomatic_deals.risk:293
    return members_of(without(EVERY_PACT, s.offered_pacts))


def drafting_add_pact(s: State, p: Player, partner: Player, pact: Pact) -> bool:  # diplomatic_deals.risk:293
    s.offered_pacts |= set_of(pact)
    return NOT_DONE


def add_pact_between_requires_several(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:298
    """With only two parties, simply add the pact"""
    return size_of(s.parties) > 2


def add_pact_between_options_for_pact(s: State, p: Player, partner: Player) -> Iterable[Pact]:  # diplomatic_deals.risk:297
    return members_of(EVERY_PACT)


def add_pact_between_options_for_one(s: State, p: Player, partner: Player, pact: Pact) -> Iterable[Player]:  # diplomatic_deals.risk:297
    return members_of(s.parties)


def add_pact_between_options_for_other(s: State, p: Player, partner: Player, pact: Pact, one: Player) -> Iterable[Player]:  # diplomatic_deals.risk:297
    return members_of(without(without(s.parties, set_of(one)), would_sign(s, pact, one)))


def drafting_add_pact_between(s: State, p: Player, partner: Player, pact: Pact, one: Player, other: Player) -> bool:  # diplomatic_deals.risk:297
    s.paired_pacts[pact][one] |= set_of(other)
    s.paired_pacts[pact][other] |= set_of(one)
    return NOT_DONE


def war_on_player_options_for_giver(s: State, p: Player, partner: Player) -> Iterable[Player]:  # diplomatic_deals.risk:303
    return members_of(s.parties)


def war_on_player_options_for_foe(s: State, p: Player, partner: Player, giver: Player) -> Iterable[Player]:  # diplomatic_deals.risk:303
    return members_of(without(without(survivors(s), set_of(giver)), s.offered_foes[giver]))


def drafting_war_on_player(s: State, p: Player, partner: Player, giver: Player, foe: Player) -> bool:  # diplomatic_deals.risk:303
    s.offered_foes[giver] |= set_of(foe)
    return NOT_DONE


def war_on_land_options_for_giver(s: State, p: Player, partner: Player) -> Iterable[Player]:  # diplomatic_deals.risk:307
    return members_of(s.parties)


def war_on_land_options_for_land(s: State, p: Player, partner: Player, giver: Player) -> Iterable[Territory]:  # diplomatic_deals.risk:307
    return members_of(without(without(TERRITORIES_IN_PLAY, holdings(s, giver)), s.offered_targets[giver]))


def drafting_war_on_land(s: State, p: Player, partner: Player, giver: Player, land: Territory) -> bool:  # diplomatic_deals.risk:307
    s.offered_targets[giver] |= set_of(land)
    return NOT_DONE


def become_vassal_requires_one_vassal(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:314
    """Only one of you can become the vassal"""
    return s.offered_vassal == NO_PLAYER


def become_vassal_options_for_giver(s: State, p: Player, partner: Player) -> Iterable[Player]:  # diplomatic_deals.risk:313
    return members_of(s.parties)


def drafting_become_vassal(s: State, p: Player, partner: Player, giver: Player) -> Play[bool]:  # diplomatic_deals.risk:313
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


def options_for_new_leader(s: State, me: Player, giver: Player) -> Iterable[Player]:  # diplomatic_deals.risk:317
    return members_of(without(s.parties, set_of(giver)))


def invite_options_for_guest(s: State, p: Player, partner: Player) -> Iterable[Player]:  # diplomatic_deals.risk:321
    return members_of(without(free_players(s), s.parties))


def drafting_invite(s: State, p: Player, partner: Player, guest: Player) -> bool:  # diplomatic_deals.risk:321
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


def strike_out_requires_offered(s: State, p: Player, partner: Player, giver: Player, terms: DealUndertaking) -> Bool:  # diplomatic_deals.risk:333
    """The offer has no such term"""
    return undertakes(s, giver, terms)


def strike_out_options_for_giver(s: State, p: Player, partner: Player) -> Iterable[Player]:  # diplomatic_deals.risk:332
    return members_of(s.parties)


def strike_out_options_for_terms(s: State, p: Player, partner: Player, giver: Player) -> Iterable[DealUndertaking]:  # diplomatic_deals.risk:332
    return members_of(EVERY_DEAL_UNDERTAKING)


def drafting_strike_out(s: State, p: Player, partner: Player, giver: Player, terms: DealUndertaking) -> bool:  # diplomatic_deals.risk:332
    strike(s, giver, terms)
    return NOT_DONE


def send_for_discussion_requires_not_empty(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:343
    """An offer needs at least one term"""
    return has_terms(s)


def send_for_discussion_requires_honest(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:344
    """You cannot promise cards that you do not hold"""
    return can_honour(s, p)


def send_for_discussion_requires_coherent(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:345
    """War and a cease fire cannot stand between the same players"""
    return is_coherent(s)


def send_for_discussion_requires_no_escape(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:346
    """Nobody can trade away their last border with a declared enemy"""
    return keeps_wars(s)


def drafting_send_for_discussion(s: State, p: Player, partner: Player) -> Play[bool]:  # diplomatic_deals.risk:342
    """No deal can put both war and a cease fire between the same players, or trade away a player's last border
    with an enemy that they must attack.
    """
    yield from put_offer(s, p, partner, s.counters_made < OFFERS_PER_ROUND)
    return DONE


def send_requires_not_empty(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:352
    """An offer needs at least one term"""
    return has_terms(s)


def send_requires_honest(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:353
    """You cannot promise cards that you do not hold"""
    return can_honour(s, p)


def send_requires_coherent(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:354
    """War and a cease fire cannot stand between the same players"""
    return is_coherent(s)


def send_requires_no_escape(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:355
    """Nobody can trade away their last border with a declared enemy"""
    return keeps_wars(s)


def drafting_send(s: State, p: Player, partner: Player) -> Play[bool]:  # diplomatic_deals.risk:351
    yield from put_offer(s, p, partner, False)
    return DONE


def drafting_withdraw(s: State, p: Player, partner: Player) -> bool:  # diplomatic_deals.risk:360
    s.has_withdrawn[p] = True
    return DONE


def offer_card(s: State, p: Player, giver: Player, card: Card) -> Play[None]:  # diplomatic_deals.risk:365
    s.offered_cards[giver] |= set_of(card)
    if size_of(s.parties) > 2:
        # Who receives that card?
        named_card_receiver = yield from ask(s, ASK_NAMED_CARD_RECEIVER, p, giver)
        s.card_taker[card] = named_card_receiver


def options_for_named_card_receiver(s: State, me: Player, giver: Player) -> Iterable[Player]:  # diplomatic_deals.risk:368
    return members_of(without(s.parties, set_of(giver)))


def strike(s: State, giver: Player, terms: DealUndertaking) -> None:  # diplomatic_deals.risk:372
    if terms == ITS_TERRITORIES:
        for t in members_of(s.offered_lands[giver]):
            s.land_taker[t] = NO_PLAYER
        s.offered_lands[giver] = EMPTY
    elif terms == ITS_CARDS:
        for c in members_of(s.offered_cards[giver]):
            s.card_taker[c] = NO_PLAYER
        s.offered_cards[giver] = EMPTY
        for q in members_of(s.parties):
            set_cards_asked(s, s.cards_asked - s.cards_owed[giver][q], "diplomatic_deals.risk:382")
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


def put_offer(s: State, p: Player, partner: Player, is_open: Bool) -> Play[None]:  # diplomatic_deals.risk:397
    if s.counters_made == 0:
        set_offers_made(s, s.offers_made + 1, "diplomatic_deals.risk:399")
    s.readers = s.parties
    s.author = NO_PLAYER
    tell_terms(s, p, partner)
    for q in members_of(without(s.parties, set_of(p))):
        spend(s, "diplomatic_deals.risk:403")
        agrees: Bool = False
        if is_open:
            # How do you answer {p}'s offer?
            offer_reply = yield from ask(s, ASK_OFFER_REPLY, q, p, q)
            if offer_reply == COUNTER_OFFER:
                s.say(s.parties, "{q} is drawing up a counter-offer", q)
                set_counters_made(s, s.counters_made + 1, "diplomatic_deals.risk:409")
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


def options_for_offer_reply(s: State, me: Player, p: Player, q: Player) -> Iterable[DealReply]:  # diplomatic_deals.risk:406
    return (
        offer_reply for offer_reply in members_of(EVERY_DEAL_REPLY) if offer_reply != ACCEPT_OFFER or can_honour(s, q)
    )


def options_for_accepted(s: State, me: Player, p: Player, q: Player) -> Iterable[Bool]:  # diplomatic_deals.risk:414
    return (
        accepted
        for accepted in members_of(EVERY_BOOL) if not accepted or s.offered_cards[q] == EMPTY or can_honour(s, q)
    )


def tell_terms(s: State, p: Player, partner: Player) -> None:  # diplomatic_deals.risk:424
    if s.counters_made == 0:
        s.say(s.parties, "{p} makes {parties - {p}} an offer", p, without(s.parties, set_of(p)))
    else:
        s.say(s.parties, "{p} makes {parties - {p}} a counter-offer", p, without(s.parties, set_of(p)))
    for giver in members_of(s.parties):
        spend(s, "diplomatic_deals.risk:429")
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


def seal(s: State, p: Player, partner: Player) -> Play[None]:  # diplomatic_deals.risk:452
    s.say(s.seats, "{revealed(parties)} make a deal", s.parties)
    for giver in members_of(s.parties):
        for taker in members_of(without(s.parties, set_of(giver))):
            for _ in range(1, s.cards_owed[giver][taker] + 1):
                spend(s, "diplomatic_deals.risk:456")
                # Which card do you give to {taker}?
                given = yield from ask(s, ASK_GIVEN, giver, giver, taker)
                hand_over(s, giver, taker, given)
    for giver in members_of(s.parties):
        spend(s, "diplomatic_deals.risk:459")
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
            members_of(s.capitals[checked(vassal, "diplomatic_deals.risk:473")]), "diplomatic_deals.risk:473:20"
        )
        set_armies(s, seat, s.armies[seat] + 1, "diplomatic_deals.risk:474")
        s.say(s.seats, "{vassal} gives up the capital in {seat}, where an army takes the marker's place", vassal, seat)
        subdue(
            s,
            checked(vassal, "diplomatic_deals.risk:476"),
            checked(would_head(s, checked(vassal, "diplomatic_deals.risk:476:44")), "diplomatic_deals.risk:476:24")
        )
    yield from survey(s)


def options_for_given(s: State, me: Player, giver: Player, taker: Player) -> Iterable[Card]:  # diplomatic_deals.risk:457
    return members_of(without(s.hand[giver], s.offered_cards[giver]))


def hand_over(s: State, giver: Player, taker: Player, card: Card) -> None:  # diplomatic_deals.risk:480
    s.hand[giver] = without(s.hand[giver], set_of(card))
    s.hand[taker] |= set_of(card)
    s.say(set_of(giver, taker), "{giver} hands {taker} a card: {card}", giver, taker, card)
    s.say(without(s.seats, set_of(giver, taker)), "{giver} hands {taker} a card", giver, taker)


def give_land(s: State, giver: Player, taker: Player, t: Territory) -> None:  # diplomatic_deals.risk:487
    set_owner(s, t, taker)
    s.say(s.seats, "{giver} gives {t} to {taker}, with its {armies[t]} units", giver, t, taker, s.armies[t])


def survey(s: State) -> Play[None]:  # diplomatic_deals.risk:493
    take_stock(s)
    for p in turn_order(s):
        if is_in(p, survivors(s)):
            yield from check_sieges(s, p)


def within_orders(s: State, vassal: Player, foe: Player) -> Bool:  # diplomatic_deals.risk:500
    return True


def commanding(s: State, p: Player, vassal: Player) -> Play[None]:  # diplomatic_deals.risk:509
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


def commanding_demand_land(s: State, p: Player, vassal: Player) -> Play[bool]:  # diplomatic_deals.risk:511
    s.obeyed |= set_of(vassal)
    s.say(s.seats, "{p} demands a territory from {vassal}", p, vassal)
    # Which territory do you give to {p}?
    tribute_land = yield from ask(s, ASK_TRIBUTE_LAND, vassal, p, vassal)
    give_land(s, vassal, p, tribute_land)
    yield from survey(s)
    return DONE


def options_for_tribute_land(s: State, me: Player, p: Player, vassal: Player) -> Iterable[Territory]:  # diplomatic_deals.risk:514
    return members_of(holdings(s, vassal))


def demand_card_requires_has_card(s: State, p: Player, vassal: Player) -> Bool:  # diplomatic_deals.risk:521
    """Your vassal has no card"""
    return hand_size(s, vassal) > 0


def commanding_demand_card(s: State, p: Player, vassal: Player) -> Play[bool]:  # diplomatic_deals.risk:520
    s.obeyed |= set_of(vassal)
    s.say(s.seats, "{p} demands a card from {vassal}", p, vassal)
    # Which card do you give to {p}?
    tribute_card = yield from ask(s, ASK_TRIBUTE_CARD, vassal, p, vassal)
    hand_over(s, vassal, p, tribute_card)
    return DONE


def options_for_tribute_card(s: State, me: Player, p: Player, vassal: Player) -> Iterable[Card]:  # diplomatic_deals.risk:524
    return members_of(s.hand[vassal])


def order_war_requires_no_truce(s: State, p: Player, vassal: Player, foe: Player) -> Bool:  # diplomatic_deals.risk:530
    """A cease fire forbids it"""
    return not has_pact(s, CEASE_FIRE, vassal, foe)


def order_war_requires_adjacent(s: State, p: Player, vassal: Player, foe: Player) -> Bool:  # diplomatic_deals.risk:531
    """Your vassal cannot be sent against them"""
    return within_orders(s, vassal, foe)


def order_war_options_for_foe(s: State, p: Player, vassal: Player) -> Iterable[Player]:  # diplomatic_deals.risk:529
    return members_of(without(survivors(s), set_of(vassal)))


def commanding_order_war(s: State, p: Player, vassal: Player, foe: Player) -> bool:  # diplomatic_deals.risk:529
    s.obeyed |= set_of(vassal)
    s.say(s.seats, "{p} orders {vassal} to war", p, vassal)
    go_to_war(s, vassal, set_of(foe), EMPTY)
    return DONE


def commanding_leave_be(s: State, p: Player, vassal: Player) -> bool:  # diplomatic_deals.risk:538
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
    return concatenate(
        tuple(WAR.of(s.owner[t], t) for t in members_of(owed_lands(s, p))),
        tuple(
            WAR.of(q, NO_TERRITORY)
            for q in metered(s, members_of(s.war_on_players[p]), "diplomatic_duties.risk:52")
            if not has_pact(s, CEASE_FIRE, p, q)
            and holdings(s, q) & (s.contested | owed_lands(s, p)) == EMPTY
            and fronts(s, p, WAR.of(q, NO_TERRITORY)) != EMPTY
        ),
        "diplomatic_duties.risk:51"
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
                concatenate(
                    (0,),
                    tuple(s.armies[n] for n in members_of(EVERY_TERRITORY) if is_threat(s, p, n)),
                    "diplomatic_bot.risk:29:69"
                ),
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
        concatenate(
            (-99,),
            tuple(
                prize(s, p, t) + min(8, lead_over(s, the_s, t) + s.reserve[p])
                for t in members_of(adjoining(s, the_s)) if may_attack(s, p, t)
            ),
            "diplomatic_bot.risk:50"
        ),
        "diplomatic_bot.risk:50:5"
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
        concatenate(
            (0,),
            tuple(
                war_value(s, p, t) * (4 if force >= multiply(2, units(s, t), "diplomatic_bot.risk:56:49") else 1)
                for t in members_of(adjoining(s, the_s)) if s.owner[t] == NO_PLAYER or is_threat(s, p, t)
            ),
            "diplomatic_bot.risk:56"
        ),
        "diplomatic_bot.risk:56:5"
    )


def camps(s: State, p: Player) -> TerritorySet:  # diplomatic_bot.risk:58
    return set_from(the_s for the_s in members_of(holdings(s, p)) if s.armies[the_s] > 1)


def can_beat(s: State, p: Player, t: Territory) -> Bool:  # diplomatic_bot.risk:60
    return (
        may_attack(s, p, t)
        and any(
            is_in(t, adjoining(s, the_s)) and lead_over(s, the_s, t) >= 0
            for the_s in metered(s, members_of(camps(s, p)), "diplomatic_bot.risk:60")
        )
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
        + sum(-1 if can_beat(s, p, t) else -6 for t in members_of(s.offered_targets[p]))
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
        + sum(wars_worth(s, p, q) for q in metered(s, members_of(s.parties), "diplomatic_bot.risk:115"))
        + vassalage_worth(s, p)
    )


def land_gain(s: State, p: Player, q: Player, t: Territory) -> int:  # diplomatic_bot.risk:123
    return -99 if is_capital(s, t) else land_worth(s, p, t) - land_worth(s, q, t)


def covets(s: State, p: Player, q: Player, t: Territory) -> Bool:  # diplomatic_bot.risk:125
    return own_neighbours(s, p, t) > 0 and not is_in(t, ring_of(s, q)) and land_gain(s, p, q, t) >= 3


def covets_any(s: State, p: Player, q: Player) -> Bool:  # diplomatic_bot.risk:127
    return any(covets(s, p, q, t) for t in metered(s, members_of(holdings(s, q)), "diplomatic_bot.risk:127"))


def thorns(s: State, p: Player, q: Player) -> TerritorySet:  # diplomatic_bot.risk:129
    return set_from(t for t in members_of(ring_of(s, p)) if is_threat(s, p, t) and can_beat(s, q, t))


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
        concatenate(
            (0,),
            tuple(
                posting(s, p, t, force)
                for t in metered(s, members_of(destinations(s, p, source) & holdings(s, p)), "diplomatic_bot.risk:242")
            ),
            "diplomatic_bot.risk:242"
        ),
        "diplomatic_bot.risk:242:5"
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


def declaring(s: State, p: Player) -> Play[None]:  # diplomatic_wars.risk:269
    before_declaring(s, p)
    yield from act_until_done(
        s, DECLARING_MOVE, [declaring_attack, declaring_civil_war, declaring_surprise, declaring_finish], p
    )


def before_declaring(s: State, p: Player) -> None:  # diplomatic_wars.risk:332
    s.declarer = p
    s.say(s.seats, "{p} may now attack or play a card", p)
    hold_back_units(s, p)


def attack_requires_hostile(s: State, p: Player, source: Territory, target: Territory) -> Bool:  # diplomatic_wars.risk:281
    """You cannot attack yourself, or break a cease fire"""
    return may_attack(s, p, target)


def attack_requires_duty_first(s: State, p: Player, source: Territory, target: Territory) -> Bool:  # diplomatic_wars.risk:282
    """The wars that you declared come first"""
    return owed(s, p, target) or not must_fight(s, p)


def attack_requires_every_war(s: State, p: Player, source: Territory, target: Territory) -> Bool:  # diplomatic_wars.risk:283
    """You must keep units back for the other wars that you declared"""
    return spare_units(s, source) > held_back(s, source, target)


def attack_options_for_source(s: State, p: Player) -> Iterable[Territory]:  # diplomatic_wars.risk:279
    return members_of(holdings(s, p))


def attack_options_for_target(s: State, p: Player, source: Territory) -> Iterable[Territory]:  # diplomatic_wars.risk:279
    return members_of(adjoining(s, source))


def attack_options_for_amount(s: State, p: Player, source: Territory, target: Territory) -> Iterable[int]:  # diplomatic_wars.risk:280
    return numbers(
        1,
        max(min(1, spare_units(s, source)), spare_units(s, source) - held_back(s, source, target)),
        "diplomatic_wars.risk:280"
    )


def declaring_attack(s: State, p: Player, source: Territory, target: Territory, amount: int) -> bool:  # diplomatic_wars.risk:279
    """Declare all your attacks before any is fought. For each, send any number of armies from a territory of yours
    against a neighbouring one that is not yours, and stand them on the border. At least one unit stays behind,
    which may be your capital marker. You cannot attack a player with whom you have a cease fire. One territory
    may attack several others, and all the armies sent against one territory fight as one force. Nothing more
    can be declared once the fighting starts, so you never attack onwards from land that you took in this turn.
    """
    send_units(s, source, target, checked(amount, "diplomatic_wars.risk:285"))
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


def civil_war_requires_instead(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:294
    """You attack or play a card, not both"""
    return size_of(s.contested) == 0


def civil_war_requires_duty_first(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:295
    """The wars that you declared come first"""
    return not must_fight(s, p)


def civil_war_requires_no_truce(s: State, p: Player, target: Territory) -> Bool:  # diplomatic_wars.risk:296
    """A cease fire forbids it"""
    return not has_pact(s, CEASE_FIRE, p, s.owner[target])


def civil_war_requires_no_capital(s: State, p: Player, target: Territory) -> Bool:  # diplomatic_wars.risk:297
    """A capital has no civil wars"""
    return not is_capital(s, target)


def civil_war_options_for_target(s: State, p: Player) -> Iterable[Territory]:  # diplomatic_wars.risk:293
    return members_of(cards_in_hand(s, p))


def declaring_civil_war(s: State, p: Player, target: Territory) -> bool:  # diplomatic_wars.risk:293
    close_declarations(s, p)
    play_card(s, p, target)
    unrest(s, p, target)
    return DONE


def surprise_requires_instead(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:309
    """You attack or play a card, not both"""
    return size_of(s.contested) == 0


def surprise_requires_hostile(s: State, p: Player, target: Territory) -> Bool:  # diplomatic_wars.risk:310
    """You cannot attack yourself, or break a cease fire"""
    return may_attack(s, p, target)


def surprise_requires_duty_first(s: State, p: Player, target: Territory) -> Bool:  # diplomatic_wars.risk:311
    """The wars that you declared come first"""
    return owed(s, p, target) or not must_fight(s, p)


def surprise_requires_every_war(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:312
    """One surprise attack cannot meet all the wars that you declared"""
    return s.wars_in_reach < 2


def surprise_options_for_target(s: State, p: Player) -> Iterable[Territory]:  # diplomatic_wars.risk:308
    return members_of(cards_in_hand(s, p))


def surprise_options_for_source(s: State, p: Player, target: Territory) -> Iterable[Territory]:  # diplomatic_wars.risk:308
    return members_of(holdings(s, p))


def surprise_options_for_amount(s: State, p: Player, target: Territory, source: Territory) -> Iterable[int]:  # diplomatic_wars.risk:308
    return numbers(1, spare_units(s, source), "diplomatic_wars.risk:308")


def declaring_surprise(s: State, p: Player, target: Territory, source: Territory, amount: int) -> Play[bool]:  # diplomatic_wars.risk:308
    play_card(s, p, target)
    s.say(s.seats, "{p} launches a surprise attack, in which assists do not count", p)
    send_units(s, source, target, checked(amount, "diplomatic_wars.risk:315"))
    close_declarations(s, p)
    yield from assault(s, p, target, False)
    return DONE


def finish_requires_duty_first(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:322
    """The wars that you declared come first"""
    return not must_fight(s, p)


def declaring_finish(s: State, p: Player) -> bool:  # diplomatic_wars.risk:321
    close_declarations(s, p)
    return DONE


# s.declarer: Player?, at first none


def close_declarations(s: State, p: Player) -> None:  # diplomatic_wars.risk:340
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


def send_units(s: State, source: Territory, target: Territory, amount: int) -> None:  # diplomatic_wars.risk:351
    set_armies(s, source, s.armies[source] - amount, "diplomatic_wars.risk:352")
    set_sent(s, source, target, s.sent[source][target] + amount, "diplomatic_wars.risk:353")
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


def resolve_attacks(s: State, p: Player) -> Play[None]:  # diplomatic_wars.risk:361
    """Then fight the battles one at a time, in any order that you like. If a capital falls and you are now at
    peace with its owner, your remaining attacks on them and their vassals are called off, and those armies go
    home.
    """
    while size_of(s.contested) > 0:
        spend(s, "diplomatic_wars.risk:362")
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


def options_for_battlefield(s: State, me: Player) -> Iterable[Territory]:  # diplomatic_wars.risk:363
    return members_of(s.contested)


def marching_on(s: State, t: Territory) -> int:  # diplomatic_wars.risk:376
    return sum(s.sent[source][t] for source in members_of(s.launched_from))


def end_battle(s: State, t: Territory) -> None:  # diplomatic_wars.risk:379
    s.contested = without(s.contested, set_of(t))
    for source in members_of(s.launched_from):
        s.sent[source][t] = 0


BASE_HIT: int = 4  # diplomatic_wars.risk:385


BEST_HIT: int = 2  # diplomatic_wars.risk:387


WORST_HIT: int = 6  # diplomatic_wars.risk:389


def assault(s: State, p: Player, t: Territory, assisted: Bool) -> Play[None]:  # diplomatic_wars.risk:400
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
            spend(s, "diplomatic_wars.risk:413")
            kills = sum(
                1
                for d in metered(s, roll(s, attackers, 6, "diplomatic_wars.risk:414"), "diplomatic_wars.risk:414")
                if d >= need
            )
            s.say(s.seats, "{p} needs {need}, and scores {kills} hits", p, need, kills)
            losses = sum(
                1
                for d in metered(s, roll(s, defenders, 6, "diplomatic_wars.risk:416"), "diplomatic_wars.risk:416")
                if d >= BASE_HIT
            )
            s.say(s.seats, "{loser} needs {base_hit}, and scores {losses} hits", loser, BASE_HIT, losses)
            defenders = checked(max(0, defenders - kills), "diplomatic_wars.risk:418")
            attackers = checked(max(0, attackers - losses), "diplomatic_wars.risk:419")
            s.say(s.seats, "At {t}, it is now {attackers} against {defenders}", t, attackers, defenders)
        s.fortified = False
    if defenders > 0:
        set_armies(s, t, s.armies[t] - (units(s, t) - defenders), "diplomatic_wars.risk:423")
        s.say(s.seats, "The attack fails, and {loser} keeps {t} with {defenders} units", loser, t, defenders)
    else:
        if attackers > 0:
            s.say(s.seats, "{p} conquers {t}, and holds it with {attackers} units", p, t, attackers)
        if is_capital(s, t):
            s.say(s.seats, "{loser}'s capital in {t} has fallen to {p}", loser, t, p)
            subdue(s, checked(loser, "diplomatic_wars.risk:430"), p)
        garrison_with(s, t, p, checked(attackers, "diplomatic_wars.risk:431"))
    take_stock(s)


# s.fortified: Bool, at first false


def to_hit(s: State, p: Player, t: Territory, assisted: Bool) -> int:  # diplomatic_wars.risk:444
    """The defender always needs 4 or more. The attacker's number depends on the territories around the battle,
    which give assists. Start from 4, subtract one for each of the attacker's assists, and add one for each of
    the defender's. The result is never below 2 or above 6. The tables of odds compare the attacker's assists
    with the defender's, so “1 assist fewer” means that the defender is ahead by one. Against a capital, or a
    territory that a card has fortified, the attacker needs 6 whatever the assists.
    """
    return WORST_HIT if s.fortified or is_capital(s, t) else hit_with(s, assists(s, p, t) if assisted else 0)


def hit_with(s: State, net_assists: int) -> int:  # diplomatic_wars.risk:447
    return max(BEST_HIT, min(WORST_HIT, BASE_HIT - net_assists))


def helps(s: State, side: Player, t: Territory) -> Bool:  # diplomatic_wars.risk:450
    return s.owner[t] == side or has_pact(s, BATTLE_ASSISTANT, side, s.owner[t])


def assists(s: State, p: Player, t: Territory) -> int:  # diplomatic_wars.risk:460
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
            if helps(s, checked(s.owner[t], "diplomatic_wars.risk:462"), n) and s.owner[n] != p
        )
    )


def number_needed(s: State, source: Territory, target: Territory) -> int:  # diplomatic_wars.risk:466
    return (
        0
        if s.declarer == NO_PLAYER
        or s.owner[source] != s.declarer
        or spare_units(s, source) == 0
        or not is_in(target, adjoining(s, source))
        or not may_attack(s, checked(s.declarer, "diplomatic_wars.risk:468"), target)
        or units(s, target) == 0
        else WORST_HIT if is_capital(s, target)
        else hit_with(
            s,
            assists(s, checked(s.declarer, "diplomatic_wars.risk:470"), target)
            - size_of(set_of(source) & without(adjoining(s, target), s.launched_from))
        )
    )


# ---- diplomatic_wars.risk: Playing a card


def play_card(s: State, p: Player, t: Territory) -> None:  # diplomatic_wars.risk:589
    """Instead of attacking, you may play one card on the territory that it shows, for a civil war or a surprise
    attack. A card that is played is discarded. A wild card shows no territory, and is of use only in a set.
    """
    s.hand[p] = without(s.hand[p], set_of(CARD_OF_TERRITORY_TABLE[t]))
    s.discards |= set_of(CARD_OF_TERRITORY_TABLE[t])
    s.say(s.seats, "{p} plays the card of {t}", p, t)


def unrest(s: State, p: Player, t: Territory) -> None:  # diplomatic_wars.risk:599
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


def lose_to_unrest(s: State, t: Territory, most: int) -> None:  # diplomatic_wars.risk:616
    lost = min(most, s.armies[t])
    set_armies(s, t, s.armies[t] - lost, "diplomatic_wars.risk:618")
    if lost > 0:
        s.say(s.seats, "{t} loses {lost} units to the unrest, leaving {units(t)}", t, lost, units(s, t))
    else:
        s.say(s.seats, "{t} has no army to lose", t)


def offer_fortification(s: State, attacker: Player, t: Territory) -> Play[None]:  # diplomatic_wars.risk:631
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


def options_for_fortifies(s: State, me: Player, attacker: Player, t: Territory, q: Player) -> Iterable[Bool]:  # diplomatic_wars.risk:634
    return (
        fortifies
        for fortifies in members_of(EVERY_BOOL) if not fortifies or is_in(CARD_OF_TERRITORY_TABLE[t], s.hand[q])
    )


# ---- diplomatic_wars.risk: Capitals and vassals


# s.clock: Count, at first 0


# s.subdued_at[Player]: Count, at first 0


def vassals(s: State, p: Player) -> PlayerSet:  # diplomatic_wars.risk:765
    return set_from(q for q in members_of(s.seats) if s.leader[q] == p and is_in(q, survivors(s)))


def realm(s: State, p: Player) -> TerritorySet:  # diplomatic_wars.risk:767
    return holdings(s, p) | set_from(t for v in members_of(vassals(s, p)) for t in members_of(holdings(s, v)))


def besiegers(s: State, p: Player, t: Territory) -> TerritorySet:  # diplomatic_wars.risk:769
    return set_from(n for n in members_of(adjoining(s, t) & holdings(s, p)) if s.armies[n] > 0)


def besieged(s: State, p: Player, t: Territory) -> Bool:  # diplomatic_wars.risk:781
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


def at_the_gates(s: State, p: Player, t: Territory) -> Bool:  # diplomatic_wars.risk:784
    return any(s.sent[source][t] > 0 for source in members_of(s.launched_from & holdings(s, p)))


def sieges(s: State, p: Player) -> Play[None]:  # diplomatic_wars.risk:791
    """You must move at least one army into the fallen capital, from one neighbouring territory of yours. Leave a
    unit behind if any of those territories can spare one. If none can, you abandon one of them, and it is left
    empty. Armies that you had already sent against the capital are the ones that move in.
    """
    while any(besieged(s, p, t) for t in members_of(every_capital(s))):
        spend(s, "diplomatic_wars.risk:792")
        t = first_of((t for t in members_of(every_capital(s)) if besieged(s, p, t)), "diplomatic_wars.risk:793")
        s.say(
            s.seats,
            "{p} has surrounded {owner[t]}'s capital in {t}, which falls without a roll and loses its {units(t)} units",
            p,
            s.owner[t],
            t,
            units(s, t)
        )
        if at_the_gates(s, p, t):
            subdue(s, checked(s.owner[t], "diplomatic_wars.risk:796"), p)
            garrison_with(s, t, p, marching_on(s, t))
            end_battle(s, t)
            s.say(s.seats, "{p} enters {t} with the {armies[t]} units that were sent against it", p, t, s.armies[t])
        else:
            yield from enter_capital(s, p, t)
        take_stock(s)


def enter_capital(s: State, p: Player, t: Territory) -> Play[None]:  # diplomatic_wars.risk:805
    hold_back_from_siege(s, p, t)
    able = set_from(n for n in members_of(besiegers(s, p, t)) if spare_units(s, n) > 0)
    unpledged = set_from(n for n in members_of(able) if spare_units(s, n) > held_back(s, n, t))
    # From where do you enter {t}?
    gate = yield from ask(s, ASK_GATE, p, p, t, able, unpledged)
    # How many units enter?
    entering = yield from ask(s, ASK_ENTERING, p, t, gate)
    subdue(s, checked(s.owner[t], "diplomatic_wars.risk:811"), p)
    set_armies(s, gate, s.armies[gate] - entering, "diplomatic_wars.risk:812")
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


def options_for_gate(s: State, me: Player, p: Player, t: Territory, able: TerritorySet, unpledged: TerritorySet) -> Iterable[Territory]:  # diplomatic_wars.risk:809
    return members_of(unpledged if unpledged != EMPTY else able if able != EMPTY else besiegers(s, p, t))


def options_for_entering(s: State, me: Player, t: Territory, gate: Territory) -> Iterable[int]:  # diplomatic_wars.risk:810
    return numbers(1, max(1, spare_units(s, gate) - held_back(s, gate, t)), "diplomatic_wars.risk:810")


def check_sieges(s: State, p: Player) -> Play[None]:  # diplomatic_wars.risk:818
    yield from sieges(s, p)
    if s.leader[p] != NO_PLAYER:
        yield from sieges(s, checked(s.leader[p], "diplomatic_wars.risk:821"))


def subdue(s: State, loser: Player, victor: Player) -> None:  # diplomatic_wars.risk:835
    """When you take a capital, its owner becomes your vassal, and you are their leader. Put their marker beside
    you, with any others that they had won. Their vassals become yours too. All this happens even if no attacker
    survives the battle. A vassal keeps their other territories, armies and cards, and goes on taking turns.
    They do not negotiate, earn no continent's bonus, and cannot attack their leader or the leader's other
    vassals. If a vassal takes a capital, they keep the territory, but the markers and the new vassals go to
    their leader.
    """
    set_clock(s, s.clock + 1, "diplomatic_wars.risk:836")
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
        size_of(markers_held(s, checked(head_of(s, victor), "diplomatic_wars.risk:847"))),
        size_of(s.seats)
    )


def markers_held(s: State, p: Player) -> PlayerSet:  # diplomatic_wars.risk:850
    return set_from(q for q in members_of(s.seats) if s.marker_holder[q] == p)


REVOLUTION_ROLL: int = 12  # diplomatic_wars.risk:853


def revolution(s: State, p: Player) -> Play[None]:  # diplomatic_wars.risk:861
    """As a vassal, you roll two dice for revolution at the very start of each turn. Add one for each territory
    that you hold more than your leader. On 12 or more you are free, and all your pacts end. Take back your own
    marker, and put it on any territory of yours or your leader's that is not a capital. The armies there become
    yours. Whatever you roll, you then go on with your turn.
    """
    need = (
        REVOLUTION_ROLL
        - max(0, size_of(holdings(s, p)) - size_of(holdings(s, checked(s.leader[p], "diplomatic_wars.risk:862"))))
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
            without(holdings(s, p) | holdings(s, checked(s.leader[p], "diplomatic_wars.risk:869")), every_capital(s))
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


def open_to(s: State, p: Player) -> TerritorySet:  # diplomatic_wars.risk:991
    return holdings(s, p) | set_from(
        t for q in members_of(s.seats) if has_pact(s, OPEN_BORDERS, p, q) for t in members_of(holdings(s, q))
    )


def destinations(s: State, p: Player, source: Territory) -> TerritorySet:  # diplomatic_wars.risk:993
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


def manoeuvring(s: State, p: Player) -> Play[None]:  # diplomatic_wars.risk:997
    yield from act_until_done(s, MANOEUVRING_MOVE, [manoeuvring_move, manoeuvring_finish], p)


def move_requires_garrison(s: State, p: Player, source: Territory, target: Territory, amount: int) -> Bool:  # diplomatic_wars.risk:1009
    """One unit always stays behind"""
    return spare_units(s, source) > 0 and amount <= spare_units(s, source)


def move_requires_fresh(s: State, p: Player, source: Territory, target: Territory, amount: int) -> Bool:  # diplomatic_wars.risk:1010
    """No unit moves twice in a turn"""
    return amount <= s.armies[source] - s.moved_in[source]


def move_options_for_source(s: State, p: Player) -> Iterable[Territory]:  # diplomatic_wars.risk:1008
    return members_of(holdings(s, p))


def move_options_for_target(s: State, p: Player, source: Territory) -> Iterable[Territory]:  # diplomatic_wars.risk:1008
    return members_of(destinations(s, p, source))


def move_options_for_amount(s: State, p: Player, source: Territory, target: Territory) -> Iterable[int]:  # diplomatic_wars.risk:1008
    return numbers(1, s.armies[source], "diplomatic_wars.risk:1008")


def manoeuvring_move(s: State, p: Player, source: Territory, target: Territory, amount: int) -> bool:  # diplomatic_wars.risk:1008
    """To end your turn, make any number of moves. Each takes armies out of a territory of yours. Every territory
    that they pass through on the way must be your own, or that of a player with whom you have open borders. One
    unit always stays behind. No army moves twice in this part of the turn, but one that has just attacked may
    move. The territory where they stop may be anyone's, since you need a pact only to pass through. If it is
    another player's, the armies become that player's. You can never move into or through an empty territory.
    """
    set_armies(s, source, s.armies[source] - amount, "diplomatic_wars.risk:1011")
    set_armies(s, target, s.armies[target] + amount, "diplomatic_wars.risk:1012")
    set_moved_in(s, target, s.moved_in[target] + amount, "diplomatic_wars.risk:1013")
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


def manoeuvring_finish(s: State, p: Player) -> bool:  # diplomatic_wars.risk:1019
    return DONE


# ---- diplomatic_wars.risk: Winning


def take_stock(s: State) -> None:  # diplomatic_wars.risk:1069
    """A player who loses their last territory is out of the game, and their cards are discarded. Their capital
    marker stays with their leader, and still counts.
    """
    for t in members_of(without(EVERY_TERRITORY, unclaimed(s))):
        if units(s, t) == 0:
            set_owner(s, t, NO_PLAYER)
            s.say(s.seats, "{t} is left empty (diplomatic_wars.risk:1072)", t)
    set_clock(s, s.clock + 1, "diplomatic_wars.risk:1073")
    for q in members_of(without(s.seats, survivors(s))):
        if s.out_at[q] == NO_NUMBER:
            s.out_at[q] = s.clock
            s.say(s.seats, "{q} has no territory left, and is out of the game", q)
            discard_hand(s, q)
    for p in members_of(survivors(s)):
        check_victory(s, p)


def markers_on(s: State, t: Territory) -> int:  # diplomatic_wars.risk:1110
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
    "diplomatic_wars.risk:122": lambda a, b: RuleError("out-of-range", "diplomatic_wars.risk:122", "`[p in Seat if p >= first_player] + [p in Seat if p < firs...` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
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
    "classic.risk:691": lambda value: RuleError("out-of-range", "classic.risk:691", "`standing(q)` is none, but must have a value here") if value == NO_NUMBER else None,
    "classic.risk:770": lambda a, b: RuleError("out-of-range", "classic.risk:770", "`[0] + [armies[n] for n in adjoining(t) if not allied(p, o...` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "classic.risk:770:40": lambda: RuleError("out-of-range", "classic.risk:770", "`max([0] + [armies[n] for n in adjoining(t) if not allied(...` has nothing to choose from"),
    "classic.risk:782": lambda a, b: RuleError("out-of-range", "classic.risk:782", "`[-1] + [foothold(p, n) for n in adjoining(t) if not allie...` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "classic.risk:782:40": lambda: RuleError("out-of-range", "classic.risk:782", "`max([-1] + [foothold(p, n) for n in adjoining(t) if not a...` has nothing to choose from"),
    "diplomatic_wars.risk:92": lambda: RuleError("out-of-range", "diplomatic_wars.risk:92", "`last(capitals[p])` has nothing to choose from"),
    "diplomatic_deals.risk:29": lambda: RuleError("out-of-range", "diplomatic_deals.risk:29", "`first(v in turn_order if v in survivors and awaits_order(v))` has nothing to choose from"),
    "diplomatic_deals.risk:30": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:30", "`leader[latecomer]` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:31": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:31", "`leader[latecomer]`, given to commanding, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:61": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:61", "`b`, given to head_of, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:61:45": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:61", "`b` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:61:48": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:61", "`head_of(b)` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:61:88": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:61", "`head_of(a)` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:128": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:128", "`leader[v]` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:150": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:150", "`writer` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:151": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:151", "`writer`, given to drafting, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:155": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:155", "addressee is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:199": lambda: RuleError("out-of-range", "diplomatic_deals.risk:199", "`first(parties - {p})` has nothing to choose from"),
    "diplomatic_deals.risk:217": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:217", "`head_of(p)`, given to or_other, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:220": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:220", "`owner[t]`, given to or_other, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:220:85": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:220", "`owner[t]` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:224": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:224", "`would_head(a)` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:224:20": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:224", "`would_head(b)` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:226": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:226", "`owner[t]` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:229": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:229", "`would_own(t)` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:250": lambda key: RuleError("table-gap", "diplomatic_deals.risk:250", f"This table has no row for {DEAL_UNDERTAKING.show(key)}"),
    "diplomatic_deals.risk:473": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:473", "`vassal` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:473:20": lambda: RuleError("out-of-range", "diplomatic_deals.risk:473", "`first(capitals[vassal])` has nothing to choose from"),
    "diplomatic_deals.risk:476": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:476", "`vassal`, given to subdue, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:476:24": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:476", "`revealed(would_head(vassal))`, given to subdue, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_deals.risk:476:44": lambda value: RuleError("out-of-range", "diplomatic_deals.risk:476", "`vassal`, given to would_head, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_duties.risk:18": lambda value: RuleError("out-of-range", "diplomatic_duties.risk:18", "`owner[t]`, given to holdings, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_duties.risk:42": lambda value: RuleError("out-of-range", "diplomatic_duties.risk:42", "`war.foe`, given to holdings, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_duties.risk:42:74": lambda value: RuleError("out-of-range", "diplomatic_duties.risk:42", "`war.land` is none, but must have a value here") if value == NO_TERRITORY else None,
    "diplomatic_duties.risk:51": lambda a, b: RuleError("out-of-range", "diplomatic_duties.risk:51", "`[War(owner[t], t) for t in owed_lands(p)] + [War(q, none)...` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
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
    "diplomatic_bot.risk:29:69": lambda a, b: RuleError("out-of-range", "diplomatic_bot.risk:29", "`[0] + [armies[n] for n in Territory if is_threat(p, n)]` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "diplomatic_bot.risk:29:65": lambda: RuleError("out-of-range", "diplomatic_bot.risk:29", "`max([0] + [armies[n] for n in Territory if is_threat(p, n)])` has nothing to choose from"),
    "diplomatic_bot.risk:31": lambda value: RuleError("out-of-range", "diplomatic_bot.risk:31", "`owner[t]`, given to guard, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_bot.risk:36": lambda a, b: RuleError("out-of-range", "diplomatic_bot.risk:36", "`2 * units(target)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "diplomatic_bot.risk:50": lambda a, b: RuleError("out-of-range", "diplomatic_bot.risk:50", "`[-99] + [prize(p, t) + min(8, lead_over(s, t) + reserve[p...` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "diplomatic_bot.risk:50:5": lambda: RuleError("out-of-range", "diplomatic_bot.risk:50", "`max([-99] + [prize(p, t) + min(8, lead_over(s, t) + reser...` has nothing to choose from"),
    "diplomatic_bot.risk:53": lambda a, b: RuleError("out-of-range", "diplomatic_bot.risk:53", "`2 * units(t)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "diplomatic_bot.risk:56": lambda a, b: RuleError("out-of-range", "diplomatic_bot.risk:56", "`[0] + [war_value(p, t) * (4 if force >= 2 * units(t) else...` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "diplomatic_bot.risk:56:49": lambda a, b: RuleError("out-of-range", "diplomatic_bot.risk:56", "`2 * units(t)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "diplomatic_bot.risk:56:5": lambda: RuleError("out-of-range", "diplomatic_bot.risk:56", "`max([0] + [war_value(p, t) * (4 if force >= 2 * units(t) ...` has nothing to choose from"),
    "diplomatic_bot.risk:79": lambda a, b: RuleError("out-of-range", "diplomatic_bot.risk:79", "`4 * might(p)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "diplomatic_bot.risk:101": lambda a, b: RuleError("out-of-range", "diplomatic_bot.risk:101", "`card_worth(p) * (cards_owed[q, p] - cards_owed[p, q])` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "diplomatic_bot.risk:107": lambda value: RuleError("out-of-range", "diplomatic_bot.risk:107", "`would_head(p)`, given to is_hopeless, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_bot.risk:108": lambda value: RuleError("out-of-range", "diplomatic_bot.risk:108", "`offered_vassal`, given to might, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_bot.risk:108:51": lambda value: RuleError("out-of-range", "diplomatic_bot.risk:108", "`offered_vassal`, given to would_head, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_bot.risk:109": lambda value: RuleError("out-of-range", "diplomatic_bot.risk:109", "`offered_vassal`, given to might, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_bot.risk:152": lambda a, b: RuleError("division-by-zero", "diplomatic_bot.risk:152", f"`(position(q) + round) % count(Seat)` divides {a} by zero") if b == 0 else None,
    "diplomatic_bot.risk:156": lambda a, b: RuleError("out-of-range", "diplomatic_bot.risk:156", f"`rivals_in_order(p)[offers_made + 1]` wants item {b} of {len(a)}. Positions count from 1") if b > len(a) else None,
    "diplomatic_bot.risk:242": lambda a, b: RuleError("out-of-range", "diplomatic_bot.risk:242", "`[0] + [posting(p, t, force) for t in destinations(p, sour...` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "diplomatic_bot.risk:242:5": lambda: RuleError("out-of-range", "diplomatic_bot.risk:242", "`max([0] + [posting(p, t, force) for t in destinations(p, ...` has nothing to choose from"),
    "diplomatic_bot.risk:246": lambda value: RuleError("out-of-range", "diplomatic_bot.risk:246", "`owner[source]`, given to may_attack, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_bot.risk:246:91": lambda a, b: RuleError("out-of-range", "diplomatic_bot.risk:246", "`3 * units(target)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "diplomatic_bot.risk:246:122": lambda a, b: RuleError("out-of-range", "diplomatic_bot.risk:246", "`2 * units(t)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "diplomatic_wars.risk:23": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:266": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:266", "`pictured(c)` is none, but must have a value here") if value == NO_TERRITORY else None,
    "diplomatic_wars.risk:285": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:285", f"`amount`, given to send_units, would be {value}, but a Count is never below 0") if value < 0 else None,
    "diplomatic_wars.risk:315": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:315", f"`amount`, given to send_units, would be {value}, but a Count is never below 0") if value < 0 else None,
    "diplomatic_wars.risk:414": lambda a, b: RuleError("out-of-range", "diplomatic_wars.risk:414", f"`roll(attackers, 6)` would roll {a} dice, but a roll has from 0 to 1,000,000") if a < 0 or a > 1000000 else None,
    "diplomatic_wars.risk:416": lambda a, b: RuleError("out-of-range", "diplomatic_wars.risk:416", f"`roll(defenders, 6)` would roll {a} dice, but a roll has from 0 to 1,000,000") if a < 0 or a > 1000000 else None,
    "diplomatic_wars.risk:418": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:418", "`max(0, defenders - kills)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(value) > 9223372036854775807 else None,
    "diplomatic_wars.risk:419": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:419", "`max(0, attackers - losses)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(value) > 9223372036854775807 else None,
    "diplomatic_wars.risk:430": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:430", "`loser`, given to subdue, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:431": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:431", f"`attackers`, given to garrison_with, would be {value}, but a Count is never below 0") if value < 0 else None,
    "diplomatic_wars.risk:462": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:462", "`owner[t]`, given to helps, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:468": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:468", "`declarer`, given to may_attack, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:470": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:470", "`declarer`, given to assists, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:793": lambda: RuleError("out-of-range", "diplomatic_wars.risk:793", "`first(t in every_capital if besieged(p, t))` has nothing to choose from"),
    "diplomatic_wars.risk:796": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:796", "`owner[t]`, given to subdue, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:811": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:811", "`owner[t]`, given to subdue, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:821": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:821", "`leader[p]`, given to sieges, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:847": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:847", "`head_of(victor)`, given to markers_held, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:862": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:862", "`leader[p]`, given to holdings, is none, but must have a value here") if value == NO_PLAYER else None,
    "diplomatic_wars.risk:869": lambda value: RuleError("out-of-range", "diplomatic_wars.risk:869", "`leader[p]`, given to holdings, is none, but must have a value here") if value == NO_PLAYER else None,
}

WORK: dict[str, tuple[int, int]] = {
    "classic.risk:109": (736, 4600000),
    "diplomatic_deals.risk:133": (196, 4300000),
    "diplomatic_deals.risk:258": (236, 4500000),
    "diplomatic_deals.risk:509": (337, 4500000),
    "diplomatic_wars.risk:269": (543, 4600000),
    "diplomatic_wars.risk:997": (310, 4800000),
    "ownership.risk:27": (72, 5000000),
    "diplomatic_deals.risk:239": (89, 5000000),
    "diplomatic_deals.risk:241": (211, 5000000),
    "diplomatic_duties.risk:52": (213, 5000000),
    "diplomatic_duties.risk:124": (21, 5000000),
    "diplomatic_bot.risk:11": (6, 5000000),
    "diplomatic_bot.risk:60": (8, 5000000),
    "diplomatic_bot.risk:63": (44, 5000000),
    "diplomatic_bot.risk:115": (441, 5000000),
    "diplomatic_bot.risk:127": (8, 5000000),
    "diplomatic_bot.risk:152": (175, 5000000),
    "diplomatic_bot.risk:242": (28, 5000000),
    "diplomatic_wars.risk:77": (56, 5000000),
    "setting_up.risk:32": (2, 4900000),
    "setting_up.risk:33": (21, 5000000),
    "setting_up.risk:39": (9, 4900000),
    "setting_up.risk:54": (2, 4900000),
    "setting_up.risk:55": (207, 5000000),
    "diplomatic_wars.risk:118": (631, 5000000),
    "diplomatic_deals.risk:28": (21, 4400000),
    "diplomatic_deals.risk:403": (199, 5000000),
    "diplomatic_deals.risk:429": (124, 5000000),
    "diplomatic_deals.risk:456": (12, 4900000),
    "diplomatic_deals.risk:459": (92, 5000000),
    "diplomatic_duties.risk:65": (2, 4700000),
    "diplomatic_duties.risk:69": (64, 4800000),
    "diplomatic_duties.risk:74": (2, 4900000),
    "diplomatic_duties.risk:80": (1, 4900000),
    "diplomatic_duties.risk:98": (5, 5000000),
    "diplomatic_duties.risk:144": (53, 5000000),
    "diplomatic_wars.risk:362": (149, 4500000),
    "diplomatic_wars.risk:413": (1, 4900000),
    "diplomatic_wars.risk:414": (1, 5000000),
    "diplomatic_wars.risk:416": (1, 5000000),
    "diplomatic_wars.risk:792": (774, 4600000),
    "diplomatic_deals.risk:147": (1, 4400000),
}


# ---- The legal moves: a value is legal if it breaks no requirement, and the move can be completed from it


def legal_third_to_trade(s: State, p: Player, first: Card, second: Card) -> Iterator[int]:  # classic.risk:114
    for third in trade_options_for_third(s, p, first, second):
        if trade_requires_a_set(s, p, first, second, third) and trade_requires_war_card(s, p, first, second, third):
            yield third


def legal_second_to_trade(s: State, p: Player, first: Card) -> Iterator[int]:  # classic.risk:114
    for second in trade_options_for_second(s, p, first):
        if has_any(legal_third_to_trade(s, p, first, second)):
            yield second


def legal_first_to_trade(s: State, p: Player) -> Iterator[int]:  # classic.risk:114
    for first in trade_options_for_first(s, p):
        if has_any(legal_second_to_trade(s, p, first)):
            yield first


def legal_partner_to_offer(s: State, p: Player) -> Iterator[int]:  # diplomatic_deals.risk:141
    for partner in offer_options_for_partner(s, p):
        if offer_requires_free(s, p, partner):
            yield partner


def legal_foe_to_declare_war(s: State, p: Player) -> Iterator[int]:  # diplomatic_deals.risk:164
    for foe in declare_war_options_for_foe(s, p):
        if declare_war_requires_no_truce(s, p, foe):
            yield foe


def legal_actions_in_negotiating(s: State, p: Player) -> Iterator[int]:  # diplomatic_deals.risk:133
    if offer_requires_patience(s, p) and has_any(legal_partner_to_offer(s, p)):
        yield 0  # offer
    if declare_war_requires_free(s, p) and has_any(legal_foe_to_declare_war(s, p)):
        yield 1  # declare_war
    if declare_war_on_land_requires_free(s, p) and declare_war_on_land_requires_no_truce(s, p):
        yield 2  # declare_war_on_land
    if has_any(command_options_for_vassal(s, p)):
        yield 3  # command
    yield 4  # pass


def legal_land_to_cede(s: State, p: Player, partner: Player, giver: Player) -> Iterator[int]:  # diplomatic_deals.risk:262
    for land in cede_options_for_land(s, p, partner, giver):
        if cede_requires_no_capital(s, p, partner, giver, land):
            yield land


def legal_giver_to_cede(s: State, p: Player, partner: Player) -> Iterator[int]:  # diplomatic_deals.risk:262
    for giver in cede_options_for_giver(s, p, partner):
        if has_any(legal_land_to_cede(s, p, partner, giver)):
            yield giver


def legal_card_to_ask_for_named_card(s: State, p: Player, partner: Player, giver: Player) -> Iterator[int]:  # diplomatic_deals.risk:277
    for card in ask_for_named_card_options_for_card(s, p, partner, giver):
        if ask_for_named_card_requires_has_card(s, p, partner, giver):
            yield card


def legal_giver_to_ask_for_named_card(s: State, p: Player, partner: Player) -> Iterator[int]:  # diplomatic_deals.risk:277
    for giver in ask_for_named_card_options_for_giver(s, p, partner):
        if has_any(legal_card_to_ask_for_named_card(s, p, partner, giver)):
            yield giver


def legal_one_to_add_pact_between(s: State, p: Player, partner: Player, pact: Pact) -> Iterator[int]:  # diplomatic_deals.risk:297
    for one in add_pact_between_options_for_one(s, p, partner, pact):
        if has_any(add_pact_between_options_for_other(s, p, partner, pact, one)):
            yield one


def legal_pact_to_add_pact_between(s: State, p: Player, partner: Player) -> Iterator[int]:  # diplomatic_deals.risk:297
    for pact in add_pact_between_options_for_pact(s, p, partner):
        if has_any(legal_one_to_add_pact_between(s, p, partner, pact)):
            yield pact


def legal_giver_to_war_on_player(s: State, p: Player, partner: Player) -> Iterator[int]:  # diplomatic_deals.risk:303
    for giver in war_on_player_options_for_giver(s, p, partner):
        if has_any(war_on_player_options_for_foe(s, p, partner, giver)):
            yield giver


def legal_giver_to_war_on_land(s: State, p: Player, partner: Player) -> Iterator[int]:  # diplomatic_deals.risk:307
    for giver in war_on_land_options_for_giver(s, p, partner):
        if has_any(war_on_land_options_for_land(s, p, partner, giver)):
            yield giver


def legal_terms_to_strike_out(s: State, p: Player, partner: Player, giver: Player) -> Iterator[int]:  # diplomatic_deals.risk:332
    for terms in strike_out_options_for_terms(s, p, partner, giver):
        if strike_out_requires_offered(s, p, partner, giver, terms):
            yield terms


def legal_giver_to_strike_out(s: State, p: Player, partner: Player) -> Iterator[int]:  # diplomatic_deals.risk:332
    for giver in strike_out_options_for_giver(s, p, partner):
        if has_any(legal_terms_to_strike_out(s, p, partner, giver)):
            yield giver


def legal_foe_to_order_war(s: State, p: Player, vassal: Player) -> Iterator[int]:  # diplomatic_deals.risk:529
    for foe in order_war_options_for_foe(s, p, vassal):
        if order_war_requires_adjacent(s, p, vassal, foe) and order_war_requires_no_truce(s, p, vassal, foe):
            yield foe


def legal_actions_in_commanding(s: State, p: Player, vassal: Player) -> Iterator[int]:  # diplomatic_deals.risk:509
    yield 0  # demand_land
    if demand_card_requires_has_card(s, p, vassal):
        yield 1  # demand_card
    if has_any(legal_foe_to_order_war(s, p, vassal)):
        yield 2  # order_war
    yield 3  # leave_be


def legal_target_to_civil_war(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:293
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


def quick_threat(s: State, p: Player, t: Territory) -> int:  # classic.risk:770
    the_found: Bool = False
    the_max = -9223372036854775807
    items: tuple[int, ...] = (0,)
    the_items: tuple[int, ...] = ()
    if candidates := NEIGHBOURS_TABLE[t] & ~s.owner_index[p]:
        for n in members_of(candidates):
            the_items += (s.armies[n],)
    if len(items) + len(the_items) > 1000:
        raise RuleError("out-of-range", "classic.risk:770", "`[0] + [armies[n] for n in adjoining(t) if not allied(p, o...` has more than the 1,000 items that a list can hold")
    other_items: tuple[int, ...] = (*items, *the_items)
    for each in other_items:
        the_max = the_max if the_max > each else each
        the_found = True
    if not the_found:
        raise RuleError("out-of-range", "classic.risk:770", "`max([0] + [armies[n] for n in adjoining(t) if not allied(...` has nothing to choose from")
    return the_max


def quick_foothold(s: State, p: Player, t: Territory) -> int:  # classic.risk:779
    total = 0
    owner_index = s.owner_index[p]
    for c in range(6):
        if TERRITORIES_TABLE[c] >> t & 1:
            total += 12 * (TERRITORIES_TABLE[c] & owner_index).bit_count() // (TERRITORIES_TABLE[c].bit_count() + 1)
    return total


def quick_inroad(s: State, p: Player, t: Territory) -> int:  # classic.risk:782
    the_found: Bool = False
    the_max = -9223372036854775807
    items: tuple[int, ...] = (-1,)
    the_items: tuple[int, ...] = ()
    if candidates := NEIGHBOURS_TABLE[t] & ~s.owner_index[p]:
        for n in members_of(candidates):
            the_items += (quick_foothold(s, p, n),)
    if len(items) + len(the_items) > 1000:
        raise RuleError("out-of-range", "classic.risk:782", "`[-1] + [foothold(p, n) for n in adjoining(t) if not allie...` has more than the 1,000 items that a list can hold")
    other_items: tuple[int, ...] = (*items, *the_items)
    for each in other_items:
        the_max = the_max if the_max > each else each
        the_found = True
    if not the_found:
        raise RuleError("out-of-range", "classic.risk:782", "`max([-1] + [foothold(p, n) for n in adjoining(t) if not a...` has nothing to choose from")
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


def quick_or_other(s: State, taker: PlayerOrNone, giver: Player) -> PlayerOrNone:  # diplomatic_deals.risk:201
    if taker == NO_PLAYER:
        value = s.parties & ~(1 << giver)
        if value == 0:
            raise RuleError("out-of-range", "diplomatic_deals.risk:199", "`first(parties - {p})` has nothing to choose from")
        the_value = members_of(value)[0]
    else:
        the_value = taker
    return the_value


def quick_cards_promised(s: State, p: Player) -> int:  # diplomatic_deals.risk:203
    total = 0
    for q in members_of(s.parties):
        total = total + s.cards_owed[p][q]
        if total > LARGEST:
            raise RuleError("out-of-range", "diplomatic_deals.risk:203", "`sum(cards_owed[p, q] for q in parties)` is too large: numbers go no further from 0 than 9223372036854775807")
    value = s.offered_cards[p].bit_count() + total
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_deals.risk:203", "`count(offered_cards[p]) + sum(cards_owed[p, q] for q in p...` is too large: numbers go no further from 0 than 9223372036854775807")
    return value


def quick_cards_named(s: State) -> CardSet:  # diplomatic_deals.risk:205
    members = 0
    for q in members_of(s.parties):
        members |= s.offered_cards[q]
    return members


def quick_lands_passing(s: State, giver: Player, taker: Player) -> TerritorySet:  # diplomatic_deals.risk:209
    members = 0
    for t in members_of(s.offered_lands[giver]):
        value = s.owner[t]
        if (0 if value == NO_PLAYER else 1 << value) & s.parties != 0:
            value = s.owner[t]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_deals.risk:220", "`owner[t]` is none, but must have a value here")
            holds: Bool = s.offered_lands[value] >> t & 1
        else:
            holds = False
        if holds:
            value = s.owner[t]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_deals.risk:220", "`owner[t]`, given to or_other, is none, but must have a value here")
            result = quick_or_other(s, s.land_taker[t], value)
            value = result
        else:
            value = s.owner[t]
        if value == taker:
            members |= 1 << t
    return members


def quick_cards_passing(s: State, giver: Player, taker: Player) -> CardSet:  # diplomatic_deals.risk:211
    members = 0
    for c in members_of(s.offered_cards[giver]):
        if s.card_taker[c] == NO_PLAYER:
            value = s.parties & ~(1 << giver)
            if value == 0:
                raise RuleError("out-of-range", "diplomatic_deals.risk:199", "`first(parties - {p})` has nothing to choose from")
            the_value = members_of(value)[0]
        else:
            the_value = s.card_taker[c]
        if the_value == taker:
            members |= 1 << c
    return members


def quick_would_head(s: State, p: Player) -> PlayerOrNone:  # diplomatic_deals.risk:217
    if (p if s.leader[p] == NO_PLAYER else s.leader[p]) == s.offered_vassal:
        value = p if s.leader[p] == NO_PLAYER else s.leader[p]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_deals.risk:217", "`head_of(p)`, given to or_other, is none, but must have a value here")
        result = quick_or_other(s, s.offered_leader, value)
        value = result
    else:
        value = p if s.leader[p] == NO_PLAYER else s.leader[p]
    return value


def quick_would_be_at_peace(s: State, a: Player, b: Player) -> Bool:  # diplomatic_deals.risk:222
    if a != b:
        if (a if s.leader[a] == NO_PLAYER else s.leader[a]) == s.offered_vassal:
            value = a if s.leader[a] == NO_PLAYER else s.leader[a]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_deals.risk:217", "`head_of(p)`, given to or_other, is none, but must have a value here")
            result = quick_or_other(s, s.offered_leader, value)
            value = result
        else:
            value = a if s.leader[a] == NO_PLAYER else s.leader[a]
        if (b if s.leader[b] == NO_PLAYER else s.leader[b]) == s.offered_vassal:
            the_value = b if s.leader[b] == NO_PLAYER else s.leader[b]
            if the_value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_deals.risk:217", "`head_of(p)`, given to or_other, is none, but must have a value here")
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
                    raise RuleError("out-of-range", "diplomatic_deals.risk:217", "`head_of(p)`, given to or_other, is none, but must have a value here")
                result = quick_or_other(s, s.offered_leader, value)
                value = result
            else:
                value = a if s.leader[a] == NO_PLAYER else s.leader[a]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_deals.risk:224", "`would_head(a)` is none, but must have a value here")
            leader = s.leader[b]
            for q in members_of(1 << a | 1 << value):
                if (b if leader == NO_PLAYER else leader) == s.offered_vassal:
                    the_value = b if leader == NO_PLAYER else leader
                    if the_value == NO_PLAYER:
                        raise RuleError("out-of-range", "diplomatic_deals.risk:217", "`head_of(p)`, given to or_other, is none, but must have a value here")
                    result = quick_or_other(s, s.offered_leader, the_value)
                    the_value = result
                else:
                    the_value = b if leader == NO_PLAYER else leader
                if the_value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_deals.risk:224", "`would_head(b)` is none, but must have a value here")
                if (1 << b | 1 << the_value) & (s.signed[CEASE_FIRE][q] | (s.parties & ~(1 << q) if s.parties >> q & 1 and s.offered_pacts >> CEASE_FIRE & 1 else s.paired_pacts[CEASE_FIRE][q])) != 0:
                    the_found = True
                    break
            holds = the_found
        the_holds: Bool = holds
    else:
        the_holds = False
    return the_holds


def quick_at_war_with(s: State, p: Player) -> PlayerSet:  # diplomatic_deals.risk:226
    members = 0
    if candidates := s.war_on_lands[p] & ~s.owner_index[NO_PLAYER]:
        for t in members_of(candidates):
            value = s.owner[t]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_deals.risk:226", "`owner[t]` is none, but must have a value here")
            members |= 1 << value
    return s.war_on_players[p] | members


def quick_would_fight(s: State, p: Player) -> PlayerSet:  # diplomatic_deals.risk:228
    members = 0
    if candidates := (s.war_on_lands[p] | s.offered_targets[p]) & ~s.owner_index[NO_PLAYER]:
        for t in members_of(candidates):
            value = s.owner[t]
            if (0 if value == NO_PLAYER else 1 << value) & s.parties != 0:
                value = s.owner[t]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_deals.risk:220", "`owner[t]` is none, but must have a value here")
                holds: Bool = s.offered_lands[value] >> t & 1
            else:
                holds = False
            if holds:
                value = s.owner[t]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_deals.risk:220", "`owner[t]`, given to or_other, is none, but must have a value here")
                result = quick_or_other(s, s.land_taker[t], value)
                value = result
            else:
                value = s.owner[t]
            if value == NO_PLAYER:
                raise RuleError("out-of-range", "diplomatic_deals.risk:229", "`would_own(t)` is none, but must have a value here")
            members |= 1 << value
    return s.war_on_players[p] | s.offered_foes[p] | members


def quick_would_escape(s: State, p: Player, war: War) -> Bool:  # diplomatic_deals.risk:234
    result = quick_fronts(s, p, war)
    if result & ~s.offered_lands[p] == 0:
        the_found: Bool = False
        for the_s in range(42):
            value = s.owner[the_s]
            if (0 if value == NO_PLAYER else 1 << value) & s.parties != 0:
                value = s.owner[the_s]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_deals.risk:220", "`owner[t]` is none, but must have a value here")
                holds: Bool = s.offered_lands[value] >> the_s & 1
            else:
                holds = False
            if holds:
                value = s.owner[the_s]
                if value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_deals.risk:220", "`owner[t]`, given to or_other, is none, but must have a value here")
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


def quick_is_coherent(s: State) -> Bool:  # diplomatic_deals.risk:239
    the_found: Bool = False
    for a in members_of(quick_survivors(s)):
        s.work += 89
        if s.work > 5000000:
            raise RuleError("endless", "diplomatic_deals.risk:239", "This goes on and on: it has not ended after far more steps than any round should take")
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


def quick_keeps_wars(s: State) -> Bool:  # diplomatic_deals.risk:241
    the_found: Bool = False
    for q in members_of(s.parties):
        s.work += 211
        if s.work > 5000000:
            raise RuleError("endless", "diplomatic_deals.risk:241", "This goes on and on: it has not ended after far more steps than any round should take")
        other_found: Bool = False
        items: tuple[War, ...] = quick_open_wars(s, q)
        for war in items:
            s.work += 18
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:241", "This goes on and on: it has not ended after far more steps than any round should take")
            result: Bool = quick_would_escape(s, q, war)
            if result:
                other_found = True
                break
        if other_found:
            the_found = True
            break
    return not the_found


def quick_undertakes(s: State, p: Player, item: DealUndertaking) -> Bool:  # diplomatic_deals.risk:250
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
        raise RuleError("table-gap", "diplomatic_deals.risk:250", f"This table has no row for {DEAL_UNDERTAKING.show(item)}")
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
    if len(items) + len(the_items) > 1000:
        raise RuleError("out-of-range", "diplomatic_duties.risk:51", "`[War(owner[t], t) for t in owed_lands(p)] + [War(q, none)...` has more than the 1,000 items that a list can hold")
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
        items: tuple[int, ...] = (0,)
        the_items: tuple[int, ...] = ()
        leader = s.leader[p]
        if candidates := EVERY_TERRITORY & ~s.owner_index[NO_PLAYER]:
            for n in members_of(candidates):
                the_value = s.owner[n]
                if the_value == NO_PLAYER:
                    raise RuleError("out-of-range", "diplomatic_bot.risk:7", "`owner[t]`, given to head_of, is none, but must have a value here")
                if quick_head_of(s, the_value) != (p if leader == NO_PLAYER else leader):
                    the_items += (s.armies[n],)
        if len(items) + len(the_items) > 1000:
            raise RuleError("out-of-range", "diplomatic_bot.risk:29", "`[0] + [armies[n] for n in Territory if is_threat(p, n)]` has more than the 1,000 items that a list can hold")
        other_items: tuple[int, ...] = (*items, *the_items)
        for each in other_items:
            the_max = the_max if the_max > each else each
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
    items: tuple[int, ...] = (-99,)
    the_items: tuple[int, ...] = ()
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
                the_items += (result + quick_foothold(s, p, t) // 3 + (8 if 8 < value else value),)
    if len(items) + len(the_items) > 1000:
        raise RuleError("out-of-range", "diplomatic_bot.risk:50", "`[-99] + [prize(p, t) + min(8, lead_over(s, t) + reserve[p...` has more than the 1,000 items that a list can hold")
    other_items: tuple[int, ...] = (*items, *the_items)
    for each in other_items:
        the_max = the_max if the_max > each else each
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
    items: tuple[int, ...] = (0,)
    the_items: tuple[int, ...] = ()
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
            the_items += (result * (4 if force >= the_value else 1),)
    if len(items) + len(the_items) > 1000:
        raise RuleError("out-of-range", "diplomatic_bot.risk:56", "`[0] + [war_value(p, t) * (4 if force >= 2 * units(t) else...` has more than the 1,000 items that a list can hold")
    other_items: tuple[int, ...] = (*items, *the_items)
    for each in other_items:
        the_max = the_max if the_max > each else each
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
            s.work += 8
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_bot.risk:60", "This goes on and on: it has not ended after far more steps than any round should take")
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
            s.work += 44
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
    if candidates := NEIGHBOURS_TABLE[t] & quick_every_capital(s) & ~s.capitals[p]:
        for n in members_of(candidates):
            if NEIGHBOURS_TABLE[n] & ~(1 << t) & ~quick_realm(s, p) == 0:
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
        for t in members_of(s.offered_targets[giver]):
            if quick_realm(s, p) >> t & 1:
                the_value = -9
            else:
                if quick_ring_of(s, p) >> t & 1:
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
                    raise RuleError("out-of-range", "diplomatic_deals.risk:217", "`head_of(p)`, given to or_other, is none, but must have a value here")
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
                s.work += 441
                if s.work > 5000000:
                    raise RuleError("endless", "diplomatic_bot.risk:115", "This goes on and on: it has not ended after far more steps than any round should take")
                result = quick_received_from(s, p, q)
                total = total + result
                if total < -LARGEST or total > LARGEST:
                    raise RuleError("out-of-range", "diplomatic_bot.risk:115", "`sum(received_from(p, q) for q in parties - {p})` is too large: numbers go no further from 0 than 9223372036854775807")
        the_total = 0
        for q in members_of(s.parties):
            s.work += 77
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_bot.risk:115", "This goes on and on: it has not ended after far more steps than any round should take")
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
            s.work += 8
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_bot.risk:127", "This goes on and on: it has not ended after far more steps than any round should take")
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
            s.work += 175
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
            raise RuleError("out-of-range", "diplomatic_deals.risk:199", "`first(parties - {p})` has nothing to choose from")
        result = quick_cards_promised(s, members_of(value)[0])
        value = s.parties & ~(1 << p)
        if value == 0:
            raise RuleError("out-of-range", "diplomatic_deals.risk:199", "`first(parties - {p})` has nothing to choose from")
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
    items: tuple[int, ...] = (0,)
    the_items: tuple[int, ...] = ()
    result = quick_destinations(s, p, source)
    if candidates := result & s.owner_index[p]:
        for t in members_of(candidates):
            s.work += 28
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_bot.risk:242", "This goes on and on: it has not ended after far more steps than any round should take")
            the_result = quick_posting(s, p, t, force)
            the_items += (the_result,)
    if len(items) + len(the_items) > 1000:
        raise RuleError("out-of-range", "diplomatic_bot.risk:242", "`[0] + [posting(p, t, force) for t in destinations(p, sour...` has more than the 1,000 items that a list can hold")
    other_items: tuple[int, ...] = (*items, *the_items)
    for each in other_items:
        the_max = the_max if the_max > each else each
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


def quick_marching_on(s: State, t: Territory) -> int:  # diplomatic_wars.risk:376
    total = 0
    for source in members_of(s.launched_from):
        total = total + s.sent[source][t]
        if total > LARGEST:
            raise RuleError("out-of-range", "diplomatic_wars.risk:376", "`sum(sent[source, t] for source in launched_from)` is too large: numbers go no further from 0 than 9223372036854775807")
    return total


def quick_hit_with(s: State, net_assists: int) -> int:  # diplomatic_wars.risk:447
    value = 4 - net_assists
    if value > LARGEST:
        raise RuleError("out-of-range", "diplomatic_wars.risk:447", "`base_hit - net_assists` is too large: numbers go no further from 0 than 9223372036854775807")
    return max(2, 6 if 6 < value else value)


def quick_helps(s: State, side: Player, t: Territory) -> Bool:  # diplomatic_wars.risk:450
    if s.owner[t] == side:
        holds: Bool = True
    else:
        result: Bool = quick_has_pact(s, BATTLE_ASSISTANT, side, s.owner[t])
        holds = result
    return holds


def quick_assists(s: State, p: Player, t: Territory) -> int:  # diplomatic_wars.risk:460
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
                raise RuleError("out-of-range", "diplomatic_wars.risk:462", "`owner[t]`, given to helps, is none, but must have a value here")
            result = quick_helps(s, value, n)
            if result and s.owner[n] != p:
                the_number += 1
    return number - the_number


def quick_number_needed(s: State, source: Territory, target: Territory) -> int:  # diplomatic_wars.risk:466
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
            raise RuleError("out-of-range", "diplomatic_wars.risk:468", "`declarer`, given to may_attack, is none, but must have a value here")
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
                raise RuleError("out-of-range", "diplomatic_wars.risk:470", "`declarer`, given to assists, is none, but must have a value here")
            result = quick_assists(s, other_value, target)
            the_result = quick_hit_with(s, result - (1 << source & NEIGHBOURS_TABLE[target] & ~s.launched_from).bit_count())
            the_value = the_result
        value = the_value
    return value


def quick_realm(s: State, p: Player) -> TerritorySet:  # diplomatic_wars.risk:767
    members = 0
    if candidates := s.seats & s.leader_index[p] & quick_survivors(s):
        for v in members_of(candidates):
            members |= s.owner_index[v]
    return s.owner_index[p] | members


def quick_besiegers(s: State, p: Player, t: Territory) -> TerritorySet:  # diplomatic_wars.risk:769
    members = 0
    if candidates := NEIGHBOURS_TABLE[t] & s.owner_index[p]:
        for n in members_of(candidates):
            if s.armies[n] > 0:
                members |= 1 << n
    return members


def quick_open_to(s: State, p: Player) -> TerritorySet:  # diplomatic_wars.risk:991
    members = 0
    for q in members_of(s.seats):
        result: Bool = quick_has_pact(s, OPEN_BORDERS, p, q)
        if result:
            members |= s.owner_index[q]
    return s.owner_index[p] | members


def quick_destinations(s: State, p: Player, source: Territory) -> TerritorySet:  # diplomatic_wars.risk:993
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


def deploy_army_garrisoned_prompt(s: State, me: Player, p: Player) -> str:  # setting_up.risk:62
    return "Where do you add an army?"


def choose_capital_site_prompt(s: State, me: Player, sites: TerritorySet) -> str:  # capital_cities.risk:14
    return "Where is your capital?"


def offer_card_named_card_receiver_prompt(s: State, me: Player, giver: Player) -> str:  # diplomatic_deals.risk:368
    return "Who receives that card?"


def put_offer_offer_reply_prompt(s: State, me: Player, p: Player, q: Player) -> str:  # diplomatic_deals.risk:406
    return f"How do you answer {PLAYER.show(p)}'s offer?"


def put_offer_accepted_prompt(s: State, me: Player, p: Player, q: Player) -> str:  # diplomatic_deals.risk:414
    return f"Do you accept {PLAYER.show(p)}'s offer?"


def seal_given_prompt(s: State, me: Player, giver: Player, taker: Player) -> str:  # diplomatic_deals.risk:457
    return f"Which card do you give to {PLAYER.show(taker)}?"


def resolve_attacks_battlefield_prompt(s: State, me: Player) -> str:  # diplomatic_wars.risk:363
    return "Which battle is next?"


def resolve_attacks_battlefield_label(s: State, me: Player, battlefield: Territory) -> str:  # diplomatic_wars.risk:363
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


def offer_fortification_fortifies_prompt(s: State, me: Player, attacker: Player, t: Territory, q: Player) -> str:  # diplomatic_wars.risk:634
    return f"Do you fortify {TERRITORY.show(t)} against {PLAYER.show(attacker)}?"


def enter_capital_gate_prompt(s: State, me: Player, p: Player, t: Territory, able: TerritorySet, unpledged: TerritorySet) -> str:  # diplomatic_wars.risk:809
    return f"From where do you enter {TERRITORY.show(t)}?"


def enter_capital_entering_prompt(s: State, me: Player, t: Territory, gate: Territory) -> str:  # diplomatic_wars.risk:810
    return "How many units enter?"


def reinforcing_options(s: State, p: Player) -> Iterator[int]:  # classic.risk:109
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
                                raise RuleError("endless", "classic.risk:114", "This goes on and on: it has not ended after far more steps than any round should take")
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
                    raise RuleError("endless", "classic.risk:123", "This goes on and on: it has not ended after far more steps than any round should take")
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


def reinforcing_trade_early_refusal(s: State, p: Player) -> str | None:  # classic.risk:115
    if s.placed:
        return "Sets are traded before any army is placed"
    return None


def reinforcing_trade_three_cards_refusal(s: State, p: Player) -> str | None:  # classic.risk:116
    if s.hand[p].bit_count() < 3:
        return "A set has three cards"
    return None


def reinforcing_trade_a_set_refusal(s: State, p: Player, first: Card, second: Card, third: Card) -> str | None:  # classic.risk:117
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


def reinforcing_place_target_options(s: State, p: Player) -> Iterator[int]:  # classic.risk:123
    reserve = s.reserve[p]
    for target in members_of(s.owner_index[p]):
        the_found: Bool = False
        for amount in range(1, reserve + 1):
            s.work += 1
            if s.work > 4900000:
                raise RuleError("endless", "classic.risk:123", "This goes on and on: it has not ended after far more steps than any round should take")
            value = s.units_wanted[target] + max(0, reserve - s.units_short)
            if value > LARGEST:
                raise RuleError("out-of-range", "diplomatic_duties.risk:115", "`units_wanted[target] + max(0, reserve[p] - units_short)` is too large: numbers go no further from 0 than 9223372036854775807")
            if amount <= value:
                the_found = True
                break
        if the_found:
            yield target


def reinforcing_place_target_domain(s: State, p: Player) -> Iterator[int]:  # classic.risk:123
    yield from members_of(s.owner_index[p])


def reinforcing_place_amount_options(s: State, p: Player, target: Territory) -> Iterator[int]:  # classic.risk:123
    units_wanted = s.units_wanted[target]
    reserve = s.reserve[p]
    for amount in range(1, s.reserve[p] + 1):
        s.work += 1
        if s.work > 4900000:
            raise RuleError("endless", "classic.risk:123", "This goes on and on: it has not ended after far more steps than any round should take")
        value = units_wanted + max(0, reserve - s.units_short)
        if value > LARGEST:
            raise RuleError("out-of-range", "diplomatic_duties.risk:115", "`units_wanted[target] + max(0, reserve[p] - units_short)` is too large: numbers go no further from 0 than 9223372036854775807")
        if amount <= value:
            yield amount


def reinforcing_place_amount_domain(s: State, p: Player, target: Territory) -> Iterator[int]:  # classic.risk:123
    high = s.reserve[p]
    if high > 1 and high - 1 >= 1000000:
        raise RuleError("out-of-range", "classic.risk:123", f"From {1} to {high} is more than the 1,000,000 options that a choice can have")
    yield from range(1, high + 1)


def reinforcing_place_traded_refusal(s: State, p: Player) -> str | None:  # classic.risk:124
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


def reinforcing_finish_traded_refusal(s: State, p: Player) -> str | None:  # classic.risk:134
    if s.hand[p].bit_count() >= 5:
        return f"With {5} cards or more, you must trade a set first"
    return None


def reinforcing_finish_all_placed_refusal(s: State, p: Player) -> str | None:  # classic.risk:135
    if s.reserve[p] >= 1 and s.owner_index[p] != 0:
        return "You must place all your armies"
    return None


def negotiating_declare_war_on_land_war_aim_prompt(s: State, me: Player, p: Player) -> str:  # diplomatic_deals.risk:174
    return "On which territory do you declare war?"


def negotiating_offer_free_refusal(s: State, p: Player, partner: Player) -> str | None:  # diplomatic_deals.risk:142
    if s.leader[partner] != NO_PLAYER or s.leader[p] != NO_PLAYER:
        return "Vassals do not negotiate"
    return None


def negotiating_offer_patience_refusal(s: State, p: Player) -> str | None:  # diplomatic_deals.risk:143
    if s.offers_made >= 20:
        return as_sentence("This table is set to allow ", (Numbers(20, 20), 20), Agreeing(" offers from you in a round", " offer from you in a round", 0))
    return None


def negotiating_declare_war_free_refusal(s: State, p: Player) -> str | None:  # diplomatic_deals.risk:165
    if s.leader[p] != NO_PLAYER:
        return "Vassals do not negotiate"
    return None


def negotiating_declare_war_no_truce_refusal(s: State, p: Player, foe: Player) -> str | None:  # diplomatic_deals.risk:166
    result: Bool = quick_has_pact(s, CEASE_FIRE, p, foe)
    if result:
        return "A cease fire forbids it"
    return None


def negotiating_declare_war_on_land_free_refusal(s: State, p: Player) -> str | None:  # diplomatic_deals.risk:172
    if s.leader[p] != NO_PLAYER:
        return "Vassals do not negotiate"
    return None


def negotiating_declare_war_on_land_no_truce_refusal(s: State, p: Player) -> str | None:  # diplomatic_deals.risk:173
    result = quick_open_targets(s, p)
    if result == 0:
        return "There is no territory left that you could declare war on"
    return None


def drafting_cede_land_receiver_prompt(s: State, me: Player, giver: Player, land: Territory) -> str:  # diplomatic_deals.risk:266
    return f"Who receives {TERRITORY.show(land)}?"


def drafting_ask_for_card_card_giver_prompt(s: State, me: Player, p: Player) -> str:  # diplomatic_deals.risk:285
    return "Who gives a card?"


def drafting_ask_for_card_card_receiver_prompt(s: State, me: Player, card_giver: Player) -> str:  # diplomatic_deals.risk:286
    return f"Who receives {PLAYER.show(card_giver)}'s card?"


def drafting_become_vassal_new_leader_prompt(s: State, me: Player, giver: Player) -> str:  # diplomatic_deals.risk:317
    return f"Whose vassal does {PLAYER.show(giver)} become?"


def drafting_options(s: State, p: Player, partner: Player) -> Iterator[int]:  # diplomatic_deals.risk:258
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
    for giver in members_of(s.parties):
        if quick_survivors(s) & ~(1 << giver) & ~s.offered_foes[giver] != 0:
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


def drafting_cede_no_capital_refusal(s: State, p: Player, partner: Player, giver: Player, land: Territory) -> str | None:  # diplomatic_deals.risk:263
    if s.owner[land] != NO_PLAYER:
        value = s.owner[land]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        if s.capitals[value] >> land & 1:
            return "A capital cannot be traded"
    return None


def drafting_ask_for_named_card_has_card_refusal(s: State, p: Player, partner: Player, giver: Player) -> str | None:  # diplomatic_deals.risk:278
    result = quick_cards_promised(s, giver)
    if result >= s.hand[giver].bit_count():
        return "They have no more cards"
    return None


def drafting_ask_for_card_has_card_refusal(s: State, p: Player, partner: Player) -> str | None:  # diplomatic_deals.risk:283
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


def drafting_add_pact_between_several_refusal(s: State, p: Player, partner: Player) -> str | None:  # diplomatic_deals.risk:298
    if s.parties.bit_count() <= 2:
        return "With only two parties, simply add the pact"
    return None


def drafting_become_vassal_one_vassal_refusal(s: State, p: Player, partner: Player) -> str | None:  # diplomatic_deals.risk:314
    if s.offered_vassal != NO_PLAYER:
        return "Only one of you can become the vassal"
    return None


def drafting_strike_out_offered_refusal(s: State, p: Player, partner: Player, giver: Player, terms: DealUndertaking) -> str | None:  # diplomatic_deals.risk:333
    result: Bool = quick_undertakes(s, giver, terms)
    if not result:
        return "The offer has no such term"
    return None


def drafting_send_for_discussion_not_empty_refusal(s: State, p: Player, partner: Player) -> str | None:  # diplomatic_deals.risk:343
    if not quick_has_terms(s):
        return "An offer needs at least one term"
    return None


def drafting_send_for_discussion_honest_refusal(s: State, p: Player, partner: Player) -> str | None:  # diplomatic_deals.risk:344
    if not (s.offered_cards[p] & ~s.hand[p] == 0):
        holds: Bool = True
    else:
        result = quick_cards_promised(s, p)
        holds = result > s.hand[p].bit_count()
    if holds:
        return "You cannot promise cards that you do not hold"
    return None


def drafting_send_for_discussion_coherent_refusal(s: State, p: Player, partner: Player) -> str | None:  # diplomatic_deals.risk:345
    result: Bool = quick_is_coherent(s)
    if not result:
        return "War and a cease fire cannot stand between the same players"
    return None


def drafting_send_for_discussion_no_escape_refusal(s: State, p: Player, partner: Player) -> str | None:  # diplomatic_deals.risk:346
    result: Bool = quick_keeps_wars(s)
    if not result:
        return "Nobody can trade away their last border with a declared enemy"
    return None


def drafting_send_not_empty_refusal(s: State, p: Player, partner: Player) -> str | None:  # diplomatic_deals.risk:352
    if not quick_has_terms(s):
        return "An offer needs at least one term"
    return None


def drafting_send_honest_refusal(s: State, p: Player, partner: Player) -> str | None:  # diplomatic_deals.risk:353
    if not (s.offered_cards[p] & ~s.hand[p] == 0):
        holds: Bool = True
    else:
        result = quick_cards_promised(s, p)
        holds = result > s.hand[p].bit_count()
    if holds:
        return "You cannot promise cards that you do not hold"
    return None


def drafting_send_coherent_refusal(s: State, p: Player, partner: Player) -> str | None:  # diplomatic_deals.risk:354
    result: Bool = quick_is_coherent(s)
    if not result:
        return "War and a cease fire cannot stand between the same players"
    return None


def drafting_send_no_escape_refusal(s: State, p: Player, partner: Player) -> str | None:  # diplomatic_deals.risk:355
    result: Bool = quick_keeps_wars(s)
    if not result:
        return "Nobody can trade away their last border with a declared enemy"
    return None


def commanding_demand_land_tribute_land_prompt(s: State, me: Player, p: Player, vassal: Player) -> str:  # diplomatic_deals.risk:514
    return f"Which territory do you give to {PLAYER.show(p)}?"


def commanding_demand_card_tribute_card_prompt(s: State, me: Player, p: Player, vassal: Player) -> str:  # diplomatic_deals.risk:524
    return f"Which card do you give to {PLAYER.show(p)}?"


def commanding_demand_card_has_card_refusal(s: State, p: Player, vassal: Player) -> str | None:  # diplomatic_deals.risk:521
    if s.hand[vassal] == 0:
        return "Your vassal has no card"
    return None


def commanding_order_war_no_truce_refusal(s: State, p: Player, vassal: Player, foe: Player) -> str | None:  # diplomatic_deals.risk:530
    result: Bool = quick_has_pact(s, CEASE_FIRE, vassal, foe)
    if result:
        return "A cease fire forbids it"
    return None


def commanding_order_war_adjacent_refusal(s: State, p: Player, vassal: Player, foe: Player) -> str | None:  # diplomatic_deals.risk:531
    return None


def declaring_options(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:269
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
                    raise RuleError("endless", "diplomatic_wars.risk:279", "This goes on and on: it has not ended after far more steps than any round should take")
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
                raise RuleError("endless", "diplomatic_wars.risk:293", "This goes on and on: it has not ended after far more steps than any round should take")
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
                        raise RuleError("endless", "diplomatic_wars.risk:308", "This goes on and on: it has not ended after far more steps than any round should take")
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


def declaring_attack_source_options(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:279
    others = EVERY_TERRITORY & ~s.owner_index[p]
    war_on_lands = s.war_on_lands[p]
    war_on_players = s.war_on_players[p]
    for source in members_of(s.owner_index[p]):
        the_found: Bool = False
        if candidates := NEIGHBOURS_TABLE[source] & others:
            for target in members_of(candidates):
                s.work += 143
                if s.work > 5000000:
                    raise RuleError("endless", "diplomatic_wars.risk:279", "This goes on and on: it has not ended after far more steps than any round should take")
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


def declaring_attack_source_domain(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:279
    yield from members_of(s.owner_index[p])


def declaring_attack_target_options(s: State, p: Player, source: Territory) -> Iterator[int]:  # diplomatic_wars.risk:279
    owner = s.owner[source]
    armies = s.armies[source]
    war_on_lands = s.war_on_lands[p]
    war_on_players = s.war_on_players[p]
    if candidates := NEIGHBOURS_TABLE[source] & ~s.owner_index[p]:
        for target in members_of(candidates):
            s.work += 143
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_wars.risk:279", "This goes on and on: it has not ended after far more steps than any round should take")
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


def declaring_attack_target_domain(s: State, p: Player, source: Territory) -> Iterator[int]:  # diplomatic_wars.risk:279
    yield from members_of(NEIGHBOURS_TABLE[source])


def declaring_attack_amount_options(s: State, p: Player, source: Territory, target: Territory) -> Iterator[int]:  # diplomatic_wars.risk:280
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
            raise RuleError("endless", "diplomatic_wars.risk:280", "This goes on and on: it has not ended after far more steps than any round should take")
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


def declaring_attack_amount_domain(s: State, p: Player, source: Territory, target: Territory) -> Iterator[int]:  # diplomatic_wars.risk:280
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
        raise RuleError("out-of-range", "diplomatic_wars.risk:280", f"From {1} to {high} is more than the 1,000,000 options that a choice can have")
    yield from range(1, high + 1)


def declaring_attack_hostile_refusal(s: State, p: Player, source: Territory, target: Territory) -> str | None:  # diplomatic_wars.risk:281
    if s.owner[target] == p:
        holds: Bool = True
    else:
        result: Bool = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
        holds = result
    if holds:
        return "You cannot attack yourself, or break a cease fire"
    return None


def declaring_attack_duty_first_refusal(s: State, p: Player, source: Territory, target: Territory) -> str | None:  # diplomatic_wars.risk:282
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


def declaring_attack_every_war_refusal(s: State, p: Player, source: Territory, target: Territory) -> str | None:  # diplomatic_wars.risk:283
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


def declaring_civil_war_instead_refusal(s: State, p: Player) -> str | None:  # diplomatic_wars.risk:294
    if s.contested != 0:
        return "You attack or play a card, not both"
    return None


def declaring_civil_war_duty_first_refusal(s: State, p: Player) -> str | None:  # diplomatic_wars.risk:295
    result: Bool = quick_must_fight(s, p)
    if result:
        return "The wars that you declared come first"
    return None


def declaring_civil_war_no_truce_refusal(s: State, p: Player, target: Territory) -> str | None:  # diplomatic_wars.risk:296
    result: Bool = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
    if result:
        return "A cease fire forbids it"
    return None


def declaring_civil_war_no_capital_refusal(s: State, p: Player, target: Territory) -> str | None:  # diplomatic_wars.risk:297
    if s.owner[target] != NO_PLAYER:
        value = s.owner[target]
        if value == NO_PLAYER:
            raise RuleError("out-of-range", "diplomatic_wars.risk:23", "`owner[t]` is none, but must have a value here")
        if s.capitals[value] >> target & 1:
            return "A capital has no civil wars"
    return None


def declaring_surprise_target_options(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:308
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
                    raise RuleError("endless", "diplomatic_wars.risk:308", "This goes on and on: it has not ended after far more steps than any round should take")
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


def declaring_surprise_target_domain(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:308
    result = quick_cards_in_hand(s, p)
    yield from members_of(result)


def declaring_surprise_source_options(s: State, p: Player, target: Territory) -> Iterator[int]:  # diplomatic_wars.risk:308
    owner = s.owner[target]
    war_on_lands = s.war_on_lands[p]
    war_on_players = s.war_on_players[p]
    for source in members_of(s.owner_index[p]):
        s.work += 133
        if s.work > 5000000:
            raise RuleError("endless", "diplomatic_wars.risk:308", "This goes on and on: it has not ended after far more steps than any round should take")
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


def declaring_surprise_source_domain(s: State, p: Player, target: Territory) -> Iterator[int]:  # diplomatic_wars.risk:308
    yield from members_of(s.owner_index[p])


def declaring_surprise_amount_options(s: State, p: Player, target: Territory, source: Territory) -> Iterator[int]:  # diplomatic_wars.risk:308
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
            raise RuleError("endless", "diplomatic_wars.risk:308", "This goes on and on: it has not ended after far more steps than any round should take")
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


def declaring_surprise_amount_domain(s: State, p: Player, target: Territory, source: Territory) -> Iterator[int]:  # diplomatic_wars.risk:308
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
        raise RuleError("out-of-range", "diplomatic_wars.risk:308", f"From {1} to {high} is more than the 1,000,000 options that a choice can have")
    yield from range(1, high + 1)


def declaring_surprise_instead_refusal(s: State, p: Player) -> str | None:  # diplomatic_wars.risk:309
    if s.contested != 0:
        return "You attack or play a card, not both"
    return None


def declaring_surprise_hostile_refusal(s: State, p: Player, target: Territory) -> str | None:  # diplomatic_wars.risk:310
    if s.owner[target] == p:
        holds: Bool = True
    else:
        result: Bool = quick_has_pact(s, CEASE_FIRE, p, s.owner[target])
        holds = result
    if holds:
        return "You cannot attack yourself, or break a cease fire"
    return None


def declaring_surprise_duty_first_refusal(s: State, p: Player, target: Territory) -> str | None:  # diplomatic_wars.risk:311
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


def declaring_surprise_every_war_refusal(s: State, p: Player) -> str | None:  # diplomatic_wars.risk:312
    if s.wars_in_reach >= 2:
        return "One surprise attack cannot meet all the wars that you declared"
    return None


def declaring_finish_duty_first_refusal(s: State, p: Player) -> str | None:  # diplomatic_wars.risk:322
    result: Bool = quick_must_fight(s, p)
    if result:
        return "The wars that you declared come first"
    return None


def manoeuvring_options(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:997
    the_found: Bool = False
    for source in members_of(s.owner_index[p]):
        result = quick_destinations(s, p, source)
        if result != 0:
            other_found: Bool = False
            for amount in range(1, min(s.armies[source], s.armies[source] - s.moved_in[source]) + 1):
                s.work += 1
                if s.work > 4900000:
                    raise RuleError("endless", "diplomatic_wars.risk:1008", "This goes on and on: it has not ended after far more steps than any round should take")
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


def manoeuvring_move_source_options(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:1008
    for source in members_of(s.owner_index[p]):
        result = quick_destinations(s, p, source)
        if result != 0:
            the_found: Bool = False
            for amount in range(1, min(s.armies[source], s.armies[source] - s.moved_in[source]) + 1):
                s.work += 1
                if s.work > 4900000:
                    raise RuleError("endless", "diplomatic_wars.risk:1008", "This goes on and on: it has not ended after far more steps than any round should take")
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


def manoeuvring_move_source_domain(s: State, p: Player) -> Iterator[int]:  # diplomatic_wars.risk:1008
    yield from members_of(s.owner_index[p])


def manoeuvring_move_target_options(s: State, p: Player, source: Territory) -> Iterator[int]:  # diplomatic_wars.risk:1008
    result = quick_destinations(s, p, source)
    armies = s.armies[source]
    moved_in = s.moved_in[source]
    owner = s.owner[source]
    for target in members_of(result):
        the_found: Bool = False
        for amount in range(1, min(armies, armies - moved_in) + 1):
            s.work += 1
            if s.work > 4900000:
                raise RuleError("endless", "diplomatic_wars.risk:1008", "This goes on and on: it has not ended after far more steps than any round should take")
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


def manoeuvring_move_target_domain(s: State, p: Player, source: Territory) -> Iterator[int]:  # diplomatic_wars.risk:1008
    result = quick_destinations(s, p, source)
    yield from members_of(result)


def manoeuvring_move_amount_options(s: State, p: Player, source: Territory, target: Territory) -> Iterator[int]:  # diplomatic_wars.risk:1008
    owner = s.owner[source]
    armies = s.armies[source]
    for amount in range(1, min(s.armies[source], s.armies[source] - s.moved_in[source]) + 1):
        s.work += 1
        if s.work > 4900000:
            raise RuleError("endless", "diplomatic_wars.risk:1008", "This goes on and on: it has not ended after far more steps than any round should take")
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


def manoeuvring_move_amount_domain(s: State, p: Player, source: Territory, target: Territory) -> Iterator[int]:  # diplomatic_wars.risk:1008
    high = s.armies[source]
    if high > 1 and high - 1 >= 1000000:
        raise RuleError("out-of-range", "diplomatic_wars.risk:1008", f"From {1} to {high} is more than the 1,000,000 options that a choice can have")
    yield from range(1, high + 1)


def manoeuvring_move_garrison_refusal(s: State, p: Player, source: Territory, target: Territory, amount: int) -> str | None:  # diplomatic_wars.risk:1009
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


def manoeuvring_move_fresh_refusal(s: State, p: Player, source: Territory, target: Territory, amount: int) -> str | None:  # diplomatic_wars.risk:1010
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


def offer_card_named_card_receiver_by_random(s: State, me: Player, giver: Player) -> Player:  # diplomatic_deals.risk:368
    if s.parties & ~(1 << giver) == 0:
        raise RuleError("stuck", "diplomatic_deals.risk:368", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.parties & ~(1 << giver)
    drawn = s.bot_pick(legal)
    return drawn


def put_offer_offer_reply_by_random(s: State, me: Player, p: Player, q: Player) -> DealReply:  # diplomatic_deals.risk:406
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
        raise RuleError("stuck", "diplomatic_deals.risk:406", f"{PLAYER.show(me)} must choose, but has no legal choice")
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


def put_offer_offer_reply_by_baseline(s: State, me: Player, p: Player, q: Player) -> DealReply:  # diplomatic_deals.risk:406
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
        raise RuleError("stuck", "diplomatic_deals.risk:406", f"{PLAYER.show(me)} must choose, but has no legal choice")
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


def put_offer_accepted_by_random(s: State, me: Player, p: Player, q: Player) -> Bool:  # diplomatic_deals.risk:414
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
        raise RuleError("stuck", "diplomatic_deals.risk:414", f"{PLAYER.show(me)} must choose, but has no legal choice")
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


def put_offer_accepted_by_baseline(s: State, me: Player, p: Player, q: Player) -> Bool:  # diplomatic_deals.risk:414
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
        raise RuleError("stuck", "diplomatic_deals.risk:414", f"{PLAYER.show(me)} must choose, but has no legal choice")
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
        result = quick_deal_worth(s, me)
        if accepted == (result > 0):
            the_members |= 1 << accepted
    drawn: Bool = s.bot_pick(the_members if the_members != 0 else members)
    return drawn


def seal_given_by_random(s: State, me: Player, giver: Player, taker: Player) -> Card:  # diplomatic_deals.risk:457
    if s.hand[giver] & ~s.offered_cards[giver] == 0:
        raise RuleError("stuck", "diplomatic_deals.risk:457", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.hand[giver] & ~s.offered_cards[giver]
    drawn = s.bot_pick(legal)
    return drawn


def seal_given_by_baseline(s: State, me: Player, giver: Player, taker: Player) -> Card:  # diplomatic_deals.risk:457
    if s.hand[giver] & ~s.offered_cards[giver] == 0:
        raise RuleError("stuck", "diplomatic_deals.risk:457", f"{PLAYER.show(me)} must choose, but has no legal choice")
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


def resolve_attacks_battlefield_by_random(s: State, me: Player) -> Territory:  # diplomatic_wars.risk:363
    if s.contested == 0:
        raise RuleError("stuck", "diplomatic_wars.risk:363", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.contested
    drawn = s.bot_pick(legal)
    return drawn


def resolve_attacks_battlefield_by_baseline(s: State, me: Player) -> Territory:  # diplomatic_wars.risk:363
    if s.contested == 0:
        raise RuleError("stuck", "diplomatic_wars.risk:363", f"{PLAYER.show(me)} must choose, but has no legal choice")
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


def offer_fortification_fortifies_by_random(s: State, me: Player, attacker: Player, t: Territory, q: Player) -> Bool:  # diplomatic_wars.risk:634
    the_found: Bool = False
    hand = s.hand[q]
    for fortifies in range(2):
        if not fortifies or hand >> CARD_OF_TERRITORY_TABLE[t] & 1:
            the_found = True
            break
    if not the_found:
        raise RuleError("stuck", "diplomatic_wars.risk:634", f"{PLAYER.show(me)} must choose, but has no legal choice")
    members = 0
    hand = s.hand[q]
    for fortifies in range(2):
        if not fortifies or hand >> CARD_OF_TERRITORY_TABLE[t] & 1:
            members |= 1 << fortifies
    drawn: Bool = s.bot_pick(members)
    return drawn


def offer_fortification_fortifies_by_baseline(s: State, me: Player, attacker: Player, t: Territory, q: Player) -> Bool:  # diplomatic_wars.risk:634
    the_found: Bool = False
    hand = s.hand[q]
    for fortifies in range(2):
        if not fortifies or hand >> CARD_OF_TERRITORY_TABLE[t] & 1:
            the_found = True
            break
    if not the_found:
        raise RuleError("stuck", "diplomatic_wars.risk:634", f"{PLAYER.show(me)} must choose, but has no legal choice")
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


def enter_capital_gate_by_random(s: State, me: Player, p: Player, t: Territory, able: TerritorySet, unpledged: TerritorySet) -> Territory:  # diplomatic_wars.risk:809
    if (unpledged if unpledged != 0 else able if able != 0 else quick_besiegers(s, p, t)) == 0:
        raise RuleError("stuck", "diplomatic_wars.risk:809", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = unpledged if unpledged != 0 else able if able != 0 else quick_besiegers(s, p, t)
    drawn = s.bot_pick(legal)
    return drawn


def enter_capital_entering_by_random(s: State, me: Player, t: Territory, gate: Territory) -> int:  # diplomatic_wars.risk:810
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


def enter_capital_entering_by_baseline(s: State, me: Player, t: Territory, gate: Territory) -> int:  # diplomatic_wars.risk:810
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


def reinforcing_trade_is_possible(s: State, p: Player) -> Bool:  # classic.risk:109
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
                                raise RuleError("endless", "classic.risk:114", "This goes on and on: it has not ended after far more steps than any round should take")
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


def reinforcing_place_is_possible(s: State, p: Player) -> Bool:  # classic.risk:109
    if s.hand[p].bit_count() < 5:
        the_found: Bool = False
        reserve = s.reserve[p]
        for target in members_of(s.owner_index[p]):
            other_found: Bool = False
            for amount in range(1, reserve + 1):
                s.work += 1
                if s.work > 4900000:
                    raise RuleError("endless", "classic.risk:123", "This goes on and on: it has not ended after far more steps than any round should take")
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


def reinforcing_trade_at_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:109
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
                            raise RuleError("endless", "classic.risk:114", "This goes on and on: it has not ended after far more steps than any round should take")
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
                        raise RuleError("endless", "classic.risk:114", "This goes on and on: it has not ended after far more steps than any round should take")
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
                raise RuleError("endless", "classic.risk:114", "This goes on and on: it has not ended after far more steps than any round should take")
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


def reinforcing_place_at_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:109
    members = 0
    reserve = s.reserve[p]
    for target in members_of(s.owner_index[p]):
        the_found: Bool = False
        for amount in range(1, reserve + 1):
            s.work += 1
            if s.work > 4900000:
                raise RuleError("endless", "classic.risk:123", "This goes on and on: it has not ended after far more steps than any round should take")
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
            raise RuleError("endless", "classic.risk:123", "This goes on and on: it has not ended after far more steps than any round should take")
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


def reinforcing_by_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:109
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
    raise RuleError("stuck", "classic.risk:109", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_place_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:109
    chosen = 0
    best = -9223372036854775807
    ties = 0
    reserve = s.reserve[p]
    for target in members_of(s.owner_index[p]):
        s.work += 68
        if s.work > 5000000:
            raise RuleError("endless", "classic.risk:123", "This goes on and on: it has not ended after far more steps than any round should take")
        the_found: Bool = False
        for amount in range(1, reserve + 1):
            s.work += 1
            if s.work > 4900000:
                raise RuleError("endless", "classic.risk:123", "This goes on and on: it has not ended after far more steps than any round should take")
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
        s.work += 15
        if s.work > 4900000:
            raise RuleError("endless", "classic.risk:123", "This goes on and on: it has not ended after far more steps than any round should take")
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


def reinforcing_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:109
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
    raise RuleError("stuck", "classic.risk:109", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_place_by_cautious(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:109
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
                raise RuleError("endless", "classic.risk:123", "This goes on and on: it has not ended after far more steps than any round should take")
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
        s.work += 15
        if s.work > 4900000:
            raise RuleError("endless", "classic.risk:123", "This goes on and on: it has not ended after far more steps than any round should take")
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


def reinforcing_by_cautious(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:109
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
    raise RuleError("stuck", "classic.risk:109", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_place_by_continental(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:109
    chosen = 0
    best = -9223372036854775807
    ties = 0
    reserve = s.reserve[p]
    for target in members_of(s.owner_index[p]):
        the_found: Bool = False
        for amount in range(1, reserve + 1):
            s.work += 1
            if s.work > 4900000:
                raise RuleError("endless", "classic.risk:123", "This goes on and on: it has not ended after far more steps than any round should take")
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
        s.work += 15
        if s.work > 4900000:
            raise RuleError("endless", "classic.risk:123", "This goes on and on: it has not ended after far more steps than any round should take")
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


def reinforcing_by_continental(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:109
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
    raise RuleError("stuck", "classic.risk:109", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_by_collector(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:109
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
    raise RuleError("stuck", "classic.risk:109", f"{PLAYER.show(p)} must choose, but has no legal choice")


def negotiating_declare_war_on_land_war_aim_by_random(s: State, me: Player, p: Player) -> Territory:  # diplomatic_deals.risk:174
    result = quick_open_targets(s, p)
    if result == 0:
        raise RuleError("stuck", "diplomatic_deals.risk:174", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = quick_open_targets(s, p)
    drawn = s.bot_pick(legal)
    return drawn


def negotiating_declare_war_is_possible(s: State, p: Player) -> Bool:  # diplomatic_deals.risk:133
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


def negotiating_offer_at_random(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:133
    legal = quick_survivors(s) & ~(1 << p) & s.leader_index[NO_PLAYER]
    drawn = s.bot_pick(legal)
    return 0, drawn


def negotiating_declare_war_at_random(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:133
    members = 0
    if candidates := quick_survivors(s) & ~(1 << p) & ~s.war_on_players[p]:
        for foe in members_of(candidates):
            result: Bool = quick_has_pact(s, CEASE_FIRE, p, foe)
            if not result:
                members |= 1 << foe
    drawn = s.bot_pick(members)
    return 1, drawn


def negotiating_command_at_random(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:133
    legal = s.seats & s.leader_index[p] & quick_survivors(s) & ~s.obeyed
    drawn = s.bot_pick(legal)
    return 3, drawn


def negotiating_by_random(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:133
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
    raise RuleError("stuck", "diplomatic_deals.risk:133", f"{PLAYER.show(p)} must choose, but has no legal choice")


def negotiating_offer_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:133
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


def negotiating_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:133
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
                    if drawn == 0:
                        pass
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
    raise RuleError("stuck", "diplomatic_deals.risk:133", f"{PLAYER.show(p)} must choose, but has no legal choice")


def drafting_cede_land_receiver_by_random(s: State, me: Player, giver: Player, land: Territory) -> Player:  # diplomatic_deals.risk:266
    if s.parties & ~(1 << giver) == 0:
        raise RuleError("stuck", "diplomatic_deals.risk:266", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.parties & ~(1 << giver)
    drawn = s.bot_pick(legal)
    return drawn


def drafting_ask_for_card_card_giver_by_random(s: State, me: Player, p: Player) -> Player:  # diplomatic_deals.risk:285
    the_found: Bool = False
    if candidates := s.parties & ~(1 << p):
        for card_giver in members_of(candidates):
            result = quick_cards_promised(s, card_giver)
            if result < s.hand[card_giver].bit_count():
                the_found = True
                break
    if not the_found:
        raise RuleError("stuck", "diplomatic_deals.risk:285", f"{PLAYER.show(me)} must choose, but has no legal choice")
    members = 0
    if candidates := s.parties & ~(1 << p):
        for card_giver in members_of(candidates):
            result = quick_cards_promised(s, card_giver)
            if result < s.hand[card_giver].bit_count():
                members |= 1 << card_giver
    drawn = s.bot_pick(members)
    return drawn


def drafting_ask_for_card_card_receiver_by_random(s: State, me: Player, card_giver: Player) -> Player:  # diplomatic_deals.risk:286
    if s.parties & ~(1 << card_giver) == 0:
        raise RuleError("stuck", "diplomatic_deals.risk:286", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.parties & ~(1 << card_giver)
    drawn = s.bot_pick(legal)
    return drawn


def drafting_become_vassal_new_leader_by_random(s: State, me: Player, giver: Player) -> Player:  # diplomatic_deals.risk:317
    if s.parties & ~(1 << giver) == 0:
        raise RuleError("stuck", "diplomatic_deals.risk:317", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.parties & ~(1 << giver)
    drawn = s.bot_pick(legal)
    return drawn


def drafting_cede_is_possible(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:258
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


def drafting_ask_for_named_card_is_possible(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:258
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


def drafting_ask_for_card_is_possible(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:258
    the_found: Bool = False
    if candidates := s.parties & ~(1 << p):
        for q in members_of(candidates):
            result = quick_cards_promised(s, q)
            if result < s.hand[q].bit_count():
                the_found = True
                break
    return the_found


def drafting_add_pact_between_is_possible(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:258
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


def drafting_war_on_player_is_possible(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:258
    the_found: Bool = False
    for giver in members_of(s.parties):
        if quick_survivors(s) & ~(1 << giver) & ~s.offered_foes[giver] != 0:
            the_found = True
            break
    return the_found


def drafting_war_on_land_is_possible(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:258
    the_found: Bool = False
    for giver in members_of(s.parties):
        if EVERY_TERRITORY & ~s.owner_index[giver] & ~s.offered_targets[giver] != 0:
            the_found = True
            break
    return the_found


def drafting_strike_out_is_possible(s: State, p: Player, partner: Player) -> Bool:  # diplomatic_deals.risk:258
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


def drafting_cede_at_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:258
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


def drafting_give_card_at_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:258
    legal = s.hand[p] & ~quick_cards_named(s)
    drawn = s.bot_pick(legal)
    return 1, drawn, 0, 0


def drafting_ask_for_named_card_at_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:258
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


def drafting_add_pact_at_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:258
    legal = EVERY_PACT & ~s.offered_pacts
    drawn = s.bot_pick(legal)
    return 4, drawn, 0, 0


def drafting_add_pact_between_at_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:258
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


def drafting_war_on_player_at_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:258
    members = 0
    for giver in members_of(s.parties):
        if quick_survivors(s) & ~(1 << giver) & ~s.offered_foes[giver] != 0:
            members |= 1 << giver
    drawn = s.bot_pick(members)
    legal = quick_survivors(s) & ~(1 << drawn) & ~s.offered_foes[drawn]
    the_drawn = s.bot_pick(legal)
    return 6, drawn, the_drawn, 0


def drafting_war_on_land_at_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:258
    members = 0
    for giver in members_of(s.parties):
        if EVERY_TERRITORY & ~s.owner_index[giver] & ~s.offered_targets[giver] != 0:
            members |= 1 << giver
    drawn = s.bot_pick(members)
    legal = EVERY_TERRITORY & ~s.owner_index[drawn] & ~s.offered_targets[drawn]
    the_drawn = s.bot_pick(legal)
    return 7, drawn, the_drawn, 0


def drafting_become_vassal_at_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:258
    legal = s.parties
    drawn = s.bot_pick(legal)
    return 8, drawn, 0, 0


def drafting_invite_at_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:258
    legal = quick_survivors(s) & s.leader_index[NO_PLAYER] & ~s.parties
    drawn = s.bot_pick(legal)
    return 9, drawn, 0, 0


def drafting_strike_out_at_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:258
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


def drafting_by_random(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:258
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
    raise RuleError("stuck", "diplomatic_deals.risk:258", f"{PLAYER.show(p)} must choose, but has no legal choice")


def drafting_cede_by_baseline(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:258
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
            s.work += 17
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:262", "This goes on and on: it has not ended after far more steps than any round should take")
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
                    raise RuleError("out-of-range", "diplomatic_deals.risk:199", "`first(parties - {p})` has nothing to choose from")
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


def drafting_ask_for_named_card_by_baseline(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:258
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


def drafting_war_on_player_by_baseline(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:258
    members = 0
    for giver in members_of(s.parties):
        if quick_survivors(s) & ~(1 << giver) & ~s.offered_foes[giver] != 0:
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


def drafting_war_on_land_by_baseline(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:258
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
            s.work += 71
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:307", "This goes on and on: it has not ended after far more steps than any round should take")
            result = quick_thorns(s, p, partner)
            if result >> land & 1:
                members |= 1 << land
    the_drawn = s.bot_pick(members if members != 0 else legal)
    return 7, drawn, the_drawn, 0


def drafting_by_baseline(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:258
    s.work += 1067
    if s.work > 5000000:
        raise RuleError("endless", "diplomatic_deals.risk:258", "This goes on and on: it has not ended after far more steps than any round should take")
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
                items: tuple[int, ...] = (9999,)
                the_items: tuple[int, ...] = ()
                owner_index = s.owner_index[partner]
                if candidates := s.owner_index[p] & ~quick_ring_of(s, p):
                    for t in members_of(candidates):
                        s.work += 12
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
                                the_items += (result,)
                if len(items) + len(the_items) > 1000:
                    raise RuleError("out-of-range", "diplomatic_bot.risk:195", "`[9999] + [land_worth(me, t) for t in holdings(me) if cove...` has more than the 1,000 items that a list can hold")
                other_items: tuple[int, ...] = (*items, *the_items)
                for each in other_items:
                    the_min = the_min if the_min < each else each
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
                if drawn == 0:
                    pass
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
            s.work += 240
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:270", "This goes on and on: it has not ended after far more steps than any round should take")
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
                    if drawn == 0:
                        pass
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
    best_pact = 0
    top = best
    the_ties = 0
    if candidates := EVERY_PACT & ~s.offered_pacts:
        for pact in members_of(candidates):
            s.work += 176
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:293", "This goes on and on: it has not ended after far more steps than any round should take")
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
    for giver in members_of(s.parties):
        if quick_survivors(s) & ~(1 << giver) & ~s.offered_foes[giver] != 0:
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
                if drawn == 0:
                    pass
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
                if drawn == 0:
                    pass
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
            s.work += 175
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:313", "This goes on and on: it has not ended after far more steps than any round should take")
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
            s.work += 183
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:321", "This goes on and on: it has not ended after far more steps than any round should take")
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
                            if drawn == 0:
                                pass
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
    raise RuleError("stuck", "diplomatic_deals.risk:258", f"{PLAYER.show(p)} must choose, but has no legal choice")


def drafting_by_cautious(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:258
    s.work += 1067
    if s.work > 5000000:
        raise RuleError("endless", "diplomatic_deals.risk:258", "This goes on and on: it has not ended after far more steps than any round should take")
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
                items: tuple[int, ...] = (9999,)
                the_items: tuple[int, ...] = ()
                owner_index = s.owner_index[partner]
                if candidates := s.owner_index[p] & ~quick_ring_of(s, p):
                    for t in members_of(candidates):
                        s.work += 12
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
                                the_items += (result,)
                if len(items) + len(the_items) > 1000:
                    raise RuleError("out-of-range", "diplomatic_bot.risk:195", "`[9999] + [land_worth(me, t) for t in holdings(me) if cove...` has more than the 1,000 items that a list can hold")
                other_items: tuple[int, ...] = (*items, *the_items)
                for each in other_items:
                    the_min = the_min if the_min < each else each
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
                if drawn == 0:
                    pass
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
            s.work += 240
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:270", "This goes on and on: it has not ended after far more steps than any round should take")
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
                    if drawn == 0:
                        pass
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
    best_pact = 0
    top = best
    the_ties = 0
    if candidates := EVERY_PACT & ~s.offered_pacts:
        for pact in members_of(candidates):
            s.work += 176
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:293", "This goes on and on: it has not ended after far more steps than any round should take")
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
    for giver in members_of(s.parties):
        if quick_survivors(s) & ~(1 << giver) & ~s.offered_foes[giver] != 0:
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
                if drawn == 0:
                    pass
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
                if drawn == 0:
                    pass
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
            s.work += 175
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:313", "This goes on and on: it has not ended after far more steps than any round should take")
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
            s.work += 183
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:321", "This goes on and on: it has not ended after far more steps than any round should take")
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
                            if drawn == 0:
                                pass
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
    raise RuleError("stuck", "diplomatic_deals.risk:258", f"{PLAYER.show(p)} must choose, but has no legal choice")


def drafting_by_continental(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:258
    s.work += 1067
    if s.work > 5000000:
        raise RuleError("endless", "diplomatic_deals.risk:258", "This goes on and on: it has not ended after far more steps than any round should take")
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
                items: tuple[int, ...] = (9999,)
                the_items: tuple[int, ...] = ()
                owner_index = s.owner_index[partner]
                if candidates := s.owner_index[p] & ~quick_ring_of(s, p):
                    for t in members_of(candidates):
                        s.work += 12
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
                                the_items += (result,)
                if len(items) + len(the_items) > 1000:
                    raise RuleError("out-of-range", "diplomatic_bot.risk:195", "`[9999] + [land_worth(me, t) for t in holdings(me) if cove...` has more than the 1,000 items that a list can hold")
                other_items: tuple[int, ...] = (*items, *the_items)
                for each in other_items:
                    the_min = the_min if the_min < each else each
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
                if drawn == 0:
                    pass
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
            s.work += 240
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:270", "This goes on and on: it has not ended after far more steps than any round should take")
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
                    if drawn == 0:
                        pass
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
    best_pact = 0
    top = best
    the_ties = 0
    if candidates := EVERY_PACT & ~s.offered_pacts:
        for pact in members_of(candidates):
            s.work += 176
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:293", "This goes on and on: it has not ended after far more steps than any round should take")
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
    for giver in members_of(s.parties):
        if quick_survivors(s) & ~(1 << giver) & ~s.offered_foes[giver] != 0:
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
                if drawn == 0:
                    pass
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
                if drawn == 0:
                    pass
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
            s.work += 175
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:313", "This goes on and on: it has not ended after far more steps than any round should take")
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
            s.work += 183
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:321", "This goes on and on: it has not ended after far more steps than any round should take")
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
                            if drawn == 0:
                                pass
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
    raise RuleError("stuck", "diplomatic_deals.risk:258", f"{PLAYER.show(p)} must choose, but has no legal choice")


def drafting_by_collector(s: State, p: Player, partner: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:258
    s.work += 1067
    if s.work > 5000000:
        raise RuleError("endless", "diplomatic_deals.risk:258", "This goes on and on: it has not ended after far more steps than any round should take")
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
                items: tuple[int, ...] = (9999,)
                the_items: tuple[int, ...] = ()
                owner_index = s.owner_index[partner]
                if candidates := s.owner_index[p] & ~quick_ring_of(s, p):
                    for t in members_of(candidates):
                        s.work += 12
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
                                the_items += (result,)
                if len(items) + len(the_items) > 1000:
                    raise RuleError("out-of-range", "diplomatic_bot.risk:195", "`[9999] + [land_worth(me, t) for t in holdings(me) if cove...` has more than the 1,000 items that a list can hold")
                other_items: tuple[int, ...] = (*items, *the_items)
                for each in other_items:
                    the_min = the_min if the_min < each else each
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
                if drawn == 0:
                    pass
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
            s.work += 240
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:270", "This goes on and on: it has not ended after far more steps than any round should take")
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
                    if drawn == 0:
                        pass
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
    best_pact = 0
    top = best
    the_ties = 0
    if candidates := EVERY_PACT & ~s.offered_pacts:
        for pact in members_of(candidates):
            s.work += 176
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:293", "This goes on and on: it has not ended after far more steps than any round should take")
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
    for giver in members_of(s.parties):
        if quick_survivors(s) & ~(1 << giver) & ~s.offered_foes[giver] != 0:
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
                if drawn == 0:
                    pass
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
                if drawn == 0:
                    pass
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
            s.work += 175
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:313", "This goes on and on: it has not ended after far more steps than any round should take")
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
            s.work += 183
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_deals.risk:321", "This goes on and on: it has not ended after far more steps than any round should take")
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
                            if drawn == 0:
                                pass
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
    raise RuleError("stuck", "diplomatic_deals.risk:258", f"{PLAYER.show(p)} must choose, but has no legal choice")


def commanding_demand_land_tribute_land_by_random(s: State, me: Player, p: Player, vassal: Player) -> Territory:  # diplomatic_deals.risk:514
    if s.owner_index[vassal] == 0:
        raise RuleError("stuck", "diplomatic_deals.risk:514", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.owner_index[vassal]
    drawn = s.bot_pick(legal)
    return drawn


def commanding_demand_land_tribute_land_by_baseline(s: State, me: Player, p: Player, vassal: Player) -> Territory:  # diplomatic_deals.risk:514
    if s.owner_index[vassal] == 0:
        raise RuleError("stuck", "diplomatic_deals.risk:514", f"{PLAYER.show(me)} must choose, but has no legal choice")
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


def commanding_demand_card_tribute_card_by_random(s: State, me: Player, p: Player, vassal: Player) -> Card:  # diplomatic_deals.risk:524
    if s.hand[vassal] == 0:
        raise RuleError("stuck", "diplomatic_deals.risk:524", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = s.hand[vassal]
    drawn = s.bot_pick(legal)
    return drawn


def commanding_order_war_is_possible(s: State, p: Player, vassal: Player) -> Bool:  # diplomatic_deals.risk:509
    the_found: Bool = False
    if candidates := quick_survivors(s) & ~(1 << vassal):
        for foe in members_of(candidates):
            result: Bool = quick_has_pact(s, CEASE_FIRE, vassal, foe)
            if not result:
                the_found = True
                break
    return the_found


def commanding_order_war_at_random(s: State, p: Player, vassal: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:509
    members = 0
    if candidates := quick_survivors(s) & ~(1 << vassal):
        for foe in members_of(candidates):
            result: Bool = quick_has_pact(s, CEASE_FIRE, vassal, foe)
            if not result:
                members |= 1 << foe
    drawn = s.bot_pick(members)
    return 2, drawn


def commanding_by_random(s: State, p: Player, vassal: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:509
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
    raise RuleError("stuck", "diplomatic_deals.risk:509", f"{PLAYER.show(p)} must choose, but has no legal choice")


def commanding_by_baseline(s: State, p: Player, vassal: Player) -> tuple[int, ...]:  # diplomatic_deals.risk:509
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
            if drawn == 0:
                pass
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
    if candidates := quick_survivors(s) & ~(1 << vassal):
        for foe in members_of(candidates):
            result: Bool = quick_has_pact(s, CEASE_FIRE, vassal, foe)
            if not result:
                if (quick_survivors(s) & s.leader_index[NO_PLAYER]) >> foe & 1:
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
    raise RuleError("stuck", "diplomatic_deals.risk:509", f"{PLAYER.show(p)} must choose, but has no legal choice")


def declaring_attack_is_possible(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:269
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
                    raise RuleError("endless", "diplomatic_wars.risk:279", "This goes on and on: it has not ended after far more steps than any round should take")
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


def declaring_civil_war_is_possible(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:269
    if s.contested == 0:
        the_found: Bool = False
        result = quick_cards_in_hand(s, p)
        for target in members_of(result):
            s.work += 132
            if s.work > 5000000:
                raise RuleError("endless", "diplomatic_wars.risk:293", "This goes on and on: it has not ended after far more steps than any round should take")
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


def declaring_surprise_is_possible(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:269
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
                        raise RuleError("endless", "diplomatic_wars.risk:308", "This goes on and on: it has not ended after far more steps than any round should take")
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


def declaring_attack_at_random(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:269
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
                    raise RuleError("endless", "diplomatic_wars.risk:279", "This goes on and on: it has not ended after far more steps than any round should take")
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
                raise RuleError("endless", "diplomatic_wars.risk:279", "This goes on and on: it has not ended after far more steps than any round should take")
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
        raise RuleError("out-of-range", "diplomatic_wars.risk:269", "`phase declaring(p: Player): > Declare all your attacks be...` is too large: numbers go no further from 0 than 9223372036854775807")
    return 0, drawn, the_drawn, value


def declaring_civil_war_at_random(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:269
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


def declaring_surprise_at_random(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:269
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
                    raise RuleError("endless", "diplomatic_wars.risk:308", "This goes on and on: it has not ended after far more steps than any round should take")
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
        raise RuleError("out-of-range", "diplomatic_wars.risk:269", "`phase declaring(p: Player): > Declare all your attacks be...` is too large: numbers go no further from 0 than 9223372036854775807")
    return 2, drawn, the_drawn, value


def declaring_by_random(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:269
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
    raise RuleError("stuck", "diplomatic_wars.risk:269", f"{PLAYER.show(p)} must choose, but has no legal choice")


def declaring_attack_by_baseline(s: State, p: Player, best_source: Territory, best_target: Territory) -> tuple[int, ...]:  # diplomatic_wars.risk:269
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


def declaring_surprise_by_baseline(s: State, p: Player, best_target: Territory, best_source: Territory) -> tuple[int, ...]:  # diplomatic_wars.risk:269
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


def declaring_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:269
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
                s.work += 214
                if s.work > 5000000:
                    raise RuleError("endless", "diplomatic_wars.risk:279", "This goes on and on: it has not ended after far more steps than any round should take")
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
                raise RuleError("endless", "diplomatic_wars.risk:293", "This goes on and on: it has not ended after far more steps than any round should take")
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
                    s.work += 140
                    if s.work > 5000000:
                        raise RuleError("endless", "diplomatic_wars.risk:308", "This goes on and on: it has not ended after far more steps than any round should take")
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
    raise RuleError("stuck", "diplomatic_wars.risk:269", f"{PLAYER.show(p)} must choose, but has no legal choice")


def manoeuvring_move_is_possible(s: State, p: Player) -> Bool:  # diplomatic_wars.risk:997
    the_found: Bool = False
    for source in members_of(s.owner_index[p]):
        result = quick_destinations(s, p, source)
        if result != 0:
            other_found: Bool = False
            for amount in range(1, min(s.armies[source], s.armies[source] - s.moved_in[source]) + 1):
                s.work += 1
                if s.work > 4900000:
                    raise RuleError("endless", "diplomatic_wars.risk:1008", "This goes on and on: it has not ended after far more steps than any round should take")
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


def manoeuvring_move_at_random(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:997
    members = 0
    for source in members_of(s.owner_index[p]):
        result = quick_destinations(s, p, source)
        if result != 0:
            the_found: Bool = False
            for amount in range(1, min(s.armies[source], s.armies[source] - s.moved_in[source]) + 1):
                s.work += 1
                if s.work > 4900000:
                    raise RuleError("endless", "diplomatic_wars.risk:1008", "This goes on and on: it has not ended after far more steps than any round should take")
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
            raise RuleError("endless", "diplomatic_wars.risk:1008", "This goes on and on: it has not ended after far more steps than any round should take")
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


def manoeuvring_by_random(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:997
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
    raise RuleError("stuck", "diplomatic_wars.risk:997", f"{PLAYER.show(p)} must choose, but has no legal choice")


def manoeuvring_move_by_baseline(s: State, p: Player, best_source: Territory) -> tuple[int, ...]:  # diplomatic_wars.risk:997
    chosen = 0
    best = -9223372036854775807
    ties = 0
    result = quick_destinations(s, p, best_source)
    owner = s.owner[best_source]
    armies = s.armies[best_source]
    for target in members_of(result):
        s.work += 35
        if s.work > 5000000:
            raise RuleError("endless", "diplomatic_wars.risk:1008", "This goes on and on: it has not ended after far more steps than any round should take")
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
        s.work += 22
        if s.work > 4900000:
            raise RuleError("endless", "diplomatic_wars.risk:1008", "This goes on and on: it has not ended after far more steps than any round should take")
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


def manoeuvring_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # diplomatic_wars.risk:997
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
        s.work += 43
        if s.work > 5000000:
            raise RuleError("endless", "diplomatic_wars.risk:1008", "This goes on and on: it has not ended after far more steps than any round should take")
        result = quick_destinations(s, p, source)
        if result != 0:
            the_found: Bool = False
            for amount in range(1, min(s.armies[source], s.armies[source] - s.moved_in[source]) + 1):
                s.work += 1
                if s.work > 4900000:
                    raise RuleError("endless", "diplomatic_wars.risk:1008", "This goes on and on: it has not ended after far more steps than any round should take")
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
    raise RuleError("stuck", "diplomatic_wars.risk:997", f"{PLAYER.show(p)} must choose, but has no legal choice")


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
    label: Callable[..., str] | None = None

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
            raise ValueError(f"{' + '.join((self.title, *self.changes))} is for {counts} players, not {players!r}")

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
    "{p} places {amount} armies on {target}, making {armies[target]}": Message("classic.risk:128", "reinforcing.place", ("", " places ", Agreeing(" armies on ", " army on ", 0), ", making ", ""), (("p", PLAYER), ("amount", Numbers()), ("target", TERRITORY), ("armies[target]", Numbers(0))), ("play_round", "turn", "reinforcing", "reinforcing.place")),
    "With the capital marker, {target} has {units(target)} units": Message("diplomatic_wars.risk:231", "reinforcing.place", ("With the capital marker, ", " has ", " units"), (("target", TERRITORY), ("units(target)", Numbers())), ("play_round", "turn", "reinforcing", "reinforcing.place")),
    "{p} loses {reserve[p]} new armies that fit nowhere": Message("classic.risk:137", "reinforcing.finish", ("", " loses ", Agreeing(" new armies that fit nowhere", " new army that fits nowhere", 0)), (("p", PLAYER), ("reserve[p]", Numbers(0))), ("play_round", "turn", "reinforcing", "reinforcing.finish")),
    "{loser} is out of the game": Message("classic.risk:618", "put_out", ("", " is out of the game"), (("loser", PLAYER),)),
    "{t} is left empty": Message("classic.risk:639", "leave_empty", ("", " is left empty"), (("t", TERRITORY),)),
    "Nobody is left on the map, so nobody wins": Message("classic.risk:657", "check_survivors", ("Nobody is left on the map, so nobody wins",), ()),
    "{p} holds every capital marker": Message("diplomatic_wars.risk:1087", "announce_victory", ("", " holds every capital marker"), (("p", PLAYER),)),
    "No rival of {p}'s is left on the map": Message("classic.risk:697", "announce_victory", ("No rival of ", "'s is left on the map"), (("p", PLAYER),)),
    "{{q in Player if allied(p, q)}} win": Message("classic.risk:698", "announce_victory", ("", Agreeing(" win", " wins", 0)), (("{q in Player if allied(p, q)}", SetOf(PLAYER)),)),
    "{p} sets up a capital in {site}": Message("capital_cities.risk:17", "choose_capital", ("", " sets up a capital in ", ""), (("p", PLAYER), ("site", TERRITORY))),
    "{p}'s marker counts as a unit, which makes {units(last(capitals[p]))} in {last(capitals[p])}": Message("diplomatic_wars.risk:92", "choose_capital", ("", "'s marker counts as a unit, which makes ", " in ", ""), (("p", PLAYER), ("units(last(capitals[p]))", Numbers()), ("last(capitals[p])", TERRITORY))),
    "Round {round}: negotiation begins": Message("diplomatic_deals.risk:16", "negotiate", ("Round ", ": negotiation begins"), (("round", Numbers(0)),), ("play_round", "negotiate")),
    "The pacts of the last round have run out": Message("diplomatic_deals.risk:18", "negotiate", ("The pacts of the last round have run out",), (), ("play_round", "negotiate")),
    "{writer} makes no counter-offer after all, so there is no deal": Message("diplomatic_deals.risk:153", "negotiating.offer", ("", " makes no counter-offer after all, so there is no deal"), (("writer", Maybe(PLAYER)),), ("play_round", "negotiate", "negotiating", "negotiating.offer")),
    "{p} declares war on {foes}": Message("diplomatic_deals.risk:194", "go_to_war", ("", " declares war on ", ""), (("p", PLAYER), ("foes", SetOf(PLAYER)))),
    "{p} declares war on {lands}": Message("diplomatic_deals.risk:196", "go_to_war", ("", " declares war on ", ""), (("p", PLAYER), ("lands", SetOf(TERRITORY)))),
    "{q} is drawing up a counter-offer": Message("diplomatic_deals.risk:408", "put_offer", ("", " is drawing up a counter-offer"), (("q", PLAYER),)),
    "{q} refuses": Message("diplomatic_deals.risk:418", "put_offer", ("", " refuses"), (("q", PLAYER),)),
    "{q} accepts": Message("diplomatic_deals.risk:420", "put_offer", ("", " accepts"), (("q", PLAYER),)),
    "{p} makes {parties - {p}} an offer": Message("diplomatic_deals.risk:426", "tell_terms", ("", " makes ", " an offer"), (("p", PLAYER), ("parties - {p}", SetOf(PLAYER)))),
    "{p} makes {parties - {p}} a counter-offer": Message("diplomatic_deals.risk:428", "tell_terms", ("", " makes ", " a counter-offer"), (("p", PLAYER), ("parties - {p}", SetOf(PLAYER)))),
    "{giver} would give {lands_passing(giver, taker)} to {taker}": Message("diplomatic_deals.risk:432", "tell_terms", ("", " would give ", " to ", ""), (("giver", PLAYER), ("lands_passing(giver, taker)", SetOf(TERRITORY)), ("taker", PLAYER))),
    "{giver} would hand {taker} these cards: {cards}": Message("diplomatic_deals.risk:435", "tell_terms", ("", " would hand ", Agreeing(" these cards: ", " a card: ", 1), ""), (("giver", PLAYER), ("taker", PLAYER), ("cards", SetOf(CARD)))),
    "{giver} would hand {taker} {cards_owed[giver, taker]} cards of {giver}'s choice": Message("diplomatic_deals.risk:437", "tell_terms", ("", " would hand ", " ", Agreeing(" cards of ", " card of ", 0), "'s choice"), (("giver", PLAYER), ("taker", PLAYER), ("cards_owed[giver, taker]", Numbers(0)), ("giver", PLAYER))),
    "{giver} and {taker} would sign the {pacts} pacts": Message("diplomatic_deals.risk:440", "tell_terms", ("", " and ", " would sign the ", Agreeing(" pacts", " pact", 0)), (("giver", PLAYER), ("taker", PLAYER), ("pacts", SetOf(PACT)))),
    "{giver} would declare war on {offered_foes[giver]}": Message("diplomatic_deals.risk:442", "tell_terms", ("", " would declare war on ", ""), (("giver", PLAYER), ("offered_foes[giver]", SetOf(PLAYER)))),
    "{giver} would declare war on {offered_targets[giver]}": Message("diplomatic_deals.risk:444", "tell_terms", ("", " would declare war on ", ""), (("giver", PLAYER), ("offered_targets[giver]", SetOf(TERRITORY)))),
    "{giver} would become a vassal of {would_head(giver)}": Message("diplomatic_deals.risk:446", "tell_terms", ("", " would become a vassal of ", ""), (("giver", PLAYER), ("would_head(giver)", Maybe(PLAYER)))),
    "{parties} would sign the {offered_pacts} pacts": Message("diplomatic_deals.risk:448", "tell_terms", ("", " would sign the ", Agreeing(" pacts", " pact", 0)), (("parties", SetOf(PLAYER)), ("offered_pacts", SetOf(PACT)))),
    "{revealed(parties)} make a deal": Message("diplomatic_deals.risk:453", "seal", ("", " make a deal"), (("revealed(parties)", SetOf(PLAYER)),)),
    "{giver} and {taker} sign the {pacts} pacts": Message("diplomatic_deals.risk:469", "seal", ("", " and ", " sign the ", Agreeing(" pacts", " pact", 0)), (("giver", PLAYER), ("taker", PLAYER), ("pacts", SetOf(PACT)))),
    "{vassal} gives up the capital in {seat}, where an army takes the marker's place": Message("diplomatic_deals.risk:475", "seal", ("", " gives up the capital in ", ", where an army takes the marker's place"), (("vassal", Maybe(PLAYER)), ("seat", TERRITORY))),
    "{giver} hands {taker} a card: {card}": Message("diplomatic_deals.risk:483", "hand_over", ("", " hands ", " a card: ", ""), (("giver", PLAYER), ("taker", PLAYER), ("card", CARD))),
    "{giver} hands {taker} a card": Message("diplomatic_deals.risk:484", "hand_over", ("", " hands ", " a card"), (("giver", PLAYER), ("taker", PLAYER))),
    "{giver} gives {t} to {taker}, with its {armies[t]} units": Message("diplomatic_deals.risk:489", "give_land", ("", " gives ", " to ", ", with its ", Agreeing(" units", " unit", 0)), (("giver", PLAYER), ("t", TERRITORY), ("taker", PLAYER), ("armies[t]", Numbers(0)))),
    "{p} demands a territory from {vassal}": Message("diplomatic_deals.risk:513", "commanding.demand_land", ("", " demands a territory from ", ""), (("p", PLAYER), ("vassal", PLAYER))),
    "{p} demands a card from {vassal}": Message("diplomatic_deals.risk:523", "commanding.demand_card", ("", " demands a card from ", ""), (("p", PLAYER), ("vassal", PLAYER))),
    "{p} orders {vassal} to war": Message("diplomatic_deals.risk:533", "commanding.order_war", ("", " orders ", " to war"), (("p", PLAYER), ("vassal", PLAYER))),
    "{p} may now attack or play a card": Message("diplomatic_wars.risk:334", "declaring", ("", " may now attack or play a card"), (("p", PLAYER),), ("play_round", "turn", "declaring")),
    "As things stand, {p} will hit on {to_hit(p, target, true)} in {target}": Message("diplomatic_wars.risk:287", "declaring.attack", ("As things stand, ", " will hit on ", " in ", ""), (("p", PLAYER), ("to_hit(p, target, true)", Numbers()), ("target", TERRITORY)), ("play_round", "turn", "declaring", "declaring.attack")),
    "{p} launches a surprise attack, in which assists do not count": Message("diplomatic_wars.risk:314", "declaring.surprise", ("", " launches a surprise attack, in which assists do not count"), (("p", PLAYER),), ("play_round", "turn", "declaring", "declaring.surprise")),
    "{p} has no way to attack {unfought}, so those wars lapse": Message("diplomatic_wars.risk:344", "close_declarations", ("", " has no way to attack ", Agreeing(", so those wars lapse", ", so that war lapses", 0)), (("p", PLAYER), ("unfought", SetOf(TERRITORY)))),
    "{p} has no way to attack {spared}, so those wars lapse": Message("diplomatic_wars.risk:347", "close_declarations", ("", " has no way to attack ", Agreeing(", so those wars lapse", ", so that war lapses", 0)), (("p", PLAYER), ("spared", SetOf(PLAYER)))),
    "{owner[source]} sends {amount} units from {source} against {target}, leaving {units(source)}": Message("diplomatic_wars.risk:356", "send_units", ("", " sends ", Agreeing(" units from ", " unit from ", 0), " against ", ", leaving ", ""), (("owner[source]", Maybe(PLAYER)), ("amount", Numbers(0)), ("source", TERRITORY), ("target", TERRITORY), ("units(source)", Numbers()))),
    "{p} is now at peace with {owner[battlefield]}, so the attack on {battlefield} is called off": Message("diplomatic_wars.risk:369", "resolve_attacks", ("", " is now at peace with ", ", so the attack on ", " is called off"), (("p", PLAYER), ("owner[battlefield]", Maybe(PLAYER)), ("battlefield", TERRITORY)), ("play_round", "turn", "resolve_attacks")),
    "{sent[source, battlefield]} units go back to {source}, making {units(source)}": Message("diplomatic_wars.risk:372", "resolve_attacks", ("", Agreeing(" units go back to ", " unit goes back to ", 0), ", making ", ""), (("sent[source, battlefield]", Numbers(0)), ("source", TERRITORY), ("units(source)", Numbers())), ("play_round", "turn", "resolve_attacks")),
    "{p} attacks {t} with {attackers} units, and {loser} defends with {defenders}": Message("diplomatic_wars.risk:406", "assault", ("", " attacks ", " with ", Agreeing(" units, and ", " unit, and ", 0), " defends with ", ""), (("p", PLAYER), ("t", TERRITORY), ("attackers", Numbers()), ("loser", Maybe(PLAYER)), ("defenders", Numbers()))),
    "{t} is a capital, so {p} hits only on {worst_hit}": Message("diplomatic_wars.risk:410", "assault", ("", " is a capital, so ", " hits only on ", ""), (("t", TERRITORY), ("p", PLAYER), ("worst_hit", Numbers()))),
    "{p if assists(p, t) > 0 else loser} is ahead by {abs(assists(p, t))} assists": Message("diplomatic_wars.risk:412", "assault", ("", " is ahead by ", Agreeing(" assists", " assist", 0)), (("p if assists(p, t) > 0 else loser", Maybe(PLAYER)), ("abs(assists(p, t))", Numbers()))),
    "{p} needs {need}, and scores {kills} hits": Message("diplomatic_wars.risk:415", "assault", ("", " needs ", ", and scores ", Agreeing(" hits", " hit", 0)), (("p", PLAYER), ("need", Numbers()), ("kills", Numbers()))),
    "{loser} needs {base_hit}, and scores {losses} hits": Message("diplomatic_wars.risk:417", "assault", ("", " needs ", ", and scores ", Agreeing(" hits", " hit", 0)), (("loser", Maybe(PLAYER)), ("base_hit", Numbers()), ("losses", Numbers()))),
    "At {t}, it is now {attackers} against {defenders}": Message("diplomatic_wars.risk:420", "assault", ("At ", ", it is now ", " against ", ""), (("t", TERRITORY), ("attackers", Numbers()), ("defenders", Numbers()))),
    "The attack fails, and {loser} keeps {t} with {defenders} units": Message("diplomatic_wars.risk:424", "assault", ("The attack fails, and ", " keeps ", " with ", Agreeing(" units", " unit", 0)), (("loser", Maybe(PLAYER)), ("t", TERRITORY), ("defenders", Numbers()))),
    "{p} conquers {t}, and holds it with {attackers} units": Message("diplomatic_wars.risk:427", "assault", ("", " conquers ", ", and holds it with ", Agreeing(" units", " unit", 0)), (("p", PLAYER), ("t", TERRITORY), ("attackers", Numbers()))),
    "{loser}'s capital in {t} has fallen to {p}": Message("diplomatic_wars.risk:429", "assault", ("", "'s capital in ", " has fallen to ", ""), (("loser", Maybe(PLAYER)), ("t", TERRITORY), ("p", PLAYER))),
    "{p} plays the card of {t}": Message("diplomatic_wars.risk:592", "play_card", ("", " plays the card of ", ""), (("p", PLAYER), ("t", TERRITORY))),
    "{p} starts a civil war in {t}, and rolls {outcome}": Message("diplomatic_wars.risk:601", "unrest", ("", " starts a civil war in ", ", and rolls ", ""), (("p", PLAYER), ("t", TERRITORY), ("outcome", Numbers())), ("play_round", "turn", "declaring", "declaring.civil_war", "unrest")),
    "Riots break out in and around {t}": Message("diplomatic_wars.risk:603", "unrest", ("Riots break out in and around ", ""), (("t", TERRITORY),), ("play_round", "turn", "declaring", "declaring.civil_war", "unrest")),
    "The riot in {n} rolls {rioters}": Message("diplomatic_wars.risk:606", "unrest", ("The riot in ", " rolls ", ""), (("n", TERRITORY), ("rioters", Numbers())), ("play_round", "turn", "declaring", "declaring.civil_war", "unrest")),
    "{p} takes over {t}, with the {armies[t]} units there": Message("diplomatic_wars.risk:612", "unrest", ("", " takes over ", ", with the ", Agreeing(" units there", " unit there", 0)), (("p", PLAYER), ("t", TERRITORY), ("armies[t]", Numbers(0))), ("play_round", "turn", "declaring", "declaring.civil_war", "unrest")),
    "{t} loses {lost} units to the unrest, leaving {units(t)}": Message("diplomatic_wars.risk:620", "lose_to_unrest", ("", " loses ", Agreeing(" units to the unrest, leaving ", " unit to the unrest, leaving ", 0), ""), (("t", TERRITORY), ("lost", Numbers()), ("units(t)", Numbers())), ("play_round", "turn", "declaring", "declaring.civil_war", "unrest", "lose_to_unrest")),
    "{t} has no army to lose": Message("diplomatic_wars.risk:622", "lose_to_unrest", ("", " has no army to lose"), (("t", TERRITORY),), ("play_round", "turn", "declaring", "declaring.civil_war", "unrest", "lose_to_unrest")),
    "{q} fortifies {t}, so {attacker} hits only on {worst_hit}": Message("diplomatic_wars.risk:638", "offer_fortification", ("", " fortifies ", ", so ", " hits only on ", ""), (("q", PLAYER), ("t", TERRITORY), ("attacker", PLAYER), ("worst_hit", Numbers()))),
    "{p} has surrounded {owner[t]}'s capital in {t}, which falls without a roll and loses its {units(t)} units": Message("diplomatic_wars.risk:794", "sieges", ("", " has surrounded ", "'s capital in ", ", which falls without a roll and loses its ", Agreeing(" units", " unit", 0)), (("p", PLAYER), ("owner[t]", Maybe(PLAYER)), ("t", TERRITORY), ("units(t)", Numbers()))),
    "{p} enters {t} with the {armies[t]} units that were sent against it": Message("diplomatic_wars.risk:799", "sieges", ("", " enters ", " with the ", Agreeing(" units that were sent against it", " unit that was sent against it", 0)), (("p", PLAYER), ("t", TERRITORY), ("armies[t]", Numbers(0)))),
    "{p} enters {t} with {entering} units from {gate}, leaving {units(gate)}": Message("diplomatic_wars.risk:814", "enter_capital", ("", " enters ", " with ", Agreeing(" units from ", " unit from ", 0), ", leaving ", ""), (("p", PLAYER), ("t", TERRITORY), ("entering", Numbers()), ("gate", TERRITORY), ("units(gate)", Numbers()))),
    "{loser} becomes a vassal of {head_of(victor)}": Message("diplomatic_wars.risk:844", "subdue", ("", " becomes a vassal of ", ""), (("loser", PLAYER), ("head_of(victor)", Maybe(PLAYER)))),
    "{followers} follow {loser}, and now serve {head_of(victor)}": Message("diplomatic_wars.risk:846", "subdue", ("", Agreeing(" follow ", " follows ", 0), Agreeing(", and now serve ", ", and now serves ", -1), ""), (("followers", SetOf(PLAYER)), ("loser", PLAYER), ("head_of(victor)", Maybe(PLAYER)))),
    "{head_of(victor)} now holds {count(markers_held(head_of(victor)))} of the {count(Seat)} capital markers": Message("diplomatic_wars.risk:847", "subdue", ("", " now holds ", " of the ", " capital markers"), (("head_of(victor)", Maybe(PLAYER)), ("count(markers_held(head_of(victor)))", Numbers()), ("count(Seat)", Numbers()))),
    "{p} rolls {uprising} for revolution, needing {max(2, need)} in all": Message("diplomatic_wars.risk:864", "revolution", ("", " rolls ", " for revolution, needing ", " in all"), (("p", PLAYER), ("uprising", ListOf(Numbers())), ("max(2, need)", Numbers())), ("play_round", "turn", "revolution")),
    "{p} remains a vassal of {leader[p]}": Message("diplomatic_wars.risk:866", "revolution", ("", " remains a vassal of ", ""), (("p", PLAYER), ("leader[p]", Maybe(PLAYER))), ("play_round", "turn", "revolution")),
    "{p} takes {t} from {leader[p]}, and the units there change colour": Message("diplomatic_wars.risk:871", "revolution", ("", " takes ", " from ", ", and the units there change colour"), (("p", PLAYER), ("t", TERRITORY), ("leader[p]", Maybe(PLAYER))), ("play_round", "turn", "revolution")),
    "{p} is free, takes back their capital marker, and has no pacts any more": Message("diplomatic_wars.risk:873", "revolution", ("", " is free, takes back their capital marker, and has no pacts any more"), (("p", PLAYER),), ("play_round", "turn", "revolution")),
    "{p} moves {amount} units from {source} to {target}, making {units(target)}": Message("diplomatic_wars.risk:1014", "manoeuvring.move", ("", " moves ", Agreeing(" units from ", " unit from ", 0), " to ", ", making ", ""), (("p", PLAYER), ("amount", Numbers()), ("source", TERRITORY), ("target", TERRITORY), ("units(target)", Numbers())), ("play_round", "turn", "manoeuvring", "manoeuvring.move")),
    "{target} is {owner[target]}'s, so {owner[target]} gains {amount} units": Message("diplomatic_wars.risk:1016", "manoeuvring.move", ("", " is ", "'s, so ", " gains ", Agreeing(" units", " unit", 0)), (("target", TERRITORY), ("owner[target]", Maybe(PLAYER)), ("owner[target]", Maybe(PLAYER)), ("amount", Numbers())), ("play_round", "turn", "manoeuvring", "manoeuvring.move")),
    "{t} is left empty (diplomatic_wars.risk:1072)": Message("diplomatic_wars.risk:1072", "take_stock", ("", " is left empty"), (("t", TERRITORY),)),
    "{q} has no territory left, and is out of the game": Message("diplomatic_wars.risk:1076", "take_stock", ("", " has no territory left, and is out of the game"), (("q", PLAYER),)),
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
        Stage("claimed", "setting_up.risk:34", TERRITORY, options_for_claimed, options_for_claimed),
    )),
), width=1, prompt=share_out_claimed_prompt)

ASK_GARRISONED = Question(1, "deploy_army.garrisoned", "setting_up.risk:62", "deploy_army_garrisoned", (PLAYER, PLAYER), (
    Move("garrisoned", (
        Stage("garrisoned", "setting_up.risk:62", TERRITORY, options_for_garrisoned, options_for_garrisoned),
    )),
), width=1, prompt=deploy_army_garrisoned_prompt)

ASK_SITE = Question(2, "choose_capital.site", "capital_cities.risk:14", "choose_capital_site", (PLAYER, SetOf(TERRITORY)), (
    Move("site", (
        Stage("site", "capital_cities.risk:14", TERRITORY, options_for_site, options_for_site),
    )),
), width=1, prompt=choose_capital_site_prompt)

ASK_NAMED_CARD_RECEIVER = Question(3, "offer_card.named_card_receiver", "diplomatic_deals.risk:368", "offer_card_named_card_receiver", (PLAYER, PLAYER), (
    Move("named_card_receiver", (
        Stage("named_card_receiver", "diplomatic_deals.risk:368", PLAYER, options_for_named_card_receiver, options_for_named_card_receiver),
    )),
), width=1, secret=True, prompt=offer_card_named_card_receiver_prompt)

ASK_OFFER_REPLY = Question(4, "put_offer.offer_reply", "diplomatic_deals.risk:406", "put_offer_offer_reply", (PLAYER, PLAYER, PLAYER), (
    Move("offer_reply", (
        Stage("offer_reply", "diplomatic_deals.risk:406", DEAL_REPLY, options_for_offer_reply, options_for_offer_reply),
    )),
), width=1, secret=True, prompt=put_offer_offer_reply_prompt)

ASK_ACCEPTED = Question(5, "put_offer.accepted", "diplomatic_deals.risk:414", "put_offer_accepted", (PLAYER, PLAYER, PLAYER), (
    Move("accepted", (
        Stage("accepted", "diplomatic_deals.risk:414", BOOL, options_for_accepted, options_for_accepted),
    )),
), width=1, secret=True, prompt=put_offer_accepted_prompt)

ASK_GIVEN = Question(6, "seal.given", "diplomatic_deals.risk:457", "seal_given", (PLAYER, PLAYER, PLAYER), (
    Move("given", (
        Stage("given", "diplomatic_deals.risk:457", CARD, options_for_given, options_for_given),
    )),
), width=1, secret=True, prompt=seal_given_prompt)

ASK_BATTLEFIELD = Question(7, "resolve_attacks.battlefield", "diplomatic_wars.risk:363", "resolve_attacks_battlefield", (PLAYER,), (
    Move("battlefield", (
        Stage("battlefield", "diplomatic_wars.risk:363", TERRITORY, options_for_battlefield, options_for_battlefield),
    )),
), width=1, prompt=resolve_attacks_battlefield_prompt, label=resolve_attacks_battlefield_label)

ASK_FORTIFIES = Question(8, "offer_fortification.fortifies", "diplomatic_wars.risk:634", "offer_fortification_fortifies", (PLAYER, PLAYER, TERRITORY, PLAYER), (
    Move("fortifies", (
        Stage("fortifies", "diplomatic_wars.risk:634", BOOL, options_for_fortifies, options_for_fortifies),
    )),
), width=1, secret=True, prompt=offer_fortification_fortifies_prompt)

ASK_GATE = Question(9, "enter_capital.gate", "diplomatic_wars.risk:809", "enter_capital_gate", (PLAYER, PLAYER, TERRITORY, SetOf(TERRITORY), SetOf(TERRITORY)), (
    Move("gate", (
        Stage("gate", "diplomatic_wars.risk:809", TERRITORY, options_for_gate, options_for_gate),
    )),
), width=1, prompt=enter_capital_gate_prompt)

ASK_ENTERING = Question(10, "enter_capital.entering", "diplomatic_wars.risk:810", "enter_capital_entering", (PLAYER, TERRITORY, TERRITORY), (
    Move("entering", (
        Stage("entering", "diplomatic_wars.risk:810", Numbers(), options_for_entering, options_for_entering),
    )),
), width=1, prompt=enter_capital_entering_prompt)

REINFORCING_MOVE = Question(11, "reinforcing", "classic.risk:109", "reinforcing", (PLAYER,), (
    Move("trade", (
        Stage("first", "classic.risk:114", CARD, legal_first_to_trade, trade_options_for_first),
        Stage("second", "classic.risk:114", CARD, legal_second_to_trade, trade_options_for_second),
        Stage("third", "classic.risk:114", CARD, legal_third_to_trade, trade_options_for_third),
    ), (
        Guard("early", "classic.risk:115", 0, reinforcing_trade_early_refusal),
        Guard("three_cards", "classic.risk:116", 0, reinforcing_trade_three_cards_refusal),
        Guard("a_set", "classic.risk:117", 3, reinforcing_trade_a_set_refusal),
        Guard("war_card", "diplomatic_duties.risk:118", 3, reinforcing_trade_war_card_refusal),
    )),
    Move("place", (
        Stage("target", "classic.risk:123", TERRITORY, reinforcing_place_target_options, reinforcing_place_target_domain),
        Stage("amount", "classic.risk:123", Numbers(), reinforcing_place_amount_options, reinforcing_place_amount_domain),
    ), (
        Guard("traded", "classic.risk:124", 0, reinforcing_place_traded_refusal),
        Guard("war_first", "diplomatic_duties.risk:114", 2, reinforcing_place_war_first_refusal),
    )),
    Move("finish", (
    ), (
        Guard("traded", "classic.risk:134", 0, reinforcing_finish_traded_refusal),
        Guard("all_placed", "classic.risk:135", 0, reinforcing_finish_all_placed_refusal),
    )),
), width=4, actions=reinforcing_options)

ASK_WAR_AIM = Question(12, "negotiating.declare_war_on_land.war_aim", "diplomatic_deals.risk:174", "negotiating_declare_war_on_land_war_aim", (PLAYER, PLAYER), (
    Move("war_aim", (
        Stage("war_aim", "diplomatic_deals.risk:174", TERRITORY, options_for_war_aim, options_for_war_aim),
    )),
), width=1, prompt=negotiating_declare_war_on_land_war_aim_prompt)

NEGOTIATING_MOVE = Question(13, "negotiating", "diplomatic_deals.risk:133", "negotiating", (PLAYER,), (
    Move("offer", (
        Stage("partner", "diplomatic_deals.risk:141", PLAYER, legal_partner_to_offer, offer_options_for_partner),
    ), (
        Guard("free", "diplomatic_deals.risk:142", 1, negotiating_offer_free_refusal),
        Guard("patience", "diplomatic_deals.risk:143", 0, negotiating_offer_patience_refusal),
    )),
    Move("declare_war", (
        Stage("foe", "diplomatic_deals.risk:164", PLAYER, legal_foe_to_declare_war, declare_war_options_for_foe),
    ), (
        Guard("free", "diplomatic_deals.risk:165", 0, negotiating_declare_war_free_refusal),
        Guard("no_truce", "diplomatic_deals.risk:166", 1, negotiating_declare_war_no_truce_refusal),
    )),
    Move("declare_war_on_land", (
    ), (
        Guard("free", "diplomatic_deals.risk:172", 0, negotiating_declare_war_on_land_free_refusal),
        Guard("no_truce", "diplomatic_deals.risk:173", 0, negotiating_declare_war_on_land_no_truce_refusal),
    )),
    Move("command", (
        Stage("vassal", "diplomatic_deals.risk:178", PLAYER, command_options_for_vassal, command_options_for_vassal),
    )),
    Move("pass", (
    )),
), width=2, actions=legal_actions_in_negotiating)

ASK_LAND_RECEIVER = Question(14, "drafting.cede.land_receiver", "diplomatic_deals.risk:266", "drafting_cede_land_receiver", (PLAYER, PLAYER, TERRITORY), (
    Move("land_receiver", (
        Stage("land_receiver", "diplomatic_deals.risk:266", PLAYER, options_for_land_receiver, options_for_land_receiver),
    )),
), width=1, secret=True, prompt=drafting_cede_land_receiver_prompt)

ASK_CARD_GIVER = Question(15, "drafting.ask_for_card.card_giver", "diplomatic_deals.risk:285", "drafting_ask_for_card_card_giver", (PLAYER, PLAYER), (
    Move("card_giver", (
        Stage("card_giver", "diplomatic_deals.risk:285", PLAYER, options_for_card_giver, options_for_card_giver),
    )),
), width=1, secret=True, prompt=drafting_ask_for_card_card_giver_prompt)

ASK_CARD_RECEIVER = Question(16, "drafting.ask_for_card.card_receiver", "diplomatic_deals.risk:286", "drafting_ask_for_card_card_receiver", (PLAYER, PLAYER), (
    Move("card_receiver", (
        Stage("card_receiver", "diplomatic_deals.risk:286", PLAYER, options_for_card_receiver, options_for_card_receiver),
    )),
), width=1, secret=True, prompt=drafting_ask_for_card_card_receiver_prompt)

ASK_NEW_LEADER = Question(17, "drafting.become_vassal.new_leader", "diplomatic_deals.risk:317", "drafting_become_vassal_new_leader", (PLAYER, PLAYER), (
    Move("new_leader", (
        Stage("new_leader", "diplomatic_deals.risk:317", PLAYER, options_for_new_leader, options_for_new_leader),
    )),
), width=1, secret=True, prompt=drafting_become_vassal_new_leader_prompt)

DRAFTING_MOVE = Question(18, "drafting", "diplomatic_deals.risk:258", "drafting", (PLAYER, PLAYER), (
    Move("cede", (
        Stage("giver", "diplomatic_deals.risk:262", PLAYER, legal_giver_to_cede, cede_options_for_giver),
        Stage("land", "diplomatic_deals.risk:262", TERRITORY, legal_land_to_cede, cede_options_for_land),
    ), (
        Guard("no_capital", "diplomatic_deals.risk:263", 2, drafting_cede_no_capital_refusal),
    )),
    Move("give_card", (
        Stage("card", "diplomatic_deals.risk:270", CARD, give_card_options_for_card, give_card_options_for_card),
    )),
    Move("ask_for_named_card", (
        Stage("giver", "diplomatic_deals.risk:277", PLAYER, legal_giver_to_ask_for_named_card, ask_for_named_card_options_for_giver),
        Stage("card", "diplomatic_deals.risk:277", CARD, legal_card_to_ask_for_named_card, ask_for_named_card_options_for_card),
    ), (
        Guard("has_card", "diplomatic_deals.risk:278", 1, drafting_ask_for_named_card_has_card_refusal),
    )),
    Move("ask_for_card", (
    ), (
        Guard("has_card", "diplomatic_deals.risk:283", 0, drafting_ask_for_card_has_card_refusal),
    )),
    Move("add_pact", (
        Stage("pact", "diplomatic_deals.risk:293", PACT, add_pact_options_for_pact, add_pact_options_for_pact),
    )),
    Move("add_pact_between", (
        Stage("pact", "diplomatic_deals.risk:297", PACT, legal_pact_to_add_pact_between, add_pact_between_options_for_pact),
        Stage("one", "diplomatic_deals.risk:297", PLAYER, legal_one_to_add_pact_between, add_pact_between_options_for_one),
        Stage("other", "diplomatic_deals.risk:297", PLAYER, add_pact_between_options_for_other, add_pact_between_options_for_other),
    ), (
        Guard("several", "diplomatic_deals.risk:298", 0, drafting_add_pact_between_several_refusal),
    )),
    Move("war_on_player", (
        Stage("giver", "diplomatic_deals.risk:303", PLAYER, legal_giver_to_war_on_player, war_on_player_options_for_giver),
        Stage("foe", "diplomatic_deals.risk:303", PLAYER, war_on_player_options_for_foe, war_on_player_options_for_foe),
    )),
    Move("war_on_land", (
        Stage("giver", "diplomatic_deals.risk:307", PLAYER, legal_giver_to_war_on_land, war_on_land_options_for_giver),
        Stage("land", "diplomatic_deals.risk:307", TERRITORY, war_on_land_options_for_land, war_on_land_options_for_land),
    )),
    Move("become_vassal", (
        Stage("giver", "diplomatic_deals.risk:313", PLAYER, become_vassal_options_for_giver, become_vassal_options_for_giver),
    ), (
        Guard("one_vassal", "diplomatic_deals.risk:314", 0, drafting_become_vassal_one_vassal_refusal),
    )),
    Move("invite", (
        Stage("guest", "diplomatic_deals.risk:321", PLAYER, invite_options_for_guest, invite_options_for_guest),
    )),
    Move("strike_out", (
        Stage("giver", "diplomatic_deals.risk:332", PLAYER, legal_giver_to_strike_out, strike_out_options_for_giver),
        Stage("terms", "diplomatic_deals.risk:332", DEAL_UNDERTAKING, legal_terms_to_strike_out, strike_out_options_for_terms),
    ), (
        Guard("offered", "diplomatic_deals.risk:333", 2, drafting_strike_out_offered_refusal),
    )),
    Move("send_for_discussion", (
    ), (
        Guard("not_empty", "diplomatic_deals.risk:343", 0, drafting_send_for_discussion_not_empty_refusal),
        Guard("honest", "diplomatic_deals.risk:344", 0, drafting_send_for_discussion_honest_refusal),
        Guard("coherent", "diplomatic_deals.risk:345", 0, drafting_send_for_discussion_coherent_refusal),
        Guard("no_escape", "diplomatic_deals.risk:346", 0, drafting_send_for_discussion_no_escape_refusal),
    )),
    Move("send", (
    ), (
        Guard("not_empty", "diplomatic_deals.risk:352", 0, drafting_send_not_empty_refusal),
        Guard("honest", "diplomatic_deals.risk:353", 0, drafting_send_honest_refusal),
        Guard("coherent", "diplomatic_deals.risk:354", 0, drafting_send_coherent_refusal),
        Guard("no_escape", "diplomatic_deals.risk:355", 0, drafting_send_no_escape_refusal),
    )),
    Move("withdraw", (
    )),
), width=4, actions=drafting_options)

ASK_TRIBUTE_LAND = Question(19, "commanding.demand_land.tribute_land", "diplomatic_deals.risk:514", "commanding_demand_land_tribute_land", (PLAYER, PLAYER, PLAYER), (
    Move("tribute_land", (
        Stage("tribute_land", "diplomatic_deals.risk:514", TERRITORY, options_for_tribute_land, options_for_tribute_land),
    )),
), width=1, prompt=commanding_demand_land_tribute_land_prompt)

ASK_TRIBUTE_CARD = Question(20, "commanding.demand_card.tribute_card", "diplomatic_deals.risk:524", "commanding_demand_card_tribute_card", (PLAYER, PLAYER, PLAYER), (
    Move("tribute_card", (
        Stage("tribute_card", "diplomatic_deals.risk:524", CARD, options_for_tribute_card, options_for_tribute_card),
    )),
), width=1, secret=True, prompt=commanding_demand_card_tribute_card_prompt)

COMMANDING_MOVE = Question(21, "commanding", "diplomatic_deals.risk:509", "commanding", (PLAYER, PLAYER), (
    Move("demand_land", (
    )),
    Move("demand_card", (
    ), (
        Guard("has_card", "diplomatic_deals.risk:521", 0, commanding_demand_card_has_card_refusal),
    )),
    Move("order_war", (
        Stage("foe", "diplomatic_deals.risk:529", PLAYER, legal_foe_to_order_war, order_war_options_for_foe),
    ), (
        Guard("no_truce", "diplomatic_deals.risk:530", 1, commanding_order_war_no_truce_refusal),
        Guard("adjacent", "diplomatic_deals.risk:531", 1, commanding_order_war_adjacent_refusal),
    )),
    Move("leave_be", (
    )),
), width=2, actions=legal_actions_in_commanding)

DECLARING_MOVE = Question(22, "declaring", "diplomatic_wars.risk:269", "declaring", (PLAYER,), (
    Move("attack", (
        Stage("source", "diplomatic_wars.risk:279", TERRITORY, declaring_attack_source_options, declaring_attack_source_domain),
        Stage("target", "diplomatic_wars.risk:279", TERRITORY, declaring_attack_target_options, declaring_attack_target_domain),
        Stage("amount", "diplomatic_wars.risk:280", Numbers(), declaring_attack_amount_options, declaring_attack_amount_domain),
    ), (
        Guard("hostile", "diplomatic_wars.risk:281", 2, declaring_attack_hostile_refusal),
        Guard("duty_first", "diplomatic_wars.risk:282", 2, declaring_attack_duty_first_refusal),
        Guard("every_war", "diplomatic_wars.risk:283", 2, declaring_attack_every_war_refusal),
    )),
    Move("civil_war", (
        Stage("target", "diplomatic_wars.risk:293", TERRITORY, legal_target_to_civil_war, civil_war_options_for_target),
    ), (
        Guard("instead", "diplomatic_wars.risk:294", 0, declaring_civil_war_instead_refusal),
        Guard("duty_first", "diplomatic_wars.risk:295", 0, declaring_civil_war_duty_first_refusal),
        Guard("no_truce", "diplomatic_wars.risk:296", 1, declaring_civil_war_no_truce_refusal),
        Guard("no_capital", "diplomatic_wars.risk:297", 1, declaring_civil_war_no_capital_refusal),
    )),
    Move("surprise", (
        Stage("target", "diplomatic_wars.risk:308", TERRITORY, declaring_surprise_target_options, declaring_surprise_target_domain),
        Stage("source", "diplomatic_wars.risk:308", TERRITORY, declaring_surprise_source_options, declaring_surprise_source_domain),
        Stage("amount", "diplomatic_wars.risk:308", Numbers(), declaring_surprise_amount_options, declaring_surprise_amount_domain),
    ), (
        Guard("instead", "diplomatic_wars.risk:309", 0, declaring_surprise_instead_refusal),
        Guard("hostile", "diplomatic_wars.risk:310", 1, declaring_surprise_hostile_refusal),
        Guard("duty_first", "diplomatic_wars.risk:311", 1, declaring_surprise_duty_first_refusal),
        Guard("every_war", "diplomatic_wars.risk:312", 0, declaring_surprise_every_war_refusal),
    )),
    Move("finish", (
    ), (
        Guard("duty_first", "diplomatic_wars.risk:322", 0, declaring_finish_duty_first_refusal),
    )),
), width=4, actions=declaring_options)

MANOEUVRING_MOVE = Question(23, "manoeuvring", "diplomatic_wars.risk:997", "manoeuvring", (PLAYER,), (
    Move("move", (
        Stage("source", "diplomatic_wars.risk:1008", TERRITORY, manoeuvring_move_source_options, manoeuvring_move_source_domain),
        Stage("target", "diplomatic_wars.risk:1008", TERRITORY, manoeuvring_move_target_options, manoeuvring_move_target_domain),
        Stage("amount", "diplomatic_wars.risk:1008", Numbers(), manoeuvring_move_amount_options, manoeuvring_move_amount_domain),
    ), (
        Guard("garrison", "diplomatic_wars.risk:1009", 3, manoeuvring_move_garrison_refusal),
        Guard("fresh", "diplomatic_wars.risk:1010", 3, manoeuvring_move_fresh_refusal),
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
    is_unattended=is_unattended,
)


class Game(BaseGame):
    rules = RULES
    # The specs, compressed. Each saved position holds them, and so can go on under these very rules.
    edition = Edition("21c700bffb1793cb", (
        "QlpoOTFBWSZTWfAQECcBamX/gG1EQgB7////v///rv////5g3x5u+9228+TuT21VQEqqkD19vdz73e7X3veVWsuqN3uHlUAUFPQBpQKFSAJA"
        "qh0AA1QDbFCIFUKFA7NrVdGQEt3HVJth2sAch0RFAKqgKBSkV2NUGd5vOl29VICqAk6ylsYh9sAfWghXXrigAoVtYYAAB73dFEoAFej7YC7A"
        "AyAgRoaoGtAAAMlBQAJ73jr33as8e+92g5V67jpqnVRBI7YvK+hEFPYNAezAzDDoAc7J97HR6GLJKe+xR0N7M57fL1tUNyrKQ6WDa0S2NCqa"
        "3s51gTba9t2F7Y7StKwHqiIhKNdZTsW6p7x25vuDoDIAaPuwOg92KuDhaTmzWfR59bWkfABpT3sc8wm+cBk77qG9cF1MTS925Sx9ui4bd24K"
        "7mdup2IKp98vvuNXl9kibFtmTYCxavdi6ujidrPatXe5ycdXiZu4yx3th0BuNYadgd1705yrsDykN3Jdm7lNEqU1uk23XRA5o6AAAchlM3MA"
        "BqOjXba54AAEvqnoU0NzBjL2t8CRrOe9veDbwADoBS4w+t3dvp8WytFlA2bbW0772L15tvc7hSmlodurmaSngA72e89R889MUAaZCAQIEIRo"
        "AjJGJqYoAADQAGgBoJTIIQiEKMQJoBqGo9QyGg0AAAAANASaKKIiZInoTah6amR5I9Rpo00AaBoAAAAAISUUSGinqnpobVMJtCR5J6NBoAAA"
        "EAaGmmAEKSgCaABGgEAkMU9qp5pogQHqNAMNJphP1TCFIhCaaETUTaKejTVNNHslHtKGQxAAAAD1Gg9T6nIJkEKUBUV/1i/T/HERUT/D/eY2"
        "YCANCiFCB/7P7PptL/CM9v8eX/+a/2593X9ki/hf/n/v9HPd4v+1yE/+rhIlBKj2M+Bf+H3+cKSHSdDv+7cdvimNah94D6SoqqIwQYppEL6E"
        "NHdg7Sf3QHUOu/8T+P8dWp/iR/iafPme37zgUKHTzRI2+P9UXE/bccD+31/t7/4f2JMQ7pQxfr1/jUolc/mLf55eKDjAyaUDLbFVcuo3xnaT"
        "Vm7Qdtfow9jaU00FJZn6rB39p2zdAFjH3UB5LE/VOxLixZ8WsapkCQKpf6rPP3s/JSgS3ZpbqdMoRiBzqbcz7TmHSWZmXpgGoyU4Gs15nAaA"
        "iiT5zlW9d8nfZ6fPjceCcCr058Ypy0H9qVFVN/zsiSmZoCd8G7aNBR96dtx0FSQUlNBU1+5Giimk8gYnBmHxvnswXs2n03frtd274d1bOQcS"
        "LhiKRA8pGDWPOyHunYSvvjavvyE5bdmzhxPX4fL8vp9M17F4+X+ZigrR09RP+xq1P2wFiLXUZwcUunl8xVVeonOXnedaa32Z1lTjXFzrFfJ2"
        "lreqrWsLmBKnVWLW0uLFJzV1qXNcoXb4+c3L6zpc5JddbSxMvKKtYva5uJCiQc4OjSb1NKWeZUKsr2fOa5rerq0GytY0d8uZ2rtW6yDWqxfQ"
        "8T0XZvKioNSVUEbwMCGk+IT6kctGr7FVSpX/Ze8km4BIlJVLz8U4IhJKA/L9ZrVue2/fwO3bz5txHryrLD3wHzmzUr6rSDm1LxWtXs4UxutE"
        "tzy+a5O+ad5vSk4Tu9+byl2pUs2+ZLys4hlITxDxSru89DkDe4LD0Qvkgh2IRIJI7qiK/I/T8UUiI1n9UBEUAapiEQaz4+lXx9Qo7Ht14m9/"
        "Pm75Wa5I8nVqzAmjmVRXfVY0+cZeOcrUuUda1XWddrizQ+ZxsZSN980Vka3uy6h5ya2u5KrWqtSqN4ciHjFBOtLWbg+Z81YQO/SZnYlm92K8"
        "93ksPLNIDPYpBJhx4262XbqtCHHU9odeKqHIVlUxjxGaZmmwsOBuUQB57KOv/mgD0IRIe6xtz2frNX45o/Qw4sYeMHtFBMPLmLO1u0WqJikw"
        "+nvFkYtgXwKmhsKBLHoGuwBPBZFh8n9u0gDyjADlgR8xXtrdbP1HPMCKVSr13L27zDvBpJViX7GHwDalg+VE1lYVrEq5FXmkUfKmprhnV9bk"
        "41nWZcrfVK5y7dcha1pb4Xy973dKub6fL5TFUqqzk51pi1kmrieI9eexDLAEdur1rc4O8GeKLSni1otvV4qaF62d6qtaobnJNs3c6s0r3c7W"
        "uLc7n4zU3JfVUkje+t6Qe0CliKUwburTe6J78NtxfGbY31G1dVgyJhiXd3M8t0/U6ka5esyys96uYfJdZ07OZm3XdF5u9aYNaWxgYFpvVKmw"
        "0K0MidVfNwsVLnWrUh8mqolLc9bnLXVXiqriVhpy7uukVWtdWZOCaXdJjBs8Wt/tVvi6NnGXxjIo9sXnocfVvYh6IfH8UzQD+ALT+CP5JvzS"
        "jJTVX34gFwP1UOzcYAR1chIoFqBr9n9t3EYoaagzBb9ZYklBlrdaSm4heKZMtw0Y1VCKiNImYYRKgT1/Hoo5tiGtrR0I4oiLzDKsQy3FU/9f"
        "twr4Qtfy0UbCtEgubOf7VaKvqd8ycxI4quEYsxumV/OhzbItA6SW7rXGoJ46JBMNa2z3vOUSTscDFDGkhzNa+91XWc+s9db3RWTfgFHLpx3z"
        "5XD35+0pxP/jC+yh8PvtKVMyomBJonpwSvMM6i69NSHzg8cGlK7PGL9Pd8dp7BVTyq2xtgirCVClsTsuaIJqWZ8sQEzFRtmrLFdwgZPiu2rx"
        "Zot3If16DogNznHxTUMNNtEPiaSmkpKp3oUxSLvSg2ooFClt4Owm1zNvGrFMB1kDITjnid53e5hUOqMnWZDedqw2o1wCdhNi+/WdIMg4TTW2"
        "KDO7DX5/p+3CYzJtnFNFaNfwH1fQx4eTlT60BlegFFiRURaghh/StzcTqStjLuF+i/rhMtHvrfPtr2/hd1epBpQP0SAcxvwBgTB8x2zOcuWA"
        "bpX1k2G3/gEcPPibCaijmaOIbcQe/lyg6DSRAWoh6Y3Org3GXsNtwjEir12dvDsIiA5w1+eZW+DIDq7dcd5FdhukSECQQ4xjoRQexHFWDBqF"
        "msDY/J8T5tRUVFM1d6Tdtd5DWQ6X1InOrDjjmItA7uJyMjJyDmDWvvqqrKX28wIzb+PiuUJuOc+51AD8VNgmhwZrSU/RtAbSj2yjb61AQb8I"
        "YBVckihd9H2fblTs4iDmYCZAqfTdUc+3HnevfPeJ2BGmxxlFdV7nl33+z33eqkkgINojuCEqBl8f3Xvzb8KPNjHweOOeLRh6JPNSW+5MQpcY"
        "Ld61e7D2QgOviCCGiURCUCMGVTvs+PrPzGa2MWtGnRmc2JaSSYhJh26SI/CJXL7mORQ/YVnspJth4fHfIqzSJrCuNHsW90xUQREUVoD+N7MY"
        "98yKj4wM3r4UT9BmerclQdqD6VlMfMJiv4O0SkpVIEtNhd3NP9j7CILB2BaU7gXBFSjETxOPuHvbU3fIzTZ7xXzPNZculG+e+buBXYpK/gfv"
        "1184ZqJXUHR8ZUTu2EIrTN4UEBPZTA0g+aLB+CEeRGTwMT1hKGfXYZ69eS0UvejqRjNTqmsmKNCffmXuLytwXdWXYmx1LI4/EpaaXXQg6qN6"
        "HiEJTDA5jOS4kR0dOOuo723TDi5Y/r9+a5v0UbIjye2b34uNcZpXcJ5gEyAyBMhTQID8bCj86K/fMOT7atjUn18ymjYZk1E0lZEQ4xv2b/a8"
        "fdw7zutuWV5cca94K8Tq912vdr8NoShRtqBgDEIXz02vmtSLoxy1uWhFeZRPjmUSbVSlnfC/4SOxZrc1YLD50bVrKVdvcSeudz+wQ9Z/A9d2"
        "ucN0THld+9dnrroo+Fk96hv8A8Mu8OYhQ+FQOIoIMiHD9wYFNuubCTxQJjyK9FtbZQrWBhHtQI0nNTCCd6pDm9LchHVFNhsqAY5nQUTvai1O"
        "GEqGLEOuxHJMyg+/Vnq7fUuXIogVmuZFNptFuqVtJFCdr5nTNVVGFA2w9LVxHqrtq2XQz1ytved0412amSk9UM5MPrFLLTYbNbtZ32/+otuZ"
        "1ScobWr7fPJH3xl/bIdWr1ldt0GFSilh7Jx1agfksNFiQ0Fmj+d4eLc78R1S1htsRxtTGsvbwSIemXatgUxEo3YO6l8xyXHkLy9s8IPk9n9c"
        "dB1jAongAF3JPKQLeXPOgK6o1SCH553VszAJRsHizgR5HKFqKtBVuaX2KDDcMPV8c5cEgVxz0quKnmG68iK0AurAuLPy+cMZZ8eHxtspKybP"
        "f4qRP9eh+35faGe3ZODjK67Nl2bX7IV7Kh/h/FDIFhQFx+1OP3W4X7/yzPDYNSDRVlXIl1Z3st80O5HRJGtrDtMgt+ZRO+qxNJ1Yc3XSJdfF"
        "bsrCMFCloSPQvELfzXwsNR6nhRAhoQQJD6M4h542+riKshYs3gs1jupuh7fpnW1dHGhOnYUpjVLCDBXcEzeRTdKzXsoH5+OO2c6xwRgECXWA"
        "bqma+IqYrwaFhsih3LD7fHVIAJwW0uMt5NCJrseiJEncPL4b8ARDETTu6D9h9ern6ij/aoNPHd9qhACYTlsIofj9116CEYqHqBYGdmH9H9HZ"
        "WEvUiyaVFxzIymtl/uYP9zivbMJQNZmK8ra9t4aQ6H/xgV72xFMkZvgPIMvZ6fqWoPFJrI3nnbxcXjBeqVulI9aRpSakEgh2UlBfbDqr2sM4"
        "tcej3giomhKQiKoghyiN3BEAt3H7P5FJp/So/w3iYoRbrH7qj0tz35z3h11A1jZyrO0kEsO+HEQ3aYh0Ix4pFDJgJ3CIIhkUSiw0dQCNts6v"
        "4p6Od1TQi0T+wDHN7VpVws1Zzm3yiM1FsrVAn31uICGcTeFr/8wBBJatq1NoLv9KfrH537l/Y5I7g2a7uN1ZU2iXqpK2xOu5AcjmFZf3v9h8"
        "bI204Itlw67TWR9Tt23u1DewWd2Pp+0RxXcQgRSfcRD9qYk74vaad4tYIpvjO9uDNWFQHOV3gQAQW40akYe974dDjNoWBjLFiwYsQSTL1xDS"
        "abynRoCfjMPje9SZfhiTRjOsbVqhEC6HEGWtS9OdzVbl0Mdnp6QDFdCJCRv24iMJxvU+eK0NhiuJzGg++k5gjxzTIoGCxxZhbgshmr1+WqWA"
        "IzSoPof8JB8pikpEYfialmkcJwpbP2ojM+DuPtO5n8VRcVGXaYUigpAc9pQJE5j1GRa1TtdLXeKhg74CkU3DVT1ID2h/eoQNMaAsw9eqjdWR"
        "clvW8OiSYcQsWRLMvSRqDsKu3Pbu9HPcAkEMXZCk8oCYMrt/H9f3/g/6fqf4SfvolH7j/CIN5RtEIzeYpUdvW3uiWHLBgP4lmPjtU0FEPS8C"
        "CPiXHlJiIVEAqAz7szSW9ySPlvWtGt+zJkQzfsRF0B9SNQEBGxIAn/R/0PV104lRE+dcqUchGUAIIrCxvHNjRSrWgfo/4fS9aC/XZPlymNkK"
        "hKr3TJ1FXQVQqnutbIIdgsCIdS7l7uuMzckYrfVDIjshiUzuKP6ct+a2DqyUFWD1+2UHOTKjp6xeev1TTc1SKu4vxy4Ags3STCDb8AcQfydi"
        "6s36kWr9vAbHFeM0oOkdoP617rmFQkh6v3f1ZU4ibtFYijvZQG1Aoi9QWk91FYYBfoKdEXfvv+zVdd+cSulJ8zVEfiD4cVTBDaz7ScC0LUWZ"
        "UDuC12VSnkLpfcr2p1zMvV4yc/RdH4y17cLpvDAsbIBq4pBYBYQapagTa3VjisrvR/AIp/DDu4d95YU9zTCvnA+XI3FCEIRNKvsWL4w+fZAU"
        "HS4FKOuenqhI3nNaivF0KNWlGc7xIuT0eH6AnDxeJ+QhHDbeLYGNAh989tgOA4E7TN2fIEi9LXdxVeN9NuLxkw420PQxNzu9eMaA/n7R2xxZ"
        "N7Ie4Hka3Dxtt/L5COdU67ifDEIXHnZUPlIPKoH99v9//F/56+jjrHEDMtQGiaQ9Me8dTQOQqlvNEOFSmSwJrfU2XsonYVEYwed2+lW7+/uz"
        "YHaS2SPkUIAQg5Hx8lbQ+hFbWKo4cZ0V86Ob5keaxIJIKRYP45ZitT8r+FV6qZlh5TgXL9GY5j90sxds/XyBt/p4OjYPuFQhfJLlND88SMpB"
        "7++F/QUqzNAONEaspJ3d8lqkCcppdhBZtbIMLig8OqWGNc04I9bUvBPK5di4rHRJqGkUcd+7wRkQm2Yhb6bzJ4FCDgSF3AV1buEONwqg2QXm"
        "kNyc0HXbYaMA/669Q21eOON8X2v+GX9hhNuYp7mQRdFZ7vZekd8RZxT+dAL8YwX4Z2IG5+wryid20KHyxh/ZDgYAIZCWk17e9mEUfpf0tAlg"
        "j5F3oCIqC9LeU1B+FSun5zk7t6cp54uvaGe083bgm39f4fyIH6gm4TO6ZyOSHnl2MrR4IJGZQqlmSltE1FJm+rqgyWHO88+GgVKEpGXQHYS+"
        "37O4mtUH3YyfuTLzL4xNv119vYTm+KbbQU7yXpR0THNfnSugQP1tCP1ce4pAP33cSBAsMaT8HcIUf8KLuoNhHOnxfBIBIsmRZrxH1fYeYWd3"
        "JJ5v86DLR+NHwOz9VwSBJg+1WDlmIdkAgCZgXtk+knQTjgfny1o7CCotv46fDYuzu5jEriIoI5AimPXuE5+Ppu9CPfuF3nm/2u0/iMBsms05"
        "05uJ3EFhOhD5IfsgKcfOAKWrVsLYbAke2d3AJBSYWsN+I+s3cKiu7Srx7fyQuRcyRu+NLv/cqaBB/HdHCDmGB5UkD8YQbjhKh3vG25IM9kHy"
        "Dagf1JF8vv4TdUpIwJ5hwPHym/0Ku80LTqgDEVUGYHztUj8MTrCsa/aPu7SBtcPvoXFCt3LED5WniWkAkVBqQX1cQRY2eJ/C8VpOfJnd4GTO"
        "Eh+cyzwL3K+0nCAPZCZcNZiCZCJrivFqW27MXD2HIiIsKuAhmuIDbfYqEAD9JbvjyWPf2x19djXyfZoZu7tk9uG5G+dUEU7+MhIHzUCmGsG7"
        "FqMW7Y3PlEKTaZcqsMHtxcZtT1uRYveRu4weOE4A/LT2/J5NmJSoVQd/V7yfl2g7LkFizBAkHC573XAIDkSUWivv4pFHeLN+Q7Ej3r/A32mh"
        "pW9O9e0+4mXS36Pejl3BCewQqUOrRIM3CpRVlqkzc/nLum0bVH4boySYEv6tx2TiOCITcQnDjgLcuy4CiBBScTEGPUFucFnHzgcFoGVgIXKB"
        "nht2DacUypjvudXP3TuZpqWc+us6FyPcL33Jy2qW0Iu6gFiR/Iu7U58ofLsatfx0xGG26XdrwerwMltyz1Hy0Up11SPGcuNu/8UPq5QqUWCB"
        "QIIlMHDqx4wIdhNJw2etQ7jqeHj6Ll0BCncX7oCvEM8Aexq5Aj0PYRri+lH3vYXHP3/1/vpUNPx+Th/o9j5BtZvH9N9oijt/DfbYiNcfWw/j"
        "nD2FjYm4/rWvO9ePxC/j1nYUQxsr6/bHRbzm+SOZ25+4OJ/z9t6+wxtTroYqxxu7iKuHJTESKeDUiM9iDAt7eB/hiRdduE8a9b333PgP67xG"
        "cOV2+HPqnFVwUFXvnajfXdz2fLoWzM/Zjht39I/pXv2fpvgKM+H8CiYYlEKO2NE3EcQf4VKPRqVzvEP1c5vcAopQBL3gpvekz6gw4/tvvWtt"
        "ZTR6LdFizoZLAkJjfJxETY1yh+bycQHZVDlnJwwgICDHDuJYZMj1M2AoEw7kGnS57jntW1JZFgQTMZcQWJMeIfVgqYfawfpQKLmfWWcZa/zz"
        "9dNSmJKwaoI6wvvYXXiOzmKxoxMJBzHVKz7drvdNbYNsdzSfzjch92HewVwDbh6L0HpQeuv/txBYexAwC/K38G0RSMFdFhRifB3VRX9t/0q9"
        "7IOiPgUQ9lmDeX7gJasAX3Gy/ZUtPvWYFb0gRyHtV8xLUxbh7rhrpgla3mirEXS3ooo3dbvTr1l9W+Cw0ZTdHFWTuc/dc3sbvdVMjdUYp3g+"
        "SOYQ9ZnnKvfczG0CMZiJGzUdMxph/KLTQaFAFcdhDO8OHLpIu7ug7AxEATDP2WC/OhAN+hN65cpbpZfQtQvKjdVwU2aKDdTESREyoTnoTt2v"
        "Tba9z2z2ORKZbB7Qb4e82EmwpNKG5FkqO16WyhS9kJ40dni46IPKRBPbe44JiqHHLASdVD7HcORe8xSoxiugrPzYfy6ppIMtWJFuDvQcb+nl"
        "tsXDmLF/6Y+jiG3WjKjcR9mOedctBdT/dJw+6oxn8W4YgkRLE/rfXc+Wj4ElcqcKsMY2G6jkjgLiu87hQKQHhwXYh4crVpmi1Z0hQhUuj5X4"
        "JdTk29e3s1AgEQhf3sXbiD77PWk0UCWbYgEAdjUKGciAf5mK+AL9umaguK8DsXbuqzHw553J8dDio8bUCFKcSvAtg5DiZPlWyyhDCkjNF2o1"
        "hcXfdrEUc5n42vb5IP65lsg37PvTICpsB3JaCIdB3apJYAz2dJLni/LlPpyKiiRIkUHnLnEdKeeRtfQ7D1M3KWw7EOf6liDBAcPkd2B7beDu"
        "/elu0gPPyiA83NA5BqVY9BO5BebeLTeO1nhhVK/bgt7CkQB052GwMu6HmHBI+n9RWp4LOfn1LwfL69AsvYCR3IFu6Hv0+wMH25Z3JdL2aDJC"
        "t2ooo5DWNJMRnnoJVUqEkkszD8lSPx286l3a2kQm57/Q2PiqFAQe28RkG/Q9x3+BE7lEuB715cTsgIBYlyAQHymSyGBDHm/Yt5oCE305tJsL"
        "jcbIa14UHycX+HuK1nFiI6fk5kVPQMEbX+Xp2kgAckCF3wPnlR7msCgGxEAt36kV21b3xTv6QFa3p49mHv4Y6VeOSBkdkHHn372gActZkx3O"
        "qRz0J8XVnNguYbl0x5pXAUk9J3JBoyahl00KHbtA3BB3z8SaeTvPse3c7K+8B+L1676U574/LOiQCXtqxR6Uli8RZi0S5PNMoqSVMwltpSmm"
        "Lyng/1o1/SzFWd8fHeNCaOA+py+nhR3MOVUjgaFbw3B4FEb18YzQ47TEsMhr/Tf50pnko80UUVKRGTkutYDqN+/ubPHFsvjyYD+e7z3zdmbB"
        "Zg3cuA6uU6B33IDCSTI/xNoFj5hUgoKxJKWvK3+FPWYkYhWiQWLsLOUMGMXxWAXdJ2d0P6KxhuXtRE483Tad+qmo4rLk79azMldSoiK0akus"
        "XSGal2hhFXY4qIdEES4X1i2b70b+1sifsvs4lEadw4L544RJHhAUUNEVU1huJTGgRmD38A/Og9qKre29i9KClqVpXK+697wKkVNbxdC1rEPa"
        "LVFO9ZL1mmLFQ3wc3zjIzQWtHGRQfW55am9LwOzPe6h0HLCX7fBp3wmEiFUEuUxI9jAjl9a0v13eWIYvyp0jENEdija3Q1E5+cauajoKy0nt"
        "Rh16UmtNqUfdAzzmwp1u/04FTV5cb1t4rc2YxkIg3ouMAK9SXd1pKsRSo8UmVpfLQ0NZNQ+OFFOEL1Bi1JGHQcQ4vGY3d80xAJ44fUVv7ezx"
        "tXOqXrQ4oAF/gyJk133W8Q9TrQDk913MHtcVD0dQK5URHvLX1AclQHToGbjj8H/z+6kjtoOfdN/Gf2vAGxRpWm0ExqzihHYUn+qFuEK1wMRl"
        "OxJEDOGdVVj/OF+7zjFwr/3eg2saV+LNcOPdYsKjt7j1et92cN2LE6uo0aGoECYzthecGJZvczEs/NW3LM7Cu0Z6v9x0Zi/f2/r1lTXuiCls"
        "JPbrljN5My9LaJ011rEbXyMLOYpAVnmNnY15ezfIU/DSzzuB/xkXBYsYv+ne0XzPnwK7YOxMCigiiFjbG15dxnE5tDWZFXOnRo8c8H1vt0dh"
        "fvsehd0FQC4ESoiBBGnESfyj/BROmdTCxnh6zrInD1PvQ6/I8NUYsWl8deo0OwPaC91BEkK9BMf1o8USrTQi9td4QCYz16r4MiJV++f09HeY"
        "ILWomCwHJh8YwBaTYWvXlhQmScLitRcfewOt6+VOcuoSgSFCg8rh5MoyzKfE4bV/nnyiamu1t0SYmLjLBahxF/zFRgbI891nYO+JMh3JyYik"
        "csaDCxlzqnCLUIGWW4qKQxkaQlLq0UhfaXNjLkUT78jKqJFER0hz/o/BgAR/YsmDAEtIgjlb9/IfUdqaNtwqdvEiaWEeu9LyauwUUdlAr53c"
        "IPYYF9XSNZLDbtXQ3B+ly4FyR6jcdkU3L+O3fv5z1b16DrfrvtI6/s1SQ719g5ApJ11FghJqYr+IRB+bsmIidvtva5QqjuGF2QRBJSsvf5cj"
        "od5siQQrju38l7eZ9iBHusuPagCS5Hf1ekClhDRwKGPIRv7ECDRSOXFF6MiNTt6sKGHqASF891kVrNavkgltw48X+3Ub5z0h7i5D0IF/v59u"
        "vvr5C3Vqnb3q5cHd93eZdp6nVuP3kRN5Rw0ajdJy4mXxO9Tu7DeF5AH5T8R61+oy04v8qKnGSjbCvVX3lFZCSiiiqCrdzt+a8/xrDCZM57gN"
        "75QJYsGOlFfpdas6JaS9FG/o59Awm8AL5AADyrSw7EVlCcdkthy6O0lNsWOVx76riV1iM/Kntf1qvg23x57zrcbOfPVjATdEEh9qDfuE16W8"
        "Un4cDgA732IuBzjfc8t0hzUb/ju94La/dAY65pyYkSWAg6BPBRP7HcgNwRZAeE0X6bjxaGEpg1izbWauy1PTL93x8lrFcaH6x6GZG+1QoXsy"
        "EqonPU9cClPsft85Fzbp77+bgbW+Rvo8gHuqzeRwuehIqyoqxs6LRWmLxuJPDjq/Y9Uq6JIq2E4LmXX0vqu4pFM1RvKb7wREAdPeB8xuw3cN"
        "s47oOlvrhAVYUyk97UUFH4/P5367eO+Wbifp2AcShS8RBNC45wCj55+mXPb78F4+/PO7Rntc78fGrzYSSMDQ2Y1Zh8DetIYO1u1uiK9V4je3"
        "pP27D9jIBtjfDOOSIumDM3BYAdFmDVPab+btccw4FYv2ThzD6LR1zmGX8EBuQGJsWblyUHIyakTLdj0kHmfgw0QRNi8PCttNRl5H4iEUl/l0"
        "hkfLclR+PxEkyY2X0W1orCy8wGLWloC0UidEhMhBRcqSiyEyHgsQ5c1ipaIk9+IitKNGGTU68UuzEEkljyFcjL+C6lhy2QdbUrKeiAjhNfCJ"
        "EYFKwSAQcAsyLd8d/vrI5K9JvXXRJ2sPFUw0KiRVVdz6lDkZkbmZ9aCVKFjO188l7icXvJl+vTiVAkKn6Z13Q+cRWY8DEJAtDgqqWWKrBKGi"
        "Goi7ZpPI0bRmQhCvtMx9qDmm8kk9dXpcLT1F4sQZI4akU5pivNLS5h6vm6j4tsOZe3Ms1WvKuwVG1+D1rfS5RuZS5zInH5NF8VSjezZE0qDs"
        "sIJiBJbn15hk8ubzh5h5nLqbl5r4JJFHXjyJ174yi5sJdsVLHbqJuhh5vGCBlzjGppbGhYvu5D2nBGbW3xUtcgZmHCz95zlTTK2zmXgVrDio"
        "Ujag3im5uTytVxnhxB4vKMRwFmDvcbvkExbFMi1GN6Vr56hxJG2ccCBfjE2tS2bvgvzsg+5u44q1DMSYKvEikhySXMPuS8IYx9sCfSUBAtlw"
        "LbRbmRbYV0RUl3aXod43oiDTyuPeLfDlbByELcDYZQHJcsxhOpUAlncE351qYap83aMK84ny4uWcgHWzgtBgtT9hRv8t/HphjXQXiNC7q0iO"
        "3pFpfaFrKNFMPnHQjncmTil6puetIn8r+271SXKqwDRuMxsaiavlxGuImRxvTOqTVB7jVIMLmU3iUTZ/SFH4l60+5aQiYaddEnEH7sZg3DuT"
        "uacUc0LBwZcWuPiYuODSAD6qYGCe3vRy4d9y+PZ9rfyfi/6vaQ9uAD7RI2oGMD94DXGm2kLZQ3HATONfFhaFJe3ENcxCV9laWgOgLYG3i294"
        "cIUYD8i8C28UC+DA3wu/UdWuEblxleb0HmJ7/lYmBUZfivBdr9wgUgny77kO6Ajvw0yLPl3DEEkkvZdMM9zT90eYVCJ6Kd8e1KVtUmN+0BUY"
        "8UEy0G5D8OhEO5X2rlixjgICmBLNK3Y0tknNJt8h76xV+7x4gRJDLwkCxLpFUOlCncUhCik24h2DloHHvL4ahGYDUftyAaL1ZeObtn5ljNGp"
        "yvkxE+vfxXvDek5vwicpCCilKKBxFodwFfY0arYtUEuZxBGW6trve+yl9GthERKFVtDkSSHFZ+IpIw9zAHDjoxTqR5IEtQzwDVK9qsRb8A9b"
        "SlZq9ooC12hBEbkkM5etCBBbeGcFiaiPi1n0F8tOYqRLdidkhnkElyd0RzBfeo3Fakn4tSq93amTmcQfuxSNKkr0wlzv7mbQwD1LPH3Pg2Fh"
        "V8unuruPPnnzGzSrbR6UMUcRtQClwrxk3XubRvmevcr8+wWRbdhuSWQdic/Fhbx1gtYQz92tA36pWGqKWkfZ8mAAG2OF3xjZMoZKmg69Ib1i"
        "o1bcIRkB5Cn3mTXDWlW/xzdZup3m+jSqBhrNdcaVq5eUYl9oVqyhAv7TFJZ8VD1NzJVU1BnejCCG0R3UFhILEhu2MXoZ9neRCwgCMVIzoLyX"
        "HuXLjS25/swyv2LJF8a9Ey76GM6IvOxyXUkilQCR+H+EE6/SMlAhNzHU8v5Ma7QX+MiU3b8I0oPFagzpwpO6HMDKD4i3vl2X2ZW2KavWhihx"
        "nJE5rUHaG2BpArWIAgeqzmaxtqwrB7Ldfq1mFNcR8KBr2goUS3Xhnvo/WHogT3aruLFKDnGEESGjMQcM36cnvMCBNSwchhtxgLZ3LhO0MO/e"
        "41KnxgPz0w1YLvsfN2AmXoNVGKHwKjJHCurtxuBTRJul3EMttA6fW1VzYWpqpCz0ckXcG2p3NBW4GXAFcdiHWs6+hEmlaF6Tka81PedGjaPf"
        "XoOwrmLZ63oKb/PttmaMMtkJwQQ9wuBqnGh2BLBFuny9JbRyJhiOb1lO24bSmZguT9cySP75pSdTcViYEBsM48KgIf06oiQuG3/1phh81SF1"
        "1yzyPQkKWszjzF3i7N1dM/PGtb48ZvdySANDcDTB0+1drquxo6KJt0B4EibYl67Ao+lnCnvg1YQTRIzucUmprEvwCCY3VBnwnGhPDBq12IJJ"
        "OsrjQuyha5u1pxfauwsRXjDBmEBugxTBhSV3TkB6d+Ad37PD+pozrzA7A/vEE/6CoyfHopxU6bVFzxHQElR49XVW/b9jRX9M6g7iLuHlTWMv"
        "aTBB9iBRQP2GYBBBtkZZdbYdASQzOUtY2ShCmZCaUillIEBgalRzMQUuPUyUB/KShaQ0AO41uvIfZ7J/h9yXMNOXBaLqbqUD1MoRIipThIWM"
        "dsViZMU6i2WpUHySbuhHXUHEPjv8HtxW95njNciDZGjVfr7R/bSeZdBpkyVL7bi7aQxDzgfwiHH8F35kVDyVsjWhQxg4iJ6YTLMkTIhDZegl"
        "1pwWRXXWaCDeIBJw9CJthqg12u2l4lzW97Oaml3mX09z4fhx9EKHql+i0CC9WQuyM5r93euUTVb3Y335RrgKfTL6LLA8CXCd30tpT0aaVvTb"
        "ZFDTPW9rTtshDC9mQyELJaKBhv3rvXeoiPEeKLFC6/5GwWqGQOTsp1dcmiBamsisbMCwknJxvilXrQKaiTE50CHl0VU+KHtT3vgpqwaAJFHc"
        "eMaO71wLjVtYdqcbONtkXayQcc1Ebij7WO9pMwpbcPUxQFmgkY2nFmlJpMxuqbYzvgUy1X4uOHau/fPZzPdmOUKCh3Nl9fOz54bM5NKEui0h"
        "+KB958e3S3m6hUmSH8BdSPI6qql1LRD0zSPbZGlqnEF71JtVpwJvNOJQcKzopadoylJMq4UrJZ2opToqJ7XN7kRpbOTXzC7FO5kapR8ds7FG"
        "pfT5qplCIc+E3loa5u57E8R444jJ5GUkorAkXcdptRRUDQletvNYnPKiaGMk0MEa4a5Xq9WbJ8ys85rYrWq2K04rVAlg4w9qvtauwaEasabK"
        "KumvRYit8zL4t3xcKF5XVG95vl1nCUKtNHUecKMLKbJzWhGYNYgZJtaogMC2+rCHxVOTgSL78n14LTk5LgusPL8OtDjCS6zWsRvBmjv7s86h"
        "43Au41W+RfCvZT3YNtymJKVDhQ/ImZZXl96g7Yu2OWaULFOpnVXd2wQoESGJ4a1Oh6lJR31gJL57gw6UMSTQfEJHZNRUsZSpE5US+W2TaMHv"
        "sISgRq41e60q2Jb2eEnDkuA5CSRpxeHw5HI0Hr0exTwtejYpakmXO44ocG2zQb9ZnHHnmnhAubP3+P8dx4A+XIiYgmLyLCtF8iHwQHAfES5n"
        "+QTtjTos/cuWwdgb4KkYQsniAi4hAOvSSNSVeXK39ZUsaRrInYr0fNzz5t6rjmLmZn7Sz3TsqH9Ie04KQMZLlQWoaIn6cwWsTnTif58a1GiP"
        "Pj/P42cSUFziPH8fb4PrbPu2bdsn+X3+/8vMJMT0PRhNIctrFP1+hfPuv9lCcevUZG8W0N70buSxA9Hl0xBBBJJBJWVhzapw70h2GsHuqPMm"
        "LNE47TIrSmDfFe5mgZT3of8kci0Xb9KiX9keIkQgUHVuV7Ttxwc4tRLVH7SmtYKlYCr2F/XxatAqkObRtlEHfpfzhVXL7RDgjnjBYZ1Xmpba"
        "vojwJAVhsWtyNujXrkmINWw5/lmJ+zcZ/jOfFG/Hrtyj+NzdPVVSPV4vrceL1v7HPJq5UNSlA/mSFFv8vOHNqoPVO+kmRYZo7tBkOgyB0e4p"
        "lxXavAv1balrRpOJq+oQxUUXfKnqosLkqL0meHp3SJmnz0pmtH+US8OsrayseKq1nPo/Y/ymKe3tfq1K9hYeF4rWjnUh60dRyAXkOEI9rEpc"
        "tqpGShH6kFSWv3qrZcvM+nV2xKLTShRs8bzMnUozydUc36lX9NbdsHPmUIw612aqm4XVfY30ka6+4UmT2wtG1BgmgGvmZXz/xmdL/Khhy4gA"
        "OC7bOTscg6b/OK4vT7Cjvk7riOcAjR2TVVJr6MkNk+it0QckA+uvNqUrEe0NMoQ3+2rzh6vAdqkCKgJpSgsixS1Cg3mrTGd7xyW6GTW3gS3f"
        "vjyIE8Hc4Jbcr5pRXPL5y8Oc3d2979Yb1wktSVTSPsrWZn63s3iDR+UylKC1a/26bWRv39Jz0j37Q1OzUPmEch6OHMhYXulMAKRxAr8eBZwR"
        "147PrCc6ocgP6dw5S3FuO32YxVhNOtHru+ICJJc8723D0neIScQ/dGVNDShBicT9T9HmS1QQtBWgnayGDteb1mKK0xU/ZbzUYzbGKrigrxHj"
        "3njiujlUvR4RIkaiMwver0rzarODA9qUedb5vFaQ/hYua1j61EQh0Rk3+2moV8TAGhiEXVx2hXrXFUMVar4tZ5BGBk/BgiM9nBNjmi/GQ/qJ"
        "cKAbHuZdCUDz9XkQgV3FI9wexJBfv1isdh7PaEnzxtO1Cm0+mhNeq1jDih+IX5ABvvIJAYpChGmJQfL4Xws+fy+O3W3WX+XZ8/d7+y+F+nLY"
        "4LswUMwTMHPb469yB+PwIhEfQQnCJfJEwjBaBIUChiSTY3qQkJcO/f2Nxdevq+sRBkfN3bR5eee2B3Jjw4jNRuKYJGiBA1pyZ2yq7tyKO7gk"
        "kNyUkKjgWFsi+UhNKccLdSpim5GiJ+b8Qd2AVucWUUJLbCRtwtvxPGJtYkgYzodAgljXI/hUV9mtoVIOMDl8TavC3UTxAd9fQZAjHKw45BSm"
        "vctxw7yAZl2Jb7yHEN9SiKNRZiEYISuz9JMR+XDgJQMy2kMP1EsFLaxSoiVAXXS+P1tUMqYINJAijsExiTvH1yoNxy4cQUSW8k5GiyyRHE/7"
        "eZzVzlSKC2Xc3yRrrtreH1vv1zeCPFJnj7mHK7MtUtdpQTVTJmP3cWNmIsJvT8sGu5GmFSdcjEpekTBi4oXclRbMEEpf2OQpa1WXqS+hF74K"
        "+voTHGGhlZhgYtKJa1rPcN0QoQb661ja2Z7Fqfunz04aQkcihHAfm0ZWadU1ZOOszJ7wa4PeD2n7XmY1fFXVPErZWRuTJ5UcfrSrSUHtM8ei"
        "Sf3x5N6Lp+z1uWyX3BHdm4E1BAwKbOBwWpIcjZ80r+jyPsaAHoSaq0cxV5XYuYqTvGbK1BW6spnt5nfFBW6t9tYgYd7vAqgQVXamJg4rw9jT"
        "NhIi8M3rWcNN+OuVeuXxYnn8mYVm7z1qp+x8btC/fmnGdw8JxFyA9aBfwL8fe9BH02I+iaBPtn8tcc81I69gz2bfLGoTV/zh2oe6+Tih+PdT"
        "8/ilzOn+Hc1osmnVAuOB+paCbkbBWrjtqLWDfCA3DsFcO+D89xxswBwCSW2r7ReWzVzhQ1iKZFJ39pYW9TaF1bl+NVdwkORh2KHza24oVve3"
        "rHJ88OcAHWRkjYrKzWDIJKKD9SjKuJoR5lU7j8bNMCB85Ddw4Dpr6yRgXgvy7hMrmMFMiMgHo/W4j7B1p/t/hQS1sH1FN+Kfbilkj8lOPk80"
        "9zOPoOKzdGy1FpvRHsHR82kVMjD0vHip+HJsUZc7WFZPfMXmR4j8fOa4tQWdHcaqKGg+3i9Wm/Yipf1SB5yjrSzd3Xy+4U3im3RAx2+eq1kf"
        "DdB43A0O+JpKb5ECoHZYRpApJbPUkoJ8l97vq5X2K/NFaOs7omelVtY0cWP85fTT1DgfLpgYw5VKGhRLGl3RL6BZNWyFAHpUAsAgKuog/Qos"
        "oE2p32J9b43z9bQ3sV15fcclgNyzlmBIoGaCU5el9nH00I9hiR8dsiMdWktoWCq3mwEPkokAlAnbcVnxKbRASNk/q5k5LJpN3vNXT2kfn6qq"
        "ErPWkXOCL/R6WGH+VXrdQXQrHSpYIEHktlm6oeBnofXdxbK2vMXrlOJCPzwPeT1rHUamsl9by3j72rsjTWBAYH0ipAH52DJREGhsagBImKBp"
        "b5Uc7bfyzr+n14rVzq4v2XZ9c9PXzpzGXmtTjvsH9AetmSAzg1QoQzEsRaKrLOHIfHWwd9SbVkerOBaadzAtF7oLLRQC1VUBHk1Kea8WXNcK"
        "v7T4jsc2urHVHxr6Stvu41P2XYhEioHbG5aZ5hrBC24YLEFTMy7KxpsPy/NvT/DIkgwfxP0r+LMNfzmje9YjWUbGaJokmiVeNMY6jHWbX9nB"
        "GDJMvWtIWzRcXOSVqKOTtEmcmbaVW0cfJjW9kuXcN3ormPWUMWpuhnB5yhkieE60kLZw1Ypix5qeXrRqzkUbk5CZmuHMFy4wrhcXwzZrmqu8"
        "qx75erWsbzk6OZk1Ztw82YOtWKWCNyKnWUixWJhydErDVkjk1gpCmbhxvhmhTcVt2hXrmNG+YLRYzl0Wa5CjNO9mcXMzgnGG+OnMgiTj3wo3"
        "TtaMjY3ZXKRky+HLk3KUZyzfBbnCzj2zNmqOcN7N4yeGb3wrVpcnjCeLcsL0aZp5yjWa5Qba2O7CR4cOTwvj5W9Wbhb2DKMHKEjUpTDZhQGG"
        "4ysGbWIVFlaNQsjZs3o0WbMNrNE7Rwki70Y42TIhHL3w3WFG9ZTsZss1sUY5rd3bLKxYaeiRxY23xHB1snKWc3weuXxaWaUpO5Ejgjdjdzlq"
        "Ld1prQyb0lmNG6t5JupKLNEietRVvRbTutlbvDT5xbJNvRwpRzhdppLJfObpc3yMLJNyLOJpze9DM5znOcmlMmNl8u+ZwVbtjKW5Eqp6TnJL"
        "dm9atXfNSI0J1Ojmjdbs5bdhwNh0+vXPvO7Z5+WvH5du7Z+Qo/nCqf6f6IwyQn/aFOWLkAqfvnafw/h7ufh/jwHqnskPmBh+n3DsB+3PsSae"
        "UvKiH/F4/v/hqtZzf9Kfpgbae38qIf3JQY73T6opVqZV0mW6E/JlfynrMt4JScVFf3Ot9SKWpJh1yYdG82qP5jVn1lbWznl5euSaSbiJ6vRU"
        "sKqlCr1o9OzN+v8Wb8z+v7IAliW/NiKMMcnOx1494HaKqr0fmK83cyqm72jtQdq5lfmtPFk7+LZvVruteD5reoSvW7oUy5X57zWpvd3Os3JK"
        "pZWko+3FBeJIdFuIW5kYF1Winag06hB0Jc139nEC9VZV3LVpeap1XEVpE0E2w7Oj2zzSQ+LVVr16zHNWF0fe8PLu+iLxALoSDh7icyjQiYrc"
        "1P39Bh4jlFAIXEDFCEf6SjsFGXMkkyWRUNQc+lGu2aqw3tgyFAf7sQfviDXYF1dihksoEIB2YGQPfufg/NEfqT+/7j7R/JUtVC1avW00Sxlq"
        "XWypvMdat41TpG5c/3VG+c2bxW9M2zhutMq8oxTOTM065fK4zd8GjjpmXtuZ5WGtlPVddIAud7oCP8T/q/lhPh46oegIapQayTd534ujiiBP"
        "LNwhHdbOSWnJnqsh5Neu5laWcHy96N0MzXLMMM06ML1S5etGo2qUUXmt0c3rCsvWzVTF5MbHM8OajOrfDpSbXBwpH0RJs1l6o6oKURGPCRtz"
        "scESCorUpluZ3eqkm7mogM0lhcTbGTUbJQzAJ1FoWD0MrXRqbcBebFtUgkzZREWRbi5GoGnho0TsQlBGow03pFMyORJW2RGlqGMdJanl3OVC"
        "Rb1OmazEEagut6wrIAzogDmrWUEUilEQRCYWOgHQGx2JLave20bHTvqUUg8qaxtqlxm97J1wqdXtYO80+Q+XzC8sOdAH56ul/dZH+6epyzD4"
        "1YKH3kV3J7zl1O1hDRHno+PNnlHs6luFeauNJPQywZ8GTW4+TGauE5UM4VYg5wvRWt8Mzj5VHOdRHpERuOFA+5k8viV77ESMnyNZ/ljGb+HE"
        "RRQwhico0hoD8SDBwYOmg6NCUZ5xFzv7Hj217HrsHYB7DhgJBFZJEQoaffooF6XYzlUtK43ZLh2szcGQJpsUCTHDGPvLTSD4q8HDGoQoTeZx"
        "j0KRK1pQJAidFKhV3u6ThtwGwzdDJOGTOWgQgQqTQKZ4awpzvnQ8NLfhPUEtsUAkAmxvljOHVRUdV2LW4W2AxCUQmsNESXiN1Yq2i8WtkJEq"
        "BqBRJhL1uhIkzoVdT1DL2c02iEehQyECl349aiaglpCWX5kMpgCYfacgzA9ggMgSgWItygwjjaeXPL8zu4B3TbzM0nNLQ9rMdznJLzmzk5N0"
        "t7NVLuXnHfNuXDNcyjkorXFyjSxqas2ZJV2wWGLoIrFMh2ogDnpnnTrzt7opbRCR2dYZyO+lxM80t5l3p77NnCTVXsGZTk0LHZvV0UXFjMrM"
        "mtyZo3l5Gs1qeZNG8zOVp85t1taL6g65G2hAzBKN9mRdQqxc33cfG1H9QIZ9IYhEIK35obOyTs6LnuOEcUJAKEQuWtDXOb4O/R1ozds5Or6i"
        "oUKEKECUJCEupjrjZ1GuC1fOR3TEkgShQISOswaGd77OZ2dk5o9m0Ic7C3zoO0JRCUJAo71NSrdDL1XR2jnAyEJQJAhI3tQcWxEb0yu+p6L4"
        "dAkJJAur3rtdVJvvkRyEIEoCLuc7a4O/sePFt2R2DvFTL5IxmmYzvvi8Pjx7HGHPjw+GSKIKKSKIqiUEvet07gD5UEP13JSD5E0IFBnvOQuT"
        "zhl2X4wUz2etG81tUs43y7qdG1wTfEuW1dUtpo5i5aR0EPHHyoiIDaH1UgShlRW+a5fMxlGmdborJtihRZR2tc1DzIi1w2ciQ0KjDjWTRZJK"
        "Y8U62LYqEXuJ/xd71gI1zudk58RsSUIUIQhIQIOkOzfMNHhV5EahQj5UAm4QoQJQV3wYgzotnu9cefO9d04Em8WKwVMa7ncw6jsXd66SGJmC"
        "KZjRybOl0e1288+fBx128D4KYih62cb4Orjinp8lpI445DtRNTDFLQXQbOxyePGu3R2KCIJCJI82AyafBx4O/i8nHXaSIgLvGLa5Oxdq1vZ2"
        "DyeM6ztzJTRT21vF3taAkQCKm+/LggKo8vfFOrLnuslKs7F0tTqk0ce9OyUzd7uXO+I4tSjk1W7J5o1xQcSepT27Qs4KStIkSzktNxqMST/d"
        "3Bq7311PFWYNgx07tG1Nq2hGMBw4drEI7Ag1qFnVbCuLKnadmjW7rUsjSEjIvK1GGbBQVom4NpIudXPKNxq2q5t7lO73Mhxb+9GticaPiStU"
        "LvoXeXMes21CUCUAJEbvmk3p7Ozji0eD51CBCBKIEiLk0zrpKSq3fOdvXdHxNFJ4A1BzhpXcKbPF4wjHLOzinvegiNoA1XNc7gyII0c0rW2T"
        "w2jo4+M58J4n5gya7ni49jo7F56TswUBSSLje52Sdqpskyw2d5J5wDBQhECEkCUI5vhGshXw1BDRws5dhHaiPnqTy8jfh3a6MNUlqxLenOkp"
        "1s2PT097SHtx5t5vlPmtI3iaSS41vBbubU1Ys3Px4Qb0zF85vJoledho68k5rlIrRY0yps62auFnhWpFqtRUGjW8izZOO98fCrusMXVl8Sht"
        "LovqCKy4cVONwHG/Ls/KCIZgSCTY4bJ3IgZ2atQGlEJCQhQhQJ2IxNlk4evOA61uO5RDCa1PHc16jXjg769Z2e9TVRBXGsQtcE+bedTsOJQh"
        "KEohCrfODhjwYjs74XrcHASEIUJKEt8LR0MSUhzuuE1uIjaI5ta1uK0knrQlER43AhEG+nze7sJ8DuPDuvEdQHcIEgQgH3elo7rrUbFCEJEJ"
        "KAk7cQfhWd1cz2eJcH0dy6NDR5It7cShrQoer1kXnLrXFxLhW+aHnOLQ9ayks2XvWa1qdGGmhGzdpVGpmUdQX1rOjPZr6RAhEdL6UaQHqHRx"
        "D356hFMwnL9IZXouhFyejcmb3MU5J4cM4t61yihoyDUaLNVXDW63bpsnZJc1vnDKq7NZwznDgm6SU9ZPDRouviBiBQlAlGpc7SujDetBpJEf"
        "I3ElYG3OjYued07nnQojtEFd6vt9irnknUXRJwCOaElMbQhb8RyPDhrfCI2cOnQuCsgl0y5hINHXMlklPUQHDVGxN7S6nrQeKCEiNFY9pqUD"
        "7NKBGzOVlbiOKN82ti0dm8vpV1hyDpAHOQdzBH1PXnNLu+ryV5LvrQ1e9XvMdOc8u6zKvbq5iaFjrmUsendpJI5dnYp1MD66XULprDm9VPBU"
        "je9mTV6KMwnocjKCtwr2MkqTOVqwrc83rhv6997DfTUM6XfMOdvM3J5EB0Z0k6SQnE2bTZGai07jLAZuw0Sao1u1nFxkKG1GAzYtgYYokibW"
        "xgEXGSzZybpYynCMPawzQaMJrs6iO1Ed70dkni8C+cuymNGyCY3qCu9wPUmulATmjbSjm/OsKHFX0cCM3xNnaCfQyMEJnzZmpUtk5BCfNbYm"
        "wDUwqqVcm+Nvma5N3NazddJcmldmtsmeG1p6EpTi5FtzVbk1y5slM3ra2Vq9u1mazdJZb28tp5GI1xmi+JbWb5vWsX2+vBI8jnWTfB8uyc8H"
        "HePKZh3Y4mi/CeEu64qZcjk3u+CJqNYbyCy9nIEc27jSOYSOksXIsczOafDW9m9rB6obHGALkPdM9sF4Vgr6A3LYqJwsnEE4crcBpox6NhNL"
        "BaqTQRxa0ba7J8OojyRxqIs6rQ7hkxUnXnCdm8cCcbGOi8LN5J5sIrtRnNKd9mw3Wu5gHOntC7HceICsFbMjGinM6OnxwStkR2cO7cbjMiJ1"
        "WeEN0+106LY1kyVzELu76ORd60Les5C1GU7jizFerSzlJ0KN39l2Js767Ll8WyiZnq+XKNFY8LUydb0TejUuTeo2ySUqms7rZNYoVaW9Qh8S"
        "5JoknZb6g1uhwlkok3Mlh6RNmGLptBreLOQ7vZBe1uLMWmc1EcxG0tHqRkleT5cSaYkkiAR3qHh2sO9JER2q11wXEpO7KhFu0uuWdlCgnHFo"
        "4RHNxujRhIzeagB1vZaJJOxRw1Hag8ItXV22abNVmsCHDGGI7VfE6ts/a+AA3osPY/j6H1YuAPuIH+Cdh+B+jAj+v9XpgyfxcZeCMyiJ0RE9"
        "+bufteT0Xcx6M9KIePmh95igffTawU8I9IXYiPvmg3W0P47ETEEQU3w44SanKg3ANCUcwmoKSSjWO9Hpot9ZzyeBwkQ8w5InmHNYOKM6OH6V"
        "P8MPE882Jx6/xaDfvj/qnbjSbOuf5EQM2s4ZiC2PM55FmYuEgUEEQPDu21rkB7RhAeOSLnQ/l5XO8mJR0TjUU4OC3KXzqvMixQKRiSQ4xjCD"
        "SIJWIoGNU4Y5NG+1270V0GR1/A+v1+/OHx39UZsWi6zyROPs801cWLnhdljXCodgiggTZgSw/ujirvHlOxDvcmIq8Ibnd9SaUJJEfhsJsUqD"
        "A+5IXghyJNYgghwV4SOF2suzTqPasUhJdT3u+96mcHtUJEz81XxhfPM3w3I978cMvDjx2bPv+D13zET+IwBTf9sFfyiLQVIf4GZU0RUFNQww"
        "s0EQn+my/Kek2Q5KQ4I9JCMVpYgvbB2ClzElOjFrJQUEfFoqQiiaKggYSomEYGJYYimriaXjWAc7IqMTiA3PERzrRz4bu0OjMkoqVNaE52kJ"
        "1qQ4JcVTNGTEqErpwgQ0OMeIiJMTgMVInzWiCqIl2yZNiopsURMDBa0pQOaqEwhay0SxBQXJ8cec+MPEBG13PIQQB8R5HQFUFAUd7xwRRUsl"
        "MlVURRTMBBEQdxTpgiSjbIRdAYusEHekxFRSUUNZC0NDiLRisVhJinJCAP8cgq8TTSfJ/XFJ+ITCQpKMgMgpQqlCgiKaAqgmTdsjVRF0HVKR"
        "J0lFztcazBYqSjJdLgp/R9fdMlp+2vl/VvfE7/Tv9+zJ894iClpaCkIhqYKaIhipiaoiKGCoImKIukbzl8KMNY7GTSySTUQU1VJRTTEwoMlU"
        "QSnUFPf4+5iA/tVpRaz7g7wDmOxD5woyWwwjNBVJ+kX2HNUcyHcl74mJ3COAJqqrZ4c0QTQdGH2LpwM+GwZ4YqvmFeIIoKZQcg4TRpipOOIL"
        "IVQraSkhfEbhLU4TSSmYrgbAY9DHQwHBRA8TcbA3vmGkMINFLr04Ms6IF7QAT6GqiHwIVBBkKX2C12wTlooGDpjgN4NOMZGx9FiraVsKWdCl"
        "Q79v058EZe6G2xO5utaQzdTUUwTMtVbu8p3CaoQufOGpJB8AXMcyHNAf0p2DRe72V6IhoKpijZOtdaE09dAcR0EAdLpxJKd4O5o3vOZoo991"
        "Inot6e+8p7sPNFXx2eCIaq1rHcQSHLcnGRxgUK8kzJJRREkaHSnpAaJPS15j4KJClXwwLaakgMmcEA+grjSk+kgr0KLJRVJYuV26Pp2+JBeR"
        "ooRaClElhiJQaZhneByaMlIJIKYgXkWoiqiUDTynyTuql6wPc1gvTBTUQOFIRvnHLUuQ7KImTp+DPTHEJoC5ZJohPiQ6kRpRpjE60qnkZPom"
        "6YJqimJiIpkiGKJiqiKJqSWKkmIIlppOsPAa9ATveJZD2YOmNtMYQGSbgt49RxvA4qCJlppqpEigqkrM48wGBxc3KTETLVNURFNRbCIOXLUQ"
        "a+PjzwMjW3pvA2ae9R8PAhkMBLVBOSjaCgJaLIDAIUhTNbNG/7Ye2+FOdhUlUUOLmLFy7ztvZPz1nGAfBp1wlqXRuMSGIUzf9utbMIoq3qPB"
        "3N8N44MzfH6fXjn68fW+D0T5rtsa0ERjPN5yrq44KCpCnCQUoeMGoKscJySklZToqSRtmybKISii6YlB1l4AqIhQiL5IyErDSxAUUNKzXxrP"
        "KUIQIUJIFFsdEwf0Xlf7PFv7dJGveUd8qz2ghOwAMe+z2hKhZ65e9PlGi829rwLXVVTb3cqq1r11ejBvNrJowfP0OjfWO4zMU/UQQTQt9Sb5"
        "dyXdpVrtaBHZvU17GTsuCZi2wfFuR6SviW6e2jG7kelNZTq/ZbxYnH+HqtbWT/kqPUQQQR/eBw0cOeB2y4uoSh76+Zrb2+lgMXr+39P1X8vv"
        "DUHC30hciCMHRHwRWvIf/D9/7v366mRL8xSlHkPHX9zvYF/77EzSmGz9SuUm8FgCUXS4lD6loLwvFUJIgH3Xj0qVTkevRepiwJF7w/Kzczox"
        "RZK1I1PTxG6hKl8/kEF8Xf8x5YEcUFoiOupNX/CShRbrz3dSJfsJPYKka6YqUCKRyua7ZJZKKXX8Gbx+m9scU5FLfZ6oqmkDRrKlJH8Hzbjt"
        "j1rUglCFFHN3NLUyuVOvJflQyUwS7WlSUusr67K5gzpjkXMOoujJRS3rUd9dbRa2cu4IzXZxe1rKHVNpWmVa3MtbsdaeIrNXQtTOF6F2pzWJ"
        "ilXoaq1lZllqhqnOlqLKVS5o1z1vDVi4b9u3WGuOdF28K+KKC7z3fs+x+2TF/y9/13um5ygSD22PG5/Hn4qh6p/a2PZycpHA8nRmk05H6sOC"
        "xXZwGA8E6sw/rP5etC54sQAqbFB2I/F8AkvzW02otD8vwKj8vtcUyfl+EfKy2N/fcV1SnkemBIP0+3zsGz4q/JH1ItF3ARsamCOe+UOdkG8+"
        "MeZ7lwJ7vUZly4MxtFbruQTFLOyDpdFAmh7paVZtOffS2oZg6TQv3ocLxDVp9IaljkXD3zwkn1qPZWji9sGicI0Q9C8T4h+nry+1KPTrvGqC"
        "QCT3PxIdwER7AXHuUfodbVbJ3uv9FOziXQUHtekr7zNYFzY+eriw9pRBAr83nZs7xHnLuZHlAkSYPJCjiYrpbg1KALZJB3IYWPYhkefjaPYS"
        "AM1B5VqwPB94iozRADck7X+T9yBbe3EP7LlqkUPJDoh40R8iyJ6q4AAOz6WUC8gK0eI4PJGDgtDOl3Rf5PBLpskB9/dpcMTBBYHorSQt5vr2"
        "jiH85e8aIpKuPWlKENQfMKYIiNNi/ihxpJFKGtKu3AmyfbifMY38I8qVGmysEzUn526ITFHzMinCXLmUl7p/zUuy16QpOUzEi5V4kZ4K43CH"
        "F63dhIVRmjgL8R2lx3kGuDFx9HoDiPiqOjTiKQxqQBrf47l4anC7EuOLqNDb4+kzTwWyYChXAQibO5Ql2Icj207ahXTDb6fOghvf017tHVPY"
        "uNz0k1azAmRvOeNWsfNtQUB8zjuEK867aXbNR3JSaCGadgPZ1GH36hgzNVeRjoV226cbg4x4vA8UkuBQndBAljwPMmb3A1S0pEFh83Gvk8B9"
        "+NveDsaxrWrxpd33vfTnEeLqot+8ug8+daOLDc60zzne6NwxRpSKCUEMaEtTIj81V6zKvqeU4EKo+6MVIGxnvwcizbJbOm5hQH2qet1NnsX5"
        "yD6Y0KEkgoUoJw45aBLaK6Z0iLRtESKNIp5TrxfwWL5QIbj66NOCijwkQQX53VZr8xxZoLA0Q2wolCJTIqEQ5KchwFh+0CWeJ+jqyo62LIV2"
        "+Pnv5dvB+0rhcvLjs3kpEortwh+ILeTx13yux7kgsSTosA5Y4SIoTwoLf2NSGB3VPbrn7l7bb34+z031IAYEiUFL/3wGEC0KUFNFAez4bd3H"
        "2vTb1rf4ezQ2bPzr7rl8/G1MCl0DQRdGO84LxKFE/ocldkS2xcfBAXxRphQiwkj0ghB+m0PBHvKvP1393IpYl6jJoVDRTTzO1PtiHOc/ZNKN"
        "L2JcaRvtSZeKfcs0BmXYwkxEGiJR+Zh+Ui9X+XmXLWunLdq6xBmphb0kU2l334vHUvRByE/p+XRhAQ8PBZH3vV2JyaCqG+8YllIzm0xY8l3z"
        "aMVXgrezkB8JzdFO7unuKOtkNWVQTZDudDK86cAcWsXBLKEBTH1+9+s9HdBQC8PeV3M3va76ce1Ywc9mh/JthUqF2tZY3pAV6JLMPQPAVMXF"
        "7z3wPNHz52oSGqDBGTzMO0lLbv32if5kD2YmCIomiC4w7Ua7e3XA88n59GySmmqVKnb4s+I3qjNTrTlkU0U0DRCl+KImmm4Sj97Zt+rmjtpW"
        "SaupF7ZJFRHl4PJgsCLpkDF145ffkISPc6fBeUkZ72xPVIMY29RvlDh6guc25y9oFSDWr0dwQ9X09JktpzW6LFy2okaMJRmri/1+ZRlvtV9q"
        "kSjvqYntyl9Uaob5eXV0i+VdApPKopUrnnwee+JqXUg2hWLAoKJKIoCI0kVAU0LQ0FUMTSFGc+l+ZT4a/CHOpNP7SJGq1+lQHRHQeT8KKEKm"
        "MgPH3MR53M0KO1BEEGp8cG6cUkSvyKG2wTiGJyvNsCAMC0Mm3n3dqk1dsRHeB+g2r/frfB/xP5H3EobEl2csLggO247f3y/7ma/lvK8REyoQ"
        "lH5rJduRljmBUyJmGJjnyiS5omxr+jG0fvr+d/FxaOCppEKU7cK7gsmgJhzBnOSTI90n/MpQ+nKWJr7rWsUR3GDBThCZYRWG+hi6cu/CeNa9"
        "ouqNIahS22FRtkl/1VSt2t5STRpUY2b2yLp0loqqiKRVHSZLdVNCDRXz3hMa2tFyo/dbWLkwk5hHcaQoEJJfzpl8wlnY9WoRl3Vx7WIR/MqX"
        "0ng+EjjYgaYxh6pOWgjzdVMg7oqBR3TF0KyNfdNF2kTZEyTZO6QuE8Fe7edP5ogKaCD/UEEk5SJYAZoe1Yityd3mp34reHzTDUFt5iY3pHW1"
        "D7Wtc0tYj4jUttOtVBI25GLw/Z7JNAw/mAnf2FEFoRWaTHhJez3g5mikzNHIPJf5E/B0BwvIhEaDQYmCfh28n6y8OnvWAGnKFpKhr+vP2HDc"
        "mqpaKsqpqjJwKcIxjMppCWsWUA8bVpQl0JjkYRn5RhRBmuw2Ojym3uvb1zZLZi2EZYVVVVTEVcgdBynHHJBHuezRgUcGxE9w2gQIoC4A8OgE"
        "MCYkiwkAcIOdBg7bUxRRTFxgdggpDynO6fAmGMERL0jw9noDpOTZRdhzCWuAnmdZ7BtsqW1iB7JfHm+mrKmwocdjrbQ0SSFENQfl9DP0/DNH"
        "z4E1iGCmAQhh3XA9h7wEdx7PAcchPtkU1JV0YutbXfWZBU0Rm96JyLYix0LMlBg3HEEEtW3kGEIJVlCkpKpT0DA4OMpge2guQMYaJ5ckqRML"
        "bjoVYOENobHkdro2IRGuxRHq65D3Dp6D3l7lmYnlhxOgP3O10BQjHbY9AVQHAcEE+hJUUCTmoI2HoRCPQJu8BAeAgNdDHgPK8Dt4A0Hszh3Q"
        "5oNkUDjYZmw48dHpzMzDU+WboTqiCEgu7HcmaI0hybsxq8G+a8B5LRqnSWaNmJ3DpOwURfGBpZ6NqA3GCzlDXA5+h9ixV8x5B3broOUXg/hP"
        "gwIGx7sw//dN9z15hpBdKG3TOCSxaondx337+t64iNdlP3ka22Ci/yhQ3AUhuXIKB4kyAO8LkhQo0gUNFIqUCvfPof1E+hFu4ybw2dNZmC8q"
        "Do6+x8O5Dsmrw7w8CSUpI6jmFomoi6ht1FExGWNDpTLbgEK1CTDMHF6Ni6NcxpEOai6jiQkkhIxltR75HY9tl4+jl65V8F2XlLbbHvEQe/bJ"
        "+JGEj7jFRIaXPSG86STMQ0VTSG0/UOn4Yd4GxO23zQ9SB+6H2gOg83AGhNhDEqfzsg8Q/9JKQoAiKiJkKCikKQcX0AfyaJaVKJqAiEKiBNIG"
        "lKAoRmUklRdCh9h/veQQR5SIYsDSTJMUp1Ahs+elNkUBSUpRSMXc+7LTTRSfAmmgA/xETeB4wlFFP/rAfROqoGBiApSiIIgE5UFkq17Q0JS0"
        "Piaes0GDfAtzO0mYcQe3caQ/1Eq/MRPAObDuA7QtvSo6hJfM3HGFbc/MaYgeOGAdRGidpKPg+JK//u77B1BxHisQ/8rHCMyxUSqCim2AxERT"
        "djE0kwZ/6n5zponmlC2t5TNtL90uVh8rzVEULRttJBospmju93JuG1RtI2WFFSIvSOjbCHJVU+Qma9nBeTpiXuDCIa3Urq8xtthj0nCbW2KD"
        "FqwZzttGohymEkf1TxR79PPcaU5QHfNAeREVA4Hg1hk0fZVFMMT1k0HqJhsXkpgnYcuvZlmFTTVUuhJnWwBmLg70U9R27YJoTah96f/gBt4n"
        "o5UbaFsBqWmBYINzzCf83wHPYlD8E7PoojzD2L0D4R3e8dUFfwSZH2MpRIfucYDgHGyQ6Cggnb8GD5Q+YaPYI9yBkHvDHgfrx8jBLKvsL0qn"
        "Etxkek6EDpV++5OsgvXkAcXjKcyLqXcKaj+62SpxCbgP5oE3IcZgOMDMjjyywqF2Ml4djsEGTBC4hGEMGhPonu6qw41RUT+f73kNBxxJpMKM"
        "xVJA4DYblHecY6bFD7WhDh7pDgml9VPg9Tkh7x0C+wRqfsOXJN60EQUlRBQUhRQHSA+JUPvk2axPJA0If8BF0d47IT/bCNAUgBVAFCPidyEA"
        "Hf/PsGI2ympdMiRAtRMwxxWiJYoCmo/HHSVzsj5IHkFvGQJBDQSPbpDR7D35amR5kcSDQp+mGhoykEM0AVRpByApQ/GclNgQTKbFigDmXEjT"
        "5CaxAUKaFaBDMUItB32fX7WR0jthaS7VdklIeLcnIGVsWV0i2yGJvt8/QeL+U/nBFeinkD6cNrxOWIhvHeIBtDweai/+UIe8hK9JokIGkmSA"
        "gA9sz95dJxsn5X6Y/djvdHtDd1Hgd4cpxCd5riDm13CiixQOIDFCqlMAgMHkpg4/MVAzz8/QQ3QHtKsylAp3eCRRN+mCCcDSOCBIUSJ5gfdu"
        "eL92/1IiZqiSAqoGbYZiUxLA1MTEEJUVbYiCEgIskAOgieOB0UYIFPZQ9yGzef6uPobKisKCo89qVQbNyCeLpi9xD3KnsgH84UChGYaADeBy"
        "5bjc8QgDB9Y5NBCHviKzBp/8PbzPccfAzB/cupaSYJCIIjm4yKcPH6eF0PAApoYkC8xQxYQMkSgyVwMg5SAoKZCdgxSsQkTBLRE0iB8zQrzj"
        "VnUYLiBqrPmRoDRuA9fiqe+UeqX7w+J2ltdZrNSZmgx4T9qe2PR104NsD2c9CH4OQU7eAwXA5FE28A4D1Kj0Bj4JhiAdrOgPy5MJyxiT9iFT"
        "Sfl7nXoF5Hh+g5FOEMGCBAv3XKNmWliYJfqiZIg4LAdR5P+MKFKv/Lr2n6A+ovia7Pp22h2B4LwkCKkGiIIXqTMCgiDxUPrlDET9KIeyeUQI"
        "D92kDcDojcjuDQQBrNP56cJZhGrYYf4s/N555NSdeaRkMwiIHx4b0fAsYbzjfICnk/AZ6Nbz85/lbNZh9/XxZZEVRHcgD0GID9XB0MB9pU3E"
        "W3z1jK7/fZVtwwINbzH8lSBTcBHmEr8IXCU6oaKETzEB7C7kNBzgpbkYBxkIr81PANB3Cj0RzYIcQHB3VLwzGOrBRySGImkUqqQPco8FE6kN"
        "L0Q7YIihiQpCqawPlIbQOrBHkZBHs+sjSeL2NGtmVIUGwNpkETENFFsNf5NmwzT9mEQPYfJDUUkJUEtUrSTEUM0DEFCgNFAjW16g4GCKf/yS"
        "j7h8hitKBAslKM8ZQPVV7WGURR6qHr+fsECUPmy/fKmFOraISWKlmG04mEgQHnNmbOU3wPEPs/Y8/i+zs8jUoo+kLaCkssvz2EKi0F9fBMcG"
        "rYzsvbJyN09FBVz30rE+3fNZgtdq3Sdu3Z+4H0HydgwDw/2bRD0T12gOofK0ZrcGGa2GtJaxdRBat13hvBON508Y7PXTwnUdw7RjorEcCHF2"
        "MnInPNzoIm092rXnILuvO3a7tiHHdscSrsbcVcV2TT1vG3V4iwhmDfIL+BeGNDBGQGYuTuVPHFPA9uigcT/mnKD4A5hAf3rhZXrjJQxMkRCS"
        "SFAwcVBRSbBlpmJvwjQaU0AUJWY4hMtQspFq2q8lGT2AOo8/TY6zCzMzDcm5HoPuis+fIdy7weEU0grmEPnHWBv5NvEDA9HaAeEmnzd7gjEh"
        "8yP1oxAthvQjaDKFaGl6Up2waCsyLhYCWBOkQCk0cPyR49yyoKgq84dkECNnuedXBm94ajRIaYeeMKiNlEj63V0E8B3GojAnS6YE5Zydx98F"
        "9mB0lR3jubs7stUpsq7B3UwDfGGBKvlmUlZMEODKnAkNp2uKHqw0xHNEvMmSBTRq1owFr2Je2wwB/OyE9pTmXt3H4WWhSkWIWCEGIUO0hMIS"
        "AEkIRMyUpQwUwkQwRn8JsTjyczRB+Cykv6uTJTQbbFav24OJrShzdIVB6Q9AUFHY8w5om+hagUU8GvJNfvT7wYG2O417KuPZNDN0gm0YO2dJ"
        "nLveMwr4QHR4wFrHi+WIj3zMy8UEMKYZyeZItMvNGKzxRGnVjGTPATErxxsScxBSWi7RoQYi1L3lycWqntLjvMopq2K4rRQaT2EJnpaP2+HP"
        "VNC7UhWWM4vShW2pgrEzpoeXUSpURMRAvMjod7uuODdJp0av1sO7Npifh71Yi88x8Mez1Tq7HnZDy0nnYab2DRRJVJFSSCAiiweGswXXEO1p"
        "WBWhUJWKRONBsaWk4GgYR11KctprKlRTj45e9Z0OchRBpQlE53vXpR6+7Hm84Y2WSx5ZjgyzCRbYUaIZ8gOtCjiE7NtVjbrVu7SI9UhzjUNs"
        "0RDoDbAIDRPNletU6ndTlKDpzbSjbK1pnGbZclNeeOacEs6mHWrXasbZAsR1K4pVtdjeebAg146lSynhnMV3KcoIQs4TCVK05YYcRGLGTC4D"
        "ZUxANQsSzJIkVUTqKMHhuOK7uGSfjzBKYFZQltAqF7TOlQqjbUyBpqZDiQpxOg0EylsAPtbccgYIXBGTSVEI4ZAwEAQcOQ5ySGeSWDYaQchj"
        "YJjLGByobFMDgNsRJJgEI4maCA4WFlDC5hmJj0ROi/xw4R8QgHYpBpgqhDfA6gqGiWqNDNUMuCcRopphXyK/U+8P1H4id/locywOBhNpUjuD"
        "8QUUonDPBByUSukaors+j7ftON3dFqZc2N+PJweBBE+br9H49c3PO81mRqzMcucQ7HuTLHsWQfeV1f4CAD+b3wfm6XnE2bMNWugvk3tyafkn"
        "YM9E957hQ+AbaV+poUUcQ2prUoh3JttzGMaDDsQxQWWLE5rrEVFXdudmmhoZlaqokwcd3RBnjCc5qnIJFEksKSiFSpZa20JQh8IUVBSKHQ8R"
        "xDp+FftD0nx7CkvKsFLJEBTJAERHAhMiogO85uk5bwNTkuXjXsb3qw8YiG9IIc+5Vf0WWXnX0Sa05awDoQHQCA4KB43R8VOpdqIVdj6qBxdC"
        "a8ZVQVVFVL/QGHG9miPPGGTjQSdPQfNDQ/BOFHzOiKoio7qKJdTNlVAeNk06kyMrKaxkwIR4dXDz8ecPsJPu73eeHcE56sbtLEUJ0ZlqK7Bu"
        "sBVQ0RNVRSUNBPEJx1i8z0cdhXoqoqALe/gIVQR2IQnBfAIgmIM3zbFKkUSnIhNNMaf6f2zZJ3+0R+uYAdQ0UUzElCT/PsNFGXXbP77ftnPt"
        "h/Px437PK7uurejneF7LSHzB7iJyG2/jKUg0tN1Z0nUGWT+RDk6heo3GEFoBYbMXLEsH4l/GZH6DYgWYYTQ8oWgJzvBIkVZSwjNU3tz8Lr6f"
        "fpdjlrsbECyXr5ufRdWQj2+TB7UpbcMUXvnPL69CzkCB49R7ZGXtnpDKKmNyz36MVs53CWkBpBEz7Ukhz4yZcxVqKPDDZqFb6mIglRUFlkQM"
        "XdKXfq1VruNlKb6T04Sk697sKzpahNGaLzKd9c3FmFL76OF6m360e8HRTWb9/V4KNpo2JqRuNaEi9qjKUv4migfxrJNHx671v42c6hI9ykdS"
        "w7NZJQWoHVSCRJMHJXBGrx5MYRAlFExPplDSU7jhoo0jk0Jvcg0cNdpemDpwLZ1VfG+r4C2bjSOldgyYgBRBxQgRnbiMz9RsxNELXV4XJce8"
        "rQLm+oK7BB2CpLOs7ssxIIOBMbiY3LAsWcmM+M357mMg14/O04a8UyCH58w9mCBy5rrOA8nNRHOW7OGG9cWlpYUAvY3DgYQvHISdlGhqWVQq"
        "EBtJsNvHA0VVIIGnGlkKJy/hsqIGilSikYoibcQU+mYeaNaDXp4p0dNSE8cQxEaTLUbFDXzDaPRsMMFxzOBORCo31Zgsfx8PaiDpGcjv4vwO"
        "hAZqCIFrzGde+wy9zEdqHPkXrqA7IIlhi7AnnxFrlc8PQs4phymiZTvqrVUFLxacJbUZWEeRT124C0d9+YVZEzEyi07x5lhMuA0VGbwLKiI1"
        "Zp3a6vnLaiBQIlERyUN71EwccSulPW3I7nCKQk3yTpOohpCg2wB2yNSBKuCd5vVrRta7Clk1j7yJujU4m7JcKkjldRbJ1llNkVdJC24aI7eO"
        "5124Ih89b0JwMr584cN1TU+MDAUkKcg6iNk2Nv1pZLPhmsup1VUvBR0jFMJCBT7n12e3JO+SHfHNr0Sd1GW/KvbnvPL6JtxkzpQiPCSQ6OzE"
        "UPwuioshrTJUFp7Rz2h1yRR7sWCMM9KXdErSzQ0Dh9hwNWsNsCoEFuEKnatHdsm02hJECSbogmEDHB8fB4eGzp5MyOEHEiwjnqJMZPsF7CYJ"
        "kySJ+0THio9GjQkY8H8mzUjYvUyJHIHA83JUEiZx4tpvRd/CvKWlm3m9Sp1m/tMTZLj2c0vA2gmZkZpLz3gujzrz7YRpCW6cUJ/DWRxQSasZ"
        "LtheeXWCxzbopjTUJaUQWUhEQlUmiciX9vHKKDks7WKpIfPxQ/L72sIth7chnFxrSi4l6SESrxhppzo3JIXG5gFqBsajbDUQltMuC+t9K/lV"
        "3WVPopV1uaPa6gQbhQyHZe5VSiEQi/lvtufTUsuEjva5OZ6rq6BfPI4lh8YH2Xeab8XLOXTIogoXso93FyvY8nLYoUITe6PneTcuD3x8Dud1"
        "UQoQRMEBTElK0Bzu01yePLWsuzOcm8MqTmYfYubpGqwnFVxSljAWVYObWspAOVdzVGtPFW+ZLadvOkmEuSQO19SmAGji7jsMtg3PvsPlGCFp"
        "wNAkJ/UZEG3Hogg4dJRptfPL37XkaL1Xvm788063KymSPCZxVNeyWHinNVUVoEmuQiWfYLTNpLSCcoh2hpTv1IVtFl1BKiePUtKKZDQluBvX"
        "Ow6wLb1YBFiLIBE4TlzMI3waQs9nXHKtVLiXcbyB7QLoDiyQ2HgPZ8L9Hwhw8BYexmBnzycD2EO3IaET5CExexMRw6O3ww1d1QNfIGxwNp9M"
        "DfPwDdjZRSm3Wp/fHPui/Q9B+ACilBiKKZfR8HyYZgaxGi0YCaVU/jBtU1mAQkH5zwQOLJ/xGAyU8EdYbFLIbt6PAN5mdSezDnPtUcIRJF3h"
        "s7e0ONiOdQ+UVaQLHEhnUa0BaHt4AB5jbKaDaoHk9oj0WZSQ7WpRYhV4FPukfwq9lOxD7ginhSNnmRWwz6Vo/NnHZ5NA6FXHePIr7oqKNR3W"
        "aygV21Ad/r+aPmOvD49Aopnl29euP8anqbrA83UGqw1+q1vfotPHualA7y4bfiGC60mYBCvCAmynjk1rMRGpa5Dm+tQLb3o+aLPES/Z6Z2Ny"
        "MAV2bhN0d9xmekMyNhmBSs7i4CtR3ObR6ZJ8ZwkgOkSn1J8dfHqIMILD5NkHD0LcDhx7gPK+DSSCb3k5eag1oLSUxyRAvQetCLhesMUWI0SU"
        "bPW9GbwQH2tOqzBEazW2wte96nIfXGJEa3nM4xXWNPQp8dQ5Gmth6g6fL0kadDW2IvKu/EMBXhJFmLAhggZmY46lNONdL2tC+Aj3Au04SEKj"
        "k6tgQLm1HeN4ixShjh04QxVaS1e1ckBmZ/IEJ5FuzUi/Zfomnwhp0t7NQAnoX3U+USFNV7+54vg2gUoRUKhsTSD8wBgU+n6vpyhaTsQmoAaE"
        "pKED6FMgwNgR6QPkUfSovuL2AfyYMQORQMeAQl8IAfxJz0EdSmk3Innp9QRRAhx8J9Ij+rouFncoG1UI8ECS3dJaSSIEhovNO9Pr7BcnI0h2"
        "Pcf1oHYvJDe8OA0rjWoEpbRAUrUlrLCpRRYKjC4mH32xePDECIe48gbFOxO7ND9TgRDNQkf0m+F+/5/ns1amwz21O8+67OFDHx7D1Djigy3a"
        "78lN5oVHzZLPPnZOjToNI6qAHXPJuN6+MTiE2gcEvsF6P7loQ/jcA43augxEwxMA/D0tmhTg4RQw+r8gND3HnfIYeLjeIfH8hD8cvyDx86xb"
        "U7/JDtYec0N9Y0YEV+vg0GzeDa1mpCdJIcA7Z9e/H9kfUEP1HkcEoIj+jsB0EHiiFRABSU3Tonw04pgkn2mtC9z72aF6bAB89nlx+92aPXW6"
        "+h4ep96Or1L6J+ebiDEp1cla4CVog7FEDkuTuLIiVRTahp4rKdH5PSk/oss61xG98rkLBXIla7kmdHNrbzEtsc73P42WKNQinPNrJNF0a1OG"
        "TemxSiS9qkiovRyYiZfrNpInpwEiNTW1bezb0rip7qZFhKC2lDW7pTdoo3VdAA0RCShEQqU3Lcz0dXe63XrbA2b15oIslOoMwSUhUiBSxg7r"
        "yLO+4zMjcCgeDK3n6LmsP2qDSW6QNQQJEPcwlG1SUCXLEZEBtRMjOtjy497tJVFupKJ9piLTSUJUhKZ+HWoZ50IHfW0vUDb909ae4jeo1PSD"
        "o6bBigQgEoIoEwlMJPbzvLQGyKKFON08VdbwLXzk5UWdQEdIBiPGeVrodP1rKisHG0Jjg189+tWki5Ko1pnfW0sqMETMLB+CpO8rydFhsO07"
        "7bA7QIcrBJ4Iznep2sRFJ6nETW4g1BqjU3MVhSumtMuXjPi90aMe2K+ttidVLHBRXVDiSidreyIXX0PlGA9g0gkTog1GSRYBqpIKoQs7w9vL"
        "7eeXwvXrqVKM8qg5e9MSdMnLoVUJoMvU6mnaWhNXRq6No70UjFGKOicklQuDVOKbiK96ICSkVbmlamPkjwPA6QXBHgHCwLAsjIKiOTp4F8wB"
        "QJ8B1CcmbNJgoO2Jddzwi+Dq6nllVimpmIKgMGBP4kgjCSlIwEKhTKqUTMyUxAtEhNSEsEnENr048/mn7hdcZQrZnxrdSGOEiIChYmpEluWo"
        "LRVqmmS0F+8mHSqTfGEWha8oU1cERFyvqBENAlECIo5O+uKaxoi2zKZ1LSVtoRPxvd30oADxQQdU4bSY2kQCg4G8mGKJsZLVVRRNRck6dutv"
        "HN1G/mh4Gl+SAj1Ajt5IvzIQ4BOw7MD0m7bc5rbsgiLHWiIzLCdRPrX36VaJiKfx67Fgw2HtouSzg5OqoM0XGC1glp0J4VxishqEtRMz29OO"
        "H/ptYZowRA5D4er6c5Qg0hoXeTYqLMk8hv2sQNuD42SHsdVtnOCbSxjQcU+ZSrQvKTjk80jsg1ZxbTjZaSSgQoMc7mlLiVd33UGKICUAkelp"
        "UoCKk9KM2/CcDPXRyoyzRxqPbjvDNDiidz1XiPLZ0ux7YpuXtiB8LhIC6j0QoDGxQI17HJNUUEJBiGLiIgxXLBKUlxR22UpRPfcl825DKJna"
        "fNzCR7QCG4GAmSVXon38413g+M9+dl98A9Qe5757Y9j421q9HOCPdj948r5A91U/OAPiD9UEOI9wCgOqEyvz1FQp+/1ZlZ8AS713X5IDZjLU"
        "k4Q2hdSRwEIjkBH5/5IgO4OKX6Dy13L4xtI8o8vM7BN3oHi2UYRsw1MXEER4BYik2s9uUDug35RikifBhuP4bMgOOs42BpK6BEpoH5ITo7G0"
        "K3zy4ie97XYV/VOD5GV3vX5AONSATo7ca7dneOytxRk6/VsKIloA0YEB+R35dA8pv+qSgP09lD5ROEef2r6A/m4c/m53oN7uNakzXLgocqfn"
        "JwJ3hof6kjQmv9EmmHr7RwPbgUGH7wRSDADmpIY0ff5CniEdyiQwHsT8iNZKCJBZA1IwZDDoKfsS3C9qofPfwXWzDnss2Y4aFfaR94rQDfrC"
        "WizAJllSSJpYiLQaIZKFIgJkgpSFoWloB2XUoQToW2BgMYEMwLFBJ9krmDsm1hoA/PUtPR5C+TStCQRRNTbZeNLioIygnjV4aqHDwE5JIBxD"
        "9uPFUXcKHRqFChRTZsXoF7kioxIns/67oO6wvEHd+cBE4aRxH7kKL+gvcyh+ZI2sDcsCTUoSlSR1Kl+biOhJ5JNOgMD0y9E8mRmQZbaFuEgj"
        "5/l4P6sI/ZKfxyfybIJud0pxsBp4lCI2Ka1FU9saND1iEoIk6yQHRQ60BdnidjMDzkClTsiwHqGGCpKBD0q4D32HPN1whkIeZchmo57GIWkM"
        "P9EI9CDwu5BG1BzJoEqZUICgnCB5g8pz9GBkBfdu0FMEIHBsUDhAPACgG5ECTcEEd6qr/BBoyc3wDipvZeIoPZ/XJkNXbbCbpQvr7+dEEF2F"
        "0F3+1R37HLn3DBpElTMyNtjBNUFh846wIeQ+J51OAMFgahlDjACnathADuDzQPN7wQwgKChCoZLg7HKnPY0mwD8TfbPtH1AG2T4+skljIwgy"
        "MrI+jQE9xhoJJ0NDQhaQNkNOIcLy5/gHagmbRhIny5SBiwdm9xQLRAevxJwCap2ApAe87EzIvPSf41E5Pz+MIBMD0PbWlKCgptYmJEtKVRpy"
        "wQEksMDDtQxgQwyto06BxicWjTOkNTKwkDzAA0g6QpMkqQW2JIKUtpiuM5liQAaUCyFYUqWWXApebOgTRiaAnwAgJIgCEj2wyWYMIMqNFh6w"
        "PK/RmoDUbpu/FO9l4h++Q6OjAAjoAfpYqhwkSZA6pOch9QOwBP6SQT9KlKR/fAUhqWlBpAdSBSxIZlzAORF9Xuo8oHVRS0RDS0gUDQAUNLEk"
        "zTREpQEQBVANANA1UREI01QlC0AtNBQ0BQ0MVIlKBRVTIkSlFLMRApE0kVNIFBUEpSB5mwjwQnppDujI72/K9lTxI9zxCJS78QE1D0SH0u1h"
        "4kNfHu9+C64stQUNbULK0IHqig5Ojz0jx6Lyccdy9THmMW/bQ17O1TsT0T2HgRcNTFEBVGJ2ogaoE3IvADFdFsDxV9BcA5wHIZMAIF4wHQOJ"
        "EkLPQkfqaAOnMTqgAqYSqeS7hOEEtSHlHlmLwoG72DvJiVpqWiIgdVBhFGQrwAccCAuCD2wquk4qecHyjdDJ5jmLshnGI/jSuhNLGpErIHQB"
        "3TQFKodgA8dhoeJ9tNBCz5vs/LuMLbniDdkYjkji58w6E8igccSHD54HAYxQPCq/pCA+BWkPoRknWIT8o22hsdHAcQaMn8gU4fA+1tOpVwR4"
        "r/ap1CbIfDOrki+Aa2thWC0ud55/mHYB2SL3TSHW9j2LuOBKg0qPhftAukXrmuB5wDo3FX8PKHu+OtjpHtPBubEklMEKjKIUEW7xuIbh3Tgy"
        "MHiHEMxFSQUQTDSQUlS2nWe4poAkC0UKo22WltqiJRG0spW2mxIQMulKiirLRKC3ErgGrIMgyOb7yKSmk3z7TF+MmxnyCOxiCzgxATMRpNBV"
        "DS9BxHUbBbJdsTM3Yf3vO5KHbPmO4D3zC+WgfCQOrsFBMjsMrAo1BkUpyDiJtgT1JAPoC+IHQD9JejBRMb4O1BOxdJCfrxfPMqhfNWMEWgHF"
        "9H1oE2PUjFQT/DngG2EP8kQficSA0hAl1LgSnQw8JkZlVPlCvCdQRFCB1Q7sKmIIikX6wgHSUq8EiMSr4EKaJAu5PqEO2jCq2pBR3PseeBjj"
        "0tybGo8kPhkfGOfu8lKQJKYPLguJiaTDmb98QJQ0H4F2D278CRsT4uJdoidCE+iYcxE1yA92ADew2hm3IDfpnqf6CnacvHcpe4ioohJyrWqF"
        "VoWnPYUbvrUr9GPzY1mt/fUwUVJ5Dy8PWyZzb9GpEpHiUdC73WaHKc/kSVXl/FtWgOJgh3vMybvvMiFnVfq1r8AXAtkaYc77xXSrr2fbe9xb"
        "9SecJ4HIy34zRagxoNrvToMtcczrDgVmxYok6B5I73reeJ4d6eicjKLrFpGBoRMRETNRlXzdPRes09D63QK9lzvmOIoKYlBg9rKBqlQKKtl0"
        "Dg1TodnMc1TJmseM2MDI2hJJJVI+F5E5HoOQ111xqIN6AQxt5+z7H3+0AH6yAOfAH6GBc0sEQhH2Gm1DQ3UGCPCJ9IX8ILn2Hz6RSqEookgK"
        "oYlagjB/cxhzPgXgEbzu/yDA6U9EesgCkYgIwX3vgEtEEq0kCfqhGgdo2HDioHHyiRBEIFKMQpStCQQlAEMUoUiP3wUBwUTf7diEdVYhiHgL"
        "qBNC90KgbA/Al8A+AFTuY4kjohA+r7F6/c3bBPWni0aVrSZk+6TqC8JPF++fxw7q9h1tk27HU0alojEcbbgQY5jzY2Bg9oqhxPYiS3gbzaOk"
        "7FUPcSBEDSUJMIEEiod6wuQewbNoCo8zfwMwMCA2tqPunL07679v1MD5RBI6cY97iFA017ez+16/iGzw7MWTZyHRHS/RL22Ad1P2Hx+7WPEb"
        "AmpWCQZgAIigV7syazHFrCwPXyTuQ/OB2cN3VwFfx8OtmhN0JVLRy7ZAISeWQneT8ydph36DfrZqywGn7b2l6tZxrSdpAus10odtIYSkpvk0"
        "IUA/tEKeOz/FB5J3BjJkowJgl8hK7AkDBZwGAmFgmYHPpEQhBDBJRVDHgUP6wamAh0O2qvIn9TI7fEln747m3rySTOJjhRDFREVDEGpxLGkO"
        "56oXi6aqLI8dUlsEXwksJ2Nu1UBI7ChoAeA+PQ4Jp6jwcmPV7S6WYChHYcvX+F/vN8DuwILnAjWKlGcKcOQaON3CcxwMIWTRmOZmRru7lpkL"
        "WNHToehrsmE4M4BmcY6eAotdHM2ikxRTkl2yaioythiKMYPrDyk+aMBGkyGIpiCGmgCJ06xXmTnBpJYoRJ0UFHbCUp52TrbOnRQXmMzRVD2M"
        "jGxoqgoKqlpKXi4126AZMEwTiwGxA+gfkEID/Ds2ichX3m139Avn6mNa7G6kINYZflhqpoNTMUW80Z+Nif1H8Oj/NxcaIOyFKsfeCO8eN79h"
        "JD3QBnmdlpAf7EE9Y6Ee/fB9jMD7iU5KB3tUpIUkSIkqDFUSMQUBQgFLLCyk0ISJSRUqjA0zXuJO7mhPm/kBifrhl7oyptliUsSfo2aahi2q"
        "HE1CFLoEoHAgiQGAAUPm+TWZnZEHqjlgv3ftTF6t1HMO41KZu2i5sEQ9sOgPIemujEY0WWiv39qQvMCaPOwdPTQ4qSiI9IKXiOvPN0+BG3d2"
        "zrWZaPJDNBOx5MxO0ajnZgTtTMJLtlzkZiHWvfJ5BCUqRAUjnhh/VGoJvyLWsdxw0J+EzsQDxdMB0Qp6f2qcoFFKXtPijo0XnymAMF3oGwM0"
        "b/f8NnGTPN4PjPqQ+v7h+QZU+T9Lbi2yq0tSLKxiQze6rj7evcckgyAqYaCg3c9oVdgHls7lPfnFOX5ctgbF9cqXvETQFXgocU9t7vFnsAN8"
        "mF5OT8CNQ6KmSxsWCE64O83cEB0aColiRn6RqLTpoZ215BjwymBRSOzmMSulOB02hx24nbMSZmUmQ4p1odFDhqiDdZZcztAM9V3uPjVg546E"
        "94UtMewz7FLuMSh9CdQl6Xy/cSkaQ3J8CaQ+ANVNJSV7OnYMs0MhgrH49Rro2sFIJDaoNISSJAEyOfWQOlzl9BHAIAWhGkQOIceADu2iaTu9"
        "LJDlhiUJtkPjJ4zt2huram82RemMbjkBcQCgOIpsVOkEqKUTJPVVRhSFA0A5B7g5HQGq1o1L9Ozscl5UpJQtN7dQhLBUpCGFB+RAYCCQ4PrY"
        "jEH7v3gbAhYlKr4Ng/sCLnEDUOQnjswOIEG+UTR1+ejJaHp1KHGgP6YP6bxbiI1HWzMsPbFQNXBAd6gP7QHvAOSaMwotmL01ptJEEajSMl+Y"
        "2IgYA5gvoU+xXXvpdwMYW3JC9pxh1AN04ztucahcn6iB5+g5eaSPtYkMQV8xgvCJy+13SA/YiwnAQc4fc6JSJNodkAA3yLs74ekpwXhBb0dK"
        "aOfzJMlpwgoxdci2qByhTA3sqnCHwmmjMw0gnrmKKNAm4X6IKHcn5QZB94nPC+Dv/I2YojrySGBpF+VDcGdgU++DhelaUoKBSZHz/9EAVb4I"
        "A8PnNC+wvQUAPBG/6ue/jvO8/lvHryAyyFoxnKmn5k0drFbSlc6lsD6qqnPPajOc6qnOWYnIziTp8zhOPfoYvD1DHmROPdk6X3ztvSvINPRM"
        "cmlNjyyVneAlLGqyYawpv9CZtxDpzamQhSTJBDhd4heDiHVJdbkRqpcyKGoZBMzTobJUwhLbf6SVlR1AglAGERRLkQ0hTLiZ1VIVOjzOGQAe"
        "VXlBtMawBYYdGspPLNMQOZmfDThG3coHToHTL7dYOfeycYo6O82s+PczVFF++2Pcrz3h3jxvQ+cJ603nuzd2Ty8koH77IlHLjCTgmWEsJpUG"
        "II4gJIpSplM4wzXGaCIiqJiGC9KZCJ1ztNgYLCr5owQuba0qrbOc568A9dS2jhBvv8Iw94tTaS9oHtRBiKgxGHLTtkznvT1UwPd1vM8QXkOK"
        "JPe7q1MreGkjLpuyx5zUxavEjJtzZSbuZmpKY22VVJjrqAggqIIGXCi7pltrznMiJUqo+bYPjjA86hC8l5zfR1GHBZBtudiIHMZCneAXUhQC"
        "JSAcyUfmcmhgqMHo0GhMHqZNHKQGl0o9hxTbUE6gJVhIOfAPQxUZjxl8UVwKfKrwSBc3vUnvvMlxCfd2GBtuHAgesgcVFTvka8GV8+dRZxt0"
        "hQQJwHByo4XpT1UODxfJDyC0YiJJfAimnUwjuylChQNAKdPXe48gjZ0FFAgeBeQnFEKnko6oSnyaQPAlTpDEmYNhcRRVIoxJUCsSiDbbQZy1"
        "K8od5N5XduDXaiC5jfmFwqHHhW1Vs7xdqlmjBggJRzHJKB6+C5Tymfz47g1VtIfxdhYleJUM8H508U8Pn0O4hIIYo7U4Hs+JfYEHR5VDepbs"
        "46x0hQgaA30gybwRIQ+0liRrSJooAYkQpKWIWiJKANIEBCNCMPsGB86y+z+WkjciYcCHepInl6BgFAEL6ZlFQLsS8WswesDmPAJQJL6Ho9WO"
        "ENNAZjgSIBWYklmMmdmzaZAb+MjwhX1O8UHAMcIej8hLID+ZlVxIEyoMTQBQlCAhQAxCJwQyCEzLFSChBNxxMi+2fTvKAC0bQ0IHL0CH5TAV"
        "A0DQiOGxzN3KOjb2QPvbgMqGjLAmkp2bBjg5cgmcQDwAp8PDpE0g/Mo/hAh9YdIZYioGliATpwSNMEEzSP6A4RpLAPK7H2A0P8qlk7oeWXYo"
        "QBikB5CUVJPhTehjNvV9nR7welC6TsrG2pXDquiCdiyY5PgAOEZBY/XIyAnL8gB8gaIKSpTEEWhyYsWzQfHYoriMoDEBY3dqO0MaglKikiIp"
        "eDLw8fqDuJR4ykMBD6IbED6g/h9y0UGA4U8BDCJj6IHx4Pg/Kel1tsWxsQaGqtaqkMxNwgHr2uUhuRN47cOuw7ITXYU+IEiKUpROK/RicacC"
        "INtieL/R8wxmA+sGSlH5SEnuPMP9VFxTO/3aCY0wLli0iRTEI0qETY6k++JfdYej6Ly2RFtmQWoGgynMeMuhQlBJMaUaJfVWVMAyTcVNKIHp"
        "4FtgoIwTUaU4SyHIhRkC5gkpHVn9+WrLNuuZOU4KApY7HE63FxbNGTyYcaTWzMeu5qTJ7YaQyQiQIlOR9mC56uGJbLWtGzjhLoSDFlxT3B93"
        "zfMDb1kU0B7vjs/S/F5BEQdE1vKu7mIfsUPRoSEjCcxA4RPuOByon7IRVgQliII/DH8NKYQlGRjAhERh6/XrYbhmClwfsYcFlkhZg/UuDU8I"
        "VmGBUPp/n0zDjJ1CmpkPHGgbAh4V+G3VtxDd/Xj4r/Sh2L/n7yVDyU9d2KnmUDMs7kE4EKezH85VHivAH+xhB5qQ+gEIbSDS8jEr9UDiuAvO"
        "B3SyTBBEA++XHPZQ4A7oCCBDZIH9QaDBCYdyMCH6yjJ8+34bnFTRLmAGSUksGctH02GVDBSLSRLRSjDm9xijLA1rtjQazNGIvXzzyf2LlHpV"
        "g8UV0IcFPnkLB0gH74DUjLjimRRNX8kESBny0wyQ9Uoa6Tro2HT361tcaDTDMgfUSIoIrHg6gP3oaNJ3Psbg5r3nJKO9oTvF/sWNclU4gbxQ"
        "5dqhhwGQYCA3hLMUqYB5qm/r96dqf3nV1b9bcNih+qPHF3AKHvQ0G4SRDSchPMvt9aMyEpTpDwXw/l/a/H5Dh1PZFFBf1bZS1EFFTg52aN1R"
        "FJFAEUkRucEdFkPtiKSS5MGaBmgYGoCSQ/c2CaRpCAlKBPnGFIIADuda1HOJWRkGRG8yQghel5rp4NOtG7ea3xaRcOpxED7n7QfR9cGFLGkq"
        "HLZ2cH4dgqb/wl/k9FDS3hiOZmbuA+0BJxgyIgoGCCWWkvOjyqrwMG0bYfuRdg2I/6gaFSAClOEU+iBquVEE+hH8XTAlJ+7AYke2FWDrLNHB"
        "QYISskhWCIKZahVfiKfXTKj7itpkWZjZiBuQxDoQbPmodsoRFNFRLRDABR8cwBkkIZgIIVUGCClpWtD2v3eTgBg/EREEkloKTwTMswymcvOY"
        "ko19bwko7kPiKBw4p9n+8lgkKKIJkgSgShWGpIlpkolIgaAoChbxd5PfY1XkD4elLQULSf2yZES7swUNo7kD8YfsQYycEIpWkMIHGF1L6g/c"
        "IRwCScgQY0TjFnbCSIyc/h96/MP3/s58gTy6Lb8vMeykTQfVfPNYOvuEAeXhJSKKQiTtOwX02XnpiS1GRlZI6IIxtQacDFaHOgzHIwxBVIUv"
        "zk+lpnTev7VU+wiaTvB/Eg4yNIhpeClTBgnihA9h23TAk/hjH62ekp8CkhDy7sa54oXw7PzOGHH5EmkYNH0FWy3ceIZszLF3BB+VcowoTYwn"
        "eJBQkBClPfJkHMxSofETgjTMODRWDBPnNeJLE/Bjmhy6ZIZQwc/o7Q+6+xJfuxDLX6ERZxxAOnvv7gPrmeMgaHQcfDHs8xstd8NwhwQ1ttwH"
        "6zW5Mr4epWhChUiQaShSiikSkKpVp+PeOAoPaLEUnTopPsh1VNJFRR3J7nG9IARI4cvbShuAKUWgR5NnPHHJtqN6TcRG++GjWbiIKSkKVKBW"
        "h2nx0HAnwQDbKb3Fx9rJwXkaJiYqmpiKA+cwk2Z/BzSn7Lm/r/B8CLr48v5ypaHa9vkQPUSpkJLAYiKAb6LhWDHqFmAPcCFNz6tKRRBHY+Bi"
        "QKRrA0dSf3Cind3nspvQTfuwNEcPjupyb/MDHRPwQfElYTon2Tw9g7iqHrXCEVERFNkI/mOGBh9dtE1CU+I+WD5JTaQFDVzya/LRibCAP2hA"
        "oYEU0EykHZGVQjwwwiBAhSSMcDOgCPv08448sODmJuTwUOsTUmo8IoxDwQ4892WN45hQf22CrxU8DxPN2g7Qnz7hDa64w7UIO9Os6e7EyM7C"
        "psTqQ+7GJIRoiSUwANGbbFHYvb4LxA8CfMslOY9oIJlCRNV8QxK4gocxBVRE0ME1BFQUE1CfhjBK6JpSajx2FDWADcKGB7JIHmTCSqBLbEg6"
        "Bp0UDUFUURNTFLEkRGonFmv1Mcsmqzi12CnRcfm47o2jEYjN4RhSGKc4gmW05QxalHPGHOCWxjxhejeYcxCUjHd3SRRE5g1ebbB3DjoiQwVN"
        "JJPQhsYE0GCLsmZiDiJWLO8DwmqPLk7YPJDxWZSTE3gcnQ0nhgAoQPJOAw6TRqqStiu8OPDxDeVOXHjU9QDjku5eE6dQATaybBhlOwYCUoJQ"
        "C8s+GvO5K8nanWMRLNxsEtMda8mnu1wseTgwT24cRxqegEpPIK1pYn+WPaimJZlqGAoQeSoGi9MESY2NLjOAiSKgoBpFpYgaQqjoVKcWgKxs"
        "1Y0kAxNDRUhMUTE0++YDtkDyHoEoeOz0UFOk0CUAJRMJSYkToemk7s9DsYOqc0SGkpKEpzKUgUKA0lAUNsm7Omu1apqQjZzGtDHWqIu2l2jC"
        "dC6Q4qElJEYhxBbOCjUOwmTBmRhhDCLhyhkZCD6CH8CaFCIB+YL/YZv3fxi0gHUkn4IQcROACZ/ABS5pxiiEkkSkSZiRWSVYhWAlfQMIEJLF"
        "B9ZoA0JoQmRHSGlHSxAaRoZnSqEg0qjUKNKoGIft4ZNXV2o13LDI7WW5aMxjCXUpocal5Q4xH71sRA7SnNBHXtDhBMWgosonOc48klN5wUdE"
        "SZ3e95xB4QmLQUdgL0huQgiDzc5UA4zktLXrdM47altm5kvOc4uhA+MPaMH5YP2Bnr88QPW2fAe5dPukr8FO7+Y/iBsU2x0GF5ex2HaEU1FS"
        "xPfZ4Y+NacJkCNmhMXYksMqzCvQRQECHH8YegC8n9ejTkZERVUhCr6RU/qgeHce57yKH4hJKJKYnIvThn15U2h5blO5D6CpsOxDtj1mO8zw6"
        "JuiUgIi3tZ4xR8ydmype5h17PuHA49amH+bDPMKOJ+nfdRtWnwg6ndg7Cy1UeRxHnv8DB/iCEKAGiB8x7tS1DU1SlARIDRLUkSMRHaLofYUd"
        "g+ZukVdiBuNU+eW5tHU4mOs2aA8yGKqBoqzaGjVWGGsPOXchraOk7o5on7FPyFQNz9B/gOgFR3Hs1zx/js4hz7ZAC/kEGBzFMCCFxPCKRaEp"
        "QoYhBSkXSpIg3cDkKGKJImDCMQEbHG8g7ugPUKdKxwpYIPSpBwPEfJPrAhQidiOkcFNvyDqFDah1j8T6obufO+ho6F3eNhsnIiKPgxuO7DzV"
        "JxBak8Q4Ltd+TBwbsXoocBUDqAVGxTAxhPBojS1EGhpFNFcXXGy9IaNYOM/sz5yaaisVeXRTBFQEHSNKgcTjhjBjbSOJmUoomEra2ErmG1uu"
        "eMrq0tQtC23WpqK4KI8kAJtaRNG2ZmZqO2CiEIkhhSEIFgMmXwFfAZTIZPBKKrCFhoVSEElVhV1AmlAHaKhy8QShCkSkWJiJlIlaVKaEb9n9"
        "GCe+t/MBRSbD4DgMeyAHkKEC6hOYEhmYGNQobpwgX7WEQMgQQwSIug+pAD0KbWQwYJNw4k0IxCBxRMyO/y4DCO7qx3O7unogKKaCuN8j1G5L"
        "zzcmslZxNbMmofQFzENrxDjeNgGSD8JSHNfFOnPpXa1vfWwmPj30fnUvpCe/4LHYv5cyvtv1x35t1m8nZCb4KLFiSd+VRzcPanlOQbok0zIr"
        "q+VhKRf+dst8kaS18Sp63RMu3C6lCnpTJULBGRbkUOPiX2qbcW2kLGGp3hRqF2jerR5k7xAjKgwnnB+RqkT7g+bzV8Wp6GdLD9rw0h6G5ahP"
        "t7CdMcJYOBb9ZWVYxuYrFujEKBFWDHuF1MXqkfDqUekT0zFPc0YvT8pxXda7s+pyssGoFJoiOg9O5HqQ7xDgauLyqnGbpytZooeroXgtiDug"
        "yRZU3qaVIPOpuhXJ6n7k+mzSqYnUP9BBVyo94ZK0vUg9PGNTjF6VHYxi2oaRYtHy8nhuDkJF6Qg+LIJWo3YyYpHNURuC+rea+1UKtnTjNsxE"
        "xzU1J90MlJglLbtl1ZTZHtWpRyXqjNio2fXzRP1A7u1YSCr3Jv5zda8rXR5HvXXcyHNMM5ydmb1W0RqFQItrJ3trqqtpV80PUHMu+lzxG8g7"
        "xs6PJy16RcBtU2cwdrXgkkQhXLinJyyQ+yMRR5cbncze6YJ+pmN6l2x+tViqGfW4NRvGJqGK91Ua9VeziC+vtt5xMbzeJyKM5pdWhWZvOO8P"
        "WdTusnwJTnBkpieGut41dSenMmM7lmdT2xrtknrrVQoVKMu1rvTQ7MmVJr32qHIWGElDQtzO5DrhxeFkEbF4zVwkLpKFBYl7KxVplxVGDEEh"
        "7bu2GkvFdmEAocKkERMF8h4JXMDNZGoQeGNX2gcEExxnK0Uj5NZMMxd119XHwYcm9VaixQXe5Nl+IGeWS1Zmo+N09jJn5ZMVrVaErEtXaeZH"
        "XCq607zUB2nI2G94TftHycEwfZQ60zRTY0bkfL2AqjWnneiZ3CJiQ1KV2wlEGKMUoDEGNwZ1ZqJ5anGnKaT2nFg639a+tQxcEIxNNxSJ4Pm8"
        "5V5ubOt6k6zrTFWxmJENQXMHVAyBQKEFQUTERQUsBM7I8GnVz+s3nCfgQyoSpkOWMaBX7l0FDdyCEd+U6ZlgxRKavPqd5WJZdMmVTJe6i05y"
        "WXklIFBHZDtxvWM1dnJyg5DsZo4sHUSEeFWGqc9cTrLyZobId+c0fGjzjo6OauZHXuPgddpbHgylLSG9kyG0ZmJ+XnStXo037pwki+J71Tpl"
        "vbLlDMyclmllYral/Df2piRsaEMQl89cqjtb3kh9u719M+BZ4rOyN5oNWCgfGt7N0xq1L52GKBqFd2ruXQYryE5q1WjLRtthbJzaa7bVLyrx"
        "EpaWqa0eU5Ny7lxjOaTSYREOp+KtTZMq26qZEmDlfFd+UDt7cpSxfT3pPkuJTuZbSSly9IrQZN/Gh1kTjrK3gz40545Jze8kmMSGmJIatWvx"
        "Tn0ZUt0VCpSlR8imEfHqxMr3WuPRvBrtszqZQlBKM8apL2j0j+4sZoNQe4gPUEhgnCSbToOUNjs7pgCcBymOzAl0L0q6DAeR4TEIE2/HIGk5"
        "HYEHIGwMAiQ+1sMwjboHh3rvfY90URkiE+2fjfPGJbbav26GFywbSVrWojaWt2yzpwvKXjKLBdozA3mt4HI+FQ8oBOBT+w2FUGxPAI/sJqpg"
        "oJAti2/ROxzwJD8/Pp5705lDvaSsFgMhEHnOdRN3CqdUy7GEfNpxYQjo5H3IeMQ1+pG7mQ4mje+NScEEMc8297UOLTCUMLsBHTgb+MHyjxub"
        "fGXGG3qp2xzQhDDY3yHA4wb5A/qjiHfh8YF8k7EPbt/LaFAtLzE8jDowPvil69nPVuzgoHkIO792hO6WKj0gyyPBTWnNOvLgpwkAkILBMUjk"
        "YPIg8JA1ak6yjM2pB6PM7E496HmIZLSG4ODJ2zy5GBcfkm1NO5pLuK0SvZ/cFLfAaD85NQfH8HsGhN2B5xxtKQe5+LaaqgICTF3nrrL21sdD"
        "2+S9KUyHzjZrDvkEN2x856zhidSL2nig8lMawQDYetgwPpUVUwQwh3rA7npKIGO6O4IahKSJCqQ+rjGCAdIUtFBZGRCFVTYi+3RXSmwh77dB"
        "ufXj6vdY1BhQCDOOEQh7BG8ICXF/Eg0g8LwGG/cNl+gday1vqNNqQpK21Kzx4sz1ed708HixTiVFtRUnID26Trl6FPBPDaMlMXiTsFXSbqyC"
        "2WipB4mFRkiBwgQlDDe9rpMGk49jcgng+cvnB6bqQueg7xeZKooq4lwMQOE4ZFyEhg62DwfTgGCd8AYLIeEHb0MU6kFlIfAPNFVBR4wwNKJu"
        "EDNxMzUJVEeUNiOkxeMe47X1JjeVHsGHB+jOEuYb39jQnK3jwBUSsEl68nF5T0j89sz30ahPfrHRDTS/gjsGDiHqHcJ1mInR9jDKl+VwO2k4"
        "+MSe72+4v1ZvkaimfraaebyHS2XmBtFrLrYWz7u/Wunvnx+87FU0HSU3yFG0N/Xu8c3ZCyH3yKnTLSDTfMZEYCl0EwoVwEcspJfmeXRQNILU"
        "qJhqBkR0blRawW6kaFBL1qeEVB/bsm4PUJao1RPNwTxYi9kAoy2afU76zqup2296uECjiqpi+jV71uEkIEUck2qDbjcbieVRG9sZLUvS1pwv"
        "7xHCy2TqpgwlRUkhXHNtZMRGTlIqrtOKujEEk/2g7kTwnr3OrsXNVFV66OaPXyUtuZnqOlGD6re++6zHtoWidgWO1HuXmesgag0hIBIErBIt"
        "Z7yTmFk4juFiSiEtykaUM+Q/X7TGoGoOuLpzAiUm99ZU2nAWidDIaiacRVDC1JPzuPj3elo0dDCG+uml6FXuZ+Eepf4Y0IWx3I1CQhaiPfE/"
        "iJqhAvpfR3cqxsH1yWVsiwPsosrMikUPAUShdYomVVxUuS4U4JJXEVkMLAJj0Ly9jrDsdsOilz0eI07NI4bQ+zowGqIFDy0u5OP7KiZkmDLQ"
        "OzUbXWz245Z1Ab4yaknHBcI2tadGXzKHlcqYCJELmg3EyDlB6bDaLC45twY3WyCUQ9aiNo2KN7N1pokCaoKqQqFsLs9Y0VayNE0ktLmihE2f"
        "KBiNVg0U32uWr5TDw24il0xkra+FRT5pzUtyRp+suO+pmM94d60iQ8I5G7UbQkHDHcdO7eONyygu0HnIuJjNuVt30T5d5Ro6uFaZaagIagVT"
        "IOEkFAnzY3jHt1eVOPPaM7vIdeOG9ElqCtBD4WSeoQVDiAcQNRKB5qQgmyJidiKQaLhjg3swjeqdBcK4urrRWoC0aN9tJ0Ry80U4OS/P2GuD"
        "OYNGmMjMyK2+vizw8VOqJUoj4smmKiio0Kl5SyOqFWVsa1q0aq0ZeW6cg8dbeDZV8JS7XnDIeHwwTxQURq5nGCU5qo+dMzNVTiqndVQnUjba"
        "kN/BlNQkdAyKQShojonikUXkl9bDV423Hzxm6L3vK2PpLeauVfdwGpxol3VsT0ZZp1c5KgeotCcZyt96QaVQtpQTlve58eKa3MZqjsVe8uLA"
        "HY8SsJXNN0iGzZastF6aknzMmpxmQog9dc3vSJPXuxtDbYkkmKWWiiqVFBttRaDCtlKUW2jMzjve3O52XXrlBNDDCahIDn2vOeiz2odjW1MG"
        "EmcNWY3MQXUzS7FON62cHS07qt8yqSp1idDRteKAa8VwpIFA9idqVst9tdu3HD8dv2LqbJMKD5kdEmpq9jIuuI+J3u2tpNBNVCXXlzEE0dK7"
        "PaC9BORB4CHoDh9tIEckTFlRCdCeHhI8m9D0YAcBPuHYM2EOxTA0vIOIbDrQ6J7eplFB6A8oRUM4uibiG8jYoe6PcZYpwISKJPKMUnwk9RoZ"
        "R4PUYwWBxF5yoeMqGQobIFvKKfmP7Q0eSaPJhjRRElBIQhTREhTSkwUxIRNLStBl1FKPx0K9FDkP8OQFIoQEp4+YHTAGlHrhcJqiCCh0aXh8"
        "HJB+j5shpq2iPxuQhi8SMK3gTojW2xbcHh2ZvM97rD14kHQqHPcA6lJiWPH5nc54UzO3scPaMU1rClTnI81O0JImp3isYCt4YlYklNFIXnih"
        "3h9DBQdjJQOiF7+DduA52dR2HukyIgdqDPNS0fQ7xADA+4dtKtU7SHCUNw4m/g5TDHQCBqQiWgKGpQ8SyVxwe80EU1FQFFQxETJJMRo2m5zf"
        "sIg+SVA9wOAcPBANFA0KRCVBNDSlIVSNC0LFUEIQEk0xSzNDAVNAERFQMCkKUpJBAUU0RAFJIUrVIUESENKEpE0pEtMQ0BTJAcEKp8B9wD7r"
        "Nh0DtGMhIQDK5YQ0JoXfxKqgrSGuuRNwfjvuDIMtzIJIcqYJyTyrdhqpE+yKyPcehQPQho+cPQHAiak7eMULZfjdz09HQAHop+ZQMeicIHJA"
        "p4DsaPjlaqDiq7SrwwpkMSCITDkDbl/gDvNyYtOTnthkJqCc1fdjriShkhPJxAHqgmFTfQgex6gfZmmhqYBCgApAKmFKXBojIDwtKcxwWB3K"
        "81VckIrkiaJBGYECJWefQ/P4mkDfQQ0GE4MAVQVEnnyXio/J2GJw9M0eU4fbD5aQOA/HFDmJbVAKD2R8FMX4TOxU/t93Dn85sN1MKHpMhScx"
        "zr10K3Xg85SvXcteIcxQnjUR46Mg1iJ+7sYPE95e5NRy5N2riMDsSWTagDiiRRIwUM1MTJQSE0qSqpkgSISgIQSWpc6ly3dO6nMtLLuoc2st"
        "bkdprINANwJgxilU6/KZiFVyndM1m9hgbSEMAgd91xNsUWscu6fukBGhUmASgTBHwfA85DhNDSCYsIcCPlE+gvuQIcJrKEfFl0ASj1HX4xhJ"
        "BswebJTaT5wOCR6u3DA6LBqaAosHGJO0O2zZHlm/Z738fHk754+HzattCUVSH4njuuNbw+ynmFU9SgmQFBIfzwCOSFVH9wYBjArtP+6fqDKn"
        "ECD3RtEfnb8X0j5pQD0SFhKlEtFWXhKZBR0ElVrPToAKFopSIEJqSYI3HLzPWlomKhIhgU/vHQf74h7CByFTcciQkfk+6Lx/JIAeehVNqKj5"
        "/ebOgMqf3uxECAJTDaHOD6HBN4t5PkkYiDDBSEekBSUBKSn4whQ7kIotUQO2AwnNBQ6LUOGZTF8ofnG5SftPII7cvXW8Y4e4ojjxAUhiBfPG"
        "DqcHJwmCM9k6zZx6toKn4wgDtDyiqNGZgDr0hsBR/zih/o2r8IShNyiQofgDJe0GR+U+f0lhtHebdZiKbYQ+5SOwT/R8g/uzEiiQaR/FR3pw"
        "OL+yqg+3bYjQ6qChoobDEcpZD+WDHEmh/sbUewmPMiHkoZSA4ZVOxTyDuQMNCptQv1HB2q/kifEXoe+CKPmdnyNjF+a9RB8kNch3Ke7ZsigI"
        "afskXOprZSMW0bMFJbI3cjC3gJ+2VkPgDzHsNFV7Y4ZlqAodQPGQ0OOcdaCJmgKIMrawcCl1HH4rGGDlyfgjtEyzpgiqSlIDUQYWHbOqbMpA"
        "FFAmHYSLQITg9KHyDAfWlEgKodADxGeKW19NUSDRhg3azcuIYm068gRefKvl7AvPCcywwgrKgxei8RA5oG0V/RE3nL0xwhBSVS0iYQmFTTSS"
        "Q0AZWJgYTDhAcw4oxDFIRI/ayI5T7jNhclLm+dlTm6T9Mvf0diLfmNzmKHoLGWSaB+Z2HcTx6vW+KKBZD2DDKJKK+pTGDvP8s0Oih/s1gcx6"
        "YPimAoK5fsJnMF+4A+2kuwoqjDC2GQAGr9BwDDYPtJqGjUtn9lhr4VqJmQCATh/Igw+dYCB6hT2DMQ4tx6O0OAHWRun8o9iBBNiABUlHnPVG"
        "khDfwSgaKQmoQE5/yJCammh3wsnofoyJ7FR6vv6AwDpUIAdS06nCrJchow5vMooH3OKkTEpyRRwlAW8fjs9KY+1s0MHxztLYRSEgpuISggiU"
        "BONUskqv7FzLJEYZMWl+0NiJSUCFTvDFd6OYz/AstQcY+c1sUxyOZpHIm5DdVXLM1D1cbt7gFdQNtcVFQgyy3RNEwsuZagsKRiH+1aLKfbIZ"
        "wZtETCg3qOQsnqriYgRItHMlFhvSdhqHkSQ0LA3WCCQUEOmxFQOQomEWKwljGxkiBmt1kQgCxjbkrMQZYsdqNGrzX42MXG2C2o3CiEtOGlFT"
        "WkwfRJMvQdON7YQ0BFqGmgw6ujQ8dSO4LHjKHRJXCqzI0tXWDzStRgcbNaXuOknMbC0dTA4KXOhwVGBiiZtTFVctJ6PtxSGb0ivOSQU8YIj2"
        "etV0epD1QqcaqKSTrUfXlmL4lXPwXnHePOJ26LJoCjN6mKZHYbmtrZJKcxJI0imm0LU1VU3O5LQ++SQoqCGQoLEwOO7sMSdJ2DKJJAED5IOf"
        "BnFrS5D0F/OKidde4I3qqvYomxXjCbdpHWEGu1AOvAFOBvEPLA/whPnCnlAqES+So0MVSTMIUhpAyqIH0lcIKpGgKCJIpaIIqGmgYgqKIaIm"
        "CSaZKmSlKCkQqagClKTpQpCkTQIU0SQGkV0hBAYEhmAAf038fX/OMf83D/nHtActj+Tj5GbEe1r2fTD0W7j8/+SERDZN8QY3FxLQIb1I++Mm"
        "WGyDEoJfKMRtA+4YtIj9i2fffhJocP6/f1BYijJhyMOlKJUA14jxzNI/rooqv1LaqFFMYycI41j3gP828OJ4vbe7z7Vr0XecXrxKVs+zqAnU"
        "x8dzJDEeyTxi6qVPlKPKPKvQ6Jbj2z6RJ1AJB86qelak9VcZyll2j/Y6ccZUdsBGRcp/VRIxBDsxCekKy3o3n/o1t3Aqbm/13+DvWjD/T/1/"
        "MbQcW4KN+t8oQ5BMESQKEQGFiKBwOnTqjImR8eZo4+F851PnMObgDVkEW2Tnbh5R+PenksSv9ayirrwVliRa0NMGuI4hUxR1TiJttR4gj3ph"
        "/ggTlB1EuJmWlD0XhCQ7S9izsUVARJRKYkiJNLfJ90gajph2288Qcq1C9yrSaMj1WLCPMLBPhGxZDC7LTjHbzm2b2EWX3aRcYP+lKy003VZQ"
        "pQueWIko8svsN4XsWW9b4Bmu20/S4E+2+a1w9fNpsYCFba8Xogl2SFyEd94cnOeIx4oH8wqxS7vcsv/8XckU4UJDwEBAnA=="
    ))
