/* Naming a move has two steps. The facts about it are worked out from the position, once; its text
 * in any notation then follows from the move and those facts alone. */
#include "rules/core/san.h"

#include "rules/core/movegen.h"
#include "rules/core/put.h"

#include <string.h>

const Notation NOTATION_SAN = {.origin = ORIGIN_SHORTEST, .letters = "PNBRQK"};
const Notation NOTATION_UCI = {.origin = ORIGIN_UCI};

MoveFacts san_origin_facts(const Position *pos, Move move) {
    if (move.piece == KING || move_is_pawn_capture(move)) {
        return 0;
    }
    const Piece piece = (Piece)move.piece;
    const Bitboard others = pos_own(pos, piece) & ~bb_square(move.from);
    const Bitboard rivals =
        movegen_origins(pos, move, others & bb_origins(piece, pos->turn, false, move.to));
    if (!rivals) {
        return 0;
    }
    if (piece != PAWN && !(rivals & bb_file(square_file(move.from)))) {
        return FACT_NEEDS_FILE;
    }
    if (piece != PAWN && !(rivals & bb_rank(square_rank(move.from)))) {
        return FACT_NEEDS_RANK;
    }
    return FACT_NEEDS_FILE | FACT_NEEDS_RANK;
}

MoveFacts san_facts(const Position *pos, Move move) {
    Position next;
    move_play(pos, move, &next);
    MoveFacts facts = san_origin_facts(pos, move);
    facts |= move_is_capture(pos, move) ? FACT_CAPTURE : 0;
    facts |= pos_board_at(pos, move.from) == BOARD_B ? FACT_FROM_B : 0;
    if (pos_checkers(&next)) {
        facts |= movegen_any(&next) ? FACT_CHECK : FACT_CHECK | FACT_MATE;
    }
    return facts;
}

HOT_INLINE char *put_piece(char *out, Piece piece, const Notation *notation) {
    static const char FIGURINES[PIECE_COUNT][4] = {"♙", "♘", "♗", "♖", "♕", "♔"};
    if (notation->figurines && piece != PAWN) {
        memcpy(out, FIGURINES[piece], 3);
        return out + 3;
    }
    if (notation->letters[0] == LETTER_RUSSIAN_PAWN) {
        static const char *const RUSSIAN[PIECE_COUNT] = {"", "К", "С", "Л", "Ф", "Кр"};
        const size_t length = strlen(RUSSIAN[piece]);
        memcpy(out, RUSSIAN[piece], length + 1);
        return out + length;
    }
    return put_if(out, piece != PAWN, notation->letters[piece]);
}

static char *put_ordinary(char *out, Move move, MoveFacts facts, const Notation *notation) {
    const bool whole = notation->origin == ORIGIN_ALWAYS;
    const bool captures = facts & FACT_CAPTURE;
    const bool file = whole | ((facts & FACT_NEEDS_FILE) != 0) | (captures & (move.piece == PAWN));
    if (notation->letters_on_b) {
        *out++ = (facts & FACT_FROM_B ? notation->letters_on_b : notation->letters)[move.piece];
    } else {
        out = put_piece(out, (Piece)move.piece, notation);
    }
    out = put_if(out, file, 'a' + square_file(move.from));
    out = put_if(out, whole | ((facts & FACT_NEEDS_RANK) != 0), '1' + square_rank(move.from));
    out = put_if(out, captures | whole, "-x"[captures]);
    out = put_square(out, move.to);
    if (move.promotion != NO_PROMOTION) {
        *out++ = '=';
        out = put_piece(out, (Piece)move.promotion, notation);
    }
    return out;
}

static char *put_castling(char *out, Move move) {
    memcpy(out, "O-O-O", sizeof "O-O-O");
    return out + (move_wing(move) == WING_KING ? 3 : 5);
}

size_t san_write(char *out, Move move, MoveFacts facts, const Notation *notation) {
    char *end = NULL;
    if (notation->origin == ORIGIN_UCI) {
        end = put_square(put_square(out, move.from), move.to);
        end = put_if(end, move.promotion != NO_PROMOTION, "pnbrqk"[move.promotion]);
    } else {
        end = move_is_castling(move) ? put_castling(out, move)
                                     : put_ordinary(out, move, facts, notation);
        if (notation->mark != MARK_NONE) {
            const Board left = facts_from_board(facts);
            *end++ = '/';
            *end++ = board_letter(notation->mark == MARK_ARRIVAL ? board_other(left) : left);
        }
        end = put_if(end, facts & FACT_CHECK, facts & FACT_MATE ? '#' : '+');
    }
    *end = '\0';
    return (size_t)(end - out);
}

MoveText san_text(Move move, MoveFacts facts, const Notation *notation) {
    MoveText name = {{0}};
    san_write(name.text, move, facts, notation);
    return name;
}

MoveText san_of(const Position *pos, Move move) {
    return san_text(move, san_facts(pos, move), &NOTATION_SAN);
}
