/* The kinds of finding. One table feeds the reports, `explain` and SARIF. */
#ifndef ALICEPGN_RULES_VERDICT_CODES_H
#define ALICEPGN_RULES_VERDICT_CODES_H

#include "parser/text/buffer.h"

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_NOTE, SEVERITY_COUNT } Severity;
extern const char *const SEVERITY_NAMES[SEVERITY_COUNT];

typedef enum {
#define FINDING(code, ...) code,
#include "rules/verdict/code_table.h"
#undef FINDING
    CODE_COUNT,
} Code;

/* The traits of a code, which tell the judge and the writers how to treat it. */
enum {
    CODE_IS_PEDANTIC = 1 << 0,
    CODE_ALWAYS_STOPS = 1 << 1,     /* so it can never be allowed, ignored or demoted */
    CODE_EXAMPLE_IN_WORDS = 1 << 2, /* since no short record can raise it */
    CODE_IS_FIXABLE = 1 << 3,       /* a false claim that `convert --fix` corrects */
    CODE_DOUBTS_READING = 1 << 4,   /* so the game is written as it stands, not spelled anew */
    CODE_NOT_ANNOTATED = 1 << 5,    /* about a spelling that annotating itself changes */
    CODE_NEEDS_PROOF = 1 << 6,      /* only a search for a forced mate finds it */
    CODE_LISTS_REPLIES = 1 << 7,    /* its picture shows the moves that can still be played */
    CODE_SUSPECTS_COMMENT = 1 << 8, /* a comment of the game may hold moves */
};

typedef struct {
    const char *name;
    Severity severity;
    unsigned traits;
    const char *summary;
    const char *explanation;
    const char *example; /* a record that raises it */
} CodeInfo;

extern const CodeInfo CODES[CODE_COUNT];

/* CODE_COUNT if there is no such code. */
Code code_named(Slice name);

static inline bool code_has_trait(Code code, unsigned trait) {
    return (CODES[code].traits & trait) != 0;
}

enum { CODES_PER_WORD = 64, MOST_CODES = 2 * CODES_PER_WORD };
_Static_assert((int)CODE_COUNT <= MOST_CODES, "a CodeSet has a bit for each code");

/* All zero is the empty set. */
typedef struct {
    uint64_t words[MOST_CODES / CODES_PER_WORD];
} CodeSet;

static inline bool code_set_has(const CodeSet *set, Code code) {
    return set->words[code / CODES_PER_WORD] >> code % CODES_PER_WORD & 1U;
}

static inline void code_set_add(CodeSet *set, Code code) {
    set->words[code / CODES_PER_WORD] |= UINT64_C(1) << code % CODES_PER_WORD;
}

static inline void code_set_remove(CodeSet *set, Code code) {
    set->words[code / CODES_PER_WORD] &= ~(UINT64_C(1) << code % CODES_PER_WORD);
}

/* Why a move is illegal. */
typedef enum {
    REASON_NONE,
    REASON_NO_SUCH_PIECE,
    REASON_BLOCKED,
    REASON_MIRROR_OCCUPIED,
    REASON_KING_ATTACKED_BEFORE,
    REASON_KING_ATTACKED_AFTER,
    REASON_LEAVES_CHECK,
    REASON_CASTLING,
    REASON_EN_PASSANT,
    REASON_PROMOTION,
    REASON_COUNT,
} Reason;

typedef struct {
    const char *name;
    const char *summary;
    const char *example;
} ReasonInfo;

extern const ReasonInfo REASONS[REASON_COUNT];

#endif
