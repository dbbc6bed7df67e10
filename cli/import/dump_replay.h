/* Finds the fields of a document that a replay of its moves does not bear out. */
#ifndef ALICEPGN_CLI_IMPORT_DUMP_REPLAY_H
#define ALICEPGN_CLI_IMPORT_DUMP_REPLAY_H

#include "cli/import/dump_document.h"
#include "rules/verdict/verdict.h"

/* Whether the text is the position's FEN, or its first fields. */
bool dump_fen_is_of(Slice text, const Position *pos);
/* Sets `disagrees` on those fields. The record must have been read from the document's last parts,
 * and start with it. `final` and `ending` are left alone unless `is_whole`. A failure shows as
 * `scratch->failed`. */
void dump_replay_compare(Document *document, const Record *record, const Verdict *verdict,
                         bool is_whole, Buffer *scratch);

#endif
