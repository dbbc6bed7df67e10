/* A position is packed into six words, which a hash turns into its one place in the table. The move
 * counters are left out, as the search takes no notice of them. */
#include "rules/prove/memo.h"

#include <string.h>

MemoEntry *memo_entry(Memo *memo, const Position *pos) {
    const Bitboard *const pieces = pos->pieces;
    const uint64_t passed = pos->ep_rule == EP_NONE ? NO_SQUARE : pos->passed;
    const MemoEntry blank = {
        /* Three sets tell the six kinds of piece apart. Castling rights take only the corners. */
        .key = {pieces[PAWN] | pieces[BISHOP] | pieces[QUEEN],
                pieces[KNIGHT] | pieces[BISHOP] | pieces[KING],
                pieces[ROOK] | pieces[QUEEN] | pieces[KING], pos->colors[WHITE], pos->on_b,
                pos->castling | passed << 8 | (uint64_t)pos->turn << 16 |
                    (uint64_t)pos->ep_rule << 24},
        .proof = memo->proof};
    uint64_t hash = 0;
    for (size_t i = 0; i < MEMO_KEY_WORDS; i++) {
        hash = (hash ^ hash >> 32 ^ blank.key[i]) * 0x9e3779b97f4a7c15;
    }
    MemoEntry *const entry = &memo->entries[hash >> (64 - MEMO_ENTRY_BITS)];
    if (entry->proof != blank.proof || memcmp(entry->key, blank.key, sizeof blank.key) != 0) {
        *entry = blank;
    }
    return entry;
}
