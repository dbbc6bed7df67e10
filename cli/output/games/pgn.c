/* There are two ways to write a game as PGN. A sound game is written afresh from its moves
 * (pgn_moves.c). A faulty one is copied from its source, with edits spliced in (pgn_copy.c), so
 * that text which could not be understood reads back just as it did. A faulty score sheet has no
 * PGN to copy, so it takes the first way, with each move as its cell spells it. */
#include "cli/output/games/pgn.h"

#include "cli/output/games/pgn_writers.h"

void pgn_write_game(Buffer *out, const Record *record, const Verdict *verdict,
                    const ExportStyle *style, const JudgeOptions *options) {
    Wrap wrap = {.out = out, .line_start = out->length};
    Export export;
    Annotations notes;
    export_start(&export, record, verdict, style);
    export_plan_tags(&export, options, true);
    out->failed |= !annotations_start(&notes, &export);
    if (export.sound || !export.has_pgn_source) {
        pgn_write_from_moves(&wrap, &export, &notes);
    } else {
        pgn_copy_source(&wrap, &export, &notes);
    }
    wrap_end_line(&wrap);
    buffer_add_char(out, '\n');
    annotations_free(&notes);
    out->failed |= !export_finish(&export);
}
