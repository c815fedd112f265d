"""The differences that players would notice, as the pictured cases of a handout."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby, zip_longest

from rulec.book.document import Example, Moment, Scene
from rulec.book.pictures.positions import PositionMap
from rulec.book.position import holdings_in, position_of
from rulec.diff.differences import Difference, find_differences
from rulec.ir import rules as r
from rulec.irbuild.loading import Stack

MOST_AMENDMENTS = 12  # that are tried
MOST_COMPILED = 1400  # rules and steps, as the game is compiled again for each amendment
FEW_TERRITORIES = 3
MOST_TERRITORIES = 5  # in a picture


def pictured_cases(stack: Stack, rules: r.Rules) -> list[Example]:
    """Each house rule has its first case before any has a second, since a page may not hold them all."""
    if stack.board and not (stack.added or stack.settings):
        return []  # the handout is then about the map alone
    most = min(MOST_AMENDMENTS, 1 + MOST_COMPILED // (len(rules.rules) + len(rules.steps)))
    report = find_differences(stack, rules, examples=False, most_amendments=most)
    cases = [each for each in report.differences if each.is_in_play and each.moment]
    by_rule = (sorted(own, key=_is_hard_to_picture) for _, own in groupby(cases, lambda x: x.origin))
    drawing = PositionMap(rules)
    return [pictured(each, rules, drawing) for row in zip_longest(*by_rule) for each in row if each]


def _is_hard_to_picture(difference: Difference) -> tuple[bool, bool]:
    return not difference.territories, len(difference.territories) > FEW_TERRITORIES


def pictured(difference: Difference, rules: r.Rules, drawing: PositionMap) -> Example:
    assert difference.moment
    holdings = holdings_in(rules, position_of(rules, *difference.moment))
    numbers = (rules.board.territory.numbers[each.territory] for each in difference.territories)
    drawn = [t for t in numbers if rules.board.on_map >> t & 1][:MOST_TERRITORIES]
    is_laid_out = any(holdings[t].holder or holdings[t].marks for t in drawn)
    pictures = drawing.pictures({t: holdings[t] for t in drawn}) if is_laid_out else []
    before, after = difference.labels
    story = _story([difference.position, f"{before}: {difference.before}", f"{after}: {difference.after}"])
    return Example(difference.topic, difference.origin, (Scene(story, tuple(pictures), ()),))


def _story(paragraphs: Sequence[str]) -> tuple[tuple[Moment, ...], ...]:
    return tuple((Moment(text.removesuffix(".")),) for text in paragraphs)
