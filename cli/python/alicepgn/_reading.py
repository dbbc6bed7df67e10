"""Feeds a file to the library's reader, a piece at a time."""
from __future__ import annotations

import os
import warnings
from typing import Iterable, Iterator, Mapping, Protocol

from . import _library as lib
from ._game import Game
from ._options import Value, set_options

_PIECE_SIZE = 64 << 10
_FORMATS = {".pgn": "pgn", ".csv": "csv", ".tsv": "csv", ".epd": "epd", ".fen": "epd"}


class Readable(Protocol):
    def read(self, size: int, /) -> bytes | str:
        ...


class UnreadableError(ValueError):
    """The rest of a file is not text that can be read. The games before it have been given."""


def read_games(source: str | os.PathLike[str] | Readable, *,
               format: str | None = None, encoding: str | None = None,
               en_passant: str | None = None, variant: str | None = None,
               board_marks: str | None = None, pieces: str | None = None,
               proof_nodes: int | None = None, ignore: str | Iterable[str] = (),
               severity: str | Mapping[str, str] | None = None, pedantic: bool = False,
               syntax_only: bool = False, no_allow: bool = False) -> Iterator[Game]:
    """Reads and judges the games of a path or an open file, one by one as they are asked for.

    The keywords are the options of `alicepgn check`, with `format` for `--from`: "pgn", "csv" or
    "epd". For a string use io.StringIO, and for a compressed file gzip.open or its like.
    """
    name = source if isinstance(source, (str, os.PathLike)) else getattr(source, "name", None)
    name = os.fspath(name) if isinstance(name, (str, os.PathLike)) else ""
    options: dict[str, Value] = {
        "format": format or _FORMATS.get(os.path.splitext(name)[1].lower()), "encoding": encoding,
        "en_passant": en_passant, "variant": variant, "board_marks": board_marks, "pieces": pieces,
        "proof_nodes": proof_nodes, "ignore": ignore, "severity": severity,
        "pedantic": bool(pedantic), "syntax_only": bool(syntax_only), "no_allow": bool(no_allow)}
    reader = lib.Reader()
    lib.check(lib.reader_new(reader))
    set_options(reader, lib.reader_set, lib.reader_problem, options)
    if isinstance(source, (str, os.PathLike)):
        return _take_games(reader, _pieces_of_path(source), name)
    if not hasattr(source, "read"):
        raise TypeError(f"expected a path or an open file, not {type(source).__name__}")
    return _take_games(reader, _pieces_of_file(source, encoding), name)


def _pieces_of_path(path: str | os.PathLike[str]) -> Iterator[bytes]:
    with open(path, "rb", buffering=0) as file:
        yield from _pieces_of_file(file, None)


def _pieces_of_file(file: Readable, encoding: str | None) -> Iterator[bytes]:
    while len(piece := file.read(_PIECE_SIZE)):
        if isinstance(piece, str) and encoding:
            raise ValueError("a file in text mode is decoded already; give the encoding to open()")
        yield piece.encode(errors="surrogateescape") if isinstance(piece, str) else bytes(piece)


def _take_games(reader: lib.Reader, pieces: Iterator[bytes], name: str) -> Iterator[Game]:
    place = f"{name}: " if name else ""
    has_warned = False
    while True:
        record = lib.Record()
        status = lib.reader_take(reader, record)
        if status == lib.OK:
            yield Game(record)
        elif status == lib.NEED_INPUT:
            piece = next(pieces, b"")
            lib.check(lib.reader_feed(reader, piece, len(piece)) if piece
                      else lib.reader_finish(reader))
            if not has_warned and (warning := lib.reader_warning(reader)):
                warnings.warn(place + lib.text(warning), UnicodeWarning, stacklevel=2)
                has_warned = True
        elif status == lib.END:
            return
        elif status == lib.UNREADABLE:
            raise UnreadableError(place + lib.text(lib.reader_error(reader)))
        else:
            lib.fail(status)
