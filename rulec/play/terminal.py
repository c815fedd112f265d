"""A game in the terminal, against bots."""

from __future__ import annotations

import shutil
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from rulec.files import write_atomically
from rulec.findings import listed, printable
from rulec.ir.rules import Rules
from rulec.play.board import board_lines
from rulec.runtime.errors import IllegalMove
from rulec.runtime.game import BaseGame, Decision

HELP = """\
Type an option's number or the start of its name. You can type a whole move at once: attack brazil peru
  board       show the board            back        take back part of a move
  auto        let the bot make this move for you
  auto round  let it play for you until the set-up or the round is over
  save FILE   save the game, to go on with --resume FILE
  help        show this                 quit        leave the game"""


class Table:
    def __init__(self, rules: Rules, game: BaseGame, human: str, bot: str) -> None:
        self.rules, self.game, self.human, self.bot = rules, game, human, bot
        self.told = 0
        self.handed_over: int | None = None  # the round that the bot plays for the human
        self.board_shown: tuple[int, str] | None = None

    def play(self) -> None:
        game = self.game
        self._say(f"{self.rules.title}. You are {self.human}.\n{HELP}")
        while decision := game.decision:
            if decision.player != self.human or self.handed_over == game.round:
                game.apply(game.suggest(self.bot))
                continue
            self._catch_up()
            if self.board_shown != (moment := (game.round, decision.phase)) and (
                decision.choice == "action" or not game.round
            ):
                self._show_board()
                self.board_shown = moment
            if not self._ask(decision):
                return
        self._catch_up()
        places = [f"{place}. {listed(players)}" for place, players in enumerate(game.ranking, 1)]
        self._say(
            "\n".join(["\nThe game is over.", *places]) if places else f"\nNobody has won after {game.round} rounds."
        )

    def _say(self, text: str) -> None:
        print(printable(text))

    def _catch_up(self) -> None:
        events = self.game.events(self.human, self.told)
        self.told += len(events)
        for event in events:
            self._say(f"  {event}")

    def _show_board(self) -> None:
        self._say("\n".join(["", *board_lines(self.rules, self.game.view(self.human), self.game.players)]))

    def _ask(self, decision: Decision) -> bool:
        """False if the player leaves."""
        self._say(f"\n{decision.prompt}\n{_menu(decision, self.game.legal_moves())}")
        try:
            typed = input("> ").strip()
        except (EOFError, KeyboardInterrupt):
            self._say("")
            return False
        command, _, rest = typed.partition(" ")
        is_option = any(_plain(str(option)) == _plain(command) for option in self.game.legal_moves())
        match "" if is_option else command.lower(), rest.strip():
            case "quit" | "exit", "":
                return False
            case "help" | "?", "":
                self._say(HELP)
            case "board", "":
                self._show_board()
            case "back", "":
                self.game.back()
            case "auto", "":
                self.game.apply(self.game.suggest(self.bot))
            case "auto", "round":
                self.handed_over = self.game.round
            case "save", file:
                self._save(Path(file or "game.json"))
            case _:
                self._move(typed.replace(",", " ").split())
        return True

    def _save(self, path: Path) -> None:
        try:
            if path.exists() and not path.read_bytes().startswith(self.game.save()[:26].encode()):
                self._say(f"{path} is there already, and is not a saved game. Choose another name.")
                return
            write_atomically(path, self.game.save())
        except (OSError, ValueError) as error:
            self._say(f"{path} cannot be written: {getattr(error, 'strerror', error)}")
        else:
            self._say(f"Saved to {path}.")

    def _move(self, words: list[str]) -> None:
        """Applies a stage at a time, and takes them all back if one is refused."""
        made = 0
        while words and (decision := self.game.decision):
            try:
                value, words = self._understood(words, decision)
                self.game.apply(value)
            except IllegalMove as refusal:
                self._say(f"  {refusal.sentence.rstrip('.')}.")
                for _ in range(made):
                    self.game.back()
                return
            if not (self.game.decision and self.game.decision.chosen):
                return
            made += 1

    def _understood(self, words: list[str], decision: Decision) -> tuple[Any, list[str]]:
        options = self.game.legal_moves()
        if words[0].removeprefix("-").isdecimal() and len(words[0]) < 20:
            number = int(words[0])
            if not _are_numbers(options) and not 1 <= number <= len(options):
                raise IllegalMove(f"The options are numbered 1 to {len(options)}")
            return number if _are_numbers(options) else options[number - 1], words[1:]
        legal = {_plain(name): option for option in options for name in (str(option), decision.label(option))}
        others = {_plain(name): name for name in self._every_name()}  # so that the rules can say why not
        for length in range(len(words), 0, -1):
            typed = _plain("".join(words[:length]))
            if typed in legal or typed in others:
                return (others | legal)[typed], words[length:]
            begun = list(dict.fromkeys(option for name, option in legal.items() if typed and name.startswith(typed)))
            if len(begun) > 1:
                raise IllegalMove(f"That could be {listed([decision.label(option) for option in begun[:8]], 'or')}")
            if begun:
                return begun[0], words[length:]
        raise IllegalMove(f"`{words[0][:40]}` is not one of the options. Type `help` for help")

    def _every_name(self) -> Iterable[str]:
        yield from (member for kind in self.rules.kinds.values() for member in kind.members)
        yield from (action.name for phase in self.rules.phases.values() for action in phase.actions)


def _plain(name: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", name).casefold() if c.isalnum())


def _are_numbers(options: Sequence[Any]) -> bool:
    return type(options[0]) is int


def _menu(decision: Decision, options: Sequence[Any]) -> str:
    if _are_numbers(options):
        unbroken = len(options) > 2 and options[-1] - options[0] == len(options) - 1
        return f"  {options[0]} to {options[-1]}" if unbroken else f"  {listed(options, 'or')}"
    items = [f"{number:>3} {decision.label(option)}" for number, option in enumerate(options, 1)]
    width = max(map(len, items)) + 2
    across = max(1, shutil.get_terminal_size().columns // width)
    return "\n".join(
        "".join(item.ljust(width) for item in items[at : at + across]).rstrip() for at in range(0, len(items), across)
    )
