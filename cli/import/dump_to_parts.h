/* Writes a checked document as the parts of one game; see parser/parts.h. */
#ifndef ALICEPGN_CLI_IMPORT_DUMP_TO_PARTS_H
#define ALICEPGN_CLI_IMPORT_DUMP_TO_PARTS_H

#include "cli/import/dump_fields.h"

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

#endif
