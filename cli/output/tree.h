/* Writes one document of maps, lists and scalars, as YAML or as a line of JSON. Callers describe
 * the data once, and a syntax spells it, so the two forms cannot differ. json.c and yaml.c each
 * hold one syntax; a program that never names tree_yaml needs neither yaml.c nor libyaml. */
#ifndef ALICEPGN_CLI_OUTPUT_TREE_H
#define ALICEPGN_CLI_OUTPUT_TREE_H

#include "parser/text/buffer.h"

/* YAML gives each item of a block its own line, and keeps a flow on one. JSON is all one line. */
typedef enum { TREE_BLOCK, TREE_FLOW } TreeStyle;

/* What a syntax must spell. A literal is a number, true, false or null. */
typedef enum {
    TREE_BEGIN,
    TREE_END,
    TREE_OPEN_MAP,
    TREE_CLOSE_MAP,
    TREE_OPEN_LIST,
    TREE_CLOSE_LIST,
    TREE_USER_KEY,
    TREE_STRING,
    TREE_LITERAL,
} TreeEvent;

typedef struct Tree Tree;
typedef void TreeSyntax(Tree *tree, TreeEvent event, const char *key, Slice text);
TreeSyntax tree_json, tree_json_in_html, tree_yaml;

/* A failure shows as `out->failed`. */
struct Tree {
    TreeSyntax *syntax;
    Buffer *out;
    TreeStyle style;         /* of the map or list that is being opened */
    bool needs_comma;        /* JSON only */
    bool in_html;            /* likewise */
    struct YamlWriter *yaml; /* YAML only */
};

/* A document is a map. */
void tree_begin(Tree *tree, Buffer *out, TreeSyntax *syntax);
void tree_end(Tree *tree);

/* `key` is NULL for an item of a list, or after tree_user_key. */
void tree_open_map(Tree *tree, const char *key, TreeStyle style);
void tree_close_map(Tree *tree);
void tree_open_list(Tree *tree, const char *key, TreeStyle style);
void tree_close_list(Tree *tree);
void tree_user_key(Tree *tree, Slice key);
void tree_slice(Tree *tree, const char *key, Slice text);
/* NULL gives null. */
void tree_text(Tree *tree, const char *key, const char *text);
void tree_number(Tree *tree, const char *key, uint64_t number);
/* A number given in hundredths. */
void tree_decimal(Tree *tree, const char *key, int64_t hundredths);
void tree_bool(Tree *tree, const char *key, bool value);

typedef struct {
    char text[24];
} Decimal;

/* "3", "2.5" or "6.25". */
Decimal decimal_of(int64_t hundredths);

#endif
