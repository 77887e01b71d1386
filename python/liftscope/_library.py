"""Finds libliftscope, and declares what liftscope.h does."""

import ctypes
import os
from ctypes import POINTER, c_bool, c_char_p, c_double, c_int, c_int64, c_uint, c_void_p
from pathlib import Path
from typing import Any

_BREAKDOWN = 3


class Error(ValueError):
    """Something that Liftscope cannot do. The simulation is as it was before."""


class BreakdownError(Error):
    """The simulation has broken down, and stays at its last valid state until a reset."""


class Cause(ctypes.Structure):
    _fields_ = [("code", c_int), ("message", ctypes.c_char * 2048)]

    def __str__(self) -> str:
        return str(self.message.decode())


class Job(ctypes.Structure):
    _fields_ = [
        ("size", ctypes.c_size_t),
        ("level", c_int),
        ("commands", c_void_p),
        ("command_size", c_int),
        ("steps", c_int64),
        ("signals", c_void_p),
        ("signal_count", c_int),
        ("values", c_void_p),
        ("statuses", c_void_p),
        ("threads", c_int),
    ]


def _find() -> str:
    """A wheel has the library inside it, and Meson notes where it has put it."""
    folder = Path(__file__).parent
    note = folder / "library-path"
    paths = [
        folder / "libliftscope.so",
        *([Path(note.read_text().strip())] if note.exists() else []),
    ]
    found = next((str(path) for path in paths if path.exists()), "libliftscope.so.0")
    return os.environ.get("LIFTSCOPE_LIBRARY", found)


def _load() -> ctypes.CDLL:
    sim, texts, cause = c_void_p, POINTER(c_char_p), POINTER(Cause)
    signatures: dict[str, list[Any]] = {
        "version": [c_char_p],
        "open": [sim, c_char_p, texts, cause],
        "close": [None, sim],
        "warning": [c_char_p, sim, c_int],
        "reset": [c_bool, sim, c_int64, texts, cause],
        "set": [c_bool, sim, c_char_p, cause],
        "get": [c_bool, sim, c_char_p, POINTER(c_double), cause],
        "copy": [sim, sim],
        "restore": [c_bool, sim, sim, cause],
        "command": [c_bool, sim, c_int, c_void_p, c_int, cause],
        "step": [c_bool, sim, c_int64, cause],
        "status": [c_uint, sim],
        "event": [c_char_p, sim, c_int, POINTER(c_double)],
        "signal_name": [c_char_p, sim, c_int],
        "signal_unit": [c_char_p, sim, c_int],
        "read": [c_bool, sim, c_void_p, c_int, c_void_p, cause],
        "step_many": [c_bool, POINTER(sim), c_int, POINTER(Job), cause],
        "reset_many": [c_bool, POINTER(sim), c_int, POINTER(c_int64), c_void_p, c_int, cause],
        "save": [c_bool, sim, c_char_p, cause],
        "load_controller": [c_char_p, c_char_p, cause],
    }
    try:
        found = ctypes.CDLL(_find())
    except OSError as error:
        raise ImportError(
            f"{error}. Install Liftscope, or set LIFTSCOPE_LIBRARY to the path of "
            "libliftscope.so."
        ) from error
    for name, types in signatures.items():
        function = getattr(found, "liftscope_" + name, None)
        if function is None:
            raise ImportError(
                f"{_find()} is older than this package, and lacks liftscope_{name}. Install both "
                "from one version."
            )
        function.restype, function.argtypes = types[0], types[1:]
    return found


library = _load()


def call(function: Any, *arguments: Any) -> Any:
    """Calls one whose last argument is the error."""
    cause = Cause()
    result = function(*arguments, cause)
    if not result:
        raise (BreakdownError if cause.code == _BREAKDOWN else Error)(str(cause))
    return result


def encode(text: "str | os.PathLike[str]") -> bytes:
    raw = os.fsencode(text)
    if b"\0" in raw:
        raise Error(f"{text!r} holds a zero byte. Remove it.")
    return raw


def version() -> str:
    return str(library.liftscope_version().decode())
