/* The fields of a dump, and the shape that each must have. docs/dumps.md says what they mean. */
#ifndef ALICEPGN_CLI_IMPORT_DUMP_FIELDS_H
#define ALICEPGN_CLI_IMPORT_DUMP_FIELDS_H

#include "cli/import/dump_document.h"
#include "cli/import/import.h"

typedef enum {
    FIELD_NONE, /* an item of a list, a tag, or a field that is passed over */
    /* Claims about a move: */
    FIELD_SAN,
    FIELD_UCI,
    FIELD_SIDE,
    FIELD_FROM_BOARD,
    FIELD_TO_BOARD,
    FIELD_CHECK,
    FIELD_CAPTURED,
    FIELD_PROMOTION,
    /* Claims about a position: */
    FIELD_FEN,
    FIELD_BOARDS,
    FIELD_START,
    FIELD_ENDING,
    /* The rest: */
    FIELD_TEXT,
    FIELD_PLY,
    FIELD_NUMBER,
    FIELD_COMMENTS,
    FIELD_LEADING_COMMENTS,
    FIELD_NAGS,
    FIELD_VARIATIONS,
    FIELD_EXTRA,
    FIELD_UNPLAYED,
    FIELD_UNPLAYED_BEFORE,
    FIELD_SCHEMA,
    FIELD_FILE,
    FIELD_GAME,
    FIELD_LINE,
    FIELD_STATUS,
    FIELD_TAGS,
    FIELD_IMPLIED_TAGS,
    FIELD_REPEATED_TAGS,
    FIELD_RESULT,
    FIELD_MOVES,
    FIELD_FINAL,
    FIELD_FINDINGS,
    FIELD_WHOLE,
    FIELD_BOARD_A,
    FIELD_BOARD_B,
    FIELD_COUNT,
} DumpField;

/* Gives each field's node its `field`. False, after saying why in `out`, if the shape is wrong. */
bool dump_fields_check(Document *document, Imported *out);
/* Whether a game may have a field of this name. */
bool dump_field_is_of_game(Slice name);

/* NULL if there is no map, or the field is missing or null. */
Node *dump_field(Node *map, DumpField field);
/* What says which move a map or scalar in a list of moves is; NULL if nothing does. */
Node *dump_move_spelling(const Document *document, Node *move);

static inline bool dump_field_is_move_claim(DumpField field) {
    return field >= FIELD_SAN && field <= FIELD_PROMOTION;
}

#endif
