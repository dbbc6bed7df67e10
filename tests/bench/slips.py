"""Measures `repair` on score sheets with synthetic slips.

usage: slips.py [FILE]    FILE holds JSON lines with `sheet` and `played` (UCI), measured as well

Slips are planted at random in the corpus's games, and the sheets that still replay are left out.
A slip that leaves the game legal cannot be seen, so certain repairs are judged by their edits: one
is harmful if it changes a move that the sheet had right, and wrong if it is harmful or writes a
move that was not played there. SHEETS and SEED in the environment set the sample.
"""
import json
import os
import random
import re
import resource
import statistics
import subprocess
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

PROGRAM = Path(os.environ.get("BUILD", "build")) / "alicepgn"
SHEETS = int(os.environ.get("SHEETS", "300"))
SEED = int(os.environ.get("SEED", "1"))

Json = dict[str, Any]


@dataclass
class Entry:
    """What the sheet has in the place of one move."""
    text: str
    ply: int  # of the played move that it stands for, from 0
    right: bool = True


@dataclass
class Sheet:
    text: str
    played: list[str]
    entries: list[Entry] | None = None  # known only for the sheets made here


def objects(command: str, text: str) -> list[Json]:
    done = subprocess.run([PROGRAM, command, "--format=jsonl", "--no-config", "-j1"], input=text,
                          capture_output=True, text=True, check=False)
    return [json.loads(line) for line in done.stdout.splitlines()]


def miswrite_square(move: str, chance: random.Random) -> str:
    """A miswritten coordinate is as likely to be any other as a near one."""
    square = re.search(r"[a-h][1-8](?=[^a-h]*$)", move)
    if not square:
        return move
    place = square.start() + chance.randrange(2)
    axis = "abcdefgh" if place == square.start() else "12345678"
    index = axis.index(move[place])
    near = [max(index - 1, 0), min(index + 1, 7), 7 - index]
    return move[:place] + axis[chance.choice(chance.choice([near, range(8)]))] + move[place + 1:]


def plant(entries: list[Entry], chance: random.Random) -> list[Entry]:
    """Returns the entries with one more slip, which may happen to change nothing."""
    at = chance.randrange(len(entries) - 1)
    kind = chance.choices(["square", "piece", "gap", "skip", "pair", "double", "swap"],
                          [40, 14, 12, 12, 4, 6, 12])[0]
    if kind in ("pair", "swap"):
        at -= at % 2
    entry, following = entries[at:at + 2]

    def miswritten(text: str, source: Entry = entry) -> Entry:
        return Entry(text, source.ply, right=False)

    if kind == "square":
        new = [miswritten(miswrite_square(entry.text, chance))]
    elif kind == "piece" and entry.text[0] in "NBRQK":
        new = [miswritten(chance.choice("NBRQK") + entry.text[1:])]
    elif kind == "swap":
        new = [miswritten(following.text, following), miswritten(entry.text)]
    else:
        new = {"gap": [miswritten("--")], "skip": [], "pair": [], "piece": [entry],
               "double": [miswritten(entry.text), miswritten(entry.text)]}[kind]
    return entries[:at] + new + entries[at + (2 if kind in ("pair", "swap") else 1):]


def generate(games: list[Json], slips: int, chance: random.Random) -> Iterator[Sheet]:
    """Sheets are numbered afresh, so the numbers give nothing away."""
    while True:
        game = chance.choice(games)
        entries = [Entry(move["san"], ply) for ply, move in enumerate(game["moves"])]
        for _ in range(slips):
            before = entries
            while [entry.text for entry in entries] == [entry.text for entry in before]:
                entries = plant(before, chance)
        words = [f"{i // 2 + 1}. {entry.text}" if i % 2 == 0 else entry.text
                 for i, entry in enumerate(entries)]
        yield Sheet(" ".join([*words, game["result"]]), [move["uci"] for move in game["moves"]],
                    entries)


def judge_edits(sheet: Sheet, candidate: Json) -> tuple[bool, bool]:
    """Whether the candidate is harmful, and whether it is wrong."""
    if candidate["moves"] == sheet.played:
        return False, False
    if sheet.entries is None:
        return True, True
    harmful = wrong = False
    gained = 0
    for edit in candidate["edits"]:
        ply = edit["ply"] - 1
        at = ply - gained
        taken, added = len(edit["was"].split()), len(edit["now"].split())
        gained += added - taken
        harmful |= any(entry.right for entry in sheet.entries[at:at + taken])
        # The new moves must have been played between the entries on either side.
        start = sheet.entries[at - 1].ply if at else 0
        end = sheet.entries[at + taken].ply if at + taken < len(sheet.entries) else None
        wrong |= not set(candidate["moves"][ply:ply + added]) <= set(sheet.played[start:end])
    return harmful, harmful or wrong


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def report(name: str, sheets: Iterable[Sheet], most: int | None) -> None:
    ranks, verdicts, times = [], [], []
    for sheet in sheets:
        start = cpu_seconds()
        for repair in objects("repair", sheet.text):  # none if the slip still replays
            times.append(cpu_seconds() - start)
            lines = [candidate["moves"] for candidate in repair["candidates"]]
            ranks.append(lines.index(sheet.played) if sheet.played in lines else 99)
            if repair["certain"]:
                verdicts.append(judge_edits(sheet, repair["candidates"][0]))
        if len(ranks) == most:
            break
    count = len(ranks)
    print(f"| {name} | {count} | {ranks.count(0) / count:.1%} | "
          f"{sum(rank < 5 for rank in ranks) / count:.1%} | {len(verdicts)} | "
          f"{sum(harmful for harmful, _ in verdicts)} | {sum(wrong for _, wrong in verdicts)} | "
          f"{statistics.median(times) * 1000:.1f} ms | {max(times) * 1000:.0f} ms |", flush=True)


def corpus_games() -> list[Json]:
    text = "".join(Path(path).read_text(encoding="utf-8")
                   for path in ["corpus/engine-games.pgn", "corpus/published/games.pgn"])
    return [game for game in objects("dump", text) if len(game["moves"]) >= 20]


def main() -> None:
    print("| Slips | Sheets | Played game first | In the first five | Certain | Of those, harmful "
          "| Wrong | Median | Slowest |\n" + "| --- " * 9 + "|")
    for path in map(Path, sys.argv[1:]):
        rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
        report(path.name, (Sheet(row["sheet"], row["played"].split()) for row in rows), None)
    games = corpus_games()
    for slips, label in enumerate(["One", "Two", "Three", "Four", "Five"], 1):
        report(label, generate(games, slips, random.Random(SEED + slips)),
               SHEETS if slips <= 3 else SHEETS // 3)


if __name__ == "__main__":
    main()
