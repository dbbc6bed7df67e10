/* The official results of one event, read from a pairing program's TRF or from a table. */
#ifndef ALICEPGN_RULES_EVENT_RESULT_LIST_H
#define ALICEPGN_RULES_EVENT_RESULT_LIST_H

#include "parser/record/date.h"
#include "rules/event/event.h"
#include "rules/verdict/phrase.h"

/* The slices point into the text that the list was read from. */
typedef struct {
    uint32_t spelling;        /* a number in the list's `spellings` */
    uint32_t name;            /* a number in its `names`; namesakes in a TRF share one */
    uint32_t starting_number; /* 0 in a table */
    uint32_t rating;          /* or 0 */
    int64_t adjustment;       /* the sum of the penalties and bonuses */
    bool has_namesake;
    Slice sex_and_title; /* these four are columns of a TRF, as written */
    Slice rating_to_birth_date;
    Slice rank;
    Slice entries;
} ListedPlayer;

typedef struct {
    Pairing pairing;
    Location location;
    uint32_t board; /* these two are zero unless a table gives them */
    ExportDate day;
    char letter; /* White's result as a TRF gave it, or 0 */
} ListedPairing;

/* Each is a date, free text such as "7-8 March 2026", or empty. */
typedef struct {
    Slice first;
    Slice last;
} ListedDays;

/* What is wrong with the list. Nothing is while the message is empty. */
typedef struct {
    Location location;
    Phrase message;
} ListRemark;

/* A finding in the list, which the tournament raises. */
typedef struct {
    Code code;
    ListRemark remark;
} ListDoubt;

/* Start from a zeroed one with the first group of fields set. */
typedef struct {
    const char *file;
    FoldText *fold;
    const Aliases *aliases;
    bool is_match;       /* a player may have several games in a round */
    Relocator relocator; /* for a list that was made from a workbook */

    bool is_trf;
    Slice text;
    Slice event; /* these six are as written, and empty if the list does not give them */
    Slice city;
    Slice first_day;
    Slice last_day;
    Slice round_days; /* the whole line 132 */
    Slice tiebreaks;
    Location tiebreaks_at;
    TiebreakRules rules;
    System system;
    Scoring scoring;
    uint32_t rounds;        /* with those for which byes are entered in advance */
    uint32_t rounds_played; /* up to the last in which somebody has an opponent */
    Index spellings;
    Roster names;
    Numbers bearers; /* the first player of each name */
    ARRAY(ListedPlayer) players;
    ARRAY(ListedPairing) pairings; /* in the order of the rounds; every player is in one */
    Buffer typed_event;            /* these two hold the texts of a table */
    Buffer typed_city;
    Buffer key;
    ListRemark error;
    ARRAY(ListDoubt) doubts;
    bool failed; /* for lack of memory */
} ResultList;

/* `text` is UTF-8 with LF line ends, and must outlive the list. On false, see `failed` and `error`.
 */
bool result_list_read(ResultList *list, Slice text);
/* Makes `found` the numbers of the list's names that a record's name may stand for, and returns how
 * close they come. A failure shows as `scratch->failed`. */
NameMatch result_list_find(const ResultList *list, Slice name, Numbers *found, Buffer *scratch);
/* The message of `matched-name`. */
Phrase result_list_describe_match(const ResultList *list, Slice name, uint32_t player);
/* "'Smith' could be 'Smith, Ann' or 'Smith, Bo'", or that it is nobody, for what was found. */
Phrase result_list_describe_found(const ResultList *list, Slice name, const Numbers *found);
/* list_days.c: the event's days, as far as the list states them. Their texts may lie in `room`. */
ListedDays result_list_days(const ResultList *list, ExportDate room[2]);
/* False unless the list gives the round's day, and it can mean only one. */
bool result_list_day(const ResultList *list, uint32_t round, ExportDate *day);
/* "Ada - Bo 1-0", or "a bye of 0.5 for Ada" */
Phrase result_list_describe(const ResultList *list, const Pairing *pairing);
/* A finding at that place of the list, which has no code or message yet. */
Report result_list_place(const ResultList *list, Location location);
void result_list_free(ResultList *list);

/* For the two readers. They return false, or NOBODY, once the list has an error or has failed. */
bool result_list_read_trf(ResultList *list, Slice text);
bool result_list_read_typed(ResultList *list, Slice text);
/* A new player, unless `may_be_known` and one has this name. */
uint32_t result_list_add_player(ResultList *list, Slice name, bool may_be_known);
bool result_list_has_player(ResultList *list, Slice name);
bool result_list_add_pairing(ResultList *list, ListedPairing pairing);
bool result_list_refuse(ResultList *list, Location location, Phrase message);

/* A pairing's own day, or else its round's. False if the list gives neither. */
static inline bool listed_day(const ResultList *list, const ListedPairing *listed,
                              ExportDate *day) {
    *day = listed->day;
    return day->year || result_list_day(list, listed->pairing.round, day);
}

static inline Slice listed_name(const ResultList *list, uint32_t player) {
    return index_text(&list->spellings, list->players.items[player].spelling);
}

#endif
