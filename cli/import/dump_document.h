/* One game of a dump, as a tree of maps, lists and scalars that knows where each of them stands. */
#ifndef ALICEPGN_CLI_IMPORT_DUMP_DOCUMENT_H
#define ALICEPGN_CLI_IMPORT_DUMP_DOCUMENT_H

#include "parser/text/text.h"

/* Each is a bit, so that a field can allow several. */
typedef enum { NODE_NULL = 1, NODE_SCALAR = 2, NODE_LIST = 4, NODE_MAP = 8 } NodeKind;

/* The nodes lie in one array in the order of the text, each followed by those inside it. */
typedef struct {
    Location place;
    uint32_t size;  /* this node and all inside it */
    uint32_t start; /* in the document's text, where its key is followed by its scalar */
    uint32_t key_length;
    uint32_t length;
    uint32_t written_at; /* of a move: its offset in the parts last made from the document */
    uint8_t kind;
    uint8_t field;  /* a DumpField, once the document's fields are checked */
    bool disagrees; /* a claim that the replay does not bear out */
} Node;

typedef struct {
    ARRAY(Node) nodes; /* the first is the root, a map */
    Buffer text;
} Document;

static inline Slice node_key(const Document *document, const Node *node) {
    return (Slice){buffer_slice(&document->text).data + node->start, node->key_length};
}

/* Empty unless the node is a scalar. */
static inline Slice node_text(const Document *document, const Node *node) {
    return (Slice){node_key(document, node).data + node->key_length, node->length};
}

/* The item of `parent` after `item`, or with NULL its first; NULL if there is none or no parent. */
static inline Node *node_next(Node *parent, Node *item) {
    if (!parent) {
        return NULL;
    }
    Node *const next = item ? item + item->size : parent + 1;
    return next < parent + parent->size ? next : NULL;
}

#define FOR_EACH_ITEM(item, parent)                                                                \
    for (Node * (item) = node_next(parent, NULL); (item); (item) = node_next(parent, item))

#endif
