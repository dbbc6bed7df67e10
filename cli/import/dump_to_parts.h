/* Writes a checked document as the parts of one game; see parser/parts.h. */
#ifndef ALICEPGN_CLI_IMPORT_DUMP_TO_PARTS_H
#define ALICEPGN_CLI_IMPORT_DUMP_TO_PARTS_H

#include "cli/import/dump_fields.h"
#include "rules/verdict/verdict.h"

typedef struct {
    bool start_is_fen;      /* `start` is no claim, but sets the position up */
    bool suspects_comments; /* as version 1.1 did, whose dumps do not carry that doubt */
    const Node *lacks_text; /* where the dump shows that it is not whole; or NULL */
} PartsPlan;

/* Appends the game, with marks for its places, and a comment for each claim that `disagrees`. Sets
 * `written_at` in each move to its offset in `out->text`. */
void dump_to_parts(Imported *out, Document *document, const PartsPlan *plan);
/* Appends the first field of a FEN for the rows of `boards`. */
void dump_boards_as_fen(Buffer *out, const Document *document, Node *boards);

/* dump_replay.c finds the fields that a replay of those parts does not bear out. */

/* Whether the text is the position's FEN, or its first fields. */
bool dump_fen_is_of(Slice text, const Position *pos);
/* Sets `disagrees` on those fields. The record must have been read from the document's last parts,
 * and start with it. `final` and `ending` are left alone unless `is_whole`. A failure shows as
 * `scratch->failed`. */
void dump_replay_compare(Document *document, const Record *record, const Verdict *verdict,
                         bool is_whole, Buffer *scratch);

#endif
