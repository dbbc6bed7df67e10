/* Writes a game as one document while it walks through the tokens. A move's map is opened when the
 * move is met and closed at the line's next ply, so that its variations fall inside it. Comments
 * and NAGs have fields of their own. The emitter writes every other token into a field of PGN text,
 * chosen so that the reader meets the tokens in the same order. */
#include "cli/output/games/dump.h"

#include "cli/output/reports/report.h"
#include "rules/core/fen.h"
#include "rules/write/emitter.h"

enum { SCHEMA_VERSION = 1 };

typedef struct {
    Tree tree;
    Emitter emitter;
    const Walk *walk;
    const DumpStyle *style;
    Buffer *scratch;
    Buffer item;   /* the text of one item of `extra` */
    bool in_extra; /* that list is open */
} Dumper;

/* A list is left out while it has no item. */
static void open_list_once(Tree *tree, const char *key, bool *is_open) {
    if (!*is_open) {
        tree_open_list(tree, key, TREE_FLOW);
    }
    *is_open = true;
}

static void close_list_if_open(Tree *tree, bool *is_open) {
    if (*is_open) {
        tree_close_list(tree);
    }
    *is_open = false;
}

static void dump_tag(Tree *tree, const Record *record, const Tag *tag, Buffer *scratch) {
    tree_user_key(tree, tag_name(record, tag));
    tree_slice(tree, NULL, tag_value(record, tag, scratch));
}

static void dump_tags(Tree *tree, const Record *record, Buffer *scratch) {
    tree_open_map(tree, "tags", TREE_FLOW);
    for (uint32_t i = 0; i < record->tag_count; i++) {
        if (!(record->tags[i].flags & TAG_DUPLICATE)) {
            dump_tag(tree, record, &record->tags[i], scratch);
        }
    }
    tree_close_map(tree);
    bool is_open = false;
    for (uint32_t i = 0; i < record->tag_count; i++) {
        if (record->tags[i].flags & TAG_DUPLICATE) {
            open_list_once(tree, "repeated_tags", &is_open);
            tree_open_map(tree, NULL, TREE_FLOW);
            dump_tag(tree, record, &record->tags[i], scratch);
            tree_close_map(tree);
        }
    }
    close_list_if_open(tree, &is_open);
}

static void dump_implied_tags(Tree *tree, const Export *export) {
    static const TagId IDS[] = {TAG_VARIANT, TAG_EN_PASSANT, TAG_BOARD_MARKS, TAG_PIECE_LETTERS,
                                TAG_TERMINATION};
    bool any = false;
    for (size_t i = 0; i < COUNT_OF(IDS) && export->verdict->status != STATUS_SKIPPED; i++) {
        const char *const value = export_implied_value(export, IDS[i]);
        if (!value) {
            continue;
        }
        if (!any) {
            tree_open_map(tree, "implied_tags", TREE_FLOW);
        }
        any = true;
        tree_user_key(tree, TAG_NAMES[IDS[i]]);
        tree_text(tree, NULL, value);
    }
    if (any) {
        tree_close_map(tree);
    }
}

static void dump_boards(Tree *tree, const Position *pos) {
    tree_open_map(tree, "boards", TREE_BLOCK);
    for (Board board = BOARD_A; board <= BOARD_B; board++) {
        tree_open_list(tree, board == BOARD_A ? "A" : "B", TREE_FLOW);
        for (int rank = 7; rank >= 0; rank--) {
            char row[8];
            for (int file = 0; file < 8; file++) {
                row[file] = pos_letter_at(pos, board, square_at(file, rank));
            }
            tree_slice(tree, NULL, (Slice){row, sizeof row});
        }
        tree_close_list(tree);
    }
    tree_close_map(tree);
}

/* What belongs to one move: the tokens of its line from `first` up to `end`. The first move of a
 * variation also takes what stands before it. The game's own has no `move`. */
typedef struct {
    uint32_t first;
    uint32_t move;
    uint32_t end;
} Share;

/* Whether the token is an item of `comments`. */
static bool is_comment(const Record *record, const Token *token) {
    return token->kind == TOKEN_COMMENT && token->detail != COMMENT_ESCAPE &&
           (!token_is_doubt(token) || token_text(record, token).length);
}

/* It ends at the line's next ply. Comments read back after `extra`, so a fault that would keep an
 * earlier one from being judged ends it too, and starts `unplayed`. */
static Share share_of(const Record *record, uint32_t first, uint32_t move) {
    bool has_remarks = false;
    uint32_t end = first;
    for (; end < record->token_count; end++) {
        const Token *const token = &record->tokens[end];
        if (token->kind == TOKEN_CLOSE || (token_is_ply(token) && end != move) ||
            (has_remarks && token_swallows_moves(token))) {
            break;
        }
        has_remarks |= is_comment(record, token) || token->kind == TOKEN_OPEN;
        end = token->kind == TOKEN_OPEN ? variation_end(record, end) : end;
    }
    return (Share){first, move, end};
}

/* Visits its tokens outside its variations. */
#define FOR_EACH_TOKEN(index, record, share)                                                       \
    for (uint32_t(index) = main_line_from(record, (share).first); (index) < (share).end;           \
         (index) = main_line_from(record, (index) + 1))

static void dump_comments(Dumper *dumper, Share share) {
    const Record *const record = dumper->walk->record;
    bool is_open = false;
    uint64_t leading = 0;
    FOR_EACH_TOKEN(i, record, share) {
        if (is_comment(record, &record->tokens[i])) {
            open_list_once(&dumper->tree, "comments", &is_open);
            tree_slice(&dumper->tree, NULL,
                       export_comment(&dumper->emitter.export, &record->tokens[i]));
            leading += share.move != NO_TOKEN && i < share.move;
        }
    }
    close_list_if_open(&dumper->tree, &is_open);
    if (leading) {
        tree_number(&dumper->tree, "leading_comments", leading);
    }
}

static void dump_nags(Dumper *dumper, Share share) {
    const Record *const record = dumper->walk->record;
    bool is_open = false;
    FOR_EACH_TOKEN(i, record, share) {
        if (record->tokens[i].kind == TOKEN_NAG) {
            open_list_once(&dumper->tree, "nags", &is_open);
            tree_number(&dumper->tree, NULL, record->tokens[i].value);
        }
    }
    close_list_if_open(&dumper->tree, &is_open);
}

/* Sends what the emitter writes next to the end of `text`; with NULL, to an item of `extra`. */
static void aim(Dumper *dumper, Buffer *text) {
    dumper->emitter.wrap = wrap_nothing(text ? text : buffer_cleared(&dumper->item));
}

static void deliver(Dumper *dumper) {
    if (dumper->emitter.wrap.out == &dumper->item && dumper->item.length) {
        open_list_once(&dumper->tree, "extra", &dumper->in_extra);
        tree_slice(&dumper->tree, NULL, buffer_slice(&dumper->item));
        buffer_cleared(&dumper->item);
    }
}

/* A comment that claims a board stands in `extra` too, in its parentheses. */
static void dump_remarks(Dumper *dumper, Share share) {
    const Record *const record = dumper->walk->record;
    FOR_EACH_TOKEN(i, record, share) {
        if (record->tokens[i].kind == TOKEN_COMMENT && comment_names_board(&record->tokens[i])) {
            aim(dumper, NULL);
            buffer_add_char(&dumper->item, '(');
            buffer_add(&dumper->item, comment_text(record, &record->tokens[i], dumper->scratch));
            buffer_add_char(&dumper->item, ')');
            deliver(dumper);
        }
    }
}

static void dump_text(Dumper *dumper, const char *key, Buffer *text) {
    if (text->length) {
        tree_slice(&dumper->tree, key, buffer_slice(text));
    }
    dumper->tree.out->failed |= text->failed;
    buffer_free(text);
}

static void dump_move(Dumper *dumper, Share share) {
    static const char *const BOARDS[] = {"A", "B"};
    Tree *const tree = &dumper->tree;
    const Walk *const walk = dumper->walk;
    const Line *const line = walk->line;
    const Step *const step = walk->step;
    const bool passed = step->state == STEP_PASSED;
    tree_number(tree, "ply", line->next.plies);
    tree_number(tree, "number", line->before.fullmove);
    tree_text(tree, "side", color_name(line->before.turn));
    tree_slice(tree, "text", text_trim(token_line(walk->record, walk->token, dumper->scratch)));
    tree_text(tree, "san", passed ? "--" : san_text(step->move, step->facts, &NOTATION_SAN).text);
    tree_text(tree, "uci", passed ? "0000" : san_text(step->move, step->facts, &NOTATION_UCI).text);
    tree_text(tree, "from_board", passed ? NULL : BOARDS[facts_from_board(step->facts)]);
    tree_text(tree, "to_board", passed ? NULL : BOARDS[board_other(facts_from_board(step->facts))]);
    tree_bool(tree, "check", step->facts & FACT_CHECK);
    tree_text(tree, "fen", fen_of(&line->now).text);
    if (dumper->style->boards) {
        dump_boards(tree, &line->now);
    }
    if (step->facts & FACT_CAPTURE) {
        tree_text(tree, "captured", piece_name(move_captured(&line->before, step->move)));
    }
    if (step->move.promotion != NO_PROMOTION) {
        tree_text(tree, "promotion", piece_name((Piece)step->move.promotion));
    }

    dump_comments(dumper, share);
    dump_nags(dumper, share);
    dump_remarks(dumper, share);
}

static void emit_doubts(Dumper *dumper) {
    while (emitter_has_doubt(&dumper->emitter)) {
        emit_doubt(&dumper->emitter);
        deliver(dumper);
    }
}

/* Writes the doubts that are due, and steps to the next token; false after the last. A `result` of
 * "*" may only say that there is none, so one that draws a warning is written at the end. */
static bool step(Dumper *dumper) {
    const Verdict *const verdict = dumper->walk->verdict;
    emit_doubts(dumper);
    if (emitter_step(&dumper->emitter)) {
        return true;
    }
    emit_doubts(dumper);
    if (code_set_has(&verdict->raised, CODE_OPEN_RESULT) && verdict->tag_result == OUTCOME_ABSENT) {
        emit_raw_result(&dumper->emitter, OUTCOME_OPEN);
        deliver(dumper);
    }
    return false;
}

static bool at_end_of_line(const Dumper *dumper) {
    return dumper->emitter.reached == AT_END || dumper->walk->token->kind == TOKEN_CLOSE;
}

static bool at_variation(const Dumper *dumper) {
    return !at_end_of_line(dumper) && dumper->walk->token->kind == TOKEN_OPEN;
}

/* A move's `text` is as it was written, without the claims that stood apart from it. */
static bool keeps_beside_move(Dumper *dumper) {
    return dumper->walk->token->kind == TOKEN_CLAIM || emitter_keeps(&dumper->emitter);
}

/* Emits the tokens from the current one up to the end of the line, or of the one variation that
 * opens here. */
static void emit_tokens(Dumper *dumper, Buffer *text, bool one_variation) {
    Emitter *const emitter = &dumper->emitter;
    size_t depth = 0;
    aim(dumper, text);
    emitter->needs_number = true;
    emitter->opens_line = true;
    do {
        depth += dumper->walk->token->kind == TOKEN_OPEN;
        depth -= dumper->walk->token->kind == TOKEN_CLOSE;

        if (depth ? emitter_keeps(emitter) : keeps_beside_move(dumper)) {
            emit_token(emitter);
        }
    } while (step(dumper) && (depth || (!one_variation && !at_end_of_line(dumper))));
}

/* Emits the share's tokens up to its next ply or variation, apart from comments and NAGs. The
 * game has no `nags`. */
static void emit_asides(Dumper *dumper, Buffer *text, Share share) {
    Emitter *const emitter = &dumper->emitter;
    const bool has_nags = share.move != NO_TOKEN;
    for (; !at_end_of_line(dumper) && dumper->walk->index < share.end; step(dumper)) {
        const Token *const token = dumper->walk->token;
        if (token_is_ply(token) || token->kind == TOKEN_OPEN) {
            return;
        }
        const bool has_field = token->kind == TOKEN_NAG ? has_nags
                                                        : token->kind == TOKEN_COMMENT &&
                                                              token->detail != COMMENT_ESCAPE;
        aim(dumper, text);
        if (!has_field && (dumper->walk->renumbers || keeps_beside_move(dumper))) {
            emit_token(emitter);
            deliver(dumper);
        }
    }
}

/* Emits what stands before a line's first ply. */
static void emit_lead(Dumper *dumper, Buffer *text, Share share) {
    emit_asides(dumper, text, share);
    while (at_variation(dumper)) {
        emit_tokens(dumper, text, true);
        emit_asides(dumper, text, share);
    }
}

static bool at_made_move(const Dumper *dumper) {
    return !at_end_of_line(dumper) && step_was_made(dumper->walk->step);
}

/* Whether the first ply of the variation that opens here was made. */
static bool opens_played_line(const Walk *walk) {
    const Record *const record = walk->record;
    uint32_t i = main_line_from(record, walk->index + 1);
    while (record->tokens[i].kind != TOKEN_CLOSE && !token_is_ply(&record->tokens[i])) {
        i = main_line_from(record, i + 1);
    }
    return step_was_made(&walk->verdict->steps.items[i]);
}

static void dump_variation(Dumper *dumper);

/* One in which no move was made is an empty list, and its text goes to `unplayed`. */
static void dump_variations(Dumper *dumper, Buffer *unplayed, Share share) {
    if (!at_variation(dumper)) {
        return;
    }
    tree_open_list(&dumper->tree, "variations", TREE_BLOCK);
    for (; at_variation(dumper); emit_asides(dumper, unplayed, share)) {
        tree_open_list(&dumper->tree, NULL, TREE_BLOCK);
        if (opens_played_line(dumper->walk)) {
            dump_variation(dumper);
            dumper->emitter.written_number = NULL;
            aim(dumper, unplayed);
            step(dumper);
        } else {
            emit_tokens(dumper, unplayed, true);
        }
        tree_close_list(&dumper->tree);
    }
    tree_close_list(&dumper->tree);
}

/* Writes the moves that were made, from the current one on. In a variation, the first also has the
 * tokens from `first` on and the text `before`, and the last has the rest of the line. */
static void dump_moves(Dumper *dumper, uint32_t first, Buffer *before) {
    while (at_made_move(dumper)) {
        Buffer unplayed = {0};
        tree_open_map(&dumper->tree, NULL, TREE_BLOCK);
        const uint32_t move = dumper->walk->index;
        const Share share = share_of(dumper->walk->record, first == NO_TOKEN ? move : first, move);
        dump_move(dumper, share);
        first = NO_TOKEN;
        dumper->emitter.written_number = NULL;
        aim(dumper, NULL);
        step(dumper);
        emit_asides(dumper, NULL, share);
        close_list_if_open(&dumper->tree, &dumper->in_extra);
        if (before) {
            dump_text(dumper, "unplayed_before", before);
        }
        dump_variations(dumper, &unplayed, share);
        if (before && !at_end_of_line(dumper) && !at_made_move(dumper)) {
            emit_tokens(dumper, &unplayed, false);
        }
        dump_text(dumper, "unplayed", &unplayed);
        tree_close_map(&dumper->tree);
        if (dumper->style->relieve) {
            dumper->style->relieve(dumper->style->context);
        }
    }
}

/* Steps from the opening parenthesis to the closing one. */
static void dump_variation(Dumper *dumper) {
    const uint32_t first = dumper->walk->index + 1;
    Buffer before = {0};
    aim(dumper, &before);
    if (dumper->walk->token->flags & VARIATION_UNCLOSED) {
        emit_unclosed_variation(&dumper->emitter);
    }
    step(dumper);
    emit_lead(dumper, &before, (Share){first, first, NO_TOKEN});
    dump_moves(dumper, first, &before);
}

static void dump_main_line(Dumper *dumper, Share lead) {
    Buffer text = {0};
    aim(dumper, NULL);
    step(dumper);
    emit_asides(dumper, NULL, lead);
    close_list_if_open(&dumper->tree, &dumper->in_extra);
    if (dumper->style->final_only) {
        return;
    }
    emit_lead(dumper, &text, lead);
    dump_text(dumper, "unplayed_before", &text);
    tree_open_list(&dumper->tree, "moves", TREE_BLOCK);
    dump_moves(dumper, NO_TOKEN, NULL);
    tree_close_list(&dumper->tree);
    if (!at_end_of_line(dumper)) {
        emit_tokens(dumper, &text, false);
    }
    dump_text(dumper, "unplayed", &text);
}

static void dump_findings(Tree *tree, Game *game) {
    tree_open_list(tree, "findings", TREE_BLOCK);
    for (size_t i = 0; i < game->verdict->findings.count; i++) {
        const Report report = game_report(game, &game->verdict->findings.items[i]);
        report_item(tree, &report);
    }
    tree_close_list(tree);
}

void dump_game(Buffer *out, Game *game, const DumpStyle *style, Buffer *scratch) {
    static const ExportStyle AS_WRITTEN = {.keeps_spelling = true, .positions = true};
    const Verdict *const verdict = game->verdict;
    Dumper dumper;
    Tree *const tree = &dumper.tree;
    dumper.style = style;
    dumper.scratch = scratch;
    dumper.item = (Buffer){0};
    dumper.in_extra = false;
    dumper.walk = &dumper.emitter.export.walk;
    emitter_start(&dumper.emitter, wrap_nothing(&dumper.item), game->record, verdict, &AS_WRITTEN);
    tree_begin(tree, out, style->syntax);
    tree_number(tree, "schema", SCHEMA_VERSION);
    tree_text(tree, "file", game->file);
    tree_number(tree, "game", game->number);
    tree_number(tree, "line", game_locate(game, 0).line);
    tree_text(tree, "status", STATUS_NAMES[verdict->status]);
    dump_tags(tree, game->record, scratch);
    dump_implied_tags(tree, &dumper.emitter.export);
    tree_text(tree, "result", outcome_text(verdict_result(verdict)));
    tree_text(tree, "ending", ending_name(verdict->ending));
    tree_text(tree, "start", verdict->has_start ? fen_of(&verdict->start).text : NULL);
    const Share lead = share_of(game->record, 0, NO_TOKEN);
    dump_main_line(&dumper, lead);
    if (verdict->has_start) {
        tree_open_map(tree, "final", TREE_BLOCK);
        tree_text(tree, "fen", fen_of(&verdict->final).text);
        dump_boards(tree, &verdict->final);
        tree_close_map(tree);
    } else {
        tree_text(tree, "final", NULL);
    }
    dump_findings(tree, game);
    dump_comments(&dumper, lead);
    if (verdict->status != STATUS_VALID) { /* version 1.0 left out what did not replay */
        tree_bool(tree, "whole", !style->final_only && game->record->limit == LIMIT_NONE);
    }
    tree_end(tree);
    out->failed |= !export_finish(&dumper.emitter.export) || dumper.item.failed;
    buffer_free(&dumper.item);
}
