/* A FEN is split into fields, and its placement into ranks. The number and width of the ranks, and
 * the marks on single pieces, tell which of the six forms it has. A position that is to be played
 * from is then checked for what no game could reach, such as a missing king. */
#include "rules/core/fen.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MAX_COUNTER_DIGITS = 9, MAX_PIECES = 16 };

typedef struct {
    const char *at;
    const char *end;
} Span;

/* Where the ranks of one placement go. */
typedef struct {
    int files; /* 8, or 16 with board B on the right */
    Board board;
} RankForm;

__attribute__((format(printf, 2, 3))) static bool refuse(FenReading *reading, const char *format,
                                                         ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reading->error, sizeof reading->error, format, arguments);
    va_end(arguments);
    return false;
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static bool span_is(Span span, const char *text) {
    const size_t length = strlen(text);
    return (size_t)(span.end - span.at) == length && memcmp(span.at, text, length) == 0;
}

/* The length of the white space at `at`, a no-break space included. */
static int space_length(const char *at, const char *end) {
    if (*at == '\xc2' && end - at > 1 && at[1] == '\xa0') {
        return 2;
    }
    return *at == ' ' || (*at >= '\t' && *at <= '\r') || *at == '\x1a';
}

static Span next_field(Span *rest) {
    while (rest->at < rest->end && space_length(rest->at, rest->end)) {
        rest->at += space_length(rest->at, rest->end);
    }
    const char *const start = rest->at;
    while (rest->at < rest->end && !space_length(rest->at, rest->end)) {
        rest->at++;
    }
    return (Span){start, rest->at};
}

static Span next_rank(Span *rest) {
    const char *const slash = memchr(rest->at, '/', (size_t)(rest->end - rest->at));
    const Span rank = {rest->at, slash ? slash : rest->end};
    rest->at = slash ? slash + 1 : rest->end;
    return rank;
}

static int read_empty_run(Span *rank) {
    int run = *rank->at++ - '0';
    if (run == 1 && rank->at < rank->end && *rank->at >= '0' && *rank->at <= '6') {
        run = 10 + (*rank->at++ - '0');
    }
    return run;
}

static int rank_width(Span rank) {
    int width = 0;
    while (rank.at < rank.end && width < 100) {
        if (is_digit(*rank.at)) {
            width += read_empty_run(&rank);
        } else {
            width += *rank.at != '|' && *rank.at != '-';
            rank.at++;
        }
    }
    return width;
}

static bool place(FenReading *reading, char letter, Board board, Square square) {
    /* The second dozen are vchess.club's letters for pieces on board B. */
    static const char LETTERS[] = "PNBRQKpnbrqkSOCUTLsocutl";
    const char *const found = letter ? strchr(LETTERS, letter) : NULL;
    if (!found) {
        const bool printable = letter > ' ' && letter < '\x7f';
        return refuse(reading, "'%c' on rank %d is not a piece", printable ? letter : '?',
                      square_rank(square) + 1);
    }
    if (bb_has(pos_occupied(&reading->position), square)) {
        return refuse(reading, "%s is taken on both boards", square_name(square).text);
    }
    const int index = (int)(found - LETTERS);
    const Color color = (Color)(index / 6 % 2);
    if (letter == 'S' || letter == 's') { /* a knight until settle_letter_s has seen the rest */
        reading->written_as_s |= bb_square(square);
        pos_put(&reading->position, color, KNIGHT, board, square);
    } else {
        reading->is_from_vchess |= index >= 12;
        pos_put(&reading->position, color, (Piece)(index % 6), index >= 12 ? BOARD_B : board,
                square);
    }
    return true;
}

static bool take(Span *text, char wanted) {
    const bool found = text->at < text->end && *text->at == wanted;
    text->at += found;
    return found;
}

static bool read_rank(FenReading *reading, Span text, int rank, RankForm form) {
    int file = 0;
    while (text.at < text.end && file <= form.files) {
        if (is_digit(*text.at) && *text.at != '0') {
            /* On eight files "11" is two runs of one, as some programs write it. */
            file += form.files == 8 ? *text.at++ - '0' : read_empty_run(&text);
            continue;
        }
        const bool barred = take(&text, '|');
        if (text.at == text.end) {
            break;
        }
        const char letter = *text.at++;
        const bool on_b = take(&text, '-') || barred || file >= 8;
        if (file < form.files &&
            !place(reading, letter, on_b ? BOARD_B : form.board, square_at(file % 8, rank))) {
            return false;
        }
        file++;
    }
    if (file > form.files) {
        return refuse(reading, "rank %d has more than %d squares", rank + 1, form.files);
    }
    return file == form.files ||
           refuse(reading, "rank %d has %d squares, not %d", rank + 1, file, form.files);
}

static bool read_placement(FenReading *reading, Span text, Board board) {
    size_t ranks = 1;
    for (const char *at = text.at; at < text.end; at++) {
        ranks += *at == '/';
    }
    if (ranks != 8 && ranks != 16) {
        return refuse(reading, "it has %zu rank%s, not 8", ranks, ranks == 1 ? "" : "s");
    }
    int wide_ranks = 0;
    for (Span rest = text; rest.at < rest.end;) {
        wide_ranks += rank_width(next_rank(&rest)) == 16;
    }
    for (int index = 0; index < (int)ranks; index++) {
        const RankForm form = {wide_ranks > 4 ? 16 : 8, index >= 8 ? BOARD_B : board};
        if (!read_rank(reading, next_rank(&text), 7 - index % 8, form)) {
            return false;
        }
    }
    return true;
}

static bool read_castling(FenReading *reading, Span text) {
    static const char RIGHTS[] = "KQkq";
    if (span_is(text, "-")) {
        return true;
    }
    for (; text.at < text.end; text.at++) {
        const char *const found = *text.at ? strchr(RIGHTS, *text.at) : NULL;
        if (!found) {
            return refuse(reading, "the castling rights must be '-' or letters of 'KQkq'");
        }
        const int right = (int)(found - RIGHTS);
        reading->position.castling |=
            bb_square(castling_rook_home((Color)(right / 2), (Wing)(right % 2)));
    }
    return true;
}

static bool read_passed(FenReading *reading, Span text) {
    if (span_is(text, "-")) {
        return true;
    }
    if (text.end - text.at != 2 || text.at[0] < 'a' || text.at[0] > 'h' || text.at[1] < '1' ||
        text.at[1] > '8') {
        return refuse(reading, "the en passant field must be '-' or a square");
    }
    reading->position.passed = (uint8_t)square_at(text.at[0] - 'a', text.at[1] - '1');
    return true;
}

static bool read_counter(FenReading *reading, Span text, const char *name, uint32_t *counter) {
    *counter = 0;
    for (const char *at = text.at; at < text.end; at++) {
        if (!is_digit(*at) || at - text.at >= MAX_COUNTER_DIGITS) {
            return refuse(reading, "the %s must be a number of at most %d digits", name,
                          MAX_COUNTER_DIGITS);
        }
        *counter = *counter * 10 + (uint32_t)(*at - '0');
    }
    return true;
}

static bool read_field(FenReading *reading, FenField field, Span text) {
    Position *const pos = &reading->position;
    switch (field) {
    case FEN_PLACEMENT: return read_placement(reading, text, BOARD_A);
    case FEN_TURN:
        pos->turn = span_is(text, "b") ? BLACK : WHITE;
        return span_is(text, "w") || span_is(text, "b") ||
               refuse(reading, "the side to move must be 'w' or 'b'");
    case FEN_CASTLING: return read_castling(reading, text);
    case FEN_EN_PASSANT: return read_passed(reading, text);
    case FEN_HALFMOVES: return read_counter(reading, text, "halfmove clock", &pos->halfmoves);
    case FEN_FULLMOVE: return read_counter(reading, text, "move number", &pos->fullmove);
    default: return refuse(reading, "it has more than six fields");
    }
}

/* The castling field of vchess.club gives the files of the four rooks, with an 'i' for a right that
 * is lost: "ahah", "aiih". */
static bool read_rook_files(Span text, Bitboard *rooks) {
    enum { RIGHTS = 4 };
    *rooks = 0;
    for (int right = 0; right < RIGHTS && text.end - text.at == RIGHTS; right++) {
        const Wing wing = right % 2 ? WING_KING : WING_QUEEN;
        if (text.at[right] == (wing == WING_KING ? 'h' : 'a')) {
            *rooks |= bb_square(castling_rook_home((Color)(right / 2), wing));
        } else if (text.at[right] != 'i') {
            return false;
        }
    }
    return text.end - text.at == RIGHTS;
}

/* After the side to move, vchess.club has the plies played, the rooks, and en passant: "0 ahah -".
 */
static bool has_vchess_fields(Span rest) {
    Bitboard rooks = 0;
    const Span plies = next_field(&rest);
    return plies.at < plies.end && is_digit(*plies.at) &&
           read_rook_files(next_field(&rest), &rooks);
}

static bool read_vchess_fields(FenReading *reading, Span rest) {
    uint32_t plies = 0;
    Bitboard rooks = 0;
    if (!read_counter(reading, next_field(&rest), "count of moves", &plies)) {
        return false;
    }
    read_rook_files(next_field(&rest), &rooks);
    reading->is_from_vchess = true;
    reading->position.castling = rooks;
    reading->position.fullmove = plies / 2 + 1;
    const Span passed = next_field(&rest);
    reading->field_count = passed.at < passed.end ? FEN_HALFMOVES : FEN_EN_PASSANT;
    if (next_field(&rest).at < rest.end) {
        return refuse(reading, "it has a field after the en passant square");
    }
    return passed.at == passed.end || read_passed(reading, passed);
}

/* Of a second FEN, for board B, only the placement counts. */
static bool read_second_fen(FenReading *reading, Span rest) {
    if (!read_placement(reading, next_field(&rest), BOARD_B)) {
        return false;
    }
    FenReading unused = {.field_count = 1};
    for (Span field = next_field(&rest); field.at < field.end; field = next_field(&rest)) {
        if (!read_field(&unused, (FenField)unused.field_count++, field)) {
            return refuse(reading, "in the FEN of board B, %s", unused.error);
        }
    }
    return true;
}

static bool read_fields(FenReading *reading, Span rest) {
    for (Span field = next_field(&rest); field.at < field.end; field = next_field(&rest)) {
        if (span_is(field, "|") && reading->field_count > 0) {
            return read_second_fen(reading, rest);
        }
        if (!read_field(reading, (FenField)reading->field_count++, field)) {
            return false;
        }
        if (reading->field_count == FEN_CASTLING && has_vchess_fields(rest)) {
            return read_vchess_fields(reading, rest);
        }
    }
    return true;
}

static void drop_stale_castling(FenReading *reading) {
    Position *const pos = &reading->position;
    for (Bitboard rooks = pos->castling; rooks;) {
        const Square rook = bb_pop(&rooks);
        const Bitboard army = pos->colors[square_rank(rook) == 0 ? WHITE : BLACK] &
                              pos_on_board(pos, pos_board_at(pos, rook));
        if (!bb_has(army & pos->pieces[ROOK], rook) ||
            !bb_has(army & pos->pieces[KING], square_at(FILE_E, square_rank(rook)))) {
            reading->stale_castling |= bb_square(rook);
        }
    }
    pos->castling &= ~reading->stale_castling;
}

/* Where nobody has said what "S" is, an "N" shows that it is no knight, and a place on rank 1 or 8
 * that it is no pawn. */
static void settle_letter_s(FenReading *reading, FenLetterS letter_s) {
    Position *const pos = &reading->position;
    const Bitboard squares = reading->written_as_s;
    const bool is_open = letter_s == FEN_S_UNSTATED && pos->pieces[KNIGHT] == squares;
    const bool is_knight = letter_s == FEN_S_IS_KNIGHT || (is_open && squares & BB_BACK_RANKS);
    if (reading->is_from_vchess || !is_knight) {
        pos->pieces[KNIGHT] &= ~squares;
        pos->pieces[PAWN] |= squares;
        pos->on_b |= squares;
        reading->s_may_be_knight = squares && is_open && !reading->is_from_vchess;
    }
}

bool fen_parse(const char *text, size_t length, EnPassantRule rule, FenLetterS letter_s,
               FenReading *reading) {
    *reading =
        (FenReading){.position = {.fullmove = 1, .passed = NO_SQUARE, .ep_rule = (uint8_t)rule}};
    if (!read_fields(reading, (Span){text, text + length})) {
        return false;
    }
    reading->position.fullmove += reading->position.fullmove == 0;
    settle_letter_s(reading, letter_s);
    drop_stale_castling(reading);
    return reading->field_count > 0 || refuse(reading, "it is empty");
}

static bool check_army(FenReading *reading, Color color) {
    const Position *const pos = &reading->position;
    const int kings = bb_count(pos->pieces[KING] & pos->colors[color]);
    const int pieces = bb_count(pos->colors[color]);
    if (kings != 1) {
        return refuse(reading, "%s has %d kings, not one", player_name(color), kings);
    }
    return pieces <= MAX_PIECES || refuse(reading, "%s has %d pieces, more than %d",
                                          player_name(color), pieces, MAX_PIECES);
}

static bool check_passed(FenReading *reading) {
    Position *const pos = &reading->position;
    const Square passed = pos->passed;
    const bool white = pos->turn == WHITE;
    const Bitboard their_pawns = pos->pieces[PAWN] & pos->colors[color_other(pos->turn)];
    if (passed == NO_SQUARE || (square_rank(passed) == (white ? 5 : 2) &&
                                bb_has(their_pawns, white ? passed - 8 : passed + 8))) {
        return true;
    }
    pos->passed = NO_SQUARE;
    return pos->ep_rule == EP_NONE ||
           refuse(reading, "no pawn can just have passed %s, the en passant square",
                  square_name(passed).text);
}

bool fen_read(const char *text, size_t length, EnPassantRule rule, FenLetterS letter_s,
              FenReading *reading) {
    const Position *const pos = &reading->position;
    if (!fen_parse(text, length, rule, letter_s, reading) || !check_army(reading, WHITE) ||
        !check_army(reading, BLACK)) {
        return false;
    }
    const Bitboard stranded = pos->pieces[PAWN] & BB_BACK_RANKS;
    if (stranded) {
        return refuse(reading, "a pawn stands on %s", square_name(bb_first(stranded)).text);
    }
    if (!check_passed(reading)) {
        return false;
    }
    if (pos_king_attackers(pos, color_other(pos->turn))) {
        reading->only_waiting_side_in_check = true;
        return refuse(reading, "%s is in check but it is %s's move",
                      player_name(color_other(pos->turn)), player_name(pos->turn));
    }
    return true;
}
