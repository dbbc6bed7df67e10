/* Reads the tags of event_tags.h. Databases have long written EventType and EventRounds, often by
 * default, so a record is believed only if it also has our own EventPoints. The first such record
 * speaks for the event, and whatever cannot be followed draws a warning. */
#include "rules/event/event_tags.h"
#include "rules/event/steps.h"

typedef struct {
    Tournament *tournament;
    Event *event;
    const Report *header;
} TagReader;

/* Empty if the record has none. It holds until the next call. */
static Slice value_of(Tournament *tournament, const Record *record, EventTagId id) {
    const Slice name = slice_of(EVENT_TAG_NAMES[id]);
    for (uint32_t i = 0; i < record->tag_count; i++) {
        const Tag *const tag = &record->tags[i];
        if (tag->id == TAG_OTHER && slice_equal_nocase(tag_name(record, tag), name)) {
            const Slice value = tag_value(record, tag, &tournament->scratch);
            tournament->failed |= tournament->scratch.failed;
            return text_trim(value);
        }
    }
    return slice_of("");
}

static Unplayed unplayed_in(Tournament *tournament, const Record *record) {
    const Slice value = value_of(tournament, record, EVENT_TAG_UNPLAYED);
    const int choice = slice_choice(value, UNPLAYED_NAMES, UNPLAYED_COUNT);
    return choice < 0 ? UNPLAYED_NOT : (Unplayed)choice;
}

/* An official result stands whatever the moves say, even if it is "*" after a mate. */
void read_pairing_tags(Tournament *tournament, const Game *game, Encounter *encounter) {
    const Record *const record = game->record;
    Pairing *const pairing = &encounter->pairing;
    encounter->is_official = value_of(tournament, record, EVENT_TAG_POINTS).length > 0;
    if (!encounter->is_official) {
        return;
    }
    for (Color side = WHITE; side <= BLACK; side++) {
        uint64_t number = 0;
        if (slice_is_number(value_of(tournament, record, EVENT_TAG_WHITE_NUMBER + side), &number)) {
            encounter->numbers[side] = (uint32_t)number;
        }
    }
    const Unplayed unplayed = unplayed_in(tournament, record);
    const bool is_signed = game->verdict->forfeit && encounter->result != OUTCOME_OPEN;
    pairing->granted = unplayed == UNPLAYED_GRANTED_BYE;
    pairing->colourless = unplayed == UNPLAYED_COLOURLESS;
    const bool is_forfeit = is_signed || unplayed == UNPLAYED_FORFEIT || pairing->colourless;
    if (slice_is(record_value(record, TAG_RESULT, &tournament->scratch), "*")) {
        encounter->result = OUTCOME_OPEN;
        pairing_set_result(pairing, OUTCOME_OPEN, unplayed == UNPLAYED_DOUBLE_LOSS, is_forfeit);
    } else if (pairing->kind != PAIRING_UNFINISHED) {
        pairing->kind = is_forfeit ? PAIRING_FORFEIT : PAIRING_PLAYED;
    }
}

bool record_is_uncounted(const Record *record) {
    for (uint32_t i = 0; i < record->tag_count; i++) {
        if (slice_is_nocase(tag_name(record, &record->tags[i]), COUNTED_TAG)) {
            return slice_is_nocase(text_trim(tag_raw_value(record, &record->tags[i])), "no");
        }
    }
    return false;
}

static Encounter *last_encounter(const Event *event) {
    return &event->encounters.items[event->encounters.count - 1];
}

static Slice value_in(const TagReader *reader, EventTagId id) {
    return value_of(reader->tournament, reader->header->record, id);
}

/* Since every record has the same tags, each kind is reported once for an event. */
static void warn_of(const TagReader *reader, EventTagId id, const char *why) {
    const StoreKey key = {KEY_EVENT_TAG, .numbers = {id}};
    const uint32_t encounter = (uint32_t)reader->event->encounters.count - 1;
    if (store_first(reader->tournament, reader->event, key, encounter) == encounter) {
        raise_at(reader->tournament, reader->event, *reader->header, encounter, CODE_NOT_APPLIED,
                 phrase("the standings do not follow [%s \"%s\"]: %s", EVENT_TAG_NAMES[id],
                        phrase_quote(value_in(reader, id)).text, why));
    }
}

/* The index of the tag's value among `names`; 0 if it is missing or none of them. */
static int read_choice(const TagReader *reader, EventTagId id, const char *const *names,
                       size_t count) {
    Slice value = value_in(reader, id);
    if (!value.length) {
        return 0;
    }
    const int choice = slice_choice(text_next_word(&value), names, count); /* "swiss (rapid)" */
    if (choice < 0) {
        warn_of(reader, id, "alicepgn does not know this value");
    }
    return choice < 0 ? 0 : choice;
}

static Regulations read_regulations(const TagReader *reader) {
    Regulations stated = {0};
    const Phrase wrong =
        scoring_read(&stated.scoring, CODES_OF_JAVAFO, value_in(reader, EVENT_TAG_POINTS));
    if (wrong.text[0]) {
        stated.scoring = (Scoring){0};
        warn_of(reader, EVENT_TAG_POINTS, wrong.text);
    }
    stated.system = (System)read_choice(reader, EVENT_TAG_TYPE, EVENT_TYPES, SYSTEM_COUNT);
    stated.rules = (TiebreakRules)read_choice(reader, EVENT_TAG_TIEBREAK_RULES,
                                              TIEBREAK_RULES_NAMES, TIEBREAK_RULES_COUNT);
    stated.tiebreaks = store_text(reader->tournament, value_in(reader, EVENT_TAG_TIEBREAKS));
    stated.rounds = round_number(value_in(reader, EVENT_TAG_ROUNDS));
    if (stated.rounds == NO_ROUND && value_in(reader, EVENT_TAG_ROUNDS).length) {
        warn_of(reader, EVENT_TAG_ROUNDS, "it needs a number");
    }
    return stated;
}

void read_event_tags(Tournament *tournament, Event *event, const Report *header) {
    const TagReader reader = {tournament, event, header};
    if (!last_encounter(event)->is_official) {
        return;
    }
    const Regulations stated = read_regulations(&reader);
    Regulations *const first = &event->tagged;
    if (!event->has_tags) {
        event->has_tags = true;
        event->tagged_encounter = (uint32_t)event->encounters.count - 1;
        *first = stated;
    }
    if (value_in(&reader, EVENT_TAG_UNPLAYED).length && !unplayed_in(tournament, header->record)) {
        warn_of(&reader, EVENT_TAG_UNPLAYED, "alicepgn does not know this value");
    }
    /* Files that were written after each round may be read together. */
    first->rounds = stated.rounds > first->rounds ? stated.rounds : first->rounds;
    const bool differs[EVENT_TAG_COUNT] = {
        [EVENT_TAG_POINTS] = !scoring_equal(&stated.scoring, &first->scoring),
        [EVENT_TAG_TYPE] = stated.system != first->system,
        [EVENT_TAG_TIEBREAKS] = !slice_equal(stated.tiebreaks, first->tiebreaks),
        [EVENT_TAG_TIEBREAK_RULES] = stated.rules != first->rules};
    for (EventTagId id = 0; id < EVENT_TAG_COUNT; id++) {
        if (differs[id]) {
            const Phrase place = encounter_place(&event->encounters.items[event->tagged_encounter]);
            warn_of(&reader, id, phrase("it differs from %s", place.text).text);
        }
    }
}

/* False if the tag is missing or is no number of points. */
static bool read_points(const TagReader *reader, EventTagId id, int64_t *points) {
    const Slice value = value_in(reader, id);
    if (!value.length) {
        return false;
    }
    const bool is_read = points_read(value, points);
    if (!is_read) {
        warn_of(reader, id, "it needs points below 100, such as 2 or -0.5");
    }
    return is_read;
}

/* `written` is the side on which the record has the player, which differs for a bye as Black. */
static void read_side(const TagReader *reader, Pairing *pairing, Color side, Color written) {
    enum { MOST_RATING = 9999 };
    Player *const player = &reader->event->players.items[pairing->players[side]];
    const ResultKind kind = result_kind(pairing, side);
    uint64_t rating = 0;
    int64_t points = 0;
    if (!player->rating &&
        slice_is_number(value_in(reader, EVENT_TAG_WHITE_ELO + written), &rating) &&
        rating <= MOST_RATING) {
        player->rating = (uint32_t)rating;
    }
    if (!last_encounter(reader->event)->is_official) {
        return;
    }
    if (!last_encounter(reader->event)->numbers[written] &&
        value_in(reader, EVENT_TAG_WHITE_NUMBER + written).length) {
        warn_of(reader, EVENT_TAG_WHITE_NUMBER + written, "it needs a starting number");
    }
    if (kind != RESULT_PENDING && read_points(reader, EVENT_TAG_WHITE_POINTS + written, &points)) {
        pairing->extra[side] =
            (int16_t)(points - scoring_worth(&reader->event->tagged.scoring, kind));
    }
    if (read_points(reader, EVENT_TAG_WHITE_ADJUSTMENT + written, &points)) {
        player->adjustment = points;
    }
}

void read_players_tags(Tournament *tournament, Event *event, const Report *header) {
    const TagReader reader = {tournament, event, header};
    Encounter *const encounter = last_encounter(event);
    Pairing *const pairing = &encounter->pairing;
    if (!encounter->counted || tournament->failed) {
        return;
    }
    if (pairing->kind == PAIRING_BYE) {
        read_side(&reader, pairing, WHITE, encounter->bye_side);
    } else {
        read_side(&reader, pairing, WHITE, WHITE);
        read_side(&reader, pairing, BLACK, BLACK);
    }
}
