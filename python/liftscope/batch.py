"""Many simulations that step together."""

from __future__ import annotations

import copy
import ctypes
import operator
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._library import Error, Job, call, library
from .sim import (
    Floats,
    Level,
    Settings,
    Sim,
    as_floats,
    check_seed,
    find_level,
    list_settings,
    select,
)

Start = tuple[int | None, Settings | None]  # the arguments of Sim.reset()
Handles: TypeAlias = "ctypes.Array[ctypes.c_void_p]"
Statuses = NDArray[np.uintc]


class Batch:
    """Commands, steps and reads simulations with the same signals, in one call on all cores."""

    def __init__(self, sims: Sequence[Sim], signals: str | Iterable[str], threads: int = 0) -> None:
        if not sims:
            raise Error("a batch needs simulations. Give at least one.")
        if any(sim.signals != sims[0].signals for sim in sims):
            raise Error("a batch needs simulations that all have the same signals.")
        if not 0 <= operator.index(threads) < 2**31:
            raise Error(f"threads is {threads}. Give a positive number, or 0 for one on each core.")
        self.sims = tuple(sims)
        self.threads = threads
        self._columns = np.array(select(sims[0].signals, signals), np.intc)
        self._handles = _list_handles(sims)
        self.signals = tuple(sims[0].signals[column] for column in self._columns)
        self.statuses = np.zeros(len(sims), np.uintc)
        """The `Status` of each after its last step or reset."""
        self._job = Job(
            size=ctypes.sizeof(Job),
            signals=self._columns.ctypes.data,
            signal_count=self._columns.size,
        )

    def __deepcopy__(self, memo: dict[int, object]) -> Batch:
        return Batch([copy.deepcopy(sim, memo) for sim in self.sims], self.signals, self.threads)

    def _run(self, handles: Handles, steps: int, rows: Floats | None) -> tuple[Floats, Statuses]:
        values = np.empty((len(handles), len(self.signals)))
        statuses = np.empty(len(handles), np.uintc)
        job = self._job
        job.steps, job.threads = steps, self.threads
        job.commands = None if rows is None else _locate(rows)
        job.values, job.statuses = _locate(values), _locate(statuses)
        call(library.liftscope_step_many, handles, len(handles), job)
        return values, statuses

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
        if rows is not None:
            self._job.level, self._job.command_size = find_level(level), rows.shape[1]
        values, self.statuses = self._run(self._handles, min(operator.index(steps), 2**62), rows)
        return values

    def reset(self, starts: Mapping[int, Start]) -> Floats:
        """Resets those of these indices, each with a seed and settings, and returns their rows.

        If one cannot be reset, none is. It does not warn of doubtful settings.
        """
        indices = self._check(starts)
        handles = _list_handles([self.sims[index] for index in indices])
        try:
            seeds = (ctypes.c_int64 * len(starts))(*(check_seed(s[0]) for s in starts.values()))
            lists = [list_settings(settings) for _, settings in starts.values()]
            settings = (ctypes.c_void_p * len(starts))(*map(ctypes.addressof, lists))
            call(library.liftscope_reset_many, handles, len(starts), seeds, settings, self.threads)
        except Error:
            self._blame(starts)
            raise
        self.statuses = self.statuses.copy()
        values, self.statuses[indices] = self._run(handles, 0, None)
        return values

    def _check(self, starts: Mapping[int, Start]) -> list[int]:
        """Gives the indices."""
        example = 'as in {0: (7, {"vehicle.mass": 2})}'
        if not isinstance(starts, Mapping):
            raise Error(f"a reset maps indices to a seed and settings, {example}.")
        for index, start in starts.items():
            if not (isinstance(index, (int, np.integer)) and 0 <= index < len(self.sims)):
                raise Error(f"there is no simulation {index!r}. Use 0 to {len(self.sims) - 1}.")
            if not (isinstance(start, (tuple, list)) and len(start) == 2):
                raise Error(f"simulation {index}: give a seed and settings, {example}.")
        return list(map(int, starts))

    def _blame(self, starts: Mapping[int, Start]) -> None:
        """Raises the first one's error under its index, which the library does not know."""
        for index, (seed, settings) in starts.items():
            try:
                self.sims[index].copy().reset(seed, settings, warn=False)
            except Error as error:
                raise Error(f"simulation {index}: {error}") from None


def _locate(array: NDArray[np.generic]) -> int:
    """The first way takes a third of the time of NumPy's."""
    if array.size and array.flags.writeable:
        return ctypes.addressof(ctypes.c_char.from_buffer(array.data))
    return array.ctypes.data


def _list_handles(sims: Sequence[Sim]) -> Handles:
    return (ctypes.c_void_p * len(sims))(*(sim._handle for sim in sims))
