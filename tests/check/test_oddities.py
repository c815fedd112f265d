"""Games that go on without an error, but not as anyone meant."""

import pytest
from support import findings, marks_in, needs_compiler, variant, write

pytestmark = pytest.mark.slow

# `# code` marks the line that must get that finding. The lines beside it only look faulty.
RAIDS = """
    kind Prize: cup, ring, crown
    state lives[Player]: Count = 2
    state chest: set of Prize = Prize
    state prizes[Player]: set of Prize = {}
    rule is_out_for_good(p: Player) = lives[p] == 0
    step play_round:
        for p in Seat:
            if lives[p] > 0:
                ask p "Whom do you raid?" victim in Seat
                lives[victim] = max(0, lives[victim] - 1)
            else:
                ask p "Do you haunt them?" haunts in Bool
                say "{haunts}"
            if count(chest) > 0 and die(2) == 1:
                let prize = pick(chest)
                chest -= {prize}
                prizes[p] += {prize}  # still-playing
        if round == 4:
            win {p in Seat if count(prizes[p]) > 0}
"""
FLOODS = """
    use world
    state flooded: set of Territory = {}
    state land[Player]: set of Territory = {}
    state gold[Player]: Count = 0
    rule holds(p: Player, c: Continent) = territories(c) - flooded <= land[p]  # empty-set
    rule holds_some(p: Player, c: Continent) = territories(c) - flooded <= land[p]
    step play_round:
        flooded = territories(Australia)
        for p in Seat:
            land[p] += {pick(Territory - flooded)}
            gold[p] += sum(bonus(c) for c in Continent if holds_some(p, c) and territories(c) - flooded != {})
            gold[p] += sum(bonus(c) for c in Continent if holds(p, c))
        win {p in Seat if gold[p] > 0}
"""
WALLS = """
    state wall[Player]: Count = 0
    state hits[Player]: Count = 0
    phase turn(p: Player):
        action build:
            wall[p] += 1
            done
        action strike(q in Seat - {p}):  # unwinnable
            require low "The wall is too high": wall[q] < 3
            hits[p] += 1
            if hits[p] == 3:
                win p
            done
    step play_round:
        for p in Seat:
            turn(p)
"""
CAUTION = WALLS.replace("  # unwinnable", "").replace("wall[q] < 3", "wall[q] < 3 or round > 5")
CAUTION += """\
    strategy baseline:
        turn.build = 1 if round > 5 else 0
"""


@pytest.mark.parametrize("body", [RAIDS, FLOODS, WALLS, CAUTION], ids=["raids", "floods", "walls", "cautious bots"])
def test_only_the_marked_lines_are_reported(folder, body):
    needs_compiler()
    game = write("game.risk", variant(body))
    assert {(f["code"], f["file"], f["line"]) for f in findings(game, "--effort", "0.01")} == marks_in([game])


def test_a_coincidence_too_rare_for_the_search_is_found_with_luck(folder):
    needs_compiler()
    base = FLOODS.replace("flooded = territories(Australia)", "reset gold")
    rule = "before play_round:\n    repeat 4:\n        flooded += {pick(Territory - flooded)}"
    write("game.risk", variant(base))
    file = write("floods.risk", f'house rule "Floods"\namends game\n{rule}\n')
    [finding] = (f for f in findings(file, "--effort", "0.02") if f["code"] == "empty-set")
    assert "luck" in finding["story"][0] and not finding.get("replay")
