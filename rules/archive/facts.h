/* What a game holds that its author would miss, as hashes that do not depend on how it is written.
 * A record can stand in for another if it has the same identity and all of its facts. */
#ifndef ALICEPGN_RULES_ARCHIVE_FACTS_H
#define ALICEPGN_RULES_ARCHIVE_FACTS_H

#include "rules/archive/identity.h"

typedef enum {
    FACT_RESULT,
    FACT_MOVE,  /* of the main line, that was not played */
    FACT_CLAIM, /* a false mate, stalemate or board; a true one is only notation */
    FACT_COMMENT,
    FACT_NAG,
    FACT_VARIATION,
    FACT_TAG, /* as it is spelled, which the identity of a player is not */
    FACT_KIND_COUNT
} FactKind;

/* "a comment" */
extern const char *const FACT_NAMES[FACT_KIND_COUNT];

typedef void TakeFact(void *context, FactKind kind, uint64_t hash);

typedef struct {
    uint64_t identity;
    uint64_t whole; /* one hash of that and all its facts */
} GameDigest;

/* In both, a failure shows as `scratch->failed`. */
void facts_list(const Record *record, const Verdict *verdict, TakeFact *take, void *context,
                Buffer *scratch);
GameDigest facts_digest(const Record *record, const Verdict *verdict, FoldText *fold,
                        Buffer *scratch);

#endif
