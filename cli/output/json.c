/* Spells a tree as one line of JSON, with no spaces. All it must remember is whether the next
 * value follows another. */
#include "cli/output/escape.h"
#include "cli/output/tree.h"

void tree_json(Tree *tree, TreeEvent event, const char *key, Slice text) {
    Buffer *const out = tree->out;
    const bool closes = event == TREE_CLOSE_MAP || event == TREE_CLOSE_LIST || event == TREE_END;
    if (tree->needs_comma && !closes) {
        buffer_add_char(out, ',');
    }
    if (key) {
        buffer_add_char(out, '"');
        buffer_add_text(out, key);
        buffer_add_text(out, "\":");
    }
    tree->needs_comma = closes || event == TREE_STRING || event == TREE_LITERAL;
    switch (event) {
    case TREE_BEGIN: break;
    case TREE_END: buffer_add_char(out, '\n'); break;
    case TREE_OPEN_MAP: buffer_add_char(out, '{'); break;
    case TREE_CLOSE_MAP: buffer_add_char(out, '}'); break;
    case TREE_OPEN_LIST: buffer_add_char(out, '['); break;
    case TREE_CLOSE_LIST: buffer_add_char(out, ']'); break;
    case TREE_LITERAL: buffer_add(out, text); break;
    case TREE_STRING: escape_json(out, text, tree->in_html); break;
    case TREE_USER_KEY: escape_json(out, text, tree->in_html); buffer_add_char(out, ':');
    }
}

void tree_json_in_html(Tree *tree, TreeEvent event, const char *key, Slice text) {
    tree->in_html = true;
    tree_json(tree, event, key, text);
}
