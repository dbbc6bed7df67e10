/* Makes a repair in a game's PGN. The text is copied as it stands, but for the main line's entries
 * and numbers, so layout, comments, variations and any other faults all stay. */
#include "rules/repair/apply.h"

#include "parser/parser.h"
#include "parser/record/raw.h"
#include "parser/record/word.h"
#include "parser/text/text.h"
#include "rules/verdict/walk.h"

#include <stdlib.h>

typedef struct {
    Buffer *out;
    const Record *record;
    const WrittenLine *sheet;
    const Candidate *candidate;
    uint32_t copied;    /* the text before this offset is done with */
    uint32_t next_edit; /* the first that has not begun */
    Counter counter;    /* of the next move to be written */
    bool uses_numbers;
    bool has_number; /* the next move's is written already */
} Splicer;

static void copy_up_to(Splicer *splicer, uint32_t offset) {
    if (offset > splicer->copied) {
        const char *const from = splicer->record->text.data + splicer->copied;
        buffer_add(splicer->out, (Slice){from, offset - splicer->copied});
        splicer->copied = offset;
    }
}

/* Keeps a new word apart from the last one; "1.e4" needs no space. */
static void start_word(Buffer *out) {
    if (out->length && !is_one_of(out->data[out->length - 1], " \t\n.")) {
        buffer_add_char(out, ' ');
    }
}

static void write_move(Splicer *splicer, Slice move) {
    if (splicer->uses_numbers && !splicer->has_number && splicer->counter.side == WHITE) {
        start_word(splicer->out);
        buffer_printf(splicer->out, "%u. ", (unsigned)splicer->counter.number);
    }
    start_word(splicer->out);
    buffer_add(splicer->out, move);
    counter_step(&splicer->counter);
    splicer->has_number = false;
}

static void write_entry(Splicer *splicer, uint32_t at) {
    const Entry *const entry = &splicer->sheet->entries.items[at];
    const Slice text = entry_text(splicer->sheet, entry);
    if (entry->token.flags & TOKEN_RAW) {
        write_move(splicer, slice_of(""));
        buffer_printf(splicer->out, "{[%%raw %s] %.*s}",
                      raw_kind_of((TokenKind)entry->token.kind, 0), (int)text.length, text.data);
    } else {
        write_move(splicer, text);
    }
}

/* A number stays if it is still right: "5." before White's move, or "5..." before Black's. */
static void splice_number(Splicer *splicer, const Token *number) {
    const Slice text = splicer->record->text;
    uint32_t end = number->end;
    while (end < text.length && is_one_of(text.data[end], ". ")) {
        end++;
    }
    const bool is_blacks =
        number_is_blacks(text_trim((Slice){text.data + number->start, end - number->start}));
    const bool stays = !splicer->has_number && number->value == splicer->counter.number &&
                       is_blacks == (splicer->counter.side == BLACK);
    copy_up_to(splicer, stays ? end : number->start);
    splicer->copied = end;
    splicer->has_number |= stays;
}

/* Writes an edit's new moves, or the first move of a swap, and then its comment. */
static void begin_edit(Splicer *splicer, const DescribedEdit *text) {
    for (uint32_t i = 0; i < text->edit.move_count; i++) {
        write_move(splicer, slice_of(text->spelled[i].text));
    }
    if (text->edit.kind == EDIT_SWAP) {
        write_entry(splicer, text->edit.at + 1);
    }
    start_word(splicer->out);
    buffer_printf(splicer->out, "{%s}", repair_edit_comment(text).text);
}

static void splice_entry(Splicer *splicer, uint32_t at) {
    const Candidate *const candidate = splicer->candidate;
    const Entry *const entry = &splicer->sheet->entries.items[at];
    const Token *const token = &splicer->record->tokens[entry->source];
    if (token->flags & TOKEN_RAW) { /* its braces go with it */
        copy_up_to(splicer, token->start);
        splicer->copied = token->end;
    } else {
        copy_up_to(splicer, entry->source_start);
        splicer->copied = entry->source_start + (uint32_t)entry_text(splicer->sheet, entry).length;
    }
    while (splicer->next_edit < candidate->edit_count &&
           candidate->edits[splicer->next_edit].edit.at == at) {
        begin_edit(splicer, &candidate->edits[splicer->next_edit++]);
    }
    const Edit *const edit =
        splicer->next_edit ? &candidate->edits[splicer->next_edit - 1].edit : NULL;
    if (!edit || at >= edit->at + edit->taken) {
        write_entry(splicer, at);
    } else if (edit->kind == EDIT_SWAP && at > edit->at) {
        write_entry(splicer, edit_swapped_entry(edit, at));
    }
}

bool repair_apply_to_text(Buffer *out, const Record *record, const Repair *repair,
                          size_t candidate) {
    const WrittenLine *const sheet = &repair->sheet;
    Splicer splicer = {.out = out,
                       .record = record,
                       .sheet = sheet,
                       .candidate = &repair->candidates.items[candidate],
                       .counter = repair_counter_at(sheet, 0)};
    uint32_t at = 0;
    for (uint32_t i = main_line_from(record, 0); i < record->token_count;
         i = main_line_from(record, i + 1)) {
        const Token *const token = &record->tokens[i];
        if (token->kind == TOKEN_NUMBER) {
            splicer.uses_numbers = true;
            splice_number(&splicer, token);
        }
        for (; at < sheet->entries.count && sheet->entries.items[at].source == i; at++) {
            splice_entry(&splicer, at);
        }
    }
    copy_up_to(&splicer, (uint32_t)record->text.length);
    return !out->failed;
}

bool repair_apply(RepairedRecord *repaired, const Record *record, const Repair *repair,
                  size_t candidate) {
    if (record->in_parts) {
        return repair_apply_to_tokens(repaired, record, repair, candidate);
    }
    if (!repair_apply_to_text(&repaired->text, record, repair, candidate)) {
        return false;
    }
    ParseState state = {.format = FORMAT_PGN};
    parser_read(&state, buffer_slice(&repaired->text), true, &repaired->parsed);
    if (repaired->parsed.failed) {
        return false;
    }
    /* Text that no longer reads as one game would lose moves, so the tokens are patched instead. */
    if (repaired->parsed.records.count != 1) {
        buffer_cleared(&repaired->text);
        return repair_apply_to_tokens(repaired, record, repair, candidate);
    }
    repaired->record = repaired->parsed.records.items[0];
    return true;
}

void repaired_record_free(RepairedRecord *repaired) {
    buffer_free(&repaired->text);
    record_list_free(&repaired->parsed);
    free(repaired->tokens.items);
}
