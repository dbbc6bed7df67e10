/* Writes a game as one document while it walks through the tokens. A move's map is opened when the
 * move is met and closed at the line's next ply, so that its variations fall inside it. What cannot
 * be said as a move, a comment or a NAG is added as PGN text, so that the dump reads back whole. */
#include "cli/output/games/dump.h"

#include "cli/output/games/dump_unplayed.h"
#include "cli/output/reports/report.h"
#include "rules/core/fen.h"
#include "rules/judge/embedded_commands.h"

enum { SCHEMA_VERSION = 1 };

typedef struct {
    Tree tree;
    Walk walk;
    const DumpStyle *style;
    Buffer *scratch;
    Buffer unplayed; /* the text for a field of that name */
} Dumper;

void dump_tags(Tree *tree, const Record *record, Buffer *scratch) {
    tree_open_map(tree, "tags", LAYOUT_FLOW);
    for (uint32_t i = 0; i < record->tag_count; i++) {
        if (!(record->tags[i].flags & TAG_DUPLICATE)) {
            tree_user_key(tree, tag_name(record, &record->tags[i]));
            tree_slice(tree, NULL, tag_value(record, &record->tags[i], scratch));
        }
    }
    tree_close_map(tree);
}

static void dump_repeated_tags(Dumper *dumper) {
    const Record *const record = dumper->walk.record;
    Tree *const tree = &dumper->tree;
    bool any = false;
    for (uint32_t i = 0; i < record->tag_count; i++) {
        const Tag *const tag = &record->tags[i];
        if (!(tag->flags & TAG_DUPLICATE)) {
            continue;
        }
        if (!any) {
            tree_open_list(tree, "repeated_tags", LAYOUT_FLOW);
        }
        any = true;
        tree_open_map(tree, NULL, LAYOUT_FLOW);
        tree_user_key(tree, tag_name(record, tag));
        tree_slice(tree, NULL, tag_value(record, tag, dumper->scratch));
        tree_close_map(tree);
    }
    if (any) {
        tree_close_list(tree);
    }
}

static bool tag_is_given(const Record *record, TagId id) {
    const Tag *const tag = record_tag(record, id);
    const Slice value = tag ? text_trim(tag_raw_value(record, tag)) : slice_of("");
    return value.length && !slice_is(value, "?");
}

/* The tags that say how the game was read, where an option or the form of its record said so. */
static void dump_implied_tags(Tree *tree, const Record *record, const Verdict *verdict) {
    const Reading *const reading = &verdict->reading;
    const bool letters_from_labels =
        record->language && !letters_equal(&reading->letters, LETTERS_ENGLISH);
    const struct {
        TagId id;
        bool holds;
        const char *value;
    } tags[] = {
        {TAG_VARIANT, verdict->variant_forced, "Alice"},
        {TAG_EN_PASSANT, verdict->en_passant != EP_NONE, EP_RULE_NAMES[verdict->en_passant]},
        {TAG_BOARD_MARKS, reading->departure_marks, BOARD_MARK_NAMES[1]},
        {TAG_PIECE_LETTERS, verdict->letters_given || letters_from_labels, reading->letters.name},
        {TAG_TERMINATION, verdict->forfeit, "forfeit"},
    };
    bool any = false;
    for (size_t i = 0; i < COUNT_OF(tags) && verdict->status != STATUS_SKIPPED; i++) {
        if (!tags[i].holds || (tags[i].id != TAG_VARIANT && tag_is_given(record, tags[i].id))) {
            continue;
        }
        if (!any) {
            tree_open_map(tree, "implied_tags", LAYOUT_FLOW);
        }
        any = true;
        tree_user_key(tree, TAG_NAMES[tags[i].id]);
        tree_text(tree, NULL, tags[i].value);
    }
    if (any) {
        tree_close_map(tree);
    }
}

static void dump_boards(Tree *tree, const Position *pos) {
    tree_open_map(tree, "boards", LAYOUT_BLOCK);
    for (Board board = BOARD_A; board <= BOARD_B; board++) {
        tree_open_list(tree, board == BOARD_A ? "A" : "B", LAYOUT_FLOW);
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

/* What belongs to one move: the tokens of its line from `first` up to the ply after `move`. The
 * first move of a variation also takes what stands before it. The game's own has no `move`. */
typedef struct {
    uint32_t first;
    uint32_t move;
} Stretch;

typedef enum { NOTES_COMMENTS, NOTES_NAGS, NOTES_EXTRA } Notes;

/* The first token of the stretch from `index` on, outside its variations; or NO_TOKEN. */
static uint32_t stretch_from(const Record *record, Stretch stretch, uint32_t index) {
    index = main_line_from(record, index);
    if (index >= record->token_count || record->tokens[index].kind == TOKEN_CLOSE ||
        (token_is_ply(&record->tokens[index]) && index != stretch.move)) {
        return NO_TOKEN;
    }
    return index;
}

static bool is_comment(const Token *token) {
    return token->kind == TOKEN_COMMENT && token->detail != COMMENT_ESCAPE;
}

static bool is_note(const Dumper *dumper, Stretch stretch, uint32_t index, Notes notes) {
    const Token *const token = &dumper->walk.record->tokens[index];
    switch (notes) {
    case NOTES_COMMENTS: return is_comment(token);
    case NOTES_NAGS: return token->kind == TOKEN_NAG;
    default: /* a game has no `nags` */
        return dump_token_is_extra(dumper->walk.record, dumper->walk.verdict, index) ||
               (token->kind == TOKEN_NAG && stretch.move == NO_TOKEN);
    }
}

/* The title "Stalemate" is put in quotes, since it would read back as a claim. */
static void dump_comment(Dumper *dumper, const Token *comment) {
    const Record *const record = dumper->walk.record;
    Slice text = comment_text(record, comment, dumper->scratch);
    if (comment_is_heading(record, comment)) {
        Buffer *const quoted = buffer_cleared(&dumper->unplayed);
        buffer_add_char(quoted, '"');
        buffer_add(quoted, text);
        buffer_add_char(quoted, '"');
        text = buffer_slice(quoted);
    }
    tree_slice(&dumper->tree, NULL, text);
}

static void dump_notes(Dumper *dumper, Stretch stretch, Notes notes) {
    static const char *const KEYS[] = {"comments", "nags", "extra"};
    const Record *const record = dumper->walk.record;
    Tree *const tree = &dumper->tree;
    bool any = false;
    for (uint32_t i = stretch_from(record, stretch, stretch.first); i != NO_TOKEN;
         i = stretch_from(record, stretch, i + 1)) {
        if (!is_note(dumper, stretch, i, notes)) {
            continue;
        }
        if (!any) {
            tree_open_list(tree, KEYS[notes], LAYOUT_FLOW);
        }
        any = true;
        if (notes == NOTES_NAGS) {
            tree_number(tree, NULL, record->tokens[i].value);
        } else if (notes == NOTES_COMMENTS) {
            dump_comment(dumper, &record->tokens[i]);
        } else {
            dump_add_token(buffer_cleared(&dumper->unplayed), record, i, dumper->scratch);
            tree_slice(tree, NULL, text_trim(buffer_slice(&dumper->unplayed)));
        }
    }
    if (any) {
        tree_close_list(tree);
    }
}

static void dump_leading_count(Dumper *dumper, Stretch stretch) {
    const Record *const record = dumper->walk.record;
    uint64_t count = 0;
    for (uint32_t i = main_line_from(record, stretch.first); i < stretch.move;
         i = main_line_from(record, i + 1)) {
        count += is_comment(&record->tokens[i]);
    }
    if (count) {
        tree_number(&dumper->tree, "leading_comments", count);
    }
}

/* Variations before a line's first move are an error, which they would not be in another place. */
static void dump_unplayed_before(Dumper *dumper, uint32_t first) {
    const Walk *const walk = &dumper->walk;
    Buffer *const text = buffer_cleared(&dumper->unplayed);
    dump_add_leading_variations(text, walk->record, walk->verdict, first, dumper->scratch);
    if (text->length) {
        tree_slice(&dumper->tree, "unplayed_before", buffer_slice(text));
    }
}

static void dump_move(Dumper *dumper, uint32_t lead) {
    static const char *const BOARDS[] = {"A", "B"};
    Tree *const tree = &dumper->tree;
    const Walk *const walk = &dumper->walk;
    const Line *const line = walk->line;
    const Step *const step = walk->step;
    const bool passed = step->state == STEP_PASSED;
    tree_number(tree, "ply", line->next.plies);
    tree_number(tree, "number", line->before.fullmove);
    tree_text(tree, "side", color_name(line->before.turn));
    tree_slice(tree, "text", token_line(walk->record, walk->token, dumper->scratch));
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
    const Stretch stretch = {lead == NO_TOKEN ? walk->index : lead, walk->index};
    dump_notes(dumper, stretch, NOTES_COMMENTS);
    dump_leading_count(dumper, stretch);
    dump_notes(dumper, stretch, NOTES_NAGS);
    dump_notes(dumper, stretch, NOTES_EXTRA);
    if (lead != NO_TOKEN) {
        dump_unplayed_before(dumper, lead);
    }
}

/* Writes the text gathered in `unplayed`, if there is any. */
static void dump_unplayed(Dumper *dumper) {
    const Slice text = text_trim(buffer_slice(&dumper->unplayed));
    if (text.length) {
        tree_slice(&dumper->tree, "unplayed", text);
    }
}

/* Steps to the line's next ply, variation or end, and returns its kind: TOKEN_CLOSE at any end. */
static TokenKind walk_to_next_part(Walk *walk) {
    while (walk_next(walk)) {
        const TokenKind kind = (TokenKind)walk->token->kind;
        if (token_is_ply(walk->token)) {
            return TOKEN_MOVE;
        }
        if (kind == TOKEN_OPEN || kind == TOKEN_CLOSE) {
            return kind;
        }
    }
    return TOKEN_CLOSE;
}

static void dump_line(Dumper *dumper, const char *key, uint32_t lead);

/* Writes the variations of the move just written, and returns the kind of what follows them. */
static TokenKind dump_variations(Dumper *dumper) {
    TokenKind next = walk_to_next_part(&dumper->walk);
    if (next != TOKEN_OPEN) {
        return next;
    }
    tree_open_list(&dumper->tree, "variations", LAYOUT_BLOCK);
    for (; next == TOKEN_OPEN; next = walk_to_next_part(&dumper->walk)) {
        dump_line(dumper, NULL, dumper->walk.index + 1);
    }
    tree_close_list(&dumper->tree);
    return next;
}

/* Writes a line's moves as a list, and steps to its closing parenthesis or the end of the game.
 * `lead` is a variation's first token, or NO_TOKEN for the main line. */
static void dump_line(Dumper *dumper, const char *key, uint32_t lead) {
    Walk *const walk = &dumper->walk;
    const bool is_main = lead == NO_TOKEN;
    tree_open_list(&dumper->tree, key, LAYOUT_BLOCK);
    TokenKind next = walk_to_next_part(walk);
    for (; next == TOKEN_OPEN; next = walk_to_next_part(walk)) {
        walk_skip_variation(walk); /* it has no move to replace */
    }
    while (next == TOKEN_MOVE && step_was_made(walk->step)) {
        const uint32_t move = walk->index;
        tree_open_map(&dumper->tree, NULL, LAYOUT_BLOCK);
        dump_move(dumper, lead);
        lead = NO_TOKEN;
        next = dump_variations(dumper);
        buffer_cleared(&dumper->unplayed);
        dump_add_unplayed_variations(&dumper->unplayed, walk->record, walk->verdict, move,
                                     walk->index, dumper->scratch);
        if (!is_main && next == TOKEN_MOVE && !step_was_made(walk->step)) {
            dump_add_rest_of_line(&dumper->unplayed, walk, dumper->scratch);
        }
        dump_unplayed(dumper);
        tree_close_map(&dumper->tree);
        if (dumper->style->relieve) {
            dumper->style->relieve(dumper->style->context);
        }
    }
    tree_close_list(&dumper->tree);
    if (is_main && next == TOKEN_MOVE) {
        dump_add_rest_of_line(buffer_cleared(&dumper->unplayed), walk, dumper->scratch);
        dump_unplayed(dumper);
    }
    for (; next != TOKEN_CLOSE; next = walk_to_next_part(walk)) {
        if (next == TOKEN_OPEN) {
            walk_skip_variation(walk);
        }
    }
}

static void dump_findings(Tree *tree, Game *game) {
    tree_open_list(tree, "findings", LAYOUT_BLOCK);
    for (size_t i = 0; i < game->verdict->findings.count; i++) {
        const Report report = game_report(game, &game->verdict->findings.items[i]);
        tree_open_map(tree, NULL, LAYOUT_BLOCK);
        report_fields(tree, &report);
        tree_close_map(tree);
    }
    tree_close_list(tree);
}

void dump_game(Buffer *out, Game *game, const DumpStyle *style, Buffer *scratch) {
    const Verdict *const verdict = game->verdict;
    Dumper dumper;
    Tree *const tree = &dumper.tree;
    dumper.style = style;
    dumper.scratch = scratch;
    dumper.unplayed = (Buffer){0};
    walk_start(&dumper.walk, game->record, verdict, WALK_POSITIONS);
    tree_begin(tree, out, style->format);
    tree_number(tree, "schema", SCHEMA_VERSION);
    tree_text(tree, "file", game->file);
    tree_number(tree, "game", game->number);
    tree_number(tree, "line", game_locate(game, 0).line);
    tree_text(tree, "status", STATUS_NAMES[verdict->status]);
    dump_tags(tree, game->record, scratch);
    dump_repeated_tags(&dumper);
    dump_implied_tags(tree, game->record, verdict);
    tree_text(tree, "result", outcome_text(verdict_result(verdict)));
    tree_text(tree, "ending", ending_name(verdict->ending));
    tree_text(tree, "start", verdict->has_start ? fen_of(&verdict->start).text : NULL);
    if (!style->final_only) {
        dump_unplayed_before(&dumper, 0);
        dump_line(&dumper, "moves", NO_TOKEN);
    }
    if (verdict->has_start) {
        tree_open_map(tree, "final", LAYOUT_BLOCK);
        tree_text(tree, "fen", fen_of(&verdict->final).text);
        dump_boards(tree, &verdict->final);
        tree_close_map(tree);
    } else {
        tree_text(tree, "final", NULL);
    }
    dump_findings(tree, game);
    dump_notes(&dumper, (Stretch){0, NO_TOKEN}, NOTES_COMMENTS);
    dump_notes(&dumper, (Stretch){0, NO_TOKEN}, NOTES_EXTRA);
    if (verdict->status != STATUS_VALID) { /* version 1.0 left out what did not replay */
        tree_bool(tree, "whole", !style->final_only && game->record->limit == LIMIT_NONE);
    }
    tree_end(tree);
    out->failed |= dumper.unplayed.failed;
    buffer_free(&dumper.unplayed);
}
