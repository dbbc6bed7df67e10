/* One game's data for the viewer. An item's id is its token's index plus one; 0 is the start. */
#include "cli/output/diagram.h"
#include "cli/output/pages/page.h"
#include "cli/output/tree.h"
#include "parser/record/spellings.h"
#include "rules/archive/names.h"
#include "rules/core/fen.h"
#include "rules/judge/reasons.h"
#include "rules/judge/walk.h"

#include <stdlib.h>

static const char *const BOARDS[] = {"A", "B"};

static void write_tuple(Tree *tree, const char *key, const char *const parts[4]) {
    tree_open_list(tree, key, LAYOUT_FLOW);
    for (size_t i = 0; i < 4 && parts[i]; i++) {
        tree_text(tree, NULL, parts[i]);
    }
    tree_close_list(tree);
}

static void write_mark(Tree *tree, const char *kind, Board board, Square square) {
    write_tuple(tree, NULL, (const char *[]){kind, BOARDS[board], square_name(square).text, NULL});
}

/* The king, and at a mate each of its squares on the board where it fails, with the culprits. */
static void write_check(Tree *tree, const Position *pos, bool is_mate) {
    const Square king = pos_king(pos, pos->turn);
    Explanation failures[8];
    size_t count = 0;
    Bitboard culprits = is_mate ? pos_checkers(pos) : 0;
    tree_open_list(tree, "marks", LAYOUT_FLOW);
    write_mark(tree, "trouble", pos_board_at(pos, king), king);
    for (Bitboard squares = is_mate ? BB_ORIGINS[KING][king] : 0; squares; count++) {
        reasons_explain_move(pos, move_make(king, bb_pop(&squares), KING, PAWN), &failures[count]);
        write_mark(tree, "denied", failures[count].board, failures[count].move.to);
        culprits |= failures[count].attackers;
    }
    while (culprits) {
        const Square square = bb_pop(&culprits);
        write_mark(tree, "cause", pos_board_at(pos, square), square);
    }
    tree_close_list(tree);
    if (is_mate) {
        tree_open_list(tree, "mate", LAYOUT_FLOW);
        for (size_t i = 0; i < count; i++) {
            tree_text(
                tree, NULL,
                phrase("K%s: %s", square_name(failures[i].move.to).text, failures[i].cause.text)
                    .text);
        }
        tree_close_list(tree);
    }
}

static void write_position(Tree *tree, const Position *pos) {
    tree_text(tree, "fen", fen_of(pos).text);
    if (pos_checkers(pos)) {
        write_check(tree, pos, !movegen_any(pos));
    }
}

static void write_ply(Tree *tree, const Walk *walk, Buffer *scratch) {
    const Step *const step = walk->step;
    const Slice written = token_line(walk->record, walk->token, scratch);
    tree_text(tree, "kind", step_was_made(step) ? "move" : "unplayed");
    tree_number(tree, "id", walk->index + 1);
    tree_text(tree, "number", phrase_numbered(walk->line->last, "").text);
    tree_slice(tree, "text", written.length ? written : slice_of("--"));
    if (step->state == STEP_PLAYED) {
        const Board left = facts_from_board(step->facts);
        write_tuple(tree, "path",
                    (const char *[]){square_name(step->move.from).text,
                                     square_name(step->move.to).text, BOARDS[left],
                                     BOARDS[board_other(left)]});
    }
    if (step_was_made(step)) {
        write_position(tree, &walk->line->now);
    }
}

static Phrase glyph_of(uint32_t nag) {
    const Spelling *glyph = GLYPHS;
    while (glyph->text && glyph->meaning != nag) {
        glyph++;
    }
    return glyph->text ? phrase("%s", glyph->text) : phrase("$%u", (unsigned)nag);
}

static void write_item(Tree *tree, const Walk *walk, Buffer *scratch) {
    const Token *const token = walk->token;
    if (token->kind == TOKEN_NUMBER || token->kind == TOKEN_RESULT || token->flags & TOKEN_JOINED ||
        (token->kind == TOKEN_COMMENT && token->detail == COMMENT_ESCAPE)) {
        return;
    }
    tree_open_map(tree, NULL, LAYOUT_FLOW);
    if (token_is_ply(token)) {
        write_ply(tree, walk, scratch);
    } else if (token->kind == TOKEN_OPEN || token->kind == TOKEN_CLOSE) {
        tree_text(tree, "kind", token->kind == TOKEN_OPEN ? "open" : "close");
    } else if (token->kind == TOKEN_NAG) {
        tree_text(tree, "kind", "nag");
        tree_text(tree, "text", glyph_of(token->value).text);
    } else {
        tree_text(tree, "kind", "comment");
        tree_slice(tree, "text",
                   (token->kind == TOKEN_COMMENT ? comment_text : token_line)(walk->record, token,
                                                                              scratch));
    }
    tree_close_map(tree);
}

/* Notes in `stops` the id of the position that stands at each token, and last at the end. */
static void write_items(Tree *tree, const Game *game, Buffer *scratch, uint32_t *stops) {
    uint32_t now[MAX_DEPTH + 1] = {0};
    uint32_t before[MAX_DEPTH + 1] = {0};
    Walk walk;
    walk_start(&walk, game->record, game->verdict, WALK_POSITIONS | WALK_WRITTEN_NUMBERS);
    tree_open_list(tree, "items", LAYOUT_FLOW);
    tree_open_map(tree, NULL, LAYOUT_FLOW);
    tree_text(tree, "kind", "start");
    if (game->verdict->has_start) {
        write_position(tree, &game->verdict->start);
    }
    tree_close_map(tree);
    while (walk_next(&walk)) {
        const size_t depth = (size_t)(walk.line - walk.lines);
        if (walk.token->kind == TOKEN_OPEN) {
            now[depth] = before[depth] = before[depth - 1];
        } else if (token_is_ply(walk.token)) {
            before[depth] = now[depth];
            now[depth] = step_was_made(walk.step) ? walk.index + 1 : now[depth];
        }
        stops[walk.index] = now[depth];
        write_item(tree, &walk, scratch);
    }
    stops[game->record->token_count] = now[0];
    tree_close_list(tree);
}

static void write_picture(Tree *tree, const Scene *scene) {
    static const char *const KINDS[SPOT_KINDS] = {NULL, "from", "to", "trouble"};
    Diagram diagram;
    diagram_of_scene(&diagram, scene);
    tree_open_map(tree, "picture", LAYOUT_FLOW);
    tree_text(tree, "fen", fen_of(&scene->shown).text);
    tree_open_list(tree, "marks", LAYOUT_FLOW);
    for (int at = 0; at < 2 * SQUARE_COUNT; at++) {
        const uint8_t spot = diagram.spots[at / SQUARE_COUNT][at % SQUARE_COUNT];
        if (spot != SPOT_NONE) {
            write_mark(tree, KINDS[spot], (Board)(at / SQUARE_COUNT), at % SQUARE_COUNT);
        }
    }
    tree_close_list(tree);
    tree_open_list(tree, "arrows", LAYOUT_FLOW);
    for (size_t i = 0; i < scene->arrow_count; i++) {
        const Move move = scene->arrows[i];
        write_tuple(tree, NULL,
                    (const char *[]){scene->arrows_escape ? "escape" : "attempt",
                                     BOARDS[pos_board_at(&scene->shown, move.from)],
                                     square_name(move.from).text, square_name(move.to).text});
    }
    tree_close_list(tree);
    tree_close_map(tree);
}

static void write_finding(Tree *tree, const Game *game, const Finding *finding,
                          const uint32_t *stops) {
    const int32_t token = finding->place.token;
    const Scene *const scene = verdict_scene(game->verdict, finding);
    tree_open_map(tree, NULL, LAYOUT_FLOW);
    tree_text(tree, "severity", SEVERITY_NAMES[finding->severity]);
    tree_text(tree, "code", CODES[finding->code].name);
    tree_slice(tree, "message", verdict_text(game->verdict, finding->message));
    tree_slice(tree, "detail", verdict_text(game->verdict, finding->detail));
    tree_number(tree, "at",
                token == AT_HEADER
                    ? 0
                    : stops[token == AT_END ? game->record->token_count : (uint32_t)token]);
    tree_number(tree, "about", finding_move(game->record, finding) ? (uint32_t)token + 1 : 0);
    if (scene) {
        write_picture(tree, scene);
    }
    tree_close_map(tree);
}

static void add_tag(Buffer *text, const Record *record, TagId id, const char *before,
                    Buffer *scratch) {
    const Slice value = record_value(record, id, scratch);
    if (name_is_known(value) && value.data[0] != '?') {
        buffer_add_text(text, before);
        buffer_add(text, value);
        buffer_add_text(text, " · ");
    }
}

static void write_heading(Buffer *out, const Game *game, Buffer *scratch) {
    const Record *const record = game->record;
    Buffer text = {0};
    Tree tree;
    tree_begin(&tree, out, TREE_JSON_IN_HTML);
    bool named = false;
    for (TagId id = TAG_WHITE; id <= TAG_BLACK; id++) {
        const Slice name = record_value(record, id, scratch);
        named |= name_is_known(name);
        buffer_add_text(&text, id == TAG_BLACK ? " – " : "");
        buffer_add(&text, name.length ? name : slice_of("?"));
    }
    const Slice event = record_value(record, TAG_EVENT, scratch);
    tree_slice(&tree, "title",
               named                  ? buffer_slice(&text)
               : name_is_known(event) ? event
                                      : slice_of("Unnamed game"));
    add_tag(buffer_cleared(&text), record, TAG_EVENT, "", scratch);
    add_tag(&text, record, TAG_ROUND, "round ", scratch);
    add_tag(&text, record, TAG_DATE, "", scratch);
    if (strcmp(game->file, "-") != 0) {
        buffer_printf(&text, "%s, ", game->file);
    }
    buffer_printf(&text, "game %llu", (unsigned long long)game->number);
    tree_slice(&tree, "about", buffer_slice(&text));
    tree_text(&tree, "result", outcome_text(verdict_result(game->verdict)));
    tree_text(&tree, "status", STATUS_NAMES[game->verdict->status]);
    tree_number(&tree, "findings", game->verdict->findings.count);
    tree_end(&tree);
    out->failed |= text.failed;
    buffer_free(&text);
}

void page_write_game(Buffer *out, const Game *game, Buffer *scratch) {
    uint32_t *const stops = calloc((size_t)game->record->token_count + 1, sizeof *stops);
    Tree tree;
    if (!stops) {
        out->failed = true;
        return;
    }
    buffer_add_text(out, "<script type=\"application/json\" class=\"heading\">");
    write_heading(out, game, scratch);
    buffer_add_text(out, "</script><script type=\"application/json\" class=\"game\">");
    tree_begin(&tree, out, TREE_JSON_IN_HTML);
    write_items(&tree, game, scratch, stops);
    tree_open_list(&tree, "findings", LAYOUT_FLOW);
    for (size_t i = 0; i < game->verdict->findings.count; i++) {
        write_finding(&tree, game, &game->verdict->findings.items[i], stops);
    }
    tree_close_list(&tree);
    tree_end(&tree);
    buffer_add_text(out, "</script>\n");
    free(stops);
}
