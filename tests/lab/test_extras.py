"""The cluster and the learning environment."""

import json
import pickle
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test
from support import RULEC, VARIANTS, compile_text, house, load, loaded, variant, wait_for_rows, write

import rulec
from rulec.lab import plans, simulation


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", VARIANTS)
@pytest.mark.thorough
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


def test_a_player_who_is_out_is_terminated_at_once():
    spec = """
        rule is_out_for_good(p: Player) = p == Green and round > 1
        step play_round:
            ask Red "Go?" go in Bool
            if round == 3:
                win Red
        """
    env, left = rulec.env(compile_text(variant(spec, players="3")), render_mode=None), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, reward, is_terminated, _, _ = env.last()
        if is_terminated:
            left[agent] = env.game.round, reward
        env.step(None if is_terminated else int(np.flatnonzero(seen["action_mask"])[0]))
    assert left == {"player_2": (2, -0.5), "player_1": (3, -0.5), "player_0": (3, 1)}


def test_an_agent_leaves_classic_when_it_has_lost_its_last_territory():
    spec = house("""
        after turn(p):
            for t in Territory if owner[t] == Green and round == 2:
                owner[t] = Red
        """)
    env = rulec.env(compile_text(spec), 3, max_rounds=3)
    env.reset(seed=1)
    while not env.terminations[env.agent_selection]:
        env.step(int(np.flatnonzero(env.last()[0]["action_mask"])[-1]))
    assert (env.agent_selection, env.game.round, env.game.over) == ("player_2", 2, False)


def test_rendering_gives_what_everyone_is_told():
    env = rulec.env(compile_text(variant('step play_round:\n    say "Dawn"\n    say to Red "Psst"\n    ask Red "Go?" go in Bool')), render_mode="ansi")  # fmt: skip
    env.reset(seed=1)
    assert (env.render(), env.render()) == ("Dawn", "")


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


@contextmanager
def cluster(workers):
    from distributed import Client

    with ExitStack() as running:

        def dask(*words):
            command = [sys.executable, "-m", "dask", *words, "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]  # fmt: skip
            process = running.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            running.callback(process.kill)
            return process

        scheduler = dask("scheduler", "--port", "0", "--scheduler-file", "cluster.json")
        options = "--scheduler-file", "cluster.json", "--nthreads", "1", "--no-nanny"
        started = [dask("worker", *options) for _ in range(workers)]
        client = running.enter_context(Client(scheduler_file="cluster.json", timeout=60))
        client.wait_for_workers(workers, timeout=60)
        yield client, scheduler, started


@pytest.mark.slow
@pytest.mark.thorough
def test_a_cluster_gives_the_local_digest_though_a_worker_is_killed(folder):
    engine = load("classic", "native", "fixed_sets")
    with cluster(2) as (client, _, workers):

        def kill_one_midway(games):
            if games.task.first == 2500:
                workers[0].kill()

        plan = plans.plan(engine, 12_000, 4, 3, (), False, 500, False)
        there = simulation.run(plan, None, client.scheduler.address, kill_one_midway)
        assert len(client.nthreads()) == 1
    here = rulec.simulate(engine, 12_000, 4, 3)
    assert (there.digest, there.figures) == (here.digest, here.figures)


@pytest.mark.slow
def test_the_games_done_are_reported_when_the_scheduler_is_lost(folder):
    spec = write("coin.risk", variant("step play_round:\n    win pick(Seat)"))
    with cluster(1) as (client, scheduler, _):
        options = ["--games", str(10**9), "--engine", "python", "--format", "json", "--csv", "games.csv"]
        command = [*RULEC, "simulate", spec, *options, "--scheduler", client.scheduler.address]
        client.close()
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
            wait_for_rows(process, folder)
            scheduler.kill()
            report, said = process.communicate()
    assert process.returncode == 1 and "is gone" in said and "Traceback" not in said
    assert json.loads(report)["games"] == len((folder / "games.csv").read_text().splitlines()) - 1 > 0
