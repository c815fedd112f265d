"""The terminal's words for what the others' turns have meant, and for how the game ended."""

from __future__ import annotations

from collections.abc import Sequence

from rulec.engine.shapes import shape_of
from rulec.findings import listed
from rulec.play.match import Match
from rulec.play.progress.standing import standing_of
from rulec.play.story.entries import Story
from rulec.play.story.recap import defeat, recap

CLAUSES = {
    "lost": ("You lost", "to"),
    "gained": ("You took", "from"),
    "held": ("You held", "against"),
    "failed": ("You did not take", "from"),
}


def summary(match: Match, story: Story) -> list[str]:
    own, display = match.own_seats(story.player), match.display(story.player)
    territory = shape_of(match.table_rules.rules.board.territory)

    def named(land: str) -> str:
        return display.label(territory, land)

    def clause(verb: str, link: str, happenings: Sequence[tuple[int, str, str | None]]) -> str:
        by_foe: dict[str | None, list[str]] = {}
        for _, land, foe in happenings:
            by_foe.setdefault(foe, []).append(named(land))
        return f"{verb} {'; '.join(listed(lands) + f' {link} {foe}' * bool(foe) for foe, lands in by_foe.items())}."

    if not any(land.owner in own for land in display.lands.values()) and (out := defeat(story, own)).get("by"):
        return [f"{out['by']} took your last territory, {named(out['land'])}, in round {out['round']}."]
    found = recap(story, own, display.lands)
    said = [clause(*words, found[key]) for key, words in CLAUSES.items() if found[key]]
    said += [f"{player} has no territory left." for player in found["landless"]]
    lead = "Since your last turn: " if found["since"] == "turn" else "Lately: "
    return [lead + " ".join(said)] if said else []


def ending(match: Match, player: str) -> list[str]:
    game = match.game
    if not game.ranking:
        return [f"Nobody has won in {game.round} rounds."]
    sides = standing_of(match, player, match.display(player)).sides
    ways = (way for winner in game.winners for way in sides[winner].ways)
    met = next((way for way in ways if all(x.part.is_met or x.part.is_score for x in way)), [])
    verdict = f"{listed(game.winners)} win{'s' * (len(game.winners) == 1)}" if game.winners else "Nobody has won"

    def noted(name: str) -> str:
        round_ = match.seat_of(name).resigned if name in match.seats else None
        when = f"round {round_}" if round_ else "the set-up"
        return name if round_ is None else f"{name} (resigned in {when}, and a bot went on)"

    return [
        f"The game is over. {verdict}.",
        *(f"  {each.part.label}: {each.figures}" for each in met),
        *(f"{place}. {listed(list(map(noted, players)))}" for place, players in enumerate(game.ranking, 1)),
    ]
