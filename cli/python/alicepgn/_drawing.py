"""Both boards side by side, as text and as a picture with the viewer's pieces and colours."""
from __future__ import annotations

import os
from typing import Iterator, Mapping

from ._moves import BOARDS, KING, SQUARE_NAMES, SQUARES, WHITE, LegalMove, Piece

Pieces = Mapping[int, Piece]

_SIDE = 40  # of a square, which the pieces are drawn for
_BOARD_STRIDE = 9 * _SIDE
_SHADES = {"A": ("#c0966a", "#f0dcb8"), "B": ("#8fa7bd", "#dde6ee")}
_LEFT, _ARRIVED, _CHECKED = "#f2d43d", "#7fd15a", "#f0453a"


def as_text(boards: Mapping[str, Pieces]) -> str:
    def row(board: str, rank: int) -> str:
        return " ".join(str(boards[board].get(8 * rank + file, ".")) for file in range(8))

    return "\n".join(f"{row('A', rank)}   {row('B', rank)}" for rank in reversed(range(8)))


def _draw_board(board: str, pieces: Pieces, spots: Mapping[int, str]) -> Iterator[str]:
    yield f'<text x="{4 * _SIDE}" y="-10" font-size="15" font-weight="bold">Board {board}</text>'
    for square in SQUARES:
        rank, file = divmod(square, 8)
        x, y = file * _SIDE, (7 - rank) * _SIDE
        fill = spots.get(square, _SHADES[board][(file + rank) % 2])
        yield f'<rect x="{x}" y="{y}" width="{_SIDE}" height="{_SIDE}" fill="{fill}"/>'
        if piece := pieces.get(square):
            fill, lines = ("#fff", "#111") if piece.color == WHITE else ("#2b2b2e", "#e6e6e6")
            yield (f'<use xlink:href="#piece-{piece.symbol().lower()}" x="{x}" y="{y}" '
                   f'stroke="#111" fill="{fill}" color="{lines}"/>')
        if file == rank:
            letter, digit = SQUARE_NAMES[square][0], SQUARE_NAMES[square][1]
            yield f'<text x="-10" y="{y + 24}">{digit}</text>'
            yield f'<text x="{x + _SIDE // 2}" y="{8 * _SIDE + 15}">{letter}</text>'


def as_svg(boards: Mapping[str, Pieces], last: LegalMove | None, turn: bool,
           is_check: bool, ending: str | None) -> str:
    """Marks the last move, and a king in check."""
    width, height = 2 * _BOARD_STRIDE + 8, 8 * _SIDE + 76
    state = f"{'White' if turn == WHITE else 'Black'} to move{', in check' if is_check else ''}"
    state = ending or state
    with open(os.path.join(os.path.dirname(__file__), "pieces.svg"), encoding="utf-8") as shapes:
        parts = ['<svg xmlns="http://www.w3.org/2000/svg" '
                 'xmlns:xlink="http://www.w3.org/1999/xlink" '
                 f'width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" '
                 'font-family="sans-serif" font-size="12" text-anchor="middle">',
                 f"<title>Alice Chess: {state}</title>", shapes.read(),
                 f'<rect width="{width}" height="{height}" fill="#fff"/>']
    for index, board in enumerate(BOARDS):
        spots = {square: _CHECKED for square, piece in boards[board].items()
                 if is_check and piece == Piece(KING, turn)}
        if last and last.from_board == board:
            spots[last.from_square] = _LEFT
        elif last:
            spots[last.to_square] = _ARRIVED
        parts += [f'<g transform="translate({28 + index * _BOARD_STRIDE} 34)">',
                  *_draw_board(board, boards[board], spots), "</g>"]
    parts.append(f'<text x="{width // 2}" y="{height - 8}">{state}</text></svg>')
    return "\n".join(parts)
