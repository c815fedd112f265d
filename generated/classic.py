"""Classic Risk: an engine that needs only the standard library.

    game = Game(players=6, seed=7)
    while not game.over:
        game.apply(game.suggest())  # or one of game.legal_moves()
    print(game.ranking)
"""

# Compiled by rulec from world.risk, ownership.risk, armies.risk, setting_up.risk, cards.risk, classic.risk. Change those, not this. Checksum be7edc2e3186e5c2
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


def reinforcing(s: State, p: Player) -> Play[None]:  # classic.risk:109
    yield from act_until_done(s, REINFORCING_MOVE, [reinforcing_trade, reinforcing_place, reinforcing_finish], p)


def trade_requires_early(s: State, p: Player) -> Bool:  # classic.risk:115
    """Sets are traded before any army is placed"""
    return not s.placed


def trade_requires_three_cards(s: State, p: Player) -> Bool:  # classic.risk:116
    """A set has three cards"""
    return hand_size(s, p) >= 3


def trade_requires_a_set(s: State, p: Player, first: Card, second: Card, third: Card) -> Bool:  # classic.risk:117
    """The three cards must make a set"""
    return is_set(s, first, second, third)


def trade_options_for_first(s: State, p: Player) -> Iterable[Card]:  # classic.risk:114
    return members_of(s.hand[p])


def trade_options_for_second(s: State, p: Player, first: Card) -> Iterable[Card]:  # classic.risk:114
    return members_of(without(s.hand[p], set_of(first)))


def trade_options_for_third(s: State, p: Player, first: Card, second: Card) -> Iterable[Card]:  # classic.risk:114
    return members_of(without(s.hand[p], set_of(first, second)))


def reinforcing_trade(s: State, p: Player, first: Card, second: Card, third: Card) -> bool:  # classic.risk:114
    """Before you place any army, you may trade sets of cards. Sets are traded only while reinforcing, and only
    before the first army is placed.
    """
    hand_in(s, p, set_of(first, second, third))
    return NOT_DONE


def place_requires_traded(s: State, p: Player) -> Bool:  # classic.risk:124
    """With {hand_limit} cards or more, you must trade a set first"""
    return not must_trade(s, p)


def place_options_for_target(s: State, p: Player) -> Iterable[Territory]:  # classic.risk:123
    return members_of(placing_targets(s, p))


def place_options_for_amount(s: State, p: Player, target: Territory) -> Iterable[int]:  # classic.risk:123
    return numbers(1, most_placed(s, p, target), "classic.risk:123")


def reinforcing_place(s: State, p: Player, target: Territory, amount: int) -> bool:  # classic.risk:123
    """Place all your new armies on territories that you hold, divided as you please."""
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


# ---- classic.risk: Cards


# s.conquered: Bool, at first false


def earn_card(s: State, p: Player) -> Play[None]:  # classic.risk:189
    """If you conquered at least one territory during your turn, you may take one card when you stop attacking."""
    if s.conquered:
        # Do you take a card?
        card_wanted = yield from ask(s, ASK_CARD_WANTED, p)
        if card_wanted:
            draw_card(s, p)


def options_for_card_wanted(s: State, me: Player) -> Iterable[Bool]:  # classic.risk:191
    return members_of(EVERY_BOOL)


# ---- classic.risk: Attacking


def attack_targets(s: State, source: Territory) -> TerritorySet:  # classic.risk:242
    return adjoining(s, source)


def attacking(s: State, p: Player) -> Play[None]:  # classic.risk:245
    yield from act_until_done(s, ATTACKING_MOVE, [attacking_attack, attacking_stop], p)


def attack_requires_hostile(s: State, p: Player, source: Territory, target: Territory) -> Bool:  # classic.risk:252
    """You attack only other players"""
    return not allied(s, p, s.owner[target])


def attack_requires_garrison(s: State, p: Player, source: Territory) -> Bool:  # classic.risk:253
    """One army always stays behind"""
    return s.armies[source] > 1


def attack_options_for_source(s: State, p: Player) -> Iterable[Territory]:  # classic.risk:251
    return members_of(holdings(s, p))


def attack_options_for_target(s: State, p: Player, source: Territory) -> Iterable[Territory]:  # classic.risk:251
    return members_of(attack_targets(s, source))


def attacking_attack(s: State, p: Player, source: Territory, target: Territory) -> Play[bool]:  # classic.risk:251
    """You may attack any number of times. Each attack goes from a territory of yours with more than one army into
    a neighbouring territory that another player holds.
    """
    s.say(onlookers(s, source) & onlookers(s, target), "{p} attacks {target} from {source}", p, target, source)
    yield from battle(s, source, target)
    return NOT_DONE


def attacking_stop(s: State, p: Player) -> bool:  # classic.risk:258
    return DONE


def battle(s: State, source: Territory, target: Territory) -> Play[None]:  # classic.risk:264
    """A battle is fought one roll at a time."""
    if s.owner[target] == NO_PLAYER and s.armies[target] == 0:
        s.attacking_dice = 1
    else:
        yield from clash(s, source, target)
    while can_fight_on(s, source, target):
        spend(s, "classic.risk:269")
        if is_commanded(s, source):
            # Do you roll again, with {armies[source]} against {armies[target]}?
            again = yield from ask(s, ASK_AGAIN, s.owner[source], source, target)
            if not again:
                return
        yield from clash(s, source, target)
    if is_overrun(s, source, target):
        yield from conquer(s, checked(s.owner[source], "classic.risk:276"), source, target)


def options_for_again(s: State, me: Player, source: Territory, target: Territory) -> Iterable[Bool]:  # classic.risk:271
    return members_of(EVERY_BOOL)


def can_fight_on(s: State, source: Territory, target: Territory) -> Bool:  # classic.risk:281
    """After each roll you may roll again, as long as both sides have armies that can fight. Or you may break off,
    and come back to the same territory later if you wish.
    """
    return s.armies[target] > 0 and s.armies[source] > 1


def is_overrun(s: State, source: Territory, target: Territory) -> Bool:  # classic.risk:283
    return s.armies[target] == 0


def is_commanded(s: State, t: Territory) -> Bool:  # classic.risk:287
    return True


MAX_ATTACK_DICE: int = 3  # classic.risk:290


MAX_DEFENCE_DICE: int = 2  # classic.risk:292


ATTACK_DIE_SIDES: int = 6  # classic.risk:294


DEFENCE_DIE_SIDES: int = 6  # classic.risk:296


def attack_die(s: State, source: Territory, target: Territory, nth: int) -> int:  # classic.risk:300
    return ATTACK_DIE_SIDES


def defence_die(s: State, source: Territory, target: Territory, nth: int) -> int:  # classic.risk:302
    return DEFENCE_DIE_SIDES


def fewest_attackers(s: State, source: Territory, target: Territory) -> int:  # classic.risk:305
    return 1


def most_attackers(s: State, source: Territory, target: Territory) -> int:  # classic.risk:307
    return min(MAX_ATTACK_DICE, s.armies[source] - 1)


def fewest_defenders(s: State, target: Territory) -> int:  # classic.risk:309
    return 1


def most_defenders(s: State, target: Territory) -> int:  # classic.risk:311
    return min(MAX_DEFENCE_DICE, s.armies[target])


def defender_of(s: State, target: Territory, attacker: PlayerOrNone) -> PlayerOrNone:  # classic.risk:313
    return s.owner[target]


# s.attacking_dice: Count, at first 1


# s.defending_dice: Count, at first 1


# s.attackers_roll: list of Number, at first []


# s.defenders_roll: list of Number, at first []


def clash(s: State, source: Territory, target: Territory) -> Play[None]:  # classic.risk:327
    """In each roll, the attacker commits armies and then the defender does. Only then are the dice thrown."""
    yield from commit_attackers(s, source, target)
    yield from commit_defenders(s, source, target)
    roll_for_attack(s, source, target)
    roll_for_defence(s, source, target)
    settle_clash(s, source, target)


def commit_attackers(s: State, source: Territory, target: Territory) -> Play[None]:  # classic.risk:339
    """As attacker, you commit from 1 to 3 armies, always leaving one behind."""
    if is_commanded(s, source):
        # With how many dice do you attack {target}?
        attackers = yield from ask(s, ASK_ATTACKERS, s.owner[source], source, target)
        s.attacking_dice = attackers
    else:
        set_attacking_dice(s, most_attackers(s, source, target), "classic.risk:345")


def options_for_attackers(s: State, me: Player, source: Territory, target: Territory) -> Iterable[int]:  # classic.risk:341
    return range(fewest_attackers(s, source, target), most_attackers(s, source, target) + 1)


def commit_defenders(s: State, source: Territory, target: Territory) -> Play[None]:  # classic.risk:350
    """The defender commits from 1 to 2, but no more than stand in the territory."""
    # With how many dice do you defend {target} against {attacking_dice}?
    defenders = yield from ask(s, ASK_DEFENDERS, defender_of(s, target, s.owner[source]), target)
    s.defending_dice = defenders


def options_for_defenders(s: State, me: Player, target: Territory) -> Iterable[int]:  # classic.risk:351
    return range(fewest_defenders(s, target), most_defenders(s, target) + 1)


def roll_for_attack(s: State, source: Territory, target: Territory) -> None:  # classic.risk:358
    """You roll one 6-sided die for each army that you committed."""
    if all(
        attack_die(s, source, target, nth) == attack_die(s, source, target, 1) for nth in range(2, s.attacking_dice + 1)
    ):
        s.attackers_roll = descending(roll(s, s.attacking_dice, attack_die(s, source, target, 1), "classic.risk:360"))
    else:
        s.attackers_roll = descending(
            list_from(
                (die(s, attack_die(s, source, target, nth)) for nth in range(1, s.attacking_dice + 1)),
                "classic.risk:362"
            )
        )
    s.say(
        onlookers(s, source) & onlookers(s, target),
        "{owner[source]} rolls {attackers_roll}",
        s.owner[source],
        s.attackers_roll
    )


def roll_for_defence(s: State, source: Territory, target: Territory) -> None:  # classic.risk:368
    """The defender rolls one 6-sided die for each army that they committed."""
    if all(
        defence_die(s, source, target, nth) == defence_die(s, source, target, 1)
        for nth in range(2, s.defending_dice + 1)
    ):
        s.defenders_roll = descending(roll(s, s.defending_dice, defence_die(s, source, target, 1), "classic.risk:370"))
    else:
        s.defenders_roll = descending(
            list_from(
                (die(s, defence_die(s, source, target, nth)) for nth in range(1, s.defending_dice + 1)),
                "classic.risk:372"
            )
        )
    s.say(
        onlookers(s, source) & onlookers(s, target),
        "{owner[target]} rolls {defenders_roll}",
        s.owner[target],
        s.defenders_roll
    )


def turn_attack_die(s: State, at: int, face: int) -> None:  # classic.risk:377
    s.attackers_roll = with_item_in(s.attackers_roll, at, face, "classic.risk:378")
    s.attackers_roll = descending(s.attackers_roll)


def turn_defence_die(s: State, at: int, face: int) -> None:  # classic.risk:381
    s.defenders_roll = with_item_in(s.defenders_roll, at, face, "classic.risk:382")
    s.defenders_roll = descending(s.defenders_roll)


def settle_clash(s: State, source: Territory, target: Territory) -> None:  # classic.risk:389
    """Pair the highest die of each side, then the next highest, for as long as both sides have a die left. Each
    pair costs its loser one army.
    """
    for attack, defence in zip(s.attackers_roll, s.defenders_roll, strict=False):
        if s.armies[target] > 0:
            if attacker_wins(s, attack, defence):
                lose_army(s, target)
            else:
                lose_army(s, source)


def attacker_wins(s: State, attack: int, defence: int) -> Bool:  # classic.risk:399
    """The higher die wins its pair, and the defender wins a tie."""
    return attack > defence


def lose_army(s: State, t: Territory) -> None:  # classic.risk:402
    set_armies(s, t, s.armies[t] - 1, "classic.risk:403")
    s.say(onlookers(s, t), "{t} loses an army, leaving {armies[t]}", t, s.armies[t])


def conquer(s: State, p: Player, source: Territory, target: Territory) -> Play[None]:  # classic.risk:409
    """When the last defender falls, the territory is yours."""
    loser = s.owner[target]
    s.say(onlookers(s, target), "{p} conquers {target}", p, target)
    set_owner(s, target, p)
    s.conquered = True
    yield from move_in(s, p, source, target)
    if loser != NO_PLAYER and size_of(holdings(s, checked(loser, "classic.risk:415"))) == 0 and is_in(loser, s.seats):
        eliminate(s, checked(loser, "classic.risk:416"), p)
    check_victory(s, p)


def fewest_moving_in(s: State, source: Territory, target: Territory) -> int:  # classic.risk:423
    """You must move in at least as many armies as you last rolled dice. If you have fewer to spare, move all that
    you can spare.
    """
    return min(s.attacking_dice, most_moving_in(s, source, target))


def most_moving_in(s: State, source: Territory, target: Territory) -> int:  # classic.risk:428
    """You may move more, but one always stays behind."""
    return armies_that_fit(s, target, s.armies[source] - 1)


def move_in(s: State, p: Player, source: Territory, target: Territory) -> Play[None]:  # classic.risk:432
    if is_commanded(s, source):
        # How many armies move into {target}?
        occupiers = yield from ask(s, ASK_OCCUPIERS, p, source, target)
        transfer(s, p, source, target, occupiers)
    else:
        transfer(s, p, source, target, most_moving_in(s, source, target))


def options_for_occupiers(s: State, me: Player, source: Territory, target: Territory) -> Iterable[int]:  # classic.risk:434
    return numbers(fewest_moving_in(s, source, target), most_moving_in(s, source, target), "classic.risk:434")


def transfer(s: State, p: Player, source: Territory, target: Territory, amount: int) -> None:  # classic.risk:441
    set_armies(s, source, s.armies[source] - amount, "classic.risk:442")
    set_armies(s, target, s.armies[target] + amount, "classic.risk:443")
    s.say(
        onlookers(s, source) & onlookers(s, target),
        "{p} moves {amount} armies from {source} to {target}",
        p,
        amount,
        source,
        target
    )


def draw_up(s: State, attack: int, defend: int, defender: Player) -> None:  # classic.risk:447
    garrison_with(s, attacking_ground(s), nth_in(s.seats, 1, "classic.risk:448"), attack + 1)
    garrison_with(s, defended_ground(s), defender, defend)


# ---- classic.risk: Fortifying


def fortifying(s: State, p: Player) -> Play[None]:  # classic.risk:553
    yield from act_until_done(s, FORTIFYING_MOVE, [fortifying_fortify, fortifying_skip], p)


def fortify_requires_garrison(s: State, p: Player, source: Territory, target: Territory, amount: int) -> Bool:  # classic.risk:561
    """One army always stays behind"""
    return s.armies[source] > 1 and amount < s.armies[source]


def fortify_options_for_source(s: State, p: Player) -> Iterable[Territory]:  # classic.risk:559
    return members_of(holdings(s, p))


def fortify_options_for_target(s: State, p: Player, source: Territory) -> Iterable[Territory]:  # classic.risk:559
    return members_of(in_reach(s, p, source))


def fortify_options_for_amount(s: State, p: Player, source: Territory, target: Territory) -> Iterable[int]:  # classic.risk:560
    return numbers(1, armies_that_fit(s, target, s.armies[source]), "classic.risk:560")


def fortifying_fortify(s: State, p: Player, source: Territory, target: Territory, amount: int) -> bool:  # classic.risk:559
    """To end your turn, you may move any number of armies out of one of your territories, leaving at least one."""
    transfer(s, p, source, target, amount)
    if not fortifies_again(s, p):
        return DONE
    return NOT_DONE


def fortifying_skip(s: State, p: Player) -> bool:  # classic.risk:567
    return DONE


def in_reach(s: State, p: Player, source: Territory) -> TerritorySet:  # classic.risk:573
    """The armies go to a neighbouring territory of yours."""
    return adjoining(s, source) & friendly_territories(s, p)


def fortifies_again(s: State, p: Player) -> Bool:  # classic.risk:578
    """You make only one such move."""
    return False


# ---- classic.risk: Winning


# s.out_at[Player]: Count?, at first none


def eliminate(s: State, loser: Player, victor: Player) -> None:  # classic.risk:610
    """A player who loses their last territory is out of the game. If that decides the winner, the game ends there,
    before the conqueror trades any cards or reinforces.
    """
    put_out(s, loser)
    inherit_cards(s, victor, loser)
    check_victory(s, victor)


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
    set_armies(s, t, 0, "classic.risk:641")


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


def inherit_cards(s: State, victor: Player, loser: Player) -> None:  # classic.risk:663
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


def has_won(s: State, p: Player) -> Bool:  # classic.risk:673
    """Drive every other player off the map. The last player left wins."""
    return all(size_of(holdings(s, q)) == 0 for q in members_of(s.seats) if not allied(s, p, q))


def standing(s: State, p: Player) -> int:  # classic.risk:677
    """The others rank by how long they lasted. Any who are still in the game come first, by their number of
    territories.
    """
    return size_of(s.seats) + size_of(holdings(s, p)) if s.out_at[p] == NO_NUMBER else s.out_at[p]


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
    if all(allied(s, p, q) for q in members_of(survivors(s))):
        s.say(s.seats, "No rival of {p}'s is left on the map", p)
    s.say(s.seats, "{{q in Player if allied(p, q)}} win", set_from(q for q in members_of(s.seats) if allied(s, p, q)))


def frontier(s: State, p: Player, t: Territory) -> Bool:  # classic.risk:747
    return any(not allied(s, p, s.owner[n]) for n in members_of(adjoining(s, t)))


def attack_margin(s: State, source: Territory, target: Territory) -> int:  # classic.risk:749
    return s.armies[source] - s.armies[target]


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


def concatenate(a: tuple[int, ...], b: tuple[int, ...], line: str) -> tuple[int, ...]:
    if error := CHECKS[line](a, b):
        raise error
    return (*a, *b)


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
    "classic.risk:276": lambda value: RuleError("out-of-range", "classic.risk:276", "`owner[source]`, given to conquer, is none, but must have a value here") if value == NO_PLAYER else None,
    "classic.risk:360": lambda a, b: RuleError("out-of-range", "classic.risk:360", f"`roll(attacking_dice, attack_die(source, target, 1))` would roll {a} dice, but a roll kept as a list has from 0 to 1,000") if a > 1000 else None,
    "classic.risk:362": lambda: RuleError("out-of-range", "classic.risk:362", "`die(attack_die(source, target, nth)) for nth in 1..attack...` has more than the 1,000 items that a list can hold"),
    "classic.risk:370": lambda a, b: RuleError("out-of-range", "classic.risk:370", f"`roll(defending_dice, defence_die(source, target, 1))` would roll {a} dice, but a roll kept as a list has from 0 to 1,000") if a > 1000 else None,
    "classic.risk:372": lambda: RuleError("out-of-range", "classic.risk:372", "`die(defence_die(source, target, nth)) for nth in 1..defen...` has more than the 1,000 items that a list can hold"),
    "classic.risk:378": lambda a, b, c: RuleError("out-of-range", "classic.risk:378", f"`attackers_roll[at] = face` wants item {b} of {len(a)}. Positions count from 1") if b < 1 or b > len(a) else None,
    "classic.risk:382": lambda a, b, c: RuleError("out-of-range", "classic.risk:382", f"`defenders_roll[at] = face` wants item {b} of {len(a)}. Positions count from 1") if b < 1 or b > len(a) else None,
    "classic.risk:415": lambda value: RuleError("out-of-range", "classic.risk:415", "`loser`, given to holdings, is none, but must have a value here") if value == NO_PLAYER else None,
    "classic.risk:416": lambda value: RuleError("out-of-range", "classic.risk:416", "`loser`, given to eliminate, is none, but must have a value here") if value == NO_PLAYER else None,
    "classic.risk:448": lambda a, b: RuleError("out-of-range", "classic.risk:448", f"`Seat[1]` wants item {b} of {a.bit_count()}. Positions count from 1") if b > a.bit_count() else None,
    "classic.risk:691": lambda value: RuleError("out-of-range", "classic.risk:691", "`standing(q)` is none, but must have a value here") if value == NO_NUMBER else None,
    "classic.risk:770": lambda a, b: RuleError("out-of-range", "classic.risk:770", "`[0] + [armies[n] for n in adjoining(t) if not allied(p, o...` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "classic.risk:770:40": lambda: RuleError("out-of-range", "classic.risk:770", "`max([0] + [armies[n] for n in adjoining(t) if not allied(...` has nothing to choose from"),
    "classic.risk:782": lambda a, b: RuleError("out-of-range", "classic.risk:782", "`[-1] + [foothold(p, n) for n in adjoining(t) if not allie...` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "classic.risk:782:40": lambda: RuleError("out-of-range", "classic.risk:782", "`max([-1] + [foothold(p, n) for n in adjoining(t) if not a...` has nothing to choose from"),
}

WORK: dict[str, tuple[int, int]] = {
    "classic.risk:109": (231, 4900000),
    "classic.risk:245": (164, 4800000),
    "classic.risk:553": (11, 4900000),
    "ownership.risk:27": (72, 5000000),
    "setting_up.risk:32": (1, 4900000),
    "setting_up.risk:33": (20, 5000000),
    "setting_up.risk:39": (11, 4900000),
    "setting_up.risk:54": (1, 4900000),
    "setting_up.risk:55": (207, 5000000),
    "classic.risk:27": (7, 5000000),
    "classic.risk:269": (10, 4900000),
}


# ---- The legal moves: a value is legal if it breaks no requirement, and the move can be completed from it


def legal_third_to_trade(s: State, p: Player, first: Card, second: Card) -> Iterator[int]:  # classic.risk:114
    for third in trade_options_for_third(s, p, first, second):
        if trade_requires_a_set(s, p, first, second, third):
            yield third


def legal_second_to_trade(s: State, p: Player, first: Card) -> Iterator[int]:  # classic.risk:114
    for second in trade_options_for_second(s, p, first):
        if has_any(legal_third_to_trade(s, p, first, second)):
            yield second


def legal_first_to_trade(s: State, p: Player) -> Iterator[int]:  # classic.risk:114
    for first in trade_options_for_first(s, p):
        if has_any(legal_second_to_trade(s, p, first)):
            yield first


def legal_target_to_place(s: State, p: Player) -> Iterator[int]:  # classic.risk:123
    for target in place_options_for_target(s, p):
        if has_any(place_options_for_amount(s, p, target)):
            yield target


def legal_actions_in_reinforcing(s: State, p: Player) -> Iterator[int]:  # classic.risk:109
    if trade_requires_early(s, p) and trade_requires_three_cards(s, p) and has_any(legal_first_to_trade(s, p)):
        yield 0  # trade
    if place_requires_traded(s, p) and has_any(legal_target_to_place(s, p)):
        yield 1  # place
    if finish_requires_traded(s, p) and finish_requires_all_placed(s, p):
        yield 2  # finish


def legal_target_to_attack(s: State, p: Player, source: Territory) -> Iterator[int]:  # classic.risk:251
    for target in attack_options_for_target(s, p, source):
        if attack_requires_hostile(s, p, source, target):
            yield target


def legal_source_to_attack(s: State, p: Player) -> Iterator[int]:  # classic.risk:251
    for source in attack_options_for_source(s, p):
        if attack_requires_garrison(s, p, source) and has_any(legal_target_to_attack(s, p, source)):
            yield source


def legal_actions_in_attacking(s: State, p: Player) -> Iterator[int]:  # classic.risk:245
    if has_any(legal_source_to_attack(s, p)):
        yield 0  # attack
    yield 1  # stop


# ---- A new game, invariants, who sees what, prompts and refusals
# From here on the rules are written out in place for speed, so a change to a function above has no effect.


def new_game(s: State) -> None:  # classic.risk:3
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
    build_indexes(s)


def quick_threat(s: State, p: Player, t: Territory) -> int:  # classic.risk:770
    found: Bool = False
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
        found = True
    if not found:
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
    found: Bool = False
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
        found = True
    if not found:
        raise RuleError("out-of-range", "classic.risk:782", "`max([-1] + [foothold(p, n) for n in adjoining(t) if not a...` has nothing to choose from")
    return the_max


def deck_seen_by(s: State) -> PlayerSet:  # cards.risk:26
    return 0


def hand_seen_by(s: State, p: Player) -> PlayerSet:  # cards.risk:35
    return 1 << p


def check_invariants(s: State) -> None:  # classic.risk:3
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


def deploy_army_garrisoned_prompt(s: State, me: Player, p: Player) -> str:  # setting_up.risk:62
    return "Where do you add an army?"


def earn_card_card_wanted_prompt(s: State, me: Player) -> str:  # classic.risk:191
    return "Do you take a card?"


def battle_again_prompt(s: State, me: Player, source: Territory, target: Territory) -> str:  # classic.risk:271
    return f"Do you roll again, with {s.armies[source]} against {s.armies[target]}?"


def commit_attackers_attackers_prompt(s: State, me: Player, source: Territory, target: Territory) -> str:  # classic.risk:341
    return f"With how many dice do you attack {TERRITORY.show(target)}?"


def commit_defenders_defenders_prompt(s: State, me: Player, target: Territory) -> str:  # classic.risk:351
    return f"With how many dice do you defend {TERRITORY.show(target)} against {s.attacking_dice}?"


def move_in_occupiers_prompt(s: State, me: Player, source: Territory, target: Territory) -> str:  # classic.risk:434
    return f"How many armies move into {TERRITORY.show(target)}?"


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


def reinforcing_place_traded_refusal(s: State, p: Player) -> str | None:  # classic.risk:124
    if s.hand[p].bit_count() >= 5:
        return f"With {5} cards or more, you must trade a set first"
    return None


def reinforcing_finish_traded_refusal(s: State, p: Player) -> str | None:  # classic.risk:134
    if s.hand[p].bit_count() >= 5:
        return f"With {5} cards or more, you must trade a set first"
    return None


def reinforcing_finish_all_placed_refusal(s: State, p: Player) -> str | None:  # classic.risk:135
    if s.reserve[p] >= 1 and s.owner_index[p] != 0:
        return "You must place all your armies"
    return None


def attacking_attack_hostile_refusal(s: State, p: Player, source: Territory, target: Territory) -> str | None:  # classic.risk:252
    if s.owner[target] == p:
        return "You attack only other players"
    return None


def attacking_attack_garrison_refusal(s: State, p: Player, source: Territory) -> str | None:  # classic.risk:253
    if s.armies[source] <= 1:
        return "One army always stays behind"
    return None


def fortifying_options(s: State, p: Player) -> Iterator[int]:  # classic.risk:553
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


def fortifying_fortify_source_options(s: State, p: Player) -> Iterator[int]:  # classic.risk:559
    owner_index = s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            if 1 <= min(s.armies[source], s.armies[source] - 1) and NEIGHBOURS_TABLE[source] & owner_index != 0:
                yield source


def fortifying_fortify_source_domain(s: State, p: Player) -> Iterator[int]:  # classic.risk:559
    yield from members_of(s.owner_index[p])


def fortifying_fortify_target_options(s: State, p: Player, source: Territory) -> Iterator[int]:  # classic.risk:559
    armies = s.armies[source]
    if candidates := NEIGHBOURS_TABLE[source] & s.owner_index[p]:
        for target in members_of(candidates):
            if 1 <= min(armies, armies - 1):
                yield target


def fortifying_fortify_target_domain(s: State, p: Player, source: Territory) -> Iterator[int]:  # classic.risk:559
    yield from members_of(NEIGHBOURS_TABLE[source] & s.owner_index[p])


def fortifying_fortify_amount_options(s: State, p: Player, source: Territory, target: Territory) -> Iterator[int]:  # classic.risk:560
    high = s.armies[source] - 1
    if high > s.armies[source]:
        high = s.armies[source]
    if high > 1 and high - 1 >= 1000000:
        raise RuleError("out-of-range", "classic.risk:560", f"From {1} to {high} is more than the 1,000,000 options that a choice can have")
    yield from range(1, high + 1)


def fortifying_fortify_amount_domain(s: State, p: Player, source: Territory, target: Territory) -> Iterator[int]:  # classic.risk:560
    high = s.armies[source]
    if high > 1 and high - 1 >= 1000000:
        raise RuleError("out-of-range", "classic.risk:560", f"From {1} to {high} is more than the 1,000,000 options that a choice can have")
    yield from range(1, high + 1)


def fortifying_fortify_garrison_refusal(s: State, p: Player, source: Territory, target: Territory, amount: int) -> str | None:  # classic.risk:561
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


def earn_card_card_wanted_by_random(s: State, me: Player) -> Bool:  # classic.risk:191
    drawn: Bool = s.bot_pick(EVERY_BOOL)
    return drawn


def earn_card_card_wanted_by_baseline(s: State, me: Player) -> Bool:  # classic.risk:191
    return True


def battle_again_by_random(s: State, me: Player, source: Territory, target: Territory) -> Bool:  # classic.risk:271
    drawn: Bool = s.bot_pick(EVERY_BOOL)
    return drawn


def battle_again_by_baseline(s: State, me: Player, source: Territory, target: Territory) -> Bool:  # classic.risk:271
    return True


def battle_again_by_cautious(s: State, me: Player, source: Territory, target: Territory) -> Bool:  # classic.risk:271
    liked = 1 << (s.armies[source] > s.armies[target])
    drawn: Bool = s.bot_pick(liked if liked != 0 else EVERY_BOOL)
    return drawn


def commit_attackers_attackers_by_random(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:341
    high = s.armies[source] - 1
    if high > 3:
        high = 3
    if 1 > high:
        raise RuleError("stuck", "classic.risk:341", f"{PLAYER.show(me)} must choose, but has no legal choice")
    drawn = s.toss(high)
    return 1 + drawn


def commit_attackers_attackers_by_baseline(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:341
    high = s.armies[source] - 1
    if high > 3:
        high = 3
    if 1 > high:
        raise RuleError("stuck", "classic.risk:341", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def commit_defenders_defenders_by_random(s: State, me: Player, target: Territory) -> int:  # classic.risk:351
    high = s.armies[target]
    if high > 2:
        high = 2
    if 1 > high:
        raise RuleError("stuck", "classic.risk:351", f"{PLAYER.show(me)} must choose, but has no legal choice")
    drawn = s.toss(high)
    return 1 + drawn


def commit_defenders_defenders_by_baseline(s: State, me: Player, target: Territory) -> int:  # classic.risk:351
    high = s.armies[target]
    if high > 2:
        high = 2
    if 1 > high:
        raise RuleError("stuck", "classic.risk:351", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def move_in_occupiers_by_random(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:434
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:434", f"{PLAYER.show(me)} must choose, but has no legal choice")
    value = high - low + 1
    if value > LARGEST:
        raise RuleError("out-of-range", "classic.risk:428", "`armies[source] - 1` is too large: numbers go no further from 0 than 9223372036854775807")
    drawn = s.toss(value)
    return low + drawn


def move_in_occupiers_by_baseline(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:434
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:434", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def move_in_occupiers_by_cautious(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:434
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:434", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def move_in_occupiers_by_continental(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:434
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:434", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def move_in_occupiers_by_collector(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:434
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:434", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def reinforcing_trade_is_possible(s: State, p: Player) -> Bool:  # classic.risk:109
    if not s.placed and s.hand[p].bit_count() >= 3:
        found: Bool = False
        hand = s.hand[p]
        for first in members_of(s.hand[p]):
            the_found: Bool = False
            if candidates := hand & ~(1 << first):
                for second in members_of(candidates):
                    s.work += 8
                    if s.work > 5000000:
                        raise RuleError("endless", "classic.risk:114", "This goes on and on: it has not ended after far more steps than any round should take")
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


def reinforcing_trade_at_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:109
    members = 0
    hand = s.hand[p]
    for first in members_of(s.hand[p]):
        found: Bool = False
        if candidates := hand & ~(1 << first):
            for second in members_of(candidates):
                s.work += 8
                if s.work > 5000000:
                    raise RuleError("endless", "classic.risk:114", "This goes on and on: it has not ended after far more steps than any round should take")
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
                raise RuleError("endless", "classic.risk:114", "This goes on and on: it has not ended after far more steps than any round should take")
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


def reinforcing_place_at_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:109
    legal = s.owner_index[p]
    drawn = s.bot_pick(legal)
    high = s.reserve[p]
    the_drawn = s.toss(high)
    value = 1 + the_drawn
    if value > LARGEST:
        raise RuleError("out-of-range", "classic.risk:109", "`phase reinforcing(p: Player): > Before you place any army...` is too large: numbers go no further from 0 than 9223372036854775807")
    return 1, drawn, value, 0


def reinforcing_by_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:109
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
    raise RuleError("stuck", "classic.risk:109", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_place_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:109
    legal = s.owner_index[p]
    members = 0
    others = EVERY_TERRITORY & ~s.owner_index[p]
    for target in members_of(legal):
        if NEIGHBOURS_TABLE[target] & others != 0:
            members |= 1 << target
    drawn = s.bot_pick(members if members != 0 else legal)
    amount = s.reserve[p]
    return 1, drawn, amount, 0


def reinforcing_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:109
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
    raise RuleError("stuck", "classic.risk:109", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_place_by_cautious(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:109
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


def reinforcing_by_cautious(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:109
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
    raise RuleError("stuck", "classic.risk:109", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_place_by_continental(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:109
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


def reinforcing_by_continental(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:109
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
    raise RuleError("stuck", "classic.risk:109", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_by_collector(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:109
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
    raise RuleError("stuck", "classic.risk:109", f"{PLAYER.show(p)} must choose, but has no legal choice")


def attacking_attack_is_possible(s: State, p: Player) -> Bool:  # classic.risk:245
    found: Bool = False
    others = EVERY_TERRITORY & ~s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            if NEIGHBOURS_TABLE[source] & others != 0:
                found = True
                break
    return found


def attacking_attack_at_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:245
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


def attacking_by_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:245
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
    raise RuleError("stuck", "classic.risk:245", f"{PLAYER.show(p)} must choose, but has no legal choice")


def attacking_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:245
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
    raise RuleError("stuck", "classic.risk:245", f"{PLAYER.show(p)} must choose, but has no legal choice")


def attacking_by_cautious(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:245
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
    raise RuleError("stuck", "classic.risk:245", f"{PLAYER.show(p)} must choose, but has no legal choice")


def attacking_by_continental(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:245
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
    raise RuleError("stuck", "classic.risk:245", f"{PLAYER.show(p)} must choose, but has no legal choice")


def attacking_by_collector(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:245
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
                            raise RuleError("out-of-range", "classic.risk:795", "`1 + armies[target]` is too large: numbers go no further from 0 than 9223372036854775807")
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
    raise RuleError("stuck", "classic.risk:245", f"{PLAYER.show(p)} must choose, but has no legal choice")


def fortifying_fortify_is_possible(s: State, p: Player) -> Bool:  # classic.risk:553
    found: Bool = False
    owner_index = s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            if 1 <= min(s.armies[source], s.armies[source] - 1) and NEIGHBOURS_TABLE[source] & owner_index != 0:
                found = True
                break
    return found


def fortifying_fortify_at_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:553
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
        raise RuleError("out-of-range", "classic.risk:553", "`phase fortifying(p: Player): > To end your turn, you may ...` is too large: numbers go no further from 0 than 9223372036854775807")
    return 0, drawn, the_drawn, value


def fortifying_by_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:553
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
    raise RuleError("stuck", "classic.risk:553", f"{PLAYER.show(p)} must choose, but has no legal choice")


def fortifying_fortify_by_baseline(s: State, p: Player, best_source: Territory) -> tuple[int, ...]:  # classic.risk:553
    legal = NEIGHBOURS_TABLE[best_source] & s.owner_index[p]
    drawn = s.bot_pick(legal)
    amount = s.armies[best_source] - 1
    if amount > s.armies[best_source]:
        amount = s.armies[best_source]
    return 0, best_source, drawn, amount


def fortifying_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:553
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
    raise RuleError("stuck", "classic.risk:553", f"{PLAYER.show(p)} must choose, but has no legal choice")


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
        "armies", "attackers_roll", "attacking_dice", "conquered", "decided", "deck",
        "defenders_roll", "defending_dice", "discards", "hand", "out_at", "over_1_armies",
        "owner", "owner_index", "placed", "reserve", "sets_traded",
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
        self.owner_index: list[TerritorySet] = [0] * 7
        self.over_1_armies: TerritorySet = 0


class RandomStrategy:
    share_out_claimed = share_out_claimed_by_random
    deploy_army_garrisoned = deploy_army_garrisoned_by_random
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
    "{p} trades {cards}": Message("cards.risk:111", "hand_in", ("", " trades ", ""), (("p", PLAYER), ("cards", SetOf(CARD))), ("play_round", "turn", "reinforcing", "reinforcing.trade", "hand_in")),
    "The set brings {p} {price} armies": Message("cards.risk:119", "reward_set", ("The set brings ", " ", Agreeing(" armies", " army", 0)), (("p", PLAYER), ("price", Numbers())), ("play_round", "turn", "reinforcing", "reinforcing.trade", "hand_in", "reward_set")),
    "{t} is pictured on a traded card, and gains {extra} armies": Message("cards.risk:138", "reward_picture", ("", " is pictured on a traded card, and gains ", Agreeing(" armies", " army", 0)), (("t", TERRITORY), ("extra", Numbers())), ("play_round", "turn", "reinforcing", "reinforcing.trade", "hand_in", "reward_set", "reward_pictures", "reward_picture")),
    "Round {round}: it is {p}'s turn": Message("classic.risk:35", "turn", ("Round ", ": it is ", "'s turn"), (("round", Numbers(0)), ("p", PLAYER)), ("play_round", "turn")),
    "{p} receives {income} armies, holding {held} territories": Message("classic.risk:96", "collect_income", ("", " receives ", Agreeing(" armies, holding ", " army, holding ", 0), Agreeing(" territories", " territory", 0)), (("p", PLAYER), ("income", Numbers()), ("held", Numbers())), ("play_round", "turn", "collect_income")),
    "{p} receives {income} armies, holding {held} territories and all of {whole}": Message("classic.risk:98", "collect_income", ("", " receives ", Agreeing(" armies, holding ", " army, holding ", 0), Agreeing(" territories and all of ", " territory and all of ", 0), ""), (("p", PLAYER), ("income", Numbers()), ("held", Numbers()), ("whole", SetOf(CONTINENT))), ("play_round", "turn", "collect_income")),
    "{p} places {amount} armies on {target}, making {armies[target]}": Message("classic.risk:128", "reinforcing.place", ("", " places ", Agreeing(" armies on ", " army on ", 0), ", making ", ""), (("p", PLAYER), ("amount", Numbers()), ("target", TERRITORY), ("armies[target]", Numbers(0))), ("play_round", "turn", "reinforcing", "reinforcing.place")),
    "{p} loses {reserve[p]} new armies that fit nowhere": Message("classic.risk:137", "reinforcing.finish", ("", " loses ", Agreeing(" new armies that fit nowhere", " new army that fits nowhere", 0)), (("p", PLAYER), ("reserve[p]", Numbers(0))), ("play_round", "turn", "reinforcing", "reinforcing.finish")),
    "{p} attacks {target} from {source}": Message("classic.risk:254", "attacking.attack", ("", " attacks ", " from ", ""), (("p", PLAYER), ("target", TERRITORY), ("source", TERRITORY)), ("play_round", "turn", "attacking", "attacking.attack")),
    "{owner[source]} rolls {attackers_roll}": Message("classic.risk:363", "roll_for_attack", ("", " rolls ", ""), (("owner[source]", Maybe(PLAYER)), ("attackers_roll", ListOf(Numbers()))), ("play_round", "turn", "attacking", "attacking.attack", "battle", "clash", "roll_for_attack")),
    "{owner[target]} rolls {defenders_roll}": Message("classic.risk:373", "roll_for_defence", ("", " rolls ", ""), (("owner[target]", Maybe(PLAYER)), ("defenders_roll", ListOf(Numbers()))), ("play_round", "turn", "attacking", "attacking.attack", "battle", "clash", "roll_for_defence")),
    "{t} loses an army, leaving {armies[t]}": Message("classic.risk:404", "lose_army", ("", " loses an army, leaving ", ""), (("t", TERRITORY), ("armies[t]", Numbers(0))), ("play_round", "turn", "attacking", "attacking.attack", "battle", "clash", "settle_clash", "lose_army")),
    "{p} conquers {target}": Message("classic.risk:411", "conquer", ("", " conquers ", ""), (("p", PLAYER), ("target", TERRITORY)), ("play_round", "turn", "attacking", "attacking.attack", "battle", "conquer")),
    "{p} moves {amount} armies from {source} to {target}": Message("classic.risk:444", "transfer", ("", " moves ", Agreeing(" armies from ", " army from ", 0), " to ", ""), (("p", PLAYER), ("amount", Numbers()), ("source", TERRITORY), ("target", TERRITORY))),
    "{loser} is out of the game": Message("classic.risk:618", "put_out", ("", " is out of the game"), (("loser", PLAYER),), ("play_round", "turn", "attacking", "attacking.attack", "battle", "conquer", "eliminate", "put_out")),
    "{t} is left empty": Message("classic.risk:639", "leave_empty", ("", " is left empty"), (("t", TERRITORY),)),
    "Nobody is left on the map, so nobody wins": Message("classic.risk:657", "check_survivors", ("Nobody is left on the map, so nobody wins",), ()),
    "{victor} takes {loser}'s {hand_size(loser)} cards": Message("classic.risk:665", "inherit_cards", ("", " takes ", "'s ", Agreeing(" cards", " card", 0)), (("victor", PLAYER), ("loser", PLAYER), ("hand_size(loser)", Numbers())), ("play_round", "turn", "attacking", "attacking.attack", "battle", "conquer", "eliminate", "inherit_cards")),
    "{victor} takes {loser}'s cards: {revealed(hand[loser])}": Message("classic.risk:666", "inherit_cards", ("", " takes ", Agreeing("'s cards: ", "'s card: ", 1), ""), (("victor", PLAYER), ("loser", PLAYER), ("revealed(hand[loser])", SetOf(CARD))), ("play_round", "turn", "attacking", "attacking.attack", "battle", "conquer", "eliminate", "inherit_cards")),
    "No rival of {p}'s is left on the map": Message("classic.risk:697", "announce_victory", ("No rival of ", "'s is left on the map"), (("p", PLAYER),)),
    "{{q in Player if allied(p, q)}} win": Message("classic.risk:698", "announce_victory", ("", Agreeing(" win", " wins", 0)), (("{q in Player if allied(p, q)}", SetOf(PLAYER)),)),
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
    Field("owner index", "owner_index", (PLAYER_OR_NONE,), SetOf(TERRITORY)),
    Field("over 1 armies", "over_1_armies", (), SetOf(TERRITORY)),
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

ASK_CARD_WANTED = Question(2, "earn_card.card_wanted", "classic.risk:191", "earn_card_card_wanted", (PLAYER,), (
    Move("card_wanted", (
        Stage("card_wanted", "classic.risk:191", BOOL, options_for_card_wanted, options_for_card_wanted),
    )),
), width=1, prompt=earn_card_card_wanted_prompt)

ASK_AGAIN = Question(3, "battle.again", "classic.risk:271", "battle_again", (PLAYER, TERRITORY, TERRITORY), (
    Move("again", (
        Stage("again", "classic.risk:271", BOOL, options_for_again, options_for_again),
    )),
), width=1, prompt=battle_again_prompt)

ASK_ATTACKERS = Question(4, "commit_attackers.attackers", "classic.risk:341", "commit_attackers_attackers", (PLAYER, TERRITORY, TERRITORY), (
    Move("attackers", (
        Stage("attackers", "classic.risk:342", Numbers(), options_for_attackers, options_for_attackers),
    )),
), width=1, prompt=commit_attackers_attackers_prompt)

ASK_DEFENDERS = Question(5, "commit_defenders.defenders", "classic.risk:351", "commit_defenders_defenders", (PLAYER, TERRITORY), (
    Move("defenders", (
        Stage("defenders", "classic.risk:352", Numbers(), options_for_defenders, options_for_defenders),
    )),
), width=1, prompt=commit_defenders_defenders_prompt)

ASK_OCCUPIERS = Question(6, "move_in.occupiers", "classic.risk:434", "move_in_occupiers", (PLAYER, TERRITORY, TERRITORY), (
    Move("occupiers", (
        Stage("occupiers", "classic.risk:435", Numbers(), options_for_occupiers, options_for_occupiers),
    )),
), width=1, prompt=move_in_occupiers_prompt)

REINFORCING_MOVE = Question(7, "reinforcing", "classic.risk:109", "reinforcing", (PLAYER,), (
    Move("trade", (
        Stage("first", "classic.risk:114", CARD, legal_first_to_trade, trade_options_for_first),
        Stage("second", "classic.risk:114", CARD, legal_second_to_trade, trade_options_for_second),
        Stage("third", "classic.risk:114", CARD, legal_third_to_trade, trade_options_for_third),
    ), (
        Guard("early", "classic.risk:115", 0, reinforcing_trade_early_refusal),
        Guard("three_cards", "classic.risk:116", 0, reinforcing_trade_three_cards_refusal),
        Guard("a_set", "classic.risk:117", 3, reinforcing_trade_a_set_refusal),
    )),
    Move("place", (
        Stage("target", "classic.risk:123", TERRITORY, legal_target_to_place, place_options_for_target),
        Stage("amount", "classic.risk:123", Numbers(), place_options_for_amount, place_options_for_amount),
    ), (
        Guard("traded", "classic.risk:124", 0, reinforcing_place_traded_refusal),
    )),
    Move("finish", (
    ), (
        Guard("traded", "classic.risk:134", 0, reinforcing_finish_traded_refusal),
        Guard("all_placed", "classic.risk:135", 0, reinforcing_finish_all_placed_refusal),
    )),
), width=4, actions=legal_actions_in_reinforcing)

ATTACKING_MOVE = Question(8, "attacking", "classic.risk:245", "attacking", (PLAYER,), (
    Move("attack", (
        Stage("source", "classic.risk:251", TERRITORY, legal_source_to_attack, attack_options_for_source),
        Stage("target", "classic.risk:251", TERRITORY, legal_target_to_attack, attack_options_for_target),
    ), (
        Guard("hostile", "classic.risk:252", 2, attacking_attack_hostile_refusal),
        Guard("garrison", "classic.risk:253", 1, attacking_attack_garrison_refusal),
    )),
    Move("stop", (
    )),
), width=3, actions=legal_actions_in_attacking)

FORTIFYING_MOVE = Question(9, "fortifying", "classic.risk:553", "fortifying", (PLAYER,), (
    Move("fortify", (
        Stage("source", "classic.risk:559", TERRITORY, fortifying_fortify_source_options, fortifying_fortify_source_domain),
        Stage("target", "classic.risk:559", TERRITORY, fortifying_fortify_target_options, fortifying_fortify_target_domain),
        Stage("amount", "classic.risk:560", Numbers(), fortifying_fortify_amount_options, fortifying_fortify_amount_domain),
    ), (
        Guard("garrison", "classic.risk:561", 3, fortifying_fortify_garrison_refusal),
    )),
    Move("skip", (
    )),
), width=4, actions=fortifying_options)


RULES = Rules(
    title="Classic Risk",
    changes=(),
    player_counts=(2, 3, 4, 5, 6),
    player=PLAYER,
    seat_count=6,
    state=State,
    layout=FIELDS,
    fields=FIELDS[8:23],
    outcome=FIELDS[5:23],
    measured=FIELDS[25:],
    public=(
        PublicRule("symbol", (CARD,), Maybe(SYMBOL), symbol),
        PublicRule("deck_size", (), Numbers(), deck_size),
        PublicRule("hand_size", (PLAYER,), Numbers(), hand_size),
    ),
    phases=("reinforcing", "attacking", "fortifying"),
    questions=(
        ASK_CLAIMED, ASK_GARRISONED, ASK_CARD_WANTED, ASK_AGAIN, ASK_ATTACKERS, ASK_DEFENDERS,
        ASK_OCCUPIERS, REINFORCING_MOVE, ATTACKING_MOVE, FORTIFYING_MOVE,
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
    edition = Edition("1cf12612c5ec8ce8", (
        "QlpoOTFBWSZTWah517IAfft/gGVEAgB5////v///rv////5gWD5fbcJKSAC++Tz7e+7vuPUANPoPkegbatW2rMUAN7uAUPe+b719UwfQdNsi"
        "dlKCqpY2QJ9j0wcrveOuoCN7gXAZWwbudyDTuxoAooK23u+tfBU7ANC+82+4d73cvoeve2K57y3TuUZKVrShVoa2rHVHWl27vsm+9u7u9533"
        "T3ph1N5i7buaKV0ZLW1kiK+++4Pp91oXWgC5LMpK5rcRyS4QyysDbd3EHWt3k2TevchzbXPfbfF93b6hYzWmlGNtce957XvgaaCAIEEAmQaS"
        "ejQaUGRpk0AGgAGg0GmQCJEk1BlPVPyhkymIDACMAEMATEyYBKYiEmlNIypt6kyj00yn6U0DR6IAAAAAAAEmkhEhNJHo0mmjU9RptTyg08oN"
        "AAAANAAARJEBGgg0EyBGmUyeU00jTQ9IDTQBoPRNDyQSakJo0gmpiGijJHlGTQNPUaeoAAAAGjQDIBVUP2eX/VCCj+qSAIEgiyf4H0ej+3pn"
        "P9vKtcA+73h5whAgSEjIKTgBiB6n8W3p/v+Pxv6j4nf4/rbfQdFEMhTqrSIqQSgGO1we0oT/krRbH5GWzvv/0J7Hp0i2h5efw2x44yVW/6o/"
        "81So/JJTGLIQkUylVR+O1D4/Cvu5yekc4h8YFUs7IjAgMg5oJtLr4eXt9nsVuZZ+37i8hOTK0xH33pX6HAuRmqO8PK1PL9i1b2HrZrtctHOi"
        "uVD0jp3lGdfCby4i7oS7AmFESDeE6aLjbmLdPGwD1at3HXK4d1xMcxLky8orML5p0SFEg94fuGp2zWKIVq5S5yuVn33WQcWYad+uYzPM6rcG"
        "c1tVsInJQpIBKJkpqQgUsOFd/ewDSkgJJHTmJtrfbca68cUblws1q1KhrWokp8pyc2yti7t8cKYyLDpPs7evm2prLLjQ+TncqD0uXQxbTqrn"
        "kMpCeIeKt3efYsfQxJ+SZEMeQ4ZE9yO8KSPbjQtjR1fU66bxmvHFWut53I4OKTmBNOZVLX8uPH7zrxr0lpHLuOVzp01YW1qQQgjO7YimvMkT"
        "EPPTea5Ku7WVaOw5EO9pCLm9qA8ZRRqVRDwqcMEvtTOF0zORDDMaOy7TV2IWizL22e8rxKeSU41OwcSM7Z1bS02xmTaDjjDDxw/EUJh5cxjt"
        "nxGWJiph/H2MRjODeCzRwUEufQL9AEj2iV6vVj+R3sCKtK/PZfPcw7wakrCX9mH4DlYH6om5XFmErSLeailsPDxork8xxqNcqpc5yDL1MqNY"
        "3dnNE7OZkwY3OLZ2EDDmIrXrloG6cXLPpHfRYfTczZw+QZ9UuKfWZGeW8WaL3jvau7Qx6cYhkvcizOS+G9OPj+qt5cTyIJIzOZZD5ArCKrh1"
        "1k7qJ+Pi82s85Hb5cGRMMS6mXfZULr24R2bqpEV5cuy11FcUjarFHYGzr3XDdZzg4MnbSroqTAjtPzAtsue9yoWvEQHJx+Y9SeRNGIlnNC06"
        "mY4REXfJFPwmtdJjBx4yn0nW1VNGF2ta4k1LVjxDEe0sRw/sBBJYbqiORYa0NJhpsOWw0mhgfHwoA8/AfPMPlFiKOttof4XNlfXo0YXWpUXb"
        "ySfl3IWq8xLqfiWnnm7R1pjjo5VK1KNKoyCRZ3Jhr0yYMVWQVYMUSLpkUUPRclViouCKnVrkeJQUiqM+295NJPUHtnvPI5YhRcinsAwtY3QK"
        "PKZWZkUWP242A9aE9j1FXgP/LYwwLEIwzwx3Sl2qs3GQhUNbbNRE87mR/Nqlj17+/ywa4SjfegFDHG+WxZmxiriVA3WiVsr8SZn4czM1dzjD"
        "ScFVTYTCDGEwJTmSz0YBA+EUAmccD5NwMAOpABvmDPmcI8ptW79b0GFAAf27piwDHpm+MNqPQS3lRhG1TN8d97ga7yBSE6pRITPaG30tq2lW"
        "q08/M9zV9hVtoZrUoCGSqeyuUvgL0nsKKEhP0lHPR/5tejD0foz19oq/v0heQ4Bf6/8K7Qll6YXENNLbISS2RwSPuiq9EmwHRB3kavYK2ooR"
        "dSi6Cgthg51CpRBRYbAzPX1+xmLCAGAHRLDf9kGdClWnoQwp011MB1UhVDDtS04pEshqFx3FVMzH2cA3RHx5zdNuT9m+Da8crtlpI2CDO5Q+"
        "aNvMxRHVxC6VjNLBol+zriL75XsBR5UZ3887ikQKiulnnZq6Qm9yTdVHZSNoSCCGwbbFmkLsBZBvpKaCV78BZCNJ9oAvLf2uA/wb6h6+uoVn"
        "Y/ki9EyZ7F4fxv7NA4S6hRynVuhGhF71rqtPXWgmzMPcCpBqLWcehfeSgE+kwNh4d8M4lMeSwVZU8wvdeUDnEndT84D+MWcXe3jOegWSrPi3"
        "GJRITIIYKCES8gxur5yUJJKEhChY6KCBt8JeglEvm0xLanwWjaaW2UqKSqxVUSWg413ZTB5BVBJDqVClLm1K84DVBdU6LmVbMFG5v/5ZR7bE"
        "CCKUXVfqb4HGFNLMCKaMGXETgfA5y9JC23C31BK7tZRyutabOWuENPbu7OSJZPfSJeM8oBqhzIZp9MfzvUE/ZBHfeJJYSQjcfnK2qGzLmuCq"
        "xegWW7XxtYMHJQkXAUgoVtv6+/5+5vh7j8YPrJVf5j7Xc1hTR3UxWHxyPDh+7bu5HSqOfdG3RtI/AvQd/dl/7dyh3zDRbpNJivRVxXuBFWWM"
        "bAd+XI8ZKyqIBIB+zz822MguIYDZMqwMc14AkjwyBXSlQ9CjqR5huJ8Hdy0Ntqop8lqJBUsd5Cn1Hhi4zigFQwEneYyA4vP3rMS3vdM1fd2G"
        "cDh6HTnMcw4X8fkss1uMiAoxsG62+i/ZTsaZYHK8BnozOFIhkPCw1hAxRh3LXs2Yxe1B4vUHDD49KuubfC5L81KnDD0ZLHNdE34xZXkbk8/v"
        "48J3GdYnXR7XfYwjzid8+1HfYPbajd1Qo/a+7Jw2W+RG5zXltr9bCWtyY1BsRyH2ZErgwnQy6Lps8KubnNVGSzE/d8feZKLzU2uSCmNHcdF+"
        "BDusiKKvjQSke7icP2nYKGVSQmLG4WxJJx3djSDUxjAiS2GPtisvr/UPgDn2Xg8On7wTuZ8yEqff1Kj6u7h0ftX69EMYxOGNMroZiGmoG8g3"
        "lxMSK0BP8XWKyioMyqo8OPAdLUiVfFCwakWzCDpChB97jrT6iK+HCyrXV29BI6ttxQJ7sRc4kN0wkuK5RSst95PJ5jQer+somqjRLBskdORE"
        "uwydUxKu6eoJIEKt1Zk5PIMR+ESy6gEU1dRyTuKOYxEr6bJ1m5VNTDEB/QN0rrAkPBPEj64HOFIl5znJVEiYBrFs/MpK6WRS3u+gn3PwjEXN"
        "G+4HxSuforWoh4KrsAUIcoiR6XkV97yJAjS7O1F/xNr4pcpRJLzVcykPIpCMToej799POTYIWcKPXCLvY4qrkFQ/xVL/hD+sL8nMg5ZcvIMP"
        "A++ZZUzSQYVeKPlwqsoZAdXU66bSiNOVIV1Ea2oM7MbFJsFHPXVu3L8zy1V4fESzjC1yMZritNywaWG5ZTFU2RnFvFR1ZdcX1ziQcO+3MS2X"
        "NAJqria31DaudYZPAwH0JR+dvu28w60NrrRa3DKxmcA4ogXYQ+geljL40CzLn0CSSfdU50wjO/dEjiaiMZpXSRAhVBSU9EN8UnGwTXjaQ0QS"
        "kjZwFR455TrEvp9c2w7dZMJswPOer4vu2a3TB4Wd4Xkd86tugsE19uFGSmASCQSUQgokm21pytuEQ3zvIFIWQSpXi73xbaYJ6Ocd6rEq9UUy"
        "f5oMnnYpR+CekA5fswzggbuHXgORcfRMQroAiHBW99cBRePuXDEQ9thqO/H4NGc2RGjLE7d3SWFjUAae1FJwZPwth+Mhpu4E0UoMFwa7BR48"
        "pHC1QcDMMRdTCiCcScip4UkO8hQEGkRvIBmSwNACT1E4gDSqASEtdR3jNQuHaYiPBAgnxcrPrHJ9lTb4QPTOnhYUyE/TXsirX1PpqanRQyu6"
        "OXBICt4uhDlgWDbSxJB6/ej8W033Gm0TvE+TopEkGspz34Z8HV0FT6ABigh7GaCAeeuOkQpIInyQ5gDdG0ri0l57G85EioYYrWei7BQLdnGv"
        "V2zt4W9oKAzVEmOovVwm11UqRYgoY4Gm89FkqYAX2IBurihEnUPbCrXkWcjoTt32ikl7KPWa9S3ksJXe9xxqmgDcO+78riCLA5KlNAHUBJTm"
        "vAk2B1rKKaWHEJtyvCXR95BiD22EzSclb0y4rMKRfjd5ZrRSrkFLugRygdEe4IywzV31DheJLS5lsmJBAAHrzuzAbHQgLRQV0IUmDALdLRMU"
        "b2NIqfnmXD6v1qJR2PKHDBMBSRBadGNrbXzLzv4v7hid9rWg71F7oePOi4zFc0lhU65U4q0qRnvFK3bmmBavxGcYTwe3N7J4+mKcDAHcZV4v"
        "oRs8evlo4J4pSOuHb0YBblqAMhmE/CINsCnoZzrVguK5iLSzo5kRiFzXDSsdLB3WeOrhRApZiMOwmAbXBUl8Xdktq0nUoacmBmRhxKolNzpj"
        "LgWhhgF0QaTp2UpS/gZOahYC+8A2um8pzcC+lJzFnkh2DpXjscUhY1NLBsjrPHYilB4okrOTnLhqZkXAUPmTKIkLWmuQsIrSfoLs0idBPDh6"
        "CRCofBuOqKgzBnPh+tAut63yWlYOrdVlBochcOqUbsKpIVBMiEUS134kIkCCWDRtDBsBgxDCvR+vxAxnFbjZYellneFcLiYiE8FqMETsB/vZ"
        "Mj4eXt4DllP3VpFgdo5RCWMpMC17E1aopWB3FhyitRV1cYIEFu1LoCOrE94VAQqgKCp+iiGDbT+clqOMSPd2InOUVuwgjiR5z2zmonQa6i2o"
        "FI1BAcCiKMzxkFCCaqqqByLSyeLMwtj9qsNhz6DLXxNJTr1wxyNhWs9Jz2uVywyz3uzAMoHTft7ds/41/eDDx1HIe/BAa9xaIKnbz0ufooXZ"
        "DeQLYJYmUuQhpAAk95bEVIVtpUQWJSVbFgoxjFIrEjJAEBALbJB7PNh+xELKzjvDWE4TdYtCO2G2NrGx9aamndVTEO/XzLnU3eUxUa+ZZKeZ"
        "KBHoZQXDcotMThGhEwgwJ1DEXwoxUSyHZWZru1siGFLCgy6MYheI0VYe9PfO4iy0HFtLplVdlwh0lA70UPbUUDx2z1o0UhZZwCQGJZy2COjD"
        "aLwhFeSylx5dUkHnfKg96fIXLkz2SGpsFMYNvMEPsa+s4g2u9WNMvxEc670AlqnPGAisVLtTclyRgIlCIXcVcDcDYqTLvVIzOa0lrT0BcPlg"
        "mNBy4d2uTanxIBlr1NmmXBC2+zescQHOCFIQhwQBZgj/lDqRL8s2kYKRdMEOcKQt/cOB9Nvh/2qZtpb8jDjbWHGsm7aClVcNlhQhgQQUXY8f"
        "i/0ga1IvbhxkYXrZT2uomQ9dAB0BI6TA52VNKqhrkRSLZBUYrXlKwkKxk84hnsvNXjXow4zRNwKgk2KlSqqoKCClVZlhucN81Rf44ncxs22d"
        "rvf02rR4K3fvX+SkosL5cDmRMmXW+sjmYb81KM7KVg0ztttUr9GFzQiQmOwccSDkwsl4VxlSGbfLNKpWxqbPRtzJkUbR+bd81gEtd3vezaUD"
        "UvGSnKQW1mWitO0607Zreva76TgNduthvsbUBtNvRAgHTH8D+O5+G7sCwRXCKEY12IHNQd6KwYHPejxntUOf38jQlvBg8QPtGVvRocWpfdX7"
        "KlTHp8nARnVf2nmTfrvjTr+SRUQROSvedleLuG0xOxxmOZDIU7i5Gng6S5zEjzmiUdVSiBmHlCcw6fhOlIkJTgW8bw808M/cYQl7/Vy46Jv3"
        "CmMrnfBe6LDoEpaR0OLnI9x2BwFsumpxzHclhaJd14/p+0NL9BHzYVEo+O3o2YzbbxlLb34lAc0d2viGpR2c/HDS1EMT41lc4v5zRrRNg9fR"
        "QuoeYUAoDrQa4tWVVTraHo8KNHHBQ/GKwYVl4N5tzg4+w4+Q+yB+XVgmwUlffgKekkSMXp5tHHGK8p3pei4DgoPH0E8DtJGpDi7lGQKz53L/"
        "N2uEoPcEsTLoOKLUAxgb9EtpOYTi0SCgJBAAF0QDTSs6tzmNd5ChpAnyCrM5uNnw0A1X6tbzzXlZUtXCG80B2oPb7U3n000kKz1Pff0s0b++"
        "bOc3pG9WcGbJZCWQzSKCChqUVh/DoIoIOKm7sg4LEtL04i2ga+EOK13lExKI1a7XmB06lkpsRtK6gYtzLGdD11YyCeib2kLh0bwUrB63Opux"
        "cjWgY41ihV6NoHZahGiWnRWC9uJmokLNm5N0lWvY2qeJGJlWCgouQXQBGOFbvVowWCYdTZFo3hBw3oUC2cp1zoqwXloxSQZvaRGbQNiQhswJ"
        "F6xarU4K07VaCmoZqhO4BDjVmiBkKTYpsCUiNgindaNlxjktWyM0HHoSNWIVguBujMGUg+iszRFyTr6gH046AmxaFqtgXV7AGI4FMgOFQ0a+"
        "idWxlyMY5gCECgnIJFulKbNFgaOVq9DOLSFZhezdLVcOHNmyRgoYasPhGhw0zYpNgdwQRs5oyKEDLq3gzhhvgq05fMzGYXpaNvZB1g230joK"
        "MD1Brc0K9nTZqy5KlwSNBGSEpepLY8vbWxkzaWtNHLx6hy4WYbIJ73V49koqYwRk0LW6cDjFY0QW3RMlEmnW7kHc1qEhxjg1pRTzlhCt3d3X"
        "gu4pITsztaK+YxlrkErt7TmoY8Ob3izOtwRsTubFZij0gVMOKBx5akdNt9veAEH5yE/YQn1kfx/pZo/T+pvn4oPAeoHvbjTYeZ9HHm3KJNCr"
        "HweTrKUNSqDx8wnoQST2oXSVB7cFgytj4Q2q7tvR2nR9jRxrE/rlMsKMqDAIcp1HLGuZXPmok7qjRMAL2afz5r8c+a0X4fiYZLjz4vYCD85j"
        "BZ6K+pZukfslepW+qpbGOfc+terR9iXw+B8D7Hr12zl7zfE0RjMUUYIeapRcqkYUEY6f/jDZu4MoyrQxDRkWhE1Aou9O7wo2djUMnQiNUIVO"
        "JO+xQvBCuN40vmQwbdETOafyQDMC2II2LGOJKcV2KZU8d47mzWhbOWMgIVeyKFCrUChNwdm7FthgtAmryBuXQipvBcO007YE76Ntqg4NLizg"
        "TFwtcWLqbgbDM1UEKSfAmDOKy9xMxyczdwmZLqg1tLRlTGMl1wiGaAm6xC0PYy99G5joM1wXFaCGuFkmybs3hWFbw6OjOxFhOpw6t6TVOTwz"
        "iMQZrNsggoJt9mXqGJEq3tC6ogNbCYy6EUwArrADbk1ADlgHdN+NIeEnt33yPD137KKQeVNx52tFZmB70Q9zhoKatay2d2MbYDjQG17Nj8Yk"
        "DyQnVDSYS8EnGjpyxyB0a6TGauWslWEJAQ8FPGN6FIXLFOWQ0RIIG6JsReaKrVsQN3jD8RDY2iAF18O9uuvITCmec5z8c5ZJSlCUayEWBUD6"
        "RChgUMYoYlSClmSwkvXg78Z4PTsOwJ2SlCCCLWCIjK32+hoH0fMp41p6dzvZll2853DkGtowWllKefNtUPXm+FlKxGNvOeKXocF29MFAibLV"
        "ivvmWnTboOBrlsh0ak1iBCBCtNApOjei3OdeB6NrnkniiNsVAkA2lvjZTweWpqeWvMeu490CiLI14dEhmkcvBXxGaW+FJEVDVCqGiPfLEiG2"
        "hvq2pRjc4zVJE6jKIg2xryMIyHkkS7KAAdwouIUoaENph9WOraxlgDlUzERJpTNhYapS9a4mtwa9PMHMFw6l1WqdxOmQvaga5EXp2BZpF4kY"
        "KcRMoA0KPGii7t8iBvpDzijzqyBBHRyRON3ThQ8s5VTNrODBpDd5wGatw2LTw5vLLMrBmr1qXyGtnNTTXV2+08DKqti1u4ow2J4BzWxEEBCg"
        "TN8XtG2HfOsTvuz9ISjwlCJGX35yVRyWORwS/W0NpYkAFiGOybCO7mhT4OWKyUNfONS8YxGILFEXVpriqNTPA5xxxOb0KoLGCKa22KSjnfk4"
        "25OS22TqbolW3DFcaDlFkWKDOc2vZxVyjGb6OU44DaIsFBFN92HDuJN80X51bRjg0CiqDrG+eXV7G/PEnERBYCPBteLg45Naby4m4cIrGToJ"
        "UYsYlcXw6mtcmKNtamowRRBRYIoipVt873rBI9KPJncFEFjPucY4+ehUyJ8QBd+j1Yyrwwa1LZmHsYdBS0nZRmIOFEbR2SRxmVJms/LkOxEM"
        "+beztUhAtDmQIp5QLFpEDpvbZVTNK6OHVQNis0dNalmEImPSm+C4KxGcrOb0Cb68ZwznrPMViMREUQQ8JdnfGxk5L42kzGJ3YDVRGILC/PBQ"
        "htobnSZx06XtxDBBjpqSIKxtwcFGU3HiZzBIjGIIsYljYuZkscu/TbpoxnfRNCxEUmbmL4MuMLMzoNoJjGwbqMViRFkUHIXNzY1q2+TcUEQY"
        "CME6NBGFpoxo409DGd2CIgPCVI22Nx7XMOw9DyvL32wWKLO81ZNakUBSAGHnvkgARA8nNL3Il+xTkxXQeG3uCiNWWpDlDJyXT5pGm3I14jJD"
        "7YvSw0lW5WKSDWguIshwTWuik1tRJXGqIvdmmbH+F2ezcIxocOHaiEegg3YXO3gMtIh8KkWLyYt0GsgkU01FtQrACwiw8sMJIl7l9gY1yjG4"
        "scqZx3A044qwU1DxxFQDzQeVLt5WIsSwJYAEhsnbKVrBwamkjoW8YgRBZBSYsZo1pbF774445q3EJpiiw0BZDai0kukhc06oSpTXJw253yEm"
        "6AC4296wpmDWNsycQfRhHBrcVcYcLeiAmLwaccmTcemYbxBQFgpib723LHLe2zDmw7PPmHp4A4MRIIqCxPHfgnXIzotgyI0SNmQOkD6+OPJp"
        "s8HZPBQuCbkE5aeyXvBgVq1mEhYm8xVmwtuyMookk6jlA5LyXiQcXalDD7m6eH7wCxvXG1sERYkIoQ8jmC5Y10Rbg3FtDCxeU0jA9Kc1aImY"
        "oUYEYSyROiNYipcOOHnoBwWPtBEkFFdnecPRLnHMvmBlkUURiMGsEaTZhNHfjoHe+V0JCKRRIqzonlE8YeM9L3PCsVUQXfXEevA3x3eeWdh4"
        "WIsWRHXfjwWUvCieZ5+DfXcPAKIjFWJzRJHAgSXA3saHjGZsIbcN3jRZJV2FknSqgiQ31XG++MBboHM6HN+iagcxBQRArnGXJzfWZuMRFIqB"
        "Y5qHm4Oby79HhOhcHXUCwiPHBzEzkI2CyubpprZi9Ok6IzbCrdNhXdQTWCcuru3sULRBGDJJhrd3I4J5dcFZfsiT1lAshVzrEQhQep6QhHRM"
        "AiXHRjisx2hOH0aK05d7AgIimFtYkXEaLyMlQkHwOJeM3RURMi60VungbdK55czwdHRvXshRBiwWdZc7Xejgy7AskhvYSZxFAYnsYDvnYUvv"
        "AWbpDCO3PV0GN8ccaYDjQA22CS7YQQc8I1vBovnRVcOjw7F0LCiO2ZKSDZ461GQt7qg4M3Nxqt11bWQ6MIpMl9q3abIVyZYJgrYqMZtLZuHA"
        "bHRlTwxyhrDhAA3WHXDfD882z2eTTnx1PLCM5c5VKE9eTMVUTiiXZ4BpRtQaVqZJJI2ZHS9uucPGPEaG5cPoVo5zhqXmyzWieBwZYXylnBkL"
        "hrq94CMfcvRnx77gGcRZDh7tDeqqxx4zAcFcJUEoTycbxujtjJ9jrAd1h4SbRvWxxo6FDeRwM3M4OMUSROZzgI0dLN3p1LnU4Rh8wdoeCg8d"
        "HGbpZu5Y6HHh8AndmRCCIwMHbLYR3GCtxfCwD1YxEtuecoQE0TwaA1ZpSHSE/g6OEJn7jNVlunoIT9vOTgDVyzK0neYtq8eZeLrI4TrwZkXi"
        "Dvow2rBLlNLg4niMcXsvIcoZeHBFzik1V1kE1KxVKKpqIvULE6ThrNqpPy71ryX6DkQHnoTcpVCNHjB1LM7J0R5fStmQcOczoRLrejmqME4N"
        "YEbilrI2g4UE0daQnd6taLzDuYHtDw84BpD6mfOF4WBb0D0W5Yni6eQRo2MYC0RSsYA8GgbhxYDabsYj0P4OM3jhNdVh4vY8pkq4ePPROHNO"
        "hOuDHZmjDmoecAaOlq2y+dGAZF9dgE9rCD0KW8IAigZQpqREJ3scWpg5wM3Ro7KbGqmZ7iiXXDqgeII07iNog9meDWmbsHLrWNtUKW01Rm5J"
        "rYKgFs4Obwa6w2IDu+zkuRYilQku43LDzYt04y2xBw5MPFcjA8UWMWctiFqXUNkJwx+KN8sdJaiIckMDyiYaNLw0QLyjWspnAwnDjSKNobbN"
        "tEYTY8cIOL9LdMSxmhVSAnOZWxy7HOVJOW+dcDwsO8LpGPEvHWHZYqJp1iOiq65XLNmiDMq2ACjMEkOHHQW0W3Swuu43ltTNYLTk8lfWgCD2"
        "cewFghTxA+f4L6fbB8w1HfxiweTCSj0QIPqGLERZFkHd/Fa82EJMsKkB6gGofPPdRpZN27FbA6ZS1nf8GvfCmTfKYSUUmLdc2uXGFIqlGKKI"
        "CEaWiov1vb4n3PHzWLEVPauuPBocqdBiYaAoWZYIqgbRAYETG1U2YvFrWPv/T8ps/TA/GiCwVWJGJEWB9DI/uYKTAQ/GWVB/iaIYykrViJ/D"
        "QoMVQjEgIrA5xaBjDMuzVCjWBiAJlN5rJAeCVlW1toa1mRYYkCqsQXmqBg7pVUFIAfWkCbRPOQ+pnysJWQWCk0K1KbyVA930zz7/d+7abaAV"
        "UYqweU2N/epQlxrQsTaenL9X7NbLf0A1gHQk/BQrI0Ub+8k5JjZJvxRwGYVFW5qVYyUeBzRXyjUEw92YggVxUBCMmr0IjFYa0lF0ScBitozI"
        "MbMiFDVLa1CT3UHo4ICh5xzlMC2KC+EQz8XPSbl3gZmZDo0uZJrBgiA6ek8M9HSaZOvxw6Md3bDEWJbDGqhmXE6jD2Q6LHVDloLJu0MV5lMi"
        "q5lmzKmUFIGliJBKkrXaAoRk3VUZSljOQkawgFE3h3eaknISJBmkoByBNhWboVDQsZLATOWVkU9R9ImMmAMNs9WTpkBYAqWFITHs7LgKiKqj"
        "BWKqiCiKChmugFqhtqCwWaRUVAFRZb5OMFHs8eNIh83xMU3r05LLZoDYCRSCAyDM0IGoMiGtPCe4sUrzcu5rOCoixdoULbc2Q3FYiQSKLFYo"
        "oLFRL2+nrtf7Q249T1MCvBCFZ57Wq1nliGkN+bUwxvIMczt3n65j0tJ1+Dze+LU/VdEREA+YpWZ7SHSfr9vqv1+wDYp12x+Hy+z5YxECGu8p"
        "SaAz4+9moC3zoTEpZv4qp4YMza7bu5c8iyKSVdqHnzhnG/1HpiAXZE4nqVpBPnXN80fK5s2EvmO7itNnzw3o+GDN6ekrGk0/o+PRMRz0b8j5"
        "e/cRQ7dzYKG+7k2aM4EYmEImJgwnHZeDRhM3AeQ8UREQCX8OnkrEVOn0Juqn0GToYlEvcNSieW8hMWQAoUIX7it4aRc6dz60WZ8o83yMjnVO"
        "TWA3028tMljI1eTh5MvpKekxWmysK7wws7s2L6OwEEoNmmy/jqr2sHftrhjVKbO5lRZgzJBCG7r25veeXwomfP42299dlQ9du3NXDhYsNkMv"
        "4vud88O4MfKwsUe0vkPO95fgwyaS8LBimn70DZ8qkFiA66+X41LDwb2pw9ZPZm7Vv5Hh1LqhCmgIx1e0QH0Udkuld6YmF7J/MbDWgngHZVHZ"
        "3shFWRZBEPbubhjEi4ZyylS3ejK2qC+yVhoDyfW1C8JfFQ0w8imbQzLd6haKgsQ3HXXoybHyK0WrQwympVSVK9u1HpI+mcXXznd56chH+mHk"
        "RCQAkDtMcurqvz6BBHp2Be/uXp51lLFQc7LWUL4Wihv5zWdChbmzEln690QBpybE2TvOs0EjZVUp36qlDrJbLM4xETUYkFM1VauwfS26D2Rd"
        "gare9XZvJ8A7cjaF1rPTS9jWFLM/NxKvEt71FSNCFJ1xMdoJBIQgscaSgJvrhMYCYelMwoI2xVCvkhWKL4eVIESiGkF2ZFIMgo4MNQtYGKKe"
        "NN3yDeiy24ZbQ/j6h3bMa9ihaSNSDlEQCVUCVRYLDvzfjDgOzdmTHFuGXIQHbBzerymN1s4QIkICN1UNJU1f0p8p/jtg3zDJtyRjIKCqO2Ij"
        "lr6sbR938n47q0ctJAonjpZlGEsCVAOIWtpCp8salGa3uAo3DkLHJMiy8QfDfFWq1TiEMr5Zvu3Hr1anyJLgtD9k2TttFZdpJUtOLQwpe83n"
        "vE4MKU5BgO1EvgMAXWaRQmftUe0sDoN18C6TbYm7EeCt2jcLNyfg8+msjbI0StFVVVWIitsNGgPeDNdTyrFRQTEnBFHCWytEu7yZwqqjHpbJ"
        "dVuuZdp0IZLLkCK7yGQ1YHEKBlwhk5zgMTGkm41WANVCJtVBzGOjQL9AcAZgwMV1lLUOM4xkIaBsb0HNPb+Feh+/63TWmxLVWkaJIsVZjrz1"
        "8HnrNomdz581HIQxJq2TtJJVQhVVAlX6OLN8s5CkrhEdV1hJeRK6swMNXeiznW5xRVRRjFTPKzMduL24qtqiuu/Aw8KJGb+tFkUmvs9QOgP2"
        "kPiklDESE4P6hkQREiIKSUuon6CK1AKgSAC7l68D4hD/dNgOpfCIpeBLLyqjTQoPvIB3pdp2QafBIhqig0JPE/2EP979NgyCj+VKQFphZbV9"
        "5gfSYd1Wwl7U2TsoU4WIGcHmQDmEfQAgRPKJR2CeFtikKNLBSeSfcmPaEnqSUMQw+J/nSH2nZ9ACeBxwQq9j5rlB0oabUbQ3tBTEBMfvE3AB"
        "GQNpFIIwJpDGywYAINZCe8DcN4w+PWWMWku4B3ZGkbp1B87IPQPSu9xSEJBke+HAbAH3ANtldnOHgfsd1qIMisEkEBRZCyICMlYQiIsDkA4M"
        "dCg5BMr2T9s6lFd6+hOeWZpiON3ydRE/VFewiSdsJCARJGLBD+r8lNonbHwqzsjTLmiGCTtm0Plc8RRRpA2wsEkWlg0GoHkAltuHwsWEtA5h"
        "zvCMIKLFFYsUSKJNoMz+AnpA8tvo8A3ALO6j1EzNqpIspSj0UBZMUGRA3MYyQoMLBgrLawRAVGSHvyByk7ClKU7SsAOpXXwN5CQI9YWuBiOI"
        "wdynQNSkNzCBClhRE7Yi9fVgBYw9xeDnLKCIPx7xOzm142PwRk9p8RD8iH7usOQByQxSD1i9gh2HtUpCpURgh6aK9dXFAPHvDEkcchB0x3ey"
        "M6jmr0JOlC8RghwEHEmaFn5CHuD6gMAG4+iJuqoaUqnYpmCapY4BtGRCSgLwF6m+ns+TNyoampCoOgzDJ9eSSHZ4QUhFJFkREkEPIwV/8SB2"
        "JB1ibhFVlEC4H3u9TIGqX8yklZHvRTARhaqkUWLfL2AsHIeIMlmR99FHVlKC4UxKZQSYIlwJg5SmEsoyMkBMXApaZCFpkFlpa5IFIFGZCHwS"
        "F/3hueRE3zlxK4YgpQtsR+FUKgCIoxAzwdwj8MPb78K205BoloqU6LdxyAKGzFhIQJnSykpVIsiiqBGRiRIVgQNz5xOuqMEV8qMglzg8WcF5"
        "Yht8igoIKYJQF5IJg5DS2yooIAwYjgReEHqYAj73DAKRUQDJADpJ1pBQge0M2jIQ3rxrwhYgNigaQEJlHyslBCICiwTaQRjlliGQEN0LMtxq"
        "iWghRtdtByjW2oXVgpUZtqogOrWtT4mm2c3M5ubTEljERbQxUKKgcB1TmJawmUNVUZihmXAdBRSAggFErS0hWCHyZrWsLZHQnDNYYi3hEJrb"
        "cTVqOkPSLjksQDRoFwalKSUC0klqllzLFOM1gqWSKoCohLbGIERCUEoSyMIw3Dyk+y8fyM1I4iMlEAUUYTr3TzrztCqaDwRAszY6ZKEYCdHt"
        "gZJl1r2a1Uru2VQOe4YyJ4GofaQk+YdFHnzqqgQgzFNL6i7JSPVHk77odCEPdZCjaUtLGSAkh7A0iwU3ImQ9O4MmiRBZGIgKMGAh4EJVIBVZ"
        "XOOtvl3GOgIwqua8qvilSUeBFGIHVyXQboSbGTZLOZeiiGkDcvPHfNLpZbCuZQUFJggsgiGMkRHKBj3dGTBthy+999BFBB4oUP/me25WIbEK"
        "IUYgKwX5iqvva/GGYzqkJdTs5lneMzF14TC1EBS7LgvggRDfZ0ThGcYkM3dX4WIkRxD69BKdYbamwYyzfE1g69OpkVGc56ZOetzrkObTZOhj"
        "AKWgyRSjWixSt9jJm5ZHHhiOimkX31lCTLdAdhRyPqGifSi2B6RgYUBgpw3kt2uflQKbz4T8RvlDrAivgpoRqruqiWyvY2EO2dxi/A6p10I7"
        "OgvjsMG3EEqoRArUgBibg6xmZFDMO4GSlNdGoGbGvWw4bhrfN3xyVDxzrnWw6TRFIwUnTjlTs0+l52a23bQpBLHTWLygqVg8bpKU1Bem9vCX"
        "pwNMOqsKt135T+AgJTbOOQ7toJPKAxGFjEotAmTdErrYYYHcRqYEElnECRwwGaG+LXEzT10BbTwd6k8cooDLQQ6B8PjqJqIthcK0jPTH4dGN"
        "IO54T1c2ubPPe+N8b8W3cGXaRRSLFhDL5GNgkR6Lq6iaq6+MiDlZhDM1BrAHpvGbU2MAA9H3cXmPc8ku2E+6uGiigODjNrrhBRR4o6u0OQ3s"
        "4ojvdzHo9e/N64RkEBYYGQR2eGZgIb9lKN4Z8ALWJCbPzQwyB7Q2EARFjDg8C0fW4Dk/JTucb8T2jCoHUFdmwZbilkIMCD0smSvYMtIy6nM2"
        "BeQkDJDQBcUMi52Z9W3EwLXaq+rrC5fQFAfbW7XTfqM9/RaD60XVcEX3p89V8SfpfrM+Sz3W4J8N0hFALxuXUT9OBoZ2FjjAYLSYYdh4dUNA"
        "CYkyql71L8ZN6edvKTPbktWo6BkEvPs5hwK6p7yw3qx6T4ojamt0AaCwENG9C4kCUEDmdxcQ3FX2BM0FMX4R4oZi07wg6qW3kkEN51o3+HEH"
        "tGJLgervPCHMep+vhhgGMWlrHINtX5jJIET1mHAg83kVIdKpkGeNrWTx+oB0BBZkQhOOSUT2JjEQ3/8k4CW5TXQJ6d6T0RDyV+TawSMh79dl"
        "SQEyT0gWOvfdDv6/SV7G93gC4hTQos7nTxbl4KytmxnFrXt6HjO2wIZ1myXMWXi3JCWZFZRsMN9Uy9pKEiruDQ+nGgq8r3X3oDxrSWxtL5fi"
        "g79Y25yaGKAs9gyipJYL3dcbJvoTr112yFfHnDyzvii7uTkgS8tOCaHfMtHoGMG5vadUJ0gHNaPMhKO0gMFRiIIGCMJJ9giwSMhFiQIqiMgK"
        "gpGMTcOnft16274ZeSBgvi1W0yeTvbIoLIIc4456efA8PNiqqqMIyQmLrxzQ/MIJmKF09ZB21Lu83Ehrk9rzEqjfavszU7G1eGBlTcr89FOD"
        "AVj40erH0vgTrnYUMqoK71hlpxCCwDW11L9fLJuuuM4cWE0WJBKo4l5plGI89ua0Ekgqm7KgvBMnPdYmVIlDxclA9sdElnvnXx3DgX7e8Ywf"
        "wV3fQOy0QOG9eKdaDY0RIe+0+i5gGiBPYyVJDdkKCRHZaik7bYYFSMlXWkLEWzzLrR5HWdVufS454gUnlPcmQlv3wC4Ce4BYGowyT48gLL1m"
        "jOZDvSPZhY4qds8gSJSEhBiwQZIwGKAggfXQsIk5QptEOMW1mEJQhZ2VzCGSCljqSWEwDF0fi5rZwfee+g90KnygE6yhmAFBud2fppPegAv5"
        "9SlViIKIpGE5IzckghyXKwbouMSMkLR+XBBraIMIhmB5F8N7knchNQgQwgEQugIggmgJvJRCaQm3HhknR0KKAANiC83m7KFR4XXGjfmRIQSJ"
        "NGLfjYAtI3EDAPsE8ADz76ZEhIMlUtMYQZGJBjBEVgie+JAWlhSFqI5cBQI5S1LeigW9x90YwQfdSolK1C0o7KDrSBI4RO2fVnubULuX1ywD"
        "9Lsi+uJ7oAlQSskwAM1L/VAhESRhARBRGRYRYAsFYgqgQYwiqQRBYsAUFB9T02kl4TYncqHO/GAittqUYTwgTU1qsx5bOygF5ilxC1iQhS4w"
        "MAcRpNkOwcg2jEEJeAc7FlBUh5RBAVDzVoZMRmCIcrJYXnk5tktSSDZdoyCcByuWJ182RQRZ9X0fJmm246RuYjEcYOFx6huFKMMQckCahFhO"
        "NEIjCLPOFR9oPceeopSh6V/Our37swetzwJRJQkgVqo8YyAamtuCmwjQF0+ZtCRJBiQ01kEZBijEYCKJFEIoKsdWikkg21VVEY7GBYCyKfD9"
        "8RYpPvjWJUoDFKy/YzEmMqSqZHV00BfFTiO5Lh+XCQCIMiJzOqQAtik+WVAY+taCCzMaYvXQb1jFEjENYpURqKNR8IhaE8w6nCiQwRBSzbY7"
        "yrhphk79GKRixDonthl8AZAkPWfjLjvETUg+KaqtZh1KlGpAGK5eaddPseW1R3UPeoVtpioZWvDVsLyMEp7he4H2hWXbzSnel3X5bfAWTmNZ"
        "LLSgiQgi4NyRyV3VXuegPKL0k2M1By/FVdbQkpJJIJmuAXc8NAtQL4c+C9wHJPC4UnbDsiVUCyHNvuHcu8SHLvnMJjB601IyBCQoDoh5FiHE"
        "EvsiMIBIqdQDhwdInAfjAE7w9JF8AwYVoSIZzdtBpkS4GZCDkBqPZEIQJBIxF4kbowJibAouUjRNMKv+FzZPVk7hevYJ974AmCHihR4HK1WK"
        "DqmlhwstDasICWY1FajIAk8IBGMgYqHvCNXJzMb1dEyDIyCEwh2OZYkA2G//S5pJy+FnPcB1SLVRVHI2RSoCkY4yCG3TR6JqMjIhHLNUkHME"
        "VlaliVDKRUobNx8H1wRfs1AffhuCScKCVRJ7bYAzEsD6gDlyE7geBBREAGBIoCCiwE75AflZ7J6mZT2oVKmktAGwIYJ0BDW4vvQ/Enw6uKjS"
        "1hiBxlY5Yp9xLqkKgs2krjUN2xlGdFqoGGdGxz43sB7iI6PaCIbztLoWL6SL9UnbaCgqkWKG34A7BvIW5xU8E7LxEShm4TJxMV1ExjYm9olU"
        "0WtYqBVSKDONagVIjAQIAzRYSol6WouCZHQAo98kH8QSJIfUFP4mDygZhrsDxA3t7SJAkgXRLA+hjFZBSqTf3xyi90crXLpyuaBdCBbKnOW1"
        "tZeYcXEthjjclBa8Q8vYhS7QOME7Fz39Ln6Im3WVUozoR4qD9IDyTjYqkhJAgHKLQNTOMJFs2IWeAWFrZ8xGsAvTwEAdWyEUnIZFYlxWyh8Y"
        "yMhrVGSsEOUHg81yw+JsUAmtwsAVMhDeBUQkAT7lRUMTBBvETEqqn3lWs00srpri4T2s1g3SjWVU6NFxpW/XjKl05iUcJArqlLGPIyDXuFFL"
        "YJJDhpyrGwtXCyJuk2wbVubaboQz6sDboQSjwueTA11aM8yVAOUTJK1K1IeMpbTryuZOosxF4UU478XQZB6ZYiPhVFMKDRdwqCdtVB6EpQLa"
        "KZRBwjIqBIoXTyDFcY2IpWAGTSDSpio6HEaLDoQaEEMNdN1TBRkDk1uEsDkkMJYJKiwhN5WtIbQmJDEmCVC1aCNS0YYYXC4X2FuK1cqoBEgj"
        "wwpJIowiE9YUmhxEERQjkLUFynVt4Qgk8DJG0hUkRILBYslYkZBhup2YNcSAdRJNDEVwCcfTO2KDAI7r4VEyMopyASDS2wCLFRhEBkAgKACJ"
        "IbGgJANohPMsneSgbfoAhYmSOSBtVNDC6YnCMZiBqocHBUIdkOWAoKLPAbRKDkuH6lpmTkAENAgQE7ZroWqC4QQZWobAWBJJNwOE0CUtlKND"
        "jmBCURylViMEKBOpL3GGAOnEiihkDBDMjSrmhjZsGQVhChqkKoxUDr4NYq5BjN8LXKoPRBTWZ8/uEqo/DXvPcc+zD7dOjDbf2zxbwaNqiXcR"
        "o0POtjhQsZiwti5hsWY0xmShbHFVi++H4h1Vd1oWd3d/IHDuJ2+XZ7pqkwJ9AGpwCJOVxQe4g8C2B/BdE4QE0RIYCH4QRMUwFD6kIH0wS8LB"
        "kUyA5Rd5de0ICfPKgPxgJAo4APxVVL78mSCgoND7RaYmi4WBLDhPt1jPqSEogj+cMKMKhbSgwTckMUPpC90vkuTs737EyFMAA3JgLQGDGMkA"
        "OSBu6PYmvXhSh+NNLoh2jktoAelXPsTCjRYH3UDTNQdRJBYiQNlslQ0US1okA+LyTbaT5XDJIHTDuOUSggSTfoiuCW/KD5haKlkdoEXAAQ+Q"
        "TIkRAWB4CAjDhiELGj4EJ0EfrZRO4IndqHBPn9ogpIIigjCKLPO528c2C5P2GKQUh29iJgRhCVSVRTCgS068Bxr3WuhSvhktU9hAabBEgeJ1"
        "o26qOotIEIQhEgwqUywwJCEGRe+NNH5gH2CJd4nnDKAlnIKU36PZzr1wLhIkSVVWLXb5HqmFVIOyhBPP66+wblBIFp9JMwzm5KkGNj6WfT8z"
        "IH1ph4GS7H52KQqpPjzEK+sANsIOqTFayHZaAmG8kkO83rZgsLY3C9YCNzwsuIDR11ZugGn5wFz0944O/vDf1iUM7PZhQlhOIbB9nS4KIkPQ"
        "GJ65sIMBZwnrELAuKgQ5QLsOAE7KrQDYoOI8+BjuCcc+U8iQchdACjjwm87j5MPKcwkKEdmUlKKDPTncALVAd2B6MAWKKq+tLUpRq+y4YUBp"
        "7QpHBFoUFFiplbLaoWCBWVxkpHLDMIRSQZYFmJYNtg5SjBkhg1UcLLMS2Rskxgv4nGRVCQFNiaQDerCFGUQVSEi6Ssra0xlZBFgh+Eh+iyER"
        "IH5CYfXhLIO4InpSB5i/UgNa5kIrCLICROSgBnRIsJFgLBRGBKAkSSKASit8oi2XNDLNZoK1hZGNCuRiogrJd23UY4xjA6PWvx0fR5PU/gPy"
        "HITv3Ib5sRqkqRi5KYkPhDMQ3IHzYMYzg3r4h84Hjk8bzZEBkRcC182fJOqbfoTY/LsdNrvCp1N/Ah9kkYQAyMOaZFZGKxijIqIiJ+ZJ6BCi"
        "X5IrLMOTJQUPzD8wCZnoGkUHb7K0y/iCgpyQqg2kgpIoyCoyCCblS4IQGkgsIEh0Df5Cbl7igoIEeuSK0eYcxCMFtmgGo+NvQQkcqAlUkK77"
        "Bdma5bAJmigyKcYyKhaSNQKgKUQCsYyDSqCWsZWKAHQEuUhLALEC1gBMEDXijILJARGJAWKD8P86J1teTulz0DAUbgQ3g7zeEQDzu0sIKtTe"
        "RVtFKqUBSMQRO38ouh6JpSzTGxqhphAs9t/D7S1nj2O7I7WlnG0kNNRA0hMaP/VGaPn9T0BYrjeSHgIBYtfZwhQAZBOJoyKLD8SE3WUBEIF4"
        "fD8EDltaGfKeEPDIent2czvkkHf0a7RVryXocq9wd/Ey8q8ufE6I7IYP2ntsfps7srF0g5zWXj3NAiw8iDdLfpSJzODvMPE5szmUrNs4lSLJ"
        "FUnS5c0c2H96KK/5EaPKsUOCkAox4CiODrCnHkqMcOJsEsPZ+h4HvoUv6iAMGXaMedXUUDuzpk0OUb4E9jNaNny6oYFYFGUt9BzI3Gs2GmCy"
        "Q7NN+2l7aIugu7rDqO3jdJc/Nfuy0tOxbkNpS6u2XctL0TS9++bZ2zVrkTJFQkhSNUatjvfZ71dMMb5Tqw7mPJeWeJe0zKekNJG3IxAmwnpQ"
        "bhiRYFwTOy2AwWjVLcE6ewnxiVa0xlFgrhuHAJwmesD4xSDql+ApOcpCutWGUJrItzQGMBDOH3U+SMBsgUeLHIe3JB0FCCYjMsRSIRCHpodo"
        "fTFKiakhVHam5Dgm6NzAjjbraHIC4GL4hIs8iz7zYKGBOFwqaQCguAdpsBvGmShC588qCdhFwM4KHMCwqSCyKREESRUTxIH3i0zMQids0Hna"
        "mdmXvCrioYBoslxMM8Ww3xJeb1EdiG8hhMmWMwHHEUVYotQtgmT1ZtBxinXHt3lBvViYmllEm+RgrIqicmCHkzoSGwbmZNjribdOlT3CchG5"
        "yKqSFomGtI65kQ8YQh5ZKJsvG6wNfYwgRYxUIQT25SomkWj0woRq2Lj5a5oJuYmYWxYK4QeOOlX1PFrpDyjuvujMuROUwoQ+3NCP+dcBak3g"
        "+XsoIi/EylCXL+/LIIr8LMCrBSRFTjKNGBCoDKgh0U6m0zResqELB5QaAVJm1UH6He6zk0XArLdNdYhbgPLxLByB7oRwy1NURsV9RZbBW0h2"
        "i6tKHgyyastPHka8dAcEIvRHvZ2FhFgKb8rJNTdmy6zSbMJZPbvh6s0zEmo4ygxGVxDGKTGGYmKcA/JrJSH3YrG0QYa0JGB3hENjJk/cR78b"
        "WOrq1UaRODXWoqMopqUwpRFHVzN0MpFKipM2sLucV2sFGLtdrMGxPa7bEOnWbzPuCIBwSrGKyKVC6kLmyDFEMAWm3cVELyZnUrBELBgKGh4I"
        "cHvh4DhBUCqdw0p5wTBzKwWe0+YWPNASICwUBSCJFUikJDkCeK965jmK/ICJyOsU7YBgXhDkUcgKKLhu6Fzo5KJ3I3cbZPoiUqZonDlRJSSR"
        "kUOJ+koQLBBsRDXRXsHprxCg5hQtk50pC9IBZJAvZhCBEYiWs7hCGgGQyqLBFSKRVgKQEiKqDCJIIKxEEgqwRFQGMQgdB8YG6C2IgKzDvsVV"
        "Bwwn0G8DAiTkoQ2RPPyApgLQnECiyWFTrbMSLA8V3HBLCFIpfExYyKpGDIyJkBkBogjGEVEgRiBBGRnofExJ5LGCwRhEjJCPLMMxTwblBlcO"
        "6yF0CwanDntGyukpwpL60Ob1M5NmaIm7ay2tNpiMkW43fVARZFHAIWaLrYqI0TioaCdxtSBg2qQXgRsRDhv6lbzt3JahrsVbvVAwx6GUkOGQ"
        "CkSfBAh9ogBuf3zIJ7fULhAJFiQjEf4D+lcgAuvsdwW+SRDSxgKpy9dw/QWRCCQouPmYhz8QSgAuRgEK+CBQOmtoKUjGvaGZQr6oIDQUoU+6"
        "lR/nQD7bo4A7AVBkCAyTiBqQfIen2kAPYKYOJkHhrQ/KCRiSxQgwYI+wiKU/IY9pl2niI/P2fFM2Ht635Cx6YtAyhW4VcRwgCUGT5zVoKCkV"
        "DdPcirNbYnE5g/NTIePkF+n0hPy5wO3qoVsngJgSnkMIIqKCsEvA4mRRuQdQfifGguE9I0Odk5wa98K5shIpFLhFThF0thn5t9nVIeweM+lg"
        "BgERZoIB3+sisC10iayRzcWQORSyKbAJUEQnMnzr3QaVNuqb+6WPXqeRUavN639CP0r2tHLiQb1OsOi91uQ3cE+iy6MX3NH3pRpVKWdckKtd"
        "Hd2oimlGLxlRPVhIjnrroRwQhaAvQN0UWABhSJCcun26MUJVQCfbXLpIykUrktWiluEheII8N27JlKECKjlPHLm95q6uSYaqS5rVtyctUVXl"
        "MTtOozXibLDLAAPad+BZD0JPqRUji78UUOImYN7zYhyALoDjxXnT+uJ4oHzQCF0iMiLGREFUERVCQEqCFNUtEUfPSf5c+Pjx/rlXubGVpA/X"
        "KcddZg4DaGNtKjEdTIBDfwmxfT0dNFGdKhmTeI7xozJUK/2/1LbTQfr3kxzoJoqBQTQwN9zfw3Yxmthpe6soeFqFvEWk7/Jd0ZCDyGUGyaVZ"
        "Z12XVX1dbGn9apGmYo8IS8dp//F3JFOFCQqHnXsg"
    ))
