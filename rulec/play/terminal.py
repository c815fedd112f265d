"""A game in the terminal."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from rulec.book.compose import REFERENCE
from rulec.engine.shapes import shape_of
from rulec.findings import listed, shell_quoted
from rulec.ir.conventions import ATTACK, DEFEND
from rulec.odds.battles import Odds
from rulec.outputs import NotReplaced
from rulec.play.advice import advice
from rulec.play.battle_fitting import BattleFitter, chance_in_words
from rulec.play.board import new_console, render_blocks, render_board, render_border_traits, render_facts, text
from rulec.play.live import LiveGame, MoveStage
from rulec.play.match import Match
from rulec.play.progress.standing import standing_of
from rulec.play.prompts import ask_out_of_turn, is_confirmed, show_stage
from rulec.play.resigning import resign, rules_offer_resigning
from rulec.play.saved_games import save_copy
from rulec.play.story.entries import Story
from rulec.play.summaries import ending, summary
from rulec.play.typed import extended, named, search_key
from rulec.prose.phrasing import with_singulars
from rulec.runtime.errors import IllegalMove, RuleError
from rulec.runtime.events import Event
from rulec.runtime.shapes import spaced

MAX_EVENTS_SHOWN = 60
HELP = """\
Type an option's number or the start of its name, or a whole move at once: attack brazil peru
  board             show the board, the goal and any marked borders
  blitz A B [N]     attack B from A to the end, or until N are left
  odds A B          the chance to win, for two territories or two numbers
  rules [WORDS]     the quick reference, a chapter, or what the rulebook says of something
  back, undo        take back part of a move, or a whole one
  auto              let your bot make this move
  auto round        let it play until the set-up or the round is over
  auto defence      let it pick how many dice you defend with, or take that back
  save [FILE]       say where the game is kept, or write a copy; add --force to write over another file
  resign            give up the game
  help, quit"""
OUT_OF_TURN_HELP = "  now [COLOUR] ...  make a move out of turn, for yourself or another person here: {}"


class Quit(Exception):
    pass


class TerminalTable:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.game = match.game
        self.console = new_console()
        self.player = next((name for name, seat in match.seats.items() if seat.human), match.game.players[0])
        self.chosen: list[Any] = []
        self._told: dict[str, set[Event]] = {name: set() for name in match.seats}
        self._auto_rounds: dict[str, int] = {}  # the round that each seat's bot plays
        self._board_shown: object = None
        self._asked: object = None  # the question that is still on the screen
        self._stories = {name: Story(match.table_rules, match.game.players, name) for name in match.seats}
        self._summed_up: dict[str, list[str]] = {}

    def play(self) -> None:
        """Play until the game ends or the player quits. A RuleError is raised after saying where the game is saved."""
        self._say(f"{self.match.table_rules.rules.full_title}. You are {listed(self._own_seats)}.")
        self._help([])
        try:
            with suppress(Quit, EOFError, KeyboardInterrupt):
                while self._wait_for_a_move():
                    self._ask()
                self._show_the_end()
        finally:
            command = "replay" if self.game.over else "play --resume"
            self._say(f"\nThe game is saved. To open it: rulec {command} {shell_quoted(str(self.match.path))}")

    def _say(self, words: str, style: str = "") -> None:
        self.console.print(text(words, style), soft_wrap=True)

    @property
    def _own_seats(self) -> list[str]:
        return self.match.own_seats(self.player)

    @property
    def _part(self) -> LiveGame:
        return self.game.acting(self.player)

    def _wait_for_a_move(self) -> bool:
        match = self.match
        match.play_on()
        while auto := next(filter(self._is_left_to_bot, self.game.waiting), None):
            match.move(auto, match.suggestion(auto))
        if match.error:
            raise match.error
        if mover := self.game.mover:
            own = match.acting_seat(self.player)
            self._hand_over(own if match.is_waiting_for(own) else mover)
        self._tell_news()
        return not self.game.over

    def _is_left_to_bot(self, player: str) -> bool:
        return self._auto_rounds.get(player) == self.game.round and self.match.is_waiting_for(player)

    def _hand_over(self, player: str) -> None:
        if player not in self._own_seats:
            self.console.clear()
            self._say(f"Pass the keyboard to {listed(self.match.own_seats(player))}, and press Enter.")
            input()
            self._asked = None
        if player != self.player:
            self.player = player
            self.chosen = []
            self._board_shown = None

    def _take_news(self) -> list[Event]:
        """Return what this person has not been told yet, at any of their seats."""
        events = [event for event in self.game.event_data(self.player) if event not in self._told[self.player]]
        for own in self._own_seats:
            self._told[own].update(events)
        return events

    def _tell_news(self) -> None:
        events = self._take_news()
        for event in [*["…"] * (len(events) > MAX_EVENTS_SHOWN), *events[-MAX_EVENTS_SHOWN:]]:
            self._say(f"  {with_singulars(str(event))}", "dim")

    def _sum_up(self) -> None:
        """Say what the others' turns have meant, since the news may be long, or cut short."""
        story = self._stories[self.player]
        story.catch_up(self.game)
        lines = summary(self.match, story)
        if lines != self._summed_up.get(self.player):
            for line in lines:
                self._say(line, "bold")
        self._summed_up[self.player] = lines

    def _show_the_end(self) -> None:
        self._show_board()
        self._sum_up()
        self._say("\n".join(ending(self.match, self.player)))

    def _ask(self) -> None:
        stage = self._stage(self.chosen)
        asked = self.player, self.match.stamp_of(self.player), [*self.chosen]
        if asked == self._asked:  # a long list of options would push a refusal out of sight
            self._say(with_singulars(stage.decision.prompt), "bold")
        else:
            self._put_question(stage)
        self._asked = asked
        self._handle_input(input("> "), stage)

    def _put_question(self, stage: MoveStage) -> None:
        display = self.match.display(self.player)
        moment = self.game.round, stage.decision.phase
        is_due = stage.decision.choice == "action" or not self.game.round or self.game.is_together
        own_lists = []
        if self._board_shown != moment and is_due:
            self._show_board()
            self._sum_up()
            self._board_shown = moment
        elif not self.chosen:
            own_lists = display.lists_of(self.player)
        self.console.print(*render_facts([*display.form, *own_lists], display.lists), sep="\n")
        seat = f"({self.player}) " * (len(self._own_seats) > 1)
        show_stage(self.console, stage, display, seat + stage.decision.prompt)
        advised = advice(self.match.table_rules.rules, self._part, self.chosen, stage, display)
        barred = [f"Not {stage.label(option)}. {why}" for option, why in advised.barred]
        for remark in filter(None, [*barred, advised.note]):
            self._say(f"  {remark.rstrip('.')}.")
        moves = self._part.question.moves if self._part.question.actions and not self.chosen else ()
        if closed := [stage.label(move.name) for move in moves if move.name not in stage.options]:
            self._say(f"  Not now: {', '.join(closed)}. Type one to learn why.", "dim")
        if not self.game.round and self._asked is None:
            self._say("  `auto round` leaves the set-up to your bot.", "dim")
        if advised.warning:
            self._say(f"  {advised.warning}. Type `back` to choose again.", "red")

    def _handle_input(self, typed: str, stage: MoveStage) -> None:
        commands: dict[str, Callable[[Sequence[str]], None]] = {
            "help": self._help,
            "board": self._board,
            "blitz": self._blitz,
            "odds": self._odds,
            "rules": self._rules,
            "back": self._back,
            "undo": self._undo,
            "auto": self._auto,
            "now": self._out_of_turn,
            "resign": self._resign,
            "save": lambda _: self._save(typed.strip()[len("save") :].strip()),
            "quit": _quit,
        }
        commands |= {"?": commands["help"], "exit": _quit}
        words = typed.replace(",", " ").split()
        first = search_key(words[0]) if words else ""
        is_option = first in map(search_key, map(str, stage.options))
        with self._saying_refusals():
            is_out_of_turn = first in map(search_key, self._actions_out_of_turn) and not is_option
            if not words:
                self._asked = None
            elif is_out_of_turn and (first == "resign" or first not in commands):
                self._out_of_turn(words)
            elif words[0].lower() in commands and not is_option:
                commands[words[0].lower()](words[1:])
            else:
                self._move(words)

    @contextmanager
    def _saying_refusals(self) -> Iterator[None]:
        try:
            yield
        except IllegalMove as refusal:
            self._say(f"  {with_singulars(refusal.sentence).rstrip('.')}.", "red")
        except (ValueError, RuleError) as error:
            self._say(f"  {error}", "red")

    def _stage(self, chosen: Sequence[Any]) -> MoveStage:
        stage = self._part.stage(chosen)
        assert stage
        return stage

    def _move(self, words: Sequence[str]) -> None:
        move, rest = extended(self._part.stage, self.chosen, words)
        if rest:
            raise IllegalMove(f"The move is whole without `{rest[0][:40]}`")
        if self._part.stage(move):
            self.chosen = move
        else:
            self.match.move(self.player, move)
            self.chosen = []

    def _attack(self, words: Sequence[str]) -> tuple[list[Any], Sequence[str]]:
        names = (move.name for move in self._part.question.moves)
        action = next((name for name in names if self.match.starts_battle([name], self.player)), None)
        if action is None:
            raise IllegalMove("No battle between two territories can be started just now")
        move, rest = extended(self._part.stage, [action], words)
        if self._part.stage(move):
            raise IllegalMove("Name the attacking territory, and then its target")
        return move, rest

    def _blitz(self, words: Sequence[str]) -> None:
        move, rest = self._attack(words)
        if rest and not (len(rest) == 1 and rest[0].isdecimal()):
            raise IllegalMove("After the two territories, give only the number to be left with")
        if rest and int(rest[0]) >= (there := self.match.display(self.player).land(move[1]).count or 0):
            raise IllegalMove(f"There are only {there} there now")
        self.match.move(self.player, move, int(rest[0]) if rest else 0)
        self.chosen = []

    def _odds(self, words: Sequence[str]) -> None:
        if len(words) == 2 and all(word.isdecimal() for word in words):
            found = self.match.table_rules.battles.odds({ATTACK: int(words[0]), DEFEND: int(words[1])})
        elif words:
            found = self._odds_on_the_board(*self._two_territories(words))
        else:
            raise IllegalMove("Give two numbers or two territories: odds 5 3")
        self._say(f"  The attacker wins {chance_in_words(found, 1)}.")

    def _two_territories(self, words: Sequence[str]) -> tuple[str, str]:
        """Read those of an attack that can be made now, where fewer letters will do, or else any two in sight."""
        with suppress(IllegalMove):
            _, source, target = self._attack(words)[0]
            return source, target
        lands = self.match.display(self.player).lands
        ends = named(shape_of(self.match.table_rules.rules.board.territory), words)
        if len(ends) != 2 or not all(end in lands for end in ends):
            raise IllegalMove("Name the attacking territory, and then its target")
        source, target = ends
        if lands[source].hidden or lands[target].hidden:
            raise IllegalMove("You cannot see both territories")
        if lands[source].owner in (None, lands[target].owner):
            raise IllegalMove("Name a territory that is held, and then one of another side's")
        return source, target

    def _odds_on_the_board(self, source: str, target: str) -> Odds:
        table_rules, view = self.match.table_rules, self.match.staging_view(self.player)
        try:
            return table_rules.battle.odds(source, target, view)
        except ValueError:  # as where attacks are declared first, and fought later
            if not (fitter := BattleFitter(table_rules.rules)).can_fit:
                raise
            return table_rules.battles.odds(fitter.fit(source, target, view, len(self.match.seats)))

    def _resign(self, _: Sequence[str]) -> None:
        if rules_offer_resigning(self.match, self.player):
            raise IllegalMove("These rules have their own move for that: type `now`")
        if is_confirmed(self.console, "Resign, and let your bot play your seat to the end?"):
            resign(self.match, self.player)
            self.chosen = []

    def _rules(self, words: Sequence[str]) -> None:
        self._asked = None
        chapters = self.match.table_rules.book.chapters
        wish = search_key("".join(words) or REFERENCE)
        blocks = next(
            (list(chapter.blocks) for chapter in chapters if search_key(chapter.title).startswith(wish)), None
        )
        blocks = blocks or [b for chapter in chapters for b in chapter.blocks if wish in search_key(_words_of(b))]
        for page in render_blocks(blocks):
            self.console.print(page)
        self._say(f"\nThe chapters are {listed([chapter.title for chapter in chapters])}.", "dim")

    def _help(self, _: Sequence[str]) -> None:
        self._say(HELP)
        if actions := self._actions_out_of_turn:
            self._say(OUT_OF_TURN_HELP.format(listed(list(map(spaced, actions)), "or")))

    def _show_board(self, with_goal: bool = False) -> None:
        display = self.match.display(self.player)
        standing = standing_of(self.match, self.player, display)
        if self._board_shown and not with_goal:  # its words have been read, but the progress is new
            standing = replace(standing, goal=[])
        self.console.print("", render_board(self.match.table_rules.rules.board, display, standing))

    def _board(self, _: Sequence[str]) -> None:
        self._asked = None
        self._show_board(with_goal=True)
        for line in render_border_traits(self.match.table_rules.rules.board):
            self.console.print(line)

    @property
    def _actions_out_of_turn(self) -> list[str]:
        return [move.name for phase in self.game.rules.any_time for move in phase.question.moves]

    def _out_of_turn(self, words: Sequence[str]) -> None:
        match, holder, chosen = self.match, self.player, self.chosen
        player = {search_key(name): name for name in match.seats}.get(search_key(words[0]) if words else "")
        words = words[1:] if player else words
        player = player or holder
        if not self._actions_out_of_turn:
            raise IllegalMove("This game has no moves out of turn")
        if not match.seat_of(player).human:
            raise IllegalMove(f"{player} is played by a bot")
        stamp = match.stamp_of(holder)
        if player not in self._own_seats:  # what they may do can depend on their secrets
            self._hand_over(player)
            self._tell_news()
        with self._saying_refusals():
            if move := ask_out_of_turn(self.console, self.game, player, match.display(player), words):
                match.interrupt(player, move)
                self._tell_news()
            else:
                self._say("  Nothing was done.")
        self.chosen = []
        if match.is_waiting_for(holder):
            if holder not in self._own_seats:
                input("Press Enter when you have finished reading. ")
            self._hand_over(holder)
            with suppress(IllegalMove):  # the move out of turn may have ruled it out
                self.chosen = chosen if match.stamp_of(holder) == stamp and self._part.stage(chosen) else []

    def _back(self, _: Sequence[str]) -> None:
        self.chosen = self.chosen[:-1]

    def _undo(self, _: Sequence[str]) -> None:
        self.match.undo(self.player)
        self.chosen = []
        self._take_news()
        self._say("  Undone.")

    def _auto(self, words: Sequence[str]) -> None:
        seat = self.match.seat_of(self.player)
        self.chosen = []
        match search_key("".join(words)):
            case "":
                self.match.move(self.player, self.match.suggestion(self.player))
            case "round":
                self._auto_rounds |= dict.fromkeys(self._own_seats, self.game.round)
            case "defence" | "defense":
                others = [chore for chore in seat.left_to_bot if chore not in ("defence", "routine_defence")]
                is_left = others == seat.left_to_bot
                self.match.leave_to_bot(self.player, others + ["routine_defence"] * is_left)
                self._say("  Your bot picks your dice in defence." if is_left else "  You defend for yourself.")
            case _:
                raise IllegalMove("Type `auto`, `auto round` or `auto defence`")

    def _save(self, name: str) -> None:
        name, forces = re.subn(r"(?:^|\s+)--force(?:$|\s+)", "", name)
        path = Path(name.strip("\"'")).expanduser() if name else self.match.path
        assert path
        if name and not path.parent.is_dir():
            raise IllegalMove(f"There is no folder called {path.parent}")
        try:
            if not name:
                self.match.save()
            save_copy(self.match, path, bool(forces))
        except NotReplaced as refusal:
            raise IllegalMove(str(refusal)) from None
        except OSError as error:
            raise IllegalMove(f"{path} cannot be written: {error.strerror}") from None
        self._say(f"Saved to {path}.")


def _quit(_: Sequence[str]) -> None:
    raise Quit


def _words_of(block: object) -> str:
    return f"{getattr(block, 'label', '')} {getattr(block, 'text', '')}"
