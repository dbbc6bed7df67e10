/* The word that a played move is written as. A sound game and --fix give it its SAN. Otherwise it
 * keeps its author's word if that is plain, and else gets the plain word that says just the same:
 * "N×f3 mate" becomes "Nxf3#". Annotating adds the board mark to either. */
#include "cli/output/games/export.h"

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

bool export_spells_anew(const Export *export, const Token *move) {
    return step_of(export, move)->state == STEP_PLAYED &&
           (export->respell || !keeps_word(export, move));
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
static void add_core(Buffer *out, const Token *move, const Reading *reading) {
    if (move->flags & SAYS_CASTLE) {
        buffer_add_text(out, move->flags & SAYS_CASTLE_SHORT ? "O-O" : "O-O-O");
        return;
    }
    if (move->letter) {
        add_piece(out, move->letter, reading);
    }
    buffer_add_repeated(out, (char)('a' + move->from_file), move->from_file != NO_COORDINATE);
    buffer_add_repeated(out, (char)('1' + move->from_rank), move->from_rank != NO_COORDINATE);
    buffer_add_repeated(out, 'x', (move->flags & SAYS_CAPTURE) != 0);
    buffer_add_char(out, (char)('a' + move->to % 8));
    buffer_add_repeated(out, (char)('1' + move->to / 8), move->to < FILE_ONLY);
    if (move->promotion) {
        buffer_add_char(out, '=');
        add_piece(out, move->promotion, reading);
    }
}

/* The mark goes between the move's core and its signs. */
size_t export_move_with_signs(const Export *export, char room[static MOVE_WORD_SIZE]) {
    _Static_assert(LONGEST_PLAIN_MOVE + sizeof "/A" <= MOVE_WORD_SIZE, "a mark must fit");
    if (!keeps_word(export, export->walk.token)) {
        return 0;
    }
    const Slice move = token_text(export->record, export->walk.token);
    const size_t core = word_read(move, false).core_end;
    memcpy(room, move.data, core);
    const size_t mark = export_put_mark(room + core, export_added_mark(export));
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
    add_core(&word, token, &export->verdict->reading);
    add_signs(&word, token->flags | export_added_mark(export));
    return word.length;
}
