"""Neutral Army: an engine that needs only the standard library.

    game = Game(players=5, seed=7)
    while not game.over:
        game.apply(game.suggest())  # or one of game.legal_moves()
    print(game.ranking)
"""

# Compiled by rulec from world.risk, ownership.risk, armies.risk, setting_up.risk, cards.risk, classic.risk, unplayed_sides.risk, neutrals.risk, missions.risk, chained_fortify.risk, neutral_army.risk. Change those, not this. Checksum 9b08f291bde96527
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
MoreContinentsOrNone = int
PlainLandOrNone = int
MannedLandOrNone = int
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


# ---- setting_up.risk: Setting up


def starting_armies(s: State) -> int:  # setting_up.risk:9
    """Agree on the order of the seats. Each player starts with a reserve of armies: 60 with 2 players, 40 with 3,
    30 with 4 or 24 with 5.
    """
    return divide(120, size_of(s.seats), "setting_up.risk:9")


def unclaimed(s: State) -> TerritorySet:  # setting_up.risk:16
    return set_from(t for t in members_of(TERRITORIES_IN_PLAY) if s.owner[t] == NO_PLAYER)


def set_up(s: State) -> Play[None]:  # setting_up.risk:19
    for p in members_of(s.seats):
        s.reserve[p] = starting_armies(s)
    s.say(s.seats | set_of(NEUTRAL), "Each player starts with {starting_armies} armies to place", starting_armies(s))
    share_out(s)
    yield from deploy(s)
    after_set_up(s)


def after_set_up(s: State) -> None:  # missions.risk:269
    for p in turn_order(s):
        spend(s, "missions.risk:270")
        left = without(
            mission_deck(s),
            set_from(
                checked(s.mission[q], "missions.risk:271") for q in members_of(s.seats) if s.mission[q] != NO_MISSION
            )
        )
        drawn = pick(s, left if left != EMPTY else mission_deck(s), "missions.risk:272")
        set_mission(s, p, drawn)
        s.say(set_of(p), "{p}'s mission: {drawn}", p, drawn)
        set_goal(s, p)


def share_out(s: State) -> None:  # neutral_army.risk:33
    """Deal the territories at random, one at a time: to each player in seat order, then to Neutral, and round
    again. A player puts one army from their reserve on each of theirs. Neutral has no reserve, and gets its
    starting number of armies on each of its own. Mark Neutral's territories as its homeland. Players have the
    usual armies for their number, not counting Neutral.
    """
    deal_territories(s, concatenate(turn_order(s), (NEUTRAL,), "neutral_army.risk:34"))
    s.homeland = holdings(s, NEUTRAL)
    s.say(
        s.seats | set_of(NEUTRAL),
        "Neutral's homeland is {homeland}. Its starting number is {starting_number} armies on each",
        s.homeland,
        starting_number(s)
    )
    for t in members_of(s.homeland):
        raise_to_starting_number(s, t)
    s.say(s.seats | set_of(NEUTRAL), "Neutral wins if it ever holds {neutral_goal} territories", NEUTRAL_GOAL)


def deal_territories(s: State, order: tuple[Player, ...]) -> None:  # setting_up.risk:38
    while size_of(unclaimed(s)) > 0:
        spend(s, "setting_up.risk:39")
        for p in order:
            if size_of(unclaimed(s)) > 0:
                claim_territory(s, p, pick(s, unclaimed(s), "setting_up.risk:41"))


def claim_territory(s: State, p: Player, t: Territory) -> None:  # setting_up.risk:44
    garrison_with(s, t, p, 1)
    s.reserve[p] = max(0, s.reserve[p] - 1)
    s.say(s.seats | set_of(NEUTRAL), "{p} takes {t}, with one army", p, t)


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


def draw_card(s: State, p: Player) -> Play[None]:  # cards.risk:45
    """When the deck runs out, it stays empty. Only when a player draws a card from an empty deck, and at no other
    time, are the discards shuffled to make a new one. With no discards, that player draws nothing.
    """
    if size_of(s.deck) == 0:
        if size_of(s.discards) > 0:
            s.say(s.seats | set_of(NEUTRAL), "The deck has run out, so the discards are shuffled to make a new one")
        s.deck = s.discards
        s.discards = EMPTY
    if size_of(s.deck) > 0:
        yield from take_card(s, p, pick(s, s.deck, "cards.risk:52"))


def take_card(s: State, p: Player, c: Card) -> Play[None]:  # cards.risk:55
    s.deck = without(s.deck, set_of(c))
    s.hand[p] |= set_of(c)
    s.say(without(s.seats | set_of(NEUTRAL), set_of(p)), "{p} draws a card", p)
    s.say(set_of(p), "{p} draws a card: {c}", p, c)
    yield from after_take_card(s, p, c)


def after_take_card(s: State, p: Player, c: Card) -> Play[None]:  # neutral_army.risk:168
    if is_in(pictured(s, c), holdings(s, p)):
        t = checked(pictured(s, c), "neutral_army.risk:170")
        s.say(
            onlookers(s, t),
            "The card shows {p}'s own {t}, which brings {windfall_armies} bonus armies",
            p,
            t,
            WINDFALL_ARMIES
        )
        yield from windfall(s, p, t)


def discard_hand(s: State, p: Player) -> None:  # cards.risk:62
    if hand_size(s, p) > 0:
        s.say(s.seats | set_of(NEUTRAL), "{p}'s cards are discarded: {revealed(hand[p])}", p, s.hand[p])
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
    """Traded cards are discarded. Each set that you trade also brings Neutral armies at once: see “Neutral's
    turn”.
    """
    s.hand[p] = without(s.hand[p], cards)
    s.discards |= cards
    s.say(s.seats | set_of(NEUTRAL), "{p} trades {cards}", p, cards)
    reward_set(s, p, cards)
    set_sets_traded(s, s.sets_traded + 1, "cards.risk:113")
    yield from after_hand_in(s, p, cards)


def after_hand_in(s: State, p: Player, cards: CardSet) -> Play[None]:  # neutral_army.risk:353
    yield from answer_trade(s)


def reward_set(s: State, p: Player, cards: CardSet) -> None:  # cards.risk:116
    price = set_price(s, p, cards)
    set_reserve(s, p, s.reserve[p] + price, "cards.risk:118")
    s.say(s.seats | set_of(NEUTRAL), "The set brings {p} {price} armies", p, price)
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
    """Players take turns in seat order. When everyone still in the game has had a turn, Neutral takes one, and
    that ends the round.
    """
    for p in turn_order(s):
        spend(s, "classic.risk:27")
        if size_of(holdings(s, p)) > 0:
            yield from turn(s, p)
    yield from after_play_round(s)


def after_play_round(s: State) -> Play[None]:  # neutral_army.risk:261
    yield from neutral_turn(s)


def turn(s: State, p: Player) -> Play[None]:  # classic.risk:34
    """On your turn you reinforce, attack as often as you like, take a card if you have earned one and want it, and
    fortify. For what happens before a turn, see also “Winning”.
    """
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


def before_turn(s: State, p: Player) -> None:  # missions.risk:178
    check_mission(s, p)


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
    after_collect_income(s, p)


def after_collect_income(s: State, p: Player) -> None:  # neutral_army.risk:91
    for c in members_of(EVERY_CONTINENT):
        s.earmarked[c] = min(BONUS_TABLE[c], continent_income(s, p)) if controls(s, p, c) else 0
        if s.earmarked[c] > 0:
            s.say(
                confidants(s, p),
                "{earmarked[c]} of {p}'s new armies must go in {c}, as that continent's bonus",
                s.earmarked[c],
                p,
                c
            )


# s.placed: Bool, at first false


def placing_targets(s: State, p: Player) -> TerritorySet:  # classic.risk:104
    return friendly_territories(s, p)


def most_placed_before_neutral_army(s: State, p: Player, t: Territory) -> int:  # classic.risk:106
    return armies_that_fit(s, t, s.reserve[p])


def most_placed(s: State, p: Player, t: Territory) -> int:  # neutral_army.risk:103
    return min(
        most_placed_before_neutral_army(s, p, t),
        s.reserve[p] - sum(s.earmarked[c] for c in members_of(EVERY_CONTINENT) if c != CONTINENT_TABLE[t])
    )


def reinforcing(s: State, p: Player) -> Play[None]:  # classic.risk:110
    yield from act_until_done(s, REINFORCING_MOVE, [reinforcing_trade, reinforcing_place, reinforcing_finish], p)
    after_reinforcing(s, p)


def after_reinforcing(s: State, p: Player) -> None:  # neutral_army.risk:111
    for c in members_of(EVERY_CONTINENT):
        if s.earmarked[c] > 0:
            s.earmarked[c] = 0
            s.say(confidants(s, p), "The bonus of {c} had nowhere to go", c)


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


def reinforcing_trade(s: State, p: Player, first: Card, second: Card, third: Card) -> Play[bool]:  # classic.risk:119
    """Before you place any army, you may trade sets of cards. Sets are traded only while reinforcing, and only
    before the first army is placed.
    """
    yield from hand_in(s, p, set_of(first, second, third))
    done = NOT_DONE
    done |= after_reinforcing_trade_in_neutral_army(s, p, first, second, third)
    after_reinforcing_trade_in_secret_missions(s, p, first, second, third)
    return done


def after_reinforcing_trade_in_neutral_army(s: State, p: Player, first: Card, second: Card, third: Card) -> bool:  # neutral_army.risk:357
    if not is_in(p, survivors(s)):
        s.say(confidants(s, p), "{p}'s turn ends, with {reserve[p]} new armies lost", p, s.reserve[p])
        s.reserve[p] = 0
        return DONE
    return NOT_DONE


def after_reinforcing_trade_in_secret_missions(s: State, p: Player, first: Card, second: Card, third: Card) -> None:  # missions.risk:181
    check_mission(s, p)


def place_requires_traded(s: State, p: Player) -> Bool:  # classic.risk:132
    """With {hand_limit} cards or more, you must trade a set first"""
    return not must_trade(s, p)


def place_options_for_target(s: State, p: Player) -> Iterable[Territory]:  # classic.risk:131
    return members_of(placing_targets(s, p))


def place_options_for_amount(s: State, p: Player, target: Territory) -> Iterable[int]:  # classic.risk:131
    return numbers(1, most_placed(s, p, target), "classic.risk:131")


def reinforcing_place(s: State, p: Player, target: Territory, amount: int) -> bool:  # classic.risk:131
    """Place all your new armies on territories that you hold. A continent's bonus must go in that continent.
    Divide your other armies as you please. If a rebellion takes all that you hold in a continent before you
    have placed its bonus, that bonus is lost.
    """
    done = reinforcing_place_itself(s, p, target, amount)
    after_reinforcing_place_in_neutral_army(s, p, target, amount)
    after_reinforcing_place_in_secret_missions(s, p, target, amount)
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


def after_reinforcing_place_in_neutral_army(s: State, p: Player, target: Territory, amount: int) -> None:  # neutral_army.risk:105
    c = CONTINENT_TABLE[target]
    set_earmarked(s, c, max(0, s.earmarked[c] - amount), "neutral_army.risk:107")
    if s.earmarked[c] > 0:
        s.say(confidants(s, p), "{p} must still place {earmarked[c]} armies in {c}", p, s.earmarked[c], c)


def after_reinforcing_place_in_secret_missions(s: State, p: Player, target: Territory, amount: int) -> None:  # missions.risk:181
    check_mission(s, p)


def finish_requires_traded(s: State, p: Player) -> Bool:  # classic.risk:142
    """With {hand_limit} cards or more, you must trade a set first"""
    return not must_trade(s, p)


def finish_requires_all_placed(s: State, p: Player) -> Bool:  # classic.risk:143
    """You must place all your armies"""
    return all(most_placed(s, p, t) < 1 for t in members_of(placing_targets(s, p)))


def reinforcing_finish(s: State, p: Player) -> bool:  # classic.risk:141
    done = reinforcing_finish_itself(s, p)
    after_reinforcing_finish(s, p)
    return done


def reinforcing_finish_itself(s: State, p: Player) -> bool:  # classic.risk:141
    if s.reserve[p] > 0:
        s.say(confidants(s, p), "{p} loses {reserve[p]} new armies that fit nowhere", p, s.reserve[p])
    s.reserve[p] = 0
    return DONE


def after_reinforcing_finish(s: State, p: Player) -> None:  # missions.risk:181
    check_mission(s, p)


# ---- classic.risk: Cards


# s.conquered: Bool, at first false


def earn_card(s: State, p: Player) -> Play[None]:  # classic.risk:197
    """If you conquered at least one territory during your turn, you may take one card when you stop attacking."""
    if s.conquered:
        # Do you take a card?
        card_wanted = yield from ask(s, ASK_CARD_WANTED, p)
        if card_wanted:
            yield from draw_card(s, p)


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
    a neighbouring territory that Neutral or another player holds.
    """
    s.say(onlookers(s, source) & onlookers(s, target), "{p} attacks {target} from {source}", p, target, source)
    yield from battle(s, source, target)
    after_attacking_attack(s, p, source, target)
    return NOT_DONE


def after_attacking_attack(s: State, p: Player, source: Territory, target: Territory) -> None:  # missions.risk:181
    check_mission(s, p)


def attacking_stop(s: State, p: Player) -> bool:  # classic.risk:269
    done = attacking_stop_itself(s, p)
    after_attacking_stop(s, p)
    return done


def attacking_stop_itself(s: State, p: Player) -> bool:  # classic.risk:269
    return DONE


def after_attacking_stop(s: State, p: Player) -> None:  # missions.risk:181
    check_mission(s, p)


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


def fewest_defenders_before_neutral_army(s: State, target: Territory) -> int:  # classic.risk:320
    return 1


def fewest_defenders(s: State, target: Territory) -> int:  # neutral_army.risk:232
    return NEUTRAL_DICE if s.owner[target] == NEUTRAL else fewest_defenders_before_neutral_army(s, target)


def most_defenders_before_neutral_army(s: State, target: Territory) -> int:  # classic.risk:322
    return min(MAX_DEFENCE_DICE, s.armies[target])


def most_defenders(s: State, target: Territory) -> int:  # neutral_army.risk:231
    return NEUTRAL_DICE if s.owner[target] == NEUTRAL else most_defenders_before_neutral_army(s, target)


def defender_of_before_unplayed_sides(s: State, target: Territory, attacker: PlayerOrNone) -> PlayerOrNone:  # classic.risk:324
    return s.owner[target]


def defender_of(s: State, target: Territory, attacker: PlayerOrNone) -> PlayerOrNone:  # unplayed_sides.risk:5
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
    """A player who defends commits from 1 to 2, but no more than stand in the territory. Neutral always defends
    with 2 dice, even with one army, and another player rolls them. Stop comparing dice as soon as Neutral's
    last army falls. A roll that conquers a neutral territory may also cost you an army. If you then have too
    few to move in, move all but one.
    """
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
    """When the last defender falls, the territory is yours. For what happens after a conquest, see also “Cards”."""
    before_conquer(s, p, source, target)
    loser = s.owner[target]
    s.say(onlookers(s, target), "{p} conquers {target}", p, target)
    set_owner(s, target, p)
    s.conquered = True
    yield from move_in(s, p, source, target)
    if loser != NO_PLAYER and size_of(holdings(s, checked(loser, "classic.risk:426"))) == 0 and is_in(loser, s.seats):
        eliminate(s, checked(loser, "classic.risk:427"), p)
    check_victory(s, p)
    yield from after_conquer(s, p, source, target)


def before_conquer(s: State, p: Player, source: Territory, target: Territory) -> None:  # neutral_army.risk:160
    s.held_its_card = is_in(CARD_OF_TERRITORY_TABLE[target], s.hand[p])


def after_conquer(s: State, p: Player, source: Territory, target: Territory) -> Play[None]:  # neutral_army.risk:163
    if s.held_its_card:
        s.say(
            onlookers(s, target),
            "{p} holds the card of {target}, and gains {windfall_armies} bonus armies for conquering it",
            p,
            target,
            WINDFALL_ARMIES
        )
        yield from windfall(s, p, target)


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
    done = fortifying_fortify_itself(s, p, source, target, amount)
    after_fortifying_fortify(s, p, source, target, amount)
    return done


def fortifying_fortify_itself(s: State, p: Player, source: Territory, target: Territory, amount: int) -> bool:  # classic.risk:574
    transfer(s, p, source, target, amount)
    if not fortifies_again(s, p):
        return DONE
    return NOT_DONE


def after_fortifying_fortify(s: State, p: Player, source: Territory, target: Territory, amount: int) -> None:  # missions.risk:181
    check_mission(s, p)


def fortifying_skip(s: State, p: Player) -> bool:  # classic.risk:582
    done = fortifying_skip_itself(s, p)
    after_fortifying_skip(s, p)
    return done


def fortifying_skip_itself(s: State, p: Player) -> bool:  # classic.risk:582
    return DONE


def after_fortifying_skip(s: State, p: Player) -> None:  # missions.risk:181
    check_mission(s, p)


def in_reach(s: State, p: Player, source: Territory) -> TerritorySet:  # chained_fortify.risk:5
    """The armies may go to any territory of yours that is joined to their own by a chain of your territories."""
    return without(
        reachable_from(source, holdings(s, p), NEIGHBOURS_TABLE) | adjoining(s, source) & friendly_territories(s, p),
        set_of(source)
    )


def fortifies_again(s: State, p: Player) -> Bool:  # classic.risk:593
    """You make only one such move."""
    return False


# ---- classic.risk: Winning


# s.out_at[Player]: Count?, at first none


def eliminate(s: State, loser: Player, victor: Player) -> None:  # classic.risk:625
    """A player who loses their last territory is out of the game. If that decides the winner, the game ends there,
    before the conqueror trades any cards or reinforces.
    """
    before_eliminate(s, loser, victor)
    put_out(s, loser)
    inherit_cards(s, victor, loser)
    check_victory(s, victor)


def before_eliminate(s: State, loser: Player, victor: Player) -> None:  # missions.risk:184
    s.destroyed_by[loser] = victor


def put_out(s: State, loser: Player) -> None:  # classic.risk:631
    s.out_at[loser] = 1 + sum(1 for q in members_of(s.seats) if s.out_at[q] != NO_NUMBER)
    s.say(s.seats | set_of(NEUTRAL), "{loser} is out of the game", loser)
    after_put_out(s, loser)


def after_put_out(s: State, loser: Player) -> None:  # missions.risk:155
    for p in members_of(s.seats):
        if (
            s.out_at[p] == NO_NUMBER
            and s.mission[p] != NO_MISSION
            and s.goal_victim[p] != victim_of(s, p, checked(s.mission[p], "missions.risk:156"))
        ):
            set_goal(s, p)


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
        s.say(s.seats | set_of(NEUTRAL), "Nobody is left on the map, so nobody wins")
        end_game(s, EMPTY)


def inherit_cards(s: State, victor: Player, loser: Player) -> None:  # classic.risk:678
    """A player who is put out by another player hands their cards to that conqueror. The cards of a player whom
    Neutral puts out are discarded.
    """
    if hand_size(s, loser) > 0:
        s.say(
            without(s.seats | set_of(NEUTRAL), set_of(victor)),
            "{victor} takes {loser}'s {hand_size(loser)} cards",
            victor,
            loser,
            hand_size(s, loser)
        )
        s.say(set_of(victor), "{victor} takes {loser}'s cards: {revealed(hand[loser])}", victor, loser, s.hand[loser])
    s.hand[victor] |= s.hand[loser]
    s.hand[loser] = EMPTY
    after_inherit_cards(s, victor, loser)


def after_inherit_cards(s: State, victor: Player, loser: Player) -> None:  # neutral_army.risk:558
    discard_hand(s, NEUTRAL)


def has_won(s: State, p: Player) -> Bool:  # neutral_army.risk:564
    """You win by fulfilling your secret mission, or by holding the whole world. Neutral has no mission. It wins,
    and every player loses, the moment that it holds 21 territories. A player who is left alone with Neutral
    plays on.
    """
    return (
        size_of(holdings(s, p)) >= NEUTRAL_GOAL if p == NEUTRAL
        else is_subset(TERRITORIES_IN_PLAY, friendly_territories(s, p))
    )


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
        set_from(q for q in members_of(s.seats | set_of(NEUTRAL)) if allied(s, p, q)),
        rank_by=lambda q: (checked(standing(s, q), "classic.risk:706"),)
    )


def announce_victory(s: State, p: Player) -> None:  # classic.risk:710
    before_announce_victory_in_secret_missions(s, p)
    before_announce_victory_in_neutral_army(s, p)
    if all(allied(s, p, q) for q in members_of(survivors(s))):
        s.say(s.seats | set_of(NEUTRAL), "No rival of {p}'s is left on the map", p)
    s.say(
        s.seats | set_of(NEUTRAL),
        "{{q in Player if allied(p, q)}} win",
        set_from(q for q in members_of(s.seats | set_of(NEUTRAL)) if allied(s, p, q))
    )


def before_announce_victory_in_secret_missions(s: State, p: Player) -> None:  # missions.risk:162
    if accomplished(s, p):
        m = checked(s.mission[p], "missions.risk:164")
        victim = victim_of(s, p, m)
        s.say(s.seats | set_of(NEUTRAL), "{p}'s mission is fulfilled: {m}", p, m)
        if victim != NO_PLAYER:
            s.say(s.seats | set_of(NEUTRAL), "{victim} has been destroyed", victim)
        elif mission_seat(s, m) > 0:
            s.say(
                s.seats | set_of(NEUTRAL),
                "{colour_named(m)} could not be destroyed by {p}, who needed territories instead",
                colour_named(s, m),
                p
            )
        if mission_continents(s, m) != EMPTY or mission_other_continents(s, m) > 0:
            s.say(s.seats | set_of(NEUTRAL), "{p} holds all of {continents_held(p)}", p, continents_held(s, p))
        if victim == NO_PLAYER and mission_garrison(s, m) > 1:
            s.say(
                s.seats | set_of(NEUTRAL),
                "{p} holds {manned(p, m)} territories with at least {mission_garrison(m)} armies, and needed {mission_territories(m)}",
                p,
                manned(s, p, m),
                mission_garrison(s, m),
                mission_territories(s, m)
            )
        elif victim == NO_PLAYER and mission_territories(s, m) > 0:
            s.say(
                s.seats | set_of(NEUTRAL),
                "{p} holds {count(holdings(p))} territories, and needed {mission_territories(m)}",
                p,
                size_of(holdings(s, p)),
                mission_territories(s, m)
            )


def before_announce_victory_in_neutral_army(s: State, p: Player) -> None:  # neutral_army.risk:567
    if p == NEUTRAL:
        s.say(
            s.seats | set_of(NEUTRAL),
            "Neutral holds {count(holdings(p))} territories, and has reached its goal",
            size_of(holdings(s, p))
        )
    elif has_won(s, p):
        s.say(s.seats | set_of(NEUTRAL), "The whole world is {p}'s", p)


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


# ---- missions.risk: Winning


def check_mission(s: State, p: Player) -> None:  # missions.risk:10
    """The first player to fulfil their mission shows it, and wins. Check yours as your turn begins, and again
    after each thing that you do, such as placing armies or fighting a battle.
    """
    if accomplished(s, p):
        declare_victory(s, p)


def wide_empire(s: State) -> int:  # missions.risk:15
    return size_of(EVERY_TERRITORY) * 4 // 7


def strong_empire(s: State) -> int:  # missions.risk:17
    return size_of(EVERY_TERRITORY) * 3 // 7


STRONG_GARRISON: int = 2  # missions.risk:19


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


def mission_territories(s: State, m: Mission) -> int:  # missions.risk:42
    return strong_empire(s) if m == STRONG_EMPIRE else wide_empire(s) if WIDE_EMPIRE <= m and m <= DESTROY_PURPLE else 0


def mission_garrison(s: State, m: Mission) -> int:  # missions.risk:45
    return STRONG_GARRISON if m == STRONG_EMPIRE else 1


def mission_seat(s: State, m: Mission) -> int:  # missions.risk:47
    return position(m) - position(STRONG_EMPIRE) if STRONG_EMPIRE < m and m <= DESTROY_PURPLE else 0


def asks_something(s: State, m: Mission) -> Bool:  # missions.risk:50
    return mission_territories(s, m) > 0 or mission_other_continents(s, m) > 0 or mission_continents(s, m) != EMPTY


# s.mission[Player]: Mission?, at first none, seen by p


# s.destroyed_by[Player]: Player?, at first none


def continents_held(s: State, p: Player) -> ContinentSet:  # missions.risk:59
    return set_from(c for c in members_of(EVERY_CONTINENT) if controls(s, p, c))


def manned(s: State, p: Player, m: Mission) -> int:  # missions.risk:62
    return sum(1 for t in members_of(holdings(s, p)) if s.armies[t] >= mission_garrison(s, m))


def holds_land_for(s: State, p: Player, m: Mission) -> Bool:  # missions.risk:65
    return (
        size_of(holdings(s, p)) >= mission_territories(s, m)
        and (mission_garrison(s, m) <= 1 or manned(s, p, m) >= mission_territories(s, m))
    )


def holds_continents_for(s: State, p: Player, m: Mission) -> Bool:  # missions.risk:69
    return (
        all(controls(s, p, c) for c in members_of(mission_continents(s, m)))
        and (
            mission_other_continents(s, m) == 0
            or size_of(without(continents_held(s, p), mission_continents(s, m))) >= mission_other_continents(s, m)
        )
    )


def wearing_before_neutral_army(s: State, colour: Player) -> PlayerOrNone:  # missions.risk:74
    return colour if is_in(colour, s.seats) else NO_PLAYER


def wearing(s: State, colour: Player) -> PlayerOrNone:  # neutral_army.risk:582
    """The players take their colours in the order red, blue, green, yellow, black, purple, and Neutral has the
    next. So with three players, the mission to destroy yellow means Neutral.
    """
    return NEUTRAL if position(colour) == size_of(s.seats) + 1 else wearing_before_neutral_army(s, colour)


def colour_named(s: State, m: Mission) -> Player:  # missions.risk:76
    return item_in((RED, BLUE, GREEN, YELLOW, BLACK, PURPLE), max(1, mission_seat(s, m)), "missions.risk:76")


def cannot_destroy(s: State, p: Player, victim: PlayerOrNone) -> Bool:  # missions.risk:79
    return (
        victim == NO_PLAYER
        or allied(s, p, victim)
        or (
            s.destroyed_by[checked(victim, "missions.risk:80")] != p
            and (
                s.destroyed_by[checked(victim, "missions.risk:80")] != NO_PLAYER
                or s.out_at[checked(victim, "missions.risk:80")] != NO_NUMBER
            )
        )
    )


def destroyed_before_neutral_army(s: State, p: Player, victim: PlayerOrNone) -> Bool:  # missions.risk:87
    return (
        s.destroyed_by[checked(victim, "missions.risk:87")] == p if not cannot_destroy(s, p, victim)
        else holds_land_for(s, p, checked(s.mission[p], "missions.risk:88"))
        if s.mission[p] != NO_MISSION and mission_seat(s, checked(s.mission[p], "missions.risk:88:79")) > 0
        else size_of(holdings(s, p)) >= wide_empire(s)
    )


def destroyed(s: State, p: Player, victim: PlayerOrNone) -> Bool:  # neutral_army.risk:590
    """To destroy another player's colour, you must take its last territory yourself. If anyone else does, even
    Neutral, your mission at once becomes to hold 24 territories. It does so from the start if it names your own
    side, or a colour that neither a player nor Neutral has. Neutral is destroyed once it has lost every
    territory, and has then taken none back through 2 of its own turns in a row. It does not matter who took its
    last territory.
    """
    return (
        size_of(holdings(s, NEUTRAL)) == 0 and s.quiet_turns >= QUIET_TURNS_NEEDED if victim == NEUTRAL
        else destroyed_before_neutral_army(s, p, victim)
    )


def accomplished(s: State, p: Player) -> Bool:  # missions.risk:92
    return (
        False if s.mission[p] == NO_MISSION
        else destroyed(s, p, wearing(s, colour_named(s, checked(s.mission[p], "missions.risk:93"))))
        if mission_seat(s, checked(s.mission[p], "missions.risk:93:74")) > 0
        else holds_continents_for(s, p, checked(s.mission[p], "missions.risk:94"))
        and holds_land_for(s, p, checked(s.mission[p], "missions.risk:94:68"))
        and asks_something(s, checked(s.mission[p], "missions.risk:94:99"))
    )


def victim_of(s: State, p: Player, m: Mission) -> PlayerOrNone:  # missions.risk:97
    return (
        wearing(s, colour_named(s, m))
        if mission_seat(s, m) > 0 and not cannot_destroy(s, p, wearing(s, colour_named(s, m)))
        else NO_PLAYER
    )


# s.goal_victim[Player]: Player?, at first none, seen by p


# s.goal_continents[Player]: set of Continent, at first {}, seen by p


# s.goal_more_continents[Player]: MoreContinents?, at first none, seen by p


# s.goal_land[Player]: PlainLand?, at first none, seen by p


# s.goal_manned_land[Player]: MannedLand?, at first none, seen by p


def set_goal(s: State, p: Player) -> None:  # missions.risk:120
    before_set_goal(s, p)
    m = checked(s.mission[p], "missions.risk:121")
    others = mission_other_continents(s, m)
    land = mission_territories(s, m) if victim_of(s, p, m) == NO_PLAYER else 0
    s.goal_victim[p] = victim_of(s, p, m)
    s.goal_continents[p] = mission_continents(s, m)
    s.goal_more_continents[p] = MORE_CONTINENTS.of(others) if others > 0 else NO_NUMBER
    s.goal_land[p] = PLAIN_LAND.of(land) if land > 0 and mission_garrison(s, m) <= 1 else NO_NUMBER
    s.goal_manned_land[p] = (
        MANNED_LAND.of(land, mission_garrison(s, m)) if land > 0 and mission_garrison(s, m) > 1 else NO_NUMBER
    )
    if s.goal_victim[p] != NO_PLAYER:
        s.say(set_of(p), "{p}'s goal is to destroy {goal_victim[p]}", p, s.goal_victim[p])
    elif mission_seat(s, m) > 0:
        excuse_from_destroying(s, p, wearing(s, colour_named(s, m)))
    if s.goal_continents[p] != EMPTY and others > 0:
        s.say(
            set_of(p),
            "{p}'s goal is to hold all of {goal_continents[p]}, and {goal_more_continents[p]}",
            p,
            s.goal_continents[p],
            s.goal_more_continents[p]
        )
    elif s.goal_continents[p] != EMPTY:
        s.say(set_of(p), "{p}'s goal is to hold all of {goal_continents[p]}", p, s.goal_continents[p])
    elif others > 0:
        s.say(set_of(p), "{p}'s goal is to hold any {others} whole continents", p, others)
    if land > 0 and (s.goal_continents[p] != EMPTY or others > 0):
        s.say(
            set_of(p),
            "At the same time, {p} must hold {land} territories, with at least {mission_garrison(m)} armies on each",
            p,
            land,
            mission_garrison(s, m)
        )
    elif s.goal_manned_land[p] != NO_NUMBER:
        s.say(set_of(p), "{p}'s goal is to hold {goal_manned_land[p]}", p, s.goal_manned_land[p])
    elif s.goal_land[p] != NO_NUMBER:
        s.say(set_of(p), "{p}'s goal is to hold {goal_land[p]}", p, s.goal_land[p])


def before_set_goal(s: State, p: Player) -> None:  # neutral_army.risk:593
    if victim_of(s, p, checked(s.mission[p], "neutral_army.risk:594")) == NEUTRAL:
        s.say(
            set_of(p),
            "That colour is Neutral's. It is destroyed once the board has stayed free of it through {quiet_turns_needed} of its turns",
            QUIET_TURNS_NEEDED
        )


def excuse_from_destroying(s: State, p: Player, victim: PlayerOrNone) -> None:  # missions.risk:147
    if victim == NO_PLAYER:
        s.say(set_of(p), "That colour is not in this game, so the mission changes")
    elif allied(s, p, victim):
        s.say(set_of(p), "{victim} is {p}'s own side, so the mission changes", victim, p)
    else:
        s.say(set_of(p), "{victim} was not put out by {p}, so {p}'s mission changes", victim, p, p)


# ---- missions.risk: Setting up


def mission_deck(s: State) -> MissionSet:  # missions.risk:265
    return set_from(m for m in members_of(EVERY_MISSION) if position(m) > 6 or asks_something(s, m))


def mission_size(s: State, m: Mission) -> int:  # missions.risk:279
    return (
        mission_territories(s, m)
        if mission_territories(s, m) > 0 and (mission_seat(s, m) == 0 or wearing(s, colour_named(s, m)) == NO_PLAYER)
        else NO_NUMBER
    )


def need_for_before_neutral_army(s: State, p: Player, t: Territory) -> int:  # missions.risk:284
    return (
        0 if s.owner[t] == p
        else 16 if any(is_in(t, TERRITORIES_TABLE[c]) for c in members_of(s.goal_continents[p]))
        else 16 if s.goal_victim[p] != NO_PLAYER and s.owner[t] == s.goal_victim[p]
        else foothold(s, p, t) if s.goal_more_continents[p] != NO_NUMBER
        else 4 + foothold(s, p, t) if s.goal_land[p] != NO_NUMBER or s.goal_manned_land[p] != NO_NUMBER
        else 0
    )


def need_for(s: State, p: Player, t: Territory) -> int:  # neutral_army.risk:623
    return (
        16 if s.owner[t] == NEUTRAL and size_of(holdings(s, NEUTRAL)) + 4 >= NEUTRAL_GOAL
        else need_for_before_neutral_army(s, p, t)
    )


def lure(s: State, p: Player, t: Territory) -> int:  # missions.risk:292
    return max_of(
        (
            *(need_for(s, p, t),),
            *tuple(need_for(s, p, n) // 2 for n in members_of(adjoining(s, t)) if is_in(p, onlookers(s, n)))
        ),
        "missions.risk:293"
    )


def opening(s: State, p: Player, t: Territory) -> int:  # missions.risk:297
    return max_of(
        (
            *(0,),
            *tuple(
                21 + 4 * lure(s, p, n) - min(20, s.armies[n])
                for n in members_of(adjoining(s, t)) if not allied(s, p, s.owner[n])
            )
        ),
        "missions.risk:298"
    )


def lead_wanted(s: State, p: Player, t: Territory) -> int:  # missions.risk:302
    return 2 if not s.conquered else 3 if lure(s, p, t) >= 12 else 6


def is_manning(s: State, p: Player) -> Bool:  # missions.risk:306
    return (
        s.goal_manned_land[p] != NO_NUMBER
        and size_of(holdings(s, p)) >= MANNED_LAND.get(checked(s.goal_manned_land[p], "missions.risk:306"), "number")
    )


def shortfall(s: State, p: Player, t: Territory) -> int:  # missions.risk:308
    return (
        MANNED_LAND.get(checked(s.goal_manned_land[p], "missions.risk:308"), "each") - s.armies[t]
        if is_manning(s, p) and s.owner[t] == p
        else 0
    )


# ---- neutral_army.risk: Setting up


LEAST_NEUTRAL_GARRISON: int = 3  # neutral_army.risk:17


def starting_number(s: State) -> int:  # neutral_army.risk:22
    """Neutral's starting number is the number of players, but at least 3."""
    return max(LEAST_NEUTRAL_GARRISON, size_of(s.seats))


# s.homeland: set of Territory, at first {}


def raise_to_starting_number(s: State, t: Territory) -> None:  # neutral_army.risk:42
    add_neutrals(s, t, starting_number(s) - s.armies[t])


NEUTRAL_GOAL: int = 21  # neutral_army.risk:48


def neutral_cap(s: State) -> int:  # neutral_army.risk:53
    return NO_NUMBER


# ---- neutral_army.risk: Reinforcements


# s.earmarked[Continent]: Count, at first 0


# ---- neutral_army.risk: Cards


WINDFALL_ARMIES: int = 5  # neutral_army.risk:138


def windfall(s: State, p: Player, t: Territory) -> Play[None]:  # neutral_army.risk:147
    """You gain 5 bonus armies when you conquer a territory whose card you already hold, or draw the card of a
    territory that you hold. Show the card, and keep it. Place the armies at once, divided as you please between
    that territory and any of yours next to it. A card that you take from a beaten player brings no bonus for
    that conquest. Players cannot trade cards with each other, but sets are still handed in.
    """
    for _ in range(1, WINDFALL_ARMIES + 1):
        open = set_from(
            u for u in members_of((adjoining(s, t) | set_of(t)) & holdings(s, p)) if armies_that_fit(s, u, 1) > 0
        )
        if size_of(open) > 0:
            # Where does a bonus army for {t} go?
            windfall_post = yield from ask(s, ASK_WINDFALL_POST, p, t, open)
            set_armies(s, windfall_post, s.armies[windfall_post] + 1, "neutral_army.risk:152")
            s.say(
                onlookers(s, windfall_post),
                "{p} adds a bonus army to {windfall_post}, making {armies[windfall_post]}",
                p,
                windfall_post,
                s.armies[windfall_post]
            )
        else:
            s.say(onlookers(s, t), "{p} loses a bonus army that fits nowhere", p)


def options_for_windfall_post(s: State, me: Player, t: Territory, open: TerritorySet) -> Iterable[Territory]:  # neutral_army.risk:151
    return members_of(open)


# s.held_its_card: Bool, at first false


# ---- neutral_army.risk: Attacking


NEUTRAL_DICE: int = 2  # neutral_army.risk:221


# ---- neutral_army.risk: Neutral's turn


NEUTRAL_EMPIRE: int = 16  # neutral_army.risk:257


# s.quiet_turns: Count, at first 0


def neutral_turn(s: State) -> Play[None]:  # neutral_army.risk:279
    """Neutral takes its turn after the last player's, even when it holds nothing. It makes no ordinary attack,
    takes no card and never fortifies. It only receives armies, in three steps. Any player may roll for it, and
    you finish placing the armies of one step before you begin the next. First, Neutral receives the bonus of
    each continent that it holds, in that continent. Second, if it holds more than 16 territories, it receives
    one army for every 3 of them, rounding down. Roll a location die to see which continent they go to. Third,
    it always recruits. Roll an ordinary die, the army die, for the number of armies, and then a location die
    for their continent.
    """
    s.say(s.seats | set_of(NEUTRAL), "Round {round}: it is Neutral's turn", s.round)
    held = size_of(holdings(s, NEUTRAL))
    for c in members_of(EVERY_CONTINENT):
        if controls(s, NEUTRAL, c):
            s.say(confidants(s, NEUTRAL), "Neutral holds all of {c}, and takes its bonus", c)
            yield from recruit(s, BONUS_TABLE[c], c)
    if held > NEUTRAL_EMPIRE:
        s.say(
            confidants(s, NEUTRAL),
            "Neutral holds {held} territories, which is over {neutral_empire}, and takes one army for every {territories_per_army}",
            held,
            NEUTRAL_EMPIRE,
            TERRITORIES_PER_ARMY
        )
        yield from recruit_by_location_die(s, held // TERRITORIES_PER_ARMY)
    recruits = die(s, 6)
    s.say(s.seats | set_of(NEUTRAL), "Neutral's army die shows {recruits}", recruits)
    yield from recruit_by_location_die(s, recruits)
    set_quiet_turns(
        s, s.quiet_turns + 1 if held == 0 and size_of(holdings(s, NEUTRAL)) == 0 else 0, "neutral_army.risk:291"
    )
    if s.quiet_turns > 0:
        s.say(
            s.seats | set_of(NEUTRAL),
            "The board has stayed free of Neutral through {quiet_turns} of its turns",
            s.quiet_turns
        )


def recruit_by_location_die(s: State, amount: int) -> Play[None]:  # neutral_army.risk:296
    face = die(s, 6)
    s.say(
        s.seats | set_of(NEUTRAL),
        "Neutral's location die shows {face}, which is {location(face)}",
        face,
        location(s, checked(face, "neutral_army.risk:298"))
    )
    yield from recruit(s, amount, location(s, checked(face, "neutral_army.risk:299")))


def location(s: State, face: int) -> Continent:  # neutral_army.risk:305
    """The location die is an ordinary die too. Each of its faces names a continent."""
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
    fail("neutral_army.risk:305", face)


def least_defended(s: State, the_among: TerritorySet) -> TerritorySet:  # neutral_army.risk:314
    return set_from(t for t in members_of(the_among) if all(s.armies[t] <= s.armies[u] for u in members_of(the_among)))


def recruit(s: State, amount: int, c: Continent) -> Play[None]:  # neutral_army.risk:321
    """Share Neutral's new armies evenly among its territories in that continent. Any that are left over go one
    each to those with the fewest armies, and chance settles a tie. If Neutral holds nothing in the continent,
    the armies rise there in rebellion instead.
    """
    s.say(s.seats | set_of(NEUTRAL), "Neutral receives {amount} armies in {c}", amount, c)
    own = TERRITORIES_TABLE[c] & holdings(s, NEUTRAL)
    if size_of(own) == 0:
        yield from rebellion(s, amount, c)
        return
    favoured = EMPTY
    for _ in range(1, remainder(amount, size_of(own), "neutral_army.risk:328") + 1):
        spend(s, "neutral_army.risk:328")
        favoured |= set_of(pick(s, least_defended(s, without(own, favoured)), "neutral_army.risk:329"))
    for t in members_of(own):
        add_neutrals(s, t, divide(amount, size_of(own), "neutral_army.risk:331") + (1 if is_in(t, favoured) else 0))


def add_neutrals(s: State, t: Territory, amount: int) -> None:  # neutral_army.risk:335
    room = (
        amount if neutral_cap(s) == NO_NUMBER
        else min(amount, checked(neutral_cap(s), "neutral_army.risk:336") - s.armies[t])
    )
    added = max(0, armies_that_fit(s, t, room))
    set_armies(s, t, s.armies[t] + added, "neutral_army.risk:338")
    if added > 0:
        s.say(onlookers(s, t), "Neutral adds {added} armies to {t}, making {armies[t]}", added, t, s.armies[t])
    if added < amount:
        s.say(onlookers(s, t), "{t} is full, so Neutral loses {amount - added} new armies", t, amount - added)


def answer_trade(s: State) -> Play[None]:  # neutral_army.risk:349
    """Neutral also receives armies during the players' turns. Each time that a player trades a set, it takes its
    starting number of armies, in the continent that a location die names. The trader's pictured territories
    gain their armies first. Then place Neutral's, and fight any rebellion, before the trader goes on.
    """
    s.say(s.seats | set_of(NEUTRAL), "A set has been traded, so Neutral takes its starting number of armies")
    yield from recruit_by_location_die(s, starting_number(s))


# ---- neutral_army.risk: Rebellion


# s.rebels: Count, at first 0


def rebellion(s: State, amount: int, c: Continent) -> Play[None]:  # neutral_army.risk:428
    """When Neutral receives armies in a continent where it holds nothing, they are rebels. Keep them beside the
    map. They all attack the territory of that continent with the fewest armies, whoever holds it. Chance
    settles a tie. When they take a territory, put one extra neutral army from the supply on it. No rebel stays
    behind. They all go on to attack the territory with the fewest armies that is in the same continent and next
    to any that they have taken. The rebellion is over when the last rebel falls, or when there is nothing left
    for them to attack. Any who survive then join the last territory that they took.
    """
    set_rebels(s, amount, "neutral_army.risk:429")
    s.say(
        s.seats | set_of(NEUTRAL),
        "Neutral holds nothing in {c}, so {rebels} armies rise there in rebellion",
        c,
        s.rebels
    )
    taken: tuple[Territory, ...] = ()
    front = TERRITORIES_TABLE[c] & TERRITORIES_IN_PLAY
    while s.rebels > 0 and size_of(front) > 0:
        spend(s, "neutral_army.risk:433")
        t = pick(s, least_defended(s, front), "neutral_army.risk:434")
        if len(taken) == 0:
            s.say(onlookers(s, t), "The rebellion starts in {t}, the least defended territory of {c}", t, c)
        else:
            s.say(
                onlookers(s, t),
                "The rebellion spreads to {t}, the least defended territory of {c} next to its gains",
                t,
                c
            )
        if size_of(least_defended(s, front)) > 1:
            s.say(
                onlookers(s, t),
                "Chance chose it from {count(least_defended(front))} that are equally weak",
                size_of(least_defended(s, front))
            )
        yield from storm(s, t)
        if s.armies[t] == 0:
            taken = concatenate(taken, (t,), "neutral_army.risk:443")
            overthrow(s, t)
        front = set_from(
            n for u in taken for n in members_of(adjoining(s, u))
        ) & without(TERRITORIES_TABLE[c], holdings(s, NEUTRAL))
    if len(taken) == 0:
        s.say(s.seats | set_of(NEUTRAL), "The rebellion is put down, having taken nothing")
    else:
        if s.rebels == 0:
            s.say(
                s.seats | set_of(NEUTRAL),
                "The last rebel has fallen, and the rebellion is over. It took {count(taken)} territories",
                len(taken)
            )
        else:
            s.say(
                s.seats | set_of(NEUTRAL),
                "The rebellion has nowhere left to go, and is over. Its {rebels} armies stay where they are",
                s.rebels
            )
        add_neutrals(s, last_of(taken, "neutral_army.risk:453"), s.rebels)
        fortify_strongholds(
            s, set_of(first_of(taken, "neutral_army.risk:454")) | set_from(t for t in taken if is_in(t, s.homeland))
        )
    s.rebels = 0


REBEL_DICE: int = 3  # neutral_army.risk:458


LONE_REBEL_DICE: int = 2  # neutral_army.risk:460


def storm(s: State, t: Territory) -> Play[None]:  # neutral_army.risk:467
    """Rebels attack with 3 dice, even when only two are left. A single rebel rolls 2. The defender commits armies
    and the dice are compared as in any battle, but rebels never break off. Stop comparing dice as soon as
    either side has no army left.
    """
    if s.armies[t] > 0:
        s.say(
            onlookers(s, t),
            "{rebels} rebels attack {owner[t]}'s {armies[t]} armies in {t}",
            s.rebels,
            s.owner[t],
            s.armies[t],
            t
        )
    while s.rebels > 0 and s.armies[t] > 0:
        spend(s, "neutral_army.risk:470")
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
                    set_rebels(s, s.rebels - 1, "neutral_army.risk:480")
                    s.say(onlookers(s, t), "The rebels lose an army, leaving {rebels}", s.rebels)


def the_options_for_defenders(s: State, me: Player, t: Territory) -> Iterable[int]:  # neutral_army.risk:471
    return range(fewest_defenders(s, t), most_defenders(s, t) + 1)


def overthrow(s: State, t: Territory) -> None:  # neutral_army.risk:484
    loser = s.owner[t]
    s.say(onlookers(s, t), "The rebels take {t} for Neutral, and one new army rises to guard it", t)
    garrison_with(s, t, NEUTRAL, 1)
    s.quiet_turns = 0
    if is_in(loser, s.seats) and size_of(holdings(s, checked(loser, "neutral_army.risk:489"))) == 0:
        eliminate(s, checked(loser, "neutral_army.risk:490"), NEUTRAL)
    check_victory(s, NEUTRAL)


def fortify_strongholds(s: State, strongholds: TerritorySet) -> None:  # neutral_army.risk:497
    """After the rebellion, add armies to the first territory that it took, until that has at least the starting
    number. Do the same for each territory of Neutral's homeland that it took.
    """
    for t in members_of(strongholds):
        if s.armies[t] < starting_number(s):
            if is_in(t, s.homeland):
                s.say(onlookers(s, t), "{t} is Neutral's homeland, so it is raised to the starting number", t)
            else:
                s.say(onlookers(s, t), "{t} was the first to rebel, so it is raised to the starting number", t)
            raise_to_starting_number(s, t)


# ---- neutral_army.risk: Winning


QUIET_TURNS_NEEDED: int = 2  # neutral_army.risk:585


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
    "ownership.risk:25": lambda: RuleError("out-of-range", "ownership.risk:25", "`first(t in Territory if all(count(neighbours(t)) >= count...` has nothing to choose from"),
    "ownership.risk:27": lambda: RuleError("out-of-range", "ownership.risk:27", "`first(t in Territory if defended_ground in neighbours(t))` has nothing to choose from"),
    "setting_up.risk:9": lambda a, b: RuleError("division-by-zero", "setting_up.risk:9", f"`120 // count(Seat)` divides {a} by zero") if b == 0 else None,
    "missions.risk:271": lambda value: RuleError("out-of-range", "missions.risk:271", "`mission[q]` is none, but must have a value here") if value == NO_MISSION else None,
    "missions.risk:272": lambda a: RuleError("out-of-range", "missions.risk:272", "`pick(left if left != {} else mission_deck)` has nothing to choose from") if a.bit_count() == 0 else None,
    "neutral_army.risk:34": lambda a, b: RuleError("out-of-range", "neutral_army.risk:34", "`turn_order + [Neutral]` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "setting_up.risk:41": lambda a: RuleError("out-of-range", "setting_up.risk:41", "`pick(unclaimed)` has nothing to choose from") if a.bit_count() == 0 else None,
    "cards.risk:20": lambda a, b: RuleError("out-of-range", "cards.risk:20", f"`Symbol[card_suit(pictured(c))]` wants item {b} of {a.bit_count()}. Positions count from 1") if b > a.bit_count() else None,
    "cards.risk:20:81": lambda value: RuleError("out-of-range", "cards.risk:20", "`pictured(c)` is none, but must have a value here") if value == NO_TERRITORY else None,
    "cards.risk:52": lambda a: RuleError("out-of-range", "cards.risk:52", "`pick(deck)` has nothing to choose from") if a.bit_count() == 0 else None,
    "neutral_army.risk:170": lambda value: RuleError("out-of-range", "neutral_army.risk:170", "t is none, but must have a value here") if value == NO_TERRITORY else None,
    "cards.risk:75": lambda value: RuleError("out-of-range", "cards.risk:75", "`symbol(a)` is none, but must have a value here") if value == NO_SYMBOL else None,
    "cards.risk:75:26": lambda value: RuleError("out-of-range", "cards.risk:75", "`symbol(b)` is none, but must have a value here") if value == NO_SYMBOL else None,
    "cards.risk:75:37": lambda value: RuleError("out-of-range", "cards.risk:75", "`symbol(c)` is none, but must have a value here") if value == NO_SYMBOL else None,
    "cards.risk:85": lambda a, b: RuleError("out-of-range", "cards.risk:85", "`2 * nth` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "cards.risk:87": lambda a, b: RuleError("out-of-range", "cards.risk:87", "`5 * (nth - 7)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "cards.risk:84": lambda key: RuleError("table-gap", "cards.risk:84", f"This table has no row for {key}"),
    "cards.risk:125": lambda value: RuleError("out-of-range", "cards.risk:125", "`pictured(c)` is none, but must have a value here") if value == NO_TERRITORY else None,
    "classic.risk:287": lambda value: RuleError("out-of-range", "classic.risk:287", "`owner[source]`, given to conquer, is none, but must have a value here") if value == NO_PLAYER else None,
    "unplayed_sides.risk:6": lambda a, b: RuleError("out-of-range", "unplayed_sides.risk:6", "`[q in turn_order if q in survivors and q != attacker] + t...` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "unplayed_sides.risk:6:27": lambda: RuleError("out-of-range", "unplayed_sides.risk:6", "`first([q in turn_order if q in survivors and q != attacke...` has nothing to choose from"),
    "classic.risk:371": lambda a, b: RuleError("out-of-range", "classic.risk:371", f"`roll(attacking_dice, attack_die(source, target, 1))` would roll {a} dice, but a roll kept as a list has from 0 to 1,000") if a > 1000 else None,
    "classic.risk:373": lambda: RuleError("out-of-range", "classic.risk:373", "`die(attack_die(source, target, nth)) for nth in 1..attack...` has more than the 1,000 items that a list can hold"),
    "classic.risk:381": lambda a, b: RuleError("out-of-range", "classic.risk:381", f"`roll(defending_dice, defence_die(source, target, 1))` would roll {a} dice, but a roll kept as a list has from 0 to 1,000") if a > 1000 else None,
    "classic.risk:383": lambda: RuleError("out-of-range", "classic.risk:383", "`die(defence_die(source, target, nth)) for nth in 1..defen...` has more than the 1,000 items that a list can hold"),
    "classic.risk:389": lambda a, b, c: RuleError("out-of-range", "classic.risk:389", f"`attackers_roll[at] = face` wants item {b} of {len(a)}. Positions count from 1") if b < 1 or b > len(a) else None,
    "classic.risk:393": lambda a, b, c: RuleError("out-of-range", "classic.risk:393", f"`defenders_roll[at] = face` wants item {b} of {len(a)}. Positions count from 1") if b < 1 or b > len(a) else None,
    "classic.risk:426": lambda value: RuleError("out-of-range", "classic.risk:426", "`loser`, given to holdings, is none, but must have a value here") if value == NO_PLAYER else None,
    "classic.risk:427": lambda value: RuleError("out-of-range", "classic.risk:427", "`loser`, given to eliminate, is none, but must have a value here") if value == NO_PLAYER else None,
    "classic.risk:459": lambda a, b: RuleError("out-of-range", "classic.risk:459", f"`Seat[1]` wants item {b} of {a.bit_count()}. Positions count from 1") if b > a.bit_count() else None,
    "missions.risk:156": lambda value: RuleError("out-of-range", "missions.risk:156", "`mission[p]`, given to victim_of, is none, but must have a value here") if value == NO_MISSION else None,
    "classic.risk:706": lambda value: RuleError("out-of-range", "classic.risk:706", "`standing(q)` is none, but must have a value here") if value == NO_NUMBER else None,
    "missions.risk:164": lambda value: RuleError("out-of-range", "missions.risk:164", "m is none, but must have a value here") if value == NO_MISSION else None,
    "classic.risk:785": lambda: RuleError("out-of-range", "classic.risk:785", "`max([0] + [armies[n] for n in adjoining(t) if not allied(...` has nothing to choose from"),
    "classic.risk:797": lambda: RuleError("out-of-range", "classic.risk:797", "`max([-1] + [foothold(p, n) for n in adjoining(t) if not a...` has nothing to choose from"),
    "missions.risk:76": lambda a, b: RuleError("out-of-range", "missions.risk:76", f"`[Red, Blue, Green, Yellow, Black, Purple][max(1, mission_...` wants item {b} of {len(a)}. Positions count from 1") if b > len(a) else None,
    "missions.risk:80": lambda value: RuleError("out-of-range", "missions.risk:80", "`victim` is none, but must have a value here") if value == NO_PLAYER else None,
    "missions.risk:87": lambda value: RuleError("out-of-range", "missions.risk:87", "`victim` is none, but must have a value here") if value == NO_PLAYER else None,
    "missions.risk:88": lambda value: RuleError("out-of-range", "missions.risk:88", "`mission[p]`, given to holds_land_for, is none, but must have a value here") if value == NO_MISSION else None,
    "missions.risk:88:79": lambda value: RuleError("out-of-range", "missions.risk:88", "`mission[p]`, given to mission_seat, is none, but must have a value here") if value == NO_MISSION else None,
    "missions.risk:93": lambda value: RuleError("out-of-range", "missions.risk:93", "`mission[p]`, given to colour_named, is none, but must have a value here") if value == NO_MISSION else None,
    "missions.risk:93:74": lambda value: RuleError("out-of-range", "missions.risk:93", "`mission[p]`, given to mission_seat, is none, but must have a value here") if value == NO_MISSION else None,
    "missions.risk:94": lambda value: RuleError("out-of-range", "missions.risk:94", "`mission[p]`, given to holds_continents_for, is none, but must have a value here") if value == NO_MISSION else None,
    "missions.risk:94:68": lambda value: RuleError("out-of-range", "missions.risk:94", "`mission[p]`, given to holds_land_for, is none, but must have a value here") if value == NO_MISSION else None,
    "missions.risk:94:99": lambda value: RuleError("out-of-range", "missions.risk:94", "`mission[p]`, given to asks_something, is none, but must have a value here") if value == NO_MISSION else None,
    "neutral_army.risk:594": lambda value: RuleError("out-of-range", "neutral_army.risk:594", "`mission[p]`, given to victim_of, is none, but must have a value here") if value == NO_MISSION else None,
    "missions.risk:121": lambda value: RuleError("out-of-range", "missions.risk:121", "m is none, but must have a value here") if value == NO_MISSION else None,
    "missions.risk:293": lambda: RuleError("out-of-range", "missions.risk:293", "`max([need_for(p, t)] + [need_for(p, n) // 2 for n in adjo...` has nothing to choose from"),
    "missions.risk:298": lambda: RuleError("out-of-range", "missions.risk:298", "`max([0] + [21 + 4 * lure(p, n) - min(20, armies[n]) for n...` has nothing to choose from"),
    "missions.risk:306": lambda value: RuleError("out-of-range", "missions.risk:306", "`goal_manned_land[p]` is none, but must have a value here") if value == NO_NUMBER else None,
    "missions.risk:308": lambda value: RuleError("out-of-range", "missions.risk:308", "`goal_manned_land[p]` is none, but must have a value here") if value == NO_NUMBER else None,
    "neutral_army.risk:298": lambda value: RuleError("out-of-range", "neutral_army.risk:298", f"`face`, given to location, would be {value}, but it must be from 1 to 6") if value < 1 else None,
    "neutral_army.risk:299": lambda value: RuleError("out-of-range", "neutral_army.risk:299", f"`face`, given to location, would be {value}, but it must be from 1 to 6") if value < 1 else None,
    "neutral_army.risk:305": lambda key: RuleError("table-gap", "neutral_army.risk:305", f"This table has no row for {key}"),
    "neutral_army.risk:328": lambda a, b: RuleError("division-by-zero", "neutral_army.risk:328", f"`amount % count(own)` divides {a} by zero") if b == 0 else None,
    "neutral_army.risk:329": lambda a: RuleError("out-of-range", "neutral_army.risk:329", "`pick(least_defended(own - favoured))` has nothing to choose from") if a.bit_count() == 0 else None,
    "neutral_army.risk:331": lambda a, b: RuleError("division-by-zero", "neutral_army.risk:331", f"`amount // count(own)` divides {a} by zero") if b == 0 else None,
    "neutral_army.risk:336": lambda value: RuleError("out-of-range", "neutral_army.risk:336", "`neutral_cap` is none, but must have a value here") if value == NO_NUMBER else None,
    "neutral_army.risk:434": lambda a: RuleError("out-of-range", "neutral_army.risk:434", "`pick(least_defended(front))` has nothing to choose from") if a.bit_count() == 0 else None,
    "neutral_army.risk:443": lambda a, b: RuleError("out-of-range", "neutral_army.risk:443", "`taken += [t]` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "neutral_army.risk:453": lambda: RuleError("out-of-range", "neutral_army.risk:453", "`last(taken)` has nothing to choose from"),
    "neutral_army.risk:454": lambda: RuleError("out-of-range", "neutral_army.risk:454", "`first(taken)` has nothing to choose from"),
    "neutral_army.risk:489": lambda value: RuleError("out-of-range", "neutral_army.risk:489", "`loser`, given to holdings, is none, but must have a value here") if value == NO_PLAYER else None,
    "neutral_army.risk:490": lambda value: RuleError("out-of-range", "neutral_army.risk:490", "`loser`, given to eliminate, is none, but must have a value here") if value == NO_PLAYER else None,
}

WORK: dict[str, tuple[int, int]] = {
    "classic.risk:110": (218, 4700000),
    "classic.risk:254": (246, 4800000),
    "classic.risk:565": (270, 4900000),
    "ownership.risk:27": (72, 5000000),
    "missions.risk:270": (6, 5000000),
    "setting_up.risk:39": (12, 4900000),
    "setting_up.risk:54": (1, 4900000),
    "setting_up.risk:55": (114, 5000000),
    "classic.risk:27": (33, 5000000),
    "classic.risk:280": (14, 4900000),
    "neutral_army.risk:328": (55, 4900000),
    "neutral_army.risk:433": (241, 4800000),
    "neutral_army.risk:470": (14, 4900000),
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
    if trade_requires_early(s, p) and trade_requires_three_cards(s, p) and has_any(legal_first_to_trade(s, p)):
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
    for p in range(7):
        s.goal_victim[p] = NO_PLAYER
    for p in range(7):
        s.goal_continents[p] = 0
    for p in range(7):
        s.goal_more_continents[p] = NO_NUMBER
    for p in range(7):
        s.goal_land[p] = NO_NUMBER
    for p in range(7):
        s.goal_manned_land[p] = NO_NUMBER
    s.homeland = 0
    for continent in range(6):
        s.earmarked[continent] = 0
    s.held_its_card = False
    s.quiet_turns = 0
    s.rebels = 0
    build_indexes(s)


def quick_need_for_before_neutral_army(s: State, p: Player, t: Territory) -> int:  # missions.risk:284
    if s.owner[t] == p:
        value = 0
    else:
        found: Bool = False
        for c in members_of(s.goal_continents[p]):
            if TERRITORIES_TABLE[c] >> t & 1:
                found = True
                break
        value = 16 if found else 16 if s.goal_victim[p] != NO_PLAYER and s.owner[t] == s.goal_victim[p] else quick_foothold(s, p, t) if s.goal_more_continents[p] != NO_NUMBER else quick_foothold(s, p, t) + 4 if s.goal_land[p] != NO_NUMBER or s.goal_manned_land[p] != NO_NUMBER else 0
    return value


def quick_most_placed(s: State, p: Player, t: Territory) -> int:  # neutral_army.risk:103
    total = 0
    if candidates := EVERY_CONTINENT & ~(1 << CONTINENT_TABLE[t]):
        for c in members_of(candidates):
            total = total + s.earmarked[c]
            if total > LARGEST:
                raise RuleError("out-of-range", "neutral_army.risk:103", "`sum(earmarked[c] for c in Continent if c != continent(t))` is too large: numbers go no further from 0 than 9223372036854775807")
    return min(s.reserve[p], s.reserve[p] - total)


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


def quick_mission_deck(s: State) -> MissionSet:  # missions.risk:265
    members = 0
    for m in range(14):
        if m + 1 > 6 or ASKS_SOMETHING_TABLE[m]:
            members |= 1 << m
    return members


def quick_lure(s: State, p: Player, t: Territory) -> int:  # missions.risk:292
    found: Bool = False
    the_max = -9223372036854775807
    the_max = max(the_max, 16 if s.owner[t] == NEUTRAL and s.owner_index[NEUTRAL].bit_count() + 4 >= 21 else quick_need_for_before_neutral_army(s, p, t))
    found = True
    for n in members_of(NEIGHBOURS_TABLE[t]):
        if (s.seats | 1 << NEUTRAL) >> p & 1:
            the_max = max(the_max, (16 if s.owner[n] == NEUTRAL and s.owner_index[NEUTRAL].bit_count() + 4 >= 21 else quick_need_for_before_neutral_army(s, p, n)) // 2)
            found = True
    if not found:
        raise RuleError("out-of-range", "missions.risk:293", "`max([need_for(p, t)] + [need_for(p, n) // 2 for n in adjo...` has nothing to choose from")
    return the_max


def quick_opening(s: State, p: Player, t: Territory) -> int:  # missions.risk:297
    found: Bool = False
    the_max = -9223372036854775807
    the_max = the_max if the_max > 0 else 0
    found = True
    if candidates := NEIGHBOURS_TABLE[t] & ~s.owner_index[p]:
        for n in members_of(candidates):
            result = quick_lure(s, p, n)
            the_max = max(the_max, 4 * result + 21 - min(20, s.armies[n]))
            found = True
    if not found:
        raise RuleError("out-of-range", "missions.risk:298", "`max([0] + [21 + 4 * lure(p, n) - min(20, armies[n]) for n...` has nothing to choose from")
    return the_max


def deck_seen_by(s: State) -> PlayerSet:  # cards.risk:26
    return 0


def hand_seen_by(s: State, p: Player) -> PlayerSet:  # cards.risk:35
    return 1 << p


def mission_seen_by(s: State, p: Player) -> PlayerSet:  # missions.risk:54
    return 1 << p


def goal_victim_seen_by(s: State, p: Player) -> PlayerSet:  # missions.risk:108
    return 1 << p


def goal_continents_seen_by(s: State, p: Player) -> PlayerSet:  # missions.risk:110
    return 1 << p


def goal_more_continents_seen_by(s: State, p: Player) -> PlayerSet:  # missions.risk:112
    return 1 << p


def goal_land_seen_by(s: State, p: Player) -> PlayerSet:  # missions.risk:114
    return 1 << p


def goal_manned_land_seen_by(s: State, p: Player) -> PlayerSet:  # missions.risk:116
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
    for p in members_of(s.seats | 1 << NEUTRAL):
        total += s.hand[p].bit_count()
    members = 0
    for p in members_of(s.seats | 1 << NEUTRAL):
        members |= s.hand[p]
    if s.deck.bit_count() + s.discards.bit_count() + total != (s.deck | s.discards | members).bit_count():
        raise RuleError("invariant-broken", "cards.risk:39", "The invariant \"No card is in two places at once\" is broken")
    members = 0
    if candidates := s.seats & ~s.mission_index[NO_MISSION]:
        for p in members_of(candidates):
            value = s.mission[p]
            if value == NO_MISSION:
                raise RuleError("out-of-range", "missions.risk:160", "`mission[p]` is none, but must have a value here")
            members |= 1 << value
    if members.bit_count() != min(s.seats.bit_count(), quick_mission_deck(s).bit_count()) and s.round != 0:
        raise RuleError("invariant-broken", "missions.risk:159", f"The invariant \"Each player has a mission of their own\" is broken: round is {s.round}")
    if s.rebels != 0:
        raise RuleError("invariant-broken", "neutral_army.risk:415", f"The invariant \"No rebel outlasts the rebellion\" is broken: rebels is {s.rebels}")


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


def commit_defenders_defenders_prompt(s: State, me: Player, target: Territory) -> str:  # classic.risk:362
    return f"With how many dice do you defend {TERRITORY.show(target)} against {s.attacking_dice}?"


def commit_defenders_defenders_why_not(s: State, me: Player, target: Territory, defenders: int) -> str:  # classic.risk:363
    if defenders > (2 if s.owner[target] == NEUTRAL else min(2, s.armies[target])):
        if s.owner[target] == NEUTRAL:
            return f"the number of dice with which Neutral defends is {2}"
        if 2 <= s.armies[target]:
            return f"the greatest number of dice that a defender rolls is {2}"
        return f"the number of armies in {TERRITORY.show(target)} is {s.armies[target]}"
    if s.owner[target] == NEUTRAL:
        return f"the number of dice with which Neutral defends is {2}"
    return f"the least number of armies that the defender may commit is {1}"


def move_in_occupiers_prompt(s: State, me: Player, source: Territory, target: Territory) -> str:  # classic.risk:445
    return f"How many armies move into {TERRITORY.show(target)}?"


def move_in_occupiers_why_not(s: State, me: Player, source: Territory, target: Territory, occupiers: int) -> str:  # classic.risk:446
    if occupiers > s.armies[source] - 1:
        return f"the number of armies in {TERRITORY.show(source)} is {s.armies[source]}"
    if s.attacking_dice <= s.armies[source] - 1:
        return f"the number of armies that the attacker has committed is {s.attacking_dice}"
    return f"the number of armies in {TERRITORY.show(source)} is {s.armies[source]}"


def windfall_windfall_post_prompt(s: State, me: Player, t: Territory, open: TerritorySet) -> str:  # neutral_army.risk:151
    return f"Where does a bonus army for {TERRITORY.show(t)} go?"


def windfall_windfall_post_why_not(s: State, me: Player, t: Territory, open: TerritorySet, windfall_post: Territory) -> str:  # neutral_army.risk:151
    return f"{TERRITORY.show(windfall_post)} is not one of {SetOf(TERRITORY).show(open)}"


def storm_defenders_prompt(s: State, me: Player, t: Territory) -> str:  # neutral_army.risk:471
    return f"With how many dice do you defend {TERRITORY.show(t)} against a rebel force of {s.rebels}?"


def storm_defenders_why_not(s: State, me: Player, t: Territory, defenders: int) -> str:  # neutral_army.risk:472
    if defenders > (2 if s.owner[t] == NEUTRAL else min(2, s.armies[t])):
        if s.owner[t] == NEUTRAL:
            return f"the number of dice with which Neutral defends is {2}"
        if 2 <= s.armies[t]:
            return f"the greatest number of dice that a defender rolls is {2}"
        return f"the number of armies in {TERRITORY.show(t)} is {s.armies[t]}"
    if s.owner[t] == NEUTRAL:
        return f"the number of dice with which Neutral defends is {2}"
    return f"the least number of armies that the defender may commit is {1}"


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
    result = quick_most_placed(s, p, target)
    if amount > result:
        total = 0
        if candidates := EVERY_CONTINENT & ~(1 << CONTINENT_TABLE[target]):
            for c in members_of(candidates):
                total = total + s.earmarked[c]
                if total > LARGEST:
                    raise RuleError("out-of-range", "neutral_army.risk:103", "`sum(earmarked[c] for c in Continent if c != continent(t))` is too large: numbers go no further from 0 than 9223372036854775807")
        if s.reserve[p] <= s.reserve[p] - total:
            return f"the number of armies that {PLAYER.show(p)} has still to place is {s.reserve[p]}"
        return ""
    return ""


def reinforcing_place_amount_why_none(s: State, p: Player, target: Territory) -> str:  # classic.risk:131
    total = 0
    if candidates := EVERY_CONTINENT & ~(1 << CONTINENT_TABLE[target]):
        for c in members_of(candidates):
            total = total + s.earmarked[c]
            if total > LARGEST:
                raise RuleError("out-of-range", "neutral_army.risk:103", "`sum(earmarked[c] for c in Continent if c != continent(t))` is too large: numbers go no further from 0 than 9223372036854775807")
    if s.reserve[p] <= s.reserve[p] - total:
        return f"There is not enough for that: the number of armies that {PLAYER.show(p)} has still to place is {s.reserve[p]}"
    return ""


def reinforcing_place_traded_refusal(s: State, p: Player) -> str | None:  # classic.risk:132
    if s.hand[p].bit_count() >= 5:
        return f"With {5} cards or more, you must trade a set first"
    return None


def reinforcing_finish_traded_refusal(s: State, p: Player) -> str | None:  # classic.risk:142
    if s.hand[p].bit_count() >= 5:
        return f"With {5} cards or more, you must trade a set first"
    return None


def reinforcing_finish_all_placed_refusal(s: State, p: Player) -> str | None:  # classic.risk:143
    found: Bool = False
    for t in members_of(s.owner_index[p]):
        result = quick_most_placed(s, p, t)
        if result >= 1:
            found = True
            break
    if found:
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
            if 1 <= min(s.armies[source], s.armies[source] - 1) and (reachable_from(source, owner_index, NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source] & owner_index) & ~(1 << source) != 0:
                found = True
                break
    if found:
        yield 0
    yield 1


def fortifying_fortify_source_options(s: State, p: Player) -> Iterator[int]:  # classic.risk:574
    owner_index = s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            if 1 <= min(s.armies[source], s.armies[source] - 1) and (reachable_from(source, owner_index, NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source] & owner_index) & ~(1 << source) != 0:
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
    if candidates := (reachable_from(source, s.owner_index[p], NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source] & s.owner_index[p]) & ~(1 << source):
        for target in members_of(candidates):
            if 1 <= min(armies, armies - 1):
                yield target


def fortifying_fortify_target_domain(s: State, p: Player, source: Territory) -> Iterator[int]:  # classic.risk:574
    yield from members_of((reachable_from(source, s.owner_index[p], NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source] & s.owner_index[p]) & ~(1 << source))


def fortifying_fortify_target_why_not(s: State, p: Player, source: Territory, target: Territory) -> str:  # classic.risk:574
    if (reachable_from(source, s.owner_index[p], NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source] & s.owner_index[p]) >> target & 1:
        return f"You have chosen {TERRITORY.show(target)} already"
    return f"{TERRITORY.show(target)} is not one of the territories that {PLAYER.show(p)} may fortify into"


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


def commit_defenders_defenders_by_random(s: State, me: Player, target: Territory) -> int:  # classic.risk:362
    low = 2 if s.owner[target] == NEUTRAL else 1
    high = 2 if s.owner[target] == NEUTRAL else min(2, s.armies[target])
    if low > high:
        raise RuleError("stuck", "classic.risk:362", f"{PLAYER.show(me)} must choose, but has no legal choice")
    drawn = s.toss(high - low + 1)
    return low + drawn


def commit_defenders_defenders_by_baseline(s: State, me: Player, target: Territory) -> int:  # classic.risk:362
    low = 2 if s.owner[target] == NEUTRAL else 1
    high = 2 if s.owner[target] == NEUTRAL else min(2, s.armies[target])
    if low > high:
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


def move_in_occupiers_by_heedless(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:445
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:445", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def windfall_windfall_post_by_random(s: State, me: Player, t: Territory, open: TerritorySet) -> Territory:  # neutral_army.risk:151
    if open == 0:
        raise RuleError("stuck", "neutral_army.risk:151", f"{PLAYER.show(me)} must choose, but has no legal choice")
    drawn = s.bot_pick(open)
    return drawn


def windfall_windfall_post_by_baseline(s: State, me: Player, t: Territory, open: TerritorySet) -> Territory:  # neutral_army.risk:151
    if open == 0:
        raise RuleError("stuck", "neutral_army.risk:151", f"{PLAYER.show(me)} must choose, but has no legal choice")
    chosen = 0
    best = -9223372036854775807
    ties = 0
    goal_manned_land = s.goal_manned_land[me]
    owner_index = s.owner_index[me]
    for windfall_post in members_of(open):
        s.work += 50
        if s.work > 5000000:
            raise RuleError("endless", "neutral_army.risk:151", "This goes on and on: it has not ended after far more steps than any round should take")
        if goal_manned_land != NO_NUMBER:
            value = goal_manned_land
            if value == NO_NUMBER:
                raise RuleError("out-of-range", "missions.risk:306", "`goal_manned_land[p]` is none, but must have a value here")
            holds: Bool = owner_index.bit_count() >= value // 1000000000 % 1000000000
        else:
            holds = False
        if holds and s.owner[windfall_post] == me:
            value = goal_manned_land
            if value == NO_NUMBER:
                raise RuleError("out-of-range", "missions.risk:308", "`goal_manned_land[p]` is none, but must have a value here")
            the_value = value % 1000000000 - s.armies[windfall_post]
        else:
            the_value = 0
        if the_value > 0:
            value = 1000
        else:
            result = quick_opening(s, me, windfall_post)
            value = result
        if value >= best:
            if value > best:
                best = value
                ties = 1
                chosen = windfall_post
            else:
                ties += 1
                drawn = s.toss(ties)
                if drawn == 0:
                    chosen = windfall_post
    return chosen


def storm_defenders_by_random(s: State, me: Player, t: Territory) -> int:  # neutral_army.risk:471
    low = 2 if s.owner[t] == NEUTRAL else 1
    high = 2 if s.owner[t] == NEUTRAL else min(2, s.armies[t])
    if low > high:
        raise RuleError("stuck", "neutral_army.risk:471", f"{PLAYER.show(me)} must choose, but has no legal choice")
    drawn = s.toss(high - low + 1)
    return low + drawn


def storm_defenders_by_baseline(s: State, me: Player, t: Territory) -> int:  # neutral_army.risk:471
    low = 2 if s.owner[t] == NEUTRAL else 1
    high = 2 if s.owner[t] == NEUTRAL else min(2, s.armies[t])
    if low > high:
        raise RuleError("stuck", "neutral_army.risk:471", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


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


def reinforcing_place_is_possible(s: State, p: Player) -> Bool:  # classic.risk:110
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


def reinforcing_finish_is_possible(s: State, p: Player) -> Bool:  # classic.risk:110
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
    members = 0
    for target in members_of(s.owner_index[p]):
        result = quick_most_placed(s, p, target)
        if 1 <= result:
            members |= 1 << target
    drawn = s.bot_pick(members)
    high = quick_most_placed(s, p, drawn)
    value = high - 1
    if value < -LARGEST:
        raise RuleError("out-of-range", "classic.risk:131", "`most_placed(p, target)` is too large: numbers go no further from 0 than 9223372036854775807")
    the_drawn = s.toss(value + 1)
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
    raise RuleError("stuck", "classic.risk:110", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_place_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
    chosen = 0
    best = -9223372036854775807
    ties = 0
    goal_manned_land = s.goal_manned_land[p]
    owner_index = s.owner_index[p]
    for target in members_of(s.owner_index[p]):
        s.work += 50
        if s.work > 5000000:
            raise RuleError("endless", "classic.risk:131", "This goes on and on: it has not ended after far more steps than any round should take")
        result = quick_most_placed(s, p, target)
        if 1 <= result:
            if goal_manned_land != NO_NUMBER:
                value = goal_manned_land
                if value == NO_NUMBER:
                    raise RuleError("out-of-range", "missions.risk:306", "`goal_manned_land[p]` is none, but must have a value here")
                holds: Bool = owner_index.bit_count() >= value // 1000000000 % 1000000000
            else:
                holds = False
            if holds and s.owner[target] == p:
                value = goal_manned_land
                if value == NO_NUMBER:
                    raise RuleError("out-of-range", "missions.risk:308", "`goal_manned_land[p]` is none, but must have a value here")
                the_value = value % 1000000000 - s.armies[target]
            else:
                the_value = 0
            if the_value > 0:
                if goal_manned_land != NO_NUMBER:
                    value = goal_manned_land
                    if value == NO_NUMBER:
                        raise RuleError("out-of-range", "missions.risk:306", "`goal_manned_land[p]` is none, but must have a value here")
                    holds = owner_index.bit_count() >= value // 1000000000 % 1000000000
                else:
                    holds = False
                if holds and s.owner[target] == p:
                    value = goal_manned_land
                    if value == NO_NUMBER:
                        raise RuleError("out-of-range", "missions.risk:308", "`goal_manned_land[p]` is none, but must have a value here")
                    the_value = value % 1000000000 - s.armies[target]
                else:
                    the_value = 0
                value = 1000 - the_value
                if value > LARGEST:
                    raise RuleError("out-of-range", "missions.risk:312", "`1000 - shortfall(me, target)` is too large: numbers go no further from 0 than 9223372036854775807")
                the_value = value
            else:
                result = quick_opening(s, p, target)
                the_value = result
            if the_value >= best:
                if the_value > best:
                    best = the_value
                    ties = 1
                    chosen = target
                else:
                    ties += 1
                    drawn = s.toss(ties)
                    if drawn == 0:
                        chosen = target
    result = quick_most_placed(s, p, chosen)
    if s.goal_manned_land[p] != NO_NUMBER:
        value = s.goal_manned_land[p]
        if value == NO_NUMBER:
            raise RuleError("out-of-range", "missions.risk:306", "`goal_manned_land[p]` is none, but must have a value here")
        holds = s.owner_index[p].bit_count() >= value // 1000000000 % 1000000000
    else:
        holds = False
    if holds and s.owner[chosen] == p:
        value = s.goal_manned_land[p]
        if value == NO_NUMBER:
            raise RuleError("out-of-range", "missions.risk:308", "`goal_manned_land[p]` is none, but must have a value here")
        the_value = value % 1000000000 - s.armies[chosen]
    else:
        the_value = 0
    if the_value > 0:
        if s.goal_manned_land[p] != NO_NUMBER:
            value = s.goal_manned_land[p]
            if value == NO_NUMBER:
                raise RuleError("out-of-range", "missions.risk:306", "`goal_manned_land[p]` is none, but must have a value here")
            holds = s.owner_index[p].bit_count() >= value // 1000000000 % 1000000000
        else:
            holds = False
        if holds and s.owner[chosen] == p:
            value = s.goal_manned_land[p]
            if value == NO_NUMBER:
                raise RuleError("out-of-range", "missions.risk:308", "`goal_manned_land[p]` is none, but must have a value here")
            the_value = value % 1000000000 - s.armies[chosen]
        else:
            the_value = 0
        value = the_value
    else:
        value = s.reserve[p]
    amount = result if result < value else value
    if amount < 1:
        amount = 1
    return 1, chosen, amount, 0


def reinforcing_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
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
    raise RuleError("stuck", "classic.risk:110", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_place_by_cautious(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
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
    if s.goal_manned_land[p] != NO_NUMBER:
        value = s.goal_manned_land[p]
        if value == NO_NUMBER:
            raise RuleError("out-of-range", "missions.risk:306", "`goal_manned_land[p]` is none, but must have a value here")
        holds: Bool = s.owner_index[p].bit_count() >= value // 1000000000 % 1000000000
    else:
        holds = False
    if holds and s.owner[chosen] == p:
        value = s.goal_manned_land[p]
        if value == NO_NUMBER:
            raise RuleError("out-of-range", "missions.risk:308", "`goal_manned_land[p]` is none, but must have a value here")
        the_value = value % 1000000000 - s.armies[chosen]
    else:
        the_value = 0
    if the_value > 0:
        if s.goal_manned_land[p] != NO_NUMBER:
            value = s.goal_manned_land[p]
            if value == NO_NUMBER:
                raise RuleError("out-of-range", "missions.risk:306", "`goal_manned_land[p]` is none, but must have a value here")
            holds = s.owner_index[p].bit_count() >= value // 1000000000 % 1000000000
        else:
            holds = False
        if holds and s.owner[chosen] == p:
            value = s.goal_manned_land[p]
            if value == NO_NUMBER:
                raise RuleError("out-of-range", "missions.risk:308", "`goal_manned_land[p]` is none, but must have a value here")
            the_value = value % 1000000000 - s.armies[chosen]
        else:
            the_value = 0
        value = the_value
    else:
        value = s.reserve[p]
    amount = result if result < value else value
    if amount < 1:
        amount = 1
    return 1, chosen, amount, 0


def reinforcing_by_cautious(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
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
    raise RuleError("stuck", "classic.risk:110", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_place_by_continental(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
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
    if s.goal_manned_land[p] != NO_NUMBER:
        value = s.goal_manned_land[p]
        if value == NO_NUMBER:
            raise RuleError("out-of-range", "missions.risk:306", "`goal_manned_land[p]` is none, but must have a value here")
        holds: Bool = s.owner_index[p].bit_count() >= value // 1000000000 % 1000000000
    else:
        holds = False
    if holds and s.owner[chosen] == p:
        value = s.goal_manned_land[p]
        if value == NO_NUMBER:
            raise RuleError("out-of-range", "missions.risk:308", "`goal_manned_land[p]` is none, but must have a value here")
        the_value = value % 1000000000 - s.armies[chosen]
    else:
        the_value = 0
    if the_value > 0:
        if s.goal_manned_land[p] != NO_NUMBER:
            value = s.goal_manned_land[p]
            if value == NO_NUMBER:
                raise RuleError("out-of-range", "missions.risk:306", "`goal_manned_land[p]` is none, but must have a value here")
            holds = s.owner_index[p].bit_count() >= value // 1000000000 % 1000000000
        else:
            holds = False
        if holds and s.owner[chosen] == p:
            value = s.goal_manned_land[p]
            if value == NO_NUMBER:
                raise RuleError("out-of-range", "missions.risk:308", "`goal_manned_land[p]` is none, but must have a value here")
            the_value = value % 1000000000 - s.armies[chosen]
        else:
            the_value = 0
        value = the_value
    else:
        value = s.reserve[p]
    amount = result if result < value else value
    if amount < 1:
        amount = 1
    return 1, chosen, amount, 0


def reinforcing_by_continental(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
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
    raise RuleError("stuck", "classic.risk:110", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_by_collector(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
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
    raise RuleError("stuck", "classic.risk:110", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_place_by_heedless(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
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


def reinforcing_by_heedless(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:110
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
        return reinforcing_place_by_heedless(s, p)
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
            s.work += 100
            if s.work > 5000000:
                raise RuleError("endless", "classic.risk:262", "This goes on and on: it has not ended after far more steps than any round should take")
            if candidates := NEIGHBOURS_TABLE[source] & others:
                for target in members_of(candidates):
                    if not s.conquered:
                        value = 2
                    else:
                        result = quick_lure(s, p, target)
                        value = 3 if result >= 12 else 6
                    if s.armies[source] - s.armies[target] < value:
                        value = -1
                    else:
                        result = quick_lure(s, p, target)
                        the_value = s.armies[target] + 1
                        if the_value > LARGEST:
                            raise RuleError("out-of-range", "missions.risk:315", "`1 + armies[target]` is too large: numbers go no further from 0 than 9223372036854775807")
                        value = 10 * result + 1 + 10 // the_value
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


def attacking_by_heedless(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:254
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


def fortifying_fortify_is_possible(s: State, p: Player) -> Bool:  # classic.risk:565
    found: Bool = False
    owner_index = s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            if 1 <= min(s.armies[source], s.armies[source] - 1) and (reachable_from(source, owner_index, NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source] & owner_index) & ~(1 << source) != 0:
                found = True
                break
    return found


def fortifying_fortify_at_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:565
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


def fortifying_fortify_by_baseline(s: State, p: Player, best_source: Territory, best_target: Territory) -> tuple[int, ...]:  # classic.risk:565
    amount = s.armies[best_source] - 1
    if amount > s.armies[best_source]:
        amount = s.armies[best_source]
    return 0, best_source, best_target, amount


def fortifying_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:565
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
    owner_index = s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            at_most = s.armies[source] if NEIGHBOURS_TABLE[source] & others == 0 else -1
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
        "armies", "attackers_roll", "attacking_dice", "conquered",
        "decided", "deck", "defenders_roll", "defending_dice",
        "destroyed_by", "discards", "earmarked", "goal_continents",
        "goal_land", "goal_manned_land", "goal_more_continents", "goal_victim",
        "hand", "held_its_card", "homeland", "mission",
        "mission_index", "out_at", "over_1_armies", "owner",
        "owner_index", "placed", "quiet_turns", "rebels",
        "reserve", "sets_traded",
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
        self.goal_victim: list[PlayerOrNone] = [0] * 7
        self.goal_continents: list[ContinentSet] = [0] * 7
        self.goal_more_continents: list[MoreContinentsOrNone] = [0] * 7
        self.goal_land: list[PlainLandOrNone] = [0] * 7
        self.goal_manned_land: list[MannedLandOrNone] = [0] * 7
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


class HeedlessStrategy:
    deploy_army_garrisoned = deploy_army_garrisoned_by_baseline
    earn_card_card_wanted = earn_card_card_wanted_by_baseline
    battle_again = battle_again_by_baseline
    commit_attackers_attackers = commit_attackers_attackers_by_baseline
    commit_defenders_defenders = commit_defenders_defenders_by_baseline
    move_in_occupiers = move_in_occupiers_by_heedless
    windfall_windfall_post = windfall_windfall_post_by_baseline
    storm_defenders = storm_defenders_by_baseline
    reinforcing = reinforcing_by_heedless
    attacking = attacking_by_heedless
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
MORE_CONTINENTS: RecordShape = RecordShape("MoreContinents", {"number": Numbers(0, 999999999)}, ("at least ", 0, Agreeing(" other continents", " other continent", 0)))
PLAIN_LAND: RecordShape = RecordShape("PlainLand", {"number": Numbers(0, 999999999)}, (0, Agreeing(" territories", " territory", 0)))
MANNED_LAND: RecordShape = RecordShape("MannedLand", {"number": Numbers(0, 999999999), "each": Numbers(0, 999999999)}, (0, Agreeing(" territories with at least ", " territory with at least ", 0), 1, " armies on each"))

State.messages = {
    "Each player starts with {starting_armies} armies to place": Message("setting_up.risk:22", "set_up", ("Each player starts with ", Agreeing(" armies to place", " army to place", 0)), (("starting_armies", Numbers()),), ("set_up",)),
    "{p}'s mission: {drawn}": Message("missions.risk:274", "set_up", ("", "'s mission: ", ""), (("p", PLAYER), ("drawn", MISSION)), ("set_up",)),
    "Neutral's homeland is {homeland}. Its starting number is {starting_number} armies on each": Message("neutral_army.risk:36", "share_out", ("Neutral's homeland is ", ". Its starting number is ", Agreeing(" armies on each", " army on each", 0)), (("homeland", SetOf(TERRITORY)), ("starting_number", Numbers())), ("set_up", "share_out")),
    "Neutral wins if it ever holds {neutral_goal} territories": Message("neutral_army.risk:39", "share_out", ("Neutral wins if it ever holds ", " territories"), (("neutral_goal", Numbers(18, 24)),), ("set_up", "share_out")),
    "{p} takes {t}, with one army": Message("setting_up.risk:47", "claim_territory", ("", " takes ", ", with one army"), (("p", PLAYER), ("t", TERRITORY)), ("set_up", "share_out", "deal_territories", "claim_territory")),
    "{p} adds an army to {garrisoned}": Message("setting_up.risk:64", "deploy_army", ("", " adds an army to ", ""), (("p", PLAYER), ("garrisoned", TERRITORY)), ("set_up", "deploy", "deploy_army")),
    "{p} loses an army that fits nowhere": Message("setting_up.risk:66", "deploy_army", ("", " loses an army that fits nowhere"), (("p", PLAYER),), ("set_up", "deploy", "deploy_army")),
    "The deck has run out, so the discards are shuffled to make a new one": Message("cards.risk:48", "draw_card", ("The deck has run out, so the discards are shuffled to make a new one",), (), ("play_round", "turn", "earn_card", "draw_card")),
    "{p} draws a card": Message("cards.risk:58", "take_card", ("", " draws a card"), (("p", PLAYER),), ("play_round", "turn", "earn_card", "draw_card", "take_card")),
    "{p} draws a card: {c}": Message("cards.risk:59", "take_card", ("", " draws a card: ", ""), (("p", PLAYER), ("c", CARD)), ("play_round", "turn", "earn_card", "draw_card", "take_card")),
    "The card shows {p}'s own {t}, which brings {windfall_armies} bonus armies": Message("neutral_army.risk:171", "take_card", ("The card shows ", "'s own ", ", which brings ", Agreeing(" bonus armies", " bonus army", 0)), (("p", PLAYER), ("t", TERRITORY), ("windfall_armies", Numbers())), ("play_round", "turn", "earn_card", "draw_card", "take_card")),
    "{p}'s cards are discarded: {revealed(hand[p])}": Message("cards.risk:64", "discard_hand", ("", Agreeing("'s cards are discarded: ", "'s card is discarded: ", 1), ""), (("p", PLAYER), ("revealed(hand[p])", SetOf(CARD)))),
    "{p} trades {cards}": Message("cards.risk:111", "hand_in", ("", " trades ", ""), (("p", PLAYER), ("cards", SetOf(CARD))), ("play_round", "turn", "reinforcing", "reinforcing.trade", "hand_in")),
    "The set brings {p} {price} armies": Message("cards.risk:119", "reward_set", ("The set brings ", " ", Agreeing(" armies", " army", 0)), (("p", PLAYER), ("price", Numbers())), ("play_round", "turn", "reinforcing", "reinforcing.trade", "hand_in", "reward_set")),
    "{t} is pictured on a traded card, and gains {extra} armies": Message("cards.risk:138", "reward_picture", ("", " is pictured on a traded card, and gains ", Agreeing(" armies", " army", 0)), (("t", TERRITORY), ("extra", Numbers())), ("play_round", "turn", "reinforcing", "reinforcing.trade", "hand_in", "reward_set", "reward_pictures", "reward_picture")),
    "Round {round}: it is {p}'s turn": Message("classic.risk:35", "turn", ("Round ", ": it is ", "'s turn"), (("round", Numbers(0)), ("p", PLAYER)), ("play_round", "turn")),
    "{p} receives {income} armies, holding {held} territories": Message("classic.risk:96", "collect_income", ("", " receives ", Agreeing(" armies, holding ", " army, holding ", 0), Agreeing(" territories", " territory", 0)), (("p", PLAYER), ("income", Numbers()), ("held", Numbers())), ("play_round", "turn", "collect_income")),
    "{p} receives {income} armies, holding {held} territories and all of {whole}": Message("classic.risk:98", "collect_income", ("", " receives ", Agreeing(" armies, holding ", " army, holding ", 0), Agreeing(" territories and all of ", " territory and all of ", 0), ""), (("p", PLAYER), ("income", Numbers()), ("held", Numbers()), ("whole", SetOf(CONTINENT))), ("play_round", "turn", "collect_income")),
    "{earmarked[c]} of {p}'s new armies must go in {c}, as that continent's bonus": Message("neutral_army.risk:95", "collect_income", ("", " of ", "'s new armies must go in ", ", as that continent's bonus"), (("earmarked[c]", Numbers(0)), ("p", PLAYER), ("c", CONTINENT)), ("play_round", "turn", "collect_income")),
    "The bonus of {c} had nowhere to go": Message("neutral_army.risk:114", "reinforcing", ("The bonus of ", " had nowhere to go"), (("c", CONTINENT),), ("play_round", "turn", "reinforcing")),
    "{p}'s turn ends, with {reserve[p]} new armies lost": Message("neutral_army.risk:359", "reinforcing.trade", ("", "'s turn ends, with ", Agreeing(" new armies lost", " new army lost", 0)), (("p", PLAYER), ("reserve[p]", Numbers(0))), ("play_round", "turn", "reinforcing", "reinforcing.trade")),
    "{p} places {amount} armies on {target}, making {armies[target]}": Message("classic.risk:136", "reinforcing.place", ("", " places ", Agreeing(" armies on ", " army on ", 0), ", making ", ""), (("p", PLAYER), ("amount", Numbers()), ("target", TERRITORY), ("armies[target]", Numbers(0))), ("play_round", "turn", "reinforcing", "reinforcing.place")),
    "{p} must still place {earmarked[c]} armies in {c}": Message("neutral_army.risk:109", "reinforcing.place", ("", " must still place ", Agreeing(" armies in ", " army in ", 0), ""), (("p", PLAYER), ("earmarked[c]", Numbers(0)), ("c", CONTINENT)), ("play_round", "turn", "reinforcing", "reinforcing.place")),
    "{p} loses {reserve[p]} new armies that fit nowhere": Message("classic.risk:145", "reinforcing.finish", ("", " loses ", Agreeing(" new armies that fit nowhere", " new army that fits nowhere", 0)), (("p", PLAYER), ("reserve[p]", Numbers(0))), ("play_round", "turn", "reinforcing", "reinforcing.finish")),
    "{p} attacks {target} from {source}": Message("classic.risk:265", "attacking.attack", ("", " attacks ", " from ", ""), (("p", PLAYER), ("target", TERRITORY), ("source", TERRITORY)), ("play_round", "turn", "attacking", "attacking.attack")),
    "{owner[source]} rolls {attackers_roll}": Message("classic.risk:374", "roll_for_attack", ("", " rolls ", ""), (("owner[source]", Maybe(PLAYER)), ("attackers_roll", ListOf(Numbers()))), ("play_round", "turn", "attacking", "attacking.attack", "battle", "clash", "roll_for_attack")),
    "{owner[target]} rolls {defenders_roll}": Message("classic.risk:384", "roll_for_defence", ("", " rolls ", ""), (("owner[target]", Maybe(PLAYER)), ("defenders_roll", ListOf(Numbers()))), ("play_round", "turn", "attacking", "attacking.attack", "battle", "clash", "roll_for_defence")),
    "{t} loses an army, leaving {armies[t]}": Message("classic.risk:415", "lose_army", ("", " loses an army, leaving ", ""), (("t", TERRITORY), ("armies[t]", Numbers(0)))),
    "{p} conquers {target}": Message("classic.risk:422", "conquer", ("", " conquers ", ""), (("p", PLAYER), ("target", TERRITORY)), ("play_round", "turn", "attacking", "attacking.attack", "battle", "conquer")),
    "{p} holds the card of {target}, and gains {windfall_armies} bonus armies for conquering it": Message("neutral_army.risk:165", "conquer", ("", " holds the card of ", ", and gains ", Agreeing(" bonus armies for conquering it", " bonus army for conquering it", 0)), (("p", PLAYER), ("target", TERRITORY), ("windfall_armies", Numbers())), ("play_round", "turn", "attacking", "attacking.attack", "battle", "conquer")),
    "{p} moves {amount} armies from {source} to {target}": Message("classic.risk:455", "transfer", ("", " moves ", Agreeing(" armies from ", " army from ", 0), " to ", ""), (("p", PLAYER), ("amount", Numbers()), ("source", TERRITORY), ("target", TERRITORY))),
    "{loser} is out of the game": Message("classic.risk:633", "put_out", ("", " is out of the game"), (("loser", PLAYER),)),
    "{t} is left empty": Message("classic.risk:654", "leave_empty", ("", " is left empty"), (("t", TERRITORY),)),
    "Nobody is left on the map, so nobody wins": Message("classic.risk:672", "check_survivors", ("Nobody is left on the map, so nobody wins",), ()),
    "{victor} takes {loser}'s {hand_size(loser)} cards": Message("classic.risk:680", "inherit_cards", ("", " takes ", "'s ", Agreeing(" cards", " card", 0)), (("victor", PLAYER), ("loser", PLAYER), ("hand_size(loser)", Numbers()))),
    "{victor} takes {loser}'s cards: {revealed(hand[loser])}": Message("classic.risk:681", "inherit_cards", ("", " takes ", Agreeing("'s cards: ", "'s card: ", 1), ""), (("victor", PLAYER), ("loser", PLAYER), ("revealed(hand[loser])", SetOf(CARD)))),
    "{p}'s mission is fulfilled: {m}": Message("missions.risk:166", "announce_victory", ("", "'s mission is fulfilled: ", ""), (("p", PLAYER), ("m", MISSION))),
    "{victim} has been destroyed": Message("missions.risk:168", "announce_victory", ("", " has been destroyed"), (("victim", Maybe(PLAYER)),)),
    "{colour_named(m)} could not be destroyed by {p}, who needed territories instead": Message("missions.risk:170", "announce_victory", ("", " could not be destroyed by ", ", who needed territories instead"), (("colour_named(m)", PLAYER), ("p", PLAYER))),
    "{p} holds all of {continents_held(p)}": Message("missions.risk:172", "announce_victory", ("", " holds all of ", ""), (("p", PLAYER), ("continents_held(p)", SetOf(CONTINENT)))),
    "{p} holds {manned(p, m)} territories with at least {mission_garrison(m)} armies, and needed {mission_territories(m)}": Message("missions.risk:174", "announce_victory", ("", " holds ", Agreeing(" territories with at least ", " territory with at least ", 0), " armies, and needed ", ""), (("p", PLAYER), ("manned(p, m)", Numbers()), ("mission_garrison(m)", Numbers()), ("mission_territories(m)", Numbers()))),
    "{p} holds {count(holdings(p))} territories, and needed {mission_territories(m)}": Message("missions.risk:176", "announce_victory", ("", " holds ", Agreeing(" territories, and needed ", " territory, and needed ", 0), ""), (("p", PLAYER), ("count(holdings(p))", Numbers()), ("mission_territories(m)", Numbers()))),
    "Neutral holds {count(holdings(p))} territories, and has reached its goal": Message("neutral_army.risk:569", "announce_victory", ("Neutral holds ", " territories, and has reached its goal"), (("count(holdings(p))", Numbers()),)),
    "The whole world is {p}'s": Message("neutral_army.risk:571", "announce_victory", ("The whole world is ", "'s"), (("p", PLAYER),)),
    "No rival of {p}'s is left on the map": Message("classic.risk:712", "announce_victory", ("No rival of ", "'s is left on the map"), (("p", PLAYER),)),
    "{{q in Player if allied(p, q)}} win": Message("classic.risk:713", "announce_victory", ("", Agreeing(" win", " wins", 0)), (("{q in Player if allied(p, q)}", SetOf(PLAYER)),)),
    "That colour is Neutral's. It is destroyed once the board has stayed free of it through {quiet_turns_needed} of its turns": Message("neutral_army.risk:595", "set_goal", ("That colour is Neutral's. It is destroyed once the board has stayed free of it through ", " of its turns"), (("quiet_turns_needed", Numbers()),)),
    "{p}'s goal is to destroy {goal_victim[p]}": Message("missions.risk:130", "set_goal", ("", "'s goal is to destroy ", ""), (("p", PLAYER), ("goal_victim[p]", Maybe(PLAYER)))),
    "{p}'s goal is to hold all of {goal_continents[p]}, and {goal_more_continents[p]}": Message("missions.risk:134", "set_goal", ("", "'s goal is to hold all of ", ", and ", ""), (("p", PLAYER), ("goal_continents[p]", SetOf(CONTINENT)), ("goal_more_continents[p]", Maybe(MORE_CONTINENTS)))),
    "{p}'s goal is to hold all of {goal_continents[p]}": Message("missions.risk:136", "set_goal", ("", "'s goal is to hold all of ", ""), (("p", PLAYER), ("goal_continents[p]", SetOf(CONTINENT)))),
    "{p}'s goal is to hold any {others} whole continents": Message("missions.risk:138", "set_goal", ("", "'s goal is to hold any ", Agreeing(" whole continents", " whole continent", 0)), (("p", PLAYER), ("others", Numbers()))),
    "At the same time, {p} must hold {land} territories, with at least {mission_garrison(m)} armies on each": Message("missions.risk:140", "set_goal", ("At the same time, ", " must hold ", Agreeing(" territories, with at least ", " territory, with at least ", 0), Agreeing(" armies on each", " army on each", 0)), (("p", PLAYER), ("land", Numbers()), ("mission_garrison(m)", Numbers()))),
    "{p}'s goal is to hold {goal_manned_land[p]}": Message("missions.risk:142", "set_goal", ("", "'s goal is to hold ", ""), (("p", PLAYER), ("goal_manned_land[p]", Maybe(MANNED_LAND)))),
    "{p}'s goal is to hold {goal_land[p]}": Message("missions.risk:144", "set_goal", ("", "'s goal is to hold ", ""), (("p", PLAYER), ("goal_land[p]", Maybe(PLAIN_LAND)))),
    "That colour is not in this game, so the mission changes": Message("missions.risk:149", "excuse_from_destroying", ("That colour is not in this game, so the mission changes",), ()),
    "{victim} is {p}'s own side, so the mission changes": Message("missions.risk:151", "excuse_from_destroying", ("", " is ", "'s own side, so the mission changes"), (("victim", Maybe(PLAYER)), ("p", PLAYER))),
    "{victim} was not put out by {p}, so {p}'s mission changes": Message("missions.risk:153", "excuse_from_destroying", ("", " was not put out by ", ", so ", "'s mission changes"), (("victim", Maybe(PLAYER)), ("p", PLAYER), ("p", PLAYER))),
    "{p} adds a bonus army to {windfall_post}, making {armies[windfall_post]}": Message("neutral_army.risk:153", "windfall", ("", " adds a bonus army to ", ", making ", ""), (("p", PLAYER), ("windfall_post", TERRITORY), ("armies[windfall_post]", Numbers(0)))),
    "{p} loses a bonus army that fits nowhere": Message("neutral_army.risk:155", "windfall", ("", " loses a bonus army that fits nowhere"), (("p", PLAYER),)),
    "Round {round}: it is Neutral's turn": Message("neutral_army.risk:280", "neutral_turn", ("Round ", ": it is Neutral's turn"), (("round", Numbers(0)),), ("play_round", "neutral_turn")),
    "Neutral holds all of {c}, and takes its bonus": Message("neutral_army.risk:283", "neutral_turn", ("Neutral holds all of ", ", and takes its bonus"), (("c", CONTINENT),), ("play_round", "neutral_turn")),
    "Neutral holds {held} territories, which is over {neutral_empire}, and takes one army for every {territories_per_army}": Message("neutral_army.risk:286", "neutral_turn", ("Neutral holds ", Agreeing(" territories, which is over ", " territory, which is over ", 0), ", and takes one army for every ", ""), (("held", Numbers()), ("neutral_empire", Numbers()), ("territories_per_army", Numbers())), ("play_round", "neutral_turn")),
    "Neutral's army die shows {recruits}": Message("neutral_army.risk:289", "neutral_turn", ("Neutral's army die shows ", ""), (("recruits", Numbers()),), ("play_round", "neutral_turn")),
    "The board has stayed free of Neutral through {quiet_turns} of its turns": Message("neutral_army.risk:293", "neutral_turn", ("The board has stayed free of Neutral through ", " of its turns"), (("quiet_turns", Numbers(0)),), ("play_round", "neutral_turn")),
    "Neutral's location die shows {face}, which is {location(face)}": Message("neutral_army.risk:298", "recruit_by_location_die", ("Neutral's location die shows ", ", which is ", ""), (("face", Numbers()), ("location(face)", CONTINENT))),
    "Neutral receives {amount} armies in {c}": Message("neutral_army.risk:322", "recruit", ("Neutral receives ", Agreeing(" armies in ", " army in ", 0), ""), (("amount", Numbers(0)), ("c", CONTINENT))),
    "Neutral adds {added} armies to {t}, making {armies[t]}": Message("neutral_army.risk:340", "add_neutrals", ("Neutral adds ", Agreeing(" armies to ", " army to ", 0), ", making ", ""), (("added", Numbers()), ("t", TERRITORY), ("armies[t]", Numbers(0)))),
    "{t} is full, so Neutral loses {amount - added} new armies": Message("neutral_army.risk:342", "add_neutrals", ("", " is full, so Neutral loses ", Agreeing(" new armies", " new army", 0)), (("t", TERRITORY), ("amount - added", Numbers()))),
    "A set has been traded, so Neutral takes its starting number of armies": Message("neutral_army.risk:350", "answer_trade", ("A set has been traded, so Neutral takes its starting number of armies",), (), ("play_round", "turn", "reinforcing", "reinforcing.trade", "hand_in", "answer_trade")),
    "Neutral holds nothing in {c}, so {rebels} armies rise there in rebellion": Message("neutral_army.risk:430", "rebellion", ("Neutral holds nothing in ", ", so ", Agreeing(" armies rise there in rebellion", " army rises there in rebellion", 0)), (("c", CONTINENT), ("rebels", Numbers(0)))),
    "The rebellion starts in {t}, the least defended territory of {c}": Message("neutral_army.risk:436", "rebellion", ("The rebellion starts in ", ", the least defended territory of ", ""), (("t", TERRITORY), ("c", CONTINENT))),
    "The rebellion spreads to {t}, the least defended territory of {c} next to its gains": Message("neutral_army.risk:438", "rebellion", ("The rebellion spreads to ", ", the least defended territory of ", " next to its gains"), (("t", TERRITORY), ("c", CONTINENT))),
    "Chance chose it from {count(least_defended(front))} that are equally weak": Message("neutral_army.risk:440", "rebellion", ("Chance chose it from ", " that are equally weak"), (("count(least_defended(front))", Numbers()),)),
    "The rebellion is put down, having taken nothing": Message("neutral_army.risk:447", "rebellion", ("The rebellion is put down, having taken nothing",), ()),
    "The last rebel has fallen, and the rebellion is over. It took {count(taken)} territories": Message("neutral_army.risk:450", "rebellion", ("The last rebel has fallen, and the rebellion is over. It took ", Agreeing(" territories", " territory", 0)), (("count(taken)", Numbers()),)),
    "The rebellion has nowhere left to go, and is over. Its {rebels} armies stay where they are": Message("neutral_army.risk:452", "rebellion", ("The rebellion has nowhere left to go, and is over. Its ", Agreeing(" armies stay where they are", " army stays where it is", 0)), (("rebels", Numbers(0)),)),
    "{rebels} rebels attack {owner[t]}'s {armies[t]} armies in {t}": Message("neutral_army.risk:469", "storm", ("", Agreeing(" rebels attack ", " rebel attacks ", 0), "'s ", Agreeing(" armies in ", " army in ", 0), ""), (("rebels", Numbers(0)), ("owner[t]", Maybe(PLAYER)), ("armies[t]", Numbers(0)), ("t", TERRITORY))),
    "The rebels roll {attack_dice}, and {owner[t]} rolls {defence_dice}": Message("neutral_army.risk:475", "storm", ("The rebels roll ", ", and ", " rolls ", ""), (("attack_dice", ListOf(Numbers())), ("owner[t]", Maybe(PLAYER)), ("defence_dice", ListOf(Numbers())))),
    "The rebels lose an army, leaving {rebels}": Message("neutral_army.risk:481", "storm", ("The rebels lose an army, leaving ", ""), (("rebels", Numbers(0)),)),
    "The rebels take {t} for Neutral, and one new army rises to guard it": Message("neutral_army.risk:486", "overthrow", ("The rebels take ", " for Neutral, and one new army rises to guard it"), (("t", TERRITORY),)),
    "{t} is Neutral's homeland, so it is raised to the starting number": Message("neutral_army.risk:500", "fortify_strongholds", ("", " is Neutral's homeland, so it is raised to the starting number"), (("t", TERRITORY),)),
    "{t} was the first to rebel, so it is raised to the starting number": Message("neutral_army.risk:502", "fortify_strongholds", ("", " was the first to rebel, so it is raised to the starting number"), (("t", TERRITORY),)),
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
    "after_reinforcing": "reinforcing",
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
    "after_put_out": "put_out",
    "put_out": "put_out",
    "vacate": "vacate",
    "vacate_all": "vacate_all",
    "leave_empty": "leave_empty",
    "eliminate_by_nobody": "eliminate_by_nobody",
    "check_survivors": "check_survivors",
    "after_inherit_cards": "inherit_cards",
    "inherit_cards": "inherit_cards",
    "check_victory": "check_victory",
    "declare_victory": "declare_victory",
    "before_announce_victory_in_secret_missions": "announce_victory",
    "before_announce_victory_in_neutral_army": "announce_victory",
    "announce_victory": "announce_victory",
    "check_mission": "check_mission",
    "before_set_goal": "set_goal",
    "set_goal": "set_goal",
    "excuse_from_destroying": "excuse_from_destroying",
    "raise_to_starting_number": "raise_to_starting_number",
    "windfall": "windfall",
    "neutral_turn": "neutral_turn",
    "recruit_by_location_die": "recruit_by_location_die",
    "recruit": "recruit",
    "add_neutrals": "add_neutrals",
    "answer_trade": "answer_trade",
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
    Field("goal_victim", "goal_victim", (PLAYER,), Maybe(PLAYER), seen_by=goal_victim_seen_by),
    Field("goal_continents", "goal_continents", (PLAYER,), SetOf(CONTINENT), seen_by=goal_continents_seen_by),
    Field("goal_more_continents", "goal_more_continents", (PLAYER,), Maybe(MORE_CONTINENTS), seen_by=goal_more_continents_seen_by),
    Field("goal_land", "goal_land", (PLAYER,), Maybe(PLAIN_LAND), seen_by=goal_land_seen_by),
    Field("goal_manned_land", "goal_manned_land", (PLAYER,), Maybe(MANNED_LAND), seen_by=goal_manned_land_seen_by),
    Field("homeland", "homeland", (), SetOf(TERRITORY)),
    Field("earmarked", "earmarked", (CONTINENT,), Numbers(0)),
    Field("held_its_card", "held_its_card", (), BOOL),
    Field("quiet_turns", "quiet_turns", (), Numbers(0)),
    Field("rebels", "rebels", (), Numbers(0)),
    Field("owner index", "owner_index", (PLAYER_OR_NONE,), SetOf(TERRITORY)),
    Field("mission index", "mission_index", (MISSION_OR_NONE,), SetOf(PLAYER)),
    Field("over 1 armies", "over_1_armies", (), SetOf(TERRITORY)),
)

ASK_GARRISONED = Question(0, "deploy_army.garrisoned", "setting_up.risk:62", "deploy_army_garrisoned", (PLAYER, PLAYER), (
    Move("garrisoned", (
        Stage("garrisoned", "setting_up.risk:62", TERRITORY, options_for_garrisoned, options_for_garrisoned, why_not=deploy_army_garrisoned_why_not),
    )),
), width=1, prompt=deploy_army_garrisoned_prompt)

ASK_CARD_WANTED = Question(1, "earn_card.card_wanted", "classic.risk:199", "earn_card_card_wanted", (PLAYER,), (
    Move("card_wanted", (
        Stage("card_wanted", "classic.risk:199", BOOL, options_for_card_wanted, options_for_card_wanted),
    )),
), width=1, prompt=earn_card_card_wanted_prompt)

ASK_AGAIN = Question(2, "battle.again", "classic.risk:282", "battle_again", (PLAYER, TERRITORY, TERRITORY), (
    Move("again", (
        Stage("again", "classic.risk:282", BOOL, options_for_again, options_for_again),
    )),
), width=1, prompt=battle_again_prompt)

ASK_ATTACKERS = Question(3, "commit_attackers.attackers", "classic.risk:352", "commit_attackers_attackers", (PLAYER, TERRITORY, TERRITORY), (
    Move("attackers", (
        Stage("attackers", "classic.risk:353", Numbers(), options_for_attackers, options_for_attackers, why_not=commit_attackers_attackers_why_not),
    )),
), width=1, prompt=commit_attackers_attackers_prompt)

ASK_DEFENDERS = Question(4, "commit_defenders.defenders", "classic.risk:362", "commit_defenders_defenders", (PLAYER, TERRITORY), (
    Move("defenders", (
        Stage("defenders", "classic.risk:363", Numbers(), options_for_defenders, options_for_defenders, why_not=commit_defenders_defenders_why_not),
    )),
), width=1, prompt=commit_defenders_defenders_prompt)

ASK_OCCUPIERS = Question(5, "move_in.occupiers", "classic.risk:445", "move_in_occupiers", (PLAYER, TERRITORY, TERRITORY), (
    Move("occupiers", (
        Stage("occupiers", "classic.risk:446", Numbers(), options_for_occupiers, options_for_occupiers, why_not=move_in_occupiers_why_not),
    )),
), width=1, prompt=move_in_occupiers_prompt)

ASK_WINDFALL_POST = Question(6, "windfall.windfall_post", "neutral_army.risk:151", "windfall_windfall_post", (PLAYER, TERRITORY, SetOf(TERRITORY)), (
    Move("windfall_post", (
        Stage("windfall_post", "neutral_army.risk:151", TERRITORY, options_for_windfall_post, options_for_windfall_post, why_not=windfall_windfall_post_why_not),
    )),
), width=1, prompt=windfall_windfall_post_prompt)

THE_ASK_DEFENDERS = Question(7, "storm.defenders", "neutral_army.risk:471", "storm_defenders", (PLAYER, TERRITORY), (
    Move("defenders", (
        Stage("defenders", "neutral_army.risk:472", Numbers(), the_options_for_defenders, the_options_for_defenders, why_not=storm_defenders_why_not),
    )),
), width=1, prompt=storm_defenders_prompt)

REINFORCING_MOVE = Question(8, "reinforcing", "classic.risk:110", "reinforcing", (PLAYER,), (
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
    title="Neutral Army",
    changes=(),
    player_counts=(2, 3, 4, 5),
    player=PLAYER,
    seat_count=6,
    state=State,
    layout=FIELDS,
    fields=FIELDS[8:35],
    outcome=FIELDS[5:35],
    measured=FIELDS[38:],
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
        "heedless": HeedlessStrategy,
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
    edition = Edition("ead70cce989e8540", (
        "QlpoOTFBWSZTWZ46Qs8A3hj/gGVEAgB7////v///rv////5gjj4jz5vE9b7ZF2yqFw10+l69jnz3eHn3cQBXoHoFCjQOgDpR2xxO7KkW33eO"
        "oaUANOt9tKkoD1tmMynevng+qKpfNKFFBIVIGTRg0AAwU+wOVeqPu6ONsorfWiEfJdwHV7Bipp00oAAAAM7lt3vnx5MrtXSgA66uM++g7UwO"
        "7uHuZ9D0++s2t89al6QUr218dOtttdd220rtzrUdm6parq7AV1p0QR3c1wS6fdKfYaKouqzffau++tnfCu+Zg72d2X1rRztvrUVKgUdmHdtz"
        "bdm4XbKXPfPnz59rW6t2RXay3d1bLdkYbttuDXbDYNHLobdwGw5yXEtltK2zbbU1tjqiuk63G6dsVTa04ekFVKzaQ69We1py0d29qUlbBttn"
        "HmkCSXju7s0V07cc7O3lTpPez70ANNAgIJkECBGEJk0U2k0aMmmgGQANMg0GmQCJCSKnjSn6p+qfqeqAaA0ABoAAAAAAkEiECEEIT9VP1TNM"
        "RpqND0g0AAAAADIEKREaIE0p6k/UpmofoU09qT0jQ2oAAAABoAAhSSCaGjU0nk00ieppskp/kmFMmKDIANAPUep6jQzQQpERT00p6VT9spho"
        "JKP0p6eqP01RoaZBoAAADQAcAUQQP+59P8cQFU/21AqtACUH9h6fbWf7PI43/b6fcjr+P/Ht4i/+Jf5b8/lZ9wHVUVQTVVRTQDSN6gdG+E/n"
        "Pwfsvw+g9fL/lsQPqft/1P6ZH6Hn8x+nuhokz6/oxxPk6ObKHfUowhCl/erOleFTBBKNHiXJQb/CQalCf/CshLChRlm1P7NLxRQNmUJ/8RR0"
        "lz4G6EpAwUnn27dfuft3znOw19SfPnf1+3Hc/aUFRN/6sSqKL8Lzr8EtVBU1I0UkEWqzDJiUoCIwwwPU1g/jFZfb9d6/FvZ8YjrtfZKBzCat"
        "YYvafhtxwIDCKKSl2Q7T1oiBWgZ1sN+/Pn28lbuWfz/iLyKSytQR/DNZ/juFu9bLHeHlanl+xat7D1s12uWjnRXKh6R07yjOvhN5cRd0JdgT"
        "CiJBvCdNFxtzFunjYB6tW7jrlcO64mOYlyZeUVmF806JCiQe88CJmLUM1V3WgWkKt7zea+OReP7YxQ4WcYNXbSOI4evS/S+V3BpRdL7h9ETd"
        "QSqEgEAojFBwQgds2OebtvhoC1n15v4RQ1Q1RE+w8Tjrv7OnqG+/Xmrd+VovS72uGxiyTXrSXOKzZ6Up3ezhZjF4sISftdzr5y1NZZcaHyc9"
        "ZUH0XLoYtp1VzzFNEuZc3xbde5wHlDE38SMbjSJ9T5/o/boCTPcIQnirsCR8Nuhbbo6vweOnWNbdu1mwuKYI7HOXMCacyqWv5ceP3nXjXpLS"
        "OXccrnTpqwtrUghBGd2xFNeZImIeem81yVd2sq0dhyHZ7yIwcXqD20RQdlRQSQQAeewfssAR2BSCg04vtqu+1JIYbYneHXiquxC2WpfHD5nM"
        "TTJQEDruFTd0D7hShBKUNca7ttejaay2wuwqXZ7neKEw8uYx2z6jLExUw/j7GIxnBvBZo4KCXPA4dq3dYdI8vHZD1emZRRFDhkmJu9XZzzRu"
        "j77uHmirTpyWrzDszmYK1Jbku1wazUNhXi5XFmErSLeailsPDxork8xxqNcqpc5yDL1MqNY3dnNE7OZkwY3OLZ2EDDmIrXrloGksKQjWIxqd"
        "ACpHHCj1a9a3ODs5jeV0WN61evy3izRe8d7V3aGPTjEMl7kWZyXw3px8f6mjQwi7uSRWt60IariakTNzZlrFrKT115GvF++b356j3fq4MiYY"
        "l1Mu+yoXt7cI7N1UiK+XLstdRXFI2qxR2Bs691w3Wc4ODJ20q9/d6Y5ZoV6x/OBdsufXrKha8RAcnH5j1J5E0YiWc0LTqZjhERd8kU/Ca10m"
        "MHHjM/r3vNRxx1r3wJat7Rrt8R7vWjDp8lAgL8w6vYgNIUv3KKhWV2ELMxJ2EaMwb8UDDr8YcPBdZSo51BjEbGI5Yxgh8fqJ+/WQ6GeOeP5M"
        "Bd+39r+LDE8Y9QvhDbnM/g6WtPghFxVX6ItUtq/XkMw9ZMa9TXfWpRvvV5bRtrXJmb5pqe3yPOILEGo4esxoyCQ2wmER7qg4JarhTPN8x64y"
        "1wG2xPUjbcY7aitIcCDaJm89ZqkKchyEyKyDjlidcfI2zYaMPeDeJ8wgYQ3XaFjUaGPhtjaZ4kZUHs+HcVVjVGEhE3GSulRBhElMX3z242lA"
        "an63N+n+Fk/GKx/A+LoMg00L9IGgtXLF8U/df39aKyPo+uUGP9yfw9sBGCH9kbJfGqAf91o0bKMaZ1rfC5upffM7dAd6KBPGw8MQSdGo7zhF"
        "Akk6uLA/UqSdCFIlt9n3wFBvgscsgZMYVA5kyDbbvLq7EEFo4+LAqtKXaNQYWioKDwJjKy4azI9j9iYNhgVWyYn8O9EtNP7NnAhH3nfjWm04"
        "vrccnSY1rQClVw85VrjIpc+H4hbhEti+2ryNgvsotZOZ456xB6c8PWAVVORVEHEi5QiaUJZ8izoESDkkEAlASKyKUTeL8D5KAhjBHmQEjY0u"
        "evfnt6nll3yu979+rwkg2IPxp27PXCSafaPvsmt6eEYzyMvvA3HMW8O/hhPbp18vDb08owemkTU6kyEpwlHXgPfnHMMMqMMyprIpztJ4YnzZ"
        "XqZWZgcnNzQXjZ+yROA7ZyJq6/GQkOcIQ2xJVS2qIEBPY4LEGN24hZKF5aMzECaUIfQQDiThwv39B+di8F/tBWlkPxmYDVL6Hcflqe9X6/XB"
        "Qgs/thfaEtj+54ZzWpJnXyCYXHSE17HAbiDAkggldV5QofBwehzjeiRxYAoL0NUBdQow4iOBDtOnVq4sBVQQ1syeTLqeRykfEK0zEd7XO14w"
        "4NTvCWxLt22U5JqNzOy9dzg4OoQ6kAMYJdMEAUC9ZqgOX361EBGhrMlsOW3DncsXYiBjc67p3PnvJHoSMCBcWVSFW+zMFFBZFinojMQvIkQF"
        "X2ehwpFflxnoiJdCx+Q8Al/PAu+83hFuSPDz00bUw56TGMoHaIRJaJgoUq+Zuhwl+EUTIveC8vhjyWoB1Iy3+e+3D89CKTSlrhEzFP7ugt1m"
        "hpXy9u4l+v98hkFDjX5sg3nmkLYG5jEgjYYSTzmbZ7tpCZA5fqXIHGTCrsqKqqPWcUvIEkFKvq69pClqvqol2mQtlLxooyw6kD3sEyOmMgHR"
        "b4x4C0EdDtbx9R6okblQqW8fVh1gBftEfb6X+s/iYUxH5dg7mrdFiU6ffog6FLZ70a61dVmtPnuHE8qnBQVSsrqo00aUkHkgeeLEFKOnTZaE"
        "VFCkMExV7tu7/PTNL89mDhcSRUMqMSR8SSFKA3C6aKiEsPCrtv0ej1k0VByyweiK4tb5BwFB93xNVDuLCkHsGCkFKq5R3ywEBr6UhBMS8QE7"
        "j96CRydlflfbkh8fCMv8vDy8uz6JnUhyi8JwwNBmlKf/TQixBECjBRsYPAICWN872ap44t9bLj4zi12iqmgoIpohqpJVU9GBQcfdP3ijxP3y"
        "IJNEWQ3L/YLVo4sNzXjTs/STRhS9iyszIINSgXhRToLtPZ3ZXzSr9xCsVQgioVSqhSmhzjMUtQPEYH0pw6xKyndg2mRhxXSQqXChZp4fD+BK"
        "ndgFBd63+GhAoRm68L+LfU73U1wwIr0YMukUgfU6aPUSLjrqvOSAsB3IBLb2e7Du6bhqiWVVsDbPlVnpoENdxekdJE5mCbL96GsuodmBGi15"
        "owm5zCfuR7o776a+rDbTDUqAyVFSVQ8j+chmxDsDq212JJVUhhGHuLIPOn4sL6dtLRaG5GiRAJKeCpJJgyjAagEnrywHSlJCEPxIZBA7/b6f"
        "h82+vzP4QftKq/6D9rubQpq7qYtDzQabD+0omnv56D1YcN5FFgt7khkozeSBT8Cksgk/kFszkUPvDIkLH8IDmpHrDsKP7PZAlAiHpUOjfDzd"
        "+lvhkqMvDh51Lhs8r7ysH716hiU7abFqHCoR0cNDYN/vfP8+L5vZPjVR9F8pR6WjsNkEpAlkCulbB6FMF4fxgBuxIni/U8TCvLdOiif2LYTO"
        "iFLtCaHXbew6nKQDvhgwUGuKPMKokRtgDIaTUqazLhpGm4QMM0Ws9IhK6tpoltTGcNBC0ypXiBy12262DaLQsoUhRSAeBCoMQFx+v2v+K976"
        "Ke76Y37WhYhmUydzOvfnuWf1m/QjHhbZVwdVujQoW6hXCkFcSofCrg/wjrAcWeoYYwGBX0XPlpPcwywyKg5dUBkonnC6GCaK3kFCQBGWRUYo"
        "O5RGJLZJXQitpYnsIx5xoD3A8dmJY7+6YYfNxvP4IjeH0Z+Eq7/d31sG0obipBzIuT0KWN28yGZumwaxhFIKenTDJsciVH7o6Ml2Gzfl3XQg"
        "lA93bdn68JHSF/MvCLA6ZJgvpHQFBfRQpPZK/tHI68DnSQbIJNVV+6trwa5rCWZFRqTof20syynRbONzFnaZJ/d+H0JN5+b0YYLCVnU+bnpE"
        "kcN+ZRrYcSJYQ6z5B9skgpvV3HVdfsrwqqVoGUkcJJdHf39WugotUPl1uya4FWx6IPQiBK1C6/CmskhvmZ+9yB6EhpMIlEv0F794RrqaKgS6"
        "HeqhwSSBbg3390Jb5Covi3HlDD5HV8tT4D29UG5palxwhwQe6Ciu/hYmbn2MFA+f2fm9PdwzMoj4+HR4E/rmPjAynQll7cYYld81X1eAU4VL"
        "nYhFdXPN+5iLKEzUN09a1ShWVuFDL/MPYTcUgUoY8nDguqTiffotFNm9Lyqhi+ha2W+IChw9RbBGAUpJivtHwadhtFnCe4sSCEDpKj7pHOv7"
        "I1YVtTBumuu3Z6wZqWJ6nL/UoB1RVqR0WNhnaDsBEB3l+usqJehdqUAdxE9hF/IXwVpFZ0zTCJGVjRqb7Wo4vvxmhGgEIRfpbdFIWcHrLzFR"
        "uPyf8J1xPr2wfw4T3kdLHk0Se1pZ6sntv66pvK7fQ2kiWCV2BzXlPMElBKjVhorSpgVEp2xIvBEEfvo24U3AMENcKHFSgiHKBY4eWEZA9frQ"
        "VVvUCvnxnXz+O/t4ox+ppZkbtbIHRz8Qk7+drmSDoFBdnKpybsQH80aakX97+utRYfrOhA+IKTH6qxSHUii/fT7qJZquRmgkH9+o1rEMVBKH"
        "5YZic5I+ZoPB0ljjO03UpbuPrsBW2IoRVvfF+6ko3z3/nA/oPr/ET56sdFVmPfaHmOvtt+s/e34FN8Rfw+xnPrVGE5L72CrNmED1rW/s/W29"
        "lA1SbbMHhJK5IRBY0n3ncbr4CZpo7GyOCKHIyRDe1Ga7CoDchQIzOAxIoKKqnk5rv8bfWWfVQ1Lixq47cZRl00y4ho4sUY6PJBxYsr0o7qMM"
        "fIMvzS9R5QfJ7j3jVGmlZvAR39ZVzQkzQFRgcBYNhFiGIGkE5decmMSr9Gz5Lu7pOg7A/aER9kInjosPnx3Us+dn4OP8qqupnYgKQGYCHFN1"
        "1xnNmEbuZpSG5zhA5IuIUVs2HBh8tEUH0UPGjLUlFQanUsja3akFk0l+nflxiz7c/gfHvm/EB4I3aY55rH+K9PBizSEe+tenhQ5Z4ynuw0Hc"
        "fd1658B4+ga2ceqN2Blj96uO0qO29N9QdZFoQvHXqlKbdX4tAoQpAf7C74Xt4UWBdBoCBMJbIhd+wYUS1V4ohRBy46klsE31z3R/H6gaP2eT"
        "hrh55D480mabhbrUVq6Tx13/CugSgC2PjA9XcMvAUhQoViQGBDddCSXx9V5R4mvE648+uLzIulbVshLwnNW0lwLmp+V8ZPjxEn4IvcPSt6C3"
        "v3Rw92zobkjY4oeIcvVYUxN9BI87KI06J6F7vgFAcOWIQqoKUrsEKZGlYncLYl7Q4nYVv6Me2AtOyWJIg8zmK89KWPme3BxAIOVC9jkanJwi"
        "bqm4m6rk9VEfRYdbzLMB/Tv2p9IObfzBuMhg69U4pmhufdH8kPeU5gDs0QU+e3dp9up+1v3600qw5e7OWMBQvBYmooYdHlQOxAOvJjeDThjy"
        "TwHx+Xj38o2ZB4FFEUnpvE1UjQ86UMK0Hx8u3ts8dIJ1EHyxLM9n3AVYs0RmTO1p/vByXt/tRj19gMm7RcEsG4bna7x3xkrDua7VxQA+/LnM"
        "TsA9bUIrHFg9lxeVQWXgd5/GMSA80IRfPrFIo6QeBB2iwnaiEVk4cPUuUV6wHR1hKISQhHWA4KbYWNmBd+hOY+q+sliJfBfZftFYHXpwufu9"
        "He7IiPkZEPWL3ZGbnZhZTOskBBr+KKCRoZF45vW0iXLylf4ioNCNPtLUIMqnz+o7wBClfpIZIhhR0TIJfZxx+ugpCz3Svby5Wtdl+dKFC/Zl"
        "QeQsYYpsphWIzCk70ki5GQpr2YTKUQLqoHoz0AeF4ZFKHQh88fk5FaHsPweWNk/NFIc7w+XAxpiNLsAHoGHKJqL/Aa4BVdGhq1BcTZIDk6LG"
        "Nle/wA0puWaeKQlwUJTdFRmAWFsVRRHWdo3YUqo52dvjbfd6Ze5S4e/q71zFtn9HRosDCPWlWxp0KsFWCpgNEDhrMiFlH2/BAfxX9KZ6kDsn"
        "0v2KfXZvPvvbwxEkHPh2YaLSbW9KANlRZB2WsUEn07B4rpgCMhfP0ajroWkEk7keZqUEkrZourwNfoXJ9Dgk4NQRFht3mD1jdLMFHJ2wTA6R"
        "8QBcgDrl6GgQyFULpno+tpIoSUIWo2Q8MBy/UkNuk7nQLhdtaM1+aIdK1Jc3DjW2Ns3UK/Cc4gKRZq+99+M7ij5G1h7lRh+SFARRUSg8kxZw"
        "g0JyqlUsoDYVClqQHhvLqnaBwSRuaVYMqWQLUIh6guSLFJcqH7ZU6qt30V4KnuT0+F5tK+VXvAaj+RePLA9S8ZNh2BcaEHrLDYHqypROMkYA"
        "eRwTXM81GyEWHg6m+FyzfTD5VB3EAAZu+7UeDIqWQ8sUm2+eY7oysRZEKAkmuvaz/hoLbkaXQMUsR1eoRkjVpLjWuBc5pw3FhBMu3R6I/b24"
        "onU8XAUvn6cb58u3XLNxPgaDa0BEqUBsDUCZggp0YdLdYaKBwzEEBhXiutSPFGpTtLasSpxO4nv6mkCgGDCPU6w5i5Jp1xVwO/w6aLghGbrW"
        "id1sW23f+KaBiYJ6P248KKeuoQcMwLhd2xO7ZGrLc2Kg/vG3iabpOCs+UiY9BFzDn78DuWwt8FiECHvCn0INbqAch4EQaw4gFyXUwVLJx1fk"
        "dFRFCr4a97JrMI6qSSYXqujBa3YclOs3yzwgIXuFTQpdDaVGSbafvpAMwSAsgOR0TJeCNfTbTMFoLF9TtYc0ly7FGmZWwiCEWIYIpRIIqwjr"
        "eXChQH0GLS+Q+ych/kEF66M3uPIuUw6BMiZyH6/xGz594FzhxRUweac4hhZGVMCAQWkfku5+f1okEaKizlKXY3iixn8rIxourIm4xtVqUjME"
        "zrAruq2N7WOozirZxTJqgLIaabTZVh9xom4pWi66aSTp17Vo1qawQbH1agfXsHkZor5z1H3vzY8xyQbC43b1lexoYAV302MRU3cxGSoG6w1j"
        "R/ANgDWgBoymeONocOder1tmovWSOI68uI12Rhqt4VOifb9eNri2zjF4XDPr316tUIMW7PcL8sMC9CsgBcEKR3HkshEAtmfKLXKvbZR2UMl3"
        "SGlnJUMF/EIcJEhl024hbCDaYShA0BLez1oMmKIfAZL4s4rAdhG0LW4oKmRoPJs+yKUHUBL0GVEIp0vAYWjQlwHZDQSCxSDIvei6BZA+JZ6e"
        "heQrQf57WVnn3k3GcX1azRwYqY86OGY2P779PwRBQptJamcFNjKIVJhupDeWAzUHYHYbaC6XtLTrP8wxWT5jSfMuB6H4KDsnX+25EjwYvs10"
        "ZRsaXL486+zL00zYNnDS4adMp6xd59eA+OeFVKMIdSqcUC8eVFzTrpSf3sGDcitB2hREAjXaZzcILtmy7YyOy0wDAk+ertqDh3VnUs2Fakw5"
        "k/KVGTJHXWHwhUoIuYDOf1RI4FVvodr++NQjIqGgF7TW+CPs4QIGaw+YXogaCG03btATRx3hnedG28OM1x+JeqCbgv9gI646Oypzc9eYly4b"
        "PdHAhr61/nhPxIoFTKWNqjKP8+TIbphkD26ebuuyPm/Rwz6n5cgRgSLx0ecZDCTvPbR+rl2HbrIweiE9SuRS5iWYc80POjDsmzgZr1JKRhdy"
        "mpuExAkSqITrdr2s5ZxFvvz8chonbfB01A8wjsPTC2B89Zzkl9OAZRmYEY0/vW4EaLir13URuN05QdHeNhuNE6m0Y30PVXPCDogFMdTm11tm"
        "4gMV3VgVbTON7qMAjbq5HVz5AbkhN0vj1/b04ZSEXVmX7gA/tVJPXsp0U8+FBzzHQSQU+32+FdOPXRX5k84OQjtcFNIdUGhQOwhREfaZiQWG"
        "YJlmYmEEFJGKYFYlDTME0pUEpIC5guIOZgg3h9ZppT+WAESFv8yr8efxZ6PYXpnwLCXhGM9iGh0a1Ea1S4MUIEjmumMOPfnLktvc6/jS8hbw"
        "Yfl53c4w3Wa4FQ/cIkvs+3Fa4WtMIDQb8yIeBvdQsxdNI51DTXMQvzMCG9PlI3MWYitHRS15REPaap2A4UibB40F5B7fkKso8Kqj6TAtlCx7"
        "EunLv6d98Gqc9tM5CPvpQjaY2drX20xbvfIlQ+5rnVZsISO4BbtrEdNujUuzBqgU/CfR5cjT3Ch4kw5QzzkGxjKntyKKWBlx08ZMe9ze2aPQ"
        "b30UyD3SW4Uk8rOauO2oZwPTJFzMGdRaA6mUERjcZpo0a1ydXNEO9ChRETQhIqCJqooOQCRRfFfyiC+k9ygYw9inLVb0zqyM232m99TKYXMi"
        "L9O8tLXZhjOKIqSH7onp7MM5Omua/JSiazwp3Wbu/nzlCcecw5CPlS77mzGEA20/DurctsAZUMpmVg+yNmyoDhDMcMDz8/tERl8A+EMBRdkN"
        "8vN3jq90M7sBhDy6i4cFQouqDNKQBsYCv5PzoJH7sjvBUAh7j68MnbAOrZrllpL+AlQ/60YipkYP8O9Y1lmkskA9NQdhjCEViY/5WjH5i0zT"
        "hvePddH8uf5aPWqipRp0QE9LqCJdk1LKF0+qKH/k88Fe9u3b/2tiPLM9sdBudeZBS/kyOHrXmlpHNU6C4lgTN0F8LpV6ap5MgubK0dmEG200"
        "sv4Tze39ffPt1vjx+tJ4yo0LKQFzoO8DoNAvpdaq+xCo9VGzMQycrRk4OgegA8gUKL4SgISZvggcqNFZJL0K4qoJJUpYbC2HgQvctnbcNd4S"
        "MvA3elhoa0BmhiuTNDz0XR7tdIto/flppBoXDRXjxIfTxQDs5TPSQfBJ4alIWxzdKmiQ5evD/I9Y9xPhlJZVKg0GheQt2XQAkBZmfNUyGzxv"
        "2xBDUAub8SvT+P+XjwnpmWdNAoyXX+lkpa9ZgV11HTnrmg7KLgehVFBVSpUqX5x3e0DqWF7Ty4anWnOerTNBDGcuLz78Hy/s7Lwz28GvrgeZ"
        "I1isPUhLOfoRY+LDQZ08KPWx8VbvS7ZHSyKX8d11gKFdYT37GrkGIXPLvXOqtjZRJYySTX2ejdIEi2y3kJRti1O4j/JMjeUWApfIXDwGCsZM"
        "Yu29A1cRsRBEcswtdmXLqXfo7UMWGbYwb9KrpzjiI2qPOXII867SvpGoPZ+paA+lxzOppHm/xh81+9AABx7H0Cj2ZBj+Hf32f2/N1f1dbo6k"
        "TSREivt+C9P8kDv9cBxfeU70mNyNxtoxsitX1z4NjG0M5XEL0vi1tfewAn1K89BwS1mDw6SSMWpONdQj1GAVOijAezZusrCKyRRQcP0znIFb"
        "ZBGbrj4HTMUGtBO2mRlUtMdUiggiLMt7asGMqhprfRXnVw1NcKUAIKIQKqgOuTGSioUHsXI1b3ECXHagqQx+lu92w+sm5A60spF3RmYH48cJ"
        "mLk5Oh9GjZsUkWbY/DTyDSlgh9d/0MIRD+59FWmqhR0JAUoR7u+etn6fjs9TTnUTHy285rGNo+F2YNgUbK0/PEa+rtONx9vHsdue655grWry"
        "O0KqFC4XESm8lxpbTgyIJQSVwLqpo69GniIyN6hS2oIwiO1E3ZKOB8HX4kbwMEwtL9edbUtyp+lmFJEfHMZ55pSRNLLaVF+p6LWKhdJ0u9bV"
        "o4wyCw72pNOo91XJUROARZZvn42RjiK2gVnzDPNxCV5cgb92YVgMCyAoDxkX40XE1VMG4xPSrUvWqjAGWSysPqKYEFa0qM4s9DWhvaOCswCJ"
        "kaD0MiPjndCMD8E4dJLZ449/cKofdgoDESyJY9JVPOxeoi4uQPpgQON9RAbm+/EJ47l36rZ+OgHB0YRRRPZq3FpBxDTEWWwFyLqo0XbfXamm"
        "l9dGyBMjnO/V+XFUPR+zJoIVXPXSNAeYVyrO1CI3MqYdNeweuPofW/f8l589AdAvn41NlAWmITKINUQDjpc6xg3xuJFj4WRD8WelRg3cUbsG"
        "ah2wDu+wGiWIlk2qND5rAor0VW/A5HG0vlVXSvmovwqZDJGENXvcIG2m4+XyTq3xRSSC49h3f4qJFPkLGZdEXUDAhYeA4eA5mkUEFDUorD/E"
        "0EUEHFTd2QcFiWl6cRbQNfCHFa7yiYlEatdrzA6dSyU2I2ldQEDbzAQ0KtgIOCqD3ZIODRcgu0hVb7N2Lka0DHGsUKvRtA7LUI0S06KwXtxM"
        "1EhZs3Jukq17G1VzRzFN8myZxodgM5o8mbxmh6HA6vBTQuQ4Ti6BcCEMZNmirBeWjFJBm9pEZtA2JCGzAkXrFqtTgrTtVoKahmqE7gEONWaI"
        "GQpNimwJSI2CKd1o2XGOS1bIzQcehI1YhWC4G6MwZSD6KzNEXJOvqAfTjoCbFoWq2BdXsAYjgUyA4VDRr6J1bGXIxjmAIQKCcgkW5LskKEAC"
        "hjVFBDDRBgSIsWxpsGDLFiRgoYasPhGhw0zYpNgdwQRs5oyKEDLqFIQwSLwFqTxkzKEiKNC1YcJpCSWkaFGB6g1uaFezps1ZclS4JGgjJCUv"
        "UlpUxaNhB5smqRGRKpxkOIEiw4Ku2iVYlFTGCMmha3TgcYrGiC26Jkok063cg7mtQkOMcGtKKecsIVu7u68F3FJCdmdrQYyUEIOOCYhWU9OJ"
        "UjLuTM7bgiwVD2NsZGSNMwMED9Ogjvxxv96AAD+YoB/cUT8iAP8/9DNH9H9LCw/P2RPUe8D4fRtvyeevDR9FDAwqfRlk/dRXf6gsdX8flA+e"
        "62z9N1dmvpMYIdUZs0VgfwMVw9IFRK0dhLTeIXhB930QfIj6kkAkngAwgFbjbUsGU6hRl13l4glTzwsSF4Z94pelqG7rxLUcVmp4MUpAoPyc"
        "q7EOGMqYUBB/1TIczKj1wZ6v1RxP+veCUL897p6NXOFQLJLt9VGGW88Rq15E7q+S9AJwpLt5KKEuumZO/FJFDDUppCwj88BCB+WWRkDKKcyF"
        "E3UPAqhP90X5i8PVAuh4maQtnn8P3GZ66j86/P6H5nzVZaGRc3hRDoISXUYIeapRcqkYUEY6f92GzdwZRlWhiGjItCJqBRd6d3hRs7GoZOhE"
        "aoQqcSd9iheCFccbhAaXzIYM5ZsLDUJic0r9AylxbEEbFjHElOK7FMqeO8dzZrQtnLGQEKvZFChVqBQm4Ozdi2wwWgTV5A3LoRU3guHaadsC"
        "d9G21XKwaXGHRE6TZTg43rjDrEBvZDcl5IhUB4ZxXDUt51xlLrVxIN8N7NK6hC4uSshsC20kGgrCEXot5TATWA4YIDisEBmkNKbVI0RzZwcF"
        "5GNoXC2cScMyG10qZzBNZtkEFBNvsy9QxIlW9oXVEBrYTGXQikDnyqHXbi52pqVNWof1mYHUehVu/f9N2/Uej47+SikHlTcevVaKzMD3oh7n"
        "DQU1a6c6465OOeA68qc71aH9rJ7SAV8yCZCBwhhJZmcQzIIsS28HnMHIHRx0mM1ctZKsISAh4KeMb0KQuWKcshoiQQN0TYi80VWrYgbvA3ss"
        "wxtEALruIwmL4CHCD9at/7nfiBhhgOFko0hkB8yDA0GBWmwrIxDZFVEJTjo56vR45DkBcihgJBFZJEROWe2ehsL0vJh1vdwXDzosU0975RtD"
        "jkGhuEUId96cbD1vWyKEaY05N76hOB0b0PhobBl4MeDzvzrHFJEHIb5yFOjdu9MGMGPHGDt6F0IUtGbwKxhrwOuMCkgWAJABSCR2Q40chobk"
        "dBvGOIAIEEsxRFCwziaIyJBrytIvDI0MSHLBFgWcWHWbAJDiugx1/Dhx3Ou2ZDHqTgwWsOPHwaiF+IQ8xXGiNNgP4IdwNRp8sfxnt5z4r977"
        "69UH6Te5maerNhYapS9a4mtwa9PMHMFw6l1WqdxOmQvaga5EXp2BZpF4kYKcRMoA0KPdGbdocs+Gkn5hfUDz3iM8zxeqsfPUPB34F8bzp4UP"
        "VnKqZtZ4MGhxcTgCFQnFg0pGXMCBLSEKiqeMcVYypprq7faeBlVWxa3cUYbE8Yc1sRBAQoEtk9mGMUdzst9aW/ngDIfJkGMTXvrrzySHgp4O"
        "5q+F2F2abAbEMdMqwju5oU+xyxWShr3PGhixYgsQDNEV40+Osw8Pbou3HXT6bwqgpkijxMhSFHtnahvoMW0GgatxuKkEK1QIXOgGSCUaaCDz"
        "21vVxmzDjtvweY66DlikoIiMwsNOAhstCO8fgnRwAkEkgHk5fTyHHfz0vTEFIRdHO2uDryePFt2R3DqKmX2IxmmYzrfF4fHjycYc+PD4ZIog"
        "opIoio9tb679bzlBvXA3H0k+CyJj9xv6vWOPvwVMifaALv4PljKvDBrUtmYexh0FLSdlGYg4URtHZJHGDKkzAWfX27MMRLPvM5PKpCBaHcgR"
        "TygWLSIHhvbZVTNJ0YNZwLBgUNRp4Ehw5QVF7wHAYBE42ueNhHHbrXJrn4fJUxMRFEEHUZwd+uTseTfHK9mY+khZjEwUm/PRhBz4LZ6Pbj09"
        "N66TgSbxYrBU2ujow7R3Lp6dEhiZgimY0cmzoujwuvfnv2OOnXsPYpiKHps43wdLjino9y0kccch1omphiloLsGzucnjxrv2O5QRBIRJHpYD"
        "Jp8HHg68Xocdu8kRAXUYtrk7l1rWjqHc7ZznXrJTRT11vF3taAoQC7RjMIETYxA0m1y1YENl5Yl5yDg0ajlSNWWpDlDJyXT5pGm3I14jJD7Y"
        "vSw0lW5WKSDWguIshwTWuik1tRJV8YXM5tSKZAsxIxfF88ryshGOBw4drIR8BBuwu+XgMtIh8KkWLyYt0GsgkU01FtQrACwiw8sMJIl7l9gY"
        "1yjG4scqZx3A044qwU1D24ioB5oPKl29ViLEsCWABIbJ2ylawcGppI6FvGIBBAJZgSGlxaHOEuIjJ3ep9R8TRSeMl1BzhtXcKbPF4wjHLPI0"
        "v3LAZsIAFxt71hTMGsbZk4g+jCODW8Zz4TxPvBk10eLjydjuXp2TuwUBSUaXPN5Kd3l0U3oOTvunjoDY0xiGNsCWI3NDXTGdFsGRGiRsy1Fh"
        "0hvt9dgerxuehyT0ULgm5BOWnsl7wYFatZhIWJvWKs2Ft2RlFEknUcoHJeS8SD4NdACpQwt9TdQILB+8Asb1xtbBEWJCKEPI5guWNdEW4Nxb"
        "QwsXlNIwPSnNWiJmKFGBGEskTpvpjnjRo8Xj2DRN74ZClFXN3er0jZ15d9kO0tFETElnBHNmHBrk8+Ogzfbu9FEMJrU8dGvSNeODrXpnd6qa"
        "qIIzdEG9BW4q4+AaSxBLEsxBjN0JkFQRHk89HHbunQURE1Nd+jiPBhVoOvO9DxjM2ENuG7xoskq7BLM3iTAghhnFuZMgP4B1vB2PCOMB1iAS"
        "AQQAuzZsdjltgaYxsTbAp3gHsz2b2eNbt8HlvsTueLMFhEenBzEzkI2CyubpprZi9Ok6IzbCrdNhXdQTWCcuru3sULRBGDJJhrd3I6wm9JuJ"
        "VJGdwqIlzuRBREGiK4sQtc6IQ6iQ0z6IQj0JgES49DHFZjtCcPo0Vpy72BARFMLaxIuI0XkZKhIPgcS8ZuioiZF1oq90g5Mbd7bvRwcGs9kQ"
        "YNNobXFl5b1hsZdgWSQ30EmcRQGJ7GA752FL7wFm6Qwjtz1dBjfHHGmA40ANtgku2EEHPCNbwaL56EuTo7TB9D0IsyGqmw4O3W7CmThINFwM"
        "BSwnj8sDwsGJDWIpYUXIC6LLAjBWxUYzaWzcOA2OjKnhjlDWHCABusOuzDPgUc85hueTTnx1PLCM5c5VKE9eTMVUTiiXZ4BpRtQaVqZJJI2Z"
        "HAXt2XOHjHiNDcuH0GCMzBTxNiBVB+BOEIAjGM4EHEOK2LkCMfcvRn177gGcRZDh7tDeqqxx4zAcFcJUEoTycbxujtjJ9jrAd1h4SbRvWxxo"
        "6FDeRwM3M4OMUSROZzgI0dLN3p1LnU4Rh8wdoeCg8dHGbpZu5Y6HHh8AndmRCCIwMHbLYR3GCtxfCwD1YxEtuecoQE0TwaA1ZpSHSE/g6OEJ"
        "n7jNVlunoIT9vOTgDVxURb0tJ3mrlXx5l4usjhOvBmReIO+jDasEuU0uDieIxxey8hyhl4cEXOKTVXWQTUrFUoqmoi9QsTpOGs2qk/T9HURe"
        "U/QZiA89CblKoQockJngT0PodTGmEJcJxmToIeGuhlMJE4NYEbilrI2g4UE0daQnd6taLzDuYHtDfEuAaQ+pnzheFgW9A9FuWJ4unkEaNjGA"
        "tEUrGAPBoG4cWA2m7GI9D+DjN44TWzSORYUsg7Q455ofBlJgU2BBQJoSMpx5gDR0tW2XzowDIvrsAntYQehS3hAEUDKFNSIhO9ji1MHOBm6N"
        "HZTY1UzPcVCULh1QPEEbdxG0QezPBrTN2Dl1rG2qFLaaozck1sFQC2cYc3g11hsQHd9nJcixFKhJdxuWHmxbpxltiDhyYeK5GB4osYs5bELS"
        "dcWHD4JXGF5ATE05DjHcSB4Q8ihR4kQLyjWspnAwnDjSKNobbNtEYTY8cIOI8fyWcWgSSQwBHbZUOmh2yQzdMXzQdJcdkQxEqSebI6IBYPSa"
        "SNDNuNkCxQcIZVsAFGYJIcOOgtotulhdYqmaJKJQFIrF5xOxqERPnx8wfX2j5lEDqU94H7f3qnt7/lJY3H10MgaUafvP1REItawpZgbETsAg"
        "uQIgoIiloBv16bxr+LDheR7koHUKJA/hJHhnw/1EO3trQuPXrBPsfqprYKMDOH2eXEa9/dX2kGDaxwPUI1SC4oe3TuLbOQnFkETQ6NYYUAZC"
        "61RXGlAQuhUqVBU2Ihwv1NWn1Hv9/yW/rbJFSy76e9oxkfsb9NvtkHtjE0xg24Tf16scyZr7mNPaoD7+OHsoEg4EcxxWVdibKEGk7lECubWs"
        "Mn65hmZbs3n3fj83m+gH74A/ikkKpSiaogqICYiA/rsyM/bmEUBR8pb/KWjIdBDs2FJQF/rnCHUOLhGESRDzmQTk41DCUuE41S00EzCEQTVS"
        "cEvNmWLudwcxxxmo3cxZg4RkruAOYd5hKrmSqsSjFgxjArIO6GNjbG2oyDIhkG2wkjUI2SBIRsx6sOJMk3InEbjdVRRJREc84FAa4pwsLMig"
        "zMoQQ7QovEEXkfdGpY+WJqDUjQ6hyBMkaU2JKTJyWgdLiJ5eHPLd46PjD47vf7/w2DhdXBiePWgpCqoiqqqkoooC5x1G/0owjNfMbNWJjG+q"
        "rv4a3/vyxzL9QZm4DoQ/XEcgKMI6nxQPAMk4DmXs9GPSXIwVRpDeXhw2PYw+pa5TLQZ6pGJdSDOMqPvMTlakDDDDiXTOCEh4jdREQ1J4xCx2"
        "Az7CYBjT4RukGEZWLQzAMhaRBg3UVhrpM7bRMPxMAPQ3huipCqaGuG33w0Gd9BkFHMR3gwr9/mIil8nhYcg69mBLajoxN1lSyDY2xNEJG7qO"
        "SA9Ci8BcRxL39/b2zL+mB5OYIu+d51JNRTQRmHmDwXFu3ZLxLu1O/GYtNknIGBjbxOvRqou7valAPaNGsQxaZEqogiCihoCqIiKkqo98yNtI"
        "UMLSGQdyOuc6ubkoqrjjHfBzxuLiClDmZmVjIcsnkkaVhLmqqZxxJCcZ5BSMWeKkQdElGFGnPVI0XMONSHJQAyIXJmPDBghoQdjjJxgZCbSm"
        "QykaINc45aIoDI8FwwewTuXjgCMOJDIDnLpkGhSoxMUdXE4mjRDRURMRUE0lSxMRMRElJUVEES9M7gZlB04x5bcbjJKTmSJlpJKBJiYkzDwW"
        "oKKKY2/wdu3BEnp75p2c8ePi7DTrg0wHIEoj0T7qsGi8kSohiQ0b476JRHIHCUArOa22Bzy1wB9SLBEymN8dbXfrZwHHd776ndx0sGy2xcGM"
        "YxsceWvMnY1GQ4stpxZcbM4LjM7ccnbgTuVUxCw0TLAxllBRMFBUT44jto4z50lm/kWigUTQdqm58Co1hmOQgQK+YqWriQxljxwQiQqepMVJ"
        "p0KcIFfsPY69HebCqdE/tVy7LQtGBfWHMJ+V3vg2o9/522CIgCD2HTJHRVZK/h+37L+fxqR14UYId9GS5OywNBB54VyICkdesN+79n6fl16x"
        "AhuXmZaAz9fzZqgt+lSYmbjG2jAeh3ZUZljhRw6tRIZ+/PV37XaXoYdXpLAOA6hQYMAopckvKjHhfW8SpkMOnmEF5qfqNK5ogS4ICCjGz8rR"
        "nv1GaCWfFXEuWI2xgc06w88ah8qQCXBSwcdzBSGD5AfLH5xFkQ6B+bsGRepu6UK4R9iVu+uCfHBNM8W6z0GaP2541x5qM+RHmW4HHKeDnavX"
        "NPdDPWWbNmbCMS9zAepl6mIXuJeQduBJtxhjwXSY2J/JgAABX8f5R8gOJ+LyRoen+AkSqmo2O5iYn6Dcoj/DhR+4VU4QAoUIVgVxDSXOvq+1"
        "QtAfhCfJ9BoO1k5a+QQOiFNSN/htqWLg3eXDyy/c80GzBai1uiwhviKwmIhmznV2AgnuCE6PVl/i1VipD5wPXaJDgqRRfTO7FxZlvxKI7Gdl"
        "bc/ZWY3ytQDBuPCoOWUEogHU0Ox446O6JXzGrAJfv6NTz0YDqSQizrlTsOp+1lERkZUHz3ytTEnv9NHW3I8301rtvxuNtA0hvrmX2npgUowi"
        "b8QhR/faaNRXH8mFjh4Ifqai0yG12RY0dIdgipEL5Fk2vSrwQHdWKq8gqdYCOy55GpbzrLKDqQBLU8ql4AwJRaFTUeVpASIJILcNSE4XqbmF"
        "qvThopDMVCoQpqCNm8vNXAI2lhFlE9aeV2rOQQpnzI7Dkcb2FNAaUVSRbzZh4hhDkBCTLSkSXp8PceAc8AVzGXlOoo9N+ejqRoZMKF4/GdPG"
        "tDQhj/K77ZzmWSSDIZETiE+N5cS+5nDZ6yjfdmtEWNd2ow5aOwMuqQUA2IoSSeTBZPWGRrqpAg7EN49acsnJ9xWq3aGGialVJUr33Ucgp7zx"
        "uABBAOPLK6fPw9n08+/wBfpgf9EGEIUiFAfn7fMzqPI8O7r33Md3M/dDnbOdK0i1dGG7noGQifQKx9R4Ud/cu9JHVztah9aRGy0DyvuOIF2X"
        "Pj5VaLeDo2maMHMBbXEfpHiigoSZjHk0QfGzBy+x3ZRyRjzfa1MrA6NLGsUfmBESsOFAeF0dSUBOyqpT3y7Iarwy5WySM9qjVWnOJvKUYkx1"
        "Jfa7gYaqfmwPn6FkNNAyA1VGJHSmtRg0aX+MrOmlKBeKSvZViy9MLP2elui3wvwxo9NCpUytPPvAv9qCc1G1Vw8jc3zZnvpOqj68dP3KKGKr"
        "rbrWBkGFnXXfhDjrDhysQFDVLOTGYZd4y1hgRZjhjlBhd5MqaKOt83fgrOPy3bXOw9A3VhQhpUKUZCJ5Wj5ur7aKTXC4OCi99+XGp0kO24Nc"
        "LbNNi+h1qrkLzqwiVgiQpoWBMFo9Z672ZpDVSalKmMlSlKFpaChqyPn1487vTsbzO8/NuHp7Bnm8xuJ+UrxLQCMWjpp9m8iNvfQZSbyvlkCB"
        "BIQgkkdJZiXZR5EcQPoBgXp+zhLlPYft9qHLuQM9Hx8vp1pE2q+iHzlDUgyLKZdP9W5Gf0Px9sWM609NtDxyxPWkaHNDZs6IasAU1WAqCotb"
        "jYJgEbEkgsC71EiCjeqKLq8UxhMkyM/d7Wt6ULbR7rePh64dSWeZEw5IYSyY9/aRE4DKpUbkLYgEXLQT0245KFZ9pnOvlgeeJnwys2ZCj7fm"
        "l76zF2BBBCoaIvDdU9tszgilPZUQkZiCy2MimZZI0061ENXv60tQcrUKQwJAIB8g4HsNiCQQCPb3MCPLRccNCcP7aPoYB3QNHK5F2/hNmPMM"
        "zC0a1wxobjZ3piotWZqqaaMWIw5Si2hH4L+DzydS2FsqsCyWwVhUOKOsu3ISNtttyQjg2xt5lHIoRhFBs5E8+IKKOA048PO7lDKwjgCDw87m"
        "ooJ2EnZjsTRbHMc0uw9ajvGZkzyHcqmoiKbgPrztZNqbfAmp0vK+AOPFTp7B2fBokrnyMFo8iF3SSou6vcOtJcLAYGBoNAjoPF0GgWvDFyOT"
        "QNjba8RGmJxhwHP7z0ccB6s3nuJcDFnoHQnh9fKWl7AaAMO+ezlYO0fHZoJojyvd8CodIP3/5938Q/m+iztFR2TpqacbXUUbYae/GenO9cRG"
        "uyfotbbAE1UjuymA7yD1COpKCIBCnjkI/WTIMxMCY6c89Gab1dCdHLhj012WXRma0UbxYU2w3c481o1wY8cduXKKqZiZpijXbxVmPbrenW2+"
        "iFdjj1YnLXH1oaOmN0FUl2xv/KKWl3f0F3AQvaRy+UjVJ5yGMCQTEixBdYf2MNBSS1EQEzSVEq6U60oE/ewhjIUGQUqLlQld16+JzE3xDEP4"
        "JsH7DfgH9PjieKnpALxkJ0vSD1gaccYkJ7eoxP7iU9qbOId6Dj6DR0k7NGJsY9DjJlPsH8hB/24U9nuHQREH/iMkWkKcl0M6cP7jcp90PlYR"
        "kb5HJCWCqJ9cHdqpeWVcWBDjDHcZUhQspKEi7DAMRxfU0AndogeqQ9IPCoTEoPBqyoYgPsKgxg/hLo/AHb32/ceC7B0h4BsMA9X+Wn8idH5f"
        "wqoywbFIyQxSWaDl8a9cP4Qn/bBsKJDb6fuAQ+Rv3dsU1x9eB4QD8NUVVIwakQ2UNNJsCsEyhbPeX2+qOAzIpEIHRhSbCFcJQyQKQN8Bkn8n"
        "UURoMmgyDDFyAgkIpIIgiYpiC1YEC+oHVOdSfE3p08Dgm3YfsSF5B4HKOyQ804Jm15AfFpD0CPrR5DuAmvtgZBSFJlhPyB6OiImRqJo/mUTf"
        "lqUdh7I8T/jkQeEfQ0YP2kyVJSIkyTJp1BQ7WUiA1LuVDUgaYpDt0jQJEJ5MA+qZnWzael6KqHiJ9kPPp7D2FgHI/h0QNCH4p4IAf5JoGgH7"
        "kLWr7xTAQtJLJJfk/qQK0fgw+0qsJoTlYwa1FpZqpFL65iPSDpJ9o0nZSigsFeKihxZKEsQMHF60PqEF13d8Ffp0YoGooPBfzux62lggqiiS"
        "iIIPbGMxMSRhmQUQlEL3S6iP1qfcT1eHA8NBGyhoE7Ty0J2EdR3QZDKxQFimAYfXQmaHog0gd0SDMpUIlCWVxTyjAKAl044SxAU1EOUQKfDE"
        "T3V7zAcF38DWCeij7O56kEUE/gnO+AMXk5FJMXwEfiPYwTwCCCMKyPhGjRDqUD08+ANFPqTY7uKAxiZ8arOTem9uJ+6YL3Pj7gD+EH/voHQU"
        "6J8IOKSajyDxU65XrBfF4quK5ZHjA4oPpla1+jW7a3awDTCKPrYm8wyzEznQa6KAfleP6Fx5cTHmeIp9wq+8A/QJiHuREU0IYolCB5Kg9C9i"
        "EGwf1HcifkOk/ajwA4P54U9HMGOsAX8oB3ROgNPkD1gaQKwE2wfSUHqJTHPW9h89bTCpdgbEyCgoIIjbprRpP4XR9BJQDwvmEoiUpSlAClHw"
        "cgn/lIHramm8ksU7IAwGKKcMygLSdd9ugd2BfqxXJS77cNJEOsxaKa24XMDoKbB2BoQ0mCmQlEeThges5MYVmJVNojRQRhrDI0RoZxtu2lIV"
        "Idkag6QhUKBBorIxlUjItIYZhpEzIjSU5hmWgSAKDRQS90BP/KNB2AePW7FXG3UqQZOFVmPmxhkGtJiUSxqLMMhyAYohpIIE1dehIdCN+RPc"
        "y/LhhZmHIHfNKbhpVwN+EIe3QDi6SBIpgKuwYhYuIUBEpRVKsJMsJkApw/oI7dsJIq8Ydkjb0fTVwYFFfk4cpQ+xDRB9cyM6/dNJipeGw6HA"
        "O1SPRNfmEOQcR5S484GBKBDKvRA9yEkCCFmDtrXoRqTq+7AON44QZAYWR0lKQwijJ0awywlMh1IcKoHwonwBZDQKdifJ4DtDR2jjD7bDwLRG"
        "iKaWtGtDrMQ1U06yXCpygzDIQoQpUEw6k5syvrp4jS7wzcK4zEpGqLcphBa3p0w6DcrgZhWo01WYZqwIiTMQpYgjItOWPTUBtVjI5EZY3U0n"
        "84LGo1dQdwVnAZGzCHmxLLIqRK1Y2Fk/eMpOZeXRwm+Oc28XMGoTGgiJrmDAzIg0VowbAqFxNYGWMI2JRMVxuKjLuLRXCMUYoNKymPA1kMYY"
        "5AibAjEoDSFBhGKEgkEYhsYXjDK8sbIq4mMckqHTW9Y8ZHq0qbGnBjOGWtzc05lB11yMws4y5oYIhNBHHJCDckjG0k3ERAZGLShCSLFmRiZr"
        "WNbs1j2sIg4y2VVihRSFRJkhZjMLSgRIRNUjiRg6cUxewbXTpHHexJ1o/lhxr+GC7LGoqIyWoigkIWCCSJF+7yq9Jz0xfTWpKj5hW3CMWDXB"
        "69N9EpE0hl9EeYLKo1BiG8pfWmZkZJbrI23G0F0ns4kFEPSMORZJqBxJNejgj2ezt3g79BowhXeH+gzEqmcM9Lz5BuCY0fOyqNKMpjWBhlhD"
        "KhFKPuGyKGl4QPRhoHv0YabZyi649IQwHgGZCSJYiGICiVgSInkhcopZSe7yPWYHf214441jihpwUejt4h+NOtD5JTkA+YPC/Q8AcCMR7HcN"
        "KqXRkIM7MPdga8pddV+VLgECMgxquOFkeREVYSSNDMG03AzvCt60Lh3u1NLveajbUGVLQE5rRreJizyff0IHlODpRzBq99e+EYliIgIWDZ1a"
        "Mlw//YP7vczbccj2EThXiT+Dvgidy1L3JyOv5vW/wDsZh5aqPHW86rjZsyXAUmextOw/MsBQ1Q9MVju29ksijogWjevx8G9GEOek3wxIw8dX"
        "X51FwJ1H6eQUPZLz1uBAUKIGFm0W1FwBVMl689CGJ9IJqvPUNGifM64Nei0lhshcICbNQwDJYEh0NANkO2ss41BkbecLk5DDhnNMTDncQUIF"
        "dDuRgSYd0R31uYcruQWDs4CAY5Wwom/4INkzamBKpmPv1XBA4wAcDgW+mkh2AKpmRnO2JoapjKtoSRGjnBEVGhFgQ4IYip8+zq143jq51gFO"
        "eVG1aidx9hFZGsYDCI6qKM8ZVQb/W0HaruM5ytB576NNRo8aTBm31cDCTumZkDjdGcNOi1rEhF86555MZjGQxpQ9X1yzt2nYnSxrexeC3PMf"
        "A758VyBQdgIGGrpbbUQ5YLarpYbtBBhxrjrezJtHTCJNiYhtBxUbsau0+TjwsPK144Ca5N4oxQnjRBmYWKDe4Ee9eLwmeWgPPC6V6cYNMbd5"
        "A68bhljruIce04lOR47cm3EdAVlzHQs4O1A7Przdb3iqOlq8qmMw7kuosJINPznmTU42HLuaTiHmKrvrJhIixJDHcmFHPQDTI+X4B7aQfwcG"
        "npabdeGgfGuDgwGjgc62WvGZnO+MdAkiw5xB2e2o8fwZDH5YYNYjIEjcggfYxFHHFVbbMiVotjOjfvx78o+SUGxG0B6ED0QvSDwPMhzp077q"
        "DRlYhnjjzxlvme0dkImIqICmZKAN9S9eCaDsSCEYowrqHpqNXdH3dVRx+8q94QQrSdQVtOiMCCg9k0ndeE0HhAYcBjCfWxzlrYuuT4hEEcJ9"
        "3n2lp0oCPTekusnljjlXduEVpS8zTRtHnrjv10DbMhOZzZvJpj9p28uZzsTQDQZJWGg5Q16T34PC8gPsh6B3ZdGwPIb9RJ27aLnc/ZJu0IfV"
        "4gcCRZgoGQ8usOb6ywMdp+0C/mPYnkuYUe5O54+zqB3T1n6ZY/byNuh5QDpM+58ieUyH3i0JmYwwfmxbQ9AD4DtEP60UpElIGuKbED3h9FD8"
        "kLMyknD3TqIjlgyDBDwohcpGjZjPrPv9fQ0rikydw7M/J2CYbohASNUrBuVBHqFHlVKCCB95BhALAh0zRbZGlQ/2xTNdnUj9LHr58nulu0I9"
        "why0BNpBJiAdUoj3WYElK+tkQQmAiPeaIhRRoEyVYymRoEPK6g83rOd742D7LoOYJR9mIUpERojGZhIi5WxPrlxZs4PYy4FsQh9W8GH66fGB"
        "AGMGmRQJ8XyJ7YfoDeBi9inYbcBUUOl57WufMgOB5Tym3hDZim3YptNduBWZqxA5khinQo6jziy3q7QJ2n4ztt0QTkirwAPmUx0BOoQweSS9"
        "YB5HfuiiEe57hXcfPf6kDihSnsRw9YUjEZwRO88x91RHFyNKeD3clTx/Jjz0K9+49SFOEFDEzKEJifq2njyp6u4PinUyMkEnwN3ge3t0fTL0"
        "DxAyqDQ2yEUUsCGMIhMix0IawjGNB8I1rLWGucT9AAxewYlLSYSAHbuBg/MDjgPhbNBFR4f/Bewdgd+LJr7kSuns9WnsqEaROH5hT8nTtIDQ"
        "RK7y+HXt3IuEKUvUJ7wNOr6OZuQ7+fDy9DbCvCdCWDERqDYN/YkD0evivx2vacPOm7pbd0UZilszc+hYa+XHC5yLSYRGeCzM6OatLjTc7aht"
        "CDGgGbiInW+RivXXCB4sikfUbuLMat7tQbOssHlHZmEoNBtixo3V89a2QaR2444b7VStuefqA9s9nMzWnbE0JQc9sIg0VhimSYlbvkI1hh2a"
        "aBGe4YPhTAB5TQRvGaiDkUVbjG9yvBHAgCu2qPjKXgjBmuMlnGBgh+ANgbR5NrrBVoQ2heAR3nY+QobGnmiyVExBAYhIIn61gpCGFGmVWKqI"
        "JQihaRNNM5Dx7ejjz5z221oNCQdnwLfFJdNBdQ1RgNg2gGNjSYPetzWPVhPHeiOn37clVVUUTUXZ8e/HSGn+MRA6QG7BB6EkATgRRSijKZBB"
        "BGPxfTdZacD0ZgVXhzH05wP6PjDbHaD2I7R4kaDierKwx7jGw7GkRa/CBt+GKZews6bafNNdCpplkFDRGtpaDUlmZxjzKHTAdrUiBJp3xejr"
        "INRVhlvDM4VBkYCzRhm6i4cyH33OApdqj4q88kYh4jwQnN3g0xvN634w4grtxmypQQ89YHoQV1JdYYQ6g8N36yq6kXAPonQqfpnyv0PZ19w0"
        "Z48HttujzXfltvNXBcxxD+8A3dnyhZEkSg5gMQHd2Id888KYYuGOG7ZzR4xKaBpKKsUX8G6ZgG0hBuRJkgkbqOKkryAS8+yG5Qvqm87Z2atV"
        "Za0uIaCQ0HR2E+KngEA0rQ0AhEpIJtfpzL02+8iNenN7u/PMB16AGAH0k8gOoTX9sAYBsAh8N58VyUAoiUdIeikBtaf4PQQ+DYv2HqhPXD1F"
        "ttgeYk5NHr2M2OiH9EniQ31IJi6g0rmCODRS0QTEiSMxBMBEgZYjANAZ20mkSkKSJgzFMUrUfMsUShpYtLE2ADo2IwO5+4Je/2+pIqtQsgdo"
        "R657EVej6JaUPCHo+wf0npHQcJ+Je5+MOJ9s63pgdIf3S+q1hiE8RMQ7QnhP5Qh09uNUUKxIFRZZhY1EzAUQUJTQMi8gwMsHhaEfkB4aDa7C"
        "Q36yuEmgondPZP5d6AYc4RO7d7QRED4BPl7dpKUiL6cK8IGAJ6oCvMqPMqsnBVRQ8YOJCOdGFSkeiI+AKRsInxF7fHts7PSfd8mGIOJKoHoc"
        "OIH1U+X3VOQg0QHucCd8e3jsOKxJXghZaqT1va9SEzMXIyTMwTLNuC8JGMB3X4MNIEwTsKBPUn7EDyPOUIq/PgYNBlgSSsVmOAQzQSSEEk2Y"
        "/eQNSzKQUlQTqMgJwMHQSA1pxMFcciI1ZrJyVCwrCljUjZtD/Y1CiVrd6B+QYNJifPDIjDAyNWF4wdyQU7oe+LjxHrdsUfrOxStIr83tR+N9"
        "kiUfcSupA1A0kZigmQuHdOVToA2c1DEjQU0BTSFKRJEFESUFKETQLElRMVFAVE0KJMNJFMxUlNIUBEiUVSUKU0kS0Neh5vfoKeAh1ORX7sQ+"
        "SZ8mfC0C9evLtYOMg2OyMscciZMjHAT2lRx27HWpNYOSVc2B6uCO7lNjzInfjimkiq0O2RiHkQ4LgHaL614Ac4GFh4kUhy3gBy4obQEtQpzp"
        "ihmGFiZOdWEHMCRNKcqexivtd0R+nleUNXjg+YGwOFNIWmXnMR2B3gpU7C8GzQ8Dj9WzQRE/L3+etqAikss1Wba1ZrCxyDQxjsQ6SsIPlGkE"
        "CGQBsUhpUDaAUKdIwhCqVp+kuQH5CvwT6dgEMFPqj/EvZ7SHEHyS0hcRDm7jRYU4JzzENdaKd00EQvWHnXuL7IDim0/UOqimpqGJ3iYNKUGQ"
        "YTMAQStJBRBVKRTElEBUMSCxU0wTRFFxxiaKQEKqsgwoJqiII0SuKUrFRFVN3CHrfEKinhmL7SIJ/HIysTIyEIOBJAmRjIEkKNZklMyGWi0W"
        "4d25TdFS2sKswKXJq1rUT1uuT9sAnuAPUvaHvt8bFifr31EuiwEKAfoPGgTXEC/DfgsERy4B+ggKFIJYWe4mMB489bJnLTiEwoFBTEGQFDkA"
        "UFCGQA17Y9JdpGgyUNoNZ4+8JdY0cAQUYHFjmVxmARaNy6Dx60Ewk0wVfe9RJNa3wrQUfY/e7XsoeIieFQnwAzxg7KIG+we5APX5RATUoE3b"
        "TP5y6TTg8TNYkXr7lKhWsOlUVrgs6dp+XJ6IQ1maOPZLfxg9QM+wfbUgZuc155ain7qfcYfGVZmEYEcJZ+lBAghBMinlmK4Ow3o1s1mXLMRA"
        "Waro/QNTaWtjHIsrwyyQyEnd65zANLljbbbbYjpKgcAnqTg72A1iI5d/pdwPkJ3j5uwYHriJ9dWQU2SaF6DtyHsU7PViYLZFEwORYU5mY5hK"
        "YxK5VmYIkMLiQCx8fP3LAu0p+QHyRS0sUYL9U97TMyOiB9qcQJ8yAoDnyUYhRIlaBfWi8DugIO8OuTvELe1P1hBfiH7CViQKCFhqhAiFA5Tl"
        "jOloX9yRO8B8L60Bg5+WtIczSRRFJG07OEPsA7o++CkZgKKoQoJlROgQeKG5QAW1wzkRGlBgnIdDQiEn2VwXpo1v542ctas9Lzkfv+hNcNty"
        "v6DnTEoczgDSH2A4aDD7HzqlCIJ9SaxLVBaZUjIFkHTBkjUQHGsaUG+kBMFDoF/WkPOjjFbOk2PaAzYDoZYRgVQlynbuogkG0TZ/OUxiGPIk"
        "cULttZz8wOkM0MbLFGm20nbaenK1kg73RYrgyahInCHCM3mBTmsdbzEwgpKcNQWERjOYah0o7jMISWEMCKSSkM3gaiJHAAYWwajyRutljgRq"
        "wgmSRtNjZhmjMqAZ0MobImqJMCFCEkHEfpD62EKRWgPv/W3N5APy3jw5gzTGvykrRZ9mrlcxhBAwwcD9ELc5ROowT5qHViGlDjHrjtQOsloC"
        "IUYFKECIUkiYigSCHx3Qk+gfnjH5frorZvKA1GE0UGTFuNa0CWl0yoMxvBN0oO6wMvOTozvkKxsHCRi0ZaDYPcVarJIDZ6wGW5cqaWgpKDoF"
        "0CDUNbsntznbeMQZw6xaOCy+62QaO04eq/Pxs6VO8K8P0mhex8gVHmeS4Gw8JHA6zn0hr21fh4ogKCJIq9PjyfJ3AwNSlUpTQnX5fNq8B5i7"
        "HFDq+HHYNhPXkPkImlLuodU5IB6iHQDup0g4KK+EJbM7azUGG9aCywCqQmRndjmUBjvHBghJSFQZwMIhdxo1oB0pqxMWgMZKeBP0vOPBLi92"
        "xgdh3ABh9F8//OZIcGmlouSTxYTwaR4EB5+EI+APQVCpkJGoL3gGY2Kd2a1ZmazEkyQSgSlYQkg+gTIB55gAdU3oD2/KH87wJD43aS0cG0tr"
        "wtD8C7JwgwhtBGCgE12qbuvTMwBtB9wHB8AtcRIjA1IFbkUYRrk4zW7Gtm02xoek3g0jKtkoYmkZGD+b4IZyj2CyvdAeELoTq7NSt7YPvjxj"
        "VT3cjMsDqwQO8FH7gHonfowxJpkgpOlQOK2ZxmNGRihrAio08uCdybg3LLTuUMnmF7xQ1klMzsRTi+SiCdANowe2ACZfI+sBGBXxepNRGQOT"
        "QYTkNKbk0Q98FDw9VJQhJyQDT1hKHJYD8JqmjtZGwQ8jFTwh7PReoc/qe1pIaYGwBDXmAaV2AZdlA91chaRA5rsTREfxBAQMNuBj85DiRY3l"
        "EDKOCbQlAjIj+rJ/NjLKKLdKKj64mmsca03BfRowKmiY2QykarbRtO7zYGTAy5XjLQVZywKLY9BpEzE3mds1kmaaK8YBBSdxOi1kUhXZxAlJ"
        "jKwroWsrjjp9xCPMcQxg4MOm3T3w2vEWQRYicXGs4k4dRhE3Ik4RuIkbx04iciMK3AlIyU52latkYZjHFpuca34ShvisxuZO6mpR7Aa0GOBh"
        "URQUjFk5mGLbkQurCSDNdiJE6I1fnNZqkYHQmMWPlojVwzG7ZqY7R82DCzRpZhNyXVtesePJRmUx2vOkJJZiSVEwIkgx6yvFjTdsKm3NRqk3"
        "uSObt0kIUfFkqHSFekFCIFCm5enJyQx+A6XhGZNkJisBypId2UUwQOyA+H6KfQDWkNuEJ5JcUFeXryeunRWaDTQSDym+BHEORHE0Dpmiih1U"
        "lPEGoQeAiYQdaxsjHCFdQBkLShqQ0TkBkYWGGITHGpBhFZFByTArytOjD3SWmQBdFwRkBDABwH0JcSpFiBDah8CaHhtxBEFCxpe+tSkzvDKu"
        "8aMy5ESAOiAbMByclTKYaVoClmEyQhJQIDlhlzCM8HAzBzHFM276jmwQQJ0KnrOCKvKQUJ9P03UoBAT6b4Ml7L3vmPyR5zET3ccffsdccBmQ"
        "+MI/eAhIyYL0+QhCUEiAiSkKAApBSkAkIVICFfK4GJIQoG2YQ+DXB7FwDYnA6E5fxAjTcI48oB82iKcGoNAbBOT6zOOBCHhROx3GAr9kL0k7"
        "KkIgCgpqmD3h0WoK0D3TY5+NS9XwYTuAMIeAaSEvYDsOmVyo6hSramrhGVpstY5lYYWE2UmBg72nKhtJRghVx3sQ4OV2GiDHCMhyIwsU1Lqd"
        "IoU0BOrGyjHCLMAwCghoiiGQwI9h3sgNcq+nS0UHZTlTgUxRAzoTnbsDsGMTxLWEASFTkAGSmNz7EgB8YOB05g/mzPyZHSIeB6wOvJup8gvx"
        "BSxIHE+m80c/gfSiaViOf2s+Ydf3cOuT+v02ps6GjD9q0lmpLrsPFpim4mwjnIxyCKQHqayEFuOze/z81V4gU4UEuHqjHkp0OUzGcmpqazKY"
        "QHMa/ZCcsFILd2zbTNzpI/pjgLltgeF0N5xnh5bKzU6OZjX5AxET9IbjthPiJ/kIT2+/2/K5jHAjqR7+thlog8E2AAfQGAPu7zb+ZwIHkJ0h"
        "Q8IkcCp/9lEeU4E/bFIB+pSTwwhxGhA7mLS97cpkgXqYlwB90lTcryn5O2ySQP5SKQ8FdHmd5YWCcjM1iDglTNkuMDme3QGESNU0UU2BKaKK"
        "TMiK+SBNEanZIhkmRhGjWKLgqGC9X9CQ89QMHwkHIWfrxhparCAwYkgwkMzejQwHtxMN4hoiZp2HRT9R5OF4e4hyep7mRgJ7h+1PHQKdtwjS"
        "hr1QpeVTe1ICQJCUiIhShZloWgaA9yCcPwT3j4efGzRMgH4r1PA3oj5Ia3iSidnuh17t2umBtP7J2lGFlEStfw86NK8WRw4Zd9JmhgIaGJUi"
        "omFTRmAGTjNAGxERpwzICsokU7n2AeZ3xwjMHJ75hGlQwN8p6HTDIigIGS9EzJffwgiciTv+NX6cL+AckI8K+8FCFV0FRfmienQwZYSJDJMw"
        "AcJfkpHhmZHjpwdJhKHBs16CD7ZYpiCoP14GB9KmgmimD5AwfrfjtHuh9D+1JS0DSDDFLEiUtDXlsVBHQ9fM0OwH54IhYkeg/ShJwTIKY5Ey"
        "RkuZgwzoX36Drx9vyb4Iwoh3O4o4trATwQ0YSHvRF+AbDbuTEgo519T3i8emHm6ggiMxwkhjLAjQklEwlAekmOHxQDX6hEn4T88HaFNC9g4w"
        "0p46+0P6Zz3YaZpNpZOLUm7Za3m9m0g3pd/LoJMfXEW/MpDmge+bBpd3uzQ7GIaMwcv2F3DzL1ZgkzTSDMKfjsiS+rEfhRhGoDCU1a/Gx0nU"
        "Q9kOtmPy/hgb3ptAFEVLb1kGE8IAcSLYOzSmVCU5A9zMEZ08ZpADuuzjjgNBNGuTbU7nhRDZ66A5UTD3BrUm1E6f7CiPfr9KnXIGZ1+4B19m"
        "PaNEGRzJMI0Qck3iB9/bsPhYRM06gfMCY9OugJJCntPQJNJEcGPgwCESm4U6AQ+omOAngD2DB11UmdAfCnz7B8c8BfHq+wPb0PpP5/RazMWX"
        "ajgBi+vZOke5fSA+j5RQ6gNMR2gjPpYxsGou50AKh0mBsMQSQ8NIayrRUQVExE3vgYZGGfFmqvDKUIkmQxKDYrFCNkGWVUYmNhTVLROszCda"
        "canWUhkkkZLRVGta0GBGpxhzVEadQlpzJNGAhQAZBS2aYowA0JqDFiSKtKFtCpoaATaqHBxDgwdG4RUMOiTMAzGKpiEKTUlfhGi2zFKimUYJ"
        "IoikyVKFyUaOIo43ibgbIykyBZlpzMDHMCgypATIMmoaLcZBk5GZmjMbMTJUiAkwDBPiAfqlWCUfxOXeQ9+xwhfylU4wAGQiO5JPsBJ9Af6k"
        "j+igGup4xBCESCksPMwBggO6cchKoaRChqkpaqIAMBAlApBcHzlq1oboVMbyxgUWZkzMzFWMUGGTIUaxkaxjyCtAZCNuTIWDVaGA4YJrMzJR"
        "rCEykRVCNtpVC7H4B938iV/N+Y7n3v94/gvnwU5VYYYD4wH7fQwf6oA3pAHx+jwmukWGPtufT0H3TkeljBmAcayol70fmd6GLkdEdECbxTrh"
        "kqaiOZx0815oePWdvFN8QkpEW5rO6e4j2nm/hQ5fnXJB6W7qo9T1A6+gMn8YpAonUkO+S1LNRBUUlRVEBVERER5L4oJgHTdAIms3RmSYdAog"
        "MBh60+KnxEF3vuHFAB2+rN/VIF+0IDHhzgppKK06VoDnFIpQtKtIilKAFCdxE2qEIYkITAlC9wdvoJ2KeQYGBBB7qk90IaPqB7gE81cFMVNv"
        "28FE8UPcO3uIKDqMAwwsGc8zQ+4Z2NzTnJVeInQQXqUAGkfCaBTU5hiZBhUlJEGEIZAEwBWEUUkRl5446kKoyQYk0qFsDeIS5Im0k0yA6RTe"
        "kADgU/eEOj1q00rSsQzJSrTQF0/hg92ti/WDZ9w4DHoRfUAvVfVYZlE/maTFSSUEy9SUDUo5hYBgEww0a5nXzLxwobFrNyxXWg1uJ4UeguNq"
        "pmMb0wR77Y/fszZpAc7ODOLYZ+nj9pjfWmddXNahCxY8Zy8Tm4Vtk4ZLHDGf/GcPE8ZBwGSKPw5onOGZjqvZi56hw0P4I/FRnGFsONoHKctT"
        "JiZDgI9K6ipBHa6JmZgMytEmBdx8NGjJ1Cux/r7c4Z39Ej7/pg3wyPGQRh1456NowTkMdIBWxJQH6c/FAexjZdpsI2h7p8zPudqbxCzeAICQ"
        "biMEDhogTkc9Ic8+wsjGR8M0Fy08IdHIa3ZoMSK92OQKDXx2QwNRI+SoHhc3B0i2f3tHaT4n5DkBwSCioBdNCtuUJb1EMh2Wj3IkK2Xumcs1"
        "kcIEEaW1qp6Dp+KdTLgHqnAdDbiaXk0LeZh15oRojBzvo6LLxAOKfpQxbRLAlXDW3ocZyZnjGMzlCiCMK13s5aCPHpgGmKtsySMjGxWo3BoZ"
        "KeJChOhDskY8ihLvO0JK8BGjtS2hns+Wmh07rhEGNkDi97rtmyYcaO/l+vSOtGuIcaPMryBIQ30Ni9mqWfE3geOT0g9yIHv1UZYNIO7pujzy"
        "cI45mMn3eQ67ql6G+2tVdMFtSIRbAlGC1cLA+21EeYI455eycVRMVRFvO2sQ2GRQBkUGOZwlrTZqyeA3JQd4U4KkZLsSivuIRyA4cUgqSgap"
        "iISXtBvqqMxlVu3dE4abI6why5D1qfrzOtcZt2WUGa/3Q5BGlDhuvj0K+2wXd3cxUPfpCamjBtz9k8qnYdPrFw2cs9gTEzTMm0BiCIQAILCA"
        "YJiANvGPIHmR3O+b6ijM4dj8+Y9LXOOxSU6y5jtjjoTvSZdZrOqaTrzw5rJT3q3nDKyyR8lywa+faGs1UUfHECr0LagqlAq6Q0qBwCO9S7hg"
        "jhKnpDXRTxf0SRF+psrKYwzWtBqpMKyDP0S2NxRwjUYjDaOEJcAX0JH4CZEwUxTJbxzzMHknm2xSRDrGNDZjFjUlQXHiFk1pFyY5NDSVYcSY"
        "mw08nrJ8kKYT7S5xxITCaT5hIeF4HWp7fTsUDmgMHKeUZ54ZGlKzOzkqwFQMdDOjH54dT84HJO8ozE7/CXuJJ6wbOEg50ofDimnqe4lASvR+"
        "qUJRQ3kpvaGiT3fwHkGhkLz8dw0kKHpAgGkNJwIfc91OymNYKbP22IEnkUQUMEjvDeHVCo6T3QgqQYgpaGIIhaiPkE/cHQ+50V6QnYVEjO/x"
        "9uU43BjoLVUUItEiy0RIQCrBto2GnKsZgMUDWVY02tuV49JZqYQqWA3VCLQ1awzKsNJYMVpxg0FqdRWksKqporHWJm5OD4cXAOyAD1weHYYb"
        "PPNQ+qjKwdjxgakRs9aaiiWqI9DQupPiftHsAnZMDoiLyee6q9Hj3yOg7Ha9pfqQdkk2dGGVPl3ic+cR89EJzJ2j7yoD55nmWqjUavy5P2R3"
        "USQz2h86G6vDTBr958AzzVDpjYuAmRdOnIbJCbcvz2qGDnto0MPXPjt0WXa/TZxMKA1mYEB4QNp+EocVAReiqYsshyoRw2bNMlRheCmrhQWE"
        "WRXVRXcINt/Hc1ThumaGqjDUIORxwpDHkbG22rRuvSGyXYnmqjZQzEPiG9tYfs5AzS4Y+yG58dYY1kOWT0vr83CMevV7tGmjLAnmPcGAkFfX"
        "yYAFb36CQ4kQYChwiQLk38aWgwzyOHJBKcWtGpzzDNMJztacODDek9K4DQaSJmCNoGDQ94ctX2esO/HsTsNgg4NjBMLu2xhhPdaIdhuQhbgB"
        "3eSygO/J2w0kD6sTWH6KsD7uASNrLdvNEM6lrtpwoKzg2wvUVKkVj/cmmVkcemuM57zPJHYt7TZ7sSB7LeSzpwUNeB0TBPvOi7vA9gBvDIIC"
        "kCI8KXAcBwngPAbFO2VURGrYJLA2ggGiZcZoZUMjbgxsXyWt2SP4abBsjNuWKZoCKmmqxpMrDRQiZWSD06W2sKh1otiIxtDI42DyZdQzUzQM"
        "PS22oIIP4B4b5XRqKGHLOdrBrC3MdkFwbGYrq67VBefFcLx3Hw1EfYtflDIUVDkEQCkUW8IaPY6L1samcMYxyMmLMMqi9Djgm+BQTSYBbrh6"
        "My9521re7WWyVhLE/R6ZBkFC14oJHCgMQFKCHNESZiPX4hy5KHYjKq97CpKKaSpou9lbsorjM7C6O8EhLEB5DkTbyB2D6MREHImnsZwsmg4D"
        "BxU8EPanrHojxICmY9xxU+MfaHzSFOj2M6Anqn0DScwkQywFBSxKUJUw1Q0JR6lT3L7ROI8RD8JUYCV6HrFD6IDQbiim6GHQDDHy+g3p05+x"
        "1m5exJ0ov3DmFJDmR430/ngcEe4gnfeqSsEIKShSlOifJDFANMUDpCAOvl1nnK81PMDs6CYHgGIOkj6yhO8QpFTSUG9MRBEskEzd/njiPKip"
        "6iSvVTSFARUUNVElDVKUoUrIRVJEEEA0VSELSlKw0TMEqVEsEjEFQ01BMg0ovQeU4gyzp1ohNFrSYEDFC7E14KqgtCaV+OUbtZjUuIEhbwkX"
        "czDB28lMNKJinQAw9BQ2Ek2EBPt9ngQlkCDf0Bh6cCDIwfUktiPWIpz0vTNJSKsyFAUe7A7jxJeSnJBExkBMoYmiEAmBWJZ6Pmb31QHEphp1"
        "mEQBVNRAa68qIEyidAJL+68Gk78AYeQGkIMEih3D1D5emRhiUJBRoUdlmy4JPOxISpfZi4xLetmkNnAU4zaQmcSRm7GVkkrTaArArCWDTFEt"
        "Dmrb9SRSgEYkA0E7cOENGShgXeKcgDuX2ud0jqU3hbVL7YTobkMUoIeHET6e/2A9yX83OfOvdLcJkcLRDG9QbKUrVbAzD7w4YCY0gzpRRdSQ"
        "HZIRIr+8CVT3cn/fX6XkPwdiPrQeEgUszEzKH8x/rF4gDsD/MD1R0ofsAkNr1AU7ZFX9AEoXqjYDP8ZAIQFMiYbD5G8fDwSMBTYPYaxtAiF5"
        "yGLddjwSQi+GtMlr3JyDEUP0SIuJ4BotGCVSEH2mAC/3FE/un3og4FPqHcAz5FpQoCRjk5mwHYSGdFL9vnX+YzMIyiDCiKBpP2gJ0Dg6h37m"
        "H74DWYDJJZSYZNVqQ1IDLKB8CFT60VTQ/gM+aHHzOTF9nUex1uA6dfG3k08MgmsSLERwpGMbK7IOJCGWhEu6VkQEyEUFEs0HE4+ktUmw4mK5"
        "zDjG++Gk6XxBTKfoDP3pP1JGNWtoG3le92yTIxegDSug14pCKGkWkIqSnCyCZCAjEO72SidhN+BtcgJTnB7X24GHB1RoxPeMhy0LvlcJj5zn"
        "QqilCQdhhE5wrphBMC/qkhAoWHw/gz108Be6YYw/Y1QNIoRSccVAsSiF4P21JRVLvhCfYCPWKaDkOwRESH1TFaR4UQyUAKBoL3Oj1sDg881F"
        "NIcZBB+XDIsc4mlszSze196PAxb3w+VtZ+4R/JysOBxDkgZT7LPWkgJBsIwhzCBGQYcFDNs2cQthh/Zos/uQGws7EV3rxACPGXtKjDp6ZW2g"
        "jdLSTSWiconFw1vgoQqlhMzElxdj9trUSEbYgFJEehoHh7FB37nLEYxIGyaeXZmyxsZYU2u7OGZvp7zGcayKos8Uq5mhyQOWGDUcd0ZYeTRW"
        "wRpNpBF1FrDdhLzGMb1F0wRpmm2zU2WSLW5d6LkzLjaAxBY0I6Rzmt7ltmM5dYScKkY3Z2pxeqcRz4wxnfhDgOxpd64mVn3ZEEyEHHPPJS5U"
        "Beov7IqJ9D16Cu6KB3IHJTjK7brmkd4hsoBwOIvTE/4QnlA/CQU+MHEAFOpFyEyFcKigJpgiIlmChqgiaaIYiaoBpUyUDCiqslcZiEAD/X78"
        "Ec/7zx+33cb/6VYSPWg4yV6omVSVIEFVEIFXnnWbIfq54LxEiTSlaZZjo3jDloMPR7VotCH+TJgRS4sAKJAswcHAsRggkKR7MSFcYUFRfDMQ"
        "FGBNmfNU3n77TNYCoV56C4cUREwZBZ8V5/2qHrwB/V/X/w/q8rSa9PGmCpDB08bwwDw6swQKG1ZG8cuGwG714CrerG0yzsaDM1F1Um55gCHZ"
        "lxDsiyGZ4c+I1nByTNZdbPakJaZ/azHZHRQUVD3yrLsg3HCR0zC320fh+FmS5r/X0a4aWAKOq66MZtMwhMt8D//F3JFOFCQnjpCzwA=="
    ))
