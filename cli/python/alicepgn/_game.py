"""A judged game. It owns a record of the library's, and asks for each part when that is wanted."""
from __future__ import annotations

from ctypes import c_size_t, c_void_p
from functools import cached_property
from typing import Any, Dict, Iterable, Literal, Mapping, NamedTuple, NoReturn

from . import _library as lib
from ._board import STARTING_FEN, Board, replayed
from ._moves import LegalMove
from ._options import set_options
from ._records import new_reader, take_records

Verdict = Literal["valid", "invalid", "skipped"]
ItemKind = Literal["move", "unplayed", "comment", "nag", "open", "close", "escape"]
_VERDICTS: tuple[Verdict, ...] = ("valid", "invalid", "skipped")
_ITEM_KINDS: tuple[ItemKind, ...] = ("move", "unplayed", "comment", "nag", "open", "close",
                                     "escape")


class Finding(NamedTuple):
    """A fault or a note, with the fields of `alicepgn check --format jsonl`."""

    severity: str
    code: str
    reason: str | None
    message: str
    detail: str
    line: int
    column: int
    end_column: int
    ply: int

    def __str__(self) -> str:
        return f"{self.line}:{self.column}: {self.severity}: {self.message} [{self.code}]"


class Tags(Dict[str, str]):
    """A game's tags, read-only. A missing one of the Seven Tag Roster gives PGN's "unknown"."""

    _UNKNOWN = {"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?", "White": "?",
                "Black": "?"}

    def __init__(self, tags: Mapping[str, str], result: str) -> None:
        super().__init__(tags)
        self._result = result

    def __missing__(self, name: str) -> str:
        return self._result if name == "Result" else self._UNKNOWN[name]

    def __reduce__(self) -> tuple[Any, ...]:
        return Tags, (dict(self), self._result)

    def _refuse(self, *arguments: Any, **keywords: Any) -> NoReturn:
        raise TypeError("a game's tags are read-only; pgn(tags=...) writes it with others")

    __setitem__ = __delitem__ = __ior__ = _refuse  # type: ignore[assignment]
    clear = pop = popitem = setdefault = update = _refuse  # type: ignore[assignment]


class GameMove(LegalMove):
    """A move of a game, with what was written about it.

    `variations` are the lines that were given in its place. The first move of such a line has the
    text before it as its `starting_comment`.
    """

    def __init__(self, move: lib.Move) -> None:
        super().__init__(move)
        self.starting_comment = ""
        self.comments: list[str] = []
        self.nags: set[int] = set()
        self.variations: list[list[GameMove]] = []

    @property
    def comment(self) -> str:
        return " ".join(self.comments)


class Item(NamedTuple):
    """One piece of movetext. `text` is as written; `move` and `nag` are for those kinds."""

    kind: ItemKind
    text: str
    move: GameMove | None
    nag: int


class _Line:
    """Gathers the items of one line under its moves."""

    def __init__(self) -> None:
        self.moves: list[GameMove] = []
        self.comments: list[str] = []  # before the first move
        self.last: GameMove | None = None  # None after what was not played, too
        self.has_begun = False

    def add(self, item: Item) -> None:
        if item.kind in ("move", "unplayed"):
            self.last, self.has_begun = item.move, True
            if item.move is not None:
                self.moves.append(item.move)
        elif item.kind == "comment" and not self.has_begun:
            self.comments.append(item.text)
        elif item.kind == "comment" and self.last is not None:
            self.last.comments.append(item.text)
        elif item.kind == "nag" and self.last is not None:
            self.last.nags.add(item.nag)

    def add_variation(self, line: _Line) -> None:
        if line.moves and self.last is not None:
            line.moves[0].starting_comment = " ".join(line.comments)
            self.last.variations.append(line.moves)


class Game:
    """A game as `read_games` gives it. It stays usable for as long as it is kept.

    It cannot be edited: a change to its lists or moves does not reach `board` or `pgn`.
    """

    def __init__(self, record: lib.Record) -> None:
        self._record = record

    @staticmethod
    def from_board(board: Board) -> Game:
        """The game that was played on a board, with the result that its last position has."""
        root = board.root()
        text = f'[Variant "Alice"]\n[Result "{board.result()}"]\n'
        text += "" if root.fen() == STARTING_FEN else f'[SetUp "1"]\n[FEN "{root.fen()}"]\n'
        text += f"\n{root.variation_san(board.move_stack)} {board.result()}\n"
        options = {"format": "pgn", "en_passant": board.en_passant}
        (record,) = take_records(new_reader(options), iter([text.encode()]), "")
        return Game(record)

    @cached_property
    def _game(self) -> c_void_p:
        game = c_void_p()
        lib.check(lib.record_game(self._record, game))
        return game

    @property
    def valid(self) -> bool:
        """Whether all of it was read and replayed with no error. It may still have warnings.

        Under `syntax_only` nothing is replayed, so a valid game then has no `moves`.
        """
        return not lib.record_verdict(self._record)

    @property
    def verdict(self) -> Verdict:
        """A game of another variant is "skipped", and is not valid."""
        verdict: int = lib.record_verdict(self._record)
        return _VERDICTS[verdict]

    @cached_property
    def findings(self) -> list[Finding]:
        return [Finding(lib.text(found.severity), lib.text(found.code),
                        lib.text_or_none(found.reason), lib.text(found.message),
                        lib.text(found.detail), found.line, found.column, found.end_column,
                        found.ply)
                for found in lib.each(lib.game_finding, self._game)]

    @cached_property
    def tags(self) -> Mapping[str, str]:
        """The tags that the record has. A missing "White" and its like give "?"."""
        return Tags({lib.text(tag.name): lib.text_at(tag.value, tag.value_length)
                     for tag in lib.each(lib.game_tag, self._game)}, self.result)

    @property
    def headers(self) -> Mapping[str, str]:
        """python-chess's name for `tags`."""
        return self.tags

    @property
    def result(self) -> str:
        return lib.text(lib.game_result(self._game))

    @property
    def ending(self) -> str | None:
        """One of checkmate, stalemate, bare-kings, fivefold and seventy-five-moves; or None."""
        return lib.text_or_none(lib.game_ending(self._game))

    @cached_property
    def _read(self) -> tuple[list[Item], _Line]:
        items = [Item(_ITEM_KINDS[item.kind], lib.text_at(item.text, item.text_length),
                      GameMove(item.move.contents) if item.move else None, item.nag)
                 for item in lib.each(lib.game_item, self._game)]
        lines = [_Line()]
        for item in items:
            if item.kind == "open":
                lines.append(_Line())
            elif item.kind == "close":
                closed = lines.pop()
                lines[-1].add_variation(closed)
            else:
                lines[-1].add(item)
        return items, lines[0]

    @property
    def movetext(self) -> list[Item]:
        """The items of all lines in their order, with what follows an illegal move."""
        return self._read[0]

    @property
    def moves(self) -> list[GameMove]:
        """The main line, as far as it replays."""
        return self._read[1].moves

    def mainline_moves(self) -> list[GameMove]:
        """python-chess's name for `moves`."""
        return self.moves.copy()

    @property
    def comment(self) -> str:
        """The text before the first move."""
        return " ".join(self._read[1].comments)

    def board(self, ply: int = 0) -> Board:
        """A new board at the start, or after so many of `moves`; -1 is after the last."""
        start = lib.text_or_none(lib.game_start(self._game))
        if start is None:
            raise ValueError("the game has no position to start from; its findings say why")
        moves = [LegalMove(move) for move in lib.each(lib.game_move, self._game)] if ply else []
        if not -len(moves) - 1 <= ply <= len(moves):
            raise IndexError(f"the game replays for {len(moves)} plies")
        del moves[ply % (len(moves) + 1):]
        return replayed(start, lib.text(lib.game_en_passant(self._game)), moves)

    def pgn(self, *, notation: str | None = None, to_pieces: str | None = None,
            strip: str | Iterable[str] = (), tags: Mapping[str, str] | None = None,
            annotate: bool = False) -> str:
        """The game as `alicepgn convert` writes it, or `annotate`, with those commands' options.

        It ends with an empty line, so games can be written one after another.
        """
        writer, text, length = lib.Writer(), c_void_p(), c_size_t()
        lib.check(lib.writer_new(writer))
        set_options(writer, lib.writer_set, lib.writer_problem,
                    {"notation": notation, "to_pieces": to_pieces, "strip": strip, "tags": tags,
                     "annotate": annotate})
        lib.check(lib.writer_pgn(writer, self._game, text, length))
        return lib.text_at(text, length.value)

    def __str__(self) -> str:
        return self.pgn().rstrip("\n")

    def __repr__(self) -> str:
        players = f"{self.tags['White']} - {self.tags['Black']}"
        return f"<Game {players!r}, {self.result}, {self.verdict}>"

    # What it shows comes from a record that never changes, so a copy may share that.
    def __copy__(self) -> Game:
        return Game(self._record)

    def __deepcopy__(self, memo: object) -> Game:
        return Game(self._record)

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Game cannot be pickled; send its pgn(), findings, moves or board()")
