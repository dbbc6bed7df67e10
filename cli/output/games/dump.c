#include "cli/output/games/dump.h"

#include "cli/output/reports/report.h"
#include "rules/core/fen.h"

enum { SCHEMA_VERSION = 1 };

typedef struct {
    Tree tree;
    Walk walk;
    const DumpStyle *style;
    Buffer *scratch;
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

/* The comments or NAGs from `index` to the line's next ply. With `lead`, those that open the
 * variation come first: they have no move before them to belong to. */
typedef struct {
    uint32_t lead;
    uint32_t move;
} Stretch;

static void dump_notes(Dumper *dumper, Stretch stretch, TokenKind kind, const char *key) {
    const Record *const record = dumper->walk.record;
    bool any = false;
    uint32_t depth = 0;
    for (uint32_t i = stretch.lead; i < record->token_count; i++) {
        const Token *const token = &record->tokens[i];
        if (depth == 0 &&
            (token->kind == TOKEN_CLOSE || (token_is_ply(token) && i != stretch.move))) {
            break;
        }
        depth += (uint32_t)(token->kind == TOKEN_OPEN) - (token->kind == TOKEN_CLOSE);
        if (depth > 0 || token->kind != kind ||
            (kind == TOKEN_COMMENT && token->detail == COMMENT_ESCAPE)) {
            continue;
        }
        if (!any) {
            tree_open_list(&dumper->tree, key, LAYOUT_FLOW);
        }
        any = true;
        if (kind == TOKEN_NAG) {
            tree_number(&dumper->tree, NULL, token->value);
        } else {
            tree_slice(&dumper->tree, NULL, comment_text(record, token, dumper->scratch));
        }
    }
    if (any) {
        tree_close_list(&dumper->tree);
    }
}

static void dump_move(Dumper *dumper, uint32_t lead) {
    static const char *const BOARDS[] = {"A", "B"};
    Tree *const tree = &dumper->tree;
    const Walk *const walk = &dumper->walk;
    const WalkLine *const line = walk->line;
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
    dump_notes(dumper, stretch, TOKEN_COMMENT, "comments");
    dump_notes(dumper, stretch, TOKEN_NAG, "nags");
}

/* Writes a line's moves as a list, up to its closing parenthesis or the end of the game. */
static void dump_line(Dumper *dumper, const char *key, uint32_t lead) {
    Tree *const tree = &dumper->tree;
    Walk *const walk = &dumper->walk;
    bool in_move = false;
    bool in_variations = false;
    tree_open_list(tree, key, LAYOUT_BLOCK);
    for (bool more = true; more;) {
        more = walk_next(walk) && walk->token->kind != TOKEN_CLOSE;
        if (in_move && (!more || token_is_ply(walk->token))) {
            if (in_variations) {
                tree_close_list(tree);
            }
            tree_close_map(tree);
            in_move = in_variations = false;
        }
        if (more && step_was_made(walk->step)) {
            tree_open_map(tree, NULL, LAYOUT_BLOCK);
            dump_move(dumper, lead);
            lead = NO_TOKEN;
            in_move = true;
        } else if (more && walk->token->kind == TOKEN_OPEN && !in_move) {
            walk_skip_variation(walk);
        } else if (more && walk->token->kind == TOKEN_OPEN) {
            if (!in_variations) {
                tree_open_list(tree, "variations", LAYOUT_BLOCK);
            }
            in_variations = true;
            dump_line(dumper, NULL, walk->index + 1);
        }
    }
    tree_close_list(tree);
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
    walk_start(&dumper.walk, game->record, verdict, WALK_POSITIONS);
    tree_begin(tree, out, style->format);
    tree_number(tree, "schema", SCHEMA_VERSION);
    tree_text(tree, "file", game->file);
    tree_number(tree, "game", game->number);
    tree_number(tree, "line", game_locate(game, 0).line);
    tree_text(tree, "status", STATUS_NAMES[verdict->status]);
    dump_tags(tree, game->record, scratch);
    tree_text(tree, "result", outcome_text(verdict_result(verdict)));
    tree_text(tree, "ending", ending_name(verdict->ending));
    tree_text(tree, "start", verdict->has_start ? fen_of(&verdict->start).text : NULL);
    if (!style->final_only) {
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
    dump_notes(&dumper, (Stretch){0, NO_TOKEN}, TOKEN_COMMENT, "comments");
    tree_end(tree);
}

static void write_fen_line(Buffer *out, const Position *pos) {
    buffer_add_text(out, fen_of(pos).text);
    buffer_add_char(out, '\n');
}

void dump_fens(Buffer *out, const Game *game, bool final_only) {
    if (!game->verdict->has_start) {
        return;
    }
    write_fen_line(out, final_only ? &game->verdict->final : &game->verdict->start);
    Walk walk;
    walk_start(&walk, game->record, game->verdict, WALK_POSITIONS);
    while (!final_only && walk_next_main_move(&walk)) {
        write_fen_line(out, &walk.line->now);
    }
}
