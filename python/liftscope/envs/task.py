"""What an environment asks of an agent."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._library import Error
from ..sim import Floats, Settings, select

Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class Outcome:
    """One step, for a reward. Arrays have a row for each environment, also if there is only one.

    `outcome["rate"]` gives position, velocity, rate and all signals that are observed or named in
    `Task.signals`, in SI and radians. The arrays here are read-only, and in either order in
    memory; those that it gives are copies.
    """

    action: Floats
    offset: Floats
    """From the vehicle to the goal."""
    distance: Floats
    last_distance: Floats
    failed: Flags
    arrived: Flags
    names: Sequence[str]
    values: Floats

    def __getitem__(self, signals: str) -> Floats:
        if signals in self.names:
            return self.values[:, self.names.index(signals)].copy()
        try:
            return self.values[:, list(dict.fromkeys(select(self.names, signals)))]
        except Error as error:
            raise KeyError(f"{error} Name further ones in the option `signals`.") from None


def hover_reward(outcome: Outcome) -> Floats:
    """1 for each step on the goal, half of that 0.5 m from it, and 0 for a failure."""
    return np.where(outcome.failed, 0, 1 / (1 + 4 * outcome.distance**2))


def navigate_reward(outcome: Outcome) -> Floats:
    """The metres gained on the goal; 10 more for arriving, and 10 less for a failure."""
    gain = outcome.last_distance - outcome.distance
    return np.asarray(gain + 10 * outcome.arrived - 10 * outcome.failed)


@dataclass(frozen=True)
class Task:
    """The options of an environment. docs/python.md describes each."""

    scenario: str = "x500"
    settings: Settings = field(default_factory=dict)
    randomize: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    action: Literal["rotors", "rates", "attitude", "position"] = "rates"
    observations: Sequence[str] = ("goal", "velocity", "quaternion", "rate")
    signals: Sequence[str] = ()
    reward: Callable[[Outcome], ArrayLike] | None = None
    control_rate: float = 50
    episode_seconds: float = 10
    start_spread: float = 0.5
    goal_spread: float = 0
    arrival: float | None = None
    bound: float = 3

    def __post_init__(self) -> None:
        for name in "episode_seconds", "bound", "arrival", "start_spread", "goal_spread":
            value = getattr(self, name)
            if value is not None and not (value > 0 or value == 0 and name.endswith("spread")):
                raise Error(f"{name} is {value}. Give a positive number.")
        for path, ends in self.randomize.items():
            are_numbers = np.shape(ends) == (2,) and np.asarray(ends).dtype.kind in "fiu"
            is_range = are_numbers and ends[0] <= ends[1]
            if path in ("step", "duration", "seed") or not is_range:
                raise Error(
                    f"{path!r} cannot be drawn so. Give a low and a high end for one number of "
                    "the vehicle or the world, without units."
                )
