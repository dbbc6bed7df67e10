"""Squares, pieces and moves as plain values, numbered and named as python-chess has them."""
from __future__ import annotations

from typing import NamedTuple

from . import _library as lib

BOARDS = ("A", "B")

WHITE, BLACK = True, False
PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING = range(1, 7)
_SYMBOLS = "-pnbrqk"  # by piece type

SQUARES = list(range(64))
SQUARE_NAMES = [file + rank for rank in "12345678" for file in "abcdefgh"]
A1, B1, C1, D1, E1, F1, G1, H1 = range(0, 8)
A2, B2, C2, D2, E2, F2, G2, H2 = range(8, 16)
A3, B3, C3, D3, E3, F3, G3, H3 = range(16, 24)
A4, B4, C4, D4, E4, F4, G4, H4 = range(24, 32)
A5, B5, C5, D5, E5, F5, G5, H5 = range(32, 40)
A6, B6, C6, D6, E6, F6, G6, H6 = range(40, 48)
A7, B7, C7, D7, E7, F7, G7, H7 = range(48, 56)
A8, B8, C8, D8, E8, F8, G8, H8 = range(56, 64)
_SQUARE_NUMBERS = {name: number for number, name in enumerate(SQUARE_NAMES)}


def parse_square(name: str) -> int:
    """The number of a square such as "e4"."""
    if name not in _SQUARE_NUMBERS:
        raise ValueError(f"{name!r} is no square")
    return _SQUARE_NUMBERS[name]


def square(file_index: int, rank_index: int) -> int:
    return 8 * rank_index + file_index


def square_file(square: int) -> int:
    return square % 8


def square_rank(square: int) -> int:
    return square // 8


def square_name(square: int) -> str:
    if not 0 <= square < len(SQUARE_NAMES):
        raise ValueError(f"{square!r} is no square")
    return SQUARE_NAMES[square]


class IllegalMoveError(ValueError):
    """A move that cannot be played. Its text is the message that `alicepgn check` gives.

    `reason` names the rule that it breaks, as `alicepgn explain illegal-move` lists them, and
    `detail` may put that rule in words. `code` is the finding's.
    """

    def __init__(self, message: str, code: str = "illegal-move", reason: str | None = None,
                 detail: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.code = code
        self.reason = reason
        self.detail = detail


class InvalidMoveError(IllegalMoveError):
    """Text that is no move. It has no `reason`."""


class AmbiguousMoveError(IllegalMoveError):
    """A move that two pieces could make. It has no `reason`."""


class Piece(NamedTuple):
    piece_type: int
    color: bool

    @classmethod
    def from_symbol(cls, symbol: str) -> Piece:
        return cls(list(_SYMBOLS).index(symbol.lower(), PAWN), symbol.isupper())

    def symbol(self) -> str:
        """Its letter in a FEN, such as "N" or "q"."""
        letter = _SYMBOLS[self.piece_type]
        return letter.upper() if self.color == WHITE else letter

    def __str__(self) -> str:
        return self.symbol()


def _read_uci(uci: str) -> tuple[int, int, int | None]:
    if uci == "0000":
        return A1, A1, None
    try:
        promotion = Piece.from_symbol(uci[4:]).piece_type if uci[4:] else None
        return _SQUARE_NUMBERS[uci[:2]], _SQUARE_NUMBERS[uci[2:4]], promotion
    except (KeyError, ValueError):
        raise InvalidMoveError(f"{uci!r} is no move in UCI, as 'e2e4' is", "syntax") from None


class Move:
    """A move by its squares. They say all, since no square is taken on both boards.

    Moves with the same squares and promotion are equal. A pass is false, and "0000" in UCI.
    """

    def __init__(self, from_square: int, to_square: int, promotion: int | None = None) -> None:
        self._key = from_square, to_square, promotion

    @property
    def from_square(self) -> int:
        return self._key[0]

    @property
    def to_square(self) -> int:
        return self._key[1]

    @property
    def promotion(self) -> int | None:
        return self._key[2]

    @staticmethod
    def null() -> Move:
        return Move(A1, A1)

    @staticmethod
    def from_uci(uci: str) -> Move:
        return Move(*_read_uci(uci))

    def uci(self) -> str:
        if not self:
            return "0000"
        promotion = _SYMBOLS[self.promotion] if self.promotion else ""
        return square_name(self.from_square) + square_name(self.to_square) + promotion

    def __bool__(self) -> bool:
        return any(self._key)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Move):
            return NotImplemented
        return self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def __str__(self) -> str:
        return self.uci()

    def __repr__(self) -> str:
        return f"Move.from_uci({self.uci()!r})"


class LegalMove(Move):
    """A move in its position: its `san`, the board that it leaves, and the `fen` after it.

    A pass leaves no board, and has "" for that.
    """

    def __init__(self, move: lib.Move) -> None:
        super().__init__(*_read_uci(move.uci.decode()))
        self.san: str = move.san.decode()
        self.from_board: str = move.from_board.decode().strip("\0")
        self.fen: str = move.fen.decode()
        self._traits: int = move.traits
