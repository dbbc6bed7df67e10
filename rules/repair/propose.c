/* The edits that are worth trying at one ply: another move, a move or pair left out, an entry too
 * many, and entries in the wrong order. Each is priced as a slip, or as the other sheet's version
 * where that sheet has it, and handed to search_try_edit. */
#include "rules/repair/search_state.h"

enum { NUMBERS_AGREE = 50 }; /* off the cost of each move inserted where the numbers show a hole */

static const Difference *difference_at(const Search *search, const Entry *entry) {
    return entry->difference == NO_DIFFERENCE
               ? NULL
               : &search->sheet->differences.items[entry->difference];
}

/* Whether the other sheet has the move here, where this one does not. */
static bool other_sheet_has(const Search *search, const Entry *entry, const Position *pos,
                            Move move) {
    const WrittenLine *const other = search->sheet->other;
    const Difference *const difference = difference_at(search, entry);
    for (uint32_t i = 0; difference && i < difference->count[1]; i++) {
        if (slip_in_writing(other, &other->entries.items[difference->at[1] + i], pos, move).kind ==
            SLIP_NONE) {
            return true;
        }
    }
    return false;
}

static bool is_disputed(const Search *search, const EditedPly *ply) {
    const Difference *const difference = difference_at(search, ply->entry);
    return difference && ply->at < difference->at[0] + difference->count[0];
}

static bool play_move(Search *search, const Entry *entry, Move move, const ReplayState *state,
                      ReplayState *next) {
    search->nodes++;
    return replay_state_play(
        search->sheet, &(EditedPly){.entry = entry, .edited = true, .fixed = true, .move = move},
        state, next);
}

static void try_replacement(Search *search, size_t index, const ReplayState *state, Move move) {
    const EditedPly *const ply = &search->line.items[index];
    const bool supported =
        is_disputed(search, ply) && other_sheet_has(search, ply->entry, &state->position, move);
    Slip slip = slip_in_writing(search->sheet, ply->entry, &state->position, move);
    ReplayState next;
    if (slip.kind == SLIP_NONE) { /* it fits, so at most a board mark failed to pick it */
        slip = slip_of(SLIP_ORIGIN);
    }
    slip = supported ? slip_of(SLIP_OTHER_SHEET) : slip;
    if (search_can_afford(search, slip, state, LISTED_WITHIN) &&
        play_move(search, ply->entry->readable && !supported ? ply->entry : NULL, move, state,
                  &next)) {
        search_try_edit(search, (Edit){ply->at, 1, 1, {move}, EDIT_REPLACE, SLIP_NONE}, slip, &next,
                        index + 1);
    }
}

/* In "4. e4 5. Nf3" the numbers themselves show that a move is missing, which makes it likelier. */
static Slip insertion_slip(SlipKind kind, bool supported, bool numbers_agree) {
    if (supported) {
        return slip_of(SLIP_OTHER_SHEET);
    }
    Slip slip = slip_of(kind);
    if (numbers_agree) {
        slip.cost -= kind == SLIP_SKIPPED ? NUMBERS_AGREE : 2 * NUMBERS_AGREE;
    }
    return slip;
}

static void try_replies(Search *search, size_t index, const ReplayState *state,
                        bool first_supported) {
    const EditedPly *const ply = &search->line.items[index];
    MoveList replies;
    movegen_legal(&state->position, &replies);
    search->nodes += replies.count;
    for (size_t i = 0; i < replies.count; i++) {
        const Move reply = replies.moves[i];
        const Slip slip = insertion_slip(
            SLIP_SKIPPED_PAIR,
            first_supported && other_sheet_has(search, ply->entry, &state->position, reply),
            ply->entry->after_jump);
        ReplayState next;
        if (search_can_afford(search, slip, state, CERTAIN_GAP) &&
            play_move(search, NULL, reply, state, &next)) {
            search_try_edit(search,
                            (Edit){ply->at, 0, 2, {state->last, reply}, EDIT_INSERT, SLIP_NONE},
                            slip, &next, index);
        }
    }
}

static void try_insertion(Search *search, size_t index, const ReplayState *state, Move move) {
    const EditedPly *const ply = &search->line.items[index];
    const bool supported = other_sheet_has(search, ply->entry, &state->position, move);
    const Slip slip = insertion_slip(SLIP_SKIPPED, supported, ply->entry->in_short_row);
    ReplayState next;
    if (!search_can_afford(search, slip, state, LISTED_WITHIN) ||
        !play_move(search, NULL, move, state, &next)) {
        return;
    }
    if (!search->any_pair) {
        search_try_edit(search, (Edit){ply->at, 0, 1, {move}, EDIT_INSERT, SLIP_NONE}, slip, &next,
                        index);
    }
    if (search->any_pair != (supported || ply->entry->after_jump)) {
        try_replies(search, index, &next, supported);
    }
}

/* Whether `count` plies from `index` are entries that no edit has touched or parted. */
static bool are_untouched(const Search *search, size_t index, uint32_t count) {
    const EditedPly *const plies = search->line.items + index;
    for (uint32_t i = 0; i < count; i++) {
        if (index + i >= search->line.count || plies[i].edited || plies[i].at != plies[0].at + i) {
            return false;
        }
    }
    return true;
}

/* An entry that the other sheet lacks, though it goes on, is deleted on that sheet's word. */
static Slip deletion_slip(const Search *search, const EditedPly *ply, SlipKind kind) {
    const Difference *const difference = difference_at(search, ply->entry);
    const bool theirs_is_shorter = is_disputed(search, ply) &&
                                   difference->count[0] > difference->count[1] &&
                                   difference->at[1] < search->sheet->other->entries.count;
    return slip_of(theirs_is_shorter ? SLIP_OTHER_SHEET : kind);
}

/* "e6 e6" doubles a move, and "f4 e6 f4 e6" a pair. */
static void try_deletions(Search *search, size_t index, const ReplayState *state) {
    const EditedPly *const ply = &search->line.items[index];
    const Entry *const entry = ply->entry;
    const bool repeats_own_move = ply->at >= 2 && entries_agree(entry, entry - 2);
    const bool doubled = repeats_own_move || (ply->at >= 1 && entries_agree(entry, entry - 1));
    search_try_edit(search, (Edit){.at = ply->at, .taken = 1, .kind = EDIT_DELETE},
                    deletion_slip(search, ply, doubled ? SLIP_DOUBLED : SLIP_EXTRA), state,
                    index + 1);
    if (repeats_own_move && are_untouched(search, index, 2) &&
        entries_agree(entry + 1, entry - 1)) {
        search_try_edit(search, (Edit){.at = ply->at, .taken = 2, .kind = EDIT_DELETE},
                        deletion_slip(search, ply, SLIP_DOUBLED_PAIR), state, index + 2);
    }
}

/* Someone who starts in the wrong column may stay there for many rows: "1. e5 e4 2. Nc6 Nf3". */
static void try_swaps(Search *search, size_t index, ReplayState state) {
    const EditedPly *const first = &search->line.items[index];
    const bool whole_rows = state.position.turn == WHITE;
    const SlipKind kind = whole_rows ? SLIP_COLUMNS : SLIP_ORDER;
    const Slip slip = slip_of(is_disputed(search, first) ? SLIP_OTHER_SHEET : kind);
    for (uint32_t taken = 0; whole_rows || taken == 0; taken += 2) {
        if (!are_untouched(search, index + taken, 2) || first[taken].at != first->at + taken) {
            return;
        }
        ReplayState middle;
        search->nodes += 2;
        if (!replay_state_play(search->sheet,
                               &(EditedPly){.entry = first[taken + 1].entry, .edited = true},
                               &state, &middle) ||
            !replay_state_play(search->sheet,
                               &(EditedPly){.entry = first[taken].entry, .edited = true}, &middle,
                               &state)) {
            return;
        }
        search_try_edit(search, (Edit){.at = first->at, .taken = taken + 2, .kind = EDIT_SWAP},
                        slip, &state, index + taken + 2);
    }
}

void propose_edits(Search *search, size_t index, const ReplayState *state, const Move *as_written) {
    MoveList moves;
    movegen_legal(&state->position, &moves);
    search->nodes += moves.count;
    for (size_t i = 0; i < moves.count && !search_is_over(search); i++) {
        if (!search->any_pair && (!as_written || !move_equal(*as_written, moves.moves[i]))) {
            try_replacement(search, index, state, moves.moves[i]);
        }
        try_insertion(search, index, state, moves.moves[i]);
    }
    if (!search->any_pair) {
        try_deletions(search, index, state);
        try_swaps(search, index, *state);
    }
}

/* "Ke4", or "e1e4" where a king stands on e1. */
static bool sends_king_to_centre(const Entry *entry, const Position *pos) {
    const Bitboard centre = (bb_rank(3) | bb_rank(4)) & (FILE_OR_ANY[3] | FILE_OR_ANY[4]);
    const Token *const token = &entry->token;
    if (!entry->readable || token->flags & SAYS_CASTLE || token->to >= FILE_ONLY ||
        !bb_has(centre, token->to)) {
        return false;
    }
    if (entry->piece == NO_PIECE) {
        return bb_has(pos->pieces[KING], square_at(token->from_file, token->from_rank));
    }
    return entry->piece == KING;
}

/* Players tell an electronic board the result by putting both kings in the centre, which it may
 * record as one last move or two: "41. Qd7+ Kd5 1-0". */
void propose_result_signal(Search *search, size_t index, const ReplayState *state) {
    const EditedPly *const first = &search->line.items[index];
    const uint32_t left = (uint32_t)(search->line.count - index);
    if (left > 2 || !are_untouched(search, index, left)) {
        return;
    }
    for (uint32_t i = 0; i < left; i++) {
        if (!sends_king_to_centre(first[i].entry, &state->position)) {
            return;
        }
    }
    search_try_edit(search, (Edit){.at = first->at, .taken = left, .kind = EDIT_DELETE},
                    slip_of(SLIP_RESULT_SIGNAL), state, search->line.count);
}
