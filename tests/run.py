"""Runs the C test programs named, then the command-line tests, and prints the total."""
import os
import re
import subprocess
import sys
import unittest
from pathlib import Path


def run_program(path):
    done = subprocess.run([*os.environ.get("EMULATOR", "").split(), path], text=True,
                          errors="replace", stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    passed = len(re.findall(r"^\[ +OK \]", done.stdout, re.M))
    started = len(re.findall(r"^\[ RUN +\]", done.stdout, re.M))
    print(done.stdout if done.returncode else f"{path}: {passed} ok", flush=True)
    return passed, max(started - passed, 1) if done.returncode else 0


def run_modules():
    pattern = os.environ.get("MODULES", "test_*") + ".py"
    folder = Path(__file__).parent / os.environ.get("TESTS", "cli")
    suite = unittest.defaultTestLoader.discover(str(folder), pattern)
    result = unittest.TextTestRunner(stream=sys.stdout).run(suite)
    broken = {getattr(test, "test_case", test).id() for test, _ in result.failures + result.errors}
    return result.testsRun - len(broken) - len(result.skipped), len(broken)


passed, failed = map(sum, zip(*map(run_program, sys.argv[1:]), run_modules()))
print(f"{passed} passed, {failed} failed")
sys.exit(1 if failed or not passed else 0)
