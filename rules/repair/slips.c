/* The costs of slips. They come from the counts on 207 transcribed sheets, the HCS data set, which
 * are SLIPS in tests/bench/sheets.py: a kind's share of all slips, divided among the ways in which
 * it can be made. A wrong file is 27% of slips, and two thirds of those are taken to be a
 * neighbour, so each neighbour has a chance of 9%, and costs 80. To that comes the cost of making a
 * slip at all, which is the sheet's own. */
#include "rules/repair/slips.h"

#include "rules/core/ending.h"

enum { COST_FALSE_MARK = 200, COST_FALSE_MATE = 260, COST_NEEDLESS_ORIGIN = 130 };

typedef enum { ADDS_NOTHING, ADDS_SLIP, ADDS_MISREADING } Surcharge;

static const struct {
    Cost cost;
    Surcharge surcharge;
    const char *words;
} SLIPS[SLIP_COUNT] = {
    [SLIP_NONE] = {0, ADDS_NOTHING, "as written"},
    [SLIP_GAP] = {85, ADDS_NOTHING, "it fills the gap"},
    [SLIP_NO_ORIGIN] = {65, ADDS_NOTHING, "the piece's origin is missing or wrong"},
    [SLIP_ORIGIN] = {80, ADDS_SLIP, "the piece's origin is missing or wrong"},
    [SLIP_PROMOTION] = {40, ADDS_SLIP, "the promotion piece is missing or wrong"},
    [SLIP_NEIGHBOUR] = {80, ADDS_SLIP, "a neighbouring square was written"},
    [SLIP_LOOK_ALIKE] = {90, ADDS_SLIP, "the characters look alike"},
    [SLIP_MIRRORED] = {90, ADDS_SLIP, "the coordinates were read from the other side"},
    [SLIP_FILE] = {175, ADDS_SLIP, "the file is miswritten"},
    [SLIP_RANK] = {180, ADDS_SLIP, "the rank is miswritten"},
    [SLIP_PIECE] = {125, ADDS_SLIP, "the piece is miswritten"},
    [SLIP_NO_PIECE] = {135, ADDS_SLIP, "the piece's letter is missing"},
    [SLIP_CUT_SHORT] = {105, ADDS_SLIP, "the move is cut short"},
    [SLIP_WING] = {80, ADDS_SLIP, "castling was written for the other wing"},
    [SLIP_MISREAD] = {0, ADDS_MISREADING, "the characters look alike"},
    [SLIP_ILLEGIBLE] = {40, ADDS_NOTHING, "a character is illegible"},
    [SLIP_UNREADABLE] = {205, ADDS_SLIP, "the entry cannot be read"},
    [SLIP_SEVERAL] = {380, ADDS_SLIP, "the move is miswritten in several places"},
    [SLIP_GUESS] = {50, ADDS_NOTHING, "the move was only a guess"},
    [SLIP_SKIPPED] = {130, ADDS_SLIP, "a move was left out"},
    [SLIP_SKIPPED_PAIR] = {60, ADDS_NOTHING, "a pair of moves was left out"}, /* the second */
    [SLIP_DOUBLED] = {150, ADDS_SLIP, "a move was written twice"},
    [SLIP_DOUBLED_PAIR] = {20, ADDS_NOTHING, "a pair of moves was written twice"}, /* likewise */
    [SLIP_EXTRA] = {430, ADDS_SLIP, "the entry was never played"},
    [SLIP_COLUMNS] = {130, ADDS_SLIP, "White's and Black's columns are swapped"},
    [SLIP_ORDER] = {190, ADDS_SLIP, "two moves were written in the wrong order"},
    [SLIP_RESULT_SIGNAL] = {60, ADDS_NOTHING,
                            "a king put in the centre may be an electronic board's result signal"},
    [SLIP_PROSE] = {0, ADDS_NOTHING, "it is a remark, not a move"},
    [SLIP_NUMBER] = {0, ADDS_NOTHING, "it is a misread move number"},
};

/* Pairs that handwriting confuses, either way. */
static const char LOOK_ALIKES[] = "ce bh ad bd ag 17 35 38 68";
/* What a scanner reads, and then what was written. */
static const char MISREADINGS[] = "l1 I1 i1 |1 Z2 z2 83 A4 S5 s5 G6 b6 T7 B8 38 "
                                  "oa da 2a 6b hb ec ad 0d ce tf 9g qg bh nh kx Xx *x "
                                  "HN MN 8B RB BR KR RK OQ 0Q DQ";

Slip slip_of(SlipKind kind, const Habits *habits) {
    const Cost surcharges[] = {0, habits->slip, habits->misreading};
    return (Slip){kind, SLIPS[kind].cost + surcharges[SLIPS[kind].surcharge]};
}

const char *slip_words(SlipKind kind) {
    return SLIPS[kind].words;
}

static bool is_listed(const char *pairs, char one, char other) {
    for (const char *at = strchr(pairs, one); at; at = strchr(at + 1, one)) {
        if (at[1] == other) {
            return true;
        }
    }
    return false;
}

/* Several causes may lead to the same wrong character, as the d for an e is both its neighbour and
 * its mirror image. Their chances add up, and the likeliest gives the name. */
static void add_cause(Slip *sum, bool applies, SlipKind kind, const Habits *habits) {
    if (applies) {
        const Slip cause = slip_of(kind, habits);
        *sum = (Slip){cause.cost < sum->cost ? kind : sum->kind,
                      cost_of_either(sum->cost, cause.cost)};
    }
}

Slip slip_of_character(char written, char meant, const char *alphabet, const Habits *habits) {
    if (written == meant) {
        return (Slip){SLIP_NONE, 0};
    }
    if (written == '?' || written == '_' || to_lower(written) == to_lower(meant)) {
        return slip_of(SLIP_ILLEGIBLE, habits);
    }
    Slip slip = slip_of(SLIP_UNREADABLE, habits);
    if (is_one_of(written, alphabet)) {
        const bool is_coordinate = alphabet[0] == 'a' || alphabet[0] == '1';
        const SlipKind any = alphabet[0] == 'a' ? SLIP_FILE : SLIP_RANK;
        slip = slip_of(is_coordinate ? any : SLIP_PIECE, habits);
        const bool is_neighbour = is_coordinate && (written == meant + 1 || written == meant - 1);
        add_cause(&slip, is_neighbour, SLIP_NEIGHBOUR, habits);
        /* At the edge, the one neighbour has the chances of both. */
        add_cause(&slip, is_neighbour && is_one_of(meant, "ah18"), SLIP_NEIGHBOUR, habits);
        add_cause(&slip, is_coordinate && written + meant == 2 * alphabet[0] + 7, SLIP_MIRRORED,
                  habits);
        add_cause(&slip,
                  is_listed(LOOK_ALIKES, written, meant) || is_listed(LOOK_ALIKES, meant, written),
                  SLIP_LOOK_ALIKE, habits);
    }
    add_cause(&slip, is_listed("BR RB", written, meant), SLIP_PIECE, habits); /* twice as common */
    add_cause(&slip, meant == '8' && written == '9', SLIP_NEIGHBOUR, habits);
    add_cause(&slip, is_listed(MISREADINGS, written, meant), SLIP_MISREAD, habits);
    return slip;
}

/* Each chance is a count plus a little, so that what has not been seen stays possible. */
Habits habits_of(const HabitCounts *counts) {
    enum { LEAST_SLIP = 55, MOST_SLIP = 150 };
    const uint64_t plies = counts->plies;
    const Cost slip = cost_of_share(10 * (uint64_t)counts->slips + 5, 10 * plies + 200);
    const uint64_t checks = counts->checks[0] + counts->checks[1];
    const uint64_t captures = counts->captures[0] + counts->captures[1];
    return (Habits){
        .slip = slip < LEAST_SLIP ? LEAST_SLIP : cost_min(slip, MOST_SLIP),
        .misreading = cost_of_share(10 * (uint64_t)counts->misreadings + 1, 30 * plies + 300),
        .unmarked_check = cost_of_share(10 * (uint64_t)counts->checks[0] + 4, 10 * checks + 10),
        .unmarked_capture =
            cost_of_share(20 * (uint64_t)counts->captures[0] + 1, 20 * captures + 10)};
}

Habits habits_guess(const WrittenLine *sheet) {
    HabitCounts counts = {.plies = (uint32_t)sheet->entries.count, .slips = 3, .checks = {1}};
    for (size_t i = 0; i < sheet->entries.count; i++) {
        const Entry *const entry = &sheet->entries.items[i];
        counts.misreadings += entry->kind == ENTRY_UNREADABLE || entry->kind == ENTRY_NUMBER;
        if (entry->kind == ENTRY_READABLE) {
            counts.checks[1] += (entry->token.flags & SAYS_CHECK) != 0;
            counts.captures[1] += (entry->token.flags & SAYS_CAPTURE) != 0;
        }
    }
    counts.captures[0] = counts.captures[1] == 0;
    return habits_of(&counts);
}

static Cost mark_evidence(bool written, bool happened, Cost if_missing) {
    if (written == happened) {
        return 0;
    }
    return written ? COST_FALSE_MARK : if_missing;
}

/* People name an origin when a second piece could go there too, as in "Nbd2". */
static bool has_needless_origin(const Token *token, const Position *before, Move move) {
    return token->letter && move.piece != PAWN && token->to < FILE_ONLY && !token->is_descriptive &&
           (token->from_file == NO_COORDINATE) != (token->from_rank == NO_COORDINATE) &&
           !bb_several(pos_own(before, (Piece)move.piece) & BB_ORIGINS[move.piece][move.to]);
}

Cost slip_evidence(const Token *written, const Reading *reading, const Habits *habits,
                   const Position *before, Move move, const Position *after) {
    const unsigned says = written->flags;
    Cost cost =
        mark_evidence(says & SAYS_CAPTURE, move_is_capture(before, move), habits->unmarked_capture);
    if (says & (SAYS_MATE | SAYS_STALEMATE)) {
        const Ending claimed = says & SAYS_MATE ? ENDING_CHECKMATE : ENDING_STALEMATE;
        cost += ending_without_moves(after) == claimed ? 0 : COST_FALSE_MATE;
    } else {
        cost += mark_evidence(says & (SAYS_CHECK | SAYS_DOUBLE_PLUS), pos_checkers(after) != 0,
                              habits->unmarked_check);
    }
    if ((says & SAYS_BOARD || reading->letters.letters_on_b[0]) &&
        resolve_false_board(written, reading, pos_board_at(before, move.from))) {
        cost += COST_FALSE_MARK;
    }
    if (written->victim && resolve_false_victim(before, written, reading, move)) {
        cost += COST_FALSE_MARK;
    }
    return cost + (has_needless_origin(written, before, move) ? COST_NEEDLESS_ORIGIN : 0);
}
