#include "rules/verdict/codes.h"

const char *const SEVERITY_NAMES[SEVERITY_COUNT] = {"error", "warning", "note"};

const CodeInfo CODES[CODE_COUNT] = {
#define FINDING(code, ...) {__VA_ARGS__},
#include "rules/verdict/code_table.h"
#undef FINDING
};

/* clang-format off */
const ReasonInfo REASONS[REASON_COUNT] = {
    [REASON_NO_SUCH_PIECE] = {"no-such-piece",
        "No such piece could get there, even on an empty board", "1. Ne5 *"},
    [REASON_BLOCKED] = {"blocked",
        "The path or target is obstructed on the piece's own board, or a pawn has nothing to take",
        "1. Nf3 e6 2. Ne5 Bc5 3. Nxf7 Qd4 *"},
    [REASON_MIRROR_OCCUPIED] = {"mirror-occupied", "The target square is taken on the other board",
        "1. Nf3 e6 2. Ne5 Bc5 3. Nxf7 Kxf7 *"},
    [REASON_KING_ATTACKED_BEFORE] = {"king-attacked-before-transfer",
        "The king's target is attacked on the board it leaves",
        "[FEN \"3r3k/8/8/8/8/8/8/4K3 w - - 0 1\"]\n1. Kd1 *"},
    [REASON_KING_ATTACKED_AFTER] = {"king-attacked-after-transfer",
        "The king's target is attacked on the board it reaches",
        "[FEN \"3|r3k/8/8/8/8/8/8/4K3 w - - 0 1\"]\n1. Kd1 *"},
    [REASON_LEAVES_CHECK] = {"leaves-check", "Another piece's move leaves its king attacked",
        "1. e4 d5 2. Be2 dxe4 3. Bb5# Bd7 *"},
    [REASON_CASTLING] = {"castling", "A condition of castling fails",
        "[FEN \"k7/8/8/8/8/8/8/4K|n1R w K - 0 1\"]\n1. O-O *"},
    [REASON_EN_PASSANT] = {"en-passant", "It would be en passant, which the rule in force forbids",
        "[FEN \"4k3/3p4/8/4|P3/8/8/8/4K3 b - - 0 1\"]\n1... d5 2. exd6 *"},
    [REASON_PROMOTION] = {"promotion", "The new piece is missing, or the move is no promotion",
        "[FEN \"8/4P3/8/8/8/8/k7/7K w - - 0 1\"]\n1. e8 *"},
};
/* clang-format on */

Code code_named(Slice name) {
    Code code = CODE_SYNTAX;
    while (code < CODE_COUNT && !slice_is_nocase(name, CODES[code].name)) {
        code++;
    }
    return code;
}
