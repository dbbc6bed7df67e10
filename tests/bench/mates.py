"""Times `solve` on mates.jsonl against Popeye's recorded times, and checks the keys.

The file holds positions with every key that Popeye 4.104 finds, and the CPU seconds that it took
(built with -O3 -flto) on a machine where `pgn-extract -r -s --quiet` read games.pgn.gz, unpacked,
in 0.30 s. The same command is timed here, to scale those seconds to this machine.
"""
import gzip
import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
BUILD = Path(os.environ.get("BUILD", "build")).resolve()
ROUNDS = int(os.environ.get("ROUNDS", "3"))
YARDSTICK = shutil.which("pgn-extract", path=os.environ["PATH"] + ":/usr/games")
YARDSTICK_SECONDS = 0.30


class Problem(NamedTuple):
    fen: str
    moves: int
    keys: list[str]
    seconds: float


def read_problems() -> list[Problem]:
    """A problem without a recorded time is left out."""
    rows = map(json.loads, (HERE / "mates.jsonl").read_text(encoding="utf-8").splitlines())
    return [Problem(row["fen"], row["moves"], row["keys"], row["popeye_seconds"])
            for row in rows if "popeye_seconds" in row]


def cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(command: list[str], text: str = "") -> tuple[float, str]:
    before = cpu_of_children()
    done = subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True)
    return cpu_of_children() - before, done.stdout


def solve(problems: list[Problem], moves: int) -> float:
    """Popeye plays en passant by the arrival rule."""
    chosen = [problem for problem in problems if problem.moves == moves]
    seconds, output = timed(
        [str(BUILD / "alicepgn"), "solve", "--no-config", "-q", "-j1", f"--mate={moves}",
         "--format=jsonl", "--en-passant=arrival", "-"],
        "".join(f'[FEN "{problem.fen}"]\n\n*\n\n' for problem in chosen))
    for problem, line in zip(chosen, output.splitlines(), strict=True):
        found = json.loads(line)
        if found["exhausted"] or sorted(found["keys"]) != sorted(problem.keys):
            sys.exit(f"{problem.fen}: Popeye finds {problem.keys}, and solve {found['keys']}")
    return seconds


def main() -> None:
    if not YARDSTICK:
        sys.exit("The benchmark needs the Debian package pgn-extract.")
    problems = read_problems()
    depths = sorted({problem.moves for problem in problems})
    with tempfile.NamedTemporaryFile(dir=BUILD, suffix=".pgn") as games:
        Path(games.name).write_bytes(gzip.decompress((HERE / "games.pgn.gz").read_bytes()))
        rounds = [(timed([YARDSTICK, "-r", "-s", "--quiet", games.name])[0],
                   sum(solve(problems, moves) for moves in depths)) for _ in range(ROUNDS)]
    yardstick, ours = map(min, zip(*rounds))
    popeye = sum(problem.seconds for problem in problems) * yardstick / YARDSTICK_SECONDS
    print(f"| `solve -j1` against Popeye, {len(problems)} positions | {popeye / ours:.0f} times | "
          f"{ours:.2f} s against {popeye:.1f} s, scaled from its recorded times |")


if __name__ == "__main__":
    main()
