/* Drives the reader of the input's format game by game, and keeps each game inside the limits. A
 * reader that meets the end of the text says that it starved; its game is then dropped, and read
 * again when there is more text. A game past a limit keeps only its tags, and skip.c passes over
 * the rest of it. */
#include "parser/parser.h"

#include "parser/epd.h"
#include "parser/parts.h"
#include "parser/pgn/game.h"
#include "parser/record/audit.h"
#include "parser/record/resemblance.h"
#include "parser/sheet/sheet.h"
#include "parser/skip.h"
#include "parser/text/invariant.h"

/* A game is read through a window of fixed size, a little more than the largest game, so that
 * what happens to it does not depend on how much text the caller holds. */
enum { WINDOW = MAX_GAME_BYTES + 4096 };

typedef enum { STEP_DONE, STEP_NEEDS_MORE } StepResult;

static void drop_game(Scanner *scanner) {
    scanner->list->tokens.count = scanner->first_token;
    scanner->list->tags.count = scanner->first_tag;
}

/* Whether each variation is closed by a token that points back at its opening. */
static bool is_nested_well(const Scanner *scanner) {
    uint32_t open[MAX_DEPTH];
    uint32_t depth = 0;
    for (uint32_t i = 0; i < scanner_token_count(scanner); i++) {
        const Token *const token = scanner_token(scanner, i);
        if (token->start > token->end || token->end > scanner->at ||
            (token->kind == TOKEN_OPEN && depth == MAX_DEPTH) ||
            (token->kind == TOKEN_CLOSE && (!depth || open[--depth] != token->value))) {
            return false;
        }
        if (token->kind == TOKEN_OPEN) {
            open[depth++] = i;
        }
    }
    return depth == 0;
}

static bool leaves_text_over(Scanner *scanner) {
    audit_start(scanner, 0, scanner->at);
    return audit_finish(scanner, 0, '\n');
}

/* A sheet is audited as it is read. Other text is audited where some of it needed a fallback, which
 * spares archives the cost; the tests audit all of it. */
static void audit_game(Scanner *scanner, Format format) {
    if (format != FORMAT_TABLE && format != FORMAT_PARTS && !scanner_stopped(scanner)) {
        INVARIANT(!leaves_text_over(scanner));
        if (scanner->record.has_fallbacks) {
            leaves_text_over(scanner);
        }
    }
}

static void keep_game(Scanner *scanner) {
    RecordList *const list = scanner->list;
    INVARIANT(list->failed || is_nested_well(scanner));
    scanner->record.text.length = scanner->at;
    scanner->record.token_count = scanner_token_count(scanner);
    scanner->record.tag_count = (uint32_t)(list->tags.count - scanner->first_tag);
    list->failed |= !ARRAY_PUSH(list->records, scanner->record);
}

/* Ends the game where it broke the limit, without its tokens or any tags beyond that point. */
static void abandon_game(Scanner *scanner) {
    RecordList *const list = scanner->list;
    list->tokens.count = scanner->first_token;
    while (scanner_has_tags(scanner) && list->tags.items[list->tags.count - 1].end > scanner->at) {
        const Tag *const tag = &list->tags.items[--list->tags.count];
        if (tag->id != TAG_OTHER && !(tag->flags & TAG_DUPLICATE)) {
            scanner->record.known_tags[tag->id] = 0;
        }
    }
}

static void start_skipping(const Scanner *scanner, ParseState *state) {
    state->skip = state->format == FORMAT_PGN ? SKIP_TEXT : SKIP_LINE;
    state->skip_in_moves = scanner->in_moves;
    state->skip_depth = 0;
    if (scanner->record.limit == LIMIT_DEPTH || scanner->record.limit == LIMIT_MOVES) {
        state->skip_depth = scanner->depth;
    }
}

/* The window was too small for the item that starved; skipping takes over from its start. */
static void overflow(Scanner *scanner) {
    const Slice rest = scanner_rest(scanner, scanner->item_start);
    const bool open_comment = !scanner->record.from_table && slice_starts_with(rest, "{") &&
                              text_find_char(rest, '}') == rest.length;
    scanner->record.limit = open_comment ? LIMIT_OPEN_COMMENT : LIMIT_BYTES;
    scanner->record.limit_at = open_comment ? scanner->item_start : 0;
    scanner->at = scanner->item_start;
}

/* Returns whether there was a game. */
static bool read_in_format(Scanner *scanner, ParseState *state, bool is_final) {
    switch (state->format) {
    case FORMAT_TABLE: return sheet_read_game(scanner, state->separator, &state->list, is_final);
    case FORMAT_EPD: return epd_read_game(scanner);
    case FORMAT_PARTS: return parts_read_game(scanner);
    default: return pgn_read_game(scanner);
    }
}

/* Remarks with no game to go with are a game of their own, so that they are not lost: an invalid
 * one if they look like moves, and else a doubtful one. A file of mere prose has a finding of its
 * own. */
static bool keeps_remarks(Scanner *scanner, const ParseState *state) {
    bool has_moves = false;
    for (uint32_t i = 0; i < scanner_token_count(scanner) && state->format == FORMAT_PGN; i++) {
        Token *const remark = scanner_token(scanner, i);
        if (remark->detail != COMMENT_TITLE) {
            continue;
        }
        const Resemblance resemblance = resemblance_of(token_text(&scanner->record, remark));
        if (resemblance >= RESEMBLES_LONE_MOVE && resemblance <= RESEMBLES_MOVES) {
            *remark = (Token){.start = remark->start, .end = remark->end, .kind = TOKEN_JUNK};
            scanner_count_ply(scanner, remark->start);
            has_moves = true;
        }
    }
    const bool is_doubtful = !has_moves && state->has_met_game && scanner_token_count(scanner);
    if (is_doubtful) {
        scanner_push(scanner, scanner->at,
                     (Token){.kind = TOKEN_COMMENT, .detail = DOUBT_UNREAD_MOVES});
    }
    return has_moves || is_doubtful;
}

static StepResult read_game(Scanner *scanner, ParseState *state, bool last, bool window_full) {
    bool found = read_in_format(scanner, state, last || window_full);
    if (scanner->starved && !last && !window_full) {
        drop_game(scanner);
        return STEP_NEEDS_MORE;
    }
    if (scanner->starved && window_full && scanner->settled) {
        scanner_return_to_settled(scanner);
    } else if (scanner->starved && window_full) {
        overflow(scanner);
        found = true;
    }
    if (scanner->record.limit != LIMIT_NONE) {
        abandon_game(scanner);
        /* A sheet is laid out before it is read, so its end is known unless it overflowed. */
        if (state->format != FORMAT_TABLE || (scanner->starved && window_full)) {
            start_skipping(scanner, state);
        }
    } else if (scanner->at > MAX_GAME_BYTES &&
               text_trim(scanner_slice(scanner, 0, scanner->at)).length > MAX_GAME_BYTES) {
        scanner_hit_limit(scanner, LIMIT_BYTES, 0);
        scanner->list->tokens.count = scanner->first_token;
    }
    found = found || keeps_remarks(scanner, state);
    if (found || scanner->record.limit != LIMIT_NONE) {
        state->has_met_game = true;
        audit_game(scanner, state->format);
        keep_game(scanner);
    } else {
        drop_game(scanner);
    }
    return STEP_DONE;
}

static StepResult step(Scanner *scanner, ParseState *state, bool last, bool window_full) {
    if (state->skip != SKIP_NOTHING) {
        skip_game(scanner, state, last && !window_full);
        return scanner->at > 0 || state->skip == SKIP_NOTHING ? STEP_DONE : STEP_NEEDS_MORE;
    }
    if (state->format == FORMAT_PGN) {
        scanner_skip_space(scanner);
    }
    while (scanner->at < scanner->end && scanner->text[scanner->at] == '\n') {
        scanner->at++;
    }
    return scanner->at > 0 ? STEP_DONE : read_game(scanner, state, last, window_full);
}

/* Where on its line the scanner has stopped. */
static LinePlace place_reached(const Scanner *scanner) {
    uint32_t indent = scanner->at;
    while (indent > 0 && is_one_of(scanner->text[indent - 1], " \t>")) {
        indent--;
    }
    LinePlace before = scanner->first_place;
    if (indent > 0) {
        before = scanner->text[indent - 1] == '\n' ? LINE_START : LINE_MIDDLE;
    }
    return before == LINE_START && indent < scanner->at ? LINE_INDENT : before;
}

/* The arrays have stopped moving, so the records can now point into them. */
static void link_records(RecordList *list) {
    size_t tokens = 0;
    size_t tags = 0;
    for (size_t i = 0; i < list->records.count; i++) {
        Record *const record = &list->records.items[i];
        record->tokens = record->token_count ? list->tokens.items + tokens : NULL;
        record->tags = record->tag_count ? list->tags.items + tags : NULL;
        tokens += record->token_count;
        tags += record->tag_count;
    }
}

size_t parser_read(ParseState *state, Slice text, bool last, RecordList *list) {
    Scanner scanner;
    size_t used = 0;
    record_list_clear(list);
    while (used < text.length && !list->failed) {
        Slice window = slice_from(text, used);
        const bool window_full = window.length > WINDOW;
        window.length = window_full ? WINDOW : window.length;
        scanner_start(&scanner, window, state->place, list);
        if (step(&scanner, state, last, window_full) == STEP_NEEDS_MORE) {
            break;
        }
        state->place = place_reached(&scanner);
        used += scanner.at;
    }
    if (list->failed) {
        record_list_clear(list);
    }
    link_records(list);
    return used;
}

size_t parser_guess_game_start(Slice text) {
    enum { SEEN = MARGIN_LOOK_AHEAD }; /* the game before ends once it sees this much of the next */
    for (size_t at = text.length > SEEN ? text.length - SEEN : 0; at >= 3; at--) {
        const char *const here = text.data + at;
        if (here[-1] == '\n' && here[0] == '[' && is_letter(here[1])) {
            /* A tag below another tag, with or without a blank line, is in the same game. */
            const char last_above = here[here[-2] == '\n' ? -3 : -2];
            if (last_above != ']') {
                return at;
            }
        }
    }
    return 0;
}
