/* Reads claims that are written in words: "White mates", "Draw by repetition", "mate in 3". It only
 * says what is claimed; rules/claims/claims.c says whether that is so. */
#ifndef ALICEPGN_PARSER_RECORD_CLAIM_TEXT_H
#define ALICEPGN_PARSER_RECORD_CLAIM_TEXT_H

#include "parser/record/record.h"
#include "parser/text/text.h"

typedef enum {
    CLAIM_NONE,
    CLAIM_MATE,
    CLAIM_STALEMATE,
    CLAIM_THREEFOLD,
    CLAIM_FIVEFOLD,
    CLAIM_FIFTY_MOVES,
    CLAIM_SEVENTY_FIVE_MOVES,
    CLAIM_NO_MATERIAL,
    CLAIM_FORCED_MATE,
    CLAIM_STIPULATION, /* a forced mate by the side to move, with one key */
} ClaimKind;

typedef enum { NAMES_NO_SIDE, NAMES_WHITE, NAMES_BLACK } NamedSide;

typedef struct {
    ClaimKind kind;
    NamedSide side; /* the one that gives the mate or stalemate */
    uint32_t moves; /* of a forced mate */
} Claim;

/* What the text of a comment claims. All of it must be one phrase, apart from embedded commands, a
 * leading engine score or "adjudication:", and a final '.' or '!'. The record supplies the players'
 * names. */
Claim claim_in_comment(const Record *record, Slice text);
/* Likewise for a Termination tag, where the winner's name may be anyone's. */
Claim claim_in_termination(const Record *record, Slice value);
/* What a Stipulation tag claims: a direct mate such as "#2", or nothing that can be checked. */
Claim claim_in_stipulation(Slice value);
/* What [%ending NAME] claims. */
Claim claim_in_ending_name(Slice name);
/* Whether the text gives a reason for a win that needs no mating material, such as a forfeit. */
bool claim_names_penalty(Slice text);

enum { CLAIM_LOOKAHEAD = 64 };

/* The length of the announcement that movetext starts with, as in "mate in 3 1-0"; else 0. It looks
 * at no more than CLAIM_LOOKAHEAD bytes. */
size_t claim_announcement_length(Slice text);

/* A bit for each of 16 bytes that is a letter or not ASCII, and one for each that is '%'. */
static inline void classify_sixteen(const char *text, uint32_t *letters, uint32_t *percents) {
#ifdef TEXT_SSE2
    const __m128i bytes = _mm_loadu_si128((const __m128i *)(const void *)text);
    /* The sum takes 'a' to 'z' to the 26 lowest signed values. */
    const __m128i shifted =
        _mm_add_epi8(_mm_or_si128(bytes, _mm_set1_epi8(' ')), _mm_set1_epi8(128 - 'a'));
    const __m128i ascii_letters = _mm_cmplt_epi8(shifted, _mm_set1_epi8(-128 + 26));
    *letters = (uint32_t)_mm_movemask_epi8(_mm_or_si128(ascii_letters, bytes));
    *percents = (uint32_t)_mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_set1_epi8('%')));
#else
    *letters = 0;
    *percents = 0;
    for (unsigned i = 0; i < 16; i++) {
        *letters |= (uint32_t)(is_letter(text[i]) || (unsigned char)text[i] >= 0x80) << i;
        *percents |= (uint32_t)(text[i] == '%') << i;
    }
#endif
}

/* Every claim has a word of three letters that is not the name of a command, or else is [%ending].
 * Given a bit for each letter and each '%' of a text, this has one where such a word starts. */
static inline uint64_t claim_words_among(uint64_t letters, uint64_t percents) {
    const uint64_t three_letters = letters & letters >> 1 & letters >> 2;
    const uint64_t six_letters = three_letters & three_letters >> 3; /* as "ending" has */
    return (three_letters & ~((letters | percents) << 1)) | six_letters;
}

/* Dismisses the comment that archives have on every move, such as "[%clk 0:02:59]" or
 * "+0.31/14 0.52s". Up to 16 bytes after the text are read, and ignored. */
static inline bool comment_may_claim(const char *inside, size_t length) {
    enum { MOST_BYTES = 64 };
    if (length >= MOST_BYTES) {
        return true;
    }
    uint64_t letters = 0;
    uint64_t percents = 0;
    for (size_t at = 0; at < length; at += 16) {
        uint32_t some_letters = 0;
        uint32_t some_percents = 0;
        classify_sixteen(inside + at, &some_letters, &some_percents);
        letters |= (uint64_t)some_letters << at;
        percents |= (uint64_t)some_percents << at;
    }
    return claim_words_among(letters & (((uint64_t)1 << length) - 1), percents) != 0;
}

#endif
