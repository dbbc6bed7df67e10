/* Claims that the game has ended in mate or stalemate. A false one is answered with the moves that
 * can still be played, since the usual slip is to overlook a block from the other board. */
#include "rules/claims/claim_kinds.h"

enum { MOVES_LISTED = 8 };

static bool blocks_by_arriving(const Position *pos, Move reply) {
    const Bitboard checkers = pos_checkers(pos);
    const Square king = pos_king(pos, pos->turn);
    return checkers && reply.piece != KING &&
           bb_has(bb_between(king, bb_first(checkers)), reply.to);
}

static Phrase list_replies(const Position *pos, const MoveList *replies) {
    const size_t shown = replies->count < MOVES_LISTED ? replies->count : MOVES_LISTED;
    Phrase list = {""};
    for (size_t i = 0; i < shown; i++) {
        phrase_append(&list, "%s%s", phrase_joint(i, replies->count, " or "),
                      san_of(pos, replies->moves[i]).text);
    }
    if (shown < replies->count) {
        phrase_append(&list, " or %zu more", replies->count - shown);
    }
    return list;
}

static Phrase list_arrivals(const Position *pos, const MoveList *replies) {
    Phrase list = {""};
    size_t count = 0;
    for (size_t i = 0; i < replies->count && count < MOVES_LISTED; i++) {
        if (blocks_by_arriving(pos, replies->moves[i])) {
            phrase_append(&list, "%s%s", count++ ? ", " : "; ",
                          san_of(pos, replies->moves[i]).text);
        }
    }
    if (count == replies->count) {
        list = phrase(", which");
    }
    if (count) {
        phrase_append(&list, " arrive%s from the other board to block", count == 1 ? "s" : "");
    }
    return list;
}

static void draw_replies(Judge *judge, Finding *finding, const Subject *subject,
                         const MoveList *replies) {
    Scene *const scene =
        finding_scene(judge, finding, subject->played.before, subject->played.after);
    scene->attackers = pos_checkers(subject->played.after);
    scene->arrows_escape = true;
    scene->arrow_count = (uint8_t)(replies->count < MAX_ARROWS ? replies->count : MAX_ARROWS);
    memcpy(scene->arrows, replies->moves, scene->arrow_count * sizeof(Move));
}

Phrase phrase_king_is_safe(const Position *pos) {
    const Square king = pos_king(pos, pos->turn);
    return phrase("%s is not attacked on board %c", phrase_piece(pos, king).text,
                  board_letter(pos_board_at(pos, king)));
}

static Finding *report_false_mate(Judge *judge, const Subject *subject) {
    const Position *const pos = subject->played.after;
    MoveList replies;
    movegen_legal(pos, &replies);
    Finding *finding = NULL;
    if (pos_checkers(pos)) {
        finding = finding_add(judge, CODE_FALSE_MATE, subject->place,
                              "%s is not mate: %s escapes with %s%s",
                              phrase_played(judge, &subject->played).text, player_name(pos->turn),
                              list_replies(pos, &replies).text, list_arrivals(pos, &replies).text);
    } else {
        finding = finding_add(
            judge, CODE_FALSE_MATE, subject->place, "%s is not mate: it is not even check%s; %s",
            phrase_played(judge, &subject->played).text, replies.count ? "" : ", but stalemate",
            phrase_king_is_safe(pos).text);
        finding_detail(judge, finding, "a piece checks from the board it arrives on");
        replies.count = 0;
    }
    draw_replies(judge, finding, subject, &replies);
    return finding;
}

static Finding *report_false_stalemate(Judge *judge, const Subject *subject) {
    const Position *const pos = subject->played.after;
    MoveList replies;
    movegen_legal(pos, &replies);
    const Phrase why = replies.count ? phrase("%s can play %s", player_name(pos->turn),
                                              list_replies(pos, &replies).text)
                                     : phrase("it is checkmate");
    Finding *const finding =
        finding_add(judge, CODE_FALSE_STALEMATE, subject->place, "%s is not stalemate: %s",
                    phrase_played(judge, &subject->played).text, why.text);
    draw_replies(judge, finding, subject, &replies);
    return finding;
}

static Ending claimed_ending(Claim claim) {
    return claim.kind == CLAIM_MATE ? ENDING_CHECKMATE : ENDING_STALEMATE;
}

bool ending_claim_holds(Claim claim, const Position *pos) {
    const bool right_side = claim.side == NAMES_NO_SIDE || named_color(claim.side) != pos->turn;
    return right_side && ending_without_moves(pos) == claimed_ending(claim);
}

Finding *ending_claim_report(Judge *judge, Claim claim, const Subject *subject) {
    const Position *const pos = subject->played.after;
    const bool is_mate = claim.kind == CLAIM_MATE;
    if (ending_without_moves(pos) != claimed_ending(claim)) {
        return is_mate ? report_false_mate(judge, subject) : report_false_stalemate(judge, subject);
    }
    Finding *const finding =
        finding_add(judge, is_mate ? CODE_FALSE_MATE : CODE_FALSE_STALEMATE, subject->place,
                    "the wrong side is named: it is %s who is %s, not %s", player_name(pos->turn),
                    is_mate ? "mated" : "stalemated", player_name(color_other(pos->turn)));
    finding_scene(judge, finding, subject->played.before, pos)->attackers = pos_checkers(pos);
    return finding;
}
