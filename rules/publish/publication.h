/* From the sheets of an event and its official list, one record for each pairing. The host adds the
 * sheets in any order, and is then handed the records, and all that is still open. */
#ifndef ALICEPGN_RULES_PUBLISH_PUBLICATION_H
#define ALICEPGN_RULES_PUBLISH_PUBLICATION_H

#include "rules/event/tournament.h"
#include "rules/judge/judge.h"
#include "rules/publish/draft.h"
#include "rules/repair/apply.h"

/* A game has two sheets, and each may have been typed more than once. */
enum { MOST_SHEETS_OF_GAME = 8 };

typedef enum {
    CONCERN_NONE,
    CONCERN_FAULT, /* of one sheet by itself, or of the list */
    CONCERN_MOVES,
    CONCERN_RESULT,
    CONCERN_NO_PAIRING,
    CONCERN_NO_SHEET,
    CONCERN_COUNT,
} Concern;

typedef struct {
    RecordDraft kept; /* with tags in place of its heading */
    Buffer file;
    uint64_t number;
    Location start;
    Relocator relocator;
    uint32_t source_length; /* of the text that is in the file */
    uint32_t header;        /* where in it a finding about the whole sheet stands */
    uint32_t pairing;       /* in the list, or NO_RESULT */
    bool is_no_game;        /* but a blank form, or someone's notes */
    bool is_reversed;       /* it gives the players the other colours */
} ScoreSheet;

/* A sheet of the game in hand, after any certain repair. */
typedef struct {
    const ScoreSheet *sheet;
    const Record *record;
    Judge judge;
    WrittenLine line; /* before the repair */
    RepairedRecord repaired;
    uint32_t written; /* plies of the main line */
    uint32_t played;
} SheetVersion;

/* Start from a zeroed one with the first group of fields set. */
typedef struct {
    const TournamentOptions *options; /* with a list */
    void (*report)(void *context, Concern concern, const Report *report);
    /* Is told what is no finding, such as a repair. */
    void (*note)(void *context, const ScoreSheet *sheet, Slice text);
    void (*write)(void *context, const Record *record, const Verdict *verdict);
    void *context;

    ARRAY(ScoreSheet) sheets;
    uint32_t last_round; /* of the last heading in the current file */
    size_t games;        /* the pairings that have moves */
    size_t placed;       /* these two count sheets */
    size_t repaired;
    Numbers *pairings_of; /* for each of the list's names */
    Numbers *sheets_of;   /* for each of its pairings */
    Index told_names;
    Buffer event;
    Buffer site;
    SheetVersion versions[MOST_SHEETS_OF_GAME];
    RecordDraft draft;
    Judge judge; /* of the draft */
    Numbers found[2];
    Buffer scratch[2];
    bool failed; /* for lack of memory */
} Publication;

/* These return false if memory ran out. The game's relocator must outlive the publication. */
bool publication_add(Publication *publication, Game *game);
/* For a file in which no game was found, but which may hold lines like "Ada v Bo +/-". */
bool publication_add_text(Publication *publication, const char *file, Slice text,
                          Relocator relocator);
bool publication_finish(Publication *publication);
/* After that: whether a record of an earlier publication has no moves that this one lacks a sheet
 * for. */
bool publication_renews(Publication *publication, const Record *record);
void publication_free(Publication *publication);

#endif
