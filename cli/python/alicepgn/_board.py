"""A position with the moves that led to it. Every question about the rules goes to the library."""
from __future__ import annotations

import ctypes
from typing import Any, Iterable, Iterator, NamedTuple, TypeVar

from . import _drawing
from . import _library as lib
from ._moves import (BOARDS, KING, SQUARES, WHITE, AmbiguousMoveError, IllegalMoveError,
                     InvalidMoveError, LegalMove, Move, Piece, parse_square, square_name)

STARTING_FEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
_ERRORS = {"syntax": InvalidMoveError, "ambiguous-move": AmbiguousMoveError}
_AnyBoard = TypeVar("_AnyBoard", bound="Board")


class Outcome(NamedTuple):
    """`termination` is a game's `ending`, or a claim: "threefold" or "fifty-moves"."""

    termination: str
    winner: bool | None

    def result(self) -> str:
        return {None: "1/2-1/2", True: "1-0", False: "0-1"}[self.winner]


class LegalMoves:
    """A live view of a board's legal moves. A loop over it may push and pop."""

    def __init__(self, board: Board) -> None:
        self._board = board

    def __iter__(self) -> Iterator[LegalMove]:
        moves = lib.each(lib.position_move, self._board._position)
        return iter([LegalMove(move) for move in moves])

    def __len__(self) -> int:
        return sum(1 for _ in lib.each(lib.position_move, self._board._position))

    def count(self) -> int:
        return len(self)

    def __getitem__(self, index: int) -> LegalMove:
        return list(iter(self))[index]

    def __contains__(self, move: object) -> bool:
        return isinstance(move, Move) and self._board.is_legal(move)

    def __repr__(self) -> str:
        return f"<LegalMoves ({', '.join(move.san for move in self)})>"


class Board:
    """Both boards of a game of Alice Chess. In a FEN, `|` stands before a piece on board B.

    `en_passant` is the rule in force: "none", "arrival", "departure" or "either".
    """

    def __init__(self, fen: str = STARTING_FEN, *, en_passant: str = "none") -> None:
        self._en_passant = en_passant
        self.set_fen(fen)

    def set_fen(self, fen: str) -> None:
        """Starts afresh from a position. One that is malformed or impossible is a ValueError."""
        arguments = lib.c_string(fen), lib.c_string(self._en_passant)
        position = lib.Position()
        status = lib.position_new(position, *arguments)
        if status != lib.OK:
            problem = ctypes.create_string_buffer(256)
            lib.position_problem(*arguments, problem, len(problem))
            lib.fail(status, lib.text(problem.value))
        self._position = position
        self._root = fen
        self._moves: list[LegalMove] = []

    def reset(self) -> None:
        self.set_fen(STARTING_FEN)

    def root(self: _AnyBoard) -> _AnyBoard:
        """A copy from before the first move."""
        board = self.copy()
        Board.set_fen(board, self._root)
        return board

    def copy(self: _AnyBoard, *, stack: bool = True) -> _AnyBoard:
        """A board of its own; with `stack`, it has the same moves to take back."""
        board = object.__new__(type(self))
        vars(board).update(vars(self), _position=lib.Position(), _moves=self._moves.copy())
        lib.check(lib.position_copy(board._position, self._position))
        if not stack:
            Board.set_fen(board, self.fen())
        return board

    def fen(self) -> str:
        return lib.text(lib.position_fen(self._position))

    @property
    def en_passant(self) -> str:
        return self._en_passant

    @property
    def turn(self) -> bool:
        """WHITE or BLACK."""
        return self.fen().split()[1] == "w"

    @property
    def ep_square(self) -> int | None:
        """The square that the FEN names for en passant."""
        name = self.fen().split()[3]
        return None if name == "-" else parse_square(name)

    def has_kingside_castling_rights(self, color: bool) -> bool:
        return ("K" if color == WHITE else "k") in self.fen().split()[2]

    def has_queenside_castling_rights(self, color: bool) -> bool:
        return ("Q" if color == WHITE else "q") in self.fen().split()[2]

    def has_castling_rights(self, color: bool) -> bool:
        return self.has_kingside_castling_rights(color) or self.has_queenside_castling_rights(color)

    @property
    def halfmove_clock(self) -> int:
        return int(self.fen().split()[4])

    @property
    def fullmove_number(self) -> int:
        return int(self.fen().split()[5])

    def ply(self) -> int:
        """The plies since the start of the game, as the move number tells them."""
        return 2 * (self.fullmove_number - 1) + (self.turn != WHITE)

    @property
    def move_stack(self) -> list[LegalMove]:
        """A new list of the moves that were pushed."""
        return self._moves.copy()

    def piece_at(self, square: int | str, board: str | None = None) -> Piece | None:
        """The piece on a square, such as E4 or "e4", of board "A" or "B"; by default, of either."""
        name = square_name(parse_square(square) if isinstance(square, str) else square)
        if board is None:
            return self.piece_at(name, "A") or self.piece_at(name, "B")
        if board not in BOARDS:
            raise ValueError(f"{board!r} is no board: use 'A' or 'B'")
        letter = lib.position_piece(self._position, board.encode(), name.encode()).decode()
        return None if letter == "." else Piece.from_symbol(letter)

    def board_at(self, square: int | str) -> str | None:
        """The board on which the square has a piece."""
        return next((board for board in BOARDS if self.piece_at(square, board)), None)

    def piece_map(self, board: str | None = None) -> dict[int, Piece]:
        return {square: piece for square in SQUARES if (piece := self.piece_at(square, board))}

    def king(self, color: bool) -> int:
        return next(square for square in SQUARES if self.piece_at(square) == Piece(KING, color))

    @property
    def legal_moves(self) -> LegalMoves:
        return LegalMoves(self)

    def is_legal(self, move: Move) -> bool:
        return bool(lib.position_find(self._position, lib.c_string(move.uci())))

    def parse_san(self, san: str) -> LegalMove:
        """The move that SAN, UCI or another English spelling names. Signs such as + are not judged.

        Raises IllegalMoveError if it names no legal move, or more than one.
        """
        text = lib.c_string(san)
        if move := lib.position_find(self._position, text):
            return LegalMove(move.contents)
        why = lib.position_refusal(self._position, text).contents
        code = lib.text(why.code)
        raise _ERRORS.get(code, IllegalMoveError)(
            lib.text(why.message), code, lib.text_or_none(why.reason), lib.text(why.detail))

    def _find(self, move: Move) -> LegalMove:
        """With "=Q", a promotion that is none still reads as a move, and gets its reason."""
        uci = move.uci()
        return self.parse_san(f"{uci[:4]}={uci[4:].upper()}" if move.promotion else uci)

    def parse_uci(self, uci: str) -> LegalMove:
        return self._find(Move.from_uci(uci))

    def san(self, move: Move) -> str:
        return self._find(move).san

    def _has_trait(self, move: Move, trait: int) -> bool:
        return bool(self._find(move)._traits & trait)

    def is_capture(self, move: Move) -> bool:
        return self._has_trait(move, lib.MOVE_CAPTURES)

    def is_castling(self, move: Move) -> bool:
        return self._has_trait(move, lib.MOVE_CASTLES)

    def is_en_passant(self, move: Move) -> bool:
        return self._has_trait(move, lib.MOVE_EN_PASSANT)

    def gives_check(self, move: Move) -> bool:
        return self._has_trait(move, lib.MOVE_CHECKS)

    def variation_san(self, moves: Iterable[Move]) -> str:
        """Moves from this position with their numbers, as "1. e4 d5" or "1...d5 2. Be2"."""
        board = Board(self.fen(), en_passant=self._en_passant)
        words: list[str] = []
        for move in moves:
            number = f"{board.fullmove_number}{'. ' if board.turn == WHITE else '...'}"
            words.append((number if board.turn == WHITE or not words else "") + board.san(move))
            board.push(move)
        return " ".join(words)

    def push(self, move: Move) -> None:
        """Plays a move, which must be legal. Every move is played through this method."""
        self._play(move)

    def _play(self, move: Move) -> None:
        legal = self._find(move)
        lib.check(lib.position_play(self._position, lib.c_string(legal.uci())))
        self._moves.append(legal)

    def push_san(self, san: str) -> LegalMove:
        """Plays what `parse_san` gives. On an error the board stays as it was."""
        move = self.parse_san(san)
        self.push(move)
        return move

    def push_uci(self, uci: str) -> LegalMove:
        move = self.parse_uci(uci)
        self.push(move)
        return move

    def peek(self) -> LegalMove:
        """The last move. Raises IndexError if there is none."""
        if not self._moves:
            raise IndexError("no move has been played on this board")
        return self._moves[-1]

    def pop(self) -> LegalMove:
        """Takes the last move back, and returns it. Raises IndexError if there is none."""
        self.peek()
        lib.check(lib.position_undo(self._position))
        return self._moves.pop()

    def _ending(self) -> str | None:
        return lib.text_or_none(lib.position_ending(self._position))

    def _has_claim(self, claims: int) -> bool:
        return bool(lib.position_claims(self._position) & claims)

    def is_check(self) -> bool:
        return bool(lib.position_check(self._position))

    def is_checkmate(self) -> bool:
        return self._ending() == "checkmate"

    def is_stalemate(self) -> bool:
        return self._ending() == "stalemate"

    def is_insufficient_material(self) -> bool:
        """Only bare kings count as such."""
        return self._ending() == "bare-kings"

    def is_fivefold_repetition(self) -> bool:
        return self.is_repetition(5)

    def is_seventyfive_moves(self) -> bool:
        """Whether the game ends here by that rule, and by no other."""
        return self._ending() == "seventy-five-moves"

    def is_repetition(self, count: int = 3) -> bool:
        """Whether the position has stood so many times, now included."""
        return bool(lib.position_occurrences(self._position) >= count)

    def is_fifty_moves(self) -> bool:
        return self._has_claim(lib.CLAIM_FIFTY_MOVES)

    def can_claim_threefold_repetition(self) -> bool:
        """Now, or by naming the move that brings it about."""
        return self._has_claim(lib.CLAIM_THREEFOLD | lib.CLAIM_THREEFOLD_BY_MOVE)

    def can_claim_fifty_moves(self) -> bool:
        """Now, or by naming the move that brings it about."""
        return self._has_claim(lib.CLAIM_FIFTY_MOVES | lib.CLAIM_FIFTY_MOVES_BY_MOVE)

    def can_claim_draw(self) -> bool:
        return self.can_claim_fifty_moves() or self.can_claim_threefold_repetition()

    def outcome(self, *, claim_draw: bool = False) -> Outcome | None:
        """How the game ends here, or None. With `claim_draw`, a draw that can be claimed is."""
        if ending := self._ending():
            return Outcome(ending, not self.turn if ending == "checkmate" else None)
        if claim_draw and self.can_claim_draw():
            return Outcome("fifty-moves" if self.can_claim_fifty_moves() else "threefold", None)
        return None

    def is_game_over(self, *, claim_draw: bool = False) -> bool:
        return self.outcome(claim_draw=claim_draw) is not None

    def result(self, *, claim_draw: bool = False) -> str:
        outcome = self.outcome(claim_draw=claim_draw)
        return outcome.result() if outcome else "*"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return (self.fen(), self.en_passant) == (other.fen(), other.en_passant)

    def __copy__(self: _AnyBoard) -> _AnyBoard:
        return self.copy()

    # A pickle holds the moves in place of the library's position, and is replayed.
    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_position"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        Board.set_fen(self, self._root)
        for move in state["_moves"]:
            self._play(move)

    def __repr__(self) -> str:
        rule = "" if self._en_passant == "none" else f", en_passant={self._en_passant!r}"
        return f"{type(self).__name__}({self.fen()!r}{rule})"

    def __str__(self) -> str:
        """Board A on the left, and board B on the right."""
        return _drawing.as_text({board: self.piece_map(board) for board in BOARDS})

    def _repr_svg_(self) -> str:
        """The picture that a notebook shows."""
        return _drawing.as_svg({board: self.piece_map(board) for board in BOARDS},
                               self._moves[-1] if self._moves else None,
                               self.turn, self.is_check(), self._ending())


def replayed(fen: str, en_passant: str, moves: Iterable[Move]) -> Board:
    board = Board(fen, en_passant=en_passant)
    for move in moves:
        board.push(move)
    return board
