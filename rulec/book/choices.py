"""A player's choice as part of a story: "Do you take a card?" and "no" become "Red chooses not to take a card"."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rulec.findings import listed
from rulec.prose.phrasing import with_singulars
from rulec.runtime.rules import Stage
from rulec.runtime.shapes import Kind, Numbers, spaced

# A question's form, and the same as something to do. `{0}` is the answer.
DEEDS = (
    (r"With how many (?P<things>.+?) do you (?P<do>.+?)(?P<rest> against .+)?", "{do} with {0} {things}{rest}"),
    (r"How (?:many|much) (?P<things>.+?) do you (?P<do>\w+)(?P<rest> .+)?", "{do} {0} {things}{rest}"),
    (r"How many of (?P<group>.+) are (?P<things>.+)", "have {0} {things} among {group}"),
    (r"Where does (?P<things>.+) go", "send {things} to {0}"),
    (r"How many (?P<things>(?!of\b)\w+) (?P<do>(?!are\b|do\b|does\b|of\b).+)", "have {0} {things} {do}"),
    (r"Where do you (?P<do>.+ (?:to|from|into))", "{do} {0}"),
    (r"Where do you (?P<do>.+)", "{do} in {0}"),
    (r"(?P<way>From|To|On|In|Into|Against|With) (?:where|whom|which .+?) do you (?P<do>.+)", "{do} {way} {0}"),
    (r"Which (?P<things>.+?) do you (?P<do>\w+)(?P<rest> (?:to|from|with|for) .+)?", "{do} {0}{rest}"),
    (r"Where is (?P<things>your .+)", "make {0} {things}"),
)
PRONOUNS = {"your": "their", "yours": "theirs", "yourself": "themselves", "you": "they"}


def answered(player: str, prompt: str, answer: str, is_refused: bool = False) -> str:
    """Tell the answer to a question. One whose form is not known is quoted."""
    question = re.split(r"(?<=[.!]) ", prompt)[-1].removesuffix("?")
    if (asked := re.fullmatch(r"Do you (.+)", question)) and answer in ("yes", "no"):
        deed = _of_another(asked[1])
        if is_refused:
            return f"{player} {'may not' if answer == 'yes' else 'must'} {deed}"
        return f"{player} chooses {'not ' * (answer == 'no')}to {deed}"
    for pattern, form in DEEDS:
        if asked := re.fullmatch(pattern, question):
            parts = {name: _of_another(words) for name, words in asked.groupdict("").items()}
            parts["way"] = parts.get("way", "").lower()
            if re.fullmatch(r" against \d+", parts.get("rest", "")):  # which the story has just told
                parts["rest"] = ""
            return _doing(player, form.format(answer, **parts), is_refused)
    prompt = re.sub(r"^You [^.]*\. ", "", prompt)  # a reminder of what the story has just told
    answer = f"“{answer}”" if re.match(r"(?!the |an? )[a-z]+ ", answer) else answer  # it may be any part of speech
    return f"Asked “{prompt}”, {player} {'may not choose' if is_refused else 'chooses'} {answer}"


def acted(player: str, action: str, stages: Sequence[Stage], values: Sequence[str], is_refused: bool = False) -> str:
    """Tell an action, with as many of its parameters as were given."""
    given = list(zip(stages, values, strict=False))
    if len(given) > 2 and len({getattr(stage.shape, "name", stage.name) for stage, _ in given}) == 1:
        return _doing(player, f"{action} {listed(values)}", is_refused)
    places = [(s.name, value) for s, value in given if isinstance(s.shape, Kind) and s.name in ("source", "target")]
    amounts = [(s.name, value) for s, value in given if isinstance(s.shape, Numbers) and s.name == "amount"]
    left = [(s, value) for s, value in given if (s.name, value) not in (*places, *amounts) and value != player]
    things = [each for each in left if _is_the_object(action, each[0])][:1]
    others = [f"{value} as the {spaced(stage.name)}" for stage, value in left if (stage, value) not in things]
    if things and " " not in action:
        action_words = f"{action} {things[0][1]}"
    else:
        action_words = (f"“{action}”" if " " in action else action) + "".join(f" ({value})" for _, value in things)
    ways = {"source": "from", "target": "into" if any(stage.name == "source" for stage in stages) else "in"}
    words = [action_words, *(f"{ways[name]} {value}" for name, value in sorted(places))]
    if rest := [*(value for _, value in amounts), *others]:
        words.append(f"with {listed(rest)}")
    if " " in action:  # such a name may be any part of speech
        return f"{player} tries {' '.join(words)}, but may not" if is_refused else f"{player} chooses {' '.join(words)}"
    return _doing(player, " ".join(words), is_refused)


def _is_the_object(action: str, stage: Stage) -> bool:
    """Say whether a parameter is what an action is done to, as in "cede Peru", and so needs no name."""
    if " " in action:
        return spaced(stage.name) == action.rpartition(" ")[2] and isinstance(stage.shape, Kind)
    return isinstance(stage.shape, Kind) and stage.shape.name != "Player"


def _doing(player: str, deed: str, is_refused: bool) -> str:
    return with_singulars(f"{player} tries to {deed}, but may not" if is_refused else f"{player} chooses to {deed}")


def _of_another(words: str) -> str:
    words = re.sub(r"\b(to|from|against|with|for|by|on) you\b", r"\1 them", words)
    return re.sub(r"\b(you|yours?|yourself)\b", lambda found: PRONOUNS[found[0]], words)
