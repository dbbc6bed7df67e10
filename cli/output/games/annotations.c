/* The findings are sorted by their tokens, and each is written once the writer has passed its token
 * and the glyphs and claims that belong to it. The ending, and each position if they are wanted,
 * follow the findings of their move. */
#include "cli/output/games/annotations.h"

#include "rules/judge/embedded_commands.h"

#include <stdlib.h>

/* These describe spellings that annotating itself changes, and would not be found again. */
#define UNWRITTEN                                                                                  \
    (CODE_BIT(CODE_TITLE_TEXT) | CODE_BIT(CODE_NON_STANDARD) | CODE_BIT(CODE_MISSING_TAG) |        \
     CODE_BIT(CODE_PIECE_LETTERS) | CODE_BIT(CODE_OTHER_VARIANT))

#define NEVER ((int64_t)UINT32_MAX + 1)

static int compare_findings(const void *one, const void *other) {
    const Finding *const a = one;
    const Finding *const b = other;
    if (a->place.token != b->place.token) {
        return a->place.token < b->place.token ? -1 : 1;
    }
    if (a->code != b->code) {
        return a->code - b->code;
    }
    return a->message.start < b->message.start ? -1 : 1;
}

static void find_next_token(Annotations *notes) {
    notes->next_token = notes->ending_token;
    if (notes->next < notes->findings.count &&
        notes->findings.items[notes->next].place.token < notes->next_token) {
        notes->next_token = notes->findings.items[notes->next].place.token;
    }
}

bool annotations_start(Annotations *notes, Export *export) {
    const Verdict *const verdict = export->verdict;
    *notes = (Annotations){.export = export, .ending_token = NEVER, .next_token = NEVER};
    if (!export->style->annotate) {
        return true;
    }
    if (verdict->ending != ENDING_NONE) {
        const bool at_start = verdict->ending_token == NO_TOKEN;
        notes->ending_token = at_start ? AT_HEADER : (int64_t)verdict->ending_token;
    }
    for (size_t i = 0; i < verdict->findings.count; i++) {
        if (!(UNWRITTEN & CODE_BIT(verdict->findings.items[i].code)) &&
            !ARRAY_PUSH(notes->findings, verdict->findings.items[i])) {
            return false;
        }
    }
    if (notes->findings.count) {
        qsort(notes->findings.items, notes->findings.count, sizeof(Finding), compare_findings);
    }
    find_next_token(notes);
    return true;
}

void annotations_free(Annotations *notes) {
    free(notes->findings.items);
}

static bool has_stated_position(const Record *record, uint32_t move) {
    for (uint32_t i = move + 1;
         i < record->token_count && !token_is_ply(&record->tokens[i]) &&
         record->tokens[i].kind != TOKEN_CLOSE && record->tokens[i].kind != TOKEN_OPEN;
         i++) {
        if (record->tokens[i].kind == TOKEN_COMMENT &&
            comment_states_position(record, &record->tokens[i])) {
            return true;
        }
    }
    return false;
}

/* As in "Qh7 mate $1", or the mark after the parenthesis of a variation that was left open. */
static bool belongs_to_token_before(const Token *token) {
    return token->kind == TOKEN_NAG || token->kind == TOKEN_CLAIM || token->flags & TOKEN_JOINED ||
           (token->kind == TOKEN_FAULT && token->detail == FAULT_UNCLOSED_VARIATION);
}

bool annotations_settle_token(Annotations *notes) {
    const Walk *const walk = &notes->export->walk;
    if (notes->export->style->positions && token_is_ply(walk->token)) {
        notes->position_due =
            step_was_made(walk->step) && !has_stated_position(walk->record, walk->index);
    }
    const bool is_last = walk->index + 1 == walk->record->token_count;
    const bool awaits_move = walk->token->kind == TOKEN_NUMBER ||
                             (walk->token->kind == TOKEN_COMMENT && !walk->line->has_ply);
    return annotations_pending(notes, (int32_t)walk->index) && !awaits_move &&
           (is_last || !belongs_to_token_before(walk->token + 1));
}

static void write_finding(const Annotations *notes, Wrap *wrap, const Finding *finding) {
    Buffer *const text = buffer_cleared(&notes->export->made);
    buffer_printf(text, "[%%finding %s] ", CODES[finding->code].name);
    buffer_add(text, verdict_text(notes->export->verdict, finding->message));
    for (size_t i = 0; i < text->length; i++) {
        if (text->data[i] == '{' || text->data[i] == '}') {
            text->data[i] = text->data[i] == '{' ? '(' : ')';
        }
    }
    wrap_comment(wrap, buffer_slice(text));
}

static void write_command(const Annotations *notes, Wrap *wrap, const char *name,
                          const char *argument) {
    Buffer *const text = buffer_cleared(&notes->export->made);
    buffer_add_text(text, "[%");
    buffer_add_text(text, name);
    buffer_add_char(text, ' ');
    buffer_add_text(text, argument);
    buffer_add_char(text, ']');
    wrap_comment(wrap, buffer_slice(text));
}

void annotations_write(Annotations *notes, Wrap *wrap, int32_t token) {
    for (; notes->next < notes->findings.count &&
           notes->findings.items[notes->next].place.token <= token;
         notes->next++) {
        write_finding(notes, wrap, &notes->findings.items[notes->next]);
    }
    if (notes->ending_token <= token) {
        write_command(notes, wrap, "ending", ending_name(notes->export->verdict->ending));
        notes->ending_token = NEVER;
    }
    if (notes->position_due) {
        write_command(notes, wrap, "fen", fen_of(&notes->export->walk.line->now).text);
        notes->position_due = false;
    }
    find_next_token(notes);
}
