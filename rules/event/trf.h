/* The columns of FIDE's Tournament Report File (TRF-16), for its reader and its writer:
 *
 * 001    1 wWFM Example, Ada [...] 2105 NOR     1234567 2001/02/03  1.5    1     4 w 1  0000 - H
 */
#ifndef ALICEPGN_RULES_EVENT_TRF_H
#define ALICEPGN_RULES_EVENT_TRF_H

#include "parser/text/text.h"
#include "rules/event/event.h"

/* Columns count characters from 1. */
typedef struct {
    size_t first;
    size_t width;
} TrfField;

#define TRF_NUMBER ((TrfField){5, 4})
#define TRF_SEX_AND_TITLE ((TrfField){10, 4})
#define TRF_NAME ((TrfField){15, 33})
#define TRF_RATING ((TrfField){49, 4})
#define TRF_RATING_TO_BIRTH_DATE ((TrfField){49, 31})
#define TRF_POINTS ((TrfField){81, 4})
#define TRF_RANK ((TrfField){86, 4})

/* A round is two spaces and "0012 w 1", and the first one starts in this column. */
enum { TRF_ROUNDS_COLUMN = 90, TRF_ROUND_WIDTH = 10 };
enum { TRF_CODE_WIDTH = 3, TRF_MOST_PLAYERS = 9999, TRF_MOST_ROUNDS = 250 };

/* Comments for what no code can say: that a last round of byes counts, and FIDE's edition. */
#define TRF_ROUNDS_COMMENT "### Rounds played:"
#define TRF_RULES_COMMENT "### Tie-break rules:"
/* An old program may end the file with a control-Z. */
#define TRF_END_OF_FILE "\x1a"

#define SEVERAL_SYSTEMS SYSTEM_COUNT

typedef struct {
    char letter;
    uint8_t score;
    PairingKind kind;  /* if there is an opponent */
    ResultKind result; /* for White */
} TrfLetter;

/* NULL if this capital or sign is no result. */
const TrfLetter *trf_letter(char letter);
ResultKind trf_result_kind(char letter, Color side, bool has_opponent);
Slice trf_code(Slice line);
/* What follows the code. */
Slice trf_value(Slice line);
/* Of "Individual: Swiss-System", "Round Robin (Swiss-Manager)" or "FIDE_DUTCH_2025". It may be
 * SYSTEM_UNSTATED, or SEVERAL_SYSTEMS. */
System trf_system_named(Slice type);

/* Appends as much of the text as fits `width` columns, and returns how many that took. A control
 * character becomes a space if it is one, and else a question mark. */
static inline size_t trf_add_text(Buffer *out, Slice text, size_t width) {
    size_t used = 0;
    for (; text.length && used < width; used++) {
        const uint32_t stand_in = space_length(text) ? ' ' : '?';
        const uint32_t code = utf8_next(&text);
        const bool is_control = code < ' ' || (code >= 0x7f && code < 0xa0);
        utf8_add(out, is_control ? stand_in : code);
    }
    return used;
}

#endif
