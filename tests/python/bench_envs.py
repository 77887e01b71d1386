"""Physics steps a second of the vectorised environment, beside simulations that share nothing."""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor

import gymnasium
import numpy as np

import liftscope.envs

COUNT, TRIES = 256, 11


def fly_apart(threads):
    """One simulation on each thread: how far this machine's cores add up."""
    sims = [liftscope.Sim("x500") for _ in range(threads)]
    with ThreadPoolExecutor(threads) as pool:
        start = time.perf_counter()
        list(pool.map(lambda sim: sim.step(800_000), sims))
        return threads * 800_000 / (time.perf_counter() - start)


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
tries = np.array(
    [[fly_apart(1), fly_apart(2), *map(fly_episodes, cases.values())] for _ in range(TRIES)]
)
print("million steps a second     least  median  most  of the baseline  of one thread")
for index, (name, threads) in enumerate([("baseline", 1), ("baseline", 2), *cases]):
    speeds = tries[:, index] / 1e6
    others = (threads - 1, index - threads + 1)
    ratios = [statistics.median(tries[:, index] / tries[:, other]) for other in others]
    print(
        f"{name:10} {threads} threads {speeds.min():10.2f} {np.median(speeds):7.2f} "
        f"{speeds.max():5.2f} {ratios[0]:16.2f} {ratios[1]:14.2f}"
    )
