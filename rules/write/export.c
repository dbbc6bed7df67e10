/* Decides whether a game is spelled anew, and gives the text of its comments and its result. */
#include "rules/write/export.h"

#include "parser/record/board_prose.h"
#include "rules/claims/embedded_commands.h"

#include <stdlib.h>

/* Writing a game afresh would make one reading of doubtful text final, and lose the warning. A
 * false mate that was merely silenced is still the author's, unless --fix is given. */
bool export_is_sound(const Verdict *verdict, const ExportStyle *style) {
    const unsigned faults = CODE_DOUBTS_READING | (style->fix ? 0 : CODE_IS_FIXABLE);
    return verdict->status == STATUS_VALID && verdict->replayed &&
           !(verdict->raised_traits & faults);
}

static Notation chosen_notation(const ExportStyle *style) {
    Notation notation = notation_in(style->letters.name[0] ? &style->letters : LETTERS_ENGLISH);
    switch (style->notation) {
    case STYLE_ALICE: notation.mark = MARK_ARRIVAL; break;
    case STYLE_LONG: notation.origin = ORIGIN_ALWAYS; break;
    case STYLE_UCI: notation.origin = ORIGIN_UCI; break;
    case STYLE_FIGURINE:
        notation.figurines = true;
        notation.letters_on_b = NULL;
        break;
    default: break;
    }
    return notation;
}

void export_start(Export *export, const Record *record, const Verdict *verdict,
                  const ExportStyle *style) {
    /* Field by field, because clearing the walk's lines would cost every game. */
    export->record = record;
    export->verdict = verdict;
    export->style = style;
    export->respell = !style->annotate && !style->keeps_spelling && export_is_sound(verdict, style);
    export->strip = export->respell ? style->strip : 0;
    export->notation =
        export->respell ? chosen_notation(style) : notation_in(&verdict->reading.letters);
    /* Right marks among marks that are all turned round would hide that pattern, and marks would
     * tip a close choice of letters. */
    const bool adds_marks = style->annotate && !verdict->marks_turned && !verdict->letters_unsure;
    export->mark_leaving_a = adds_marks ? reading_mark_leaving_a(&verdict->reading) : 0;
    export->tags = (TagLines){0};
    export->one_line = (Buffer){0};
    export->made = (Buffer){0};
    export->escaped = (Buffer){0};
    export->failed = false;
    export->last_plies[0] = NULL;
    walk_start(&export->walk, record, verdict,
               (export->respell ? 0U : WALK_WRITTEN_NUMBERS) |
                   (style->positions ? WALK_POSITIONS : 0U));
}

bool export_finish(Export *export) {
    const bool failed =
        export->failed || export->one_line.failed || export->made.failed || export->escaped.failed;
    free(export->tags.items);
    buffer_free(&export->one_line);
    buffer_free(&export->made);
    buffer_free(&export->escaped);
    return !failed;
}

/* Text that was no comment must not become a command by being put in one: "[%fen" is written
 * "[ %fen". */
static void add_without_commands(Buffer *out, Slice text) {
    for (size_t i = 0; i < text.length; i++) {
        if (text.data[i] == '%' && i > 0 && text.data[i - 1] == '[') {
            buffer_add_char(out, ' ');
        }
        buffer_add_char(out, text.data[i]);
    }
}

void export_quote(Buffer *out, Slice text) {
    buffer_add_char(out, '"');
    for (;;) {
        const size_t plain = text_find(text, '"', '\\', '\\');
        buffer_add(out, (Slice){text.data, plain});
        if (plain == text.length) {
            break;
        }
        buffer_add_char(out, '\\');
        buffer_add_char(out, text.data[plain]);
        text = slice_from(text, plain + 1);
    }
    buffer_add_char(out, '"');
}

Slice export_tag_comment(Export *export, const Tag *tag) {
    Buffer quoted = {0};
    export_quote(&quoted, tag_value(export->record, tag, &export->one_line));
    Buffer *const text = buffer_cleared(&export->made);
    buffer_add_text(text, "also ");
    buffer_add(text, tag_name(export->record, tag));
    buffer_add_char(text, ' ');
    add_without_commands(text, buffer_slice(&quoted));
    text->failed |= quoted.failed;
    buffer_free(&quoted);
    return buffer_slice(text);
}

/* "on the second board" becomes "on the first board": the words before the board's name stay. */
static Slice corrected_prose(Export *export, Slice prose, const Step *move) {
    const BoardProse said = board_prose_read(prose);
    const Board left = facts_from_board(move->facts);
    const Board board = said.names_origin ? left : board_other(left);
    Buffer *const text = buffer_cleared(&export->made);
    buffer_add(text, (Slice){prose.data, said.name_at});
    if (to_lower(prose.data[said.name_at]) == 't') {
        buffer_printf(text, "the %s board", board == BOARD_A ? "first" : "second");
    } else {
        buffer_printf(text, "board %c", board_letter(board));
    }
    return buffer_slice(text);
}

Slice export_comment(Export *export, const Token *comment) {
    const Record *const record = export->record;
    const Slice text = comment_text(record, comment, &export->one_line);
    const Token *const move = export->last_plies[export->walk.line - export->walk.lines];
    if (comment_names_board(comment) && move && export_fixes(export, move)) {
        return corrected_prose(export, text, &export->verdict->steps.items[move - record->tokens]);
    }
    if (comment->detail == COMMENT_ESCAPE || !comment_is_heading(NULL, record, comment, text)) {
        return text;
    }
    /* "Stalemate" as a title would be a claim among the moves. */
    Buffer *const quoted = buffer_cleared(&export->made);
    buffer_add_char(quoted, '"');
    buffer_add(quoted, text);
    buffer_add_char(quoted, '"');
    return buffer_slice(quoted);
}
