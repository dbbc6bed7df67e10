/* Text to records. The parser keeps no text: the caller offers what it has, learns how much was
 * used, and offers the rest again with more. The records do not depend on where text was cut. */
#ifndef ALICEPGN_PARSER_PARSER_H
#define ALICEPGN_PARSER_PARSER_H

#include "parser/record/record.h"
#include "parser/sheet/list.h"

typedef enum { FORMAT_DETECT, FORMAT_PGN, FORMAT_TABLE, FORMAT_EPD, FORMAT_PARTS } Format;

/* Where the parser is while it passes over the rest of a game that broke a limit. */
typedef enum { SKIP_NOTHING, SKIP_TEXT, SKIP_COMMENT, SKIP_LINE } SkipMode;

typedef struct {
    Format format;
    char separator; /* of a table, once it is known */
    List list;      /* of a table, whose header serves many games */
    LinePlace place;
    bool has_met_game;
    SkipMode skip;
    bool skip_in_moves;
    uint64_t skip_depth;
} ParseState;

/* Settles the format and separator from the head of the text; false if it needs more. */
bool parser_detect(ParseState *state, Slice head, bool last);

/* Replaces the list's content with every complete game of `text`, and returns how many bytes are
 * done with. All are if `last`. Check `list->failed` for lack of memory. */
size_t parser_read(ParseState *state, Slice text, bool last, RecordList *list);

/* Whether text of `length` bytes is worth offering after `unused` bytes of it proved too few.
 * Waiting for it to grow by a share keeps the total work linear. */
static inline bool parser_should_retry(size_t unused, size_t length) {
    return length >= unused + unused / 2;
}

/* The offset of the last place where a PGN game seems to start, or 0. It is only a guess. */
size_t parser_guess_game_start(Slice text);

/* Whether the state is that at the start of a PGN file. */
static inline bool parser_is_between_games(const ParseState *state) {
    return state->format == FORMAT_PGN && state->place == LINE_START && state->skip == SKIP_NOTHING;
}

#endif
