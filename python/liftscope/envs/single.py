"""One environment."""

from __future__ import annotations

import os
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import ArrayLike

from .._library import Error
from .fleet import Fleet
from .observer import Observations
from .task import Task


def refuse_rendering(render_mode: str | None) -> None:
    if render_mode is not None:
        raise Error("this environment does not draw. Use save(), and open that file in Liftscope.")


def refuse_options(options: dict[str, Any] | None) -> None:
    if options:
        raise Error(f"reset() does not take the options {list(options)} here. Leave them out.")


class FlightEnv(gymnasium.Env[Observations, ArrayLike]):
    """Takes the options of `Task`."""

    metadata: dict[str, Any] = {"render_modes": []}

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        refuse_rendering(render_mode)
        self._fleet = Fleet(Task(**options), 1, 1)
        self._has_begun = False
        self.sim = self._fleet.sims[0]
        self.observation_names = self._fleet.observation_names
        self.action_space = self._fleet.action_space
        self.observation_space = self._fleet.observation_space

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        refuse_options(options)
        super().reset(seed=seed)
        self._fleet.reset([0], [self.np_random])
        self._has_begun = True
        return self._fleet.observe()[0], {"goal": self._fleet.get_goals()[0]}

    def step(self, action: ArrayLike) -> tuple[Observations, float, bool, bool, dict[str, Any]]:
        if not self._has_begun:
            raise ResetNeeded("call reset() before step().")
        actions = self._fleet.check(action, self._fleet.action_space.shape)
        outcome, rewards, terminated, truncated = self._fleet.step(actions)
        info = {"distance": float(outcome.distance[0]), "is_success": bool(outcome.arrived[0])}
        observation = np.array(self._fleet.observe()[0])
        return observation, float(rewards[0]), bool(terminated[0]), bool(truncated[0]), info

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the episode so far for the window: NAME.ulg or NAME.lift.yaml."""
        self.sim.save(path)
