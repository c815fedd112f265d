"""The traits of a map's territories and borders. Those of one name add up, from whichever files they come."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rulec.findings import Finding, Label, did_you_mean
from rulec.ir.nodes import Constants
from rulec.ir.rules import Trait
from rulec.ir.types import Kind, SetOf
from rulec.irbuild.loading import Stack
from rulec.runtime.shapes import spaced
from rulec.syntax import tree as t


def traits(stack: Stack, territory: Kind, neighbours: Sequence[int], errors: list[Finding]) -> Iterator[Trait]:
    """Yield each trait. One from a map that is not played on keeps its name, so that rules can still ask for it."""
    written: dict[str, list[tuple[t.Trait, bool]]] = {}
    for file in stack.every_file:
        for node in (node for node in file.declarations if isinstance(node, t.Trait)):
            written.setdefault(node.member.name.text, []).append((node, not stack.is_idle_map(file)))
    for name, nodes in written.items():
        sites = [site for node, applies in nodes if applies for site in node.sites]
        first = (sites or nodes[0][0].sites)[0]
        across = [0] * territory.size
        for site in sites:
            if error := _fault(name, site, first, territory, neighbours):
                errors.append(error)
            else:
                here, there = (territory.numbers[end.text] for end in (site.here, site.there or site.here))
                across[here] |= 1 << there & (neighbours[here] if site.there else -1)
                across[there] |= 1 << here & neighbours[there]
        label = next((node.member.label for node, _ in reversed(nodes) if node.member.label), spaced(name).capitalize())
        borders = Constants(name, territory, SetOf(territory), tuple(across)) if first.there else None
        lines = tuple(node.span for node, applies in nodes if applies)
        yield Trait(first.span, name, label, 0 if borders else sum(across), borders, lines)


def _fault(name: str, site: t.Site, first: t.Site, territory: Kind, neighbours: Sequence[int]) -> Finding | None:
    for end in filter(None, (site.here, site.there)):
        if end.text not in territory.numbers:
            hint = did_you_mean(end.text, territory.members)
            return Finding("unknown-name", f"The map has no territory called `{end.text}`", end.span, hint)
    if bool(site.there) != bool(first.there):
        sort, form = ("borders", "Peru - Brazil") if first.there else ("territories", "Peru, Brazil")
        related = (Label(first.span, "first given here"),)
        return Finding(
            "type-mismatch", f"`{name}` is a trait of {sort}", site.span, f"List them as in `{form}`.", related
        )
    if site.there:
        here, there = (territory.numbers[end.text] for end in (site.here, site.there))
        if not (neighbours[here] >> there | neighbours[there] >> here) & 1:
            message = f"There is no border between {site.here.text} and {site.there.text}"
            return Finding("map-unknown-border", message, site.span, "A trait marks a border that the map already has.")
    return None
