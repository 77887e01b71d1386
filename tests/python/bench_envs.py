"""Physics steps a second of the vectorised environment, beside one simulation on its own."""

import statistics
import time

import gymnasium
import numpy as np

import liftscope.envs

COUNT, TRIES = 512, 5


def fly_alone():
    sim = liftscope.Sim("x500")
    start = time.perf_counter()
    sim.step(1_000_000)
    return 1e6 / (time.perf_counter() - start)


def fly_episodes(action, threads):
    """Whole episodes of a hover, with the reset that each takes."""
    envs = gymnasium.make_vec(
        "liftscope/Hover-v0", COUNT, action=action, threads=threads, start_spread=0.001
    )
    actions = np.random.default_rng(0).normal(0, 1e-7, (COUNT, 4))
    start = time.perf_counter()
    envs.reset(seed=0)
    for _ in range(500):
        _, _, terminated, truncated, _ = envs.step(actions)
    assert truncated.all() and not terminated.any()
    return COUNT * 500 * 20 / (time.perf_counter() - start)


cases = [(action, threads) for action in ("rates", "rotors") for threads in (1, 2)]
tries = [[fly_alone(), *(fly_episodes(*case) for case in cases)] for _ in range(TRIES)]
baseline, *speeds = map(statistics.median, zip(*tries))
print(f"Baseline, one simulation under its autopilot: {baseline / 1e6:.2f} million steps a second")
for index, ((action, threads), speed) in enumerate(zip(cases, speeds)):
    print(
        f"{action}, {threads} threads: {speed / 1e6:.2f} million, {speed / baseline:.2f} of the "
        f"baseline, {speed / speeds[index - threads + 1]:.2f} of one thread"
    )
