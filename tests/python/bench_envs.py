"""Physics steps a second of the vectorised environment, beside simulations that share nothing.

The cases take turns, so that a machine whose speed drifts treats them alike. On a virtual
machine, a core that has been idle takes seconds to reach its speed. Training lasts far longer, so
those on two threads follow each other, after a turn that only warms up.
"""

import time
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import gymnasium
import numpy as np

import liftscope.batch
import liftscope.envs

TURNS, ACTIONS_IN_A_TURN = 15, 409_600  # which add up to whole episodes
EPISODE, SUBSTEPS = 500, 20


class Apart:
    """One simulation on each thread, and none waits for another: how far this machine's cores add
    up."""

    def __init__(self, threads):
        self.name, self.threads = "baseline", threads

    def take_turn(self):
        until = time.perf_counter() + 2

        def fly(sim):
            steps = 0
            while time.perf_counter() < until:
                sim.reset()
                sim.step(20_000)
                steps += 20_000
            return steps

        with ThreadPoolExecutor(self.threads) as pool:
            return sum(pool.map(fly, [liftscope.Sim("x500") for _ in range(self.threads)]))


class Hovers:
    """Episodes of a hover, with the reset that each takes."""

    def __init__(self, count, action, threads):
        self.name, self.threads = f"{count} by {action}", threads
        self.envs = gymnasium.make_vec(
            "liftscope/Hover-v0", count, action=action, threads=threads, start_spread=0.001
        )
        self.envs.reset(seed=0)
        self.actions = np.random.default_rng(0).normal(0, 1e-7, (count, 4))
        self.steps, self.resets, self.in_library = [], [], 0  # in seconds

    def step(self, times):
        start = time.perf_counter()
        _, _, terminated, truncated, _ = self.envs.step(self.actions)
        times.append(time.perf_counter() - start)
        return terminated, truncated

    def take_turn(self):
        def timed_call(*arguments, call=liftscope.batch.call):
            start = time.perf_counter()
            call(*arguments)
            self.in_library += time.perf_counter() - start

        with mock.patch.object(liftscope.batch, "call", timed_call):
            for _ in range(ACTIONS_IN_A_TURN // self.envs.num_envs):
                terminated, truncated = self.step(self.steps)
                if len(self.steps) % EPISODE == 0:
                    assert truncated.all() and not terminated.any()
                    self.step(self.resets)  # whose physics steps are not counted
        return ACTIONS_IN_A_TURN * SUBSTEPS

    def find_calm_speed(self):
        """If every call took as long as its tenth percentile: when little else is on the cores."""
        seconds = EPISODE * np.percentile(self.steps, 10) + np.percentile(self.resets, 10)
        return self.envs.num_envs * EPISODE * SUBSTEPS / seconds

    def find_share_of_python(self):
        return 1 - self.in_library / (sum(self.steps) + sum(self.resets))


def time_round(cases):
    """The steps and the seconds of each one's turn."""
    turns = {}
    for threads in 1, 2:
        Apart(threads).take_turn()
        for case in cases:
            if case.threads == threads:
                start = time.perf_counter()
                turns[case] = case.take_turn(), time.perf_counter() - start
    return [turns[case] for case in cases]


cases = [Apart(1), Apart(2)] + [
    Hovers(count, action, threads)
    for count, action in ((256, "rates"), (1024, "rates"), (4096, "rates"), (4096, "rotors"))
    for threads in (1, 2)
]
steps, seconds = np.array([time_round(cases) for _ in range(TURNS)]).T
speeds, overall = steps / seconds / 1e6, steps.sum(1) / seconds.sum(1) / 1e6
print("million steps a second   least   most  overall  of baseline  of one   calm  of one  Python")
for i, case in enumerate(cases):
    one = i - case.threads + 1
    line = (
        f"{case.name:14} {case.threads} threads {speeds[i].min():5.2f} {speeds[i].max():6.2f} "
        f"{overall[i]:8.2f} {overall[i] / overall[case.threads - 1]:12.2f} "
        f"{overall[i] / overall[one]:7.2f}"
    )
    if isinstance(case, Hovers):
        calm = case.find_calm_speed()
        line += f" {calm / 1e6:6.2f} {calm / cases[one].find_calm_speed():7.2f}"
        line += f" {case.find_share_of_python():7.1%}"
    print(line)
