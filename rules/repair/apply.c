/* Makes a repair in a copy of the record. */
#include "parser/record/word.h"
#include "rules/repair/search.h"

#include <stdlib.h>

typedef struct {
    PatchedRecord *patched;
    uint32_t open[MAX_DEPTH];
    uint32_t depth;
    bool failed;
} Patcher;

static void keep_token(Patcher *patcher, Token token) {
    PatchedRecord *const patched = patcher->patched;
    if (token.kind == TOKEN_OPEN) {
        patcher->open[patcher->depth++] = (uint32_t)patched->tokens.count;
    } else if (token.kind == TOKEN_CLOSE) {
        token.value = patcher->open[--patcher->depth];
    }
    patcher->failed |= !ARRAY_PUSH(patched->tokens, token);
}

static void add_token(Patcher *patcher, Token token, const char *text) {
    Buffer *const all = &patcher->patched->text;
    token.start = (uint32_t)all->length;
    buffer_add_text(all, text);
    token.end = (uint32_t)all->length;
    keep_token(patcher, token);
}

static void add_edit(Patcher *patcher, const Record *record, const WrittenLine *sheet,
                     const Edit *edit, const EditText *text) {
    Record *const copy = &patcher->patched->record;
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
              phrase("[%%repair %s] %s", EDIT_NAMES[edit->kind], repair_edit_words(edit, text).text)
                  .text);
}

/* The main line's numbers go, since the edits may have made them wrong. */
static void patch_tokens(Patcher *patcher, const Record *record, const WrittenLine *sheet,
                         const Theory *theory, const RepairedGame *game) {
    const Edit *current = NULL;
    uint32_t next_edit = 0;
    uint32_t at = 0;
    for (uint32_t i = 0; i < record->token_count; i++) {
        Token token = record->tokens[i];
        if (at == sheet->entries.count || sheet->entries.items[at].source != i) {
            const bool owner_gone =
                current && current->kind != EDIT_SWAP && at <= current->at + current->taken;
            token.flags &= (uint16_t)(owner_gone ? ~TOKEN_JOINED : ~0);
            if (token.kind != TOKEN_NUMBER) {
                keep_token(patcher, token);
            }
            continue;
        }
        for (; next_edit < theory->edit_count && theory->edits[next_edit].at == at; next_edit++) {
            current = &theory->edits[next_edit];
            add_edit(patcher, record, sheet, current, &game->edits[next_edit]);
        }
        if (!current || at >= current->at + current->taken) {
            keep_token(patcher, token);
        } else if (current->kind == EDIT_SWAP && at > current->at) {
            keep_token(
                patcher,
                record
                    ->tokens[sheet->entries.items[current->at + ((at - current->at) ^ 1U)].source]);
        }
        at++;
    }
}

bool repair_apply(const Record *record, const WrittenLine *sheet, const Theory *theory,
                  PatchedRecord *patched) {
    RepairedGame game = {0};
    Patcher patcher = {.patched = patched, .failed = !repair_describe(sheet, theory, &game)};
    patched->record = *record;
    buffer_add(&patched->text, record->text);
    if (!patcher.failed) {
        patch_tokens(&patcher, record, sheet, theory, &game);
    }
    patched->record.text = buffer_slice(&patched->text);
    patched->record.tokens = patched->tokens.items;
    patched->record.token_count = (uint32_t)patched->tokens.count;
    free(game.moves.items);
    return !patcher.failed && !patched->text.failed;
}

void patched_record_free(PatchedRecord *patched) {
    buffer_free(&patched->text);
    free(patched->tokens.items);
}
