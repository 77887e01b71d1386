"""One simulation."""

from __future__ import annotations

import ctypes
import difflib
import enum
import fnmatch
import itertools
import operator
import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._library import Error, call, encode, library

Level = Literal["rotors", "moment", "rates", "attitude", "position", "stick", "attitude_hold"]
Settings = Mapping[str, object]
Floats = NDArray[np.float64]

_LEVELS = {name: number for number, name in enumerate(get_args(Level), 1)}


class Status(enum.IntFlag):
    ENDED = 1
    CRASHED = 2
    BROKEN = 4
    TOUCHING = 8
    ENDLESS = 16


class Event(NamedTuple):
    time: float
    name: str


def find_level(level: str | None) -> int:
    if level not in _LEVELS:
        raise Error(f"{level!r} is no level of command. Use one of: {', '.join(_LEVELS)}.")
    return _LEVELS[level]


def as_floats(values: ArrayLike, what: str) -> Floats:
    try:
        array = np.asarray(values)
        if array.dtype.kind not in "fiu":
            raise TypeError(f"its type is {array.dtype}")
    except (TypeError, ValueError) as error:
        raise Error(f"{what} must be an array of real numbers: {error}") from None
    return np.asarray(array, np.float64, "C")


def select(names: Sequence[str], patterns: str | Iterable[str]) -> list[int]:
    """The places of names, globs and stems such as "position", in the order asked for."""
    chosen: list[int] = []
    for pattern in patterns.split(",") if isinstance(patterns, str) else patterns:
        pattern = pattern.strip()
        found = [i for i, name in enumerate(names) if fnmatch.fnmatchcase(name, pattern)] or [
            i for i, name in enumerate(names) if fnmatch.fnmatchcase(name, pattern + ".*")
        ]
        if not found:
            stems = {name.rsplit(".", 1)[0] for name in names}
            near = difflib.get_close_matches(pattern, sorted({*names, *stems}), 1)
            raise Error(
                f"{pattern!r} is no signal here. "
                + (f"Did you mean {near[0]!r}?" if near else f"It has: {', '.join(names)}.")
            )
        chosen += found
    return chosen


def _spell(value: object) -> str:
    """As in a scenario file."""
    if type(value) is float:  # first, for the speed of resets
        return str(value)
    if isinstance(value, (list, tuple)):
        return "[" + ", ".join(map(_spell, value)) + "]"
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, (np.ndarray, np.generic)):
        return _spell(value.tolist())
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {_spell(item)}" for key, item in value.items()) + "}"
    return "none" if value is None else str(value)


def list_settings(settings: Settings | None) -> ctypes.Array[ctypes.c_char_p]:
    if settings is not None and not isinstance(settings, Mapping):
        raise Error('settings map paths to values, as in {"vehicle.mass": 2}.')
    texts = [encode(f"{path}={_spell(value)}") for path, value in (settings or {}).items()]
    return (ctypes.c_char_p * (len(texts) + 1))(*texts)


def check_seed(seed: int | None) -> int:
    """As the library takes it."""
    if seed is not None and not (isinstance(seed, (int, np.integer)) and 0 <= seed < 2**32):
        raise Error(f"{seed!r} is no seed. Use a whole number from 0 to 2**32 - 1.")
    return -1 if seed is None else int(seed)


def load_controller(path: str | os.PathLike[str]) -> str:
    """Runs a controller's shared object, and returns its name for `vehicle.controller.law`.

    It stays for the rest of the process. No other thread may be using Liftscope meanwhile.
    """
    return str(call(library.liftscope_load_controller, encode(path)).decode())


class Sim:
    """A scenario in flight, for one thread at a time.

    `scenario` is a file or a built-in name. `settings` override it as `--set` does, as in
    `{"vehicle.mass": 2.5, "world.wind": [4, 0, 0]}`.
    """

    _handle: int | None = None

    def __init__(self, scenario: str | os.PathLike[str], settings: Settings | None = None) -> None:
        self._handle = call(library.liftscope_open, encode(scenario), list_settings(settings))
        self.signals: tuple[str, ...] = self._list(library.liftscope_signal_name)
        self.units = dict(zip(self.signals, self._list(library.liftscope_signal_unit)))
        self._columns: dict[str, NDArray[np.intc]] = {}
        self._warn(())

    def _warn(self, known: tuple[str, ...]) -> None:
        for warning in self._list(library.liftscope_warning):
            if warning not in known:
                warnings.warn(warning, stacklevel=3)

    def _list(self, get: Any) -> tuple[str, ...]:
        texts = (get(self._handle, index) for index in itertools.count())
        return tuple(text.decode() for text in itertools.takewhile(lambda t: t is not None, texts))

    def __del__(self, close: Any = library.liftscope_close) -> None:
        close(self._handle)

    def reset(
        self, seed: int | None = None, settings: Settings | None = None, warn: bool = True
    ) -> None:
        """Starts again as it was opened, with another seed and further settings."""
        known = self._list(library.liftscope_warning) if warn else ()
        call(library.liftscope_reset, self._handle, check_seed(seed), list_settings(settings))
        if warn:
            self._warn(known)

    def set(self, path: str, value: object) -> None:
        """Changes a parameter in flight, until the next reset."""
        call(library.liftscope_set, self._handle, encode(f"{path}={_spell(value)}"))

    def get(self, name: str) -> float:
        """A parameter such as "vehicle.inertia.3", or a figure such as "hover_speed"."""
        value = ctypes.c_double()
        call(library.liftscope_get, self._handle, encode(name), value)
        return value.value

    def copy(self) -> Sim:
        """One that flies on to the same bits, and so also a state to `restore`."""
        other = object.__new__(type(self))
        other.__dict__ = {**self.__dict__, "_handle": library.liftscope_copy(self._handle)}
        return other

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Sim:
        return self.copy()

    def __reduce__(self) -> str:
        raise TypeError("a Sim cannot be pickled. Open one in each process.")

    def restore(self, saved: Sim) -> None:
        call(library.liftscope_restore, self._handle, saved._handle)

    def command(self, level: Level, values: ArrayLike) -> None:
        """Holds until the next. The first suspends the scenario's own orders.

        rotors:   a speed for each, in rpm
        moment:   thrust in N; moments about x, y and z in N m
        rates:    thrust; p, q and r in deg/s
        attitude: thrust; roll, pitch and yaw in deg
        position: x, y and z in m; yaw, if wanted
        stick:    roll, pitch, yaw and throttle, from -100 to 100
        attitude_hold: roll, pitch and yaw, while it holds the height
        """
        array = as_floats(values, "a command")
        if array.ndim != 1:
            raise Error(f"a command is one row of numbers, and this has the shape {array.shape}.")
        call(
            library.liftscope_command,
            self._handle,
            find_level(level),
            array.ctypes.data,
            array.size,
        )

    def step(self, steps: int = 1) -> None:
        """Takes so many steps of the physics, or fewer at the scenario's end."""
        call(library.liftscope_step, self._handle, min(operator.index(steps), 2**62))

    def read(self, signals: str) -> Floats:
        """The values of names, globs and stems with commas between them, as "position,rate.q"."""
        if signals not in self._columns:
            self._columns[signals] = np.array(select(self.signals, signals), np.intc)
        columns = self._columns[signals]
        values = np.empty(columns.size)
        call(
            library.liftscope_read,
            self._handle,
            columns.ctypes.data,
            columns.size,
            values.ctypes.data,
        )
        return values

    def __getitem__(self, signal: str) -> float:
        values = self.read(signal)
        if values.size != 1:
            raise Error(f"{signal!r} is {values.size} signals. Get those with read().")
        return float(values[0])

    @property
    def time(self) -> float:
        return self["time"]

    @property
    def status(self) -> Status:
        return Status(library.liftscope_status(self._handle))

    @property
    def events(self) -> list[Event]:
        """What has happened since the last reset."""
        time = ctypes.c_double()
        events: list[Event] = []
        while name := library.liftscope_event(self._handle, len(events), time):
            events.append(Event(time.value, name.decode()))
        return events

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the flight since the last reset for the window: NAME.ulg or NAME.lift.yaml."""
        call(library.liftscope_save, self._handle, encode(path))
