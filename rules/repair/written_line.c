/* Copies the main line out of a record, one entry for each ply, and notes what the search will want
 * to know: which piece each entry names, and where the move numbers show a hole. */
#include "rules/repair/written_line.h"

#include "parser/text/text.h"
#include "rules/verdict/walk.h"

#include <stdlib.h>

static Entry make_entry(const Token *token, const Reading *reading) {
    Entry entry = {.token = *token, .piece = NO_PIECE, .difference = NO_DIFFERENCE};
    entry.readable = token->kind == TOKEN_MOVE && resolve_knows_letters(token, &reading->letters);
    if (!entry.readable) {
        return entry;
    }
    const bool has_file = token->from_file != NO_COORDINATE;
    if (token->flags & SAYS_CASTLE) {
        entry.piece = KING;
    } else if (token->letter) {
        entry.piece = (Piece)letters_piece(&reading->letters, token->letter);
    } else if (!has_file || token->from_rank == NO_COORDINATE) { /* "g1f3" names no piece */
        entry.piece = PAWN;
    }
    const bool special = token->flags & (SAYS_CASTLE | SAYS_BOARD) || token->promotion ||
                         reading->small_pieces || reading->letters.letters_on_b[0] ||
                         token->to >= FILE_ONLY || (has_file && token->from_rank != NO_COORDINATE);
    entry.plain = !special;
    return entry;
}

/* In "4. e4 5. Nf3" the row of move 4 is short; in "4. e4 e5 6. Nf3" the numbers jump. */
static void read_numbering(WrittenLine *sheet) {
    Entry *const entries = sheet->entries.items;
    const Entry *previous = NULL;
    for (Entry *entry = entries; entry < entries + sheet->entries.count; entry++) {
        if (!entry->number || (previous && entry->number == previous->number)) {
            continue;
        }
        if (previous && previous + 1 == entry &&
            (previous > entries || sheet->start.turn == WHITE)) {
            entry->in_short_row = entry[-1].in_short_row = true;
        }
        entry->after_jump =
            previous && entry->number > previous->number + 1 && entry - previous <= 2;
        previous = entry;
    }
}

/* The parser joins unreadable words into one token, but in "1. 64 65" each stands for a move. */
static bool is_run_of_moves(Slice junk) {
    enum { SHORTEST = 2, LONGEST = 7 };
    for (Slice word = text_next_word(&junk); word.length; word = text_next_word(&junk)) {
        bool has_digit = false;
        for (size_t i = 0; i < word.length; i++) {
            has_digit |= is_digit(word.data[i]);
        }
        if (!has_digit || word.length < SHORTEST || word.length > LONGEST) {
            return false;
        }
    }
    return true;
}

static bool add_entries(WrittenLine *sheet, const Record *record, uint32_t index, uint32_t number) {
    const Token *const token = &record->tokens[index];
    Slice rest = token_text(record, token);
    const bool by_words = token->kind == TOKEN_JUNK && is_run_of_moves(rest);
    Entry entry = make_entry(token, &sheet->reading);
    entry.source = index;
    entry.number = number;
    do {
        const Slice text = by_words ? text_next_word(&rest) : rest;
        entry.source_start = (uint32_t)(text.data - record->text.data);
        entry.token.start = (uint32_t)sheet->text.length;
        buffer_add(&sheet->text, text);
        entry.token.end = (uint32_t)sheet->text.length;
        if (!ARRAY_PUSH(sheet->entries, entry)) {
            return false;
        }
        entry.number = 0;
    } while (by_words && text_trim(rest).length);
    return true;
}

bool written_line_read(WrittenLine *sheet, const Record *record, const Verdict *verdict) {
    uint32_t number = 0;
    sheet->start = verdict->start;
    sheet->reading = verdict->reading;
    sheet->result = verdict_result(verdict);
    for (uint32_t i = main_line_from(record, 0); i < record->token_count;
         i = main_line_from(record, i + 1)) {
        const Token *const token = &record->tokens[i];
        if (token->kind == TOKEN_NUMBER) {
            number = token->value;
        } else if (token_is_ply(token)) {
            if (!add_entries(sheet, record, i, number)) {
                return false;
            }
            sheet->marks_captures |= (token->flags & SAYS_CAPTURE) != 0;
            sheet->marks_checks |= (token->flags & SAYS_CHECK) != 0;
            number = 0;
        }
    }
    if (sheet->entries.count) {
        read_numbering(sheet);
    }
    return !sheet->text.failed;
}

bool written_line_copy(WrittenLine *copy, const WrittenLine *sheet) {
    *copy = (WrittenLine){.start = sheet->start,
                          .reading = sheet->reading,
                          .result = sheet->result,
                          .marks_captures = sheet->marks_captures,
                          .marks_checks = sheet->marks_checks};
    buffer_add(&copy->text, buffer_slice(&sheet->text));
    for (size_t i = 0; i < sheet->entries.count; i++) {
        if (!ARRAY_PUSH(copy->entries, sheet->entries.items[i])) {
            return false;
        }
    }
    return !copy->text.failed;
}

void written_line_free(WrittenLine *sheet) {
    free(sheet->entries.items);
    free(sheet->differences.items);
    buffer_free(&sheet->text);
}
