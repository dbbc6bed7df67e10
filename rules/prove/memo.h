/* What one proof has found out about positions that it may meet again. An entry holds its whole
 * position rather than a hash of it, so no answer rests on luck. */
#ifndef ALICEPGN_RULES_PROVE_MEMO_H
#define ALICEPGN_RULES_PROVE_MEMO_H

#include "rules/core/position.h"

#include <stddef.h>

enum { MEMO_KEY_WORDS = 6, MEMO_ENTRY_BITS = 18 };

/* The side to move is the one that seeks mate. */
typedef struct {
    uint64_t key[MEMO_KEY_WORDS];
    uint64_t proof;       /* the number of the proof that made the entry */
    uint8_t mates_within; /* this many moves; 0 if not known */
    uint8_t fails_within;
} MemoEntry;

/* 16 MiB, of which a small proof touches little. Start it zeroed. */
typedef struct {
    uint64_t proof;
    MemoEntry entries[(size_t)1 << MEMO_ENTRY_BITS];
} Memo;

/* Takes constant time, so a file of many small proofs does not pay for the table's size. */
static inline void memo_forget_all(Memo *memo) {
    memo->proof++;
}

/* The position's entry. If it had none, a blank one takes the place of another position's. */
MemoEntry *memo_entry(Memo *memo, const Position *pos);

#endif
