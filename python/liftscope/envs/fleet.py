"""The episodes of a task in any number of simulations. Both environments are views of it."""

from __future__ import annotations

import math
import os
from collections import deque
from collections.abc import Callable, Sequence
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
Start = tuple[int, Settings]  # with its seed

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
    """Its own arrays have a column for each episode, since NumPy is slow along short rows. All
    threads wait while it works."""

    def __init__(self, task: Task, count: int, threads: int) -> None:
        first = Sim(task.scenario, {**task.settings, "duration": None})
        self.task = task
        self._actions = Actions(task.action, first, count)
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
        self._factors = np.array([[TO_SI.get(first.units[name], 1)] for name in names], float)
        own = [f"goal.{axis}" for axis in "xyz"] + [
            f"action.{i + 1}" for i in range(self._actions.size)
        ]
        self._observed = np.array(select(names + own, observed), np.intp)
        self.observation_names = [(names + own)[i] for i in self._observed]

        self.action_space = Box(-1, 1, (self._actions.size,), np.float32)
        self.observation_space = Box(
            -LARGEST_OBSERVATION, LARGEST_OBSERVATION, (len(self._observed),), np.float32
        )
        self._goals = np.zeros((3, count))
        self._table = np.zeros((len(names + own), count))
        self._distances = np.zeros(count)
        self._ages = np.zeros(count, int)
        for end in (0, 1):  # so that a bad range fails now, and not in some later episode
            first.reset(None, {path: ends[end] for path, ends in task.randomize.items()})

    def get_goals(self) -> Floats:
        return self._goals.T.copy()

    def _divide(self, table: Floats) -> tuple[Floats, Floats, Floats]:
        """All that can be observed: the signals, the way to the goal, and the last action."""
        count = len(self._factors)
        return table[:count], table[count:][:3], table[count:][3:]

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
        signals = ",".join(self._batch.signals)
        readings = np.empty((len(indices), len(self._factors)))

        def start(i: int) -> None:
            sim = self.sims[indices[i]]
            sim.reset(*starts[i], warn=False)
            readings[i] = sim.read(signals)

        threads = self._batch.threads or len(os.sched_getaffinity(0))
        _share(start, len(indices), min(threads, len(indices) // RESETS_PER_THREAD))

        fresh = np.zeros((len(self._table), len(indices)))
        values, offsets, _ = self._divide(fresh)
        values[:] = readings.T * self._factors
        offsets[:] = goals.T - values[:3]
        # The last outcome has these.
        self._table, self._distances = self._table.copy(), self._distances.copy()
        self._table[:, indices] = fresh
        self._distances[indices] = _measure(offsets)
        self._goals[:, indices] = goals.T
        self._ages[indices] = 0

    def observe(self) -> Observations:
        chosen = self._table[self._observed]
        chosen.clip(-LARGEST_OBSERVATION, LARGEST_OBSERVATION, chosen)
        return chosen.T.astype(np.float32, "C")

    def check(self, actions: ArrayLike, shape: tuple[int, ...]) -> Floats:
        array = as_floats(actions, "an action")
        if array.shape != shape:
            raise Error(f"an action has the shape {shape}, and this has {array.shape}.")
        if not np.isfinite(array).all():
            place = tuple(np.argwhere(~np.isfinite(array))[0].tolist())
            raise Error(f"action{list(place)} is {array[place]}. Give numbers from -1 to 1.")
        return array.clip(-1, 1).reshape(len(self.sims), -1)

    def step(self, actions: Floats) -> tuple[Outcome, Floats, Flags, Flags]:
        """Gives the outcome, the rewards, and which have terminated and which were truncated."""
        task, last_distance = self.task, self._distances
        commands = self._actions.translate(actions, self._table[:3].T)
        readings = self._batch.step(self._steps, self._actions.level, commands)
        self._table = np.empty_like(self._table)
        values, offsets, last_actions = self._divide(self._table)
        np.multiply(readings.T, self._factors, values)
        np.subtract(self._goals, values[:3], offsets)
        last_actions[:] = actions.T
        distance = self._distances = _measure(offsets)
        self._ages += 1

        failed = (self._batch.statuses & FAILURES != 0) | (distance > task.bound)
        arrived = np.zeros(len(failed), bool)
        if task.arrival is not None:
            is_slow = _measure(values[3:6]) < ARRIVAL_SPEED
            arrived = (distance < task.arrival) & is_slow & ~failed
        arrays = actions, offsets.T, distance, last_distance, failed, arrived, values.T
        for array in arrays:
            array.setflags(write=False)
        outcome = Outcome(*arrays[:6], self._batch.signals, arrays[6])
        rewards = as_floats(self._reward(outcome), "a reward")
        if rewards.size != len(self.sims):
            raise Error(f"the reward must be {len(self.sims)} numbers, and is {rewards}.")
        is_over = (self._ages >= self._length) | (self._batch.statuses & int(Status.ENDED) != 0)
        terminated = failed | arrived
        return outcome, rewards.flatten(), terminated, is_over & ~terminated


def _split(names: Sequence[str]) -> list[str]:
    return [name.strip() for name in (names.split(",") if isinstance(names, str) else names)]


def _share(work: Callable[[int], None], count: int, threads: int) -> None:
    """Does each numbered piece once, on so many threads, of which this is one."""
    waiting = deque(range(count))

    def work_on() -> None:
        while True:
            try:
                piece = waiting.popleft()
            except IndexError:
                return
            work(piece)

    if threads < 2:
        return work_on()
    with ThreadPoolExecutor(threads - 1) as pool:
        others = [pool.submit(work_on) for _ in range(threads - 1)]
        work_on()
        for other in others:
            other.result()


def _measure(vectors: Floats) -> Floats:
    x, y, z = vectors * vectors
    return np.asarray(np.sqrt(x + y + z))
