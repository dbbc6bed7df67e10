/* An event's point system. Each side of a pairing has a result of some kind, and the point system
 * says what each kind is worth. Points are counted in hundredths. */
#ifndef ALICEPGN_RULES_EVENT_SCORING_H
#define ALICEPGN_RULES_EVENT_SCORING_H

#include "rules/event/pairing.h"
#include "rules/verdict/phrase.h"

/* Where a kind comes in two, adding a Color to the first gives that side's. */
typedef enum {
    RESULT_WHITE_WIN,
    RESULT_BLACK_WIN,
    RESULT_WHITE_DRAW,
    RESULT_BLACK_DRAW,
    RESULT_WHITE_LOSS,
    RESULT_BLACK_LOSS,
    RESULT_FORFEIT_WIN,
    RESULT_FORFEIT_LOSS,
    RESULT_FULL_BYE,
    RESULT_HALF_BYE,
    RESULT_ZERO_BYE,
    RESULT_PAIRING_BYE,
    RESULT_KIND_COUNT,
    RESULT_PENDING = RESULT_KIND_COUNT, /* which is worth nothing */
} ResultKind;

/* No result, penalty or bonus is worth more than this, up or down. */
enum { MOST_POINTS_AT_ONCE = 9999 };

/* A zeroed one is the usual 1, ½, 0. */
typedef struct {
    int16_t above_usual[RESULT_KIND_COUNT];
    bool states_pairing_bye; /* so that it no longer follows the win */
} Scoring;

/* Three families of programs have their own codes for the kinds. */
typedef enum { CODES_OF_JAVAFO, CODES_OF_FIDE, CODES_OF_BBP } ScoringCodes;

ResultKind result_kind(const Pairing *pairing, Color side);
int64_t scoring_worth(const Scoring *scoring, ResultKind kind);
void scoring_set(Scoring *scoring, ResultKind kind, int64_t points);
bool scoring_equal(const Scoring *one, const Scoring *other);
/* What the player got from this pairing. */
int64_t scoring_points(const Scoring *scoring, const Pairing *pairing, uint32_t player);

/* "Ada - Bo 1-0", or "a bye of 0.5 for Ada" */
Phrase scoring_describe(const Scoring *scoring, const Pairing *pairing, const Slice names[2]);

/* Applies codes and their points, as in "W=3 D=1" or "W 3.0  D 1.0". Returns what is wrong, or an
 * empty phrase. */
Phrase scoring_read(Scoring *scoring, ScoringCodes codes, Slice text);
/* The first code of such a text whose points no kind of its results has. Empty if there is none. */
Slice scoring_overridden(const Scoring *scoring, ScoringCodes codes, Slice text);
/* "W=3 D=1 PAB=3", in JaVaFo's codes. It names the win and the draw even if they are as usual. */
Phrase scoring_text(const Scoring *scoring);

/* "3", "-0.5", ".5" or "2,25", up to MOST_POINTS_AT_ONCE. */
bool points_read(Slice text, int64_t *points);
/* "3", "-0.5" or "2.25" */
Phrase points_text(int64_t points);

#endif
