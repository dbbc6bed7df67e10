/* The parts of a game that a dump holds as PGN text: its `unplayed` and `extra` fields. */
#ifndef ALICEPGN_CLI_OUTPUT_GAMES_DUMP_UNPLAYED_H
#define ALICEPGN_CLI_OUTPUT_GAMES_DUMP_UNPLAYED_H

#include "rules/judge/walk.h"

/* Whether a token between played moves bears on the game, but fits no other field. */
bool dump_token_is_extra(const Record *record, const Verdict *verdict, uint32_t index);
/* Appends a comment that holds the text and reads as a syntax error, wherever it stands. */
void dump_add_unread_text(Buffer *out, Slice text);
/* Appends a token as PGN that reads back the same, and swallows nothing after it. */
void dump_add_token(Buffer *out, const Record *record, uint32_t index, Buffer *scratch);
/* Appends the walk's current ply with its number, and the rest of that line. */
void dump_add_rest_of_line(Buffer *out, const Walk *walk, Buffer *scratch);
/* Appends those variations, from the token `first` up to `end`, in which no
 * move was played; and a mark for each of the others that was not closed. */
void dump_add_unplayed_variations(Buffer *out, const Record *record, const Verdict *verdict,
                                  uint32_t first, uint32_t end, Buffer *scratch);
/* Appends the variations between `first`, where a line starts, and the line's first ply. */
void dump_add_leading_variations(Buffer *out, const Record *record, const Verdict *verdict,
                                 uint32_t first, Buffer *scratch);

#endif
