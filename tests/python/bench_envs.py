"""Physics steps a second of the vectorised environment, beside one simulation on its own."""

import statistics
import time

import gymnasium
import numpy as np

import liftscope
import liftscope.envs

COUNT, TRIES = 512, 5


def fly_alone():
    sim = liftscope.Sim("x500")
    start = time.perf_counter()
    sim.step(300_000)
    return sim.time * 1000 / (time.perf_counter() - start)


def fly_episodes(action, threads):
    """Whole episodes, with their resets. Noise around a hover keeps them all in the air."""
    envs = gymnasium.make_vec("liftscope/Hover-v0", COUNT, action=action, threads=threads,
                              start_spread=0.01, bound=100)
    actions = np.random.default_rng(0).normal(0, 1e-4, (COUNT, 4)) + [0.002, 0, 0, 0] * (action != "rotors" or [0])
    start = time.perf_counter()
    envs.reset(seed=0)
    for _ in range(500):
        envs.step(actions)
    return COUNT * 500 * 20 / (time.perf_counter() - start)
