/* Gives each distinct text a number, counting from 0 in order of first sight. */
#ifndef ALICEPGN_PARSER_TEXT_INDEX_H
#define ALICEPGN_PARSER_TEXT_INDEX_H

#include "parser/text/buffer.h"

typedef struct {
    Buffer texts;
    ARRAY(size_t) ends;
    ARRAY(uint32_t) slots; /* a hash table of numbers plus one; its count is a power of two */
    bool failed;
} Index;

#define INDEX_NONE SIZE_MAX

/* The number of `text`, which is new if it equals the count before the call; or INDEX_NONE if
 * memory ran out. */
size_t index_add(Index *index, Slice text);
size_t index_find(const Index *index, Slice text);
Slice index_text(const Index *index, size_t number);
void index_clear(Index *index);
void index_free(Index *index);

static inline size_t index_count(const Index *index) {
    return index->ends.count;
}

#endif
