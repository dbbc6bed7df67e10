/* The findings that an archive is known to have. A finding is known by its game's identity, its
 * code and its ply, wherever the game now stands. Each entry accounts for one finding, so a further
 * copy of a bad game is new. An entry also remembers its file, which tells a game that was moved
 * from one that was copied, and lets a run over some files leave the others' entries alone. */
#ifndef ALICEPGN_RULES_ARCHIVE_BASELINE_H
#define ALICEPGN_RULES_ARCHIVE_BASELINE_H

#include "parser/text/index.h"
#include "rules/verdict/codes.h"

typedef struct {
    uint64_t game;
    uint32_t ply;
    uint32_t code; /* a text, so that a code of a later version is kept */
} FindingKey;

typedef enum {
    ENTRY_UNSEEN,
    ENTRY_IN_PLACE, /* a look at its file found it there; the run has not met it yet */
    ENTRY_MET,
} EntryState;

typedef struct {
    FindingKey key;
    uint32_t file;  /* texts */
    uint32_t title; /* for people who read the file */
    EntryState state;
    bool spared; /* the run could not have met its finding */
} BaselineEntry;

typedef ARRAY(BaselineEntry) BaselineEntries;

typedef struct Baseline Baseline;

/* Calls baseline_sight for each finding that the file has now. */
typedef void LookAtFile(void *context, Baseline *baseline, uint32_t file);

/* Start from a zeroed one, add the entries, and call baseline_ready. */
struct Baseline {
    Index texts;
    BaselineEntries entries;
    ARRAY(uint8_t) marks; /* by text: what has been done with that file */
    LookAtFile *look;
    void *context;
    bool failed; /* for lack of memory */
};

uint32_t baseline_text(Baseline *baseline, Slice text);
void baseline_add(Baseline *baseline, BaselineEntry entry);
void baseline_ready(Baseline *baseline, LookAtFile *look, void *context);
/* Whether a finding of the run is known. */
bool baseline_meet(Baseline *baseline, FindingKey key, uint32_t file);
void baseline_sight(Baseline *baseline, FindingKey key, uint32_t file);
/* Says that the run read the file, or would have if it still existed. */
void baseline_cover(Baseline *baseline, uint32_t file);
/* Whether the run would have met the entry's finding, and did not. */
bool baseline_is_fixed(const Baseline *baseline, const BaselineEntry *entry);
/* Makes the entries those of today: `found` for what the run covered, and the old ones for the
 * rest. They are sorted by file, title, game, ply and code. */
void baseline_update(Baseline *baseline, const BaselineEntries *found);
/* Makes way for entries that are read anew. The texts stay, and so does what the run covered. */
void baseline_forget_entries(Baseline *baseline);
void baseline_free(Baseline *baseline);

#endif
