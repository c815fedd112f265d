"""Reading a choice as a person types it: a number, or the start of a name, in any case and without accents."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Sequence
from typing import Any

from rulec.findings import listed
from rulec.play.live import MoveStage, StageAfter
from rulec.runtime.errors import IllegalMove
from rulec.runtime.records import RecordShape
from rulec.runtime.shapes import Numbers, Shape


def search_key(name: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", name).casefold() if c.isalnum())


def extended(stage_after: StageAfter, chosen: Sequence[Any], words: Sequence[str]) -> tuple[list[Any], Sequence[str]]:
    """Extend a partial move by the typed words, and return it with the words left over once it is whole."""
    longer = list(chosen)
    while (stage := stage_after(longer)) and words:
        value, words = parse_choice(words, stage)
        longer.append(value)
    return longer, words


def named(shape: Shape, words: Sequence[str]) -> list[Any]:
    """Return the members of a kind that the words name, one after another."""
    members = []
    while words:
        member, words = _member(words, shape, {}, lambda each: shape.show(shape.parse(each)))
        members.append(member)
    return members


def parse_choice(words: Sequence[str], stage: MoveStage) -> tuple[Any, Sequence[str]]:
    """Return the value that the first words name, and the rest. It may be illegal, so that the rules can say why."""
    options = stage.options
    is_amount = isinstance(stage.shape, Numbers)
    if isinstance(stage.shape, RecordShape):  # whose words may begin with a number
        labels = {search_key(stage.label(option)): option for option in options}
        for length in range(len(words), 1, -1):
            if (typed := search_key("".join(words[:length]))) in labels and not typed.isdecimal():
                return labels[typed], words[length:]
    if words[0].removeprefix("-").isdecimal() and len(words[0]) < 20:
        number = int(words[0])
        if not is_amount and not 1 <= number <= len(options):
            raise IllegalMove(f"The options are numbered 1 to {len(options)}")
        return number if is_amount else options[number - 1], words[1:]
    if is_amount and search_key(words[0]) in ("all", "most"):
        return options[-1], words[1:]
    legal = {search_key(name): option for option in options for name in (str(option), stage.label(option))}
    return _member(words, stage.shape, legal, stage.label)


def _member(
    words: Sequence[str], shape: Shape, legal: dict[str, Any], label: Callable[[Any], str]
) -> tuple[Any, Sequence[str]]:
    members = enumerate(getattr(shape, "members", ()))
    others = {search_key(name): shape.export(at) for at, own in members for name in (own, shape.show(at))}
    for length in range(min(len(words), 8), 0, -1):
        typed = search_key("".join(words[:length]))
        if typed in legal or typed in others:
            return (others | legal)[typed], words[length:]
        for names in (legal, others):
            found = (option for name, option in names.items() if typed and name.startswith(typed))
            begun = list({str(option): option for option in found}.values())
            if len(begun) > 1:
                raise IllegalMove(f"That could be {listed([label(each) for each in begun[:8]], 'or')}")
            if begun:
                return begun[0], words[length:]
    raise IllegalMove(f"`{words[0][:40]}` is not one of the options. Type `help` for help")
