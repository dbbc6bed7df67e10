/* The claims of a draw are judged by the same two functions that a ruling asks, so the two cannot
 * disagree. */
#include "rules/claims/ruling.h"

enum { MOVES_LISTED = 4 };

/* A variation writes over its parent's last position, which the step that closes it puts back. */
bool history_follow(History *history, const Line *line) {
    if (line->stopped) {
        return true;
    }
    history->count = line->next.plies;
    return ARRAY_PUSH(*history, line->now);
}

bool draw_by_repetition(Past past, int needed, CountOccurrences *count, DrawRight *right) {
    right->stands = count(past.now, past.history, past.ply) >= needed;
    right->moves.count = 0;
    if (right->stands || past.now->halfmoves + 1 < draw_least_plies(needed)) {
        return right->stands;
    }
    MoveList legal;
    movegen_legal(past.now, &legal);
    for (size_t i = 0; i < legal.count; i++) {
        Position next;
        move_play(past.now, legal.moves[i], &next);
        if (count(&next, past.history, past.ply + 1) >= needed) {
            right->moves.moves[right->moves.count++] = legal.moves[i];
        }
    }
    return right->moves.count > 0;
}

bool draw_by_quiet_plies(const Position *pos, uint32_t needed, DrawRight *right) {
    right->stands = pos->halfmoves >= needed;
    right->moves.count = 0;
    if (pos->halfmoves != needed - 1) {
        return right->stands;
    }
    MoveList legal;
    movegen_legal(pos, &legal);
    for (size_t i = 0; i < legal.count; i++) {
        if (legal.moves[i].piece != PAWN && !move_is_capture(pos, legal.moves[i])) {
            right->moves.moves[right->moves.count++] = legal.moves[i];
        }
    }
    return right->moves.count > 0;
}

Phrase phrase_draw_right(const Position *pos, const DrawRight *right) {
    const MoveList *const list = &right->moves;
    if (right->stands) {
        return phrase("now");
    }
    if (list->count > MOVES_LISTED) { /* which only the count of moves allows */
        return phrase("with any move that is no capture and no pawn move");
    }
    Phrase words = phrase("with ");
    for (size_t i = 0; i < list->count; i++) {
        phrase_append(&words, "%s%s", phrase_joint(i, list->count, " or "),
                      phrase_numbered(counter_at(pos), san_of(pos, list->moves[i]).text).text);
    }
    return words;
}

/* "after 2...Ng8". The history holds no moves, so the move is sought among the legal ones. */
static Phrase phrase_moment(const Position *history, uint32_t ply) {
    if (!ply) {
        return phrase("at the start");
    }
    const Position *const before = &history[ply - 1];
    MoveText text = {"--"};
    MoveList legal;
    movegen_legal(before, &legal);
    for (size_t i = 0; i < legal.count; i++) {
        Position next;
        move_play(before, legal.moves[i], &next);
        if (!pos_differences(&next, &history[ply])) {
            text = san_of(before, legal.moves[i]);
        }
    }
    return phrase("after %s", phrase_numbered(counter_at(before), text.text).text);
}

static void tell_earlier_times(Past past, Phrase *words) {
    enum { MOST_TIMES_LISTED = 8 };
    uint32_t plies[MOST_EARLIER_PLIES];
    const size_t count = ending_earlier_plies(past.now, past.history, past.ply, plies);
    const size_t listed = count < MOST_TIMES_LISTED ? count : MOST_TIMES_LISTED;
    for (size_t i = 0; i < listed; i++) {
        phrase_append(words, "%s%s", i ? phrase_joint(i, listed, " and ") : "The position stood ",
                      phrase_moment(past.history, plies[listed - 1 - i]).text);
    }
    if (count) {
        phrase_append(words, "%s.", count > listed ? ", and earlier too" : "");
    } else if (ending_occurrences_of_squares(past.now, past.history, past.ply) > 1) {
        *words = phrase("The position is new: the squares repeat, but the boards do not.");
    }
}

static void tell_draws(Past past, Phrase *words) {
    const Position *const pos = past.now;
    const Ending ending =
        ending_draw_possible(pos) ? ending_draw(past.history, past.ply) : ENDING_NONE;
    if (ending != ENDING_NONE) {
        *words = phrase("The game is drawn by %s, with no claim needed.", ending_words(ending));
        return;
    }
    DrawRight right;
    if (draw_by_repetition(past, THREEFOLD, ending_occurrences, &right)) {
        *words = phrase("%s may claim a draw by threefold repetition %s.", player_name(pos->turn),
                        phrase_draw_right(pos, &right).text);
    }
    if (draw_by_quiet_plies(pos, FIFTY_MOVES_PLIES, &right)) {
        phrase_append(words, "%s%s may claim a draw by the fifty-move rule %s.",
                      words->text[0] ? " " : "", player_name(pos->turn),
                      phrase_draw_right(pos, &right).text);
    }
}

/* The position may have stood among the quiet plies that a FEN only counts. */
static void tell_of_unseen_past(Ruling *ruling) {
    phrase_append(&ruling->stood, "%s What came before the FEN is not known.",
                  ruling->stood.text[0] ? "" : "The position has not stood before.");
    if (!ruling->draw.text[0]) {
        ruling->draw = phrase("This record shows no right to a draw.");
    }
}

void ruling_make(Past past, Ruling *ruling) {
    const char *const player = player_name(past.now->turn);
    const Ending ending = ending_without_moves(past.now);
    ruling->state.text[0] = ruling->stood.text[0] = ruling->draw.text[0] = '\0';
    if (ending == ENDING_CHECKMATE) {
        ruling->state = phrase("%s is checkmated.", player);
    } else if (ending == ENDING_STALEMATE) {
        ruling->state = phrase("%s is stalemated.", player);
        ruling->draw = phrase("The game is drawn, with no claim needed.");
    } else {
        if (pos_checkers(past.now)) {
            ruling->state = phrase("%s is in check, but not mated.", player);
        }
        tell_draws(past, &ruling->draw);
    }
    tell_earlier_times(past, &ruling->stood);
    if (past.now->halfmoves > past.ply) {
        tell_of_unseen_past(ruling);
    }
}
