/* Turns a path through the lattice into edits, and says which of them are certain.
 *
 * An edit is certain if the readings that have its move outweigh all others by far, and if the
 * sheet alone prefers it too: plausibility alone never gives certainty. Where slips crowd together,
 * the played game may have fallen out of the beam, and a wrong reading has no rivals to show it. So
 * nothing there is certain, and nor is a move that a narrower beam did not find. A reading is
 * certain if all its edits are, and no move that it leaves alone has a close rival. */
#include "rules/repair/candidate.h"

#include <stdlib.h>

enum {
    CERTAIN_LEAD = 80,
    CERTAIN_LEAD_IN_WRITING = 40,
    OVERWHELMING_LEAD = 250,
    KEPT_LEAD = 45,
    CROWD_PLIES = 8, /* on either side */
    CROWD_COST = 1100,
};

typedef struct {
    Candidate *candidate;
    const WrittenLine *const *sheets;
    const Decoding *decoding;
    const LinkPath *path;
    bool failed;
} Builder;

static const Link *link_at(const Builder *builder, size_t ply) {
    return &builder->decoding->lattice.links.items[builder->path->items[ply]];
}

/* Joins the second move of a skipped pair, and the rows of a swap, to the edit before. */
static bool join_edit(Edit *last, const Edit *edit) {
    if (last->kind != edit->kind || last->ply + last->plies != edit->ply ||
        last->at + last->taken != edit->at) {
        return false;
    }
    const bool comes_in_runs = edit->slip == SLIP_COLUMNS || edit->slip == SLIP_DOUBLED_PAIR ||
                               edit->slip == SLIP_RESULT_SIGNAL;
    if (edit->kind == EDIT_INSERT && last->plies == 1) {
        last->slip = SLIP_SKIPPED_PAIR;
    } else if (last->slip != edit->slip || !comes_in_runs) {
        return false;
    }
    last->taken += edit->taken;
    last->plies += edit->plies;
    last->is_on_other_sheet &= edit->is_on_other_sheet;
    return true;
}

static void add_edit(Builder *builder, size_t sheet, Edit edit) {
    Edits *const edits = &builder->candidate->edits[sheet];
    if (!edits->count || !join_edit(&edits->items[edits->count - 1], &edit)) {
        builder->failed |= !ARRAY_PUSH(*edits, edit);
    }
}

static void add_edits_of_ply(Builder *builder, size_t sheet, SheetCursor cursor, uint32_t ply) {
    const Link *const link = link_at(builder, ply);
    const Account account = link->accounts[sheet];
    const Account others = link->accounts[1 - sheet];
    for (uint32_t at = cursor.at; at < cursor.at + account.dropped; at++) {
        SlipKind reason =
            cursor_drop_reason(builder->sheets[sheet], cursor.at, account.dropped, at);
        if (account.slip == SLIP_RESULT_SIGNAL) {
            reason = SLIP_RESULT_SIGNAL;
        }
        add_edit(builder, sheet, (Edit){EDIT_DELETE, reason, at, .taken = 1, .ply = ply});
    }
    Edit edit = {EDIT_REPLACE, account.slip, cursor.at + account.dropped, 1, ply, .plies = 1};
    edit.is_on_other_sheet = link_is_on_sheet(link, 1 - sheet) && others.slip == SLIP_NONE;
    if (account.way == WAY_SKIP) {
        edit.kind = EDIT_INSERT;
        edit.taken = 0;
    } else if (account.way == WAY_SWAP) {
        edit.kind = EDIT_SWAP;
        edit.taken = edit.plies = 2;
    } else if (account.way != WAY_READ || (account.slip == SLIP_NONE && sheet > 0)) {
        return;
    } else if (account.slip == SLIP_NONE) {
        edit.kind = EDIT_KEEP;
    }
    add_edit(builder, sheet, edit);
}

static bool is_in_crowd(const Builder *builder, uint32_t ply) {
    const Cost sheets = builder->sheets[1] ? 2 : 1;
    Cost cost = 0;
    for (uint32_t near = ply > CROWD_PLIES ? ply - CROWD_PLIES : 0;
         near <= ply + CROWD_PLIES && near < builder->path->count; near++) {
        cost += link_at(builder, near)->writing;
    }
    return cost > CROWD_COST * sheets;
}

/* Players skip moves and copy them twice, but do not invent them. So whatever may be a real move is
 * dropped only by someone who has seen the paper; a king in the centre may be one too. Nothing
 * after a game's last move can show which sheet has it right, and the notes on swapped moves may
 * belong to the move or to its place. */
static bool needs_the_paper(const WrittenLine *sheet, const Edit *edit) {
    bool is_doubtful = edit->slip == SLIP_EXTRA || edit->slip == SLIP_RESULT_SIGNAL;
    for (uint32_t at = edit->at; at < edit->at + edit->taken; at++) {
        const Entry *const entry = &sheet->entries.items[at];
        const bool is_last_move = entry_is_readable(entry) && entry->plies_left == 1;
        is_doubtful |=
            entry->may_be_move || (edit->kind == EDIT_DELETE && entry->kind == ENTRY_MENTION);
        is_doubtful |= edit->slip == SLIP_NUMBER &&
                       !garbled_number_is(entry_text(sheet, entry),
                                          written_line_counter(sheet, edit->ply).number);
        is_doubtful |= edit->kind == EDIT_SWAP && entry->has_notes;
        is_doubtful |= edit->slip == SLIP_SEVERAL && (!edit->is_on_other_sheet || is_last_move);
    }
    return is_doubtful;
}

/* Of two sheets that both replay, neither shows a slip, however much likelier one is. */
static bool both_replay(const Builder *builder) {
    return builder->sheets[1] && builder->sheets[0]->replays && builder->sheets[1]->replays;
}

/* A deletion stands or falls with the move, or the end, that comes after it. */
static void weigh_edit(const Builder *builder, const WrittenLine *sheet, Edit *edit) {
    Standing weakest = {.lead = INT32_MAX};
    Cost lead_writing = INT32_MAX;
    bool is_steady = true;
    bool is_pinned = true;
    for (uint32_t ply = edit->ply; ply == edit->ply || ply < edit->ply + edit->plies; ply++) {
        const Standing standing =
            lattice_standing(&builder->decoding->lattice, ply, link_at(builder, ply));
        lead_writing = cost_min(lead_writing, standing.lead_writing);
        is_steady &= decoding_is_steady_at(builder->decoding, ply, link_at(builder, ply));
        is_pinned &= pins_at(builder->decoding->pins, ply) != NULL;
        if (standing.lead < weakest.lead) {
            weakest = standing;
            edit->rival_ply = ply;
        }
    }
    const bool is_preferred =
        lead_writing >= CERTAIN_LEAD_IN_WRITING ||
        (lead_writing >= CERTAIN_LEAD_IN_WRITING / 2 && weakest.lead >= OVERWHELMING_LEAD);
    if (is_pinned) {
        edit->certain = true;
    } else if (edit->kind == EDIT_KEEP) {
        edit->certain = weakest.lead >= KEPT_LEAD;
    } else {
        const bool is_clear =
            edit->slip == SLIP_NUMBER || (weakest.lead >= CERTAIN_LEAD && is_preferred &&
                                          is_steady && !is_in_crowd(builder, edit->ply));
        edit->certain = is_clear && !needs_the_paper(sheet, edit) && !both_replay(builder);
    }
    for (size_t i = 0; i < weakest.rival_count; i++) {
        edit->rivals[edit->rival_count++] =
            (ReadMove){weakest.rivals[i]->move, weakest.rivals[i]->facts};
    }
}

/* A move is in doubt if the edit that takes the other sheet's word from it is. */
static void pass_on_doubts(Candidate *candidate) {
    Edit *edit = candidate->edits[0].items;
    const Edit *const end = edit + candidate->edits[0].count;
    for (size_t i = 0; i < candidate->edits[1].count; i++) {
        const Edit *const other = &candidate->edits[1].items[i];
        while (edit + 1 < end && edit[1].ply <= other->rival_ply) {
            edit++;
        }
        const bool is_reached = other->rival_ply < candidate->plies || !candidate->second_goes_on;
        if (!other->certain && is_reached && edit->kind == EDIT_KEEP) {
            edit->certain = false;
            edit->is_disputed = true;
        }
    }
}

/* Leaves out the moves that are kept with no doubt. */
static void sum_up(Candidate *candidate) {
    for (size_t sheet = 0; sheet < MOST_SHEETS; sheet++) {
        Edits *const edits = &candidate->edits[sheet];
        size_t kept = 0;
        for (size_t i = 0; i < edits->count; i++) {
            const Edit edit = edits->items[i];
            candidate->certain &= edit.certain;
            candidate->changes[sheet] += edit.kind != EDIT_KEEP;
            edits->items[kept] = edit;
            kept += edit.kind != EDIT_KEEP || !edit.certain;
        }
        edits->count = kept;
    }
}

static Cost cost_of_path(const Lattice *lattice, const LinkPath *path, bool with_play) {
    Cost cost = 0;
    for (size_t ply = 0; ply < path->count; ply++) {
        const Link *const link = &lattice->links.items[path->items[ply]];
        cost += link->writing + (with_play ? link->play : 0);
    }
    return cost;
}

bool candidate_build(Candidate *candidate, const WrittenLine *const sheets[MOST_SHEETS],
                     const Decoding *decoding, size_t index) {
    const Lattice *const lattice = &decoding->lattice;
    Builder builder = {candidate, sheets, decoding, &decoding->paths.items[index], false};
    SheetCursor cursors[MOST_SHEETS] = {{0}};
    candidate->cost = cost_of_path(lattice, &decoding->paths.items[0], false) +
                      cost_of_path(lattice, builder.path, true) - lattice_best_cost(lattice);
    for (uint32_t ply = 0; ply < builder.path->count && !builder.failed; ply++) {
        const Link *const link = link_at(&builder, ply);
        candidate->first_goes_on |= sheets[1] && !link_is_on_sheet(link, 1) && link->to != END_NODE;
        candidate->second_goes_on |= !link_is_on_sheet(link, 0) && link->to != END_NODE;
        for (size_t i = 0; i < MOST_SHEETS && sheets[i]; i++) {
            add_edits_of_ply(&builder, i, cursors[i], ply);
            cursors[i] = cursor_after(cursors[i], link->accounts[i]);
        }
        candidate->plies += link_is_on_sheet(link, 0);
        if (link->to != END_NODE) {
            builder.failed |= !ARRAY_PUSH(candidate->moves, ((ReadMove){link->move, link->facts}));
        }
    }
    for (size_t sheet = 0; sheet < MOST_SHEETS; sheet++) {
        for (size_t i = 0; i < candidate->edits[sheet].count; i++) {
            weigh_edit(&builder, sheets[sheet], &candidate->edits[sheet].items[i]);
        }
    }
    if (candidate->edits[0].count) {
        pass_on_doubts(candidate);
    }
    candidate->certain = index == 0 && !decoding->exhausted;
    sum_up(candidate);
    return !builder.failed;
}

void candidate_free(Candidate *candidate) {
    free(candidate->moves.items);
    free(candidate->edits[0].items);
    free(candidate->edits[1].items);
}
