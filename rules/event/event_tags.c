/* Lists the tags for one record of an official list. Each record gets all that holds for its event
 * and its players, so that no record depends on another. */
#include "rules/event/event_tags.h"

#include <inttypes.h>

const char *const EVENT_TAG_NAMES[EVENT_TAG_COUNT] = {
    "EventPoints",     "EventType",       "EventRounds", "EventTiebreaks", "EventTiebreakRules",
    "Unplayed",        "WhiteNumber",     "BlackNumber", "WhitePoints",    "BlackPoints",
    "WhiteAdjustment", "BlackAdjustment", "WhiteElo",    "BlackElo"};

const char *const EVENT_TYPES[SYSTEM_COUNT] = {"", "swiss", "tourn", "match"};

const char *const UNPLAYED_NAMES[UNPLAYED_COUNT] = {"", "forfeit", "forfeit without colours",
                                                    "full-point bye", "double loss"};

static void add_tag(EventTags *tags, const char *name, Phrase value) {
    tags->items[tags->count++] = (EventTag){name, value};
}

static void add_unplayed(EventTags *tags, Unplayed kind) {
    add_tag(tags, EVENT_TAG_NAMES[EVENT_TAG_UNPLAYED], phrase("%s", UNPLAYED_NAMES[kind]));
}

static void add_outcome(EventTags *tags, const Pairing *pairing) {
    static const char *const BYES[] = {"0-1", "1/2-1/2", "1-0"};
    if (pairing->kind == PAIRING_BYE) {
        add_tag(tags, "Black", phrase("BYE"));
        add_tag(tags, "Result", phrase("%s", BYES[pairing->scores[WHITE] / HALF_POINT]));
        if (result_kind(pairing, WHITE) == RESULT_FULL_BYE) {
            add_unplayed(tags, UNPLAYED_GRANTED_BYE);
        }
    } else if (pairing->kind == PAIRING_FORFEIT) {
        /* Few programs read "+/-". */
        Pairing as_played = *pairing;
        as_played.kind = PAIRING_PLAYED;
        add_tag(tags, "Result", phrase("%s", pairing_result_text(&as_played)));
        add_tag(tags, "Termination", phrase("unplayed"));
        add_unplayed(tags, pairing->colourless ? UNPLAYED_COLOURLESS : UNPLAYED_FORFEIT);
    } else {
        add_tag(tags, "Result", phrase("%s", pairing_result_text(pairing)));
        if (pairing->kind == PAIRING_PLAYED && !pairing->scores[WHITE] && !pairing->scores[BLACK]) {
            add_unplayed(tags, UNPLAYED_DOUBLE_LOSS);
        }
    }
}

static void add_side(EventTags *tags, const ResultList *list, const Pairing *pairing, Color side) {
    const uint32_t player = pairing->players[side];
    const ListedPlayer *const listed = &list->players.items[player];
    const Slice name = listed_name(list, player);
    if (listed->has_namesake || name_is_bye(name) || !name_is_known(name)) {
        add_tag(tags, EVENT_TAG_NAMES[EVENT_TAG_WHITE_NUMBER + side],
                phrase("%" PRIu32, listed->starting_number ? listed->starting_number : player + 1));
    }
    if (listed->rating) {
        add_tag(tags, EVENT_TAG_NAMES[EVENT_TAG_WHITE_ELO + side],
                phrase("%" PRIu32, listed->rating));
    }
    if (pairing->extra[side]) {
        add_tag(tags, EVENT_TAG_NAMES[EVENT_TAG_WHITE_POINTS + side],
                points_text(scoring_points(&list->scoring, pairing, player)));
    }
    if (listed->adjustment) {
        add_tag(tags, EVENT_TAG_NAMES[EVENT_TAG_WHITE_ADJUSTMENT + side],
                points_text(listed->adjustment));
    }
}

static void add_event(EventTags *tags, const TournamentOptions *options) {
    const ResultList *const list = options->list;
    const System system = options->system == SYSTEM_UNSTATED ? list->system : options->system;
    const TiebreakRules rules = options->rules_chosen ? options->rules : list->rules;
    Phrase tiebreaks = {""};
    if (options->tiebreaks.is_chosen) {
        tiebreaks = tiebreaks_text(&options->tiebreaks);
    } else if (list->tiebreaks.length) {
        /* As written, so that one that we lack draws its warning from this file too. */
        tiebreaks = phrase("%.*s", (int)list->tiebreaks.length, list->tiebreaks.data);
    }
    if (system != SYSTEM_UNSTATED) {
        add_tag(tags, EVENT_TAG_NAMES[EVENT_TAG_TYPE], phrase("%s", EVENT_TYPES[system]));
    }
    add_tag(tags, EVENT_TAG_NAMES[EVENT_TAG_ROUNDS], phrase("%" PRIu32, list->rounds_played));
    add_tag(tags, EVENT_TAG_NAMES[EVENT_TAG_POINTS], scoring_text(&list->scoring));
    if (tiebreaks.text[0]) {
        add_tag(tags, EVENT_TAG_NAMES[EVENT_TAG_TIEBREAKS], tiebreaks);
        add_tag(tags, EVENT_TAG_NAMES[EVENT_TAG_TIEBREAK_RULES],
                phrase("%s", TIEBREAK_RULES_NAMES[rules]));
    }
}

EventTags event_tags_of(const TournamentOptions *options, const Pairing *pairing) {
    EventTags tags = {0};
    add_outcome(&tags, pairing);
    for (Color side = WHITE; side <= BLACK && pairing->players[side] != NOBODY; side++) {
        add_side(&tags, options->list, pairing, side);
    }
    add_event(&tags, options);
    return tags;
}

bool event_tags_replace(Slice name) {
    return slice_choice(name, EVENT_TAG_NAMES, EVENT_TAG_WHITE_ELO) >= 0;
}
