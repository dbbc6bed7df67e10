#include "rules/repair/script.h"

static void add_edit(Script *script, const WrittenLine *sheet, const Edit *edit) {
    const Entry *const first = &sheet->entries.items[edit->at];
    const bool marks_apply =
        edit->kind == EDIT_REPLACE && first->readable && edit->slip != SLIP_OTHER_SHEET;
    for (uint32_t i = 0; i < edit->move_count; i++) {
        script->items[script->count++] =
            (Cue){marks_apply ? first : NULL, edit->at, true, true, edit->moves[i]};
    }
    for (uint32_t i = 0; i < edit->taken && edit->kind == EDIT_SWAP; i++) {
        script->items[script->count++] =
            (Cue){.entry = first + (i ^ 1U), .at = edit->at + i, .edited = true};
    }
}

bool script_build(Script *script, const WrittenLine *sheet, const Theory *theory) {
    const Edit *edit = theory->edits;
    script->count = 0;
    if (!ARRAY_RESERVE(*script, sheet->entries.count + (size_t)2 * MAX_EDITS)) {
        return false;
    }
    for (uint32_t at = 0; at < sheet->entries.count;) {
        if (edit < theory->edits + theory->edit_count && edit->at == at) {
            add_edit(script, sheet, edit);
            at += edit++->taken;
        } else {
            script->items[script->count++] = (Cue){.entry = &sheet->entries.items[at], .at = at};
            at++;
        }
    }
    return true;
}

Stage script_start(const WrittenLine *sheet) {
    const bool from_one = sheet->entries.count && sheet->entries.items[0].number == 1;
    return (Stage){.position = sheet->start, .number = from_one ? 1 : sheet->start.fullmove};
}

/* An earlier edit may have taken the piece elsewhere. */
static bool play_fixed(const Position *pos, Move move, Position *next) {
    return bb_has(pos_own(pos, (Piece)move.piece), move.from) &&
           (move.piece != PAWN || (move.to > move.from) == (pos->turn == WHITE)) &&
           move_judge(pos, move, next) == MOVE_LEGAL;
}

static bool play_entry(const WrittenLine *sheet, const Entry *entry, const Position *pos,
                       Stage *next) {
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

bool script_play(const WrittenLine *sheet, const Cue *cue, const Stage *stage, Stage *next) {
    const Position *const pos = &stage->position;
    next->last = cue->move;
    if (cue->fixed ? !play_fixed(pos, cue->move, &next->position)
                   : !play_entry(sheet, cue->entry, pos, next)) {
        return false;
    }
    const Move move = next->last;
    const uint32_t written = cue->entry && !(cue->edited && !cue->fixed) ? cue->entry->number : 0;
    next->number = (written ? written : stage->number) + pos->turn;
    next->evidence =
        stage->evidence + (written && written != stage->number ? COST_WRONG_NUMBER : 0);
    next->evidence += cue->entry ? slip_evidence(sheet, cue->entry, pos, move, &next->position) : 0;
    next->hash = (stage->hash ^ (stage->hash >> 29) ^
                  (uint64_t)(move.from << 16 | move.to << 8 | move.promotion)) *
                 0x9e3779b97f4a7c15;
    return true;
}
