"""Neutral Army: an engine that needs only the standard library.

    game = Game(players=5, seed=7)
    while not game.over:
        game.apply(game.suggest())  # or one of game.legal_moves()
    print(game.ranking)
"""

# Compiled by rulec from world.risk, ownership.risk, armies.risk, setting_up.risk, cards.risk, classic.risk, unplayed_sides.risk, neutrals.risk, missions.risk, chained_fortify.risk, neutral_army.risk. Change those, not this. Checksum 2d45d18856d9ce45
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


def after_set_up(s: State) -> None:  # missions.risk:228
    for p in turn_order(s):
        spend(s, "missions.risk:229")
        left = without(
            mission_deck(s),
            set_from(
                checked(s.mission[q], "missions.risk:230") for q in members_of(s.seats) if s.mission[q] != NO_MISSION
            )
        )
        drawn = pick(s, left if left != EMPTY else mission_deck(s), "missions.risk:231")
        set_mission(s, p, drawn)
        s.say(set_of(p), "{p}'s mission: {drawn}", p, drawn)
        set_goal(s, p)


def share_out(s: State) -> None:  # neutral_army.risk:23
    """Deal the territories at random, to the players and to Neutral alike. A player puts one army from their
    reserve on each of theirs. Neutral has its starting number on each of its own. Players have the usual armies
    for their number, not counting Neutral.
    """
    deal_territories(s, concatenate(turn_order(s), (NEUTRAL,), "neutral_army.risk:24"))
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
    """When the deck runs out, any discards are shuffled to make a new one. With none, you draw nothing. You gain 5
    armies when you conquer a territory whose card you hold, or draw the card of a territory that you hold. Put
    them there, or spread them over your territories next to it. You keep the card. Players cannot trade cards
    with each other, but sets are still handed in.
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


def after_take_card(s: State, p: Player, c: Card) -> Play[None]:  # neutral_army.risk:117
    if is_in(pictured(s, c), holdings(s, p)):
        t = checked(pictured(s, c), "neutral_army.risk:119")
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
    """If you begin your turn with 5 cards, you must trade a set at once. With a larger hand, you trade again and
    again until you hold fewer than 5 cards.
    """
    return hand_size(s, p) >= HAND_LIMIT


def hand_in(s: State, p: Player, cards: CardSet) -> Play[None]:  # cards.risk:108
    """Traded cards are discarded. For what happens after handing in a set, see also “Neutral's turn”."""
    s.hand[p] = without(s.hand[p], cards)
    s.discards |= cards
    s.say(s.seats | set_of(NEUTRAL), "{p} trades {cards}", p, cards)
    reward_set(s, p, cards)
    set_sets_traded(s, s.sets_traded + 1, "cards.risk:113")
    yield from after_hand_in(s, p, cards)


def after_hand_in(s: State, p: Player, cards: CardSet) -> Play[None]:  # neutral_army.risk:233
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


def dice_needed(s: State) -> int:  # classic.risk:12
    """You need 5 dice: 3 for the attacker, and 2 of another colour for the defender."""
    return MAX_ATTACK_DICE + MAX_DEFENCE_DICE


# ---- classic.risk: A turn


def play_round(s: State) -> Play[None]:  # classic.risk:25
    """Players take turns in seat order. A round is over when everyone still in the game has had a turn. For what
    happens after a round, see also “Neutral's turn”.
    """
    for p in turn_order(s):
        spend(s, "classic.risk:26")
        if size_of(holdings(s, p)) > 0:
            yield from turn(s, p)
    yield from after_play_round(s)


def after_play_round(s: State) -> Play[None]:  # neutral_army.risk:185
    yield from neutral_turn(s)


def turn(s: State, p: Player) -> Play[None]:  # classic.risk:32
    """On your turn you reinforce, attack as often as you like, take a card if you have earned one, and fortify.
    For what happens before a turn, see also “Winning”.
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


def before_turn(s: State, p: Player) -> None:  # missions.risk:140
    check_mission(s, p)


# ---- classic.risk: Reinforcements


TERRITORIES_PER_ARMY: int = 3  # classic.risk:63


def territory_income(s: State, p: Player) -> int:  # classic.risk:71
    """As your turn begins, you receive one army for every 3 territories that you hold, rounding down. A turn that
    brings you no armies goes on as usual.
    """
    return size_of(holdings(s, p)) // TERRITORIES_PER_ARMY


def controls(s: State, p: Player, c: Continent) -> Bool:  # classic.risk:74
    return is_subset(TERRITORIES_TABLE[c] & TERRITORIES_IN_PLAY, holdings(s, p))


def continent_income(s: State, p: Player) -> int:  # classic.risk:80
    """You also receive the bonus of each continent that is wholly yours at that moment."""
    return max(
        -max(0, territory_income(s, p)), sum(BONUS_TABLE[c] for c in members_of(EVERY_CONTINENT) if controls(s, p, c))
    )


def turn_income(s: State, p: Player) -> int:  # classic.risk:84
    return territory_income(s, p) + continent_income(s, p)


def collect_income(s: State, p: Player) -> None:  # classic.risk:87
    income = turn_income(s, p)
    set_reserve(s, p, s.reserve[p] + income, "classic.risk:89")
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


def after_collect_income(s: State, p: Player) -> None:  # neutral_army.risk:48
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


def placing_targets(s: State, p: Player) -> TerritorySet:  # classic.risk:102
    return friendly_territories(s, p)


def most_placed_before_neutral_army(s: State, p: Player, t: Territory) -> int:  # classic.risk:104
    return armies_that_fit(s, t, s.reserve[p])


def most_placed(s: State, p: Player, t: Territory) -> int:  # neutral_army.risk:57
    return min(
        most_placed_before_neutral_army(s, p, t),
        s.reserve[p] - sum(s.earmarked[c] for c in members_of(EVERY_CONTINENT) if c != CONTINENT_TABLE[t])
    )


def reinforcing(s: State, p: Player) -> Play[None]:  # classic.risk:107
    yield from act_until_done(s, REINFORCING_MOVE, [reinforcing_trade, reinforcing_place, reinforcing_finish], p)
    after_reinforcing(s, p)


def after_reinforcing(s: State, p: Player) -> None:  # neutral_army.risk:65
    for c in members_of(EVERY_CONTINENT):
        if s.earmarked[c] > 0:
            s.earmarked[c] = 0
            s.say(confidants(s, p), "The bonus of {c} had nowhere to go", c)


def trade_requires_early(s: State, p: Player) -> Bool:  # classic.risk:113
    """Sets are traded before any army is placed"""
    return not s.placed


def trade_requires_three_cards(s: State, p: Player) -> Bool:  # classic.risk:114
    """A set has three cards"""
    return hand_size(s, p) >= 3


def trade_requires_a_set(s: State, p: Player, first: Card, second: Card, third: Card) -> Bool:  # classic.risk:115
    """The three cards must make a set"""
    return is_set(s, first, second, third)


def trade_options_for_first(s: State, p: Player) -> Iterable[Card]:  # classic.risk:112
    return members_of(s.hand[p])


def trade_options_for_second(s: State, p: Player, first: Card) -> Iterable[Card]:  # classic.risk:112
    return members_of(without(s.hand[p], set_of(first)))


def trade_options_for_third(s: State, p: Player, first: Card, second: Card) -> Iterable[Card]:  # classic.risk:112
    return members_of(without(s.hand[p], set_of(first, second)))


def reinforcing_trade(s: State, p: Player, first: Card, second: Card, third: Card) -> Play[bool]:  # classic.risk:112
    """Before you place any army, you may trade sets of cards. Sets are traded only while reinforcing, and only
    before the first army is placed. For what happens after trading sets, see also “Neutral's turn”.
    """
    yield from hand_in(s, p, set_of(first, second, third))
    done = NOT_DONE
    done |= after_reinforcing_trade_in_neutral_army(s, p, first, second, third)
    after_reinforcing_trade_in_secret_missions(s, p, first, second, third)
    return done


def after_reinforcing_trade_in_neutral_army(s: State, p: Player, first: Card, second: Card, third: Card) -> bool:  # neutral_army.risk:237
    if not is_in(p, survivors(s)):
        s.say(confidants(s, p), "{p}'s turn ends, with {reserve[p]} new armies lost", p, s.reserve[p])
        s.reserve[p] = 0
        return DONE
    return NOT_DONE


def after_reinforcing_trade_in_secret_missions(s: State, p: Player, first: Card, second: Card, third: Card) -> None:  # missions.risk:143
    check_mission(s, p)


def place_requires_traded(s: State, p: Player) -> Bool:  # classic.risk:122
    """With {hand_limit} cards or more, you must trade a set first"""
    return not must_trade(s, p)


def place_options_for_target(s: State, p: Player) -> Iterable[Territory]:  # classic.risk:121
    return members_of(placing_targets(s, p))


def place_options_for_amount(s: State, p: Player, target: Territory) -> Iterable[int]:  # classic.risk:121
    return numbers(1, most_placed(s, p, target), "classic.risk:121")


def reinforcing_place(s: State, p: Player, target: Territory, amount: int) -> bool:  # classic.risk:121
    """Place all your new armies on territories that you hold, divided as you please. A continent's bonus can be
    placed only in that continent. Your other armies can go anywhere. Armies with nowhere to go are lost.
    """
    done = reinforcing_place_itself(s, p, target, amount)
    after_reinforcing_place_in_neutral_army(s, p, target, amount)
    after_reinforcing_place_in_secret_missions(s, p, target, amount)
    return done


def reinforcing_place_itself(s: State, p: Player, target: Territory, amount: int) -> bool:  # classic.risk:121
    set_armies(s, target, s.armies[target] + amount, "classic.risk:123")
    set_reserve(s, p, s.reserve[p] - amount, "classic.risk:124")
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


def after_reinforcing_place_in_neutral_army(s: State, p: Player, target: Territory, amount: int) -> None:  # neutral_army.risk:59
    c = CONTINENT_TABLE[target]
    set_earmarked(s, c, max(0, s.earmarked[c] - amount), "neutral_army.risk:61")
    if s.earmarked[c] > 0:
        s.say(confidants(s, p), "{p} must still place {earmarked[c]} armies in {c}", p, s.earmarked[c], c)


def after_reinforcing_place_in_secret_missions(s: State, p: Player, target: Territory, amount: int) -> None:  # missions.risk:143
    check_mission(s, p)


def finish_requires_traded(s: State, p: Player) -> Bool:  # classic.risk:132
    """With {hand_limit} cards or more, you must trade a set first"""
    return not must_trade(s, p)


def finish_requires_all_placed(s: State, p: Player) -> Bool:  # classic.risk:133
    """You must place all your armies"""
    return all(most_placed(s, p, t) < 1 for t in members_of(placing_targets(s, p)))


def reinforcing_finish(s: State, p: Player) -> bool:  # classic.risk:131
    done = reinforcing_finish_itself(s, p)
    after_reinforcing_finish(s, p)
    return done


def reinforcing_finish_itself(s: State, p: Player) -> bool:  # classic.risk:131
    if s.reserve[p] > 0:
        s.say(confidants(s, p), "{p} loses {reserve[p]} new armies that fit nowhere", p, s.reserve[p])
    s.reserve[p] = 0
    return DONE


def after_reinforcing_finish(s: State, p: Player) -> None:  # missions.risk:143
    check_mission(s, p)


# ---- classic.risk: Cards


# s.conquered: Bool, at first false


def earn_card(s: State, p: Player) -> Play[None]:  # classic.risk:178
    """If you conquered at least one territory during your turn, you may take one card when you stop attacking. You
    gain 5 armies when you conquer a territory whose card you hold, or draw the card of a territory that you
    hold. Put them there, or spread them over your territories next to it.
    """
    if s.conquered:
        # Do you take a card?
        card_wanted = yield from ask(s, ASK_CARD_WANTED, p)
        if card_wanted:
            yield from draw_card(s, p)


def options_for_card_wanted(s: State, me: Player) -> Iterable[Bool]:  # classic.risk:180
    return members_of(EVERY_BOOL)


# ---- classic.risk: Attacking


def attack_targets(s: State, source: Territory) -> TerritorySet:  # classic.risk:231
    return adjoining(s, source)


def attacking(s: State, p: Player) -> Play[None]:  # classic.risk:234
    yield from act_until_done(s, ATTACKING_MOVE, [attacking_attack, attacking_stop], p)


def attack_requires_hostile(s: State, p: Player, source: Territory, target: Territory) -> Bool:  # classic.risk:241
    """You attack only other players"""
    return not allied(s, p, s.owner[target])


def attack_requires_garrison(s: State, p: Player, source: Territory) -> Bool:  # classic.risk:242
    """One army always stays behind"""
    return s.armies[source] > 1


def attack_options_for_source(s: State, p: Player) -> Iterable[Territory]:  # classic.risk:240
    return members_of(holdings(s, p))


def attack_options_for_target(s: State, p: Player, source: Territory) -> Iterable[Territory]:  # classic.risk:240
    return members_of(attack_targets(s, source))


def attacking_attack(s: State, p: Player, source: Territory, target: Territory) -> Play[bool]:  # classic.risk:240
    """You may attack any number of times. Each attack goes from a territory of yours with more than one army into
    a neighbouring territory that another player holds.
    """
    s.say(onlookers(s, source) & onlookers(s, target), "{p} attacks {target} from {source}", p, target, source)
    yield from battle(s, source, target)
    after_attacking_attack(s, p, source, target)
    return NOT_DONE


def after_attacking_attack(s: State, p: Player, source: Territory, target: Territory) -> None:  # missions.risk:143
    check_mission(s, p)


def attacking_stop(s: State, p: Player) -> bool:  # classic.risk:247
    done = attacking_stop_itself(s, p)
    after_attacking_stop(s, p)
    return done


def attacking_stop_itself(s: State, p: Player) -> bool:  # classic.risk:247
    return DONE


def after_attacking_stop(s: State, p: Player) -> None:  # missions.risk:143
    check_mission(s, p)


def battle(s: State, source: Territory, target: Territory) -> Play[None]:  # classic.risk:253
    """A battle is fought one roll at a time."""
    if s.owner[target] == NO_PLAYER and s.armies[target] == 0:
        s.attacking_dice = 1
    else:
        yield from clash(s, source, target)
    while can_fight_on(s, source, target):
        spend(s, "classic.risk:258")
        if is_commanded(s, source):
            # Do you roll again, with {armies[source]} against {armies[target]}?
            again = yield from ask(s, ASK_AGAIN, s.owner[source], source, target)
            if not again:
                return
        yield from clash(s, source, target)
    if is_overrun(s, source, target):
        yield from conquer(s, checked(s.owner[source], "classic.risk:265"), source, target)


def options_for_again(s: State, me: Player, source: Territory, target: Territory) -> Iterable[Bool]:  # classic.risk:260
    return members_of(EVERY_BOOL)


def can_fight_on(s: State, source: Territory, target: Territory) -> Bool:  # classic.risk:270
    """After each roll you may roll again, as long as both sides have armies that can fight. Or you may break off,
    and come back to the same territory later if you wish.
    """
    return s.armies[target] > 0 and s.armies[source] > 1


def is_overrun(s: State, source: Territory, target: Territory) -> Bool:  # classic.risk:272
    return s.armies[target] == 0


def is_commanded(s: State, t: Territory) -> Bool:  # classic.risk:276
    return True


MAX_ATTACK_DICE: int = 3  # classic.risk:279


MAX_DEFENCE_DICE: int = 2  # classic.risk:281


ATTACK_DIE_SIDES: int = 6  # classic.risk:283


DEFENCE_DIE_SIDES: int = 6  # classic.risk:285


def attack_die(s: State, source: Territory, target: Territory, nth: int) -> int:  # classic.risk:289
    return ATTACK_DIE_SIDES


def defence_die(s: State, source: Territory, target: Territory, nth: int) -> int:  # classic.risk:291
    return DEFENCE_DIE_SIDES


def fewest_attackers(s: State, source: Territory, target: Territory) -> int:  # classic.risk:294
    return 1


def most_attackers(s: State, source: Territory, target: Territory) -> int:  # classic.risk:296
    return min(MAX_ATTACK_DICE, s.armies[source] - 1)


def fewest_defenders_before_neutral_army(s: State, target: Territory) -> int:  # classic.risk:298
    return 1


def fewest_defenders(s: State, target: Territory) -> int:  # neutral_army.risk:160
    return NEUTRAL_DICE if s.owner[target] == NEUTRAL else fewest_defenders_before_neutral_army(s, target)


def most_defenders_before_neutral_army(s: State, target: Territory) -> int:  # classic.risk:300
    return min(MAX_DEFENCE_DICE, s.armies[target])


def most_defenders(s: State, target: Territory) -> int:  # neutral_army.risk:159
    """You attack Neutral as you would a player. It always defends with 2 dice, even with one army. Comparing stops
    as soon as either side is gone, and a conqueror always leaves one army behind.
    """
    return NEUTRAL_DICE if s.owner[target] == NEUTRAL else most_defenders_before_neutral_army(s, target)


def defender_of_before_unplayed_sides(s: State, target: Territory, attacker: PlayerOrNone) -> PlayerOrNone:  # classic.risk:302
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


def clash(s: State, source: Territory, target: Territory) -> Play[None]:  # classic.risk:316
    """In each roll, the attacker commits armies and then the defender does. Only then are the dice thrown."""
    yield from commit_attackers(s, source, target)
    yield from commit_defenders(s, source, target)
    roll_for_attack(s, source, target)
    roll_for_defence(s, source, target)
    settle_clash(s, source, target)


def commit_attackers(s: State, source: Territory, target: Territory) -> Play[None]:  # classic.risk:327
    """As attacker, you commit from 1 to 3 armies, always leaving one behind."""
    if is_commanded(s, source):
        # With how many dice do you attack {target}?
        attackers = yield from ask(s, ASK_ATTACKERS, s.owner[source], source, target)
        s.attacking_dice = attackers
    else:
        set_attacking_dice(s, most_attackers(s, source, target), "classic.risk:333")


def options_for_attackers(s: State, me: Player, source: Territory, target: Territory) -> Iterable[int]:  # classic.risk:329
    return range(fewest_attackers(s, source, target), most_attackers(s, source, target) + 1)


def commit_defenders(s: State, source: Territory, target: Territory) -> Play[None]:  # classic.risk:338
    """The defender commits from 1 to 2, but no more than stand in the territory. You attack Neutral as you would a
    player. It always defends with 2 dice, even with one army. When you attack armies that nobody plays, another
    player rolls for them.
    """
    # With how many dice do you defend {target} against {attacking_dice}?
    defenders = yield from ask(s, ASK_DEFENDERS, defender_of(s, target, s.owner[source]), target)
    s.defending_dice = defenders


def options_for_defenders(s: State, me: Player, target: Territory) -> Iterable[int]:  # classic.risk:339
    return range(fewest_defenders(s, target), most_defenders(s, target) + 1)


def roll_for_attack(s: State, source: Territory, target: Territory) -> None:  # classic.risk:345
    """You roll one 6-sided die for each army that you committed."""
    if all(
        attack_die(s, source, target, nth) == attack_die(s, source, target, 1) for nth in range(2, s.attacking_dice + 1)
    ):
        s.attackers_roll = descending(roll(s, s.attacking_dice, attack_die(s, source, target, 1), "classic.risk:347"))
    else:
        s.attackers_roll = descending(
            list_from(
                (die(s, attack_die(s, source, target, nth)) for nth in range(1, s.attacking_dice + 1)),
                "classic.risk:349"
            )
        )
    s.say(
        onlookers(s, source) & onlookers(s, target),
        "{owner[source]} rolls {attackers_roll}",
        s.owner[source],
        s.attackers_roll
    )


def roll_for_defence(s: State, source: Territory, target: Territory) -> None:  # classic.risk:354
    """The defender does the same, with 6-sided dice."""
    if all(
        defence_die(s, source, target, nth) == defence_die(s, source, target, 1)
        for nth in range(2, s.defending_dice + 1)
    ):
        s.defenders_roll = descending(roll(s, s.defending_dice, defence_die(s, source, target, 1), "classic.risk:356"))
    else:
        s.defenders_roll = descending(
            list_from(
                (die(s, defence_die(s, source, target, nth)) for nth in range(1, s.defending_dice + 1)),
                "classic.risk:358"
            )
        )
    s.say(
        onlookers(s, source) & onlookers(s, target),
        "{owner[target]} rolls {defenders_roll}",
        s.owner[target],
        s.defenders_roll
    )


def turn_attack_die(s: State, at: int, face: int) -> None:  # classic.risk:363
    s.attackers_roll = with_item_in(s.attackers_roll, at, face, "classic.risk:364")
    s.attackers_roll = descending(s.attackers_roll)


def turn_defence_die(s: State, at: int, face: int) -> None:  # classic.risk:367
    s.defenders_roll = with_item_in(s.defenders_roll, at, face, "classic.risk:368")
    s.defenders_roll = descending(s.defenders_roll)


def settle_clash(s: State, source: Territory, target: Territory) -> None:  # classic.risk:375
    """Pair the highest die of each side, then the next highest, for as long as both sides have a die left. Each
    pair costs its loser one army.
    """
    for attack, defence in zip(s.attackers_roll, s.defenders_roll, strict=False):
        if s.armies[target] > 0:
            if attacker_wins(s, attack, defence):
                lose_army(s, target)
            else:
                lose_army(s, source)


def attacker_wins(s: State, attack: int, defence: int) -> Bool:  # classic.risk:385
    """The higher die wins its pair, and the defender wins a tie."""
    return attack > defence


def lose_army(s: State, t: Territory) -> None:  # classic.risk:388
    set_armies(s, t, s.armies[t] - 1, "classic.risk:389")
    s.say(onlookers(s, t), "{t} loses an army, leaving {armies[t]}", t, s.armies[t])


def conquer(s: State, p: Player, source: Territory, target: Territory) -> Play[None]:  # classic.risk:395
    """When the last defender falls, the territory is yours. For what happens after a conquest, see also “Cards”."""
    before_conquer(s, p, source, target)
    loser = s.owner[target]
    s.say(onlookers(s, target), "{p} conquers {target}", p, target)
    set_owner(s, target, p)
    s.conquered = True
    yield from move_in(s, p, source, target)
    if loser != NO_PLAYER and size_of(holdings(s, checked(loser, "classic.risk:401"))) == 0 and is_in(loser, s.seats):
        eliminate(s, checked(loser, "classic.risk:402"), p)
    check_victory(s, p)
    yield from after_conquer(s, p, source, target)


def before_conquer(s: State, p: Player, source: Territory, target: Territory) -> None:  # neutral_army.risk:109
    s.held_its_card = is_in(CARD_OF_TERRITORY_TABLE[target], s.hand[p])


def after_conquer(s: State, p: Player, source: Territory, target: Territory) -> Play[None]:  # neutral_army.risk:112
    if s.held_its_card:
        s.say(
            onlookers(s, target),
            "{p} holds the card of {target}, and gains {windfall_armies} bonus armies for conquering it",
            p,
            target,
            WINDFALL_ARMIES
        )
        yield from windfall(s, p, target)


def fewest_moving_in(s: State, source: Territory, target: Territory) -> int:  # classic.risk:409
    """You must move in at least as many armies as you last rolled dice."""
    return min(s.attacking_dice, most_moving_in(s, source, target))


def most_moving_in(s: State, source: Territory, target: Territory) -> int:  # classic.risk:414
    """You may move more, but one always stays behind."""
    return armies_that_fit(s, target, s.armies[source] - 1)


def move_in(s: State, p: Player, source: Territory, target: Territory) -> Play[None]:  # classic.risk:417
    if is_commanded(s, source):
        # How many armies move into {target}?
        occupiers = yield from ask(s, ASK_OCCUPIERS, p, source, target)
        transfer(s, p, source, target, occupiers)
    else:
        transfer(s, p, source, target, most_moving_in(s, source, target))


def options_for_occupiers(s: State, me: Player, source: Territory, target: Territory) -> Iterable[int]:  # classic.risk:419
    return numbers(fewest_moving_in(s, source, target), most_moving_in(s, source, target), "classic.risk:419")


def transfer(s: State, p: Player, source: Territory, target: Territory, amount: int) -> None:  # classic.risk:426
    set_armies(s, source, s.armies[source] - amount, "classic.risk:427")
    set_armies(s, target, s.armies[target] + amount, "classic.risk:428")
    s.say(
        onlookers(s, source) & onlookers(s, target),
        "{p} moves {amount} armies from {source} to {target}",
        p,
        amount,
        source,
        target
    )


def draw_up(s: State, attack: int, defend: int, defender: Player) -> None:  # classic.risk:432
    garrison_with(s, attacking_ground(s), nth_in(s.seats, 1, "classic.risk:433"), attack + 1)
    garrison_with(s, defended_ground(s), defender, defend)


# ---- classic.risk: Fortifying


def fortifying(s: State, p: Player) -> Play[None]:  # classic.risk:535
    yield from act_until_done(s, FORTIFYING_MOVE, [fortifying_fortify, fortifying_skip], p)


def fortify_requires_garrison(s: State, p: Player, source: Territory, target: Territory, amount: int) -> Bool:  # classic.risk:543
    """One army always stays behind"""
    return s.armies[source] > 1 and amount < s.armies[source]


def fortify_options_for_source(s: State, p: Player) -> Iterable[Territory]:  # classic.risk:541
    return members_of(holdings(s, p))


def fortify_options_for_target(s: State, p: Player, source: Territory) -> Iterable[Territory]:  # classic.risk:541
    return members_of(in_reach(s, p, source))


def fortify_options_for_amount(s: State, p: Player, source: Territory, target: Territory) -> Iterable[int]:  # classic.risk:542
    return numbers(1, armies_that_fit(s, target, s.armies[source]), "classic.risk:542")


def fortifying_fortify(s: State, p: Player, source: Territory, target: Territory, amount: int) -> bool:  # classic.risk:541
    """To end your turn, you may move any number of armies out of one of your territories, leaving at least one."""
    done = fortifying_fortify_itself(s, p, source, target, amount)
    after_fortifying_fortify(s, p, source, target, amount)
    return done


def fortifying_fortify_itself(s: State, p: Player, source: Territory, target: Territory, amount: int) -> bool:  # classic.risk:541
    transfer(s, p, source, target, amount)
    if not fortifies_again(s, p):
        return DONE
    return NOT_DONE


def after_fortifying_fortify(s: State, p: Player, source: Territory, target: Territory, amount: int) -> None:  # missions.risk:143
    check_mission(s, p)


def fortifying_skip(s: State, p: Player) -> bool:  # classic.risk:549
    done = fortifying_skip_itself(s, p)
    after_fortifying_skip(s, p)
    return done


def fortifying_skip_itself(s: State, p: Player) -> bool:  # classic.risk:549
    return DONE


def after_fortifying_skip(s: State, p: Player) -> None:  # missions.risk:143
    check_mission(s, p)


def in_reach(s: State, p: Player, source: Territory) -> TerritorySet:  # chained_fortify.risk:5
    """The armies may go to any territory of yours that is joined to their own by a chain of your territories."""
    return without(
        reachable_from(source, holdings(s, p), NEIGHBOURS_TABLE) | adjoining(s, source) & friendly_territories(s, p),
        set_of(source)
    )


def fortifies_again(s: State, p: Player) -> Bool:  # classic.risk:560
    """You make only one such move."""
    return False


# ---- classic.risk: Winning


# s.out_at[Player]: Count?, at first none


def eliminate(s: State, loser: Player, victor: Player) -> None:  # classic.risk:590
    """A player who loses their last territory is out of the game."""
    before_eliminate(s, loser, victor)
    put_out(s, loser)
    inherit_cards(s, victor, loser)
    check_victory(s, victor)


def before_eliminate(s: State, loser: Player, victor: Player) -> None:  # missions.risk:146
    s.destroyed_by[loser] = victor


def put_out(s: State, loser: Player) -> None:  # classic.risk:596
    s.out_at[loser] = 1 + sum(1 for q in members_of(s.seats) if s.out_at[q] != NO_NUMBER)
    s.say(s.seats | set_of(NEUTRAL), "{loser} is out of the game", loser)
    after_put_out(s, loser)


def after_put_out(s: State, loser: Player) -> None:  # missions.risk:112
    for p in members_of(s.seats):
        if (
            s.out_at[p] == NO_NUMBER
            and s.mission[p] != NO_MISSION
            and s.goal_victim[p] != victim_of(s, p, checked(s.mission[p], "missions.risk:113"))
        ):
            set_goal(s, p)


def vacate(s: State, t: Territory) -> None:  # classic.risk:602
    vacate_all(s, set_of(t))


def vacate_all(s: State, places: TerritorySet) -> None:  # classic.risk:606
    losers = set_from(q for q in members_of(survivors(s)) if is_subset(holdings(s, q), places))
    for t in members_of(places):
        leave_empty(s, t)
    for q in members_of(losers):
        put_out(s, q)
        discard_hand(s, q)
    if losers != EMPTY:
        check_survivors(s)


def leave_empty(s: State, t: Territory) -> None:  # classic.risk:618
    s.say(onlookers(s, t), "{t} is left empty", t)
    set_owner(s, t, NO_PLAYER)
    set_armies(s, t, 0, "classic.risk:621")


def eliminate_by_nobody(s: State, loser: Player) -> None:  # classic.risk:624
    for t in members_of(holdings(s, loser)):
        leave_empty(s, t)
    put_out(s, loser)
    discard_hand(s, loser)
    check_survivors(s)


def check_survivors(s: State) -> None:  # classic.risk:632
    for q in members_of(survivors(s)):
        check_victory(s, q)
    if survivors(s) == EMPTY:
        s.decided = True
        s.say(s.seats | set_of(NEUTRAL), "Nobody is left on the map, so nobody wins")
        end_game(s, EMPTY)


def inherit_cards(s: State, victor: Player, loser: Player) -> None:  # classic.risk:643
    """A player who is put out hands their cards to their conqueror. For what happens after taking the cards of a
    player who is out, see also “Rebellion”.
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


def after_inherit_cards(s: State, victor: Player, loser: Player) -> None:  # neutral_army.risk:413
    discard_hand(s, NEUTRAL)


def has_won(s: State, p: Player) -> Bool:  # neutral_army.risk:458
    """Neutral wins the moment that it holds 21 territories, and has no mission. A player wins by holding the whole
    world, or by a mission. A player who is left alone with Neutral plays on.
    """
    return (
        size_of(holdings(s, p)) >= NEUTRAL_GOAL if p == NEUTRAL
        else is_subset(TERRITORIES_IN_PLAY, friendly_territories(s, p))
    )


def standing(s: State, p: Player) -> int:  # classic.risk:657
    """The others rank by how long they lasted. Any who are still in the game come first, by their number of
    territories.
    """
    return size_of(s.seats) + size_of(holdings(s, p)) if s.out_at[p] == NO_NUMBER else s.out_at[p]


def check_victory(s: State, p: Player) -> None:  # classic.risk:660
    if has_won(s, p):
        declare_victory(s, p)


# s.decided: Bool, at first false


def declare_victory(s: State, p: Player) -> None:  # classic.risk:668
    s.decided = True
    announce_victory(s, p)
    end_game(
        s,
        set_from(q for q in members_of(s.seats | set_of(NEUTRAL)) if allied(s, p, q)),
        rank_by=lambda q: (checked(standing(s, q), "classic.risk:671"),)
    )


def announce_victory(s: State, p: Player) -> None:  # classic.risk:675
    before_announce_victory_in_secret_missions(s, p)
    before_announce_victory_in_neutral_army(s, p)
    if all(allied(s, p, q) for q in members_of(survivors(s))):
        s.say(s.seats | set_of(NEUTRAL), "No rival of {p}'s is left on the map", p)
    s.say(
        s.seats | set_of(NEUTRAL),
        "{{q in Player if allied(p, q)}} win",
        set_from(q for q in members_of(s.seats | set_of(NEUTRAL)) if allied(s, p, q))
    )


def before_announce_victory_in_secret_missions(s: State, p: Player) -> None:  # missions.risk:124
    if accomplished(s, p):
        m = checked(s.mission[p], "missions.risk:126")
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


def before_announce_victory_in_neutral_army(s: State, p: Player) -> None:  # neutral_army.risk:461
    if p == NEUTRAL:
        s.say(
            s.seats | set_of(NEUTRAL),
            "Neutral holds {count(holdings(p))} territories, and has reached its goal",
            size_of(holdings(s, p))
        )
    elif has_won(s, p):
        s.say(s.seats | set_of(NEUTRAL), "The whole world is {p}'s", p)


def frontier(s: State, p: Player, t: Territory) -> Bool:  # classic.risk:727
    return any(not allied(s, p, s.owner[n]) for n in members_of(adjoining(s, t)))


def attack_margin(s: State, source: Territory, target: Territory) -> int:  # classic.risk:729
    return s.armies[source] - s.armies[target]


def threat(s: State, p: Player, t: Territory) -> int:  # classic.risk:750
    return max_of(
        concatenate(
            (0,),
            tuple(s.armies[n] for n in members_of(adjoining(s, t)) if not allied(s, p, s.owner[n])),
            "classic.risk:750"
        ),
        "classic.risk:750:40"
    )


def foothold(s: State, p: Player, t: Territory) -> int:  # classic.risk:759
    return sum(
        12 * size_of(TERRITORIES_TABLE[c] & holdings(s, p)) // (1 + size_of(TERRITORIES_TABLE[c]))
        for c in members_of(EVERY_CONTINENT) if is_in(t, TERRITORIES_TABLE[c])
    )


def inroad(s: State, p: Player, t: Territory) -> int:  # classic.risk:762
    return max_of(
        concatenate(
            (-1,),
            tuple(foothold(s, p, n) for n in members_of(adjoining(s, t)) if not allied(s, p, s.owner[n])),
            "classic.risk:762"
        ),
        "classic.risk:762:40"
    )


def outlook(s: State, p: Player) -> int:  # classic.risk:779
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


def manned(s: State, p: Player, m: Mission) -> int:  # missions.risk:39
    return sum(1 for t in members_of(holdings(s, p)) if s.armies[t] >= mission_garrison(s, m))


def holds_land_for(s: State, p: Player, m: Mission) -> Bool:  # missions.risk:41
    return (
        size_of(holdings(s, p)) >= mission_territories(s, m)
        and (mission_garrison(s, m) <= 1 or manned(s, p, m) >= mission_territories(s, m))
    )


def holds_continents_for(s: State, p: Player, m: Mission) -> Bool:  # missions.risk:44
    return (
        all(controls(s, p, c) for c in members_of(mission_continents(s, m)))
        and (
            mission_other_continents(s, m) == 0
            or size_of(without(continents_held(s, p), mission_continents(s, m))) >= mission_other_continents(s, m)
        )
    )


def wearing_before_neutral_army(s: State, colour: Player) -> PlayerOrNone:  # missions.risk:48
    return colour if is_in(colour, s.seats) else NO_PLAYER


def wearing(s: State, colour: Player) -> PlayerOrNone:  # neutral_army.risk:468
    return NEUTRAL if position(colour) == size_of(s.seats) + 1 else wearing_before_neutral_army(s, colour)


def colour_named(s: State, m: Mission) -> Player:  # missions.risk:49
    return item_in((RED, BLUE, GREEN, YELLOW, BLACK, PURPLE), max(1, mission_seat(s, m)), "missions.risk:49")


def cannot_destroy(s: State, p: Player, victim: PlayerOrNone) -> Bool:  # missions.risk:51
    return (
        victim == NO_PLAYER
        or allied(s, p, victim)
        or (
            s.destroyed_by[checked(victim, "missions.risk:52")] != p
            and (
                s.destroyed_by[checked(victim, "missions.risk:52")] != NO_PLAYER
                or s.out_at[checked(victim, "missions.risk:52")] != NO_NUMBER
            )
        )
    )


def destroyed_before_neutral_army(s: State, p: Player, victim: PlayerOrNone) -> Bool:  # missions.risk:56
    return (
        s.destroyed_by[checked(victim, "missions.risk:56")] == p if not cannot_destroy(s, p, victim)
        else holds_land_for(s, p, checked(s.mission[p], "missions.risk:57"))
        if s.mission[p] != NO_MISSION and mission_seat(s, checked(s.mission[p], "missions.risk:57:79")) > 0
        else size_of(holdings(s, p)) >= wide_empire(s)
    )


def destroyed(s: State, p: Player, victim: PlayerOrNone) -> Bool:  # neutral_army.risk:474
    """An order to destroy yourself, a partner, a colour that is not in play, or one that someone else destroys, at
    once becomes an order to hold 24 territories. To destroy Neutral, the board must stay free of it through 2
    of its turns, each with its chance of rebellion. It does not matter who took its last territory.
    """
    return (
        size_of(holdings(s, NEUTRAL)) == 0 and s.quiet_turns >= QUIET_TURNS_NEEDED if victim == NEUTRAL
        else destroyed_before_neutral_army(s, p, victim)
    )


def accomplished(s: State, p: Player) -> Bool:  # missions.risk:60
    return (
        False if s.mission[p] == NO_MISSION
        else destroyed(s, p, wearing(s, colour_named(s, checked(s.mission[p], "missions.risk:61"))))
        if mission_seat(s, checked(s.mission[p], "missions.risk:61:74")) > 0
        else holds_continents_for(s, p, checked(s.mission[p], "missions.risk:62"))
        and holds_land_for(s, p, checked(s.mission[p], "missions.risk:62:68"))
        and asks_something(s, checked(s.mission[p], "missions.risk:62:99"))
    )


def victim_of(s: State, p: Player, m: Mission) -> PlayerOrNone:  # missions.risk:64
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


def set_goal(s: State, p: Player) -> None:  # missions.risk:78
    before_set_goal(s, p)
    m = checked(s.mission[p], "missions.risk:79")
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


def before_set_goal(s: State, p: Player) -> None:  # neutral_army.risk:477
    if victim_of(s, p, checked(s.mission[p], "neutral_army.risk:478")) == NEUTRAL:
        s.say(
            set_of(p),
            "That colour is Neutral's. It is destroyed once the board has stayed free of it through {quiet_turns_needed} of its turns",
            QUIET_TURNS_NEEDED
        )


def excuse_from_destroying(s: State, p: Player, victim: PlayerOrNone) -> None:  # missions.risk:104
    if victim == NO_PLAYER:
        s.say(set_of(p), "That colour is not in this game, so the mission changes")
    elif allied(s, p, victim):
        s.say(set_of(p), "{victim} is {p}'s own side, so the mission changes", victim, p)
    else:
        s.say(set_of(p), "{victim} was not put out by {p}, so {p}'s mission changes", victim, p, p)


def check_mission(s: State, p: Player) -> None:  # missions.risk:120
    """The first player to fulfil their mission wins. A mission is checked as your turn begins, and after each of
    your actions. For the missions, Neutral wears the first colour that no player has, in the order red, blue,
    green, yellow, black, purple.
    """
    if accomplished(s, p):
        declare_victory(s, p)


# ---- missions.risk: Setting up


def mission_deck(s: State) -> MissionSet:  # missions.risk:225
    return set_from(m for m in members_of(EVERY_MISSION) if position(m) > 6 or asks_something(s, m))


def mission_size(s: State, m: Mission) -> int:  # missions.risk:237
    return (
        mission_territories(s, m)
        if mission_territories(s, m) > 0 and (mission_seat(s, m) == 0 or wearing(s, colour_named(s, m)) == NO_PLAYER)
        else NO_NUMBER
    )


def need_for_before_neutral_army(s: State, p: Player, t: Territory) -> int:  # missions.risk:241
    return (
        0 if s.owner[t] == p
        else 16 if any(is_in(t, TERRITORIES_TABLE[c]) for c in members_of(s.goal_continents[p]))
        else 16 if s.goal_victim[p] != NO_PLAYER and s.owner[t] == s.goal_victim[p]
        else foothold(s, p, t) if s.goal_more_continents[p] != NO_NUMBER
        else 4 + foothold(s, p, t) if s.goal_land[p] != NO_NUMBER or s.goal_manned_land[p] != NO_NUMBER
        else 0
    )


def need_for(s: State, p: Player, t: Territory) -> int:  # neutral_army.risk:505
    return (
        16 if s.owner[t] == NEUTRAL and size_of(holdings(s, NEUTRAL)) + 4 >= NEUTRAL_GOAL
        else need_for_before_neutral_army(s, p, t)
    )


def lure(s: State, p: Player, t: Territory) -> int:  # missions.risk:248
    return max_of(
        concatenate(
            (need_for(s, p, t),),
            tuple(need_for(s, p, n) // 2 for n in members_of(adjoining(s, t)) if is_in(p, onlookers(s, n))),
            "missions.risk:249"
        ),
        "missions.risk:249:5"
    )


def opening(s: State, p: Player, t: Territory) -> int:  # missions.risk:252
    return max_of(
        concatenate(
            (0,),
            tuple(
                21 + 4 * lure(s, p, n) - min(20, s.armies[n])
                for n in members_of(adjoining(s, t)) if not allied(s, p, s.owner[n])
            ),
            "missions.risk:253"
        ),
        "missions.risk:253:5"
    )


def lead_wanted(s: State, p: Player, t: Territory) -> int:  # missions.risk:256
    return 2 if not s.conquered else 3 if lure(s, p, t) >= 12 else 6


def is_manning(s: State, p: Player) -> Bool:  # missions.risk:259
    return (
        s.goal_manned_land[p] != NO_NUMBER
        and size_of(holdings(s, p)) >= MANNED_LAND.get(checked(s.goal_manned_land[p], "missions.risk:259"), "number")
    )


def shortfall(s: State, p: Player, t: Territory) -> int:  # missions.risk:260
    return (
        MANNED_LAND.get(checked(s.goal_manned_land[p], "missions.risk:260"), "each") - s.armies[t]
        if is_manning(s, p) and s.owner[t] == p
        else 0
    )


# ---- neutral_army.risk: Setting up


LEAST_NEUTRAL_GARRISON: int = 3  # neutral_army.risk:11


def starting_number(s: State) -> int:  # neutral_army.risk:15
    """Neutral's starting number is the number of players, but at least 3."""
    return max(LEAST_NEUTRAL_GARRISON, size_of(s.seats))


# s.homeland: set of Territory, at first {}


def raise_to_starting_number(s: State, t: Territory) -> None:  # neutral_army.risk:31
    add_neutrals(s, t, starting_number(s) - s.armies[t])


# ---- neutral_army.risk: Reinforcements


# s.earmarked[Continent]: Count, at first 0


# ---- neutral_army.risk: Cards


WINDFALL_ARMIES: int = 5  # neutral_army.risk:91


def windfall(s: State, p: Player, t: Territory) -> Play[None]:  # neutral_army.risk:97
    for _ in range(1, WINDFALL_ARMIES + 1):
        open = set_from(
            u for u in members_of((adjoining(s, t) | set_of(t)) & holdings(s, p)) if armies_that_fit(s, u, 1) > 0
        )
        if size_of(open) > 0:
            # Where does a bonus army for {t} go?
            windfall_post = yield from ask(s, ASK_WINDFALL_POST, p, t, open)
            set_armies(s, windfall_post, s.armies[windfall_post] + 1, "neutral_army.risk:102")
            s.say(
                onlookers(s, windfall_post),
                "{p} adds a bonus army to {windfall_post}, making {armies[windfall_post]}",
                p,
                windfall_post,
                s.armies[windfall_post]
            )
        else:
            s.say(onlookers(s, t), "{p} loses a bonus army that fits nowhere", p)


def options_for_windfall_post(s: State, me: Player, t: Territory, open: TerritorySet) -> Iterable[Territory]:  # neutral_army.risk:101
    return members_of(open)


# s.held_its_card: Bool, at first false


# ---- neutral_army.risk: Attacking


NEUTRAL_DICE: int = 2  # neutral_army.risk:154


# ---- neutral_army.risk: Neutral's turn


NEUTRAL_EMPIRE: int = 16  # neutral_army.risk:182


# s.quiet_turns: Count, at first 0


def neutral_turn(s: State) -> Play[None]:  # neutral_army.risk:194
    """Neutral takes a turn in every round. First it receives the bonus of each continent that it holds, in that
    continent. Next, if it holds more than 16 territories, it receives one army for every 3, in the continent
    that a location die names. Last, roll an army die and a location die: it receives that many armies there.
    Neutral's turn comes after the last player's, even when it holds nothing.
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
        s, s.quiet_turns + 1 if held == 0 and size_of(holdings(s, NEUTRAL)) == 0 else 0, "neutral_army.risk:206"
    )
    if s.quiet_turns > 0:
        s.say(
            s.seats | set_of(NEUTRAL),
            "The board has stayed free of Neutral through {quiet_turns} of its turns",
            s.quiet_turns
        )


def recruit_by_location_die(s: State, amount: int) -> Play[None]:  # neutral_army.risk:210
    face = die(s, 6)
    s.say(
        s.seats | set_of(NEUTRAL),
        "Neutral's location die shows {face}, which is {location(face)}",
        face,
        location(s, checked(face, "neutral_army.risk:212"))
    )
    yield from recruit(s, amount, location(s, checked(face, "neutral_army.risk:213")))


def location(s: State, face: int) -> Continent:  # neutral_army.risk:218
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
    fail("neutral_army.risk:218", face)


def answer_trade(s: State) -> Play[None]:  # neutral_army.risk:229
    """Whenever a player trades a set, Neutral receives its starting number of armies, where a location die says.
    Neutral answers a trade at once.
    """
    s.say(s.seats | set_of(NEUTRAL), "A set has been traded, so Neutral takes its starting number of armies")
    yield from recruit_by_location_die(s, starting_number(s))


def least_defended(s: State, among: TerritorySet) -> TerritorySet:  # neutral_army.risk:243
    return set_from(t for t in members_of(among) if all(s.armies[t] <= s.armies[u] for u in members_of(among)))


def recruit(s: State, amount: int, c: Continent) -> Play[None]:  # neutral_army.risk:248
    """New neutral armies are spread evenly over its territories in their continent. If it has none there, they
    rebel. What is left over goes to the weakest territories first.
    """
    s.say(s.seats | set_of(NEUTRAL), "Neutral receives {amount} armies in {c}", amount, c)
    own = TERRITORIES_TABLE[c] & holdings(s, NEUTRAL)
    if size_of(own) == 0:
        yield from rebellion(s, amount, c)
        return
    favoured = EMPTY
    for _ in range(1, remainder(amount, size_of(own), "neutral_army.risk:255") + 1):
        spend(s, "neutral_army.risk:255")
        favoured |= set_of(pick(s, least_defended(s, without(own, favoured)), "neutral_army.risk:256"))
    for t in members_of(own):
        add_neutrals(s, t, divide(amount, size_of(own), "neutral_army.risk:258") + (1 if is_in(t, favoured) else 0))


def neutral_cap(s: State) -> int:  # neutral_army.risk:262
    """You may agree on a cap for Neutral's armies in one territory. In this game, the cap is none. Armies over the
    cap are lost. A cap of eight to ten suits most games.
    """
    return NO_NUMBER


def add_neutrals(s: State, t: Territory, amount: int) -> None:  # neutral_army.risk:265
    room = (
        amount if neutral_cap(s) == NO_NUMBER
        else min(amount, checked(neutral_cap(s), "neutral_army.risk:266") - s.armies[t])
    )
    added = max(0, armies_that_fit(s, t, room))
    set_armies(s, t, s.armies[t] + added, "neutral_army.risk:268")
    if added > 0:
        s.say(onlookers(s, t), "Neutral adds {added} armies to {t}, making {armies[t]}", added, t, s.armies[t])
    if added < amount:
        s.say(onlookers(s, t), "{t} is full, so Neutral loses {amount - added} new armies", t, amount - added)


# ---- neutral_army.risk: Rebellion


# s.rebels: Count, at first 0


def rebellion(s: State, amount: int, c: Continent) -> Play[None]:  # neutral_army.risk:341
    """A rebellion starts in the least defended territory of the continent, whoever holds it. Chance settles a tie.
    Each time that the rebels take a territory, one new army rises to guard it, and all who survive go on. They
    go on to the least defended territory of that continent next to those that they have taken. With none left,
    they stay where they are.
    """
    set_rebels(s, amount, "neutral_army.risk:342")
    s.say(
        s.seats | set_of(NEUTRAL),
        "Neutral holds nothing in {c}, so {rebels} armies rise there in rebellion",
        c,
        s.rebels
    )
    taken: tuple[Territory, ...] = ()
    front = TERRITORIES_TABLE[c] & TERRITORIES_IN_PLAY
    while s.rebels > 0 and size_of(front) > 0:
        spend(s, "neutral_army.risk:346")
        t = pick(s, least_defended(s, front), "neutral_army.risk:347")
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
            taken = concatenate(taken, (t,), "neutral_army.risk:356")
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
        add_neutrals(s, last_of(taken, "neutral_army.risk:366"), s.rebels)
        fortify_strongholds(
            s, set_of(first_of(taken, "neutral_army.risk:367")) | set_from(t for t in taken if is_in(t, s.homeland))
        )
    s.rebels = 0


REBEL_DICE: int = 3  # neutral_army.risk:370


LONE_REBEL_DICE: int = 2  # neutral_army.risk:371


def storm(s: State, t: Territory) -> Play[None]:  # neutral_army.risk:376
    """Rebels attack with 3 dice, even when only two are left. A single rebel rolls 2. They fight until they win or
    are gone, and the defender chooses dice as usual.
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
        spend(s, "neutral_army.risk:379")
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
                    set_rebels(s, s.rebels - 1, "neutral_army.risk:389")
                    s.say(onlookers(s, t), "The rebels lose an army, leaving {rebels}", s.rebels)


def the_options_for_defenders(s: State, me: Player, t: Territory) -> Iterable[int]:  # neutral_army.risk:380
    return range(fewest_defenders(s, t), most_defenders(s, t) + 1)


def overthrow(s: State, t: Territory) -> None:  # neutral_army.risk:392
    loser = s.owner[t]
    s.say(onlookers(s, t), "The rebels take {t} for Neutral, and one new army rises to guard it", t)
    garrison_with(s, t, NEUTRAL, 1)
    s.quiet_turns = 0
    if is_in(loser, s.seats) and size_of(holdings(s, checked(loser, "neutral_army.risk:397"))) == 0:
        eliminate(s, checked(loser, "neutral_army.risk:398"), NEUTRAL)
    check_victory(s, NEUTRAL)


def fortify_strongholds(s: State, strongholds: TerritorySet) -> None:  # neutral_army.risk:404
    """When a rebellion is over, the first territory that it took is raised to the starting number. So is any that
    Neutral held at the start of the game, and has now regained.
    """
    for t in members_of(strongholds):
        if s.armies[t] < starting_number(s):
            if is_in(t, s.homeland):
                s.say(onlookers(s, t), "{t} is Neutral's homeland, so it is raised to the starting number", t)
            else:
                s.say(onlookers(s, t), "{t} was the first to rebel, so it is raised to the starting number", t)
            raise_to_starting_number(s, t)


# ---- neutral_army.risk: Winning


# Before you start, agree on Neutral's goal (any number of territories from 18 to 24). In this game, it is 21.
NEUTRAL_GOAL: int = 21  # neutral_army.risk:453


QUIET_TURNS_NEEDED: int = 2  # neutral_army.risk:470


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
    "missions.risk:230": lambda value: RuleError("out-of-range", "missions.risk:230", "`mission[q]` is none, but must have a value here") if value == NO_MISSION else None,
    "missions.risk:231": lambda a: RuleError("out-of-range", "missions.risk:231", "`pick(left if left != {} else mission_deck)` has nothing to choose from") if a.bit_count() == 0 else None,
    "neutral_army.risk:24": lambda a, b: RuleError("out-of-range", "neutral_army.risk:24", "`turn_order + [Neutral]` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "setting_up.risk:41": lambda a: RuleError("out-of-range", "setting_up.risk:41", "`pick(unclaimed)` has nothing to choose from") if a.bit_count() == 0 else None,
    "cards.risk:20": lambda a, b: RuleError("out-of-range", "cards.risk:20", f"`Symbol[card_suit(pictured(c))]` wants item {b} of {a.bit_count()}. Positions count from 1") if b > a.bit_count() else None,
    "cards.risk:20:81": lambda value: RuleError("out-of-range", "cards.risk:20", "`pictured(c)` is none, but must have a value here") if value == NO_TERRITORY else None,
    "cards.risk:52": lambda a: RuleError("out-of-range", "cards.risk:52", "`pick(deck)` has nothing to choose from") if a.bit_count() == 0 else None,
    "neutral_army.risk:119": lambda value: RuleError("out-of-range", "neutral_army.risk:119", "t is none, but must have a value here") if value == NO_TERRITORY else None,
    "cards.risk:75": lambda value: RuleError("out-of-range", "cards.risk:75", "`symbol(a)` is none, but must have a value here") if value == NO_SYMBOL else None,
    "cards.risk:75:26": lambda value: RuleError("out-of-range", "cards.risk:75", "`symbol(b)` is none, but must have a value here") if value == NO_SYMBOL else None,
    "cards.risk:75:37": lambda value: RuleError("out-of-range", "cards.risk:75", "`symbol(c)` is none, but must have a value here") if value == NO_SYMBOL else None,
    "cards.risk:85": lambda a, b: RuleError("out-of-range", "cards.risk:85", "`2 * nth` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "cards.risk:87": lambda a, b: RuleError("out-of-range", "cards.risk:87", "`5 * (nth - 7)` is too large: numbers go no further from 0 than 9223372036854775807") if abs(a * b) > 9223372036854775807 else None,
    "cards.risk:84": lambda key: RuleError("table-gap", "cards.risk:84", f"This table has no row for {key}"),
    "cards.risk:125": lambda value: RuleError("out-of-range", "cards.risk:125", "`pictured(c)` is none, but must have a value here") if value == NO_TERRITORY else None,
    "classic.risk:265": lambda value: RuleError("out-of-range", "classic.risk:265", "`owner[source]`, given to conquer, is none, but must have a value here") if value == NO_PLAYER else None,
    "unplayed_sides.risk:6": lambda a, b: RuleError("out-of-range", "unplayed_sides.risk:6", "`[q in turn_order if q in survivors and q != attacker] + t...` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "unplayed_sides.risk:6:27": lambda: RuleError("out-of-range", "unplayed_sides.risk:6", "`first([q in turn_order if q in survivors and q != attacke...` has nothing to choose from"),
    "classic.risk:347": lambda a, b: RuleError("out-of-range", "classic.risk:347", f"`roll(attacking_dice, attack_die(source, target, 1))` would roll {a} dice, but a roll kept as a list has from 0 to 1,000") if a > 1000 else None,
    "classic.risk:349": lambda: RuleError("out-of-range", "classic.risk:349", "`die(attack_die(source, target, nth)) for nth in 1..attack...` has more than the 1,000 items that a list can hold"),
    "classic.risk:356": lambda a, b: RuleError("out-of-range", "classic.risk:356", f"`roll(defending_dice, defence_die(source, target, 1))` would roll {a} dice, but a roll kept as a list has from 0 to 1,000") if a > 1000 else None,
    "classic.risk:358": lambda: RuleError("out-of-range", "classic.risk:358", "`die(defence_die(source, target, nth)) for nth in 1..defen...` has more than the 1,000 items that a list can hold"),
    "classic.risk:364": lambda a, b, c: RuleError("out-of-range", "classic.risk:364", f"`attackers_roll[at] = face` wants item {b} of {len(a)}. Positions count from 1") if b < 1 or b > len(a) else None,
    "classic.risk:368": lambda a, b, c: RuleError("out-of-range", "classic.risk:368", f"`defenders_roll[at] = face` wants item {b} of {len(a)}. Positions count from 1") if b < 1 or b > len(a) else None,
    "classic.risk:401": lambda value: RuleError("out-of-range", "classic.risk:401", "`loser`, given to holdings, is none, but must have a value here") if value == NO_PLAYER else None,
    "classic.risk:402": lambda value: RuleError("out-of-range", "classic.risk:402", "`loser`, given to eliminate, is none, but must have a value here") if value == NO_PLAYER else None,
    "classic.risk:433": lambda a, b: RuleError("out-of-range", "classic.risk:433", f"`Seat[1]` wants item {b} of {a.bit_count()}. Positions count from 1") if b > a.bit_count() else None,
    "missions.risk:113": lambda value: RuleError("out-of-range", "missions.risk:113", "`mission[p]`, given to victim_of, is none, but must have a value here") if value == NO_MISSION else None,
    "classic.risk:671": lambda value: RuleError("out-of-range", "classic.risk:671", "`standing(q)` is none, but must have a value here") if value == NO_NUMBER else None,
    "missions.risk:126": lambda value: RuleError("out-of-range", "missions.risk:126", "m is none, but must have a value here") if value == NO_MISSION else None,
    "classic.risk:750": lambda a, b: RuleError("out-of-range", "classic.risk:750", "`[0] + [armies[n] for n in adjoining(t) if not allied(p, o...` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "classic.risk:750:40": lambda: RuleError("out-of-range", "classic.risk:750", "`max([0] + [armies[n] for n in adjoining(t) if not allied(...` has nothing to choose from"),
    "classic.risk:762": lambda a, b: RuleError("out-of-range", "classic.risk:762", "`[-1] + [foothold(p, n) for n in adjoining(t) if not allie...` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "classic.risk:762:40": lambda: RuleError("out-of-range", "classic.risk:762", "`max([-1] + [foothold(p, n) for n in adjoining(t) if not a...` has nothing to choose from"),
    "missions.risk:49": lambda a, b: RuleError("out-of-range", "missions.risk:49", f"`[Red, Blue, Green, Yellow, Black, Purple][max(1, mission_...` wants item {b} of {len(a)}. Positions count from 1") if b > len(a) else None,
    "missions.risk:52": lambda value: RuleError("out-of-range", "missions.risk:52", "`victim` is none, but must have a value here") if value == NO_PLAYER else None,
    "missions.risk:56": lambda value: RuleError("out-of-range", "missions.risk:56", "`victim` is none, but must have a value here") if value == NO_PLAYER else None,
    "missions.risk:57": lambda value: RuleError("out-of-range", "missions.risk:57", "`mission[p]`, given to holds_land_for, is none, but must have a value here") if value == NO_MISSION else None,
    "missions.risk:57:79": lambda value: RuleError("out-of-range", "missions.risk:57", "`mission[p]`, given to mission_seat, is none, but must have a value here") if value == NO_MISSION else None,
    "missions.risk:61": lambda value: RuleError("out-of-range", "missions.risk:61", "`mission[p]`, given to colour_named, is none, but must have a value here") if value == NO_MISSION else None,
    "missions.risk:61:74": lambda value: RuleError("out-of-range", "missions.risk:61", "`mission[p]`, given to mission_seat, is none, but must have a value here") if value == NO_MISSION else None,
    "missions.risk:62": lambda value: RuleError("out-of-range", "missions.risk:62", "`mission[p]`, given to holds_continents_for, is none, but must have a value here") if value == NO_MISSION else None,
    "missions.risk:62:68": lambda value: RuleError("out-of-range", "missions.risk:62", "`mission[p]`, given to holds_land_for, is none, but must have a value here") if value == NO_MISSION else None,
    "missions.risk:62:99": lambda value: RuleError("out-of-range", "missions.risk:62", "`mission[p]`, given to asks_something, is none, but must have a value here") if value == NO_MISSION else None,
    "neutral_army.risk:478": lambda value: RuleError("out-of-range", "neutral_army.risk:478", "`mission[p]`, given to victim_of, is none, but must have a value here") if value == NO_MISSION else None,
    "missions.risk:79": lambda value: RuleError("out-of-range", "missions.risk:79", "m is none, but must have a value here") if value == NO_MISSION else None,
    "missions.risk:249": lambda a, b: RuleError("out-of-range", "missions.risk:249", "`[need_for(p, t)] + [need_for(p, n) // 2 for n in adjoinin...` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "missions.risk:249:5": lambda: RuleError("out-of-range", "missions.risk:249", "`max([need_for(p, t)] + [need_for(p, n) // 2 for n in adjo...` has nothing to choose from"),
    "missions.risk:253": lambda a, b: RuleError("out-of-range", "missions.risk:253", "`[0] + [21 + 4 * lure(p, n) - min(20, armies[n]) for n in ...` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "missions.risk:253:5": lambda: RuleError("out-of-range", "missions.risk:253", "`max([0] + [21 + 4 * lure(p, n) - min(20, armies[n]) for n...` has nothing to choose from"),
    "missions.risk:259": lambda value: RuleError("out-of-range", "missions.risk:259", "`goal_manned_land[p]` is none, but must have a value here") if value == NO_NUMBER else None,
    "missions.risk:260": lambda value: RuleError("out-of-range", "missions.risk:260", "`goal_manned_land[p]` is none, but must have a value here") if value == NO_NUMBER else None,
    "neutral_army.risk:212": lambda value: RuleError("out-of-range", "neutral_army.risk:212", f"`face`, given to location, would be {value}, but it must be from 1 to 6") if value < 1 else None,
    "neutral_army.risk:213": lambda value: RuleError("out-of-range", "neutral_army.risk:213", f"`face`, given to location, would be {value}, but it must be from 1 to 6") if value < 1 else None,
    "neutral_army.risk:218": lambda key: RuleError("table-gap", "neutral_army.risk:218", f"This table has no row for {key}"),
    "neutral_army.risk:255": lambda a, b: RuleError("division-by-zero", "neutral_army.risk:255", f"`amount % count(own)` divides {a} by zero") if b == 0 else None,
    "neutral_army.risk:256": lambda a: RuleError("out-of-range", "neutral_army.risk:256", "`pick(least_defended(own - favoured))` has nothing to choose from") if a.bit_count() == 0 else None,
    "neutral_army.risk:258": lambda a, b: RuleError("division-by-zero", "neutral_army.risk:258", f"`amount // count(own)` divides {a} by zero") if b == 0 else None,
    "neutral_army.risk:266": lambda value: RuleError("out-of-range", "neutral_army.risk:266", "`neutral_cap` is none, but must have a value here") if value == NO_NUMBER else None,
    "neutral_army.risk:347": lambda a: RuleError("out-of-range", "neutral_army.risk:347", "`pick(least_defended(front))` has nothing to choose from") if a.bit_count() == 0 else None,
    "neutral_army.risk:356": lambda a, b: RuleError("out-of-range", "neutral_army.risk:356", "`taken += [t]` has more than the 1,000 items that a list can hold") if len(a) + len(b) > 1000 else None,
    "neutral_army.risk:366": lambda: RuleError("out-of-range", "neutral_army.risk:366", "`last(taken)` has nothing to choose from"),
    "neutral_army.risk:367": lambda: RuleError("out-of-range", "neutral_army.risk:367", "`first(taken)` has nothing to choose from"),
    "neutral_army.risk:397": lambda value: RuleError("out-of-range", "neutral_army.risk:397", "`loser`, given to holdings, is none, but must have a value here") if value == NO_PLAYER else None,
    "neutral_army.risk:398": lambda value: RuleError("out-of-range", "neutral_army.risk:398", "`loser`, given to eliminate, is none, but must have a value here") if value == NO_PLAYER else None,
}

WORK: dict[str, tuple[int, int]] = {
    "classic.risk:107": (311, 4700000),
    "classic.risk:234": (261, 4800000),
    "classic.risk:535": (270, 4900000),
    "ownership.risk:27": (72, 5000000),
    "missions.risk:229": (6, 5000000),
    "setting_up.risk:39": (12, 4900000),
    "setting_up.risk:54": (1, 4900000),
    "setting_up.risk:55": (207, 5000000),
    "classic.risk:26": (33, 5000000),
    "classic.risk:258": (29, 4900000),
    "neutral_army.risk:255": (55, 4900000),
    "neutral_army.risk:346": (241, 4800000),
    "neutral_army.risk:379": (29, 4900000),
}


# ---- The legal moves: a value is legal if it breaks no requirement, and the move can be completed from it


def legal_third_to_trade(s: State, p: Player, first: Card, second: Card) -> Iterator[int]:  # classic.risk:112
    for third in trade_options_for_third(s, p, first, second):
        if trade_requires_a_set(s, p, first, second, third):
            yield third


def legal_second_to_trade(s: State, p: Player, first: Card) -> Iterator[int]:  # classic.risk:112
    for second in trade_options_for_second(s, p, first):
        if has_any(legal_third_to_trade(s, p, first, second)):
            yield second


def legal_first_to_trade(s: State, p: Player) -> Iterator[int]:  # classic.risk:112
    for first in trade_options_for_first(s, p):
        if has_any(legal_second_to_trade(s, p, first)):
            yield first


def legal_target_to_place(s: State, p: Player) -> Iterator[int]:  # classic.risk:121
    for target in place_options_for_target(s, p):
        if has_any(place_options_for_amount(s, p, target)):
            yield target


def legal_actions_in_reinforcing(s: State, p: Player) -> Iterator[int]:  # classic.risk:107
    if trade_requires_early(s, p) and trade_requires_three_cards(s, p) and has_any(legal_first_to_trade(s, p)):
        yield 0  # trade
    if place_requires_traded(s, p) and has_any(legal_target_to_place(s, p)):
        yield 1  # place
    if finish_requires_traded(s, p) and finish_requires_all_placed(s, p):
        yield 2  # finish


def legal_target_to_attack(s: State, p: Player, source: Territory) -> Iterator[int]:  # classic.risk:240
    for target in attack_options_for_target(s, p, source):
        if attack_requires_hostile(s, p, source, target):
            yield target


def legal_source_to_attack(s: State, p: Player) -> Iterator[int]:  # classic.risk:240
    for source in attack_options_for_source(s, p):
        if attack_requires_garrison(s, p, source) and has_any(legal_target_to_attack(s, p, source)):
            yield source


def legal_actions_in_attacking(s: State, p: Player) -> Iterator[int]:  # classic.risk:234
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


def quick_need_for_before_neutral_army(s: State, p: Player, t: Territory) -> int:  # missions.risk:241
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


def quick_most_placed(s: State, p: Player, t: Territory) -> int:  # neutral_army.risk:57
    total = 0
    if candidates := EVERY_CONTINENT & ~(1 << CONTINENT_TABLE[t]):
        for c in members_of(candidates):
            total = total + s.earmarked[c]
            if total > LARGEST:
                raise RuleError("out-of-range", "neutral_army.risk:57", "`sum(earmarked[c] for c in Continent if c != continent(t))` is too large: numbers go no further from 0 than 9223372036854775807")
    return min(s.reserve[p], s.reserve[p] - total)


def quick_threat(s: State, p: Player, t: Territory) -> int:  # classic.risk:750
    found: Bool = False
    the_max = -9223372036854775807
    items: tuple[int, ...] = (0,)
    the_items: tuple[int, ...] = ()
    if candidates := NEIGHBOURS_TABLE[t] & ~s.owner_index[p]:
        for n in members_of(candidates):
            the_items += (s.armies[n],)
    if len(items) + len(the_items) > 1000:
        raise RuleError("out-of-range", "classic.risk:750", "`[0] + [armies[n] for n in adjoining(t) if not allied(p, o...` has more than the 1,000 items that a list can hold")
    other_items: tuple[int, ...] = (*items, *the_items)
    for each in other_items:
        the_max = the_max if the_max > each else each
        found = True
    if not found:
        raise RuleError("out-of-range", "classic.risk:750", "`max([0] + [armies[n] for n in adjoining(t) if not allied(...` has nothing to choose from")
    return the_max


def quick_foothold(s: State, p: Player, t: Territory) -> int:  # classic.risk:759
    total = 0
    owner_index = s.owner_index[p]
    for c in range(6):
        if TERRITORIES_TABLE[c] >> t & 1:
            total += 12 * (TERRITORIES_TABLE[c] & owner_index).bit_count() // (TERRITORIES_TABLE[c].bit_count() + 1)
    return total


def quick_inroad(s: State, p: Player, t: Territory) -> int:  # classic.risk:762
    found: Bool = False
    the_max = -9223372036854775807
    items: tuple[int, ...] = (-1,)
    the_items: tuple[int, ...] = ()
    if candidates := NEIGHBOURS_TABLE[t] & ~s.owner_index[p]:
        for n in members_of(candidates):
            the_items += (quick_foothold(s, p, n),)
    if len(items) + len(the_items) > 1000:
        raise RuleError("out-of-range", "classic.risk:762", "`[-1] + [foothold(p, n) for n in adjoining(t) if not allie...` has more than the 1,000 items that a list can hold")
    other_items: tuple[int, ...] = (*items, *the_items)
    for each in other_items:
        the_max = the_max if the_max > each else each
        found = True
    if not found:
        raise RuleError("out-of-range", "classic.risk:762", "`max([-1] + [foothold(p, n) for n in adjoining(t) if not a...` has nothing to choose from")
    return the_max


def quick_mission_deck(s: State) -> MissionSet:  # missions.risk:225
    members = 0
    for m in range(14):
        if m + 1 > 6 or ASKS_SOMETHING_TABLE[m]:
            members |= 1 << m
    return members


def quick_lure(s: State, p: Player, t: Territory) -> int:  # missions.risk:248
    found: Bool = False
    the_max = -9223372036854775807
    items: tuple[int, ...] = (16 if s.owner[t] == NEUTRAL and s.owner_index[NEUTRAL].bit_count() + 4 >= 21 else quick_need_for_before_neutral_army(s, p, t),)
    the_items: tuple[int, ...] = ()
    for n in members_of(NEIGHBOURS_TABLE[t]):
        if (s.seats | 1 << NEUTRAL) >> p & 1:
            the_items += ((16 if s.owner[n] == NEUTRAL and s.owner_index[NEUTRAL].bit_count() + 4 >= 21 else quick_need_for_before_neutral_army(s, p, n)) // 2,)
    if len(items) + len(the_items) > 1000:
        raise RuleError("out-of-range", "missions.risk:249", "`[need_for(p, t)] + [need_for(p, n) // 2 for n in adjoinin...` has more than the 1,000 items that a list can hold")
    other_items: tuple[int, ...] = (*items, *the_items)
    for each in other_items:
        the_max = the_max if the_max > each else each
        found = True
    if not found:
        raise RuleError("out-of-range", "missions.risk:249", "`max([need_for(p, t)] + [need_for(p, n) // 2 for n in adjo...` has nothing to choose from")
    return the_max


def quick_opening(s: State, p: Player, t: Territory) -> int:  # missions.risk:252
    found: Bool = False
    the_max = -9223372036854775807
    items: tuple[int, ...] = (0,)
    the_items: tuple[int, ...] = ()
    if candidates := NEIGHBOURS_TABLE[t] & ~s.owner_index[p]:
        for n in members_of(candidates):
            result = quick_lure(s, p, n)
            the_items += (4 * result + 21 - min(20, s.armies[n]),)
    if len(items) + len(the_items) > 1000:
        raise RuleError("out-of-range", "missions.risk:253", "`[0] + [21 + 4 * lure(p, n) - min(20, armies[n]) for n in ...` has more than the 1,000 items that a list can hold")
    other_items: tuple[int, ...] = (*items, *the_items)
    for each in other_items:
        the_max = the_max if the_max > each else each
        found = True
    if not found:
        raise RuleError("out-of-range", "missions.risk:253", "`max([0] + [21 + 4 * lure(p, n) - min(20, armies[n]) for n...` has nothing to choose from")
    return the_max


def deck_seen_by(s: State) -> PlayerSet:  # cards.risk:26
    return 0


def hand_seen_by(s: State, p: Player) -> PlayerSet:  # cards.risk:35
    return 1 << p


def mission_seen_by(s: State, p: Player) -> PlayerSet:  # missions.risk:34
    return 1 << p


def goal_victim_seen_by(s: State, p: Player) -> PlayerSet:  # missions.risk:71
    return 1 << p


def goal_continents_seen_by(s: State, p: Player) -> PlayerSet:  # missions.risk:72
    return 1 << p


def goal_more_continents_seen_by(s: State, p: Player) -> PlayerSet:  # missions.risk:73
    return 1 << p


def goal_land_seen_by(s: State, p: Player) -> PlayerSet:  # missions.risk:74
    return 1 << p


def goal_manned_land_seen_by(s: State, p: Player) -> PlayerSet:  # missions.risk:75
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
                raise RuleError("out-of-range", "missions.risk:117", "`mission[p]` is none, but must have a value here")
            members |= 1 << value
    if members.bit_count() != min(s.seats.bit_count(), quick_mission_deck(s).bit_count()) and s.round != 0:
        raise RuleError("invariant-broken", "missions.risk:116", f"The invariant \"Each player has a mission of their own\" is broken: round is {s.round}")
    if s.rebels != 0:
        raise RuleError("invariant-broken", "neutral_army.risk:334", f"The invariant \"No rebel outlasts the rebellion\" is broken: rebels is {s.rebels}")


def deploy_army_garrisoned_prompt(s: State, me: Player, p: Player) -> str:  # setting_up.risk:62
    return "Where do you add an army?"


def earn_card_card_wanted_prompt(s: State, me: Player) -> str:  # classic.risk:180
    return "Do you take a card?"


def battle_again_prompt(s: State, me: Player, source: Territory, target: Territory) -> str:  # classic.risk:260
    return f"Do you roll again, with {s.armies[source]} against {s.armies[target]}?"


def commit_attackers_attackers_prompt(s: State, me: Player, source: Territory, target: Territory) -> str:  # classic.risk:329
    return f"With how many dice do you attack {TERRITORY.show(target)}?"


def commit_defenders_defenders_prompt(s: State, me: Player, target: Territory) -> str:  # classic.risk:339
    return f"With how many dice do you defend {TERRITORY.show(target)} against {s.attacking_dice}?"


def move_in_occupiers_prompt(s: State, me: Player, source: Territory, target: Territory) -> str:  # classic.risk:419
    return f"How many armies move into {TERRITORY.show(target)}?"


def windfall_windfall_post_prompt(s: State, me: Player, t: Territory, open: TerritorySet) -> str:  # neutral_army.risk:101
    return f"Where does a bonus army for {TERRITORY.show(t)} go?"


def storm_defenders_prompt(s: State, me: Player, t: Territory) -> str:  # neutral_army.risk:380
    return f"With how many dice do you defend {TERRITORY.show(t)} against a rebel force of {s.rebels}?"


def reinforcing_trade_early_refusal(s: State, p: Player) -> str | None:  # classic.risk:113
    if s.placed:
        return "Sets are traded before any army is placed"
    return None


def reinforcing_trade_three_cards_refusal(s: State, p: Player) -> str | None:  # classic.risk:114
    if s.hand[p].bit_count() < 3:
        return "A set has three cards"
    return None


def reinforcing_trade_a_set_refusal(s: State, p: Player, first: Card, second: Card, third: Card) -> str | None:  # classic.risk:115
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


def reinforcing_place_traded_refusal(s: State, p: Player) -> str | None:  # classic.risk:122
    if s.hand[p].bit_count() >= 5:
        return f"With {5} cards or more, you must trade a set first"
    return None


def reinforcing_finish_traded_refusal(s: State, p: Player) -> str | None:  # classic.risk:132
    if s.hand[p].bit_count() >= 5:
        return f"With {5} cards or more, you must trade a set first"
    return None


def reinforcing_finish_all_placed_refusal(s: State, p: Player) -> str | None:  # classic.risk:133
    found: Bool = False
    for t in members_of(s.owner_index[p]):
        result = quick_most_placed(s, p, t)
        if result >= 1:
            found = True
            break
    if found:
        return "You must place all your armies"
    return None


def attacking_attack_hostile_refusal(s: State, p: Player, source: Territory, target: Territory) -> str | None:  # classic.risk:241
    if s.owner[target] == p:
        return "You attack only other players"
    return None


def attacking_attack_garrison_refusal(s: State, p: Player, source: Territory) -> str | None:  # classic.risk:242
    if s.armies[source] <= 1:
        return "One army always stays behind"
    return None


def fortifying_options(s: State, p: Player) -> Iterator[int]:  # classic.risk:535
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


def fortifying_fortify_source_options(s: State, p: Player) -> Iterator[int]:  # classic.risk:541
    owner_index = s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            if 1 <= min(s.armies[source], s.armies[source] - 1) and (reachable_from(source, owner_index, NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source] & owner_index) & ~(1 << source) != 0:
                yield source


def fortifying_fortify_source_domain(s: State, p: Player) -> Iterator[int]:  # classic.risk:541
    yield from members_of(s.owner_index[p])


def fortifying_fortify_target_options(s: State, p: Player, source: Territory) -> Iterator[int]:  # classic.risk:541
    armies = s.armies[source]
    if candidates := (reachable_from(source, s.owner_index[p], NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source] & s.owner_index[p]) & ~(1 << source):
        for target in members_of(candidates):
            if 1 <= min(armies, armies - 1):
                yield target


def fortifying_fortify_target_domain(s: State, p: Player, source: Territory) -> Iterator[int]:  # classic.risk:541
    yield from members_of((reachable_from(source, s.owner_index[p], NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source] & s.owner_index[p]) & ~(1 << source))


def fortifying_fortify_amount_options(s: State, p: Player, source: Territory, target: Territory) -> Iterator[int]:  # classic.risk:542
    high = s.armies[source] - 1
    if high > s.armies[source]:
        high = s.armies[source]
    if high > 1 and high - 1 >= 1000000:
        raise RuleError("out-of-range", "classic.risk:542", f"From {1} to {high} is more than the 1,000,000 options that a choice can have")
    yield from range(1, high + 1)


def fortifying_fortify_amount_domain(s: State, p: Player, source: Territory, target: Territory) -> Iterator[int]:  # classic.risk:542
    high = s.armies[source]
    if high > 1 and high - 1 >= 1000000:
        raise RuleError("out-of-range", "classic.risk:542", f"From {1} to {high} is more than the 1,000,000 options that a choice can have")
    yield from range(1, high + 1)


def fortifying_fortify_garrison_refusal(s: State, p: Player, source: Territory, target: Territory, amount: int) -> str | None:  # classic.risk:543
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


def earn_card_card_wanted_by_random(s: State, me: Player) -> Bool:  # classic.risk:180
    drawn: Bool = s.bot_pick(EVERY_BOOL)
    return drawn


def earn_card_card_wanted_by_baseline(s: State, me: Player) -> Bool:  # classic.risk:180
    return True


def battle_again_by_random(s: State, me: Player, source: Territory, target: Territory) -> Bool:  # classic.risk:260
    drawn: Bool = s.bot_pick(EVERY_BOOL)
    return drawn


def battle_again_by_baseline(s: State, me: Player, source: Territory, target: Territory) -> Bool:  # classic.risk:260
    return True


def battle_again_by_cautious(s: State, me: Player, source: Territory, target: Territory) -> Bool:  # classic.risk:260
    liked = 1 << (s.armies[source] > s.armies[target])
    drawn: Bool = s.bot_pick(liked if liked != 0 else EVERY_BOOL)
    return drawn


def commit_attackers_attackers_by_random(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:329
    high = s.armies[source] - 1
    if high > 3:
        high = 3
    if 1 > high:
        raise RuleError("stuck", "classic.risk:329", f"{PLAYER.show(me)} must choose, but has no legal choice")
    drawn = s.toss(high)
    return 1 + drawn


def commit_attackers_attackers_by_baseline(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:329
    high = s.armies[source] - 1
    if high > 3:
        high = 3
    if 1 > high:
        raise RuleError("stuck", "classic.risk:329", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def commit_defenders_defenders_by_random(s: State, me: Player, target: Territory) -> int:  # classic.risk:339
    low = 2 if s.owner[target] == NEUTRAL else 1
    high = 2 if s.owner[target] == NEUTRAL else min(2, s.armies[target])
    if low > high:
        raise RuleError("stuck", "classic.risk:339", f"{PLAYER.show(me)} must choose, but has no legal choice")
    drawn = s.toss(high - low + 1)
    return low + drawn


def commit_defenders_defenders_by_baseline(s: State, me: Player, target: Territory) -> int:  # classic.risk:339
    low = 2 if s.owner[target] == NEUTRAL else 1
    high = 2 if s.owner[target] == NEUTRAL else min(2, s.armies[target])
    if low > high:
        raise RuleError("stuck", "classic.risk:339", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def move_in_occupiers_by_random(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:419
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:419", f"{PLAYER.show(me)} must choose, but has no legal choice")
    value = high - low + 1
    if value > LARGEST:
        raise RuleError("out-of-range", "classic.risk:414", "`armies[source] - 1` is too large: numbers go no further from 0 than 9223372036854775807")
    drawn = s.toss(value)
    return low + drawn


def move_in_occupiers_by_baseline(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:419
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:419", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def move_in_occupiers_by_cautious(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:419
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:419", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def move_in_occupiers_by_continental(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:419
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:419", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def move_in_occupiers_by_collector(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:419
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:419", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def move_in_occupiers_by_heedless(s: State, me: Player, source: Territory, target: Territory) -> int:  # classic.risk:419
    low = s.armies[source] - 1
    if low > s.attacking_dice:
        low = s.attacking_dice
    high = s.armies[source] - 1
    if low > high:
        raise RuleError("stuck", "classic.risk:419", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def windfall_windfall_post_by_random(s: State, me: Player, t: Territory, open: TerritorySet) -> Territory:  # neutral_army.risk:101
    if open == 0:
        raise RuleError("stuck", "neutral_army.risk:101", f"{PLAYER.show(me)} must choose, but has no legal choice")
    drawn = s.bot_pick(open)
    return drawn


def windfall_windfall_post_by_baseline(s: State, me: Player, t: Territory, open: TerritorySet) -> Territory:  # neutral_army.risk:101
    if open == 0:
        raise RuleError("stuck", "neutral_army.risk:101", f"{PLAYER.show(me)} must choose, but has no legal choice")
    chosen = 0
    best = -9223372036854775807
    ties = 0
    goal_manned_land = s.goal_manned_land[me]
    owner_index = s.owner_index[me]
    for windfall_post in members_of(open):
        s.work += 66
        if s.work > 5000000:
            raise RuleError("endless", "neutral_army.risk:101", "This goes on and on: it has not ended after far more steps than any round should take")
        if goal_manned_land != NO_NUMBER:
            value = goal_manned_land
            if value == NO_NUMBER:
                raise RuleError("out-of-range", "missions.risk:259", "`goal_manned_land[p]` is none, but must have a value here")
            holds: Bool = owner_index.bit_count() >= value // 1000000000 % 1000000000
        else:
            holds = False
        if holds and s.owner[windfall_post] == me:
            value = goal_manned_land
            if value == NO_NUMBER:
                raise RuleError("out-of-range", "missions.risk:260", "`goal_manned_land[p]` is none, but must have a value here")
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


def storm_defenders_by_random(s: State, me: Player, t: Territory) -> int:  # neutral_army.risk:380
    low = 2 if s.owner[t] == NEUTRAL else 1
    high = 2 if s.owner[t] == NEUTRAL else min(2, s.armies[t])
    if low > high:
        raise RuleError("stuck", "neutral_army.risk:380", f"{PLAYER.show(me)} must choose, but has no legal choice")
    drawn = s.toss(high - low + 1)
    return low + drawn


def storm_defenders_by_baseline(s: State, me: Player, t: Territory) -> int:  # neutral_army.risk:380
    low = 2 if s.owner[t] == NEUTRAL else 1
    high = 2 if s.owner[t] == NEUTRAL else min(2, s.armies[t])
    if low > high:
        raise RuleError("stuck", "neutral_army.risk:380", f"{PLAYER.show(me)} must choose, but has no legal choice")
    return high


def reinforcing_trade_is_possible(s: State, p: Player) -> Bool:  # classic.risk:107
    if not s.placed and s.hand[p].bit_count() >= 3:
        found: Bool = False
        hand = s.hand[p]
        for first in members_of(s.hand[p]):
            the_found: Bool = False
            if candidates := hand & ~(1 << first):
                for second in members_of(candidates):
                    s.work += 8
                    if s.work > 5000000:
                        raise RuleError("endless", "classic.risk:112", "This goes on and on: it has not ended after far more steps than any round should take")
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


def reinforcing_place_is_possible(s: State, p: Player) -> Bool:  # classic.risk:107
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


def reinforcing_finish_is_possible(s: State, p: Player) -> Bool:  # classic.risk:107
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


def reinforcing_trade_at_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:107
    members = 0
    hand = s.hand[p]
    for first in members_of(s.hand[p]):
        found: Bool = False
        if candidates := hand & ~(1 << first):
            for second in members_of(candidates):
                s.work += 8
                if s.work > 5000000:
                    raise RuleError("endless", "classic.risk:112", "This goes on and on: it has not ended after far more steps than any round should take")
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
                raise RuleError("endless", "classic.risk:112", "This goes on and on: it has not ended after far more steps than any round should take")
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


def reinforcing_place_at_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:107
    members = 0
    for target in members_of(s.owner_index[p]):
        result = quick_most_placed(s, p, target)
        if 1 <= result:
            members |= 1 << target
    drawn = s.bot_pick(members)
    high = quick_most_placed(s, p, drawn)
    value = high - 1
    if value < -LARGEST:
        raise RuleError("out-of-range", "classic.risk:121", "`most_placed(p, target)` is too large: numbers go no further from 0 than 9223372036854775807")
    the_drawn = s.toss(value + 1)
    value = 1 + the_drawn
    if value > LARGEST:
        raise RuleError("out-of-range", "classic.risk:107", "`phase reinforcing(p: Player): > Before you place any army...` is too large: numbers go no further from 0 than 9223372036854775807")
    return 1, drawn, value, 0


def reinforcing_by_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:107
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
    raise RuleError("stuck", "classic.risk:107", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_place_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:107
    chosen = 0
    best = -9223372036854775807
    ties = 0
    goal_manned_land = s.goal_manned_land[p]
    owner_index = s.owner_index[p]
    for target in members_of(s.owner_index[p]):
        s.work += 66
        if s.work > 5000000:
            raise RuleError("endless", "classic.risk:121", "This goes on and on: it has not ended after far more steps than any round should take")
        result = quick_most_placed(s, p, target)
        if 1 <= result:
            if goal_manned_land != NO_NUMBER:
                value = goal_manned_land
                if value == NO_NUMBER:
                    raise RuleError("out-of-range", "missions.risk:259", "`goal_manned_land[p]` is none, but must have a value here")
                holds: Bool = owner_index.bit_count() >= value // 1000000000 % 1000000000
            else:
                holds = False
            if holds and s.owner[target] == p:
                value = goal_manned_land
                if value == NO_NUMBER:
                    raise RuleError("out-of-range", "missions.risk:260", "`goal_manned_land[p]` is none, but must have a value here")
                the_value = value % 1000000000 - s.armies[target]
            else:
                the_value = 0
            if the_value > 0:
                if goal_manned_land != NO_NUMBER:
                    value = goal_manned_land
                    if value == NO_NUMBER:
                        raise RuleError("out-of-range", "missions.risk:259", "`goal_manned_land[p]` is none, but must have a value here")
                    holds = owner_index.bit_count() >= value // 1000000000 % 1000000000
                else:
                    holds = False
                if holds and s.owner[target] == p:
                    value = goal_manned_land
                    if value == NO_NUMBER:
                        raise RuleError("out-of-range", "missions.risk:260", "`goal_manned_land[p]` is none, but must have a value here")
                    the_value = value % 1000000000 - s.armies[target]
                else:
                    the_value = 0
                value = 1000 - the_value
                if value > LARGEST:
                    raise RuleError("out-of-range", "missions.risk:264", "`1000 - shortfall(me, target)` is too large: numbers go no further from 0 than 9223372036854775807")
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
            raise RuleError("out-of-range", "missions.risk:259", "`goal_manned_land[p]` is none, but must have a value here")
        holds = s.owner_index[p].bit_count() >= value // 1000000000 % 1000000000
    else:
        holds = False
    if holds and s.owner[chosen] == p:
        value = s.goal_manned_land[p]
        if value == NO_NUMBER:
            raise RuleError("out-of-range", "missions.risk:260", "`goal_manned_land[p]` is none, but must have a value here")
        the_value = value % 1000000000 - s.armies[chosen]
    else:
        the_value = 0
    if the_value > 0:
        if s.goal_manned_land[p] != NO_NUMBER:
            value = s.goal_manned_land[p]
            if value == NO_NUMBER:
                raise RuleError("out-of-range", "missions.risk:259", "`goal_manned_land[p]` is none, but must have a value here")
            holds = s.owner_index[p].bit_count() >= value // 1000000000 % 1000000000
        else:
            holds = False
        if holds and s.owner[chosen] == p:
            value = s.goal_manned_land[p]
            if value == NO_NUMBER:
                raise RuleError("out-of-range", "missions.risk:260", "`goal_manned_land[p]` is none, but must have a value here")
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


def reinforcing_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:107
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
    raise RuleError("stuck", "classic.risk:107", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_place_by_cautious(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:107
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
            raise RuleError("out-of-range", "missions.risk:259", "`goal_manned_land[p]` is none, but must have a value here")
        holds: Bool = s.owner_index[p].bit_count() >= value // 1000000000 % 1000000000
    else:
        holds = False
    if holds and s.owner[chosen] == p:
        value = s.goal_manned_land[p]
        if value == NO_NUMBER:
            raise RuleError("out-of-range", "missions.risk:260", "`goal_manned_land[p]` is none, but must have a value here")
        the_value = value % 1000000000 - s.armies[chosen]
    else:
        the_value = 0
    if the_value > 0:
        if s.goal_manned_land[p] != NO_NUMBER:
            value = s.goal_manned_land[p]
            if value == NO_NUMBER:
                raise RuleError("out-of-range", "missions.risk:259", "`goal_manned_land[p]` is none, but must have a value here")
            holds = s.owner_index[p].bit_count() >= value // 1000000000 % 1000000000
        else:
            holds = False
        if holds and s.owner[chosen] == p:
            value = s.goal_manned_land[p]
            if value == NO_NUMBER:
                raise RuleError("out-of-range", "missions.risk:260", "`goal_manned_land[p]` is none, but must have a value here")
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


def reinforcing_by_cautious(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:107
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
    raise RuleError("stuck", "classic.risk:107", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_place_by_continental(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:107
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
            raise RuleError("out-of-range", "missions.risk:259", "`goal_manned_land[p]` is none, but must have a value here")
        holds: Bool = s.owner_index[p].bit_count() >= value // 1000000000 % 1000000000
    else:
        holds = False
    if holds and s.owner[chosen] == p:
        value = s.goal_manned_land[p]
        if value == NO_NUMBER:
            raise RuleError("out-of-range", "missions.risk:260", "`goal_manned_land[p]` is none, but must have a value here")
        the_value = value % 1000000000 - s.armies[chosen]
    else:
        the_value = 0
    if the_value > 0:
        if s.goal_manned_land[p] != NO_NUMBER:
            value = s.goal_manned_land[p]
            if value == NO_NUMBER:
                raise RuleError("out-of-range", "missions.risk:259", "`goal_manned_land[p]` is none, but must have a value here")
            holds = s.owner_index[p].bit_count() >= value // 1000000000 % 1000000000
        else:
            holds = False
        if holds and s.owner[chosen] == p:
            value = s.goal_manned_land[p]
            if value == NO_NUMBER:
                raise RuleError("out-of-range", "missions.risk:260", "`goal_manned_land[p]` is none, but must have a value here")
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


def reinforcing_by_continental(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:107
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
    raise RuleError("stuck", "classic.risk:107", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_by_collector(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:107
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
    raise RuleError("stuck", "classic.risk:107", f"{PLAYER.show(p)} must choose, but has no legal choice")


def reinforcing_place_by_heedless(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:107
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


def reinforcing_by_heedless(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:107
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
    raise RuleError("stuck", "classic.risk:107", f"{PLAYER.show(p)} must choose, but has no legal choice")


def attacking_attack_is_possible(s: State, p: Player) -> Bool:  # classic.risk:234
    found: Bool = False
    others = EVERY_TERRITORY & ~s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            if NEIGHBOURS_TABLE[source] & others != 0:
                found = True
                break
    return found


def attacking_attack_at_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:234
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


def attacking_by_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:234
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
    raise RuleError("stuck", "classic.risk:234", f"{PLAYER.show(p)} must choose, but has no legal choice")


def attacking_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:234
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
            s.work += 127
            if s.work > 5000000:
                raise RuleError("endless", "classic.risk:240", "This goes on and on: it has not ended after far more steps than any round should take")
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
                            raise RuleError("out-of-range", "missions.risk:267", "`1 + armies[target]` is too large: numbers go no further from 0 than 9223372036854775807")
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
    raise RuleError("stuck", "classic.risk:234", f"{PLAYER.show(p)} must choose, but has no legal choice")


def attacking_by_cautious(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:234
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
    raise RuleError("stuck", "classic.risk:234", f"{PLAYER.show(p)} must choose, but has no legal choice")


def attacking_by_continental(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:234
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
    raise RuleError("stuck", "classic.risk:234", f"{PLAYER.show(p)} must choose, but has no legal choice")


def attacking_by_collector(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:234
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
                            raise RuleError("out-of-range", "classic.risk:775", "`1 + armies[target]` is too large: numbers go no further from 0 than 9223372036854775807")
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
    raise RuleError("stuck", "classic.risk:234", f"{PLAYER.show(p)} must choose, but has no legal choice")


def attacking_by_heedless(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:234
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
    raise RuleError("stuck", "classic.risk:234", f"{PLAYER.show(p)} must choose, but has no legal choice")


def fortifying_fortify_is_possible(s: State, p: Player) -> Bool:  # classic.risk:535
    found: Bool = False
    owner_index = s.owner_index[p]
    if candidates := s.owner_index[p] & s.over_1_armies:
        for source in members_of(candidates):
            if 1 <= min(s.armies[source], s.armies[source] - 1) and (reachable_from(source, owner_index, NEIGHBOURS_TABLE) | NEIGHBOURS_TABLE[source] & owner_index) & ~(1 << source) != 0:
                found = True
                break
    return found


def fortifying_fortify_at_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:535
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
        raise RuleError("out-of-range", "classic.risk:535", "`phase fortifying(p: Player): > To end your turn, you may ...` is too large: numbers go no further from 0 than 9223372036854775807")
    return 0, drawn, the_drawn, value


def fortifying_by_random(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:535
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
    raise RuleError("stuck", "classic.risk:535", f"{PLAYER.show(p)} must choose, but has no legal choice")


def fortifying_fortify_by_baseline(s: State, p: Player, best_source: Territory, best_target: Territory) -> tuple[int, ...]:  # classic.risk:535
    amount = s.armies[best_source] - 1
    if amount > s.armies[best_source]:
        amount = s.armies[best_source]
    return 0, best_source, best_target, amount


def fortifying_by_baseline(s: State, p: Player) -> tuple[int, ...]:  # classic.risk:535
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
    raise RuleError("stuck", "classic.risk:535", f"{PLAYER.show(p)} must choose, but has no legal choice")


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
    "{p}'s mission: {drawn}": Message("missions.risk:233", "set_up", ("", "'s mission: ", ""), (("p", PLAYER), ("drawn", MISSION)), ("set_up",)),
    "Neutral's homeland is {homeland}. Its starting number is {starting_number} armies on each": Message("neutral_army.risk:26", "share_out", ("Neutral's homeland is ", ". Its starting number is ", Agreeing(" armies on each", " army on each", 0)), (("homeland", SetOf(TERRITORY)), ("starting_number", Numbers())), ("set_up", "share_out")),
    "Neutral wins if it ever holds {neutral_goal} territories": Message("neutral_army.risk:29", "share_out", ("Neutral wins if it ever holds ", " territories"), (("neutral_goal", Numbers(18, 24)),), ("set_up", "share_out")),
    "{p} takes {t}, with one army": Message("setting_up.risk:47", "claim_territory", ("", " takes ", ", with one army"), (("p", PLAYER), ("t", TERRITORY)), ("set_up", "share_out", "deal_territories", "claim_territory")),
    "{p} adds an army to {garrisoned}": Message("setting_up.risk:64", "deploy_army", ("", " adds an army to ", ""), (("p", PLAYER), ("garrisoned", TERRITORY)), ("set_up", "deploy", "deploy_army")),
    "{p} loses an army that fits nowhere": Message("setting_up.risk:66", "deploy_army", ("", " loses an army that fits nowhere"), (("p", PLAYER),), ("set_up", "deploy", "deploy_army")),
    "The deck has run out, so the discards are shuffled to make a new one": Message("cards.risk:48", "draw_card", ("The deck has run out, so the discards are shuffled to make a new one",), (), ("play_round", "turn", "earn_card", "draw_card")),
    "{p} draws a card": Message("cards.risk:58", "take_card", ("", " draws a card"), (("p", PLAYER),), ("play_round", "turn", "earn_card", "draw_card", "take_card")),
    "{p} draws a card: {c}": Message("cards.risk:59", "take_card", ("", " draws a card: ", ""), (("p", PLAYER), ("c", CARD)), ("play_round", "turn", "earn_card", "draw_card", "take_card")),
    "The card shows {p}'s own {t}, which brings {windfall_armies} bonus armies": Message("neutral_army.risk:120", "take_card", ("The card shows ", "'s own ", ", which brings ", Agreeing(" bonus armies", " bonus army", 0)), (("p", PLAYER), ("t", TERRITORY), ("windfall_armies", Numbers())), ("play_round", "turn", "earn_card", "draw_card", "take_card")),
    "{p}'s cards are discarded: {revealed(hand[p])}": Message("cards.risk:64", "discard_hand", ("", Agreeing("'s cards are discarded: ", "'s card is discarded: ", 1), ""), (("p", PLAYER), ("revealed(hand[p])", SetOf(CARD)))),
    "{p} trades {cards}": Message("cards.risk:111", "hand_in", ("", " trades ", ""), (("p", PLAYER), ("cards", SetOf(CARD))), ("play_round", "turn", "reinforcing", "reinforcing.trade", "hand_in")),
    "The set brings {p} {price} armies": Message("cards.risk:119", "reward_set", ("The set brings ", " ", Agreeing(" armies", " army", 0)), (("p", PLAYER), ("price", Numbers())), ("play_round", "turn", "reinforcing", "reinforcing.trade", "hand_in", "reward_set")),
    "{t} is pictured on a traded card, and gains {extra} armies": Message("cards.risk:138", "reward_picture", ("", " is pictured on a traded card, and gains ", Agreeing(" armies", " army", 0)), (("t", TERRITORY), ("extra", Numbers())), ("play_round", "turn", "reinforcing", "reinforcing.trade", "hand_in", "reward_set", "reward_pictures", "reward_picture")),
    "Round {round}: it is {p}'s turn": Message("classic.risk:33", "turn", ("Round ", ": it is ", "'s turn"), (("round", Numbers(0)), ("p", PLAYER)), ("play_round", "turn")),
    "{p} receives {income} armies, holding {held} territories": Message("classic.risk:94", "collect_income", ("", " receives ", Agreeing(" armies, holding ", " army, holding ", 0), Agreeing(" territories", " territory", 0)), (("p", PLAYER), ("income", Numbers()), ("held", Numbers())), ("play_round", "turn", "collect_income")),
    "{p} receives {income} armies, holding {held} territories and all of {whole}": Message("classic.risk:96", "collect_income", ("", " receives ", Agreeing(" armies, holding ", " army, holding ", 0), Agreeing(" territories and all of ", " territory and all of ", 0), ""), (("p", PLAYER), ("income", Numbers()), ("held", Numbers()), ("whole", SetOf(CONTINENT))), ("play_round", "turn", "collect_income")),
    "{earmarked[c]} of {p}'s new armies must go in {c}, as that continent's bonus": Message("neutral_army.risk:52", "collect_income", ("", " of ", "'s new armies must go in ", ", as that continent's bonus"), (("earmarked[c]", Numbers(0)), ("p", PLAYER), ("c", CONTINENT)), ("play_round", "turn", "collect_income")),
    "The bonus of {c} had nowhere to go": Message("neutral_army.risk:68", "reinforcing", ("The bonus of ", " had nowhere to go"), (("c", CONTINENT),), ("play_round", "turn", "reinforcing")),
    "{p}'s turn ends, with {reserve[p]} new armies lost": Message("neutral_army.risk:239", "reinforcing.trade", ("", "'s turn ends, with ", Agreeing(" new armies lost", " new army lost", 0)), (("p", PLAYER), ("reserve[p]", Numbers(0))), ("play_round", "turn", "reinforcing", "reinforcing.trade")),
    "{p} places {amount} armies on {target}, making {armies[target]}": Message("classic.risk:126", "reinforcing.place", ("", " places ", Agreeing(" armies on ", " army on ", 0), ", making ", ""), (("p", PLAYER), ("amount", Numbers()), ("target", TERRITORY), ("armies[target]", Numbers(0))), ("play_round", "turn", "reinforcing", "reinforcing.place")),
    "{p} must still place {earmarked[c]} armies in {c}": Message("neutral_army.risk:63", "reinforcing.place", ("", " must still place ", Agreeing(" armies in ", " army in ", 0), ""), (("p", PLAYER), ("earmarked[c]", Numbers(0)), ("c", CONTINENT)), ("play_round", "turn", "reinforcing", "reinforcing.place")),
    "{p} loses {reserve[p]} new armies that fit nowhere": Message("classic.risk:135", "reinforcing.finish", ("", " loses ", Agreeing(" new armies that fit nowhere", " new army that fits nowhere", 0)), (("p", PLAYER), ("reserve[p]", Numbers(0))), ("play_round", "turn", "reinforcing", "reinforcing.finish")),
    "{p} attacks {target} from {source}": Message("classic.risk:243", "attacking.attack", ("", " attacks ", " from ", ""), (("p", PLAYER), ("target", TERRITORY), ("source", TERRITORY)), ("play_round", "turn", "attacking", "attacking.attack")),
    "{owner[source]} rolls {attackers_roll}": Message("classic.risk:350", "roll_for_attack", ("", " rolls ", ""), (("owner[source]", Maybe(PLAYER)), ("attackers_roll", ListOf(Numbers()))), ("play_round", "turn", "attacking", "attacking.attack", "battle", "clash", "roll_for_attack")),
    "{owner[target]} rolls {defenders_roll}": Message("classic.risk:359", "roll_for_defence", ("", " rolls ", ""), (("owner[target]", Maybe(PLAYER)), ("defenders_roll", ListOf(Numbers()))), ("play_round", "turn", "attacking", "attacking.attack", "battle", "clash", "roll_for_defence")),
    "{t} loses an army, leaving {armies[t]}": Message("classic.risk:390", "lose_army", ("", " loses an army, leaving ", ""), (("t", TERRITORY), ("armies[t]", Numbers(0)))),
    "{p} conquers {target}": Message("classic.risk:397", "conquer", ("", " conquers ", ""), (("p", PLAYER), ("target", TERRITORY)), ("play_round", "turn", "attacking", "attacking.attack", "battle", "conquer")),
    "{p} holds the card of {target}, and gains {windfall_armies} bonus armies for conquering it": Message("neutral_army.risk:114", "conquer", ("", " holds the card of ", ", and gains ", Agreeing(" bonus armies for conquering it", " bonus army for conquering it", 0)), (("p", PLAYER), ("target", TERRITORY), ("windfall_armies", Numbers())), ("play_round", "turn", "attacking", "attacking.attack", "battle", "conquer")),
    "{p} moves {amount} armies from {source} to {target}": Message("classic.risk:429", "transfer", ("", " moves ", Agreeing(" armies from ", " army from ", 0), " to ", ""), (("p", PLAYER), ("amount", Numbers()), ("source", TERRITORY), ("target", TERRITORY))),
    "{loser} is out of the game": Message("classic.risk:598", "put_out", ("", " is out of the game"), (("loser", PLAYER),)),
    "{t} is left empty": Message("classic.risk:619", "leave_empty", ("", " is left empty"), (("t", TERRITORY),)),
    "Nobody is left on the map, so nobody wins": Message("classic.risk:637", "check_survivors", ("Nobody is left on the map, so nobody wins",), ()),
    "{victor} takes {loser}'s {hand_size(loser)} cards": Message("classic.risk:645", "inherit_cards", ("", " takes ", "'s ", Agreeing(" cards", " card", 0)), (("victor", PLAYER), ("loser", PLAYER), ("hand_size(loser)", Numbers()))),
    "{victor} takes {loser}'s cards: {revealed(hand[loser])}": Message("classic.risk:646", "inherit_cards", ("", " takes ", Agreeing("'s cards: ", "'s card: ", 1), ""), (("victor", PLAYER), ("loser", PLAYER), ("revealed(hand[loser])", SetOf(CARD)))),
    "{p}'s mission is fulfilled: {m}": Message("missions.risk:128", "announce_victory", ("", "'s mission is fulfilled: ", ""), (("p", PLAYER), ("m", MISSION))),
    "{victim} has been destroyed": Message("missions.risk:130", "announce_victory", ("", " has been destroyed"), (("victim", Maybe(PLAYER)),)),
    "{colour_named(m)} could not be destroyed by {p}, who needed territories instead": Message("missions.risk:132", "announce_victory", ("", " could not be destroyed by ", ", who needed territories instead"), (("colour_named(m)", PLAYER), ("p", PLAYER))),
    "{p} holds all of {continents_held(p)}": Message("missions.risk:134", "announce_victory", ("", " holds all of ", ""), (("p", PLAYER), ("continents_held(p)", SetOf(CONTINENT)))),
    "{p} holds {manned(p, m)} territories with at least {mission_garrison(m)} armies, and needed {mission_territories(m)}": Message("missions.risk:136", "announce_victory", ("", " holds ", Agreeing(" territories with at least ", " territory with at least ", 0), " armies, and needed ", ""), (("p", PLAYER), ("manned(p, m)", Numbers()), ("mission_garrison(m)", Numbers()), ("mission_territories(m)", Numbers()))),
    "{p} holds {count(holdings(p))} territories, and needed {mission_territories(m)}": Message("missions.risk:138", "announce_victory", ("", " holds ", Agreeing(" territories, and needed ", " territory, and needed ", 0), ""), (("p", PLAYER), ("count(holdings(p))", Numbers()), ("mission_territories(m)", Numbers()))),
    "Neutral holds {count(holdings(p))} territories, and has reached its goal": Message("neutral_army.risk:463", "announce_victory", ("Neutral holds ", " territories, and has reached its goal"), (("count(holdings(p))", Numbers()),)),
    "The whole world is {p}'s": Message("neutral_army.risk:465", "announce_victory", ("The whole world is ", "'s"), (("p", PLAYER),)),
    "No rival of {p}'s is left on the map": Message("classic.risk:677", "announce_victory", ("No rival of ", "'s is left on the map"), (("p", PLAYER),)),
    "{{q in Player if allied(p, q)}} win": Message("classic.risk:678", "announce_victory", ("", Agreeing(" win", " wins", 0)), (("{q in Player if allied(p, q)}", SetOf(PLAYER)),)),
    "That colour is Neutral's. It is destroyed once the board has stayed free of it through {quiet_turns_needed} of its turns": Message("neutral_army.risk:479", "set_goal", ("That colour is Neutral's. It is destroyed once the board has stayed free of it through ", " of its turns"), (("quiet_turns_needed", Numbers()),)),
    "{p}'s goal is to destroy {goal_victim[p]}": Message("missions.risk:88", "set_goal", ("", "'s goal is to destroy ", ""), (("p", PLAYER), ("goal_victim[p]", Maybe(PLAYER)))),
    "{p}'s goal is to hold all of {goal_continents[p]}, and {goal_more_continents[p]}": Message("missions.risk:92", "set_goal", ("", "'s goal is to hold all of ", ", and ", ""), (("p", PLAYER), ("goal_continents[p]", SetOf(CONTINENT)), ("goal_more_continents[p]", Maybe(MORE_CONTINENTS)))),
    "{p}'s goal is to hold all of {goal_continents[p]}": Message("missions.risk:94", "set_goal", ("", "'s goal is to hold all of ", ""), (("p", PLAYER), ("goal_continents[p]", SetOf(CONTINENT)))),
    "{p}'s goal is to hold any {others} whole continents": Message("missions.risk:96", "set_goal", ("", "'s goal is to hold any ", Agreeing(" whole continents", " whole continent", 0)), (("p", PLAYER), ("others", Numbers()))),
    "At the same time, {p} must hold {land} territories, with at least {mission_garrison(m)} armies on each": Message("missions.risk:98", "set_goal", ("At the same time, ", " must hold ", Agreeing(" territories, with at least ", " territory, with at least ", 0), Agreeing(" armies on each", " army on each", 0)), (("p", PLAYER), ("land", Numbers()), ("mission_garrison(m)", Numbers()))),
    "{p}'s goal is to hold {goal_manned_land[p]}": Message("missions.risk:100", "set_goal", ("", "'s goal is to hold ", ""), (("p", PLAYER), ("goal_manned_land[p]", Maybe(MANNED_LAND)))),
    "{p}'s goal is to hold {goal_land[p]}": Message("missions.risk:102", "set_goal", ("", "'s goal is to hold ", ""), (("p", PLAYER), ("goal_land[p]", Maybe(PLAIN_LAND)))),
    "That colour is not in this game, so the mission changes": Message("missions.risk:106", "excuse_from_destroying", ("That colour is not in this game, so the mission changes",), ()),
    "{victim} is {p}'s own side, so the mission changes": Message("missions.risk:108", "excuse_from_destroying", ("", " is ", "'s own side, so the mission changes"), (("victim", Maybe(PLAYER)), ("p", PLAYER))),
    "{victim} was not put out by {p}, so {p}'s mission changes": Message("missions.risk:110", "excuse_from_destroying", ("", " was not put out by ", ", so ", "'s mission changes"), (("victim", Maybe(PLAYER)), ("p", PLAYER), ("p", PLAYER))),
    "{p} adds a bonus army to {windfall_post}, making {armies[windfall_post]}": Message("neutral_army.risk:103", "windfall", ("", " adds a bonus army to ", ", making ", ""), (("p", PLAYER), ("windfall_post", TERRITORY), ("armies[windfall_post]", Numbers(0)))),
    "{p} loses a bonus army that fits nowhere": Message("neutral_army.risk:105", "windfall", ("", " loses a bonus army that fits nowhere"), (("p", PLAYER),)),
    "Round {round}: it is Neutral's turn": Message("neutral_army.risk:195", "neutral_turn", ("Round ", ": it is Neutral's turn"), (("round", Numbers(0)),), ("play_round", "neutral_turn")),
    "Neutral holds all of {c}, and takes its bonus": Message("neutral_army.risk:198", "neutral_turn", ("Neutral holds all of ", ", and takes its bonus"), (("c", CONTINENT),), ("play_round", "neutral_turn")),
    "Neutral holds {held} territories, which is over {neutral_empire}, and takes one army for every {territories_per_army}": Message("neutral_army.risk:201", "neutral_turn", ("Neutral holds ", Agreeing(" territories, which is over ", " territory, which is over ", 0), ", and takes one army for every ", ""), (("held", Numbers()), ("neutral_empire", Numbers()), ("territories_per_army", Numbers())), ("play_round", "neutral_turn")),
    "Neutral's army die shows {recruits}": Message("neutral_army.risk:204", "neutral_turn", ("Neutral's army die shows ", ""), (("recruits", Numbers()),), ("play_round", "neutral_turn")),
    "The board has stayed free of Neutral through {quiet_turns} of its turns": Message("neutral_army.risk:208", "neutral_turn", ("The board has stayed free of Neutral through ", " of its turns"), (("quiet_turns", Numbers(0)),), ("play_round", "neutral_turn")),
    "Neutral's location die shows {face}, which is {location(face)}": Message("neutral_army.risk:212", "recruit_by_location_die", ("Neutral's location die shows ", ", which is ", ""), (("face", Numbers()), ("location(face)", CONTINENT))),
    "A set has been traded, so Neutral takes its starting number of armies": Message("neutral_army.risk:230", "answer_trade", ("A set has been traded, so Neutral takes its starting number of armies",), (), ("play_round", "turn", "reinforcing", "reinforcing.trade", "hand_in", "answer_trade")),
    "Neutral receives {amount} armies in {c}": Message("neutral_army.risk:249", "recruit", ("Neutral receives ", Agreeing(" armies in ", " army in ", 0), ""), (("amount", Numbers(0)), ("c", CONTINENT))),
    "Neutral adds {added} armies to {t}, making {armies[t]}": Message("neutral_army.risk:270", "add_neutrals", ("Neutral adds ", Agreeing(" armies to ", " army to ", 0), ", making ", ""), (("added", Numbers()), ("t", TERRITORY), ("armies[t]", Numbers(0)))),
    "{t} is full, so Neutral loses {amount - added} new armies": Message("neutral_army.risk:272", "add_neutrals", ("", " is full, so Neutral loses ", Agreeing(" new armies", " new army", 0)), (("t", TERRITORY), ("amount - added", Numbers()))),
    "Neutral holds nothing in {c}, so {rebels} armies rise there in rebellion": Message("neutral_army.risk:343", "rebellion", ("Neutral holds nothing in ", ", so ", Agreeing(" armies rise there in rebellion", " army rises there in rebellion", 0)), (("c", CONTINENT), ("rebels", Numbers(0)))),
    "The rebellion starts in {t}, the least defended territory of {c}": Message("neutral_army.risk:349", "rebellion", ("The rebellion starts in ", ", the least defended territory of ", ""), (("t", TERRITORY), ("c", CONTINENT))),
    "The rebellion spreads to {t}, the least defended territory of {c} next to its gains": Message("neutral_army.risk:351", "rebellion", ("The rebellion spreads to ", ", the least defended territory of ", " next to its gains"), (("t", TERRITORY), ("c", CONTINENT))),
    "Chance chose it from {count(least_defended(front))} that are equally weak": Message("neutral_army.risk:353", "rebellion", ("Chance chose it from ", " that are equally weak"), (("count(least_defended(front))", Numbers()),)),
    "The rebellion is put down, having taken nothing": Message("neutral_army.risk:360", "rebellion", ("The rebellion is put down, having taken nothing",), ()),
    "The last rebel has fallen, and the rebellion is over. It took {count(taken)} territories": Message("neutral_army.risk:363", "rebellion", ("The last rebel has fallen, and the rebellion is over. It took ", Agreeing(" territories", " territory", 0)), (("count(taken)", Numbers()),)),
    "The rebellion has nowhere left to go, and is over. Its {rebels} armies stay where they are": Message("neutral_army.risk:365", "rebellion", ("The rebellion has nowhere left to go, and is over. Its ", Agreeing(" armies stay where they are", " army stays where it is", 0)), (("rebels", Numbers(0)),)),
    "{rebels} rebels attack {owner[t]}'s {armies[t]} armies in {t}": Message("neutral_army.risk:378", "storm", ("", Agreeing(" rebels attack ", " rebel attacks ", 0), "'s ", Agreeing(" armies in ", " army in ", 0), ""), (("rebels", Numbers(0)), ("owner[t]", Maybe(PLAYER)), ("armies[t]", Numbers(0)), ("t", TERRITORY))),
    "The rebels roll {attack_dice}, and {owner[t]} rolls {defence_dice}": Message("neutral_army.risk:384", "storm", ("The rebels roll ", ", and ", " rolls ", ""), (("attack_dice", ListOf(Numbers())), ("owner[t]", Maybe(PLAYER)), ("defence_dice", ListOf(Numbers())))),
    "The rebels lose an army, leaving {rebels}": Message("neutral_army.risk:390", "storm", ("The rebels lose an army, leaving ", ""), (("rebels", Numbers(0)),)),
    "The rebels take {t} for Neutral, and one new army rises to guard it": Message("neutral_army.risk:394", "overthrow", ("The rebels take ", " for Neutral, and one new army rises to guard it"), (("t", TERRITORY),)),
    "{t} is Neutral's homeland, so it is raised to the starting number": Message("neutral_army.risk:407", "fortify_strongholds", ("", " is Neutral's homeland, so it is raised to the starting number"), (("t", TERRITORY),)),
    "{t} was the first to rebel, so it is raised to the starting number": Message("neutral_army.risk:409", "fortify_strongholds", ("", " was the first to rebel, so it is raised to the starting number"), (("t", TERRITORY),)),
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
    "before_set_goal": "set_goal",
    "set_goal": "set_goal",
    "excuse_from_destroying": "excuse_from_destroying",
    "check_mission": "check_mission",
    "raise_to_starting_number": "raise_to_starting_number",
    "windfall": "windfall",
    "neutral_turn": "neutral_turn",
    "recruit_by_location_die": "recruit_by_location_die",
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
        Stage("garrisoned", "setting_up.risk:62", TERRITORY, options_for_garrisoned, options_for_garrisoned),
    )),
), width=1, prompt=deploy_army_garrisoned_prompt)

ASK_CARD_WANTED = Question(1, "earn_card.card_wanted", "classic.risk:180", "earn_card_card_wanted", (PLAYER,), (
    Move("card_wanted", (
        Stage("card_wanted", "classic.risk:180", BOOL, options_for_card_wanted, options_for_card_wanted),
    )),
), width=1, prompt=earn_card_card_wanted_prompt)

ASK_AGAIN = Question(2, "battle.again", "classic.risk:260", "battle_again", (PLAYER, TERRITORY, TERRITORY), (
    Move("again", (
        Stage("again", "classic.risk:260", BOOL, options_for_again, options_for_again),
    )),
), width=1, prompt=battle_again_prompt)

ASK_ATTACKERS = Question(3, "commit_attackers.attackers", "classic.risk:329", "commit_attackers_attackers", (PLAYER, TERRITORY, TERRITORY), (
    Move("attackers", (
        Stage("attackers", "classic.risk:330", Numbers(), options_for_attackers, options_for_attackers),
    )),
), width=1, prompt=commit_attackers_attackers_prompt)

ASK_DEFENDERS = Question(4, "commit_defenders.defenders", "classic.risk:339", "commit_defenders_defenders", (PLAYER, TERRITORY), (
    Move("defenders", (
        Stage("defenders", "classic.risk:340", Numbers(), options_for_defenders, options_for_defenders),
    )),
), width=1, prompt=commit_defenders_defenders_prompt)

ASK_OCCUPIERS = Question(5, "move_in.occupiers", "classic.risk:419", "move_in_occupiers", (PLAYER, TERRITORY, TERRITORY), (
    Move("occupiers", (
        Stage("occupiers", "classic.risk:420", Numbers(), options_for_occupiers, options_for_occupiers),
    )),
), width=1, prompt=move_in_occupiers_prompt)

ASK_WINDFALL_POST = Question(6, "windfall.windfall_post", "neutral_army.risk:101", "windfall_windfall_post", (PLAYER, TERRITORY, SetOf(TERRITORY)), (
    Move("windfall_post", (
        Stage("windfall_post", "neutral_army.risk:101", TERRITORY, options_for_windfall_post, options_for_windfall_post),
    )),
), width=1, prompt=windfall_windfall_post_prompt)

THE_ASK_DEFENDERS = Question(7, "storm.defenders", "neutral_army.risk:380", "storm_defenders", (PLAYER, TERRITORY), (
    Move("defenders", (
        Stage("defenders", "neutral_army.risk:381", Numbers(), the_options_for_defenders, the_options_for_defenders),
    )),
), width=1, prompt=storm_defenders_prompt)

REINFORCING_MOVE = Question(8, "reinforcing", "classic.risk:107", "reinforcing", (PLAYER,), (
    Move("trade", (
        Stage("first", "classic.risk:112", CARD, legal_first_to_trade, trade_options_for_first),
        Stage("second", "classic.risk:112", CARD, legal_second_to_trade, trade_options_for_second),
        Stage("third", "classic.risk:112", CARD, legal_third_to_trade, trade_options_for_third),
    ), (
        Guard("early", "classic.risk:113", 0, reinforcing_trade_early_refusal),
        Guard("three_cards", "classic.risk:114", 0, reinforcing_trade_three_cards_refusal),
        Guard("a_set", "classic.risk:115", 3, reinforcing_trade_a_set_refusal),
    )),
    Move("place", (
        Stage("target", "classic.risk:121", TERRITORY, legal_target_to_place, place_options_for_target),
        Stage("amount", "classic.risk:121", Numbers(), place_options_for_amount, place_options_for_amount),
    ), (
        Guard("traded", "classic.risk:122", 0, reinforcing_place_traded_refusal),
    )),
    Move("finish", (
    ), (
        Guard("traded", "classic.risk:132", 0, reinforcing_finish_traded_refusal),
        Guard("all_placed", "classic.risk:133", 0, reinforcing_finish_all_placed_refusal),
    )),
), width=4, actions=legal_actions_in_reinforcing)

ATTACKING_MOVE = Question(9, "attacking", "classic.risk:234", "attacking", (PLAYER,), (
    Move("attack", (
        Stage("source", "classic.risk:240", TERRITORY, legal_source_to_attack, attack_options_for_source),
        Stage("target", "classic.risk:240", TERRITORY, legal_target_to_attack, attack_options_for_target),
    ), (
        Guard("hostile", "classic.risk:241", 2, attacking_attack_hostile_refusal),
        Guard("garrison", "classic.risk:242", 1, attacking_attack_garrison_refusal),
    )),
    Move("stop", (
    )),
), width=3, actions=legal_actions_in_attacking)

FORTIFYING_MOVE = Question(10, "fortifying", "classic.risk:535", "fortifying", (PLAYER,), (
    Move("fortify", (
        Stage("source", "classic.risk:541", TERRITORY, fortifying_fortify_source_options, fortifying_fortify_source_domain),
        Stage("target", "classic.risk:541", TERRITORY, fortifying_fortify_target_options, fortifying_fortify_target_domain),
        Stage("amount", "classic.risk:542", Numbers(), fortifying_fortify_amount_options, fortifying_fortify_amount_domain),
    ), (
        Guard("garrison", "classic.risk:543", 3, fortifying_fortify_garrison_refusal),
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
    is_unattended=is_unattended,
)


class Game(BaseGame):
    rules = RULES
    # The specs, compressed. Each saved position holds them, and so can go on under these very rules.
    edition = Edition("e8146e7c0f83dbd8", (
        "QlpoOTFBWSZTWYpItzcAxyP/gGVEAgB7////v///rv////5ggV99Y+ZvF03toEpVX3u3cPr66mYY+bAAkPkAVQAABR0NEj693nB9Ogoa3ZoC"
        "gBQd99Lu99RR21qUPQBkXboNU9MAAA266dgAFO9GEno9NPnsFRXYDVAiFPQAAAAAde3khr6MgoCoqWe53uh6APZj3dd9Axdht8du2+sa+pbs"
        "xxsaprVUCi6d2QwqJTQHQcWrdbc7b7T05Gr7a6M99SfX3z7ny9tXevM7y6+z1y8YijRrRIJsZZNSEz2+vUB6TBuWq3a7TV27pQuHUjnTlTR2"
        "1FTfe4eatlFBptntdyTipQ47USK6a951773VBxtsfar6qnO7rbw8ezV6tBzxVDbC82u2E22aqHeHZ71H30AaaBAQCICAmmIASn6mp6jRoADI"
        "AGmgaCU0AUSQkozU09Q8ppjUAAAAAAAAABIJIEIKehNFP1E0aepp6R6TEAAAAAAAAk0kQggRNRNiap+RT2qPNU9QDaQAAAAADQESQgTQImEy"
        "aJNinpNTaIYQPSAAAeo09JobSCFJCCAJo0TJommhqbJpkkNpABoAHqDQA05AqiAfyPp/64Aop/nqQVaAEoP8Dz+Ulf1+BpP9vT2I2/T/jx0F"
        "/4i/blX2yvwgayQkkCaqqKaAaRvMHjYT+yf1P237/b/X7ez+XiQPqfu/6n9NB+h7fmP090NAj2foxxHm6Oaq76lGEIUt72dK9KmCCUanlLko"
        "N/hINShPdWQlhQoyzan9el4ooGzKE/+BRxLnxG6EpAwUnt7O/b7H7+Gc52GugKX8a+f030fxigqMf/bYKoo/g+M+2fhC6VBWKwiiwQR0tpWI"
        "wBUSlK/I1gH12X1fjtrmXT4Vz2XpKvEBqiXrPvmCTciikobYwdk+NFBz5Gts6Hj7vTz7+St4Fn8/3LyKSytQR/Nms/xuFu9bK+Lm82VobD0f"
        "Iwi+q/b8x1vpflzFuuXeWq6NSzcmcyyoYSl5mhZqXK1B2VOQ8T0i9fn7th/L8XdBU+a7+VUU6fdUby4oeaF758HSuuxXrzL4tIVb3m818ehe"
        "P7IxQ4WcYNXbSOY5evF+L5XcGlF07+5r0k95aKsGMmIfJkK60eub3+zCOX9VmhJRCSCEJJIKeQ8BVt88cjfft1VvDpaLxd7XDYxZJr2pLnFZ"
        "s9KU8Hs4WYxeLB1VsTiuGreixNcUHEbW/W3K+lChzX64e8ryWeh4mYm8iIr8GfFIMnWmpUEruO343Bx3DkPfnexIe3l0luW7q/B436jW3btZ"
        "sLimCOxzWkOIljCytmzR8ti+Gnot35HmZPl+erleD9fO45KN97CbbN2ipdowaVsxK0pRazRTZ2IdnvIjBxeoPbRFB2VFBJIAPYN2VwOwgAZ4"
        "trou2tJIYa3naHXiquxC2WpfHD5nMTTJQEDrZU2dA/AUlBQ1xru216NprLbC7Cpdnud3kQ7QxerJXd60EPMO2Ws9VL1uLXFDJqJCrfkU0RDs"
        "VHBTw7ugHPoqkEEEhFClAqCOc6ro3D77uHmirTjotXqHZnMwVqS3SmPBbekevNZT+PupPyMirm36YmJ4vyvNg51fl3ULfJVRdU88yzMW8V1b"
        "u1Knt8fq6XBdi7zZpvRQaSwpCNYjGp0AKkc8qPRr1rc4P3lV+Lf6evxuzv3yJxWozYjHzMc2Lg1zajKMVbUas5bGx+LyKgryZSRu+biI2S9R"
        "d+LoWsWspPbXoa83xm2NtH1ppRzAh0JZYhmtCuurUYddWXdE398qGfoeb8ejrvXn2Tq6MvxZe+eFxWLUVZ150ArQyJ0q2bhcULHTSsutmd3D"
        "E1a+xdLyatTNNCsx4eqnxEzmeUXHiV9Duylaz1r/Klr2U1YYa98CWre0a7e8ez0ow5+CgQF+QdXsQuxHnwaibllhCzMSdijRmDfegZ9t905d"
        "E7bwyHW6IyHAyHSIhB5/Ev68RzhHzc/pSDe+f1/5MkspQqcj4wkn1/181UsHdPeqPyItUtq+vIZh5ZMa8prtrUo32q8NokpFQ7zVhC7bPm6h"
        "aqEk1OEQyYBISzqgd9eODBZxy63vvx1XjnWY0FUju1VuUuWFYDZVIxGtILKkqQrFqDzYd0/aaumGj2ouoohhTeOYGVlYI8KixPFqZA9Xs5qZ"
        "MrMELSxalxw0mEESUxeud2+yUBqfO4v0/hTF92K2fge72DVGMh+IF3k6SfGj8H83bcxK9j6tWCE84ARSeaXK2gh9rYwYLEIwzxluWsnrbx0B"
        "yooQ7aDtEQYXrpKKjNHFgfmVJOSFIXbVtsBQbYLYy6BkxhQBQFBUNR08ZyViYbEFWgPCYkOK3TRnGz1rLJJcajwVAlC4mawXjx+90jwUDIrd"
        "sNTe2BqX6Wj8O1XO5lAk+m39egcjtteo6u3XaINOZekEqnoaKc8jtjMszO197Ct96hAkSQzxh5317DsaBJATeqBTIi8NNdLb1vLYzdbqhSB9"
        "3PLrvJGL27a3pwqnkTPazwnCOqePFGd+evXxo59EpOchDGYwqQWUZCZ4htPNKVa1q98nikV8lW2hoNA9sPyYQ5Dm8BMOv2sFneJfVW1z0kIK"
        "d2oXXue5DlsS7jeVdR3UBoNTWVddPgPfWwp5WZGHrbErCCkvcMw9t1reG8L3DAKLsGE6WaqGm1SXXZlURjWaLcGIYKRJhsVtQSNhoMVTQkyB"
        "h8S/eu0ORfg/rp3y5sHkRlpfRES/0a8SPiIQimPYheZGyQbcIToaEKW7mj7eFnw1942wNMkkncqgdv35iICYRbWRp2edTsQ4tsngd+D6Gz1F"
        "FUhRk0ceibRje1rLe0BhE1aThmpYNAeKCD7MAYsHtppfIoF9rC2qWs86vrJh1fMkKSQ8Agx2xegZVaA9qiIqXfSBdCxkUXY2jN8hpmtgiYhr"
        "D/1tr1Spr4+zuIx1/bIZBQ41XlV3mflNhdYxIIvU9YiwwyWA56WRvoYVdFCqqj0ramkgSQUq+jqadl0aZmosKPnKjkge5glts2bfOgBxGfBZ"
        "E2NO/zHoEcEbJBFe6/MwB9Hf7/nf6T95hTEfh0HFYbu0Smv2agbkXz3o11q6rNafLcPPK8kCqVldVGmjSBJ9SPLFiClHAgiRBHDIL0ezbu+L"
        "7X57XECcVEKg+hJDkEHTRUGR4L7m7tRo3VA5+23yooHYH24NFd5nFwVMPg1iZUI4XxhwPB4dnIVmn9YDR7ZvCmGNItSmZLEitl4HDGRPH8u+"
        "TymxGfDIeewem6avo339hVYoKCKKJFVI5a/LBh8vw4/Wc63x+rg2rzLwZ0/1C1aN7Daq9mPZg9aFlZmCbSVQKasO+9mZljsOmr9kMxUg1BRS"
        "mhzjNoCtOPndniE8FgVUXo4I6gq+njN3glVmvwuQJI2qvC/e30Ot1NcMCK7MGXSKQPodNHrIvyeMECF2G5Uwxs93HfeC2JN352czoT28zjMM"
        "5zG7L7kNZdQ4YEaK7M0YTacwnym1HPGmvlfTv234UXBw3E/U/ddvZl8p7ZYkkwvo1UD/etOy5nqyNJgkAgiNQyDIBKB1CELrwGAnt9fn932t"
        "9PtP1g/WVV/zH6O5tCmrupi0PNBpt/YQNPZuOyr3I5U+aFJjwAcpChin4CaMhPmJRG/dXEGpHmyh2+L3QJIRDtYOT76+Lvst8ES8NpLBsHc+"
        "sMB77wgIgKAsBQogEgH6b/Y3BldYZBwhUF+27DVBKRLIFdK2D0KYOfsyleiRHE4+BHNJV6NPCifxskzshS7UTU6vtvYOSMbEXBr8mdyltsAZ"
        "DAQ8jcIGGHWJ4iBTRr6JpeNsQHXI5ep17ZzbsZVDAfkRhgIRnOv7n8Ww2oYa74DKgyF7F59OOxZ+O/Yzr55z2mD8p0rqE6hMIxzEqHwq4P+G"
        "O0BxZ6hhjDFceOYhVdgoDFAXKJ8cnT03tL85BaFrmqIrD3NKt36W72ZxztWfILkGAB3CWmQqjcw6j7yr+KMNUNfFHtliD6UNhUg5rTfCXIfz"
        "cHfYPaUHpxhxtkTR/2lUsurJBRedtBePyLwF7yNbkycaiBk5HSU/Mb+M84EgskGi1biPB5Mo6hUbfJ/SassJutXGxjDtMk/t9ftJN5+T0YYL"
        "Axqad3gjj1T8S1sOJEsIdZ1GARtSjjpdPoriCtGCjhJLq7+E9XQQx8OrsmmBRvIhYGHBtIh0gkhNZn9qvq8FypNn8ndDZSQkFBZCpoCSQF9D"
        "j3Ok/AUHNq7+K/DTZ+qe4ez0QcGbX0wcE9IKK7l4ix9hgoMfiseu7Myj8f28HR4E/riPfApoOeOmntLDrnW6s5HSpfcqx9thL0UJegbj01ql"
        "CsrdbF2/oHqKYFYoT5LUxm7U5FFyb1w3vAUOH91sFFp6/FdhtO1wPYWJQoA6So+yR1p+JFXpGurHVoe8NQqOi7/QoATJGVfkWzB3AiA7y/O8"
        "qJehdqUAdxE9ov9gwcCri3fMMEy+izvsKtne8EbgOhFd87IpCzc8y8xUbD8H+6YovmwvuVXZVLAuYUbDZwdnK17KFEehtBUJbYHNeU8wQh1U"
        "FXU0FB8pTvItBA/hSeApuhghiyIzMVv09mEcAez6UZGJhQGNcvbrtjnLE6rDElXJVLCvKhfHzs5OgUs2CtlLeqNSvvb2aUFR+s5IHxBSY/VW"
        "KQ6kUX7afKiWarkZpIP8OBrWIYqCUP2YZic5I+ZoPA6SxxtFlKV7jRJpZ5Ip7It3UgkUmvzAT7Bx+wIxYqjAkmRcYB2Z7r6v5337im288i7+"
        "MuzgXcvnYKs3DhQNIifQ6STJQMKrdldIK4KBBUyJ0PQBtF4akQqXFyHbzVdqCicAgR6xgMSJoTheCtefbb5yz6qGpdRT5YRudM4fWX1pzh11"
        "epBlWvSKQ9WjpVRJfkxQshXUpZitXgv2fB7q2m2r9zNJHs2ShCEC5BtWcxgvVVn4JXeGZmVWUMgPLqeVeLspQ77qYRaxsLZ2WIo9liFWoXSn"
        "NGi+A67xPaqCXIqRNH0Zwr3WOYDPhlqeFRgm0sm9oqvhvWLO17JrHwGSyAlKAhqrGpKj9ji4VACEBGtvjiUIzvauWG50NR79l7BcNoeCtdV/"
        "VMHUqOtaa6g6SLQheOfBJ56ZnIoCG+gq9l7eKjuC6DIIEwlsiF37tRLVXmgMFB1CdiEBL4QfrqoDj8siTkDjMhXgqC5Dxp9WsE1AhvEiuo2V"
        "YXit+Lt8PZeEd5rvOt/Hv3vEi5VtWxCXdOatpLgXNT6XfXvUn3IvQ87eAt66Ru9rZyOOP371xQupi2BA8qKM7+Ztdz2k6OqFlKZtsEKaDV0t"
        "QkUYPYTXzHYUIHHWK7DA79tjVwQfVQvY2FQdWTJ6UP0jiGbTZoB65XpTLSFLhmPTCjPCAzqocuWKcEOQnJogp45NPiHparWcvPkrGDAVeCxN"
        "BQw4eV7nkr3ZoypFN2HCDATT008mH1M8CiiswQoyY83RWT369e/UDrqoKK9zvroEY0a9IEVVlp66yd/PhZp9HDbNynqyIiwendT7fs2H5TdZ"
        "jwzRfzpdO7exV+URefofk0iHzf3ynEy8HKEeI1PS8mdUoV6Q7kKpigKJ1AcHcpGNMA7ks+1XQh2oLmQ+kXeF+6wi9ofZqtNb5xIpoVVtZICD"
        "X7kUEjSguY4pV4uXlKfuoVG2+asjn7fmO9gIhl+bKkLRkBBwef1yGt4T3pusjrX7ZojdlVB4i0MQdYVjBO0wRcjAU07sJkbWTOqoPOZsHgop"
        "AOhBtPlQIzA5k4nKEhXlTVGmVzrmQjBMOyt8yxzXiX9w1BGFdaUBeKpAcnK3nT3DMbFY5q4sChKbIoZkWFsVCiO06kTRRzo+24Bs9w6xAcn4"
        "QIdQyPWqNjMcpCN4amtL1zeod+z60P659m/t7Kqd/nbojZeu4YivTuwuu008fKgDXUWQdlrFBJ8uweumED5C+PkzaLmQeVJRynkQtbX+cPt9"
        "pYlBcyDt3dtk7bIVHR0sTAf3gChQC93mQiyFURxu23ahFCSCFqNkMMOX7EhtUkYTtyuz60b1oh0rJIsGFrbXq/KdQBTFfY+vHEtnGtvBXH4I"
        "SKqlfIYu6B4fdkc5h2aa5t3+Y9r6sH751vSxcI+Il7swgixEuofvlTqq3fRXgqfAnj3Ym0r5Ve8NTwh48sD0Lxk2Rhk9FNR1TvzkEYApKc1z"
        "MVYORggEhNkGgfLOABTJiq3E0cjyvMW1tzHgysRZEISunaz/doltiKaXQDlaowlYLaXFjjvTu9YJlSsI/f6Onhpz1Co9l7Y6651KvCBsWLjI"
        "BCCkiuAGICYggpsw2Vjw7sSk02jSp3o1KcaEklceymugQiefBu+1ce3ne3bXGEemE6iZ8PwowGQmQI/Jv1u12OhI1HvHsyKj8Rc4fUPyxKD/"
        "AcROojYx5yJf0DzDtRVcFKEaBg6kNNGqHAoWNTV3FAXcEEjfp9xsqKFWtB00WIWF4JPhPmZ7DgNLE+1hucfi2zvNabCYo8uXHt3RndyilCmY"
        "l09aSzwoAcvV3YXUB8A9TMxhqwaTTQP4lq2yasljgBXDicHoScvcz09oNxcyqoRdgwINjQe1a+88MLAppUWkYX8JRyE5SRKu1HGjiZOtKQt7"
        "WW4kXlAsa5gl2xeYXF9rk2xSkqskTaisMaWewjW2XWrWeoH4X1nuQqYbRszmecBhORsqanxBsAZwgO7KccPxDhzyzyr5GFDYCiqsRp9369bD"
        "GovZy2MuEGksqSFcq6I7SQzOB7CQe3FM59N573jaq1H2vJDCffB9GtiqtqNR8FB7+Fb2WtYZMSDQMl+rOKw7RvC1uKVnQeb59iKUHyASRnCQ"
        "pOl4Di2klwHYGgko0i95XQLYD4lnqILeKsyhjkbLzKmsarIqGSA9lKUIYQVavmgUSQNILTipTQyiFSYbkhvBVnoHTXIsmsLFUt7al6VzUCjx"
        "oPG1YOMcXrAcUC8B3EEJo3oaUIIyhIoUFCCw0YMMa9qJ68Wql0hWUc0C2nrSvbSlP2YM3YVom8FQbSL6z54CDDUxtjI8FuKwKnLeGj4iFYOF"
        "bHuhzuZkOwyyihUiNMBG2zORSlz2MQ7hw6h4F+GVCkXA3CwQjvkFr3Z2asXkitpHuLB/KFEiyWhxkoIKwPVBgICnwPu4T4kIFTKWNqjKP7uT"
        "IbUwyB685st0HJyJI8R6uoCkAKV47PN8BhQxzhunLsO3hIudkJ6K4FNz3mmXHXQ1uKp3uBmvYkpGF3Kam41lRmgYPM3F7BkpivFQIC3mgKEE"
        "2XVmYDotTbUqBlGZhjT+1bo+i4q9d1EbjcdDh3jYbjROxtGN+2rnlBwgFMdjm182DC5XdQum9LDE7WFdLAB0IJiL38/l1zqRCE1qp+cAP1ok"
        "T02UzU9N1Bz0HQSQU+Pj2Vy3+Wiv5ie+DqA7XMhkDshkgB5EIEIfWWgg0tIVzMMIgpIxTArGkomZpSplJUDMFwAzMEG6vdTLn8cVxB+yvn0+"
        "9PaGlfgmFyYpGiUQpQbc4Ubnfd3dWZthv+qJoAzUcelZZ6OJYERQJ73A9qMr7Zw0tHRxiJUQy5VSS4ZZWBvd2immKwziCPk0ENtPhI2wyhjR"
        "yUteUjSZ6A9QeAYO7Np9NKihe59S97a8T3a+zsJtsw8zVldvi3nuapx1pnAR9tKEbTGzq19aY1x7LjQH50/nr4sHKPdDIbmR6sh1dQMNclx4"
        "l9LzKKVuQHx3k1hH1LiQhEMrTuzjqEExKg+S8q7e7RR9gu+IJcVwPESUk8LOKt+tQzcemSLiYM5i0BzMqQRjTopMUVWnZVoiLLLRNWS7u6lV"
        "dzZCBItRr597QlzK3gCUH3INTQlSOh3RaXj3fPMEkTMzn1EU1NmKWVa8zdIj3ivV7UoxNjN7NeFV1h8ouEeWntV2AWmjuKgKaorTg2MYQDZp"
        "93dW5bYAyoZTMrB9I2HYDGEQnUHz8vymcrOD7pma1DOd8ve7yHzuFag4ZdZDowcIdRHbffQeb0TPjnt4Pw9z4YVAItcfTlk74B1bNcstJfxC"
        "VD/rRiKmRg/v4VjWbdnVofrqDsMYQisTH+u0Y/EWmacNtsMsWB5r/eo9aqKlGnRATxdQRLsNSyhdPoFD/3fPBXwt37/+1sR5ZnvjgbnXqQUv"
        "5Mjh616paR1VOBcSw3t0jrtNKvTVPBkFxZWjphBttNLL8YtnnWka+H6UnjCjJZSAuMjvA3GgXzutVfYhUeqjZmIZOVoycHQPQAeKFCi+CUBC"
        "TN8EDpRorJL0LYqoJJUpYbC2HgQvctnbcNd4SMvA3elhoa0BmhqM9TThdGsz3F0bQ9+mekGhcNFefCQ+v8aA+mmefi0eS3yy4UzK3jDIwtOn"
        "fl/Q708KhoQxLKpUGg0LyFuy6ISAszPmqZDZ5374ghqAXN+ZXj+P9/xT0xDdhoFyXX/MyWvSHFNdRx12xQd1unoVEsGJYqVBjrHg9I7Fhe08"
        "uGp2p2z3aZoIYrUqmm9Bz/KRR9jkR3YaHwYqkIyjZVRWW3cLSF6uNRpr4qPW58qt40u2ic2RS/l4rxtIYLCynu3NnIMRp2Zq6bK2N1EljJJN"
        "fY9G5gSLbreQlGk+Ib+fh95DQFByDhpDI0vGLtvQNXEbFO024V6YFpDxotJeTMBjcVzdcQp4suluHfWnY+lIII9I2lfWNQe79i0B9LjqdTSP"
        "Rn+GYr8giInPtPoFHqyDH83h7rH2+vN+9ztR1ImkiJFfXx9wz0f0QO+YnF85TtZjUaWSSlq92epsMbQ+FveT1eq3ft1Lb8hz24HJLWYPDvKn"
        "FnnGgTV6jAKki4arYsuiwyRRRicXwBSuARi6395ziKDSg1wMaJWI7JGBBEWa4trAYyqGmt9FedXDU1wpQAgohAqqA65IjJUGj5ZDyv2mG2eH"
        "7uDllf1cnvb9zmmHN7mYQb4xUy36cxkS2mnC4ossyzo/C/T9fnItuYX6OPzMIRD+59FWmqhRwSApQjctpaR9LcQVWyoaqLzehFD4DugoGCmM"
        "fTkPzNw54r38+16zgVVUDBijVBZgGRgULhcRKbyXGludZEEoJK4F1U0deGnmIyN6hS2oIwiPRDpwtaD38r8CKQMmFL07as9OhPaob3yx66s7"
        "xVawo7fPd6CuYs0uuaUc8b4iOh7WsSoicA2WXvn4WRjibUgeZV70FOnIG/dmFYDAsgKA84F+dlxJTBuMRxRs3rVz0PkNzwfvGelJ9zT572Vu"
        "W/i6/zJ8ynHs+j0MhvhXNgpsPJWDKqrMX15EwOa4sk2clGFCono3nR05QfdhB434mRvO+3xyvHXsY0eQ4SKlaGWO7WR5IdtTQCpFVUaLtvpN"
        "xXVbAPoOr7dn6cVBJbuqYDqo7dPkcQxVpcR2DshAqU1A0p2O63R330A0B68M8sywDlBGRTiodPDYvntzFOPFZDbqDFBc2geNB3DLU7HfAZ9g"
        "NUwRDJTY87KYorUWv3Rkcw0LmK+TWfwYYl0NqhAdXsPd8U7t+pnSQpP0H7E/qcsz+KYbuWjLk0cwiSCJIVW6cceWt5vV+3wixyC6zMQtMKao"
        "uCcaTo1EF9EU6U06OfobN0h4emd6wnrfLkcWRUjnD30jkCeyMxIWnGUKGoe8jqzDKOaTYOZOXnHWLqayeKauL0zsmquaH3qyllu99GHXcTRr"
        "s96WPOUKHBGwKXm5RQqE4dGEKzKIHgyxQEuaztvF4KKadekKs63RvWLChzqkozmTXj1pfLrvhO1m88vEAiDn3iTZelhbaO9E9KLiH46oNhJr"
        "6jeFsWUc+uXpkncbptuRxe7xOUl0c4Ry2HCsMcx76TLzpDXWj1QQPZx0cVz9O5RrLdBySx4QkZCUM7lkgWa1zY5qtCkonDGVtppuGFGlmq8I"
        "1HEDVWFu2kQIR1bxs2Sbly9DmlGaJreJ2qpyibVmPhA7UO7vyOHnSLlX28PnVyxXihJ6gSOEbQ71F0mp6nHWDkViV26NmnuDZgkowgT5jTT4"
        "U6ep0nasx+5aQa+HEpu4qk6SuH7tldvNZRBsCvk6eK3By+7u7olRBbuV1V18KdpxyVsCUy+J4uCno3MpVXZAjBPMYa5ml9MGsxc0LnzcCHd0"
        "69PeAB9cQ/8i/TAP5/5rNH+P/Kwt+R9o9R7QPcPofv47fB6t00IWX6O475pWnxo+hcdk7bC/r3zfGh1x2zM9Ifd+EP0p+pUFX3B3AroL7lgy"
        "rcszcrvAgrGv1esLy1qu1LPY1cbxTlfzUb+t7xe8X4kSWueVDyQSniT5p3zzXtY+xloqbyr1EOjLs8xnRfrFchad1EuoFZH27zVX0FFcOaNW"
        "KEKWpNHV0fncIQPuyyMgZRTiQonCl8GiR+sXyFw6IEzOJVkJc7PD4lV5Wh8pP1/wj9Z+d73HNnKzU6IccpQ86TFXbzlPbqXlGw8frlt7tNtU"
        "+Oa5xs45NXJaiLiIl56unnNrh0c8uXWu8R02ZpL5PjeIGqN2WGhDGpjnKmt5P+kZ6gxkI6cNgpPBfs2z3E++RCxXw/VuGyOXnUWWXjyWVkrq"
        "zDG1Smkq82TtyybrNMmGq4bR4jjsa8p9OUGrh2UD2QYZdZJ0sBdjlu8aOw0CknITlPEbWTBFVEswXiVlNFOORLaQhywIxqQrHwcnOMinYKvR"
        "apQQXpIzUNTtUDph09mGEaISYbGsx3xEuW3NBOuM2LGcceUsjqqLlkinyMcy7QNjFTuWTbAX6zMHZSuWYhMMQoTN+8O4cvgkj9z53X9T9L5E"
        "fKdO5FPWT9fL4vd0jOJjK1WPV4/M/V1lXQd6MXMKBv6jIPpMMyX5kDA6F2i4gBa60VGR12N9tDa5wNrVTMZZ4c4nwcoHPhcTrfRbmUyeEznE"
        "0IO4rCc3i75+mTu8G+yZjW4kH9iCdSnPBEDketfH8k4sApShKNZCLAqB+0QoYFCtNhWRiGyKqISm/JxzeTvwHAC4FChBBFrBERlb63yaB8vg"
        "p21p2O51syy7eOOocQa2jBaWUp4421Q9eN8FlKxGNvHHal5HBdvLBQTOTTodeOqlOzu7BoXsuQcXEXSBCBClOgURxlkvTTveD4ar+EP4wndx"
        "MCQCdx3XUQceS0t5Pos1lrgOISZk6LMGgq0bNCv5fIzVRwyRCYdMJoMIfekSIL9FPseSm+jtzakT0GUiDlN9/cxEk90geEy2FQUB+Cng3WPS"
        "Pxr29NfGPvnvv1wH1s9aqri8WD6rt6i+gq+06LipW6ZMPUPfPXa8OzmdcnQic5dJit1E0aXBNU4Ky16DyWZKkcFEQ6KGOpA0wqB9MrZ0c1so"
        "yMUFLp89Xic+sW3dVj78NOIMmtBy5eDBW9G5UklNQ5c3cTsF4bdW2XmR1xJt3fTj92vOrCvGPObXQgcsSba9qWU2u32m/HJv5ohz80KIQY9M"
        "a8dCqNyxucDFt3YdoyARgzVU+Dru3h6+x5he050ZXjSyZMhMgSZIQl5Dec7njZwsrub5LiSQJMmEJHl2OhR7MzsL6DFtBoGrcbipBCtUCFzo"
        "BkglEJQkEHuRMKnkcrJ8PUdwWyEmEgQkbqY5aIbccn3yPCuPASEkgXlbnq8mDfeZuYgpCLocbNbnTsOvW2diOYdIqZe8jGaZjOm291evXsN8"
        "OOvV6skUQUUiKIqeua7ddtXiEH0oaT4Q9xqMfk8++cy2O+5dUV9nBRHw++G3mqVfO/VUxhq4TvyXU6qZWp0da6kjwGe3GDF9fl7UsimjvN8r"
        "y7ckxz3ZJuKcTJqJPizsZ7tmpcac0BgpLOdXElEEJx7UZotFIitaLqQRWdFkX+G9EkyEyEISECDkPRvWYemt8ScxifDAbYjEFhrx2KIcdx0e"
        "ZzXz5McxQwmXidmZAkmUccOYjRc2YwiIxiCLGJhwaOZMPD15489zfPXcncWIik50b1s5d7WczyOQTe+A6UYrEiLIoPIaOjg79865OhQRBgIw"
        "Ty0GTEN4V4d4vhWamEIQC5DsyizRalGHQeTveL10wWKLOs1ZNakUBSA6zeMwiBNjEDSbXLVgQ2XliXnIODRqOVIstaLBCc2tqHjeRyyEdEzt"
        "EdhnJjknyE+vSFfCgnEQJX0Ondsa0k+eMZVb11Y6GQjX+7/f5fy9l1PhBBDYh18ELMH9+ZoqaiY1PRhm1OQ42ISLarnGsvQTE4RTGpIqMqOk"
        "1sp1Pa+wnqtiA5bBeCdrPtBNyLzheXUN9XrpkmEmASG2uxO+Pp4c7Uj0fvGQIQJMwkNUGOeeJQTO13evHMN4mSLDvWTEOKakmkkNHd70Syt8"
        "HZzx1yDNqAMns71i2YbDsVLXI41HhzePfjHjPZCsXsd3fg5Oh88w6iCgLBTc66zog9UxRBdBp7cHzgLEyEMISQJMjt4bLZVxjDOjijqprTHq"
        "Y/L8eyfWa3n0eUvSzJSyhLceMSjNNHx8fdSH12+te96X7MRtp0klzrbFtRSiaF8OhwLpzV+Ky5JQR+PnoaefIPM8lE4UOnJij3TKZX8JyBZO"
        "NLGGbbUaRb1vPxNVNlqSdSZ3S4nmRe8MPD39gwY+9Kkgorw9Ts+U0dvE1zA5ZFFEYjBuxOG02ZweO/YLrnqdhRIkMxm+xnlM77O2eb1OysVU"
        "QXfPCOcJ+178jQ5JkJMkzIU73Ds49jiPT3is1jgSEITJJkt4pHg4koDvZ4idZm1DdqzNacST5gkzN8d2EIY3x+3aoI+B63w9n4jxg9ZAkCEA"
        "/tYsPZ8xtEyEJIqBh4oHunuvB53xmeT0XuXwecujkqekC3XaEOsEz5WW1X1TnLkuJ3sHvuWD5lylelbl5mRhZjoRptJS2REI9GrzL8LdyN+Z"
        "Qu3SjEVOLVzWFab8WF6Mi2WOMKL8SpEVB9GwXuw0vBHHF8tzOkkdFsY2FGTPGbO08u5GkFRO9xczVGXxedw4neUlHlxxhhU/dhxAmSYSbIeN"
        "SqSzcwMSQ34HdoJsNeMNF3z2XqO8EzeoYn3K9f0U98g8apIOAbsElDahC34jm+HGbwzacePIuFQxDy5UMkGHnXDkEvjMHGSaJ31LyPMD4mGS"
        "Gwm31OoQP6YmEaX03Os3Jt7VosPTbrxT5ZzHiAO5j2GY37jz5881ZXlXC+Q9eYOq3K27eXi/lVN3Na81DRIreeuVb49Ukkjqo8FGQz+eLxl4"
        "6s7cmOFKN3S4msJLsjweByQnWVaOQTBfTlBOx25xv4+3uhvjpnPF71nevd7B8Zg8L8SeUnK8rW+N6e4bX2PWD3mPiSx1nNsHHo8t8nwZvN8P"
        "GTpIrd88Ecepm99XO/nrwOpjdPbPhZE+njN6mb3cPSD4vgV3VRLjo0YhtxifdYfIM8TBF4a6TdvzyyR2mvDga95O56h4+Hp4h2j3Wa8Ter0Q"
        "8e5vlaDX49oyLfku85/LzyKqJy9nxLolVRmuRHGrHwShO1QLXiZ2DOqKITm5q0nK16V3l7KV0+vdOntrRnOYVyWq967pfiPT10Ztx6KpkivR"
        "28t7lyzyh2iSvSOIep5S5UDwbtcIiWyzbYorTmEdr02I6yB5Stc1DxEXj8Zurt0jHO+O/gciOdo3xRL6P3ofSbzCvH9Xko46dYMdFvhoRKsW"
        "TBgNyzDXXpHw8ZvkDtjNR5OD0zkNMHnziNNt2E7aOPJVlG3B80Gn1NfYo300NnPYYHjH1C9HpviAmxU5bW6JeIw8fnYhaM3px7TtrXbNGTcu"
        "8v4ueT446yIJ60L2q8OaqzBbl8yxrl6bldqspK+lPIm3xjzvDofVhJER1bUIwm3spRB24RWGQ8G42uQQlMTfk6RNplOLcZD8l0GEEaU/jGbI"
        "7JXCINiCg+Iiiy147oM21fM9VoxWrWotY52M3WjUsPkDkE/I+U0GOJJIYEe4z2eqz3Ehm9U55wuSg9olkU9JedR6SJiLdqRwzdrbJhZA5t4w"
        "DzulIgg9E3GN6mMv3W+Y1slAUisXnE7GoRE+PPxB9fZHxKIHUp7gP0/gqez3fGSx8P3PpWH1kX/GX7rMyO7jOgXIv7gx4gQgSCIpaAb9mm66"
        "/LDdeB5koHSHFC8kCDJHB+ohhfaZCa6sENx9WEAIGmy3MPCCN95ntaILNND1pWYUnOB7dnNGoysDbUEYsMMpRQCpJmKLvKEdRrVQVNiIcL9D"
        "Vp9R7vd8Vv62yRUsu+nuaHIU7CdSTd1BkghCCQCVBnvZlKurx4EJGJkDq7BqGij0V66w46455N8tNPFzGoLw5lKz7rS2um6vr9/2zjt4z9IH"
        "5IB/GwYCrIKMVVQRkQUQP7zal/haigLP3Mj/bHKyYDDUpWCgP+JKJMSWSiURhEPGZBOQY1DCGEGNUtNNGJARBiqw2MnDa2TTNIcJvdxMezHI"
        "KDI0ljANmLMwlWXKqxKMmhEQMSjmxFFRWVKJYJRVC2spVLQtKpp3lNsKw0whtNJpVUUYKInHFBQM2so0bUUKsxRA5SIu8EXcnyjUsftwNQal"
        "KHUZA5KUhsRQZmFBpcRPX6e+89s/HAPjPv+/+voO/osUBFRVSMFFFkfVOTz9ilEufkRuNhYnCq+/PB/Y1Y2398y6ZORJ91kKgKUToz9EA8Bj"
        "DOEnM7FnaDwAgqmQHS95TQclPmOcQrgX7IJYPQhd09xOAGSUpdsmRDBCQ67ZRMTBSdcQsdgGO8YA0x5hxhRKmJNjpQNUzCwNCqi0ztC5CCft"
        "oB5O1NAyLFBdx11TAvWBUFOETpCjz+PKIixp5mzoHHg0FzMh2NRcTJNUWMYJE09k4GTyIj3B2m2Tr29fW1/gB44RHq9MMZEtPDO47dOmsm0N"
        "OM13tIsaw4IULHVDt5iqj1iapBQJymGWBZFispCKIqgpaqiooqrTSFQQikqHInW708JwCq73ZrZxvSO0KFOCZGyTLLiFpWAuKKmcMSEnGeEU"
        "jFhQcJKd60Z2pauJMag4KFSRDiwd2DBDSA7QqG6FSGoLGBYRM4srgiyVOxbk9wTtLubgYbyGpe6XTINClJYWQmPR0YYMBURFVjFBAWKRBiIi"
        "Ck5vgC1Q5TiOJiVhSbs0xUlAkFMyZh1I1FI2Dbxc84MaPn+DG1hrXfssCq6KmBsA0iPRPhQxNF4IlUhiQ0bb9alEcAbszs0I2EkgN1NgH78d"
        "pGHmCUs62/j9Zgc+Hjxu+GuGUUzMs5NIiKNdZjrV7m7GBtuqhtrvRdju3nfBzsh0KrESMNEywMZZQUTBQVE9d45aIX7aS38iQJTQdpNz4ig1"
        "hmOAgQK94qWrmWljeRDpD3F0pulcOXA4/7K9v2DvJ59riv2nIdaFnwMaw8KR+F3vg2o9/8TbABEAHsF8WOhDpb7v0+q/l8KEd+VFyHfVkuTu"
        "qQR11s37fj+f4c8xAhuHmZaAz8/kzVBb86kxM3GPZowHod2VGZY6UeTq1Ehn58O3eIJEFUgqiklSPWisMhlkTQykNAYb+YQSxCrSnVrq8RvZ"
        "Mxjh5XnXaH0YbOjzzOtQYKqNWEyPdiQwrRXopgKSpX0fegeSLQ6j934icy+2zvTBzWs1ybs4ztZLGC+ApetYYRLPMKFhvoDejzK3cVMJSFQ0"
        "D+1ECIgp+H84+IG8/B5IyeP7hIlVNRseDExPzG5RH9/Kj9hVThANFRUIZwVzLULnX1e1QtAff8W0Gg71TprZBROE1Xce/XYsXBu8uHll+x5o"
        "NmWotbhYQ3xFYGIhm9CNNNoYCSfEEJy9mX99lYqQ+mNoSCJX0xuxcVZbcyiOxnVW2P1VmN9FqAYNx4qg6ZSUAHYih2PHZ+IgJXzGrAJfw9Gp"
        "56MB2JIRZzlS4FincqSCCFIVWfLqrjHzYe3xrvoqeX6t78cenFFYCQXvxFWk30QIm+0IUfttzTXMct7aycUuMvUWzWtC5qjT2fLKiOM1Pi6v"
        "LrfjNMMyVqryCp0gI7LnpF86QyodCAOXenlUwJAwJRalTUeVnckg8rJonPZ7mFovHLRSGYqFQhTUEbN5eauARtLCLKJ7U8rtWcghZ8yO46HO"
        "9hXQGlFWjp8NaPXfRvtA1S0pEl7ff7DsDjcCuEr7MxFPpr6sOhNiXRgZz997OmbEgI/pd884zLJJBkMiJvCeu2XEvgzds8so32TeyzTPDKh0"
        "w+g8as2wPZOVV+btyfZtka6qQIOxDePrTpk6PwK1W7Qw0TUqpKlfDdR0I+6dnQAxAnDx3rj8O3x9OXTtVD64+0kikhIAQkAeQoIw+PA/ZTaN"
        "q6goR8vQKx9R3UdvatYG7G9ZNneemoYUe1WEHHxstJOa0lx7TKt+e8RhQp9ae5nDq+igcQV8W1ts6njZb6Wln4d6q9wo3+KpQ7woBMKqlPfZ"
        "Uscyuq0NdoiijSQpoqrZ2D632RNYwyA2UBt5fNhkszfAh+2sWdubMFlVg73Vrs8V2td/ceGm+isRDtTw7TOn1z9XFdfZkcYXaKBjnWzDb43b"
        "g8bZzxswRTSp9XWjNWT7hYsEZzxhjQUG15640beUl4BWIjEVglPNMwoI2xVCvSFYovbXHW98b3nBezIpBlFHiYapa4MVU+Ovd9AcVWd6iHUh"
        "erMMZDUfh0xtm1pKBWNlYAiMkPPtrnH35NW/Yz2dJO05C+HwzU+xDaKCzGLI80rDEJRlQaX4zMLfl11dw27LVJRnln8QgYGk7UxM9LKgonto"
        "KsNV9fbIHzd0KWM+dpOkgVAUUUgUjEjKqTLqPMiYHzv+N0sU9g/fVgNizqA+o566tCBdlXyQ98oakGRZTLp/e2kZ7fk/KYsZzpmhsKU8Oyqh"
        "qE9CRY/EK8AtqwHse02QdKUiOmkhMKIuaJTqOhhzoyCUzy7qUv2/IhKmch4ge4FL4qyXEom7LqUiC4b37vpwb48GWtPdL2QTu5tPVWtuBifX"
        "ddb+WB43merKzYyFH18pe2syeYxjjY91PmvuX2sRciZ9qhCUdyq0MCbyyReQ0+Hr4bClqjlbBSMFBB/iNB9p8kUQT29zQV1mE55YRp+yL2MA"
        "7oGjhcC6+s2MchJB0t0mUT1hzpiotWZqqaaNnZNjmOPAJ737u7mcy2FsqsCyWwVhUONksLs5CRtqrbStFRXWsG2iUVDRwQ8d0FFNhks3ONPE"
        "CrRNgId5xpiooM0DDmJyMUdEtmSanoqdJbWM2HRVNREU24ePGyybKbPUTU6XgeoG+yiZOQ5ncwYLx4Ig4eCA9AwVJoroGtkmFgFBQYDAJqG9"
        "sBgHG8J0NuwURDzYbSKU2HH2zsb2HpGPjoSYGErcNRNnjwSWXNbK0aVyakobo7ZsgRkIcF0dkENUPl92VvcH7PU32psS1V2ZdtWMVQ07868+"
        "NZtEzmfqzUcADEhQ84RMkIhFp1sEfjJkGYGJyhDffguN5dIdHLhj01ysujM1oo3iyorjuza4Zss51NqKrGIxixFOee+TWnhxduKqVta6ZlzG"
        "vXYYdkVQqku6OPzilod/4F4AQvcR1++WqT4S4yhBMQjQXY/6ySlmmIhiSZB0vYr/EhDGAoyCkFchN9IMOOTCPrCD9iXfymVL+aJ3IecUHODG"
        "y9IHaBYopkQjvoUH7CCeSXaTmg0+aSHSBvYoLjDcxUYJ6g/6IfqwpyOp2BF/8pWBFJUmQQyU/lPpxIfkhaYZHEBkyzH0YG0aqDhhTFkA3wx2"
        "MMQpGUlCRdgxcRxe40AngaJDpJ9EHsqQxKD2NWVDEB7QECFD3xbHeN97nI4LcGzwLhQHF9E/rToe4/RZYNikZNDiktcHdX0YfmF/nAuEhELv"
        "d8kQPIudutKWxc+FygPHFk0GjIicjQbw0KaNNsepfV8wcEmFSJF5EiVhIOEonE6g/7OooTArFCspZKgIMBFggiCLFRBasCBfiPNONSfA21p3"
        "HANnYPvJBckMzaG8H15pex4AffkQ8wnzo7BiQTHtjICkyDzA7XaomICqKPtBTnUQbBrDifZUOHoUWH3FqC0RIpIh1Jk06mh2WQiA1AJkrjEi"
        "HBB0gkXtSaWLB3TuEUNxPch6s9DxMXhOADBD606gp/VNAUgepCVr1ymAhYkllX4flgak9YPpzTrDNxs1EE747u2+lNF88xDlByk+qNJ1UooL"
        "EXeopMWaGxAwcXsQ+aCOs7/Cfu2MADRNB5r5u0ME0VMRTB74wimmMLGIlogeaTz+5TvU69mZ2WCFxCwm/zWE+cmpzg1EgMAsPhIaA0fPQmaH"
        "mg0gdwk5lCMQBLAGIe+MBk1mEsQFQRlSJ8MRPSveYDgvwM3E9yj07j4kEUEfBLXAyHLIEiUnBA8h2KE4BCBCDca+hlKMVYIPh79AUp8CbDu0"
        "UBjGdcWhoZYkylM6MU6HXwE+yB+rqHUQ6p8Y6JEtDwDvFNgXvc1WkO+WloJFB9lNH67vGAiQAn2tm5aUaWXjBeYAH23b+Bbd+8x6HsBPfV74"
        "A8gik5kRUSC0CEgLzFQzNQKC6/iUfiND8QbgND6RA3apIQQe9HME1AscF4waRrFdmAHgSmN+25nx1smFS7AbCZBQUEERs6a0aT+Gj5CSAHQ6"
        "wURKUtIiUIfM4UP/SSHYxRRe5LE7ZHAaigwzKW0nTns6E00T9lJC9alMgsMtkUWLrl9QPgIaDyGEDIWAVIKP56U9GUtsRjgmCiUylyqZCtSl"
        "MkHLWUcKUwJZRkUjJIOIo5ApaZCGXBKlOYZhaBMVMZNIPiAZ/4TcOoEb44oLYGMrKt+rChlKRg4irCsQqikmENXTtIegDeieBl7sMLMx4eea"
        "U2hoVxNuoE8ugpg6SUiiG5BiFi4gRAUVQAQkwEJWEIbn6hOeaMEV73mDNTsfGOygouhUA+ggoh8rXr6yhSQeytOiUnNSHN+AhwBoXYOuBgQj"
        "DAPUlORjAEEkUO+Z9QmMOZ8qTerKIVAo1OWQWBUUrMMpWjIVJjDYCBzQTmJKgyKJwT6XMG8OQ0wfKUfIcEwRYsi4ZkMtAxUWYMQkAYZ1TMKp"
        "92QsMtJIjFKgUqjIIg3MmRDCAglSxdZm9WIjBgFESoja6aCmIlbQ1hXWjJDTpmapNIXQV1RNtBBRUgY0bbPzpVOEDg2GZvjiYzSHCGCwRivC"
        "WWWXRVowtWQsMoVsYCkliK43FRl2i0VwjFGKDSspjwNZDGGm0LFAqSUECUYVJS0kCsgohn161jrKpZjYiVuRyb43p0ld5hgqNbceXNVrptBq"
        "8Ostx0IQ0XQVrbSi22oskWwRAqWRZASDCRG1LLmUXVzDhom9CpQgoyFRJkhZjMLQgRIRNUjiRg6cUxeA2XTpHHhiTsR/POd/KB2WNRVGSUVQ"
        "TIxFEkQj6+yv0b9KT6ZluB8wxW1JoZyevqvYuFFAy+RHmBlRGoMQ3lL5FsZNTVjbdWBvSPB0IKMPhKdxrDEksGGfZIIXf4+NkjbQaMIV3d/U"
        "ZgVM3Z5HjwlBMg9ms0RmLlEaxowZUIF8A2ikkXCm7AkA01KLMLmQLbG8RoHCxhkpYiWJCjtxXFYieRC5DE0h7C66ifVtiiQVQELg1yw9KrRa"
        "kAyAOyB0XqbAYRhDmaBZbLqXooTuz1Q9JO3bp9Jc1JQqWY1plqxlZa2DhTwymtEzGsWTbXIrKgKAkW2Jizx58pTkm5yo4nV616wpEhEYRYhG"
        "5rLFRaP20PnoVfGQ5iJhQzZIHI/kwn38Z+E2Xth2iKXvq9LvR4TWnxnZ+eWP0pms8eowT67dHxnXhJMCX6foqTXN4JBC3HW1/e0XyGrp9/gj"
        "U4YluDkGF0g6mG8UM1azv78IZL445V587ifecn5wbJ5DtvjmGUCRDCYBIc8qYcykicwi0ZGsqiKa7GqzckRuXvrTvWooEEPvqu558G3hwymZ"
        "NgNIYbfjWibGeG+Z8iVTb9njxJFdK1FaeI4RKBxb9lDTUfHjaoCN0dohh+YLaYwEpy+mg0JhZYv5MnbDgebo89tm2Vh32gzh7ZoND3iXdDm5"
        "E5XCc71Ix8rd0kRKEzgp+L6xGrwfW8TXbHxB8x8IgmAkgD7Nt0+22ohBVeINlmcTE3tVL02ocZMC+nZuljICMZcb8JNKPVPOq1RohSshGV6h"
        "4ZXtt31h4aRwzxwqrzIyZRocP8j17czcv7OfIJf0itcleej7xcN9db2JhvbqmMw6JaasGn4zxJrfZeN81My6l4EqISHXFsAI97gYRjwIgwkE"
        "li4gA1jgYSCYwT9ZEKUTO3kqAHd2k2WDxWmdY/UyYzwwwaxGQJCQA6MRBxxVWxS7NMDWI6rR59n2UNOIPhB8T/HJPciFqO/p326740vfRemc"
        "JuAjERUQFjGCQAoeT7mU3Szoxy4mbk5PV4+uZ9ui7vdp4+ssnEzAWiWLQJaxYhwQJB9mIY9ZqYgPAGNFOpfXT3nRdeUoSNSq4aKUC9LlLjJy"
        "xxyrluEVpSvh6aNkdXz2DhvqEzeWsy80vl155OOBNANBJNmGg4RHmnPBsuSpyHmGjFs3XgF+Qkbt2QuN37ZN9CHz9w8pUmaUg9bsovM8NBjZ"
        "+Kz7TVOa1RO3c466LunnH0qU+7mXbDjIV6Jr3nmJ2GQ+EWhMzGGCHE4V9U0AH8IpCJpH47TYAep5ivozAyYNB1mTCo0gbII6CYyLw7q8OXqM"
        "NrtVeuHrlF9QEDhydMSZ15ljx0MzED3wmF1IXcaXGlA3FFiKXipXdazs1L3aBl7PYpBoUBT1XQaBjPFumTaE0U4C6X1WNHEd5Vph4HETd40d"
        "cb11xxzwD5nYOqSV7skK4MKwrJIUTlP019eZOLFv23MpFPH4yKUx7DxbCA1hqotL5P39w9BvjMn0uGNuR7TnqhNii/UAKB0jpGLSDCJGLADE"
        "XEI3GNxRoHIjSnUkNXulVkIHEKx0FdRFclPpknRQ0UKTVIuyPeX5khFTkckTH05eQBzGgfVTD2NARGckTx94/Gojm5GlPY9BD833e/QDy5Dz"
        "kKMIKCJmUIJSe+6bAdeQfFXQIED4HYeW+g973IVVPt3LhS1NNNMoCWaclN6KiIHvs1a06k+9V5L1DEpCkwgAOvaBQ+wDGA8ZRcjwP2A7BsDf"
        "iRtyQ1inj4+enaoUpQ5fNE/J07QiU1QPB9vZscwWoKSLqJ8wFnu5F0OnLLw8y9Fpc1UuMRjUGz0k+0SB5eer3e/W9mY3mQzWDtyn5VJduUJn"
        "YnwT+lBRcpd02DNKYFbu1g+Bheed0ZGsinNbuLMat6fLoZLtXLrVxk0hpDjKny3t4RA788L36mYt8h9AHhPpLbmTURikFDjmohgtLIVg7CyI"
        "2X+z5nPcs2aI7ZYjk7AeJoR5A6J1Ro7W6EreFIxgMBCiIbJnAVYnsy4XEm4GQGScTJ1uNojIIbiHCtjsBDY096jJUTEEBgwgh/OM0sMIlMAB"
        "VEyhFC0BMxzDfnyM+PG/PKOAwKHKZrlnYq2IvCYxAJAWAIoyIPO+LvTvHfjRDs5rhVVVSQjJCZO3PHICwflFANVU2sJ5EHLgRQAjKZBBBx9z"
        "6cLLTj0ZpIkK7ZNiE0DqIKBxeMBZlrSzuqdzcLv89nD4ZdZ4lddlYda7SmI1iwVw3HCY7ZwwnaJtDmXYCM/Y3oVIUG/sx9IK099c4lUTPpQJ"
        "M2iQnSvpwJYE7ni3q4gu+b3VrAIHjWk3JI6QTZmhCTSItAdHNFPnhqvTkFqwcJXM4DiiX9XcN6aA+4Axuh9CJFYw9QIiB7eYHx6osSI82U3q"
        "XD6WTZguOocP18aNtgOBQKTiXGFOMUxUleFZe8DUpe1NZxnBU1mlxDQQGg8jYD9SHsZUiRWISATZflxDnc8JLY7u3fGTpmjS6wPZGgNRP13Q"
        "uiB8Mj4rUQAkIRRshuppQ4WQ+jdXpcHuHeMXjXYS96fWJCpId9yrnUXuIM9BXEMRohSGikIJpEhJiBpX84xSADOWk0iUjEwZiGBT7JCkcWtm"
        "cETbZw8H9oQ+P0exIqS0FivEId0dxFeqbWE2Tfk/U6o2cB9x4fdGg/XOp8oHyswxbgTAO1nefxlfH6MaopBiVqLLMLGomICiChKaEgHgGCWD"
        "tGlTyV5adnwMDjKvLDAUZtP5EP6XvACnqyQ6j1aCIgeqh5nHJKEiLy3XcQxUO4BR4lB4hVg3IopN8TEgHOhhUpHaoPUChLCLrF3+OuHmnvOu"
        "GANBAUDgYpXtXseShkELEA5YE0pzOAigYgo6EpLVSdt3XaQmZi1KwtpCt1LIbghYycz2uQBEGaAAnmn86B6nwkSkpqJJCL9EYBBBRBKQQVmC"
        "mMMEE5hgEY4vvSFStOJgjhkRBZk5Ig0xMXKy04j+TKYQzHOwPoCDIkfWlRKUKmNH6Ie0EFm0n53noPEywHsQ+y0IP7XuX9cj9sfeQGoXUmEO"
        "QWYgOQOc04UOiO3FQRC0FNLTTQRJMMS0DTQJSVERUhUTSgxUpUxEU0BSxA0UiRA017T0eBDqIcjdE77A+UT5J8TYHp6FCiittrLUWgHoyQLP"
        "SaMxMsKyKnDVDzKQmuA1DhR3vhjEkLKXiZCGY0vRH1LkHKKQWHnCdeBHrzA2klqQO+mKSYZGJk76sIOJWIoThTvME77miPl2LwOrrueclm6m"
        "htS0hoDtgoA7hOtGE56+7UUERn7vv/RmlARQVrcW6zG5TLUYIjlg4XEKPUNwKFIDaGQ0iBsC0rysJAqkCg9IhUH4IHinpsKBSJ7UfzLsJ5JO"
        "AzQQ5OliUSNCcohwBTmQXgcLcxeQoYpsn2rqSJiYJKKadowikiQiVmiYhIohqKiAWmSIixUXVCigEBVWpRVVIgjclcUpWKiKqbwQPR9wVCzm"
        "2fptgX+jamJEqUpRoW0LqolC2imWoLGMCuDg6SadMhpRobWFWYFJk1a1qJ7NdT7pUPkj5j3GRvH160n58Uu8YiFAPtPdQJrmt+PGCRHBAfYQ"
        "FCkEkLcxMZfbmnvxkJlAJkesOQBQUmSNAQUIVn2MAxDL9PvBkyxTYCClDbRu6BRcNMlDjyxiQYsQV5IfELWvgWQJD3H1N12UNxE4SQTwAr2w"
        "NkFb7B2otrAbwA5cNp+HGT5HS98ddT26T20U3FBe4dnGJvQYBFkCTDFPtGLOOAtWllSt7qz51fHOZxD2PPXXKcFeVmd2lFKWVubkZwdxvRrY"
        "1mXLMRAWarp5BFNktbDHIs31d12NK71e4Gp0iqqqQ7EwDgGdg6cMusBHx+N4A+qHinwdgxD0J9CyaGsMIfBNeIeSeRBCPzQY0sUWy0lMULMK"
        "QSCFxJVKGPP3l5hcpT0HsIpKGKME+aerTEwJt4h8pQod/BUmEQiVoF9BHmp4J4vZJ4iFpT8ZBH4B+gkIgphYaoQIlAN03YzolA+sCdJ8V7qA"
        "wz7daQ4mCpI2Tq4Q9AO1H1mlJkKmRomAE8m9y7giJwcrmBktRCVRqQEqvRq6col8o9tefC96PWQH1OWcK/Yd1ESh3cA0h8kdHyPPRoJNHpnX"
        "Zd9LvGlNsDUg6ZyUN9Y0CN8pYxJEsifJImWLkoWVqF0zgFXQbDFgjAbAmjC1qSIhgKwfcWbl4hxgZys1evkB2gmCo41BVBy4563EC40hQYGC"
        "VlLpDGXLNOgrAWmUVbEWWmIYAaS0SDIwCgiwYLAurMREJYAMzKrK6ty2xcLamYUiW1YpouFqiBEwiQNqiaokwIUISAcU+T+iBQ/gvweXSSPr"
        "Nhb+QM02voJWrPk1crmNQQMwcD8yFucIZWRI++IOYgolwz3M8IDsTSRCJKJQgTCkMRRSAxJ36AYfb8gtpZ8p88XWqTEoxRSpRW0a1oEtOmFU"
        "mOFDeQHewMv0MPhPGqYig0tSbNZgDxZjMS2gx8YctpMqaWgpKDk3Jg1DW1jDaRMYVSg2bx/FK1hdmQ8C+b0yiR6BJ2/IsjueAIhzPBaLpnEa"
        "DhlvGTlbvr6+yiAoIkiry7D2c3A1KVSlNCcNPpZJ2jxFvoh1+Gl5C4nqXmIlKTcCdTgSB0QOQPJDlDY+5LI285RNXSWWAVQEyM7VjYhjEMEJ"
        "CIEATRREAuiBSWgkWFQWbA/J+pPEHb89FDyewAU+j+7/nawOYsWRSbJHRi9sQ3UePVHqBybA2L1VQpKlhmKRmNuXMwEqSAoQWSIRgnpGIvqq"
        "kAzSgPLoH0Q2iHrm0ZgsuT3GD7o5ThBhDYUYECa7268mYYm0fADk+Am+bIVA3aGLbKhWdHOuODODiLElu0DrHgzQbsptkJ9X2rnWPeLCconb"
        "AbCa7gFvKB9UO+FpI89mqlOtAPQQT7wHyTx0YYlRBNJ5VA4LXOYwyMQKLUERp68vBNw3WWndHIOQQ+YELUxJGXopeYIIZgXRgdIGZfA+cBGB"
        "XjdxNRGQOTQYTkNKbSaJPGaTl5jQsnVR0HYyvVYD8ZqmutkbCBIHWTo8DyN/3Hg0Q0yFiIHXZU2Fzkqd4BqUpVbPH9ICIBV8yn6YhoQlSXsI"
        "SxSANRw/DJ/4TKEWxaK7TGY8dscA9msVGpjZkrVbYdJm2yDV1Fl1rHpmURXw0qjQ80NEy5HM6zWSGaaK0A1k7CyYjWoSVsctspQrK+c+FI81"
        "ENg2dYa5s1tIowtCG3ertDcMK2waUsJHkvUHIZY2VstKKOjISDxlT1BdeGAa2Wjyw8yGJCcyZksaCKiKCwiNZbSxW2E7ZS2m/BkhexVX5prN"
        "UjS5ExoxibUvGN2zWW0fFDHmawwkweSZlMdY8ZjtecoQjMSSomBEkGM1leLGOQg5rViwm+SRza3QCm/GZtgIcpB2mkRaQTaV3dyWPcPNd0Zk"
        "2ITFYDhSQ5sKJQAZiJs9VOoFrMLicCLQgJlrwONtFoJoIB4TW4DiHCDoHGaoocIKQXYKZFN9sssckHUrkIpJjJg1CspRLCI1lohYswauoaDM"
        "EPaSbSgSZstQEiAGyfBLiVAAbKHihody2iCIKFjTLUBTKVOUwbshBJOwhBtIVqoZTLQtLS0hkhCSAQHXDLvDPc6CyTMcUzYPGo72CCU8io4G"
        "YqOQQkQ6+8goGoEd74qLmmk7IekekxE9rjj67JrfcMzuwoA9qIEpJgPR7AkZVCJCgVpESgAkIRICRexMDAkIADZmEPE0eQ8BOIwVQbL6wGVP"
        "SF7VcAB7NY2UNBYcAmeUY00EV2Fd3BQiHSJ2VAlLEwe4OAqCtAdjsP1aKAzdmLwESCcAgKvJCm0o0qxYwSztHaatOOU2E5hBjibbJwobJKNC"
        "rjtsIbnC7AWiyXIioTU6nQKFNATqxsoxwizAMUhoioYhQQ4pe8AtkjvqshIGamSmESkFc6IcbOwHIMaN4wgCQqAClKcuJBE50NBq1QTx7ahq"
        "q7DA14FpI8FHpFcR9V6sZdz7CC/LOffae51vj9/KlMGR+OohOOs0wLsRNqOcfoQliWEDZ1mwbkRdoE7A1IZqWwiV0vESYJKqHCoZCcsJaG80"
        "hsf1w/rFIcqyeToXjLfFx1pVn1hSgnyS5vEPiB/EQT1+7y/BOIzMmoPXgRiSEexuooeQMQ/D0L/tzIDsvWChsCQwiH3QQHJMKJ+ISOrEbwso"
        "5tLIOcvAqATcpmF70gphH8AWLJJCflCFKEmHqeBYYB01msEMAqDIcLPfg6iRpqILAlNFFJaiL8CAYOIaVhArCiUwwyQjiCGCcj74fZqBn1kX"
        "H6SMSK3MQpEYJX+gyYZvMJ86LU97CjAoiJISXDVD6kxhcOyOR0kOwE6h+VNBEy1KNA+C9kvCptsBAQshCRRK0LMtC0Ieigbvve8ez26cUD96"
        "6uWER8EMluom/sg2PZi0bQ/JGxlEqQiAP3caNKcTw6ywxMAhpJhSmZROCyXUhkULsREbGGGWMgne/QG8eGLkdcyNKh9HAehysYoIZL1JQHLY"
        "QQyQjj8ivTC/eDKCOBDnBCq5CiP0onpyMGCEiAsxJVJk+gC7MzIxkxMIQ2O418FU8CiIqCYPKKoiqg8gMHzj7tkOxD5fxKikKFoZimIIgKCg"
        "17qbxPYd2h2X+5MQtA+I/JCdyYBTHIlgwG0jGZCdeyHf6vmZpKKOh0h50GARvUL7gBfUNOySQVx9J7l29voZMFGscJIZm0hBUy0B9EmOH7FW"
        "3wESPT2QzihZHMM8rFxOWq++Pf20WGGga0VmkXWrmTQM1gGvr5IxPwReMwpDqofVNg0u/yzQ7GIaMwcvwLmdknSzGZppUmUP5tiJKR/VRn1Z"
        "jSCuficG6HIxd2K4n+BhZXRCnz2MKM2ABthI0mjJCqJBZUJ0WkEyrUqADhLDWtKgxsuxibyC0kIMPOw5Ap2lDdRNX+NBHTX3qa5AVp4Aa9zH"
        "fGicjvJMI0R1TgF/f3bBETFOSnoBMe3loZICnpHtYNJEbmPYwowil4oaogdq1ShsBxpLayR1A6KdnLr5wyyCdezPeoehIBZB3Fpd+iaL1Lzg"
        "PN7FV6Q6YjlBke3WRQTj2HQRNB0YDh2Qo7ZSSUaaYomvFoNpVqlqvZMwskafAUhlERMuTBFRYsiuLXKGCZVIUSsiquWzIzEsYUsqQcpMMCRS"
        "QuWJa1UYrodSYsZOpNGYGMkiihgNKWqg4JRGCGCCA2Kq0Goa/KdEhFMCwSRRFJtKlI5KNG8U77YO0JkZkZSZJIoW0KIVCqyBCoVi6bbKlzG1"
        "iZKkQEmAYJ+tH8YViFPzOviS6OIH+EC8oEcgQdkk+sCT5o/lAfggBrt6EwhEgpDPcYKQTL31AUIFA0tVEi4KsK0hCguycboVMbxlCmZkzMpX"
        "WNY08hiGyt2AWgyRwmRWDK0NPBVWZGmqTHWUiIoRjSoLr4h7/wF+Qfc8z8p+4fxj45obSSiihO6J+fyKH64JkkV9vo4TXKLDHx49vtApiYDb"
        "MqJe8H73vDGpzBtETIU1gwJIyQm5pZ3XdDu4HdonEQkJEW7Wd895d8cX7h4fLXBB2210qO45+qEH9pElQTkSHZktSzUQVUFRVEBVERER6r7h"
        "XAL9BBCYvIFPRki0hE2T5KfJBHJ9g0CIl/bWuYB+cKApzFppWQDjJBWkKpUoChASkFaE7BQ2VCFxIQmAKR9wdvxE7BPUMDAgn2VIGHzA8kSB"
        "JU081E6j8Q18SZHMoCiiUMK8SyeYxvha1UHReSCPQERKR8ZoFNTlkmSZNrEyMGAVAGIAtEUWCW/npVMYDUZINJpVtk2wCXIE2JNBKpoFNtIq"
        "7inxQOh5K00rSJSUVZGQD1/ZZ52uL1iF+8MBRqAvEAnEe5YFPnpMVklUMu4hA1ImWZgDjJkwhMau/URdjmjVNvDtFUFW7KSB6C42qmYxtCM9"
        "PRVAbU3NtrYZ+bv+ljed6+LlZhYZzNM4ZpTLW3GxyO2vd5jaKYVQfdMqqbu2XuhpE14lvOr6cE4JwNnhk5LBvRVO8JrtXQ7G3JLay3khNuQr"
        "5otjVY/u76M4fYfKRfxnk7c+NhgVnTlgYpVZnfJrsoGookzVLQNYak8rGVEUAUB5fL3IVUpyfEeT+Vs65ULfjmHhVjgSuov6w8mw36pDg2bP"
        "LUxTaWGpdmzN4Uo2OTZQ0vvRLRDfDymgj6wf6ohDWjk0i5NxT1bzrvsntTYOBkGLsaS2zOPKJNocvBq17T0sWyM9yet8PCCaXiJzyik6aEOr"
        "QDqUwDpJm9d4k9qczHiFcu6n4O5Cz4aezYmPu7cyg8MGdkO2R8ivJsckyj36X2+zHTlmV9RE/HHM8Eg+6tH5Tch9cfZyMok8+rncFbkQhenr"
        "4joUzdfb6j3elSJeVUNyBrHdhiIcLgyG81ln6eJYeiCb44nMNqoiqqI6vOWBoKiySooWW7g5kbjWbDTBQ6SQ2Kwm3Itb8kr1oww4peLdD51S"
        "ZBemnqazeqnnl0TdvztBnLhMf37HU+5EoREKBXsT9nqwmLXskVNN93eXPUVivyfjtfLt79nxo3re+JKeAiI6SIkgCCYgDZ4x5A8pHc75s+ZF"
        "m7d7vN4nNE8ZmPCuh2zJ1c1h3udOGlNhkbZuS2DXs46wwfrzAq8hbKCqUCrgGlQNwR1U9Q2E5Lo70NeQnuf0yRF+LZWUxhmtYGKwoton7LmV"
        "bK0rKkNHEOSE5A13onvCJmSmoktsc9DB4njYMREmWVgppgOsAzTomrrbDTldsk1ISaDZ4PjH0IUwNrZCCU0/Fl849mynlsoG6qQNY6wrvooh"
        "ZSpw1BYBUpHgZ4Mfoh1P3wOSeBRmBz8E71KTjAvgIGVlDm0pZ1joJIBFM30SlKKG8BNtk1B5fceAaGQvLkGBCHCIAFlsFxDvOanJSmSkS58p"
        "SxPbBELwHAdJEHR4IQVIMQUtDEEQtRHmCfpdJ4PSlOFRCO3x9+utBKrUoqtSLLUSEIxUwbYbIcKzGxohbqYq9pXj0LWpkKlgN1Qmi2YJYOER"
        "cliGA4zEXINVVZISm1krCZvbo0m8UfVA7dyi7yq0XioyNyOuILd1NRRLVEdpuJqDxg7ocgEzSjUhCcDhooOptOeqZ5zlF7SZow0dilVniaoc"
        "eKSeOwkOGHdPkKgfZmehaqdWr7eD647VEkNvDD2aDjT2zE/ZYj6hnAsIUgPrh+a0kMgq4hhDbf7uHibk04MwjUL168Sfx7Cc2ix4fXxItk4W"
        "RjQXEkASOJqpmdMdc2x5WHXFNZKhCgZceRnja+m7FuJPFjKnYstpkFzl2jD7OAzRux9IbnFK1Ybsnc93zOEY9eL00aaMsCd+rN4gNhz6sqW3"
        "PbzGurBjwmUjYeenv5LSx5IQ3ICm1FmGzKPbFjhsXyw4OWDA5KVlhDNCBEsZTthepbHI3NWUZ5OUutWE+aTMMXGjgO84zzzV7g2IPxZVmWH5"
        "uY3Cnb3R1VNaGeiUD45EDEL5NR6kOSzuTsmvEDbbxoPDOtKym8vOdsL49K3CgIEmEzCF6zC0JKD0OCRmMeFREatiEsDZBANEy4zQyoZG3Bik"
        "+N8ZbX3YoKVOG5ZdbAsw2zEYmVhooRMrJBk07LWFQ60WxEYsErVhl07wzd1sEPlOFzADD4Lh1yuCDUbTSmkj2Kh3GwwUpNGR78ucezKjd31s"
        "2Z4TjVdNGeEieh2Hy2KxlLEsqViNpVUfBvYrzCkZEAzN8uzWseta3vMTFjlHy+Xey0fHWlOzQ6oI7pica15+wxwZA5Eqq+rRWCixYKgr01dN"
        "UXdvJJh0gwEiIHgOBLuQGYcyEIQMkLOxWFiWDAUNCnADmnnDuQxAESqdxoA9cPbE7UivKjqZyQPin0ho4hIhlgKCliUoSphqhoSjzVPkv0Ac"
        "05gH7pEYCR8j0FTNqKbxw8QMMfX0OE7feV1yImiC+IDgDKI4vo+kEoR0RXlPGSsEIaShClPBP2oYCOglNIRThtwV9SngBw6CUHUKFLJHyghD"
        "bBFNIbaYiCJJIJm5eW+91AV7RIHpUFIEQFLVAUAwxVNDMAUBAFDBTMEEgVQsQVAQTIL0D4AVvgEXTThAIoTUDO4qqDkhgT8S7BUmAChMoiYC"
        "MGHHZSiyCUp1Bo8xQuM7KoHo7AEsAQaPESHm4EGYN2mJbKHPEU4Oac2aUFmGlu9wDdDmp0EEMZADKGJogAJhRiWfA+BuJwUw0ZmEQtU1ETpp"
        "sKDGIJqAkXzcFk0wB4gWVVgkUOyZ6+GRqikgRgpR2aMBZyaHQPkxem2bGJs3Cm2bpCZvJGbWMrJI6kDUhRjDi7jmrYPplECJV0xu0YQsVEaZ"
        "0RNleY+trnFLQDIL1S/CE8jdDFoJNzEDy8PRfAh9/GZ3pYwK6miml+VFMMlWFPzHLJFkmdpREsBvEIQRf4SAD7NX+2E+TsP4Lw+dQ5QBSzNU"
        "zKH9if4QeYibA/Y9yGhD8AJDZekBRsyIv2MA3sjYDP6SQGAphDDZPU4H2exIwBLYPeZhaVQL4SGJRwkhH6staZLXyTpgK++AC0naFiWKQkkQ"
        "j8qUB+tRP0PjHCB2aAHUG0AJFgw2auBuQS/RSfwP0f3CpapSoiwFh+wCHMNnR4f3snpcUmSwMTKjUAOlkA/UQqfYKIWH8Yx8UNPE2YT4ani2"
        "wB1zwcJGZhGFAZkLTJgpiZUhBKDJ4k0wlEFEVQRihtCh9GCrNG2KipplGJzXpBTKfYGfGT7WMatbIGzw8rlWFSk8AGSTAw7QVIsIIlSio0YT"
        "jAQEYhz5JRGwnGB8QIT1Q+s+uhTgwwfvJgHfRDhCUQZ+Qy/EopSANhlA74TpOMuv2ZmGBoNYeV5G3j0thfFjafwgV0AhVvvUA0ihdT+3UFES"
        "bboS9s0G7wUh7ExWkfABByBpvYaPjYG9kVKXpGCH01quWaMN1867jFce2tvuM+9nO8ZxhQ1Knln0jZYxGCqhUTMCgzcx0Wxi/PpZ+qRsTSya"
        "/fImRl3odUpoTA6UOIlmo0MKtpp4m2HqpqL/aveE5bIEtG55DSkMQgGHlPRFChIh4pu58VYXEfRGtLC9ltmhtsOmaGVrmzTTuYLoIRYaggj2"
        "Y8mNLZkTWNCKysbwc07cdyTMytoDEFjQjhFzWpbSG02sabshqc0xmNaKY30QwGZZb2xCKR5wQQqIpTnTgpcqAu1H8IqIO7m93NRTwQOqmkUk"
        "cYk5JR0ELoAZmgPWk/ugnhFPGFE+EG8AFOpRyEyQMKigJpiCSYKqgiKohiJqkSlDJAMKCyBxolV/q+fZHs/3Xn+P0+fj/nVhPrROclcEQpAc"
        "qocD1LJpWXoSo+vgs0ACvTOEEPMDqUHIPuebfQZSbw80CWg2JD8aj2YUEhirELYmBnLMQFGBNmfNU3n5WmawFQr1wLhxRETBkFnxXr/YoevI"
        "H9P9X/D+nytJrx46YKlh4wm8KA8OrMECjVV8YbqBGA3hXkKtlrEO7GRjNK2PTgYdmXSHZFkMzw58YrODkTWTa1KCTBEfq2yMhBuNUGw4R98Q"
        "tdMPw/CzJc1/q3a4aWBIIL66CbPIkAmW95//i7kinChIRSRbm4A="
    ))
