/* Lays a set of edits over a sheet's entries, and plays the result one ply at a time. Each ply adds
 * what its entry's marks and number say against the move, so that the search can give up on a
 * reading as soon as it costs too much. */
#include "rules/repair/edited_line.h"

#include <stdlib.h>

static void add_edit(EditedLine *line, const WrittenLine *sheet, const Edit *edit) {
    const Entry *const first = &sheet->entries.items[edit->at];
    const bool marks_apply =
        edit->kind == EDIT_REPLACE && first->readable && edit->slip != SLIP_OTHER_SHEET;
    for (uint32_t i = 0; i < edit->move_count; i++) {
        line->items[line->count++] =
            (EditedPly){marks_apply ? first : NULL, edit->at, true, true, edit->moves[i]};
    }
    for (uint32_t at = edit->at; edit->kind == EDIT_SWAP && at < edit->at + edit->taken; at++) {
        const Entry *const entry = &sheet->entries.items[edit_swapped_entry(edit, at)];
        line->items[line->count++] = (EditedPly){.entry = entry, .at = at, .edited = true};
    }
}

bool edited_line_build(EditedLine *line, const WrittenLine *sheet, const EditSet *set) {
    const Edit *edit = set->edits;
    line->count = 0;
    const size_t most = sheet->entries.count + (size_t)2 * MAX_EDITS;
    if (!ARRAY_RESERVE(*line, most) || !line->items) {
        return false;
    }
    for (uint32_t at = 0; at < sheet->entries.count;) {
        if (edit < set->edits + set->edit_count && edit->at == at) {
            add_edit(line, sheet, edit);
            at += edit++->taken;
        } else {
            line->items[line->count++] = (EditedPly){.entry = &sheet->entries.items[at], .at = at};
            at++;
        }
    }
    return true;
}

ReplayState replay_state_start(const WrittenLine *sheet) {
    const bool from_one = sheet->entries.count && sheet->entries.items[0].number == 1;
    return (ReplayState){.position = sheet->start, .number = from_one ? 1 : sheet->start.fullmove};
}

/* An earlier edit may have taken the piece elsewhere. */
static bool play_fixed(const Position *pos, Move move, Position *next) {
    return bb_has(pos_own(pos, (Piece)move.piece), move.from) &&
           (move.piece != PAWN || (move.to > move.from) == (pos->turn == WHITE)) &&
           move_judge(pos, move, next) == MOVE_LEGAL;
}

static bool play_entry(const WrittenLine *sheet, const Entry *entry, const Position *pos,
                       ReplayState *next) {
    const Token *const token = &entry->token;
    if (entry->plain && (token->to != pos->passed || pos->ep_rule == EP_NONE)) {
        const bool changes_file = token->from_file == NO_COORDINATE
                                      ? token->flags & SAYS_CAPTURE
                                      : token->from_file != token->to % 8;
        const bool captures =
            entry->piece == PAWN ? changes_file : bb_has(pos_occupied(pos), token->to);
        return resolve_plain(pos, pos->turn, token, entry->piece, captures, &next->last,
                             &next->position);
    }
    if (!entry->readable) {
        return false;
    }
    Resolution resolution;
    resolve_move(pos, &entry->token, &sheet->reading, &resolution);
    if (resolution.legal.count != 1) {
        return false;
    }
    next->last = resolution.legal.moves[0];
    return move_judge(pos, next->last, &next->position) == MOVE_LEGAL;
}

bool replay_state_play(const WrittenLine *sheet, const EditedPly *ply, const ReplayState *state,
                       ReplayState *next) {
    const Position *const pos = &state->position;
    next->last = ply->move;
    if (ply->fixed ? !play_fixed(pos, ply->move, &next->position)
                   : !play_entry(sheet, ply->entry, pos, next)) {
        return false;
    }
    const Move move = next->last;
    const bool swapped = ply->edited && !ply->fixed; /* so its number stayed behind */
    const uint32_t written = ply->entry && !swapped ? ply->entry->number : 0;
    next->number = (written ? written : state->number) + pos->turn;
    next->evidence =
        state->evidence + (written && written != state->number ? COST_WRONG_NUMBER : 0);
    next->evidence += ply->entry ? slip_evidence(sheet, ply->entry, pos, move, &next->position) : 0;
    next->hash = (state->hash ^ (state->hash >> 29) ^
                  (uint64_t)(move.from << 16 | move.to << 8 | move.promotion)) *
                 0x9e3779b97f4a7c15;
    return true;
}

bool edited_line_moves(Moves *moves, const WrittenLine *sheet, const EditSet *set) {
    EditedLine line = {0};
    moves->count = 0;
    const bool good = edited_line_build(&line, sheet, set) && ARRAY_RESERVE(*moves, line.count);
    ReplayState state = replay_state_start(sheet);
    for (size_t i = 0; good && i < line.count; i++) {
        ReplayState next;
        if (!replay_state_play(sheet, &line.items[i], &state, &next)) {
            break;
        }
        moves->items[moves->count++] = next.last;
        state = next;
    }
    free(line.items);
    return good;
}
