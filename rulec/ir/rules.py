"""`Rules`: a game with every amendment applied and every name and type checked."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import count, takewhile
from typing import Literal

from rulec.findings import Finding
from rulec.ir.conventions import BASELINE, CONVENTIONS, OWN_SEATS, RANDOM
from rulec.ir.identity import Identity, Slots
from rulec.ir.nodes import Block, Clause, Constants, Expr, Field, Local, Node, Op, Text
from rulec.ir.types import COUNT, Kind, Maybe, SetOf, Type, widened
from rulec.source import Source, Span
from rulec.syntax.tree import Style, Verb, node

ROUND = Field("round", (), COUNT, built_in=True)


@node
class Trait(Node):
    """Marks some territories or some borders of the map."""

    name: str
    label: str
    territories: int
    borders: Constants | None  # for each territory, those across such a border
    lines: tuple[Span, ...] = ()  # the declarations that add up to it


@node
class Board(Node):
    title: str
    territory: Kind
    continent: Kind
    neighbours: Constants
    continent_of: Constants
    territories: Constants
    bonus: Constants
    suit: Constants
    territory_spans: tuple[Span, ...]
    continent_spans: tuple[Span, ...]
    positions: tuple[tuple[int, int] | None, ...]
    outlines: tuple[str | None, ...]
    traits: tuple[Trait, ...]

    @property
    def on_map(self) -> int:
        """The set of the map's own territories. Any that a spec adds come after them, and lie off the map."""
        return (1 << len(self.territory_spans)) - 1

    @property
    def drawn(self) -> Board:
        """The board without the places that lie off the map."""
        size = len(self.territory_spans)
        if size == self.territory.size:
            return self
        kind = replace(self.territory, members=self.territory.members[:size])

        def cut(table: Constants, type_: Type) -> Constants:
            return Constants(table.name, kind, type_, table.values[:size])

        return replace(
            self,
            territory=kind,
            neighbours=cut(self.neighbours, SetOf(kind)),
            continent_of=cut(self.continent_of, Maybe(self.continent)),
            suit=cut(self.suit, self.suit.type),
            traits=tuple(replace(t, borders=t.borders and cut(t.borders, SetOf(kind))) for t in self.traits),
        )


@dataclass(frozen=True)
class Seating:
    kind: Kind  # the seats, then the sides that nobody plays
    seat_count: int
    counts: tuple[int, ...]
    seats: Field  # the seats that are taken in this game
    me: Local  # in a strategy, the player who is choosing

    @property
    def sides(self) -> int:
        return self.kind.everyone >> self.seat_count << self.seat_count

    @property
    def winners(self) -> Field:
        return Field("winners", (), SetOf(self.kind), built_in=True)

    @property
    def places(self) -> Field:
        """Each player's place, from 1. It is 0 while the game goes on."""
        return Field("place", (self.kind,), COUNT, built_in=True)


@node
class State(Node):
    field: Field
    indices: tuple[Local, ...]
    initial: Expr
    seen_by: Expr | None
    else_none: bool = False


@node
class Rule(Node):
    """An adjusted rule is a chain: each layer's `it` is a call of the layer before."""

    name: str
    parameters: tuple[Local, ...]
    type: Type
    body: Expr
    public: bool = False
    setting: bool = False


@node
class Hook(Node):
    origin: str
    body: Block


@node
class Step(Node):
    name: str
    parameters: tuple[Local, ...]
    body: Block
    before: tuple[Hook, ...] = ()
    after: tuple[Hook, ...] = ()


@node
class Requirement(Node):
    name: str
    sentence: Text
    condition: Expr


@node
class Action(Node):
    name: str
    choices: tuple[Clause, ...]
    requirements: tuple[Requirement, ...]
    effect: Step  # named `phase.action`; its parameters are the phase's, then the action's


@node
class Phase(Node):
    name: str
    parameters: tuple[Local, ...]  # the first is the player who chooses
    actions: tuple[Action, ...]
    before: tuple[Hook, ...]
    after: tuple[Hook, ...]
    is_any_time: bool = False  # whether any player may take one of its actions whenever the game waits


@node
class Invariant(Node):
    title: str
    condition: Expr


@node
class Example(Node):
    title: str
    players: int
    body: Block


@node
class Given(Node):
    local: Local
    default: Expr | None


@node
class Odds(Node):
    """A staged battle. It is over when `fight` is, when one of `last_steps` would run, or when a player is asked
    while one of `retreats` holds."""

    name: str
    given: tuple[Given, ...]
    strategy: str
    staging: Block
    last_steps: tuple[str, ...]
    retreats: tuple[Expr, ...]
    fight: Block
    attackers: Expr
    defenders: Expr


@node
class Assumption(Node):
    """What a rule takes for granted of the map or the settings."""

    sentence: Text
    condition: Expr


@node
class Measure(Node):
    """Taken once in a simulated game: when it ends, or after the first round in which `moment` holds."""

    name: str
    title: str
    value: Expr
    moment: Expr | None


@node
class Shown(Node):
    """State or a public rule, as a table shows it."""

    name: str
    label: str
    role: str
    kinds: tuple[Kind, ...]
    type: Type


@node
class Score(Node):
    """`subject` is `phase.action`, or the local that a choice sets. An action may be scored by its first `depth`
    parameters."""

    subject: str | Local
    value: Expr | Literal["most", "least"]
    depth: int = 0


@node
class Strategy(Node):
    """One with `stand_ins` has no scores. The first of them whose condition holds answers for it, or else the last."""

    name: str
    scores: tuple[Score, ...]
    stand_ins: tuple[tuple[Expr, str], ...] = ()


@node
class Note(Node):
    text: Text
    style: Style
    term: str
    origin: str  # the title of the amending file, or "" in the declaration's own words
    above: Span | None = None  # the declaration or amendment that it is written above
    about: tuple[str, ...] = ()  # the other names that it speaks for
    confirmed_at: tuple[Span, ...] = ()  # the `confirm` lines that quote it
    is_exception: bool = False  # to the sentences before it in its section

    @property
    def is_sentence(self) -> bool:
        """Whether it states a rule of play, and so can become untrue."""
        return self.style in ("prose", "ruling", "brief", "component")


@node
class Overruled(Node):
    """A sentence that is no longer printed. `span` is the line that took it out."""

    note: Note
    origin: str
    is_reworded: bool = False


@node
class Change(Node):
    verb: Verb
    origin: str
    documented: bool
    lifted: str = ""  # the sentence of a requirement that is waived
    explained_at: tuple[Span, ...] = ()  # its prose or, if it is not `documented`, the nearest that bears on it
    displaces: frozenset[str] = frozenset()  # all that the text which it takes out of force led to


@node
class Section(Node):
    """What people read about one declaration. `span` is where it was first declared."""

    name: str
    what: str
    chapter: str
    origin: str  # the title of the file that added it to a game, or ""
    notes: tuple[Note, ...]
    changes: tuple[Change, ...]  # those in force, in the order that they apply
    called: tuple[str | int, ...] = ()  # words, and the numbers of the parameters that stand among them
    overruled: tuple[Overruled, ...] = ()
    prompts: tuple[tuple[str, tuple[str | int, ...]], ...] = ()  # for a parameter, or for "", in the form of `called`


@dataclass(frozen=True, eq=False)
class Rules:
    name: str
    title: str
    span: Span
    house_rules: tuple[str, ...]
    settings: tuple[str, ...]
    sources: tuple[Source, ...]
    seating: Seating
    board: Board
    kinds: Mapping[str, Kind]
    state: Mapping[str, State]
    rules: Mapping[str, Rule]
    steps: Mapping[str, Step]
    phases: Mapping[str, Phase]
    invariants: tuple[Invariant, ...]
    examples: tuple[Example, ...]
    strategies: Mapping[str, Strategy]
    odds: Mapping[str, Odds]
    shown: tuple[Shown, ...]
    assumptions: tuple[Assumption, ...]
    measures: tuple[Measure, ...]
    sections: tuple[Section, ...]
    set_aside: tuple[Finding, ...]  # examples, scores and prose that an amendment has overtaken
    examples_set_aside: int
    identities: Mapping[str, Identity]  # of the declarations whose key is not just their name
    slots: Slots
    follows_secrets: bool  # false in a game saved by the first release, which skipped more questions
    built_on: Mapping[Source, frozenset[Source]]  # the files that each file's author had before them, itself too
    scratch: tuple[Field, ...] = ()  # that the lowering adds, and that hold nothing between rounds
    used_house_rules: tuple[str, ...] = ()  # the titles of those that `house_rules` bring in with `use`

    @property
    def every_house_rule(self) -> tuple[str, ...]:
        return (*self.used_house_rules, *self.house_rules)

    def identity(self, key: str) -> Identity:
        return self.identities.get(key) or Identity(key)

    def layers(self, key: str) -> list[Rule]:
        """List a rule as it was written or replaced, and then after each `adjust`."""
        keys = (replace(self.identity(key), layer=layer).key for layer in count())
        return [self.rules[layer] for layer in (*takewhile(self.rules.__contains__, keys), key)]

    def declaration(self, name: str) -> Rule | Step | Phase:
        return self.rules.get(name) or self.steps.get(name) or self.phases[name]

    def score_formulas(self) -> dict[str | Local, dict[Expr, str]]:
        """Find, for each thing that is scored, each formula and the first strategy that has it."""
        found: dict[str | Local, dict[Expr, str]] = {}
        for strategy in self.strategies.values():
            for score in strategy.scores:
                if not isinstance(score.value, str):
                    found.setdefault(score.subject, {}).setdefault(score.value, strategy.name)
        return found

    def follows(self, name: str) -> bool:
        """Say whether a name from `conventions` is declared as rulec needs it to be."""
        what, _, _, gives = CONVENTIONS[name]
        if not gives:
            declared: dict[str, Mapping[str, Node]] = {
                "step": self.steps,
                "phase": self.phases,
                "strategy": self.strategies,
            }
            return any(name in names for sort, names in declared.items() if sort in what)
        rule = self.rules.get(name)
        takes_a_player = rule and [p.type for p in rule.parameters] == [self.seating.kind]
        return bool(rule and takes_a_player and str(widened(rule.type)) == gives)

    @property
    def shares_seats(self) -> bool:
        """Whether one person may play several seats: `own_seats(p)` is anything but `{p}`."""
        rule = self.rules[OWN_SEATS] if self.follows(OWN_SEATS) else None
        return bool(rule and not (isinstance(rule.body, Op) and rule.body.arguments == rule.parameters))

    @property
    def any_time_phases(self) -> list[Phase]:
        return [phase for phase in self.phases.values() if phase.is_any_time]

    @property
    def default_strategy(self) -> str:
        return BASELINE if self.follows(BASELINE) else RANDOM

    @property
    def full_title(self) -> str:
        return " + ".join([self.title, *self.house_rules, *self.settings])
