"""What the command-line tests share."""
import json
import os
import resource
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / os.environ.get("BUILD", "build")
EMULATOR = os.environ.get("EMULATOR", "").split()
PROGRAM = [*EMULATOR, str(BUILD / "alicepgn")]
CORPUS = ROOT / "corpus"
# Sanitizers and emulators need more memory and time than the caps allow.
INSTRUMENTED = bool(os.environ.get("INSTRUMENTED"))
SCALE = 64 if INSTRUMENTED else 1
MIB = 1 << 20

MATE = "1. e4 d5 2. Be2 dxe4 3. Bb5# 1-0\n"
GAME = '[Event "Club night"]\n[White "Núñez, Ada"]\n[Result "1-0"]\n\n' + MATE + "\n"


def cap():
    if not INSTRUMENTED:
        resource.setrlimit(resource.RLIMIT_DATA, (512 * MIB, 512 * MIB))
        resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


class Case(unittest.TestCase):
    """Each test runs in an empty folder of its own."""

    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    def text(self, name):
        return (self.folder / name).read_text()

    def call(self, *args, text="", env=(), program=PROGRAM, **more):
        done = subprocess.run(
            [*program, *map(str, args)], input=text if isinstance(text, bytes) else text.encode(),
            env={**os.environ, **dict(env)}, timeout=300,
            **{"cwd": self.folder, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **more})
        done.out, done.err = (done.stdout or b"").decode(), done.stderr.decode()
        self.assertNotRegex(done.err, "Sanitizer|runtime error")
        return done

    def out(self, *args, code=0, **more):
        done = self.call(*args, **more)
        self.assertEqual(done.returncode, code, done.out[:2000] + done.err[:2000])
        return done.out

    def assert_out_of_memory_or_whole(self, done, whole, allocation):
        """For a run in which one allocation failed, of a command that exits 1."""
        if done.returncode == 2:
            self.assertIn("memory", done.err + done.out, allocation)
        else:
            self.assertEqual((done.returncode, done.out), (1, whole.out), allocation)

    def last_line(self, *args, code=2, **more):
        done = self.call(*args, **more)
        self.assertEqual(done.returncode, code, done.err)
        return done.err.splitlines()[-1]

    def objects(self, command, *args, **more):
        lines = self.call(command, "--format", "jsonl", *args, **more).out.split("\n")
        return [json.loads(line) for line in lines if line]

    def findings(self, text, *args):
        return [item for item in self.objects("check", *args, text=text)
                if item.get("severity") in ("error", "warning")]

    def codes(self, text, *args):
        return [item.get("reason", item["code"]) for item in self.findings(text, *args)]

    def games(self, text, *args):
        return self.objects("dump", *args, text=text)

    def sans(self, text, *args):
        self.assertEqual(self.codes(text, *args), [], text)
        return [" ".join(move["san"] for move in game["moves"]) for game in self.games(text, *args)]

    def golden(self, path, text):
        """UPDATE_GOLDEN=1 rewrites the file; read the difference before committing it."""
        if os.environ.get("UPDATE_GOLDEN"):
            path.write_text(text)
        self.assertEqual(text, path.read_text(), path)
