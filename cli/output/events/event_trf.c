/* Writes an event as a TRF. That has one slot for each player and round, so the results are first
 * laid into such a grid: a numbered round keeps its place, and any other game takes the first round
 * that both players still have free. An event that was read from a TRF goes to trf_copy.c. */
#include "cli/output/events/event_formats.h"
#include "cli/output/events/trf_writer.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    const Event *event;
    const Pairing **slots; /* for each row and round */
    uint32_t *last_rounds; /* for each row */
    uint32_t rounds;       /* that count */
    uint32_t last_paired;  /* the last round in which somebody has an opponent */
    bool has_pairing_bye[TRF_MOST_ROUNDS + 1];
    Buffer awards; /* the lines 299, which follow the players */
} Trf;

static uint32_t row_of(const Trf *trf, uint32_t player) {
    return trf->event->players.items[player].row;
}

static const Pairing **slot_of(const Trf *trf, uint32_t player, uint32_t round) {
    return &trf->slots[(size_t)row_of(trf, player) * TRF_MOST_ROUNDS + round - 1];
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

static Phrase no_such_round(uint32_t round) {
    return phrase("it holds rounds 1 to %d, and not round %" PRIu32, TRF_MOST_ROUNDS, round);
}

static Phrase fill_slot(Trf *trf, const Pairing *pairing, uint32_t round) {
    if (round == 0 || round > TRF_MOST_ROUNDS) {
        return no_such_round(round);
    }
    for (Color side = WHITE; side <= BLACK && pairing->players[side] != NOBODY; side++) {
        const uint32_t player = pairing->players[side];
        uint32_t *const last = &trf->last_rounds[row_of(trf, player)];
        if (*slot_of(trf, player, round)) {
            return phrase("%s has two results in round %" PRIu32 "; correct that, or use "
                          "--system match to give each game a round of its own",
                          phrase_quote(trf->event->players.items[player].name).text, round);
        }
        *slot_of(trf, player, round) = pairing;
        *last = round > *last ? round : *last;
    }
    if (pairing->kind != PAIRING_BYE && round > trf->last_paired) {
        trf->last_paired = round;
    }
    return (Phrase){""};
}

static Phrase fill_slots(Trf *trf) {
    const Event *const event = trf->event;
    Phrase wrong = {""};
    trf->rounds = event->system == SYSTEM_MATCH ? 0 : event->rounds;
    for (size_t i = 0; i < event->results.count && !wrong.text[0]; i++) {
        const Pairing *const pairing = &event->results.items[i].pairing;
        const uint32_t round = round_for(trf, pairing);
        wrong = fill_slot(trf, pairing, round);
        trf->rounds = round > trf->rounds ? round : trf->rounds;
    }
    for (size_t i = 0; i < event->advance_byes.count && !wrong.text[0]; i++) {
        const Pairing *const bye = &event->advance_byes.items[i];
        wrong = fill_slot(trf, bye, trf->rounds + (bye->round - event->rounds));
    }
    return !wrong.text[0] && trf->rounds > TRF_MOST_ROUNDS ? no_such_round(trf->rounds) : wrong;
}

/* A round has one pairing bye at most; any other is a full-point bye. */
static char result_letter(Trf *trf, const Pairing *pairing, Color side, uint32_t round) {
    const size_t halves = pairing->scores[side] / HALF_POINT;
    switch (pairing->kind) {
    case PAIRING_BYE:
        if (result_kind(pairing, side) == RESULT_PAIRING_BYE && !trf->has_pairing_bye[round]) {
            trf->has_pairing_bye[round] = true;
            return 'U';
        }
        return "ZHF"[halves];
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

static void write_round(Buffer *out, Trf *trf, uint32_t player, uint32_t round) {
    const Pairing *const pairing = *slot_of(trf, player, round);
    if (!pairing) {
        buffer_add_text(out, round <= trf->rounds ? "  0000 - Z" : "          ");
        return;
    }
    const Color side = pairing_side(pairing, player);
    const char letter = result_letter(trf, pairing, side, round);
    if (pairing->kind == PAIRING_BYE) {
        buffer_printf(out, "  0000 - %c", letter);
    } else {
        buffer_printf(out, "  %4" PRIu32 " %c %c",
                      row_of(trf, pairing_opponent(pairing, player)) + 1,
                      pairing->colourless ? '-' : "wb"[side], letter);
    }
    const Scoring *const scoring = &trf->event->scoring;
    const int64_t points = scoring_points(scoring, pairing, player);
    if (points !=
        scoring_worth(scoring, trf_result_kind(letter, side, pairing->kind != PAIRING_BYE))) {
        trf_write_award(&trf->awards, letter, points, round, row_of(trf, player) + 1);
    }
}

static void write_lines(Buffer *out, Trf *trf) {
    const Event *const event = trf->event;
    trf_write_headings(out, event, slice_of(""));
    trf_write_type(out, event);
    trf_write_scoring(out, &event->scoring);
    trf_write_tiebreaks(out, event);
    trf_write_rules(out, event);
    if (trf->rounds > trf->last_paired) {
        buffer_printf(out, TRF_ROUNDS_COMMENT " %" PRIu32 TRF_LINE_END, trf->rounds);
    }
    for (uint32_t row = 0; row < event->standings.count; row++) {
        const Player *const player = player_in_row(event, row);
        trf_write_player(out, event, player, NULL);
        for (uint32_t round = 1; round <= trf->rounds || round <= trf->last_rounds[row]; round++) {
            write_round(out, trf, player_number(event, player), round);
        }
        buffer_add_text(out, TRF_LINE_END);
        if (player->adjustment) {
            trf_write_award(&trf->awards, ' ', player->adjustment, 0, row + 1);
        }
    }
    buffer_add(out, buffer_slice(&trf->awards));
    out->failed |= trf->awards.failed;
}

static Phrase write_afresh(Buffer *out, const Event *event) {
    const size_t players = event->standings.count;
    Trf trf = {.event = event,
               .slots = calloc(players * TRF_MOST_ROUNDS, sizeof(const Pairing *)),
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
    buffer_free(&trf.awards);
    return wrong;
}

Phrase event_write_trf(Buffer *out, const Tournament *tournament, const Event *event) {
    const ResultList *const list = tournament->options.list;
    const size_t players = event->standings.count;
    if (players == 0 || players > TRF_MOST_PLAYERS) {
        return phrase("it holds 1 to %d players, and the event has %zu", TRF_MOST_PLAYERS, players);
    }
    for (size_t row = 0; row < players; row++) {
        const Phrase points = trf_points_text(player_in_row(event, row)->points);
        if (strlen(points.text) > TRF_POINTS.width) {
            return phrase("it holds scores of up to 99.5 points in four columns, and not %s",
                          points.text);
        }
    }
    if (!event->follows_list || !list->is_trf) {
        return write_afresh(out, event);
    }
    if (list->rounds > TRF_MOST_ROUNDS) {
        return no_such_round(list->rounds);
    }
    trf_write_copy(out, &tournament->options, event);
    return (Phrase){""};
}
