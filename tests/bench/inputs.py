"""The benchmark's 5,000 games, dressed as the archives that people really have."""
import gzip
import random
import re
import textwrap
from pathlib import Path
from typing import Callable, Iterator

BARE = gzip.decompress((Path(__file__).parent / "games.pgn.gz").read_bytes())


def games() -> list[bytes]:
    return re.split(rb"(?=\[Event )", BARE)[1:]


def parts() -> Iterator[tuple[str, list[str], str]]:
    """Each game's tags, moves and result."""
    for game in games():
        tags, movetext = game.decode().split("\n\n")[:2]
        *moves, result = (word for word in movetext.split() if not word.endswith("."))
        yield tags, moves, result


def number(ply: int) -> str:
    return f"{ply // 2 + 1}{'...' if ply % 2 else '.'}"


def line_of_play(moves: list[str], first: int, count: int) -> str:
    """A variation that repeats the game's own moves, which are known to be legal."""
    return " ".join(f"{number(ply)} {move}" if ply == first or ply % 2 == 0 else move
                    for ply, move in enumerate(moves[first:first + count], first))


def wrapped(tags: str, words: list[str]) -> str:
    return f"{tags}\n\n{textwrap.fill(' '.join(words), 79, break_on_hyphens=False)}\n\n"


def from_site(write_ply: Callable[[list[str], int, random.Random], str]) -> bytes:
    """Fifteen tags, and all moves on one line, each with its number."""
    chance = random.Random(1)
    texts = []
    for tags, moves, result in parts():
        more = {"UTCDate": "2026.03.14", "UTCTime": f"{chance.randrange(24):02}:15:00",
                "WhiteElo": chance.randrange(1200, 2400), "BlackElo": chance.randrange(1200, 2400),
                "WhiteRatingDiff": "+6", "BlackRatingDiff": "-6", "TimeControl": "180+2",
                "Termination": "Normal"}
        lines = [*tags.split("\n")[:7], *(f'[{name} "{value}"]' for name, value in more.items())]
        words = [f"{number(ply)} {write_ply(moves, ply, chance)}" for ply in range(len(moves))]
        texts.append("\n".join(lines) + "\n\n" + " ".join([*words, result]) + "\n\n")
    return "".join(texts).encode()


def clock(chance: random.Random) -> str:
    return f"[%clk 0:0{chance.randrange(3)}:{chance.randrange(60):02}]"


def score_and_clock(chance: random.Random) -> str:
    score = f"{chance.uniform(-3, 3):.2f}" if chance.randrange(25) else f"#{chance.choice([-3, 5])}"
    return f"{{ [%eval {score}] {clock(chance)} }}"


def site_export() -> bytes:
    return from_site(lambda moves, ply, chance: f"{moves[ply]} {{ {clock(chance)} }}")


def evaluated_export() -> bytes:
    return from_site(lambda moves, ply, chance: f"{moves[ply]} {score_and_clock(chance)}")


def analysed_export() -> bytes:
    """As lichess writes a game that it has analysed: one move in eight has a glyph, a verdict in
    words and a variation."""
    def write_ply(moves: list[str], ply: int, chance: random.Random) -> str:
        if chance.randrange(8):
            return f"{moves[ply]} {score_and_clock(chance)}"
        glyph, word = chance.choice([("?!", "Inaccuracy"), ("?", "Mistake"), ("??", "Blunder")])
        return (f"{moves[ply]}{glyph} {{ {word}. {moves[ply]} was best. }} "
                f"{score_and_clock(chance)} ({line_of_play(moves, ply, chance.randrange(2, 9))})")
    return from_site(write_ply)


def engine_match() -> bytes:
    """A score, a depth and a time after each move, wrapped at 79 columns."""
    chance = random.Random(2)
    texts = []
    for tags, moves, result in parts():
        words = [("" if ply % 2 else f"{ply // 2 + 1}. ") + move +
                 f" {{{chance.uniform(-3, 3):+.2f}/{chance.randrange(8, 25)} "
                 f"{chance.uniform(0, 2):.2f}s}}" for ply, move in enumerate(moves)]
        texts.append(wrapped(tags, [*words, result]))
    return "".join(texts).encode()


SENTENCES = [
    "The only move that keeps the balance.", "White wins material after the exchange.",
    "A natural reply, but the bishop is now on the wrong board.",
    "Black threatens mate on the back rank, so there is no time to lose.",
    "The knight heads for the weak square, where nothing can drive it away.",
    "Too slow. It was better to open the centre at once.",
    "Both players were short of time here.", "A well-known idea in this structure.",
    "This loses a pawn, though the ending is far from easy to win.",
    "Now the rook comes in with check, and the rest is simple."]


def annotated() -> bytes:
    """A sentence after three moves in ten, wrapped at 79 columns. One in ten speaks of mate."""
    chance = random.Random(3)
    texts = []
    for tags, moves, result in parts():
        words = [("" if ply % 2 else f"{ply // 2 + 1}. ") + move +
                 (f" {{{chance.choice(SENTENCES)}}}" if chance.random() < 0.3 else "")
                 for ply, move in enumerate(moves)]
        texts.append(wrapped(tags, [*words, result]))
    return "".join(texts).encode()


def annotated_in_russian() -> bytes:
    return re.sub(rb"{[^}]*}", "{Единственный ход, который держит равновесие.}".encode(),
                  annotated())


def with_variations() -> bytes:
    """As a database program writes: a NAG and a variation after one move in six."""
    chance = random.Random(4)
    texts = []
    for tags, moves, result in parts():
        words = []
        for ply, move in enumerate(moves):
            words.append(move if ply % 2 and words[-1][-1] != ")" else f"{number(ply)} {move}")
            if not chance.randrange(6):
                words.append(f"${chance.randrange(1, 7)} "
                             f"({line_of_play(moves, ply, chance.randrange(1, 7))})")
        texts.append(wrapped(tags, [*words, result]))
    return "".join(texts).encode()


def with_faults() -> bytes:
    """Every other game has a move that is illegal, unreadable or falsely marked as a capture."""
    chance = random.Random(5)
    texts = []
    for tags, moves, result in parts():
        if chance.randrange(2):
            ply = chance.randrange(len(moves))
            capture = re.sub(r"^([NBRQK])(..)$", r"\1x\2", moves[ply])
            moves[ply] = chance.choice(["Ke5", "Nf9", capture])
        texts.append(wrapped(tags, [line_of_play(moves, 0, len(moves)), result]))
    return "".join(texts).encode()


def score_sheets() -> bytes:
    """CSV, with labels above a row for each move."""
    rows = []
    for tags, moves, result in parts():
        rows += [",".join(tag) for tag in re.findall(r'(\w+) "(.*)"', tags)[:6]]
        rows += [f"Result,{result}", "No,White,Black"]
        rows += [",".join([str(ply // 2 + 1), *moves[ply:ply + 2]])
                 for ply in range(0, len(moves), 2)]
        rows.append("")
    return "\n".join([*rows, ""]).encode()


def windows_file() -> bytes:
    named = re.sub(rb'\[White "[^"]*"', '[White "Núñez, Zoë"'.encode(), BARE)
    return named.replace(b"\n", b"\r\n")


def tight_numbers() -> bytes:
    return re.sub(rb"(\d\.) ", rb"\1", BARE)


def write_distinct(path: Path, count: int, more_tags: bytes = b"") -> Path:
    """No two games have both their moves and their players in common."""
    bodies = [game[game.index(b"[Result "):] for game in games()]
    with open(path, "wb") as file:
        for index in range(count):
            file.write(b'[Event "Open"]\n[Site "?"]\n[Date "2026.03.14"]\n[Round "1"]\n'
                       b'[White "Player%dx"]\n[Black "Player%dx"]\n' %
                       (index % 97, index // len(bodies)) + more_tags + bodies[index % len(bodies)])
    return path
