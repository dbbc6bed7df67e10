"""Drives the library's reader: pieces of bytes in, judged records out."""
from __future__ import annotations

import warnings
from typing import Iterator, Mapping

from . import _library as lib
from ._options import Value, set_options


class UnreadableError(ValueError):
    """The rest of a file is not text that can be read. The games before it have been given."""


class ReadingWarning(UserWarning):
    """A doubt about a whole file: its encoding was guessed, or it holds no game."""


def new_reader(options: Mapping[str, Value]) -> lib.Reader:
    reader = lib.Reader()
    lib.check(lib.reader_new(reader))
    set_options(reader, lib.reader_set, lib.reader_problem, options)
    return reader


def take_records(reader: lib.Reader, pieces: Iterator[bytes], name: str) -> Iterator[lib.Record]:
    place = f"{name}: " if name else ""
    last_warning = b""
    status = lib.NEED_INPUT
    while status == lib.NEED_INPUT:
        piece = next(pieces, b"")
        lib.check(lib.reader_feed(reader, piece, len(piece)) if piece
                  else lib.reader_finish(reader))
        status = lib.reader_take(reader, record := lib.Record())
        if (warning := lib.reader_warning(reader)) != last_warning:
            warnings.warn(place + lib.text(warning), ReadingWarning, stacklevel=2)
            last_warning = warning
        while status == lib.OK:
            yield record
            status = lib.reader_take(reader, record := lib.Record())
    if status == lib.UNREADABLE:
        raise UnreadableError(place + lib.text(lib.reader_error(reader)))
    if status != lib.END:
        lib.fail(status)
