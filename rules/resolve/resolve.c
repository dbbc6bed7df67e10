/* A written move becomes a query: a piece, and the sets of squares it may leave and reach. The
 * pieces that could make such a move on an empty board are the candidates, and the rules then say
 * which of them are legal. Among several, a board mark may pick one. */
#include "rules/resolve/resolve.h"

#include "parser/record/word.h"

#define EIGHT(first, step)                                                                         \
    (first), (first) << (step), (first) << 2 * (step), (first) << 3 * (step),                      \
        (first) << 4 * (step), (first) << 5 * (step), (first) << 6 * (step), (first) << 7 * (step)

const Bitboard FILE_OR_ANY[NO_COORDINATE + 1] = {EIGHT(BB_FILE_A, 1), BB_ALL};
const Bitboard RANK_OR_ANY[NO_COORDINATE + 1] = {EIGHT(BB_RANK_1, 8), BB_ALL};

void letter_table_fill(LetterTable *table, const LetterSet *letters) {
    memset(table->piece_of, NO_PIECE, sizeof table->piece_of);
    for (int piece = PAWN; piece <= KING && letters; piece++) {
        table->piece_of[(unsigned char)letters->letters[piece]] = (uint8_t)piece;
        table->piece_of[FIGURINE_PAWN + piece] = (uint8_t)piece;
    }
    table->piece_of[0] = letters ? PAWN : NO_PIECE;
}

bool resolve_knows_letters(const Token *token, const LetterSet *letters) {
    return (!token->letter || letters_piece(letters, token->letter) != LETTER_UNKNOWN) &&
           (!token->promotion || letters_piece(letters, token->promotion) != LETTER_UNKNOWN);
}

static bool is_letter_on_b(const Token *token, const LetterSet *letters) {
    return token->letter && strchr(letters->letters_on_b, token->letter);
}

/* The boards that a move claims to leave, as SAYS_FROM_A and SAYS_FROM_B. */
static unsigned claimed_boards(const Token *token, const Reading *reading) {
    const unsigned leaves_a = reading_mark_leaving_a(reading);
    unsigned boards = token->flags & (SAYS_FROM_A | SAYS_FROM_B);
    boards |= token->flags & leaves_a ? SAYS_FROM_A : 0;
    boards |= token->flags & (SAYS_MARK ^ leaves_a) ? SAYS_FROM_B : 0;
    return boards | (is_letter_on_b(token, &reading->letters) ? SAYS_FROM_B : 0);
}

unsigned resolve_false_board(const Token *token, const Reading *reading, Board left) {
    return claimed_boards(token, reading) & (left == BOARD_A ? SAYS_FROM_B : SAYS_FROM_A);
}

/* The king's move of two files, written with both squares. */
static void recognise_castling(const Position *pos, Query *query) {
    for (Wing wing = WING_KING; wing <= WING_QUEEN; wing++) {
        const Move castling = move_castling(pos->turn, wing);
        if ((query->piece == KING || query->piece == NO_PIECE) &&
            query->from == bb_square(castling.from) && query->to == bb_square(castling.to) &&
            query->from & pos_own(pos, KING)) {
            query->castling = true;
            query->wing = wing;
        }
    }
}

static Query make_query(const Position *pos, const Token *token, const LetterSet *letters) {
    if (token->flags & SAYS_CASTLE) {
        return (Query){.piece = KING,
                       .promotion = NO_PIECE,
                       .castling = true,
                       .wing = token->flags & SAYS_CASTLE_SHORT ? WING_KING : WING_QUEEN};
    }
    const bool has_file = token->from_file != NO_COORDINATE;
    const Piece unnamed = has_file && token->from_rank != NO_COORDINATE ? NO_PIECE : PAWN;
    const bool captures =
        has_file ? token->from_file != token->to % 8 : token->flags & SAYS_CAPTURE;
    Query query = {
        .piece = token->letter ? (Piece)letters_piece(letters, token->letter) : unnamed,
        .promotion = token->promotion ? (Piece)letters_piece(letters, token->promotion) : NO_PIECE,
        .from = FILE_OR_ANY[token->from_file] & RANK_OR_ANY[token->from_rank],
        .to = token->to < FILE_ONLY ? bb_square(token->to) : bb_file(token->to - FILE_ONLY),
        .pawn_pushes = !captures,
        .pawn_captures = captures,
    };
    recognise_castling(pos, &query);
    return query;
}

static void add_candidates(const Position *pos, const Query *query, Piece piece, Square to,
                           Candidates *candidates) {
    Bitboard origins =
        piece != PAWN || query->pawn_pushes ? bb_origins(piece, pos->turn, false, to) : 0;
    origins |= query->pawn_captures ? bb_origins(piece, pos->turn, true, to) : 0;
    origins &= query->from & pos_own(pos, piece);
    while (origins && candidates->count < MAX_CANDIDATES) {
        candidates->moves[candidates->count++] = move_make(bb_pop(&origins), to, piece, PAWN);
    }
}

void resolve_candidates(const Position *pos, const Query *query, Candidates *candidates) {
    candidates->count = 0;
    if (query->castling) {
        candidates->moves[0] = move_castling(pos->turn, query->wing);
        candidates->count = pos_king(pos, pos->turn) == candidates->moves[0].from;
        return;
    }
    const Piece piece =
        query->piece == NO_PIECE ? pos_piece_at(pos, bb_first(query->from)) : query->piece;
    for (Bitboard targets = piece == NO_PIECE ? 0 : query->to; targets;) {
        add_candidates(pos, query, piece, bb_pop(&targets), candidates);
    }
}

static void find_legal(const Position *pos, const Query *query, Candidates *legal) {
    const bool sound_promotion = query->promotion >= KNIGHT && query->promotion <= QUEEN;
    size_t kept = 0;
    resolve_candidates(pos, query, legal);
    for (size_t i = 0; i < legal->count; i++) {
        Move move = legal->moves[i];
        Position next;
        if ((move_promotes(move) ? sound_promotion : query->promotion == NO_PIECE) &&
            move_judge(pos, move, &next) == MOVE_LEGAL) {
            move.promotion = (uint8_t)(move_promotes(move) ? query->promotion : PAWN);
            legal->moves[kept++] = move;
        }
    }
    legal->count = kept;
}

/* Keeps the moves that leave `board`, if there are any. */
static void prefer_board(const Position *pos, Board board, Candidates *legal) {
    size_t kept = 0;
    for (size_t i = 0; i < legal->count; i++) {
        if (pos_board_at(pos, legal->moves[i].from) == board) {
            legal->moves[kept++] = legal->moves[i];
        }
    }
    legal->count = kept ? kept : legal->count;
}

/* In a game written in lower case, "bc4" is the bishop's move if no pawn can capture so. */
static void try_file_as_piece(const Position *pos, const Token *token, const Reading *reading,
                              Resolution *resolution) {
    Token as_piece = *token;
    as_piece.letter = (uint8_t)('A' + token->from_file);
    as_piece.from_file = NO_COORDINATE;
    if (reading->small_pieces && !token->letter && token->from_file != NO_COORDINATE &&
        token->from_rank == NO_COORDINATE && token->to < FILE_ONLY &&
        letters_piece(&reading->letters, as_piece.letter) > PAWN) {
        const Query query = make_query(pos, &as_piece, &reading->letters);
        find_legal(pos, &query, &resolution->legal);
    }
}

/* A phone writes "exd5" as "Exd5". Unless the user's own set has an E, that is a file. */
static Token with_e_as_file(Token move, const LetterSet *letters) {
    const bool takes_beside = move.to % 8 == FILE_E - 1 || move.to % 8 == FILE_E + 1;
    if (move.letter == 'E' && letters_piece(letters, 'E') == LETTER_UNKNOWN &&
        move.from_file == NO_COORDINATE && (takes_beside || move.from_rank != NO_COORDINATE)) {
        move.letter = 0;
        move.from_file = FILE_E;
    }
    return move;
}

void resolve_move(const Position *pos, const Token *written, const Reading *reading,
                  Resolution *resolution) {
    const Token move = with_e_as_file(*written, &reading->letters);
    const Token *const token = &move;
    Candidates *const legal = &resolution->legal;
    legal->count = 0;
    resolution->picked_by_mark = false;
    resolution->known = resolve_knows_letters(token, &reading->letters);
    if (!resolution->known) {
        return;
    }
    resolution->query = make_query(pos, token, &reading->letters);
    find_legal(pos, &resolution->query, legal);
    if (legal->count == 0) {
        try_file_as_piece(pos, token, reading, resolution);
    }
    if (legal->count > 1) {
        /* Where B has letters of its own, an ordinary letter stands for a piece on A. */
        const unsigned claimed = claimed_boards(token, reading);
        if (claimed || (token->letter && reading->letters.letters_on_b[0])) {
            prefer_board(pos, claimed == SAYS_FROM_B ? BOARD_B : BOARD_A, legal);
            resolution->picked_by_mark = true;
        }
    }
}

bool resolve_english(const Position *pos, Slice text, Token *token, Move *move) {
    Resolution resolution = {0};
    *token = text.length ? word_read(text, false).token : (Token){.kind = TOKEN_JUNK};
    if (token->kind == TOKEN_MOVE && token->end == text.length) {
        resolve_move(pos, token, &(Reading){.letters = *LETTERS_ENGLISH}, &resolution);
    }
    *move = resolution.legal.moves[0];
    return resolution.legal.count == 1;
}

Bitboard resolve_only_origin(const Position *pos, Move move, Bitboard origins) {
    Bitboard clear = 0;
    while (origins) {
        const Square from = bb_pop(&origins);
        clear |=
            (Bitboard) !(bb_between(from, move.to) & pos_on_board(pos, pos_board_at(pos, from)))
            << from;
    }
    clear = bb_several(clear) ? movegen_origins(pos, move, clear) : clear;
    return bb_several(clear) ? 0 : clear;
}
