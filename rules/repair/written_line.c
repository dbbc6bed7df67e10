#include "rules/repair/written_line.h"

#include <stdlib.h>

enum { FARTHEST_RESYNC = 6 };

static Entry make_entry(const Token *token, const Reading *reading) {
    Entry entry = {.token = *token, .piece = NO_PIECE, .difference = NO_DIFFERENCE};
    entry.readable = token->kind == TOKEN_MOVE && resolve_knows_letters(token, &reading->letters);
    if (!entry.readable) {
        return entry;
    }
    const bool has_file = token->from_file != NO_COORDINATE;
    if (token->flags & SAYS_CASTLE) {
        entry.piece = KING;
    } else if (token->letter || !has_file || token->from_rank == NO_COORDINATE) {
        entry.piece = token->letter ? (Piece)letters_piece(&reading->letters, token->letter) : PAWN;
    }
    const bool special = token->flags & (SAYS_CASTLE | SAYS_BOARD) || token->promotion ||
                         reading->small_pieces || reading->letters.letters_on_b[0] ||
                         token->to >= FILE_ONLY || (has_file && token->from_rank != NO_COORDINATE);
    entry.plain = !special;
    return entry;
}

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

bool written_line_read(WrittenLine *sheet, const Record *record, const Verdict *verdict) {
    uint32_t depth = 0;
    uint32_t number = 0;
    sheet->start = verdict->start;
    sheet->reading = verdict->reading;
    sheet->result = verdict_result(verdict);
    for (uint32_t i = 0; i < record->token_count; i++) {
        const Token *const token = &record->tokens[i];
        depth += (uint32_t)(token->kind == TOKEN_OPEN) - (token->kind == TOKEN_CLOSE);
        number = depth == 0 && token->kind == TOKEN_NUMBER ? token->value : number;
        if (depth > 0 || !token_is_ply(token)) {
            continue;
        }
        Entry entry = make_entry(token, &sheet->reading);
        entry.source = i;
        entry.number = number;
        entry.token.start = (uint32_t)sheet->text.length;
        buffer_add(&sheet->text, token_text(record, token));
        entry.token.end = (uint32_t)sheet->text.length;
        if (!ARRAY_PUSH(sheet->entries, entry)) {
            return false;
        }
        sheet->marks_captures |= (token->flags & SAYS_CAPTURE) != 0;
        sheet->marks_checks |= (token->flags & SAYS_CHECK) != 0;
        number = 0;
    }
    if (sheet->entries.count) {
        read_numbering(sheet);
    }
    return !sheet->text.failed;
}

void written_line_free(WrittenLine *sheet) {
    free(sheet->entries.items);
    free(sheet->differences.items);
    buffer_free(&sheet->text);
}

static bool coordinates_agree(uint8_t one, uint8_t other) {
    return one == other || one == NO_COORDINATE || other == NO_COORDINATE;
}

/* Castling may be written as the king's move from the e-file. */
static unsigned castling_of(const Token *token) {
    const bool kings_step =
        token->from_file == FILE_E && token->from_rank == token->to / 8 && !token->letter;
    const int file = kings_step ? token->to % 8 : FILE_E;
    return (token->flags & SAYS_CASTLE) | (file == FILE_G ? SAYS_CASTLE_SHORT : 0U) |
           (file == FILE_C ? SAYS_CASTLE_LONG : 0U);
}

bool entries_agree(const Entry *one, const Entry *other) {
    const Token *const a = &one->token;
    const Token *const b = &other->token;
    if (!one->readable || !other->readable) {
        return false;
    }
    if ((a->flags | b->flags) & SAYS_CASTLE) {
        return castling_of(a) == castling_of(b);
    }
    const bool same_target =
        a->to == b->to || ((a->to | b->to) & FILE_ONLY && a->to % 8 == b->to % 8);
    return same_target && !a->promotion == !b->promotion &&
           (one->piece == other->piece || one->piece == NO_PIECE || other->piece == NO_PIECE) &&
           coordinates_agree(a->from_file, b->from_file) &&
           coordinates_agree(a->from_rank, b->from_rank);
}

static bool agree_at(const WrittenLine *sheet, uint32_t mine, uint32_t theirs) {
    const WrittenLine *const other = sheet->other;
    if (mine >= sheet->entries.count || theirs >= other->entries.count) {
        return mine >= sheet->entries.count && theirs >= other->entries.count;
    }
    return entries_agree(&sheet->entries.items[mine], &other->entries.items[theirs]);
}

/* The shortest stretch after which the sheets agree on two moves again. */
static Difference find_difference(const WrittenLine *sheet, uint32_t mine, uint32_t theirs) {
    const uint32_t left[2] = {(uint32_t)sheet->entries.count - mine,
                              (uint32_t)sheet->other->entries.count - theirs};
    if (!left[0] || !left[1]) {
        return (Difference){{mine, theirs}, {left[0], left[1]}};
    }
    for (uint32_t longer = 1; longer <= FARTHEST_RESYNC; longer++) {
        for (uint32_t option = 0; option <= 2 * longer; option++) {
            const uint32_t shorter = longer - (option + 1) / 2;
            const uint32_t a = option % 2 ? shorter : longer;
            const uint32_t b = option % 2 ? longer : shorter;
            if (a <= left[0] && b <= left[1] && agree_at(sheet, mine + a, theirs + b) &&
                agree_at(sheet, mine + a + 1, theirs + b + 1)) {
                return (Difference){{mine, theirs}, {a, b}};
            }
        }
    }
    return (Difference){{mine, theirs}, {1, 1}};
}

bool written_line_align(WrittenLine *sheet, const WrittenLine *other) {
    uint32_t mine = 0;
    uint32_t theirs = 0;
    sheet->other = other;
    while (mine < sheet->entries.count || theirs < other->entries.count) {
        if (agree_at(sheet, mine, theirs)) {
            mine++;
            theirs++;
            continue;
        }
        const Difference difference = find_difference(sheet, mine, theirs);
        for (uint32_t i = mine; i <= mine + difference.count[0] && i < sheet->entries.count; i++) {
            sheet->entries.items[i].difference = (uint32_t)sheet->differences.count;
        }
        if (!ARRAY_PUSH(sheet->differences, difference)) {
            return false;
        }
        mine += difference.count[0];
        theirs += difference.count[1];
    }
    return true;
}
