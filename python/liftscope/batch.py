"""Many simulations that step together."""

from __future__ import annotations

import copy
import ctypes
import operator
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from ._library import Error, Job, call, library
from .sim import Floats, Level, Sim, as_floats, find_level, select


class Batch:
    """Commands, steps and reads simulations with the same signals, in one call on all cores."""

    def __init__(self, sims: Sequence[Sim], signals: str | Iterable[str], threads: int = 0) -> None:
        if not sims:
            raise Error("a batch needs simulations. Give at least one.")
        if any(sim.signals != sims[0].signals for sim in sims):
            raise Error("a batch needs simulations that all have the same signals.")
        self.sims = tuple(sims)
        self.threads = threads
        self._columns = np.array(select(sims[0].signals, signals), np.intc)
        self._handles = (ctypes.c_void_p * len(sims))(*(sim._handle for sim in sims))
        self.signals = tuple(sims[0].signals[column] for column in self._columns)
        self.statuses = np.zeros(len(sims), np.uintc)
        """The `Status` of each after the last step."""
        self._statuses = self.statuses.copy()
        self._values = np.empty((len(sims), self._columns.size))
        self._job = Job(
            size=ctypes.sizeof(Job),
            signals=self._columns.ctypes.data,
            signal_count=self._columns.size,
            values=self._values.ctypes.data,
            statuses=self._statuses.ctypes.data,
        )

    def __deepcopy__(self, memo: dict[int, object]) -> Batch:
        return Batch([copy.deepcopy(sim, memo) for sim in self.sims], self.signals, self.threads)

    def step(
        self, steps: int, level: Level | None = None, commands: ArrayLike | None = None
    ) -> Floats:
        """Takes a row of a command for each, if any, and returns a row of signals for each.

        If a command is wrong, none of them moves.
        """
        rows = None if commands is None else as_floats(commands, "the commands")
        if rows is not None and (rows.ndim != 2 or len(rows) != len(self.sims)):
            raise Error(
                f"the commands need a row for each of {len(self.sims)} simulations, and "
                f"have the shape {rows.shape}."
            )
        job = self._job
        job.steps, job.threads = min(operator.index(steps), 2**62), self.threads
        job.commands = None if rows is None else rows.ctypes.data
        if rows is not None:
            job.level, job.command_size = find_level(level), rows.shape[1]
        call(library.liftscope_step_many, self._handles, len(self.sims), job)
        self.statuses = self._statuses.copy()
        return self._values.copy()
