/* The small claims that a written move makes: that it captures, that it checks, and which board it
 * is on. Board marks are also counted, since a game in which all are wrong has only followed the
 * other convention. */
#include "rules/claims/claim_kinds.h"
#include "rules/claims/claims.h"
#include "rules/resolve/refusal.h"

enum { MARKS_FOR_A_PATTERN = 3 };

static void report_false_check(Judge *judge, const Subject *subject) {
    const Position *const pos = subject->played.after;
    const Phrase why = pos_checkers(pos)
                           ? phrase("is marked ++, but is neither mate nor double check")
                           : phrase("is not check: %s", phrase_king_is_safe(pos).text);
    finding_scene(judge,
                  finding_add(judge, CODE_FALSE_CHECK, subject->place, "%s %s",
                              phrase_played(judge, &subject->played).text, why.text),
                  subject->played.before, pos);
}

/* "++" is either mate or double check. */
void check_signs_check(Judge *judge, unsigned flags, const Subject *subject) {
    const Position *const pos = subject->played.after;
    if (!(flags & (SAYS_CHECK | SAYS_DOUBLE_PLUS))) {
        return;
    }
    const Bitboard checkers = pos_checkers(pos);
    if (!checkers || (flags & SAYS_DOUBLE_PLUS && !bb_several(checkers) && movegen_any(pos))) {
        report_false_check(judge, subject);
    }
}

static void report_false_capture(Judge *judge, const Subject *subject, Move move) {
    const Position *const pos = subject->played.before;
    const Token *const token = &judge->record->tokens[subject->played.token];
    const Phrase why = refusal_of_capture(pos, token, &judge->verdict.reading, move);
    finding_scene(judge,
                  finding_add(judge, CODE_FALSE_CAPTURE, subject->place, "%s %s",
                              phrase_played(judge, &subject->played).text, why.text),
                  pos, pos);
}

static void report_wrong_board(Judge *judge, const Subject *subject, Move move) {
    const Board left = pos_board_at(subject->played.before, move.from);
    Finding *const finding = finding_add(
        judge, CODE_WRONG_BOARD, subject->place,
        "%s has the wrong board: the %s leaves %s on board %c and arrives on board %c",
        phrase_played(judge, &subject->played).text, piece_name((Piece)move.piece),
        square_name(move.from).text, board_letter(left), board_letter(board_other(left)));
    Scene *const scene =
        finding_scene(judge, finding, subject->played.before, subject->played.before);
    scene->arrows[0] = move;
    scene->arrow_count = 1;
    judge->verdict.steps.items[subject->place.token].false_claim = true;
}

/* A mark that picked its piece cannot be wrong, so it says nothing about the convention. */
static void count_mark(Judge *judge, const Token *token, Board left) {
    const Token mark_alone = {.flags = token->flags & SAYS_MARK};
    if (resolve_false_board(&mark_alone, &judge->verdict.reading, left)) {
        judge->replay.wrong_marks++;
    } else if (mark_alone.flags) {
        judge->replay.has_true_mark = true;
    }
}

void marks_check(Judge *judge, const Subject *subject, bool picked_by_mark) {
    const Played *const played = &subject->played;
    const Token *const token = &judge->record->tokens[played->token];
    const Step *const step = &judge->verdict.steps.items[played->token];
    const Board left = facts_from_board(step->facts);
    if (!picked_by_mark) {
        count_mark(judge, token, left);
    }
    if ((token->flags & SAYS_CAPTURE && !(step->facts & FACT_CAPTURE)) ||
        resolve_false_victim(played->before, token, &judge->verdict.reading, step->move) ||
        (token->flags & SAYS_EN_PASSANT && !move_is_en_passant(played->before, step->move))) {
        report_false_capture(judge, subject, step->move);
    }
    if (resolve_false_board(token, &judge->verdict.reading, left)) {
        report_wrong_board(judge, subject, step->move);
    }
}

void claims_merge_turned_marks(Judge *judge) {
    Verdict *const verdict = &judge->verdict;
    verdict->marks_turned =
        !judge->replay.has_true_mark && judge->replay.wrong_marks >= MARKS_FOR_A_PATTERN;
    if (!verdict->marks_turned) {
        return;
    }
    Finding first = {0};
    size_t kept = 0;
    for (size_t i = 0; i < verdict->findings.count; i++) {
        const Finding finding = verdict->findings.items[i];
        if (finding.code != CODE_WRONG_BOARD ||
            !(judge->record->tokens[finding.place.token].flags & SAYS_MARK)) {
            verdict->findings.items[kept++] = finding;
        } else if (first.code != CODE_WRONG_BOARD) {
            first = finding;
        }
    }
    verdict->findings.count = kept;
    const bool departure = !verdict->reading.departure_marks;
    finding_add(judge, CODE_WRONG_BOARD, first.place,
                "all the board marks of this game are wrong; if they name the board that the piece "
                "%s, use --board-marks %s",
                departure ? "leaves" : "reaches", BOARD_MARK_NAMES[departure])
        ->scene = first.scene;
}
