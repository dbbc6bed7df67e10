"""Read, check and play Alice Chess, with python-chess's names where they fit.

    for game in alicepgn.read_games("games.pgn"):
        print(game.tags["White"], game.valid, game.findings)

    board = alicepgn.Board()
    board.push_san("e4")

The rules, the reading and the messages are those of the C library, which the package carries.
"""
from . import _library
from ._board import STARTING_FEN, Board, LegalMoves, Outcome
from ._game import Finding, Game, GameMove, Item
from ._moves import (
    BISHOP, BLACK, BOARDS, KING, KNIGHT, PAWN, QUEEN, ROOK, SQUARE_NAMES, SQUARES, WHITE,
    AmbiguousMoveError, IllegalMoveError, InvalidMoveError, LegalMove, Move, Piece,
    parse_square, square, square_file, square_name, square_rank,
    A1, B1, C1, D1, E1, F1, G1, H1, A2, B2, C2, D2, E2, F2, G2, H2,
    A3, B3, C3, D3, E3, F3, G3, H3, A4, B4, C4, D4, E4, F4, G4, H4,
    A5, B5, C5, D5, E5, F5, G5, H5, A6, B6, C6, D6, E6, F6, G6, H6,
    A7, B7, C7, D7, E7, F7, G7, H7, A8, B8, C8, D8, E8, F8, G8, H8,
)
from ._reading import read_games
from ._records import ReadingWarning, UnreadableError

__version__ = _library.text(_library.version())

__all__ = [
    "AmbiguousMoveError", "Board", "Finding", "Game", "GameMove", "IllegalMoveError",
    "InvalidMoveError", "Item", "LegalMove", "LegalMoves", "Move", "Outcome", "Piece",
    "ReadingWarning", "UnreadableError", "parse_square", "read_games", "square", "square_file",
    "square_name", "square_rank", "BOARDS", "STARTING_FEN", "SQUARES", "SQUARE_NAMES", "WHITE",
    "BLACK", "PAWN", "KNIGHT", "BISHOP", "ROOK", "QUEEN", "KING",
    "A1", "B1", "C1", "D1", "E1", "F1", "G1", "H1", "A2", "B2", "C2", "D2", "E2", "F2", "G2", "H2",
    "A3", "B3", "C3", "D3", "E3", "F3", "G3", "H3", "A4", "B4", "C4", "D4", "E4", "F4", "G4", "H4",
    "A5", "B5", "C5", "D5", "E5", "F5", "G5", "H5", "A6", "B6", "C6", "D6", "E6", "F6", "G6", "H6",
    "A7", "B7", "C7", "D7", "E7", "F7", "G7", "H7", "A8", "B8", "C8", "D8", "E8", "F8", "G8", "H8",
]

# A traceback should show the name that its reader can catch.
for _error in (AmbiguousMoveError, IllegalMoveError, InvalidMoveError, UnreadableError):
    _error.__module__ = __name__
