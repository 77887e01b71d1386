"""A whole flight as arrays."""

from __future__ import annotations

import math
import os
from collections.abc import Callable, Iterator, Mapping

import numpy as np
from numpy.typing import ArrayLike

from ._library import Error
from .sim import Floats, Level, Settings, Sim, Status, select

USUAL_DURATION = 60.0  # s, of a scenario that has no end of its own


class Flight(Mapping[str, Floats]):
    """An array for each signal. A stem or a glob, such as "position", gives a column for each."""

    def __init__(self, sim: Sim, names: list[str], rows: Floats) -> None:
        self.sim = sim
        """At its end."""
        self.units = {name: sim.units[name] for name in names}
        self.events = sim.events
        self._names, self._rows = names, rows

    def __getitem__(self, signals: str) -> Floats:
        if signals in self._names:
            return self._rows[:, self._names.index(signals)]
        try:
            return self._rows[:, select(self._names, signals)]
        except Error as error:
            raise KeyError(str(error)) from None

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def __getstate__(self) -> dict[str, object]:
        """Only its arrays go to another process."""
        return {name: value for name, value in self.__dict__.items() if name != "sim"}

    def save(self, path: str | os.PathLike[str]) -> None:
        """For the window: NAME.ulg or NAME.lift.yaml."""
        self.sim.save(path)


def count_steps(rate: float, step: float, what: str) -> float:
    if not (rate > 0 and math.isfinite(rate)):
        raise Error(f"{what} is {rate}. Give a positive number of Hz.")
    return max(1 / (rate * step), 1)


def count_whole_steps(rate: float, step: float) -> int:
    steps = count_steps(rate, step, "control_rate")
    if abs(round(steps) * rate * step - 1) > 1e-6:
        raise Error(
            f"a control_rate of {rate} Hz is no whole number of steps of {step} s. Use "
            f"{1 / (round(steps) * step):.10g}, or set another “step”."
        )
    return round(steps)


def run(
    scenario: str | os.PathLike[str],
    settings: Settings | None = None,
    *,
    controller: Callable[[Sim], ArrayLike | None] | None = None,
    level: Level | None = None,
    control_rate: float = 100,
    duration: float | None = None,
    rate: float = 100,
    signals: str = "*",
) -> Flight:
    """Flies a scenario as `liftscope run` does, and gives the same samples.

    A `controller` is called `control_rate` times a second with the simulation. It returns a command
    of that `level`, or None to leave the last one in force.
    """
    sim = Sim(
        scenario, {**(settings or {}), **({} if duration is None else {"duration": duration})}
    )
    step = sim.get("step")
    steps_per_sample = count_steps(rate, step, "rate")
    period = count_whole_steps(control_rate, step) if controller else 2**62
    usual = math.ceil(USUAL_DURATION / step - 1e-6)
    names = [sim.signals[i] for i in dict.fromkeys([0, *select(sim.signals, signals)])]
    chosen = ",".join(names)

    def find_last() -> int:
        """A command suspends the phases, which then no longer end it."""
        status = sim.status
        return 0 if status & Status.ENDED else usual if status & Status.ENDLESS else 2**62

    tick, rows = 0, [sim.read(chosen)]
    while tick < find_last():
        while tick < (due := min(int(len(rows) * steps_per_sample + 0.5), find_last())):
            command = controller(sim) if controller and tick % period == 0 else None
            if command is not None:
                if level is None:
                    raise Error("the controller needs a level, as in level='rates'.")
                sim.command(level, command)
            steps = min(due - tick, period - tick % period)
            sim.step(steps)
            tick += steps
        rows.append(sim.read(chosen))
    return Flight(sim, names, np.array(rows))
