/* What the files that write a TRF share. event_trf.c lays out an event that came without one,
 * trf_copy.c follows a given one line by line, and trf_lines.c has the lines of both. */
#ifndef ALICEPGN_CLI_OUTPUT_EVENTS_TRF_WRITER_H
#define ALICEPGN_CLI_OUTPUT_EVENTS_TRF_WRITER_H

#include "rules/event/tournament.h"
#include "rules/event/trf.h"

/* The standard ends a line with a carriage return. The line feed is for tools that go by that. */
#define TRF_LINE_END "\r\n"

/* trf_lines.c: the text of the columns for points, which may be too long for them. */
Phrase trf_points_text(int64_t points);
/* A player's line up to the rounds. `listed` is NULL unless a given TRF has the player. */
void trf_write_player(Buffer *out, const Event *event, const Player *player,
                      const ListedPlayer *listed);
bool trf_has_line(Slice text, const char *code);
/* Those of the lines 012 to 062 that `given`, the text of a TRF, lacks. It gains no days, since the
 * records at hand need not span the event. */
void trf_write_headings(Buffer *out, const Event *event, Slice given);
void trf_write_type(Buffer *out, const Event *event);
void trf_write_scoring(Buffer *out, const Scoring *scoring);
void trf_write_tiebreaks(Buffer *out, const Event *event);
void trf_write_rules(Buffer *out, const Event *event);
/* A line 299. A penalty or bonus has a space for its letter, and round 0. */
void trf_write_award(Buffer *out, char letter, int64_t points, uint32_t round, uint32_t number);

/* trf_copy.c: for the event that follows the list, if that is a TRF of no more than the most
 * rounds. */
void trf_write_copy(Buffer *out, const TournamentOptions *options, const Event *event);

#endif
