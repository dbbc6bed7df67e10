/* Claims of a draw. A player may claim a repetition or fifty moves by naming the move that brings
 * it about (FIDE 9.2.1.1 and 9.3.1), so these also hold if some legal move would make them true. */
#include "rules/claims/claim_kinds.h"

#include <inttypes.h>

typedef int CountOccurrences(const Position *now, const Position *history, size_t ply);

static int occurrences_needed(Claim claim) {
    return claim.kind == CLAIM_THREEFOLD ? 3 : 5;
}

static uint32_t quiet_plies_needed(Claim claim) {
    return claim.kind == CLAIM_FIFTY_MOVES ? FIFTY_MOVES_PLIES : SEVENTY_FIVE_MOVES_PLIES;
}

static bool repetition_in_reach(const Judge *judge, const Played *last, int needed,
                                CountOccurrences *count) {
    const Position *const history = judge->replay.history.items;
    const uint32_t ply = played_plies(last);
    if (count(last->after, history, ply) >= needed) {
        return true;
    }
    MoveList legal;
    movegen_legal(last->after, &legal);
    for (size_t i = 0; i < legal.count; i++) {
        Position next;
        move_play(last->after, legal.moves[i], &next);
        if (count(&next, history, ply + 1) >= needed) {
            return true;
        }
    }
    return false;
}

/* A game that starts from a FEN whose clock is at 20 may have repeated before its record began. */
static bool may_have_repeated_unseen(const Played *last, int needed) {
    const uint32_t halfmoves = last->after->halfmoves;
    return halfmoves > played_plies(last) && halfmoves >= 4 * (uint32_t)(needed - 1) - 1;
}

static bool quiet_plies_in_reach(const Position *pos, uint32_t needed) {
    if (pos->halfmoves != needed - 1) {
        return pos->halfmoves >= needed;
    }
    MoveList legal;
    movegen_legal(pos, &legal);
    for (size_t i = 0; i < legal.count; i++) {
        if (legal.moves[i].piece != PAWN && !move_is_capture(pos, legal.moves[i])) {
            return true;
        }
    }
    return false;
}

bool draw_claim_holds(const Judge *judge, Claim claim, const Played *last) {
    if (claim.kind == CLAIM_NO_MATERIAL) {
        return pos_bare_kings(last->after);
    }
    if (claim.kind == CLAIM_THREEFOLD || claim.kind == CLAIM_FIVEFOLD) {
        const int needed = occurrences_needed(claim);
        return repetition_in_reach(judge, last, needed, ending_occurrences) ||
               may_have_repeated_unseen(last, needed);
    }
    return quiet_plies_in_reach(last->after, quiet_plies_needed(claim));
}

static Finding *report_repetition(Judge *judge, Claim claim, const Subject *subject) {
    static const char *const TIMES[] = {"", "once", "twice", "three times", "four times"};
    const Played *const last = &subject->played;
    const char *const name = claim.kind == CLAIM_THREEFOLD ? "threefold" : "fivefold";
    if (repetition_in_reach(judge, last, occurrences_needed(claim),
                            ending_occurrences_of_squares)) {
        Finding *const finding = finding_add(
            judge, CODE_FALSE_DRAW, subject->place,
            "there is no %s repetition: the squares repeat, but the boards do not", name);
        finding_detail(judge, finding,
                       "a position repeats only if each piece is also on the same board");
        return finding;
    }
    const int count =
        ending_occurrences(last->after, judge->replay.history.items, played_plies(last));
    return finding_add(judge, CODE_FALSE_DRAW, subject->place,
                       "there is no %s repetition: the position has stood %s, and no move "
                       "completes one",
                       name, TIMES[count]);
}

static Finding *report_quiet_plies(Judge *judge, Claim claim, const Subject *subject) {
    const uint32_t needed = quiet_plies_needed(claim);
    return finding_add(judge, CODE_FALSE_DRAW, subject->place,
                       "the %" PRIu32 "-move rule does not apply: it takes %" PRIu32
                       " plies without a capture or a pawn move, and the count is %" PRIu32,
                       needed / 2, needed, subject->played.after->halfmoves);
}

static Finding *report_material(Judge *judge, const Subject *subject) {
    const Position *const pos = subject->played.after;
    const Bitboard left = pos_occupied(pos) & ~pos->pieces[KING];
    const Phrase what = bb_several(left) ? phrase("%d pieces are", bb_count(left))
                                         : phrase("%s is", phrase_piece(pos, bb_first(left)).text);
    Finding *const finding =
        finding_add(judge, CODE_FALSE_DRAW, subject->place,
                    "the material is not insufficient: %s left beside the kings", what.text);
    finding_detail(judge, finding, "kings on different boards can touch, so any piece can mate");
    return finding;
}

Finding *draw_claim_report(Judge *judge, Claim claim, const Subject *subject) {
    Finding *finding = NULL;
    if (claim.kind == CLAIM_NO_MATERIAL) {
        finding = report_material(judge, subject);
    } else if (claim.kind == CLAIM_THREEFOLD || claim.kind == CLAIM_FIVEFOLD) {
        finding = report_repetition(judge, claim, subject);
    } else {
        finding = report_quiet_plies(judge, claim, subject);
    }
    finding_scene(judge, finding, subject->played.before, subject->played.after);
    return finding;
}
