/* Writes an event as TRF-16. A TRF has one slot for each player and round, so the results are first
 * laid into such a grid: a numbered round keeps its place, and any other game takes the first round
 * that both players still have free. What was read from a TRF keeps its numbers and details. */
#include "cli/output/events/event_formats.h"
#include "rules/event/trf.h"

#include <inttypes.h>
#include <stdlib.h>

/* The starting number and the points each have four columns. */
enum { MOST_PLAYERS = 9999, MOST_POINTS = 9950, MOST_ROUNDS = 250 };

typedef struct {
    const Tournament *tournament;
    const Event *event;
    const ResultList *list; /* the list that the event follows, if that is a TRF */
    uint32_t *slots;        /* for each row and round, a result plus one */
    uint32_t *last_rounds;  /* for each row */
    uint32_t rounds;
} Trf;

static uint32_t row_of(const Trf *trf, uint32_t player) {
    return trf->event->players.items[player].row;
}

static uint32_t *slot_of(const Trf *trf, uint32_t player, uint32_t round) {
    return &trf->slots[(size_t)row_of(trf, player) * MOST_ROUNDS + round - 1];
}

static uint32_t round_for(const Trf *trf, const Pairing *pairing) {
    if (pairing->round != NO_ROUND && trf->event->system != SYSTEM_MATCH) {
        return pairing->round;
    }
    uint32_t last = 0;
    for (Color side = WHITE; side <= BLACK && pairing->players[side] != NOBODY; side++) {
        const uint32_t own = trf->last_rounds[row_of(trf, pairing->players[side])];
        last = own > last ? own : last;
    }
    return last + 1;
}

static Phrase fill_slots(Trf *trf) {
    const Event *const event = trf->event;
    for (uint32_t i = 0; i < event->results.count; i++) {
        const Pairing *const pairing = &event->results.items[i].pairing;
        const uint32_t round = round_for(trf, pairing);
        if (round == 0 || round > MOST_ROUNDS) {
            return phrase("it holds rounds 1 to %d, and not round %" PRIu32, MOST_ROUNDS, round);
        }
        for (Color side = WHITE; side <= BLACK && pairing->players[side] != NOBODY; side++) {
            const uint32_t player = pairing->players[side];
            if (*slot_of(trf, player, round)) {
                const Slice name = event->players.items[player].name;
                return phrase("%s has two results in round %" PRIu32 "; correct that, or use "
                              "--system match to give each game a round of its own",
                              phrase_quote(name).text, round);
            }
            *slot_of(trf, player, round) = i + 1;
            trf->last_rounds[row_of(trf, player)] = round;
        }
        trf->rounds = round > trf->rounds ? round : trf->rounds;
    }
    return (Phrase){""};
}

static uint32_t starting_number(const Trf *trf, uint32_t player) {
    if (trf->list) {
        return trf->list->players.items[player - trf->event->first_entrant].starting_number;
    }
    return row_of(trf, player) + 1;
}

static char result_letter(const Trf *trf, uint32_t index, Color side) {
    const Pairing *const pairing = &trf->event->results.items[index].pairing;
    const size_t halves = pairing->scores[side] / HALF_POINT;
    if (trf->list) {
        return trf->list->pairings.items[index].letters[side];
    }
    switch (pairing->kind) {
    case PAIRING_BYE: return "ZHU"[halves];
    case PAIRING_FORFEIT:
        /* A forfeit has no sign for half a point, but an unrated game has. */
        if (pairing->scores[WHITE] == HALF_POINT || pairing->scores[BLACK] == HALF_POINT) {
            return "LD"[halves];
        }
        return "- +"[halves];
    case PAIRING_PLAYED: return "0=1"[halves];
    default: return ' ';
    }
}

static void write_round(Buffer *out, const Trf *trf, uint32_t player, uint32_t round) {
    const uint32_t slot = *slot_of(trf, player, round);
    if (!slot) {
        buffer_add_text(out, "  0000 - Z");
        return;
    }
    const Pairing *const pairing = &trf->event->results.items[slot - 1].pairing;
    const Color side = pairing_side(pairing, player);
    if (pairing->kind == PAIRING_BYE) {
        buffer_add_text(out, "  0000 - ");
    } else {
        buffer_printf(out, "  %4" PRIu32 " %c ",
                      starting_number(trf, pairing_opponent(pairing, player)),
                      pairing->colourless ? '-' : "wb"[side]);
    }
    buffer_add_char(out, result_letter(trf, slot - 1, side));
}

/* With the space that follows the field. */
static void write_field(Buffer *out, Slice text, TrfField field) {
    const size_t used = trf_add_text(out, text, field.width);
    buffer_add_repeated(out, ' ', field.width + 1 - used);
}

static void write_player(Buffer *out, const Trf *trf, uint32_t number) {
    const Player *const player = &trf->event->players.items[number];
    const ListedPlayer *const listed =
        trf->list ? &trf->list->players.items[number - trf->event->first_entrant] : NULL;
    buffer_printf(out, "001 %4" PRIu32 " ", starting_number(trf, number));
    write_field(out, listed ? listed->sex_and_title : slice_of(""), TRF_SEX_AND_TITLE);
    write_field(out, text_trim(player->name), TRF_NAME);
    write_field(out, listed ? listed->rating_to_birth_date : slice_of(""),
                TRF_RATING_TO_BIRTH_DATE);
    buffer_printf(out, "%2" PRId64 ".%c %4" PRIu32, player->points / FULL_POINT,
                  player->points % FULL_POINT ? '5' : '0', player->rank);
    for (uint32_t round = 1; round <= trf->rounds; round++) {
        write_round(out, trf, number, round);
    }
    buffer_add_char(out, '\n');
}

/* The official list's text, or else the records'. */
static Slice choose(Slice official, Slice recorded) {
    return official.length || !recorded.length ? official : recorded;
}

static void write_line(Buffer *out, const char *code, Slice text) {
    if (text.length) {
        buffer_printf(out, "%s ", code);
        trf_add_text(out, text, SIZE_MAX);
        buffer_add_char(out, '\n');
    }
}

/* A record's "2026.03.07" is a TRF's "2026/03/07". */
static void write_day(Buffer *out, const char *code, Slice official, Slice recorded) {
    if (official.length || !recorded.length) {
        write_line(out, code, official);
    } else {
        const char *const day = recorded.data;
        buffer_printf(out, "%s %.4s/%.2s/%.2s\n", code, day, day + 5, day + 8);
    }
}

static void write_lines(Buffer *out, const Trf *trf) {
    static const char *const TYPES[SYSTEM_COUNT] = {"", "Swiss-System", "Round-Robin", "Match"};
    static const ResultList NO_LIST = {0};
    const Event *const event = trf->event;
    const ResultList *const list = trf->list ? trf->list : &NO_LIST;
    write_line(out, "012", choose(list->event, event->name));
    write_line(out, "022", choose(list->city, event->site));
    write_day(out, "042", list->first_day, event->first_day);
    write_day(out, "052", list->last_day, event->last_day);
    buffer_printf(out, "062 %zu\n092 Individual: %s\n", event->standings.count,
                  TYPES[event->system]);
    for (uint32_t i = 0; i < event->standings.count; i++) {
        write_player(out, trf, trf->list ? event->first_entrant + i : event->standings.items[i]);
    }
}

Phrase event_write_trf(Buffer *out, const Tournament *tournament, const Event *event) {
    const ResultList *const list = tournament->options.list;
    const size_t players = event->standings.count;
    if (players == 0 || players > MOST_PLAYERS) {
        return phrase("it holds 1 to %d players, and the event has %zu", MOST_PLAYERS, players);
    }
    if (player_in_row(event, 0)->points > MOST_POINTS) {
        return phrase("it holds scores of up to 99.5 points");
    }
    Trf trf = {.tournament = tournament,
               .event = event,
               .list = event->follows_list && list->is_trf ? list : NULL,
               .slots = calloc(players * MOST_ROUNDS, sizeof(uint32_t)),
               .last_rounds = calloc(players, sizeof(uint32_t))};
    Phrase wrong = {""};
    if (trf.slots && trf.last_rounds) {
        wrong = fill_slots(&trf);
        if (!wrong.text[0]) {
            write_lines(out, &trf);
        }
    } else {
        out->failed = true;
    }
    free(trf.slots);
    free(trf.last_rounds);
    return wrong;
}
