"""Physics steps a second of the vectorised environment, beside simulations that share nothing."""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor

import gymnasium
import numpy as np

import liftscope.envs

TRIES, PARTS = 7, 10


def fly_apart(threads):
    """One simulation on each thread: how far this machine's cores add up."""
    sims = [liftscope.Sim("x500") for _ in range(threads)]
    with ThreadPoolExecutor(threads) as pool:
        for _ in range(PARTS):
            list(pool.map(lambda sim: sim.step(60_000), sims))
            yield threads * 60_000


def fly_episodes(envs):
    """Whole episodes of a hover, with the reset that each takes."""
    actions = np.random.default_rng(0).normal(0, 1e-7, (envs.num_envs, 4))
    envs.reset(seed=0)
    for part in range(PARTS):
        for _ in range(500 // PARTS):
            _, _, terminated, truncated, _ = envs.step(actions)
        assert truncated.all() == (part == PARTS - 1) and not terminated.any()
        yield envs.num_envs * 500 // PARTS * 20


def race(flights):
    """They take turns, so that a machine whose speed drifts treats them alike."""
    steps, seconds = np.zeros((2, len(flights)))
    for _ in range(PARTS):
        for index, flight in enumerate(flights):
            start = time.perf_counter()
            steps[index] += next(flight)
            seconds[index] += time.perf_counter() - start
    return steps / seconds / 1e6


cases = {
    (f"{count} by {action}", threads): gymnasium.make_vec(
        "liftscope/Hover-v0", count, action=action, threads=threads, start_spread=0.001
    )
    for count, action in ((256, "rates"), (256, "rotors"), (1024, "rates"), (1024, "rotors"))
    for threads in (1, 2)
}
tries = np.array(
    [race([fly_apart(1), fly_apart(2), *map(fly_episodes, cases.values())]) for _ in range(TRIES)]
)
print("million steps a second         least  median  most  of the baseline  of one thread")
for index, (name, threads) in enumerate([("baseline", 1), ("baseline", 2), *cases]):
    speeds = tries[:, index]
    others = (threads - 1, index - threads + 1)
    ratios = [statistics.median(speeds / tries[:, other]) for other in others]
    print(
        f"{name:14} {threads} threads {speeds.min():10.2f} {np.median(speeds):7.2f} "
        f"{speeds.max():5.2f} {ratios[0]:16.2f} {ratios[1]:14.2f}"
    )
