"""A game in the terminal."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from rulec.book.compose import REFERENCE
from rulec.findings import listed, shell_quoted
from rulec.ir.conventions import ATTACK, DEFEND
from rulec.odds.battles import percentage
from rulec.outputs import NotReplaced
from rulec.play.advice import advice
from rulec.play.board import new_console, render_blocks, render_board, render_border_traits, render_facts, text
from rulec.play.live import LiveGame, MoveStage
from rulec.play.match import Match
from rulec.play.prompts import ask_out_of_turn, show_stage
from rulec.play.saved_games import save_copy
from rulec.play.typed import extended, search_key
from rulec.prose.phrasing import with_singulars
from rulec.runtime.errors import IllegalMove, RuleError
from rulec.runtime.events import Event
from rulec.runtime.shapes import spaced

MAX_EVENTS_SHOWN = 60
HELP = """\
Type an option's number or the start of its name, or a whole move at once: attack brazil peru
  board             show the board, and any marked borders
  blitz A B [N]     attack B from A to the end, or until N are left
  odds A B          the chance to win, for two territories or two numbers
  rules [WORDS]     the quick reference, a chapter, or what the rulebook says of something
  back, undo        take back part of a move, or a whole one
  auto              let your bot make this move
  auto round        let it play until the set-up or the round is over
  auto defence      leave routine defence choices to it, or take them back
  save [FILE]       say where the game is kept, or write a copy; add --force to write over another file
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

    def _show_the_end(self) -> None:
        self._show_board()
        places = [f"{place}. {listed(players)}" for place, players in enumerate(self.game.ranking, 1)]
        self._say(
            "\n".join(["The game is over.", *places]) if places else f"Nobody has won in {self.game.round} rounds."
        )

    def _ask(self) -> None:
        stage = self._stage(self.chosen)
        display = self.match.display(self.player)
        moment = self.game.round, stage.decision.phase
        is_due = stage.decision.choice == "action" or not self.game.round or self.game.is_together
        own_lists = []
        if self._board_shown != moment and is_due:
            self._show_board()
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
        if advised.warning:
            self._say(f"  {advised.warning}. Type `back` to choose again.", "red")
        self._handle_input(input("> "), stage)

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
            "save": lambda _: self._save(typed.strip()[len("save") :].strip()),
            "quit": _quit,
        }
        commands |= {"?": commands["help"], "exit": _quit}
        words = typed.replace(",", " ").split()
        first = search_key(words[0]) if words else ""
        is_option = first in map(search_key, map(str, stage.options))
        with self._saying_refusals():
            if words and words[0].lower() in commands and not is_option:
                commands[words[0].lower()](words[1:])
            elif first in map(search_key, self._actions_out_of_turn) and not is_option:
                self._out_of_turn(words)
            elif words:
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
        table_rules = self.match.table_rules
        if len(words) == 2 and all(word.isdecimal() for word in words):
            found = table_rules.battles.odds({ATTACK: int(words[0]), DEFEND: int(words[1])})
        elif words:
            _, source, target = self._attack(words)[0]
            found = table_rules.battle.odds(source, target, self.match.staging_view(self.player))
        else:
            raise IllegalMove("Give two numbers or, while attacking, two territories: odds 5 3")
        self._say(f"  The attacker wins {'about ' * (found.method == 'simulated')}{percentage(found.win, 1)}.")

    def _rules(self, words: Sequence[str]) -> None:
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

    def _show_board(self) -> None:
        self.console.print("", render_board(self.match.table_rules.rules.board, self.match.display(self.player)))

    def _board(self, _: Sequence[str]) -> None:
        self._show_board()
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
                self.match.leave_to_bot(self.player, chores := sorted({*seat.left_to_bot} ^ {"defence"}))
                self._say("  Your bot defends for you." if "defence" in chores else "  You defend for yourself.")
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
