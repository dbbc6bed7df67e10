/* The walk retraces the replay from the steps in the verdict, so it resolves no move again. It
 * keeps a stack with one line for each open variation. */
#include "rules/verdict/walk.h"

void walk_start(Walk *walk, const Record *record, const Verdict *verdict, unsigned flags) {
    walk->record = record;
    walk->verdict = verdict;
    walk->flags = flags;
    walk->index = NO_TOKEN;
    walk->line = walk->lines;
    *walk->line = line_at_start(&verdict->start, !verdict->has_start);
}

void walk_play(Walk *walk) {
    Line *const line = walk->line;
    line->before = line->now;
    move_judge(&line->before, walk->step->move, &line->now);
}

void walk_apply(Walk *walk) {
    Line *const line = walk->line;
    const Token *const token = walk->token;
    if (token_is_ply(token)) {
        line_count_ply(line);
        line->before = line->now;
        line->stopped = walk->step->state != STEP_PASSED;
        if (!line->stopped) {
            pos_pass(&line->before, &line->now);
        }
    } else if (token->kind == TOKEN_NUMBER && line->stopped) {
        counter_resync(&line->next, token->value);
    } else if (token->kind == TOKEN_NUMBER && walk->flags & WALK_WRITTEN_NUMBERS) {
        line->next.number = token->value;
    } else if (token->kind == TOKEN_OPEN) {
        line[1] = line_variation(line);
        walk->line++;
    } else if (token->kind == TOKEN_CLOSE) {
        walk->line--;
    }
}

bool walk_next_main_move(Walk *walk) {
    while (walk_next(walk)) {
        if (walk->step->state == STEP_PLAYED && !walk_in_variation(walk)) {
            return true;
        }
    }
    return false;
}

void walk_skip_variation(Walk *walk) {
    const Line *const inside = walk->line;
    while (walk->line >= inside && walk_next(walk)) {
    }
}

uint32_t variation_end(const Record *record, uint32_t open) {
    uint32_t index = open;
    while (index + 1 < record->token_count &&
           (record->tokens[index].kind != TOKEN_CLOSE || record->tokens[index].value != open)) {
        index++;
    }
    return index;
}

uint32_t main_line_from(const Record *record, uint32_t index) {
    while (index < record->token_count && record->tokens[index].kind == TOKEN_OPEN) {
        index = variation_end(record, index) + 1;
    }
    return index;
}

uint32_t token_from(const Record *record, uint32_t index, TokenKind kind) {
    while (index < record->token_count && record->tokens[index].kind != kind) {
        index++;
    }
    return index < record->token_count ? index : NO_TOKEN;
}
