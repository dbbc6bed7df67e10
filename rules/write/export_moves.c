/* The word that a played move is written as. A sound game and --fix give it its SAN. Otherwise it
 * keeps its author's word if that is plain, and else gets the plain word that says just the same:
 * "N×f3 mate" becomes "Nxf3#", and "Kt - B 3" "N-B3". Annotating adds the board mark to either. The
 * few moves that have no such word are written raw. */
#include "rules/write/export.h"

#include "parser/record/descriptive.h"
#include "parser/record/raw.h"
#include "parser/record/word.h"

static const Step *step_of(const Export *export, const Token *move) {
    return &export->verdict->steps.items[move - export->record->tokens];
}

bool export_fixes(const Export *export, const Token *move) {
    return export->style->fix && step_of(export, move)->false_claim;
}

static inline bool keeps_word(const Export *export, const Token *move) {
    return !export_fixes(export, move) && !(move->flags & (MOVE_AMENDED | TOKEN_RAW)) &&
           is_plain_move(token_text(export->record, move));
}

/* A word could not say that "P queens" names no file, nor that "P E2-E4" has a false board. In
 * another notation or language, "N-B3" and "RxP" would be other moves. */
static bool has_no_word(const Export *export, const Token *move) {
    const Record *const record = export->record;
    if (export_fixes(export, move)) {
        return false;
    }
    if (move->is_descriptive && !(move->flags & SAYS_CASTLE)) {
        return !token_is_unlike_prose(move) || record->favours_algebraic ||
               !letters_equal(&export->verdict->reading.letters, LETTERS_ENGLISH);
    }
    return move->flags & SAYS_FROM_B && step_of(export, move)->false_claim &&
           word_read(token_text(record, move), false).token.flags & SAYS_FROM_B;
}

bool export_spells_anew(const Export *export, const Token *move) {
    return step_of(export, move)->state == STEP_PLAYED &&
           (export->respell || (!keeps_word(export, move) && !has_no_word(export, move)));
}

static MarkStyle own_marks(const Export *export) {
    return export->verdict->reading.departure_marks ? MARK_DEPARTURE : MARK_ARRIVAL;
}

static void add_signs(Buffer *out, unsigned says) {
    static const Spelling SIGNS[] = {{"/A", SAYS_MARK_A},     {"/B", SAYS_MARK_B},
                                     {"ep", SAYS_EN_PASSANT}, {"++", SAYS_DOUBLE_PLUS},
                                     {"+", SAYS_CHECK},       {"#", SAYS_MATE}};
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++) {
        if (says & SIGNS[i].meaning) {
            buffer_add_text(out, SIGNS[i].text);
        }
    }
}

static void add_piece(Buffer *out, uint8_t letter, const Reading *reading) {
    static const char *const FIGURINES[LETTER_COUNT] = {"♙", "♘", "♗", "♖", "♕", "♔"};
    if (letter < FIGURINE_PAWN + LETTER_COUNT) {
        buffer_add_text(out, FIGURINES[letter - FIGURINE_PAWN]);
    } else if (reading->small_pieces) {
        buffer_add_char(out, to_lower((char)letter));
    } else {
        buffer_add_text(out, letter_spelled(letter).text);
    }
}

/* What the token says of its piece and squares, and no more, since more could make it another move
 * in another set of letters. */
static void add_core(Buffer *out, const Export *export) {
    const Token *const move = export->walk.token;
    const Reading *const reading = &export->verdict->reading;
    if (move->flags & SAYS_CASTLE) {
        buffer_add_text(out, move_wing(export->walk.step->move) == WING_KING ? "O-O" : "O-O-O");
        return;
    }
    if (move->is_descriptive) {
        descriptive_write(out, move);
        return;
    }
    /* The P of "P e2-e4" is not among the game's letters, as that of "Pe2e4" would be. */
    const bool adds_letter =
        move->letter == 'P' && !move->victim &&
        !((export->record->capitals | export->record->small_letters) & letter_mask('P'));
    if (move->letter && !adds_letter) {
        add_piece(out, move->letter, reading);
    }
    buffer_add_repeated(out, (char)('a' + move->from_file), move->from_file != NO_COORDINATE);
    buffer_add_repeated(out, (char)('1' + move->from_rank), move->from_rank != NO_COORDINATE);
    buffer_add_repeated(out, 'x', (move->flags & SAYS_CAPTURE) != 0);
    if (move->victim) {
        add_piece(out, move->victim, &(Reading){.small_pieces = false});
    }
    buffer_add_repeated(out, (char)('a' + token_to_file(move)),
                        token_to_file(move) != NO_COORDINATE);
    buffer_add_repeated(out, (char)('1' + move->to / 8), move->to < FILE_ONLY);
    if (move->promotion) {
        buffer_add_char(out, '=');
        add_piece(out, move->promotion, reading);
    }
}

/* No sign ends in a square, so most moves need no second reading. */
static size_t core_length(Slice move) {
    const size_t end = move.length - is_one_of(move.data[move.length - 1], "+#");
    const bool ends_in_square =
        end >= 2 && is_file(move.data[end - 2]) && is_rank(move.data[end - 1]);
    return ends_in_square ? end : word_read(move, false).core_end;
}

/* The mark goes between the move's core and its signs. */
size_t export_move_with_signs(const Export *export, char room[static MOVE_WORD_SIZE]) {
    _Static_assert(LONGEST_PLAIN_MOVE + sizeof "/A" <= MOVE_WORD_SIZE, "a mark must fit");
    if (!keeps_word(export, export->walk.token)) {
        return 0;
    }
    const Slice move = token_text(export->record, export->walk.token);
    const unsigned added = export_added_mark(export);
    const size_t core = added ? core_length(move) : move.length;
    memcpy(room, move.data, core);
    const size_t mark = export_put_mark(room + core, added);
    memcpy(room + core + mark, move.data + core, move.length - core);
    return move.length + mark;
}

size_t export_move_anew(const Export *export, char room[static MOVE_WORD_SIZE]) {
    const Token *const token = export->walk.token;
    if (export_fixes(export, token)) {
        Notation notation = export->notation;
        notation.mark = token->flags & SAYS_MARK ? own_marks(export) : MARK_NONE;
        return san_write(room, export->walk.step->move, export->walk.step->facts, &notation);
    }
    Buffer word = {.data = room, .capacity = MOVE_WORD_SIZE}; /* roomy enough never to grow */
    add_core(&word, export);
    add_signs(&word, token->flags | export_added_mark(export));
    return word.length;
}
