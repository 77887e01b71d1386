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
        if not sims or any(sim.signals != sims[0].signals for sim in sims):
            raise Error("a batch needs simulations that all have the same signals.")
        self.sims = tuple(sims)
        self.threads = threads
        self._columns = np.array(select(sims[0].signals, signals), np.intc)
        self._handles = (ctypes.c_void_p * len(sims))(*(sim._handle for sim in sims))
        self.signals = tuple(sims[0].signals[column] for column in self._columns)
        self.statuses = np.zeros(len(sims), np.uintc)
        """The `Status` of each after the last step."""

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
        values = np.empty((len(self.sims), self._columns.size))
        statuses = np.empty(len(self.sims), np.uintc)
        job = Job(
            ctypes.sizeof(Job),
            0 if rows is None else find_level(level),
            None if rows is None else rows.ctypes.data,
            0 if rows is None else rows.shape[1],
            min(operator.index(steps), 2**62),
            self._columns.ctypes.data,
            self._columns.size,
            values.ctypes.data,
            statuses.ctypes.data,
            self.threads,
        )
        call(library.liftscope_step_many, self._handles, len(self.sims), job)
        self.statuses = statuses
        return values
