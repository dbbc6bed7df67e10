"""Makes score sheets with synthetic slips, in the proportions of real handwritten ones."""
import random
import re
from dataclasses import dataclass

FILES, RANKS, PIECES = "abcdefgh", "12345678", "NBRQK"
# The counts on the 207 transcribed sheets of orthodox chess in the HCS data set (Eicher, Farmer, Li
# and Majid); the kinds are model-labelled.
# Skips, doubles and swaps are 3% in all.
SLIPS = {"file": 139, "rank": 102, "several": 66, "no origin": 64, "cut short": 39, "piece": 38,
         "gap": 36, "origin": 14, "skip": 9, "no piece": 8, "double": 3, "swap": 3}
LOOK_ALIKES = {"a": "d", "b": "h", "c": "e", "d": "ab", "e": "c", "h": "b", "1": "7", "7": "1",
               "3": "5", "5": "3", "6": "8", "8": "6"}
MISREADINGS = {"1": "lI", "2": "Z", "3": "8", "4": "A", "5": "S", "6": "Gb", "7": "T", "8": "B",
               "0": "O", "a": "do", "b": "6h", "c": "e", "d": "a", "e": "c", "f": "t", "g": "9q",
               "h": "bn", "x": "k", "+": "t", "B": "8R", "K": "R", "N": "HM", "Q": "0O", "R": "BK"}
UNMARKED_CHECKS = 1 / 3
SAN = re.compile(r"([NBRQK]?)([a-h]?[1-8]?)(x?)([a-h])([1-8])(.*)")


@dataclass(frozen=True)
class Game:
    sans: list[str]
    ucis: list[str]
    result: str


def other_coordinate(right: str, axis: str, chance: random.Random) -> str:
    index = axis.index(right)
    neighbours = axis[max(index - 1, 0):index + 2]
    while True:
        choices = chance.choices([neighbours, axis[7 - index], LOOK_ALIKES.get(right, right), axis],
                                 [55, 8, 25, 12] if axis == FILES else [55, 25, 10, 10])[0]
        if (wrong := chance.choice(choices)) != right:
            return wrong


def miswrite(move: str, kind: str, chance: random.Random) -> str:
    """Returns the move as it is if it cannot have that kind of slip."""
    if kind == "gap":
        return "--"
    if kind == "several":
        for part in chance.sample(["file", "rank", "piece"], 2):
            move = miswrite(move, part, chance)
        return move
    if not (match := SAN.fullmatch(move)):
        return move
    piece, origin, takes, file, rank, marks = match.groups()
    if kind == "file":
        file = other_coordinate(file, FILES, chance)
    elif kind == "rank":
        rank = other_coordinate(rank, RANKS, chance)
    elif kind == "piece" and piece:
        piece = chance.choice(PIECES + {"B": "RR", "R": "BB"}.get(piece, ""))
    elif kind == "no piece" and not origin:
        piece = ""
    elif kind == "cut short" and piece:
        file, rank = chance.choice([(file, ""), ("", rank)])
    elif kind == "no origin" and piece:
        origin = ""
    elif kind == "origin" and len(origin) == 1:
        origin = other_coordinate(origin, FILES if origin in FILES else RANKS, chance)
    return piece + origin + takes + file + rank + marks


def numbered(entries: list[str]) -> str:
    """Sheets are numbered afresh, so the numbers give nothing away."""
    return " ".join(f"{i // 2 + 1}. {entry}" if i % 2 == 0 else entry
                    for i, entry in enumerate(entries))


def handwritten(game: Game, slips: int, chance: random.Random,
                kinds: dict[str, int] | None = None) -> str:
    """A kind is drawn first, and then a move that can have it, if the game has one."""
    kinds = kinds or SLIPS
    written = [move.rstrip("+") if chance.random() < UNMARKED_CHECKS else move
               for move in game.sans]
    cells = [[move] for move in written]
    free = list(range(len(cells)))
    while slips:
        kind = chance.choices(list(kinds), list(kinds.values()))[0]
        for ply in chance.sample(free, len(free) // 4):
            if kind == "swap" and ply % 2 == 0 and ply + 1 in free:
                cells[ply], cells[ply + 1] = cells[ply + 1], cells[ply]
                free.remove(ply + 1)
            elif kind in ("skip", "double") and ply + 1 < len(cells):
                cells[ply] *= 2 if kind == "double" else 0
            elif (wrong := miswrite(written[ply], kind, chance)) != written[ply]:
                cells[ply] = [wrong]
            else:
                continue
            free.remove(ply)
            slips -= 1
            break
    return f"{numbered([entry for cell in cells for entry in cell])} {game.result}"


def scanned(game: Game, share: float, chance: random.Random) -> str:
    """Misreads that share of the characters, in moves and in numbers."""
    return "".join(chance.choice(MISREADINGS.get(character, character))
                   if chance.random() < share else character
                   for character in numbered(game.sans)) + f" {game.result}"
