/* Prices an entry against moves, part by part. The entry's characters are given to the parts of a
 * move in every way that keeps their order, and the few likeliest of those parses are kept: in
 * "Ng7" the g may be the target's file, or the origin's with the target's left out. Each parse has
 * a table of slips for each part, so a move's price is a sum of look-ups. Readable, half-legible
 * and misread entries all go this one way. */
#include "rules/repair/scrawl.h"

#include "rules/core/san.h"

enum {
    MOST_CHARACTERS = MOVE_PART_COUNT + 1,
    PARSES_WITHIN = 260,
    COST_OF_ORIGIN = 25, /* so that "Nf3" is first of all a move to f3 */
    COST_OF_RARE_PART = 100,
    COST_OF_CONFIRMED = 300,
    COST_OF_SECOND_PART = 80,   /* in place of that of another slip */
    COST_OF_BOTH_MIRRORED = 70, /* beyond that of one */
};

static const char FILES[] = "abcdefgh";
static const char RANKS[] = "12345678";

typedef struct {
    Scrawl *scrawl;
    const Habits *habits;
    const LetterSet *letters;
    char characters[MOST_CHARACTERS];
    size_t count;
    /* For each character, and last for none: its slips as each part, and the least of them. */
    Slip slips[MOST_CHARACTERS + 1][MOVE_PART_COUNT][8];
    Cost least[MOST_CHARACTERS + 1][MOVE_PART_COUNT];
    size_t given[MOVE_PART_COUNT];
} Parsing;

static void add_character(Parsing *parsing, bool is_written, int character) {
    if (is_written && parsing->count < MOST_CHARACTERS) {
        parsing->characters[parsing->count++] = (char)character;
    }
}

/* Figurines and the letters of board B become the set's ordinary letters. */
static char usual_letter(const LetterSet *letters, uint8_t letter) {
    const int piece = letters_piece(letters, letter);
    return (char)(piece == LETTER_UNKNOWN ? letter : letters->letters[piece]);
}

/* The characters of the move in SAN, with a question mark for what an older notation leaves open.
 * Where it names a pair of files, as "B-B4" does, `wing` chooses one. */
static void spell_token(Parsing *parsing, const Token *token, Color side, Wing wing) {
    const LetterSet *const letters = parsing->letters;
    const bool is_pawn = !token->letter || letters_piece(letters, token->letter) == PAWN;
    const bool takes = token->flags & SAYS_CAPTURE;
    int file = token_to_file(token);
    int rank = token_to_rank(token);
    if (file >= ROOK_FILES && file <= BISHOP_FILES) {
        file = wing == WING_QUEEN ? file - ROOK_FILES : FILE_H - (file - ROOK_FILES);
    }
    if (token->is_descriptive && side == BLACK && rank < NO_COORDINATE) {
        rank = 7 - rank;
    }
    const bool has_file = token->from_file < NO_COORDINATE;
    parsing->count = 0;
    add_character(parsing, token->letter, usual_letter(letters, token->letter));
    add_character(parsing, has_file, 'a' + token->from_file);
    add_character(parsing, !has_file && is_pawn && takes && !token_is_algebraic(token), '?');
    add_character(parsing, token->from_rank < NO_COORDINATE && !token->is_descriptive,
                  '1' + token->from_rank);
    add_character(parsing, takes, 'x');
    add_character(parsing, true, file < NO_COORDINATE ? 'a' + file : '?');
    add_character(parsing, true, rank < NO_COORDINATE ? '1' + rank : '?');
    add_character(parsing, token->promotion, usual_letter(letters, token->promotion));
}

/* Takes the marks off the end: "Qd+", "Nf9/B", and "Ra1t", whose t is a misread plus. */
static void spell_text(Parsing *parsing, Slice text) {
    uint16_t *const flags = &parsing->scrawl->marks.flags;
    for (; text.length > 2; text.length--) {
        const char last = text.data[text.length - 1];
        const char before = text.data[text.length - 2];
        if (last == '+' || last == 't') {
            *flags |= SAYS_CHECK;
        } else if (last == '#') {
            *flags |= SAYS_MATE;
        } else if (before == '/' && (last == 'A' || last == 'B')) {
            *flags |= last == 'A' ? SAYS_MARK_A : SAYS_MARK_B;
        } else if (!is_one_of(last, "/!.,") && (last != '?' || is_lower(before))) {
            break;
        }
    }
    while (text.length) {
        const uint32_t code = utf8_next(&text);
        const bool is_figurine = code >= 0x2654 && code <= 0x265f; /* from the king down */
        if (is_figurine) {
            add_character(parsing, true, parsing->letters->letters[KING - (code - 0x2654) % 6]);
        } else {
            add_character(parsing, code != '-' && code != '=',
                          code > ' ' && code < 0x7f ? (int)code : '?');
        }
    }
}

static Slip slip_of_omission(const Parsing *parsing, MovePart part, int value) {
    SlipKind kind = SLIP_NONE;
    if (part == MOVE_PART_PIECE && value != PAWN) {
        kind = SLIP_NO_PIECE;
    } else if (part == MOVE_PART_FILE || part == MOVE_PART_RANK) {
        kind = SLIP_CUT_SHORT;
    } else if (part == MOVE_PART_PROMOTION && value != NO_PROMOTION) {
        kind = SLIP_PROMOTION;
    }
    return slip_of(kind, parsing->habits);
}

static Slip slip_of_part(const Parsing *parsing, char written, MovePart part, int value) {
    const Habits *const habits = parsing->habits;
    const char *const letters = parsing->letters->letters;
    if (part == MOVE_PART_TAKES) {
        return slip_of_character(written, 'x', "", habits);
    }
    if (part == MOVE_PART_PIECE || part == MOVE_PART_PROMOTION) {
        Slip slip = slip_of_character(written, letters[value % PIECE_COUNT], letters, habits);
        /* A pawn has no letter to miswrite, and "b" is seldom a small bishop. */
        if ((value % PIECE_COUNT == PAWN && slip.kind) || is_one_of(written, FILES)) {
            slip.cost += COST_OF_RARE_PART;
        }
        if (part == MOVE_PART_PROMOTION && slip.kind == SLIP_PIECE) {
            slip.kind = SLIP_PROMOTION;
        }
        return slip;
    }
    const bool is_file = part == MOVE_PART_FROM_FILE || part == MOVE_PART_FILE;
    const char *const alphabet = is_file ? FILES : RANKS;
    Slip slip = slip_of_character(written, alphabet[value], alphabet, habits);
    if (part < MOVE_PART_TAKES && (slip.kind == SLIP_FILE || slip.kind == SLIP_RANK)) {
        slip.kind = SLIP_ORIGIN;
    }
    return slip;
}

static void fill_tables(Parsing *parsing) {
    for (size_t i = 0; i <= parsing->count; i++) {
        for (MovePart part = 0; part < MOVE_PART_COUNT; part++) {
            Cost least = COST_NEVER;
            for (int value = 0; value < 8; value++) {
                Slip *const slip = &parsing->slips[i][part][value];
                *slip = i < parsing->count
                            ? slip_of_part(parsing, parsing->characters[i], part, value)
                            : slip_of_omission(parsing, part, value);
                least = cost_min(least, slip->cost);
            }
            const bool is_origin = part == MOVE_PART_FROM_FILE || part == MOVE_PART_FROM_RANK;
            parsing->least[i][part] =
                least + (is_origin && i < parsing->count ? COST_OF_ORIGIN : 0);
        }
    }
}

static void keep_parse(Parsing *parsing, Cost least, bool has_stray) {
    Scrawl *const scrawl = parsing->scrawl;
    size_t at = scrawl->parse_count < MOST_PARSES ? scrawl->parse_count++ : MOST_PARSES - 1;
    for (; at > 0 && scrawl->parses[at - 1].least > least; at--) {
        scrawl->parses[at] = scrawl->parses[at - 1];
    }
    Parse *const parse = &scrawl->parses[at];
    parse->least = least;
    parse->relief = parsing->habits->slip - cost_min(parsing->habits->slip, COST_OF_SECOND_PART);
    parse->stray = slip_of(has_stray ? SLIP_UNREADABLE : SLIP_NONE, parsing->habits);
    parse->written = 0;
    for (MovePart part = 0; part < MOVE_PART_COUNT; part++) {
        memcpy(parse->slips[part], parsing->slips[parsing->given[part]][part],
               sizeof parse->slips[part]);
        parse->written |= (uint8_t)((parsing->given[part] < parsing->count) << part);
    }
    /* "g1f3" needs no letter. */
    const unsigned origin = 1 << MOVE_PART_FROM_FILE | 1 << MOVE_PART_FROM_RANK;
    if ((parse->written & (origin | 1 << MOVE_PART_PIECE)) == origin) {
        memset(parse->slips[MOVE_PART_PIECE], 0, sizeof parse->slips[MOVE_PART_PIECE]);
    }
}

/* Gives the characters from `next` on to the parts from `part` on. One may be stray. */
static void find_parses(Parsing *parsing, size_t next, MovePart part, Cost cost, bool has_stray) {
    const Scrawl *const scrawl = parsing->scrawl;
    const bool is_full = scrawl->parse_count == MOST_PARSES;
    if (cost >= (is_full ? scrawl->parses[MOST_PARSES - 1].least : scrawl->farthest.cost)) {
        return;
    }
    if (part == MOVE_PART_COUNT && next == parsing->count) {
        keep_parse(parsing, cost, has_stray);
        return;
    }
    if (part < MOVE_PART_COUNT && next < parsing->count) {
        parsing->given[part] = next;
        find_parses(parsing, next + 1, part + 1, cost + parsing->least[next][part], has_stray);
    }
    if (part < MOVE_PART_COUNT) {
        parsing->given[part] = parsing->count;
        find_parses(parsing, next, part + 1, cost + parsing->least[parsing->count][part],
                    has_stray);
    }
    /* A stray character stands first, or just after one that was given, so no parse comes twice. */
    if (!has_stray && next < parsing->count &&
        (part == 0 || parsing->given[part - 1] < parsing->count)) {
        find_parses(parsing, next + 1, part, cost + slip_of(SLIP_UNREADABLE, parsing->habits).cost,
                    true);
    }
}

/* Castling has no parts: "O-O" may be the other wing's, and "0-Q" is it misread. */
static bool read_castling(Parsing *parsing, const Token *token) {
    size_t rings = 0;
    while (rings < parsing->count && is_one_of(parsing->characters[rings], "O0oQD")) {
        rings++;
    }
    const bool is_readable = token->kind == TOKEN_MOVE && token->flags & SAYS_CASTLE;
    if (!is_readable && (rings < 2 || rings < parsing->count)) {
        return false;
    }
    const bool is_long = is_readable ? token->flags & SAYS_CASTLE_LONG : rings > 2;
    parsing->scrawl->castling[is_long] = slip_of(SLIP_MISREAD, parsing->habits);
    parsing->scrawl->castling[!is_long] = slip_of(SLIP_WING, parsing->habits);
    parsing->scrawl->castling[!is_long].cost += is_readable ? 0 : parsing->habits->misreading;
    return true;
}

static void mark_near(Scrawl *scrawl, Piece piece, Bitboard targets, Cost cost) {
    cost += scrawl->surcharge;
    scrawl->least = cost_min(scrawl->least, cost);
    if (cost / NEAR_STEP < NEAR_LEVELS) {
        scrawl->near[cost / NEAR_STEP][piece] |= targets;
    }
}

/* "c3" for "f6" is one slip, not two: the board was read from the other side. */
static Slip joined(const Parse *parse, Slip one, Slip other) {
    if (!one.kind || !other.kind) {
        return (Slip){one.kind ? one.kind : other.kind, one.cost + other.cost};
    }
    if (one.kind == SLIP_MIRRORED && other.kind == SLIP_MIRRORED) {
        return (Slip){SLIP_MIRRORED, one.cost + COST_OF_BOTH_MIRRORED};
    }
    const bool is_scanners = one.kind == SLIP_MISREAD && other.kind == SLIP_MISREAD;
    if (is_scanners || one.kind == SLIP_ILLEGIBLE || other.kind == SLIP_NO_ORIGIN) {
        return (Slip){one.kind == SLIP_ILLEGIBLE ? other.kind : one.kind, one.cost + other.cost};
    }
    if (other.kind == SLIP_ILLEGIBLE) {
        return (Slip){one.kind, one.cost + other.cost};
    }
    return (Slip){SLIP_SEVERAL, one.cost + other.cost - parse->relief};
}

static Slip slip_of_target(const Parse *parse, Piece piece, Square to) {
    const Slip square = joined(parse, parse->slips[MOVE_PART_FILE][square_file(to)],
                               parse->slips[MOVE_PART_RANK][square_rank(to)]);
    return joined(parse, joined(parse, square, parse->slips[MOVE_PART_PIECE][piece]), parse->stray);
}

/* A move that fits the piece and the target, but is not named, has a slip in some other part. */
static void fill_near(Scrawl *scrawl, const Habits *habits) {
    const Cost other_part = cost_min(slip_of(SLIP_PROMOTION, habits).cost, habits->misreading);
    for (Piece piece = PAWN; piece <= KING; piece++) {
        mark_near(scrawl, piece, BB_ALL, scrawl->farthest.cost);
        for (size_t i = 0; i < scrawl->parse_count; i++) {
            for (Square to = 0; to < SQUARE_COUNT; to++) {
                const Cost cost = slip_of_target(&scrawl->parses[i], piece, to).cost;
                mark_near(scrawl, piece, bb_square(to), cost ? cost : other_part);
            }
        }
    }
    for (Wing wing = WING_KING; wing <= WING_QUEEN; wing++) {
        mark_near(scrawl, KING, BB_BACK_RANKS, scrawl->castling[wing].cost);
    }
    for (size_t level = 1; level < NEAR_LEVELS; level++) {
        for (Piece piece = PAWN; piece <= KING; piece++) {
            scrawl->near[level][piece] |= scrawl->near[level - 1][piece];
        }
    }
}

static void parse_entry(Parsing *parsing, const Entry *entry, Slice text, Color side) {
    const Token *const token = &entry->token;
    /* "B6" reads as a pawn's move, but may be a bishop's that is cut short. */
    const bool has_capital_file = !token->letter && text.length && is_upper(text.data[0]);
    const bool is_move = token->kind == TOKEN_MOVE;
    const bool has_parts = is_move && !has_capital_file && !(token->flags & SAYS_CASTLE) &&
                           (token->to < FILE_ONLY || !token_is_algebraic(token));
    if (is_move) {
        parsing->scrawl->marks.flags = token->flags;
        token_set_victim(&parsing->scrawl->marks, entry_is_readable(entry) ? token->victim : 0);
    }
    const Wing last = has_parts && token_to_file(token) > NO_COORDINATE ? WING_QUEEN : WING_KING;
    for (Wing wing = WING_KING; wing <= last; wing++) {
        if (has_parts) {
            spell_token(parsing, token, side, wing);
        } else {
            spell_text(parsing, slice_from(text, garbled_number_length(text)));
        }
        if (parsing->count && parsing->characters[0] == 'X') { /* no move opens with a capture */
            parsing->characters[0] = '?';
        }
        if (!read_castling(parsing, token)) {
            fill_tables(parsing);
            find_parses(parsing, 0, MOVE_PART_PIECE, 0, false);
        }
    }
}

void scrawl_read(Scrawl *scrawl, const WrittenLine *sheet, const Entry *entry, Color side,
                 const Habits *habits) {
    Parsing parsing = {.scrawl = scrawl, .habits = habits, .letters = &sheet->reading.letters};
    *scrawl = (Scrawl){.marks = {.to = FILE_ONLY}, .least = COST_NEVER};
    scrawl->surcharge = entry->trust == TRUST_CONFIRMED ? COST_OF_CONFIRMED : 0;
    scrawl->farthest = slip_of(entry->kind == ENTRY_GAP ? SLIP_GAP : SLIP_SEVERAL, habits);
    if (entry->trust == TRUST_GUESSED) {
        scrawl->farthest = slip_of(SLIP_GUESS, habits);
    }
    scrawl->castling[WING_KING] = scrawl->castling[WING_QUEEN] = scrawl->farthest;
    if (entry->kind != ENTRY_GAP && entry->trust != TRUST_GUESSED) {
        parse_entry(&parsing, entry, entry_text(sheet, entry), side);
    }
    while (scrawl->parse_count > 1 && scrawl->parses[scrawl->parse_count - 1].least >
                                          scrawl->parses[0].least + PARSES_WITHIN) {
        scrawl->parse_count--;
    }
    fill_near(scrawl, habits);
}

/* An origin that is missing where the move needs one, or that stands where it needs none. */
static Slip slip_of_origin(const Parse *parse, const Habits *habits, const Position *pos,
                           Move move) {
    const bool has_file = parse->written >> MOVE_PART_FROM_FILE & 1;
    const bool has_rank = parse->written >> MOVE_PART_FROM_RANK & 1;
    if (has_file && has_rank) {
        return (Slip){SLIP_NONE, 0};
    }
    if (move.piece == PAWN) {
        const bool is_usual = has_file == move_is_pawn_capture(move) && !has_rank;
        return slip_of(is_usual ? SLIP_NONE : SLIP_ORIGIN, habits);
    }
    const bool has_rival =
        bb_several(pos_own(pos, (Piece)move.piece) & BB_ORIGINS[move.piece][move.to]);
    if (has_file || has_rank) {
        return (Slip){SLIP_NONE, has_rival ? 0 : COST_OF_RARE_PART};
    }
    return slip_of(has_rival && san_origin_facts(pos, move) ? SLIP_NO_ORIGIN : SLIP_NONE, habits);
}

static Slip slip_of_parse(const Parse *parse, const Habits *habits, const Position *pos,
                          Move move) {
    Slip slip = slip_of_target(parse, (Piece)move.piece, move.to);
    slip = joined(parse, slip, parse->slips[MOVE_PART_FROM_FILE][square_file(move.from)]);
    slip = joined(parse, slip, parse->slips[MOVE_PART_FROM_RANK][square_rank(move.from)]);
    slip = joined(parse, slip, parse->slips[MOVE_PART_TAKES][0]);
    slip = joined(parse, slip, parse->slips[MOVE_PART_PROMOTION][move.promotion]);
    return joined(parse, slip, slip_of_origin(parse, habits, pos, move));
}

Slip scrawl_price(const Scrawl *scrawl, const Reading *reading, const Habits *habits,
                  const Position *before, Move move, const Position *after) {
    Slip best = move_is_castling(move) ? scrawl->castling[move_wing(move)] : scrawl->farthest;
    Token marks = scrawl->marks;
    for (size_t i = 0; i < scrawl->parse_count; i++) {
        const Parse *const parse = &scrawl->parses[i];
        if (parse->least - COST_OF_ORIGIN - parse->relief >= best.cost) {
            break;
        }
        Slip slip = slip_of_parse(parse, habits, before, move);
        slip.cost += move_is_castling(move) ? COST_OF_RARE_PART : 0;
        if (slip.cost < best.cost) {
            best = slip;
            marks.flags &= (uint16_t)~SAYS_CAPTURE;
            marks.flags |= parse->written >> MOVE_PART_TAKES & 1 ? SAYS_CAPTURE : 0;
        }
    }
    if (best.kind != SLIP_GAP && best.kind != SLIP_GUESS) {
        best.cost += slip_evidence(&marks, reading, habits, before, move, after);
    }
    /* All parts fit, yet the entry does not name the move: "Nf3t" has only its mark misread. */
    if (best.kind == SLIP_NONE) {
        best = (Slip){SLIP_MISREAD, best.cost + habits->misreading};
    }
    best.cost += scrawl->surcharge;
    return best;
}
