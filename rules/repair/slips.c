/* Prices one entry against one legal move. The slip is what the writer must have got wrong, part by
 * part: target, piece, origin and promotion. The evidence is what the entry's marks say against the
 * move. */
#include "rules/repair/slips.h"

#include "parser/text/text.h"

#include <stdlib.h>

enum {
    COST_FALSE_MARK = 150,
    COST_FALSE_MATE = 200,
    COST_NO_CAPTURE_MARK = 120,
    COST_NO_CHECK_MARK = 100,
    COST_ANOTHER_CHARACTER = 40,
    COST_NO_RIVAL = 40,
    COST_MISREAD = 30,
    COST_UNREADABLE = 10, /* and more for each character that differs from the move */
};

static const struct {
    Cost cost;
    const char *words;
} SLIPS[SLIP_COUNT] = {
    [SLIP_NONE] = {0, "as written"},
    [SLIP_OTHER_SHEET] = {20, "as on the other sheet"},
    [SLIP_GAP] = {30, "it fills the gap"},
    [SLIP_ORIGIN] = {50, "the piece's origin is missing or wrong"},
    [SLIP_PROMOTION] = {50, "the promotion piece is missing or wrong"},
    [SLIP_NEIGHBOUR] = {60, "a neighbouring square was written"},
    [SLIP_LOOK_ALIKE] = {60, "the characters look alike"},
    [SLIP_MIRRORED] = {60, "the coordinates were read from the other side"},
    [SLIP_FILE] = {100, "the file is miswritten"},
    [SLIP_RANK] = {100, "the rank is miswritten"},
    [SLIP_PIECE] = {80, "the piece is miswritten"},
    [SLIP_WING] = {60, "castling was written for the other wing"},
    [SLIP_UNREADABLE] = {50, "the entry cannot be read"},
    [SLIP_SEVERAL] = {250, "the move is miswritten in several places"},
    [SLIP_SKIPPED] = {100, "a move was left out"},
    [SLIP_SKIPPED_PAIR] = {220, "a pair of moves was left out"},
    [SLIP_DOUBLED] = {50, "a move was written twice"},
    [SLIP_DOUBLED_PAIR] = {50, "a pair of moves was written twice"},
    [SLIP_EXTRA] = {230, "the entry was never played"},
    [SLIP_COLUMNS] = {70, "White's and Black's columns are swapped"},
    [SLIP_ORDER] = {130, "two moves were written in the wrong order"},
    [SLIP_RESULT_SIGNAL] = {30,
                            "a king put in the centre may be an electronic board's result signal"},
};

/* Pairs that handwriting confuses. */
static const char LOOK_ALIKES[] = "bh bd ad ag ce ae 17 27 35 38 68 BR KR KN";
/* Pairs that scanning confuses, in which one character cannot stand in a move at that place. */
static const char MISREAD_CHARACTERS[] = "6b 9g 8B 0O 0Q 0d qg l1 I1 i1 |1 Z2 z2 S5 s5 G6 b6 T7 B8";

Slip slip_of(SlipKind kind) {
    return (Slip){kind, SLIPS[kind].cost};
}

const char *slip_words(SlipKind kind) {
    return SLIPS[kind].words;
}

static bool is_listed_pair(const char *pairs, char one, char other) {
    for (const char *pair = pairs;; pair += 3) {
        if ((pair[0] == one && pair[1] == other) || (pair[0] == other && pair[1] == one)) {
            return true;
        }
        if (!pair[2]) {
            return false;
        }
    }
}

static bool look_alike(char one, char other) {
    return is_listed_pair(LOOK_ALIKES, one, other);
}

/* `first` is 'a' for files and '1' for ranks. */
static SlipKind coordinate_slip(int written, int played, char first) {
    if (written == played || written == NO_COORDINATE) {
        return SLIP_NONE;
    }
    if (abs(written - played) == 1) {
        return SLIP_NEIGHBOUR;
    }
    if (look_alike((char)(first + written), (char)(first + played))) {
        return SLIP_LOOK_ALIKE;
    }
    if (written + played == 7) {
        return SLIP_MIRRORED;
    }
    return first == 'a' ? SLIP_FILE : SLIP_RANK;
}

static void add_slip(Slip *sum, SlipKind kind) {
    if (kind == SLIP_NONE) {
        return;
    }
    if (sum->kind == SLIP_NONE) {
        *sum = slip_of(kind);
    } else {
        *sum = (Slip){SLIP_SEVERAL, sum->cost + SLIPS[kind].cost + COST_ANOTHER_CHARACTER};
    }
}

/* "c3" for "f6" is one slip, not two: the board was read from the other side. */
static Slip target_slip(const Token *token, Move move) {
    const int file = token->to % 8;
    const int rank = token->to < FILE_ONLY ? token->to / 8 : NO_COORDINATE;
    Slip slip = slip_of(SLIP_NONE);
    if (file + square_file(move.to) == 7 && rank + square_rank(move.to) == 7) {
        return slip_of(SLIP_MIRRORED);
    }
    add_slip(&slip, coordinate_slip(file, square_file(move.to), 'a'));
    add_slip(&slip, coordinate_slip(rank, square_rank(move.to), '1'));
    return slip;
}

/* An origin that is wrong, or that is missing where the move needs one: "Nd2" for "Nbd2". */
static void add_origin_slip(Slip *slip, const Entry *entry, const Position *pos, Move move) {
    const Token *const token = &entry->token;
    const SlipKind file = coordinate_slip(token->from_file, square_file(move.from), 'a');
    const SlipKind rank = coordinate_slip(token->from_rank, square_rank(move.from), '1');
    if (entry->piece == NO_PIECE || (entry->piece == PAWN && move_is_pawn_capture(move) && file)) {
        add_slip(slip, file);
        add_slip(slip, rank);
        return;
    }
    if (entry->piece != move.piece && (entry->piece == PAWN || move.piece == PAWN)) {
        return;
    }
    const Bitboard named = FILE_OR_ANY[token->from_file] & RANK_OR_ANY[token->from_rank];
    const Bitboard others =
        pos_own(pos, (Piece)move.piece) & named & ~bb_square(move.from) &
        bb_origins((Piece)move.piece, pos->turn, move_is_pawn_capture(move), move.to);
    const bool unnamed_pawn = move_is_pawn_capture(move) && !token->letter && named == BB_ALL;
    if (file || rank || unnamed_pawn ||
        (others && !(token->flags & SAYS_BOARD) && movegen_origins(pos, move, others))) {
        add_slip(slip, SLIP_ORIGIN);
    }
}

static Slice without_marks(Slice text) {
    while (text.length && is_one_of(text.data[text.length - 1], "+#!?")) {
        text.length--;
    }
    return text;
}

/* Whether the entry is the move with some characters misread: "65" for "b5", or "Nfl" for "Nf1". */
static bool is_misreading(Slice written, Slice move) {
    if (written.length != move.length) {
        return false;
    }
    for (size_t i = 0; i < move.length; i++) {
        if (written.data[i] != move.data[i] &&
            !is_listed_pair(MISREAD_CHARACTERS, written.data[i], move.data[i])) {
            return false;
        }
    }
    return true;
}

static Slip unreadable_slip(const WrittenLine *sheet, const Entry *entry, const Position *pos,
                            Move move) {
    enum { MOST_DIFFERENCES = 3 };
    if (entry->token.kind == TOKEN_GAP) {
        return slip_of(SLIP_GAP);
    }
    const Notation notation = {.letters = sheet->reading.letters.letters};
    const MoveText spelled = san_text(move, san_facts(pos, move), &notation);
    const Slice written = entry_text(sheet, entry);
    if (is_misreading(without_marks(written), without_marks(slice_of(spelled.text)))) {
        return (Slip){SLIP_LOOK_ALIKE, COST_MISREAD};
    }
    size_t distance = text_distance(written, slice_of(spelled.text));
    /* The "6" of "65" is a letter's shape, so it speaks against the letters that it is unlike. */
    if (written.length && is_one_of(written.data[0], "689")) {
        distance++;
    }
    if (distance > MOST_DIFFERENCES) {
        distance = MOST_DIFFERENCES;
    }
    return (Slip){SLIP_UNREADABLE, COST_UNREADABLE + SLIPS[SLIP_UNREADABLE].cost * (Cost)distance};
}

static SlipKind castling_slip(const Token *token, Move move) {
    if (!move_is_castling(move) || !(token->flags & SAYS_CASTLE)) {
        return SLIP_SEVERAL;
    }
    const unsigned wing = move_wing(move) == WING_KING ? SAYS_CASTLE_SHORT : SAYS_CASTLE_LONG;
    return token->flags & wing ? SLIP_NONE : SLIP_WING;
}

Slip slip_in_writing(const WrittenLine *sheet, const Entry *entry, const Position *pos, Move move) {
    const Token *const token = &entry->token;
    if (!entry->readable) {
        return unreadable_slip(sheet, entry, pos, move);
    }
    if (token->flags & SAYS_CASTLE || (move_is_castling(move) && entry->piece != NO_PIECE)) {
        return slip_of(castling_slip(token, move));
    }
    const char *const letters = sheet->reading.letters.letters;
    Slip slip = target_slip(token, move);
    if (entry->piece != NO_PIECE && entry->piece != move.piece) {
        add_slip(&slip, entry->piece != PAWN && move.piece != PAWN &&
                                look_alike(letters[entry->piece], letters[move.piece])
                            ? SLIP_LOOK_ALIKE
                            : SLIP_PIECE);
    }
    add_origin_slip(&slip, entry, pos, move);
    if ((token->promotion ? letters_piece(&sheet->reading.letters, token->promotion)
                          : NO_PROMOTION) != move.promotion) {
        add_slip(&slip, SLIP_PROMOTION);
        slip.cost += move.promotion == QUEEN ? 0 : COST_ANOTHER_CHARACTER;
    }
    return slip.cost > SLIPS[SLIP_SEVERAL].cost ? slip_of(SLIP_SEVERAL) : slip;
}

static Cost mark_evidence(bool written, bool happened, Cost if_missing) {
    if (written == happened) {
        return 0;
    }
    return written ? COST_FALSE_MARK : if_missing;
}

Cost slip_evidence(const WrittenLine *sheet, const Entry *entry, const Position *before, Move move,
                   const Position *after) {
    const Token *const token = &entry->token;
    const unsigned says = token->flags;
    const bool checks = pos_checkers(after) != 0;
    Cost cost = mark_evidence(says & SAYS_CAPTURE, move_is_capture(before, move),
                              sheet->marks_captures ? COST_NO_CAPTURE_MARK : 0);
    if (says & (SAYS_MATE | SAYS_STALEMATE)) {
        cost +=
            ending_without_moves(after) == (says & SAYS_MATE ? ENDING_CHECKMATE : ENDING_STALEMATE)
                ? 0
                : COST_FALSE_MATE;
    } else {
        cost += mark_evidence(says & (SAYS_CHECK | SAYS_DOUBLE_PLUS), checks,
                              sheet->marks_checks ? COST_NO_CHECK_MARK : 0);
    }
    if (says & SAYS_BOARD || sheet->reading.letters.letters_on_b[0]) {
        const Board left = pos_board_at(before, move.from);
        cost += resolve_false_board(token, &sheet->reading, left) ? COST_FALSE_MARK : 0;
    }
    /* People name an origin when a second piece could go there too, as in "Nbd2". */
    if (token->letter &&
        (token->from_file == NO_COORDINATE) != (token->from_rank == NO_COORDINATE) &&
        move.piece != PAWN) {
        cost += bb_several(pos_own(before, (Piece)move.piece) & BB_ORIGINS[move.piece][move.to])
                    ? 0
                    : COST_NO_RIVAL;
    }
    return cost;
}
