"""Work on several cores, with nothing forked and nothing left behind."""

import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import psutil
import pytest
from support import RULEC, compile_text, posix_only, variant, wait_until, write

import rulec

GUESS = variant('step play_round:\n    ask Red "Which?" x in 1..3\n    win Red if x == die(3) else Blue')
SCRIPT = """
import os, rulec

if hasattr(os, "fork"):
    del os.fork

class First:
    def move(self, seat):
        open(f"{os.getpid()}.pid", "w").close()
        return seat.legal_moves()[0]

print(os.getpid())  # once, though nothing guards it
for workers in (2, 1):
    print(rulec.simulate(rulec.load("guess.risk", engine="python"), 400, bots=[First], workers=workers).digest)
"""


def test_a_script_with_its_own_bot_plays_on_other_processes_without_fork(folder):
    write("guess.risk", GUESS)
    done = subprocess.run([sys.executable, write("script.py", SCRIPT)], capture_output=True, text=True, check=True)
    own, shared, alone = done.stdout.split()
    assert shared == alone and {path.stem for path in folder.glob("*.pid")} > {own}


def test_a_bot_that_cannot_be_sent_plays_here():
    class Locked:
        lock = threading.Lock()

        def move(self, seat):
            return seat.legal_moves()[0]

    assert rulec.simulate(compile_text(GUESS), 30, bots=[Locked], workers=2).games == 30


@pytest.mark.timeout(60)
@pytest.mark.parametrize("way", ["terminate", "kill"])
def test_workers_end_with_the_command(folder, way):
    write("slow.py", "import time\nclass Slow:\n    def move(self, seat):\n        open('begun', 'w')\n        time.sleep(99)")  # fmt: skip
    options = ["--engine", "python", "--workers", "2", "--bots", "slow.py:Slow"]
    with subprocess.Popen([*RULEC, "simulate", write("guess.risk", GUESS), *options]) as process:
        wait_until(Path("begun").exists, process)
        workers = psutil.Process(process.pid).children(recursive=True)
        getattr(process, way)()

    def is_running(worker):
        try:
            return worker.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    assert len(workers) >= 2
    while any(map(is_running, workers)):  # the test's time limit ends this, well before a worker would wake
        psutil.wait_procs(workers, timeout=0.1)


@posix_only
@pytest.mark.parametrize("command", ["simulate", "check"])
def test_ctrl_c_while_compiling_ends_the_command_quietly(folder, command):
    Path(compiler := write("slow_cc", "#!/bin/sh\ntouch begun\nexec sleep 99")).chmod(0o755)
    words = [*RULEC, command, write("guess.risk", GUESS), *["--deep"] * (command == "check")]
    environment = os.environ | {"CC": str(folder / compiler)}
    with subprocess.Popen(words, env=environment, stderr=subprocess.PIPE, start_new_session=True) as process:
        wait_until(Path("begun").exists, process)
        os.killpg(process.pid, signal.SIGINT)
        assert (process.communicate()[1].strip(), process.returncode) == (b"", 130)
