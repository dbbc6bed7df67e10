/* The fields of a dump, and the shape that each must have. docs/dumps.md says what they mean. The
 * program reads dumps, and the library knows them well enough to refuse them. */
#ifndef ALICEPGN_PARSER_DUMP_SCHEMA_H
#define ALICEPGN_PARSER_DUMP_SCHEMA_H

#include "parser/text/slice.h"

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

/* The maps that have fields. */
typedef enum { IN_GAME = 1, IN_MOVE = 2, IN_FINAL = 4, IN_BOARDS = 8 } Owner;

typedef enum {
    SHAPE_ANY,
    SHAPE_SCALAR,
    SHAPE_SCALARS,
    SHAPE_TAGS,
    SHAPE_TAG_LIST,
    SHAPE_MOVES,
    SHAPE_MOVE,
    SHAPE_VARIATIONS,
    SHAPE_FINAL,
    SHAPE_BOARDS,
} FieldShape;

typedef struct {
    const char *name;
    unsigned owners;
    FieldShape shape;
} DumpFieldInfo;

extern const DumpFieldInfo DUMP_FIELDS[FIELD_COUNT];

/* FIELD_NONE unless one of those owners has such a field. */
DumpField dump_field_named(Slice name, unsigned owners);

#endif
