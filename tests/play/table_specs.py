"""Small specs with the forms that a table must draw or ask."""

from support import house, variant

# Whatever is given out of turn changes what may be bid, and whoever has left is answered for.
AUCTION = variant(
    """
    state gold[Player]: Count = 3
    state bids[p: Player]: list of Count = [] seen by p
    state gone: set of Player = {}
    rule is_unattended(p: Player) = p in gone

    phase favours(p: Player) at any time:
        action give(friend in Seat if friend != p, amount in 1..gold[p]):
            gold[p] -= amount
            gold[friend] += amount
            say "{p} gives {friend} {amount}"
        action leave:
            require staying "You have left already": p not in gone
            gone += {p}
            say "{p} leaves"

    step play_round:
        reset bids
        together for p in Seat:
            repeat 2:
                ask p "Your bid?" offer in 0..gold[p]
                bids[p] += [offer]
        for p in Seat:
            say "{p} bids {revealed(bids[p])}"
        ask Red "Again?" again in Bool
        if not again:
            win Red

    strategy baseline:
        offer = -abs(offer - 2)
    """,
    players="2..4",
)

DRAGONS = house(
    """
    trait mountains "<b>Peaks</b>": Peru, Ural
    trait rivers "Rivers": Brazil - Peru

    state dragon: Territory = Peru
    state general[Player]: Territory? = none
    state gold[Player]: Count = 5

    after set_up:
        general[Blue] = Japan

    phase favours(p: Player) at any time:
        action give(friend in Seat if friend != p, amount in 1..gold[p]):
            gold[p] -= amount
            gold[friend] += amount
            say "{p} gives {friend} {amount} gold"

    show dragon as token
    show general as token
    """,
    "Dragons",
)

RAIDED = house(
    """
    use forces
    side Pirates
    after set_up:
        garrison_with(first(holdings(Red)), Red, 4)
        raid(Pirates, 1, first(holdings(Red)))
    """,
    "Raided",
)
