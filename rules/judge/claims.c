/* What a played move says of itself, against what happened. */
#include "rules/judge/passes.h"

enum { MOVES_LISTED = 8, MARKS_FOR_A_PATTERN = 3 };

/* What a claim is about. Messages name a move by its SAN, not as written, so that they stay the
 * same when marks are added to it. */
typedef struct {
    Place place;
    Phrase name;
    const Position *before;
    const Position *after;
} Subject;

static Subject subject_of(const Judge *judge, const Played *played) {
    const Step *const step = &judge->verdict.steps.items[played->token];
    const MoveText san =
        san_text(step->move, step->facts & (MoveFacts) ~(FACT_CHECK | FACT_MATE), &NOTATION_SAN);
    return (Subject){place_of_token(judge, played->token, played->counter.plies + 1),
                     phrase_numbered(played->counter, san.text), played->before, played->after};
}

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
    Scene *const scene = finding_scene(judge, finding, subject->before, subject->after);
    scene->attackers = pos_checkers(subject->after);
    scene->arrows_escape = true;
    scene->arrow_count = (uint8_t)(replies->count < MAX_ARROWS ? replies->count : MAX_ARROWS);
    memcpy(scene->arrows, replies->moves, scene->arrow_count * sizeof(Move));
}

static Phrase where_king_is(const Position *pos) {
    const Square king = pos_king(pos, pos->turn);
    return phrase("%s is not attacked on board %c", phrase_piece(pos, king).text,
                  board_letter(pos_board_at(pos, king)));
}

static void report_false_mate(Judge *judge, const Subject *subject) {
    const Position *const pos = subject->after;
    MoveList replies;
    movegen_legal(pos, &replies);
    Finding *finding = NULL;
    if (pos_checkers(pos)) {
        finding = finding_add(judge, CODE_FALSE_MATE, subject->place,
                              "%s is not mate: %s escapes with %s%s", subject->name.text,
                              player_name(pos->turn), list_replies(pos, &replies).text,
                              list_arrivals(pos, &replies).text);
    } else {
        finding = finding_add(judge, CODE_FALSE_MATE, subject->place,
                              "%s is not mate: it is not even check%s; %s", subject->name.text,
                              replies.count ? "" : ", but stalemate", where_king_is(pos).text);
        finding_detail(judge, finding, "a piece checks from the board it arrives on");
        replies.count = 0;
    }
    draw_replies(judge, finding, subject, &replies);
}

static void report_false_stalemate(Judge *judge, const Subject *subject) {
    const Position *const pos = subject->after;
    MoveList replies;
    movegen_legal(pos, &replies);
    const Phrase why = replies.count ? phrase("%s can play %s", player_name(pos->turn),
                                              list_replies(pos, &replies).text)
                                     : phrase("it is checkmate");
    draw_replies(judge,
                 finding_add(judge, CODE_FALSE_STALEMATE, subject->place, "%s is not stalemate: %s",
                             subject->name.text, why.text),
                 subject, &replies);
}

static void report_false_check(Judge *judge, const Subject *subject) {
    const Position *const pos = subject->after;
    const Phrase why = pos_checkers(pos)
                           ? phrase("is marked ++, but is neither mate nor double check")
                           : phrase("is not check: %s", where_king_is(pos).text);
    finding_scene(
        judge,
        finding_add(judge, CODE_FALSE_CHECK, subject->place, "%s %s", subject->name.text, why.text),
        subject->before, pos);
}

/* The claims among `flags` that the position belies. */
static unsigned false_position_claims(unsigned flags, const Position *pos) {
    const Bitboard checkers = pos_checkers(pos);
    const bool claims_end = flags & (SAYS_MATE | SAYS_STALEMATE | SAYS_DOUBLE_PLUS);
    const Ending ending = claims_end ? ending_without_moves(pos) : ENDING_NONE;
    unsigned truths = checkers ? SAYS_CHECK : 0;
    truths |= ending == ENDING_CHECKMATE ? SAYS_MATE | SAYS_DOUBLE_PLUS : 0;
    truths |= ending == ENDING_STALEMATE ? SAYS_STALEMATE : 0;
    truths |= bb_several(checkers) ? SAYS_DOUBLE_PLUS : 0;
    return flags & (SAYS_CHECK | SAYS_MATE | SAYS_STALEMATE | SAYS_DOUBLE_PLUS) & ~truths;
}

static void report_position_claims(Judge *judge, unsigned untrue, const Subject *subject) {
    if (untrue & SAYS_MATE) {
        report_false_mate(judge, subject);
    } else if (untrue & (SAYS_CHECK | SAYS_DOUBLE_PLUS)) {
        report_false_check(judge, subject);
    }
    if (untrue & SAYS_STALEMATE) {
        report_false_stalemate(judge, subject);
    }
    judge->verdict.steps.items[subject->place.token].false_claim |=
        (untrue & (SAYS_MATE | SAYS_STALEMATE)) != 0;
}

void claims_check_position(Judge *judge, uint32_t token, const Position *pos) {
    const unsigned flags = judge->record->tokens[token].flags;
    const Subject subject = {place_of_token(judge, token, 0), phrase("the position"), pos, pos};
    report_position_claims(judge, false_position_claims(flags, pos), &subject);
    if (flags & (SAYS_MARK | SAYS_EN_PASSANT)) {
        finding_add(judge, CODE_SYNTAX, subject.place, "this mark has no move to belong to");
    }
}

static void report_false_capture(Judge *judge, const Subject *subject, Move move) {
    const Phrase why = move_is_capture(subject->before, move)
                           ? phrase("is not en passant")
                           : phrase("captures nothing: %s is empty", square_name(move.to).text);
    finding_scene(judge,
                  finding_add(judge, CODE_FALSE_CAPTURE, subject->place, "%s %s",
                              subject->name.text, why.text),
                  subject->before, subject->before);
}

static void report_wrong_board(Judge *judge, const Subject *subject, Move move) {
    const Board left = pos_board_at(subject->before, move.from);
    Finding *const finding =
        finding_add(judge, CODE_WRONG_BOARD, subject->place,
                    "%s has the wrong board: the %s leaves %s on board %c and arrives on board %c",
                    subject->name.text, piece_name((Piece)move.piece), square_name(move.from).text,
                    board_letter(left), board_letter(board_other(left)));
    Scene *const scene = finding_scene(judge, finding, subject->before, subject->before);
    scene->arrows[0] = move;
    scene->arrow_count = 1;
    judge->verdict.steps.items[subject->place.token].false_claim = true;
}

/* A mark that picked its piece cannot be wrong, so it says nothing about the convention. */
static void count_mark(Judge *judge, const Token *token, unsigned true_board) {
    const Token mark_alone = {.flags = token->flags & SAYS_MARK};
    if (mark_alone.flags &&
        resolve_claimed_boards(&mark_alone, &judge->verdict.reading) == true_board) {
        judge->has_true_mark = true;
    } else if (mark_alone.flags) {
        judge->marks_wrong++;
    }
}

void claims_check_move(Judge *judge, const Played *played, bool picked_by_mark) {
    const Token *const token = &judge->record->tokens[played->token];
    const Step *const step = &judge->verdict.steps.items[played->token];
    const unsigned true_board = step->facts & FACT_FROM_B ? SAYS_FROM_B : SAYS_FROM_A;
    const bool wrong_board = resolve_claimed_boards(token, &judge->verdict.reading) & ~true_board;
    const bool false_capture =
        (token->flags & SAYS_CAPTURE && !(step->facts & FACT_CAPTURE)) ||
        (token->flags & SAYS_EN_PASSANT && !move_is_en_passant(played->before, step->move));
    const unsigned untrue = false_position_claims(token->flags, played->after);
    if (!picked_by_mark) {
        count_mark(judge, token, true_board);
    }
    if (!wrong_board && !false_capture && !untrue) {
        return;
    }
    const Subject subject = subject_of(judge, played);
    if (false_capture) {
        report_false_capture(judge, &subject, step->move);
    }
    if (wrong_board) {
        report_wrong_board(judge, &subject, step->move);
    }
    report_position_claims(judge, untrue, &subject);
}

void claims_merge_turned_marks(Judge *judge) {
    Verdict *const verdict = &judge->verdict;
    verdict->marks_turned = !judge->has_true_mark && judge->marks_wrong >= MARKS_FOR_A_PATTERN;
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

void claims_finish(Judge *judge) {
    (void)judge;
}
