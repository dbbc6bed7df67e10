/* Plays a record's lines through the rules, token by token, and calls itself for each variation.
 * Runs of plain moves go to fast_replay.c. Every other move is resolved here, and has its claims
 * checked; one that fails stops its line, after which the line's tokens are only counted. */
#include "rules/replay/replay.h"

#include "rules/claims/claims.h"
#include "rules/claims/embedded_commands.h"
#include "rules/replay/failures.h"
#include "rules/replay/fast_replay.h"
#include "rules/replay/style.h"
#include "rules/resolve/resolve.h"
#include "rules/verdict/walk.h"

#include <inttypes.h>

/* A line, with what only the replay needs to know of it. */
typedef struct {
    Line line;
    bool is_main;
    bool watches_draws;
    bool number_reported; /* since the last ply */
    uint32_t last_ply;    /* its token, or NO_TOKEN */
    uint32_t last_played;
    Lineage lineage;       /* followed only as far as a descriptive move has needed it */
    uint32_t looked_ahead; /* to the next ply or the end of the line; 0 if not yet */
} Replay;

/* With --syntax-only a sound line is read, but not played. */
static bool is_playing(const Judge *judge, const Replay *replay) {
    return !replay->line.stopped && !judge->options->syntax_only;
}

static const Position *position_if_playing(const Judge *judge, const Replay *replay) {
    return is_playing(judge, replay) ? &replay->line.now : NULL;
}

static Played last_move_of(const Judge *judge, const Replay *replay) {
    const Line *const line = &replay->line;
    return (Played){replay->last_ply, line->last, &line->before,
                    position_if_playing(judge, replay)};
}

static Position *next_position(const Judge *judge, const Replay *replay) {
    return &judge->replay.history.items[replay->line.next.plies + 1];
}

static void count_ply(Replay *replay, uint32_t token) {
    replay->last_ply = token;
    replay->number_reported = false;
    line_count_ply(&replay->line);
}

static void note_ending(Judge *judge, const Replay *replay, Ending ending) {
    if (ending != ENDING_NONE && replay->is_main && judge->verdict.ending == ENDING_NONE) {
        judge->verdict.ending = ending;
        judge->verdict.ending_token = replay->last_played;
    }
}

/* A move with a legal reply is no mate, so only where a line ends or stops must we look. Only the
 * main line's stalemate is noted. */
static void look_for_mate(Judge *judge, const Replay *replay) {
    if (!is_playing(judge, replay) || (!replay->is_main && !pos_checkers(&replay->line.now))) {
        return;
    }
    const Ending ending = ending_without_moves(&replay->line.now);
    if (ending == ENDING_CHECKMATE && replay->last_played != NO_TOKEN) {
        judge->verdict.steps.items[replay->last_played].facts |= FACT_MATE;
    }
    note_ending(judge, replay, ending);
}

static void look_for_draw(Judge *judge, Replay *replay) {
    if (!replay->watches_draws || !ending_draw_possible(&replay->line.now)) {
        return;
    }
    const Ending draw = ending_draw(judge->replay.history.items, replay->line.next.plies);
    if (draw != ENDING_NONE) {
        look_for_mate(judge, replay);
        note_ending(judge, replay, draw);
        replay->watches_draws = false;
    }
}

/* Takes the line on by the ply whose position is already in the history. */
static void advance(Judge *judge, Replay *replay, uint32_t token) {
    const Position *const next = next_position(judge, replay);
    replay->line.before = next[-1];
    replay->line.now = *next;
    replay->last_played = token;
    judge->plies_played++;
    count_ply(replay, token);
    look_for_draw(judge, replay);
}

static void fail(Judge *judge, Replay *replay, uint32_t token, const Resolution *resolution) {
    const Played ply = {token, replay->line.next, position_if_playing(judge, replay), NULL};
    failure_of_ply(judge, &ply, resolution, replay->is_main);
    if (!replay->line.stopped) {
        judge->verdict.steps.items[token].state = STEP_FAILED;
    }
    look_for_mate(judge, replay);
    count_ply(replay, token);
    replay->line.before = replay->line.now;
    replay->line.stopped = true;
}

/* The pedantic notes on the moves that the fast replay played from `index` up to `end`. */
static void check_styles(Judge *judge, Counter counter, uint32_t index, uint32_t end) {
    for (; index < end; index++) {
        if (judge->record->tokens[index].kind == TOKEN_MOVE) {
            const Position *const before = &judge->replay.history.items[counter.plies];
            style_check_move(judge, &(Played){index, counter, before, before + 1},
                             index + 1 == end);
            counter_step(&counter);
        }
    }
}

/* Plays as many plain moves as follow, and returns the index of the token that is none. */
static uint32_t play_plain_moves(Judge *judge, Replay *replay, uint32_t index) {
    const uint16_t leaves_a = reading_mark_leaving_a(&judge->verdict.reading);
    const Counter first = replay->line.next;
    FastReplay run = {.history = judge->replay.history.items,
                      .false_marks = {(uint16_t)(SAYS_MARK ^ leaves_a), leaves_a},
                      .names_moves = !judge->options->findings_only || judge->options->pedantic,
                      .counter = first,
                      .index = index,
                      .watches_draws = replay->watches_draws};
    fast_replay_play(&run, judge->record, &judge->letter_table, judge->verdict.steps.items);
    if (run.counter.plies == first.plies) {
        return index;
    }
    if (judge->options->pedantic) {
        check_styles(judge, first, index, run.index);
    }
    judge->replay.has_true_mark |= run.met_true_mark;
    judge->plies_played += run.counter.plies - first.plies - 1;
    replay->line.next = counter_before(run.counter);
    advance(judge, replay, run.index - 1);
    return run.index;
}

static void follow_pieces(const Judge *judge, Replay *replay, uint32_t plies) {
    if (judge->record->has_descriptive) {
        lineage_follow(&replay->lineage, judge->replay.history.items, plies);
    }
}

static void play_move(Judge *judge, Replay *replay, uint32_t index) {
    const Line *const line = &replay->line;
    Resolution resolution;
    follow_pieces(judge, replay, line->next.plies);
    resolve_move_in_line(&line->now, &judge->record->tokens[index], &judge->verdict.reading,
                         &replay->lineage, &resolution);
    if (index == judge->disputed_token || resolution.legal.count != 1) {
        fail(judge, replay, index, &resolution);
        return;
    }
    const Move move = resolution.legal.moves[0];
    Position *const next = next_position(judge, replay);
    const Played played = {index, line->next, &line->now, next};
    move_judge(played.before, move, next);
    judge->verdict.steps.items[index] =
        (Step){.move = move,
               .facts = resolve_facts(played.before, move, played.after) |
                        san_origin_facts(played.before, move),
               .state = STEP_PLAYED};
    claims_check_move(judge, &played, resolution.picked_by_mark);
    if (judge->options->pedantic) {
        style_check_move(judge, &played, true);
    }
    advance(judge, replay, index);
}

static void on_move(Judge *judge, Replay *replay, uint32_t index) {
    if (is_playing(judge, replay)) {
        play_move(judge, replay, index);
    } else if (!replay->line.stopped && !resolve_knows_letters(&judge->record->tokens[index],
                                                               &judge->verdict.reading.letters)) {
        fail(judge, replay, index, NULL);
    } else {
        count_ply(replay, index);
    }
}

/* "--" is a missing move in the main line, and a pass in a variation. */
static void on_gap(Judge *judge, Replay *replay, uint32_t index) {
    const Line *const line = &replay->line;
    const bool plays = is_playing(judge, replay);
    if (replay->is_main ? !line->stopped : plays && pos_checkers(&line->now)) {
        fail(judge, replay, index, NULL);
    } else if (plays) {
        pos_pass(&line->now, next_position(judge, replay));
        judge->verdict.steps.items[index].state = STEP_PASSED;
        advance(judge, replay, index);
    } else {
        count_ply(replay, index);
    }
}

static void on_number(Judge *judge, Replay *replay, uint32_t index) {
    const uint32_t written = judge->record->tokens[index].value;
    Counter *const next = &replay->line.next;
    if (replay->line.stopped) {
        counter_resync(next, written);
        return;
    }
    const bool fair_start =
        next->plies == 0 && (written == 1 || written == judge->verdict.start.fullmove);
    if (written != next->number && !fair_start && !replay->number_reported) {
        finding_add(judge, CODE_MOVE_NUMBER, place_of_token(judge, index, next->plies + 1),
                    "the move number is %" PRIu32 ", but the next move is %s's move %" PRIu32,
                    written, player_name(next->side), next->number);
        judge->verdict.steps.items[index].false_claim = true;
        replay->number_reported = true;
    }
    next->number = written;
}

/* Whether no ply of the line follows. A run of comments looks ahead only once. */
static bool ends_line(const Record *record, Replay *replay, uint32_t index) {
    uint32_t ahead = replay->looked_ahead > index ? replay->looked_ahead : index;
    while (ahead < record->token_count && !token_is_ply(&record->tokens[ahead]) &&
           record->tokens[ahead].kind != TOKEN_CLOSE) {
        ahead = main_line_from(record, ahead + 1);
    }
    replay->looked_ahead = ahead;
    return ahead == record->token_count || record->tokens[ahead].kind == TOKEN_CLOSE;
}

static void on_comment(Judge *judge, Replay *replay, uint32_t index) {
    const Token *const token = &judge->record->tokens[index];
    if (token->flags & COMMENT_IS_INERT ||
        (token->flags & COMMENT_IS_PROSE && !ends_line(judge->record, replay, index))) {
        return;
    }
    const Played last = last_move_of(judge, replay);
    const Slice speech = comment_speech(judge->record, token, &judge->comment);
    embedded_commands_run(judge, index, speech, &last);
    if (!comment_is_heading(&judge->replay.vocabulary, judge->record, token, speech)) {
        claims_check_comment(judge, index, speech, &last, ends_line(judge->record, replay, index));
    }
}

static void on_claim(Judge *judge, const Replay *replay, uint32_t index) {
    if (judge->record->tokens[index].flags & SAYS_ANYTHING && is_playing(judge, replay)) {
        const Played last = last_move_of(judge, replay);
        claims_check_word(judge, index, &last);
    }
}

static void on_fault(Judge *judge, Replay *replay, uint32_t index) {
    const Fault fault = (Fault)judge->record->tokens[index].detail;
    failure_of_structure(judge, index, fault);
    if (token_swallows_moves(&judge->record->tokens[index])) {
        look_for_mate(judge, replay);
        replay->line.stopped = true;
    }
}

static uint32_t replay_line(Judge *judge, Replay *replay, uint32_t index);

/* Returns the index of the token that closes the variation. */
static uint32_t on_variation(Judge *judge, Replay *parent, uint32_t index) {
    Replay variation = {
        .line = line_variation(&parent->line), .last_ply = NO_TOKEN, .last_played = NO_TOKEN};
    if (is_playing(judge, &variation)) {
        follow_pieces(judge, parent, variation.line.next.plies);
        variation.lineage = parent->lineage;
    }
    if (!parent->line.has_ply && !parent->line.stopped) {
        finding_add(judge, CODE_SYNTAX, place_of_token(judge, index, 0),
                    "this variation has no move before it to replace");
    }
    if (judge->record->tokens[index].flags & VARIATION_UNCLOSED) {
        failure_of_structure(judge, index, FAULT_UNCLOSED_VARIATION);
    }
    const uint32_t end = replay_line(judge, &variation, index + 1);
    if (is_playing(judge, parent)) {
        judge->replay.history.items[parent->line.next.plies] = parent->line.now;
    }
    return end;
}

/* Returns the index of the last token used. */
static uint32_t on_token(Judge *judge, Replay *replay, uint32_t index) {
    switch ((TokenKind)judge->record->tokens[index].kind) {
    case TOKEN_MOVE: on_move(judge, replay, index); break;
    case TOKEN_GAP: on_gap(judge, replay, index); break;
    case TOKEN_JUNK: fail(judge, replay, index, NULL); break;
    case TOKEN_NUMBER: on_number(judge, replay, index); break;
    case TOKEN_COMMENT: on_comment(judge, replay, index); break;
    case TOKEN_CLAIM: on_claim(judge, replay, index); break;
    case TOKEN_OPEN: return on_variation(judge, replay, index);
    case TOKEN_FAULT: on_fault(judge, replay, index); break;
    default: break;
    }
    return index;
}

static uint32_t replay_line(Judge *judge, Replay *replay, uint32_t index) {
    const Token *const tokens = judge->record->tokens;
    const uint32_t count = judge->record->token_count;
    const size_t first_prompt = judge->replay.prompts.count;
    for (; index < count; index++) {
        if (tokens[index].kind <= TOKEN_NUMBER && is_playing(judge, replay)) {
            index = play_plain_moves(judge, replay, index);
        }
        if (index == count || tokens[index].kind == TOKEN_CLOSE) {
            break;
        }
        index = on_token(judge, replay, index);
    }
    look_for_mate(judge, replay);
    if (judge->replay.prompts.count > first_prompt) {
        const Played last = last_move_of(judge, replay);
        claims_check_prompts(judge, first_prompt, &last);
    }
    return index;
}

/* While two letter sets dispute a move, the table is left empty, so that no move is passed over. */
static void prepare_letter_table(Judge *judge) {
    const LetterSet *const set = &judge->verdict.reading.letters;
    const bool usable = judge->disputed_token == NO_TOKEN;
    const char *const letters = usable ? set->letters : "-";
    if (strcmp(letters, judge->table_letters) != 0) {
        memcpy(judge->table_letters, letters, strlen(letters) + 1);
        letter_table_fill(&judge->letter_table, usable ? set : NULL);
    }
}

/* No line is longer than this. The plies are counted only where the tokens are very many. */
static size_t most_plies(const Record *record) {
    if (record->token_count <= MAX_GAME_MOVES) {
        return record->token_count;
    }
    size_t plies = 0;
    for (uint32_t i = 0; i < record->token_count; i++) {
        plies += token_is_ply(&record->tokens[i]);
    }
    return plies;
}

void replay_game(Judge *judge) {
    Verdict *const verdict = &judge->verdict;
    ReplaySpace *const space = &judge->replay;
    if (!ARRAY_RESERVE(space->history, most_plies(judge->record) + 2)) {
        judge->failed = true;
        return;
    }
    Replay replay = {.line = line_at_start(&verdict->start, !verdict->has_start),
                     .is_main = true,
                     .watches_draws = true,
                     .last_ply = NO_TOKEN,
                     .last_played = NO_TOKEN};
    if (judge->record->has_descriptive) {
        replay.lineage = lineage_at_start(&verdict->start);
    }
    space->history.items[0] = verdict->start;
    space->has_true_mark = false;
    space->wrong_marks = 0;
    space->announcements.count = 0;
    verdict->upheld.count = 0;
    judge->plies_played = 0;
    verdict->ending = ENDING_NONE;
    verdict->ending_token = NO_TOKEN;
    prepare_letter_table(judge);
    if (is_playing(judge, &replay)) {
        look_for_draw(judge, &replay);
    }
    replay_line(judge, &replay, 0);
    space->main_line = replay.line;
    space->last_move = replay.last_ply;
    verdict->final = replay.line.now;
    verdict->replayed = is_playing(judge, &replay);
}
