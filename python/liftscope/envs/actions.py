"""Actions from -1 to 1 as commands. Zeros are a hover."""

from __future__ import annotations

import numpy as np

from .._library import Error
from ..sim import Floats, Level, Sim, select

MOST_RATES = (180, 180, 90)  # deg/s
MOST_ANGLES = (35, 35, 180)  # deg
MOST_OFFSET = 2  # m


class Actions:
    """Its scales are those of the vehicle as it was opened, whatever an episode makes of it."""

    def __init__(self, level: Level, sim: Sim, count: int) -> None:
        self.level = level
        if np.isnan(sim.get("hover_speed")):
            raise Error("this vehicle cannot hover. Choose a rotorcraft that can.")
        weight, spare = sim.get("weight"), sim.get("top_thrust") - sim.get("weight")
        if level == "rotors":
            ones, hover = np.ones(len(select(sim.signals, "rotor.*.speed"))), sim.get("hover_speed")
            scales = hover * ones, hover * ones, (sim.get("top_speed") - hover) * ones
        elif level in ("rates", "attitude"):
            most = MOST_RATES if level == "rates" else MOST_ANGLES
            scales = (
                np.array([weight, 0, 0, 0]),
                np.array([weight, *most]),
                np.array([spare, *most]),
            )
        elif level == "position":
            scales = np.zeros(3), np.full(3, MOST_OFFSET), np.full(3, MOST_OFFSET)
        else:
            raise Error(f"{level!r} is no action. Use rotors, rates, attitude or position.")
        self.size = len(scales[0])
        sim.copy().command(level, scales[0])  # which refuses a level that the vehicle lacks
        # NumPy takes several times as long to broadcast such short rows.
        self._middle, self._down, self._up = (np.tile(row, (count, 1)) for row in scales)

    def translate(self, actions: Floats, positions: Floats) -> Floats:
        commands: Floats = np.minimum(actions, 0) * self._down
        commands += np.maximum(actions, 0) * self._up
        commands += self._middle
        return commands + positions if self.level == "position" else commands
