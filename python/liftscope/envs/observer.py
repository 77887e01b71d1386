"""Puts together what an agent observes."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ..sim import Floats

Observations = NDArray[np.float32]

LARGEST = 1e6


class Observer:
    """Chooses among the named columns of some tables."""

    def __init__(self, headings: Sequence[Sequence[str]], chosen: Sequence[str]) -> None:
        places = {name: (t, i) for t, names in enumerate(headings) for i, name in enumerate(names)}
        self._size = len(chosen)
        # Neighbours are copied together: from a table, its columns, to ours.
        self._runs: list[tuple[int, slice, slice]] = []
        shifts = [(places[name][0], places[name][1] - own) for own, name in enumerate(chosen)]
        start = 0
        for (table, shift), run in itertools.groupby(shifts):
            end = start + len(list(run))
            self._runs.append((table, slice(start + shift, end + shift), slice(start, end)))
            start = end

    def observe(self, *tables: Floats) -> Observations:
        seen = np.empty((len(tables[0]), self._size), np.float32)
        for table, theirs, ours in self._runs:
            seen[:, ours] = tables[table][:, theirs]
        return seen.clip(-LARGEST, LARGEST, seen)
