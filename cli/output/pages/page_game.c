/* A score is a flat list of items, one for each token that a reader sees. An item's id is its
 * token's index plus one, and 0 is the start. The start and the plies are stops: places that the
 * reader can go to. Each finding names the stop at which it is shown. */
#include "cli/output/pages/page.h"

#include "cli/output/pages/picture.h"
#include "parser/record/spellings.h"
#include "rules/archive/names.h"
#include "rules/claims/ruling.h"
#include "rules/verdict/page_words.h"
#include "rules/verdict/phrase.h"
#include "rules/verdict/walk.h"

#include <stdlib.h>

void page_game_write_span(Tree *tree, size_t start, size_t end) {
    tree_open_list(tree, "span", TREE_FLOW);
    tree_number(tree, NULL, start);
    tree_number(tree, NULL, end);
    tree_close_list(tree);
}

static const char *kind_of_ply(const Step *step) {
    if (step_was_made(step)) {
        return "move";
    }
    return step->state == STEP_FAILED ? "failed" : "unplayed";
}

static void write_if_told(Tree *tree, const char *key, const Phrase *words) {
    if (words->text[0]) {
        tree_text(tree, key, words->text);
    }
}

/* The script has the words for the usual case, which would make a page half as large again. */
static void write_position(Tree *tree, const Line *line, const History *history) {
    Ruling ruling;
    ruling_make(past_of_line(history, line), &ruling);
    picture_write_position(tree, &line->now);
    tree_number(tree, "quiet", line->now.halfmoves);
    write_if_told(tree, "state", &ruling.state);
    write_if_told(tree, "stood", &ruling.stood);
    write_if_told(tree, "draw", &ruling.draw);
}

static void write_ply(Tree *tree, const Walk *walk, const History *history, Buffer *scratch) {
    const Step *const step = walk->step;
    const Slice written = token_line(walk->record, walk->token, scratch);
    tree_text(tree, "kind", kind_of_ply(step));
    tree_number(tree, "id", walk->index + 1);
    tree_text(tree, "number", phrase_numbered(walk->line->last, "").text);
    tree_slice(tree, "text", written.length ? written : slice_of("--"));
    if (step->state == STEP_PLAYED) {
        picture_write_path(tree, step->move, facts_from_board(step->facts));
    }
    if (step_was_made(step)) {
        write_position(tree, walk->line, history);
    }
}

static Phrase glyph_of(uint32_t nag) {
    const Spelling *glyph = GLYPHS;
    while (glyph->text && glyph->meaning != nag) {
        glyph++;
    }
    return glyph->text ? phrase("%s", glyph->text) : phrase("$%u", (unsigned)nag);
}

/* The length of the embedded command that the text starts with, or 0. As commands do not nest,
 * "[%eval 0.3] good" gives 11, and "[%a [%b]" and "[% of wins]" give 0. */
static size_t command_length(Slice text) {
    if (!slice_starts_with(text, "[%") || text.length < 3 || !is_letter(text.data[2])) {
        return 0;
    }
    size_t end = 2;
    while (end < text.length && text.data[end] != ']' && text.data[end] != '[') {
        end++;
    }
    return end < text.length && text.data[end] == ']' ? end + 1 : 0;
}

/* "[%clk 0:05:00] Too greedy. [%eval -3]" has the clock "0:05:00" and the text "Too greedy." */
static void write_comment(Tree *tree, Slice text) {
    static const char CLOCK[] = "[%clk ";
    Buffer prose = {0};
    Slice clock = slice_of("");
    while (text.length) {
        const size_t length = command_length(text);
        if (!length) {
            buffer_add_char(&prose, text.data[0]);
        } else if (slice_starts_with(text, CLOCK)) {
            clock = slice_from((Slice){text.data, length - 1}, strlen(CLOCK));
        }
        text = slice_from(text, length ? length : 1);
    }
    tree_slice(tree, "text", text_trim(buffer_slice(&prose)));
    if (clock.length) {
        tree_slice(tree, "clock", text_trim(clock));
    }
    tree->out->failed |= prose.failed;
    buffer_free(&prose);
}

static bool is_shown(const Token *token) {
    const bool for_programs = token->kind == TOKEN_COMMENT && token->detail == COMMENT_ESCAPE;
    return token->kind != TOKEN_NUMBER && token->kind != TOKEN_RESULT &&
           !(token->flags & TOKEN_JOINED) && !for_programs;
}

static void write_item(Tree *tree, const Walk *walk, const History *history, const size_t *origin,
                       Buffer *scratch) {
    const Token *const token = walk->token;
    tree_open_map(tree, NULL, TREE_FLOW);
    if (token_is_ply(token)) {
        write_ply(tree, walk, history, scratch);
    } else if (token->kind == TOKEN_OPEN || token->kind == TOKEN_CLOSE) {
        tree_text(tree, "kind", token->kind == TOKEN_OPEN ? "open" : "close");
    } else if (token->kind == TOKEN_NAG) {
        tree_text(tree, "kind", "nag");
        tree_text(tree, "text", glyph_of(token->value).text);
    } else if (token->kind == TOKEN_COMMENT) {
        tree_text(tree, "kind", "comment");
        write_comment(tree, comment_text(walk->record, token, scratch));
    } else {
        tree_text(tree, "kind", "comment");
        tree_slice(tree, "text", token_line(walk->record, token, scratch));
    }
    if (!token_is_ply(token)) {
        tree_number(tree, "from", token->start);
        tree_number(tree, "to", token->end);
    }
    if (origin) {
        page_game_write_span(tree, *origin + token->start, *origin + token->end);
    }
    tree_close_map(tree);
}

/* Notes in `stops` the stop that each token belongs to, and after them the main line's last. */
static void write_items(Tree *tree, const Game *game, const size_t *origin, Buffer *scratch,
                        uint32_t *stops) {
    /* For the line at each depth: its latest stop, and the one before that. */
    uint32_t latest[MAX_DEPTH + 1] = {0};
    uint32_t previous[MAX_DEPTH + 1] = {0};
    Walk walk;
    walk_start(&walk, game->record, game->verdict, WALK_POSITIONS | WALK_WRITTEN_NUMBERS);
    History history = {0};
    bool has_history = history_follow(&history, walk.line);
    tree_open_list(tree, "items", TREE_FLOW);
    tree_open_map(tree, NULL, TREE_FLOW);
    tree_text(tree, "kind", "start");
    if (game->verdict->has_start && has_history) {
        write_position(tree, walk.line, &history);
    }
    tree_close_map(tree);
    while (has_history && walk_next(&walk) && (has_history = history_follow(&history, walk.line))) {
        const size_t depth = (size_t)(walk.line - walk.lines);
        if (walk.token->kind == TOKEN_OPEN) {
            latest[depth] = previous[depth] = previous[depth - 1];
        } else if (token_is_ply(walk.token)) {
            previous[depth] = latest[depth];
            latest[depth] = walk.index + 1;
        }
        stops[walk.index] = latest[depth];
        if (is_shown(walk.token)) {
            write_item(tree, &walk, &history, origin, scratch);
        }
    }
    stops[game->record->token_count] = latest[0];
    tree->out->failed |= !has_history;
    free(history.items);
    tree_close_list(tree);
}

static uint32_t stop_of_place(const Record *record, int32_t token, const uint32_t *stops) {
    if (token == AT_HEADER) {
        return 0;
    }
    if (token == AT_END) {
        return stops[record->token_count];
    }
    /* A wrong number is shown with the move that it stands before. */
    const uint32_t index = (uint32_t)token;
    const bool numbers_a_ply = record->tokens[index].kind == TOKEN_NUMBER &&
                               index + 1 < record->token_count &&
                               token_is_ply(&record->tokens[index + 1]);
    return stops[numbers_a_ply ? index + 1 : index];
}

/* The terminal draws some findings, such as a wrong board, before their move. A page highlights
 * the move, so it must show it played; the move's own picture does that. */
static bool is_drawn_before_its_move(const Game *game, const Finding *finding, const Scene *scene) {
    return finding_move(game->record, finding) &&
           step_was_made(&game->verdict->steps.items[finding->place.token]) &&
           scene->shown.turn == scene->before.turn;
}

static bool is_on_result(const Record *record, Place place) {
    const Tag *const tag = record_tag(record, TAG_RESULT);
    return place.token == AT_END || (tag && place.start == tag->start && place.end == tag->end);
}

static void write_finding(Tree *tree, const Game *game, const Finding *finding, uint32_t stop) {
    const Scene *const scene = verdict_scene(game->verdict, finding);
    tree_open_map(tree, NULL, TREE_FLOW);
    tree_text(tree, "severity", SEVERITY_NAMES[finding->severity]);
    tree_text(tree, "code", CODES[finding->code].name);
    tree_slice(tree, "message", page_words(verdict_text(game->verdict, finding->message)));
    tree_slice(tree, "detail", page_words(verdict_text(game->verdict, finding->detail)));
    tree_number(tree, "at", stop);
    tree_bool(tree, "onMove", finding_move(game->record, finding) != NULL);
    tree_bool(tree, "onResult", is_on_result(game->record, finding->place));
    tree_number(tree, "from", finding->place.start);
    if (scene && !is_drawn_before_its_move(game, finding, scene)) {
        tree_open_map(tree, "picture", TREE_FLOW);
        picture_write_scene(tree, scene, (Code)finding->code);
        tree_close_map(tree);
    }
    tree_close_map(tree);
}

void page_game_write_score(Tree *tree, const Game *game, const size_t *origin, Buffer *scratch) {
    uint32_t *const stops = calloc((size_t)game->record->token_count + 1, sizeof *stops);
    if (!stops) {
        tree->out->failed = true;
        return;
    }
    write_items(tree, game, origin, scratch, stops);
    tree_open_list(tree, "findings", TREE_FLOW);
    for (size_t i = 0; i < game->verdict->findings.count; i++) {
        const Finding *const finding = &game->verdict->findings.items[i];
        write_finding(tree, game, finding,
                      stop_of_place(game->record, finding->place.token, stops));
    }
    tree_close_list(tree);
    tree_open_list(tree, "upheld", TREE_FLOW);
    for (size_t i = 0; i < game->verdict->upheld.count; i++) {
        const Upheld *const upheld = &game->verdict->upheld.items[i];
        tree_open_map(tree, NULL, TREE_FLOW);
        tree_number(tree, "at", stop_of_place(game->record, upheld->token, stops));
        tree_slice(tree, "message", verdict_text(game->verdict, upheld->message));
        tree_close_map(tree);
    }
    tree_close_list(tree);
    free(stops);
}

/* A value that says nothing, such as "?" or "????.??.??", is written as empty. */
static void write_tag(Tree *tree, const char *key, const Record *record, TagId id,
                      Buffer *scratch) {
    const Slice value = record_value(record, id, scratch);
    const bool known = name_is_known(value) && !slice_is(value, "????.??.??");
    tree_slice(tree, key, known ? value : slice_of(""));
}

/* The first of the gravest, which heads the list of the game's findings. There must be one. */
static const Finding *first_finding(const Verdict *verdict) {
    const Finding *first = &verdict->findings.items[0];
    for (size_t i = 1; i < verdict->findings.count; i++) {
        if (verdict->findings.items[i].severity < first->severity) {
            first = &verdict->findings.items[i];
        }
    }
    return first;
}

void page_game_write_heading(Tree *tree, const Game *game, Buffer *scratch) {
    write_tag(tree, "white", game->record, TAG_WHITE, scratch);
    write_tag(tree, "black", game->record, TAG_BLACK, scratch);
    write_tag(tree, "event", game->record, TAG_EVENT, scratch);
    write_tag(tree, "round", game->record, TAG_ROUND, scratch);
    write_tag(tree, "date", game->record, TAG_DATE, scratch);
    tree_text(tree, "file", strcmp(game->file, "-") == 0 ? "" : game->file);
    tree_number(tree, "number", game->number);
    tree_text(tree, "result", outcome_text(verdict_result(game->verdict)));
    tree_text(tree, "status", STATUS_NAMES[game->verdict->status]);
    if (code_set_has(&game->verdict->raised, CODE_DISPUTED_GAME)) {
        tree_bool(tree, "disputed", true);
    }
    tree_number(tree, "findings", game->verdict->findings.count);
    if (game->verdict->findings.count) {
        const Wording message = first_finding(game->verdict)->message;
        tree_slice(tree, "finding", page_words(verdict_text(game->verdict, message)));
    }
}
