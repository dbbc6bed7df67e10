"""What the package's tests share. The program is their oracle: both must say the same."""
import io
import json
import os
import subprocess
from pathlib import Path

import alicepgn

ROOT = Path(__file__).resolve().parents[2]
CORPUS = ROOT / "corpus"
PROGRAM = ROOT / os.environ.get("BUILD", "build") / "alicepgn"


def program(*args, text=""):
    return subprocess.run([PROGRAM, *args, "--no-config"], input=text.encode(),
                          capture_output=True).stdout.decode()


def objects(*args, text=""):
    return [json.loads(line) for line in program(*args, text=text).split("\n") if line]


def game_of(text, **options):
    (game,) = alicepgn.read_games(io.StringIO(text), **options)
    return game


def board_after(moves, *fen, **options):
    board = alicepgn.Board(*fen, **options)
    for move in moves.split():
        board.push_san(move)
    return board
