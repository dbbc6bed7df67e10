/* Text in, numbered and located games out: the one path that the library and the command-line
 * tool share. A Stream is the progress through one file; a Batch is one stretch of its text. */
#ifndef ALICEPGN_RULES_READ_STREAM_H
#define ALICEPGN_RULES_READ_STREAM_H

#include "parser/parser.h"
#include "parser/text/text.h"
#include "rules/judge/judge.h"

typedef struct {
    ParseState state;
    bool detected;
    uint64_t games;
    Location location; /* of the tail */
    Buffer tail;       /* text that is not yet part of a whole game */
    size_t unused;     /* the tail's length when it last proved too short */
} Stream;

/* Finds lines and columns only when asked, and is quick while asked in order. */
typedef struct {
    const char *at;
    Location location;
} Cursor;

typedef struct {
    Buffer text;
    size_t overlap; /* this much of the text was also the end of the batch before */
    bool last;      /* of its file */
    bool cut_off;   /* the file is damaged after this text */

    bool guessed;
    ParseState state_after_guess;
    RecordList records;
    size_t used;
    uint64_t first_game;
    Cursor cursor;
} Batch;

typedef struct {
    const char *file;
    uint64_t number; /* within its file */
    const Record *record;
    const Verdict *verdict;
    Cursor *cursor;
    Location start; /* zero until it is needed */
} Game;

void stream_start(Stream *stream, Format format);
void stream_free(Stream *stream);

/* Optional, and needs no stream: parses the text as if a PGN game started with it. */
void batch_guess(Batch *batch);
/* Confirms the guess or reads the text afresh, so that the batch holds the file's next games.
 * False if memory ran out. */
bool stream_advance(Stream *stream, Batch *batch);
/* The batch's games are to be taken in order. */
Game batch_game(Batch *batch, size_t index, const char *file);
void batch_free(Batch *batch);

Location game_locate(Game *game, uint32_t offset);

/* A finding with its place worked out: what every output shows. */
typedef struct {
    const char *file;  /* NULL if it is about the whole run */
    uint64_t game;     /* 0 if it is about a whole file */
    Location location; /* zero likewise */
    uint64_t end_column;
    Severity severity;
    Code code;
    Reason reason;
    uint32_t ply;
    Slice move; /* as written; `data` is NULL if there is none */
    Slice message;
    Slice detail;
    const Scene *scene;
    const Record *record; /* may be NULL; with `place`, it gives the source line */
    Place place;
} Report;

Report game_report(Game *game, const Finding *finding);

#endif
