/* Games gathered into events: standings, and the findings that take more than one game. The host
 * adds each judged game in order, and then finishes the tournament. */
#ifndef ALICEPGN_RULES_EVENT_TOURNAMENT_H
#define ALICEPGN_RULES_EVENT_TOURNAMENT_H

#include "rules/event/result_list.h"
#include "rules/event/tiebreaks.h"
#include "rules/verdict/judge_options.h"

/* Only `judge` and `fold` are required. */
typedef struct {
    const JudgeOptions *judge;
    FoldText *fold;
    const Aliases *aliases;
    System system;
    TiebreakRules rules;
    bool rules_chosen; /* so even the default edition stands in place of the list's */
    TiebreakList tiebreaks;
    const ResultList *list; /* the official results */
    bool keeps_findings;    /* each event keeps its games' findings and its own, unless silenced */
    /* Is handed each finding across games as it is raised, silenced or not. */
    void (*report)(void *context, const Report *report);
    void *context;
} TournamentOptions;

/* Start from a zeroed one with `options` set. */
typedef struct {
    TournamentOptions options;
    Index texts;
    ARRAY(char *) copies; /* of `texts`, since these must not move */
    ARRAY(Event) events;
    TiebreakList tiebreaks; /* all that any event has */
    Index keys;             /* each a StoreKey in writing */
    Numbers values;         /* the first player, encounter or event under each key */
    uint32_t listed_event;  /* the last with a game of listed players, plus one; or 0 */
    Numbers found;
    Buffer key;
    Buffer scratch;
    bool failed;
} Tournament;

/* Both return false if memory ran out. */
bool tournament_add(Tournament *tournament, Game *game);
bool tournament_finish(Tournament *tournament);
void tournament_free(Tournament *tournament);

/* "round 3, Ada - Bo", with only the parts that the record gives. */
Phrase encounter_describe(const Encounter *encounter);

#endif
