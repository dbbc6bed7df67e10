/* How games are read and judged where their own tags do not say. All zero is the default. */
#ifndef ALICEPGN_RULES_JUDGE_JUDGE_OPTIONS_H
#define ALICEPGN_RULES_JUDGE_JUDGE_OPTIONS_H

#include "parser/record/letters.h"
#include "rules/core/position.h"
#include "rules/judge/codes.h"

typedef struct {
    EnPassantRule en_passant;
    bool departure_marks;
    bool force_alice;
    LetterSet letters; /* without a name, each game's set is detected */
    bool syntax_only;
    bool no_allow;
    CodeSet pedantic; /* the pedantic codes that are wanted */
    CodeSet ignored;
    CodeSet regraded; /* the codes whose entry in `severities` counts */
    uint8_t severities[CODE_COUNT];
} JudgeOptions;

extern const char *const BOARD_MARK_NAMES[2]; /* by `departure_marks` */

static inline Severity options_severity(const JudgeOptions *options, Code code) {
    return options->regraded & CODE_BIT(code) ? (Severity)options->severities[code]
                                              : CODES[code].severity;
}

#endif
