/* An Index whose texts are 64-bit hashes. */
#ifndef ALICEPGN_RULES_ARCHIVE_HASH_SET_H
#define ALICEPGN_RULES_ARCHIVE_HASH_SET_H

#include "parser/text/index.h"

static inline size_t hash_set_add(Index *set, uint64_t hash) {
    return index_add(set, (Slice){(const char *)&hash, sizeof hash});
}

static inline size_t hash_set_find(const Index *set, uint64_t hash) {
    return index_find(set, (Slice){(const char *)&hash, sizeof hash});
}

static inline bool hash_set_has(const Index *set, uint64_t hash) {
    return hash_set_find(set, hash) != INDEX_NONE;
}

#endif
