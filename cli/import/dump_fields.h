/* Holds a dump's document to its schema, and finds its fields. */
#ifndef ALICEPGN_CLI_IMPORT_DUMP_FIELDS_H
#define ALICEPGN_CLI_IMPORT_DUMP_FIELDS_H

#include "cli/import/dump_document.h"
#include "cli/import/import.h"
#include "parser/dump_schema.h"

/* Gives each field's node its `field`. False, after saying why in `out`, if the shape is wrong. */
bool dump_fields_check(Document *document, Imported *out);

/* NULL if there is no map, or the field is missing or null. */
Node *dump_field(Node *map, DumpField field);
/* What says which move a map or scalar in a list of moves is; NULL if nothing does. */
Node *dump_move_spelling(const Document *document, Node *move);

static inline bool dump_field_is_move_claim(DumpField field) {
    return field >= FIELD_SAN && field <= FIELD_PROMOTION;
}

#endif
