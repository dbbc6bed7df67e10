/* How games are read and judged where their own tags do not say. All zero is the default. */
#ifndef ALICEPGN_RULES_VERDICT_JUDGE_OPTIONS_H
#define ALICEPGN_RULES_VERDICT_JUDGE_OPTIONS_H

#include "parser/record/letters.h"
#include "rules/core/position.h"
#include "rules/verdict/codes.h"

typedef struct {
    EnPassantRule en_passant;
    bool departure_marks;
    bool force_alice;
    LetterSet letters; /* without a name, each game's set is detected */
    bool syntax_only;
    bool no_allow;
    /* No move is written out, so a step may lack the facts that only its name needs. */
    bool findings_only;
    bool fixing;          /* the writer will correct what it can, so that is no longer an error */
    uint64_t proof_nodes; /* the bound of one search for a forced mate; 0 for the usual one */
    bool pedantic;        /* some pedantic code is wanted */
    CodeSet wanted;       /* which of them; set both with options_want */
    CodeSet ignored;
    CodeSet regraded; /* the codes whose entry in `severities` counts */
    uint8_t severities[CODE_COUNT];
} JudgeOptions;

static const char *const BOARD_MARK_NAMES[2] = {"arrival", "departure"}; /* by `departure_marks` */

static inline Severity options_severity(const JudgeOptions *options, Code code) {
    return code_set_has(&options->regraded, code) ? (Severity)options->severities[code]
                                                  : CODES[code].severity;
}

/* Turns the code on, if it is a pedantic one. */
static inline void options_want(JudgeOptions *options, Code code) {
    if (code_has_trait(code, CODE_IS_PEDANTIC)) {
        options->pedantic = true;
        code_set_add(&options->wanted, code);
    }
}

/* The one place that decides whether a finding stands. False if it is silenced, by the options or
 * as `allowed`; else `*severity` is set. A finding that stops a replay is always an error. */
static inline bool options_grade(const JudgeOptions *options, Code code, bool stops, bool allowed,
                                 Severity *severity) {
    if (stops || code_has_trait(code, CODE_ALWAYS_STOPS)) {
        *severity = SEVERITY_ERROR;
        return true;
    }
    *severity = options_severity(options, code);
    return !allowed && !code_set_has(&options->ignored, code);
}

#endif
