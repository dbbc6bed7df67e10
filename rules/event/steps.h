/* What the files of this folder share: the tournament's stores, and the steps that tournament.c
 * takes. Running out of memory shows as the tournament's `failed`. */
#ifndef ALICEPGN_RULES_EVENT_STEPS_H
#define ALICEPGN_RULES_EVENT_STEPS_H

#include "rules/event/tournament.h"

/* store.c: a copy with a NUL after it, which lasts as long as the tournament. It is empty if memory
 * ran out. */
Slice store_text(Tournament *tournament, Slice text);
Report store_report(Tournament *tournament, Report report);

typedef enum {
    KEY_EVENT,
    KEY_FOLDED_EVENT,
    KEY_PLAYER,
    KEY_SPELLING,
    KEY_LISTED_NAME,
    KEY_PAIRING,
    KEY_GAME_OF_DAY,
    KEY_GAME_OF_ROUND,
    KEY_BOOKING,
    KEY_EVENT_TAG,
} KeyKind;

/* What is sought in the store. Each kind uses the parts that it needs. */
typedef struct {
    KeyKind kind;
    uint64_t numbers[4];
    Slice text;
} StoreKey;

/* What was first stored under the key; `value` if the key is new. Keys of events have no `event`.
 */
uint32_t store_first(Tournament *tournament, const Event *event, StoreKey key, uint32_t value);
bool store_has(Tournament *tournament, const Event *event, StoreKey key);

/* findings.c: these hand a finding to the host, and keep it. */
void raise_at(Tournament *tournament, Event *event, Report place, uint32_t encounter, Code code,
              Phrase message);
/* At a record whose text is gone. */
void raise_at_encounter(Tournament *tournament, Event *event, uint32_t encounter, Code code,
                        Phrase message);
void raise_in_list(Tournament *tournament, Event *event, Location location, Code code,
                   Phrase message);
/* At the line of the official list that gives the event's result of that number. */
void raise_at_listed(Tournament *tournament, Event *event, size_t result, Code code,
                     Phrase message);
/* "game 2 of round1.pgn, line 14" */
Phrase encounter_place(const Encounter *encounter);

/* encounter.c: everything but the players' numbers, which are 0, or NOBODY for a lacking name. */
Encounter encounter_of(Tournament *tournament, const Game *game);
/* The tag's value, or "?". It holds until the next call. */
Slice tag_or_unknown(Tournament *tournament, const Record *record, TagId id);

/* event_tags_read.c: corrects what the record's result and names alone say. */
void read_pairing_tags(Tournament *tournament, const Game *game, Encounter *encounter);
/* These two are for the event's last encounter, before and after it is filed. */
void read_event_tags(Tournament *tournament, Event *event, const Report *header);
void read_players_tags(Tournament *tournament, Event *event, const Report *header);

/* listed_names.c: the one name of the official list that this can be, or NOBODY. */
uint32_t listed_name_of(Tournament *tournament, Slice name);
/* Whether there is a list, and it has all of the record's players. */
bool has_listed_players(Tournament *tournament, const Encounter *encounter);

/* filing.c: finds the players of the event's last encounter, and whether it counts. */
void file_encounter(Tournament *tournament, Event *event, const Report *header);

/* adopt_list.c: the event whose results the official list gives. There must be an event. */
Event *event_of_list(Tournament *tournament);
/* Makes the list's players and pairings the event's, in the list's order. */
void adopt_list(Tournament *tournament, Event *event);

/* cross_check.c */
void check_against_list(Tournament *tournament, Event *event);

/* similar_names.c */
void warn_of_similar_names(Tournament *tournament, Event *event);

/* system.c: from the event's results. */
System tell_system(Tournament *tournament, const Event *event);

/* regulations.c: the system, the points and the tie-breaks. Needs the arranged results. */
void settle_regulations(Tournament *tournament, Event *event);

/* standings.c: needs the event's `rounds`, if byes for later ones are to be set aside. */
void add_result(Tournament *tournament, Event *event, Result result, bool knows_rounds);
/* Sorts the results by round, and gives each player theirs. */
void arrange_results(Tournament *tournament, Event *event);
void rank_event(Tournament *tournament, Event *event);

#endif
