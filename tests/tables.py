"""A real server on a loopback port, and a seat at it."""

import json
import subprocess
import sys
from contextlib import contextmanager

import httpx
from support import house

DUEL = house("""
    players 2
    replace set_up:
        for t in Territory:
            owner[t] = Blue if t == NorthAfrica else Red
            armies[t] = 1
    """)


@contextmanager
def serving(games, *arguments, **options):
    command = [sys.executable, "-m", "rulec", "serve", "--games", str(games), "--port", "0", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            process.address = process.stdout.readline().strip()
            with httpx.Client(
                base_url=process.address.partition("#")[0], trust_env=False, timeout=60
            ) as process.client:
                yield process
        finally:
            process.kill()


class Seat:
    """Keeps every answer that it is sent."""

    def __init__(self, client, game, player, token):
        self.client, self.game, self.player, self.token, self.heard = client, game, player, token, []
        self.screen = {}

    def ask(self, call, **more):
        asked = {"game": self.game, "token": self.token, "stamp": self.screen.get("stamp"), **more}
        response = self.client.post(f"/api/{call}", content=json.dumps(asked))
        self.heard.append(response.text)
        answer = response.json()
        self.screen = answer if "lands" in answer else self.screen
        return answer

    def look(self):
        while self.ask("look")["busy"]:
            pass
        return self.screen

    def move(self, *move, until=None):
        answer = self.ask("move", move=move, until=until)
        assert "problem" not in answer, answer
        return self.look() if answer["busy"] else answer

    def any_move(self, chance):
        stage = self.screen["stage"]
        while (value := chance.choice(stage["options"])) not in stage["last"]:
            stage = self.ask("stage", chosen=[*stage["chosen"], value])
        return self.move(*stage["chosen"], value, until=0)


def start(client, variant, people, *house_rules, seed=1, chores=("set_up", "defence"), key=None, bot="baseline"):
    """`people` has P for a person, and b for a bot."""
    seats = [{"human": kind == "P", "bot": "baseline" if kind == "P" else bot, "chores": chores} for kind in people]
    asked = {"variant": variant, "house_rules": house_rules, "map": None, "seats": seats, "seed": str(seed), "key": key}
    started = client.post("/api/start", json=asked).json()
    return [Seat(client, started["game"], **seat) for seat in started["seats"]]
