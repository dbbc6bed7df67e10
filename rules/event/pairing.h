/* One line of a round's results: two players and their scores, or one player and a bye. The
 * records and the official list are both reduced to pairings, which is how they can be compared. */
#ifndef ALICEPGN_RULES_EVENT_PAIRING_H
#define ALICEPGN_RULES_EVENT_PAIRING_H

#include "parser/record/record.h"
#include "rules/core/position.h"

#define NOBODY UINT32_MAX
#define NO_ROUND UINT32_MAX

/* Scores are counted in hundredths of a point. A pairing's are those of the usual 1, ½, 0, and only
 * say who won; scoring.h gives the points. */
enum { HALF_POINT = 50, FULL_POINT = 100 };

typedef enum { PAIRING_PLAYED, PAIRING_FORFEIT, PAIRING_BYE, PAIRING_UNFINISHED } PairingKind;

typedef struct {
    uint32_t players[2]; /* by colour; a bye's player is White, and Black is NOBODY */
    uint8_t scores[2];
    PairingKind kind;
    uint32_t round;   /* or NO_ROUND */
    bool colourless;  /* a TRF may give a forfeit no colours */
    bool granted;     /* a full bye that the arbiter gave, and not the pairing for an odd player */
    int16_t extra[2]; /* points above what the result is worth by its kind */
} Pairing;

/* Sets the scores and the kind. An open outcome that is `decided` is "0-0". */
void pairing_set_result(Pairing *pairing, Outcome outcome, bool decided, bool forfeit);
/* Likewise from text: a record's spellings, and those of pairing programs, like "1F-0F". An empty
 * text is a game not yet played. False if it is no result. */
bool pairing_read_result(Pairing *pairing, Slice text);
/* Turns a game into a bye for the player of `side`, who keeps their score. */
void pairing_make_bye(Pairing *pairing, Color side);
/* Whether a record's result is not the list's. `is_reversed` if it has the other colours. */
bool pairing_contradicts(const Pairing *recorded, bool has_moves, const Pairing *listed,
                         bool is_reversed);
/* "1-0", "+/-", "0-0" and so on. */
const char *pairing_result_text(const Pairing *pairing);

/* "3" and "3.1" are round 3; "final" and "?" are NO_ROUND. */
uint32_t round_number(Slice round);
/* Whether this is a word that pairing programs write in place of an opponent. */
bool name_is_bye(Slice name);
/* Whether it is one that tells the score too, as "withdrawn" and "half-point bye" do. */
bool bye_implies_score(Slice word, uint8_t *score);

static inline Color pairing_side(const Pairing *pairing, uint32_t player) {
    return pairing->players[WHITE] == player ? WHITE : BLACK;
}

static inline uint32_t pairing_opponent(const Pairing *pairing, uint32_t player) {
    return pairing->players[color_other(pairing_side(pairing, player))];
}

static inline uint64_t pairing_score(const Pairing *pairing, uint32_t player) {
    return pairing->scores[pairing_side(pairing, player)];
}

/* Whether two players have a result against each other, over the board or by forfeit. */
static inline bool pairing_is_game(const Pairing *pairing) {
    return pairing->kind == PAIRING_PLAYED || pairing->kind == PAIRING_FORFEIT;
}

#endif
