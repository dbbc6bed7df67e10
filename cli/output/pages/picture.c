/* Each kind of mark has one meaning, and the style sheet gives it one colour: "check" is a king in
 * check, "cause" a piece that blocks or attacks, "illegal" and "denied" a move that the rules
 * forbid, and "legal" one that they allow. */
#include "cli/output/pages/picture.h"

#include "rules/core/fen.h"
#include "rules/resolve/reasons.h"

enum { KING_NEIGHBOURS = 8 };

static const char *const BOARD_NAMES[] = {"A", "B"};

static void write_mark(Tree *tree, const char *kind, Board board, Square square) {
    tree_open_list(tree, NULL, TREE_FLOW);
    tree_text(tree, NULL, kind);
    tree_text(tree, NULL, BOARD_NAMES[board]);
    tree_text(tree, NULL, square_name(square).text);
    tree_close_list(tree);
}

/* Marks each square on the board where its piece stands. */
static void mark_pieces(Tree *tree, const char *kind, const Position *pos, Bitboard squares) {
    while (squares) {
        const Square square = bb_pop(&squares);
        write_mark(tree, kind, pos_board_at(pos, square), square);
    }
}

static Bitboard king_in_check(const Position *pos) {
    return pos_checkers(pos) ? pos_own(pos, KING) : 0;
}

/* Crosses out each of the king's squares on the board where it fails. */
static void write_mate(Tree *tree, const Position *pos) {
    const Square king = pos_king(pos, pos->turn);
    Explanation failures[KING_NEIGHBOURS];
    size_t count = 0;
    Bitboard attackers = pos_checkers(pos);
    Bitboard neighbours = BB_ORIGINS[KING][king];
    while (neighbours) {
        const Move move = move_make(king, bb_pop(&neighbours), KING, PAWN);
        reasons_explain_move(pos, move, &failures[count]);
        attackers |= failures[count].attackers;
        count++;
    }

    tree_open_list(tree, "marks", TREE_FLOW);
    mark_pieces(tree, "check", pos, king_in_check(pos));
    mark_pieces(tree, "cause", pos, attackers);
    for (size_t i = 0; i < count; i++) {
        write_mark(tree, "denied", failures[i].board, failures[i].move.to);
    }
    tree_close_list(tree);

    tree_open_list(tree, "mate", TREE_FLOW);
    for (size_t i = 0; i < count; i++) {
        const SquareName target = square_name(failures[i].move.to);
        tree_text(tree, NULL, phrase("K%s: %s", target.text, failures[i].cause.text).text);
    }
    tree_close_list(tree);
}

void picture_write_position(Tree *tree, const Position *pos) {
    tree_text(tree, "fen", fen_of(pos).text);
    if (!pos_checkers(pos)) {
        return;
    }
    if (!movegen_any(pos)) {
        write_mate(tree, pos);
        return;
    }
    tree_open_list(tree, "marks", TREE_FLOW);
    mark_pieces(tree, "check", pos, king_in_check(pos));
    tree_close_list(tree);
}

void picture_write_path(Tree *tree, Move move, Board left) {
    tree_open_list(tree, "path", TREE_FLOW);
    tree_text(tree, NULL, square_name(move.from).text);
    tree_text(tree, NULL, square_name(move.to).text);
    tree_text(tree, NULL, BOARD_NAMES[left]);
    tree_text(tree, NULL, BOARD_NAMES[board_other(left)]);
    tree_close_list(tree);
}

/* A scene has room for only some of the replies to a false mate or stalemate; a page draws all. */
static void list_scene_moves(const Scene *scene, Code code, MoveList *moves) {
    const bool lists_replies = code_has_trait(code, CODE_LISTS_REPLIES);
    if (lists_replies && scene->arrow_count == MAX_ARROWS) {
        movegen_legal(&scene->shown, moves);
        return;
    }
    moves->count = scene->arrow_count;
    memcpy(moves->moves, scene->arrows, moves->count * sizeof(Move));
}

void picture_write_scene(Tree *tree, const Scene *scene, Code code) {
    const Position *const pos = &scene->shown;
    const bool legal = code != CODE_ILLEGAL_MOVE;
    const char *const kind = legal ? "legal" : "illegal";
    MoveList moves;
    list_scene_moves(scene, code, &moves);
    tree_text(tree, "fen", fen_of(pos).text);

    tree_open_list(tree, "marks", TREE_FLOW);
    for (size_t i = 0; i < moves.count; i++) {
        /* A legal move is marked where it arrives. An illegal one never leaves its board. */
        const Board left = pos_board_at(pos, moves.moves[i].from);
        write_mark(tree, kind, legal ? board_other(left) : left, moves.moves[i].to);
    }
    mark_pieces(tree, "cause", pos, (scene->obstacles | scene->attackers) & ~king_in_check(pos));
    mark_pieces(tree, "check", pos, king_in_check(pos));
    tree_close_list(tree);

    tree_open_list(tree, "arrows", TREE_FLOW);
    for (size_t i = 0; i < moves.count; i++) {
        tree_open_list(tree, NULL, TREE_FLOW);
        tree_text(tree, NULL, kind);
        tree_text(tree, NULL, BOARD_NAMES[pos_board_at(pos, moves.moves[i].from)]);
        tree_text(tree, NULL, square_name(moves.moves[i].from).text);
        tree_text(tree, NULL, square_name(moves.moves[i].to).text);
        tree_close_list(tree);
    }
    tree_close_list(tree);
}
