"""read_games: from a path or an open file to the pieces that the library's reader is fed."""
from __future__ import annotations

import os
from typing import Iterable, Iterator, Mapping, Protocol

from . import _library as lib
from ._game import Game
from ._options import Value
from ._records import UnreadableError, new_reader, take_records

_PIECE_SIZE = 64 << 10
_HEAD_SIZE = 4096  # what tells a dump
_FORMATS = {".pgn": "pgn", ".csv": "csv", ".tsv": "csv", ".epd": "epd", ".fen": "epd"}
_DUMP_SUFFIXES = (".yaml", ".yml", ".jsonl", ".ndjson", ".json")
# The encodings that Python's users spell otherwise than iconv does.
_ICONV_NAMES = {"latin-1": "latin1", "utf-8-sig": "utf-8", "mac-roman": "macintosh",
                "utf-16-le": "utf-16le", "utf-16-be": "utf-16be"}


class Readable(Protocol):
    def read(self, size: int, /) -> bytes | str:
        ...


def read_games(source: str | os.PathLike[str] | Readable, *,
               format: str | None = None, encoding: str | None = None,
               en_passant: str | None = None, variant: str | None = None,
               board_marks: str | None = None, pieces: str | None = None,
               proof_nodes: int | None = None, ignore: str | Iterable[str] = (),
               severity: str | Mapping[str, str] | None = None, pedantic: bool = False,
               syntax_only: bool = False, no_allow: bool = False) -> Iterator[Game]:
    """Reads and judges the games of a path or an open file, one by one as they are asked for.

    The keywords are the options of `alicepgn check`, with `format` for `--from`: "pgn", "csv" or
    "epd". For a string use io.StringIO, and for a compressed file gzip.open or its like. An
    open file is read ahead of the games, so call this once for it.
    """
    name = source if isinstance(source, (str, os.PathLike)) else getattr(source, "name", None)
    name = os.fspath(name) if isinstance(name, (str, os.PathLike)) else ""
    suffix = os.path.splitext(name)[1].lower()
    options: dict[str, Value] = {
        "format": format or _FORMATS.get(suffix),
        "encoding": encoding and _ICONV_NAMES.get(encoding.lower().replace("_", "-"), encoding),
        "en_passant": en_passant, "variant": variant, "board_marks": board_marks, "pieces": pieces,
        "proof_nodes": proof_nodes, "ignore": ignore, "severity": severity,
        "pedantic": bool(pedantic), "syntax_only": bool(syntax_only), "no_allow": bool(no_allow)}
    if isinstance(source, (str, os.PathLike)):
        data = _pieces_of_path(source)
    elif hasattr(source, "read"):
        data = _pieces_of_file(source, encoding)
    else:
        raise TypeError(f"expected a path or an open file, not {type(source).__name__}")
    if not options["format"]:
        data = _refusing_a_dump(data, name, suffix)
    return map(Game, take_records(new_reader(options), data, name))


def _refusing_a_dump(data: Iterator[bytes], name: str, suffix: str) -> Iterator[bytes]:
    """Read as PGN, a dump would be junk, or one long comment."""
    head = b""
    while len(head) < _HEAD_SIZE and (piece := next(data, b"")):
        head += piece
    if suffix in _DUMP_SUFFIXES or lib.is_dump(head, len(head)):
        raise UnreadableError(f"{name or 'the file'} seems to be a YAML or JSON dump; turn it into "
                              "PGN with 'alicepgn convert', or give format='pgn' if it is PGN")
    yield head
    yield from data


def _pieces_of_path(path: str | os.PathLike[str]) -> Iterator[bytes]:
    with open(path, "rb", buffering=0) as file:
        yield from _pieces_of_file(file, None)


def _pieces_of_file(file: Readable, encoding: str | None) -> Iterator[bytes]:
    while len(piece := file.read(_PIECE_SIZE)):
        if isinstance(piece, str) and encoding:
            raise ValueError("a file in text mode is decoded already; give the encoding to open()")
        yield piece.encode(errors="surrogateescape") if isinstance(piece, str) else bytes(piece)
