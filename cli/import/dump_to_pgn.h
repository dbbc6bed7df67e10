/* Writes a checked document as one game of PGN. */
#ifndef ALICEPGN_CLI_IMPORT_DUMP_TO_PGN_H
#define ALICEPGN_CLI_IMPORT_DUMP_TO_PGN_H

#include "cli/import/dump_fields.h"
#include "rules/judge/counter.h"

/* What trial readings of the game have shown. */
typedef struct {
    Counter first;     /* of the first move */
    bool start_is_fen; /* `start` is no claim, but sets the position up */
    /* Text from the dump would end the game early or run into the next, so whatever is more than
     * a plain word is written as an [%unread] comment, which is an error. */
    bool fences_text;
    bool needs_tag; /* to show where the game starts */
    bool omits_result;
    const Node *lacks_text; /* where the dump shows that it is not whole; or NULL */
} PgnPlan;

/* Appends the game, with marks for its places, and a comment for each claim that `disagrees`. Sets
 * `written_at` in each move to its offset in `out->text`. */
void dump_to_pgn(Imported *out, Document *document, const PgnPlan *plan);
/* Appends the first field of a FEN for the rows of `boards`. */
void dump_boards_as_fen(Buffer *out, const Document *document, Node *boards);

#endif
