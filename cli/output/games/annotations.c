#include "cli/output/games/annotations.h"

#include "rules/judge/embedded_commands.h"

#include <stdlib.h>

/* These describe spellings that annotating itself changes, and would not be found again. */
#define UNWRITTEN                                                                                  \
    (CODE_BIT(CODE_TITLE_TEXT) | CODE_BIT(CODE_NON_STANDARD) | CODE_BIT(CODE_MISSING_TAG) |        \
     CODE_BIT(CODE_PIECE_LETTERS) | CODE_BIT(CODE_OTHER_VARIANT))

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

bool annotations_start(Annotations *notes, const Export *export) {
    const Verdict *const verdict = export->verdict;
    *notes = (Annotations){.export = export};
    if (!export->style->annotate) {
        return true;
    }
    notes->ending_due = verdict->ending != ENDING_NONE && verdict->ending_token == NO_TOKEN;
    for (size_t i = 0; i < verdict->findings.count; i++) {
        if (!(UNWRITTEN & CODE_BIT(verdict->findings.items[i].code)) &&
            !ARRAY_PUSH(notes->findings, verdict->findings.items[i])) {
            return false;
        }
    }
    if (notes->findings.count) {
        qsort(notes->findings.items, notes->findings.count, sizeof(Finding), compare_findings);
    }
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

void annotations_pass_ply(Annotations *notes, const Walk *walk) {
    const Export *const export = notes->export;
    notes->ending_due =
        export->verdict->ending != ENDING_NONE && export->verdict->ending_token == walk->index;
    notes->position_due = export->style->positions && step_was_made(walk->step) &&
                          !has_stated_position(export->record, walk->index);
}

static void write_finding(const Annotations *notes, Wrap *wrap, const Finding *finding) {
    Buffer *const text = buffer_cleared(&notes->export->scratch[1]);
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
    Buffer *const text = buffer_cleared(&notes->export->scratch[1]);
    buffer_printf(text, "[%%%s %s]", name, argument);
    wrap_comment(wrap, buffer_slice(text));
}

bool annotations_write(Annotations *notes, Wrap *wrap, const Position *now, int32_t token) {
    const size_t length = wrap->out->length;
    for (; notes->next < notes->findings.count &&
           notes->findings.items[notes->next].place.token <= token;
         notes->next++) {
        write_finding(notes, wrap, &notes->findings.items[notes->next]);
    }
    if (notes->ending_due) {
        write_command(notes, wrap, "ending", ending_name(notes->export->verdict->ending));
    }
    if (notes->position_due) {
        write_command(notes, wrap, "fen", fen_of(now).text);
    }
    notes->ending_due = false;
    notes->position_due = false;
    return wrap->out->length > length;
}
