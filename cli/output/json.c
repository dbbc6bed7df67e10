/* Spells a tree as one line of JSON, with no spaces. All it must remember is whether the next
 * value follows another. */
#include "cli/output/escape.h"
#include "cli/output/tree_syntax.h"

static void start_value(Tree *tree, const char *key) {
    if (tree->needs_comma) {
        buffer_add_char(tree->out, ',');
    }
    tree->needs_comma = true;
    if (key) {
        buffer_add_char(tree->out, '"');
        buffer_add_text(tree->out, key);
        buffer_add_text(tree->out, "\":");
    }
}

static void begin_document(Tree *tree) {
    tree->needs_comma = false;
}

static void end_document(Tree *tree) {
    buffer_add_char(tree->out, '\n');
}

static void open_collection(Tree *tree, const char *key, Collection collection, TreeStyle style) {
    (void)style;
    start_value(tree, key);
    buffer_add_char(tree->out, collection == COLLECTION_MAP ? '{' : '[');
    tree->needs_comma = false;
}

static void close_collection(Tree *tree, Collection collection) {
    buffer_add_char(tree->out, collection == COLLECTION_MAP ? '}' : ']');
    tree->needs_comma = true;
}

static void put_string(Tree *tree, const char *key, Slice text) {
    start_value(tree, key);
    escape_json(tree->out, text, tree->format == TREE_JSON_IN_HTML);
}

static void put_user_key(Tree *tree, Slice key) {
    put_string(tree, NULL, key);
    buffer_add_char(tree->out, ':');
    tree->needs_comma = false;
}

static void put_literal(Tree *tree, const char *key, Slice text) {
    start_value(tree, key);
    buffer_add(tree->out, text);
}

const TreeSyntax JSON_SYNTAX = {begin_document, end_document, open_collection, close_collection,
                                put_user_key,   put_string,   put_literal};
/* The same functions: put_string tells the two apart. */
const TreeSyntax JSON_IN_HTML_SYNTAX = {begin_document,   end_document, open_collection,
                                        close_collection, put_user_key, put_string,
                                        put_literal};
