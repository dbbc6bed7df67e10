/* A record that owns its data, made of parts of another and of new ones. The other's text is copied
 * whole and new text goes after it, so that places in the old text stay what they were. */
#ifndef ALICEPGN_RULES_PUBLISH_DRAFT_H
#define ALICEPGN_RULES_PUBLISH_DRAFT_H

#include "rules/archive/roster.h"
#include "rules/verdict/verdict.h"

/* Start from a zeroed one. `record` is up to date after every call. */
typedef struct {
    Record record;
    Buffer text;
    ARRAY(Tag) tags;
    ARRAY(Token) tokens;
    Index tag_names;
    Numbers named_tags; /* the first tag of each name */
    Numbers open;       /* the variations that are not yet closed */
    bool failed;        /* for lack of memory */
} RecordDraft;

/* Starts afresh, with no tags or tokens. `source` may be NULL. */
void draft_start(RecordDraft *draft, const Record *source);
/* These two take parts of that source. */
void draft_keep_tag(RecordDraft *draft, const Tag *tag);
void draft_keep_token(RecordDraft *draft, Token token);
/* Whether it has a tag of that name, with a value that is not "?" or the like. */
bool draft_knows(const RecordDraft *draft, Slice name);
/* Replaces a tag of that name. Findings about it will stand at `place`. */
void draft_set_tag(RecordDraft *draft, Slice name, Slice value, Place place);
/* Sets it only if it is lacking. False if there is a value to give, but the draft has its own. */
bool draft_offer_tag(RecordDraft *draft, const char *name, Slice value, Place place);
/* `kind` lacks only its span, which is `text`. */
void draft_add_token(RecordDraft *draft, Token kind, Slice text);
void draft_free(RecordDraft *draft);

static inline void draft_add_comment(RecordDraft *draft, Slice text) {
    draft_add_token(draft, (Token){.kind = TOKEN_COMMENT, .detail = COMMENT_BARE}, text);
}

#endif
