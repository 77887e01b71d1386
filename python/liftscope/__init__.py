"""Liftscope's flight dynamics, with the same physics as its window.

Names and units are those of scenario files and CSV: SI, but for degrees, rpm, Ah and percent. The
Gymnasium environments are in `liftscope.envs`.
"""

from ._library import BreakdownError, Error, version as _version
from .batch import Batch
from .flight import Flight, run
from .sim import Event, Level, Settings, Sim, Status, load_controller

__version__ = _version()
__all__ = [
    "Batch",
    "BreakdownError",
    "Error",
    "Event",
    "Flight",
    "Level",
    "Settings",
    "Sim",
    "Status",
    "load_controller",
    "run",
]
