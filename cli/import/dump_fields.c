/* Checks a document against one table of fields, so that the code that makes its parts can rely on
 * its shape. The content of an unknown field would be lost in silence, so it is refused; except in
 * a document that states its `schema`, to which later versions and scripts may add fields, and
 * where only what looks like a mistake for a known field is refused. */
#include "cli/import/dump_fields.h"

#include "rules/verdict/phrase.h"

#include "parser/record/record.h"

#include <inttypes.h>

enum { KNOWN_SCHEMA = 1 };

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

typedef struct {
    const Document *document;
    Imported *out;
    bool has_schema;
} Checker;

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
        const Slice known = slice_of(DUMP_FIELDS[field].name);
        const bool is_near =
            slice_equal_nocase(name, known) ||
            (name.length >= SHORTEST_MISSPELT && name.length <= known.length + 1 &&
             DUMP_FIELDS[field].shape != SHAPE_ANY && text_distance(name, known) == 1);
        if (DUMP_FIELDS[field].owners & owner && is_near) {
            return refuse(checker, node,
                          phrase("there is no field '%s'; did you mean '%s'?",
                                 phrase_quote(name).text, DUMP_FIELDS[field].name));
        }
    }
    const bool is_like_tag = tag_id(name) != TAG_OTHER || (name.length && is_upper(name.data[0]));
    if (owner == IN_GAME && is_like_tag) {
        return refuse(checker, node, phrase("'%s' belongs under 'tags'", phrase_quote(name).text));
    }
    const DumpField elsewhere = dump_field_named(name, IN_GAME | IN_MOVE);
    if (elsewhere != FIELD_NONE && DUMP_FIELDS[elsewhere].shape != SHAPE_ANY) {
        return refuse(checker, node,
                      phrase("'%s' belongs to a %s", DUMP_FIELDS[elsewhere].name,
                             DUMP_FIELDS[elsewhere].owners & IN_MOVE ? "move" : "game"));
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
        const DumpField field = dump_field_named(node_key(checker->document, item), owner);
        if (field == FIELD_NONE) {
            if (!check_unknown_field(checker, item, owner)) {
                return false;
            }
            continue;
        }
        if (seen[field]) {
            return refuse(checker, item,
                          phrase("'%s' is given twice%s", DUMP_FIELDS[field].name,
                                 owner == IN_GAME ? "; a line '---' starts the next game" : ""));
        }
        seen[field] = true;
        item->field = (uint8_t)field;
        if (!check_shape(checker, item, DUMP_FIELDS[field].shape, DUMP_FIELDS[field].name)) {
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
        if (!slice_is(node_key(document, item), DUMP_FIELDS[FIELD_SCHEMA].name)) {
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
