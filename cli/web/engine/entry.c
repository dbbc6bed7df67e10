/* For moves that are made on the boards: which are legal at a stop, how the game's own notation
 * spells them, where in the text they go, and why the others are illegal. Also the date that is
 * typed into the form. */
#include "cli/output/pages/picture.h"
#include "cli/web/engine/engine.h"
#include "parser/record/date.h"
#include "rules/core/fen.h"
#include "rules/resolve/reasons.h"
#include "rules/verdict/walk.h"

/* Walks the open game to a stop that has a position. If there is none, that is the answer. */
static bool walk_to_stop(Walk *walk, uint32_t stop) {
    const Game *const game = &engine.game;
    const bool has_position = game->verdict->has_start && stop <= game->record->token_count &&
                              (!stop || step_was_made(&game->verdict->steps.items[stop - 1]));
    if (!has_position) {
        answer_error("The game does not replay this far.");
        return false;
    }
    walk_start(walk, game->record, game->verdict, WALK_POSITIONS | WALK_WRITTEN_NUMBERS);
    for (uint32_t walked = 0; walked < stop; walked++) {
        walk_next(walk);
    }
    return true;
}

/* Passes the comments, glyphs, numbers and variations from `index` on, and returns the index of
 * what follows them: the line's next ply, its result, or its end. */
static uint32_t skip_to_next_ply(const Record *record, uint32_t index) {
    index = main_line_from(record, index);
    while (index < record->token_count && !token_is_ply(&record->tokens[index]) &&
           record->tokens[index].kind != TOKEN_CLOSE &&
           record->tokens[index].kind != TOKEN_RESULT) {
        index = main_line_from(record, index + 1);
    }
    return index;
}

/* What keeps new text apart from the token before it. After "; a remark" that is a new line. */
static const char *gap_after(const Token *token) {
    const bool runs_to_line_end = token->kind == TOKEN_COMMENT && token->detail != COMMENT_BRACES &&
                                  token->detail != COMMENT_PROSE;
    return runs_to_line_end ? "\n" : " ";
}

static void write_slot(Tree *tree, const char *key, size_t at, Phrase before, const char *after) {
    tree_open_map(tree, key, TREE_FLOW);
    answer_span(tree, at, at);
    tree_text(tree, "before", before.text);
    tree_text(tree, "after", after);
    tree_close_map(tree);
}

/* A glyph, as in "e4!", is a token inside its move, so the later token may end first. */
static uint32_t end_of_tokens_before(const Record *record, uint32_t index) {
    uint32_t end = 0;
    for (uint32_t i = 0; i < index; i++) {
        end = record->tokens[i].end > end ? record->tokens[i].end : end;
    }
    return end;
}

/* The slot of a variation on the ply at `replaced`: after that ply and all that belongs to it. */
static void write_variation_slot(Tree *tree, const Record *record, uint32_t replaced,
                                 Phrase number) {
    uint32_t next = skip_to_next_ply(record, replaced + 1);
    while (record->tokens[next - 1].kind == TOKEN_NUMBER) {
        next--;
    }
    write_slot(tree, "slot", end_of_tokens_before(record, next),
               phrase("%s(%s ", gap_after(&record->tokens[next - 1]), number.text), ")");
}

/* The slot of a move that follows the stop in its line, before the token at `next`. In "1. e4 e5 *"
 * that is after "e5", with " 2. " first. */
static void write_slot_before(Tree *tree, const char *key, const Walk *walk, uint32_t next) {
    const Record *const record = walk->record;
    const Counter counter = walk->line->next;
    const Phrase number = phrase_numbered(counter, "");
    if (!record->token_count) {
        const Slice tags = text_trim(record->text);
        write_slot(tree, key, (size_t)(tags.data - record->text.data) + tags.length,
                   phrase("\n\n%s ", number.text), "");
    } else if (!next) {
        write_slot(tree, key, record->tokens[0].start, phrase("%s ", number.text), " ");
    } else {
        const Token *const last = &record->tokens[next - 1];
        const uint32_t at = end_of_tokens_before(record, next);
        const bool follows_white = counter.side == BLACK && walk->index == next - 1;
        const bool needs_number = last->kind != TOKEN_NUMBER && !follows_white;
        const bool touches = next < record->token_count && record->tokens[next].start == at &&
                             record->tokens[next].kind != TOKEN_CLOSE;
        write_slot(tree, key, at,
                   needs_number ? phrase("%s%s ", gap_after(last), number.text) : phrase(" "),
                   touches ? " " : "");
    }
}

/* Whether the token numbers a later ply than the one that is due, as "3." and "2..." do where
 * White's move 2 is. */
static bool numbers_later_ply(const Record *record, const Token *token, Counter due) {
    const Slice text = token_text(record, token);
    const bool is_blacks = slice_contains_nocase(text, "..") || slice_contains_nocase(text, "…");
    return token->kind == TOKEN_NUMBER &&
           (token->value == due.number ? is_blacks && due.side == WHITE
                                       : token->value > due.number);
}

/* Where a move after the stop is written: at the end of its line, or else as a variation, or into
 * the gap before the next ply and that ply's number. */
static void write_slots(Tree *tree, const Walk *walk, uint32_t stop) {
    const Record *const record = walk->record;
    const uint32_t next = skip_to_next_ply(record, stop);
    if (next == record->token_count || !token_is_ply(&record->tokens[next])) {
        write_slot_before(tree, "slot", walk, next);
        return;
    }
    uint32_t gap = main_line_from(record, stop);
    while (gap < next && !numbers_later_ply(record, &record->tokens[gap], walk->line->next)) {
        gap = main_line_from(record, gap + 1);
    }
    write_variation_slot(tree, record, next, phrase_numbered(walk->line->next, ""));
    write_slot_before(tree, "gap", walk, gap);
    tree_bool(tree, "numberSkips", gap < next);
}

/* Whether the ply after the stop is unreadable text that may be a remark, like "we adjourned". One
 * word with a digit, like "Nf9", is a miswritten move instead. */
static bool remark_follows(const Record *record, uint32_t stop) {
    const uint32_t next = skip_to_next_ply(record, stop);
    if (next == record->token_count || record->tokens[next].kind != TOKEN_JUNK) {
        return false;
    }
    Slice rest = token_text(record, &record->tokens[next]);
    const Slice word = text_next_word(&rest);
    bool has_digit = false;
    for (size_t i = 0; i < word.length; i++) {
        has_digit |= is_digit(word.data[i]);
    }
    return !has_digit || text_trim(rest).length;
}

/* The result that the position decides by itself; open unless it is a mate or a stalemate. */
static Outcome outcome_of(const Position *pos) {
    if (movegen_any(pos)) {
        return OUTCOME_OPEN;
    }
    if (!pos_checkers(pos)) {
        return OUTCOME_DRAW;
    }
    return pos->turn == BLACK ? OUTCOME_WHITE_WINS : OUTCOME_BLACK_WINS;
}

static void write_move(Tree *tree, const Position *pos, Move move, const Notation *notation) {
    const char promotion = piece_letter((Piece)move.promotion, BLACK);
    Position after;
    move_play(pos, move, &after);
    tree_open_map(tree, NULL, TREE_FLOW);
    tree_text(tree, "text", san_text(move, san_facts(pos, move), notation).text);
    picture_write_path(tree, move, pos_board_at(pos, move.from));
    tree_slice(tree, "promotion", (Slice){&promotion, move.promotion == NO_PROMOTION ? 0 : 1});
    tree_text(tree, "fen", fen_of(&after).text);
    tree_text(tree, "result", outcome_text(outcome_of(&after)));
    tree_close_map(tree);
}

void engine_moves(uint32_t number, uint32_t stop) {
    Walk walk;
    if (!games_open(number) || !walk_to_stop(&walk, stop)) {
        return;
    }
    const Notation notation = notation_in(&engine.game.verdict->reading.letters);
    MoveList moves;
    movegen_legal(&walk.line->now, &moves);
    Tree *const tree = answer_begin();
    tree_open_list(tree, "moves", TREE_FLOW);
    for (size_t i = 0; i < moves.count; i++) {
        write_move(tree, &walk.line->now, moves.moves[i], &notation);
    }
    tree_close_list(tree);
    write_slots(tree, &walk, stop);
    tree_bool(tree, "remarkFollows", remark_follows(engine.game.record, stop));
    answer_end();
}

static bool read_square(const char *text, Square *square) {
    if (!is_file(text[0]) || !is_rank(text[1])) {
        return false;
    }
    *square = square_at(text[0] - 'a', text[1] - '1');
    return true;
}

/* What the judge would ask of the board, had the move been written with both its squares. */
static Query query_of(const Position *pos, Move move) {
    const bool castles = move_is_castling(move) && square_file(move.from) == FILE_E &&
                         square_rank(move.from) == (pos->turn == WHITE ? 0 : 7);
    return (Query){.piece = (Piece)move.piece,
                   .promotion = move_promotes(move) ? QUEEN : NO_PIECE,
                   .from = bb_square(move.from),
                   .to = bb_square(move.to),
                   .pawn_pushes = true,
                   .pawn_captures = true,
                   .castling = castles,
                   .wing = move_wing(move)};
}

void engine_explain(uint32_t number, uint32_t stop) {
    const Slice squares = buffer_slice(&engine.argument);
    Square from = 0;
    Square to = 0;
    Walk walk;
    if (!games_open(number) || !walk_to_stop(&walk, stop)) {
        return;
    }
    const Position *const pos = &walk.line->now;
    if (squares.length != 4 || !read_square(squares.data, &from) ||
        !read_square(squares.data + 2, &to) || !bb_has(pos->colors[pos->turn], from)) {
        answer_error("That is no move of the side to move.");
        return;
    }
    const Move move = move_make(from, to, pos_piece_at(pos, from), PAWN);
    const Query query = query_of(pos, move);
    Explanation why;
    reasons_explain_query(pos, &query, &why);

    Notation notation = notation_in(&engine.game.verdict->reading.letters);
    notation.origin = ORIGIN_ALWAYS;
    const MoveFacts facts = pos_board_at(pos, from) == BOARD_B ? FACT_FROM_B : 0;
    const Phrase name = phrase_numbered(walk.line->next, san_text(move, facts, &notation).text);
    const Scene scene = {.shown = *pos,
                         .obstacles = why.obstacles,
                         .attackers = why.attackers,
                         .arrows = {move},
                         .arrow_count = 1};
    Tree *const tree = answer_begin();
    answer_words(tree, slice_of(phrase("%s is illegal: %s", name.text, why.cause.text).text),
                 slice_of(why.detail.text));
    tree_open_map(tree, "picture", TREE_FLOW);
    picture_write_scene(tree, &scene, CODE_ILLEGAL_MOVE);
    tree_close_map(tree);
    answer_end();
}

void engine_date(void) {
    ExportDate date;
    const bool is_one_day = date_read_whole(buffer_slice(&engine.argument), &date);
    answer_text("date", slice_of(is_one_day ? date.text : ""));
}
