/* Visits a judged game's tokens in order, keeping the count and the positions of each line. */
#ifndef ALICEPGN_RULES_VERDICT_WALK_H
#define ALICEPGN_RULES_VERDICT_WALK_H

#include "rules/verdict/line.h"
#include "rules/verdict/verdict.h"

enum {
    WALK_POSITIONS = 1 << 0,       /* without it, `before` and `now` are not kept up */
    WALK_WRITTEN_NUMBERS = 1 << 1, /* count on from the numbers as written, even wrong ones */
};

/* After each step, `line` is the one the token is in, with the token applied: a variation's for
 * TOKEN_OPEN, and its parent's for TOKEN_CLOSE. */
typedef struct {
    const Record *record;
    const Verdict *verdict;
    unsigned flags;
    uint32_t index;
    const Token *token;
    const Step *step;
    bool renumbers; /* of a number: it is not the one that was due */
    Line *line;
    Line lines[MAX_DEPTH + 1];
} Walk;

void walk_start(Walk *walk, const Record *record, const Verdict *verdict, unsigned flags);
/* Applies a token other than a played move. */
void walk_apply(Walk *walk);
void walk_play(Walk *walk);

static inline bool walk_in_variation(const Walk *walk) {
    return walk->line != walk->lines;
}

static inline bool step_was_made(const Step *step) {
    return step->state == STEP_PLAYED || step->state == STEP_PASSED;
}

/* False after the last token. */
static inline bool walk_next(Walk *walk) {
    if (walk->index + 1 == walk->record->token_count) {
        return false;
    }
    walk->index++;
    walk->token = &walk->record->tokens[walk->index];
    walk->step = &walk->verdict->steps.items[walk->index];
    if (walk->step->state == STEP_PLAYED) {
        line_count_ply(walk->line);
        if (walk->flags & WALK_POSITIONS) {
            walk_play(walk);
        }
        return true;
    }
    const bool is_number = walk->token->kind == TOKEN_NUMBER;
    walk->renumbers = is_number && walk->token->value != walk->line->next.number;
    if (!is_number || walk->renumbers) {
        walk_apply(walk);
    }
    return true;
}

/* The first token from `index` on that is outside all variations; the number of tokens if there is
 * none. `index` must not be inside one. To visit the main line of a record, judged or not:
 *     for (i = main_line_from(record, 0); i < count; i = main_line_from(record, i + 1)) */
uint32_t main_line_from(const Record *record, uint32_t index);
/* The first token of that kind from `index` on, in any line; or NO_TOKEN. */
uint32_t token_from(const Record *record, uint32_t index, TokenKind kind);
/* The index of the TOKEN_CLOSE that belongs to the TOKEN_OPEN at `open`. */
uint32_t variation_end(const Record *record, uint32_t open);

/* From a TOKEN_OPEN, steps to its TOKEN_CLOSE. */
void walk_skip_variation(Walk *walk);
/* Steps to the main line's next move that was played; false if there is none. */
bool walk_next_main_move(Walk *walk);

#endif
