"""A move in words that can follow "Red can" or "Red chooses to"."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import pairwise

from rulec.book.choices import answered
from rulec.diff.naming import Names, so_many
from rulec.diff.runs import Asked, Move
from rulec.findings import listed
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.types import BOOL
from rulec.ir.walk import bare, walk
from rulec.runtime.shapes import Numbers, spaced

WAY = re.compile(r"\b(to|into|from|on|at|against) $")


def prompt_of(asked: Asked) -> str:
    return asked.question.prompt(asked.state, *asked.context) if asked.question.prompt else ""


def shown_values(asked: Asked, move: Move) -> list[str]:
    """Word each part of a move as the table offers it."""
    question, answer = asked.question, asked.parsed(move)
    if question.label:
        return [question.label(asked.state, *asked.context, answer[0])]
    return [question.shape_after(answer[:at]).show(value) for at, value in enumerate(answer)]


def deed(names: Names, asked: Asked, move: Move, last: str = "") -> str:
    """`last` stands in for the move's last value."""
    words = shown_values(asked, move)
    words[-1] = last or words[-1]
    if asked.question.actions:
        return _action(names, asked, move, words)
    _, is_known, known = _answered(asked, words[0]).partition(f"{asked.label} chooses to ")
    return known if is_known else f"answer {words[0]} to “{prompt_of(asked)}”"


def choice(names: Names, asked: Asked, move: Move) -> str:
    """Tell that a player makes a move."""
    if asked.question.actions:
        return f"{asked.label} chooses to {deed(names, asked, move)}"
    return _answered(asked, shown_values(asked, move)[0])


def _answered(asked: Asked, answer: str) -> str:
    prompt = prompt_of(asked)
    words = answered(asked.label, prompt, answer)
    things = re.search(r"[Hh]ow many (\w+)", prompt)
    return words.replace(f" {answer} {things[1]}", f" {so_many(answer, things[1])}") if things else words


def _action(names: Names, asked: Asked, move: Move, words: list[str]) -> str:
    """The verb is followed by what it acts on, then by where, and then by anything else."""
    stages = asked.question.split(asked.parsed(move))[0].stages
    rules = asked.game.ir
    action = next(each for each in rules.phases[asked.question.name].actions if each.name == move[0])
    locals_ = action.effect.parameters[len(action.effect.parameters) - len(stages) :]
    things: list[str] = []
    places: list[str] = []
    others: list[str] = []
    for stage, local, text in zip(stages, locals_, words[1:], strict=True):
        name = spaced(stage.name)
        if isinstance(stage.shape, Numbers) and name.endswith("s"):
            others.append(so_many(text, name))
        elif (
            isinstance(stage.shape, Numbers)
            and not things
            and _counts_pieces(rules, names.pieces, local, action.effect.body)
        ):
            (things if len(stages) < 3 else others).append(names.count_of_pieces(text))
        elif isinstance(stage.shape, Numbers) or local.type is BOOL:
            others.append(f"{text} as the {name}")
        else:
            (places if local.type is rules.board.territory else things).append(text)
    way = _way_to([x for x in locals_ if x.type is rules.board.territory], action.effect.body)
    where = f" from {places[0]} to {places[1]}" if len(places) == 2 else f" {way} {listed(places)}" * bool(places)
    return words[0] + f" {listed(things)}" * bool(things) + where + f" with {listed(others)}" * bool(others)


def _way_to(places: list[n.Local], block: Iterable[n.Node]) -> str:
    """Find the word that the action's own `say` line puts before its territory, as in "rides to"."""
    for say in (part for part in walk(*block) if isinstance(part, n.Say)):
        for words, value in pairwise(say.text.parts):
            if isinstance(words, str) and value in places and (found := WAY.search(words)):
                return found[1]
    return "in"


def _counts_pieces(rules: r.Rules, pieces: str | None, local: n.Local, block: Iterable[n.Node]) -> bool:
    """Say whether a number is just what the pieces on some territory change by."""
    for part in walk(*block):
        match part:
            case n.Assign(target=n.Read(field=field)) if field.name == pieces:
                if isinstance(change := bare(part.value), n.Op) and local in map(bare, change.arguments):
                    return True
            case n.Run() if step := rules.steps.get(part.name):
                given = zip(step.parameters, part.arguments, strict=True)
                if any(bare(value) == local and _counts_pieces(rules, pieces, own, step.body) for own, value in given):
                    return True
    return False
