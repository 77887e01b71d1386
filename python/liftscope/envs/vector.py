"""Many environments, which step on all cores in one call."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .._library import Error
from ..sim import Floats
from .fleet import Fleet
from .observer import Observations
from .single import refuse_options, refuse_rendering
from .task import Flags, Task


class FlightVectorEnv(VectorEnv[Observations, ArrayLike, NDArray[Any]]):
    """Takes the options of `Task`, and a number of threads; 0 is one on each core.

    Environment i of seed s flies as a single one of seed s + i does. One that has ended starts
    again in the next step, which ignores its action.
    """

    metadata: dict[str, Any] = {"render_modes": [], "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        threads: int = 0,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        **options: Any,
    ) -> None:
        refuse_rendering(render_mode)
        if max_episode_steps is not None:
            rate = options.get("control_rate", Task.control_rate)
            options["episode_seconds"] = max_episode_steps / rate
        self._fleet = Fleet(Task(**options), num_envs, threads)
        self._randoms: list[np.random.Generator] = []
        self._ended: list[int] = []
        self.num_envs = num_envs
        self.sims = self._fleet.sims
        self.observation_names = self._fleet.observation_names
        self.single_action_space = self._fleet.action_space
        self.single_observation_space = self._fleet.observation_space
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        """A sequence of seeds has one for each environment."""
        refuse_options(options)
        if seed is None:
            self._randoms = self._randoms or [seeding.np_random()[0] for _ in self.sims]
        else:
            given = np.asarray(seed).tolist()
            seeds = range(given, given + self.num_envs) if isinstance(given, int) else given
            if np.shape(seeds) != (self.num_envs,):
                raise Error(f"give one seed, or one for each of {self.num_envs} environments.")
            self._randoms = [seeding.np_random(own)[0] for own in seeds]
        self._ended = []
        self._fleet.reset(range(self.num_envs), self._randoms)
        return self._fleet.observe(), _mark(
            {"goal": self._fleet.get_goals()}, np.ones(self.num_envs, bool)
        )

    def step(self, actions: ArrayLike) -> tuple[Observations, Floats, Flags, Flags, dict[str, Any]]:
        if not self._randoms:
            raise ResetNeeded("call reset() before step().")
        checked = self._fleet.check(actions, (self.num_envs, *self._fleet.action_space.shape))
        outcome, rewards, terminated, truncated = self._fleet.step(checked)
        has_stepped = np.ones(self.num_envs, bool)
        arrived = outcome.arrived.copy()
        info = _mark({"distance": outcome.distance.copy(), "is_success": arrived}, has_stepped)
        if self._ended:
            self._fleet.reset(self._ended, self._randoms)
            for results in (rewards, terminated, truncated, arrived, has_stepped):
                results[self._ended] = 0
            info |= _mark({"goal": self._fleet.get_goals()}, ~has_stepped)
        self._ended = (terminated | truncated).nonzero()[0].tolist()
        return self._fleet.observe(), rewards, terminated, truncated, info


def _mark(info: dict[str, Any], has_it: Flags) -> dict[str, Any]:
    """Gymnasium's way to say which environments an item is for."""
    return {**info, **{"_" + key: has_it for key in info}}
