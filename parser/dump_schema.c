#include "parser/dump_schema.h"

const DumpFieldInfo DUMP_FIELDS[FIELD_COUNT] = {
    [FIELD_SAN] = {"san", IN_MOVE, SHAPE_SCALAR},
    [FIELD_UCI] = {"uci", IN_MOVE, SHAPE_SCALAR},
    [FIELD_SIDE] = {"side", IN_MOVE, SHAPE_SCALAR},
    [FIELD_FROM_BOARD] = {"from_board", IN_MOVE, SHAPE_SCALAR},
    [FIELD_TO_BOARD] = {"to_board", IN_MOVE, SHAPE_SCALAR},
    [FIELD_CHECK] = {"check", IN_MOVE, SHAPE_SCALAR},
    [FIELD_CAPTURED] = {"captured", IN_MOVE, SHAPE_SCALAR},
    [FIELD_PROMOTION] = {"promotion", IN_MOVE, SHAPE_SCALAR},
    [FIELD_FEN] = {"fen", IN_MOVE | IN_FINAL, SHAPE_SCALAR},
    [FIELD_BOARDS] = {"boards", IN_MOVE | IN_FINAL, SHAPE_BOARDS},
    [FIELD_START] = {"start", IN_GAME, SHAPE_SCALAR},
    [FIELD_ENDING] = {"ending", IN_GAME, SHAPE_SCALAR},
    [FIELD_TEXT] = {"text", IN_MOVE, SHAPE_SCALAR},
    [FIELD_PLY] = {"ply", IN_MOVE, SHAPE_ANY},
    [FIELD_NUMBER] = {"number", IN_MOVE, SHAPE_ANY},
    [FIELD_COMMENTS] = {"comments", IN_GAME | IN_MOVE, SHAPE_SCALARS},
    [FIELD_LEADING_COMMENTS] = {"leading_comments", IN_MOVE, SHAPE_SCALAR},
    [FIELD_NAGS] = {"nags", IN_MOVE, SHAPE_SCALARS},
    [FIELD_VARIATIONS] = {"variations", IN_MOVE, SHAPE_VARIATIONS},
    [FIELD_EXTRA] = {"extra", IN_GAME | IN_MOVE, SHAPE_SCALARS},
    [FIELD_UNPLAYED] = {"unplayed", IN_GAME | IN_MOVE, SHAPE_SCALAR},
    [FIELD_UNPLAYED_BEFORE] = {"unplayed_before", IN_GAME | IN_MOVE, SHAPE_SCALAR},
    [FIELD_SCHEMA] = {"schema", IN_GAME, SHAPE_SCALAR},
    [FIELD_FILE] = {"file", IN_GAME, SHAPE_ANY},
    [FIELD_GAME] = {"game", IN_GAME, SHAPE_ANY},
    [FIELD_LINE] = {"line", IN_GAME, SHAPE_ANY},
    [FIELD_STATUS] = {"status", IN_GAME, SHAPE_SCALAR},
    [FIELD_TAGS] = {"tags", IN_GAME, SHAPE_TAGS},
    [FIELD_IMPLIED_TAGS] = {"implied_tags", IN_GAME, SHAPE_TAGS},
    [FIELD_REPEATED_TAGS] = {"repeated_tags", IN_GAME, SHAPE_TAG_LIST},
    [FIELD_RESULT] = {"result", IN_GAME, SHAPE_SCALAR},
    [FIELD_MOVES] = {"moves", IN_GAME, SHAPE_MOVES},
    [FIELD_FINAL] = {"final", IN_GAME, SHAPE_FINAL},
    [FIELD_FINDINGS] = {"findings", IN_GAME, SHAPE_ANY},
    [FIELD_WHOLE] = {"whole", IN_GAME, SHAPE_SCALAR},
    [FIELD_BOARD_A] = {"A", IN_BOARDS, SHAPE_SCALARS},
    [FIELD_BOARD_B] = {"B", IN_BOARDS, SHAPE_SCALARS},
};

DumpField dump_field_named(Slice name, unsigned owners) {
    for (DumpField field = FIELD_NONE + 1; name.length && field < FIELD_COUNT; field++) {
        if (DUMP_FIELDS[field].name[0] == name.data[0] && DUMP_FIELDS[field].owners & owners &&
            slice_is(name, DUMP_FIELDS[field].name)) {
            return field;
        }
    }
    return FIELD_NONE;
}
