"""The episodes of a task in any number of simulations. Both environments are views of it."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import ArrayLike

from .._library import Error
from ..batch import Batch, Start
from ..flight import count_whole_steps
from ..sim import Floats, Sim, Status, as_floats, select
from .actions import Actions
from .observer import LARGEST, Observations, Observer
from .task import Flags, Outcome, Task, hover_reward, navigate_reward

LEAST_HEIGHT = 3  # m, of the middle of starts and goals
GOAL_FLATNESS = (1, 1, 0.375)  # of their spread
TILT_PER_METRE = 20  # deg of a start's roll and pitch, for each metre of its spread
ARRIVAL_SPEED = 0.5  # m/s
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
    """All threads wait while it works, and most of that time goes on fetching memory that the
    simulations have pushed out of the cache. So it makes few arrays. Vectors have a column for each
    episode, since NumPy is slow along short rows."""

    def __init__(self, task: Task, count: int, threads: int) -> None:
        first = Sim(task.scenario, {**task.settings, "duration": None})
        self.task = task
        self._actions = Actions(task.action, first, count)
        self._steps = count_whole_steps(task.control_rate, first.get("step"))
        self._length = max(round(min(task.episode_seconds * task.control_rate, 2**62)), 1)
        self._reward = task.reward or (hover_reward if task.arrival is None else navigate_reward)
        self._yaw = first["attitude.yaw"]
        self._middle = first.read("position") + [0, 0, max(LEAST_HEIGHT - first["height"], 0)]

        size = self._actions.size
        goal, action = [f"goal.{axis}" for axis in "xyz"], [f"action.{i + 1}" for i in range(size)]
        known = [*first.signals, *goal, *action]
        self.observation_names = [known[i] for i in select(known, _split(task.observations))]
        wanted = ["position", "velocity", "rate", *_split(task.signals)]
        wanted += [name for name in self.observation_names if name in first.units]
        names = [first.signals[i] for i in dict.fromkeys(select(first.signals, wanted))]
        self.sims = [first.copy() for _ in range(count)]
        self._batch = Batch(self.sims, names, threads)
        units = enumerate(first.units[name] for name in names)
        self._factors = [(column, TO_SI[unit]) for column, unit in units if unit in TO_SI]
        self._observer = Observer([names, goal, action], self.observation_names)

        self.action_space = Box(-1, 1, (size,), np.float32)
        self.observation_space = Box(-LARGEST, LARGEST, (len(self.observation_names),), np.float32)
        self._goals, self._offsets = np.zeros((2, 3, count))
        self._values, self._last_actions = np.zeros((count, len(names))), np.zeros((count, size))
        self._distances = np.zeros(count)
        self._ages = np.zeros(count, int)
        _try_ranges(first, task.randomize)

    def get_goals(self) -> Floats:
        return self._goals.T.copy()

    def _to_si(self, readings: Floats) -> Floats:
        for column, factor in self._factors:
            readings[:, column] *= factor
        return readings

    def _draw(self, randoms: list[np.random.Generator]) -> tuple[Floats, list[Start]]:
        """A goal and a start from each."""
        task = self.task
        draws = np.array([random.uniform(-1, 1, 11) for random in randoms])
        spreads = task.start_spread * draws[:, :8]
        places = zip((self._middle + spreads[:, :3]).tolist(), spreads[:, 3:6].tolist())
        tilts = (TILT_PER_METRE * spreads[:, 6:]).tolist()
        starts: list[Start] = [
            (
                int(random.integers(2**32)),
                {
                    "initial.above_surface": False,
                    "initial.position": position,
                    "initial.velocity": velocity,
                    "initial.attitude": [*tilt, self._yaw],
                    **{path: random.uniform(*ends) for path, ends in task.randomize.items()},
                },
            )
            for random, (position, velocity), tilt in zip(randoms, places, tilts)
        ]
        return self._middle + task.goal_spread * draws[:, 8:] * GOAL_FLATNESS, starts

    def reset(self, indices: Sequence[int], randoms: Sequence[np.random.Generator]) -> None:
        """Starts an episode in each of those, from its own generator."""
        goals, starts = self._draw([randoms[index] for index in indices])
        values = self._to_si(self._batch.reset(dict(zip(indices, starts))))
        offsets = goals - values[:, :3]
        self._values = _replace(self._values, indices, values)
        self._offsets = _replace(self._offsets.T, indices, offsets).T
        self._distances = _replace(self._distances, indices, _measure(offsets.T))
        self._last_actions = _replace(self._last_actions, indices, 0)
        self._goals[:, indices] = goals.T
        self._ages[indices] = 0

    def observe(self) -> Observations:
        return self._observer.observe(self._values, self._offsets.T, self._last_actions)

    def check(self, actions: ArrayLike, shape: tuple[int, ...]) -> Floats:
        array = as_floats(actions, "an action")
        if array.shape != shape:
            raise Error(f"an action has the shape {shape}, and this has {array.shape}.")
        if np.count_nonzero(np.isfinite(array)) < array.size:
            place = tuple(np.argwhere(~np.isfinite(array))[0].tolist())
            raise Error(f"action{list(place)} is {array[place]}. Give numbers from -1 to 1.")
        return array.clip(-1, 1).reshape(len(self.sims), -1)

    def step(self, actions: Floats) -> tuple[Outcome, Floats, Flags, Flags]:
        """Gives the outcome, the rewards, and which have terminated and which were truncated."""
        task, last_distance = self.task, self._distances
        commands = self._actions.translate(actions, self._values[:, :3])
        values = self._to_si(self._batch.step(self._steps, self._actions.level, commands))
        offsets = np.subtract(self._goals, values.T[:3], order="C")
        self._values, self._offsets, self._last_actions = values, offsets, actions
        distance = self._distances = _measure(offsets)
        self._ages += 1

        failed = (self._batch.statuses & FAILURES != 0) | (distance > task.bound)
        arrived = np.zeros(len(failed), bool)
        if task.arrival is not None:
            is_slow = _measure(values.T[3:6]) < ARRIVAL_SPEED
            arrived = (distance < task.arrival) & is_slow & ~failed
        arrays = actions, offsets.T, distance, last_distance, failed, arrived, values
        for array in arrays:
            array.setflags(write=False)
        outcome = Outcome(*arrays[:6], self._batch.signals, arrays[6])
        rewards = as_floats(self._reward(outcome), "a reward")
        if rewards.size != len(self.sims):
            raise Error(f"the reward must be {len(self.sims)} numbers, and is {rewards}.")
        is_over = (self._ages >= self._length) | (self._batch.statuses & int(Status.ENDED) != 0)
        terminated = failed | arrived
        return outcome, rewards.flatten(), terminated, is_over & ~terminated


def _try_ranges(sim: Sim, ranges: Mapping[str, tuple[float, float]]) -> None:
    """So that they fail now, and not in some later episode: all at one end, but for any one that
    is at the other or between them."""
    draws = [{path: ends[end] for path, ends in ranges.items()} for end in (0, 1)]
    for path, (low, high) in ranges.items():
        between = low + (high - low) / math.pi
        draws += [draws[0] | {path: high}, draws[1] | {path: low}, draws[0] | {path: between}]
    for draw in draws:
        try:
            sim.reset(None, draw)
        except Error as error:
            raise Error(f"randomize can draw {draw}: {error}") from None


def _split(names: Sequence[str]) -> list[str]:
    return [name.strip() for name in (names.split(",") if isinstance(names, str) else names)]


def _measure(vectors: Floats) -> Floats:
    x, y, z = vectors * vectors
    return np.asarray(np.sqrt(x + y + z))


def _replace(array: Floats, rows: Sequence[int], values: ArrayLike) -> Floats:
    """In a copy, since the last outcome has the array."""
    changed = array.copy("K")
    changed[rows] = values
    return changed
