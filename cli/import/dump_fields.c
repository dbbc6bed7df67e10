/* Checks a document against one table of fields, so that the code that makes its parts can rely on
 * its shape. The content of an unknown field would be lost in silence, so it is refused; except in
 * a document that states its `schema`, to which later versions and scripts may add fields, and
 * where only what looks like a mistake for a known field is refused. */
#include "cli/import/dump_fields.h"

#include "rules/verdict/phrase.h"

#include "parser/record/record.h"

#include <inttypes.h>

enum { KNOWN_SCHEMA = 1 };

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

static const struct {
    unsigned kinds;
    const char *words;
} SHAPES[] = {
    [SHAPE_ANY] = {NODE_SCALAR | NODE_LIST | NODE_MAP, ""},
    [SHAPE_SCALAR] = {NODE_SCALAR, "a string or number"},
    [SHAPE_SCALARS] = {NODE_LIST, "a list"},
    [SHAPE_TAGS] = {NODE_MAP, "a map of names to values"},
    [SHAPE_TAG_LIST] = {NODE_LIST, "a list of maps"},
    [SHAPE_MOVES] = {NODE_LIST | NODE_SCALAR, "a list of moves"},
    [SHAPE_MOVE] = {NODE_MAP | NODE_SCALAR, "a string or a map"},
    [SHAPE_VARIATIONS] = {NODE_LIST, "a list of lists of moves"},
    [SHAPE_FINAL] = {NODE_MAP, "a map"},
    [SHAPE_BOARDS] = {NODE_MAP, "a map with A and B"},
};

static const struct {
    const char *name;
    unsigned owners;
    FieldShape shape;
} FIELDS[FIELD_COUNT] = {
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

typedef struct {
    const Document *document;
    Imported *out;
    bool has_schema;
} Checker;

static DumpField field_named(Slice name, unsigned owners) {
    for (DumpField field = FIELD_NONE + 1; name.length && field < FIELD_COUNT; field++) {
        if (FIELDS[field].name[0] == name.data[0] && FIELDS[field].owners & owners &&
            slice_is(name, FIELDS[field].name)) {
            return field;
        }
    }
    return FIELD_NONE;
}

bool dump_field_is_of_game(Slice name) {
    return field_named(name, IN_GAME) != FIELD_NONE;
}

Node *dump_field(Node *map, DumpField field) {
    FOR_EACH_ITEM(item, map) {
        if (item->field == field) {
            return item->kind == NODE_NULL ? NULL : item;
        }
    }
    return NULL;
}

/* UCI comes before SAN, as it reads the same whatever piece letters the game's tags name. */
Node *dump_move_spelling(const Document *document, Node *move) {
    if (move->kind != NODE_MAP) {
        return move;
    }
    Node *const text = dump_field(move, FIELD_TEXT);
    if (text) {
        return text;
    }
    Node *const uci = dump_field(move, FIELD_UCI);
    const bool is_pass = uci && slice_is(node_text(document, uci), "0000");
    return uci && !is_pass ? uci : dump_field(move, FIELD_SAN);
}

static bool refuse(const Checker *checker, const Node *node, Phrase reason) {
    return imported_refuse_line(checker->out, node->place, reason.text);
}

/* "comment" for "comments", a game's "White" outside its tags, or a move's "fen" in the game. */
static bool check_unknown_field(const Checker *checker, const Node *node, Owner owner) {
    enum { SHORTEST_MISSPELT = 3 };
    const Slice name = node_key(checker->document, node);
    for (DumpField field = FIELD_NONE + 1; field < FIELD_COUNT; field++) {
        const Slice known = slice_of(FIELDS[field].name);
        const bool is_near = slice_equal_nocase(name, known) ||
                             (name.length >= SHORTEST_MISSPELT && name.length <= known.length + 1 &&
                              FIELDS[field].shape != SHAPE_ANY && text_distance(name, known) == 1);
        if (FIELDS[field].owners & owner && is_near) {
            return refuse(checker, node,
                          phrase("there is no field '%s'; did you mean '%s'?",
                                 phrase_quote(name).text, FIELDS[field].name));
        }
    }
    const bool is_like_tag = tag_id(name) != TAG_OTHER || (name.length && is_upper(name.data[0]));
    if (owner == IN_GAME && is_like_tag) {
        return refuse(checker, node, phrase("'%s' belongs under 'tags'", phrase_quote(name).text));
    }
    const DumpField elsewhere = field_named(name, IN_GAME | IN_MOVE);
    if (elsewhere != FIELD_NONE && FIELDS[elsewhere].shape != SHAPE_ANY) {
        return refuse(checker, node,
                      phrase("'%s' belongs to a %s", FIELDS[elsewhere].name,
                             FIELDS[elsewhere].owners & IN_MOVE ? "move" : "game"));
    }
    return checker->has_schema ||
           refuse(checker, node,
                  phrase("there is no field '%s', so it would be lost; tags go under 'tags', "
                         "moves under 'moves' and remarks under 'comments'",
                         phrase_quote(name).text));
}

static bool check_shape(const Checker *checker, Node *node, FieldShape shape, const char *name);

static bool check_fields(const Checker *checker, Node *map, Owner owner) {
    bool seen[FIELD_COUNT] = {false};
    FOR_EACH_ITEM(item, map) {
        const DumpField field = field_named(node_key(checker->document, item), owner);
        if (field == FIELD_NONE) {
            if (!check_unknown_field(checker, item, owner)) {
                return false;
            }
            continue;
        }
        if (seen[field]) {
            return refuse(checker, item,
                          phrase("'%s' is given twice%s", FIELDS[field].name,
                                 owner == IN_GAME ? "; a line '---' starts the next game" : ""));
        }
        seen[field] = true;
        item->field = (uint8_t)field;
        if (!check_shape(checker, item, FIELDS[field].shape, FIELDS[field].name)) {
            return false;
        }
    }
    return true;
}

static bool check_items(const Checker *checker, Node *parent, FieldShape shape, const char *name) {
    FOR_EACH_ITEM(item, parent) {
        if (!check_shape(checker, item, shape, name)) {
            return false;
        }
    }
    return true;
}

static bool check_move(const Checker *checker, Node *move, const char *name) {
    if (!check_fields(checker, move, IN_MOVE)) {
        return false;
    }
    return dump_move_spelling(checker->document, move) ||
           refuse(checker, move, phrase("a move in '%s' needs 'text', 'san' or 'uci'", name));
}

/* `name` is the field that the node is, or is inside. Anything may be null. */
static bool check_shape(const Checker *checker, Node *node, FieldShape shape, const char *name) {
    const bool is_field = node->field != FIELD_NONE;
    /* In `variations: [d4, d5]`, it is anyone's guess whether one line or two are meant. */
    const bool is_bare_line = shape == SHAPE_MOVES && !is_field && node->kind == NODE_SCALAR;
    if (!((SHAPES[shape].kinds | NODE_NULL) & node->kind) || is_bare_line) {
        return refuse(checker, node,
                      phrase("%s'%s' must be %s", is_field ? "" : "each item of ", name,
                             SHAPES[shape].words));
    }
    switch (shape) {
    case SHAPE_SCALARS:
    case SHAPE_TAGS: return check_items(checker, node, SHAPE_SCALAR, name);
    case SHAPE_TAG_LIST: return check_items(checker, node, SHAPE_TAGS, name);
    case SHAPE_MOVES: return check_items(checker, node, SHAPE_MOVE, name);
    case SHAPE_VARIATIONS: return check_items(checker, node, SHAPE_MOVES, name);
    case SHAPE_MOVE: return check_move(checker, node, name);
    case SHAPE_FINAL: return check_fields(checker, node, IN_FINAL);
    case SHAPE_BOARDS: return check_fields(checker, node, IN_BOARDS);
    default: return true;
    }
}

bool dump_fields_check(Document *document, Imported *out) {
    Checker checker = {.document = document, .out = out};
    Node *const game = document->nodes.items;
    FOR_EACH_ITEM(item, game) {
        if (!slice_is(node_key(document, item), FIELDS[FIELD_SCHEMA].name)) {
            continue;
        }
        uint64_t schema = 0;
        checker.has_schema = true;
        if (slice_is_number(node_text(document, item), &schema) && schema > KNOWN_SCHEMA) {
            return refuse(&checker, item,
                          phrase("schema %" PRIu64 " needs a later version of alicepgn", schema));
        }
    }
    if (!check_fields(&checker, game, IN_GAME)) {
        return false;
    }
    return dump_field(game, FIELD_MOVES) || dump_field(game, FIELD_SCHEMA) ||
           dump_field(game, FIELD_TAGS) || dump_field(game, FIELD_FINAL) ||
           refuse(&checker, game, phrase("this is no game: it has no 'moves'"));
}
