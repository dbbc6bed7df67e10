/* Finds the pairing that a sheet is of. Each name may stand for several listed players, and all the
 * pairings that fit the names, round and board are candidates. The best is the one that also fits
 * the colours, and then the number of the game in a match. A tie is never guessed. */
#include "rules/publish/steps.h"

#include <inttypes.h>
#include <stdlib.h>

typedef enum { SIDE_UNNAMED, SIDE_NAMED, SIDE_IS_BYE } SideNaming;

/* What the sheet says. The listed names that each side may be are in the publication's `found`. */
typedef struct {
    Publication *publication;
    const ResultList *list;
    SideNaming sides[2];
    uint32_t round; /* these three are 0 if not given */
    uint32_t board;
    uint32_t game;

    unsigned merit; /* of the best candidates, of which the first two are kept */
    size_t count;
    Placing best[2];
    const ListedPairing *near; /* that has the players, but another round or board; or NULL */
} PairingSearch;

static uint32_t name_at(const ResultList *list, const Pairing *pairing, Color side) {
    const uint32_t player = pairing->players[side];
    return player == NOBODY ? NOBODY : list->players.items[player].name;
}

void index_pairings(Publication *publication) {
    const ResultList *const list = publication->options->list;
    publication->pairings_of = calloc(list->bearers.count + 1, sizeof(Numbers));
    publication->failed |= !publication->pairings_of;
    for (uint32_t i = 0; i < list->pairings.count && !publication->failed; i++) {
        const Pairing *const pairing = &list->pairings.items[i].pairing;
        for (Color side = WHITE; side <= BLACK; side++) {
            const uint32_t name = name_at(list, pairing, side);
            if (name != NOBODY && (side == WHITE || name != name_at(list, pairing, WHITE))) {
                publication->failed |= !ARRAY_PUSH(publication->pairings_of[name], i);
            }
        }
    }
}

/* "3", "3.1", "R3" and "Round 3" all give 3. */
static uint32_t first_number(Slice *text) {
    uint64_t number = 0;
    while (text->length && !is_digit(text->data[0])) {
        *text = slice_from(*text, 1);
    }
    *text = slice_from(*text, slice_read_number(*text, &number));
    return number < NO_ROUND ? (uint32_t)number : 0;
}

static void read_numbers(PairingSearch *search, const Record *record) {
    Slice round = tag_given_value(record, TAG_ROUND);
    search->round = first_number(&round);
    search->board = slice_starts_with(round, ".") ? first_number(&round) : 0;
    for (uint32_t i = 0; i < record->tag_count; i++) {
        const Slice name = tag_name(record, &record->tags[i]);
        Slice value = tag_raw_value(record, &record->tags[i]);
        if (slice_is_nocase(name, "Board") && name_is_known(value)) {
            search->board = first_number(&value);
        } else if (slice_is_nocase(name, "Game")) {
            search->game = first_number(&value);
        }
    }
}

/* False if the list has no such player. */
static bool read_side(PairingSearch *search, const Record *record, Color side, Phrase *why_not) {
    Publication *const publication = search->publication;
    Numbers *const found = &publication->found[side];
    const Slice name =
        record_value(record, side == WHITE ? TAG_WHITE : TAG_BLACK, &publication->scratch[1]);
    found->count = 0;
    if (!name_is_known(name)) {
        return true;
    }
    const NameMatch match = result_list_find(search->list, name, found, &publication->scratch[0]);
    const bool is_bye = match != NAMES_SAME && name_is_bye(name) && !record_has_moves(record);
    search->sides[side] = is_bye ? SIDE_IS_BYE : SIDE_NAMED;
    if (!is_bye && !found->count) {
        *why_not = result_list_describe_found(search->list, name, found);
        phrase_append(why_not, " (if it is another spelling, use --alias)");
    }
    return is_bye || found->count;
}

static bool side_fits(const PairingSearch *search, Color side, uint32_t name) {
    const Numbers *const found = &search->publication->found[side];
    bool fits = search->sides[side] == (name == NOBODY ? SIDE_IS_BYE : SIDE_UNNAMED);
    for (size_t i = 0; i < found->count && search->sides[side] == SIDE_NAMED; i++) {
        fits |= found->items[i] == name;
    }
    return fits;
}

static void consider(PairingSearch *search, uint32_t index) {
    const ListedPairing *const listed = &search->list->pairings.items[index];
    const Pairing *const pairing = &listed->pairing;
    const uint32_t white = name_at(search->list, pairing, WHITE);
    const uint32_t black = name_at(search->list, pairing, BLACK);
    const bool is_straight = side_fits(search, WHITE, white) && side_fits(search, BLACK, black);
    if (!is_straight && !(side_fits(search, WHITE, black) && side_fits(search, BLACK, white))) {
        return;
    }
    const bool fits_round = !search->round || search->round == pairing->round;
    if (!fits_round || (search->board && listed->board && search->board != listed->board)) {
        search->near = search->near && !fits_round ? search->near : listed;
        return;
    }
    const unsigned merit = 1 + 2U * is_straight + (search->game == pairing->round);
    if (merit > search->merit) {
        search->merit = merit;
        search->count = 0;
    }
    if (merit == search->merit && (!search->count || search->best[0].pairing != index)) {
        search->best[search->count++ > 0] = (Placing){index, !is_straight, {""}};
    }
}

/* The list's pairings are in the order of their rounds. */
static void consider_board(PairingSearch *search) {
    const ResultList *const list = search->list;
    size_t low = 0;
    size_t high = list->pairings.count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (list->pairings.items[middle].pairing.round < search->round) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    for (; low < list->pairings.count && list->pairings.items[low].pairing.round == search->round;
         low++) {
        if (search->board && list->pairings.items[low].board == search->board) {
            consider(search, (uint32_t)low);
        }
    }
}

static void consider_player(PairingSearch *search, Color side) {
    const Numbers *const found = &search->publication->found[side];
    for (size_t i = 0; i < found->count; i++) {
        const Numbers *const pairings = &search->publication->pairings_of[found->items[i]];
        for (size_t at = 0; at < pairings->count; at++) {
            consider(search, pairings->items[at]);
        }
    }
}

static Phrase describe_pairing(const ResultList *list, uint32_t index) {
    const Pairing *const pairing = &list->pairings.items[index].pairing;
    const bool is_bye = pairing->kind == PAIRING_BYE;
    return phrase("%s - %s in round %" PRIu32,
                  phrase_quote(listed_name(list, pairing->players[WHITE])).text,
                  is_bye ? "bye" : phrase_quote(listed_name(list, pairing->players[BLACK])).text,
                  pairing->round);
}

static Phrase why_no_pairing(const PairingSearch *search, const Record *record) {
    if (search->count > 1) {
        const Pairing *const one = &search->list->pairings.items[search->best[0].pairing].pairing;
        const Pairing *const other = &search->list->pairings.items[search->best[1].pairing].pairing;
        return phrase("this could be %s, or %s%s; write its %s",
                      describe_pairing(search->list, search->best[0].pairing).text,
                      describe_pairing(search->list, search->best[1].pairing).text,
                      search->count > 2 ? ", or others" : "",
                      one->round != other->round                     ? "round"
                      : one->players[WHITE] == other->players[WHITE] ? "board"
                                                                     : "players in full");
    }
    if (search->sides[WHITE] != SIDE_NAMED && search->sides[BLACK] != SIDE_NAMED) {
        return phrase("this sheet names no players; head it with a line like 'Ada v Bo 1-0' (if it "
                      "is no sheet, use --exclude)");
    }
    Phrase text = phrase("the official list does not pair %s - %s",
                         phrase_quote(tag_given_value(record, TAG_WHITE)).text,
                         phrase_quote(tag_given_value(record, TAG_BLACK)).text);
    const ListedPairing *const near = search->near;
    if (near && search->round && search->round != near->pairing.round) {
        phrase_append(&text, " in round %" PRIu32 ", but in round %" PRIu32, search->round,
                      near->pairing.round);
    } else if (near) {
        phrase_append(&text, " on board %" PRIu32 ", but on board %" PRIu32, search->board,
                      near->board);
    }
    return text;
}

Placing find_pairing(Publication *publication, const Record *record) {
    PairingSearch search = {publication, publication->options->list, .count = 0};
    Placing none = {.pairing = NO_RESULT};
    if (!read_side(&search, record, WHITE, &none.why_not) ||
        !read_side(&search, record, BLACK, &none.why_not)) {
        return none;
    }
    read_numbers(&search, record);
    if (search.sides[WHITE] == SIDE_NAMED || search.sides[BLACK] == SIDE_NAMED) {
        consider_player(&search, search.sides[WHITE] == SIDE_NAMED ? WHITE : BLACK);
    } else {
        consider_board(&search);
    }
    if (search.count == 1) {
        return search.best[0];
    }
    none.why_not = why_no_pairing(&search, record);
    return none;
}
