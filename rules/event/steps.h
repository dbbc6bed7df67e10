/* What the files of this folder share: the tournament's stores, and the steps that tournament.c
 * takes. Running out of memory shows as the tournament's `failed`. */
#ifndef ALICEPGN_RULES_EVENT_STEPS_H
#define ALICEPGN_RULES_EVENT_STEPS_H

#include "rules/event/tournament.h"

/* store.c: equal texts get one id. */
TextId store_text(Tournament *tournament, Slice text);
Phrase store_quote(const Tournament *tournament, TextId text);

typedef enum { KEY_EVENT, KEY_PLAYER, KEY_SPELLING, KEY_PAIRING, KEY_GAME, KEY_BOOKING } KeyKind;

/* Starts the tournament's `key`, to which the caller adds. Only KEY_EVENT has no `event`. */
Buffer *store_start_key(Tournament *tournament, KeyKind kind, const Event *event);
void key_add_number(Buffer *key, uint64_t number);
/* What was first stored under the key; `value` if the key is new. */
uint32_t store_first(Tournament *tournament, uint32_t value);
bool store_has_key(const Tournament *tournament);
KeptReport store_report(Tournament *tournament, const Report *report, uint32_t encounter);

/* findings.c: these hand a finding to the host, and keep it. */
void raise_at(Tournament *tournament, Event *event, const Report *place, uint32_t encounter,
              Code code, Phrase message);
/* At a record whose text is gone. */
void raise_at_encounter(Tournament *tournament, Event *event, uint32_t encounter, Code code,
                        Phrase message);
/* At the line of the official list that gives the event's result of that number. */
void raise_at_listed(Tournament *tournament, Event *event, size_t result, Code code,
                     Phrase message);
/* "game 2 of round1.pgn, line 14" */
Phrase encounter_place(const Tournament *tournament, const Encounter *encounter);

/* encounter.c: everything but the players' numbers, which are 0, or NOBODY for a lacking name. */
Encounter encounter_of(Tournament *tournament, const Game *game);
/* The tag's value, or "?". It holds until the next call. */
Slice tag_or_unknown(Tournament *tournament, const Record *record, TagId id);

/* filing.c: finds the players of the event's last encounter, and whether it counts. */
void file_encounter(Tournament *tournament, Event *event, const Report *header);
/* Whether the player has a record in this round. */
bool is_booked(Tournament *tournament, const Event *event, uint32_t player, uint32_t round);

/* adopt_list.c: the event whose results the official list gives. There must be an event. */
Event *event_of_list(Tournament *tournament);
/* Makes the list's players and pairings the event's, in the list's order. */
void adopt_list(Tournament *tournament, Event *event);

/* cross_check.c */
void check_against_list(Tournament *tournament, Event *event);

/* similar_names.c */
void warn_of_similar_names(Tournament *tournament, Event *event);

/* system.c: from the event's results. `stated` is what the official list says. */
System tell_system(Tournament *tournament, const Event *event, System stated);

/* standings.c: sorts the results by round, and gives each player theirs. */
void arrange_results(Tournament *tournament, Event *event);
void rank_event(Tournament *tournament, Event *event);

#endif
