"""The cluster and the learning environment."""

import pickle
import subprocess
import sys
from contextlib import ExitStack

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test
from support import VARIANTS, compile_text, load, loaded, variant

import rulec
from rulec.lab import plans, simulation


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", VARIANTS)
def test_pettingzoo_accepts_the_environment(name):
    api_test(rulec.env(loaded(name), max_rounds=2), num_cycles=60)
    seed_test(lambda: rulec.env(loaded(name), max_rounds=2), num_cycles=60)


def test_any_number_is_reached_in_stages_and_the_winner_is_rewarded():
    spec = variant(
        'step play_round:\n    ask Blue "Which?" x in -500..1499\n    win Blue if x == 777 else Red', players="3"
    )
    env = rulec.env(compile_text(spec))
    env.reset(seed=1)
    for band in (20, 8, 1):  # 777 is at place 1277, which is 20 * 63 + 8 * 2 + 1
        assert env.agent_selection == "player_1" and not env.observe("player_0")["action_mask"].any()
        env.step(env.action_names.index(f"Number.{band}"))
    assert env.rewards == {"player_0": -0.5, "player_1": 1, "player_2": -0.5} and all(env.terminations.values())


def test_an_observation_has_a_players_own_secret_and_no_other():
    spec = 'state code[p: Player]: Count = 0 seen by p\nstep play_round:\n    code[Blue] = die(900)\n    ask Red "Go?" go in Bool'
    env, seen = rulec.env(compile_text(variant(spec))), []
    for seed in (1, 2):
        env.reset(seed=seed)
        seen.append([env.observe(agent)["observation"] for agent in env.agents])
        assert list(seen[-1][1][env.observation_layout["code"]][:4]) == [0, 0, 1, env.game.view("Blue")["code"]["Blue"]]
    assert np.array_equal(seen[0][0], seen[1][0]) and not np.array_equal(seen[0][1], seen[1][1])


def test_a_pickled_environment_goes_on_as_the_original_does():
    env = rulec.env(loaded("mrisk"), max_rounds=30)
    pickle.loads(pickle.dumps(env)).reset(seed=1)
    env.reset(seed=1)
    for _ in range(40):
        twin, action = pickle.loads(pickle.dumps(env)), int(np.flatnonzero(env.last()[0]["action_mask"])[0])
        env.step(action)
        twin.step(action)
        assert all(np.array_equal(value, twin.last()[0][key]) for key, value in env.last()[0].items())


def test_a_missing_extra_is_named():
    script = "import sys; sys.modules['distributed'] = None; import rulec.cli; rulec.cli.main()"
    words = ["simulate", "mrisk", "--engine", "python", "--scheduler", "tcp://127.0.0.1:1"]
    done = subprocess.run([sys.executable, "-c", script, *words], capture_output=True, text=True, check=False)
    assert done.returncode == 1 and 'pip install ".[cluster]"' in done.stderr and "Traceback" not in done.stderr


def test_a_cluster_gives_the_local_digest_though_a_worker_is_killed(folder):
    from distributed import Client

    engine = load("classic", "native", "fixed_sets")
    with ExitStack() as running:

        def dask(*words):
            command = [sys.executable, "-m", "dask", *words, "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]  # fmt: skip
            process = running.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            running.callback(process.kill)
            return process

        dask("scheduler", "--port", "0", "--scheduler-file", "cluster.json")
        workers = [dask("worker", "--scheduler-file", "cluster.json", "--nthreads", "1", "--no-nanny") for _ in "ab"]
        client = running.enter_context(Client(scheduler_file="cluster.json", timeout=60))
        client.wait_for_workers(2, timeout=60)

        def kill_one_midway(games):
            if games.task.first == 2500:
                workers[0].kill()

        plan = plans.plan(engine, 12_000, 4, 3, (), False, 500, False)
        there = simulation.run(plan, None, client.scheduler.address, kill_one_midway)
        assert len(client.nthreads()) == 1
    here = rulec.simulate(engine, 12_000, 4, 3)
    assert (there.digest, there.figures) == (here.digest, here.figures)
