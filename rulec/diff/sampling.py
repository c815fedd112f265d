"""Plays whole games, and keeps the positions in which they come to the sites of interest."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple, TypeVar

from rulec.diff.answering import Manner, is_for_nobody
from rulec.diff.games import Game
from rulec.diff.sites import Site
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import RANDOM
from rulec.runtime.errors import GameOver, RuleError
from rulec.runtime.out_of_turn import Interruption
from rulec.runtime.rules import BaseState

MARK = "(site)"  # starts the words of a `say` that only notes a position
ANYWHERE = Site("")  # where any player is asked something
MOST_ANSWERS = 3000  # in one game
MOST_ROUNDS = 250
GLANCE_EVERY = 23  # answers
INTERRUPTIONS = 0.3  # of those glances, in the games that have them

Host = TypeVar("Host", r.Step, r.Phase)


class Sample(NamedTuple):
    state: BaseState
    arguments: tuple[Any, ...] = ()
    on_entry: BaseState | None = None  # for `after` hooks, the position in which their host began
    is_arranged: bool = False  # whether it was changed after the game came to it


def with_marks(rules: r.Rules, sites: Collection[Site]) -> r.Rules:
    def mark(host: r.Step | r.Phase, when: str) -> r.Hook:
        text = n.Text(host.span, (f"{MARK} {when} {host.name} ", *host.parameters))
        return r.Hook(host.span, "", (n.Say(host.span, build.players(rules.seating, host.span), text),))

    def marked(host: Host) -> Host:
        first: list[r.Hook] = [mark(host, "after")] if Site(host.name, "after") in sites else []
        return replace(host, before=(mark(host, "before"), *host.before), after=(*first, *host.after))

    def with_actions_marked(phase: r.Phase) -> r.Phase:
        """A phase keeps nothing but the state, so it can start at any action, unless that would repeat its hooks."""
        hook = mark(phase, "within")
        actions = (replace(a, effect=replace(a.effect, before=(hook, *a.effect.before))) for a in phase.actions)
        return marked(phase if phase.before else replace(phase, actions=tuple(actions)))

    names = {site.name for site in sites}
    phases = {name: each for name, each in rules.phases.items() if name in names and not each.is_any_time}
    return replace(
        rules,
        steps={name: marked(step) if name in names else step for name, step in rules.steps.items()},
        phases={**rules.phases, **{name: with_actions_marked(phase) for name, phase in phases.items()}},
    )


def sample_game(game: Game, number: int, sites: Collection[Site]) -> dict[Site, list[Sample]]:
    """Play one game. Its number settles the players, their manner and the dice."""
    found: dict[Site, list[Sample]] = defaultdict(list)
    entered: dict[str, BaseState] = {}
    names = {site.name for site in sites}
    rules = game.rules

    def say(state: BaseState, _: int, text: str, *values: Any) -> None:
        if text.startswith(MARK) and (words := text.split(" "))[2] in names:
            when, name = words[1:3]
            copy = rules.copy_state(state)
            if when == "before":
                entered[name] = copy
            for site in _sites_at(when, name):
                found[site].append(Sample(copy, values, entered.get(name) if when == "after" else None))

    counts = sorted(rules.player_counts, key=lambda count: abs(count - rules.default_players))
    counts = list(dict.fromkeys([counts[0], max(counts), min(counts), *counts]))
    noting = type("NotingState", (rules.state,), {"say": say})
    state = rules._replace(state=noting).new_state(counts[number % len(counts)], 1, number)
    state.log = []
    manners = list(_manners(game))
    with suppress(GameOver, RuleError):  # such an error shows again when its site is tried
        _play(game, state, manners[number % len(manners)], Random(number), found, interrupts=number % 2 == 1)
    return found


def spread(samples: list[Sample], count: int) -> list[Sample]:
    """Choose some of a game's positions. The first are the simplest, and only the last may have a win in them."""
    if len(samples) <= count:
        return samples
    ends = max(1, count // 8)
    between = count - 2 * ends
    places = {*range(ends), *range(len(samples) - ends, len(samples))}
    return [samples[at] for at in sorted(places | {len(samples) * at // between for at in range(between)})]


def _sites_at(when: str, name: str) -> Iterable[Site]:
    if when == "after":
        return [Site(name, "after")]
    return [Site(name), Site(name, "before")] if when == "before" else [Site(name)]


def _manners(game: Game) -> Iterator[Manner]:
    usual = game.rules.default_strategy
    yield from (Manner(usual, 0.05), Manner(usual, 0.25), Manner(usual), Manner(RANDOM), Manner(usual, is_idle=True))
    yield from (Manner(name, 0.05) for name in game.rules.strategies if name not in (usual, RANDOM))
    yield from (Manner(usual), Manner(usual, 0.5), Manner(usual, 0.02))


def _play(
    game: Game, state: BaseState, manner: Manner, luck: Random, found: dict[Site, list[Sample]], interrupts: bool
) -> None:
    rules = game.rules
    answers = 0
    for state.round in range(MOST_ROUNDS):
        running = (rules.play_round if state.round else rules.set_up)(state) or iter(())
        asked = next(running, None)
        while asked:
            number, *context = asked
            question = rules.questions[number]
            state.work = 0
            answers += 1
            answer: list[int] | None
            if is_for_nobody(question):
                answer = question.options(state, context, ())
            else:
                if answers % GLANCE_EVERY == 0:
                    found[ANYWHERE].append(Sample(rules.copy_state(state)))
                    _out_of_turn(game, state, luck, found, interrupts and bool(question.actions))
                answer = manner.answer(game, question, state, context, luck)
            if answer is None or answers > MOST_ANSWERS:
                return
            try:
                asked = running.send(question.padded(answer))  # type: ignore[union-attr]
            except StopIteration:
                break


def _out_of_turn(game: Game, state: BaseState, luck: Random, found: dict[Site, list[Sample]], moves: bool) -> None:
    for phase in game.rules.any_time:
        player = luck.randrange(state.seats.bit_count())
        found[Site(phase.question.name)].append(Sample(found[ANYWHERE][-1].state, (player,)))
        if moves and luck.random() < INTERRUPTIONS:
            answer = Manner(RANDOM, 1).answer(game, phase.question, state, (player,), luck)
            if answer and Interruption(phase, player, answer).carry_out(state):
                raise GameOver
