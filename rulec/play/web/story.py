"""What a seat is sent of the story so far."""

from __future__ import annotations

from weakref import WeakKeyDictionary

from rulec.play.display import Display
from rulec.play.match import Match
from rulec.play.story.battles import Battle
from rulec.play.story.draft import draft
from rulec.play.story.entries import Story
from rulec.play.story.recap import defeat, recap
from rulec.play.web.payloads import Json

MAX_ENTRIES_SENT = 1000  # in one answer

_STORIES: WeakKeyDictionary[Match, dict[str, Story]] = WeakKeyDictionary()


def story_of(match: Match, player: str) -> Story:
    stories = _STORIES.setdefault(match, {})
    if player not in stories:
        stories[player] = Story(match.table_rules, match.game.players, player)
    stories[player].catch_up(match.game)
    return stories[player]


def story_so_far(match: Match, seat: str, player: str, display: Display) -> Json:
    """Say how long the story of `seat` is, and what it has come to. `player` is the one of its seats that is shown."""
    story = story_of(match, seat)
    own = match.own_seats(player)
    is_asked = match.is_waiting_for(player)
    battle = _battle_in_hand(match, story, player) if is_asked else None
    is_moving_in = battle and battle.target and display.lands[battle.target].owner in own and battle.attacker in own
    occupied = battle.ends if battle and is_moving_in else []
    people = [name for name in match.seats if match.seat_of(name).human]
    is_out = all(_is_out(match, name) for name in own)
    return {
        "story": {"length": len(story.entries), "mark": story.entries[-1].mark if story.entries else 0},
        "recap": recap(story, own, display.lands),
        "battle": battle and battle.number,
        "draft": draft(match.game.acting(player), story, display, occupied) if is_asked else None,
        "plans": list(display.plans(match.table_rules.rules.board.territory)),
        "out": defeat(story, own) if is_out and player in people else None,
        "people": people,
    }


def entries_after(story: Story, known: list[object]) -> Json:
    """Send on from the first of some pairs of a length and its mark that is still true of the story."""
    start = 0
    for pair in known:
        match pair:
            case [int(length), mark] if 0 < length <= len(story.entries) and story.entries[length - 1].mark == mark:
                start = length
                break
    entries = [entry.sent for entry in story.entries[start : start + MAX_ENTRIES_SENT]]
    return {"start": start, "entries": entries, "length": len(story.entries)}


def _battle_in_hand(match: Match, story: Story, player: str) -> Battle | None:
    battle = story.entries[-1].battle if story.entries else None
    steps = match.game.acting(player).running_steps
    return battle if battle and (battle.step in steps or match.table_rules.battle.opening in steps) else None


def _is_out(match: Match, player: str) -> bool:
    game = match.game
    return bool(game.rules.is_out and game.rules.is_out(game.position()[0], game.players.index(player)))
