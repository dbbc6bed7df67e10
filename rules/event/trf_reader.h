/* What the files that read a TRF share: list_trf.c takes the players' lines, trf_headings.c
 * those about the whole event, and trf_points.c those that give byes and points to players. */
#ifndef ALICEPGN_RULES_EVENT_TRF_READER_H
#define ALICEPGN_RULES_EVENT_TRF_READER_H

#include "rules/event/result_list.h"
#include "rules/event/trf.h"

/* One round on one player's line. */
typedef struct {
    uint16_t opponent; /* a starting number, or 0 */
    char colour;       /* 'w', 'b' or '-' */
    char letter;       /* a capital, or a space */
    bool is_awarded;   /* a line 299 gives it `points`, whatever its kind is worth */
    int16_t points;
} RoundEntry;

#define BLANK_ENTRY ((RoundEntry){.colour = '-', .letter = ' '})

typedef struct {
    uint64_t line;
    Slice points; /* as written */
    ARRAY(RoundEntry) entries;
} PlayerLine;

typedef struct {
    ResultList *list;
    uint64_t line;
    ARRAY(PlayerLine) lines; /* numbered like the list's players */
    uint16_t *by_number;     /* for each starting number, its player plus one */
    uint64_t announced;      /* players, according to line 062 */
    uint64_t announced_on;
    uint64_t entries_visited; /* for lines 240 and 299 */
    uint64_t system_on;
    TiebreakList tiebreaks; /* those of the list, as read */
    bool has_line_212;
    bool has_teams; /* so the numbers in lines 240 and 299 are not players' */
} TrfReader;

/* The reason why a line took no effect, if it did take effect. */
#define FOLLOWED ((Phrase){""})

/* trf_headings.c: any line but 001. Like the next three, it returns false once the list has an
 * error or has failed. */
bool trf_read_heading(TrfReader *reader, Slice line);
/* Warns if the standings do not follow the line. All lines must have been read. */
bool trf_check_line(TrfReader *reader, Slice line);

/* trf_points.c: these pass over all lines but their own, and need the players and the rounds. */
bool trf_read_byes(TrfReader *reader, Slice line);
bool trf_read_awards(TrfReader *reader, Slice line);
/* Why a line 240, or a line 299, took no effect for somebody; or FOLLOWED. */
Phrase trf_unfollowed_byes(const TrfReader *reader, Slice line);
Phrase trf_unfollowed_awards(const TrfReader *reader, Slice line);
int64_t trf_entry_points(const TrfReader *reader, RoundEntry entry);
/* A player's points, as in " 2.5", "11.0" or " 104". */
bool trf_read_total(Slice field, int64_t *points);
/* Warns if the points on the player's line are not what the results give. */
void trf_check_points(TrfReader *reader, uint32_t player);

static inline bool trf_refuse(const TrfReader *reader, uint64_t column, Phrase message) {
    return result_list_refuse(reader->list, (Location){reader->line, column}, message);
}

/* trf_reader.c: keeps a finding for the tournament to raise. */
void trf_warn(const TrfReader *reader, uint64_t column, Code code, Phrase message);

static inline RoundEntry trf_entry(const TrfReader *reader, uint32_t player, uint32_t round) {
    const PlayerLine *const line = &reader->lines.items[player];
    return round <= line->entries.count ? line->entries.items[round - 1] : BLANK_ENTRY;
}

#endif
