/* What a syntax must spell for tree.c. In each function, `key` may be NULL. */
#ifndef ALICEPGN_CLI_OUTPUT_TREE_SYNTAX_H
#define ALICEPGN_CLI_OUTPUT_TREE_SYNTAX_H

#include "cli/output/tree.h"

typedef enum { COLLECTION_MAP, COLLECTION_LIST } Collection;

struct TreeSyntax {
    void (*begin)(Tree *tree);
    void (*end)(Tree *tree);
    void (*open)(Tree *tree, const char *key, Collection collection, TreeStyle style);
    void (*close)(Tree *tree, Collection collection);
    void (*user_key)(Tree *tree, Slice key);
    void (*string)(Tree *tree, const char *key, Slice text);
    /* A number, true, false or null. */
    void (*literal)(Tree *tree, const char *key, Slice text);
};

#endif
