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

bool export_spells_anew(const Export *export, const Token *move) {
    return step_of(export, move)->state == STEP_PLAYED &&
           (export->respell || export_fixes(export, move) ||
            move->flags & (MOVE_AMENDED | TOKEN_RAW) ||
            !is_plain_move(token_text(export->record, move)));
}

static MarkStyle own_marks(const Export *export) {
    return export->verdict->reading.departure_marks ? MARK_DEPARTURE : MARK_ARRIVAL;
}

/* The SAYS_MARK_... that annotating adds to the current move, or 0. Right marks among marks that
 * are all turned round would hide that pattern, and marks would tip a close choice of letters. */
static unsigned added_mark(const Export *export) {
    const Verdict *const verdict = export->verdict;
    if (!export->style->annotate || export->walk.token->flags & SAYS_MARK ||
        verdict->marks_turned || verdict->letters_unsure) {
        return 0;
    }
    const unsigned leaving_a = reading_mark_leaving_a(&verdict->reading);
    return facts_from_board(export->walk.step->facts) == BOARD_A ? leaving_a
                                                                 : SAYS_MARK ^ leaving_a;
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

/* Nearly every move ends in its square, or in that and a sign, and needs no second reading. */
static size_t core_length(Slice move) {
    const char last = move.data[move.length - 1];
    const size_t core = last == '+' || last == '#' ? move.length - 1 : move.length;
    const bool ends_in_square =
        core >= 2 && is_rank(move.data[core - 1]) && is_file(move.data[core - 2]);
    return ends_in_square ? core : word_read(move, false).core_end;
}

size_t export_move_as_written(const Export *export, char room[static PLAIN_MOVE_SIZE]) {
    const Slice move = token_text(export->record, export->walk.token);
    const unsigned mark = added_mark(export);
    const size_t core = core_length(move);
    char *out = room;
    for (size_t i = 0; i < core; i++) {
        *out++ = move.data[i];
    }
    if (mark) {
        *out++ = '/';
        *out++ = mark == SAYS_MARK_A ? 'A' : 'B';
    }
    for (size_t i = core; i < move.length; i++) {
        *out++ = move.data[i];
    }
    return (size_t)(out - room);
}

void export_move_anew(Export *export, Wrap *wrap) {
    const Token *const token = export->walk.token;
    const Step *const step = export->walk.step;
    if (export->respell || export_fixes(export, token)) {
        Notation notation = export->notation;
        if (!export->respell) {
            notation.mark = token->flags & SAYS_MARK ? own_marks(export) : MARK_NONE;
        }
        wrap_word(wrap, slice_of(san_text(step->move, step->facts, &notation).text));
        return;
    }
    Buffer *const word = buffer_cleared(&export->made);
    add_core(word, token, &export->verdict->reading);
    add_signs(word, token->flags | added_mark(export));
    wrap_word(wrap, buffer_slice(word));
}
