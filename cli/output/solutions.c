/* The search has been done; this only spells its keys and its tree. In PGN the first of the moves
 * that follow one move goes on the line, and the others become variations of it. */
#include "cli/output/solutions.h"

#include "cli/output/escape.h"
#include "cli/output/tree.h"
#include "rules/core/ending.h"
#include "rules/core/fen.h"
#include "rules/verdict/phrase.h"
#include "rules/write/export.h"

#include <inttypes.h>

/* "White mates in 2", or why not. */
static Phrase summary(const Solved *solved) {
    const char *const side = player_name(solved->position->turn);
    if (solved->keys.list.count) {
        return phrase("%s mates in %u", side, solved->keys.mate_in[0]);
    }
    const Ending ending = ending_without_moves(solved->position);
    if (ending != ENDING_NONE) {
        return phrase("%s has no move: it is %s already", side, ending_name(ending));
    }
    if (solved->keys.exhausted) {
        return phrase("The search for %s's mate in %u ran out of nodes", side, solved->moves);
    }
    return phrase("%s has no mate in %u", side, solved->moves);
}

void solved_write_text(Buffer *out, const Solved *solved) {
    const Keys *const keys = &solved->keys;
    if (solved->file) {
        escape_terminal(out, slice_of(solved->file));
        buffer_printf(out, ": game %" PRIu64 ": ", solved->game);
    }
    buffer_printf(out, "%s\n", summary(solved).text);
    for (size_t i = 0; i < keys->list.count; i++) {
        const MoveText san = san_of(solved->position, keys->list.moves[i]);
        buffer_printf(out, "  %-12s mate in %u\n",
                      phrase_numbered(counter_at(solved->position), san.text).text,
                      keys->mate_in[i]);
    }
    if (keys->list.count && keys->exhausted) {
        buffer_add_text(out, "  The search ran out of nodes, so there may be more keys.\n");
    }
}

void solved_write_json(Buffer *out, const Solved *solved) {
    const Keys *const keys = &solved->keys;
    Tree tree;
    tree_begin(&tree, out, tree_json);
    tree_text(&tree, "file", solved->file);
    tree_number(&tree, "game", solved->game);
    tree_text(&tree, "fen", fen_of(solved->position).text);
    if (keys->list.count) {
        tree_number(&tree, "mate_in", keys->mate_in[0]);
    } else {
        tree_text(&tree, "mate_in", NULL);
    }
    tree_open_list(&tree, "keys", TREE_FLOW);
    for (size_t i = 0; i < keys->list.count; i++) {
        tree_text(&tree, NULL, san_text(keys->list.moves[i], 0, &NOTATION_UCI).text);
    }
    tree_close_list(&tree);
    tree_bool(&tree, "exhausted", keys->exhausted);
    tree_end(&tree);
}

static void write_tag(Buffer *out, const char *name, const char *value) {
    buffer_printf(out, "[%s ", name);
    export_quote(out, slice_of(value));
    buffer_add_text(out, "]\n");
}

/* A stipulation also claims that there is one key, so it is written only where that is known. */
static bool has_sole_quickest_key(const Keys *keys) {
    if (keys->list.count > 1) {
        return keys->mate_in[1] > keys->mate_in[0];
    }
    return keys->list.count == 1 && !keys->exhausted;
}

static void write_tags(Buffer *out, const Solved *solved, const char *result) {
    const Position *const pos = solved->position;
    write_tag(out, "Event", summary(solved).text);
    buffer_add_text(out, "[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n"
                         "[Black \"?\"]\n");
    write_tag(out, "Result", result);
    if (pos->ep_rule != EP_NONE) {
        write_tag(out, "EnPassant", EP_RULE_NAMES[pos->ep_rule]);
    }
    write_tag(out, "FEN", fen_of(pos).text);
    write_tag(out, "SetUp", "1");
    if (solved->file) {
        write_tag(out, "Source", solved->file);
        write_tag(out, "SourceGame", phrase("%" PRIu64, solved->game).text);
    }
    if (has_sole_quickest_key(&solved->keys)) {
        write_tag(out, "Stipulation", phrase("#%u", solved->keys.mate_in[0]).text);
    }
    write_tag(out, "Variant", "Alice");
    buffer_add_char(out, '\n');
}

/* What comes before a move. White's always has its number, and Black's unless it follows a move. */
typedef enum { AFTER_MOVE, AFTER_BREAK, OPENS_VARIATION } Lead;

static void write_move(Wrap *wrap, const Position *pos, Move move, Lead lead) {
    const Counter counter = counter_at(pos);
    if (lead != AFTER_MOVE || pos->turn == WHITE) {
        const Phrase number = phrase("%s%" PRIu32 "%s", lead == OPENS_VARIATION ? "(" : "",
                                     counter.number, counter_dots(&counter));
        wrap_word(wrap, slice_of(number.text));
    }
    wrap_word(wrap, slice_of(san_of(pos, move).text));
}

/* Writes the moves from `first` up to `end`: the choices in `pos`, and all that follows them. */
static void write_choices(Wrap *wrap, const Position *pos, const SolutionMove *first,
                          const SolutionMove *end, Lead lead) {
    if (first == end) {
        return;
    }
    const SolutionMove *const second = first + first->length;
    Position next;
    write_move(wrap, pos, first->move, lead);
    for (const SolutionMove *other = second; other < end; other += other->length) {
        write_choices(wrap, pos, other, other + other->length, OPENS_VARIATION);
        wrap->joins = true;
        wrap_word(wrap, slice_of(")"));
    }
    move_play(pos, first->move, &next);
    write_choices(wrap, &next, first + 1, second, second < end ? AFTER_BREAK : AFTER_MOVE);
}

static const char *result_of(const Solved *solved) {
    const bool white_moves = solved->position->turn == WHITE;
    switch (ending_without_moves(solved->position)) {
    case ENDING_CHECKMATE: return white_moves ? "0-1" : "1-0";
    case ENDING_STALEMATE: return "1/2-1/2";
    default: break;
    }
    if (!solved->keys.list.count) {
        return pos_bare_kings(solved->position) ? "1/2-1/2" : "*";
    }
    return white_moves ? "1-0" : "0-1";
}

void solved_write_pgn(Buffer *out, const Solved *solved, const SolutionTree *tree) {
    write_tags(out, solved, result_of(solved));
    Wrap wrap = wrap_lines(out);
    if (!tree->is_complete) {
        wrap_text(&wrap, "{", slice_of("The solution is too large to give every defence."), "}");
    }
    write_choices(&wrap, solved->position, tree->moves, tree->moves + tree->count, AFTER_BREAK);
    wrap_word(&wrap, slice_of(result_of(solved)));
    wrap_end_line(&wrap);
    buffer_add_char(out, '\n');
}
