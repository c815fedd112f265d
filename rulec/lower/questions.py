"""Each `ask` and each phase as a `Question`: its options, its words, and every strategy's answer."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial

from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.build import number
from rulec.ir.identity import Identity
from rulec.ir.types import NUMBER, Type
from rulec.ir.walk import free_locals
from rulec.lower import machine as m
from rulec.lower.bots import Bot, SharedPart
from rulec.lower.choices import Choices
from rulec.lower.flatten import Flattener
from rulec.lower.simplify import Simplifier
from rulec.prose.prompting import Prompts
from rulec.prose.reasons import Reasons
from rulec.source import Span


class Questions:
    def __init__(
        self, simplifier: Simplifier, functions: dict[str, m.Function], words: bool, shares_bots: bool, reasons: bool
    ) -> None:
        self.simplifier = simplifier
        self.functions = functions
        self.words = words
        self.rules = simplifier.rules
        self._shares_bots = shares_bots
        self._prompts = Prompts(self.rules)
        self._reasons = Reasons(self.rules) if reasons else None
        self._shared: dict[Hashable, str] = {}
        self.scores = {
            name: {score.subject: score for score in strategy.scores}
            for name, strategy in self.rules.strategies.items()
        }
        self._times_asked: Counter[str] = Counter()
        self.all: list[m.Question] = []

    def ask(self, ask: n.Ask, owner: str, secret: bool) -> m.Question:
        """Make the question for an `ask`.

        Its context is the player, then every local that its options, prompt or scores use.
        """
        [local] = ask.choice.locals
        me = self.rules.seating.me
        scored = [scores[local].value for scores in self.scores.values() if local in scores]
        texts = filter(None, (ask.prompt, ask.label))
        used = free_locals(ask.choice, *texts, *(value for value in scored if not isinstance(value, str)))
        context = (me, *(other for other in used if other != me))
        self._times_asked[written := f"{owner}.{local.name}"] += 1
        name = Identity(written, self._times_asked[written]).key
        choices = Choices(self.simplifier, name, [ask.choice])
        prompt = self._words(f"{name} prompt", ask.span, ask.prompt, context)
        label = self._words(f"{name} label", ask.span, ask.label, (*context, local)) if ask.label else None
        bots = self._bots(name, ask.span, context, [local], [local.type], lambda bot: bot.answer(choices))
        move = self._move(choices, local.name, context)
        self.all.append(m.Question(name, ask.span, context, (move,), bots, prompt=prompt, secret=secret, label=label))
        return self.all[-1]

    def _words(self, name: str, span: Span, text: n.Text, parameters: Sequence[n.Local]) -> str:
        out = Flattener(self.simplifier)
        out.emit(m.Return(span, (out.text(self.simplifier.text(text, {})),)))
        return self._add(out.function(span, name, "words", parameters))

    def phase(self, phase: r.Phase) -> m.Question:
        context = phase.parameters
        actions = [Choices(self.simplifier, a.effect.name, a.choices, a.requirements) for a in phase.actions]
        out = Flattener(self.simplifier)
        for at, action in enumerate(actions):
            with out.when(self.simplifier.expr(action.possible(), {})):
                out.emit(m.Offer(phase.span, number(at)))
        offered = self._add(out.function(phase.span, f"{phase.name} options", "options", context))
        width = 1 + max((len(action.locals) for action in actions), default=0)
        subjects: list[str | n.Local] = [action.name for action in actions]
        subjects += [local for action in actions for local in action.locals]
        bots = self._bots(
            phase.name, phase.span, context, subjects, [NUMBER] * width, lambda bot: bot.move(actions, width)
        )
        moves = (self._asked(a, self._move(c, a.name, context)) for c, a in zip(actions, phase.actions, strict=True))
        heading = self._prompts.of_phase(phase)
        self.all.append(m.Question(phase.name, phase.span, context, tuple(moves), bots, offered, heading=heading))
        return self.all[-1]

    def _asked(self, action: r.Action, move: m.Move) -> m.Move:
        stages = (replace(x, prompt=self._prompts.of_parameter(action, at)) for at, x in enumerate(move.stages))
        return replace(move, stages=tuple(stages), label=self._prompts.of_action(action))

    def _move(self, choices: Choices, name: str, context: Sequence[n.Local]) -> m.Move:
        if self.words:
            return choices.move(name, context, self.functions, self._reasons)
        nothing = self._add(m.Function(self.rules.span, "(no options)", "options", (), (), ()))
        return m.Move(name, tuple(m.Parameter(local, nothing, nothing) for local in choices.locals))

    def _bots(
        self,
        name: str,
        span: Span,
        context: Sequence[n.Local],
        subjects: Sequence[str | n.Local],
        results: Sequence[Type],
        write: Callable[[Bot], None],
    ) -> dict[str, str]:
        """Write each strategy's answer. Strategies that score this question alike share one function."""
        made: dict[tuple[r.Score | None, ...], str] = {}
        bots: dict[str, str] = {}
        for strategy, scores in self.scores.items():
            bot = Bot(self.simplifier, scores, context[0], span)
            bot.share = partial(self._share, strategy, context) if self._shares_bots else None
            if stand_ins := self.rules.strategies[strategy].stand_ins:
                bot.defer([(condition, bots[other]) for condition, other in stand_ins], context, results[0])
                bots[strategy] = self._add(bot.out.function(span, f"{name} by {strategy}", "bot", context, *results))
                continue
            relevant = tuple(scores.get(subject) for subject in subjects)
            if relevant not in made:
                write(bot)
                made[relevant] = self._add(bot.out.function(span, f"{name} by {strategy}", "bot", context, *results))
            bots[strategy] = made[relevant]
        return bots

    def _share(self, strategy: str, context: Sequence[n.Local], part: SharedPart) -> n.Call:
        """Call the function for a part of a bot's move, which the first strategy to need it writes."""
        if part.key not in self._shared:
            bot = Bot(self.simplifier, self.scores[strategy], context[0], part.span)
            part.write(bot)
            name = part.name.replace("{strategy}", strategy)
            self._shared[part.key] = self._add(
                bot.out.function(part.span, name, "bot", (*context, *part.given), *part.results)
            )
        return n.Call(part.span, part.results[0], self._shared[part.key], (*context, *part.given))

    def _add(self, function: m.Function) -> str:
        self.functions[function.name] = function
        return function.name
