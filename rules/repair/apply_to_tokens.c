/* Makes a repair in a record that came in parts, from a table or a dump. An inserted move would
 * shift every later cell, so the text is left alone: the tokens are copied with the edits made, and
 * the text of new tokens is added after the old. */
#include "parser/record/word.h"
#include "rules/repair/apply.h"

typedef struct {
    RepairedRecord *repaired;
    uint32_t open[MAX_DEPTH];
    uint32_t depth;
    bool failed;
} Patcher;

static void keep_token(Patcher *patcher, Token token) {
    RepairedRecord *const repaired = patcher->repaired;
    if (token.kind == TOKEN_OPEN) {
        patcher->open[patcher->depth++] = (uint32_t)repaired->tokens.count;
    } else if (token.kind == TOKEN_CLOSE) {
        token.value = patcher->open[--patcher->depth];
    }
    patcher->failed |= !ARRAY_PUSH(repaired->tokens, token);
}

static void add_token(Patcher *patcher, Token token, const char *text) {
    Buffer *const all = &patcher->repaired->text;
    token.start = (uint32_t)all->length;
    buffer_add_text(all, text);
    token.end = (uint32_t)all->length;
    keep_token(patcher, token);
}

static void add_edit(Patcher *patcher, const Record *record, const WrittenLine *sheet,
                     const DescribedEdit *text) {
    const Edit *const edit = &text->edit;
    Record *const copy = &patcher->repaired->record;
    for (uint32_t i = 0; i < edit->move_count; i++) {
        const Word word = word_read(slice_of(text->spelled[i].text), false);
        copy->small_letters |= sheet->reading.small_pieces ? word.capitals : 0;
        copy->capitals |= sheet->reading.small_pieces ? 0 : word.capitals;
        add_token(patcher, word.token, text->spelled[i].text);
    }
    if (edit->kind == EDIT_SWAP) {
        keep_token(patcher, record->tokens[sheet->entries.items[edit->at + 1].source]);
    }
    add_token(patcher, (Token){.kind = TOKEN_COMMENT, .detail = COMMENT_BARE},
              repair_edit_comment(text).text);
}

/* Copies the entry `at`, unless the edit takes it away. */
static void keep_entry(Patcher *patcher, const Record *record, const WrittenLine *sheet,
                       const Edit *edit, uint32_t at) {
    if (!edit || at >= edit->at + edit->taken) {
        keep_token(patcher, record->tokens[sheet->entries.items[at].source]);
    } else if (edit->kind == EDIT_SWAP && at > edit->at) {
        const Entry *const swapped = &sheet->entries.items[edit_swapped_entry(edit, at)];
        keep_token(patcher, record->tokens[swapped->source]);
    }
}

/* The main line's numbers go, since the edits may have made them wrong. */
static void patch_tokens(Patcher *patcher, const Record *record, const WrittenLine *sheet,
                         const Candidate *candidate) {
    const Edit *current = NULL;
    uint32_t next_edit = 0;
    uint32_t at = 0;
    for (uint32_t i = 0; i < record->token_count; i++) {
        Token token = record->tokens[i];
        const bool is_entry = token_is_ply(&token) && patcher->depth == 0;
        if (!is_entry && token.kind != TOKEN_NUMBER) {
            const bool move_is_gone =
                current && current->kind != EDIT_SWAP && at <= current->at + current->taken;
            if (move_is_gone) {
                token.flags &= (uint16_t)~TOKEN_JOINED;
            }
            keep_token(patcher, token);
        }
        for (; at < sheet->entries.count && sheet->entries.items[at].source == i; at++) {
            while (next_edit < candidate->edit_count && candidate->edits[next_edit].edit.at == at) {
                current = &candidate->edits[next_edit].edit;
                add_edit(patcher, record, sheet, &candidate->edits[next_edit++]);
            }
            keep_entry(patcher, record, sheet, current, at);
        }
    }
}

bool repair_apply_to_tokens(RepairedRecord *repaired, const Record *record, const Repair *repair,
                            size_t candidate) {
    Patcher patcher = {.repaired = repaired};
    repaired->record = *record;

    buffer_add(&repaired->text, record->text);
    patch_tokens(&patcher, record, &repair->sheet, &repair->candidates.items[candidate]);
    repaired->record.text = buffer_slice(&repaired->text);
    repaired->record.tokens = repaired->tokens.items;
    repaired->record.token_count = (uint32_t)repaired->tokens.count;
    return !patcher.failed && !repaired->text.failed;
}
