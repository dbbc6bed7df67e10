"""Measures `repair` on score sheets with synthetic slips.

usage: slips.py [FILE...]

With no FILE, slips are planted in the games of GAMES, a PGN file, that have 40 plies or more.
SHEETS and SEED in the environment set the sample. Sheets that still replay are left out. A FILE
holds JSON lines with `played` (UCI), and `sheet` or else `sheets` and `kind`.

An edit is right if its moves are those that were played at its plies. A deletion is right if the
moves on both sides of it are. A reading is right only if every move is, even one whose slip cannot
be seen. The times are the CPU time of the whole process. sheets.py says which slips are planted.
"""
import json
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from sheets import Game, handwritten, scanned

PROGRAM = Path(os.environ.get("BUILD", "build")) / "alicepgn"
GAMES = os.environ.get("GAMES", "tests/bench/games.pgn")
SHEETS = int(os.environ.get("SHEETS", "100"))
SEED = int(os.environ.get("SEED", "1"))

Json = dict[str, Any]
Trial = tuple[list[str], list[str]]  # one sheet or two, and the moves that were played
Writer = Callable[[Game, random.Random], list[str]]

KINDS: dict[str, Writer] = {
    "1 slip": lambda game, chance: [handwritten(game, 1, chance)],
    "3 slips": lambda game, chance: [handwritten(game, 3, chance)],
    "6 slips": lambda game, chance: [handwritten(game, 6, chance)],
    "10 slips": lambda game, chance: [handwritten(game, 10, chance)],
    "Scanned, 5% misread": lambda game, chance: [scanned(game, 0.05, chance)],
    "Two sheets, 6 slips each": lambda game, chance: [handwritten(game, 6, chance) for _ in "ab"],
}


def objects(*arguments: str | Path) -> list[Json]:
    done = subprocess.run([PROGRAM, *arguments, "--format=jsonl", "--no-config", "-j1"],
                          capture_output=True, text=True, check=False)
    return [json.loads(line) for line in done.stdout.splitlines()]


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def repair(sheets: list[str]) -> Json | None:
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number}.pgn") for number in range(len(sheets))]
        for path, sheet in zip(paths, sheets):
            path.write_text(sheet, encoding="utf-8")
        return next(iter(objects("repair", *paths)), None)


def is_right(edit: Json, moves: list[str], played: list[str]) -> bool:
    ply, count = edit["ply"] - 1, len(edit["now"].split())
    plies = slice(ply, ply + count) if count else slice(max(ply - 1, 0), ply + 1)
    return moves[plies] == played[plies]


def score(found: Json, played: list[str]) -> Counter[str]:
    lines = [candidate["moves"] for candidate in found["candidates"]]
    edits = found["candidates"][0]["edits"] if lines else []
    certain = [edit for edit in edits if edit["certain"]]
    return Counter(first=lines[:1] == [played], listed=played in lines, edits=len(edits),
                   certain=len(certain), whole=found["certain"],
                   right=sum(is_right(edit, lines[0], played) for edit in certain),
                   whole_right=found["certain"] and lines[0] == played)


def report(name: str, trials: Iterable[Trial], most: int | None = None) -> None:
    total: Counter[str] = Counter()
    times = []
    for sheets, played in trials:
        start = cpu_seconds()
        if found := repair(sheets):
            times.append(1000 * (cpu_seconds() - start))
            total.update(score(found, played))
        if len(times) == most:
            break
    count = len(times)
    print(f"| {name} | {count} | {total['first'] / count:.1%} | {total['listed'] / count:.1%} "
          f"| {total['certain'] / max(total['edits'], 1):.0%} "
          f"| {total['right'] / max(total['certain'], 1):.1%} "
          f"| {total['whole']} | {total['whole_right']} "
          f"| {statistics.median(times):.0f} ms | {max(times):.0f} ms |", flush=True)


def generate(games: list[Game], write: Writer, chance: random.Random) -> Iterator[Trial]:
    while True:
        game = chance.choice(games)
        yield write(game, chance), game.ucis


def read_games(path: str) -> list[Game]:
    return [Game([move["san"] for move in game["moves"]], [move["uci"] for move in game["moves"]],
                 game["result"]) for game in objects("dump", path) if len(game["moves"]) >= 40]


def report_file(path: Path) -> None:
    kinds: dict[str, list[Trial]] = {}
    for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        kind = row["kind"] if "sheets" in row else path.name
        sheets = row.get("sheets") or [row["sheet"]]
        kinds.setdefault(kind, []).append((sheets, row["played"].split()))
    for kind, trials in kinds.items():
        report(kind, trials)


def main() -> None:
    print("| Sheets | Number | Played game first | In the first five | Edits certain | Of those, "
          "right | Readings certain | Of those, right | Median | Slowest |\n" + "| --- " * 10 + "|")
    for path in sys.argv[1:]:
        report_file(Path(path))
    if len(sys.argv) == 1:
        games = read_games(GAMES)
        for name, write in KINDS.items():
            report(name, generate(games, write, random.Random(f"{SEED} {name}")), SHEETS)


if __name__ == "__main__":
    main()
