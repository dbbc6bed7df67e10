"""The declarations of alicepgn.h, for ctypes.

ctypes stands in for an extension module so that building needs no Python headers, and so that this
package can use nothing but the public C API.
"""
from __future__ import annotations

import ctypes
import os
from ctypes import POINTER, c_char, c_char_p, c_int, c_size_t, c_uint, c_uint32, c_uint64, c_void_p
from typing import Any, Callable, ClassVar, Iterator, NoReturn

OK, NEED_INPUT, END, NO_MEMORY, UNREADABLE, BAD_ARGUMENT, BAD_FEN, BAD_MOVE, TOO_LARGE = range(9)
MOVE_CAPTURES, MOVE_CHECKS, MOVE_CASTLES, MOVE_EN_PASSANT = 1, 2, 4, 8
CLAIM_THREEFOLD, CLAIM_FIFTY_MOVES = 1, 2
CLAIM_THREEFOLD_BY_MOVE, CLAIM_FIFTY_MOVES_BY_MOVE = 4, 8


class Tag(ctypes.Structure):
    _fields_ = [("name", c_char_p), ("value", c_void_p), ("value_length", c_size_t)]


class Move(ctypes.Structure):
    _fields_ = [("san", c_char_p), ("uci", c_char_p), ("from_board", c_char), ("fen", c_char_p),
                ("traits", c_uint)]


class Finding(ctypes.Structure):
    _fields_ = [("severity", c_char_p), ("code", c_char_p), ("reason", c_char_p),
                ("message", c_char_p), ("line", c_uint64), ("column", c_uint64),
                ("end_column", c_uint64), ("ply", c_uint32), ("detail", c_char_p)]


class Item(ctypes.Structure):
    _fields_ = [("kind", c_int), ("nag", c_uint32), ("move", POINTER(Move)), ("text", c_void_p),
                ("text_length", c_size_t)]


# A handle is for one thread at a time, so calls keep the interpreter's lock. Only judging lets go
# of it: that is the long work, and no other thread can reach a generator's reader meanwhile.
_PATH = os.path.join(os.path.dirname(__file__), "libalicepgn.abi3.so")
_LOCKED = ctypes.PyDLL(_PATH)
_UNLOCKED = ctypes.CDLL(_PATH)


def _declare(name: str, result: Any, *arguments: Any,
             library: ctypes.CDLL = _LOCKED) -> Callable[..., Any]:
    function = library["alicepgn_" + name]
    function.restype = result
    function.argtypes = arguments
    return function


class Handle(c_void_p):
    """Owns what the library made, and frees it when the last reference goes."""

    __slots__ = ()
    _free: ClassVar[Callable[..., None]]

    def __del__(self) -> None:
        self._free(self)


class Reader(Handle):
    _free = _declare("reader_free", None, c_void_p)


class Record(Handle):
    __slots__ = ()
    _free = _declare("record_free", None, c_void_p)


class Writer(Handle):
    _free = _declare("writer_free", None, c_void_p)


class Position(Handle):
    _free = _declare("position_free", None, c_void_p)


version = _declare("version", c_char_p)
status_text = _declare("status_text", c_char_p, c_int)
is_dump = _declare("is_dump", c_int, c_char_p, c_size_t)

reader_new = _declare("reader_new", c_int, POINTER(Reader))
reader_set = _declare("reader_set", c_int, Reader, c_char_p, c_char_p)
reader_problem = _declare("reader_problem", c_char_p, Reader)
reader_feed = _declare("reader_feed", c_int, Reader, c_char_p, c_size_t)
reader_finish = _declare("reader_finish", c_int, Reader)
reader_take = _declare("reader_take", c_int, Reader, POINTER(Record), library=_UNLOCKED)
reader_error = _declare("reader_error", c_char_p, Reader)
reader_warning = _declare("reader_warning", c_char_p, Reader)

record_verdict = _declare("record_verdict", c_int, Record)
record_game = _declare("record_game", c_int, Record, POINTER(c_void_p))

game_result = _declare("game_result", c_char_p, c_void_p)
game_ending = _declare("game_ending", c_char_p, c_void_p)
game_start = _declare("game_start", c_char_p, c_void_p)
game_en_passant = _declare("game_en_passant", c_char_p, c_void_p)
game_tag = _declare("game_tag", POINTER(Tag), c_void_p, c_size_t)
game_move = _declare("game_move", POINTER(Move), c_void_p, c_size_t)
game_finding = _declare("game_finding", POINTER(Finding), c_void_p, c_size_t)
game_item = _declare("game_item", POINTER(Item), c_void_p, c_size_t)

writer_new = _declare("writer_new", c_int, POINTER(Writer))
writer_set = _declare("writer_set", c_int, Writer, c_char_p, c_char_p)
writer_problem = _declare("writer_problem", c_char_p, Writer)
writer_pgn = _declare("writer_pgn", c_int, Writer, c_void_p, POINTER(c_void_p), POINTER(c_size_t))

position_new = _declare("position_new", c_int, POINTER(Position), c_char_p, c_char_p)
position_copy = _declare("position_copy", c_int, POINTER(Position), Position)
position_problem = _declare("position_problem", None, c_char_p, c_char_p, c_char_p, c_size_t)
position_fen = _declare("position_fen", c_char_p, Position)
position_move = _declare("position_move", POINTER(Move), Position, c_size_t)
position_find = _declare("position_find", POINTER(Move), Position, c_char_p)
position_refusal = _declare("position_refusal", POINTER(Finding), Position, c_char_p)
position_play = _declare("position_play", c_int, Position, c_char_p)
position_undo = _declare("position_undo", c_int, Position)
position_piece = _declare("position_piece", c_char, Position, c_char, c_char_p)
position_check = _declare("position_check", c_int, Position)
position_ending = _declare("position_ending", c_char_p, Position)
position_occurrences = _declare("position_occurrences", c_uint, Position)
position_claims = _declare("position_claims", c_uint, Position)


def fail(status: int, problem: str = "") -> NoReturn:
    if status == NO_MEMORY:
        raise MemoryError
    raise ValueError(problem or text(status_text(status)))


def check(status: int) -> None:
    if status != OK:
        fail(status)


def c_string(value: str) -> bytes:
    """A NUL would end the string early, so it is spelled out, which no move or FEN can hold."""
    if not isinstance(value, str):
        raise TypeError(f"expected a str, not {type(value).__name__}")
    return value.replace("\0", "\\x00").encode(errors="backslashreplace")


def text(value: bytes) -> str:
    return value.decode(errors="replace")


def text_or_none(value: bytes | None) -> str | None:
    return None if value is None else text(value)


def text_at(address: int | c_void_p, length: int) -> str:
    return text(ctypes.string_at(address, length))


def each(get: Callable[..., Any], handle: c_void_p) -> Iterator[Any]:
    """The structures that a function gives by index, up to its NULL."""
    index = 0
    while pointer := get(handle, index):
        yield pointer.contents
        index += 1
