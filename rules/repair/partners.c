/* Two games may be a pair if their players and round do not contradict each other, and enough of
 * their moves agree: the less the tags say, the more. In one file, where most games are not sheets
 * of one another, both must name the players, unless there are no other games. A PAIR_TAG
 * overrules all this.
 *
 * Comparing every game with every other would take quadratic time. So the games are sorted in
 * several ways, by players, by place in their file and by opening, and each is compared with its
 * next few neighbours. The possible pairs are then taken best first. */
#include "rules/repair/partners.h"

#include "parser/text/text.h"
#include "rules/repair/compare.h"
#include "rules/verdict/order.h"

#include <stdlib.h>

enum {
    NEIGHBOURS = 12,
    OPENING_PLIES = 6,
    /* The share of the shorter sheet's moves that must agree, in percent. */
    SHARE_IF_TAGS_MATCH = 25,
    SHARE_IF_LIKELY = 50,
    SHARE_OTHERWISE = 70,
    LEAST_OTHERWISE = 8,       /* moves, since strangers too may open alike */
    MERIT_IF_DECLARED = 10000, /* more than any likeness gives */
};

typedef enum {
    BY_DECLARATION,
    BY_TAGS,
    BY_WHITE,
    BY_BLACK,
    BY_NUMBER,
    BY_OPENING,
    ORDER_COUNT
} SheetOrder;

typedef struct {
    uint64_t key;
    uint64_t number;
    size_t sheet;
} SortedSheet;

typedef struct {
    size_t first;
    size_t second;
    unsigned merit;
} PossiblePair;

typedef ARRAY(PossiblePair) PossiblePairs;

typedef struct {
    uint64_t file;
    uint64_t number;
} SheetPlace;

static Slice place_key(const SheetPlace *place) {
    return (Slice){(const char *)place, sizeof *place};
}

static size_t add_name(Partners *partners, const Record *record, TagId id) {
    Buffer *const profile = buffer_cleared(&partners->scratch[1]);
    name_add_profile(profile, record_value(record, id, &partners->scratch[0]), partners->fold,
                     partners->aliases);
    return index_add(&partners->names, buffer_slice(profile));
}

static uint64_t hash_of_tag(const Record *record, TagId id) {
    const Slice value = tag_given_value(record, id);
    return value.length ? slice_hash(value) : 0;
}

static Slice pair_name(const Record *record) {
    for (uint32_t i = 0; i < record->tag_count; i++) {
        if (slice_is_nocase(tag_name(record, &record->tags[i]), PAIR_TAG)) {
            return text_trim(tag_raw_value(record, &record->tags[i]));
        }
    }
    return slice_of("");
}

uint64_t declared_pair(const Record *record) {
    const Slice name = pair_name(record);
    const bool is_given = name.length && !slice_is(name, "?") && !slice_is_nocase(name, "none");
    return is_given ? slice_hash(name) : 0;
}

bool partners_add(Partners *partners, const Game *game) {
    const Verdict *const verdict = game->verdict;
    const SheetPlace place = {index_add(&partners->files, slice_of(game->file)), game->number};
    const bool has_moves_to_compare = verdict->has_start && verdict->status != STATUS_SKIPPED &&
                                      game->record->limit == LIMIT_NONE;
    if (!has_moves_to_compare || index_find(&partners->places, place_key(&place)) != INDEX_NONE) {
        return !partners->files.failed;
    }
    const KeptSheet sheet = {
        .file = (size_t)place.file,
        .number = place.number,
        .event = hash_of_tag(game->record, TAG_EVENT),
        .declared = declared_pair(game->record),
        .is_single = slice_is_nocase(pair_name(game->record), "none"),
        .occasion = identity_of_occasion(game->record, partners->fold, &partners->scratch[0]),
        .names = {add_name(partners, game->record, TAG_WHITE),
                  add_name(partners, game->record, TAG_BLACK)}};
    return index_add(&partners->places, place_key(&place)) != INDEX_NONE &&
           ARRAY_PUSH(partners->sheets, sheet) &&
           written_line_read(&partners->sheets.items[partners->sheets.count - 1].line, game->record,
                             verdict) &&
           !partners->files.failed && !partners->names.failed && !partners->scratch[0].failed &&
           !partners->scratch[1].failed;
}

static bool parts_differ(const KeptSheet *one, const KeptSheet *other, IdentityPart part) {
    const uint32_t mine = one->occasion.parts[part];
    const uint32_t theirs = other->occasion.parts[part];
    return mine && theirs && mine != theirs;
}

static bool both_know(const KeptSheet *one, const KeptSheet *other, IdentityPart part) {
    return one->occasion.parts[part] && other->occasion.parts[part];
}

/* Players write each other's names in haste, so names that are probably one will do. */
static bool players_differ(const Partners *partners, const KeptSheet *one, const KeptSheet *other,
                           Color side) {
    const Slice mine = index_text(&partners->names, one->names[side]);
    const Slice theirs = index_text(&partners->names, other->names[side]);
    return parts_differ(one, other, side == WHITE ? PART_WHITE : PART_BLACK) &&
           names_match(mine, theirs) == NAMES_DIFFERENT;
}

static bool contradict(const Partners *partners, const KeptSheet *one, const KeptSheet *other) {
    return parts_differ(one, other, PART_ROUND) || parts_differ(one, other, PART_BOARD) ||
           players_differ(partners, one, other, WHITE) ||
           players_differ(partners, one, other, BLACK) ||
           pos_differences(&one->line.start, &other->line.start);
}

static size_t count_readable(const WrittenLine *line) {
    size_t count = 0;
    for (size_t i = 0; i < line->entries.count; i++) {
        count += entry_is_readable(&line->entries.items[i]);
    }
    return count;
}

/* In one file, two sound games that each have a result, after other numbers of moves, are two
 * unless they name one round. */
static bool are_other_games(const KeptSheet *one, const KeptSheet *other, bool lengths_differ) {
    const bool both_are_whole = one->line.replays && one->line.result != OUTCOME_OPEN &&
                                other->line.replays && other->line.result != OUTCOME_OPEN;
    return (one->event && other->event && one->event != other->event) ||
           (both_are_whole && lengths_differ && !both_know(one, other, PART_ROUND));
}

/* 0 if the two are no pair. Tags that agree count most, then moves, then the place in the file. */
static unsigned merit_of_likeness(const Partners *partners, const KeptSheet *one,
                                  const KeptSheet *other) {
    const bool named = both_know(one, other, PART_WHITE) && both_know(one, other, PART_BLACK);
    const bool share_file = one->file == other->file;
    if ((share_file && !named && partners->sheets.count > 2) || contradict(partners, one, other)) {
        return 0;
    }
    const size_t mine = count_readable(&one->line);
    const size_t theirs = count_readable(&other->line);
    const size_t shorter = mine < theirs ? mine : theirs;
    const size_t agreeing = compare_count_agreeing(&one->line, &other->line);
    const unsigned share = shorter ? (unsigned)(100 * agreeing / shorter) : 0;
    const bool dates_differ = parts_differ(one, other, PART_YEAR) ||
                              parts_differ(one, other, PART_MONTH) ||
                              parts_differ(one, other, PART_DAY);
    bool alike = share >= SHARE_OTHERWISE && agreeing >= LEAST_OTHERWISE;
    const bool has_enough =
        2 * agreeing >= LEAST_OTHERWISE || 2 * agreeing >= mine + theirs - shorter;
    const bool tags_match = !dates_differ && named && both_know(one, other, PART_ROUND);
    if (share_file) { /* the same players may well meet again, even under the same round */
        alike = !dates_differ && !are_other_games(one, other, mine != theirs) &&
                (alike || (tags_match && share >= SHARE_IF_LIKELY && has_enough));
    } else if (tags_match) {
        alike = share >= SHARE_IF_TAGS_MATCH || shorter == 0;
    } else if (!dates_differ && (named || index_count(&partners->files) == 2)) {
        alike = share >= SHARE_IF_LIKELY; /* two files were presumably given to be compared */
    }
    if (!alike) {
        return 0;
    }
    const unsigned tags = 2U * named + both_know(one, other, PART_ROUND);
    return 1 + (tags * 101 + share) * 4 + !share_file * 2U + (one->number == other->number);
}

static unsigned merit_of_pair(const Partners *partners, const KeptSheet *one,
                              const KeptSheet *other) {
    if (one->is_single || other->is_single) {
        return 0;
    }
    const unsigned likeness = merit_of_likeness(partners, one, other);
    if (!one->declared || !other->declared) {
        return likeness;
    }
    const bool is_pair =
        one->declared == other->declared && !pos_differences(&one->line.start, &other->line.start);
    return is_pair ? MERIT_IF_DECLARED + likeness : 0;
}

/* In the orders by tags, 0 means that the sheet lacks them. */
static uint64_t sort_key(const KeptSheet *sheet, SheetOrder order) {
    const uint32_t *const parts = sheet->occasion.parts;
    uint64_t key = 0;
    switch (order) {
    case BY_DECLARATION: return sheet->declared;
    case BY_TAGS:
        if (!parts[PART_WHITE] && !parts[PART_BLACK] && !parts[PART_ROUND]) {
            return 0;
        }
        return identity_mix(identity_mix(parts[PART_WHITE], parts[PART_BLACK]), parts[PART_ROUND]);
    case BY_WHITE: return parts[PART_WHITE];
    case BY_BLACK: return parts[PART_BLACK];
    case BY_OPENING:
        for (size_t i = 0; i < OPENING_PLIES; i++) {
            const Entry *const entry =
                i < sheet->line.entries.count ? &sheet->line.entries.items[i] : NULL;
            key = key << 8 | (entry && entry_is_readable(entry) ? entry->token.to : UINT8_MAX);
        }
        return key;
    default: return 0; /* BY_NUMBER: equal keys are sorted by number */
    }
}

static int compare_sorted(const void *one, const void *other) {
    const SortedSheet *const a = one;
    const SortedSheet *const b = other;
    return order_then(
        compare_numbers(a->key, b->key),
        order_then(compare_numbers(a->number, b->number), compare_numbers(a->sheet, b->sheet)));
}

static int compare_pairs(const void *one, const void *other) {
    const PossiblePair *const a = one;
    const PossiblePair *const b = other;
    return order_then(
        compare_numbers(b->merit, a->merit),
        order_then(compare_numbers(a->first, b->first), compare_numbers(a->second, b->second)));
}

static bool find_among_neighbours(const Partners *partners, SheetOrder order, SortedSheet *sorted,
                                  PossiblePairs *pairs) {
    const KeptSheet *const sheets = partners->sheets.items;
    const size_t count = partners->sheets.count;
    for (size_t i = 0; i < count; i++) {
        sorted[i] = (SortedSheet){sort_key(&sheets[i], order), sheets[i].number, i};
    }
    qsort(sorted, count, sizeof *sorted, compare_sorted);
    for (size_t i = 0; i < count; i++) {
        for (size_t j = i + 1; j < count && j <= i + NEIGHBOURS; j++) {
            const bool share_tags = sorted[i].key && sorted[i].key == sorted[j].key;
            if (order <= BY_BLACK && !share_tags) {
                break;
            }
            const size_t one = sorted[i].sheet;
            const size_t other = sorted[j].sheet;
            PossiblePair pair = {one < other ? one : other, one < other ? other : one, 0};
            pair.merit = merit_of_pair(partners, &sheets[pair.first], &sheets[pair.second]);
            if (pair.merit && !ARRAY_PUSH(*pairs, pair)) {
                return false;
            }
        }
    }
    return true;
}

bool partners_match(Partners *partners) {
    if (partners->sheets.count < 2) {
        return true;
    }
    PossiblePairs pairs = {0};
    SortedSheet *const sorted = calloc(partners->sheets.count, sizeof *sorted);
    bool good = sorted != NULL;
    for (SheetOrder order = 0; good && order < ORDER_COUNT; order++) {
        good = find_among_neighbours(partners, order, sorted, &pairs);
    }
    ARRAY_SORT(pairs, compare_pairs);
    for (size_t i = 0; i < pairs.count; i++) {
        KeptSheet *const first = &partners->sheets.items[pairs.items[i].first];
        KeptSheet *const second = &partners->sheets.items[pairs.items[i].second];
        if (!first->partner && !second->partner) {
            first->partner = second;
            second->partner = first;
            partners->pairs++;
        }
    }
    free(pairs.items);
    free(sorted);
    return good;
}

const KeptSheet *partners_find(const Partners *partners, const Game *game) {
    const SheetPlace place = {index_find(&partners->files, slice_of(game->file)), game->number};
    const size_t found = index_find(&partners->places, place_key(&place));
    if (found == INDEX_NONE || !partners->sheets.items[found].partner) {
        return NULL;
    }
    return &partners->sheets.items[found];
}

void partners_free(Partners *partners) {
    for (size_t i = 0; i < partners->sheets.count; i++) {
        written_line_free(&partners->sheets.items[i].line);
    }
    free(partners->sheets.items);
    index_free(&partners->files);
    index_free(&partners->names);
    index_free(&partners->places);
    buffer_free(&partners->scratch[0]);
    buffer_free(&partners->scratch[1]);
}
