"""Measures `repair` on score sheets with synthetic slips.

usage: slips.py [FILE]    FILE holds JSON lines with `sheet` and `played` (UCI), measured as well
"""
import json
import os
import random
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

PROGRAM = Path(os.environ.get("BUILD", "build")) / "alicepgn"
SHEETS = int(os.environ.get("SHEETS", "300"))
SEED = int(os.environ.get("SEED", "1"))


def objects(command, text):
    done = subprocess.run([PROGRAM, command, "--format=jsonl", "--no-config", "-j1"], input=text,
                          capture_output=True, text=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def plant(moves, chance):
    """A miswritten coordinate is as likely to be any other as a near one."""
    at = chance.randrange(len(moves) - 1)
    kind = chance.choices(["square", "piece", "gap", "skip", "pair", "double", "swap"],
                          [40, 14, 12, 12, 4, 6, 12])[0]
    if kind == "square" and (square := re.search(r"[a-h][1-8](?=[^a-h]*$)", moves[at])):
        place = square.start() + chance.randrange(2)
        axis = "abcdefgh" if place == square.start() else "12345678"
        index = axis.index(moves[at][place])
        near = [max(index - 1, 0), min(index + 1, 7), 7 - index]
        written = axis[chance.choice(chance.choice([near, range(8)]))]
        moves[at] = moves[at][:place] + written + moves[at][place + 1:]
    elif kind == "piece" and moves[at][0] in "NBRQK":
        moves[at] = chance.choice("NBRQK") + moves[at][1:]
    elif kind in ("gap", "skip", "double"):
        moves[at:at + 1] = {"gap": ["--"], "skip": [], "double": [moves[at]] * 2}[kind]
    elif kind in ("pair", "swap"):
        at -= at % 2
        moves[at:at + 2] = [moves[at + 1], moves[at]] if kind == "swap" else []
    else:
        return False
    return True


def generate(games, slips, chance):
    """Sheets are numbered afresh, so the numbers give nothing away."""
    while True:
        game = chance.choice(games)
        moves = [move["san"] for move in game["moves"]]
        for _ in range(slips):
            before = list(moves)
            while not plant(moves, chance) or moves == before:
                pass
        words = [f"{i // 2 + 1}. {move}" if i % 2 == 0 else move for i, move in enumerate(moves)]
        yield {"sheet": " ".join([*words, game["result"]]),
               "played": " ".join(move["uci"] for move in game["moves"])}


def report(name, sheets, most):
    ranks, sure, times = [], [], []
    for sheet in sheets:
        start = time.perf_counter()
        for repair in objects("repair", sheet["sheet"]):  # none if the slip still replays
            times.append(time.perf_counter() - start)
            lines = [" ".join(candidate["moves"]) for candidate in repair["candidates"]]
            ranks.append(lines.index(sheet["played"]) if sheet["played"] in lines else 99)
            sure += [ranks[-1] == 0] if repair["certain"] else []
        if len(ranks) == most:
            break
    count = len(ranks)
    print(f"| {name} | {count} | {ranks.count(0) / count:.1%} | "
          f"{sum(rank < 5 for rank in ranks) / count:.1%} | {len(sure) / count:.1%} | "
          f"{sure.count(False)} of {len(sure)} | {statistics.median(times) * 1000:.1f} ms | "
          f"{max(times) * 1000:.0f} ms |", flush=True)


print("| Sheets | Count | First | First five | Certain | Of those, wrong | Median | Slowest |\n"
      + "| --- " * 8 + "|")
for path in sys.argv[1:]:
    report(Path(path).name, map(json.loads, Path(path).read_text().splitlines()), None)
pool = objects("dump", Path("corpus/engine-games.pgn").read_text()
               + Path("corpus/published/games.pgn").read_text())
pool = [game for game in pool if len(game["moves"]) >= 20]
for number, label in enumerate(["one slip", "two slips", "three slips"], 1):
    report(label, generate(pool, number, random.Random(SEED + number)), SHEETS // (number // 3 + 1))
