"""The package without Gymnasium."""

import copy
import glob
import os
import pickle
import subprocess
import sys
from unittest import SkipTest, TestCase

import numpy as np

import liftscope
import tap

raises = TestCase().assertRaisesRegex
TOP = os.path.dirname(os.environ["G_TEST_SRCDIR"])


def assert_same_as(flight, *arguments):
    lines = subprocess.check_output([os.environ["LIFTSCOPE"], *arguments], text=True).splitlines()
    assert [title.split()[0] for title in lines[0].split(",")] == list(flight)
    ours = [[float(f"{value:.10g}") for value in row] for row in flight["*"]]
    assert ours == [[float(cell) for cell in line.split(",")] for line in lines[1:]]


def test_samples_are_those_of_the_command_line():
    settings = {"world.wind": np.array([4, 0.5, 0]), "world.turbulence": True, "seed": np.int8(3)}
    flight = liftscope.run("backflip", settings, duration=8.0071, rate=30)
    assert_same_as(
        flight,
        "run",
        "backflip",
        "--set=world.wind=4,0.5,0",
        "--set=seed=3",
        "--set=world.turbulence=on",
        "--duration=8.0071",
        "--rate=30",
    )
    assert flight.events[0].name == "flip" and flight.units["rate.q"] == "deg/s"
    assert flight["position"].shape == (len(flight["time"]), 3) and "positon" not in flight
    assert_same_as(liftscope.run("x500", signals="height"), "run", "x500", "--signals=height")


def test_a_function_is_the_controller():
    times = []

    def hold(sim):
        times.append(sim.time)
        height, climb = sim.read("position.z,velocity.z")
        return [sim.get("vehicle.mass") * (9.81 + 4 * (5 - height) - 4 * climb), 0, 0, 0]

    flight = liftscope.run(
        "lecture-quad", controller=hold, level="moment", control_rate=40, duration=8
    )
    assert np.allclose(times, np.arange(320) / 40)
    assert abs(flight["position.z"][-1] - 5) < 0.01
    assert (pickle.loads(pickle.dumps(flight))["*"] == flight["*"]).all()
    flight.save("a.ulg")
    assert_same_as(flight, "convert", "a.ulg")
    with raises(liftscope.Error, "whole number of steps"):
        liftscope.run("hover", controller=hold, control_rate=30)
    endless = liftscope.run(
        "island", controller=lambda sim: [0, 0, 80], level="position", rate=1, signals="time"
    )
    assert endless["time"][-1] == 60


def test_bad_input_leaves_it_usable():
    sim = liftscope.Sim("x500")
    saved = copy.deepcopy(sim)
    for values, message in [
        ([1, 2, np.nan, 4], "NaN"),
        ([[1, 2, 3, 4]], "shape"),
        (3, "shape"),
        ([1, 2], "not 2"),
        ("fast", "real numbers"),
        ([1j] * 4, "real"),
        ([1, [2]], "real numbers"),
        (None, "real numbers"),
    ]:
        with raises(liftscope.Error, message):
            sim.command("rotors", values)
    for call, message in [
        (lambda: sim.command("rotor", [1]), "no level"),
        (lambda: sim["positon.x"], "Did you mean 'position.x'"),
        (lambda: sim.reset(-1), "seed"),
        (lambda: sim.set("vehicle.mass", "2\0"), "zero byte"),
        (lambda: sim.restore(liftscope.Sim("firefly")), "other signals"),
        (lambda: liftscope.Batch([sim], "time").step(1, "rates", [0] * 4), "row"),
        (lambda: liftscope.Batch([sim], "time", -1), "threads is -1"),
        (lambda: liftscope.Batch([sim], "time").reset({0: (2**32, None)}), "seed"),
    ]:
        with raises(liftscope.Error, message):
            call()
    values = liftscope.Batch([sim, saved], "*").step(500)
    assert (values[0] == values[1]).all() and sim.time == 0.5


def test_a_batch_resets_those_that_are_named():
    first = liftscope.Sim("x500", {"duration": 1})
    batch = liftscope.Batch([first.copy() for _ in range(5)], "time,position.z")
    batch.step(1000)
    for starts, message in [
        ({0: (1, None), 4: (2, {"vehicle.mass": -1})}, "^simulation 4: vehicle.mass"),
        ({0: (1, None), 3: (1.5, None)}, "^simulation 3: 1.5 is no seed"),
        ({2: (1, ["vehicle.mass=2"])}, "^simulation 2: settings map"),
        ({0: (1, None), 5: (1, None)}, "no simulation 5"),
        ({-1: (1, None)}, "no simulation -1"),
        ({2: 7}, "^simulation 2: give a seed and settings"),
        ([0, 1], "maps indices"),
    ]:
        with raises(liftscope.Error, message):
            batch.reset(starts)
    values = batch.reset({3: (5, {"initial.position": np.array([0, 0, 7])}), 1: (None, None)})
    assert values.tolist() == [[0, 7], [0, 2]] and batch.sims[3].get("seed") == 5
    assert batch.statuses.tolist() == [sim.status for sim in batch.sims] == [1, 0, 1, 0, 1]
    assert batch.reset({}).shape == (0, 2)


def test_a_batch_takes_commands_that_are_read_only():
    batch = liftscope.Batch([liftscope.Sim("x500")], "target.z")
    commands = np.array([[0.0, 0, 5]])
    commands.setflags(write=False)
    assert batch.step(1, "position", commands).tolist() == [[5]]


def test_a_batch_flies_on_in_a_forked_process():
    first = liftscope.Sim("x500")
    batch = liftscope.Batch([first.copy() for _ in range(8)], "time", 2)
    batch.step(500)
    child = os.fork()
    is_right = False
    try:
        before = len(os.listdir("/proc/self/task"))
        is_right = (batch.step(500) == 1).all()
        is_right &= len(os.listdir("/proc/self/task")) == before + (child == 0)
    finally:
        if child == 0:
            os._exit(0 if is_right else 1)
    assert is_right and os.waitpid(child, 0)[1] == 0


def test_a_controller_is_loaded():
    name = liftscope.load_controller(os.environ["G_TEST_BUILDDIR"] + "/plugin/mine.so")
    flight = liftscope.run("step", {"vehicle.controller.law": name})
    assert flight["controller.pitch_error"].max() > 5


def assert_flies_from(folder):
    package = glob.glob(folder + "/**/liftscope/py.typed", recursive=True)[0]
    names = sorted(
        os.path.relpath(path, TOP + "/python")
        for path in glob.glob(TOP + "/python/**/*.py", recursive=True)
    )
    site = os.path.dirname(os.path.dirname(package))
    assert all(os.path.exists(f"{site}/{name}") for name in names)
    libraries = [
        os.path.dirname(path)
        for path in glob.glob(folder + "/**/libliftscope.so.0", recursive=True)
    ]
    script = "import liftscope; print(liftscope.run('hover', duration=1)['time'][-1])"
    environment = {"PYTHONPATH": site, "LD_LIBRARY_PATH": ":".join(libraries)}
    assert subprocess.check_output([sys.executable, "-c", script], env=environment) == b"1.0\n"


def test_meson_installs_it():
    subprocess.check_output(
        [
            "meson",
            "install",
            "-C",
            os.environ["G_TEST_BUILDDIR"] + "/..",
            "--no-rebuild",
            "--destdir",
            os.getcwd(),
        ]
    )
    assert_flies_from(os.getcwd())


def test_pip_installs_it():
    if not os.environ.get("LIFT_SLOW"):
        raise SkipTest("it builds the library again; set LIFT_SLOW=1")
    subprocess.check_output(
        [
            "/usr/bin/python3",
            "-m",
            "pip",
            "install",
            "--no-build-isolation",
            "--no-deps",
            "--no-index",
            "--target",
            os.getcwd(),
            TOP,
        ]
    )
    assert_flies_from(os.getcwd())


tap.main(globals())
