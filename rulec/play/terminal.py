"""A game in the terminal."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from rich.columns import Columns

from rulec.book.compose import REFERENCE
from rulec.findings import listed, shell_quoted
from rulec.ir.conventions import ATTACK, DEFEND
from rulec.odds.battles import percentage
from rulec.outputs import NotReplaced
from rulec.play.board import new_console, render_blocks, render_board, render_facts, text
from rulec.play.live import MoveStage
from rulec.play.match import Match
from rulec.play.saved_games import save_copy
from rulec.play.typed import parse_choice, search_key
from rulec.prose.phrasing import with_singulars
from rulec.runtime.errors import IllegalMove, RuleError
from rulec.runtime.shapes import Numbers

MAX_EVENTS_SHOWN = 60
HELP = """\
Type an option's number or the start of its name, or a whole move at once: attack brazil peru
  board             show the board
  blitz A B [N]     attack B from A to the end, or until N are left
  odds A B          the chance to win, for two territories or two numbers
  rules [WORDS]     the quick reference, a chapter, or what the rulebook says of something
  back, undo        take back part of a move, or a whole one
  auto              let your bot make this move
  auto round        let it play until the set-up or the round is over
  auto defence      leave routine defence choices to it, or take them back
  save [FILE]       say where the game is kept, or write a copy; add --force to write over another file
  help, quit"""


class Quit(Exception):
    pass


class TerminalTable:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.game = match.game
        self.console = new_console()
        self.player = next((name for name, seat in match.seats.items() if seat.human), match.game.players[0])
        self.chosen: list[Any] = []
        self._events_seen = dict.fromkeys(match.seats, 0)
        self._auto_round: int | None = None  # the round that the bot plays
        self._board_shown: object = None

    def play(self) -> None:
        """Play until the game ends or the player quits. A RuleError is raised after saying where the game is saved."""
        self._say(f"{self.match.table_rules.rules.full_title}. You are {self.player}.\n{HELP}")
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

    def _wait_for_a_move(self) -> bool:
        self.match.play_on()
        while self._auto_round == self.game.round and self.match.is_waiting_for(self.player):
            self._auto([])
        if self.match.error:
            raise self.match.error
        if (mover := self.game.mover) and mover != self.player:
            self.console.clear()
            self._say(f"Pass the keyboard to {mover}, and press Enter.")
            input()
            self.player = mover
            self._board_shown = None
        events = self.game.events(self.player, self._events_seen[self.player])
        self._events_seen[self.player] += len(events)
        for event in [*["…"] * (len(events) > MAX_EVENTS_SHOWN), *events[-MAX_EVENTS_SHOWN:]]:
            self._say(f"  {with_singulars(event)}", "dim")
        return not self.game.over

    def _show_the_end(self) -> None:
        self._board([])
        places = [f"{place}. {listed(players)}" for place, players in enumerate(self.game.ranking, 1)]
        self._say(
            "\n".join(["The game is over.", *places]) if places else f"Nobody has won in {self.game.round} rounds."
        )

    def _ask(self) -> None:
        stage = self._stage(self.chosen)
        display = self.match.display(self.player)
        moment = self.game.round, stage.decision.phase
        if self._board_shown != moment and (stage.decision.choice == "action" or not self.game.round):
            self._board([])
            self._board_shown = moment
        self.console.print(*render_facts(display.form), sep="\n")
        self._say(with_singulars(stage.decision.prompt), "bold")
        if isinstance(stage.shape, Numbers):
            low, high = stage.options[0], stage.options[-1]
            self._say(
                f"  {low} to {high}" if 2 < len(stage.options) == high - low + 1 else f"  {listed(stage.options, 'or')}"
            )
        else:
            labels = (display.label(stage.shape, option) for option in stage.options)
            self.console.print(Columns([text(f"{at:>3} {label}") for at, label in enumerate(labels, 1)]))
        self._handle_input(input("> "), stage)

    def _handle_input(self, typed: str, stage: MoveStage) -> None:
        commands: dict[str, Callable[[Sequence[str]], None]] = {
            "help": lambda _: self._say(HELP),
            "board": self._board,
            "blitz": self._blitz,
            "odds": self._odds,
            "rules": self._rules,
            "back": self._back,
            "undo": self._undo,
            "auto": self._auto,
            "save": lambda _: self._save(typed.strip()[len("save") :].strip()),
            "quit": _quit,
        }
        commands |= {"?": commands["help"], "exit": _quit}
        words = typed.replace(",", " ").split()
        try:
            if (
                words
                and words[0].lower() in commands
                and search_key(words[0]) not in map(search_key, map(str, stage.options))
            ):
                commands[words[0].lower()](words[1:])
            elif words:
                self._move(words)
        except IllegalMove as refusal:
            self._say(f"  {with_singulars(refusal.sentence).rstrip('.')}.", "red")
        except (ValueError, RuleError) as error:
            self._say(f"  {error}", "red")

    def _stage(self, chosen: Sequence[Any]) -> MoveStage:
        stage = self.game.stage(chosen)
        assert stage
        return stage

    def _extended(self, chosen: Sequence[Any], words: Sequence[str]) -> tuple[list[Any], Sequence[str]]:
        """Extend a partial move by the typed words, and return it with the words left over once it is whole."""
        longer = list(chosen)
        while (stage := self.game.stage(longer)) and words:
            value, words = parse_choice(words, stage)
            longer.append(value)
        return longer, words

    def _move(self, words: Sequence[str]) -> None:
        move, rest = self._extended(self.chosen, words)
        if rest:
            raise IllegalMove(f"The move is whole without `{rest[0][:40]}`")
        if self.game.stage(move):
            self.chosen = move
        else:
            self.match.move(self.player, move)
            self.chosen = []

    def _attack(self, words: Sequence[str]) -> tuple[list[Any], Sequence[str]]:
        action = next((move.name for move in self.game.question.moves if self.match.starts_battle([move.name])), None)
        if action is None:
            raise IllegalMove("No battle between two territories can be started just now")
        move, rest = self._extended([action], words)
        if self.game.stage(move):
            raise IllegalMove("Name the attacking territory, and then its target")
        return move, rest

    def _blitz(self, words: Sequence[str]) -> None:
        move, rest = self._attack(words)
        if rest and not (len(rest) == 1 and rest[0].isdecimal()):
            raise IllegalMove("After the two territories, give only the number to be left with")
        if rest and int(rest[0]) >= (there := self.match.display(self.player).lands[move[1]].count or 0):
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

    def _board(self, _: Sequence[str]) -> None:
        self.console.print("", render_board(self.match.table_rules.rules.board, self.match.display(self.player)))

    def _back(self, _: Sequence[str]) -> None:
        self.chosen = self.chosen[:-1]

    def _undo(self, _: Sequence[str]) -> None:
        self.match.undo(self.player)
        self.chosen, self._events_seen[self.player] = [], len(self.game.events(self.player))
        self._say("  Undone.")

    def _auto(self, words: Sequence[str]) -> None:
        seat = self.match.seats[self.player]
        self.chosen = []
        match search_key("".join(words)):
            case "":
                self.match.move(self.player, self.match.suggestion(self.player))
            case "round":
                self._auto_round = self.game.round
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
