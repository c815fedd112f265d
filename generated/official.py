"""Official Risk: an engine that needs only the standard library.

    game = Game(players=6, seed=7)
    while not game.over:
        game.apply(game.suggest())  # or one of game.legal_moves()
    print(game.ranking)
"""

# Compiled by rulec from world.risk, ownership.risk, armies.risk, setting_up.risk, cards.risk, classic.risk, official.risk. Change those, not this. Checksum 53214acc6d734f6c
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
EVERY_BOOL = 0x3
EVERY_CARD = 0xfffffffffff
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


# ---- setting_up.risk: Setting up


def starting_armies(s: State) -> int:  # official.risk:8
    """Agree on the order of the seats. Each player starts with a reserve of armies: 35 with 3 players, 30 with 4,
    25 with 5 or 20 with 6.
    """
    key = size_of(s.seats)
    if key == 3:
        return 35
    if key == 4:
        return 30
    if key == 5:
        return 25
    if key == 6:
        return 20
    fail("official.risk:8", key)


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


def hand_in(s: State, p: Player, cards: CardSet) -> Play[None]:  # cards.risk:108
    """Traded cards are discarded."""
    s.hand[p] = without(s.hand[p], cards)
    s.discards |= cards
    s.say(s.seats, "{p} trades {cards}", p, cards)
    yield from reward_set(s, p, cards)
    set_sets_traded(s, s.sets_traded + 1, "cards.risk:113")


def reward_set(s: State, p: Player, cards: CardSet) -> Play[None]:  # cards.risk:116
    price = set_price(s, p, cards)
    set_reserve(s, p, s.reserve[p] + price, "cards.risk:118")
    s.say(s.seats, "The set brings {p} {price} armies", p, price)
    yield from reward_pictures(s, p, cards)


PICTURED_BONUS: int = 2  # cards.risk:123


def pictured_holdings(s: State, p: Player, cards: CardSet) -> TerritorySet:  # cards.risk:125
    return set_from(
        checked(pictured(s, c), "cards.risk:125") for c in members_of(cards) if is_in(pictured(s, c), holdings(s, p))
    )


def reward_pictures(s: State, p: Player, cards: CardSet) -> Play[None]:  # official.risk:60
    """If a set that you trade shows territories of yours, put 2 armies on one of them, as you choose. You get this
    only once in a turn.
    """
    if not s.picture_rewarded and size_of(pictured_holdings(s, p, cards)) > 0:
        # Which pictured territory gains {pictured_bonus} armies?
        rewarded = yield from ask(s, ASK_REWARDED, p, p, cards)
        reward_picture(s, rewarded)
        s.picture_rewarded = True


def options_for_rewarded(s: State, me: Player, p: Player, cards: CardSet) -> Iterable[Territory]:  # official.risk:62
    return members_of(pictured_holdings(s, p, cards))


def reward_picture(s: State, t: Territory) -> None:  # cards.risk:135
    extra = max(0, armies_that_fit(s, t, PICTURED_BONUS))
    set_armies(s, t, s.armies[t] + extra, "cards.risk:137")
    s.say(onlookers(s, t), "{t} is pictured on a traded card, and gains {extra} armies", t, extra)


# ---- classic.risk: Components


def dice_needed(s: State) -> int:  # classic.risk:13
    return MAX_ATTACK_DICE + MAX_DEFENCE_DICE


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
    before_turn(s, p)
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


def before_turn(s: State, p: Player) -> None:  # official.risk:54
    s.picture_rewarded = False


# ---- classic.risk: Reinforcements


TERRITORIES_PER_ARMY: int = 3  # classic.risk:65


def territory_income(s: State, p: Player) -> int:  # official.risk:20
    """As your turn begins, you receive one army for every 3 territories that you hold, rounding down, but never
    fewer than 3.
    """
    return max(LEAST_TERRITORY_INCOME, size_of(holdings(s, p)) // TERRITORIES_PER_ARMY)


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
    yield from act_until_done(s, REINFORCING_MOVE, [reinforcing_trade, reinforcing_place, reinforcing_finish], p)


def trade_requires_early(s: State, p: Player) -> Bool:  # classic.risk:120
    """Sets are traded before any army is placed"""
    return not s.placed


def trade_requires_three_cards(s: State, p: Player) -> Bool:  # classic.risk:121
    """A set has three cards"""
    return hand_size(s, p) >= 3


def trade_requires_a_set(s: State, p: Player, first: Card, second: Card, third: Card) -> Bool:  # classic.risk:122
    """The three cards must make a set"""
    return is_set(s, first, second, third)


def trade_requires_enough(s: State, p: Player) -> Bool:  # official.risk:108
    """Between attacks, you stop trading once you hold fewer than {hand_limit} cards"""
    return not s.trading_spoils or must_trade(s, p)


def trade_options_for_first(s: State, p: Player) -> Iterable[Card]:  # classic.risk:119
    return members_of(s.hand[p])


def trade_options_for_second(s: State, p: Player, first: Card) -> Iterable[Card]:  # classic.risk:119
    return members_of(without(s.hand[p], set_of(first)))


def trade_options_for_third(s: State, p: Player, first: Card, second: Card) -> Iterable[Card]:  # classic.risk:119
    return members_of(without(s.hand[p], set_of(first, second)))


def reinforcing_trade(s: State, p: Player, first: Card, second: Card, third: Card) -> Play[bool]:  # classic.risk:119
    """Before you place any army, you may trade sets of cards. Sets are traded only while reinforcing, before you
    place any new army. You reinforce as your turn begins, and again between attacks if a beaten player's cards
    bring your hand to 6 or more.
    """
    yield from hand_in(s, p, set_of(first, second, third))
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


ATTACK_DIE_SIDES: int = 6  # classic.risk:305


DEFENCE_DIE_SIDES: int = 6  # classic.risk:307


def attack_die(s: State, source: Territory, target: Territory, nth: int) -> int:  # classic.risk:311
    return ATTACK_DIE_SIDES


def defence_die(s: State, source: Territory, target: Territory, nth: int) -> int:  # classic.risk:313
    return DEFENCE_DIE_SIDES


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
    """As attacker, you commit from 1 to 3 armies, always leaving one behind."""
    if is_commanded(s, source):
        # With how many dice do you attack {target}?
        attackers = yield from ask(s, ASK_ATTACKERS, s.owner[source], source, target)
        s.attacking_dice = attackers
    else:
        set_attacking_dice(s, most_attackers(s, source, target), "classic.risk:356")


def options_for_attackers(s: State, me: Player, source: Territory, target: Territory) -> Iterable[int]:  # classic.risk:352
    return range(fewest_attackers(s, source, target), most_attackers(s, source, target) + 1)


def commit_defenders(s: State, source: Territory, target: Territory) -> Play[None]:  # classic.risk:361
    """The defender commits from 1 to 2, but no more than stand in the territory."""
    # With how many dice do you defend {target} against {attacking_dice}?
    defenders = yield from ask(s, ASK_DEFENDERS, defender_of(s, target, s.owner[source]), target)
    s.defending_dice = defenders


def options_for_defenders(s: State, me: Player, target: Territory) -> Iterable[int]:  # classic.risk:362
    return range(fewest_defenders(s, target), most_defenders(s, target) + 1)


def roll_for_attack(s: State, source: Territory, target: Territory) -> None:  # classic.risk:369
    """You roll one 6-sided die for each army that you committed."""
    if all(
        attack_die(s, source, target, nth) == attack_die(s, source, target, 1) for nth in range(2, s.attacking_dice + 1)
    ):
        s.attackers_roll = descending(roll(s, s.attacking_dice, attack_die(s, source, target, 1), "classic.risk:371"))
    else:
        s.attackers_roll = descending(
            list_from(
                (die(s, attack_die(s, source, target, nth)) for nth in range(1, s.attacking_dice + 1)),
                "classic.risk:373"
            )
        )
    s.say(
        onlookers(s, source) & onlookers(s, target),
        "{owner[source]} rolls {attackers_roll}",
        s.owner[source],
        s.attackers_roll
    )


def roll_for_defence(s: State, source: Territory, target: Territory) -> None:  # classic.risk:379
    """The defender rolls one 6-sided die for each army that they committed."""
    if all(
        defence_die(s, source, target, nth) == defence_die(s, source, target, 1)
        for nth in range(2, s.defending_dice + 1)
    ):
        s.defenders_roll = descending(roll(s, s.defending_dice, defence_die(s, source, target, 1), "classic.risk:381"))
    else:
        s.defenders_roll = descending(
            list_from(
                (die(s, defence_die(s, source, target, nth)) for nth in range(1, s.defending_dice + 1)),
                "classic.risk:383"
            )
        )
    s.say(
        onlookers(s, source) & onlookers(s, target),
        "{owner[target]} rolls {defenders_roll}",
        s.owner[target],
        s.defenders_roll
    )


def turn_attack_die(s: State, at: int, face: int) -> None:  # classic.risk:388
    s.attackers_roll = with_item_in(s.attackers_roll, at, face, "classic.risk:389")
    s.attackers_roll = descending(s.attackers_roll)


def turn_defence_die(s: State, at: int, face: int) -> None:  # classic.risk:392
    s.defenders_roll = with_item_in(s.defenders_roll, at, face, "classic.risk:393")
    s.defenders_roll = descending(s.defenders_roll)


def settle_clash(s: State, source: Territory, target: Territory) -> None:  # classic.risk:400
    """Pair the highest die of each side, then the next highest, for as long as both sides have a die left. Each
    pair costs its loser one army.
    """
    for attack, defence in zip(s.attackers_roll, s.defenders_roll, strict=False):
        if s.armies[target] > 0:
            if attacker_wins(s, attack, defence):
                lose_army(s, target)
            else:
                lose_army(s, source)


def attacker_wins(s: State, attack: int, defence: int) -> Bool:  # classic.risk:410
    """The higher die wins its pair, and the defender wins a tie."""
    return attack > defence


def lose_army(s: State, t: Territory) -> None:  # classic.risk:413
    set_armies(s, t, s.armies[t] - 1, "classic.risk:414")
    s.say(onlookers(s, t), "{t} loses an army, leaving {armies[t]}", t, s.armies[t])


def conquer(s: State, p: Player, source: Territory, target: Territory) -> Play[None]:  # classic.risk:420
    """When the last defender falls, the territory is yours."""
    loser = s.owner[target]
    s.say(onlookers(s, target), "{p} conquers {target}", p, target)
    set_owner(s, target, p)
    s.conquered = True
    yield from move_in(s, p, source, target)
    if loser != NO_PLAYER and size_of(holdings(s, checked(loser, "classic.risk:426"))) == 0 and is_in(loser, s.seats):
        yield from eliminate(s, checked(loser, "classic.risk:427"), p)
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
        transfer(s, p, source, target, occupiers)
    else:
        transfer(s, p, source, target, most_moving_in(s, source, target))


def options_for_occupiers(s: State, me: Player, source: Territory, target: Territory) -> Iterable[int]:  # classic.risk:445
    return numbers(fewest_moving_in(s, source, target), most_moving_in(s, source, target), "classic.risk:445")


def transfer(s: State, p: Player, source: Territory, target: Territory, amount: int) -> None:  # classic.risk:452
    set_armies(s, source, s.armies[source] - amount, "classic.risk:453")
    set_armies(s, target, s.armies[target] + amount, "classic.risk:454")
    s.say(
        onlookers(s, source) & onlookers(s, target),
        "{p} moves {amount} armies from {source} to {target}",
        p,
        amount,
        source,
        target
    )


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


def fortifying_fortify(s: State, p: Player, source: Territory, target: Territory, amount: int) -> bool:  # classic.risk:574
    """To end your turn, you may move any number of armies out of one of your territories, leaving at least one."""
    transfer(s, p, source, target, amount)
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


def eliminate(s: State, loser: Player, victor: Player) -> Play[None]:  # classic.risk:625
    """A player who loses their last territory is out of the game. If that decides the winner, the game ends there,
    before the conqueror trades any cards or reinforces. If you put a player out and their cards bring your hand
    to 6 or more, you reinforce again at once: trade sets until you hold fewer than 5. Place the armies, then go
    on with your attacks. If a beaten player's cards leave you with fewer than 6, you may not trade until your
    next turn, even if you hold a set.
    """
    put_out(s, loser)
    inherit_cards(s, victor, loser)
    check_victory(s, victor)
    yield from after_eliminate(s, loser, victor)


def after_eliminate(s: State, loser: Player, victor: Player) -> Play[None]:  # official.risk:97
    if hand_size(s, victor) >= OVERFULL_HAND:
        s.trading_spoils = True
        s.placed = False
        yield from reinforcing(s, victor)
        s.trading_spoils = False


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
    set_armies(s, t, 0, "classic.risk:656")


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


# ---- official.risk: Setting up


LEAST_TERRITORY_INCOME: int = 3  # official.risk:15


# ---- official.risk: Cards


# s.picture_rewarded: Bool, at first false


# ---- official.risk: Winning


OVERFULL_HAND: int = 6  # official.risk:89


# s.trading_spoils: Bool, at first false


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


# ---- What each check tests, and what it says if it fails

CHECKS: dict[str, Callable[..., RuleError | None]] = {
    "ownership.risk:25": lambda: RuleError("out-of-range", "ownership.risk:25", "`first(t in Territory if all(count(neighbours(t)) >= count...` has nothing to choose from"),
    "ownership.risk:27": lambda: RuleError("out-of-range", "ownership.risk:27", "`first(t in Territory if defended_ground in neighbours(t))` has nothing to choose from"),
    "official.risk:8": lambda key: RuleError("table-gap", "official.risk:8", f"This table has no row for {key}"),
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
    "classic.risk:287": lambda value: RuleError("out-of-range", "classic.risk:287", "`owner[source]`, given to conquer, is none, but must have a value here") if value == NO_PLAYER else None,
    "classic.risk:371": lambda a, b: RuleError("out-of-range", "classic.risk:371", f"`roll(attacking_dice, attack_die(source, target, 1))` would roll {a} dice, but a roll kept as a list has from 0 to 1,000") if a > 1000 else None,
    "classic.risk:373": lambda: RuleError("out-of-range", "classic.risk:373", "`die(attack_die(source, target, nth)) for nth in 1..attack...` has more than the 1,000 items that a list can hold"),
    "classic.risk:381": lambda a, b: RuleError("out-of-range", "classic.risk:381", f"`roll(defending_dice, defence_die(source, target, 1))` would roll {a} dice, but a roll kept as a list has from 0 to 1,000") if a > 1000 else None,
    "classic.risk:383": lambda: RuleError("out-of-range", "classic.risk:383", "`die(defence_die(source, target, nth)) for nth in 1..defen...` has more than the 1,000 items that a list can hold"),
    "classic.risk:389": lambda a, b, c: RuleError("out-of-range", "classic.risk:389", f"`attackers_roll[at] = face` wants item {b} of {len(a)}. Positions count from 1") if b < 1 or b > len(a) else None,
    "classic.risk:393": lambda a, b, c: RuleError("out-of-range", "classic.risk:393", f"`defenders_roll[at] = face` wants item {b} of {len(a)}. Positions count from 1") if b < 1 or b > len(a) else None,
    "classic.risk:426": lambda value: RuleError("out-of-range", "classic.risk:426", "`loser`, given to holdings, is none, but must have a value here") if value == NO_PLAYER else None,
    "classic.risk:427": lambda value: RuleError("out-of-range", "classic.risk:427", "`loser`, given to eliminate, is none, but must have a value here") if value == NO_PLAYER else None,
    "classic.risk:459": lambda a, b: RuleError("out-of-range", "classic.risk:459", f"`Seat[1]` wants item {b} of {a.bit_count()}. Positions count from 1") if b > a.bit_count() else None,
    "classic.risk:706": lambda value: RuleError("out-of-range", "classic.risk:706", "`standing(q)` is none, but must have a value here") if value == NO_NUMBER else None,
    "classic.risk:785": lambda: RuleError("out-of-range", "classic.risk:785", "`max([0] + [armies[n] for n in adjoining(t) if not allied(...` has nothing to choose from"),
    "classic.risk:797": lambda: RuleError("out-of-range", "classic.risk:797", "`max([-1] + [foothold(p, n) for n in adjoining(t) if not a...` has nothing to choose from"),
}

WORK: dict[str, tuple[int, int]] = {
    "classic.risk:110": (141, 4900000),
    "classic.risk:254": (163, 4800000),
    "classic.risk:565": (11, 4900000),
    "ownership.risk:27": (72, 5000000),
    "setting_up.risk:32": (1, 4900000),
    "setting_up.risk:33": (20, 5000000),
    "setting_up.risk:39": (11, 4900000),
    "setting_up.risk:54": (1, 4900000),
    "setting_up.risk:55": (114, 5000000),
    "classic.risk:27": (7, 5000000),
    "classic.risk:280": (9, 4900000),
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


def legal_actions_in_reinforcing(s: State, p: Player) -> Iterator[int]:  # classic.risk:110
    if (
        trade_requires_early(s, p)
        and trade_requires_three_cards(s, p)
        and trade_requires_enough(s, p)
        and has_any(legal_first_to_trade(s, p))
    ):
        yield 0  # trade
    if place_requires_traded(s, p) and has_any(legal_target_to_place(s, p)):
        yield 1  # place
    if finish_requires_traded(s, p) and finish_requires_all_placed(s, p):
        yield 2  # finish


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


def new_game(s: State) -> None:  # official.risk:2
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
    s.picture_rewarded = False
    s.trading_spoils = False
    build_indexes(s)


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


def deck_seen_by(s: State) -> PlayerSet:  # cards.risk:26
    return 0


def hand_seen_by(s: State, p: Player) -> PlayerSet:  # cards.risk:35
    return 1 << p


def check_invariants(s: State) -> None:  # official.risk:2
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


def reward_pictures_rewarded_prompt(s: State, me: Player, p: Player, cards: CardSet) -> str:  # official.risk:62
    return f"Which pictured territory gains {2} armies?"


def reward_pictures_rewarded_why_not(s: State, me: Player, p: Player, cards: CardSet, rewarded: Territory) -> str:  # official.risk:62
    return f"{TERRITORY.show(rewarded)} is not one of the territories that gain armies from a traded set"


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


def commit_defenders_defenders_prompt(s: State, me: Player, target: Territory) -> str:  # classic.risk:362
    return f"With how many dice do you defend {TERRITORY.show(target)} against {s.attacking_dice}?"


def commit_defenders_defenders_why_not(s: State, me: Player, target: Territory, defenders: int) -> str:  # classic.risk:363
    if defenders > min(2, s.armies[target]):
        if 2 <= s.armies[target]:
            return f"the greatest number of dice that a defender rolls is {2}"
        return f"the number of armies in {TERRITORY.show(target)} is {s.armies[target]}"
    return f"the least number of armies that the defender may commit is {1}"


def move_in_occupiers_prompt(s: State, me: Player, source: Territory, target: Territory) -> str:  # classic.risk:445
    return f"How many armies move into {TERRITORY.show(target)}?"


def move_in_occupiers_why_not(s: State, me: Player, source: Territory, target: Territory, occupiers: int) -> str:  # classic.risk:446
    if occupiers > s.armies[source] - 1:
        return f"the number of armies in {TERRITORY.show(source)} is {s.armies[source]}"
    if s.attacking_dice <= s.armies[source] - 1:
        return f"the number of armies that the attacker has committed is {s.attacking_dice}"
    return f"the number of armies in {TERRITORY.show(source)} is {s.armies[source]}"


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


def reinforcing_trade_enough_refusal(s: State, p: Player) -> str | None:  # official.risk:108
    if s.trading_spoils and s.hand[p].bit_count() < 5:
        return f"Between attacks, you stop trading once you hold fewer than {5} cards"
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


def reward_pictures_rewarded_by_random(s: State, me: Player, p: Player, cards: CardSet) -> Territory:  # official.risk:62
    result = quick_pictured_holdings(s, p, cards)
    if result == 0:
        raise RuleError("stuck", "official.risk:62", f"{PLAYER.show(me)} must choose, but has no legal choice")
    legal = quick_pictured_holdings(s, p, cards)
    drawn = s.bot_pick(legal)
    return drawn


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


def reinforcing_trade_is_possible(s: State, p: Player) -> Bool:  # classic.risk:110
    if not s.placed and s.hand[p].bit_count() >= 3 and (not s.trading_spoils or s.hand[p].bit_count() >= 5):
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
    if action == 0:
        return reinforcing_trade_at_random(s, p)
    if action == 1:
        return reinforcing_place_at_random(s, p)
    if action == 2:
        return 2, 0, 0, 0
    raise RuleError("stuck", "classic.risk:110", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_place_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
    legal = s.owner_index[p]
    members = 0
    others = EVERY_TERRITORY & ~s.owner_index[p]
    for target in members_of(legal):
        if NEIGHBOURS_TABLE[target] & others != 0:
            members |= 1 << target
    drawn = s.bot_pick(members if members != 0 else legal)
    amount = s.reserve[p]
    return 1, drawn, amount, 0


def reinforcing_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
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
    raise RuleError("stuck", "classic.risk:110", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_by_collector(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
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
        "armies", "attackers_roll", "attacking_dice", "conquered", "decided",
        "deck", "defenders_roll", "defending_dice", "discards", "hand",
        "out_at", "over_1_armies", "owner", "owner_index", "picture_rewarded",
        "placed", "reserve", "sets_traded", "trading_spoils",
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
        self.picture_rewarded: Bool = 0
        self.trading_spoils: Bool = 0
        self.owner_index: list[TerritorySet] = [0] * 7
        self.over_1_armies: TerritorySet = 0


class RandomStrategy:
    share_out_claimed = share_out_claimed_by_random
    deploy_army_garrisoned = deploy_army_garrisoned_by_random
    reward_pictures_rewarded = reward_pictures_rewarded_by_random
    earn_card_card_wanted = earn_card_card_wanted_by_random
    battle_again = battle_again_by_random
    commit_attackers_attackers = commit_attackers_attackers_by_random
    commit_defenders_defenders = commit_defenders_defenders_by_random
    move_in_occupiers = move_in_occupiers_by_random
    reinforcing = reinforcing_by_random
    attacking = attacking_by_random
    fortifying = fortifying_by_random


class BaselineStrategy:
    share_out_claimed = share_out_claimed_by_random
    deploy_army_garrisoned = deploy_army_garrisoned_by_baseline
    reward_pictures_rewarded = reward_pictures_rewarded_by_random
    earn_card_card_wanted = earn_card_card_wanted_by_baseline
    battle_again = battle_again_by_baseline
    commit_attackers_attackers = commit_attackers_attackers_by_baseline
    commit_defenders_defenders = commit_defenders_defenders_by_baseline
    move_in_occupiers = move_in_occupiers_by_baseline
    reinforcing = reinforcing_by_baseline
    attacking = attacking_by_baseline
    fortifying = fortifying_by_baseline


class CautiousStrategy:
    share_out_claimed = share_out_claimed_by_random
    deploy_army_garrisoned = deploy_army_garrisoned_by_baseline
    reward_pictures_rewarded = reward_pictures_rewarded_by_random
    earn_card_card_wanted = earn_card_card_wanted_by_baseline
    battle_again = battle_again_by_cautious
    commit_attackers_attackers = commit_attackers_attackers_by_baseline
    commit_defenders_defenders = commit_defenders_defenders_by_baseline
    move_in_occupiers = move_in_occupiers_by_cautious
    reinforcing = reinforcing_by_cautious
    attacking = attacking_by_cautious
    fortifying = fortifying_by_baseline


class ContinentalStrategy:
    share_out_claimed = share_out_claimed_by_continental
    deploy_army_garrisoned = deploy_army_garrisoned_by_continental
    reward_pictures_rewarded = reward_pictures_rewarded_by_random
    earn_card_card_wanted = earn_card_card_wanted_by_baseline
    battle_again = battle_again_by_baseline
    commit_attackers_attackers = commit_attackers_attackers_by_baseline
    commit_defenders_defenders = commit_defenders_defenders_by_baseline
    move_in_occupiers = move_in_occupiers_by_continental
    reinforcing = reinforcing_by_continental
    attacking = attacking_by_continental
    fortifying = fortifying_by_baseline


class CollectorStrategy:
    share_out_claimed = share_out_claimed_by_random
    deploy_army_garrisoned = deploy_army_garrisoned_by_baseline
    reward_pictures_rewarded = reward_pictures_rewarded_by_random
    earn_card_card_wanted = earn_card_card_wanted_by_baseline
    battle_again = battle_again_by_baseline
    commit_attackers_attackers = commit_attackers_attackers_by_baseline
    commit_defenders_defenders = commit_defenders_defenders_by_baseline
    move_in_occupiers = move_in_occupiers_by_collector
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

State.messages = {
    "Each player starts with {starting_armies} armies to place": Message("setting_up.risk:22", "set_up", ("Each player starts with ", Agreeing(" armies to place", " army to place", 0)), (("starting_armies", Numbers()),), ("set_up",)),
    "{p} takes {t}, with one army": Message("setting_up.risk:47", "claim_territory", ("", " takes ", ", with one army"), (("p", PLAYER), ("t", TERRITORY)), ("set_up", "share_out", "claim_territory")),
    "{p} adds an army to {garrisoned}": Message("setting_up.risk:64", "deploy_army", ("", " adds an army to ", ""), (("p", PLAYER), ("garrisoned", TERRITORY)), ("set_up", "deploy", "deploy_army")),
    "{p} loses an army that fits nowhere": Message("setting_up.risk:66", "deploy_army", ("", " loses an army that fits nowhere"), (("p", PLAYER),), ("set_up", "deploy", "deploy_army")),
    "The deck has run out, so the discards are shuffled to make a new one": Message("cards.risk:48", "draw_card", ("The deck has run out, so the discards are shuffled to make a new one",), (), ("play_round", "turn", "earn_card", "draw_card")),
    "{p} draws a card": Message("cards.risk:58", "take_card", ("", " draws a card"), (("p", PLAYER),), ("play_round", "turn", "earn_card", "draw_card", "take_card")),
    "{p} draws a card: {c}": Message("cards.risk:59", "take_card", ("", " draws a card: ", ""), (("p", PLAYER), ("c", CARD)), ("play_round", "turn", "earn_card", "draw_card", "take_card")),
    "{p}'s cards are discarded: {revealed(hand[p])}": Message("cards.risk:64", "discard_hand", ("", Agreeing("'s cards are discarded: ", "'s card is discarded: ", 1), ""), (("p", PLAYER), ("revealed(hand[p])", SetOf(CARD)))),
    "{p} trades {cards}": Message("cards.risk:111", "hand_in", ("", " trades ", ""), (("p", PLAYER), ("cards", SetOf(CARD)))),
    "The set brings {p} {price} armies": Message("cards.risk:119", "reward_set", ("The set brings ", " ", Agreeing(" armies", " army", 0)), (("p", PLAYER), ("price", Numbers()))),
    "{t} is pictured on a traded card, and gains {extra} armies": Message("cards.risk:138", "reward_picture", ("", " is pictured on a traded card, and gains ", Agreeing(" armies", " army", 0)), (("t", TERRITORY), ("extra", Numbers()))),
    "Round {round}: it is {p}'s turn": Message("classic.risk:35", "turn", ("Round ", ": it is ", "'s turn"), (("round", Numbers(0)), ("p", PLAYER)), ("play_round", "turn")),
    "{p} receives {income} armies, holding {held} territories": Message("classic.risk:96", "collect_income", ("", " receives ", Agreeing(" armies, holding ", " army, holding ", 0), Agreeing(" territories", " territory", 0)), (("p", PLAYER), ("income", Numbers()), ("held", Numbers())), ("play_round", "turn", "collect_income")),
    "{p} receives {income} armies, holding {held} territories and all of {whole}": Message("classic.risk:98", "collect_income", ("", " receives ", Agreeing(" armies, holding ", " army, holding ", 0), Agreeing(" territories and all of ", " territory and all of ", 0), ""), (("p", PLAYER), ("income", Numbers()), ("held", Numbers()), ("whole", SetOf(CONTINENT))), ("play_round", "turn", "collect_income")),
    "{p} places {amount} armies on {target}, making {armies[target]}": Message("classic.risk:136", "reinforcing.place", ("", " places ", Agreeing(" armies on ", " army on ", 0), ", making ", ""), (("p", PLAYER), ("amount", Numbers()), ("target", TERRITORY), ("armies[target]", Numbers(0)))),
    "{p} loses {reserve[p]} new armies that fit nowhere": Message("classic.risk:145", "reinforcing.finish", ("", " loses ", Agreeing(" new armies that fit nowhere", " new army that fits nowhere", 0)), (("p", PLAYER), ("reserve[p]", Numbers(0)))),
    "{p} attacks {target} from {source}": Message("classic.risk:265", "attacking.attack", ("", " attacks ", " from ", ""), (("p", PLAYER), ("target", TERRITORY), ("source", TERRITORY)), ("play_round", "turn", "attacking", "attacking.attack")),
    "{owner[source]} rolls {attackers_roll}": Message("classic.risk:374", "roll_for_attack", ("", " rolls ", ""), (("owner[source]", Maybe(PLAYER)), ("attackers_roll", ListOf(Numbers()))), ("play_round", "turn", "attacking", "attacking.attack", "battle", "clash", "roll_for_attack")),
    "{owner[target]} rolls {defenders_roll}": Message("classic.risk:384", "roll_for_defence", ("", " rolls ", ""), (("owner[target]", Maybe(PLAYER)), ("defenders_roll", ListOf(Numbers()))), ("play_round", "turn", "attacking", "attacking.attack", "battle", "clash", "roll_for_defence")),
    "{t} loses an army, leaving {armies[t]}": Message("classic.risk:415", "lose_army", ("", " loses an army, leaving ", ""), (("t", TERRITORY), ("armies[t]", Numbers(0))), ("play_round", "turn", "attacking", "attacking.attack", "battle", "clash", "settle_clash", "lose_army")),
    "{p} conquers {target}": Message("classic.risk:422", "conquer", ("", " conquers ", ""), (("p", PLAYER), ("target", TERRITORY)), ("play_round", "turn", "attacking", "attacking.attack", "battle", "conquer")),
    "{p} moves {amount} armies from {source} to {target}": Message("classic.risk:455", "transfer", ("", " moves ", Agreeing(" armies from ", " army from ", 0), " to ", ""), (("p", PLAYER), ("amount", Numbers()), ("source", TERRITORY), ("target", TERRITORY))),
    "{loser} is out of the game": Message("classic.risk:633", "put_out", ("", " is out of the game"), (("loser", PLAYER),), ("play_round", "turn", "attacking", "attacking.attack", "battle", "conquer", "eliminate", "put_out")),
    "{t} is left empty": Message("classic.risk:654", "leave_empty", ("", " is left empty"), (("t", TERRITORY),)),
    "Nobody is left on the map, so nobody wins": Message("classic.risk:672", "check_survivors", ("Nobody is left on the map, so nobody wins",), ()),
    "{victor} takes {loser}'s {hand_size(loser)} cards": Message("classic.risk:680", "inherit_cards", ("", " takes ", "'s ", Agreeing(" cards", " card", 0)), (("victor", PLAYER), ("loser", PLAYER), ("hand_size(loser)", Numbers())), ("play_round", "turn", "attacking", "attacking.attack", "battle", "conquer", "eliminate", "inherit_cards")),
    "{victor} takes {loser}'s cards: {revealed(hand[loser])}": Message("classic.risk:681", "inherit_cards", ("", " takes ", Agreeing("'s cards: ", "'s card: ", 1), ""), (("victor", PLAYER), ("loser", PLAYER), ("revealed(hand[loser])", SetOf(CARD))), ("play_round", "turn", "attacking", "attacking.attack", "battle", "conquer", "eliminate", "inherit_cards")),
    "No rival of {p}'s is left on the map": Message("classic.risk:712", "announce_victory", ("No rival of ", "'s is left on the map"), (("p", PLAYER),)),
    "{{q in Player if allied(p, q)}} win": Message("classic.risk:713", "announce_victory", ("", Agreeing(" win", " wins", 0)), (("{q in Player if allied(p, q)}", SetOf(PLAYER)),)),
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
    "before_turn": "turn",
    "turn": "turn",
    "collect_income": "collect_income",
    "reinforcing": "reinforcing",
    "reinforcing_trade": "reinforcing.trade",
    "reinforcing_place": "reinforcing.place",
    "reinforcing_finish": "reinforcing.finish",
    "earn_card": "earn_card",
    "attacking": "attacking",
    "attacking_attack": "attacking.attack",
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
    "conquer": "conquer",
    "move_in": "move_in",
    "transfer": "transfer",
    "draw_up": "draw_up",
    "fortifying": "fortifying",
    "fortifying_fortify": "fortifying.fortify",
    "fortifying_skip": "fortifying.skip",
    "after_eliminate": "eliminate",
    "eliminate": "eliminate",
    "put_out": "put_out",
    "vacate": "vacate",
    "vacate_all": "vacate_all",
    "leave_empty": "leave_empty",
    "eliminate_by_nobody": "eliminate_by_nobody",
    "check_survivors": "check_survivors",
    "inherit_cards": "inherit_cards",
    "check_victory": "check_victory",
    "declare_victory": "declare_victory",
    "announce_victory": "announce_victory",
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
    Field("picture_rewarded", "picture_rewarded", (), BOOL),
    Field("trading_spoils", "trading_spoils", (), BOOL),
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

ASK_REWARDED = Question(2, "reward_pictures.rewarded", "official.risk:62", "reward_pictures_rewarded", (PLAYER, PLAYER, SetOf(CARD)), (
    Move("rewarded", (
        Stage("rewarded", "official.risk:62", TERRITORY, options_for_rewarded, options_for_rewarded, why_not=reward_pictures_rewarded_why_not),
    )),
), width=1, prompt=reward_pictures_rewarded_prompt)

ASK_CARD_WANTED = Question(3, "earn_card.card_wanted", "classic.risk:199", "earn_card_card_wanted", (PLAYER,), (
    Move("card_wanted", (
        Stage("card_wanted", "classic.risk:199", BOOL, options_for_card_wanted, options_for_card_wanted),
    )),
), width=1, prompt=earn_card_card_wanted_prompt)

ASK_AGAIN = Question(4, "battle.again", "classic.risk:282", "battle_again", (PLAYER, TERRITORY, TERRITORY), (
    Move("again", (
        Stage("again", "classic.risk:282", BOOL, options_for_again, options_for_again),
    )),
), width=1, prompt=battle_again_prompt)

ASK_ATTACKERS = Question(5, "commit_attackers.attackers", "classic.risk:352", "commit_attackers_attackers", (PLAYER, TERRITORY, TERRITORY), (
    Move("attackers", (
        Stage("attackers", "classic.risk:353", Numbers(), options_for_attackers, options_for_attackers, why_not=commit_attackers_attackers_why_not),
    )),
), width=1, prompt=commit_attackers_attackers_prompt)

ASK_DEFENDERS = Question(6, "commit_defenders.defenders", "classic.risk:362", "commit_defenders_defenders", (PLAYER, TERRITORY), (
    Move("defenders", (
        Stage("defenders", "classic.risk:363", Numbers(), options_for_defenders, options_for_defenders, why_not=commit_defenders_defenders_why_not),
    )),
), width=1, prompt=commit_defenders_defenders_prompt)

ASK_OCCUPIERS = Question(7, "move_in.occupiers", "classic.risk:445", "move_in_occupiers", (PLAYER, TERRITORY, TERRITORY), (
    Move("occupiers", (
        Stage("occupiers", "classic.risk:446", Numbers(), options_for_occupiers, options_for_occupiers, why_not=move_in_occupiers_why_not),
    )),
), width=1, prompt=move_in_occupiers_prompt)

REINFORCING_MOVE = Question(8, "reinforcing", "classic.risk:110", "reinforcing", (PLAYER,), (
    Move("trade", (
        Stage("first", "classic.risk:119", CARD, legal_first_to_trade, trade_options_for_first, prompt=("Which card do you trade first?",), why_not=reinforcing_trade_first_why_not, why_none=reinforcing_trade_first_why_none),
        Stage("second", "classic.risk:119", CARD, legal_second_to_trade, trade_options_for_second, prompt=("Which card goes with ", 1, "?"), why_not=reinforcing_trade_second_why_not, why_none=reinforcing_trade_second_why_none),
        Stage("third", "classic.risk:119", CARD, legal_third_to_trade, trade_options_for_third, prompt=("Which card completes the set of ", 1, " and ", 2, "?"), why_not=reinforcing_trade_third_why_not, why_none=reinforcing_trade_third_why_none),
    ), (
        Guard("early", "classic.risk:120", 0, reinforcing_trade_early_refusal),
        Guard("three_cards", "classic.risk:121", 0, reinforcing_trade_three_cards_refusal),
        Guard("a_set", "classic.risk:122", 3, reinforcing_trade_a_set_refusal),
        Guard("enough", "official.risk:108", 0, reinforcing_trade_enough_refusal),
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
), width=4, actions=legal_actions_in_reinforcing, heading=("Reinforce your territories",))

ATTACKING_MOVE = Question(9, "attacking", "classic.risk:254", "attacking", (PLAYER,), (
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

FORTIFYING_MOVE = Question(10, "fortifying", "classic.risk:565", "fortifying", (PLAYER,), (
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
    title="Official Risk",
    changes=(),
    player_counts=(3, 4, 5, 6),
    player=PLAYER,
    seat_count=6,
    state=State,
    layout=FIELDS,
    fields=FIELDS[8:25],
    outcome=FIELDS[5:25],
    measured=FIELDS[27:],
    public=(
        PublicRule("symbol", (CARD,), Maybe(SYMBOL), symbol),
        PublicRule("deck_size", (), Numbers(), deck_size),
        PublicRule("hand_size", (PLAYER,), Numbers(), hand_size),
    ),
    phases=("reinforcing", "attacking", "fortifying"),
    questions=(
        ASK_CLAIMED, ASK_GARRISONED, ASK_REWARDED, ASK_CARD_WANTED, ASK_AGAIN, ASK_ATTACKERS,
        ASK_DEFENDERS, ASK_OCCUPIERS, REINFORCING_MOVE, ATTACKING_MOVE, FORTIFYING_MOVE,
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
    edition = Edition("5eeda7984d6348a6", (
        "QlpoOTFBWSZTWUgi8QYAi8//gGVEAgB5////v///rv////5gXv4vbdUUoqUC73Z89vNHq9wA6VX0DoAHQ9aHt3FHXQVIAOg98vHheAD6Huz0"
        "EAAA9mtgA10+1ZV97qOvREF61XsB6AdD0AD0AAegBvet7FF2ZUBROXsBtuX0Gva29u95fdrvo8vEtmmjXtp2HF1o60hJs92MyT7a1oXvvrfe"
        "+uPUw3yr3V56T2zVHbGmtdBRfczvSXLQ6u2vs91eAuzAOjd5OpK9tNPRdpABsd2pCuvNSiL170hXbz6Hw+r77S6HRltuUbGneG9emfA00CAQ"
        "QQCAEKemJok09CNAAGjIyDIaCU0AUSmkU1G2iRkepp6gAyADQAAAAACQUEEKYhU8o0NpJvVGyjaIwAIyADAEyGmCFIiBBAp6aNTCp6aaelPB"
        "pMpsoBkAABkAAiSIEaTEyZExJlT2aVP0U/aqGmRo2hBoDQaGhoPSCJFNTBNIaVPU9kp6maZQ8oPSZAA0AAAABoZAKgp/p5f70qKv6JIoISCL"
        "J/cenj/V0zn+flWzAP1/JPOEIECEJGRBnYBiB9T893t/y9PTb8T0nH0/Tbjh2HdYxsx6VbKGkJENe+5O+Mn6lZCWH/go1K1/vBHmO2UJZBz1"
        "8fVe/a1e2bhVGP2g/3LlRfNMyZloilOlmYfp1g/P78/r+FfaPWKfSDo7LlgLEaIWTqmVsfD28+nd7atzlr9fWXkUllagj9uKz+twt3rZXxc3"
        "mytDYei0agabROJvjrfS/LmLdcu8tV0alm5M5llQwlLzNCzSbGSwtSH61dni7g5W63vVlxNzazCHvVVvENDp91RvLih5oXzxfFddivXmXx8p"
        "388vy9/Zh6uarWplmwxjVNUsuAaUW9myidFCglEJRNFNyEClh0V3+jANMhCSR37Cjb445G+/TpXa8dei2XDXwGzmqTTrSXOazZ6Uo1WCw9Xo"
        "GVWtGM4tiL4s9X5ig9I2t+23K+yhQ5r9cPeV5LPQ8TMTeQzRuKJlCTwqBSnJReoZgg+YDvCkj5UzsXzs6vud9uY6bi/XrdsrmuSOp1WkOIlj"
        "Cytm1R9Ni+Gfot35HmZPl+erleD9fO45KN97CbbN2ipnWopo2vhiVtai3minDsQ7PmRGji9QdtIo4KoAeqp1DBMcV1ldtUkhhqNnZeKK7ELV"
        "aF78PicRNNEFOu678CCaGuNuG3tRtbS24uwqXZ7nh5EPFQp2G38J3Cpupj5HTrqd8O8MVrSx38/Ez7Ccqo4bhyX3thbts+tOHmirTbgtXiHZ"
        "nMwVqS34KY8Ft6R681lP4+6k/IyKubfpiYni/K82DnV+XdQt8lVF1TzzLMxbxXVu7Uqe3x+rpUF2LvNmm9FBpLCkI1iMaITx2rM1NjpzG0rh"
        "6+t2d+2ROK1GbEY+ZjmxcGubUZRirajVnLY2Pq8ioK8mUkbvm4iNkvUXfi6H2u50vx+ZvXvzyfc8yVRUslD1UR1PL+xkDrqy7om/mVDP0PN+"
        "PR13rz7J1dGX4svfPDw2ux3v0ulJPtx5o/YoXvu3L9EzJCWx5sXS8mrUzTQrMeHqp8RM5nlFx4lfQ7spWxO7+9nec62D1r3wJat7R7BiPkWI"
        "6P7wQSWHKojkISgdwVAaN2Jc2JuNnyxSjkgS5/kPudHzLiE53Iyfll2L/Ro0sjwdNbqw+5q2/p4tWGt1vo/fVvXyZR1uPD0g1mdM9KRiUEOQ"
        "JEnjWuDflp0TVQNUk1ssGqMcxYsig8q05U1FaIqOmZabmMShpIR6zS3KL7oemes8528goyYCegDF2bwKfPM7ZmUWf25Wh6FJ7ydSsoL/Nsxg"
        "shGFYnBVE0q1SSQgVBeZKoUI6uKA/NVJQ638OIO/aMOvXA9SXIHdu414woNcE1WoyAzHBkcUf1Zb99t9dYw/Pm6wfKWpHucCPPleTW9iY1cc"
        "1AseVBN7zr4O10IDuQBfIM5tgolpSLNa3o1ECUAQdP++MGKgAodVeILKOwy+8Msdi3jPtxgDHfskFYL0yDEK+yNPxJG44NtyNw77Po435I3J"
        "AzrVQimalGzYuE/vH4vkQhsc9VHHqf2R+oXT+OPP6Bd5+c/Z7pZ6qAUfp/7bnzC2H+mO6qYudUZokOSS5OyZy/qTXpjZkLzZXKdY5nyHOTxv"
        "Oyo0x3RDjym5Su+OXTiE6G8eYKPEoddxx5uRppWsVdYApIibnJNv/UNsdr046UZC+APCcmRCqQqhh6JisWibBqlx0KqaF/a4FrB989sXFytS"
        "T630LzpGK5FCHyslLyQaXtIjqxpDmLoXLhobe0ibnFsCKV/u21Fudl8QUea/B4gbOeRWkyLC20PS7W2gDfBJwqjxrHEJBBDZN+CzSMUDgXQc"
        "7UqgpivQLIjankAMCefk4D/VvvH2+24VnZV/CMVA0Z4LxWPbHv2DhMqFHWt27kX/BRnN7tw1vu4qKu7ByPoDyyg2GcOT8i8yqAkfKgHI9vWG"
        "cTQn3rBVlT4hfTEiEHeJdwp/KA/ui7hziL+6KW2sXqq256HJrMSKEEMFBREzIYE5dSGXWChJIKEgkAgkqdlBA4+1PkJifyagniv2WrbW2fu/"
        "euHO+q5EG/Y+Pb4seX8yQbZgniUrXh4tcdoDXBdU7rt4TS+JUSCOuVP/zKj55IEEWqvK/g32Osqa3YEV4YMuYpA+x1p66oMcHsYzIJblr1p9"
        "e57YfTw70J8fLeMHFreb9Ey4zDwwI0SwwiVsoXsplgavqSPV0wDNEwKIRyP8hXFw1Z7Tw5M5DvhXfvfHh+3YUw2NuYhTkIxoc65+76/X5N9f"
        "mfug/aVV/yH5u5tCmrupi0PNB57f+dePA58GY7fbQd+F3DuC8I/ul6Tw78//LuUNsw0W6TfkadKXNpHoFFnWczuOSU9dpI91VZVEAkA/s+Px"
        "YXJFFoG1MOEflNmhC+lHRElHMMgZ3ItcRUo6kfEN0r0B5mFeW1uon8VsJkslzzQR+B6NVWgazYC4YCrvI32AgXFfJainTOU2s+HYayOj1O3a"
        "g7Bwv7/xWdWwNCAo1rgP4YX9zflbxahYHZbhns2ngMRLIy9GlsCRqzDzW3jhjDsoHLqgMFB5ZVyaN4uEfemnWJ8iLZvXOGmuLkm5Mh7/Xjuh"
        "2EeGHGx5ufMQQcQm9PNRvIHnxVvOwUf4PyydG038R5IJAauj143/FgKb4JjcHBHUfs2E4BhO5nuu3DwoXWDqyjRs7k/p930NFGaqcZJBS+zu"
        "O6/Uh3USdjq7t7XArU+c06LMeRuFDKpKINYNQkWdbqSTaGZDVbFBZDBYEkpQv7nmtLN5DgC/tSoybHgBWY07EJY/TwKj7/Po6PTyb8dkMjOa"
        "wxtpdjRIaigcyG93SgkrUKq/5fCLTFgaFVR4cH17+SqxxZqX9kLBrQdhkiEHi6hB+jjyr95H0vx1U0vfiG+Qk7cPz1sE+m0ZN9UAumUp1vRF"
        "Kz06S8vQDYfZ/tLxRlGw2OAX2I8OpFPI0dUvN7pz3CkgSqoMqzJ1egYj9YkJs6oCLcOo7AeZRzGonG/KeFHKpuYYgP8Q3hbniRQeqexH4wJh"
        "SJ+FKSqiSYAvDU8ApHRtOQSHf3hPb8g0xvcOOAPtZO/0Z14naZDWu8BoxWRmTyuXnvl4gpFi6MA5q/1RXerMxgiqKvZV1Mj3ECEYnY9359K/"
        "CWyQtOJYfbSK9zmyuQVdt5lfV21UteK1c1oWLQC7OPAwiyiQQXWfZH04VWUMgO7qd9uJiNutYV1Eb3qNX4c4KVYKH1dtsH1HF1lj8hEKqSf0"
        "QIFnnT4qICkmNIdVzfg0OL+yjwZd8431mQ4d+OwnhdVAoquKLjcWD3gaROD3Ggf0Sh9/PDvzD1B3DbhZy1MybXIQ0QKUCjkbLYIscWAUwx0C"
        "SSd5OaObl1LzfsJHSqiNbWveSBCqCm1KqhxmtI4Cb88SMbIKDaqRtsFMAhca0RdCHwe9GgzsiQRJQDqnc7PUsVqRA5hXiVmH6nka4bhBgJv8"
        "tKNFMgkEoSQEIuNuG/PlszBg5mWYJTEtAhTXG834WxWRfR7z8pMqYJqyq34gZauLnnMmPxZ7aHxv0paBMd2roJaEYT+NEy+/btPyTOZYJ/ft"
        "nwKln7UdCHaiVMvrj5WD11i9BLssVvrvOVjcAbfJFJyZtHRkYfvkbcP1KEEOKo5CaMg35C9T7LJ0t0HUbQxGFMKIJzLkWPVSQ7yG8LBgbPPW"
        "gIhvRcCS4yqY+uYLL+/3P0n24f5MYQ9U9OZDCSchb0r6IL7zuXeavYgEbIzM62KoojpO5E0XyZRvwbHdQyw4DlwSEVvZ0IcsDIcPzNKE/hpU"
        "H5fr/EP1Ap2tyvbsOo6maaivi6KRKDpNKde7PknG6aT60LRMAvsmSYMJ136vffCpCOXRm7AHJIb8N76xRfLk5pJIuGGrWpuvIUC/r149HbXP"
        "wJv940PcA2fYd84F7dyONTqLuKa+D1773NReAX5oAXHMMUqUd1D3yq26lnI8CeF994q6+VXtRfAt8lgCtl5w46bpsA3R35duuEUjAOipTYB8"
        "DQcBK2svQVag8LzFd8DpAGUHXEIMI/KyCQbeU6Vkqbdr2baPqrjNQpGuvR52tVSrkFMOiI5COiYggjdhtZ35DhesrXBnomQJCAAPbvhgwsQv"
        "C7MJyQcPTI3lmR34x29nN/SunH+U9avwP2DHgthMeMRDhkTIUkQWpVizS9EdG3foeQUI3RN2ifETfyaPf5wwMMzqMo9zHNV4a00zPzHQ3hwu"
        "oBXjqxcQL0fLeNTfTzPsxuhsKwrNKrypobtPFhcRdYVTZgyaLgpc0Igomg7inriZOMi4+uy2tjDBdr5iMTq73lqEZour0aaHZ7iIWmR4OFHj"
        "IphyNF2FQDhHyisTGqLmFTHDUdShv2YGlFGYFLilXO+NOBiAwwC6IN6V3rWuPUy5sFgL94FWDXGE5pWWcCljwd7+zTS4qhJJo6GoZL9fJxWA"
        "FEcGvTQfceIipVdeQCkAcACiYcnbZwwrbahVYAKBY2o6pNBjFFqFhFaX7gjDLJOwplw9RJCorN6t15RUGoM06OI8Kht8RjRabh1bwWYNToLl"
        "1SreJVBIsCZIRRO/PSREgglg0cQwbIYMQwt3fw94AzrKWwOFh61u1cSrhcw7l2UuUoXIi7hu9YgDdoDUZwxRYXtNXeuTOHy1xaDhNqzICR8o"
        "le0nfv2ImdzAbXzI87hYSxa1bZSRmVgaISC3kBsEI8GIQ+gVAQqgKFUn9yiGRs0/SVsOcyfPxROJi2GEEdJPanGtWFKjfeDvggVQTuCMMohE"
        "W6OHTVW0ChBNlVVA6lpwemGYXx/grDgdh3QaYYzRJpbB8VY6A4FrU2pTTheIpXKaQgChA8M6+eq/yIn/sIAR63RzXwwgNdW2BCQ6d+0mfuUS"
        "fMzoNVDLktr1jYg+CEQA+gzGLMwTLMwyIKYxcKwKSiZmlqZYRCQhCqpUmpzifZiFqzt4HaE7JvZcI8Y45Wnk/Ijo5+2R6D83X4Hxzd4yomLX"
        "4HmhM5qQ0ejKDBTdFgcHKeoMZsWmjwTkrO/EH45NeTNlt7xevJmnHRwecKEGPqxiwH0c3vsIklBqxLnZm+1UVJDeO8nz4WfTWnF7Db9ccW5i"
        "CASYZJoTa0/CjETRBCmoJAWuVLMkH2zWgfLfYJiYivqJa20tlKyKlEdPRzQSsc99fWqo8fxxexFg6tnjygQ1NPt3duLbAGVDKYxWuA3Q2NOG"
        "MaAiIrMkzKyAHYebAqFIFYrMDEmzcU7kAzv4HDULoQt/z5tHWA5yQpCEOCALsCQH/gHUif4UaTBSMJkhzlSFx83JY9R/Hx9f71TU7V/AsOnG"
        "7uN5byqK2Vw1tOLEOCCCi8Hp/if+OBvcjN+jjYZXwup8nUUIe2ydygIJHeiDm6ptNurot9hS8Y2BUaxa83Ei0YPaIZ7r2V437sOmqgcgWBJu"
        "VKlVVQQhGxCkMr0VHBkXMQq3MeUpYTQtJlzv2lcDkKKn9q/6azFxjZwOxAoTPhjeTqgZP5q1Z2UqINdcccWJUfuUYNSkig8R06SJhTKsvRXG"
        "lIZudM02K3NjdXrSk8msIo4p/Ny+swCWu75xdtqhq4jRTrIW92dqsHpebV8qLi3k77UgNhvG454N6g3o3xFDu1/Dfy4z4cb2JZautLaacIHO"
        "mcc6LFmG70EGF15Kjn+Gh/IS3sweHHuFZthLBhRYa1l5WFMPp6xUEVwtPcb1imsZSLP7kiwgiglXxS6vGHDbZpa651PYhkQp5qFcAinrCT2o"
        "JPagAq6qgqgZh7oTsHT9aVrEiaQL+2IegHrr9DBQEjJUpEfTJjiGvYFRjXPTBllCQQ2nCtyVGTcqu/PBwLb14MHaYcb2tU74tbRuN2zzfVz4"
        "a5d7GOqJMCY+3PxbUai9efatePpMwHNndrZhvve1piT9+mngQxPutJyvjtn41RsTVhqBi/yYeD9BS4VEKA9MDzz3y+dvy8qJ2oc48gTn6y9N"
        "T7mnedlaeR0246D0gfKlQTUFVWmOAsXJIgVXTRRTVhVaVlmldFgGBUM/Qxs2BCUIuqjC5j0wuctUCzd7Qw7MlXVXO1UhCYZQwkpUC1dD59fR"
        "M8WsE5zEhQEggADSIBvm1LN5Gg46yKmsCT3RyFah1gcvkNANV898U1bvdWIuLZQgnEBDxUfP5py3yRSSC4/Qfmn+O5Zn6jDdy0ZcmjmESQRJ"
        "Cq3Tjjy1vN6vy4RY5BdZmIWmFNUXBONJ0aiC+iKdKadHP0Nm6Q8PTO9YT1vlyOLIqRzh76RyBPZGYkLTjKFDUPeR1ZhlHNJsHMnLzjrF1NZP"
        "FNXF6Z2TVXND71ZSy3e+jDruJo12e9LHnKFDgjYFLzcooVCcOjCFZlEDwZYoCXNZ23i8FFNOvSFWdbo3rFhQ51SUZzJrx60vl13wnazeeXiA"
        "RBz7xJsvSwttHeielFxD8dUGwk19RvC2LKOfXL0yTuN023I4vd4nKS6OcI5bDhWGOY99Jl50hrrR6oIHs46OK5+nco1lug5JY8ISMhKGdyyQ"
        "LNa5sc1WhSUThjK2003DCjSzVeEajiBqrC3bSIEI6t42bJNy5ehzSjNE1vE7VU5RNqzHwgdqHd35HDzpFyr7eHzq5YrxQk9QJHCNod6i6TU9"
        "TjrByKxK7dGzT3BswSUYQJ8xpp8KdPU6TtWY/ctINfDiU3cVSdJXD92yu3msog2BXydPFbg5fd3d0Sogt3K6q6+FO045K2BKZfE8XBT0bmUq"
        "rsgRgnmMOw2do5YXMy57t8O7hx4H1gJ+SD/3B+yD+f81rYfm/ntofveSeJ9wH0bpvwPgR8XHwbEXo8qs/V3pDUeGi03Qe3wCefxUEk+aGALY"
        "HywWDKunx9XbleW6WdqWexq44ijCxf+XmqCVbypJclRLzeHQqefPzdN4rnorqV0Auxo2eq/aNBjIXDth2EM7M0cbAED8VCgGd81hsvgZsf5V"
        "71y2LMiird31zvqHpJ8fifE9Kx65UZzlZqdEOOUoedJirt5ynt1LyjYeP4stvdptqnxzXONnHJq5LURcREvPV085tcOjnly613iOmzNJfJ7x"
        "qjdlhu4mq3l+2CqTGQjpw2Ck8F+zbPcT75ELFfD9W4bI5edRZZePJZWSurMMbVKaSrzZO3LJus0yYarhtHiOOxrlacoMWjsoH6DDLrJOlma7"
        "HLd40dhoBSTkJyniNrJgiqiWYLxKyminHIltIQ5YEY1IVj4OTnGRTsFXotUoIL0kZqGp2qB0w6ezDCNEJMNjWY74iXLbmgnXGbFjOOPKWR1V"
        "FyyRT5GOZdoGxip3LJtgL9GDspWSEJtxVKORCqn2VRkk4tauXycs2IUqoaFij5xNhNd0jOJjK1WPV4/M/V1lXQd4BcwoP6wmYPZpLyxdMyzC"
        "TQc9HjrZ1g7ObInnW8rbcwcoHPhcTrfYtzKZPCZziaEHcVhObxd8/TJ3eMfuobW4kH9iDaU54Igcj1rv+u14rhhgOFko0hkB95BgaDA1NBWR"
        "iGyKqCSm+Tjm8njgOAFwKEBEEVkkRE5Z6+RsLyvBh23u6XD14NY5l61wjSHHINDcIoQ71lxsPWs6IoRpCZO93zj4KBKliYSBEYSpFPu1Kdnd"
        "2DQvZcg4uIukCECFKdAojjLJeN56Jo2+PBekWSDQNgOQk5yQ5OsLC6x2LNZa4DiEmZOrMGgq0bNCnUVazRkytEaGqaLN8YGymuh46vShng53"
        "IxM4I0MCXjbtMQinbBDe6AJ3FG4YqM0IbbL7sd23jTAHSpqIiWmhoFqZlYabMIm1RaLipW6ZMPUPfPXa8OzmdcnQic5dJit1DwKiWDxCgGRJ"
        "ujyWZOCgtpRm6vnC1cOdHJ7ZfN88XJz7Ytu6rH3004gya0HLl4MFb0blSSU1DlzdxOwXht1bZeZHXEm3d9OP3a86sK8Dzm10IHLEm2phlFLc"
        "8pvvqb+cDIe7IMYmjHHeyQ7KdnRm9rkXLTYCZDLqWDru3h6+HmF7TnRleNLJkyEyBTRFd9PftmHd6di6cduz43hVBTJFHe7HQ57vp1+npF4f"
        "Y1CHjQp+8D1CTMkyQJvciYVPI5WT4eo7gtkJMJAhI3XHY5aIbccn3yPCtPASEkgXlbnq8mDfeXsxBSEXY521wdvB3723ZHUO0VMvkRjNMxnb"
        "fF3e/fwcYc9+73ZIogopIoiozXXp13nCBeWHpB6lkQR7ufXnmXR30XVFfZwUR8PrDbzVKvnfqqYw1cJ35LqdVMrU6OtdSR6wPbgYvx8mGRLR"
        "vZ1dduSY55sk3FOJk1EnqzsZ7tmpcac0BgpLOdXElEEJx7UZotPHoRfNGXIIrfIsi/u3CSZCZCEJCBByB6N6zD03xyvRmPZIWYxMFJvx2MIO"
        "e5bPJ6cc+eV6pgSM2lKwJIy9TUozhoTVzzSDEzBFMxo5NnRdHi6+XPl3OOnXuPcphCQ2SVNGKqSbG+ChhFVYakJkkyGRS0FHQNnU5O/fXXqd"
        "SgiCQiSPKcGTEN4V4d4vhWamEIQC5DsyizRalrR1DyO+c516yU0U9dbxd7WgKELeoxmAgG0QNTa5asCGy8sS85BwaNRypFlrRYITm1tQ8byO"
        "WQjomdojsM5Mck+Qn16Qr4UE4iBK+h07tjWkn9a5nO6rA2Pwf2vayXU8QQQ1odeiFmD+e5oqaiY1PRhm1OQ42ISLarnGsvQTE4RTGpIqMqOk"
        "1sp1Pa+wnqtiA5bBeCdrPtBNyLzheXUN8vXTJMJMAkNtdid8fTw52pHo/eMgQgSZhIaoMc88Sgmdru9eOYbxMkJMeAVhqFSWGJGDp9QZFHOz"
        "l3vjYJcMAyezvWLZhsOxUtcjjUeHN49+MeJvpA6ZLjxV6YaL5jGsgSASYSKbdjSD1TFEF0GntwfOAsTIQwhJAkyO3hstlXGMM6OKOqmPUH7X"
        "39k+143fY+UvSzJSyhLceMSjNNHx8fdSH12+2ve9L9mI206SS51ti2opRNC+dD3Tmo+9ZcTHvgYd7B19KJwodOTFHmmUyv0nIFk40sYZttRp"
        "FvW8/E1U2WpJ1JndLieZF1BB4vPoIEy+7joUoq5ur2vKNnbw76IdJaKImJLKEWncoiz3zgec1uEhDIYiE1cR8RHlHR8fW5JMkkhAlWWhZwn7"
        "XvyNDkmQkyTMhTvcOzj2OI9PeKzWOBIQhMkmS3ikeDiSgO9niJ1mbUN2rM1pxJPmEivOqSEE02rXTTGAvmG7zN8ucNkN2BICEA/tYsPZ8xtE"
        "yEJDJICDV7DEKEfSVnt1EWfEuH8PYeTB0fIFuu0IdYJnystqvqnOXJcTvYPfcsHzLlK9K3LzMjCzHQjTaSlsiIR6V5l+F2avpFL1nkxD356y"
        "Jcsi69Q5PpUiKg9NgvdhpeCOOL5bmdJI6LYxsKMmeM2dp5dyNIKid7i5mqMvi+44TvKSjy44wwqfsw4gTJMJNkPGpVJZuYGJIb6HdoJsNeMN"
        "F3z2XqO8EzeoYn3K9f0U98g8apIOAbsElDahC34jm+HGbwzacePIuFQxDy5UMkGHnXDkEvjMHGSaJ31LyPMD4mGSGwm31OoQP6YmEaX03Os3"
        "Jt7VosPTbrxT5ZzHiAC1kGGA3KFr5tQ4i8SxyyxegUxWkVmVdWnMVN3Na81DRIreeuVb49Ukkjqo9UZD+eQ/jLx1Z27McKUdulxNYSXZHg8D"
        "khOsq0cgmC+nKCdjtzjfv9e6G+Omc8XvWd693sHxmDwvxJ5Scrytb43p7htfR6we8x8SWOs5tg49Hlvk+DN5vh4ydJFbvngjj1M3vq5389eB"
        "1Mbp7Z8LIn08ZvUze7h6QfF8Cu6qJcdGjENuMT7rD5BniYIvDXSbt+eWSO014cDXvJ3PUPHw9PEO0e6zXib1eiHj3N8rQa/MVPyXea/XmxVR"
        "OXs+JdEqqM1yI41Y+CUJ2qBa8TOwZ1RRCc3NWk5WvSu8vZSun17p09taM5zCuS1XvXdL8PfWzaj0WzJFejt5b3LlnlDtElekcQ9TylyoHg3a"
        "4REtlm2xRWnMI7XpsR1kDyla5qHiIvH4zdXbpGOfF54HIjnaN8US+j96H2TeYV4/q8lHHTrBjot8NCJViyYMBuWYa67L4OkvFItpZOsbJlQq"
        "xTrxyXg41EOLgg8lWUbcHzQafU19ijfTQ2c9hgeMfUL0em+ICbFTltbol4jDx+diFozenHtO2tds0ZNpQ/i55Pjjq4gnrQvarw5qrMFuXzLG"
        "uXpuV2qykr6U8ibfDzvDofVhJER1bUIwm3spRB24RWGQ8G42uQQlMTfk6RNplOLcZD8l0GEEaU/jGbI7JXCINiCg+Iiiy147oM21fM9VoxWr"
        "WotY52M3WjUsPkDkE/I+U0GOJJIYEe4z2eqz3Ehm9U55wuSg9olkU9JedR6SJiLdqRwzdrbJhZA5t4wDzulIgg9E3GN6mMv3WzRJRKApFYvO"
        "N6hEHw6fAFkQ+BT2A/P9V+P5wfgGs79eO5vnRzh9yJ/ITTEUtKXW/DW3kgXOJShOADaHqnzaNbTffkumQuukyLefsCvXGNdLGKwxOE159NbN"
        "kuTVOHGGAgoiEKSFCoT9Tt5D29vgsXI8rqq759Whyp2GaBsjg9v1hK0PbWijODU6sw03baf6vw/nLT/Cg/uRBSVUwzDVSP5pb+/oodBB/QRj"
        "Q39VhDqHByMKYn+nAwZooAmFIqQ55rANSa1nBvAwskK0IZYZuKCHoZGo3I5JlrOcVNorBcqmSud4BoucMqgoVD8JQeIh8I/nn4SuSOZg0Oyr"
        "IMja4J7vtff6/X9f0bCudmB08AVUTVJeUdTn6KMGSuOBEzLXnU/H+7HE1EM/1hioKw2MfVSVFlFGnlF3HGcHPWjUM0oJJMjZq3oYe4umGfNs"
        "SOKPbjwkhnbFJWQ77wqiCKTvg4bQb0Hpiu5sTnTSEFIlbBD++B4dGk2Nh2ndQoSJsG+WML+XXhZUzQttRsw3alijSY0h4fSO0HlO43K+Udf6"
        "E6hq5zmNTVFBORFcbYWys4Bo2g2RPEDUgNpZkDVXOsNNVa1jwayNYlLqEN1QRAxqFyy4lKFgN5VE444EHKgWRxAgaIzR1znaJyCEjJuMBOUX"
        "gcJ4wMg20y4pGuccjUmR6Fx5OG5dgScE+kBzKFIFRguCOrqdTNFNRFVRJVRVUSUTQUnTPIDMoOLIKSncVA1AkepBtWdusTYPk66wxh9Pq02Z"
        "x50KKRYE4EkJlJSRnWyA2BAQb3cj7zGjLnhzh3rkqIpriDAzMzXAnDUxKS0UxTRQU1Eb19vpzv9f8E+PHc9PxPzDgbfgQidZzZa+MDI2SecO"
        "5MyZpCeca8kzNfuR5u3hziw/H5t45e8f8M+AEC/VPZiPRVZJ+79PuX9nwA6GwsNHndXIgduY/d+P5fjxxECG3eZloDPx+rNUFvzqTEzrGyqd"
        "2DM2/Tq7lz3LBSS2RzUpNd/UXGsfefTIgw0n9WdfmS1OdsMoc/THytc/TJagS49mFKdz9qDLP1/LINx8UuhSVK+/mQ0EW2VsPxvu7yMUoIpJ"
        "VhbesGpkxQKXh1Dw8OXVhiHg1YUOAHkeyBAEE/zj3e3ChnIud/3k5VT8RsdzExP0HBRPf0kUF0QZCooBDftK5lqFzt6Paq0PvgfF9DQ72Tq1"
        "wNcoePftosZNnlw8sveabUFq8KxMLbmYS7u0vnG0MBJKDhqsv03V8X2MR5X2Y3S3DuZqtAaEggJU488v90JryUAV7ebU8V3JIHed8q6CyB1V"
        "CUEkJQ/r5zNjAQgPqCgNjwcELZ0X6Y51ifFKsMmyCaY4ntA7n6FECpDHSd+j8VLUx4LTU++L8rBqrVOtoML4rEqpdUIU0BG3i+IgPlR5T4W6"
        "VzQL5U/I9r69Tp5FzVFzddQNUtKRB9XqdU44ArifE5Ua9cOlawa+qM4sEuvs1nx3oruREqjkSUHAV2c7FS3qoWqoLkN08d+7JwfeVqulsLG5"
        "3yqkqV4cKPcR+qb3Z7Zl19vu4gv54eZFIQgBBA8BNevHWBPTxBBGPEL6ea+HxvM7WBv0W01lvUXmxxPxIWlihZO7MSWfx5iAN+rZpp00PReL"
        "ZIFiqqpT0oqWPErhaHWqzNVk5UKaqqy7I+9+gT3xhkNlGMWdm9z5qV459HaO1FZucc05521VbypdjHHeBXPauNXFynJgsTrptA8wSCQhBZV1"
        "xRwkdblNRQMYeeGtGBFmNUGXiDJoJs81gRMQ0herIpBMgjsYapa4Iiqnpv0fQPfE178GcRk+Oad4hmPzYzvMbN4pKKsRZiDTQ0lLnr5cd+bk"
        "PS3PQ4767wbD7oARN6XnEwEYX7e8AksoZ8SF1F6wfiN8fk4/fzk52hk57IxkKCqOqghlZz9IVSDwF9vezo5HXdMFqzjG44Xgw1sTYbQ6xc9K"
        "ooQPsjqGKvMhhQ7wbUlERMzEKKVIP15qSUlFYghQnm1Dh2ZZ8lLeJJqDIXTcJ53i0+ZLju89Zpx33vG/fO8vMa+ZQ+iF34Ko5EZ0xEo/mTeX"
        "A0XJ9C7KqqJVXIbByvDJKcF/L46WS2YthGWFVVVUxFWYmzYHxCd9Hvk1FBGt41BByRRbHMa0TUxCMzhVVGqYdJkpsW65l2nYQyWZECSTQXMd"
        "rCYSgjhMAmZveAw42YuByZA6gAztG7QqafR0Df4g0HIEGIYVuakpNM4xkIaBuNRXNPf99eL/97nTqKjsnLUG2mm21XjvHt3i5Yy8L7mFwniJ"
        "qHeYvWQDJYhBp/Vxc89OvBvQymCEc3URE1CUsxIEBBL1I7XlNaQkqKJmo13x1q4tV1tVVmUVb69iDtVEM8fhFLQ7/b6AdBf4wfKRMJiBex/q"
        "JYIghiClcXuD/ElckMgSKi7r34PaEKn8U4A6g+MFXKAy17aprXUsfjIh4Jk08INPikg7UUmxE3J7X+sg/7fj59Oodgov/BGTElZJqdZ/8MPZ"
        "PsMfCrYy9sLN07qFOFiBpF5EA5BHyBQInnEo6CeNuwoWjSwUmqfrTHoEnuSUsQw+hD9MQ+45+ig+w34IVex8LlB0oaajMLME44ko1Axq+sc4"
        "UDCROIaUiFdMGoxwGASGyyQD4gcJhaJ1vaxAwCJdwDrkaRunaniyD0D2rqHIYxkGR8IdBsA/qi3wIcfwjrDzFtHiMIaVhKICilMQkhqIlyRA"
        "mKQ5UOSE7GB7Aum9J/Ze4AA1XxHjlmaYi43fIDYgP6IAcyASB3QohIZmAgT+n9mOpPxT9OaeFsdZrYmiQ6zxB87XZoiLATiTBikMWDQ7AedF"
        "L46eyywC4PcF90jGEIQk0VEVNEJRDyk9PvH4Iezn7PalsB0+MD7S6nnmDLGKZgXz0BpOUGkDwsypTgSYMNQZmSRAVEI9LCcJOZSlKYdxbEDt"
        "ANk8DVhIEeQchxwBg8jL1R+IdzEPDEEYsYSfVoS+fxkClPmTQ7qKAxgz7M1nBrLenGcGI7zuU/VA/55BwUOEIhikHkLzUOZ+RTEMshYQ+zDP"
        "uzdCiH1fIOSnnoIumO33xnacVejJ0oQ3qQc4gdgI5E0VsvqofEPtAwAbj4xdaqJspVOamYJWyQ3DiJIpIULlFXNxnNDxvDUDINqZBbDWjT+B"
        "s2gPU7QURKUtKiUCfjOUD/yknwSQ7yeBKqcIDNB+Prt0hvHL8kiZIXXZhpYh1mLTTW+l6AaDwHtSA1LfEPO0adS6tUDdpSMhYk202VWELQVH"
        "YQoEUGk0kDK2UISFQiEKhtSEjqQQQQaqSPQKf3oyHQms61KyOlGmNswMwMYvhUGEITFEyGux1AL4Jv6WKlVRikpG0EaTI0XByzRKGzEIogt4"
        "tiYtDQFFUAyzDCIwBGV9wze4NDG37Q2DMHJ715I8BgnJ9RiYAxBwOAbqE4boJLxbOmGBAMMjyS+kvuZCL43EIZFRIHURfORPNcyWgR+lOmpm"
        "qPAHZXjAsitlA0NFUqgS86Dz5DQQkiBRQxuUibWOMPG8kIMwow+l4RZhxsZI2rAo7G9OMHYOOSMJvEpyJ5sqCQt4YWWT8bB4nnXDvOZ4jUuU"
        "SRFbjCG1CZoMXNcVzkuURpWGXTOcUHgIhtIGDSCDIyEiFAaTFu4xikisQ5TOrkyzMpWnB7mrh15diZMMxbXcDBGDCG6ONuEEoBICCRsilsTZ"
        "phijbIIGqkKiBzMZhShiVwIMAMQgCThO6/tzm/5TsC1ESGRQLTQ0Lz8mfOfOokcD3EwK1o68cRujhEDJPF9VKiw8XOcmMRkZmRRsDXzGmkzk"
        "cgd0BvzFInPnyWwssoxL5T0mWRbDyw5m/hMSJPfimFmGGYYyoQp5huKSjhY0nl1GXYsFLMQFEkhBwgZ0kAmkbd2GNeETMOOwEDOAG34a9qrU"
        "dDEaA+PYDkWABvybVRUcGIYR2g8L7efK7bXHMckrWsWkpdElCxJqQIi1gHHu8peXkuJ6R8b44rQSXbCj5R/+nOpnCciJpTiQf5peSMQ1iP3M"
        "/qBduXzOkk5HptS3tO1UvYl2tGRVA9xyIPDpJJmU1/xPTKkc3xkgCPfI/UyMaFNI/T7BR95d7Wg510dQV0utHnz5Ng3IReN487PHjJ54DurT"
        "XgzkGyoaSbId9lIkpswyTEeQSJkj0tqM9+17hatvQhjPj5X5HhdvOML3hzhjA4yBvlN7fv7klt33ePHW+u9jK1DXycWY9axhKt7F5kRV3Duw"
        "f6kSi5GTs5CcTAZJMGWORJElXGQwx9pjeBoVIqaB3QaKV32aqM2d6PaQKCiCaTCzKV6YB83G2g+c5QyQkCYSA1Qi2j42J/Xxs1uS4rHjA3mK"
        "PL8MFVlTMibzjShPLfUS7n2hjlMM94Pfdcz7kfGEzREXpSk80t3GTsKRWQxGljUxkQBjBaznQAxvkbMh5SCfuiiklElNZbQCaRO/RChEdT7o"
        "Du5Jxjhi53BsBqQGQROQPdVx1mIK4wLER+FP67FOJMbHifyS5LXvya2t6NVGK2ZISGSZJhjF9i7TFE/ZQ+XJV3iv76olbe6mZmwa8A+zfGaH"
        "bWYCLX1k5uxleUobUvq8lptOHh4zdDniE6cXjyjFSakWxdkpBiRszZa9nrjt70JiTAbRQ2DXleuDIhz4Uo5oadALskJw+qGMwfIHIgBCEgRN"
        "DXiVLHwmIan/FTQ2Z7HwYlK9oVz7Ay8GAUQwfEMG0PQA+ClqmjYPuPMF4CQMkdAQMhMkucc+0tu3lFi9QlS+ztCzLUFA+FvOTXW78pR37GUT"
        "1QyC5IaahQ2aLfxPBXNBGlrwtcTaojJSkqjyAFyl6S8ePCWFUbOkHBuSBlHYdQFGkDhZKkETlxPlRlvXr0yc+9QSpUOwOQJfPttFazNytzhG"
        "9YJpzh1m3ddsEolQGHKxBBogSgh5Uh1aMgA3Ky4QdEFOQewgdiGitJzCDspbzkJCKl8zvVx7OxHyDEmQHu+D4w7h6vwc8YDlFpa5ZpxsHqM0"
        "gRPcYdhlQ8XgtSM9nWrhdqDL3sWH2Qr7QHYECRzICO3MaHxHGAgcvjXRUveBtwDz4UnjEPJX1bWCRkkwPls3KkgJmB7QLHLW4m/n9RXgZ3mi"
        "FyDUKJGR2mvG22aEZNt102ZruJ9D33rQMN9brMGa3zewSrSY2oaGLjpQxtt0taO0qRk5ljBYyvjHegOtm9twkb/Avqh59JyXSwNNgNryNQbY"
        "lEN8TGnEs7Gb9Y4aRJOe0dXjLZJireSi1xndmZDBNdG2cLjBqaW6wA5oHjNj3Peo6PRQkqJiCA5GVA/nIpSWBaZRaoiUKgoZkIcg59nQ44vs"
        "xHJUMLli6vaLtMYiyBIpBzzateXjkDtc8FVVUUTUXL39eqv1RAdEEyX0EHjYyeZuQYbbniZBhqjbf9/Hb6Lf8UDYkaP+tCRxQOV+Tt9Jl8fh"
        "G9cBAqjbDhxvWaWRbaQ2gbSDHW51Nfn+OR3N7znHKyMJZIIBuEvGdhqR745eoDY2IQu9wDDEbXHdHuAKC+QbEg/cjonWrvfOfDUcC/TJWMH7"
        "1b7fQdy0ROzVd8YHKBKZRCKdKpLelr3AuIOkWiFOMBwEkePMDUDfi3zyGU0ZtcQsRbPF9I4IWPN5vK3b1uOmIlL5z0TJQt+yK1dQfRQDEpdi"
        "wpkPpxAsvMyYdpD6RsIPhxs9VPjfWgxn4YlYhAM0kkrITSEEhmBiMPOBjqQ9ZyDdMJISkS3gE0CGaClnVJaBgMX/2tj6uJouLk/M+dB8oVhR"
        "+/AJzKWOIFP8a7PTT+2H5QgV+rIwypiSiKAhei98iJYlT3CdNB5S8yTUag/D1Qa6QVhEM0O4xiSZeA4V7lHcRUxAVg4lIYIE7gPm2EXeL09v"
        "r0Tw9iigAzigPBADqnc8KFR6ZLnQZ6EGJSS7Mu/U0Aap2qHAfvE+YJ9p9WJSRSFWS4zENMAzDEVLEfJhSsMTFMyItZoKQdZYZkZbtUSnFTTf"
        "zFEwGD+cIxkIoyuH0gd6EGRxB8k5B7+mzlSBuvqliPteAA9Mn3wKZCZ0ThE6qb/XJEIRDTEEQURLSNIFJUyVQKTI1QMyU0gUFBfiPhyrtXkf"
        "YYLXHNBjG5JGSSNJcsBYWEYjVepFwYrurlNgmtFEYcsFRBwDyOL5ofAegecEJIG0DxyuqCpT20QSEkDtZJRFwswCnbaVYvdm6NpdDJDSHnNN"
        "L6D12aAOv3aaCKf0/n+nW7MleGOWsaY60Okr8HCNCpBowwaoI8C0j0sIGJGn64yfyoH2HyPs48kGygXX4fjXa+GuwHe6YEokoSQK1UeEaA8H"
        "jXqp5quAbTzA1NJRBA7jJaWIKWaJiQmIhokapqmrdkUojZjkRVRE3BA4hQFHwPrIpofrLJjIwCCjJz9061g05WY0Hd7dkX6lPUfCbD93FCSL"
        "Ig8TtkBLYrP4cqQ6Jl7lskFmi0xT4YHmsyKTFFJ4gchclXJ+mE1F9Ye94wo4SCjHixuNYVo3Jp6+c0M0wdF9ia44laSj7iP2Gx8hE7kPilbF"
        "W2YckAo2QTXTdfJ69nrfHhoezOeNGNn4YCwZWxDWuMS6wSnzGHcdwtCGTNirNK4s0dfLhMqrzxwttqcuEbIQdCS2y1diw3t30FyjGm5FDRay"
        "zjJnpC0uGNttttiaLSZBd0tmlqADw49i9QOCeDcKOZGEObVJKgWE3t9oO1dRIUb+HfKSYxeS9yaCKMQ+In4zRHqg7fNVoUmAkVOoDjo6xOa/"
        "ARFPAPcIviGGFammYhl484caTdL1Ih6AdxPhAxBQMwgepOxUXh5CiukNg95cjefSKzLuqnki9gYrxB9HlkFMIeZCjxO26soes1tcWtLdYgJb"
        "GoAURkASeMAjKUHIp/ME5svac7zaJpJZSB0JwO2JpAZFn/+SmGkanLa4+AOUMwNVqy0kK6qDthLCjJIoM9Mjwmk0oGzHeCNrRFTlZhjGQawl"
        "HAbch8X0EBJFB+DYB9d43CSdKUlUEj72uQnUYh+cB6Y6R6IdiGiJEJBaAhKKRjryrefzx9HSarWHrBkZO4zASxFNEdFB3w18YPwj4bzVRGGZ"
        "JqA5nJtY0fKc3gmfHEyeWHLdUDGqY0swWqgYZ0bjjvvZT5/Er0IjteqCh6H0G0NG/KWv5V7+zolBVDTQdPzhwDRS2OFPJeCnERKGbQcnExXY"
        "JjGw/AQcihbVGEbYmwa044wIxQUMEgUCdmI5Cbxcl4TofIAw++oe0JBkPtCnkweEDMNm4HeBq7jC8hUaCswLhE2gfNmAKUcxPP5T1kPok2JJ"
        "Y2TgkYQRjtqjyIGPxY+7WTNW5EksF7xTy96FIboG+Cc1z16XPpB3ciqlGdAu9EfsAeCbyxVJCSBCQeEApWiaQISLbZC3oFi1wHy1GsBMomvR"
        "QFnQkpewaVkNiulT9U00d8w6IG1InbB6PcunL2nQpQb3ihYBUzUPMTJCkU/sVAU5OETcFInJmZfsJaoDINR4cdbovZrCo5htONR1EhsJSxwj"
        "n6+YK4UuW7KYw8Am+U8ZJBvFhSD+B1lxAaG2SmpVgkRh4seCOROSA43iU3HIJqH46GXgYMgzRDOOmIztKRNdpRgG4NVJyRkcYjmwkhx1LQ2m"
        "wrG9HTpJG9uaxaGaTUjwMk4AAgINNu4kaVHMZLFgmhupV3vFekg8zSolCnCH4w6LzOiUrADNoVpUxBdDetFl0INAqG3E76lqibTSDSxkAiDQ"
        "kpRVsGKseYgSdjjiRloVGhVijowrCSSQIslzCTNE7DYb15iwIZszISaJAPTjEqUYkH0TB2FqIIigbSZklaxOlmYXIiQ9iQLMEyFiBoKppcmG"
        "Uk8YZebDr1ID3lXY5FeAvX7L3yiwE+N8ZJ0ekj7FBkLF1wEBKARCjSAlApEo8FgEqG4gfBi9XTgHD+YCNF0AeiB55hkQwbHk9JmeQO6h6PBi"
        "J0gbxCQJGQ9MeoZsKTmGA9+3RTmIEh4CBQg9emeZrFo4kgnO6coaCQKVThDkduEYYZjhhYHNrSo4RawypiSDAj0F3sk4A8+y0UGwMgtpKJJc"
        "INVUNhMsgpBEZDSEOe9rFAyDCkxzLyZqnZAbTDDy5Einq8z9g39dH71uxRjv+9Hkj0OjExEzCLLHrsZ4GFTlKiXFtGCqnTjlQwsHhNIv1DH7"
        "4nUNoGJDDbe9+gZm2J3efP0mxJgT5AbDcEGcLiC9SB3w3l/RMj9q7U4QU2okMQH74VOU4FD9AkH6ITcaDoY0D0hPSJcDqEQfSFQX6REgYK2N"
        "6GRXW0khl8tOI0FDYHvMw1GzNGCuIdRPhkz+iBcIIvzkOEOQZmGBJHmkcocwvdL5AZOrufwJkg4CBtTAWgMGMZIAcBTb0eabOWFKH0XTIwBT"
        "uHNG6AeWFa/bGjCwpD5wm9Y7SxYUqiYiYFUBUC6UQqpREU592sMZVL5SxaoZY8DtiUsWSc9VQMJfwg+4FxALE85oGuFRT6lehDEBSPuTIAKI"
        "mhGAljYdVHUiT4xod4QhvlDoPz/hFBS0KRFARKFFNUB79h6e3waDY/vmhKB9PpGDgiAXMjMMiUELeNU1261eUQskkh3RC6fKqDTaSSfUe9HX"
        "uw9zqgiIiSGMsbQwURDS/KccP3IP5BE2+r9cHSRNJ+0OAqR56X1+J+IY2YBtDE5JS4WOPuG3mZQ+gjCfZ4z9K7MCg1flLqvW8ekGqGfccH3w"
        "ff9jKH4Ro8EucFz92NCaroYO97gy9QQ5hS3iGqslOXMAjRxpVOLnGY6NsmsIxMiFg/NqWkJQ+kqwgDn+MEDPT5LhM+q59GFPM7rIcJwiUlU4"
        "MNqdQ/n9Nj8YyImokO4Td4uuiCQp0hiwN9wqY0AOpEcIhsUHnVGwDsO1LBxXt4GWoTjq7ge3WTy2rJUWh2IFQiuHt6PYepe6T2vhFMIuZyMo"
        "oJ+HjqIGsEuMQ8pEppqq9MMyMMLK8806MAgz1IgwbRFYGBREkRGsscxygxIDJy1LgloMTWgWgGcQx0RiWZiWsMZZR0li1FowMdRmIWK6kr9d"
        "qWqBGlaRiOCNwBxvBTCcIKpQCtxk5ZlhqchYpIP5Vf0yoRINJ+wuPw4tIPgJPmkH1i/oQXOh3CJlYlUICTwYiTeWUBSLSFJREIGILKhQC4VZ"
        "3YsycTW6nHethjjRFYRp4tg0Vpg8K4xiRFhCwhAukDQ6v8Se3U+p+8fUclO/UDaTdKGNUlSMByRxY/KGYAZinjEgTxjTDYaW8Fwag8drxzTC"
        "EAgEJMCSvGPshuhjp83I/Zmc88iG0kPIE3robb9TUaD6isEQKIPSpalmoJolqIiI/Ivy+KDoePeqBLMOTKCoNC/Ffgimh4jQqLx/BWnT94YG"
        "PT1gNaE9ahGkWkAClFNVW4IQApILCBIcA3domq8igoIEeckVo7Q7VTkrTQt9EA2j7LeJCT1wCzEgz5aDbdV6eiKdRUWgfZNKhqoDIMmkowgD"
        "JmUsMoIwyZcmgA9oDsxW0oBIOnQAPAp39iNC0JETKFNBfR/zxfPVwOEbncGAUZqJqDqahEE87tLAioGXkSrqUzLBcGYIjrfaZsuhQYbNVSZq"
        "dScbDLQL/awVx7Z5/07MvWPMxg1hu5jjrmVGWWoMKLMm4yv/ttPjHPv/RGhzZ631REjlMmjX8hHVaxyJBWCWu07dYmP3XL3OsJiYFMZPL7oP"
        "GNbfIPPxuU0SoerNtV3xxbSY9az3BZfkzslWNUmPaGMrFTH4OxDyUSIf7n3ln+sPZApcmN26mnWRYYcMB4GG09+oJmroebCnKeqTV7pWtMj2"
        "ytJjQDbYuHWV7fXWL668vbv42dHrNLPS3YcnYkeqr0+MZB9UzzbwIrBID4z3Lg9dkzfOMBwXje48+O53HB5i4YGB2DIcDPLWMGT8GIFRGgg1"
        "CTwOsdTlcayGGhtJHBhz4ZDhkGNmFyy9busGa8vbuyXT/Mg/Y7Ll3t4FpUyaJTSRM4oaqikvpOsf827G5vRNDJuGEkAwzoTuexf3ki/YdU5K"
        "ZEPjkCUhsU9RNSX5NQnKZ7RG2blsGDkW3j1A7E0NJpZBHNSoGFo2S+ifJ94ntiVdUXGiRJJZhOQDyG9oPsQ2IeMUvsQWsQRHjERYCxRNy1cC"
        "QWBbE9kPBinlCriFHixzHpmo7EEhOVunIjISkfZg+kf24HJO5RVHRNqG9NsbmBHG3NpckLqYviEizzCz8jcFDAnZcKmkAoLqHQ3IarTCUI7f"
        "yxkJ+Il4OsomB7QIqFKWhiCIWoj2qHwTT3TqnKMenWsD36yfSd7TNlVPAWGo2cYU+3XFvhdvBti4IOLSaVx1jOgtWooqmisg0mA5vbm0GkU5"
        "QDu1aHVAiTE0pRJrIxUtUR4OAD2QeQpyHPUl5PN4efLywOpDcI5HaVUkLiY2pHbRIJ5oQh581E3Lvu0Bjr6WMpIGAVhThLGVyJGJhvyUxRO2"
        "5aNwGRMuK32VthGRScolxUO7zA49PDsm/U9K+1yLZdVSdxsVjlbbNZLWpEh/2TcFJVMjjYqFIplQFKEhy/00wSLfW7CeB0iuXz7NFfCnGV6V"
        "LOi4xOWTdNDQSD0MWAmTmJoIj6PcC9jCZL3IdsL1zIYiommIQ31ZPn3e23WUmsXfl02/kmjNshOOxyYSEqdzJkPCnDk0uS0tMm+k3rMaG6RI"
        "j2k+cHAQSbQNme4AYWYskxTDMlFEvbOj5NYarFhOtQGmNWyMK02KtFrK5QfhbbhD6Y1wuTDwtwycFuIxcKKXviPv5a1g8vrEh67gzR36ibY1"
        "CPHJMoii8bOOo4MrI61x1uDe9dre7MqSD8Pw85JBzb4cTCbmMZt+0YxBoZKZqKSjIM2ps5gmiDgDTz5NQgZLm8FYGBYYClKHor0Dwh4jiAKF"
        "U7RpTzgmDmVgr4PiFk5QCDAJEoChIhqhoSj2An1L8kOovUBPUCJwOSD3QC2BIQ4FHACii4behQXOgZKJ1EwgwMLZPjEpUzEezhRJSVNCnqH+"
        "ExBNBDohySe/Y+iR/Ev0d+wED4CICo+IkMxAEVDYYqYxhUExGtXdAHuBA9KigIqGhqkKEIYqpJWVJKmIJSqWIqAmZBOgdkOLAyxiAqdHXqVV"
        "BaND+Y40mkCHlwU4AI8bAUWi0D2IUWNip3tsSIwPMu50TShiKb5OWaAGYSmk6IUnRTsorMTRKLMAkSM/A+Rw+sp7KCBp1GEgRBUSa+kx7B2F"
        "NNIG3gPsiDAkUOj17+WipvDIaIKeoGs4C6RkuBMzJGpIyGWVpNtLAsL8LBaEUoQOAjThtdGQuF6ge0lHYHys6RB5N1IL2EbWKdnGgE4pqqDD"
        "9fXyliCmSXEwUrCoz9DbADliBRpNfokB/gGsFDqf6boF+T7VeIChqSKIkAP2qflXIQLge90G3qkE0s4KA8fct0/GWVCCQouPmYhx4pChAuMF"
        "Ez6ITAu9nKUZE2fSnUxRPtlQcCkQp+NKAfkQD7rq4A7kKiyBAZJvQ2EHyXp9xED3imDimQeBspfWCQIksUNQCiAhBij7yIpT6jHuMu40YP7u"
        "D6q5R8uuNQbW4xg3BFgRxUI2q2i0gGow0Ev3G8waChqE4w98FU74mOY50X2YaTt9NNff5I/2nkOt0yDLF7A6Bw7hAMVFBUkbQ7B0KJdQmxJ3"
        "r30FF1K9oBQ52TjBr5QriEigZTYSD6S9cxNflzz6YJ5lzP3wiaRYp2Kh1/fFUGtpPlHip57M0Pa0BVUphQagKk7i/lTrZUjVUtV4mQ9/nb4I"
        "a5rLz9tH9KcWYbUpBuR1GNJjGQEGTAk/EkMUv4dj/uJi00Mq7YgORTuI9mVCZnShnF5TQnuQiEb+e+EaIQrDODuLTAKXooeFDtHZamynuQS+"
        "myod3MQyjPBrO5lbASg2yMXa3bl6RhHEKI2nhRc4lzm4mJUqYjFguJiSawnI2VVzhqOsdGQ32eDE1ggh6nXsUp5C/OEkI4uuKIu8TMG95uCH"
        "BQuguO9fbgf6IfqkfnCKbhIhIpliCqCIqgpByFMcxcJR+vtf7fb6/V6/1WbMB5Huth/0akxFznJKEjISRtGWc3P2rAGDj77wP7jo6gzmmF0W"
        "r4zns9WrkmP1f+s69ej+n+npRztuKpZgjBlCgqzQOnQ59unvdZ3xgYVSRw2VZQ8LcLmIvLv+K9UZCD3GkHMbqF54xKviOGKvw4XBr/xVI32i"
        "rwhLx6H/+LuSKcKEgkEXiDA="
    ))
