#include "rules/event/list_entries.h"

#include <inttypes.h>
#include <stdlib.h>

void list_value_add(Buffer *out, ListValue value) {
    for (Slice rest = value.text; rest.length;) {
        buffer_add_char(out, rest.data[0]);
        rest = slice_from(rest, value.quoted && slice_starts_with(rest, "\"\"") ? 2 : 1);
    }
}

/* "Ada (withdrawn)" is the Ada of the earlier rounds. */
static Slice without_absence(Slice name) {
    const size_t bracket = text_find_char(name, '(');
    return name_is_bye(slice_from(name, bracket)) ? text_trim((Slice){name.data, bracket}) : name;
}

/* Pairing lists put a rating or a running score after a name: "Ada (1850)", "Bo (2½)". */
static Slice without_figures(Slice name) {
    const size_t bracket = text_find(name, '(', '[', '[');
    Slice rest = slice_from(name, bracket);
    while (rest.length && (is_digit(rest.data[0]) || is_one_of(rest.data[0], "()[].,/ ") ||
                           slice_starts_with(rest, "½"))) {
        utf8_next(&rest);
    }
    return rest.length || !bracket ? name : text_trim((Slice){name.data, bracket});
}

/* Two players of one name show by their other figures in one round. */
static void find_namesakes(ListEntries *entries) {
    Index seen = {0}; /* each name in each round, with its figures and without */
    for (size_t i = 0; i < 2 * entries->waiting.count; i++) {
        const ListEntry *const entry = &entries->waiting.items[i / 2];
        const Slice name = without_absence(entry->names[i % 2].text);
        const Slice bare = without_figures(name);
        Buffer *const key = buffer_cleared(&entries->name);
        const size_t count = index_count(&seen);
        buffer_printf(key, "%" PRIu32 " %.*s", entry->round, (int)bare.length, bare.data);
        const bool is_name_new = index_add(&seen, buffer_slice(key)) >= count;
        buffer_add_char(key, '\n');
        buffer_add(key, slice_from(name, bare.length));
        if (index_add(&seen, buffer_slice(key)) >= count && !is_name_new) {
            index_add(&entries->namesakes, bare);
        }
    }
    entries->list->failed |= seen.failed || entries->namesakes.failed;
    index_free(&seen);
}

/* It holds until the next call. */
static Slice name_of_player(ListEntries *entries, ListValue name) {
    name.text = without_absence(name.text);
    if (index_find(&entries->namesakes, without_figures(name.text)) == INDEX_NONE) {
        name.text = without_figures(name.text);
    }
    list_value_add(buffer_cleared(&entries->name), name);
    entries->list->failed |= entries->name.failed;
    return buffer_slice(&entries->name);
}

bool list_entries_know(ListEntries *entries, ListValue name) {
    return result_list_has_player(entries->list, name_of_player(entries, name));
}

static uint32_t read_player(ListEntries *entries, ListValue name) {
    if (!name_is_known(name.text) || name_is_bye(name.text)) {
        return NOBODY;
    }
    return result_list_add_player(entries->list, name_of_player(entries, name), true);
}

/* A bye's result may be just its points, or be left to a word like "withdrawn" in any column. */
static bool read_bye_result(const ListEntry *entry, Pairing *pairing, Color side) {
    static const struct {
        const char *text;
        uint8_t score;
    } POINTS[] = {{"1", FULL_POINT},   {"1.0", FULL_POINT},
                  {"+", FULL_POINT},   {"½", HALF_POINT},
                  {"0.5", HALF_POINT}, {"0,5", HALF_POINT},
                  {"=", HALF_POINT},   {"0", 0},
                  {"0.0", 0},          {"-", 0}};
    const Slice text = entry->result.text;
    const Slice name = entry->names[side].text;
    for (size_t i = 0; i < COUNT_OF(POINTS); i++) {
        if (slice_is(text, POINTS[i].text)) {
            pairing->scores[side] = POINTS[i].score;
            return true;
        }
    }
    if (text.length && !name_is_bye(text)) {
        return pairing_read_result(pairing, text);
    }
    return bye_implies_score(text, &pairing->scores[side]) ||
           bye_implies_score(entry->names[color_other(side)].text, &pairing->scores[side]) ||
           bye_implies_score(slice_from(name, without_absence(name).length),
                             &pairing->scores[side]);
}

static bool read_result(ResultList *list, const ListEntry *entry, Pairing *pairing) {
    const ListValue *const result = &entry->result;
    if (pairing->players[WHITE] != NOBODY && pairing->players[BLACK] != NOBODY) {
        return pairing_read_result(pairing, result->text) ||
               result_list_refuse(
                   list, result->location,
                   phrase("'%s' is no result; use 1-0, 0-1, 1/2-1/2, +/-, -/+ or 0-0, as text",
                          phrase_quote(result->text).text));
    }
    const Color side = pairing->players[WHITE] == NOBODY ? BLACK : WHITE;
    if (!read_bye_result(entry, pairing, side)) {
        return result_list_refuse(list, result->location,
                                  phrase("a bye needs its points: 1, 0.5 or 0"));
    }
    pairing_make_bye(pairing, side);
    return true;
}

/* A row that was pasted twice would double a score. The two games of a double round differ in
 * their colours. */
static bool book(ListEntries *entries, const ListEntry *entry, const Pairing *pairing, Color side) {
    ResultList *const list = entries->list;
    const uint32_t key[] = {pairing->players[side], pairing->round};
    const size_t booking = index_add(&entries->bookings, (Slice){(const char *)key, sizeof key});
    if (booking >= entries->booked.count) {
        list->failed |=
            booking == INDEX_NONE || !ARRAY_PUSH(entries->booked, (uint32_t)list->pairings.count);
        return !list->failed;
    }
    const Pairing *const first = &list->pairings.items[entries->booked.items[booking]].pairing;
    const bool is_return_game = first->players[WHITE] == pairing->players[BLACK] &&
                                first->players[BLACK] == pairing->players[WHITE];
    return is_return_game || list->is_match ||
           result_list_refuse(list, entry->round_at,
                              phrase("%s is already in round %" PRIu32
                                     " (if a round has several games, use --system match)",
                                     phrase_quote(listed_name(list, key[0])).text, pairing->round));
}

static bool enter(ListEntries *entries, const ListEntry *entry) {
    ResultList *const list = entries->list;
    if (entry->round == NO_ROUND) {
        return result_list_refuse(list, entry->round_at,
                                  phrase("this row needs a round, counted from 1: in a column "
                                         "'Round', or in a heading like 'Round 1' above it"));
    }
    ListedPairing listed = {.pairing = {.round = entry->round},
                            .location = entry->names[WHITE].location,
                            .board = entry->board,
                            .day = entry->day};
    Pairing *const pairing = &listed.pairing;
    pairing->players[WHITE] = read_player(entries, entry->names[WHITE]);
    pairing->players[BLACK] = read_player(entries, entry->names[BLACK]);
    if (pairing->players[WHITE] == pairing->players[BLACK]) {
        return result_list_refuse(list, listed.location,
                                  phrase("this row needs two different players, or one and a bye"));
    }
    return !list->failed && read_result(list, entry, pairing) &&
           book(entries, entry, pairing, WHITE) &&
           (pairing->kind == PAIRING_BYE || book(entries, entry, pairing, BLACK)) &&
           result_list_add_pairing(list, listed);
}

bool list_entries_add(ListEntries *entries, const ListEntry *entry) {
    entries->list->failed |= !ARRAY_PUSH(entries->waiting, *entry);
    return !entries->list->failed;
}

bool list_entries_enter(ListEntries *entries) {
    find_namesakes(entries);
    bool entered = !entries->list->failed;
    for (size_t i = 0; entered && i < entries->waiting.count; i++) {
        entered = enter(entries, &entries->waiting.items[i]);
    }
    entries->waiting.count = 0;
    return entered;
}

/* Numbers that repeat within a round count something other than its boards. */
static bool boards_repeat(const ResultList *list) {
    bool repeat = false;
    for (size_t i = 1; i < list->pairings.count; i++) {
        const ListedPairing *const listed = &list->pairings.items[i];
        repeat |= listed->board && listed->board == listed[-1].board &&
                  listed->pairing.round == listed[-1].pairing.round;
    }
    return repeat;
}

void list_entries_finish(ListEntries *entries) {
    ResultList *const list = entries->list;
    for (size_t i = boards_repeat(list) ? list->pairings.count : 0; i-- > 0;) {
        list->pairings.items[i].board = 0;
    }
    free(entries->waiting.items);
    index_free(&entries->namesakes);
    index_free(&entries->bookings);
    free(entries->booked.items);
    buffer_free(&entries->name);
}
