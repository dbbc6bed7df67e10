/* Writes one document of maps, lists and scalars as YAML or as a line of JSON, so that the two
 * cannot differ. */
#ifndef ALICEPGN_CLI_OUTPUT_TREE_H
#define ALICEPGN_CLI_OUTPUT_TREE_H

#include "parser/text/buffer.h"

#include <yaml.h>

typedef enum { TREE_JSON, TREE_JSON_IN_HTML, TREE_YAML } TreeFormat;
typedef enum { LAYOUT_BLOCK, LAYOUT_FLOW } TreeLayout;

/* A failure shows as `out->failed`. */
typedef struct {
    TreeFormat format;
    Buffer *out;
    bool needs_comma;
    yaml_emitter_t emitter;
    yaml_event_t scalar;
} Tree;

/* A document is a map. */
void tree_begin(Tree *tree, Buffer *out, TreeFormat format);
void tree_end(Tree *tree);

/* `key` is NULL for an item of a list, or after tree_user_key. */
void tree_open_map(Tree *tree, const char *key, TreeLayout layout);
void tree_close_map(Tree *tree);
void tree_open_list(Tree *tree, const char *key, TreeLayout layout);
void tree_close_list(Tree *tree);
void tree_user_key(Tree *tree, Slice key);
void tree_slice(Tree *tree, const char *key, Slice text);
/* NULL gives null. */
void tree_text(Tree *tree, const char *key, const char *text);
void tree_number(Tree *tree, const char *key, uint64_t number);
/* A number given in hundredths. */
void tree_decimal(Tree *tree, const char *key, uint64_t hundredths);
void tree_bool(Tree *tree, const char *key, bool value);

typedef struct {
    char text[24];
} Decimal;

/* "3", "2.5" or "6.25". */
Decimal decimal_of(uint64_t hundredths);

#endif
