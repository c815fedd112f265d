"""How the game is won, in the words of its rulebook."""

from __future__ import annotations

from collections.abc import Sequence

from rulec.book.goal import goal_passages
from rulec.book.passages import Passage, once_in_a_chapter
from rulec.engine.filling import as_read
from rulec.ir import rules as r
from rulec.play.progress.endings import Ending
from rulec.prose.describing import Descriptions


def goal_in_words(plain: r.Rules, endings: Sequence[Ending]) -> list[str]:
    rules = Descriptions(plain).rules
    told = [Passage(s, note, f"{note.text.span}:{note.text.parts}", "") for s in rules.sections for note in s.notes]
    notes = [passage.note for passage in goal_passages(rules, once_in_a_chapter(told)) if passage.note]
    hosts = [ending.host.span for ending in endings if isinstance(ending.host, r.Hook)]
    notes += [p.note for p in told if p.note and p.style == "prose" and p.note.above in hosts]
    read = zip(notes, as_read(notes, rules) if notes else [], strict=True)
    # The book marks each sentence with its house rule, in the margin. Here the sentence must name it.
    return list(
        dict.fromkeys(text.replace("This rule ", f"“{note.origin}” ") if note.origin else text for note, text in read)
    )
