"""One comparison played by several bots, to tell what a change does from what one way of playing makes of it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from zlib import crc32

from rulec.ir.conventions import RANDOM
from rulec.lab import significance
from rulec.lab.comparison import Comparison, Key, Member, Pairing, paired
from rulec.lab.plans import Plan
from rulec.lab.quantities import Games
from rulec.lab.significance import Test
from rulec.lab.stopping import Stop
from rulec.runtime.batch import ROUNDS
from rulec.runtime.chance import mix
from rulec.runtime.errors import RuleError
from rulec.runtime.shapes import WORD

Progress = Callable[[str, float], None]
Sides = tuple[Plan, Plan]  # the base game, and the changed one
ROUNDS_SHARE = 1 / 3  # of the first member's rounds, for each of the others
FEWEST_GAMES = 100
PILOT_GAMES = 20


@dataclass(frozen=True)
class Panel:
    first: Sides
    others: Mapping[str, Sides]

    @classmethod
    def of_strategies(cls, base: Plan, changed: Plan) -> Panel:
        """Seat the plans' own bot, and then each other strategy that both games have."""
        shared = (name for name in changed.engine.ir.strategies if name in base.engine.ir.strategies)
        names = [name for name in shared if name not in (RANDOM, *changed.batch.bots)]
        for plan in (base, changed) if names else ():
            plan.engine.prepare(plan.batch._replace(bots=tuple(names), games=0))  # one build for them all
        return cls((base, changed), {name: (base.played_by(name), changed.played_by(name)) for name in names})

    def ask(self, workers: int | None, scheduler: str | None, progress: Progress, stop: Stop) -> Comparison:
        """Play each member's games. The result is the first member's, with what the panel found added to it."""

        def play(name: str, sides: Sides, done: float, share: float) -> Pairing:
            def listener(games: Games) -> None:
                played = (games.task.first + games.task.games) / sides[0].batch.games
                progress(f"Playing {name}", (done + share * played) / (1 + ROUNDS_SHARE * len(self.others)))

            return paired(*sides, workers, scheduler, listener, stop)

        first_name = self.first[1].batch.bots[0]
        found = {first_name: (first := play(first_name, self.first, 0, 1))}
        comparison = first.comparison()
        rounds = ROUNDS_SHARE * first.base.games * (first.base.mean_rounds + first.changed.mean_rounds)
        left_out: dict[str, str] = {}
        for at, (name, sides) in enumerate(self.others.items()):
            try:
                if not stop.is_asked:
                    pairing = play(name, _rationed(name, sides, rounds), 1 + at * ROUNDS_SHARE, ROUNDS_SHARE)
                    found |= {name: pairing} if pairing.base.games else {}
            except RuleError as error:  # what the others found is still worth having
                left_out[name] = str(error)
        members, depending = _judged(found)
        differences = [replace(x, depends_on_bots=(x.group, x.name) in depending) for x in comparison.differences]
        return replace(comparison, differences=differences, panel=members, left_out=left_out, interrupted=stop.is_asked)


def _rationed(name: str, sides: Sides, rounds: float) -> Sides:
    """Give a member seeds of its own, which makes the members independent, and games that last about so many rounds.

    Their length is judged from games that are not counted, so that the count cannot lean on the results.
    """
    base, changed = (plan.seeded(mix(plan.batch.seed + crc32(name.encode()) & WORD) >> 32) for plan in sides)
    games = base.batch.games
    if games > FEWEST_GAMES:
        pilots = ((plan, plan.batch._replace(first=games, games=PILOT_GAMES)) for plan in (base, changed))
        length = sum(sum(Games(task, plan.play(task)).columns[ROUNDS]) for plan, task in pilots) / PILOT_GAMES
        games = min(games, max(FEWEST_GAMES, round(rounds / max(1, length))))
    return base.shortened(games), changed.shortened(games)


def _judged(found: Mapping[str, Pairing]) -> tuple[list[Member], set[Key]]:
    """Judge all that a panel might say as one family of tests. Return the members, and the figures they differ on."""
    pairings = list(found.values())
    keys = dict.fromkeys(key for pairing in pairings for key in pairing.samples)
    disagreements = {key: _disagreement(key, pairings) for key in keys}
    miss = significance.holm_level([*disagreements.values(), *(x for each in pairings for x in each.tests.values())])
    depending = {key for key, test in disagreements.items() if test.p is not None and test.p <= miss}
    members = [
        Member(
            name,
            each.base,
            each.changed,
            [replace(x, depends_on_bots=(x.group, x.name) in depending) for x in each.differences(miss)],
        )
        for name, each in found.items()
    ]
    return members, depending


def _disagreement(key: Key, pairings: Sequence[Pairing]) -> Test:
    """Test whether any two members' differences differ, allowing for the number of pairs by Bonferroni's rule."""
    samples = [each.samples[key] for each in pairings if key in each.samples]
    chances = [p for one, other in combinations(samples, 2) if (p := one.chance_of_gap_from(other)) is not None]
    return Test(min(1, len(chances) * min(chances)) if chances else None, None)
