/* Classic Risk for four `baseline` bots, written directly for speed: no checks, no house rules, no pausing.
 * Usage: classic GAMES SEED < board, where references.py writes the board. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { PLAYERS = 4, TERRITORIES = 42, CONTINENTS = 6, CARDS = 44, MAX_ROUNDS = 500 };
typedef uint64_t Set;
#define BIT(i) (1ull << (i))
#define SIZE(s) __builtin_popcountll(s)
#define EACH(i, s) for (Set rest_##i = (s), i; rest_##i && (i = __builtin_ctzll(rest_##i), 1); rest_##i &= rest_##i - 1)

static const Set WORLD = BIT(TERRITORIES) - 1, WILDS = BIT(42) | BIT(43);
static Set neighbours[TERRITORIES], continent[CONTINENTS], symbol[3];
static int bonus[CONTINENTS];

typedef struct {
    uint64_t random;
    Set held[PLAYERS], hand[PLAYERS], deck, discards;
    int armies[TERRITORIES], sets;
    uint8_t owner[TERRITORIES];
} Game;

static inline unsigned below(Game *g, unsigned n) {
    uint64_t z = g->random += 0x9e3779b97f4a7c15ull;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9ull;
    z = (z ^ z >> 27) * 0x94d049bb133111ebull;
    return (unsigned)(((unsigned __int128)(z ^ z >> 31) * n) >> 64);
}

static inline int pick(Game *g, Set s) {
    for (unsigned skip = below(g, SIZE(s)); skip; skip--) s &= s - 1;
    return __builtin_ctzll(s);
}

static inline Set frontier(Set held) {
    Set found = 0;
    EACH(t, held) if (neighbours[t] & ~held) found |= BIT(t);
    return found;
}

static Set find_set(Set hand) {
    if (SIZE(hand) < 3) return 0;
    Set a = hand & symbol[0], b = hand & symbol[1], c = hand & symbol[2], set;
    if (a && b && c) return (a & -a) | (b & -b) | (c & -c);
    if (SIZE(a) >= 3) set = a;
    else if (SIZE(b) >= 3) set = b;
    else if (SIZE(c) >= 3) set = c;
    else if (hand & WILDS) set = hand;
    else return 0;
    while (SIZE(set) > 3) set &= set - 1; /* wilds are the highest bits, so they stay */
    return set;
}

static void reinforce(Game *g, int p) {
    Set held = g->held[p];
    int income = SIZE(held) / 3;
    for (int c = 0; c < CONTINENTS; c++)
        if ((held & continent[c]) == continent[c]) income += bonus[c];
    for (Set set; (set = find_set(g->hand[p]));) {
        g->hand[p] &= ~set;
        g->discards |= set;
        int nth = ++g->sets;
        income += nth <= 5 ? 2 + 2 * nth : 15 + 5 * (nth - 6);
        EACH(t, set & held) g->armies[t] += 2;
    }
    if (income) g->armies[pick(g, frontier(held))] += income;
}

static inline int max(int a, int b) { return a > b ? a : b; }
static inline int min(int a, int b) { return a < b ? a : b; }

static void battle(Game *g, int source, int target) {
    int attackers = g->armies[source] - 1, defenders = g->armies[target];
    while (attackers && defenders) {
        int a = below(g, 6), b = attackers > 1 ? (int)below(g, 6) : -1, c = attackers > 2 ? (int)below(g, 6) : -1;
        int x = below(g, 6), y = defenders > 1 ? (int)below(g, 6) : -1;
        int pairs = min(2, min(attackers, defenders));
        int kills = max(a, max(b, c)) > max(x, y);
        if (pairs == 2) kills += max(min(a, b), min(max(a, b), c)) > min(x, y);
        defenders -= kills;
        attackers -= pairs - kills;
    }
    g->armies[source] = 1;
    g->armies[target] = defenders ? defenders : attackers;
    if (defenders) return;
    int p = g->owner[source], loser = g->owner[target];
    g->owner[target] = p;
    g->held[p] |= BIT(target);
    if (!(g->held[loser] &= ~BIT(target))) g->hand[p] |= g->hand[loser], g->hand[loser] = 0;
}

static void attack(Game *g, int p) {
    Set before = g->held[p];
    for (;;) {
        int best = 2, ties = 0, source = 0, target = 0;
        Set held = g->held[p];
        EACH(s, held) {
            if (g->armies[s] < 3) continue;
            EACH(t, neighbours[s] & ~held) {
                int margin = g->armies[s] - g->armies[t];
                if (margin > best) best = margin, ties = 0;
                if (margin == best && (++ties == 1 || !below(g, ties))) source = s, target = t;
            }
        }
        if (!ties) break;
        battle(g, source, target);
    }
    if (g->held[p] == before) return;
    if (!g->deck) g->deck = g->discards, g->discards = 0;
    if (!g->deck) return;
    Set card = BIT(pick(g, g->deck));
    g->deck &= ~card;
    g->hand[p] |= card;
}

static void fortify(Game *g, int p) {
    int most = 2;
    Set sources = 0;
    EACH(t, g->held[p] & ~frontier(g->held[p])) {
        if (g->armies[t] > most) most = g->armies[t], sources = 0;
        if (g->armies[t] == most) sources |= BIT(t);
    }
    if (!sources) return;
    int source = pick(g, sources);
    g->armies[pick(g, neighbours[source])] += most - 1;
    g->armies[source] = 1;
}

/* Returns the winner, or PLAYERS for a game that reached the round limit. */
static int play(uint64_t seed, long *turns) {
    Game game = {.random = seed, .deck = BIT(CARDS) - 1}, *g = &game;
    Set empty = WORLD;
    for (int i = 0; i < 120; i++) {
        int p = i % PLAYERS, t = pick(g, empty ? empty : frontier(g->held[p]));
        empty &= ~BIT(t);
        g->held[p] |= BIT(t);
        g->owner[t] = p;
        g->armies[t]++;
    }
    for (int round = 0; round < MAX_ROUNDS; round++)
        for (int p = 0; p < PLAYERS; p++) {
            if (!g->held[p]) continue;
            ++*turns;
            reinforce(g, p);
            attack(g, p);
            if (g->held[p] == WORLD) return p;
            fortify(g, p);
        }
    return PLAYERS;
}

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    for (int t = 0; t < TERRITORIES; t++) {
        if (scanf("%lu", &neighbours[t]) != 1) return 1;
        symbol[t % 3] |= BIT(t);
    }
    for (int c = 0; c < CONTINENTS; c++)
        if (scanf("%lu %d", &continent[c], &bonus[c]) != 2) return 1;
    long games = atol(argv[1]), turns = 0, wins[PLAYERS + 1] = {0};
    clock_t start = clock();
    for (long i = 0; i < games; i++) wins[play((atol(argv[2]) + i) * 0xd1342543de82ef95ull, &turns)]++;
    printf("{\"games\": %ld, \"unfinished\": %ld, \"wins\": [%ld, %ld, %ld, %ld], \"turns\": %ld, \"seconds\": %f}\n",
           games, wins[PLAYERS], wins[0], wins[1], wins[2], wins[3], turns, (double)(clock() - start) / CLOCKS_PER_SEC);
}
