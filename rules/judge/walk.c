#include "rules/judge/walk.h"

void walk_start(Walk *walk, const Record *record, const Verdict *verdict, unsigned flags) {
    const Counter counter = counter_at(&verdict->start);
    walk->record = record;
    walk->verdict = verdict;
    walk->flags = flags;
    walk->index = NO_TOKEN;
    walk->line = walk->lines;
    *walk->line = (WalkLine){.last = counter,
                             .next = counter,
                             .stopped = !verdict->has_start,
                             .before = verdict->start,
                             .now = verdict->start};
}

void walk_play(Walk *walk) {
    WalkLine *const line = walk->line;
    line->before = line->now;
    move_judge(&line->before, walk->step->move, &line->now);
}

static void open_line(Walk *walk) {
    const WalkLine *const parent = walk->line++;
    *walk->line = (WalkLine){.last = parent->last,
                             .next = parent->last,
                             .stopped = parent->stopped_before_last || !parent->has_ply,
                             .before = parent->before,
                             .now = parent->before};
}

void walk_apply(Walk *walk) {
    WalkLine *const line = walk->line;
    const Token *const token = walk->token;
    if (token_is_ply(token)) {
        walk_count_ply(line);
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
        open_line(walk);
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
    const WalkLine *const inside = walk->line;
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
