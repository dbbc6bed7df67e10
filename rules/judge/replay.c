/* Plays a record's lines through the rules. */
#include "rules/judge/fast_replay.h"
#include "rules/judge/passes.h"
#include "rules/judge/replay_space.h"

#include <inttypes.h>
#include <stdlib.h>

typedef enum {
    LINE_PLAYING,
    LINE_READING, /* sound so far, but only its spelling is checked */
    LINE_STOPPED,
} LineState;

typedef struct {
    LineState state;
    Position *ring; /* the position after n plies is ring[n & mask] */
    uint32_t mask;
    bool is_main;
    bool watches_draws;
    bool number_reported; /* since the last ply */
    Counter counter;
    const Position *now;

    uint32_t last; /* the last ply, which a variation would replace; or NO_TOKEN */
    Counter before_last;
    LineState state_before_last;
    uint32_t last_played;
} Line;

static Position *next_slot(const Line *line) {
    return &line->ring[(line->counter.plies + 1) & line->mask];
}

static const Position *position_before_last(const Line *line) {
    return &line->ring[line->before_last.plies & line->mask];
}

static const Position *position_if_playing(const Line *line) {
    return line->state == LINE_PLAYING ? line->now : NULL;
}

static void count_ply(Line *line, uint32_t token) {
    line->last = token;
    line->before_last = line->counter;
    line->state_before_last = line->state;
    line->number_reported = false;
    counter_step(&line->counter);
}

static void note_ending(Judge *judge, const Line *line, Ending ending) {
    if (ending != ENDING_NONE && line->is_main && judge->verdict.ending == ENDING_NONE) {
        judge->verdict.ending = ending;
        judge->verdict.ending_token = line->last_played;
    }
}

/* A move with a legal reply is no mate, so only where a line ends or stops must we look. */
static void settle(Judge *judge, const Line *line) {
    if (line->state != LINE_PLAYING) {
        return;
    }
    const Ending ending = ending_without_moves(line->now);
    if (ending == ENDING_CHECKMATE && line->last_played != NO_TOKEN) {
        judge->verdict.steps.items[line->last_played].facts |= FACT_MATE;
    }
    note_ending(judge, line, ending);
}

static void look_for_draw(Judge *judge, Line *line) {
    const Ending draw = ending_draw(judge->history, line->counter.plies);
    if (draw != ENDING_NONE) {
        settle(judge, line);
        note_ending(judge, line, draw);
        line->watches_draws = false;
    }
}

static void advance(Judge *judge, Line *line, uint32_t token) {
    line->now = next_slot(line);
    line->last_played = token;
    judge->plies_played++;
    count_ply(line, token);
    if (line->watches_draws & ending_draw_possible(line->now)) {
        look_for_draw(judge, line);
    }
}

static void stop(Judge *judge, Line *line, uint32_t token) {
    if (line->state != LINE_STOPPED) {
        judge->verdict.steps.items[token].state = STEP_FAILED;
    }
    settle(judge, line);
    count_ply(line, token);
    line->state = LINE_STOPPED;
}

/* Plays as many plain moves as follow, and returns the index of the token that is none. */
static uint32_t play_plain_moves(Judge *judge, Line *line, uint32_t index) {
    const uint16_t leaves_a = reading_mark_leaving_a(&judge->verdict.reading);
    for (;;) {
        FastReplay run = {.ring = line->ring,
                          .false_marks = {(uint16_t)(SAYS_MARK ^ leaves_a), leaves_a},
                          .mask = line->mask,
                          .counter = line->counter,
                          .index = index,
                          .watches_draws = line->watches_draws};
        fast_replay_play(&run, judge->record, &judge->letter_table, judge->verdict.steps.items);
        if (run.counter.plies == line->counter.plies) {
            return run.index;
        }
        judge->has_true_mark |= run.met_true_mark;
        judge->plies_played += run.counter.plies - line->counter.plies - 1;
        line->counter = counter_before(run.counter);
        advance(judge, line, run.index - 1);
        index = run.index;
        if (!run.paused) {
            return index;
        }
    }
}

static void play_any(Judge *judge, Line *line, uint32_t index) {
    Resolution resolution;
    resolve_move(line->now, &judge->record->tokens[index], &judge->verdict.reading, &resolution);
    if (index == judge->disputed_token || resolution.legal.count != 1) {
        if (index == judge->disputed_token) {
            failure_of_dispute(judge, index, line->counter, line->now);
        } else {
            failure_of_move(judge, index, line->counter, line->now, &resolution);
        }
        stop(judge, line, index);
        return;
    }
    const Move move = resolution.legal.moves[0];
    const Played played = {index, line->counter, line->now, next_slot(line)};
    move_judge(played.before, move, next_slot(line));
    judge->verdict.steps.items[index] =
        (Step){.move = move,
               .facts = resolve_facts(played.before, move, played.after) |
                        san_origin_facts(played.before, move),
               .state = STEP_PLAYED};
    claims_check_move(judge, &played, resolution.picked_by_mark);
    if (judge->options->pedantic) {
        style_check_move(judge, &played);
    }
    advance(judge, line, index);
}

static void on_move(Judge *judge, Line *line, uint32_t index) {
    if (line->state == LINE_PLAYING) {
        play_any(judge, line, index);
    } else if (line->state == LINE_READING &&
               !resolve_knows_letters(&judge->record->tokens[index],
                                      &judge->verdict.reading.letters)) {
        failure_of_letter(judge, index, line->counter, NULL);
        stop(judge, line, index);
    } else {
        count_ply(line, index);
    }
}

static void on_gap(Judge *judge, Line *line, uint32_t index) {
    if (line->state != LINE_STOPPED && line->is_main) {
        failure_of_gap(judge, index, line->counter, position_if_playing(line));
        stop(judge, line, index);
    } else if (line->state != LINE_PLAYING) {
        count_ply(line, index);
    } else if (pos_checkers(line->now)) {
        failure_of_pass(judge, index, line->counter, line->now);
        stop(judge, line, index);
    } else {
        pos_pass(line->now, next_slot(line));
        judge->verdict.steps.items[index].state = STEP_PASSED;
        advance(judge, line, index);
    }
}

static void on_number(Judge *judge, Line *line, uint32_t index) {
    const uint32_t written = judge->record->tokens[index].value;
    if (line->state == LINE_STOPPED) {
        counter_resync(&line->counter, written);
        return;
    }
    const bool fair_start =
        line->counter.plies == 0 && (written == 1 || written == judge->verdict.start.fullmove);
    if (written != line->counter.number && !fair_start && !line->number_reported) {
        finding_add(judge, CODE_MOVE_NUMBER, place_of_token(judge, index, line->counter.plies + 1),
                    "the move number is %" PRIu32 ", but the next move is %s's move %" PRIu32,
                    written, player_name(line->counter.side), line->counter.number);
        judge->verdict.steps.items[index].false_claim = true;
        line->number_reported = true;
    }
    line->counter.number = written;
}

static void on_comment(Judge *judge, const Line *line, uint32_t index) {
    const Token *const token = &judge->record->tokens[index];
    if (token->detail == COMMENT_TITLE) {
        finding_add(judge, CODE_TITLE_TEXT, place_of_token(judge, index, 0),
                    "'%s' holds no move, and is kept as a comment",
                    phrase_quote(token_text(judge->record, token)).text);
    }
    const Played last = {line->last, line->before_last,
                         line->last == NO_TOKEN ? line->now : position_before_last(line),
                         position_if_playing(line)};
    embedded_commands_run(judge, index, &last);
}

static void on_fault(Judge *judge, Line *line, uint32_t index) {
    const Fault fault = (Fault)judge->record->tokens[index].detail;
    failure_of_structure(judge, index, fault);
    if (fault == FAULT_UNCLOSED_COMMENT || fault == FAULT_UNCLOSED_REMARK) {
        settle(judge, line);
        line->state = LINE_STOPPED;
    }
}

static uint32_t replay_line(Judge *judge, Line *line, uint32_t index);

/* Returns the index of the token that closes the variation. */
static uint32_t on_variation(Judge *judge, const Line *parent, uint32_t index) {
    Position ring[2];
    Line line = {.state = parent->state_before_last,
                 .ring = ring,
                 .mask = 1,
                 .counter = parent->before_last,
                 .last = NO_TOKEN,
                 .last_played = NO_TOKEN};

    if (parent->last == NO_TOKEN) {
        if (parent->state != LINE_STOPPED) {
            finding_add(judge, CODE_SYNTAX, place_of_token(judge, index, 0),
                        "this variation has no move before it to replace");
        }
        line.state = LINE_STOPPED;
    }
    if (judge->record->tokens[index].flags & TOKEN_UNCLOSED) {
        failure_of_structure(judge, index, FAULT_UNCLOSED_VARIATION);
    }
    line.now = &ring[line.counter.plies & 1];
    if (line.state == LINE_PLAYING) {
        ring[line.counter.plies & 1] = *position_before_last(parent);
    }
    return replay_line(judge, &line, index + 1);
}

/* Returns the index of the last token used. */
static uint32_t on_token(Judge *judge, Line *line, uint32_t index) {
    const Token *const token = &judge->record->tokens[index];
    switch ((TokenKind)token->kind) {
    case TOKEN_MOVE: on_move(judge, line, index); break;
    case TOKEN_GAP: on_gap(judge, line, index); break;
    case TOKEN_JUNK:
        failure_of_junk(judge, index, line->counter, position_if_playing(line));
        stop(judge, line, index);
        break;
    case TOKEN_NUMBER: on_number(judge, line, index); break;
    case TOKEN_COMMENT: on_comment(judge, line, index); break;
    case TOKEN_CLAIM:
        if (token->flags & ~TOKEN_QUOTED && line->state == LINE_PLAYING) {
            claims_check_position(judge, index, line->now);
        }
        break;
    case TOKEN_OPEN: return on_variation(judge, line, index);
    case TOKEN_FAULT: on_fault(judge, line, index); break;
    default: break;
    }
    return index;
}

static uint32_t replay_line(Judge *judge, Line *line, uint32_t index) {
    const Token *const tokens = judge->record->tokens;
    const uint32_t count = judge->record->token_count;
    for (; index < count; index++) {
        if (line->state == LINE_PLAYING && tokens[index].kind <= TOKEN_NUMBER) {
            index = play_plain_moves(judge, line, index);
        }
        if (index == count || tokens[index].kind == TOKEN_CLOSE) {
            break;
        }
        index = on_token(judge, line, index);
    }
    settle(judge, line);
    return index;
}

/* Where every move needs a closer look, the table is left empty. */
static void prepare_letter_table(Judge *judge) {
    const LetterSet *const set = &judge->verdict.reading.letters;
    const bool usable = !judge->options->pedantic && judge->disputed_token == NO_TOKEN;
    const char *const letters = usable ? set->letters : "-";
    if (strcmp(letters, judge->table_letters) != 0) {
        memcpy(judge->table_letters, letters, strlen(letters) + 1);
        letter_table_fill(&judge->letter_table, usable ? set : NULL);
    }
}

void replay_game(Judge *judge) {
    Verdict *const verdict = &judge->verdict;
    const LineState sound = judge->options->syntax_only ? LINE_READING : LINE_PLAYING;
    Line line = {.state = judge->playable ? sound : LINE_STOPPED,
                 .ring = judge->history,
                 .mask = HISTORY_SIZE - 1,
                 .is_main = true,
                 .watches_draws = true,
                 .counter = counter_at(&verdict->start),
                 .now = judge->history,
                 .last = NO_TOKEN,
                 .last_played = NO_TOKEN};
    judge->history[0] = verdict->start;
    judge->plies_played = 0;
    judge->has_true_mark = false;
    judge->marks_wrong = 0;
    verdict->ending = ENDING_NONE;
    verdict->ending_token = NO_TOKEN;
    prepare_letter_table(judge);
    if (line.state == LINE_PLAYING && ending_draw_possible(line.now)) {
        look_for_draw(judge, &line);
    }
    replay_line(judge, &line, 0);
    verdict->final = *line.now;
    verdict->replayed = line.state == LINE_PLAYING;
    judge->end_counter = line.counter;
}

void replay_space_free(ReplaySpace *space) {
    free(space->history.items);
}
