/* Each finding, and each mark of a true claim, is written after its token, and after the glyphs and
 * claims that belong to that. The ending, and each position if they are wanted, follow the findings
 * of their move. Place and order rest only on what is written, so annotating again changes nothing.
 */
#include "rules/write/annotations.h"

#include "rules/claims/embedded_commands.h"
#include "rules/verdict/doubts.h"
#include "rules/verdict/order.h"

#include <stdlib.h>

#define NEVER ((int64_t)UINT32_MAX + 1)

static int compare_tokens(const void *one, const void *other) {
    const int32_t a = ((const Annotation *)one)->token;
    const int32_t b = ((const Annotation *)other)->token;
    return (a > b) - (a < b);
}

static int compare_words(const void *one, const void *other) {
    const Annotation *const a = one;
    const Annotation *const b = other;
    return a->code != b->code ? (int)a->code - (int)b->code : slice_compare(a->message, b->message);
}

static void find_next_token(Annotations *notes) {
    notes->next_token = notes->ending_token;
    if (notes->next < notes->findings.count &&
        notes->findings.items[notes->next].token < notes->next_token) {
        notes->next_token = notes->findings.items[notes->next].token;
    }
}

bool annotations_start(Annotations *notes, Emitter *emitter) {
    const Verdict *const verdict = emitter->export.verdict;
    *notes = (Annotations){.emitter = emitter, .ending_token = NEVER, .next_token = NEVER};
    if (!emitter->export.style->annotate) {
        return true;
    }
    if (verdict->ending != ENDING_NONE) {
        const bool at_start = verdict->ending_token == NO_TOKEN;
        notes->ending_token = at_start ? AT_HEADER : (int64_t)verdict->ending_token;
    }
    for (size_t i = 0; i < verdict->findings.count; i++) {
        const Finding *const finding = &verdict->findings.items[i];
        const Annotation note = {finding->place.token, (Code)finding->code, NULL,
                                 verdict_text(verdict, finding->message)};
        /* The emitter gives a doubt its finding. */
        const bool is_written =
            !code_has_trait(note.code, CODE_NOT_ANNOTATED) && !finding_is_doubt(finding);
        if (is_written && !ARRAY_PUSH(notes->findings, note)) {
            return false;
        }
    }
    for (size_t i = 0; i < verdict->upheld.count; i++) {
        const Upheld *const upheld = &verdict->upheld.items[i];
        const Annotation note = {upheld->token, CODE_COUNT, upheld->name,
                                 verdict_text(verdict, upheld->message)};
        if (!ARRAY_PUSH(notes->findings, note)) {
            return false;
        }
    }
    ARRAY_SORT(notes->findings, compare_tokens);
    find_next_token(notes);
    return true;
}

void annotations_free(Annotations *notes) {
    free(notes->findings.items);
}

static bool has_stated_position(Export *export) {
    const Record *const record = export->record;
    for (uint32_t i = export->walk.index + 1;
         i < record->token_count && !token_is_ply(&record->tokens[i]) &&
         record->tokens[i].kind != TOKEN_CLOSE && record->tokens[i].kind != TOKEN_OPEN;
         i++) {
        if (record->tokens[i].kind == TOKEN_COMMENT &&
            speech_has_command(comment_speech(record, &record->tokens[i], &export->one_line),
                               "fen")) {
            return true;
        }
    }
    return false;
}

void annotations_note_position(Annotations *notes) {
    Export *const export = &notes->emitter->export;
    if (step_was_made(export->walk.step) && !has_stated_position(export)) {
        notes->position_due = true;
        notes->position = fen_of(&export->walk.line->now);
    }
}

static void write_command(const Annotations *notes, const char *name, const char *argument,
                          Slice words) {
    Buffer *const text = buffer_cleared(&notes->emitter->export.made);
    buffer_add_text(text, "[%");
    buffer_add_text(text, name);
    buffer_add_char(text, ' ');
    buffer_add_text(text, argument);
    buffer_add_char(text, ']');
    buffer_add_repeated(text, ' ', words.length > 0);
    buffer_add(text, words);
    emit_comment(notes->emitter, buffer_slice(text));
}

void annotations_write(Annotations *notes, int32_t token) {
    size_t end = notes->next;
    while (end < notes->findings.count && notes->findings.items[end].token <= token) {
        end++;
    }
    if (end > notes->next) {
        qsort(&notes->findings.items[notes->next], end - notes->next, sizeof(Annotation),
              compare_words);
    }
    for (; notes->next < end; notes->next++) {
        const Annotation *const note = &notes->findings.items[notes->next];
        if (note->claim) {
            write_command(notes, "upheld", note->claim, note->message);
        } else {
            emit_finding(notes->emitter, note->code, note->message);
        }
    }
    if (notes->ending_token <= token) {
        write_command(notes, "ending", ending_name(notes->emitter->export.verdict->ending),
                      slice_of(""));
        notes->ending_token = NEVER;
    }
    if (notes->position_due) {
        write_command(notes, "fen", notes->position.text, slice_of(""));
        notes->position_due = false;
    }
    find_next_token(notes);
}

/* As in "Qh7 $1", or the mark after the parenthesis of a variation that was left open. */
static bool belongs_to_token_before(const Token *token) {
    return token->kind == TOKEN_NAG || token->kind == TOKEN_CLAIM ||
           (token->kind == TOKEN_FAULT && token->detail == FAULT_UNCLOSED_VARIATION);
}

void annotations_make_way(Annotations *notes) {
    const Emitter *const emitter = notes->emitter;
    /* A wrong number is written with its ply, and so is its finding. */
    const int32_t last_written = emitter->reached - (emitter->is_renumbered ? 2 : 1);
    if (!belongs_to_token_before(emitter->export.walk.token)) {
        annotations_write(notes, last_written);
    }
}
