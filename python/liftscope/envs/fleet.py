"""The episodes of a task in any number of simulations. Both environments are views of it."""

from __future__ import annotations

import math
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import ArrayLike, NDArray

from .._library import Error
from ..batch import Batch
from ..flight import count_whole_steps
from ..sim import Floats, Settings, Sim, Status, as_floats, select
from .actions import Actions
from .task import Flags, Outcome, Task, hover_reward, navigate_reward

Observations = NDArray[np.float32]

LEAST_HEIGHT = 3  # m, of the middle of starts and goals
GOAL_FLATNESS = (1, 1, 0.375)  # of their spread
TILT_PER_METRE = 20  # deg of a start's roll and pitch, for each metre of its spread
ARRIVAL_SPEED = 0.5  # m/s
LARGEST_OBSERVATION = 1e6
RESETS_PER_THREAD = 8  # at least, to make up for its start
TO_SI = {
    "deg": math.pi / 180,
    "deg/s": math.pi / 180,
    "deg/s^2": math.pi / 180,
    "rpm": math.pi / 30,
    "%": 0.01,
    "h": 3600,
    "Ah": 3600,
    "Wh/kg": 3600,
    "rpm/V": math.pi / 30,
}
FAILURES = int(Status.CRASHED | Status.BROKEN | Status.TOUCHING)


class Fleet:
    def __init__(self, task: Task, count: int, threads: int) -> None:
        first = Sim(task.scenario, {**task.settings, "duration": None})
        self.task = task
        self._actions = Actions(task.action, first)
        self._steps = count_whole_steps(task.control_rate, first.get("step"))
        self._length = max(round(min(task.episode_seconds * task.control_rate, 2**62)), 1)
        self._reward = task.reward or (hover_reward if task.arrival is None else navigate_reward)
        self._yaw = first["attitude.yaw"]
        self._middle = first.read("position") + [0, 0, max(LEAST_HEIGHT - first["height"], 0)]

        observed = _split(task.observations)
        wanted = ["position", "velocity", "rate", *_split(task.signals)]
        wanted += [name for name in observed if name not in ("goal", "action")]
        names = [first.signals[i] for i in dict.fromkeys(select(first.signals, wanted))]
        self.sims = [first.copy() for _ in range(count)]
        self._batch = Batch(self.sims, names, threads)
        self._factors = np.array([TO_SI.get(first.units[name], 1) for name in names])
        own = [f"goal.{axis}" for axis in "xyz"] + [
            f"action.{i + 1}" for i in range(self._actions.size)
        ]
        self._observed = np.array(select(names + own, observed), np.intp)
        self.observation_names = [(names + own)[i] for i in self._observed]

        self.action_space = Box(-1, 1, (self._actions.size,), np.float32)
        self.observation_space = Box(
            -LARGEST_OBSERVATION, LARGEST_OBSERVATION, (len(self._observed),), np.float32
        )
        self.goals = np.tile(self._middle, (count, 1))
        self._values = np.zeros((count, len(names)))
        self._last_actions = np.zeros((count, self._actions.size))
        self._ages = np.zeros(count, int)
        for end in (0, 1):  # so that a bad range fails now, and not in some later episode
            first.reset(None, {path: ends[end] for path, ends in task.randomize.items()})

    def _draw(self, index: int, random: np.random.Generator) -> tuple[int, Settings]:
        task = self.task
        start = task.start_spread * random.uniform(-1, 1, 8)
        self.goals[index] = (
            self._middle + task.goal_spread * random.uniform(-1, 1, 3) * GOAL_FLATNESS
        )
        return int(random.integers(2**32)), {
            "initial.above_surface": False,
            "initial.position": self._middle + start[:3],
            "initial.velocity": start[3:6],
            "initial.attitude": [*(TILT_PER_METRE * start[6:]).tolist(), self._yaw],
            **{path: random.uniform(*ends) for path, ends in task.randomize.items()},
        }

    def reset(self, indices: Sequence[int], randoms: Sequence[np.random.Generator]) -> None:
        """Starts an episode in each of those, from its own generator."""
        signals = ",".join(self._batch.signals)
        draws = {index: self._draw(index, randoms[index]) for index in indices}

        def start(share: Sequence[int]) -> None:
            for index in share:
                self.sims[index].reset(*draws[index], warn=False)

        threads = min(
            self._batch.threads or len(os.sched_getaffinity(0)), len(indices) // RESETS_PER_THREAD
        )
        if threads < 2:
            start(indices)
        else:
            with ThreadPoolExecutor(threads) as pool:
                list(pool.map(start, [indices[first::threads] for first in range(threads)]))
        for index in indices:
            self._values[index] = self.sims[index].read(signals) * self._factors
        self._last_actions[indices] = 0
        self._ages[indices] = 0

    def observe(self) -> Observations:
        parts = self._values, self.goals - self._values[:, :3], self._last_actions
        chosen = np.concatenate(parts, axis=1).take(self._observed, axis=1)
        return _limit(chosen, LARGEST_OBSERVATION).astype(np.float32)

    def check(self, actions: ArrayLike, shape: tuple[int, ...]) -> Floats:
        array = as_floats(actions, "an action")
        if array.shape != shape:
            raise Error(f"an action has the shape {shape}, and this has {array.shape}.")
        if not np.isfinite(array).all():
            place = tuple(np.argwhere(~np.isfinite(array))[0].tolist())
            raise Error(f"action{list(place)} is {array[place]}. Give numbers from -1 to 1.")
        return _limit(array, 1).reshape(self._last_actions.shape)

    def step(self, actions: Floats) -> tuple[Outcome, Floats, Flags, Flags]:
        """Gives the outcome, the rewards, and which have terminated and which were truncated."""
        task, positions = self.task, self._values[:, :3]
        last_distance = _measure(self.goals - positions)
        commands = self._actions.translate(actions, positions)
        self._values = self._batch.step(self._steps, self._actions.level, commands) * self._factors
        self._last_actions = actions.copy()
        self._ages += 1

        offset = self.goals - self._values[:, :3]
        distance = _measure(offset)
        failed = (self._batch.statuses & FAILURES != 0) | (distance > task.bound)
        arrived = np.zeros(len(failed), bool)
        if task.arrival is not None:
            is_slow = _measure(self._values[:, 3:6]) < ARRIVAL_SPEED
            arrived = (distance < task.arrival) & is_slow & ~failed
        outcome = Outcome(
            actions,
            offset,
            distance,
            last_distance,
            failed,
            arrived,
            self._batch.signals,
            self._values,
        )
        rewards = as_floats(self._reward(outcome), "a reward")
        if rewards.size != len(self.sims):
            raise ValueError(f"the reward must be {len(self.sims)} numbers, and is {rewards}.")
        is_over = (self._ages >= self._length) | (self._batch.statuses & int(Status.ENDED) != 0)
        terminated = failed | arrived
        return outcome, rewards.flatten(), terminated, is_over & ~terminated


def _split(names: Sequence[str]) -> list[str]:
    return [name.strip() for name in (names.split(",") if isinstance(names, str) else names)]


def _measure(vectors: Floats) -> Floats:
    return np.asarray(np.sqrt(np.einsum("ij,ij->i", vectors, vectors)))


def _limit(values: Floats, size: float) -> Floats:
    return np.asarray(np.minimum(np.maximum(values, -size), size))
