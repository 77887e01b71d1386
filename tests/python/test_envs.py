"""The Gymnasium environments."""

import copy
import importlib.util
import contextlib
import io
import os
import re
import subprocess
import sys
import warnings
from unittest import TestCase

import numpy as np

import tap

if not importlib.util.find_spec("gymnasium"):
    print("1..0 # SKIP Gymnasium is not installed")
    sys.exit()

import gymnasium  # noqa: E402
from gymnasium.utils.env_checker import check_env  # noqa: E402

import liftscope.envs  # noqa: E402

raises = TestCase().assertRaisesRegex
HOVER, NAVIGATE = "liftscope/Hover-v0", "liftscope/Navigate-v0"
ROTOR = "vehicle.rotor."
VARIED = {
    "randomize": {"vehicle.mass": (1.8, 2.2), "world.wind.1": (1, 3)},
    "settings": {"world.turbulence": True, "world.wind": [1, 0, 0]},
}


def fly(env, seed, policy):
    seen, _ = env.reset(seed=seed)
    steps = []
    while not (steps and (steps[-1][2] or steps[-1][3])):
        steps.append(env.step(policy(seen)))
        seen = steps[-1][0]
    return steps


def test_gymnasium_accepts_them():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        for name in HOVER, NAVIGATE:
            for action in "rotors", "rates", "attitude", "position":
                check_env(gymnasium.make(name, action=action, **VARIED).unwrapped)


def test_episodes_a_b_a():
    env = gymnasium.make(HOVER, **VARIED)
    masses, flights = [], []
    for seed in 1, 2, 1:
        flights.append([step[0].tolist() for step in fly(env, seed, lambda seen: seen[3:7] / 9)])
        masses.append(env.unwrapped.sim.get("vehicle.mass"))
    assert flights[0] == flights[2] != flights[1]
    assert masses[0] == masses[2] != masses[1] and 1.8 <= min(masses) <= max(masses) <= 2.2


def test_a_vector_takes_seeds_as_gymnasium_does():
    envs = gymnasium.make_vec(HOVER, 3)
    seen = envs.reset(seed=np.uint64(3))[0]
    assert (envs.reset(seed=[3, None, 5])[0] == seen).all(1).tolist() == [True, False, True]
    for seed in [1, 2], 1.5:
        with raises(liftscope.Error, "one for each of 3"):
            envs.reset(seed=seed)


def test_a_copy_flies_on_alike():
    envs = gymnasium.make_vec(HOVER, 2, max_episode_steps=2, **VARIED)
    envs.reset(seed=0)
    twin = copy.deepcopy(envs)
    for is_last in False, True, False:
        a, b = envs.step(np.full((2, 4), 0.1)), twin.step(np.full((2, 4), 0.1))
        assert (a[0] == b[0]).all() and a[3].all() == is_last


def test_zeros_hover_and_time_only_truncates():
    for action in "rotors", "rates", "attitude", "position":
        env = gymnasium.make(
            HOVER, action=action, start_spread=0, episode_seconds=2, control_rate=20
        )
        steps = fly(env, 0, lambda seen: np.zeros(env.action_space.shape))
        assert len(steps) == 40 and steps[-1][2:4] == (False, True) and steps[-1][1] > 0.99


def test_failing_and_arriving_terminate():
    fall = fly(gymnasium.make(NAVIGATE), 0, lambda seen: [-1, 0, 0, 0])[-1]
    assert fall[2:4] == (True, False) and fall[1] < -9 and not fall[4]["is_success"]
    arrival = fly(gymnasium.make(NAVIGATE, action="position"), 0, lambda seen: seen[:3] / 2)[-1]
    assert arrival[2:4] == (True, False) and arrival[1] > 9 and arrival[4]["distance"] < 0.25


def test_observations_and_reward_are_chosen():
    env = gymnasium.make(
        HOVER,
        observations=["attitude.roll", "action"],
        signals="battery.charge",
        settings={"initial.attitude": [0, 0, 90]},
        reward=lambda outcome: outcome["battery.charge"] - outcome.action[:, 1],
    )
    env.reset(seed=0)
    seen, reward, *_ = env.step([0, 7, 0, -0.5])
    sim = env.unwrapped.sim
    assert abs(sim["attitude.yaw"] - 90) < 2
    assert np.allclose(seen, [np.radians(sim["attitude.roll"]), 0, 1, 0, -0.5])
    assert np.isclose(reward, sim["battery.charge"] / 100 - 1, rtol=0, atol=1e-12)


def test_observations_come_in_any_order():
    known = gymnasium.make_vec(HOVER, 2, observations="goal,velocity,rate,quaternion,action")
    known.reset(seed=0)
    seen = known.step(np.full((2, 4), 0.1) * [1, 2, 3, 4])[0]
    random = np.random.default_rng(3)
    for _ in range(30):
        starts = random.integers(len(known.observation_names), size=3)
        columns = np.concatenate([np.arange(seen.shape[1])[start:][:3] for start in starts])
        names = [known.observation_names[column] for column in columns]
        envs = gymnasium.make_vec(HOVER, 2, observations=names)
        envs.reset(seed=0)
        assert envs.observation_names == names
        assert (envs.step(np.full((2, 4), 0.1) * [1, 2, 3, 4])[0] == seen[:, columns]).all()


def test_a_vector_flies_as_gymnasiums_own_of_singles():
    options = {"action": "rotors", "episode_seconds": 0.9, **VARIED}
    ours = gymnasium.make_vec(HOVER, 40, threads=3, **options)
    theirs = gymnasium.make_vec(HOVER, 40, "sync", **options)
    assert isinstance(ours, liftscope.envs.FlightVectorEnv)
    assert (ours.reset(seed=5)[0] == theirs.reset(seed=5)[0]).all()
    ours.action_space.seed(0)
    ends = np.zeros(2)
    for _ in range(120):
        actions = ours.action_space.sample()
        a, b = ours.step(actions), theirs.step(actions)
        assert all((a[i] == b[i]).all() for i in range(4))
        if "goal" in b[4]:
            assert (a[4]["_goal"] == b[4]["_goal"]).all()
        ends += a[2].sum(), a[3].sum()
    assert ends.min() > 0


def test_an_outcome_that_is_kept_stays_as_it_was():
    kept = []

    def reward(outcome):
        kept.append((outcome, copy.deepcopy(outcome)))
        return outcome.distance

    envs = gymnasium.make_vec(NAVIGATE, 5, reward=reward, arrival=9, start_spread=0.01)
    envs.reset(seed=0)
    for _ in range(4):
        envs.step(np.zeros((5, 4)))
    assert all(outcome.arrived.all() for _, outcome in kept)
    for outcome, original in kept:
        for key, value in vars(outcome).items():
            assert np.array_equal(value, getattr(original, key)), key


def test_a_reward_cannot_change_the_episode():
    def reward(outcome):
        climb = outcome["velocity.z"]
        climb *= climb
        arrays = [value for value in vars(outcome).values() if isinstance(value, np.ndarray)]
        assert len(arrays) == 7 and not any(array.flags.writeable for array in arrays)
        return climb

    ours, usual = (gymnasium.make_vec(HOVER, 3, reward=own) for own in (reward, None))
    for envs in ours, usual:
        envs.reset(seed=0)
    assert (ours.step(np.zeros((3, 4)))[0] == usual.step(np.zeros((3, 4)))[0]).all()


def test_bad_actions_leave_it_usable():
    for make, shape in (gymnasium.make, (4,)), (lambda name: gymnasium.make_vec(name, 3), (3, 4)):
        env, twin = make(HOVER).unwrapped, make(HOVER)
        env.reset(seed=0), twin.reset(seed=0)
        for action, message in [
            (np.full(shape, np.nan), "is nan"),
            (np.full(shape, np.inf), "is inf"),
            (np.zeros((1, *shape)), "shape"),
            (0.5, "shape"),
            ("up", "numbers"),
        ]:
            with raises(liftscope.Error, message):
                env.step(action)
        assert (env.step(np.ones(shape))[0] == twin.step(np.ones(shape))[0]).all()
    for options, message in [
        ({"randomize": {"vehicle.mass": (-1, 2)}}, "vehicle.mass"),
        ({"scenario": "airplane"}, "cannot hover"),
        ({"randomize": {"step": (1e-3, 2e-3)}}, "cannot be drawn"),
        ({"randomize": {"vehicle.mass": ("1kg", "2kg")}}, "without units"),
        ({"randomize": {"vehicle.battery.cells": (3, 6)}}, "randomize can draw.*fraction"),
        ({"randomize": {ROTOR + "min_speed": (0, 9000), ROTOR + "max_speed": (8000, 1e4)}}, "idle"),
        ({"observations": "gaol"}, "Did you mean 'goal'"),
        ({"bound": np.nan}, "positive"),
        ({"action": "x"}, "no action"),
    ]:
        with raises(liftscope.Error, message):
            gymnasium.make(HOVER, **options)


def test_the_manual_runs():
    with open(os.environ["G_TEST_SRCDIR"] + "/../docs/python.md", encoding="utf-8") as page:
        blocks = re.findall(r"```python\n(.*?)```", page.read(), re.S)
    names = {}
    with contextlib.redirect_stdout(io.StringIO()):
        exec("".join(blocks), names)
    assert names["values"].shape == (100, 6) and names["observations"].shape == (256, 13)


def test_the_example_learns_to_hover():
    example = os.environ["G_TEST_SRCDIR"] + "/../examples/learn_to_hover.py"
    said = subprocess.check_output([sys.executable, example], text=True)
    rewards = [float(reward) for reward in re.findall(r"reward of (\S+)", said)]
    assert rewards[0] < 0.3 and rewards[-1] > 0.7
    assert float(re.search(r"After 10 s it is (\S+) m", said)[1]) < 0.1
    assert b"10 s" in subprocess.check_output([os.environ["LIFTSCOPE"], "info", "hover.ulg"])


tap.main(globals())
