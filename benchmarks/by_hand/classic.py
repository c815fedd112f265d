"""Classic Risk for four `baseline` bots, written directly in plain Python: no checks, no house rules, no pausing."""

import random
from itertools import combinations

PLAYERS, MAX_ROUNDS = 4, 500


class Game:
    def __init__(self, neighbours: list[set[int]], continents: list[tuple[set[int], int]], seed: int):
        self.neighbours, self.continents = neighbours, continents
        self.random = random.Random(seed)
        self.owner = [0] * len(neighbours)
        self.armies = [0] * len(neighbours)
        self.held: list[set[int]] = [set() for _ in range(PLAYERS)]
        self.hand: list[list[int]] = [[] for _ in range(PLAYERS)]
        self.deck = list(range(len(neighbours) + 2))
        self.discards: list[int] = []
        self.sets = self.turns = 0

    def play(self) -> int | None:
        """Return the winner, or None for a game that reached the round limit."""
        empty = list(range(len(self.owner)))
        self.random.shuffle(empty)
        for i in range(120):
            p = i % PLAYERS
            t = empty.pop() if empty else self.random.choice(self.frontier(p))
            self.owner[t] = p
            self.held[p].add(t)
            self.armies[t] += 1
        for _ in range(MAX_ROUNDS):
            for p in range(PLAYERS):
                if self.held[p]:
                    self.turns += 1
                    self.reinforce(p)
                    self.attack(p)
                    if len(self.held[p]) == len(self.owner):
                        return p
                    self.fortify(p)
        return None

    def frontier(self, p: int) -> list[int]:
        held = self.held[p]
        return [t for t in held if not self.neighbours[t] <= held]

    def find_set(self, p: int) -> tuple[int, ...]:
        for cards in combinations(self.hand[p], 3):
            if max(cards) >= len(self.owner) or len({card % 3 for card in cards}) != 2:
                return cards
        return ()

    def reinforce(self, p: int) -> None:
        held = self.held[p]
        income = len(held) // 3 + sum(bonus for members, bonus in self.continents if members <= held)
        while cards := self.find_set(p):
            self.sets += 1
            income += 2 + 2 * self.sets if self.sets <= 5 else 15 + 5 * (self.sets - 6)
            for card in cards:
                self.hand[p].remove(card)
                self.discards.append(card)
                if card in held:
                    self.armies[card] += 2
        if income:
            self.armies[self.random.choice(self.frontier(p))] += income

    def attack(self, p: int) -> None:
        held, armies = self.held[p], self.armies
        before = len(held)
        while True:
            options = [(armies[s] - armies[t], s, t) for s in held if armies[s] > 2 for t in self.neighbours[s] - held]
            best = max(options)[0] if options else 0
            if best < 2:
                break
            _, source, target = self.random.choice([option for option in options if option[0] == best])
            self.battle(source, target)
        if len(held) > before:
            if not self.deck:
                self.deck, self.discards = self.discards, []
            if self.deck:
                self.hand[p].append(self.deck.pop(self.random.randrange(len(self.deck))))

    def roll(self, dice: int) -> list[int]:
        return sorted([self.random.randrange(6) for _ in range(dice)], reverse=True)

    def battle(self, source: int, target: int) -> None:
        attackers, defenders = self.armies[source] - 1, self.armies[target]
        while attackers and defenders:
            for a, d in zip(self.roll(min(3, attackers)), self.roll(min(2, defenders))):  # noqa: B905 (slower)
                if a > d:
                    defenders -= 1
                else:
                    attackers -= 1
        self.armies[source], self.armies[target] = 1, defenders or attackers
        if not defenders:
            p, loser = self.owner[source], self.owner[target]
            self.owner[target] = p
            self.held[p].add(target)
            self.held[loser].remove(target)
            if not self.held[loser]:
                self.hand[p] += self.hand[loser]
                self.hand[loser] = []

    def fortify(self, p: int) -> None:
        held, armies = self.held[p], self.armies
        interior = [t for t in held if armies[t] > 1 and self.neighbours[t] <= held]
        if interior:
            most = max(armies[t] for t in interior)
            source = self.random.choice([t for t in interior if armies[t] == most])
            armies[self.random.choice(list(self.neighbours[source]))] += most - 1
            armies[source] = 1
