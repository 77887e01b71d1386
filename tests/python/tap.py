"""Runs a module's functions named test_*, each in an empty folder, and reports them as TAP."""

import os
import sys
import tempfile
import traceback
from unittest import SkipTest


def main(names):
    tests = [(name, test) for name, test in names.items() if name.startswith("test_")]
    print(f"1..{len(tests)}")
    failed = False
    for number, (name, test) in enumerate(tests, 1):
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            try:
                test()
                print(f"ok {number} {name}")
            except SkipTest as reason:
                print(f"ok {number} {name} # SKIP {reason}")
            except Exception:
                traceback.print_exc()
                print(f"not ok {number} {name}")
                failed = True
    sys.exit(failed)
