"""Measures alicepgn beside its peers, in one run. docs/performance.md explains the method."""
import gzip
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

BUILD = Path(os.environ.get("BUILD", "build")).resolve()
ROUNDS = int(os.environ.get("ROUNDS", "3"))
PEER = shutil.which("pgn-extract", path=os.environ["PATH"] + ":/usr/games")
GAMES = gzip.decompress((Path(__file__).parent / "games.pgn.gz").read_bytes())


class Cost(NamedTuple):
    cpu: float
    wall: float


def ours(*args):
    return [BUILD / "alicepgn", *args, "--no-config"]


def measure(command):
    start = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"{command[:3]} failed")
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start)


def best(*commands, rounds=ROUNDS):
    """The commands take turns, so that a busy spell falls on all of them."""
    runs = [[measure(command) for command in commands] for _ in range(rounds)]
    return [Cost(*map(min, zip(*costs))) for costs in zip(*runs)]


def row(what, figure, basis=""):
    print(f"| {what} | {figure} | {basis} |", flush=True)


def against_peer(what, args, peer_args, paths, peer_paths=None):
    us, them = best(ours(*args, "-j1", *paths), [PEER, *peer_args, *(peer_paths or paths)])
    row(what, f"{them.cpu / us.cpu:.1f} times", f"{us.cpu:.2f} s against {them.cpu:.2f} s")


def peak_memory(path):
    """Through GNU time, since a child of this process would start with its memory."""
    done = subprocess.run(["/usr/bin/time", "-f%M", *ours("check", "-q", "-j2", path)],
                          capture_output=True, check=True)
    return int(done.stderr) / 1024


def repeated(path, data, size):
    with open(path, "wb") as file:
        for _ in range(-(-size // len(data))):
            file.write(data)
    return path


def dump_against_emitter(path):
    dump = subprocess.run(ours("dump", path), capture_output=True, check=True).stdout
    pairs = [(measure(ours("dump", "-j1", path)).cpu,
              float(subprocess.check_output([BUILD / "bench-emitter"], input=dump)))
             for _ in range(ROUNDS)]
    us, them = map(min, zip(*pairs))
    row("`dump -j1` against libyaml's emitter", f"{them / us:.0%}",
        f"{us:.2f} s against {them:.2f} s")


def threads(path):
    """Two separate processes show how much the machine itself lets two cores do."""
    single = ours("check", "-j1", path)
    one, two, pair = best(single, ours("check", "-j2", path),
                          ["sh", "-c", '"$@" & "$@"; wait', "sh", *single], rounds=5 * ROUNDS)
    row("`check -j2` against `-j1`, wall time", f"{one.wall / two.wall:.2f} times",
        f"{two.wall:.2f} s against {one.wall:.2f} s")
    row("for comparison, two `-j1` processes at once", f"{2 * one.wall / pair.wall:.2f} times",
        f"{pair.wall:.2f} s for both")


def main(folder):
    validate = ["-r", "-s", "--quiet"]
    plain = repeated(folder / "plain.pgn", GAMES, 10**8)
    clocks = re.sub(rb"([a-h][1-8](=[QRBN])?|-O)([+#]?)(?=\s)", rb"\1\3 {[%clk 0:05:00]}", GAMES)
    games = re.split(rb"(?=\[Event )", GAMES)[1:]
    (folder / "small").mkdir()
    for index in range(10000):
        (folder / "small" / f"{index}.pgn").write_bytes(games[index % len(games)])
    os.chdir(folder)
    print("| Measure | Figure | Basis |\n| --- | --- | --- |")
    against_peer("`check -j1` against `pgn-extract -r`", ["check"], validate, [plain])
    against_peer("the same, with a clock comment on each move", ["check"], validate,
                 [repeated(folder / "clocks.pgn", clocks, 10**8)])
    against_peer("the same, on 10,000 small files", ["check"], validate, ["small"],
                 sorted(Path("small").iterdir()))
    against_peer("`convert -j1` against `pgn-extract`", ["convert"], ["-s", "--quiet"], [plain])
    threads(plain)
    dump_against_emitter(repeated(folder / "dump.pgn", GAMES, 1))
    row("peak memory, `check -j2`, 100 MB", f"{peak_memory(plain):.1f} MiB")
    row("peak memory, `check -j2`, 1 GB", f"{peak_memory(repeated(plain, GAMES, 10**9)):.1f} MiB")
    short = sorted(measure(ours("check", "small/0.pgn")).wall for _ in range(201))[100]
    row("one short game, whole process", f"{short * 1000:.1f} ms", "median wall time of 201")


if not PEER or not Path("/usr/bin/time").exists():
    sys.exit("The benchmark needs the Debian packages pgn-extract and time.")
with tempfile.TemporaryDirectory(dir=BUILD) as scratch:
    main(Path(scratch))
