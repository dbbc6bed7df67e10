/* The moves that someone has read off the paper. Every reading must have them. */
#ifndef ALICEPGN_RULES_REPAIR_PINS_H
#define ALICEPGN_RULES_REPAIR_PINS_H

#include "rules/repair/lattice.h"

typedef struct {
    uint32_t ply; /* the moves before it */
    Move move;    /* all zero if the game ends there */
    MoveFacts facts;
} Pin;

typedef struct {
    const Pin *items;
    size_t count;
} Pins;

/* NULL if the ply is open. */
static inline const Pin *pins_at(Pins pins, uint32_t ply) {
    for (size_t i = 0; i < pins.count; i++) {
        if (pins.items[i].ply == ply) {
            return &pins.items[i];
        }
    }
    return NULL;
}

static inline bool pins_allow_move(Pins pins, uint32_t ply, Move move) {
    const Pin *const pin = pins_at(pins, ply);
    return !pin || moves_are_written_alike(pin->move, move, pin->facts);
}

static inline bool pins_allow_end(Pins pins, uint32_t ply) {
    for (size_t i = 0; i < pins.count; i++) {
        if (pins.items[i].ply > ply) {
            return false;
        }
    }
    return pins_allow_move(pins, ply, (Move){0});
}

#endif
