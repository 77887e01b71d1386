"""Physics steps a second of the vectorised environment, beside one simulation on its own."""

import statistics
import time

import gymnasium
import numpy as np

import liftscope.envs

COUNT, TRIES = 256, 7


def fly_alone():
    sim = liftscope.Sim("x500")
    start = time.perf_counter()
    sim.step(1_000_000)
    return 1e6 / (time.perf_counter() - start)


def fly_episodes(envs):
    """Whole episodes of a hover, with the reset that each takes."""
    actions = np.random.default_rng(0).normal(0, 1e-7, (COUNT, 4))
    start = time.perf_counter()
    envs.reset(seed=0)
    for _ in range(500):
        _, _, terminated, truncated, _ = envs.step(actions)
    assert truncated.all() and not terminated.any()
    return COUNT * 500 * 20 / (time.perf_counter() - start)


cases = {
    (action, threads): gymnasium.make_vec(
        "liftscope/Hover-v0", COUNT, action=action, threads=threads, start_spread=0.001
    )
    for action in ("rates", "rotors")
    for threads in (1, 2)
}
tries = np.array([[fly_alone(), *map(fly_episodes, cases.values())] for _ in range(TRIES)]) / 1e6
print("million steps a second     least  median  most  of the baseline  of one thread")
for index, (name, threads) in enumerate([("baseline", 1), *cases]):
    speeds = tries[:, index]
    ratios = [statistics.median(speeds / tries[:, other]) for other in (0, index - threads + 1)]
    print(
        f"{name:10} {threads} threads {speeds.min():10.2f} {np.median(speeds):7.2f} "
        f"{speeds.max():5.2f} {ratios[0]:16.2f} {ratios[1]:14.2f}"
    )
