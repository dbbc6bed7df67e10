/* Turns each kind of value into a string or a literal, and hands it to the tree's syntax. */
#include "cli/output/tree.h"

#include "rules/event/scoring.h"

#include <inttypes.h>
#include <stdio.h>

static void put_mark(Tree *tree, TreeEvent event, const char *key) {
    tree->syntax(tree, event, key, slice_of(""));
}

void tree_begin(Tree *tree, Buffer *out, TreeSyntax *syntax) {
    *tree = (Tree){.syntax = syntax, .out = out};
    put_mark(tree, TREE_BEGIN, NULL);
    tree_open_map(tree, NULL, TREE_BLOCK);
}

void tree_end(Tree *tree) {
    tree_close_map(tree);
    put_mark(tree, TREE_END, NULL);
}

void tree_open_map(Tree *tree, const char *key, TreeStyle style) {
    tree->style = style;
    put_mark(tree, TREE_OPEN_MAP, key);
}

void tree_close_map(Tree *tree) {
    put_mark(tree, TREE_CLOSE_MAP, NULL);
}

void tree_open_list(Tree *tree, const char *key, TreeStyle style) {
    tree->style = style;
    put_mark(tree, TREE_OPEN_LIST, key);
}

void tree_close_list(Tree *tree) {
    put_mark(tree, TREE_CLOSE_LIST, NULL);
}

void tree_user_key(Tree *tree, Slice key) {
    tree->syntax(tree, TREE_USER_KEY, NULL, key);
}

void tree_slice(Tree *tree, const char *key, Slice text) {
    tree->syntax(tree, TREE_STRING, key, text);
}

void tree_text(Tree *tree, const char *key, const char *text) {
    if (text) {
        tree_slice(tree, key, slice_of(text));
    } else {
        tree->syntax(tree, TREE_LITERAL, key, slice_of("null"));
    }
}

void tree_number(Tree *tree, const char *key, uint64_t number) {
    char digits[24];
    Buffer text = {.data = digits, .capacity = sizeof digits}; /* roomy enough never to grow */
    buffer_add_number(&text, number);
    tree->syntax(tree, TREE_LITERAL, key, buffer_slice(&text));
}

Decimal decimal_of(int64_t hundredths) {
    Decimal decimal;
    snprintf(decimal.text, sizeof decimal.text, "%.23s", points_text(hundredths).text);
    return decimal;
}

void tree_decimal(Tree *tree, const char *key, int64_t hundredths) {
    tree->syntax(tree, TREE_LITERAL, key, slice_of(decimal_of(hundredths).text));
}

void tree_bool(Tree *tree, const char *key, bool value) {
    tree->syntax(tree, TREE_LITERAL, key, slice_of(value ? "true" : "false"));
}
