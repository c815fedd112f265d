"""The names that rulec itself gives a meaning to. No other module spells one out."""

from __future__ import annotations

from typing import Literal, NamedTuple

SET_UP = "set_up"
PLAY_ROUND = "play_round"
TURN = "turn"
OUTLOOK = "outlook"
IS_OUT = "is_out_for_good"
OWN_SEATS = "own_seats"
IS_UNATTENDED = "is_unattended"
WINNERS = "winners"  # in an example

RANDOM = "random"  # the bot that every game has
BASELINE = "baseline"  # the bot that plays when none is named
SEARCH = "search"

BATTLE = "battle"  # the staging whose odds are given when none is named
ATTACK = "attack"  # the first two settings of any staging
DEFEND = "defend"
STOP_AT = "stop_at"

NOT_INDEPENDENT = "not-independent"  # the code of a fault in choosing together, found before play or in it

USUAL_GAME = "classic"  # the game that is meant when none is named
EVERY_ACTION = "action"  # as in `after action(p):`
COLOURS = ("Red", "Blue", "Green", "Yellow", "Black", "Purple")
BUILT_IN_NAMES = frozenset({"Number", "Count", "Bool", "Player", "Seat", "Territory", "Continent", "round", "it"})


class Convention(NamedTuple):
    """What a declaration must be for rulec to use it. `check` tells of one that has the name and is something else."""

    what: tuple[Literal["rule", "step", "phase", "strategy"], ...]
    form: str
    use: str
    gives: str = ""  # the type of a rule, whose one parameter is then a player


CONVENTIONS = {
    SET_UP: Convention(("step",), f"step {SET_UP}:", "The game runs it once, before the first round"),
    TURN: Convention(("step", "phase"), f"step {TURN}(p: Player):", "Turns are counted and drawn by it"),
    OUTLOOK: Convention(
        ("rule",), f"rule {OUTLOOK}(p: Player) = a number", f"The `{SEARCH}` bot judges a position by it", "Number"
    ),
    IS_OUT: Convention(
        ("rule",), f"rule {IS_OUT}(p: Player) = true or false", "`rulec.env` ends a player's game by it", "Bool"
    ),
    OWN_SEATS: Convention(
        ("rule",),
        f"rule {OWN_SEATS}(p: Player) = a set of players",
        "Seats that one person plays share their secrets and their win by it",
        "set of Player",
    ),
    IS_UNATTENDED: Convention(
        ("rule",), f"rule {IS_UNATTENDED}(p: Player) = true or false", "A bot answers for a player by it", "Bool"
    ),
    BASELINE: Convention(("strategy",), f"strategy {BASELINE}:", "It plays when no bot is named"),
}
