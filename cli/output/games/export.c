#include "cli/output/games/export.h"

#include "parser/record/word.h"
#include "parser/text/text.h"
#include "rules/judge/embedded_commands.h"

#include <stdlib.h>

void export_start(Export *export, const Record *record, const Verdict *verdict,
                  const ExportStyle *style, Buffer scratch[2]) {
    /* A false mate that was merely silenced is still the author's, unless --fix is given. */
    const bool respell = !style->annotate && verdict->status == STATUS_VALID && verdict->replayed &&
                         (style->fix || !(verdict->raised & FIXABLE_CODES));
    *export = (Export){.record = record,
                       .verdict = verdict,
                       .style = style,
                       .respell = respell,
                       .strip = respell ? style->strip : 0,
                       .scratch = scratch};
    if (!respell) {
        export->notation = notation_in(&verdict->reading.letters);
        return;
    }
    export->notation = notation_in(style->letters.name[0] ? &style->letters : LETTERS_ENGLISH);
    export->notation.mark = style->notation == STYLE_ALICE ? MARK_ARRIVAL : MARK_NONE;
    export->notation.figurines = style->notation == STYLE_FIGURINE;
    if (style->notation == STYLE_LONG || style->notation == STYLE_UCI) {
        export->notation.origin = style->notation == STYLE_LONG ? ORIGIN_ALWAYS : ORIGIN_UCI;
    }
    export->notation.letters_on_b =
        export->notation.figurines ? NULL : export->notation.letters_on_b;
}

void export_free(Export *export) {
    free(export->tags.items);
}

static MarkStyle own_marks(const Export *export) {
    return export->verdict->reading.departure_marks ? MARK_DEPARTURE : MARK_ARRIVAL;
}

static bool is_fixed(const Export *export, const Step *step) {
    return export->style->fix && step && step->false_claim;
}

static Slice with_mark(const Export *export, Slice move, const Step *step) {
    Buffer *const text = buffer_cleared(&export->scratch[1]);
    const Board left = facts_from_board(step->facts);
    const size_t core = word_read(move, false).core_end;
    buffer_add(text, (Slice){move.data, core});
    buffer_add_char(text, '/');
    buffer_add_char(text,
                    board_letter(own_marks(export) == MARK_DEPARTURE ? left : board_other(left)));
    buffer_add(text, slice_from(move, core));
    return buffer_slice(text);
}

static Slice spell(const Export *export, const Token *token, const Step *step) {
    Notation notation = export->notation;
    if (!export->respell && token->flags & SAYS_MARK) {
        notation.mark = own_marks(export);
    }
    Buffer *const text = buffer_cleared(&export->scratch[1]);
    if (buffer_reserve(text, MOVE_TEXT_SIZE)) {
        text->length = san_write(text->data, step->move, step->facts, &notation);
    }
    return buffer_slice(text);
}

static Slice marker_of(const Export *export, Fault fault) {
    buffer_printf(buffer_cleared(&export->scratch[1]), "{%s}", UNCLOSED_MARKERS[fault]);
    return buffer_slice(&export->scratch[1]);
}

Slice export_token(const Export *export, const Walk *walk, const Step *last_move) {
    const Token *const token = walk->token;
    const Step *const step = walk->step;
    if (step->state == STEP_PLAYED && (export->respell || is_fixed(export, step))) {
        return spell(export, token, step);
    }
    if (token->kind == TOKEN_GAP && (export->respell || token->start == token->end)) {
        return slice_of("--");
    }
    if (token->kind == TOKEN_CLAIM &&
        (export->respell || is_fixed(export, last_move) || is_fixed(export, step))) {
        return slice_of("");
    }
    if (token->kind == TOKEN_OPEN) {
        return token->flags & TOKEN_UNCLOSED ? marker_of(export, FAULT_UNCLOSED_VARIATION)
                                             : slice_of("");
    }
    if (token->kind == TOKEN_FAULT && token->detail <= FAULT_UNCLOSED_REMARK) {
        return marker_of(export, (Fault)token->detail);
    }
    const Slice written = token_line(export->record, token, &export->scratch[0]);
    /* Right marks among marks that are all turned round would hide that pattern. */
    const bool wants_mark = export->style->annotate && step->state == STEP_PLAYED &&
                            !(token->flags & SAYS_MARK) && !export->verdict->marks_turned;
    return wants_mark ? with_mark(export, written, step) : written;
}

/* The prose up to the board's name, and then the true board. */
static Slice corrected_prose(const Export *export, const Token *prose, const Step *move) {
    Token lead = *prose;
    lead.end = prose->value + 1;
    const Slice words = comment_text(export->record, &lead, &export->scratch[0]);
    const Board left = facts_from_board(move->facts);
    const Board board = slice_is_nocase(words, "on") ? left : board_other(left);
    const bool ordinal = to_lower(export->record->text.data[prose->value]) == 't';
    Buffer *const text = buffer_cleared(&export->scratch[1]);
    buffer_add(text, words);
    if (ordinal) {
        buffer_printf(text, " the %s board", board == BOARD_A ? "first" : "second");
    } else {
        buffer_printf(text, " board %c", board_letter(board));
    }
    return buffer_slice(text);
}

Slice export_comment(const Export *export, const Walk *walk, const Step *last_move,
                     bool *is_claim) {
    const Token *const token = walk->token;
    const bool names_board = token->detail == COMMENT_PROSE && token->value;
    *is_claim = names_board && !export->respell;
    if (names_board && is_fixed(export, last_move)) {
        return corrected_prose(export, token, last_move);
    }
    return comment_text(export->record, token, &export->scratch[0]);
}

bool export_keeps(const Export *export, const Token *token) {
    if (token->flags & TOKEN_JOINED && !export->respell) {
        /* It was copied with its move, unless that was spelled anew. */
        const Token *owner = token;
        while (owner > export->record->tokens && owner->flags & TOKEN_JOINED) {
            owner--;
        }
        return is_fixed(export, &export->verdict->steps.items[owner - export->record->tokens]);
    }
    if (token->kind == TOKEN_NAG) {
        return !(export->strip & STRIP_NAGS);
    }
    return !(export->strip & STRIP_COMMENTS) &&
           !(export->style->annotate && comment_is_ours(export->record, token));
}

bool export_result_is_early(const Export *export, const Walk *walk) {
    const Token *const end = export->record->tokens + export->record->token_count;
    const Token *next = walk->token + 1;
    while (next < end && next->kind != TOKEN_MOVE && next->kind != TOKEN_RESULT) {
        next++;
    }
    return next < end && next->kind == TOKEN_MOVE;
}

Slice export_markers(const Export *export) {
    const Verdict *const verdict = export->verdict;
    if (verdict->marker_result == OUTCOME_ABSENT) {
        return slice_of("");
    }
    if (!(verdict->raised & CODE_BIT(CODE_RESULT_CONFLICT))) {
        return slice_of(outcome_text(verdict->marker_result));
    }
    Buffer *const text = buffer_cleared(&export->scratch[1]);
    unsigned written = 0;
    for (uint32_t i = 0; i < export->record->token_count; i++) {
        const Outcome outcome = (Outcome)verdict->steps.items[i].outcome;
        if (export->record->tokens[i].kind == TOKEN_RESULT && outcome != OUTCOME_OPEN &&
            !(written >> outcome & 1U)) {
            buffer_printf(text, "%s%s", written ? " " : "", outcome_text(outcome));
            written |= 1U << outcome;
        }
    }
    return buffer_slice(text);
}
