"""Measures alicepgn beside its peers, in one run. docs/performance.md explains the method."""
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Iterator, NamedTuple, Sequence

import inputs

BUILD = Path(os.environ.get("BUILD", "build")).resolve()
ROUNDS = int(os.environ.get("ROUNDS", "3"))
PEER = shutil.which("pgn-extract", path=os.environ["PATH"] + ":/usr/games")
BASE = os.environ.get("BASE", "39ed97f")
SIZE = int(os.environ.get("MEGABYTES", "100")) * 10**6
HERE = Path(__file__).resolve().parent
FAULTY = "Faults in half the games"
Command = Sequence[object]


class Cost(NamedTuple):
    cpu: float
    wall: float


def ours(*args: object) -> Command:
    return [BUILD / "alicepgn", *args, "--no-config"]


def measure(command: Command, worst_exit: int = 0) -> Cost:
    start = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if not 0 <= os.waitstatus_to_exitcode(status) <= worst_exit:
        sys.exit(f"{command[:3]} failed")
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start)


def best(*commands: Command, rounds: int = ROUNDS, worst_exit: int = 0) -> list[Cost]:
    """The commands take turns, so that a busy spell falls on all of them."""
    runs = [[measure(command, worst_exit) for command in commands] for _ in range(rounds)]
    return [Cost(*map(min, zip(*costs))) for costs in zip(*runs)]


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))


def compare(what: str, us: Command, them: Command, rounds: int = ROUNDS) -> None:
    ours_cost, theirs = best(us, them, rounds=rounds)
    row(what, f"{theirs.cpu / ours_cost.cpu:.2f} times",
        f"{ours_cost.cpu:.2f} s against {theirs.cpu:.2f} s")


def peak_memory(*args: object) -> float:
    """In MiB. Through GNU time, since a child of this process would start with its memory."""
    done = subprocess.run(["/usr/bin/time", "-f%M", *ours(*args, "-q")],
                          stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return int(done.stderr.split()[-1]) / 1024


def repeated(path: Path, data: bytes, size: int) -> Path:
    with open(path, "wb") as file:
        for _ in range(-(-size // len(data))):
            file.write(data)
    return path


def dump_against_emitter(path: Path) -> None:
    dump = subprocess.run(ours("dump", path), capture_output=True, check=True).stdout
    pairs = [(measure(ours("dump", "-j1", path)).cpu,
              float(subprocess.check_output([BUILD / "bench-emitter"], input=dump)))
             for _ in range(ROUNDS)]
    us, them = map(min, zip(*pairs))
    row("`dump -j1` against libyaml's emitter", f"{them / us:.0%}",
        f"{us:.2f} s against {them:.2f} s")


def threads(path: Path) -> None:
    """Two separate processes show how much the machine itself lets two cores do."""
    single = ours("check", "-j1", path)
    one, two, pair = best(single, ours("check", "-j2", path),
                          ["sh", "-c", '"$@" & "$@"; wait', "sh", *single], rounds=5 * ROUNDS)
    row("`check -j2` against `-j1`, wall time", f"{one.wall / two.wall:.2f} times",
        f"{two.wall:.2f} s against {one.wall:.2f} s")
    row("for comparison, two `-j1` processes at once", f"{2 * one.wall / pair.wall:.2f} times",
        f"{pair.wall:.2f} s for both")


def build_base(folder: Path) -> Path:
    """Builds the commit that this tree is measured against, with its own default flags."""
    tree = folder / "base"
    tree.mkdir()
    archive = subprocess.check_output(["git", "archive", BASE], cwd=HERE.parents[1])
    subprocess.run(["tar", "-x"], input=archive, cwd=tree, check=True)
    subprocess.run(["make", "-s", f"-j{os.cpu_count()}", "BUILD=build", "build/alicepgn"],
                   cwd=tree, check=True)
    return tree / "build/alicepgn"


def small_files(folder: Path) -> Path:
    games = inputs.games()
    (folder / "small").mkdir(exist_ok=True)
    for index in range(10000):
        (folder / "small" / f"{index}.pgn").write_bytes(games[index % len(games)])
    return Path("small")


def shapes(folder: Path) -> Iterator[tuple[str, Command]]:
    """The name of each shape of input, and the arguments that read it."""
    for name, make in {"Bare moves": lambda: inputs.BARE,
                       "`1.e4` without the space": inputs.tight_numbers,
                       "CRLF and accented names": inputs.windows_file,
                       "Site export: clocks": inputs.site_export,
                       "Site export: scores and clocks": inputs.evaluated_export,
                       "Site export: analysed": inputs.analysed_export,
                       "Engine match": inputs.engine_match,
                       "Prose": inputs.annotated,
                       "Prose in Russian": inputs.annotated_in_russian,
                       "Variations": inputs.with_variations,
                       FAULTY: inputs.with_faults}.items():
        yield name, [repeated(folder / "games.pgn", make(), SIZE)]
    yield "Score sheets", [repeated(folder / "games.csv", inputs.score_sheets(), SIZE // 4)]
    yield "10,000 small files", [small_files(folder)]
    yield "`--pedantic`", ["--pedantic", repeated(folder / "games.pgn", inputs.BARE, SIZE)]


def against_base(folder: Path) -> None:
    base = build_base(folder)
    commands = ["check", "convert", "annotate"]
    heading(f"Times as fast as {BASE}", *(f"`{command}`" for command in commands))
    for name, args in shapes(folder):
        cells = []
        for command in commands:
            us = ours(command, "-j1", *args)
            now, then = best(us, [base, *us[1:]], rounds=2 * ROUNDS, worst_exit=name == FAULTY)
            cells.append(f"{then.cpu / now.cpu:.2f} ({now.cpu:.3f} s)")
        row(name, *cells)


def against_peer(folder: Path) -> None:
    quiet = [PEER, "-s", "--quiet"]
    plain = repeated(folder / "games.pgn", inputs.BARE, SIZE)
    compare("`check` against `pgn-extract -r`", ours("check", "-j1", plain), [*quiet, "-r", plain])
    compare("`convert` against `pgn-extract`", ours("convert", "-j1", plain), [*quiet, plain])
    for what, games in [("a site's export", inputs.evaluated_export()),
                        ("an analysed export", inputs.analysed_export()),
                        ("prose", inputs.annotated())]:
        path = repeated(folder / "games.pgn", games, SIZE)
        compare(f"`check` against `pgn-extract -r`, {what}", ours("check", "-j1", path),
                [*quiet, "-r", path])
    small = small_files(folder)
    compare("the same, on 10,000 small files", ours("check", "-j1", small),
            [*quiet, "-r", *sorted(small.iterdir())])
    short = sorted(measure(ours("check", "small/0.pgn")).wall for _ in range(201))[100]
    row("one short game, whole process", f"{short * 1000:.1f} ms", "median wall time of 201")
    dump_against_emitter(repeated(folder / "dump.pgn", inputs.BARE, 1))


def python_package(folder: Path) -> None:
    """The whole process counts, with the start of the interpreter."""
    script = "import alicepgn, sys; sum(game.valid for game in alicepgn.read_games(sys.argv[1]))"
    python = ["env", f"PYTHONPATH={BUILD / 'python'}", sys.executable, "-c", script]
    for name, (path, *more) in shapes(folder):
        if not more and Path(str(path)).is_file():
            package, program = best([*python, path], ours("check", "-j1", path),
                                    worst_exit=name == FAULTY)
            row(f"Verdicts in Python against `check -j1`: {name}",
                f"{package.cpu / program.cpu:.2f} times the cost",
                f"{package.cpu:.2f} s against {program.cpu:.2f} s")


def archives(folder: Path) -> None:
    quiet = [PEER, "-s", "--quiet"]
    path = inputs.write_distinct(folder / "games.pgn", SIZE // 1000)
    compare("`convert --player` against `pgn-extract -Tp`",
            ours("convert", "-j1", "--player", "Player7x", path), [*quiet, "-TpPlayer7x", path])
    # pgn-extract compares only the moves, so it writes only 5,000 games of the first input.
    for what, games in [("all distinct to us", path),
                        ("the same copies to both", repeated(folder / "r.pgn", inputs.BARE, SIZE)),
                        ("all distinct to both", repeated(folder / "d.pgn", inputs.BARE, 1))]:
        compare(f"`convert --unique` against `pgn-extract -D`, {what}",
                ours("convert", "-j1", "--unique", games), [*quiet, "-D", games])
    count = 10**6
    path = inputs.write_distinct(folder / "games.pgn", count)
    extra = peak_memory("convert", "-j1", "--unique", path) - peak_memory("convert", "-j1", path)
    row("memory of `--unique`, a million distinct games",
        f"{extra * 2**20 / count:.0f} bytes a game", "")
    path = inputs.write_distinct(folder / "games.pgn", 10**5, b'[PlyCount "1"]\n')
    check = ["check", "-j1", "--format=short", path]
    measure(ours(*check, "--baseline=known.yaml", "--update-baseline"))
    known, plain = best(ours(*check, "--baseline=known.yaml"), ours(*check))
    row("a baseline of 100,000 findings adds", f"{known.cpu - plain.cpu:.2f} s",
        f"{known.cpu:.2f} s against {plain.cpu:.2f} s")


def threads_and_memory(folder: Path) -> None:
    threads(repeated(folder / "games.pgn", inputs.BARE, SIZE))
    for name, size in {"100 MB": 10**8, "1 GB": 10**9}.items():
        path = repeated(folder / "games.pgn", inputs.BARE, size)
        row(f"peak memory, `check -j2`, {name}", f"{peak_memory('check', '-j2', path):.1f} MiB", "")


PARTS = {"base": against_base, "peer": against_peer, "python": python_package,
         "archives": archives, "threads": threads_and_memory}

if not PEER or not Path("/usr/bin/time").exists():
    sys.exit("The benchmark needs the Debian packages pgn-extract and time.")
with tempfile.TemporaryDirectory(dir=BUILD) as scratch:
    os.chdir(scratch)
    for part in sys.argv[1:] or PARTS:
        if part != "base":
            heading(part.capitalize(), "Figure", "Basis")
        PARTS[part](Path(scratch))
