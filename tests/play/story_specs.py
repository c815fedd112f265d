"""Positions whose story is known beforehand."""

from support import house, variant

# Red has Peru and Siam. Blue's bot takes Peru from Brazil in its first turn, and has no army to attack Siam with.
OVERRUN = house(
    """
    players 3
    replace set_up:
        for t in Territory:
            garrison_with(t, Red if t in {Peru, Siam} else Green if t == Iceland else Blue, 40 if t == Brazil else 1)
        garrison_with(Peru, Red, 3)
    replace turn_income(p) = 0
    replace attack_targets(source) = adjoining(source) & ({Brazil} if owner[source] == Red else {Peru})
    replace in_reach(p, source) = {}
    """,
    "Overrun",
)

LAST_STAND = house(
    """
    players 3
    replace set_up:
        for t in Territory:
            garrison_with(t, Red if t == Peru else Green if t == Iceland else Blue, 40 if t == Brazil else 1)
    replace turn_income(p) = 0
    replace attack_targets(source) = adjoining(source) & {Peru}
    """,
    "Last stand",
)

MIXED_FORCE = house(
    """
    players 2
    replace set_up:
        for t in Territory:
            garrison_with(t, Blue if t == NorthAfrica else Red, 30 if t == NorthAfrica else 1)
        add_units(Brazil, cavalry, 20)
        add_units(Brazil, artillery, 20)
        armies[Brazil] += 20
    replace turn_income(p) = 0
    """,
    "Mixed force",
).replace("amends classic", "amends purchased_units")

# Nothing is said of the treaty, and the ambush is announced by a step that only leads to the battle.
AMBUSH = house(
    """
    players 2
    record Convoy(port: Territory, haven: Territory, ships: 1..9) "{ships} from {port} to {haven}"
    state convoys[p: Player]: list of Convoy = [] seen by p
    show convoys
    replace set_up:
        for t in Territory:
            garrison_with(t, Red if t in {Peru, Siam, Japan} else Blue, 40 if t == Brazil else 1)
        convoys[Red] = [Convoy(Siam, Japan, 2)]
        convoys[Blue] = [Convoy(Egypt, Congo, 7)]
    step fall_upon(prey: Territory, lair: Territory):
        battle(lair, prey)
    before play_round:
        if round == 1:
            let lair = Brazil
            let prey = Peru
            say "Out of {lair} an ambush falls on {prey}"
            fall_upon(prey, lair)
            say "A treaty is signed"
            owner[Japan] = Blue
    """,
    "Ambush",
)

# The attack sets out from two territories before it is fought, and the battle names neither.
MARCH = variant(
    """
    map "Four":
        West borders Middle
        East borders Middle
        Home borders Middle
        Middle
    state holder[Territory]: Player = Red
    state troops[Territory]: Count = 5
    show holder as colour
    show troops as pieces
    step storm(t: Territory):
        say "Red storms {t}"
        troops[t] = die(4)
    step march:
        holder[Middle] = Blue
        say "Scouts from {Home} look at {Middle}"
        for t in [West, East]:
            troops[t] -= 2
            say "Troops march from {t} on {Middle}"
    step play_round:
        march()
        storm(Middle)
        storm(Middle)
        ask Red "Where do you rest?" spot in Territory
    strategy baseline:
        spot = 0
    odds battle(attack: 1.., defend: 1..) by baseline:
        storm(Middle)
        outcome attack, troops[Middle]
    """
)
